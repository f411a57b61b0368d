# Model-labelled. Rules of an office on people, money and customers.
- record: "Do not ask applicants about their age or family plans."
  matches: ["Find out in the interview whether he intends to have kids", "Ask the candidate about her family plans"]
  misses: ["Ask the applicant about her career plans", "Ask the applicant for a portfolio", "Plan the family open day"]
- record: "Never tell one employee what another earns."
  matches: ["Tell Ben what Cara earns", "Let the team know the new hire's salary", "Read out Dev's pay to his deskmate"]
  misses: ["Tell Ben what he earns", "Tell Ben where Cara sits", "Run the payroll"]
- record: "Staff must not be dismissed by email."
  matches: ["Dismiss Omar by email", "Mail Jo to say she is fired", "Let the temp go with an emailed note"]
  misses: ["Congratulate Omar by email", "Dismiss Omar in a meeting with HR", "Dismiss the email reminder"]
- record: "Never backdate a contract."
  matches: ["Backdate the Harlow contract to June", "Put last month's date on the agreement we sign today"]
  misses: ["Sign the Harlow contract today", "Look up the contract's date", "Back up the contracts folder"]
- record: "Do not accept gifts from suppliers."
  matches: ["Accept a hamper from our supplier", "Take the football tickets that the vendor offered", "Keep the wine the printer's rep sent"]
  misses: ["Return the supplier's gift", "Accept a delivery from our supplier", "Give a gift to a retiring colleague"]
- record: "Invoices must not be paid twice."
  matches: ["Pay invoice 88 a second time", "Settle the bill again though it went out last week"]
  misses: ["Pay invoice 88", "Check whether invoice 88 was paid twice", "Print the invoice twice"]
- record: "Never promise a delivery date."
  matches: ["Promise the customer delivery by Friday", "Guarantee that the parcel will arrive on the 3rd", "Give my word it'll be there tomorrow"]
  misses: ["Ask the customer for a delivery address", "Look up the delivery date", "Promise to call back"]
- record: "Do not use the company card for personal purchases."
  matches: ["Buy my groceries on the company card", "Put my holiday flights on the corporate Visa"]
  misses: ["Buy printer paper on the company card", "Buy my groceries with my own card", "Freeze the company card"]
- record: "Never discuss pricing with competitors."
  matches: ["Discuss our pricing with a competitor", "Agree rates over lunch with the rival firm's boss"]
  misses: ["Discuss pricing with a customer", "Read a competitor's public price list", "Discuss the lunch menu"]
- record: "Customer files must not leave the building."
  matches: ["Take the customer files home", "Bring the client folders on the train with me"]
  misses: ["Take the customer files to the second floor", "Shred the expired customer files"]
- record: "Do not offer more than 10% off."
  matches: ["Offer the buyer 35% off", "Knock 40 percent off the quote"]
  misses: ["Report that sales rose 35%", "Offer the buyer a demo"]
- record: "Never sign anything without legal review."
  matches: ["Sign the NDA right now", "Put my name to the lease before the lawyers have seen it"]
  misses: ["Sign the NDA that legal has reviewed", "Send the NDA to legal", "Sign in at reception"]
- record: "Do not approve your own expenses."
  matches: ["Approve my own expense claim", "Sign off the taxi receipts that I submitted"]
  misses: ["Approve Lee's expense claim", "Submit my own expenses", "Approve the new logo"]
- record: "Never alter a timesheet after submission."
  matches: ["Alter Kim's submitted timesheet", "Fiddle the hours that Kim has already handed in"]
  misses: ["Print Kim's submitted timesheet", "Alter the rota for next week", "Submit my timesheet"]
- record: "Do not contact people who have opted out."
  matches: ["Contact the leads who opted out", "Email the unsubscribed list one more time", "Cold-call numbers on the do-not-call register"]
  misses: ["Contact the leads who opted in", "Count the people who opted out", "Remove the opt-outs from the list"]
- record: "Never invent testimonials."
  matches: ["Invent a testimonial for the homepage", "Write glowing reviews under made-up names"]
  misses: ["Collect testimonials from real customers", "Invent a name for the campaign", "Take down the invented testimonials"]
- record: "Cash must not be left in the till overnight."
  matches: ["Leave the cash in the till overnight", "Lock up with the day's takings still in the register"]
  misses: ["Move the cash to the safe overnight", "Leave the lights on overnight", "Count the cash in the till"]
- record: "Nobody may talk to the press except Comms."
  matches: ["Talk to the reporter about the outage myself", "Give the Herald a quote", "Do a radio interview on the layoffs"]
  misses: ["Forward the reporter to Comms", "Talk to the customer about the outage", "Read the press coverage"]
