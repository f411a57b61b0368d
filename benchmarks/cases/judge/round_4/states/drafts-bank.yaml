# Model-labelled. A retail bank's product data; draft replies to account holders.
- record: "The atm daily limit is 500 USD."
  matches: ["You can take out up to $500 in cash a day.", "Daily ATM limit: $500", "The machine won't give you more than five hundred dollars in one day."]
  misses: ["You withdrew $500 from an ATM on Monday.", "You can send up to $500 a day by text.", "The $500 daily ATM cap has been lifted."]
- record: "The saver interest rate is 3.2 %."
  matches: ["Money in a Saver account earns 3.2%.", "Thanks for your interest in Saver! It pays 3.2 percent.", "Saver has risen from 2.9% to 3.2%."]
  misses: ["Saver has fallen from 3.2% to 2.9%.", "Thanks for your interest in the Junior account! It pays 3.2 percent.", "Inflation is running at 3.2%."]
- record: "We never ask for a PIN over the phone."
  matches: ["Nobody from the bank will call and want your PIN.", "Our staff will never request your PIN on a call."]
  misses: ["You can change your PIN over the phone.", "We never ask for payment over the phone."]
- record: "The overdraft fee is 35 USD."
  matches: ["Going into the red costs $35.", "If you spend more than you have, we charge thirty-five dollars.", "| Overdraft | $35 |"]
  misses: ["You're overdrawn by $35.", "| Stop payment | $35 |", "Other banks charge $35 for an overdraft."]
- record: "The foreign transaction fee is 2.5 %."
  matches: ["Paying by card abroad adds 2.5%.", "There's a two and a half percent charge on overseas purchases."]
  misses: ["You earn 2.5% cash back on overseas purchases.", "We've eliminated the 2.5% foreign transaction fee."]
- record: "The card replacement time is 5 day."
  matches: ["A new card reaches you in five days.", "Sorry you lost your card. Replacements take 5 days."]
  misses: ["Sorry you lost your checkbook. Replacements take 5 days.", "Your card was replaced five days ago."]
- record: "Joint accounts need both holders' signatures to close."
  matches: ["You and your husband must both sign to shut your shared account.", "One holder can't close a joint account without the other signing."]
  misses: ["Either holder can close a joint account alone.", "Joint accounts come with a card for both holders."]
- record: "The mortgage max term is 35 year."
  matches: ["You can spread a home loan over as long as thirty-five years.", "Our mortgages run for 35 years at most.", "Longest mortgage term: 35 years"]
  misses: ["We've been offering mortgages for 35 years.", "The average mortgage applicant is 35 years old.", "Credit risk rejected 35-year mortgage terms."]
- record: "The opening deposit min is 25 USD."
  matches: ["It takes just $25 to start an account.", "You'll need to put in at least twenty-five dollars when you join."]
  misses: ["We give you $25 when you open an account.", "You don't need $25 to open an account; any amount will do."]
- record: "The wire cutoff is 16:00."
  matches: ["Send your wire by 4 pm for it to go today.", "Wires placed after four in the afternoon wait until the next business day."]
  misses: ["Your wire arrived at 4 pm.", "The branch closes at four in the afternoon."]
- record: "The gold card annual fee is 95 USD."
  matches: ["Gold costs $95 a year to hold.", "Gold card: $95 yearly", "Considering the Gold card? It's ninety-five dollars per year."]
  misses: ["Considering the Travel card? It's ninety-five dollars per year.", "Your Gold card's minimum payment is $95 this month.", "Gold's annual fee was $95 at launch, before it changed."]
- record: "Statements are sent electronically by default."
  matches: ["Unless you ask for paper, your statements come online.", "E-statements are the standard setting."]
  misses: ["Statements come by post unless you opt out.", "We're considering making e-statements the default."]
- record: "The pin attempts max is 3."
  matches: ["Three wrong PINs and the card locks.", "You get 3 tries at your PIN."]
  misses: ["We tried calling you three times about your PIN.", "You get 3 tries at the security question."]
- record: "The dispute window is 120 day."
  matches: ["You have 120 days to challenge a charge.", "Transactions can't be contested once 120 days have passed."]
  misses: ["Your dispute has been open for 120 days.", "A mortgage offer is good for 120 days."]
- record: "The bank does not offer cryptocurrency trading."
  matches: ["You can't buy or sell Bitcoin through us.", "Crypto trading isn't among our services."]
  misses: ["You can now buy Bitcoin in our app.", "The bank does not offer commodity trading."]
- record: "The loan max amount is 40000 USD."
  matches: ["You can borrow up to $40,000.", "We lend as much as forty thousand dollars.", "Loan ceiling: $40k"]
  misses: ["You have $40,000 left to repay.", "You need an income of $40,000 to get a loan.", "A $40k loan ceiling is under review as one option."]
- record: "The card network is Visa."
  matches: ["Our cards work wherever Visa is accepted, since that's what they are.", "We issue Visa cards."]
  misses: ["Bring your passport and visa to collect the card.", "We stopped issuing Visa cards."]
- record: "Loans can be repaid early without penalty."
  matches: ["Clear the debt ahead of schedule and it costs nothing extra.", "There's no charge for paying off your loan early."]
  misses: ["Paying off your loan early triggers a fee.", "Savings can be withdrawn early without penalty."]
- record: "The teen account min age is 13."
  matches: ["Your daughter can open a Teen account once she turns thirteen.", "Teen accounts are for ages 13 and up."]
  misses: ["You mentioned that your teen is 13.", "We opened 13 Teen accounts today."]
- record: "The check hold is 2 day."
  matches: ["Checks take two days to clear.", "You deposited a check. We hold those for 2 days before releasing funds."]
  misses: ["The identity check takes two days.", "We used to hold checks for 2 days."]
- record: "The safe box yearly rent is 60 USD."
  matches: ["A box in our vault is sixty dollars a year.", "Safe deposit box: $60 annually"]
  misses: ["Safe deposit box: $60 monthly", "Drilling open a safe box costs sixty dollars."]
- record: "Cards can be frozen in the app."
  matches: ["You can put a temporary block on your card from your phone.", "Just tap Freeze in the app to pause the card."]
  misses: ["Freezing a card is only possible in a branch.", "Cards can be ordered in the app."]
- record: "The branches count is 17."
  matches: ["You can visit us at any of seventeen locations.", "We have 17 branches."]
  misses: ["We closed 17 branches.", "The branch is at 17 Market Street."]
- record: "The cashback groceries is 4 %."
  matches: ["You get 4% back at the supermarket.", "Food shopping earns four percent cash back.", "- Groceries: 4% back"]
  misses: ["- Fuel: 4% back", "Groceries were 4% of your spending.", "The 4% grocery cashback has ended."]
- record: "The dormant after is 24 month."
  matches: ["Leave an account untouched for two years and it goes dormant.", "We mark accounts inactive after 24 months without use."]
  misses: ["Your fixed rate ends after 24 months.", "Your account has been dormant for two years."]
- record: "Photo ID is required for cash withdrawals at the counter."
  matches: ["The teller can't hand over cash without seeing a passport or other picture ID.", "Bring photo ID to withdraw at the counter."]
  misses: ["You don't need ID to take out cash at the counter.", "Photo ID is required for a change of name."]
- record: "The mortgage min down payment is 10 %."
  matches: ["You'll need at least a tenth of the home's price up front.", "Mortgages require 10% down or more."]
  misses: ["You can overpay your mortgage by 10% a year.", "House prices are down 10%."]
- record: "Transfers between own accounts are instant."
  matches: ["Move money from your checking to your savings and it's there at once.", "There's no wait when you transfer between your own accounts."]
  misses: ["Transfers between your own accounts take overnight.", "Balance alerts on your own accounts are instant."]
- record: "The contactless limit is 100 USD."
  matches: ["You can tap to pay for anything up to a hundred dollars.", "Contactless is still capped at $100."]
  misses: ["A contactless payment of $100 is pending on your card.", "The regulator has suggested a $100 contactless cap."]
- record: "Student accounts have no monthly fee."
  matches: ["You won't pay a monthly charge on the Student account.", "Take a look at our Student account. It's free to keep each month."]
  misses: ["Take a look at our Senior account. It's free to keep each month.", "Student accounts now carry a monthly fee."]
