# Model-labelled. A small law firm's notes on its matters.
- record: "Judith Amory drafted the Penrose will."
  matches: ["Who drafted the Penrose will?", "Who prepared the Penrose testament?", "Who wrote up the paper saying who gets Penrose's things?"]
  misses: ["Who witnessed the Penrose will?", "Who is the executor of the Penrose testament?", "Who gets Penrose's things?"]
- record: "The Garside hearing is on 8 October."
  matches: ["When is the Garside hearing?", "For what date is Garside listed?", "When does Garside go before the judge?"]
  misses: ["When was the Garside claim filed?", "By what date is the Garside bundle due?", "When does Garside come in to see us?"]
- record: "Original deeds are held in the strongroom."
  matches: ["Where are original deeds held?", "Where are the title originals deposited?", "Where do we keep the real papers for people's houses?"]
  misses: ["Where are original deeds scanned?", "Where are closed files deposited?", "Where do people sign the papers for their houses?"]
- record: "The Voysey claim settled for 85,000 pounds."
  matches: ["What did the Voysey claim settle for?", "What was the agreed compensation in Voysey?", "How much did they shake hands on to end the Voysey fight?"]
  misses: ["What was the Voysey claim first brought for?", "What were the legal costs in Voysey?", "How much did we make out of the Voysey fight?"]
- record: "A first consultation lasts half an hour."
  matches: ["How long does a first consultation last?", "What is the duration of an initial interview?", "How long do I get the first time I come in?"]
  misses: ["How long is the wait for a first consultation?", "What is the duration of a mediation session?", "How long will my divorce drag on?"]
- record: "Hale Freight is suing Corbin Tyres."
  matches: ["Who is suing Corbin Tyres?", "Who is the claimant against Corbin?", "Who's taking Corbin to court?"]
  misses: ["Who is defending Corbin Tyres?", "Who is the expert witness against Corbin?", "Who's buying Corbin out?"]
- record: "The Ashby contract was signed in Geneva."
  matches: ["Where was the Ashby contract signed?", "In which city was the Ashby agreement executed?", "Where did they put their names to the Ashby deal?"]
  misses: ["Where is the Ashby contract filed?", "In which city are Ashby disputes arbitrated?", "Where did they first talk about the Ashby deal?"]
- record: "Partners bill 340 pounds an hour."
  matches: ["What do partners bill an hour?", "What is a partner's hourly charge-out rate?", "What will an hour with one of the bosses cost me?"]
  misses: ["What do trainees bill an hour?", "What is a partner's annual profit share?", "What does it cost to become one of the bosses?"]
- record: "Closed files are shredded after seven years."
  matches: ["After how long are closed files shredded?", "What is the retention period for concluded matters?", "How long do you keep my papers once it's all over?"]
  misses: ["After how long are idle files closed?", "What is the retrieval time for concluded matters?", "How long till I get the bill once it's all over?"]
- record: "Mr Delacroix was referred to us by his accountant."
  matches: ["Who referred Mr Delacroix to us?", "Who introduced Delacroix to the firm?", "Who told Delacroix to come and see us?"]
  misses: ["Who did we refer Mr Delacroix to?", "Who represents Delacroix at the firm?", "Who came with Delacroix to see us?"]
- record: "The appeal failed because it was lodged late."
  matches: ["Why did the appeal fail?", "On what ground was the appeal dismissed?", "How come our second go in court got thrown out?"]
  misses: ["Why was the appeal lodged late?", "On what ground was the appeal brought?", "How come we lost the first time round?"]
- record: "The prosecution is calling five witnesses."
  matches: ["How many witnesses is the prosecution calling?", "How many will testify for the Crown?", "How many people will stand up and speak against the accused?"]
  misses: ["How many charges is the prosecution bringing?", "How many will testify for the defence?", "How many people will sit on the jury?"]
- record: "The post leaves the office at 4.15."
  matches: ["When does the post leave the office?", "What time is outgoing mail dispatched?", "How late can I get a letter out today?"]
  misses: ["When does the post reach the office?", "What time is incoming mail opened?", "How late is someone on the front desk today?"]
- record: "The Tran purchase completes on Friday."
  matches: ["When does the Tran purchase complete?", "What is the closing day for the Tran conveyance?", "When does the house become the Trans'?"]
  misses: ["When did the Tran purchase exchange?", "What is the survey day for the Tran conveyance?", "When did the Trans first see the house?"]
- record: "Client money is banked with Marlow Savings."
  matches: ["Who is client money banked with?", "Which institution holds the client account?", "Where does my cash sit while you're holding it?"]
  misses: ["Who is client money audited by?", "Which institution holds the office mortgage?", "Where does my passport sit while you're holding it?"]
- record: "Rafiq was sentenced to 120 hours of unpaid work."
  matches: ["How many hours of unpaid work did Rafiq get?", "What was the length of Rafiq's community service?", "What punishment did the judge give Rafiq?"]
  misses: ["How many hours of unpaid work has Rafiq done?", "What was the length of Rafiq's trial?", "How long did the police hold Rafiq?"]
- record: "The accident happened on the Stanway bypass."
  matches: ["Where did the accident happen?", "What was the location of the collision?", "Where did they crash?"]
  misses: ["Where was the accident reported?", "What was the location of the driver's treatment?", "Where were they heading when they crashed?"]
- record: "Elspeth supervises the trainees."
  matches: ["Who supervises the trainees?", "Who oversees the junior lawyers in training?", "I'm here to learn the job, who keeps an eye on me?"]
  misses: ["Who recruits the trainees?", "Who oversees the secretaries?", "Who keeps an eye on Elspeth?"]
- record: "The Okafor children spend weekends with their father."
  matches: ["Who do the Okafor children spend weekends with?", "Which Okafor parent has weekend contact?", "Who has the Okafor kids on Saturdays?"]
  misses: ["Who do the Okafor children spend school holidays with?", "Which Okafor parent pays maintenance?", "Who speaks for the Okafor kids in court?"]
- record: "We take a quarter of the damages in no-win-no-fee cases."
  matches: ["What share of the damages do we take in no-win-no-fee cases?", "What is our contingency percentage?", "If I only pay when I win, what's your cut?"]
  misses: ["What share of no-win-no-fee cases do we win?", "What is our interest rate on overdue bills?", "If I win, how much will the judge give me?"]
- record: "Hugo qualified in 2011."
  matches: ["When did Hugo qualify?", "In what year was Hugo admitted to practise?", "Since when has Hugo been a proper lawyer?"]
  misses: ["When did Hugo join us?", "In what year was Hugo made partner?", "When is Hugo packing it in?"]
- record: "The Brandt estate is worth 1.2 million."
  matches: ["What is the Brandt estate worth?", "What is the valuation of Brandt's assets at death?", "How much did old Brandt leave in all?"]
  misses: ["What tax does the Brandt estate owe?", "What is the total of Brandt's debts at death?", "How much did old Brandt leave his niece?"]
- record: "The non-compete clause runs for nine months."
  matches: ["How long does the non-compete clause run?", "What is the term of the restraint on competition?", "How long before she can work for a rival?"]
  misses: ["How long does the confidentiality clause run?", "What is the radius of the restraint on competition?", "How long did she work there?"]
- record: "The summons was served on the caretaker."
  matches: ["Who was the summons served on?", "Who was the recipient of the writ?", "Who got handed the court papers?"]
  misses: ["Who was the summons served by?", "Who was the issuer of the writ?", "Who typed the court papers?"]
- record: "Mediations are held in the top-floor boardroom."
  matches: ["Where are mediations held?", "Which room is the venue for conciliation?", "Where do both sides sit down to talk it out?"]
  misses: ["Where are mediations booked?", "Which room is the venue for staff training?", "Where do both sides park?"]
