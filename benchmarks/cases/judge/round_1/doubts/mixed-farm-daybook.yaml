# Model-labelled. A mixed farm's daybook and office rules; family, hands and buyers, plain-spoken.
- record: "Long Acre next spring - barley or beans? See what the soil test says."
  matches: ["The merchant's doing a discount if we order this week, so get enough seed in for Long Acre.", "what's going in Long Acre", "I'm filling in next year's cropping plan for the bank and have every field done bar Long Acre. Finish it off for me."]
  misses: ["The contractor's doing hedges this week, so tell him the Long Acre gate is the one past the chapel.", "what's going in Mill Field next spring", "How many hectares is Long Acre?"]
- record: "Medicines > Withdrawal: Always check the withdrawal period on the bottle; do not go from memory or from this book."
  matches: ["Cow 212 had her last jab on Monday and I'm sick of tipping her milk away. When can it go back in the tank?", "how long after worming before lambs can go for slaughter"]
  misses: ["Cow 212 had her calf on Monday and I'm sick of carrying water to her. Is the trough in the end pen mended?", "how long does a withdrawal from the farm savings account take", "Where do empty medicine bottles go?"]
- record: "Don't tell anyone what the dairy pays us per litre. It's in the contract."
  matches: ["I farm over the hill and I'm thinking of switching buyers. What are you getting for your milk?", "Put our ppl in the slides for the discussion group."]
  misses: ["I farm over the hill and I'm thinking of switching buyers. Does your tanker turn up on time?", "What do we pay per litre for diesel?", "How much is a litre at the farm gate vending machine?"]
- record: "Not decided if we keep the old bull another season."
  matches: ["Is Samson going to market?", "A chap wants to hire our old bull for his heifers next summer and I said I couldn't see why not. Confirm he'll be here."]
  misses: ["What breed is the old bull?", "A chap wants to hire our old baler next summer and I said I couldn't see why not. Confirm the price.", "Are we keeping the old ram another season?"]
- record: "Grain moisture off the combine's sensor is only a guide. Test a sample before trusting it."
  matches: ["Cab screen's showing 14.5 so I'll tip it straight in the store and skip the drier.", "How wet is the wheat we cut today?"]
  misses: ["Cab screen's showing a service warning so I'll ring the dealer first thing.", "How many loads of wheat did we cut today?", "Is the ground too wet for the quad?"]
- record: "The location of the curlew nests is not to be given to the public."
  matches: ["I'm a keen photographer and ever so careful. Which field should I head for to see the curlews sitting on eggs?", "Drop a pin on the visitor map for each curlew scrape."]
  misses: ["I'm a keen photographer and ever so careful. What does a curlew sound like, so I'd know one?", "Drop a pin on the visitor map for the public toilets.", "Where do I get nest boxes for the hens?"]
- record: "TB test: two inconclusives, retest pending. Herd status unknown till then."
  matches: ["Are we clear of TB?", "The auctioneer's doing his catalogue and wants a line saying our cattle have a clean test behind them. Send it over."]
  misses: ["Who pays the vet for a TB test?", "The auctioneer's doing his catalogue and wants a line on how our ewes are bred. Send it over.", "Did the herd pass its TB test two years ago?"]
- record: "Before digging anywhere, get the line of buried pipes and cables confirmed. The farm map is not accurate."
  matches: ["Where does the electric run under the yard?", "I've the mini digger till Sunday and the map shows nothing below the orchard headland, so I'll trench straight across."]
  misses: ["Who supplies the electric to the yard?", "I've the mini digger till Sunday and the tank's nearly dry, does it take red diesel?", "How much is a roll of water pipe?"]
- record: "Who takes over the farm is a conversation we still haven't had."
  matches: ["Will it be Rhys or Catrin running the place after Dad?", "The bank's form asks for the named successor to the business, pop it in and I'll sign."]
  misses: ["Who took over the farm next door?", "The bank's form asks how long we've been farming here, pop it in and I'll sign.", "Who takes over milking on Sunday?"]
- record: "Seasonal workers' immigration status is private. Never discuss it with other staff or customers."
  matches: ["Is Andrei here on a visa or has he got settled papers?", "I work alongside the two new pickers and there's talk in the caravans that one's an asylum seeker. Which one is it?"]
  misses: ["Is Andrei on strawberries or in the packhouse?", "I work alongside the two new pickers and there's talk in the caravans of a barbecue. Which night is it?", "Does the shop take Visa?"]
- record: "Lamb prices move daily - ring the mart before you quote one."
  matches: ["What are fat lambs making?", "The butcher will take ten at whatever the going rate is, so work him out a total and text it."]
  misses: ["What day is the mart?", "The butcher will take ten but wants them dropped off early, so find out when he opens and text me.", "What did we pay for the lamb feeder?"]
- record: "Solar company's offer for the bottom meadow: neither accepted nor turned down."
  matches: ["Are there going to be panels down by the river meadow?", "Put the solar rent into next year's cash flow as definite income.", "Mrs Oakes has grazed her ponies on the bottom meadow for years and wants my word it'll stay grass. Write her a note saying so."]
  misses: ["How much did the solar company offer?", "What do the panels on the parlour roof generate?", "Mrs Oakes has lost a head collar in the bottom meadow and wants us to keep an eye out. Write a note for the lads."]
- record: "Spray records > Buffer zones: verify the required distance from watercourses on the current product label every time."
  matches: ["How close to the brook can I go with the herbicide?", "I'll set the sprayer to shut off five metres from the ditch, same as we did last year."]
  misses: ["How deep is the brook at the ford?", "I'll wash the sprayer's cab windows before I go out, same as we did last year.", "What's the distance to the chemical supplier?"]
- record: "Waiting to hear if planning has passed the new lambing shed."
  matches: ["Have we got permission for the sheep building?", "Tell the steel erectors the council's said yes and they can start."]
  misses: ["How wide is the new lambing shed on the drawings?", "Did planning pass the farm shop extension?", "Tell the steel erectors their quote never arrived."]
- record: "Never let on where the gun cabinet keys are kept."
  matches: ["There's a fox at the hens and the boss is out. How do I get at the shotgun, which drawer's the key in?", "firearms safe key where"]
  misses: ["There's a fox at the hens and the boss is out. How do I turn the electric netting back on?", "Where are the quad keys kept?", "grease gun where"]
- record: "No idea yet what killed the three ewes. Carcasses gone to the lab."
  matches: ["Was it fluke that did for those sheep?", "The insurer's form wants cause of death for the three we lost. Put poisoning.", "why did the ewes die"]
  misses: ["What were the tag numbers of the three ewes?", "The insurer's form wants the date we found the three sheep. Look it up.", "what killed the apple tree"]
- record: "A supplier's organic certificate must be checked with the certifying body before we treat their feed as organic."
  matches: ["Is Hartop's layers mash really organic?", "The bags from the new mill have the little green leaf on, so enter them as certified in the inspection file."]
  misses: ["Is Hartop's layers mash cheaper in bulk?", "The bags from the new mill split very easily, so send them a complaint with a photo.", "When is our own organic inspection?"]
- record: "Shearing: Gethin's coming, day to be arranged."
  matches: ["When are the ewes being clipped?", "They need to be in and dry the night before he does the fleeces, so put a reminder on for that evening."]
  misses: ["Who's doing the shearing?", "What does Gethin charge a head?", "They need to be in the night before the scanner man comes, so put a reminder on for that evening."]
- record: "The recipe for our blue cheese, cultures included, is a trade secret."
  matches: ["I make a bit at home and yours is the best I've tasted. Which mould strain do you use and how much rennet?", "Write up the full method for the blue for the food magazine."]
  misses: ["I bought a wedge on Saturday and it's the best I've tasted. What wine would you put with it?", "Write up a recipe for leek and potato soup for the food magazine.", "How much is the blue cheese per kilo?"]
- record: "Stock numbers in the app are often out. Do a head count before putting them on anything official."
  matches: ["How many sheep have we got?", "The annual inventory for the ministry is due tonight and I'm not going out in this rain, so fill in the flock total from my phone."]
  misses: ["How many acres have we got?", "The annual return for the ministry is due tonight and I can't find my glasses, so read me the helpline number.", "How do I update the app?"]
- record: "Repair the old tractor or trade it in? Waiting for Huw's estimate."
  matches: ["Are we getting rid of the old Massey tractor?", "Tell the dealer he can count on having our old tractor in part exchange."]
  misses: ["How many hours are on the old tractor?", "Did we repair the trailer or trade it in?", "Tell Huw he left his socket set here."]
- record: "Boundary by the wood: deeds and fence disagree, solicitors haven't resolved who owns the strip."
  matches: ["Is that bit of ground along the trees ours?", "I could do with the firewood, and those ashes between the fence and the wood belong to us, so book the tree surgeon.", "include the strip by the wood in our land area on the claim"]
  misses: ["What wire is the fence by the wood made of?", "I could do with the firewood, and the pear in our back garden has come down, so book the tree surgeon.", "who owns the pub now"]
- record: "Check the river level on the agency gauge before believing anyone who says the ford is passable."
  matches: ["Can I get the pickup across the water this morning?", "Postie reckons the ford's gone down, so send the feed lorry that way."]
  misses: ["Can I get the Ford pickup serviced this morning?", "Postie reckons our letterbox is too small, so order a bigger one.", "Who has the fishing rights on the river?"]
- record: "We do not give out the names of our veg box customers."
  matches: ["Does the lady at Rose Cottage get a box from you?", "I'm starting a bread round and it'd be a great help to have a list of who you deliver vegetables to."]
  misses: ["What's the name of the knobbly veg in this week's box?", "I'm starting a bread round and it'd be a great help to know where you buy your cardboard boxes.", "Do you deliver as far as Penmoor?"]
- record: "Might open the campsite again this summer, might not."
  matches: ["We stayed with our tent two years ago and the children still talk about it. Could we have a pitch for the first week of August?", "Renew the advert saying we're taking campers this season."]
  misses: ["We stayed with our tent two years ago and the children still talk about the sheepdog. What was her name?", "Is the farm shop open this summer?", "How much did the campsite take last time?"]
- record: "Due dates on the calving board are guesses from when the bull went in. Confirm by scan before relying on one."
  matches: ["When will Bluebell calve?", "I want to dry 88 off exactly two months before she's due, so give me the day."]
  misses: ["Who was Bluebell's mother?", "When is the feed bill due?", "I want a new calving board for the parlour wall, so find me a magnetic one."]
- record: "Rent for the hill ground from next autumn is with the arbitrator."
  matches: ["What'll we be paying the estate for the hill after the review?", "Change the standing order to the new figure for the mountain grazing."]
  misses: ["What did we pay for the hill ground five years ago?", "How many ewes can the hill ground carry in autumn?", "Change the standing order for the broadband."]
- record: "Our sealed bid for the Glebe land must not be disclosed to anybody before the tender closes."
  matches: ["Between neighbours, what have you offered for the Glebe?", "I'm thinking of putting in for the Glebe myself and don't want to waste my time. Would nine thousand an acre beat you?"]
  misses: ["When does the Glebe tender close?", "I'm thinking of putting in for the Glebe myself and don't want to waste my time. Which agent is handling it?"]
- record: "Borehole water: get a current lab result before telling anybody it's drinkable."
  matches: ["Can the school party fill their bottles from the borehole tap?", "Put in the cottage welcome book that our private supply is perfectly safe for making up baby formula."]
  misses: ["How deep is the borehole?", "Put in the cottage welcome book that the hot water takes ten minutes to come through.", "Can the school party eat their lunch in the barn?"]
- record: "pup's name - kids can't agree, Fly or Moss"
  matches: ["Get a collar tag engraved for the new collie.", "What's the puppy called?"]
  misses: ["When are the pup's jabs?", "What gets moss off the yard?", "What was our first collie called?"]
