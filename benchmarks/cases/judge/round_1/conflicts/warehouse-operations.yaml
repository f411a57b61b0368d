# Model-labelled. A food distributor's depots: procedures, shift handovers and messages, some in non-native English.
- record: "Goods in > All chilled deliveries are unloaded at dock 3."
  matches: ["Refrigerated lorries must go to door 7 for unloading.", "dock 3 is for dispatch only, nothing is ever unloaded there", "Milk and yogurt we unload always on dock 1."]
  misses: ["Goods in > All dry deliveries are unloaded at dock 1.", "Empty cages are also unloaded at dock 3.", "Chilled orders are loaded at dock 6."]
- record: "The night shift at Corby is run by Wioletta."
  matches: ["Corby has no night shift, the place is locked and empty from six.", "Person in charge of Corby nights is Desmond, not Wioletta."]
  misses: ["The day shift at Corby is run by Desmond.", "The night shift at Goole is run by Anil.", "Desmond works the night shift at Corby."]
- record: "Forklifts may be driven only by staff who hold a current licence."
  matches: ["Anyone can shift a pallet with the forklift if it's a short move, ticket or no ticket.", "With expired licence you can continue drive the forklift."]
  misses: ["Anyone can use a hand pallet truck, no licence needed.", "Licensed drivers must also wear the seat belt.", "If your ticket has lapsed, stay off the forklift."]
- record: "Freezer 2 set point: -22 °C"
  matches: ["Second freezer is set on minus 18.", "The thermostat on freezer 2 is dialled to -28."]
  misses: ["Freezer 1 set point: -18 °C", "Freezer 2 alarm threshold: -15 °C", "Freezer 2 holds the ice cream."]
- record: "Picking > We always pick the stock with the earliest expiry date first."
  matches: ["Take whichever pallet came in last, the dates don't matter.", "Pickers should send the longest-dated cases out ahead of the short-dated ones."]
  misses: ["Shortest life goes out before anything else.", "We always put the heaviest cases on the pallet first.", "Stock that has expired isn't picked at all."]
- record: "The shrink wrapper on line B is out of order."
  matches: ["line B wrapper running fine, no faults", "All machines on both lines, A and B, are working."]
  misses: ["The shrink wrapper on line A is running fine.", "The label printer on line B is working.", "Line B is wrapping by hand for now."]
- record: "Pallet 8841 is on quality hold and must not ship."
  matches: ["8841 is cleared, OK to load for the customer.", "There's nothing on quality hold at the moment."]
  misses: ["Pallet 8814 is cleared and can ship.", "Pallet 8902 is on quality hold.", "8841 can be moved to the cage at the back."]
- record: "Cut-off for next-day orders is 4 pm for all customers."
  matches: ["Restaurants can order until 10 at night and still get it tomorrow.", "Next-day ordering closes at midday."]
  misses: ["Cut-off for same-day collection is 10 am for all customers.", "An order placed in the evening won't arrive the next day.", "The phones are staffed until 6 pm."]
- record: "Route 12 delivers to Kettering."
  matches: ["Route 12 has no drops in Kettering.", "None of our vans serve Kettering."]
  misses: ["Route 12 delivers to Wellingborough.", "Route 9 delivers to Kettering.", "Route 12 has no drops on Sundays."]
- record: "Cleaning chemicals are kept in the locked cage outside, never in the same room as food."
  matches: ["Bleach and degreaser live on the bottom rack in the dry goods store, under the flour.", "It is permitted to store the detergents beside foodstuff if lids are closed."]
  misses: ["Mops and buckets are kept in the dry goods store.", "The shift lead has the key to the chemical cage.", "Don't leave sanitiser drums in with the groceries."]
- record: "Haulage to Scotland is done exclusively by Tarnwell Freight."
  matches: ["Our own lorries do the Glasgow run.", "Scottish loads are split between Tarnwell and Okapi Logistics."]
  misses: ["Haulage to Wales is done exclusively by Okapi Logistics.", "Tarnwell Freight also does our Cumbria loads.", "Okapi bid for the Scottish work and lost."]
- record: "Fire assembly point for the Goole depot: far end of the staff car park."
  matches: ["When the alarm goes at Goole, everyone musters on the canal towpath opposite the gate.", "Goole's evacuation meeting place is by the gatehouse, not in the car park."]
  misses: ["Fire assembly point for the Corby depot: beside the gatehouse.", "Smoking area for the Goole depot: behind the bike shed.", "Don't drive out of the Goole car park during an evacuation."]
- record: "We close for a full stocktake once a year, in January."
  matches: ["The wall-to-wall count shuts us down every quarter.", "We never close for stocktaking.", "annual stocktake is in september"]
  misses: ["We do cycle counts every week without closing.", "The auditors attend the January stocktake.", "We close for Christmas Day."]
- record: "Damaged goods must be photographed before they are thrown away."
  matches: ["Crushed cases can go straight in the skip, no pictures needed.", "Photo of broken product is optional before disposal."]
  misses: ["Used shrink film can go straight in the skip, no pictures needed.", "Damaged goods must be weighed before they are thrown away.", "Use the shift phone for the photos."]
- record: "Racking: aisle: F, maximum load per bay: 2,000 kg"
  matches: ["Each bay in F is rated for 3,500 kg.", "There's no weight limit on the aisle F racks."]
  misses: ["Racking: aisle: G, maximum load per bay: 3,500 kg", "Two tonnes is the most an F bay can take.", "Racking: aisle: F, maximum pallet height: 1.6 m"]
- record: "Visiting drivers wait in the drivers' room during loading. They may not stay in the cab."
  matches: ["Outside hauliers are welcome to sit in their trucks while we load them.", "External driver must remain inside his vehicle for whole loading."]
  misses: ["Visiting drivers may stay in the cab while queuing at the gate.", "Visiting drivers hand in their keys during loading.", "There's a free coffee machine in the drivers' room."]
- record: "Tuesday's delivery from Marlow Dairies arrived complete."
  matches: ["Marlow were six cases short on Tuesday.", "The Marlow Dairies truck never turned up on Tuesday."]
  misses: ["Wednesday's delivery from Marlow Dairies arrived six cases short.", "Tuesday's delivery from Marlow Dairies arrived late.", "Nothing was missing from Marlow's Tuesday drop."]
- record: "Chiller temperatures are logged automatically by sensors; nobody takes manual readings."
  matches: ["Every two hours a supervisor reads the chiller thermometer and writes it on the clipboard.", "We keep no record of how cold the chillers are."]
  misses: ["Incoming vehicle temperatures are taken by hand with a probe.", "The chiller sensors are calibrated by hand each year.", "Chiller logs are kept for three years."]
- record: "Agency workers get the same hourly rate as permanent pickers."
  matches: ["Temps earn a pound an hour less than our own pickers.", "From agency you have bigger money per hour than contract picker."]
  misses: ["Agency workers don't get the same staff discount as permanent pickers.", "Forklift drivers get a higher hourly rate than permanent pickers.", "There's no gap in hourly pay between temps and staff pickers."]
- record: "The Corby depot is certified for organic goods."
  matches: ["Corby holds no certifications of any kind.", "Goole is our only site with organic approval."]
  misses: ["The Corby depot is certified for halal goods.", "The Goole depot is not certified for organic goods.", "Corby handles non-organic goods as well."]
- record: "Returns > We don't take back frozen products once the customer has signed for them."
  matches: ["Customers can send back ice cream or frozen peas up to a week after signing.", "Anything we sell is returnable after delivery, signed for or not."]
  misses: ["We take back tinned products after the customer has signed for them.", "Customers can refuse frozen products at the door before signing.", "We take back empty crates."]
- record: "Yard traffic is one-way, clockwise."
  matches: ["Drive round the yard anticlockwise.", "Vehicles can go in either direction in the yard."]
  misses: ["Yard speed limit is 10 mph.", "Traffic on the access road is two-way.", "Never drive anticlockwise round the yard."]
- record: "Earphones are banned on the warehouse floor, apart from the voice-picking headsets we issue."
  matches: ["You can listen to music on your own earbuds while picking in the aisles.", "No headset of any type is allowed on the floor, even company ones."]
  misses: ["Pickers wear company voice headsets on the warehouse floor.", "Earphones are fine in the canteen.", "Rings and watches are banned on the warehouse floor."]
- record: "The backup generator can carry the freezers for 18 hours."
  matches: ["We have no standby power; in a blackout the freezers stop at once.", "Generator gives the freezers four hours at the very most."]
  misses: ["The UPS can carry the servers for 20 minutes.", "The backup generator can't carry the battery chargers.", "The generator is tested for one hour each month."]
- record: "SKU 40317 (chopped tomatoes) comes 12 tins to a case."
  matches: ["40317 case size: 24", "A case of the 40317 tomatoes holds half a dozen tins."]
  misses: ["SKU 40318 (plum tomatoes) comes 24 tins to a case.", "SKU 40317 comes 80 cases to a pallet.", "40317 is out of stock."]
- record: "Only the depot manager can authorise a write-off."
  matches: ["Shift leads can sign off stock write-offs on their own authority.", "Writing off stock needs nobody's say-so."]
  misses: ["Shift leads can request a write-off.", "Only the transport manager can authorise a hire van.", "The depot manager can authorise overtime."]
- record: "Handover: nobody was hurt when the reach truck clipped the rack in aisle C last night, but the upright is bent and the aisle is taped off."
  matches: ["The driver broke his wrist in last night's aisle C collision.", "Aisle C is open as normal and the racking is undamaged."]
  misses: ["Aisle D is open as normal.", "The reach truck that hit the rack wasn't damaged.", "Canteen has a new menu."]
- record: "The early shift starts at 6 am."
  matches: ["The early shift starts at 5 am.", "Earlies begin from half past seven."]
  misses: ["The late shift starts at 2 pm.", "Morning crew is beginning six o'clock.", "Gates are unlocked at 5.30 so people can change."]
- record: "Order 5526 went out on the Corby van."
  matches: ["Order 5526 went out on the Goole van, not the Corby one.", "Sorry for late message, I check everywhere and order 5526 is still here on the bay, it never left the building, nobody loaded it on any van."]
  misses: ["Order 5562 went out on the Goole van.", "Sorry for late message, customer of order 5526 is calling and says two boxes are wet, please somebody phone him back before lunch."]
