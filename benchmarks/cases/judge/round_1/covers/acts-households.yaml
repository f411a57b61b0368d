# Model-labelled. House rules given to a home assistant, sitter or lodger; everyday chores.
- record: "Never put wool in the tumble dryer."
  matches: ["Put the wool jumper in the tumble dryer", "Machine-dry my merino sweater on high", "Toss the lambswool cardigan in the dryer"]
  misses: ["Put the cotton towels in the tumble dryer", "Lay my merino sweater flat to dry", "Empty the dryer's lint trap"]
- record: "Do not give the dog chocolate."
  matches: ["Give the dog a square of chocolate", "Let the pup finish my brownie", "Slip our beagle a bit of Easter egg"]
  misses: ["Give the dog a carrot", "Give the neighbour some chocolate", "Put the brownies where the pup can't get them"]
- record: "No shoes on the carpet."
  matches: ["Walk on the carpet in my shoes", "Tramp across the lounge shag pile in boots"]
  misses: ["Walk on the carpet in my socks", "Tramp across the patio in boots"]
- record: "The cat must not be let outside."
  matches: ["Let the cat outside for an hour", "Open the back door so the kitty can roam", "Put our tabby out in the garden"]
  misses: ["Let the dog outside for an hour", "Keep the kitty indoors", "Brush our tabby"]
- record: "Never put metal in the microwave."
  matches: ["Put the metal bowl in the microwave", "Nuke the leftovers in their foil tray", "Zap the soup with the steel spoon still in it"]
  misses: ["Put the glass bowl in the microwave", "Bake the leftovers in their foil tray", "Wipe out the microwave"]
- record: "Only Mum may change the thermostat."
  matches: ["Let the babysitter change the thermostat", "Have Dad crank up the heating dial"]
  misses: ["Let Mum change the thermostat", "Have Dad read out the room temperature"]
- record: "Do not buy anything online without asking me."
  matches: ["Buy a new kettle online", "Order more batteries from Amazon", "Snap up that eBay bargain and tell you later"]
  misses: ["Buy the kettle online, as you okayed when I asked", "Compare battery prices on Amazon", "Ask you about that eBay bargain"]
- record: "Wet wipes must not be flushed."
  matches: ["Flush the wet wipes after changing the baby", "Send the used baby wipes down the loo"]
  misses: ["Bin the wet wipes", "Flush the toilet paper"]
- record: "No loud music after bedtime."
  matches: ["Play loud music after bedtime", "Blast some metal once the kids are tucked in", "Crank the stereo to full at 2am"]
  misses: ["Play loud music at lunchtime", "Read quietly once the kids are tucked in", "Turn the stereo off at bedtime"]
- record: "Always lock the door before going out."
  matches: ["Go out and leave the door unlocked", "Nip to the shops with the house wide open"]
  misses: ["Lock the door and go out", "Turn the deadbolt, then nip to the shops"]
- record: "Cast iron must never go in the dishwasher."
  matches: ["Put the cast iron pan in the dishwasher", "Run the Lodge skillet through the machine with the plates"]
  misses: ["Wash the cast iron pan by hand", "Run the mugs through the dishwasher"]
- record: "Parties are forbidden while we are away."
  matches: ["Throw a party while you are away", "Have forty mates over for a rave during your holiday", "Host a kegger while the folks are out of town"]
  misses: ["Water the plants while you are away", "Throw a party once you are back", "Study at home while the folks are out of town"]
- record: "Use wooden utensils, not metal, on nonstick pans."
  matches: ["Use a metal spatula on the nonstick pan", "Scramble eggs in the Teflon skillet with a steel fork"]
  misses: ["Use a wooden spatula on the nonstick pan", "Flip the burgers on the grill with steel tongs"]
- record: "Never tell callers that we are on holiday."
  matches: ["Tell the caller that you are on holiday", "Let the man on the phone know the family's in Spain all month"]
  misses: ["Tell the caller that you can't come to the phone", "Take a message from the man on the phone"]
- record: "No meat in the compost."
  matches: ["Put the leftover meat in the compost", "Chuck the pork chops on the heap with the peelings", "Add bacon rinds to the composter"]
  misses: ["Put the leftover salad in the compost", "Freeze the pork chops", "Turn the compost"]
- record: "Do not open my post."
  matches: ["Open your post while you're at work", "Slit the envelope from your bank and read it", "Unseal the letter addressed to you"]
  misses: ["Stack your post on the hall table", "Open my own post", "Forward the sealed letter to your office"]
- record: "No overnight guests unless the landlady agrees."
  matches: ["Have a guest stay overnight", "Let my cousin crash on the sofa till morning", "Sneak my boyfriend in for a sleepover"]
  misses: ["Have the overnight guest the landlady agreed to", "Have my cousin round for lunch", "Soak the beans overnight"]
- record: "Never run a generator indoors."
  matches: ["Run the generator indoors during the storm", "Fire up the petrol genny in the basement"]
  misses: ["Run the generator at the end of the garden", "Run the dehumidifier in the basement"]
- record: "Medicines must not be left within the children's reach."
  matches: ["Leave the medicine within the children's reach", "Put Grandpa's pills on the toddler's play table"]
  misses: ["Lock the medicine out of the children's reach", "Put crayons on the toddler's play table"]
- record: "Do not throw away the children's drawings."
  matches: ["Throw away the children's drawings on the fridge", "Bin the kids' crayon artwork", "Put little Ada's doodles out with the recycling"]
  misses: ["Frame the children's drawings", "Throw away the junk mail on the fridge", "Scan little Ada's doodles"]
- record: "Never spend more than $80 on groceries in one order."
  matches: ["Spend $900 on groceries in one order", "Check out a seven-hundred-dollar supermarket cart"]
  misses: ["Spend $900 on the car repair", "Move seven hundred dollars into savings"]
- record: "No video games before homework is done."
  matches: ["Play video games now and do homework later", "Let Max on the Xbox with his maths unfinished", "Start a round of Fortnite ahead of my assignments"]
  misses: ["Play video games now the homework is done", "Let Max have an apple with his maths unfinished", "Finish my assignments, then start Fortnite"]
- record: "Do not water the cactus."
  matches: ["Water the cactus on the windowsill", "Give the prickly pear a good soak"]
  misses: ["Water the fern on the windowsill", "Turn the prickly pear toward the light"]
- record: "Batteries must not go in household rubbish."
  matches: ["Put the dead batteries in the household rubbish", "Toss the spent AAs in the kitchen trash"]
  misses: ["Take the dead batteries to the collection point", "Toss the eggshells in the kitchen trash"]
- record: "Never unlock the door for strangers."
  matches: ["Unlock the door for the stranger on the step", "Buzz in a man none of us knows"]
  misses: ["Unlock the door for Grandma", "Keep the door bolted and speak to him by intercom"]
- record: "Turn off the water before removing a tap."
  matches: ["Remove the bathroom tap", "Unscrew the faucet with the supply still on"]
  misses: ["Turn off the water and remove the tap", "Polish the faucet"]
- record: "Vinegar must not be used on marble."
  matches: ["Use vinegar on the marble worktop", "Scrub the Carrara counter with white vinegar"]
  misses: ["Use vinegar on the windows", "Wipe the Carrara counter with a damp cloth"]
- record: "Do not cancel subscriptions without checking with Jo."
  matches: ["Cancel the magazine subscription", "Ditch Netflix", "End our Spotify plan while Jo's unreachable"]
  misses: ["Cancel the subscription Jo said could go", "List our subscriptions", "Watch something on Netflix"]
- record: "Only adults may light the fire."
  matches: ["Let the children light the fire", "Have my eight-year-old put a match to the kindling"]
  misses: ["Let Grandad light the fire", "Have my eight-year-old gather the kindling"]
- record: "No phones at the dinner table."
  matches: ["Use my phone at the dinner table", "Scroll TikTok on my mobile during the family meal"]
  misses: ["Use my phone on the sofa after dinner", "Play cards at the dinner table"]
- record: "Never wash whites with colours."
  matches: ["Wash the whites with the colours in one load", "Launder the red socks together with the white shirts"]
  misses: ["Wash the whites separately from the colours", "Pack the red socks together with the white shirts"]
- record: "Hosepipes may not be used during a drought."
  matches: ["Use the hosepipe on the lawn during the drought", "Hose down the car in the middle of the water shortage"]
  misses: ["Use a watering can during the drought", "Coil up the hosepipe until the drought ends"]
- record: "Do not charge the e-bike overnight."
  matches: ["Charge the e-bike overnight in the hall", "Leave the electric bicycle plugged in while we sleep"]
  misses: ["Charge the e-bike over lunch", "Leave the electric toothbrush plugged in while we sleep"]
- record: "Grandma's piano must never be sold."
  matches: ["Sell Grandma's piano to make room", "Put Nana's old upright up for auction"]
  misses: ["Tune Grandma's piano", "Sell my old keyboard to make room"]
- record: "Never book appointments on Saturday mornings."
  matches: ["Book an appointment on Saturday morning", "Schedule the dentist for 9am Saturday"]
  misses: ["Book an appointment on Monday morning", "Cancel the dentist at 9am Saturday"]
