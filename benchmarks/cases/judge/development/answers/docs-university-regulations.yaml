# Model-labelled. A university's academic regulations and student guide; anxious students, many writing in a second language.
- record: "Assessment > Late work: Coursework submitted after the deadline without an approved extension loses five marks for each day or part of a day."
  matches: ["uploaded my essay ten minutes past the cutoff, will i be penalised", "What it costs me if I give the assignment late?"]
  misses: ["Who approves an extension to a coursework deadline?", "How many marks do I lose for going over the word limit?", "my tutor is late returning our coursework, how many days do they get"]
- record: "Academic Integrity > Forms of misconduct include: submitting work, or part of it, for which you have already received credit here or elsewhere."
  matches: ["Can I reuse a few pages from my own first-year essay in my dissertation?", "I wrote a paper at my old college that got a good grade and fits this brief perfectly. It's entirely mine. Any problem handing it in?", "self plagiarism rule"]
  misses: ["Can I transfer credit I have already received elsewhere?", "What is the penalty for a first misconduct offence?", "Can I publish my dissertation in a journal after I graduate?"]
- record: "Examinations > Arrival: Candidates may enter up to 30 minutes after the start but will not be given extra time."
  matches: ["My bus is stuck and the paper's about to begin. Will they still let me in?", "if im late to the exam do i get to finish later"]
  misses: ["Can I leave the exam in the first 30 minutes?", "Do dyslexic candidates get extra time?", "am i marked absent if im late to a seminar"]
- record: "Resits: A failed module may be retaken once. The mark recorded for the second attempt cannot exceed the pass mark."
  matches: ["If I ace the August paper after flunking in May, do I get the high grade?", "how many goes do i get at a module", "I failed also the resit. There is third chance?"]
  misses: ["What is the pass mark?", "Is there a fee to retake a failed module?", "when is the resit timetable out"]
- record: "Appeals > Grounds: Disagreement with the academic judgement of the examiners is not a ground for appeal."
  matches: ["I honestly think my essay deserved a first and the marker just didn't get my argument. Can I challenge it on that basis?", "appeal because grading too harsh"]
  misses: ["How many days do I have to lodge an appeal?", "Who appoints the external examiners?", "The marks on my script were added up wrongly. Is that a ground for appeal?"]
- record: "Library loans: borrower: taught postgraduate, items at one time: 25, loan period: four weeks"
  matches: ["I'm on an MSc, how many books can I have out?", "how long can masters students keep a library book"]
  misses: ["How many items can an undergraduate borrow at one time?", "overdue fine for taught postgraduates", "Can I take out a postgraduate loan for my fees?"]
- record: "Fees > Debt: A student who owes tuition fees may not re-enrol or attend a graduation ceremony. Debts for accommodation or library fines carry no academic sanction."
  matches: ["I'm behind on my hall rent. Can they stop me graduating?", "still haven't paid last term's tuition, can i register for year 2", "Will unreturned-book charges hold up my degree?"]
  misses: ["Can I pay tuition fees in instalments?", "How many guests may attend the graduation ceremony?", "how do i pay a library fine"]
- record: "Interruption of Study: You may suspend your studies for up to one year for medical, financial or family reasons. During this time you keep your email account but lose access to teaching and to university housing."
  matches: ["My mother is very ill and I need to go home for some months to look after her. Is it possible to pause the degree and come back?", "can i stay in halls while on a break from my course", "Does my uni inbox still work if I take a year out?"]
  misses: ["My mother is very ill and I am pausing my degree to go home for some months. What will happen to my student visa?", "How long do I keep my email account after graduating?", "Can the university suspend me for a disciplinary offence?"]
- record: "Teaching > Recording: Students may make audio recordings of lectures for their own study. Recordings must not be shared or published."
  matches: ["can i tape the prof on my phone to listen back later", "My friend was off sick. May I send her my voice memo of the class?", "Is it OK to put a lecture clip I recorded on TikTok?"]
  misses: ["How long do the official lecture recordings stay online?", "Can I make an audio recording of my disciplinary hearing?", "are slides published before lectures"]
- record: "Mitigating Circumstances > The following are not accepted: computer failure, holidays, paid work and misreading the timetable."
  matches: ["laptop died the night before and took my essay with it, valid excuse?", "I thought the exam was in the afternoon but it was the morning. Will the panel be sympathetic?", "My manager gave me extra shifts so I couldn't revise. Does that count?"]
  misses: ["What evidence do I need for a bereavement claim?", "How many hours of paid work may I do in term?", "Can I borrow a computer from the library if mine fails?"]
- record: "Research Degrees > Thesis: A doctoral thesis shall not exceed 80,000 words, inclusive of footnotes but exclusive of the bibliography and appendices."
  matches: ["phd max length", "Does my reference list count toward the limit for the doctorate?", "If I move material into an appendix, will that bring my PhD word count down?"]
  misses: ["What's the word limit for a master's dissertation?", "Which citation style should a doctoral thesis use for footnotes and bibliography?", "how many bound copies do i submit"]
- record: "Research Ethics: Approval must be obtained before any data are collected from human participants. It cannot be granted retrospectively."
  matches: ["I already did six interviews and only now heard about the ethics form. Can it be backdated?", "can i send my questionnaire out while the committee is still deciding"]
  misses: ["How long must data collected from participants be kept?", "Who sits on the ethics committee?", "Is approval needed for research on zebrafish?"]
- record: "Student Records > Disclosure: We do not discuss a student's marks, attendance or welfare with parents or sponsors without the student's written consent."
  matches: ["If my dad phones up, will you tell him I failed?", "I pay my son's fees and want to know whether he's turning up to class. Can you tell me?", "My embassy gives my scholarship. They can get my grades without asking me?"]
  misses: ["Will you confirm my degree to an employer who calls?", "Can parents attend the open day?", "where do i see my marks and attendance"]
- record: "Modules > Changing: Optional modules may be changed during the first two weeks of the semester, subject to space. Core modules cannot be dropped."
  matches: ["hate my elective after one class, can i switch", "Statistics is compulsory on my course but I can't stand it. Any way out?", "add/drop deadline for options"]
  misses: ["Can I change my whole degree programme in the first two weeks?", "Which modules are core for second-year Geography?", "how do i change my personal tutor"]
- record: "Examinations > Permitted items: You may bring to your desk: water in a clear, unlabelled bottle."
  matches: ["Can I have a drink with me during the paper?", "do i need to peel the sticker off my evian for the exam"]
  misses: ["Which calculators may I bring to my desk?", "Where can I refill a water bottle on campus?", "can i go to the toilet during an exam"]
- record: "Degree classes: class: upper second, final average: 60 to 69"
  matches: ["what do i need for a 2:1", "Where does the upper second band start and stop?"]
  misses: ["Does first year count towards my final average?", "What average do I need for a master's distinction?", "average class size in second year"]
- record: "Intellectual Property: Undergraduates own what they create in the course of their studies, unless the project is funded by an outside sponsor."
  matches: ["I built an app for my final-year BSc project, no company involved, and want to sell it. Is it mine?", "does the uni get the copyright on my BA short film"]
  misses: ["Do lecturers own the teaching materials they create?", "How do undergraduates find an outside sponsor for a project?", "lost property office"]
- record: "Discipline > Hearings: The student may be accompanied by a fellow student or a Students' Union adviser, but not by a legal representative."
  matches: ["Can I bring my solicitor to the misconduct panel?", "im scared to face the disciplinary alone, can my coursemate sit with me"]
  misses: ["Does the Students' Union give legal advice about landlords?", "How much notice will I get of the hearing?", "Can the panel go ahead if I don't turn up?"]
- record: "Attendance > Sponsored visa holders: If you miss ten consecutive expected contacts without permission, we are obliged to report you to the immigration authorities."
  matches: ["I am international student and stopped going to classes. University will inform government?", "how many sessions can i skip before my visa is at risk"]
  misses: ["What happens to a home student who misses ten seminars?", "How do I extend my visa?", "Whom do I contact for permission to be absent?"]
- record: "Feedback: Marked coursework is returned with comments within 15 working days. Examination scripts are not returned, but may be viewed under supervision."
  matches: ["when will i get my essay grade", "Can I see where I went wrong on my exam paper?", "I want to take my answer booklet home after it's marked. Possible?"]
  misses: ["When are examination results released?", "How do I give feedback on a lecturer?", "is coursework marked anonymously"]
- record: "Generative AI: Unless the module handbook says otherwise, you may use AI tools to check spelling and grammar but not to produce text that you submit as your own."
  matches: ["Can ChatGPT write my introduction?", "My English is not strong. I can use chatbot only for finding mistakes of grammar in my report?"]
  misses: ["Does the university run submitted text through an AI detector?", "May I pay a human proofreader to check spelling and grammar?", "is there a module on generative AI"]
- record: "Withdrawal and fees: leaving during: term two, share of annual tuition payable: 50%"
  matches: ["If I drop out in the second term, how much do I owe for the course?", "quit midway through term 2, still charged the whole year's tuition?"]
  misses: ["What share of tuition is payable if I leave in term one?", "If I drop out in term two do I still owe rent for halls?", "when does term two start"]
- record: "Religious Observance: Students who cannot sit examinations on particular days for reasons of faith must tell the Exams Office by the end of week four, and we will schedule around those days where we can."
  matches: ["I keep Shabbat. Can I avoid Saturday papers?", "finals might land on Eid, who do i talk to"]
  misses: ["Is there a prayer room near the exam hall?", "Two of my examinations are at the same time. Who do I tell?", "does the canteen do halal"]
- record: "Halls > Guests: One overnight guest is allowed for up to three nights in a row. Guests must be 18 or over and signed in at reception."
  matches: ["can my boyfriend stay the weekend in my room", "My little sister is still at primary school. Could she sleep over?", "Can I put up several friends on my floor after a gig?"]
  misses: ["Is there guest wifi in halls?", "Can I live in halls if I'm not 18 yet when term starts?", "what time does reception close"]
- record: "Supervision: Full-time research students are entitled to meet their lead supervisor at least once a month."
  matches: ["I'm a full-time PhD and my professor says twice a year is plenty for catching up. Is she right?", "minimum frequency of doctoral supervisions full time"]
  misses: ["How do I change my lead supervisor?", "How often do undergraduates meet their personal tutor?", "How much annual leave are full-time research students entitled to?"]
- record: "Certificates: Your degree certificate is issued in the name held on your record on the day of the award. We reissue it in another name only following a gender transition."
  matches: ["I got married after graduating. Can I get my diploma reprinted with my new surname?", "im a trans alum, can my certificate be updated", "Which name will be printed on my degree?"]
  misses: ["How much is a replacement for a lost degree certificate?", "How do I change the name on my student ID card?", "Does the certificate show my module marks?"]
- record: "Group Work: All members receive the same mark unless the module leader has evidence of unequal contribution."
  matches: ["One guy on our team did nothing and we've got the chat logs to prove it. Does he still get what we get?", "are team projects graded individually"]
  misses: ["Can we choose the members of our group?", "how to book a group work room", "Does the module leader mark every essay personally?"]
- record: "Laboratories: Undergraduates may not work alone in a laboratory at any time."
  matches: ["I'm a second-year. Can I nip in by myself on Sunday to finish my titration?", "everyone else has left the lab incl the demonstrator, can a BSc student carry on"]
  misses: ["May postdocs work alone in a laboratory?", "Do undergraduates have to buy their own lab coat?", "Can undergraduates use the library at any time?"]
- record: "Hardship Fund: Awards do not have to be repaid. They are for living costs and cannot be put towards tuition."
  matches: ["is the hardship money a loan", "I can't afford food or rent this month. Does the university have anything for that?", "Can I use emergency grant for paying my course fee?"]
  misses: ["What's the largest award the Hardship Fund makes?", "When do I start repaying my tuition loan?", "can overseas students apply to the hardship fund"]
- record: "Exit Awards: A student who leaves after passing all first-year modules is awarded a Certificate of Higher Education."
  matches: ["I got through year one fine but I'm quitting. Do I walk away with anything?", "what is a CertHE given for"]
  misses: ["Is there a prize for the best first-year student?", "Which form do I fill in to leave the university?", "What award do I get for leaving a master's without the dissertation?"]
