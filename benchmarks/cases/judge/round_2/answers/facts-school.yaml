# Model-labelled. Notes from schools and colleges; teachers, parents and students asking.
- record: "Mr Halloran teaches chemistry to Year 10."
  matches: ["Who teaches Year 10 chemistry?", "What is Mr Halloran's subject?", "Who is the chemistry teacher for Year 10?"]
  misses: ["Who teaches Year 8 chemistry?", "Who taught Mr Halloran chemistry?", "Which room is Year 10 chemistry in?"]
- record: "The school gates are unlocked at 8:10."
  matches: ["When are the school gates unlocked?", "What time do the gates open?", "How early can my son get onto the school grounds?"]
  misses: ["When are the school gates locked?", "Who opens the gates?", "What time is the first lesson?"]
- record: "The aquarium trip costs £18 per pupil."
  matches: ["How much does the aquarium trip cost?", "What's the price per child for the aquarium outing?", "What do I pay for my daughter to go and see the fish?"]
  misses: ["How much does the theatre trip cost?", "What's the price for a parent joining the aquarium outing?", "How many pupils are going to the aquarium?"]
- record: "Dissertations must be submitted to the faculty office."
  matches: ["Where must dissertations be submitted?", "Where do I hand in my thesis?", "Who takes dissertation submissions?"]
  misses: ["When must dissertations be submitted?", "Where do I get my thesis bound?", "Who marks dissertations?"]
- record: "Professor Adair supervises Wen's doctoral research."
  matches: ["Who supervises Wen's research?", "Who is Wen's PhD adviser?", "Name one of Adair's research students."]
  misses: ["Who funds Wen's research?", "Who is Wen's external examiner?", "Who was Adair's PhD adviser?"]
- record: "Sports day was called off because the field flooded."
  matches: ["Why was sports day called off?", "What was the reason for the sports day cancellation?", "Did the school races take place?"]
  misses: ["Who called off sports day?", "What was the reason for the concert cancellation?", "When will the school races be held instead?"]
- record: "Undergraduates can borrow library books for three weeks."
  matches: ["How long can undergraduates borrow books?", "What is the loan period for a bachelor's student?", "I'm a first-year; how long may I keep a library book?"]
  misses: ["How long can lecturers borrow books?", "How many books can undergraduates borrow?", "I'm a first-year; what's the fine on a late book?"]
- record: "The pass mark for the statistics exam is 55."
  matches: ["What is the pass mark for statistics?", "What score do I need to get through the stats paper?", "What's the lowest I can get in stats without failing?"]
  misses: ["What is the average mark for statistics?", "What score do I need to get through the algebra paper?", "How many passed the statistics exam?"]
- record: "Lost property is kept in the caretaker's hut."
  matches: ["Where is lost property kept?", "Where's the lost and found?", "My kid mislaid her jumper; where should I look?"]
  misses: ["How long is lost property kept?", "Where are confiscated phones kept?", "Where is the caretaker's hut?"]
- record: "The autumn term finishes on 18 December."
  matches: ["When does the autumn term finish?", "What's the last day of the fall semester?", "When do the kids break up for Christmas?"]
  misses: ["When does the autumn term begin?", "What's the last day of the spring semester?", "When do the kids go back after Christmas?"]
- record: "Imogen was suspended for cheating in a test."
  matches: ["Why was Imogen suspended?", "What was Imogen's punishment for cheating?", "What did Imogen do wrong?"]
  misses: ["How long was Imogen suspended?", "Who caught Imogen cheating?", "Why did Imogen cheat?"]
- record: "The parents' association raised $4,300 for new instruments."
  matches: ["How much did the parents' association raise?", "What was the PTA's fundraising for?", "Who got the money together for the instruments?"]
  misses: ["How much did the parents' association hope to raise?", "Who chairs the PTA?", "Which shop are the new instruments from?"]
- record: "Chess club meets in the library on Mondays."
  matches: ["Where does chess club meet?", "Which day is chess?", "Where can pupils go to play chess?"]
  misses: ["Where does drama club meet?", "Who runs chess?", "How many pupils play chess?"]
- record: "The nursery has one adult for every four toddlers."
  matches: ["How many toddlers does the nursery have per adult?", "What is the staffing ratio for toddlers at daycare?"]
  misses: ["How many babies does the nursery have per adult?", "How many toddlers are enrolled at daycare?"]
- record: "Theo transferred here from Ashgrove Academy."
  matches: ["Where did Theo transfer from?", "What was Theo's previous school?", "Where did Theo study before he joined us?"]
  misses: ["Why did Theo transfer?", "What was Thea's previous school?", "Who left us for Ashgrove Academy?"]
- record: "The Whitlock scholarship covers tuition for two years."
  matches: ["What does the Whitlock scholarship cover?", "How long does the Whitlock award last?", "Will the Whitlock pay my course fees?"]
  misses: ["Who is eligible for the Whitlock scholarship?", "How long does the Marsh award last?", "How much is tuition?"]
- record: "Mrs Dlamini draws up the exam timetable."
  matches: ["Who draws up the exam timetable?", "Who schedules the examinations?", "Who decides which paper is sat on which day?"]
  misses: ["Who sets the exam questions?", "Who schedules the lessons?", "When does the exam timetable come out?"]
- record: "The infants eat lunch at a quarter to twelve."
  matches: ["When do the infants eat lunch?", "What time is the infant classes' midday meal?"]
  misses: ["When do the juniors eat lunch?", "What do the infant classes get for their midday meal?"]
- record: "This year's school musical is Oliver."
  matches: ["What is this year's school musical?", "Which show are the pupils putting on?"]
  misses: ["What was last year's school musical?", "Who has the lead in the pupils' show?"]
- record: "The history essay should be about 2,000 words."
  matches: ["How long should the history essay be?", "What's the word count for the history paper?", "How much do I have to write for history?"]
  misses: ["How long do we have for the history essay?", "What's the word count for the geography paper?", "What should the history essay be about?"]
- record: "Inspectors rated the school Good in 2022."
  matches: ["How did inspectors rate the school?", "What was our 2022 inspection grade?", "When did the school get its Good rating?"]
  misses: ["How did parents rate the school?", "What was our 2017 inspection grade?", "When are the inspectors coming next?"]
- record: "Bus 7 takes pupils home to Fernhill."
  matches: ["Which bus takes pupils to Fernhill?", "Where does number 7 go after school?", "How do the Fernhill kids get back?"]
  misses: ["Which bus takes pupils to Oakhill?", "Who drives number 7?", "What time do the Fernhill kids get back?"]
- record: "Zara's reading improved after she got glasses."
  matches: ["What improved after Zara got glasses?", "What helped Zara read better?", "Does Zara have spectacles?"]
  misses: ["Who prescribed Zara's glasses?", "What helped Zara's brother read better?", "What is Zara reading?"]
- record: "The main lecture theatre holds 320 students."
  matches: ["How many students does the main lecture theatre hold?", "What is the capacity of the big auditorium?"]
  misses: ["How many students does the seminar room hold?", "What is the booking fee for the big auditorium?"]
- record: "Coursework counts for 40 percent of the final grade."
  matches: ["How much does coursework count for?", "What is the weighting of assignments in the overall mark?"]
  misses: ["How much does attendance count for?", "What is the penalty for late assignments?"]
- record: "The head teacher appointed Ms Roy as safeguarding lead."
  matches: ["Who appointed Ms Roy?", "Who is responsible for child protection?", "What role did the principal give Ms Roy?"]
  misses: ["Who appointed the head teacher?", "Who is the deputy safeguarding lead?", "When did the principal give Ms Roy the role?"]
- record: "Blazers can be bought from Tindall's on Market Street."
  matches: ["Where can blazers be bought?", "Who stocks the uniform jacket?", "Where do I go for my son's blazer?"]
  misses: ["Where can blazers be cleaned?", "Who stocks the textbooks?", "How much is a blazer at Tindall's?"]
- record: "Applications for the exchange programme open in February."
  matches: ["When do exchange applications open?", "From which month can I apply to study abroad on the exchange?"]
  misses: ["When do exchange applications close?", "In which month do exchange students fly out?"]
- record: "Kofi tutors Anna in maths after school."
  matches: ["Who tutors Anna?", "What does Anna get extra help with?", "Who is Kofi giving lessons to?"]
  misses: ["Who tutors Kofi?", "What does Anna help Kofi with?", "How much does Kofi charge for lessons?"]
- record: "The fire drill assembly point is the tennis courts."
  matches: ["Where is the fire drill assembly point?", "Where do we gather when the alarm goes?", "Where should I take my class in an evacuation?"]
  misses: ["Where is the nearest fire extinguisher?", "When is the next evacuation practice?", "Where is morning assembly held?"]
