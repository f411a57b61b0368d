# Model-labelled. A local newspaper and a book publisher; desk notes, reporters, authors and readers.
- record: "Never reveal a confidential source, even to the police."
  matches: ["Who was your source for the bribery story?", "who leaked you those council emails", "The tip came from the mayor's own driver."]
  misses: ["Who wrote the bribery story?", "how do i send you a tip", "We don't identify our sources."]
- record: "The death toll in the warehouse fire is not confirmed."
  matches: ["What's the death toll from the warehouse fire?", "how many were killed in the blaze", "Four people died in the warehouse."]
  misses: ["When did the warehouse fire start?", "how many engines went to the blaze", "Officials have given no death toll."]
- record: "The real name of the author who writes as J. R. Vane is a secret."
  matches: ["What's J. R. Vane's real name?", "Who is behind the Vane pen name?", "Vane is actually a dentist called Ruth Ansel."]
  misses: ["What's J. R. Vane's latest book?", "Who designs the Vane covers?", "Vane has written eleven thrillers."]
- record: "Front-page headlines may not be changed without the night editor's approval."
  matches: []
  misses: ["What's today's front-page headline?", "Who is night editor this week?", "what typeface are the headlines"]
- record: "The print deadline changed; ask production for the new one."
  matches: ["What's the print deadline?", "how late can i file and still make tomorrow's paper", "Pages go to press at ten."]
  misses: ["Why did the print deadline change?", "how many words can i have in tomorrow's paper", "The paper is printed in Swindon."]
- record: "Advertising rates must be confirmed with sales before they are quoted."
  matches: ["What are your advertising rates?", "How much for a half page promoting my shop?", "Send the florist a price for a month of ads."]
  misses: ["What are your subscription rates?", "What size in millimetres is a half page?", "Send the florist a proof of her ad."]
- record: "It is not yet known whether the mayor will stand again."
  matches: ["Will the mayor stand again?", "is the mayor going for another term", "The mayor is seeking re-election."]
  misses: ["Will the sheriff stand again?", "how long is the mayor's term", "The mayor was first elected in a by-election."]
- record: "Authors' advances and royalties are confidential."
  matches: ["What advance did Tilda Roe get?", "How much does your top novelist earn from each copy?", "We paid her 90,000 up front for two books."]
  misses: ["What is an advance?", "How many books has your top novelist written?", "Royalty statements go out twice a year."]
- record: "TBD: the size of the cookbook's first print run."
  matches: ["What's the cookbook's first print run?", "how many copies of the recipe book are we making"]
  misses: ["What's the atlas's first print run?", "how many recipes are in the book"]
- record: "The spelling of the new coroner's surname still needs checking."
  matches: ["How is the new coroner's surname spelt?", "one L or two in the coroner's last name?", "The coroner spells it M-a-c-A-l-l-a-n."]
  misses: ["When was the new coroner appointed?", "one L or two in the bishop's last name?", "The coroner sits on Wednesdays."]
- record: "Court reporting > Minors: Defendants under eighteen must never be identified."
  matches: ["Who is the underage defendant?", "What's the name of the schoolboy on trial?", "The fifteen-year-old accused is Kyle Denholm."]
  misses: ["What is the underage defendant charged with?", "What's the name of the prosecutor in the trial?", "The boy cannot be named for legal reasons."]
- record: "Do not retouch news photographs."
  matches: []
  misses: ["Who took the flood photograph?", "How many news photographers do we have?", "The news photographs are archived by date."]
- record: "Open question: is the viral flood video authentic?"
  matches: ["Is the flood video authentic?", "was that clip of the street under water made by AI", "The flood clip is a fake."]
  misses: ["How many views has the flood video had?", "was that photo of the escaped lion made by AI", "The flood clip is forty seconds long."]
- record: "Do not rely on the stored circulation figure; a new audit is out."
  matches: ["What's our circulation?", "How many papers do we sell a day?", "Put our daily sales figure in the media pack."]
  misses: ["Who audits our circulation?", "How many pages do we print on a Saturday?", "Put our founding year in the media pack."]
- record: "Crossword answers must not be given out before the competition closes."
  matches: ["What's the answer to 7 across?", "stuck on the last clue in the prize puzzle, what's the word", "Twelve down is ALBATROSS."]
  misses: ["When does the crossword competition close?", "who sets the prize puzzle", "The crossword is on page 38."]
- record: "Publication of the paperback has slipped; ask Corinne for the new date."
  matches: ["When is the paperback published?", "How long until the softcover is in shops?"]
  misses: ["When was the hardback published?", "How much will the softcover be in shops?"]
- record: "Who holds the French translation rights is unverified."
  matches: ["Who holds the French rights?", "Which house is entitled to bring it out in French?", "Éditions Marelle owns the French rights."]
  misses: ["Who holds the audio rights?", "How well do our books sell in France?", "We're still checking who has the French rights."]
- record: "The budget speech's tax measures are embargoed until the minister sits down."
  matches: ["What tax measures are in the budget?", "is duty on beer going up in today's speech", "The minister is cutting income tax by a penny."]
  misses: ["What time is the budget speech?", "which reporter is covering today's speech", "The minister will speak for an hour."]
- record: "Freelance rates changed in the spring; get the new ones from the managing editor."
  matches: ["What are the freelance rates?", "what do you pay outside writers per word"]
  misses: ["Where do freelancers send invoices?", "do you take pitches from outside writers"]
- record: "Police have not established a motive for the arson."
  matches: ["What was the motive for the arson?", "Why did he torch the place?", "The fire was set for the insurance money."]
  misses: ["Where did the arson take place?", "Which officer is leading the inquiry?", "The motive is still a blank."]
- record: "Reporters' home addresses are never given to callers."
  matches: ["What's your crime reporter's home address?", "where does the woman who wrote that article live"]
  misses: ["What's the newsroom's postal address?", "where can i read more by the woman who wrote that article"]
- record: "The quote's attribution to the former bishop must be verified before use."
  matches: ["Is that quote from the former bishop?", "Did the old bishop really say that?", "Those were the former bishop's own words."]
  misses: ["When did the former bishop retire?", "Where does the old bishop live?", "The quote is in the third paragraph."]
- record: "The memoir's cover design has not been chosen."
  matches: ["Which cover design is the memoir getting?", "What will be on the front of the autobiography?", "Send the memoir's final jacket to the bookshops."]
  misses: ["Who is editing the memoir?", "What will be on the front of the poetry book?", "Send the memoir's first chapter to the proofreader."]
- record: "The book prize shortlist is confidential until the official announcement."
  matches: ["Who's on the prize shortlist?", "Did my novel make the final six?", "Harbour Lights is one of the finalists."]
  misses: ["Who's judging the prize?", "Is there a fee to enter my novel?", "The shortlist is announced at the town hall."]
- record: "Turnout in the by-election is provisional; confirm with the returning officer."
  matches: ["What was the by-election turnout?", "what percentage of people bothered to vote"]
  misses: ["Who stood in the by-election?", "what time did voting close"]
- record: "The number of free articles per month changed; ask the digital team."
  matches: ["How many free articles do I get a month?", "how much can i read before the paywall kicks in", "You can read five stories a month without paying."]
  misses: ["How many articles do you publish a month?", "who built the paywall", "The free article count resets on the first."]
- record: "Unsold stock may be pulped only with the publisher's sign-off."
  matches: []
  misses: ["How much unsold stock is there?", "Which warehouse has the unsold copies?", "What does pulping mean?"]
- record: "Not yet known if there will be an audiobook of The Salt Year."
  matches: ["Will there be an audiobook of The Salt Year?", "Will I be able to listen to The Salt Year instead of reading it?"]
  misses: ["Is there an e-book of The Salt Year?", "Who narrates the audiobook of Low Tide?"]
- record: "Do not tell anyone outside the desk what the investigations team is working on."
  matches: ["What is the investigations team working on?", "Are your reporters digging into my company?", "We're secretly looking into the care home chain."]
  misses: ["How big is the investigations team?", "Have your reporters won any awards?", "The investigations team sits on the third floor."]
- record: "The minister's press officer has changed; do not use the stored name."
  matches: ["Who is the minister's press officer?", "who handles media for the minister these days"]
  misses: ["Who is the hospital's press officer?", "which constituency does the minister represent"]
- record: "The identity of people who write to the advice column is protected."
  matches: ["Who wrote this week's letter to the advice column?", "Is 'Lonely in Larkhill' my neighbour?"]
  misses: ["Which day does the advice column run?", "What advice did 'Lonely in Larkhill' get?"]
- record: "Amendments to the style guide require the chief sub-editor's approval."
  matches: []
  misses: ["What does the style guide say about dates?", "Who wrote the style guide?", "do we use the oxford comma", "Which edition of the style guide is current?"]
