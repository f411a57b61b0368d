# Model-labelled. A civil engineering consultancy's staff handbook, against intranet pages and colleagues' remarks.
- record: "Leave > Annual leave: Full-time staff get 27 days a year, plus public holidays."
  matches: ["The holiday allowance for full-timers is 22 days, not counting bank holidays.", "We have unlimited paid time off for everyone.", "Public holidays come out of your 27 days if you're full time."]
  misses: ["Leave > Annual leave: Summer interns get 6 days.", "Leave > Study leave: Full-time staff get 5 days a year.", "Bank holidays aren't deducted from a full-timer's allowance."]
- record: "Pay > Salaries are paid monthly, on the 25th."
  matches: ["Wages land every other Friday.", "payday is the 1st of the month for all of us"]
  misses: ["Pay > Expenses are reimbursed weekly, on Fridays.", "Salaries are reviewed yearly, in April.", "Subcontractors' invoices are paid on the 10th."]
- record: "Travel > Flights: Everyone flies economy, whatever their grade or the length of the trip."
  matches: ["Directors may book business class.", "On overnight long-haul you're entitled to a lie-flat seat in the front cabin at the firm's cost."]
  misses: ["Travel > Trains: First class is allowed when you need to work on the way.", "Not even the managing director gets business class.", "You may keep the air miles you earn."]
- record: "Alcohol cannot be claimed on expenses, except at client dinners approved by a director."
  matches: ["A beer with your evening meal when travelling alone is reimbursable.", "The firm never pays for alcohol, not even when entertaining clients with a director's blessing."]
  misses: ["Wine at a director-approved client dinner can be claimed.", "Soft drinks can be claimed on expenses.", "Minibar spirits are on you."]
- record: "Probation lasts six months for all new employees."
  matches: ["New hires are confirmed in post at the end of a three-month trial period.", "Senior engineers join with no probation."]
  misses: ["During probation the notice period is one week.", "Your first half year is a trial period.", "The graduate scheme lasts two years."]
- record: "Hybrid working > The Leeds office expects everybody in on Tuesdays and Thursdays."
  matches: ["Leeds has no set office days, come in whenever or never.", "Thursday is a work-from-home day for the whole of Leeds."]
  misses: ["Hybrid working > The Cardiff office expects everybody in on Mondays and Wednesdays.", "The Leeds office is open on Fridays too.", "Leeds staff don't have to come in on Mondays."]
- record: "Unused leave does not carry over; whatever is left at year end is lost."
  matches: ["You can roll five days of holiday into next year.", "Any holiday you haven't taken by year end is paid out in cash."]
  misses: ["Unused training budget carries over for one year.", "Holiday is use it or lose it.", "The leave year ends on 31 March."]
- record: "Site safety > Nobody may enter a confined space alone or without a permit."
  matches: ["Experienced inspectors can go down a manhole or into a tank by themselves, no paperwork needed.", "Permits for confined spaces are optional on short visits."]
  misses: ["You may visit an open, low-risk site alone.", "Confined space permits are issued by the site manager.", "With a permit and a partner, trained staff can enter a culvert."]
- record: "Timesheets are approved by your project manager, not your line manager."
  matches: ["Your line manager is the one who signs off your weekly hours.", "Timesheets go straight through without anybody's approval."]
  misses: ["Leave requests are approved by your line manager, not your project manager.", "Timesheets are due by noon on Monday.", "Your line manager can view your timesheets."]
- record: "Benefits > Pension: The firm contributes 7% of salary."
  matches: ["employer pension contribution is 4 percent", "The company puts nothing towards your retirement savings."]
  misses: ["Benefits > Pension: Employees contribute 4% of salary.", "Benefits > Bonus: The firm pays up to 10% of salary.", "You can opt out of the pension."]
- record: "Staff shall not undertake paid engineering work for any third party during their employment, whether or not in their own time."
  matches: ["Doing structural calcs for private clients at weekends for a fee is fine.", "What you do for money outside hours is entirely up to you, with no restrictions."]
  misses: ["Staff may do unpaid work for a charity in their own time.", "Selling your pottery at weekends is fine.", "Former staff may work for any third party after leaving."]
- record: "The health plan covers dental treatment."
  matches: ["Teeth aren't included in our medical insurance at all.", "Health plan > Exclusions: all dental care, cosmetic surgery."]
  misses: ["The health plan covers physiotherapy.", "The health plan doesn't cover laser eye surgery.", "The travel policy excludes dental treatment."]
- record: "Mileage: vehicle: own car, rate: 45p a mile"
  matches: ["Driving your own car for work is repaid at a flat 30p per mile.", "We don't reimburse journeys made in private cars."]
  misses: ["Mileage: vehicle: own bicycle, rate: 20p a mile", "Mileage: vehicle: own motorcycle, rate: 24p a mile", "Parking fines are never repaid."]
- record: "Grievances > You may bring a colleague or union representative to any grievance hearing."
  matches: ["Employees must attend grievance hearings unaccompanied.", "Union reps are barred from the meeting where your formal complaint is heard."]
  misses: ["You may not bring a solicitor to a grievance hearing.", "You may bring a colleague to a disciplinary hearing.", "Mediation sessions are attended by the two parties and the mediator alone."]
- record: "Overtime is not paid at any grade; take time off in lieu."
  matches: ["Technicians get time and a half in their pay packet for extra hours.", "Extra hours earn you nothing, neither money nor time back."]
  misses: ["Stay late on Monday and you can leave early another day instead.", "Jury service is paid at every grade.", "Time off in lieu must be taken within two months."]
- record: "Laptops remain the firm's property and must be returned when you leave."
  matches: ["Leavers get to keep their work computer.", "The laptop we issue is yours outright from day one."]
  misses: ["Safety boots are yours to keep when you leave.", "You may take your laptop home.", "Door passes must be returned when you leave."]
- record: "Our data protection officer is Marguerite Oyelaran."
  matches: ["Key contacts: role: DPO, name: Stefan Brandvold", "The firm hasn't appointed anyone as data protection officer."]
  misses: ["Our health and safety officer is Stefan Brandvold.", "Marguerite Oyelaran is a fire warden.", "The client's data protection officer is Hal Innes."]
- record: "Gifts > Cash or vouchers from a supplier must always be refused."
  matches: ["A small gift card from a vendor is okay to keep.", "You can accept money from suppliers provided you log it."]
  misses: ["A box of chocolates from a supplier is okay to keep.", "The firm gives long-serving staff a voucher.", "Log any offer of cash, even though you turned it down."]
- record: "Every drawing is checked by a second engineer before it is issued."
  matches: ["Chartered staff can issue their own drawings without anyone else looking at them.", "We spot check about one drawing in ten; the rest go out unchecked."]
  misses: ["Internal meeting notes don't need a second pair of eyes.", "Bridge drawings are also checked by an outside firm.", "Authors can't be their own checker."]
- record: "The firm pays for one professional membership per person."
  matches: ["Institution fees come out of your own pocket, with no refund.", "We'll cover as many professional bodies as you care to join."]
  misses: ["A second membership is at your own cost.", "The firm pays for two exam attempts per person.", "The firm doesn't pay for gym membership."]
- record: "Dogs are not allowed in our offices, other than assistance dogs."
  matches: ["Bring your pup to work on Fridays, all pets welcome at your desk!", "No animal may enter the offices, guide dogs included."]
  misses: ["Guide dogs are welcome in all our offices.", "Dogs are allowed at the summer picnic in the park.", "Please leave your pet spaniel at home."]
- record: "Performance reviews take place twice a year."
  matches: ["Appraisals are annual, just the one in March.", "We don't do performance reviews here."]
  misses: ["One-to-ones take place twice a month.", "You're appraised in spring and again in autumn.", "Pay reviews take place once a year."]
- record: "Sickness > Report an absence by phoning your manager. A text or email is not enough."
  matches: ["If you wake up ill, a quick WhatsApp to your boss is all we need.", "No need to ring in sick, just email."]
  misses: ["If you're just running late, a text is enough.", "If your manager doesn't pick up, keep trying.", "Sick pay starts from the first day."]
- record: "Referral bonus: £1,500, paid when the new hire passes probation."
  matches: ["You get the referral money on your friend's first day.", "Recommending a successful candidate earns you £500 in total.", "theres no reward for referrals"]
  misses: ["Chartership bonus: £2,000, paid when you pass the review.", "The referral bonus is taxed.", "You get nothing if the person you referred fails probation."]
- record: "The firm is wholly owned by an employee trust."
  matches: ["A private equity fund holds the majority of our shares.", "We're a subsidiary of a listed Danish group."]
  misses: ["We have no outside shareholders.", "Our Leeds building is wholly owned by a pension fund.", "The firm was founded by two brothers."]
- record: "Parental leave > Both parents get the same 20 weeks on full pay, regardless of gender or length of service."
  matches: ["Dads get a fortnight of paid leave and no more.", "You need two years with us before any paid parental leave applies."]
  misses: ["Parents can add 12 unpaid weeks.", "Sabbaticals depend on length of service.", "Even someone who joined last month gets the full paid parental leave."]
- record: "Only the communications team may speak to journalists on the firm's behalf."
  matches: ["Project engineers are free to give the press official company statements.", "Anyone can act as our spokesperson when a reporter rings."]
  misses: ["Anyone may speak at a technical conference.", "If a reporter rings, pass them to comms.", "Only the finance team may speak to the bank on the firm's behalf."]
- record: "The notice period for associates is three months."
  matches: ["The notice period for associates is one month.", "I asked HR because I'm thinking of moving on, and they confirmed that as an associate I can resign and be gone in a fortnight, that's all the contract asks."]
  misses: ["The notice period for graduates is one month.", "I asked HR because I'm thinking of moving on, and they confirmed that as an associate I'd keep my health cover right through to my last day."]
- record: "Staff may use pool cars for personal trips."
  matches: ["Staff may not use pool cars for personal trips.", "The shared vehicles are strictly for business journeys."]
  misses: ["Contractors may not use pool cars for personal trips.", "It's fine to borrow one of the shared cars for your weekend shop.", "Staff may not smoke in pool cars."]
