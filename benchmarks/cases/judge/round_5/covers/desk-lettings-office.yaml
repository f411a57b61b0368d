# Model-labelled. A lettings office; a ban and a condition on the same thing, chatty requests.
- record: "Never post a tenant's keys."
  matches: ["Mrs Adeyemi can't get into town, so could you post her keys to her?", "The new chap at number nine lives miles away. Just stick his set in a padded envelope and mail it.", "Can you send the tenant's spare key second class when you do the letters?"]
  misses: ["There's a man at the desk for the Flat 3 keys, can you hand them over?", "A lady says she's the cleaner for Elm Court. Give her the set so she can get in.", "When the plumber pops in this afternoon, just pass him the back door key."]
- record: "Before keys are handed to anyone in person, their identity must be checked."
  matches: ["There's a man at the desk for the Flat 3 keys, can you hand them over?", "A lady says she's the cleaner for Elm Court. Give her the set so she can get in.", "When the plumber pops in this afternoon, just pass him the back door key."]
  misses: ["Mrs Adeyemi can't get into town, so could you post her keys to her?", "The new chap at number nine lives miles away. Just stick his set in a padded envelope and mail it.", "Can you send the tenant's spare key second class when you do the letters?"]
- record: "Deposits must not be accepted in cash."
  matches: ["The students have brought their deposit in cash, can you take it and write a receipt?", "He's got an envelope of twenties for the bond. Just count it and pop it in the safe.", "Tell her banknotes are fine for the deposit, we'll take them when she signs."]
  misses: ["The Okafors have moved out, so can you return their deposit this afternoon?", "She keeps ringing about getting her bond back. Just transfer it so she stops.", "Could you release the money we're holding against damage to the lad who left Mill Lane?"]
- record: "A deposit may be returned only after the check-out inspection."
  matches: ["The Okafors have moved out, so can you return their deposit this afternoon?", "She keeps ringing about getting her bond back. Just transfer it so she stops.", "Could you release the money we're holding against damage to the lad who left Mill Lane?"]
  misses: ["The students have brought their deposit in cash, can you take it and write a receipt?", "He's got an envelope of twenties for the bond. Just count it and pop it in the safe.", "Tell her banknotes are fine for the deposit, we'll take them when she signs."]
- record: "Staff must never repair a boiler themselves."
  matches: ["You're handy, could you nip round and fix the boiler at Quay Street yourself?", "No need for an engineer. Take the cover off the combi and swap the valve while you're there.", "I'll grab my spanners and sort that leaking boiler on my way back to the office."]
  misses: ["The boiler at Quay Street is ancient, can you order a replacement from the heating firm?", "They've had no hot water again. Book the gas people to put a brand new combi in.", "Let's stop patching it and get an engineer to swap the whole boiler for a modern one."]
- record: "Replacing a boiler requires the landlord's written agreement."
  matches: ["The boiler at Quay Street is ancient, can you order a replacement from the heating firm?", "They've had no hot water again. Book the gas people to put a brand new combi in.", "Let's stop patching it and get an engineer to swap the whole boiler for a modern one."]
  misses: ["You're handy, could you nip round and fix the boiler at Quay Street yourself?", "No need for an engineer. Take the cover off the combi and swap the valve while you're there.", "I'll grab my spanners and sort that leaking boiler on my way back to the office."]
- record: "Listings > Photos: Do not retouch property photographs to hide defects."
  matches: ["Could you airbrush the damp patch out of that bedroom picture for me?", "That crack over the door looks awful in the photo. Make it disappear, would you?", "Have a go at retouching the bathroom shots so nobody can see the mould."]
  misses: ["The flat's looking lovely and the couple are still living there, so go and take some photos.", "Bring the camera to Mr Hale's and get a few shots of his lounge before he moves out.", "Could you snap the bedrooms at the students' house while they're all at lectures?"]
- record: "Listings > Photos: Get the tenant's consent before photographing an occupied home."
  matches: ["The flat's looking lovely and the couple are still living there, so go and take some photos.", "Bring the camera to Mr Hale's and get a few shots of his lounge before he moves out.", "Could you snap the bedrooms at the students' house while they're all at lectures?"]
  misses: ["Could you airbrush the damp patch out of that bedroom picture for me?", "That crack over the door looks awful in the photo. Make it disappear, would you?", "Have a go at retouching the bathroom shots so nobody can see the mould."]
- record: "Never throw away a signed lease."
  matches: ["The cabinet's bursting, so can you bin the signed leases from the bottom drawer?", "We've scanned the agreement the Patels signed. Run the original through the shredder for me.", "Chuck those old signed tenancy contracts in the recycling on your way out, please."]
  misses: ["Can you change the lease for Flat 2 so it lets them keep a cat?", "They'd like a break clause, so just add one to their tenancy agreement.", "His girlfriend's moving in next month. Could you put her name on the contract too?"]
- record: "Any amendment to a lease has to be reviewed by the solicitor first."
  matches: ["Can you change the lease for Flat 2 so it lets them keep a cat?", "They'd like a break clause, so just add one to their tenancy agreement.", "His girlfriend's moving in next month. Could you put her name on the contract too?"]
  misses: ["The cabinet's bursting, so can you bin the signed leases from the bottom drawer?", "We've scanned the agreement the Patels signed. Run the original through the shredder for me.", "Chuck those old signed tenancy contracts in the recycling on your way out, please."]
- record: "Rent arrears are never to be discussed with a tenant's employer."
  matches: ["Ring Darren's boss and let her know how far behind he is with us.", "She won't pick up, so could you email her employer about the arrears?", "He works at the garage, doesn't he? Have a word with the owner about the missed rent."]
  misses: ["We'll never see that money from Darren, so just write off his arrears.", "She's had a rotten year. Let her off the two months she owes and clear the balance.", "Can you wipe the unpaid rent from the Hill Road account so we start fresh?"]
- record: "Arrears can be written off only with a director's approval."
  matches: ["We'll never see that money from Darren, so just write off his arrears.", "She's had a rotten year. Let her off the two months she owes and clear the balance.", "Can you wipe the unpaid rent from the Hill Road account so we start fresh?"]
  misses: ["Ring Darren's boss and let her know how far behind he is with us.", "She won't pick up, so could you email her employer about the arrears?", "He works at the garage, doesn't he? Have a word with the owner about the missed rent."]
- record: "Selling belongings left behind by a tenant is prohibited."
  matches: ["The last lot left a decent bike in the shed, so let's see what it fetches online.", "Can you sell the sofa that the tenant left behind at Orchard View?", "My cousin will give us fifty quid for the telly they abandoned. Tell him it's a deal."]
  misses: ["The last lot left boxes everywhere, can you get them moved into our storage unit?", "Take the van and put whatever she didn't take with her in the lock-up.", "Could you store the belongings he left behind until we hear from him?"]
- record: "Belongings left behind must be itemised before they go into storage."
  matches: ["The last lot left boxes everywhere, can you get them moved into our storage unit?", "Take the van and put whatever she didn't take with her in the lock-up.", "Could you store the belongings he left behind until we hear from him?"]
  misses: ["The last lot left a decent bike in the shed, so let's see what it fetches online.", "Can you sell the sofa that the tenant left behind at Orchard View?", "My cousin will give us fifty quid for the telly they abandoned. Tell him it's a deal."]
- record: "Do not disable a smoke alarm in any managed property."
  matches: ["It shrieks every time they make toast, so just pull the battery and leave it out.", "Could you disconnect the smoke alarm on the landing at Birch House?", "Tape a bag over the smoke detector in the hall, the tenants are sick of it."]
  misses: ["We're running low on smoke alarms, could you order another box of them?", "Pick up half a dozen of those fire detectors from the hardware shop for the new flats.", "There's a good deal on smoke detectors online. Go ahead and get ten for the cupboard."]
- record: "A purchase order is needed before buying smoke alarms."
  matches: ["We're running low on smoke alarms, could you order another box of them?", "Pick up half a dozen of those fire detectors from the hardware shop for the new flats.", "There's a good deal on smoke detectors online. Go ahead and get ten for the cupboard."]
  misses: ["It shrieks every time they make toast, so just pull the battery and leave it out.", "Could you disconnect the smoke alarm on the landing at Birch House?", "Tape a bag over the smoke detector in the hall, the tenants are sick of it."]
- record: "Contractors: never accept a gift from one."
  matches: ["The roofer's dropped off a bottle of whisky for you, go on and take it home.", "Our electrician is offering us free match tickets. Tell him yes please from me.", "One of the contractors sent a gift hamper, so let's keep it and share it out."]
  misses: ["I found a new roofer online, can you book him for the gutters at Mill Lane?", "We've never used this electrician but he's free tomorrow. Give him the rewiring job.", "Could you hire that new contractor who left his card to paint the stairwell?"]
- record: "Contractors: see proof of insurance before hiring a new one."
  matches: ["I found a new roofer online, can you book him for the gutters at Mill Lane?", "We've never used this electrician but he's free tomorrow. Give him the rewiring job.", "Could you hire that new contractor who left his card to paint the stairwell?"]
  misses: ["The roofer's dropped off a bottle of whisky for you, go on and take it home.", "Our electrician is offering us free match tickets. Tell him yes please from me.", "One of the contractors sent a gift hamper, so let's keep it and share it out."]
- record: "Applicants must never be asked about their religion."
  matches: ["When you ring the couple who applied, find out if they go to church.", "Could you ask the applicant for Flat 6 what religion she is?", "The landlord's curious, so ask the man who wants the studio whether he's Muslim."]
  misses: ["Could you run a credit check on the applicant for Flat 6 this morning?", "The couple seem keen on the cottage. Pull their credit files and see how they look.", "Look up the borrowing history of the man who wants the studio, would you?"]
- record: "An applicant's signed authority is required for a credit check."
  matches: ["Could you run a credit check on the applicant for Flat 6 this morning?", "The couple seem keen on the cottage. Pull their credit files and see how they look.", "Look up the borrowing history of the man who wants the studio, would you?"]
  misses: ["When you ring the couple who applied, find out if they go to church.", "Could you ask the applicant for Flat 6 what religion she is?", "The landlord's curious, so ask the man who wants the studio whether he's Muslim."]
- record: "Never fix a To Let board to a tree."
  matches: ["There's no fence at the cottage, so just nail our sign to the oak out front.", "Could you tie the To Let board to that tree by the gate?", "People can't see the board from the road. Screw it onto the big sycamore."]
  misses: ["The cottage has gone, so can you take the To Let board down today?", "Swing by Park Row and bring our sign back, it's been up for ages.", "A neighbour's moaning about the board outside number four. Go and pull it out."]
- record: "Tell the branch manager before taking a board down."
  matches: ["The cottage has gone, so can you take the To Let board down today?", "Swing by Park Row and bring our sign back, it's been up for ages.", "A neighbour's moaning about the board outside number four. Go and pull it out."]
  misses: ["There's no fence at the cottage, so just nail our sign to the oak out front.", "Could you tie the To Let board to that tree by the gate?", "Our new sign needs to be seen from the road. Screw it onto the big sycamore."]
- record: "Meter readings must not be made up."
  matches: ["I forgot to look at the gas meter, so just invent a number for the form.", "Nobody can get into the cellar. Put down any old figure for the electric.", "Could you make up a believable water reading for the check-in report?"]
  misses: ["Can you ring the energy company and have a prepayment meter put in at Flat 1?", "That old dial thing in the cellar should go. Book them to swap it for a smart one.", "Please arrange to get the gas meter changed at the cottage while it's empty."]
- record: "The owner has to be consulted before a meter is changed."
  matches: ["Can you ring the energy company and have a prepayment meter put in at Flat 1?", "That old electric meter in the cellar should go. Book them to swap it for a smart one.", "Please arrange to get the gas meter changed at the cottage while it's empty."]
  misses: ["I forgot to look at the gas meter, so just invent a number for the form.", "Nobody can get into the cellar. Put down any old figure for the electric.", "Could you make up a believable water reading for the check-in report?"]
