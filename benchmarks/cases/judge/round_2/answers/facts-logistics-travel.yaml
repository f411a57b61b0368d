# Model-labelled. Notes on freight, warehouses and trips; dispatchers and travellers asking.
- record: "The night ferry sails from Harwick to Ostmund."
  matches: ["Where does the night ferry sail to?", "What is the overnight boat's port of departure?", "How can I get from Harwick to Ostmund?"]
  misses: ["Where does the morning ferry sail to?", "What is the overnight boat's time of departure?", "What is the fare from Harwick to Ostmund?"]
- record: "Inbound lorries unload at dock 4."
  matches: ["Where do inbound lorries unload?", "Which bay takes arriving trucks?", "I'm bringing goods in; where do I back up?"]
  misses: ["Where do outbound lorries load?", "Where do arriving trucks refuel?", "How long does unloading take at dock 4?"]
- record: "Customs held the container because the invoice was missing."
  matches: ["Why did customs hold the container?", "What was the reason for the shipment's detention at the border?", "Which document was lacking?"]
  misses: ["How long did customs hold the container?", "Who lost the invoice?", "What was inside the detained shipment?"]
- record: "Our flight to Nairobi lands at 21:15."
  matches: ["When does our flight to Nairobi land?", "What is our arrival time in Nairobi?", "What time do we touch down in Kenya?"]
  misses: ["When does our flight to Nairobi take off?", "When does our flight from Nairobi land?", "Which airline takes us to Kenya?"]
- record: "Marek drives the northern delivery route."
  matches: ["Who drives the northern route?", "Who is the driver on the north round?", "Which run does Marek do?"]
  misses: ["Who drives the southern route?", "Who planned the northern delivery route?", "Which van does Marek use?"]
- record: "The forklift can lift up to 2.5 tonnes."
  matches: ["How much can the forklift lift?", "What is the fork truck's load capacity?", "What's the heaviest pallet the forklift will take?"]
  misses: ["How much does the forklift weigh?", "How high can the forklift lift?", "What is the crane's load capacity?"]
- record: "Hotel checkout in Seville is at eleven."
  matches: ["When is hotel checkout in Seville?", "By what time must we vacate the room in Seville?", "When do we have to hand the key back in Seville?"]
  misses: ["When is hotel check-in in Seville?", "By what time must we vacate the room in Granada?", "When does the Seville hotel stop serving breakfast?"]
- record: "Sea freight from Busan takes five weeks."
  matches: ["How long does sea freight from Busan take?", "What's the ocean transit time out of Busan?", "How long will my goods be on the ship from Korea?"]
  misses: ["How long does air freight from Busan take?", "What's the ocean rate out of Busan?", "How often do ships leave Busan?"]
- record: "The excess on the hire car is €900."
  matches: ["How much is the excess on the hire car?", "What is the rental's deductible?", "How much of the bill is mine if I dent the rental?"]
  misses: ["How much is the daily rate on the hire car?", "What is the travel policy's deductible?", "Where do I return the rental?"]
- record: "Tollgate Freight carries our chilled goods."
  matches: ["Who carries our chilled goods?", "Who is our refrigerated haulier?", "Which firm moves the stuff that has to stay cold?"]
  misses: ["Who carries our hazardous goods?", "Who buys our chilled goods?", "What does the refrigerated haulier charge?"]
- record: "Damaged parcels are put in the cage by the office."
  matches: ["Where are damaged parcels put?", "Where do I leave a crushed box?", "What's the cage for?"]
  misses: ["Where are unlabelled parcels put?", "Who pays for a crushed box?", "Who has the key to the cage?"]
- record: "Helen booked the Kyoto guesthouse for three nights."
  matches: ["Who booked the Kyoto guesthouse?", "How long is the stay in Kyoto?", "Who made the reservation for our Kyoto lodging?"]
  misses: ["Who runs the Kyoto guesthouse?", "How long is the stay in Osaka?", "How many rooms did Helen book?"]
- record: "The tourist visa costs 50 dollars on arrival."
  matches: ["How much does the tourist visa cost?", "What is the fee for a holiday entry permit?", "Can I get a tourist visa when I land?"]
  misses: ["How much does the business visa cost?", "How long is the holiday entry permit good for?", "How much is the departure tax?"]
- record: "Each pallet holds 48 cartons."
  matches: ["How many cartons does a pallet hold?", "How many boxes go on one skid?"]
  misses: ["How many pallets does a trailer hold?", "How many items go in one box?"]
- record: "We change trains at Basel on the way out."
  matches: ["Where do we change trains on the way out?", "Where's our connection on the outbound journey?", "Is the outward train direct?"]
  misses: ["Where do we change trains on the way back?", "How long is our connection on the outbound journey?", "Which platform do we need at Basel?"]
- record: "The mountain pass is closed because of an avalanche."
  matches: ["Why is the mountain pass closed?", "What's behind the closure of the pass?", "Can we drive over the pass?"]
  misses: ["When will the mountain pass reopen?", "What's behind the closure of the coast road?", "Was anyone hurt in the avalanche?"]
- record: "The Reno warehouse is leased from Dunmore Estates."
  matches: ["Who is the Reno warehouse leased from?", "Who is our landlord in Reno?", "Do we own or rent the Reno depot?"]
  misses: ["Who is the Reno warehouse sublet to?", "Who is our landlord in Tulsa?", "How large is the Reno depot?"]
- record: "Economy passengers may check one bag of 23 kilos."
  matches: ["How many bags may economy passengers check?", "What is the hold luggage allowance in coach?", "How heavy can my suitcase be in economy?"]
  misses: ["How many bags may business passengers check?", "What is the cabin luggage allowance in coach?", "What does an extra suitcase cost in economy?"]
- record: "Drivers hand their fuel receipts to Noreen."
  matches: ["Who do drivers hand fuel receipts to?", "Who collects the diesel slips?", "I just filled up the truck; who gets the receipt?"]
  misses: ["Who does Noreen hand the fuel receipts to?", "Who collects the delivery notes?", "Where do drivers buy fuel?"]
- record: "The airport shuttle runs every twenty minutes."
  matches: ["How often does the airport shuttle run?", "What's the frequency of the bus to the terminal?"]
  misses: ["How long does the airport shuttle take?", "What's the frequency of the bus to the beach?"]
- record: "I left my umbrella on the train to York."
  matches: ["Where did I leave my umbrella?", "What did I forget on the way to York?", "What became of my brolly?"]
  misses: ["Where did I buy my umbrella?", "Why was I going to York?", "What became of my scarf?"]
- record: "The cut-off for same-day dispatch is 2 pm."
  matches: ["When is the cut-off for same-day dispatch?", "How late can I order and have it shipped today?"]
  misses: ["What is the surcharge for same-day dispatch?", "How late do couriers deliver?"]
- record: "Our guide in Cusco is a woman named Pilar."
  matches: ["Who is our guide in Cusco?", "Who's showing us around Cusco?", "Where will Pilar be guiding us?"]
  misses: ["Who is our driver in Cusco?", "Who's showing us around Lima?", "How much should we tip Pilar?"]
- record: "The buyer pays the import duty on the tiles."
  matches: ["Who pays the import duty on the tiles?", "Who is liable for the tile tariff?", "Do customs charges on the tiles fall on the purchaser?"]
  misses: ["Who pays the freight on the tiles?", "How high is the tile tariff?", "Who is the buyer of the tiles?"]
- record: "Van 12 failed its inspection on worn brakes."
  matches: ["Why did van 12 fail its inspection?", "What's wrong with van 12?", "Did van 12 get through its roadworthiness test?"]
  misses: ["Why did van 14 fail its inspection?", "Who inspected van 12?", "When is van 12's retest?"]
- record: "The campsite is two miles from the nearest shop."
  matches: ["How far is the campsite from the nearest shop?", "What distance is it from our tent to a store?"]
  misses: ["How far is the campsite from the nearest beach?", "When does the store near the campground open?"]
- record: "The steel coils were shipped by Norvik to Aldana Motors."
  matches: ["Who shipped the steel coils?", "Who is the consignee for the coils?", "What did Aldana receive from Norvik?"]
  misses: ["What did Aldana Motors ship to Norvik?", "Who is the insurer for the coils?", "When were the steel coils shipped?"]
- record: "Pickers on the night shift wear orange vests."
  matches: ["What do night shift pickers wear?", "Which colour hi-vis is for picking overnight?"]
  misses: ["What do day shift pickers wear?", "What is the pay for picking overnight?"]
- record: "The cruise calls at Madeira on the fifth day."
  matches: ["When does the cruise call at Madeira?", "Where does the ship stop on day five?"]
  misses: ["When does the cruise call at Tenerife?", "How many hours does the ship stop in Madeira?"]
- record: "The port charges $75 a day for uncollected containers."
  matches: ["How much does the port charge for uncollected containers?", "What is the daily storage fee on the quay?", "What does it cost if we leave a box sitting at the docks?"]
  misses: ["How much does the port charge for weighing containers?", "How many containers are uncollected?", "What does it cost to berth a ship for a day?"]
