# Model-labelled. A family's household facts as keys; questions to a home assistant.
- record: "The oven preheat temp is 210 C."
  matches: ["How hot should the cooker be before the tray goes in?", "do i preheat to 180"]
  misses: ["How long does the oven take to preheat?", "fridge temp"]
- record: "The dentist name is Dr Okoro."
  matches: ["Who does our teeth?", "is our dentist Dr Lind", "who should I see about a toothache"]
  misses: ["What's the dentist's number?", "vet name", "When do I next see Dr Okoro?"]
- record: "The recycling pickup day is Tuesday."
  matches: ["When do the bottles and cardboard get collected?", "Is recycling on Thursdays?"]
  misses: ["garden waste pickup day", "Can pizza boxes go in the recycling?"]
- record: "The thermostat night setpoint is 17 C."
  matches: ["How warm do we keep the house while we sleep?", "overnight heating temperature"]
  misses: ["thermostat day setpoint", "What time does the heating go down?"]
- record: "The rent monthly amount is 1340 GBP."
  matches: ["What do we pay the landlord?", "how much is rent", "Does the flat cost 1200 a month?"]
  misses: ["What day is the monthly rent due?", "How much did we put down as security?", "council tax monthly amount"]
- record: "The kids bedtime weekday is 20:15."
  matches: ["When is lights out on a school night?", "what time do the children go to bed on Wednesdays"]
  misses: ["kids bedtime weekend", "When do the children get up for school?"]
- record: "The dog food portion is 180 g."
  matches: ["How much kibble goes in the pup's bowl?", "dog serving size"]
  misses: ["dog food brand", "How much goes in the cat's bowl?"]
- record: "The car tyre pressure front is 34 psi."
  matches: ["How much air goes in the front wheels?", "Should the front tires be at 30?"]
  misses: ["How much air goes in the back wheels?", "car tyre size front"]
- record: "The spare key location is neighbour at number 12."
  matches: ["I'm locked out, who can let me in?", "is the spare key under the mat", "where's the extra house key"]
  misses: ["spare tyre location", "How many keys did we have cut?", "What's the neighbour at number 12 called?"]
- record: "The stopcock location is under kitchen sink."
  matches: ["Where do I shut off the water?", "Is the stopcock in the garage?", "pipe burst, where's the main valve"]
  misses: ["Where do I shut off the gas?", "Who fitted the kitchen sink?"]
- record: "The broadband provider is Larkline."
  matches: ["Who's our ISP?", "who do we get internet from"]
  misses: ["electricity provider", "How fast is our broadband?"]
- record: "The mortgage interest rate is 4.1 percent."
  matches: ["What's the bank charging on our home loan?", "is the mortgage at 5%"]
  misses: ["savings interest rate", "How much is left on our home loan?"]
- record: "The pocket money weekly is 6 GBP."
  matches: ["How much allowance do the kids get?", "Is pocket money a tenner?"]
  misses: ["weekly grocery money", "What does the tooth fairy leave?"]
- record: "The screen time daily limit is 90 minute."
  matches: ["How long can the children be on their tablets?", "is there a cap on screen time"]
  misses: ["Which apps can the children use?", "card daily limit"]
- record: "The babysitter rate is 14 USD per hour."
  matches: ["What do we pay the person who minds the kids?", "sitter cost"]
  misses: ["cleaner rate", "Which evenings is the babysitter free?"]
- record: "The home insurance excess is 350 GBP."
  matches: ["What's the deductible on the house policy?", "how much of a burglary claim do we pay ourselves"]
  misses: ["car insurance excess", "What's the premium on the house policy?"]
- record: "The boiler service month is October."
  matches: ["When does the heating engineer do the yearly check?", "Is the boiler serviced in spring?"]
  misses: ["boiler service cost", "When is the chimney swept?"]
- record: "The lounge paint colour is sage green."
  matches: ["What shade are the living room walls?", "Is the lounge painted white?"]
  misses: ["What shade are the bedroom walls?", "lounge carpet colour"]
- record: "The car fuel type is diesel."
  matches: ["Which pump do I use at the filling station?", "does the car take unleaded"]
  misses: ["car oil type", "How much does the tank hold?"]
- record: "The cat microchipped is true."
  matches: ["Could a vet scan the kitty to find us if she strays?", "has the cat got a chip"]
  misses: ["Is the cat neutered?", "is the dog microchipped"]
- record: "The lawn watering frequency is every third day."
  matches: ["How often does the grass need the sprinkler?", "do we water the lawn daily"]
  misses: ["How often does the grass need cutting?", "orchid watering frequency"]
- record: "The guest wifi ssid is Burrow Visitors."
  matches: ["Which network should friends join?", "guest wireless name"]
  misses: ["guest wifi speed", "Which network is the printer on?"]
- record: "The grandma birthday is 9 May."
  matches: ["When was Nan born?", "is granny's birthday in June"]
  misses: ["grandpa birthday", "What does Grandma want for her birthday?"]
- record: "The mattress size main bedroom is king."
  matches: ["Which sheets should I buy for our bed?", "is the master bed a double"]
  misses: ["mattress size guest bedroom", "How big is the main bedroom?"]
- record: "The grocery budget weekly is 130 EUR."
  matches: ["How much can we spend on the food shop?", "supermarket spending limit"]
  misses: ["Which supermarket do we use?", "weekly grocery delivery slot"]
- record: "The son allergy is sesame."
  matches: ["Is there anything our boy can't eat?", "Is tahini safe for my son?"]
  misses: ["daughter allergy", "Where's our boy's adrenaline pen?"]
- record: "The coffee grind setting is 14."
  matches: ["What number do I put the bean mill on?", "how fine do we grind coffee"]
  misses: ["How many grams of coffee per cup?", "toaster setting"]
- record: "The piano lesson duration is 45 minute."
  matches: ["How long is the session with the piano teacher?", "Are piano lessons an hour?"]
  misses: ["swimming lesson duration", "What does the piano teacher charge?"]
- record: "The gym autorenew is false."
  matches: ["Will my fitness club membership roll over by itself?", "do i have to renew the gym by hand"]
  misses: ["Does the streaming plan autorenew?", "What's the gym cost?"]
- record: "The wash towels temp is 60 C."
  matches: ["How hot a cycle for bath towels?", "do towels go on a cold wash"]
  misses: ["wash wool temp", "How often do we wash the towels?"]
- record: "The teen curfew is 22:30."
  matches: ["When does our sixteen-year-old have to be home?", "is curfew midnight"]
  misses: ["What happens if the teen misses curfew?", "When does our sixteen-year-old leave for college?"]
- record: "The solar panel count is 12."
  matches: ["How many PV modules are on the roof?", "Do we have solar?"]
  misses: ["Who installed the solar panels?", "smoke alarm count"]
