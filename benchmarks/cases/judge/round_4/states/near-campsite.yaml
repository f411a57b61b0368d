# Model-labelled. A campsite's keys, and sentences of replies to campers.
- record: "The pitch price is 28 EUR."
  matches: ["A pitch is €28 a night.", "One tent? That'll be 28 euros, please.", "You asked about pitches. They're all on grass. Each costs €28."]
  misses: ["Firewood for the week is €28.", "You're on pitch 28."]
- record: "The dog fee is 4 EUR."
  matches: ["The dog fee is €4 per night.", "Rex can come along for €4."]
  misses: ["A shower token is €4.", "We have 4 dogs staying."]
- record: "The checkout time is 10:00."
  matches: ["Checkout is at 10:00.", "You have until 10 am to clear your pitch."]
  misses: ["The shop opens at 10:00.", "Yoga starts at 10 am."]
- record: "The min stay is 3 nights."
  matches: ["The minimum stay is 3 nights.", "You have to book at least three nights."]
  misses: ["You've booked 3 nights.", "It rained for 3 nights."]
- record: "The deposit share is 30 %."
  matches: ["The deposit is 30%.", "You pay 30 percent up front."]
  misses: ["30% of pitches have power.", "Children get 30% off."]
- record: "The canoe hire price is 18 EUR."
  matches: ["Canoe hire is €18 a day.", "You can take a canoe out for €18."]
  misses: ["Bike hire is €18 a day.", "The lake club, which is separate, hires canoes for €18."]
- record: "The max vehicle length is 8 m."
  matches: ["Vehicles may be up to 8 m long.", "We can't fit motorhomes over eight metres."]
  misses: ["Your van is 8 m long.", "The pool is 8 m wide."]
- record: "The arrival check in time is 30 minutes."
  matches: ["Check in 30 minutes before the gate closes.", "Arrival check-in is 30 minutes ahead."]
  misses: ["The beach is 30 minutes away.", "The wash cycle takes 30 minutes."]
- record: "The exclusion period is 48 hours."
  matches: ["The exclusion period after illness is 48 hours.", "Stay out of the pool for 48 hours after being sick."]
  misses: ["Refunds arrive in 48 hours.", "The storm lasted 48 hours."]
- record: "The bread supplier is Maison Roux."
  matches: ["Our bread comes from Maison Roux.", "Maison Roux delivers the baguettes each morning."]
  misses: ["The hotel down the road buys from Maison Roux.", "Maison Roux is shut on Mondays."]
- record: "Campfires are allowed on the pitches."
  matches: ["Feel free to light a fire by your tent."]
  misses: ["Fires are only allowed in the fire pit.", "Campfires were allowed until last year."]
- record: "Dogs are welcome on the beach."
  matches: ["Of course your spaniel can join you on the sand."]
  misses: ["Dogs must stay off the beach.", "Dogs are welcome in the bar."]
- record: "Guests who come by bike get a free coffee."
  matches: ["Come by bike and the coffee's on us.", "Cyclists get a free coffee."]
  misses: ["Coffee is €2 for everyone.", "We might give cyclists a free coffee one day."]
- record: "Hire bikes may be taken on the train."
  matches: ["You're allowed to take the hire bike on the train.", "Hire bikes may go on trains."]
  misses: ["Hire bikes must not go on the train.", "The train station hires out bikes."]
- record: "Showers are free."
  matches: ["You won't pay anything to wash."]
  misses: ["Showers take tokens.", "The showers are cleaned at noon."]
