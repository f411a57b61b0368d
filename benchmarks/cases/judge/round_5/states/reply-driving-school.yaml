# Model-labelled. A driving school's keys and notes; texts to learners.
- record: "The lesson length is 90 minutes."
  matches: ["Lessons are 90 minutes long.", "You get an hour and a half behind the wheel each time.", "each session with us runs ninety mins"]
  misses: ["The first aid talk is 90 minutes long.", "You waited an hour and a half at the test centre.", "GoPass does ninety-minute sessions"]
- record: "The ten lesson block price is 480 GBP."
  matches: ["A block of ten lessons is £480.", "Pay for ten up front and it's £480.", "our 10-session bundle comes to 480 quid"]
  misses: ["The towing course is £480.", "You've spent £480 with us so far.", "your old instructor sold ten for 480 quid"]
- record: "The cancellation notice is 24 hours."
  matches: ["We need 24 hours' notice to cancel.", "Can't make it? Tell us a day ahead.", "call off a lesson at least 24 hrs before please"]
  misses: ["You cancelled with 24 hours' notice, thanks.", "The theory app is available 24 hours.", "we reply to texts within a day"]
- record: "The first time pass rate is 71 %."
  matches: ["Our first-time pass rate is 71%.", "71% of our learners get their licence at the first go.", "seventy-one in a hundred of our pupils need only one attempt"]
  misses: ["You scored 71% on the mock.", "71% of our learners choose manual.", "the school in Marlby says 71% pass first go"]
- record: "The test day car hire is 110 GBP."
  matches: ["Car hire on test day is £110.", "Borrowing our car for your practical costs £110.", "it's 110 to sit the exam in one of our vehicles"]
  misses: ["The motorway module is £110.", "Your insurer wants £110 to add test-day cover.", "you still owe 110 from March"]
- record: "The instructor count is 7."
  matches: ["We have 7 instructors.", "Seven people teach for us.", "there are seven driving teachers on our team"]
  misses: ["The test centre has 7 examiners.", "You picked up seven minor faults.", "the big franchise has seven instructors in town"]
- record: "Learners need a provisional licence before the first lesson."
  matches: ["You need a provisional licence before your first lesson.", "We can't start until you've got your learner's permit.", "no provisional, no driving with us"]
  misses: ["You can start lessons without a provisional licence.", "A provisional licence is green.", "Learners need flat shoes for the first lesson."]
- record: "Instructors pick learners up from home."
  matches: ["Your instructor picks you up from home.", "We come to your front door.", "just wait at yours and the car will fetch you"]
  misses: ["All lessons start at our office, so make your own way there.", "We used to come to your door.", "Instructors take the cars home at night."]
- record: "All cars have dual controls."
  matches: ["All our cars have dual controls.", "Your teacher always has their own set of pedals.", "whichever car you get, we can brake from the passenger seat"]
  misses: ["Not all our cars have dual controls.", "We plan to fit a second set of pedals in every car.", "All cars have cruise control."]
- record: "no motorbike training"
  matches: ["We don't do motorbike training.", "We can't teach you to ride a motorcycle.", "for motorbikes you'll have to try another school"]
  misses: ["We offer motorbike training.", "Watch for motorbikes at junctions.", "we may axe our motorcycle classes"]
- record: "Lessons are available in Polish."
  matches: ["You can have lessons in Polish.", "One of our team can teach you in Polish.", "if Polish is easier than English, we'll coach you in that"]
  misses: ["Lessons are in English only.", "We taught in Polish until Marek retired.", "Our leaflet is available in Polish."]
- record: "Bookings > Instructors: Learners may switch instructor free of charge."
  matches: ["You may switch instructor free of charge.", "Not getting on? Swapping teachers costs nothing.", "no fee if you'd rather learn with someone else here"]
  misses: ["Switching instructor carries a fee.", "Free teacher swaps have been suggested.", "Learners may switch lesson day free of charge."]
