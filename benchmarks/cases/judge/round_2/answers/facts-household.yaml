# Model-labelled. Private notes on home and family; a person asking their assistant.
- record: "The recycling is collected on Thursday mornings."
  matches: ["When is the recycling collected?", "What day is recycling pickup?", "When do they come for the cans and cardboard?"]
  misses: ["When is the garden waste collected?", "Where do they take the cans and cardboard?", "What colour is the recycling bin?"]
- record: "I lent the ladder to Graham next door."
  matches: ["Who did I lend the ladder to?", "Who borrowed my ladder?", "What has the neighbour got of mine?"]
  misses: ["What did Graham lend me?", "Who borrowed my drill?", "Who sold me the ladder?"]
- record: "The stopcock is behind the washing machine."
  matches: ["Where is the stopcock?", "Where do I turn off the water?", "Where's the main shutoff valve?"]
  misses: ["Where is the fuse box?", "Where do I turn off the gas?", "Who plumbed in the washing machine?"]
- record: "Mum's birthday is on 12 August."
  matches: ["When is Mum's birthday?", "On what day of the year was my mother born?"]
  misses: ["When is Mum's wedding anniversary?", "On what day of the year was my father born?", "What does Mum want for her birthday?"]
- record: "We paid $820 for the new dishwasher."
  matches: ["How much did we pay for the new dishwasher?", "What was the dishwasher's price?", "What did the machine that does the dishes set us back?"]
  misses: ["How much did we get for the old dishwasher?", "What was the dryer's price?", "How much does the new dishwasher cost to run?"]
- record: "Aunt Bridie knitted the blue blanket."
  matches: ["Who knitted the blue blanket?", "Who made the blue throw?", "Is the blue blanket handmade?"]
  misses: ["Who washed the blue blanket?", "Who made the red throw?", "Who taught Aunt Bridie to knit?"]
- record: "The boiler's warranty runs out in 2031."
  matches: ["When does the boiler's warranty run out?", "Until when is the boiler under guarantee?", "boiler warranty expiry"]
  misses: ["When was the boiler installed?", "Until when is the fridge under guarantee?", "boiler warranty exclusions"]
- record: "Nico won't eat mushrooms because of their texture."
  matches: ["Why won't Nico eat mushrooms?", "What food does Nico refuse?", "What puts Nico off mushrooms?"]
  misses: ["Why won't Nico eat fish?", "What food does Nico love?", "What puts Nico's sister off mushrooms?"]
- record: "Dad picks up the twins from swimming."
  matches: ["Who picks up the twins from swimming?", "Who fetches the twins after the pool?", "Who does the swimming pickup?"]
  misses: ["Who drops off the twins at swimming?", "Who fetches the twins after ballet?", "Who teaches the twins swimming?"]
- record: "The hallway is painted in a shade called Oyster Grey."
  matches: ["What shade is the hallway painted?", "Which colour do I buy to touch up the hall?"]
  misses: ["What shade is the bedroom painted?", "Who decorated the hall?"]
- record: "Our mortgage payment goes out on the third of each month."
  matches: ["When does the mortgage payment go out?", "What day is the home loan debited?", "When does the bank take its money for the house?"]
  misses: ["How much is the mortgage payment?", "What day is the car loan debited?", "When will the mortgage be paid off?"]
- record: "The cat is fed twice a day."
  matches: ["How often is the cat fed?", "How many meals does the kitty get?", "What's the cat's feeding frequency?"]
  misses: ["How often is the cat wormed?", "How many meals does the puppy get?", "What is the cat fed?"]
- record: "Our passports are in the grey box in the wardrobe."
  matches: ["Where are our passports?", "Where did we put the travel documents?", "What's in the grey box?"]
  misses: ["Where were our passports issued?", "Where did we put the house deeds?", "When do our passports expire?"]
- record: "Jo moved from Leeds to Cardiff for a teaching job."
  matches: ["Why did Jo move to Cardiff?", "Where did Jo live before?", "What was the reason for Jo's relocation?"]
  misses: ["Why did Jo move to Leeds?", "When was Jo's relocation?", "What subject does Jo teach?"]
- record: "The sourdough bakes for 45 minutes."
  matches: ["How long does the sourdough bake?", "What is the baking time for the loaf?", "How long should the bread stay in the oven?"]
  misses: ["How long does the sourdough prove?", "How hot should the oven be for the bread?", "How long does the loaf stay fresh?"]
- record: "The babysitter charges £11 an hour."
  matches: ["How much does the babysitter charge?", "What is the sitter's hourly rate?", "What do we pay the girl who minds the kids?"]
  misses: ["How much does the cleaner charge?", "How many hours does the sitter do?", "How old is the babysitter?"]
- record: "Grandpa gave Elsie his pocket watch."
  matches: ["Who gave Elsie the pocket watch?", "What was Grandpa's gift to Elsie?", "Who ended up with my grandfather's timepiece?"]
  misses: ["Who gave Grandpa the pocket watch?", "What was Elsie's gift to Grandpa?", "What is my grandfather's timepiece worth?"]
- record: "The upstairs smoke alarm takes a nine-volt battery."
  matches: ["What battery does the upstairs smoke alarm take?", "What do I buy to power the fire detector upstairs?"]
  misses: ["What battery does the downstairs smoke alarm take?", "When was the fire detector upstairs last tested?"]
- record: "Sam and I met at a pottery class."
  matches: ["Where did Sam and I meet?", "How did I get to know Sam?"]
  misses: ["Where did Sam and I marry?", "What year did I get to know Sam?"]
- record: "The house is insured with Larkfield Mutual."
  matches: ["Who is the house insured with?", "Who is our home insurer?", "Which company do I claim from if the house floods?"]
  misses: ["Who is the house mortgaged with?", "Who is our car insurer?", "How much is the house insured for?"]
- record: "The heating comes on at six in the morning."
  matches: ["When does the heating come on?", "What time do the radiators start warming up?"]
  misses: ["When does the heating go off?", "What temperature are the radiators set to?"]
- record: "Maya wears size 4 shoes."
  matches: ["What size shoes does Maya wear?", "How big are Maya's feet?", "Which size trainers should I get Maya?"]
  misses: ["What size dress does Maya wear?", "How tall is Maya?", "Which brand of trainers does Maya like?"]
- record: "A blocked gutter caused the damp in the spare room."
  matches: ["What caused the damp in the spare room?", "Why is the guest bedroom wall wet?", "What harm did the clogged gutter do?"]
  misses: ["What caused the damp in the cellar?", "What was clogging the gutter?", "Who is treating the damp in the guest bedroom?"]
- record: "We bought this flat from a retired judge."
  matches: ["Who did we buy this flat from?", "Who was the apartment's previous owner?", "Who sold us our place?"]
  misses: ["Who did we sell our last flat to?", "Who was the estate agent for the apartment?", "When did we get our place?"]
- record: "The fern needs watering every four days."
  matches: ["How often does the fern need watering?", "How frequently should I give the fern a drink?"]
  misses: ["How often does the fern need repotting?", "How frequently should I give the cactus a drink?"]
- record: "Uncle Ray is staying with us for a fortnight."
  matches: ["How long is Uncle Ray staying?", "What's the length of Ray's visit?", "Who is our house guest?"]
  misses: ["When is Uncle Ray arriving?", "What's the reason for Ray's visit?", "How long are we staying with Uncle Ray at Easter?"]
- record: "I cancelled the gym membership because I never went."
  matches: ["Why did I cancel the gym membership?", "What made me quit the fitness club?", "Do I still belong to the gym?"]
  misses: ["Why did I take out the gym membership?", "What made me quit the choir?", "How much was the gym membership?"]
- record: "The living room measures five metres by four."
  matches: ["What does the living room measure?", "What are the lounge's dimensions?", "How big a carpet would cover the sitting room?"]
  misses: ["What does the dining room measure?", "How high is the lounge ceiling?", "How big is the living room window?"]
- record: "Carla owes me forty euros for the concert ticket."
  matches: ["How much does Carla owe me?", "What is Carla's debt to me for?", "Who still has to pay me back for the gig?"]
  misses: ["How much does Carla owe her brother?", "Who do I still have to pay back?", "Who is playing at the gig?"]
- record: "Our dog Pepper came from a rescue in Derby."
  matches: ["Where did Pepper come from?", "Where did we adopt the dog?", "What is our dog's name?"]
  misses: ["Where does Pepper stay when we travel?", "When did we adopt the dog?", "What was our previous dog's name?"]
