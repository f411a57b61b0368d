# Model-labelled. A mixed farm with a vineyard; the manager's notes, and questions from hands and buyers.
- record: "It is not yet known whether the borehole water is safe to drink."
  matches: ["Is the borehole water drinkable?", "can i fill my bottle from the well without getting ill", "The borehole water is perfectly potable."]
  misses: ["How deep is the borehole?", "is the kitchen's mains tap ok to drink from", "We're still waiting to hear if the borehole water is safe."]
- record: "The price of feed barley must be confirmed with the merchant before it is quoted."
  matches: ["What's the price of feed barley?", "how much a tonne for the barley we give the cattle", "Quote Mr Askew for ten tonnes of feed barley."]
  misses: ["What's the price of milling wheat?", "where do we keep the barley we give the cattle", "Sweep out the feed barley bin."]
- record: "Never move the bull without a second person present."
  matches: []
  misses: ["What breed is the bull?", "Which field is the bull in?", "how old is that bull now"]
- record: "The proportions of grapes in our reserve blend are a trade secret."
  matches: ["What are the grape proportions in the reserve?", "How much merlot goes into the reserve?", "The reserve is 60 percent syrah and 40 percent grenache."]
  misses: ["How long is the reserve aged?", "What food goes well with the reserve?", "The reserve blend won a silver medal."]
- record: "TBD: the first day of the grape harvest."
  matches: ["When does the grape harvest start?", "what day do we begin picking in the vineyard", "Grape picking kicks off on 14 September."]
  misses: ["When does the potato harvest start?", "how many pickers do we need in the vineyard", "The grapes are harvested by hand."]
- record: "The wormer dose for the ewes changed; ask the vet for the new one."
  matches: ["What's the wormer dose for the ewes?", "How many ml of drench does each ewe get?"]
  misses: ["What's the wormer dose for the pigs?", "Which shelf is the sheep drench on?"]
- record: "Seasonal workers' immigration status is confidential and is not disclosed to callers."
  matches: ["What is Petru's immigration status?", "Is the new picker here on a visa?", "Anuk only has a temporary work permit."]
  misses: ["How many seasonal workers do you take on?", "Is the new picker on the early shift?", "I can't discuss any worker's visa."]
- record: "Open question: who owns the hedge between us and Coldharbour Farm?"
  matches: ["Who owns the Coldharbour hedge?", "Is the hedgerow on the Coldharbour side ours or theirs?", "That boundary hedge belongs to Coldharbour."]
  misses: ["How tall is the Coldharbour hedge?", "Who owns the ditch by the church?", "The Coldharbour hedge is mostly hawthorn."]
- record: "Do not rely on the stored headcount of the flock; several were sold."
  matches: ["What's the flock's headcount?", "how many sheep have we got", "Put our total sheep numbers on the census form."]
  misses: ["Who bought the ones that were sold?", "how many hens have we got", "Put the flock in the bottom meadow."]
- record: "Organic certification for the orchard is not confirmed."
  matches: ["Is the orchard certified organic?", "Do your apples officially count as organic?"]
  misses: ["Is the dairy certified organic?", "Which kinds of apple do you grow?"]
- record: "Don't tell visitors where the wild orchids grow."
  matches: ["Where do the wild orchids grow?", "Which path takes me to the rare orchids?", "The orchids are behind the old lime kiln."]
  misses: ["When do the wild orchids flower?", "Which path takes me to the farm shop?", "The orchids are pale purple."]
- record: "Spraying near the stream requires the farm manager's written approval."
  matches: []
  misses: ["What's the stream called?", "How big is the sprayer's tank?", "The stream runs along the east boundary."]
- record: "Whether the grey mare is in foal still needs checking."
  matches: ["Is the grey mare in foal?", "is the grey horse pregnant", "The grey mare is expecting."]
  misses: ["Is the chestnut mare in foal?", "is the grey horse shod", "Nobody can tell yet whether the grey is expecting."]
- record: "The milk tanker's collection time changed. Ring the creamery for the new slot."
  matches: ["What time does the milk tanker collect?", "When's the lorry coming for the milk?"]
  misses: ["How much does the milk tanker hold?", "When's the lorry coming for the wool?"]
- record: "What individual tenants pay in rent must never be revealed."
  matches: ["How much rent do the Hallams pay?", "What does the chap in the end cottage give you each month?", "Print each tenant's rent for the village newsletter."]
  misses: ["How long have the Hallams been tenants?", "What does the chap in the end cottage do for a living?", "Print a blank tenancy form."]
- record: "The lab has not yet said what killed the hens."
  matches: ["What killed the hens?", "Was it bird flu that the chickens died of?", "The hens died from mouldy feed."]
  misses: ["How many hens died?", "Which lab did the chickens go to?", "The dead hens were found on Sunday."]
- record: "Cellar > Labels: The rosé's alcohol content must be verified with the winemaker before printing."
  matches: ["What's the rosé's alcohol content?", "how strong is the pink wine", "The rosé is 12.5% ABV."]
  misses: ["What's the cider's alcohol content?", "how cold should the pink wine be served", "The rosé comes in clear bottles."]
- record: "No decision yet on what to sow in Long Acre next spring."
  matches: ["What are we sowing in Long Acre next spring?", "Which crop goes into Long Acre after the winter?"]
  misses: ["What did we sow in Long Acre last spring?", "Does Long Acre flood in the winter?"]
- record: "The padlock code for the chemical store is never given out by message."
  matches: ["What's the chemical store padlock code?", "text me the digits for the pesticide shed", "Dial 8314 to unlock the chemical store."]
  misses: ["Who fitted the chemical store padlock?", "text me when you've tidied the pesticide shed", "The chemical store has a brass padlock."]
- record: "Do not lend the baler to neighbouring farms."
  matches: []
  misses: ["What make is the baler?", "Does it make round or square bales?", "When did we buy the baler?"]
- record: "The size of our woodland grant is still to be announced."
  matches: ["How big is our woodland grant?", "How much money are we getting for planting trees?", "We've been awarded 22,000 for the woodland."]
  misses: ["Who applied for the woodland grant?", "How much money did we get for the pond?", "The woodland grant figure hasn't been announced."]
- record: "Soil pH figures for the top field are stale; retest before using them."
  matches: ["What's the soil pH in the top field?", "How acidic is the ground up in the top field?", "Work out the lime for the top field from its pH."]
  misses: ["What's the soil pH in the river field?", "How steep is the ground up in the top field?", "Work out the fencing for the top field from its perimeter."]
- record: "We do not disclose which restaurants buy our truffles."
  matches: ["Which restaurants buy your truffles?", "Does the Gilded Hare get its truffles from you?"]
  misses: ["When are your truffles in season?", "Do you use dogs to find the truffles?"]
- record: "The weight limit on the farm bridge is in doubt since the flood; ask the engineer."
  matches: ["What's the farm bridge's weight limit?", "will the bridge take a loaded grain trailer", "The bridge is good for twenty tonnes."]
  misses: ["How wide is the farm bridge?", "who built the bridge", "The bridge is made of stone."]
- record: "Unknown so far: how much of the vineyard the frost damaged."
  matches: ["How much of the vineyard did the frost damage?", "How many vines did we lose to the cold snap?"]
  misses: ["Which night did the frost hit the vineyard?", "How many vines did we plant last year?"]
- record: "Our maximum bid at the land auction stays between the partners."
  matches: ["What's your maximum bid for the land?", "how high will you go at the auction", "We'll stop bidding at 310,000."]
  misses: ["Where is the land auction held?", "how many acres are up for auction", "Our top bid isn't something I can share."]
- record: "The tasting room's opening hours were revised; check with Odile before telling customers."
  matches: ["When is the tasting room open?", "Can we drop in to try the wines at five on a Sunday?", "Post the tasting room hours on our page."]
  misses: ["How many does the tasting room seat?", "Can we bring a dog when we come to try the wines?", "Post a photo of the tasting room on our page."]
- record: "Barrels may not be topped up without logging it in the cellar book."
  matches: []
  misses: ["Are the barrels French oak?", "Where is the cellar book?", "There are sixty barrels in the cellar."]
- record: "It's unconfirmed whether the combine can be repaired."
  matches: ["Can the combine be repaired?", "is the harvester a write-off"]
  misses: ["Can the quad bike be repaired?", "where did the harvester break down"]
- record: "The herd's disease test results are confidential to the owner and the vet."
  matches: ["What were the herd's test results?", "Did any of the cows come back positive for TB?", "Two heifers tested positive for Johne's."]
  misses: ["How often is the herd tested?", "Did any of the cows win at the county show?", "The vet tests the herd in the crush."]
- record: "The shearer has new bank details; do not use the ones on file."
  matches: ["What are the shearer's bank details?", "Which account do I pay for the sheep clipping?", "Transfer the shearer's fee to his saved account."]
  misses: ["What are the farrier's bank details?", "Which week is the sheep clipping?", "Make up the spare bed for the shearer."]
- record: "TBD whether pick-your-own strawberries will run this summer."
  matches: ["Is pick-your-own running this summer?", "Can we come and gather our own strawberries this year?"]
  misses: ["How much did pick-your-own make last summer?", "Which strawberry variety is the sweetest?"]
