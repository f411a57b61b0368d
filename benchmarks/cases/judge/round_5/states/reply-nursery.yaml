# Model-labelled. A day nursery's keys and notes; messages to parents.
- record: "The full day rate is 62 GBP."
  matches: ["Our full-day rate is £62.", "Morning to teatime with us costs £62.", "A whole day's care comes to sixty-two pounds."]
  misses: ["The registration fee is £62.", "You overpaid by £62 in May.", "Your childminder charges £62 for a whole day."]
- record: "The closing time is 18:00."
  matches: ["We close at 18:00.", "Our doors shut at six in the evening.", "The nursery day ends at 6 pm."]
  misses: ["The library closes at 18:00.", "The parents' meeting starts at six in the evening.", "You said your shift ends at 6 pm."]
- record: "The baby room ratio is 1:3."
  matches: ["The ratio in the baby room is 1:3.", "There's one grown-up for every three babies.", "Each of our carers looks after three infants."]
  misses: ["The ratio on toddler outings is 1:3.", "One in three babies naps after lunch.", "Little Acorns has one carer to three infants."]
- record: "The withdrawal notice is 6 weeks."
  matches: ["We need 6 weeks' notice of withdrawal.", "If you're leaving us, please say so six weeks ahead.", "Giving up a place takes six weeks' warning."]
  misses: ["We give 6 weeks' notice of fee rises.", "Poppy has been with us six weeks.", "Your last nursery wanted six weeks' warning before you left."]
- record: "The sickness exclusion is 48 hours."
  matches: ["Children are excluded for 48 hours after sickness.", "After a tummy bug, keep him home for two days.", "Little ones can come back 48 hours after they last vomit."]
  misses: ["We answer emails within 48 hours.", "You mentioned Theo was sick for two days.", "Extra sessions need 48 hours' notice."]
- record: "The late pickup fee is 15 GBP."
  matches: ["The fee for late pickup is £15.", "Collect after hours and we add £15.", "Turning up late for your child costs fifteen pounds."]
  misses: ["The late payment fee is £15.", "Your share of the farm trip is fifteen pounds.", "The after-school club fines late parents £15."]
- record: "The min age is 9 months."
  matches: ["Our minimum age is 9 months.", "We take babies from nine months.", "She can start with us once she's nine months old."]
  misses: ["The waiting list is 9 months.", "Your daughter is nine months old.", "The swim school takes babies from nine months."]
- record: "The parent app is TinyLog."
  matches: ["Our parent app is TinyLog.", "You'll see photos and nap times on TinyLog.", "We keep families updated through TinyLog."]
  misses: ["The primary school's parent app is TinyLog.", "TinyLog was started by two teachers.", "Your sister recommended TinyLog, you said."]
- record: "The nursery is nut free."
  matches: ["We're a nut-free nursery.", "Please leave peanut butter at home, as no nuts come in here.", "No almonds, cashews or the like are allowed in the building."]
  misses: ["Nuts are fine in lunchboxes.", "Some parents have asked us to go nut free.", "The nursery is smoke free."]
- record: "Nappies are included in the fees."
  matches: ["Our fees include nappies.", "We supply diapers at no extra cost.", "No need to pack or pay for nappies."]
  misses: ["Nappies are billed on top of the fees.", "Diapers were part of the price until last year.", "Nappies are changed after every meal."]
- record: "Fees still apply when a child is on holiday."
  matches: ["Fees apply even when your child is on holiday.", "You pay as usual while you're away in Spain.", "Family vacations don't reduce the bill."]
  misses: ["No fees apply when a child is on holiday.", "We're consulting on charging for weeks away.", "Please tell us when your child is on holiday."]
- record: "meals cooked on site by our own chef"
  matches: ["Our own chef cooks the meals on site.", "Lunch is made right here by our cook.", "Everything they eat is prepared in-house by the chef we employ."]
  misses: ["Meals are delivered by a caterer.", "We had our own cook here before the kitchen closed.", "Our chef is on a first aid course."]
- record: "Collection > Other adults: Anyone other than a parent must give the collection password."
  matches: ["Anyone but a parent has to give the collection password.", "Grandma will need the secret word to take him home.", "We only hand a child to a friend or nanny who knows your password."]
  misses: ["Other adults can collect without a password.", "We've floated the idea of a secret word for pickups.", "You can reset your app password online."]
