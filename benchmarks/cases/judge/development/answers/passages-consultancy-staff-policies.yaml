# Model-labelled. Staff policies of an engineering consultancy; employees, chatty or in a search box.
- record: "Staff Policies > Appointment > Probation: The first six months of employment are probationary, during which either party may terminate on one week's notice."
  matches: ["probation", "How long is my trial period?", "I only just started and hate it, how quickly can I leave?"]
  misses: ["Can my probation be extended?", "What's my notice once I've passed probation?", "doctor's appointment"]
- record: "Staff Policies > Conduct > Outside work: An Employee shall not engage in any other paid occupation without the prior written approval of a Director."
  matches: ["moonlighting", "Can I drive for Uber at weekends?", "Who has to okay my side gig?"]
  misses: ["working outdoors", "Can I volunteer unpaid at a food bank?", "How long does a director take to approve it?"]
- record: "Staff Policies > Leave > Bereavement: Up to five days' paid leave shall be granted upon the death of a spouse, parent, child or sibling."
  matches: ["My brother has died, can I have time off?", "compassionate leave", "Is funeral leave for my mum paid?"]
  misses: ["death in service", "Do I need to show a death certificate?", "How many days do I get when my child is born?"]
- record: "Staff Policies > Leave > Court attendance: An Employee summoned to serve as a juror shall remain on full salary, less any allowance received from the court."
  matches: ["jury duty", "Do I still get paid while I'm on a jury?", "Is the court's allowance taken off my wages?"]
  misses: ["Will the firm write a letter to get me excused?", "How much is the court allowance?", "attendance bonus"]
- record: "Staff Policies > Integrity > Gifts: Any gift or hospitality from a supplier exceeding fifty pounds in value must be declined, and cash may never be accepted."
  matches: ["A contractor slipped me an envelope of banknotes, can I keep it?", "What's the most a vendor's present can be worth?"]
  misses: ["How much can I spend on a colleague's leaving gift?", "petty cash", "How do I set up a new supplier?"]
- record: "Staff Policies > Property > Inventions: All designs, software and inventions made in the course of employment vest in the Company from the moment of their creation."
  matches: ["Who owns the code I write at work?", "intellectual property", "Is the bracket I designed for a client project mine?"]
  misses: ["Is there a bonus for getting a patent?", "lost property", "How do I get design software installed?"]
- record: "Staff Policies > After employment > Clients: For nine months after leaving, the Employee shall not solicit business from any client with whom he or she had dealings."
  matches: ["non-solicitation", "Can I take my customers with me when I set up on my own?", "How long before I can pitch to my old accounts?"]
  misses: ["Can I hire my former colleagues after I leave?", "Who tells my clients that I'm leaving?", "client entertainment"]
- record: "Staff Policies > Hours > Overtime: Additional hours are not remunerated but, where authorised in advance, shall be compensated by equivalent time off."
  matches: ["overtime", "Do I get extra money for staying late?", "TOIL"]
  misses: ["What are my normal hours?", "How soon must I use the time I've banked?", "lunch break"]
- record: "Staff Policies > Benefits > Pension: The Company shall match the Employee's contributions to the group scheme up to seven percent of basic salary."
  matches: ["pension match", "How much do you put towards my retirement?", "If I pay in more, do you?"]
  misses: ["Who is the pension provider?", "retirement age", "Can I transfer in my old pension?"]
- record: "Staff Policies > Development > Repayment: Course fees met by the Company are repayable in full should the Employee resign within twelve months of completing the course."
  matches: ["If I quit right after my MSc, do I owe you the tuition?", "training clawback", "How long must I stay after a funded course?"]
  misses: ["Which courses will the company fund?", "study leave", "Do I repay the fees if I fail the exam?"]
- record: "Staff Policies > Travel > Private vehicles: Business journeys in the Employee's own car are reimbursed at forty-five pence per mile, excluding ordinary commuting."
  matches: ["Can I claim for driving from home to my usual office?", "I took my Fiesta to a site visit, what do I get back?"]
  misses: ["company car", "What's the rate if I cycle?", "Do I need business insurance on my car?"]
- record: "Staff Policies > Speaking up > Protection: No Employee shall suffer dismissal or any detriment for reporting suspected wrongdoing in good faith, even if mistaken."
  matches: ["whistleblower protection", "Could I be sacked for reporting my boss's fiddled invoices?", "What if I raise a concern and turn out to be wrong?"]
  misses: ["What's the hotline number?", "Can I report anonymously?", "public speaking"]
- record: "Staff Policies > Conduct > Relationships: A personal relationship between an Employee and anyone in his or her reporting line must be disclosed to Human Resources."
  matches: ["I'm dating my manager, do we have to tell anyone?", "office romance", "Who do I declare it to if I'm seeing someone on my team who reports to me?"]
  misses: ["Do I get time off for my wedding?", "client relationships", "Will one of us be moved to another team?"]
- record: "Staff Policies > Working abroad > Limit: Employees may work from outside the United Kingdom for no more than twenty working days in a calendar year."
  matches: ["workation", "Can I log on from my parents' place in Portugal for a bit?", "How many days can I work overseas?"]
  misses: ["Will you sponsor my UK visa?", "How many days a week must I be in the office?", "Does my health cover apply abroad?"]
- record: "Staff Policies > Pay > Date: Salaries are paid by bank transfer on the twenty-fifth of each month, or on the preceding working day where that is a holiday."
  matches: ["payday", "When do my wages land?", "If the 25th is a bank holiday, is it early or late?"]
  misses: ["How do I change my bank details?", "When are salaries reviewed?"]
- record: "Staff Policies > Pay > Overpayment: The Company may recover any sum paid in error by deduction from subsequent salary, having first informed the Employee."
  matches: ["You paid me too much last month, can you take it back?", "overpayment", "Will I be told before money is docked for a payroll mistake?"]
  misses: ["I was underpaid, when will it be put right?", "salary advance", "Is there a cap on each month's deduction?"]
- record: "Staff Policies > Site safety > Protective equipment: Helmets, boots and high-visibility clothing are supplied without charge and must be worn on every construction site."
  matches: ["PPE", "Do I have to buy my own hard hat?", "Can I wear trainers for a quick look round the building site?"]
  misses: ["office dress code", "How often are helmets replaced?", "Where do I order boots in my size?"]
- record: "Staff Policies > Health > Eyesight: Habitual users of display screens are entitled to an eye examination every two years at the Company's expense."
  matches: ["eye test", "I stare at a monitor all day, will you pay for the optician to check me?", "How often can I get my sight checked?"]
  misses: ["Will you pay for my designer frames?", "second monitor", "dental check-up"]
- record: "Staff Policies > Discipline > Companion: At any formal hearing the Employee may be accompanied by a colleague or trade union official, but not by a legal representative."
  matches: ["Can I bring my solicitor to the disciplinary?", "right to be accompanied", "Do I have to go into the hearing alone?"]
  misses: ["How do I appeal a warning?", "How do I join the union?", "hearing loss"]
- record: "Staff Policies > Discipline > Warnings: A first written warning remains on file for six months and a final warning for twelve, after which each is disregarded."
  matches: ["When does my write-up drop off my record?", "warning expiry", "Will a final warning follow me forever?"]
  misses: ["What can I get a warning for?", "Does a warning affect my bonus?", "weather warnings"]
- record: "Staff Policies > Communications > Press: Enquiries from journalists shall be referred to the Head of Communications, and no Employee shall comment on the Company's behalf."
  matches: ["A reporter rang me about the bridge, what do I do?", "media enquiries", "Can I give the local paper a quote for the firm?"]
  misses: ["Who is the Head of Communications?", "Can I expense a newspaper subscription?", "internal newsletter"]
- record: "Staff Policies > Systems > Monitoring: The Company reserves the right to inspect messages and browsing on its systems, and Employees should have no expectation of privacy in them."
  matches: ["Can my employer read my work email?", "Are my Teams chats private?", "internet monitoring"]
  misses: ["How long are emails kept?", "cctv", "Which websites are blocked?"]
- record: "Staff Policies > Recruitment > Introductions: An Employee who introduces a successful candidate receives fifteen hundred pounds once that person has completed probation."
  matches: ["My mate got the job through me, when do I get the money?", "What do I get for recommending someone?"]
  misses: ["Is the referral payment taxed?", "current vacancies", "Do I get anything for bringing in a new client?"]
- record: "Staff Policies > Leave > Career breaks: After five years' continuous service an Employee may apply for up to six months' unpaid absence, with a right to return."
  matches: ["sabbatical", "If I take a few months out to travel, is my job held for me?", "Is a career break paid?"]
  misses: ["career progression", "Does my pension continue during the break?", "long service award"]
- record: "Staff Policies > Leave > Carrying over: No more than five days of untaken holiday may be carried into the next year, and the remainder is forfeited without payment."
  matches: ["PTO rollover", "Do I lose the vacation I haven't used?", "Can I cash in leftover days at year end?"]
  misses: ["How many days of holiday do I get?", "buy extra holiday", "When does the holiday year start?"]
- record: "Staff Policies > Benefits > Professional bodies: The Company shall reimburse one annual subscription to an institution relevant to the Employee's duties."
  matches: ["Will you pay my chartered engineer dues?", "professional membership fees", "I belong to two institutes, can I claim both?"]
  misses: ["gym membership", "Do I get a pay rise when I'm chartered?", "What's the deadline for claiming?"]
- record: "Staff Policies > Site safety > Substances: Employees in safety-critical roles may be tested for alcohol and drugs without warning, and refusal is treated as a positive result."
  matches: ["drug testing", "What happens if I say no to the breathalyser?", "Can you spring a test on me?"]
  misses: ["Which roles count as safety-critical?", "hazardous chemicals", "Can I claim for wine at a client dinner?"]
- record: "Staff Policies > Leaving > References: The Company will confirm only dates of employment and job title, and managers shall not give opinions on performance."
  matches: ["Can my boss write me a glowing recommendation?", "What will you tell my next employer?"]
  misses: ["Where should my new employer send the request?", "exit interview", "Can I change my job title?"]
- record: "Staff Policies > Family > Dependants: Reasonable unpaid time off shall be allowed to deal with an unforeseen emergency involving a child or other dependant."
  matches: ["School just rang, my daughter's hurt, can I go?", "family emergency", "Am I paid if I dash off because my childminder collapsed?"]
  misses: ["childcare vouchers", "Can I add my children to the health plan?", "emergency exits"]
- record: "Staff Policies > Hours > Timesheets: Hours shall be recorded against project codes by noon each Monday, in units of a quarter of an hour."
  matches: ["timesheet deadline", "What's the smallest chunk of time I can book?", "When do I have to log last week's hours by?"]
  misses: ["Which code do I use for training?", "utilisation target", "Who approves my timesheet?"]
- record: "Staff Policies > Relocation > Assistance: An Employee required to transfer to another office may claim removal costs and up to eight weeks' temporary accommodation."
  matches: ["relocation package", "You're moving me to Leeds, who pays for the van?", "How long will you put me up while I find a house?"]
  misses: ["Can I refuse a transfer?", "office locations", "Is there help with my new mortgage?"]
- record: "Staff Policies > Pay > Bonus: Any bonus is wholly discretionary and is not payable to an Employee who is under notice on the payment date."
  matches: ["I've handed in my resignation, do I still get my bonus?", "Is the bonus guaranteed?", "bonus eligibility"]
  misses: ["How is the bonus calculated?", "Which month is the bonus paid?", "share options"]
