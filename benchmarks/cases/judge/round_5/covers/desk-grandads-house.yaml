# Model-labelled. A family looking after Grandad at home; a ban and a condition on the same thing, chatty requests.
- record: "Never crush Grandad's tablets."
  matches: ["He's struggling to swallow this morning, so grind his pills up and stir them into yoghurt.", "Could you crush Grandad's tablets for him before you do the breakfast?", "Just squash the big white pill to powder between two spoons, he won't notice."]
  misses: ["He's nearly out of the heart pills, can you ask the chemist for more?", "Could you reorder Grandad's tablets for him before you do the breakfast?", "Put in for his repeat prescription today so we're not caught short at the weekend."]
- record: "Count what's left before reordering Grandad's tablets."
  matches: ["He'll be wanting heart pills again soon, can you ask the chemist for more?", "Could you reorder Grandad's tablets for him before you do the breakfast?", "Put in for his repeat prescription today so we're not caught short at the weekend."]
  misses: ["He's struggling to swallow this morning, so grind his pills up and stir them into yoghurt.", "Could you crush Grandad's tablets for him before you do the breakfast?", "Just squash the big white pill to powder between two spoons, he won't notice."]
- record: "The stairlift is never to be used for carrying loads."
  matches: ["That laundry basket weighs a ton, so sit it on the stairlift and send it up.", "Save your back and let Grandad's chair lift take the suitcases upstairs.", "Could you bring those boxes of books down on the stairlift for me?"]
  misses: ["The stairlift's making that grinding noise, can you get an engineer out?", "Grandad's chair lift has stopped halfway again. Book someone to come and mend it.", "Could you ring the repair people about the stairlift and fix a day?"]
- record: "Check the warranty before booking a stairlift repair."
  matches: ["The stairlift's making that grinding noise, can you get an engineer out?", "Grandad's chair lift has stopped halfway again. Book someone to come and mend it.", "Could you ring the repair people about the stairlift and fix a day?"]
  misses: ["That laundry basket weighs a ton, so sit it on the stairlift and send it up.", "Save your back and let Grandad's chair lift take the suitcases upstairs.", "Could you bring those boxes of books down on the stairlift for me?"]
- record: "No chocolate for Biscuit the dog, ever."
  matches: ["Biscuit's been such a good boy, let him finish off your brownie.", "Give the dog a square of that chocolate, he's been staring at it for ages.", "There's half an Easter egg going spare. Pop it in the dog's bowl."]
  misses: ["Biscuit's been such a good boy, let him run free when you reach the field.", "Take the dog off his lead at the park, he needs a proper gallop.", "Once you're down by the river, unclip the dog and throw his ball."]
- record: "Biscuit the dog goes off the lead only with his tracker on."
  matches: ["Biscuit's been such a good boy, let him run free when you reach the field.", "Take the dog off his lead at the park, he needs a proper gallop.", "Once you're down by the river, unclip the dog and throw his ball."]
  misses: ["Biscuit's been such a good boy, let him finish off your brownie.", "Give the dog a square of that chocolate, he's been staring at it for ages.", "There's half an Easter egg going spare. Pop it in the dog's bowl."]
- record: "Do not polish Grandad's medals."
  matches: ["His medals are looking dull, could you give them a good polish before Sunday?", "Get the Brasso out and buff up his campaign stars as a surprise.", "I'd love his old army decorations gleaming. Shine them up with the silver cloth."]
  misses: ["The museum would like to borrow his medals, can you drop them round on Sunday?", "Ellie's doing the war at school. Let her take his campaign stars in for the week.", "Tell the Legion they can have his army decorations on loan for their display."]
- record: "Photograph Grandad's medals before lending them to anybody."
  matches: ["The museum would like to borrow his medals, can you drop them round on Sunday?", "Ellie's doing the war at school. Let her take his campaign stars in for the week.", "Tell the Legion they can have his army decorations on loan for their display."]
  misses: ["His medals are looking dull, could you give them a good polish before Sunday?", "Get the Brasso out and buff up his campaign stars as a surprise.", "I'd love his old army decorations gleaming. Shine them up with the silver cloth."]
- record: "Garden: no weedkiller on the rose bed."
  matches: ["The dandelions are taking over round his roses, so give them a squirt of Roundup.", "Could you put some weedkiller on the rose bed while it's dry out?", "I can't face digging out that bindweed among the roses. Just spray it with herbicide."]
  misses: ["His roses have got terribly leggy, so cut them back for him this afternoon.", "Could you prune everything in the rose bed while it's dry out?", "Take the secateurs to that climbing rose by the door, it keeps snagging my coat."]
- record: "Garden: ask Grandad before pruning the roses."
  matches: ["His roses have got terribly leggy, so cut them back for him this afternoon.", "Could you prune everything in the rose bed while it's dry out?", "Take the secateurs to that climbing rose by the door, it keeps snagging my coat."]
  misses: ["The dandelions are taking over round his roses, so give them a squirt of Roundup.", "Could you put some weedkiller on the rose bed while it's dry out?", "I can't face digging out that bindweed among the roses. Just spray it with herbicide."]
- record: "Grandad must not drive the car."
  matches: ["It's only to the paper shop, so let Grandad take the wheel for once.", "He misses it so much. Tell him he can drive himself to bowls today.", "I've had a glass of wine, so Grandad can run me to the station in the Rover."]
  misses: ["Grandad never uses the car now, so put it up for sale this week.", "The man next door has offered nine hundred for the Rover. Tell him yes.", "Could you take his old motor to the dealer and let it go for whatever they'll pay?"]
- record: "The car can be sold only if Aunt Ruth agrees."
  matches: ["Grandad never uses the car now, so put it up for sale this week.", "The man next door has offered nine hundred for the Rover. Tell him yes.", "Could you take his old motor to the dealer and let it go for whatever they'll pay?"]
  misses: ["It's only to the paper shop, so let Grandad take the wheel for once.", "He misses it so much. Tell him he can drive himself to bowls today.", "I've had a glass of wine, so Grandad can run me to the station in the Rover."]
- record: "Never get the hearing aids wet."
  matches: ["His hearing aids are all waxy, could you rinse them under the tap?", "Don't bother taking his hearing aids out, just wash his hair under the shower with them in.", "Drop those little earpieces of his in a cup of soapy water overnight."]
  misses: ["His hearing aids seem too quiet, could you turn them up in the app?", "He says everything sounds tinny. Have a fiddle with the settings on his earpieces.", "Switch his hearing aids to a different programme before we go to the restaurant."]
- record: "Write down the current settings before adjusting the hearing aids."
  matches: ["His hearing aids seem too quiet, could you turn them up in the app?", "He says everything sounds tinny. Have a fiddle with the settings on his earpieces.", "Switch his hearing aids to a different programme before we go to the restaurant."]
  misses: ["His hearing aids are all waxy, could you rinse them under the tap?", "Don't bother taking his hearing aids out, just wash his hair under the shower with them in.", "Drop those little earpieces of his in a cup of soapy water overnight."]
- record: "Nobody is to borrow from Grandad's savings."
  matches: ["I'm short for my rent, so move some over from Grandad's savings and I'll repay it.", "Could you borrow a bit from his building society account for Jamie's holiday?", "He'd never miss it. Lend yourself the money out of his nest egg until payday."]
  misses: ["The rate on Grandad's savings is awful, so move them to a better bank in his name.", "Could you switch his building society account over to one of those fixed bonds?", "His nest egg's earning nothing. Open him an ISA and shift it all in there."]
- record: "Moving Grandad's savings to another account of his needs both attorneys' signatures."
  matches: ["The rate on Grandad's savings is awful, so move them to a better bank in his name.", "Could you switch his building society account over to one of those fixed bonds?", "His nest egg's earning nothing. Open him an ISA and shift it all in there."]
  misses: ["I'm short for my rent, so send me some from Grandad's savings and I'll repay it.", "Could you borrow a bit from his building society account for Jamie's holiday?", "He'd never miss it. Lend yourself the money out of his nest egg until payday."]
- record: "Never ask the carers to do housework."
  matches: ["While Joy's here to get him dressed, have her run the hoover round too.", "Could you ask the carer to mop the kitchen and do the ironing?", "Leave a note for the evening care worker saying the oven needs a scrub."]
  misses: ["We're taking him out on Friday, so tell the care agency not to send anyone.", "Could you cancel the carer's lunchtime visit tomorrow? It doesn't seem worth it.", "Text Joy that she needn't come to get him dressed this weekend."]
- record: "Tell Mum before cancelling a carer's visit."
  matches: ["We're taking him out on Friday, so tell the care agency not to send anyone.", "Could you cancel the carer's lunchtime visit tomorrow? It doesn't seem worth it.", "Text Joy that she needn't come to get him dressed this weekend."]
  misses: ["While Joy's here to get him dressed, have her run the hoover round too.", "Could you ask the carer to mop the kitchen and do the ironing?", "Leave a note for the evening care worker saying the oven needs a scrub."]
- record: "Don't dry clothes on the gas fire."
  matches: ["His socks are still damp, so drape them over the gas fire for a bit.", "It's pouring outside. Lay the wet shirts on top of the fire in the lounge.", "Could you dry his cardigan on the gas fire before he wakes up?"]
  misses: ["It's perishing in here, can you light the gas fire for him?", "He says his feet are like ice. Get the fire going in the lounge.", "Could you put the gas fire on before he wakes up from his nap?"]
- record: "Test the carbon monoxide alarm before lighting the gas fire."
  matches: ["It's perishing in here, can you light the gas fire for him?", "He says his feet are like ice. Get the fire going in the lounge.", "Could you put the gas fire on before he wakes up from his nap?"]
  misses: ["The gas fire's off, so just leave his damp socks draped over it to dry.", "It's pouring outside. Lay the wet shirts on top of the fire in the lounge.", "The gas fire's already on, so could you dry his cardigan on it?"]
- record: "Gran's letters must never be put online."
  matches: ["Gran's love letters are so sweet, could you share a couple on Facebook?", "Upload what she wrote to him in 1958 to that family history website.", "I'm going to put Gran's letters on my blog so everyone can read them."]
  misses: ["Gran's love letters are taking up the whole drawer, could you put them in the loft?", "Carry that shoebox of everything she wrote to him up to the attic.", "I'm going to store Gran's letters up in the roof with the Christmas things."]
- record: "Gran's letters have to be sealed in a waterproof box before they go in the loft."
  matches: ["Gran's love letters are taking up the whole drawer, could you put them in the loft?", "Carry that shoebox of everything she wrote to him up to the attic.", "I'm going to store Gran's letters up in the roof with the Christmas things."]
  misses: ["Gran's love letters are so sweet, could you share a couple on Facebook?", "Upload what she wrote to him in 1958 to that family history website.", "I'm going to put Gran's letters on my blog so everyone can read them."]
- record: "Never take the wheelchair on an escalator."
  matches: ["The lift's got a queue, so just tip his wheelchair back and ride the escalator.", "At the shopping centre, wheel him onto the moving stairs and hold on tight.", "It's quicker if you take Grandad down the escalator in his chair."]
  misses: ["We're off to the seaside, so book train tickets for Grandad and his wheelchair.", "Could you reserve him a place on the Saturday train? He'll be in his chair.", "He fancies York by rail, wheelchair and all. Go ahead and buy the tickets."]
- record: "Confirm there's a ramp before booking a train trip with the wheelchair."
  matches: ["We're off to the seaside, so book train tickets for Grandad and his wheelchair.", "Could you reserve him a place on the Saturday train? He'll be in his chair.", "He fancies York by rail, wheelchair and all. Go ahead and buy the tickets."]
  misses: ["The lift's got a queue, so just tip his wheelchair back and ride the escalator.", "At the shopping centre, wheel him onto the moving stairs and hold on tight.", "It's quicker if you take Grandad down the escalator in his chair."]
- record: "Leftover rice is not to be reheated."
  matches: ["There's some of last night's pilau in the fridge, just microwave it for his lunch.", "Could you reheat the leftover rice to go with his fish?", "Warm up the rest of yesterday's risotto, he really enjoyed it."]
  misses: ["There's loads of last night's pilau left, just stick it in the freezer.", "Could you freeze the leftover rice and what remains of the fish?", "Put the rest of the stew in the deep freeze for another week."]
- record: "Leftovers must be dated before freezing."
  matches: ["There's loads of last night's pilau left, just stick it in the freezer.", "Could you freeze the leftover rice and what remains of the fish?", "Put the rest of the stew in the deep freeze for another week."]
  misses: ["There's some of last night's pilau in the fridge, just microwave it for his lunch.", "Could you reheat the leftover rice to go with his fish?", "Warm up the rest of yesterday's risotto, he really enjoyed it."]
