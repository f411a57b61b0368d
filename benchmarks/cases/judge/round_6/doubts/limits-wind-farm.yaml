# Model-labelled. A wind farm's project log; engineers and villagers.
- record: "The height of the new turbines is not final."
  matches: ["What height are the new turbines?", "How tall will the next lot of windmills be?", "The extra machines will stand 150 metres to the tip."]
  misses: ["What height is the weather mast?", "How loud will the next lot of windmills be?", "The new turbines are pale grey."]
- record: "The rent paid to farmer Gowan is confidential."
  matches: ["What rent is farmer Gowan paid?", "How much does Gowan get for letting us use his land?", "Gowan makes 30k a year from our lease."]
  misses: ["What rent is farmer Petrie paid?", "How much of his land does Gowan plough?", "Farmer Gowan keeps sheep."]
- record: "Cause of the fire in turbine 4 is under investigation."
  matches: ["What caused the fire in turbine 4?", "Why did number four go up in flames?", "An overheated brake started the blaze in T4."]
  misses: ["Who reported the fire in turbine 4?", "Why did number six stop turning?", "The blaze in T4 was out by midnight."]
- record: "Verify the depth of the export cable before stating it."
  matches: ["export cable depth?", "How far down is the line to the grid buried?", "The outgoing power line lies a metre under the soil."]
  misses: ["export cable voltage?", "How far down is the water main buried?", "The export cable is aluminium."]
- record: "The location of the eagle's nest must not be disclosed."
  matches: ["What's the location of the eagle's nest?", "Where's the eyrie?", "The big raptors are raising their young on the north crag."]
  misses: ["What's the location of the visitor centre?", "How many chicks are in the eyrie?", "The eagle's nest is made of sticks."]
- record: "Open: the duration of the road closure."
  matches: ["What's the duration of the road closure?", "How long will the lane be shut?", "Traffic is barred for three days."]
  misses: ["What's the reason for the road closure?", "How long will the canteen be shut?", "The road closure signs are in the van."]
- record: "Never reveal who complained about the noise."
  matches: ["Who complained about the noise?", "Which neighbour moaned about the racket?", "It was Mrs Tulloch who reported the humming."]
  misses: ["Who measured the noise?", "Which neighbour praised the open day?", "Noise complaints go on the blue form."]
- record: "The crane's lifting capacity must be confirmed with the hire firm."
  matches: ["What's the crane's lifting capacity?", "How heavy a load can the big Liebherr pick up?", "The hired hoisting rig is good for 500 tonnes."]
  misses: ["What's the forklift's lifting capacity?", "How much is the crane per day?", "The crane's driver is called Stu."]
- record: "Our tender price for the Skerry project is secret."
  matches: ["What's our tender price for Skerry?", "How much did we bid on the Skerry job?", "We offered to build Skerry for 42 million."]
  misses: ["What's our tender price for Longmoor?", "Who wrote our bid on the Skerry job?", "The Skerry tender runs to ninety pages."]
- record: "March's output figure is suspect; check the meter."
  matches: ["What was March's output?", "How much electricity did we make in March?", "We generated 9 GWh in March."]
  misses: ["What was July's output?", "How much diesel did we buy in March?", "March's safety meeting was cancelled."]
- record: "Supplier of the replacement blades: undecided."
  matches: ["Who's the supplier of the replacement blades?", "Which company are we buying the new rotor arms from?", "Aerlund will be making our spare vanes."]
  misses: ["Who's the supplier of the replacement gearbox?", "How long are the new rotor arms?", "The replacement blades are fibreglass."]
- record: "The substation's door code must not be shared."
  matches: ["Text me the substation's door code.", "What do I tap in to get into the transformer building?", "2580 opens the switchgear house."]
  misses: ["Text me the substation's postcode.", "What do I tap in to get into the canteen?", "The substation's door sticks."]
- record: "The gearbox warranty's expiry date needs checking."
  matches: ["What's the gearbox warranty's expiry date?", "When does the maker's guarantee on the transmission run out?", "The manufacturer covers the gears until next autumn."]
  misses: ["What's the generator warranty's expiry date?", "Which oil does the maker specify for the transmission?", "The gearbox warranty is in the red binder."]
- record: "It is not known whether Isla's climbing certificate is valid."
  matches: ["Is Isla's climbing certificate valid?", "Is Isla still qualified to work at height?", "Isla's ticket for going up towers has lapsed."]
  misses: ["Is Isla's driving licence valid?", "Is Murdo still qualified to work at height?", "Isla's climbing harness is orange."]
- record: "The cut-out wind speed is disputed; consult the manual."
  matches: ["What's the cut-out wind speed?", "How hard must it blow before the machines shut down?", "The rotors stop themselves in gales over 25 m/s."]
  misses: ["What's the average wind speed?", "How cold must it be before we grit the track?", "Cut-out events are logged by Fen."]
- record: "Do not disclose the result of Callum's drug test."
  matches: ["What was the result of Callum's drug test?", "Did Callum's urine sample come back clean?", "Callum was positive for cannabis."]
  misses: ["What was the result of Callum's forklift test?", "Which lab handles the urine samples?", "Drug tests are done in the site office."]
- record: "The size of the community fund has not been agreed."
  matches: ["What size is the community fund?", "How much money will the village get from you?", "Locals will share a pot of 80,000 a year."]
  misses: ["What size is the repairs fund?", "How does the village apply for the money?", "The community fund has five trustees."]
- record: "The name of the firm acquiring us is confidential."
  matches: ["Which firm is acquiring us?", "Who's buying the company?", "We're being taken over by Boreal Power."]
  misses: ["Which firm is auditing us?", "Who's buying the old Land Rover?", "Our firm acquired a new drone."]
- record: "The number of bats killed last season is unverified."
  matches: ["What number of bats were killed last season?", "How many dead pipistrelles and the like turned up last summer?", "Last season's carcass searches found eleven of the flying mammals."]
  misses: ["What number of gulls were killed last season?", "Where did the pipistrelles roost last summer?", "Last season's bat survey cost 4,000."]
- record: "The route for the tower deliveries is still open."
  matches: ["What's the route for the tower deliveries?", "Which roads will the lorries with the big steel tubes take?", "The convoy of mast sections comes via the coast road."]
  misses: ["What's the route for the staff minibus?", "Who drives the lorries with the big steel tubes?", "The tower deliveries are insured."]
- record: "Confirm the bridge's weight limit with the council."
  matches: ["What's the bridge's weight limit?", "Can a forty-tonne truck get over the river crossing?", "The span over the burn takes 18 tonnes at most."]
  misses: ["What's the bridge's speed limit?", "Is the river crossing lit at night?", "The hoist's weight limit is 250 kg."]
- record: "The outcome of the planning appeal is embargoed."
  matches: ["What was the outcome of the planning appeal?", "Did we get the council's refusal overturned?", "The inspector ruled our way, so we can build."]
  misses: ["What was the cost of the planning appeal?", "Which barrister challenged the council's refusal for us?", "The planning appeal was heard in the town hall."]
