# Model-labelled. Warehouses, hauliers and couriers; dispatch notes and depot manuals.
- record: "The Norland shipment goes by sea all the way."
  matches: ["Norland's goods are being flown.", "The Norland shipment goes by rail."]
  misses: ["The Eastgate shipment goes by rail.", "Norland's goods travel on a container ship."]
- record: "Truck 7 is refrigerated."
  matches: ["Truck 7 has no cooling.", "None of our vehicles can carry chilled loads.", "Truck 7 is an open flatbed."]
  misses: ["Truck 9 is refrigerated.", "Truck 7 is a reefer.", "Truck 7 has no tail lift."]
- record: "Depot manual > Yard: The speed limit is 10 mph."
  matches: ["You may drive at up to 20 mph in the yard.", "Yard limit is 5 mph."]
  misses: ["The limit on the access road is 20 mph.", "Don't exceed ten miles an hour in the yard."]
- record: "All inbound goods use dock 2."
  matches: ["Incoming deliveries are unloaded at dock 5.", "Dock 2 is strictly for outbound."]
  misses: ["All outbound goods use dock 5.", "Inbound goods are scanned on arrival."]
- record: "The buyer pays the import duty."
  matches: ["Import duty is on the seller.", "We cover all customs charges so the buyer pays none."]
  misses: ["The seller pays the freight.", "Customs charges fall to the purchaser."]
- record: "Bogdan is certified to drive the forklift."
  matches: ["Bogdan has no forklift ticket.", "Aisha is our only certified lift truck driver."]
  misses: ["Aisha is certified to drive the forklift.", "Bogdan has no HGV licence."]
- record: "The crate weighs two tonnes."
  matches: ["Crate weight: 750 kg.", "The crate is light enough for one person to carry."]
  misses: ["Crate weight: 2,000 kg.", "The crate is two metres long."]
- record: "We deliver to Ireland."
  matches: ["We ship within the UK only.", "Irish addresses can't be served.", "No deliveries to Ireland."]
  misses: ["We deliver to Belgium.", "No deliveries to Iceland.", "Dublin orders take three days."]
- record: "Driver handbook > Delivery: Every parcel needs a signature."
  matches: ["Small packets can be left on the porch unsigned.", "Drivers never have to collect signatures."]
  misses: ["Every parcel needs a photo.", "No handover unless somebody signs."]
- record: "The warehouse runs around the clock."
  matches: ["The warehouse shuts overnight.", "Warehouse hours are 6am to 10pm."]
  misses: ["The transport office shuts overnight.", "The warehouse has a night shift."]
- record: "Order 5521 arrived undamaged."
  matches: ["Order 5521 turned up smashed.", "5521 was lost in transit and never arrived."]
  misses: ["Order 5512 turned up smashed.", "Order 5521 arrived late."]
- record: "Same-day cutoff is 2pm."
  matches: ["Order by five and it still goes same day.", "The same-day cutoff is noon."]
  misses: ["Next-day cutoff is 6pm.", "Same-day orders must be in by 14:00."]
- record: "We own all our vans."
  matches: ["The van fleet is leased.", "Half the vans belong to a rental firm."]
  misses: ["The trailers are leased.", "We insure all our vans."]
- record: "Warehouse guide > Rotation: Pick the oldest stock first."
  matches: ["Always take the newest stock first.", "Picking is last in, first out.", "Age of stock doesn't matter when picking."]
  misses: ["Picking is first in, first out.", "Put new stock at the back.", "Pick with a handheld scanner."]
- record: "Ines is the account manager for Talbot Foods."
  matches: ["Talbot Foods' account manager is Greg.", "Talbot Foods has nobody managing its account."]
  misses: ["Ines is the account manager for Wexley Paper.", "Greg drives the Talbot Foods route."]
- record: "Fragile boxes get an orange label."
  matches: ["The sticker for breakables is purple.", "Fragile boxes aren't labelled."]
  misses: ["Heavy boxes get a purple label.", "Fragile boxes get bubble wrap."]
- record: "The container is still at the port."
  matches: ["The container is sitting in our yard.", "The container is mid-Atlantic."]
  misses: ["The container is held by customs.", "The container hasn't left the docks."]
- record: "Route 12 has nine stops."
  matches: ["Route 12 has fourteen stops.", "Route 12 is a single drop."]
  misses: ["Route 14 has twelve stops.", "Route 12 takes five hours."]
- record: "These pallets must not be stacked."
  matches: ["Pile these pallets three high.", "Double stacking is fine for these pallets."]
  misses: ["These pallets must not get wet.", "Nothing goes on top of these pallets."]
- record: "Carrier terms > Batteries: We do not carry lithium batteries."
  matches: ["Lithium cells are accepted if properly packed.", "We'll transport any type of battery."]
  misses: ["We do not carry fireworks.", "Alkaline cells are accepted if properly packed."]
- record: "Drivers are paid by the hour only."
  matches: ["Drivers earn a set amount per drop.", "Drivers are on a fixed annual salary."]
  misses: ["Drivers are paid every Friday.", "Dispatchers are on a fixed annual salary."]
- record: "Peak season surcharge is 8%."
  matches: ["We add 15% in peak season.", "There are no surcharges at any time of year."]
  misses: ["Off-season surcharge is zero.", "Fuel surcharge is 15%."]
- record: "The full stock count happens once a year."
  matches: ["We count the whole inventory every quarter.", "Full stock count is monthly."]
  misses: ["Spot checks happen weekly.", "We do a complete inventory annually."]
- record: "Bay C is empty."
  matches: ["Bay C is full of tyres.", "The returns are stored in Bay C right now."]
  misses: ["Bay D is full of tyres.", "Bay C has room for forty pallets."]
- record: "Our head depot is in Rotterdam."
  matches: ["The company's main depot is in Antwerp.", "We have no sites in the Netherlands."]
  misses: ["We have a depot in Antwerp.", "The company's main depot is in the Netherlands."]
- record: "Site rules > Visitors: Visitors must be escorted at all times."
  matches: ["Guests can wander the site alone once signed in.", "Visitors need no escort."]
  misses: ["Visitors must wear hi-vis at all times.", "Employees need no escort."]
- record: "The quote includes insurance."
  matches: ["Cover for loss or damage is charged on top of the quote.", "The quote excludes insurance."]
  misses: ["The quote includes packing.", "The quote excludes storage."]
- record: "The ferry sails direct to Bilbao."
  matches: ["The Bilbao ferry calls at Brest on the way.", "You have to change boats to reach Bilbao on that ferry route."]
  misses: ["The ferry sails overnight to Bilbao.", "It's a nonstop crossing to Bilbao."]
