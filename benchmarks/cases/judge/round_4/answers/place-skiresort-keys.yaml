# Model-labelled. A ski resort's keys; misses want the same kind of answer for another attribute.
- record: "The gondola ride duration is 12 minutes."
  matches: ["What is the gondola ride duration?", "What is the cable car's journey time?", "How long am I sat in the cabin going up?"]
  misses: ["What is the gondola queue duration?", "What is the chairlift's journey time?", "How long does it take to ski back down?"]
- record: "The summit elevation is 2840 metres."
  matches: ["What is the elevation of the summit?", "What altitude is the peak?", "How high up is the very top?"]
  misses: ["What is the elevation of the base?", "What altitude is the tree line?", "How high up is the village?"]
- record: "The helmet rental price is 6 CHF."
  matches: ["What is the rental price of a helmet?", "What is the charge for helmet hire?", "How much to borrow something to protect my head?"]
  misses: ["What is the sale price of a helmet?", "What is the charge for a lost helmet?", "How much to borrow some boots?"]
- record: "The ski patrol chief is Anneli Brugger."
  matches: ["Who is the ski patrol chief?", "Who heads the piste rescue team?", "Who's the boss of the people who fetch hurt skiers?"]
  misses: ["Who is the ski patrol dispatcher?", "Who heads the ski school?", "Who's the boss of the people who work the lifts?"]
- record: "The last chair time is 16:15."
  matches: ["What time is the last chair?", "When is the final chairlift ascent?", "How late can I still get a ride up?"]
  misses: ["What time is the first chair?", "When is the final bus departure?", "How late can I still hand my skis back?"]
- record: "The lesson meeting point is the clock tower."
  matches: ["Where is the meeting point for lessons?", "Where do ski classes assemble?", "Where do I find my teacher at the start?"]
  misses: ["Where is the booking desk for lessons?", "Where do ski classes have lunch?", "Where do we gather if there's a fire?"]
- record: "The lift shutdown wind speed is 70 km/h."
  matches: ["At what wind speed do the lifts shut down?", "What gust strength suspends lift operation?", "How hard must it blow before the chairs stop?"]
  misses: ["At what speed do the lifts travel?", "What is the strongest gust on record?", "How hard is it blowing up there?"]
- record: "The keycard deposit is 5 CHF."
  matches: ["How much is the keycard deposit?", "What refundable sum is held for the pass card?", "What do I get back when I hand the card in?"]
  misses: ["How much is the locker deposit?", "What sum is charged for posting the pass card?", "What do I pay to ski for a day?"]
- record: "The season opening date is 6 December."
  matches: ["What is the season's opening date?", "When does winter operation commence?", "What's the first day we can ski?"]
  misses: ["What is the season's closing date?", "When do season pass sales commence?", "What's the first day of work for new staff?"]
- record: "The snow cannon count is 84."
  matches: ["How many snow cannons are there?", "What is the number of snow guns?", "How many machines do we have making fake snow?"]
  misses: ["How many snow cannons are broken?", "What is the number of snow ploughs?", "How many people do we have making fake snow?"]
- record: "The groomer manufacturer is Alpenwerk."
  matches: ["Who is the groomer manufacturer?", "Which company built the snowcats?", "Who makes the things that flatten the slopes?"]
  misses: ["Who is the groomer mechanic?", "Which company insures the snowcats?", "Who drives the things that flatten the slopes?"]
- record: "The toboggan run length is 3 km."
  matches: ["What is the length of the toboggan run?", "What distance does the sledge track cover?", "How far do you slide on the sled?"]
  misses: ["What is the width of the toboggan run?", "What is the sledge track's vertical drop?", "How far is the sled run from the hotel?"]
- record: "The creche minimum age is 18 months."
  matches: ["What is the minimum age for the creche?", "From what age does the daycare accept infants?", "How old must my baby be before you'll mind her?"]
  misses: ["What is the maximum age for the creche?", "From what age does the ski school accept pupils?", "How old must my kid be to ride the lift alone?"]
- record: "The avalanche bulletin publish time is 07:00."
  matches: ["When is the avalanche bulletin published?", "What time is the avalanche report issued?", "When can I read about the day's risk of snow slides?"]
  misses: ["When does the avalanche bulletin expire?", "What time is the avalanche blasting done?", "When can I read the day's race results?"]
- record: "The casualty transfer hospital is Talberg General."
  matches: ["Which hospital are casualties transferred to?", "Where are injured guests evacuated to?", "If I break my leg, where will they take me?"]
  misses: ["Where are most casualties found?", "Where is the rescue helicopter based?", "If I break my ski, where do I take it?"]
- record: "The instructor hourly wage is 34 CHF."
  matches: ["What is an instructor's hourly wage?", "What is the pay rate for ski teachers?", "What would I make an hour teaching here?"]
  misses: ["What is an instructor's meal allowance?", "What is the pay rate for lift attendants?", "What would an hour's lesson cost me?"]
- record: "The cable inspection contractor is Seiltech AG."
  matches: ["Who is the cable inspection contractor?", "Which firm examines the haul ropes?", "Who comes to check the lift wires are safe?"]
  misses: ["Who is the cable supplier?", "Which firm examines the kitchens?", "Who put the lift wires up in the first place?"]
- record: "The snowmaking water source is Lake Orn."
  matches: ["What is the water source for snowmaking?", "Where is water drawn for artificial snow?", "Where do the snow machines get their water?"]
  misses: ["What is the power source for snowmaking?", "Where is drinking water drawn?", "Where do the snow machines go in summer?"]
- record: "The group discount minimum size is 15 people."
  matches: ["What is the minimum size for a group discount?", "How large must a party be for the reduced rate?", "How many of us have to come to get it cheaper?"]
  misses: ["What is the maximum size of a group lesson?", "How large is the reduction for parties?", "How many of us fit in one cabin?"]
- record: "The lost property retention is 60 days."
  matches: ["How long is lost property retained?", "For what period are unclaimed items held?", "I left my gloves, how long will you hang on to them?"]
  misses: ["How long does lost property take to post?", "For what period is camera footage held?", "I left my skis for waxing, how long will it take?"]
- record: "The steepest piste gradient is 68 %."
  matches: ["What gradient is the steepest piste?", "What is the maximum incline of any run?", "How sharply does the scariest slope drop?"]
  misses: ["What gradient is the gentlest piste?", "What is the incline of the access road?", "How long is the scariest slope?"]
- record: "The slalom race sponsor is Firn Bank."
  matches: ["Who is the slalom race sponsor?", "Which company backs the slalom financially?", "Who puts up the money for the slalom?"]
  misses: ["Who is the slalom race referee?", "Which company broadcasts the slalom?", "Who came first in the slalom?"]
- record: "The terrain park build cost is 310000 CHF."
  matches: ["What did the terrain park cost to build?", "What was the construction outlay for the freestyle area?", "How much went on putting in the jumps and rails?"]
  misses: ["What does the terrain park cost to run?", "What is the revenue from the freestyle area?", "How much do I pay to use the jumps and rails?"]
- record: "The webcam location is the middle station."
  matches: ["What is the webcam's location?", "Where is the live camera mounted?", "Where's the picture on the website filmed from?"]
  misses: ["What is the wind gauge's location?", "Where is the live camera's footage stored?", "Where was the webcam bought?"]
