# Model-labelled. A veterinary practice's keys and notes, and sentences of replies to pet owners.
- record: "The consultation fee is 48 GBP."
  matches: ["Our consultation fee is £48.", "Seeing one of our vets costs £48.", "It's £48 to have your pet looked at."]
  misses: ["Our microchip fee is £48.", "There's £48 outstanding on your account.", "The surgery across town charges £48 for a consultation."]
- record: "The appointment length is 15 minutes."
  matches: ["Appointments are 15 minutes long.", "You get a quarter of an hour with the vet.", "We set aside 15 minutes for each visit."]
  misses: ["The sedative works in 15 minutes.", "You were 15 minutes late for your appointment.", "Most chain practices give you a quarter of an hour."]
- record: "The pre op fasting time is 12 hours."
  matches: ["Pets need to fast for 12 hours pre-op.", "No food for the twelve hours before surgery, please.", "Take the bowl away 12 hours ahead of any operation."]
  misses: ["The post-op observation time is 12 hours.", "Give the drops every twelve hours.", "You said Biscuit hasn't eaten for 12 hours."]
- record: "The out of hours provider is NightPaw."
  matches: ["NightPaw is our out-of-hours provider.", "When we're shut, NightPaw looks after our patients.", "For an emergency at 3am, ring NightPaw."]
  misses: ["Your old vet's out-of-hours provider is NightPaw.", "NightPaw has sent over Milo's notes.", "Our new nurse trained at NightPaw."]
- record: "The repeat prescription notice is 2 working days."
  matches: ["Repeat prescriptions need 2 working days' notice.", "Running low on tablets? Tell us two working days ahead.", "Please allow us two business days for refills."]
  misses: ["Blood results take 2 working days.", "Your refund left us two working days ago.", "The online pharmacy wants 2 working days' notice for repeats."]
- record: "The multi pet discount is 10 %."
  matches: ["We give a 10% multi-pet discount.", "Register more than one animal and you save 10%.", "Households with several pets pay a tenth less."]
  misses: ["We give a 10% pensioner discount.", "Luna has lost 10% of her weight.", "Your insurer takes 10% off for a second pet."]
- record: "The home visit radius is 8 miles."
  matches: ["We do home visits within an 8 mile radius.", "A vet can come to you if you're no more than eight miles away.", "House calls reach as far as 8 miles from the surgery."]
  misses: ["The referral hospital is 8 miles away.", "An eight-mile walk is too much for a puppy.", "The mobile groomer visits homes within 8 miles."]
- record: "The kitten neutering min age is 4 months."
  matches: ["The minimum age for neutering kittens is 4 months.", "We can spay a cat once she's four months old.", "Young toms can have the snip from four months."]
  misses: ["Your kitten is 4 months old.", "Kittens start losing their milk teeth at four months.", "The minimum age for puppy class is 4 months."]
- record: "We do not treat reptiles."
  matches: ["I'm afraid we don't treat reptiles.", "Snakes and lizards aren't something our vets see.", "You'll need another practice for your gecko, as we don't take them."]
  misses: ["We're happy to treat reptiles.", "We didn't see snakes or lizards in the past.", "Reptiles need a heat lamp."]
- record: "Cats have a separate waiting room."
  matches: ["There's a separate waiting room for cats.", "Your tabby can wait in a room away from the dogs.", "Feline patients get their own place to sit until they're called."]
  misses: ["Cats and dogs share one waiting room.", "We hope to build a separate waiting room for cats.", "Cats must come in a carrier."]
- record: "Payment is due at the time of treatment."
  matches: ["Payment is due when treatment is given.", "We ask you to settle up before you leave.", "You pay on the day we see your pet."]
  misses: ["Payment is due a month after treatment.", "We used to ask owners to settle up on the day.", "Payment can be made by card or cash."]
- record: "Nurse weight checks are free."
  matches: ["Weight checks with a nurse are free.", "Pop him on the scales with our nurse; it costs nothing.", "There's no charge for a nurse's weigh-in."]
  misses: ["Nurse weight checks are no longer free.", "We're thinking of dropping the charge for weigh-ins.", "Nurse weight checks run in the afternoon."]
- record: "Insurance > Claims: The practice claims directly from insurers."
  matches: ["We claim directly from your insurer.", "We'll send the bill straight to the insurance company.", "No need to front the money, as we collect it from whoever covers your pet."]
  misses: ["You pay us and then claim it back yourself.", "Direct claims from insurers are under discussion.", "Most insurers exclude existing conditions."]
- record: "opened medicines - no returns"
  matches: ["Opened medicines can't be returned.", "Once the seal's broken we can't take the bottle back.", "Sorry, a started pack of tablets is yours to keep."]
  misses: ["Opened medicines can be returned.", "Keep the bottle in the fridge once the seal's broken.", "Our old policy was no returns on opened medicines."]
