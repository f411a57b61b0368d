# Model-labelled. An energy supplier's keys and policy lines; formal letters to account holders.
- record: "The standing charge is 52 pence per day."
  matches: ["Our standing charge is 52p per day.", "You pay a fixed 52p daily, whatever you use.", "Simply being connected costs 52 pence a day."]
  misses: ["Your fridge costs 52p per day to run.", "Northgrid's standing charge is 52 pence a day.", "The boiler cover premium is 52p per day."]
- record: "The off peak start is 23:30."
  matches: ["Off-peak starts at 23:30.", "Electricity gets cheaper from half past eleven at night.", "The night rate kicks in at 11.30 pm."]
  misses: ["Your power cut started at 23:30.", "Web chat closes at half past eleven at night.", "Voltara's night rate begins at 11.30 pm."]
- record: "The export rate is 14 pence per kWh."
  matches: ["Our export rate is 14p per kWh.", "We pay 14p for each unit your panels send to the grid.", "Sell us your spare solar and earn fourteen pence a unit."]
  misses: ["Our overnight import rate is 14p per kWh.", "Another supplier pays 14p a unit for spare solar.", "You exported 14 kWh on Sunday."]
- record: "The complaint response time is 10 working days."
  matches: ["We respond to complaints in 10 working days.", "Raise a grievance and you'll hear back within ten business days.", "If you tell us you're unhappy, we have ten working days to answer."]
  misses: ["Meter installation takes 10 working days.", "The ombudsman answers complaints in ten business days.", "You complained 10 working days after the visit."]
- record: "The emergency credit is 20 GBP."
  matches: ["Emergency credit is £20.", "If your meter runs dry, you can borrow £20 to keep the lights on.", "We lend prepay customers twenty pounds when their balance runs out."]
  misses: ["The referral credit is £20.", "You topped up £20 on Friday.", "Your old supplier's emergency credit was twenty pounds."]
- record: "Smart meters are installed free of charge."
  matches: ["We install smart meters free of charge.", "Having a smart meter fitted won't cost you a penny.", "There's no bill for upgrading to a meter that sends its own readings."]
  misses: ["There is a charge for installing a smart meter.", "Smart meter fitting was free during the pilot.", "Smart meters are installed on weekdays."]
- record: "All electricity supplied comes from renewable sources."
  matches: ["All the electricity we supply is renewable.", "Every unit you buy from us is green.", "Our power is generated entirely by the likes of wind and sun."]
  misses: ["Some of our electricity comes from gas.", "Our ambition is to sell only green power.", "All our vans run on electricity."]
- record: "Vulnerable customers > Winter: Pensioners are not disconnected in winter."
  matches: ["We do not disconnect pensioners in winter.", "As you draw a pension, we won't cut you off in the cold months.", "Retired customers keep their supply all winter, even in arrears."]
  misses: ["Pensioners may be disconnected in winter.", "Campaigners want us to stop cutting off the elderly in winter.", "Pensioners are not charged for paper bills."]
- record: "We supply homes only, not businesses."
  matches: ["We only supply homes, not businesses.", "I'm afraid we can't take on your shop.", "Our tariffs are strictly domestic."]
  misses: ["We supply both homes and businesses.", "We plan to sell off our commercial arm.", "Homes use less power than businesses."]
