# Model-labelled. Notes from legal, personnel and accounts offices; colleagues asking.
- record: "Ms Achterberg represents the tenant in the Rowan Court dispute."
  matches: ["Who represents the tenant in the Rowan Court dispute?", "Who is the renter's lawyer in Rowan Court?", "Which side is Achterberg acting for?"]
  misses: ["Who represents the landlord in the Rowan Court dispute?", "Who is the judge in Rowan Court?", "What is the Rowan Court quarrel about?"]
- record: "Salaries are paid on the 25th of the month."
  matches: ["When are salaries paid?", "When is payday?", "What date do my wages land?"]
  misses: ["When are bonuses paid?", "When are salaries reviewed?", "What date are timesheets due?"]
- record: "Corbin Ltd owes us £12,400 for the March work."
  matches: ["How much does Corbin owe us?", "What is Corbin's outstanding balance?", "Which client hasn't settled up for March?"]
  misses: ["How much do we owe Corbin?", "What is Corbin's credit limit?", "Why hasn't Corbin settled up for March?"]
- record: "Probation for new managers lasts six months."
  matches: ["How long does probation last for managers?", "What is a new manager's trial period?", "I've just been hired as a manager; how long until I'm confirmed?"]
  misses: ["How long does probation last for apprentices?", "What is a new manager's notice period?", "Who signs off a manager's probation?"]
- record: "The annual accounts are audited by Penrose Hale."
  matches: ["Who audits the annual accounts?", "Who is our auditor?", "Which outside firm checks our books?"]
  misses: ["Who prepares the annual accounts?", "Who was our previous auditor?", "Who audits Penrose Hale?"]
- record: "Gareth was dismissed for falsifying expense claims."
  matches: ["Why was Gareth dismissed?", "What were the grounds for Gareth's termination?", "What got Gareth sacked?"]
  misses: ["Who dismissed Gareth?", "What were the grounds for Gareth's appeal?", "How much did Gareth falsely claim?"]
- record: "The supply agreement is governed by Swiss law."
  matches: ["Which law governs the supply agreement?", "What is the governing law of the supply contract?", "Whose legal rules apply to the supply deal?"]
  misses: ["Which law governs the licence agreement?", "What language is the supply contract in?", "Who drafted the supply agreement?"]
- record: "The bank loan carries interest at 6.2 percent."
  matches: ["What interest does the bank loan carry?", "What rate are we borrowing at?", "What does the bank charge us on the money it lent?"]
  misses: ["What interest does the savings account earn?", "How much did we borrow?", "When must the bank loan be repaid?"]
- record: "Nadia joined the company in October 2019."
  matches: ["When did Nadia join the company?", "What is Nadia's start date?", "Since when has Nadia worked here?"]
  misses: ["When did Nadia leave the company?", "When was Nadia promoted?", "Where did Nadia work before?"]
- record: "The Brennan case settled for $85,000."
  matches: ["How much did the Brennan case settle for?", "What was the Brennan settlement?", "How did the Brennan lawsuit end?"]
  misses: ["How much did Brennan originally claim?", "What were our fees on the Brennan matter?", "When did the Brennan lawsuit end?"]
- record: "Original wills are held in the basement strongroom."
  matches: ["Where are original wills held?", "Where do we store clients' signed testaments?", "What's in the vault downstairs?"]
  misses: ["Where are copies of wills held?", "How long do we store clients' testaments?", "Who can open the vault downstairs?"]
- record: "The finance director approves all capital purchases."
  matches: ["Who approves capital purchases?", "Whose sign-off does capex need?", "Who has to say yes before we buy a major asset?"]
  misses: ["Who approves holiday requests?", "Who is the finance director's assistant?", "What is the capex budget?"]
- record: "The hearing was adjourned because a witness fell ill."
  matches: ["Why was the hearing adjourned?", "What was the reason for the adjournment?", "Why did the court put things off?"]
  misses: ["Until when was the hearing adjourned?", "What illness does the witness have?", "Why was the mediation put off?"]
- record: "Our financial year ends on 31 March."
  matches: ["When does our financial year end?", "What is our fiscal year-end?", "On what date do we close the annual books?"]
  misses: ["When does our lease end?", "What is our parent company's fiscal year-end?", "When is the tax return due?"]
- record: "Mr Vance guaranteed his daughter's business loan."
  matches: ["Who guaranteed the business loan?", "Who is the guarantor for Vance's daughter?", "Who stands behind the debt if Vance's daughter can't pay?"]
  misses: ["Who granted the business loan?", "Who is the guarantor for Mr Vance's mortgage?", "What business is Vance's daughter in?"]
- record: "The employer contributes five percent to the pension."
  matches: ["How much does the employer contribute to the pension?", "What is the company's retirement plan contribution?", "What does the firm put towards my old age?"]
  misses: ["How much does the employee contribute to the pension?", "Who manages the company's retirement plan?", "At what age can I draw the pension?"]
- record: "Sunita interviewed Paul for the analyst vacancy."
  matches: ["Who interviewed Paul?", "What job is Paul a candidate for?", "Who was the interviewer for the analyst post?"]
  misses: ["Who interviewed Sunita?", "Who recommended Paul?", "What does the analyst post pay?"]
- record: "The trademark was registered in Canada in 2016."
  matches: ["When was the trademark registered?", "In which country is our brand name protected?", "What is the year of the Canadian trademark registration?"]
  misses: ["When does the trademark expire?", "In which country is our patent registered?", "Who filed the Canadian trademark?"]
- record: "Profits fell last quarter owing to higher energy bills."
  matches: ["Why did profits fall last quarter?", "What explains the drop in earnings?", "How come we made less money?"]
  misses: ["How far did profits fall last quarter?", "What explains the rise in energy bills?", "Why did staff turnover fall last quarter?"]
- record: "Lena holds 30 percent of the shares in Arbor Studio."
  matches: ["What percentage of Arbor's shares does Lena hold?", "How big is Lena's stake?", "How much of Arbor Studio is Lena's?"]
  misses: ["What percentage of Arbor's shares does Max hold?", "What is Lena's stake worth?", "When did Lena buy into Arbor?"]
- record: "The landlord must give three months' notice to end the lease."
  matches: ["How much notice must the landlord give?", "How much warning do we get before the owner terminates our tenancy?"]
  misses: ["How much notice must the tenant give?", "How much warning do we get before the owner raises the rent?"]
- record: "Mileage is reimbursed at 45p a mile."
  matches: ["At what rate is mileage reimbursed?", "What do I get back for driving my own car on business?", "mileage reimbursement rate"]
  misses: ["When is mileage reimbursed?", "What do I get back for meals on a business trip?", "mileage claim form"]
- record: "The judge fined Oakline Builders for unsafe scaffolding."
  matches: ["Why was Oakline fined?", "What penalty did the contractor Oakline receive?", "Who got punished over the dangerous scaffold?"]
  misses: ["How much was Oakline fined?", "Who reported the dangerous scaffold?", "What is the judge's name?"]
- record: "Dmitri's work permit expires next June."
  matches: ["When does Dmitri's work permit expire?", "Until when is Dmitri authorised to be employed?", "What is the expiry of Dmitri's work visa?"]
  misses: ["When was Dmitri's work permit issued?", "Until when is Dmitri's passport valid?", "Who sponsors Dmitri's work visa?"]
- record: "Petty cash is reconciled weekly by Moira."
  matches: ["Who reconciles petty cash?", "How often is the petty cash reconciliation?", "Who checks that the cash tin adds up?"]
  misses: ["Who reconciles the bank account?", "How often is petty cash topped up?", "How much is in the cash tin?"]
- record: "Mrs Elwood named her accountant as executor."
  matches: ["Who is Mrs Elwood's executor?", "Who will administer the Elwood estate?", "Who carries out Mrs Elwood's will when she dies?"]
  misses: ["Who is Mrs Elwood's heir?", "Who witnessed Mrs Elwood's will?", "How big is the Elwood estate?"]
- record: "The referral bonus for hiring an engineer is €1,500."
  matches: ["How much is the referral bonus for an engineer?", "What do I get if an engineer friend I recommend is taken on?"]
  misses: ["How much is the signing bonus for an engineer?", "What do I get if a salesperson I recommend is taken on?"]
- record: "Hugo replaced Annette as head of compliance."
  matches: ["Who replaced Annette?", "Who was Hugo's predecessor?", "Who runs compliance now?"]
  misses: ["Who replaced Hugo?", "Who was Annette's predecessor?", "Why did Annette give up compliance?"]
- record: "We invoice the Osaka client in yen."
  matches: ["In what currency do we invoice the Osaka client?", "What's the billing currency for our customer in Osaka?"]
  misses: ["How often do we invoice the Osaka client?", "What's the billing currency for our customer in Seoul?"]
