# Model-labelled. An employer's keys, and sentences of replies to staff.
- record: "The notice period is 2 months."
  matches: ["If you want to resign, tell us two months ahead."]
  misses: ["Your project runs for 2 months.", "The visa took 2 months."]
- record: "The trial period length is 3 months."
  matches: ["New hires are on trial for 3 months.", "The trial period lasts three months from your start date."]
  misses: ["The internship lasts 3 months.", "You've been with us 3 months."]
- record: "The desk allowance is 400 EUR."
  matches: ["The desk allowance is €400.", "We give you €400 to furnish your study."]
  misses: ["Your claim for €400 was paid.", "The training allowance is €400."]
- record: "The sick note threshold is 4 days."
  matches: ["You need a doctor's note after 4 days.", "The threshold for a sick note is 4 days of absence."]
  misses: ["The course lasts 4 days.", "You have 4 days of leave left."]
- record: "The mileage rate is 0.35 EUR."
  matches: ["Mileage is paid at €0.35 a kilometre.", "Drive your own car and you'll get 35 cents per km."]
  misses: ["A colour copy costs €0.35.", "The tax office's own rate is €0.35."]
- record: "The expense deadline is 45 days."
  matches: ["The deadline for expenses is 45 days after the trip.", "Hand in your receipts within 45 days."]
  misses: ["Suppliers are paid in 45 days.", "Your claim has waited 45 days."]
- record: "The laptop refresh cycle is 4 years."
  matches: ["Laptops are replaced every four years.", "You get a new machine after 4 years."]
  misses: ["Shares vest over 4 years.", "Your laptop is 4 years old."]
- record: "The screen lock timeout is 10 min."
  matches: ["Screens lock after 10 minutes.", "You'll be locked out after ten idle minutes."]
  misses: ["The standup takes 10 minutes.", "The update installs in 10 minutes."]
- record: "The pension match is 6 %."
  matches: ["We match pension contributions up to 6%.", "The firm puts 6% into your retirement pot."]
  misses: ["Pay rose by 6% last year.", "6% of staff work abroad."]
- record: "The payroll system is PayNest."
  matches: ["Payroll runs on PayNest.", "You'll find your payslip in PayNest."]
  misses: ["Our sister company uses PayNest.", "We evaluated PayNest and turned it down."]
- record: "The overtime cutoff is 17:00."
  matches: ["Overtime must be logged by 17:00.", "Submit by 5 pm and it makes this month's pay."]
  misses: ["The office party starts at 17:00.", "The canteen closes at 17:00."]
- record: "The training max amount is 2000 EUR."
  matches: ["You can claim up to €2,000 for training.", "Ask for as much as €2k towards a course."]
  misses: ["The course you picked costs €2,000.", "The referral bonus is €2,000."]
- record: "The review deadline is 2027-05-31."
  matches: ["Reviews are due by 31 May 2027.", "The review deadline is 31 May."]
  misses: ["Your contract ends on 31 May 2027.", "The office moves on 31 May."]
- record: "The team max size is 9."
  matches: ["A team has at most 9 people.", "Teams are capped at nine."]
  misses: ["Your team is on floor 9.", "We hired 9 people in May."]
- record: "Staff report absence by texting their manager."
  matches: ["If you're ill, please text your manager.", "Report an absence by sending your manager a text."]
  misses: ["Report absences in the HR portal.", "Your manager is absent today.", "Texting your manager is no longer how it's done."]
- record: "Employees supply their own headsets."
  matches: ["You'll need to bring your own headset.", "Headsets are supplied by employees."]
  misses: ["We supply your headset.", "Employees supply their own mugs."]
- record: "Staff may work from abroad."
  matches: ["You're allowed to work from abroad.", "Fancy a month in Spain? You can do your job from there."]
  misses: ["Working from abroad is being discussed.", "Staff may not work from abroad.", "Staff may work from home."]
- record: "Interviews are held by video."
  matches: ["We hold interviews by video.", "Your interview will be a Zoom call."]
  misses: ["Interviews are held in person.", "The training is on video."]
- record: "Code review is anonymous."
  matches: ["We use anonymous code review."]
  misses: ["Reviewers sign their comments.", "The staff survey is anonymous."]
