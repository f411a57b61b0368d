# Model-labelled. A festival's keys with their values.
- record: "The site name is Larkfield Meadow."
  matches: ["Where is the festival held?", "What is the venue?"]
  misses: ["How big is the site?", "What does the site cost to hire?", "Where is the afterparty?"]
- record: "The headliner fee is 22000 GBP."
  matches: ["What are we paying the top act?", "What is the headliner's honorarium?"]
  misses: ["Who is the headliner?", "What is the headliner's travel allowance?", "What is the support act's fee?"]
- record: "The gates open time is 11:00."
  matches: ["When can people start coming in?", "What time do the gates open?"]
  misses: ["When do the gates close?", "When does the bar open?", "How many gates are there?"]
- record: "The ticket early price is 65 GBP."
  matches: ["How much is an early-bird ticket?", "What do I pay if I book early?"]
  misses: ["How much is a ticket on the door?", "How many early tickets were sold?", "When does the early price end?"]
- record: "The security provider is Redgate Stewards."
  matches: ["Who does our security?", "Which firm supplies the guards?"]
  misses: ["Who does the catering?", "What does security cost?", "How many guards do we need?"]
- record: "The stage width is 14 metres."
  matches: ["How wide is the stage?", "What does the stage measure side to side?"]
  misses: ["How high is the stage?", "How deep is the stage?", "Who builds the stage?"]
- record: "The application deadline is 2027-02-01."
  matches: ["By when must bands apply?", "When do applications close?"]
  misses: ["When are applicants notified?", "When do applications open?", "What is the payment deadline?"]
- record: "The volunteer count is 140."
  matches: ["How many volunteers do we have?", "What is the total of unpaid helpers?"]
  misses: ["How many vendors do we have?", "How long is a volunteer shift?", "Who manages the volunteers?"]
- record: "The stall rent is 300 GBP."
  matches: ["What does a trader pay for a pitch?", "How much is it to hire a stall?"]
  misses: ["What is the stall deposit?", "How many stalls are there?", "What size is a stall?"]
- record: "The noise curfew is 23:00."
  matches: ["When must the music stop?", "How late can we be loud?"]
  misses: ["What is the noise limit in decibels?", "When does the music start?", "When does the last bus leave?"]
- record: "The insurance company is Brayford."
  matches: ["Who insures the event?", "Who is our insurer?"]
  misses: ["What is the insurance premium?", "Who is our insurance broker's assistant?", "Who is our bank?"]
- record: "The shuttle interval is 20 minutes."
  matches: ["How often does the shuttle bus go?", "How long between buses?"]
  misses: ["How long is the shuttle ride?", "What is the shuttle fare?", "Where does the shuttle stop?"]
- record: "The campsite capacity is 3000."
  matches: ["How many people can camp?", "How many campers is there room for?"]
  misses: ["How many cars can park?", "What does camping cost?", "How many people camped last year?"]
- record: "The beer supplier is Hop Hollow."
  matches: ["Who do we buy the beer from?", "Which brewery stocks the bar?"]
  misses: ["Who hauls the beer to the site?", "What is the beer price?", "Who supplies the wine?"]
- record: "The load in date is 2027-07-07."
  matches: ["When does the gear arrive on site?", "What day is load-in?"]
  misses: ["What is the load-out date?", "Where is load-in?"]
- record: "The refund window is 14 days."
  matches: ["How long do I have to get my money back?", "Until when can I return a ticket?"]
  misses: ["How long does a refund take to arrive?", "What is the refund fee?", "How long is the festival?"]
