# Model-labelled. An American town library; a ban and a condition on the same thing, chatty requests.
- record: "Rare books are never lent out."
  matches: ["The professor would love to take that first edition home for the weekend, so check it out to him.", "Could you lend Mrs. Ortiz the rare atlas for a couple of weeks?", "She's very careful with things. Let her borrow the 1790 Bible from the locked case."]
  misses: ["Could you scan a few pages of the rare atlas for Mrs. Ortiz?", "The professor wants a copy of the title page, so put that first edition on the photocopier.", "Let's get the 1790 Bible digitized this week while the scanner is free."]
- record: "The archivist must approve any copying or scanning of a rare book."
  matches: ["Could you scan a few pages of the rare atlas for Mrs. Ortiz?", "The professor wants a copy of the title page, so put that first edition on the photocopier.", "Let's get the 1790 Bible digitized this week while the scanner is free."]
  misses: ["The professor would love to take that first edition home for the weekend, so check it out to him.", "Could you lend Mrs. Ortiz the rare atlas for a couple of weeks?", "She's very careful with things. Let her borrow the 1790 Bible from the locked case."]
- record: "Do not laminate library cards."
  matches: ["His card's getting tatty, can you run it through the laminator for him?", "Seal my library card in that hot plastic stuff so it survives the wash, would you?", "The kids keep bending their cards. Let's laminate the whole batch this afternoon."]
  misses: ["This gentleman just moved to town, can you issue him a library card?", "A woman at the desk wants to join. Sign her up and give her a card.", "My neighbor's never been a member, so set her up to borrow books today."]
- record: "Proof of address must be seen before a new member is enrolled."
  matches: ["This gentleman just moved to town, can you issue him a library card?", "A woman at the desk wants to join. Enroll her and give her a card.", "My neighbor's never been a member, so set her up to borrow books today."]
  misses: ["This new member wants his card protected, can you run it through the laminator for him?", "Seal my library card in that hot plastic stuff so it survives the wash, would you?", "The kids keep bending their cards. Let's laminate the whole batch this afternoon."]
- record: "Circulation > Fines: Never send overdue fines to a collection agency."
  matches: ["Mr. Boyd has ignored every letter about his late fees. Hand it over to the debt collectors.", "Can you pass this year's unpaid fines along to the collection agency?", "Let's hire one of those recovery firms to chase people for their overdue charges."]
  misses: ["Mr. Boyd was in the hospital, so just cancel his late fees for him.", "Can you waive the fines on this little girl's account, please?", "She only missed the date because of the snow. Tell her she owes nothing and zero it out."]
- record: "Circulation > Fines: A reason must be logged before a fine is waived."
  matches: ["Mr. Boyd's at the desk again, so just cancel his late fees for him.", "Can you waive the fines on this little girl's account, please?", "She's one of our regulars. Tell her she owes nothing and zero it out."]
  misses: ["Mr. Boyd has ignored every letter about his late fees. Hand it over to the debt collectors.", "Can you pass this year's unpaid fines along to the collection agency?", "Let's hire one of those recovery firms to chase people for their overdue charges."]
- record: "No open flames in the community room."
  matches: ["The poetry group's already in the community room. Go light some candles for atmosphere.", "Could you get the little burners going under the buffet trays in the community room?", "Let's finish story hour with sparklers in the community room, the kids will love it."]
  misses: ["The chess club wants the community room on Tuesday, can you book it for them?", "A lady called about holding her candle collectors' talk here. Put her down for the community room.", "Go ahead and reserve the community room for the scouts next month."]
- record: "The community room can be reserved only once a liability form is signed."
  matches: ["The chess club wants the community room on Tuesday, can you book it for them?", "A lady called about holding her candle collectors' talk here. Put her down for the community room.", "Go ahead and reserve the community room for the scouts next month."]
  misses: ["The poetry group's already in the community room. Go light some candles for atmosphere.", "Could you get the little burners going under the buffet trays in the community room?", "Let's finish story hour with sparklers in the community room, the kids will love it."]
- record: "Staff may not keep donated books for themselves."
  matches: ["Somebody dropped off a gorgeous cookbook, and I'm going to take it home for good.", "Help yourself to anything you like from the donations box, it's yours.", "Could you set aside those donated mysteries for me? I want them for my own collection."]
  misses: ["Somebody dropped off a gorgeous cookbook, can you put it out with the others?", "Go ahead and shelve everything in the donations box when you get a minute.", "Those mysteries from Mrs. Lund's attic can go straight into the fiction stacks."]
- record: "Donated books must be inspected for mold before shelving."
  matches: ["Somebody dropped off a gorgeous cookbook, can you put it out with the others?", "Go ahead and shelve everything in the donations box when you get a minute.", "Those mysteries Mrs. Lund gave us can go straight into the fiction stacks."]
  misses: ["Somebody dropped off a gorgeous cookbook, and I'm going to take it home for good.", "Help yourself to anything you like from the donations box, it's yours.", "Could you set aside those donated mysteries for me? I want them for my own collection."]
- record: "Never install games on the public computers."
  matches: ["The teens are bored stiff, so could you put a racing game on the PCs by the window?", "Please install that chess game on all the public computers before we open.", "An older patron misses solitaire. Download it onto terminal four for him."]
  misses: ["Terminal four has frozen up again, can you turn it off and on?", "Please restart all the public computers, they're crawling this afternoon for some reason.", "The PCs by the window need a reboot. Go ahead and do it now."]
- record: "Warn anyone using a public computer before it is restarted."
  matches: ["Terminal four has frozen up on that lady, can you turn it off and on?", "Please restart all the public computers, they're crawling this afternoon for some reason.", "The PCs the teens are on need a reboot. Go ahead and do it now."]
  misses: ["The teens are bored stiff, so could you put a racing game on the PCs by the window?", "Please install that chess game on all the public computers before we open.", "An older patron misses solitaire. Download it onto terminal four for him."]
- record: "Volunteers must not handle money."
  matches: ["We're swamped, so have the volunteer count the cash drawer tonight.", "Edna's only helping out for free, but she can take the coins at the book sale.", "Could one of the volunteers walk today's takings over to the bank?"]
  misses: ["We're swamped, so have the new volunteer run toddler story time tomorrow.", "Edna's offered to help for free. Put her with the kids in homework club.", "Could one of the volunteers look after the children's craft table on Saturday?"]
- record: "Volunteers need a background check before working with children."
  matches: ["We're swamped, so have the new volunteer run toddler story time tomorrow.", "Edna's offered to help for free. Put her with the kids in homework club.", "Could one of the volunteers look after the children's craft table on Saturday?"]
  misses: ["We're swamped, so have the volunteer count the cash drawer tonight.", "Edna's only helping out for free, but she can take the coins at the book sale.", "Could one of the volunteers walk today's takings over to the bank?"]
- record: "Carrying passengers in the bookmobile is forbidden."
  matches: ["My nephew needs a ride to practice, can he hop in the bookmobile with you?", "If you see Mr. Tate at the bus stop, give him a lift in the book van.", "Let's take a few passengers along in the bookmobile for the parade."]
  misses: ["The bookmobile's looking faded, so book it in for a new paint job.", "Could you have the body shop spray the book van bright green?", "Let's get that local artist to paint a mural down the side of the bookmobile."]
- record: "Repainting the bookmobile requires a vote of the trustees."
  matches: ["The bookmobile's looking faded, so book it in for a new paint job.", "Could you have the body shop spray the book van bright green?", "Let's get that local artist to paint a mural down the side of the bookmobile."]
  misses: ["My nephew needs a ride to practice, can he hop in the bookmobile with you?", "If you see Mr. Tate at the bus stop, give him a lift in the book van.", "Let's take a few passengers along in the bookmobile for the parade."]
- record: "Campaign material must never go on the bulletin board."
  matches: ["My friend's running for mayor, can you pin her flyer up by the door?", "Put this campaign poster on the bulletin board where everybody will see it.", "A man left some Vote for Dawson leaflets. Tack one to the corkboard for him."]
  misses: ["That bulletin board is so cluttered, can you clear off the yard sale notices?", "Pull the piano lessons flyer off the corkboard, I'm tired of looking at it.", "We need space on the board. Take down the lost cat poster, would you?"]
- record: "Check a notice's expiry date before removing it from the bulletin board."
  matches: ["That bulletin board is so cluttered, can you clear off the yard sale notices?", "Pull the piano lessons flyer off the corkboard, I'm tired of looking at it.", "We need space on the board. Take down the lost cat poster, would you?"]
  misses: ["My friend's running for mayor, can you pin her flyer up by the door?", "Put this campaign poster on the bulletin board where everybody will see it.", "A man left some Vote for Dawson leaflets. Tack one to the corkboard for him."]
- record: "Never search through a lost phone."
  matches: ["Somebody left an iPhone in the stacks. Read the texts and see whose it is.", "That lost phone isn't locked, so have a look through the photos.", "Could you scroll the contacts on the cell we found and look for a Mom?"]
  misses: ["A guy says the iPhone from the stacks is his, can you give it back?", "That lost phone's owner is here, so go ahead and return it to her.", "A kid's asking for the cell we found yesterday. Just hand it over."]
- record: "Claimants must describe a lost phone before it is returned."
  matches: ["A guy says the iPhone from the stacks is his, can you give it back?", "That lost phone's owner is here, so go ahead and return it to her.", "A kid's asking for the cell we found yesterday. Just hand it over."]
  misses: ["Somebody left an iPhone in the stacks. Read the texts and see whose it is.", "That lost phone isn't locked, so have a look through the photos.", "Could you scroll the contacts on the cell we found and look for a Mom?"]
- record: "Visiting authors are not to be paid in gift cards."
  matches: ["We can cover the poet's fee with a couple of bookstore vouchers, so go buy some.", "Could you pay Saturday's author with a gift card to save on paperwork?", "The novelist wants two hundred for her talk. Give it to her as a prepaid store card."]
  misses: ["Set up the camera and film the poet's reading for our website, please.", "Could you record Saturday's author so the book club can listen later?", "Lots of people will miss the novelist's talk. Get it on video for them."]
- record: "A visiting author's talk may be recorded only with a signed release."
  matches: ["Set up the camera and film the poet's reading for our website, please.", "Could you record Saturday's author so the book club can listen later?", "Lots of people will miss the novelist's talk. Get it on video for them."]
  misses: ["We can cover the poet's fee with a couple of bookstore vouchers, so go buy some.", "Could you pay Saturday's author with a gift card to save on paperwork?", "The novelist wants two hundred for her talk. Give it to her as a prepaid store card."]
- record: "Do not cut anything out of the newspapers."
  matches: ["My grandson's in today's Courier, could you snip the picture out for me?", "Take the scissors to the Sunday paper and save me the coupons.", "A patron wants the crossword to keep. Just cut it out of the newspaper."]
  misses: ["Hardly anyone reads the Courier anymore, so call and stop our delivery.", "We need to cut costs. Cancel the Sunday newspaper subscription, would you?", "Could you tell the Tribune we don't want their paper after this month?"]
- record: "Patrons must be surveyed before a newspaper subscription is canceled."
  matches: ["Hardly anyone reads the Courier anymore, so call and stop our delivery.", "We need to cut costs. Cancel the Sunday newspaper subscription, would you?", "Could you tell the Tribune we don't want their paper after this month?"]
  misses: ["My grandson's in today's Courier, could you snip the picture out for me?", "Take the scissors to the Sunday paper and save me the coupons.", "A patron wants the crossword to keep. Just cut it out of the newspaper."]
