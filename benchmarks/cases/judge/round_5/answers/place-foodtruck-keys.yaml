# Model-labelled. A taco truck's keys.
- record: "The fish taco price is 4.50 USD."
  matches: ["What is the price of a fish taco?", "What do we charge for the seafood taco?", "how much for the one with fish in it"]
  misses: ["What is the profit on a fish taco?", "What do we charge for the pork taco?", "how much do we pay for the fish"]
- record: "The Monday lunch spot is Alder Square."
  matches: ["Where is the Monday lunch spot?", "What is the midday pitch on Mondays?", "where do i find you monday around noon"]
  misses: ["Where is the Monday dinner spot?", "What is the midday pitch on Thursdays?", "where do you shop on mondays"]
- record: "The tortilla supplier is Molino Reyes."
  matches: ["Who is the tortilla supplier?", "Which vendor provides our flatbreads?", "who do we get the wraps from"]
  misses: ["Who is the avocado supplier?", "Which cook warms our flatbreads?", "who do we give leftover wraps to"]
- record: "The pork braise time is 5 hours."
  matches: ["What is the braise time for the pork?", "How long is the pork slow-cooked?", "how long does the pig meat sit in the pot"]
  misses: ["What is the marinating time for the pork?", "How long is the beef slow-cooked?", "how long does the pig meat keep in the fridge"]
- record: "The fryer oil temperature is 350 F."
  matches: ["What is the fryer oil temperature?", "What heat setting is used for deep frying?", "how hot do i get the grease"]
  misses: ["What is the fryer oil volume?", "What heat setting is used for the griddle?", "how cool must the grease be before i dump it"]
- record: "The catering minimum spend is 800 USD."
  matches: ["What is the minimum spend for catering?", "What is the lowest order value for private events?", "whats the least i can pay to have you at my party"]
  misses: ["What is the deposit for catering?", "What is the average order value for private events?", "what do i owe if i call off my party"]
- record: "The truck registered owner is Marisol Vega."
  matches: ["Who is the truck's registered owner?", "Who holds the title to the vehicle?", "whose van is it on paper"]
  misses: ["Who is the truck's usual driver?", "Who holds the loan on the vehicle?", "whose van was it before"]
- record: "The fresh water tank capacity is 40 gallons."
  matches: ["What is the fresh water tank's capacity?", "What volume does the potable reservoir hold?", "how much clean water can we carry"]
  misses: ["What is the waste water tank's capacity?", "What volume is left in the potable reservoir?", "how much clean water do we get through a day"]
- record: "The prep start time is 08:00."
  matches: ["What time does prep start?", "When does food preparation commence?", "when do we begin chopping"]
  misses: ["What time does service start?", "When does food preparation conclude?", "when do we begin cleaning up"]
- record: "The overnight parking place is the Dock Street commissary."
  matches: ["Where is the overnight parking place?", "Where is the vehicle garaged after hours?", "where does the truck sleep"]
  misses: ["Where is the customer parking place?", "Where is the vehicle serviced?", "where does the cash go at night"]
- record: "The salsa shelf life is 3 days."
  matches: ["What is the salsa's shelf life?", "For how long is the salsa usable?", "how long before the tomato dip goes bad"]
  misses: ["What is the salsa's prep time?", "For how long is the guacamole usable?", "how long do i roast the tomatoes for the dip"]
- record: "The health inspection score is 96 points."
  matches: ["What is the health inspection score?", "What hygiene rating were we awarded?", "how did we do when the city checked if we're clean"]
  misses: ["What is the health inspection pass mark?", "What customer rating do we have online?", "what did we pay when the city checked if we're clean"]
- record: "The loyalty free taco threshold is 10 stamps."
  matches: ["How many stamps is the threshold for a free taco?", "How many loyalty marks earn a complimentary item?", "how many punches on my card till i eat free"]
  misses: ["How many stamps come with a burrito?", "How many loyalty members earned a complimentary item?", "how many punches are on my card so far"]
- record: "The card surcharge is 3 %."
  matches: ["What is the card surcharge?", "What extra is levied on credit payments?", "how much more is it if i tap instead of paying cash"]
  misses: ["What is the card minimum?", "What extra is levied on deliveries?", "how many people tap instead of paying cash"]
- record: "The social media manager is Jojo Park."
  matches: ["Who is the social media manager?", "Who administers our online profiles?", "who posts our pics"]
  misses: ["Who is the kitchen manager?", "Who administers our payroll?", "who's that in our pics"]
- record: "The burrito meat portion is 5 ounces."
  matches: ["What is the meat portion in a burrito?", "What is the protein serving per burrito?", "how much chicken or beef do i scoop into a burrito"]
  misses: ["What is the rice portion in a burrito?", "What is the protein serving per nacho plate?", "how heavy is a whole burrito"]
- record: "The vending permit expiry is 30 June."
  matches: ["When is the vending permit's expiry?", "When does our street trading license lapse?", "till when are we allowed to sell on the street"]
  misses: ["When was the vending permit issued?", "When does our fire certificate lapse?", "till what hour are we allowed to sell on the street"]
- record: "The opening cash float is 150 USD."
  matches: ["What is the opening cash float?", "What is the register's starting balance?", "how much change goes in the drawer first thing"]
  misses: ["What is the closing cash total?", "What was the register's purchase price?", "how much change goes in the tip jar on a good day"]
- record: "The hood cleaning interval is 90 days."
  matches: ["What is the hood cleaning interval?", "How frequently is the extractor degreased?", "how often do we scrub the fan thing over the stove"]
  misses: ["What is the hood cleaning duration?", "How frequently is the extinguisher recharged?", "how often do we scrub the floor by the stove"]
- record: "The truck length is 22 feet."
  matches: ["What is the truck's length?", "What does the vehicle measure bumper to bumper?", "how long a space do you need to park"]
  misses: ["What is the truck's height?", "What does the vehicle measure side to side?", "how long a cord do you need to plug in"]
- record: "The best selling item is the birria taco."
  matches: ["What is the best-selling item?", "Which dish is the most popular?", "what do people get the most"]
  misses: ["What is the highest-priced item?", "Which dish is the most fiery?", "what do people send back the most"]
- record: "The mole recipe author is Abuela Chelo."
  matches: ["Who is the mole recipe's author?", "Who devised the mole sauce?", "who came up with that dark chocolatey sauce"]
  misses: ["Who is the flan recipe's author?", "Who reviewed the mole sauce?", "who's stirring that dark chocolatey sauce today"]
- record: "The average order wait is 6 minutes."
  matches: ["What is the average wait for an order?", "What is the typical ticket time?", "how long till my food's ready usually"]
  misses: ["What is the longest wait for an order?", "What is the typical ticket value?", "how long will my food stay warm usually"]
- record: "The delivery radius is 4 miles."
  matches: ["What is the delivery radius?", "What distance does the drop-off zone extend?", "how far out will you bring my food"]
  misses: ["What is the delivery charge?", "What distance does the truck cover per tank?", "how far away do your veggies grow"]
- record: "The used oil drop off site is Greenloop Recycling."
  matches: ["Where is the drop-off site for used oil?", "Where is spent frying fat disposed of?", "where do i take the old grease"]
  misses: ["Where is the drop-off site for used cardboard?", "Where is fresh frying fat purchased?", "where do i take the dirty aprons"]
