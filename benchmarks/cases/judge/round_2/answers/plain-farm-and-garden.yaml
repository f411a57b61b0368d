# Model-labelled. A mixed farm's and market garden's notebook.
- record: "The top field is sown with winter barley."
  matches: ["What is the top field sown with?", "Which field has winter barley?", "What crop is planted in the top field?"]
  misses: ["What is the bottom field sown with?", "How many acres is the top field?", "Who buys our barley?"]
- record: "The ewes are sheared in early June."
  matches: ["When are the ewes sheared?", "Are the ewes sheared in June?", "When do the sheep get clipped?"]
  misses: ["When are the ewes wormed?", "Who clips the sheep for us?", "Which show is held in June?"]
- record: "We control slugs with copper tape."
  matches: ["How do we control slugs?", "What are we doing about slugs?", "How do we keep slugs away?"]
  misses: ["How do we control aphids?", "Which crops have the slugs damaged?", "Where is the measuring tape?"]
- record: "The tractor needs a new clutch."
  matches: ["What does the tractor need?", "Does the tractor need a new clutch?", "Which tractor part must be replaced?"]
  misses: ["What does the baler need?", "How much will the tractor repair be?", "Who may drive the tractor?"]
- record: "Eggs are sold at the gate for three pounds a dozen."
  matches: ["Where are eggs sold?", "How much are a dozen eggs?", "What price do we ask for eggs?"]
  misses: ["Where are apples sold?", "How many eggs do the hens lay?", "Who left the gate open?"]
- record: "The tomatoes are watered by drip line every morning."
  matches: ["How are the tomatoes watered?", "When are the tomatoes watered?", "tomato irrigation method"]
  misses: ["How are the tomatoes pruned?", "tomato varieties we grow", "Who does the morning milking?"]
- record: "Our bull is a Hereford called Major."
  matches: ["What is our bull called?", "Is our bull a Hereford?", "What breed is Major?"]
  misses: ["What is our ram called?", "How old is Major?", "When is the Hereford market?"]
- record: "We gave up growing celery because it bolts."
  matches: ["Why did we give up growing celery?", "Do we still grow celery?", "Why did we quit planting celery?"]
  misses: ["Why did we give up growing fennel?", "Where did the celery seed come from?", "Where are the spare bolts for the plough?"]
- record: "Hay is stored in the Dutch barn."
  matches: ["Where is the hay stored?", "What is stored in the Dutch barn?", "Where do we keep the hay?"]
  misses: ["Where is the diesel stored?", "How many bales did we make?", "Does the barn roof leak?"]
- record: "The hens are shut in at dusk because of foxes."
  matches: ["When are the hens shut in?", "Why are the hens shut in?", "When do the chickens get locked up?"]
  misses: ["When are the hens fed?", "How many chickens have we got?", "Where is the foxes' den?"]
- record: "The orchard has forty pear trees."
  matches: ["How many pear trees does the orchard have?", "Are there pear trees in the orchard?", "What's the number of pear trees we grow?"]
  misses: ["How many plum trees does the orchard have?", "When do the pears ripen?", "Who mows the orchard?"]
- record: "Milk is collected by Dale Dairies every other day."
  matches: ["Who collects the milk?", "How often is milk collected?", "Which company picks up our milk?"]
  misses: ["Who tests the milk?", "What are we paid per litre?", "Do the orphan lambs get powdered milk?"]
- record: "The soil in the lower meadow is heavy clay."
  matches: ["What is the soil in the lower meadow?", "Is the lower meadow's soil sandy?", "What kind of ground does the lower pasture have?"]
  misses: ["What is the soil in the upper meadow?", "Is the lower pasture fenced?", "Which lab tests our soil?"]
- record: "Gwen looks after the beehives."
  matches: ["Who looks after the beehives?", "What does Gwen look after?", "Who tends the bees?"]
  misses: ["Who looks after the goats?", "How much honey do the bees give?", "Where does Gwen live?"]
- record: "We are going organic over the next three years."
  matches: ["Are we going organic?", "Over how many years are we going organic?", "How long will the organic conversion take?"]
  misses: ["Why are we going organic?", "Which body will certify us?", "How many years are left on the lease?"]
- record: "Garlic is planted in October, pointed end up."
  matches: ["When is garlic planted?", "Which end up is garlic planted?", "What month do the garlic cloves go in?"]
  misses: ["When is garlic harvested?", "How far apart do the cloves go?", "Is the farm shop open in October?"]
- record: "The pond pump runs on solar power."
  matches: ["What does the pond pump run on?", "Is the pond pump solar?", "Where does the pond pump get its electricity?"]
  misses: ["What does the slurry pump run on?", "How noisy is the pump by the pond?", "Are there newts in the pond?"]
- record: "The north fence was flattened by the storm."
  matches: ["What flattened the north fence?", "What happened to the north fence?", "Did the gale knock down a fence?"]
  misses: ["What flattened the north hedge?", "Who is going to mend the fence?", "Did the storm cut the power?"]
- record: "Pickers are paid by the crate."
  matches: ["How are pickers paid?", "Are pickers paid by the hour?", "Are harvest workers on piece rates?"]
  misses: ["How are pickers recruited?", "Where do the harvest workers sleep?", "Where do we stack an empty crate?"]
- record: "The pigs eat whey and rolled oats."
  matches: ["What do the pigs eat?", "Do the pigs eat oats?", "What feed do the hogs get?"]
  misses: ["What do the ducks eat?", "When do the hogs go to slaughter?", "When are the oats drilled?"]
- record: "We rent the river paddock from the Ashworth estate."
  matches: ["Who do we rent the river paddock from?", "Do we own the river paddock?", "Who is the landlord of the river paddock?"]
  misses: ["Who do we rent the hill paddock from?", "What's the yearly cost of the river paddock?", "Can we fish in the river?"]
- record: "Compost is turned once a fortnight."
  matches: ["How often is compost turned?", "compost turning", "How frequently do we fork over the compost?"]
  misses: ["How often is compost spread?", "Can weeds go on the heap?", "Do we sell compost in the shop?"]
- record: "The polytunnel is thirty metres long."
  matches: ["How long is the polytunnel?", "polytunnel length", "What does the hoop house measure end to end?"]
  misses: ["How old is the polytunnel?", "What's growing in the hoop house?", "polytunnel door latch"]
- record: "The potatoes got blight, so we burned the tops."
  matches: ["What did we do about the potato blight?", "Why did we burn the potato tops?", "Which disease hit the spuds?"]
  misses: ["What did we do about the potato beetles?", "How many tonnes of spuds did we lose?", "What size sacks do the potatoes sell in?"]
- record: "The sheepdog sleeps in the tack room."
  matches: ["Where does the sheepdog sleep?", "Does the sheepdog sleep in the tack room?", "Where does the dog spend the night?"]
  misses: ["Where does the cat sleep?", "Who trained the dog?", "Is the tack insured?"]
- record: "Veg boxes are packed on Thursday afternoons."
  matches: ["When are veg boxes packed?", "veg box packing day", "When do we fill the vegetable boxes?"]
  misses: ["Where are veg boxes packed?", "How many customers take a vegetable box?", "Is the vet coming on Thursday?"]
- record: "Roses are pruned hard in February."
  matches: ["When are roses pruned?", "How are the roses pruned?", "When do we cut back the roses?"]
  misses: ["When are vines pruned?", "What fertiliser do the roses get?", "Which lambs are due in February?"]
- record: "The borehole supplies all the livestock water."
  matches: ["What supplies the livestock water?", "What does the borehole supply?", "Where does the animals' water come from?"]
  misses: ["What supplies the household water?", "How deep was the well drilled?", "Who hauls our livestock?"]
- record: "We decided not to buy a second quad bike."
  matches: ["Are we buying a second quad bike?", "What did we decide about the quad bike?", "Are we getting another ATV?"]
  misses: ["Are we buying a second dirt bike?", "Do riders need a helmet on the ATV?", "When is the second cut of silage?"]
