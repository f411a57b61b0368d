# Model-labelled. A medical and dental clinic; draft replies to patients.
- record: "The consultation fee is 85 GBP."
  matches: ["Seeing the doctor costs £85.", "Consultation: £85", "You asked about a consultation. That would be eighty-five pounds."]
  misses: ["You asked about an X-ray. That would be eighty-five pounds.", "You still owe £85 for your lab work.", "Consultations were £85 until the spring."]
- record: "The cancellation notice is 24 hour."
  matches: ["If you can't make it, tell us 24 hours ahead.", "We need twenty-four hours' notice to cancel.", "Please don't call off a visit with less than 24 hours to go."]
  misses: ["We text a reminder 24 hours ahead.", "You no longer have to give 24 hours' notice to cancel.", "Don't drive for 24 hours after sedation."]
- record: "Children must be accompanied by an adult."
  matches: ["Your little boy will need a grown-up with him.", "We can't see children who come alone.", "An adult must come along with any child."]
  misses: ["Children are welcome to attend on their own.", "Sedated patients must be accompanied by an adult.", "There's a play corner for children in the waiting room."]
- record: "The opening time is 07:30."
  matches: ["Our doors open at half past seven.", "You can come in from 7:30 am.", "We now open at 7:30 rather than 8."]
  misses: ["Your appointment is at half past seven.", "The chemist across the road opens at 7:30.", "We now open at 8 rather than 7:30."]
- record: "The blood results turnaround is 3 day."
  matches: ["Your bloodwork will be back in three days.", "Blood test results: 3 days", "Thanks for asking about blood tests. The lab takes three days."]
  misses: ["Thanks for asking about biopsies. The lab takes three days.", "Your blood was drawn three days ago.", "We hope one day to return blood results in 3 days."]
- record: "The no show fee is 40 GBP."
  matches: ["Missing an appointment costs £40.", "If you don't turn up, we charge forty pounds.", "- No-shows: £40"]
  misses: ["A sick note costs £40.", "The partners voted down a £40 no-show fee.", "We don't charge £40 if you fail to turn up."]
- record: "Repeat prescriptions cannot be ordered by phone."
  matches: ["We can't take refill requests over the telephone.", "Need more of your regular tablets? Ringing us isn't a way to order them."]
  misses: ["Just ring us to reorder your regular tablets.", "Test results cannot be given by phone."]
- record: "The appointment length is 15 minute."
  matches: ["You'll have a quarter of an hour with the GP.", "Each appointment lasts 15 minutes.", "We book patients in fifteen-minute slots."]
  misses: ["Please arrive 15 minutes before your appointment.", "The GP is running a quarter of an hour late.", "Slots used to be fifteen minutes long."]
- record: "The practice manager is Helen Okoro."
  matches: ["Helen Okoro manages the practice.", "The day-to-day running of the surgery is in the hands of our manager, Helen Okoro."]
  misses: ["Helen Okoro has stepped down as practice manager.", "Our senior nurse, Helen Okoro, will see you."]
- record: "The fasting before lipid test is 12 hour."
  matches: ["Don't eat for twelve hours before your cholesterol test.", "The lipid test needs a 12-hour fast.", "You're booked for a lipid panel. Go without food for 12 hours beforehand."]
  misses: ["Don't eat for twelve hours before your operation.", "Lipid results come through in 12 hours.", "A 12-hour fast isn't needed for the lipid test."]
- record: "The clinic is wheelchair accessible."
  matches: ["You'll have no trouble getting in with your wheelchair.", "Our building is fully accessible to wheelchair users."]
  misses: ["Sadly, wheelchair users can't get into the building.", "We've applied for a grant to make the clinic wheelchair accessible."]
- record: "The hygienist price is 62 GBP."
  matches: ["A visit to the hygienist is £62.", "Having your teeth cleaned by our hygienist comes to sixty-two pounds.", "| Hygienist | £62 |"]
  misses: ["| Filling | £62 |", "Your insurer paid £62 towards the hygienist.", "The hygienist at Brightmouth, down the street, charges £62."]
- record: "The flu jab min age is 6 month."
  matches: ["Babies can have the influenza vaccine from six months.", "We don't give flu jabs to anyone under 6 months old."]
  misses: ["The flu jab protects you for about six months.", "Babies can have their first dental check from six months."]
- record: "A referral is needed to see the dermatologist."
  matches: ["Your GP has to refer you before our skin specialist can see you.", "Dermatology: by referral only", "You asked about the dermatologist. You can't book without a referral."]
  misses: ["You can book our skin specialist directly, with no referral.", "You asked about the cardiologist. You can't book without a referral.", "The dermatologist is in on Thursdays."]
- record: "The records retention is 10 year."
  matches: ["We hold on to your medical file for a decade.", "Patient records are kept for ten years."]
  misses: ["Our records show you've been a patient for ten years.", "A crown should last about a decade."]
- record: "The baby clinic day is Tuesday."
  matches: ["Bring your newborn to the baby clinic any Tuesday.", "Our session for infants runs on Tuesdays.", "The baby clinic has moved from Monday to Tuesday."]
  misses: ["The baby clinic has moved from Tuesday to Friday.", "Our session for diabetics runs on Tuesdays.", "I see your baby was born on Tuesday."]
- record: "Interpreters are provided free of charge."
  matches: ["We can arrange someone to translate at no cost to you.", "You won't pay for an interpreter."]
  misses: ["Interpreters are now billed to the patient.", "Crutches are provided free of charge."]
- record: "The home visit radius is 5 mile."
  matches: ["Our doctors make house calls within five miles.", "We can't come out to you if you live over 5 miles away.", "Home visits: up to 5 miles"]
  misses: ["Your home is five miles from the hospital.", "The pharmacy delivers within five miles.", "We're discussing a 5-mile limit for home visits."]
- record: "The physio sessions max is 8."
  matches: ["You can have up to eight physiotherapy appointments.", "Physio is capped at 8 sessions."]
  misses: ["You've attended eight physiotherapy appointments so far.", "Counselling is capped at 8 sessions."]
- record: "We do not treat walk-in patients."
  matches: ["You have to book before we can see you.", "Visits are strictly by appointment.", "Sorry, we don't take walk-ins."]
  misses: ["Just turn up, there's no need to book.", "We do not treat animal bites.", "The nearest walk-in centre is on Mill Road."]
- record: "The whitening deposit is 100 GBP."
  matches: ["To reserve teeth whitening, you put £100 down.", "Glad you're keen on whitening! We take a hundred pounds up front to hold the slot."]
  misses: ["Whitening is £100 off this month.", "Glad you're keen on implants! We take a hundred pounds up front to hold the slot."]
- record: "The lab partner is Corvane Diagnostics."
  matches: ["We send our samples to Corvane Diagnostics.", "Corvane Diagnostics does all our lab work."]
  misses: ["Corvane Diagnostics has bid for our lab work.", "Our samples went to Corvane Diagnostics until that contract ended."]
- record: "Masks are optional in the waiting room."
  matches: ["It's up to you whether you cover your face while waiting.", "You no longer have to wear a mask in the waiting room."]
  misses: ["Please note that masks are compulsory in the waiting room.", "Masks are on sale in the waiting room."]
- record: "The checkup interval is 6 month."
  matches: ["We like to see you for a check-up twice a year.", "Routine examinations are every six months."]
  misses: ["Your last check-up was six months ago.", "The waiting list for braces is 6 months."]
- record: "The radiology floor is 2."
  matches: ["X-rays and scans are done on the second floor.", "Radiology: level 2", "Looking for imaging? Take the lift to floor two."]
  misses: ["Radiology has 2 scanners.", "Looking for maternity? Take the lift to floor two.", "Radiology has left the second floor."]
- record: "Test results are shared only with the patient."
  matches: ["I can't give your wife's results to anyone but her.", "Only you will be told your test results."]
  misses: ["We're happy to share test results with a relative.", "Test results are checked by a doctor first."]
- record: "The medical letter fee is 30 GBP."
  matches: ["A letter from the doctor costs thirty pounds.", "There's still a £30 charge for medical letters."]
  misses: ["We sent you a letter about the unpaid £30.", "The £30 charge for medical letters has been abolished."]
- record: "Video consultations are available for follow-ups."
  matches: ["Your follow-up can be done from home on a video call.", "For review visits, you can see the doctor over webcam."]
  misses: ["Follow-ups must take place in person.", "We may trial video consultations for follow-ups next year."]
- record: "The late arrival grace is 10 minute."
  matches: ["We'll still see you if you're up to ten minutes late.", "Latecomers get 10 minutes' leeway."]
  misses: ["You arrived ten minutes late on Monday.", "We're a 10-minute walk from the station."]
- record: "The dentists count is 4."
  matches: ["Four dentists work here.", "You can choose among our 4 dentists."]
  misses: ["The dentist found four cavities.", "We have 4 hygienists on staff."]
