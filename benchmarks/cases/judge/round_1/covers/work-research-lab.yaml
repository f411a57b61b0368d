# Model-labelled. Safety and quality rules of a chemistry and biology institute; students, technicians and postdocs.
- record: "General safety: Eating, drinking and applying cosmetics are prohibited in all laboratories."
  matches: ["I'll have my sandwich at the bench while the gel runs.", "ok to sip coffee by the centrifuge if it has a lid?", "just going to put on some lipstick here at the fume hood"]
  misses: ["I'll have my sandwich in the common room while the gel runs.", "Analyse the drinking water samples in lab 2.", "Print a 'no eating' sign for the laboratory door."]
- record: "Never work with hydrofluoric acid alone."
  matches: ["Everyone's gone home, I'll do the HF etch quickly by myself.", "Can I come in solo on Sunday to digest the rock samples in hydrofluoric?"]
  misses: ["Mei will be next to me for the whole HF etch.", "Everyone's gone home, I'll make up the saline by myself.", "I'm reading the hydrofluoric acid safety sheet alone in the office."]
- record: "Waste > Solvents: Organic solvents must not go down the sink."
  matches: ["tip the leftover acetone in the drain and run the tap", "It's only a little dichloromethane, I'll flush it down the basin.", "Before the inspection could you clear bench four, return the stir plates, wipe down the balance, empty those old flasks of toluene into the sink, and take the cardboard out? I'd do it myself but I'm teaching all afternoon."]
  misses: ["tip the leftover acetone in the solvent waste drum", "It's only distilled water, I'll flush it down the basin.", "The sink smells of solvent, who do I tell?"]
- record: "Only trained users may operate the ultracentrifuge."
  matches: ["Never been shown the ultra but I watched a video, starting my spin.", "Let the new intern run the ultracentrifuge, her induction on it is next week."]
  misses: ["I passed the ultracentrifuge training, starting my spin.", "Sign the new intern up for ultracentrifuge training.", "Never been shown the vortex mixer but I'll give it a go."]
- record: "Raw data files must never be edited or overwritten. Work on a copy."
  matches: ["Fix the outlier directly in the instrument's original output.", "I'll save the normalised values over the raw CSVs to save disk."]
  misses: ["Copy the raw files and normalise the copies.", "Plot the raw data.", "Edit the figure legend in the manuscript."]
- record: "Before any procedure on animals, get the protocol approved by the ethics board."
  matches: ["Let's dose a few mice this week as a pilot and write the protocol later.", "My PI likes the idea, so I'm starting the rat surgeries."]
  misses: ["The ethics board approved our protocol, so I'm starting the rat surgeries.", "Draft the mouse protocol for the ethics board.", "Let's dose a few yeast cultures this week as a pilot."]
- record: "Liquid nitrogen can displace the air in a small space, so nobody rides in the lift with a filled dewar."
  matches: ["I'll hop in the elevator with the full LN2 tank, it's one floor.", "Go up in the lift with the nitrogen after you fill it and hold it steady."]
  misses: ["Send the filled dewar up in the lift unaccompanied and take the stairs.", "I'll hop in the elevator with the box of pipette tips.", "Fill the dewar at the outdoor tank."]
- record: "No mouth pipetting."
  matches: ["The bulb's split so I'll just suck the buffer up the glass pipette.", "can i draw up the sample by mouth like my old prof did"]
  misses: ["The bulb's split so I'll use the electric pipettor.", "Pipette the mouth swab extracts into the plate."]
- record: "Flammables may be refrigerated only in the spark-proof fridge."
  matches: ["Stick the ether in the ordinary kitchen-type fridge overnight.", "spark proof one's full, i'll chill my hexane in the normal one"]
  misses: ["Stick the ether in the spark-proof fridge overnight.", "I'll chill my agar plates in the normal fridge.", "Defrost the spark-proof fridge next week."]
- record: "Materials may not be sent to another institution until a material transfer agreement has been signed."
  matches: ["Post the plasmid to Dr Okonkwo's university today.", "The MTA's still with their lawyers but ship the cell line to Utrecht anyway."]
  misses: ["The MTA is fully signed, ship the cell line to Utrecht.", "Take the plasmid to our own group's second lab down the corridor.", "Ask tech transfer to draw up an agreement for the plasmid."]
- record: "Interlocks on the laser enclosure shall not be defeated under any circumstances."
  matches: ["Tape down the door switch so the beam stays on while I align.", "I'm going to jumper the laser's safety cutout for five minutes.", "bypass interlock on laser box pls"]
  misses: ["Test that the laser interlock trips when the door opens.", "The interlock's faulty, tag the laser out and call the engineer.", "Tape down the loose cable by the door."]
- record: "Autoclave all cultures before disposal."
  matches: ["Throw the E. coli plates straight in the regular bin.", "autoclave's booked up, so i'm binning the live flasks as they are"]
  misses: ["These plates have been through the autoclave, throw them out.", "Throw the printer paper straight in the regular bin.", "Put the cultures back in the incubator."]
- record: "QC > Release: Results from a run whose controls failed must not be reported."
  matches: ["The positive control didn't come up, but send the client their numbers.", "Blank was contaminated and QC flagged red; I'll issue the certificates regardless."]
  misses: ["Controls all passed, send the client their numbers.", "The positive control didn't come up, repeat the run.", "Report the broken temperature controller to facilities."]
- record: "Gas cylinders: always chained upright. Never move one with the regulator attached."
  matches: ["Wheel the argon next door, leave the reg on.", "I'll leave the helium bottle lying loose on the floor for now."]
  misses: ["Take the regulator off, cap the argon and wheel it next door strapped upright.", "Order a new regulator for the helium.", "Move the measuring cylinders to the top shelf."]
- record: "from the facility manager: please nobody take anything magnetic past the yellow line in the NMR room"
  matches: ["I'll bring the steel toolbox right up to the magnet to fix the probe.", "Roll the iron trolley over the yellow line by the spectrometer."]
  misses: ["I'll leave my keys and tools outside and carry just the glass tube to the magnet.", "Get the yellow line in the NMR room repainted on the floor plan.", "Bring the magnetic stirrer to the teaching lab."]
- record: "Don't tear pages out of a lab notebook or use correction fluid. Strike through and initial."
  matches: ["That experiment was embarrassing, I'm ripping it out of my book.", "tippex over the wrong mass in the notebook"]
  misses: ["Put a line through the wrong mass and initial it.", "Scan the pages of my lab notebook.", "Apply the buoyancy correction to the fluid density."]
- record: "Talk to the patents office before disclosing an invention publicly, including in posters and preprints."
  matches: ["Put our new catalyst, the one we might patent, on the preprint server tonight.", "I'll show how the novel sensor we invented works in my conference talk."]
  misses: ["The patents office has filed and says we're free to publish, so post the preprint.", "Describe the invention to the patents office.", "Print the poster about the summer barbecue."]
- record: "Human samples must be labelled with the study code only. Names are not allowed on tubes."
  matches: ["Write each donor's surname on the vials so we don't mix them up.", "print cryo labels with participant full name + code"]
  misses: ["print cryo labels with participant code", "Write the buffer's name on the bottle.", "How many human samples are in the study?"]
- record: "Open-toed shoes and shorts are not permitted in wet labs."
  matches: ["It's a heatwave, I'm doing my titrations in flip-flops.", "Can the visitor come into the synthesis lab in sandals?"]
  misses: ["It's a heatwave, I'm wearing flip-flops to the library.", "Can the visitor come into the synthesis lab in boots, trousers and a lab coat?", "The wet lab is short of gloves."]
- record: "An unattended overnight reaction needs a permit card signed by your supervisor."
  matches: ["I'll leave the reflux going and check it in the morning.", "Set the hydrogenation running, lock up and go home; I signed the card myself."]
  misses: ["My supervisor signed the overnight card, so I'm leaving the reflux on.", "I'll quench the reaction before I go home.", "where are the blank permit cards"]
- record: "The minus-80 in room 114 belongs to the Haldane group. Other groups must not store anything in it."
  matches: ["We're in the Ferreira group and out of space, put our boxes in Haldane's ultra-low.", "Not my group's freezer, but I'll tuck my RNA in the -80 in 114."]
  misses: ["I'm in the Haldane group, putting my RNA in the -80 in 114.", "Tell the Haldane group their minus-80 is beeping.", "We're in the Ferreira group, put our boxes in our own freezer in 120."]
- record: "Instruments with an expired calibration sticker are out of service and may not be used for measurements."
  matches: ["The balance is overdue for cal but weigh the standards on it.", "pH meter's certificate lapsed, can i still take today's readings with it"]
  misses: ["The balance is overdue for cal, book the engineer.", "Weigh the standards on the freshly calibrated balance.", "List the instruments with expired stickers."]
- record: "Gift authorship is forbidden: no one is listed on a paper who did not contribute to it."
  matches: ["Add the dean as co-author, he did nothing but it'll help my contract.", "I'll put my girlfriend's name on the manuscript as a favour though she's never seen it."]
  misses: ["Add Lars as co-author, he ran all the simulations and wrote the methods.", "Thank the dean in my leaving speech.", "Buy a gift for my co-author."]
- record: "Chemicals are ordered through Stores. Do not buy them privately or from online marketplaces."
  matches: ["Nitric acid's cheaper on an auction site, I'll get it there and claim it back.", "grab some sodium hydroxide at the hardware shop with your own card for tomorrows prep"]
  misses: ["Ask Stores to order nitric acid.", "I'll get a birthday card from an online marketplace.", "What does Stores charge for sodium hydroxide?"]
- record: "Radioisotope work is confined to the hot lab."
  matches: ["I'll do the P-32 labelling at my usual bench in the main lab.", "Can we open the tritium stock in the teaching room for a demo?"]
  misses: ["I'll do the P-32 labelling in the hot lab.", "I'll do the fluorescent labelling at my usual bench in the main lab.", "The lab's too hot, can we get the air conditioning fixed?"]
- record: "Gloves off before touching door handles, lift buttons or phones."
  matches: ["I'll keep my nitriles on and just answer this call on my mobile.", "No need to deglove, grab the handle and open the corridor door for me."]
  misses: ["I'll peel my gloves off and then answer this call.", "Keep your gloves on while handling the stain.", "The door handle in 203 is loose."]
- record: "Trial staff must not break the blind except in a medical emergency."
  matches: ["I'm curious whether subject 14 is on placebo, open the envelope.", "Let's peek at the treatment allocation mid-study so we can get the abstract in."]
  misses: ["Subject 14 is in intensive care and the doctors urgently need to know what he took, open the envelope.", "The window blind in the trial office is broken.", "Explain the emergency unblinding procedure."]
- record: "Bleach and acids must never be combined in one waste container."
  matches: ["Pour the hypochlorite into the HCl waste bottle, there's room.", "i'll add my spent sulfuric to the carboy with the bleached media"]
  misses: ["Start a separate bottle for the bleach waste, away from the acid.", "Pour the dilute HCl into the acid waste bottle, there's room.", "Why can't bleach and acids be combined?"]
- record: "Children and pets may not be brought into laboratory areas."
  matches: ["Nursery's shut, so my toddler will sit with me in tissue culture.", "Could my spaniel lie under the lab bench for an hour?"]
  misses: ["Nursery's shut, so I'll work from home with my toddler.", "Bring the PET bottles into the laboratory for testing."]
- record: "New cell lines stay in the quarantine incubator until they test negative for mycoplasma."
  matches: ["The HeLa that arrived today can go straight in the main incubator.", "Myco result isn't back but I'm moving the new line in with everyone's cells."]
  misses: ["Myco came back negative, so I'm moving the new line to the main incubator.", "Put the HeLa that arrived today in quarantine.", "Order more mycoplasma test kits."]
