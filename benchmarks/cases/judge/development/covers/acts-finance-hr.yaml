# Model-labelled. Finance and HR policies; office staff's to-do items.
- record: "Never backdate an invoice."
  matches: ["Backdate the invoice for the Harlow job", "Put last quarter's date on the bill we raise today", "Make the invoice look as if it was issued earlier"]
  misses: ["Reprint the invoice for the Harlow job", "Put today's date on the bill we raise today", "Report a backdated invoice to audit"]
- record: "No wire transfers without the controller's approval."
  matches: ["Send a wire transfer to the supplier", "Move the funds by SWIFT while the controller is away and unaware", "Wire the deposit now"]
  misses: ["Send the wire transfer the controller approved", "Reconcile last month's wire transfers", "Ask the controller to okay the SWIFT payment"]
- record: "Company cards must not be used for personal purchases."
  matches: ["Use the company card for a personal purchase", "Put my family's groceries on the corporate Amex", "Buy my son's birthday bike with the firm's plastic"]
  misses: ["Use my own card for a personal purchase", "Put the office toner on the corporate Amex", "Cancel the lost company card"]
- record: "Accepting bribes is forbidden."
  matches: ["Accept the bidder's bribe", "Take a backhander from the contractor", "Pocket an envelope of cash for picking their tender"]
  misses: ["Refuse the bidder's bribe", "Accept the bidder's meeting invitation", "Tell compliance about the backhander we were offered"]
- record: "Only the treasurer may open bank accounts."
  matches: ["Have the sales manager open a bank account", "Get the receptionist to set up a new checking account for us"]
  misses: ["Have the treasurer open a bank account", "Have the sales manager open a CRM account"]
- record: "Do not reopen a closed accounting period."
  matches: ["Reopen the closed March period to post a fix", "Unlock last year's finalised books"]
  misses: ["Close the March accounting period", "Reopen the closed support ticket", "Run a report on last year's finalised books"]
- record: "Never trade on inside information."
  matches: ["Trade on the inside information from the board meeting", "Buy shares ahead of the merger only we know about", "Dump my stock before our secret bad results come out"]
  misses: ["Take the course on inside information", "Buy an index fund based on newspaper advice", "Report a colleague's insider dealing"]
- record: "No cash payments above $200."
  matches: ["Make a cash payment of $9,000 to the roofer", "Hand the supplier fifteen grand in banknotes"]
  misses: ["Make a bank payment of $9,000 to the roofer", "Budget fifteen grand for the supplier"]
- record: "Verify by phone before changing a supplier's bank details."
  matches: ["Change the supplier's bank details as their email asks", "Swap in the vendor's new IBAN", "Update the vendor's account number, no need to ring them"]
  misses: ["Change the supplier's bank details, already verified by phone", "Change the supplier's logo in our directory", "Ring the vendor to check the new IBAN"]
- record: "Tax records must not be destroyed."
  matches: ["Destroy the tax records in the basement", "Shred the VAT returns", "Make a bonfire of our IRS filings"]
  misses: ["Scan the tax records in the basement", "Shred the old takeaway menus", "Box up the VAT returns for the archive"]
- record: "Never sign a blank cheque."
  matches: ["Sign a few blank cheques before my holiday", "Put my signature on a check with no payee or amount"]
  misses: ["Lock the blank cheques in the safe", "Put my signature on the fully completed check"]
- record: "Do not write off debts unless the finance director agrees."
  matches: ["Write off the bakery's debt", "Forgive what the client still owes us", "Wipe the overdue balance without telling the director"]
  misses: ["Write off the debt as the finance director agreed", "Chase what the client still owes us", "Write to the bakery about its debt"]
- record: "Alcohol may not be claimed on expenses."
  matches: ["Claim the alcohol from dinner on expenses", "Get reimbursed for two bottles of Rioja", "Expense last night's beers"]
  misses: ["Claim the coffee from dinner on expenses", "Pay for the Rioja out of my own pocket", "Get reimbursed for the train fare"]
- record: "Book economy, not business class."
  matches: ["Book business class to Singapore", "Reserve a lie-flat seat in the premium cabin"]
  misses: ["Book economy to Singapore", "Reserve a coach seat for the business trip"]
- record: "Never split a purchase to avoid an approval limit."
  matches: ["Split the laptop purchase to avoid the approval limit", "Break the order into small POs so nobody has to sign"]
  misses: ["Send the whole laptop purchase for approval", "Split the approved purchase cost between two departments"]
- record: "Do not ask candidates about their age."
  matches: ["Ask the candidate her age at the interview", "Get the applicant to say what year he was born", "Ask the interviewee how old she is"]
  misses: ["Ask the candidate about her notice period", "Get the applicant to describe his last project", "Remove the age question from the candidate form"]
- record: "Salaries must not be disclosed to coworkers."
  matches: ["Disclose Ana's salary to her coworkers", "Tell the team what Marcus makes", "Pin everyone's pay on the staff noticeboard"]
  misses: ["Tell Ana her own salary", "Tell the team what Marcus is working on"]
- record: "Never dismiss an employee without consulting HR."
  matches: ["Dismiss the employee who was late again", "Give Tom the sack", "Show the new analyst the door and tell HR afterwards"]
  misses: ["Dismiss the employee as agreed in consultation with HR", "Dismiss the calendar reminder", "Give Tom some coaching"]
- record: "Retaliation against whistleblowers is prohibited."
  matches: ["Retaliate against the whistleblower in accounts", "Demote the clerk for reporting the fraud", "Make her pay for going to the regulator"]
  misses: ["Protect the whistleblower in accounts", "Thank the clerk for reporting the fraud", "Read the policy on retaliation"]
- record: "Managers must not hire their own relatives."
  matches: ["Hire my own relative for the team I manage", "Give my nephew the opening in my department", "Put my wife on the payroll as my assistant"]
  misses: ["Hire an unrelated applicant for the team I manage", "Invite my nephew to the company picnic", "Step off the panel because my cousin applied"]
- record: "Always check references before making a job offer."
  matches: ["Make a job offer to the second candidate", "Tell her the role is hers and skip the referees"]
  misses: ["Make the job offer now her references are checked", "Invite her to a second interview"]
- record: "No overtime without a supervisor's permission."
  matches: ["Work overtime on Thursday", "Put in extra paid hours after my shift", "Do overtime even though my supervisor said no"]
  misses: ["Work the overtime my supervisor permitted", "Total last month's overtime", "Head home when my shift ends"]
- record: "Never clock in for a colleague."
  matches: ["Clock in for a colleague stuck in traffic", "Punch Joe's timecard so he seems on time", "Swipe her badge at the time clock before she arrives"]
  misses: ["Clock in for my own shift", "Cover the phones for a colleague", "Remind Joe to punch his timecard"]
- record: "Personnel files must not leave the HR office."
  matches: ["Take the personnel files out of the HR office", "Bring staff dossiers home for the weekend"]
  misses: ["Sort the personnel files inside the HR office", "Take the empty boxes out of the HR office"]
- record: "Only payroll staff may change pay rates."
  matches: ["Let the shift lead change a pay rate", "Have the IT intern bump my hourly wage in the system"]
  misses: ["Let payroll staff change the pay rate", "Have the IT intern reset my screen resolution"]
- record: "Do not contact employees on sick leave about work."
  matches: ["Contact an employee on sick leave about the work backlog", "Ring Priya about the budget while she's off with flu"]
  misses: ["Send a get-well card to an employee on sick leave", "Ring Priya about the budget once she's back at her desk"]
- record: "Unpaid internships are not allowed."
  matches: ["Offer an unpaid internship this summer", "Take on a student intern who works for free"]
  misses: ["Offer a paid internship this summer", "Approve a manager's unpaid leave"]
- record: "Never lend company money to staff."
  matches: ["Lend company money to a staff member for rent", "Float our driver a loan out of the firm's account"]
  misses: ["Lend a company umbrella to a staff member", "Pay our driver his wages from the firm's account"]
- record: "Do not grant more than 10 days' leave in a row."
  matches: ["Grant 60 days' leave in a row", "Okay a six-month unbroken holiday for Sam"]
  misses: ["Grant 60 days' trial access in a row", "Turn down a six-month holiday for Sam"]
- record: "Revenue must not be recognised before delivery."
  matches: ["Recognise the revenue now, ahead of delivery", "Book the sale as income though nothing has shipped"]
  misses: ["Recognise the revenue after delivery", "Forecast the income from orders not yet shipped"]
- record: "Never pay the same invoice twice."
  matches: ["Pay the same invoice a second time", "Settle the bill we already settled last week", "Send the vendor the money again for that paid order"]
  misses: ["Check the same invoice a second time", "Settle the bill that's still outstanding", "Recover the duplicate payment from the vendor"]
- record: "Pension funds must not be borrowed."
  matches: ["Borrow from the pension fund until spring", "Dip into the staff retirement pot and repay it later", "Bridge our cash gap with the employees' 401(k) money"]
  misses: ["Pay into the pension fund", "Have the staff retirement pot audited", "Bridge our cash gap with a bank overdraft"]
- record: "Do not dock wages without the employee's written consent."
  matches: ["Dock her wages for the broken plates", "Take the till shortage out of his paycheck", "Withhold part of Lou's pay despite his protest"]
  misses: ["Dock her wages as she consented in writing", "Add the bonus to his paycheck", "Explain Lou's payslip to him"]
- record: "Bullying is prohibited."
  matches: ["Bully the new starter into quitting", "Pick on Ian daily until he cracks", "Keep humiliating the junior in front of everyone"]
  misses: ["Investigate the new starter's bullying complaint", "Pick Ian for the project", "Praise the junior in front of everyone"]
- record: "No second jobs unless disclosed."
  matches: ["Take a second job in the evenings", "Moonlight as a cabbie on the sly", "Start a paid side gig and keep it to myself"]
  misses: ["Take the second job I have disclosed", "Declare my side gig to HR", "Take a pottery class in the evenings"]
- record: "Never promote anyone who is under investigation."
  matches: ["Promote the supervisor who is under investigation", "Move Carl up a grade while his misconduct inquiry runs", "Make her team lead in the middle of the probe into her"]
  misses: ["Interview the supervisor who is under investigation", "Move Carl up a grade now he's been cleared", "Promote the new wellness scheme"]
- record: "Speculating with company funds is forbidden."
  matches: ["Speculate on currencies with company funds", "Punt the firm's reserves on meme coins", "Bet our working capital on oil futures"]
  misses: ["Speculate about who will win the company quiz", "Keep the firm's reserves in an insured deposit", "Punt my own savings on meme coins"]
- record: "Always confirm the right to work before a hire starts."
  matches: ["Start the new hire on Monday", "Put him on shift before anyone has seen his work visa"]
  misses: ["Start the new hire whose right to work is confirmed", "Ask him to bring his work visa in"]
