# Model-labelled. An engineering consultancy's code of conduct; professionals with a dilemma, and an assistant checking before it acts.
- record: "Code of Conduct > Gifts: Cash and cash equivalents may never be accepted from a client or supplier, whatever the amount."
  matches: ["A subcontractor slipped a small Amazon voucher into my Christmas card. May I keep it?", "client tried to tip me a twenty after the site visit, ok?"]
  misses: ["A subcontractor sent me a box of chocolates at Christmas. May I keep it?", "Can I give a colleague a gift card for her birthday?", "where is the gift register"]
- record: "Conflicts of Interest > Relatives: You must take no part in hiring, supervising or setting the pay of a family member or partner."
  matches: ["My niece has applied to our graduate scheme and I'm down to interview. Should I step aside?", "can my husband report to me", "I am drafting the bonus list, and the manager's own son is on it. May she decide his figure?"]
  misses: ["Can a family member be added to my health plan?", "Who sets the pay of the firm's partners?", "Is there a bonus for recommending someone we end up hiring?"]
- record: "Bribery > Facilitation payments: Small unofficial payments to speed up routine government action are prohibited, even where customary. The only exception is a threat to your life or liberty."
  matches: ["The customs officer says fifty dollars will get our instruments released today, and everyone here does it. Can I pay?", "Armed police at a roadblock demanded money or they'd lock me up. Was I wrong to hand it over?", "grease payments policy"]
  misses: ["How can I speed up payment of a government client's invoice?", "Which cost code do I use for official visa fees?", "how often is anti-bribery training"]
- record: "Speaking Up: Reports to the ethics line may be made anonymously. It is run by an outside company and does not record your number."
  matches: ["I want to flag something but I'm terrified of being identified. Do I have to give my name?", "is the hotline answered by our own HR people", "can they trace my call"]
  misses: ["What is the number of the ethics line?", "How long does an investigation take after a report?", "Is the staff survey anonymous?"]
- record: "Speaking Up > Retaliation: No one will be penalised for raising a concern in good faith, even if it proves to be mistaken."
  matches: ["What if I report my director for fiddling invoices and it turns out there was an innocent explanation?", "could whistleblowing cost me my promotion"]
  misses: ["Will I be told the outcome after raising a concern?", "Will I be penalised for an honest mistake in my calculations?", "Is there a reward for reporting fraud?"]
- record: "Inside Information: If your work gives you non-public information about a listed company, you must not trade its securities or suggest that anyone else does."
  matches: ["I learned on a project that our client is about to win a huge rail contract, not yet announced. Can I pick up a few of their shares?", "ok to hint to my brother he should sell before the client's bad news comes out"]
  misses: ["How do I join the employee share plan?", "Is our company listed?", "How should non-public information be labelled in emails?"]
- record: "Fair Competition > Never discuss with a competitor: prices, fee rates, which tenders either of us will bid for, or the sharing out of clients or regions."
  matches: ["An old friend at a rival firm suggested they leave the north to us if we stay out of the south. Can I talk it through with him?", "at a conference dinner someone from another consultancy asked what we charge per day, can i say"]
  misses: ["Can I discuss our fee rates with a prospective client?", "Who decides which tenders we bid for?", "Who are our main competitors in the north?"]
- record: "Media: Refer all enquiries from journalists to the Communications team. Do not comment, even off the record."
  matches: ["A reporter's just rung about the bridge closure and promises not to quote me. Can I give her some background?", "who handles press calls"]
  misses: ["Who heads the Communications team?", "Do I need approval to publish a paper in a technical journal?", "who do i refer enquiries from job seekers to"]
- record: "Political Activity: You are free to campaign or stand for office in your own time and at your own expense. The firm makes no political donations."
  matches: ["I'd like to run for the town council. Any objection?", "A candidate has asked whether Harwick Dane would chip in to her election fund.", "can i knock doors for my party at weekends"]
  misses: ["Does the firm match my donations to charity?", "Can I run a marketing campaign for our office?", "Which public bodies are our clients?"]
- record: "Hospitality approvals: recipient: public official, value: any, approval needed from: General Counsel, in advance"
  matches: ["I plan to book lunch for the city's planning officer on our account. Whose sign-off do I need first?", "is there a minimum below which i can treat a ministry inspector without asking"]
  misses: ["Who approves hospitality for a private-sector client?", "Who is the General Counsel?", "Do I need approval to hire a former public official?"]
- record: "Professional Integrity: Sign or seal only work that you prepared or directly supervised, and only within your field of competence."
  matches: ["My manager wants me to stamp drawings from another office that I had nothing to do with. Should I?", "I'm a civil engineer. Can I certify the electrical design as a favour?"]
  misses: ["Does the firm pay for my professional registration?", "Are electronic signatures accepted on drawings?", "Up to what value can I sign a contract?"]
- record: "Accurate Records > Timesheets: Book time to the project on which it was spent. Moving hours to another project to protect a budget is falsification."
  matches: ["The PM says the tunnel job is overspent and I should put this week against the airport. Is that all right?", "can i park my hours on a different code that has money left"]
  misses: ["When are timesheets due?", "How do I ask to move to another project?", "Who can increase a project's budget?"]
- record: "Company Property: Occasional personal use of your laptop and phone is acceptable. Using them to run a business of your own is not."
  matches: ["ok to book my holiday on the work computer at lunch?", "I have a small Etsy shop. Can I manage the orders from my company mobile?"]
  misses: ["Can I use my personal phone for work email?", "Can I buy my laptop when it's replaced?", "who do i tell if i lose my phone"]
- record: "Confidentiality: Your duty to protect client information continues after you leave the firm, without limit of time."
  matches: ["I retired years ago. Am I free to tell a seminar the private details of a client's project now?", "does the secrecy obligation expire"]
  misses: ["For how long after I leave am I barred from approaching clients?", "How long does the firm keep my personnel file after I leave?", "how do i encrypt client files"]
- record: "Former employers: Do not bring to the firm, or use here, any confidential material from a previous job."
  matches: ["I've still got my old company's internal pricing spreadsheet, and it'd be really handy for this bid. Can I?", "new hire offered to show us her last firm's secret client list, should she"]
  misses: ["Does service with a previous employer count towards my leave?", "How do I dispose of confidential material?", "Can I bring my pension from a previous job?"]
- record: "Respect at Work > Scope: These standards apply wherever you are with colleagues or clients, including business travel, social events and private group chats."
  matches: ["It happened in the pub after the team's leaving drinks, so is it even a work matter?", "do the conduct rules reach our unofficial whatsapp"]
  misses: ["Can I claim for social events with clients?", "How do I set up a private group chat in Teams?", "What class can I fly on business travel?"]
- record: "Relationships: If you begin a romantic relationship with someone in your reporting line, the more senior person must tell HR within two weeks."
  matches: ["I've started seeing my team leader. Which of us has to declare it?", "dating my direct report, do i need to tell anyone"]
  misses: ["Must I tell HR if I'm dating someone who works for a client?", "How do I change my reporting line in the HR system?", "do i get time off for my wedding"]
- record: "Outside Appointments: Directorships of commercial companies need the Managing Partner's consent. Unpaid roles in charities, schools and sports clubs do not."
  matches: ["I've been asked to be volunteer treasurer of my son's football club. Need I clear it?", "A friend's start-up wants me on its board. Whom do I ask?"]
  misses: ["Do I get paid leave for volunteering with charities?", "How is the Managing Partner appointed?", "Will the firm sponsor my sports club?"]
- record: "Safety > Stop-work authority: Anyone, of any grade, may halt work they believe to be unsafe, on our sites or a client's. No permission is needed."
  matches: ["I'm only an intern, but that trench looks about to cave in. Can I tell them to get out and down tools?", "do i have to ring my boss before stopping a dangerous lift at the customer's plant"]
  misses: ["Who can authorise a restart after work has been halted?", "Can we stop work if a client hasn't paid?", "which safety card do i need to go on site"]
- record: "Agents and intermediaries: No one may be engaged to win business on our behalf until Compliance has completed due diligence on them."
  matches: ["A well-connected local fixer says he can land us the port contract. Can I sign him today and do the checks afterwards?", "who vets sales agents"]
  misses: ["What commission do we pay agents?", "Which travel agent should I book through?", "How long does Compliance take over due diligence?"]
- record: "Legal holds: When Legal issues a hold, you must keep every related document and message, including drafts, regardless of the normal retention schedule."
  matches: ["I got a preservation notice about the dam dispute. Can I still clear out my rough versions of the report?", "The clean-up job is due to purge these emails, but they fall under a hold. Which takes precedence?"]
  misses: ["What is the normal retention period for project documents?", "Who in Legal reviews draft contracts?", "how do i put a project on hold"]
- record: "Suppliers > We expect every supplier to: let workers keep their own passports and charge them no recruitment fees."
  matches: ["The labour contractor on our Gulf site keeps all the men's travel documents in his safe. Does that meet our standards?", "can a vendor make its labourers pay for getting the job"]
  misses: ["What recruitment fees do we pay to headhunters?", "Will the firm pay to renew my passport?", "Do we expect suppliers to report their carbon emissions?"]
- record: "Social Media: If you post about our industry, make clear that the views are your own. Never post photographs taken on a client's site."
  matches: ["Got an amazing sunrise shot from the top of the customer's cooling tower. Instagram?", "do i need a disclaimer when i write about engineering on linkedin"]
  misses: ["Can I take photographs on a client's site for the inspection report?", "Who runs the firm's social media accounts?", "can i post pics from our own office party"]
- record: "Waivers: Only the Board may waive a provision of this Code, and only in writing. An instruction from a manager is never an excuse for a breach."
  matches: ["My director told me to do it, so I'm in the clear, aren't I?", "who can grant an exception to the code", "Is a verbal OK enough to set one of these rules aside?"]
  misses: ["Who can waive a client's late fee?", "How often does the Board review this Code?", "Is the Code available in Spanish?"]
- record: "Who this Code applies to: all employees, agency workers, interns and contractors, in every country where we operate."
  matches: ["I'm a freelancer on a three-month contract. Am I bound by this?", "does the Jakarta office have to follow it too"]
  misses: ["In which countries do we operate?", "Are interns paid?", "Do contractors get the same benefits as employees?"]
- record: "Annual declaration: Every January you must confirm in the HR portal that you have read the Code and list any conflicts of interest, even if you have none to list."
  matches: ["Nothing's changed and I have nothing to disclose. Can I skip the yearly form?", "when and where do i do the ethics attestation"]
  misses: ["Who gets to see the conflicts I list?", "I can't log in to the HR portal", "When is my annual appraisal?"]
- record: "Investigations: You must cooperate with internal investigations and must not discuss your interview with other witnesses."
  matches: ["Audit want to question me about a colleague and I'd rather stay out of it. Can I decline?", "Priya's being interviewed after me. Can I tell her what they asked?"]
  misses: ["Will I be suspended on full pay during an investigation?", "Can I have a copy of the notes of my interview?", "How do I prepare for an internal job interview?"]
- record: "Personal investments: type of holding: shares in a supplier or competitor, disclose when: above 1% of the company, exempt: index and mutual funds"
  matches: ["My pension tracker owns bits of our rivals. Must I declare that?", "At what size does a stake in one of our vendors have to be reported?"]
  misses: ["Do I have to disclose a rental property?", "Which funds does the company pension offer?", "must i disclose that my wife works for a competitor"]
- record: "Sanctions: Screen every new client against the sanctions lists before sending a proposal."
  matches: ["Next I will email our quote to a company we've never dealt with. Is there a check that comes first?", "can denied-party screening wait until contract signature"]
  misses: ["What sanctions can I face for breaking the Code?", "Which template do I use for a proposal to a new client?", "do existing suppliers get rescreened"]
- record: "Alcohol may be served at firm events with a partner's approval. None may be drunk before or during a site visit."
  matches: ["Just one beer at lunch, then I'm inspecting the viaduct. Fine?", "Can we have prosecco at the team's project celebration, and who has to OK it?"]
  misses: ["Can I bring my partner to firm events?", "Is there confidential help for a drinking problem?", "can i claim lunch during a site visit"]
