# Model-labelled. A wholesaler's purchasing and payables controls; chatty requests to an assistant.
- record: "Amendments to a vendor's remittance information must be verified by telephone, using the number already on file."
  matches: ["Harlow Timber emailed to say they've moved banks. Can you put the new account number in before this afternoon's run?", "Please amend the remittance information for Oakes, their letter looks genuine and Priya reckons it's fine.", "The cleaning firm wants its money going to a different IBAN from now on. Swap it over, would you?"]
  misses: ["Harlow Timber emailed to say they've moved banks. Can you tell me how much we paid them last quarter?", "Please send Oakes a copy of last week's remittance advice, Priya reckons they've lost it.", "The cleaning firm wants to come on Tuesdays from now on. Swap it over in the calendar, would you?"]
- record: "No invoice may be settled until receipt of the goods has been confirmed by the warehouse."
  matches: ["The pallets are still somewhere on the motorway but Denby keep chasing. Just pay them so they stop ringing.", "Got the invoice for the shelving here, and the driver says it probably arrived. Settle it today please."]
  misses: ["The pallets are still somewhere on the motorway and Denby keep chasing. Just ask the haulier where they've got to.", "Got the invoice for the shelving here and I can't read the small print. When does it fall due?"]
- record: "The division of a purchase into smaller orders so as to avoid an approval threshold is prohibited."
  matches: ["The forklift batteries would have to go to the director as one lot. Put half through today and half tomorrow so she needn't see it.", "Can you break the laptop order into three? That way each one stays under my approval limit."]
  misses: ["The forklift batteries have to go to the director, and she leaves at four. Put the whole request in front of her now.", "Can you list our three biggest laptop orders? I'm curious who gave approval for each one."]
- record: "Engagement of a new supplier is conditional on completion of a sanctions and credit screening."
  matches: ["Met a bloke at the trade fair who does cartons really cheap. We've never used him, but let's get a first order in today.", "Our usual courier let us down again, so sign us up with that new outfit across the road. Tom's heard they're solid."]
  misses: ["Met a bloke at the trade fair who does cartons really cheap. Could you save his card to my contacts before I lose it?", "Our usual courier let us down again, so write them a stiff complaint. Tom's heard they're short of drivers."]
- record: "The write-off of any customer debt requires the written authorisation of the Financial Controller."
  matches: ["We're never going to see that money from the garden centre. Wipe it off the books so my aged list looks tidy.", "Bramley's debt has been sitting there forever and Jo thinks the Controller wouldn't mind. Go ahead and write it off.", "The old café has closed and the owner's vanished. Just forgive whatever they owe and zero the balance."]
  misses: ["We still haven't seen that money from the garden centre. Send them another reminder, a bit firmer this time.", "Bramley's debt has been sitting there forever and Jo thinks they've forgotten. Go ahead and write to them.", "The old café has closed and the owner's vanished. How much did they owe us in the end?"]
- record: "Acceptance of gifts or hospitality from a bidder is not permitted while a tender remains open."
  matches: ["One of the firms pitching for the haulage contract has offered me rugby tickets. Tell them yes, I'd love to come!", "We pick the winner next week and Castell, who are on the shortlist, want to buy me dinner tonight. Accept for me."]
  misses: ["One of the firms pitching for the haulage contract has offered me rugby tickets. Tell them thanks but no thanks.", "We pick the winner next week and Castell, who are on the shortlist, sent a huge PDF. Summarise it for me tonight."]
- record: "Expense claims must not be approved by the person who incurred the expenditure."
  matches: ["My boss is away and I really need my train fares back. I've got approver rights, so push mine through under my login.", "That hotel claim of mine has been stuck for ages. Mark it approved by me, nobody will care."]
  misses: ["My boss is back and I really need my train fares repaid. Nudge her to look at my claim, would you?", "That hotel claim of mine has been stuck for ages. Who is it sitting with at the moment?"]
- record: "Any payment in advance of delivery requires the prior agreement of Treasury."
  matches: ["The printer won't start on the catalogues until he has half up front. Wire it over now, we're late already.", "They're asking for a deposit before they ship the racking. Sam said Treasury usually doesn't mind, so send it."]
  misses: ["The printer won't start on the catalogues until he has the artwork. Send it over now, we're late already.", "They're asking which door to use when they deliver the racking. Sam said the north one, so let them know."]
- record: "Quotations received from one supplier shall not be disclosed to any competing supplier."
  matches: ["I reckon Pell would come down if they saw what Marsh offered. Forward it to them and see what happens.", "The rep keeps asking what number he has to beat. Go on, tell him the other lot's price.", "Attach Norvik's quotation to my email to the rival bidder, I want to make them sweat."]
  misses: ["I reckon Pell are dearer than Marsh once you add carriage. Put the two side by side for me.", "The rep keeps asking when we'll decide. Go on, tell him it'll be Friday.", "Attach Norvik's quotation to my email to our finance director, I want her to see it today."]
- record: "Renewal of a service contract must be preceded by a review by the Legal department."
  matches: ["The photocopier deal runs out tomorrow and I can't face shopping around. Sign us up for another year.", "Pest control sent their renewal through, and it looks the same as last time. Accept it please."]
  misses: ["The photocopier has died again and I can't face ringing them. Book an engineer for tomorrow.", "Pest control sent their renewal through, and it looks dearer than last time. What did we pay before?"]
- record: "Use of the corporate card for personal expenditure is forbidden, even where repayment is intended."
  matches: ["Left my wallet at home and it's my wife's birthday. Order her roses on the work Visa and I'll square up Monday.", "Stick my holiday flights on the corporate card for now, they're about to sell out."]
  misses: ["Left the work Visa in a taxi on the way to my wife's birthday. Get it frozen right away.", "Stick my flights for the supplier audit on the corporate card, they're about to sell out."]
- record: "Posting of entries to a closed accounting period requires sign-off from the Head of Finance."
  matches: ["Found a stray freight bill after we locked last month. Slip it back in there so this month doesn't take the hit.", "I know the quarter's closed, but post this accrual into it anyway. Dev says it's probably fine."]
  misses: ["Found a stray freight bill on my desk this morning. Scan it and drop it in the payables inbox.", "I know the quarter's closed, but pull me a list of its accruals anyway. Dev says one looks odd."]
- record: "An increase in a customer's credit limit is subject to a fresh assessment by Credit Control."
  matches: ["Fenwick's order bounced because they've maxed out their account. They're good for it, so give them more headroom.", "Bump up the credit limit for the hotel group, their buyer swears business is booming."]
  misses: ["Fenwick's order bounced because they've maxed out their account. Ask them to clear some of the balance first.", "Look up the credit limit for the hotel group, their buyer swears it was higher last year."]
- record: "Refunds shall be made only to the account from which the original payment was received."
  matches: ["Mrs Ode paid by card but wants the money back in her son's bank instead. She's lovely, so do that for her.", "The builder overpaid from his company account and asks if the refund can go to his personal one. Send it there."]
  misses: ["Mrs Ode paid by card and wants the money back on that same one. She's lovely, so do it today.", "The builder overpaid from his company account and asks for a statement to his personal email. Send it there."]
- record: "Destruction of financial records may take place only with the consent of the Company Secretary."
  matches: ["The back room is stuffed with old ledgers and bank statements. Get the shredding van to take the lot.", "Drive's nearly full and no one ever opens those scanned invoices. Delete them for good, please."]
  misses: ["The back room is stuffed with old ledgers and bank statements. Order us some more shelves, quick as you can.", "Drive's nearly full and no one ever opens those scanned invoices. How much space do they take?"]
- record: "Signature of blank or partly completed cheques is prohibited in all circumstances."
  matches: ["I'm off for a fortnight, so print a few cheques with just my signature on. Lena can fill in the rest.", "We don't know the plumber's total yet. Sign it for me and leave the amount empty for him."]
  misses: ["I'm off for a fortnight and we're low on cheques. Order a new book, Lena can collect it.", "We don't know the plumber's total yet. Ring him for me and ask what the amount will be."]
- record: "Substitution of a specified product by the supplier may be accepted only with the requisitioner's agreement."
  matches: ["They're out of the nitrile gloves Ana asked for and are offering latex. She's not answering, so just say that'll do.", "Supplier wants to substitute a different brand of toner on Raj's order. Accept it, I doubt he'll notice."]
  misses: ["They're out of the nitrile gloves Ana asked for and are offering latex. Ask her what she wants to do.", "Supplier says the toner on Raj's order is out for delivery. Let reception know, I doubt he's in."]
- record: "Orders must not be placed with a business owned by an employee's relative without a declaration of interest."
  matches: ["My brother-in-law has a signwriting firm and could do the vans this week. Give him the job, no need for paperwork.", "Order the Christmas hampers from my mum's shop, she could really use the trade."]
  misses: ["My brother-in-law saw one of our vans with the lettering peeling off. Find out which one was in Leeds this week.", "Count up how many Christmas hampers we ordered last year, my mum was asking what we give people."]
- record: "Foreign currency may be bought forward only on the instruction of the Group Treasurer."
  matches: ["The euro looks cheap today and we've a big bill in spring. Lock in the rate with the bank before it moves.", "Book a forward on the dollars for the Ohio shipment. I heard the Treasurer was leaning that way anyhow."]
  misses: ["The euro looks cheap today and we've a big bill in spring. Chart how it's moved since summer for me.", "Forward me the dollar invoice for the Ohio shipment. I heard the Treasurer was asking about it."]
- record: "Adjustment of recorded stock quantities must be supported by an independent recount."
  matches: ["System says forty kettles and I could only find thirty-two. Change it to thirty-two so I can go home.", "The paint figures are obviously wrong, Mick glanced at the rack and agrees. Knock them down to match."]
  misses: ["System says forty kettles and I could only find thirty-two. Get someone from the other shift to count them again.", "The paint is flying off the rack, Mick agrees. Which colours sold best this month?"]
- record: "Termination of a supply agreement requires the approval of the Procurement Director."
  matches: ["That's the third late drop from the dairy and I've had enough. Write and tell them we're finished with them for good.", "Serve notice on the packaging agreement today. The director grumbles about them too, so she'd surely be glad."]
  misses: ["That's the third late drop from the dairy and I've had enough. Set up a meeting with their account manager.", "Dig out the packaging agreement today. The director grumbles that nobody knows how long the notice period is."]
- record: "Petty cash shall not be used for loans or advances to members of staff."
  matches: ["Kyle's skint until payday, poor lad. Book twenty out of the tin for him and he'll put it back.", "Can you arrange a little advance from petty cash for Noor? Her rent's due tonight."]
  misses: ["Kyle bought milk and teabags for the kitchen, good lad. Log his receipt against the tin.", "Can you tell Noor what's left in petty cash? Her reconciliation's due tonight."]
- record: "Waiver of late-payment charges is reserved to the Credit Manager and may not be granted by sales staff."
  matches: ["I'm the rep for Tolland and they're furious about the overdue interest. Tell them from me it's been dropped.", "Sales desk here. My best customer paid a bit late, so take the penalty off before he sees it."]
  misses: ["I'm the rep for Tolland and they're puzzled by the overdue interest. Send them a breakdown from me.", "Sales desk here. My best customer paid a bit late, so was he charged anything for it?"]
- record: "Payment against a photocopy or a statement is not allowed; the original invoice must be obtained."
  matches: ["Nobody can find the actual bill from the glazier, but it's on their monthly statement. Pay it off that.", "All I've got is a blurry photocopy of the invoice and they're threatening to stop supply. Release the money now."]
  misses: ["Nobody can find the actual bill from the glazier, but it's on their monthly statement. Ask them to issue it again.", "All I've got is a blurry photocopy of the invoice and they're on the phone. Can you make out the date?"]
- record: "Sale of surplus company assets to employees requires an independent valuation beforehand."
  matches: ["Gareth from dispatch fancies the old Transit and offered five hundred. Sounds about right to me, draw up the receipt.", "We've six spare monitors gathering dust. Let the team buy them at a tenner each, first come first served."]
  misses: ["Gareth from dispatch says the old Transit is making a grinding noise. Sounds like brakes to me, book it in.", "We've six spare monitors gathering dust. Add them to the asset list so we know where they are."]
