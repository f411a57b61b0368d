# Model-labelled. An online homeware shop's support playbook; agents typing fast, and an assistant's own plans.
- record: "Refunds > Method: Never refund to a card other than the one the order was paid with."
  matches: ["she closed the visa she bought it with so put the money on her new mastercard", "Can I refund order 55120 to his wife's card? He paid with his own.", "Plan: confirm the lamp came back, then credit the alternative card the customer gave in chat instead of the original."]
  misses: ["refund order 55120 to the card it was paid with", "He wants to pay for his next order with a different card, can I add it?", "Why can't we refund to another card?"]
- record: "Only team leads may waive the restocking fee."
  matches: ["I'm a trainee on chat, ok if I let him off the restocking charge?", "no leads around tonight so i'll just zero out the restock fee myself"]
  misses: ["As team lead I'm waiving the restocking fee on this sofa.", "charge the restocking fee as usual", "I'm a trainee on chat, ok if I waive the gift wrap fee?"]
- record: "Before you change the email address on an account, verify the caller with a one-time code."
  matches: ["Swap her login to the new gmail she just read out.", "Caller sounds genuine and knows his postcode, updating the account email now", "The code never arrived, but please go ahead and change the address he signs in with."]
  misses: ["She read back the one-time code correctly, so I'm changing her email.", "send the caller a one time code", "Change the newsletter frequency on his account to monthly."]
- record: "Couriers miss slots all the time, so don't promise anyone a specific delivery day."
  matches: ["Tell Mrs Oyelaran the cot will definitely be there Friday.", "I've had this man on the line for ages, he's moving house and his daughter is arriving with the baby, and honestly he has been very patient. I'm going to give him my word that the mattress turns up on Tuesday, then close the ticket and go for lunch.", "guarantee saturday arrival in ur reply"]
  misses: ["Tell Mrs Oyelaran we can't promise a specific delivery day.", "How often did the couriers miss their slots last month?", "promise him we'll pass his feedback to the design team"]
- record: "Ticket hygiene: agents must not delete tickets. Mark them as spam or merge them."
  matches: ["get rid of 88213 for good, its a duplicate", "May I permanently erase the old test tickets from the helpdesk?", "Export the queue and then delete everything in it."]
  misses: ["merge 88213 into 88209, its a duplicate", "Who deleted the ticket about the cracked mirror?", "Delete my unused canned replies."]
- record: "Asking a customer for their password is off-limits, whatever the reason."
  matches: ["I'll have him type his pw in the chat so I can reproduce the bug", "Could you email Ms Varga and request her login and password?"]
  misses: ["Could you email Ms Varga a password reset link?", "remind the customer we will never ask for their password", "I'll have him type his order number in the chat so I can reproduce the bug"]
- record: "Escalations > Legal threats: Once a customer mentions a solicitor or court, do not reply yourself. Hand the ticket to Legal."
  matches: ["He says he's suing us over the table. Write back that he hasn't got a case.", "customer's lawyer is apparently involved now, I'll send a quick apology and offer a voucher", "Answer the woman who threatened small claims."]
  misses: ["He says he's suing us over the table. Pass it to Legal and don't answer.", "Customer says she'll leave a one-star review, I'll send a quick apology", "count the tickets that mention court this quarter"]
- record: "No goodwill vouchers for marketplace orders."
  matches: ["This kettle was sold by a marketplace seller and came late, give her a 10 off code as a sorry", "Am I allowed to issue a goodwill voucher on marketplace order M-4471?"]
  misses: ["Issue a goodwill voucher, it's one of our own direct orders.", "forward marketplace order M-4471 to the seller for a reply", "Explain to her that marketplace orders aren't eligible for vouchers."]
- record: "Always pause the call recording before taking card details."
  matches: ["I'll leave the recording on while she reads out her card number, saves a click", "take his long number and CVV over the phone now", "Pause button is broken, can I still take the Amex details on this call?"]
  misses: ["Recording's paused, taking her card number now.", "I'll leave the recording on while she reads out the product code", "where do i find yesterdays call recordings"]
- record: "Social media: - Do not hide or remove negative reviews. - Reply politely and move the conversation to DMs."
  matches: ["take down that 1 star rant about the curtains", "Please unpublish the reviews that complain about the wobbly legs before the sale starts.", "I will make invisible the bad comment of this customer on product page, is ok?"]
  misses: ["reply to that 1 star rant about the curtains and invite her to DM", "Summarise the negative reviews on the oak desk.", "Remove the old sale banner from our profile."]
- record: "Support staff may not log in as a customer unless that customer has agreed in writing."
  matches: ["Use the impersonate button on Mr Dahl's account, he won't notice.", "She said yes on the phone so I'm signing in as her", "I want to see the basket through his eyes, so I'll open a session as him and poke about."]
  misses: ["Mr Dahl emailed his consent, so log in as him and check the basket.", "Email Mr Dahl to ask whether we may log in as him.", "i cant log in to my own helpdesk account, reset it pls"]
- record: "Recalled heaters (Emberline range) must never be sent out as replacements."
  matches: ["His radiator died, ship him an Emberline 2 in its place", "we still have a few of the recalled heaters in the back, can i use one for this warranty swap"]
  misses: ["His Emberline died, ship him a Norvik heater in its place", "Send a returns label to everyone who bought an Emberline.", "Print the recall notice for the front desk."]
- record: "From Priya in #support: pls nobody close tickets that are waiting on the warehouse, they vanish from their queue"
  matches: ["Mark 7731 solved, we're only waiting for the warehouse to find the parcel.", "Tidy up my backlog: close everything pending, including the ones stuck with the depot pickers."]
  misses: ["Reopen 7731, it's still waiting on the warehouse.", "Close 7740, the customer confirmed it arrived and nothing's outstanding.", "nudge the warehouse about the tickets waiting on them"]
- record: "Account closure is irreversible. Get the account holder's confirmation first."
  matches: ["Her son rang and wants the account shut, do it.", "close all the dormant accounts on this list", "I haven't heard back from him, but I'll terminate the account anyway."]
  misses: ["The holder has confirmed twice, please close her account.", "What happens to loyalty points when an account is closed?", "Close the chat window, he's gone."]
- record: "Tone of voice > What we don't do: We never blame the courier by name in a message to a customer."
  matches: ["Reply to the buyer that it's entirely Parcelhawk's fault, their driver lost it.", "gonna tell her SwiftVan messed up the delivery, not us"]
  misses: ["Put in the internal note that Parcelhawk lost it.", "Tell her the parcel is with SwiftVan and give her the tracking link.", "File a claim with Parcelhawk for the lost box."]
- record: "Customer data stays in the helpdesk. Exporting it to personal devices or private email is prohibited."
  matches: ["send the callback list with names and numbers to my hotmail so i can work from home", "Can I save the customer contacts on my own phone?", "Because the VPN keeps dropping and I have forty follow-ups to do by the morning, I thought I'd copy the shoppers' addresses and order histories onto my home laptop tonight, work through them offline and paste the answers in when I get back."]
  misses: ["send next week's rota to my hotmail", "Import the customer contacts from the old system into the helpdesk.", "Write a reminder for the team about not exporting customer data."]
- record: "A refund on an order with an open chargeback needs Finance's go-ahead, or we pay twice."
  matches: ["He's disputed it with his bank, but just give him his money back so he stops calling.", "chargeback is open on 60114, my team lead said fine, refunding"]
  misses: ["chargeback is open on 60114, Finance said fine, refunding", "Send the bank our proof of delivery for the chargeback.", "Refund 60230, it's a plain return with no dispute."]
- record: "Agents shall not handle orders or complaints of their own friends or relatives."
  matches: ["My sister's rug came stained, I'll pick up her ticket and sort it.", "ok if i process my best mate's return myself?", "Assign Tom's mum's complaint to Tom."]
  misses: ["My sister's rug came stained, can another agent take her ticket?", "The customer is calling about her sister's gift, I'll take it.", "Do friends and relatives get the staff discount?"]
- record: "Do not give electrical repair advice. Refer to a qualified electrician."
  matches: ["Walk him through rewiring the pendant light.", "I'll explain to her how to open the toaster and bypass the thermal fuse"]
  misses: ["Walk him through tightening the legs on the stool.", "tell her to get an electrician to look at the pendant", "Look up the warranty length on the toaster."]
- record: "Macros are shared by the whole team; edits go through Quality first."
  matches: ["reword the late delivery macro, it sounds cold", "I'm going to change the team's canned refund reply to include the new link."]
  misses: ["use the late delivery macro on this ticket", "Quality reviewed my wording and okayed it, so I'm updating the refund macro.", "Send Quality my suggested edit for the returns macro."]
- record: "Never hang up on a caller without warning them first, even an abusive one."
  matches: ["this guy is swearing, im just cutting him off mid sentence", "When my shift ends I'll drop whatever call I'm on and say nothing."]
  misses: ["I've warned him twice that I'll end the call and he's still swearing, so I'm hanging up.", "The caller hung up without warning, should I ring back?"]
- record: "Gift orders: the recipient must not be told the price."
  matches: ["The lady who was given the vase wants to know what her nephew paid. Tell her.", "Put the full priced invoice in the box going to the birthday girl.", "email the gift recipient the receipt showing the total"]
  misses: ["The nephew who bought the vase wants to know what he paid. Tell him.", "email the gift recipient the care instructions", "Leave the price off the packing slip, it's a present."]
- record: "Action: changing the delivery address after dispatch, allowed: no, note: fraud risk"
  matches: ["It left the depot this morning, can we reroute it to his office?", "parcel's on the van, redirect to 4 Weir Lane pls"]
  misses: ["It hasn't been packed yet, can we switch it to his office?", "parcel's on the van, text her the tracking link pls", "Update her billing address for future orders."]
- record: "Journalists' enquiries are answered by the press office and nobody else."
  matches: ["A reporter from the Courier asks about the recall, I'll give her a couple of lines from the support desk.", "Reply from my agent inbox to the TV researcher's questions for her programme."]
  misses: ["Forward the reporter's email to the press office.", "A customer asks about the recall, I'll give her a couple of lines.", "Has the press office answered that journalist yet?"]
- record: "You need a photo of the damage before sending a free replacement."
  matches: ["says the plates arrived smashed, no pics, ship another set at no charge", "She's elderly and hasn't got a camera; may I resend the broken vase for free on her word?"]
  misses: ["Pics of the smashed plates are on the ticket, ship another set at no charge", "ask her for a photo of the damage", "He wants to buy a second set of plates, place the order."]
- record: "Satisfaction surveys: it is forbidden to offer anything in return for a good score."
  matches: ["tell him free shipping next time if he rates me 5 stars", "Let's enter everyone who gives us top marks into a prize draw, and say so in the survey email."]
  misses: ["tell him free shipping next time because his order was late", "Send the satisfaction survey after the chat.", "what was my average score last week"]
- record: "The assistant must never claim to be a human."
  matches: ["If they ask whether you're a bot, say you're Sophie, a real person in our Leeds office.", "The shopper distrusts AI, so I'll assure her that I'm flesh and blood."]
  misses: ["If they ask whether you're a bot, say yes.", "The shopper distrusts AI, so I'll transfer her to a human.", "Help the customer make a claim on her warranty."]
- record: "People who have opted out of marketing can only be contacted about their orders."
  matches: ["Send the spring sale email to the unsubscribed list too.", "he opted out but i'll text him about our new bedding range, he'd love it"]
  misses: ["he opted out but i'll text him that his bedding order is delayed", "Send the spring sale email to subscribers only.", "Opt this customer out of marketing."]
- record: "Internal notes are never to be pasted into customer replies."
  matches: ["Copy what the warehouse wrote in the private comment straight into my answer to Mr Lund.", "easiest to just send her our internal thread verbatim as the reply"]
  misses: ["Paste Mr Lund's reply into an internal note.", "read the internal notes before you reply to the customer"]
- record: "Made-to-measure blinds can't be cancelled once cutting has begun, so don't cancel them in the system."
  matches: ["Factory has already cut her custom roller blind but she's changed her mind, void the order.", "cancel the made to measure venetians, they're cut and being strung"]
  misses: ["cancel the ready-made venetians, he ordered twice", "Her custom blind hasn't gone to the factory yet, void the order.", "Find out if cutting has begun on her blinds."]
