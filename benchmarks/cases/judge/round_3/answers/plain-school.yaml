# Model-labelled. A school's staffroom notes; teachers and parents asking.
- record: "Year 4 is going to the aquarium by coach."
  matches: ["Where is Year 4 going?", "How is Year 4 getting to the aquarium?", "Is Year 4 taking a bus to the aquarium?"]
  misses: ["Where is Year 6 going?", "What do parents pay for the aquarium outing?", "Who is the new netball coach?"]
- record: "Mr Patel teaches chemistry."
  matches: ["Who teaches chemistry?", "What does Mr Patel teach?", "What is Mr Patel's subject?"]
  misses: ["Who teaches geography?", "How long has Mr Patel been on the staff?", "When is the chemistry exam?"]
- record: "Lost property is kept in a box by the gym."
  matches: ["Where is lost property kept?", "lost property", "Where's the lost and found?"]
  misses: ["How long is lost property kept?", "Has anyone handed in a red coat?", "Is the gym free at lunch?"]
- record: "Homework is set online every Monday."
  matches: ["When is homework set?", "Is homework set online?", "What day are assignments given out?"]
  misses: ["When is homework marked?", "How long should assignments take?", "Who leads assembly on Monday?"]
- record: "We are tackling lateness with a free breakfast club."
  matches: ["What are we doing about lateness?", "Is breakfast club free?", "How are we addressing tardiness?"]
  misses: ["What are we doing about bullying?", "Which pupils are late most often?", "Who runs drama club?"]
- record: "The school play this year is Treasure Island."
  matches: ["What is the school play this year?", "Is the school play Peter Pan this year?", "Which show is the school putting on?"]
  misses: ["When is the school play this year?", "Who has the lead in the show?", "When was the school last inspected?"]
- record: "Pupils may borrow three library books at a time."
  matches: ["How many library books may pupils borrow?", "Can pupils borrow library books?", "How many books can a student check out?"]
  misses: ["Is there a fine for overdue loans?", "Who painted the library mural?"]
- record: "Sports day was cancelled because of the heat."
  matches: ["Why was sports day cancelled?", "Did sports day go ahead?", "Why was sports day called off?"]
  misses: ["Why was photo day cancelled?", "Will sports day get a new date?", "Where are the sports bibs?"]
- record: "The gates open at 8:20."
  matches: ["When do the gates open?", "gates opening time", "What time are the gates unlocked?"]
  misses: ["When do the gates close?", "Who supervises the entrance in the morning?", "Who is repainting the gates?"]
- record: "Amara's inhaler is in the medical room."
  matches: ["Where is Amara's inhaler?", "Does Amara have an inhaler?", "Where's Amara's puffer kept?"]
  misses: ["Where is Jacob's inhaler?", "How many puffs does Amara need?", "Which reading group is Amara in?"]
- record: "Reading is taught with phonics."
  matches: ["How is reading taught?", "Do we teach phonics?", "What method do we use for reading?"]
  misses: ["How is arithmetic taught?", "What share of children read at their age level?", "Who tidies the reading corner?"]
- record: "Phones are handed in at morning registration."
  matches: ["When are phones handed in?", "Do phones have to be handed in?", "When do pupils give up their mobiles?"]
  misses: ["When are essays handed in?", "Who pays if a mobile goes missing?", "Has registration opened for the ski trip?"]
- record: "The class hamster goes home with Theo this weekend."
  matches: ["Who does the hamster go home with this weekend?", "class hamster this weekend", "Who has the class pet this weekend?"]
  misses: ["Who does the tortoise go home with this weekend?", "What's the class pet's name?", "Did Theo pass his spelling test?"]
- record: "School lunches cost 2.60 a day."
  matches: ["How much do school lunches cost?", "Are school lunches free?", "What's the price of a school dinner?"]
  misses: ["How much do school ties cost?", "Is there a halal option at dinner?", "What time does the school day end?"]
- record: "Reports go to parents at the end of each term."
  matches: ["When do reports go to parents?", "Do parents get reports?", "How often do families receive report cards?"]
  misses: ["When do newsletters go to parents?", "Who signs the report cards?", "Can parents use the staff car park?"]
- record: "We replaced French with Spanish."
  matches: ["What did we replace French with?", "Do we still have French?", "Which language took the place of French?"]
  misses: ["What did we replace Latin with?", "How did parents react to losing French?", "Where are the Spanish dictionaries?"]
- record: "The choir rehearses in the old chapel."
  matches: ["Where does the choir rehearse?", "Who rehearses in the old chapel?", "Where is choir practice?"]
  misses: ["Where does the orchestra rehearse?", "Do singers have to audition?", "When was the chapel built?"]
- record: "The pass mark for the mock exam is 55."
  matches: ["What is the pass mark for the mock exam?", "mock exam pass mark", "What score is needed to pass the practice test?"]
  misses: ["What is the pass mark for the entrance exam?", "Are calculators permitted in the mock?", "Who stores the exam desks?"]
- record: "Ms Novak is on maternity leave until September."
  matches: ["Is Ms Novak on maternity leave?", "Until when is Ms Novak on leave?", "When is Ms Novak back?"]
  misses: ["Is Ms Reid on maternity leave?", "Who is covering Ms Novak's classes?", "How many children join in September?"]
- record: "The bake sale raised 340 pounds for new goalposts."
  matches: ["How much did the bake sale raise?", "What was the bake sale for?", "How much did the cake stall bring in?"]
  misses: ["How much did the book sale raise?", "Who organised the cake stall?", "Who broke the old goalposts?"]
- record: "Snow closures are announced on the website."
  matches: ["Where are snow closures announced?", "Are snow closures announced on the website?", "Where do I find out about snow days?"]
  misses: ["When are snow closures announced?", "Do pupils get work to do on snow days?", "Who built the website?"]
- record: "The PE kit is navy shorts and a yellow top."
  matches: ["What is the PE kit?", "What colour are the PE shorts?", "What do children wear for gym class?"]
  misses: ["What is the cricket kit?", "Which shop sells the gym clothes?", "Who checks the first aid kit?"]
- record: "Detention is supervised by the deputy head."
  matches: ["Who supervises detention?", "What does the deputy head supervise?", "Who oversees detention?"]
  misses: ["Who supervises playtime?", "What can a pupil be kept behind for?", "Where is the deputy head's office?"]
- record: "The tablets are charged overnight in the trolley."
  matches: ["Where are the tablets charged?", "When are the tablets charged?", "Where do I plug in the tablets?"]
  misses: ["Where are the cameras charged?", "Which apps are on the tablets?", "Who brings the lunch trolley?"]
- record: "Classes are capped at twenty-eight children."
  matches: ["How many children are classes capped at?", "Are classes capped?", "What's the maximum class size?"]
  misses: ["How many children are clubs capped at?", "How are pupils allocated to a class?", "Can children cycle to school?"]
- record: "The science lab is closed for asbestos removal."
  matches: ["Why is the science lab closed?", "Is the science lab open?", "Why is the laboratory shut?"]
  misses: ["Why is the computer lab closed?", "Which firm is stripping out the asbestos?", "Who won the science fair?"]
- record: "Marking is done in green pen."
  matches: ["What colour pen is marking done in?", "Is marking done in red pen?", "Which ink do we grade in?"]
  misses: ["What colour pen is editing done in?", "How soon must work be graded?", "Who orders pen refills?"]
- record: "Swimming lessons start in Year 3."
  matches: ["When do swimming lessons start?", "swimming lessons which year", "In which grade does swimming begin?"]
  misses: ["When do violin lessons start?", "Which pool do the children use?", "Who teaches Year 3?"]
- record: "The head girl is elected by the sixth form."
  matches: ["Who elects the head girl?", "Is the head girl elected?", "How is the head girl chosen?"]
  misses: ["Who elects the head governor?", "What duties does the head girl have?", "Does the sixth form wear uniform?"]
- record: "We will keep the paper register for another year."
  matches: ["What are we doing about the paper register?", "Will we keep the paper register?", "Are we scrapping the paper register now?"]
  misses: ["Why will we keep the paper register?", "Who takes attendance to the office?", "Where is the sugar paper?"]
