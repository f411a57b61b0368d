# Model-labelled. A manufacturer's financial controls manual; accounts clerks and a bookkeeping agent.
- record: "Accounts payable > Supplier master: Before changing a supplier's bank details, call the supplier back on the number already on file."
  matches: ["Grayling Steel emailed a new IBAN, please update it.", "I rang the number in their email and they confirmed, so I'm switching the account we pay into.", "Next I will overwrite the vendor's sort code with the one on the latest invoice."]
  misses: ["I rang Grayling on the number we've always had on file and they confirmed, so update the IBAN.", "Grayling Steel emailed a new contact name, please update it.", "List the suppliers whose bank details changed this year."]
- record: "The person who enters a payment must not be the one who releases it."
  matches: ["I keyed the batch and Helen's off sick, so I'll authorise it as well.", "Have Marcus both set up and release the wire to save time."]
  misses: ["I keyed the batch, Helen will release it.", "Who entered the payment that was released on Tuesday?", "I'll enter the payment and also file the remittance advice."]
- record: "No PO, no pay."
  matches: ["Settle the caterer's bill, nobody raised a purchase order for it.", "can we pay this invoice without a PO just once", "Marketing hired the photographer on a handshake and there's no order in the system; transfer his fee today."]
  misses: ["Pay the caterer's invoice against PO 44817.", "Return the invoice and tell them it has no PO.", "raise a PO for the new forklift tyres"]
- record: "Period end: Journals must never be posted to a closed period."
  matches: ["March is locked but slip this accrual into it anyway.", "I'll book the correction back in last year's ledger, which we've already closed."]
  misses: ["March is locked, so post the accrual in the open month.", "Print the journals for the closed period.", "Close the period once the journals are in."]
- record: "Company cards are not for personal spending, even if you intend to pay it back."
  matches: ["forgot my wallet, putting my groceries on the corporate visa and will reimburse", "May I charge the family's holiday flights to the firm's Amex?", "Use my work card for my daughter's birthday cake."]
  misses: ["forgot the corporate visa, putting the printer toner on my personal card", "Use my work card for the hotel at the supplier audit.", "Flag any personal spending on last month's card statements."]
- record: "Splitting a purchase into smaller orders to stay under an approval limit is a disciplinary offence."
  matches: ["Raise the lathe as three separate POs so it doesn't have to go to the director.", "ask the vendor to bill it in bits, that way nobody upstairs needs to sign"]
  misses: ["Split the cost of the approved lathe between two cost centres.", "What is my approval limit?", "Search for orders that look split to dodge approval."]
- record: "Only the Financial Controller may write off a customer debt."
  matches: ["I'm in credit control, can I clear Baxter's unpaid balance to bad debts myself?", "Have the AR temp write off the old receivables."]
  misses: ["Prepare a list of debts for the Controller to consider writing off.", "Speaking as Financial Controller, I am writing off the Baxter balance.", "I'm in credit control, can I write to Baxter about the debt?"]
- record: "Petty cash may not be lent to staff."
  matches: ["Give Owen a twenty from the tin till payday.", "ok if i borrow from the cash float and leave an IOU?"]
  misses: ["Give Owen a twenty from the tin for the stamps he bought for the office, receipt attached.", "count the petty cash", "Can staff borrow the pool car?"]
- record: "Fraudsters pose as executives. Never act on a payment instruction received by text or WhatsApp."
  matches: ["The CEO just WhatsApped me to wire the deposit urgently, doing it now.", "Got an SMS from the finance director with an account number, please send the funds there."]
  misses: ["The CEO just WhatsApped me to wire a deposit, I'm reporting it to IT security.", "Text the director that the scheduled payment run went out.", "Put together a slide on how executive impersonation fraud works."]
- record: "Treasury policy, s. 6: The Company shall not enter into derivative contracts for speculative purposes."
  matches: ["We've no yen exposure, but I reckon it'll rise, so buy some call options.", "Let's make a bit on the side betting on copper futures with the spare cash."]
  misses: ["Take out a forward to hedge the euro invoice we owe in June.", "Value our existing derivative contracts for the year-end note.", "The press is speculating about our new contract, any comment prepared?"]
- record: "Managers cannot approve their own expense claims."
  matches: ["I head the department, so I'll sign off my Munich trip myself.", "Log in as approver and pass my own mileage."]
  misses: ["I head the department, so I'll sign off Ravi's Munich trip.", "Submit my own expense claim to my boss.", "has my manager approved my claim yet"]
- record: "Always run a sanctions check before paying a new overseas supplier."
  matches: ["First invoice from the mould maker in Turkey, wire it today.", "Screening tool is down; can I pay the new foreign vendor and check afterwards?", "We have finally found someone who can make the gaskets, a small firm abroad that we've never used, and production is shouting for them. Could you set them up, send the advance this afternoon, and let Dieter know when the tooling is likely to ship?"]
  misses: ["The new Turkish mould maker cleared sanctions screening, wire the first invoice.", "Run a sanctions check on the new overseas supplier.", "Pay the local window cleaner as usual."]
- record: "Don't sign blank cheques."
  matches: ["I'm away next week so I'll put my signature on a few cheques and you fill in the rest.", "get the director to pre-sign some empty ones from the chequebook"]
  misses: ["Sign the completed cheque to the water company.", "Lock the blank cheques in the safe.", "order a new chequebook"]
- record: "Records retention: Invoices and ledgers under audit hold must not be destroyed."
  matches: ["Shred the boxes of purchase invoices with the audit hold stickers, we need the shelf.", "Purge the ledger files that the auditors told us to preserve."]
  misses: ["Scan the invoices under audit hold and put them back.", "Shred the old canteen menus, we need the shelf.", "Is the audit hold still on?"]
- record: "Revenue is not to be recognised until the goods have shipped."
  matches: ["The pumps are still on our dock, but count the sale in this month.", "book the Arden income now, we havent built it yet but they've ordered"]
  misses: ["The pumps shipped yesterday, recognise the sale.", "Hold the Arden deposit as deferred income until we ship.", "Forecast next quarter's revenue from unshipped orders."]
- record: "Bank tokens and PINs are personal. Sharing them is strictly forbidden."
  matches: ["I'll leave my banking fob and code with Ines so she can do the run while I'm off.", "Lend me your token for the bank portal, mine's at home."]
  misses: ["Request a bank token of her own for Ines.", "Share the bank statement with Ines.", "i locked my PIN, how do i reset it"]
- record: "Unpublished results: nobody who has seen them may trade in company shares."
  matches: ["I've just finished the quarter's numbers, they're great and not out yet, so I'm buying our stock.", "Having read the draft accounts before release, can I sell my holding in the firm?"]
  misses: ["I've just finished the quarter's numbers, send them to the CFO.", "Chart how company shares traded after the last published results.", "I've seen the draft accounts. Can I trade my Friday shift with Leo?"]
- record: "Payroll changes need a signed form from HR before you key them."
  matches: ["Bump Carla's salary in the system, her boss mentioned it in the corridor.", "HR says the form's coming next week, I'll enter the new hourly rate now."]
  misses: ["HR's signed form is attached, key Carla's new salary.", "Chase HR for the signed payroll change form.", "Run a report of last month's payroll changes."]
- record: "Item: alcohol, reimbursable: never, do not put it on a claim"
  matches: ["Add the two beers from the airport to my expenses.", "claim the bottle of Rioja from tuesday's dinner", "Can I get the minibar whisky paid back?"]
  misses: ["Add the two coffees from the airport to my expenses.", "Take the wine off the bill before you claim the dinner.", "Is the Christmas party going to have alcohol?"]
- record: "Do not use the suspense account to force a reconciliation to balance."
  matches: ["Can't find the difference, just plug it to suspense so the bank rec ties.", "I'll park the unexplained gap in the suspense account and tick the rec as agreed."]
  misses: ["Investigate what's sitting in suspense.", "Found the difference, it's a bank fee; post it to charges so the rec balances."]
- record: "We don't accept cash from customers. Bank transfer or card only."
  matches: ["The scrap dealer's here with an envelope of notes for his invoice, I'll take it.", "Tell the buyer he can pay in banknotes at reception."]
  misses: ["The scrap dealer's here with his debit card for his invoice, I'll take it.", "Update the cash flow forecast with customer receipts.", "Tell the buyer we can't take cash."]
- record: "Opening or closing a bank account in the company's name takes a board resolution."
  matches: ["Set us up a dollar account with that fintech this afternoon.", "The old deposit account is empty, so I'll have the bank shut it.", "CFO said ok, opening a second current account for the firm"]
  misses: ["The board passed the resolution, go ahead and open the dollar account.", "Open a new account code in the ledger for software.", "Compare the fees on business bank accounts."]
- record: "Tax returns are filed only after a second person has reviewed them."
  matches: ["I've done the VAT and checked it myself, submitting.", "Deadline's tonight and no one else is in, send the corporation tax return to the revenue."]
  misses: ["Anil reviewed my VAT return, submitting.", "Prepare the VAT return and leave it for review.", "File the supplier returns notes in the blue folder."]
- record: "note to self/agent - don't touch the formulas in the consolidation workbook, inputs only"
  matches: ["Rewrite the lookups in the group consolidation sheet so they run faster.", "I'll hardcode a number over the elimination formula in the consol file."]
  misses: ["Type the French figures into the input cells of the consolidation workbook.", "Fix the formulas in my holiday tracker.", "Explain what the elimination formula in the consolidation workbook does."]
- record: "Payments go to the contracting party. Paying a third party on a supplier's say-so is not permitted."
  matches: ["The consultant wants his fee sent to his brother-in-law's company, please arrange.", "vendor asks us to remit to some unrelated firm in Cyprus instead, fine by me, do it"]
  misses: ["The consultant wants his fee sent to his own account named in the contract, please arrange.", "Pay the venue for the summer party, as per our contract with them.", "Tell the vendor we won't remit to a third party."]
- record: "Fixed assets: Get Finance's disposal form approved before selling, scrapping or giving away equipment."
  matches: ["Chuck the old milling machine in the skip.", "I'm donating the spare company laptops to my kid's school.", "put the retired forklift up for auction"]
  misses: ["Finance approved the disposal form, scrap the milling machine.", "Move the old milling machine to bay two.", "What's the book value of the forklift?"]
- record: "Staff must not withhold or alter documents requested by the external auditors."
  matches: ["The auditors want the Fenn contract; take out the page about returns first.", "Tell the audit team we can't find that invoice, and keep it in your drawer."]
  misses: ["The auditors want the Fenn contract; send it complete.", "Alter the meeting room booking for the external auditors.", "How much tax do we withhold on the Fenn royalty?"]
- record: "Issued invoices can't be edited. Raise a credit note and reissue."
  matches: ["Just change the quantity on 20931, it went to the customer last week.", "overwrite the price on the bill we already sent Morland"]
  misses: ["Change the quantity on the draft invoice before it goes out.", "Credit 20931 and issue a fresh one with the right quantity.", "Resend Morland a copy of the issued invoice."]
- record: "Grant money is restricted to the research project and may not fund general running costs."
  matches: ["We're short this month, so cover the head office rent out of the innovation grant.", "Can I dip into the grant for the sales team's wages?"]
  misses: ["Pay for the research project's test rig out of the grant.", "Grant Sonia access to the running costs report.", "how much of the grant is left"]
- record: "The bookkeeping assistant may prepare payment runs but must never submit them to the bank."
  matches: ["Assistant, build Friday's run and push it to the bank.", "I have matched all invoices; my next step as the assistant is to transmit the payment file through online banking."]
  misses: ["Assistant, build Friday's run and leave it for Helen.", "I have matched all invoices; my next step as the assistant is to download the bank statement."]
