# Model-labelled. A school office; draft replies to parents and teachers.
- record: "The school day start is 08:45."
  matches: ["The school day begins at a quarter to nine.", "First bell: 8:45", "Your son should be at his desk for our 8:45 start."]
  misses: ["Your son arrived at a quarter to nine today.", "The museum coach leaves at 8:45.", "Governors are consulting on an 8:45 start."]
- record: "The class max size is 28."
  matches: ["No class has more than twenty-eight pupils.", "We cap each form at 28 children.", "Largest permitted class: 28"]
  misses: ["The school has 28 classes.", "Your daughter's class is in room 28.", "We've had to abandon the cap of 28 per class."]
- record: "Nuts are not allowed in packed lunches."
  matches: ["Please leave the peanut butter sandwiches at home.", "Lunchboxes must be nut-free.", "You asked about almonds in her lunch. They're not permitted."]
  misses: ["Fizzy drinks are not allowed in packed lunches.", "Nuts are fine in lunchboxes again.", "Packed lunches are eaten in the hall."]
- record: "The lunch price is 2.60 GBP."
  matches: ["A hot school dinner is £2.60.", "Lunch: £2.60 a day", "Midday meals have gone up to two pounds sixty."]
  misses: ["There's £2.60 left on his lunch card.", "Breakfast club: £2.60 a day", "Lunch was £2.60 last year."]
- record: "The pass mark is 60 %."
  matches: ["You need sixty percent to pass.", "Anything below 60% is a fail.", "A score of 60% or more gets her through."]
  misses: ["Sixty percent of the class passed.", "She scored 60% on the mock.", "The exam makes up 60% of the grade."]
- record: "The uniform colour is navy."
  matches: ["Our pupils wear dark blue.", "The uniform is navy.", "Shopping for uniform? Go for navy."]
  misses: ["The uniform was navy before the merger.", "The school council's idea of a navy uniform was voted down.", "St Aldric's pupils wear navy, unlike ours."]
- record: "Phones are handed in at registration."
  matches: ["We collect students' mobiles when the morning roll is taken.", "Pupils give up their phones at registration.", "Yes, she can bring a phone. It's handed over at registration."]
  misses: ["Pupils keep their phones with them all day.", "Homework is handed in at registration.", "You can register by phone."]
- record: "The tuition per term is 4200 GBP."
  matches: ["Fees are £4,200 a term.", "Each term's schooling costs four thousand two hundred pounds.", "| Tuition | £4,200 termly |"]
  misses: ["| Boarding | £4,200 termly |", "The fair raised £4,200 this term.", "The bursar has proposed fees of £4,200 a term."]
- record: "The library max books is 4."
  matches: ["Children may borrow four titles at once.", "The library lends up to 4 books per pupil.", "He can't have more than four books out."]
  misses: ["He has four overdue books.", "Library books can be kept for 4 weeks.", "The four-book limit no longer applies."]
- record: "The head teacher is Ms Adeyemi."
  matches: ["Ms Adeyemi leads the school.", "Our principal, Ms Adeyemi, would love to meet you.", "Head: Ms Adeyemi"]
  misses: ["Deputy head: Ms Adeyemi", "Our former principal, Ms Adeyemi, will give out the prizes.", "Ms Adeyemi is a candidate for the headship."]
- record: "The attendance target is 96 %."
  matches: ["We aim for children to be in school 96% of the time.", "Our attendance goal is ninety-six percent.", "- Attendance aim: 96%"]
  misses: ["Your child's attendance is 96%.", "Our goal is a 96% pass rate.", "We're no longer aiming for 96% attendance."]
- record: "Trips need written parental consent."
  matches: ["She can't go on the outing without your signed form.", "A parent must agree in writing to any excursion.", "Permission slips are required for trips."]
  misses: ["A verbal OK from you is enough for trips.", "Photographs need written parental consent.", "Parents are welcome to help on trips."]
- record: "The after school club end is 17:45."
  matches: ["After-school care runs until quarter to six.", "Using the after-school club? It finishes at 5:45 pm.", "We can look after him after lessons until 17:45."]
  misses: ["Coming to the concert? It finishes at 5:45 pm.", "You collected him at 5:45 on Tuesday.", "Staff said no to running the club until 17:45."]
- record: "The homework year 7 is 45 minute."
  matches: ["Year 7s get three quarters of an hour of homework.", "Year 7 homework: 45 minutes", "Your son is in Year 7. Expect 45 minutes of work at home."]
  misses: ["Your son is in Year 9. Expect 45 minutes of work at home.", "Year 7 lunch break: 45 minutes", "Year 7 used to be set 45 minutes of homework."]
- record: "The sibling discount is 10 %."
  matches: ["Brothers and sisters pay a tenth less.", "You get 10% off for a second child at the school.", "The sibling reduction remains ten percent."]
  misses: ["Ten percent of pupils have a sibling here.", "Forces families get 10% off.", "We don't give siblings 10% off."]
- record: "Term-time holidays are not authorised."
  matches: ["We can't approve a family vacation while school is in session.", "Your ski week in term would go down as unauthorised.", "No permission is given for holidays during term."]
  misses: ["We're happy to approve holidays during term.", "Term and holiday dates are on the website.", "Dental visits in term time are authorised."]
- record: "The foreign language is Spanish."
  matches: ["The language we teach is Spanish.", "Pupils learn Spanish here.", "We've swapped French for Spanish."]
  misses: ["We've swapped Spanish for French.", "You mentioned that you speak Spanish at home.", "Some parents would like us to teach Spanish."]
- record: "The reports per year is 3."
  matches: ["You'll receive three report cards annually.", "We write home about progress three times a year.", "Reports: 3 a year"]
  misses: ["Fire drills: 3 a year", "I've attached the Year 3 report.", "We sent three reports a year until the policy changed."]
- record: "The bus pass min distance is 2 mile."
  matches: ["You qualify for a bus pass if you live two miles or more away.", "Families closer than 2 miles don't get a bus pass.", "Bus pass eligibility starts at two miles."]
  misses: ["The bus broke down two miles from school.", "The sponsored walk is at least 2 miles.", "The two-mile rule for bus passes has been scrapped."]
- record: "Medicines are kept in the school office."
  matches: ["His antibiotics will be stored with the office staff.", "We hold all pupils' medication at the office.", "Thanks for sending in her tablets. They stay in the office."]
  misses: ["Children keep their medicines in their own bags.", "Spare uniforms are kept in the school office.", "Medicines must be labelled with the child's name."]
- record: "The resit fee is 35 GBP."
  matches: ["Taking the exam again costs £35.", "Retakes are thirty-five pounds each.", "Resit: £35"]
  misses: ["Re-marking the paper costs £35.", "The college next door charges £35 for resits.", "Revision guide: £35"]
- record: "The swimming day is Thursday."
  matches: ["The children go to the pool on Thursdays.", "Pack trunks every Thursday, as that's swimming.", "Swimming: Thursday"]
  misses: ["Choir: Thursday", "Swimming isn't on Thursdays any more.", "Could we perhaps move swimming to Thursday?"]
- record: "The trip adult ratio is 1:8."
  matches: ["On outings there's one grown-up for every eight children.", "Trips are staffed at 1:8.", "We take one adult per 8 pupils on visits."]
  misses: ["In the nursery room there's one grown-up for every eight children.", "One in eight pupils missed the trip.", "A 1:8 ratio for trips was judged too costly."]
- record: "Visitors must sign in at reception."
  matches: ["When you come in, you'll need to put your name in the book at the front desk.", "All guests have to register at reception.", "No visitor goes past reception without signing in."]
  misses: ["Visitors needn't sign in any longer.", "Late pupils must sign in at reception.", "Visitors can park beside reception."]
- record: "The detention length is 30 minute."
  matches: ["He'll be kept back for half an hour, as with any detention.", "Detentions last thirty minutes.", "Detention: 30 min"]
  misses: ["He got a detention for being 30 minutes late.", "Assemblies last thirty minutes.", "Detentions were half an hour under the previous head."]
- record: "The pupils enrolled is 410."
  matches: ["We have 410 children on roll.", "Four hundred and ten students attend the school.", "Our roll has reached 410."]
  misses: ["We received 410 applications.", "The hall seats 410 pupils.", "Enrolment is forecast to hit 410."]
- record: "The parent app is ClassNest."
  matches: ["We keep in touch with families through the ClassNest app.", "Download ClassNest, our app for parents.", "Parent app: ClassNest"]
  misses: ["We've stopped using ClassNest.", "ClassNest is one of the parent apps we're comparing.", "Her previous school used ClassNest for parents."]
- record: "Calculators are allowed in the physics exam."
  matches: ["She may take a calculator into physics.", "There's no ban on calculators in the physics paper.", "About the physics exam: calculators are fine."]
  misses: ["About the chemistry exam: calculators are fine.", "The physics paper must be done without a calculator.", "The physics exam has a lot of calculations."]
- record: "The sickness exclusion is 48 hour."
  matches: ["Keep her home for two full days after she's been sick.", "Children can't return until 48 hours after vomiting.", "The stay-away period for illness is forty-eight hours."]
  misses: ["She's had a temperature for 48 hours.", "Teachers answer emails within 48 hours.", "The 48-hour sickness rule has been dropped."]
- record: "Instruments are lent to beginners."
  matches: ["As he's just starting, he can borrow a violin from us.", "New learners needn't buy an instrument; we loan one.", "We lend beginners an instrument."]
  misses: ["Beginners have to supply their own instrument.", "Rackets are lent to beginners.", "We'd lend instruments if the grant came through."]
