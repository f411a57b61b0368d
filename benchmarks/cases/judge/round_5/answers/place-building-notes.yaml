# Model-labelled. A site foreman's notes on a house renovation.
- record: "Anton is tiling the upstairs bathroom."
  matches: ["Who is tiling the upstairs bathroom?", "Which tradesman is laying ceramic in the upper washroom?", "Who's sticking the tiles up by the tub upstairs?"]
  misses: ["Who is plumbing the upstairs bathroom?", "Which tradesman is laying ceramic in the kitchen?", "Who picked the tiles by the tub upstairs?"]
- record: "The slab needs seven days to cure."
  matches: ["How long does the slab need to cure?", "What is the concrete's hardening period?", "How long till the floor we poured has set?"]
  misses: ["How long does the slab take to pour?", "What is the plaster's drying period?", "How long is the floor we poured guaranteed?"]
- record: "The dumpster gets picked up on Friday."
  matches: ["When does the dumpster get picked up?", "Which day is the skip collected?", "When are they hauling the big trash bin off?"]
  misses: ["When was the dumpster dropped off?", "Which day is the scaffold collected?", "When do we pay for the big trash bin?"]
- record: "The water shutoff is under the porch."
  matches: ["Where is the water shutoff?", "Where is the stopcock situated?", "Pipe's burst, where do I turn it off?"]
  misses: ["Where is the water heater?", "Where is the gas valve situated?", "Wire's sparking, where do I turn it off?"]
- record: "The roofer quoted 9,800 dollars."
  matches: ["What did the roofer quote?", "How much was the roofing estimate?", "What did the roof guy say he'd do it for?"]
  misses: ["What has the roofer been paid?", "How much was the guttering estimate?", "What did the roof guy spend on nails?"]
- record: "The countertop is three centimeters thick."
  matches: ["How thick is the countertop?", "What is the worktop's gauge?", "How chunky is the slab on the kitchen cupboards?"]
  misses: ["How long is the countertop?", "What is the worktop's overhang?", "How high off the floor is the kitchen counter?"]
- record: "The plans were drawn by Celia Marchetti."
  matches: ["Who drew the plans?", "Who drafted the blueprints?", "Who put the new layout down on paper?"]
  misses: ["Who approved the plans?", "Who misplaced the blueprints?", "Who's paying for the new layout?"]
- record: "The oak boards came from a barn in Vermont."
  matches: ["Where did the oak boards come from?", "What is the source of the reclaimed oak?", "Where'd we get those old oak planks?"]
  misses: ["Where are the oak boards going?", "What is the source of the reclaimed brick?", "Where'd we stack those old oak planks?"]
- record: "Noisy work must stop by 6 pm."
  matches: ["When must noisy work stop?", "What is the curfew for loud activity?", "How late can I keep hammering?"]
  misses: ["When may noisy work start?", "What is the cutoff for lumber orders?", "How early can I get hammering?"]
- record: "We ordered forty sheets of drywall."
  matches: ["How many sheets of drywall did we order?", "What quantity of plasterboard was requested?", "How many wall boards did we ask for?"]
  misses: ["How many sheets of drywall did we use?", "What quantity of plywood was requested?", "How many wall boards showed up cracked?"]
- record: "The neighbor at number 12 has the spare key."
  matches: ["Who has the spare key?", "Who holds the duplicate key?", "I'm locked out, who can let me in?"]
  misses: ["Who cut the spare key?", "Who holds the building permit?", "Lock's jammed, who can fix it?"]
- record: "The windows are late because the factory flooded."
  matches: ["Why are the windows late?", "What caused the glazing delay?", "How come the new glass still isn't here?"]
  misses: ["Why are the windows being replaced?", "What caused the cabinetry delay?", "How come the new glass costs so much?"]
- record: "The wiring passed inspection on June 4."
  matches: ["When did the wiring pass inspection?", "On what date were the electrics signed off?", "When did the city OK the wires?"]
  misses: ["When was the wiring installed?", "On what date were the drains signed off?", "When did we rip out the old wires?"]
- record: "The hallway gets two coats of primer."
  matches: ["How many coats of primer does the hallway get?", "How many layers of undercoat for the corridor?", "How many times do I prime the hall?"]
  misses: ["How many cans of primer does the hallway take?", "How many layers of topcoat for the corridor?", "How many times do I sand the hall?"]
- record: "The owners are staying in a rented flat on Birch Avenue."
  matches: ["Where are the owners staying?", "What is the clients' temporary residence?", "Where's the family sleeping while we work?"]
  misses: ["Where are the owners working?", "Where is the clients' furniture stored?", "Where'd the family live before they bought this?"]
- record: "The boiler has a ten-year warranty."
  matches: ["How long is the boiler's warranty?", "What is the guarantee term on the boiler?", "How long will they fix the boiler for free?"]
  misses: ["How long is the boiler's service interval?", "What is the guarantee term on the roof?", "How long will the boiler take to put in?"]
- record: "Laborers get 210 dollars a day."
  matches: ["What do laborers get a day?", "What is the daily wage for unskilled hands?", "What would I make a day hauling stuff for you?"]
  misses: ["What do carpenters get a day?", "What is the daily lunch allowance for unskilled hands?", "What would it run a day to rent a digger?"]
- record: "The asbestos was removed by Clearway Abatement."
  matches: ["Who removed the asbestos?", "Which contractor stripped out the asbestos?", "Who took that nasty fiber stuff away?"]
  misses: ["Who found the asbestos?", "Which contractor stripped out the lead paint?", "Who put that nasty fiber stuff in?"]
- record: "The steel beam spans five meters."
  matches: ["How far does the steel beam span?", "What distance does the girder bridge?", "How wide a gap does the big metal bar cross?"]
  misses: ["How much does the steel beam weigh?", "What distance is the girder above the floor?", "How thick is the big metal bar?"]
- record: "The attic is insulated with sheep's wool."
  matches: ["What is the attic insulated with?", "Which material lags the loft?", "What's keeping the heat in under the roof?"]
  misses: ["What is the attic floored with?", "Which material lags the pipes?", "What's keeping the rain out of the roof?"]
- record: "Power tools are locked in the basement overnight."
  matches: ["Where are power tools locked overnight?", "Where is electric equipment secured after hours?", "Where do I put the drill when I go home?"]
  misses: ["Where are power tools repaired?", "Where is the excavator secured after hours?", "Where do I plug the drill in while I'm working?"]
- record: "The client holds back five percent until handover."
  matches: ["What percent does the client hold back?", "What is the retention rate?", "How much of our money do they sit on till we're done?"]
  misses: ["What percent did the client pay up front?", "What is the markup rate?", "How much of the job is done?"]
- record: "The chimney dates from 1904."
  matches: ["When does the chimney date from?", "In what year was the flue stack constructed?", "How old is the brick thing the smoke goes up?"]
  misses: ["When was the chimney swept?", "In what year was the flue stack relined?", "How old is the wood stove?"]
- record: "Change orders are signed by Mrs. Whitlock."
  matches: ["Who signs change orders?", "Who authorizes variations?", "Whose signature do we need to do it differently?"]
  misses: ["Who prices change orders?", "Who types up variations?", "Whose signature do we need for a delivery?"]
- record: "The front door will be painted navy."
  matches: ["What color will the front door be?", "Which shade is specified for the main entrance door?", "Is the door on the street side going to be red?"]
  misses: ["What color was the front door?", "Which shade is specified for the rear entrance door?", "What color's the fence on the street side going to be?"]
