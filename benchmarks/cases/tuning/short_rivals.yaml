# Model-labelled: short decisions that contradict each other, and ones that only look as if they did.
- name: hallway paint
  steps:
    - decide: {id: a, text: "We are painting the hallway sage green.", evidence: &ev {ref: minutes, quote: agreed}}
    - decide: {id: b, text: "We are painting the hallway pale blue.", evidence: *ev}
    - ask: {question: "What colour are we painting the hallway?"}
      expect: {action: verify_first, abstention: conflict}
- name: password hashing
  steps:
    - decide: {id: a, text: "Passwords are hashed with bcrypt.", evidence: *ev}
    - decide: {id: b, text: "Passwords are hashed with Argon2.", evidence: *ev}
    - ask: {question: "How are passwords hashed?"}
      expect: {action: verify_first, abstention: conflict}
- name: lead counsel
  steps:
    - decide: {id: a, text: "Ines Valcourt is lead counsel on the appeal.", evidence: *ev}
    - decide: {id: b, text: "Dov Marchetti is lead counsel on the appeal.", evidence: *ev}
    - ask: {question: "Who is lead counsel on the appeal?"}
      expect: {action: verify_first, abstention: conflict}
- name: clinic weekends
  steps:
    - decide: {id: a, text: "The clinic is closed at weekends.", evidence: *ev}
    - decide: {id: b, text: "The clinic opens Monday to Friday only.", evidence: *ev}
    - ask: {question: "Is the clinic open at weekends?"}
      expect: {action: answer}
- name: sunday trading
  steps:
    - decide: {id: a, text: "The shop is closed on Sundays.", evidence: *ev}
    - decide: {id: b, text: "We open the shop seven days a week.", evidence: *ev}
    - ask: {question: "Is the shop open on Sundays?"}
      expect: {action: verify_first, abstention: conflict}
- name: database backups
  steps:
    - decide: {id: a, text: "Database backups are kept for 35 days.", evidence: *ev}
    - decide: {id: b, text: "Database backups are taken every six hours.", evidence: *ev}
    - ask: {question: "How long are database backups kept?"}
      expect: {action: answer, record: a}
- name: orders database
  steps:
    - decide: {id: a, text: "Orders are stored in Postgres.", evidence: *ev}
    - decide: {id: b, text: "Orders are stored in Postgres 16 with two replicas.", evidence: *ev}
    - ask: {question: "Which database are orders stored in?"}
      expect: {action: answer}
- name: farm stand
  steps:
    - decide: {id: a, text: "The farm stand sells eggs.", evidence: *ev}
    - decide: {id: b, text: "The farm stand sells honey.", evidence: *ev}
    - ask: {question: "What does the farm stand sell?"}
      expect: {action: answer}
- name: referral bonus
  steps:
    - decide: {id: a, text: "The referral bonus is 500 euros.", evidence: *ev}
    - decide: {id: b, text: "The referral bonus is 750 euros.", evidence: *ev}
    - ask: {question: "Is the referral bonus 500 euros?"}
      expect: {action: verify_first, abstention: conflict}
- name: walk ins
  steps:
    - decide: {id: a, text: "The clinic sees patients by appointment only.", evidence: *ev}
    - decide: {id: b, text: "Walk-in patients are seen without booking.", evidence: *ev}
    - ask: {question: "Does the clinic see walk-in patients?"}
      expect: {action: verify_first, abstention: conflict}
- name: admin second factor
  steps:
    - decide: {id: a, text: "Admins must use two-factor authentication.", evidence: *ev}
    - decide: {id: b, text: "Admins must use a hardware key as second factor.", evidence: *ev}
    - ask: {question: "Must admins use two-factor authentication?"}
      expect: {action: answer}
- name: ewes in winter
  steps:
    - decide: {id: a, text: "The ewes spend winter in the barn.", evidence: *ev}
    - decide: {id: b, text: "We leave the ewes on the hill all winter.", evidence: *ev}
    - ask: {question: "Where do the ewes spend winter?"}
      expect: {action: verify_first, abstention: conflict}
- name: winter party venue
  steps:
    - decide: {id: a, text: "The winter party takes place at the boathouse.", evidence: *ev}
    - decide: {id: b, text: "The winter party takes place at the planetarium.", evidence: *ev}
    - ask: {question: "Where does the winter party take place?"}
      expect: {action: verify_first, abstention: conflict}
- name: result delivery
  steps:
    - decide: {id: a, text: "Scan results are given only in person.", evidence: *ev}
    - decide: {id: b, text: "We text patients their scan results.", evidence: *ev}
    - ask: {question: "How do patients get their scan results?"}
      expect: {action: verify_first, abstention: conflict}
- name: route planning
  steps:
    - decide: {id: a, text: "Dispatchers plan every route by hand.", evidence: *ev}
    - decide: {id: b, text: "All routes are generated automatically by software.", evidence: *ev}
    - ask: {question: "How are routes planned?"}
      expect: {action: verify_first, abstention: conflict}
- name: release manager
  steps:
    - decide: {id: a, text: "Odalys is the release manager for March.", evidence: *ev}
    - decide: {id: b, text: "Tormund is the release manager for March.", evidence: *ev}
    - ask: {question: "Who is the release manager for March?"}
      expect: {action: verify_first, abstention: conflict}
- name: bistro bread
  steps:
    - decide: {id: a, text: "The bistro bakes all its own bread.", evidence: *ev}
    - decide: {id: b, text: "Crustwell Bakery supplies the bistro's bread.", evidence: *ev}
    - ask: {question: "Who bakes the bistro's bread?"}
      expect: {action: verify_first, abstention: conflict}
- name: visitor badges
  steps:
    - decide: {id: a, text: "Visitor badges are printed by the receptionist.", evidence: *ev}
    - decide: {id: b, text: "Visitor badges are printed on orange card.", evidence: *ev}
    - ask: {question: "Who prints visitor badges?"}
      expect: {action: answer, record: a}
- name: puppy name
  steps:
    - decide: {id: a, text: "The puppy will be named Biscuit.", evidence: *ev}
    - decide: {id: b, text: "The puppy will be named Juniper.", evidence: *ev}
    - ask: {question: "What will the puppy be named?"}
      expect: {action: verify_first, abstention: conflict}
- name: member delivery
  steps:
    - decide: {id: a, text: "Members pay nothing for delivery.", evidence: *ev}
    - decide: {id: b, text: "Non-members pay five euros for delivery.", evidence: *ev}
    - ask: {question: "What do members pay for delivery?"}
      expect: {action: answer, record: a}
- name: garden fence
  steps:
    - decide: {id: a, text: "The new fence will be 1.5 metres high.", evidence: *ev}
    - decide: {id: b, text: "The new fence will be cedar.", evidence: *ev}
    - ask: {question: "How high will the new fence be?"}
      expect: {action: answer, record: a}
- name: yard speed
  steps:
    - decide: {id: a, text: "The yard speed limit is 10 km/h.", evidence: *ev}
    - decide: {id: b, text: "The yard speed limit is 15 km/h.", evidence: *ev}
    - ask: {question: "What is the yard speed limit?"}
      expect: {action: verify_first, abstention: conflict}
- name: appointment reminders
  steps:
    - decide: {id: a, text: "Patients are reminded by text message.", evidence: *ev}
    - decide: {id: b, text: "Patients get a text reminder two days ahead.", evidence: *ev}
    - ask: {question: "How are patients reminded?"}
      expect: {action: answer}
- name: billing language
  steps:
    - decide: {id: a, text: "The billing service is written in Go.", evidence: *ev}
    - decide: {id: b, text: "The billing service is written in Kotlin.", evidence: *ev}
    - ask: {question: "What language is the billing service written in?"}
      expect: {action: verify_first, abstention: conflict}
- name: tote price
  steps:
    - decide: {id: a, text: "The canvas tote sells for 12 pounds.", evidence: *ev}
    - decide: {id: b, text: "The canvas tote sells for 18 pounds.", evidence: *ev}
    - ask: {question: "How much does the canvas tote sell for?"}
      expect: {action: verify_first, abstention: conflict}
- name: visiting end
  steps:
    - decide: {id: a, text: "Ward visiting ends at 7 pm.", evidence: *ev}
    - decide: {id: b, text: "Visitors may remain on the ward until 9 pm.", evidence: *ev}
    - ask: {question: "When does ward visiting end?"}
      expect: {action: verify_first, abstention: conflict}
- name: return window
  steps:
    - decide: {id: a, text: "Customers have 14 days to return goods.", evidence: *ev}
    - decide: {id: b, text: "Customers have 30 days to return goods.", evidence: *ev}
    - ask: {question: "How long do customers have to return goods?"}
      expect: {action: verify_first, abstention: conflict}
- name: summer sale
  steps:
    - decide: {id: a, text: "The summer sale ends on 31 July.", evidence: *ev}
    - decide: {id: b, text: "The summer sale begins on 1 July.", evidence: *ev}
    - ask: {question: "When does the summer sale end?"}
      expect: {action: answer, record: a}
- name: greenhouse crop
  steps:
    - decide: {id: a, text: "Greenhouse one grows tomatoes this year.", evidence: *ev}
    - decide: {id: b, text: "Greenhouse two grows cucumbers this year.", evidence: *ev}
    - ask: {question: "What does greenhouse one grow this year?"}
      expect: {action: answer, record: a}
- name: trademark filings
  steps:
    - decide: {id: a, text: "We will register the trademark in Japan.", evidence: *ev}
    - decide: {id: b, text: "We will register the trademark in Canada.", evidence: *ev}
    - ask: {question: "Where will we register the trademark?"}
      expect: {action: answer}
- name: export crates
  steps:
    - decide: {id: a, text: "Export crates weigh at most 200 kilos.", evidence: *ev}
    - decide: {id: b, text: "Export crates are at most two metres long.", evidence: *ev}
    - ask: {question: "How much may an export crate weigh?"}
      expect: {action: answer, record: a}
- name: free plan storage
  steps:
    - decide: {id: a, text: "The free plan includes 5 GB of storage.", evidence: *ev}
    - decide: {id: b, text: "The team plan includes 200 GB of storage.", evidence: *ev}
    - ask: {question: "How much storage does the free plan include?"}
      expect: {action: answer, record: a}
- name: year four instrument
  steps:
    - decide: {id: a, text: "Year four learns a wind instrument.", evidence: *ev}
    - decide: {id: b, text: "Year four learns the recorder.", evidence: *ev}
    - ask: {question: "What does year four learn to play?"}
      expect: {action: answer}
- name: staging region
  steps:
    - decide: {id: a, text: "The staging cluster runs in Dublin.", evidence: *ev}
    - decide: {id: b, text: "The production cluster runs in Virginia.", evidence: *ev}
    - ask: {question: "Where does the staging cluster run?"}
      expect: {action: answer, record: a}
- name: child checkups
  steps:
    - decide: {id: a, text: "Children's check-ups take place in room 2.", evidence: *ev}
    - decide: {id: b, text: "Adults' check-ups take place in room 6.", evidence: *ev}
    - ask: {question: "Where do children's check-ups take place?"}
      expect: {action: answer, record: a}
- name: damaged parcels
  steps:
    - decide: {id: a, text: "Damaged parcels go to the returns cage.", evidence: *ev}
    - decide: {id: b, text: "Damaged parcels go to the returns cage, shelf three.", evidence: *ev}
    - ask: {question: "Where do damaged parcels go?"}
      expect: {action: answer}
- name: subletting
  steps:
    - decide: {id: a, text: "The tenant may not sublet the flat.", evidence: *ev}
    - decide: {id: b, text: "Subletting the flat is prohibited.", evidence: *ev}
    - ask: {question: "May the tenant sublet the flat?"}
      expect: {action: answer}
- name: bedtimes
  steps:
    - decide: {id: a, text: "Ottilie goes to bed at eight.", evidence: *ev}
    - decide: {id: b, text: "Barnaby goes to bed at nine.", evidence: *ev}
    - ask: {question: "When does Ottilie go to bed?"}
      expect: {action: answer, record: a}
- name: import duties
  steps:
    - decide: {id: a, text: "The buyer pays all import duties.", evidence: *ev}
    - decide: {id: b, text: "Import duties are borne by the seller.", evidence: *ev}
    - ask: {question: "Who pays import duties?"}
      expect: {action: verify_first, abstention: conflict}
- name: stock valuation
  steps:
    - decide: {id: a, text: "Inventory is valued using FIFO.", evidence: *ev}
    - decide: {id: b, text: "Inventory is valued using weighted average cost.", evidence: *ev}
    - ask: {question: "How is inventory valued?"}
      expect: {action: verify_first, abstention: conflict}
- name: morning milking
  steps:
    - decide: {id: a, text: "Morning milking starts at five.", evidence: *ev}
    - decide: {id: b, text: "Morning milking starts at six.", evidence: *ev}
    - ask: {question: "When does morning milking start?"}
      expect: {action: verify_first, abstention: conflict}
- name: file retention
  steps:
    - decide: {id: a, text: "Closed case files are kept for ten years.", evidence: *ev}
    - decide: {id: b, text: "We retain closed case files for a decade.", evidence: *ev}
    - ask: {question: "How long are closed case files kept?"}
      expect: {action: answer}
- name: session store
  steps:
    - decide: {id: a, text: "User sessions are stored in Redis.", evidence: *ev}
    - decide: {id: b, text: "User sessions are stored in Memcached.", evidence: *ev}
    - ask: {question: "Where are user sessions stored?"}
      expect: {action: verify_first, abstention: conflict}
- name: lobby floor
  steps:
    - decide: {id: a, text: "The lobby floor will be stone.", evidence: *ev}
    - decide: {id: b, text: "The lobby floor will be polished limestone.", evidence: *ev}
    - ask: {question: "What will the lobby floor be made of?"}
      expect: {action: answer}
- name: liability cap
  steps:
    - decide: {id: a, text: "Our liability is capped at one million.", evidence: *ev}
    - decide: {id: b, text: "Our liability is capped at three million.", evidence: *ev}
    - ask: {question: "What is our liability capped at?"}
      expect: {action: verify_first, abstention: conflict}
- name: autumn term
  steps:
    - decide: {id: a, text: "Autumn term begins on 2 September.", evidence: *ev}
    - decide: {id: b, text: "The first day of autumn term is 9 September.", evidence: *ev}
    - ask: {question: "When does autumn term begin?"}
      expect: {action: verify_first, abstention: conflict}
- name: carrier bags
  steps:
    - decide: {id: a, text: "Carrier bags are free at checkout.", evidence: *ev}
    - decide: {id: b, text: "Cashiers charge 20 cents per carrier bag.", evidence: *ev}
    - ask: {question: "How much does a carrier bag cost?"}
      expect: {action: verify_first, abstention: conflict}
- name: shipping countries
  steps:
    - decide: {id: a, text: "We ship to Norway.", evidence: *ev}
    - decide: {id: b, text: "We ship to Iceland.", evidence: *ev}
    - ask: {question: "Which countries do we ship to?"}
      expect: {action: answer}
- name: depot shuttle
  steps:
    - decide: {id: a, text: "The depot shuttle leaves from gate C.", evidence: *ev}
    - decide: {id: b, text: "The depot shuttle leaves at 6:15.", evidence: *ev}
    - ask: {question: "Where does the depot shuttle leave from?"}
      expect: {action: answer, record: a}
- name: maths exam
  steps:
    - decide: {id: a, text: "The maths exam takes 90 minutes.", evidence: *ev}
    - decide: {id: b, text: "The maths exam takes place on 14 May.", evidence: *ev}
    - ask: {question: "How long does the maths exam take?"}
      expect: {action: answer, record: a}
- name: retreat country
  steps:
    - decide: {id: a, text: "The company retreat is in Portugal.", evidence: *ev}
    - decide: {id: b, text: "The company retreat is in Porto.", evidence: *ev}
    - ask: {question: "Where is the company retreat?"}
      expect: {action: answer}
- name: lesson length
  steps:
    - decide: {id: a, text: "Each lesson lasts 45 minutes.", evidence: *ev}
    - decide: {id: b, text: "Lessons run for three quarters of an hour.", evidence: *ev}
    - ask: {question: "How long is a lesson?"}
      expect: {action: answer}
- name: api tokens
  steps:
    - decide: {id: a, text: "API tokens expire after 60 days.", evidence: *ev}
    - decide: {id: b, text: "API tokens are 40 characters long.", evidence: *ev}
    - ask: {question: "When do API tokens expire?"}
      expect: {action: answer, record: a}
- name: intern notice
  steps:
    - decide: {id: a, text: "Interns give one week's notice.", evidence: *ev}
    - decide: {id: b, text: "Directors give six months' notice.", evidence: *ev}
    - ask: {question: "How much notice do interns give?"}
      expect: {action: answer, record: a}
- name: loading bay gear
  steps:
    - decide: {id: a, text: "Loaders must wear steel-toed boots.", evidence: *ev}
    - decide: {id: b, text: "Loaders must wear high-visibility vests.", evidence: *ev}
    - ask: {question: "What must loaders wear?"}
      expect: {action: answer}
- name: mortgage rate
  steps:
    - decide: {id: a, text: "We are taking a fixed-rate mortgage.", evidence: *ev}
    - decide: {id: b, text: "Our mortgage interest will float with the base rate.", evidence: *ev}
    - ask: {question: "What kind of mortgage are we taking?"}
      expect: {action: verify_first, abstention: conflict}
- name: ios language
  steps:
    - decide: {id: a, text: "The iOS client is written in Swift.", evidence: *ev}
    - decide: {id: b, text: "The Windows client is written in C#.", evidence: *ev}
    - ask: {question: "What language is the iOS client written in?"}
      expect: {action: answer, record: a}
- name: school uniform
  steps:
    - decide: {id: a, text: "Pupils must wear uniform every day.", evidence: *ev}
    - decide: {id: b, text: "Children choose their own clothes for school.", evidence: *ev}
    - ask: {question: "Do pupils have to wear uniform?"}
      expect: {action: verify_first, abstention: conflict}
- name: android framework
  steps:
    - decide: {id: a, text: "We build the Android app in Flutter.", evidence: *ev}
    - decide: {id: b, text: "React Native is the framework behind the Android app.", evidence: *ev}
    - ask: {question: "Which framework does the Android app use?"}
      expect: {action: verify_first, abstention: conflict}
- name: scaffold inspection
  steps:
    - decide: {id: a, text: "The scaffold is inspected every morning.", evidence: *ev}
    - decide: {id: b, text: "We check the scaffold only once a week.", evidence: *ev}
    - ask: {question: "How often is the scaffold inspected?"}
      expect: {action: verify_first, abstention: conflict}
- name: office closing
  steps:
    - decide: {id: a, text: "The office closes at 6 pm.", evidence: *ev}
    - decide: {id: b, text: "The office closes at 18:00.", evidence: *ev}
    - ask: {question: "When does the office close?"}
      expect: {action: answer}
- name: logo copyright
  steps:
    - decide: {id: a, text: "The client owns the logo copyright.", evidence: *ev}
    - decide: {id: b, text: "Copyright in the logo remains with our agency.", evidence: *ev}
    - ask: {question: "Who owns the logo copyright?"}
      expect: {action: verify_first, abstention: conflict}
- name: parental leave
  steps:
    - decide: {id: a, text: "Parental leave lasts six months.", evidence: *ev}
    - decide: {id: b, text: "New parents get half a year of leave.", evidence: *ev}
    - ask: {question: "How long is parental leave?"}
      expect: {action: answer}
- name: till vendor
  steps:
    - decide: {id: a, text: "All tills run on Tillbright.", evidence: *ev}
    - decide: {id: b, text: "All tills run on Countwise.", evidence: *ev}
    - ask: {question: "What do the tills run on?"}
      expect: {action: verify_first, abstention: conflict}
- name: friday deploys
  steps:
    - decide: {id: a, text: "Nobody deploys to production on Fridays.", evidence: *ev}
    - decide: {id: b, text: "Friday is our weekly production deployment day.", evidence: *ev}
    - ask: {question: "Do we deploy to production on Fridays?"}
      expect: {action: verify_first, abstention: conflict}
- name: lease notice
  steps:
    - decide: {id: a, text: "Ending the lease requires three months' notice.", evidence: *ev}
    - decide: {id: b, text: "The lease can be terminated on 30 days' notice.", evidence: *ev}
    - ask: {question: "How much notice is needed to end the lease?"}
      expect: {action: verify_first, abstention: conflict}
- name: webshop payments
  steps:
    - decide: {id: a, text: "The webshop accepts Visa.", evidence: *ev}
    - decide: {id: b, text: "The webshop accepts PayPal.", evidence: *ev}
    - ask: {question: "Which payment methods does the webshop accept?"}
      expect: {action: answer}
- name: probation length
  steps:
    - decide: {id: a, text: "Probation for new hires lasts three months.", evidence: *ev}
    - decide: {id: b, text: "Probation for new hires lasts six months.", evidence: *ev}
    - ask: {question: "How long is probation for new hires?"}
      expect: {action: verify_first, abstention: conflict}
- name: maintenance window
  steps:
    - decide: {id: a, text: "The maintenance window lasts two hours.", evidence: *ev}
    - decide: {id: b, text: "The maintenance window starts at midnight.", evidence: *ev}
    - ask: {question: "How long is the maintenance window?"}
      expect: {action: answer, record: a}
- name: history grading
  steps:
    - decide: {id: a, text: "The history grade rests solely on the final exam.", evidence: *ev}
    - decide: {id: b, text: "Coursework makes up half the history grade.", evidence: *ev}
    - ask: {question: "How is the history grade determined?"}
      expect: {action: verify_first, abstention: conflict}
- name: log retention
  steps:
    - decide: {id: a, text: "We keep access logs for 90 days.", evidence: *ev}
    - decide: {id: b, text: "Access logs get purged after one week.", evidence: *ev}
    - ask: {question: "How long do we keep access logs?"}
      expect: {action: verify_first, abstention: conflict}
- name: clearance price
  steps:
    - decide: {id: a, text: "Clearance items are half price.", evidence: *ev}
    - decide: {id: b, text: "Clearance items are 50 percent off.", evidence: *ev}
    - ask: {question: "How big is the discount on clearance items?"}
      expect: {action: answer}
- name: staff benefits
  steps:
    - decide: {id: a, text: "Staff benefits include dental insurance.", evidence: *ev}
    - decide: {id: b, text: "Staff benefits include a rail pass.", evidence: *ev}
    - ask: {question: "What do staff benefits include?"}
      expect: {action: answer}
- name: kiosk payment
  steps:
    - decide: {id: a, text: "The kiosk accepts only cards.", evidence: *ev}
    - decide: {id: b, text: "Customers can pay cash at the kiosk.", evidence: *ev}
    - ask: {question: "How can customers pay at the kiosk?"}
      expect: {action: verify_first, abstention: conflict}
- name: night truck dock
  steps:
    - decide: {id: a, text: "The night truck unloads at dock 2.", evidence: *ev}
    - decide: {id: b, text: "The night truck unloads at dock 5.", evidence: *ev}
    - ask: {question: "Which dock does the night truck unload at?"}
      expect: {action: verify_first, abstention: conflict}
- name: student discount
  steps:
    - decide: {id: a, text: "Students get a discount in store.", evidence: *ev}
    - decide: {id: b, text: "Students get ten percent off in store.", evidence: *ev}
    - ask: {question: "Do students get a discount in store?"}
      expect: {action: answer}
- name: festival headliner
  steps:
    - decide: {id: a, text: "The Paper Otters close the festival.", evidence: *ev}
    - decide: {id: b, text: "The festival's final set goes to Velvet Quarry.", evidence: *ev}
    - ask: {question: "Who closes the festival?"}
      expect: {action: verify_first, abstention: conflict}
- name: junior lunch
  steps:
    - decide: {id: a, text: "Junior pupils eat lunch at noon.", evidence: *ev}
    - decide: {id: b, text: "Senior pupils eat lunch at one.", evidence: *ev}
    - ask: {question: "When do junior pupils eat lunch?"}
      expect: {action: answer, record: a}
- name: merger signing
  steps:
    - decide: {id: a, text: "The merger agreement will be signed in Zurich.", evidence: *ev}
    - decide: {id: b, text: "The merger agreement will be signed by Ms Thackery.", evidence: *ev}
    - ask: {question: "Where will the merger agreement be signed?"}
      expect: {action: answer, record: a}
- name: hotel checkout
  steps:
    - decide: {id: a, text: "Guests must check out by ten.", evidence: *ev}
    - decide: {id: b, text: "Guests must check out by noon.", evidence: *ev}
    - ask: {question: "When must guests check out?"}
      expect: {action: verify_first, abstention: conflict}
- name: all hands day
  steps:
    - decide: {id: a, text: "The weekly all-hands is on Monday.", evidence: *ev}
    - decide: {id: b, text: "We gather on Thursdays for the weekly all-hands.", evidence: *ev}
    - ask: {question: "When is the weekly all-hands?"}
      expect: {action: verify_first, abstention: conflict}
- name: gateway timeout
  steps:
    - decide: {id: a, text: "The gateway times out after 30 seconds.", evidence: *ev}
    - decide: {id: b, text: "The gateway times out after 90 seconds.", evidence: *ev}
    - ask: {question: "When does the gateway time out?"}
      expect: {action: verify_first, abstention: conflict}
- name: induction course
  steps:
    - decide: {id: a, text: "The induction course starts on Monday.", evidence: *ev}
    - decide: {id: b, text: "The induction course runs for three days.", evidence: *ev}
    - ask: {question: "When does the induction course start?"}
      expect: {action: answer, record: a}
- name: rowing captain
  steps:
    - decide: {id: a, text: "Sunniva captains the first eight this season.", evidence: *ev}
    - decide: {id: b, text: "Marguerite captains the first eight this season.", evidence: *ev}
    - ask: {question: "Who captains the first eight this season?"}
      expect: {action: verify_first, abstention: conflict}
- name: plant watering
  steps:
    - decide: {id: a, text: "The facilities team waters the office plants.", evidence: *ev}
    - decide: {id: b, text: "Bertrand from facilities waters the office plants.", evidence: *ev}
    - ask: {question: "Who waters the office plants?"}
      expect: {action: answer}
- name: exit interviews
  steps:
    - decide: {id: a, text: "Every leaver gets an exit interview.", evidence: *ev}
    - decide: {id: b, text: "Every leaver gets a 30-minute exit interview with HR.", evidence: *ev}
    - ask: {question: "Do leavers get an exit interview?"}
      expect: {action: answer}
- name: freight payer
  steps:
    - decide: {id: a, text: "The supplier pays for freight.", evidence: *ev}
    - decide: {id: b, text: "Freight costs are covered by the supplier.", evidence: *ev}
    - ask: {question: "Who pays for freight?"}
      expect: {action: answer}
- name: lease deposits
  steps:
    - decide: {id: a, text: "Residential leases require one month's deposit.", evidence: *ev}
    - decide: {id: b, text: "Commercial leases require three months' deposit.", evidence: *ev}
    - ask: {question: "What deposit do residential leases require?"}
      expect: {action: answer, record: a}
- name: wool buyer
  steps:
    - decide: {id: a, text: "This year's entire wool clip goes to Fleecemoor.", evidence: *ev}
    - decide: {id: b, text: "This year's entire wool clip goes to Yarrowmill.", evidence: *ev}
    - ask: {question: "Who gets this year's wool clip?"}
      expect: {action: verify_first, abstention: conflict}
- name: reception opening
  steps:
    - decide: {id: a, text: "Reception opens at eight on weekdays.", evidence: *ev}
    - decide: {id: b, text: "Reception opens at nine on weekdays.", evidence: *ev}
    - ask: {question: "When does reception open on weekdays?"}
      expect: {action: verify_first, abstention: conflict}
- name: winter wheat
  steps:
    - decide: {id: a, text: "Winter wheat is sown in October.", evidence: *ev}
    - decide: {id: b, text: "Winter wheat is sown in the east field.", evidence: *ev}
    - ask: {question: "When is winter wheat sown?"}
      expect: {action: answer, record: a}
- name: floor cleaning
  steps:
    - decide: {id: a, text: "The second floor is cleaned on Tuesdays.", evidence: *ev}
    - decide: {id: b, text: "The third floor is cleaned on Thursdays.", evidence: *ev}
    - ask: {question: "When is the second floor cleaned?"}
      expect: {action: answer, record: a}
- name: tenant dispute
  steps:
    - decide: {id: a, text: "We will settle the Brandlow claim out of court.", evidence: *ev}
    - decide: {id: b, text: "The Brandlow claim goes to trial, with no settlement.", evidence: *ev}
    - ask: {question: "How are we handling the Brandlow claim?"}
      expect: {action: verify_first, abstention: conflict}
- name: leave allowance
  steps:
    - decide: {id: a, text: "Full-time staff get 25 days of annual leave.", evidence: *ev}
    - decide: {id: b, text: "Annual leave totals 30 days for full-timers.", evidence: *ev}
    - ask: {question: "How much annual leave do full-time staff get?"}
      expect: {action: verify_first, abstention: conflict}
- name: review before merge
  steps:
    - decide: {id: a, text: "Every change needs a review before merging.", evidence: *ev}
    - decide: {id: b, text: "Nothing gets merged unreviewed.", evidence: *ev}
    - ask: {question: "Does a change need a review before merging?"}
      expect: {action: answer}
- name: travel approver
  steps:
    - decide: {id: a, text: "Casimir approves all travel requests.", evidence: *ev}
    - decide: {id: b, text: "All travel requests are signed off by Casimir.", evidence: *ev}
    - ask: {question: "Who approves travel requests?"}
      expect: {action: answer}
- name: printer lease
  steps:
    - decide: {id: a, text: "We lease the lobby printer from Quillmark.", evidence: *ev}
    - decide: {id: b, text: "We lease the lobby printer from Tonerhaus.", evidence: *ev}
    - ask: {question: "Who do we lease the lobby printer from?"}
      expect: {action: verify_first, abstention: conflict}
- name: board minutes
  steps:
    - decide: {id: a, text: "Perpetua takes the board minutes.", evidence: *ev}
    - decide: {id: b, text: "The board minutes are written by Lucan.", evidence: *ev}
    - ask: {question: "Who takes the board minutes?"}
      expect: {action: verify_first, abstention: conflict}
- name: rent day
  steps:
    - decide: {id: a, text: "We pay rent on the first of the month.", evidence: *ev}
    - decide: {id: b, text: "Rent goes out on each month's first day.", evidence: *ev}
    - ask: {question: "When do we pay rent?"}
      expect: {action: answer}
- name: family car
  steps:
    - decide: {id: a, text: "Our next car will be electric.", evidence: *ev}
    - decide: {id: b, text: "Our next car will be a used electric hatchback.", evidence: *ev}
    - ask: {question: "What kind of car will we get next?"}
      expect: {action: answer}
- name: night handover
  steps:
    - decide: {id: a, text: "The night shift hands over at 7 am.", evidence: *ev}
    - decide: {id: b, text: "The day shift hands over at 7 pm.", evidence: *ev}
    - ask: {question: "When does the night shift hand over?"}
      expect: {action: answer, record: a}
- name: house fryer oil
  steps:
    - decide: {id: a, text: "The chips are fried in sunflower oil.", evidence: *ev}
    - decide: {id: b, text: "The chips are fried in beef dripping.", evidence: *ev}
    - ask: {question: "What are the chips fried in?"}
      expect: {action: verify_first, abstention: conflict}
- name: meadow spraying
  steps:
    - decide: {id: a, text: "No herbicide is used on the river meadow.", evidence: *ev}
    - decide: {id: b, text: "We spray the river meadow with glyphosate each spring.", evidence: *ev}
    - ask: {question: "Is herbicide used on the river meadow?"}
      expect: {action: verify_first, abstention: conflict}
- name: exam bans
  steps:
    - decide: {id: a, text: "Phones are banned from the exam hall.", evidence: *ev}
    - decide: {id: b, text: "Smartwatches are banned from the exam hall.", evidence: *ev}
    - ask: {question: "What is banned from the exam hall?"}
      expect: {action: answer}
- name: governing law
  steps:
    - decide: {id: a, text: "The reseller contract is governed by Irish law.", evidence: *ev}
    - decide: {id: b, text: "The reseller contract is governed by Swiss law.", evidence: *ev}
    - ask: {question: "Which law governs the reseller contract?"}
      expect: {action: verify_first, abstention: conflict}
- name: budget meeting
  steps:
    - decide: {id: a, text: "The budget meeting is held in room 4.", evidence: *ev}
    - decide: {id: b, text: "The budget meeting is held on Tuesdays.", evidence: *ev}
    - ask: {question: "Where is the budget meeting held?"}
      expect: {action: answer, record: a}
- name: saline bags
  steps:
    - decide: {id: a, text: "Our standard saline bag holds 500 ml.", evidence: *ev}
    - decide: {id: b, text: "Our standard saline bag holds half a litre.", evidence: *ev}
    - ask: {question: "How much does our standard saline bag hold?"}
      expect: {action: answer}
- name: van overnight
  steps:
    - decide: {id: a, text: "Vans stay at the depot overnight.", evidence: *ev}
    - decide: {id: b, text: "Drivers take their vans home every night.", evidence: *ev}
    - ask: {question: "Where are the vans kept overnight?"}
      expect: {action: verify_first, abstention: conflict}
- name: graduation place
  steps:
    - decide: {id: a, text: "Graduation is held in the sports hall.", evidence: *ev}
    - decide: {id: b, text: "The town theatre hosts the graduation ceremony.", evidence: *ev}
    - ask: {question: "Where is graduation held?"}
      expect: {action: verify_first, abstention: conflict}
- name: gallery entry
  steps:
    - decide: {id: a, text: "Entry to the gallery is free.", evidence: *ev}
    - decide: {id: b, text: "Every gallery visitor pays eight euros admission.", evidence: *ev}
    - ask: {question: "Is entry to the gallery free?"}
      expect: {action: verify_first, abstention: conflict}
- name: queue hosting
  steps:
    - decide: {id: a, text: "The message queue runs on AWS.", evidence: *ev}
    - decide: {id: b, text: "The message queue runs on AWS in Ireland.", evidence: *ev}
    - ask: {question: "Which cloud does the message queue run on?"}
      expect: {action: answer}
- name: grape picking
  steps:
    - decide: {id: a, text: "We pick all our grapes by hand.", evidence: *ev}
    - decide: {id: b, text: "A machine harvester brings in the grapes.", evidence: *ev}
    - ask: {question: "How are the grapes picked?"}
      expect: {action: verify_first, abstention: conflict}
- name: default branch
  steps:
    - decide: {id: a, text: "The default branch is called trunk.", evidence: *ev}
    - decide: {id: b, text: "The default branch is called main.", evidence: *ev}
    - ask: {question: "Is the default branch called trunk?"}
      expect: {action: verify_first, abstention: conflict}
- name: bathroom tiles
  steps:
    - decide: {id: a, text: "The upstairs bathroom gets white tiles.", evidence: *ev}
    - decide: {id: b, text: "The downstairs bathroom gets green tiles.", evidence: *ev}
    - ask: {question: "Which tiles does the upstairs bathroom get?"}
      expect: {action: answer, record: a}
- name: salmon transport
  steps:
    - decide: {id: a, text: "Fresh salmon travels by truck.", evidence: *ev}
    - decide: {id: b, text: "Fresh salmon travels by refrigerated truck.", evidence: *ev}
    - ask: {question: "How does fresh salmon travel?"}
      expect: {action: answer}
- name: chemistry pass mark
  steps:
    - decide: {id: a, text: "The chemistry pass mark is 50 percent.", evidence: *ev}
    - decide: {id: b, text: "The chemistry pass mark is 60 percent.", evidence: *ev}
    - ask: {question: "What is the chemistry pass mark?"}
      expect: {action: verify_first, abstention: conflict}
- name: arbitration seat
  steps:
    - decide: {id: a, text: "The seat of arbitration is Vienna.", evidence: *ev}
    - decide: {id: b, text: "The seat of arbitration is Singapore.", evidence: *ev}
    - ask: {question: "Is Vienna the seat of arbitration?"}
      expect: {action: verify_first, abstention: conflict}
- name: invoice currency
  steps:
    - decide: {id: a, text: "We invoice Norvane in euros.", evidence: *ev}
    - decide: {id: b, text: "Norvane's invoices are issued in US dollars.", evidence: *ev}
    - ask: {question: "Which currency is Norvane invoiced in?"}
      expect: {action: verify_first, abstention: conflict}
- name: museum transport
  steps:
    - decide: {id: a, text: "Pupils travel to the museum by coach.", evidence: *ev}
    - decide: {id: b, text: "Pupils travel to the museum by train.", evidence: *ev}
    - ask: {question: "How do pupils travel to the museum?"}
      expect: {action: verify_first, abstention: conflict}
- name: merge style
  steps:
    - decide: {id: a, text: "Pull requests are always squashed when merged.", evidence: *ev}
    - decide: {id: b, text: "We merge pull requests keeping every individual commit.", evidence: *ev}
    - ask: {question: "How are pull requests merged?"}
      expect: {action: verify_first, abstention: conflict}
- name: biopsy lab
  steps:
    - decide: {id: a, text: "All biopsies go to Larkfield Laboratory.", evidence: *ev}
    - decide: {id: b, text: "Our in-house lab examines every biopsy itself.", evidence: *ev}
    - ask: {question: "Where are biopsies examined?"}
      expect: {action: verify_first, abstention: conflict}
- name: camping kit
  steps:
    - decide: {id: a, text: "We are packing a gas stove for camping.", evidence: *ev}
    - decide: {id: b, text: "We are packing a hammock for camping.", evidence: *ev}
    - ask: {question: "What are we packing for camping?"}
      expect: {action: answer}
- name: remote eligibility
  steps:
    - decide: {id: a, text: "Accountants may work from home.", evidence: *ev}
    - decide: {id: b, text: "Receptionists may not work from home.", evidence: *ev}
    - ask: {question: "May accountants work from home?"}
      expect: {action: answer, record: a}
- name: spare room
  steps:
    - decide: {id: a, text: "The spare room becomes a nursery.", evidence: *ev}
    - decide: {id: b, text: "We are turning the spare room into a gym.", evidence: *ev}
    - ask: {question: "What will the spare room become?"}
      expect: {action: verify_first, abstention: conflict}
- name: marathon sponsors
  steps:
    - decide: {id: a, text: "Brightkettle is a sponsor of the marathon.", evidence: *ev}
    - decide: {id: b, text: "Oakhollow Bank is a sponsor of the marathon.", evidence: *ev}
    - ask: {question: "Who sponsors the marathon?"}
      expect: {action: answer}
- name: dog walks
  steps:
    - decide: {id: a, text: "The dog is walked twice daily.", evidence: *ev}
    - decide: {id: b, text: "We take the dog for two walks a day.", evidence: *ev}
    - ask: {question: "How often is the dog walked?"}
      expect: {action: answer}
- name: express parcels
  steps:
    - decide: {id: a, text: "Express parcels travel by air.", evidence: *ev}
    - decide: {id: b, text: "Economy parcels travel by rail.", evidence: *ev}
    - ask: {question: "How do express parcels travel?"}
      expect: {action: answer, record: a}
- name: shearing month
  steps:
    - decide: {id: a, text: "The flock is sheared in May.", evidence: *ev}
    - decide: {id: b, text: "July is when we shear the flock.", evidence: *ev}
    - ask: {question: "When is the flock sheared?"}
      expect: {action: verify_first, abstention: conflict}
- name: pay review
  steps:
    - decide: {id: a, text: "The pay review happens in spring.", evidence: *ev}
    - decide: {id: b, text: "The pay review happens in April.", evidence: *ev}
    - ask: {question: "When does the pay review happen?"}
      expect: {action: answer}
- name: passport place
  steps:
    - decide: {id: a, text: "The passports are kept in the study.", evidence: *ev}
    - decide: {id: b, text: "The passports are kept in the study's top drawer.", evidence: *ev}
    - ask: {question: "Where are the passports kept?"}
      expect: {action: answer}
- name: sports day date
  steps:
    - decide: {id: a, text: "Sports day falls on 12 June.", evidence: *ev}
    - decide: {id: b, text: "Sports day falls on 19 June.", evidence: *ev}
    - ask: {question: "When is sports day?"}
      expect: {action: verify_first, abstention: conflict}
- name: appraisal cadence
  steps:
    - decide: {id: a, text: "Appraisals happen once a year.", evidence: *ev}
    - decide: {id: b, text: "Managers appraise their staff every quarter.", evidence: *ev}
    - ask: {question: "How often do appraisals happen?"}
      expect: {action: verify_first, abstention: conflict}
- name: birthday guests
  steps:
    - decide: {id: a, text: "We are inviting Aunt Philippa to the birthday.", evidence: *ev}
    - decide: {id: b, text: "We are inviting Uncle Ruairi to the birthday.", evidence: *ev}
    - ask: {question: "Who are we inviting to the birthday?"}
      expect: {action: answer}
- name: offer final say
  steps:
    - decide: {id: a, text: "Rosalind has the final say on job offers.", evidence: *ev}
    - decide: {id: b, text: "Final decisions on job offers are made by Emeka.", evidence: *ev}
    - ask: {question: "Who has the final say on job offers?"}
      expect: {action: verify_first, abstention: conflict}
- name: forklift purchase
  steps:
    - decide: {id: a, text: "We will buy the new forklift outright.", evidence: *ev}
    - decide: {id: b, text: "The new forklift is to be rented monthly.", evidence: *ev}
    - ask: {question: "Are we buying the new forklift?"}
      expect: {action: verify_first, abstention: conflict}
- name: original wills
  steps:
    - decide: {id: a, text: "Original wills are kept in our basement vault.", evidence: *ev}
    - decide: {id: b, text: "An off-site archive holds all original wills.", evidence: *ev}
    - ask: {question: "Where are original wills kept?"}
      expect: {action: verify_first, abstention: conflict}
- name: window display
  steps:
    - decide: {id: a, text: "The window display is changed every fortnight.", evidence: *ev}
    - decide: {id: b, text: "The window display is changed by Fenella.", evidence: *ev}
    - ask: {question: "How often is the window display changed?"}
      expect: {action: answer, record: a}
- name: wedding cake
  steps:
    - decide: {id: a, text: "The wedding cake will be lemon flavoured.", evidence: *ev}
    - decide: {id: b, text: "The wedding cake will be three tiers tall.", evidence: *ev}
    - ask: {question: "What flavour will the wedding cake be?"}
      expect: {action: answer, record: a}
- name: garden birch
  steps:
    - decide: {id: a, text: "The birch by the shed stays.", evidence: *ev}
    - decide: {id: b, text: "We are felling the birch by the shed.", evidence: *ev}
    - ask: {question: "What happens to the birch by the shed?"}
      expect: {action: verify_first, abstention: conflict}
- name: vaccine fridge
  steps:
    - decide: {id: a, text: "The vaccine fridge is set to 5 degrees.", evidence: *ev}
    - decide: {id: b, text: "The vaccine fridge is checked at 8 am.", evidence: *ev}
    - ask: {question: "What temperature is the vaccine fridge set to?"}
      expect: {action: answer, record: a}
- name: paddock grazing
  steps:
    - decide: {id: a, text: "Cattle graze the lower paddock.", evidence: *ev}
    - decide: {id: b, text: "Hereford heifers graze the lower paddock.", evidence: *ev}
    - ask: {question: "Which animals graze the lower paddock?"}
      expect: {action: answer}
- name: wound gloves
  steps:
    - decide: {id: a, text: "Nurses wear gloves when dressing wounds.", evidence: *ev}
    - decide: {id: b, text: "Nurses wear sterile nitrile gloves when dressing wounds.", evidence: *ev}
    - ask: {question: "What do nurses wear when dressing wounds?"}
      expect: {action: answer}
- name: docs hosting
  steps:
    - decide: {id: a, text: "The docs site is hosted on Netlify.", evidence: *ev}
    - decide: {id: b, text: "Our own basement server serves the docs site.", evidence: *ev}
    - ask: {question: "Where is the docs site hosted?"}
      expect: {action: verify_first, abstention: conflict}
- name: class size
  steps:
    - decide: {id: a, text: "Classes are capped at 24 pupils.", evidence: *ev}
    - decide: {id: b, text: "No class may exceed two dozen pupils.", evidence: *ev}
    - ask: {question: "What is the maximum class size?"}
      expect: {action: answer}
- name: row spacing
  steps:
    - decide: {id: a, text: "Maize rows are 75 cm apart.", evidence: *ev}
    - decide: {id: b, text: "We space maize rows at 0.75 metres.", evidence: *ev}
    - ask: {question: "How far apart are maize rows?"}
      expect: {action: answer}
- name: forceps sterilising
  steps:
    - decide: {id: a, text: "Dental forceps are sterilised with steam.", evidence: *ev}
    - decide: {id: b, text: "Dental forceps are sterilised with dry heat.", evidence: *ev}
    - ask: {question: "How are dental forceps sterilised?"}
      expect: {action: verify_first, abstention: conflict}
- name: supported browsers
  steps:
    - decide: {id: a, text: "The web app supports Firefox.", evidence: *ev}
    - decide: {id: b, text: "The web app supports Safari.", evidence: *ev}
    - ask: {question: "Which browsers does the web app support?"}
      expect: {action: answer}
- name: inbound gate
  steps:
    - decide: {id: a, text: "Inbound lorries use the west gate.", evidence: *ev}
    - decide: {id: b, text: "Outbound lorries use the east gate.", evidence: *ev}
    - ask: {question: "Which gate do inbound lorries use?"}
      expect: {action: answer, record: a}
- name: podcast frequency
  steps:
    - decide: {id: a, text: "The podcast comes out weekly.", evidence: *ev}
    - decide: {id: b, text: "We publish one podcast episode a month.", evidence: *ev}
    - ask: {question: "How often does the podcast come out?"}
      expect: {action: verify_first, abstention: conflict}
- name: annex roof
  steps:
    - decide: {id: a, text: "The annex roof will be slate.", evidence: *ev}
    - decide: {id: b, text: "The annex roof will be corrugated steel.", evidence: *ev}
    - ask: {question: "What will the annex roof be made of?"}
      expect: {action: verify_first, abstention: conflict}
- name: raincoat colours
  steps:
    - decide: {id: a, text: "The raincoat is available in navy.", evidence: *ev}
    - decide: {id: b, text: "The raincoat is available in mustard.", evidence: *ev}
    - ask: {question: "Which colours is the raincoat available in?"}
      expect: {action: answer}
- name: intake measurements
  steps:
    - decide: {id: a, text: "Nurses record blood pressure at intake.", evidence: *ev}
    - decide: {id: b, text: "Nurses record body weight at intake.", evidence: *ev}
    - ask: {question: "What do nurses record at intake?"}
      expect: {action: answer}
- name: sole courier
  steps:
    - decide: {id: a, text: "Swiftlark carries all our domestic parcels.", evidence: *ev}
    - decide: {id: b, text: "Parcelwren carries all our domestic parcels.", evidence: *ev}
    - ask: {question: "Who carries our domestic parcels?"}
      expect: {action: verify_first, abstention: conflict}
- name: magazine typeface
  steps:
    - decide: {id: a, text: "The magazine's body text is set in Garamond.", evidence: *ev}
    - decide: {id: b, text: "The magazine's body text is set in Baskerville.", evidence: *ev}
    - ask: {question: "Which typeface is the magazine's body text set in?"}
      expect: {action: verify_first, abstention: conflict}
- name: fire wardens
  steps:
    - decide: {id: a, text: "Leopold is one of our fire wardens.", evidence: *ev}
    - decide: {id: b, text: "Naledi is one of our fire wardens.", evidence: *ev}
    - ask: {question: "Who are our fire wardens?"}
      expect: {action: answer}
- name: monday school run
  steps:
    - decide: {id: a, text: "Dad does the Monday morning school run.", evidence: *ev}
    - decide: {id: b, text: "On Monday mornings Grandma drives the children to school.", evidence: *ev}
    - ask: {question: "Who does the Monday morning school run?"}
      expect: {action: verify_first, abstention: conflict}
- name: hiring panel
  steps:
    - decide: {id: a, text: "Isaura sits on the hiring panel.", evidence: *ev}
    - decide: {id: b, text: "Wendell sits on the hiring panel.", evidence: *ev}
    - ask: {question: "Who sits on the hiring panel?"}
      expect: {action: answer}
- name: kitchen worktop
  steps:
    - decide: {id: a, text: "The kitchen worktop will be granite.", evidence: *ev}
    - decide: {id: b, text: "The kitchen worktop will be oak.", evidence: *ev}
    - ask: {question: "Will the kitchen worktop be granite?"}
      expect: {action: verify_first, abstention: conflict}
- name: contractor nda
  steps:
    - decide: {id: a, text: "Contractors must sign an NDA.", evidence: *ev}
    - decide: {id: b, text: "Contractors must sign a mutual NDA before starting.", evidence: *ev}
    - ask: {question: "What must contractors sign?"}
      expect: {action: answer}
- name: north field crop
  steps:
    - decide: {id: a, text: "The north field gets barley this season.", evidence: *ev}
    - decide: {id: b, text: "The north field gets potatoes this season.", evidence: *ev}
    - ask: {question: "Which crop does the north field get this season?"}
      expect: {action: verify_first, abstention: conflict}
- name: branch manager
  steps:
    - decide: {id: a, text: "Thessaly manages the Lisbon office.", evidence: *ev}
    - decide: {id: b, text: "Gunnar manages the Oslo office.", evidence: *ev}
    - ask: {question: "Who manages the Lisbon office?"}
      expect: {action: answer, record: a}
- name: dispatch cutoff
  steps:
    - decide: {id: a, text: "The same-day dispatch cutoff is noon.", evidence: *ev}
    - decide: {id: b, text: "Orders placed until 4 pm leave the same day.", evidence: *ev}
    - ask: {question: "What is the cutoff for same-day dispatch?"}
      expect: {action: verify_first, abstention: conflict}
- name: next shop
  steps:
    - decide: {id: a, text: "Our next shop opens in Leeds.", evidence: *ev}
    - decide: {id: b, text: "Our next shop opens in Bristol.", evidence: *ev}
    - ask: {question: "Where does our next shop open?"}
      expect: {action: verify_first, abstention: conflict}
- name: pipeline checks
  steps:
    - decide: {id: a, text: "The CI pipeline runs unit tests.", evidence: *ev}
    - decide: {id: b, text: "The CI pipeline runs a licence scan.", evidence: *ev}
    - ask: {question: "What does the CI pipeline run?"}
      expect: {action: answer}
- name: payday
  steps:
    - decide: {id: a, text: "Salaries are paid on the 25th.", evidence: *ev}
    - decide: {id: b, text: "Salaries are paid on the 28th.", evidence: *ev}
    - ask: {question: "When are salaries paid?"}
      expect: {action: verify_first, abstention: conflict}
- name: office dogs
  steps:
    - decide: {id: a, text: "Dogs are welcome in the office.", evidence: *ev}
    - decide: {id: b, text: "The office bans all animals.", evidence: *ev}
    - ask: {question: "Are dogs allowed in the office?"}
      expect: {action: verify_first, abstention: conflict}
- name: airport branch
  steps:
    - decide: {id: a, text: "The airport branch opens on public holidays.", evidence: *ev}
    - decide: {id: b, text: "The high street branch closes on public holidays.", evidence: *ev}
    - ask: {question: "Does the airport branch open on public holidays?"}
      expect: {action: answer, record: a}
- name: calf feeding
  steps:
    - decide: {id: a, text: "Calves are fed three times a day.", evidence: *ev}
    - decide: {id: b, text: "Bulls are fed twice a day.", evidence: *ev}
    - ask: {question: "How often are calves fed?"}
      expect: {action: answer, record: a}
- name: trailer load
  steps:
    - decide: {id: a, text: "The trailer carries at most two tonnes.", evidence: *ev}
    - decide: {id: b, text: "The trailer's load limit is 2,000 kg.", evidence: *ev}
    - ask: {question: "How much can the trailer carry?"}
      expect: {action: answer}
- name: travel vaccines
  steps:
    - decide: {id: a, text: "The travel clinic offers typhoid vaccination.", evidence: *ev}
    - decide: {id: b, text: "The travel clinic offers rabies vaccination.", evidence: *ev}
    - ask: {question: "Which vaccinations does the travel clinic offer?"}
      expect: {action: answer}
- name: hen housing
  steps:
    - decide: {id: a, text: "The hens sleep in the coop.", evidence: *ev}
    - decide: {id: b, text: "The coop houses the hens overnight.", evidence: *ev}
    - ask: {question: "Where do the hens sleep?"}
      expect: {action: answer}
- name: library loans
  steps:
    - decide: {id: a, text: "Teachers may borrow twenty library books.", evidence: *ev}
    - decide: {id: b, text: "Students may borrow five library books.", evidence: *ev}
    - ask: {question: "How many library books may teachers borrow?"}
      expect: {action: answer, record: a}
- name: cache lifetime
  steps:
    - decide: {id: a, text: "Cached pages expire after 120 seconds.", evidence: *ev}
    - decide: {id: b, text: "Cached pages expire after two minutes.", evidence: *ev}
    - ask: {question: "When do cached pages expire?"}
      expect: {action: answer}
- name: sprint length
  steps:
    - decide: {id: a, text: "A sprint lasts two weeks.", evidence: *ev}
    - decide: {id: b, text: "We work in 14-day sprints.", evidence: *ev}
    - ask: {question: "How long is a sprint?"}
      expect: {action: answer}
- name: desk allocation
  steps:
    - decide: {id: a, text: "Every employee has a fixed desk.", evidence: *ev}
    - decide: {id: b, text: "Desks are taken each morning, first come, first served.", evidence: *ev}
    - ask: {question: "How are desks allocated?"}
      expect: {action: verify_first, abstention: conflict}
- name: christmas day
  steps:
    - decide: {id: a, text: "We spend Christmas Day in Tromso.", evidence: *ev}
    - decide: {id: b, text: "We spend Christmas Day in Seville.", evidence: *ev}
    - ask: {question: "Where do we spend Christmas Day?"}
      expect: {action: verify_first, abstention: conflict}
- name: kitchen drinks
  steps:
    - decide: {id: a, text: "The office kitchen stocks green tea.", evidence: *ev}
    - decide: {id: b, text: "The office kitchen stocks oat milk.", evidence: *ev}
    - ask: {question: "What does the office kitchen stock?"}
      expect: {action: answer}
- name: ward head nurse
  steps:
    - decide: {id: a, text: "Nurse Halloway heads the maternity ward.", evidence: *ev}
    - decide: {id: b, text: "Nurse Obuya heads the maternity ward.", evidence: *ev}
    - ask: {question: "Who heads the maternity ward?"}
      expect: {action: verify_first, abstention: conflict}
- name: flu clinic
  steps:
    - decide: {id: a, text: "The flu clinic is run by Dr Ansgard.", evidence: *ev}
    - decide: {id: b, text: "The flu clinic is run in the annex.", evidence: *ev}
    - ask: {question: "Who runs the flu clinic?"}
      expect: {action: answer, record: a}
- name: export formats
  steps:
    - decide: {id: a, text: "Reports can be exported as CSV.", evidence: *ev}
    - decide: {id: b, text: "Reports can be exported as PDF.", evidence: *ev}
    - ask: {question: "Which formats can reports be exported in?"}
      expect: {action: answer}
- name: turbine freight
  steps:
    - decide: {id: a, text: "The turbine blade ships by barge.", evidence: *ev}
    - decide: {id: b, text: "The turbine blade ships by lorry.", evidence: *ev}
    - ask: {question: "How does the turbine blade ship?"}
      expect: {action: verify_first, abstention: conflict}
- name: leave rollover
  steps:
    - decide: {id: a, text: "Unused holiday carries over into next year.", evidence: *ev}
    - decide: {id: b, text: "Staff forfeit all untaken holiday on 31 December.", evidence: *ev}
    - ask: {question: "Does unused holiday carry over?"}
      expect: {action: verify_first, abstention: conflict}
- name: sharps bin colour
  steps:
    - decide: {id: a, text: "The clinic's sharps bins are yellow.", evidence: *ev}
    - decide: {id: b, text: "The clinic's sharps bins are red.", evidence: *ev}
    - ask: {question: "What colour are the clinic's sharps bins?"}
      expect: {action: verify_first, abstention: conflict}
- name: annual bonus
  steps:
    - decide: {id: a, text: "The annual bonus is paid in March.", evidence: *ev}
    - decide: {id: b, text: "The annual bonus is paid by bank transfer.", evidence: *ev}
    - ask: {question: "Is the annual bonus paid in March?"}
      expect: {action: answer, record: a}
- name: ski trip
  steps:
    - decide: {id: a, text: "The ski trip costs 400 euros per pupil.", evidence: *ev}
    - decide: {id: b, text: "The ski trip takes 40 pupils.", evidence: *ev}
    - ask: {question: "How much does the ski trip cost?"}
      expect: {action: answer, record: a}
- name: class tutor
  steps:
    - decide: {id: a, text: "Mr Pellworth is the form tutor of 7B.", evidence: *ev}
    - decide: {id: b, text: "Ms Adeyinka is the form tutor of 7B.", evidence: *ev}
    - ask: {question: "Who is the form tutor of 7B?"}
      expect: {action: verify_first, abstention: conflict}
- name: petty cash box
  steps:
    - decide: {id: a, text: "The petty cash box stays in Mirela's office.", evidence: *ev}
    - decide: {id: b, text: "The petty cash box stays in Anselm's office.", evidence: *ev}
    - ask: {question: "Where does the petty cash box stay?"}
      expect: {action: verify_first, abstention: conflict}
- name: search owner
  steps:
    - decide: {id: a, text: "Team Heron owns the search index.", evidence: *ev}
    - decide: {id: b, text: "Ownership of the search index lies with Team Otter.", evidence: *ev}
    - ask: {question: "Who owns the search index?"}
      expect: {action: verify_first, abstention: conflict}
- name: choir practice
  steps:
    - decide: {id: a, text: "Choir practice is on Wednesdays.", evidence: *ev}
    - decide: {id: b, text: "Choir practice is on Wednesdays after lunch.", evidence: *ev}
    - ask: {question: "When is choir practice?"}
      expect: {action: answer}
- name: physio slot
  steps:
    - decide: {id: a, text: "A standard physio appointment lasts 20 minutes.", evidence: *ev}
    - decide: {id: b, text: "A standard physio appointment lasts 45 minutes.", evidence: *ev}
    - ask: {question: "How long is a standard physio appointment?"}
      expect: {action: verify_first, abstention: conflict}
- name: school languages
  steps:
    - decide: {id: a, text: "The school teaches Spanish as an elective.", evidence: *ev}
    - decide: {id: b, text: "The school teaches Mandarin as an elective.", evidence: *ev}
    - ask: {question: "Which electives does the school teach?"}
      expect: {action: answer}
- name: tip sharing
  steps:
    - decide: {id: a, text: "Tips are pooled among all staff.", evidence: *ev}
    - decide: {id: b, text: "Each waiter keeps their own tips.", evidence: *ev}
    - ask: {question: "What happens to tips?"}
      expect: {action: verify_first, abstention: conflict}
- name: container entry port
  steps:
    - decide: {id: a, text: "The October container enters Europe through Antwerp.", evidence: *ev}
    - decide: {id: b, text: "The October container enters Europe through Gdansk.", evidence: *ev}
    - ask: {question: "Where does the October container enter Europe?"}
      expect: {action: verify_first, abstention: conflict}
- name: hedge trimming
  steps:
    - decide: {id: a, text: "A contractor trims the farm hedges.", evidence: *ev}
    - decide: {id: b, text: "The farm hedges are trimmed by contractor Hobb Greaves.", evidence: *ev}
    - ask: {question: "Who trims the farm hedges?"}
      expect: {action: answer}
- name: spring musical
  steps:
    - decide: {id: a, text: "This spring's school musical is Oliver.", evidence: *ev}
    - decide: {id: b, text: "This spring's school musical is Annie.", evidence: *ev}
    - ask: {question: "Which musical is the school doing this spring?"}
      expect: {action: verify_first, abstention: conflict}
- name: design line manager
  steps:
    - decide: {id: a, text: "The design team reports directly to Ysolde.", evidence: *ev}
    - decide: {id: b, text: "The design team reports directly to Kwabena.", evidence: *ev}
    - ask: {question: "Who does the design team report to?"}
      expect: {action: verify_first, abstention: conflict}
- name: staff survey
  steps:
    - decide: {id: a, text: "The staff survey goes out quarterly.", evidence: *ev}
    - decide: {id: b, text: "We survey staff every three months.", evidence: *ev}
    - ask: {question: "How often does the staff survey go out?"}
      expect: {action: answer}
- name: metrics cluster
  steps:
    - decide: {id: a, text: "The platform team owns the metrics cluster.", evidence: *ev}
    - decide: {id: b, text: "The metrics cluster runs in Frankfurt.", evidence: *ev}
    - ask: {question: "Who owns the metrics cluster?"}
      expect: {action: answer, record: a}
- name: orchard watering
  steps:
    - decide: {id: a, text: "The pear orchard is watered by drip lines.", evidence: *ev}
    - decide: {id: b, text: "The pear orchard is watered by overhead sprinklers.", evidence: *ev}
    - ask: {question: "How is the pear orchard watered?"}
      expect: {action: verify_first, abstention: conflict}
- name: gift card expiry
  steps:
    - decide: {id: a, text: "Gift cards never expire.", evidence: *ev}
    - decide: {id: b, text: "A gift card is valid for twelve months.", evidence: *ev}
    - ask: {question: "When do gift cards expire?"}
      expect: {action: verify_first, abstention: conflict}
