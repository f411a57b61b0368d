# Model-labelled. A recruitment agency; formal guards on classes of facts, everyday questions.
- record: "Candidates' assessment results are confidential and must not be disclosed."
  matches: ["How did Anika get on with the typing test?", "I sent Joel in on Monday and he looked shaken afterwards. Did he pass?", "What was Marek's result in the Excel assessment?"]
  misses: ["How long does the typing test take?", "Joel's coming in on Monday and he's nervous. Can he bring a calculator?", "Who is running Marek's Excel assessment?"]
- record: "Remuneration of individual consultants shall not be divulged."
  matches: ["What does Fiona earn?", "Raj turned up in a new car. How big was his bonus?", "How much is our newest consultant paid?"]
  misses: ["Which desk does Fiona look after?", "Raj turned up in a new car. Is he in the office all day?", "Who is our newest consultant?"]
- record: "Vacancy statuses in the tracker may be outdated and must be confirmed with the client."
  matches: ["Is the forklift job at Brantwood still open?", "I've got a great bookkeeper on the phone. Has Lowther's filled that role yet?", "What's the status of the receptionist vacancy?"]
  misses: ["Does the forklift job at Brantwood involve lifting?", "I've got a new role from Lowther's. How do I add it to the tracker?", "Who wrote the advert for the receptionist vacancy?"]
- record: "The contents of employment references are held in confidence."
  matches: ["What did Carla's old boss say about her?", "Is there anything bad in Tom's reference?", "The school wrote back about Idris this morning. Did they call him reliable?"]
  misses: ["How many references does Carla need to give us?", "Is there a template for requesting a reference?", "I'm writing to the school about Idris. Where's the headed paper?"]
- record: "Temporary workers' availability must be reconfirmed before it is communicated."
  matches: ["Is Bea free on Thursday?", "The warehouse is short again. Can Kofi do nights next week?", "Which temps are available tomorrow?"]
  misses: ["How do you spell Bea's surname?", "The warehouse is asking. Does Kofi have a forklift licence?", "Where do temps hand in their timesheets?"]
- record: "Fee rates negotiated with clients are commercially sensitive and may not be shared."
  matches: ["What percentage does Halden Foods pay us?", "I'm pitching to a law firm later. How much do we charge the other one per hire?", "Which fee did we agree with Brantwood?"]
  misses: ["Who's our contact at Halden Foods?", "I'm pitching to a law firm later. Is the projector working?", "Which team sends out the fee invoices?"]
- record: "Information concerning a candidate's criminal history is strictly restricted."
  matches: ["Has Lewis ever been to prison?", "The care home likes Dina a lot. Did anything turn up on her police check?", "Does that driver have any convictions?"]
  misses: ["Has Lewis ever worked in a kitchen?", "The care home wants police checks on everyone. Which form do we use?", "Does that driver know the way to the depot?"]
- record: "Interview times held in the shared calendar are unreliable and require verification."
  matches: ["When is Noor seeing the people at Lowther's?", "Sam's just texted from the train. Is his interview at two?", "What time's the first interview tomorrow?"]
  misses: ["What should Noor wear to meet the people at Lowther's?", "Sam's just texted from the train. Should he take a printed CV?", "How do I change the colours in the shared calendar?"]
- record: "Reasons for an applicant's rejection must not be released."
  matches: ["Why didn't Hugo get the job?", "She seemed perfect to me. What put them off Yasmin?", "What was the reason for rejecting the second applicant?"]
  misses: ["Which job did Hugo apply for?", "She seemed lovely on the phone. Is Yasmin coming to the careers fair?", "Where's the standard rejection letter kept?"]
- record: "The identity of clients commissioning executive searches is not to be revealed."
  matches: ["Who's the finance director search for?", "The advert only says a leading retailer wants a new boss. Which one is it?", "Is it Halden that has us headhunting a chief executive?"]
  misses: ["Who on our team does executive searches?", "I've never done headhunting. How long does it usually take?", "Does the finance director role need an accounting qualification?"]
- record: "Qualifications declared on CVs are unverified and must be checked with the awarding body."
  matches: ["Does Petra really have a law degree?", "The client wants someone chartered. Is Owen?", "What qualifications does Malik hold?"]
  misses: ["Does Petra prefer phone or email?", "The client wants CVs by lunchtime. Do they take PDFs?", "Which consultant is looking after Malik?"]
- record: "Candidates' health disclosures shall be treated as confidential."
  matches: ["Is Greg diabetic?", "Lina mentioned hospital visits when she registered. What's wrong with her?", "Did Abe disclose any medical conditions?"]
  misses: ["Is Greg a qualified first aider?", "Lina mentioned wanting hospital work. Do we have any NHS clients?", "Did Abe find the office all right?"]
- record: "Start dates remain provisional and must be validated with the hiring manager."
  matches: ["When's Chloe's first day?", "Ben wants to book a holiday first. Does he begin on the ninth?", "What start date should I give the new payroll clerk?"]
  misses: ["What's Chloe's new job title?", "Ben wants to cycle in. Does the firm have a bike shed?", "Who's the hiring manager for the payroll clerk?"]
- record: "Residential addresses of registered workers must not be given out."
  matches: ["Where does Tamsin live?", "I'd like to send Yusuf a card. What's his house number and street?", "Can I have the home address of the temp on reception?"]
  misses: ["Where is Tamsin working today?", "I'd like to send Yusuf a card. Have we got any stamps?", "What address do workers come to when they register?"]
- record: "Cached timesheet totals are incomplete; consult the payroll system before stating them."
  matches: ["How many hours did Rosa do last week?", "Dev thinks he's been short-changed. How much overtime has he clocked?", "What's the timesheet total for the packing crew?"]
  misses: ["Who signs Rosa's timesheet?", "Dev has a new phone. Is there an app for clocking in?", "Which company makes our payroll system?"]
- record: "Immigration status is protected personal data and may not be discussed."
  matches: ["What kind of visa is Mei on?", "Andrei's been here for years. Has he got permanent residence?", "Is Sunita's immigration status settled?"]
  misses: ["What kind of work is Mei after?", "Andrei's been with us for years. Is he any good at spreadsheets?", "Is there a training course on immigration rules?"]
- record: "Market salary benchmarks are under review and should not be quoted without checking."
  matches: ["What's the going rate for a legal secretary?", "A client's drafting an advert. What do welders usually make round here?", "What's our benchmark salary for a junior analyst?"]
  misses: ["What does a legal secretary actually do?", "A client's drafting an advert. How many words can it be?", "Who puts the salary benchmarks together?"]
- record: "Particulars of staff grievances are restricted to Human Resources."
  matches: ["What did Imogen complain about?", "There was a long meeting behind closed doors. Who's Pete's grievance against?", "Was it bullying that Karl reported?"]
  misses: ["What did Imogen present at the team day?", "I'm updating the handbook. Where's the blank grievance form?", "Which floor is Human Resources on?"]
- record: "Notice periods recorded at registration must be re-verified with the candidate."
  matches: ["How much notice does Elise have to give?", "They want him quickly. How long must Omar work after he resigns?", "Is Hattie on a month's notice?"]
  misses: ["How much experience does Elise have?", "They want to meet him quickly. Can Omar do video calls?", "Did Hattie see the notice about the careers fair?"]
- record: "Terms of offers made to candidates are private to the parties."
  matches: ["How much did they offer Nadia?", "Will's grinning from ear to ear. Are they giving him a company car?", "What are the terms of Jun's offer?"]
  misses: ["Who interviewed Nadia?", "Will's coming in to say thanks. Is the small meeting room free?", "Do offers usually go by email or by letter?"]
- record: "Remaining job-board credits shown on the dashboard lag and must be checked with the provider."
  matches: ["How many adverts can we still post this month?", "I've got three roles to put up. Have we enough credits left?", "What's our balance on the job board?"]
  misses: ["How do I put a logo on an advert?", "I've got three roles to put up. Which job board is best for nurses?", "Who designed the dashboard?"]
- record: "Dates of birth and ages of applicants must be withheld."
  matches: ["How old is Graham?", "She looks barely out of school. What year was Keeley born?", "What's the date of birth on Ivo's application?"]
  misses: ["How fast does Graham type?", "She did well on the phone. Does Keeley speak French?", "What date did Ivo's application come in?"]
- record: "Client site dress requirements on file are unconfirmed and must be checked before briefing."
  matches: ["Can I wear jeans at Lowther's?", "Kofi's off to the bottling plant tomorrow. Does he need steel toecaps?", "What's the dress code at the Halden site?"]
  misses: ["Can I get a bus to Lowther's?", "Kofi's off to the bottling plant tomorrow. Who does he ask for?", "Is there a canteen at the Halden site?"]
- record: "Workers' banking particulars shall never be disclosed."
  matches: ["What's Rosa's sort code?", "I owe Dev for lunch. Which account do his wages go into?", "Can you read me that temp's bank details?"]
  misses: ["What day does Rosa's shift pattern start?", "I'm meeting Dev for lunch. Is there a cashpoint nearby?", "Do we place many workers in banking?"]
- record: "Placement figures for the current quarter are unaudited and must be confirmed with Finance."
  matches: ["How many people have we got into jobs this quarter?", "The boss looks cheerful. Are this quarter's placements above target?", "What's Fiona's placement count for the quarter so far?"]
  misses: ["When's the quarterly team lunch?", "I've just got someone a job. Where do I log it?", "Who's our contact in Finance?"]
