# Model-labelled. A bike-share app's settings as keys.
- record: "The unlock fee is 1 EUR."
  matches: ["What is the unlock fee?", "What is the flat charge to release a bicycle?", "what do i pay just to get the bike off the stand"]
  misses: ["What is the per-minute fee?", "What is the flat charge for a broken lock?", "what do i pay if the bike gets nicked"]
- record: "The reservation hold time is 10 minutes."
  matches: ["What is the hold time on a reservation?", "When does a bicycle booking lapse?", "how long will you save a bike for me"]
  misses: ["What is the hold time on the support line?", "How far ahead do group bookings open?", "how long can i ride a bike for"]
- record: "The ebike range is 55 km."
  matches: ["What is the e-bike's range?", "What distance does an electric cycle cover per charge?", "how far can i go before the battery dies"]
  misses: ["What is the e-bike's top speed?", "What distance does an electric cycle cover between services?", "how far is the nearest battery bike"]
- record: "The payment processor is Coinlane."
  matches: ["Who is the payment processor?", "Which vendor handles card transactions?", "who takes the money off people's cards for us"]
  misses: ["Who is the payment team lead?", "Which vendor handles identity checks?", "who prints the little plastic member cards"]
- record: "The trip data hosting region is Frankfurt."
  matches: ["Which region hosts the trip data?", "Where are journey records stored?", "where in the world do you keep the list of my rides"]
  misses: ["Which region has the most trips?", "Where are staff records stored?", "where in the app do i see the list of my rides"]
- record: "The login code expiry is 5 minutes."
  matches: ["What is the login code's expiry?", "How long is a one-time passcode valid?", "how long have i got to type in the number you texted"]
  misses: ["What is the login code's length?", "How long is a signed-in session valid?", "how long does the number you text take to show up"]
- record: "The repair workshop manager is Ilka Novak."
  matches: ["Who is the repair workshop's manager?", "Who supervises the maintenance depot?", "whos the boss where the bikes get fixed"]
  misses: ["Who is the repair workshop's landlord?", "Who supervises the call centre?", "whos the newest one where the bikes get fixed"]
- record: "The rider max weight is 120 kg."
  matches: ["What is the max rider weight?", "What is the body mass limit for cyclists?", "how heavy can i be and still use one"]
  misses: ["What is the max basket weight?", "What is the height limit for cyclists?", "how heavy is one of your bikes"]
- record: "The referral bonus is 5 EUR."
  matches: ["What is the reward for recommending a new user?", "what do i get if my mate signs up through me"]
  misses: ["How much is the birthday bonus?", "What is the reward for reporting a dumped bicycle?", "what do i pay if my mate crashes my bike"]
- record: "The fleet size is 2300 bikes."
  matches: ["What is the fleet size?", "How many cycles does the scheme operate?", "how many bikes have you got altogether"]
  misses: ["What is the frame size?", "How many docks does the scheme operate?", "how many bikes have you lost altogether"]
- record: "The rebalancing start time is 03:00."
  matches: ["What time does rebalancing start?", "When does fleet redistribution begin?", "when do the vans set off to move bikes about"]
  misses: ["What time does rebalancing end?", "When does nightly billing begin?", "when do the vans get washed"]
- record: "The out of zone penalty is 25 EUR."
  matches: ["What is the out-of-zone penalty?", "What is the fine for ending a trip beyond the service area?", "what if i leave the bike outside the line on the map, how much"]
  misses: ["What is the overtime penalty?", "What is the fare for a trip within the service area?", "what if i bring the bike back with a flat, how much"]
- record: "The launch city is Ghent."
  matches: ["Which is the launch city?", "Where was the service first introduced?", "what town did you start out in"]
  misses: ["Which is the busiest city?", "Where will the service be introduced next?", "what town did you pull out of"]
- record: "The brake check interval is 14 days."
  matches: ["What is the interval between brake checks?", "How frequently is the braking system inspected?", "how often does someone make sure the bikes can stop"]
  misses: ["What is the interval between brake replacements?", "How frequently is the lighting inspected?", "how often does someone pump the tyres"]
- record: "The map tile provider is Cartolith."
  matches: ["Who is the map tile provider?", "Which supplier serves our cartography?", "whose street map is that in the app"]
  misses: ["Who is the map screen's designer?", "Which supplier serves our push notifications?", "whose voice reads the directions in the app"]
- record: "The low battery cutoff is 15 %."
  matches: ["What is the low battery cutoff?", "At what charge level is a battery deemed depleted?", "how empty does a battery get before you call it low"]
  misses: ["What is the battery failure rate?", "At what charge level does charging stop?", "how many of the batteries are low"]
- record: "The support first reply target is 4 hours."
  matches: ["What is support's target for a first reply?", "What is the helpdesk's initial response goal?", "i wrote in, how soon should someone answer"]
  misses: ["What is support's target for a full fix?", "What is the helpdesk's shift length?", "i overpaid, how soon should the money be back"]
- record: "The largest dock location is Central Station."
  matches: ["Where is the largest dock located?", "Which site has the highest-capacity rack?", "wheres the stand with room for the most bikes"]
  misses: ["Where is the newest dock located?", "Which site has the most vandalised rack?", "wheres the stand nearest the hospital"]
- record: "The annual pass price is 99 EUR."
  matches: ["What is the annual pass price?", "What does a twelve-month subscription cost?", "how much to ride all year"]
  misses: ["What is the day pass price?", "What does cancelling a twelve-month subscription cost?", "how much do you make all year"]
- record: "The ride pause limit is 30 minutes."
  matches: ["What is the limit on pausing a ride?", "What is the maximum mid-trip stopover?", "how long can i pop into a shop and keep the bike"]
  misses: ["What is the limit on the length of a ride?", "What is the minimum wait between trips?", "how long do people usually stop for"]
- record: "The liability insurer is Northgate Mutual."
  matches: ["Who is the liability insurer?", "Which underwriter covers third-party claims?", "who pays out if we're sued for hurting someone"]
  misses: ["Who is the liability lawyer?", "Which underwriter covers staff dental plans?", "who sued us for hurting someone"]
- record: "The app release day is Tuesday."
  matches: ["Which day is the app released?", "On which weekday do new builds ship?", "what day does the new version come out"]
  misses: ["Which day is the app busiest?", "On which weekday is the code frozen?", "what day does the newsletter come out"]
- record: "The frame material is aluminium."
  matches: ["What is the frame material?", "Which metal is the chassis built from?", "are the bikes made of steel"]
  misses: ["What is the saddle material?", "Which metal is the dock built from?", "what are the bikes painted with"]
- record: "The concurrent bikes per account is 2."
  matches: ["How many concurrent bikes can one account have?", "What is the cap on simultaneous rentals per user?", "how many can i take out at once"]
  misses: ["How many saved cards can one account have?", "What is the cap on daily trips per user?", "how many phones can i log in on at once"]
- record: "The city permit renewal date is 1 September."
  matches: ["What is the city permit's renewal date?", "When must the municipal licence be extended?", "when do we need the town's ok again"]
  misses: ["What is the city permit's original issue date?", "When must the depot lease be extended?", "when did the town last tell us off"]
