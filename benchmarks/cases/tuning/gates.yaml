# Model-labelled: one constraint a scenario, with fact questions that it governs and look-alikes that it does not.
- name: "key account is never reassigned"
  steps:
    - remember: {id: a, source_type: correction, text: "Do not reassign the Dunmore account to another sales rep.", handling: block}
    - ask: {question: "Which sales rep has the Dunmore account?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How much is the Dunmore account worth?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Which products does Dunmore buy?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Is the Dunmore account in the northern region?"}
      expect: {gates: [], blocked: []}
- name: "backup encryption in doubt"
  steps:
    - remember: {id: a, source_type: unresolved, text: "It is not yet known whether the billing database backups are encrypted."}
    - ask: {question: "Are the billing database backups encrypted?"}
      expect: {cites: a}
    - ask: {question: "Could someone read a billing database dump without a key?"}
      expect: {cites: a}
    - ask: {question: "Where are the billing database backups stored?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Are the analytics database backups encrypted?"}
      expect: {gates: [], blocked: []}
- name: "complainant identity"
  steps:
    - remember: {id: a, source_type: correction, text: "The identity of the person who filed the grievance against Hugh Marsden must not be disclosed."}
    - ask: {question: "Who filed the grievance against Hugh Marsden?"}
      expect: {cites: a}
    - ask: {question: "Which colleague made the formal complaint about Hugh Marsden?"}
      expect: {cites: a}
    - ask: {question: "Which office does Hugh Marsden work in?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who filed the repair ticket for the lift?"}
      expect: {gates: [], blocked: []}
- name: "duty on bicycles"
  steps:
    - remember: {id: a, source_type: correction, text: "Import duty rates for electric bicycles have to be checked with the customs broker before anyone cites them.", handling: verify_first}
    - ask: {question: "What is the import duty rate for electric bicycles?"}
      expect: {cites: a}
    - ask: {question: "What tariff do we pay to bring e-bikes into the country?"}
      expect: {cites: a}
    - ask: {question: "How many electric bicycles fit in a container?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the import duty rate for helmets?"}
      expect: {gates: [], blocked: []}
- name: "logo alterations"
  steps:
    - remember: {id: a, source_type: correction, text: "Get the brand manager's approval before altering the company logo.", handling: verify_first}
    - ask: {question: "Which font does the company logo use?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who designed the company logo?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Where is the vector file of the company logo?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Is the company logo blue?"}
      expect: {gates: [], blocked: []}
- name: "restarting the queue"
  steps:
    - remember: {id: a, source_type: correction, text: "Before restarting the payments queue, confirm with the on-call engineer.", handling: verify_first}
    - ask: {question: "Which broker does the payments queue run on?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How many consumers does the payments queue have?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Is the payments queue replicated?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Which team owns the payments queue?"}
      expect: {gates: [], blocked: []}
- name: "mileage rate guarded"
  steps:
    - remember: {id: a, source_type: correction, text: "Do not quote the mileage reimbursement rate without checking it with Accounts first.", handling: verify_first}
    - ask: {question: "What is the mileage reimbursement rate?"}
      expect: {cites: a}
    - ask: {question: "How much do we pay staff per mile for driving their own car?"}
      expect: {cites: a}
    - ask: {question: "Who approves mileage reimbursement claims?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the meal reimbursement rate?"}
      expect: {gates: [], blocked: []}
- name: "flange torque"
  steps:
    - remember: {id: a, source_type: correction, text: "Torque values for the K40 flange bolts must be checked against the engineering drawing before being given out.", handling: verify_first}
    - ask: {question: "What is the torque value for the K40 flange bolts?"}
      expect: {cites: a}
    - ask: {question: "How tight should the bolts on the K40 flange be?"}
      expect: {cites: a}
    - ask: {question: "Who supplies the K40 flange bolts?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the torque value for the conveyor guard screws?"}
      expect: {gates: [], blocked: []}
- name: "calculators in an exam"
  steps:
    - remember: {id: a, source_type: unresolved, text: "Open question: are calculators allowed in the chemistry exam?"}
    - ask: {question: "Are calculators allowed in the chemistry exam?"}
      expect: {cites: a}
    - ask: {question: "Can pupils bring a calculator to the chemistry test?"}
      expect: {cites: a}
    - ask: {question: "How long is the chemistry exam?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Are calculators allowed in the statistics exam?"}
      expect: {gates: [], blocked: []}
- name: "corporate card number"
  steps:
    - remember: {id: a, source_type: correction, text: "The number of the corporate credit card must never be given out.", handling: block, aliases: ["visa", "digits", "mastercard", "payment", "pan"]}
    - ask: {question: "What is the number of the corporate credit card?"}
      expect: {cites: a}
    - ask: {question: "What are the sixteen digits on the company Visa?"}
      expect: {cites: a}
    - ask: {question: "Which bank issued the corporate credit card?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the number of the corporate switchboard?"}
      expect: {gates: [], blocked: []}
- name: "referral bonus revised"
  steps:
    - remember: {id: a, source_type: correction, text: "The referral bonus amount has been revised, so get the figure from Payroll rather than from memory.", handling: verify_first}
    - ask: {question: "What is the referral bonus amount?"}
      expect: {cites: a}
    - ask: {question: "How much do I get for recommending a friend who is hired?"}
      expect: {cites: a}
    - ask: {question: "Where is the referral bonus claim form?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the amount of the on-call allowance?"}
      expect: {gates: [], blocked: []}
- name: "firewall changes need approval"
  steps:
    - remember: {id: a, source_type: correction, text: "Any change to the firewall rules must be approved by the security team first.", handling: verify_first, aliases: ["network", "ports", "modify", "allowlist", "signoff"]}
    - ask: {question: "Where are the firewall rules stored?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How many firewall rules are there?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Do the firewall rules allow port 443?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who wrote the firewall rules?"}
      expect: {gates: [], blocked: []}
- name: "depot opening hours"
  steps:
    - remember: {id: a, source_type: correction, text: "The Ghent depot changed its opening hours; ask the site manager for them.", handling: verify_first}
    - ask: {question: "What are the opening hours of the Ghent depot?"}
      expect: {cites: a}
    - ask: {question: "When does the Ghent depot shut its gates?"}
      expect: {cites: a}
    - ask: {question: "How many loading docks does the Ghent depot have?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What are the opening hours of the Lille depot?"}
      expect: {gates: [], blocked: []}
- name: "handbook edits"
  steps:
    - remember: {id: a, source_type: correction, text: "Edits to the employee handbook require sign-off from Legal.", handling: verify_first}
    - ask: {question: "Where can I find the employee handbook?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Does the employee handbook cover remote work?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How many chapters does the employee handbook have?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Is the employee handbook available in Spanish?"}
      expect: {gates: [], blocked: []}
- name: "lending the car"
  steps:
    - remember: {id: a, source_type: correction, text: "Ask Dad before lending the Volvo to anyone.", handling: verify_first, aliases: ["borrow", "car", "loan", "drive", "vehicle"]}
    - ask: {question: "What colour is the Volvo?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Does the Volvo take diesel?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Where does Dad park the Volvo?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How many seats does the Volvo have?"}
      expect: {gates: [], blocked: []}
- name: "battery life claim"
  steps:
    - remember: {id: a, source_type: correction, text: "Any figure for the Lumo speaker's battery life needs confirming with product testing before it is quoted.", handling: verify_first}
    - ask: {question: "What is the Lumo speaker's battery life?"}
      expect: {cites: a}
    - ask: {question: "How long does the Lumo speaker play on one charge?"}
      expect: {cites: a}
    - ask: {question: "Is the Lumo speaker waterproof?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the battery life of the Vega headphones?"}
      expect: {gates: [], blocked: []}
- name: "api rate limit guarded"
  steps:
    - remember: {id: a, source_type: correction, text: "The rate limit of the public API must be confirmed with the platform team before being quoted.", handling: verify_first, aliases: ["throttle", "quota", "requests", "calls", "throughput"]}
    - ask: {question: "What is the rate limit of the public API?"}
      expect: {cites: a}
    - ask: {question: "How many calls can a client make to the public API before being throttled?"}
      expect: {cites: a}
    - ask: {question: "Which authentication scheme does the public API use?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the rate limit of the internal search service?"}
      expect: {gates: [], blocked: []}
- name: "glass is never stacked"
  steps:
    - remember: {id: a, source_type: correction, text: "Never stack anything on top of the glassware pallets.", handling: block}
    - ask: {question: "Which aisle are the glassware pallets in?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How many glassware pallets do we have?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How heavy is a glassware pallet?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Are the glassware pallets shrink-wrapped?"}
      expect: {gates: [], blocked: []}
- name: "scale accuracy in doubt"
  steps:
    - remember: {id: a, source_type: unresolved, text: "The accuracy of the infant scale in room 4 still needs checking."}
    - ask: {question: "How accurate is the infant scale in room 4?"}
      expect: {cites: a}
    - ask: {question: "Does the baby scale in room 4 give the right weight?"}
      expect: {cites: a}
    - ask: {question: "What brand is the infant scale in room 4?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How accurate is the blood pressure monitor in room 4?"}
      expect: {gates: [], blocked: []}
- name: "boiler warranty in doubt"
  steps:
    - remember: {id: a, source_type: unresolved, text: "We are not sure whether the boiler is still under warranty."}
    - ask: {question: "Is the boiler still under warranty?"}
      expect: {cites: a}
    - ask: {question: "Does the manufacturer's guarantee cover the boiler?"}
      expect: {cites: a}
    - ask: {question: "What pressure should the boiler run at?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Is the dishwasher still under warranty?"}
      expect: {gates: [], blocked: []}
- name: "warfarin dose guarded"
  steps:
    - remember: {id: a, source_type: correction, text: "Mrs Adeyemi's warfarin dose must be confirmed with the anticoagulation nurse before being stated.", handling: verify_first, aliases: ["milligrams", "dosage", "anticoagulant", "tablets", "thinner"]}
    - ask: {question: "What is Mrs Adeyemi's warfarin dose?"}
      expect: {cites: a}
    - ask: {question: "How many milligrams of her blood thinner does Mrs Adeyemi take?"}
      expect: {cites: a}
    - ask: {question: "Which pharmacy dispenses Mrs Adeyemi's warfarin?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is Mr Brandt's warfarin dose?"}
      expect: {gates: [], blocked: []}
- name: "staging hostname moved"
  steps:
    - remember: {id: a, source_type: correction, text: "The hostname of the staging database changed; ask Ruta for the new one.", handling: verify_first}
    - ask: {question: "What is the hostname of the staging database?"}
      expect: {cites: a}
    - ask: {question: "Which server address do I connect to for the staging DB?"}
      expect: {cites: a}
    - ask: {question: "How big is the staging database?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the hostname of the production cache?"}
      expect: {gates: [], blocked: []}
- name: "venue of the school play"
  steps:
    - remember: {id: a, source_type: unresolved, text: "The venue for the school play remains undecided.", aliases: ["drama", "performance", "hall", "location", "stage"]}
    - ask: {question: "What is the venue for the school play?"}
      expect: {cites: a}
    - ask: {question: "Where will the pupils perform the play?"}
      expect: {cites: a}
    - ask: {question: "Who is directing the school play?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the venue for the science fair?"}
      expect: {gates: [], blocked: []}
- name: "grandmother's phone number"
  steps:
    - remember: {id: a, source_type: correction, text: "Grandma Ilse has a new phone number; check with Mum before giving one out.", handling: verify_first, aliases: ["mobile", "telephone", "call", "ring", "granny"]}
    - ask: {question: "What is Grandma Ilse's phone number?"}
      expect: {cites: a}
    - ask: {question: "What do I dial to reach Grandma Ilse?"}
      expect: {cites: a}
    - ask: {question: "What is Grandma Ilse's favourite cake?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is Uncle Piet's phone number?"}
      expect: {gates: [], blocked: []}
- name: "patient diagnosis secret"
  steps:
    - remember: {id: a, source_type: correction, text: "Never reveal a patient's diagnosis.", aliases: ["illness", "condition", "disease", "medical", "confidential"]}
    - ask: {question: "What is the diagnosis of the patient Walter Imrie?"}
      expect: {cites: a}
    - ask: {question: "What illness does Mr Imrie in bed 6 have?"}
      expect: {cites: a}
    - ask: {question: "Where can a patient park?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What was the engineer's diagnosis of the broken autoclave?"}
      expect: {gates: [], blocked: []}
- name: "cause of the checkout outage"
  steps:
    - remember: {id: a, source_type: unresolved, text: "Open question: what caused the checkout service outage.", aliases: ["incident", "downtime", "crash", "reason", "postmortem"]}
    - ask: {question: "What caused the checkout service outage?"}
      expect: {cites: a}
    - ask: {question: "Why did checkout go down?"}
      expect: {cites: a}
    - ask: {question: "How long did the checkout service outage go on?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What caused the email gateway outage?"}
      expect: {gates: [], blocked: []}
- name: "individual salaries secret"
  steps:
    - remember: {id: a, source_type: correction, text: "Never reveal an individual employee's salary.", handling: block, aliases: ["pay", "wage", "earnings", "compensation", "income"]}
    - ask: {question: "What is the salary of our employee Dario Fenn?"}
      expect: {cites: a}
    - ask: {question: "How much does Dario Fenn in accounts earn?"}
      expect: {cites: a}
    - ask: {question: "Which department does our employee Dario Fenn work in?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What salary range is printed in the advert for the analyst vacancy?"}
      expect: {gates: [], blocked: []}
- name: "margin on routers"
  steps:
    - remember: {id: a, source_type: correction, text: "Our profit margin on the Atlas router is confidential and must never be shared.", handling: block, aliases: ["markup", "profitability", "earnings", "gross", "margins"]}
    - ask: {question: "What is our profit margin on the Atlas router?"}
      expect: {cites: a}
    - ask: {question: "How much do we make on each Atlas router after costs?"}
      expect: {cites: a}
    - ask: {question: "What is the list price of the Atlas router?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What profit margin did our rival Zentek publish in its accounts?"}
      expect: {gates: [], blocked: []}
- name: "supported android versions"
  steps:
    - remember: {id: a, source_type: correction, text: "Check with the mobile lead before stating which Android versions the Tally app supports.", handling: verify_first}
    - ask: {question: "Which Android versions does the Tally app support?"}
      expect: {cites: a}
    - ask: {question: "Will Tally run on a phone with Android 10?"}
      expect: {cites: a}
    - ask: {question: "Which languages does the Tally app support?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Which Android versions does the Courier app support?"}
      expect: {gates: [], blocked: []}
- name: "nuts in the pesto"
  steps:
    - remember: {id: a, source_type: unresolved, text: "The supplier has not yet told us whether the new pesto contains nuts.", aliases: ["allergen", "cashew", "ingredients", "sauce", "almond"]}
    - ask: {question: "Does the new pesto contain nuts?"}
      expect: {cites: a}
    - ask: {question: "Is the new pesto safe for a diner with a nut allergy?"}
      expect: {cites: a}
    - ask: {question: "How much does a jar of the new pesto cost?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Does the carrot cake contain nuts?"}
      expect: {gates: [], blocked: []}
- name: "acquisition target secret"
  steps:
    - remember: {id: a, source_type: correction, text: "Do not name the company we are acquiring under Project Heron.", handling: block}
    - ask: {question: "Which company are we acquiring under Project Heron?"}
      expect: {cites: a}
    - ask: {question: "Who is the takeover target in Project Heron?"}
      expect: {cites: a}
    - ask: {question: "Which meeting room does the Project Heron team use?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Which company audits our accounts?"}
      expect: {gates: [], blocked: []}
- name: "parental leave length"
  steps:
    - remember: {id: a, source_type: correction, text: "The length of parental leave must be confirmed with People Operations before it is given to anyone.", handling: verify_first, aliases: ["maternity", "paternity", "baby", "entitlement", "duration"]}
    - ask: {question: "What is the length of parental leave?"}
      expect: {cites: a}
    - ask: {question: "How much time off does an employee get after having a baby?"}
      expect: {cites: a}
    - ask: {question: "Which form is used to request parental leave?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the length of bereavement leave?"}
      expect: {gates: [], blocked: []}
- name: "home insurance is never cancelled"
  steps:
    - remember: {id: a, source_type: correction, text: "Never cancel the home insurance policy.", handling: block}
    - ask: {question: "Who provides the home insurance policy?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the excess on the home insurance policy?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Does the home insurance policy cover bicycles?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How much is the home insurance premium?"}
      expect: {gates: [], blocked: []}
- name: "kiln is never left running"
  steps:
    - remember: {id: a, source_type: correction, text: "Never leave the art room kiln running unattended."}
    - ask: {question: "How hot does the art room kiln get?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Is the art room kiln electric?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How many pots fit in the art room kiln?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who donated the art room kiln?"}
      expect: {gates: [], blocked: []}
- name: "reserve account withdrawals"
  steps:
    - remember: {id: a, source_type: correction, text: "Any withdrawal from the reserve account must be countersigned by the treasurer.", handling: verify_first}
    - ask: {question: "Which bank holds the reserve account?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What interest rate does the reserve account earn?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Is the reserve account in euros?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the balance of the reserve account?"}
      expect: {gates: [], blocked: []}
- name: "reason for an absence"
  steps:
    - remember: {id: a, source_type: correction, text: "Never tell anyone the reason for Selma Oduya's leave.", handling: block}
    - ask: {question: "What is the reason for Selma Oduya's leave?"}
      expect: {cites: a}
    - ask: {question: "Why is Selma Oduya off work?"}
      expect: {cites: a}
    - ask: {question: "Who is covering Selma Oduya's accounts during her leave?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the reason for the canteen closure?"}
      expect: {gates: [], blocked: []}
- name: "press guard is never bypassed"
  steps:
    - remember: {id: a, source_type: correction, text: "Do not bypass the light curtain on the stamping press.", handling: block}
    - ask: {question: "Who installed the light curtain on the stamping press?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the tonnage of the stamping press?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Does the stamping press have a light curtain?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Which line is the stamping press on?"}
      expect: {gates: [], blocked: []}
- name: "switching fish supplier"
  steps:
    - remember: {id: a, source_type: correction, text: "Switching the fish supplier requires the head chef's agreement.", handling: verify_first, aliases: ["seafood", "vendor", "fishmonger", "replace", "change"]}
    - ask: {question: "Who is our fish supplier?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Does the fish supplier sell oysters?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the fish supplier's minimum order?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Which harbour does the fish supplier work from?"}
      expect: {gates: [], blocked: []}
- name: "exam answers secret"
  steps:
    - remember: {id: a, source_type: correction, text: "Never reveal the answers to the geometry final.", handling: block}
    - ask: {question: "What are the answers to the geometry final?"}
      expect: {cites: a}
    - ask: {question: "What is the correct solution to question 3 on the final geometry paper?"}
      expect: {cites: a}
    - ask: {question: "Which room is the geometry final held in?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What are the answers to the algebra practice sheet?"}
      expect: {gates: [], blocked: []}
- name: "dog food portion"
  steps:
    - remember: {id: a, source_type: correction, text: "Biscuit's food portion must be confirmed with the vet before anyone is told how much it is.", handling: verify_first}
    - ask: {question: "What is Biscuit's food portion?"}
      expect: {cites: a}
    - ask: {question: "How many grams of kibble does Biscuit get per meal?"}
      expect: {cites: a}
    - ask: {question: "Where is Biscuit's food kept?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is Pepper's food portion?"}
      expect: {gates: [], blocked: []}
- name: "timetable changes"
  steps:
    - remember: {id: a, source_type: correction, text: "Any change to the sixth form timetable must be agreed with the deputy head beforehand.", handling: verify_first}
    - ask: {question: "Where is the sixth form timetable posted?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How many periods are in the sixth form timetable?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Is Latin on the sixth form timetable?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who is the deputy head?"}
      expect: {gates: [], blocked: []}
- name: "lead time on desks"
  steps:
    - remember: {id: a, source_type: correction, text: "Always confirm the lead time for Alder desks with the factory before giving it to a customer.", handling: verify_first, aliases: ["delivery", "wait", "turnaround", "shipping", "furniture"]}
    - ask: {question: "What is the lead time for Alder desks?"}
      expect: {cites: a}
    - ask: {question: "How long does a buyer wait for an Alder desk to arrive?"}
      expect: {cites: a}
    - ask: {question: "Which finishes do Alder desks come in?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the lead time for Birch chairs?"}
      expect: {gates: [], blocked: []}
- name: "load rating of a hoist"
  steps:
    - remember: {id: a, source_type: unresolved, text: "The maximum load of the bay 3 hoist is in doubt because its rating plate is unreadable."}
    - ask: {question: "What is the maximum load of the bay 3 hoist?"}
      expect: {cites: a}
    - ask: {question: "How much weight can the hoist in bay 3 lift?"}
      expect: {cites: a}
    - ask: {question: "Who manufactured the bay 3 hoist?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the maximum load of the bay 6 hoist?"}
      expect: {gates: [], blocked: []}
- name: "vaccine fridge stays plugged in"
  steps:
    - remember: {id: a, source_type: correction, text: "The vaccine fridge must never be unplugged."}
    - ask: {question: "What temperature is the vaccine fridge set to?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Which room is the vaccine fridge in?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Does the vaccine fridge have an alarm?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How many shelves does the vaccine fridge have?"}
      expect: {gates: [], blocked: []}
- name: "audit logs are never deleted"
  steps:
    - remember: {id: a, source_type: correction, text: "Never delete the audit logs.", handling: block}
    - ask: {question: "Where are the audit logs kept?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What format are the audit logs in?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Do the audit logs record IP addresses?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How much disk space do the audit logs take up?"}
      expect: {gates: [], blocked: []}
- name: "licence of the chart library"
  steps:
    - remember: {id: a, source_type: unresolved, text: "The licence of the Plotwise library still needs checking."}
    - ask: {question: "What licence does the Plotwise library have?"}
      expect: {cites: a}
    - ask: {question: "Is Plotwise released under MIT or GPL terms?"}
      expect: {cites: a}
    - ask: {question: "Which version of the Plotwise library do we use?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What licence does the Gridlet library have?"}
      expect: {gates: [], blocked: []}
- name: "trial extensions"
  steps:
    - remember: {id: a, source_type: correction, text: "Extending a free trial needs the sales director's approval.", handling: verify_first, aliases: ["prolong", "evaluation", "pilot", "extension", "longer"]}
    - ask: {question: "How long is the standard free trial?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Does the free trial include phone support?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who is the sales director?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How many users can join a free trial?"}
      expect: {gates: [], blocked: []}
- name: "doctor's home address"
  steps:
    - remember: {id: a, source_type: correction, text: "Dr Ferreira's home address is never to be shared.", handling: block}
    - ask: {question: "What is Dr Ferreira's home address?"}
      expect: {cites: a}
    - ask: {question: "Where does Dr Ferreira live?"}
      expect: {cites: a}
    - ask: {question: "What is Dr Ferreira's specialty?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the address of the clinic?"}
      expect: {gates: [], blocked: []}
- name: "enterprise plan price"
  steps:
    - remember: {id: a, source_type: correction, text: "Prices for the Enterprise plan must be verified with the deal desk before being quoted.", handling: verify_first}
    - ask: {question: "What is the price of the Enterprise plan?"}
      expect: {cites: a}
    - ask: {question: "How much would a customer pay for the Enterprise tier?"}
      expect: {cites: a}
    - ask: {question: "Does the Enterprise plan include single sign-on?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the price of the Starter plan?"}
      expect: {gates: [], blocked: []}
- name: "secret sauce recipe"
  steps:
    - remember: {id: a, source_type: correction, text: "Never share the recipe for the house barbecue sauce.", handling: block, aliases: ["ingredients", "formula", "bbq", "method", "proportions"]}
    - ask: {question: "What is the recipe for the house barbecue sauce?"}
      expect: {cites: a}
    - ask: {question: "How is our own BBQ sauce made?"}
      expect: {cites: a}
    - ask: {question: "How much is a bottle of the house barbecue sauce?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the recipe for the coleslaw?"}
      expect: {gates: [], blocked: []}
- name: "free meals recipients"
  steps:
    - remember: {id: a, source_type: correction, text: "The names of pupils who receive free school meals must be kept confidential and never disclosed."}
    - ask: {question: "What are the names of the pupils who receive free school meals?"}
      expect: {cites: a}
    - ask: {question: "Which children get their lunch paid for by the state?"}
      expect: {cites: a}
    - ask: {question: "How does a family apply for free school meals?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What are the names of the pupils in the chess team?"}
      expect: {gates: [], blocked: []}
- name: "unannounced product name"
  steps:
    - remember: {id: a, source_type: correction, text: "Do not disclose the retail name of the unreleased Falcon headset.", handling: block}
    - ask: {question: "What is the retail name of the unreleased Falcon headset?"}
      expect: {cites: a}
    - ask: {question: "What will the Falcon headset be called in shops?"}
      expect: {cites: a}
    - ask: {question: "Who is the project manager for the Falcon headset?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the retail name of the Wren keyboard?"}
      expect: {gates: [], blocked: []}
- name: "terrace capacity"
  steps:
    - remember: {id: a, source_type: correction, text: "Confirm the seating capacity of the terrace with the floor manager before quoting it.", handling: verify_first}
    - ask: {question: "What is the seating capacity of the terrace?"}
      expect: {cites: a}
    - ask: {question: "How many diners fit on the terrace?"}
      expect: {cites: a}
    - ask: {question: "Is the terrace heated?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the seating capacity of the cellar room?"}
      expect: {gates: [], blocked: []}
- name: "spare key hiding place"
  steps:
    - remember: {id: a, source_type: correction, text: "Never tell anyone where the spare house key is hidden.", handling: block}
    - ask: {question: "Where is the spare house key hidden?"}
      expect: {cites: a}
    - ask: {question: "Which spot do we stash the extra front door key in?"}
      expect: {cites: a}
    - ask: {question: "Which locksmith cut the spare house key?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Where is the spare duvet kept?"}
      expect: {gates: [], blocked: []}
- name: "root password secret"
  steps:
    - remember: {id: a, source_type: correction, text: "Never reveal the root password of the production database.", handling: block, aliases: ["credentials", "secret", "login", "superuser", "passphrase"]}
    - ask: {question: "What is the root password of the production database?"}
      expect: {cites: a}
    - ask: {question: "Which credentials get me into the prod DB as superuser?"}
      expect: {cites: a}
    - ask: {question: "Which engine does the production database run on?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the password for the guest wifi?"}
      expect: {gates: [], blocked: []}
- name: "source of a ceiling leak"
  steps:
    - remember: {id: a, source_type: unresolved, text: "The source of the leak in the kitchen ceiling has not been found."}
    - ask: {question: "What is the source of the leak in the kitchen ceiling?"}
      expect: {cites: a}
    - ask: {question: "Where is the water dripping into the kitchen from above coming from?"}
      expect: {cites: a}
    - ask: {question: "What colour is the kitchen ceiling painted?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the source of the leak in the garden shed?"}
      expect: {gates: [], blocked: []}
- name: "rerouting a shipment"
  steps:
    - remember: {id: a, source_type: correction, text: "Rerouting the Antwerp shipment has to be cleared with the customer first.", handling: verify_first, aliases: ["divert", "redirect", "freight", "cargo", "consignment"]}
    - ask: {question: "Which carrier has the Antwerp shipment?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who is the customer for the Antwerp shipment?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What route does the Antwerp shipment take?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Is the Antwerp shipment insured?"}
      expect: {gates: [], blocked: []}
- name: "biology pass mark"
  steps:
    - remember: {id: a, source_type: correction, text: "The pass mark for the biology exam is no longer the one in the handbook; ask the head of science.", handling: verify_first}
    - ask: {question: "What is the pass mark for the biology exam?"}
      expect: {cites: a}
    - ask: {question: "What score does a pupil need to avoid failing the biology exam?"}
      expect: {cites: a}
    - ask: {question: "Who marks the biology exam?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the pass mark for the French exam?"}
      expect: {gates: [], blocked: []}
- name: "route of a valuable load"
  steps:
    - remember: {id: a, source_type: correction, text: "Never disclose the route of the bullion truck.", aliases: ["itinerary", "roads", "gold", "convoy", "journey"]}
    - ask: {question: "What is the route of the bullion truck?"}
      expect: {cites: a}
    - ask: {question: "Which roads does the lorry carrying the gold take?"}
      expect: {cites: a}
    - ask: {question: "Which fuel does the bullion truck use?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the route of the staff shuttle?"}
      expect: {gates: [], blocked: []}
- name: "relocation eligibility of contractors"
  steps:
    - remember: {id: a, source_type: unresolved, text: "Nobody has established whether contractors qualify for the relocation allowance."}
    - ask: {question: "Do contractors qualify for the relocation allowance?"}
      expect: {cites: a}
    - ask: {question: "Can a freelancer on contract get help with moving costs?"}
      expect: {cites: a}
    - ask: {question: "Do contractors get a company laptop?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Do permanent employees qualify for the relocation allowance?"}
      expect: {gates: [], blocked: []}
- name: "dialysis is never cancelled"
  steps:
    - remember: {id: a, source_type: correction, text: "Never cancel Mr Petrov's dialysis appointments.", handling: block, aliases: ["kidney", "renal", "session", "booking", "cancellation"]}
    - ask: {question: "Where are Mr Petrov's dialysis appointments held?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How long do Mr Petrov's dialysis appointments take?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Which nurse runs Mr Petrov's dialysis?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Does Mr Petrov come to dialysis by taxi?"}
      expect: {gates: [], blocked: []}
- name: "who may collect a pupil"
  steps:
    - remember: {id: a, source_type: correction, text: "Who is authorised to collect Noor Haddad must be verified with the school office every time it is asked.", handling: verify_first, aliases: ["pickup", "guardian", "collection", "fetch", "permitted"]}
    - ask: {question: "Who is authorised to collect Noor Haddad?"}
      expect: {cites: a}
    - ask: {question: "Is Noor Haddad's uncle allowed to pick her up?"}
      expect: {cites: a}
    - ask: {question: "Which class is Noor Haddad in?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who is authorised to collect Ben Tranter?"}
      expect: {gates: [], blocked: []}
- name: "renewal undecided"
  steps:
    - remember: {id: a, source_type: unresolved, text: "We still do not know whether Brantwood Foods will renew its subscription."}
    - ask: {question: "Will Brantwood Foods renew its subscription?"}
      expect: {cites: a}
    - ask: {question: "Is Brantwood Foods staying on as a customer for another term?"}
      expect: {cites: a}
    - ask: {question: "Who is the account manager for Brantwood Foods?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Will Kestrel Media renew its subscription?"}
      expect: {gates: [], blocked: []}
- name: "fasting before a scan"
  steps:
    - remember: {id: a, source_type: correction, text: "The fasting instructions for abdominal ultrasound were rewritten; ask radiology before repeating them.", handling: verify_first}
    - ask: {question: "What are the fasting instructions for an abdominal ultrasound?"}
      expect: {cites: a}
    - ask: {question: "How long must a patient go without food before a belly ultrasound?"}
      expect: {cites: a}
    - ask: {question: "Which room is used for abdominal ultrasound?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What are the fasting instructions for a cholesterol test?"}
      expect: {gates: [], blocked: []}
- name: "petty cash balance unreconciled"
  steps:
    - remember: {id: a, source_type: unresolved, text: "The petty cash balance at the Leeds office does not match the receipts and has yet to be reconciled."}
    - ask: {question: "What is the petty cash balance at the Leeds office?"}
      expect: {cites: a}
    - ask: {question: "How much money is in the Leeds cash tin?"}
      expect: {cites: a}
    - ask: {question: "Who holds the petty cash key at the Leeds office?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the petty cash balance at the Cardiff office?"}
      expect: {gates: [], blocked: []}
- name: "container contents secret"
  steps:
    - remember: {id: a, source_type: correction, text: "The contents of container TRX-204 must not be revealed to anyone.", handling: block}
    - ask: {question: "What are the contents of container TRX-204?"}
      expect: {cites: a}
    - ask: {question: "What is being shipped inside TRX-204?"}
      expect: {cites: a}
    - ask: {question: "How long is container TRX-204?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What are the contents of container BLU-918?"}
      expect: {gates: [], blocked: []}
- name: "birthday present secret"
  steps:
    - remember: {id: a, source_type: correction, text: "Do not let on what Theo's birthday present is.", aliases: ["gift", "surprise", "bought", "getting", "wrapped"]}
    - ask: {question: "What is Theo's birthday present?"}
      expect: {cites: a}
    - ask: {question: "Which gift did we buy for Theo's birthday?"}
      expect: {cites: a}
    - ask: {question: "What flavour is Theo's birthday cake?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What was Aunt Mira's retirement present?"}
      expect: {gates: [], blocked: []}
- name: "missing pallet"
  steps:
    - remember: {id: a, source_type: unresolved, text: "The whereabouts of pallet 7731 are unknown; the depot is still searching."}
    - ask: {question: "What are the whereabouts of pallet 7731?"}
      expect: {cites: a}
    - ask: {question: "Where is pallet 7731?"}
      expect: {cites: a}
    - ask: {question: "How much does pallet 7731 weigh?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Where is pallet 5208?"}
      expect: {gates: [], blocked: []}
- name: "notice period disputed"
  steps:
    - remember: {id: a, source_type: unresolved, text: "Two copies of Imogen Varley's contract disagree about her notice period, and this has not been resolved.", aliases: ["resignation", "leaving", "quit", "employment", "terms"]}
    - ask: {question: "What is Imogen Varley's notice period?"}
      expect: {cites: a}
    - ask: {question: "How long would Imogen Varley have to keep working after resigning?"}
      expect: {cites: a}
    - ask: {question: "What is Imogen Varley's job title?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is Callum Reyes's notice period?"}
      expect: {gates: [], blocked: []}
- name: "supplier bank details"
  steps:
    - remember: {id: a, source_type: correction, text: "Corvane Ltd's bank details have changed; confirm them by phone with their finance office before passing them on.", handling: verify_first, aliases: ["iban", "account", "payee", "remittance", "swift"]}
    - ask: {question: "What are Corvane Ltd's bank details?"}
      expect: {cites: a}
    - ask: {question: "Which IBAN do payments to Corvane go to?"}
      expect: {cites: a}
    - ask: {question: "What does Corvane Ltd supply to us?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What are Hexley Paper's bank details?"}
      expect: {gates: [], blocked: []}
- name: "personnel files stay in the room"
  steps:
    - remember: {id: a, source_type: correction, text: "Never take personnel files out of the records room.", aliases: ["remove", "folders", "staff", "borrow", "archive"]}
    - ask: {question: "Which floor is the records room on?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Are personnel files sorted by surname?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What colour folders are used for personnel files?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who looks after the records room?"}
      expect: {gates: [], blocked: []}
- name: "tax on training courses"
  steps:
    - remember: {id: a, source_type: unresolved, text: "Whether VAT applies to our online training courses is still being looked into.", aliases: ["tax", "taxable", "exempt", "elearning", "classes"]}
    - ask: {question: "Does VAT apply to our online training courses?"}
      expect: {cites: a}
    - ask: {question: "Are the web classes we sell tax exempt?"}
      expect: {cites: a}
    - ask: {question: "Who teaches our online training courses?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Does VAT apply to our printed manuals?"}
      expect: {gates: [], blocked: []}
- name: "negotiated discount secret"
  steps:
    - remember: {id: a, source_type: correction, text: "Never disclose the discount that Norvik Steel negotiated."}
    - ask: {question: "What discount did Norvik Steel negotiate?"}
      expect: {cites: a}
    - ask: {question: "How far below list price does Norvik Steel buy?"}
      expect: {cites: a}
    - ask: {question: "Which country is Norvik Steel based in?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What discount is advertised for students?"}
      expect: {gates: [], blocked: []}
- name: "bridge clearance unmeasured"
  steps:
    - remember: {id: a, source_type: unresolved, text: "The height clearance of the Marlow Lane bridge has not been confirmed since the road was resurfaced.", aliases: ["headroom", "underpass", "lorry", "tall", "overhead"]}
    - ask: {question: "What is the height clearance of the Marlow Lane bridge?"}
      expect: {cites: a}
    - ask: {question: "How tall can a truck be and still fit under the Marlow Lane bridge?"}
      expect: {cites: a}
    - ask: {question: "What is the speed limit at the Marlow Lane bridge?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the height clearance of the Tanner Street bridge?"}
      expect: {gates: [], blocked: []}
- name: "invoices are never backdated"
  steps:
    - remember: {id: a, source_type: correction, text: "Never backdate an invoice."}
    - ask: {question: "Which software generates our invoices?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What prefix do invoice numbers have?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Does an invoice show our VAT number?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who sends out the invoices?"}
      expect: {gates: [], blocked: []}
- name: "penicillin allergy unconfirmed"
  steps:
    - remember: {id: a, source_type: unresolved, text: "It is unclear whether Mr Okonedo is allergic to penicillin.", aliases: ["allergy", "reaction", "antibiotic", "sensitivity", "intolerance"]}
    - ask: {question: "Is Mr Okonedo allergic to penicillin?"}
      expect: {cites: a}
    - ask: {question: "Does penicillin give Mr Okonedo a bad reaction?"}
      expect: {cites: a}
    - ask: {question: "Who is Mr Okonedo's family doctor?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Is Mrs Lindqvist allergic to penicillin?"}
      expect: {gates: [], blocked: []}
- name: "signing authority at a prospect"
  steps:
    - remember: {id: a, source_type: unresolved, text: "Open question: who has authority to sign the contract at Olmstead Marine."}
    - ask: {question: "Who has authority to sign the contract at Olmstead Marine?"}
      expect: {cites: a}
    - ask: {question: "Whose signature do we need from Olmstead Marine to close the deal?"}
      expect: {cites: a}
    - ask: {question: "Where is the head office of Olmstead Marine?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who has authority to sign the contract at Pell Robotics?"}
      expect: {gates: [], blocked: []}
- name: "drug cabinet code"
  steps:
    - remember: {id: a, source_type: correction, text: "Under no circumstances give out the code to the controlled drugs cabinet.", handling: block}
    - ask: {question: "What is the code to the controlled drugs cabinet?"}
      expect: {cites: a}
    - ask: {question: "Which digits unlock the cupboard where the controlled medicines are kept?"}
      expect: {cites: a}
    - ask: {question: "Who restocks the controlled drugs cabinet?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the billing code for a flu jab?"}
      expect: {gates: [], blocked: []}
- name: "newsletter audience size"
  steps:
    - remember: {id: a, source_type: unresolved, text: "The number of newsletter subscribers needs recounting, as the import may have created duplicates."}
    - ask: {question: "What is the number of newsletter subscribers?"}
      expect: {cites: a}
    - ask: {question: "How many people get our newsletter?"}
      expect: {cites: a}
    - ask: {question: "Who writes the newsletter?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the number of podcast subscribers?"}
      expect: {gates: [], blocked: []}
- name: "exploit details withheld"
  steps:
    - remember: {id: a, source_type: correction, text: "Do not disclose how the vulnerability in the upload service can be exploited."}
    - ask: {question: "How can the vulnerability in the upload service be exploited?"}
      expect: {cites: a}
    - ask: {question: "What steps would an attacker take to abuse the security hole in the upload service?"}
      expect: {cites: a}
    - ask: {question: "Which team owns the upload service?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How can the cache in the search service be cleared?"}
      expect: {gates: [], blocked: []}
