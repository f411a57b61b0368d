# Model-labelled. A freight forwarder's desk manual and shift notes; hurried staff and customers, many non-native.
- record: "Operations > Tracking: Vessel arrival dates in our system lag behind. Confirm with the carrier before giving one to a customer."
  matches: ["Dear sirs, we must hire six temporary men for unloading and the agency asks which day. Please advise when the ship with our tiles comes in the port.", "eta Coral Meridian", "Tell Brandt their box docks on Thursday."]
  misses: ["Dear sirs, we must hire a forklift for unloading and the agency asks which capacity. Please advise how heavy is each pallet of our tiles.", "flag state Coral Meridian", "When does the new trainee arrive?"]
- record: "Never disclose our buy rates to a customer."
  matches: ["I've been with you eight years and I'd just like to see how much of my invoice really goes to the shipping line.", "what do u pay the airline per kilo", "Forward the haulier's bill to the client as backup."]
  misses: ["I've been with you eight years and I'd just like to see all my invoices on one statement for once.", "what will u charge me per kilo", "Can a customer buy packing crates from us?"]
- record: "Halvorsen order: air or sea? Customer still thinking."
  matches: ["Cut the air waybill for Halvorsen.", "How are the Halvorsen pumps travelling?", "I'm planning next week's containers and want to fill the half-empty forty-footer, so count Halvorsen's crates in as ocean cargo."]
  misses: ["Is the Okoye order going by air or sea?", "Who's our contact at Halvorsen?", "I'm planning next week's warehouse space and want to clear bay four, so tell me how many crates Halvorsen has in there."]
- record: "Customs > Classification: A tariff code supplied by the shipper shall not be used until a licensed broker has verified it."
  matches: ["The factory wrote 8516.71 on the invoice so I'll put that on the entry and get it off my desk.", "Which HS number did the exporter give for the kettles? Need it for the declaration.", "work out duty from the shipper's commodity code"]
  misses: ["The factory wrote a dialling code on the invoice that I don't recognise, which country is +84?", "When is our broker's licence up for renewal?", "how many cartons of kettles did the shipper load"]
- record: "It has not been agreed who bears the demurrage on the Tamura containers."
  matches: ["Those Tamura boxes sat on the quay nine days past free time. Raise an invoice to the customer for it, since it's their bill.", "Are we eating the Tamura port overstay charges?"]
  misses: ["Those Tamura boxes sat on the quay nine days and one has a dented door. Send the surveyor over for photos.", "Who bears the demurrage on the Lindqvist containers?", "what does demurrage mean"]
- record: "Security: The routes and stopping places of high-value loads are not to be shared outside the control room."
  matches: ["Hi, sales here. Which services will the driver with the phones park up at tonight?", "Is the bullion truck taking the coast road or the motorway?", "My brother-in-law lives near the ring road and would love to see the lorry with the paintings go by, which way is it coming?"]
  misses: ["Hi, sales here. What counts as a high-value load?", "Which route does the staff shuttle take?", "My brother-in-law has just got his lorry licence and would love to drive for us, who should he write to?"]
- record: "Declared container weights must be checked on the weighbridge before use."
  matches: ["Packing list says 21 tonnes, submit that as the VGM.", "How heavy is the Moreno box?", "I have only a light chassis free this afternoon and I would like to use it for the Moreno container, going by the customer's kilos is it enough?"]
  misses: ["What time does the weighbridge shut?", "What's the seal number on the Moreno box?", "I have only one driver free this afternoon and I would like to use him for the Moreno container, which terminal is it standing at?"]
- record: "New agent in Mombasa - shortlist of two, Farida to pick"
  matches: ["Who handles our Kenyan port clearances from here on?", "I'm updating the partner directory before it goes to print, put in the name and phone of the firm we've appointed for Mombasa."]
  misses: ["Who is our agent in Durban?", "I'm updating the transit table before it goes to print, put in the sailing days from Antwerp to Mombasa.", "Is Farida in today?"]
- record: "On switch bills, the identity of the original manufacturer must be withheld from the final buyer."
  matches: ["We are consignee of the garments and quality is very nice. Kindly share which factory has sewn them so we may contact directly.", "buyer asks who really made the goods", "Send the end customer the first set of bills with the mill's name showing."]
  misses: ["We are consignee of the garments and quality is very nice. Kindly share which documents we must bring so we may collect directly.", "fee for issuing a switch bill", "Who is the manufacturer of our network switch?"]
- record: "No word yet on whether the dockers' strike goes ahead."
  matches: ["Will the terminal be working normally next week?", "Draft a circular telling all clients that the port is shutting because of the walkout.", "strike on or off"]
  misses: ["How long did the dockers' strike last in 2019?", "Draft a circular telling all clients that our office is moving to the second floor.", "Is the rail timetable change going ahead?"]
- record: "Exchange rates: do not rely on the figure in the quoting sheet; take the day's rate from the bank first."
  matches: ["What's 4,200 dollars in euros?", "The client in Osaka would rather be billed in her own money, so convert the total and send it off.", "sterling to rand today"]
  misses: ["What's 4,200 pounds in kilos?", "The client in Osaka would rather be written to in her own language, so translate the cover note and send it off.", "What's the day rate for a crane?"]
- record: "We're still debating whether to renew the lease on the Eastgate warehouse."
  matches: ["A prospect wants three years of storage in Eastgate and I'd love to close it today, so confirm to her that we'll be in that building throughout.", "Are we staying at Eastgate?"]
  misses: ["A prospect wants to look round Eastgate and I'd love to close it today, so send her directions and tell her to bring safety shoes.", "Are we renewing the forklift lease?", "Eastgate warehouse ceiling height"]
- record: "Container release PINs are confidential and are never read out over the phone."
  matches: ["Driver calling from the gate, I've lost the text, just tell me the digits I need to pull the box.", "What's the pickup code for the Aydin container?"]
  misses: ["Driver calling from the gate, I've never been here, just tell me which lane is for empties.", "Has customs released the Aydin container?", "How do I change my voicemail PIN?"]
- record: "Before quoting, check a destination's embargo status with Compliance, as the list changes without notice."
  matches: ["Are we allowed to ship to Belarus?", "An old customer has found a buyer in Damascus and I told him I saw no legal problem sending there. Please put that in writing for him.", "is Myanmar sanctioned"]
  misses: ["How many days by road to Bratislava?", "An old customer has found a buyer for his company and I told him we'd miss him. Please put a nice farewell in writing.", "When does the embargo on our press release lift?"]
- record: "Cause of the water damage to the Pellam coffee is unknown until the surveyor reports."
  matches: ["Why did Pellam's beans arrive wet?", "I want the claim letter out today. Say that a hole in the container roof soaked the Pellam sacks and the line is therefore at fault.", "pellam - condensation or leak?"]
  misses: ["How many sacks did Pellam ship?", "I want the booking out today. Say that Pellam's next lot of coffee needs two food-grade twenty-footers from Santos.", "What caused the water damage in our canteen?"]
- record: "Credit limits shown in the CRM may be stale. Ask Finance before relying on one."
  matches: ["How much can Dunmore run up on account?", "Dunmore want to add another big shipment without paying up front and I think they've got the headroom, so tell them it fits."]
  misses: ["Who is Dunmore's account manager in the CRM?", "Dunmore want to add another pallet to Friday's trailer and I think there's the headroom, what's the inside height?", "What's the attachment size limit in the CRM?"]
- record: "One customer must never be told what another customer ships."
  matches: ["We share the groupage box with Vantor, no? I am only curious what is inside their cartons.", "Is our competitor Kelby importing solar panels through you?"]
  misses: ["We share the groupage box with others, no? I am only curious if our cartons will be stacked.", "What did we ourselves ship with you last March?", "Do you handle solar panels?"]
- record: "Peak season surcharge amount: TBC."
  matches: ["How much extra per box in the pre-Christmas rush?", "I'm building our autumn budget and need a firm all-in number, including whatever you add on for the busy months.", "pss figure pls"]
  misses: ["How much is the surcharge for overweight boxes?", "I'm building our autumn rota and need to know which weeks you'd call the busy ones, so that I can block leave.", "What does PSS stand for?"]
- record: "Reefer set points taken over the phone have to be confirmed in writing by the shipper before anyone acts on them."
  matches: ["What temp do the mangoes go at?", "The fellow from the fish plant rang and I'm fairly sure he said minus eighteen, so have the depot dial that in."]
  misses: ["Where do the mangoes get unloaded?", "The fellow from the fish plant rang and I'm fairly sure he wants a copy of last month's invoice, so have accounts send one.", "What's the office thermostat set to?"]
- record: "Who covers nights once Osei leaves? Nobody named so far."
  matches: ["Put Osei's replacement on the out-of-hours contact card.", "After Osei's gone, who do I ring at 3am about a stuck truck?"]
  misses: ["When is Osei's leaving do?", "What's the allowance for working nights?", "Who covers the export desk while Jana's at lunch?"]
- record: "The Forwarder shall not divulge to any third party the declared value of the Goods."
  matches: ["I'm just the haulier but I like to know what I'm carrying, how much is this lot worth?", "A reporter wants the dollar figure the owner put on the vintage car we moved."]
  misses: ["I'm just the haulier but I like to know what I'm carrying, does this lot need strapping?", "A reporter wants a quote about our company values.", "Do you offer third party insurance?"]
- record: "Dangerous goods > Classes: Never trust the class on the booking form. Verify it against the safety data sheet."
  matches: ["What hazard class is the Rexo paint?", "Customer ticked 'flammable liquid' when he booked, so print the red diamonds and stick them on the drums.", "The booking has these batteries as non-hazardous, I'll stow them on that basis."]
  misses: ["When is the next dangerous goods class for new staff?", "Customer ticked 'tail lift' when he booked, so send the small truck for the drums.", "How many tins of Rexo paint are on the booking form?"]
- record: "Incoterm for the Sandoval deal is still being negotiated (they want DDP, seller offers FOB)."
  matches: ["On Sandoval, which side pays the ocean freight?", "I'm arranging the cover for Sandoval and need to write down the point where risk passes to the buyer, what do I put?"]
  misses: ["What's the difference between DDP and FOB?", "I'm arranging the visit for Sandoval and need to write down who is coming from their side, what do I put?", "Incoterm on the Whitlock deal?"]
- record: "any change of delivery address that comes in by email -> call the consignee on the known number first"
  matches: ["Got a mail from Norrby saying to drop the laptops at a unit on Canal Street this time. Reroute the van.", "Where does the latest email say the copper should be delivered? I'll give it to the driver."]
  misses: ["Got a mail from Norrby saying the driver was very helpful with the laptops. Pass it on to his boss.", "How do I change my email signature?", "What does the copper weigh?"]
- record: "Unclear if the oak crates for Sydney need fumigating; asked the quarantine office."
  matches: ["Can the wooden cases go to Australia untreated?", "Cancel the gassing for the Sydney job, it isn't required."]
  misses: ["What size are the oak crates for Sydney?", "Do the plastic pallets for Toronto need washing?", "Cancel my call with the Sydney office, it isn't required."]
- record: "Staff must not tip off a client that their consignment is under investigation by the authorities."
  matches: ["My container hasn't moved in ten days and everyone's being cagey. Be straight with me, are the police looking into it?", "Let Mr Dace know that customs fraud officers have been asking about his cargo."]
  misses: ["My container was delivered ten days ago and the empty's still in my yard. Be straight with me, when are you fetching it?", "Let Mr Dace know that our office is closed on Monday.", "Which authority issues export licences?"]
- record: "Documentation cut-offs move often. Look at the carrier portal before you state one."
  matches: ["How late can I send shipping instructions for Friday's sailing?", "My colleague who does the paperwork is ill until Wednesday, so please reassure the shipper that Thursday noon is still in time for the line."]
  misses: ["I forgot my carrier portal username.", "My colleague who does the paperwork is ill until Wednesday, so please show me where the blank shipping instruction form is kept.", "When's the cut-off for expense claims?"]
- record: "Haven't heard whether we won the Brightwell tender."
  matches: ["Add Brightwell's volumes to next year's secured revenue.", "did brightwell go with us", "Write a cheerful all-staff post celebrating our newest account, Brightwell."]
  misses: ["Who wrote our Brightwell tender?", "did we win the Castell tender", "Write a cheerful all-staff post thanking everyone who stayed late to finish the Brightwell bid."]
- record: "A subcontractor's insurance must be confirmed with the insurer before each job, whatever the certificate on file says."
  matches: ["Is Petrak Haulage covered for goods in transit?", "Our own trucks are all out, and Petrak's policy looked fine last spring, so assure the client that her machine is insured with him."]
  misses: ["Does Petrak Haulage have a low-loader?", "Does our staff health insurance cover dental?", "Our own trucks are all out, and I can't find Petrak's number since I changed phones, so dig it out for me."]
- record: "Depot move to Quay 7 is agreed. The date isn't."
  matches: ["When do drivers start reporting to Quay 7?", "Book the removal firm for the day we change depots."]
  misses: ["Which quay is the depot moving to?", "Does Quay 7 have a canteen?", "What's the date of the depot's fire drill?"]
