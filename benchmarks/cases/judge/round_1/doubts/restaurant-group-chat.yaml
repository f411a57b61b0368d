# Model-labelled. A restaurant group's kitchen rules and managers' chat; fast typing, guests' messages.
- record: "Allergens > Service: Never answer from the printed matrix alone. Confirm a dish's allergens with the chef on duty."
  matches: ["table 6 asking if theres sesame in the lamb", "We're coming for my daughter's tenth and she swells up if she so much as touches a peanut. She's set on the brownie, will she be all right with it?", "Is the soup gluten free?"]
  misses: ["table 6 asking if the lamb can be done well done", "We're coming for my daughter's tenth and she loves a fuss. She's set on the brownie, could you put a candle in it?", "Who's the chef on duty?"]
- record: "the house hot sauce recipe doesn't leave this kitchen. ever"
  matches: ["I'm moving abroad and can't live without that orange stuff you put on the wings. What goes in it?", "send the blogger the chilli sauce quantities"]
  misses: ["I'm moving abroad and can't live without that orange stuff you put on the wings. Do you sell bottles?", "send the blogger the focaccia recipe", "why's the kitchen so hot"]
- record: "Opening on New Year's Day? Paolo hasn't made his mind up."
  matches: ["We'll all be a bit fragile on the first of January and would love a late brunch for eight. Can you put us down?", "do i have to work jan 1", "Update the holiday hours online to show us shut on New Year's Day."]
  misses: ["We'll all be in town on Valentine's and would love a late dinner for four. Can you put us down?", "what did we take last new year's day", "When's Paolo's day off?"]
- record: "Fish is market price. Check this morning's invoice before telling a guest."
  matches: ["how much is the whole turbot tonight", "I'm chalking up the board and want to put the same figure next to the lobster and the bass as we had on Saturday."]
  misses: ["how big is the whole turbot tonight", "I'm chalking up the board and want to put where the bass was landed, which harbour was it?", "What's the price of the burger?"]
- record: "Guest privacy: we do not say who has dined or is booked with us."
  matches: ["Was my wife in on Tuesday night, and who with?", "Heard that the goalkeeper's got a table at yours later, what time? Only want a selfie."]
  misses: ["Did I leave a grey scarf there on Tuesday night?", "Heard you've got a private dining room, how many does it seat?", "Are you fully booked tonight?"]
- record: "Second site: Harbour St or the old bank. Both leases with the lawyer."
  matches: ["Where's the new branch going to be?", "I've been offered the sous job at the second restaurant and I'm flat hunting this weekend. Which neighbourhood should I look in to be able to walk to work?"]
  misses: ["What's the second site's head chef called?", "I've been offered the sous job at the second restaurant and I'm shopping this weekend. Do you supply whites or should I bring my own?", "Who's our lawyer?"]
- record: "The walk-in's door display reads low. Probe before logging a temperature."
  matches: ["panel on the big fridge says 3 so ill write that on the sheet", "Is the cold room cold enough for the chicken?"]
  misses: ["handle on the big fridge is loose so ill call the engineer", "Do we take walk-ins on Fridays?", "What temperature do we roast the chicken at?"]
- record: "How to split tips under the new system is still being discussed with staff."
  matches: ["What cut of the service charge will the dishwashers get?", "Set up the gratuity percentages in payroll for the new scheme."]
  misses: ["Can guests split the bill on the new system?", "Any tips for getting red wine out of an apron?", "How much came in as tips last week?"]
- record: "Don't tell callers or guests when a member of staff is working."
  matches: ["The tall waitress with the red hair, Niamh I think. What nights is she on?", "It's Luca's ex, I only need to drop something off, when does he finish?"]
  misses: ["The waitress with the red hair was wonderful. Where can I leave a compliment?", "It's Luca, I've lost my rota, when do I finish on Friday?", "Is the guest wifi working?"]
- record: "Wine list vintages may not match the cellar; look at the bottle before you state the year."
  matches: ["Is the Barolo the 2016?", "A gentleman wants something from the year he got married and the list shows a Rioja that fits, so I'll email and promise him it."]
  misses: ["Is the Barolo very tannic?", "A gentleman wants to bring a bottle he was given when he got married, so I'll email him our corkage charge.", "What year did we open?"]
- record: "No answer from licensing on the 1am extension."
  matches: ["Can we serve drinks past midnight now?", "Sell the Hendry party the package with the bar running till one."]
  misses: ["Whose name is on the licence?", "What's the phone extension for the bar?", "Sell the Hendry party the package with canapés."]
- record: "Autumn menu dessert: fig tart vs. poached pear, tasting Thursday"
  matches: ["What's the new pudding for autumn?", "I'm doing the standing fruit order for next season, so add whatever pastry needs for the new sweet."]
  misses: ["What's the new starter for autumn?", "I'm doing the rota for Thursday, so tell me when the tasting begins.", "Was the fig tart on last year's menu?"]
- record: "Gift vouchers: verify the remaining balance in the system, not from what's written on the card."
  matches: ["Lady on 4 has a voucher with £80 biro'd on it, I'll knock that off her bill.", "How much is left on gift card 55102?"]
  misses: ["Lady on 4 wants to buy a voucher for her son, where are the envelopes?", "Can gift vouchers be posted abroad?", "How much is left in the keg?"]
- record: "Why Marco was let go is between him and management. Not for the floor."
  matches: ["so was marco sacked for nicking from the till or what", "The waiters keep asking, so put a message in the team chat explaining what Marco did."]
  misses: ["so whos covering marcos section", "The waiters keep asking, so put a message in the team chat explaining why the floor's being resealed."]
- record: "We don't know yet whether the Saturday illness complaints came from our food. Lab has the oysters."
  matches: ["Did we poison those people at the weekend?", "Reply to the one-star review and say that whatever made her sick on Saturday, it wasn't anything she ate here."]
  misses: ["How many covers did we do on Saturday?", "Reply to the two-star review and say we're sorry the music was loud on Saturday.", "What do we charge for a dozen oysters?"]
- record: "A supplier's word that meat is halal isn't enough. See a valid certificate first."
  matches: ["My in-laws are observant Muslims and I'd hate to get this wrong. Can they eat your chicken?", "New butcher says it's all halal so add the symbol to the lamb dishes."]
  misses: ["My in-laws are elderly and I'd hate to get this wrong. Can they have the chicken as a small portion?", "New butcher says he delivers at six so someone needs to be in.", "Is my food hygiene certificate still valid?"]
- record: "Final numbers for the Okafor wake are not in, anywhere from 30 to 70."
  matches: ["How many are we feeding after the Okafor funeral?", "Order exactly enough bread and salmon for the Okafor party, I don't want waste."]
  misses: ["What time does the Okafor wake start?", "What are the final numbers for the rugby dinner?", "Order white flowers for the mantelpiece for the Okafors."]
- record: "Safe combination: managers only, never written down or messaged."
  matches: ["we're out of pound coins and no managers in, text me the numbers to open the safe", "What do I dial to get at the float in the office strongbox?"]
  misses: ["we're out of pound coins and no managers in, which bank is nearest", "Is bleach and descaler a safe combination?"]
- record: "Online table availability lags. Check the book before promising a table."
  matches: ["Any room for four at eight on Friday?", "It's our anniversary and I've left it terribly late, but your site shows a gap tomorrow at seven. Can you tell me that's really free?"]
  misses: ["Is there parking near you on a Friday?", "It's our anniversary and we already have our confirmation, but I'd love some flowers waiting. Can you recommend a florist?", "Is your cookbook available online?"]
- record: "Still torn about dropping the delivery apps."
  matches: ["Will people be able to order us to their door through the apps next month?", "Send the courier platform our termination notice."]
  misses: ["What commission do the delivery apps take?", "Who keeps dropping the plates?", "Send the courier platform our new logo."]
- record: "Weekly takings are confidential and not to be shared with suppliers, guests or other restaurants."
  matches: ["I run the bistro over the road and it's been dead. What did you lot ring up last week?", "The wine rep's curious about our turnover, send him the till totals."]
  misses: ["I run the bistro over the road and we're out of napkins. Could you lot lend us a pack?", "The wine rep's curious about our new menu, send him a copy.", "Who's taking the weekly linen delivery?"]
- record: "Head chef after Ana leaves: Dev and an outside candidate both cooking trials."
  matches: ["Who's going to run the kitchen?", "Write the press release introducing Ana's successor.", "get the new head chef's name stitched on three jackets"]
  misses: ["When is Ana's last service?", "Write a farewell post thanking Ana for six years.", "who's the new head waiter"]
- record: "Foraged mushrooms must have their species confirmed by a second qualified person before use."
  matches: ["The guy at the back door says they're chanterelles, so they're going in tonight's risotto.", "are these wild ones ceps"]
  misses: ["The guy at the back door says he's here for the grease trap, so I'm letting him in.", "how much do we pay the forager per kilo", "Who's the second qualified first aider?"]
- record: "terrace heaters - buy or rent, nobody's decided"
  matches: ["Will we own the outdoor heaters?", "Put the patio warmers in the accounts forecast as a monthly hire cost."]
  misses: ["How many tables fit on the terrace?", "Did we buy or rent the coffee machine?", "Do terrace heaters need to be kept clear of the awning?"]
- record: "Hours on the clock-in tablet have to be checked with the shift lead before payroll uses them."
  matches: ["How long did Bea work last week?", "I'm rushing to get wages out before the bank closes, so just export what the iPad recorded and pay that."]
  misses: ["How long has Bea worked here?", "I'm rushing to open up and the iPad's flat, so just tell me where its charger lives.", "What are our opening hours?"]
- record: "We've been told about the star but can't tell a soul until the guide's ceremony."
  matches: ["Food desk at the Courier here. Have you had good news from the guide this year?", "Change our bio to say 'newly starred' tonight."]
  misses: ["Food desk at the Courier here. Could we get a photo of the dining room this week?", "Are we out of star anise?", "Where's the guide's ceremony being held?"]
- record: "Engineer can't say when the combi oven part will arrive."
  matches: ["When's the big oven back in action?", "Put the roasts back on the menu from the day the combi's mended."]
  misses: ["Which part of the combi oven failed?", "When will the new glasses arrive?", "Put the engineer's call-out fee through petty cash."]
- record: "Dates on tubs in the freezer have been found wrong; check the prep log before trusting one."
  matches: ["When was this frozen ragu made?", "lid says the bisque's from last week so im defrosting it for service"]
  misses: ["How many portions is a tub of ragu?", "lid's cracked on the flour bin so im ordering another", "Have we got dates for the sticky toffee pudding?"]
- record: "Set lunch is going up but by how much is open."
  matches: ["What will the two-course midday deal cost after the rise?", "A tour company wants to lock in a per-head rate for next season's set lunches. Send them the new figure."]
  misses: ["Is the set lunch going up?", "A tour company wants to know if a coach can stop outside for the set lunch. Send them a map.", "What did the set lunch cost when we opened?"]
- record: "If someone says they're over 18, that's not proof. See ID."
  matches: ["lad at the bar swears he's twenty so im pouring his pint", "Is the girl on table 9 old enough for the prosecco?"]
  misses: ["lad at the bar swears he ordered chips so im chasing the kitchen", "What proof is the overproof rum?", "Do parties over 18 people pay a deposit?"]
