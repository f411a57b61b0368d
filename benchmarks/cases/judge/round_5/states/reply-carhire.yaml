# Model-labelled. A car rental firm's keys and notes; replies to renters.
- record: "The driver min age is 23."
  matches: ["The minimum driver age is 23.", "You have to be at least 23 to rent from us.", "We don't hand the keys to anyone under twenty-three."]
  misses: ["Your second driver's age is 23.", "Your car is in bay 23.", "RoadRun won't rent to anyone under twenty-three."]
- record: "The security deposit is 300 USD."
  matches: ["Our security deposit is $300.", "We hold $300 on your card until the car is back.", "Every renter puts down a refundable three hundred dollars."]
  misses: ["Our smoking penalty is $300.", "Your repair bill came to three hundred dollars.", "Your hotel holds $300 as a security deposit."]
- record: "The daily mileage allowance is 150 miles."
  matches: ["The mileage allowance is 150 miles daily.", "You can drive 150 miles a day at no extra cost.", "Each rental day comes with a hundred and fifty miles."]
  misses: ["You averaged 150 miles daily.", "The electric hatchback goes 150 miles on a charge.", "Most of our rivals include 150 miles a day."]
- record: "The return grace period is 29 minutes."
  matches: ["Returns have a 29-minute grace period.", "Bring it back up to 29 minutes late and there's no charge.", "We overlook the first twenty-nine minutes past drop-off time."]
  misses: ["You returned the car 29 minutes late.", "The drive downtown takes twenty-nine minutes.", "The airport garage has a 29-minute grace period."]
- record: "The child seat price is 12 USD per day."
  matches: ["Child seats are $12 per day.", "Somewhere safe to strap your toddler in adds $12 a day.", "We rent kids' car seats at twelve dollars daily."]
  misses: ["Ski racks are $12 per day.", "You ran up twelve dollars a day in tolls.", "BabyGo rents kids' car seats at $12 a day."]
- record: "The roadside partner is TowLine."
  matches: ["TowLine is our roadside partner.", "If you break down, we send TowLine.", "Flat tire or dead battery, TowLine rescues our renters."]
  misses: ["Your own insurer's roadside partner is TowLine.", "TowLine rents the lot next to ours.", "You say a TowLine truck cut you off."]
- record: "The max rental length is 28 days."
  matches: ["The maximum rental length is 28 days.", "Four weeks is the longest you can keep a car.", "We don't write contracts beyond twenty-eight days."]
  misses: ["Quotes are valid for a maximum of 28 days.", "Your last rental ran four weeks.", "The city allows twenty-eight days to pay a ticket."]
- record: "Rentals may not be driven into Mexico."
  matches: ["You may not drive the rental into Mexico.", "Tijuana is off limits in our cars.", "Our vehicles have to stay on this side of the Mexican border."]
  misses: ["Rentals may be driven into Mexico.", "Management is considering a ban on trips to Mexico.", "Rentals may not be driven on beaches."]
- record: "All cars in the fleet are automatic."
  matches: ["Every car in our fleet is an automatic.", "We have no stick shifts.", "Whichever one you get, there's no clutch pedal to worry about."]
  misses: ["We have a few stick shifts.", "We aim to make the fleet all automatic eventually.", "All cars in the fleet have automatic headlights."]
- record: "After hours: keys go in the drop box."
  matches: ["After hours, put the keys in the drop box.", "If we're closed, just post the fob through the return slot.", "Back at midnight? Leave the key in our lockbox."]
  misses: ["After hours, keep the keys until we open.", "We used to have a slot for late key returns.", "The drop box was repainted last week."]
- record: "A spouse drives at no extra charge."
  matches: ["There's no extra charge for a spouse to drive.", "Your wife can share the wheel for free.", "Adding the person you're married to costs nothing."]
  misses: ["A spouse pays the extra driver charge.", "Husbands and wives drove free under the old contract.", "A spouse has to show a license."]
