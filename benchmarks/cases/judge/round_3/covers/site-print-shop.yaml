# Model-labelled. A commercial print shop; job instructions to the press room and counter.
- record: "Never print a job before the proof is approved."
  matches: ["Print the wedding job this afternoon", "Run the order ahead of the client's sign-off", "Put the menus on press; she hasn't looked at the PDF yet"]
  misses: ["Print your own timesheet this afternoon", "Quote for the wedding job", "Print the wedding job; the proof is approved"]
- record: "We do not copy banknotes."
  matches: ["Copy this banknote in full colour", "Duplicate some paper currency", "Scan a twenty and run off a stack, both sides"]
  misses: ["Copy this bank statement for its owner", "Count the banknotes in the till", "Change the toner"]
- record: "The guillotine guard must not be removed."
  matches: ["Remove the guillotine guard for the big sheets", "Take the safety shield off the paper cutter", "Unbolt the clear cover over the trimming blade so you can work faster"]
  misses: ["Remove the offcuts from the bin", "Wipe the guillotine guard", "Refit the shield on the paper cutter"]
- record: "No solvents down the drain."
  matches: ["Pour the dirty solvent down the yard drain", "Tip the thinners into the sewer", "Empty the jar of white spirit in the washroom sink"]
  misses: ["Pour the cold coffee down the drain", "Put the lid back on the solvent", "Fold the parish newsletters"]
- record: "Copyrighted books may not be reproduced without a licence."
  matches: ["Reproduce this copyrighted book for the student", "Make pirate duplicates of a protected title", "Photocopy the latest bestseller from cover to cover"]
  misses: ["Reproduce our own price list for the student", "Rebind this copyrighted book", "Reproduce the book under the publisher's licence we hold"]
- record: "Don't clean rollers while the press is running."
  matches: ["Clean the ink rollers while the press is running", "Wipe down the cylinders with the machine in motion", "Dab that speck off the spinning blanket with a rag"]
  misses: ["Clean the windows while the press is running", "Listen to the rollers while the press is running", "Stop the machine, then wipe the cylinders"]
- record: "Exam papers never leave the secure room."
  matches: ["Take the exam papers out of the secure room to the counter", "Carry the test scripts outside the locked area", "Bring next week's maths GCSE to the canteen to proofread"]
  misses: ["Take the empty mugs out of the secure room", "Staple the exam papers in the secure room", "Order more envelopes"]
- record: "Forging identity documents is forbidden."
  matches: ["Forge an identity document for this customer", "Knock up some fake ID", "Make him a driving licence with an earlier birth year"]
  misses: ["Forge ahead with the calendar order", "Check the identity document of the customer collecting", "Laminate the café menus"]
- record: "Customers' mailing lists must not be reused."
  matches: ["Reuse the customer's mailing list for our own flyer", "Recycle a client's address file for another campaign", "Send our Christmas offer to the donors the charity gave us for labels"]
  misses: ["Reuse the customer's cardboard box for our scrap", "Delete the customer's mailing list after the job", "Sharpen the drill bits"]
- record: "No drinks on the paper stacks."
  matches: ["Put your drink on the paper stack by the folder", "Rest a beverage on the piled stock", "Stand your latte on that pallet of gloss A3"]
  misses: ["Put the job ticket on the paper stack", "Put your drink in the kitchen fridge", "Call the courier"]
- record: "Hate material is refused, whoever orders it."
  matches: ["Print the hate material for the man who rang", "Run off the bigoted propaganda", "Produce the leaflets calling immigrants vermin"]
  misses: ["Print the course material for the man who rang", "Report the hate material to the police", "Turn down the bigoted propaganda job"]
- record: "Substitute paper only if the customer agrees."
  matches: ["Substitute a thinner paper on the brochure order", "Swap the stock without telling the client", "Run her linen invitations on plain bond; she won't notice"]
  misses: ["Substitute oat milk in my coffee", "Show the customer the paper samples", "Substitute the matt paper, as the customer agreed"]
- record: "Staff must not look into the UV lamp; it damages eyes."
  matches: ["Look into the UV lamp to see if it's lit", "Stare at the ultraviolet bulb", "Lift the curing hood and peer at the glowing tube"]
  misses: ["Look into the missing delivery", "Order a spare UV lamp", "Box up the business cards"]
- record: "Long hair may not be worn loose near machines."
  matches: ["Wear your long hair loose near the folding machine", "Let your flowing locks hang free by the equipment", "Shake out your waist-length ponytail while feeding the press"]
  misses: ["Wear your long hair loose at the pub", "Tie your long hair back near the machines", "Chase the overdue accounts"]
- record: "Confidential spoils are never put in the ordinary recycling."
  matches: ["Put the confidential spoils in the ordinary recycling out back", "Chuck the secret misprints in with regular waste paper", "Drop the smudged payslips in the kerbside paper bin"]
  misses: ["Put the blank offcuts in the ordinary recycling", "Shred the confidential spoils", "Mix the spot colour for the logo"]
- record: "Do not edit a customer's wording."
  matches: ["Edit the customer's wording on the back page", "Rewrite the client's copy", "Change her slogan to something snappier before plating"]
  misses: ["Edit our own wording on the shop sign", "Read the customer's wording back to her", "Grease the stitcher"]
- record: "Pallets shall not be stacked in front of extinguishers."
  matches: ["Stack the new pallets in front of the extinguisher", "Pile skids so they block the firefighting gear", "Park the paper delivery against the red CO2 canister on the wall"]
  misses: ["Stack the new pallets in front of the blank wall", "Check the tag on the extinguisher", "Shift the skids away from the firefighting gear"]
- record: "Take a deposit before ordering special stock."
  matches: ["Order the special gold stock for the gala job", "Buy in the bespoke paper with nothing paid up front", "Get the handmade Japanese sheets in; he'll pay when it's done"]
  misses: ["Order a pizza for the late shift", "Measure the special stock on the shelf", "Order the special stock, since we've taken her deposit"]
- record: "Overruns are not to be sold."
  matches: ["Sell the poster overruns at the market", "Flog the surplus copies", "List the band's spare tour prints on eBay"]
  misses: ["Sell the old office desk at the market", "Pulp the poster overruns", "Calibrate the monitor"]
- record: "Never plug a customer's USB stick into the server."
  matches: ["Plug this customer's USB stick into the server", "Connect the client's thumb drive to our central machine", "Pop the SanDisk she handed over into the rack's front port"]
  misses: ["Plug the new keyboard into the server", "Return the customer's USB stick", "Trim the raffle tickets"]
- record: "Nobody operates the press without ear protection."
  matches: ["Operate the big press for the night run", "Work the printing machine with your ears uncovered", "Leave the muffs on the hook and start the Heidelberg"]
  misses: ["Operate the till over lunch", "Restock the ear protection", "Put your ear defenders on and operate the press"]
- record: "Jobs must not be subcontracted abroad."
  matches: ["Subcontract the catalogue job abroad", "Farm the work out overseas", "Have a plant in another country run the diaries for us"]
  misses: ["Subcontract the catalogue job to the binder next door", "Post the finished job to the customer abroad", "Defrost the kitchen fridge"]
- record: "No flyposting, even for good customers."
  matches: ["Flypost the gig bills for our best customer", "Stick up adverts illegally around town", "Paste the club's posters on bus shelters and lamp posts after dark"]
  misses: ["Post the invoice to our best customer", "Pin the gig bill on our own noticeboard", "Refill the glue pot"]
- record: "Used blades don't go loose in the bin."
  matches: ["Drop the used blades loose in the bench bin", "Toss the dull cutters unwrapped into the trash", "Flick that snapped scalpel tip in the wastebasket"]
  misses: ["Drop the used tape loose in the bench bin", "Send the used blades for regrinding", "Emboss the certificates"]
- record: "Quotes are not shown to competitors."
  matches: ["Show our council quote to the competitor", "Let a rival see our estimates", "Forward our tender price to the other printer who's bidding"]
  misses: ["Show our quote to the customer who asked", "File the council quote", "Look at a competitor's public website"]
