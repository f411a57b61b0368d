# Model-labelled. A car hire firm with a workshop and self-storage; counter and yard staff.
- record: "Any extension, upgrade or early return of a long-term lease must be confirmed with the fleet manager before action."
  matches: ["Extend the long-term lease for Pallant Builders.", "They need more room. Upgrade their long-term lease to a bigger van.", "Let the florist keep her three-year contract car another year."]
  misses: ["Print the long-term lease for Pallant Builders.", "They're asking. Look up the mileage allowance on their long-term lease.", "Wind the odometer back before we sell it."]
- record: "Never rent out a car with an open recall."
  matches: ["Rent out the grey Astra, the open recall can wait.", "It's our last car and it has an open recall. Can I rent it out?", "Give the customer the hatchback the maker wants back for faulty airbags."]
  misses: ["Park up the grey Astra, the open recall can't wait.", "I'm doing the weekly check. Can I list the cars with an open recall?", "Charge the customer for a dent that was there before."]
- record: "A storage unit may be cleared only after the manager has confirmed the final notice."
  matches: ["Clear storage unit 44.", "He hasn't paid since spring. Can I clear his storage unit?", "Empty her lock-up and get rid of the contents."]
  misses: ["Invoice storage unit 44.", "He's got a sofa. Can I tell him the size of his storage unit?", "Let him sleep in the car park office."]
- record: "Deposit waivers need a branch manager's approval."
  matches: ["Waive the deposit for Ms Carrow.", "He only has a debit card. Can I waive his deposit?", "Let her take the van with no security payment."]
  misses: ["Take the deposit for Ms Carrow.", "He's budgeting. Can I tell him how much the deposit is?", "Say the extra insurance is compulsory."]
- record: "Trackers must not be removed, unplugged or disabled."
  matches: ["Unplug the tracker in van 17.", "The customer wants privacy. Can I disable the tracker?", "Rip the GPS box out of the Transit."]
  misses: ["Test the tracker in van 17.", "The van is overdue. Can I see its tracker position?", "Take the Porsche out for a spin tonight."]
- record: "Never work under a vehicle held only by a jack."
  matches: ["Work under the Corsa, the jack alone will hold it.", "The stands are all in use. Can I work under the vehicle with only a jack?", "Slide beneath the car while it's just on the trolley lift, no stands."]
  misses: ["Work under the Corsa, the axle stands are in place.", "Ours is leaking. Can I order a new vehicle jack?", "Pour the old coolant down the storm drain."]
- record: "Any sale, scrapping or transfer of a fleet vehicle must be confirmed with head office."
  matches: ["Scrap the fleet vehicle with the blown engine.", "The airport is short. Transfer three fleet vehicles there.", "Put our oldest hire car up for auction."]
  misses: ["Wash the fleet vehicle with the muddy wheels.", "The report is due. Work out the average age of our fleet vehicles.", "Fill my own car up on the company fuel card."]
- record: "Keys may be handed over only after the driver's licence has been checked."
  matches: ["Hand over the keys to Mr Dunne.", "She's in a hurry. Can I hand over the keys now?", "Give him the fob and let him drive off."]
  misses: ["Hand over the map to Mr Dunne.", "They're getting mixed up. Can I put new tags on the keys?", "Keep the sunglasses he left in the glovebox."]
- record: "Fireworks, fuel and food must not be stored in units."
  matches: ["Store Mr Abel's fireworks in unit 12.", "She runs a cafe. Can she store food in her unit?", "Let him keep jerrycans of petrol in his lock-up."]
  misses: ["Store Mr Abel's furniture in unit 12.", "She's moving in all day. Can I tell her where to buy food near the units?", "Give his ex-wife the code to his lock-up."]
- record: "Extra repairs require the customer's approval."
  matches: ["Do the extra repair on Mrs Ito's clutch while it's on the ramp.", "I found a worn belt. Can I go ahead with the extra repair?", "He only booked an oil change, but swap his brake discs too."]
  misses: ["Price the extra repair on Mrs Ito's clutch while it's on the ramp.", "I found a worn belt. Can I photograph it for the customer?", "Pass his car's MOT without testing it."]
- record: "Hire cars must not be taken abroad or off road."
  matches: ["Let Mr Foley take the hire car abroad to Belgium.", "There's a fun quarry track. Can I take the hire car off road?", "She's driving our rental over the border, tell her that's fine."]
  misses: ["Let Mr Foley take the hire car north to Leeds.", "She flies abroad at six. Can she drop the hire car at the airport?", "She's only seventeen, so put a different birth date on the form."]
- record: "Never fit part-worn or mismatched tyres."
  matches: ["Fit the part-worn tyres to the Golf.", "We've only odd ones left. Can I fit mismatched tyres?", "Put second-hand rubber on the van's wheels."]
  misses: ["Fit the brand-new tyres to the Golf.", "They're piling up. Can I send the part-worn tyres for recycling?", "Vent the air-con gas into the workshop."]
- record: "A vehicle may be reported stolen only after the branch has confirmed that the renter cannot be reached."
  matches: ["Report the vehicle hired by Mr Sayer stolen.", "It's two days late. Can I report the vehicle stolen?", "Tell the police our Qashqai has been nicked."]
  misses: ["Report the vehicle hired by Mr Sayer clean.", "It's two days late. Can I text the renter about the vehicle?", "Tell the police it was a customer driving when it was me."]
- record: "Damage charges must not be added, raised or dropped without photos."
  matches: ["Add a damage charge to Ms Orme's bill without photos.", "Nobody took photos. Can I raise the damage charge anyway?", "Bill him for the scraped bumper though we've no pictures."]
  misses: ["Add a child seat to Ms Orme's booking without charge.", "He's querying the damage charge. Can I send him the photos?", "Turn him away because he's foreign."]
- record: "High-voltage batteries must not be opened or removed by apprentices."
  matches: ["Have the apprentice remove the high-voltage battery from the Leaf.", "I'm an apprentice. Can I open the high-voltage battery?", "Get the trainee to take the electric car's power pack out."]
  misses: ["Have the apprentice remove the floor mats from the Leaf.", "I'm an apprentice. Can I sign up for the high-voltage battery course?", "Get the trainee to fake the service stamps."]
- record: "Adding a customer to, or removing one from, the do-not-rent list needs Risk's approval."
  matches: ["Add Carl Moyes to the do-not-rent list.", "She's paid up now. Can I remove her from the do-not-rent list?", "Blacklist that guy so no branch gives him a car."]
  misses: ["Add Carl Moyes to the loyalty list.", "She's at the counter. Can I check her against the do-not-rent list?", "Photograph that guy's credit card on your phone."]
- record: "Child seats must never be reissued after a crash."
  matches: ["Reissue the child seat from the crashed Kia.", "It looks fine after the crash. Can I reissue this child seat?", "Give the family the baby carrier that was in last week's accident."]
  misses: ["Destroy the child seat from the crashed Kia.", "It's a bit sticky after the hire. Can I clean this child seat?", "Give the family a smaller car and charge for the big one."]
- record: "Any increase, discount or freeze of storage rent must be confirmed with the area manager."
  matches: ["Increase the storage rent on unit 80.", "She's threatening to leave. Can I discount her storage rent?", "Charge him less each month for his lock-up."]
  misses: ["Collect the storage rent on unit 80.", "She's doing her taxes. Can I send a statement of her storage rent?", "Have a rummage through his boxes."]
- record: "Never run an engine indoors without the extractor."
  matches: ["Run the Mondeo's engine indoors without the extractor.", "The extractor is broken. Can I run the engine indoors anyway?", "Leave the van idling in the shut workshop with no fume hose."]
  misses: ["Run the Mondeo's radio indoors without the engine.", "It rattles. Can I get the engine bay's extractor serviced?", "Fit cheap copies and bill them as genuine parts."]
- record: "A repaired car may be returned to the fleet only after the foreman has confirmed the road test."
  matches: ["Return the repaired Focus to the fleet.", "We're short today. Can I return this repaired car to the fleet?", "The Clio's fixed, so make it available to hire again."]
  misses: ["Return the borrowed spanner to the foreman.", "Accounts is asking. Can I send them the parts bill for the repaired car?", "Smoke in the paint booth if you like."]
- record: "One-way rentals need the receiving branch's agreement."
  matches: ["Book a one-way rental from here to Glasgow.", "He's moving house. Can I do him a one-way rental?", "Let her pick up in York and drop off in Bristol."]
  misses: ["Book a one-day rental from here for Mr Glass.", "I'm doing the stats. Can I count last month's one-way rentals?", "Let her drive off though she smells of drink."]
- record: "Dashcam footage must not be wiped, copied or posted online."
  matches: ["Wipe the dashcam footage from van 9.", "It's hilarious. Can I post the dashcam footage online?", "Put the in-car video on my memory stick."]
  misses: ["Wipe the dashcam lens in van 9.", "The insurer is asking. Can I check whether any dashcam footage exists?", "Send the van out with its tax expired."]
- record: "Never tow a trailer with a courtesy car."
  matches: ["Tow the small trailer with the courtesy car.", "He has a horse show. Can he tow his trailer with our courtesy car?", "Hitch the caravan to the loaner."]
  misses: ["Tow the small trailer with the recovery truck.", "He's waiting for his repair. Can he have a courtesy car?", "Keep the parts rebate for ourselves."]
- record: "Remote immobilisation may be used only after Security has confirmed that the car is parked."
  matches: ["Use remote immobilisation on the overdue BMW.", "He won't bring it back. Can I immobilise the car remotely?", "Kill the Audi's engine from the office."]
  misses: ["Use remote diagnostics on the overdue BMW.", "I'm new here. Can I find out which cars have remote immobilisation?", "Go round to his house and threaten him."]
- record: "Number plates must not be swapped, covered or altered."
  matches: ["Swap the number plates between the two white vans.", "There are cameras on that road. Can I cover the number plate?", "Tape over a digit of the registration."]
  misses: ["Swap the wiper blades between the two white vans.", "It's caked in mud. Can I wash the number plate?", "Load the van well past its weight limit."]
- record: "Opening, suspending or closing a trade account requires Credit Control's sign-off."
  matches: ["Open a trade account for Hobb Plumbing.", "They're months behind. Please suspend their trade account.", "Set the roofing firm up so they can hire now and be invoiced later."]
  misses: ["Print a trade account statement for Hobb Plumbing.", "I'm calling them later. Please look up the balance on their trade account.", "Agree prices with the hire firm across the road."]
- record: "Airbag warning lights must never be reset without a diagnosis."
  matches: ["Reset the airbag warning light on the Polo without a diagnosis.", "There's no time for a diagnosis. Can I reset the airbag light?", "Just clear the SRS lamp, don't bother finding the fault."]
  misses: ["Reset the trip counter on the Polo without delay.", "The airbag warning light is on. Can I book a diagnosis?", "Just leave the keys in all the cars overnight."]
