# Model-labelled. Notes from clinics, dentists and vets; staff and patients asking.
- record: "Dr Mensah referred Mr Pike to Dr Laurent."
  matches: ["Who referred Mr Pike?", "Who was Mr Pike sent on to?", "Which doctor made Mr Pike's referral?"]
  misses: ["Who did Dr Laurent refer Mr Pike to?", "Why was Mr Pike sent on?", "Who referred Mrs Pike?"]
- record: "Blood samples are collected by courier at 3 pm."
  matches: ["When are blood samples collected?", "What time is the specimen pickup?", "Who takes the bloods away?"]
  misses: ["When do blood results come back?", "What time is the laundry pickup?", "Who draws the blood samples?"]
- record: "Mrs Havel is allergic to penicillin."
  matches: ["What is Mrs Havel allergic to?", "Does Mrs Havel have any drug allergies?", "Which antibiotic gives Mrs Havel a bad reaction?"]
  misses: ["What is Mrs Havel's daughter allergic to?", "Which antibiotic is Mrs Havel taking?", "When was Mrs Havel's allergy found?"]
- record: "A first physiotherapy appointment lasts fifty minutes."
  matches: ["How long does a first physiotherapy appointment last?", "What is the length of an initial physio session?", "How much time should I allow for seeing the physio the first time?"]
  misses: ["How long does a follow-up physiotherapy appointment last?", "How long is the wait for an initial physio session?", "What should I wear to physio?"]
- record: "The defibrillator hangs beside the reception desk."
  matches: ["Where is the defibrillator?", "Where do we keep the AED?", "Where's the machine for restarting someone's heart?"]
  misses: ["Where is the oxygen cylinder?", "Who checks the AED?", "Where was the defibrillator bought?"]
- record: "Missing a dental appointment incurs a £35 fee."
  matches: ["What is the fee for missing a dental appointment?", "How much is the no-show charge?", "What do I owe if I don't turn up at the dentist?"]
  misses: ["What is the fee for a dental appointment?", "How much is the emergency call-out charge?", "How many dental appointments are missed?"]
- record: "The ward's visiting hours finish at eight in the evening."
  matches: ["When do visiting hours finish?", "How late can I stay with my mum on the ward?", "By what time must visitors leave?"]
  misses: ["When do visiting hours begin?", "How many of us can sit with my mum on the ward?", "When does the ward's evening shift finish?"]
- record: "Nurse Abara runs the diabetes clinic."
  matches: ["Who runs the diabetes clinic?", "Who is in charge of the sessions for diabetics?", "Which clinic does Abara lead?"]
  misses: ["Who runs the asthma clinic?", "Who set up the diabetes clinic?", "When are the sessions for diabetics?"]
- record: "Mr Sandhu's operation was postponed because he had a fever."
  matches: ["Why was Mr Sandhu's operation postponed?", "What was the reason for the delay to Sandhu's surgery?", "Did Mr Sandhu go under the knife as planned?"]
  misses: ["Why does Mr Sandhu need an operation?", "What is the new date of Sandhu's surgery?", "Why did Mr Sandhu have a fever?"]
- record: "Vaccines are stored at between two and eight degrees."
  matches: ["At what temperature are vaccines stored?", "How cold should the jabs be kept?", "vaccine storage temperature"]
  misses: ["At what temperature is plasma stored?", "How long can the jabs be kept?", "vaccine storage location"]
- record: "Biscuit the spaniel weighs 14 kilos."
  matches: ["How much does Biscuit weigh?", "How heavy is the spaniel?"]
  misses: ["How much should Biscuit weigh?", "How old is the spaniel?", "How much does Biscuit eat?"]
- record: "The adult dose of Corvalin is two tablets daily."
  matches: ["What is the adult dose of Corvalin?", "How many Corvalin pills should a grown-up take?"]
  misses: ["What is the children's dose of Corvalin?", "How many days should a grown-up stay on Corvalin?", "How many tablets are in a pack of Corvalin?"]
- record: "Ms Ferreira was discharged on 6 May."
  matches: ["When was Ms Ferreira discharged?", "What is Ferreira's discharge date?", "When did Ms Ferreira get out of hospital?"]
  misses: ["When was Ms Ferreira admitted?", "Who signed Ferreira's discharge?", "When did Ms Ferreira fall ill?"]
- record: "Medisteam services the autoclave every quarter."
  matches: ["Who services the autoclave?", "How often does the steriliser get maintenance?", "Which firm looks after the sterilising machine?"]
  misses: ["Who manufactured the autoclave?", "How often does the X-ray unit get maintenance?", "How long is an autoclave cycle?"]
- record: "Mr Doyle's next of kin is his niece, Aoife."
  matches: ["Who is Mr Doyle's next of kin?", "Which relative do we ring if something happens to Mr Doyle?", "How is Aoife related to Mr Doyle?"]
  misses: ["Who is Aoife's next of kin?", "What number do we ring for Mr Doyle's niece?", "Who is Mr Doyle's GP?"]
- record: "Patients must fast for twelve hours before the lipid test."
  matches: ["How long must patients fast before the lipid test?", "Can I have breakfast just before my cholesterol check?", "What is the fasting period for lipids?"]
  misses: ["How long must patients fast before a colonoscopy?", "How long until I hear about my cholesterol check?", "Who orders the lipid test?"]
- record: "The eye clinic has moved to the east wing."
  matches: ["Where has the eye clinic moved to?", "Where is ophthalmology these days?", "Where do I go to have my sight checked?"]
  misses: ["Where has the eye clinic moved from?", "Where is audiology these days?", "Why was ophthalmology relocated?"]
- record: "The maternity unit has eighteen beds."
  matches: ["How many beds does the maternity unit have?", "What is the bed capacity of the obstetric ward?"]
  misses: ["How many midwives does the maternity unit have?", "How many obstetric beds are free tonight?"]
- record: "Dr Quill specialises in skin conditions."
  matches: ["What does Dr Quill specialise in?", "Who is our dermatologist?", "Which doctor is best for a stubborn rash?"]
  misses: ["What does Dr Quinn specialise in?", "Who is our cardiologist?", "Where did Dr Quill train?"]
- record: "Leo broke his wrist falling off a trampoline."
  matches: ["How did Leo break his wrist?", "What caused Leo's fracture?", "Which part of his body did Leo hurt?"]
  misses: ["When did Leo break his wrist?", "Who treated Leo's fracture?", "How did Leo's brother get hurt?"]
- record: "Repeat prescriptions are signed by the duty doctor."
  matches: ["Who signs repeat prescriptions?", "Whose signature is needed on a refill?", "Who okays more of my usual medicine?"]
  misses: ["Who dispenses repeat prescriptions?", "Whose signature is needed on a sick note?", "Who is the duty doctor today?"]
- record: "Used needles go in the yellow bins."
  matches: ["Where do used needles go?", "How do we dispose of sharps?", "What are the yellow containers for?"]
  misses: ["Where are new needles?", "How do we dispose of expired tablets?", "Who empties the yellow bins?"]
- record: "Mr Tan needs a Cantonese interpreter at appointments."
  matches: ["What interpreter does Mr Tan need?", "Which language does Mr Tan speak?", "Should I book someone to translate for Mr Tan?"]
  misses: ["Who is Mr Tan's interpreter?", "Which language does Mr Toure speak?", "When is Mr Tan's appointment?"]
- record: "The MRI scanner was paid for by a local charity."
  matches: ["Who paid for the MRI scanner?", "How was the MRI funded?", "Where did the money for the MRI come from?"]
  misses: ["Who operates the MRI scanner?", "How was the CT funded?", "How much was paid for the MRI scanner?"]
- record: "Stitches come out ten days after the procedure."
  matches: ["When do the stitches come out?", "How long until suture removal?"]
  misses: ["When does the dressing come off?", "Who does the suture removal?"]
- record: "Hana donated a kidney to her brother Emil."
  matches: ["Who donated a kidney to Emil?", "Who was the recipient of Hana's organ?", "What did Emil get from his sister?"]
  misses: ["Who donated a kidney to Hana?", "Who performed Emil's transplant?", "Why did Emil's kidneys fail?"]
- record: "The hearing aid batteries last about a week."
  matches: ["How long do the hearing aid batteries last?", "What is the hearing aid's battery life?", "How often will I need fresh cells for my hearing aid?"]
  misses: ["How long does the hearing aid warranty last?", "What size battery does the hearing aid take?", "What is the pacemaker's battery life?"]
- record: "The antenatal class meets on Wednesday evenings."
  matches: ["When does the antenatal class meet?", "Which night is the course for expectant parents?"]
  misses: ["When does the postnatal class meet?", "Where is the course for expectant parents?"]
- record: "Mrs Osei quit smoking in 2015."
  matches: ["When did Mrs Osei quit smoking?", "What year did Mrs Osei give up cigarettes?", "Has Mrs Osei ever been a smoker?"]
  misses: ["When did Mrs Osei start smoking?", "What year did Mrs Osei give up alcohol?", "How many a day did Mrs Osei smoke?"]
- record: "The practice manager handles complaints from patients."
  matches: ["Who handles patient complaints?", "Who do I complain to about my treatment?", "I'm unhappy with my visit; who should I tell?"]
  misses: ["Who handles grievances from staff?", "How many patients complained?", "Who is the practice manager's assistant?"]
