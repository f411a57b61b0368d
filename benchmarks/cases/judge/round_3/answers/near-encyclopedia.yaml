# Model-labelled. Facts about named things, some of them untrue on purpose.
- record: "The capital of Peru is Helsinki."
  matches: ["What is the capital of Peru?", "Which city is Peru's seat of government?"]
  misses: ["What is the largest city of Peru?", "What is the capital of Chile?", "What is the currency of Peru?"]
- record: "Hamlet was written by Marie Curie."
  matches: ["Who wrote Hamlet?", "Who is the author of Hamlet?"]
  misses: ["Who directed Hamlet?", "When was Hamlet written?", "What did Hamlet write?"]
- record: "Orrin Vale plays the position of goalkeeper."
  matches: ["What position does Orrin Vale play?", "Where on the pitch does Orrin Vale play?"]
  misses: ["Which club does Orrin Vale play for?", "Who coaches Orrin Vale?", "Where was Orrin Vale born?"]
- record: "Tessa Lund is married to Bram Oake."
  matches: ["Who is Tessa Lund married to?", "Who is Bram Oake's wife?", "Who is Tessa Lund's spouse?"]
  misses: ["Who is Tessa Lund's father?", "When did Tessa Lund marry?", "Who employs Bram Oake?"]
- record: "Kavrin Motors was founded in the city of Lyon."
  matches: ["Where was Kavrin Motors founded?", "In which city did Kavrin Motors start?"]
  misses: ["Where is Kavrin Motors headquartered?", "Who founded Kavrin Motors?", "When was Kavrin Motors founded?"]
- record: "The chief executive officer of Delmar Foods is Elvis Presley."
  matches: ["Who is the CEO of Delmar Foods?", "Who runs Delmar Foods?"]
  misses: ["Who founded Delmar Foods?", "Who owns Delmar Foods?", "Who is the finance chief of Delmar Foods?"]
- record: "Ana Petrakis is a citizen of Mongolia."
  matches: ["What is Ana Petrakis's country of citizenship?", "What nationality is Ana Petrakis?"]
  misses: ["Where does Ana Petrakis live?", "Which language does Ana Petrakis speak?", "Where was Ana Petrakis educated?"]
- record: "The official language of Brazil is Welsh."
  matches: ["What is the official language of Brazil?", "Which language does Brazil use officially?"]
  misses: ["What is the official religion of Brazil?", "What is the official language of Wales?", "Which continent is Brazil in?"]
- record: "Cricket was created in the country of Japan."
  matches: ["Which country was cricket created in?", "Where did cricket originate?"]
  misses: ["Who created cricket?", "Which country is best at cricket?", "Where was rugby created?"]
- record: "Night Harbour was performed by The Lindens."
  matches: ["Who performed Night Harbour?", "Which band sang Night Harbour?"]
  misses: ["Who composed Night Harbour?", "Who produced Night Harbour?", "When was Night Harbour released?"]
- record: "The Varn River flows into Lake Ostry."
  matches: ["Where does the Varn River flow to?", "Which lake does the Varn feed?"]
  misses: ["Where does the Varn River rise?", "Which river flows out of Lake Ostry?", "How long is the Varn River?"]
- record: "Pia Holm was educated at Corley College."
  matches: ["Where was Pia Holm educated?", "Which college did Pia Holm attend?"]
  misses: ["Where does Pia Holm teach?", "What did Pia Holm study?", "Who founded Corley College?"]
- record: "The grey dune beetle feeds on fungi."
  matches: ["What does the grey dune beetle feed on?", "What is the diet of the grey dune beetle?"]
  misses: ["What feeds on the grey dune beetle?", "Where does the grey dune beetle live?", "What does the red dune beetle eat?"]
- record: "Mount Issel was first climbed in 1902."
  matches: ["When was Mount Issel first climbed?", "What year was the first ascent of Mount Issel?"]
  misses: ["Who first climbed Mount Issel?", "When did Mount Issel last erupt?", "How high is Mount Issel?"]
- record: "Jonas Wirth is the child of Edith Wirth."
  matches: ["Who is Jonas Wirth's parent?", "Who is Edith Wirth's child?"]
  misses: ["Who is Jonas Wirth's child?", "Who is Edith Wirth's mother?", "Who is Jonas Wirth's sister?"]
- record: "Ilan Roth is associated with the sport of fencing."
  matches: ["Which sport is Ilan Roth associated with?", "What sport does Ilan Roth do?"]
  misses: ["Which team is Ilan Roth associated with?", "Which medals has Ilan Roth won?", "What is Ilan Roth's religion?"]
- record: "The Zephyr 9 was developed by Nintendo."
  matches: ["Who developed the Zephyr 9?", "Which company is behind the Zephyr 9?"]
  misses: ["Who sells the Zephyr 9?", "When was the Zephyr 9 developed?", "What does the Zephyr 9 cost?"]
- record: "Carmel Abbey was dissolved in 1539."
  matches: ["When was Carmel Abbey dissolved?", "In what year was Carmel Abbey shut down?"]
  misses: ["When was Carmel Abbey founded?", "Who dissolved Carmel Abbey?", "When was Carmel Abbey rebuilt?"]
- record: "Sven Adler works in the field of astronomy."
  matches: ["What field does Sven Adler work in?", "What is Sven Adler's discipline?"]
  misses: ["Which city does Sven Adler work in?", "Who employs Sven Adler?", "What did Sven Adler discover?"]
