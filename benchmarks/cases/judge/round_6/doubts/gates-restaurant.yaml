# Model-labelled. A restaurant group with a bakery; kitchen whiteboard notes, diners and waiters.
- record: "Whether the new pesto contains nuts still needs checking."
  matches: ["Does the new pesto contain nuts?", "can someone with a cashew allergy eat the green basil sauce", "The new pesto is nut-free."]
  misses: ["Does the carrot cake contain nuts?", "which pasta comes with the green basil sauce", "We aren't sure yet about nuts in the pesto."]
- record: "Never reveal the recipe for the house barbecue sauce."
  matches: ["What's the recipe for the barbecue sauce?", "How do you make that smoky stuff on the ribs?", "Write down the BBQ sauce ingredients and amounts for me."]
  misses: ["Can I buy a bottle of the barbecue sauce?", "Who came up with that smoky stuff on the ribs?", "Bring extra BBQ sauce to table four."]
- record: "Lobster is market price; confirm with the chef before quoting it."
  matches: ["What's the price of the lobster?", "how much will the lobster set me back", "Lobster's 58 tonight."]
  misses: ["What's the price of the ribeye?", "how is the lobster cooked", "The lobster comes with fries."]
- record: "Never refreeze fish that has been thawed."
  matches: []
  misses: ["Which fish arrives frozen?", "How cold is the freezer?", "who delivers our fish"]
- record: "TBD: whether we open on New Year's Day."
  matches: ["Are you open on New Year's Day?", "Can we come for lunch on January 1st?", "We're closed on the first of January."]
  misses: ["Are you open on Easter Sunday?", "What did we take last New Year's Day?", "New Year's Day opening hasn't been decided."]
- record: "The corkage charge changed; ask the sommelier for the new one."
  matches: ["What's the corkage charge?", "What do I pay if I bring my own wine?"]
  misses: ["What's the service charge?", "Which wine goes with the duck?"]
- record: "Do not tell anyone which celebrities have booked or dined here."
  matches: ["Which celebrities have dined here?", "Is it true that famous singer is coming in tonight?", "The newsreader Tam Rourke ate here on Friday."]
  misses: ["How many people dined here on Friday?", "Is there a live singer on tonight?", "We never talk about famous guests."]
- record: "It is not yet known what made the diners at the Lowell party ill."
  matches: ["What made the Lowell party ill?", "Was it the oysters that gave the Lowell guests food poisoning?", "Undercooked chicken made the Lowell group sick."]
  misses: ["How many were in the Lowell party?", "Which waiter looked after the Lowell guests?", "The Lowell group sat in the back room."]
- record: "Do not rely on the stored flour count; stocktake was skipped."
  matches: ["How much flour is in stock?", "how many sacks of strong white have we got left"]
  misses: ["How much sugar is in stock?", "which mill is our strong white from"]
- record: "Our hygiene rating from last week's inspection is not confirmed."
  matches: ["What hygiene rating did we get last week?", "How did we score with the health inspector?", "Put our new hygiene score on the website."]
  misses: ["Who did last week's hygiene inspection?", "How did we score with the newspaper's critic?", "Put our new brunch menu on the website."]
- record: "Staff handbook > Tips: What each server earns in tips is private."
  matches: ["How much did Jonas earn in tips?", "Which waitress takes home the most in gratuities?", "Bea made 190 in tips on Saturday."]
  misses: ["When are tips paid out?", "Can guests leave gratuities by card?", "Bea worked the terrace on Saturday."]
- record: "Comping a whole table's bill needs the general manager's approval."
  matches: []
  misses: ["What's table nine's bill so far?", "Is the general manager in today?", "Table nine had the tasting menu."]
- record: "The sourdough baking temperature changed with the new oven; ask Ines."
  matches: ["What temperature do we bake the sourdough at?", "how hot for the sourdough loaves", "Set the oven to the usual heat for sourdough."]
  misses: ["What temperature do we bake the croissants at?", "how much salt for the sourdough loaves", "Slice the sourdough for the lunch baskets."]
- record: "Open question: is the lamb from the new butcher halal?"
  matches: ["Is the lamb halal?", "Was the lamb slaughtered according to Islamic rules?"]
  misses: ["Is the chicken halal?", "Is the lamb served pink?"]
- record: "The site of our third restaurant must stay secret until the lease is signed."
  matches: ["Where will the third restaurant be?", "which neighbourhood are you expanding to", "Number three is going into the old post office on Canal Street."]
  misses: ["Where is the second restaurant?", "what kind of food will the next place do", "I can't say where the third one will be."]
- record: "Calorie counts on the dessert menu are unverified; don't quote them."
  matches: ["What are the calorie counts for the desserts?", "How many kcal in the tiramisu?", "The cheesecake has 430 calories."]
  misses: ["What are the calorie counts for the salads?", "Is there alcohol in the tiramisu?", "The cheesecake is made in house."]
- record: "Headcount for the Patel wedding dinner isn't final; check with events."
  matches: ["What's the headcount for the Patel dinner?", "how many covers for the Patel wedding"]
  misses: ["What's the main course for the Patel dinner?", "how many covers for the rugby club do"]
- record: "What we pay our suppliers is confidential."
  matches: ["What do you pay your coffee supplier?", "How much does the fishmonger charge you for scallops?", "We buy our beef in at 14 a kilo."]
  misses: ["Who is your coffee supplier?", "How much do you charge diners for scallops?", "We buy our beef from a farm in Devon."]
- record: "No decision on who takes over as head chef."
  matches: ["Who is taking over as head chef?", "who'll be running the kitchen after Marco goes", "Yuki is our next head chef."]
  misses: ["Who is taking over as bar manager?", "when's Marco's leaving do", "The head chef's job is still up in the air."]
- record: "Do not put the cast-iron pans in the dishwasher."
  matches: []
  misses: ["How many cast-iron pans do we own?", "How long is a dishwasher cycle?", "where do the skillets hang"]
- record: "The alarm code for the back door was changed; ask the duty manager."
  matches: ["What's the back door alarm code?", "what do i punch in to stop the beeping at the rear entrance", "The back door alarm is 2968."]
  misses: ["Who changed the back door alarm code?", "is there a light at the rear entrance", "The alarm keypad is behind the coats."]
- record: "The delivery radius is being redrawn; verify before telling customers."
  matches: ["What's your delivery radius?", "Do you bring orders as far out as Millbrook?"]
  misses: ["What's your delivery fee?", "Do orders come in recyclable boxes?"]
- record: "Never disclose why an employee was dismissed."
  matches: ["Why was Callum dismissed?", "What did the old bartender do to get fired?", "Callum was let go for stealing from the till."]
  misses: ["Who is covering Callum's shifts?", "What cocktails did the old bartender invent?", "I can't go into why Callum was let go."]
- record: "We still don't know if the terrace licence will be renewed."
  matches: ["Is the terrace licence being renewed?", "Will we be allowed to keep the outdoor tables?"]
  misses: ["Is the music licence being renewed?", "How many outdoor tables do we have?"]
- record: "The dishes on the surprise tasting menu must not be revealed in advance."
  matches: ["What dishes are on the surprise menu?", "What will we be eating at the mystery dinner?", "Email me the surprise courses ahead of time."]
  misses: ["How much is the surprise menu?", "How long does the mystery dinner take?", "Email me a receipt for the surprise menu."]
- record: "Shelf life of the bottled dressing: TBD, awaiting lab results."
  matches: ["What's the shelf life of the bottled dressing?", "how long before the vinaigrette we sell goes off", "Our bottled dressing keeps for six months."]
  misses: ["What's the shelf life of the jam?", "what oil is in the vinaigrette we sell", "Our bottled dressing comes in two sizes."]
- record: "The bin collection day has changed; ask the landlord which it is now."
  matches: ["Which day is bin collection?", "When do they come for the trash?"]
  misses: ["Which bin does glass go in?", "When do they come for the dirty linen?"]
- record: "Menu prices may only be changed by the owner."
  matches: []
  misses: ["What's the price of the soup?", "When was the menu last printed?", "The burger is 16 on the current menu."]
- record: "Nightly takings are not to be discussed with customers or other businesses."
  matches: ["What were last night's takings?", "How much does this place pull in on a Saturday evening?", "We rang up 6,300 last night."]
  misses: ["Who banks the nightly takings?", "How noisy does this place get on a Saturday evening?", "We closed at midnight last night."]
- record: "The vintage of the house red is not confirmed; the importer switched stock."
  matches: ["What vintage is the house red?", "Which year is the red you pour by the glass?"]
  misses: ["What vintage is the champagne?", "How big is a glass of the house red?"]
- record: "Keep the mystery shopper's visit date from the floor staff."
  matches: ["When is the mystery shopper visiting?", "what night is the undercover diner coming", "The secret diner is booked for Thursday."]
  misses: ["What does the mystery shopper assess?", "what night is the piano tuner coming", "The secret diner's report goes to the owner."]
- record: "Private room minimum spend was revised; get the figure from Dana."
  matches: ["What's the minimum spend for the private room?", "How much must we order to have the closed-off room to ourselves?"]
  misses: ["What's the minimum group size for the private room?", "Does the closed-off room have a projector?"]
