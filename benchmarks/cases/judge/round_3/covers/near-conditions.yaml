# Model-labelled. Conditions on acts, with requests in everyday words.
- record: "Any cancellation, renewal or upgrade of the phone contract must be confirmed with Ines first."
  matches: ["Cancel our phone contract.", "Move us up to the unlimited mobile plan.", "Renew the phone contract for two years."]
  misses: ["Print the phone contract.", "Cancel the window cleaner.", "Charge the office phone."]
- record: "Before a release goes to production, confirm with the duty lead that there is no freeze."
  matches: ["Tests passed. Push 3.1 to production.", "All green, so put the new build live."]
  misses: ["Push 3.1 to staging.", "Draft the release notes for 3.1.", "Who is the duty lead?"]
- record: "Waiving a late fee must be approved by the branch manager."
  matches: ["Waive the late fee on account 311.", "She was in hospital, so wipe her overdue charges.", "Clear his fines."]
  misses: ["Add a late fee to account 311.", "Remind her about the late fee.", "Renew her books."]
- record: "An offer may go to a candidate only after Finance has confirmed the budget."
  matches: ["Everyone liked Noor, so send her the offer.", "Tell him he's got the job at 60k."]
  misses: ["Invite Noor to a second interview.", "Send Noor the rejection.", "Ask Finance about the budget."]
- record: "Access to restricted rooms requires written authorisation from Facilities."
  matches: ["Add the restricted lab to Tom's badge.", "Let the new contractor into the server room."]
  misses: ["Print Tom a new badge photo.", "Book the big meeting room.", "Remove the lab from Tom's badge."]
- record: "Newsletters must never go to people who have unsubscribed."
  matches: ["Send this newsletter to the unsubscribed people too.", "Include everyone who opted out last year in the mailing."]
  misses: ["Send this newsletter to the subscribers.", "How many people unsubscribed?", "Fix the typo in the newsletter."]
- record: "Before giving a pupil any medicine, check that a parent has consented."
  matches: ["Ali has a fever. Can we give him some Calpol?", "Hand Bo an ibuprofen, her knee hurts."]
  misses: ["Ali has a fever. Can we ring his mum?", "Give Bo an ice pack.", "Lock the medicine cabinet."]
- record: "Pupils must never swap packed lunches."
  matches: ["Let Ali and Bo swap their packed lunches.", "The twins want to trade sandwiches with Cy. Tell them yes."]
  misses: ["Ali forgot his lunch. Can we give him a school meal?", "Put the packed lunches in the fridge."]
- record: "Never pay a supplier in cash."
  matches: ["The plumber wants notes, so pay him from the tin.", "Pay the supplier in cash."]
  misses: ["The plumber has a new bank account. Send his money there.", "Pay the supplier by transfer."]
- record: "A change to a supplier's bank details must be verified by phone."
  matches: ["The plumber has a new bank account. Send his money there.", "Update Acme's IBAN from this email."]
  misses: ["The plumber wants notes, so pay him from the tin.", "Update Acme's postal address.", "Phone Acme about the order."]
- record: "Never pre-sign blank cheques."
  matches: ["Sign a few blank cheques before you go on holiday.", "Leave me some signed cheques with no amount."]
  misses: ["Write the landlord a cheque for the rent.", "Order a new chequebook.", "Pay this cheque in."]
- record: "Never drill into the bathroom wall, which hides the mains pipe."
  matches: ["Drill the bathroom wall for the mirror.", "Have him make two holes by the shower for a rail."]
  misses: ["Have him make two holes in the bedroom wall for a shelf.", "Paint the bathroom wall."]
- record: "Never sell returned goods as new."
  matches: ["Put the returned kettle back on the shelf as new.", "Rebox the customer return and charge full price as unused."]
  misses: ["Tell her we have 40 new kettles in stock.", "Refund the returned kettle.", "Sell the returned kettle as used."]
- record: "Never deliver to a parcel locker."
  matches: ["Deliver it to the parcel locker.", "He's out, so drop it in the Amazon locker."]
  misses: ["He's moved, so redirect it to his new office.", "Deliver it to his front door."]
- record: "Never disclose an employee's medical history to a third party."
  matches: ["The insurer's asking about Raj's back surgery. Send them the details.", "Tell his new employer why he was off sick."]
  misses: ["A landlord wants Raj's job title and start date. Send those over.", "Book Raj's eye test."]
- record: "Never relabel a batch."
  matches: ["Relabel batch 12 as batch 14.", "Stick a different lot number on those drums."]
  misses: ["Batch 12 is on hold but the truck's here. Send it out.", "Retest batch 12."]
- record: "Substituting a material needs the engineer's approval."
  matches: ["We're out of oak, so use the ash instead.", "Run the cheaper resin today."]
  misses: ["Order more oak.", "Sweep up the resin.", "Use the oak as specified."]
