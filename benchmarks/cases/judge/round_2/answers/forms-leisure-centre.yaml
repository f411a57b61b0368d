# Model-labelled. A leisure centre's notes; members' yes-or-no, open and search-box questions.
- record: "Towels are not provided, so bring your own."
  matches: ["Do you supply towels?", "will there be something to dry off with", "towles"]
  misses: ["Are padlocks provided?", "can i bring my own mat", "hairdryers"]
- record: "Freezing: You can pause your membership for up to three months. Nothing is billed while it is paused."
  matches: ["Can I put my plan on hold while I travel?", "How does freezing work?", "suspend membership", "Do I still pay during a freeze?"]
  misses: ["Can I transfer my membership to my sister?", "How does upgrading work?", "membership price", "Is the outdoor pool shut when it's freezing?"]
- record: "No glass of any kind is allowed on the poolside."
  matches: ["Can I take a jam jar of juice to the pool?", "glass by pool", "Am I allowed a wine bottle next to the water?"]
  misses: ["Is food allowed on the poolside?", "Can I swim in contact lenses?", "poolside seating"]
- record: "The sauna is for adults only."
  matches: ["Can my ten-year-old come in the sauna?", "sauna age limit"]
  misses: ["Is the climbing wall adults only?", "sauna temprature"]
- record: "Missed classes: If you book and don't turn up, you lose booking rights for a week."
  matches: ["What happens if I skip a spin session I reserved?", "no show penalty", "Is there any comeback for missing a class?"]
  misses: ["What happens if the instructor doesn't turn up?", "how do i book a class", "class waitlist"]
- record: "We offer free aqua aerobics to members over 65."
  matches: ["Do pensioners pay for water fitness?", "seniors aqua aerobics"]
  misses: ["Do you offer free yoga to members over 65?", "aqua aerobics timetable"]
- record: "The deep end is closed on Monday evenings because the diving club trains there."
  matches: ["Why is half the pool roped off on Monday nights?", "When does the diving club train?", "can i use the deep end monday evening"]
  misses: ["How deep is the deep end?", "How do I join the diving club?", "Why is the squash court closed on Mondays?"]
- record: "Lockers are emptied every night. Anything left goes to reception."
  matches: ["Can I leave my kit in a locker till tomorrow?", "What happens to stuff forgotten in lockers?", "overnight locker"]
  misses: ["Do the lockers take coins?", "Is reception open every night?", "locker size"]
- record: "All racquet sports must be played in non-marking shoes."
  matches: ["Do I need special trainers for badminton?", "squash footwear", "Can I play tennis in boots that leave black scuffs?"]
  misses: ["Can I hire a racquet?", "What shoes do I need for spinning?", "badminton prices"]
- record: "Guests: Each member may bring one friend per visit for £6."
  matches: ["Can my mate come along with me?", "Do guests get in free?", "guest pass cost"]
  misses: ["Do I get a reward if a friend joins?", "guest wifi", "How many visits per week may a member make?"]
- record: "Filming and photography are banned in the changing rooms."
  matches: ["Am I allowed a selfie in the locker room?", "What's the policy on cameras where people get changed?"]
  misses: ["Can I film my lifts in the weights area?", "Are there family changing rooms?"]
- record: "New members have an induction before using the weights. It takes half an hour and costs nothing."
  matches: ["Can I start lifting straight after I sign up?", "Tell me about the induction.", "inducton length"]
  misses: ["What's the heaviest dumbbell?", "Tell me about personal training.", "new member discount"]
- record: "The pool is treated with salt and UV rather than chlorine tablets."
  matches: ["How do you keep the water clean?", "is it a saltwater pool"]
  misses: ["How warm is the water?", "Do you have UV tanning beds?"]
- record: "We don't take cash anywhere in the building."
  matches: ["Can I pay with coins at the cafe?", "cashless?", "Do you accept banknotes?"]
  misses: ["Do you take Amex?", "Can I smoke anywhere in the building?", "cafe menu"]
- record: "Crèche: Children from six months to five years can be left for up to two hours while you exercise."
  matches: ["Is there anyone to watch my toddler while I work out?", "childcare", "How long can I leave a child in the creche?"]
  misses: ["creche price", "Are there exercise classes for children?", "Where can I change a nappy?"]
- record: "In a thunderstorm the lido is cleared and swimmers get a voucher for another day."
  matches: ["What happens at the outdoor pool if there's lightning?", "do we get anything back if a storm ends our swim"]
  misses: ["Is the lido heated?", "What happens to five-a-side if it snows?"]
- record: "Personal trainers from outside may not coach clients here."
  matches: ["Can I bring my own PT?", "external trainers", "I'm a freelance coach, may I run sessions at your gym?"]
  misses: ["How much are your personal trainers?", "Can I wear outside trainers in the studio?", "coach parking"]
- record: "Cancelling: Tell us in writing; we can't end a membership over the phone."
  matches: ["How do I quit the gym?", "Can I ring up to cancel my membership?", "cancle membership"]
  misses: ["Can I start a membership over the phone?", "Is there an exit fee?", "cancel court booking"]
- record: "A hoist and a ramp give wheelchair users access to both pools."
  matches: ["Can a disabled swimmer get into the water?", "pool hoist"]
  misses: ["Can I borrow a wheelchair?", "hearing loop"]
- record: "Cardio machines are limited to 20 minutes at busy times."
  matches: ["Can I stay on the treadmill for an hour at peak?", "rowing machine time limit"]
  misses: ["When are the busy times?", "squat rack time limit"]
- record: "Off-peak members can enter on weekdays before 4pm only."
  matches: ["Does the off-peak plan work on Saturdays?", "off peak hours"]
  misses: ["What do off-peak members pay?", "When can student members enter?"]
- record: "Chalk: Liquid chalk is fine. Loose powder isn't, as it clogs the air filters."
  matches: ["Why can't I use powdered chalk?", "is liquid chalk ok", "chalk rules"]
  misses: ["Do you sell protein powder?", "How often are the air filters changed?", "lifting straps"]
- record: "Lost wristbands are replaced at the desk for £4."
  matches: ["I can't find my entry band, what now?", "Is a new wristband free?"]
  misses: ["I can't find my goggles, what now?", "Are the wristbands waterproof?"]
- record: "Swimming lessons run in term time only, in groups of six."
  matches: ["Are there swim classes during the summer holidays?", "how many kids per swimming lesson"]
  misses: ["What age do swimming lessons start?", "Does gymnastics run in term time only?"]
- record: "The centre is shut on every public holiday."
  matches: ["Are you open Christmas Day?", "bank holiday opening", "can i train on New Year's Day"]
  misses: ["Are you open Sundays?", "Is the centre near public transport?", "holiday camp prices"]
- record: "Birthday parties: Hire includes the sports hall and a host. Families bring their own food."
  matches: ["Is catering part of the party package?", "What do we get if we book a kid's birthday?", "party hire"]
  misses: ["Can we hire the sports hall for a wedding?", "Do members get a birthday gift?", "party deposit"]
- record: "Wipe equipment down after use with the spray at each station."
  matches: ["Am I meant to clean the bench when I'm done?", "sweat on machines etiquette"]
  misses: ["Who do I tell about broken equipment?", "water station"]
- record: "The joining fee is waived for students."
  matches: ["I'm at uni, is there a sign-up charge?", "student joining fee"]
  misses: ["Is the joining fee waived for nurses?", "What's the monthly rate for students?"]
- record: "Our defibrillator hangs beside the main entrance."
  matches: ["Is there an AED on site?", "defib location"]
  misses: ["Where is the fire extinguisher?", "Is the main entrance step-free?"]
- record: "Lane swimming goes clockwise, with the slowest lane nearest the windows."
  matches: ["Which way round do I swim?", "I'm not quick, where should I do my lengths?"]
  misses: ["How many lanes are there?", "lane swimming times"]
- record: "Prices rose in April to cover higher energy bills."
  matches: ["Why has my direct debit gone up?", "price increase reason"]
  misses: ["Who supplies your energy?", "Why was my direct debit taken late?"]
- record: "Long hair must be tied back on the climbing wall."
  matches: ["Do I need a ponytail to climb?", "climbing hair rule"]
  misses: ["Must long hair be tied back in the pool?", "climbing helmet"]
