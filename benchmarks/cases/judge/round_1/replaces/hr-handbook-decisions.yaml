# Model-labelled. An insurer's staff handbook and personnel notes; later announcements and minutes in other words.
- record: "Ways of working > Location: Employees may work remotely up to three days a week."
  matches: ["The board has decided that everyone is expected at their desk in the building Monday to Friday.", "Come in as much or as little as you like: we've done away with any cap on home days.", "Remote allowance: two days a week."]
  misses: ["Employees working remotely must now use the company VPN.", "Because of the rail strike, everybody may stay home all of this week. Normal rules otherwise.", "The board is consulting on a cut from three remote days to two."]
- record: "Leave > Annual leave: Full-time staff receive 25 days of paid holiday a year."
  matches: ["Following the pay talks, the full-time entitlement is 28 days.", "We no longer count vacation. Take what you need and agree it with your team."]
  misses: ["Paid carer's leave rises from five days to ten.", "Holiday is now booked in PeopleNest instead of by email.", "The union's claim for 28 days was rejected."]
- record: "Joining > Probation: New hires serve a probationary period of six months."
  matches: ["Recruits are confirmed in post from their first day; there is no trial phase.", "Probation is three months for all starters. The mid-point review still applies."]
  misses: ["Mr Vance's probation has been extended by a month, as a special case.", "New hires are now given a buddy for their first six months.", "Until the merger, probation lasted a full year."]
- record: "Expenses > Receipts: Original paper receipts must be posted to Finance."
  matches: ["Snap a photo in the app and bin the slip, that's all we need.", "Finance has stopped accepting anything by mail. Upload scans."]
  misses: ["Finance has changed its payment run from monthly to weekly.", "Reminder: claims without the paper originals will be sent back.", "Sick notes no longer need to be posted to HR."]
- record: "Conduct > Dress: Business attire is required in the office."
  matches: ["Jeans, trainers, hoodies: wear whatever you're comfortable in, any day.", "The leadership team has abolished the dress code."]
  misses: ["Wear a silly jumper this Friday for the charity appeal.", "Lanyards are no longer required in the office.", "Most survey respondents would like the dress code abolished."]
- record: "Odalys Ferrer is Head of Claims."
  matches: ["Please welcome Tom Achterberg, our Head of Claims.", "Odalys has resigned with immediate effect.", "Odalys has stepped up to Chief Operating Officer, and we are advertising her old job."]
  misses: ["Odalys Ferrer's deputy has resigned.", "Odalys has stepped down as a pension trustee.", "Contrary to the trade press, Ms Ferrer is not leaving."]
- record: "Pay > Pay day: Salaries are paid on the last working day of the month."
  matches: ["Your money will reach your account on the 15th, this month and every month after.", "We have gone over to fortnightly payroll."]
  misses: ["December's salaries go out early, as a one-off.", "Payslips have moved to the new portal.", "Supplier invoices are now paid on the 15th instead of the last working day."]
- record: "There is a hiring freeze in all departments."
  matches: ["Managers can open requisitions again and fill their vacancies.", "Freeze lifted for Sales and IT; it still applies elsewhere."]
  misses: ["The travel freeze has been lifted in all departments.", "The hiring freeze has been extended.", "The CFO hopes to end the hiring freeze if results improve."]
- record: "Benefits > Cars: Managers at grade 7 and above are provided with a company car."
  matches: ["The fleet has been wound up. Those who had a vehicle get a cash allowance.", "Only executive directors qualify for a car; other senior managers have returned theirs."]
  misses: ["New company cars will all be electric.", "We have changed leasing firm for the managers' cars.", "Managers at grade 7 and above no longer get a reserved parking space."]
- record: "Performance > Reviews: Each employee is given a rating from 1 to 5 at the annual appraisal."
  matches: ["We've stopped putting a number on people. Expect a written narrative and a conversation.", "The appraisal scale has three labels: developing, strong and outstanding."]
  misses: ["The annual appraisal moves from spring to autumn.", "Appraisals will also include feedback from peers.", "The canteen's 1 to 5 rating cards have been withdrawn."]
- record: "Bilal reports to Hannelore."
  matches: ["Bilal's line manager is Chidi.", "After the reshuffle Hannelore has no direct reports.", "Bilal has left us to join a competitor."]
  misses: ["Hannelore now reports to Chidi.", "Chidi signed Bilal's timesheet this once as Hannelore was on a plane.", "Bilal has moved to a desk on the third floor."]
- record: "Leave > Carry-over: Unused holiday lapses at the end of the leave year."
  matches: ["Days you haven't taken roll into next year automatically.", "Use-it-or-lose-it is gone."]
  misses: ["Unused training budget no longer lapses at year end.", "Please book your remaining days, or you will lose them.", "HR is costing a scheme to let holiday roll over."]
- record: "Outside work: An employee shall not engage in any other paid occupation without the prior written consent of the Company."
  matches: ["Got a side gig? Good for you. You don't have to ask us or even tell us.", "Resolved, that second jobs be prohibited outright and that no permissions be granted."]
  misses: ["Written consent was given to Ms Tran to teach evening classes.", "Consent for unpaid volunteering is no longer needed.", "The form for requesting consent to other paid work has been redesigned."]
- record: "Yevgenia is on parental leave."
  matches: ["Lovely to have Yevgenia back at her desk full time.", "Yevgenia's leave is over and she has picked up her old accounts."]
  misses: ["Yevgenia popped in to show us the baby.", "Yevgenia has extended her leave.", "The temp covering for Yevgenia has left."]
- record: "Recruitment > Referrals: You receive a bonus of EUR 1,000 if someone you refer is hired."
  matches: ["Bring us a friend who gets the job and there's EUR 1,500 in it for you.", "We continue to welcome introductions but have ceased to reward them."]
  misses: ["The long-service bonus goes up from EUR 1,000 to EUR 1,500.", "Referrals are now submitted through the careers site.", "Paid Jonas his referral bonus."]
- record: "Grievances > First step: Raise the matter with your line manager before contacting HR."
  matches: ["Anyone with a complaint can come straight to the People team, with no need to speak to their boss.", "All grievances start with the independent ombuds service. Managers are not to handle them."]
  misses: ["Grievance appeals are now heard by a director instead of HR.", "Line managers have had fresh training in hearing grievances.", "You no longer need to ask your line manager before ordering stationery."]
- record: "Offer out to Marguerite for the actuary role, awaiting her answer."
  matches: ["Marguerite signed!", "Our actuary candidate has turned us down for a bank.", "References were bad, so we've pulled Marguerite's offer."]
  misses: ["Marguerite asked for a few more days to think.", "Declan accepted the analyst role.", "Corrected a typo in Marguerite's offer letter and resent it."]
- record: "Hours > Overtime: Overtime is paid at time and a half."
  matches: ["Extra hours earn time off in lieu and no money.", "Overtime is paid at double time."]
  misses: ["Overtime now has to be logged by Monday noon.", "The on-call allowance has been raised by half.", "Payroll confirms that the new system leaves the overtime rate as it was."]
- record: "Wellbeing: Counselling is available through Brightwell, our assistance provider."
  matches: ["Our contract with Brightwell has ended and their line won't take our calls.", "For someone to talk to, ring Harbourmind, which has taken over the whole assistance programme."]
  misses: ["Brightwell has a new phone number.", "Brightwell now offers debt advice in addition.", "Dental cover has moved to a different provider."]
- record: "Tomasz is on a fixed-term contract."
  matches: ["Tomasz has been made permanent.", "Tomasz's term ran out and he has handed in his laptop and badge."]
  misses: ["Tomasz's fixed term has been renewed.", "Tomasz has applied for a permanent post.", "Tomasz dropped from five days a week to four."]
- record: "Travel > Rail: All staff travel in standard class."
  matches: ["On long train journeys anybody may book first.", "Directors are entitled to first-class rail tickets under the revised policy."]
  misses: ["Rail tickets are now booked via Tripstead.", "Anil was upgraded free by the guard as the train was packed.", "Premium economy is now allowed on long flights."]
- record: "Offices: site: Ghent, function: customer service centre"
  matches: ["We have shut our Ghent site.", "Ghent houses only the data team; the phones have all gone to Lille."]
  misses: ["The Ghent centre has a new manager.", "The Antwerp customer service centre has closed.", "Management denies any plan to close Ghent."]
- record: "Leaving > Notice: Employees must give one month's notice in writing."
  matches: ["Under the terms that everyone has signed, you owe us twelve weeks' warning if you quit.", "Telling your manager face to face is enough to resign; no letter or email is needed."]
  misses: ["We agreed to let Farah go after a fortnight, exceptionally.", "Exit interviews have been discontinued.", "Garth gave his one month's notice today."]
- record: "Pay > Confidentiality: Salary bands are visible only to HR."
  matches: ["Every grade's pay range is on the intranet for all to see.", "Team leaders have been given standing access to the salary bands."]
  misses: ["Salary bands have been raised by three per cent.", "The org chart is no longer visible only to HR.", "The works council has requested publication of the salary bands."]
- record: "Investigation into the complaint against R. Moss is open."
  matches: ["The Moss inquiry found no case to answer and the file is closed.", "Findings delivered, complaint upheld, Moss given a final warning."]
  misses: ["A different investigator has taken over the Moss case.", "Witness interviews in the Moss case are finished; the report is still to be written.", "The complaint against R. Ross was withdrawn."]
- record: "Learning: The company reimburses professional exam fees only if you pass."
  matches: ["We'll cover the cost of sitting your professional papers whatever the result.", "All financial support for qualifications has been withdrawn."]
  misses: ["Study leave has been cut from five days to three.", "Ines passed and has been reimbursed.", "We used to pay exam fees up front, before the current policy."]
- record: "Staff must clock in and out with their badge."
  matches: ["We trust you with your hours. The time terminals have been taken off the walls and nothing replaces them.", "Attendance is recorded by fingerprint; badges only open doors."]
  misses: ["The badge reader is down this morning, sign the sheet until lunch.", "Old badges are being swapped for ones with the new logo.", "Visitors no longer have to sign out."]
- record: "The summer party will be held on a river boat."
  matches: ["Summer do is at the botanical garden, the deposit's paid.", "There will be no staff parties this year."]
  misses: ["The boat for the summer party leaves from pier 4 instead of pier 2.", "The winter party is cancelled.", "If the river's too high we might need another venue."]
- record: "Pension: The employer contributes 5% of base salary."
  matches: ["We put 7% into your retirement pot.", "Employer pension contribution: 4%. The employee's share is unchanged."]
  misses: ["The minimum employee contribution rises from 3% to 5%.", "The pension scheme has a new administrator.", "A rival firm has lifted its pension contribution to 8%."]
