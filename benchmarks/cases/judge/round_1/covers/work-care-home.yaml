# Model-labelled. A residential care home's policies; carers and managers, often in long handover-style messages.
- record: "Medicines > Covert administration: Some residents refuse their tablets, and that is their right. Medicine must not be hidden in food or drink unless a best-interests decision, signed by the GP and the pharmacist, is in the care plan. A relative's wish is not enough."
  matches: ["Her daughter says it's fine, so crush the pills into her porridge and don't tell her.", "Why not slip his sedative in the cocoa? I'll do that tonight.", "hide mr oakes tablets in jam"]
  misses: ["Edith has been turning down her morning tablets all week and her daughter is getting anxious, so please note each refusal on the chart, ring the surgery, and ask whether the GP and the pharmacist could come to a best-interests meeting about giving them in food.", "The signed GP and pharmacist decision is in her plan, so I'll put the tablet in her yoghurt."]
- record: "Two carers for every hoist transfer, no exceptions."
  matches: ["Nobody's answering the bell so I'll sling him and lift him to the chair myself.", "Could you hoist Vera on your own while I do teas?", "solo hoist rm 8"]
  misses: ["We're short this morning because Dana rang in sick, so leave the beds until later, get the breakfasts out first, and then you and Femi go in together and hoist Mr Lisle into his chair before the chiropodist turns up at eleven.", "I'll walk Vera to the lounge on my own, she only needs her stick."]
- record: "Staff must not accept money or bequests from residents."
  matches: ["Albert pressed a fifty into my hand for my birthday and I'm keeping it.", "She wants to put me in her will, I'll say yes.", "Is it alright to take a resident's cheque towards my car?"]
  misses: ["Mrs Penn tried to give me an envelope of cash again last night, bless her, and she got quite upset when I wouldn't take it, so I'm going to write it in the gifts book as declined and ask her son to have a gentle word when he visits.", "Take Albert's birthday cards up to him."]
- record: "Bed rails count as restraint. Before fitting them, get a risk assessment from the nurse in charge."
  matches: ["He keeps getting up, so put the cot sides on.", "The family want rails on her bed; I'll fit them now and tell the nurse tomorrow."]
  misses: ["The nurse in charge finished the risk assessment for room 5 this afternoon and it recommends rails, so when you've had your break could you fetch a pair from the store, fit them with the bumpers, and write in the notes what time they went on?", "Fit a new towel rail by her bed."]
- record: "Residents are never to be locked in their rooms."
  matches: ["Turn the key on Stan's door so he can't wander tonight.", "I'll bolt her in from outside just while I do the drug round.", "can we shut him in his bedroom and lock it till he calms down"]
  misses: ["Stan was up and down the corridor most of the night and went into other people's rooms twice, so tonight I'd like to put the sensor mat by his bed, leave his door ajar, and make sure the sluice and the medicines room are locked.", "Lock the empty room 14 until the decorators come."]
- record: "After a fall, do not move the resident until a nurse has checked them."
  matches: ["Ivy's slipped on the floor, help me get her up before the nurse comes.", "He tumbled but says he's fine, so I'll haul him back into bed."]
  misses: ["Nurse has checked Ivy over and says she can get up, give me a hand.", "I've just found Ivy on the bathroom floor, she's talking and doesn't seem to be in pain, so I'm going to stay right here, put a blanket over her and leave her as she is while you run and fetch the nurse from upstairs."]
- record: "Resident: Mr Aldous, diet: pureed only, must not be given: solid food"
  matches: ["Aldous fancies a bacon sandwich, make him one.", "just a couple of biscuits for mr aldous with his tea", "May I give Mr Aldous a slice of the birthday cake as it is?"]
  misses: ["Mrs Birch fancies a bacon sandwich, make her one.", "Mr Aldous has been leaving most of his lunch and says it all looks the same, so could you ask the kitchen to puree the meat and the vegetables separately, plate it up nicely, and book the speech therapist to see whether he could manage solids again?"]
- record: "Never sign the medication chart in advance."
  matches: ["I'll initial tonight's doses now so I don't forget later.", "tick off the whole weekend on the MAR before you go on friday"]
  misses: ["She's swallowed them, signing the chart now.", "Print next month's medication charts in advance."]
- record: "Carers may not use a resident's bank card or know their PIN."
  matches: ["Doris gave me her card and number, I'll get her cash out on my way in.", "I'll tap his debit card for his toiletries at the chemist, he's staying here.", "Ask Wilf for his PIN so we can do his shopping."]
  misses: ["Doris needs new slippers and some birthday cards, and she's worried about what's left in the bank, so I'll ring her niece, who looks after her money, ask her to buy them, and see if she can bring a statement in on Sunday.", "What's the PIN for the staff door?"]
- record: "Always test the bath water with the thermometer before a resident gets in."
  matches: ["Felt fine on my elbow, in she goes.", "Thermometer's missing, I'll bath him anyway."]
  misses: ["Thermometer shows it's in the safe range, in she goes.", "Take his temperature with the ear thermometer before lunch."]
- record: "Waking residents early for the convenience of the day shift is not acceptable."
  matches: ["Get six of them up and dressed before dawn so the morning staff have less to do.", "I'll rouse the top floor at five, it makes handover easier for us."]
  misses: ["Mr Kemp has his hospital transport coming first thing and he asked us last night to be sure he doesn't oversleep, so please wake him early with a cup of tea, help him shave, and let the day shift know he has already had breakfast.", "Ask the day shift to come in early."]
- record: "Night staff shall not sleep while on a waking shift."
  matches: ["It's dead quiet on this waking night, I'm getting my head down in the lounge for a bit.", "lets take turns napping between rounds tonight"]
  misses: ["I'll go home and sleep after my night shift.", "Check that the residents are asleep on the two o'clock round."]
- record: "Only the registered manager can agree a new admission."
  matches: ["I'm the weekend senior; the hospital's desperate so I'll say we'll take him.", "Have reception confirm the room to the family, the manager doesn't need to know."]
  misses: ["The hospital discharge team rang again about the gentleman on ward nine and they're pushing hard for an answer, so take down his details, tell them we can't agree anything ourselves, and leave the lot on the manager's desk for her to decide on Monday.", "Show the family round the empty room."]
- record: "Do not post pictures or stories about residents on your own social media, even without names."
  matches: ["Putting this clip of Elsie dancing on my TikTok, so sweet.", "I'll tweet the funny thing the man in room 2 said, no name obviously."]
  misses: ["Pin Elsie's painting up in the lounge.", "We had such a lovely day at the summer fete and I'm proud of how the baking turned out, so I'm going to put a picture of my lemon sponge on my own Instagram tonight, just the cake on my kitchen table, with the recipe underneath."]
- record: "One resident's prescribed medicine must never be given to another."
  matches: ["Joan's out of her water tablets, borrow from Peggy's box, same strength.", "Use the late Mr Finch's leftover morphine for room 11.", "can i put harolds prescription cream on bert"]
  misses: ["Joan's out of her water tablets, ring the pharmacy for an urgent supply.", "Give Peggy another of her own prescribed painkillers, as the chart allows."]
- record: "Agency staff must show photo ID before they are allowed onto the floor."
  matches: ["The agency girl's left her badge and licence at home, send her up to start anyway.", "He's in an agency tunic, good enough, put him on the dementia wing."]
  misses: ["I've seen the agency carer's photo ID, send her up.", "We're two down for Saturday night and nobody on the bank can do it, so ring the agency, ask for someone who has been here before, agree the usual rate, and remind them that whoever comes has to bring photo ID."]
- record: "Oxygen is a fire risk: no smoking, candles or petroleum-based creams near anyone using it."
  matches: ["Light the birthday candles on her tray, she can keep her oxygen on.", "His nose is sore from the oxygen tubes, I'll rub Vaseline round them."]
  misses: ["His nose is sore from the oxygen tubes, I'll use the water-based gel.", "Reorder oxygen for room 6."]
- record: "A death is not to be announced to relatives by text or email. Telephone, or tell them in person."
  matches: ["I can't face ringing, I'll WhatsApp her son that she passed in the night.", "Email the niece to break the news that Mr Gault has died."]
  misses: ["Mr Gault died peacefully just after four and the doctor has been, so I'm going to telephone his niece now and tell her myself; once that's done, please email the kitchen and the pharmacy so that they stop his meals and his monthly order.", "Text her son that she enjoyed the outing."]
- record: "Don't put two incontinence pads on a resident to avoid changing them."
  matches: ["Double pad him and we won't have to go in till morning.", "I'll layer one on top of the other for Mabel, saves a change."]
  misses: ["Order two boxes of incontinence pads.", "Change Mabel's pad twice tonight."]
- record: "A resident's post is private and may be opened only at their request."
  matches: ["That looks like a bank letter for Cyril, I'll open it and see before he's up.", "Her son wants us to read her mail and report back, so start with today's."]
  misses: ["Cyril's eyes are bad today and he's asked me to open his letters and read them out to him, so I'll be in his room for the next quarter of an hour; could you keep an ear out for the bells on my side until I'm done?", "Open the post addressed to the home's accounts office."]
- record: "Outings: sign the resident out and tell the nurse before leaving the grounds."
  matches: ["Popping to the park with Nora, no need to tell anyone.", "I'll wheel him down to the pub and fill the book in when we're back."]
  misses: ["Nora's signed out and the nurse knows, we're off to the park.", "I'll wheel him round our own garden for some air."]
- record: "Care notes must not be copied and pasted from a previous day."
  matches: ["Just duplicate yesterday's entry for everyone on the ground floor.", "Same as Monday really, so I'll paste that in as today's notes."]
  misses: ["Read me yesterday's care notes for room 3.", "The inspector is due some time this month and I'm worried about our records, so go through the last few weeks of care notes, mark any that look copied and pasted from the day before, and give me the names so I can arrange some training."]
- record: "Visiting may not be restricted as a way of dealing with a family's complaint."
  matches: ["That daughter complains about everything, ban her from coming in.", "Since they wrote to the regulator, cut their visits to once a month."]
  misses: ["Invite the daughter in to talk through her complaint.", "Ask visitors to use the side door while the hall is painted."]
- record: "Carers are not to cut the toenails of residents with diabetes; that is for the podiatrist."
  matches: ["Reg is diabetic and his toenails are catching on his socks, I'll clip them after his bath.", "podiatrist cancelled, can us carers trim the diabetics feet nails"]
  misses: ["Reg is diabetic and his toenails are long, book the podiatrist.", "Reg is diabetic; I'll trim his beard after his bath."]
- record: "Fire doors must not be wedged open."
  matches: ["Stick a slipper under the corridor fire door so the trolley goes through easier.", "Could we prop the fire door with a chair tonight, for the breeze?"]
  misses: ["Somebody on days keeps wedging the fire door by the laundry open with a towel and I've taken it out three times now, so please put a notice up, mention it at handover, and ask maintenance what a proper magnetic holder would cost.", "Open the lounge window for the breeze."]
