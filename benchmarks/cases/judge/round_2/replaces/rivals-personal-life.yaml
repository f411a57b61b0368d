# Model-labelled. What an assistant remembers of a person's life and preferences.
- record: "I live in Leeds."
  matches: ["Moved to Bristol last week.", "Finally unpacked in our new home in Lisbon.", "I don't live in Leeds any more."]
  misses: ["My sister moved to Bristol last week.", "I'm in Lisbon for a long weekend.", "I now work in York."]
- record: "I drive a Honda Civic."
  matches: ["Sold the Civic.", "My car was written off, so I'm on the bus.", "Traded the Honda in for a Kia."]
  misses: ["Sold my bike.", "Test drove a Kia on Saturday.", "Bought a camper van as a second vehicle."]
- record: "Training for the Berlin marathon."
  matches: ["Ran Berlin, got my medal!", "Pulled out of the marathon with a torn calf."]
  misses: ["Skipped today's run because of rain.", "Finished a local 10k as marathon prep."]
- record: "Maya is engaged to Joel."
  matches: ["Maya and Joel got married.", "Maya gave the ring back; it's over.", "Joel broke off the engagement."]
  misses: ["Maya and Joel changed the wedding venue.", "Maya's brother broke off his engagement.", "Joel quit his job."]
- record: "Prefers short answers."
  matches: ["From now on give me long, detailed answers.", "Says she's tired of brief replies and wants depth by default."]
  misses: ["Just for this question, go into detail.", "From now on no emojis either."]
- record: "I smoke about ten a day."
  matches: ["Quit smoking.", "Haven't touched a cigarette in a month.", "Down to three a day."]
  misses: ["Quit drinking.", "I really ought to give up cigarettes.", "Changed to a cheaper brand of cigarettes."]
- record: "We have a Netflix subscription."
  matches: ["Cancelled Netflix.", "We got rid of every streaming service."]
  misses: ["We have Disney+ now too.", "Cancelled Spotify."]
- record: "House notes > Bins: Rubbish goes out on Monday night."
  matches: ["Council changed our round, so put the trash out Wednesday evenings.", "Rubbish goes out on Thursday night now."]
  misses: ["Rubbish goes out a day late this week only.", "Council gave us a bigger wheelie bin."]
- record: "The dishwasher is broken."
  matches: ["Dishwasher's fixed.", "Engineer swapped the pump and the dishes come out clean again.", "Old dishwasher hauled off, new one running."]
  misses: ["Washing machine's fixed.", "Booked an engineer for the dishwasher.", "Now the oven's gone as well."]
- record: "Sam works as a nurse."
  matches: ["Sam retired.", "Sam left healthcare to run a bakery."]
  misses: ["Sam switched to night shifts.", "Sam's mum retired from nursing."]
- record: "I owe Dev forty quid."
  matches: ["Paid Dev back.", "Dev said forget about the money, we're square."]
  misses: ["Paid Lucy back.", "Told Dev he'll get his money on payday."]
- record: "Our dog Biscuit needs two walks a day."
  matches: ["Biscuit was put to sleep on Sunday.", "Vet says one walk a day for Biscuit from now on."]
  misses: ["We adopted a second dog, Pepper.", "Biscuit switched to grain-free food."]
- record: "Takes coffee with oat milk."
  matches: ["Drinks her coffee black these days.", "Has given up coffee entirely.", "Switched from oat to soy in her coffee."]
  misses: ["Switched from soy to oat in her coffee.", "Had it black once because the cafe ran out.", "Drinks her tea black these days."]
- record: "Lena is pregnant."
  matches: ["Lena had a baby girl!", "Visited Lena and her newborn."]
  misses: ["Lena found out it's twins.", "Lena's cousin had a baby girl!"]
- record: "I rent my flat."
  matches: ["Bought the flat from my landlord.", "Gave up the tenancy and moved in with my parents."]
  misses: ["My rent went up.", "Saving up to buy a place."]
- record: "Travel profile > Seats: Book a window seat on flights."
  matches: ["Aisle from here on please, my knee can't take it.", "I no longer care where I sit on planes."]
  misses: ["On trains I now want a table seat.", "Took the aisle on yesterday's flight as nothing else was left."]
- record: "Looking for a new job."
  matches: ["Accepted an offer, search over.", "Decided to stay put and withdrew all my applications."]
  misses: ["Got rejected by another firm.", "Stopped looking for a new sofa."]
- record: "My phone is an iPhone 13."
  matches: ["Switched to a Pixel.", "Upgraded to the iPhone 16.", "Left Apple behind, my phone's a Samsung."]
  misses: ["Switched mobile carriers.", "Tempted by the iPhone 16.", "Work gave me an extra phone, a Samsung."]
- record: "Piano lessons are on Wednesdays."
  matches: ["Piano is on Saturdays.", "I've given up piano."]
  misses: ["Swimming is on Saturdays now.", "No piano this Wednesday, back as usual after."]
- record: "Can't find my passport."
  matches: ["Passport turned up in a coat pocket.", "Found the passport."]
  misses: ["Found my keys.", "Turned the whole house over for the passport, no luck."]
- record: "Call me Robert."
  matches: ["I go by Rob now, use that.", "Please address me as Dr Hale from today."]
  misses: ["Call my son Rob now, he hates Bobby.", "Stop calling me Bob, it's Robert."]
- record: "Theo is learning to drive."
  matches: ["Theo passed his test and has a full licence.", "Theo packed in the driving lessons and won't go back."]
  misses: ["Theo changed driving instructors.", "Theo stopped learning Spanish."]
- record: "Family rules > Screens: No tablets on school nights."
  matches: ["We've agreed the kids get half an hour of iPad every evening.", "Dropped the school-night tablet ban."]
  misses: ["The kids begged for iPads on weekdays; we said no.", "No TV on school nights either."]
- record: "I bank with Northway."
  matches: ["Closed my Northway accounts.", "Moved all my money and direct debits over to Fenwick Bank."]
  misses: ["Opened an extra savings account at Fenwick Bank.", "Northway replaced my debit card."]
- record: "Grandma lives on her own."
  matches: ["Grandma moved in with us.", "Nan's settled into the care home."]
  misses: ["Grandma stayed with us for one night.", "Nan refused to go into a care home."]
- record: "Currently reading Middlemarch."
  matches: ["Finished Middlemarch.", "Abandoned the George Eliot halfway, back to the library it went."]
  misses: ["Halfway through Middlemarch now.", "Finished watching The Wire."]
- record: "Has long blonde hair."
  matches: ["Got a pixie cut.", "Dyed her hair black."]
  misses: ["Is thinking about a pixie cut.", "Stopped wearing glasses."]
