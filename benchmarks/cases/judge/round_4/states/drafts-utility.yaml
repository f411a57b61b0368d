# Model-labelled. An energy, water and broadband supplier; draft replies to bill payers.
- record: "The electricity unit rate is 27 pence."
  matches: ["Each kilowatt-hour of power costs 27p.", "Electricity: 27p/kWh", "You asked about electricity. It's twenty-seven pence a unit."]
  misses: ["You asked about gas. It's twenty-seven pence a unit.", "Your electricity account is 27p in credit.", "Power was 27p a unit before the price change."]
- record: "The standing charge daily is 53 pence."
  matches: ["You pay a fixed 53p a day, whatever you use.", "Standing charge | 53p per day", "Even with everything switched off, it's fifty-three pence daily."]
  misses: ["Your fridge uses about 53p a day.", "Voltique's standing charge is 53p a day.", "A 53p standing charge is pencilled in, pending approval."]
- record: "Smart meters are installed free."
  matches: ["We'll fit a smart meter at no cost.", "You won't be billed for having a smart meter put in.", "Thinking of a smart meter? Fitting's on us."]
  misses: ["Thinking of a smart thermostat? Fitting's on us.", "Free smart meter fitting has ended.", "Smart meters send readings by themselves."]
- record: "The exit fee is 75 GBP."
  matches: ["Leaving before your contract ends costs £75.", "There's a seventy-five pound penalty for switching away early.", "Early exit: £75"]
  misses: ["Your old supplier charged you a £75 exit fee.", "We'll give you £75 for switching to us.", "There's no £75 penalty for leaving."]
- record: "The billing frequency is quarterly."
  matches: ["You'll get a bill every three months.", "We invoice four times a year.", "Bills are quarterly."]
  misses: ["Our newsletter comes out every three months.", "We've moved away from quarterly bills.", "Prices are reviewed quarterly."]
- record: "The night rate start is 00:30."
  matches: ["Cheap overnight power kicks in at half past midnight.", "The night rate begins at 00:30.", "Set the car to charge from 12:30 am, when off-peak starts."]
  misses: ["The power cut began at half past midnight.", "The night rate ends at 00:30.", "Off-peak began at 00:30 on the discontinued tariff."]
- record: "Vulnerable customers are never disconnected in winter."
  matches: ["If you're classed as vulnerable, your supply stays on through the cold months.", "We don't cut off at-risk households in winter.", "No vulnerable customer is disconnected over winter."]
  misses: ["Vulnerable customers get a free boiler check in winter.", "Even vulnerable customers can be cut off in winter.", "Campaigners want winter disconnection of vulnerable people banned."]
- record: "The fibre speed is 500 Mbps."
  matches: ["Our fibre gives you 500 megabits a second.", "Fibre: 500 Mbps", "Have you seen our fibre package? It runs at five hundred meg."]
  misses: ["Have you seen our 5G package? It runs at five hundred meg.", "Your router's Wi-Fi tops out at 500 Mbps.", "We've laid 500 miles of fibre."]
- record: "The outage compensation is 30 GBP."
  matches: ["If your supply fails, we pay you £30.", "Customers get thirty pounds for a power cut.", "- Loss of supply: £30 credit"]
  misses: ["- Missed appointment: £30 credit", "You said the outage spoiled £30 of food.", "The watchdog has floated £30 payouts for outages."]
- record: "The reconnection time is 24 hour."
  matches: ["We'll have your supply back on within a day.", "Reconnection takes 24 hours.", "Once you've paid, you're switched back on in twenty-four hours."]
  misses: ["Our helpline is open 24 hours.", "You were disconnected 24 hours ago.", "We can no longer reconnect in 24 hours."]
- record: "The renewable share is 100 %."
  matches: ["All our electricity comes from green sources.", "Our power is 100% renewable.", "Every unit we supply is from wind, sun or other renewables."]
  misses: ["We aspire to be 100% renewable.", "Our call centres are 100% UK-based.", "Not all of our power is renewable."]
- record: "Pipes inside the property are the owner's responsibility."
  matches: ["A leak under your own sink is for you, the homeowner, to fix.", "Indoor plumbing is down to whoever owns the house.", "Owners are responsible for internal pipes."]
  misses: ["We take care of the pipes inside your home.", "Wiring inside the property is the owner's responsibility.", "Pipes inside the property should be lagged."]
- record: "The solar export rate is 15 pence."
  matches: ["We pay 15p for each unit your panels send to the grid.", "Solar export: 15p/kWh", "Got spare solar? We buy it at fifteen pence."]
  misses: ["Charging your car costs 15p a unit.", "Your panels exported 15 units.", "We paid 15p for exports until the scheme closed."]
- record: "The paper bill fee is 2 GBP."
  matches: ["Getting your statement by post costs two pounds.", "Printed bills are £2 each.", "We now charge £2 for a paper bill."]
  misses: ["We no longer charge £2 for a paper bill.", "I've sent you two paper bills.", "Paying at the counter costs two pounds."]
- record: "The contract length broadband is 18 month."
  matches: ["Broadband ties you in for a year and a half.", "Our internet deal is an 18-month commitment.", "Broadband term: eighteen months"]
  misses: ["You've had broadband with us for 18 months.", "Mobile term: eighteen months", "The router's warranty lasts a year and a half."]
- record: "The water source is Lake Orrin."
  matches: ["What comes out of your tap is drawn from Lake Orrin.", "We take our water from Lake Orrin.", "Lake Orrin supplies the network."]
  misses: ["Storm overflows drain into Lake Orrin.", "We stopped drawing from Lake Orrin.", "Lake Orrin is being surveyed as a possible source."]
- record: "A hosepipe ban is in force."
  matches: ["You can't water the lawn with a hose at the moment.", "Hoses are currently prohibited.", "The hosepipe ban hasn't been lifted."]
  misses: ["The hosepipe ban has been lifted.", "A hosepipe ban may be needed if it stays dry.", "A bonfire ban is in force."]
- record: "The direct debit discount is 6 %."
  matches: ["Pay automatically from your bank and save six percent.", "Direct debit customers get 6% off.", "I'd suggest direct debit. It's 6% cheaper."]
  misses: ["Your direct debit is rising by 6%.", "I'd suggest dual fuel. It's 6% cheaper.", "The 6% direct debit saving was withdrawn."]
- record: "The emergency credit is 10 GBP."
  matches: ["If your meter runs out, you can borrow £10 to keep going.", "Emergency credit: £10", "There's a ten-pound emergency buffer on the meter."]
  misses: ["Minimum top-up: £10", "You topped up £10 on Sunday.", "We rejected calls for £10 of emergency credit."]
- record: "The cooling off period is 14 day."
  matches: ["You have a fortnight to change your mind.", "Cancel within 14 days of signing up, no questions asked.", "- 14-day cooling-off period"]
  misses: ["The switch takes a fortnight to complete.", "Your cooling-off period ended 14 days ago.", "Bills must be paid within 14 days."]
- record: "Engineers always carry photo ID."
  matches: ["Any technician we send can show you a badge with their picture.", "Our engineers never call without photo ID.", "Someone at the door? Our engineers all have photo identification."]
  misses: ["Engineers always carry spare parts.", "You'll need to show the engineer your photo ID.", "Not every engineer has photo ID."]
- record: "The boiler service price is 89 GBP."
  matches: ["Having your boiler serviced is £89.", "Boiler service | £89", "The yearly once-over for your boiler costs eighty-nine pounds."]
  misses: ["The replacement boiler valve is £89.", "Drain clearance | £89", "A local plumber quoted you £89 for a boiler service."]
- record: "The backbilling limit is 12 month."
  matches: ["We can't charge you for energy used over a year ago.", "Catch-up bills go back twelve months at most.", "Back-billing is limited to 12 months."]
  misses: ["You can view 12 months of bills online.", "You can spread the debt over twelve months.", "The 12-month back-billing limit has been removed."]
- record: "The meter reading due day is 28."
  matches: ["Send us the numbers from your meter by the 28th.", "Readings are due on the twenty-eighth of each month.", "Meter reading deadline: 28th"]
  misses: ["Your meter was fitted on the 28th.", "Payments are due on the twenty-eighth of each month.", "Your reading went up by 28 units."]
- record: "Credit balances are refunded on request."
  matches: ["If you've overpaid, just ask and we'll send it back.", "You can have your credit returned whenever you request it.", "Your account is in credit. Say the word and we'll repay it."]
  misses: ["Credit balances can't be paid back, only offset.", "Credit balances are shown on page two.", "Security deposits are refunded on request."]
- record: "The mains pressure min is 1 bar."
  matches: ["We guarantee water at no less than one bar.", "Mains pressure must be at least 1 bar.", "Minimum supply pressure: 1 bar"]
  misses: ["Your boiler gauge reads 1 bar.", "Your phone shows only one bar of signal.", "We don't promise 1 bar at the mains."]
- record: "The planned outage notice is 5 day."
  matches: ["We warn you five days before any scheduled shut-off.", "Planned cuts come with 5 days' notice.", "You'll hear from us five days ahead of planned interruptions."]
  misses: ["The planned outage will last five days.", "Give us 5 days' notice when you move house.", "We once gave five days' warning of planned cuts."]
- record: "The router must be returned when the contract ends."
  matches: ["Post the hub back to us when you leave.", "You can't keep the router after your contract.", "We'll need our router back at the end."]
  misses: ["The router is yours to keep when you leave.", "The TV box must be returned when the contract ends.", "The router arrives before the contract starts."]
- record: "The complaint response time is 10 day."
  matches: ["We answer every complaint within ten days.", "Unhappy with us? Complain and you'll hear back in 10 days.", "Complaints: reply in 10 days"]
  misses: ["You complained ten days ago.", "New connections: quote in 10 days", "We had ten complaints in one day."]
- record: "The late payment interest is 8 %."
  matches: ["Overdue bills attract eight percent interest.", "If you fall behind, we add interest at 8%.", "Interest on arrears is 8%."]
  misses: ["Eight percent of customers pay late.", "We've stopped adding 8% to overdue bills.", "Credit balances earn 8% interest."]
