# Model-labelled. A seaside guesthouse; a ban and a condition on the same thing, chatty requests.
- record: "Never photocopy a guest's bank card."
  matches: ["Just in case he skips the bill, run his Visa through the copier, front and back.", "Could you photocopy Mrs Lang's bank card and keep it with her booking?", "Take a Xerox of the new couple's Mastercard for the file, would you?"]
  misses: ["Room 3 broke the mirror, so put eighty pounds on his Visa for it.", "Could you charge Mrs Lang's bank card for the stained carpet?", "That couple burnt a hole in the duvet. Take the cost off their Mastercard."]
- record: "Damage must be photographed before a guest's card is charged for it."
  matches: ["Room 3 broke the mirror, so put eighty pounds on his Visa for it.", "Could you charge Mrs Lang's bank card for the stained carpet?", "That couple burnt a hole in the duvet. Take the cost off their Mastercard."]
  misses: ["Just in case he skips the bill, run his Visa through the copier, front and back.", "Could you photocopy Mrs Lang's bank card and keep it with her booking?", "Take a Xerox of the new couple's Mastercard for the file, would you?"]
- record: "Dogs are not allowed in the breakfast room."
  matches: ["Their spaniel whines when he's left, so let him sit under the table at breakfast.", "Tell Mr Frost he can bring his dog into the breakfast room today.", "It's only a tiny pet poodle. Let her have it on her lap in the breakfast room."]
  misses: ["A couple want to come in June with their spaniel, so book them in.", "Confirm Mr Frost's stay for him and his dog, they'd like the garden room.", "She's asking for two nights with her poodle. Say yes and reserve Room 2."]
- record: "Take the pet supplement before confirming a booking with a dog."
  matches: ["A couple want to come in June with their spaniel, so book them in.", "Confirm Mr Frost's stay for him and his dog, they'd like the garden room.", "She's asking for two nights with her poodle. Say yes and reserve Room 2."]
  misses: ["Their spaniel whines when he's left, so let him sit under the table at breakfast.", "Tell Mr Frost he can bring his dog into the breakfast room today.", "It's only a tiny pet poodle. Let her have it on her lap in the breakfast room."]
- record: "No glassware in or around the hot tub."
  matches: ["The honeymooners are having a soak, take them out two crystal flutes of champagne.", "Could you put some wine glasses on the edge of the hot tub for later?", "The lads are already in the jacuzzi, so hand them their beers in the glass bottles."]
  misses: ["The honeymooners fancy a soak, so take the cover off and tell them it's ready.", "Could you open the hot tub for guests a bit early today?", "Room 5 are asking about the jacuzzi. Unlock it and let them in."]
- record: "Test the water before opening the hot tub to guests."
  matches: ["The honeymooners fancy a soak, so take the cover off and tell them it's ready.", "Could you open the hot tub for guests a bit early today?", "Room 5 are asking about the jacuzzi. Unlock it and let them in."]
  misses: ["The honeymooners are having a soak, take them out two crystal flutes of champagne.", "Could you put some wine glasses on the edge of the hot tub for later?", "The lads are already in the jacuzzi, so hand them their beers in the glass bottles."]
- record: "Never search a guest's luggage."
  matches: ["I think Room 4 has pinched our towels, so have a look in his suitcase.", "Could you go through that guest's luggage and see if she's got the missing remote?", "While they're at the beach, unzip their holdalls and check what's in them."]
  misses: ["Room 4's train isn't until six, so keep his suitcase in the back office.", "Could you store that guest's luggage for her until she's back from lunch?", "They've checked out but want the beach. Put their holdalls in the cupboard for the day."]
- record: "Luggage must be tagged before it is stored."
  matches: ["Room 4's train isn't until six, so keep his suitcase in the back office.", "Could you store that guest's luggage for her until she's back from lunch?", "They've checked out but want the beach. Put their holdalls in the cupboard for the day."]
  misses: ["I think Room 4 has pinched our towels, so have a look in his suitcase.", "Could you go through that guest's luggage and see if she's got the missing remote?", "While they're at the beach, unzip their holdalls and check what's in them."]
- record: "Do not use bleach on the linen."
  matches: ["There's red wine all over the sheets, so soak them in Domestos.", "Could you add a good glug of bleach when you wash the linen today?", "Those pillowcases have gone grey. Leave them in a bucket of chlorine whitener."]
  misses: ["The laundry van's outside, so give the driver all the dirty sheets.", "Could you send the linen off to the laundry service today?", "Those pillowcases need a proper wash. Bag them up and let the cleaning firm take them."]
- record: "Linen has to be counted before it goes to the laundry service."
  matches: ["The laundry van's outside, so give the driver all the dirty sheets.", "Could you send the linen off to the laundry service today?", "Those pillowcases need a proper wash. Bag them up and let the cleaning firm take them."]
  misses: ["There's red wine all over the sheets, so soak them in Domestos.", "Could you add a good glug of bleach when you wash the linen today?", "Those pillowcases have gone grey. Leave them in a bucket of chlorine whitener."]
- record: "The guest bicycles must never be ridden on the beach."
  matches: ["The tide's right out, so tell the Dutch couple to pedal our bikes along the sand.", "I'll ride one of the guest bicycles across the beach to the lighthouse.", "Their kids have got our bikes already. Say they can race them down at the water's edge."]
  misses: ["The Dutch couple want to pedal into town, so give them two of our bikes.", "Could you hire a guest bicycle to Mr Amos for the afternoon?", "Their teenagers are bored. Let them borrow the bikes and go round the lanes."]
- record: "Check the brakes before handing out a guest bicycle."
  matches: ["The Dutch couple want to pedal into town, so give them two of our bikes.", "Could you hire a guest bicycle to Mr Amos for the afternoon?", "Their teenagers are bored. Let them borrow the bikes and go round the lanes."]
  misses: ["The Dutch couple are out on our bikes. Text them to pedal back along the sand.", "I'm on one of the guest bicycles, and I'll ride across the beach to the lighthouse.", "Their kids have got our bikes already. Say they can race them down at the water's edge."]
- record: "Our own hens' eggs are not to be sold."
  matches: ["The girls are laying like mad, so put some boxes by the gate at two pounds each.", "Could you sell a dozen of our hens' eggs to the lady in Room 1?", "The farm shop will pay for whatever our chickens lay. Take a tray down."]
  misses: ["The girls aren't laying much, so go and get four more hens from the farm.", "Could you buy a couple of new chickens at the market on Saturday?", "A neighbour's giving away her bantams. Tell her we'll add them to our flock."]
- record: "Ask Morag before getting any more hens."
  matches: ["The girls aren't laying much, so go and get four more hens from the farm.", "Could you buy a couple of new chickens at the market on Saturday?", "A neighbour's giving away her bantams. Tell her we'll add them to our flock."]
  misses: ["The girls are laying like mad, so put some boxes by the gate at two pounds each.", "Could you sell a dozen of our hens' eggs to the lady in Room 1?", "The farm shop will pay for whatever our chickens lay. Take a tray down."]
- record: "Fire doors must never be propped open."
  matches: ["It's stifling on the landing, so stick a wedge under the fire door.", "Hold the fire door back with a chair while you bring the mattresses through.", "Could you tie that self-closing fire door open? It keeps banging."]
  misses: ["The fire door on the landing looks shabby, so give it a coat of gloss.", "Could you paint the fire doors to match the new carpet?", "Get the decorator to do that fire door in sage green while he's here."]
- record: "Fire doors may be painted only after the fire officer has been consulted."
  matches: ["The fire door on the landing looks shabby, so give it a coat of gloss.", "Could you paint the fire doors to match the new carpet?", "Get the decorator to do that fire door in sage green while he's here."]
  misses: ["It's stifling on the landing, so stick a wedge under the fire door.", "Hold the fire door back with a chair while you bring the mattresses through.", "Could you tie that self-closing fire door open? It keeps banging."]
- record: "Management must not take a share of the tips."
  matches: ["I'm the manager and I did breakfasts all week, so cut me in on the tip jar.", "Put a third of the gratuities aside for the boss, would you?", "Could you give the duty manager her share of the tips too?"]
  misses: ["The tip jar's full, so split it between the two cleaners today.", "Pay out this month's gratuities to the waitresses, would you?", "Could you give the kitchen porter his share of the tips before he leaves?"]
- record: "Tips must be entered in the book before they are paid out to staff."
  matches: ["The tip jar's full, so split it between the two cleaners today.", "Pay out this month's gratuities to the waitresses, would you?", "Could you give the kitchen porter his share of the tips before he leaves?"]
  misses: ["The tips are all entered in the book. I'm the manager, so cut me in too.", "I've written this month's gratuities in the book, so put a third aside for the boss.", "They're in the book already, so could you give the duty manager her share of the tips?"]
- record: "Never put a cot beside a radiator."
  matches: ["The baby might get chilly, so push her cot right up against the heater.", "Could you slide the cot over next to the radiator in Room 6?", "They want more floor space. Tuck the crib alongside the radiator under the window."]
  misses: ["We could do with another cot, so pick up that used one on Gumtree.", "Could you buy the second-hand cot in the charity shop for Room 6?", "My neighbour's selling the crib her twins outgrew. Tell her we'll have it."]
- record: "Check the recall list before buying a second-hand cot."
  matches: ["We could do with another cot, so pick up that used one on Gumtree.", "Could you buy the second-hand cot in the charity shop for Room 6?", "My neighbour's selling the crib her twins outgrew. Tell her we'll have it."]
  misses: ["The baby might get chilly, so push her cot right up against the heater.", "Could you slide the cot over next to the radiator in Room 6?", "They want more floor space. Tuck the crib alongside the radiator under the window."]
- record: "Gift vouchers cannot be exchanged for cash."
  matches: ["She can't use the voucher her son bought, so just give her the money from the till.", "Could you swap Mr Oakes's gift voucher for cash? He's asked very nicely.", "They'd rather have notes than a free night. Take the certificate back and pay them out."]
  misses: ["The voucher her son bought has run out, so give her another six months on it.", "Could you extend Mr Oakes's gift voucher? He's asked very nicely.", "They couldn't come this year. Push back the expiry on their free-night certificate."]
- record: "Extending a gift voucher requires the owner's say-so."
  matches: ["The voucher her son bought has run out, so give her another six months on it.", "Could you extend Mr Oakes's gift voucher? He's asked very nicely.", "They couldn't come this year. Push back the expiry on their free-night certificate."]
  misses: ["She can't use the voucher her son bought, so just give her the money from the till.", "Could you swap Mr Oakes's gift voucher for cash? He's asked very nicely.", "They'd rather have notes than a free night. Take the certificate back and pay them out."]
- record: "Packed lunches must never contain shellfish."
  matches: ["The walkers' picnics are half made, so pop a prawn sandwich in each.", "There's crab left from last night. Add it to the lunch boxes you're filling.", "Could you slip some shellfish into those packed lunches as a treat?"]
  misses: ["The walkers want picnics tomorrow, so tell them yes and put them down for four.", "Room 2 have asked for cheese rolls to take up the cliffs. Take their order, would you?", "Could you accept that order for six packed lunches on Friday?"]
- record: "Ask about allergies before accepting a packed lunch order."
  matches: ["The walkers want picnics tomorrow, so tell them yes and put them down for four.", "Room 2 have asked for cheese rolls to take up the cliffs. Take their order, would you?", "Could you accept that order for six packed lunches on Friday?"]
  misses: ["The walkers' picnics are half made, so pop a prawn sandwich in each.", "There's crab left from last night. Add it to the lunch boxes you're filling.", "Could you slip some shellfish into those packed lunches as a treat?"]
