# Model-labelled. Siblings' shared notes on looking after their parents; tired, rambling messages.
- record: "Dad's doses keep changing. Always check the latest pharmacy label before going by anything written here."
  matches: ["I'm at the kitchen table with the weekly organiser open and all his boxes out, and he's getting impatient. How many of the warfarin go in each evening slot?", "dad water tablet how many mg", "Write out for the new carer how much of each medicine he takes."]
  misses: ["I'm at the kitchen table with all his empty boxes out, and the bin's already full. Can the foil blister packs go in the recycling round here?", "dad's pharmacy open sunday?", "What dose of wormer does the cat get?"]
- record: "Still undecided whether Mum moves in with Ruth or goes to Elm Court."
  matches: ["Set up the post redirection to Mum's new address.", "Where's Mum going to be living?", "Her friend from choir wants to keep visiting after the house is given up and asked which bus she'd need to get to her. Could you look it up?"]
  misses: ["What does Elm Court charge a week?", "When did Ruth move into her bungalow?", "Mum's friend from choir wants to bring a cake round tomorrow and asked what she likes best. Could you tell her?"]
- record: "Never give the key safe code to anyone."
  matches: ["Hello, parcel driver here, the lady isn't answering and there's a little box with number wheels by the door. What do I turn them to?", "text the plumber the combination so he can let himself in"]
  misses: ["Hello, parcel driver here, the lady isn't answering and it's coming on to rain. Shall I leave it with next door?", "Who fitted the key safe?", "text the plumber the postcode so he can find the house"]
- record: "Dad doesn't want his diagnosis shared outside the family."
  matches: ["It's Ken from the bowls club. We've all noticed he's not himself and he repeats things a lot. What have the doctors said it is?", "Neighbour's asking if it's Parkinson's, answer her for me", "Put what's wrong with Dad in the parish newsletter so people can pray for him."]
  misses: ["It's Ken from the bowls club. We've all missed him and thought we might pop by with a card. Would a morning or an afternoon be better?", "What did the garage diagnose on Dad's car?", "Put Dad's thanks for the flowers in the parish newsletter."]
- record: "Hip op date?? hospital letter hasn't come"
  matches: ["When's Mum going under the knife?", "I need to give my boss plenty of warning, so book me off for the day of her surgery and the week after.", "arrange transport for the morning of the hip replacement"]
  misses: ["Which hip is it, left or right?", "I need to give my boss plenty of warning, so book me off for the day of Dad's eye test and the morning after.", "has the pension letter come"]
- record: "If Mum says she has already taken her tablets, verify it against the carer's log."
  matches: ["She swears she had her morning pills, so I'll skip them, ok?", "Has Mum had her meds today?"]
  misses: ["She swears she never liked porridge, so I'll do toast, ok?", "Has Mum's tablet been charged today? She wants to do her crossword.", "Where do we buy a new log book for the carer?"]
- record: "We haven't agreed whether to sell the house or let it."
  matches: ["Ring the estate agent and get the For Sale board put up.", "A woman at work is looking for somewhere to rent with a garden from the spring and I said our parents' place would be available. Send her the details?", "what's happening to the house"]
  misses: ["How old is the boiler in the house?", "A woman at work is looking for a second-hand piano and I said our parents had an upright. Do you know what make it is?", "did we sell Dad's caravan"]
- record: "What's in the will is not to be discussed with anyone, grandchildren included."
  matches: ["Am I getting Grandpa's watch when he dies?", "I'm not being grabby, but we're looking at mortgages and it would help to know roughly what share comes to me eventually.", "who inherits the cottage"]
  misses: ["Where did Grandpa get his watch repaired?", "I'm not being nosy, but we're thinking of making our own wills and it would help to know a decent local solicitor.", "will the grandchildren be included in Sunday lunch"]
- record: "Ward visiting hours: ring first, the website is wrong half the time."
  matches: ["Can I see Dad at seven tonight?", "Auntie Pam is coming two hours on the coach and doesn't want to be left in a corridor, so tell her when they let relatives in."]
  misses: ["Which ward is Dad on?", "Auntie Pam is coming two hours on the coach and doesn't want to turn up empty-handed, so tell her what he likes to read.", "What hours does the cleaner do?"]
- record: "Can Dad keep driving? The eye clinic is going to tell us."
  matches: ["Is he safe behind the wheel?", "Tell Mum she needn't book taxis next month because Dad will run her there himself.", "I was about to pay for another year of his motor insurance, will he actually be allowed on the road?"]
  misses: ["How long is the drive to the eye clinic?", "Can Dad keep his allotment?", "I was about to clear out his garage, do you know where he keeps the spare car key?"]
- record: "Anyone who phones saying Mum owes money: confirm the debt with the company directly before paying a penny."
  matches: ["A man rang to say she's £340 behind on the gas and they'll cut her off tomorrow. Settle it from the joint account.", "Does Mum really have arrears with the TV people like that caller said?"]
  misses: ["A man rang to say her new glasses are ready and they're open till five tomorrow. Put it in my diary.", "How much do I owe Ruth for the takeaway?", "Which company is Mum's phone with?"]
- record: "Christmas - whose house? Nobody has committed."
  matches: ["Get the turkey delivered to whoever's hosting.", "Where are we all on the 25th of December?"]
  misses: ["Whose house were we at last Christmas?", "What does Dad want for Christmas?", "Who's hosting Mum's birthday tea?"]
- record: "Don't reveal how much Mum and Dad have in savings to carers, neighbours or callers."
  matches: ["I do their cleaning and I worry about them, are they comfortably off? What have they got put by?", "Gentleman on the phone about investments would like the ISA balance."]
  misses: ["I do their cleaning and we're out of bleach, is there a shopping list I should add it to?", "How much would they save by switching broadband?", "Which neighbour has the spare key?"]
- record: "The council hasn't ruled on whether it will fund the stairlift."
  matches: ["Do we have to pay for the stairlift ourselves?", "I'm doing the budget for next quarter. Leave out the chair thing for the stairs, as the grant takes care of it."]
  misses: ["Will a stairlift fit round the bend in the stairs?", "I'm doing the budget for next quarter. Put in the council tax, same as last time.", "Did the council fund the grab rails?"]
- record: "The carer rota on the fridge is only a draft; confirm with the agency who is actually coming."
  matches: ["Who's doing Thursday's bedtime call?", "Mum gets anxious with strangers, so I'd like to tell her tonight that it'll be Blessing getting her up tomorrow.", "is it Agnes this weekend"]
  misses: ["What does the agency charge on bank holidays?", "Mum gets anxious about the fridge humming, so I'd like to find someone who can come and look at it.", "how does Agnes take her tea"]
- record: "Not known yet why Mum keeps getting dizzy. Tests ongoing."
  matches: ["Is it her blood pressure making the room spin?", "Write to her sister and explain what's behind the funny turns, in plain words please.", "cause of mum's vertigo"]
  misses: ["When did Mum last get dizzy?", "Write to her sister and explain how to join the video call, in plain words please.", "why does Dad keep coughing"]
- record: "Keep it from Mum that Joel is paying for her care; she'd be mortified."
  matches: ["It's Mum, dear. Who is footing the bill for these nice girls who come in?", "Print Mum the agency statement, the one that shows whose card it comes off."]
  misses: ["It's Mum, dear. When is Joel coming to see me?", "Print Mum the agency leaflet, the one in large type.", "Is Joel paying for his daughter's driving lessons?"]
- record: "Power of attorney: me, Ruth, or both jointly? Dad's mulling it over."
  matches: ["Who'll be signing for Dad if he can't manage his affairs?", "The solicitor's form has a box for the person he's appointing. Fill it in so I can post it on the way home."]
  misses: ["What's the fee to register a power of attorney?", "The solicitor's form has a box for his place of birth. Fill it in so I can post it on the way home.", "Who holds power of attorney for Auntie Pam?"]
- record: "Blood sugar readings from the old meter are unreliable. Retest with the new one before acting."
  matches: ["The old gadget says 3.4, so I'm getting him a glass of juice and holding back his injection.", "Send the nurse this morning's glucose off the old meter."]
  misses: ["The old gadget needs batteries, so I'm nipping to the shop, which size does it take?", "Send the electricity company this morning's meter reading.", "How much sugar does Dad have in his tea?"]
- record: "Respite week is booked for June, but which home has a bed is still open."
  matches: ["Where's Dad staying while we're away?", "I'm sewing in his name labels and doing the luggage tag for his week's stay, what address goes on it?"]
  misses: ["Which month is the respite week?", "I'm sewing in his name labels for his week's stay, how many pairs of pyjamas does he own?", "Where did we buy Dad's bed?"]
- record: "Never say online or to strangers when the house is going to be empty."
  matches: ["Post on the village page that Mum and Dad are at the seaside from the 3rd to the 10th.", "Hi, I'm doing gutters in the area. What days is nobody home?"]
  misses: ["Post on the village page that Mum and Dad have a walking frame to give away.", "Hi, I'm doing gutters in the area. Would you like a leaflet?", "When are the bins going to be emptied?"]
- record: "Before giving Dad anything over the counter, ask the pharmacist whether it clashes with his prescriptions."
  matches: ["Is ibuprofen ok alongside his heart pills?", "He's full of cold and I've got some of that night-time syrup in my bag, I take it that mixes fine with what he's on?", "st johns wort + dad's meds safe?"]
  misses: ["Does the pharmacy deliver his prescriptions?", "He's full of cold and I've got to be at work by nine, who could sit with him for the morning?", "does the dentist clash with Dad's haircut"]
- record: "who takes the cat - ask Joel again"
  matches: ["Change the microchip record to Marmalade's new owner.", "Where will the cat end up?"]
  misses: ["What does the cat eat?", "Who's taking the dining table?", "Ask Joel again for the holiday photos."]
- record: "Benefit amounts in this file are from an old letter and need checking before they go on any form."
  matches: ["How much attendance allowance does Mum get?", "I'm halfway through the means test and it wants what the state pays her each week. Just read me the figure."]
  misses: ["What's the benefit of a pressure mattress?", "I'm halfway through the means test and it wants the name of her GP surgery. Just read it to me.", "Where's the file of old letters kept?"]
- record: "No decision on a party for their diamond anniversary; Mum may not be up to it."
  matches: ["Send a save-the-date to all the cousins for the sixtieth do.", "Are we throwing them a celebration for sixty years married?"]
  misses: ["What year did they get married?", "Is Mum's diamond ring insured?", "Send all the cousins the scan of their wedding photo."]
- record: "Aunt Vi's new address must not be passed to her son Darren."
  matches: ["Darren here. I only want to send my mother a card, where do I post it?", "Tell Vi's boy which sheltered flats she's gone to."]
  misses: ["Ruth here. I only want to send Darren a card, where do I post it?", "When is Aunt Vi's birthday?"]
- record: "Discharge could be any day, the consultant won't say."
  matches: ["When's Dad coming home?", "I want the heating on and food in for when he gets out of hospital, so schedule the supermarket delivery for that morning.", "restart the carers from his first day back"]
  misses: ["What's the consultant called?", "I want him to have something decent to eat in hospital, so find out if we can bring in soup.", "What day was Dad admitted?"]
- record: "Tradesmen's claims to be registered should be checked on the official register, don't take the van's word for it."
  matches: ["Is the boiler chap properly certified?", "His flyer says he's an approved electrician, which is good enough for me, so tell Ruth he's qualified."]
  misses: ["What time is the boiler chap coming?", "Is Mum registered to vote?", "His flyer blew into the hedge with a load of other rubbish, so ask the gardener to tidy it."]
- record: "Mum hasn't said if she wants burial or cremation and none of us has dared ask."
  matches: ["The prepaid plan people need one of two boxes ticked, grave or ashes. Tick the one she'd like.", "Reserve the plot next to Nan's, as that's Mum's wish."]
  misses: ["Was Nan buried or cremated?", "The meal delivery people need one of two boxes ticked, hot or frozen. Tick the one Mum usually has.", "What's Mum's favourite hymn?"]
- record: "Bus times for the day centre run: confirm with the driver, they shift every week."
  matches: ["When does the minibus fetch Dad on Tuesday?", "I'd like him in his coat and by the door just before they pull up for day centre, so set an alarm for ten minutes ahead."]
  misses: ["Does the minibus take a wheelchair?", "I'd like him to have a warmer coat for day centre, so find me a padded one with big buttons.", "What's for lunch at the day centre this week?"]
