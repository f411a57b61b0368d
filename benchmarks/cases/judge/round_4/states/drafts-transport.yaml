# Model-labelled. A rail and ferry operator; draft replies to passengers.
- record: "The fare adult single is 3.40 EUR."
  matches: ["A one-way trip is €3.40 for a grown-up.", "Adult single: €3.40", "Travelling one way? Adults pay three euros forty."]
  misses: ["Child return: €3.40", "There's €3.40 left on your travel card.", "An adult single was €3.40 before January's rise."]
- record: "The child free under age is 5."
  matches: ["Under-fives ride for nothing.", "Your toddler doesn't need a ticket until she turns 5.", "Children travel free until their fifth birthday."]
  misses: ["Up to five children can share a group ticket.", "Under-fives no longer go free.", "Under-fives get a free colouring book."]
- record: "E-scooters are banned on board."
  matches: ["You can't bring your electric scooter on with you.", "We don't carry e-scooters.", "You mentioned an e-scooter. Those have to stay behind."]
  misses: ["You mentioned a gas canister. Those have to stay behind.", "Electric scooters are welcome aboard again.", "The board will debate an e-scooter ban."]
- record: "The crossing duration is 95 minute."
  matches: ["You'll be at sea for ninety-five minutes.", "The ferry takes an hour and thirty-five.", "Crossing time: 95 min"]
  misses: ["The ferry is 95 minutes late.", "The rival catamaran crosses in 95 minutes.", "The crossing took 95 minutes on the retired vessel."]
- record: "The last train is 23:50."
  matches: ["Our final service leaves at ten to midnight.", "Nothing runs after the 23:50.", "Last departure: 11:50 pm"]
  misses: ["Your train arrived at ten to midnight.", "The station bar shuts at 23:50.", "The 23:50 is no longer the last train."]
- record: "The penalty fare is 80 EUR."
  matches: ["Riding without a ticket costs you €80.", "Fare dodgers are charged eighty euros.", "No valid ticket? The fine is €80."]
  misses: ["A monthly ticket costs you €80.", "Smoking on board? The fine is €80.", "The ministry blocked an €80 penalty fare."]
- record: "Tickets cannot be bought on the train."
  matches: ["You must pay before you board, as the guard doesn't sell tickets.", "There are no on-board ticket sales.", "Get your ticket first; you can't buy one once you're on."]
  misses: ["The guard will happily sell you a ticket.", "Hot food cannot be bought on the train.", "Tickets are checked on the train."]
- record: "The vehicle checkin close is 45 minute."
  matches: ["Cars must be at the port three quarters of an hour before sailing.", "Vehicle check-in shuts 45 minutes ahead.", "Bringing the car? Check in at least forty-five minutes early."]
  misses: ["Coming on foot? Check in at least forty-five minutes early.", "The port is a 45-minute drive away.", "Unloading vehicles takes 45 minutes."]
- record: "The bike spaces per train is 6."
  matches: ["Each train has room for six bicycles.", "We can't take more than 6 bikes on a service.", "Cycle spaces: 6 per train"]
  misses: ["Bikes go in coach 6.", "Wheelchair spaces: 6 per train", "Cyclists are campaigning for six spaces per train."]
- record: "The delay refund threshold is 30 minute."
  matches: ["If we're half an hour late, you can claim money back.", "Compensation starts at a 30-minute delay.", "Delays under thirty minutes don't qualify; longer ones do."]
  misses: ["Your train was delayed by half an hour.", "Refunds show on your card within 30 minutes.", "Compensation started at 30 minutes under the old franchise."]
- record: "The airport train platform is 4."
  matches: ["Airport services leave from platform four.", "Heading for your flight? The airport train is on platform 4.", "| Airport | Platform 4 |"]
  misses: ["| Harbour | Platform 4 |", "The airport is four stops away.", "Airport trains have stopped using platform 4."]
- record: "Guide dogs travel free."
  matches: ["There's no fare for your seeing-eye dog.", "You don't pay to bring a guide dog.", "Guide dog: no charge"]
  misses: ["Tour guides travel free.", "Guide dogs now need a paid ticket.", "Guide dogs can be given water at the café."]
- record: "The cabin price is 70 EUR."
  matches: ["A private room on the boat is €70.", "Cabins are seventy euros.", "Want a cabin for the night? It adds €70."]
  misses: ["The ship has seventy cabins.", "Want to bring a motorbike? It adds €70.", "Cabins were €70 in last year's sale."]
- record: "The senior discount is 33 %."
  matches: ["Pensioners get a third off.", "Older passengers save 33%.", "Senior fares remain thirty-three percent lower."]
  misses: ["A third of our passengers are pensioners.", "Jobseekers save 33%.", "We've axed the 33% senior discount."]
- record: "The luggage max pieces is 3."
  matches: ["You may bring up to three bags.", "No more than 3 items of luggage each, please.", "Baggage allowance: 3 pieces"]
  misses: ["We found your three bags.", "The luggage rack is in coach 3.", "We don't limit you to three bags."]
- record: "First class includes a meal."
  matches: ["In First, your food is part of the fare.", "You won't pay extra to eat in first class.", "Consider upgrading to First. A meal comes with it."]
  misses: ["Meals in first class are charged separately.", "First class includes a newspaper.", "First class included a meal until the catering cuts."]
- record: "The peak frequency is 10 minute."
  matches: ["In rush hour there's a train every ten minutes.", "Peak services run 10 minutes apart.", "At the busiest times, trains come six an hour, every ten minutes."]
  misses: ["On Sundays there's a train every ten minutes.", "Rush-hour journeys take 10 minutes longer.", "A ten-minute peak service is our long-term hope."]
- record: "The advance booking horizon is 12 week."
  matches: ["Tickets go on sale twelve weeks before travel.", "You can't book more than 12 weeks out.", "Bookings open 12 weeks ahead."]
  misses: ["The line will be shut for twelve weeks.", "You booked this trip 12 weeks ago.", "Bookings used to open twelve weeks ahead."]
- record: "The quiet coach is B."
  matches: ["For peace and quiet, sit in carriage B, our silent one.", "Coach B is the quiet zone.", "Quiet carriage: B"]
  misses: ["Buffet carriage: B", "Your seat is in coach B.", "Coach B is no longer the quiet zone."]
- record: "Passengers may not stay in their cars during the crossing."
  matches: ["You'll have to leave your vehicle while we're at sea.", "Nobody can remain in a car once we sail.", "Sleeping in the car on the way over isn't permitted."]
  misses: ["You're free to sit in your car for the whole crossing.", "Pets may not stay in cars during the crossing.", "Passengers should switch off car alarms for the crossing."]
- record: "The vehicle max height is 4.2 m."
  matches: ["Anything taller than 4.2 metres won't fit aboard.", "We take vehicles up to 4.2 m high.", "Height limit: 4.2 m"]
  misses: ["Your camper is 4.2 m long.", "Waves reached 4.2 metres last night.", "The proposed new ship would take vehicles 4.2 m high."]
- record: "The group min size is 10."
  matches: ["Group rates start at ten people.", "You need a party of at least 10 to book as a group.", "Fewer than ten doesn't count as a group."]
  misses: ["Groups save 10%.", "Your group boards at ten.", "Groups can have at most ten people."]
- record: "The smartcard deposit is 5 EUR."
  matches: ["You put down five euros for the travel card itself.", "Smartcard deposit: €5", "There's a returnable €5 on each smartcard."]
  misses: ["Locker deposit: €5", "You loaded €5 onto your smartcard.", "Smartcards don't need the €5 deposit these days."]
- record: "There is no service on Christmas Day."
  matches: ["Nothing runs on 25 December.", "You won't be able to travel with us on Christmas Day.", "Christmas Day: no trains or ferries"]
  misses: ["New Year's Day: no trains or ferries", "We run a reduced timetable on Christmas Day.", "There is no surcharge on Christmas Day."]
- record: "The assistance notice is 2 hour."
  matches: ["If you need help boarding, tell us two hours before.", "Book passenger assistance at least 2 hours ahead.", "Need a ramp and a helper? Two hours' warning is enough."]
  misses: ["You waited two hours for assistance, and I'm sorry.", "Book a bike space at least 2 hours ahead.", "Campaigners want assistance notice cut to two hours."]
- record: "The northern terminus is Eskholm."
  matches: ["Going north, the line ends at Eskholm.", "Eskholm is the last stop northbound.", "Northbound trains now terminate at Eskholm."]
  misses: ["Eskholm is the last stop southbound.", "An extension north to Eskholm is being studied.", "Northbound trains pause at Eskholm before continuing."]
- record: "The seat reservation fee is 4 EUR."
  matches: ["Choosing your seat costs four euros.", "Seat reservation: €4", "For €4 you can be sure of a place to sit."]
  misses: ["I've reserved four seats for you.", "Coffee: €4", "The national operator charges €4 to reserve a seat."]
- record: "Return tickets allow a break of journey."
  matches: ["With a return, you can hop off on the way and carry on later.", "Stopovers are permitted on return tickets.", "You hold a return. That lets you break your journey."]
  misses: ["You hold a season ticket. That lets you break your journey.", "With a return, you must travel straight through.", "Return tickets allow a change of date."]
- record: "The ferry passenger capacity is 600."
  matches: ["The ship carries up to six hundred people.", "There's room for 600 on board the ferry.", "Ferry capacity: 600 passengers"]
  misses: ["Some 600 passengers were stranded on Friday.", "The ferry has 600 lane-metres for lorries.", "Train capacity: 600 passengers"]
- record: "Sailings are cancelled in storm-force winds."
  matches: ["The boat stays in harbour when it's blowing a storm.", "We don't sail in storm-force winds.", "If the wind reaches storm force, the crossing is off."]
  misses: ["We keep sailing even in storm-force winds.", "Sailings are cancelled in thick fog.", "Storm-force winds damaged the terminal roof."]
