# Model-labelled. A gym and leisure centre; chatty draft replies to members.
- record: "The membership offpeak price is 19 GBP."
  matches: ["Train at quieter times for just £19 a month.", "Off-peak: £19", "Great choice going off-peak! That's nineteen quid a month."]
  misses: ["Great choice going swim-only! That's nineteen quid a month.", "Off-peak members save £19.", "Off-peak isn't £19 any longer, I'm afraid."]
- record: "The joining fee is 30 GBP."
  matches: ["There's a one-time £30 charge when you sign up.", "Becoming a member costs thirty pounds up front.", "We haven't changed the joining fee; it's £30."]
  misses: ["There's a one-time £30 charge when you leave.", "FlexBarn makes you pay £30 just to join.", "We've binned the £30 joining fee for good."]
- record: "Weights must be put back after use."
  matches: ["Please re-rack your dumbbells when you finish.", "Don't leave plates on the floor; they go back on the stand.", "You need to return weights once you're done."]
  misses: ["Leave the weights out, as our staff put them away.", "Mats must be put back after use.", "The free weights are on the lower level."]
- record: "The spin class capacity is 22."
  matches: ["Spin has room for twenty-two riders.", "Indoor cycling is full once 22 people have booked.", "| Spin | 22 places |"]
  misses: ["| Pilates | 22 places |", "We run 22 spin classes a week.", "Spin took 22 riders in the old studio."]
- record: "The pool length is 25 m."
  matches: ["One length is twenty-five metres.", "We've got a 25 m pool.", "Keen on swimming? Our lanes are 25 metres end to end."]
  misses: ["Your child must be able to swim 25 metres.", "Keen on sprinting? Our track is 25 metres end to end.", "The architects have sketched a 25 m pool."]
- record: "The freeze max is 3 month."
  matches: ["You can put your membership on hold for up to three months.", "A freeze can't last longer than 3 months.", "Going travelling? Pause for as long as three months."]
  misses: ["Your membership has been frozen for three months.", "The minimum contract is 3 months.", "We turned down the idea of three-month freezes."]
- record: "Filming is banned in the changing rooms."
  matches: ["No videos in the locker area, please.", "You mustn't record in the changing rooms.", "A note on the changing rooms. Filming there is forbidden."]
  misses: ["A note on the pool hall. Filming there is forbidden.", "Eating is banned in the changing rooms.", "The changing rooms are being repainted."]
- record: "The pt session price is 45 GBP."
  matches: ["A workout with a personal trainer is £45.", "One-to-one coaching: £45 per session", "PT now costs forty-five pounds a go."]
  misses: ["A PT session lasts 45 minutes.", "Sports massage: £45 per session", "I've refunded the £45 you overpaid."]
- record: "The guest passes monthly is 2."
  matches: ["You can bring a mate twice a month.", "Members get two guest passes every month.", "- 2 visits for friends each month"]
  misses: ["Two guests signed in with you last month.", "Members get two body scans every month.", "Members used to get 2 guest passes a month."]
- record: "An induction is required before using the gym floor."
  matches: ["You can't start training until a coach has shown you round the kit.", "Everyone has to do an induction first.", "Before your first workout, there's a compulsory intro session."]
  misses: ["Inductions are optional, so feel free to dive in.", "An induction is required before using the climbing wall.", "Inductions are run by our senior coaches."]
- record: "The member min age is 16."
  matches: ["You have to be sixteen to join.", "Membership is open to anyone 16 or over.", "Sorry, we can't sign up under-16s."]
  misses: ["Our youngest lifeguard is sixteen.", "You have to be sixteen to use the sunbeds.", "Head office may lower the joining age to 16."]
- record: "The class booking window is 7 day."
  matches: ["Classes open for booking a week ahead.", "You can reserve a spot in a class up to seven days early.", "Class bookings: 7 days in advance"]
  misses: ["We run classes seven days a week.", "Squash courts open for booking a week ahead.", "You missed a class 7 days ago."]
- record: "Members must bring their own padlock."
  matches: ["Lockers don't come with locks, so pack one.", "You'll need to bring a padlock from home.", "- Bring: your own padlock"]
  misses: ["We supply padlocks, so there's no need to bring one.", "Members must bring their own towel.", "Someone handed in a padlock yesterday."]
- record: "The day pass is 9 GBP."
  matches: ["Drop in for the day for nine pounds.", "Not ready to commit? A one-day ticket is £9.", "Day pass: £9"]
  misses: ["A lost pass costs £9 to replace.", "The council pool sells day passes for £9.", "Day passes were £9 when we opened."]
- record: "The weekend closing is 18:00."
  matches: ["On Saturdays and Sundays we lock up at six.", "Weekends: open until 6 pm", "You can't train past 18:00 at the weekend."]
  misses: ["Bank holidays: open until 6 pm", "The weekend yoga class starts at six.", "We no longer shut at six on weekends."]
- record: "The treadmills count is 14."
  matches: ["There are fourteen running machines.", "You'll find 14 treadmills in the cardio zone.", "With the new delivery, we have 14 treadmills in total."]
  misses: ["Treadmill 14 is out of order.", "There are fourteen rowing machines.", "Our sister club has 14 treadmills."]
- record: "Classes are included in the membership."
  matches: ["As a member, you don't pay extra for Zumba or any other class.", "Your subscription covers group workouts.", "Good news about classes! They're part of your membership."]
  misses: ["Classes are charged on top of your membership.", "Good news about parking! It's part of your membership.", "Classes were included until the price restructure."]
- record: "The creche max stay is 2 hour."
  matches: ["We can mind your toddler for up to two hours.", "Crèche visits are limited to 2 hours.", "Childcare: two hours at most"]
  misses: ["Parking: two hours at most", "The crèche opens in 2 hours.", "Parents have petitioned for two-hour crèche stays."]
- record: "The direct debit day is 1."
  matches: ["We collect your fee on the first of the month.", "Direct debits go out on the 1st.", "Expect the payment to leave your bank on each month's first day."]
  misses: ["Your first direct debit bounced.", "The new timetable comes out on the 1st.", "We don't collect on the 1st."]
- record: "The student discount is 25 %."
  matches: ["Show your uni card and get a quarter off.", "Students pay 25% less.", "Still studying? That takes twenty-five percent off."]
  misses: ["A quarter of our members are students.", "Retired? That takes twenty-five percent off.", "The 25% student offer has expired."]
- record: "Swim caps are compulsory."
  matches: ["You can't get in the water without a swimming hat.", "Everyone in the pool must wear a cap.", "Yes, you do still need a swim cap."]
  misses: ["Swim caps are recommended but not required.", "Swim caps are sold at the desk.", "We may make swim caps compulsory."]
- record: "The bench max load is 300 kg."
  matches: ["The bench is rated for up to 300 kilos.", "Don't put more than 300 kg on the bench.", "Bench limit: 300 kg"]
  misses: ["The club's bench press record is 300 kg.", "Leg press limit: 300 kg", "We've ordered 300 kg of new plates."]
- record: "The yoga instructor is Priya Lund."
  matches: ["Priya Lund teaches our yoga.", "You'll love yoga. Priya Lund takes the class.", "Yoga | Priya Lund"]
  misses: ["You'll love boxing. Priya Lund takes the class.", "Priya Lund no longer teaches yoga here.", "Priya Lund has applied to teach yoga."]
- record: "Memberships cannot be transferred."
  matches: ["You can't pass your membership to your brother.", "It's personal to you, so nobody else can take over your membership.", "Membership is non-transferable."]
  misses: ["Your brother is welcome to take over your membership.", "Memberships cannot be paid in cash.", "Raffle prizes cannot be transferred."]
- record: "The late cancel penalty is 4 GBP."
  matches: ["Pull out at the last minute and it's £4.", "Late cancellations cost four pounds.", "We've brought in a £4 charge for cancelling late."]
  misses: ["A protein shake costs four pounds.", "We've withdrawn the £4 charge for cancelling late.", "Paying your subscription late adds £4."]
- record: "The squash court slot is 40 minute."
  matches: ["A squash booking gives you forty minutes.", "Fancy squash? Courts are let in 40-minute blocks.", "Squash: 40 min per slot"]
  misses: ["Fancy badminton? Courts are let in 40-minute blocks.", "The next squash court is free in 40 minutes.", "Squash slots were 40 minutes last season."]
- record: "A lifeguard is always on duty when the pool is open."
  matches: ["You'll never swim here unsupervised.", "Whenever the pool's open, a lifeguard is watching.", "All swim sessions are lifeguarded."]
  misses: ["Early swims have no lifeguard.", "We're recruiting a lifeguard for the pool.", "A cleaner is always on duty when the pool is open."]
- record: "The cancellation channel is email."
  matches: ["To end your membership, send us an email.", "Cancellations are done by email.", "Sorry you're leaving! Just email us to make it official."]
  misses: ["We don't take cancellations by email.", "Your workout plan will arrive by email.", "You cancelled your old gym by email, you said."]
- record: "The lost property hold is 28 day."
  matches: ["Anything left behind is kept for four weeks.", "We hang on to lost property for 28 days.", "You've twenty-eight days to claim forgotten items."]
  misses: ["You reported your goggles lost 28 days ago.", "CCTV footage is kept for four weeks.", "Our fitness challenge runs for 28 days."]
