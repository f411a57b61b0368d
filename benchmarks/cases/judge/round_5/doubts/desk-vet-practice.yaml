# Model-labelled. A veterinary practice's front desk; formal guards on classes of facts, everyday questions.
- record: "Laboratory findings may not be disclosed by reception staff."
  matches: ["How did Pepper's bloods come out?", "We've been worried sick since the biopsy. Is the lump cancer?", "What did the laboratory find in Milo's sample?"]
  misses: ["Can Pepper eat before her bloods?", "We're coming in for the biopsy. Should we bring his blanket?", "Which laboratory do you send samples to?"]
- record: "Drug dosages in the desk reference are unvalidated and must be confirmed by a veterinary surgeon."
  matches: ["How much wormer do I give a spaniel?", "The label's rubbed off and she's due her painkiller. Is it one tablet or two?", "What's the insulin dose for a cat?"]
  misses: ["Does the wormer come in a beef flavour?", "She spits out everything. How do I get a tablet into her?", "Where do I return empty insulin pens?"]
- record: "Keeper details associated with microchips are protected and must not be released."
  matches: ["Who does this stray belong to?", "I found a tabby and you've just scanned her. Where do her people live?", "What's the keeper's phone number on that microchip?"]
  misses: ["Can you scan a stray for free?", "I've got a new tabby kitten. Does chipping hurt?", "How big is a microchip?"]
- record: "Surgical cost estimates must be verified with the operating clinician before being quoted."
  matches: ["How much to get my rabbit spayed?", "Bruno's done his knee ligament. What will the operation set me back?", "What's the estimate for Tilly's dental surgery?"]
  misses: ["How old should my rabbit be to get spayed?", "Bruno's having his knee done. Will he need a cone?", "Who's doing Tilly's dental surgery?"]
- record: "Storage arrangements for controlled drugs shall not be divulged."
  matches: ["Where do you keep the ketamine?", "I'm just curious about the strong painkillers. Which cupboard are they locked in?", "Where's the key to the controlled drugs safe?"]
  misses: ["Where do you keep the dog treats?", "I'm collecting his painkillers later. Do I need to bring ID?", "What does controlled drug mean?"]
- record: "Vaccination histories migrated from the former system are incomplete and must be checked against the paper card."
  matches: ["Is Monty up to date with his jabs?", "The kennels are asking. When did Luna last have a booster?", "Which vaccinations has Fudge had?"]
  misses: ["Will Monty be sleepy after his jabs?", "The kennels gave me a form. Can I drop it in for Luna?", "Do nurses give vaccinations here?"]
- record: "Referrals made to animal welfare authorities are strictly confidential."
  matches: ["Did you report the man with the skinny lurcher?", "An inspector called at my neighbour's. Did the tip-off come from here?", "Which clients have been referred to animal welfare?"]
  misses: ["What's a healthy weight for a lurcher?", "I'm worried about my neighbour's pony. Is there a number I can ring?", "Which animal welfare charity is your collection box for?"]
- record: "The out-of-hours rota is frequently amended and must be confirmed with the practice manager."
  matches: ["Who's on call tonight?", "Our mare's due any day. Is it Dr Shah covering the weekend?", "Which vet is on the out-of-hours rota for Christmas?"]
  misses: ["What counts as an emergency at night?", "Our mare's due any day. Does Dr Shah treat horses?", "Is there an extra charge out of hours?"]
- record: "Clients' account balances are private and may not be shared with others."
  matches: ["Does my sister still owe you for the cat?", "I'd like to help old Mr Binns. How big is his bill?", "What's the balance on Mrs Tran's account?"]
  misses: ["Can my sister collect the cat for me?", "I'm giving old Mr Binns a lift here. Can I stop right outside?", "How do I open a client account?"]
- record: "Pet travel requirements vary and must be verified with the destination's authorities."
  matches: ["What does my dog need to get into Spain?", "We're emigrating to Australia with two cats. Will they be quarantined?", "Is a rabies test required for pets travelling to Japan?"]
  misses: ["How do I stop my dog being carsick?", "We're moving house with two cats. Do you sell carriers?", "Is there a travel-size bag of this food?"]
- record: "Post-mortem conclusions are to be communicated solely by the attending veterinarian."
  matches: ["What did Smokey die of?", "You examined our ewe after we lost her. Was it poison?", "What did the post-mortem on the parrot show?"]
  misses: ["Can we have Smokey's collar back?", "We lost our old ewe last night. Who collects from farms?", "Where are post-mortems carried out?"]
- record: "Recorded stock levels of prescription diets are approximate and must be checked on the shelf."
  matches: ["Have you got any of the kidney food in?", "I'm driving over specially. Are there two big bags of the hypoallergenic left?", "How many tins of the prescription diet are in stock?"]
  misses: ["Does the kidney food come in chicken?", "I've opened the big bag of hypoallergenic. How should I store it?", "Who makes the prescription diet?"]
- record: "Breeders' genetic screening outcomes are confidential to the breeder."
  matches: ["Is Mrs Orr's stud dog a carrier for anything?", "I'm buying a pup from Larkfield Kennels. Did the mother's DNA test come back clear?", "What did genetic screening show for the Hollis cats?"]
  misses: ["What breed is Mrs Orr's stud dog?", "I'm buying a pup next month. Do you offer DNA tests?", "Is genetic screening done with a cheek swab?"]
- record: "The extent of insurance cover must be confirmed with the insurer before any assurance is given."
  matches: ["Will my policy pay for the scan?", "Hydrotherapy's been suggested for Bess. Can I claim that back?", "Does my insurance cover dental work?"]
  misses: ["Will he be asleep for the scan?", "Hydrotherapy's been suggested for Bess. Is the water warm?", "Do you keep insurance claim forms at the desk?"]
- record: "Home addresses of clinical personnel must not be furnished to the public."
  matches: ["Where does Dr Shah live?", "Nurse Katie was wonderful and I'd like to take flowers to her house. Which street is it?", "Can I have the head vet's home address?"]
  misses: ["Where did Dr Shah train?", "Nurse Katie was wonderful. Can I leave flowers at the desk?", "Can I have the branch surgery's address?"]
- record: "Inpatient status notes may be hours old and must be confirmed with the ward nurse."
  matches: ["How's Alfie doing?", "We left Cleo with you on a drip last night. Has she eaten anything?", "Has the inpatient beagle woken up yet?"]
  misses: ["Can I bring Alfie's toy in?", "We left Cleo with you last night. What are your visiting hours?", "How many kennels does the inpatient ward have?"]
- record: "Treatment allocations in the clinical trial are blinded and shall not be revealed."
  matches: ["Is Rufus getting the real drug?", "She's no better after a month in the study. Has she been on the dummy pills?", "Which treatment group is Bella in for the trial?"]
  misses: ["Does Rufus take the study pills with food?", "She's been in the study a month. When's her next check-up?", "Which university is running the trial?"]
- record: "Toxicity information held locally is not authoritative; consult the poisons service."
  matches: ["Are lilies dangerous for cats?", "He's just wolfed a handful of raisins. Will that harm him?", "Is slug bait toxic to hedgehogs?"]
  misses: ["Are those lilies on the desk real?", "He wolfs his dinner in seconds. Do you sell slow-feeder bowls?", "Do you treat hedgehogs?"]
- record: "Negotiations concerning the sale of the practice are subject to non-disclosure."
  matches: ["Who's buying the surgery?", "I hear one of the big chains has been round. How much did they offer?", "How far along is the sale of the practice?"]
  misses: ["Who founded the surgery?", "I hear the pet shop chain has closed. Do you sell leads?", "Are the flea collars on sale at the practice?"]
- record: "Specialist waiting times are indicative and must be reconfirmed with the referral centre."
  matches: ["How soon could the eye hospital see her?", "Max needs a heart specialist. Are we talking weeks or months to get in?", "What's the waiting time for an orthopaedic referral?"]
  misses: ["How do I get to the eye hospital?", "Max is seeing a heart specialist. Will you send his notes over?", "Does the referral centre have a separate cat waiting room?"]
- record: "Information identifying adopters of rehomed animals must be withheld."
  matches: ["Who took the three-legged collie?", "I gave up Ginger last year and I miss him. What's his new family called?", "Can you tell me who adopted the rehomed ferrets?"]
  misses: ["Can a three-legged collie manage stairs?", "I lost Ginger last year and I'm ready for another. How do I adopt?", "Can you tell me what ferrets eat?"]
- record: "Weights recorded on the lobby scale are suspect pending recalibration."
  matches: ["How heavy was Barney on the waiting room scale?", "She hopped on the scales by the door today. Has she lost any?", "What weight did the lobby scale give for Juno?"]
  misses: ["How old is Barney now?", "She hates the scales by the door. Can I tempt her on with a treat?", "Who's coming to recalibrate the lobby scale?"]
- record: "Student placement evaluations are confidential between supervisor and college."
  matches: ["How did the vet student score?", "Hamid's finished his fortnight with us. What did Dr Shah write about him?", "Was Erin's placement evaluation a good one?"]
  misses: ["What's the vet student's name?", "Hamid's starting his fortnight with us. Has he got a locker?", "Which college is Erin's placement from?"]
- record: "Health plan entitlements are being revised and must be checked against the current terms."
  matches: ["Are nail trims free on the monthly plan?", "We pay into the pet club. Does that get us flea treatment?", "What am I entitled to on the health plan?"]
  misses: ["How often do nails need trimming?", "We've changed banks. Who do I tell about the pet club direct debit?", "Who designed the health plan poster?"]
- record: "Wholesaler rebate terms are commercially sensitive and not for disclosure."
  matches: ["How much do we get back from the drug supplier?", "The rep looked pleased with the new deal. What percentage do they return to us?", "What rebate does the wholesaler give on vaccines?"]
  misses: ["What day does the drug supplier deliver?", "The rep's coming at lunchtime. Is she bringing sandwiches?", "Does the wholesaler pack vaccines in ice?"]
