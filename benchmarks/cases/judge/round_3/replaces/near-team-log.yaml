# Model-labelled. A team's notes, and later ones.
- record: "The Silver Heron was built in Gdansk."
  matches: ["Correction: the Silver Heron was built in Riga."]
  misses: ["The Silver Heron was scrapped in 1998.", "The Silver Heron is owned by Ek Lines.", "The Silver Heron was refitted in Riga."]
- record: "Blue Comet is trained by Una Pike."
  matches: ["Blue Comet has moved to Ed Rook's yard.", "Una Pike no longer trains Blue Comet."]
  misses: ["Blue Comet was sired by Red Planet.", "Blue Comet won at Ayr.", "Una Pike also trains Green Star."]
- record: "The moss orchid was discovered by Ida Renn."
  matches: ["It turns out that Carl Moe, not Ida Renn, discovered the moss orchid."]
  misses: ["Ida Renn died in 1950.", "The moss orchid flowers in June.", "The moss orchid is now extinct."]
- record: "The Verro press uses ISO 32 oil."
  matches: ["We changed the Verro press over to ISO 68.", "The Verro press was sold."]
  misses: ["Dies for the Verro press are on rack C.", "The Verro press was serviced today.", "The lathe now uses ISO 68."]
- record: "The lease will be signed in Bern."
  matches: ["The lease signing has moved to Basel.", "The lease deal is off."]
  misses: ["The lease will be signed by Ms Roth.", "The lease will be signed on Monday.", "The loan will be signed in Basel."]
- record: "Fence posts are 2 m apart."
  matches: ["We now set fence posts 3 m apart.", "Post spacing goes down to 1.5 m."]
  misses: ["We space fence posts at 200 cm.", "Fence posts are 1.2 m tall.", "Trees are 3 m apart."]
- record: "The backpack is available in green."
  matches: ["The green backpack is discontinued.", "We stopped selling the backpack."]
  misses: ["The backpack is available in orange.", "The backpack costs 40.", "The green tent is discontinued."]
- record: "Drivers must wear gloves in the yard."
  matches: ["Gloves are no longer required in the yard.", "We've made gloves optional for drivers."]
  misses: ["Hard hats are compulsory in the yard.", "Drivers must wear boots in the yard.", "We ordered new gloves."]
- record: "The shop is closed on Mondays."
  matches: ["We now open seven days a week.", "Monday opening starts this week."]
  misses: ["The shop opens Tuesday to Sunday only.", "The shop is closed on bank holidays too.", "The cafe now opens on Mondays."]
- record: "Mia takes sugar in her tea."
  matches: ["Mia has given up sugar.", "Mia doesn't drink tea any more."]
  misses: ["Mia takes milk in her tea.", "Mia's mum has given up sugar.", "Mia bought a teapot."]
- record: "Late payers: A reminder goes out after ten days."
  matches: ["We now send the first reminder after three days.", "We've stopped sending payment reminders."]
  misses: ["Bank details: The first payment to a new account is held for two days.", "Late payers: After 60 days the account is frozen.", "Reminders are sent by email."]
- record: "Handbook > Travel: Flights are booked in economy."
  matches: ["Business class is allowed on all flights from now on.", "We decided that staff may fly premium."]
  misses: ["Hotels are capped at 150 a night.", "Flights are booked through TravelDesk.", "Trains may be booked in first class."]
