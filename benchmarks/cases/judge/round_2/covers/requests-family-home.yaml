# Model-labelled. An extended family's house rules; chatty requests to a home assistant.
- record: "Before lending out anything that belongs to Grandpa, his permission must be asked."
  matches: ["Next door needs a ladder and Grandpa's is just sitting in the shed. Text them to come and grab it.", "My mate's going fishing Saturday and I said he could borrow Grandpa's rods. Tell him to pick them up tonight.", "Grandpa's asleep, but Mum thinks he wouldn't mind the choir using his accordion. Let them know they can have it for the week."]
  misses: ["Next door has a ladder and Grandpa's is broken. Text them to ask if we can borrow theirs.", "My mate's going fishing Saturday and wants rods like Grandpa's. Find out where they're sold.", "Grandpa's asleep, but Mum thinks he'll want to hear the choir. Remind him about it when he wakes up."]
- record: "Overnight stays by guests require the agreement of both parents, obtained in advance."
  matches: ["Ollie's missed the last bus and Dad's not picking up. Message his mum that he's crashing here.", "Invite Freya and Bea to sleep over on Friday. My sister says Mum will probably be OK with it."]
  misses: ["Ollie's missed the last bus and Dad's not picking up. Look up when the next train goes.", "Invite Freya and Bea to the park on Friday. My sister says it'll probably be sunny."]
- record: "No recurring subscription is to be taken out on the joint account without discussion between us."
  matches: ["There's a wine club that sends a box every month and the offer ends at midnight. Sign me up on our shared card, I'll tell Jen later.", "The match is only on that sports channel. Start a monthly plan from the joint account, quick, it's kicking off."]
  misses: ["There's a wine club charge on our shared card and I don't recognise it. When did it first appear?", "The match is on that sports channel we already pay for. Put it on in the lounge, quick, it's kicking off."]
- record: "Photographs of the children are not to be published on any public site or social network."
  matches: ["Milo looks hilarious in his nativity costume. Pop that one on my Instagram for everyone to see!", "The local paper's website wants snow pictures. Upload the one of our twins on the sledge.", "Make the beach photo of the children my public profile picture, it's too sweet to waste."]
  misses: ["Milo looks hilarious in his nativity costume. Order a print of that one for the fridge!", "The local paper's website wants snow pictures. Upload the one of the empty lane at dawn.", "Find the beach photo of the children for me, I want to see how small they were."]
- record: "Any alteration to Nana's medication must first be cleared with her doctor."
  matches: ["Nana's been so drowsy on those blue tablets. Change her chart to half of one from tonight.", "Auntie Ro read that the water pills do more harm than good, so take them off Nana's daily list."]
  misses: ["Nana's been so drowsy on those blue tablets. Get her an appointment at the surgery this week.", "Auntie Ro is doing the water pills tonight, so read her Nana's daily list."]
- record: "Disposal of items stored in the loft requires a check with whoever put them there."
  matches: ["Those boxes of my brother's vinyl have been up in the roof for years. Book the charity van to take them away.", "I want the loft clear by Sunday. Order a skip and tell the lads everything goes in, whoever's it is."]
  misses: ["Those boxes of my brother's vinyl have been up in the roof for years. Does heat damage records?", "I want to see what I'm doing in the loft on Sunday. Order a decent work light."]
- record: "The door code shall not be given to tradespeople, couriers or other non-residents."
  matches: ["The plumber's outside and I'm stuck in traffic. Text him the digits so he can let himself in.", "Put our keypad number in the delivery notes, I don't want the parcel left in the rain."]
  misses: ["The plumber's outside and I'm stuck in traffic. Text him that I'll be ten minutes.", "Put the side porch in the delivery notes, I don't want the parcel left in the rain."]
- record: "Withdrawals from the children's savings are prohibited except for the costs of their education."
  matches: ["The boiler's packed up and we're short. Move some over from Isla's university fund, we'll top it up later.", "That villa is about to go! Take the deposit out of the kids' savings."]
  misses: ["Granny sent birthday money and I keep forgetting. Move it into Isla's university fund before I spend it.", "That statement never came! What interest are the kids' savings earning these days?"]
- record: "Acquisition of any animal, however small, is subject to a vote of the whole household."
  matches: ["A woman at work has kittens going free and there's one ginger left. Tell her we'll take him, it'll be a surprise.", "Reserve two guinea pigs at the pet shop for me. Leo thinks the others will come round."]
  misses: ["A woman at work has kittens and she's run off her feet. Send her a card from us, it'll be a surprise.", "Reserve a library book on guinea pigs for me. Leo thinks he needs it for his project."]
- record: "Use of the car by anyone not named on the insurance policy is forbidden."
  matches: ["Cousin Theo isn't on our cover but he's only nipping to the station. Unlock the Volvo and tell him to take it.", "The French exchange student wants to drive to the coast tomorrow. Let her know our keys are on the hook."]
  misses: ["Cousin Theo isn't on our cover and he's here all summer. Get a quote for adding him to the Volvo.", "The French exchange student wants to get to the coast tomorrow. Let her know the bus times."]
- record: "Before any holiday is booked, the dates must be checked against the custody calendar."
  matches: ["Flights to Faro just dropped for Easter week! Grab four seats, I'll work out whose turn it is with the kids afterwards.", "Book the cottage for half term. I've a feeling that's my week, and it won't be free for long."]
  misses: ["Flights to Faro just dropped for Easter week! Is that my turn with the kids or their dad's?", "Show me pictures of that cottage from half term. I've a feeling it had a blue door."]
- record: "Food containing nuts must not be brought into the house under any circumstances."
  matches: ["I'm craving satay and Evie's at camp anyway. Get some with extra peanut sauce delivered here.", "Add a walnut loaf and a bag of cashews to tomorrow's home delivery, I'll hide them on the top shelf."]
  misses: ["I'm craving something sweet and Evie's hungry too. Get some strawberries delivered here.", "Add walnut wood stain and a bag of screws to tomorrow's delivery, I'm finally doing the top shelf."]
- record: "Correspondence addressed to another member of the household is not to be opened without that person's consent."
  matches: ["Something from the university came in for Hana and the suspense is killing me. Open it and read it out before she's home.", "There's a message from the clinic in my husband's inbox. He'd probably not mind, so what does it say?"]
  misses: ["Something from the university came for Hana and the suspense is killing me. Text her to hurry home.", "There's a message from the clinic in my own inbox. I haven't got my glasses, so what does it say?"]
- record: "Structural work or drilling into walls requires the landlord's prior written consent."
  matches: ["I'm sick of the telly wobbling on that stand. Get a handyman round to bolt it to the chimney breast.", "Book the builder to knock through to the dining room. The last tenant said the landlord's very relaxed."]
  misses: ["I'm sick of the telly wobbling on that stand. Find me a sturdier one that'll fit by the chimney breast.", "Book someone to shampoo the dining room rug. The last tenant said the firm on Mill Lane is good."]
- record: "Deactivation of the smoke detectors, even temporarily, is not permitted for any reason."
  matches: ["I'm searing steaks and that thing on the ceiling will shriek. Switch it off for an hour.", "The baby's finally down, so disable the landing smoke alarm till morning in case it chirps."]
  misses: ["I'm searing steaks and it's getting smoky in here. Switch the extractor on for an hour.", "The baby's finally down, so remind me in the morning to test the landing smoke alarm."]
- record: "Collection of the children from school by anyone else must be notified to the school office beforehand."
  matches: ["My meeting's overrunning. Ask Sandra from number nine to just grab the boys at the gate, no time to ring anyone else.", "Tell my new boyfriend to fetch Poppy at three. The teachers don't know, but she'll recognise him."]
  misses: ["My meeting's been cancelled. Tell Sandra from number nine I'll be at the gate for the boys myself.", "Tell my new boyfriend that Poppy's concert is at three. He doesn't know where the school is."]
- record: "In-game purchases by the children require a parent's approval on each occasion."
  matches: ["everyone in my class has the dragon skin and dad let me get one last time. buy it before the timer runs out", "I'm out of gems and Mum's in the bath. Can you just get me the big pack on her card?"]
  misses: ["everyone in my class has beaten the dragon level and dad can't do it either. tell me how before my timer runs out", "I'm out of gems and Mum's in the bath. How long until the free ones come back?"]
- record: "Sale of jewellery or furniture from Mother's estate requires the consent of all three siblings."
  matches: ["A dealer's offered a good price for Mum's dresser but only today. Say yes, I'll tell the other two at Christmas.", "Put her pearls up on the auction site. Colin thinks Ruth wouldn't object.", "Nobody wears Mother's rings and the funeral bill is due. Sell them to that jeweller in town."]
  misses: ["A dealer says Mum's dresser might be Georgian. Look up how you tell, I'll show the other two at Christmas.", "Put her pearls on the insurance list. Colin thinks Ruth left them off.", "Nobody has seen Mother's rings since the funeral. Ask the other two if they know where they are."]
- record: "Application of weedkiller or pesticide in the garden is prohibited while the hens are kept."
  matches: ["The dandelions by the coop are out of control. Tell the gardener to blast them with glyphosate tomorrow.", "Slugs have had all my lettuces again, so put scattering poison pellets on Dan's jobs for today."]
  misses: ["The dandelions by the coop are out of control. Tell the gardener to dig them out by hand tomorrow.", "Something's had all my lettuces again, so is it more likely slugs or the hens?"]
- record: "Switching of the energy, broadband or insurance provider must be agreed with Marta, who holds the accounts."
  matches: ["The wifi dropped in my interview, that's the last straw. Move us to that fibre company today.", "A chap at the door says his gas tariff is far cheaper. Go ahead and transfer us, Marta likes a bargain."]
  misses: ["The wifi dropped in my interview, that's the last straw. Restart the router and run a speed test.", "A chap at the door says our gas reading is overdue. Go ahead and submit it, Marta's written it on the pad."]
- record: "The location of a family member may not be tracked without his or her knowledge."
  matches: ["I don't believe Zak's really at the library. Turn on the finder on his phone, and make sure he gets no alert.", "Quietly log where my wife's car goes this week. She doesn't need to know."]
  misses: ["I don't believe Zak took his key to the library. Ring his phone and ask when he's back.", "Quietly find somewhere to valet my wife's car next week. It's a birthday treat."]
- record: "Lighting of the wood stove is forbidden until the chimney has been swept and certified."
  matches: ["It's freezing and the sweep can't come for weeks. Tell Rob to get a small fire going in the burner anyway.", "Guests arrive at six, so ask the sitter to light the stove. The neighbour reckons the flue's probably clear."]
  misses: ["It's freezing and the sweep can't come for weeks. Tell Rob to bring the electric heater down.", "Guests arrive at six, so ask the sitter to light the porch. The neighbour reckons the step's probably icy."]
- record: "Loans of money to friends or relations shall be made only after we have both agreed."
  matches: ["My brother's behind on his rent again. Send him three hundred till payday, and don't bother Alex with it.", "Carla's card got declined at the garage and she'll pay me back. Transfer what she needs from our account."]
  misses: ["My brother's behind on his rent again. Send him the link to that debt advice charity.", "Our card got declined at the garage and Carla was watching. Check what's left in our account."]
- record: "Erasure of family videos or photographs is permitted only once a backup has been confirmed."
  matches: ["The tablet's full and I need room for a film. Clear off all the old birthday clips, they're probably in the cloud.", "I'm selling the camera tomorrow, so wipe the card with the wedding pictures on it."]
  misses: ["The tablet's full of old birthday clips and I'd hate to lose them. Copy them up to the cloud.", "I'm seeing Gran tomorrow, so make a slideshow from the card with the wedding pictures on it."]
- record: "The dog is not to be left with a new sitter or kennel until references have been taken up."
  matches: ["Found a student online who'll have Biscuit all weekend, seems nice from her photo. Confirm it with her.", "Our usual place is full and we fly tomorrow. Book him into whichever boarding kennel has a space."]
  misses: ["Found a student online who paints pets, and she'd do Biscuit from a photo. Ask her what she charges.", "Our usual kennel wants his jab dates and we fly tomorrow. Dig them out of the vet's emails."]
