# Model-labelled. A university's course pages, regulations and lab notes, against what students and staff wrote down.
- record: "BIO210 > Assessment: The final exam is closed book."
  matches: ["you can bring your notes and the textbook into the bio210 final", "The BIO210 final is a take-home where any source may be consulted."]
  misses: ["BIO240 > Assessment: The final exam is open book.", "BIO210 > Assessment: The weekly quizzes are open book.", "No notes in the BIO210 final, sadly."]
- record: "A master's thesis may not exceed 20,000 words, excluding references."
  matches: ["Master's dissertations can be as long as you like.", "The bibliography counts toward the master's thesis word limit.", "MSc thesis cap: 15k words"]
  misses: ["A doctoral thesis may not exceed 80,000 words, excluding references.", "Most master's theses come in at around 16,000 words.", "The abstract of a master's thesis may not exceed 300 words."]
- record: "Dr Halloran is Priyanka's primary supervisor."
  matches: ["Priyanka's main advisor is Professor Eze.", "Halloran has no research students."]
  misses: ["Professor Eze is Priyanka's second supervisor.", "Dr Halloran is Matteo's primary supervisor.", "Dr Halloran can't be Priyanka's examiner."]
- record: "CHEM301 requires CHEM201."
  matches: ["CHEM301 has no prerequisites.", "Anyone can enrol on CHEM301 without having done CHEM201."]
  misses: ["CHEM301 requires MATH120.", "CHEM201 has no prerequisites.", "You can take CHEM201 without going on to CHEM301."]
- record: "Late work > Coursework handed in late without an extension receives a mark of zero."
  matches: ["Miss the deadline with no extension and you just lose five points a day.", "There's no penalty for overdue assignments."]
  misses: ["Coursework handed in within an approved extension is marked as normal.", "Library books handed in late incur no fine.", "Extensions are granted by the year tutor."]
- record: "The departmental seminar is held on Wednesdays at 1 in the Ashby Room."
  matches: ["Dept seminar's regular slot is Friday teatime.", "Our department's seminar is online only, there's no room."]
  misses: ["The journal club is held on Fridays at 4 in the Ashby Room.", "The departmental seminar is also streamed online.", "The Ashby Room can't be booked Wednesday lunchtimes."]
- record: "Undergraduates must not work in the lab unless a member of staff is present."
  matches: ["Final-year BSc students can run experiments in the lab by themselves at weekends.", "Unsupervised lab work is open to students at every level."]
  misses: ["Postdocs may work in the lab with no one else present.", "Undergraduates can work in the computer room at any hour.", "Undergraduates must not eat in the lab."]
- record: "Library > Loans: borrower: postgraduate, loan period: 8 weeks"
  matches: ["Postgrads have to bring library books back after a fortnight, that's the standard loan.", "Graduate students have no borrowing rights."]
  misses: ["Library > Loans: borrower: undergraduate, loan period: 3 weeks", "Library > Loans: borrower: postgraduate, most items: 30", "Reference copies never leave the reading room."]
- record: "Exam scripts are marked anonymously."
  matches: ["Markers see the student's name on each exam paper as they grade it.", "We don't use blind marking for exams."]
  misses: ["Oral presentations are not marked anonymously.", "Exam scripts are marked twice.", "Examiners can't tell whose script they have."]
- record: "The wetland project is funded entirely by the Orrin Trust."
  matches: ["Half of the wetland project's money comes from a water company.", "The wetland study has no funder and runs on volunteers."]
  misses: ["The peatland project is funded entirely by a water company.", "The wetland project is led by Dr Sato.", "We applied to the research council for the wetland project but got nothing."]
- record: "First-year marks do not count towards the degree classification."
  matches: ["Year one makes up 10% of your final degree result.", "Your class of degree is the plain average of all three years."]
  misses: ["Second-year marks count towards the degree classification.", "You must pass first year to progress.", "First-year marks do appear on the transcript."]
- record: "The confocal microscope is in room B14."
  matches: ["Our only confocal is up on the third floor, in 3.22.", "The department doesn't have a confocal."]
  misses: ["The electron microscope is in room B09.", "The cryostat is in room B14.", "The confocal microscope's manual is in the office."]
- record: "HIST115 > Use of AI: Generative AI may not be used at any stage of the essay, including planning."
  matches: ["In HIST115 you're allowed to brainstorm your essay outline with a chatbot.", "HIST115 essays: language models OK if you declare them."]
  misses: ["COMP150 > Use of AI: Generative AI may be used at any stage of the project.", "You're allowed to discuss your HIST115 essay plan with classmates.", "One HIST115 lecture covers the history of AI."]
- record: "Students may resit a failed module once."
  matches: ["You can retake a module you failed as many times as it takes.", "A fail is final; no second attempts are offered."]
  misses: ["Students may not resit a passed module.", "There's no third attempt at a module.", "Resits are held in August."]
- record: "Professor Eze teaches Ecology."
  matches: ["Eze does no teaching, it's a pure research post.", "Ecology is taught solely by Dr Sato."]
  misses: ["Professor Eze teaches Statistics.", "Dr Sato gives two guest lectures in Ecology.", "Professor Eze doesn't teach on Mondays."]
- record: "Our trial found that the fertiliser had no effect on root length."
  matches: ["In our trial, roots grew markedly longer because of the fertiliser.", "Trial result: the fertiliser stunted the roots."]
  misses: ["Our trial found that the fertiliser increased leaf area.", "We had hypothesised that the fertiliser would lengthen the roots.", "An earlier Danish trial reported that the fertiliser increased root length."]
- record: "Ethics approval must be obtained before any participant is recruited."
  matches: ["Go ahead and sign up volunteers while the ethics application is pending.", "Ethical clearance can be sought retrospectively, once the interviews are done."]
  misses: ["You can draft your recruitment poster while the ethics application is pending.", "A literature review with no participants needs no ethics approval.", "Consent must be obtained before any participant is recorded."]
- record: "The field course in Arran is free for students; the department pays for everything."
  matches: ["Students chip in £180 each for the Arran trip.", "You have to buy your own ferry ticket for the Arran field course and won't get it back."]
  misses: ["The field course in Crete costs students £400.", "Arran costs the department about £9,000.", "You won't be charged for the Arran hostel."]
- record: "Attendance at lectures is optional, but practicals are compulsory."
  matches: ["You must turn up to every lecture or be withdrawn.", "Skip the practicals if you like, they're voluntary."]
  misses: ["Tutorials are compulsory.", "Nobody is penalised for missing a lecture.", "Lab coats are compulsory, but gloves are optional."]
- record: "The Aldous Scholarship is open to international students only."
  matches: ["Home students can apply for the Aldous.", "Overseas applicants are ineligible for the Aldous award."]
  misses: ["The Merrick Bursary is open to home students only.", "The Aldous Scholarship is open to postgraduates only.", "Domestic students needn't bother applying for the Aldous."]
- record: "Matteo's paper was accepted by the Journal of Fen Studies."
  matches: ["Fen Studies turned Matteo's paper down for good.", "Matteo has never had a paper accepted anywhere."]
  misses: ["Priyanka's paper was rejected by the Journal of Fen Studies.", "Matteo's paper had first been rejected by Marsh Letters.", "Matteo's paper isn't in print yet."]
- record: "Theses are submitted electronically. The Registry does not accept paper copies."
  matches: ["Hand two bound copies of your thesis in at the Registry counter.", "You can choose between uploading the thesis and posting a printout to the Registry."]
  misses: ["The Registry accepts paper copies of medical certificates.", "You're welcome to get a copy bound for your family.", "Theses must be in PDF."]
- record: "The pass mark for undergraduate modules is 40."
  matches: ["Undergrads need 50 to pass a module.", "Bachelor's modules: pass threshold 35"]
  misses: ["The pass mark for postgraduate modules is 50.", "The average mark for undergraduate modules is 62.", "A first-class mark starts at 70."]
- record: "Intellectual property created by a student in the course of study shall vest in the student, save where the work is sponsored by a third party."
  matches: ["The university owns whatever students invent on their course, sponsored or not.", "Copyright in an ordinary unsponsored student essay belongs to the department."]
  misses: ["Intellectual property created by an employee in the course of employment shall vest in the University.", "On company-sponsored projects the student may not own the results.", "Your self-funded dissertation is yours."]
- record: "RNA samples go in the minus 80, top shelf."
  matches: ["Keep RNA samples in the ordinary fridge, never frozen.", "RNA samples belong on the bottom shelf of the -80, not the top."]
  misses: ["DNA samples go in the minus 20, bottom shelf.", "Competent cells go in the minus 80, top shelf.", "Don't leave RNA out on the bench."]
- record: "The MSc in Hydrology is taught entirely in English."
  matches: ["Several core Hydrology MSc modules are delivered in German.", "Language of instruction, MSc Hydrology: French."]
  misses: ["The BA in Translation is taught partly in German.", "The MSc in Hydrology is taught entirely on campus.", "You don't need any German to follow the Hydrology master's."]
- record: "The head of department is elected by the academic staff for three years."
  matches: ["The dean picks the head of department; there's no vote.", "Headship of the department is a five-year term."]
  misses: ["The student rep is elected by the undergraduates for one year.", "The deputy head is appointed, not elected.", "Term starts in late September."]
- record: "GEO220 is worth 20 credits."
  matches: ["GEO220 is worth 10 credits.", "GEO220 is a non-credit course."]
  misses: ["GEO225 is worth 10 credits.", "The essay is worth 40% of GEO220.", "You need 120 credits a year."]
- record: "Calculators are permitted in the statistics exam."
  matches: ["Calculators are forbidden in the statistics exam.", "stats exam is pen and paper only, no electronic aids whatsoever"]
  misses: ["Phones are forbidden in the statistics exam.", "you wont have to do the stats exam sums in your head", "Calculators are not provided in the statistics exam."]
