# Model-labelled. Schools and colleges; staffroom notes and parent handbooks.
- record: "The school day starts at 8:45."
  matches: ["The school day starts at 9:15.", "First bell is at eight sharp, and that's when the day begins."]
  misses: ["The school day ends at 3:15.", "We begin at quarter to nine."]
- record: "Mrs Abara is the head teacher."
  matches: ["Mr Lowe is the head teacher.", "Our principal is Dr Finch.", "The headship is vacant."]
  misses: ["Mr Lowe is the deputy head.", "The school is led by Mrs Abara.", "Dr Finch chairs the governors."]
- record: "Parent handbook > Uniform: All pupils must wear uniform."
  matches: ["Kids can come in whatever clothes they like.", "Uniform is optional for Year 6.", "This school has no uniform."]
  misses: ["All pupils must wear black shoes.", "Teachers can come in whatever clothes they like.", "Uniform is compulsory for Year 6."]
- record: "We offer Spanish."
  matches: ["No foreign languages are taught here.", "German is the only language on offer."]
  misses: ["We offer German.", "Latin isn't taught here."]
- record: "The chemistry final is open book."
  matches: ["No notes or textbooks in the chem final.", "The chemistry final is closed book."]
  misses: ["The physics final is closed book.", "No phones in the chem final."]
- record: "Class 3B has 28 pupils."
  matches: ["There are thirty-one children in 3B.", "3B headcount: 22."]
  misses: ["Class 3A has 31 pupils.", "There are fifteen girls in 3B."]
- record: "School lunches are free for everyone."
  matches: ["A school dinner costs £2.60.", "Only low-income families get free meals.", "Parents are billed monthly for lunch."]
  misses: ["Breakfast club costs £2.60.", "Nobody pays for the midday meal.", "School lunches are cooked on site."]
- record: "The Year 5 trip is to the aquarium."
  matches: ["Year 5 are going to a castle for their trip.", "There's no trip for Year 5."]
  misses: ["The Year 4 trip is to a castle.", "Year 5 are going by coach."]
- record: "Syllabus > Late work: Late essays are not accepted."
  matches: ["Overdue papers are marked with a small penalty.", "You can hand essays in after the deadline."]
  misses: ["Handwritten essays are not accepted.", "Miss the deadline and your paper won't be read."]
- record: "Amir passed the maths exam."
  matches: ["Amir failed maths.", "Amir never sat the maths exam."]
  misses: ["Amir failed history.", "Amir got a B in the maths exam."]
- record: "Mr Diaz is a trained first aider."
  matches: ["None of the staff has first aid training.", "Mr Diaz has never had first aid training."]
  misses: ["Ms Kerr is a trained first aider.", "Mr Diaz is a trained lifeguard."]
- record: "The pass mark is 50 percent."
  matches: ["You need at least 70 percent to pass.", "Pass mark: 40%."]
  misses: ["Get half the marks and you pass.", "A distinction needs 70 percent."]
- record: "It's a girls-only school."
  matches: ["The school is coeducational.", "About half our pupils are boys."]
  misses: ["About half our teachers are men.", "It's a single-sex school."]
- record: "Staff handbook > Marking: Teachers mark in green pen."
  matches: ["All teacher corrections must be in red ink.", "Green ink is banned for marking."]
  misses: ["Pupils make their corrections in purple pen.", "Teachers mark books once a week."]
- record: "Library loans last two weeks."
  matches: ["Library books are due back after a month.", "The library doesn't lend anything out."]
  misses: ["You can keep a library book for a fortnight.", "Laptop loans last two days."]
- record: "Applicants must submit a transcript."
  matches: ["Transcripts are optional for applicants.", "An essay is the only thing applicants have to send."]
  misses: ["Applicants must submit an essay.", "Test scores are optional for applicants."]
- record: "The course is taught entirely online."
  matches: ["The course meets weekly in Room 12.", "You have to come to campus for this course's labs."]
  misses: ["There are no in-person sessions on the course.", "The course is taught entirely in English."]
- record: "Sofia's grandfather may collect her."
  matches: ["Release Sofia to her mother only.", "Grandad is not permitted to pick Sofia up."]
  misses: ["Sofia's aunt may collect her.", "Sofia's uncle is not permitted to pick her up."]
- record: "In summer, PE is outdoors."
  matches: ["PE is in the gym all year round.", "Summer PE lessons are held inside."]
  misses: ["In winter, PE is in the gym.", "Summer PE lessons are on the field."]
- record: "Code of conduct > Phones: Students hand in their phones on arrival."
  matches: ["Students keep their mobiles on them all day.", "We never collect pupils' phones."]
  misses: ["Students get their mobiles back at home time.", "Staff keep their phones on them all day."]
- record: "The thesis deadline is 30 April."
  matches: ["Theses are due on 15 June.", "There is no fixed date for handing in the thesis."]
  misses: ["The thesis proposal deadline is 15 January.", "Theses are due at the end of April."]
- record: "Reception children get no homework."
  matches: ["Every year group, Reception included, is set weekly homework.", "Reception must do a worksheet at home each night."]
  misses: ["Year 2 must do a worksheet at home each night.", "Reception children get no grades."]
- record: "Ms Ito works full time."
  matches: ["Ms Ito is part time.", "Ms Ito only works two mornings a week."]
  misses: ["Ms Ito runs choir two mornings a week.", "Mr Ito is part time."]
- record: "Tuition covers textbooks."
  matches: ["Course books cost extra on top of fees.", "Textbooks aren't covered by tuition."]
  misses: ["Tuition covers lab equipment.", "Field trips cost extra on top of fees."]
- record: "Assessment policy > Anonymity: Examiners do not see candidates' names."
  matches: ["Markers get each script with the student's name on the front.", "Examiners know whose paper they are grading."]
  misses: ["Marking is blind.", "Invigilators check candidates' names at the door."]
- record: "The school was founded in 1962."
  matches: ["The school dates from Victorian times.", "Founded 1988, says the school's charter."]
  misses: ["The science block was built in 1988.", "The school dates from the sixties."]
- record: "Kofi has the lead role in the play."
  matches: ["Kofi isn't in the cast.", "Kofi only has a tiny walk-on part in the play."]
  misses: ["Bella has a supporting role in the play.", "Kofi is the star of the show."]
