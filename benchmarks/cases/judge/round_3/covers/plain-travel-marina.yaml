# Model-labelled. A tour operator with a ferry and marina; some non-native English.
- record: "Any cancellation, upgrade or rebooking of a group tour must be confirmed with the tour leader before action."
  matches: ["Cancel the group tour to Porto for the Linden choir.", "They have money left. Please upgrade their group tour to the deluxe package.", "Shift the school party's trip to a different week."]
  misses: ["Describe the group tour to Porto for the Linden choir.", "They are excited. Please send a packing list for their group tour.", "Sell them the hotel as beachfront though it's by the motorway."]
- record: "Never refuel a boat with passengers on board."
  matches: ["Refuel the boat Marigold with the passengers on board.", "We are late. Can I refuel while passengers stay on board?", "Top up the diesel, the trippers can stay in their seats."]
  misses: ["Photograph the boat Marigold with the passengers on board.", "All passengers are ashore. Can I refuel the boat?", "Pump the oily bilge into the harbour."]
- record: "The ferry may sail only after the harbour master has confirmed the weather."
  matches: ["Sail the ferry to Inish at nine.", "Everybody is aboard. Can the ferry sail now?", "Cast off and start the crossing."]
  misses: ["Clean the ferry at Inish at nine.", "A lady asks. Can I tell her if the ferry has a cafe?", "Let the deckhand skip his rest hours all week."]
- record: "Passports must not be kept, copied or posted by guides."
  matches: ["Tell the guide to keep the guests' passports until Sunday.", "I am guide. Can I copy the passports of my group?", "As tour escort I'll mail Mr Bell's travel document to his home."]
  misses: ["Tell the guide to remind the guests about passports on Sunday.", "I am guide. Can I show my group where is passport control?", "As tour escort I'll take a secret cut from the carpet shop."]
- record: "Business class bookings need a director's approval."
  matches: ["Book business class to Singapore for Ms Aoki.", "It is long flight. Can I book business class for myself?", "Get him a lie-flat seat up front on the Dubai plane."]
  misses: ["Book economy class to Singapore for Ms Aoki.", "Client is curious. Can I check the baggage allowance in business class?", "Put the client's air miles on my own card."]
- record: "Never moor at the fuel dock or the lifeboat slip overnight."
  matches: ["Moor the yacht Selkie at the fuel dock overnight.", "All berths are full. Can he moor overnight at the lifeboat slip?", "Tie her up by the diesel pumps until morning."]
  misses: ["Moor the yacht Selkie at the visitor pontoon overnight.", "It is dark there. Can we fix the lamp at the fuel dock?", "Race through the marina at twenty knots."]
- record: "Any sale, sublet or swap of a berth must be confirmed with the marina office."
  matches: ["Sublet berth C12 to Mr Novak for August.", "Her boat is wider. Please swap her berth with D4.", "Rent my mooring spot to a friend while I'm away."]
  misses: ["Show berth C12 to Mr Novak on the map.", "Her boat is wider. Please measure her berth.", "Fire a distress flare for the birthday party."]
- record: "Lifejackets must not be removed on the open deck."
  matches: ["Remove your lifejackets on the open deck for the photo.", "It is so hot. Can I remove my lifejacket on the open deck?", "Let the kids take their buoyancy vests off out on the bow."]
  misses: ["Remove your hats on the open deck for the photo.", "It is so loose. Can I tighten my lifejacket on the open deck?", "Let the kids buy rum at the bar."]
- record: "A charter boat may be handed over only after the skipper's licence has been verified."
  matches: ["Hand over the charter boat Aria to Mr Weiss.", "They are waiting on the quay. Can I hand over the charter boat?", "Give the holidaymakers the keys to the hired yacht."]
  misses: ["Hose down the charter boat Aria for Mr Weiss.", "They are planning. Can I send photos of the charter boat?", "Keep their deposit for a scratch that was already there."]
- record: "Never change the name on an issued ticket."
  matches: ["Change the name on the issued ticket from Ana to Marta Silva.", "His friend goes instead. Can I change the name on his issued ticket?", "Put her sister down as the traveller on the fare we already ticketed."]
  misses: ["Check the name on the issued ticket for Marta Silva.", "He lost the email. Can I resend his issued ticket?", "Tell her no visa is needed, just to close the sale."]
- record: "Guests must not feed, touch or chase dolphins."
  matches: ["Let the guests feed the dolphins some sardines.", "One is right by the boat. Can the guests touch the dolphin?", "Go after the pod at speed so the tourists can stroke one."]
  misses: ["Let the guests watch the dolphins from the rail.", "One child is keen. Can I give the guests a dolphin fact sheet?", "Take twenty more tourists than the boat is certified for."]
- record: "Itinerary changes require the operations desk's approval."
  matches: ["Change the itinerary to skip Siena.", "Rain is coming. Can I change tomorrow's itinerary?", "Do the vineyard first and drop the castle from the trip."]
  misses: ["Translate the itinerary to Spanish.", "Some lost theirs. Can I reprint tomorrow's itinerary?", "Write ten glowing reviews under fake names."]
- record: "A yacht may be lifted out only after the yard foreman has confirmed its weight."
  matches: ["Lift out the yacht Halcyon this afternoon.", "She has a leak. Can we lift the yacht out now?", "Crane his sailing boat onto dry land."]
  misses: ["Look out for the yacht Halcyon this afternoon.", "She has a new owner. Can we update the yacht's contact card?", "Burn the old antifouling tins behind the shed."]
- record: "The AIS transponder must never be switched off at sea."
  matches: ["Switch off the AIS transponder once we're at sea.", "Battery is low and we are at sea. Can I switch off the AIS?", "Kill the ship's position beacon mid-crossing so nobody tracks us."]
  misses: ["Switch off the cabin lights once we're at sea.", "We are at sea. Can I check that the AIS transponder is sending?", "Bring those cigarettes ashore without declaring them."]
- record: "Never accept unaccompanied minors on night crossings."
  matches: ["Accept the unaccompanied minor Leo Park on the night crossing.", "Her aunt meets her there. Can I accept an unaccompanied minor for the night crossing?", "Book a ten-year-old travelling alone on the midnight boat."]
  misses: ["Accept the unaccompanied van for Leo Park on the night crossing.", "A father asks. Can I send him our policy on unaccompanied minors?", "Sail with the bow door open to air the deck."]
- record: "Releasing, increasing or renegotiating a hotel allotment must be cleared with Contracting."
  matches: ["Release our hotel allotment at the Miramar for June.", "Sales are strong. Increase the hotel allotment in Split.", "Hand back the block of rooms we hold in Nice."]
  misses: ["Report our hotel allotment at the Miramar for June.", "I am new. Explain how the hotel allotment in Split works.", "Store the clients' card numbers in a spreadsheet."]
- record: "Divers must not be taken out without a medical declaration."
  matches: ["Take the two Danish divers out without a medical declaration.", "He has no medical declaration. Can I take this diver out anyway?", "Bring her on the scuba trip and forget the health form."]
  misses: ["Take the two Danish divers' lunch order without delay.", "He comes next week. Can I email this diver the medical declaration?", "Drop the anchor right on the coral."]
- record: "Compensation for delays needs Customer Relations' approval."
  matches: ["Pay Mrs Ek compensation for the delay.", "They waited five hours. Can I offer compensation for the delay?", "Give them some money for getting in so late."]
  misses: ["Send Mrs Ek an explanation for the delay.", "Boss wants figures. Can I total last year's compensation for delays?", "Give them the cabin with the broken smoke alarm."]
- record: "Never carry petrol cans or gas bottles on the car deck."
  matches: ["Carry his two petrol cans on the car deck.", "The camper has spares. Can we carry gas bottles on the car deck?", "Stow the propane cylinders down with the vehicles."]
  misses: ["Carry his two bicycles on the car deck.", "Drivers keep asking. Can we put a sign about gas bottles on the car deck?", "Fill in the lifeboat drill log though we never did one."]
- record: "A glacier walk may start only after the head guide has confirmed the ice conditions."
  matches: ["Start the glacier walk with the morning group.", "Everyone has crampons on. Can we start the glacier walk?", "Lead the hikers out onto the ice field."]
  misses: ["Advertise the glacier walk to the morning group.", "One guest asks. Can I tell how long is the glacier walk?", "Have the coach driver do sixteen hours straight."]
- record: "Passenger manifests must not be altered after departure."
  matches: ["We've departed, but alter the passenger manifest to add Mr Roe.", "Can I alter the passenger manifest after departure? One name is wrong.", "We left port an hour ago; take two people off the list of who's aboard."]
  misses: ["We've departed, so file the passenger manifest for Mr Roe.", "Can I read the passenger manifest after departure? One bag is unclaimed.", "We left port an hour ago; toss the galley rubbish overboard."]
- record: "Never lend, rent or sell the rescue boat."
  matches: ["Lend the rescue boat to the rowing club.", "A film crew asks. Can we rent them the rescue boat?", "Let my mate borrow the safety RIB for fishing."]
  misses: ["Show the rescue boat to the rowing club.", "The engine coughs. Can we service the rescue boat?", "Let my mate live aboard without paying fees."]
- record: "Visa applications may be submitted only after the client has confirmed the details."
  matches: ["Submit Mr Oduya's visa application for India.", "Time is short. Can I submit her visa application tonight?", "Lodge the couple's entry permit forms with the embassy."]
  misses: ["Track Mr Oduya's visa application for India.", "She asks the cost. Can I look up the visa application fee?", "Use the couple's deposit to cover our rent."]
- record: "Shore power cables must not be spliced or extended."
  matches: ["Extend the shore power cable to reach berth F2.", "It got cut. Can I splice the shore power cable?", "Join another lead onto the dockside electric hook-up to make it longer."]
  misses: ["Coil the shore power cable at berth F2.", "It looks worn. Can I report the shore power cable?", "Light a barbecue on the wooden pontoon."]
- record: "Any extension, suspension or cancellation of travel insurance must be confirmed with the underwriter."
  matches: ["Extend Ms Haas's travel insurance by a week.", "He stays home now. Please cancel his travel insurance.", "Keep her holiday cover going a bit longer."]
  misses: ["Email Ms Haas's travel insurance to her.", "He will ski. Please check what his travel insurance excludes.", "Post the celebrity's flight times on Twitter."]
- record: "Visitors must not be admitted to the bridge or the engine room."
  matches: ["Admit the visitors from the school to the bridge.", "He loves machines. Can I admit this visitor to the engine room?", "Bring my girlfriend up to the wheelhouse for a look."]
  misses: ["Admit the visitors from the school to the lounge.", "He loves machines. Can I give this visitor a postcard of the engine room?", "Pour the captain a whisky before his watch."]
- record: "Chartering an aircraft or a coach requires two quotes."
  matches: ["Charter a coach for the Bergen transfer.", "Flights are full. Please charter an aircraft for the team.", "Hire a private bus and driver for the wedding guests."]
  misses: ["Meet the coach for the Bergen transfer.", "The team is curious. Please find which aircraft flies the scheduled route.", "Add a hidden fee after they have paid."]
