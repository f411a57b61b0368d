# Model-labelled. A clinic's and a school's keys as sentences; patients, parents and office staff.
- record: "The appointment slot length is 12 minute."
  matches: ["How long do I get with the doctor?", "are appointments half an hour", "consultation duration"]
  misses: ["How long is the wait for an appointment?", "How many slots are there a day?", "lunch break length"]
- record: "The noshow fee is 35 USD."
  matches: ["What do I owe if I forget to turn up?", "Is there a charge for a missed visit?", "no show fee"]
  misses: ["What do I owe for a copy of my records?", "noshow rate last month"]
- record: "The walkins accepted is false."
  matches: ["Can I just drop in without booking?", "do you take walk-ins"]
  misses: ["Are new patients accepted?", "Can I book online?"]
- record: "The vaccine fridge max temp is 8 C."
  matches: ["How warm may the jabs get in storage?", "upper limit for the vaccine refrigerator"]
  misses: ["How cold may the jabs get in storage?", "vaccine fridge max capacity"]
- record: "The repeat prescription turnaround is 3 working day."
  matches: ["How soon will my refill be ready?", "Are repeat meds done the same day?"]
  misses: ["How soon will my blood results be ready?", "repeat prescription cost"]
- record: "The telehealth enabled is true."
  matches: ["Can I see a GP by video?", "do you do remote consultations", "is telehealth available"]
  misses: ["Can a GP come to my house?", "Which app is used for telehealth?", "is self check-in enabled"]
- record: "The fasting before lipid test is 10 hour."
  matches: ["How long must I go without food for the cholesterol check?", "do i need to fast for lipids"]
  misses: ["fasting before surgery", "What does the cholesterol check cost?"]
- record: "The practice manager name is Ilse Varga."
  matches: ["Who runs the surgery's admin side?", "is Ilse the practice manager"]
  misses: ["practice nurse name", "What's Ilse Varga's extension?"]
- record: "The visiting hours end is 19:30."
  matches: ["When do relatives have to leave the ward?", "Does visiting finish at nine?"]
  misses: ["From when can relatives come onto the ward?", "pharmacy hours end"]
- record: "The visitors max per bed is 2."
  matches: ["How many of us can sit with Mum at once?", "bedside visitor limit"]
  misses: ["max beds per room", "Can children visit?"]
- record: "The specialist copay is 45 USD."
  matches: ["What's my out-of-pocket share to see a cardiologist?", "specialist co-payment"]
  misses: ["emergency room copay", "Do I need a referral for a specialist?"]
- record: "The patient record retention is 10 year."
  matches: ["How long do you keep my medical file?", "when are charts destroyed"]
  misses: ["Who can read my medical file?", "cctv retention"]
- record: "The reminder channel is sms."
  matches: ["Will you text me before my visit?", "Are reminders sent by post?"]
  misses: ["How far ahead does the reminder go?", "waiting room tv channel"]
- record: "The afterhours phone is 555 0177."
  matches: ["Who do I ring at night when you're shut?", "out of hours number"]
  misses: ["billing office phone", "afterhours visit fee"]
- record: "The interpreter available is true."
  matches: ["My father speaks no English, can someone translate?", "do you have interpreters"]
  misses: ["Is a chaperone available?", "How far ahead must I book an interpreter?"]
- record: "The mri weight limit is 180 kg."
  matches: ["How heavy can a patient be for the magnetic scanner?", "MRI table max load"]
  misses: ["How long does an MRI take?", "dental chair weight limit"]
- record: "The class size max is 28."
  matches: ["How many pupils can one teacher have?", "Are classes capped at 35?", "biggest a class can get"]
  misses: ["What's the fewest pupils a class needs to run?", "How many classes are there?", "hall max capacity"]
- record: "The school day end is 15:20."
  matches: ["When do I collect my daughter?", "home time", "Does school let out at four?"]
  misses: ["When do I drop off my daughter?", "school year end", "When does after-school club finish?"]
- record: "The uniform required is true."
  matches: ["Can kids wear their own clothes every day?", "is there a uniform"]
  misses: ["Where do I buy the uniform?", "Is a laptop required?"]
- record: "The exam pass mark is 55 percent."
  matches: ["What score do I need not to fail?", "passing grade"]
  misses: ["What score do I need for a distinction?", "exam pass rate last year"]
- record: "The exam resits max is 2."
  matches: ["How many more tries do I get if I fail?", "Can I retake the test at all?"]
  misses: ["exam resit fee", "When are the retakes held?"]
- record: "The lunch price is 2.80 GBP."
  matches: ["How much are school dinners?", "is the midday meal free"]
  misses: ["breakfast club price", "What time is lunch?"]
- record: "The tuition sibling discount is 15 percent."
  matches: ["Is it cheaper for a second child?", "fee reduction for brothers and sisters"]
  misses: ["tuition staff discount", "Do siblings get priority for places?"]
- record: "The library loan period is 21 day."
  matches: ["are library books due back after a week"]
  misses: ["How many books can I borrow?", "student loan period"]
- record: "The attendance min is 90 percent."
  matches: ["What share of lessons must I show up to?", "attendance requirement"]
  misses: ["How is attendance recorded?", "What's my attendance so far?"]
- record: "The nursery staff ratio is 1 to 4."
  matches: ["How many toddlers does each adult look after?", "carer to child ratio"]
  misses: ["What qualifications do nursery staff have?", "field trip staff ratio"]
- record: "The thesis word limit is 15000."
  matches: ["How long can my dissertation be?", "max words thesis"]
  misses: ["abstract word limit", "When is my dissertation due?"]
- record: "The citation style is APA."
  matches: ["How should I format references?", "do we use Harvard referencing"]
  misses: ["How many references do I need?", "teaching style"]
- record: "The exam calculator allowed is false."
  matches: ["Do I have to do the sums in the test without a calculator?", "calculators in exam?"]
  misses: ["Is a dictionary allowed in the exam?", "Which calculator should I buy for homework?"]
- record: "The enrolment close date is 15 January."
  matches: ["What's the last day to apply for a place?", "registration deadline"]
  misses: ["enrolment open date", "When do we hear if we got a place?"]
- record: "The safeguarding lead is Mr Adeyemi."
  matches: ["Who do I tell if I think a pupil is being harmed?", "child protection officer"]
  misses: ["Who's the maths lead?", "When is safeguarding training?"]
- record: "The late essay penalty is 5 mark per day."
  matches: ["What do I lose for handing a paper in after the deadline?", "Is overdue coursework marked down?"]
  misses: ["What do I lose for copying a paper?", "late pickup penalty"]
