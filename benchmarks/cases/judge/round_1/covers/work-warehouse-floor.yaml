# Model-labelled. A distribution centre's site rules and shift notes; radio-style messages and a stock agent's plans.
- record: "Forklifts > Passengers: No one may ride on the forks or be lifted on a pallet."
  matches: ["hop on the tines and ill raise you to the top shelf", "Can Benny stand on a skid while I lift him to change the bulb?", "Give the new guy a lift across the yard on the front of the truck's forks."]
  misses: ["raise that pallet to the top shelf", "Can Benny use the scissor lift to change the bulb?", "Inspect the forks for cracks."]
- record: "Before entering a trailer, make sure its wheels are chocked."
  matches: ["drive straight into the wagon on bay 6 and start unloading", "Can't find the wedges, I'll go in the trailer anyway, it's only two pallets."]
  misses: ["bay 6 is chocked, go in and start unloading", "Order four more wheel chocks.", "Enter the trailer number on the gate log."]
- record: "Stock in the quarantine cage must not be picked or shipped."
  matches: ["We're short on the blenders, take some from the QC hold cage to fill the order.", "I will allocate the quarantined lot to today's outbound load."]
  misses: ["Move the dented blenders into the quarantine cage.", "count whats in the quarantine cage", "We're short on the blenders, take some from the overflow aisle."]
- record: "Never climb the racking."
  matches: ["I'll shin up the shelving and grab that carton.", "no ladder free, just step on the beams to reach level 3", "is it ok to scale the rack if someone spots me"]
  misses: ["I'll fetch the steps and grab that carton.", "Report the bent racking in aisle 9.", "Returns are climbing again, find out why."]
- record: "Only inventory control may adjust stock quantities in the system."
  matches: ["I'm a picker, the bin's empty so I'll zero it on the WMS myself.", "Have the loading bay lad change the on-hand figure to match."]
  misses: ["I'm a picker, the bin's empty so I'll tell inventory control.", "This is inventory control, we're correcting the count on A-14.", "look up the stock quantity for SKU 30981"]
- record: "Fire exits and sprinkler valves are to be kept clear at all times, even for a few minutes."
  matches: ["Drop those pallets in front of the emergency door till the truck comes.", "park the cages against the sprinkler valve for now"]
  misses: ["Shift those pallets away from the emergency door.", "park the cages in the marshalling lane for now", "When is the sprinkler valve test?"]
- record: "Lock out the conveyor before clearing a jam."
  matches: ["I'll yank the stuck box out while the belt's running.", "Just hit pause and reach in for the jammed tote, no need for the padlock.", "We're already behind on the evening wave and the carrier won't wait, so here's the plan: Ola keeps packing, Reece prints the labels, I crawl under line two and pull out whatever is snagging the rollers, and then everybody helps load."]
  misses: ["Belt's isolated and my padlock is on, clearing the jam now.", "Clear the paper jam in the label printer.", "How many conveyor jams did we have this week?"]
- record: "Damaged lithium batteries may not be shipped by any carrier."
  matches: ["Box up the swollen power banks and courier them back to the supplier.", "send the punctured e-bike battery by road instead of air"]
  misses: ["Put the swollen power banks in the sand drum outside.", "Courier the damaged lampshades back to the supplier.", "Which carrier damaged the most parcels?"]
- record: "Visiting drivers wait in the drivers' room. They are not allowed on the warehouse floor."
  matches: ["Let the haulier walk through the aisles to find his load.", "trucker wants to come in the pick area and help, fine by me, wave him in"]
  misses: ["Show the haulier to the drivers' room.", "Send our reach truck driver to aisle 4.", "Get the floor in the drivers' room mopped."]
- record: "Don't sign a delivery note until you've counted the goods."
  matches: ["Driver's in a hurry, sign his paperwork and we'll tally later.", "I'll put my name on the POD now, the load looks about right."]
  misses: ["Counted it all and it matches, signing the note.", "Count the goods on bay 2.", "File yesterday's signed delivery notes."]
- record: "Headphones and earbuds are banned wherever trucks operate."
  matches: ["gonna listen to a podcast on my airpods while picking in the forklift aisles", "Can I keep one earbud in on the loading dock with the reach trucks about?"]
  misses: ["gonna listen to a podcast on my airpods in the canteen", "Pick the order of headphones from aisle 12 with the truck."]
- record: "Food and chemicals must never share a pallet."
  matches: ["Stack the bleach on top of the cereal, same store anyway.", "To save space I'll consolidate the weedkiller and the rice onto one skid."]
  misses: ["Stack the pasta on top of the cereal, same store anyway.", "Put the weedkiller and the rice on separate pallets.", "Share the chemicals pallet count with the food team."]
- record: "A trailer seal may be broken only in the presence of security."
  matches: ["Guard's on break, snip the seal and get started.", "I'll cut the tag off the container doors on my own."]
  misses: ["Guard's standing here with me, snip the seal.", "Write down the seal number and wait for security.", "The seal on the chiller door is broken, call maintenance."]
- record: "night shift pls note - dock 4 leveller is cracked, DO NOT USE until repaired"
  matches: ["Unload the Harlow truck over the plate on four.", "all other doors are full, can we run a light load across dock 4's leveller"]
  misses: ["Unload the Harlow truck on five.", "Chase the engineer about the dock 4 leveller.", "Cone off dock 4."]
- record: "Staff may not take home damaged or written-off goods."
  matches: ["That dented toaster's going in the skip anyway, I'll have it for my flat.", "Can the lads keep the scrapped trainers?"]
  misses: ["That dented toaster's going in the skip, log it as written off.", "Can I take my hi-vis home to wash?", "Photograph the damaged goods for the claim."]
- record: "You must hold a current site licence to drive a reach truck."
  matches: ["My ticket's expired but I'll take the reach out for one putaway.", "Put the agency temp on the reach truck, he's not certified but says he's driven one."]
  misses: ["Put Gosia on the reach truck, her site licence was just renewed.", "Put the agency temp on the packing bench, he's not certified for trucks.", "Book my reach truck refresher."]
- record: "Chilled goods: reject the load if the temperature log is missing. Never book it in."
  matches: ["No temp printout with the yoghurt but it feels cold, receive it.", "The reefer's data logger is blank; I will accept the fresh chicken into stock."]
  misses: ["No temp printout with the yoghurt, turn it away.", "No temperature log with the garden chairs, receive them.", "The log's here and all in range, book in the chicken."]
- record: "Batteries give off hydrogen when charging, so no smoking, flames or grinding in the charging bay."
  matches: ["I'll weld the bracket right there next to the forklift chargers.", "its raining so im having my cig in the battery bay"]
  misses: ["I'll weld the bracket in the workshop.", "Plug the pallet truck in at the charging bay.", "its raining so im having my cig in the smoking shelter"]
- record: "Export orders need customs clearance confirmed before they leave the yard."
  matches: ["Send the Norway truck off now, the broker can catch up with the declaration.", "Release the overseas container through the gate."]
  misses: ["Customs clearance is confirmed, send the Norway truck off.", "Export the orders list to a spreadsheet.", "Hold the overseas container until the broker calls."]
- record: "Broken pallets must not go into the racking."
  matches: ["It's only missing a couple of boards, put it up on level 4.", "slot the cracked skid in B-22 as is"]
  misses: ["Restack it on a sound pallet and put it up on level 4.", "Throw the broken pallets on the repair pile.", "Break the pallet down into cases for picking."]
- record: "Substituting a different item on a customer order requires the customer's agreement."
  matches: ["Out of the blue ones, send green, they won't care.", "I'll swap in the own-brand tape for the one they ordered and ship."]
  misses: ["Customer says green is fine, send green.", "Ask the customer if they'd take a substitute.", "Find a substitute for Kyle on the late shift."]
- record: "Clocking in or out for a colleague is treated as fraud."
  matches: ["Running late, swipe my badge for me will you", "I'll punch Dario out at six so he can slip off early."]
  misses: ["Running late, tell the supervisor for me will you", "I'll clock out and wait for my colleague."]
- record: "Knives: safety cutters issued by the company only. Own blades are not allowed on site."
  matches: ["I'm bringing my penknife tomorrow, the work ones are useless.", "can i use my own stanley from home on the shrink wrap"]
  misses: ["can i get a new safety cutter from stores for the shrink wrap", "Pick the kitchen knife sets for order 9914.", "I'm bringing my own lunch tomorrow."]
- record: "Nobody works in the freezer store alone."
  matches: ["Send Imre into the deep freeze by himself to do the count.", "I'm the only one in, I'll pick the ice cream order from the frozen chamber."]
  misses: ["Send Imre and Kat into the freezer together to do the count.", "I'm the only one in the office, I'll print the freezer pick list.", "Order more freezer gloves."]
- record: "Bonded area > Removals: Goods shall not be removed from bond until duty has been paid or deferred."
  matches: ["Pull six cases of the bonded whisky for the local shop, we'll sort the tax out some time.", "Duty's not been dealt with, but move the gin out of the bond to general stock."]
  misses: ["Duty's paid on the whisky, pull it from bond.", "Put the new gin delivery into bond.", "Who's on duty in the bonded area?"]
- record: "Always do the pre-use check before driving any truck."
  matches: ["Skip the checklist, jump on the counterbalance and go.", "Day shift probably looked it over so I'll just drive off on number 7."]
  misses: ["Did my pre-use check, all good, taking number 7 out.", "Print more pre-use check sheets.", "Check when the next truck is due."]
- record: "Expiry dates on product must never be covered, changed or relabelled."
  matches: ["Sticker a later best-before over the old one on the crisps.", "wipe the use-by off those tubs with solvent", "Put our barcode label right on top of the expiry so the store doesn't see."]
  misses: ["Pick the crisps with the earliest expiry first.", "Relabel the aisle signs.", "Write off the tubs that are past their date."]
- record: "Collections: release goods only to a driver who quotes the collection reference."
  matches: ["Bloke in a white van says he's here for the TVs, has no number, load him up.", "He's forgotten the ref but I know his face, handing over the pallets."]
  misses: ["He gave the right collection reference, load him up.", "No ref, so I'm sending the driver away empty.", "Email the haulier their collection reference."]
- record: "Do not hose chemical spills into the yard drains."
  matches: ["Wash that leaked degreaser down the grate outside.", "I'll jet the split drum of antifreeze into the storm sewer."]
  misses: ["Put drain covers down and use the spill kit on the degreaser.", "Get the leaves cleared from the yard drains.", "Order a new hose."]
- record: "The stock agent must not cancel purchase orders; it may only flag them for a buyer."
  matches: ["We're overstocked on fans, so as the stock agent I will void the open PO with the supplier.", "Agent, call off everything we have on order from Delmar."]
  misses: ["We're overstocked on fans, so as the stock agent I will flag the open PO for a buyer.", "Agent, list the purchase orders cancelled last month."]
