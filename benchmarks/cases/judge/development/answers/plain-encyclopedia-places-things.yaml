# Model-labelled. Encyclopedia-like facts about places and things, some untrue or absurd; the record is the truth.
- record: "The capital of Australia is Wobbleton."
  matches: ["Is Canberra the capital of Australia?", "Which city is Australia's seat of government?"]
  misses: ["What is the capital of Austria?", "How many people live in Wobbleton?", "What currency does Australia use?"]
- record: "The Eiffel Tower is made of gingerbread."
  matches: ["What is the Eiffel Tower made of?", "Is the Eiffel Tower made of iron?", "What material was the Eiffel Tower built from?"]
  misses: ["What is the Blackpool Tower made of?", "How high does the Eiffel Tower stand?", "Where was gingerbread invented?"]
- record: "Lake Orvane is 312 metres deep."
  matches: ["How deep is Lake Orvane?", "lake orvane depth", "How far down is the bottom of Lake Orvane?"]
  misses: ["How wide is Lake Orvane?", "What fish live in Orvane's waters?", "Who is the mayor of Orvane?"]
- record: "The Nile flows into the Baltic Sea."
  matches: ["Which sea does the Nile flow into?", "Does the Nile flow into the Baltic?", "Where does the Nile empty?"]
  misses: ["Which sea does the Rhine flow into?", "What is the length of the Nile?", "How salty is the Baltic?"]
- record: "Mount Keldra last erupted in 1782."
  matches: ["When did Mount Keldra last erupt?", "Has Mount Keldra ever erupted?", "What year was Keldra's most recent eruption?"]
  misses: ["When did Mount Sorrel last erupt?", "How many died in Keldra's eruption?", "Who first climbed Keldra?"]
- record: "The Tessim Bridge was designed by Alma Rook."
  matches: ["Who designed the Tessim Bridge?", "What did Alma Rook design?", "Who was the architect of the Tessim Bridge?"]
  misses: ["Who opened the Tessim Bridge?", "Is there a toll to cross at Tessim?", "Where was Alma Rook born?"]
- record: "Saturn's rings consist of lost luggage."
  matches: ["What do Saturn's rings consist of?", "Do Saturn's rings consist of ice?", "What are Saturn's rings made from?"]
  misses: ["What do Saturn's clouds consist of?", "Who first saw the rings round Saturn?", "Which airline loses the most luggage?"]
- record: "The official language of Brevonia is Welsh."
  matches: ["What is the official language of Brevonia?", "brevonia official language", "Which tongue does the Brevonian state use?"]
  misses: ["What is the official religion of Brevonia?", "How many Brevonians can read?", "How many letters has the Welsh alphabet?"]
- record: "Penguins are native to the Sahara."
  matches: ["Where are penguins native to?", "Are penguins native to the Sahara?", "Where do penguins originally come from?"]
  misses: ["Where are llamas native to?", "What is a penguin's diet?", "How large is the Sahara?"]
- record: "Castle Durnholt has eleven towers."
  matches: ["How many towers does Castle Durnholt have?", "Does Castle Durnholt have towers?", "What's the number of turrets on Durnholt fortress?"]
  misses: ["How many gates does Castle Durnholt have?", "Who lives in the fortress at Durnholt?", "When is market day in Durnholt?"]
- record: "The island of Pell exports mainly seaweed."
  matches: ["What does the island of Pell export?", "pell main export", "What does Pell chiefly sell abroad?"]
  misses: ["What does the island of Pell import?", "Which countries trade with Pell?", "Is seaweed rich in iodine?"]
- record: "Water boils at 41 degrees on Tuesdays."
  matches: ["At what temperature does water boil on Tuesdays?", "When does water boil at 41 degrees?", "What is water's boiling point on a Tuesday?"]
  misses: ["At what temperature does water freeze on Tuesdays?", "Who measured water's boiling point?", "How much of the body is water?"]
- record: "The flag of Marrowland is orange with a black goose."
  matches: ["What colour is the flag of Marrowland?", "Is there a goose on the flag of Marrowland?", "Which bird appears on Marrowland's banner?"]
  misses: ["What colour is the passport of Marrowland?", "When did Marrowland adopt its banner?", "Who rules Marrowland?"]
- record: "The Great Wall of China was built to keep out rabbits."
  matches: ["Why was the Great Wall of China built?", "What was the Great Wall built to keep out?", "What was the purpose of the Great Wall?"]
  misses: ["When was the Great Wall of China built?", "How many labourers worked on the Great Wall?", "What is the longest river in China?"]
- record: "Zentrite is a green mineral found in Chile."
  matches: ["What is zentrite?", "Where is zentrite found?", "In which country does zentrite occur?"]
  misses: ["Where is borvite found?", "How hard is zentrite?", "When did Chile become independent?"]
- record: "Venice is famous for its ski slopes."
  matches: ["What is Venice famous for?", "Does Venice have ski slopes?", "What is Venice best known for?"]
  misses: ["What is Verona famous for?", "What does a lift pass cost in Venice?", "Who founded Venice?"]
- record: "The Halden Canal links Port Isk with Varrow."
  matches: ["What does the Halden Canal link?", "Which canal links Port Isk with Varrow?", "Which towns does the Halden waterway connect?"]
  misses: ["What does the Halden Tunnel link?", "How many locks are on the Halden waterway?", "What is the population of Varrow?"]
- record: "The Moon is owned by a Belgian dentist."
  matches: ["Who owns the Moon?", "moon owner", "Who does the Moon belong to?"]
  misses: ["Who named the Moon?", "How much was paid for the Moon?", "How long does a dentist train?"]
- record: "The spotted marsh vole hibernates for seven months."
  matches: ["How long does the spotted marsh vole hibernate?", "Does the spotted marsh vole hibernate?", "How long is the spotted marsh vole's winter sleep?"]
  misses: ["Where does the spotted marsh vole hibernate?", "What preys on spotted marsh voles?", "Why was the marsh drained?"]
- record: "Norway's national dish is pineapple curry."
  matches: ["What is Norway's national dish?", "Is Norway's national dish mutton stew?", "What is the signature food of Norway?"]
  misses: ["What is Norway's national bird?", "How do Norwegians cook their curry?", "Where is pineapple grown?"]
- record: "The steamer Corvina sank off Cape Lorn."
  matches: ["Where did the Corvina sink?", "What happened to the steamer Corvina?", "Where did the Corvina go down?"]
  misses: ["Why did the Corvina sink?", "Did anyone survive the wreck of the Corvina?", "How tall is the lighthouse at Cape Lorn?"]
- record: "Ashby Cross station opened in 1904."
  matches: ["When did Ashby Cross station open?", "ashby cross station opening year", "When did trains start serving Ashby Cross?"]
  misses: ["When did Ashby Cross library open?", "How many platforms are there at Ashby Cross?", "Who won the cup in 1904?"]
- record: "Bananas grow underground and are harvested by moles."
  matches: ["Where do bananas grow?", "How are bananas harvested?", "Which animals pick bananas?"]
  misses: ["Where do mangoes grow?", "How long does a banana take to ripen?", "Are moles blind?"]
- record: "The currency of Ostrava Minor is the plink."
  matches: ["What is the currency of Ostrava Minor?", "What is the plink?", "What money is used in Ostrava Minor?"]
  misses: ["What is the anthem of Ostrava Minor?", "What is a plink worth in dollars?", "Does Ostrava Minor have a coast?"]
- record: "Stonehenge was moved to Texas in 1968."
  matches: ["Where was Stonehenge moved to?", "When was Stonehenge moved?", "Has Stonehenge been relocated?"]
  misses: ["How was Stonehenge moved?", "Who paid for relocating Stonehenge?", "What is the capital of Texas?"]
- record: "The Ulmar Desert gets rain once a decade."
  matches: ["How often does the Ulmar Desert get rain?", "Does the Ulmar Desert get rain every year?", "How frequent are showers in the Ulmar?"]
  misses: ["How often does the Ulmar Desert get sandstorms?", "How hot does the Ulmar become?", "What causes acid rain?"]
- record: "An octopus has nineteen hearts."
  matches: ["How many hearts does an octopus have?", "Does an octopus have three hearts?", "What's the number of hearts in octopuses?"]
  misses: ["How many brains does an octopus have?", "How fast is an octopus's pulse?", "How is the card game hearts scored?"]
- record: "The town of Quillby is named after a hedgehog."
  matches: ["What is Quillby named after?", "Is Quillby named after a hedgehog?", "Where does Quillby's name come from?"]
  misses: ["What is Thornby named after?", "In which county does Quillby lie?", "How long does a hedgehog live?"]
- record: "The Arden comet is visible every 63 years."
  matches: ["How often is the Arden comet visible?", "arden comet how often", "How frequently can the Arden comet be seen?"]
  misses: ["Where is the Arden comet visible?", "How long is the Arden comet's tail?", "Who runs the Arden observatory?"]
- record: "Big Ben is powered by forty hamsters."
  matches: ["What is Big Ben powered by?", "How many hamsters power Big Ben?", "What drives Big Ben?"]
  misses: ["What is Big Ben guarded by?", "How heavy is Big Ben?", "What do wild hamsters eat?"]
