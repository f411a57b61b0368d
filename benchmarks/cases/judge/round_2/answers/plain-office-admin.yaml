# Model-labelled. A small American firm's office, finance and marketing notes.
- record: "Invoices are approved by Dana in finance."
  matches: ["Who approves invoices?", "Does Dana approve invoices?", "Who signs off on bills?"]
  misses: ["Who approves vacations?", "How soon must bills be paid?", "Where does Dana sit?"]
- record: "We are moving the office to Cedar Street in April."
  matches: ["Where are we moving the office?", "When is the office move?", "Are we relocating?"]
  misses: ["Why are we moving the office?", "What's the rent at the new premises?", "Who has a birthday in April?"]
- record: "Payroll runs on the 25th of each month."
  matches: ["When does payroll run?", "Does payroll run weekly?", "What date are salaries processed?"]
  misses: ["When does billing run?", "Which software calculates salaries?", "Who is employee of the month?"]
- record: "The newsletter goes to about 8,000 subscribers."
  matches: ["How many subscribers does the newsletter go to?", "newsletter subscribers", "How big is the newsletter's mailing list?"]
  misses: ["How many subscribers does the podcast go to?", "What's the open rate on our mailing?", "Who proofreads the newsletter?"]
- record: "Visitors sign in on the lobby tablet."
  matches: ["Do visitors have to sign in?", "How do guests register on arrival?"]
  misses: ["Where do visitors dine in?", "Do guests get wifi?", "Who waters the lobby plants?"]
- record: "We picked Harlow & Finch as our auditors."
  matches: ["Who are our auditors?", "What did we pick Harlow & Finch for?", "Which firm did we choose to audit us?"]
  misses: ["Who are our lawyers?", "When does the audit begin?", "What's the address of Harlow & Finch?"]
- record: "The logo is navy blue on white."
  matches: ["What color is the logo?", "Is the logo red?", "What are the colors of our emblem?"]
  misses: ["What font is the logo?", "Who drew our emblem?", "Where are the blue folders?"]
- record: "Contracts are signed electronically."
  matches: ["How are contracts signed?", "Are contracts signed electronically?", "Do we use e-signatures on agreements?"]
  misses: ["How are contracts numbered?", "Who drafts our agreements?", "Which contracts expire soon?"]
- record: "We lost the Baxter account over late deliveries."
  matches: ["Why did we lose the Baxter account?", "Do we still have the Baxter account?", "What made Baxter leave us?"]
  misses: ["When did we lose the Baxter account?", "How much was Baxter's business worth?", "Which door do deliveries come to?"]
- record: "Printer toner is in the closet by the elevator."
  matches: ["Where is the printer toner?", "printer toner", "Where do we keep the printer cartridges?"]
  misses: ["Where is the printer manual?", "Who reorders the cartridges?", "When is the elevator being inspected?"]
- record: "New hires get a buddy for their first month."
  matches: ["Do new hires get a buddy?", "How long do new hires get a buddy for?", "Are new starters assigned a mentor?"]
  misses: ["Do new hires get a laptop?", "How are the mentors chosen?", "What were sales last month?"]
- record: "The trade show budget is 15,000 dollars."
  matches: ["What is the trade show budget?", "trade show budget", "How much can we spend on the expo?"]
  misses: ["What is the trade show theme?", "Who is staffing our expo booth?", "What is the training budget?"]
- record: "We are chasing late payers with weekly phone calls."
  matches: ["What are we doing about late payers?", "How are we chasing late payers?", "How do we follow up on overdue customers?"]
  misses: ["What are we doing about late shipments?", "How much do overdue customers owe?", "Who is our phone carrier?"]
- record: "The board meets quarterly in Denver."
  matches: ["How often does the board meet?", "Where does the board meet?", "Which city hosts the directors' meetings?"]
  misses: ["How often does the union meet?", "How many directors are there?", "Who is our sales rep in Denver?"]
- record: "Marcus was promoted to head of sales."
  matches: ["Who is head of sales?", "Was Marcus promoted?", "What's Marcus's new role?"]
  misses: ["Who is head of marketing?", "Did Marcus get a raise?", "What is the sales target?"]
- record: "Timesheets are due Friday by five."
  matches: ["When are timesheets due?", "Are timesheets due on Monday?", "What's the deadline for submitting hours?"]
  misses: ["When are appraisals due?", "How do I correct hours I already submitted?", "Is Friday a casual dress day?"]
- record: "We stopped advertising on the radio."
  matches: ["Do we advertise on the radio?", "Where did we stop advertising?", "Are we still running radio commercials?"]
  misses: ["Do we advertise on the subway?", "Who voiced our radio commercials?", "Who left the radio in the break room?"]
- record: "The fire assembly point is the church lawn."
  matches: ["Where is the fire assembly point?", "fire assembly point", "Where do we gather in an evacuation?"]
  misses: ["Where is the fire call point?", "When is the next evacuation drill?", "Who mows our lawn?"]
- record: "Our fiscal year ends on June 30."
  matches: ["When does our fiscal year end?", "Does our fiscal year end in December?", "When is the financial year-end?"]
  misses: ["When does our lease year end?", "What profit did we make this financial year?", "Who is the intern starting in June?"]
- record: "Confidential papers are shredded on site."
  matches: ["What happens to confidential papers?", "Where are confidential papers shredded?", "How are sensitive documents destroyed?"]
  misses: ["When are confidential papers shredded?", "Who decides which documents are sensitive?", "Who maintains our web site?"]
- record: "The holiday party will be at a bowling alley."
  matches: ["Where will the holiday party be?", "What are we doing for the holiday party?", "What's the venue for the holiday celebration?"]
  misses: ["When will the holiday party be?", "Are spouses invited to the celebration?", "Is Veterans Day a company holiday?"]
- record: "Customer surveys are anonymous."
  matches: ["Are customer surveys anonymous?", "customer surveys anonymous or not", "Do client questionnaires show who answered?"]
  misses: ["Are employee surveys anonymous?", "How many clients return the questionnaire?", "Who is our largest customer?"]
- record: "Yuki takes the minutes at team meetings."
  matches: ["Who takes the minutes at team meetings?", "What does Yuki do at team meetings?", "Who is the note-taker when the team meets?"]
  misses: ["Who takes the minutes at board meetings?", "Where are the meeting notes filed?", "What's Yuki's extension?"]
- record: "Charities get a twenty percent discount."
  matches: ["What discount do charities get?", "Do charities get a discount?", "Is there a reduced price for nonprofits?"]
  misses: ["What discount do students get?", "What proof must a nonprofit show?", "Which charities do we donate to?"]
- record: "The company car is a gray hybrid."
  matches: ["What color is the company car?", "Is the company car a hybrid?", "What kind of vehicle is the firm's car?"]
  misses: ["What color is the company van?", "How do I reserve the firm's vehicle?", "When was the company founded?"]
- record: "Job interviews have two rounds and a written task."
  matches: ["How many rounds do job interviews have?", "Is there a written task in job interviews?", "How many stages do candidates go through?"]
  misses: ["How many panelists do job interviews have?", "Do we reimburse candidates' travel?", "Where do we post a job?"]
- record: "The rebrand is on hold until we have funding."
  matches: ["Is the rebrand on hold?", "What are we doing about the rebrand?", "Why is the rebrand paused?"]
  misses: ["Is the merger on hold?", "Which agency pitched the new brand?", "Who writes our funding applications?"]
- record: "Outgoing mail is picked up at three."
  matches: ["When is outgoing mail picked up?", "outgoing mail pickup", "What time is the post collected?"]
  misses: ["Where is outgoing mail picked up?", "How much do we spend on postage?", "How do I set up mail on my phone?"]
- record: "We bank with First Prairie Credit Union."
  matches: ["Who do we bank with?", "Do we bank with First Prairie?", "Where is our checking account held?"]
  misses: ["Who do we insure with?", "What's our account balance?", "What is the limit on my credit card?"]
- record: "Press inquiries go to Elena."
  matches: ["Who do press inquiries go to?", "Which inquiries go to Elena?", "Who deals with questions from journalists?"]
  misses: ["Who do job inquiries go to?", "How fast should we reply to journalists?", "Does Elena speak French?"]
