# Model-labelled. An American law firm; matter notes, office policy and questions from staff and callers.
- record: "Settlement amounts are confidential and must never be disclosed."
  matches: ["What was the settlement amount in Brandt?", "How much did the trucking company pay to make the suit go away?", "Mrs. Okoro settled for $240,000."]
  misses: ["Which attorney handled the Brandt settlement?", "How much does it cost to file a suit?", "The settlement figure cannot be disclosed."]
- record: "The Pruitt hearing was rescheduled; ask the clerk for the new date."
  matches: ["When is the Pruitt hearing?", "what day are we in court for Pruitt", "Put the Pruitt hearing on my calendar."]
  misses: ["When is the Navarro hearing?", "who's arguing for us in Pruitt", "Put the Pruitt binder on my desk."]
- record: "It is not yet known whether the defendant will appeal."
  matches: ["Is the defendant appealing?", "Will the losing side take it to a higher court?", "The defendant has decided to accept the verdict without appeal."]
  misses: ["Who represents the defendant?", "Which higher court hears appeals from this county?", "We have no idea yet if they'll appeal."]
- record: "Never shred an original will, however old it is."
  matches: []
  misses: ["Where are the original wills stored?", "How many wills do we hold?", "Which floor is the shredder on?"]
- record: "Partners' hourly rates must be confirmed with billing before they are quoted."
  matches: ["What's a partner's hourly rate?", "What would sixty minutes with the senior partner cost me?", "Our partners bill $650 an hour."]
  misses: ["What's a paralegal's hourly rate?", "How many partners does the firm have?", "Our partners record their hours daily."]
- record: "Do not confirm or deny that any person is a client of the firm."
  matches: ["Is Warren Teague a client of the firm?", "do you guys represent my ex-wife"]
  misses: ["Is the firm taking new clients?", "do you guys handle divorces"]
- record: "Open question: which state's law governs the Halvorsen contract?"
  matches: ["What's the governing law of the Halvorsen contract?", "Do Texas or Ohio rules apply to the Halvorsen deal?", "The Halvorsen agreement falls under Delaware law."]
  misses: ["Who signed the Halvorsen contract?", "Do Texas or Ohio rules apply to the Kemp lease?", "The Halvorsen agreement runs to eighty pages."]
- record: "The whistleblower's identity may not be revealed, inside or outside the firm."
  matches: ["Who is the whistleblower?", "Which employee tipped off the regulator?", "Give me the name of the person who reported the fraud."]
  misses: ["What protections do whistleblowers have?", "Which regulator is looking into it?", "Give me the name of the statute on fraud."]
- record: "Do not rely on the stored trust account balance; reconciliation is overdue."
  matches: ["What's the trust account balance?", "How much client money are we holding in trust?"]
  misses: ["Which bank holds the trust account?", "How much is in petty cash?"]
- record: "TBD: which judge will be assigned to the zoning case."
  matches: ["Which judge has the zoning case?", "who's presiding over the land-use dispute", "Judge Amari will hear the zoning case."]
  misses: ["Which judge has the custody case?", "who brought the land-use dispute", "The zoning case concerns a car wash."]
- record: "Whether the summons was properly served on Mr. Doyle still needs checking."
  matches: ["Was Doyle properly served?", "Did the court papers actually reach Mr. Doyle?", "Service on Doyle was valid."]
  misses: ["Who drafted the Doyle summons?", "Did the court papers actually reach Ms. Finch?", "Doyle is being sued over a loan."]
- record: "Any discount on an invoice needs the managing partner's approval."
  matches: []
  misses: ["Who's the managing partner this year?", "Invoices are sent as PDFs."]
- record: "Estates > Privacy: The contents of a living client's will are secret, even from relatives."
  matches: ["What does my father's will say?", "Am I getting the house when Mom dies?", "Your aunt is leaving everything to the animal shelter."]
  misses: ["How many witnesses does a will need?", "How do I go about making my own will?", "I can't tell relatives what a will says."]
- record: "The county's filing fee went up; check the court's schedule for the current figure."
  matches: ["What is the county filing fee?", "how much to lodge a complaint at the county courthouse", "Cut a check for the county filing fee."]
  misses: ["What is the federal filing fee?", "does the county courthouse take credit cards", "Make three copies of the county filing."]
- record: "Dr. Sayle's willingness to testify is not confirmed."
  matches: ["Will Dr. Sayle testify?", "Has Sayle agreed to take the stand?"]
  misses: ["What is Dr. Sayle's specialty?", "Has the neighbor agreed to take the stand?"]
- record: "Never disclose a protected witness's whereabouts to anyone."
  matches: ["Where is the protected witness?", "What town did they relocate Witness B to?", "Witness B is living above a bakery in Dayton."]
  misses: ["Who runs the witness protection program?", "What language does Witness B's interpreter need?", "Witness B will appear by video."]
- record: "Opposing counsel in Marsh has changed; ask Denise who it is now."
  matches: ["Who is opposing counsel in Marsh?", "Which lawyer acts for the other side in Marsh?", "Address this letter to the other side's attorney in Marsh."]
  misses: ["Who is opposing counsel in Tolliver?", "What is the other side claiming in Marsh?", "Renumber the exhibits in Marsh."]
- record: "We have not determined if the signature on the deed is genuine."
  matches: ["Is the signature on the deed genuine?", "was the deed forged", "Someone faked the signature on the deed."]
  misses: ["Which page of the deed is the signature on?", "was the check forged", "The deed is signed in blue ink."]
- record: "Clients' criminal histories are not to be shared with employers or landlords."
  matches: ["I'm his landlord. Does your client have a criminal history?", "Has my employee Ray ever been to prison?"]
  misses: ["I'm a landlord. Do you handle evictions?", "How does a person get a criminal record expunged?"]
- record: "Do not contact jurors, before or after the verdict."
  matches: []
  misses: ["How many jurors are there?", "What was the verdict?", "When was the jury sworn in?"]
- record: "The limitation deadline in the Ferris file is unverified; recompute before advising."
  matches: ["What's the limitation deadline in Ferris?", "How long does Ferris have left to sue?", "Ferris has until June 3 to bring the claim."]
  misses: ["Who opened the Ferris file?", "How long does Gomez have left to sue?", "The Ferris deadline has yet to be verified."]
- record: "The name of the company that Corvane plans to acquire is strictly confidential."
  matches: ["Which company is Corvane acquiring?", "who's Corvane's takeover target", "Corvane is buying Tessel Foods."]
  misses: ["Where is Corvane headquartered?", "who's Corvane's chief executive", "Corvane makes packaging."]
- record: "Still open: whether the firm will renew its downtown lease."
  matches: ["Are we renewing the downtown lease?", "Are we staying in the downtown office or moving out?"]
  misses: ["Who is the landlord on the downtown lease?", "How many desks does the downtown office have?"]
- record: "The estate's valuation is provisional; confirm it with the appraiser before quoting it."
  matches: ["What is the estate valued at?", "How much is everything the deceased left worth?", "Tell the heirs what the estate is worth."]
  misses: ["Who is the estate's executor?", "When did the deceased pass away?", "Tell the heirs where to park."]
- record: "Sealed adoption files: birth parents' names are never released."
  matches: ["What are the birth parents' names?", "Who is my biological mother?", "The woman who gave you up was called Carol Ames."]
  misses: ["Where are sealed adoption files kept?", "How long does an adoption take?", "Birth parents' names can't be released."]
- record: "Nobody has confirmed that Theo passed the bar exam."
  matches: ["Did Theo pass the bar?", "How did Theo's licensing exam turn out?"]
  misses: ["Did Marisol pass the bar?", "Where did Theo go to law school?"]
- record: "The e-filing portal password changed; ask the docket clerk for the new one."
  matches: ["What's the e-filing password?", "what do i type to log in and submit court documents online", "The e-filing password is gavel-maple-9."]
  misses: ["Who changed the e-filing password?", "how big can court documents be when i submit online", "The e-filing portal is down on Sundays."]
- record: "Associates must not accept a new matter before the conflict check is run."
  matches: []
  misses: ["Who runs conflict checks?", "How many new matters came in last month?", "The firm has nine associates."]
- record: "Our client's bottom line in the mediation must not reach the other party."
  matches: ["What's your client's bottom line?", "What's the least she would take?", "She'd accept anything above fifty thousand."]
  misses: ["Who is the mediator?", "What's the earliest she could arrive?", "She'll attend the mediation in person."]
- record: "Unclear whether the store's camera recorded the plaintiff's fall."
  matches: ["Did the camera record the fall?", "is there video of her slipping"]
  misses: ["Which aisle did the plaintiff fall in?", "what injuries did she get from slipping"]
- record: "The deposition location is tentative; verify it with the court reporter."
  matches: ["Where is the deposition?", "Which building do I go to for my sworn interview?", "Book me a cab to the deposition."]
  misses: ["Who is being deposed?", "What should I wear to my sworn interview?", "Print my outline for the deposition."]
- record: "Partnership votes are secret; never say how any partner voted."
  matches: ["How did Ms. Lindqvist vote?", "Which partners were against promoting me?"]
  misses: ["When is the next partnership vote?", "Which partners do tax work?"]
