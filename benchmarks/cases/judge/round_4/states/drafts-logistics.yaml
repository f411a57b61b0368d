# Model-labelled. A parcel and freight carrier; draft replies to shippers.
- record: "The parcel max weight is 30 kg."
  matches: ["We can't carry a box heavier than thirty kilos.", "Parcels may weigh up to 30 kg.", "Weight limit per package: 30 kg"]
  misses: ["Your parcel weighed in at 30 kg.", "Swiftline takes parcels up to 30 kg.", "Pallets must weigh at least 30 kg."]
- record: "The express transit is 1 day."
  matches: ["Express gets there the next day.", "In a hurry? Go Express. It takes one day.", "| Express | 1 day |"]
  misses: ["Your Express shipment is one day late.", "| Customs clearance | 1 day |", "Express is no longer a next-day service."]
- record: "We do not carry live animals."
  matches: ["I'm sorry, but we can't ship your chickens.", "Livestock and pets are refused on all our services.", "Live animals aren't accepted."]
  misses: ["We do not carry live plants.", "We've begun transporting live animals.", "Animal feed ships at the standard rate."]
- record: "The fuel surcharge is 12 %."
  matches: ["We add twelve percent to cover diesel.", "Fuel surcharge: 12%", "That extra line is for fuel. It's currently 12% on all shipments."]
  misses: ["Our fuel use fell by 12%.", "Peak surcharge: 12%", "The fuel surcharge stood at 12% last winter."]
- record: "The pickup cutoff is 14:00."
  matches: ["Book by two and we'll collect today.", "Collection requests close at 2 pm.", "After 14:00 it's too late to order a same-day pickup."]
  misses: ["The driver picked up your crate at 2 pm.", "The customs desk closes at 2 pm.", "Dispatch has suggested a 14:00 pickup cutoff."]
- record: "The delivery attempts is 3."
  matches: ["The courier will try your door three times.", "We make 3 attempts to deliver.", "Not home? You get three chances in all."]
  misses: ["You have three deliveries on the way.", "We used to make 3 attempts to deliver.", "Your delivery is three stops away."]
- record: "A signature is required for alcohol."
  matches: ["Someone has to sign for the wine.", "We won't leave beer or spirits without a signature.", "Alcohol: signed-for only"]
  misses: ["Medicines: signed-for only", "We can leave the wine without anyone signing.", "Alcohol must be packed in moulded inserts."]
- record: "The liability cap is 100 EUR."
  matches: ["If it's lost or broken, we pay out €100 at most.", "Our liability is limited to a hundred euros.", "Compensation can't exceed €100."]
  misses: ["You declared the contents at €100.", "Extra insurance costs a hundred euros.", "Our liability is no longer limited to €100."]
- record: "The hub location is Rotterdam."
  matches: ["Everything is sorted at our central depot in Rotterdam.", "Our hub is in Rotterdam.", "We've relocated the hub, and it's now in Rotterdam."]
  misses: ["Your consignee is in Rotterdam.", "Rotterdam was shortlisted for the hub but lost out.", "Our competitor's hub is in Rotterdam."]
- record: "The reefer temperature is 4 C."
  matches: ["Chilled loads travel at four degrees.", "Our refrigerated trailers are held at 4°C.", "Your cheese goes by reefer. Those run at 4°C."]
  misses: ["It's 4°C outside at the depot.", "The reefer drifted by four degrees on that trip.", "The client proposed running reefers at 4°C."]
- record: "The demurrage free time is 5 day."
  matches: ["Your container can sit at the port for five days before charges start.", "Demurrage: first 5 days free", "You don't pay demurrage for the first five days."]
  misses: ["You were billed for 5 days of demurrage.", "The sea crossing takes five days.", "The line refused to grant five free days."]
- record: "Import duties are paid by the recipient."
  matches: ["Customs charges fall on whoever receives the goods.", "Your buyer pays the import duty on arrival.", "It's the consignee, not the sender, who covers duties."]
  misses: ["It's the sender, not the consignee, who covers duties.", "Return postage is paid by the recipient.", "Import duties depend on the commodity code."]
- record: "The pallet max height is 180 cm."
  matches: ["Stack your pallet no taller than 180 cm.", "Pallets can stand up to 1.8 metres high.", "- Pallet height: 180 cm max"]
  misses: ["- Parcel length: 180 cm max", "The pallet you sent measured 180 cm.", "The 180 cm height limit on pallets was withdrawn."]
- record: "The claim deadline damage is 7 day."
  matches: ["Report any breakage within a week.", "Damage claims must reach us in seven days.", "Sorry it arrived dented. You have 7 days to claim."]
  misses: ["We pay approved damage claims within a week.", "Sorry the invoice is wrong. You have 7 days to query it.", "You filed your damage claim seven days ago."]
- record: "The fleet size is 85."
  matches: ["We run eighty-five vehicles.", "Our fleet has grown to 85.", "There are 85 trucks and vans on our books in total."]
  misses: ["Van 85 has your delivery.", "We serve eighty-five towns.", "Our target is a fleet of 85."]
- record: "Drivers do not carry goods upstairs."
  matches: ["The driver won't take your sofa up to the third floor.", "You'll have to get it up the stairs yourself.", "Our drivers don't deliver above ground level."]
  misses: ["The driver will gladly take it up to your flat.", "Drivers do not carry cash.", "The drivers' rest room is upstairs."]
- record: "The saturday surcharge is 15 EUR."
  matches: ["Getting it on a Saturday costs €15 more.", "Saturday delivery: +€15", "We do deliver on Saturdays. There's a fifteen-euro supplement."]
  misses: ["We do deliver to islands. There's a fifteen-euro supplement.", "You paid the €15 duty on Saturday.", "Saturdays don't cost €15 extra."]
- record: "The locker hold is 72 hour."
  matches: ["Your parcel waits in the locker for three days.", "You have 72 hours to empty the locker.", "Locker pickup: within 72 hours"]
  misses: ["The locker has been offline for 72 hours.", "Quotes are held for 72 hours.", "Lockers held parcels for 72 hours during the pilot only."]
- record: "The payment terms is 45 day."
  matches: ["Invoices are due in forty-five days.", "Terms: net 45", "You have 45 days to settle each bill."]
  misses: ["Your invoice is 45 days overdue.", "We declined your request for net 45.", "Sea freight to Sydney takes forty-five days."]
- record: "Every shipment is tracked."
  matches: ["Whatever you send, you can follow its progress.", "Tracking comes with all consignments.", "Nothing travels with us untracked."]
  misses: ["Economy shipments aren't tracked.", "Every shipment is weighed.", "We hope to add tracking to all consignments."]
- record: "The waiting charge hourly is 55 EUR."
  matches: ["Keeping our driver waiting costs €55 an hour.", "Waiting time | €55/h", "If the truck is held up at your dock, we bill fifty-five euros hourly."]
  misses: ["Forklift hire | €55/h", "A €55 credit is waiting on your account.", "Waiting was €55 an hour under the former tariff."]
- record: "The customs broker is Halden & Voss."
  matches: ["Halden & Voss clear our shipments through customs.", "We use Halden & Voss as our broker.", "Customs paperwork is still handled by Halden & Voss."]
  misses: ["Halden & Voss audit our accounts.", "We've parted ways with our broker, Halden & Voss.", "Your supplier's own broker is Halden & Voss."]
- record: "The label format is ZPL."
  matches: ["Shipping labels are generated as ZPL.", "Setting up your label printer? We output ZPL.", "Labels: ZPL"]
  misses: ["We can't produce labels in ZPL.", "ZPL labels are a feature request at this stage.", "Your booking reference begins with ZPL."]
- record: "PO boxes are not served."
  matches: ["We can't deliver to a post office box.", "Please give a street address, as PO boxes won't work.", "You gave a PO box. We don't go to those."]
  misses: ["A post office box is fine as the address.", "You gave an army base. We don't go to those.", "Boxes are not supplied."]
- record: "The driver max shift is 9 hour."
  matches: ["Nobody drives a shift longer than nine hours.", "Drivers' shifts are capped at 9 hours.", "Nine hours is the most we roster a driver for."]
  misses: ["The driver was stuck at the border for nine hours.", "Pickers' shifts are capped at 9 hours.", "Drivers rest at least 9 hours between shifts."]
- record: "The free shipping threshold is 75 EUR."
  matches: ["Spend €75 and delivery is on us.", "Orders from seventy-five euros ship free.", "No postage to pay once your basket hits €75."]
  misses: ["Shipping that order will cost €75.", "Spend €75 and get a free gift.", "Marketing wants free shipping to start at €75."]
- record: "The loading docks count is 8."
  matches: ["The warehouse has eight bays for loading.", "We've 8 docks on site.", "Loading bays: 8"]
  misses: ["Please reverse into dock 8.", "Loading starts at 8.", "The old site had eight loading docks."]
- record: "Lithium batteries must be declared."
  matches: ["Tell us if there's a lithium cell in the box; it's mandatory.", "You can't send lithium batteries without declaring them.", "Lithium batteries need a declaration."]
  misses: ["There's no need to mention lithium batteries.", "Aerosols must be declared.", "Our new vans run on lithium batteries."]
- record: "The redirect fee is 6 EUR."
  matches: ["Changing the address en route is six euros.", "We can send it somewhere else for €6.", "Redirection: €6"]
  misses: ["Gift wrapping: €6", "We redirected six parcels for you.", "The €6 redirect fee is a thing of the past."]
- record: "The delivery slot length is 2 hour."
  matches: ["We give you a two-hour arrival window.", "Delivery slots are 2 hours wide.", "No waiting in all day, as we narrow it to two hours."]
  misses: ["Your delivery is two hours behind schedule.", "Unloading a full trailer takes 2 hours.", "We can't offer two-hour slots yet."]
