# Model-labelled. A credit union's keys and notes; support chat replies to members.
- record: "The overdraft fee is 25 USD."
  matches: ["The overdraft fee is $25.", "Spend more than you have and we charge $25.", "Going below zero costs twenty-five dollars."]
  misses: ["The stop payment fee is $25.", "You're overdrawn by $25.", "Harbor Trust charges $25 for going below zero."]
- record: "The atm daily limit is 600 USD."
  matches: ["The daily ATM limit is $600.", "You can pull up to $600 a day from a cash machine.", "Our cards stop dispensing cash after $600 in one day."]
  misses: ["The daily mobile deposit limit is $600.", "You took $600 out of an ATM on Monday.", "Big banks often cap cash withdrawals at $600 a day."]
- record: "The savings apy is 3.2 %."
  matches: ["Savings earn 3.2% APY.", "Money you put aside with us grows 3.2% a year.", "Our rainy-day account yields 3.2% annually."]
  misses: ["The auto loan APR is 3.2%.", "Inflation ran at 3.2% last year.", "Your other bank pays 3.2% on savings."]
- record: "The card replacement time is 7 days."
  matches: ["Replacement cards take 7 days.", "Lose your card and we'll have a new one to you in a week.", "Fresh plastic reaches members in seven days."]
  misses: ["Check holds last 7 days.", "Your card has been frozen for a week.", "You reported the card missing seven days ago."]
- record: "The wire cutoff is 15:00."
  matches: ["The cutoff for wires is 3 pm.", "Get your wire to us by three and it goes out that day.", "Wire requests after 3 pm wait for the next business day."]
  misses: ["The drive-through closes at 3 pm.", "Your wire landed at 15:00.", "The receiving bank has a 3 pm cutoff for wires."]
- record: "The dispute window is 60 days."
  matches: ["The window for disputes is 60 days.", "You have sixty days to challenge a charge.", "Spot a payment that isn't yours? Tell us within 60 days."]
  misses: ["The rate lock lasts 60 days.", "Your dispute has been open for 60 days.", "The store gives you sixty days to bring it back."]
- record: "The min opening deposit is 5 USD."
  matches: ["The minimum opening deposit is $5.", "Five bucks is all you need to start an account.", "New accounts have to be funded with at least $5."]
  misses: ["Paper statements are $5.", "We got your deposit of $5.", "The bank next door lets you start with five dollars."]
- record: "The login max attempts is 4."
  matches: ["You get a maximum of 4 login attempts.", "Four wrong passwords and we lock you out.", "Online banking gives you four tries to sign in."]
  misses: ["I can see 4 login attempts on your account today.", "Your PIN has four digits.", "We try a failed bill payment a maximum of 4 times."]
- record: "The mortgage servicer is Larkfield."
  matches: ["Our mortgages are serviced by Larkfield.", "Larkfield collects the payments on all our home loans.", "Borrow from us for a house and Larkfield handles the billing."]
  misses: ["Our auditor is Larkfield.", "Larkfield serviced your previous lender's mortgages.", "Larkfield has offices in Ohio."]
- record: "No foreign transaction fees on debit cards."
  matches: ["Our debit cards have no foreign transaction fees.", "Pay by debit in Paris and we add nothing.", "Using your debit card abroad costs no extra."]
  misses: ["We add a fee when you pay by debit abroad.", "The board may scrap foreign transaction fees on debit cards.", "Let us know before you take your card overseas."]
- record: "Notary service is available at the Main Street branch."
  matches: ["Our Main Street branch offers a notary service.", "Bring the deed to Main Street and we'll notarize it.", "Need a signature officially witnessed and sealed? Our Main Street team does that."]
  misses: ["The Main Street notary service has ended.", "We'd like to get a notary at Main Street someday.", "The Main Street branch has safe deposit boxes."]
- record: "Loans > Early payoff: There is no prepayment penalty."
  matches: ["Our loans have no prepayment penalty.", "Clear the balance ahead of schedule and it costs nothing extra.", "We won't charge you for finishing your loan early."]
  misses: ["Our loans carry a prepayment penalty.", "There is no application fee on our loans.", "Paying early was penalty-free under the old terms."]
