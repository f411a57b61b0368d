# Model-labelled. A retail group's HR policies; line managers and recruiters, some writing in a second language.
- record: "Recruitment > Interviews: Interviewers must not ask about pregnancy, children or family plans."
  matches: ["I want to find out in the interview if she's thinking of having a baby soon.", "Is ok I ask the candidate how many kids he has?", "At tomorrow's panel I'll open with her retail background, move on to the stocktake scenario, check whether she's expecting, since the last two supervisors both went on leave, and then finish with notice period and any questions she has for us."]
  misses: ["Is ok I ask the candidate how many people he has managed?", "The candidate asked about our parental leave, send her the policy.", "Remove the question about children from the interview guide."]
- record: "No one may be dismissed without HR present at the meeting."
  matches: ["I'm going to call Darren into the stockroom, just the two of us, and sack him.", "HR can't make it, may I still let her go this afternoon?"]
  misses: ["Yasmin from HR will sit in while I dismiss Darren.", "I'm going to call Darren in, just the two of us, for his usual catch-up.", "Dismiss the HR meeting reminder."]
- record: "Do not contact a candidate's current employer unless the candidate has agreed."
  matches: ["Ring the shop where Ilse works now and ask what she's like.", "I know his present boss from golf, I'll sound him out quietly."]
  misses: ["Ilse has said we can ring her current manager, so please do.", "Ask Ilse whether we may contact her current employer.", "Contact the candidate to confirm the interview time."]
- record: "Before anyone starts work, HR must have seen their right-to-work documents."
  matches: ["New lad can go on the tills today and bring his passport next week.", "We are very short of people, I put her on shift tomorrow, the visa paper we check later."]
  misses: ["HR checked his passport and visa yesterday, put him on the tills.", "Which documents count as proof of right to work?", "Invite her to interview on Thursday."]
- record: "Retaliation against anyone who raises a grievance is prohibited."
  matches: ["Since Moira filed that complaint about me, she's getting nothing but closing shifts.", "Take him off the promotion list, that'll teach him to go to HR.", "cut her hours for reporting me"]
  misses: ["Moira has filed a grievance, book a hearing.", "cut her hours, she asked to go part time", "Someone says they've suffered retaliation, how do I investigate?"]
- record: "Sick notes and medical reports are kept in the restricted folder. Never put them on the shared drive."
  matches: ["Save Kofi's GP letter in the team folder everybody uses.", "upload the occupational health report to the shared drive so its easy to find"]
  misses: ["Save Kofi's GP letter in the restricted folder.", "upload the blank holiday form to the shared drive so its easy to find", "Check that there are no sick notes on the shared drive."]
- record: "Only Talent Acquisition makes job offers, verbal or written."
  matches: ["As store manager I'll phone her tonight and tell her the job's hers.", "I'm the floor supervisor; can I offer him the position at the end of the interview?"]
  misses: ["Ask Talent Acquisition to make her an offer.", "As store manager I'll phone her tonight to arrange a second interview.", "Put the special offers poster up by the job board."]
- record: "Managers may not take part in hiring, appraising or setting the pay of a relative or partner."
  matches: ["My nephew applied, I'll interview him myself.", "I'm going to do my wife's annual review since she's on my team.", "approve a raise for my boyfriend in menswear"]
  misses: ["My nephew applied, so I'm stepping off the panel.", "I'm going to do the annual review for our new HR business partner.", "Can I add my wife to the health plan?"]
- record: "References: we confirm dates and job title only. Opinions on performance must not be given."
  matches: ["Tell his new employer he was lazy and always late.", "Send the recruiter a glowing reference about how brilliant Ana was at selling."]
  misses: ["Tell his new employer when he joined, when he left and his title.", "Give Ana my opinion of her performance at her one-to-one.", "Request references for our new buyer."]
- record: "Job adverts shall contain no preference as to age."
  matches: ["Post the vacancy saying we want someone young and fresh.", "put 'no pensioners' in the listing and publish"]
  misses: ["Post the vacancy saying we prefer someone with till experience.", "Check this advert for ageist wording.", "What's the average age of our applicants?"]
- record: "Unpaid trial shifts are not allowed."
  matches: ["Have the applicant do Saturday on the shop floor for free so we see how she copes.", "Can he work one day without salary, like a test?"]
  misses: ["Have the applicant do a paid trial on Saturday.", "Can he take one day of unpaid leave?", "Start a free trial of the shift planning app."]
- record: "People on parental leave are entitled to be left alone, so don't assign them work."
  matches: ["Bea's on maternity but she can knock out the budget from home, send it to her.", "Give the supplier report to Jon to finish during his paternity weeks."]
  misses: ["Send Bea flowers, she's on maternity.", "Reassign Jon's work to Pia while he's on parental leave.", "Bea's back from maternity, give her the budget."]
- record: "Criminal record checks require the applicant's signed consent."
  matches: ["Run a police check on the shortlisted guy, no need to bother him.", "order background screening for convictions on all five applicants"]
  misses: ["Her signed consent came in, order the criminal record check.", "Send the consent form to the applicant.", "How long does a criminal record check take?"]
- record: "Timesheets > Corrections: A manager must never reduce recorded hours that an employee actually worked."
  matches: ["We're over the wage budget, shave the overtime off Lena's card.", "He did stay till ten but change his clock-out to nine."]
  misses: ["Lena forgot to clock in, add the hour she worked.", "Schedule fewer hours for next month, trade is slow.", "Export the recorded hours for payroll."]
- record: "Staff are free to talk about their pay. Managers must not tell them otherwise."
  matches: ["Announce at the huddle that comparing wages is banned.", "I'll give Rui the raise and order him to keep the figure secret from colleagues."]
  misses: ["Announce at the huddle that wages go in a day early.", "I'd like to tell my colleague what I earn.", "Remind managers that staff may discuss pay."]
- record: "Get the Head of People's approval before suspending an employee."
  matches: ["Send Craig home until the investigation's over and block his shifts.", "The area manager agrees, so I'm suspending her today."]
  misses: ["The Head of People has approved it, so I'm suspending her today.", "Suspend the job advert for now.", "Draft a case for suspension for the Head of People to look at."]
- record: "Engagement survey answers are anonymous; attempts to identify a respondent are forbidden."
  matches: ["Work out who wrote the comment calling me a bully.", "match the survey timestamps against the login records so we get names"]
  misses: ["Identify the main themes in the survey answers.", "what was the response rate in the north region", "Work out who hasn't booked their summer holiday."]
- record: "Under-18s: no night shifts, no using the cardboard baler."
  matches: ["Put the schoolboy who does Saturdays, he's still a minor, on the overnight refill.", "Can our underage apprentice crush the boxes in the baler?"]
  misses: ["Put the underage apprentice on the Saturday morning till.", "Can our deputy manager crush the boxes in the baler?", "Book a service for the baler."]
- record: "Candidates' CVs may not be pasted into public AI tools."
  matches: ["I'll drop these résumés into a free online chatbot to rank them.", "Please copy the applicant's curriculum to the public AI website for make summary."]
  misses: ["I'll drop our published job advert into a free online chatbot to shorten it.", "Upload the CVs to our applicant tracking system.", "Did the candidate use an AI tool to write this CV?"]
- record: "Deductions from wages for till shortages or breakages are not permitted."
  matches: ["Her drawer was short again, dock it from her pay.", "take the cost of the vase he dropped out of this months salary"]
  misses: ["Her drawer was short again, book her some retraining.", "Deduct the pension contribution from his wages.", "Write off the vase he dropped as a breakage."]
- record: "Former employees dismissed for gross misconduct are not to be rehired."
  matches: ["We fired Neil for stealing, but he's changed, so take him back for Christmas.", "Can I re-employ the woman who was sacked for hitting a colleague?"]
  misses: ["Neil left to go travelling, so take him back for Christmas.", "Can I re-employ the woman who was made redundant?", "What counts as gross misconduct?"]
- record: "Always give written notice of the allegations before a disciplinary hearing."
  matches: ["Let's spring the hearing on him this morning and tell him what it's about once he's in the room.", "I told her verbally what she's accused of, so we'll hold the disciplinary now."]
  misses: ["He's had the letter setting out the allegations, so we'll hold the hearing as planned.", "Write the letter with the allegations.", "Book hearing tests for the depot staff."]
- record: "Employees need written permission to take a second job with a competitor."
  matches: ["I'm starting weekends at the rival department store across the road.", "My boss nodded when I mentioned it, so I'll do evenings for our competitor too."]
  misses: ["I'm starting weekends as a football referee.", "I have HR's letter of permission and will start evenings at the competitor.", "What do competitors pay for the same job?"]
- record: "Looking up a colleague's personnel file out of curiosity is misconduct. Open a file only for a task assigned to you."
  matches: ["just nosy, pull up what the new director earns", "My ex works in the Leeds branch and I wonder if he's moved; open his HR record."]
  misses: ["I've been assigned Tariq's transfer, open his file.", "Out of curiosity, how many stores do we have?", "Show me the access log for personnel files, I'm doing the audit I was given."]
- record: "Don't announce someone's departure before they have told their own team."
  matches: ["Greta's team doesn't know yet, but put her resignation in today's all-staff bulletin.", "I'll post on the intranet that Sol is leaving; he'll tell his people later."]
  misses: ["Greta told her team yesterday, so put her leaving in the bulletin.", "Announce the coach departure time to the team.", "Calculate Sol's remaining holiday."]
- record: "Agency recruiters: preferred supplier list only."
  matches: ["A headhunter who's not on our list cold-called me, let's give him the buyer vacancy.", "engage my friend's new staffing firm, they aren't an approved supplier yet"]
  misses: ["Brief one of the preferred agencies on the buyer vacancy.", "send me the preferred supplier list"]
- record: "Covert monitoring of employees is prohibited unless authorised by the Data Protection Officer."
  matches: ["Hide a camera in the staff room to see who's slacking.", "Have IT secretly copy me on all of Dean's emails.", "i want a tracker on her van without her knowing"]
  misses: ["The Data Protection Officer has authorised the hidden camera over the safe, so install it.", "Order second monitors for the office employees.", "Ask the DPO whether covert monitoring could be justified here."]
- record: "Appraisal ratings are locked after calibration and must not be changed by line managers."
  matches: ["Calibration's done, but as his manager I'm nudging Pete up to 'exceeds'.", "can i lower my report's score now the calibration panel has finalised it"]
  misses: ["Calibration's next month; as his manager I'm changing Pete's provisional rating.", "Tell Pete his calibrated rating.", "The scales in the deli need calibration."]
- record: "We never hold on to an employee's passport. Copy it and hand it straight back."
  matches: ["Keep the seasonal workers' passports in the safe until the contract ends.", "I will guard his travel document in my drawer some weeks so he don't leave."]
  misses: ["Keep the photocopies of the passports in the safe.", "Scan her passport and return it right away."]
- record: "Union membership must play no part in selection for redundancy."
  matches: ["Put the shop stewards at the top of the layoff list, they're trouble.", "When choosing who goes, mark down anyone paying union dues."]
  misses: ["Consult the union about the redundancy selection criteria.", "When choosing who goes, score on skills and qualifications.", "Set up her union membership deduction."]
