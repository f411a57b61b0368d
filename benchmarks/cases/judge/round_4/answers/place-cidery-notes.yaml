# Model-labelled. An orchard and cidery's notes; misses want the same kind of answer for another attribute.
- record: "Maud Tolliver prunes the pear trees."
  matches: ["Who prunes the pear trees?", "Who is responsible for trimming the pears?", "who cuts the branches back on our pears"]
  misses: ["Who planted the pear trees?", "Who is responsible for spraying the pears?", "who picks the fruit off our pears"]
- record: "The cider ferments for six weeks."
  matches: ["How long does the cider ferment?", "What is the duration of fermentation?", "How long does the yeast take to do its job?"]
  misses: ["How long does the cider mature?", "What is the cider's shelf life?", "How long does it keep once it's open?"]
- record: "Empty crates are stacked behind the cart shed."
  matches: ["Where are the empty crates stacked?", "Where are unused crates stored?", "Where do I find a box with nothing in it?"]
  misses: ["Where are the empty crates washed?", "Where are crates purchased?", "Where do I put a box full of apples?"]
- record: "Pickers start at 6.30 in the morning."
  matches: ["When do the pickers start?", "What time does the harvest crew's shift begin?", "I'm picking, how early do I turn up?"]
  misses: ["When do the pickers finish?", "What time is the harvest crew's break?", "I'm picking, when do I get paid?"]
- record: "The press cost 11,000 pounds to buy."
  matches: ["What did the press cost to buy?", "What was the purchase price of the press?", "How much did we hand over for the apple squeezer?"]
  misses: ["What did the press cost to repair?", "What is the insured value of the press?", "How much did we hand over for the bottling machine?"]
- record: "The beehives belong to Owen Pryce."
  matches: ["Who do the beehives belong to?", "Who is the owner of the hives?", "Whose bees are those?"]
  misses: ["Who built the beehives?", "Who is the inspector for the hives?", "Who got stung by the bees?"]
- record: "Our bottles are made in Leeds."
  matches: ["Where are our bottles made?", "In which city is the glassware manufactured?", "Where's the factory that turns out our bottles?"]
  misses: ["Where are our bottles filled?", "In which city are the labels manufactured?", "Where do the empties get sent?"]
- record: "The north orchard was planted in 1987."
  matches: ["When was the north orchard planted?", "What year was the northern orchard established?", "When did the trees on the north side go in?"]
  misses: ["When was the north orchard fenced?", "What year was the southern orchard established?", "When did the north side last flood?"]
- record: "The big vat holds 5,000 litres."
  matches: ["How many litres does the big vat hold?", "What is the large tank's capacity?", "How much can I pour in the big one before it spills?"]
  misses: ["How many litres did the big vat leak?", "What is the small tank's capacity?", "How much water does it take to rinse the big one?"]
- record: "Leftover pulp goes to Hatch Farm for pig feed."
  matches: ["Where does the leftover pulp go?", "What is the destination of the pomace?", "Who takes the mush after pressing?"]
  misses: ["Where is the leftover pulp weighed?", "What is the destination of the waste water?", "Who takes the cut branches?"]
- record: "The tasting room seats thirty."
  matches: ["How many does the tasting room seat?", "What is the sampling room's seating capacity?", "How many can sit down to try the cider?"]
  misses: ["How many work in the tasting room?", "What is the sampling room's daily attendance?", "How many ciders do you get to try?"]
- record: "Ines Barreto designed the new label."
  matches: ["Who designed the new label?", "Who created the artwork for the latest label?", "Who came up with the new look on the bottle?"]
  misses: ["Who printed the new label?", "Who authorised the latest label?", "Who sticks the labels on?"]
- record: "The alcohol licence expires in March."
  matches: ["When does the alcohol licence expire?", "In which month does our liquor permit lapse?", "When does our permission to sell booze run out?"]
  misses: ["When was the alcohol licence applied for?", "In which month does our insurance lapse?", "When did we first get permission to sell booze?"]
- record: "Apples are stored at 3 degrees."
  matches: ["At what temperature are apples stored?", "What is the holding temperature for the fruit?", "How cold do we keep the apples?"]
  misses: ["At what temperature are apples washed?", "What is the pasteurising temperature for the juice?", "How cold should the cider be served?"]
- record: "The sprayer is cleaned after every use."
  matches: ["How often is the sprayer cleaned?", "How frequently is the spray rig rinsed?", "Do I have to wash the sprayer each time?"]
  misses: ["How often is the sprayer calibrated?", "How frequently is the spray rig serviced?", "How often do the trees get a spray?"]
- record: "We sold 900 kegs last year."
  matches: ["How many kegs did we sell last year?", "What were last year's keg sales?", "How many barrels did people buy off us last year?"]
  misses: ["How many kegs did we lose last year?", "What were last year's bottle sales?", "How many barrels came back to us last year?"]
- record: "Frost alerts are sent to Declan."
  matches: ["Who are frost alerts sent to?", "Who receives the freeze warnings?", "Who gets told when an icy night is coming?"]
  misses: ["Who are frost alerts sent by?", "Who receives the burglar alarm calls?", "Who put up the frost sensors?"]
- record: "The orchard tour sets off from the farm shop."
  matches: ["Where does the orchard tour set off from?", "What is the guided walk's departure point?", "Where do we meet to be shown round?"]
  misses: ["Where does the orchard tour end?", "Where does the guided walk stop for lunch?", "Where do we leave the car while we're shown round?"]
- record: "Young trees are set four metres apart."
  matches: ["How far apart are young trees set?", "What is the spacing for saplings?", "How big a gap do I leave between the baby trees?"]
  misses: ["How deep are young trees set?", "What is the height of the saplings?", "How long a stake do the baby trees need?"]
- record: "Batch 14 was dumped because it turned to vinegar."
  matches: ["Why was batch 14 dumped?", "What was the reason for discarding lot 14?", "How come we poured number 14 away?"]
  misses: ["Why was batch 14 started late?", "What was the reason for discarding lot 9?", "How come we poured the perry away?"]
- record: "Pubs have 45 days to pay an invoice."
  matches: ["How many days do pubs have to pay?", "What are the credit terms for pubs?", "How long can a pub sit on our bill?"]
  misses: ["How many days do pubs have to return a keg?", "What is the delivery lead time for pubs?", "How long can we sit on a grower's bill?"]
- record: "The tractor was bought from Lyle Brothers."
  matches: ["Who was the tractor bought from?", "Which dealer supplied the tractor?", "Who sold us the tractor?"]
  misses: ["Who is the tractor insured with?", "Which dealer supplied the mower?", "Who fixes the tractor?"]
- record: "The perry is 5.2 percent alcohol."
  matches: ["What percent alcohol is the perry?", "What is the perry's ABV?", "How strong is the pear drink?"]
  misses: ["What percent juice is the perry?", "What is the perry's sugar content?", "How strong is the apple brandy?"]
- record: "Seasonal workers sleep in the converted granary."
  matches: ["Where do seasonal workers sleep?", "Where are temporary staff accommodated?", "I'm here for the harvest, where's my bed?"]
  misses: ["Where do seasonal workers sign in?", "Where are temporary staff recruited?", "I'm here for the harvest, where's the nearest shop?"]
- record: "The wassail bonfire is lit at 7 pm."
  matches: ["When is the wassail bonfire lit?", "What time is the wassail blaze ignited?", "When do they get the big fire going?"]
  misses: ["When is the wassail bonfire put out?", "What time is the wassail supper served?", "When do they pile up the wood for the big fire?"]
