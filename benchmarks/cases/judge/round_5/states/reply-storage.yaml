# Model-labelled. A self-storage site's keys and notes; short replies to tenants.
- record: "The small unit rent is 59 USD per month."
  matches: ["Small units rent for $59 per month.", "Our littlest space runs $59 monthly.", "Just a few boxes? A small locker is fifty-nine a month."]
  misses: ["Boat parking rents for $59 per month.", "Your May payment was $59 short.", "StashAway asks $59 monthly for its littlest space."]
- record: "The gate open time is 06:00."
  matches: ["The gate opens at 6:00 am.", "You can drive in from six in the morning.", "Tenants can reach their stuff starting at 6 am."]
  misses: ["The gate camera saw you at 6:00 am.", "Autopay runs at six in the morning.", "The county dump opens its gate at 6 am."]
- record: "The climate control temperature is 68 F."
  matches: ["Climate-controlled units are kept at 68°F.", "Our heated and cooled spaces stay at 68 degrees.", "Choose climate control and your piano sits at a steady sixty-eight."]
  misses: ["It's 68°F outside today.", "Your piano tuner recommends 68 degrees.", "The office thermostat is set to 68°F."]
- record: "The lien auction threshold is 90 days overdue."
  matches: ["Units go to lien auction at 90 days overdue.", "Fall ninety days behind and we sell the contents.", "After 90 days of unpaid rent, your belongings go under the hammer."]
  misses: ["Our elevator inspection is 90 days overdue.", "Your last place auctioned units after ninety days.", "Gate codes change every 90 days."]
- record: "The ceiling height is 9 feet."
  matches: ["Ceilings are 9 feet high.", "You can stack up to nine feet before you hit the top.", "Each unit gives you 9 feet of headroom."]
  misses: ["The fence is 9 feet high.", "Your kayak is nine feet long.", "The aisles are 9 feet wide."]
- record: "The min stay is 1 month."
  matches: ["The minimum stay is 1 month.", "A month is the shortest you can rent for.", "You only have to commit to one month."]
  misses: ["Your stay so far is 1 month.", "We hold a quote for one month.", "The pod company makes you commit to a month."]
- record: "The military discount is 15 %."
  matches: ["Our military discount is 15%.", "Serving in the Army? Take 15% off.", "Members of the armed forces pay fifteen percent less."]
  misses: ["Our prepay discount is 15%.", "Fifteen percent of our tenants are in the armed forces.", "The movers give soldiers 15% off."]
- record: "Tenants supply their own padlock."
  matches: ["You supply your own padlock.", "Bring something to lock the door with, since we don't provide it.", "The lock is on you to bring."]
  misses: ["We supply the padlock.", "Tenants brought their own locks before the keypads came.", "Tenants supply their own shelving."]
- record: "Flammable liquids may not be stored."
  matches: ["You may not store flammable liquids.", "Gasoline and the like can't go in your unit.", "Leave paint thinner and anything else that catches fire at home."]
  misses: ["Flammable liquids may be stored in sealed cans.", "A ban on fuel cans has been proposed.", "Food may not be stored."]
- record: "van loan free on move-in day"
  matches: ["We loan you a van free on move-in day.", "Borrow our truck for nothing when you first bring your things.", "New tenants get wheels for the move at no cost."]
  misses: ["The van costs extra on move-in day.", "Our free truck offer has ended.", "The van needs a licensed driver on move-in day."]
- record: "Security > Alarms: Every unit is individually alarmed."
  matches: ["Each unit has its own alarm.", "If anyone forces your particular door, a siren goes off.", "There's an intruder sensor on every single space."]
  misses: ["Units are not individually alarmed.", "We're getting quotes for a sensor on every door.", "Every unit is individually lit."]
- record: "The office signs for tenants' parcels."
  matches: ["Our office will sign for your parcels.", "Have packages shipped here and we'll take them in.", "No need to wait for the courier; the front desk accepts deliveries for you."]
  misses: ["The office won't sign for parcels.", "The previous manager took in packages.", "The office sells parcel tape."]
