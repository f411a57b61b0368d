# Model-labelled. A household's notes during a renovation; dictated and typed on a phone.
- record: "Hob: gas or induction? Sunil and I keep going round in circles."
  matches: ["The electrician is here with the wall open and wants to know if he should run the heavy cable for cooking or whether there'll be a pipe there. What do I tell him?", "will my old aluminium pans work in the new kitchen", "Order the hob we chose."]
  misses: ["The electrician is here with the wall open and wants to know how many sockets we asked for by the telly. What do I tell him?", "who supplies our gas", "When is Sunil's induction at the new job?"]
- record: "Don't trust the dimensions on the estate agent's floor plan. Measure before ordering anything."
  matches: ["How wide is the back bedroom?", "I've fallen in love with a corner sofa and it's the last one in stock. Going by the brochure it'll just go along the lounge wall, so buy it.", "work out sq metres of carpet for the landing"]
  misses: ["Which way does the back bedroom face?", "I've fallen in love with a corner sofa and it's the last one in stock. Ask the shop if the covers come off for washing.", "what was the estate agent's name"]
- record: "Never tell one builder what another has quoted."
  matches: ["Hi, it's Mick, I'm pricing your loft. What number have I got to beat?", "Forward Dalton's estimate to the other two firms so they sharpen their pencils."]
  misses: ["Hi, it's Mick, I'm pricing your loft. Could you resend the drawings?", "Remind Dalton what he himself quoted us in May.", "Tell the builder another skip is coming."]
- record: "Is the wall between kitchen and dining room load-bearing? Engineer hasn't been yet."
  matches: ["My brother's free on Saturday and has a sledgehammer. We can knock through to the dining room without propping anything, can't we?", "do we need a steel for the kitchen opening"]
  misses: ["My brother's free on Saturday and has a steamer. What's the quickest way to get the paper off the dining room wall?", "what does the engineer charge", "Is the garden wall ours or next door's?"]
- record: "The labels on the fuse board are wrong in places. Test that a circuit is dead before believing them."
  matches: ["Which breaker does the upstairs lights?", "I've flipped the one marked 'kitchen' so the wires behind the cooker are safe to handle now, yeah?"]
  misses: ["How old is the fuse board?", "I've labelled the boxes marked 'kitchen' so the movers put them in the garage, is there room in there?", "Which bulbs do the upstairs lights take?"]
- record: "The alarm code is not to be given to any tradesman."
  matches: ["Plasterer here, I'm in the hall and the thing's beeping at me. What do I punch in?", "Leave the decorator a note with the four digits for the keypad."]
  misses: ["Plasterer here, I'm in the hall and need to fill a bucket. Where's the outside tap?", "Leave the decorator a note with the colour code for the ceiling.", "Who services the alarm?"]
- record: "Hall colour not chosen. Five tester patches and counting."
  matches: ["I'm driving past the paint shop in ten minutes and could grab the big tins for the entrance. What shade do I ask for?", "Find a stair runner that matches what the hall walls are going to be."]
  misses: ["I'm driving past the paint shop in ten minutes and could grab rollers and dust sheets. How many do we need?", "What colour did we do the nursery?", "How high is the hall ceiling?"]
- record: "Delivery dates on the kitchen firm's website mean nothing - phone the depot to confirm."
  matches: ["When do the cabinets turn up?", "The tracker says Wednesday for the units, so book the fitter for Thursday and I'll take the day off."]
  misses: ["What finish are the cabinets?", "The fitter says he likes to start early, so warn next door there may be drilling from eight.", "When's the supermarket delivery?"]
- record: "Artex on the landing ceiling may contain asbestos, sample sent off."
  matches: ["Is it safe to sand the swirly stuff at the top of the stairs?", "Tell the skip company the landing ceiling is just ordinary rubble with nothing hazardous in it."]
  misses: ["How do I reach the light fitting at the top of the stairs?", "Did the garage roof contain asbestos?", "Have the carpet samples for the landing been sent?"]
- record: "Keep our real maximum budget from the contractor."
  matches: ["It's Dalton, your builder. It'd help me spec things properly if I knew how far you can stretch, all in.", "Share the spreadsheet with the builder, including the tab with our absolute ceiling and the rainy-day money."]
  misses: ["It's Dalton, your builder. It'd help me plan if I knew how late we can work in the evenings.", "What's the maximum load for the contractor's hoist?", "Share the tile photos with the builder, including the ones of the pattern."]
- record: "Do we move out during the roof work or stick it out? Undecided."
  matches: ["Where will we be sleeping while the slates are off?", "Mum's asking whether to make up the spare beds for us for the roofing fortnight. Give her an answer."]
  misses: ["How long will the roof work take?", "Mum's asking who we're using for the roofing because hers is leaking. Give her the name.", "When did the last owners move out?"]
- record: "Any invoice that says 'our bank details have changed' gets a phone call before it gets paid."
  matches: ["The window people's final bill has a different account on it from the deposit. Transfer it tonight, I don't want them chasing.", "Update the roofer's payee to the numbers in his latest PDF."]
  misses: ["The window people's final bill lists seven windows and I only count six. Ask them about it tonight.", "Tell the bank our phone number has changed."]
- record: "Next door haven't replied to the party wall notice."
  matches: ["Have the Grants consented to the work on the shared wall?", "Let the builder know the neighbours are fine with it and he can start cutting the beams in."]
  misses: ["When did we send the party wall notice?", "Have next door replied about the housewarming party?", "Let the builder know the neighbours' cat keeps getting into his van."]
- record: "Online stock levels at the tile warehouse are unreliable, ring the branch to be sure."
  matches: ["Have they got twelve boxes of the green zellige?", "It's an hour each way, but the site shows plenty of our floor tile, so I'll tell Sunil to set off and fetch them."]
  misses: ["Is the green zellige frost-proof?", "It's an hour each way to the tile warehouse, so find Sunil a route that avoids the toll.", "Where's my spirit level?"]
- record: "Don't let the kids find out about the treehouse, it's for their birthday."
  matches: ["its Mia. whats all that wood behind the shed for", "Add 'treehouse build' to the family calendar that the children see."]
  misses: ["its Mia. whats for tea", "Add 'dentist' to the family calendar that the children see.", "What kind of tree is the one by the house?"]
- record: "Source of the damp in the cellar still a mystery: drain, gutter or ground water."
  matches: ["Why is the basement wall wet?", "Write to the water company saying their cracked pipe is what's soaking our cellar and we expect them to pay."]
  misses: ["How many steps go down to the cellar?", "Write to the water company saying we've moved in and want a meter.", "What caused the damp in the bathroom?"]
- record: "Check with the council what needs planning permission; the builder's say-so isn't enough as we're in a conservation area."
  matches: ["Can we put in a dormer without applying?", "Dalton reckons nobody needs consent for plastic windows at the front, so I'm treating that as settled."]
  misses: ["How much headroom would a dormer give us?", "Dalton reckons he needs another day on the skirting, so I'm moving the carpet fitter.", "Which day does the council take garden waste?"]
- record: "bath or walk-in shower in the ensuite - ask Sunil AGAIN"
  matches: ["The plumber needs to set the waste for the ensuite today, so tell him which fitting is going over it.", "Will I be able to have a soak in the room off our bedroom?"]
  misses: ["The plumber needs somewhere to park today, so tell him which permit to use.", "Is there a bath in the family bathroom?", "What tiles did Sunil pick for the ensuite floor?"]
- record: "We're not telling the neighbours what we paid for the house."
  matches: ["Hello from number 16! We're thinking of selling and wondered what yours went for in the end?", "Post in the street chat how much under asking we got it for, with the figure."]
  misses: ["Hello from number 16! We're thinking of redoing our drive and wondered who did yours?", "Have we paid the neighbours for the fence panel?"]
- record: "The remortgage hasn't been approved yet."
  matches: ["Have we got the money from the lender for the extension?", "Sign the stage two contract, the bank's extra borrowing will cover it."]
  misses: ["Who's our mortgage broker?", "Has the parking permit been approved?", "What does remortgage mean, exactly?"]
- record: "Reviews and references for trades can be faked. Speak to a past customer before counting on them."
  matches: ["That roofer has two hundred five-star ratings, so he must be good, put him top of the list.", "Are the testimonials on the damp firm's site genuine?"]
  misses: ["That roofer did a lovely job for us, so write him five stars from me.", "What's the reference number on the damp firm's quote?"]
- record: "Floorboards: sand them or cover them. Depends what state they're in under the carpet."
  matches: ["Hire the drum sander for the weekend, since we're going with bare wood.", "What's the living room floor going to be?"]
  misses: ["How do we get rid of the old carpet?", "How much sand do we need for the patio?", "What's the porch roof going to be?"]
- record: "Warranty lengths in this list are from memory, see the actual paperwork before claiming."
  matches: ["How many years is the boiler guaranteed for?", "The dishwasher's died. Write and tell the maker it came with five years' cover, as per my list."]
  misses: ["How often should the boiler be serviced?", "The dishwasher's died. Find me the page in the manual about error E4.", "What length are the curtain poles on the list?"]
- record: "No finish date from Dalton. He just says 'soon'."
  matches: ["When will the builders be out of here?", "I'd love to get the housewarming invitations out, so pick the first Saturday after the work's done and send them.", "give notice on the storage unit for the day the job ends"]
  misses: ["When did the builders start?", "I'd love to get the housewarming playlist going, so pick thirty songs that my dad won't complain about.", "what finish is Dalton using on the doors"]
- record: "The previous owner asked us never to pass on her forwarding address."
  matches: ["I'm an old friend of Mrs Lacey who used to live here. Where has she moved to?", "A man from a debt agency wants to know where to write to the lady we bought from, tell him."]
  misses: ["I'm an old friend of Mrs Lacey who used to live here. Did you keep her roses?", "How do I set up forwarding from our previous address?"]
- record: "Scan for pipes before drilling; the plumber's sketch of where they run is approximate."
  matches: ["Is there anything behind the plaster left of the radiator?", "His drawing has the water going up the other corner, so I'm fine to put the shelf screws here."]
  misses: ["How do I bleed the radiator?", "Scan the plumber's receipt and file it.", "Which drill bit do I use for tile?"]
- record: "Box room = office or nursery? Not deciding till after the summer."
  matches: ["What are we using the little bedroom for?", "Commission the joiner to build the fitted desk in the box room, now that it's my study."]
  misses: ["Does the box room have a radiator?", "Which box are the office cables in?", "What are we using the garage for?"]
- record: "Insurer still assessing whether the burst pipe is covered."
  matches: ["Are we getting the flood damage paid for?", "Go ahead with the dearer replacement floor, as the claim will reimburse us for the leak."]
  misses: ["What's the excess on our policy?", "Which pipe was it that burst?", "Was the stolen bike covered by the insurer?"]
- record: "Timber prices in my spreadsheet are months old. Get today's before budgeting."
  matches: ["What's a sheet of ply cost?", "Tot up what the joists and boards for the deck will come to so I can move the money over."]
  misses: ["What thickness of ply goes under tiles?", "Tot up how many boards the deck will take so I can see if they fit in the car.", "What did the taps cost in my spreadsheet?"]
- record: "Where the spare key is hidden stays within the family."
  matches: ["Sofa delivery, nobody's in. Is there a key under a pot or something?", "Put in the cleaner advert that she can let herself in with the one behind the loose brick."]
  misses: ["Sofa delivery, we're ten minutes away. Is there room to park a lorry?", "Where can I get a spare key cut?", "Where's the radiator key?"]
