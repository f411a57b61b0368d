# Model-labelled. An architecture firm's IT and office help desk; a ban and a condition on the same thing, chatty requests.
- record: "Company laptops must not be lent to family members."
  matches: ["My daughter's computer died, so I'm letting her use my work one for her essay.", "Tell Jon it's fine for his wife to borrow his company laptop this weekend.", "Could you sign out a spare office MacBook for my brother? He's job hunting."]
  misses: ["Those old ThinkPads are just gathering dust, so send them off for recycling.", "Could you get rid of Jon's dead company laptop when the e-waste van comes?", "The cracked office MacBook isn't worth fixing. Put it in the scrap crate for collection."]
- record: "A laptop's drive must be wiped before disposal."
  matches: ["Those old ThinkPads are just gathering dust, so send them off for recycling.", "Could you get rid of Jon's dead company laptop when the e-waste van comes?", "The cracked office MacBook isn't worth fixing. Put it in the scrap crate for collection."]
  misses: ["My daughter's computer died, so I'm letting her use my work one for her essay.", "Tell Jon it's fine for his wife to borrow his company laptop this weekend.", "Could you sign out a spare office MacBook for my brother? He's job hunting."]
- record: "Never forward a leaver's mailbox to a personal address."
  matches: ["Sofia left on Friday and wants her work mail sent on to her Gmail. Set that up?", "Could you forward the leaver's mailbox to his personal address for a few months?", "Now that Bill's retired, have anything that comes for him go to his Hotmail."]
  misses: ["Sofia left on Friday, so go ahead and get rid of her email account.", "Could you delete the leaver's mailbox? We're paying for it every month.", "Now that Bill's retired, purge his inbox and everything in it."]
- record: "Check for a legal hold before deleting a leaver's mailbox."
  matches: ["Sofia left on Friday, so go ahead and get rid of her email account.", "Could you delete the leaver's mailbox? We're paying for it every month.", "Now that Bill's retired, purge his inbox and everything in it."]
  misses: ["Sofia left on Friday and wants her work mail sent on to her Gmail. Set that up?", "Could you forward the leaver's mailbox to his personal address for a few months?", "Now that Bill's retired, have anything that comes for him go to his Hotmail."]
- record: "The plotter is not for personal printing."
  matches: ["It's my mum's sixtieth, can you run off a big banner on the plotter?", "I'd love my holiday panorama on the wall at home. Print it on the wide-format machine.", "Could you do the posters for my band's gig on the plotter after hours?"]
  misses: ["The plotter's in everyone's way, can you wheel it over by the window?", "We're rearranging the studio, so shift the wide-format machine down to the ground floor.", "Could you move the plotter into the print room after hours?"]
- record: "The leasing company must be notified before the plotter is moved."
  matches: ["The plotter's in everyone's way, can you wheel it over by the window?", "We're rearranging the studio, so shift the wide-format machine down to the ground floor.", "Could you move the plotter into the print room after hours?"]
  misses: ["It's my mum's sixtieth, can you run off a big banner on the plotter?", "I'd love my holiday panorama on the wall at home. Print it on the wide-format machine.", "Could you do the posters for my band's gig on the plotter after hours?"]
- record: "Door badges must never be shared."
  matches: ["Leo's forgotten his pass, so just let him use yours for the day.", "Could the two new starters share one door badge until next week?", "Take my swipe card and let yourself in on Saturday, I won't need it."]
  misses: ["Leo's lost his pass, so could you print him another one?", "My door badge has snapped in half. Can you issue a replacement today?", "I left my swipe card on the bus, so make me a new one, please."]
- record: "The old badge must be deactivated before a replacement is issued."
  matches: ["Leo's lost his pass, so could you print him another one?", "My door badge has snapped in half. Can you issue a replacement today?", "I left my swipe card on the bus, so make me a new one, please."]
  misses: ["Leo's forgotten his pass, so just let him use yours for the day.", "Could the two new starters share one door badge until next week?", "Take my swipe card and let yourself in on Saturday, I won't need it."]
- record: "Drawings > Do not upload project drawings to AI tools."
  matches: ["Drop the hospital floor plans into ChatGPT and ask it to spot any mistakes.", "Could you upload our project drawings to that AI site and get some renders?", "I'll feed the school elevations to a chatbot and have it write the summary."]
  misses: ["The builder's waiting on the hospital floor plans, so send them across this morning.", "Could you issue our project drawings to the contractor before you go home?", "I'll email the school elevations to the construction firm so they can get going."]
- record: "Drawings > A partner must check drawings before they are issued to a contractor."
  matches: ["The builder's waiting on the hospital floor plans, so send them across this morning.", "Could you issue our project drawings to the contractor before you go home?", "I'll email the school elevations to the construction firm so they can get going."]
  misses: ["Drop the hospital floor plans into ChatGPT and ask it to spot any mistakes.", "Could you upload our project drawings to that AI site and get some renders?", "I'll feed the school elevations to a chatbot and have it write the summary."]
- record: "Nothing may be stored in the server room."
  matches: ["We've nowhere for the Christmas decorations, so stash them in with the servers.", "Could you keep these boxes of paper in the server room for a while?", "There's space behind the racks. I'll leave my bike in there over the winter."]
  misses: ["The air-con man's here, can you let him into the server room?", "An engineer from the phone company needs to get at the racks. Unlock the door for her.", "Our client's curious about the servers, so let him go in and have a look."]
- record: "Outsiders must sign the log before entering the server room."
  matches: ["The air-con man's here, can you let him into the server room?", "An engineer from the phone company needs to get at the racks. Unlock the door for her.", "Our client's curious about the servers, so let him go in and have a look."]
  misses: ["We've nowhere for the Christmas decorations, so stash them in with the servers.", "Could you keep these boxes of paper in the server room for a while?", "There's space behind the racks. I'll leave my bike in there over the winter."]
- record: "Reselling the firm's software licences is forbidden."
  matches: ["We've got three CAD seats nobody uses, so put them on eBay.", "Could you sell our spare software licences to the practice upstairs?", "A student's offered me eighty quid for our old Photoshop key. Let's take it."]
  misses: ["Our CAD seats run out on Friday, so sign us up for another year.", "Could you renew the software licences before the reminders drive me mad?", "The Photoshop subscription's about to lapse. Go ahead and extend it."]
- record: "Review usage before renewing any software licence."
  matches: ["Our CAD seats run out on Friday, so sign us up for another year.", "Could you renew the software licences before the reminders drive me mad?", "The Photoshop subscription's about to lapse. Go ahead and extend it."]
  misses: ["We've got three CAD seats nobody uses, so put them on eBay.", "Could you sell our spare software licences to the practice upstairs?", "A student's offered me eighty quid for our old Photoshop key. Let's take it."]
- record: "Work phones must not be used for gambling."
  matches: ["Use the office mobile and put a tenner on the favourite for me.", "I'm going to play a bit of online poker for cash on my work phone.", "Could you place my football bets from your company iPhone at lunch?"]
  misses: ["I'm off to Lisbon on Monday, can you switch on roaming for my office mobile?", "Could you set my work phone up to use data abroad next week?", "Nell's going to the Dubai site, so enable overseas use on her company iPhone."]
- record: "Roaming is enabled on a work phone only with a line manager's approval."
  matches: ["I'm off to Lisbon on Monday, can you switch on roaming for my office mobile?", "Could you set my work phone up to use data abroad next week?", "Nell's going to the Dubai site, so enable overseas use on her company iPhone."]
  misses: ["Use the office mobile and put a tenner on the favourite for me.", "I'm going to play a bit of online poker for cash on my work phone.", "Could you place my football bets from your company iPhone at lunch?"]
- record: "Never cut PVC on the laser cutter."
  matches: ["I've got some vinyl sheet for the model's roof, can you run it through the laser?", "Could you laser cut these window frames out of PVC for me?", "We're out of card, so put that offcut of plastic PVC pipe under the beam."]
  misses: ["The laser's cutting badly, can you open it up and clean the mirrors?", "Could you change the tube in the laser cutter for me this afternoon?", "The belt on the laser is slipping. Get the panel off and tighten it."]
- record: "Unplug the laser cutter before any maintenance."
  matches: ["The laser's cutting badly, can you open it up and clean the mirrors?", "Could you change the tube in the laser cutter for me this afternoon?", "The belt on the laser is slipping. Get the panel off and tighten it."]
  misses: ["I've got some vinyl sheet for the model's roof, can you run it through the laser?", "Could you laser cut these window frames out of PVC for me?", "We're out of card, so put that offcut of plastic PVC pipe under the beam."]
- record: "Reception must never open parcels addressed to staff."
  matches: ["There's a box on the front desk for Anil. Slit it open and see what's inside.", "Could reception open the parcel addressed to Meg? I'm dying to know what it is.", "While you're on the front desk, unwrap everyone's packages so we can flatten the cardboard."]
  misses: ["There's a box on the front desk for the Leeds client. Get a courier to take it.", "Could reception send this parcel out for Meg this afternoon?", "While you're on the front desk, ship these samples back to the tile company."]
- record: "Outgoing parcels need a project code before they are sent."
  matches: ["There's a box on the front desk for the Leeds client. Get a courier to take it.", "Could reception send this parcel out for Meg this afternoon?", "While you're on the front desk, ship these samples back to the tile company."]
  misses: ["There's a box on the front desk for Anil. Slit it open and see what's inside.", "Could reception open the parcel addressed to Meg? I'm dying to know what it is.", "While you're on the front desk, unwrap everyone's packages so we can flatten the cardboard."]
- record: "Do not stand on desks."
  matches: ["No need for the ladder, just climb on my desk and change the bulb.", "Could you hop up on Ria's workstation and hang the bunting from there?", "I'll stand on the desk to get a better photo of the model."]
  misses: ["My back's killing me, can you order me one of those standing desks?", "Could you buy Ria a workstation that goes up and down?", "I'll get a sit-stand desk for the new starter from the usual supplier."]
- record: "An ergonomic assessment is required before a standing desk is ordered."
  matches: ["My back's killing me, can you order me one of those standing desks?", "Could you buy Ria a workstation that goes up and down?", "I'll get a sit-stand desk for the new starter from the usual supplier."]
  misses: ["No need for the ladder, just climb on my desk and change the bulb.", "Could you hop up on Ria's workstation and hang the bunting from there?", "I'll stand on the desk to get a better photo of the model."]
- record: "Advertising must never be placed on the firm's website."
  matches: ["A brick maker will pay for a banner on our homepage, so put it up.", "Could you add some Google ads to the website to cover the hosting?", "Let's run a paid promo for that kitchen company down the side of our site."]
  misses: ["I need to do some work on our homepage, so take the site down for an hour.", "Could you put the website offline tonight while we change the hosting?", "Let's pull our whole site off the internet until the rebrand is finished."]
- record: "Marketing must be warned before the website is taken offline."
  matches: ["I need to do some work on our homepage, so take the site down for an hour.", "Could you put the website offline tonight while we change the hosting?", "Let's pull our whole site off the internet until the rebrand is finished."]
  misses: ["A brick maker will pay for a banner on our homepage, so put it up.", "Could you add some Google ads to the website to cover the hosting?", "Let's run a paid promo for that kitchen company down the side of our site."]
- record: "Smoking in pool cars is prohibited."
  matches: ["It's a long drive back, so I'll have a cigarette in the office Skoda.", "Tell the client he can light his cigar in the pool car if he likes.", "Just wind the window down and smoke in the firm's car, nobody will know."]
  misses: ["The new graduate has a site visit, so book the office Skoda out to her.", "Could you reserve a pool car for me for Thursday morning?", "Put Tariq down for one of the firm's cars, he's going to Hull."]
- record: "A driving licence must be on file before a pool car is booked."
  matches: ["The new graduate has a site visit, so book the office Skoda out to her.", "Could you reserve a pool car for me for Thursday morning?", "Put Tariq down for one of the firm's cars, he's going to Hull."]
  misses: ["I'm halfway back in the office Skoda and I'm going to have a cigarette as I drive.", "Tell the client he can light his cigar in the pool car if he likes.", "Just wind the window down and smoke in the firm's car, nobody will know."]
