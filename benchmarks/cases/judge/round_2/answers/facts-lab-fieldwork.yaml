# Model-labelled. Notes from research labs and field stations; researchers and technicians asking.
- record: "Tissue samples are frozen at minus eighty."
  matches: ["At what temperature are tissue samples frozen?", "How cold do we keep the biopsies?", "tissue storage temperature"]
  misses: ["At what temperature are tissue samples thawed?", "How long do we keep the biopsies?", "enzyme storage temperature"]
- record: "Marguerite calibrates the balances every Monday."
  matches: ["Who calibrates the balances?", "When is balance calibration?", "Who makes sure the scales read true?"]
  misses: ["Who calibrates the pipettes?", "Who bought the scales?", "How long does balance calibration take?"]
- record: "The coral study is funded by the Aldous Trust."
  matches: ["Who funds the coral study?", "Where does the reef project's grant come from?", "What research is Aldous paying for?"]
  misses: ["Who leads the coral study?", "How large is the reef project's grant?", "Who funds the Aldous Trust?"]
- record: "The cultures were contaminated by a dirty water bath."
  matches: ["What contaminated the cultures?", "What was the source of the contamination?", "Why did our cells get infected?"]
  misses: ["When were the cultures contaminated?", "Who noticed the contamination?", "How many flasks got infected?"]
- record: "An hour on the electron microscope costs external users £95."
  matches: ["How much does the electron microscope cost external users?", "What's the hourly EM rate for outsiders?"]
  misses: ["How much does the electron microscope cost internal users?", "What was the purchase price of the EM?"]
- record: "The control group received a sugar pill."
  matches: ["What did the control group receive?", "Who got the placebo?", "What were the controls given?"]
  misses: ["What did the treatment group receive?", "How many got the placebo?", "How were the controls recruited?"]
- record: "The journal rejected our paper for its small sample."
  matches: ["Why did the journal reject our paper?", "What was the reason for the manuscript's rejection?", "Did our article get accepted?"]
  misses: ["Which journal rejected our paper?", "Why was our sample so small?", "What was the reason for the grant's rejection?"]
- record: "Spin the tubes for ten minutes at 3,000 rpm."
  matches: ["How long do I spin the tubes?", "What is the centrifugation speed?", "How fast should the centrifuge go?"]
  misses: ["How long do I incubate the tubes?", "What is the centrifugation temperature?", "How full should the tubes be?"]
- record: "The eyewash station is next to the fume hood."
  matches: ["Where is the eyewash station?", "Where do I rinse if something splashes in my eye?"]
  misses: ["Where is the spill kit?", "How long do I rinse if something splashes in my eye?"]
- record: "Dr Okoro sent the ice cores to Bremen for dating."
  matches: ["Where did Dr Okoro send the ice cores?", "Why did the cores go to Bremen?", "Who shipped the cores?"]
  misses: ["Where did Dr Okoro drill the ice cores?", "How old are the cores?", "What did Bremen send to Dr Okoro?"]
- record: "The survey had 412 respondents."
  matches: ["How many respondents did the survey have?", "How many people filled in the questionnaire?", "What was the poll's sample size?"]
  misses: ["How many questions did the survey have?", "How many people were sent the questionnaire?", "What was the poll's main finding?"]
- record: "The mouse room lights switch off at seven in the evening."
  matches: ["When do the mouse room lights switch off?", "What time does the dark period begin for the mice?"]
  misses: ["When do the mouse room lights switch on?", "What time does the dark period begin for the zebrafish?"]
- record: "Liquid nitrogen is delivered on Wednesdays."
  matches: ["When is liquid nitrogen delivered?", "Which day is the LN2 delivery?", "When does more nitrogen turn up?"]
  misses: ["When is liquid nitrogen ordered?", "Which day is the helium delivery?", "Who brings the nitrogen?"]
- record: "Jun is first author on the enzyme paper."
  matches: ["Who is first author on the enzyme paper?", "Whose name comes at the front of the enzyme article?"]
  misses: ["Who is last author on the enzyme paper?", "Who refereed the enzyme article?"]
- record: "The dig uncovered a Roman bathhouse under the car park."
  matches: ["What did the dig uncover?", "Where were the Roman baths found?", "What did the archaeologists turn up?"]
  misses: ["What was the dig looking for?", "When were the Roman baths found?", "Who paid the archaeologists?"]
- record: "The telescope's mirror is 1.2 metres across."
  matches: ["How far across is the telescope's mirror?", "What is the mirror's diameter?", "How big is the telescope's reflector?"]
  misses: ["How far across is the telescope's dome?", "What is the mirror's thickness?", "How far can the telescope see?"]
- record: "The buffer keeps for one month once opened."
  matches: ["How long does the opened buffer keep?", "What's the buffer's shelf life after unsealing?"]
  misses: ["How long does the unopened buffer keep?", "What's the buffer's pH?"]
- record: "Ethics approval was granted on 4 February."
  matches: ["When was ethics approval granted?", "On what date did the review board give the go-ahead?", "Have we been cleared by ethics?"]
  misses: ["When was ethics approval requested?", "On what date does the review board's permission lapse?", "Who sits on the ethics board?"]
- record: "We borrowed the spectrometer from the physics department."
  matches: ["Who did we borrow the spectrometer from?", "Who lent us the spectrometer?", "Whose spectrometer are we using?"]
  misses: ["What did the physics department borrow from us?", "Who lent us the oscilloscope?", "Who made the spectrometer?"]
- record: "The tagged geese winter on the Solway marshes."
  matches: ["Where do the tagged geese winter?", "Where are our tracked birds in the cold months?", "What are the geese's wintering grounds?"]
  misses: ["Where do the tagged geese breed?", "Where were the geese tagged?", "How many birds are we tracking?"]
- record: "Trial volunteers are paid $40 a visit."
  matches: ["How much are trial volunteers paid?", "What compensation do study participants get?", "Is there any money in it if I take part in the trial?"]
  misses: ["How much are trial nurses paid?", "How many visits do study participants make?", "Is there any risk if I take part in the trial?"]
- record: "The solution turns blue when starch is present."
  matches: ["What colour does the solution turn with starch?", "What does a blue result indicate?", "How can I tell there's starch in it?"]
  misses: ["What colour does the solution turn with protein?", "What does a red result indicate?", "How quickly does the colour change?"]
- record: "Hamid wrote the script that cleans the sensor data."
  matches: ["Who wrote the data cleaning script?", "Who is the author of the code that tidies sensor readings?", "What does Hamid's script do?"]
  misses: ["Who wrote the plotting script?", "Who collects the sensor readings?", "What language is Hamid's script in?"]
- record: "The upstream site has the cleanest water."
  matches: ["Which site has the cleanest water?", "Where is the river least polluted?"]
  misses: ["Which site has the deepest water?", "Where is the river most polluted?"]
- record: "The expedition returns to Hobart in March."
  matches: ["When does the expedition return?", "Which port does the field party come back to?", "In what month is the team's return?"]
  misses: ["When does the expedition leave?", "Which ship does the field party come back on?", "Who leads the expedition?"]
- record: "Conference abstracts are limited to 250 words."
  matches: ["What is the limit on conference abstracts?", "How long can my summary for the conference be?"]
  misses: ["What is the deadline for conference abstracts?", "How long can my talk at the conference be?"]
- record: "The weather mast blew down in the January gale."
  matches: ["When did the weather mast blow down?", "What toppled the met tower?", "What damage did the January storm do?"]
  misses: ["When was the weather mast put back up?", "How tall was the met tower?", "How strong was the January storm?"]
- record: "Seedlings grew fastest under red light."
  matches: ["Under which light did seedlings grow fastest?", "What colour lamp gave the best growth?"]
  misses: ["Under which light did seedlings grow slowest?", "What kind of soil gave the best growth?"]
- record: "The radiation safety officer is Dr Pavlenko."
  matches: ["Who is the radiation safety officer?", "Who do I see about handling isotopes safely?", "What duty does Pavlenko have?"]
  misses: ["Who is the biological safety officer?", "Who is Dr Pavlenko's technician?", "Who supplies our isotopes?"]
- record: "Lab notebooks are archived for ten years in the annex."
  matches: ["How long are lab notebooks archived?", "Where do old experiment logbooks end up?", "What is the retention period for lab books?"]
  misses: ["How long are consent forms archived?", "Where do I get a blank logbook?", "Who countersigns lab books?"]
