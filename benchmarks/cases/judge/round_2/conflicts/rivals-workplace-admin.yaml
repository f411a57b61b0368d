# Model-labelled. Workplace administration, finance and contracts.
- record: "The all-hands is on Thursday."
  matches: ["The all-hands is on Monday.", "Tuesday's when the whole-company meeting happens."]
  misses: ["The board meeting is on Monday.", "The all-hands is at 4pm."]
- record: "Staff get 25 days of annual leave."
  matches: ["Annual leave is 30 days.", "Vacation here is unlimited.", "Holiday entitlement: twenty days a year."]
  misses: ["Staff get 10 days of sick leave.", "Holiday entitlement: twenty-five days a year.", "Agency temps get no paid vacation."]
- record: "Handbook > Gifts: Employees must not accept gifts from suppliers."
  matches: ["It's fine to keep a bottle of wine from a vendor.", "Supplier gifts may be accepted if declared."]
  misses: ["Employees must not give gifts to officials.", "Send back any hamper a vendor sends you.", "It's fine to keep a present from a colleague."]
- record: "Yara is the sole owner of the firm."
  matches: ["The firm is owned by three partners.", "An investment fund holds most of the firm's shares."]
  misses: ["Yara holds every share in the firm.", "The firm is run by three managers."]
- record: "The Alder contract renews automatically."
  matches: ["Alder's agreement lapses unless we sign again.", "There's no auto-renewal in the Alder contract."]
  misses: ["There's no auto-renewal in the Birch contract.", "Alder's agreement rolls over by itself."]
- record: "We invoice only in euros."
  matches: ["Our bills are issued in dollars.", "UK customers are invoiced in sterling."]
  misses: ["We pay some suppliers in dollars.", "We invoice only by email."]
- record: "Vik's notice period is three months."
  matches: ["Vik only has to give a week's notice.", "Notice for Vik: one month."]
  misses: ["Vik's probation is six months.", "Notice for Sal: one month."]
- record: "The benefits package includes dental."
  matches: ["We offer no dental cover.", "A pension is the only benefit."]
  misses: ["The benefits package includes a pension.", "We offer no childcare support."]
- record: "Expenses > Receipts: Every claim needs a receipt."
  matches: ["Small expenses can be claimed without proof of purchase.", "Receipts aren't needed for taxi claims."]
  misses: ["Every claim needs a cost code.", "No proof of purchase, no reimbursement."]
- record: "The financial year ends in March."
  matches: ["Our fiscal year is the calendar year.", "Year end is 30 September."]
  misses: ["The financial year starts in April.", "The holiday year ends in December."]
- record: "Legal sits on the fifth floor."
  matches: ["The lawyers are all down in the basement.", "Legal is on floor two."]
  misses: ["Accounts sits on the fifth floor.", "Legal sits next to the lifts."]
- record: "Overtime is unpaid."
  matches: ["Extra hours earn time and a half.", "Overtime is paid at the normal rate."]
  misses: ["Lunch breaks are unpaid.", "You get no money for staying late."]
- record: "Imogen can sign cheques."
  matches: ["Only the treasurer, Paul, may sign cheques.", "Imogen has no signing authority."]
  misses: ["Paul can sign cheques.", "Imogen has no hiring authority."]
- record: "The company made a profit last year."
  matches: ["We finished last year in the red.", "Last year we only broke even."]
  misses: ["We finished last year in the black.", "Sales fell last year."]
- record: "IT policy > Devices: Personal laptops may be used for work."
  matches: ["Work must be done on company-issued machines only.", "Bring-your-own-device is prohibited."]
  misses: ["Personal phones may be used for work.", "Personal laptops must be encrypted."]
- record: "Dana is a freelancer, not an employee."
  matches: ["Dana is on our permanent payroll.", "Dana is salaried staff."]
  misses: ["Dana is self-employed.", "Dana has a desk in our office."]
- record: "The Madrid office has forty people."
  matches: ["Only a dozen people work at the Madrid office.", "We have no presence in Spain."]
  misses: ["The Milan office has twelve people.", "Six of the Madrid staff are engineers."]
- record: "Payment terms for Corbel are net 30."
  matches: ["Corbel has sixty days to pay.", "Corbel must pay everything up front."]
  misses: ["Lintel must pay everything up front.", "Corbel pays by bank transfer."]
- record: "Salaries are confidential."
  matches: ["Everyone's pay is published on the intranet.", "Anyone can look up what a colleague earns."]
  misses: ["Appraisals are confidential.", "Everyone's job title is published on the intranet."]
- record: "Hiring guide > Interviews: There are three interview rounds."
  matches: ["Candidates have just one interview.", "Our hiring loop has five rounds of interviews."]
  misses: ["The first interview is by phone.", "There are two interviewers in each round."]
- record: "The board approved the merger."
  matches: ["The directors voted the merger down.", "The board has yet to decide on the merger."]
  misses: ["The regulator has yet to decide on the merger.", "The directors gave the merger the green light."]
- record: "Security training is mandatory for all staff."
  matches: ["Security training is voluntary.", "Senior managers are exempt from the security course."]
  misses: ["Leadership training is voluntary.", "Senior managers have to take the security course."]
- record: "The agreement is governed by English law."
  matches: ["New York law governs the agreement.", "Governing law of the agreement: Singapore."]
  misses: ["The agreement was signed in Singapore.", "The agreement is written in French."]
- record: "Reception is staffed on weekdays only."
  matches: ["Someone's on the front desk seven days a week.", "The receptionist covers the desk on Saturdays."]
  misses: ["Nobody's on the front desk on Sundays.", "Cleaners come in on Saturdays."]
- record: "Brand guide > Type: Headings are set in Georgia."
  matches: ["Our heading font is Helvetica.", "Use Arial for all text, titles included."]
  misses: ["Body text is set in Helvetica.", "Headings are set in bold."]
- record: "Unused leave carries over."
  matches: ["Holiday is use it or lose it.", "Leftover vacation days expire at year end."]
  misses: ["Unused training budget expires at year end.", "Leftover vacation days roll into next year."]
- record: "Noel wrote the tender on his own."
  matches: ["Noel and Asha co-wrote the tender.", "An outside consultant authored the tender."]
  misses: ["Asha submitted the tender.", "Asha wrote the press release on her own."]
- record: "Bonuses are paid once a year."
  matches: ["We get a bonus every quarter.", "This company doesn't do bonuses."]
  misses: ["Commission is paid every quarter.", "Bonuses are paid in February."]
