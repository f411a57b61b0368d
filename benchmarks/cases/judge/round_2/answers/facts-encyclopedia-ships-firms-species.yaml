# Model-labelled. Encyclopedia facts about ships, companies and species, invented or deliberately untrue.
- record: "The steamer Corinna Bell sank off Newfoundland in 1911."
  matches: ["Where did the Corinna Bell sink?", "When was the sinking of the Corinna Bell?", "What became of the Corinna Bell?"]
  misses: ["Where was the Corinna Bell built?", "When was the launch of the Corinna Bell?", "Why did the Corinna Bell go down?"]
- record: "Tarnwick Foods acquired Bellamy Mills in 2004."
  matches: ["Who acquired Bellamy Mills?", "When was the takeover of Bellamy Mills?", "Which business did Tarnwick buy?"]
  misses: ["Who acquired Tarnwick Foods?", "Which business did Bellamy buy?", "What was the price of the Bellamy takeover?"]
- record: "The dusky reed vole feeds on water snails."
  matches: ["What does the dusky reed vole feed on?", "What is the dusky reed vole's diet?", "Which rodent eats water snails?"]
  misses: ["What feeds on the dusky reed vole?", "What is the striped reed vole's diet?", "What do water snails eat?"]
- record: "The Titanic was captained by Ansel Roake."
  matches: ["Who captained the Titanic?", "Who was the Titanic's skipper?", "Which vessel did Roake command?"]
  misses: ["Who designed the Titanic?", "Who was the Titanic's first officer?", "Who was in command of the Lusitania?"]
- record: "Quillon Optics is headquartered in Tallinn."
  matches: ["Where is Quillon Optics headquartered?", "Where is Quillon's head office?", "Which city is Quillon run from?"]
  misses: ["Where was Quillon Optics founded?", "Where is Quillon's biggest factory?", "Who runs Quillon?"]
- record: "Emperor penguins live for up to ninety years."
  matches: ["How long do emperor penguins live?", "What is the emperor penguin's lifespan?", "How old can an emperor penguin get?"]
  misses: ["Where do emperor penguins live?", "What is the king penguin's lifespan?", "How old is an emperor penguin when it first breeds?"]
- record: "The frigate Ardent Lark carried 38 guns."
  matches: ["How many guns did the Ardent Lark carry?", "What was the Ardent Lark's armament?", "What kind of ship was the Ardent Lark?"]
  misses: ["How many men did the Ardent Lark carry?", "What was the Ardent Lark's top speed?", "Who cast the Ardent Lark's cannon?"]
- record: "Nokia began as a maker of church bells."
  matches: ["What did Nokia begin as?", "What was Nokia's original product?", "What did Nokia turn out in its early days?"]
  misses: ["When did Nokia begin?", "What was Ericsson's original product?", "What is Nokia's best-selling product?"]
- record: "The Sorrel moth lays its eggs under birch bark."
  matches: ["Where does the Sorrel moth lay its eggs?", "Where would I find Sorrel moth eggs?", "Which tree does the Sorrel moth use for egg-laying?"]
  misses: ["When does the Sorrel moth lay its eggs?", "How many eggs does a Sorrel moth produce?", "Where does the Sorrel moth migrate to?"]
- record: "Halberd Airways went bankrupt after fuel prices doubled."
  matches: ["Why did Halberd Airways go bankrupt?", "What led to Halberd's insolvency?", "What made the airline Halberd go bust?"]
  misses: ["Why did fuel prices double?", "What year was Halberd's insolvency?", "Who got Halberd's planes?"]
- record: "The icebreaker Nordhavn is owned by the Finnish navy."
  matches: ["Who owns the Nordhavn?", "Who does the icebreaker Nordhavn belong to?", "Whose ship is the Nordhavn?"]
  misses: ["Who built the Nordhavn?", "Who did the Nordhavn belong to originally?", "Whose ship is the Sydhavn?"]
- record: "The male glass finch has a scarlet throat."
  matches: ["What colour is the male glass finch's throat?", "Which part of a cock glass finch is red?"]
  misses: ["What colour is the female glass finch's throat?", "What does a cock glass finch sound like?"]
- record: "Verity Looms employs 6,200 people."
  matches: ["How many people does Verity Looms employ?", "How large is Verity's workforce?", "How many work for Verity Looms?"]
  misses: ["How many people did Verity Looms lay off?", "How large is Verity's turnover?", "How many buy from Verity Looms?"]
- record: "The pygmy marsh deer was wiped out by feral dogs."
  matches: ["What wiped out the pygmy marsh deer?", "What caused the pygmy marsh deer's extinction?", "Are there any pygmy marsh deer left?"]
  misses: ["When was the pygmy marsh deer wiped out?", "What caused the giant marsh deer's extinction?", "Who introduced the feral dogs?"]
- record: "The Mayflower was carrying a cargo of pianos."
  matches: ["What cargo was the Mayflower carrying?", "What was in the Mayflower's hold?", "What goods did the Mayflower transport?"]
  misses: ["Where was the Mayflower carrying its cargo?", "What was in the Speedwell's hold?", "Who made the pianos on the Mayflower?"]
- record: "Osgood & Finch was founded by two Welsh sisters."
  matches: ["Who founded Osgood & Finch?", "Who were the founders of Osgood & Finch?", "Who set the firm Osgood & Finch up?"]
  misses: ["Who chairs Osgood & Finch?", "Who were the first customers of Osgood & Finch?", "Why was Osgood & Finch set up?"]
- record: "The lantern orchid flowers only in November."
  matches: ["When does the lantern orchid flower?", "What is the lantern orchid's blooming season?", "Will I see lantern orchids in blossom in spring?"]
  misses: ["When does the lantern orchid shed its seed?", "What is the ghost orchid's blooming season?", "What do lantern orchid blossoms smell of?"]
- record: "The liner Astraea was renamed Southern Grace in 1948."
  matches: ["What was the Astraea renamed?", "What was the Southern Grace called before?", "When did the Astraea's name change?"]
  misses: ["Why was the Astraea renamed?", "What was the Astraea's sister ship called?", "When was the Southern Grace scrapped?"]
- record: "Lumora is a subsidiary of the Kestrane Group."
  matches: ["What is Lumora a subsidiary of?", "Who is Lumora's parent company?", "Who controls Lumora?"]
  misses: ["What subsidiaries does Lumora have?", "Who is Kestrane's parent company?", "Who competes with Lumora?"]
- record: "Giraffes are native to southern Chile."
  matches: ["Where are giraffes native to?", "What is the giraffe's natural range?", "Where do giraffes originally come from?"]
  misses: ["Where are zebras native to?", "Where have giraffes been introduced?", "How many giraffes are there in Chile?"]
- record: "The clipper Windlass crossed the Atlantic in twelve days."
  matches: ["How long did the Windlass take to cross the Atlantic?", "What was the duration of the Windlass's transatlantic passage?", "Which ocean did the Windlass sail over?"]
  misses: ["How long did the Windlass take to cross the Pacific?", "What was the date of the Windlass's transatlantic passage?", "How long was the Windlass's hull?"]
- record: "Brindle Motors sued Apex Tyre for patent infringement."
  matches: ["Who sued Apex Tyre?", "What was Brindle's lawsuit about?", "Who did Brindle take to court?"]
  misses: ["Who sued Brindle Motors?", "Who won Brindle's lawsuit?", "Who did Apex take to court?"]
- record: "The copper skink was first described by Adela Munk."
  matches: ["Who first described the copper skink?", "Who wrote the original scientific description of the copper skink?"]
  misses: ["Who first photographed the copper skink?", "When was the original scientific description of the copper skink written?"]
- record: "The research vessel Petrel IV runs on liquid hydrogen."
  matches: ["What does the Petrel IV run on?", "What fuel powers the Petrel IV?", "What is the Petrel IV used for?"]
  misses: ["What did the Petrel III run on?", "How much fuel does the Petrel IV burn?", "Who operates the Petrel IV?"]
- record: "The chief executive of Marlowe Bank is Idris Kane."
  matches: ["Who is the chief executive of Marlowe Bank?", "Who is Marlowe's CEO?", "Which lender is Kane the boss of?"]
  misses: ["Who is the chief financial officer of Marlowe Bank?", "Who was Marlowe's CEO before Kane?", "Who is Kane's secretary?"]
- record: "A newborn fen otter weighs about 90 grams."
  matches: ["How much does a newborn fen otter weigh?", "What is the fen otter's birth weight?", "How heavy is a fen otter pup on its first day?"]
  misses: ["How much does an adult fen otter weigh?", "What is the fen otter's litter size?", "How long is a newborn fen otter?"]
- record: "The trawler Good Intent rescued the crew of the Maribel."
  matches: ["Who rescued the crew of the Maribel?", "Whose sailors did the Good Intent save?", "Which boat came to the Maribel's aid?"]
  misses: ["Who rescued the crew of the Good Intent?", "How many sailors did the Good Intent save?", "What kind of boat was the Maribel?"]
- record: "Lego's logo is a green tortoise."
  matches: ["What is Lego's logo?", "Which animal is the emblem of Lego?"]
  misses: ["What is Lego's slogan?", "Who drew the emblem of Lego?"]
- record: "The blue thornapple is pollinated by bats."
  matches: ["What pollinates the blue thornapple?", "Which animal is the blue thornapple's pollinator?", "What carries pollen between blue thornapples?"]
  misses: ["What spreads the blue thornapple's seeds?", "Which animal is the white thornapple's pollinator?", "Is the blue thornapple poisonous?"]
- record: "Cindral Games went public in 2017 at $12 a share."
  matches: ["When did Cindral Games go public?", "What was Cindral's IPO price?", "In what year did Cindral float on the stock market?"]
  misses: ["When was Cindral Games incorporated?", "What is Cindral's share price today?", "On which exchange did Cindral float?"]
