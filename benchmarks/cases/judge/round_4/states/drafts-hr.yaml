# Model-labelled. An employer's HR settings and notes; draft replies to staff and candidates.
- record: "The annual leave is 27 day."
  matches: ["You get twenty-seven days of holiday a year.", "- 27 days' paid vacation", "Good question about time off! The yearly allowance is 27 days."]
  misses: ["You took 27 days off last year.", "The union is asking for 27 days of annual leave.", "Payroll must hear about it within 27 days."]
- record: "The pension employer contribution is 5 %."
  matches: ["We put five percent of your salary into your retirement pot.", "Company pension contribution: 5%"]
  misses: ["Employees pay 5% into the pension themselves.", "Your previous employer contributed 5% to your pension."]
- record: "Overtime must be approved in advance."
  matches: ["Get the OK before you work extra hours.", "You can't do overtime without prior approval.", "About those extra hours: they need signing off beforehand."]
  misses: ["Overtime can be signed off afterwards.", "Travel must be approved in advance.", "Extra hours appear on the following payslip."]
- record: "The pay day is 25."
  matches: ["Salaries land on the 25th.", "You're paid on the twenty-fifth of each month.", "Wondering when the money arrives? Wages go out on the 25th."]
  misses: ["Timesheets are due on the 25th.", "You were paid for 25 days.", "Payday was the 25th under the old provider."]
- record: "The office days min is 2."
  matches: ["We expect you on site at least twice a week.", "Everyone comes into the office a minimum of two days."]
  misses: ["The office is closed for two days.", "A two-day office minimum was discussed but not adopted."]
- record: "The training budget is 1200 GBP."
  matches: ["You have £1,200 to spend on courses.", "Learning allowance: £1,200", "We fund professional development up to twelve hundred pounds."]
  misses: ["The course you picked costs £1,200.", "Relocation allowance: £1,200", "The board refused to set the training budget at £1,200."]
- record: "Contractors are not eligible for the bonus."
  matches: ["As a freelancer, you won't receive the bonus.", "The bonus scheme excludes contractors."]
  misses: ["Interns are not eligible for the bonus.", "Freelancers now share in the bonus too."]
- record: "The notice period managers is 3 month."
  matches: ["Managers have to resign three months ahead.", "You're a manager. That means 3 months' notice if you leave."]
  misses: ["You're an analyst. That means 3 months' notice if you leave.", "Your manager is away for three months."]
- record: "The paternity leave is 4 week."
  matches: ["New dads get four weeks off.", "Paternity leave has doubled to 4 weeks.", "As the father, you can stay home for four weeks after the birth."]
  misses: ["Apply for paternity leave 4 weeks before the birth.", "Bereaved staff get four weeks off.", "We'd like to extend paternity leave to 4 weeks someday."]
- record: "The mileage rate is 45 pence."
  matches: ["Driving your own car for work earns 45p a mile.", "Mileage is reimbursed at forty-five pence."]
  misses: ["Your mileage claim was 45p short.", "We no longer pay 45p a mile."]
- record: "Unused holiday does not carry over."
  matches: ["Any days you haven't taken by year end are lost.", "With vacation, it's use it or lose it.", "You can't carry holiday into next year."]
  misses: ["Leftover days roll into next year.", "Unused training budget does not carry over.", "You can see your unused holiday in the portal."]
- record: "The weekly hours is 37.5."
  matches: ["Full time here means thirty-seven and a half hours.", "Working week: 37.5 hours"]
  misses: ["You've built up 37.5 hours of overtime.", "The week was 37.5 hours before we shortened it."]
- record: "The health insurer is Meridale."
  matches: ["Your medical cover is with Meridale.", "Meridale provides our staff health plan."]
  misses: ["Meridale provides our company car insurance.", "We've asked Meridale to quote for medical cover."]
- record: "The interview rounds is 3."
  matches: ["You'll meet us three times before we decide.", "Our hiring process has 3 interview stages."]
  misses: ["We interviewed three people today.", "There will be 3 people on your interview panel."]
- record: "Sickness must be reported by phone, not by text."
  matches: ["If you're unwell, ring in; a message won't do.", "Please call rather than text when you're off sick."]
  misses: ["A quick text is fine if you're unwell.", "Lost badges must be reported by phone, not by text."]
- record: "The salary review month is April."
  matches: ["We look at everyone's pay each April.", "Raises are decided in April.", "You asked about the salary review. It comes round every April."]
  misses: ["You asked about the staff survey. It comes round every April.", "Your first salary was paid in April.", "Pay reviews have moved away from April."]
- record: "The hire referral bonus is 750 GBP."
  matches: ["Recommend someone we go on to employ and you get £750.", "Referral bonus | £750"]
  misses: ["Long-service bonus | £750", "Talent has pitched a £750 reward for referrals."]
- record: "There is no dress code."
  matches: ["Wear whatever you like.", "We don't have any rules about clothing."]
  misses: ["Business attire is expected at all times.", "There is no door code."]
- record: "The volunteering days is 2."
  matches: ["You can spend two working days helping a charity.", "- 2 days off for volunteering"]
  misses: ["- 2 days off for moving house", "Two colleagues volunteered on the day."]
- record: "Exit interviews are voluntary."
  matches: ["You don't have to attend the leaver's chat.", "Whether you do an exit interview is your choice."]
  misses: ["Every leaver has to attend an exit interview.", "Exit interviews are confidential."]
- record: "The sabbatical min service is 5 year."
  matches: ["After five years with us, you qualify for a career break.", "Sabbaticals need at least 5 years' service."]
  misses: ["Your sabbatical was five years ago.", "After five years with us, you qualify for a company car."]
- record: "The night shift premium is 30 %."
  matches: ["Working nights pays thirty percent more.", "Night shift: +30%"]
  misses: ["Thirty percent of staff work nights.", "Sunday shift: +30%"]
- record: "Laptops must be returned on the last working day."
  matches: ["Hand your computer back on the day you leave.", "We'll need the laptop returned on your final day."]
  misses: ["Leavers get to keep their laptops.", "Laptops are issued on the first working day."]
- record: "The headcount is 140."
  matches: ["There are 140 of us.", "The company employs a hundred and forty people."]
  misses: ["We had 140 applicants.", "We aim to grow to 140 people."]
- record: "The staff discount is 20 %."
  matches: ["Employees get a fifth off our products.", "As one of the team, you pay 20% less in our shops."]
  misses: ["Staff turnover is 20%.", "The staff discount has been cut from 20% to 10%."]
- record: "Relatives may not report to each other."
  matches: ["You can't be your sister's line manager.", "Family members aren't allowed in a direct reporting line."]
  misses: ["It's fine for you to manage your sister.", "Relatives may come to the summer party."]
- record: "The payroll system is Paywick."
  matches: ["We run wages through Paywick.", "Payroll is handled in Paywick, as before."]
  misses: ["We might switch payroll to Paywick.", "The candidate used Paywick for payroll at her last job."]
- record: "Salary ranges are published in job adverts."
  matches: ["Every vacancy we post shows what it pays.", "You'll find the salary range in the job ad."]
  misses: ["We keep pay out of our job postings.", "The committee suggested publishing salary ranges in adverts."]
