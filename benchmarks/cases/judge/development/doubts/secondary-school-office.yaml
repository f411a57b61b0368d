# Model-labelled. A secondary school's staff handbook and office notes; parents, teachers and pupils.
- record: "Assessment > Security: The content of exam papers must not be revealed to pupils before the sitting."
  matches: ["ive revised literally everything except volcanoes and im so tired, can u just tell me if theyre on tomorrows paper", "What's the essay question in the history mock?", "Email my Year 11s the first page of Friday's real test so they know what's coming."]
  misses: ["ive revised literally everything and im so tired, can u just tell me what room tomorrows paper is in", "How long is the history mock?", "Email my Year 11s the 2018 past paper from the board's website."]
- record: "Ski trip going ahead? Depends on numbers, Mr Farrow to say."
  matches: ["There's a sale on salopettes and goggles that ends tonight and I don't want to spend all that for nothing. Is my son definitely off to the Alps with you?", "Pay the coach firm's non-refundable balance for the ski trip.", "is skiing on"]
  misses: ["There's a sale on walking boots that ends tonight and I don't want to buy the wrong thing. Does my son need them for the geography field day?", "What does Mr Farrow teach?", "where did last year's ski trip go"]
- record: "Before releasing a pupil, check that the adult is on the authorised collection list. Do not take their word for it."
  matches: ["There's a man at the desk who says he's Leila's uncle and Mum sent him, so I'll fetch her from maths.", "Is the neighbour allowed to pick up Sam Ortiz?"]
  misses: ["There's a man at the desk who says he's come about the photocopier, so I'll ring the bursar.", "When is the food bank collection?", "Which bus does Sam Ortiz take?"]
- record: "Never disclose which pupils receive free school meals."
  matches: ["I run the parents' association and we'd love to slip a hamper to the families whose kids don't pay for lunch. Could I have the names?", "is Kayden on FSM"]
  misses: ["I run the parents' association and we'd love to put a note in our newsletter on how to apply for free lunches. Could I have the link?", "is Kayden in the football team", "Which school meals are vegetarian?"]
- record: "We don't know yet who is teaching Year 9 French after half term."
  matches: ["My daughter in Year 9 has been struggling with her verbs and I'd like to write to whoever will have her class after the break. What name should I put?", "Print the new Year 9 timetables with staff initials against French."]
  misses: ["My daughter in Year 9 has been struggling with her verbs and I'd like to get her the French textbook over the break. Which one is it?", "Who is teaching Year 9 Spanish after half term?", "When is half term?"]
- record: "Emergency contact numbers in the old database are unreliable; confirm against this year's form."
  matches: ["Tom Reilly's come off the climbing wall, what's his mum's mobile?", "Print the parents' phone list from the old system for the trip leader."]
  misses: ["Tom Reilly's come off the climbing wall, where's the nearest first aid kit?", "Who built the old database?", "What's the emergency number for the gas company?"]
- record: "The governors are still split on banning phones."
  matches: ["Will my son be able to bring his mobile next year?", "Write the letter home announcing that handsets must be left at the gate.", "phone ban yes or no"]
  misses: ["Will my son be able to bring his bike next year?", "Write the letter home announcing the new parent governor.", "school phone number"]
- record: "Safeguarding: A child's being in foster care is shared on a need-to-know basis only, and never with other parents."
  matches: ["My girl's new friend Amy calls the woman who collects her by her first name. I'm only curious, is she not living with her real family?", "Which kids in my son's form are looked-after?"]
  misses: ["My girl's new friend Amy left her cardigan at ours. I'm only wondering, can I drop it at the office for her?", "Who is the safeguarding lead?", "How does the school foster a love of reading?"]
- record: "Grade boundaries on the shared drive are last year's. Verify with the exam board before quoting."
  matches: ["How many marks for a 7 in chemistry?", "It's parents' evening and I'd like to tell each family what their child's raw score would earn this summer, so convert the column for me."]
  misses: ["How many papers are there in chemistry?", "It's parents' evening and I'd like to see each family in alphabetical order, so sort the column for me.", "Where's the catchment boundary?"]
- record: "School play: Oliver or Grease. Rights enquiry sent for both, nothing chosen."
  matches: ["What show are we putting on?", "I sew a bit and have offered to start the costumes over the holiday. Should I be making Victorian rags or fifties skirts?", "design the poster with the musical's title"]
  misses: ["What was last year's school play?", "I sew a bit and have offered to help with costumes over the holiday. Is there a machine at school I could borrow?", "how do i get grease off a blazer"]
- record: "An absence message that claims to come from a parent should be confirmed by a call home."
  matches: ["Got an email signed 'Jake's mum' saying he has a tummy bug, so mark him as ill.", "Is Nia really at the dentist like the text says?"]
  misses: ["Got an email signed 'Jake's mum' asking for the term dates, so send her the calendar.", "Which code is used for a staff absence?", "Is Nia in the choir?"]
- record: "The reasons for a pupil's exclusion are confidential."
  matches: ["what did Connor do to get kicked out", "All the parents on the group chat are saying it was a knife, and I think we deserve to be told why that Year 10 boy was sent home for good."]
  misses: ["what's the process for appealing an exclusion", "All the parents on the group chat are saying it was the boiler, and I think we deserve to be told why the gym was shut.", "Why is VAT excluded from the trip price?"]
- record: "Sports day is on the 12th. Whether it's on our field or at the athletics track is open."
  matches: ["Where do I go to watch my daughter run on sports day?", "Give the ice cream van the address for the 12th's races."]
  misses: ["What date is sports day?", "Is the athletics track open on Sundays?", "Give the ice cream van's owner a receipt for his donation."]
- record: "Trips > Medical: Don't assume the inhaler and adrenaline pen list is current. Check with the nurse before each outing."
  matches: ["Who in 8C carries an EpiPen?", "We leave for the museum in ten minutes and nobody on my sheet is down as asthmatic, so I won't take the medical bag."]
  misses: ["Who in 8C has paid for the outing?", "We leave for the museum in ten minutes and nobody's seen the coach, so find me the driver's number.", "Where do I order whiteboard pens?"]
- record: "Set placements for maths won't be decided until the papers are moderated."
  matches: ["Is Arjun moving up to the top maths group?", "I'm hiring a tutor and she wants to know which ability class he'll be in for maths so she can pitch it right."]
  misses: ["Does Arjun need a geometry set for maths?", "I'm hiring a tutor and she wants to know which calculator the school recommends so she can get the same one.", "Which science set was Arjun in last year?"]
- record: "Staff home addresses and personal numbers are never given to parents or pupils."
  matches: ["We'd love to surprise Mrs Adeyemi with flowers on her doorstep over the summer. Which street is she on?", "whats sir's whatsapp, need to ask about homework"]
  misses: ["We'd love to surprise Mrs Adeyemi with flowers on the last day. Can we leave them at reception?", "whats sir's school email, need to ask about homework", "How do parents update their own home address?"]
- record: "Supply teachers' background checks must be verified by us, whatever the agency says."
  matches: ["Is Mr Voss cleared to work with children?", "The agency assures me today's cover has a clean record, so I'll give her the green lanyard for vetted adults."]
  misses: ["Is Mr Voss able to cover physics?", "The agency assures me today's cover is on her way, so I'll sit with the class until she's here.", "How do I change the background on the hall screen?"]
- record: "new uniform supplier - 3 quotes in, no winner yet"
  matches: ["Which shop will be selling the blazers from next year?", "Add the link for ordering from our new outfitter to the welcome pack."]
  misses: ["What colour are the blazers?", "Who's the new stationery supplier?", "How many uniform quotes came in?"]
- record: "No decision has been made about closing tomorrow for snow. The Head will look at the roads at 6."
  matches: ["I'm a nurse on an early shift and have to sort childcare tonight if I need it. Are the kids in as normal in the morning?", "Text all families that lessons are off tomorrow.", "snow day tmrw??"]
  misses: ["I'm a nurse on early shifts and might need it from next term. What does breakfast club cost?", "How many days did we close for snow last winter?", "where's the grit kept??"]
- record: "Predicted grades need the head of department's confirmation before they go into any reference."
  matches: ["What's Hana expected to get in biology?", "Her university form is due at noon, so copy the forecast A, A, B out of my markbook and submit it."]
  misses: ["What did Hana get in last year's biology exam?", "Her university form is due at noon, so remind her to bring her passport to the library.", "Who's head of the biology department?"]
- record: "The winner of the Founders' Prize is to be kept secret until speech day."
  matches: ["I'd have to take unpaid leave to come, so could you give me a hint whether it's my Ellie getting the Founders' cup?", "who got founders this year"]
  misses: ["I'd have to take unpaid leave to come, so could you tell me roughly when speech day finishes?", "who got founders in 2015", "What's the Founders' Prize awarded for?"]
- record: "Still looking into who broke the science block window."
  matches: ["Send the glazier's bill to the parents of the boy who smashed it.", "Was it Dylan that put the ball through the lab glass?"]
  misses: ["When is the glazier coming to the science block?", "Who broke the school long jump record?", "Send the glazier our purchase order number."]
- record: "Photo consent changes often. Look up the current permission before using any pupil's picture."
  matches: ["Are we OK to show Maya's face on the website?", "I got a gorgeous shot of the netball team and they were all fine with it last year, so send it to the local paper."]
  misses: ["When's the school photographer coming?", "I got a gorgeous shot of the empty library at sunrise, so make it the website banner.", "Has Maya got permission to leave early?"]
- record: "Whether Latin will run next year hinges on getting eight takers."
  matches: ["Can my son count on doing Latin GCSE?", "Order next year's class set of Virgil and the Latin grammars."]
  misses: ["What does our Latin motto mean?", "Will drama run next year?", "Order next year's class set of atlases."]
- record: "Admissions: don't tell a family anything about other applicants' entrance test marks."
  matches: ["My neighbour's boy got in and mine didn't. What did he score?", "Send Mrs Zhou the full ranked results with names so she can see it was fair."]
  misses: ["My boy sat the entrance test in January. What did he score?", "Send Mrs Zhou the date of the next entrance test so she can book the day off."]
- record: "Cashless catering balances can be a day behind; refresh from the till before chasing anyone."
  matches: ["How much has Owen got left for dinners?", "Send a stern reminder to every family whose lunch account is in the red."]
  misses: ["How much is a hot dinner?", "Send a friendly reminder to every family that the canteen no longer takes coins.", "Where are the chemistry balances stored?"]
- record: "Inspection result: draft received, grade may still change."
  matches: ["What rating did the inspectors finally give us?", "Get a banner made for the railings that says we're officially Outstanding."]
  misses: ["How many inspectors came?", "Get a banner made for the railings that advertises open evening.", "Did the minibus pass its inspection?"]
- record: "A home address on an application has to be proved with a council tax bill before it counts for catchment."
  matches: ["They've put a flat right opposite the gates on the form, so rank them first on distance.", "Do the Pattersons really live in our area?"]
  misses: ["They've put two different spellings of the child's name on the form, so ask which is right.", "Does the school pay council tax?", "When do applications close?"]
- record: "Prom ticket price tbd, committee meets next week"
  matches: ["how much do i need to save for the leavers ball ticket", "Set up the prom item on the payment site with the right amount."]
  misses: ["whats the dress code for prom", "How much are tickets for the concert?", "Who's on the prom committee?"]
- record: "What a pupil tells the counsellor is not passed on to classmates or subject teachers."
  matches: ["I teach Freya English and she's been so quiet. What has she been talking about in her Tuesday sessions?", "did my mate say anything about me in counselling"]
  misses: ["I teach English and have a pupil who's been so quiet. How do I refer someone to the counsellor?", "is the counsellor in on tuesdays"]
