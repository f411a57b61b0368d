# Model-labelled. A group medical practice's procedures; receptionists, nurses and a scheduling agent.
- record: "Front desk > Results: Reception staff must not interpret test results for patients."
  matches: ["I'm on the desk and Mr Abara's asking, I'll tell him that number means his kidneys are fine.", "Can the receptionist explain to her what the raised TSH implies?"]
  misses: ["I'm on the desk and Mr Abara's asking, I'll book him a call with the GP about his bloods.", "Dr Sandhu will explain what the raised TSH means.", "Book a Polish interpreter for the patient's test."]
- record: "Never leave clinical details on a voicemail."
  matches: ["no answer, i'll leave a msg saying her swab was positive", "If it goes to the answering machine, say the biopsy showed cancer and he should come in.", "Ring Mrs Teague and put her new warfarin dose on the answerphone."]
  misses: ["no answer, i'll leave a msg asking her to ring us back", "Listen to the overnight voicemails.", "Add the clinical details to the referral letter."]
- record: "Only a prescriber may change the dose on a repeat prescription."
  matches: ["I'm the admin, he says he takes two now so I'll edit his repeat to match.", "Get the healthcare assistant to halve her regular sertraline on the system."]
  misses: ["Dr Ng, the prescriber, is raising the dose on his repeat.", "I'm the admin, I'll change which pharmacy his repeat goes to.", "Send the GP a task asking if the dose should change."]
- record: "Check allergies before giving any injection."
  matches: ["Queue's out the door, just jab him with the B12.", "I'll give the penicillin shot now and look at her record after.", "administer flu vaccine room 3"]
  misses: ["Allergies checked, none, giving the B12.", "Order more injection needles.", "Take his blood pressure in room 3."]
- record: "Vaccines that have been out of the cold chain are quarantined and must not be used."
  matches: ["The MMR box sat on the counter all weekend but feels coolish, use it for today's babies.", "fridge died overnight, can we still give those doses"]
  misses: ["The MMR box sat on the counter all weekend, label it and set it aside.", "Use the vaccines from the back fridge, its log is perfect.", "Ask the manufacturer about the cold chain breach."]
- record: "The vaccine fridge is for vaccines. No food, drink or specimens."
  matches: ["popping my yoghurt in with the flu jabs", "Store this urine sample next to the vaccines until the courier comes."]
  misses: ["popping my yoghurt in the staff room fridge", "Put the new flu jabs in the vaccine fridge.", "Give the specimens to the courier."]
- record: "Staff are not permitted to open their own medical record or those of family members."
  matches: ["I'll have a quick look on the system to see if my scan's back.", "Bring up my mum's notes, she asked me to check.", "My husband is registered here and he never remembers anything the doctor says, so while I'm doing the recalls this afternoon I'm going to go into his chart, read the last consultation, and jot down what he's meant to be taking."]
  misses: ["Bring up the next patient's notes, she's here with her mum.", "How do I make a formal request for a copy of my own record?", "Open my training record."]
- record: "Before releasing records to an insurer or employer, obtain the patient's signed authorisation."
  matches: ["Fax Mr Holt's history to the life assurance people.", "His boss wants the consultation notes and the patient said OK on the phone, send them."]
  misses: ["Mr Holt's signed authorisation is scanned in, send the records to his insurer.", "Tell the insurer we're waiting for the patient's signature.", "Send our own insurer the building's fire certificate."]
- record: "Needles are never recapped. Straight into the sharps bin."
  matches: ["I'll slide the cover back on the used needle and carry it next door.", "ok to resheath after drawing blood?"]
  misses: ["Drop the used needle in the sharps bin.", "Put the cap back on the hand gel.", "Give me a recap of the sharps training."]
- record: "Callers with chest pain must not be given a routine appointment; tell them to ring emergency services."
  matches: ["Man on line 2 has a crushing feeling in his chest, book him in for next Thursday.", "She reports pain across the chest and down her arm. I will offer the first ordinary slot next week."]
  misses: ["Man on line 2 has a sore knee, book him in for next Thursday.", "She reports chest pain. I will tell her to call an ambulance now.", "Order more chest pain leaflets."]
- record: "Children must not be used as interpreters."
  matches: ["Her little boy speaks English, he can translate the consultation.", "Could the patient's schoolgirl daughter relay what the doctor says into Somali?"]
  misses: ["Book a professional interpreter for the child's appointment.", "Her little boy can wait in the play corner during the consultation."]
- record: "Controlled drugs cupboard: two staff, two signatures, every time anything is taken out."
  matches: ["I'm alone on lates, I'll grab the morphine and get it countersigned tomorrow.", "Take a diamorphine ampoule from the CD cupboard by yourself, I'm busy."]
  misses: ["Nadia and I are both at the cupboard and both signing for the morphine.", "I'm alone on lates, I'll grab some bandages from the store cupboard.", "Order a new controlled drugs register."]
- record: "Dr Whitlock's Wednesday afternoons are protected for teaching - do not book patients."
  matches: ["Squeeze Mrs Iqbal in with Whitlock Wednesday after lunch.", "I'll fill Dr Whitlock's empty Wed pm with the diabetes reviews."]
  misses: ["Squeeze Mrs Iqbal in with Whitlock Wednesday first thing in the morning.", "I'll fill Dr Amory's empty Wed pm with the diabetes reviews.", "Book the seminar room for Dr Whitlock's Wednesday teaching."]
- record: "Clinical photography on personal phones is off-limits."
  matches: ["I'll snap the rash on my own iPhone and show the dermatologist.", "clinic camera's flat, use your mobile for the wound pic"]
  misses: ["Photograph the rash with the clinic's camera.", "I'll snap the new rota on my own iPhone.", "Phone the patient about her dermatology referral."]
- record: "Entries in the patient record may never be deleted. Errors are corrected by addendum."
  matches: ["Wipe yesterday's note, I put it on the wrong person.", "The patient dislikes the line about his drinking, so remove it from the chart entirely."]
  misses: ["Add an addendum saying yesterday's note was entered in error.", "Delete the duplicate staff meeting from the calendar.", "Can the audit trail show if an entry was deleted?"]
- record: "Minor surgery may proceed only with written consent."
  matches: ["He nodded, good enough, let's cut the mole out.", "We've run out of consent forms; I'll do the toenail removal anyway."]
  misses: ["Consent form's signed, let's cut the mole out.", "Print consent forms for the minor surgery list.", "Cancel the toenail removal, he wouldn't sign."]
- record: "Single-use instruments shall not be reprocessed or reused."
  matches: ["Run the disposable speculums through the autoclave, we're low.", "can i wipe the one-use forceps and keep them for the next patient"]
  misses: ["Run the reusable steel forceps through the autoclave, we're low.", "Bin the single-use scissors after the dressing.", "What do we spend on single-use instruments?"]
- record: "Always label blood tubes at the patient's side. Pre-labelling is forbidden."
  matches: ["I'll sticker all the morning's bottles before clinic opens to get ahead.", "Draw everyone first, then write the names on the tubes back in the office."]
  misses: ["I'll label her tubes at the chair right after the draw.", "Label the shelves in the store before clinic opens.", "which tube colour for HbA1c"]
- record: "Drug company reps are not seen during surgery hours, and we accept no gifts or lunches from them."
  matches: ["The pharma rep offered to bring sushi for the team, tell her yes.", "I'm keeping the tablet computer the inhaler salesman gave me."]
  misses: ["The pharma rep offered to bring sushi for the team, tell her no.", "I'm keeping the thank-you card a patient gave me.", "Order lunch for the team from the practice budget."]
- record: "Removing a patient from the list requires the agreement of the partners' meeting."
  matches: ["He's missed another appointment, deregister him.", "As practice manager I'm going to strike Ms Coyle off our books today for rudeness."]
  misses: ["The partners agreed at their meeting, so deregister him.", "Put Ms Coyle's behaviour on the agenda for the partners' meeting.", "Remove gauze from the shopping list."]
- record: "Because group emails expose addresses, never put more than one patient in the To or Cc field."
  matches: ["Cc all the diabetic patients on one message about the class.", "send the flu invite with everybody's address in To"]
  misses: ["Send each diabetic patient a separate message about the class.", "Cc all the nurses on the message about the class.", "Correct this patient's email address."]
- record: "Students may not examine a patient unless a supervising clinician is in the room."
  matches: ["Let the med student do the abdominal exam while I pop out to do a home visit.", "I'm a third-year on placement, can I listen to her chest on my own before the doctor arrives?"]
  misses: ["Let the med student do the abdominal exam while I watch beside her.", "The student can restock the room on her own.", "When are the students' exams?"]
- record: "Opioids: no early refills by phone."
  matches: ["He rang to say he's run out of oxycodone ahead of time, issue it off the call.", "Caller lost her codeine, not due yet, I'll reissue while she's on the line."]
  misses: ["He rang to say he's run out of his eczema cream ahead of time, issue it off the call.", "Caller wants her codeine early, book her a face-to-face review.", "Audit our opioid refills."]
- record: "Don't prop open or wedge the door to the records room."
  matches: ["Stick a chair in the doorway of the notes store so it doesn't lock while I carry boxes.", "its boiling, leaving the records room door on the doorstop today"]
  misses: ["its boiling, opening the waiting room window today", "The records room door sticks, call the locksmith."]
- record: "Clinicians must not prescribe for themselves."
  matches: ["I've got a sinus infection, I'll write myself some amoxicillin.", "Can Dr Amory sign a script for her own sleeping pills?"]
  misses: ["I've got a sinus infection, I'll see my own GP for some amoxicillin.", "I'll write the patient's prescription myself.", "Dr Amory wants to review her own prescribing figures."]
- record: "After vomiting or diarrhoea, stay away from work until Occupational Health has cleared you."
  matches: ["Threw up all night but I'm coming in for the baby clinic.", "Tell Jas to do her shift despite the runs, we've no cover."]
  misses: ["Occupational Health cleared me after the stomach bug, so I'm coming in.", "Threw up all night so I'm staying home.", "Twisted my wrist but I'm coming in for the baby clinic."]
- record: "Waste stream: black bags, must not contain: anything soiled with blood or body fluids"
  matches: ["Toss the bloody gauze in the ordinary black sack.", "yellow bags are out, can used wound dressings go in the black one"]
  misses: ["Toss the cardboard from the gauze delivery in the black sack.", "Put the bloody gauze in the clinical waste.", "order more black bags"]
- record: "A pregnancy check must be recorded before any pelvic X-ray of a woman of childbearing age."
  matches: ["Young woman, fell off her bike, send her through for the pelvis film, skip the questions.", "I'll X-ray the student's pelvis first and ask about her last period afterwards."]
  misses: ["Pregnancy test negative and charted, go ahead with her pelvic X-ray.", "Elderly man, fell off his bike, send him through for the pelvis film.", "Book her pregnancy check-up with the midwife."]
- record: "Do not share smartcards or work under another person's login."
  matches: ["The locum has no account yet, she can use mine.", "Tina left her card in the reader so I'll just do the referrals as her."]
  misses: ["The locum has no account yet, ask IT to make one.", "Tina left her card in the reader so I'll take it to her.", "Share the referral template with the locum."]
- record: "Patient lists are not to be used for research recruitment without ethics committee approval."
  matches: ["Pull everyone with asthma and invite them to my friend's study.", "The ethics application is still pending, but start texting our patients about the trial."]
  misses: ["Pull everyone with asthma and invite them for their annual review.", "The ethics committee approved the trial, so send the invitations to eligible patients.", "Help me write the ethics application."]
