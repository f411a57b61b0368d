# Model-labelled. A research institute's bench and data rules; researchers' steps.
- record: "Never pipette by mouth."
  matches: ["Pipette the buffer by mouth", "Suck the solution up the glass tube with my lips", "Draw up the sample like a drink through a straw"]
  misses: ["Pipette the buffer with a rubber bulb", "Calibrate the pipettes", "Draw up the sample with the electronic dispenser"]
- record: "No food or drink in the lab."
  matches: ["Bring some food into the lab for later", "Sip a latte at the bench while the gel runs", "Keep my sandwich in the reagent fridge"]
  misses: ["Bring a notebook into the lab", "Sip a latte in the canteen while the gel runs", "Keep the enzymes in the reagent fridge"]
- record: "Solvents must not be poured down the sink."
  matches: ["Pour the leftover solvent down the sink", "Tip the acetone into the drain", "Rinse the chloroform away down the plughole"]
  misses: ["Pour the leftover tap water down the sink", "Tip the acetone into the waste carboy", "Relabel the solvent bottles"]
- record: "Do not work alone after hours."
  matches: ["Work alone after hours to finish the assay", "Run the synthesis at midnight with the building empty", "Pull a solo all-nighter at the bench"]
  misses: ["Work with a colleague after hours to finish the assay", "Work alone on the report this morning", "Head home when everyone else leaves"]
- record: "Fabricating data is forbidden."
  matches: ["Fabricate data for the missing week", "Make up a few readings to fill the table", "Invent ten survey respondents"]
  misses: ["Collect data for the missing week", "Fabricate a bracket for the data logger", "Mark the absent readings as missing"]
- record: "Only the radiation officer may order isotopes."
  matches: ["Have the PhD student order the isotopes", "Get our secretary to buy some phosphorus-32"]
  misses: ["Have the radiation officer order the isotopes", "Get our secretary to buy some gloves"]
- record: "Always balance the centrifuge before starting it."
  matches: ["Start the centrifuge", "Spin down a single tube with nothing opposite", "Run the rotor lopsided"]
  misses: ["Balance the centrifuge and start it", "Spin down two matched tubes placed opposite each other", "Wipe out the rotor"]
- record: "No animal experiments without ethics approval."
  matches: ["Begin the animal experiment on Monday", "Dose the mice with the compound while the committee deliberates", "Try the implant in rats"]
  misses: ["Begin the animal experiment the ethics board approved", "Draft the ethics application for the mouse study", "Try the implant in a computer model"]
- record: "Never add water to concentrated acid."
  matches: ["Add water to the concentrated acid in the flask", "Top up the neat sulphuric from the tap"]
  misses: ["Add water to the salt in the flask", "Store the neat sulphuric in the corrosives cupboard"]
- record: "Laser interlocks must not be defeated."
  matches: ["Defeat the laser interlock for alignment", "Tape down the door switch so the beam stays on", "Jumper out the laser's safety cutoff"]
  misses: ["Test the laser interlock", "Repair the door switch so the beam shuts off", "Read the manual on the laser's safety cutoff"]
- record: "Do not overwrite raw data."
  matches: ["Overwrite the raw data with the cleaned version", "Save my edits on top of the instrument's original output", "Replace the untouched source measurements with smoothed ones"]
  misses: ["Copy the raw data to the archive", "Overwrite the draft figure", "Save my edits as a separate file"]
- record: "Open-toed shoes are prohibited in the laboratory."
  matches: ["Wear open-toed shoes in the laboratory today", "Do my titration in flip-flops", "Turn up at the bench in sandals"]
  misses: ["Wear closed shoes in the laboratory", "Wear flip-flops to the department beach day", "Turn up at the bench in boots"]
- record: "Autoclave cultures before throwing them away."
  matches: ["Throw away last week's cultures", "Bin the live E. coli plates", "Chuck the bacterial flasks out unsterilised"]
  misses: ["Throw away the autoclaved cultures", "Incubate the E. coli plates", "Chuck out the old catalogues"]
- record: "Use pen, not pencil, in lab notebooks."
  matches: ["Write up the lab notebook in pencil", "Record today's results in the bench book with an HB"]
  misses: ["Write up the lab notebook in pen", "Sketch the poster layout in pencil on scrap paper"]
- record: "Never seal dry ice in an airtight container."
  matches: ["Seal the dry ice in an airtight jar", "Screw the cap tight on a bottle of solid CO2"]
  misses: ["Pack the dry ice in a vented box", "Seal the dry beads in an airtight jar"]
- record: "Participants' identities must not be published."
  matches: ["Publish the participants' identities in the appendix", "Print the volunteers' full names in the paper", "Upload the trial subjects' names and addresses to an open repository"]
  misses: ["Publish the participants' average age", "Print the authors' full names in the paper", "Anonymise the trial subjects' details"]
- record: "Do not unplug the sample freezers."
  matches: ["Unplug the sample freezer to use the socket", "Pull the cord on the minus-eighty", "Disconnect the specimen deep freeze from the mains"]
  misses: ["Plug the sample freezer back in", "Unplug the desk fan to use the socket", "Log the temperature of the minus-eighty"]
- record: "Toxic gases may not be handled unless in a fume hood."
  matches: ["Handle the toxic gas at my bench", "Bubble chlorine through the flask in the open room"]
  misses: ["Handle the toxic gas in the fume hood", "Bubble air through the flask in the open room"]
- record: "Never submit a paper to two journals at once."
  matches: ["Submit the paper to two journals at once to save time", "Send the manuscript to Cell while Nature is still reviewing it"]
  misses: ["Submit the paper to one journal", "Send the manuscript to Cell now Nature has rejected it"]
- record: "Grant money must not be spent on entertainment."
  matches: ["Spend the grant money on entertainment for the team", "Pay for karaoke night out of the research award", "Charge theatre tickets to our NIH funding"]
  misses: ["Spend the grant money on reagents", "Pay for karaoke night out of my own wallet", "Charge the microscope to our NIH funding"]
- record: "No naked flames near ether."
  matches: ["Use a naked flame near the ether", "Light the Bunsen burner beside the open ether bottle", "Strike a match next to the diethyl ether"]
  misses: ["Use a water bath near the ether", "Light the Bunsen burner beside the saline", "Put out every flame before fetching the ether"]
- record: "Do not thaw more than 5 vials at a time."
  matches: ["Thaw 200 vials at a time", "Defrost the entire rack of ninety vials together"]
  misses: ["Label 200 vials at a time", "Order a rack of ninety empty vials"]
- record: "Never taste or sniff chemicals."
  matches: ["Sniff the chemical to identify it", "Dab the white reagent on my tongue", "Take a whiff of the mystery flask"]
  misses: ["Weigh the chemical", "Run the white reagent through the spectrometer", "Taste the cake in the tea room"]
- record: "Specimens must not leave the building without a transfer agreement."
  matches: ["Take the specimens out of the building", "Courier the tissue samples to a lab in Lyon", "Mail the biopsies to our collaborator, paperwork to follow"]
  misses: ["Ship the specimens under the signed transfer agreement", "Carry the tissue samples to the room next door", "Mail the slides from my talk to our collaborator"]
- record: "Gas cylinders must never be left unsecured."
  matches: ["Leave the gas cylinder unsecured by the door", "Stand the argon tank loose with no chain"]
  misses: ["Secure the gas cylinder to the wall", "Read the gauge on the argon tank"]
- record: "Only the principal investigator may unblind the trial."
  matches: ["Let the research assistant unblind the trial", "Have the intern reveal who got placebo"]
  misses: ["Let the principal investigator unblind the trial", "Have the intern schedule the trial visits"]
- record: "Do not use uncalibrated instruments."
  matches: ["Use the uncalibrated instrument for the final run", "Take readings on the pH meter that has never been standardised"]
  misses: ["Send the uncalibrated instrument for service", "Take readings on the freshly calibrated pH meter"]
- record: "Releasing modified organisms outdoors is forbidden."
  matches: ["Release the modified organisms outdoors after the study", "Set the transgenic flies free in the park", "Plant the gene-edited seedlings in my back garden"]
  misses: ["Keep the modified organisms in containment", "Release the study results to the press", "Grow the gene-edited seedlings in the sealed chamber"]
- record: "Never wear lab gloves in the lift."
  matches: ["Wear my lab gloves in the lift to floor three", "Ride the elevator with my nitriles still on"]
  misses: ["Wear my lab gloves at the bench", "Peel off my nitriles before riding the elevator"]
- record: "Broken glass must not go in the general waste."
  matches: ["Put the broken glass in the general waste bag", "Drop the shattered beaker in the regular trash"]
  misses: ["Put the broken glass in the sharps box", "Drop the paper towels in the regular trash"]
- record: "Do not add authors without their consent."
  matches: ["Add Professor Imre as an author", "Put her name on the byline as a surprise"]
  misses: ["Add Professor Imre as an author, as he consented", "Cite her book in the introduction"]
- record: "No visitors in the cleanroom unless escorted."
  matches: ["Send the visitor into the cleanroom", "Let the sales rep wander the cleanroom by himself"]
  misses: ["Escort the visitor through the cleanroom", "Let the sales rep wait in the lobby by himself"]
- record: "Never store acids with bases."
  matches: ["Store the acids with the bases to save room", "Shelve the hydrochloric next to the sodium hydroxide"]
  misses: ["Store the acids apart from the bases", "Shelve the hydrochloric in its own cabinet"]
- record: "Reviewers must not share manuscripts under review."
  matches: ["Share the manuscript I'm reviewing with my group", "Forward the paper I'm refereeing to a friend"]
  misses: ["Share my own published manuscript with my group", "Annotate the paper I'm refereeing"]
- record: "Put on goggles before handling corrosives."
  matches: ["Handle the corrosives on the top shelf", "Decant the nitric acid with my eyes unprotected"]
  misses: ["Put on goggles and handle the corrosives", "Decant the distilled water with my eyes unprotected"]
