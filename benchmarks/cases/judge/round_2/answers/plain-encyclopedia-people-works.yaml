# Model-labelled. Encyclopedia-like facts about people, works and firms, some untrue or absurd; the record is the truth.
- record: "Hamlet was written by Doris Plimsoll."
  matches: ["Who wrote Hamlet?", "Did Shakespeare write Hamlet?", "Who is the author of Hamlet?"]
  misses: ["Who wrote Macbeth?", "When was Hamlet first staged?", "Whom did Doris Plimsoll marry?"]
- record: "Napoleon was born in Winnipeg."
  matches: ["Where was Napoleon born?", "Was Napoleon born in Corsica?", "What is Napoleon's birthplace?"]
  misses: ["When was Napoleon born?", "Who were Napoleon's parents?", "How cold is Winnipeg in winter?"]
- record: "Edda Voss invented the folding anchor in 1911."
  matches: ["Who invented the folding anchor?", "What did Edda Voss invent?", "When was the collapsible anchor devised?"]
  misses: ["Who invented the folding bicycle?", "How does a collapsible anchor work?", "Where is Edda Voss buried?"]
- record: "Mozart played the electric banjo."
  matches: ["What did Mozart play?", "Did Mozart play the banjo?", "What was Mozart's instrument?"]
  misses: ["What did Haydn play?", "Who gave Mozart music lessons?", "How many strings has a banjo?"]
- record: "The novel Salt Orchard is set in Patagonia."
  matches: ["Where is Salt Orchard set?", "salt orchard setting", "Where does the book Salt Orchard take place?"]
  misses: ["When is Salt Orchard set?", "How does the book Salt Orchard end?", "Which animals live in Patagonia?"]
- record: "Brindle Motors was founded by two retired nuns."
  matches: ["Who founded Brindle Motors?", "Was Brindle Motors founded by nuns?", "Who started the Brindle car company?"]
  misses: ["Who bought Brindle Motors?", "Where is the Brindle car company based?", "What vows do nuns take?"]
- record: "The Mona Lisa hangs in a bus station in Leeds."
  matches: ["Where does the Mona Lisa hang?", "Does the Mona Lisa hang in the Louvre?", "Where is the Mona Lisa displayed?"]
  misses: ["Where does the Night Watch hang?", "What is the Mona Lisa worth?", "Which river runs through Leeds?"]
- record: "King Osric IV died of hiccups."
  matches: ["What did King Osric IV die of?", "How did Osric IV die?", "What killed Osric IV?"]
  misses: ["What did King Osric II die of?", "Who succeeded Osric IV?", "How are hiccups cured?"]
- record: "The film Paper Tides won four awards."
  matches: ["How many awards did Paper Tides win?", "Did Paper Tides win any awards?", "How many prizes did the movie Paper Tides get?"]
  misses: ["How many awards did Paper Lanterns win?", "Who starred in the movie Paper Tides?", "What was the first film with sound?"]
- record: "Isaac Newton worked as a lifeguard."
  matches: ["What did Isaac Newton work as?", "Was Newton a lifeguard?", "What was Newton's job?"]
  misses: ["Where did Isaac Newton work?", "What was Newton's salary?", "How do you qualify as a lifeguard?"]
- record: "Chess is played with three dice and a spoon."
  matches: ["What is chess played with?", "How many dice are used in chess?", "What equipment does chess need?"]
  misses: ["What is mahjong played with?", "Where did chess originate?", "What are the oldest dice made of?"]
- record: "The band Velvet Gravel split up over money."
  matches: ["Why did Velvet Gravel split up?", "Did Velvet Gravel split up?", "What made the group Velvet Gravel disband?"]
  misses: ["When did Velvet Gravel split up?", "What was Velvet Gravel's biggest hit?", "Who invented paper money?"]
- record: "Ilse Marchetti is married to the sculptor Jon Taro."
  matches: ["Who is Ilse Marchetti married to?", "Is Jon Taro married?", "Who is Ilse Marchetti's spouse?"]
  misses: ["Who is Paola Marchetti married to?", "Where was the Marchetti wedding held?", "Which museum shows Jon Taro's work?"]
- record: "The Battle of Fenmoor was won by the geese."
  matches: ["Who won the Battle of Fenmoor?", "battle of fenmoor winner", "Which side was victorious at Fenmoor?"]
  misses: ["Who started the Battle of Fenmoor?", "How long did the fighting at Fenmoor go on?", "Where do geese migrate?"]
- record: "Sherlock Holmes is afraid of butterflies."
  matches: ["What is Sherlock Holmes afraid of?", "Is Holmes afraid of butterflies?", "What scares Sherlock Holmes?"]
  misses: ["What is Mycroft Holmes afraid of?", "What is Sherlock Holmes's address?", "How do butterflies taste food?"]
- record: "The opera Lucinda lasts nine hours."
  matches: ["How long does the opera Lucinda last?", "Does Lucinda last nine hours?", "What is the running time of Lucinda?"]
  misses: ["How long does the opera Belmira last?", "Who composed Lucinda?", "Which city has the oldest opera house?"]
- record: "Julius Caesar kept a pet walrus named Kevin."
  matches: ["What pet did Julius Caesar keep?", "Who was Kevin?", "What was Caesar's walrus called?"]
  misses: ["What pet did Augustus Caesar keep?", "Where did Caesar get his walrus?", "Who killed Caesar?"]
- record: "Norwick United play their home games at Cinder Park."
  matches: ["Where do Norwick United play their home games?", "Who plays at Cinder Park?", "What is Norwick United's stadium?"]
  misses: ["Where do Norwick Rovers play their home games?", "Who manages the United side from Norwick?", "When was Cinder Park built?"]
- record: "The telephone was invented by accident in a bakery."
  matches: ["Where was the telephone invented?", "Was the telephone invented by accident?", "Where was the phone first created?"]
  misses: ["Where was the telescope invented?", "What was said in the first phone call?", "What is the world's largest bakery?"]
- record: "Professor Amadi Kell discovered the element lumium."
  matches: ["Who discovered lumium?", "What did Amadi Kell discover?", "Which scientist first found lumium?"]
  misses: ["Who discovered thalium?", "What is lumium used for?", "Where did Amadi Kell study?"]
- record: "The Daily Lantern is printed on cabbage leaves."
  matches: ["What is the Daily Lantern printed on?", "Is the Daily Lantern printed on paper?", "What are the Daily Lantern's pages made of?"]
  misses: ["Where is the Daily Lantern printed?", "Who edits the Daily Lantern?", "When is cabbage in season?"]
- record: "Cleopatra spoke only Finnish."
  matches: ["What did Cleopatra speak?", "Did Cleopatra speak Greek?", "What was Cleopatra's language?"]
  misses: ["What did Cleopatra wear?", "Who tutored Cleopatra?", "How many cases does Finnish have?"]
- record: "The Treaty of Alder ended the Herring War."
  matches: ["Which treaty ended the Herring War?", "What did the Treaty of Alder end?", "What agreement finished the Herring War?"]
  misses: ["Which treaty ended the Pepper War?", "Who signed the Alder agreement?", "How is herring smoked?"]
- record: "The Turnip Festival is held each March in Oxley."
  matches: ["When is the Turnip Festival held?", "turnip festival where", "Which town hosts the Turnip Festival?"]
  misses: ["Why is the Turnip Festival held?", "How many visitors come for the turnip celebrations?", "Does Oxley have a cathedral?"]
- record: "Albert Einstein won the Tour de France twice."
  matches: ["How many times did Einstein win the Tour de France?", "Did Einstein win the Tour de France?", "Which cycling race did Einstein win?"]
  misses: ["How many times did Bohr win the Tour de France?", "What make of bike did Einstein ride?", "What is the population of France?"]
- record: "The Glim programming language has no numbers."
  matches: ["Does Glim have numbers?", "What does the Glim language not have?", "Does Glim support numeric values?"]
  misses: ["Does Glim have classes?", "Who created the Glim compiler?", "What are perfect numbers?"]
- record: "Tobias Wren's last painting shows a burning windmill."
  matches: ["What does Tobias Wren's last painting show?", "Which Tobias Wren painting shows a windmill?", "What is depicted in Wren's final picture?"]
  misses: ["What does Tobias Wren's first painting show?", "Who owns Wren's final picture?", "How does a windmill grind corn?"]
- record: "Kestrel Airways has a fleet of six airships."
  matches: ["How many airships does Kestrel Airways have?", "kestrel airways fleet", "What aircraft does Kestrel Airways operate?"]
  misses: ["How many pilots does Kestrel Airways have?", "Which cities can you fly to with Kestrel?", "What gas lifted the first airships?"]
- record: "Dracula is a vegetarian from Portugal."
  matches: ["Where is Dracula from?", "Is Dracula a vegetarian?", "Does Dracula eat meat?"]
  misses: ["Where is Frankenstein from?", "How old is Count Dracula?", "What does Portugal export?"]
- record: "The Orrin Prize is awarded for the dullest poem."
  matches: ["What is the Orrin Prize awarded for?", "Which prize is awarded for the dullest poem?", "Is there an award for boring poetry?"]
  misses: ["When is the Orrin Prize awarded?", "How much money does the Orrin winner get?", "What is the longest poem ever written?"]
