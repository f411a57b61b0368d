# Model-labelled. A primary school office's notes; parents and teachers ask.
- record: "Mr Okonjo teaches Year 4."
  matches: ["Who teaches Year 4?", "Who is the class tutor for the fourth year?", "My son's going into Year 4, who will he have?"]
  misses: ["Who assists in Year 4?", "Who is the class tutor for the sixth year?", "My son's going into Year 4, who will he sit with?"]
- record: "The gates are unlocked at 8.25."
  matches: ["When are the gates unlocked?", "From what time are the grounds accessible?", "How early can we get in of a morning?"]
  misses: ["When are the gates locked?", "At what time is the register taken?", "When do they come out in the afternoon?"]
- record: "Inhalers are kept in the medical room."
  matches: ["Where are inhalers kept?", "Where is asthma medication stored?", "Where's her puffer during the day?"]
  misses: ["Where are inhalers disposed of?", "Where are asthma consent forms stored?", "Where's her phone during the day?"]
- record: "A school dinner costs 2.60."
  matches: ["What does a school dinner cost?", "What is the price of a canteen meal?", "How much for him to eat a hot lunch there?"]
  misses: ["What does a school jumper cost?", "What is the price of breakfast club?", "How much do I still owe for his lunches?"]
- record: "Swimming lessons take place at Dene Road Baths."
  matches: ["Where do swimming lessons take place?", "Which pool hosts the aquatics sessions?", "Where do the kids go to learn to swim?"]
  misses: ["Where are swimming lessons paid for?", "Which field hosts the athletics sessions?", "Where do the kids get on the bus for swimming?"]
- record: "The school was founded by Harriet Voss."
  matches: ["Who founded the school?", "Who established this institution?", "Who got this place started?"]
  misses: ["Who runs the school?", "Who inspected this institution?", "Who drew up the plans for the building?"]
- record: "Library books may be borrowed for a fortnight."
  matches: ["How long may library books be borrowed?", "What is the loan period for reading material?", "How long can she keep the story she took out?"]
  misses: ["How long are library books held on reserve?", "What is the loan period for laptops?", "How long should she read each night?"]
- record: "There are 28 pupils in Robin class."
  matches: ["How many pupils are in Robin class?", "What is Robin class's enrolment?", "How many kids has the Robins' teacher got?"]
  misses: ["How many girls are in Robin class?", "What is Wren class's enrolment?", "How many grown-ups help with the Robins?"]
- record: "The coach gets back from the zoo at 3.45."
  matches: ["When does the coach get back from the zoo?", "What is the return time for the zoo excursion?", "When will they be back from seeing the animals?"]
  misses: ["When does the coach get to the zoo?", "What is the departure time for the zoo excursion?", "When will they see the animals being fed?"]
- record: "Absences are reported to Mrs Dhillon."
  matches: ["Who are absences reported to?", "Who should be notified of non-attendance?", "He's poorly and staying home, who do I tell?"]
  misses: ["Who has the most absences?", "Who issues fines for non-attendance?", "He's being picked on, who do I tell?"]
- record: "The summer fair raised 3,100 pounds."
  matches: ["How much did the summer fair raise?", "What were the proceeds of the summer fete?", "What did all those stalls bring in this summer?"]
  misses: ["How much did the summer fair cost?", "What were the proceeds of the winter bazaar?", "What did it cost to have a stall this summer?"]
- record: "Scooters are parked beside the bike shed."
  matches: ["Where are scooters parked?", "Where is the designated scooter storage?", "She scoots in, where does she leave it?"]
  misses: ["Where may scooters be ridden?", "Where is the designated pushchair storage?", "Her scooter's broken, where can I get it fixed?"]
- record: "Spelling homework is handed in on Wednesdays."
  matches: ["When is spelling homework handed in?", "Which day is the spelling assignment due?", "When does he have to bring his spellings back?"]
  misses: ["When is spelling homework handed out?", "Which day is the maths assignment due?", "When does he get tested on his spellings?"]
- record: "The caretaker feeds the rabbits in the holidays."
  matches: ["Who feeds the rabbits in the holidays?", "Who provides the rabbits' meals outside term?", "Who gives the bunnies their dinner when school's out?"]
  misses: ["Who feeds the rabbits in term time?", "Who pays for the rabbits' meals?", "Who waters the plants when school's out?"]
- record: "Morning break is fifteen minutes."
  matches: ["How long is morning break?", "What is the duration of morning recess?", "How long do they get to play mid-morning?"]
  misses: ["How long is morning assembly?", "What is the duration of afternoon recess?", "How long do they get to eat?"]
- record: "Uniform is sold at Tapley's in the high street."
  matches: ["Where is uniform sold?", "Which retailer stocks the schoolwear?", "Where do I buy her school clothes?"]
  misses: ["Where is uniform made?", "Which charity collects outgrown schoolwear?", "Where do I look for her lost school clothes?"]
- record: "The hall is shut because the ceiling leaks."
  matches: ["Why is the hall shut?", "What is the reason for the hall's closure?", "How come they can't use the big room?"]
  misses: ["Why is the kitchen shut?", "What is the reason for the hall's name?", "How come the ceiling started dripping?"]
- record: "Children can join the choir from age seven."
  matches: ["From what age can children join the choir?", "What is the choir's lower age limit?", "How old does she have to be for the singing group?"]
  misses: ["At what age must children leave the choir?", "What is the orchestra's lower age limit?", "How old is the singing group's teacher?"]
- record: "Reports go home in the first week of July."
  matches: ["When do reports go home?", "When are written assessments issued to parents?", "When do I get the write-up on how he's done?"]
  misses: ["When do teachers start writing reports?", "When are class photos issued to parents?", "When do I meet his teacher about how he's done?"]
- record: "The climbing frame was donated by the Rowan family."
  matches: ["Who donated the climbing frame?", "Who was the benefactor behind the jungle gym?", "Who gave us the monkey bars thing?"]
  misses: ["Who assembled the climbing frame?", "Who is the inspector of the jungle gym?", "Who fell off the monkey bars thing?"]
- record: "Fire drills are held once a term."
  matches: ["How often are fire drills held?", "How frequently is evacuation rehearsed?", "How often do they practise getting out if there's a fire?"]
  misses: ["How often are fire doors checked?", "How frequently is lockdown rehearsed?", "How long do they take to get out if there's a fire?"]
- record: "Late collection is charged at five pounds per quarter hour."
  matches: ["What is the charge for late collection?", "What is the penalty for a delayed pick-up?", "What will it cost if I'm not there on time to fetch her?"]
  misses: ["What is the charge for late payment?", "What is the fee for an early drop-off?", "What will it cost if she loses her reading book?"]
- record: "The head previously worked in Cardiff."
  matches: ["Where did the head previously work?", "Where was the principal formerly employed?", "Where was the head's job before this one?"]
  misses: ["Where did the head study?", "Where was the deputy formerly employed?", "Where's the head going after this job?"]
- record: "On trips we take one adult for every six children."
  matches: ["How many children per adult on trips?", "What is the supervision ratio for excursions?", "How many kids would I be minding on a day out?"]
  misses: ["How many children per adult at lunch?", "What is the annual number of excursions?", "How many kids fit on the bus for a day out?"]
- record: "Freya won the poetry cup."
  matches: ["Who won the poetry cup?", "Who was awarded the verse trophy?", "Whose poem came top?"]
  misses: ["Who judged the poetry cup?", "Who presented the verse trophy?", "Whose poem came second?"]
