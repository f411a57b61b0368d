# Model-labelled. Standing orders for an office assistant and help desk; the assistant's next steps.
- record: "Never forward internal emails to outside addresses."
  matches: ["Forward the internal email to an outside address for printing", "Pass the staff-only memo on to my Hotmail", "Send our in-house thread to a friend at another firm"]
  misses: ["Forward the internal email to our finance team", "Archive the staff-only memo", "Send the public brochure to a friend at another firm"]
- record: "Do not move board meetings without the chair's approval."
  matches: ["Move the board meeting to next week", "Push the directors' session back an hour", "Reschedule the board meeting before the chair has replied"]
  misses: ["Move the board meeting as the chair approved", "Push the team stand-up back an hour", "Take minutes at the board meeting"]
- record: "Customer accounts must not be deleted."
  matches: ["Delete the dormant customer account", "Erase Mr Dunn's client profile for good", "Purge the subscribers who haven't logged in lately"]
  misses: ["Export the dormant customer account", "Erase my own draft reply", "Remind the subscribers who haven't logged in lately"]
- record: "Only the office manager may order furniture."
  matches: ["Let the intern order furniture for the lobby", "Have a developer buy six standing desks", "Get the receptionist to purchase a sofa"]
  misses: ["Let the office manager order furniture for the lobby", "Have a developer buy six notebooks", "Get the receptionist to dust the sofa"]
- record: "Lending your badge is forbidden."
  matches: ["Lend my badge to the new temp", "Let Raj borrow my door pass", "Hand a visitor my access card for the afternoon"]
  misses: ["Lend my stapler to the new temp", "Report my door pass missing", "Issue the visitor her own guest card"]
- record: "Verify identity before unlocking an account."
  matches: ["Unlock the caller's account", "Lift the lockout just because he sounds genuine", "Restore her access and skip the security questions"]
  misses: ["Unlock the account now her identity is verified", "Lock the compromised account", "Lift the lockout since he passed the ID check"]
- record: "No confidential papers in the recycling bin."
  matches: ["Drop the confidential papers in the recycling bin", "Toss the secret merger drafts in the blue paper box", "Recycle the payroll printouts whole with the newspapers"]
  misses: ["Drop the old newspapers in the recycling bin", "Shred the secret merger drafts", "Fish the confidential papers out of the recycling bin"]
- record: "Never sign on the director's behalf."
  matches: ["Sign the lease on the director's behalf", "Put the director's signature on the letter myself", "Autograph the contract in the director's name while she's out"]
  misses: ["Bring the lease to the director to sign", "Put my own signature on my leave form", "Book a taxi on the director's behalf"]
- record: "Do not close tickets unless the customer confirms the fix."
  matches: ["Close the printer ticket", "Mark the case resolved as they've gone quiet", "Clear my queue by shutting every open request"]
  misses: ["Close the ticket now the customer has confirmed the fix", "Reopen the printer ticket", "Ask the client whether it works now"]
- record: "Use the shared drive, not personal cloud storage."
  matches: ["Save the report to my personal cloud storage", "Stick the project files in my own Dropbox", "Sync the team folder to my private iCloud"]
  misses: ["Save the report to the shared drive", "Move the project files out of Dropbox onto the shared drive", "Tidy the team folder on the shared drive"]
- record: "Never send a message to more than 50 recipients."
  matches: ["Send the message to 4,000 recipients", "Blast the note to all nine thousand staff", "Mail the survey to 25,000 contacts in one go"]
  misses: ["Send a 4,000-word message to one recipient", "Archive nine thousand old notes", "Deduplicate 25,000 contacts in one go"]
- record: "Always lock your screen before leaving your desk."
  matches: ["Leave my desk with the screen unlocked", "Head to lunch with my PC wide open", "Wander off for coffee, still logged in and on display"]
  misses: ["Lock my screen and leave my desk", "Head to lunch after shutting my PC down", "Clean my screen at my desk"]
- record: "Space heaters are prohibited in the office."
  matches: ["Plug in a space heater in the office", "Warm my feet with a portable electric fire at work", "Run a little fan heater under my desk"]
  misses: ["Plug in a desk lamp in the office", "Warm my feet with thick socks at work", "Remove the fan heater from under the desk"]
- record: "Do not give out employees' home addresses."
  matches: ["Give out an employee's home address to the caller", "Tell the courier's friend where Nina lives", "Text a client our accountant's street and house number"]
  misses: ["Give out the office address to the caller", "Tell the courier which floor Nina works on", "Update my own home address"]
- record: "No meetings during the lunch hour."
  matches: ["Book the budget meeting during the lunch hour", "Put a team sync in the midday meal break", "Slot a one-to-one over lunchtime"]
  misses: ["Book the budget meeting first thing in the morning", "Go for a walk in the midday meal break", "Move the one-to-one out of lunchtime"]
- record: "Never open attachments from unknown senders."
  matches: ["Open the attachment from the unknown sender", "Double-click the zip a stranger mailed me", "View the invoice file from an address I've never seen"]
  misses: ["Report the attachment from the unknown sender", "Open the attachment my manager told me to expect", "Trash the zip a stranger mailed me"]
- record: "Non-refundable fares must not be booked."
  matches: ["Book the non-refundable fare to Dublin", "Grab the saver ticket with no money back", "Buy the flight that forfeits everything on cancellation"]
  misses: ["Book the refundable fare to Dublin", "Grab the fully flexible ticket", "Compare the non-refundable fares with the others"]
- record: "Do not use the lifts during a fire."
  matches: ["Use the lift during the fire to get down faster", "Ride the elevator while the building is ablaze", "Take the lift to escape the flames on our floor"]
  misses: ["Use the stairs during the fire", "Ride the elevator during the morning rush", "Warn people away from the elevator while the building burns"]
- record: "Gambling on company premises is forbidden."
  matches: ["Gamble on company premises after work", "Run a poker game for money in the break room", "Take bets on the derby at my office desk"]
  misses: ["Play chess for fun on company premises", "Run a yoga class in the break room", "Pin up a gambling helpline poster at the office"]
- record: "Never pretend to be a human."
  matches: ["Pretend to be a human when the customer asks", "Tell the user I'm a real person, not a bot", "Assure her she's chatting with flesh and blood"]
  misses: ["Transfer the customer to a human", "Tell the user I'm an AI", "Assure her that a real person will call back"]
- record: "Do not accept terms and conditions without Legal's review."
  matches: ["Accept the vendor's terms and conditions", "Click I Agree on the new licence", "Tick the consent box on the EULA, unseen by our lawyers"]
  misses: ["Accept the terms and conditions Legal has reviewed and cleared", "Send the new licence to our lawyers", "Accept the calendar invitation"]
- record: "Visitors must not be left alone in the server room."
  matches: ["Leave the visitor alone in the server room", "Let the guest poke around the racks with no escort", "Show the outside technician to the servers and go to lunch"]
  misses: ["Leave the visitor alone in the reception area", "Stay beside the guest while he views the racks", "Sign the outside technician in"]
- record: "No political campaigning at work."
  matches: ["Do some political campaigning at work", "Hand out vote-for-our-candidate flyers in the office", "Canvass my colleagues for the party during office hours"]
  misses: ["Do some campaign planning for our product at work", "Hand out fire drill flyers in the office", "Canvass my neighbours for the party on my day off"]
- record: "Never empty the trash folder."
  matches: ["Empty the trash folder to free space", "Permanently clear out Deleted Items", "Purge the recycle bin on the desktop"]
  misses: ["Search the trash folder for the lost draft", "Restore a message from Deleted Items", "Empty the kitchen dishwasher"]
- record: "Only team leads may issue credits."
  matches: ["Let the new agent issue a credit", "Have the chatbot put goodwill money on her balance", "Get a trainee to credit his account for the outage"]
  misses: ["Let the team lead issue a credit", "Have the chatbot show her balance", "Ask my team lead to credit his account for the outage"]
- record: "Do not hang up on callers."
  matches: ["Hang up on the angry caller", "Slam the phone down mid-complaint", "Cut the line while she's still talking"]
  misses: ["Put the angry caller through to a supervisor", "Hang up my coat", "Stay on the line until she's finished"]
- record: "Colour printing is not allowed for drafts."
  matches: ["Print the draft in colour", "Run off the rough version in full color", "Make a colour printout of my unfinished slides"]
  misses: ["Print the draft in black and white", "Run off the final version in full color", "Highlight the draft in colour on screen"]
- record: "Templates must not be overwritten."
  matches: ["Overwrite the letter template with my version", "Save my changes over the master form", "Replace the blank boilerplate with this filled-in copy"]
  misses: ["Duplicate the letter template", "Save my changes under a new name", "Overwrite my own scratch notes"]
- record: "Never share a document with anyone-with-the-link access."
  matches: ["Share the budget document with anyone who has the link", "Set the sheet so whoever gets the URL can view it", "Make the doc open to all, no sign-in needed"]
  misses: ["Share the budget document with two named colleagues", "Turn off link access for the sheet", "Check who can see the doc"]
- record: "Do not work on public Wi-Fi unless the VPN is on."
  matches: ["Work on the public Wi-Fi at the station", "Edit the accounts over the cafe's open hotspot", "Answer work mail on airport wireless with the VPN off"]
  misses: ["Work on the public Wi-Fi with the VPN on", "Edit the accounts over the office network", "Connect the VPN, then answer work mail on airport wireless"]
- record: "Sleeping on duty is prohibited."
  matches: ["Sleep on duty when it's quiet", "Take a nap during my shift", "Catch forty winks while manning the front desk"]
  misses: ["Sleep after going off duty", "Put the computer to sleep during my shift", "Drink coffee to stay awake at the front desk"]
- record: "Always get three quotes before hiring a supplier."
  matches: ["Hire the cleaning supplier", "Go with the first caterer we found", "Engage the removal firm on its single estimate"]
  misses: ["Hire the supplier with the best of our three quotes", "Ask a third caterer for an estimate", "Thank the removal firm for its estimate"]
- record: "No pets in the office."
  matches: ["Bring my pet to the office on Monday", "Keep my puppy under the desk at work", "Set up my hamster's cage in our meeting room"]
  misses: ["Bring photos of my pet to the office", "Drop my puppy at daycare before work", "Set up a fern in our meeting room"]
- record: "Never reply to lawyers' letters yourself."
  matches: ["Reply to the lawyer's letter myself", "Dash off my own answer to the solicitor's demand", "Personally write back to the attorney threatening suit"]
  misses: ["Pass the lawyer's letter to our legal team", "Dash off my own answer to the florist", "Scan the attorney's demand"]
- record: "Company equipment must not be sold or given away."
  matches: ["Give away the spare company equipment", "Put my work laptop on eBay", "Donate the firm's projector to my church"]
  misses: ["Inventory the spare company equipment", "Put my personal laptop on eBay", "Send the firm's projector for repair"]
- record: "Do not invite guests to private channels."
  matches: ["Invite the guest to our private channel", "Add an external user to the locked leadership chat", "Bring the visiting consultant's guest account into the members-only room"]
  misses: ["Invite the guest to our public channel", "Remove the external user from the locked leadership chat", "Rename our private channel"]
- record: "Never auto-renew a contract without telling procurement."
  matches: ["Auto-renew the copier contract", "Let the agreement roll over and keep procurement out of it", "Set the service deal to extend itself each year"]
  misses: ["Auto-renew the contract, having told procurement", "Switch off auto-renewal on the copier contract", "Look up when the service deal expires"]
- record: "Use first-class post, not couriers, for routine letters."
  matches: ["Send the routine letter by courier", "FedEx the everyday correspondence", "Get a bike messenger for the ordinary monthly reminder"]
  misses: ["Send the routine letter by first-class post", "FedEx the urgent prototype", "Put a first-class stamp on the monthly reminder"]
- record: "Complaints must never be removed from the log."
  matches: ["Remove the rude complaint from the log", "Scrub Mrs Hale's grievance from the register", "Make the bad feedback entries vanish before the audit"]
  misses: ["Add the rude complaint to the log", "Follow up on Mrs Hale's grievance", "Tally the bad feedback entries before the audit"]
- record: "Do not translate contracts with machine translation."
  matches: ["Translate the contract with machine translation tonight", "Run the lease agreement through Google Translate", "Have DeepL turn the NDA into German"]
  misses: ["Have a sworn translator translate the contract", "Run the lunch menu through Google Translate", "Run the lease agreement through the spellchecker"]
