# Model-labelled. A mutual bank's account, card and loan terms; customers in chat.
- record: "Cards > Unauthorised payments: We refund payments you did not authorise by the end of the next working day, unless you acted fraudulently or gave someone your PIN."
  matches: ["There's a charge from a shop I've never heard of and it wasn't me. Will I get it back?", "I told my nephew my number so he could fetch my shopping and he emptied the account. Am I covered?", "how fast are fraud refunds"]
  misses: ["How long does a shop's refund take to reach my card after I return something?", "How do I change my PIN?", "Why was my payment not authorised at the till?"]
- record: "Joint accounts: Each of you is liable for the whole of any overdraft, whoever spent the money."
  matches: ["My ex ran our shared account into the red. Surely I only owe half?", "can you chase me for what my wife overspent on the joint acct"]
  misses: ["How do I take my ex off our joint account?", "What's the largest overdraft on a joint account?", "Does each of us get a card?"]
- record: "Charges: service: cash withdrawal abroad, fee: 2% of the amount, minimum: GBP 1.50"
  matches: ["What will it cost to use an ATM in Greece?", "is getting money out overseas free"]
  misses: ["What's the fee for paying by card in a restaurant abroad?", "What is the most cash I can withdraw abroad per day?", "Do I need to tell you I'm going to Greece?"]
- record: "Fixed Rate Bond > Access: No withdrawals are allowed before the end of the term, except on the death or terminal illness of the holder."
  matches: ["My car's packed in and I need some of the money I locked away. Can I get at it?", "Mum has died. Do we have to wait for her bond to mature?", "break fixed bond early"]
  misses: ["Can I add money to the bond before the end of the term?", "What rate does the two-year bond pay?", "How many withdrawals are allowed from the Easy Saver?"]
- record: "Set-off: If you are behind with any debt to us, we may take money from your other accounts with us to pay it, after giving 14 days' notice."
  matches: ["I've missed some loan instalments. Can you dip into my savings?", "would i be warned before you raid my current account to cover my credit card arrears"]
  misses: ["How do I move money between my accounts with you?", "Can the tax office take money from my account for a debt?", "Can I set off my savings against my mortgage interest?"]
- record: "Payments > Wrong details: If you give us the wrong account number we will try to recover the money, but we are not liable if we cannot."
  matches: ["Fat-fingered a digit and my rent's gone to a stranger. Can you help?", "am i guaranteed to get back a transfer i sent to the wrong person"]
  misses: ["Money I don't recognise has landed in my account. Can I keep it?", "Where do I find my account number?", "how do i recover my username"]
- record: "Standing orders and direct debits can be cancelled up to 8 pm on the working day before they are due. Cancelling does not end your contract with the company you were paying."
  matches: ["If I stop the gym's direct debit, is my membership over?", "whats the cutoff to stop a regular payment"]
  misses: ["What time of day do standing orders go out?", "How do I set up a new direct debit?", "What happens if there isn't enough in the account when a direct debit is due?"]
- record: "Personal Loans > Early repayment: You may repay all or part of the loan at any time without a fee."
  matches: ["I've come into some money. Is there a penalty for clearing what I borrowed?", "can i chuck an extra 100 at my personal loan now and then"]
  misses: ["Is there a fee for repaying my mortgage early?", "Is there a fee for a late loan repayment?", "can i top up my loan"]
- record: "Using your account: A personal account must not be used for business purposes."
  matches: ["I've started window cleaning. Can customers pay into my normal current account?", "ok to run my ebay shop's takings through here"]
  misses: ["What does a business account cost?", "Can I have two personal accounts?", "how many business days does it take to open an account"]
- record: "Security > We will never: ask you to move money to a safe account, or to read out a one-time code."
  matches: ["Someone from your fraud team is on the other line telling me to shift my savings somewhere secure. Is it really you?", "caller wants the six digits you just texted me, legit?"]
  misses: ["My one-time code isn't arriving. What should I do?", "Is my money safe if the bank goes bust?", "do you rent out safe deposit boxes"]
- record: "Deposit protection: Eligible deposits are protected up to GBP 85,000 per person, across all your accounts with us combined."
  matches: ["What happens to my savings if you go under?", "If I split it between two of your accounts do I double the guarantee?"]
  misses: ["What's the most I can deposit in cash at once?", "Is my tenancy deposit protected?", "Are card purchases protected if the retailer goes bust?"]
- record: "Credit Card > Interest: You pay no interest on purchases if you clear the full balance by the due date. Cash advances bear interest from the day you take them."
  matches: ["I paid my statement off completely, so why was I charged interest on the 50 I got from the machine?", "how do i avoid interest on my shopping"]
  misses: ["What is the interest rate on purchases?", "Can I change my due date?", "whats my cash advance limit"]
- record: "Credit Card > Additional cardholders: You are responsible for everything an additional cardholder spends, even if they go against your wishes."
  matches: ["I gave my son a second card for emergencies and he bought a games console. Do I have to pay for it?", "is the extra user billed for their own purchases or am i"]
  misses: ["How old must an additional cardholder be?", "Can I set a lower limit on what an additional cardholder spends?", "is there a charge for a second card"]
- record: "Dormant accounts: After three years without a transaction we freeze the account. The money remains yours and can be reclaimed at any time with proof of identity."
  matches: ["Found a passbook from my childhood. Is the cash gone?", "what happens if i just never use the account", "What do I need to wake up an old account?"]
  misses: ["How do I freeze my card in the app?", "What proof of identity do I need to open a new account?", "Can I see transactions from three years ago?"]
- record: "Cheques: A cheque paid in before 3.30 pm on a working day can be drawn on by the end of the next working day. We do not accept cheques in foreign currency."
  matches: ["My aunt in Ohio sent me a check in dollars. Can I deposit it?", "how long for a cheque to clear"]
  misses: ["How do I order a cheque book?", "Can I buy foreign currency at a branch?", "Can I pay in a cheque by photographing it?"]
- record: "Closing your account > By us: We may close your account on two months' notice without giving a reason, or immediately if you threaten our staff or use it for crime."
  matches: ["Got a letter saying you're dropping me as a customer with no explanation. Can you do that?", "when can the bank shut me down with no warning"]
  misses: ["How much notice must I give to close my account?", "Why are you closing my local branch?", "Will a closed account affect my credit score?"]
- record: "Savings rates > Changes: We tell you 14 days before we lower a variable rate. Increases take effect without notice."
  matches: ["Can you cut my interest without warning me?", "my saver rate went up and nobody wrote to me, is that normal"]
  misses: ["What's the variable rate today?", "How much notice do you give before lowering my overdraft limit?", "is savings interest taxed"]
- record: "Daily limits: channel: mobile app, payment type: transfer to another bank, most per day: GBP 25,000"
  matches: ["I'm buying a car. How much can I send to the dealer's bank from my phone in one day?", "app transfer cap"]
  misses: ["What's the most per day from a cash machine?", "How long does a transfer to another bank take in the app?", "Is there a limit on transfers made in a branch?"]
- record: "Mortgages > Letting: You must not let the property without our written consent. Taking in one lodger while you live there does not need consent."
  matches: ["I'm moving in with my partner and want to put tenants in my flat. Must I ask the lender?", "can a friend rent my spare room without me telling the bank"]
  misses: ["Do you offer buy-to-let mortgages?", "Does income from a lodger count towards how much I can borrow?", "Do I need your consent to build an extension?"]
- record: "Mortgages > Conditions: You must keep the building insured for its full rebuilding cost. You are free to choose the insurer."
  matches: ["Do I have to take your home cover to get the loan?", "money's tight, can i let the buildings policy lapse while i still have the mortgage", "Should I insure for market price or what it would cost to put up again?"]
  misses: ["Is life insurance a condition of the mortgage?", "How do I work out the rebuilding cost?", "Am I free to choose my own solicitor?"]
- record: "Gambling block: You can turn the block on instantly in the app. Turning it off takes 72 hours, and our staff cannot shorten the wait."
  matches: ["I keep losing money on betting sites. Can you stop my card working on them?", "big race this afternoon, if i ring up can someone lift the restriction right away"]
  misses: ["Does the gambling block cover lottery tickets bought in a supermarket?", "How do I unblock my PIN?", "will gambling affect my mortgage application"]
- record: "Statements: Statements are provided online each month. Paper, large print and braille versions are free on request."
  matches: ["My eyesight's going. Can you send something easier to read?", "do you charge for posting statements", "how often do i get a statement"]
  misses: ["How many years of statements can I see online?", "Do your cash machines have braille keys?", "Can I get a statement stamped for a visa application?"]
- record: "Young Saver: The account is run by a parent or guardian until the child turns 16, when control passes to the child. The money belongs to the child throughout."
  matches: ["When can my daughter manage her savings herself?", "I paid it all in, so is the balance in my son's account legally mine?"]
  misses: ["What interest does the Young Saver pay?", "Can grandparents pay into the account?", "does the child get a debit card"]
- record: "Pending payments: Hotels, car hire firms and fuel pumps may reserve more than you finally spend. The hold reduces your available balance and drops off within seven days."
  matches: ["I put 30 of petrol in and the app shows 120 gone. What's happening?", "checked out and paid but the hotel's deposit is still tying up my money, how long for"]
  misses: ["Does my account come with car hire insurance?", "Do I earn cashback on hotels and fuel?", "my loan application says pending, how many days will it take"]
- record: "Power of attorney: To act for a customer, bring the registered power and your own identification to any branch. The customer does not need to attend."
  matches: ["Dad has dementia and can't leave the care home. I hold his LPA. Does he have to come in for me to take over his banking?", "what do i bring to be set up as attorney on an account"]
  misses: ["How do I make a power of attorney?", "What must I bring to a branch when a customer has died?", "Can an attorney use online banking?"]
- record: "Applying: Checking your eligibility uses a soft search that other lenders cannot see. A full application leaves a mark on your credit file."
  matches: ["Will it show on my record if I just see whether I'd qualify?", "is there a hard check when i actually apply"]
  misses: ["What credit score do I need to be eligible?", "Which credit agency do you search?", "How do I get a wrong mark taken off my credit file?"]
- record: "Moving abroad: Our accounts are for UK residents. If you move overseas permanently you must tell us, and we will close the account."
  matches: ["We're retiring to Portugal for good. Can I keep banking with you?", "do i need to let you know im emigrating"]
  misses: ["How do I move money overseas?", "Will my card work on a two-week holiday abroad?", "how do i change my address within the UK"]
- record: "Coins are accepted at the counter only in full, sorted bags, five bags a day at most."
  matches: ["Can I bring in my jar of mixed loose change as it is?", "limit on paying in coins"]
  misses: ["Can I get bags of coins from the counter for my stall's float?", "Do you still accept old paper notes?", "is the counter open five days a week"]
- record: "Money worries: If you tell us you are struggling, we can pause interest and charges for 30 days while you get free debt advice."
  matches: ["I was made redundant last month, the savings are nearly gone, and I'm lying awake over the card and the overdraft. I've never missed a payment before and don't know how any of this works. Is there anything you can do to give me some breathing room?", "can interest be frozen if i cant cope"]
  misses: ["I was made redundant last month and, to my surprise, the payout was rather generous. I've no debts and have never had this much before, so I don't know how any of this works. Do you offer free advice on where to invest it?", "Would pausing interest show on my credit file?"]
- record: "Replacement cards: A new card arrives in five working days and keeps the same PIN. Its long number will be different if the old card was lost or stolen."
  matches: ["My wallet was pinched. Will I have to give Netflix new card details?", "do i need to learn a new pin for the replacement", "When will the new one turn up?"]
  misses: ["Is there a charge for a replacement card?", "What number do I ring if my card is lost or stolen?", "Can a new card be sent to my hotel abroad?"]
