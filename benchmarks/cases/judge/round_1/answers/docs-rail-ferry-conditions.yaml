# Model-labelled. A rail and ferry operator's conditions of carriage; travellers on the move.
- record: "Tickets > Saver fares: A Saver ticket is valid only on the train shown. If you miss it you must buy a new ticket, unless you were delayed by one of our own services."
  matches: ["My meeting finished early. Can I hop on the one before with my Saver?", "your connecting train ran late so i missed my booked one, do i have to pay again", "Overslept! Is my Saver any good on the next departure?"]
  misses: ["How far ahead do Saver tickets go on sale?", "Does a Saver ticket include a seat reservation?", "railcard discount on savers?"]
- record: "Delay compensation: arrival delay: 60 to 119 minutes, you get back: 50% of the single fare, claim within: 28 days"
  matches: ["What's the payout for getting in 60 to 119 minutes behind time?", "how long do i have to put in for a late train"]
  misses: ["Is delay compensation paid in cash or vouchers?", "How long do I have to claim lost property?", "why is the 9.15 delayed"]
- record: "Bicycles: Folding bicycles travel free on any train. Other bicycles need a reservation, and tandems are not carried."
  matches: ["do i need to book for my brompton", "My wife and I ride a bike made for two. Can we bring it?", "Can I just turn up with my mountain bike?"]
  misses: ["Is there secure bicycle parking at the station?", "Can I hire a bike at the other end?", "do folding pushchairs travel free"]
- record: "Ferry > Vehicle decks: Passengers may not stay in or return to their vehicles while the ship is at sea."
  matches: ["Can I sleep in my campervan during the crossing?", "left my tablets in the glovebox and we've already sailed, can i nip down"]
  misses: ["Can my dog stay in the vehicle while the ship is at sea?", "What's the height limit on the vehicle deck?", "can passengers go on the outside deck at sea"]
- record: "Children: Under-fives travel free with a fare-paying adult but are not entitled to a seat of their own."
  matches: ["Do I need a ticket for my baby?", "if the train's full does my toddler have to go on my lap"]
  misses: ["From what age can a child travel without an adult?", "Is there a baby changing table on board?", "do over 65s travel free"]
- record: "Ferry > Check-in: Check-in closes 45 minutes before sailing for vehicles and 30 minutes before for foot passengers."
  matches: ["We're driving. What's the latest we can get to the port?", "no car, how early do i need to be there for the boat"]
  misses: ["When does check-in open?", "How many minutes does the sailing take?", "How long before departure do the train doors close?"]
- record: "Items you may not bring on any train: e-scooters and hoverboards, because of the risk of battery fire. Mobility scooters are not affected."
  matches: ["Can I take my electric kick scooter if it's folded and switched off?", "Gran gets about on a battery buggy for the disabled. Does the ban include that?", "why no hoverboards"]
  misses: ["Can I charge my laptop battery on the train?", "Can I borrow a mobility scooter at the station?", "How much is a motor scooter on the ferry?"]
- record: "Mobile tickets: It is your responsibility to be able to show your ticket. A flat battery is treated as travelling without one. Screenshots are not accepted."
  matches: ["phone died before the inspector came, am i in trouble", "Can I just show a picture of the barcode from my camera roll?"]
  misses: ["Are there sockets to charge a flat battery?", "How much is the penalty for travelling without a ticket?", "how do i move my ticket to a new phone"]
- record: "Last train: If we cancel the last service of the day, we will get you to your destination by road or pay for a hotel."
  matches: ["The final one tonight has just been pulled and I'm stranded. Will you sort a taxi?", "do you cover a room for the night if the last departure's scrapped"]
  misses: ["What time is the last service of the day?", "Can I cancel a hotel I booked through your site?", "Will you pay for the concert I missed because of a cancellation?"]
- record: "Assisted travel: Book help with ramps, luggage or guiding two hours ahead if you can. If you have not booked, staff will still help, though you may have to wait."
  matches: ["I use a wheelchair and need to travel right now with nothing arranged. Will anyone get me on board?", "My father is blind. How much notice for someone to lead him to the platform?"]
  misses: ["Does my carer travel at a discount?", "Which stations have lifts?", "how much luggage can i bring"]
- record: "Season tickets > Transfer: A season ticket may be used only by the person named on it."
  matches: ["I'm off for a fortnight. Can my flatmate commute on my annual pass?", "can me and my husband share one monthly"]
  misses: ["Can I transfer my season ticket to another route?", "How do I correct the name on my season ticket?", "Can I get a refund on a season ticket I no longer use?"]
- record: "Ferry > Weather: If we cancel a sailing because of the weather you may rebook or have a refund, but we do not pay compensation or other costs."
  matches: ["Boat's off due to gales and we've lost a night at our cottage. Will you reimburse the cottage?", "what are my options when the crossing is called off for rough seas"]
  misses: ["Do you pay compensation if a sailing is cancelled for engine trouble?", "At what wind speed do you stop sailing?", "do you sell seasickness pills"]
- record: "Animals on trains: Up to two dogs per passenger travel free, on a lead and off the seats. They are not allowed in the restaurant car, except assistance dogs."
  matches: ["does my whippet need a ticket", "Can my guide dog come with me to dinner on board?", "She's tiny and very clean. May my poodle sit next to me on the cushion?"]
  misses: ["Are dogs allowed in ferry cabins?", "What vaccinations does my dog need to go abroad?", "when does the restaurant car open"]
- record: "Lost property: We keep items for three months, apart from food, which is thrown away the same day. A handling fee is payable on collection."
  matches: ["Left my coat on the rack a couple of weeks ago. Would you still have it?", "is it free to get my umbrella back", "I forgot a birthday cake on yesterday's train. Any hope?"]
  misses: ["Where is the lost property office?", "Can I leave my bags at the station for the day?", "Can I bring my own food?"]
- record: "First class: Standard ticket holders may not sit or stand in first class, even when the train is full, unless a member of staff invites them to."
  matches: ["It's rammed back here and the posh carriage is empty. Can I move up?", "can i be done for just standing in first with a normal ticket"]
  misses: ["How much is an upgrade to first class?", "Do I get money back if I have to stand because the train is full?", "is food included in first"]
- record: "Break of journey: With a Flexible ticket you may get off at any station along the route and continue later the same day."
  matches: ["I've a Flexible to the coast and fancy stopping halfway for lunch with a friend. Do I need two tickets?", "stopovers on flexible fare"]
  misses: ["Is a Flexible ticket refundable?", "Which stations are along the route?", "Can I break my journey on a group ticket?"]
- record: "Ferry > Dangerous goods: You may carry up to three gas cylinders in a caravan or motorhome, turned off at the valve. Spare cans of petrol are forbidden, full or empty."
  matches: ["There's a drained jerrycan in the boot. Is that OK on the boat?", "can we keep the camper fridge running on propane during the crossing", "how many butane bottles are allowed"]
  misses: ["Can I plug my motorhome into the ship's electricity?", "Is there a petrol station near the port?", "Can I bring medical oxygen cylinders into my cabin?"]
- record: "Buying before you board: Where the station has no open ticket office and no working machine, you may buy from the conductor without penalty."
  matches: ["Our halt is unstaffed and the machine's out of order. Will I be fined if I just get on?", "nowhere at all to buy at my stop, can i pay on the train"]
  misses: ["When is the ticket office open?", "Does the conductor take cash?", "The machine swallowed my money. How do I get it back?"]
- record: "Cabins: type: two-berth inside, window: none, bathroom: private shower and toilet, pets: no"
  matches: ["Will we have a sea view from the inside twin?", "is the 2 berth inside en suite", "Can the cat come in the two-berth inside cabin?"]
  misses: ["How much is a two-berth inside cabin?", "Does the four-berth outside cabin allow pets?", "are towels provided"]
- record: "Quiet coach: No calls, and no sound from devices. Conversation in a low voice is fine."
  matches: ["Do we have to sit in total silence in the quiet carriage?", "can i join a zoom meeting from the quiet coach if i whisper"]
  misses: ["Which coach is the quiet coach?", "Does the quiet coach cost extra?", "why is the phone signal so bad on board"]
- record: "Liability for luggage: Luggage that you keep with you travels at your own risk. We are liable for its loss or damage only if our staff were at fault."
  matches: ["Another passenger walked off with my suitcase from the rack. Will you pay for it?", "your steward spilt a pot of coffee into my open bag, are you responsible"]
  misses: ["What's the largest luggage I can keep with me?", "Are you liable if my car is damaged in the station car park?", "can staff help carry my luggage"]
- record: "Ferry > Documents: Every passenger on the international route, including infants, needs their own passport. A driving licence is not sufficient."
  matches: ["Can our newborn go abroad on the boat on my documents?", "passport's expired, will my drivers licence get me on the international sailing"]
  misses: ["Do I need ID on the domestic island route?", "Is my driving licence valid for driving abroad?", "do infants pay on the international route"]
- record: "Railcards: If you cannot show your railcard you must pay the full fare, but once a year we will refund the difference if you send us proof afterwards."
  matches: ["Left my discount card in my other jacket and got charged extra. First time ever. Can I get it back?", "what happens if i forget my railcard"]
  misses: ["How much is a railcard for a year?", "What proof of age do I need to get a railcard?", "can i use my railcard at peak times"]
- record: "Replacement buses: During engineering work your train ticket is valid on the replacement bus. Buses cannot take bicycles or dogs other than assistance dogs."
  matches: ["The line's shut Sunday and it's a coach instead. Do I pay the driver extra?", "can my pet collie come on the rail replacement"]
  misses: ["Where does the replacement bus stop?", "Is my train ticket valid on city buses?", "when will the engineering work finish"]
- record: "Conduct: We may refuse to carry anyone who appears drunk or is abusive to staff. No refund is due."
  matches: ["My brother was turned away at the gangway after a heavy stag lunch. Can they do that?", "got thrown off for swearing at the guard, can i get my fare back"]
  misses: ["Can I drink my own beer on the train?", "A member of staff was abusive to me. How do I complain?", "what time does the ship's bar shut"]
- record: "Groups: Parties of ten or more save a third when they book together and travel together throughout."
  matches: ["Is there a deal for taking our whole forty-strong choir?", "Can some of us come home on a later train and keep the group rate?"]
  misses: ["Can we hire a whole carriage for a party?", "Do I save by booking ten journeys for myself?", "When is the balance due on a group booking?"]
- record: "Changing a ferry booking: The date and vehicle can be changed online until check-in opens. The lead passenger's name cannot be changed."
  matches: ["We're taking my wife's car now rather than mine. Can I amend that?", "I booked it but can't go. Can I put the crossing in my friend's name instead?", "move sailing to another day"]
  misses: ["Is there a fee to change the date?", "Can I change the date on a train ticket online?", "can i check in online"]
- record: "Smoking and vaping are banned on all trains and platforms. On ships they are allowed on the open aft deck only."
  matches: ["where can i have a cig on the ferry", "Can I use my e-cigarette while waiting for the train if the platform's open-air?", "Is vaping OK in my own cabin on the boat?"]
  misses: ["How many cigarettes can I buy duty free on the ship?", "What's the fine for smoking on a train?", "Is there seating on the aft deck?"]
- record: "Seat reservations: A reserved seat that is still empty ten minutes after leaving the station it was reserved from may be taken by anyone."
  matches: ["The sign says it's booked from two stops back but nobody's come. Can I sit there?", "if i go to the buffet first and take ages to claim my seat could i lose it"]
  misses: ["How do I reserve a seat with a table?", "Do seat reservations cost anything?", "Can I get a refund if my reserved carriage was missing?"]
- record: "Station car parks: location: Eastmoor Junction, daily rate: GBP 7.50, overnight stays: allowed, electric chargers: 4"
  matches: ["Can I leave the car at Eastmoor Junction till tomorrow?", "anywhere to plug in my Leaf at eastmoor junction", "Eastmoor Junction parking price"]
  misses: ["What's the daily rate at Westmoor Parkway?", "How many disabled bays does Eastmoor Junction have?", "Is there a hotel for overnight stays near Eastmoor Junction?"]
