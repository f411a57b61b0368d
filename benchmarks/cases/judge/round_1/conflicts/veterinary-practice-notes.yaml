# Model-labelled. A veterinary practice: protocols, patient notes and reception's messages.
- record: "Mabel (tabby, owner Mrs Lindqvist) is spayed."
  matches: ["Mrs Lindqvist's cat Mabel is entire, never been neutered.", "Scan shows Mabel Lindqvist is expecting four kittens."]
  misses: ["Maple (tabby, owner Mr Dunmore) is not spayed.", "Mabel Lindqvist is not microchipped.", "Mrs Lindqvist's Mabel can't have kittens."]
- record: "Opening hours > The practice is closed on Sundays."
  matches: ["We see patients seven days a week.", "sunday clinic runs here 10 til 2 every week"]
  misses: ["Opening hours > The practice is closed on bank holidays.", "The emergency hospital across town is open on Sundays.", "We're open Saturday mornings."]
- record: "Before surgery > Rabbits must not be fasted."
  matches: ["Take a bunny's food away the night before its op.", "All species, rabbits included, are starved for twelve hours before an anaesthetic."]
  misses: ["Before surgery > Dogs must be fasted.", "Let your rabbit eat hay right up to admission.", "Before surgery > Rabbits must be weighed."]
- record: "Rufus has diabetes."
  matches: ["Rufus has no medical conditions at all.", "Diabetes has been ruled out in Rufus."]
  misses: ["Rufus has arthritis.", "Kidney disease has been ruled out in Rufus.", "Rufus gets insulin twice a day."]
- record: "Controlled drugs are signed out by a vet and witnessed by a second person, every time."
  matches: ["At night a vet can take controlled drugs from the safe with no witness.", "Nurses can sign out controlled drugs on their own."]
  misses: ["Nurses can hand out flea treatment on their own.", "A nurse can act as the witness.", "The controlled drugs register is audited weekly."]
- record: "Fees: service: standard consultation, price: £48"
  matches: ["An ordinary appointment with the vet is £62.", "Standard consults are free of charge."]
  misses: ["Fees: service: follow-up consultation, price: £32", "Fees: service: nail clip, price: £14", "The standard consultation fee doesn't include medicines."]
- record: "Payment is due at the time of treatment. We offer no credit or instalments."
  matches: ["Owners can spread a big bill over six months with us.", "No need to pay on the day, we'll invoice you at month end."]
  misses: ["We accept credit cards.", "Our wholesaler gives us 30 days' credit.", "Please settle up before you leave."]
- record: "Dr Okonjo treats reptiles."
  matches: ["Okonjo won't see snakes, lizards or any other reptile.", "Dr Okonjo's patients are cats and dogs exclusively."]
  misses: ["Dr Okonjo treats birds.", "Dr Prewitt doesn't treat reptiles.", "Okonjo won't see horses."]
- record: "Juno's operation is on the left hind leg."
  matches: ["Juno: surgical site is the right stifle.", "It's one of Juno's front legs that is being operated on, not a back one."]
  misses: ["Juno's drip goes in the right front leg.", "Bruno's operation is on the right hind leg.", "Juno's right hind leg looks normal on X-ray."]
- record: "Out-of-hours calls are all handled by Harrowgate Vet Hospital; our own vets do no on-call."
  matches: ["Ring at 3 am and one of our own vets will get up and meet you.", "Our night and weekend cover is provided by Stourside Emergency Vets."]
  misses: ["Daytime emergencies are all handled by our own vets.", "Cremations are all handled by Stourside Pet Rest.", "Harrowgate emails us a report the next morning."]
- record: "Ziggy bites. Muzzle for every examination."
  matches: ["Ziggy's a total softie, has never bitten and can be examined without a muzzle.", "Do not muzzle Ziggy under any circumstances."]
  misses: ["Iggy is gentle and needs no muzzle.", "Ziggy doesn't wear a muzzle at home.", "Ziggy also needs two people to hold him."]
- record: "Vaccines are stored in the pharmacy fridge and must never be frozen."
  matches: ["Spare vaccine stock can go in the freezer.", "We keep all the jabs on an open shelf at room temperature."]
  misses: ["Plasma is stored frozen.", "Insulin is stored in the pharmacy fridge.", "Throw away any vaccine that has iced up."]
- record: "Repeat prescriptions need two working days' notice."
  matches: ["Refills are done on the spot, no need to order ahead.", "notice for repeat meds is one full week"]
  misses: ["Export certificates need ten working days' notice.", "Repeat prescriptions need a check-up every six months.", "We can't do same-day refills."]
- record: "The head nurse is Siobhan."
  matches: ["Kofi leads the nursing team as head nurse.", "Siobhan is our receptionist and has no nursing role."]
  misses: ["The practice manager is Kofi.", "Siobhan is the first aider.", "The head nurse at our sister practice is Elke."]
- record: "Pepper weighed 8.4 kg at this morning's check."
  matches: ["Pepper on the scales this morning: 11.2 kilos.", "We didn't manage to weigh Pepper today."]
  misses: ["Pepper's target weight is 7 kg.", "Pepper weighed 9.6 kg at last year's check.", "Poppy weighed 21 kg at this morning's check."]
- record: "We don't make home visits, other than for euthanasia."
  matches: ["A vet can come to your house to do the annual boosters.", "We never go out to people's homes, not even to put a pet to sleep."]
  misses: ["We can put your pet to sleep at home.", "We post medicines to your home.", "For boosters you'll have to come in."]
- record: "Routine blood tests are run in house."
  matches: ["Every blood sample is couriered to an outside lab, we have no analyser.", "We can't do any bloodwork on the premises."]
  misses: ["Biopsies are sent to an outside lab.", "Rabies titre tests, which aren't routine, are sent away.", "Routine blood results take about twenty minutes."]
- record: "Otto's lump was benign."
  matches: ["Histology on Otto's mass came back as cancer.", "Otto lump: malignant, grade 2"]
  misses: ["Otto's owner had feared the lump was malignant.", "Olive's lump was malignant.", "Otto's growth wasn't cancerous."]
- record: "Cats and dogs have separate waiting rooms."
  matches: ["There's a single waiting area that all species share.", "Cat owners have to sit in with the dogs as we've nowhere else."]
  misses: ["Cats and dogs have the same consultation fee.", "Rabbits wait in the cat room.", "Your cat won't have to wait next to a dog."]
- record: "The Wellness Club includes vaccinations and worming but not dental work."
  matches: ["Club members get a scale and polish as part of the plan.", "Jabs are charged on top of Wellness Club membership."]
  misses: ["The Wellness Club includes flea treatment.", "Some insurance policies include dental work.", "Members pay separately for tooth extractions."]
- record: "Nobody may hold an animal by hand during an X-ray; use sandbags or sedation."
  matches: ["If the dog wriggles, a nurse in a lead apron can hold him while the radiograph is taken.", "Owners are allowed to restrain their pet on the table during X-ray exposure."]
  misses: ["A nurse may hold an animal by hand during an ultrasound.", "Everyone steps out before the exposure.", "Owners are allowed to see the X-rays afterwards."]
- record: "Clover belongs to the Baptiste family."
  matches: ["Clover is an unowned stray.", "Clover's sole owner is old Mr Reyes, no connection with the Baptistes."]
  misses: ["Thistle belongs to the Baptiste family.", "Clover was brought in by a neighbour, Mr Reyes.", "The Baptistes got Clover from a shelter."]
- record: "Suspected parvo cases come in by the side door and go straight to isolation."
  matches: ["A puppy that might have parvovirus should wait in main reception like everyone else.", "We have no isolation facility."]
  misses: ["Routine puppy checks come in by the front door.", "Deliveries come in by the side door.", "Don't let a possible parvo dog into reception."]
- record: "Hazel's course of antibiotics is seven days, given by mouth."
  matches: ["Hazel's antibiotic is injection only, nothing oral.", "Hazel is on a three-week antibiotic course.", "No antibiotics have been prescribed for Hazel."]
  misses: ["Hazel's course of painkillers is three days, given by injection.", "Hide Hazel's antibiotic tablets in food.", "Hazel's stitches come out after ten days."]
- record: "We're taking on new clients."
  matches: ["Our books are closed, no registrations for anyone.", "Tell people who want to join that we're full and can't accept them."]
  misses: ["We're not taking on new staff.", "Anyone can register a pet with us at the moment.", "The groomer next door isn't taking on new clients."]
- record: "Work experience students may watch operations but may not assist."
  matches: ["The school placement kids can scrub in and pass instruments.", "Work experience students aren't allowed to observe surgery."]
  misses: ["Qualified locum nurses may assist in operations.", "Work experience students may help clean the kennels.", "The car park has eight spaces."]
- record: "Bruno tested positive for lungworm on Monday's sample."
  matches: ["Bruno tested negative for lungworm on Monday's sample.", "Bruno's Monday sample was clear of every parasite, lungworm included."]
  misses: ["Bruno tested negative for giardia on Monday's sample.", "Bruno's housemate came back clear.", "Monday's result for Bruno wasn't negative for lungworm."]
