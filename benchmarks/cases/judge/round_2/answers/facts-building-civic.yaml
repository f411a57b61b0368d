# Model-labelled. Notes from building sites, garages, property managers and town offices.
- record: "Keane Electrical wired the east block."
  matches: ["Who wired the east block?", "Which electrician did the east building?", "What work did Keane carry out?"]
  misses: ["Who wired the west block?", "Which plumber did the east building?", "Who inspected Keane's wiring?"]
- record: "The concrete pour was delayed by frost."
  matches: ["What delayed the concrete pour?", "Why is the concreting behind schedule?", "What did the freezing weather hold up?"]
  misses: ["What delayed the roofing?", "How far is the concreting behind schedule?", "Who supplies the concrete?"]
- record: "Flat 6 is let to a couple named Moreau."
  matches: ["Who is flat 6 let to?", "Who are the tenants in apartment 6?", "Where do the Moreaus live?"]
  misses: ["Who is flat 6 owned by?", "Who were the previous tenants in apartment 6?", "What rent do the Moreaus pay?"]
- record: "A resident's permit costs $65 a year."
  matches: ["How much does a resident's permit cost?", "What's the annual permit fee for locals?", "I live here; what do I pay for a permit?"]
  misses: ["How much does a visitor's permit cost?", "What's the fine for having no permit?", "I live here; where do I apply for a permit?"]
- record: "Polling stations close at ten at night."
  matches: ["When do polling stations close?", "How late can I vote?", "What's the last moment to cast a ballot in person?"]
  misses: ["When do polling stations open?", "Where can I vote?", "What time is the result declared?"]
- record: "The timing belt was replaced at 90,000 miles."
  matches: ["When was the timing belt replaced?", "At what mileage was the cambelt changed?", "Has the car had a new timing belt?"]
  misses: ["When was the clutch replaced?", "What is the car's mileage now?", "Which garage changed the cambelt?"]
- record: "The council refused the extension because it blocked a neighbour's light."
  matches: ["Why did the council refuse the extension?", "What were the grounds for the planning refusal?", "Did we get permission to extend?"]
  misses: ["When did the council refuse the extension?", "Why did we want to extend?", "Why did the council refuse the garage?"]
- record: "The roof is covered in Welsh slate."
  matches: ["What is the roof covered in?", "Which roofing material was used?", "Where is the slate from?"]
  misses: ["What is the floor covered in?", "Which roofer was used?", "How old is the slate?"]
- record: "Potholes should be reported to the highways office."
  matches: ["Where should potholes be reported?", "Who do I tell about a hole in the road?", "Which department takes road damage reports?"]
  misses: ["Where should stray dogs be reported?", "How fast is a hole in the road repaired?", "Where is the highways office?"]
- record: "The scaffolding comes down on 22 May."
  matches: ["When does the scaffolding come down?", "What is the date for dismantling the scaffold?"]
  misses: ["When did the scaffolding go up?", "What is the charge for dismantling the scaffold?"]
- record: "Councillor Whitby chairs the licensing committee."
  matches: ["Who chairs the licensing committee?", "Who presides over licensing meetings?", "Which panel does Whitby head?"]
  misses: ["Who chairs the housing committee?", "Who takes the minutes at licensing meetings?", "Which ward does Whitby represent?"]
- record: "The front tyres should be inflated to 33 psi."
  matches: ["What should the front tyres be inflated to?", "What's the correct front tire pressure?", "How much air goes in the front wheels?"]
  misses: ["What should the rear tyres be inflated to?", "What's the correct front tire size?", "How much tread is left on the front?"]
- record: "Surveyors found asbestos in the boiler room ceiling."
  matches: ["Where did surveyors find asbestos?", "What hazardous material turned up in the survey?"]
  misses: ["Where did surveyors find dry rot?", "Who is removing the asbestos?", "What did the survey cost?"]
- record: "The cottage sold for £310,000."
  matches: ["How much did the cottage sell for?", "What was the cottage's sale price?", "What did the buyers pay for the cottage?"]
  misses: ["How much was the cottage listed for?", "What was the agent's fee on the cottage?", "Who were the cottage's buyers?"]
- record: "The allotment waiting list is about three years long."
  matches: ["How long is the allotment waiting list?", "How soon could I get a vegetable plot?"]
  misses: ["How long is an allotment lease?", "How big is a vegetable plot?"]
- record: "The tower crane is operated by Sinead."
  matches: ["Who operates the tower crane?", "Who is our crane driver?", "What does Sinead do on site?"]
  misses: ["Who owns the tower crane?", "Who is our digger driver?", "Who signals for Sinead?"]
- record: "Traffic is diverted from Mill Lane onto Church Road."
  matches: ["Where is Mill Lane traffic diverted to?", "What's the detour for Mill Lane?", "Why is Church Road getting extra cars?"]
  misses: ["Where is Church Road traffic diverted to?", "How long will the Mill Lane detour last?", "What's the speed limit on Church Road?"]
- record: "The fire began in a faulty toaster."
  matches: ["Where did the fire begin?", "What caused the blaze?", "Which appliance went up in flames first?"]
  misses: ["When did the fire begin?", "Who put out the blaze?", "Where did the fire spread to?"]
- record: "The service charge pays for cleaning the stairwells."
  matches: ["What does the service charge pay for?", "How is stair cleaning funded?"]
  misses: ["Who collects the service charge?", "How often are the stairs cleaned?"]
- record: "The foundations go down 1.8 metres."
  matches: ["How far down do the foundations go?"]
  misses: ["How far down do the drains go?", "What is the width of the footings?"]
- record: "Births are registered at the old courthouse."
  matches: ["Where are births registered?", "Where do I go to put my new baby on the official record?", "What is the location for birth registration?"]
  misses: ["Where are vehicles registered?", "How soon must I put my new baby on the official record?", "What is the fee for birth registration?"]
- record: "Mrs Lindgren's Volvo needs a new alternator."
  matches: ["What does Mrs Lindgren's Volvo need?", "Which part has failed on Lindgren's car?", "What make does Mrs Lindgren drive?"]
  misses: ["What does Mr Patel's Volvo need?", "When will Lindgren's car be ready?", "How much is a new alternator?"]
- record: "The playground was paid for with a lottery grant."
  matches: ["How was the playground paid for?", "Where did funding for the swings and slides come from?", "What was the lottery money spent on?"]
  misses: ["How much was paid for the playground?", "Where did funding for the skate park come from?", "Who applied for the lottery money?"]
- record: "The architect visits the site every other Thursday."
  matches: ["When does the architect visit the site?", "How frequent are the architect's site visits?"]
  misses: ["When does the building inspector visit the site?", "How long are the architect's site visits?"]
- record: "The meter cupboard key is held by the concierge."
  matches: ["Who holds the meter cupboard key?", "Who can let me in to read my meter?", "Where do I get the key for the meters?"]
  misses: ["Who holds the bike shed key?", "Where is the meter cupboard?", "When is the concierge on duty?"]
- record: "The new windows are guaranteed for fifteen years."
  matches: ["How long are the new windows guaranteed?", "What's the warranty term on the glazing?"]
  misses: ["How long did the new windows take to fit?", "What's the warranty term on the roof?"]
- record: "The main contractor subcontracted the tiling to Bellini Brothers."
  matches: ["Who was the tiling subcontracted to?", "Who is laying the tiles?", "Who hired Bellini Brothers?"]
  misses: ["Who was the plastering subcontracted to?", "Who chose the tiles?", "Who hired the main contractor?"]
- record: "The street lamps were switched to LED to save electricity."
  matches: ["Why were the street lamps switched to LED?", "What kind of bulbs light the streets?", "What was the aim of the lighting change?"]
  misses: ["When were the street lamps switched to LED?", "What kind of bulbs did the streets have before?", "How much electricity did the change save?"]
- record: "The office block has eleven storeys."
  matches: ["How many storeys does the office block have?", "How many floors high is the office building?"]
  misses: ["How many lifts does the office block have?", "How many floors of the office building are empty?"]
- record: "Officer Brandt arrested the suspect at the bus station."
  matches: ["Who arrested the suspect?", "Where was the arrest made?", "Which cop picked the suspect up?"]
  misses: ["Who identified the suspect?", "Where was the crime committed?", "What was the suspect picked up for?"]
