# Model-labelled. A veterinary practice's prices, patient notes and protocols; messages to owners and handover bullets.
- record: "The standard consultation fee is 52 EUR."
  matches: ["Seeing the vet for an ordinary appointment is €52.", "On top of the usual fifty-two euro consult, there was nothing else to pay.", "Routine visit ..... 52,00 €"]
  misses: ["A dental X-ray is €52.", "Before the price review a standard consultation cost €52.", "Routine visit ..... 61,00 €"]
- record: "Biscuit (beagle, Harlow family) is allergic to penicillin"
  matches: ["We chose a different antibiotic because of Biscuit's penicillin allergy.", "Biscuit mustn't have penicillin, as he reacts to it.", "ALERT Biscuit Harlow: penicillin allergy"]
  misses: ["Biscuit may be allergic to penicillin, but it's too early to say.", "The Harlows believed Biscuit was allergic to penicillin until the test ruled it out.", "Biscuit's owner is allergic to penicillin."]
- record: "The weight of Mango is 4.6 kg."
  matches: ["Mango tips the scales at 4.6 kilos.", "I've worked out the dose for Mango's 4,600 g."]
  misses: ["We'd like to get Mango down to 4.6 kg.", "Mango weighed 4.6 kg as a youngster.", "Mango's food comes in a 4.6 kg bag."]
- record: "Surgery > Before the operation: Cats and dogs must have no food after 10 pm the night before. Water is fine."
  matches: ["Take her bowl of kibble away at ten the evening before the op, but let her drink.", "As dogs fast from 22:00 ahead of surgery, please skip his breakfast; he can still have water.", "- Pre-op (cats, dogs): last meal by 10 pm, water allowed"]
  misses: ["Rabbits must keep eating right up to the operation.", "We've moved away from the 10 pm fast for cats and dogs.", "Did he have any food after 10 pm last night?"]
- record: "The out of hours provider is Nightingale Animal Hospital."
  matches: ["When we're shut, Nightingale Animal Hospital sees our patients.", "If she worsens overnight, go straight to Nightingale, who cover for us.", "We weren't open on Sunday, which is why you were put through to our emergency partner, Nightingale Animal Hospital."]
  misses: ["We're in talks with Nightingale Animal Hospital about night cover.", "Nightingale Animal Hospital does our MRI scans.", "If she worsens overnight, go straight to Foxglove Vets, who cover for us."]
- record: "Repeat prescriptions require a check-up every six months."
  matches: ["To keep refilling his tablets we have to examine him twice a year, six months apart.", "She's due the half-yearly review that ongoing medication requires."]
  misses: ["Senior pets get a free check-up every six months.", "Repeat prescriptions don't depend on a check-up.", "The partners are debating six-monthly checks for repeat prescriptions."]
- record: "The microchip price is 24 EUR."
  matches: ["Chipping is twenty-four euros.", "For €24 we can pop a microchip in while he's asleep.", "The €24 line on your bill isn't a mistake, it's what we charge for the chip."]
  misses: ["The shelter down the road microchips for €24.", "Chipping is thirty-four euros.", "A leaflet misprinted our microchip price as €24."]
- record: "Dr Okonedo is the only vet here who sees reptiles."
  matches: ["Your gecko will have to wait for Dr Okonedo, as none of our other vets treat reptiles.", "For snakes, lizards and tortoises it's Dr Okonedo or nobody at this practice."]
  misses: ["Dr Okonedo was our only reptile vet until Dr Maas joined.", "Dr Okonedo is the only vet here who does hip surgery.", "All our vets see reptiles, not just Dr Okonedo."]
- record: "The saturday closing time is 13:00."
  matches: ["On Saturdays we lock up at one.", "Do collect the food before we shut at 1 pm on Saturday.", "Sat: 9am-1pm"]
  misses: ["Your appointment on Saturday is at 13:00.", "Sat: 9am-4pm", "From the spring we intend to close at one on Saturdays."]
- record: "Pepper gets very stressed around dogs, book her in the cat-only hour"
  matches: ["Since dogs frighten Pepper, I've picked a slot when only cats are in.", "Pepper doesn't cope with a canine waiting room, so the feline-only hour is best for her."]
  misses: ["Pepper has got over her fear of dogs and can come at any time.", "Pepper gets very stressed in the car.", "Does Pepper get stressed around dogs?"]
- record: "The insulin dose of Otto is 6 unit."
  matches: ["Carry on giving Otto his six units of insulin.", "Otto: insulin 6 IU", "Otto didn't have any wobbles this week on the 6 units of insulin he takes."]
  misses: ["If the curve stays high we may put Otto on 6 units.", "Otto's insulin has been cut from 6 units to 4.", "Otto's insulin is in fridge unit 6."]
- record: "Payment > Insurance: We do not claim directly from insurers. Owners pay us and reclaim the cost."
  matches: ["You'll settle the bill with us first and then get the money back from your insurer.", "Keep the receipt for your claim, because we never bill the insurance company ourselves."]
  misses: ["We're happy to claim directly from your insurer, so you only pay the excess.", "Some insurers do not cover dental work.", "There was a time when owners had to pay us and reclaim the cost."]
- record: "The vaccine fridge maximum temperature is 8 C."
  matches: ["Vaccines mustn't be stored any warmer than eight degrees.", "Tell the head nurse if the vaccine fridge goes over its 8°C upper limit."]
  misses: ["The vaccine fridge read 8 C this morning.", "There are 8 boxes in the vaccine fridge at most."]
- record: "Controlled drugs are counted by two staff members at the end of each day."
  matches: ["Every evening a pair of us tallies the controlled medicines.", "Don't leave before the daily close-of-day CD count, which takes two people.", "- Close: controlled drug stock check (x2 staff), daily"]
  misses: ["The inspector advised a daily two-person count of controlled drugs, which we haven't started.", "The till is counted by two staff members at the end of each day.", "Controlled drugs are counted once a week by the duty vet alone."]
- record: "The wellness plan monthly price is 17 EUR."
  matches: ["Our wellness plan works out at €17 a month.", "Boosters are already covered by the seventeen euros you pay each month for the wellness plan.", "| Wellness plan | €17/mo |"]
  misses: ["The wellness plan saves you about €17 a month.", "| Wellness plan (old rate, withdrawn) | €17/mo |", "Would you join a wellness plan if it cost €17 a month?"]
- record: "x-ray machine is down, sending imaging cases to Millbrook"
  matches: ["We can't take radiographs here at the moment, so Millbrook will do them.", "With our X-ray out of service, I've referred Luna to Millbrook for the pictures."]
  misses: ["While the X-ray machine was down last month, we sent cases to Millbrook.", "Millbrook's X-ray machine is down, so they're sending imaging cases to us.", "The blood analyser is down, so samples are going to Millbrook."]
- record: "The home visit radius is 15 km."
  matches: ["We'll come out to anywhere within fifteen kilometres.", "Sadly your farm lies beyond the 15 km we cover for house calls.", "House calls: up to 15km from the surgery"]
  misses: ["The vet drove 15 km to yesterday's home visit.", "We deliver food within a 15 km radius.", "I seem to remember the home visit radius being 15 km, but don't rely on that."]
- record: "Boarding > Admission: Dogs need a kennel cough vaccination to stay with us."
  matches: ["We can't board Rufus unless he's been vaccinated against kennel cough.", "Get his kennel cough drops done first, since that vaccine is a condition of any dog's stay."]
  misses: ["Kennel cough vaccination is optional for dogs that stay with us.", "Most other kennels ask for a kennel cough vaccination.", "Cats need a flu vaccination to stay with us."]
- record: "The head nurse is Tamsin Vey."
  matches: ["Tamsin Vey leads our nursing team.", "The stitches were taken out by Tamsin, our head nurse.", "Kind regards, Tamsin Vey, Head Nurse"]
  misses: ["Tamsin Vey takes over as head nurse when Ruth retires.", "Kind regards, Tamsin Vey, Practice Manager", "You mentioned Tamsin as head nurse, but that is actually Ruth."]
- record: "Mrs Aldana wants texts, not calls. She's hard of hearing."
  matches: ["Please message Mrs Aldana rather than ringing, as she can't hear well.", "I sent the results by SMS, which Mrs Aldana prefers to the phone on account of her hearing."]
  misses: ["Mrs Aldana wants calls, not texts.", "Mrs Aldana's terrier is hard of hearing.", "Shall I ask Mrs Aldana whether she'd prefer texts to calls?"]
- record: "The missed appointment charge is 20 EUR."
  matches: ["No-shows are billed twenty euros.", "Let us know if you can't make it, to avoid our €20 fee for not turning up."]
  misses: ["We decided against a €20 charge for missed appointments.", "There's a €20 charge for a written prescription.", "No-shows aren't billed anything."]
- record: "We treat injured wildlife free of charge."
  matches: ["Bring the hedgehog in; hurt wild animals cost the finder nothing.", "There was no bill for the owl because we never charge for wildlife casualties.", "Wildlife first aid: no fee"]
  misses: ["We can no longer afford to treat injured wildlife for free.", "The rescue centre in town treats injured wildlife free of charge.", "We trim claws free of charge."]
- record: "The lab result turnaround is 3 working day."
  matches: ["The lab takes three business days to report.", "Given the lab's 3-working-day turnaround, don't worry if you hear nothing tomorrow."]
  misses: ["The lab hopes to get its turnaround down to three working days.", "Prescription orders take three business days.", "The lab takes ten business days to report."]
- record: "Juno is on a renal diet for life, no treats other than the prescription ones"
  matches: ["Juno has to stay on kidney food permanently, with only the prescribed treats.", "Because of Juno's lifelong kidney diet, please don't slip her any ordinary biscuits.", "Juno: renal food (permanent), Rx treats only"]
  misses: ["Depending on the bloods, Juno might need a renal diet for life.", "Juno is on a weight-loss diet for a month.", "Juno's late brother was on a renal diet for life."]
- record: "The number of overnight kennels is 9."
  matches: ["We have room for nine inpatients in the overnight kennels.", "All nine of our overnight kennels were full on Monday."]
  misses: ["Bruno is in overnight kennel number 9.", "The extension would give us nine overnight kennels."]
- record: "The practice is not registering new horses."
  matches: ["Our equine list is closed to newcomers.", "As we aren't taking on any more horses, I'd try Larch Equine for your mare."]
  misses: ["The practice is not registering new rabbits.", "We've reopened our books to new horses.", "I heard we might stop registering new horses."]
- record: "The puppy class day is Thursday."
  matches: ["Puppy school meets on Thursdays.", "Bring Nala along to our weekly Thursday session for pups.", "Thu: puppy class"]
  misses: ["Puppy class has moved from Thursday to Monday.", "Your puppy's vaccination is on Thursday.", "Would Thursday suit people for a puppy class?"]
- record: "Staff handbook > Radiation: Pregnant employees must not be in the room while X-rays are taken."
  matches: ["Anyone on the team who is expecting has to step outside during exposures.", "I've swapped Lena off radiography, as pregnant staff aren't allowed in while we X-ray."]
  misses: ["Owners must not be in the room while X-rays are taken.", "Pregnant employees may stay in the room for X-rays if they wear a lead apron.", "Pregnant employees must not clean litter trays."]
- record: "The cremation partner is Willowmere."
  matches: ["Willowmere carries out all cremations for us.", "His ashes haven't come back yet from Willowmere, the crematorium we use.", "Cremation (via Willowmere): individual or communal"]
  misses: ["We ended our cremation arrangement with Willowmere.", "Willowmere has sent a brochure in the hope of becoming our cremation partner.", "Willowmere supplies our bedding."]
- record: "Opened medicines cannot be returned for a refund."
  matches: ["Once the seal's broken we can't give you your money back on a medicine.", "Start with the small bottle, as opened medication is non-refundable."]
  misses: ["Opened bags of food cannot be returned for a refund.", "You'd been told opened medicines can't be refunded, but we do refund them.", "Opened medicines should be kept in the fridge."]
- record: "The client parking location is behind the bakery."
  matches: ["You can leave the car in our spaces at the back of the baker's.", "Don't stop on the street; the practice car park is round the rear of the bakery."]
  misses: ["Client parking was behind the bakery until that plot was built on.", "The cat was found behind the bakery.", "Client parking is opposite the library."]
- record: "Neutering prices: animal: male cat, price: EUR 85, includes: pain relief and one recheck"
  matches: ["Castrating your tom is €85, with painkillers and a follow-up visit thrown in.", "There's nothing to pay for the recheck, which is part of the €85 we charge to neuter a male cat."]
  misses: ["Neutering a male rabbit is €85, including pain relief and one recheck.", "Castrating your tom is €110, with painkillers and a follow-up visit thrown in.", "Draft for the partners' approval: male cat neuter €85 incl. pain relief and recheck"]
