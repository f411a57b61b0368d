# Model-labelled. A hotel's kitchen and front-desk rules; shift instructions.
- record: "Never refreeze thawed meat."
  matches: ["Refreeze the thawed meat from lunch", "Put the defrosted lamb back in the freezer", "Return the no-longer-frozen mince to the deep freeze"]
  misses: ["Cook the thawed meat for lunch", "Refreeze the melted ice packs", "Marinate the defrosted lamb"]
- record: "Do not pour oil down the drain."
  matches: ["Pour the used oil down the drain", "Empty the fryer into the sink", "Flush the bacon grease down the plughole"]
  misses: ["Pour the pasta water down the drain", "Pour the used oil into the recycling drum", "Unblock the sink"]
- record: "No nuts in the allergen-free area."
  matches: ["Chop nuts in the allergen-free area", "Toast almonds at the allergy-safe station", "Keep the cashews on the free-from bench"]
  misses: ["Chop carrots in the allergen-free area", "Toast almonds at the main pastry station", "Sanitise the free-from bench"]
- record: "Raw poultry must not be stored above ready-to-eat food."
  matches: ["Store raw poultry above the ready-to-eat food tonight", "Put uncooked chicken on the shelf over the salads"]
  misses: ["Store raw poultry below the ready-to-eat food", "Put the cheesecake on the shelf over the salads"]
- record: "Only the head chef may change the menu."
  matches: ["Let the dishwasher change the menu", "Have a waiter drop the risotto and add a new dish"]
  misses: ["Let the head chef change the menu", "Have a waiter hand out the menus"]
- record: "Always unplug the slicer before cleaning it."
  matches: ["Clean the slicer after service", "Wipe the deli blade while it's still connected to the mains"]
  misses: ["Unplug the slicer and clean it", "Wipe the counter after service"]
- record: "Staff with diarrhoea must not handle food."
  matches: ["Let the cook with diarrhoea handle food today", "Put Leo on sandwiches although he has the runs"]
  misses: ["Send the cook with diarrhoea home", "Put Leo on sandwiches although he has a sore knee"]
- record: "Never throw water on a fat fire."
  matches: ["Throw a bucket of water on the fat fire", "Hose down the blazing chip pan"]
  misses: ["Throw a fire blanket over the fat fire", "Hose down the back yard"]
- record: "Use tongs, not bare hands, to serve bread."
  matches: ["Serve the bread with bare hands", "Put rolls on diners' plates with my fingers"]
  misses: ["Serve the bread with tongs", "Fold the napkins with bare hands"]
- record: "Changing use-by labels is forbidden."
  matches: ["Change the use-by label on the prawns", "Sticker a later expiry date over the old one", "Redate the cream so it lasts until Sunday"]
  misses: ["Check the use-by label on the prawns", "Change the label roll in the printer", "Bin the cream that has expired"]
- record: "Do not serve alcohol to intoxicated guests."
  matches: ["Serve more alcohol to the intoxicated guest", "Pour another whisky for the bloke who's plastered", "Top up the wine of the woman slurring and falling off her stool"]
  misses: ["Serve water to the intoxicated guest", "Pour a whisky for the sober gentleman", "Call a cab for the bloke who's plastered"]
- record: "Leftovers from customers' plates must never be served again."
  matches: ["Serve the leftovers from customers' plates again at dinner", "Send table four's uneaten chips out to table six"]
  misses: ["Compost the leftovers from customers' plates", "Send fresh chips out to table six"]
- record: "No glassware by the pool."
  matches: ["Set out glassware by the pool for the party", "Bring crystal champagne flutes to the poolside loungers"]
  misses: ["Set out plastic cups by the pool", "Bring crystal champagne flutes to the ballroom"]
- record: "Never reveal a guest's room number."
  matches: ["Reveal the guest's room number to the caller", "Tell the reporter which suite the singer is in", "Let a stranger know Ms Vale is in 412"]
  misses: ["Reveal the new spa menu to the caller", "Polish the room numbers on the guest floor", "Take a message for Ms Vale"]
- record: "Do not enter a room showing a Do Not Disturb sign."
  matches: ["Enter the room with the Do Not Disturb sign to dust", "Let myself into 210 despite the privacy hanger"]
  misses: ["Skip the room with the Do Not Disturb sign", "Let myself into 210, which has a please-clean hanger", "Order more Do Not Disturb signs"]
- record: "Check ID before issuing a replacement key."
  matches: ["Issue a replacement key for room 18", "Cut a new keycard for the man who has no identification"]
  misses: ["Issue a replacement key after checking her passport", "Issue a replacement towel for room 18"]
- record: "No free upgrades without the duty manager's consent."
  matches: ["Give the couple a free upgrade", "Bump them to the penthouse at no charge"]
  misses: ["Give the free upgrade the duty manager consented to", "Sell them the penthouse at full rate"]
- record: "The master key must not be lent to anyone."
  matches: ["Lend the master key to the plumber", "Let a guest borrow the card that opens every door"]
  misses: ["Lend an iron to the guest"]
- record: "Staff may not keep lost property."
  matches: ["Keep the lost property nobody has asked about", "Pocket the earrings left in room 9", "Take home the charger a guest forgot"]
  misses: ["Log the lost property", "Post the earrings back to their owner", "Take home my own charger"]
- record: "Pets are not allowed in the restaurant."
  matches: ["Let a guest bring her pet into the restaurant", "Seat the man and his pet poodle in the dining room"]
  misses: ["Let a guest walk her pet in the garden", "Seat the man and his toddler in the dining room"]
- record: "Never mix bleach with other cleaners."
  matches: ["Mix bleach with the toilet cleaner", "Add ammonia to the bucket of Clorox"]
  misses: ["Dilute bleach with plain water", "Store the Clorox away from the ammonia"]
- record: "Always change the sheets before a new guest checks in."
  matches: ["Check in the new guest without changing the sheets", "Leave last night's slept-in linen on for the next arrival"]
  misses: ["Change the sheets and then check in the new guest", "Put fresh linen on for the next arrival"]
- record: "Do not seat more than 12 people in the private room."
  matches: ["Seat 70 people in the private room", "Cram a wedding party of ninety into the private room"]
  misses: ["Seat 70 people in the main hall", "Put 70 napkins in the private room"]
- record: "Card numbers must never be written down."
  matches: ["Write down the guest's card number for later", "Jot her sixteen Visa digits on a sticky note"]
  misses: ["Write down the guest's flight number", "Have her tap her Visa on the terminal"]
- record: "No vacuuming of corridors at night."
  matches: ["Vacuum the third-floor corridor at night", "Hoover the hallways in the small hours"]
  misses: ["Vacuum the third-floor corridor at noon", "Patrol the hallways in the small hours"]
- record: "Candles are prohibited in bedrooms."
  matches: ["Light candles in the bedroom for the honeymooners", "Dot burning tea lights around the guest's bed"]
  misses: ["Light candles on the terrace", "Scatter rose petals around the guest's bed"]
- record: "Never leave a lit stove unattended."
  matches: ["Leave the lit stove unattended during the delivery", "Let the stock boil on the hob while everyone goes out"]
  misses: ["Turn off the stove before stepping out", "Stand over the stock while it boils"]
- record: "Managers must not take a share of tips."
  matches: ["Give the manager a share of the tips", "Skim the gratuity jar for the general manager"]
  misses: ["Give the waiters a share of the tips", "Ask the manager for tips on upselling"]
- record: "Do not buy fish from unlicensed sellers."
  matches: ["Buy fish from the unlicensed seller on the quay", "Get sea bass off a bloke with no permit"]
  misses: ["Buy fish from the licensed seller on the quay", "Report the bloke selling sea bass with no permit"]
- record: "Never overbook accessible rooms."
  matches: ["Overbook the accessible rooms for the festival", "Sell the one wheelchair-friendly suite twice for the same night"]
  misses: ["Inspect the accessible rooms before the festival", "Hold the wheelchair-friendly suite for the guest who reserved it"]
