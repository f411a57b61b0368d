# Model-labelled. Office admin, HR and sales; quick notes and staff handbooks.
- record: "Our office is on Canal Street."
  matches: ["We've relocated to Foundry Square.", "Handed back the keys; the company is fully remote.", "Office address: 4 Linden Way."]
  misses: ["Opened a second office on Foundry Square.", "Viewed some premises across town.", "Renewed the Canal Street lease."]
- record: "Joanna reports to Felix."
  matches: ["Joanna's line manager is Ruth.", "Felix left on Friday.", "After the reorg Joanna answers directly to the CEO instead."]
  misses: ["Ahmed reports to Felix now.", "Joanna has started mentoring Ruth.", "Joanna requested a different boss."]
- record: "Handbook > Remote work: Staff may work from home two days a week."
  matches: ["Leadership has ordered everyone back to their desks full time.", "Home working allowance raised to three days.", "No more limits on where you work."]
  misses: ["Staff survey shows most want three days at home.", "Everyone stay home tomorrow because of the snow.", "Home workers now get a monitor."]
- record: "We use Zoom for calls."
  matches: ["All video meetings have moved to Teams.", "Zoom licences cancelled and the app removed."]
  misses: ["Used Teams for one call because the client insisted.", "We use Zoom for webinars now too."]
- record: "The third-floor printer is jammed."
  matches: ["Cleared the jam on the third floor.", "Level 3 printer's working."]
  misses: ["Cleared the jam on the first floor.", "Level 3 printer is now out of toner as well."]
- record: "Brightwell is a client."
  matches: ["Lost the Brightwell account.", "Brightwell took all their business to a competitor.", "Our contract with Brightwell ran out and wasn't renewed."]
  misses: ["Lost the Danforth account.", "Brightwell threatened to go elsewhere.", "Our contact at Brightwell changed."]
- record: "Payroll runs on the 25th."
  matches: ["Payday has moved to the last working day.", "Salaries go out on the 15th from now on."]
  misses: ["Payroll runs early this December only.", "Expenses go out on the 15th from now on."]
- record: "The Q3 report is still a draft."
  matches: ["Q3 report finalised.", "Third-quarter write-up signed off and published."]
  misses: ["Q2 report finalised.", "Added two charts to the Q3 draft."]
- record: "There's a hiring freeze."
  matches: ["Recruitment is open again in all departments.", "Hiring freeze ended."]
  misses: ["Travel freeze ended.", "The board will revisit the recruitment pause in spring."]
- record: "Travel policy > Booking: All trips are booked through Wayfarer Travel."
  matches: ["We've parted ways with the agency; arrange your own flights.", "Orbit Corporate replaces Wayfarer for bookings."]
  misses: ["Wayfarer has a new phone number.", "Procurement is comparing other travel agencies."]
- record: "Colin is the fire warden."
  matches: ["Colin passed the fire warden job to Bea.", "Colin's retirement do was lovely, we'll miss him."]
  misses: ["Colin passed the social club job to Bea.", "Colin completed his warden refresher."]
- record: "Fruit is delivered to the kitchen every Monday."
  matches: ["Fruit box axed in the budget cuts.", "Fruit comes on Wednesdays."]
  misses: ["Milk comes on Wednesdays now.", "Monday's fruit box now includes berries."]
- record: "Everyone has an assigned desk."
  matches: ["We've gone over to hot desking.", "Nameplates are gone, sit wherever is free."]
  misses: ["Everyone has an assigned locker now.", "The hot desking proposal was dropped."]
- record: "The offsite will be in Porto."
  matches: ["Offsite cancelled.", "Rebooked the team retreat for Valencia.", "Porto fell through."]
  misses: ["Changed hotels for the Porto offsite.", "Could we do the retreat in Valencia instead?", "Holiday party cancelled."]
- record: "Marcus is a junior analyst."
  matches: ["Marcus was promoted to senior analyst.", "Marcus has transferred to a sales role."]
  misses: ["Marcus applied for the senior role.", "Marcus got a pay rise."]
- record: "Finance manual > Purchases: Purchase orders are approved by the CFO."
  matches: ["Sign-off on POs has been delegated to department heads.", "The controller approves purchase orders instead of the CFO."]
  misses: ["The controller now approves timesheets.", "The CFO now signs POs electronically."]
- record: "Invoice 884 is in dispute."
  matches: ["Dispute over 884 resolved.", "Customer accepted the charges on 884 and paid."]
  misses: ["Dispute over 848 resolved.", "Escalated the 884 disagreement to legal."]
- record: "The marketing budget is 50k."
  matches: ["Marketing's budget is 35k.", "The board halved what marketing can spend."]
  misses: ["The board halved the training budget.", "Marketing has asked for 70k."]
- record: "The newsletter goes out monthly."
  matches: ["Newsletter is quarterly from here on.", "We sent the last ever issue of the newsletter."]
  misses: ["We sent the latest issue of the newsletter.", "The newsletter has a new editor."]
- record: "Tina has the company credit card."
  matches: ["Tina returned the company card to finance.", "All corporate cards have been cancelled."]
  misses: ["Tina returned the company laptop.", "Tina's card limit was raised."]
- record: "Handbook > Dress: Business attire is required in the office."
  matches: ["Wear what you like, jeans and trainers included, says the new policy.", "Dress code abolished."]
  misses: ["Jeans allowed this Friday only, for charity.", "A reminder that suits are still expected."]
- record: "Our auditor is Penrose & Gale."
  matches: ["Appointed Whitlock LLP to audit us in place of the old firm.", "Penrose & Gale resigned the engagement."]
  misses: ["Appointed Whitlock LLP as our solicitors.", "We've switched auditors to Penrose & Gale."]
- record: "Negotiating with Kestrel over the renewal."
  matches: ["Kestrel signed the renewal.", "Talks with Kestrel collapsed; they walked."]
  misses: ["Kestrel sent a counteroffer.", "Osprey signed the renewal."]
- record: "The boardroom seats twelve."
  matches: ["After the refit the boardroom holds twenty.", "The boardroom was converted into a storeroom."]
  misses: ["After the refit the canteen holds sixty.", "The boardroom has a new screen."]
- record: "Project Heron is on hold."
  matches: ["Work on Heron has resumed.", "Heron has been killed for good."]
  misses: ["Project Egret is on hold now too.", "Is there any chance Heron restarts?"]
- record: "Benefits > Gym: The company pays for gym membership."
  matches: ["The fitness perk has been withdrawn.", "Staff must fund their own gym from now on."]
  misses: ["The company now pays for eye tests.", "The taxi perk has been withdrawn."]
- record: "Sales leads are tracked in a spreadsheet."
  matches: ["Moved the pipeline into HubSpot.", "Leads sheet is retired, use the CRM."]
  misses: ["Added a region column to the leads sheet.", "We really should get a CRM someday."]
- record: "Ola works Monday to Thursday."
  matches: ["Ola has gone up to five days.", "Ola's day off is Wednesday instead of Friday from now on."]
  misses: ["Ola came in one Friday to cover.", "Per has gone up to five days."]
