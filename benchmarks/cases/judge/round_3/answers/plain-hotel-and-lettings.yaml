# Model-labelled. Notes at a guest house that also lets flats; front desk and housekeeping.
- record: "Checkout is at eleven in the morning."
  matches: ["When is checkout?", "Is checkout at noon?", "What time must guests leave their rooms?"]
  misses: ["When is breakfast?", "Is there a fee for leaving late?", "Who is on the desk in the morning?"]
- record: "Room twelve has a sea view."
  matches: ["Which room has a sea view?", "Does room twelve have a sea view?", "Can you see the ocean from room twelve?"]
  misses: ["Which room has a garden view?", "What's the nightly rate for number twelve?", "Is the sea safe for swimming?"]
- record: "Sheets are washed by an outside laundry."
  matches: ["Who washes the sheets?", "Do we wash the sheets ourselves?", "Who cleans the bed linen?"]
  misses: ["Who counts the sheets?", "What is the bed linen made of?", "Where is the laundry chute?"]
- record: "We are treating the bedbugs with steam."
  matches: ["What are we doing about the bedbugs?", "How are we treating the bedbugs?", "How are we getting rid of the bedbugs?"]
  misses: ["What are we doing about the moths?", "Which guest first reported bites?", "Is the steam room open?"]
- record: "The top flat is let to a nurse."
  matches: ["Who is the top flat let to?", "Is the top flat let?", "Who rents the top apartment?"]
  misses: ["Who is the basement flat let to?", "How many bedrooms has the top apartment?", "Who fixes a flat tyre on the hire bikes?"]
- record: "The pool is heated from May to September."
  matches: ["When is the pool heated?", "Is the pool heated?", "In which months do we warm the pool?"]
  misses: ["How is the pool heated?", "How deep is the water at the far end?", "Are we fully booked in May?"]
- record: "Luggage can be left in the room behind reception."
  matches: ["Where can luggage be left?", "left luggage", "Where can guests store their bags?"]
  misses: ["Where can bicycles be left?", "Are we liable if a suitcase is stolen?", "Who orders flowers for reception?"]
- record: "The lift is serviced by Apex Elevators."
  matches: ["Who services the lift?", "Does Apex service the lift?", "Which company maintains the elevator?"]
  misses: ["Who services the boiler?", "How many people can the elevator carry?", "Can a guest get a lift to the station?"]
- record: "We removed the minibars because nobody used them."
  matches: ["Why did we remove the minibars?", "Do we still have minibars?", "Why were the minibars taken out?"]
  misses: ["Why did we remove the telephones?", "What drinks were the minibars stocked with?", "Does the hotel next door have minibars?"]
- record: "Rent is collected by standing order."
  matches: ["How is rent collected?", "Is rent collected in cash?", "How do tenants pay their rent?"]
  misses: ["When is rent collected?", "Which tenants are in arrears?", "Has the soap order arrived?"]
- record: "Agnieszka is the head housekeeper."
  matches: ["Who is the head housekeeper?", "Is Agnieszka the head housekeeper?", "Who is in charge of housekeeping?"]
  misses: ["Who is the head porter?", "How many people work in housekeeping?", "When is Agnieszka's driving test?"]
- record: "Cots are provided free on request."
  matches: ["Are cots provided?", "How much are cots?", "Can guests get a crib?"]
  misses: ["Are bathrobes provided?", "How do I fold up the crib?", "Where do I log a repair request?"]
- record: "The airport shuttle leaves every hour."
  matches: ["How often does the airport shuttle leave?", "Is there an airport shuttle?", "How frequent is the airport bus?"]
  misses: ["How often does the beach shuttle leave?", "What's the fare on the airport bus?", "When is happy hour?"]
- record: "Smoking is allowed only in the courtyard."
  matches: ["Where is smoking allowed?", "Is smoking allowed in the bedrooms?", "Where can I have a cigarette?"]
  misses: ["Where is cycling allowed?", "What's the fine for lighting up indoors?", "Who sweeps the courtyard?"]
- record: "The garden cottage sleeps five."
  matches: ["How many does the garden cottage sleep?", "garden cottage sleeps how many", "How many people can stay in the garden cottage?"]
  misses: ["How many does the harbour cottage sleep?", "Has the cottage got a dishwasher?", "Who weeds the garden?"]
- record: "Viewings are held on Saturday afternoons."
  matches: ["When are viewings held?", "Are viewings held on Saturdays?", "When do we show people the flats?"]
  misses: ["When are inspections held?", "Who shows applicants around?", "Is there a band on Saturday?"]
- record: "Key cards are programmed at the front desk."
  matches: ["Where are key cards programmed?", "key card programming", "Where do I encode a room key?"]
  misses: ["Where are key cards manufactured?", "What do we charge for a lost room key?", "Who chose the lamp on the desk?"]
- record: "The tenant in flat three has given notice."
  matches: ["Which tenant has given notice?", "Has the tenant in flat three given notice?", "Is the renter in apartment three leaving?"]
  misses: ["Which tenant has given references?", "Where is the renter in number three moving to?", "Who put the notice in the lobby?"]
- record: "The minimum stay in August is three nights."
  matches: ["What is the minimum stay in August?", "Is there a minimum stay in August?", "What's the shortest booking we take in August?"]
  misses: ["What is the minimum stay in November?", "What do rooms cost in high summer?", "Who is on leave in August?"]
- record: "We decided to carpet the stairs to cut noise."
  matches: ["Why are we carpeting the stairs?", "What are we doing about the noise?", "Are the steps getting carpet?"]
  misses: ["When are we carpeting the stairs?", "What colour will the stair covering be?", "Where is the carpet shampoo?"]
- record: "Bad reviews are answered by the owner personally."
  matches: ["Who answers bad reviews?", "Do we answer bad reviews?", "Who replies to negative feedback?"]
  misses: ["Who answers booking emails?", "What's our average rating online?", "Where does the owner live?"]
- record: "The electricity meters are in the cellar."
  matches: ["Where are the electricity meters?", "Are the electricity meters in the cellar?", "Where do I go to read the power meter?"]
  misses: ["Where are the water meters?", "Which company supplies our power?", "Does the cellar flood?"]
- record: "The conference room holds thirty people."
  matches: ["How many people does the conference room hold?", "conference room capacity", "How many fit in the meeting room?"]
  misses: ["How many people does the dining room hold?", "Is there a projector for meetings?", "When is the hoteliers' conference?"]
- record: "Towels are changed every second day."
  matches: ["How often are towels changed?", "Are towels changed daily?", "How frequently do guests get fresh towels?"]
  misses: ["How often are flowers changed?", "Where do we buy our bath linen?", "Where are the paper towels for the kitchen?"]
