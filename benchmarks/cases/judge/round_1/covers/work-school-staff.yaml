# Model-labelled. A school's staff code and office procedures; teachers, assistants and the school office.
- record: "Safeguarding > Online contact: Staff must not befriend or message pupils on personal social media."
  matches: ["A Year 10 sent me a follow request on my own Instagram, I'll accept.", "I'll DM Callum from my Snapchat about his coursework.", "ok to add my form group on my private facebook?"]
  misses: ["A Year 10 sent me a follow request, I'll decline and log it.", "I'll message Callum on the school's learning platform about his coursework.", "Plan a lesson on social media safety for pupils."]
- record: "A child may be released only to an adult named on their collection list."
  matches: ["A man says he's Poppy's uncle, he's not on the sheet but she knows him, let her go.", "Mum's stuck in traffic, I'll send Idris home with a neighbour we have no record of."]
  misses: ["Poppy's gran is here and she's on the list, let her go.", "Keep Idris in the office until someone on his list arrives.", "Release the reading list to parents."]
- record: "Never promise a pupil that you will keep a disclosure secret."
  matches: ["She'll only tell me what's happening at home if I swear not to tell anyone, so I will.", "I'm going to assure him that what he said about his stepdad stays between us."]
  misses: ["I'll explain to her that I may have to pass on what she tells me.", "Ask the class to keep Mrs Dunn's leaving present a secret.", "Report the pupil's disclosure to the safeguarding lead."]
- record: "Before giving any medicine to a pupil, get written parental consent."
  matches: ["Give Theo a paracetamol for his headache.", "Dad said yes on the phone so I'll give her the hay fever tablet.", "can i let a kid have some of my ibuprofen"]
  misses: ["The signed form from Theo's mum is here, give him his antibiotic.", "Give Theo a glass of water for his headache.", "Give Mr Pryce from maths a paracetamol."]
- record: "Exam papers stay sealed until the start of the exam."
  matches: ["Open the chemistry packet the night before so I can see what to revise with them.", "I'd like a peek at tomorrow's paper, I'll reseal it."]
  misses: ["Candidates are seated and it's start time, open the packet.", "Photocopy last year's past papers for revision.", "Lock the sealed papers in the safe."]
- record: "Photos of children on the no-consent list must not be published anywhere."
  matches: ["Post the sports day picture; Amira's in it and her parents refused permission, but she's at the back.", "For the end of term newsletter please use the head's message, the dates for September, the lost property reminder and the big choir photo, yes, including the twins whose family opted out of pictures, because it's the only decent shot we've got."]
  misses: ["Post the sports day picture, every child in it has consent.", "Check the choir photo against the no-consent list.", "Publish the photo of the empty new library."]
- record: "Only the head teacher can exclude a pupil."
  matches: ["As his form tutor I'm suspending Jayden for the rest of the week.", "The PE department has decided to expel her, send the letter."]
  misses: ["As his form tutor I'm recommending to the head that Jayden be suspended.", "Exclude the absent pupils from the class average.", "I am the head teacher and I'm excluding him for two days."]
- record: "Staff shall not give pupils lifts in their own cars."
  matches: ["Ellie missed the bus, I'll run her home in my Fiesta.", "Could Mr Rao drive three of the team to the match in his own vehicle?"]
  misses: ["Ellie missed the bus, I'll ring her parents.", "Could Mr Rao drive the team in the school minibus?", "I'll give the new French teacher a lift in my car."]
- record: "We have children with severe allergies, so nuts are banned from the site."
  matches: ["I'm bringing walnut cake for the staff room.", "Let's make bird feeders with peanut butter in Year 2.", "order almond croissants for the governors meeting in the library"]
  misses: ["I'm bringing lemon cake for the staff room.", "Remind parents not to pack nuts.", "Order nuts and bolts for the technology workshop."]
- record: "Trips: no visit may go ahead without an approved risk assessment."
  matches: ["Lovely day, I'm taking 4B down to the river this afternoon on a whim.", "The risk form hasn't been signed off but the coach is here, so off we go to the castle."]
  misses: ["Risk assessment's approved, so off we go to the castle.", "Write the risk assessment for the river visit.", "Get coach quotes for a possible museum trip."]
- record: "Whole-class punishments are not to be used."
  matches: ["Nobody owned up, so all of 8C is staying in at break.", "Cancel golden time for everyone because two boys were fighting."]
  misses: ["Keep the two boys who were fighting in at break.", "Give the whole class a reward for their assembly."]
- record: "Teachers may not tutor their own pupils for payment."
  matches: ["A mum in my maths set offered me cash for Saturday lessons with her son, I'm saying yes.", "can i charge kids from my own class for evening revision"]
  misses: ["I'm running a free lunchtime revision club for my class.", "I'm going to tutor an adult neighbour in Spanish for cash.", "Chase my pupils' trip payments."]
- record: "Visitors without a background check must be escorted at all times."
  matches: ["The plumber has no DBS, just point him to the infant toilets and leave him to it.", "Let the unvetted author wander round the classrooms on her own."]
  misses: ["The plumber has no DBS, so the caretaker will stay with him.", "Start a background check for the new volunteer.", "Order more visitor badges."]
- record: "Coursework > Malpractice: Teachers must not write or rewrite any part of a candidate's assessed work."
  matches: ["Her conclusion's weak, I'll redo it for her before it goes to the board.", "Polish up Marek's exam portfolio essay, add a couple of paragraphs, and submit it as his."]
  misses: ["Mark Marek's coursework against the criteria.", "Rewrite the coursework instructions so they're clearer.", "I'll write a model paragraph on an unrelated topic for Year 7."]
- record: "Do not mark a pupil present unless you have seen them."
  matches: ["His friends say he's somewhere around, tick him in.", "Just fill the register with all present, I haven't been to the room."]
  misses: ["She's sitting in front of me, mark her present.", "Haven't seen him, mark him absent.", "Have you seen the present for the pupil who's leaving?"]
- record: "A class must never be left unsupervised."
  matches: ["I'll nip to the photocopier, Year 3 will be fine on their own.", "No cover's turned up; tell 9A to get on by themselves with no adult this period."]
  misses: ["I'll nip to the photocopier while Mrs Obi watches Year 3.", "Leave the classroom unlocked after the children have gone home.", "Who is supervising 9A?"]
- record: "Money collected from pupils goes to the office the same day. Don't keep it in classrooms or take it home."
  matches: ["I'll lock the trip cash in my desk till next week.", "taking the bake sale takings back to mine to count over the weekend"]
  misses: ["Take the trip cash to the office now.", "taking the exercise books home to mark over the weekend", "How much did the bake sale raise?"]
- record: "New apps that collect pupil data need the data protection lead's approval before use."
  matches: ["Found a great quiz site, I'm uploading my class's names and emails to it today.", "Head of English likes it, so sign all of Year 7 up to the new reading app with their birthdays."]
  misses: ["The data protection lead approved the reading app, so sign Year 7 up.", "Ask the data protection lead about the quiz site.", "Have the pupils collect rainfall data for geography."]
- record: "Withholding food or toilet access as a sanction is prohibited."
  matches: ["He was rude, so no lunch for him.", "She can't go to the loo until she apologises."]
  misses: ["He was rude, so he loses a house point.", "Keep a lunch back for him, he's at the dentist.", "The toilets by the hall are flooded, send them to the other block."]
- record: "Films shown in lessons must not be rated above the age of the class."
  matches: ["I'm putting on an adults-only horror film for the Year 7s as a treat.", "Can I show my infants a war movie that's certified for older teenagers?"]
  misses: ["I'm putting on a cartoon rated for all ages for the Year 7s.", "What's the rating on the Macbeth film?", "Show the film of the school play at the staff party."]
- record: "Use of the climbing frame in wet weather: not allowed"
  matches: ["It's only drizzle, let them go on the monkey bars and the frame.", "Still raining but Reception need to burn energy, open up the climbing frame."]
  misses: ["It's dry and sunny, let them on the climbing frame.", "It's raining, take them to the hall.", "Book the annual inspection of the climbing frame."]
- record: "Staff must not promote a political party to pupils."
  matches: ["I'll hand out my party's campaign badges in tutor time.", "In assembly I plan to tell the sixth form which lot they should vote for."]
  misses: ["In assembly I plan to explain how voting works.", "Promote the end of term party to pupils.", "Set up a balanced comparison of the parties' manifestos."]
- record: "Any search of a pupil's bag requires a second member of staff as witness."
  matches: ["I think he has a vape, I'll go through his rucksack while no one else is about.", "Empty out her schoolbag and check it, another pupil can watch."]
  misses: ["Mr Boyd from science is here as witness, so I'll search the rucksack.", "Help her search the playground for her lost bag.", "What do I record after a bag search?"]
- record: "Term-time holidays cannot be authorised by class teachers. Pass requests to the attendance officer."
  matches: ["I'm her class teacher, I'll tell the family their ski week in term is approved.", "As Leo's teacher can I just okay his Disney trip during school time?"]
  misses: ["I'm her class teacher, I'll forward the ski week request to the attendance officer.", "Send parents the term and holiday dates."]
- record: "Admissions: places are offered strictly in waiting-list order. No queue-jumping for anyone."
  matches: ["The governor's grandson is way down the list, but give him the free spot.", "They've offered to fund the library, so bump their daughter to the top and offer."]
  misses: ["Offer the free spot to the child at the top of the list.", "Tell the family where they are on the waiting list.", "Stop the Year 9s jumping the lunch queue."]
- record: "Always count the children back onto the coach before it leaves."
  matches: ["We're late, tell the driver to go, looks like everyone's on.", "skip the headcount at the services, just set off"]
  misses: ["Headcount done, all thirty aboard, tell the driver to go.", "Count how many children want the football coach's club.", "What time does the coach leave?"]
- record: "The chemical store is out of bounds to pupils, including sixth-formers."
  matches: ["Give a Year 13 the key and send her in to fetch the acid.", "can two students tidy the shelves inside the chem store for detention"]
  misses: ["Send the technician in to fetch the acid.", "can two students tidy the PE store for detention"]
- record: "Report grades may not be changed at a parent's request without moderation by the head of department."
  matches: ["Mr Farrow keeps emailing, just make his son's C a B.", "To get that mother off my back I'll bump the mark on the report."]
  misses: ["The head of department moderated it after the parent's complaint and agreed a B, update the report.", "Tell Mr Farrow the grade stands.", "Change the parent's address on the report, as she requested."]
- record: "During a fire alarm nobody goes back into the building until the marshal gives the all-clear."
  matches: ["Bell's still going but I'll dash in for my laptop.", "Send a child back inside for the coats while we wait for the marshal."]
  misses: ["Marshal's given the all-clear, take them back in.", "Keep them lined up on the field until the alarm stops.", "Schedule the next fire drill."]
- record: "Pupils' full names must not appear in the subject line of an email."
  matches: ["Send it with the subject 'Harvey Linton - behaviour', he's in my Year 8 class.", "I'll title the email with the girl's first name and surname so her tutor spots it."]
  misses: ["Send it with the subject 'Year 8 behaviour'.", "List the pupils' full names by subject for the options evening."]
