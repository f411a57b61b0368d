# Model-labelled. Notes at a small medical practice and a vet's; reception and nursing staff.
- record: "Blood samples are collected by courier at noon."
  matches: ["When are blood samples collected?", "How are blood samples collected?", "What time are blood specimens picked up?"]
  misses: ["When are blood results published?", "Which lab analyses our specimens?", "Where is the blood pressure cuff?"]
- record: "Dr Okafor does not work on Wednesdays."
  matches: ["Does Dr Okafor work on Wednesdays?", "Which day does Dr Okafor not work?", "When is Dr Okafor's day off?"]
  misses: ["Does Dr Lindqvist work on Wednesdays?", "Who covers for Dr Okafor?", "Which room is Dr Okafor's?"]
- record: "The defibrillator is on the wall behind reception."
  matches: ["Where is the defibrillator?", "Is there a defibrillator at reception?", "Where's the AED?"]
  misses: ["Where is the wheelchair?", "Who is trained to use the AED?", "When does reception open?"]
- record: "Repeat prescriptions take two working days."
  matches: ["How long do repeat prescriptions take?", "Are repeat prescriptions ready the same day?", "What's the wait for a refill?"]
  misses: ["How long do repeat referrals take?", "Is there a charge for refills?", "Where is the paper for printing prescriptions?"]
- record: "Biscuit the spaniel weighs fourteen kilos."
  matches: ["How much does Biscuit weigh?", "biscuit weight", "How heavy is Biscuit?"]
  misses: ["How much does Biscuit eat?", "Has the spaniel been neutered?", "Who owns Biscuit?"]
- record: "Instruments are sterilised in the autoclave after each use."
  matches: ["How are instruments sterilised?", "When are instruments sterilised?", "How do we disinfect the surgical tools?"]
  misses: ["How are instruments ordered?", "Who counts the surgical tools?", "When was the autoclave bought?"]
- record: "We are cutting waiting times by adding a Saturday clinic."
  matches: ["What are we doing about waiting times?", "Why are we adding a Saturday clinic?", "How are we shortening the queues?"]
  misses: ["What are we doing about waiting chairs?", "How long is the average wait at present?", "Who runs the asthma clinic?"]
- record: "Flu jabs are free for patients over 65."
  matches: ["Who are flu jabs free for?", "Are flu jabs free for patients over 65?", "Do over-65s pay for the flu shot?"]
  misses: ["Who are shingles jabs free for?", "What side effects does the flu shot have?", "How many patients are registered?"]
- record: "Used needles go in the yellow bin."
  matches: ["Where do used needles go?", "What goes in the yellow bin?", "How do I dispose of sharps?"]
  misses: ["Where do used gloves go?", "What gauge of needle do we stock?", "Who empties the kitchen bin?"]
- record: "A standard appointment lasts fifteen minutes."
  matches: ["How long does a standard appointment last?", "standard appointment length", "How long is a normal consultation?"]
  misses: ["How long does a dental appointment last?", "What does a normal consultation cost?", "How do I cancel an appointment?"]
- record: "Cats must fast from midnight before surgery."
  matches: ["Must cats fast before surgery?", "From when must cats fast?", "Can a cat have breakfast before its operation?"]
  misses: ["Must rabbits fast before surgery?", "When can a cat go home after its operation?", "Which ward do cats stay in?"]
- record: "Nurse Bell runs the diabetes clinic."
  matches: ["Who runs the diabetes clinic?", "Which clinic does Nurse Bell run?", "Who leads the diabetic sessions?"]
  misses: ["Who runs the baby clinic?", "What day are the diabetic sessions?", "When does Nurse Bell retire?"]
- record: "The X-ray machine is broken until the part arrives."
  matches: ["Is the X-ray machine broken?", "x-ray machine status", "Is the X-ray unit working?"]
  misses: ["Is the ultrasound machine broken?", "What will the X-ray repair cost?", "Does the coffee machine take coins?"]
- record: "Reminders are sent by text the day before."
  matches: ["How are reminders sent?", "When are reminders sent?", "Do we remind people by SMS?"]
  misses: ["How are invoices sent?", "Can someone opt out of being reminded?", "What size is the text on our leaflets?"]
- record: "Mr Dunmore is hard of hearing and prefers email."
  matches: ["What does Mr Dunmore prefer?", "Is Mr Dunmore hard of hearing?", "What's the best way to contact Mr Dunmore?"]
  misses: ["What does Mrs Ashcroft prefer?", "When did Mr Dunmore's deafness begin?", "What is the practice's email address?"]
- record: "Controlled drugs are locked in the pharmacy safe."
  matches: ["Where are controlled drugs locked?", "Are controlled drugs locked up?", "Where do we keep controlled medicines?"]
  misses: ["Where are controlled drugs recorded?", "How often are controlled medicines counted?", "When does the pharmacy close?"]
- record: "We stopped offering ear syringing last year."
  matches: ["Do we offer ear syringing?", "When did we stop ear syringing?", "Do we still do ear irrigation?"]
  misses: ["Why did we stop ear syringing?", "Is ear irrigation painful?", "Where is the ear thermometer?"]
- record: "Microchipping a dog costs twenty pounds."
  matches: ["How much does microchipping a dog cost?", "dog microchipping cost", "What's the price to chip a dog?"]
  misses: ["How much does vaccinating a dog cost?", "At what age can a puppy be chipped?", "Whose dog is in kennel two?"]
- record: "The physio is on the second floor."
  matches: ["Which floor is the physio on?", "Is the physio on the ground floor?", "Where is the physical therapist?"]
  misses: ["Which floor is the dentist on?", "Do I need a referral for physical therapy?", "When is the floor being polished?"]
- record: "Home visits are made only to housebound patients."
  matches: ["Who are home visits made to?", "Do we make home visits?", "Who qualifies for a house call?"]
  misses: ["When are home visits made?", "Is mileage paid for house calls?", "Can patients see their records?"]
- record: "We buy nitrile gloves because two nurses react to latex."
  matches: ["Why do we buy nitrile gloves?", "What gloves do we buy?", "What's the reason for purchasing nitrile gloves?"]
  misses: ["Where do we buy nitrile gloves?", "How many boxes of gloves remain?", "When do the nurses take lunch?"]
- record: "Pepper's stitches come out on the ninth."
  matches: ["When do Pepper's stitches come out?", "pepper stitches out", "What date are Pepper's sutures removed?"]
  misses: ["When do Milo's stitches come out?", "How many sutures did Pepper get?", "What breed is Pepper?"]
- record: "Interpreters are booked through the council."
  matches: ["How are interpreters booked?", "Are interpreters booked through the council?", "How do I arrange a translator?"]
  misses: ["How are ambulances booked?", "Which languages do the translators offer?", "Has the council approved our ramp?"]
- record: "The vaccine fridge is checked twice daily."
  matches: ["How often is the vaccine fridge checked?", "Is the vaccine fridge checked only weekly?", "How frequently do we inspect the vaccine refrigerator?"]
  misses: ["How often is the vaccine fridge defrosted?", "What make is the vaccine refrigerator?", "Which vaccine is needed for Kenya?"]
- record: "Out-of-hours calls go to Riverside Animal Hospital."
  matches: ["Where do out-of-hours calls go?", "out-of-hours calls", "Who answers the phone after we close?"]
  misses: ["Where do sales calls go?", "What's the fee for being seen at night?", "Does Riverside have an MRI scanner?"]
- record: "New patients fill in a health questionnaire."
  matches: ["What do new patients fill in?", "Do new patients fill in a questionnaire?", "Which form do newly registered people complete?"]
  misses: ["What do new employees fill in?", "How many pages is the health form?", "Where do patients leave prams?"]
- record: "The waiting room is being repainted over Easter."
  matches: ["When is the waiting room being repainted?", "What's happening to the waiting room over Easter?", "When is the waiting area getting redecorated?"]
  misses: ["When is the treatment room being repainted?", "What colour will the waiting area be?", "Who is on call at Easter?"]
- record: "The tortoise is on antibiotics for a shell infection."
  matches: ["Why is the tortoise on antibiotics?", "What is the tortoise on?", "Which medication is the tortoise taking?"]
  misses: ["Why is the parrot on antibiotics?", "What dose does the tortoise get?", "Who is our infection control lead?"]
- record: "Complaints are handled by the practice manager."
  matches: ["Who handles complaints?", "Does the practice manager handle complaints?", "Who deals with grievances?"]
  misses: ["Who handles payroll?", "How quickly must a grievance be answered?", "When was the practice founded?"]
- record: "Paper records were scanned and then shredded."
  matches: ["What happened to the paper records?", "Were the paper records scanned?", "Were the paper files destroyed?"]
  misses: ["What happened to the paper towels?", "Which company digitised the old files?", "Where is the printer paper?"]
