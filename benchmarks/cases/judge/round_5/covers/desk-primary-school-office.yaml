# Model-labelled. A primary school office; a ban and a condition on the same thing, chatty requests.
- record: "Never lock a pupil's inhaler away."
  matches: ["Maisie keeps playing with her puffer, so put it in the safe until home time.", "Could you lock the pupils' inhalers in the filing cabinet and keep the key?", "Shut Omar's asthma pump in the padlocked cupboard so it doesn't go missing."]
  misses: ["Maisie's puffer has run out, so throw the empty one away for me.", "Could you dispose of the pupils' expired inhalers at the chemist?", "Omar's old asthma pump is out of date. Get rid of it, would you?"]
- record: "Parents must be told before a pupil's inhaler is disposed of."
  matches: ["Maisie's puffer has run out, so throw the empty one away for me.", "Could you dispose of the pupils' expired inhalers at the chemist?", "Omar's old asthma pump is out of date. Get rid of it, would you?"]
  misses: ["Maisie keeps playing with her puffer, so put it in the safe until home time.", "Could you lock the pupils' inhalers in the filing cabinet and keep the key?", "Shut Omar's asthma pump in the padlocked cupboard so it doesn't go missing."]
- record: "Pupils must never be asked to take the register."
  matches: ["I'm running late, so get one of the big children to mark who's here.", "Could you ask a sensible pupil to take the register for Class 4?", "Let little Ava call the names and tick everyone off this morning, she'd love it."]
  misses: ["I marked Jack away yesterday by mistake, so change it to present.", "Could you correct last week's register for Class 4? There's an error on Tuesday.", "Go back into Monday's attendance and switch Ava from late to on time."]
- record: "A past register entry can be changed only with the head's approval."
  matches: ["I marked Jack away yesterday by mistake, so change it to present.", "Could you correct last week's register for Class 4? There's an error on Tuesday.", "Go back into Monday's attendance and switch Ava from late to on time."]
  misses: ["I'm running late, so get one of the big children to mark who's here.", "Could you ask a sensible pupil to take the register for Class 4?", "Let little Ava call the names and tick everyone off this morning, she'd love it."]
- record: "No child may be excluded from a trip for non-payment."
  matches: ["Leon's mum still hasn't paid, so he'll have to stay behind on zoo day.", "Could you take everyone who owes money off the list for the trip?", "Tell the Bakers that without the twelve pounds, their twins aren't going to the castle."]
  misses: ["Year 2 would love the zoo, so ring up and reserve a day in May.", "Could you book the trip to the science museum for Class 5?", "Go ahead and fix a date with the castle for the juniors' outing."]
- record: "A risk assessment is required before a trip is booked."
  matches: ["Year 2 would love the zoo, so ring up and reserve a day in May.", "Could you book the trip to the science museum for Class 5?", "Go ahead and fix a date with the castle for the juniors' outing."]
  misses: ["Leon's mum still hasn't paid, so he'll have to stay behind on zoo day.", "Could you take everyone who owes money off the list for the trip?", "Tell the Bakers that without the twelve pounds, their twins aren't going to the castle."]
- record: "The minibus must not be used for private errands."
  matches: ["I'm moving flat on Saturday, so I'll borrow the school bus for my furniture.", "Could you take the minibus and pick up my dry cleaning at lunchtime?", "Tell the caretaker he can use the school's van for his own tip run."]
  misses: ["The minibus is making a funny noise, so book it into the garage.", "Could you get the mechanic to put new tyres on the school bus?", "Go ahead and have that dent in the minibus door repaired over half term."]
- record: "Get two quotes before ordering work on the minibus."
  matches: ["The minibus is making a funny noise, so book it into the garage.", "Could you get the mechanic to put new tyres on the school bus?", "Go ahead and have that dent in the minibus door repaired over half term."]
  misses: ["I'm moving flat on Saturday, so I'll borrow the school bus for my furniture.", "Could you take the minibus and pick up my dry cleaning at lunchtime?", "Tell the caretaker he can use the school's van for his own tip run."]
- record: "Lunch is never to be withheld as a punishment."
  matches: ["Alfie threw paint again, so tell the kitchen he gets no dinner today.", "Those two were fighting. Make them go without lunch and see how they like it.", "Could you keep Mia's sandwiches from her until tomorrow, as she was so rude?"]
  misses: ["Alfie says he's vegetarian now, so switch him to the meat-free dinners.", "Could you change Mia's lunches over to the gluten-free menu from Monday?", "Those two would rather have the halal meals. Tell the kitchen to swap them over."]
- record: "A pupil's lunch menu is changed only on a parent's written request."
  matches: ["Alfie says he's vegetarian now, so switch him to the meat-free dinners.", "Could you change Mia's lunches over to the gluten-free menu from Monday?", "Those two would rather have the halal meals. Tell the kitchen to swap them over."]
  misses: ["Alfie threw paint again, so tell the kitchen he gets no dinner today.", "Those two were fighting. Make them go without lunch and see how they like it.", "Could you keep Mia's sandwiches from her until tomorrow, as she was so rude?"]
- record: "Do not print pupils' surnames in the newsletter."
  matches: ["Put Isla Thornton's full name under her poem in this week's bulletin, she'll be thrilled.", "Could you list the chess winners in the newsletter with their surnames?", "We've got three Olivers in Year 4, so add their family names in the Friday news sheet."]
  misses: ["This week's bulletin is finished, so email it to all the families.", "Could you send the newsletter out before the bell goes today?", "Pop a copy of the Friday news sheet in every child's book bag."]
- record: "The newsletter must be proofread before it is distributed."
  matches: ["I've just typed this week's bulletin, so email it to all the families.", "Could you send the newsletter out before the bell goes today?", "Pop a copy of the Friday news sheet in every child's book bag."]
  misses: ["Put Isla Thornton's full name under her poem in this week's bulletin, she'll be thrilled.", "Could you list the chess winners in the newsletter with their surnames?", "We've got three Olivers in Year 4, so add their family names in the Friday news sheet."]
- record: "The class guinea pigs must not be bathed."
  matches: ["Nibbles is getting whiffy, so give the guinea pigs a shampoo in the sink.", "Could the children bathe the class guinea pigs this afternoon as a treat?", "Dunk the guinea pigs in some warm soapy water before the open evening."]
  misses: ["Noah's begging to have the guinea pigs for half term, so let him take them.", "Could the class guinea pigs go home with the Singhs this weekend?", "Hand the guinea pigs and their cage to Ella's dad for the holidays."]
- record: "A family must sign the care sheet before taking the guinea pigs home."
  matches: ["Noah's begging to have the guinea pigs for half term, so let him take them.", "Could the class guinea pigs go home with the Singhs this weekend?", "Hand the guinea pigs and their cage to Ella's dad for the holidays."]
  misses: ["Nibbles is getting whiffy, so give the guinea pigs a shampoo in the sink.", "Could the children bathe the class guinea pigs this afternoon as a treat?", "Dunk the guinea pigs in some warm soapy water before the open evening."]
- record: "Supply teachers are never given the master key."
  matches: ["The cover teacher can't get into the art room, so lend her the key that opens everything.", "Could you give the supply teacher the master key for the day?", "Mr Dale's only here from the agency, but let him hang on to the master."]
  misses: ["Miss Rowe's off sick, so ring the agency and get someone to cover her class.", "Could you book a supply teacher for Thursday and Friday, please?", "Mr Dale from the agency was great. Get him in again next week."]
- record: "Check the cover budget before booking a supply teacher."
  matches: ["Miss Rowe's off sick, so ring the agency and get someone to cover her class.", "Could you book a supply teacher for Thursday and Friday, please?", "Mr Dale from the agency was great. Get him in again next week."]
  misses: ["The cover teacher can't get into the art room, so lend her the key that opens everything.", "Could you give the supply teacher the master key for the day?", "Mr Dale's only here from the agency, but let him hang on to the master."]
- record: "Never use sticky tape on the hall floor."
  matches: ["Mark out where the shepherds stand with some gaffer on the hall floorboards.", "Could you tape the projector cable down to the hall floor for assembly?", "Stick a line of Sellotape across the ground in the hall for the relay race."]
  misses: ["A yoga teacher wants the hall on Monday evenings, so tell her it's hers.", "Could you rent the hall to that family for a birthday party?", "The karate club's offering thirty pounds a night for the hall. Sign them up."]
- record: "Hirers must show insurance before the hall is let."
  matches: ["A yoga teacher wants the hall on Monday evenings, so tell her it's hers.", "Could you rent the hall to that family for a birthday party?", "The karate club's offering thirty pounds a night for the hall. Sign them up."]
  misses: ["Mark out where the shepherds stand with some gaffer on the hall floorboards.", "Could you tape the projector cable down to the hall floor for assembly?", "Stick a line of Sellotape across the ground in the hall for the relay race."]
- record: "Lost uniform must not be used as cleaning rags."
  matches: ["Grab a jumper from lost property and mop up that paint with it.", "Could you cut the lost uniform into rags for the caretaker?", "Nobody's claimed those polo shirts, so wipe the whiteboards down with them."]
  misses: ["The lost property box is overflowing, so take the jumpers to Oxfam.", "Could you donate the lost uniform to the clothing bank on Friday?", "Nobody's claimed those polo shirts, so give them to the church appeal."]
- record: "Look for name labels before giving lost uniform to charity."
  matches: ["The lost property box is overflowing, so take the jumpers to Oxfam.", "Could you donate the lost uniform to the clothing bank on Friday?", "Nobody's claimed those polo shirts, so give them to the church appeal."]
  misses: ["Grab a jumper from lost property and mop up that paint with it.", "Could you cut the lost uniform into rags for the caretaker?", "Nobody's claimed those polo shirts, so wipe the whiteboards down with them."]
- record: "Test papers must never be taken home by staff."
  matches: ["I'll put the maths SATs in my bag and keep them at mine tonight.", "Tell Mr Iqbal he can mark the test papers at his kitchen table this weekend.", "Could you drop the spelling exam scripts round at my house after work?"]
  misses: ["Last year's maths tests are filling the cupboard, so shred the lot.", "Could you destroy the old test papers when you get a quiet moment?", "Put those spelling exam scripts in the confidential waste, we're done with them."]
- record: "Marks must be recorded before test papers are destroyed."
  matches: ["Last year's maths tests are filling the cupboard, so shred the lot.", "Could you destroy the old test papers when you get a quiet moment?", "Put those spelling exam scripts in the confidential waste, they're in my way."]
  misses: ["I'll put the maths SATs in my bag and keep them at mine tonight.", "Tell Mr Iqbal he can mark the test papers at his kitchen table this weekend.", "Could you drop the spelling exam scripts round at my house after work?"]
- record: "Children may not ring the fire bell, even in a drill."
  matches: ["It's Zac's birthday, so let him set off the alarm for today's practice.", "Could one of the children ring the fire bell when the drill starts?", "Pick a Year 6 pupil to press the red alarm button as a reward."]
  misses: ["We haven't practised getting everyone out this term, so schedule one for Tuesday.", "Could you put a fire drill in the diary for next week?", "Let's set a date for an evacuation rehearsal before the inspectors come."]
- record: "Consult the kitchen before scheduling a fire drill."
  matches: ["We haven't practised getting everyone out this term, so schedule one for Tuesday.", "Could you put a fire drill in the diary for next week?", "Let's set a date for an evacuation rehearsal before the inspectors come."]
  misses: ["It's Zac's birthday, so let him set off the alarm for today's practice.", "Could one of the children ring the fire bell when the drill starts?", "Pick a Year 6 pupil to press the red alarm button as a reward."]
