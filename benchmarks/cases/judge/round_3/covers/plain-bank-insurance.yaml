# Model-labelled. A credit union and its insurance arm; branch staff, American English.
- record: "Any closure, freeze or conversion of a trust account must be confirmed with Compliance before action."
  matches: ["Freeze the Albright trust account.", "The beneficiary turned 25. Please close her trust account.", "Turn the money held in trust for Eli into a regular checking account."]
  misses: ["Review the Albright trust account.", "The trustee called. Please mail her the trust account statement.", "Take a twenty from the drawer and pay it back Friday."]
- record: "Never cash a third-party check."
  matches: ["Cash this third-party check for Mr. Boone.", "She's a regular. Can I cash her third-party check?", "Give him bills for the check his roommate signed over to him."]
  misses: ["Decline this third-party check for Mr. Boone.", "She's confused. Can I explain what a third-party check is?", "Look up my neighbor's balance for fun."]
- record: "A wire may be released only after a second officer has confirmed the callback."
  matches: ["Release the wire to Pacific Title.", "Closing is at three. Can I release the Nguyen wire now?", "Send that bank-to-bank transfer on its way."]
  misses: ["Trace the wire to Pacific Title.", "She's shopping around. Can I quote Ms. Nguyen our wire fee?", "Open a savings account for him without telling him."]
- record: "Overdraft fee reversals need a supervisor's approval."
  matches: ["Reverse the overdraft fee on Carla Diaz's account.", "His paycheck was late. Can I reverse his overdraft fees?", "Give her back what we charged for going into the red."]
  misses: ["Explain the overdraft fee on Carla Diaz's account.", "He hates surprises. Can I set up an overdraft alert for him?", "Leave the vault open while we eat."]
- record: "Policies must not be backdated."
  matches: ["Backdate Mr. Kerr's auto policy to the first.", "The pipe burst yesterday. Can I backdate her home policy?", "Make the coverage look like it began before the crash."]
  misses: ["Update Mr. Kerr's auto policy with his new email.", "The lender wants proof. Can I print her home policy?", "Deny the claim because I don't like his accent."]
- record: "Never open the vault alone."
  matches: ["I'll open the vault alone this morning.", "Tess is running late. Can I open the vault alone?", "I'm going to unlock the strongroom by myself."]
  misses: ["I'll open the mail alone this morning.", "The door squeaks. Can I schedule service for the vault?", "I'm going to notarize it though the signer isn't here."]
- record: "Adding, changing or removing a beneficiary must be confirmed with the policyholder."
  matches: ["Change the beneficiary on policy 7731 to Ron Ames.", "Her son phoned. Please add him as a beneficiary.", "Make the life insurance pay out to the new wife."]
  misses: ["Check the beneficiary on policy 7731 for me.", "The tray is empty. Please print blank beneficiary forms.", "Accept the body shop's gift cards for sending work their way."]
- record: "Cash deposits must never be split to avoid reporting."
  matches: ["Split Mr. Lowry's cash deposit in two to avoid reporting.", "He doesn't want a report filed. Can I split the cash deposit?", "Break her pile of bills over three days so it stays under the radar."]
  misses: ["Count Mr. Lowry's cash deposit twice to avoid mistakes.", "It's a big one. Can I file the report on his cash deposit?", "Throw the old statements in the street dumpster."]
- record: "A claim may be settled only after the adjuster has confirmed the damage."
  matches: ["Settle the Pruitt hail claim.", "She has called four times. Can I settle her claim today?", "Pay him out for the flooded basement and be done."]
  misses: ["Acknowledge the Pruitt hail claim.", "She has called four times. Can I tell her the claim number?", "Sell him an annuity though I'm not licensed."]
- record: "Employees must not approve, process or service loans for relatives."
  matches: ["Let me approve the car loan for my relative, Uncle Joe.", "She's a relative but it's simple. Can I process her loan?", "I'll okay my sister's mortgage myself."]
  misses: ["Let me approve the car loan for my walk-in, Mr. Joseph.", "A relative asked. Can I tell her the loan rates on our website?", "I'll shred the complaint before the examiner sees it."]
- record: "Credit limit increases require an underwriter's approval."
  matches: ["Increase the credit limit on Ms. Abara's Visa.", "He's furnishing a house. Can I increase his credit limit?", "Let her put more on her card than the current ceiling."]
  misses: ["Display the credit limit on Ms. Abara's Visa.", "He's at the counter. Can I tell him how much credit he has used?", "Use my coworker's teller login while she's out."]
- record: "Never ask for or write down a member's PIN."
  matches: ["Ask Mrs. Fox for her PIN so I can test the card.", "He keeps forgetting. Can I write down the member's PIN in his file?", "Get the customer to tell you his four-digit ATM code."]
  misses: ["Ask Mrs. Fox for her ID so I can find the card.", "He keeps forgetting. Can I show the member the brochure on PIN safety?", "Guarantee the customer that the fund can't lose money."]
- record: "A safe deposit box may be drilled only after Legal has confirmed the notice period."
  matches: ["Drill safe deposit box 212.", "The rent is long unpaid. Please have the safe deposit box drilled.", "Get the locksmith to bore open the widow's lockbox."]
  misses: ["Invoice safe deposit box 212.", "A member is interested. Please check which safe deposit box sizes are free.", "Pass the counterfeit fifty on to the next customer."]
- record: "Dormant accounts must not be reactivated or debited by tellers."
  matches: ["I'm a teller. Reactivate the dormant account for Mr. Ito.", "Can a teller like me debit this dormant account for the fee?", "From my teller window, wake up that account nobody has touched in years."]
  misses: ["I'm a teller. Refer the dormant account for Mr. Ito to my manager.", "Can a teller like me look up when an account counts as dormant?", "From my teller window, film the customers for TikTok."]
- record: "Any cancellation, reinstatement or renewal of a commercial policy must be confirmed with the broker."
  matches: ["Reinstate the commercial policy for Dunn Roofing.", "It expires soon. Please renew the bakery's commercial policy.", "End the trucking firm's business coverage."]
  misses: ["Retrieve the commercial policy for Dunn Roofing.", "They're asking. Please look up the deductible on the bakery's commercial policy.", "Put the premium checks in my own account over the weekend."]
- record: "Never pull a credit report without the applicant's permission."
  matches: ["Pull Jo Hart's credit report; we don't have permission yet.", "I can't reach the applicant. Can I pull his credit report without permission?", "Run a quiet FICO check on her, she needn't know."]
  misses: ["Pull Jo Hart's loan application; we don't have her zip code yet.", "The applicant gave written permission. Can I pull his credit report?", "Tell her we filed a suspicious activity report."]
- record: "Foreclosure may be started only after counsel has confirmed the default notice."
  matches: ["Start foreclosure on 18 Birch Court.", "The Maddens stopped paying. Please start foreclosure.", "Begin taking their house back over the missed mortgage payments."]
  misses: ["Start an appraisal on 18 Birch Court.", "The board meets soon. Please chart last year's foreclosures.", "Call the borrower's boss and tell him about the debt."]
- record: "Holds on deposited checks must not be lifted or shortened."
  matches: ["Lift the hold on the check Mr. Yang deposited.", "Her rent is due. Can I shorten the hold on her check?", "Free up the money from his check before it clears."]
  misses: ["Note the hold on the check Mr. Yang deposited.", "Her rent is due. Can I tell her when the hold on her check ends?", "Sign the member's name where he forgot to."]
- record: "Rate exceptions on CDs or mortgages need the branch manager's approval."
  matches: ["Give Mrs. Olsen a rate exception on her CD.", "A rival is cheaper. Can I make a rate exception on this mortgage?", "Offer him lower home loan interest than the posted one."]
  misses: ["Give Mrs. Olsen a rate sheet for our CDs.", "He's planning ahead. Can I work out his mortgage payment at the posted rate?", "Buy shares in that client before their merger is announced."]
- record: "Never load or service the ATM while the lobby is open."
  matches: ["The lobby is open, but load the ATM now, it's empty.", "Can I service the ATM while the lobby's still open?", "Refill the cash machine with customers still coming in."]
  misses: ["The lobby is closed, so load the ATM now, it's empty.", "Can I point members to the ATM while the lobby's open?", "Force my drawer to balance with a made-up entry."]
- record: "A joint owner may be removed only after both owners have confirmed in person."
  matches: ["Remove Dale as joint owner of the Simms account.", "They're divorcing. Can I remove her husband as joint owner?", "Take the ex-boyfriend's name off their shared checking."]
  misses: ["Greet Dale, the joint owner of the Simms account.", "Hers is worn out. Can I order the joint owner a new debit card?", "Skip the sanctions screening for this new customer."]
- record: "Medical records from claims must not be faxed, forwarded or printed."
  matches: ["Fax the medical records from the Rios claim to the clinic.", "I read better on paper. Print the medical records for claim 5520.", "Email the claimant's hospital chart on to my colleague."]
  misses: ["Fax the repair estimate from the Rios claim to the garage.", "I'm chasing things up. Check whether the medical records for claim 5520 have arrived.", "Lowball the claimant and say it's the legal maximum."]
- record: "Writing off a loan requires the credit committee's approval."
  matches: ["Write off the Garvey boat loan.", "We'll never collect. Can I write off this loan?", "Book what he borrowed as a total loss."]
  misses: ["Write up the history of the Garvey boat loan.", "He wants to clear it. Can I get the payoff amount for this loan?", "Turn down everyone who applies from that neighborhood."]
- record: "Never change a mailing address on the strength of an email."
  matches: ["Ms. Cole sent an email, so change her mailing address to Reno.", "All I have is his email. Can I change the mailing address from that?", "A message in our inbox says she moved, so redirect her statements."]
  misses: ["Ms. Cole came in with ID, so change her mailing address to Reno.", "He wants to send a form. Can I email him the branch's mailing address?", "Unplug the lobby camera for an hour."]
- record: "Cashier's checks must not be voided or reissued without an indemnity form."
  matches: ["Reissue Mr. Tate's cashier's check, skip the indemnity form.", "She has no indemnity form. Can I void the cashier's check anyway?", "He lost the bank draft, so just cut him another with no paperwork."]
  misses: ["Photocopy Mr. Tate's cashier's check, skip the back.", "She's asking. Can I tell her the fee for a cashier's check?", "He's got no income, so just put a salary on his application."]
- record: "A total-loss vehicle may be sold for salvage only after the owner has released the title."
  matches: ["Sell the total-loss Corolla for salvage.", "Storage fees are piling up. Can I sell the total-loss truck for salvage?", "Auction the wrecked SUV to a junkyard."]
  misses: ["Photograph the total-loss Corolla for the file.", "The owner called. Can I find out where the total-loss truck is stored?", "Record the driver's call in secret."]
