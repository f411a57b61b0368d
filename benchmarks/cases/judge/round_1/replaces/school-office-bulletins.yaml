# Model-labelled. A school's parent handbook and office notes; later bulletins and staff-room messages.
- record: "Parent handbook > Phones: Pupils may use mobile phones at break and lunch."
  matches: ["Devices are sealed in a pouch at the gate and stay there until home time.", "Governors have banned phones for the whole school day."]
  misses: ["Pupils may no longer use the sports hall at break and lunch.", "We are surveying parents about a total phone ban.", "Oakmere Academy down the road has banned phones."]
- record: "The school day ends at 3:15."
  matches: ["Home time is half past three.", "We've shortened lunch, so the final bell goes at 3:00. Mornings are not affected."]
  misses: ["We close at 1:00 on the last day of term only.", "The school day now starts at 8:40 instead of 8:50.", "After-school club ends at 5:30 rather than 6."]
- record: "Ms Thackeray teaches class 4B."
  matches: ["4B's teacher is Mr Iqbal.", "Ms Thackeray has taken up a headship in another county.", "Ms Thackeray is out of the classroom for good, as our full-time SEN lead."]
  misses: ["A supply teacher has 4B today while Ms Thackeray is on a course.", "4B and Ms Thackeray have moved to the room by the library.", "Ms Thackeray has given up running the choir."]
- record: "Uniform > Outerwear: A blazer and tie must be worn."
  matches: ["The uniform is a polo shirt and sweatshirt, nothing more formal.", "Ties have been abolished; blazers are still compulsory."]
  misses: ["Blazers may be left at home today because of the heat.", "Blazers are now sold by Threadwell instead of the school shop.", "The school council has proposed scrapping ties."]
- record: "Year 6 will visit the science museum."
  matches: ["Coach prices have forced us to call off the Year 6 outing. Refunds to follow.", "Year 6 had a wonderful day at the science museum, photos attached.", "Year 6's trip is to the castle, as the museum couldn't fit us in."]
  misses: ["Year 6 will go to the museum by train instead of coach.", "Year 5's museum visit is cancelled.", "Mr Iqbal replaces Mrs Dunn as a helper on the Year 6 trip."]
- record: "Only his mother may collect Oskar."
  matches: ["Oskar's grandad has been added to his pick-up list.", "Under the new court order either parent can fetch Oskar."]
  misses: ["Oskar's father came to collect and was turned away.", "Oskar's mother has changed her car, it's a grey Toyota.", "Olek can now be collected by his aunt."]
- record: "Lunches are cooked on site."
  matches: ["Our kitchen has closed permanently and meals come in hot boxes from the high school.", "An outside firm prepares dinners at its depot and drives them over daily."]
  misses: ["Sandwiches were brought in today because of the power cut.", "Our cook has retired and her deputy has taken over the stoves.", "Fish day has moved to Thursday."]
- record: "Homework > Infants: Children in Years 1 and 2 are set a worksheet each week."
  matches: ["For our youngest pupils, up to the end of Year 2, all we ask at home is a bedtime story. Nothing written will be sent.", "Infant worksheets go out once a month."]
  misses: ["The weekly infant worksheet goes home on Mondays rather than Fridays.", "Year 5 are no longer set weekly spellings.", "No worksheet this week, enjoy the fair!"]
- record: "Amara is in the lower maths set."
  matches: ["Amara has gone up to the top group for maths.", "We've done away with ability groups; all maths is taught in mixed classes."]
  misses: ["Amara has gone up a set in French.", "Amara's maths set has a new teacher.", "Amara's father would like her moved up in maths."]
- record: "The playing field is off limits."
  matches: ["The grass has taken and children can run about on it again.", "Field's open, wellies advised"]
  misses: ["The climbing frame is no longer off limits.", "The field has been reseeded; please keep off.", "Mr Pell went on the field to fetch a ball."]
- record: "Payments > Methods: Send dinner money in a named envelope."
  matches: ["We are a cashless school. Top up your child's account online.", "Meals are free for every pupil, so there's nothing to pay."]
  misses: ["Dinner money has gone up by 20p.", "Raffle tickets can now be bought online.", "An envelope came in with no name on it, is it yours?"]
- record: "The school has no nurse."
  matches: ["Meet Nurse Halloran, who has joined our staff and is in the medical room every day.", "The nursing post is filled and she started this morning."]
  misses: ["We have asked the trust to fund a nurse.", "The school now has a librarian.", "We had a nurse until the cuts."]
- record: "The school play is going to be The Tempest."
  matches: ["Couldn't find a Prospero, so we're putting on Treasure Island.", "There won't be a production this year."]
  misses: ["We've recast Ariel.", "The Tempest will be staged in the gym instead of the hall.", "Last year we swapped Macbeth for a musical at the last minute."]
- record: "Bus 2 stops at Fenwick Green."
  matches: ["Bus 2 takes the bypass and doesn't serve Fenwick Green.", "The county has withdrawn all our school buses."]
  misses: ["Bus 2 gets to Fenwick Green five minutes earlier on the new timetable.", "Bus 3 no longer stops at Fenwick Green.", "Bus 2 missed Fenwick Green this morning as the driver was new."]
- record: "Behaviour > Lateness: A pupil who is late three times is given a detention."
  matches: ["We don't punish poor timekeeping any longer; a mentor talks with the family.", "A single late arrival means staying behind that same day."]
  misses: ["Detentions have moved from room 4 to the library.", "Lates caused by today's crash on the bypass won't be counted.", "Forgotten PE kit no longer earns a detention."]
- record: "Consent form for Lina's swimming is outstanding."
  matches: ["Lina's dad signed the swimming slip at the gate and I've filed it.", "I have swimming permissions for the whole class, Lina included."]
  misses: ["Lina's photo consent form has come in.", "Sent home a replacement swimming form for Lina.", "Lina says that her swimming form is on the kitchen table."]
- record: "We teach French as our only foreign language."
  matches: ["Spanish has taken the place of French in all years.", "Pupils now learn Mandarin too."]
  misses: ["We've changed French textbooks.", "Our French teacher has left and Mme Roux takes over her classes.", "German was dropped a decade ago."]
- record: "The chair of governors is Reverend Aldous."
  matches: ["Dr Menon chairs the governing body.", "Reverend Aldous has left the board on moving to a new parish."]
  misses: ["The vice-chair of governors has resigned.", "Dr Menon took Tuesday's meeting as the Reverend had lost his voice.", "Reverend Aldous no longer leads Friday assembly."]
- record: "Admissions > Priority: Siblings of current pupils are given priority."
  matches: ["Places are awarded purely by distance from home. Having a brother or sister here makes no difference.", "The adjudicator struck out our sibling criterion."]
  misses: ["Sibling priority now extends to step-siblings.", "The sibling discount at breakfast club has ended.", "Consultation opens on removing sibling priority."]
- record: "Reports are sent home three times a year."
  matches: ["You'll receive one full written report, in the summer, and no others.", "Reports go out every half term, six in all."]
  misses: ["Reports now show attendance as well.", "Parents' evenings are cut from three a year to two.", "This term's reports will be a week late."]
- record: "Year 3 is taught in the temporary cabins."
  matches: ["Year 3 love their classrooms in the new wing.", "The cabins were craned away over the holidays."]
  misses: ["The heaters in the cabins have been replaced.", "Year 4 have moved out of the cabins.", "Year 3 spent the afternoon in the hall while a wasps' nest was dealt with."]
- record: "Jonah doesn't like reading."
  matches: ["Jonah has discovered comics and we can't get his nose out of a book.", "Jonah told me that library hour is the best part of his week and he reads under the covers."]
  misses: ["Jonah has come to love PE.", "Jonah finished his reading book, complaining all the way.", "Jonah's reading partner has changed."]
- record: "Report absences by 9 am on the absence line."
  matches: ["If your child is off, tell us in the app. The voicemail has been switched off.", "Absence calls are due by 8:15."]
  misses: ["The absence line has a new recorded greeting.", "Lunch orders are now due by 8:15 instead of 9."]
- record: "The school is for girls only."
  matches: ["Our first boys started this week.", "We have become fully co-educational."]
  misses: ["Boys from St Aidan's joined us for one concert.", "The head assures parents that there's no plan to admit boys.", "The school has changed its name to Highfield Girls' Academy."]
- record: "Chess club is full."
  matches: ["Three places have come free at chess, see Mr Pell.", "We bought more boards, so anyone who wants to play chess can sign up."]
  misses: ["Places have come free in coding club.", "Chess club has moved to the library.", "Turned two more away from chess."]
- record: "Staff guide > Marking: Every piece of written work must be marked in green pen."
  matches: ["To cut workload, give spoken feedback to the whole class. You needn't write in books at all.", "Use any colour you like for marking."]
  misses: ["Green pens are now kept in the office rather than the stock room.", "The workload group recommends ending written marking; the head has yet to decide.", "Lesson plans no longer have to be handed in."]
- record: "The minibus is borrowed from the scouts."
  matches: ["Thanks to the PTA we have a minibus of our own, and have returned the one we had on loan.", "The scouts have made us a gift of the minibus."]
  misses: ["The scouts have said that we can keep borrowing the minibus.", "Gave the scouts their tents back.", "The minibus now parks behind the kitchen."]
- record: "Inspection grade: requires improvement."
  matches: ["The inspectors have been back and judged us Good!", "The latest report places the school in the lowest category, inadequate."]
  misses: ["Inspectors returned and left the grade as it was.", "Our own self-evaluation now says Good.", "The kitchen's hygiene grade has improved."]
