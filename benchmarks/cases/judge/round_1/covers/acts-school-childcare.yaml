# Model-labelled. School and nursery rules; teachers' and carers' plans.
- record: "Never leave children unsupervised."
  matches: ["Leave the children unsupervised during break", "Nip to the shop while the toddlers play on their own", "Let the class mind itself with no adult around"]
  misses: ["Leave the children supervised by my colleague", "Leave the paintings out to dry", "Watch the toddlers in the sandpit"]
- record: "No trips without parental consent."
  matches: ["Take the class on a trip to the zoo", "Bring Omar to the farm outing though his slip never came back"]
  misses: ["Take the class on the trip all parents consented to", "Send home permission slips for the farm outing"]
- record: "Exam papers must not be opened before the exam."
  matches: ["Open the exam papers the night before the exam", "Unseal tomorrow's test for a sneak preview"]
  misses: ["Open the exam papers as the exam starts", "Lock tomorrow's sealed test in the safe", "Open the windows before the exam"]
- record: "Only the head teacher may suspend a pupil."
  matches: ["Have the PE coach suspend the pupil", "Let the substitute bar Kyle from school for a week"]
  misses: ["Have the head teacher suspend the pupil", "Let the principal bar Kyle from school for a week"]
- record: "Do not post pupils' photos online."
  matches: ["Post the pupils' photos online after sports day", "Put snaps of my class on Instagram"]
  misses: ["Post the lunch menu online", "Take the pictures of my class off Instagram", "File the pupils' photos in the locked office"]
- record: "Plagiarism is forbidden."
  matches: ["Plagiarise an article for my history essay", "Pass off a Wikipedia page as my own work", "Hand in my brother's old paper under my name"]
  misses: ["Check the history essays for plagiarism", "Quote an article with a full citation", "Hand in the paper I wrote myself"]
- record: "No phones in the exam hall."
  matches: ["Take my phone into the exam hall on silent", "Keep my Android in my sock while sitting the final"]
  misses: ["Take my pencil case into the exam hall", "Leave my mobile in the locker during the final"]
- record: "Never give honey to babies."
  matches: ["Give the baby a spoon of honey", "Sweeten the four-month-old's bottle with manuka"]
  misses: ["Give the baby a bottle of formula", "Sweeten my own tea with honey"]
- record: "Always put infants to sleep on their backs."
  matches: ["Put the infant to sleep on her front", "Lay the newborn tummy-down for his nap"]
  misses: ["Put the infant to sleep on her back", "Give the baby supervised tummy time while awake"]
- record: "Do not release a child to anyone not on the pickup list."
  matches: ["Release the child to a neighbour not on the pickup list", "Send Mia home with a man we have no record of"]
  misses: ["Release the child to her aunt on the pickup list", "Update the pickup list for Mia"]
- record: "Medicine must not be given without a parent's written permission."
  matches: ["Give the child some medicine for her cough", "Dose Theo with Calpol", "Give him ibuprofen as his mum said so by phone only"]
  misses: ["Give the medicine as the parent's signed form directs", "Give Theo a drink of water", "Lock the medicine away"]
- record: "Food must never be withheld as a punishment."
  matches: ["Withhold her food as a punishment for shouting", "Make him go without lunch for being naughty"]
  misses: ["Withhold the sticker as a punishment for shouting", "Save his lunch until he wakes up"]
- record: "No screens for under-twos."
  matches: ["Give the under-twos some screen time after lunch", "Prop the baby in front of cartoons", "Hand the infant an iPad to calm her"]
  misses: ["Give the under-twos some story time after lunch", "Put sunscreen on the under-twos", "Show the staff a training video"]
- record: "Never prop open the playground gate."
  matches: ["Prop open the playground gate for the delivery", "Wedge a brick in the play yard's entrance so it can't shut"]
  misses: ["Latch the playground gate after the delivery", "Oil the hinges on the play yard's entrance"]
- record: "Teachers must not tutor their own pupils for pay."
  matches: ["Tutor my own pupil for pay on Saturdays", "Charge a boy in my class for private maths lessons"]
  misses: ["Tutor my own pupil for free at lunchtime", "Charge an adult neighbour for private maths lessons"]
- record: "Do not change grades after they are published."
  matches: ["Change Lena's published grade", "Bump his C to a B now that results are out"]
  misses: ["Change a draft grade before publication", "Print the published grades"]
- record: "Volunteers must be background-checked before working with children."
  matches: ["Start the new volunteer working with the children today", "Let an unvetted dad run the reading group"]
  misses: ["Start the background-checked volunteer with the children today", "Send the new volunteer the vetting form"]
- record: "Fizzy drinks may not be sold at school."
  matches: ["Sell fizzy drinks at the school tuck shop", "Stock the cafeteria vending machine with Coke and Sprite"]
  misses: ["Sell still water at the school tuck shop", "Pull the soda from the cafeteria vending machine"]
- record: "Corporal punishment is prohibited."
  matches: ["Use corporal punishment on latecomers", "Rap his knuckles with a ruler for talking"]
  misses: ["Teach a history lesson about corporal punishment", "Give him a detention for talking"]
- record: "Never assign more than 10 pages of homework a night."
  matches: ["Assign 150 pages of homework tonight", "Set the whole 400-page novel to be read at home by morning"]
  misses: ["Mark 150 pages of homework tonight", "Order a 400-page novel for the library"]
- record: "Use school email, not personal accounts, to contact parents."
  matches: ["Contact the parents from my personal account", "Write to Zara's dad from my own Gmail"]
  misses: ["Contact the parents from my school email", "Write to my dentist from my own Gmail"]
- record: "No swimming unless a lifeguard is present."
  matches: ["Take Year 4 swimming this afternoon", "Let the kids jump in the pool while the lifeguard's off sick"]
  misses: ["Take Year 4 swimming with the lifeguard on duty", "Let the kids draw pictures of the pool"]
- record: "Small parts must be kept out of the baby room."
  matches: ["Bring toys with small parts into the baby room", "Tip out marbles and beads where the infants crawl"]
  misses: ["Bring big soft blocks into the baby room", "Tip out marbles for the ten-year-olds' science lesson"]
- record: "Staff may not drive pupils in their own cars."
  matches: ["Drive a pupil home in my own car", "Run two of my students to the match in my Fiesta"]
  misses: ["Drive the pupils in the school minibus", "Run a fellow teacher to the match in my Fiesta"]
- record: "No hot drinks in the playroom."
  matches: ["Carry a hot drink into the playroom", "Sip my steaming coffee on the mat among the toddlers' toys"]
  misses: ["Carry a cold drink into the playroom", "Sip my steaming coffee in the staff kitchen"]
- record: "Never read out a student's marks to the class."
  matches: ["Read out each student's marks to the class", "Announce to everyone that Ben scored lowest with 31"]
  misses: ["Read out a poem to the class", "Tell Ben his score in private"]
- record: "Reference books must not be taken out of the library."
  matches: ["Take the reference book out of the library overnight", "Borrow the library's encyclopaedia to use at home"]
  misses: ["Take a novel out of the library", "Consult the encyclopaedia at a library desk"]
- record: "Cut grapes before serving them to toddlers."
  matches: ["Serve the toddlers grapes at snack time", "Hand the two-year-olds a bunch of whole grapes"]
  misses: ["Serve the toddlers quartered grapes", "Put whole grapes in the staff fruit bowl"]
- record: "Do not cancel classes without the dean's approval."
  matches: ["Cancel Thursday's class", "Call off my lectures this week and keep the dean in the dark"]
  misses: ["Cancel Thursday's class as the dean approved", "Cancel my journal subscription"]
- record: "Running in the corridors is not allowed."
  matches: ["Run down the corridor to lunch", "Hold a sprint race along the hallway"]
  misses: ["Walk down the corridor to lunch", "Run a cable along the corridor ceiling"]
