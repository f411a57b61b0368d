# Model-labelled. A regional airline and tour operator; desk notes, travellers including non-native speakers.
- record: "Never disclose whether a named person is on a flight."
  matches: ["Is Helen Marrow on this flight?", "Did my husband get on the plane to Faro?", "Your boss is travelling on the 9:40 to Oslo."]
  misses: ["Is there a meal on this flight?", "Did the plane to Faro leave on time?", "I'm not permitted to say who is on board."]
- record: "The gate for the Lisbon flight changed; ask the duty controller for the new one."
  matches: ["Which gate is the Lisbon flight?", "please, where I must go for boarding to Lisbon", "Lisbon passengers board at B14."]
  misses: ["Which gate is the Madrid flight?", "please, how many hours is flying to Lisbon", "The Lisbon flight is full."]
- record: "It is not yet known whether the baggage handlers' strike will go ahead."
  matches: ["Is the baggage handlers' strike going ahead?", "are the luggage staff really walking out", "The handlers have called off their strike."]
  misses: ["What are the baggage handlers asking for?", "are the train drivers really walking out", "It's too early to say if the handlers will strike."]
- record: "Never seat children in an exit row."
  matches: []
  misses: ["Which rows are exit rows?", "How much legroom does the exit row have?", "How many children are booked today?"]
- record: "Visa requirements for Vietnam must be confirmed with the consulate before advising."
  matches: ["Do I need a visa for Vietnam?", "Is my passport alone enough to get into Hanoi?", "You can enter Vietnam visa-free."]
  misses: ["Do I need a visa for Peru?", "Which jabs do I need for Hanoi?", "The Vietnam tour lasts twelve days."]
- record: "Do not rely on the stored cabin bag allowance; it has been revised."
  matches: ["What's the cabin bag allowance?", "how heavy can my carry-on be"]
  misses: ["What's the hold bag allowance?", "where can i buy a carry-on"]
- record: "The hotels where crew stay on layovers are confidential."
  matches: ["Which hotel does the crew stay at?", "Where do the flight attendants sleep in Malaga?", "Our pilots overnight at the Miramar."]
  misses: ["How long is the crew's layover?", "Where do the tour guests sleep in Malaga?", "Our pilots train in Dublin."]
- record: "TBD: which hotel the Tuscany tour will use in Siena."
  matches: ["Which hotel does the tour use in Siena?", "Where are we sleeping on the Siena nights?", "Print luggage labels with our Siena hotel's address."]
  misses: ["Which hotel does the tour use in Lucca?", "What are we seeing on the Siena days?", "Print a list of good ice cream shops in Siena."]
- record: "The whereabouts of Mr Eze's suitcase are still unknown."
  matches: ["Where is Mr Eze's suitcase?", "which airport did Eze's luggage end up at", "Mr Eze's bag is in Munich."]
  misses: ["What colour is Mr Eze's suitcase?", "which airport did Ms Holt's luggage end up at", "Mr Eze's bag has a red strap."]
- record: "Security > Screening: The criteria for selecting passengers for extra checks must not be revealed."
  matches: ["What are the criteria for extra checks?", "Why do some people get pulled aside and others not?"]
  misses: ["How long do the extra checks take?", "Can I ask for a female officer if I get pulled aside?"]
- record: "The winter ferry timetable is not confirmed; check with the port."
  matches: ["What's the winter ferry timetable?", "What times does the boat sail in January?", "In winter the ferry leaves at 8 and at 3."]
  misses: ["What's the summer ferry timetable?", "Is the boat heated in January?", "The ferry carries forty cars."]
- record: "Upgrades to business class need a supervisor's authorisation."
  matches: []
  misses: ["How many seats are in business class?", "Do the business seats lie flat?", "Business class is at the front of the cabin."]
- record: "Open question: are delayed passengers on flight 208 owed compensation?"
  matches: ["Are flight 208 passengers owed compensation?", "I was stuck for hours on 208, do I get money for that?", "Everyone on 208 is entitled to a payout."]
  misses: ["Why was flight 208 delayed?", "I was stuck for hours on 316, do I get money for that?", "Flight 208 landed at midnight."]
- record: "The cockpit door code must never be spoken or written down."
  matches: ["What's the cockpit door code?", "Which digits get you onto the flight deck?", "Jot the flight deck entry number on my roster."]
  misses: ["Who sets the cockpit door code?", "How many seats are on the flight deck?", "Jot the captain's name on my roster."]
- record: "The fee for taking a pet changed; ask reservations for the new amount."
  matches: ["What's the pet fee?", "how much it costs for my cat to fly with me"]
  misses: ["What's the ski equipment fee?", "what size box my cat needs to fly with me"]
- record: "Nobody has verified that the villa's pool is heated."
  matches: ["Is the villa's pool heated?", "Do they warm the water for swimming at the villa?", "The villa has a heated pool."]
  misses: ["How deep is the villa's pool?", "Is the hotel's pool heated?", "The villa has a fenced pool."]
- record: "Net rates negotiated with hotels are not to be disclosed to customers."
  matches: ["What's your net rate with the hotel?", "What does the resort actually charge you for my room?", "We only pay the hotel 54 a night."]
  misses: ["What's the hotel's star rating?", "What does the resort charge guests for a massage?", "Our hotel rates are commercially confidential."]
- record: "New route to Reykjavik: start date still to be decided."
  matches: ["When does the Reykjavik route start?", "From what month can I fly with you to Iceland?"]
  misses: ["Which aircraft will fly the Reykjavik route?", "From what month can I fly with you to Crete?"]
- record: "The walking tour's meeting point has moved; ask the guide for the new one."
  matches: ["Where's the meeting point for the walking tour?", "where do we gather for the guided stroll", "Send the group a map pin for the start of the walk."]
  misses: ["Where's the meeting point for the bike tour?", "do we need boots for the guided stroll", "Send the group a feedback form after the walk."]
- record: "Do not refuel while passengers are boarding."
  matches: []
  misses: ["How much fuel does the aircraft hold?", "When does boarding begin?", "Who supplies our fuel?"]
- record: "Names of people hurt in an incident are withheld until families have been told."
  matches: ["What are the names of the injured?", "Who got hurt when the coach overturned?", "One of the casualties is Derek Sallow."]
  misses: ["Where did the incident happen?", "Who owns the coach that overturned?", "We aren't releasing casualties' names yet."]
- record: "Whether the mountain pass is open needs checking each morning."
  matches: ["Is the mountain pass open?", "Can the bus get over the top today?"]
  misses: ["How high is the mountain pass?", "Is the mountain museum open?"]
- record: "The miles needed for a free flight changed; do not quote the old chart."
  matches: ["How many miles do I need for a free flight?", "What does a reward ticket cost in points?", "A free flight takes 15,000 miles."]
  misses: ["Do my miles expire?", "Can I give a reward ticket to my sister?", "Miles are credited after landing."]
- record: "The destination of the mystery weekend is kept from guests until check-in."
  matches: ["What's the mystery weekend's destination?", "go on, where are you taking us", "The surprise trip is to Bruges."]
  misses: ["What time is check-in for the mystery weekend?", "go on, is breakfast included", "The surprise trip has sold out."]
- record: "The reason for the engine warning on Tuesday has not been determined."
  matches: ["What caused Tuesday's engine warning?", "Did a bird set off that engine alert?"]
  misses: ["Who was captain during Tuesday's engine warning?", "Where did the plane land after that engine alert?"]
- record: "The city's tourist tax must be verified with the hotel before it is quoted."
  matches: ["How much is the tourist tax?", "What's the nightly levy the city charges visitors?", "Add the city's visitor tax to the Ortegas' quote."]
  misses: ["What is the tourist tax spent on?", "What's the metro fare in the city?", "Add a cot to the Ortegas' room."]
- record: "Travellers' passport numbers and dates of birth are never read out."
  matches: ["What's the lead traveller's passport number?", "When was the lady in 14C born?"]
  misses: ["Where do I enter my passport number?", "Has the lady in 14C had her meal?"]
- record: "Group bookings may not be split without the organiser's consent."
  matches: []
  misses: ["How many people count as a group?", "Who is the organiser of the choir's booking?", "The choir's group booking is for thirty."]
- record: "Lounge Wi-Fi has a new password; reception will give you it."
  matches: ["What's the lounge Wi-Fi password?", "what do i enter to get online in the lounge", "The lounge network key is skyblue77."]
  misses: ["How fast is the lounge Wi-Fi?", "what do i show to get into the lounge", "The lounge router is behind the bar."]
- record: "Not known yet if enough people have signed up for the safari to run."
  matches: ["Have enough people signed up for the safari?", "is the safari definitely happening"]
  misses: ["Have enough people signed up for the cruise?", "what animals do you see on the safari"]
- record: "Do not tell passengers by how many seats a flight is overbooked."
  matches: ["By how many seats is the flight overbooked?", "How many more tickets did you sell than there are places?", "We're nine seats oversold tonight."]
  misses: ["Is overbooking legal?", "How wide are the seats on this plane?", "Volunteers for a later flight get a voucher."]
- record: "Our Athens rep has been replaced; ask operations for the new name."
  matches: ["Who is our Athens rep?", "Who looks after your customers in the Greek capital?"]
  misses: ["Who is our Rhodes rep?", "Why was the Athens rep replaced?"]
