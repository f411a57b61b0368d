# Model-labelled. Manuals and warranty leaflets for household appliances; owners describing what they see.
- record: "Washing Machine > Installation: Remove the four transit bolts from the back before first use. If they are left in, the machine will shake violently and may be damaged."
  matches: ["Brand new washer is walking across the kitchen on spin. What did I miss?", "do the big screws in the rear need to come out", "how many shipping bolts are there"]
  misses: ["What size spanner fits the transit bolts?", "Should I run an empty wash before first use?", "Can the machine be stacked under a dryer?"]
- record: "Washer error codes: code: E18, meaning: water not draining, what to do: clean the pump filter behind the lower flap"
  matches: ["Cycle ended and my clothes are sitting in a drum full of water. What should I try?", "e18", "where's the pump filter on the washer"]
  misses: ["What does E17 mean?", "The washer isn't filling with water. What do I do?", "how often to clean the dryer's lint filter"]
- record: "Dishwasher > Loading > Not suitable for the dishwasher: wood, cast iron, pewter and hand-painted china."
  matches: ["Can my oak chopping board go in?", "is it ok to put grandma's plates through, she decorated them herself with a brush", "cast iron skillet dishwasher safe?"]
  misses: ["Which rack should china go on?", "Can I install the dishwasher under a wood worktop?", "is cast iron suitable for the induction hob"]
- record: "Fridge Freezer > After delivery: Leave the appliance upright for four hours before switching it on, so that the oil in the compressor can settle."
  matches: ["The men have just dropped off the fridge. Can I plug it straight in?", "why do you have to wait before powering up a new freezer"]
  misses: ["How many hours does food stay frozen after the power is switched off?", "The compressor is noisy at night. Is that normal?", "will the delivery crew take my old one away"]
- record: "Induction Hob > Cookware: A pan will work if a magnet sticks to its base. Aluminium, copper and glass pans will not heat unless they have a magnetic base."
  matches: ["How can I tell whether my old saucepans will be any good on this?", "my pyrex pot stays cold but the steel one boils fine, why"]
  misses: ["What's the smallest pan base the hob will detect?", "How do I get marks off the glass?", "Is the hob's magnetic field safe with a pacemaker?"]
- record: "Warranty > What is not covered: faults arising from commercial use, including use in cafes, salons and guest houses."
  matches: ["I wash the towels for my hairdressing business in it and it's worn out the bearings. Will you fix it free?", "guarantee valid for a B&B?"]
  misses: ["Do you sell commercial models for cafes?", "Is the warranty still valid if I move house?", "how long is the warranty"]
- record: "Microwave > Safety: Never run the oven empty, and do not heat eggs in their shells or food in sealed jars, as they may burst."
  matches: ["can i boil an egg in the microwave", "I'd like to use it as a kitchen timer by running it with nothing inside. OK?", "Should I take the lid off the baby food jar before warming?"]
  misses: ["How long do scrambled eggs take in the microwave?", "can foil go in the microwave", "Can I run the dishwasher empty to clean it?"]
- record: "Oven > Self-cleaning: The door locks during the pyrolytic cycle and stays locked until the oven has cooled, which can take an hour after the cycle ends."
  matches: ["The clean finished twenty minutes ago and I still can't get it open. Is it broken?", "can i open the oven partway through self clean"]
  misses: ["Do the shelves have to come out for the pyrolytic cycle?", "The washer door stays locked after the cycle ends. Why?", "how do i take the oven door off"]
- record: "Coffee Machine > Descaling: Use only citric or lactic acid descaler. Vinegar damages the seals."
  matches: ["My nan swears by white vinegar for limescale. Fine in the espresso maker?", "what should i buy to get the chalk out of the coffee machine"]
  misses: ["How often does the coffee machine need descaling?", "Where can I order new seals?", "Can I descale the kettle with vinegar?"]
- record: "Dryer > Controls: Hold Start and Delay together for three seconds to turn the child lock on or off. A key symbol shows while it is on."
  matches: ["There's a little key on the tumble dryer's display and none of the buttons do anything", "how do i stop my toddler messing with the dryer settings"]
  misses: ["How do I delay the dryer's start by three hours?", "What does the droplet symbol on the dryer mean?", "how to turn the child lock off on the hob"]
- record: "Specifications: model: FF-320, height: 185 cm, width: 60 cm, depth: 66 cm, noise: 38 dB"
  matches: ["how tall is the FF-320", "How loud is the FF320? It's going in a studio flat.", "I need the FF-320's measurements for the kitchen fitter"]
  misses: ["how tall is the FF-280", "How much does the FF-320 weigh?", "FF-320 capacity in litres"]
- record: "Fridge Freezer > Normal sounds: Gurgling is refrigerant moving through the pipes, and occasional cracking is the lining expanding. Neither is a fault."
  matches: ["My fridge sounds like a rumbling stomach, bubbling away. Should I call someone?", "loud pop from the freezer now and then, is that bad"]
  misses: ["There's a visible crack in the fridge lining. Can it be replaced?", "Which refrigerant does it use?", "why does the fridge beep three times"]
- record: "Cordless Vacuum > Filter: Rinse in cold water once a month, without detergent, and let it dry for 24 hours before refitting."
  matches: ["Can I use washing-up liquid on the hoover filter?", "its still a bit damp, can i pop the vac filter back in", "how often does the vacuum's filter need a wash"]
  misses: ["Can the vacuum pick up water?", "How often should the vacuum filter be replaced with a new one?", "how many hours does the battery take to charge"]
- record: "Electrical connection: Plug the appliance directly into an earthed wall socket. Do not use extension leads or multi-way adaptors."
  matches: ["The cord doesn't reach. Can I run it off a power strip?", "My house is old and outlets have no ground. It is a problem for this machine?"]
  misses: ["How long is the power lead?", "Can I extend the drain hose?", "what fuse goes in the plug"]
- record: "Fridge Freezer > Location: The appliance is designed for rooms between 10 and 38 degrees C. In a colder place, such as an unheated garage, the freezer may thaw."
  matches: ["I keep it in the shed and every winter the ice cream goes soft. Why?", "ok to put the fridge freezer in an outbuilding with no heating", "ambient temperature range"]
  misses: ["What temperature should I set the freezer to?", "How much room should I leave behind the fridge?", "How do I thaw the freezer to get rid of ice?"]
- record: "Dishwasher > Salt: Fill the reservoir with dishwasher salt even if you use all-in-one tablets. Never use table salt."
  matches: ["My pods say they've got everything built in. Can I skip the salt?", "ran out, will ordinary cooking salt do"]
  misses: ["Do I need rinse aid with all-in-one tablets?", "How many grams does the salt reservoir hold?", "why is the tablet not dissolving"]
- record: "Wash programmes: programme: Wool, temperature: 30 C, maximum load: 2 kg, spin: 800 rpm"
  matches: ["How many kilos of woollen jumpers can go in at once?", "how hot does the wool cycle get", "Does the wool setting spin at all?"]
  misses: ["What's the maximum load on Cottons?", "How long does the Wool programme take?", "which detergent for wool"]
- record: "Air Fryer > Use: Do not fill the drawer with oil. A teaspoon tossed with the food is enough."
  matches: ["Do I pour in a bottle of sunflower like with my old chip pan?", "how much oil for the air fryer"]
  misses: ["How full can I fill the drawer with food?", "Is the air fryer drawer dishwasher safe?", "what temperature for chips"]
- record: "Connecting to the app: The appliance joins 2.4 GHz Wi-Fi networks only. It cannot use networks that need a sign-in page."
  matches: ["My 5 GHz network isn't in the list. Should it be?", "I'm in student halls where you log on to the internet through a browser portal. Will it connect?"]
  misses: ["I've forgotten my password for the app's sign-in page", "Can two phones control the appliance?", "does the app run on android"]
- record: "Dryer > Fire risk: Do not tumble dry items that have been soiled with cooking oil, massage oil, petrol or solvents, even after washing."
  matches: ["I'm a chef and my aprons get soaked in fryer grease. Once they've been through the wash can they go in the dryer?", "rags with white spirit on, tumble ok?"]
  misses: ["Which wash programme gets cooking oil out?", "Can I tumble dry trainers?", "does the dryer drum need oiling"]
- record: "Warranty > Claims: You will need your receipt and the serial number, which is on a label inside the door frame."
  matches: ["What should I have to hand when I ring about a repair under guarantee?", "where's the S/N", "do i need proof of purchase"]
  misses: ["What number do I ring for warranty claims?", "Is the door seal covered by the warranty?", "How soon can an engineer come?"]
- record: "Robot Vacuum > Before cleaning: Pick up cables and cords. The cliff sensors may mistake black or very dark rugs for a drop, and the robot will avoid them."
  matches: ["It does the whole lounge except my charcoal carpet, just backs away from it. Why?", "should i move my phone charger lead off the floor before it runs"]
  misses: ["How do I clean the cliff sensors?", "Does the robot come in black?", "how thick a rug can it climb onto"]
- record: "Power failure: If the supply is interrupted, the dishwasher resumes the programme from where it stopped once power returns."
  matches: ["The fuse tripped halfway through the dishes. Do I need to start over?", "dishwasher behaviour after blackout"]
  misses: ["Does the oven clock need resetting after a power failure?", "Can I open the dishwasher mid-programme to add a cup?", "how much power does the eco programme use"]
- record: "Oven > First use: Heat the empty oven at 250 C for an hour with a window open. Some smoke and odour are normal as the protective coating burns off."
  matches: ["new cooker stinks of chemicals the first time on, should i worry", "Is there anything to do before I bake in it for the very first time?"]
  misses: ["My three-year-old oven has started to smoke whenever I grill. Why?", "How long does it take to preheat to 250 C?", "how do i clean between the panes of the oven window"]
- record: "Disposal: Do not put this product or its battery in household waste. Take it to an electrical recycling point or return it to the retailer."
  matches: ["It's finally died. Can I chuck it in the wheelie bin?", "where do i get rid of the old battery"]
  misses: ["Can I return it to the retailer for a refund if I don't like it?", "Is the packaging recyclable?", "where do i buy a spare battery"]
- record: "Cooker Hood > Mounting: Leave at least 65 cm above an electric hob and 75 cm above a gas hob."
  matches: ["How high over the burners does the extractor go? We cook on gas.", "min clearance between induction top and hood"]
  misses: ["How far must a gas hob be from the side wall?", "What diameter of duct does the hood take?", "can i mount the hood on plasterboard"]
- record: "Steam Iron > Water: Tap water is fine. Do not add perfume, starch or water from a tumble dryer's tank."
  matches: ["do i have to buy distilled for the iron", "I'd like my shirts to smell nice. Can I put a few drops of scent in the iron's reservoir?", "Can I reuse what my condenser collects for ironing?"]
  misses: ["How do I empty the tumble dryer's tank?", "why is my iron leaking water", "How much water does the iron hold?"]
- record: "Fridge Freezer > Doors: The doors can be rehung to open from the other side. Two people are needed, and no extra parts."
  matches: ["It opens into the wall in my kitchen. Can the hinges be swapped over?", "do i need to order a kit to make the fridge left handed", "Can I reverse the fridge doors on my own?"]
  misses: ["Can the washing machine door be rehung to open from the other side?", "Why is the freezer door hard to open just after closing?", "can i order extra door shelves"]
- record: "Blender > Hot liquids: Let soup cool to lukewarm before blending. Steam can force the lid off."
  matches: ["Can I tip it straight from the boiling pan into the jug and blitz?", "why did the top blow off when i whizzed my hot broth"]
  misses: ["Can the blender crush ice?", "Where can I get a spare lid?", "how long should the motor cool between uses"]
- record: "Repairs: If the mains cable is damaged, it must be replaced by the manufacturer or a qualified electrician. Stop using the appliance until then."
  matches: ["The puppy chewed through the flex. Can I tape it up and carry on?", "am i allowed to fit a new power cord myself"]
  misses: ["How much does a new mains cable cost?", "Can I replace the oven bulb myself?", "Do I need a qualified electrician to install the hob?"]
