# Model-labelled. Keys of a hotel with a car-hire desk and a spa; guests and front-desk staff.
- record: "The checkout time is 11:00."
  matches: ["When must I vacate the room?", "is checkout at noon", "what time do we have to be out by", "check-out hour"]
  misses: ["When can I get into the room?", "is checkin at noon", "late checkout fee", "Can I check out from my phone?"]
- record: "The breakfast included is false."
  matches: ["Do I pay extra for the morning meal?", "is breakfast included", "Does the rate come with brekkie?", "free breakfast?"]
  misses: ["Is wifi included?", "Where is the morning meal served?", "Is there a vegan breakfast?", "breakfast hours"]
- record: "The pet fee per night is 20 EUR."
  matches: ["What does it cost to have my dog stay?", "Do cats stay for nothing?", "nightly pet charge", "is the pet fee 50"]
  misses: ["pet deposit", "How heavy can my dog be?", "cot fee per night", "How many animals can I bring?"]
- record: "The suite max occupancy is 5."
  matches: ["How many can sleep in a suite?", "suite guest limit", "Is the suite for two people only?", "biggest party the suite takes"]
  misses: ["How many can sleep in a twin?", "How many suites are there?", "suite floor area", "What was suite occupancy last month?"]
- record: "The housekeeping frequency is daily."
  matches: ["How often is my room cleaned?", "Does the maid come every day?", "is housekeeping weekly", "room tidy schedule"]
  misses: ["How often are the windows washed?", "housekeeping extension", "Should I tip the maid?", "airport shuttle frequency"]
- record: "The airport distance is 14 km."
  matches: ["How far are you from where my plane lands?", "km to airport", "Is the airport within walking range?"]
  misses: ["How far are you from the railway?", "What's a cab to the airport cost?", "airport code"]
- record: "The city tax per guest is 2.50 EUR."
  matches: ["How much is the tourist levy?", "Is there a local visitor charge?", "city tax amount"]
  misses: ["Are children exempt from city tax?", "resort fee per guest", "How much is a city tour?"]
- record: "The rooms aircon is true."
  matches: ["Can I cool my bedroom in a heatwave?", "do rooms have AC", "air conditioned?"]
  misses: ["Do rooms have a safe?", "Is the gym air conditioned?", "Can I make tea in my bedroom?"]
- record: "The rental driver min age is 23."
  matches: ["How old must I be to hire a car?", "youngest you'll rent to", "Is there an age requirement for drivers?", "is the minimum driver age 21"]
  misses: ["What's the oldest you'll rent to?", "How old are the hire cars?", "young driver surcharge", "How long must I have held my licence?"]
- record: "The rental mileage cap is unlimited."
  matches: ["Can I drive as far as I like?", "Do you bill for extra kilometres?", "mileage allowance", "is there a distance limit on the hire car"]
  misses: ["Can I take the car over the border?", "rental duration cap", "What mpg does the car get?", "Is the hire car speed limited?"]
- record: "The rental fuel policy is full to full."
  matches: ["Do I top up the tank before handing it back?", "how does petrol work with the hire car", "Can I return it on empty?", "fuel policy"]
  misses: ["Does the hire car take petrol or diesel?", "rental smoking policy", "Do I wash it before handing it back?", "nearest fuel station"]
- record: "The rental deposit amount is 300 EUR."
  matches: ["How much do you block on my card for the car?", "hire car security hold", "Is the rental deposit 500?", "do you take a bond on rentals"]
  misses: ["When is the rental deposit released?", "What's the car per day?", "room deposit amount", "Can the deposit be paid in cash?"]
- record: "The compact transmission is manual."
  matches: ["Is the small car a stick shift?", "is the compact an automatic", "compact gearbox"]
  misses: ["Is the SUV a stick shift?", "Where's the compact's owner manual?", "compact boot size"]
- record: "The child seat daily rate is 7 EUR."
  matches: ["What's a booster for my kid cost?", "Are baby car seats free?", "child seat price"]
  misses: ["satnav daily rate", "Who fits the child seat?", "What's a child's bed cost?"]
- record: "The roadside assistance phone is 555 0190."
  matches: ["The car's broken down, who do I ring?", "breakdown number", "tow truck hotline", "is roadside help on 555 0100"]
  misses: ["reservations phone", "How long does roadside assistance take to arrive?", "I left my bag in the car, who do I email?", "breakdown of my bill"]
- record: "The spa open time is 09:00."
  matches: ["How early can I use the wellness area?", "does the spa open at 7", "spa opening"]
  misses: ["How late can I use the wellness area?", "bar open time", "spa entry price"]
- record: "The massage deep tissue duration is 50 minute."
  matches: ["How long is the deep tissue treatment?", "is deep tissue a full hour", "deep tissue session length"]
  misses: ["How long is the hot stone treatment?", "deep tissue massage price", "Does deep tissue hurt?"]
- record: "The hottub temp is 38 C."
  matches: ["How warm is the jacuzzi?", "whirlpool water heat", "Is the hot tub at 42?"]
  misses: ["How warm is the steam room?", "hottub capacity", "When is the jacuzzi drained?"]
- record: "The cancellation free until is 48 hour before arrival."
  matches: ["How late can I call off my stay without paying?", "free cancellation deadline", "Plans may change, is there a window to back out at no cost?", "can i ever cancel for free"]
  misses: ["How do I get a copy of my confirmation?", "How late can I add a guest?", "How long does a cancellation refund take?", "Who do I email to cancel?"]
- record: "The frontdesk staffed 24h is true."
  matches: ["Will anyone be at reception at 3am?", "round the clock desk?", "Does the front desk close overnight?", "night porter or receptionist on duty"]
  misses: ["Is the gym open 24h?", "How many people work on reception?", "Does the front desk speak Italian?", "Can I get food at 3am?"]
- record: "The elevator available is false."
  matches: ["Is there a lift?", "Will I have to take the stairs to the upper floors?", "elevator?"]
  misses: ["Is a porter available?", "Can someone give me a lift to town?", "How many floors are there?"]
- record: "The smoking penalty is 200 EUR."
  matches: ["What's the fine for lighting up in my room?", "Will I be charged if I have a cigarette indoors?", "smoking charge"]
  misses: ["What's the fine for a lost key?", "Where can I buy cigarettes?", "smoke alarm test day"]
- record: "The group booking min rooms is 8."
  matches: ["How many rooms count as a block reservation?", "smallest group booking", "Is there a threshold for group status?"]
  misses: ["What discount does a block reservation get?", "group booking max rooms", "Who handles groups?"]
- record: "The laundry turnaround is same day."
  matches: ["How soon do I get my shirts back?", "Does washing take two days?", "laundry speed", "can you clean my clothes by tonight"]
  misses: ["What do you charge per shirt?", "shoe repair turnaround", "Which floor is the laundry on?", "Can I borrow an iron today?"]
- record: "The socket voltage is 230 V."
  matches: ["What's the mains power in the rooms?", "are the outlets 110 volts", "voltage"]
  misses: ["How many sockets are by the bed?", "Do the outlets have USB?", "ev charger power"]
- record: "The luggage storage enabled is true."
  matches: ["Can I leave my suitcases with you after checking out?", "bag drop", "is there somewhere to stash our backpacks", "do you store luggage"]
  misses: ["Can you post my suitcases home?", "luggage storage price", "Is bike storage available?", "Is there a luggage scale?"]
- record: "The boardroom seats is 14."
  matches: ["How many fit round the conference table in the boardroom?", "boardroom capacity", "does the boardroom seat twenty"]
  misses: ["How many fit in the ballroom?", "boardroom hourly rate", "Who sits on the board?"]
- record: "The roomservice surcharge is 5 EUR."
  matches: ["What's the tray charge for eating upstairs?", "Does having dinner brought to my door cost more?", "room service fee"]
  misses: ["Until when can I order dinner to my door?", "sea view surcharge", "room service menu"]
- record: "The star rating is 4."
  matches: ["What class of hotel is it?", "Are you five-star?", "how many stars"]
  misses: ["What's the kitchen's hygiene rating?", "Have any stars stayed here?", "how many reviews"]
- record: "The overbooking limit is 3 percent."
  matches: ["How far past capacity may we sell?", "oversell allowance", "Do we ever sell more rooms than we have?"]
  misses: ["Where do we send guests when we're overbooked?", "discount limit percent", "How far ahead may we sell?"]
- record: "The minibar restock time is 13:00."
  matches: ["When is the little fridge refilled?", "minibar top-up hour", "Do they restock the minibar in the evening?"]
  misses: ["What's in the little fridge?", "minibar prices", "turndown time"]
- record: "The pillow default filling is feather."
  matches: ["What are the pillows stuffed with?", "are the standard pillows synthetic", "I react to plumage, is there any in the pillows?"]
  misses: ["What are the duvets stuffed with?", "default pillow count", "How firm is the mattress?"]
- record: "The stay max nights is 28."
  matches: ["What's the longest I can book for?", "Can I live there indefinitely?", "maximum length of stay", "is there a cap on nights"]
  misses: ["What's the shortest I can book for?", "average nights per stay", "Is there a long stay discount?", "max rooms per booking"]
- record: "The quiet hours end is 07:00."
  matches: ["From when in the morning can we make noise?", "when is quiet time over", "Do quiet hours last until nine?"]
  misses: ["From when at night must we keep it down?", "happy hour end", "Which rooms are quietest?"]
- record: "The chef name is Amara Lisle."
  matches: ["Who runs the kitchen?", "who cooks here", "Is the chef Tomas?"]
  misses: ["Who runs the bar?", "restaurant name", "Where did Amara Lisle train?"]
- record: "The amex accepted is false."
  matches: ["Can I settle up with American Express?", "do you take amex", "My only card is an Amex, will that work?"]
  misses: ["Can I settle up with Mastercard?", "is cash accepted", "Is there express checkout?"]
- record: "The keycard replacement fee is 10 EUR."
  matches: ["I've lost the thing that opens my door, what'll it cost?", "new key card price", "Are replacement keys free?"]
  misses: ["How many keycards do I get?", "bathrobe replacement fee", "Why won't my door open?"]
- record: "The pool depth max is 1.6 m."
  matches: ["How deep does the water get?", "deep end depth", "Is the pool three metres deep anywhere?"]
  misses: ["How shallow is the shallow end?", "pool length", "max swimmers in pool"]
- record: "The renovation last year is 2019."
  matches: ["When was the place last done up?", "most recent refurbishment", "Has the hotel ever been renovated?"]
  misses: ["When was the place built?", "What did the renovation cost?", "guests last year"]
- record: "The agent commission is 12 percent."
  matches: ["What cut do travel agencies take?", "do agents get 15%", "how much do we pay intermediaries per booking"]
  misses: ["When are travel agencies paid?", "service charge percent", "Which agent sends most bookings?"]
