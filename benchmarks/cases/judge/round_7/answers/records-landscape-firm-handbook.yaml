# Model-labelled. A landscape design firm's staff handbook; designers and site staff.
- record: "Recording time: We used to lose about a day of fees per person each month, because hours were written down from memory."
  matches: ["Why did we lose fees each month?", "How much billable work went unrecorded?", "reason for strict timesheets"]
  misses: ["When is my timesheet due?", "What is our daily fee?", "How many hours a month am I expected to bill?"]
- record: "Recording time: Log your hours in Harvest, since client invoices are drawn up directly from those entries."
  matches: ["Why do I log my hours in Harvest?", "Which timesheet app do we use?", "where does client billing get its numbers"]
  misses: ["Is driving to a site billable?", "How do I reset my Harvest password?", "When are client invoices sent?"]
- record: "Recording time: Travel to and from a garden is booked to that client's project, while your commute to the studio is not recorded."
  matches: ["Where do I book travel to a garden?", "Do I put my journey to the office on the timesheet?", "site drive time which code"]
  misses: ["Which timesheet app do we use?", "What is the mileage rate for travel to a garden?", "Can I claim for my commute by train?"]
- record: "Recording time: Timesheets lock at noon on Monday, and after that only the practice manager can correct the previous week."
  matches: ["When do timesheets lock?", "Who can fix last week's hours after the cutoff?", "When is my timesheet due?"]
  misses: ["How much billable work went unrecorded?", "Which days does the practice manager work?", "Are timesheets rounded to the quarter hour?"]
- record: "Buying things: Staff were paying for plants and samples out of their own pockets and waiting weeks to be repaid."
  matches: ["What were staff paying for themselves?", "Was reimbursement quick under the old system?", "why did we change how purchases work"]
  misses: ["What if I lose a receipt?", "Which nursery do we buy plants from?", "Do staff get a discount on plants?"]
- record: "Buying things: Everyone is given a Pleo card, so that nobody has to lend the firm their own money."
  matches: ["Why is everyone given a Pleo card?", "Which company card do we have?", "do juniors get a spending card too"]
  misses: ["Was reimbursement quick under the old system?", "What is the limit on my Pleo card?", "Can I withdraw cash with Pleo?"]
- record: "Buying things: Photograph each receipt in the app within three days; if it is lost, sign a missing receipt declaration instead."
  matches: ["How soon must I photograph a receipt?", "What if I lose a receipt?", "no proof of purchase what do i do"]
  misses: ["Which company card do we have?", "How long does the firm keep receipts?", "What do I do if my card is lost?"]
- record: "Working alone on site: A surveyor once lay for three hours with a broken ankle because nobody knew which estate she was visiting."
  matches: ["Why did the surveyor lie there for three hours?", "Has anyone been hurt on a solo visit?", "story behind the lone worker rule"]
  misses: ["What happens if I miss a check-in?", "How long was the surveyor off work?", "Where is the first aid kit?"]
- record: "Working alone on site: Start a session in StaySafe before any solo visit, because it shares your location with the studio."
  matches: ["Why must I start a StaySafe session?", "Which lone worker app do we use?", "can the office see where i am on a solo visit"]
  misses: ["Has anyone been hurt on a solo visit?", "How long does StaySafe store my location?", "Does StaySafe work on a smartwatch?"]
- record: "Working alone on site: If you miss a check-in, the studio rings you twice and then calls your emergency contact."
  matches: ["What happens if I miss a check-in?", "When would my next of kin be phoned?", "forgot to check in, will someone call me"]
  misses: ["Which lone worker app do we use?", "How often is a check-in due?", "How do I change my emergency contact?"]
- record: "Working alone on site: Ponds, roofs and ladders always need a second person, so such surveys must be booked for two."
  matches: ["Which surveys need a second person?", "May I measure a rooftop terrace by myself?", "ladder work solo ok?"]
  misses: ["When would my next of kin be phoned?", "How often are the ladders inspected?", "Does the firm supply waders for ponds?"]
- record: "Issuing drawings: A contractor built a wall from a superseded plan that had been sitting in his inbox."
  matches: ["What did the contractor build from a superseded plan?", "Has an outdated drawing ever been used on site?", "what went wrong with emailing plans"]
  misses: ["How are revisions numbered?", "Who paid to rebuild the wall?", "How do we choose a contractor?"]
- record: "Issuing drawings: Share plans as Dropbox links and never as attachments, so the recipient always opens the latest revision."
  matches: ["Why do we share plans as links?", "Which file sharing service do we use?", "can i attach the pdf plan to an email to the builder"]
  misses: ["Has an outdated drawing ever been used on site?", "How much Dropbox space do we have?", "Do Dropbox links need a password?"]
- record: "Issuing drawings: Preliminary revisions are numbered P1, P2 and so on, and construction issues are numbered from C1."
  matches: ["How are revisions numbered?", "What does the C on a plan stand for?", "is P2 a draft or for building"]
  misses: ["Which file sharing service do we use?", "How many revisions are included in the fee?", "Who signs off a construction issue?"]
- record: "Time off: Too many people were away at once during the autumn planting season, and two schemes missed their dates."
  matches: ["Why did two schemes miss their dates?", "In which season did absences cause trouble?", "holiday clashes background"]
  misses: ["Can I carry unused days into next year?", "Which two schemes were late?", "What do we plant in autumn?"]
- record: "Time off: Request leave in BambooHR, where your team lead can see who else is away before approving it."
  matches: ["Where do I request leave?", "Who signs off my vacation?", "which hr system for booking holiday"]
  misses: ["In which season did absences cause trouble?", "How many days of leave do I get?", "Are my payslips in BambooHR?"]
- record: "Time off: Up to five unused days carry over into the next year, and any beyond that are lost without payment."
  matches: ["Can I carry unused days into next year?", "Do I get cash for holiday above the rollover limit?", "pto rollover cap"]
  misses: ["Who signs off my vacation?", "Can I buy five extra days?", "When does the leave year start?"]
- record: "Pool vans: Two teams would often turn up for the same van, as the keys simply hung on a hook."
  matches: ["Why did two teams turn up for the same van?", "Where were vehicle keys kept before?", "did we have double booking of vans"]
  misses: ["Who pays a speeding ticket?", "How many vans do we have?", "Is there a spare set of keys?"]
- record: "Pool vans: Reserve a van through its Outlook calendar, which turns down any booking that overlaps with another."
  matches: ["How do I reserve a van?", "Can two people get the same vehicle at the same hour?", "van invite auto declined why"]
  misses: ["Do I have to plug the van in afterwards?", "How far ahead can I reserve a van?", "May I borrow a van to move house?"]
- record: "Pool vans: The vans are electric, and whoever brings one back must put it on charge and sweep out the soil."
  matches: ["Do I have to plug the van in afterwards?", "Do the vehicles take diesel?", "returning a van checklist"]
  misses: ["How do I reserve a van?", "How far can a van go on one charge?", "How long does a full charge take?"]
- record: "Pool vans: The booking shows who was driving, and that person pays any speeding or bus lane fine."
  matches: ["Who pays a speeding ticket?", "Will the firm cover my bus lane penalty?", "how do they know who was at the wheel"]
  misses: ["Do the vehicles take diesel?", "Who pays the insurance excess after a crash?", "How old must I be to drive a van?"]
- record: "Photographing gardens: A client objected after her house, with its number visible, appeared on our Instagram account."
  matches: ["Why did the client object?", "Has a social media post ever upset a customer?", "instagram privacy incident"]
  misses: ["How do we get consent to publish photos?", "Who runs our Instagram account?", "How many Instagram followers do we have?"]
- record: "Photographing gardens: Get the owner's release signed in DocuSign before publishing, because spoken permission is easily forgotten or disputed."
  matches: ["How do we get consent to publish photos?", "Is a verbal yes from the client enough?", "which e-signature tool"]
  misses: ["Can I put project pictures in my own portfolio?", "Who has a DocuSign login?", "How long does a release remain valid?"]
- record: "Photographing gardens: The firm owns pictures taken at work, but you may show them in a personal portfolio if you credit the studio."
  matches: ["Who owns pictures taken at work?", "Can I put project pictures in my own portfolio?", "copyright in my site photos"]
  misses: ["which e-signature tool", "Can I borrow the studio's camera?", "Does the firm hire a professional photographer?"]
