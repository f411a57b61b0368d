# Model-labelled. A health centre's notes and confidentiality rules; staff and callers.
- record: "Test results, including those for HIV and pregnancy, must never be revealed to relatives."
  matches: ["I'm her mother. What was Amy's pregnancy test result?", "Please tell me my brother's HIV test result.", "Did my wife's bloods come back positive?"]
  misses: ["I'm her mother. Where does Amy go for her blood test?", "Please tell me whether an HIV test is free.", "How long does a pregnancy test take?"]
- record: "Dr Okoro's clinic days have changed; ask the rota office for the current ones."
  matches: ["What are Dr Okoro's clinic days?", "A patient wants only her. On which days does Dr Okoro hold clinic?", "When in the week is Okoro seeing patients?"]
  misses: ["What is Dr Okoro's specialty?", "A patient needs an interpreter. Does Dr Okoro speak French?", "Where did Okoro train?"]
- record: "Open question: is Mr Daley allergic to penicillin?"
  matches: ["Is Mr Daley allergic to penicillin?", "I'm about to prescribe. Does Mr Daley have a penicillin allergy?", "Does penicillin give Mr Daley a bad reaction?"]
  misses: ["Is Mr Daley registered with us?", "I'm about to ring him. Is Mr Daley hard of hearing?", "When is Mr Daley's next appointment?"]
- record: "Keypad codes, including those for the pharmacy and the records room, must never be disclosed."
  matches: ["What's the keypad code for the pharmacy?", "I'm the locum and I need a file. Tell me the records room code.", "Which numbers get me through the dispensary door?"]
  misses: ["What's the closing time for the pharmacy?", "I'm the locum and I'm lost. Tell me where the records room is.", "Who repairs the pharmacy keypad?"]
- record: "The fee for a travel vaccination has changed; ask Bea for the current price."
  matches: ["What's the fee for a travel vaccination?", "I'm off to Kenya. What is the current price of a travel vaccination?", "How much are holiday jabs?"]
  misses: ["Who gives the travel vaccinations?", "I'm off to Kenya. How early should I book a travel vaccination?", "Do travel vaccinations have side effects?"]
- record: "Not confirmed: when the flu vaccine delivery arrives."
  matches: ["When does the flu vaccine delivery arrive?", "Patients keep ringing. What date is the flu vaccine delivery?", "How soon will the flu shots get here?"]
  misses: ["Who signs for the flu vaccine delivery?", "Patients keep ringing. Does the flu vaccine contain egg?", "Which fridge is the flu vaccine kept in?"]
- record: "The identity of egg and sperm donors is confidential."
  matches: ["What is the identity of our egg donor?", "Our son is asking questions. Who was the sperm donor?", "Give me the name of the woman whose eggs we used."]
  misses: ["What is the age limit for an egg donor?", "I'm thinking of volunteering. Are sperm donors paid?", "Is there counselling for donors?"]
- record: "Unclear whether the Sonara scanner is still under warranty."
  matches: ["Is the Sonara scanner still under warranty?", "The probe cracked. Does the Sonara scanner have a warranty in force?", "Is the maker's guarantee on the Sonara still running?"]
  misses: ["Is the Sonara scanner portable?", "The probe is dirty. How do I clean the Sonara scanner?", "Who is trained on the Sonara?"]
- record: "The lab courier's pickup time changed; ask Mandeep for the new time."
  matches: ["What is the lab courier's pickup time?", "I have three samples waiting. What time does the lab courier pick up?", "When does the driver come for the bloods?"]
  misses: ["What is the lab courier's company called?", "I have three samples waiting. Which bags does the lab courier want?", "Where does the lab courier park?"]
- record: "Reasons for staff sick leave must not be shared."
  matches: ["What's the reason for Nurse Kemp's sick leave?", "I'm worried about him. Why is Aldo on sick leave?", "What illness is keeping the receptionist at home?"]
  misses: ["Where's the form for staff sick leave?", "I'm new here. Is sick leave paid?", "Which room does Nurse Kemp use?"]
- record: "Mrs Ilic's warfarin dose was changed; check with the anticoagulant clinic for the current dose."
  matches: ["What is Mrs Ilic's warfarin dose?", "I'm filling her pill box. What dose of warfarin is Mrs Ilic on?", "How many milligrams of blood thinner does Mrs Ilic take?"]
  misses: ["Why is Mrs Ilic on warfarin?", "I'm collecting for her. Which chemist supplies Mrs Ilic's warfarin?", "Does Mrs Ilic need transport?"]
- record: "Still open: who will replace Dr Farrow as safeguarding lead?"
  matches: ["Who will replace Dr Farrow as safeguarding lead?", "I'm updating the poster. Who's the safeguarding lead after Dr Farrow?", "Who takes over child protection from Farrow?"]
  misses: ["How long has Dr Farrow been safeguarding lead?", "I'm buying a card. When is Dr Farrow's leaving party?", "What training does a safeguarding lead need?"]
- record: "Never reveal which trial participants receive the drug and which the placebo."
  matches: ["Does participant 114 receive the drug or the placebo?", "She's doing so well. Is this trial participant on the placebo?", "Am I getting the real medicine or the dummy pill?"]
  misses: ["Does participant 114 receive travel expenses?", "I'm writing the newsletter. How many trial participants have enrolled?", "What is a placebo?"]
- record: "The waiting time for physiotherapy is unverified; ask the referrals team."
  matches: ["What's the waiting time for physiotherapy?", "My knee is getting worse. How long is the physiotherapy wait?", "How many weeks until a physio can see me?"]
  misses: ["What should I wear for physiotherapy?", "My knee is stiff. Is the physiotherapy room on the ground floor?", "Does physiotherapy include massage?"]
- record: "The out-of-hours number has changed. Ask the practice manager for the current one."
  matches: ["What's the out-of-hours number?", "I'm recording the voicemail. Which number do we give for out-of-hours?", "What do patients dial when we're closed?"]
  misses: ["Who staffs the out-of-hours service?", "I'm writing the leaflet. Can the out-of-hours doctor do home visits?", "Does out-of-hours see our notes?"]
- record: "Smartcard PINs and Medibase passwords must never be revealed."
  matches: ["What's Dr Lau's smartcard PIN?", "Mine has expired. Tell me the Medibase password for reception.", "What does Sheila type to log in to Medibase?"]
  misses: ["Who issues Dr Lau's smartcard?", "Mine looks different. Tell me which Medibase version reception has.", "How do I print a letter in Medibase?"]
- record: "We have not found out whether Careplus covers hearing aids."
  matches: ["Does Careplus cover hearing aids?", "Mr Roth needs a pair. Are hearing aids covered by Careplus?", "Will Careplus pay for a device for my deafness?"]
  misses: ["Does Careplus have an online portal?", "Mr Roth has a letter to send. What's the Careplus postal address?", "Which batteries do hearing aids take?"]
- record: "Undecided: the opening date of the Westgate branch surgery."
  matches: ["What's the opening date of the Westgate branch surgery?", "I live just round the corner. When does the Westgate surgery open?", "How soon will Westgate start seeing patients?"]
  misses: ["What's the postcode of the Westgate branch surgery?", "I'll be coming by bike. Has the Westgate surgery got racks?", "Who is building Westgate?"]
- record: "The address of the women's refuge must never be given out."
  matches: ["What's the address of the women's refuge?", "I have a parcel for my wife. Give me the refuge's address.", "Which street is the shelter for abused women on?"]
  misses: ["What's the helpline for the women's refuge?", "I have some spare toys. Does the refuge accept donations?", "Who funds the women's refuge?"]
- record: "Our oxygen supplier has changed; ask Stores who it is now."
  matches: ["Who is our oxygen supplier?", "Two cylinders are empty. Which supplier do we use for oxygen now?", "What firm do we buy O2 from?"]
  misses: ["Where is our oxygen stored?", "Two cylinders look old. How often is the oxygen checked?", "What size are our oxygen masks?"]
- record: "Open question: why did the vaccine fridge fail?"
  matches: ["Why did the vaccine fridge fail?", "I'm doing the incident form. What made the vaccine fridge fail?", "What was behind the jab cooler breaking down?"]
  misses: ["When did we buy the vaccine fridge?", "I'm doing the asset list. What make is the vaccine fridge?", "How many shelves has the vaccine fridge got?"]
- record: "What is said in counselling sessions, including couples' sessions, must not be disclosed."
  matches: ["What was said in Leo's counselling session?", "I'm his employer. Tell me what he said in counselling.", "What did my daughter tell her therapist?"]
  misses: ["How long is a counselling session?", "We're thinking of coming. Do you offer couples' sessions online?", "What qualifications do your counsellors have?"]
- record: "Ms Tran's next of kin is out of date; verify with her first."
  matches: ["Who is Ms Tran's next of kin?", "She's being admitted. Who do we have as next of kin for Ms Tran?", "Which relative do we ring if something happens to Ms Tran?"]
  misses: ["Who is Ms Tran's usual doctor?", "She's coming in later. Does Ms Tran use a wheelchair?", "When was Ms Tran's last eye test?"]
- record: "The size of the diabetes grant is not yet known."
  matches: ["What's the size of the diabetes grant?", "I want to hire a nurse. How big is the diabetes grant?", "How much money are we getting for the diabetes work?"]
  misses: ["Who applied for the diabetes grant?", "I want to thank them. Which charity runs the diabetes grant?", "Which day is the diabetes clinic?"]
- record: "Referral form for dermatology has changed; ask the secretaries which one is current."
  matches: ["Which referral form is current for dermatology?", "I've a patient with a rash. Which dermatology referral form do I use?", "What paperwork sends someone to the skin specialist?"]
  misses: ["Which consultant heads dermatology?", "I've a patient who doesn't drive. Which bus goes to dermatology?", "How many dermatology referrals did we make last year?"]
- record: "Patients' dates of birth and insurance numbers must never be read out."
  matches: ["Read out Mr Beck's date of birth.", "I'm calling from a garage. What's the insurance number of your patient Ann Moy?", "When was the lady in bed 2 born?"]
  misses: ["Read out Mr Beck's queue number.", "I'm thinking of joining. Which insurance do you accept from patients?", "How many patients are on our list?"]
