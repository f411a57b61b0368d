# Model-labelled. An airline's conditions of carriage; passengers, chatty or in a search box.
- record: "Conditions of Carriage > Baggage > Cabin allowance: Each Passenger may carry on board one item not exceeding eight kilograms, together with one small personal article."
  matches: ["hand luggage", "How heavy can my carry-on be?", "Can I bring a handbag as well as my wheelie case?"]
  misses: ["lost luggage", "What are the maximum dimensions for a cabin bag?", "How heavy can my checked suitcase be?"]
- record: "Conditions of Carriage > Baggage > Damage: No claim shall lie unless written notice of damage to Checked Baggage is given within seven days of its receipt."
  matches: ["My suitcase came off the belt cracked, how long do I have to complain?", "damage claim deadline", "Do I have to report a broken bag in writing?"]
  misses: ["How much will I get for a damaged suitcase?", "baggage fees", "How long do you take to settle a damage claim?"]
- record: "Conditions of Carriage > Tickets > Transfer: A Ticket is personal to the Passenger named in it and may not be assigned to or used by any other person."
  matches: ["I can't go any more, can my sister fly in my place?", "ticket transfer", "can i resell my ticket"]
  misses: ["airport transfer", "My surname is misspelt on my ticket, what does a correction cost?", "Can I move my ticket to another date?"]
- record: "Conditions of Carriage > Fitness to fly > Expectant mothers: Carriage is refused after the thirty-sixth week, and from the twenty-eighth week a physician's letter must be produced."
  matches: ["pregnancy", "I'm expecting, up to when can I fly?", "From which week do I need a note from my doctor?"]
  misses: ["How soon after giving birth can I fly?", "Can I fly with my leg in plaster?", "Do expectant mothers board first?"]
- record: "Conditions of Carriage > Animals > Cabin: Cats and small dogs are accepted in the cabin provided they remain in a closed container beneath the seat throughout the flight."
  matches: ["pets", "Can my kitten sit on my lap?", "Is my chihuahua allowed to travel with me?"]
  misses: ["How much does it cost to bring my cat?", "Which vaccinations does my dog need?", "pet insurance"]
- record: "Conditions of Carriage > Check-in > Deadlines: Passengers must present themselves at the boarding gate no later than twenty minutes before scheduled departure, failing which the seat may be released."
  matches: ["When does the gate close?", "gate deadline", "What if I get to the gate late?"]
  misses: ["When does online check-in open?", "How do I find my gate number?", "seat selection"]
- record: "Conditions of Carriage > Schedules > Denied boarding: Where a flight is oversold, the Carrier shall first call for volunteers before refusing any Passenger against his or her will."
  matches: ["overbooking", "Will you ask for volunteers before bumping me?", "What happens if there are more passengers than seats?"]
  misses: ["How much do volunteers get for giving up a seat?", "How often are your flights oversold?", "flight schedules"]
- record: "Conditions of Carriage > Children > Travelling alone: Children under twelve shall not be carried without an adult unless the Carrier's escort service has been booked in advance."
  matches: ["unaccompanied minors", "Can my little boy fly to his gran's by himself?", "Does the escort need booking ahead?"]
  misses: ["What does the escort service cost?", "child fares", "Does my child need her own passport?"]
- record: "Conditions of Carriage > Conduct on board > Smoking: The use of tobacco products and electronic cigarettes is prohibited in all parts of the aircraft, including the lavatories."
  matches: ["vaping", "Can I have a quick puff in the toilet?", "are e-cigarettes allowed to be used on board"]
  misses: ["Can I pack my vape in my hold bag?", "What's the fine for smoking on board?", "duty free tobacco"]
- record: "Conditions of Carriage > Dangerous goods > Batteries: Spare lithium batteries and portable chargers must be carried in the cabin and shall not be placed in Checked Baggage."
  matches: ["power bank", "Can my spare camera batteries go in the hold?", "Where should I pack my portable charger?"]
  misses: ["How many watt-hours can my power bank have?", "Are there charging sockets in the cabin?", "knives"]
- record: "Conditions of Carriage > Tickets > Order of use: If the Passenger fails to take any flight in the itinerary, all subsequent flights shall be cancelled without notice."
  matches: ["If I skip the outbound, can I still use my return?", "no-show", "Will you warn me before cancelling the rest after I miss a leg?"]
  misses: ["How do I get a copy of my itinerary?", "Do I get the taxes back on a flight I didn't take?", "order meals"]
- record: "Conditions of Carriage > Refunds > Form of payment: Any sum due shall be returned to the instrument with which the Ticket was purchased, and only to the original payer."
  matches: ["My employer bought the ticket, who gets the money back?", "Can you refund me to a different card?", "refund method"]
  misses: ["How long does a refund take?", "Which cards can I pay with?", "Is my ticket refundable?"]
- record: "Conditions of Carriage > Assistance > Mobility aids: Wheelchairs and other mobility equipment are carried free of charge and do not count towards the baggage allowance."
  matches: ["Do I pay to bring my mum's walking frame?", "wheelchair fee", "Does my wheelchair use up one of my bags?"]
  misses: ["Can someone push me to the gate?", "How early must I tell you about my wheelchair?", "What is the baggage allowance?"]
- record: "Conditions of Carriage > Formalities > Documents: The Passenger is solely responsible for obtaining all visas and entry permits, and shall reimburse any fine levied on the Carrier for want of them."
  matches: ["Will the airline sort out my visa?", "Who pays the penalty if I land without the right papers?", "visa responsibility"]
  misses: ["Do I need a visa for Vietnam?", "Can I pay by Visa?", "How big is the fine for a missing permit?"]
- record: "Conditions of Carriage > Delays > Care: Where a delay necessitates an overnight stay, the Carrier shall provide lodging and ground transport to and from it at its own expense."
  matches: ["We're stuck until tomorrow morning, do you pay for a hotel?", "overnight delay", "Is the ride to the hotel covered when I'm delayed?"]
  misses: ["Which hotel will you put me in?", "Do I get cash compensation for a delay too?", "Is my flight delayed?"]
- record: "Conditions of Carriage > Conduct on board > Alcohol: Passengers may consume only such alcoholic beverages as are served by the crew, who may decline service at their discretion."
  matches: ["Can I open my duty-free whisky on the plane?", "drinking on board", "Can the steward cut me off?"]
  misses: ["Is wine free in economy?", "How many bottles can I pack in my suitcase?", "Can I bring my own sandwiches?"]
- record: "Conditions of Carriage > Seating > Exit rows: Such seats are allocated only to able-bodied adults who understand instructions in English and are willing to assist in an evacuation."
  matches: ["Can my toddler sit with me by the emergency door?", "exit row requirements", "My dad speaks no English, can he have an exit seat?"]
  misses: ["How much legroom is in the exit row?", "exit row price", "Which rows have bassinets?"]
- record: "Loyalty Terms > Miles > Expiry: Miles lapse when no qualifying activity has been recorded on the Member's account for eighteen consecutive months."
  matches: ["Do my points run out?", "miles expiry", "How long can my account sit idle before I lose everything?"]
  misses: ["Can I pay to reinstate lapsed miles?", "How many miles is a free flight?", "buy miles"]
- record: "Loyalty Terms > Status > Lounges: Gold Members may enter the Carrier's lounges with one guest, who must be travelling on the same flight."
  matches: ["lounge access", "I'm Gold, can my wife come into the lounge if we fly together?", "How many people can I bring in with me as a Gold member?"]
  misses: ["How do I reach Gold?", "lounge opening hours", "Do the lounges have showers?"]
- record: "Conditions of Carriage > Baggage > Valuables: The Carrier accepts no liability for money, jewellery, computers or business papers contained in Checked Baggage."
  matches: ["My necklace vanished from my checked case, will you pay?", "valuables", "Is my laptop covered in the hold?"]
  misses: ["Can I use my computer during the flight?", "How much money can I take through customs?", "Are you liable for clothes in a lost bag?"]
- record: "Conditions of Carriage > Reservations > Cooling-off: A booking made directly with the Carrier may be cancelled without penalty within twenty-four hours of purchase."
  matches: ["I just booked the wrong day on your site, can I undo it for free?", "free cancellation", "How long is the grace period after buying?"]
  misses: ["What's the fee for cancelling later on?", "Can I hold a fare without paying?", "group reservations"]
- record: "Conditions of Carriage > Meals > Allergens: The Carrier does not warrant an environment free of nuts or other allergens, and cannot restrain other Passengers from consuming them."
  matches: ["peanut allergy", "Can you guarantee my son a nut-free flight?", "Will you stop the people next to me eating cashews?"]
  misses: ["vegan meals", "Is there an EpiPen on board?", "When are meals served?"]
- record: "Conditions of Carriage > Baggage > Sporting equipment: Bicycles, skis and surfboards are accepted subject to space and to a supplement of sixty euros per item per flight."
  matches: ["How much to take my bike?", "skis", "Is my surfboard guaranteed a place?"]
  misses: ["How do I have to pack my bicycle?", "musical instruments", "What's the weight limit for a ski bag?"]
- record: "Conditions of Carriage > Codeshares > Operating carrier: Certain services are operated by partner airlines, whose identity shall be disclosed to the Passenger at the time of reservation."
  matches: ["Could I end up on another company's plane?", "When will I be told who's actually flying me?", "codeshare"]
  misses: ["Which airlines are your partners?", "Do I earn miles on partner flights?", "Whose baggage rules apply on a codeshare?"]
- record: "Conditions of Carriage > Claims > Limitation: Any right to damages is extinguished if an action is not brought within two years of the date of arrival."
  matches: ["How long do I have to sue you?", "limitation period", "Is there a time limit on going to court?"]
  misses: ["Which court do I go to?", "Is there a limit on the amount of damages?", "arrival times"]
- record: "Conditions of Carriage > Children > Infants: A child under two travels on an adult's lap at ten percent of the adult fare, and each adult may hold only one."
  matches: ["Does my baby fly free?", "Can I hold both my newborn twins myself?", "infant fare"]
  misses: ["Can I take a pushchair to the gate?", "baby milk", "Does an infant get a baggage allowance?"]
