# Model-labelled. A family's home assistant; informal draft replies to the family, sitters and guests.
- record: "The thermostat day is 20 C."
  matches: ["The heating's set to twenty during the day.", "Daytime thermostat: 20°C", "We keep the house at 20 degrees in waking hours."]
  misses: ["It'll be twenty degrees outside during the day.", "The heating's set to twenty overnight.", "Dad wants the daytime heating at 20, but nobody agreed."]
- record: "The rent monthly is 1450 USD."
  matches: ["You pay the landlord $1,450 each month.", "Rent: $1,450", "The apartment now costs fourteen fifty a month."]
  misses: ["The apartment upstairs rents for $1,450.", "Security deposit: $1,450", "Rent was $1,450 on the old lease."]
- record: "Shoes come off at the door."
  matches: ["Please leave your boots in the entryway.", "It's a no-shoes house.", "One thing before you come in. Footwear stays by the door."]
  misses: ["Feel free to keep your shoes on inside.", "Your new shoes were left at the door by the courier.", "Coats go on the hook by the door."]
- record: "The bedtime mia is 19:30."
  matches: ["Mia goes down at half past seven.", "Lights out for Mia is 7:30 pm.", "Mia is the youngest. She's in bed at 7:30."]
  misses: ["Theo is the youngest. He's in bed at 7:30.", "Mia's recital is at 7:30 pm.", "Mia has outgrown her 7:30 bedtime."]
- record: "The dog meals daily is 2."
  matches: ["Feed the dog twice a day.", "The pup gets breakfast and dinner, two meals in all.", "Dog: 2 feeds daily"]
  misses: ["Walk the dog twice a day.", "The dog has skipped two meals.", "Cat: 2 feeds daily"]
- record: "The spare key location is the shed."
  matches: ["Locked out? There's another key in the shed.", "We keep the spare key in the shed.", "You'll find the backup key out in the shed."]
  misses: ["The spare bulbs are in the shed.", "The spare key isn't in the shed anymore.", "Maybe we should hide a spare key in the shed."]
- record: "Theo is allergic to sesame."
  matches: ["Skip the tahini, since Theo reacts to sesame.", "Sesame sets off Theo's allergy.", "A heads-up about Theo. He has a sesame allergy."]
  misses: ["A heads-up about Grandma. She has a sesame allergy.", "Theo has grown out of his sesame allergy.", "Theo is going to be tested for sesame allergy."]
- record: "The grocery budget weekly is 180 USD."
  matches: ["You've set aside $180 a week for food shopping.", "Groceries: $180/week budgeted", "The supermarket allowance is a hundred and eighty each week."]
  misses: ["Saturday's grocery run came to $180.", "Daycare: $180/week budgeted", "How about trying a $180 weekly food budget?"]
- record: "The cleaner day is Friday."
  matches: ["The house gets cleaned on Fridays.", "Your cleaner comes every Friday.", "The cleaner's switched from Tuesday to Friday."]
  misses: ["The cleaner's switched from Friday to Tuesday.", "Your gardener comes every Friday.", "The new vacuum cleaner arrives Friday."]
- record: "The allowance weekly is 8 USD."
  matches: ["The kids get eight dollars of pocket money a week.", "Allowance: $8 a week", "It's still eight bucks a week for allowance."]
  misses: ["Theo's lobbying for $8 a week.", "Theo spent $8 of his allowance this week.", "The streaming plan is eight bucks a week."]
- record: "The car tire pressure is 35 psi."
  matches: ["Pump the car's tires to thirty-five.", "The car takes 35 psi.", "Car tires: 35 psi"]
  misses: ["Mountain bike tires: 35 psi", "The car gets 35 miles a gallon.", "Don't use 35 psi; that was for the old car."]
- record: "The internet provider is Nimbra."
  matches: ["You get your broadband from Nimbra.", "Wi-Fi down? Call Nimbra, who supply your connection.", "Internet: Nimbra"]
  misses: ["Nimbra sent a flyer about their internet deals.", "You cancelled your Nimbra broadband.", "The neighbors get their internet from Nimbra."]
- record: "The furnace filter interval is 3 month."
  matches: ["Swap the furnace filter every three months.", "The furnace needs a fresh filter quarterly.", "- Furnace filter: every 3 months"]
  misses: ["- Water filter: every 3 months", "The furnace filter is three months overdue.", "The furnace was installed 3 months ago."]
- record: "The babysitter rate is 18 USD."
  matches: ["You pay the sitter eighteen an hour.", "Babysitting: $18/hr", "Having someone watch the kids runs $18 hourly."]
  misses: ["The babysitter is 18.", "The sitter asked for $18 and you said no.", "Math tutoring: $18/hr"]
- record: "The cat stays indoors."
  matches: ["Please don't let the kitty out.", "She's an indoor-only cat.", "Watch the back door, because the cat isn't allowed outside."]
  misses: ["The cat comes and goes through the flap.", "The rabbit stays indoors.", "We kept the cat indoors when she was a kitten."]
- record: "The curfew weekend is 23:00."
  matches: ["On weekends you need to be home by eleven.", "Weekend curfew: 11 pm", "It's Saturday, so no staying out past 11."]
  misses: ["You got home at eleven last weekend.", "Your friend's weekend curfew is 11 pm.", "The weekend movie ends at 11 pm."]
- record: "The living room paint is Sage Mist."
  matches: ["The lounge walls are done in Sage Mist.", "Touching up the living room? The shade is Sage Mist.", "Living room | Sage Mist"]
  misses: ["Touching up the hallway? The shade is Sage Mist.", "You ruled out Sage Mist for the living room.", "The living room was Sage Mist until you repainted."]
- record: "The mattress size guest room is queen."
  matches: ["Visitors sleep on a queen bed.", "The spare room has a queen mattress.", "Buy queen sheets, as that's what the guest bed is."]
  misses: ["The main bedroom has a queen mattress.", "A queen won't fit in the guest room.", "You're eyeing a queen mattress for the guest room."]
- record: "The cast iron pan never goes in the dishwasher."
  matches: ["Wash the iron skillet by hand.", "Keep the cast iron out of the dishwasher.", "About the cast iron pan: hand-wash only."]
  misses: ["About the chef's knife: hand-wash only.", "The cast iron pan is fine in the dishwasher.", "The cast iron pan lives under the oven."]
- record: "The home insurance deductible is 1000 USD."
  matches: ["You cover the first thousand dollars of any home claim.", "Your house policy has a $1,000 deductible.", "Home policy excess: $1,000"]
  misses: ["Your car policy has a $1,000 deductible.", "Home insurance costs you $1,000 a year.", "The broker suggested a $1,000 deductible for the house."]
- record: "The screen time limit is 90 minute."
  matches: ["The kids get an hour and a half on devices.", "Screens go off after ninety minutes.", "Screen time: 90 min max"]
  misses: ["The film is ninety minutes long.", "Mia logged 90 minutes of screen time yesterday.", "The 90-minute screen cap is over."]
- record: "The water shutoff location is the basement."
  matches: ["If a pipe bursts, the main valve is down in the basement.", "You turn the water off in the basement.", "Stopcock: basement"]
  misses: ["Fuse box: basement", "There's water on the floor in the basement.", "The plumber moved the shutoff out of the basement."]
- record: "Grandpa picks the kids up from school."
  matches: ["Their grandfather does the afternoon school run.", "The children are collected from school by Grandpa.", "School pickup: Grandpa"]
  misses: ["Grandpa has stopped doing school pickup.", "Grandpa picks the kids up from soccer.", "Grandpa offered to do school pickup, if you'd like."]
- record: "The sprinkler start is 06:00."
  matches: ["The lawn gets watered at six in the morning.", "Sprinklers come on at 6 am.", "That hissing is the sprinkler. It starts at six."]
  misses: ["That gurgling is the coffee maker. It starts at six.", "The sprinklers shut off at 6 am.", "The sprinklers ran at six last summer."]
- record: "The savings goal is 12000 USD."
  matches: ["You're aiming to put away $12,000.", "Savings target: $12k", "The goal hasn't moved: twelve thousand saved."]
  misses: ["You've saved $12,000 so far.", "The roof quote is $12k.", "You gave up on the $12,000 savings goal."]
- record: "The vet is Oakhollow Animal Clinic."
  matches: ["If the dog's ill, take him to Oakhollow, our usual vet.", "The pets are registered at Oakhollow Animal Clinic.", "Vet: Oakhollow"]
  misses: ["A neighbor recommended Oakhollow Animal Clinic.", "We left Oakhollow for a closer vet.", "Turn left at Oakhollow Animal Clinic."]
- record: "We don't eat meat on weekdays."
  matches: ["Monday to Friday, meals are vegetarian.", "Meat is only for weekends in this house.", "No meat during the week, so I've planned lentils."]
  misses: ["We don't drink wine on weekdays.", "We're back to eating meat all week.", "The butcher is closed on weekdays."]
- record: "The piano practice daily is 20 minute."
  matches: ["Mia's meant to play piano for twenty minutes each day.", "Piano: 20 min a day", "Daily keyboard practice is 20 minutes."]
  misses: ["Reading: 20 min a day", "The piano teacher lives twenty minutes away.", "Piano practice used to be 20 minutes a day."]
- record: "The freezer temperature is -18 C."
  matches: ["The freezer's set to minus eighteen.", "Frozen food is kept at -18°C here.", "Freezer: -18°C"]
  misses: ["It may drop to minus eighteen outside tonight.", "The freezer is no longer holding -18°C.", "The ice cream van keeps its freezer at -18°C."]
