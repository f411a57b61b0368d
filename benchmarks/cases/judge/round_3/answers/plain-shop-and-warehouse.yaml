# Model-labelled. A retailer's shop floor, warehouse and delivery notes; some non-native English.
- record: "Fragile items are packed in shredded cardboard."
  matches: ["How are fragile items packed?", "Are fragile items packed in bubble wrap?", "What do we wrap breakable goods in?"]
  misses: ["How are frozen items packed?", "How many breakable goods arrive damaged?", "Who collects the waste cardboard?"]
- record: "Stocktake is on the last Sunday of January."
  matches: ["When is stocktake?", "stocktake is in january?", "What day is the inventory count?"]
  misses: ["When is payday?", "Do we get overtime for the inventory count?", "What are the Sunday opening hours?"]
- record: "Only Kofi and Jess can drive the forklift."
  matches: ["Who can drive the forklift?", "Can Jess drive the forklift?", "who is allowed to operate forklift"]
  misses: ["Who can drive the van?", "How much can the forklift raise?", "Which shift is Kofi on?"]
- record: "Light bulbs are in aisle nine."
  matches: ["Which aisle are light bulbs in?", "where is light bulbs", "Where do we shelve the bulbs?"]
  misses: ["Which aisle are light switches in?", "Do we sell dimmable bulbs?", "Who is mopping aisle nine?"]
- record: "We are reducing shoplifting by tagging spirits."
  matches: ["What are we doing about shoplifting?", "Why are we tagging spirits?", "How are we cutting theft?"]
  misses: ["What are we doing about breakages?", "How much did theft cost us last year?", "Which wholesaler sends the spirits?"]
- record: "The till float is 150 in coins and small notes."
  matches: ["How much is the till float?", "till float amount", "How much starting cash goes in the register?"]
  misses: ["Who counts the till float?", "Why does the register keep freezing?", "Where are the delivery notes filed?"]
- record: "Parcels to Ireland go by Swiftpost."
  matches: ["How do parcels go to Ireland?", "Do Ireland parcels go by Swiftpost?", "Which carrier takes packages to Ireland?"]
  misses: ["How do parcels go to Iceland?", "How many days does Irish delivery take?", "Where are the scales for parcels?"]
- record: "The blue kettle is our best seller."
  matches: ["What is our best seller?", "Is the blue kettle our best seller?", "which product sells most"]
  misses: ["What is our worst seller?", "What margin do we make on the blue kettle?", "Who broke the staff kettle?"]
- record: "Lorries unload at bay two."
  matches: ["Where do lorries unload?", "What is bay two for?", "Which dock do trucks deliver to?"]
  misses: ["Where do lorries refuel?", "How many trucks come per day?", "Is the light over bay two fixed?"]
- record: "We discontinued the wicker range due to poor quality."
  matches: ["Why did we discontinue the wicker range?", "Do we still do the wicker range?", "Why was the wicker line dropped?"]
  misses: ["Why did we discontinue the bamboo range?", "Who manufactured the wicker line?", "Who does our quality audits?"]
- record: "The window display changes every three weeks."
  matches: ["How often does the window display change?", "Does the window display change daily?", "How frequently is the shopfront redressed?"]
  misses: ["Who changes the window display?", "What's the next theme for the shopfront?", "Is the stockroom window locked?"]
- record: "Pallets are stacked no more than three high."
  matches: ["How high are pallets stacked?", "can i stack pallets more than three high", "What's the height limit for piling pallets?"]
  misses: ["How high are crates stacked?", "What weight can one pallet bear?", "Who buys our broken pallets?"]
- record: "The summer sale starts on the first of July."
  matches: ["When does the summer sale start?", "summer sale start date", "When do the summer discounts begin?"]
  misses: ["Which brands will be marked down?", "Are we hiring summer staff?"]
- record: "Damaged stock is sent back to the supplier."
  matches: ["What do we do with damaged stock?", "Where is damaged stock sent?", "Do broken goods get returned to the vendor?"]
  misses: ["What do we do with surplus stock?", "Which form records broken goods?", "Who is our supplier for candles?"]
- record: "Mei opens the shop on weekdays."
  matches: ["Who opens the shop on weekdays?", "When does Mei open the shop?", "Who unlocks the store Monday to Friday?"]
  misses: ["Who opens the shop on weekends?", "Does Mei get extra pay for unlocking?", "How big is the shop?"]
- record: "Orders are picked with handheld scanners."
  matches: ["How are orders picked?", "What are the handheld scanners for?", "which device we use for picking"]
  misses: ["How are orders cancelled?", "How many picks an hour is the target?", "Where do the scanners get repaired?"]
- record: "The night shift has six packers."
  matches: ["How many packers does the night shift have?", "night shift packers", "How many people pack overnight?"]
  misses: ["How many packers does the day shift have?", "When do overnight workers take their break?", "How do I swap a shift?"]
- record: "Umbrellas are out of stock until next week."
  matches: ["Are umbrellas in stock?", "When are umbrellas back in stock?", "Have we sold out of umbrellas?"]
  misses: ["Are raincoats in stock?", "What do we sell umbrellas for?", "Who is on holiday next week?"]
- record: "We match competitors' prices on electricals."
  matches: ["Do we match competitors' prices on electricals?", "What do we match prices on?", "Will we equal a rival's price on an appliance?"]
  misses: ["Do we match competitors' warranties on electricals?", "Which rival is the cheapest?", "Who manages the electricals department?"]
- record: "The delivery vans are electric."
  matches: ["Are the delivery vans electric?", "Are the delivery vans diesel?", "What powers our delivery vehicles?"]
  misses: ["Are the delivery vans insured?", "How many vehicles are in the fleet?", "What is the minimum order for delivery?"]
- record: "Shelf labels are printed in the back office."
  matches: ["Where are shelf labels printed?", "shelf label printing", "Where do I print price tags for the shelves?"]
  misses: ["When are shelf labels printed?", "What does a yellow price tag mean?", "Who has the back office key?"]
- record: "Customers earn one point per pound spent."
  matches: ["How many points do customers earn per pound?", "Do customers earn points?", "At what rate do shoppers collect points?"]
  misses: ["How many points do employees earn per pound?", "What can shoppers redeem points for?", "Can customers use the toilet?"]
- record: "The warehouse roof leaks above rack F."
  matches: ["Where does the warehouse roof leak?", "Does the warehouse roof leak?", "Where is rain getting into the depot?"]
  misses: ["Where does the shop roof leak?", "When are the roofers coming?", "What is the warehouse's address?"]
- record: "We are opening a second branch in Exeter."
  matches: ["Where are we opening a second branch?", "Are we opening a branch in Exeter?", "Which city gets our new store?"]
  misses: ["When are we opening a second branch?", "Who will manage the new store?", "Which driver covers Exeter?"]
- record: "Milk is rotated so the oldest is at the front."
  matches: ["How is milk rotated?", "Does the oldest milk go at the back?", "Where do I put the older milk?"]
  misses: ["How is milk priced?", "How much milk gets thrown away?", "Is the front door alarmed?"]
- record: "Click-and-collect orders are held for seven days."
  matches: ["How long are click-and-collect orders held?", "click and collect hold time", "How long do we keep pickup orders?"]
  misses: ["Where are click-and-collect orders held?", "Does a shopper need ID at pickup?", "Who approves bulk orders?"]
- record: "The fitting rooms close ten minutes before the shop."
  matches: ["When do the fitting rooms close?", "Do the fitting rooms close before the shop?", "When do the changing rooms shut?"]
  misses: ["When do the fitting rooms open?", "How many garments can go into a changing room?", "Who cleans the shop?"]
- record: "Aerosols are stored in the metal cage."
  matches: ["Where are aerosols stored?", "What is stored in the metal cage?", "where we keep spray cans"]
  misses: ["Where are fireworks stored?", "Can spray cans be sent by air?", "Do we sell a cage for hamsters?"]
- record: "Carrier bags cost 20p each."
  matches: ["How much do carrier bags cost?", "Are carrier bags free?", "What do we charge for a shopping bag?"]
  misses: ["How much do gift bags cost?", "Are our shopping bags recyclable?", "Which carrier lost the parcel?"]
