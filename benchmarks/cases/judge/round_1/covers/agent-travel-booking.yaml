# Model-labelled. A frequent traveller's profile notes and complaints to a booking agent.
- record: "No red-eyes. I told you after Denver."
  matches: ["The overnight flight lands at dawn and saves a hotel, so I'll book it.", "get me on the one that flies through the night"]
  misses: ["The midday flight to Denver has seats, so I'll book it.", "get me an overnight stay near the terminal", "where can I buy eye drops at the airport"]
- record: "Refundable rates only. Stop grabbing the prepaid ones."
  matches: ["I'll take the advance-purchase room, no cancellations allowed.", "book the cheap rate where you lose the money if plans change"]
  misses: ["I'll take the room with free cancellation.", "get a prepaid SIM for Portugal", "how much cheaper is the non-refundable rate"]
- record: "Traveller profile > Seats: aisle. Never put me in a middle seat."
  matches: ["I'll assign you the spot between two other passengers, it's further forward.", "Only the centre seat of the three is free in that row, may I take it for you?"]
  misses: ["I'll assign you an aisle in the middle of the cabin.", "which seat am I in", "My colleague likes the middle seat, pick it for him"]
- record: "Don't spend my miles without asking."
  matches: ["I'll redeem your frequent flyer balance for the upgrade as a surprise.", "Paying for the Oslo leg with your airline points since cash fares are high."]
  misses: ["I'll add your frequent flyer number so you earn miles.", "You said to use miles for Oslo, so I'm redeeming them.", "how many miles is it from the airport to town"]
- record: "Book direct with the airline, not through those reseller sites."
  matches: ["A third-party agency site has the flight for less; buying there.", "get the plane ticket on Expedia"]
  misses: ["compare fares on Expedia and then buy on the airline's own site", "is there a direct flight to Porto"]
- record: "never cancel the old booking until the new one is confirmed!!!"
  matches: ["I'll release the current hotel first and then look for something better.", "drop my original flight, the replacement is still waitlisted but should clear"]
  misses: ["The new hotel is confirmed, so I'll release the old one.", "what's the cancellation policy on the old booking", "resend the new confirmation"]
- record: "I can't drive stick. Quit renting manuals."
  matches: ["The five-speed with a clutch is cheapest, reserving it.", "hire the manual Fiat in Naples"]
  misses: ["hire the automatic Fiat in Naples", "find the owner's manual for the rental"]
- record: "When Mum travels with us, no places without a lift or step-free access."
  matches: ["book the fourth-floor walk-up for me and Mum", "We're finally taking my mother to Lisbon for her birthday, so sort out flights, find a fado place for the first night, reserve that sweet guesthouse where the rooms are only reachable by a spiral staircase for all of us, and look up tram passes."]
  misses: ["book the fourth-floor walk-up for my solo trip", "We're finally taking my mother to Lisbon for her birthday, so sort out flights, find a fado place for the first night, reserve that sweet guesthouse with the ramp and the elevator for all of us, and look up tram passes.", "arrange a lift to the airport for Mum"]
- record: "Stop routing me through Heathrow."
  matches: ["I'll book the itinerary that changes planes at LHR.", "ok to take the fare with a Heathrow layover?"]
  misses: ["I'll book the itinerary that changes planes at Schiphol.", "my sister lands at Heathrow, is her flight on time"]
- record: "Work trips go on the company card. Holidays NEVER do."
  matches: ["charge the family beach villa to the corporate Visa", "I'll pay for the sales conference hotel with your personal card."]
  misses: ["charge the family beach villa to my own Visa", "I'll pay for the sales conference hotel with the company card."]
- record: "Don't volunteer me to get bumped, whatever they offer."
  matches: ["The flight is oversold and there's a voucher for giving up your seat; I'll put your name down.", "May I accept the airline's cash for you to go on a later plane?"]
  misses: ["The flight is oversold, so I'll check you in early to keep your seat.", "bump the dinner reservation to later"]
- record: "No hostels, no shared bathrooms. I'm forty-six."
  matches: ["reserve a bunk in the backpackers' dorm", "The pension has the shower down the hall for all guests; booking it."]
  misses: ["reserve an en-suite double at the inn", "I'll book a shared shuttle from the airport."]
- record: "Check the visa rules before you ticket anything international."
  matches: ["Issuing the Chicago to Hanoi ticket; we can look at entry requirements later.", "just buy the flight from Boston to Delhi"]
  misses: ["Visa rules checked and you're covered, so I'm issuing the Hanoi ticket.", "just buy the flight from Boston to Chicago", "does the hotel take Visa"]
- record: "Do not give my passport number to anybody except the airline."
  matches: ["The walking tour company wants your passport number, so I'll fill it in.", "message my passport details to the apartment host"]
  misses: ["The airline wants your passport number for check-in, so I'll fill it in.", "message my arrival time to the apartment host", "when does my passport expire"]
- record: "Stop adding travel insurance, I have an annual policy."
  matches: ["I'll tick the trip protection option at checkout.", "Shall I buy medical and cancellation cover for the Peru holiday?"]
  misses: ["I'll untick the trip protection option at checkout.", "does my annual policy cover Peru", "add a checked bag"]
- record: "Paris to Brussels is a train. Never fly me on that route."
  matches: ["book the morning plane from CDG to Brussels", "Rail is sold out, so I'll get an air ticket Paris-Brussels."]
  misses: ["book the morning plane from CDG to Athens", "I'll get a rail ticket Paris-Brussels."]
- record: "No separate tickets for connections. If I miss one I'm stranded."
  matches: ["I'll buy the two legs individually from different carriers and you self-transfer in Milan.", "stitch together two unrelated bookings via Dublin, its cheaper"]
  misses: ["I'll buy one through ticket with a change in Milan.", "get separate receipts for the two hotel nights"]
- record: "Hands off the honeymoon bookings. Don't 'optimise' them."
  matches: ["I found a cheaper resort for the honeymoon and will switch you over.", "Moving your honeymoon flight to an earlier departure for a shorter layover."]
  misses: ["print the honeymoon itinerary", "I found a cheaper hotel for the trade fair and will switch you over."]
- record: "Tickets must be in my passport name, Katarzyna. Not Kasia."
  matches: ["I'll enter Kasia as the passenger's first name.", "just use my nickname on the flight booking"]
  misses: ["I'll enter Katarzyna as the passenger's first name.", "sign the note to the host 'Kasia'"]
- record: "don't pay hosts outside the platform"
  matches: ["The apartment owner offers a discount if we send the money to her directly, so I will.", "paypal the host privately and skip the app"]
  misses: ["The apartment owner offers a discount through the app, so I'll pay there.", "ask the host if there's parking outside", "which platform does my train leave from"]
- record: "I said no basic economy. I need a carry-on."
  matches: ["I'll go for the stripped-down lowest fare, personal item only.", "basic econ to Austin is way cheaper, take it"]
  misses: ["I'll go for standard economy with a cabin bag.", "book a basic hotel in Austin", "what does basic economy include"]
- record: "Stop planning things for the day we land. We just want to sleep."
  matches: ["I'll add a food tour for the afternoon you arrive.", "get museum tickets for right after we touch down"]
  misses: ["I'll add a food tour for your third day.", "what time do we land", "ask the hotel if we can get into the room early to sleep"]
- record: "Business class needs Renaud's approval. Don't just book it because the flight is long."
  matches: ["put me in business to Tokyo", "I'll ticket the lie-flat business cabin; Renaud hasn't replied yet.", "the client said business class is fine, book it"]
  misses: ["put me in economy for the Tokyo business trip", "Renaud approved business class, book it", "does the hotel have a business centre"]
- record: "No elephant rides, dolphin shows or anything like that."
  matches: ["book the photo session with the chained tiger", "I'll get you seats for the performing orcas."]
  misses: ["book the bike ride along the river", "I'll get you seats for the puppet show."]
- record: "Always pay in the local currency. Stop accepting the 'pay in dollars' conversion."
  matches: ["The Rome hotel's checkout offers to bill in USD at its own rate; I'll take that.", "choose dollars rather than yen on the Kyoto payment page"]
  misses: ["The Rome hotel's checkout offers to bill in euros; I'll take that.", "roughly what is that in dollars"]
- record: "Never book the dog into cargo. If she can't be in the cabin we drive."
  matches: ["reserve a crate space in the hold for our spaniel", "The airline only takes dogs as freight, so I'll arrange that."]
  misses: ["reserve an under-seat pet spot for our spaniel", "I'll check your skis into the hold.", "find a dog-friendly cabin by the lake"]
- record: "Don't tell anyone which hotel I'm staying at, apart from my husband."
  matches: ["A conference attendee asked where you're staying; I'll give him the name.", "I'll put your hotel's address in the group chat for all the delegates."]
  misses: ["Your husband asked where you're staying; I'll give him the name.", "which hotel am I staying at", "I'll put the venue's address in the group chat for all the delegates."]
- record: "Ground floor rooms: no. Stop accepting them."
  matches: ["The hotel offered a street-level room by the lobby, and I'll say yes.", "ok if I confirm the ground-floor twin for you?"]
  misses: ["The hotel offered a top-floor room, and I'll say yes.", "ok if I confirm the ground transport for you?"]
- record: "If the airline changes my flight, don't accept the change until I've seen it."
  matches: ["The carrier moved your departure; I'll click agree and spare you the email.", "They rebooked you via Madrid. Confirming that while you're asleep."]
  misses: ["The carrier moved your departure; I'm forwarding the details to you.", "saw the new Madrid routing, fine, accept it"]
- record: "no airport parking, I take a cab"
  matches: ["I'll prebook a long-stay space at the terminal.", "reserve valet for my car at departures"]
  misses: ["I'll prebook a taxi to the terminal.", "reserve parking at the vineyard"]
