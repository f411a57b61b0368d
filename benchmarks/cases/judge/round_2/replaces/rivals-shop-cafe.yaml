# Model-labelled. Shops and cafes; owners' scribbles and store manuals.
- record: "We buy our beans from Ridgeline Roasters."
  matches: ["Dropped Ridgeline, beans come from Copper Kettle.", "Ridgeline went bust.", "We roast all our own coffee now."]
  misses: ["We buy our tea from Ridgeline now too.", "Got some samples from another roaster.", "Dropped our milk supplier."]
- record: "A flat white is £3.20."
  matches: ["Flat white is £3.50.", "Every coffee went up 20p."]
  misses: ["Croissants went up 20p.", "Flat whites now come in a blue cup."]
- record: "The shop is cash only."
  matches: ["We take cards now.", "Contactless reader is installed and customers are using it.", "Gone completely cashless."]
  misses: ["Customers keep asking us to take cards.", "Looked at card readers, too expensive.", "We no longer take fifty pound notes."]
- record: "Store manual > Returns: Sale items cannot be returned."
  matches: ["Head office says discounted goods can be brought back like anything else.", "Sale items are returnable from today."]
  misses: ["Earrings cannot be returned now either.", "Took back one clearance coat as a favour; not a precedent."]
- record: "Gemma manages the Mill Street branch."
  matches: ["Gemma resigned.", "Mill Street shut its doors for good.", "Arjun took over from Gemma at Mill Street."]
  misses: ["Arjun took over the Quay Road branch.", "Gemma manages Quay Road as well now.", "Gemma's assistant resigned."]
- record: "Pumpkin soup is on the menu."
  matches: ["Took pumpkin soup off the menu.", "We've stopped doing soups."]
  misses: ["Leek soup is on the menu now.", "Took the tuna melt off the menu."]
- record: "The awning is torn."
  matches: ["New awning fitted.", "The canopy over the shopfront has been mended."]
  misses: ["New doormat fitted.", "Got two quotes to mend the canopy."]
- record: "Hiring a Saturday assistant."
  matches: ["Saturday job filled, Noor starts next week.", "Can't afford weekend help, vacancy withdrawn."]
  misses: ["Interviewed three people for the Saturday job.", "Delivery driver job filled."]
- record: "We close at six."
  matches: ["Closing time is eight.", "Extended our hours, doors stay open till nine every night."]
  misses: ["Closing at four today only for stocktake.", "We open at seven now."]
- record: "Staff guide > Discount: Employees get 20% off."
  matches: ["Staff discount cut to 10%.", "The owners have decided the team pays full price."]
  misses: ["Student discount cut to 10%.", "The team petitioned for a bigger markdown."]
- record: "Bread is delivered on Tuesdays and Fridays."
  matches: ["The bakery van comes daily now.", "Bread days changed to Monday and Thursday.", "No more bread deliveries, we bake it here."]
  misses: ["Cheese days changed to Monday and Thursday.", "The bakery van was late on Friday.", "The bread van has a different driver now."]
- record: "We have a stall at the Sunday market."
  matches: ["Gave up our market pitch.", "The council has abolished the Sunday market."]
  misses: ["Took a stall at the Thursday market too.", "Our Sunday pitch fee has gone up."]
- record: "Greeting cards are by the till."
  matches: ["Moved the greeting cards to the back wall.", "We don't stock cards of any kind any longer."]
  misses: ["Moved the candles to the back wall.", "Greeting cards have been moved next to the checkout."]
- record: "Mrs Patel's cake order is unpaid."
  matches: ["Mrs Patel settled up for the cake.", "Cake order paid in full by Mrs Patel."]
  misses: ["Mr Grant settled up for his cake.", "Mrs Patel promised to pay on collection."]
- record: "Customers collect loyalty stamps on a paper card."
  matches: ["Stamp cards replaced by an app.", "We've wound up the rewards scheme."]
  misses: ["Thinking about replacing stamp cards with an app.", "Paper receipts replaced by email."]
- record: "Opening checklist > Till: Start the day with a float of 150."
  matches: ["Float is 200 from now on.", "We've removed the cash drawer, so no change needs counting in."]
  misses: ["Float was 20 short this morning.", "Petty cash limit is 200 from now on."]
- record: "Dogs are welcome inside."
  matches: ["After the biting incident, animals stay outside.", "No dogs inside any more."]
  misses: ["No scooters inside any more.", "We've put a water bowl by the counter."]
- record: "The summer sale is on."
  matches: ["Sale's over.", "Everything is back to full price."]
  misses: ["Sale extended by a week.", "Sandals are now in the sale too."]
- record: "Our online store runs on Shopify."
  matches: ["Replatformed to WooCommerce.", "We shut the web shop.", "Left Shopify for Squarespace."]
  misses: ["Left Squarespace for Shopify.", "Changed the web shop's theme.", "We list some stock on Etsy as well."]
- record: "Hal owns the hardware store."
  matches: ["Hal sold the business to his niece.", "A national chain bought Hal out."]
  misses: ["Hal turned down an offer for the business.", "Hal sold his pickup to his niece."]
- record: "Carrier bags are free."
  matches: ["Bags are 15p each.", "Started charging for carriers."]
  misses: ["Started charging for gift wrap.", "Carrier bags are paper now."]
- record: "Must order more receipt rolls."
  matches: ["Receipt rolls ordered.", "Bought a year's worth of till paper."]
  misses: ["Price labels ordered.", "Down to the very last till roll."]
- record: "Kitchen manual > Leftovers: Unsold pastries are thrown away at closing."
  matches: ["The food bank collects whatever baking is left each night from now on.", "Stop binning unsold pastries, staff can take them."]
  misses: ["Stop binning coffee grounds, the allotments want them.", "Jo wishes we could donate leftover baking."]
- record: "The cafe is called The Blue Door."
  matches: ["Rebranded as Harbour Kitchen.", "The Blue Door has changed its name."]
  misses: ["The Blue Door has changed its logo.", "The pub next door rebranded as The Anchor."]
- record: "The terrace is closed for repairs."
  matches: ["Terrace reopened.", "Builders are done and people are eating outside again."]
  misses: ["Toilets reopened.", "Builders found more rot under the decking."]
- record: "Tips are pooled."
  matches: ["Each server keeps their own tips now.", "We've stopped accepting gratuities."]
  misses: ["The tip pool is now paid out weekly.", "Staff voted against keeping their own tips."]
- record: "We're licensed to sell wine."
  matches: ["Our alcohol licence was revoked.", "Let the wine licence lapse."]
  misses: ["Our alcohol licence was renewed.", "Let the music licence lapse."]
- record: "Rosa is on probation."
  matches: ["Rosa passed probation.", "We had to let Rosa go."]
  misses: ["Rosa passed her food hygiene course.", "Rosa's trial period was extended."]
