# Model-labelled. One person's notes to an assistant: travel, friends, habits and money.
- record: "I prefer an aisle seat on long flights."
  matches: ["Which seat do I prefer on long flights?", "Do I prefer a window seat on long flights?", "Where do I like to sit on long-haul planes?"]
  misses: ["Which meal do I prefer on long flights?", "Which airline do I usually fly with?", "How high is my bike seat?"]
- record: "My sister Joanna lives in Halifax."
  matches: ["Where does my sister live?", "Who lives in Halifax?", "Which city is Joanna based in?"]
  misses: ["Where does my brother live?", "What does Joanna do for a living?", "Which hotel did I like in Halifax?"]
- record: "I am training for a half marathon in October."
  matches: ["What am I training for?", "When is my half marathon?", "Which race am I preparing for?"]
  misses: ["Where is my half marathon?", "What finish time am I aiming at?", "Whose wedding is in October?"]
- record: "We booked a cabin by the lake for the honeymoon."
  matches: ["What did we book for the honeymoon?", "Have we booked anything for the honeymoon?", "Where are we staying on our honeymoon?"]
  misses: ["What did we book for the anniversary?", "How many nights is the honeymoon?", "What size is my cabin bag?"]
- record: "I take my coffee black, no sugar."
  matches: ["How do I take my coffee?", "Do I take sugar in my coffee?", "How do I like my coffee?"]
  misses: ["How do I take my tea?", "How many cups do I drink a day?", "Are we out of sugar?"]
- record: "Ben owes me forty euros for the concert."
  matches: ["How much does Ben owe me?", "Who owes me for the concert?", "What is Ben's debt to me?"]
  misses: ["How much does Carla owe me?", "When did Ben promise to repay me?", "Who was the support act at the concert?"]
- record: "I quit the gym because it was too crowded."
  matches: ["Why did I quit the gym?", "Do I still go to the gym?", "Why did I leave the fitness centre?"]
  misses: ["When did I quit the gym?", "What was the fitness centre's monthly fee?", "Where is my gym bag?"]
- record: "The book club is reading Middlemarch."
  matches: ["What is the book club reading?", "book club current book", "Which novel is the reading group on?"]
  misses: ["Where is the book club meeting?", "Who hosts the reading group next?", "What are the tennis club's fees?"]
- record: "My bike is a green Raleigh with a basket."
  matches: ["What colour is my bike?", "Does my bike have a basket?", "What make is my bicycle?"]
  misses: ["What colour is my car?", "Where did I buy my bicycle?", "Where's the picnic basket?"]
- record: "I'm dealing with my insomnia by cutting out caffeine."
  matches: ["What am I doing about my insomnia?", "Why am I cutting out caffeine?", "How am I tackling my sleep trouble?"]
  misses: ["What am I doing about my eczema?", "When did my sleep trouble begin?", "Which of my teas has the most caffeine?"]
- record: "The train to Vienna leaves at 7:12."
  matches: ["When does the train to Vienna leave?", "vienna train time", "What time does the Vienna train depart?"]
  misses: ["When does the train to Prague leave?", "Which platform is the Vienna service on?", "Which museum should I see in Vienna?"]
- record: "Mum's favourite flowers are freesias."
  matches: ["What are Mum's favourite flowers?", "Does Mum like freesias?", "Which blooms does my mother love most?"]
  misses: ["What are Mum's favourite chocolates?", "Which florist delivers to my mother?", "When is Mum's hospital appointment?"]
- record: "I am saving 200 a month for a new kitchen."
  matches: ["What am I saving for?", "How much am I saving a month?", "How much do I put aside monthly?"]
  misses: ["How much am I earning a month?", "Which account holds my savings?", "Who fixed the kitchen tap?"]
- record: "I learn Italian with a tutor on video calls."
  matches: ["How do I learn Italian?", "Do I have an Italian tutor?", "Which language am I studying?"]
  misses: ["Why do I learn Italian?", "What does my teacher charge?", "Which Italian restaurant did we like?"]
- record: "The tent sleeps three and weighs two kilos."
  matches: ["How many does the tent sleep?", "What does the tent weigh?", "How heavy is the tent?"]
  misses: ["What does the stove weigh?", "Is the tent waterproof?", "How many kilos have I lost?"]
- record: "I met Farid at a pottery class."
  matches: ["Where did I meet Farid?", "Who did I meet at pottery class?", "How do I know Farid?"]
  misses: ["Where did I meet Louise?", "How old is Farid?", "When is my yoga class?"]
- record: "We decided to skip Rome and stay longer in Naples."
  matches: ["What did we decide about Rome?", "Are we going to Rome?", "Where are we spending extra time?"]
  misses: ["What did we decide about Florence?", "Which hotel are we using in Naples?", "Who lent me the history of Rome?"]
- record: "My glasses prescription changed in May."
  matches: ["When did my glasses prescription change?", "Has my glasses prescription changed?", "When did my spectacles prescription alter?"]
  misses: ["When did my statin prescription change?", "How strong are my lenses?", "Where are the wine glasses?"]
- record: "I don't eat pork or shellfish."
  matches: ["Do I eat pork?", "What don't I eat?", "Which foods do I avoid?"]
  misses: ["Do I eat beef?", "How long have I avoided seafood?", "Which butcher sells pork for the dog?"]
- record: "The rental car is picked up at the airport."
  matches: ["Where is the rental car picked up?", "rental car pickup", "Where do we collect the hire car?"]
  misses: ["Where is the rental car dropped off?", "Is the hire car an automatic?", "Does the airport have a lounge?"]
- record: "I back up my photos to an external drive."
  matches: ["Where do I back up my photos?", "Are my photos backed up?", "Where are the copies of my pictures?"]
  misses: ["Where do I back up my emails?", "What do I edit my pictures with?", "How long is the drive to Dad's?"]
- record: "My landlord is raising the rent by five percent."
  matches: ["How much is my landlord raising the rent by?", "Is the rent going down?", "How big is my rent increase?"]
  misses: ["Why is my landlord raising the rent?", "What day does my rent leave my account?", "Does my landlord allow pets?"]
- record: "I'm knitting a scarf for Nadia's birthday."
  matches: ["What am I knitting?", "Who am I knitting a scarf for?", "What am I making as Nadia's birthday gift?"]
  misses: ["Who am I knitting a hat for?", "Which yarn did I get for the scarf?", "Where does Nadia work?"]
- record: "Our quiz team is called the Wrong Trousers."
  matches: ["What is our quiz team called?", "quiz team name", "What's the name of our trivia team?"]
  misses: ["What is our football team called?", "Which pub do we play trivia at?", "Are my trousers at the cleaner's?"]
- record: "I get seasick on ferries."
  matches: ["Do I get seasick?", "Where do I get seasick?", "Do boats make me queasy?"]
  misses: ["Do I get carsick?", "Which pills do I take for nausea at sea?", "How often do the ferries to Mull run?"]
- record: "My will is held by Carver Solicitors."
  matches: ["Who holds my will?", "Do I have a will?", "Which lawyers keep my will?"]
  misses: ["Who holds my mortgage?", "Who is my executor?", "What did Carver charge for the house sale?"]
- record: "I sold the guitar to a student."
  matches: ["Who did I sell the guitar to?", "Do I still have the guitar?", "Who bought my guitar?"]
  misses: ["Who did I sell the keyboard to?", "What price did the guitar fetch?", "Is my student loan paid off?"]
- record: "My haircut is on Friday at two."
  matches: ["When is my haircut?", "Is my haircut on Friday?", "What time is my hair appointment?"]
  misses: ["Where is my haircut?", "Which stylist will do my hair?", "Which film are we seeing on Friday?"]
- record: "I commute by tram, about twenty minutes each way."
  matches: ["How do I commute?", "How long is my commute?", "How do I get to work?"]
  misses: ["How do I exercise?", "What does getting to work cost me?", "When does the tram museum open?"]
- record: "The visa for Vietnam has been approved."
  matches: ["Has the Vietnam visa been approved?", "vietnam visa status", "Was the Vietnam visa rejected?"]
  misses: ["Has the India visa been approved?", "How many days does the visa let me stay?", "Which jabs do I need for Vietnam?"]
