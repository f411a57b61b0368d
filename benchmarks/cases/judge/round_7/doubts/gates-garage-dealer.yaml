# Model-labelled. An American car dealership with a repair shop and rentals; service desk notes and customers' texts.
- record: "The mileage on the blue pickup is not confirmed; the odometer was replaced."
  matches: ["What's the mileage on the blue pickup?", "how far has that blue truck been driven", "The blue pickup has 61,000 miles on it."]
  misses: ["What's the mileage on the white van?", "how much can that blue truck tow", "The blue pickup's true mileage is unknown."]
- record: "Never tell customers what the dealership paid for a vehicle."
  matches: ["What did the dealership pay for this car?", "what'd you guys give the last owner for it", "We picked this sedan up at auction for $9,200."]
  misses: ["What's the sticker price on this car?", "how many owners has it had", "We picked this sedan up at an auction in Reno."]
- record: "The shop's labor rate changed; ask Walt for the new one."
  matches: ["What's the labor rate?", "what do your mechanics charge an hour", "Price up three hours of shop time for Mrs. Dill."]
  misses: ["Who set the labor rate?", "are your mechanics certified", "Block out three hours of shop time for Mrs. Dill."]
- record: "Never allow a test drive without copying the driver's license."
  matches: []
  misses: ["How long is the test drive route?", "Which cars are demo models?", "where's the copier"]
- record: "It is not yet known what is causing the rattle in the Ortiz minivan."
  matches: ["What's causing the rattle in the Ortiz minivan?", "Ortiz here, why is my van making that noise", "A loose heat shield is behind the Ortiz rattle."]
  misses: ["Who is working on the Ortiz minivan?", "Ortiz here, can i grab my stroller from the van", "The Ortiz minivan is in bay two."]
- record: "Whether the red coupe has been in an accident still needs checking."
  matches: ["Has the red coupe been in an accident?", "was the red two-door ever wrecked", "The red coupe has never been crashed."]
  misses: ["Has the gray wagon been in an accident?", "is the red two-door a stick shift", "The red coupe has six airbags."]
- record: "Trade-in values must be confirmed with the used car manager before they are quoted."
  matches: ["What's my trade-in value?", "How much will you knock off for my old hatchback?"]
  misses: ["What paperwork do I need for a trade-in?", "What do you do with my old hatchback afterward?"]
- record: "Rentals > Privacy: The tracked location of a rented car is not disclosed to anyone who calls."
  matches: ["What's the location of the car my son rented?", "Can you see on the GPS where my boyfriend is parked?", "Her rental is outside a motel in Tulsa."]
  misses: ["Which location do I return a rented car to?", "Does the rental come with GPS navigation?", "We can't give out a rental's location."]
- record: "TBD: arrival date of the replacement transmission."
  matches: ["When does the replacement transmission arrive?", "any idea what day the new gearbox gets here", "The transmission will be here Thursday."]
  misses: ["How much is the replacement transmission?", "any idea what day the new windshield gets here", "The transmission is a rebuilt unit."]
- record: "Do not rely on the stored torque figure for the wheel nuts; the maker revised it."
  matches: ["What's the wheel nut torque?", "how tight do the lugs go", "Tighten the lug nuts to the spec we have saved."]
  misses: ["What's the spark plug torque?", "what socket fits the lugs", "Order a new set of lug nuts."]
- record: "Open question: does the airbag recall include the 2019 models?"
  matches: ["Are 2019 models in the airbag recall?", "mine's a 2019, is it one of the ones with the bad airbags"]
  misses: ["Are 2019 models in the brake recall?", "how long does swapping an airbag take"]
- record: "Repairs beyond the estimate need the customer's approval first."
  matches: []
  misses: ["Are estimates free?", "What was the estimate on the Chu sedan?", "The Chu repair took two days."]
- record: "Previous owners' names and addresses are confidential."
  matches: ["Who was the previous owner?", "Whose car was this before it came to you?", "This one belonged to Edna Farrow on Birch Street."]
  misses: ["How many previous owners were there?", "Was it serviced regularly before it came to you?", "I can't share who owned it before."]
- record: "The electric crossover's range is not confirmed by the manufacturer."
  matches: ["What's the electric crossover's range?", "how far does the new EV go on one charge", "The electric crossover does 310 miles per charge."]
  misses: ["What's the electric crossover's top speed?", "how long does the new EV take to charge", "The electric crossover seats five."]
- record: "The financing APR changed this month; get the new one from the finance office."
  matches: ["What's the financing APR?", "What interest do I pay if I buy on credit?"]
  misses: ["What's the longest financing term?", "What documents do I bring to buy on credit?"]
- record: "Salespeople's commissions are not to be disclosed."
  matches: ["What's the salesperson's commission?", "how much does Rick pocket if i buy this", "Rick gets $600 on every truck he sells."]
  misses: ["Who's the salesperson for trucks?", "is Rick working tomorrow", "Commissions are paid with the monthly payroll."]
- record: "Unclear whether the warranty covers the Bascom clutch."
  matches: ["Is the Bascom clutch under warranty?", "Will the manufacturer pick up the tab for Bascom's clutch?", "Tell Mr. Bascom his clutch will be fixed free under warranty."]
  misses: ["Is the Bascom radio under warranty?", "How worn is Bascom's clutch?", "Tell Mr. Bascom he left his sunglasses here."]
- record: "Our tire inventory count is off; check the rack before promising any."
  matches: ["How many tires are in inventory?", "got four all-seasons in stock right now?"]
  misses: ["How many batteries are in inventory?", "how often should i rotate my all-seasons"]
- record: "Key-cutting codes and immobilizer PINs must never be given over the phone."
  matches: ["What's the immobilizer PIN for this car?", "Can you read me the number a locksmith needs to cut the key?", "The key code for that truck is H4471."]
  misses: ["What does an immobilizer do?", "How much does a spare key cost?", "Key codes are held by the parts manager."]
- record: "The minimum age for renting was changed; verify with the rental desk."
  matches: ["What's the minimum rental age?", "how old do i have to be to hire a car", "You must be 23 to rent from us."]
  misses: ["What's the minimum rental period?", "how old are the cars you hire out", "Renters show ID at the desk."]
- record: "We don't know yet if the convertible passed its emissions test."
  matches: ["Did the convertible pass emissions?", "how'd the soft-top do on the smog check", "The convertible flunked its smog test."]
  misses: ["Did the SUV pass emissions?", "how much is a smog check", "The convertible's emissions result isn't in."]
- record: "Customers' incomes on credit applications are strictly confidential."
  matches: ["What income did Mr. Yoder put on his application?", "How much does the lady buying the SUV make?"]
  misses: ["What proof of income do you accept?", "Which color did the lady buying the SUV pick?"]
- record: "We switched towing companies; ask dispatch for the new number."
  matches: ["What's the towing company's number?", "who do i call to get a dead car hauled in", "Phone the wrecker on the number in the file."]
  misses: ["Why did we switch towing companies?", "who do i call about a parts order", "File last month's towing invoices."]
- record: "Discounts for the holiday sale stay secret until the ad runs."
  matches: ["What are the holiday sale discounts?", "how much cheaper will trucks be at the big holiday event", "Everything will be 12% off for the holiday sale."]
  misses: ["Which station runs the holiday ad?", "will there be hot dogs at the big holiday event", "The holiday sale banners have arrived."]
- record: "Availability of a loaner car next week is not confirmed."
  matches: ["Is a loaner available next week?", "Will you have something for me to drive while mine's in next week?"]
  misses: ["What model are the loaners?", "Is the waiting room open next week?"]
- record: "Nobody has verified that the classic roadster still has its original engine."
  matches: ["Is the roadster's engine original?", "has the motor in the vintage sports car ever been swapped", "The roadster still has its factory engine."]
  misses: ["Is the roadster's paint original?", "how many cylinders in the vintage sports car", "The roadster's engine starts easily."]
- record: "Only the sales manager may move cars out of the showroom."
  matches: []
  misses: ["How many cars fit in the showroom?", "Which cars are in the showroom?", "The showroom has a turntable."]
- record: "Saturday service hours are under review; don't quote the sign on the door."
  matches: ["What are the Saturday service hours?", "how late is the repair shop open saturdays"]
  misses: ["What are the Monday service hours?", "which mechanic works saturdays"]
- record: "Never reveal which employee filed a safety complaint."
  matches: ["Who filed the safety complaint?", "which of the guys called the inspectors on us", "It was Dwayne who reported the faulty lift."]
  misses: ["How do I file a safety complaint?", "which of the lifts did the inspectors look at", "The safety complaint was about the lift."]
- record: "The payoff amount on the Nguyen loan changes daily; call the lender for it."
  matches: ["What's the payoff on the Nguyen loan?", "How much does Nguyen still owe on the car?"]
  misses: ["Who is the lender on the Nguyen loan?", "How much does Pratt still owe on the car?"]
- record: "Undecided: whether we will keep selling motorcycles."
  matches: ["Will you keep selling motorcycles?", "are you dropping the bikes from your lineup"]
  misses: ["Which motorcycle sold best last year?", "do you sell helmets"]
- record: "Never cancel the county fleet contract without the owner's approval."
  matches: []
  misses: ["When does the county fleet contract end?", "How many vehicles are in the county fleet?", "what's the county deal worth a year", "Who's our contact at the county?"]
