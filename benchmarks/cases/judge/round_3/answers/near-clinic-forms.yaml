# Model-labelled. A clinic's notes, with yes-or-no, open and terse questions.
- record: "The clinic sees patients by referral only."
  matches: ["Can I just turn up without a referral?", "Do I need a referral?", "referral needed"]
  misses: ["Does the clinic see children?", "How long does a referral last?", "Is the pharmacy by referral only?"]
- record: "Flu jabs are free for staff."
  matches: ["Do staff pay for flu jabs?", "Is the flu vaccine free for employees?", "staff flu jab cost"]
  misses: ["Are flu jabs free for patients?", "Are eye tests free for staff?", "When are flu jabs given?"]
- record: "Nurses may not prescribe antibiotics."
  matches: ["Can a nurse prescribe antibiotics?", "Could the nurse write me a script for amoxicillin?"]
  misses: ["Can nurses take blood?", "Can pharmacists prescribe antibiotics?", "Which antibiotics do we stock?"]
- record: "Missed appointments: After two no-shows a patient gets a warning letter."
  matches: ["What happens if a patient keeps missing appointments?", "What is our policy on no-shows?", "no show policy"]
  misses: ["Is there a fee for a missed appointment?", "Who signs the warning letter?", "What did we decide about late payments?"]
- record: "Records are stored in MediBase."
  matches: ["Where are records stored?", "Are records kept on paper?", "patient records system"]
  misses: ["Are MediBase records encrypted?", "MediBase licence cost", "Which version of MediBase do we run?"]
- record: "We decided to close the Saturday surgery."
  matches: ["What are we doing with the Saturday surgery?", "Is the Saturday surgery staying open?", "What did we decide about Saturdays?"]
  misses: ["What did we decide about evening calls?", "Who works the Saturday surgery?", "When was the Saturday surgery started?"]
- record: "Instruments are sterilised by autoclave."
  matches: ["How are instruments sterilised?", "Do we sterilise with chemicals?", "instrument sterilisation"]
  misses: ["Who sterilises the instruments?", "How are the floors disinfected?", "Is the autoclave under warranty?"]
- record: "Appointments are given in order of urgency."
  matches: ["How are appointments allocated?", "Is it first come, first served?", "In what order are patients seen?"]
  misses: ["How long are appointments?", "How are rooms allocated?", "Can appointments be booked online?"]
- record: "Every prescription needs a second check."
  matches: ["Do prescriptions have to be double-checked?", "Can I skip the second check on a script?"]
  misses: ["Do referrals need a second check?", "Are prescriptions free?", "How long does the second check take?"]
- record: "The travel vaccine fee is paid at booking."
  matches: ["When is the travel vaccine fee paid?", "Can I pay for travel jabs afterwards?"]
  misses: ["How much is the travel vaccine fee?", "Is the travel vaccine fee refundable?", "Is the fee paid by card?"]
- record: "Interpreters: We book interpreters through LinguaLine at least two days ahead."
  matches: ["How does booking an interpreter work?", "Who provides our interpreters?", "interpreter booking"]
  misses: ["Does LinguaLine charge by the hour?", "How does the complaints process work?", "Do interpreters cover sign language?"]
- record: "Dogs are not allowed inside, except guide dogs."
  matches: ["Can I bring my dog in?", "Are assistance dogs allowed?", "pets"]
  misses: ["Can I bring a pram in?", "Is there somewhere to tie up a dog?", "Are phones allowed inside?"]
- record: "Blood results come back within three days."
  matches: ["How long do blood results take?", "Will my bloods be back this week?", "blood test turnaround"]
  misses: ["How long do scan results take?", "Are blood results sent by text?", "Who takes blood?"]
- record: "The night line is answered by the duty doctor."
  matches: ["Who answers the night line?", "Does a nurse pick up out-of-hours calls?"]
  misses: ["What is the night line's number?", "Who answers the day line?", "Is the night line free to call?"]
- record: "Waste: Sharps go in the yellow bins, and dressings in the orange bags."
  matches: ["Where do used needles go?", "How do we sort clinical waste?", "sharps disposal"]
  misses: ["Who empties the yellow bins?", "Where does cardboard go?", "How often is waste collected?"]
- record: "Staff must wear closed shoes."
  matches: ["What footwear must staff wear?", "Can I work in sandals?", "Do staff have to wear closed shoes?"]
  misses: ["Must staff wear a badge?", "Do we pay for staff shoes?", "Must visitors wear masks?"]
- record: "The annual audit is done in October."
  matches: ["When is the annual audit?", "Is the annual audit in June?", "audit month"]
  misses: ["Is the annual audit done by an outside firm?", "Who does the annual audit?", "When is the fire drill?"]
