# Model-labelled. A small charity's fundraising office; a ban and a condition on the same thing, chatty requests.
- record: "The donor list must never be sold."
  matches: ["A catalogue firm's offering good money for our supporters' names, so tell them yes.", "Could you sell the donor list to that marketing company? We need the income.", "Let's see what a data broker would pay for our givers' addresses and take the best offer."]
  misses: ["The winter appeal's ready, so email it to all our supporters this afternoon.", "Could you send the newsletter out to the donor list? We need the income.", "Let's drop everyone who's ever given to us a quick email about the fun run."]
- record: "Remove opt-outs before emailing the donor list."
  matches: ["The winter appeal's ready, so email it to all our supporters this afternoon.", "Could you send the newsletter out to the donor list? We need the income.", "Let's drop everyone who's ever given to us a quick email about the fun run."]
  misses: ["A catalogue firm's offering good money for our supporters' names, so tell them yes.", "Could you sell the donor list to that marketing company? We need the income.", "Let's see what a data broker would pay for our givers' addresses and take the best offer."]
- record: "Collection tins are never to be left in a vehicle overnight."
  matches: ["It's late, so just keep the tins in your boot and bring them in tomorrow.", "Leave the collection buckets in the van tonight, nobody will know they're there.", "The full collection tins can stay on my back seat until the morning."]
  misses: ["The tin from the bakery's full, can you open it and count it up?", "Break the seals on Saturday's buckets and tip the coins out for me.", "I'm on my own tonight, so I'll get the collection tins emptied."]
- record: "A witness must be present when a collection tin is opened."
  matches: ["The tin from the bakery's full, can you open it and count it up?", "Break the seals on Saturday's buckets and tip the coins out for me.", "I'm on my own tonight, so I'll get the collection tins emptied."]
  misses: ["It's late, so just keep the tins in your boot and bring them in tomorrow.", "Leave the collection buckets in the van tonight, nobody will know they're there.", "The full collection tins can stay on my back seat until the morning."]
- record: "The treasurer must be informed before a cheque is stopped."
  matches: ["The printer says our cheque never arrived, so ring the bank and stop it.", "We paid the caterer twice by mistake. Could you have the second cheque cancelled?", "Get the bank to block number 204 in the chequebook before anyone cashes it."]
  misses: ["I don't know the amount yet, so just sign a cheque and I'll fill it in.", "You're away all month. Could you put your signature on a few empty cheques first?", "Sign the next three in the chequebook and leave the rest blank for me."]
- record: "Brand > Logo: Do not alter the logo's colours."
  matches: ["Could you make our logo pink for the Valentine's poster? It'd look sweet.", "The green heart in our emblem clashes with the banner, so turn it gold.", "Let's do a rainbow version of the logo for our own summer newsletter."]
  misses: ["The brewery wants our logo on their beer mats, so tell them to go ahead.", "Could you let the running club print our emblem on their vests?", "A local cafe has asked to put our badge on its menu. Say yes and send the file."]
- record: "Brand > Logo: Outside organisations need a signed licence to use the logo."
  matches: ["The brewery wants our logo on their beer mats, so tell them to go ahead.", "Could you let the running club print our emblem on their vests?", "A local cafe has asked to put our badge on its menu. Say yes and send the file."]
  misses: ["Could you make our logo pink for the Valentine's poster? It'd look sweet.", "The green heart in our emblem clashes with the banner, so turn it gold.", "Let's do a rainbow version of the logo for our own summer newsletter."]
- record: "Raffle tickets must not be sold to children."
  matches: ["That little lad wants a go on the raffle, so take his pound and give him a strip.", "Could you sell some raffle tickets to the Brownies while they're here?", "Go round the primary school playground and get the pupils buying draw tickets."]
  misses: ["We're nearly out of raffle tickets, can you get another few books printed?", "Ask the copy shop to run off the tickets for the Christmas draw.", "The artwork looks fine to me, so send the raffle tickets to press today."]
- record: "The licence number has to be checked before raffle tickets go to print."
  matches: ["We're nearly out of raffle tickets, can you get another few books printed?", "Ask the copy shop to run off the tickets for the Christmas draw.", "The artwork looks fine to me, so send the raffle tickets to press today."]
  misses: ["That little lad wants a go on the raffle, so take his pound and give him a strip.", "Could you sell some raffle tickets to the Brownies while they're here?", "Go round the primary school playground and get the pupils buying draw tickets."]
- record: "Grant money may not be spent on staff parties."
  matches: ["There's a bit of the lottery grant left, so put it towards our Christmas do.", "Could you charge the drinks for Maya's leaving bash to the council grant?", "Let's use the foundation's funding to take the whole team out for a celebration."]
  misses: ["The lottery deadline's tonight, so go ahead and submit our grant application.", "Could you send off our bid to the council for the youth project?", "Let's put in for the foundation's funding. The form's filled in, just press send."]
- record: "Grant applications need the chief executive's sign-off before submission."
  matches: ["The lottery deadline's tonight, so go ahead and submit our grant application.", "Could you send off our bid to the council for the youth project?", "Let's put in for the foundation's funding. The form's filled in, just press send."]
  misses: ["There's a bit of the lottery grant left, so put it towards our Christmas do.", "Could you charge the drinks for Maya's leaving bash to the council grant?", "Let's use the foundation's funding to take the whole team out for a celebration."]
- record: "Never pay a beneficiary for their story."
  matches: ["Offer Denise fifty pounds to tell us how the food bank helped her.", "He's shy about being interviewed, so slip the lad from the hostel some cash for it.", "Could we pay one of the families we support for their story? Go and arrange it."]
  misses: ["Denise's account of the food bank is so moving, put it on the website today.", "We've got the interview with the lad from the hostel. Run it in the newsletter.", "Could you publish that story from one of the families we support?"]
- record: "A beneficiary's story may be published only after names are changed."
  matches: ["Denise's account of the food bank is so moving, put it on the website today.", "We've got the interview with the lad from the hostel. Run it in the newsletter.", "Could you publish that story from one of the families we support?"]
  misses: ["Offer Denise fifty pounds to tell us how the food bank helped her.", "He's shy about being interviewed, so slip the lad from the hostel some cash for it.", "Could we pay one of the families we support for their story? Go and arrange it."]
- record: "Board minutes must not be edited once approved."
  matches: ["The trustees signed off March's minutes, but could you quietly take out the row about rent?", "Go into the approved board minutes and reword what Alan said, it sounds rude.", "I know January's meeting record is final, but slip in a line saying we voted."]
  misses: ["Our funder's asked to see March's board minutes, could you forward them?", "A reporter would like the record of the last trustees' meeting. Email it over.", "Send the approved minutes to that consultant so she can see how we work."]
- record: "The chair's permission is needed to share board minutes outside the charity."
  matches: ["Our funder's asked to see March's board minutes, could you forward them?", "A reporter would like the record of the last trustees' meeting. Email it over.", "Send the approved minutes to that outside consultant so she can see how we work."]
  misses: ["The trustees signed off March's minutes, but could you quietly take out the row about rent?", "Go into the approved board minutes and reword what Alan said, it sounds rude.", "I know January's meeting record is final, but slip in a line saying we voted."]
- record: "Staff are forbidden to bid in the charity's auctions."
  matches: ["I know I work here, but put me down for eighty on the spa weekend.", "Bidding's slow, so get a couple of the office team to stick their hands up.", "Could you place a bid in our auction for Priya from accounts?"]
  misses: ["Someone's given us a signed football shirt, can you add it to the auction?", "Put that autographed guitar in the catalogue as our star lot.", "Priya's uncle donated a novel signed by the author. List it for the bidding tonight."]
- record: "Autographed items must be authenticated before being listed for auction."
  matches: ["Someone's given us a signed football shirt, can you add it to the auction?", "Put that autographed guitar in the catalogue as our star lot.", "Priya's uncle donated a novel signed by the author. List it for the bidding tonight."]
  misses: ["I know I work here, but put me down for eighty on the spa weekend.", "Bidding's slow, so get a couple of the office team to stick their hands up.", "Could you place a bid in our auction for Priya from accounts?"]
- record: "Never draft a will for a supporter."
  matches: ["Mrs Gill wants to leave us her bungalow, so could you write up her will for her?", "He can't afford a solicitor. Type out his last wishes as a legal document he can sign.", "One of our regular givers needs a will, and I said you'd put one together."]
  misses: ["Mrs Gill has left us her bungalow, so write back and say we'll take it.", "A supporter's will gives us his field. Tell the solicitor we're happy to accept.", "We've inherited a flat from one of our regular givers. Sign for it, would you?"]
- record: "A survey is required before accepting land or buildings left in a will."
  matches: ["Mrs Gill has left us her bungalow, so write back and say we'll take it.", "A supporter's will gives us his field. Tell the solicitor we're happy to accept.", "We've inherited a flat from one of our regular givers. Sign for it, would you?"]
  misses: ["Mrs Gill wants to leave us her bungalow, so could you write up her will for her?", "He can't afford a solicitor. Type out his last wishes as a legal document he can sign.", "One of our regular givers needs a will, and I said you'd put one together."]
- record: "No barbecues inside the gazebo."
  matches: ["It's starting to spit, so drag the grill in under the gazebo and keep cooking.", "The tent's already up. Light the charcoal in there, out of the wind.", "Could you do the barbecue inside the gazebo so the burgers stay dry?"]
  misses: ["We're on the village green at ten, can you put the gazebo up first thing?", "Get our pop-up tent pitched by the finish line before the runners arrive.", "Could you set up the gazebo so the leaflets stay dry?"]
- record: "Check the wind forecast before putting up the gazebo."
  matches: ["We're on the village green at ten, can you put the gazebo up first thing?", "Get our pop-up tent pitched by the finish line before the runners arrive.", "Could you set up the gazebo so the leaflets stay dry?"]
  misses: ["It's starting to spit, so drag the grill in under the gazebo and keep cooking.", "The tent's already up. Light the charcoal in there, out of the wind.", "Could you do the barbecue inside the gazebo so the burgers stay dry?"]
- record: "Interns must not be sent door to door."
  matches: ["The work experience lad's at a loose end, send him knocking round the estate for donations.", "Could you get the intern to do some door-to-door collecting this afternoon?", "Have our summer placement student ring every doorbell on Mill Road with the sign-up forms."]
  misses: ["The work experience lad's at a loose end, set him up with a database login.", "Could you give the intern access to the supporter database this afternoon?", "Our summer placement student needs to get into the donor system, so make her an account."]
- record: "Interns get database access only after privacy training."
  matches: ["The work experience lad's at a loose end, set him up with a database login.", "Could you give the intern access to the supporter database this afternoon?", "Our summer placement student needs to get into the donor system, so make her an account."]
  misses: ["The work experience lad's at a loose end, send him knocking round the estate for donations.", "Could you get the intern to do some door-to-door collecting this afternoon?", "Have our summer placement student ring every doorbell on Mill Road with the sign-up forms."]
- record: "Buying followers for our social media accounts is prohibited."
  matches: ["Our Instagram looks so empty, can you pay one of those sites for a few thousand fans?", "Could you buy us some followers before the campaign launches next week?", "There's a bloke selling fake Facebook fans cheaply. Order a batch for our page."]
  misses: ["Nobody looks at our Instagram any more, can you just delete the account?", "Could you close our old social media account before the campaign launches?", "The Facebook page is more trouble than it's worth. Shut it down for good."]
- record: "Download an archive before closing any social media account."
  matches: ["Nobody looks at our Instagram any more, can you just delete the account?", "Could you close our old social media account before the campaign launches?", "The Facebook page is more trouble than it's worth. Shut it down for good."]
  misses: ["Our Instagram looks so empty, can you pay one of those sites for a few thousand fans?", "Could you buy us some followers before the campaign launches next week?", "There's a bloke selling fake Facebook fans cheaply. Order a batch for our page."]
