# Model-labelled. A holiday park and its ferry and tours; guests asking and searching.
- record: "Open fires are forbidden everywhere on the site."
  matches: ["Can we light a campfire by our tent?", "bonfire", "Are open fires OK on the beach pitches?"]
  misses: ["Where is the fire assembly point?", "Is the site open all year?", "drones"]
- record: "Dogs are welcome on pitches but not in the cabins."
  matches: ["Can my spaniel sleep in the cabin?", "What's the policy on dogs?", "camping with dog"]
  misses: ["Is smoking allowed in the cabins?", "How big are the pitches?", "nearest vet"]
- record: "Late arrivals: The barrier locks at 10pm. After that, leave your car outside and walk in."
  matches: ["What happens if we turn up at midnight?", "Can I drive in at any hour?", "gate closing time"]
  misses: ["What happens if we leave late on the last day?", "When does the bar shut?", "car wash"]
- record: "We rent out kayaks by the hour."
  matches: ["Can I hire something to paddle on the lake?", "kyak rental"]
  misses: ["Do you rent out bikes?", "Do kayakers need a permit?"]
- record: "Tap water on the upper field isn't safe to drink; boil it first."
  matches: ["Can I fill my bottle straight from the top field standpipe?", "potable water upper field"]
  misses: ["Is the lake safe to swim in?", "upper field electric"]
- record: "Bedding is supplied in all our lodges."
  matches: ["Do we need to pack sheets and duvets for the lodge?", "lodge linen"]
  misses: ["Is a hairdryer supplied in the lodges?", "How many does a lodge sleep?"]
- record: "Rough seas: If a sailing is cancelled, you are moved to the next boat at no charge."
  matches: ["What if the ferry can't go because of weather?", "Do I pay again when my crossing is called off?", "cancelled sailing"]
  misses: ["What if I miss the boat?", "Do you sell seasickness pills?", "sailing lessons"]
- record: "The dunes are fenced off in spring to protect nesting terns."
  matches: ["Why can't we walk on the sand hills in April?", "dune closure"]
  misses: ["Are there birdwatching tours?", "Why is the playground fenced off?"]
- record: "No amplified sound is permitted after 9pm."
  matches: ["Can I play my bluetooth speaker late at night?", "music curfew", "Am I allowed an electric guitar at midnight?"]
  misses: ["Are showers available after 9pm?", "Is there live music on Saturdays?", "earplugs"]
- record: "Showers run on tokens from the shop. One token gives five minutes."
  matches: ["How do the showers work?", "Do I need anything to get the water running for a wash?", "shower tokns"]
  misses: ["How do the tumble dryers work?", "When are the showers cleaned?", "shop hours"]
- record: "We do not accept stag or hen parties."
  matches: ["Can I book for a bachelorette weekend?", "stag do"]
  misses: ["Do you accept school parties?", "Are there hens on the farm?"]
- record: "Pitches are allocated on arrival and cannot be chosen in advance."
  matches: ["Can I reserve the spot by the river?", "How do you decide who camps where?"]
  misses: ["Must I pay in advance?", "Are the pitches level?"]
- record: "Bears: Keep anything scented in the steel boxes overnight."
  matches: ["Can toothpaste stay in my tent at night?", "What are the metal lockers for?", "bear precautions"]
  misses: ["Are there snakes around?", "Can I stay overnight without booking?", "teddy bear lost"]
- record: "The shuttle to the village is free and leaves every hour from reception."
  matches: ["How do I get into the village without a car?", "Does the minibus cost anything?", "shutle times"]
  misses: ["Is there a shuttle to the airport?", "What is there to do in the village?", "reception phone"]
- record: "There's no mobile signal in the valley, but the cafe has wifi."
  matches: ["Will my cell phone get reception?", "Where can I get online?", "internet"]
  misses: ["Where can I charge my mobile?", "Does the cafe do breakfast?", "valley walks"]
- record: "Fishing: All fish go back in the lake. Barbless hooks only."
  matches: ["Can I cook the trout I catch?", "catch and release", "Tell me about the angling rules."]
  misses: ["Can I buy bait?", "fish and chips", "How deep is the lake?"]
- record: "Foot passengers board last and needn't book."
  matches: ["Do I need a reservation if I'm not taking a vehicle?", "when do walk-ons get on"]
  misses: ["What's the fare for foot passengers?", "How early must lorries check in?"]
- record: "Electric vehicles must not be charged from pitch sockets, as it trips the supply."
  matches: ["Can I plug my EV into the hook-up?", "Why no car charging at the pitch?"]
  misses: ["Can I run a kettle from the pitch socket?", "electric hook-up price"]
- record: "The cave tour involves crawling and isn't suitable for anyone who dislikes tight spaces."
  matches: ["I'm claustrophobic, should I go underground with you?", "Is the cave tour all walking upright?"]
  misses: ["How long is the cave tour?", "I'm scared of heights, is the ridge walk OK?"]
- record: "Under-threes stay free."
  matches: ["Do we pay for the baby?", "infant price"]
  misses: ["Do teenagers stay free?", "cot hire"]
- record: "Chemical toilets are emptied at the point behind the laundry, never down the drains."
  matches: ["Where do I dump my caravan's loo cassette?", "black waste disposal"]
  misses: ["Where are the nearest toilets?", "laundry prices"]
- record: "Deposits: We hold £100 against damage and release it after the cabin is inspected."
  matches: ["When do I get my security money back?", "Is there a damage deposit?", "breakage bond"]
  misses: ["When is the balance due?", "Who inspects the playground?", "cabin checkout time"]
- record: "The shop sells gas canisters."
  matches: ["Can I get fuel for my camping stove on site?", "butane"]
  misses: ["Does the shop sell milk?", "petrol station"]
- record: "In July and August the shortest stay is three nights."
  matches: ["Can we come for just one night in high summer?", "minimum stay august"]
  misses: ["What's the longest stay in August?", "july prices"]
- record: "The beach has no lifeguard. Swim at your own risk."
  matches: ["Is anyone watching over bathers in the sea?", "life guard beach"]
  misses: ["Does the indoor pool have a lifeguard?", "Is the beach sandy?"]
- record: "Nothing may be tied to the trees."
  matches: ["Can I hang a hammock between two oaks?", "washing line on tree", "slackline rules"]
  misses: ["Can the kids climb the trees?", "shady pitches", "May I put up a gazebo?"]
- record: "Day visitors sign in at the office and leave by dusk."
  matches: ["Can my parents drop by for lunch?", "visitor rules"]
  misses: ["What do day visitors pay?", "Can I get post sent to the office?"]
- record: "Yurts are heated by wood stoves; the first basket of logs is on us."
  matches: ["Will we be cold in the yurt?", "Is any firewood included?", "yurt heating"]
  misses: ["How are the caravans heated?", "Do yurts have a toilet?", "picnic basket"]
- record: "Anything left behind is kept for a month, then given to charity."
  matches: ["I forgot my jacket last week, will you still have it?", "lost propety"]
  misses: ["Do charities get a discount?", "Can I store my caravan for a month?"]
- record: "Guides are paid a full wage, and tips aren't expected."
  matches: ["Should I give the tour leader something extra?", "gratuity"]
  misses: ["Any tips for the hike?", "Do the guides speak German?"]
- record: "The access lane is too narrow for vehicles wider than 2.3 m, so big motorhomes should use the farm gate."
  matches: ["Which way in for a large RV?", "width restriction"]
  misses: ["What's the speed limit on the lane?", "motorhome nightly rate"]
- record: "Stargazing: We keep the paths unlit to protect the dark sky. Bring a torch."
  matches: ["Why are there no lamps outside?", "do i need a flashlight"]
  misses: ["Can I borrow a telescope?", "Are the paths paved?"]
