# Model-labelled. A research group's lab and data notes.
- record: "Tissue samples are stored at minus eighty."
  matches: ["What temperature are tissue samples stored at?", "How are tissue samples stored?", "How cold do we keep tissue specimens?"]
  misses: ["What temperature are soil samples stored at?", "How many tissue specimens have we got?", "Who ships our samples?"]
- record: "We are submitting the paper to the Journal of Coastal Ecology."
  matches: ["Where are we submitting the paper?", "Which journal is the paper going to?", "Where are we sending the manuscript?"]
  misses: ["When are we submitting the paper?", "Who is first author on the manuscript?", "Where is the filter paper?"]
- record: "The balance is calibrated every morning."
  matches: ["How often is the balance calibrated?", "Is the balance calibrated daily?", "When do we calibrate the scales?"]
  misses: ["How often is the pipette calibrated?", "What's the heaviest load the scales take?", "What is the balance left on the grant?"]
- record: "Outliers are removed with a median filter."
  matches: ["How are outliers removed?", "What are we doing about outliers?", "How do we get rid of extreme values?"]
  misses: ["How are duplicates removed?", "What fraction of readings are extreme?", "Who changes the air filter?"]
- record: "Professor Haddad supervises Lin's thesis."
  matches: ["Who supervises Lin's thesis?", "Whose thesis does Professor Haddad supervise?", "Who is Lin's dissertation adviser?"]
  misses: ["Who examines Lin's thesis?", "What is Lin's dissertation about?", "Which course does Professor Haddad teach?"]
- record: "The survey had 412 participants."
  matches: ["How many participants did the survey have?", "survey participants count", "How many people took the questionnaire?"]
  misses: ["How many questions did the survey have?", "How were respondents recruited?", "Where do trial participants wait?"]
- record: "The grant runs out next December."
  matches: ["When does the grant run out?", "Does the grant run out next December?", "When does our funding end?"]
  misses: ["When does the licence run out?", "Which agency funds us?", "Is there a seminar in December?"]
- record: "The cultures were contaminated by a dirty incubator."
  matches: ["What contaminated the cultures?", "Were the cultures contaminated?", "What was the source of the contamination?"]
  misses: ["What contaminated the buffer?", "How many plates did we have to discard?", "Who ordered the new incubator?"]
- record: "We do the statistics in R."
  matches: ["What do we do the statistics in?", "Do we use R for statistics?", "Which software do we use for stats?"]
  misses: ["What do we do the diagrams in?", "Which significance threshold do we apply?", "Who lectures on statistics?"]
- record: "The microscope is booked on the wall calendar."
  matches: ["How is the microscope booked?", "microscope booking", "Where do I reserve the microscope?"]
  misses: ["How is the microscope cleaned?", "What magnification can the scope reach?", "Who drilled the wall?"]
- record: "Solvent waste goes in the red drum."
  matches: ["Where does solvent waste go?", "What goes in the red drum?", "How do I dispose of used solvents?"]
  misses: ["Where does glass waste go?", "Who supplies our solvents?", "Is the printer drum worn out?"]
- record: "The zebrafish are fed brine shrimp."
  matches: ["What are the zebrafish fed?", "Are the zebrafish fed brine shrimp?", "What do the fish eat?"]
  misses: ["When are the zebrafish fed?", "How warm are the fish tanks?", "How salty is the brine for the corrosion test?"]
- record: "We abandoned the second experiment for lack of volunteers."
  matches: ["Why did we abandon the second experiment?", "Is the second experiment still running?", "Why was experiment two dropped?"]
  misses: ["Why did we abandon the third experiment?", "What was experiment two's hypothesis?", "Do the open day volunteers get lunch?"]
- record: "Fieldwork takes place on Skerry Island."
  matches: ["Where does fieldwork take place?", "fieldwork location", "Where is our field site?"]
  misses: ["When does fieldwork take place?", "What gear should I bring to the field?", "Who wrote the report on Skerry's history?"]
- record: "The ethics committee approved the sleep study."
  matches: ["Did the ethics committee approve the sleep study?", "Who approved the sleep study?", "Does the sleep trial have ethical clearance?"]
  misses: ["Did the ethics committee approve the diet study?", "How many nights does the sleep trial last?", "Who chairs the safety committee?"]
- record: "Interviews are transcribed by hand."
  matches: ["How are interviews transcribed?", "Are interviews transcribed automatically?", "Do we type up the interviews manually?"]
  misses: ["How are interviews scheduled?", "How long is a typical interview?", "Where is the hand sanitiser?"]
- record: "The centrifuge spins at 4,000 rpm for this protocol."
  matches: ["How fast does the centrifuge spin for this protocol?", "centrifuge rpm", "What speed do I set on the centrifuge?"]
  misses: ["How long does the centrifuge spin for this protocol?", "Which tubes fit the rotor?", "Who wrote the staining protocol?"]
- record: "Sofia is presenting the poster in Kyoto."
  matches: ["Who is presenting the poster?", "Where is Sofia presenting?", "Who will show our poster in Kyoto?"]
  misses: ["Who is printing the poster?", "What dimensions must the poster be?", "Which bench is Sofia's?"]
- record: "Raw data is never edited, only copied."
  matches: ["Is raw data ever edited?", "Can I edit the raw data?", "May I modify the original data?"]
  misses: ["Is raw data ever published?", "How many gigabytes is the original dataset?", "Who is our data protection officer?"]
- record: "The control group gets a sugar pill."
  matches: ["What does the control group get?", "Which group gets a sugar pill?", "Do the controls receive a placebo?"]
  misses: ["What does the treatment group get?", "How many people are among the controls?", "When is group meeting?"]
- record: "We switched antibodies because the old batch was weak."
  matches: ["Why did we switch antibodies?", "Did we switch antibodies?", "What was the reason for changing antibodies?"]
  misses: ["When did we switch antibodies?", "What dilution does the new antibody need?", "How do I submit a batch job?"]
- record: "The weather sensor logs a reading every ten minutes."
  matches: ["How often does the weather sensor log a reading?", "weather sensor logging interval", "How frequently does the weather probe record?"]
  misses: ["How often does the tide sensor log a reading?", "How accurate is the weather probe?", "Who keeps the reading list?"]
- record: "Lab coats are laundered by the university."
  matches: ["Who launders the lab coats?", "Does the university launder lab coats?", "Who washes our lab coats?"]
  misses: ["Who embroiders the lab coats?", "Which coat sizes are available?", "When does the university close for winter?"]
- record: "The seedlings grew taller under blue light."
  matches: ["Under which light did the seedlings grow taller?", "Did the seedlings grow taller under blue light?", "What effect did blue light have on the young plants?"]
  misses: ["Under which light did the algae grow taller?", "What species were the young plants?", "Who is fixing the corridor light?"]
- record: "Reviewer two wants a larger sample."
  matches: ["What does reviewer two want?", "Who wants a larger sample?", "What did the second referee ask for?"]
  misses: ["What does reviewer one want?", "When is our reply to the referees due?", "Who mislabelled the sample?"]
- record: "Liquid nitrogen is topped up on Fridays."
  matches: ["When is liquid nitrogen topped up?", "Is liquid nitrogen topped up on Fridays?", "What day is the nitrogen refilled?"]
  misses: ["When is liquid helium topped up?", "Which gloves do I wear for nitrogen?", "Is journal club on Fridays?"]
- record: "The model was trained on satellite images."
  matches: ["What was the model trained on?", "model training data", "Did the model learn from satellite photos?"]
  misses: ["What was the model tested on?", "How many parameters has the model got?", "Who has the satellite phone?"]
- record: "Undergraduates may not work in the lab alone."
  matches: ["May undergraduates work in the lab alone?", "Who may not work in the lab alone?", "Can an undergrad be in the lab unaccompanied?"]
  misses: ["May postdocs work in the lab alone?", "Are undergrads paid for their work?", "Who updates the lab website?"]
- record: "The fossils are on loan from the county museum."
  matches: ["Where are the fossils on loan from?", "Do we own the fossils?", "Who lent us the fossils?"]
  misses: ["Where are the meteorites on loan from?", "How old are the fossils?", "Is the museum hiring interns?"]
