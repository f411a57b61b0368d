# Model-labelled: yes-or-no, open, terse and wh-questions over sentences and paragraphs, with near misses.
- name: payments backend team
  steps:
    - remember: {id: a, text: "The checkout service is written in Go."}
    - remember: {id: b, text: "Engineers may not deploy to production on Fridays."}
    - remember: {id: c, text: "Feature flags are managed in Unleash."}
    - remember: {id: d, text: "Every database migration must come with a rollback script."}
    - remember: {id: e, text: "The sandbox environment is wiped every Sunday night."}
    - remember: {id: f, text: "ADR 12: Message broker\nOrder events were getting lost whenever the worker restarted. We decided to carry them over RabbitMQ with durable queues. It was chosen over Kafka because the team already knows how to operate it. Messages that fail five times go to a dead-letter queue."}
    - remember: {id: g, text: "Idempotency keys\nSome shoppers were charged twice after their phones retried a request. Every charge request must now carry an idempotency key. We store it in Redis for 48 hours. A repeated key returns the original response instead of creating a new charge."}
    - remember: {id: h, text: "## On-call rotation\nTwo people used to take nearly all the pages. The rotation now covers six engineers, each serving one week. It hands over on Wednesdays at 10:00. A page that goes unacknowledged for 15 minutes escalates to Sunita Rao."}
    - remember: {id: i, text: "Decision: representing money\nFloating-point rounding left the ledger a few cents out. Amounts are stored as integers in minor units, never as floats. Half cents are rounded to the nearest even number, because the bank does the same."}
    - ask: {question: "Is the checkout service written in Go?"}
      expect: {action: answer, record: a}
    - ask: {question: "Do schema changes have to ship with a way to undo them?"}
      expect: {action: answer, record: d}
    - ask: {question: "Does a charge request need an idempotency key?"}
      expect: {action: answer, record: g}
    - ask: {question: "Can engineers release to production on a Friday?"}
      expect: {action: answer, record: b}
    - ask: {question: "Are money amounts stored as floats?"}
      expect: {action: answer, record: i}
    - ask: {question: "Did we choose Kafka for order events?"}
      expect: {action: answer, record: f}
    - ask: {question: "Is the fraud service written in Go?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Are the RabbitMQ queues encrypted?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Do engineers get extra pay for being on call?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Does the sandbox environment require a VPN?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How does the on-call rotation work?"}
      expect: {action: answer, record: h}
    - ask: {question: "What did we decide about the message broker?"}
      expect: {action: answer, record: f}
    - ask: {question: "feature flags tool"}
      expect: {action: answer, record: c}
    - ask: {question: "sandbox wipe schedule"}
      expect: {action: answer, record: e}
    - ask: {question: "How do chargebacks work?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What did we decide about database sharding?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "checkout service latency target"}
      expect: {action: verify_first, record: null}
    - ask: {question: "API key rotation"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where do messages go after failing five times?"}
      expect: {action: answer, record: f}
    - ask: {question: "How long is an idempotency key stored?"}
      expect: {action: answer, record: g}
    - ask: {question: "Who does an unacknowledged page escalate to?"}
      expect: {action: answer, record: h}
    - ask: {question: "Why are half cents rounded to the nearest even number?"}
      expect: {action: answer, record: i}
    - ask: {question: "When does the on-call rotation hand over?"}
      expect: {action: answer, record: h}
    - ask: {question: "Which version of RabbitMQ do we run?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the maximum length of an idempotency key?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which paging app does the on-call rotation use?"}
      expect: {action: verify_first, record: null}
- name: people operations
  steps:
    - remember: {id: a, text: "Employees get a learning budget of 900 euros a year."}
    - remember: {id: b, text: "Contractors are not eligible for the pension scheme."}
    - remember: {id: c, text: "Sick leave longer than three days requires a doctor's note."}
    - remember: {id: d, text: "Payslips are downloaded from the Personio portal."}
    - remember: {id: e, text: "Dogs are welcome in the Hamburg office."}
    - remember: {id: f, text: "Sabbatical policy\nSeveral long-serving people left, saying they were worn out. Employees may now take a sabbatical after five years of service. It lasts up to three months and is paid at 40 percent of salary. Requests go to Greta Holm."}
    - remember: {id: g, text: "Hiring engineers: the practical test\nCandidates with children often dropped out at the take-home task. We no longer set take-home tasks. Engineering candidates do a 90-minute pairing session instead. It is scored by two interviewers separately, so that neither sways the other."}
    - remember: {id: h, text: "## Onboarding buddies\nNew starters told us they did not know whom to ask about small things. Each one is now given a buddy from a different department. The pairing lasts eight weeks. The company pays for their first lunch together."}
    - remember: {id: i, text: "Working from abroad\nStaff kept asking to extend trips to see family. We allow up to 20 working days a year from another country. The cap exists because longer stays can create tax obligations. The line manager has to approve it in writing beforehand."}
    - ask: {question: "Can I bring my dog to the Hamburg office?"}
      expect: {action: answer, record: e}
    - ask: {question: "Do I need a medical certificate if I am off ill for five days?"}
      expect: {action: answer, record: c}
    - ask: {question: "Is the sabbatical paid?"}
      expect: {action: answer, record: f}
    - ask: {question: "Are contractors eligible for the pension scheme?"}
      expect: {action: answer, record: b}
    - ask: {question: "Do engineering candidates get a take-home task?"}
      expect: {action: answer, record: g}
    - ask: {question: "Does a new starter's buddy come from the same department?"}
      expect: {action: answer, record: h}
    - ask: {question: "Are dogs welcome in the Munich office?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Are contractors invited to the summer party?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Does unused learning budget roll over?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Can a sabbatical be split into several parts?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How does the buddy scheme work?"}
      expect: {action: answer, record: h}
    - ask: {question: "What did we decide about working from abroad?"}
      expect: {action: answer, record: i}
    - ask: {question: "learning budget amount"}
      expect: {action: answer, record: a}
    - ask: {question: "download payslips"}
      expect: {action: answer, record: d}
    - ask: {question: "How does parental leave work?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What did we decide about hiring salespeople?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "pension scheme provider"}
      expect: {action: verify_first, record: null}
    - ask: {question: "home office budget"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many years of service are needed for a sabbatical?"}
      expect: {action: answer, record: f}
    - ask: {question: "How long is the pairing session for engineering candidates?"}
      expect: {action: answer, record: g}
    - ask: {question: "Why is there a cap on days worked from another country?"}
      expect: {action: answer, record: i}
    - ask: {question: "Who pays for the first lunch with a buddy?"}
      expect: {action: answer, record: h}
    - ask: {question: "Who receives sabbatical requests?"}
      expect: {action: answer, record: f}
    - ask: {question: "How much notice must be given for a sabbatical?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which programming language is used in the pairing session?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the spending limit for the buddy lunch?"}
      expect: {action: verify_first, record: null}
- name: regional sales team
  steps:
    - remember: {id: a, text: "Marco Bellini manages the Ardent Foods account."}
    - remember: {id: b, text: "Resellers are not allowed to sell to government bodies."}
    - remember: {id: c, text: "All customer contracts are signed through DocuSign."}
    - remember: {id: d, text: "The Growth plan includes 50 user seats."}
    - remember: {id: e, text: "Demo calls are recorded only with the prospect's consent."}
    - remember: {id: f, text: "Commission scheme\nReps were closing deals with customers who then never paid. Commission is now paid when the customer's first invoice is settled, not at signature. The rate is 8 percent of first-year value. It is clawed back if the customer cancels within 90 days."}
    - remember: {id: g, text: "Decision: paid pilots\nFree pilots dragged on and seldom converted. Every pilot now costs 3,000 euros and runs for six weeks. The fee is credited against the first annual contract. Yara Haddad writes the success criteria before it starts."}
    - remember: {id: h, text: "## Territories\nTwo reps approached the same buyer in one afternoon. We now divide territories by the location of the customer's headquarters. Elin covers Scandinavia and Diego covers Iberia. Disputes are settled by the VP of sales."}
    - remember: {id: i, text: "Trade fair plan\nWe compared the leads from the four fairs we attended. We will exhibit only at PackExpo Lyon, because it produced two thirds of the signed deals. The stand budget is 22,000 euros. Badge scans must be entered in the CRM within two days."}
    - ask: {question: "Do we use DocuSign for customer contracts?"}
      expect: {action: answer, record: c}
    - ask: {question: "Must a prospect agree before we record a demo?"}
      expect: {action: answer, record: e}
    - ask: {question: "Does the pilot fee count towards the first annual contract?"}
      expect: {action: answer, record: g}
    - ask: {question: "Can a reseller do a deal with a government agency?"}
      expect: {action: answer, record: b}
    - ask: {question: "Is commission paid at signature?"}
      expect: {action: answer, record: f}
    - ask: {question: "Are pilots free?"}
      expect: {action: answer, record: g}
    - ask: {question: "Does the Growth plan include single sign-on?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Are resellers allowed to set their own prices?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Is Ardent Foods on the Growth plan?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Do we have a speaking slot at PackExpo Lyon?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How does commission work?"}
      expect: {action: answer, record: f}
    - ask: {question: "What did we decide about trade fairs?"}
      expect: {action: answer, record: i}
    - ask: {question: "Ardent Foods account manager"}
      expect: {action: answer, record: a}
    - ask: {question: "Growth plan seats"}
      expect: {action: answer, record: d}
    - ask: {question: "How does lead scoring work?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What did we decide about sales quotas?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Ardent Foods renewal date"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Growth plan price"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When is commission clawed back?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who writes the success criteria for a pilot?"}
      expect: {action: answer, record: g}
    - ask: {question: "Who covers Iberia?"}
      expect: {action: answer, record: h}
    - ask: {question: "What is the budget for the stand?"}
      expect: {action: answer, record: i}
    - ask: {question: "Who settles territory disputes?"}
      expect: {action: answer, record: h}
    - ask: {question: "Who covers the Benelux territory?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many users can take part in a pilot?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which hotel does the team stay at for PackExpo Lyon?"}
      expect: {action: verify_first, record: null}
- name: finance office
  steps:
    - remember: {id: a, text: "The general ledger is kept in NetSuite."}
    - remember: {id: b, text: "We do not accept payment by cheque."}
    - remember: {id: c, text: "VAT returns are filed quarterly by Owen Pryce."}
    - remember: {id: d, text: "Laptops are depreciated over three years."}
    - remember: {id: e, text: "Purchases above 5,000 pounds require three competing quotes."}
    - remember: {id: f, text: "Changes to supplier bank details\nA forged email nearly cost us 40,000 pounds. Any change to a supplier's bank details must be confirmed by phoning the number already on file. An email alone is never sufficient. The first payment to the new account is held for three working days."}
    - remember: {id: g, text: "## Month-end close\nThe close used to run for more than two weeks. It must now be finished by the fifth working day. Leila Marsh locks the period once the reconciliations are signed. Invoices that arrive after that are booked to the following month."}
    - remember: {id: h, text: "Decision: currency hedging\nMost of our components are bought in dollars while our revenue is in sterling. We hedge 70 percent of forecast dollar purchases with forward contracts. Options were rejected because their premiums were too high. The treasury committee reviews it twice a year."}
    - remember: {id: i, text: "Chasing late payers\nOverdue balances had doubled in a year. A reminder goes out seven days after the due date. At 45 days overdue the customer's account is put on hold. After 90 days the debt is passed to Brandt Recovery."}
    - ask: {question: "Is the general ledger in NetSuite?"}
      expect: {action: answer, record: a}
    - ask: {question: "Do I have to get several bids for a 9,000 pound purchase?"}
      expect: {action: answer, record: e}
    - ask: {question: "Do we hedge our dollar purchases?"}
      expect: {action: answer, record: h}
    - ask: {question: "Can a customer pay by cheque?"}
      expect: {action: answer, record: b}
    - ask: {question: "Is an email enough to change a supplier's bank details?"}
      expect: {action: answer, record: f}
    - ask: {question: "Are VAT returns filed monthly?"}
      expect: {action: answer, record: c}
    - ask: {question: "Do we accept payment by PayPal?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Is office furniture depreciated over three years?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Do we hedge purchases made in yen?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Does Brandt Recovery charge a fixed fee?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How does chasing late payers work?"}
      expect: {action: answer, record: i}
    - ask: {question: "What did we decide about hedging?"}
      expect: {action: answer, record: h}
    - ask: {question: "laptop depreciation period"}
      expect: {action: answer, record: d}
    - ask: {question: "month-end close deadline"}
      expect: {action: answer, record: g}
    - ask: {question: "How does the annual budget process work?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What did we decide about dividends?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "NetSuite licence cost"}
      expect: {action: verify_first, record: null}
    - ask: {question: "corporation tax return deadline"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long is the first payment to a supplier's new account held?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who locks the period at month end?"}
      expect: {action: answer, record: g}
    - ask: {question: "Why were options rejected?"}
      expect: {action: answer, record: h}
    - ask: {question: "When is a customer's account put on hold?"}
      expect: {action: answer, record: i}
    - ask: {question: "Which firm takes over debts after 90 days?"}
      expect: {action: answer, record: i}
    - ask: {question: "Which bank provides our forward contracts?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who sent the forged email?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What interest rate do we charge on overdue balances?"}
      expect: {action: verify_first, record: null}
- name: dental clinic
  steps:
    - remember: {id: a, text: "A hygienist appointment costs 65 pounds."}
    - remember: {id: b, text: "The clinic does not offer general anaesthesia."}
    - remember: {id: c, text: "Patients under 16 must be accompanied by an adult."}
    - remember: {id: d, text: "Crowns are made by the Whitfield dental laboratory."}
    - remember: {id: e, text: "The ground-floor surgery is wheelchair accessible."}
    - remember: {id: f, text: "Emergency slots\nPeople in pain were waiting up to four days. We now hold back three emergency slots every morning. They can be booked only by phone, so that a nurse can assess the caller first. Any still free at 11:00 are offered to the waiting list."}
    - remember: {id: g, text: "## Instrument sterilisation\nAn inspection found gaps in our records. Instruments are cleaned in the ultrasonic bath and then autoclaved at 134 degrees. Each pouch is labelled with its cycle number. Bethan Cole runs a spore test once a week."}
    - remember: {id: h, text: "Decision: late cancellations\nEmpty chairs were costing us about nine hours a week. Cancelling with less than 24 hours' notice now incurs a fee of 30 pounds. It is waived the first time. Only the practice manager can waive it after that."}
    - remember: {id: i, text: "Move to digital X-rays\nDeveloping film was slow and the chemicals were hard to dispose of. We have stopped using film and take all X-rays with digital sensors. The images are stored in Dentally for eleven years. Patients can have a copy at no charge."}
    - ask: {question: "Can someone in a wheelchair get into the ground-floor surgery?"}
      expect: {action: answer, record: e}
    - ask: {question: "Does Whitfield make our crowns?"}
      expect: {action: answer, record: d}
    - ask: {question: "Is the late cancellation fee waived the first time?"}
      expect: {action: answer, record: h}
    - ask: {question: "Does the clinic offer general anaesthesia?"}
      expect: {action: answer, record: b}
    - ask: {question: "Can a 14-year-old come to an appointment alone?"}
      expect: {action: answer, record: c}
    - ask: {question: "Can emergency slots be booked online?"}
      expect: {action: answer, record: f}
    - ask: {question: "Does the clinic offer teeth whitening?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Do crowns come with a guarantee?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Is the autoclave leased?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Does the hygienist work on Saturdays?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How does instrument sterilisation work?"}
      expect: {action: answer, record: g}
    - ask: {question: "What did we decide about late cancellations?"}
      expect: {action: answer, record: h}
    - ask: {question: "hygienist appointment price"}
      expect: {action: answer, record: a}
    - ask: {question: "emergency slots"}
      expect: {action: answer, record: f}
    - ask: {question: "How do payment plans work?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What did we decide about patient parking?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "crown price"}
      expect: {action: verify_first, record: null}
    - ask: {question: "ultrasonic bath supplier"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who runs the spore test?"}
      expect: {action: answer, record: g}
    - ask: {question: "How long are X-ray images stored?"}
      expect: {action: answer, record: i}
    - ask: {question: "What happens to emergency slots that are still free at 11:00?"}
      expect: {action: answer, record: f}
    - ask: {question: "How much is the fee for cancelling late?"}
      expect: {action: answer, record: h}
    - ask: {question: "Why did we stop using film?"}
      expect: {action: answer, record: i}
    - ask: {question: "How much does an emergency appointment cost?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which company made the digital sensors?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many minutes does an autoclave cycle take?"}
      expect: {action: verify_first, record: null}
- name: distribution depot
  steps:
    - remember: {id: a, text: "Inbound trucks unload at doors 1 to 4."}
    - remember: {id: b, text: "Agency workers may not operate forklifts."}
    - remember: {id: c, text: "Delivery routes are planned in Routific."}
    - remember: {id: d, text: "The depot's vans are leased from Kessler Fleet."}
    - remember: {id: e, text: "Every outbound pallet is photographed before loading."}
    - remember: {id: f, text: "Cold chain rules\nWe lost a load of yoghurt when a trailer's cooling failed unnoticed. Chilled goods must travel between 2 and 5 degrees Celsius. A logger in each trailer takes a reading every ten minutes. If it shows a breach, the load is quarantined until Imke de Vries has inspected it."}
    - remember: {id: g, text: "## Cycle counting\nThe full yearly stock count shut the depot for two days. We replaced it with rolling cycle counts, so the depot no longer closes for counting. Fast-moving items are counted weekly and everything else quarterly. A difference above 2 percent triggers a recount by a second person."}
    - remember: {id: h, text: "Decision: failed deliveries\nDrivers were going back to the same empty addresses again and again. We make two delivery attempts. After the second, the parcel goes to the nearest pickup point. It waits there for ten days before being returned to the sender."}
    - remember: {id: i, text: "Reusable crates\nSupermarket customers complained about cardboard waste. We now deliver to them in folding plastic crates. Each carries a deposit of four euros. They are washed at the Venlo site, because it has the only industrial washer."}
    - ask: {question: "Do we take pictures of pallets before they go out?"}
      expect: {action: answer, record: e}
    - ask: {question: "Are delivery routes planned in Routific?"}
      expect: {action: answer, record: c}
    - ask: {question: "Is there a deposit on the plastic crates?"}
      expect: {action: answer, record: i}
    - ask: {question: "Can an agency temp drive a forklift?"}
      expect: {action: answer, record: b}
    - ask: {question: "Does the depot close for stock counting?"}
      expect: {action: answer, record: g}
    - ask: {question: "Do we make a third delivery attempt?"}
      expect: {action: answer, record: h}
    - ask: {question: "Are the depot's vans electric?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Do agency workers get a meal allowance?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Do the plastic crates carry our logo?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Do inbound trucks have to book a time slot?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How does cycle counting work?"}
      expect: {action: answer, record: g}
    - ask: {question: "What did we decide about failed deliveries?"}
      expect: {action: answer, record: h}
    - ask: {question: "van leasing company"}
      expect: {action: answer, record: d}
    - ask: {question: "inbound unloading doors"}
      expect: {action: answer, record: a}
    - ask: {question: "How does customs clearance work?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What did we decide about driver overtime?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "forklift maintenance schedule"}
      expect: {action: verify_first, record: null}
    - ask: {question: "van insurance company"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How often does the trailer logger take a reading?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who inspects a quarantined load?"}
      expect: {action: answer, record: f}
    - ask: {question: "How long does a parcel wait at the pickup point?"}
      expect: {action: answer, record: h}
    - ask: {question: "Where are the crates washed?"}
      expect: {action: answer, record: i}
    - ask: {question: "What triggers a recount?"}
      expect: {action: answer, record: g}
    - ask: {question: "At what temperature must frozen goods travel?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much weight can a folding crate hold?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What ID is needed to collect a parcel from the pickup point?"}
      expect: {action: verify_first, record: null}
- name: family household
  steps:
    - remember: {id: a, text: "The recycling is collected on Tuesdays."}
    - remember: {id: b, text: "Phones are not allowed at the dinner table."}
    - remember: {id: c, text: "Isla is allergic to cashews."}
    - remember: {id: d, text: "The water stopcock is behind the washing machine."}
    - remember: {id: e, text: "Our home insurance with Larkfield covers bicycle theft."}
    - remember: {id: f, text: "Kitchen renovation\nThe cupboards are falling apart and the oven barely heats. We hired Dunmore Joinery to refit the room for 14,000 pounds. The worktop will be oak, because granite was over budget. We are keeping the existing floor tiles."}
    - remember: {id: g, text: "## Screen time\nArguments about the tablet were spoiling most evenings. Each child gets 45 minutes a day, once homework is done. Unused minutes cannot be saved for another day. Overnight the tablet charges in the hall."}
    - remember: {id: h, text: "Looking after Biscuit\nThe vet said our cat Biscuit is a kilo overweight. She now gets 50 grams of dry food a day, split over two meals. Sam weighs her once a month. When we are away, Mrs Adeyemi from next door feeds her."}
    - remember: {id: i, text: "Decision: summer holiday\nNobody wanted another airport queue. We are going to Brittany, taking the ferry from Plymouth. We have rented a cottage for twelve nights. It is a five-minute walk from the beach."}
    - ask: {question: "Are we insured if a bike gets stolen?"}
      expect: {action: answer, record: e}
    - ask: {question: "Does Isla have a cashew allergy?"}
      expect: {action: answer, record: c}
    - ask: {question: "Are we keeping the kitchen floor tiles?"}
      expect: {action: answer, record: f}
    - ask: {question: "Can we use our mobiles at the table during dinner?"}
      expect: {action: answer, record: b}
    - ask: {question: "Can the children save unused screen time for another day?"}
      expect: {action: answer, record: g}
    - ask: {question: "Are we flying to Brittany?"}
      expect: {action: answer, record: i}
    - ask: {question: "Is Isla allergic to penicillin?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Does the home insurance cover flood damage?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Is Biscuit microchipped?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Does the holiday cottage have wifi?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How does screen time work?"}
      expect: {action: answer, record: g}
    - ask: {question: "What did we decide about the kitchen?"}
      expect: {action: answer, record: f}
    - ask: {question: "stopcock location"}
      expect: {action: answer, record: d}
    - ask: {question: "recycling collection day"}
      expect: {action: answer, record: a}
    - ask: {question: "How does pocket money work?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What did we decide about the bathroom?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "fuse box location"}
      expect: {action: verify_first, record: null}
    - ask: {question: "washing machine warranty"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Why will the worktop be oak?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who feeds Biscuit when we are away?"}
      expect: {action: answer, record: h}
    - ask: {question: "Which port does the ferry leave from?"}
      expect: {action: answer, record: i}
    - ask: {question: "Where does the tablet charge overnight?"}
      expect: {action: answer, record: g}
    - ask: {question: "How much dry food does the cat get a day?"}
      expect: {action: answer, record: h}
    - ask: {question: "What colour will the new kitchen cupboards be?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does the cottage cost to rent?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which brand of dry food does Biscuit eat?"}
      expect: {action: verify_first, record: null}
- name: mobile app coding agent
  steps:
    - remember: {id: a, text: "The Android app requires Android 10 or later."}
    - remember: {id: b, text: "Generated files under api/gen must never be edited by hand."}
    - remember: {id: c, text: "Crash reports are sent to Sentry."}
    - remember: {id: d, text: "Run the unit tests with make check."}
    - remember: {id: e, text: "Commit messages follow the Conventional Commits format."}
    - remember: {id: f, text: "## Offline sync\nField users lose signal for hours at a stretch. Edits are saved to a local SQLite queue and uploaded when the connection returns. If two edits clash, the server's copy wins. The queue holds at most 500 changes."}
    - remember: {id: g, text: "Release process\nA bad build once reached every user within an hour. New versions now go to 5 percent of users first. The rollout widens after 48 hours if the crash-free rate stays above 99.5 percent. Hana Sato gives the final go-ahead."}
    - remember: {id: h, text: "ADR 7: Translations\nStrings used to be mailed around in spreadsheets. We now manage them in Weblate, because it can be self-hosted. Machine translation is not permitted for legal text. A missing string falls back to English."}
    - remember: {id: i, text: "Photo uploads\nFull-size photos were using up people's data plans. The app shrinks each one to 1,600 pixels on the long side and converts it to WebP. It also strips the GPS coordinates, to protect the user's privacy."}
    - ask: {question: "Do crash reports go to Sentry?"}
      expect: {action: answer, record: c}
    - ask: {question: "Can users make edits without a connection?"}
      expect: {action: answer, record: f}
    - ask: {question: "Is location data removed from uploaded photos?"}
      expect: {action: answer, record: i}
    - ask: {question: "Does the app run on Android 8?"}
      expect: {action: answer, record: a}
    - ask: {question: "Is it OK to change files in api/gen manually?"}
      expect: {action: answer, record: b}
    - ask: {question: "May legal text be machine translated?"}
      expect: {action: answer, record: h}
    - ask: {question: "Does the iPhone app require iOS 16?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Do commits have to be signed?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Is the local SQLite queue encrypted?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Are uploaded videos compressed?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How does offline sync work?"}
      expect: {action: answer, record: f}
    - ask: {question: "What did we decide about translations?"}
      expect: {action: answer, record: h}
    - ask: {question: "unit test command"}
      expect: {action: answer, record: d}
    - ask: {question: "commit message format"}
      expect: {action: answer, record: e}
    - ask: {question: "How do push notifications work?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What did we decide about dark mode?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "branch naming convention"}
      expect: {action: verify_first, record: null}
    - ask: {question: "unit test coverage threshold"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many changes can the offline queue hold?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who gives the final go-ahead for a release?"}
      expect: {action: answer, record: g}
    - ask: {question: "Why did we pick Weblate?"}
      expect: {action: answer, record: h}
    - ask: {question: "Which format are photos converted to?"}
      expect: {action: answer, record: i}
    - ask: {question: "What share of users gets a new version first?"}
      expect: {action: answer, record: g}
    - ask: {question: "How many languages is the app translated into?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who writes the release notes?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long are uploaded photos kept on the server?"}
      expect: {action: verify_first, record: null}
