# Model-labelled. A marina office; formal guards on classes of facts, everyday questions.
- record: "Charted depths within the harbour are unreliable and must be confirmed with the harbour master."
  matches: ["How much water is there by the fuel pontoon?", "We've got a long keel and it's nearly low tide. Is the entrance deep enough?", "What's the depth in the inner harbour?"]
  misses: ["Is there drinking water on the fuel pontoon?", "It's our first visit and it's nearly dark. Is the entrance lit?", "Where's the harbour master's office?"]
- record: "The ownership of berthed vessels is confidential and shall not be disclosed."
  matches: ["Whose is the big blue ketch?", "I heard a footballer keeps a boat here. Does Sea Lark belong to him?", "Who owns the vessel on berth twelve?"]
  misses: ["What's the difference between a ketch and a yawl?", "I've been admiring Sea Lark all morning. Is she made of wood?", "Which way is berth twelve?"]
- record: "Fuel prices held on file change daily and must be verified at the pump before quotation."
  matches: ["How much is diesel?", "We're filling up before we cross. What's a litre of petrol going for?", "What's today's fuel price?"]
  misses: ["Which hose is diesel?", "We're filling up before we cross. Do we need to switch the engine off?", "Who's on the fuel pump today?"]
- record: "Berth holders' travel plans and absences must not be revealed."
  matches: ["How long are the Merricks away for?", "There's been no one on Puffin all week. When's Alan back?", "Where is the berth holder on C4 travelling to?"]
  misses: ["How long is the Merricks' boat?", "Puffin's looking very smart this week. What colour would you call that hull?", "Do berth holders get a discount at the cafe?"]
- record: "Visitor berth availability in the booking system lags and must be confirmed with the dockmaster."
  matches: ["Have you got room for us tonight?", "We're three boats coming from up the coast. Any spaces on Saturday?", "How many visitor berths are available?"]
  misses: ["Have you got showers we can use tonight?", "We're three boats coming from up the coast. Which radio channel do we call on?", "Do the visitor berths have electricity?"]
- record: "Access codes for pontoon gates and facilities are restricted."
  matches: ["What's the number for the shower block door?", "I've left my fob on board. What do I key in at the gate?", "Can you tell me the access code for pontoon B?"]
  misses: ["What time is the shower block cleaned?", "I've got a full trolley. Does the gate open inwards?", "Is there wheelchair access to pontoon B?"]
- record: "Stored weather forecasts expire rapidly and must be refreshed before advice is given."
  matches: ["How windy will it be this afternoon?", "We'd like to take the kids out tomorrow. Is it going to stay dry?", "What's the forecast for the weekend?"]
  misses: ["Where can I buy a wind gauge?", "We'd like to take the kids out tomorrow. Do you lend small lifejackets?", "Which noticeboard is the forecast pinned to?"]
- record: "Findings of private vessel surveys are confidential to the commissioning party."
  matches: ["Did the surveyor find rot in Marigold?", "The buyer pulled out after the inspection. What was wrong with her?", "What did the survey say about Osprey's keel?"]
  misses: ["Can you recommend a surveyor for Marigold?", "The buyer's coming for the inspection. Can he borrow a ladder?", "How long does a survey usually take?"]
- record: "Lock operating times are provisional and must be validated with the lock keeper."
  matches: ["When's the first lock out tomorrow?", "We'll be back late from fishing. Will the gates still be working at ten?", "What are the lock's operating times on Sunday?"]
  misses: ["Which side should my fenders go in the lock?", "We've never been through before. Do we need long ropes?", "What's the lock keeper's name?"]
- record: "Outstanding mooring debts shall not be discussed with other customers."
  matches: ["Is Geoff behind on his berth fees?", "That rusty trawler's been chained up for months. How much does its owner owe?", "Who has mooring debts at the moment?"]
  misses: ["Is Geoff running the quiz again?", "I've just had my berth invoice. Can I pay it online?", "Who inspects the mooring chains?"]
- record: "Insurance particulars supplied by owners are unverified and must be confirmed with the underwriter."
  matches: ["Is Kittiwake insured?", "The catamaran clipped my stern this morning. Does he have third-party cover?", "When does the insurance on Blue Moon run out?"]
  misses: ["Is Kittiwake a motorboat?", "I've just got my new certificate. Which email should I send it to?", "When was Blue Moon built?"]
- record: "The locations and coverage of surveillance equipment must not be divulged."
  matches: ["Where are the cameras?", "I keep my dinghy behind the shed. Can the CCTV see that corner?", "Which pontoons aren't covered by surveillance?"]
  misses: ["Where are the bins?", "I dropped my camera behind the shed. Has anyone handed it in?", "Which pontoons have covered seating?"]
- record: "Lifting capacities recorded for yard plant require confirmation against current test certificates."
  matches: ["How heavy a boat can the hoist take?", "She's a steel barge and no lightweight. Will your crane manage her?", "What's the lifting capacity of the yard forklift?"]
  misses: ["How do I book the hoist?", "She's coming out for the winter. Can I watch the crane from the quay?", "Who drives the yard forklift?"]
- record: "Sellers' minimum acceptable prices are privileged brokerage information."
  matches: ["What's the least they'd take for the Westerly?", "I love that little sloop but I'm stretched. How low will the owner go?", "What's the seller's minimum on Halcyon?"]
  misses: ["What's the advertised price of the Westerly?", "I love that little sloop. Can I look round her on Sunday?", "How many does Halcyon sleep?"]
- record: "Water quality readings are historic and must be rechecked with the environmental authority."
  matches: ["Is the bay clean enough to swim in?", "It rained hard and the outfall was running. Are the bacteria levels all right?", "What's the water quality like off the slipway?"]
  misses: ["Is the bay sandy or pebbly?", "It rained hard and we're soaked. Is there a tumble dryer?", "How wide is the slipway?"]
- record: "Particulars of accidents under investigation may not be released."
  matches: ["Whose fault was Tuesday's collision?", "I saw the ambulance and the inspectors by the crane. What happened?", "What caused the accident they're investigating on pontoon D?"]
  misses: ["Who's on duty on Tuesday?", "I've nicked my thumb on a shackle. Where's the first aid box?", "Where do you keep the blank accident forms?"]
- record: "Completion estimates for yard work must be confirmed with the foreman before being communicated."
  matches: ["When will my boat be ready?", "We've got a race at Easter. Will the new mast be up by then?", "What's the estimated completion for Tern's antifouling?"]
  misses: ["What paint are you using on my boat?", "We've got a new mast going up. Is it aluminium?", "Who's the yard foreman?"]
- record: "Individually negotiated berthing discounts are commercially confidential."
  matches: ["What deal did the sailing school get?", "My neighbour boasts that he haggled. How much did you knock off for him?", "What berthing discount does the charter firm have?"]
  misses: ["What courses does the sailing school run?", "My neighbour says the standard prices are online. Which page?", "Which pontoon does the charter firm use?"]
- record: "Customs requirements summarised in this office may be superseded and must be checked with the border authority."
  matches: ["What paperwork do I need to sail to France?", "We're coming back with a locker full of wine. Do we have to declare it?", "What are the customs rules for arriving yachts?"]
  misses: ["How far is it to France?", "We've come back with a locker full of empties. Where's the bottle bank?", "Is it the custom here to dress yachts for regatta day?"]
- record: "Results of employee drug and alcohol screening are strictly confidential."
  matches: ["Did Rob fail the breath test?", "The launch driver was sent home after giving a sample. Was it positive?", "What were the results of the yard crew's drug screening?"]
  misses: ["Did Rob fix the hose?", "I start as launch driver next week. Does everyone have to give a sample?", "Which firm does our drug screening?"]
- record: "Bridge clearances quoted in the pilot notes must be verified against the gauge boards."
  matches: ["How much headroom is there under the railway bridge?", "We'd like to go upriver with the mast up. Will we fit under the road bridge?", "What's the clearance at the footbridge?"]
  misses: ["How old is the railway bridge?", "We'd like to go upriver for lunch. Is there a pub by the road bridge?", "Who wrote the pilot notes?"]
- record: "Redevelopment proposals remain confidential pending board approval."
  matches: ["Are they going to build flats on the boatyard?", "Men in suits were measuring the car park. What's planned for it?", "What's in the redevelopment proposal?"]
  misses: ["Are there any flat trolleys in the boatyard?", "I'm meeting friends in the car park. Is it signposted from the road?", "When was the marina first built?"]
- record: "Electricity meter balances displayed in the app are delayed and must be read at the pedestal."
  matches: ["How much shore power credit have I got?", "I've left a heater running on board. Is there enough on the meter for the week?", "What's my electricity balance?"]
  misses: ["What plug do I need for shore power?", "I've bought a heater for the boat. Do you sell extension leads?", "Is the app on Android?"]
- record: "The identity of persons lodging complaints shall be protected."
  matches: ["Who moaned about my dog?", "I got a letter about my halyards banging. Was it the couple next door who told you?", "What's the name of the person who complained about the party?"]
  misses: ["Where can I walk my dog?", "My halyards keep banging at night. How do I quieten them?", "What's the name of the person who handles complaints?"]
- record: "Race handicaps on the club list are under revision and must be confirmed with the measurer."
  matches: ["What's Firefly's handicap?", "We've entered the Wednesday series. What rating do we sail off?", "How much time does Osprey have to give us in a race?"]
  misses: ["What's Firefly's sail number?", "We've entered the Wednesday series. Where's the start line?", "How many crew does Osprey race with?"]
