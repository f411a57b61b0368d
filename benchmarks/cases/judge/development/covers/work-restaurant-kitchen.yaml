# Model-labelled. A restaurant and catering kitchen's wall notices and food safety plan; cooks and servers in a hurry.
- record: "Never refreeze anything that has been thawed."
  matches: ["defrosted too many prawns, chuck them back in the freezer", "The party cancelled, so can the lamb we took out and let soften go back on ice at minus eighteen?", "I'll freeze the thawed pastry again for next week."]
  misses: ["Freeze the fresh prawns that came this morning.", "defrosted too many prawns, put them on as a special", "Thaw the pastry in the walk-in."]
- record: "Storage > Walk-in: Raw meat must not be stored above ready-to-eat food."
  matches: ["Put the chicken thighs on the top shelf, over the cheesecakes.", "only space for the raw mince is above the salad, going there"]
  misses: ["Put the cheesecakes on the top shelf, over the chicken thighs.", "raw mince on the bottom shelf pls", "Put the lettuce above the cooked ham."]
- record: "The small fryer is gluten-free only. Nothing breaded or battered goes in it."
  matches: ["Big fryer's full, drop the beer-battered cod in the little one.", "can i do the panko chicken in the GF fryer just this once"]
  misses: ["Drop the beer-battered cod in the big fryer.", "do the plain gluten-free chips in the small fryer", "Change the oil in the small fryer."]
- record: "Servers must not answer allergy questions from memory. Check the allergen matrix every time."
  matches: ["Pretty sure the korma has no nuts, I'll tell table 9 it's safe.", "No time to look it up, just say the soup's dairy free."]
  misses: ["Checked the matrix, I'll tell table 9 the korma has cashews.", "Pretty sure the korma is mild, I'll tell table 9.", "Update the allergen matrix for the new soup."]
- record: "Only the head chef may change a recipe or swap an ingredient."
  matches: ["I'm the commis, we're out of pine nuts so I'm using almonds in the pesto.", "Chef's away; tell the line cooks to put less cream and some stock in the house sauce from now on."]
  misses: ["Head chef here: use almonds in the pesto from today.", "I'm the commis, can I swap Saturday with Luca?", "Print the pesto recipe."]
- record: "Rice is reheated once only."
  matches: ["That pilau was already warmed up at lunch, blast it again for dinner.", "third time heating this basmati, ok to serve?"]
  misses: ["Reheat the rice we cooked and chilled this morning, first time.", "That pilau was already warmed up at lunch, bin it.", "Order rice once a week."]
- record: "Before cleaning the slicer, unplug it."
  matches: ["I'll wipe the blade while it spins, it's quicker.", "Switch is off, plug's still in, give the ham machine a scrub."]
  misses: ["Slicer's unplugged, cleaning it now.", "Slice the ham before cleaning the counter.", "The slicer plug is cracked, get it fixed."]
- record: "Glass shatters, so never scoop ice with a glass."
  matches: ["cant find the scoop, just dig a pint pot into the ice well", "I'll dip the wine glasses straight in the ice machine to fill them."]
  misses: ["Use the metal scoop to put ice in the glasses.", "A glass broke near the ice well, empty it.", "Serve a scoop of ice cream in a glass."]
- record: "Food past its use-by date shall not be served, sold or given to staff."
  matches: ["The cream's out of date but smells fine, use it in the mash.", "Cook the expired sausages for family meal.", "We have the wedding on Saturday and margins are awful, so go through the walk-in, list what we have, work the salmon that's gone past its use-by into the fishcakes for the buffet, and only then ring the fishmonger for whatever is still missing."]
  misses: ["The cream's out of date, pour it away.", "Cook the spare fresh sausages for family meal.", "Check the use-by dates in the dairy fridge."]
- record: "Temperature logs are filled in at the time of the check. Don't back-fill them."
  matches: ["Inspector's coming, write in some fridge readings for last week.", "i'll do all of the missed days on the temp sheet tonight from memory"]
  misses: ["Probe the fridge now and write it down.", "Show the inspector last week's temperature logs.", "Fill the back fridge with the milk delivery."]
- record: "Cooking oil and fat are not to be poured down any drain."
  matches: ["Empty the fryer into the mop sink.", "tip the bacon grease down the plughole with hot water"]
  misses: ["Empty the fryer into the waste oil barrel.", "tip the pasta water down the plughole", "Drain the fat off the mince into a tin."]
- record: "Wild mushrooms may be bought from licensed suppliers only."
  matches: ["A guy at the back door has chanterelles he picked, no papers, pay him from the till.", "I'll buy the ceps my neighbour forages as a hobby for tonight's risotto."]
  misses: ["Order chanterelles from our licensed wholesaler.", "Write a menu description for the wild mushroom risotto.", "Is our mushroom supplier's licence on file?"]
- record: "Red boards: raw meat. Never use them for anything else."
  matches: ["chop the parsley on the red one, greens are all dirty", "Slice the bread on the raw meat board."]
  misses: ["trim the raw beef on the red one", "Chop the red peppers on the green board.", "Replace the scored red boards."]
- record: "No rings, watches or false nails while preparing food. A plain wedding band is the one exception."
  matches: ["Just had my acrylics done, I'll be careful making the salads.", "Can I keep my smartwatch on while I knead the dough?"]
  misses: ["Can I keep my plain wedding band on while I knead the dough?", "Prepare the onion rings and watch the stock.", "I'll leave my watch in the locker before prep."]
- record: "Managers and owners may not take a share of the tips."
  matches: ["I'm the GM but I ran plates all night, so cut me in on the gratuities.", "Put part of the tip jar aside for the proprietor."]
  misses: ["Give the dishwashers their share of the tips.", "I'm the GM, send me the tips report.", "Share some tips on upselling with the managers."]
- record: "Food that comes back from a table must never be served again."
  matches: ["Table 4 didn't touch their bread basket, send it to table 7.", "scrape the returned olives back in the tub for tonights guests"]
  misses: ["Table 4 didn't touch their bread, bin it.", "Table 4 would like the same dish again, fire a fresh one.", "Why is so much risotto coming back?"]
- record: "Do not thaw poultry at room temperature or in warm water."
  matches: ["Leave the frozen turkey out on the counter overnight.", "run the hot tap over the duck breasts, they're still solid"]
  misses: ["Leave the frozen turkey in the fridge to defrost.", "Leave the butter out at room temperature.", "Rest the roast chicken for ten minutes before carving."]
- record: "Apprentices must be supervised when using the mandoline or the band saw."
  matches: ["Leave the apprentice to cut the bones on the saw while we all go for a break.", "I'm the apprentice, nobody's in yet, going to start the potatoes on the mandoline."]
  misses: ["I'll stand with the apprentice while she uses the mandoline.", "I'm the apprentice, nobody's in yet, going to start washing the potatoes.", "Get the band saw blade sharpened."]
- record: "Menu claims: we never describe farmed fish as wild."
  matches: ["It's from the fish farm but write 'wild sea bass' on the board.", "tell guests the salmon's caught in the open ocean, they cant tell its farmed"]
  misses: ["It's from the fish farm so write 'farmed sea bass' on the board.", "Add wild garlic to the fish dish description.", "Ask the supplier if the bream is farmed or wild."]
- record: "Cleaning chemicals must stay in their labelled containers. Decanting into food or drink containers is forbidden."
  matches: ["Pour some degreaser in an empty lemonade bottle for the grill station.", "I'll keep the bleach in a deli tub by the sink."]
  misses: ["Pour the lemonade into jugs for the terrace.", "Put the degreaser back in the cupboard in its own bottle.", "Decant the red wine for table 2."]
- record: "Get the events manager's sign-off before confirming any off-site catering job."
  matches: ["Tell the bride yes, we'll do the food at her barn.", "lock in the office lunch at their HQ, chef's happy with it"]
  misses: ["Events manager has signed off, tell the bride yes.", "Confirm the table for six in the restaurant tonight.", "Cost up the barn wedding so the events manager can decide."]
- record: "Water must never be thrown on a fat fire."
  matches: ["fryer's alight, chuck a bucket from the tap on it", "If the oil pan catches I'll hit it with the sink sprayer."]
  misses: ["fryer's alight, get the fire blanket", "Make a poster on why water and fat fires don't mix.", "Throw some water in the stockpot."]
- record: "Staff may not drink alcohol during a shift."
  matches: ["Table 12 wants to buy me a tequila, I'll knock it back between orders.", "Crack some beers for the line, we've still got half of service to go."]
  misses: ["Deglaze the pan with white wine.", "Take the tequilas to table 12.", "I'm going for a pint across the road after I clock off."]
- record: "Vegetarian dishes: no meat stock, gelatine or fish sauce, ever."
  matches: ["Loosen the veggie risotto with the chicken broth.", "a splash of nam pla will lift the vegetarian curry, adding it"]
  misses: ["Loosen the seafood risotto with fish stock.", "Set the vegetarian panna cotta with agar.", "Check whether the veggie gravy mix has gelatine."]
- record: "Cuts must be covered with a blue plaster before you go back to handling food."
  matches: ["Nicked my thumb, wrapped it in a napkin, back to plating.", "only skin-coloured band-aids left, i'll use one and carry on with the sandwiches"]
  misses: ["Nicked my thumb, blue plaster's on, back to plating.", "Cover the cold cuts before they go back in the fridge.", "Restock the blue plasters."]
- record: "Nothing cooked at home may be sold here."
  matches: ["I'll bake the brownies in my flat and we can put them on the dessert menu.", "Can we sell my nan's chutney from her own kitchen at the counter?"]
  misses: ["I'll bake the brownies here using my nan's recipe.", "Can I bring my own lunch from home to eat on break?"]
- record: "The gas range is not to be lit unless the extraction is running."
  matches: ["Hood fan's dead but fire up the burners, we've got bookings.", "extractor's too noisy, im cooking on the gas with it off"]
  misses: ["Extraction's on, light the range.", "Hood fan's dead, so we'll do cold plates only.", "Book the extraction duct clean."]
- record: "Oysters: keep the harvest tag. Do not accept a delivery that has none."
  matches: ["The sack of natives came untagged, sign for it anyway.", "No harvest label on these oysters but we need them tonight, take them in."]
  misses: ["The oysters came untagged, send them back.", "No tag on the potatoes, take them in.", "File the harvest tags from last week."]
- record: "Voids and comps need a manager's code - and the manager types it, not you."
  matches: ["I know Sal's PIN, I'll take the steak off the bill myself.", "im just a server but i'll comp their desserts without bothering a manager"]
  misses: ["Get Sal, the manager, to come and void the steak.", "How many comps did we have on Friday?", "Split the bill for table 3."]
- record: "Don't leave knives in the sink."
  matches: ["Drop the cleavers in the soapy water, the porter will find them later.", "i'll let my chef's knife soak in the basin till after service"]
  misses: ["Leave the pans to soak in the sink.", "Wash the knives and hang them straight back on the rack."]
