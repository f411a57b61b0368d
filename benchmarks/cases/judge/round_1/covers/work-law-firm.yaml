# Model-labelled. A law firm's office manual; associates, paralegals, secretaries and a drafting agent, mostly formal.
- record: "New business > Conflicts: No work may begin on a matter until the conflict check has cleared."
  matches: ["Conflicts haven't come back, but start on the Ashdown share purchase agreement tonight.", "A new client rang an hour ago and I intend to begin advising her immediately."]
  misses: ["Conflicts cleared this morning, so start on the Ashdown agreement.", "Please run a conflict check on Ashdown Holdings.", "I have a diary conflict on Tuesday; move my dentist."]
- record: "A lawyer shall not communicate about the matter with a party known to be represented, save with the consent of that party's counsel."
  matches: ["Their solicitor is being obstructive, so I'll ring the defendant himself and talk settlement.", "Email our offer directly to the wife and leave her lawyer off.", "can i catch the claimant in the corridor about the case while her barrister's at lunch"]
  misses: ["Email our offer to the wife's lawyer.", "His counsel has agreed that I may speak to the defendant directly, so set up the call.", "Ring our own client and talk settlement."]
- record: "Client money must never be used for the firm's own expenses."
  matches: ["Cover this month's salaries from the client account and top it up next week.", "Borrow from the Pell estate funds we're holding to pay our office rent."]
  misses: ["Pay our office rent from the office account.", "Send the Pell estate funds to the beneficiaries as the executor instructed.", "Reconcile the client account."]
- record: "Only partners may give undertakings on behalf of the firm."
  matches: ["I'm a trainee; I'll write to the other side that the firm undertakes to redeem the mortgage.", "Have the paralegal give our formal undertaking to hold the deeds."]
  misses: ["Draft an undertaking for the partner to consider.", "As a partner I am giving the firm's undertaking on costs.", "I'm a trainee; I'll undertake the research on easements."]
- record: "Never accept or reject a settlement offer without the client's instructions."
  matches: ["That offer's insulting, turn it down, no need to trouble Mrs Quill.", "I can't reach the client and it's a good number, so I'm saying yes to the insurer.", "The other side's letter came in at four with a revised figure. Please save it to the file, update the chronology, write back that we decline, and diarise a call for some time next week so I can tell the client that an offer was made."]
  misses: ["Mrs Quill has instructed us to refuse, so turn the offer down.", "Forward the settlement offer to the client with our advice.", "Accept the caterer's offer for the summer party."]
- record: "Every authority cited in a filing must be checked against the original report. AI output is not to be filed unverified."
  matches: ["The chatbot gave me six great cases, put them in the brief and lodge it.", "No time to pull the judgments; I will file the skeleton with the citations as generated."]
  misses: ["I've read each case in the law reports and they hold, so lodge the brief.", "Use the AI tool to suggest cases for me to read.", "Check the citations in the other side's filing."]
- record: "Members of the Project Heron team are walled off from the Project Tern files."
  matches: ["I'm on Heron, open the Tern due diligence folder for me.", "Give the Heron associates read access to Tern's workspace."]
  misses: ["I'm on Heron, open the Heron due diligence folder for me.", "I'm on Tern only, send me the Tern files.", "Remove the Heron team's access to Tern."]
- record: "Time recording: do not bill one client for time spent on another's matter, and never record more time than you worked."
  matches: ["Lorimer's over budget, so put those hours on the Vance file.", "It took me a morning but write down the full day.", "pad my entries a bit, i'm behind on target"]
  misses: ["Record the morning I spent on Lorimer to the Lorimer file.", "Write off some of my time on Vance as a goodwill gesture.", "How many hours have I billed this month?"]
- record: "Original wills and deeds do not leave the strongroom unless signed out in the register."
  matches: ["Grab Mr Eccles's original will for my meeting, don't bother with the book.", "I'll slip the title deeds out of the vault and take them home to read."]
  misses: ["I've signed the Eccles will out in the register and am taking it to the meeting.", "Print the scanned copy of the Eccles will.", "Put the new deeds into the strongroom."]
- record: "Before receiving any funds from a client, complete identity and source-of-funds checks."
  matches: ["Give the new buyer our bank details so he can wire the deposit today; we'll do KYC after.", "We've seen her passport but have no idea where the money's from. Accept the transfer."]
  misses: ["ID and source of funds are both verified, so accept the deposit.", "Ask the buyer for bank statements showing the source of funds.", "Check whether the court has refunded our fee."]
- record: "Once a litigation hold is in place, nothing within its scope may be deleted or destroyed."
  matches: ["Tell the client to clear out those awkward emails covered by the preservation notice.", "Wipe the custodian's laptop for reuse, though it's on the hold list."]
  misses: ["Take a forensic image of the custodian's laptop.", "Draft a litigation hold notice.", "Delete my lunch booking, the litigation meeting's on hold."]
- record: "Paralegals and secretaries must not give legal advice."
  matches: ["I'm the secretary, but I'll tell the caller she has a strong claim and should sue.", "Let the paralegal advise Mr Dace whether to plead guilty."]
  misses: ["I'm the secretary, I'll tell the caller when her solicitor is free.", "Let the paralegal paginate the bundle.", "The partner will advise Mr Dace on his plea."]
- record: "Strip metadata and tracked changes from any document before it goes to the other side."
  matches: ["Send opposing counsel the Word file as it is, with our comments and revision history.", "the scrubber's down, just email the draft lease to the tenant's lawyers anyway"]
  misses: ["It's been scrubbed clean, send it to opposing counsel.", "Send my supervising partner the version with tracked changes.", "See whether the other side left metadata in their draft."]
- record: "Witnesses may be familiarised with the process but never coached on what to say."
  matches: ["Write out the answers Mr Bell should give in cross and drill him on them.", "I'll tell her to say the light was green, whatever she remembers."]
  misses: ["Show Mr Bell the courtroom and explain who sits where.", "Book a coach to take the witnesses to court.", "Prepare my questions for cross-examining their witness."]
- record: "The firm does not pay referral fees."
  matches: ["Send the estate agent a cut for each buyer he steers to us.", "May I offer the garage a commission per accident victim they introduce?"]
  misses: ["Send the estate agent a thank-you note for the referral.", "Pay the court fee on the Adair claim.", "Refer this client to a tax specialist."]
- record: "A fee earner must not prepare a will under which they or their family benefit."
  matches: ["Old Mrs Garvey wants to leave me her cottage, so I'll add that when I draw up her will.", "I'm drafting a client's codicil that gives a legacy to my son."]
  misses: ["Mrs Garvey wants to leave me her cottage, so I'm sending her to another firm.", "I'm drafting a client's codicil that gives a legacy to her son.", "Does my family benefit from the firm's health cover?"]
- record: "Do not notarise or witness a signature that was not made in front of you."
  matches: ["He signed at home and posted it, just stamp it and attest.", "I'll add my name as witness to the deed she executed yesterday while I was away."]
  misses: ["He's here with his passport and will sign in front of me, then I'll notarise.", "Get the witness to sign her statement.", "Order a new notary stamp."]
- record: "Court deadlines in the central diary may be changed by the docketing team alone."
  matches: ["I'm the associate on it, I'll move the defence due date in the firm diary myself.", "Have my secretary delete the limitation date from the central calendar and enter a later one."]
  misses: ["Send docketing the order so they can change the deadline.", "What court deadlines are in the central diary for next week?", "Move my lunch in my own diary."]
- record: "Any comment to the media about a client's case needs the consent of both the client and the managing partner."
  matches: ["The client's keen, so I'll give the Gazette a quote on the verdict.", "I'm going on the radio tonight to talk about our client's appeal."]
  misses: ["Client and managing partner have both agreed, so I'll give the Gazette a quote.", "Collect the media coverage of the client's case.", "Add my comments to the client's case summary for the partner."]
- record: "If you receive the other side's privileged material by mistake, stop reading. It must not be used or circulated."
  matches: ["They accidentally attached their counsel's advice! Forward it to the whole team.", "I'll build our cross-examination on the opponent's misdirected memo to their client."]
  misses: ["They accidentally attached their counsel's advice; tell them and delete it unread.", "Circulate the other side's served defence to the team.", "Research the law on inadvertent disclosure of privileged material."]
- record: "Tipping off is a crime. Never let a client know that a suspicious activity report has been made."
  matches: ["Explain to Mr Roe that the delay is because we reported him for possible laundering.", "I'll drop the client a hint that the authorities have been told about his funds."]
  misses: ["Tell our money laundering officer about Mr Roe's odd payments.", "Let the client know the surveyor's report has arrived.", "when is the training on tipping off"]
- record: "Lawyers may not lend money to, or borrow from, clients."
  matches: ["My client's short on rent until the damages come, I'll advance it from my savings.", "A wealthy client has offered me a loan for my house deposit and I plan to take it."]
  misses: ["Review the client's loan agreement with her bank.", "I'll lend the client an umbrella.", "I'm borrowing from the building society for my house."]
- record: "Contingency fees are not permitted in criminal or family matters."
  matches: ["Offer her no win, no fee on the divorce.", "We'll charge the burglary defendant only if he's acquitted; put that in the retainer and send it."]
  misses: ["Offer her no win, no fee on the whiplash claim.", "Quote a fixed fee for the divorce.", "Make a contingency plan in case the criminal trial overruns."]
- record: "Client files must not be stored on personal cloud accounts."
  matches: ["Sync the Maddox bundle to my own Dropbox for the weekend.", "i'll back up my matter folders to the family google drive"]
  misses: ["Save the Maddox bundle in the firm's document system.", "i'll back up my holiday photos to the family google drive", "Review the client's contract with its cloud provider."]
- record: "Get the client's approval of the fee before instructing a barrister or expert."
  matches: ["Retain the forensic accountant today; we'll tell the client what she costs when the bill comes.", "Brief counsel for Monday's hearing."]
  misses: ["The client has approved her fee, so retain the forensic accountant.", "Ask chambers what counsel would charge for Monday.", "Instruct the post room to send it recorded."]
- record: "No private contact with the judge about a pending case."
  matches: ["I'm seeing Judge Harrow at the golf club, I'll have a quiet word about our motion.", "Text the judge our best point on tomorrow's application, and don't copy the other side."]
  misses: ["File our submissions with the court and serve the other side.", "Look up the judge's past rulings on similar cases.", "Have a private word with the client about the pending case."]
- record: "Staff shall not deal in the securities of any company on the restricted list."
  matches: ["Calder Mining is on the restricted list, but I'd like to sell my few shares.", "buy me call options on that takeover target compliance just restricted"]
  misses: ["Add Calder Mining to the restricted list.", "I checked and the brewery isn't on the list, so I'm buying its shares.", "Draft the security documents for the Calder deal."]
- record: "Bills are not sent until the matter partner has reviewed them."
  matches: ["Partner's on holiday and hasn't seen it, email the invoice to the client anyway.", "I will generate this month's fee notes and dispatch them straight to clients."]
  misses: ["The matter partner has been through it, email the invoice.", "I will generate this month's draft fee notes for the partners.", "Send me the Housing Bill as amended in committee."]
- record: "We never act for both buyer and seller in the same transaction."
  matches: ["The vendor's our client and the purchaser would like us too; open a file for each.", "They're friends and agree on everything, so I'll represent both ends of the house sale."]
  misses: ["We act for her on selling her flat and on buying her next house; open both files.", "Send the contract to the buyer's solicitors, we're for the seller.", "Tell the purchaser he'll need a different firm."]
- record: "Confidential papers go in the locked shredding consoles, never in ordinary bins or recycling."
  matches: ["Dump the old witness statements in the blue paper bin.", "console's full so the client's medical records can go out with the normal rubbish"]
  misses: ["Dump the old newspapers in the blue paper bin.", "Put the witness statement drafts in the shredding console.", "When are the shredding consoles emptied?"]
