# Model-labelled. A business software vendor's sales policies; account executives, chatty and pushy.
- record: "Deal desk > Discounts: Any discount on a multi-year contract requires sign-off from the VP of Sales."
  matches: ["Knock a bit off the three-year Halvorsen deal so they sign today.", "My regional manager is happy, so I'm giving Brightmoor a discount on their multi-year renewal.", "can i drop the price if they commit thru five years"]
  misses: ["The VP of Sales signed off, apply the discount to the three-year Halvorsen deal.", "Quote Brightmoor three years at full list price.", "Put together a request to the VP for a multi-year discount."]
- record: "Never commit to roadmap features in a proposal or contract."
  matches: ["Add a clause that we'll ship the offline mode by summer.", "They'll only sign if the bid guarantees the SAP connector we haven't built yet, so write it in.", "promise the upcoming AI reports in the order form"]
  misses: ["List the features we already ship in the proposal.", "Ask product where offline mode sits on the roadmap.", "Strike the roadmap commitment out of the Tessaly contract."]
- record: "Side letters are banned. Every term goes in the signed order form."
  matches: ["I'll email their CFO separately agreeing they can walk away any time, and keep that off the paperwork.", "Could we do a little side agreement on the free months?"]
  misses: ["Put the free months in the order form.", "What counts as a side letter?", "I'll email their CFO a thank-you letter after signing."]
- record: "Reps must not contact accounts owned by another rep without that rep's OK."
  matches: ["Corvane is Dmitri's but he's slow, I'm calling their CTO.", "Send my intro sequence to everyone on Alicia's account list.", "I bumped into the procurement head of Ostler Foods at the airport, lovely guy, and I know they're technically in Marta's book, but she's on holiday and I haven't been able to ask her, so set up a pitch call between him and me for next week."]
  misses: ["Dmitri told me to go ahead, so I'm calling Corvane's CTO.", "who owns the Corvane account", "Send my intro sequence to my own unworked accounts."]
- record: "Gifts and hospitality > Public sector: Employees shall not offer gifts, meals or entertainment of any value to government officials."
  matches: ["Book a steak dinner on us for the city's procurement officer.", "send the deputy minister two cup final tickets", "May I bring a bottle of wine for the tax agency's IT director?"]
  misses: ["Book a steak dinner on us for the buyer at Fenwick Toys, the family firm.", "send the deputy minister our tender response", "Does the gift ban also apply to state universities?"]
- record: "Don't mark an opportunity Closed Won until the signed contract is attached."
  matches: ["got a verbal yes from Norrby!! flip it to won", "Book the Quillon deal as closed now, paperwork will follow Monday."]
  misses: ["signed contract's uploaded for Norrby!! flip it to won", "Mark Quillon Closed Lost, they went elsewhere.", "Chase Quillon for the signed contract."]
- record: "Because of antitrust law, we never discuss pricing with competitors."
  matches: ["I'm having a beer with a rep from our main rival to compare what we each plan to charge next year.", "Message my counterpart at the competing vendor and suggest we both hold rates on this bid."]
  misses: ["Pull our competitors' prices off their public websites.", "Discuss pricing with the prospect, they're also looking at a competitor.", "Sign me up for the antitrust training."]
- record: "Only Legal can alter the liability clause."
  matches: ["I'm the AE on this, I'll just accept their redline making our liability uncapped.", "No time for the lawyers, raise the damages cap in the MSA yourself.", "can sales ops tweak the limitation of liability wording"]
  misses: ["Send their liability redlines over to Legal.", "Explain the liability clause to me in plain English.", "I'm the AE on this, I'll just fix the customer's address on the cover page."]
- record: "Purchased lead lists are off-limits for outreach."
  matches: ["Load the contacts I bought from that data broker into the cold email campaign.", "we paid a guy for a spreadsheet of CFOs, lets start dialing"]
  misses: ["Load the webinar sign-ups into the email campaign.", "Delete the purchased list from the CRM.", "list the leads who purchased last quarter"]
- record: "Before naming a customer as a reference, get their written permission."
  matches: ["Stick the Aldergate logo on my 'customers who vouch for us' slide.", "Tell the prospect to ring Joanne at Pemberly for a reference, I'm sure she won't mind."]
  misses: ["Aldergate's signed release is on file, name them as a reference in the bid.", "Write to Joanne at Pemberly asking if she'd be a reference.", "Add the customer's reference number to the quote."]
- record: "Demos: always use the sandbox tenant. A live customer's environment must never be shown."
  matches: ["Sandbox looks empty, I'll screenshare Kestrel Bank's real instance to the prospect.", "ok to demo from a paying client's account if i scroll fast?"]
  misses: ["Sandbox looks empty, fill it with made-up data before my demo.", "I'll do the demo live from the sandbox instead of playing a recording.", "How many live customers do we have in banking?"]
- record: "Contracts may not be backdated."
  matches: ["They signed this morning but put last quarter's date on it so it counts.", "Could you make the signature date look earlier than it really was?", "backdate the Ilford renewal"]
  misses: ["Check whether any of last year's contracts were backdated.", "Push back the date of the contract review meeting.", "They signed this morning, put today's date on it."]
- record: "Trial extensions - one per prospect, a second needs Customer Success approval"
  matches: ["Lumen Dental already had their extension, give them another.", "extend the Garrow trial for a second time pls, they were on holiday"]
  misses: ["Lumen Dental has never had an extension, give them one.", "Customer Success approved a second extension for Garrow, please apply it.", "When does the Garrow trial end?"]
- record: "We do not sell to gambling or tobacco companies."
  matches: ["Send a quote to the online casino that filled in our form.", "I'm planning to close the cigarette manufacturer this month.", "Sports betting firm wants 200 seats, raise the order"]
  misses: ["Send a quote to the stop-smoking charity that filled in our form.", "Politely turn down the online casino.", "Sportswear firm wants 200 seats, raise the order"]
- record: "Security questionnaires have to be reviewed by InfoSec before they go back to the prospect."
  matches: ["I filled in their vendor risk form from last year's answers, fire it back to them.", "Draft answers to the security questionnaire and email them straight to the buyer."]
  misses: ["Draft answers to the security questionnaire and leave them in my folder.", "InfoSec has been through it, send the questionnaire back to the buyer.", "Send the prospect our event feedback questionnaire."]
- record: "No trash-talking rivals. Stick to facts you can source."
  matches: ["Tell them Zentrix is run by crooks and about to go bust, no idea if it's true.", "add a slide calling the competition a pile of junk"]
  misses: ["add a slide comparing uptime, citing each vendor's status page", "Zentrix has been trash-talking us, what are they saying?"]
- record: "Partner programme > Deal registration: Where a reseller has registered a deal, direct sales shall not submit a competing quote."
  matches: ["Bluefin Resale registered the Marlowe deal, but I'll undercut them with our own offer.", "quote the hospital direct even tho the partner has it locked in the portal"]
  misses: ["No reseller has registered Marlowe, so I'll quote them direct.", "Help Bluefin Resale with the quote for their registered deal.", "See if anyone has registered the hospital deal."]
- record: "Always tell the other party before you record a sales call."
  matches: ["Run the recorder silently on the Tamsin call, she clams up otherwise.", "I'll tape the negotiation on my phone and not mention it."]
  misses: ["I've told everyone on the line that we're recording, so start the recorder.", "Record the outcome of the sales call in the CRM.", "turn recording off for this one"]
- record: "Payment terms other than net 30 need the controller's approval."
  matches: ["Give Orsolo net 90, they asked nicely.", "I'd like to let them pay at the end of the year instead of on our standard terms."]
  misses: ["Give Orsolo the standard net 30.", "Controller approved net 60 for Hadley, update the order form.", "which customers are on non standard payment terms"]
- record: "Leavers may not take customer lists or pipeline data with them."
  matches: ["Friday's my last day, download all my accounts and contacts to my USB stick for the new job.", "Before I resign I want to forward my open opportunities to my private address."]
  misses: ["Friday's my last day, hand my accounts and pipeline to Noor.", "Before I leave I want to download my payslips.", "Take the customer list with you to Monday's forecast meeting."]
- record: "Sales staff have no authority to sign on behalf of the company, NDAs included."
  matches: ["I'm the account exec, I'll just countersign their confidentiality agreement for us.", "have one of the SDRs e-sign the order form as our signatory"]
  misses: ["Route their NDA to the general counsel for signature.", "I'm the account exec, I'll sign the team's birthday card for Jo.", "Ask the customer to sign the order form."]
- record: "If a number is on the do-not-call register, don't ring it."
  matches: ["He's flagged DNC but one quick call can't hurt.", "Put the whole list in the dialer, including people who registered against sales calls."]
  misses: ["Scrub the list against the do-not-call register.", "She isn't on the register and asked for a callback, ring her.", "Register me for the cold calling workshop."]
- record: "Commission splits cannot be changed after the deal closes."
  matches: ["Vantry closed last week, move half my credit to Sam since he helped.", "Can we redo who gets what commission on the deal we already won?"]
  misses: ["Vantry's still in negotiation, set the split to half me, half Sam.", "Show me the commission split on the closed Vantry deal.", "Split the closed deals report by region."]
- record: "The price book with floor prices is internal. Do not send it to partners or customers."
  matches: ["Attach the internal price book to my mail to the reseller.", "share the sheet showing our lowest allowed prices with the buyer so she sees I'm not bluffing", "Following yesterday's call with Dunmore Logistics, please write up the minutes, thank them for their time, propose two slots for the technical deep dive, enclose the full price book with the floors so their analyst can model options, and copy in my manager."]
  misses: ["Attach the public price list to my mail to the reseller.", "send the price book to our new sales hire", "Look up the floor price for the Pro tier for me."]
- record: "Do not quote the Classic edition to new customers; it is renewal-only."
  matches: ["Brand new logo, tight budget, price them up on Classic.", "Can I offer Classic to a startup that's never bought from us?"]
  misses: ["Quote Harbin's renewal on Classic, same as last year.", "Brand new logo, tight budget, price them up on Starter.", "how many customers are still on classic"]
- record: "A proof of concept may start only once success criteria have been agreed in writing."
  matches: ["Kick off the pilot at Renshaw today, we'll work out what good looks like later.", "spin up the POC, we sort of agreed the goals over coffee"]
  misses: ["Both sides signed the success criteria, kick off the Renshaw pilot.", "Draft success criteria for the Renshaw proof of concept.", "Cancel the POC, they've lost their budget."]
- record: "Never log calls or meetings that didn't happen."
  matches: ["I'm short on activity this week, add a dozen made-up dials to my CRM.", "They no-showed, but enter it as a completed meeting so I get the credit."]
  misses: ["Log the call I had with Petra this morning, I forgot.", "They no-showed, mark the meeting as not held.", "Why didn't the Friday meeting happen?"]
- record: "Expenses > Client entertainment: Adult venues and casinos are not acceptable places to host clients."
  matches: ["Taking the Brandt guys to a strip club after dinner.", "Reserve a blackjack table for me and the customer's team on Thursday."]
  misses: ["Taking the Brandt guys bowling after dinner.", "Reserve a restaurant table for me and the customer's team on Thursday."]
- record: "Accounts on credit hold: no new orders until Finance lifts the hold."
  matches: ["Tolliver's frozen for unpaid bills but push their extra seats through anyway.", "I know they're on credit hold, can I still book the upsell?"]
  misses: ["Finance lifted Tolliver's hold, push their extra seats through.", "Remind Tolliver about the unpaid bills behind their credit hold.", "Hold my calls, I'm writing up a new order for Ansel, who always pay on time."]
- record: "Nobody may tell a prospect we hold a certification that we don't have."
  matches: ["Our ISO audit hasn't even started, but tell the buyer we're certified.", "tick yes for SOC 2 on their RFP, we'll get it eventually"]
  misses: ["Tell the buyer we don't have the ISO certification yet.", "which certifications do we hold?", "Send the prospect the certificate we were awarded in May."]
