# Model-labelled: 12 memories of one-sentence notes for tuning, each with 7 questions in a note's own words, 11 in other words and 13 near misses, in that order.

- name: a software team
  steps:
    - remember: {id: a, text: "The billing service is written in Kotlin."}
    - remember: {id: b, text: "Priya Raman owns the search indexer."}
    - remember: {id: c, text: "Pull requests need two approvals before they can be merged."}
    - remember: {id: d, text: "The staging cluster runs in Frankfurt."}
    - remember: {id: e, text: "Application logs are retained for 45 days."}
    - remember: {id: f, text: "The checkout service calls the fraud scorer over gRPC."}
    - remember: {id: g, text: "Feature flags are managed in Unleash."}
    - remember: {id: h, text: "The public API allows each client 600 requests per minute."}
    - remember: {id: i, text: "We dropped MongoDB because its transactions were too slow for our workload."}
    - remember: {id: j, text: "Tomas Lind reports to Aiko Mori."}
    - remember: {id: k, text: "Version 3.2 of the Android app crashes when a user rotates the camera screen."}
    - remember: {id: l, text: "The admin dashboard listens on port 8443."}
    - ask: {question: "What is the billing service written in?"}
      expect: {action: answer, record: a}
    - ask: {question: "Who owns the search indexer?"}
      expect: {action: answer, record: b}
    - ask: {question: "How many approvals do pull requests need?"}
      expect: {action: answer, record: c}
    - ask: {question: "Where does the staging cluster run?"}
      expect: {action: answer, record: d}
    - ask: {question: "How long are application logs retained?"}
      expect: {action: answer, record: e}
    - ask: {question: "Where are feature flags managed?"}
      expect: {action: answer, record: g}
    - ask: {question: "Which port does the admin dashboard listen on?"}
      expect: {action: answer, record: l}
    - ask: {question: "Which programming language does billing use?"}
      expect: {action: answer, record: a}
    - ask: {question: "Who is responsible for the search indexer?"}
      expect: {action: answer, record: b}
    - ask: {question: "How many reviewers have to sign off on a PR?"}
      expect: {action: answer, record: c}
    - ask: {question: "which city hosts staging?"}
      expect: {action: answer, record: d}
    - ask: {question: "What is the retention period for app logs?"}
      expect: {action: answer, record: e}
    - ask: {question: "What protocol does checkout use to talk to the fraud scorer?"}
      expect: {action: answer, record: f}
    - ask: {question: "what tool do we use for feature toggles?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the rate limit on the public API?"}
      expect: {action: answer, record: h}
    - ask: {question: "What was the reason for moving away from Mongo?"}
      expect: {action: answer, record: i}
    - ask: {question: "Who is Tomas Lind's manager?"}
      expect: {action: answer, record: j}
    - ask: {question: "What triggers the crash in Android v3.2?"}
      expect: {action: answer, record: k}
    - ask: {question: "What is the checkout service written in?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who owns the billing service?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where does the production cluster run?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long are database backups retained?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who does Aiko Mori report to?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which service does the fraud scorer call?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many requests per minute does the internal API allow?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Why did we drop Redis?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When does version 3.4 of the Android app crash?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which port does the search indexer listen on?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many nodes does the staging cluster have?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "who maintains the admin dashboard?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who does Tomas Lund report to?"}
      expect: {action: verify_first, record: null}

- name: a human resources office
  steps:
    - remember: {id: a, text: "Full-time employees get 28 days of paid annual leave."}
    - remember: {id: b, text: "The probation period for engineers is six months."}
    - remember: {id: c, text: "Marta Oyelaran approves all relocation requests."}
    - remember: {id: d, text: "Employees receive a bonus of 1,500 euros for referring a successful candidate."}
    - remember: {id: e, text: "Payroll is processed by an outside firm called Ledgerwell."}
    - remember: {id: f, text: "Senior managers must give twelve weeks of notice when they resign."}
    - remember: {id: g, text: "Daniel Fisk mentors Leila Haddad."}
    - remember: {id: h, text: "Harassment complaints go to the ombudsperson, Ruth Adler."}
    - remember: {id: i, text: "The company contributes 6 percent of salary to each employee's pension."}
    - remember: {id: j, text: "Grade 4 salaries are capped at 72,000 euros."}
    - remember: {id: k, text: "New hires collect their badges from the reception desk in Building C."}
    - remember: {id: l, text: "Jonas Weber left the company because his family moved to Canada."}
    - ask: {question: "How many days of paid annual leave do full-time employees get?"}
      expect: {action: answer, record: a}
    - ask: {question: "What is the probation period for engineers?"}
      expect: {action: answer, record: b}
    - ask: {question: "Who approves relocation requests?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who is payroll processed by?"}
      expect: {action: answer, record: e}
    - ask: {question: "Who mentors Leila Haddad?"}
      expect: {action: answer, record: g}
    - ask: {question: "Who do harassment complaints go to?"}
      expect: {action: answer, record: h}
    - ask: {question: "Where do new hires collect their badges?"}
      expect: {action: answer, record: k}
    - ask: {question: "What is the vacation allowance for full-timers?"}
      expect: {action: answer, record: a}
    - ask: {question: "how much pto do full-time staff have?"}
      expect: {action: answer, record: a}
    - ask: {question: "How long is a newly hired engineer on trial?"}
      expect: {action: answer, record: b}
    - ask: {question: "Whose sign-off do I need to relocate?"}
      expect: {action: answer, record: c}
    - ask: {question: "How big is the referral reward?"}
      expect: {action: answer, record: d}
    - ask: {question: "Which vendor handles paying our wages?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is a senior manager's notice period?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who is Daniel Fisk's mentee?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the employer's retirement contribution?"}
      expect: {action: answer, record: i}
    - ask: {question: "what's the max pay at grade 4?"}
      expect: {action: answer, record: j}
    - ask: {question: "What was the reason for Jonas Weber's departure?"}
      expect: {action: answer, record: l}
    - ask: {question: "How many days of paid annual leave do part-time employees get?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the probation period for sales staff?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who approves training requests?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many days of sick leave do full-time employees get?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much notice must interns give when they resign?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who mentors Daniel Fisk?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What are Grade 5 salaries capped at?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the minimum salary for Grade 4?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does Ledgerwell charge?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where do new hires collect their laptops?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Why did Jana Weber leave the company?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "what was jonas weber's job title?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which provider runs the pension scheme?"}
      expect: {action: verify_first, record: null}

- name: a sales team
  steps:
    - remember: {id: a, text: "Nadia Brandt manages the Corvex account."}
    - remember: {id: b, text: "Sales representatives earn 8 percent commission on new business."}
    - remember: {id: c, text: "Discounts above 15 percent must be approved by the vice president of sales."}
    - remember: {id: d, text: "The Halden Foods contract is worth 240,000 dollars."}
    - remember: {id: e, text: "We lost the Brightmoor deal because we lacked single sign-on."}
    - remember: {id: f, text: "Quotes are valid for 30 days."}
    - remember: {id: g, text: "The Enterprise plan requires at least 50 seats."}
    - remember: {id: h, text: "Ostrava Metals referred Pinecrest Labs to us."}
    - remember: {id: i, text: "Our main competitor in Spain is Ventalia."}
    - remember: {id: j, text: "The sales team tracks its leads in Pipedrive."}
    - remember: {id: k, text: "Omar Siddiq, who heads procurement at Corvex, prefers to be contacted by text message."}
    - remember: {id: l, text: "Product demos last 40 minutes."}
    - ask: {question: "Who manages the Corvex account?"}
      expect: {action: answer, record: a}
    - ask: {question: "What commission do sales representatives earn on new business?"}
      expect: {action: answer, record: b}
    - ask: {question: "How much is the Halden Foods contract worth?"}
      expect: {action: answer, record: d}
    - ask: {question: "Why did we lose the Brightmoor deal?"}
      expect: {action: answer, record: e}
    - ask: {question: "How long are quotes valid?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who is our main competitor in Spain?"}
      expect: {action: answer, record: i}
    - ask: {question: "Where does the sales team track its leads?"}
      expect: {action: answer, record: j}
    - ask: {question: "Who is our account manager for Corvex?"}
      expect: {action: answer, record: a}
    - ask: {question: "what cut do reps get for landing a new customer?"}
      expect: {action: answer, record: b}
    - ask: {question: "Who has to sign off on a discount of more than 15%?"}
      expect: {action: answer, record: c}
    - ask: {question: "What is the value of our agreement with Halden Foods?"}
      expect: {action: answer, record: d}
    - ask: {question: "What made Brightmoor turn us down?"}
      expect: {action: answer, record: e}
    - ask: {question: "How soon does a quotation expire?"}
      expect: {action: answer, record: f}
    - ask: {question: "What is the minimum number of licences on the Enterprise tier?"}
      expect: {action: answer, record: g}
    - ask: {question: "Who introduced Pinecrest Labs to us?"}
      expect: {action: answer, record: h}
    - ask: {question: "Who is our biggest rival in the Spanish market?"}
      expect: {action: answer, record: i}
    - ask: {question: "which crm do we use?"}
      expect: {action: answer, record: j}
    - ask: {question: "What is the best way to reach Omar Siddiq?"}
      expect: {action: answer, record: k}
    - ask: {question: "Who manages the Halden Foods account?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What commission do sales representatives earn on renewals?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much is the Corvex contract worth?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Why did we lose the Brightwater deal?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many seats does the Team plan require?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does the Enterprise plan cost?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who referred Ostrava Metals to us?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is our main competitor in Portugal?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How does Nadia Brandt prefer to be contacted?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who heads engineering at Corvex?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "how long do discovery calls last?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who gives the product demos?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long does the Halden Foods contract run?"}
      expect: {action: verify_first, record: null}

- name: a finance department
  steps:
    - remember: {id: a, text: "Supplier invoices are paid within 45 days of receipt."}
    - remember: {id: b, text: "Kessler & Boyd audits the group's accounts."}
    - remember: {id: c, text: "Laptops are depreciated over three years."}
    - remember: {id: d, text: "Purchases over 5,000 pounds require a purchase order."}
    - remember: {id: e, text: "The marketing budget is 380,000 pounds."}
    - remember: {id: f, text: "Norvik Holdings owes Talis Trading 90,000 pounds."}
    - remember: {id: g, text: "Employees are reimbursed 45 pence a mile for using their own cars."}
    - remember: {id: h, text: "The company banks with Harrow Mutual."}
    - remember: {id: i, text: "Cost centre 410 belongs to customer support."}
    - remember: {id: j, text: "Ines Carvalho reconciles the petty cash."}
    - remember: {id: k, text: "The warehouse loan carries interest of 5.4 percent."}
    - remember: {id: l, text: "Expense claims are submitted through the Claimly portal."}
    - ask: {question: "Within how many days are supplier invoices paid?"}
      expect: {action: answer, record: a}
    - ask: {question: "Who audits the group's accounts?"}
      expect: {action: answer, record: b}
    - ask: {question: "Over how many years are laptops depreciated?"}
      expect: {action: answer, record: c}
    - ask: {question: "What is the marketing budget?"}
      expect: {action: answer, record: e}
    - ask: {question: "How much does Norvik Holdings owe Talis Trading?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who reconciles the petty cash?"}
      expect: {action: answer, record: j}
    - ask: {question: "How are expense claims submitted?"}
      expect: {action: answer, record: l}
    - ask: {question: "How quickly do we settle vendor bills?"}
      expect: {action: answer, record: a}
    - ask: {question: "Which firm is the group's auditor?"}
      expect: {action: answer, record: b}
    - ask: {question: "What is the depreciation period for notebook computers?"}
      expect: {action: answer, record: c}
    - ask: {question: "above what amount do i need a po?"}
      expect: {action: answer, record: d}
    - ask: {question: "How much is marketing allowed to spend?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the size of Norvik's debt to Talis?"}
      expect: {action: answer, record: f}
    - ask: {question: "What is the mileage rate?"}
      expect: {action: answer, record: g}
    - ask: {question: "Which bank do we use?"}
      expect: {action: answer, record: h}
    - ask: {question: "what's the cost center code for customer support?"}
      expect: {action: answer, record: i}
    - ask: {question: "Who is in charge of petty cash reconciliation?"}
      expect: {action: answer, record: j}
    - ask: {question: "What rate do we pay on the money borrowed for the warehouse?"}
      expect: {action: answer, record: k}
    - ask: {question: "Over how many years are vehicles depreciated?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the research budget?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does Talis Trading owe Norvik Holdings?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which department does cost centre 420 belong to?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who reconciles the credit card statements?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much is outstanding on the warehouse loan?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What interest does the overdraft carry?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is Kessler & Boyd's audit fee?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who approves expense claims?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who audits Harrow Mutual?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "how much are employees reimbursed for a hotel room?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who set the marketing budget?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does Norland Holdings owe Talis Trading?"}
      expect: {action: verify_first, record: null}

- name: a family clinic
  steps:
    - remember: {id: a, text: "Dr. Amara Nwosu specialises in dermatology."}
    - remember: {id: b, text: "Vaccines are stored in the fridge in Room 6."}
    - remember: {id: c, text: "Patients must fast for ten hours before a lipid panel."}
    - remember: {id: d, text: "Mr. Callum Reeve is allergic to penicillin."}
    - remember: {id: e, text: "Blood samples are sent to Meridian Pathology for analysis."}
    - remember: {id: f, text: "Patients who miss an appointment are charged 25 dollars."}
    - remember: {id: g, text: "Dr. Holt supervises Dr. Varga."}
    - remember: {id: h, text: "Mrs. Edith Pole takes 50 milligrams of sertraline."}
    - remember: {id: i, text: "The defibrillator hangs on the wall behind reception."}
    - remember: {id: j, text: "Repeat prescriptions take two working days to process."}
    - remember: {id: k, text: "Nurse Bilal Karim speaks Urdu as well as English."}
    - remember: {id: l, text: "The ultrasound machine is serviced by Sonotek."}
    - ask: {question: "What does Dr. Amara Nwosu specialise in?"}
      expect: {action: answer, record: a}
    - ask: {question: "Where are vaccines stored?"}
      expect: {action: answer, record: b}
    - ask: {question: "How long must patients fast before a lipid panel?"}
      expect: {action: answer, record: c}
    - ask: {question: "What is Mr. Callum Reeve allergic to?"}
      expect: {action: answer, record: d}
    - ask: {question: "Where are blood samples sent?"}
      expect: {action: answer, record: e}
    - ask: {question: "Who supervises Dr. Varga?"}
      expect: {action: answer, record: g}
    - ask: {question: "How long do repeat prescriptions take to process?"}
      expect: {action: answer, record: j}
    - ask: {question: "Which of our doctors is a skin specialist?"}
      expect: {action: answer, record: a}
    - ask: {question: "where do we keep the jabs?"}
      expect: {action: answer, record: b}
    - ask: {question: "How many hours without food are needed ahead of a cholesterol test?"}
      expect: {action: answer, record: c}
    - ask: {question: "Which drug allergy does Callum Reeve have?"}
      expect: {action: answer, record: d}
    - ask: {question: "Which lab handles our bloodwork?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the no-show fee?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who is Dr. Varga's supervisor?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is Edith Pole's sertraline dose?"}
      expect: {action: answer, record: h}
    - ask: {question: "where's the aed?"}
      expect: {action: answer, record: i}
    - ask: {question: "Which languages does Bilal know?"}
      expect: {action: answer, record: k}
    - ask: {question: "Which company does maintenance on the ultrasound scanner?"}
      expect: {action: answer, record: l}
    - ask: {question: "What does Dr. Holt specialise in?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where are controlled drugs stored?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long must patients fast before a gastroscopy?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is Mrs. Edith Pole allergic to?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is Mr. Colin Reeves allergic to?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who supervises Dr. Holt?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many milligrams of metformin does Mrs. Edith Pole take?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who prescribed Mrs. Pole's sertraline?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who services the X-ray machine?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much did the ultrasound machine cost?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "what temperature is the vaccine fridge set to?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which languages does Dr. Nwosu speak?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much are patients charged for a home visit?"}
      expect: {action: verify_first, record: null}

- name: a freight and warehouse business
  steps:
    - remember: {id: a, text: "Refrigerated goods are unloaded at Dock 3."}
    - remember: {id: b, text: "The Rotterdam warehouse holds 14,000 pallets."}
    - remember: {id: c, text: "Shipments from Gdansk to Malmo take two days."}
    - remember: {id: d, text: "Ferro Freight carries all our hazardous cargo."}
    - remember: {id: e, text: "A loaded pallet may weigh no more than 900 kilograms."}
    - remember: {id: f, text: "Yusuf Demir drives truck 17."}
    - remember: {id: g, text: "Customs declarations are filed by our broker, Anke Visser."}
    - remember: {id: h, text: "The Lyon depot supplies the Geneva depot."}
    - remember: {id: i, text: "Damaged parcels are put in the red cage beside aisle 12."}
    - remember: {id: j, text: "Container MSK-2041 was delayed by a crane strike."}
    - remember: {id: k, text: "Forklift operators must renew their certificates every three years."}
    - remember: {id: l, text: "Cargo is insured by Northgate Marine."}
    - ask: {question: "Where are refrigerated goods unloaded?"}
      expect: {action: answer, record: a}
    - ask: {question: "How many pallets does the Rotterdam warehouse hold?"}
      expect: {action: answer, record: b}
    - ask: {question: "How long do shipments from Gdansk to Malmo take?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who carries our hazardous cargo?"}
      expect: {action: answer, record: d}
    - ask: {question: "Who drives truck 17?"}
      expect: {action: answer, record: f}
    - ask: {question: "Which depot supplies the Geneva depot?"}
      expect: {action: answer, record: h}
    - ask: {question: "Where are damaged parcels put?"}
      expect: {action: answer, record: i}
    - ask: {question: "Which bay receives chilled deliveries?"}
      expect: {action: answer, record: a}
    - ask: {question: "What is the storage capacity at Rotterdam?"}
      expect: {action: answer, record: b}
    - ask: {question: "What is the transit time from Gdansk to Malmo?"}
      expect: {action: answer, record: c}
    - ask: {question: "which haulier do we use for dangerous goods?"}
      expect: {action: answer, record: d}
    - ask: {question: "What is the max pallet weight?"}
      expect: {action: answer, record: e}
    - ask: {question: "Which lorry is Yusuf's?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who does our customs paperwork?"}
      expect: {action: answer, record: g}
    - ask: {question: "where do broken packages go?"}
      expect: {action: answer, record: i}
    - ask: {question: "What held up MSK-2041?"}
      expect: {action: answer, record: j}
    - ask: {question: "How often is forklift recertification required?"}
      expect: {action: answer, record: k}
    - ask: {question: "Who is our freight insurer?"}
      expect: {action: answer, record: l}
    - ask: {question: "At which dock is timber unloaded?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many pallets does the Antwerp warehouse hold?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who manages the Rotterdam warehouse?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long do shipments from Gdansk to Oslo take?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does a shipment from Gdansk to Malmo cost?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How tall may a loaded pallet be?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who drives truck 71?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which depot supplies the Lyon depot?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Why was container MSK-2014 delayed?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is inside container MSK-2041?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "how often must crane operators renew their certificates?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the deductible on the cargo insurance?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What make is truck 17?"}
      expect: {action: verify_first, record: null}

- name: a household
  steps:
    - remember: {id: a, text: "The spare house key is kept under the blue flowerpot."}
    - remember: {id: b, text: "Our dog Biscuit eats salmon kibble."}
    - remember: {id: c, text: "The boiler was installed by Garrick Heating."}
    - remember: {id: d, text: "Mia takes piano lessons from Mrs. Okafor."}
    - remember: {id: e, text: "The rent is 1,350 euros a month."}
    - remember: {id: f, text: "The living room walls are painted sage green."}
    - remember: {id: g, text: "Uncle Pete borrowed the ladder from Sam."}
    - remember: {id: h, text: "The main water valve is behind the washing machine."}
    - remember: {id: i, text: "The Skoda's front tyres should be inflated to 2.3 bar."}
    - remember: {id: j, text: "Leo cannot eat cashews because they give him hives."}
    - remember: {id: k, text: "We buy our electricity from Voltana."}
    - remember: {id: l, text: "The passports are in the top drawer of the study desk."}
    - ask: {question: "Where is the spare house key kept?"}
      expect: {action: answer, record: a}
    - ask: {question: "What does Biscuit eat?"}
      expect: {action: answer, record: b}
    - ask: {question: "Who installed the boiler?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who does Mia take piano lessons from?"}
      expect: {action: answer, record: d}
    - ask: {question: "How much is the rent?"}
      expect: {action: answer, record: e}
    - ask: {question: "Where is the main water valve?"}
      expect: {action: answer, record: h}
    - ask: {question: "Where are the passports?"}
      expect: {action: answer, record: l}
    - ask: {question: "How can I find the extra key to the house?"}
      expect: {action: answer, record: a}
    - ask: {question: "what food do we give the dog?"}
      expect: {action: answer, record: b}
    - ask: {question: "Which firm fitted our boiler?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who is Mia's piano teacher?"}
      expect: {action: answer, record: d}
    - ask: {question: "How much do we pay the landlord?"}
      expect: {action: answer, record: e}
    - ask: {question: "What colour is the lounge?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who lent Uncle Pete the ladder?"}
      expect: {action: answer, record: g}
    - ask: {question: "where's the stopcock?"}
      expect: {action: answer, record: h}
    - ask: {question: "What tire pressure does our Skoda need at the front?"}
      expect: {action: answer, record: i}
    - ask: {question: "Which nuts does Leo have to avoid?"}
      expect: {action: answer, record: j}
    - ask: {question: "Who is our power supplier?"}
      expect: {action: answer, record: k}
    - ask: {question: "Where is the spare car key kept?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What breed is Biscuit?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who installed the dishwasher?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who does Leo take piano lessons from?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much do Mia's piano lessons cost?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What colour are the kitchen walls painted?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What did Sam borrow from Uncle Pete?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where is the main gas valve?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What should the Volvo's front tyres be inflated to?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What can Mia not eat?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "who do we buy our broadband from?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where are the birth certificates?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much was the deposit on the house?"}
      expect: {action: verify_first, record: null}

- name: a secondary school
  steps:
    - remember: {id: a, text: "Mr. Idris Bell teaches chemistry to Class 9B."}
    - remember: {id: b, text: "The pass mark for the mathematics exam is 55 percent."}
    - remember: {id: c, text: "Students may borrow four library books at a time."}
    - remember: {id: d, text: "The chess club meets in Room 21."}
    - remember: {id: e, text: "A school lunch costs 3.20 pounds."}
    - remember: {id: f, text: "Parents report absences by phoning the front office."}
    - remember: {id: g, text: "Ashgrove School beat Millbank Academy in the debating final."}
    - remember: {id: h, text: "The geography field trip goes to the Isle of Arran."}
    - remember: {id: i, text: "Ms. Farah Quinn coaches the girls' hockey team."}
    - remember: {id: j, text: "Confiscated phones are locked in the deputy head's safe."}
    - remember: {id: k, text: "The history essay must not exceed 2,000 words."}
    - remember: {id: l, text: "The school play was cancelled because the hall roof leaked."}
    - ask: {question: "Who teaches chemistry to Class 9B?"}
      expect: {action: answer, record: a}
    - ask: {question: "What is the pass mark for the mathematics exam?"}
      expect: {action: answer, record: b}
    - ask: {question: "How many library books may students borrow at a time?"}
      expect: {action: answer, record: c}
    - ask: {question: "Where does the chess club meet?"}
      expect: {action: answer, record: d}
    - ask: {question: "How much does a school lunch cost?"}
      expect: {action: answer, record: e}
    - ask: {question: "Where does the geography field trip go?"}
      expect: {action: answer, record: h}
    - ask: {question: "Why was the school play cancelled?"}
      expect: {action: answer, record: l}
    - ask: {question: "who is 9b's chem teacher?"}
      expect: {action: answer, record: a}
    - ask: {question: "What score do you need to get through the maths test?"}
      expect: {action: answer, record: b}
    - ask: {question: "What is the library's loan limit for pupils?"}
      expect: {action: answer, record: c}
    - ask: {question: "What is the venue for chess club?"}
      expect: {action: answer, record: d}
    - ask: {question: "What is the price of a midday meal at school?"}
      expect: {action: answer, record: e}
    - ask: {question: "How do I tell the school my child will be off?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who won the debating final?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the destination of the geography excursion?"}
      expect: {action: answer, record: h}
    - ask: {question: "Who trains the girls in hockey?"}
      expect: {action: answer, record: i}
    - ask: {question: "where do mobiles end up after being taken off students?"}
      expect: {action: answer, record: j}
    - ask: {question: "What is the word limit for the history paper?"}
      expect: {action: answer, record: k}
    - ask: {question: "Who teaches chemistry to Class 9C?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who teaches physics to Class 9B?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the pass mark for the French exam?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long is the mathematics exam?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long may students keep a library book?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where does the drama club meet?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who runs the chess club?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which school did Millbank Academy beat?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does the geography field trip cost?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who coaches the boys' hockey team?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "what is the word limit for the english essay?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who directed the school play?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Why was the school concert cancelled?"}
      expect: {action: verify_first, record: null}

- name: a biology research lab
  steps:
    - remember: {id: a, text: "The zebrafish tanks are kept at 28 degrees Celsius."}
    - remember: {id: b, text: "The coral project is funded by the Lindqvist Foundation."}
    - remember: {id: c, text: "Hana Sato wrote the image segmentation pipeline."}
    - remember: {id: d, text: "Experiment 14 failed because the buffer was contaminated."}
    - remember: {id: e, text: "Protein KRV1 inhibits the enzyme Dalpase."}
    - remember: {id: f, text: "Tissue samples are centrifuged for twelve minutes."}
    - remember: {id: g, text: "The sleep study enrolled 86 participants."}
    - remember: {id: h, text: "The confocal microscope is booked through the LabSlot calendar."}
    - remember: {id: i, text: "Ravi Menon's paper on fin regrowth was published in Developmental Letters."}
    - remember: {id: j, text: "Raw sequencing data is archived on the Tundra server."}
    - remember: {id: k, text: "We buy our antibodies from Cellmark Bio."}
    - remember: {id: l, text: "Professor Eklund advises Chloe Marsh on her doctoral thesis."}
    - ask: {question: "What temperature are the zebrafish tanks kept at?"}
      expect: {action: answer, record: a}
    - ask: {question: "Who funds the coral project?"}
      expect: {action: answer, record: b}
    - ask: {question: "Who wrote the image segmentation pipeline?"}
      expect: {action: answer, record: c}
    - ask: {question: "Why did Experiment 14 fail?"}
      expect: {action: answer, record: d}
    - ask: {question: "Which enzyme does KRV1 inhibit?"}
      expect: {action: answer, record: e}
    - ask: {question: "How long are tissue samples centrifuged?"}
      expect: {action: answer, record: f}
    - ask: {question: "Where is raw sequencing data archived?"}
      expect: {action: answer, record: j}
    - ask: {question: "How warm is the water for the zebrafish?"}
      expect: {action: answer, record: a}
    - ask: {question: "Where does the money for the coral work come from?"}
      expect: {action: answer, record: b}
    - ask: {question: "Who is the author of the code that segments images?"}
      expect: {action: answer, record: c}
    - ask: {question: "what went wrong with exp 14?"}
      expect: {action: answer, record: d}
    - ask: {question: "Which protein blocks Dalpase?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the spin time for tissue specimens?"}
      expect: {action: answer, record: f}
    - ask: {question: "What was the sample size of the sleep study?"}
      expect: {action: answer, record: g}
    - ask: {question: "how do i reserve the confocal?"}
      expect: {action: answer, record: h}
    - ask: {question: "Which journal carried Ravi's fin regeneration article?"}
      expect: {action: answer, record: i}
    - ask: {question: "Who is our antibody supplier?"}
      expect: {action: answer, record: k}
    - ask: {question: "Who is Chloe Marsh's PhD supervisor?"}
      expect: {action: answer, record: l}
    - ask: {question: "What temperature are the coral tanks kept at?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the pH of the zebrafish tanks?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who funds the sleep study?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who wrote the variant calling pipeline?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Why did Experiment 41 fail?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What does Dalpase inhibit?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which enzyme does KRV2 inhibit?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "At what speed are tissue samples centrifuged?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many participants did the diet study enrol?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where was Hana Sato's paper published?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "who do we buy our pipettes from?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who advised Professor Eklund on his own thesis?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who manufactured the confocal microscope?"}
      expect: {action: verify_first, record: null}

- name: people and places of an invented country
  steps:
    - remember: {id: a, text: "Veldra is the capital of Ostmark Isle."}
    - remember: {id: b, text: "The novel The Salt Orchard was written by Irena Kovalt."}
    - remember: {id: c, text: "Mount Teral is 3,412 metres high."}
    - remember: {id: d, text: "The River Senn flows into Lake Morrow."}
    - remember: {id: e, text: "The painter Anton Brisel was born in Quillhaven."}
    - remember: {id: f, text: "The town of Darnmouth has 48,000 inhabitants."}
    - remember: {id: g, text: "Queen Ysolde succeeded King Harmon on the throne."}
    - remember: {id: h, text: "The Glass Bridge was designed by Petra Ulm."}
    - remember: {id: i, text: "The composer Emil Taveau died of pneumonia."}
    - remember: {id: j, text: "Lucia Ferrand is married to the astronomer Odo Wenck."}
    - remember: {id: k, text: "People in the Karsh Valley speak Tolvish."}
    - remember: {id: l, text: "Brannock University was founded in 1742."}
    - ask: {question: "What is the capital of Ostmark Isle?"}
      expect: {action: answer, record: a}
    - ask: {question: "Who wrote The Salt Orchard?"}
      expect: {action: answer, record: b}
    - ask: {question: "How high is Mount Teral?"}
      expect: {action: answer, record: c}
    - ask: {question: "What does the River Senn flow into?"}
      expect: {action: answer, record: d}
    - ask: {question: "Where was Anton Brisel born?"}
      expect: {action: answer, record: e}
    - ask: {question: "Who designed the Glass Bridge?"}
      expect: {action: answer, record: h}
    - ask: {question: "When was Brannock University founded?"}
      expect: {action: answer, record: l}
    - ask: {question: "Who is the author of The Salt Orchard?"}
      expect: {action: answer, record: b}
    - ask: {question: "What is the elevation of Mt. Teral?"}
      expect: {action: answer, record: c}
    - ask: {question: "Where does the Senn end?"}
      expect: {action: answer, record: d}
    - ask: {question: "What is Brisel's birthplace?"}
      expect: {action: answer, record: e}
    - ask: {question: "what's the population of darnmouth?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who was Queen Ysolde's predecessor?"}
      expect: {action: answer, record: g}
    - ask: {question: "Who was the architect of the Glass Bridge?"}
      expect: {action: answer, record: h}
    - ask: {question: "What was Emil Taveau's cause of death?"}
      expect: {action: answer, record: i}
    - ask: {question: "Who is Odo Wenck's spouse?"}
      expect: {action: answer, record: j}
    - ask: {question: "which language is used in the karsh valley?"}
      expect: {action: answer, record: k}
    - ask: {question: "When was Brannock Uni established?"}
      expect: {action: answer, record: l}
    - ask: {question: "What is the capital of Westmark Isle?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who wrote The Salt Harbour?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who translated The Salt Orchard?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who first climbed Mount Teral?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which river flows out of Lake Morrow?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where was Emil Taveau born?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What did Anton Brisel die of?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many inhabitants does Quillhaven have?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who succeeded Queen Ysolde?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long is the Glass Bridge?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "who is irena kovalt married to?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who founded Brannock University?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How high is Mount Feral?"}
      expect: {action: verify_first, record: null}

- name: a restaurant kitchen
  steps:
    - remember: {id: a, text: "The sourdough is baked at 240 degrees."}
    - remember: {id: b, text: "Our oysters come from Keel Bay Fisheries."}
    - remember: {id: c, text: "The tasting menu costs 85 euros."}
    - remember: {id: d, text: "Gustavo Pell is in charge of the pastry station."}
    - remember: {id: e, text: "The terrace seats 36 guests."}
    - remember: {id: f, text: "The mushroom risotto is paired with a Soave."}
    - remember: {id: g, text: "Raw poultry is cut on the yellow boards."}
    - remember: {id: h, text: "The lamb shoulder is marinated for 18 hours."}
    - remember: {id: i, text: "Tips are split equally among all staff on the shift."}
    - remember: {id: j, text: "We took the eel off the menu because too few guests ordered it."}
    - remember: {id: k, text: "Noor Aziz trained Felix Dunn on the grill."}
    - remember: {id: l, text: "The tomato soup is thickened with stale bread."}
    - ask: {question: "What temperature is the sourdough baked at?"}
      expect: {action: answer, record: a}
    - ask: {question: "Where do our oysters come from?"}
      expect: {action: answer, record: b}
    - ask: {question: "How much does the tasting menu cost?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who is in charge of the pastry station?"}
      expect: {action: answer, record: d}
    - ask: {question: "How many guests does the terrace seat?"}
      expect: {action: answer, record: e}
    - ask: {question: "How long is the lamb shoulder marinated?"}
      expect: {action: answer, record: h}
    - ask: {question: "What is the tomato soup thickened with?"}
      expect: {action: answer, record: l}
    - ask: {question: "How hot should the oven be for sourdough?"}
      expect: {action: answer, record: a}
    - ask: {question: "Who is our oyster supplier?"}
      expect: {action: answer, record: b}
    - ask: {question: "what's the price of the degustation?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who runs the pastry section?"}
      expect: {action: answer, record: d}
    - ask: {question: "What is the capacity of the terrace?"}
      expect: {action: answer, record: e}
    - ask: {question: "Which wine goes with the mushroom risotto?"}
      expect: {action: answer, record: f}
    - ask: {question: "what colour chopping board is for uncooked chicken?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the marinating time for shoulder of lamb?"}
      expect: {action: answer, record: h}
    - ask: {question: "How are gratuities shared out?"}
      expect: {action: answer, record: i}
    - ask: {question: "Why did we stop serving eel?"}
      expect: {action: answer, record: j}
    - ask: {question: "Who taught Felix to work the grill?"}
      expect: {action: answer, record: k}
    - ask: {question: "What temperature is the focaccia baked at?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long is the sourdough baked?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where does our lamb come from?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many courses does the tasting menu have?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is in charge of the sauce station?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many guests does the private room seat?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which wine is the seafood risotto paired with?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which boards is raw fish cut on?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long is the pork shoulder marinated?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Why did we take the rabbit off the menu?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who trained Noor Aziz on the grill?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "what is the onion soup thickened with?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does the mushroom risotto cost?"}
      expect: {action: verify_first, record: null}

- name: a law firm
  steps:
    - remember: {id: a, text: "Helen Strand represents Dovetail Ltd in the patent dispute."}
    - remember: {id: b, text: "Partners bill 520 pounds an hour."}
    - remember: {id: c, text: "Closed case files are destroyed after seven years."}
    - remember: {id: d, text: "Arlo Mining is suing Benwick Rail for breach of contract."}
    - remember: {id: e, text: "Judge Moreau is hearing the Pemberton appeal."}
    - remember: {id: f, text: "Original wills are held in the basement strongroom."}
    - remember: {id: g, text: "The Garvey claim was settled for 310,000 pounds."}
    - remember: {id: h, text: "The Tessel licence agreement is governed by Swiss law."}
    - remember: {id: i, text: "Conflict checks are carried out by Simon Achebe."}
    - remember: {id: j, text: "New clients must show a passport and a utility bill to prove their identity."}
    - remember: {id: k, text: "The lease on Unit 8 runs for fifteen years."}
    - remember: {id: l, text: "The Ridley petition was dismissed because it was filed late."}
    - ask: {question: "Who represents Dovetail Ltd in the patent dispute?"}
      expect: {action: answer, record: a}
    - ask: {question: "How much do partners bill an hour?"}
      expect: {action: answer, record: b}
    - ask: {question: "Who is suing Benwick Rail?"}
      expect: {action: answer, record: d}
    - ask: {question: "Who is hearing the Pemberton appeal?"}
      expect: {action: answer, record: e}
    - ask: {question: "Where are original wills held?"}
      expect: {action: answer, record: f}
    - ask: {question: "Which law governs the Tessel licence agreement?"}
      expect: {action: answer, record: h}
    - ask: {question: "Why was the Ridley petition dismissed?"}
      expect: {action: answer, record: l}
    - ask: {question: "Who is Dovetail's lawyer in the patent case?"}
      expect: {action: answer, record: a}
    - ask: {question: "What is a partner's hourly rate?"}
      expect: {action: answer, record: b}
    - ask: {question: "how long do we keep files on finished matters?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who is the defendant in Arlo Mining's lawsuit?"}
      expect: {action: answer, record: d}
    - ask: {question: "Which judge presides over the Pemberton appeal?"}
      expect: {action: answer, record: e}
    - ask: {question: "What was the settlement amount in Garvey?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the applicable law of the Tessel licensing contract?"}
      expect: {action: answer, record: h}
    - ask: {question: "Who screens for conflicts of interest?"}
      expect: {action: answer, record: i}
    - ask: {question: "what id does a new client need to bring?"}
      expect: {action: answer, record: j}
    - ask: {question: "What is the term of the Unit 8 tenancy?"}
      expect: {action: answer, record: k}
    - ask: {question: "On what grounds was Ridley's petition thrown out?"}
      expect: {action: answer, record: l}
    - ask: {question: "Who represents Arlo Mining?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much do trainees bill an hour?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is suing Arlo Mining?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much is Arlo Mining claiming in damages?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is hearing the Pendleton appeal?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where are property deeds held?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much was the Harvey claim settled for?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which law governs the Dovetail supply agreement?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who signed the Tessel licence agreement?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long does the lease on Unit 3 run?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "what is the rent on unit 8?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who filed the Garvey claim?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which judge dismissed the Ridley petition?"}
      expect: {action: verify_first, record: null}
