# Model-labelled. A seaside hotel; draft replies to guests.
- record: "Dogs are not allowed on the terrace."
  matches: ["I'm afraid your spaniel can't join you on the terrace.", "The terrace is a dog-free area.", "You asked about the terrace. No dogs there, sorry."]
  misses: ["Your spaniel is welcome on the terrace.", "You asked about the spa. No dogs there, sorry.", "We're thinking of banning dogs from the terrace."]
- record: "The breakfast price is 18 EUR."
  matches: ["The morning buffet is €18 a head.", "Would you like breakfast? It's eighteen euros.", "Breakfast has gone up to €18."]
  misses: ["Would you like a packed lunch? It's eighteen euros.", "The €18 on your bill is for the minibar.", "The café opposite does breakfast for €18."]
- record: "The rooms total is 42."
  matches: ["We're a small hotel of forty-two bedrooms.", "The hotel has 42 rooms in all."]
  misses: ["You'll be in room 42.", "We cleaned 42 rooms before noon."]
- record: "The pool closing time is 21:00."
  matches: ["You can swim until nine in the evening.", "The pool shuts at 9 pm.", "No swimming after 21:00, as that's when we lock up."]
  misses: ["The sauna shuts at 9 pm.", "Last summer you could swim until nine.", "Your table by the pool is reserved for 21:00."]
- record: "The pet fee is 25 EUR."
  matches: ["Bringing your cat adds €25.", "Four-legged guests stay for twenty-five euros.", "- Pets: €25"]
  misses: ["- Extra bed: €25", "We don't charge €25 for pets; they stay free.", "The owner floated the idea of a €25 pet fee."]
- record: "Reception is staffed around the clock."
  matches: ["There's always someone at the front desk, day or night.", "Arriving at 3 am is no problem, as reception never closes.", "Reception: open 24/7"]
  misses: ["The front desk is unattended overnight.", "The gym is open around the clock.", "Reception staff speak French and German."]
- record: "The suite max guests is 4."
  matches: ["The suite sleeps up to four.", "Have a look at our suite. It takes a party of 4 at most."]
  misses: ["Have a look at our family room. It takes a party of 4 at most.", "We have four suites for guests."]
- record: "The airport shuttle interval is 30 minute."
  matches: ["Our minibus leaves for the airport every half hour.", "Airport shuttles run every 30 minutes.", "There are two airport transfers an hour, thirty minutes apart."]
  misses: ["The shuttle takes 30 minutes to reach the airport.", "Our minibus leaves for the beach every half hour.", "The airport shuttle no longer runs half-hourly."]
- record: "The wifi network is HarbourGuest."
  matches: ["To get online, join HarbourGuest.", "Our Wi-Fi is called HarbourGuest."]
  misses: ["Use the code HarbourGuest for a free drink.", "The HarbourGuest network has been switched off."]
- record: "All rooms are non-smoking."
  matches: ["You can't light up in any of our bedrooms.", "Every room is smoke-free."]
  misses: ["We keep a few rooms for smokers.", "All rooms have smoke detectors."]
- record: "The city tax is 3 EUR."
  matches: ["The municipality adds a €3 visitor levy.", "City tax | €3", "Don't forget the tourist tax of three euros."]
  misses: ["A bus into the city is €3.", "The council may bring in a €3 tourist tax.", "Bottled water | €3"]
- record: "The deposit group booking is 20 %."
  matches: ["Groups pay a fifth of the total up front.", "We ask for a 20% deposit on group bookings.", "Lovely to hear about your coach party! We'd need 20% down."]
  misses: ["Groups get 20% off the total.", "Groups make up a fifth of our bookings.", "We've stopped asking groups for 20% down."]
- record: "Luggage can be stored after checkout."
  matches: ["Leave your bags with us once you've handed back the key.", "We'll happily store luggage after you check out."]
  misses: ["We can't hold bags once you've checked out.", "Luggage is carried to your room on arrival."]
- record: "The beach distance is 200 m."
  matches: ["The sand is just two hundred metres from our door.", "We're 200 m from the beach."]
  misses: ["The beach is 200 m long.", "The station is just two hundred metres from our door."]
- record: "The spa is for adults only."
  matches: ["Your kids won't be able to use the spa.", "Only grown-ups are admitted to the wellness area.", "A word about the spa. Children aren't let in."]
  misses: ["The spa now welcomes children too.", "A word about the rooftop bar. Children aren't let in.", "Adults can book spa treatments online."]
- record: "The min stay august is 3 night."
  matches: ["In August you need to book at least three nights.", "We don't take August stays shorter than 3 nights."]
  misses: ["You stayed three nights with us in August.", "Over New Year you need to book at least three nights."]
- record: "The lost key fee is 10 EUR."
  matches: ["Misplace your key card and it's ten euros for a new one.", "Replacement key: €10"]
  misses: ["We found €10 next to your lost key.", "Lost keys once cost €10, but not these days."]
- record: "The checkin time is 15:00."
  matches: ["Rooms are ready for arriving guests from three in the afternoon.", "Check-in begins at 3 pm.", "You can pick up your key from 15:00 onwards."]
  misses: ["You checked in at 3 pm yesterday.", "Afternoon tea begins at 3 pm.", "Housekeeping would like check-in moved to 15:00."]
- record: "Cots are free on request."
  matches: ["Just ask and we'll put a crib in your room at no charge.", "You can request a cot, and it costs nothing."]
  misses: ["Cots are available on request for a small fee.", "Extra pillows are free on request."]
- record: "The ballroom capacity is 180."
  matches: ["Our ballroom holds 180 people.", "For a wedding I'd suggest the ballroom. It fits up to a hundred and eighty."]
  misses: ["The ballroom measures 180 square metres.", "For a wedding I'd suggest the marquee. It fits up to a hundred and eighty."]
- record: "The restaurant closed day is Monday."
  matches: ["You can't dine with us on Mondays, as the kitchen takes the day off.", "The restaurant is shut every Monday."]
  misses: ["The restaurant now opens on Mondays too.", "The local museum is shut every Monday."]
- record: "Towels are changed only on request."
  matches: ["We won't swap your towels unless you ask.", "Fresh towels come only when you request them."]
  misses: ["Towels are replaced every morning without your asking.", "Sheets are changed only on request."]
- record: "The bike hire daily is 12 EUR."
  matches: ["Borrow a bicycle for twelve euros a day.", "Bike rental: €12/day", "Fancy cycling? A day on one of ours is €12."]
  misses: ["Kayak rental: €12/day", "We have 12 bikes for daily hire.", "Bikes are €12 an hour."]
- record: "The loyalty points per night is 500."
  matches: ["Every night you sleep here earns 500 points.", "Members collect five hundred points nightly."]
  misses: ["Your loyalty balance is 500 points.", "A free night costs 500 points."]
- record: "The annexe has no lift."
  matches: ["In the annexe you'll have to take the stairs.", "There isn't an elevator in the annexe."]
  misses: ["The main house has no lift.", "A lift has just been fitted in the annexe."]
- record: "The quiet hours start is 22:00."
  matches: ["Please keep the noise down from ten at night.", "Quiet hours begin at 10 pm."]
  misses: ["Your neighbour reported noise at 10 pm.", "The live music begins at ten at night."]
- record: "Saver rates are non-refundable."
  matches: ["You won't get your money back if you cancel a Saver booking.", "You chose the Saver rate. That one can't be refunded."]
  misses: ["You chose the Advance rate. That one can't be refunded.", "Saver bookings can be cancelled for a full refund."]
- record: "The head chef is Marco Teller."
  matches: ["Marco Teller runs our kitchen.", "Dinner is in the hands of head chef Marco Teller."]
  misses: ["Marco Teller ran our kitchen until he retired.", "Marco Teller runs our bar."]
