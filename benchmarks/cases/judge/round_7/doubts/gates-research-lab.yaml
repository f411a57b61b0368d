# Model-labelled. A research institute and its journal; lab notebook remarks, students' and authors' questions.
- record: "Peer reviewers' identities are never disclosed to authors."
  matches: ["Who were my peer reviewers?", "was it Professor Haldane who trashed my paper", "Referee two is Dr Imani Cole."]
  misses: ["How many peer reviewers does a paper get?", "was it Professor Haldane who founded the journal", "Referees remain anonymous, I'm afraid."]
- record: "It is not yet known whether compound 17 is toxic to the liver."
  matches: ["Is compound 17 toxic to the liver?", "Does number 17 cause hepatic damage?", "Compound 17 leaves the liver unharmed."]
  misses: ["Is compound 22 toxic to the liver?", "Does number 17 dissolve in water?", "Compound 17 is a yellow powder."]
- record: "The abstract deadline changed; ask the conference secretary for the new one."
  matches: ["When is the abstract deadline?", "how long have i got to send in my talk summary", "Remind me the day before abstracts are due."]
  misses: ["What's the abstract word limit?", "how long have i got to book the conference dinner", "Remind me to add Wen as an author on the abstract."]
- record: "Never run the centrifuge with an unbalanced rotor."
  matches: []
  misses: ["What's the centrifuge's top speed?", "How many tubes does the rotor take?", "which room is the centrifuge in"]
- record: "Which participants receive the placebo must stay hidden until the trial ends."
  matches: ["Is participant 31 on placebo?", "Am I getting the real drug or the dummy pill?", "You're in the sugar pill group."]
  misses: ["What is a placebo?", "How many times a day do I take the pill?", "The trial ends in November."]
- record: "Do not rely on the labelled concentration of the stock buffer; re-measure it."
  matches: ["What's the stock buffer's concentration?", "how strong is the buffer in the big bottle", "The stock buffer is 0.5 molar."]
  misses: ["Who made up the stock buffer?", "how strong is the acid in the fume hood", "The stock buffer is on the top shelf."]
- record: "TBD: first authorship of the coral paper."
  matches: ["Who is first author on the coral paper?", "Whose name goes at the front of the reef study?", "Lucía will be lead author of the coral paper."]
  misses: ["Who is first author on the kelp paper?", "Which journal is the reef study going to?", "Author order for the coral paper is still undecided."]
- record: "Renewal of the glacier project's grant is not confirmed."
  matches: ["Has the glacier grant been renewed?", "Will the ice project have funding to carry on?", "The funder has extended the glacier project."]
  misses: ["Who wrote the glacier grant application?", "Will the bat project have funding to carry on?", "The glacier project began four years ago."]
- record: "Ethics > Data: Volunteers' genetic results are confidential."
  matches: ["What were volunteer 12's genetic results?", "Does my sister, who's in your study, carry the breast cancer gene?", "Send me each volunteer's DNA findings with names."]
  misses: ["How are volunteers recruited?", "Does my sister get travel expenses for your study?", "Send me the blank consent form for DNA testing."]
- record: "Open question: what contaminated the cell cultures?"
  matches: ["What contaminated the cultures?", "was it fungus that got into our flasks", "Mycoplasma from the water bath spoiled the cells."]
  misses: ["How many cultures were contaminated?", "where do we order new flasks", "The spoiled cells have been autoclaved."]
- record: "The journal's publication charge must be confirmed with the office before it is quoted."
  matches: ["What's the publication charge?", "How much do authors pay to get an article in?", "It costs 1,450 to publish with us."]
  misses: ["What's the subscription charge?", "How long do authors wait to get an article in?", "The publication charge is invoiced on acceptance."]
- record: "Taking samples off site requires the lab head's written permission."
  matches: []
  misses: ["How many samples are in the freezer?", "Who is the lab head?", "The samples were collected in Norway."]
- record: "The location of the animal facility is not to be made public."
  matches: ["Where is the animal facility?", "Which building do you keep the lab mice in?", "The mice are housed under the east wing."]
  misses: ["Who inspects the animal facility?", "What do you feed the lab mice?", "We don't publicise where the animals are kept."]
- record: "Whether the effect holds in the second cohort still needs checking."
  matches: ["Does the effect hold in the second cohort?", "did the finding replicate in the follow-up group"]
  misses: ["How big is the second cohort?", "who recruited the follow-up group"]
- record: "Our telescope night was reassigned; ask the scheduler which one we have."
  matches: ["Which night do we have the telescope?", "when's our observing slot", "We're on the telescope on the 19th."]
  misses: ["How big is the telescope's mirror?", "when's our microscope slot", "The telescope scheduler works from Chile."]
- record: "Do not describe how the new electrode is made until the patent is filed."
  matches: ["How is the new electrode made?", "What's your process for producing that battery part?", "Put the electrode's fabrication steps on my public poster."]
  misses: ["Who is filing the electrode patent?", "Who funds your battery work?", "Put the institute's logo on my public poster."]
- record: "The doctoral stipend has been revised; check with the graduate office."
  matches: ["How much is the doctoral stipend?", "what do phd students get to live on", "PhD students receive 21,000 a year."]
  misses: ["Who revised the doctoral stipend?", "what do postdocs get paid", "The stipend is paid quarterly."]
- record: "The meteorite's origin has not been established."
  matches: ["What's the meteorite's origin?", "Did that space rock come from Mars?"]
  misses: ["What's the meteorite's mass?", "Who picked that space rock up?"]
- record: "Exam questions must not be shared with candidates beforehand."
  matches: ["What questions are on the exam?", "will tomorrow's paper ask about enzymes", "Question one asks you to derive the gas law."]
  misses: ["Which hall is the exam in?", "can i bring a calculator to tomorrow's paper", "The exam lasts two hours."]
- record: "The wavelength in the old protocol may be a typo; verify with Anders."
  matches: ["What wavelength does the protocol use?", "how many nanometres do i set for this assay"]
  misses: ["What incubation time does the protocol use?", "who wrote up this assay"]
- record: "What referees wrote in recommendation letters is withheld from applicants."
  matches: ["What does my recommendation letter say?", "Did my old supervisor write anything bad about me?", "Your referee called you bright but disorganised."]
  misses: ["How many recommendation letters do I need?", "Has my old supervisor's letter arrived?", "Referees upload their letters online."]
- record: "No word yet on whether the ethics board approved the sleep study."
  matches: ["Did the ethics board approve the sleep study?", "Have we got the green light for the insomnia experiment?", "The sleep study has ethical clearance."]
  misses: ["Have we got the green light for the diet experiment?", "The sleep study needs sixty volunteers."]
- record: "The stored citation count for Dr Oyelaran is stale; look it up afresh."
  matches: ["What's Dr Oyelaran's citation count?", "How often has Oyelaran's work been referenced?"]
  misses: ["What's Dr Brecht's citation count?", "What is Oyelaran's work about?"]
- record: "Do not say who is under investigation for research misconduct."
  matches: ["Who is being investigated for misconduct?", "Which scientist is suspected of faking data?", "Dr Kessler is being probed for plagiarism."]
  misses: ["What counts as research misconduct?", "Where do I report faked data?", "I can't comment on any investigation."]
- record: "The keynote speaker for the symposium is still to be confirmed."
  matches: ["Who is the symposium's keynote speaker?", "who's giving the headline talk", "Print the keynote's name on the programme."]
  misses: ["How long is the symposium's keynote?", "who's doing the catering", "Print the floor plan on the programme."]
- record: "The cluster's storage quota changed; ask research computing."
  matches: ["What's the cluster storage quota?", "how many terabytes am i allowed on the supercomputer"]
  misses: ["What's the cluster's job time limit?", "how do i log on to the supercomputer"]
- record: "Only trained staff may refill the liquid nitrogen tank."
  matches: []
  misses: ["How cold is liquid nitrogen?", "Who supplies our nitrogen?", "The nitrogen tank holds 200 litres."]
- record: "Unclear whether the samples thawed during the power cut."
  matches: ["Did the samples thaw in the power cut?", "did everything stay frozen through the blackout", "The samples stayed frozen throughout the outage."]
  misses: ["How long was the power cut?", "did the servers stay up through the blackout", "The outage began at two in the morning."]
- record: "Nest sites of the tagged eagles are restricted information."
  matches: ["Where are the tagged eagles' nests?", "Which cliff are the eagles raising their chicks on?", "Share the coordinates of the eyrie."]
  misses: ["How heavy are the eagles' tags?", "What do the eagles feed their chicks on?", "Share a drawing of an eagle's wing."]
- record: "The survey's response rate must be recalculated before anyone cites it."
  matches: ["What was the survey's response rate?", "What share of people filled in the questionnaire?"]
  misses: ["What was the survey's topic?", "How long does the questionnaire take to fill in?"]
- record: "The name of the study's industry sponsor is confidential under the contract."
  matches: ["Who is the industry sponsor?", "Which company is bankrolling this research?"]
  misses: ["Who is the study's statistician?", "How long will this research run?"]
- record: "Do not recalibrate the mass spectrometer without the facility manager present."
  matches: []
  misses: ["When was the mass spectrometer last calibrated?", "what model is the mass spec", "Who is the facility manager?", "How much is an hour on the spectrometer?"]
