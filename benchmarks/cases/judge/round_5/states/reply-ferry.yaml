# Model-labelled. An island ferry's keys and notes; emails to passengers.
- record: "The foot passenger fare is 9 EUR."
  matches: ["The fare for foot passengers is €9.", "Without a car it's nine euros to cross.", "Walk aboard and you pay €9."]
  misses: ["The fare for motorbikes is €9.", "We've put €9 back on your card.", "Skerry Line takes walk-ons for nine euros."]
- record: "The crossing time is 50 minutes."
  matches: ["The crossing takes 50 minutes.", "You'll be at sea for fifty minutes.", "Port to port, it's a 50-minute trip."]
  misses: ["The turnaround time is 50 minutes.", "Your sailing left fifty minutes late.", "The bus from the airport is a 50-minute trip."]
- record: "The first departure is 06:15."
  matches: ["Our first departure is at 06:15.", "The earliest boat leaves at quarter past six.", "Sailings begin at 6.15 each morning."]
  misses: ["The first train departs at 06:15.", "The terminal cafe opens at quarter past six.", "You emailed us at 6.15 this morning."]
- record: "The check in close is 20 minutes before sailing."
  matches: ["Check-in closes 20 minutes before sailing.", "Be at the booth at least twenty minutes before we cast off.", "We stop taking arrivals 20 minutes ahead of departure."]
  misses: ["The shop closes 20 minutes before docking.", "You checked in 20 minutes before sailing.", "The airline shuts its gate twenty minutes ahead of departure."]
- record: "The resident discount is 40 %."
  matches: ["Residents get a 40% discount.", "Live on the island? You save 40%.", "Locals have forty per cent knocked off the fare."]
  misses: ["The school party discount is 40%.", "Locals make up forty per cent of our passengers.", "The island bus company gives residents 40% off."]
- record: "The cabin price is 65 EUR."
  matches: ["A cabin is priced at €65.", "Your own room on board costs 65 euros.", "For €65 you get a private bunk and a door that locks."]
  misses: ["The trailer price is €65.", "Your bar tab came to 65 euros.", "The harbour inn has rooms for €65."]
- record: "The lost property retention is 30 days."
  matches: ["Lost property is retained for 30 days.", "Anything left on board stays with us for thirty days.", "You have 30 days to claim a forgotten item."]
  misses: ["CCTV footage is retained for 30 days.", "You lost the bag thirty days ago.", "The police hold handed-in items for 30 days."]
- record: "Bicycles travel free."
  matches: ["Bicycles travel for free.", "There's nothing to pay for your bike.", "Cyclists don't get charged for their wheels."]
  misses: ["Bicycles no longer travel free.", "Councillors want us to stop charging for bikes.", "Bicycles board first."]
- record: "Ferries leave from the North Quay."
  matches: ["Our ferries depart from the North Quay.", "Head to North Quay to catch the boat.", "North Quay is where you'll board."]
  misses: ["Ferries left from the North Quay until the move.", "There's a proposal to sail from North Quay.", "You can buy fish on the North Quay."]
- record: "Weather > Cancellations: Passengers are notified by text message."
  matches: ["We notify you of weather cancellations by text message.", "If a storm stops us sailing, you'll get an SMS.", "When it's too rough to go, we text your mobile."]
  misses: ["We don't send texts about weather cancellations.", "Storm alerts by SMS are on our wish list.", "Weather cancellations are refunded in full."]
- record: "lift from car deck to lounge on both ships"
  matches: ["Both ships have a lift from the car deck to the lounge.", "Whichever boat you're on, you can reach the lounge from your car without stairs.", "An elevator takes you from your vehicle up to the seating area on either vessel."]
  misses: ["Only one ship has a lift to the lounge.", "We're seeking a grant to fit elevators on both vessels.", "Both ships have a play area in the lounge."]
