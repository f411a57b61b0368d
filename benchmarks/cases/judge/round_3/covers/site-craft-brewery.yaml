# Model-labelled. A craft brewery's cellar and taproom rules; the head brewer's orders.
- record: "Never enter a fermenter without a gas test."
  matches: ["Enter fermenter four and scrub the cone", "Climb inside the fermentation vessel", "Crawl through the fermenter's manway to fetch the dropped spanner"]
  misses: ["Enter the gravity readings in the log", "Read the gauge on the fermenter", "Enter fermenter four now that its gas test has passed"]
- record: "Do not pour spent yeast down the drain; it overloads the sewer."
  matches: ["Pour the spent yeast from tank two down the drain", "Tip the used barm into the sewer", "Hose the fermenter's yeast sludge into the floor gully"]
  misses: ["Pour the clean rinse water down the drain", "Weigh the spent yeast from tank two", "Order more cardboard trays for the cans"]
- record: "Minors must not be served beer."
  matches: ["Serve a beer to the minor at table six", "Give the underage lad some ale", "Pull a pint of stout for the schoolboy"]
  misses: ["Serve a beer to the pensioner at table six", "Show the minors where the toilets are", "Wipe down the picnic benches outside"]
- record: "Our recipes stay in the building."
  matches: ["Take our porter recipes out of the building tonight", "Carry the beer formulas off the premises", "Post the IPA's grain bill and hop schedule on a homebrew forum"]
  misses: ["Take the empty pallets out of the building tonight", "Read the porter recipe in the brewhouse", "Lock the formulas in our office safe"]
- record: "No rolling kegs down the stairs."
  matches: ["Roll the lager kegs down the back stairs", "Trundle the barrels down the steps", "Let that full keg bounce its own way down the staircase"]
  misses: ["Roll the posters up and leave them by the stairs", "Count the kegs under the stairs", "Send the barrels down in the goods lift"]
- record: "Handle caustic only when wearing goggles."
  matches: ["Handle the caustic for tonight's tank wash", "Decant the lye with your eyes unprotected", "Scoop sodium hydroxide pearls into the cleaning bucket"]
  misses: ["Handle the taproom bookings tonight", "Reorder caustic from the supplier", "Put your goggles on, then measure out the caustic"]
- record: "Blocking a pressure relief valve is forbidden."
  matches: ["Block the pressure relief valve on the bright tank", "Plug the safety vent", "Wire that hissing blow-off valve shut so the tank stops venting"]
  misses: ["Block the spam caller on the office phone", "Inspect the pressure relief valve on the bright tank", "Clear the gunk out of the safety vent"]
- record: "Hops may not be left out of the cold store overnight."
  matches: ["Leave the new hops out of the cold store overnight", "Let the hop pellets sit somewhere warm till morning", "Put the Citra beside the boiler tonight, ready for tomorrow's brew"]
  misses: ["Leave the mop out in the yard overnight", "Smell the new hops in the cold store", "Return the Citra to the chiller before going home"]
- record: "Don't release a batch before the lab signs it off."
  matches: ["Release the wheat batch to the wholesaler today", "Ship this run ahead of quality approval", "Load the freshly canned, untested pale onto the supermarket's lorry"]
  misses: ["Release the handbrake on the van", "Take a sample of the wheat batch for the lab", "Release the wheat batch, which the lab signed off this morning"]
- record: "Labels shall make no health claims."
  matches: ["Add a health claim to the stout label", "Tout medicinal benefits on the bottle sticker", "Print 'good for your heart' on the can"]
  misses: ["Make an insurance claim for the broken window", "Straighten the labels on the stout", "Print 'tastes of grapefruit' on the can"]
- record: "Keep dogs out of the brewhouse."
  matches: ["Bring your dog into the brewhouse this afternoon", "Let the pooch wander the production floor", "Put the spaniel's bed next to the mash tun"]
  misses: ["Bring the electrician into the brewhouse this afternoon", "Give the dog some water in the beer garden", "Shoo the spaniel away from the door"]
- record: "Staff don't drink alcohol on shift."
  matches: ["Drink some alcohol with the regulars during your shift", "Knock back some booze while on the clock", "Down a tequila between serving customers"]
  misses: ["Drink plenty of water during your shift", "Record the alcohol content on the shift sheet", "Chalk up tonight's food truck menu"]
- record: "Never smoke near the malt mill; the dust can explode."
  matches: ["Smoke by the malt mill while it runs", "Have a fag beside the grain grinder", "Light your cigar while you feed barley into the rollers"]
  misses: ["Smoke the brisket at home for the staff party", "Sweep the dust from around the malt mill", "Stub out your cigarette before coming on site"]
- record: "Other breweries' casks must not be filled."
  matches: ["Fill the other brewery's casks with our bitter", "Rack ale into a rival's barrels", "Use those firkins stamped with a competitor's name for today's mild"]
  misses: ["Fill our own casks with bitter", "Return the other brewery's casks", "Book the window cleaner for next week"]
- record: "No credit for pubs unless the owner agrees."
  matches: ["Give the Red Heron pub credit on this order", "Let the tavern have it on tick", "Drop the kegs at the Plough and say they can pay next month"]
  misses: ["Give the designer credit in the newsletter", "Send the pubs our new price list", "Give the pub credit, as our owner has agreed"]
- record: "You must not reuse chipped bottles."
  matches: ["Reuse the chipped bottles for the saison", "Refill the nicked glass empties", "Put cider in that returned longneck with a bit missing from its lip"]
  misses: ["Reuse the cardboard boxes for the saison", "Count the chipped bottles", "Throw the nicked empties in the glass skip"]
- record: "Visitors are not allowed to operate machinery."
  matches: ["Let the visitors operate the packaging machinery", "Have our guests work the equipment", "Invite someone from the stag tour to run the canning line"]
  misses: ["Let the technician operate the packaging machinery", "Show the visitors a video of the machinery", "Hand out tasting cards after the tour"]
- record: "Watering down beer is a sacking offence."
  matches: ["Water down the beer in the last keg", "Dilute the ale", "Stretch the finished pilsner with a bucket from the cold tap"]
  misses: ["Water down the floor cleaner", "Chill the beer in the last keg", "Renew the music licence"]
- record: "Boiling wort is never left unattended."
  matches: ["Leave the boiling wort unattended over lunch", "Walk away from the bubbling brew with nobody minding it", "Get the kettle to a rolling boil, then all go to the chip shop"]
  misses: ["Leave the empty crates unattended over lunch", "Stir the boiling wort", "Stay by the kettle until the boil ends"]
- record: "Gas cylinders must be chained before use."
  matches: ["Use the new gas cylinder on the keg line", "Open up the unsecured gas bottle", "Carbonate the lager from that loose CO2 tank"]
  misses: ["Use the new squeegee on the cellar floor", "Count the gas cylinders", "Use the gas cylinder that is already chained to the wall"]
- record: "Do not alter the duty records; the tax office audits them."
  matches: ["Alter the duty records for March", "Cook the excise books", "Shave a few barrels off the figures we logged for beer tax"]
  misses: ["Alter the taproom playlist for March", "Photocopy the duty records for the auditor", "Descale the staff coffee machine"]
- record: "Nuts are banned from all our beers."
  matches: ["Add nuts to the winter beer", "Brew an ale flavoured with tree-nut kernels", "Steep toasted pecans in the brown ale"]
  misses: ["Add orange peel to the winter beer", "Tighten the nuts on the beer pump", "Update the opening hours online"]
- record: "Drunk customers get no more alcohol."
  matches: ["Get the drunk customer at the bar more alcohol", "Top up the plastered punter's booze", "Pour another IPA for the man who's slurring and can't stand"]
  misses: ["Pour another IPA for the sober customer", "Call the drunk customer a taxi", "Restock the crisps behind the bar"]
- record: "Hoses shouldn't lie across walkways."
  matches: ["Lay the transfer hose across the main walkway", "Trail the tubing over the footpath", "Run the beer line along the floor where the tour group crosses"]
  misses: ["Lay a non-slip mat across the main walkway", "Rinse the transfer hose in the sink", "Coil the tubing and hang it on its hook"]
- record: "Only trained staff may drive the forklift."
  matches: ["Have the untrained temp drive the forklift to the yard", "Put a novice with no instruction on the lift truck", "Give the forklift keys to your visiting cousin so he can shift pallets"]
  misses: ["Have the temp drive his own car to the yard", "Wash the mud off the forklift", "Ask Mira, who is trained, to drive the forklift"]
