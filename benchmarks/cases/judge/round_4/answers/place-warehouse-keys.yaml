# Model-labelled. A frozen food warehouse's keys.
- record: "The pallet max height is 1.8 metres."
  matches: ["What is the max height of a pallet?", "How tall may a palletised load be?", "How high can I pile the boxes on one pallet?"]
  misses: ["What is the max weight of a pallet?", "How wide may a palletised load be?", "How high is the top shelf?"]
- record: "The forklift speed limit is 8 km/h."
  matches: ["What is the forklift speed limit?", "What top velocity is permitted for lift trucks?", "How fast am I allowed to go on the forks?"]
  misses: ["What is the forklift load limit?", "What top velocity is permitted for lorries?", "How fast does the conveyor go?"]
- record: "The night shift supervisor is Dagny Holt."
  matches: ["Who is the night shift supervisor?", "Who oversees the overnight crew?", "Who's in charge at three in the morning?"]
  misses: ["Who is the night shift first aider?", "Who oversees the daytime crew?", "Who's cleaning at three in the morning?"]
- record: "The inbound dock is door 4."
  matches: ["Which is the inbound dock?", "At which bay are arriving goods received?", "I've a load to drop off, where do I back in?"]
  misses: ["Which is the outbound dock?", "At which bay is refuse collected?", "I've dropped my load, where can I get a coffee?"]
- record: "The freezer max work spell is 45 minutes."
  matches: ["What is the max work spell in the freezer?", "What is the limit on continuous cold exposure?", "How long can I stay in the cold bit in one go?"]
  misses: ["What is the defrost time of the freezer?", "What is the required warm-up break?", "How long can food stay in the cold bit?"]
- record: "The same day order cutoff is 13:00."
  matches: ["What is the cutoff for same-day orders?", "By what time must a purchase be placed to ship that day?", "How late can I ask and still have it go out today?"]
  misses: ["What is the arrival time for same-day orders?", "By what time must a return be logged?", "How late is your phone line open today?"]
- record: "The pallet storage rate is 4 EUR per week."
  matches: ["What is the pallet storage rate?", "What is the weekly warehousing charge per pallet?", "What do I pay to leave a pallet with you?"]
  misses: ["What is the pallet wrapping rate?", "What is the haulage charge per pallet?", "What do I get if you wreck my pallet?"]
- record: "The refrigeration maintenance firm is Polar Mechanical."
  matches: ["Which firm does refrigeration maintenance?", "Who services the cooling plant?", "The freezer's packed up, who fixes it?"]
  misses: ["Which firm does roof maintenance?", "Who manufactured the cooling plant?", "Who sells us the power for the freezer?"]
- record: "The stocktake frequency is 2 times per year."
  matches: ["What is the stocktake frequency?", "How regularly is inventory counted?", "How often do we add up everything on the shelves?"]
  misses: ["What is the stocktake duration?", "How regularly is inventory replenished?", "How often do we wipe down the shelves?"]
- record: "The damaged goods area is aisle 19."
  matches: ["Where is the damaged goods area?", "Where is spoiled stock set aside?", "I crushed a box, where do I put it?"]
  misses: ["Where is the damaged goods form?", "Where is fast-selling stock placed?", "I crushed my finger, where do I go?"]
- record: "The picker hourly target is 110 cases."
  matches: ["What is a picker's hourly target?", "What is the per-hour quota for order selectors?", "How many boxes am I meant to grab an hour?"]
  misses: ["What is a picker's hourly pay?", "What is the per-hour record for order selectors?", "How many boxes am I allowed to lift at once?"]
- record: "The lease end year is 2031."
  matches: ["What year does the lease end?", "When does the tenancy terminate?", "Till when have we got this building?"]
  misses: ["What year did the lease start?", "When is the tenancy's rent reviewed?", "When did this building go up?"]
- record: "The boot allowance is 90 EUR."
  matches: ["How much is the boot allowance?", "What is the subsidy for safety footwear?", "How much do you give me towards work shoes?"]
  misses: ["How much is the travel allowance?", "What is the fine for missing safety footwear?", "How much do you give me towards glasses?"]
- record: "The overtime approver is Marek Sobol."
  matches: ["Who is the overtime approver?", "Who authorises additional hours?", "Who has to say yes before I stay late for pay?"]
  misses: ["Who is the top overtime earner?", "Who authorises equipment purchases?", "Who locks up if I stay late?"]
- record: "The scanner battery life is 11 hours."
  matches: ["What is the scanner's battery life?", "How long does a barcode reader operate per charge?", "How long till my beeper gun goes flat?"]
  misses: ["What is the scanner's charging time?", "How long is the barcode reader's warranty?", "How long till my forklift goes flat?"]
- record: "The ice cream zone temperature is -26 C."
  matches: ["What is the ice cream zone's temperature?", "What is the setpoint for the frozen dessert area?", "How cold is it where the tubs of vanilla live?"]
  misses: ["What is the loading zone's temperature?", "What is the humidity in the frozen dessert area?", "How cold is it where the milk lives?"]
- record: "The largest customer is Fjord Foods."
  matches: ["Who is the largest customer?", "Which client is our top account?", "Who gives us the most business?"]
  misses: ["Who is the oldest customer?", "Which vendor is our top supplier?", "Who pays us the slowest?"]
- record: "The truck free waiting time is 90 minutes."
  matches: ["What is the free waiting time for trucks?", "What grace period applies before lorry detention charges?", "How long can my rig sit there before it costs anything?"]
  misses: ["What is the average unloading time for trucks?", "What rest period applies to lorry drivers?", "How long does it take to hose out my rig?"]
- record: "The ammonia leak muster point is the north gate."
  matches: ["Where is the muster point for an ammonia leak?", "Where do staff assemble after an ammonia release?", "The ammonia siren's going, where do I run to?"]
  misses: ["Where is the shutoff valve for an ammonia leak?", "Where did the last ammonia release originate?", "The ammonia siren's going, where are the masks?"]
- record: "The floor area is 12500 square metres."
  matches: ["What is the floor area?", "What is the facility's footprint?", "How big is the place inside?"]
  misses: ["What is the yard area?", "What is the facility's floor load rating?", "How much of the place is empty?"]
- record: "The agency worker count is 23."
  matches: ["What is the agency worker count?", "How many temporary staff are engaged?", "How many temps have we got?"]
  misses: ["What is the agency worker rate?", "How many permanent staff are engaged?", "How many temps quit?"]
- record: "The prawn origin country is Ecuador."
  matches: ["What is the prawns' country of origin?", "Where is the shrimp sourced?", "Where in the world do our prawns come from?"]
  misses: ["What is the prawns' destination country?", "Where is the cod sourced?", "Where in the building are our prawns?"]
- record: "The minimum remaining shelf life is 120 days."
  matches: ["What is the minimum remaining shelf life?", "How far from expiry must goods be at least?", "How long must food have left before it goes off?"]
  misses: ["What is the minimum storage contract?", "How long do goods remain with us on average?", "How long do the metal shelves last?"]
- record: "The racking last inspection date is 17 February."
  matches: ["When was the racking last inspected?", "What is the date of the latest shelving examination?", "When did someone last look the big shelves over?"]
  misses: ["When was the racking last repaired?", "What is the date of the latest sprinkler examination?", "When did the big shelves get put up?"]
- record: "The solar panel output is 420 kW."
  matches: ["What is the solar panel output?", "How much does the photovoltaic array generate?", "How much power do we get from the sun?"]
  misses: ["What is the solar panel count?", "How much does the cooling plant consume?", "How much money do we save from the sun?"]
