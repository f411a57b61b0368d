# Model-labelled. A family's notes about the house; plain questions.
- record: "The spare key is under the blue flowerpot."
  matches: ["Where is the spare key?", "Is the spare key under the flowerpot?", "Where's the extra key hidden?"]
  misses: ["Where is the spare bulb?", "Who had the extra key cut?", "How often does the flowerpot need watering?"]
- record: "We decided to paint the hallway pale green."
  matches: ["what did we decide about the hallway", "What shade did we choose for the hallway?"]
  misses: ["What colour are we painting the bedroom?", "How much will redecorating the hall cost?", "Who left the boots in the hallway?"]
- record: "The recycling goes out on Tuesday evening."
  matches: ["When does the recycling go out?", "Does the recycling go out on Friday?", "Which night do we put out the recycling?"]
  misses: ["When does the compost go out?", "Can pizza boxes be recycled?", "Who is cooking on Tuesday?"]
- record: "Marta picks up the twins from swimming."
  matches: ["Who picks up the twins from swimming?", "twins swimming pick up", "Who collects the twins from the pool?"]
  misses: ["Who picks up the twins from chess?", "How long is the twins' swim lesson?", "What does Marta want for her birthday?"]
- record: "The boiler was serviced by Hartley Heating."
  matches: ["Who serviced the boiler?", "Has the boiler been serviced?", "Which firm did the boiler maintenance?"]
  misses: ["What did the boiler check cost us?", "Is the boiler cupboard locked?"]
- record: "We are replacing the dishwasher because it leaks."
  matches: ["What are we doing about the dishwasher?", "Why are we replacing the dishwasher?", "Why are we getting a new dishwasher?"]
  misses: ["When are we replacing the dishwasher?", "Which brand will the new dishwasher be?", "Whose turn is it to empty the dishwasher?"]
- record: "The cat is fed twice a day with dry food."
  matches: ["How often is the cat fed?", "is the cat fed dry food", "How many meals a day does the cat get?"]
  misses: ["How often is the rabbit fed?", "Which shop sells the cat's kibble?", "Has the cat been vaccinated?"]
- record: "Grandpa is allergic to walnuts."
  matches: ["What is Grandpa allergic to?", "grandpa allergy", "Does Grandad have a nut allergy?"]
  misses: ["What is Grandma allergic to?", "How was Grandad's allergy discovered?", "grandpa phone number"]
- record: "We descale the kettle with white vinegar."
  matches: ["How do we descale the kettle?", "Do we use vinegar to descale the kettle?", "How do we get limescale out of the kettle?"]
  misses: ["When do we descale the kettle?", "Is the kettle still under warranty?", "Do we need vinegar for the chutney?"]
- record: "The window cleaner charges 18 pounds a visit."
  matches: ["How much does the window cleaner charge?", "window cleaner charge per visit", "What's the window cleaner's price?"]
  misses: ["How much does the oven cleaner charge?", "Does the window man take cards?", "Which window is cracked?"]
- record: "No screens at the dinner table."
  matches: ["Are screens allowed at the dinner table?", "What is the rule on screens at dinner?", "Can we use phones at the dinner table?"]
  misses: ["Are books allowed at the dinner table?", "How much screen time do the kids get on weekends?", "Where did we buy the table?"]
- record: "The passports are kept in the top desk drawer."
  matches: ["Which drawer are the passports in?", "Where do we store the passports?"]
  misses: ["Where are the batteries kept?", "When do our passports run out?", "Who is fixing the desk?"]
- record: "Oliver has piano lessons with Mrs Adeyemi on Thursdays."
  matches: ["When does Oliver have piano lessons?", "Does Oliver have piano lessons?", "Who is Oliver's piano teacher?"]
  misses: ["When does Oliver have tennis lessons?", "What piece is Oliver practising?", "When was the piano tuned?"]
- record: "We cancelled the newspaper subscription."
  matches: ["Did we cancel the newspaper subscription?", "Do we still have the newspaper subscription?", "Have we stopped the paper?"]
  misses: ["Did we cancel the gym subscription?", "How much was the paper each month?", "Did the newspaper print Dad's letter?"]
- record: "The guest room mattress is a king size."
  matches: ["What size is the guest room mattress?", "Is the guest room mattress a single?", "How big is the spare room mattress?"]
  misses: ["What brand is the guest room mattress?", "Is the spare bed comfortable?", "Who is staying in the guest room?"]
- record: "The thermostat is set to 17 degrees at night."
  matches: ["What is the thermostat set to at night?", "thermostat night setting", "What temperature is the heating on overnight?"]
  misses: ["What is the thermostat set to at noon?", "How do I change the thermostat's batteries?", "Who locks up at night?"]
- record: "Our neighbour Ken borrowed the long ladder."
  matches: ["Who borrowed the ladder?", "What did Ken borrow?", "Who did we lend the ladder to?"]
  misses: ["Who borrowed the drill?", "When will the ladder be returned?", "What is Ken's dog called?"]
- record: "We will spend Christmas at Aunt Ruth's."
  matches: ["Where will we spend Christmas?", "What are we doing about Christmas?", "Where are we going for Xmas?"]
  misses: ["Where will we spend Easter?", "What presents are we taking at Xmas?", "How old is Aunt Ruth?"]
- record: "The garage door sticks in cold weather."
  matches: ["When does the garage door stick?", "What's wrong with the garage door?", "Does the garage door jam when it's freezing?"]
  misses: ["When does the shed door stick?", "Who fitted the door on the garage?", "Are the bikes in the garage?"]
- record: "Pocket money is paid every Saturday in cash."
  matches: ["When is pocket money paid?", "How is pocket money paid?", "What day do the kids get their allowance?"]
  misses: ["When is dinner money paid?", "How big is the kids' allowance?", "Who is visiting on Saturday?"]
- record: "The house is insured with Fenwick Mutual."
  matches: ["Who is the house insured with?", "Is the house insured?", "Who is our home insurer?"]
  misses: ["Who is the car insured with?", "Does our home policy cover floods?", "When was the house built?"]
- record: "Wool jumpers are washed by hand in cold water."
  matches: ["How are wool jumpers washed?", "Do wool jumpers get washed in hot water?", "How do I clean woollen sweaters?"]
  misses: ["How are wool jumpers stored?", "Where should woollen sweaters hang to dry?", "When is the water bill due?"]
- record: "The babysitter is called Noor."
  matches: ["What is the babysitter called?", "Who is Noor?", "What's the sitter's name?"]
  misses: ["What is the plumber called?", "What does the sitter ask per hour?", "Which room does the babysitter sleep in?"]
- record: "We chose oak flooring for the living room."
  matches: ["What flooring did we choose for the living room?", "living room flooring", "Which wood did we pick for the lounge floor?"]
  misses: ["What curtains did we choose for the living room?", "Who is laying the lounge floor?", "Does the oak in the garden need pruning?"]
- record: "The smoke alarm takes a nine-volt battery."
  matches: ["What battery does the smoke alarm take?", "Does the smoke alarm take AA batteries?", "Which battery goes in the smoke detector?"]
  misses: ["What battery does the burglar alarm take?", "When was the smoke detector last tested?", "Is the car battery flat?"]
- record: "Dad is selling the caravan this spring."
  matches: ["When is Dad selling the caravan?", "What is Dad doing about the caravan?", "Is Dad putting the caravan on the market?"]
  misses: ["Why is Dad selling the caravan?", "What's the asking price for the caravan?", "Is Dad working late?"]
- record: "Lily's bedtime is half past seven."
  matches: ["When is Lily's bedtime?", "lily bedtime", "What time does Lily go to sleep?"]
  misses: ["When is Lily's bathtime?", "Which story does Lily like before sleep?", "lily shoe size"]
- record: "The mice in the loft are being caught with humane traps."
  matches: ["What are we doing about the mice in the loft?", "How are the mice being caught?", "Are there rodents in the attic?"]
  misses: ["What are we doing about the wasps in the loft?", "How did the mice get into the attic?", "Is the loft insulated?"]
- record: "The freezer has two lasagnes left in it."
  matches: ["How many lasagnes are left in the freezer?", "Is there any lasagne left?", "How many frozen lasagnes remain?"]
  misses: ["How many pizzas are left in the freezer?", "How long does frozen lasagne take to heat?", "Why is the freezer beeping?"]
