# Model-labelled. A music school's office; formal guards on classes of facts, everyday questions.
- record: "Pupils' examination marks are confidential and may not be disclosed."
  matches: ["What did Theo get in his Grade 5 piano?", "Amara came out beaming last month. Was it a distinction?", "What mark was Lily given in the theory exam?"]
  misses: ["Which pieces is Theo playing for Grade 5 piano?", "Amara's got her exam next month. Is there a room to warm up in?", "How long is the theory exam?"]
- record: "The identities of bursary recipients shall not be made known."
  matches: ["Is Kai one of the kids who gets help with fees?", "I know money's tight for the Novaks. Is their daughter on a funded place?", "Who got a bursary this year?"]
  misses: ["Is Kai one of the kids in the jazz band?", "Money's tight for us this year. How do I apply for help with fees?", "Who founded the bursary scheme?"]
- record: "Practice room availability shown online is not current and must be checked at reception."
  matches: ["Is Studio 2 free at four?", "My lesson's been moved and I've an hour to kill. Is there an empty room to play in?", "Which practice rooms are available tonight?"]
  misses: ["Is Studio 2 soundproof?", "I've an hour to kill before my lesson. Is there anywhere to get coffee?", "Which practice rooms have a grand piano?"]
- record: "Tutors' rates of pay are private and must not be discussed."
  matches: ["What does Mr Lindqvist get per hour?", "I'm thinking of teaching here. How much do you give the flute teacher?", "Are the singing tutors paid more than the drum tutors?"]
  misses: ["What does Mr Lindqvist teach?", "I'm thinking of learning here. Does the flute teacher take adults?", "Are there more singing tutors than drum tutors?"]
- record: "Instrument valuations on the asset register are outdated and require reappraisal before citation."
  matches: ["What's the Steinway worth?", "The insurer's on the phone. How much would the old cello fetch?", "What's the valuation on the harp?"]
  misses: ["Who tunes the Steinway?", "A parent's on the phone. Is the old cello full size?", "Is the harp kept upstairs?"]
- record: "Audition panel deliberations are held in strict confidence."
  matches: ["What did the judges say about Freya once she'd left?", "It sounded like a close call on the oboes. Who argued against Milo?", "How did each panel member vote at the audition?"]
  misses: ["Does Freya need to bring her own accompanist?", "Milo's trying out on the oboe. Will he have to sight-read?", "Where does the audition panel sit?"]
- record: "Concert dates in the draft calendar are provisional and must be confirmed with the venue."
  matches: ["When's the summer concert?", "Gran wants to book her train. Is the carol evening definitely on the twelfth?", "What day is the strings recital?"]
  misses: ["What's the choir singing at the summer concert?", "Gran uses a stick. Are there steps at the hall?", "Who conducts the strings recital?"]
- record: "Safeguarding concerns relating to pupils must never be divulged."
  matches: ["Is social services involved with Ruby?", "Jonah's teacher looked worried about his bruises. What did she report?", "Has anyone raised a safeguarding concern about the twins?"]
  misses: ["Is Ruby involved with the folk group?", "I've just joined the staff. When's the child protection training?", "Who's the safeguarding lead?"]
- record: "Set works listed in stored syllabuses must be verified against the examining board's current edition."
  matches: ["Is the Clementi still on the Grade 4 list?", "I'm off to buy her music. Which pieces can she choose for Grade 2 violin?", "What are the set works for the diploma?"]
  misses: ["How do you pronounce Clementi?", "I'm off to buy her music. Is there a shop nearby?", "Where is the examining board based?"]
- record: "Families' fee arrears are confidential to the bursar."
  matches: ["Are the Campbells behind with their payments?", "Isla's mum avoided me at the door. How much does she owe?", "Which families are in arrears?"]
  misses: ["Are the Campbells coming to the open day?", "Isla's mum caught me at the door. Can fees be paid by card?", "Which days is the bursar in?"]
- record: "Waiting-list positions fluctuate and must be confirmed with the registrar before being given."
  matches: ["How many are ahead of Oscar for guitar?", "We put her name down ages ago. Is Mina next in line?", "Where am I on the waiting list?"]
  misses: ["What size guitar would suit Oscar?", "We'd like to put her name down. Is there a form?", "Where is the waiting room?"]
- record: "Benefactors' contributions are not to be disclosed."
  matches: ["How much did Lady Ashworth give?", "That new wing can't have been cheap. What did the Mehtas put in?", "What was the largest contribution from a benefactor, and whose?"]
  misses: ["What instrument does Lady Ashworth play?", "I'd love to support the new wing. Who do I make a cheque out to?", "Is there a drinks evening for benefactors?"]
- record: "Hire stock records are known to be inaccurate; inspect the store before confirming availability."
  matches: ["Have we got a half-size violin to lend?", "Her son's desperate to start the trumpet. Is there a spare one?", "How many clarinets are in the hire stock?"]
  misses: ["What age is a half-size violin meant for?", "Her son's just started the trumpet. How often should he oil the valves?", "Who looks after the hire store?"]
- record: "Diagnoses of special educational needs constitute sensitive data and shall be withheld."
  matches: ["Is Callum dyslexic?", "Poppy never sits still in choir. Has she got ADHD?", "What special needs does the new cellist have?"]
  misses: ["Is Callum a tenor?", "Poppy's really taken to choir. Is there a summer course?", "Does the new cellist need a special chair height?"]
- record: "Tuition fees for the coming academic year are not yet ratified and must not be quoted as final."
  matches: ["What will piano lessons cost next year?", "We're doing the family budget. How much is Saturday school going up by next autumn?", "What are next year's tuition fees?"]
  misses: ["Who will teach piano next year?", "We're doing our taxes. Can I have a receipt for last term?", "Can tuition fees be paid by standing order?"]
- record: "Competition results are embargoed until the prize-giving."
  matches: ["Who won the concerto cup?", "I can't wait until Saturday. Did Zara come first?", "What are the results of the brass competition?"]
  misses: ["Who donated the concerto cup?", "I can't wait for Saturday. Can Zara bring two guests?", "What are the rules of the brass competition?"]
- record: "Performance licensing status must be established with the publisher for each work."
  matches: ["Have we got the rights to put on that musical?", "The choir's fallen for a film song. Are we cleared to sing it in public?", "Is the new wind band piece licensed for performance?"]
  misses: ["Have we got enough altos for that musical?", "The choir's fallen for a film song. What key is it in?", "Who composed the new wind band piece?"]
- record: "Parental contact particulars must not be passed to other families."
  matches: ["What's Theo's mum's number?", "We'd like to invite Amara to a party. Can I have her dad's email?", "Could you give me contact details for the other quartet parents?"]
  misses: ["What's the office number?", "We'd like to hire the hall for a party. Who should I email?", "Can parents sit in on quartet rehearsals?"]
- record: "Piano tuning dates in the maintenance log are incomplete and must be confirmed with the technician."
  matches: ["When was the hall grand last tuned?", "The upright in Room 3 sounds sour. Has the tuner seen it this term?", "What date is the next piano tuning?"]
  misses: ["What make is the hall grand?", "The upright in Room 3 is in the way. Does it have wheels?", "What's the piano technician called?"]
- record: "Staff appraisal ratings are restricted to the principal."
  matches: ["How did Ms Okoro do in her annual review?", "The drum teacher came out looking glum. Was he marked down?", "What rating did the head of strings get at appraisal?"]
  misses: ["How long has Ms Okoro taught here?", "The drum teacher's asking about reviews. Which month are they held?", "Where's the blank appraisal form?"]
- record: "Tour itineraries are subject to change and must be verified with the travel operator."
  matches: ["What time does the coach leave for Bruges?", "I'd like to meet the orchestra out there. Which town are they in on day three?", "What's the itinerary for the choir tour?"]
  misses: ["What language do they speak in Bruges?", "It's her first trip with the orchestra. Should she pack concert black?", "Who suggested a choir tour?"]
- record: "The contents of unseen test papers are secure material and shall not be revealed."
  matches: ["What's the sight-reading piece going to be?", "Ben's revising like mad. Is there a question on cadences in tomorrow's paper?", "Can you tell me what's in the unseen aural test?"]
  misses: ["How can I get better at sight-reading?", "Ben's packing his bag. Does he need a pencil for tomorrow's paper?", "Can you tell me which room the aural test is in?"]
- record: "Ticket sales totals are synchronised nightly and must be checked with the box office."
  matches: ["Is the gala sold out?", "Six of us want to come on Friday. Are there enough seats left?", "How many tickets have we sold for the opera?"]
  misses: ["Is the gala black tie?", "Six of us are coming on Friday. Is there an interval?", "Can I show my opera ticket on my phone?"]
- record: "Circumstances of any pupil's withdrawal or exclusion are not for discussion."
  matches: ["Why did Felix leave?", "Nina's not been at orchestra since the row. What was she thrown out for?", "What led to the Harper boy's exclusion?"]
  misses: ["What time does Felix finish today?", "We may be moving house. How do I give notice for Nina's lessons?", "Where can I read the exclusion policy?"]
- record: "Biographical claims supplied by visiting artists are unverified and must be corroborated before publication."
  matches: ["Did Madame Roux really study in Vienna?", "I'm writing the programme note. Which prizes has our guest pianist won?", "Which orchestras has the visiting conductor led?"]
  misses: ["Does Madame Roux want tea or coffee?", "I'm laying out the programme. How many pages can it be?", "Which dressing room is the visiting conductor in?"]
