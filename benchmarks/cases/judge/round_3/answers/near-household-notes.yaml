# Model-labelled. A household's notes.
- record: "The spare bike key is in the hall drawer."
  matches: ["Where is the spare bike key?", "Where do we keep the extra key for the bicycle?"]
  misses: ["Where is the spare shed key?", "Who has the main bike key?", "Where is the bike pump?"]
- record: "The gas meter is under the stairs."
  matches: ["Where is the gas meter?", "Where do I go to read the gas?"]
  misses: ["Where is the water meter?", "Where is the fuse box?", "When is the gas meter read?"]
- record: "The bathroom is painted pale yellow."
  matches: ["What colour is the bathroom?", "What shade did we paint the loo?"]
  misses: ["What colour is the bedroom?", "Who painted the bathroom?", "When was the bathroom painted?"]
- record: "Aunt Vi lent her sewing machine to Jo."
  matches: ["Who did Aunt Vi lend her sewing machine to?", "What did Jo borrow from Aunt Vi?"]
  misses: ["What did Aunt Vi borrow from Jo?", "Who gave Aunt Vi the sewing machine?", "When is the sewing machine due back?"]
- record: "The mortgage is 980 a month."
  matches: ["How much is the mortgage?", "What do we pay on the home loan monthly?"]
  misses: ["How much was the down payment?", "How much is the council tax?", "When does the mortgage end?"]
- record: "The dishwasher was repaired by Lomax Appliances."
  matches: ["Who repaired the dishwasher?", "Which firm fixed the dishwasher?"]
  misses: ["Who sold us the dishwasher?", "Who repaired the oven?", "What was wrong with the dishwasher?"]
- record: "Milo has swimming on Thursdays at five."
  matches: ["When does Milo have swimming?", "What day is Milo's swim lesson?"]
  misses: ["When does Milo have piano?", "Where does Milo have swimming?", "Who takes Milo swimming?"]
- record: "Our broadband is with Fibrely."
  matches: ["Who is our broadband with?", "Which internet provider do we have?"]
  misses: ["Who is our electricity with?", "How fast is our broadband?", "What does the broadband cost?"]
- record: "Recycling goes out on Wednesday night."
  matches: ["When does the recycling go out?", "Which evening do I put out the recycling bin?"]
  misses: ["When does the garden waste go out?", "What goes in the recycling?", "Who puts the recycling out?"]
- record: "Dad is allergic to shellfish."
  matches: ["What is Dad allergic to?", "Can Dad eat prawns?", "Does Dad have any allergies?"]
  misses: ["What is Mum allergic to?", "Is Dad allergic to pollen?", "What is Dad's favourite food?"]
- record: "The car is due for its inspection in May."
  matches: ["When is the car's inspection due?", "Which month does the car need its MOT?"]
  misses: ["When is the car's insurance due?", "Where is the car inspected?", "When did we buy the car?"]
- record: "Gran owes Leo forty pounds."
  matches: ["How much does Gran owe Leo?", "Who owes Leo money?"]
  misses: ["How much does Leo owe Gran?", "Why does Gran owe Leo money?", "How much does Gran's pension pay?"]
- record: "The wills are held by our solicitor, Ms Achebe."
  matches: ["Who holds the wills?", "Who is our lawyer?"]
  misses: ["Who witnessed the wills?", "Who holds the house deeds?", "When were the wills written?"]
- record: "We chose the loft conversion because moving was too dear."
  matches: ["Why did we choose the loft conversion?", "Why didn't we move house?"]
  misses: ["Who is doing the loft conversion?", "How much is the loft conversion?", "Why did we choose oak floors?"]
- record: "The tent sleeps six."
  matches: ["How many does the tent sleep?", "How many people fit in the tent?"]
  misses: ["How much does the tent weigh?", "Where is the tent?", "How many does the caravan sleep?"]
