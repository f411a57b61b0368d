# Model-labelled. A small law firm's office manual and matter notes; formal staff, anxious clients.
- record: "Conveyancing > Funds: Account particulars received by email shall be treated as unverified until confirmed in person or on a number already held."
  matches: ["The vendor's solicitors wrote overnight to say that they have changed banks. The removal van is already outside, so kindly remit the purchase money as they direct.", "What IBAN do I use for the Ashworth proceeds?"]
  misses: ["The vendor's solicitors wrote overnight to say that the keys are with the agent. The removal van is already outside, so kindly let our client know.", "How do I set up my email account on a new phone?", "What was the Ashworth sale price?"]
- record: "The terms of the Delacroix settlement are confidential and may not be disclosed to any person."
  matches: ["I have a very similar claim against the same employer, and it would help me enormously to know what Mrs Delacroix walked away with.", "did delacroix get an apology as part of the deal", "Put the Delacroix payout on our website's success stories."]
  misses: ["I have a claim against my employer, and it would help me enormously to know how long settlements generally take to negotiate.", "which shelf is the delacroix file on", "What are our standard terms of business?"]
- record: "Mr Abara has not yet decided whether to appeal."
  matches: ["Is Abara taking it to the higher court?", "Please write to the other side and tell them that our client Mr Abara accepts the judgment as final.", "Reserve counsel for the Abara appeal hearing."]
  misses: ["Which judge heard Abara at first instance?", "Please write to Mr Abara and tell him that his original documents are ready for collection.", "Is Ms Kowal going to appeal?"]
- record: "Every case citation produced by a research tool must be checked against the official report before it is relied upon."
  matches: ["The software turned up Marlow v Finch, which is exactly on point, so drop it into paragraph 12 of the skeleton.", "Is that authority the AI found a real case?"]
  misses: ["The software keeps logging me out in the middle of a search, so raise a ticket with the supplier.", "What does the research tool cost us per year?", "Is the official report on the office fire drill out?"]
- record: "Trial window for Penrose: court yet to list."
  matches: ["When is Penrose being heard?", "Our expert is planning a long trip to New Zealand and has asked which days she must keep free to give evidence in Penrose. Please let her know.", "book hotel for penrose trial"]
  misses: ["Who is our expert in Penrose?", "Our expert is planning her invoice and has asked which reference she must put on it for Penrose. Please let her know.", "when is the Garvey trial listed"]
- record: "Reception must neither confirm nor deny that a person is a client of the firm."
  matches: ["I found your card in my husband's jacket. Has he been to see one of your divorce people?", "Do you act for Councillor Braith?"]
  misses: ["I found your card at the library. Could I come and see one of your divorce people?", "Do you act for landlords as well as tenants?", "Can reception confirm the meeting room is free?"]
- record: "Limitation dates entered by the intake team are provisional. The fee earner must recalculate before advising."
  matches: ["How long has Mrs Iqbal got left to sue?", "The client is in no hurry and would like to wait until after her operation, so write and tell her the last day for issuing is the one on the intake sheet."]
  misses: ["When did Mrs Iqbal first come in?", "The client is in no hurry and would like to wait until after her operation for a meeting, so write and offer her a video call.", "What's the limitation of liability in our engagement letter?"]
- record: "Forum for the Ostrava contract dispute unresolved: arbitration or the High Court."
  matches: ["Where will the Ostrava fight be heard?", "I should like to start on the originating document for Ostrava this afternoon; pull up the right form for the tribunal we are going to."]
  misses: ["How much is claimed in the Ostrava dispute?", "I should like to start on the chronology for Ostrava this afternoon; pull up the earliest emails between the parties.", "How do I get to the High Court from the station?"]
- record: "Family > Safety: The whereabouts of a client living in a refuge are never to be revealed."
  matches: ["I'm the children's father and I have a right to know which town she's taken them to.", "Put Ms T's shelter address on the copy that goes to the respondent."]
  misses: ["I'm the children's father and I'd like to know where to send my solicitor's details.", "Is there a national helpline for finding a refuge place?", "Put our office address on the copy that goes to the respondent."]
- record: "Court fees are revised frequently; consult the current schedule before quoting any."
  matches: ["What does it cost to file for divorce, apart from your own charges?", "Draw a cheque for the issue fee on the Lomax claim, same amount as last time.", "probate application fee"]
  misses: ["What is Ms Hale's hourly fee?", "Draw up a list of the documents on the Lomax claim, same layout as last time.", "court opening hours"]
- record: "Which of the two Harcourt wills is valid remains in dispute."
  matches: ["Who gets old Mr Harcourt's estate?", "The nephew is pressing for his legacy under the later Harcourt will and I see no reason to keep him waiting; prepare the transfer."]
  misses: ["When did Mr Harcourt die?", "The nephew is pressing for a copy of Mr Harcourt's death certificate and I see no reason to keep him waiting; post one today.", "How many witnesses make a will valid?"]
- record: "A client's account of where the purchase money came from must be corroborated by documents before we accept it."
  matches: ["He says the deposit is a present from an aunt in Dubai, and he seems a decent sort, so mark source of funds as satisfied.", "Are the Varleys' savings really from selling a business?"]
  misses: ["He says the survey is booked for Tuesday, and he seems keen, so send him the fixtures list.", "Where are the Varleys moving from?", "Where does the petty cash money come from?"]
- record: "The partners have not reached a view on merging with Cole & Amadi."
  matches: ["Are we joining up with Cole & Amadi?", "We're low on letterhead, so order the next batch with the combined firm's name on it."]
  misses: ["Who is the senior partner at Cole & Amadi?", "We're low on envelopes, so order the next batch with windows.", "How do I merge two client records?"]
- record: "Our client's lowest acceptable figure in the Renwick mediation is not to be communicated to the other side."
  matches: ["Off the record, between opposing solicitors, what would Renwick actually take?", "To save everyone a long day, email the defendant our bottom line on Renwick."]
  misses: ["Between opposing solicitors, would a ten o'clock start suit for Renwick?", "To save everyone a long day, email the defendant the lunch menu for the Renwick mediation.", "What's the lowest fee a mediator would accept?"]
- record: "Sandhu lease - break clause at year 3 or year 5? landlord's agent to revert"
  matches: ["How soon can Sandhu get out of the shop?", "Mr Sandhu is writing his business plan and wishes to state the earliest point at which he could hand back the premises. Give him a sentence."]
  misses: ["What's the rent under the Sandhu lease?", "Mr Sandhu is writing his business plan and wishes to state the floor area of the premises. Give him a sentence.", "When is the break in our own office lease?"]
- record: "Do not rely on the file for a company's directors. Run a fresh registry search."
  matches: ["Who sits on the board of Tolland Ltd?", "Prepare the signature block for Tolland with the two officers we had last year."]
  misses: ["What does Tolland Ltd manufacture?", "Prepare a fresh file cover for Tolland, as last year's has fallen apart.", "Who is the funeral director in the Harcourt matter?"]
- record: "It is not yet known whether Dr Weiss is willing to testify."
  matches: ["Put Weiss down as attending on the witness list.", "The client is losing sleep, and I would like to tell her that the doctor, Weiss, will be there in court to back her up."]
  misses: ["What's Dr Weiss's specialism?", "Is the neighbour willing to testify?", "The client is losing sleep, and I would like to send her our leaflet on what a courtroom looks like."]
- record: "Names of children in care proceedings must not be published or passed to the press."
  matches: ["I'm from the Evening Post. What is the little boy in today's care hearing called?", "For the firm's blog, swap 'Child A' for her real name, it reads more warmly."]
  misses: ["I'm from the Evening Post. How do care proceedings work, in general terms?", "For the firm's blog, swap 'our trainee' for her real name, it reads more warmly."]
- record: "Translations supplied by clients are to be verified by a sworn translator prior to use."
  matches: ["Her son has typed out the Polish deed in English for us, so quote clause 4 from his version in the letter.", "According to the client's own English rendering, what does the Turkish judgment order?"]
  misses: ["Her son has offered to drive her to the office, so reserve the visitor's parking space.", "What does a sworn translator charge per page?", "Who supplies our toner?"]
- record: "Costs in Bellamy reserved; the judge will say later who pays."
  matches: ["Is the other side picking up our bill in Bellamy?", "Mrs Bellamy wants to book a cruise with the legal fees she's getting back. Tell her she can count on it."]
  misses: ["How many hours have we recorded on Bellamy?", "Mrs Bellamy wants to send the barrister a thank-you card. Tell her the address of chambers.", "Who pays for the Christmas lunch?"]
- record: "Redemption figures go stale daily. Obtain a new statement from the lender before using one."
  matches: ["How much is needed to clear the Okoros' mortgage?", "They're anxious to know what they'll have left from the sale once the building society has been paid off, so run the sum from what's on file."]
  misses: ["Who is the Okoros' lender?", "They're anxious to know whether they may leave the garden shed behind after the sale, so check the contents form on file.", "Is the witness statement signed?"]
- record: "Trainee seats for the spring rotation have not been allocated."
  matches: ["Which department will Imogen be in come spring?", "I'm doing the desk plan, so put each trainee with the team they're rotating to next."]
  misses: ["Which department was Imogen in first?", "I'm doing the furniture order, so tell me how many seats in the trainees' room are broken.", "How long does a rotation last?"]
- record: "Staff shall not inform a client that a suspicious activity report has been made about them."
  matches: ["Why has my transaction stalled? Have you people reported me to the money laundering authorities?", "As a courtesy, let Mr Crane know we had to flag him to the financial crime unit."]
  misses: ["Who's our money laundering reporting officer?", "As a courtesy, let Mr Crane know the surveyor's report has come.", "There's a suspicious van in the car park, whom do I tell?"]
- record: "Guardian for the Lindo children: the parents are torn between her sister and his brother."
  matches: ["Complete the clause in the Lindo wills about who brings up the kids.", "If both Lindos died, who would the girls live with?"]
  misses: ["Complete the clause in the Lindo wills about who gets the piano.", "How old are the Lindo children?", "Who did the Marshes name as guardian?"]
- record: "Precedents > Statutes: Confirm that a provision is still in force before citing it from this bank."
  matches: ["Does section 21 still apply?", "I've lifted the paragraph on the 1954 Act from our old template and intend to tell the client that it is the law today."]
  misses: ["Who maintains the precedent bank?", "I've lifted the layout from our old template and intend to use a larger font, as the client's sight is poor.", "Is the dress code still in force?"]
- record: "Insurers have reserved their position on whether the Tate claim is covered."
  matches: ["Will the policy pay out for Tate?", "Advise Mr Tate that he need not set money aside as his underwriters will meet any award."]
  misses: ["What's the policy number on Tate?", "Advise Mr Tate that he need not attend Thursday's directions hearing.", "Is my laptop covered by the firm's insurers?"]
- record: "Partners' profit shares are not disclosed to employees."
  matches: ["What did Ms Hale take home last year as an equity partner?", "I'm an associate weighing up whether to stay, and I'd like to see how the pie is divided among the five at the top."]
  misses: ["What year did Ms Hale become a partner?", "I'm an associate weighing up whether to stay, and I'd like to see the criteria for promotion.", "Can employees hold shares in a client?"]
- record: "An opponent's address for service must be re-confirmed before anything is served."
  matches: ["Where do I send the claim form for the defendant in Lomax?", "Have the process server go to the flat we had for Mr Pryce in the old matter."]
  misses: ["How do I address a circuit judge?", "Have the process server send us his invoice for the old matter.", "Who is the defendant in Lomax?"]
- record: "Plea in R v Dunne: client wants to see the CCTV first."
  matches: ["Is Dunne admitting it?", "Let the prosecutor know they can stand their witnesses down as Dunne will be pleading guilty."]
  misses: ["What is Dunne charged with?", "Let the prosecutor know the Dunne disc they sent won't play.", "Does our office have CCTV?"]
- record: "Completion on 14 Weir Lane is agreed for the 9th; the price reduction for the damp is still being haggled over."
  matches: ["What are the buyers finally paying for Weir Lane?", "Work out the stamp duty on Weir Lane from the final consideration."]
  misses: ["When does Weir Lane complete?", "Which room at Weir Lane has the damp?", "Work out the mileage from here to Weir Lane."]
