# Model-labelled. HR and finance keys as sentences; employees in everyday words.
- record: "The pto annual allowance is 26 day."
  matches: ["How much holiday do I get a year?", "vacation entitlement", "Is PTO unlimited?"]
  misses: ["annual training allowance", "How much unused holiday rolls over?", "Who approves PTO?"]
- record: "The pto carryover max is 5 day."
  matches: ["How much unused holiday rolls over?", "can i take leftover vacation into next year", "carryover cap"]
  misses: ["How much holiday do I get a year?", "max PTO in a row", "Can I sell leftover vacation for cash?"]
- record: "The probation length is 6 month."
  matches: ["How long is a new hire's trial period?", "is probation 3 months"]
  misses: ["What's the notice during probation?", "internship length"]
- record: "The payroll run day is last Friday of month."
  matches: ["When do we get paid?", "Do wages land on the 1st?", "payday"]
  misses: ["Who runs payroll?", "Where do I find my payslip?", "supplier payment run day"]
- record: "The pension employer match is 5 percent."
  matches: ["How much does the company put toward my retirement?", "is there a pension match"]
  misses: ["Who is the pension provider?", "Does the employer match charity donations?"]
- record: "The mileage rate is 0.45 GBP per mile."
  matches: ["What do I get back for driving my own car to a client?", "per mile reimbursement"]
  misses: ["What do I get back for a train ticket?", "Where do I submit mileage?"]
- record: "The resignation notice period is 8 week."
  matches: ["How much warning must I give if I quit?", "Is two weeks the notice for resigning?"]
  misses: ["Who do I hand my resignation to?", "How much warning must I give before a holiday?"]
- record: "The referral bonus amount is 1500 USD."
  matches: ["What do I get if a friend I recommended is hired?", "how big is the referral bonus", "finder's reward for new hires"]
  misses: ["signing bonus amount", "When is the referral bonus paid?", "How do I recommend a friend?"]
- record: "The overtime multiplier is 1.5."
  matches: ["Are extra hours paid at time and a half?", "is overtime double pay", "OT rate"]
  misses: ["Who has to okay extra hours?", "overtime max per week", "night shift multiplier"]
- record: "The office days required per week is 2."
  matches: ["How often do I have to come in?", "Can I be fully remote?", "hybrid attendance minimum"]
  misses: ["How many days per week is the office cleaned?", "Do I have to book a desk?", "required hours per week"]
- record: "The paternity leave paid is 6 week."
  matches: ["How long do new dads get off on pay?", "is paternity leave paid"]
  misses: ["How long do new mums get off on pay?", "What form do I need for paternity leave?"]
- record: "The review cycle is twice yearly."
  matches: ["How often are appraisals?", "Are performance reviews quarterly?"]
  misses: ["Who writes my appraisal?"]
- record: "The learning budget per head is 800 EUR."
  matches: ["How much can I spend on courses?", "training money per employee"]
  misses: ["party budget per head", "How many days off can I take for courses?"]
- record: "The core hours start is 10:00."
  matches: ["What's the latest I can begin work on flexitime?", "when do core hours begin"]
  misses: ["What's the earliest I can knock off on flexitime?", "when do core hours end"]
- record: "The dental cover included is false."
  matches: ["Does our insurance pay for fillings?", "do we get dental"]
  misses: ["Does our insurance pay for glasses?", "is travel cover included"]
- record: "The expense claim deadline is 60 day."
  matches: ["How long have I got to hand in receipts?", "is there a time limit on claiming expenses"]
  misses: ["How long until I'm paid back?", "expense claim max amount"]
- record: "The equity vesting cliff is 12 month."
  matches: ["How long before any of my options are mine?", "Is there a one-year cliff?"]
  misses: ["What's the strike price?", "total length of equity vesting"]
- record: "The dress code is business casual."
  matches: ["What should I wear to the office?", "Do I need a suit and tie?", "work attire"]
  misses: ["What's the door code?", "Is there a clothing allowance?", "business travel class"]
- record: "The invoice payment terms is net 45."
  matches: ["How long do clients have to settle a bill?", "are we net 30"]
  misses: ["Which account do clients pay into?", "invoice payment methods"]
- record: "The late fee amount is 15 USD."
  matches: ["What's the penalty for paying after the due date?", "Is the late fee $25?", "overdue charge"]
  misses: ["What's the deposit amount?", "How many days' grace before the late fee?", "charge for a bounced cheque"]
- record: "The bereavement leave is 5 day."
  matches: ["My father died, how much time can I take?", "compassionate leave length"]
  misses: ["I'm getting married, how much time can I take?", "Do I need proof for bereavement leave?"]
- record: "The hr contact email is people@tarnwick.example."
  matches: ["Where do I write to personnel?", "hr email"]
  misses: ["hr contact phone", "Where do I write to IT?"]
- record: "The laptop refresh interval is 3 year."
  matches: ["How often do I get a new computer?", "are laptops replaced yearly"]
  misses: ["phone refresh interval", "Can I keep my old computer?"]
- record: "The per diem international is 75 USD."
  matches: ["What's my daily meal money abroad?", "overseas subsistence rate"]
  misses: ["per diem domestic", "Which cabin can I fly abroad?"]
- record: "The background check required is true."
  matches: ["Do candidates get vetted before joining?", "can we skip the background check"]
  misses: ["Is a drug test required?", "How long does vetting take?"]
- record: "The sabbatical eligibility tenure is 7 year."
  matches: ["How long must I work here to earn a career break?", "when do i qualify for a sabbatical"]
  misses: ["How long can a sabbatical last?", "Is a career break paid?"]
- record: "The po approver is finance director."
  matches: ["Who signs off purchase orders?", "Does the CEO approve POs?"]
  misses: ["Who signs off timesheets?", "What's the finance director's name?"]
- record: "The interview rounds count is 4."
  matches: ["How many stages does an applicant go through?", "is it just one interview"]
  misses: ["How long is each interview round?", "How many applicants did we get?"]
- record: "The workweek hours is 37.5."
  matches: ["What counts as full time here?", "Do we do a 40 hour week?", "contracted weekly hours"]
  misses: ["How long is lunch?", "Which day does the workweek begin?", "reception hours"]
- record: "The relocation cap is 6000 EUR."
  matches: ["How much will the firm pay toward moving house for the job?", "relocation package limit"]
  misses: ["Must I repay relocation if I leave?", "How much will the firm pay toward commuting?"]
- record: "The intern hourly pay is 19 USD."
  matches: ["What do summer placement students earn?", "Are internships unpaid?"]
  misses: ["contractor hourly pay", "How many interns do we take?"]
