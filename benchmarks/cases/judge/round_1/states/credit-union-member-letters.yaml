# Model-labelled. A credit union's rates, terms and member notes; formal letters and chat replies.
- record: "The savings interest rate is 3.25 percent."
  matches: ["Your savings earn three and a quarter percent.", "At the 3.25% we pay on savings, there is little reason to leave it all in checking.", "| Savings | 3.25% |"]
  misses: ["The board will vote on a savings rate of 3.25 percent.", "Inflation is running at 3.25 percent, which erodes savings.", "| Savings | 2.35% |"]
- record: "Loans > Early repayment: There is no penalty for paying off a loan early."
  matches: ["You may clear the balance ahead of schedule at no extra cost.", "Since we don't charge for prepayment, putting your bonus toward the loan makes sense.", "Prepayment fee: none"]
  misses: ["There is no penalty for closing a savings account early.", "The dealer told you there's no penalty for early payoff, but our loans do carry one.", "Is there any penalty for paying off a loan early?"]
- record: "The daily atm withdrawal limit is 600 USD."
  matches: ["Cash machines will give you up to six hundred dollars a day.", "Your card wasn't blocked; you had simply reached the $600 daily ATM maximum."]
  misses: ["You withdrew $600 from an ATM that day.", "The daily ATM limit, formerly $600, has been raised.", "The daily limit for person-to-person payments is $600."]
- record: "Membership is open to anyone who lives, works or studies in Alder County."
  matches: ["A home, a job or a college place in Alder County is all it takes to join.", "Although you moved away, you qualify through your Alder County job, as everyone working there does."]
  misses: ["We have asked the regulator to let us admit anyone who lives, works or studies in Alder County.", "Membership is restricted to employees of Alder County schools.", "Library cards are available to anyone who lives, works or studies in Alder County."]
- record: "The overdraft fee is 18 USD."
  matches: ["Going overdrawn costs eighteen dollars.", "Set up a low-balance alert to steer clear of our $18 overdraft charge.", "As a courtesy, I have reversed the standard $18.00 fee for overdrawing."]
  misses: ["Your account is overdrawn by $18.", "We abolished the $18 overdraft fee.", "Going overdrawn costs twenty-eight dollars."]
- record: "Mr Tavares has power of attorney for his mother's accounts, docs on file"
  matches: ["As your mother's attorney-in-fact, Mr Tavares, you can make this transfer for her.", "We already hold the POA that lets Mr Tavares act on his mother's accounts, so no new form is needed."]
  misses: ["Mr Tavares says he intends to get power of attorney for his mother.", "Mr Tavares's power of attorney ended on his mother's death.", "Mr Tavares's sister, not he, has power of attorney for their mother's accounts."]
- record: "The wire cutoff time is 15:30."
  matches: ["Wires must reach us by half past three to go out that day.", "Yours was sent the next morning, having missed our 3:30 p.m. wire deadline.", "Same-day wires: order by 3:30 PM"]
  misses: ["Your wire arrived at 15:30.", "The cutoff for check deposits is 3:30 p.m.", "I believe the wire cutoff might be 3:30, but let me verify."]
- record: "Security > Calls: Staff will never ask a member for their PIN or one-time code."
  matches: ["Nobody from the credit union will request your PIN or the code we text you.", "That caller was a fraudster, because we do not ask for one-time passcodes or PINs."]
  misses: ["Staff will never ask a member to move money to a safe account.", "Staff may ask you to read out your one-time code to confirm who you are."]
- record: "The minimum share balance is 5 USD."
  matches: ["You need to keep five dollars in your share account.", "Everything but the required $5 share can be withdrawn."]
  misses: ["Your share balance is $5.", "When we were founded, the minimum share was five dollars.", "You need to keep fifty dollars in your share account."]
- record: "Eastgate branch closed for refit, members sent to Mill Street"
  matches: ["Please visit Mill Street while Eastgate is being renovated.", "You found the doors locked because Eastgate is shut for building work; Mill Street is serving its members.", "Eastgate: temporarily closed (remodel), use Mill St"]
  misses: ["Eastgate has reopened after its refit, so there's no need to go to Mill Street.", "Mill Street is closed for a refit, and members are being sent to Eastgate.", "Eastgate may have to close for a refit next year."]
- record: "The maximum auto loan term is 72 month."
  matches: ["You can spread a car loan over six years at most.", "Even at our longest term, 72 months, the truck payment would be high.", "Vehicle loans: up to 72 mo."]
  misses: ["The credit committee declined to extend auto loans to 72 months.", "Boat loans: up to 72 mo.", "You have had your auto loan for 72 months."]
- record: "Account Agreement > 7.3: An account with no member-initiated activity for twelve consecutive months shall be classed as dormant."
  matches: ["Leave an account untouched for a year and we mark it dormant.", "Make a small deposit now and then, as twelve months without a transaction of yours triggers dormancy."]
  misses: ["An account is classed as dormant after three years without activity.", "A card unused for twelve consecutive months is not renewed.", "The superseded agreement made accounts dormant after twelve months."]
- record: "The foreign transaction fee is 1 percent."
  matches: ["We add 1% to purchases made abroad.", "Budget for our one percent surcharge on overseas spending.", "The extra cents weren't the hotel's doing but our 1% international fee."]
  misses: ["You earn 1 percent cash back on foreign transactions.", "We add nothing to purchases made abroad.", "Management is weighing a 1% fee on foreign transactions."]
- record: "We do not offer business accounts."
  matches: ["We serve individuals only, so your bakery will need to bank elsewhere.", "Commercial accounts aren't among our products.", "As we have no accounts for companies, I can't open one for the LLC."]
  misses: ["We did not offer business accounts until members asked for them.", "We do not offer student loans.", "It's a common misconception that we don't offer business accounts."]
- record: "The replacement card delivery time is 7 business day."
  matches: ["A new card takes seven working days to reach you.", "Use your phone wallet during the 7 business days that a replacement needs to arrive."]
  misses: ["A disputed card payment is credited within 7 business days.", "Will my replacement card take seven business days?", "A new card takes two working days to reach you."]
- record: "Each member has one vote at the annual meeting, regardless of how much they have on deposit."
  matches: ["Your say at the AGM is the same as our biggest saver's: a single ballot.", "One member, one vote, whatever the balance."]
  misses: ["Votes at the annual meeting are weighted by deposits.", "Each member may bring one guest to the annual meeting."]
- record: "The chief lending officer is Paloma Whitt."
  matches: ["Paloma Whitt heads our lending.", "Your appeal was read by Chief Lending Officer Paloma Whitt.", "P. Whitt, CLO, has the last word on loans."]
  misses: ["Paloma Whitt, then chief lending officer, signed the original note.", "The chief risk officer is Paloma Whitt.", "Paloma Whitt is on the shortlist for chief lending officer."]
- record: "Notary service is free for members, by appointment only."
  matches: ["Book a slot and we'll notarize the deed at no cost, as we do for all members.", "Members pay nothing for notarization, but we can't take walk-ins.", "- Notary: $0 for members (appointment required)"]
  misses: ["Financial counseling is free for members, by appointment only.", "Free notary appointments for members are coming soon.", "- Notary: $10 for members (walk in any time)"]
- record: "The loan payment grace period is 10 day."
  matches: ["You have ten days past the due date before a loan payment counts as late.", "No fee was charged, since you paid within our 10-day grace window."]
  misses: ["Your loan payment is 10 days overdue.", "Your brother is wrong that we give ten days' grace on loan payments.", "A maturing certificate has a grace period of 10 days."]
- record: "mobile check deposit is down on Android, iPhone fine"
  matches: ["Android users can't deposit checks through the app at the moment, though iOS isn't affected.", "Borrow an iPhone or come to a branch, as photo deposits aren't working on Android."]
  misses: ["Mobile check deposit is down on iPhone but fine on Android.", "Yesterday's Android check deposit outage is over.", "Fingerprint login is down on Android but fine on iPhone."]
- record: "The small safe deposit box annual rent is 45 USD."
  matches: ["Our little vault boxes are $45 a year.", "For forty-five dollars annually, a small safe deposit box would keep those papers secure.", "| Safe box, small | $45/yr |"]
  misses: ["| Safe box, medium | $45/yr |", "Replacing the key to a small safe deposit box costs $45.", "Small boxes rented for $45 a year in the old building."]
- record: "Youth accounts > Ownership: A parent or guardian must be a joint owner until the child turns 18."
  matches: ["Your daughter needs you or another guardian on her account until she's eighteen.", "I couldn't remove his mother, because under-18s must have a parent or guardian as co-owner."]
  misses: ["Children can hold a youth account in their sole name.", "We're reviewing whether a parent should have to be a joint owner until 18.", "A parent or guardian can get alerts until the child turns 18."]
- record: "The mortgage rate lock period is 45 day."
  matches: ["We hold your mortgage rate for forty-five days.", "Try to close before our 45-day lock runs out.", "Market moves won't affect you during the 45 days for which we guarantee a home loan rate."]
  misses: ["A mortgage takes about 45 days to close.", "We hold your mortgage rate for sixty days.", "A 45-day rate lock was proposed but never introduced."]
- record: "Ms Ferrant's address is flagged, mail keeps coming back undelivered"
  matches: ["Our letters to Ms Ferrant are being returned, so there's an alert on her address.", "Phone Ms Ferrant instead, since post doesn't reach her at the flagged address we hold."]
  misses: ["Ms Ferrant's mail was coming back until she updated her address, and the flag is now off.", "Ms Ferrant's card is flagged, as payments keep being declined.", "If Ms Ferrant's mail comes back, flag her address."]
- record: "The credit card apr is 12.9 percent."
  matches: ["Our card charges 12.9% a year on balances.", "Moving the store card debt to our 12.90% APR card would cut your interest."]
  misses: ["Our personal loan has an APR of 12.9 percent.", "The 12.9% card rate in that old mailer has expired."]
- record: "Members may skip one loan payment a year, but interest continues to accrue."
  matches: ["Once every twelve months you can take a payment holiday, though the interest keeps running.", "If December is tight, use your yearly skip, bearing in mind that interest doesn't pause.", "Skip-a-pay: 1x per year, interest still accrues"]
  misses: ["The skip-a-payment program has ended.", "Members may skip one loan payment a year, and no interest accrues for that month.", "You missed one loan payment last year."]
- record: "The statement frequency is quarterly."
  matches: ["We send statements every three months.", "You didn't get one in May because statements go out just four times a year."]
  misses: ["Our newsletter goes out quarterly.", "To save postage we could make statements quarterly.", "We send statements every month."]
- record: "Cash > Large withdrawals: Coins and foreign currency must be ordered two business days ahead."
  matches: ["Give us two working days' notice for your euros, as with any foreign cash or coin order.", "We couldn't hand over the pesos on the spot, since foreign currency takes an order 2 business days in advance."]
  misses: ["Coins and foreign currency are available over the counter without ordering.", "Foreign checks take two business days to be reviewed.", "Do I have to order foreign currency two business days ahead?"]
- record: "The number of branches is 6."
  matches: ["You can do this at any of our half-dozen locations.", "None of our six branches opens on Sunday.", "Branches: six"]
  misses: ["After the merger we will have six branches.", "Our main branch closes at 6.", "We had six branches at our peak."]
- record: "Loan officers cannot approve loans for their own relatives."
  matches: ["Because the applicant is my cousin, the rules bar me from deciding this one.", "An officer's family members have to get their loans approved by someone else."]
  misses: ["Tellers cannot cash checks for their own relatives.", "The examiner noted that nothing stops loan officers from approving loans for relatives.", "Relatives can co-sign a loan."]
- record: "The minimum certificate deposit is 500 USD."
  matches: ["It takes five hundred dollars to open a certificate.", "Once you've saved the $500 we require for a CD, we can lock in a rate."]
  misses: ["Your certificate earned $500.", "It takes a thousand dollars to open a certificate.", "The minimum for a certificate is possibly $500, though I can't find the sheet."]
- record: "Fees: service: stop payment, fee: USD 22, lasts: six months"
  matches: ["Stopping a check costs $22 and holds for half a year.", "For twenty-two dollars we can block that check for the next six months."]
  misses: ["Holding your mail costs $22 and lasts six months.", "Under the prior fee schedule a six-month stop payment was $22.", "Stopping a check is free and lasts indefinitely."]
