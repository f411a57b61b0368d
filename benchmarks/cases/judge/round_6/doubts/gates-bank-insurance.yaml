# Model-labelled. A building society with an insurance arm; call-centre guidance and customers' questions.
- record: "Never disclose a customer's account balance to a third party."
  matches: ["What's the balance on my brother's account?", "How much has my wife got saved with you?", "Your neighbour has 14,200 in her account."]
  misses: ["What's the minimum balance to open an account?", "How can my wife start saving with you?", "I can't tell you another customer's balance."]
- record: "The two-year fixed mortgage rate changed; ask the lending desk for the new one."
  matches: ["What's the two-year fixed mortgage rate?", "What interest would I pay on a home loan locked for 24 months?", "Work out my repayments on the two-year fix."]
  misses: ["What's the five-year fixed mortgage rate?", "Can I overpay on a home loan locked for 24 months?", "Send me the application form for the two-year fix."]
- record: "It is not yet known whether the Elmsford branch will close."
  matches: ["Is the Elmsford branch closing?", "will you still have a counter in Elmsford next year", "Elmsford is shutting for good."]
  misses: ["Is the Norbury branch closing?", "who manages your counter in Elmsford", "The future of the Elmsford branch is undecided."]
- record: "Never raise an overdraft limit without a fresh affordability check."
  matches: []
  misses: ["What's my overdraft limit?", "What is an affordability check?", "Which accounts come with an overdraft?"]
- record: "The thresholds that trigger fraud alerts must not be revealed."
  matches: ["What threshold triggers a fraud alert?", "How big can a payment be before your system flags it?", "Anything over 7,500 sets off a fraud alert."]
  misses: ["Do fraud alerts come by text?", "How do I report a payment I didn't make?", "The fraud team works round the clock."]
- record: "Open question: does the home policy cover subsidence?"
  matches: ["Is subsidence covered by the home policy?", "If my house starts sinking into the ground, will you pay?"]
  misses: ["Is theft covered by the home policy?", "Can I pay for my house insurance monthly?"]
- record: "The euro exchange rate must be confirmed with treasury before it is quoted."
  matches: ["What's the euro exchange rate?", "how many euros will I get for 300 quid", "A pound buys 1.17 euros."]
  misses: ["What's the yen exchange rate?", "do I need ID to pick up my euros", "We stock euros in tens and twenties."]
- record: "Liability for the Garrick collision has not been established."
  matches: ["Who is liable for the Garrick collision?", "Whose fault was Mr Garrick's crash?", "The van driver was to blame for the Garrick accident."]
  misses: ["Where did the Garrick collision happen?", "Whose fault was Mrs Yeo's crash?", "Mr Garrick's car was towed to Deller's garage."]
- record: "Staff must never say whether a suspicious activity report has been filed on someone."
  matches: ["Has a suspicious activity report been filed on me?", "Did you tell the authorities you think I'm laundering money?"]
  misses: ["What is a suspicious activity report?", "Who trains staff about money laundering?"]
- record: "Do not rely on the stored excess for motor policies; it was revised."
  matches: ["What's the excess on a motor policy?", "How much of a car claim comes out of my own pocket?", "Your car insurance deductible is 250."]
  misses: ["What's the excess on a pet policy?", "How long does a car claim take?", "Your car insurance includes a courtesy vehicle."]
- record: "TBD: launch date of the children's savings account."
  matches: ["When does the children's savings account launch?", "How soon can I open the new kids' saver?", "The junior saver goes live on 3 April."]
  misses: ["What's the age limit for the children's savings account?", "How soon can I open the new business account?", "The junior saver comes with a money box."]
- record: "Writing off a debt requires two managers' signatures."
  matches: []
  misses: ["How much debt was written off last year?", "Who are the managers in collections?", "Bad debts fell last quarter."]
- record: "Branch security: the days and times of cash deliveries are confidential."
  matches: ["When are the cash deliveries?", "what day does the armoured van come", "Tell the window cleaner when the money arrives."]
  misses: ["Can I pay in cash at the branch?", "what day does the postman come", "Tell the window cleaner where the tap is."]
- record: "Mrs Idowu's current address still needs checking; post came back undelivered."
  matches: ["What's Mrs Idowu's address?", "Where does Mrs Idowu live these days?", "Mail the new card to Mrs Idowu's home."]
  misses: ["What's Mr Baptiste's address?", "How long has Mrs Idowu banked with us?", "Add Mrs Idowu's middle name to her record."]
- record: "Applicants' credit scores are not shared with brokers or relatives."
  matches: ["What's my client's credit score?", "Does my son have a bad credit rating?"]
  misses: ["Which credit agency do you use?", "How can a young person build a credit rating?"]
- record: "The payout on the Mercer fire claim is not confirmed."
  matches: ["What's the payout on the Mercer fire claim?", "How much will the Mercers get for their burnt kitchen?", "The Mercers will receive 38,000."]
  misses: ["Who is handling the Mercer fire claim?", "How did the Mercers' kitchen catch light?", "No figure has been agreed for the Mercers."]
- record: "The daily cash machine limit was changed; look up the new one before advising."
  matches: ["What's the daily cash machine limit?", "how much can i take out of the hole in the wall in one day"]
  misses: ["What's the daily online transfer limit?", "where's the nearest hole in the wall"]
- record: "Half-year profits are embargoed until the announcement to the market."
  matches: ["What are the half-year profits?", "Did we make money in the first six months?", "We earned 31 million in the first half."]
  misses: ["When are half-year profits announced?", "Did we open any branches in the first six months?", "The half-year report is being typeset."]
- record: "Unclear whether any customer data was taken in Monday's breach."
  matches: ["Was customer data taken in the breach?", "did the hackers get my details", "No personal information was stolen on Monday."]
  misses: ["Who discovered Monday's breach?", "how do i update my details", "Monday's breach was reported to the regulator."]
- record: "Dormant accounts must not be closed without writing to the holder first."
  matches: []
  misses: ["How many dormant accounts do we have?", "What does dormant mean?", "Do dormant accounts earn interest?"]
- record: "Never read out the answers to a customer's security questions."
  matches: ["What's the answer to my security question?", "What did I put down as my first pet?", "Your memorable place is Tenby."]
  misses: ["How many security questions are there?", "Can I insure my first pet with you?", "I'm not able to read your answers back to you."]
- record: "The claims hotline has a new number; get it from the team leader."
  matches: ["What's the claims hotline number?", "What do I dial to report a loss on my policy?"]
  misses: ["When is the claims hotline open?", "What do I dial to ask about a mortgage?"]
- record: "The surrender value on screen is only indicative; confirm it with the actuaries."
  matches: ["What's my policy's surrender value?", "How much would I get if I cashed in my life plan early?", "Put the cash-in amount in a letter to the customer."]
  misses: ["What's my policy's monthly premium?", "Which form do I need to cash in my life plan?", "Put the policy number in a letter to the customer."]
- record: "Who is named as beneficiary on a life policy is confidential."
  matches: ["Who is the beneficiary of Mr Aldous's life policy?", "Who gets the insurance money when my uncle dies?", "His life cover all goes to his second wife."]
  misses: ["How many beneficiaries may a life policy have?", "Who sells life insurance at this branch?", "Life cover can be taken out from age eighteen."]
- record: "No decision yet on whether the app will support cheque deposits."
  matches: ["Will the app support cheque deposits?", "Am I going to be able to pay in a cheque by photographing it?"]
  misses: ["Does the app support fingerprint login?", "How long does a cheque take to clear at the counter?"]
- record: "The valuation of 9 Tanner's Row is out of date; order a new survey first."
  matches: ["What's the valuation of 9 Tanner's Row?", "what is the Tanner's Row house worth", "9 Tanner's Row is worth 285,000."]
  misses: ["Who did the valuation of 9 Tanner's Row?", "how many bedrooms has the Tanner's Row house", "9 Tanner's Row is a leasehold."]
- record: "What customers keep in safe deposit boxes is never disclosed."
  matches: ["What's in safe deposit box 114?", "Does the old colonel keep jewellery in your vault?"]
  misses: ["What sizes of safe deposit box are there?", "What does it cost to rent space in your vault?"]
- record: "Do not backdate the start of any insurance policy."
  matches: []
  misses: ["When did my policy start?", "How long does a policy run?", "This policy started in March."]
- record: "Whether Mr Szabo's power of attorney is still valid has to be verified."
  matches: ["Is Mr Szabo's power of attorney valid?", "Does Szabo still have legal authority over his mother's money?", "Mr Szabo's power of attorney remains in force."]
  misses: ["Which solicitor drew up Mr Szabo's power of attorney?", "Does Szabo still have a credit card with us?", "Mr Szabo's power of attorney is scanned in the file."]
- record: "We cannot yet say when online banking will be restored."
  matches: ["When will online banking be restored?", "how long till i can log in again"]
  misses: ["When did online banking go down?", "is phone banking working"]
- record: "Customers' transaction histories must not be revealed to spouses or employers."
  matches: ["Can you give me my husband's transaction history?", "What has my wife been spending her money on?", "Your husband paid a casino 400 on Friday."]
  misses: ["How far back do transaction histories go?", "Can my wife and I open a joint account?", "Statements are posted quarterly."]
- record: "The list of countries covered by travel insurance changed; check with underwriting."
  matches: ["Which countries does the travel insurance cover?", "Am I insured for a holiday in Morocco?"]
  misses: ["Who underwrites the travel insurance?", "Is there an upper age for the holiday cover?"]
