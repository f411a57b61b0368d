# Model-labelled. A haulier and its warehouse; dispatchers' logs, some in non-native English.
- record: "Container 4418 is held at customs in Rotterdam."
  matches: ["4418 released, on the truck to Venlo.", "Customer has unloaded 4418 at own warehouse and signed."]
  misses: ["Container 4481 is released by customs.", "Customs ask one more invoice for 4418.", "Broker expects 4418 will be released soon, but no promise."]
- record: "Marek drives the Hamburg route."
  matches: ["Hamburg is Ionut's run, permanent.", "Marek has hung up his keys and works in the planning office.", "We do not serve Germany any more."]
  misses: ["Ionut takes Hamburg tonight only, Marek has toothache.", "Marek got a new truck for the Hamburg route.", "Marek asks if he can change to the Lyon route."]
- record: "Dock 3 is out of service."
  matches: ["Leveller repaired, all doors are usable.", "Loaded six trailers from dock 3 this morning with no problem."]
  misses: ["Dock 2 is back in service.", "Repair of dock 3 is moved to later, part is missing.", "Trucks for dock 3 go now to dock 5 instead."]
- record: "Carriers: lane: Poznan to Milan, carrier: Velotrans"
  matches: ["Tender result: Orsa Cargo gets all Poznan-Milan loads.", "Velotrans is bankrupt, trucks are parked."]
  misses: ["Poznan to Madrid changed from Velotrans to Orsa Cargo.", "Velotrans increased the Milan rate by 4%.", "One Milan load went with Orsa because Velotrans had no truck that day."]
- record: "Cut-off for same-day dispatch is 14:00."
  matches: ["Order by four in the afternoon and it leaves today.", "We have stopped to offer same-day; everything goes next morning."]
  misses: ["Cut-off for returns booking changed from 14:00 to 12:00.", "Sales is pushing for a 16:00 cut-off.", "We squeezed in one order at 14:40 as a favour."]
- record: "Lithium batteries are stored in aisle 14."
  matches: ["All lithium stock is in the fireproof container in the yard.", "Aisle 14 was emptied and its racks dismantled."]
  misses: ["Aerosols moved out of aisle 14 to the cage.", "New sprinklers are fitted above the batteries in aisle 14.", "The insurer recommends moving the lithium outside."]
- record: "The Elbach bridge is closed to trucks, use the ring road."
  matches: ["Works finished at Elbach, forty-tonners may cross again.", "Weight ban on the bridge is lifted, no need for detour"]
  misses: ["Elbach bridge has reopened for bicycles and cars only.", "The Sarn tunnel is open to trucks again.", "Ring road speed limit is lowered to 60."]
- record: "We own truck 17, a Scania."
  matches: ["No. 17 went at auction for 21,000.", "Traded in all the Scanias against new DAFs."]
  misses: ["Truck 17 has a replacement gearbox.", "Sold trailer 17.", "Got a valuation for truck 17 in case we sell."]
- record: "Customer Brenna Foods is on credit stop; do not ship."
  matches: ["Brenna paid up and Finance says their orders can flow.", "Account of Brenna Foods is again normal, please load."]
  misses: ["Finance allows one single pallet to Brenna, prepaid. The block stays.", "Brenna Metals is off credit stop.", "Brenna Foods has a new finance director, who wants the stop lifted."]
- record: "Warehouse manual > Picking: Pickers work from printed pick lists."
  matches: ["The headset tells you the location and quantity. There is no paper on the floor.", "Handheld scanners have replaced the printouts for all picking."]
  misses: ["Pick lists are now sorted by aisle instead of by order.", "The pick list printer was replaced.", "We visited a site with voice picking to get ideas."]
- record: "Order 7730 will go by sea."
  matches: ["Client can't wait, 7730 is booked on a flight.", "7730 cancelled by buyer.", "7730 goes by rail via Duisburg, still same consignee"]
  misses: ["7730 rolled to the next vessel.", "Order 7703 changed from sea to air.", "Quoted air freight for 7730, client says too expensive."]
- record: "Two pallets for Nyberg are missing."
  matches: ["Nyberg's goods turned up behind the racking in Malmo, both of them.", "both nyberg pallets located, were mislabelled"]
  misses: ["Searched the Malmo hub for Nyberg's pallets, nothing.", "The missing pallets for Nylund are found.", "Nyberg has changed their claim from 900 to 1,400 euro."]
- record: "The warehouse runs two shifts and is shut at night."
  matches: ["We operate round the clock.", "Volumes are down so there is only a day shift.", "Third crew has started, 22:00 to 06:00, every night."]
  misses: ["Late shift has a new supervisor.", "A few people stay overnight this Saturday for the stocktake.", "We had a night shift once, it was abolished long ago."]
- record: "Fuel cards are from Tankwell."
  matches: ["Drivers, cut up your Tankwell cards, they are dead. Use the orange ones.", "Fuel card supplier: Dieselnet."]
  misses: ["Marek's lost Tankwell card was cancelled and reissued.", "Toll boxes are switched to Dieselnet.", "Tankwell cards now work in Norway also."]
- record: "Deliveries to Kessler must be booked in advance."
  matches: ["Kessler says just turn up, first come first served.", "Kessler has abolished time slots, no notice is needed."]
  misses: ["Kessler bookings are made in a portal now instead of by phone.", "Kessler took our unbooked truck today but warned never again.", "Hartig no longer requires booking."]
- record: "Fatima's forklift licence has expired."
  matches: ["Fatima passed the refresher and has a fresh forklift ticket.", "Checked today: every operator incl. Fatima holds a valid lift-truck certificate."]
  misses: ["Fatima renewed her first aid certificate.", "Fatima is booked on the forklift refresher.", "Goran's forklift licence is renewed."]
- record: "Our northern depot is in Tampere."
  matches: ["The northern depot has relocated to Oulu.", "We gave the Tampere keys back to the landlord and have no site there."]
  misses: ["The southern depot has relocated to Turku.", "Tampere depot got a bigger cold room.", "The manager of Tampere depot has moved to Oulu office."]
- record: "Reefer setpoint for the Solberg berries is 2 C."
  matches: ["Solberg QA instructs: carry berries at 0.5 C.", "Solberg berries travel frozen from now, minus 18."]
  misses: ["Logger showed 5 C for an hour on the Solberg berries, door was open.", "Setpoint for Solberg potatoes changed to 7 C.", "Solberg berries come in cardboard punnets now, not plastic."]
- record: "Drivers' handbook > Passengers: No passengers may be carried in the cab."
  matches: ["You are welcome to bring your partner or child along on trips; just register the name.", "Management has revoked the passenger ban."]
  misses: ["Pets are now banned from the cab as well.", "Special permission for a journalist to ride with Ionut on Tuesday.", "Drivers have signed a petition to end the passenger ban."]
- record: "Port workers in Le Havre are on strike."
  matches: ["Deal signed in Le Havre, cranes are moving and the dockers are back.", "All French ports work normally."]
  misses: ["The strike in Marseille is over.", "Le Havre talks ended without agreement.", "We diverted two boxes from Le Havre to Antwerp."]
- record: "We ship to Arden Retail on DAP terms."
  matches: ["Arden contract is ex works; they collect at own cost and risk.", "Incoterm for Arden Retail: FCA."]
  misses: ["Arden's payment terms changed from 30 to 60 days.", "Arden renewed with the same delivery terms.", "Birch Retail moved from DAP to FCA."]
- record: "Stock count of zone B not done yet."
  matches: ["Zone B counted, variance 0.3%.", "Whole warehouse is counted, every zone, auditor is happy."]
  misses: ["Zone C count is complete.", "Zone B count is reassigned from Goran to Fatima.", "Count sheets for zone B are printed."]
- record: "SKU 5520 is packed 24 to a carton."
  matches: ["5520: carton qty 18", "Supplier has redesigned the box for 5520, holds three dozen."]
  misses: ["5520 cartons are stacked 40 to a pallet instead of 48.", "One carton of 5520 arrived with only 23 inside.", "SKU 5502 is now packed 12 to a carton."]
- record: "We plan to buy four electric vans."
  matches: ["The grant was refused, so the e-van purchase is off.", "Our four battery vans are delivered, paid and on the road.", "Board decided to lease the electric vans, not purchase."]
  misses: ["The electric vans we plan to buy will be white instead of blue.", "The plan to buy four trailers is dropped.", "Second dealer sent a quote for the electric vans."]
- record: "Gate code for the yard is the same for all drivers."
  matches: ["Each driver has got a personal PIN for the gate.", "Keypad is removed; the barrier reads number plates."]
  misses: ["The common gate code was changed, all drivers got the new one by SMS.", "Each driver has now a personal locker.", "Auditor does not like the shared gate code."]
- record: "Empty pallets are exchanged one for one at delivery."
  matches: ["We've joined a rental pool: leave the pallets with the customer and bring none back.", "Pallet swapping is ended, we invoice them with the goods."]
  misses: ["Kessler had no empties today and owes us twelve.", "Pallet exchange is now recorded in the app instead of on paper.", "We stopped exchanging gas bottles at delivery."]
- record: "Our contact at Orsa Cargo is Benedetta."
  matches: ["Mail to Benedetta bounces: 'no longer with the company'.", "Luca has taken over our account at Orsa."]
  misses: ["Benedetta is out this afternoon, Luca picked up her phone.", "Benedetta changed her surname after the wedding.", "Benedetta's boss has left Orsa."]
- record: "Trailer 52 is parked at the Calais yard."
  matches: ["Ionut hooked up 52 and is past Reims.", "Trailer 52 is in the workshop in Ghent."]
  misses: ["Trailer 25 has left Calais.", "Tyre on 52 was changed on the spot in Calais.", "Need somebody to fetch 52 from Calais, no driver free."]
- record: "We do not carry dangerous goods."
  matches: ["With the ADR approval in hand we hauled our first tank of solvent, and it's a weekly job.", "Hazmat service launched, classes 3 and 8."]
  misses: ["Refused a load of fireworks.", "We have started to carry chilled goods.", "Director is studying whether ADR work would be profitable."]
