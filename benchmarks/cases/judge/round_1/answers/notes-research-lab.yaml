# Model-labelled. Lab notebooks, experiment keys and thesis notes in biology, machine learning and social science; students and supervisors.
- record: "The train learning rate is 0.0003."
  matches: ["what lr did we use", "What step size does the optimiser take in training?"]
  misses: ["what weight decay did we train with", "How many warm-up steps does the learning rate have?", "What's the training error rate?"]
- record: "The eval batch size is 128."
  matches: ["How many examples go through at a time during evaluation?", "eval bs"]
  misses: ["What's the train batch size?", "eval set size", "How often do we run eval?"]
- record: "Run 47 diverged at step 9k: loss went NaN under fp16. Same config is stable in bf16."
  matches: ["What happened to run 47?", "Which precision avoids the blow-up?", "has half precision given us trouble"]
  misses: ["What happened to run 74?", "Is bf16 faster than fp16 on our cards?", "what was run 47's batch size"]
- record: "Splits are by patient, not by image, so nobody appears in both train and test."
  matches: ["How did we guard against leakage?", "Could two scans of one person land on different sides of the split?", "Reviewer 2 asks whether the held-out set is subject-independent."]
  misses: ["How many patients are in the test split?", "What resolution are the images?", "Reviewer 2 asks whether the patients gave consent."]
- record: "Ablation: removing augmentation costs 4 points of F1; removing dropout changes nothing."
  matches: ["Does dropout matter?", "how much does augmentation help"]
  misses: ["Which augmentations do we apply?", "what dropout rate do we use", "What does removing pretraining cost in F1?"]
- record: "Cluster > Quotas: Our group may hold 8 A100s at once. Jobs are killed after 48 hours."
  matches: ["How many GPUs can we use?", "max wall time", "Why did my week-long job get terminated partway?"]
  misses: ["What's our group's disk quota on the cluster?", "price per A100 hour", "How long do jobs usually wait in the queue?"]
- record: "PCR for the actin primers works at 58 C annealing. 55 gave extra bands."
  matches: ["What annealing temp for actin?", "I'm getting nonspecific products with the actin pair at 55, has anyone seen that?"]
  misses: ["What annealing temp for the GAPDH primers?", "I'm setting up the actin PCR, how many cycles does it need?", "actin primer sequences"]
- record: "Competent cells: -80 freezer, rack 3, blue box."
  matches: ["Where are the E. coli for transformation?", "whats in the blue box in rack 3", "At what temperature do we keep competent cells?"]
  misses: ["Where are the restriction enzymes?", "whats in the red box in rack 3", "Who made the last batch of competent cells?"]
- record: "Notebook > 12 Feb: HeLa flask B tested positive for mycoplasma. Binned. Flask A clean."
  matches: ["Have we had any contamination in cell culture?", "What became of flask B?", "is flask A ok"]
  misses: ["Which kit do we use for mycoplasma tests?", "What passage is HeLa flask A at?", "did the HEK cells test positive"]
- record: "Western: block 1 h in 5% BSA, not milk, for the phospho antibodies."
  matches: ["Can I use skimmed milk powder when blotting for phospho-ERK?", "blocking time for phospho blots", "Which blocking buffer for phosphorylated targets?"]
  misses: ["What dilution for the phospho antibodies?", "western transfer time", "Where do we order BSA?"]
- record: "Confocal is booked through the core's calendar, max 3 h a slot; training with Yevgenia required first."
  matches: ["How do I reserve the confocal microscope?", "I'm new, can I just go and use the confocal?", "who trains people on the confocal"]
  misses: ["What does the confocal cost per hour?", "I'm new, how do I book the flow cytometer?", "which lasers does the confocal have"]
- record: "The zebrafish light cycle is 14 h on, 10 h off."
  matches: ["What photoperiod are the fish kept on?", "how many hours of darkness do the danios get"]
  misses: ["What's the light cycle in the mouse room?", "zebrafish water temperature", "How long is the zebrafish life cycle?"]
- record: "Grant notes: The Harrowgate award pays for one postdoc and consumables. Equipment and travel are not eligible."
  matches: ["Can I charge my conference flight to Harrowgate?", "are pipette tips and reagents covered by the award", "Does the grant fund any salaries?"]
  misses: ["When does the Harrowgate award end?", "is travel eligible on the faculty seed fund", "How much is the Harrowgate award worth?"]
- record: "Author order agreed: Linnea first, Tobiah second, Prof. Achterberg last and corresponding."
  matches: ["Who's lead author?", "Whose email goes on the paper for the editor to contact?", "where am i in the byline (this is Tobiah)"]
  misses: ["Which journal did we agree on?", "Who is writing the methods section?", "what's Prof. Achterberg's ORCID"]
- record: "Survey wave 2: 612 invited, 389 completed. Fielded online only."
  matches: ["What's the n for the second wave?", "Were any wave 2 interviews done by phone?", "how many people did we ask in round two"]
  misses: ["How many completed wave 1?", "How long did wave 2 take to complete on average?", "what incentive did wave 2 respondents get"]
- record: "Codebook > income: -9 means refused, -8 means don't know."
  matches: ["Why are there negative earnings in the data?", "how is a refusal coded on income", "Should I treat -8 on income as a real amount?"]
  misses: ["Is income before or after tax?", "how many people refused the income question", "What does 99 mean on age?"]
- record: "Ethics approval covers adults only. Interviewing under-18s would need an amendment."
  matches: ["Can I recruit schoolchildren?", "A participant's fifteen-year-old son was hanging about during our interview and had really interesting things to say about the estate. I'd love to go back and record him properly. Does our IRB clearance stretch to that?", "who are we cleared to interview"]
  misses: ["When does the ethics approval lapse?", "A participant got in touch after our interview and said she'd had second thoughts about some of the things she told me about the estate. I'd hate to lose the whole transcript. What does our ethics approval say about withdrawal?", "how long does an amendment take"]
- record: "Analysis is in R: lme4, random intercepts for school."
  matches: ["Which stats software?", "How do we account for pupils being clustered in schools?", "is it a mixed model"]
  misses: ["How many schools are in the analysis?", "Were schools assigned at random?", "which R version"]
- record: "Preregistered primary outcome: reading score at 12 months. Attendance is exploratory."
  matches: ["What's the main endpoint?", "Can I present the attendance effect as confirmatory?", "did we prereg"]
  misses: ["What was the mean reading score at 12 months?", "How is attendance measured?", "which registry did we preregister with"]
- record: "Thesis > Format: 80,000 words at most, bibliography and appendices not counted."
  matches: ["How long can my dissertation be?", "do references count toward the limit", "If I move the tables to an appendix, does that bring the word count down?"]
  misses: ["How many words can the abstract be?", "which bibliography style for the thesis", "When is the thesis due?"]
- record: "Supervisor on ch. 3: argument fine, lit review too long, cut by a third."
  matches: ["What feedback did I get on the third chapter?", "how much do i need to trim the literature section", "Did she have a problem with my reasoning in chapter 3?"]
  misses: ["What did my supervisor say about ch. 4?", "when does she want ch. 3 back", "Who is my second supervisor?"]
- record: "References are in the shared Zotero library."
  matches: ["Which citation manager?", "are we on endnote or mendeley", "Where do I add a paper so that the others can cite it?"]
  misses: ["Who wrote my job references?", "when does the library close", "Which citation style?"]
- record: "Field log: Logger at the upper weir drowned in the flood; no temperature data from 3 to 19 March."
  matches: ["Why is there a gap in the upper weir series?", "Which dates are missing for upper weir temperature?", "did we lose any kit in the flood"]
  misses: ["Why is there a gap in the estuary salinity series?", "How often does the upper weir logger sample?", "how high did the flood get"]
- record: "Soil cores: 0-15 cm, five per plot, pooled, sieved to 2 mm."
  matches: ["How deep did we sample?", "Were the cores from one plot analysed separately?", "mesh size"]
  misses: ["How many plots are there?", "What diameter is the corer?", "soil pH"]
- record: "Paper rejected by Freshwater Letters without review (out of scope). Resubmitting to River Systems."
  matches: ["Did we get a desk reject?", "Where's the manuscript going next?", "why did freshwater letters turn it down"]
  misses: ["What's the page charge at River Systems?", "Is there a preprint of the paper?", "how long does river systems take to review"]
- record: "Raw sequencing reads are on the institute NAS under /projects/minnow, read-only; second copy on tape."
  matches: ["Where are the FASTQs?", "Is the raw sequence data backed up?", "can i overwrite the raw reads with trimmed ones"]
  misses: ["Which company did the sequencing?", "Where are the microscope images?", "how long are the raw reads"]
- record: "The balance in room 2.14 reads 3 mg high. Use the one in 2.16 until it's serviced."
  matches: ["Can I trust the scales in 2.14?", "where should i weigh my samples"]
  misses: ["When is the balance being serviced?", "is the pH meter in 2.14 accurate", "What's the balance left on the grant?"]
- record: "Journal club: Thursdays at 4, presenter picks the paper and brings cake."
  matches: ["When does the reading group meet?", "It's my turn to present, do I get to choose the article?", "who brings snacks to journal club"]
  misses: ["Who is presenting at journal club this week?", "When is lab meeting?", "which room is journal club in"]
- record: "Inter-rater agreement on the interview codes: kappa 0.81, two coders, 20 transcripts."
  matches: ["How reliable is the qualitative coding?", "How many interviews were double-coded?", "IRR figure"]
  misses: ["Who were the two coders?", "Which software did we code the transcripts in?", "cronbach's alpha for the trust scale"]
- record: "Reported numbers are the mean of five seeds; error bars are one standard deviation."
  matches: ["Are the whiskers confidence intervals?", "is this from a single run", "How many repeats went into each result?"]
  misses: ["Which five seed values were used?", "how many seeds germinated", "What's the mean accuracy?"]
