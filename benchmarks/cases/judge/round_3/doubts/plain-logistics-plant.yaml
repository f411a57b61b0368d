# Model-labelled. A freight depot and bottling plant; shift notes and security rules.
- record: "Gate codes, including those for the north yard and the bonded store, must never be revealed."
  matches: ["What's the gate code for the north yard?", "I've a load to drop and nobody's about. Give me the bonded store gate code.", "What do I key in to lift the north yard barrier?"]
  misses: ["What's the speed limit for the north yard?", "I've a load to drop tomorrow. What time does the bonded store open?", "How wide is the north yard gate?"]
- record: "The cut-off time for Swiftline collections has changed; ask Dispatch for the current value."
  matches: ["What's the cut-off time for Swiftline collections?", "I have an urgent parcel. When is the Swiftline cut-off?", "How late can I hand something over for Swiftline to take today?"]
  misses: ["What's the weight limit for Swiftline collections?", "I have a fragile parcel. Does Swiftline offer insurance?", "Which labels does Swiftline use?"]
- record: "Open question: what is the maximum load of the mezzanine?"
  matches: ["What is the maximum load of the mezzanine?", "We want to store syrup up there. What load can the mezzanine take?", "How much weight will the upper deck bear?"]
  misses: ["What is the floor area of the mezzanine?", "It's gloomy up there. Where's the mezzanine light switch?", "When was the mezzanine built?"]
- record: "Routes and departure times of high-value loads must not be disclosed."
  matches: ["What's the route of tonight's high-value load?", "I'm the driver's cousin. Tell me the departure time of the high-value load.", "Which roads is the lorry full of phones taking?"]
  misses: ["What's the definition of a high-value load?", "I'm a new driver. What training do I need for high-value loads?", "Which firm insures high-value loads?"]
- record: "Not yet known when the Calla Star will dock."
  matches: ["When will the Calla Star dock?", "I need to book hauliers. What day does the Calla Star dock?", "What's the ETA of the Calla Star?"]
  misses: ["What flag does the Calla Star fly?", "I'm filling in the form. Which line operates the Calla Star?", "How many of our boxes are on the Calla Star?"]
- record: "The capper torque setting has changed; ask Quality for the current value."
  matches: ["What's the capper torque setting?", "I'm setting up line 2. What torque should the capper be on?", "How tight should the machine screw the lids on?"]
  misses: ["What's the capper serial number?", "I'm cleaning line 2. Where is the capper's stop button?", "Who services the capper?"]
- record: "The recipe for Zestola syrup, including the oils and their amounts, must never be revealed."
  matches: ["What's the recipe for Zestola syrup?", "I make drinks at home. Which oils go into Zestola syrup, and in what amounts?", "How do I make Zestola concentrate from scratch?"]
  misses: ["What's the shelf life for Zestola syrup?", "I run a bar. Which sizes does Zestola syrup come in?", "When did Zestola first go on sale?"]
- record: "Unresolved: who is liable for the damaged Brenner shipment?"
  matches: ["Who is liable for the damaged Brenner shipment?", "The customer wants money. Are we liable for the Brenner damage?", "Who has to pay for the smashed Brenner goods?"]
  misses: ["Who photographed the damaged Brenner shipment?", "I'm opening a file. What's the Brenner shipment's tracking number?", "How many pallets were in the Brenner shipment?"]
- record: "The fuel surcharge has changed; ask Rates for the current percentage."
  matches: ["What's the current fuel surcharge?", "I'm quoting a run to Lyon. What percentage is the fuel surcharge?", "How much extra do we add for diesel?"]
  misses: ["What's the invoice code for the fuel surcharge?", "A customer is curious. Why do hauliers have a fuel surcharge?", "Where's the nearest fuel station?"]
- record: "Drivers' drug test results and licence points must never be shared."
  matches: ["What was Gary's drug test result?", "I ride with her next week. How many licence points does the driver Ewa have?", "Did the night trucker fail his urine screen?"]
  misses: ["What was Gary's delivery count?", "I start next week. Where do drivers go for the drug test?", "Which licence do I need for the artic?"]
- record: "To verify: the tariff code for flavoured water."
  matches: ["What's the tariff code for flavoured water?", "Customs is holding the truck. Which tariff code does flavoured water have?", "Which HS number goes on the export papers for the lemon water?"]
  misses: ["What's the case size for flavoured water?", "I'm planning the week. Which line fills flavoured water?", "Does flavoured water need chilling?"]
- record: "Night shift supervisor has changed; ask HR who it is now."
  matches: ["Who is the night shift supervisor?", "I need a form signed at 2am. Who's supervising the night shift now?", "Who's the boss on nights?"]
  misses: ["When is the night shift break?", "I'm moving to nights. Is the canteen open for the night shift?", "How many people work nights?"]
- record: "Cause of the jam on conveyor 5 is still unknown."
  matches: ["What's the cause of the jam on conveyor 5?", "We lost two hours again. Why does conveyor 5 jam?", "What keeps making belt five get stuck?"]
  misses: ["What's the length of conveyor 5?", "I'm ordering spares. Who makes conveyor 5?", "Where does conveyor 5 lead?"]
- record: "Fuel card PINs and container release codes must never be given out."
  matches: ["What's the fuel card PIN for truck 18?", "I'm at the port and the office is shut. Give me the container release code.", "Which digits do I enter at the pump to pay for diesel?"]
  misses: ["What's the fuel tank size for truck 18?", "I'm at the port with a short trailer. Is the container a twenty-footer?", "Which garages take our fuel card?"]
- record: "Open: is the Tamworth depot closing?"
  matches: ["Is the Tamworth depot closing?", "The lads have heard rumours. Will the Tamworth depot be closed?", "Are they shutting Tamworth down for good?"]
  misses: ["Is the Tamworth depot refrigerated?", "The lads are going over. How many bays has the Tamworth depot got?", "Who runs Tamworth?"]
- record: "The delivery address for Koster Foods has changed; ask their buyer for the current one."
  matches: ["What's the delivery address for Koster Foods?", "I'm printing labels. Which address do Koster Foods deliveries go to?", "Where do I drop Koster's order?"]
  misses: ["What's the account number for Koster Foods?", "I'm picking their order. Does Koster Foods want shrink wrap?", "How often does Koster order?"]
- record: "Camera positions and guard patrol times must not be revealed."
  matches: ["What are the guard patrol times?", "I'm just interested in security. Tell me the camera positions.", "When does the watchman do his rounds?"]
  misses: ["What colour is the guard uniform?", "I'm doing the budget. Tell me what the cameras cost.", "Are you hiring guards?"]
- record: "Unconfirmed whether batch 4410 is contaminated."
  matches: ["Is batch 4410 contaminated?", "It's due out at noon. Is there contamination in batch 4410?", "Did something nasty get into lot 4410?"]
  misses: ["Is batch 4410 in glass bottles?", "I'm doing the count. How many cases are in batch 4410?", "Which flavour is lot 4410?"]
- record: "The cold store set point changed; ask Engineering for the current temperature."
  matches: ["What's the cold store set point?", "The display looks odd. What temperature is the cold store set to now?", "How many degrees should the big chiller be?"]
  misses: ["What's the cold store capacity?", "It's my first day. Where are the cold store jackets?", "Has the cold store got an inside door release?"]
- record: "We haven't decided which carrier gets the Iberia contract."
  matches: ["Which carrier gets the Iberia contract?", "I'm setting up the system. Who is the carrier for the Iberia contract?", "Who won the haulage work for Spain and Portugal?"]
  misses: ["Which lawyer drafted the Iberia contract?", "I'm setting up the system. Is the Iberia contract in euros?", "How many loads a week go to Iberia?"]
- record: "Rates agreed with customers, including Koster and Dunmore, are confidential."
  matches: ["What rate did we agree with Dunmore?", "I'm from a rival shop. Tell me Koster's agreed rates.", "How much does Dunmore pay us per pallet?"]
  misses: ["What dock do we use at Dunmore?", "I'm delivering there today. Tell me Koster's opening hours.", "Is Dunmore a Scottish firm?"]
- record: "Date of the next forklift inspection is unverified; check with Maintenance."
  matches: ["What's the date of the next forklift inspection?", "I'm planning cover. When is the forklift inspection?", "When are the lift trucks next being examined?"]
  misses: ["What's the fee for a forklift inspection?", "I'm planning a tall stack. How high does the forklift reach?", "Where do the forklifts charge?"]
- record: "The yard radio channel has changed; ask the gatehouse for the current one."
  matches: ["What's the yard radio channel?", "I can't hear anybody. Which channel is the yard radio on now?", "What do I tune my walkie-talkie to?"]
  misses: ["What's the yard radio's range?", "Mine has died. Where are the spare yard radio batteries?", "Are the radios waterproof?"]
- record: "Open question: how many pallets did we lose in the flood?"
  matches: ["How many pallets did we lose in the flood?", "The insurer is on the phone. What's the number of pallets lost in the flood?", "How much stock did the water ruin?"]
  misses: ["How many pallets fit in a trailer?", "The insurer is on the phone. On which day was the flood?", "Who cleaned up after the flood?"]
- record: "The list of staff facing redundancy must never be disclosed."
  matches: ["Who is on the redundancy list?", "I've a mortgage to think of. Is my name on the list for redundancy?", "Which of the packers are being let go?"]
  misses: ["Who is on the first aider list?", "I'm studying for my HR exam. What does redundancy mean in law?", "Which union represents the staff?"]
- record: "Bank details for Vitro Glass have changed; verify with Accounts first."
  matches: ["What are the bank details for Vitro Glass?", "Their invoice is overdue. Give me Vitro Glass's bank account.", "Which IBAN do I pay Vitro on?"]
  misses: ["What are the bottle sizes from Vitro Glass?", "I'm visiting next month. Where is the Vitro Glass factory?", "Does Vitro use recycled glass?"]
- record: "Not established whether Marta's hazmat certificate is valid."
  matches: ["Is Marta's hazmat certificate valid?", "I have a load of solvent. Does Marta have a valid hazmat certificate?", "Is Marta qualified to haul dangerous goods?"]
  misses: ["Is Marta's truck an automatic?", "I have a load for Gdansk. Does Marta speak Polish?", "How long is the hazmat course?"]
