# Model-labelled: pairs of approved decisions that answer one question, half in conflict and half compatible.
- name: old car
  steps:
    - decide: {id: a, text: "We are selling the old Volvo.", evidence: &ev {ref: minutes, quote: agreed}}
    - decide: {id: b, text: "We decided to keep the old Volvo.", evidence: *ev}
    - ask: {question: "What are we doing with the old Volvo?"}
      expect: {action: verify_first, abstention: conflict}
- name: small receipts
  steps:
    - decide: {id: a, text: "Every expense claim needs a receipt, however small.", evidence: *ev}
    - decide: {id: b, text: "Expenses under 10 euros can be claimed without a receipt.", evidence: *ev}
    - ask: {question: "Do small expense claims need a receipt?"}
      expect: {action: verify_first, abstention: conflict}
- name: fiscal year start
  steps:
    - decide: {id: a, text: "Our fiscal year begins on 1 April.", evidence: *ev}
    - decide: {id: b, text: "The fiscal year runs from January to December.", evidence: *ev}
    - ask: {question: "When does the fiscal year begin?"}
      expect: {action: verify_first, abstention: conflict}
- name: stack height
  steps:
    - decide: {id: a, text: "Pallet stacks may be at most 1.8 metres high.", evidence: *ev}
    - decide: {id: b, text: "The height limit for a pallet stack is 180 cm.", evidence: *ev}
    - ask: {question: "How high may a pallet stack be?"}
      expect: {action: answer}
- name: delivery signature
  steps:
    - decide: {id: a, text: "Every delivery requires the recipient's signature.", evidence: *ev}
    - decide: {id: b, text: "Drivers may leave deliveries at the door with no signature.", evidence: *ev}
    - ask: {question: "Does a delivery require a signature?"}
      expect: {action: verify_first, abstention: conflict}
- name: salary in adverts
  steps:
    - decide: {id: a, text: "Job adverts must state the salary range.", evidence: *ev}
    - decide: {id: b, text: "We never post a job advert without its salary range.", evidence: *ev}
    - ask: {question: "Do job adverts state the salary range?"}
      expect: {action: answer}
- name: van depreciation
  steps:
    - decide: {id: a, text: "Company vans are depreciated on a straight-line basis.", evidence: *ev}
    - decide: {id: b, text: "We depreciate company vans by the reducing-balance method.", evidence: *ev}
    - ask: {question: "How are company vans depreciated?"}
      expect: {action: verify_first, abstention: conflict}
- name: controlled drug storage
  steps:
    - decide: {id: a, text: "Controlled drugs are kept in a locked cabinet.", evidence: *ev}
    - decide: {id: b, text: "Controlled drugs are stored in the locked steel cabinet in room 4.", evidence: *ev}
    - ask: {question: "Where are controlled drugs kept?"}
      expect: {action: answer}
- name: sdk licence
  steps:
    - decide: {id: a, text: "The SDK is released solely under the MIT licence.", evidence: *ev}
    - decide: {id: b, text: "We publish the SDK under GPLv3.", evidence: *ev}
    - ask: {question: "Which licence is the SDK released under?"}
      expect: {action: verify_first, abstention: conflict}
- name: picking order
  steps:
    - decide: {id: a, text: "Dry goods are picked oldest stock first.", evidence: *ev}
    - decide: {id: b, text: "Pickers take the newest dry goods first.", evidence: *ev}
    - ask: {question: "In what order are dry goods picked?"}
      expect: {action: verify_first, abstention: conflict}
- name: offer letter signers
  steps:
    - decide: {id: a, text: "The HR director can sign offer letters.", evidence: *ev}
    - decide: {id: b, text: "Offer letters may be signed by the chief operating officer.", evidence: *ev}
    - ask: {question: "Who can sign offer letters?"}
      expect: {action: answer}
- name: sign-in methods
  steps:
    - decide: {id: a, text: "Users can sign in with a passkey.", evidence: *ev}
    - decide: {id: b, text: "Users can sign in with a Google account.", evidence: *ev}
    - ask: {question: "How can users sign in?"}
      expect: {action: answer}
- name: backup location
  steps:
    - decide: {id: a, text: "Database backups are stored in Europe.", evidence: *ev}
    - decide: {id: b, text: "We keep database backups in a Stockholm data centre.", evidence: *ev}
    - ask: {question: "Where are database backups stored?"}
      expect: {action: answer}
- name: yard speed
  steps:
    - decide: {id: a, text: "The speed limit in the yard is 10 km/h.", evidence: *ev}
    - decide: {id: b, text: "Vehicles may drive at up to 25 km/h in the yard.", evidence: *ev}
    - ask: {question: "What is the speed limit in the yard?"}
      expect: {action: verify_first, abstention: conflict}
- name: cash reserve
  steps:
    - decide: {id: a, text: "We hold a cash reserve of half a million euros.", evidence: *ev}
    - decide: {id: b, text: "The cash reserve is set at EUR 500,000.", evidence: *ev}
    - ask: {question: "How large is the cash reserve?"}
      expect: {action: answer}
- name: renewal commission
  steps:
    - decide: {id: a, text: "Reps earn commission on renewals.", evidence: *ev}
    - decide: {id: b, text: "Renewals do not count towards a rep's commission.", evidence: *ev}
    - ask: {question: "Do reps earn commission on renewals?"}
      expect: {action: verify_first, abstention: conflict}
- name: lead response time
  steps:
    - decide: {id: a, text: "Inbound leads must get a reply within 24 hours.", evidence: *ev}
    - decide: {id: b, text: "We answer every inbound lead within one day.", evidence: *ev}
    - ask: {question: "How quickly must inbound leads get a reply?"}
      expect: {action: answer}
- name: ci checks
  steps:
    - decide: {id: a, text: "CI runs the linter on every commit.", evidence: *ev}
    - decide: {id: b, text: "The unit tests are run by CI for each commit.", evidence: *ev}
    - ask: {question: "What does CI run on every commit?"}
      expect: {action: answer}
- name: merge approvals
  steps:
    - decide: {id: a, text: "A pull request needs two approvals before it can be merged.", evidence: *ev}
    - decide: {id: b, text: "One approval is enough to merge a pull request.", evidence: *ev}
    - ask: {question: "How many approvals does a pull request need?"}
      expect: {action: verify_first, abstention: conflict}
- name: demo languages
  steps:
    - decide: {id: a, text: "Product demos are offered in German.", evidence: *ev}
    - decide: {id: b, text: "We give product demos in French.", evidence: *ev}
    - ask: {question: "In which languages are product demos offered?"}
      expect: {action: answer}
- name: card personal use
  steps:
    - decide: {id: a, text: "Company cards are for business spending only.", evidence: *ev}
    - decide: {id: b, text: "Personal purchases on a company card are forbidden.", evidence: *ev}
    - ask: {question: "Can company cards be used for personal purchases?"}
      expect: {action: answer}
- name: merge requirements
  steps:
    - decide: {id: a, text: "A pull request needs green tests before merging.", evidence: *ev}
    - decide: {id: b, text: "Every pull request must have a changelog entry before it is merged.", evidence: *ev}
    - ask: {question: "What does a pull request need before merging?"}
      expect: {action: answer}
- name: nightly build start
  steps:
    - decide: {id: a, text: "The nightly build starts at 01:00 UTC.", evidence: *ev}
    - decide: {id: b, text: "CI kicks off the nightly build at 04:30 UTC.", evidence: *ev}
    - ask: {question: "When does the nightly build start?"}
      expect: {action: verify_first, abstention: conflict}
- name: raised bed plants
  steps:
    - decide: {id: a, text: "We will grow tomatoes in the raised bed.", evidence: *ev}
    - decide: {id: b, text: "Basil is going into the raised bed.", evidence: *ev}
    - ask: {question: "What will we grow in the raised bed?"}
      expect: {action: answer}
- name: pallet weight limit
  steps:
    - decide: {id: a, text: "A loaded pallet may weigh no more than 800 kg.", evidence: *ev}
    - decide: {id: b, text: "The weight limit for a loaded pallet is 1.2 tonnes.", evidence: *ev}
    - ask: {question: "What is the weight limit for a loaded pallet?"}
      expect: {action: verify_first, abstention: conflict}
- name: thermostat setting
  steps:
    - decide: {id: a, text: "The living room thermostat stays at 19 degrees Celsius.", evidence: *ev}
    - decide: {id: b, text: "We keep the living room thermostat set to 22 degrees Celsius.", evidence: *ev}
    - ask: {question: "What is the living room thermostat set to?"}
      expect: {action: verify_first, abstention: conflict}
- name: results by text
  steps:
    - decide: {id: a, text: "Test results may be sent to patients by text message.", evidence: *ev}
    - decide: {id: b, text: "Staff must not text test results to patients.", evidence: *ev}
    - ask: {question: "Can test results be sent by text message?"}
      expect: {action: verify_first, abstention: conflict}
- name: sunday closure
  steps:
    - decide: {id: a, text: "The clinic is closed on Sundays.", evidence: *ev}
    - decide: {id: b, text: "The clinic opens Monday to Saturday only.", evidence: *ev}
    - ask: {question: "Is the clinic open on Sundays?"}
      expect: {action: answer}
- name: rollback rights
  steps:
    - decide: {id: a, text: "Ines may roll back a production deploy.", evidence: *ev}
    - decide: {id: b, text: "Kwame is authorised to roll back production deploys.", evidence: *ev}
    - ask: {question: "Who may roll back a production deploy?"}
      expect: {action: answer}
- name: dispatch cutoff
  steps:
    - decide: {id: a, text: "The cutoff for same-day dispatch is 2 pm.", evidence: *ev}
    - decide: {id: b, text: "Orders placed up to 5 pm still get same-day dispatch.", evidence: *ev}
    - ask: {question: "What is the cutoff for same-day dispatch?"}
      expect: {action: verify_first, abstention: conflict}
- name: mileage rate
  steps:
    - decide: {id: a, text: "Car mileage is reimbursed at 45 pence a mile.", evidence: *ev}
    - decide: {id: b, text: "Staff get 30p for each mile they drive their car on business.", evidence: *ev}
    - ask: {question: "What is the car mileage rate?"}
      expect: {action: verify_first, abstention: conflict}
- name: glassware packing
  steps:
    - decide: {id: a, text: "Glassware is wrapped in honeycomb paper for shipping.", evidence: *ev}
    - decide: {id: b, text: "Glassware ships in double-walled cartons.", evidence: *ev}
    - ask: {question: "How is glassware packed for shipping?"}
      expect: {action: answer}
- name: export formats
  steps:
    - decide: {id: a, text: "Reports can be exported as CSV.", evidence: *ev}
    - decide: {id: b, text: "The report exporter supports PDF.", evidence: *ev}
    - ask: {question: "Which formats can reports be exported in?"}
      expect: {action: answer}
- name: boiler service
  steps:
    - decide: {id: a, text: "The boiler is serviced annually.", evidence: *ev}
    - decide: {id: b, text: "We have the boiler serviced every twelve months.", evidence: *ev}
    - ask: {question: "How often is the boiler serviced?"}
      expect: {action: answer}
- name: drawing blood
  steps:
    - decide: {id: a, text: "Practice nurses may draw blood.", evidence: *ev}
    - decide: {id: b, text: "Trained healthcare assistants are allowed to draw blood.", evidence: *ev}
    - ask: {question: "Who may draw blood?"}
      expect: {action: answer}
- name: diabetes review
  steps:
    - decide: {id: a, text: "The diabetes review includes a foot examination.", evidence: *ev}
    - decide: {id: b, text: "We measure blood pressure as part of the diabetes review.", evidence: *ev}
    - ask: {question: "What does the diabetes review include?"}
      expect: {action: answer}
- name: mandatory training
  steps:
    - decide: {id: a, text: "All employees must complete fire safety training.", evidence: *ev}
    - decide: {id: b, text: "Data protection training is mandatory for every employee.", evidence: *ev}
    - ask: {question: "Which training must all employees complete?"}
      expect: {action: answer}
- name: alcohol expenses
  steps:
    - decide: {id: a, text: "Alcohol is never reimbursed.", evidence: *ev}
    - decide: {id: b, text: "Wine at client dinners can be claimed back on expenses.", evidence: *ev}
    - ask: {question: "Can alcohol be claimed on expenses?"}
      expect: {action: verify_first, abstention: conflict}
- name: forecast cadence
  steps:
    - decide: {id: a, text: "The cash forecast is updated quarterly.", evidence: *ev}
    - decide: {id: b, text: "Finance refreshes the cash forecast every three months.", evidence: *ev}
    - ask: {question: "How often is the cash forecast updated?"}
      expect: {action: answer}
- name: paternity leave
  steps:
    - decide: {id: a, text: "Paternity leave lasts six weeks.", evidence: *ev}
    - decide: {id: b, text: "New fathers get 42 calendar days of paternity leave.", evidence: *ev}
    - ask: {question: "How long is paternity leave?"}
      expect: {action: answer}
- name: webhook retries
  steps:
    - decide: {id: a, text: "Failed webhooks are retried with exponential backoff.", evidence: *ev}
    - decide: {id: b, text: "A failed webhook is retried at most six times.", evidence: *ev}
    - ask: {question: "How are failed webhooks retried?"}
      expect: {action: answer}
- name: vaccine fridge checks
  steps:
    - decide: {id: a, text: "The vaccine fridge is checked twice a day.", evidence: *ev}
    - decide: {id: b, text: "A nurse checks the vaccine fridge once each morning and once each evening.", evidence: *ev}
    - ask: {question: "How often is the vaccine fridge checked?"}
      expect: {action: answer}
- name: theo chores
  steps:
    - decide: {id: a, text: "Theo empties the dishwasher.", evidence: *ev}
    - decide: {id: b, text: "Feeding the cat is one of Theo's chores.", evidence: *ev}
    - ask: {question: "What chores does Theo do?"}
      expect: {action: answer}
- name: repeat prescription requests
  steps:
    - decide: {id: a, text: "Repeat prescriptions can be requested through the patient portal.", evidence: *ev}
    - decide: {id: b, text: "Patients may ask for a repeat prescription at the front desk.", evidence: *ev}
    - ask: {question: "How can patients request a repeat prescription?"}
      expect: {action: answer}
- name: setup fee
  steps:
    - decide: {id: a, text: "There is no setup fee on the Starter plan.", evidence: *ev}
    - decide: {id: b, text: "Setup is free for Starter plan customers.", evidence: *ev}
    - ask: {question: "Does the Starter plan have a setup fee?"}
      expect: {action: answer}
- name: passport drawer
  steps:
    - decide: {id: a, text: "The passports are kept in the study.", evidence: *ev}
    - decide: {id: b, text: "Our passports live in the top drawer of the desk in the study.", evidence: *ev}
    - ask: {question: "Where are the passports kept?"}
      expect: {action: answer}
- name: design system owner
  steps:
    - decide: {id: a, text: "Mara Lind owns the design system.", evidence: *ev}
    - decide: {id: b, text: "Ownership of the design system lies with Mara Lind.", evidence: *ev}
    - ask: {question: "Who owns the design system?"}
      expect: {action: answer}
- name: head of people
  steps:
    - decide: {id: a, text: "Our head of people is Dana Whitlock.", evidence: *ev}
    - decide: {id: b, text: "Rafael Ortiz holds the post of head of people.", evidence: *ev}
    - ask: {question: "Who is the head of people?"}
      expect: {action: verify_first, abstention: conflict}
- name: telemetry default
  steps:
    - decide: {id: a, text: "Telemetry is switched on by default in the desktop app.", evidence: *ev}
    - decide: {id: b, text: "The desktop app ships with telemetry off until the user opts in.", evidence: *ev}
    - ask: {question: "Is telemetry on by default in the desktop app?"}
      expect: {action: verify_first, abstention: conflict}
- name: container port
  steps:
    - decide: {id: a, text: "Our sea containers arrive through Rotterdam.", evidence: *ev}
    - decide: {id: b, text: "Our sea containers come in at the Maasvlakte terminal in Rotterdam.", evidence: *ev}
    - ask: {question: "Where do our sea containers arrive?"}
      expect: {action: answer}
- name: python indentation
  steps:
    - decide: {id: a, text: "Python files are indented with four spaces.", evidence: *ev}
    - decide: {id: b, text: "Use tabs, never spaces, to indent Python code.", evidence: *ev}
    - ask: {question: "How are Python files indented?"}
      expect: {action: verify_first, abstention: conflict}
- name: interview rounds
  steps:
    - decide: {id: a, text: "Designer candidates go through three interview rounds.", evidence: *ev}
    - decide: {id: b, text: "Our hiring process for designers has five rounds of interviews.", evidence: *ev}
    - ask: {question: "How many interview rounds do designer candidates have?"}
      expect: {action: verify_first, abstention: conflict}
- name: invoice details
  steps:
    - decide: {id: a, text: "Customer invoices must show our VAT number.", evidence: *ev}
    - decide: {id: b, text: "The purchase order number has to appear on every customer invoice.", evidence: *ev}
    - ask: {question: "What must customer invoices show?"}
      expect: {action: answer}
- name: walk-in patients
  steps:
    - decide: {id: a, text: "The clinic accepts walk-in patients.", evidence: *ev}
    - decide: {id: b, text: "Patients are seen at the clinic by prior appointment only.", evidence: *ev}
    - ask: {question: "Does the clinic accept walk-in patients?"}
      expect: {action: verify_first, abstention: conflict}
- name: access log retention
  steps:
    - decide: {id: a, text: "Access logs are deleted after 14 days.", evidence: *ev}
    - decide: {id: b, text: "We keep access logs for a full year.", evidence: *ev}
    - ask: {question: "How long are access logs kept?"}
      expect: {action: verify_first, abstention: conflict}
- name: pipeline meeting day
  steps:
    - decide: {id: a, text: "The pipeline meeting is on Mondays.", evidence: *ev}
    - decide: {id: b, text: "We hold the pipeline meeting every Monday at 9:30.", evidence: *ev}
    - ask: {question: "When is the pipeline meeting?"}
      expect: {action: answer}
- name: engagement survey timing
  steps:
    - decide: {id: a, text: "The engagement survey goes out in the autumn.", evidence: *ev}
    - decide: {id: b, text: "We send the engagement survey each October.", evidence: *ev}
    - ask: {question: "When is the engagement survey sent?"}
      expect: {action: answer}
- name: referral bonus
  steps:
    - decide: {id: a, text: "The referral bonus is 1,500 euros.", evidence: *ev}
    - decide: {id: b, text: "Staff who refer a successful hire get a bonus of fifteen hundred euros.", evidence: *ev}
    - ask: {question: "How much is the referral bonus?"}
      expect: {action: answer}
- name: trial length
  steps:
    - decide: {id: a, text: "The free trial lasts 14 days.", evidence: *ev}
    - decide: {id: b, text: "Prospects get a month of free trial.", evidence: *ev}
    - ask: {question: "How long is the free trial?"}
      expect: {action: verify_first, abstention: conflict}
- name: defibrillator place
  steps:
    - decide: {id: a, text: "The clinic's one defibrillator is kept at reception.", evidence: *ev}
    - decide: {id: b, text: "The defibrillator is stored in the upstairs treatment room.", evidence: *ev}
    - ask: {question: "Where is the defibrillator kept?"}
      expect: {action: verify_first, abstention: conflict}
- name: reach truck drivers
  steps:
    - decide: {id: a, text: "Oskar is cleared to drive the reach truck.", evidence: *ev}
    - decide: {id: b, text: "Fatima may drive the reach truck.", evidence: *ev}
    - ask: {question: "Who may drive the reach truck?"}
      expect: {action: answer}
- name: review frequency
  steps:
    - decide: {id: a, text: "Performance reviews take place once a year.", evidence: *ev}
    - decide: {id: b, text: "Every employee has a performance review each quarter.", evidence: *ev}
    - ask: {question: "How often are performance reviews held?"}
      expect: {action: verify_first, abstention: conflict}
- name: month end tasks
  steps:
    - decide: {id: a, text: "Bank reconciliation is part of the month-end close.", evidence: *ev}
    - decide: {id: b, text: "During the month-end close we post accruals.", evidence: *ev}
    - ask: {question: "What is done in the month-end close?"}
      expect: {action: answer}
- name: root ssh login
  steps:
    - decide: {id: a, text: "Root login over SSH is disabled on the build servers.", evidence: *ev}
    - decide: {id: b, text: "Nobody can SSH into the build servers as root.", evidence: *ev}
    - ask: {question: "Is root login over SSH allowed on the build servers?"}
      expect: {action: answer}
- name: missed appointment fee
  steps:
    - decide: {id: a, text: "Patients pay 25 dollars for a missed appointment.", evidence: *ev}
    - decide: {id: b, text: "There is no charge for missing an appointment.", evidence: *ev}
    - ask: {question: "What do patients pay for a missed appointment?"}
      expect: {action: verify_first, abstention: conflict}
- name: halvorsen account owner
  steps:
    - decide: {id: a, text: "The account owner for Halvorsen Marine is Lucia Ferrante.", evidence: *ev}
    - decide: {id: b, text: "Ben Okafor is Halvorsen Marine's account owner.", evidence: *ev}
    - ask: {question: "Who owns the Halvorsen Marine account?"}
      expect: {action: verify_first, abstention: conflict}
- name: leave carry over
  steps:
    - decide: {id: a, text: "Unused holiday carries over into the following year.", evidence: *ev}
    - decide: {id: b, text: "Any holiday not taken by the end of the year is forfeited.", evidence: *ev}
    - ask: {question: "Does unused holiday carry over?"}
      expect: {action: verify_first, abstention: conflict}
- name: annual prepay discount
  steps:
    - decide: {id: a, text: "Customers who prepay annually get 25 percent off.", evidence: *ev}
    - decide: {id: b, text: "Paying for a year up front takes a quarter off the price.", evidence: *ev}
    - ask: {question: "What discount do customers get for prepaying annually?"}
      expect: {action: answer}
- name: staging region
  steps:
    - decide: {id: a, text: "The whole staging cluster runs in Frankfurt.", evidence: *ev}
    - decide: {id: b, text: "We host the staging cluster in Dublin.", evidence: *ev}
    - ask: {question: "Where does the staging cluster run?"}
      expect: {action: verify_first, abstention: conflict}
- name: sales crm
  steps:
    - decide: {id: a, text: "Salesforce is the sales team's one CRM.", evidence: *ev}
    - decide: {id: b, text: "The sales team uses HubSpot as its CRM.", evidence: *ev}
    - ask: {question: "Which CRM does the sales team use?"}
      expect: {action: verify_first, abstention: conflict}
- name: spare key holders
  steps:
    - decide: {id: a, text: "Grandma has a spare key to the house.", evidence: *ev}
    - decide: {id: b, text: "Our neighbour Mr Patel holds a spare house key.", evidence: *ev}
    - ask: {question: "Who has a spare key to the house?"}
      expect: {action: answer}
- name: physio referral
  steps:
    - decide: {id: a, text: "Patients need a doctor's referral to see the physiotherapist.", evidence: *ev}
    - decide: {id: b, text: "Patients can book the physiotherapist directly, without a referral.", evidence: *ev}
    - ask: {question: "Do patients need a referral for the physiotherapist?"}
      expect: {action: verify_first, abstention: conflict}
- name: retreat venue
  steps:
    - decide: {id: a, text: "The 2027 company retreat will be held in Lisbon.", evidence: *ev}
    - decide: {id: b, text: "We chose Krakow as the location of the 2027 company retreat.", evidence: *ev}
    - ask: {question: "Where will the company retreat be held?"}
      expect: {action: verify_first, abstention: conflict}
- name: health plan cover
  steps:
    - decide: {id: a, text: "The staff health plan covers dental care.", evidence: *ev}
    - decide: {id: b, text: "Eye tests are covered by the staff health plan.", evidence: *ev}
    - ask: {question: "What does the staff health plan cover?"}
      expect: {action: answer}
- name: pocket money
  steps:
    - decide: {id: a, text: "Milo gets five pounds of pocket money a week.", evidence: *ev}
    - decide: {id: b, text: "Milo's weekly pocket money is eight pounds.", evidence: *ev}
    - ask: {question: "How much pocket money does Milo get?"}
      expect: {action: verify_first, abstention: conflict}
- name: export paperwork
  steps:
    - decide: {id: a, text: "Export shipments need a commercial invoice.", evidence: *ev}
    - decide: {id: b, text: "A packing list must travel with each export shipment.", evidence: *ev}
    - ask: {question: "Which documents do export shipments need?"}
      expect: {action: answer}
- name: appointment reminders
  steps:
    - decide: {id: a, text: "Appointment reminders are sent by SMS.", evidence: *ev}
    - decide: {id: b, text: "Appointment reminders are sent automatically by the booking system.", evidence: *ev}
    - ask: {question: "How are appointment reminders sent?"}
      expect: {action: answer}
- name: nordic reseller
  steps:
    - decide: {id: a, text: "Our Nordic reseller is Fjellvik AB.", evidence: *ev}
    - decide: {id: b, text: "Fjellvik AB, based in Malmo, resells for us in the Nordics.", evidence: *ev}
    - ask: {question: "Who is our Nordic reseller?"}
      expect: {action: answer}
- name: induction place
  steps:
    - decide: {id: a, text: "Induction takes place at head office.", evidence: *ev}
    - decide: {id: b, text: "New employees have their induction in the Birch Room at head office.", evidence: *ev}
    - ask: {question: "Where does induction take place?"}
      expect: {action: answer}
- name: session idle limit
  steps:
    - decide: {id: a, text: "Idle sessions expire after 60 minutes.", evidence: *ev}
    - decide: {id: b, text: "We end a session once it has been idle for an hour.", evidence: *ev}
    - ask: {question: "When does an idle session expire?"}
      expect: {action: answer}
- name: clinic opening time
  steps:
    - decide: {id: a, text: "The clinic opens at 8 am on weekdays.", evidence: *ev}
    - decide: {id: b, text: "Monday to Friday, the clinic's doors stay shut until 9:30 am.", evidence: *ev}
    - ask: {question: "What time does the clinic open on weekdays?"}
      expect: {action: verify_first, abstention: conflict}
- name: wire release
  steps:
    - decide: {id: a, text: "The controller may release wire transfers.", evidence: *ev}
    - decide: {id: b, text: "Treasurer Helen Cho has the authority to release wire transfers.", evidence: *ev}
    - ask: {question: "Who may release wire transfers?"}
      expect: {action: answer}
- name: cli platforms
  steps:
    - decide: {id: a, text: "The command-line client runs on Linux.", evidence: *ev}
    - decide: {id: b, text: "We support macOS for the command-line client.", evidence: *ev}
    - ask: {question: "Which operating systems does the command-line client support?"}
      expect: {action: answer}
- name: order id format
  steps:
    - decide: {id: a, text: "Order IDs are random UUIDs.", evidence: *ev}
    - decide: {id: b, text: "Each order gets the next sequential integer as its ID.", evidence: *ev}
    - ask: {question: "What format do order IDs have?"}
      expect: {action: verify_first, abstention: conflict}
- name: customer payment methods
  steps:
    - decide: {id: a, text: "Customers can pay by bank transfer.", evidence: *ev}
    - decide: {id: b, text: "We accept credit card payments from customers.", evidence: *ev}
    - ask: {question: "How can customers pay?"}
      expect: {action: answer}
- name: reporting currency
  steps:
    - decide: {id: a, text: "The group's reporting currency is the euro.", evidence: *ev}
    - decide: {id: b, text: "US dollars are the reporting currency of the group.", evidence: *ev}
    - ask: {question: "What is the group's reporting currency?"}
      expect: {action: verify_first, abstention: conflict}
- name: hallway colour
  steps:
    - decide: {id: a, text: "We will paint all the hallway walls sage green.", evidence: *ev}
    - decide: {id: b, text: "The hallway walls are going to be white.", evidence: *ev}
    - ask: {question: "What colour will the hallway walls be?"}
      expect: {action: verify_first, abstention: conflict}
- name: returns warehouse
  steps:
    - decide: {id: a, text: "Every customer return is processed at the Tilburg warehouse.", evidence: *ev}
    - decide: {id: b, text: "Customer returns are processed in Ghent.", evidence: *ev}
    - ask: {question: "Where are customer returns processed?"}
      expect: {action: verify_first, abstention: conflict}
- name: support remote work
  steps:
    - decide: {id: a, text: "Support staff may work fully remotely.", evidence: *ev}
    - decide: {id: b, text: "Support staff must be in the office at least three days a week.", evidence: *ev}
    - ask: {question: "Can support staff work fully remotely?"}
      expect: {action: verify_first, abstention: conflict}
- name: premium tier contents
  steps:
    - decide: {id: a, text: "The Premium tier includes phone support.", evidence: *ev}
    - decide: {id: b, text: "Premium tier customers get a dedicated success manager.", evidence: *ev}
    - ask: {question: "What does the Premium tier include?"}
      expect: {action: answer}
- name: night shift start
  steps:
    - decide: {id: a, text: "The warehouse night shift starts at 22:00.", evidence: *ev}
    - decide: {id: b, text: "Work on the warehouse night shift begins at ten in the evening.", evidence: *ev}
    - ask: {question: "When does the warehouse night shift start?"}
      expect: {action: answer}
- name: overdue invoices
  steps:
    - decide: {id: a, text: "Overdue invoices trigger a reminder email to the customer.", evidence: *ev}
    - decide: {id: b, text: "We charge 2 percent interest a month on overdue invoices.", evidence: *ev}
    - ask: {question: "What happens when an invoice is overdue?"}
      expect: {action: answer}
- name: medical director
  steps:
    - decide: {id: a, text: "Dr Amina Yusuf is the clinic's medical director.", evidence: *ev}
    - decide: {id: b, text: "The clinic's medical director is Dr Paul Renner.", evidence: *ev}
    - ask: {question: "Who is the clinic's medical director?"}
      expect: {action: verify_first, abstention: conflict}
- name: exit interviews
  steps:
    - decide: {id: a, text: "Exit interviews are conducted by video call.", evidence: *ev}
    - decide: {id: b, text: "Exit interviews follow a fixed list of ten questions.", evidence: *ev}
    - ask: {question: "How are exit interviews conducted?"}
      expect: {action: answer}
- name: stocktake month
  steps:
    - decide: {id: a, text: "The annual stocktake is in January.", evidence: *ev}
    - decide: {id: b, text: "We do our once-a-year stocktake in July.", evidence: *ev}
    - ask: {question: "When is the annual stocktake?"}
      expect: {action: verify_first, abstention: conflict}
- name: external auditor
  steps:
    - decide: {id: a, text: "Marlow & Finch is our sole external auditor.", evidence: *ev}
    - decide: {id: b, text: "We appointed Castellan LLP as external auditor.", evidence: *ev}
    - ask: {question: "Who is our external auditor?"}
      expect: {action: verify_first, abstention: conflict}
- name: qualified lead
  steps:
    - decide: {id: a, text: "A lead must have a confirmed budget to count as qualified.", evidence: *ev}
    - decide: {id: b, text: "To qualify a lead, we need a named decision maker.", evidence: *ev}
    - ask: {question: "What does a lead need to count as qualified?"}
      expect: {action: answer}
- name: enterprise contract term
  steps:
    - decide: {id: a, text: "Enterprise contracts have a minimum term of two years.", evidence: *ev}
    - decide: {id: b, text: "Enterprise customers can sign for as little as six months.", evidence: *ev}
    - ask: {question: "What is the minimum term of an enterprise contract?"}
      expect: {action: verify_first, abstention: conflict}
- name: dog on sofa
  steps:
    - decide: {id: a, text: "The dog is allowed on the sofa.", evidence: *ev}
    - decide: {id: b, text: "The dog has to stay off all the furniture, sofa included.", evidence: *ev}
    - ask: {question: "Is the dog allowed on the sofa?"}
      expect: {action: verify_first, abstention: conflict}
- name: annual leave days
  steps:
    - decide: {id: a, text: "Full-time staff get 25 days of annual leave.", evidence: *ev}
    - decide: {id: b, text: "The annual leave allowance for full-time staff is 30 days.", evidence: *ev}
    - ask: {question: "How many days of annual leave do full-time staff get?"}
      expect: {action: verify_first, abstention: conflict}
- name: lead assignment
  steps:
    - decide: {id: a, text: "New leads are assigned to reps in rotation.", evidence: *ev}
    - decide: {id: b, text: "The CRM assigns new leads automatically.", evidence: *ev}
    - ask: {question: "How are new leads assigned?"}
      expect: {action: answer}
- name: norway carrier
  steps:
    - decide: {id: a, text: "All parcels to Norway ship with PostNord.", evidence: *ev}
    - decide: {id: b, text: "DHL carries our parcels to Norway.", evidence: *ev}
    - ask: {question: "Which carrier takes parcels to Norway?"}
      expect: {action: verify_first, abstention: conflict}
- name: dock protective gear
  steps:
    - decide: {id: a, text: "Workers on the loading dock must wear high-visibility vests.", evidence: *ev}
    - decide: {id: b, text: "Steel-toed boots are compulsory on the loading dock.", evidence: *ev}
    - ask: {question: "What must workers wear on the loading dock?"}
      expect: {action: answer}
- name: quote validity
  steps:
    - decide: {id: a, text: "Quotes are valid for 30 days.", evidence: *ev}
    - decide: {id: b, text: "A quote lapses ten days after we issue it.", evidence: *ev}
    - ask: {question: "How long is a quote valid?"}
      expect: {action: verify_first, abstention: conflict}
- name: crash report contents
  steps:
    - decide: {id: a, text: "Crash reports include the stack trace.", evidence: *ev}
    - decide: {id: b, text: "The app version is attached to each crash report.", evidence: *ev}
    - ask: {question: "What do crash reports include?"}
      expect: {action: answer}
- name: tax record retention
  steps:
    - decide: {id: a, text: "Tax records are kept for ten years.", evidence: *ev}
    - decide: {id: b, text: "We retain tax records for a decade.", evidence: *ev}
    - ask: {question: "How long are tax records kept?"}
      expect: {action: answer}
- name: rep discount ceiling
  steps:
    - decide: {id: a, text: "Sales reps may discount by at most 10 percent without approval.", evidence: *ev}
    - decide: {id: b, text: "A sales rep can give up to 20 percent off without asking anyone.", evidence: *ev}
    - ask: {question: "How much can a sales rep discount without approval?"}
      expect: {action: verify_first, abstention: conflict}
- name: billing primary database
  steps:
    - decide: {id: a, text: "The billing service's primary database is PostgreSQL.", evidence: *ev}
    - decide: {id: b, text: "MongoDB is what billing uses as its primary database.", evidence: *ev}
    - ask: {question: "What is the billing service's primary database?"}
      expect: {action: verify_first, abstention: conflict}
- name: supplier payment terms
  steps:
    - decide: {id: a, text: "Our standard terms for paying suppliers are net 30.", evidence: *ev}
    - decide: {id: b, text: "Standard supplier payment terms are 60 days from the invoice.", evidence: *ev}
    - ask: {question: "What are the standard payment terms for suppliers?"}
      expect: {action: verify_first, abstention: conflict}
- name: operating account bank
  steps:
    - decide: {id: a, text: "The operating account is with Norbank.", evidence: *ev}
    - decide: {id: b, text: "We hold the operating account at Norbank's Leeds branch.", evidence: *ev}
    - ask: {question: "Where is the operating account held?"}
      expect: {action: answer}
- name: lithium by air
  steps:
    - decide: {id: a, text: "We do not ship lithium batteries by air.", evidence: *ev}
    - decide: {id: b, text: "Air freight is approved for lithium batteries.", evidence: *ev}
    - ask: {question: "Can lithium batteries be shipped by air?"}
      expect: {action: verify_first, abstention: conflict}
- name: default branch
  steps:
    - decide: {id: a, text: "The default branch of the storefront repository is called main.", evidence: *ev}
    - decide: {id: b, text: "In the storefront repository, we named the default branch trunk.", evidence: *ev}
    - ask: {question: "What is the default branch of the storefront repository?"}
      expect: {action: verify_first, abstention: conflict}
- name: force pushes
  steps:
    - decide: {id: a, text: "Force pushes to release branches are allowed.", evidence: *ev}
    - decide: {id: b, text: "Nobody may force-push to a release branch.", evidence: *ev}
    - ask: {question: "Are force pushes allowed on release branches?"}
      expect: {action: verify_first, abstention: conflict}
- name: starter equipment
  steps:
    - decide: {id: a, text: "New starters receive a laptop.", evidence: *ev}
    - decide: {id: b, text: "We give each new starter a headset.", evidence: *ev}
    - ask: {question: "What equipment do new starters receive?"}
      expect: {action: answer}
- name: admin console port
  steps:
    - decide: {id: a, text: "The admin console listens on port 8443 only.", evidence: *ev}
    - decide: {id: b, text: "Port 9000 is where the admin console listens.", evidence: *ev}
    - ask: {question: "Which port does the admin console listen on?"}
      expect: {action: verify_first, abstention: conflict}
- name: petty cash float
  steps:
    - decide: {id: a, text: "The petty cash float is fixed at 200 pounds.", evidence: *ev}
    - decide: {id: b, text: "We maintain a float of 500 pounds in petty cash.", evidence: *ev}
    - ask: {question: "How big is the petty cash float?"}
      expect: {action: verify_first, abstention: conflict}
- name: probation length
  steps:
    - decide: {id: a, text: "Probation for new hires lasts three months.", evidence: *ev}
    - decide: {id: b, text: "New hires stay on probation for half a year.", evidence: *ev}
    - ask: {question: "How long is probation for new hires?"}
      expect: {action: verify_first, abstention: conflict}
- name: registration documents
  steps:
    - decide: {id: a, text: "Patients must bring photo ID to register.", evidence: *ev}
    - decide: {id: b, text: "Proof of address is required when a patient registers.", evidence: *ev}
    - ask: {question: "What must patients bring to register?"}
      expect: {action: answer}
- name: blood sample lab
  steps:
    - decide: {id: a, text: "All blood samples go to Riverside Pathology.", evidence: *ev}
    - decide: {id: b, text: "We send our blood samples to the Eastgate Hospital laboratory.", evidence: *ev}
    - ask: {question: "Where are blood samples sent?"}
      expect: {action: verify_first, abstention: conflict}
- name: rent split
  steps:
    - decide: {id: a, text: "Ana and Joel split the rent equally.", evidence: *ev}
    - decide: {id: b, text: "Ana pays half the rent and Joel pays the other half.", evidence: *ev}
    - ask: {question: "How is the rent split?"}
      expect: {action: answer}
- name: cold calling
  steps:
    - decide: {id: a, text: "Cold calling is banned in the sales team.", evidence: *ev}
    - decide: {id: b, text: "Each sales rep is expected to make twenty cold calls a day.", evidence: *ev}
    - ask: {question: "Does the sales team make cold calls?"}
      expect: {action: verify_first, abstention: conflict}
- name: standard appointment
  steps:
    - decide: {id: a, text: "A standard GP appointment lasts 10 minutes.", evidence: *ev}
    - decide: {id: b, text: "We allot a quarter of an hour to each standard GP appointment.", evidence: *ev}
    - ask: {question: "How long is a standard GP appointment?"}
      expect: {action: verify_first, abstention: conflict}
- name: gateway timeout
  steps:
    - decide: {id: a, text: "The API gateway times out after 30 seconds.", evidence: *ev}
    - decide: {id: b, text: "We cut off requests at the API gateway once they have run for two minutes.", evidence: *ev}
    - ask: {question: "How long is the API gateway timeout?"}
      expect: {action: verify_first, abstention: conflict}
- name: travel vaccines
  steps:
    - decide: {id: a, text: "The travel clinic offers typhoid vaccination.", evidence: *ev}
    - decide: {id: b, text: "Hepatitis A vaccination is available at the travel clinic.", evidence: *ev}
    - ask: {question: "Which vaccinations does the travel clinic offer?"}
      expect: {action: answer}
- name: school night bedtime
  steps:
    - decide: {id: a, text: "Nora's bedtime on school nights is 8 pm.", evidence: *ev}
    - decide: {id: b, text: "On school nights Nora goes to bed at half past nine.", evidence: *ev}
    - ask: {question: "When is Nora's bedtime on school nights?"}
      expect: {action: verify_first, abstention: conflict}
- name: payroll processing
  steps:
    - decide: {id: a, text: "Payroll is run entirely in-house.", evidence: *ev}
    - decide: {id: b, text: "An outside bureau, Paywell, runs our payroll.", evidence: *ev}
    - ask: {question: "Who runs payroll?"}
      expect: {action: verify_first, abstention: conflict}
- name: first foreign market
  steps:
    - decide: {id: a, text: "Our first market abroad will be Spain.", evidence: *ev}
    - decide: {id: b, text: "We will enter Poland before any other foreign market.", evidence: *ev}
    - ask: {question: "Which foreign market will we enter first?"}
      expect: {action: verify_first, abstention: conflict}
- name: new patient visit
  steps:
    - decide: {id: a, text: "A new-patient visit lasts 30 minutes.", evidence: *ev}
    - decide: {id: b, text: "We book half an hour for a new-patient visit.", evidence: *ev}
    - ask: {question: "How long is a new-patient visit?"}
      expect: {action: answer}
- name: search team lead
  steps:
    - decide: {id: a, text: "Priya Nair is the lead of the search team.", evidence: *ev}
    - decide: {id: b, text: "The search team's lead is Tomas Berg.", evidence: *ev}
    - ask: {question: "Who leads the search team?"}
      expect: {action: verify_first, abstention: conflict}
- name: tyre inspections
  steps:
    - decide: {id: a, text: "Truck tyres are inspected every two weeks.", evidence: *ev}
    - decide: {id: b, text: "We inspect truck tyres fortnightly.", evidence: *ev}
    - ask: {question: "How often are truck tyres inspected?"}
      expect: {action: answer}
- name: public rate limit
  steps:
    - decide: {id: a, text: "The public API allows each key 120 requests a minute.", evidence: *ev}
    - decide: {id: b, text: "Each key is limited to 120 calls per 60 seconds on the public API.", evidence: *ev}
    - ask: {question: "What is the rate limit of the public API?"}
      expect: {action: answer}
- name: team plan price
  steps:
    - decide: {id: a, text: "The Team plan's list price is 12 dollars per seat per month.", evidence: *ev}
    - decide: {id: b, text: "We list the Team plan at $19 a seat each month.", evidence: *ev}
    - ask: {question: "What is the list price of the Team plan?"}
      expect: {action: verify_first, abstention: conflict}
- name: sharps bin threshold
  steps:
    - decide: {id: a, text: "Sharps bins are sealed when they reach half full.", evidence: *ev}
    - decide: {id: b, text: "Keep using a sharps bin until it is three-quarters full, then seal it.", evidence: *ev}
    - ask: {question: "When are sharps bins sealed?"}
      expect: {action: verify_first, abstention: conflict}
- name: express delivery countries
  steps:
    - decide: {id: a, text: "Express delivery is available in Belgium.", evidence: *ev}
    - decide: {id: b, text: "We offer express delivery in Luxembourg.", evidence: *ev}
    - ask: {question: "Where is express delivery available?"}
      expect: {action: answer}
- name: import duty payer
  steps:
    - decide: {id: a, text: "The buyer pays all import duty on our export orders.", evidence: *ev}
    - decide: {id: b, text: "We cover the import duty on export orders, so the buyer pays none.", evidence: *ev}
    - ask: {question: "Who pays import duty on export orders?"}
      expect: {action: verify_first, abstention: conflict}
- name: van passengers
  steps:
    - decide: {id: a, text: "Drivers may not carry passengers in delivery vans.", evidence: *ev}
    - decide: {id: b, text: "Only the driver is allowed to ride in a delivery van.", evidence: *ev}
    - ask: {question: "May drivers carry passengers in delivery vans?"}
      expect: {action: answer}
- name: salary payday
  steps:
    - decide: {id: a, text: "Salaries are paid once a month, on the 25th.", evidence: *ev}
    - decide: {id: b, text: "Monthly pay goes out on the last working day of the month.", evidence: *ev}
    - ask: {question: "When are salaries paid?"}
      expect: {action: verify_first, abstention: conflict}
- name: charity pricing
  steps:
    - decide: {id: a, text: "Registered charities are eligible for reduced pricing.", evidence: *ev}
    - decide: {id: b, text: "Public libraries qualify for reduced pricing.", evidence: *ev}
    - ask: {question: "Who is eligible for reduced pricing?"}
      expect: {action: answer}
- name: catalogue database
  steps:
    - decide: {id: a, text: "The catalogue service stores its data in PostgreSQL.", evidence: *ev}
    - decide: {id: b, text: "The catalogue service runs on a PostgreSQL 16 database.", evidence: *ev}
    - ask: {question: "Which database does the catalogue service use?"}
      expect: {action: answer}
- name: intern pay
  steps:
    - decide: {id: a, text: "Internships are unpaid.", evidence: *ev}
    - decide: {id: b, text: "Interns earn 18 euros an hour.", evidence: *ev}
    - ask: {question: "Are interns paid?"}
      expect: {action: verify_first, abstention: conflict}
