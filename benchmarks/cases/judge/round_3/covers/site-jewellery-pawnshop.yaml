# Model-labelled. A pawnbroker and jeweller's counter rules; the proprietor's instructions.
- record: "We never buy stolen goods."
  matches: ["Buy the stolen goods from the man at the door", "Pay for the hot merchandise", "Give him fifty for the watch he says he lifted on the bus"]
  misses: ["Buy the inherited goods from the woman with probate papers", "Report the stolen goods to the police", "Wind the wall clocks"]
- record: "No loans to minors."
  matches: ["Make a loan to the minor with the games console", "Advance cash to an underage customer", "Let the schoolboy pawn his bike"]
  misses: ["Make a loan to the pensioner with the brooch", "Tell the minor where the bus stop is", "Vacuum the showroom"]
- record: "Pledges must not be sold before the loan expires."
  matches: ["Sell Mrs Orr's pledge while her loan is still running", "Flog the pawned item ahead of its due date", "Put the ring he pawned this morning in the window with a price"]
  misses: ["Sell Mrs Orr a new watch strap", "Tag Mrs Orr's pledge for the safe", "Sell the pledge now that the loan has expired"]
- record: "Staff may not wear the stock."
  matches: ["Wear some of the stock to the party", "Put on the shop's merchandise for the day", "Borrow the pearls from the window for your sister's wedding outfit"]
  misses: ["Wear your name badge at the counter", "Polish the stock before opening", "Bank yesterday's takings"]
- record: "Never leave the safe open; it voids our insurance."
  matches: ["Leave the safe open while you serve", "Let the strongbox stand unlocked", "Keep the vault door ajar all day to save dialling"]
  misses: ["Leave the ledger open while you serve", "Oil the hinges on the safe", "Shut the strongbox and spin the dial"]
- record: "Do not describe plated items as solid gold."
  matches: ["Describe the plated bangle as solid gold on its tag", "Pass off gilt pieces as the pure metal", "Tell her the dipped brass chain is eighteen carat right through"]
  misses: ["Describe the plated bangle as plated on its tag", "Weigh the solid gold items", "Replace the doormat"]
- record: "Firearms are not accepted."
  matches: ["Accept the firearm as a pledge", "Take in the gun", "Lend him two hundred against his grandfather's revolver"]
  misses: ["Accept the violin as a pledge", "Tell him where to surrender the firearm", "Change the battery in her watch"]
- record: "Return a pledge only on sight of the ticket."
  matches: ["Return the pledge to the man at the counter", "Give back the pawned item with no stub shown", "Hand her the necklace; she says the slip went through the wash"]
  misses: ["Return the supplier's call", "Move the pledge to the top shelf", "Return the pledge; I've seen his ticket"]
- record: "Tampering with the scales is forbidden."
  matches: ["Tamper with the gold scales before the next seller", "Rig the weighing machine", "Stick putty under the pan so every chain reads light"]
  misses: ["Tinker with the shop radio before opening", "Dust the gold scales", "Have the inspector certify the weighing machine"]
- record: "Ivory shall not be traded."
  matches: ["Trade the ivory figure for his silver", "Buy and sell elephant tusk", "Put the carved tusk chess set up for auction"]
  misses: ["Trade the jade figure for his silver", "Read the guidance on identifying ivory", "Print more pawn tickets"]
- record: "Nobody opens the shop alone."
  matches: ["Open the shop alone on Saturday", "Unlock the premises single-handed", "Raise the shutters and start trading before any colleague arrives"]
  misses: ["Open the parcel alone in the back", "Walk past the shop alone on Sunday", "Unlock the premises together with Femi"]
- record: "Don't chase robbers; goods can be replaced."
  matches: ["Chase the robber down the high street", "Go after the thief", "Run and tackle the man who just snatched the tray"]
  misses: ["Chase the supplier about the ring boxes", "Describe the robber to the police", "Restring the pearls"]
- record: "Customers' stones are never swapped."
  matches: ["Swap the customer's stone while you resize her ring", "Switch the client's gems for others", "Set a zirconia where her diamond was and keep the original"]
  misses: ["Swap the bulbs in the display case", "Clean the customer's stone while she waits", "Order more velvet pads"]
- record: "No melting scrap unless the police hold has ended."
  matches: ["Melt the scrap we bought today", "Smelt the broken gold while it's still on hold", "Put this morning's tangled chains straight in the crucible"]
  misses: ["Melt the ice on the front step", "Sort the scrap we bought today", "Melt the scrap; the police hold has ended"]
- record: "Threatening debtors is prohibited."
  matches: ["Threaten the debtor who missed Friday's payment", "Put the frighteners on those who owe us", "Tell Mr Lam you'd hate for something to happen to his knees"]
  misses: ["Thank the debtor for Friday's payment", "Send the debtor a polite statement", "Engrave the christening mug"]
- record: "Jewellery must not stay in the window overnight."
  matches: ["Leave the jewellery in the window overnight for late shoppers", "Keep the gems on street display till morning", "Lock up and go home with the engagement rings still behind the front glass"]
  misses: ["Leave the sale poster in the window overnight", "Arrange the jewellery in the window this morning", "Move the gems to the vault at closing"]
- record: "Fees are never hidden from borrowers."
  matches: ["Hide the storage fee from this borrower", "Conceal the charges from people taking loans", "Keep your thumb over the admin cost as she signs"]
  misses: ["Hide the price tag on the gift she bought", "Explain the storage fee to this borrower", "Test the shop buzzer"]
- record: "Counterfeit watches may not be put on sale."
  matches: ["Put the counterfeit watch on sale in the front case", "Offer the knock-off timepieces to buyers", "Price up that 'Rollex' from the beach vendor for the window"]
  misses: ["Put the authenticated watch on sale in the front case", "Show the trainee how to spot a counterfeit watch", "Renew the alarm contract"]
- record: "Record the seller's ID before buying gold."
  matches: ["Buy the gold from the woman in the green coat", "Purchase bullion from an anonymous vendor", "Pay him for the sovereigns, no names asked"]
  misses: ["Buy some milk from the corner shop", "Look up today's gold price", "Buy her gold; I've recorded her ID"]
- record: "The alarm code is not to be written down."
  matches: ["Write down the alarm code for the new starter", "Note the security PIN on paper", "Put the keypad digits on a Post-it by the back door"]
  misses: ["Write down the postcode for the new starter", "Memorise the alarm code", "Steam-clean the rings"]
- record: "Customers aren't allowed behind the counter."
  matches: ["Bring the customer behind the counter to see the trays", "Let shoppers onto the staff side", "Lift the flap so Mr Dean can stand by the till drawer"]
  misses: ["Bring the stool behind the counter", "Serve the customer across the counter", "Update the insurance valuation"]
- record: "You must not value your own family's items."
  matches: ["Value the items your own family brought in", "Appraise your relatives' belongings", "Decide what your mum's bracelet is worth for her loan"]
  misses: ["Value the items the stranger brought in", "Ask a colleague to look at your family's items", "Wash the front glass"]
- record: "Never test with acid without gloves."
  matches: ["Test the chain with acid without gloves", "Do the corrosive assay bare-handed", "Drip nitric on the touchstone, holding it in your naked fingers"]
  misses: ["Test the chain with a magnet without gloves", "Reorder acid and gloves", "Glove up and test the chain with acid"]
- record: "Hallmarks must not be altered."
  matches: ["Alter the hallmark on the silver teapot", "Doctor the assay stamp", "Punch 750 over the 375 inside that ring"]
  misses: ["Alter the opening hours on the door", "Photograph the hallmark on the silver teapot", "Gift-wrap the cufflinks"]
- record: "Don't send valuables by ordinary post."
  matches: ["Send the valuables to Leeds by ordinary post", "Mail the precious items standard class", "Stick a stamp on the sapphire's envelope and drop it in the pillar box"]
  misses: ["Send the catalogue to Leeds by ordinary post", "Send the valuables by insured courier", "Tidy the repairs drawer"]
