# Model-labelled. A family's shared notes and fridge-door scribbles; parents, grandparents and a sitter, mostly on phones.
- record: "Juno swimming Weds 4.30, Eastfield baths. Needs cap + 1 pound for locker."
  matches: ["what day is junos swim lesson", "What should I pack for Juno for the pool?", "Where am I taking her on Wednesday afternoon?"]
  misses: ["what day is Otto's swimming", "How much are Juno's swimming lessons a term?", "Who is Juno's swimming teacher?"]
- record: "Otto: allergic to cashews and pistachios. Peanuts OK. EpiPen in the front pocket of his school bag."
  matches: ["Can Otto have a peanut butter sandwich?", "wheres his adrenaline injector", "Hi, Otto is coming to our son's party on Saturday and I'm doing the food. Is there anything he mustn't eat?"]
  misses: ["Is Juno allergic to cashews?", "when does the epipen expire", "Hi, Otto is coming to our son's party on Saturday and I'm doing the cake. What's his favourite flavour?"]
- record: "Bins: black Tuesday, recycling every other Friday."
  matches: ["What day does the general rubbish get collected?", "is recycling weekly", "When do the cans and cardboard get picked up?"]
  misses: ["What day is garden waste?", "how do i order a new black bin", "Can pizza boxes go in the recycling?"]
- record: "Stopcock is under the stairs, behind the hoover."
  matches: ["pipe burst!! how do i turn the water off", "The plumber's asking where the mains valve is.", "where's the vacuum kept"]
  misses: ["smell gas!! where do i turn it off", "The electrician's asking where the fuse box is.", "which bags does the hoover take"]
- record: "Spare key with Mrs Adeyemi at no. 18."
  matches: ["I'm locked out, who can let me in?", "does a neighbour have our key", "What number does Mrs Adeyemi live at?"]
  misses: ["Where's the spare car key?", "mrs adeyemi's phone number", "Where can I get a spare key cut?"]
- record: "Sitter notes > Bedtime: Otto 7.30 with the landing light on. Juno 8.30, may read until 9."
  matches: ["When do the kids go down?", "does otto sleep in the pitch dark", "Juno says she's allowed her book after bedtime, true?"]
  misses: ["What time do the kids get up?", "what is juno reading", "Juno says she's allowed a biscuit before bedtime, true?"]
- record: "Grandad's tablets: blood pressure one with breakfast, statin at night."
  matches: ["When does Grandad take his cholesterol pill?", "what meds is grandad on", "Does he have anything to take in the morning?"]
  misses: ["What dose is Grandad's statin?", "what tablets is grandma on", "What was Grandad's last blood pressure reading?"]
- record: "The car insurance renewal is 14 August."
  matches: ["When does the motor policy run out?", "car ins due date"]
  misses: ["When is the home insurance renewal?", "car MOT due date", "Who is the car insured with?"]
- record: "The car tyre pressure rear is 36 psi."
  matches: ["How much air goes in the back wheels?", "at the garage pump, what do i set for the rears"]
  misses: ["What's the front tyre pressure on the car?", "rear tyre pressure for my bike", "What size are the rear tyres?"]
- record: "Christmas: at ours this year, Dev's parents next year. Adults do Secret Santa, 25 pound cap."
  matches: ["Who's hosting Xmas?", "Do I need to buy a present for every grown-up?", "secret santa budget"]
  misses: ["Who did I draw in Secret Santa?", "Where are we for Easter this year?", "budget for the kids' christmas presents"]
- record: "Juno shoe size 2, Otto 11 (measured in Sept)."
  matches: ["what size wellies for otto", "When did we last get their feet checked?", "I'd like to buy Juno some trainers, which size?"]
  misses: ["what size coat for otto", "Where did we buy Juno's shoes?", "How tall was Juno in September?"]
- record: "Cat: half a pouch morning and evening. No milk, it upsets her stomach."
  matches: ["How much do I feed the cat?", "can i give her a saucer of milk", "Does the cat get lunch?"]
  misses: ["Which brand of pouch does the cat eat?", "is the cat allowed out in the evening", "Are we out of milk?"]
- record: "Passports, birth certs and the wills are in the grey box file, top of our wardrobe."
  matches: ["Where are the travel documents?", "School wants proof of Otto's date of birth, where do I find the certificate?", "have mum and dad made a will"]
  misses: ["When do the passports expire?", "Who is the executor of the wills?", "where's the dishwasher warranty"]
- record: "School pickup: Dev Mon/Tue, me Thu/Fri, Nana Wednesdays."
  matches: ["Who's collecting the kids on Tuesday?", "which day does grandma do the school gate"]
  misses: ["Who does drop-off on Tuesday?", "what time is school pickup", "Is Nana coming for Sunday lunch?"]
- record: "Mortgage fixed at 4.1% until June 2028, with Calder Building Society."
  matches: ["Who's our home loan with?", "When does our deal end?", "are we on a variable rate"]
  misses: ["How much is left on the mortgage?", "What rate do our savings get at Calder?", "is there a penalty for overpaying the mortgage"]
- record: "Hall paint = Morning Fog, matt. Leftover tin in the shed."
  matches: ["What colour did we do the hallway?", "Otto's scuffed the wall by the front door in the hall, have we got anything to touch it up with?", "hall finish gloss or matt"]
  misses: ["What colour is the kitchen paint?", "Otto wants to help paint the shed, what did we use on it last time?", "how many tins did the hall take"]
- record: "Pocket money: Saturdays, 4 pounds each, not tied to chores."
  matches: ["How much allowance do the children get?", "Does Juno lose her money if she doesn't tidy up?", "does the older one get more"]
  misses: ["Which chores do the kids do on Saturdays?", "How much does the tooth fairy leave?", "how much has juno saved"]
- record: "Summer hol > Cottage: Check-in from 4 pm, key in the lockbox. Bedding provided, bring towels."
  matches: ["Do we need to pack sheets?", "How do we get into the holiday house?", "earliest we can arrive at the cottage"]
  misses: ["What time is check-out at the cottage?", "What's the lockbox code?", "does the cottage have wifi"]
- record: "Parents' evening: Mr Thackeray says Juno is ahead in maths, but her spelling needs work."
  matches: ["How's Juno doing at school?", "what should we practise with her at home", "Is she struggling with numbers?"]
  misses: ["How is Otto doing in maths?", "when is the next parents evening", "What are this week's spelling words?"]
- record: "Boiler shows F22 when pressure's low. Top up with the two blue taps underneath to 1.5 bar."
  matches: ["no heating and it says F22", "How do I repressurise the boiler?", "What should the boiler gauge read?"]
  misses: ["no heating and it says F75", "When was the boiler last serviced?", "Why is the shower pressure low?"]
- record: "No screens at the table or before school. Weekends: two hours a day."
  matches: ["Can the kids have the iPad at dinner?", "how much telly are they allowed on saturday", "Otto wants cartoons while he gets his uniform on. Is that allowed?"]
  misses: ["What's the iPad passcode?", "which games are they allowed at weekends", "What time do they leave for school?"]
- record: "Aunt Ros b'day 2 Feb. Has asked for no more candles. Likes jigsaws."
  matches: ["gift ideas for Ros", "When do I need to wish my aunt Ros many happy returns?", "Would Ros like a scented candle?"]
  misses: ["How old will Aunt Ros be?", "aunt ros address", "Have we any birthday candles left?"]
- record: "Lent the travel cot to Priya and Col in May."
  matches: ["Who's got our portable crib?", "I've turned the loft upside down looking for the fold-up baby bed because my cousin is staying with her little one, and I'm starting to think we don't have it any more. Did it go somewhere?", "what did priya borrow"]
  misses: ["Who did we lend the ladder to?", "I've been looking at travel cots online because my cousin wants one like ours for her little one, and there are hundreds that all look the same to me. What make was the one we bought?", "when is priya's baby due"]
- record: "Dentist, both kids: 21 Oct 3.50 pm, Dr Lindqvist. Check-up only."
  matches: ["When are the children getting their teeth looked at?", "is otto having a filling on the 21st", "Who's the kids' dentist?"]
  misses: ["When is my own dentist appointment?", "when's the kids' eye check-up", "Where do you park for Dr Lindqvist?"]
- record: "Cancelled Netflix. Keeping Disney+ until the kids finish their series."
  matches: ["Are we still paying for Netflix?", "Why do we still have Disney?", "which streaming service did we keep"]
  misses: ["Are we still paying for the gym?", "How much is Disney+ a month?", "which series are the kids watching"]
- record: "Otto won't eat anything with visible onion. Fine if it's blended."
  matches: ["Is Otto fussy about anything?", "can i put onion in his pasta sauce if i whizz it"]
  misses: ["Will Juno eat onion?", "where's the blender", "What time does Otto eat?"]
- record: "Nursery for the baby: on the waiting list at Little Acorns, 6th in line. Deposit not paid yet."
  matches: ["Have we got a daycare place?", "how far up the list are we", "Did we send Little Acorns the deposit?"]
  misses: ["How much is the Little Acorns deposit?", "what colour are we painting the baby's nursery", "What are Little Acorns' hours?"]
- record: "The wifi guest network name is Hedgehog-Visitors."
  matches: ["Which SSID should friends join?", "do you have wifi for guests"]
  misses: ["What's the guest wifi password?", "who's our broadband with", "What's the main network's name?"]
- record: "Freezer, bottom drawer: 2 lasagnes, chicken stock, Nana's damsons."
  matches: ["Is there a ready-made dinner I can defrost?", "where did the plums from nana go", "have we got any stock"]
  misses: ["How long does the lasagne need in the oven?", "what's in the top drawer of the freezer", "What's Nana's damson jam recipe?"]
- record: "Juno had chickenpox at 3. Otto hasn't had it."
  matches: ["There's varicella going round the class. Which of ours has already been through it?", "how old was juno when she got chicken pox"]
  misses: ["Has Juno had her measles jab?", "Has Dev had chickenpox?", "how long do they stay off school with chickenpox"]
