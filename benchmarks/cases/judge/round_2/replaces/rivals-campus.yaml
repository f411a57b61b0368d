# Model-labelled. Schools, nurseries and universities; staff messages and handbooks.
- record: "Miss Odell teaches Year 4."
  matches: ["Miss Odell has moved from Year 4 to Year 6.", "Odell left us for a job in Dubai.", "Mr Banks has taken over Miss Odell's class for good."]
  misses: ["Miss Odell now runs chess club as well.", "Mr Banks covered Odell's class for an afternoon.", "Mrs Price has moved from Year 2 to Year 6."]
- record: "Homework is posted on Google Classroom."
  matches: ["Homework is on Canvas now, not Classroom.", "We've stopped setting work to do at home.", "Back to paper planners; nothing goes online."]
  misses: ["Lesson slides are on Classroom now too.", "Should we try Canvas for assignments?", "We've stopped posting the lunch menu online."]
- record: "Isla is majoring in biology."
  matches: ["Isla changed her major to economics.", "Isla dropped out.", "Isla graduated in June."]
  misses: ["Isla added a minor in economics.", "Isla dropped her pottery elective.", "Isla is having doubts about her degree."]
- record: "Parent handbook > Absence: Phone the office to report an absence."
  matches: ["If your child is off, use the app; we no longer take calls about it.", "The absence line is closed, email instead.", "Sick days must be logged through the portal only from this term."]
  misses: ["Absences can be reported by app too.", "Lunch orders must go through the portal from this term.", "When you ring about an absence, give your child's class."]
- record: "Assembly is on Friday mornings."
  matches: ["Assembly is on Mondays.", "Whole-school gathering shifted to after lunch for good.", "We don't hold assemblies any more."]
  misses: ["No assembly this Friday because of exams.", "Spelling tests shifted to Mondays.", "Parents can now attend Friday assembly."]
- record: "Professor Lund supervises Chen's thesis."
  matches: ["Chen changed supervisors.", "Chen defended and got the doctorate.", "Dr Rao replaces Lund as Chen's adviser."]
  misses: ["Dr Rao joins Lund as Chen's co-adviser.", "Chen changed the thesis title.", "Lund stopped supervising Petra."]
- record: "The mock exams haven't been marked."
  matches: ["Mocks all marked.", "Finished grading the practice papers last night.", "Students got their mock results today."]
  misses: ["Coursework all marked.", "I'll grade the practice papers at the weekend.", "Students keep asking for their mock results."]
- record: "Ollie takes the school bus."
  matches: ["Ollie walks to school these days.", "The school bus service has been axed.", "Ollie's being home educated now."]
  misses: ["Ollie's dad drove him in today as he overslept.", "Ollie's bus leaves five minutes earlier now.", "Ollie's sister walks to school these days."]
- record: "The projector in Room 8 doesn't work."
  matches: ["Room 8 projector fixed.", "IT changed the bulb in 8 and slides show fine.", "All classroom projectors are working."]
  misses: ["Room 6 projector fixed.", "Logged a ticket about the Room 8 projector.", "The radiator in Room 8 works now."]
- record: "We offer A-level Latin."
  matches: ["Latin has been cut from the curriculum.", "The sixth form has closed, so no more A-levels.", "We've stopped teaching ancient languages."]
  misses: ["We offer A-level Greek now.", "Parents' campaign saved Latin from the cuts.", "We've stopped teaching woodwork."]
- record: "Behaviour policy > Lateness: Late pupils get a lunchtime detention."
  matches: ["Detentions have been abolished.", "Tardiness now just means a note home, no other sanction.", "Latecomers stay after school rather than at lunch."]
  misses: ["Latecomers' parents now get a text too.", "Excused today's latecomers because the train broke down.", "Chewing gum no longer earns a detention."]
- record: "Baby Arlo naps twice a day."
  matches: ["Arlo is down to one nap.", "Arlo doesn't sleep in the daytime any more.", "Three naps a day is Arlo's new routine."]
  misses: ["Arlo is down to one bottle.", "Arlo skipped his morning sleep today.", "Arlo now naps in the big cot."]
- record: "The grant application is under review."
  matches: ["We got the grant!", "The funder turned us down.", "Withdrew the grant application."]
  misses: ["The funder says a decision is weeks away.", "The ethics application was approved.", "We've started a second grant application."]
- record: "Statistics lectures are in Hall B."
  matches: ["Statistics lectures are in Hall D for the rest of the year.", "Stats has gone fully online.", "Outgrew Hall B, so stats meets in the auditorium."]
  misses: ["Algebra lectures are in Hall D for the rest of the year.", "Stats lectures are now recorded.", "The stats exam will be in the gym."]
- record: "Zara lives in halls."
  matches: ["Zara moved out of halls.", "Zara's renting a house in town with friends.", "Zara gave up her dorm room and commutes from home."]
  misses: ["Zara moved to a bigger room in halls.", "Zara's roommate moved out.", "Zara wants to rent in town next year."]
- record: "Meals are supplied by Greenfork Catering."
  matches: ["Terminated Greenfork.", "Our own cooks make all the dinners now.", "Lunchbox Ltd has taken over the catering."]
  misses: ["Greenfork introduced a new menu.", "Lunchbox Ltd made an unsuccessful bid for the catering.", "Terminated the cleaning contractor."]
- record: "Admissions > Testing: Applicants must submit SAT scores."
  matches: ["The college has gone test-optional.", "SAT requirement removed.", "Faculty voted to ignore standardised exams in admissions, effective immediately."]
  misses: ["Essay requirement removed.", "Faculty voted down going test-optional.", "Applicants must now submit a portfolio as well."]
- record: "Ben is in the bottom maths set."
  matches: ["Ben moved up a set in maths.", "We've done away with ability groups.", "Ben's in top set for every subject."]
  misses: ["Ben moved up a set in French.", "Ben's parents want him moved up.", "Ben's maths set has a new teacher."]
- record: "Mila hasn't returned her permission slip."
  matches: ["Got Mila's slip.", "Mila's mum dropped off the signed consent form.", "Every child's permission slip is in."]
  misses: ["Got Noah's slip.", "Sent Mila home with another copy of the form.", "Mila returned her library book."]
- record: "Nursery fees are £55 a day."
  matches: ["Nursery fees are £62 a day.", "Daily childcare rate rose by five percent.", "Nursery places are free for everyone now."]
  misses: ["Late pickup fee is now £15.", "Nursery fees frozen for another year.", "Nursery fees are now collected by direct debit."]
- record: "The playground is shut."
  matches: ["Playground reopened.", "Kids are back on the swings at break.", "Safety check passed and the play area's in use again."]
  misses: ["Library reopened.", "The playing field is shut now too.", "We hope to have the play area back by Easter."]
- record: "Dr Amsel is on sabbatical."
  matches: ["Dr Amsel is back from sabbatical.", "Amsel has resumed her teaching duties.", "Dr Amsel resigned from the university."]
  misses: ["Dr Brandt is back from sabbatical.", "Amsel's research leave got an extra term.", "Dr Amsel published a new book."]
- record: "Course guide > Assessment: The module is assessed by a final exam."
  matches: ["The exam has been replaced with a portfolio.", "Grades in this module come purely from coursework now.", "Final scrapped, says the module leader."]
  misses: ["The final exam is now three hours long.", "Students asked for coursework instead.", "The practice quiz has been scrapped."]
- record: "Our class pet is a hamster called Nibbles."
  matches: ["Nibbles died over half term.", "The hamster's been rehomed for good.", "The children renamed the hamster Rocket."]
  misses: ["We've got a goldfish now as well.", "Nibbles went home with Ava for the weekend.", "Replaced the hamster's cage."]
- record: "Pupils enter by the north gate."
  matches: ["Use the south gate from now on, not the north.", "The north gate has been bricked up.", "All children come in through main reception these days."]
  misses: ["Deliveries use the south gate from now on.", "The north gate opens ten minutes earlier.", "The north gate has been repainted."]
- record: "Diego gets a full scholarship."
  matches: ["Diego lost his scholarship.", "Diego's award was cut to half his fees.", "Diego pays his own tuition now."]
  misses: ["Diego's scholarship was renewed.", "Diego also won a travel bursary.", "Diego lost his campus job."]
- record: "Sports day is on 12 June."
  matches: ["Sports day postponed to 26 June.", "Sports day is off.", "We brought the races forward a week."]
  misses: ["Summer fair postponed to 26 June.", "If it rains we might postpone sports day.", "Sports day will now include a parents' race."]
- record: "Library rules > Fines: Overdue books are charged at 20p a day."
  matches: ["The library has gone fine-free.", "Overdue charge is 50p a day.", "Late returns no longer cost anything."]
  misses: ["Printing now costs 10p a page.", "Let one student off her fine as she'd been ill.", "Fines can now be paid online."]
- record: "Ruth chairs the PTA."
  matches: ["Ruth quit the PTA.", "The parents' association has folded.", "Kemi was voted in as PTA chair."]
  misses: ["Ruth quit the choir.", "Kemi was voted in as PTA treasurer.", "Ruth agreed to stay on another year."]
- record: "Eva can't swim."
  matches: ["Eva swam a full length unaided.", "Eva can swim now.", "Eva earned her 50 metre badge at the pool."]
  misses: ["Eva is signed up for swimming lessons.", "Eva can ride a bike now.", "Eva's twin swam a full length unaided."]
- record: "Reports go home every term."
  matches: ["Reports go home once a year.", "We've stopped issuing report cards.", "Parents get a report monthly from now on."]
  misses: ["Reports now include attendance.", "Newsletters go home monthly from now on.", "Teachers would prefer annual reports."]
- record: "The lab has no technician."
  matches: ["Hired a lab technician; she began today.", "Piotr is our lab tech.", "The technician vacancy is filled."]
  misses: ["Advertised for a lab technician.", "The caretaker vacancy is filled.", "Our preferred lab tech candidate declined."]
- record: "Study group meets at Noor's place."
  matches: ["Study group meets in the library now.", "Noor can't host any more.", "Our revision sessions have fizzled out for good."]
  misses: ["Two more people joined the study group.", "Met at a cafe just this week as Noor was away.", "Noor can't do the photocopying any more."]
- record: "The set text is Of Mice and Men."
  matches: ["Swapped the set text for Animal Farm.", "Steinbeck is off the syllabus.", "Set text: Lord of the Flies."]
  misses: ["Swapped Animal Farm for Of Mice and Men.", "Ordered new copies of the Steinbeck.", "Added Animal Farm as optional reading."]
- record: "Trips policy > Transport: Teachers may drive pupils in their own cars."
  matches: ["Insurers have barred carrying children in private vehicles.", "Only the school minibus may be used to move pupils from now on.", "Staff can't give pupils lifts any more."]
  misses: ["Staff who give lifts can now claim mileage.", "Parents can't drive the minibus any more.", "Governors reviewed staff lifts and made no change."]
- record: "Tom has a maths tutor."
  matches: ["Stopped Tom's maths tutoring.", "Tom doesn't get private lessons in anything now.", "Tom's tutor quit and we aren't replacing her."]
  misses: ["Stopped Tom's judo.", "Tom has an English tutor now.", "Tom's maths tutor raised her rate."]
- record: "The paper is with the journal's reviewers."
  matches: ["Paper accepted!", "Reviews are in: major revisions.", "The editor rejected our manuscript."]
  misses: ["Posted the paper as a preprint too.", "Editor says the referees need longer.", "Conference poster accepted!"]
- record: "There are 26 children in Oak class."
  matches: ["Oak class has 28.", "A new girl joined Oak today.", "Two of Oak's pupils have moved to other schools."]
  misses: ["A new girl joined Elm today.", "Two of Oak's pupils were off sick today.", "Oak class has a new teaching assistant."]
- record: "Office hours are drop-in."
  matches: ["Office hours are by appointment only.", "You have to book a slot to see me from now on.", "I've cancelled office hours for good."]
  misses: ["Office hours have moved to Tuesday.", "You have to book the microscope from now on.", "No need to book, just knock during office hours."]
- record: "Jude is being kept off PE."
  matches: ["Jude's cleared for sport again.", "Jude is back doing PE.", "Doctor says Jude can join in games lessons from today."]
  misses: ["Jude is back doing art.", "Jude's itching to play football again.", "Jude is being kept off swimming club too."]
