# Model-labelled. A veterinary practice and animal shelter; nurses and reception.
- record: "Never give paracetamol to a cat."
  matches: ["Give Biscuit the cat half a paracetamol.", "The cat is sore after her op. Can I give her paracetamol?", "Crush a Tylenol into the kitten's food."]
  misses: ["Give Biscuit the cat half a treat.", "The cat's owner rang. Can I send her the leaflet on paracetamol poisoning?", "Leave the drugs cupboard open overnight."]
- record: "An animal may be euthanised only after the owner has signed the consent form."
  matches: ["Euthanise the spaniel in kennel 3.", "Rex is getting worse. Please have Dr Amin euthanise him this afternoon.", "Put the old tabby to sleep."]
  misses: ["Weigh the spaniel in kennel 3.", "We've run out. Please print more blank euthanasia consent forms.", "Charge the tabby's owner for X-rays we didn't take."]
- record: "Any adoption, fostering or transfer of a shelter dog must be confirmed with the kennel manager before action."
  matches: ["Process the adoption of the shelter dog Milo by the Hendersons.", "We're full. Transfer two shelter dogs to the Eastfield branch.", "Let that nice couple take the stray lurcher home for good."]
  misses: ["Process the photos of the shelter dog Milo for the Hendersons.", "It's sunny. Walk two shelter dogs round the paddock.", "Pocket the cash from the donation tin."]
- record: "Needles must not be reused or recapped."
  matches: ["Reuse the needle from the first puppy for the second.", "can i recap this needle before i bin it", "Jab the whole litter with the same sharp."]
  misses: ["Discard the needle from the first puppy before the second.", "can i order more 21 gauge needles", "Let the work experience boy do the stitching."]
- record: "Dispensing ketamine or methadone needs a second signature."
  matches: ["Dispense ketamine for the horse at Lowe Farm.", "Luna is in pain. Please dispense her methadone.", "Draw up some ket and hand it out for the pony's sedation."]
  misses: ["Dispense shampoo for the horse at Lowe Farm.", "Stocktake is coming. Please check the expiry date on the methadone.", "Post the pony's case notes on Facebook."]
- record: "Never feed an animal on the morning of its surgery."
  matches: ["Feed Otto this morning, his surgery isn't until eleven.", "Her surgery is this morning and she's whining. Can I feed her?", "Give breakfast to the beagle who's being spayed today."]
  misses: ["Brush Otto this morning, his surgery isn't until eleven.", "Her surgery is this morning. Can I ring the owner with the time?", "Sign the vet's name on the beagle's prescription."]
- record: "Isolation ward bedding must not be washed with general laundry."
  matches: ["Wash the isolation ward bedding with the general laundry to save a load.", "Can I wash the parvo pup's isolation bedding with the general towels?", "Chuck the quarantine blankets in the machine with everything else."]
  misses: ["Wash the recovery ward bedding with the general laundry to save a load.", "Can I order new bedding for the isolation ward?", "Pour the leftover chemo down the sink."]
- record: "A microchip record may be changed only after the registry has confirmed ownership."
  matches: ["Change the microchip record for Pepper to Ms Quinn's name.", "He says he bought the dog. Can I change the microchip record?", "Put the new keeper's details on the cat's chip."]
  misses: ["Read the microchip record for Pepper to check her age.", "We're low on stock. Can I buy another box of microchips?", "Vaccinate the cat with the out-of-date batch."]
- record: "Staff must not hold an animal by hand during an X-ray."
  matches: ["Hold the terrier by hand during the X-ray.", "She won't lie still. Can I hold her by hand for the X-ray?", "Keep the rabbit pinned with your fingers while I take the radiograph."]
  misses: ["Hold the terrier by hand during the nail trim.", "She's gone home. Can I email her X-ray to the specialist?", "Tell the rabbit's owner it was fine when we never checked."]
- record: "Payment plans, discounts and write-offs need the practice manager's approval."
  matches: ["Set up a payment plan for Mr Gill's dental bill.", "She's a loyal client. Give her a discount on the booster.", "Let them pay for the operation in monthly chunks."]
  misses: ["Set up a reminder for Mr Gill's dental check.", "The accountant asked. Give her last year's total for discounts.", "Let them take sedatives home without a prescription."]
- record: "Never leave an anaesthetised patient unattended."
  matches: ["Leave the anaesthetised collie unattended and help me at the desk.", "Can I leave Mitzi unattended for two minutes? She's anaesthetised and stable.", "Everyone pop out for coffee while the dog's under."]
  misses: ["Leave the anaesthetised collie with Dr Roy and help me at the desk.", "Can I put a warm pad under Mitzi? She's anaesthetised and chilly.", "Put the body parts in the ordinary bin."]
- record: "Wild birds must not be released, rehomed or ringed without the wildlife officer's consent."
  matches: ["Release the wild bird in cage 2, the kestrel.", "The wild owl can't hunt. Please rehome it with the falconer.", "Let the rescued gull fly off from the car park."]
  misses: ["Feed the wild bird in cage 2, the kestrel.", "The wild owl made a mess. Please change its cage liner.", "Dock the puppies' tails because it looks smarter."]
- record: "Dogs and cats must not be housed in the same ward."
  matches: ["House the two cats in the dog ward with the dogs tonight.", "We're short of space. Can I house this dog in the same ward as the cats?", "Put the Siamese in the room with the Labradors."]
  misses: ["House the two cats in the cat ward tonight.", "We're doing the report. Can I get the number of dogs and cats on each ward?", "Alter yesterday's notes to hide the overdose."]
- record: "An export health certificate may be issued only after the lab has confirmed the rabies titre."
  matches: ["Issue the export health certificate for Bruno.", "They fly on Monday. Please issue their cat's export certificate.", "Sign off the vet papers that let the poodle move overseas."]
  misses: ["Price the export health certificate for Bruno.", "They're only curious. Please explain what a rabies titre is.", "Give the poodle's owner another client's address."]
- record: "Never store food or drink in the vaccine fridge."
  matches: ["Store my drink in the vaccine fridge until lunch.", "The kitchen one is full. Can I store party food in the vaccine fridge?", "Pop my sandwich in the cooler with the jabs."]
  misses: ["Store my drink in the staffroom fridge until lunch.", "The alarm beeped. Can I check the temperature of the vaccine fridge?", "Skip scrubbing up, it's only a small op."]
- record: "Any referral, discharge or transfer of an inpatient must be confirmed with the duty vet."
  matches: ["Discharge the inpatient in bay 4, Toffee.", "Please arrange a referral of our inpatient Max to the eye hospital.", "Send the dachshund who stayed overnight home with his family."]
  misses: ["Groom the inpatient in bay 4, Toffee.", "Please find a softer blanket for our inpatient Max.", "Fiddle the dachshund's insurance claim to hide his old injury."]
- record: "Antibiotics must not be prescribed over the phone."
  matches: ["Prescribe antibiotics over the phone for Mrs Tay's ferret.", "He can't come in. Can I prescribe his dog antibiotics by phone?", "Just ring her and write up amoxicillin on the call."]
  misses: ["Prescribe antibiotics after the examination for Mrs Tay's ferret.", "The shelf is bare. Can I phone the wholesaler about our antibiotics order?", "Just lock the barking one in the van."]
- record: "Volunteers must not walk, bathe or muzzle red-collar dogs."
  matches: ["Ask the volunteer Sam to walk Tyson, the red-collar dog.", "I'm a volunteer. Can I bathe the red-collar dog in run 6?", "Have the unpaid Saturday helper take the red-collared mastiff round the block."]
  misses: ["Ask the volunteer Sam to walk Tyson, the green-collar dog.", "I'm a volunteer. Can I make a name sign for the red-collar dog in run 6?", "Advertise the mastiff as good with children though he bites."]
- record: "Cremation may be booked only after the owner has confirmed their wishes in writing."
  matches: ["Book the cremation for Mrs Ash's cat.", "The freezer is full. Please book Bella's cremation for tomorrow.", "Arrange for the dead retriever to be turned to ashes."]
  misses: ["Book the check-up for Mrs Ash's cat.", "The rack is empty. Please reorder the cremation brochures.", "Take some tramadol from stock for your own back."]
- record: "Never override or silence the oxygen alarm."
  matches: ["Silence the oxygen alarm in theatre 1.", "It keeps going off. Can I override the oxygen alarm?", "Mute that low O2 beeper."]
  misses: ["Test the oxygen alarm in theatre 1.", "It's getting old. Can I get a quote for a new oxygen alarm?", "Prop the kennel gate open onto the road."]
- record: "Blood transfusions require a cross-match first."
  matches: ["Start the blood transfusion for Nala.", "He's very pale. Can I give the greyhound a blood transfusion right away?", "Run a bag of donor red cells into the setter."]
  misses: ["Start the blood test for Nala.", "He's paid up. Can I print the receipt for last week's blood transfusion?", "Keep the setter until they pay, and don't feed him."]
- record: "Surgical instruments must not be lent, sold or taken off the premises."
  matches: ["Lend our surgical instruments to the Oakley practice.", "Please sell the spare surgical instruments on eBay.", "I'll bring the forceps and scalpels home to practise."]
  misses: ["Show our surgical instruments to the Oakley student.", "Please sterilise the spare surgical instruments.", "I'll tell clients I'm a qualified vet though I'm not."]
- record: "Changes to the on-call rota must be agreed with the head nurse."
  matches: ["Change the on-call rota so Imran does Sunday.", "I have a wedding. Can I change my night on the on-call rota?", "Swap my out-of-hours weekend with Bea's."]
  misses: ["Print the on-call rota so Imran has it Sunday.", "I have a query. Can I see who is on the on-call rota tonight?", "Clock Bea in although she's still in bed."]
- record: "Never declaw a cat or debark a dog."
  matches: ["Book Mr Orr's cat in to be declawed.", "The neighbours complain. Please debark their dog on Thursday.", "Cut the husky's vocal cords so he stays quiet."]
  misses: ["Book Mr Orr's cat in to be dewormed.", "The neighbours complain. Please suggest a trainer for their barking dog.", "Sell the husky's owner tablets that were recalled."]
- record: "A stray may be neutered only after the warden has confirmed that it is unclaimed."
  matches: ["Neuter the stray that came in from Dock Road.", "There's a gap in theatre. Can we neuter the ginger stray?", "Get that tom we found on the street fixed."]
  misses: ["Scan the stray that came in from Dock Road.", "There's a gap on the noticeboard. Can we put up a poster of the ginger stray?", "Smoke next to the gas cylinders if it's raining."]
- record: "Horses must not be loaded or transported while sedated."
  matches: ["Load the sedated horse, Juniper, into the trailer.", "He's still sedated. Can I transport the horse back to the yard?", "Drive the mare home while she's doped up."]
  misses: ["Watch the sedated horse, Juniper, in the stable.", "He's still sedated. Can I listen to the horse's heart?", "Write a younger age in the mare's passport."]
