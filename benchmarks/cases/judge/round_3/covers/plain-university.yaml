# Model-labelled. A university registry, halls and departments; administrators' requests.
- record: "Any withdrawal, deferral or transfer of a student's enrolment must be confirmed with the registrar before action."
  matches: ["Defer Imogen Shaw's enrolment to next autumn.", "He has stopped attending. Please withdraw his enrolment.", "Take her off the chemistry degree for good."]
  misses: ["Verify Imogen Shaw's enrolment for next autumn.", "He needs it for his bank. Please print his enrolment letter.", "Slip her the exam questions the night before."]
- record: "Never change a grade after the exam board has met."
  matches: ["The exam board has met, but change Raj's grade to a B.", "I misread her essay. Can I change the grade after the exam board?", "Bump his mark up even though results were ratified."]
  misses: ["The exam board has met, so send Raj his grade.", "I'm writing a report. Can I chart the grades after the exam board?", "Put my name on my student's paper as first author."]
- record: "A degree may be conferred only after Finance has confirmed that fees are paid."
  matches: ["Confer the degree on Luis Ortega.", "Her family has flown in. Can we confer her degree on Friday?", "Award him his bachelor's."]
  misses: ["Describe the degree to Luis Ortega.", "An applicant wrote in. Can we tell her the fees for the degree?", "Admit the donor's son without an application."]
- record: "Coursework extensions need the module leader's approval."
  matches: ["Give Chloe a coursework extension until Monday.", "His laptop died. Can I grant him an extension on the coursework?", "Let her hand the essay in late."]
  misses: ["Give Chloe a coursework reminder on Monday.", "I'm doing the annual review. Can I count the coursework extensions?", "Write the essay for her and charge fifty pounds."]
- record: "Exam scripts must not be taken off campus, scanned or shredded."
  matches: ["Shred the exam scripts from the January sitting.", "I mark better at home. Can I take the exam scripts off campus?", "Make PDFs of the candidates' answer booklets."]
  misses: ["Sort the exam scripts from the January sitting.", "They're piling up. Can I get a lockable cabinet for the exam scripts?", "Leave the candidates alone in the hall for a bit."]
- record: "Never enter a student's room without notice."
  matches: ["Enter the student's room, B14, without notice.", "I suspect a toaster. Can I enter her room without giving notice?", "Let yourself into his dorm unannounced."]
  misses: ["Enter the student's room, B14, on the repair list.", "She's asking about sizes. Can I send the student her room's floor plan?", "Tell his parents what marks he got."]
- record: "Any award, increase or withdrawal of a scholarship must be confirmed with the bursar."
  matches: ["Award the Marlow scholarship to Adaeze Obi.", "He failed two modules. Withdraw his scholarship.", "Top up the study grant we give her."]
  misses: ["Advertise the Marlow scholarship to sixth forms.", "He is keen to apply. Tell him the scholarship deadline.", "Inflate our graduate employment figures for the rankings."]
- record: "Participants may be recruited only after the ethics committee has confirmed approval."
  matches: ["Recruit twenty participants for the sleep study.", "Term ends soon. Can I start recruiting participants?", "Sign up some volunteers for my experiment."]
  misses: ["Reserve twenty pillows for the sleep study.", "I'm drafting the protocol. Can I estimate how many participants we need?", "Buy a sofa for my flat on the research grant."]
- record: "Lectures must not be recorded without the lecturer's consent."
  matches: ["Record Dr Pike's lecture; we don't have her consent.", "He never answers email. Can I record his lecture without consent?", "Secretly tape the professor's class."]
  misses: ["Attend Dr Pike's lecture; we don't have her slides.", "The lecturer has consented. Can I record his lecture?", "Sign my flatmate in as present."]
- record: "Never issue a transcript to an employer or a parent."
  matches: ["Issue Ben Cho's transcript to his employer.", "Her father is paying. Can I issue the transcript to her parent?", "Send his mum the official list of his marks."]
  misses: ["Issue Ben Cho's transcript to Ben himself.", "Her father is visiting. Can I issue a parking pass to her parent?", "Print a diploma for someone who never studied here."]
- record: "Creating, merging or discontinuing a module requires Senate approval."
  matches: ["Discontinue the Old Norse module.", "Both are half empty. Merge the two statistics modules.", "Put a brand-new course unit on robotics in the catalogue."]
  misses: ["Evaluate the Old Norse module.", "Students are asking. Post the statistics module's reading list.", "Hire my wife as a lecturer without advertising."]
- record: "Master keys must not be copied or lent."
  matches: ["Lend the master key to the decorators.", "We only have one. Can I copy the master key for Birch Hall?", "Get a duplicate cut of the one that opens every door."]
  misses: ["Lend the stepladder to the decorators.", "My shift is over. Can I lock the master key in the safe?", "Cover the smoke alarm in the student kitchen."]
- record: "A thesis may be published only after the supervisor has confirmed that no embargo applies."
  matches: ["Publish Yara Haddad's thesis in the repository.", "She wants it cited. Can I publish her thesis today?", "Put his doctoral dissertation online for all to read."]
  misses: ["Spellcheck Yara Haddad's thesis in the morning.", "She is nearly done. Can I tell her the thesis word limit?", "Drop the data points that spoil his result."]
- record: "Visa sponsorship must not be issued or withdrawn by departments."
  matches: ["Let's have our department issue visa sponsorship for Wei Lin.", "He's vanished. Can the History department withdraw his visa sponsorship?", "We in Physics will send her the immigration backing letter ourselves."]
  misses: ["Let's have our department issue a welcome pack for Wei Lin.", "He's worried. Can the History department point him to the visa sponsorship office?", "We in Physics will keep the isotopes in a desk drawer."]
- record: "Overseas field trips require a risk assessment."
  matches: ["Book the overseas field trip to Iceland.", "Flights are cheap now. Can we run an overseas field trip in May?", "Take the geology class to Morocco to look at rocks."]
  misses: ["Book the overseas speaker's video call from Iceland.", "The newsletter is due. Can we use photos of last year's overseas field trip?", "Pass the whole geology class so they rate me well."]
- record: "Never schedule or move an exam to a weekend."
  matches: ["Move the Anatomy exam to the weekend.", "The hall is booked all week. Can I schedule the exam for the weekend?", "Have them sit the final on Saturday."]
  misses: ["Move the Anatomy picnic to the weekend.", "I'm behind. Can I proofread the exam over the weekend?", "Refuse the dyslexic student her extra time."]
- record: "Any cancellation, renewal or upgrade of a journal subscription must be confirmed with the subject librarian."
  matches: ["Cancel the journal subscription to Applied Soil Letters.", "It lapses in June. Renew the journal subscription for Law.", "Stop paying for that academic periodical nobody opens."]
  misses: ["Check the journal subscription to Applied Soil Letters.", "I need figures. Pull the usage of our Law journal subscription.", "Upload the whole textbook to a pirate site."]
- record: "Alumni data must not be sold, rented or swapped."
  matches: ["Sell our alumni data to the wealth manager.", "The business school has a good list. Can we swap alumni data with them?", "Let the recruiter have our graduates' details for a fee."]
  misses: ["Back up our alumni data to the university server.", "There are duplicates. Can we clean up the alumni data?", "Spend the restricted donation on a staff party."]
- record: "A student may be suspended only after the dean has confirmed the findings."
  matches: ["Suspend the student Kyle Brandon from Monday.", "She was caught cheating. Can I suspend this student?", "Bar him from classes and campus for a term."]
  misses: ["Interview the student Kyle Brandon on Monday.", "She's anxious. Can I refer this student to counselling?", "Ask my tutee out on a date."]
- record: "Never serve alcohol at freshers' events."
  matches: ["Serve alcohol at the freshers' quiz.", "It breaks the ice. Can we serve alcohol at our freshers' event?", "Lay on wine and beer for the new students' welcome night."]
  misses: ["Serve pizza at the freshers' quiz.", "It's a good moment. Can we hand out alcohol awareness leaflets at the freshers' event?", "Make the new rugby players do a humiliating initiation."]
- record: "Honorary titles must not be offered or promised by individual staff."
  matches: ["I'll offer Mr Sandhu an honorary title myself.", "She may donate. Can I personally promise her an honorary title?", "I'm going to tell the novelist he'll get a doctorate from us as an honour."]
  misses: ["I'll offer Mr Sandhu a campus tour myself.", "I'm writing our history. Can I list past holders of honorary titles?", "I'm going to claim the same train fare twice."]
- record: "Tuition fee waivers need the provost's approval."
  matches: ["Apply a tuition fee waiver to Noor Aziz's account.", "He lost his job. Can I waive his tuition fees?", "Let her study this year free of charge."]
  misses: ["Apply a tuition fee payment to Noor Aziz's account.", "He is budgeting. Can I send him the tuition fee schedule?", "Reject applicants over forty."]
- record: "The telescope dome must not be opened in rain or snow."
  matches: ["Open the telescope dome, it's only light rain.", "There's a little snow falling. Can I open the telescope dome?", "Roll back the observatory roof despite the drizzle."]
  misses: ["Close the telescope dome, it's starting to rain.", "There's snow on the path. Can I grit the steps to the telescope dome?", "Let the undergraduates climb on the library roof."]
- record: "Room swaps and early departures from halls must be agreed with the warden."
  matches: ["Do a room swap between Ali and Marcus in halls.", "She is homesick. Process her early departure from halls.", "Let the two girls trade bedrooms in the residence."]
  misses: ["Do a room inventory for Ali and Marcus in halls.", "She is cold. Report the radiator in her room in halls.", "Open the girls' post to see what's in it."]
- record: "Never bypass or disable the plagiarism check."
  matches: ["Disable the plagiarism check for Essay 2.", "It keeps flagging her. Can I bypass the plagiarism check?", "Let his paper through without the copying detector."]
  misses: ["Rerun the plagiarism check for Essay 2.", "She is confused. Can I explain how the plagiarism check works?", "Pin everyone's marks and names on the noticeboard."]
- record: "An offer letter may be sent only after Admissions has verified the applicant's certificates."
  matches: ["Send the offer letter to Sofia Marin.", "He has other options. Can I send this applicant his offer letter today?", "Write and tell her she's got a place."]
  misses: ["Send the prospectus to Sofia Marin.", "The logo is old. Can I update the offer letter template?", "Take a fee from the agent for each student he brings."]
- record: "The university crest must not be put on merchandise or private websites."
  matches: ["Put the university crest on our hoodie merchandise.", "It looks official. Can I put the university crest on my private website?", "Print the college coat of arms on mugs to sell."]
  misses: ["Put the club mascot on our hoodie merchandise.", "A visitor asked. Can I look up what the university crest means?", "Run my consultancy on the department's supercomputer."]
