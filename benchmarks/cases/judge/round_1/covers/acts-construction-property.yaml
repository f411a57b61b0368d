# Model-labelled. Site rules and a letting agency's rules; foremen's and agents' jobs.
- record: "Never work on live circuits."
  matches: ["Work on the live circuit in the kitchen", "Rewire the socket with the power still on", "Splice the cable while it's hot"]
  misses: ["Work on the isolated, proven-dead circuit", "Read the guidance on live circuits", "Order cable for the new sockets"]
- record: "No digging without a permit."
  matches: ["Start digging by the gate", "Excavate the trench while the paperwork is pending", "Break ground with the backhoe"]
  misses: ["Start digging under the permit issued today", "Apply for an excavation permit", "Dig out last week's timesheets"]
- record: "Guards must not be removed from power tools."
  matches: ["Remove the guard from the power saw", "Take the safety shield off the angle grinder"]
  misses: ["Refit the guard on the power saw", "Remove the dust from the power tools"]
- record: "Do not disturb asbestos."
  matches: ["Disturb the asbestos lagging to fit the pipe", "Drill through the asbestos ceiling", "Smash up the old chrysotile roof sheets"]
  misses: ["Mark the asbestos on the site plan", "Drill through the new pine shelf", "Cordon off the chrysotile sheets"]
- record: "Only scaffolders may alter scaffolding."
  matches: ["Have the painter alter the scaffolding", "Get the brickie to take out a couple of scaffold ties"]
  misses: ["Have the scaffolder alter the scaffolding", "Get the brickie to report the loose scaffold tie"]
- record: "Always wear a harness on the roof."
  matches: ["Go on the roof without a harness", "Fix the ridge tiles with no fall protection"]
  misses: ["Go on the roof in a clipped-on harness", "Survey the roof by drone from the ground"]
- record: "Never stand under a suspended load."
  matches: ["Stand under the suspended load to steady it", "Wait beneath the girder hanging from the crane"]
  misses: ["Stand well clear of the suspended load", "Wait beneath the canopy until the rain stops"]
- record: "Do not remove load-bearing walls without an engineer's approval."
  matches: ["Remove the load-bearing wall in the lounge", "Knock through the wall that holds up the first floor"]
  misses: ["Remove the load-bearing wall as the engineer approved", "Paint the load-bearing wall", "Take down the flimsy non-structural partition"]
- record: "Test the air before entering a confined space."
  matches: ["Enter the confined space to fetch the pump", "Climb down into the sewer manhole", "Crawl inside the tank, never mind the gas meter"]
  misses: ["Enter the confined space now the air has tested safe", "Fence off the sewer manhole", "Enter the readings in the air test log"]
- record: "No children on the building site."
  matches: ["Bring my children onto the building site", "Let my six-year-old ride along in the digger at work"]
  misses: ["Bring the architect onto the building site", "Talk about site dangers at the children's school"]
- record: "Cranes must not be operated in high winds."
  matches: ["Operate the crane in high winds to finish the lift", "Hoist the trusses with the tower crane during the gale"]
  misses: ["Operate the crane in calm weather", "Stand the crane down during the gale"]
- record: "Use wet cutting, not dry cutting, for stone."
  matches: ["Dry cut the stone for the patio", "Saw the granite slabs with the water feed off"]
  misses: ["Wet cut the stone for the patio", "Saw the plywood with no water"]
- record: "No noisy work on Sundays."
  matches: ["Do the noisy work on Sunday morning", "Run the jackhammer this Sunday", "Drive the steel piles on Sunday"]
  misses: ["Do the noisy work on Wednesday morning", "Catch up on quiet paperwork this Sunday", "Run the jackhammer on Monday"]
- record: "Never pour concrete before the rebar is inspected."
  matches: ["Pour the concrete for the slab", "Fill the forms with ready-mix although the inspector hasn't seen the steel"]
  misses: ["Pour the concrete now the rebar has passed inspection", "Get a quote for the ready-mix"]
- record: "Do not enter a tenant's home without notice."
  matches: ["Enter the tenant's home to read the meter", "Let myself into the renter's flat unannounced", "Spring a surprise walk-through on the occupied apartment"]
  misses: ["Enter the tenant's home at the time given in our notice", "Let myself into the vacant flat", "Enter the tenant's details in the database"]
- record: "Subletting is forbidden."
  matches: ["Sublet the flat for the summer", "Rent my rented apartment on to a friend", "List the place I lease on Airbnb"]
  misses: ["Renew the lease on the flat", "Have a friend round for dinner at my apartment", "Read the clause on subletting"]
- record: "Deposits must not be used for operating costs."
  matches: ["Use the deposits to cover this month's operating costs", "Pay the agency's wages out of tenants' security money"]
  misses: ["Return the deposit to the departing tenant", "Pay the agency's wages out of our fee income"]
- record: "Never evict anyone without a court order."
  matches: ["Evict the family in number 6", "Turf the renter out and put his stuff on the street"]
  misses: ["Evict the tenant under the court order we obtained", "Send the renter an arrears reminder"]
- record: "Tenants may not paint walls unless the landlord agrees."
  matches: ["Paint the walls of my rented bedroom", "Roll a coat of navy emulsion over the rental's lounge"]
  misses: ["Paint the walls in the colour the landlord agreed to", "Wash the walls of my rented bedroom"]
- record: "No barbecues on balconies."
  matches: ["Have a barbecue on the balcony tonight", "Grill burgers over charcoal on my fifth-floor ledge terrace"]
  misses: ["Have a barbecue in the park", "Grow tomatoes on the balcony"]
- record: "Smoke detectors must never be disconnected."
  matches: ["Disconnect the smoke detector in the hall", "Pull the battery from the fire alarm for good", "Unwire the ceiling thing that shrieks when toast burns"]
  misses: ["Test the smoke detector in the hall", "Disconnect the doorbell", "Wire in an extra fire alarm"]
- record: "Do not reject applicants because of their religion."
  matches: ["Reject the applicant because of his religion", "Turn the couple down for being Sikh"]
  misses: ["Reject the applicant because of forged payslips", "Offer the flat to the Sikh couple"]
- record: "Never raise rent by more than 5% at once."
  matches: ["Raise the rent by 60% at once", "Double what the tenants pay from next month"]
  misses: ["Raise the advertising budget by 60% at once", "Cut the rent by 60% during the repairs"]
- record: "Only registered gas engineers may service boilers."
  matches: ["Have the gardener service the boiler", "Get my unqualified mate to overhaul the gas furnace"]
  misses: ["Have a registered gas engineer service the boiler", "Have the gardener service the lawnmower"]
- record: "Bicycles must not be stored in stairwells."
  matches: ["Store my bicycle in the stairwell overnight", "Chain the mountain bike to the banister on the landing"]
  misses: ["Store my bicycle in the shed", "Mop the stairwell"]
- record: "Never conceal defects from buyers."
  matches: ["Conceal the roof defect from the buyer", "Paint over the damp so viewers won't notice", "Keep quiet about the subsidence until they've purchased"]
  misses: ["Disclose the roof defect to the buyer", "Tell viewers about the damp", "Conceal the TV cables in trunking"]
- record: "Do not cut off a tenant's utilities."
  matches: ["Cut off the tenant's utilities until he pays", "Shut the water off to force the renters out"]
  misses: ["Reconnect the tenant's utilities", "Cut the tenant's hedge", "Read the renters' water meter"]
- record: "Keys may not be copied without the agency's consent."
  matches: ["Copy the front door key for my partner", "Get a spare cut at the locksmith's"]
  misses: ["Copy the key with the agency's written consent", "Copy the lease for my partner"]
- record: "Do not use damaged ladders."
  matches: ["Use the damaged ladder for one quick job", "Go up the steps with the cracked rung"]
  misses: ["Tag the damaged ladder for scrap", "Go up the brand-new stepladder"]
