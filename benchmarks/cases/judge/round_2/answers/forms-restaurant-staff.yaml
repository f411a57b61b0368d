# Model-labelled. A restaurant group's notes for kitchen and floor staff; quick phone questions.
- record: "Tips are pooled and shared by hours worked, kitchen included."
  matches: ["Do I keep what my tables leave me?", "How does tipping work?", "do dishwashers get a share of gratuities"]
  misses: ["Are tips taxed?", "How does the rota work?", "kitchen hours"]
- record: "No jewellery may be worn while preparing food."
  matches: ["Can I keep my bracelet on during prep?", "earrings in kitchen", "jewelry rule for cooks"]
  misses: ["Can I listen to music while preparing food?", "May hosts wear jewellery at the front desk?", "tattoos"]
- record: "Stomach bugs: Stay home until you have been free of symptoms for 48 hours."
  matches: ["I threw up this morning, can I do tonight's shift?", "diarrhoea return to work"]
  misses: ["Do I get paid when I'm home ill?", "bugs in the storeroom"]
- record: "The fryer oil is shared with breaded items, so the chips aren't gluten-free."
  matches: ["Can a coeliac have the fries?", "Why aren't the chips GF?", "fryer gluten"]
  misses: ["Is the soup gluten-free?", "How often is the fryer oil changed?", "chips portion size"]
- record: "Staff get one free meal per shift."
  matches: ["Do they feed us at work?", "staf meal"]
  misses: ["Do staff get a free taxi home?", "Do I get a discount on my day off?"]
- record: "Walkouts: If a table leaves without paying, tell the manager. It never comes out of your wages."
  matches: ["Am I docked for a dine and dash?", "What do I do when customers skip the bill?"]
  misses: ["Do broken plates come out of my wages?", "What do I do when a customer leaves a coat?"]
- record: "Red boards are for raw meat and green boards for vegetables."
  matches: ["Which chopping board for uncooked beef?", "Can I slice onions on the red one?", "board colours"]
  misses: ["Which knife for raw meat?", "Who supplies our vegetables?", "specials board"]
- record: "We don't split bills for parties of more than eight."
  matches: ["Can a big group pay separately?", "separate checks large party"]
  misses: ["Is there a set menu for parties of more than eight?", "banana split"]
- record: "Shift swaps are fine if both people confirm in the rota app."
  matches: ["Can I trade my Saturday with a coworker?", "swap shfit"]
  misses: ["When is the rota published?", "Can I pick up overtime?"]
- record: "Only supervisors can void an item on the till."
  matches: ["I'm a server and rang up the wrong dish, can I delete it?", "who does voids"]
  misses: ["Who counts the till at night?", "How do I add an item on the till?"]
- record: "Cooked rice is cooled within an hour and thrown out after one day."
  matches: ["Can we serve rice from last week?", "leftover rice"]
  misses: ["How long does cooked pasta keep?", "rice to water ratio"]
- record: "Burns: Hold under cool running water for twenty minutes. Don't use ice or butter."
  matches: ["I scalded my hand, what should I do?", "Should I put ice on a burn?", "burn first aid"]
  misses: ["I cut my finger, what should I do?", "How do I clean a burnt pan?", "ice machine"]
- record: "We deliver through our own drivers, not through apps."
  matches: ["Are we on any of the takeaway platforms?", "who takes orders out to customers"]
  misses: ["How far do we deliver?", "Do drivers get fuel money?"]
- record: "Anyone who looks under 25 is asked for ID before being served alcohol."
  matches: ["Should I card a young-looking guy ordering a beer?", "age check drinks"]
  misses: ["Can I serve someone who looks drunk?", "staff ID badge"]
- record: "The terrace closes at ten because of a condition in our licence."
  matches: ["Why do we bring outside tables in so early?", "Can guests sit on the patio till midnight?"]
  misses: ["When does the terrace open?", "When is our licence renewed?"]
- record: "Knives are washed by hand and never left in the sink."
  matches: ["Can the cleaver go in the dishwasher?", "cleaning knifes"]
  misses: ["Who sharpens the knives?", "Are wine glasses washed by hand?"]
- record: "Reservations: We hold a table for 15 minutes, then give it to walk-ins."
  matches: ["What happens if a booking is running late?", "table grace period"]
  misses: ["How long may guests stay at a table?", "Do reservations need a deposit?"]
- record: "All our chicken is halal."
  matches: ["Can Muslim guests eat the wings?", "halal chiken"]
  misses: ["Is the lamb halal?", "Is our chicken free range?"]
- record: "Unsold bread goes to the night shelter; staff may not take it home."
  matches: ["Can I have the leftover loaves?", "Do we donate any food?"]
  misses: ["Do we bake our own bread?", "May staff take aprons home?"]
- record: "Nobody locks up alone. Two people stay until the alarm is set."
  matches: ["Am I allowed to close by myself?", "lone closing"]
  misses: ["Can I open up alone in the morning?", "alarm company"]
- record: "Power cuts: Keep the walk-in shut and stop taking orders."
  matches: ["What do we do in a blackout?", "electricity outage", "Do we carry on serving if the power goes?"]
  misses: ["What do we do if the water is cut off?", "walk-in shelving", "Who's our power supplier?"]
- record: "The company supplies aprons, but you buy your own non-slip shoes."
  matches: ["Does work pay for my footwear?", "Do I need to bring an apron?"]
  misses: ["Who washes the aprons?", "Does the company supply knives?"]
- record: "Tap water is always free and offered without being asked."
  matches: ["Do we charge for a jug from the faucet?", "tap water policy"]
  misses: ["Are coffee refills free?", "sparkling water price"]
- record: "Under-18s may not operate any powered cutting equipment."
  matches: ["Can our 16-year-old use the electric meat slicer?", "minors food processor blades"]
  misses: ["Can under-18s work past ten?", "Who repairs the slicer?"]
- record: "Corked wine is replaced without argument, and the bottle is kept for the supplier."
  matches: ["Guest says the red tastes musty and off, what now?", "Do I bin a faulty bottle?"]
  misses: ["Can guests take unfinished wine home?", "wine supplier name"]
- record: "The menu changes with the seasons, four times a year."
  matches: ["How often do we get new dishes?", "Is the menu the same all year?"]
  misses: ["Who designs the menu?", "seasoning for steak"]
- record: "Bad reviews: Don't reply yourself. The general manager answers them all."
  matches: ["Someone slated me online, can I respond?", "who handles one star ratings"]
  misses: ["When is my performance review?", "Can I post food photos on my own account?"]
- record: "Chilled deliveries that arrive warm are refused."
  matches: ["The milk came in at room temperature, do I sign for it?", "reject delivery temperature"]
  misses: ["What if a delivery arrives late?", "chilled delivery days"]
- record: "Trial shifts are paid at the normal hourly rate."
  matches: ["Do candidates work their tryout for nothing?", "trial shift pay"]
  misses: ["How long is a trial shift?", "Are training courses paid?"]
- record: "The panna cotta is set with pork gelatine."
  matches: ["Is the panna cotta vegetarian?", "panacotta gelatin"]
  misses: ["Is the cheesecake vegetarian?", "How long does the panna cotta take to set?"]
- record: "Used cooking oil goes in the drums out back. Pouring it down the drain blocks the pipes."
  matches: ["How do I get rid of old fryer fat?", "Why can't grease go in the sink?"]
  misses: ["Where does broken glass go?", "Which cooking oil do we buy?"]
- record: "Guests may bring a birthday cake, and we plate it at no charge."
  matches: ["Is there a cakeage fee?", "customer wants to bring own cake, ok?"]
  misses: ["May guests bring their own champagne?", "Do we sing for birthdays?"]
