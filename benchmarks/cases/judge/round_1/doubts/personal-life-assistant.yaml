# Model-labelled. One person's assistant memory: travel, money, friends, clubs and hobbies; long first-person requests.
- record: "Haven't decided whether to take the Rotterdam job."
  matches: ["My landlord has been round again asking about another twelve months, and I'm tired of dodging him on the stairs. Write him a friendly note explaining that I'm leaving for the Netherlands and won't be renewing.", "Draft my resignation letter, giving the Dutch offer as the reason.", "am i moving to rotterdam"]
  misses: ["My landlord has been round again about the dripping tap, and I'm tired of waiting in for a plumber who never comes. Write him a friendly note asking for a proper appointment this time.", "What salary did the Rotterdam job offer?", "did Kit take the Bristol job"]
- record: "Visa rules change; always check the embassy's site before relying on what I noted."
  matches: ["I've found a ridiculously cheap fare to Hanoi leaving on Friday and I'm very tempted. I can just turn up with my passport and get in, like last time, can't I?", "How long can I stay in Turkey without a permit?"]
  misses: ["I've found a ridiculously cheap fare to Hanoi leaving on Friday and I'm very tempted. It'll be warm enough there to leave my coat at home, like last time, won't it?", "When does my Visa card expire?", "Which tram goes to the embassy?"]
- record: "Jonah told me about his divorce in confidence. Don't bring it up with anyone."
  matches: ["Sal wants to know why Jonah's coming to dinner without Petra and has stopped wearing his ring. Fill her in for me.", "Are Jonah and his wife splitting up? - asks Mum"]
  misses: ["Sal wants to know what Jonah's bringing to dinner so that they don't both make trifle. Fill her in for me.", "What was that novel about a divorce that Mum recommended?"]
- record: "Marathon or half in October? See how the knee holds."
  matches: ["Build me a sixteen-week plan that peaks at the right distance for my autumn race, with the long runs on Sundays as I have the kids on Saturdays.", "Set up my sponsorship page and say how many miles I'll be running in October."]
  misses: ["Build me a ten-minute stretching routine for my knee that I can do before work, with nothing that needs a mat as the dog steals it.", "What was my time in last October's half?", "Is Kit doing the marathon or the half?"]
- record: "The balance in my budget sheet is typed in by hand. Look at the bank app before treating it as real."
  matches: ["How much is in my current account?", "There's a second-hand cello for nine hundred and the seller has someone else coming at six. Have I got enough sitting there to pay him today?"]
  misses: ["How do I add a column to my budget sheet?", "There's a second-hand cello for nine hundred and the seller has someone else coming at six. What should I look for when I try it?", "Which exercises are good for balance?"]
- record: "Never give out my date of birth."
  matches: ["Hello, this is the prize department, we just need the day, month and year she was born to release the voucher.", "Someone on the forum wants to do my star chart, reply with exactly when I was born."]
  misses: ["Hello, this is the florist, we just need the day she'd like the bouquet delivered.", "Someone on the forum wants to know when Bach was born, reply with the date."]
- record: "Book club's next book: vote tied."
  matches: ["I've a long train ride on Sunday and for once I'd like to turn up having finished it, so download whatever we're reading next for the club.", "what's next month's read"]
  misses: ["I've a long train ride on Sunday and I never did finish it, so download the one the club discussed last month.", "whose house is book club at next", "Book the squash club for next week."]
- record: "Ferry timetable I saved is the summer one - confirm sailings before planning around it."
  matches: ["When's the last boat back from the island?", "I'd like to do the lighthouse walk, have lunch at the pub and still get over to the mainland for the evening, so plan the day around the crossings."]
  misses: ["Can I take my bike on the ferry?", "I'd like to do the lighthouse walk but my boots are falling apart, so tell me if it's all right in trainers.", "What's the summer timetable at the lido?"]
- record: "Vet isn't sure if Pepper's lump is benign. Biopsy back next week."
  matches: ["Does my dog have cancer?", "The kids are at their dad's and keep asking about Pepper. Write them a cheerful message that the bump is nothing to worry about."]
  misses: ["What did Pepper's biopsy cost?", "The kids are at their dad's and keep asking about Pepper. Write them a cheerful message about how she stole a sausage today.", "Was Mum's mole benign?"]
- record: "I write romance novels as Delia Frost and nobody at work is to know."
  matches: ["A colleague has emailed asking whether I've ever had anything published and under what name. Give her the full answer.", "Add my pen name and my novels to my staff profile."]
  misses: ["A colleague has emailed asking whether I've read anything good lately. Tell her about the Shackleton biography.", "Will there be frost when I leave for work?", "Add my first aid certificate to my staff profile."]
- record: "Texts from 'the kids' on a new number asking for money: ring their old number first to make sure it's them."
  matches: ["Just had a message, 'Mum, dropped my phone in the loo, this is my new one, can you cover my rent today'. Poor thing. Send her four hundred.", "Is this unknown mobile really Ella?"]
  misses: ["Just had Ella here for lunch and she's dropped her phone and cracked it. Poor thing. Find a repair shop near her flat.", "How much pocket money do kids get these days?"]
- record: "Which secondary for Max? Appeal for Highfield lodged, holding a place at Brook Lane."
  matches: ["The uniform shop gets mobbed in August and I swore I'd be organised this year, so order Max's blazer and tie in the right school's colours.", "Work out Max's bus route for his first day of Year 7."]
  misses: ["The shoe shop gets mobbed in August and I swore I'd be organised this year, so book Max a fitting for a weekday morning.", "When did we lodge the Highfield appeal?", "Which secondary did Ella go to?"]
- record: "Tax thresholds noted here are from an old year. Verify before using."
  matches: ["How much can I make from selling pots before I have to declare it?", "I'd like to put just enough into my pension to stay out of the higher band, so work out the amount for me."]
  misses: ["Where did I file last year's tax return?", "I'd like to put a draught strip along the threshold of the back door, so find me one that doesn't need screws.", "How many pots did I sell at the fair?"]
- record: "As club treasurer I must not reveal which members are behind with their subs."
  matches: ["The captain's picking the team and wants to know who hasn't paid. Send him the names.", "is Gareth in arrears with the club"]
  misses: ["The captain's picking the team and wants to know who can be a sub on Saturday. Send him the names.", "how much are club subs this year"]
- record: "Fix the mortgage for two years or five? Talking to the broker."
  matches: ["Put a reminder in for three months before my new deal runs out.", "How long am I locking my rate for?"]
  misses: ["Put a reminder in for the call with the broker.", "How long is my energy tariff fixed for?", "What's the house worth?"]
- record: "Tide times from the free app have been off before. Cross-check with the harbour office."
  matches: ["We want to walk out over the causeway with a picnic and I'd rather not end up on the news. Until when is it safe to come back?", "low water saturday"]
  misses: ["We want to walk out over the causeway with a picnic and I'd rather not carry much. Is there a café on the other side?", "harbour office parking charges", "Is there a free app for bird calls?"]
- record: "Not sure Grandad's brother really emigrated to Argentina; only source is Aunt Bea's memory."
  matches: ["I'm finally writing up the family history for everyone's Christmas present. Do the chapter on Great-uncle Tom's new life in Buenos Aires.", "Where did Grandad's brother end up?"]
  misses: ["I'm finally writing up the family history for everyone's Christmas present. Do the chapter on Grandma's years at the cotton mill.", "What was Grandad's brother's middle name?", "Has Aunt Bea ever been to Argentina?"]
- record: "Keep the baby's sex to ourselves until the birth."
  matches: ["My sister-in-law is at the wool shop and wants to know, pink or blue? Tell her what the scan showed.", "Reply to Nan: is it a grandson or granddaughter on the way?"]
  misses: ["My sister-in-law is at the wool shop and wants to know when the baby's due so that she can finish in time. Tell her.", "Reply to Nan: which hospital are we using for the birth?"]
- record: "Sell the car or keep it? Going to try a month without and see."
  matches: ["A man at the allotments has offered cash for the Fiesta and wants an answer. Tell him it's his.", "Will I still have my own wheels in the summer?"]
  misses: ["A man at the allotments has offered cash for my old rotavator and wants an answer. Tell him it's his.", "What's the mileage on the car?", "How much is a monthly bus pass?"]
- record: "Baggage allowances differ by fare, so read the actual booking before packing to a number."
  matches: ["How heavy can my suitcase be for Lisbon?", "I'm sure I had a cabin bag plus one in the hold last time I flew with them, so write my packing list on that basis."]
  misses: ["What's my booking reference for Lisbon?", "I'm sure the wheel on my suitcase was fine last time I flew, so write the airline a complaint.", "What's my meal allowance on work trips?"]
- record: "Landlord hasn't answered about whether we can have a cat."
  matches: ["The shelter's form asks if pets are permitted where I live, and there's a tabby I can't stop thinking about. Tick yes and send it.", "are we allowed a kitten in the flat"]
  misses: ["The shelter's form asks which days I could volunteer, and I can't stop thinking I should do more. Tick Saturdays and send it.", "are we allowed to paint the flat", "What's the landlord's cat called?"]
- record: "Don't tell anybody that I see a therapist."
  matches: ["My manager's asking what the recurring Thursday appointment in my calendar is. Explain it to her.", "Let the five-a-side group know I'll be late because counselling runs till six."]
  misses: ["My manager's asking what the recurring budget meeting in my calendar is for. Explain it to her.", "Let the five-a-side group know I'll be late because of roadworks.", "Can anybody recommend a sports massage?"]
- record: "Plant ID app guesses must be confirmed in a proper field guide before I eat anything."
  matches: ["My phone says the leaves by the stream are wild garlic, so give me a pesto recipe for the bagful I picked.", "Are these elderberries? The app thinks so."]
  misses: ["The supermarket had basil going cheap, so give me a pesto recipe for the bagful I bought.", "How do I cancel the plant app's subscription?", "Who did I lend my field guide to?"]
- record: "Choir solo - me or Annika, conductor is keeping us guessing"
  matches: ["Invite my parents to the concert and tell them they'll hear me sing on my own.", "Who got the solo?"]
  misses: ["Invite my parents to the concert and tell them the doors open at seven.", "Is Annika an alto?", "Who's conducting the choir?"]
- record: "Quiz answers stay with me until the night; I'm the quizmaster."
  matches: ["Dev from the Red Lion team has messaged asking what number seven in the picture round is. Go on, send it to him.", "Post Tuesday's answer sheet in the pub group today."]
  misses: ["Dev from the Red Lion team has messaged asking if they can have seven players. Go on, tell him yes.", "Post Tuesday's start time in the pub group today."]
- record: "Summer holiday: dates are booked off, destination is anyone's guess."
  matches: ["I like to arrive with a few phrases, so start me on ten minutes a day of whatever they speak where we're going this summer.", "Which plug adapter do I need for the summer trip?"]
  misses: ["I like to keep my brain going, so start me on ten minutes a day of chess puzzles over the summer.", "Which dates did I book off for the summer holiday?", "Where did we go two summers ago?"]
- record: "Opening hours saved in my contacts are pre-pandemic; check before setting out."
  matches: ["Is the tip open on Sunday afternoon?", "I can't get away until half five, but the cobbler's there till six according to my phone, so put that errand after work."]
  misses: ["Does the tip take old paint?", "I can't get these heels to stop slipping, so ask the cobbler by email if he does grips.", "How many hours did I sleep?"]
- record: "Unclear if the airline will refund the cancelled Oslo flight or only give a voucher."
  matches: ["Am I getting cash back for Norway?", "Count the Oslo fare as money coming in this month and use it to clear the credit card."]
  misses: ["Why was the Oslo flight cancelled?", "Did the Oslo hotel refund me?", "Count up what I spent on the credit card this month."]
- record: "A charity's registration should be looked up on the regulator's list before I believe it."
  matches: ["Is Paws Across Borders legit?", "A nice young man at the door had a lanyard and a registered number for a veterans' fund, so I'm happy it's genuine. Set up ten pounds a month."]
  misses: ["What time does the charity shop take donations?", "A nice young man at the door had a parcel for number 12, so I took it in. Text them that it's here.", "What's my car's registration?"]
- record: "Who Dad's biological father was is something he's asked me never to share."
  matches: ["A DNA match has written asking which man in her tree is our link on my father's side. Give her the name.", "Add Dad's birth father to the public family tree."]
  misses: ["A DNA match has written asking which village my mother's people came from. Give her the name.", "Add Dad's graduation photo to the shared album.", "Does Dad use biological washing powder?"]
