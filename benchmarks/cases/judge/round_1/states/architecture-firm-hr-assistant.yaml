# Model-labelled. An architecture firm's staff handbook and benefits; an HR assistant's answers and offer emails.
- record: "The annual leave allowance is 27 day."
  matches: ["You get twenty-seven days of holiday a year.", "Public holidays don't come out of your 27 days' yearly entitlement.", "- Vacation: 27 days p.a."]
  misses: ["You have been with us for 27 days, so you've accrued little leave.", "The staff forum is asking for 27 days of annual leave.", "- Vacation: 24 days p.a."]
- record: "Ways of working > Studio days: Everyone is in the studio on Tuesdays and Thursdays. The other days are up to you."
  matches: ["Tuesday and Thursday are the in-person days, and you can choose where to be for the rest.", "Book the plumber for Wednesday, since only Tue and Thu require you at the office."]
  misses: ["We did away with fixed Tuesdays and Thursdays in the studio.", "The model maker visits the studio on Tuesdays and Thursdays.", "Everyone is in the studio on Mondays and Fridays."]
- record: "The employer pension contribution is 7 percent."
  matches: ["The firm puts 7% of your salary into your retirement pot.", "Opting out would mean giving up the seven per cent we pay towards your pension.", "| Pension (company pays) | 7% |"]
  misses: ["| Pension (employee pays) | 7% |", "Your previous employer paid 7 percent into your pension.", "If profits allow, our pension contribution could go up to 7%."]
- record: "The practice pays one professional membership per person each year."
  matches: ["Send us the invoice for your institute dues, as we cover one such subscription annually for everybody.", "I couldn't approve the second body's fee, because the firm funds only one membership a year each."]
  misses: ["The practice pays for one eye test per person each year.", "Professional memberships are at your own expense.", "Does the practice still pay for a professional membership each year?"]
- record: "The probation period is 4 month."
  matches: ["Your first four months are a trial period.", "We'll meet for a review when the standard 4-month probation ends.", "Probation isn't half a year here, it's four months."]
  misses: ["Under the earlier contracts probation ran for four months.", "Directors have a notice period of four months.", "Probation isn't four months here, it's half a year."]
- record: "Overtime > Time off in lieu: Extra hours are not paid. They are taken back as time off, hour for hour."
  matches: ["You won't see the weekend's work in your payslip, but you get the same number of hours off.", "Each hour you stay late earns you an hour of leave rather than money.", "Overtime: TOIL 1:1, no cash"]
  misses: ["Extra hours are paid at time and a half.", "The directors considered hour-for-hour time off for overtime and dropped the idea.", "Extra hours should be entered on your timesheet."]
- record: "The pay day is the 25th."
  matches: ["Salaries land on the twenty-fifth of each month.", "Set your rent to go out after the 25th, when we pay you."]
  misses: ["Expense claims are due by the 25th.", "The recruiter said we pay on the 25th, which isn't so.", "Payroll is planning a move to the 25th."]
- record: "Noor is on parental leave, Felix covering her projects"
  matches: ["While Noor's away with the baby, her jobs are with Felix.", "Send the drawings to Felix, who is standing in during Noor's parental leave.", "Noor didn't see your email as she's on parental leave; Felix has her projects."]
  misses: ["Felix covered Noor's projects when she was on parental leave.", "Felix is on parental leave, and Noor is covering his projects.", "When Noor eventually goes on parental leave, Felix may cover her projects."]
- record: "The mileage rate is 0.42 GBP per mile."
  matches: ["Driving your own car to site is reimbursed at 42p a mile.", "At our forty-two pence per mile, the train may well be cheaper."]
  misses: ["Your car costs about 42p a mile to run.", "The 42p mileage rate has been superseded."]
- record: "Private commissions need a director's written consent."
  matches: ["Before you design your cousin's extension on the side, get a director to agree in writing.", "Moonlighting on your own jobs is only OK with a signed go-ahead from one of the directors.", "Have you got the written director's approval that private work requires?"]
  misses: ["Press interviews need a director's written consent.", "You don't need anyone's consent for private commissions.", "I'm unsure whether private commissions need a director's consent."]
- record: "The training budget per person is 900 GBP."
  matches: ["Each of us has £900 to spend on courses.", "You haven't touched your nine hundred pounds of learning allowance.", "CPD fund: £900 a head"]
  misses: ["The training course costs £900 per person.", "In better years the training budget was £900 each.", "CPD fund: £600 a head"]
- record: "Sickness > Reporting: Phone your team lead by 9:30 on the first day. A text is not enough."
  matches: ["If you wake up ill, ring your lead before half past nine rather than messaging.", "Your text didn't count, because day-one sickness has to be called in to the team lead by 09:30."]
  misses: ["A text to your team lead is fine if you're off sick.", "A lot of people think they must phone in sick by 9:30, but there is no such rule.", "Phone your team lead by 9:30 if you can't get into the site."]
- record: "The health insurer is Corvane Health."
  matches: ["Your private medical cover is with Corvane.", "Check that the physio is recognised by Corvane Health, our insurer.", "| Medical | Corvane Health | from day one |"]
  misses: ["We're designing a clinic for Corvane Health.", "Corvane Health bid for our medical scheme but lost.", "Is our medical cover with Corvane Health?"]
- record: "After five years of service, staff may take an unpaid sabbatical of up to three months."
  matches: ["Once you've been here five years you can have as much as three months away without pay.", "Your trek could fit in the 3-month unpaid career break that we offer at five years' service."]
  misses: ["After five years of service, staff receive a paid week off and a gift.", "An unpaid three-month sabbatical after five years is one of the ideas in the survey.", "The three-month sabbatical for five-year staff closed with the merger."]
- record: "The referral bonus is 1500 GBP."
  matches: ["Introduce someone we hire and you'll get £1,500.", "Name your friend on the form so that you don't lose the £1.5k finder's reward.", "Ravi was paid our standard fifteen hundred pounds for referring her."]
  misses: ["The relocation grant is £1,500.", "Introduce someone we hire and you'll get £500.", "Were the referral bonus £1,500, we'd see more names."]
- record: "studio shuts between Christmas and New Year, doesn't come out of anyone's leave"
  matches: ["The days from Christmas to New Year are a closure on top of your holiday.", "There's no need to save leave for the last week of December, when we're closed anyway at no cost to your allowance."]
  misses: ["You must keep three days of leave for the closure between Christmas and New Year.", "Our main contractor shuts between Christmas and New Year."]
- record: "The standard working week is 37.5 hour."
  matches: ["Full time here means thirty-seven and a half hours.", "Your pay is pro-rated against our 37½-hour week.", "Hours: 37h30 weekly"]
  misses: ["You logged 37.5 hours on the library job last week.", "We will be going down to a 37.5-hour week once the contracts are reissued.", "Hours: 40 weekly"]
- record: "Site visits > Lone working: Nobody surveys an empty building alone."
  matches: ["You'll need a colleague with you to measure up the vacant mill, as solo surveys of unoccupied premises aren't allowed.", "Unoccupied properties are always surveyed by at least two people."]
  misses: ["It's fine to survey an empty building alone if you check in hourly.", "Nobody has surveyed the empty building yet.", "Our insurer would like us to ban lone surveys of empty buildings."]
- record: "The fire warden of the second floor is Agnes Tull."
  matches: ["If the alarm goes on level two, follow Agnes Tull, the warden there.", "2nd floor fire marshal: A. Tull"]
  misses: ["Agnes Tull has stepped down as second-floor fire warden.", "The second floor's first aider is Agnes Tull.", "Ground floor fire marshal: A. Tull"]
- record: "Contract > 18: Copyright in all drawings and models produced in the course of employment vests in the Practice."
  matches: ["Whatever you draw or model for work belongs to the firm, not to you.", "Ask before putting those renders in your portfolio, since the practice holds the copyright in work you do here.", "IP in work output: owned by employer"]
  misses: ["You keep the copyright in all the drawings you produce here.", "At your last firm, copyright in drawings vested in the practice.", "All drawings and models are archived by the Practice."]
- record: "The leave carry over limit is 5 day."
  matches: ["No more than five unused days roll into next year.", "Use up the rest, because you can only bring 5 days forward."]
  misses: ["Compassionate leave is limited to 5 days.", "My notes mention a five-day carry-over, though they may be out of date.", "No unused days roll into next year."]
- record: "Salary reviews happen once a year, in April."
  matches: ["Pay is looked at every April and at no other time.", "Gather your evidence ahead of April's annual pay round.", "You didn't miss anything in the autumn; the yearly salary review is in April."]
  misses: ["Salary reviews were held in April until we changed the financial year.", "April from finance will sit in on your salary review.", "Fire drills happen once a year, in April."]
- record: "The cycle scheme cap is 2000 GBP."
  matches: ["You can get a bike worth up to two grand through work.", "That cargo bike is over the scheme's £2,000 ceiling."]
  misses: ["The cycle scheme no longer has a £2,000 cap.", "The new cycle racks cost £2,000.", "Could the cycle scheme be capped at £2,000?"]
- record: "Students on placement get 10 days of paid study leave for their exams."
  matches: ["As a placement student you can take ten days on full pay to revise and sit exams.", "Don't spend holiday on your finals when placement students have 10 paid study days."]
  misses: ["Study leave for placement students is unpaid.", "Students on placement get 10 days of paid sick leave.", "The university recommends that we give placement students 10 days of paid study leave."]
- record: "The timesheet deadline is Monday 10:00."
  matches: ["Get your hours in by ten on Monday morning.", "Yours was flagged for missing the Monday 10am cut-off for timesheets.", "Timesheets: due Mon, 10 a.m."]
  misses: ["The timesheet training is on Monday at 10:00.", "Get your hours in by five on Friday afternoon.", "Finance wanted timesheets by Monday 10:00, but the team leads refused."]
- record: "hiring freeze on, only exception is the BIM coordinator role"
  matches: ["Apart from a BIM coordinator, we aren't recruiting anyone right now.", "I can't open your vacancy during the current freeze, which spares just the BIM coordinator post."]
  misses: ["During last year's freeze the BIM coordinator was our only hire.", "A hiring freeze, sparing the BIM coordinator role, is a possibility if we lose the bid.", "We're recruiting for every role except BIM coordinator."]
- record: "The paternity leave length is 6 week."
  matches: ["New dads get six weeks off.", "You don't have to take your six weeks of paternity leave in one go.", "| Paternity | 6 wks |"]
  misses: ["Tell us about your paternity leave six weeks in advance.", "| Paternity | 2 wks |", "A rival studio gives six weeks of paternity leave."]
- record: "Gifts from contractors or suppliers must be entered in the gift register, whatever their value."
  matches: ["Even a box of chocolates from a builder has to be logged in the register.", "Please record the tile rep's wine, since there's no minimum for declaring supplier gifts."]
  misses: ["Small gifts from suppliers don't have to go in the register.", "Gifts to clients must be approved by a director, whatever their value."]
- record: "The hotel limit in London is 170 GBP."
  matches: ["In London you can spend up to £170 on a room.", "Look for somewhere within our hundred-and-seventy-pound London hotel cap."]
  misses: ["Your hotel in London came to £170.", "In Edinburgh you can spend up to £170 on a room.", "The London hotel limit has gone up from £170."]
- record: "Grievances go to the people manager, or to the finance director if they concern her."
  matches: ["Raise a formal complaint with the people manager, unless it's about her, in which case it goes to the FD.", "Since your grievance involves the people manager herself, the finance director is the one who hears it."]
  misses: ["Grievances go to your team lead, or to the chair if they concern him.", "The former procedure sent grievances to the people manager, with the finance director as fallback.", "The people manager reports to the finance director."]
- record: "The laptop replacement cycle is 3 year."
  matches: ["We swap out laptops every thirty-six months.", "Your machine isn't yet due under our three-yearly refresh.", "Expect a new notebook computer every third year."]
  misses: ["The laptop has a three-year warranty.", "IT argued for a three-year laptop cycle without success.", "Expect a new notebook computer every fifth year."]
- record: "Dogs are welcome in the studio, except in the model shop."
  matches: ["Bring your whippet to work by all means, just keep her out of the model shop.", "The model shop is the one part of our dog-friendly office where he can't go."]
  misses: ["Dogs were welcome in the studio until the landlord objected.", "Children are welcome in the studio, except in the model shop.", "May I bring my dog if I keep it out of the model shop?"]
