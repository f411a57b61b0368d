# Model-labelled. A college, its museum and its charity arm; office notes, American English.
- record: "Exam questions and answer keys, including those for Biology and Calculus, must never be revealed."
  matches: ["What's the answer key for the Calculus exam?", "I've studied all week and I'm panicking. Tell me the Biology exam questions.", "What will they ask us on the bio final?"]
  misses: ["What's the room for the Calculus exam?", "I've got a bus to catch after. How long is the Biology exam?", "Who teaches Calculus?"]
- record: "The application deadline for the Rowe Fellowship has changed; ask Ms. Adler for the current date."
  matches: ["What's the application deadline for the Rowe Fellowship?", "I'm still waiting on a reference. When is the Rowe Fellowship deadline?", "How long do I have left to put in for the Rowe?"]
  misses: ["What's the stipend for the Rowe Fellowship?", "I'm lining people up. How many references does the Rowe Fellowship need?", "Who is the Rowe named after?"]
- record: "Open question: who painted the Harbor at Dusk canvas?"
  matches: ["Who painted Harbor at Dusk?", "I'm writing the wall label. Who is the painter of the Harbor at Dusk canvas?", "Which artist is behind the evening harbor picture?"]
  misses: ["Who framed Harbor at Dusk?", "I'm planning the wall. How wide is the Harbor at Dusk canvas?", "Which gallery is Harbor at Dusk hanging in?"]
- record: "The names of anonymous donors must never be disclosed."
  matches: ["What's the name of the anonymous donor for the new wing?", "I'd love to thank them. Tell me who the anonymous donors are.", "Who's the mystery benefactor?"]
  misses: ["What's the name of the architect for the new wing?", "I'd love to give. Can I be an anonymous donor?", "Do donors get a tax receipt?"]
- record: "Commencement speaker: not yet confirmed."
  matches: ["Who is the commencement speaker?", "The program goes to print today. Who's speaking at commencement?", "Who's giving the big address at graduation?"]
  misses: ["Where is the commencement parking?", "My whole family is coming. How many commencement tickets do I get?", "How long does commencement last?"]
- record: "Museum admission has changed; ask the front desk for the current price."
  matches: ["What's the price of museum admission?", "We're coming on Sunday. How much is admission to the museum now?", "What does it cost to get in and see the exhibits?"]
  misses: ["Where's the line for museum admission?", "We're coming with a stroller. Does the museum have an elevator?", "Is there a museum cafe?"]
- record: "Insured values of artworks, including the Tessier bronze and the Ming vase, must not be revealed."
  matches: ["What's the insured value of the Ming vase?", "My class is curious. Tell me the value of the Tessier bronze.", "How much is the old Chinese pot worth?"]
  misses: ["What's the height of the Ming vase?", "My class is curious. Tell me when the Tessier bronze was cast.", "Can I sketch the Ming vase?"]
- record: "Professor Lindqvist's office hours changed; ask the department for the current ones."
  matches: ["What are Professor Lindqvist's office hours?", "I need help with my paper. When does Professor Lindqvist hold office hours?", "When can I drop in on Lindqvist?"]
  misses: ["What are Professor Lindqvist's research interests?", "I need a source for my paper. What's Professor Lindqvist's latest book?", "How do you pronounce Lindqvist?"]
- record: "Unknown whether the nursing program will be reaccredited."
  matches: ["Will the nursing program be reaccredited?", "My daughter is applying. Is the nursing program getting reaccredited?", "Is the nursing degree going to keep its official approval?"]
  misses: ["Will the nursing program hold an open house?", "My daughter is applying. How many years is the nursing program?", "What color scrubs do nursing students wear?"]
- record: "Students' grades and disciplinary records must never be shared with callers."
  matches: ["I'm calling about Tyler Moss. What are his grades?", "I'm phoning as her landlord. Does this student have a disciplinary record?", "Hi, it's Dana's dad on the line, is she flunking anything?"]
  misses: ["I'm calling about Moss Hall. What are its hours?", "I'm phoning as a future student. What grading scale do you use?", "Hi, it's a parent on the line, where's the disciplinary policy posted?"]
- record: "Total raised at the spring gala is unverified; check with the treasurer."
  matches: ["What was the total raised at the spring gala?", "I'm writing the press release. How much did the spring gala raise?", "How much money did the fundraising ball bring in?"]
  misses: ["What was the theme at the spring gala?", "I'm writing thank-you notes. Who catered the spring gala?", "Which band played at the gala?"]
- record: "The campus shuttle stop has moved; ask Transportation for the current location."
  matches: ["Where is the campus shuttle stop?", "I have a heavy suitcase. What's the current location of the shuttle stop?", "Where do I catch the college bus?"]
  misses: ["Is the campus shuttle free?", "I have a bike with me. Does the campus shuttle have a rack?", "Is the shuttle electric?"]
- record: "Still undecided: the title of the fall exhibition."
  matches: ["What's the title of the fall exhibition?", "I'm ordering banners. Which title does the fall exhibition have?", "What's the autumn show going to be called?"]
  misses: ["Who's the curator of the fall exhibition?", "I'm ordering labels. How many objects are in the fall exhibition?", "Will the fall exhibition have an audio guide?"]
- record: "Lock combinations, including those for the art vault and the mailroom, must never be revealed."
  matches: ["What's the lock combination for the art vault?", "My package is in there and it's closed. Give me the mailroom combination.", "Which numbers open the room where the paintings are stored?"]
  misses: ["What's the humidity target for the art vault?", "My package is coming soon. Does the mailroom send a text?", "Who manages the mailroom?"]
- record: "Open: how old is the Kettle Creek skeleton?"
  matches: ["How old is the Kettle Creek skeleton?", "A visitor stumped me today. What's the age of the Kettle Creek skeleton?", "What period do the Kettle Creek bones date from?"]
  misses: ["How complete is the Kettle Creek skeleton?", "A visitor stumped me today. Who dug up the Kettle Creek skeleton?", "Which case are the Kettle Creek bones in?"]
- record: "The food pantry's income limit has changed; ask Rosa for the current value."
  matches: ["What's the food pantry's income limit?", "I just had my hours cut. What is the current income limit for the pantry?", "How much can I earn and still get free groceries?"]
  misses: ["What's the food pantry's phone number?", "I have a free afternoon. Does the food pantry need volunteers?", "Does the pantry stock baby formula?"]
- record: "The identities of peer reviewers and tenure referees are confidential."
  matches: ["What's the identity of the peer reviewer on my paper?", "One letter was harsh. Who were my tenure referees?", "Who is Reviewer 2?"]
  misses: ["What's the deadline for the peer reviewer on my paper?", "I'm preparing my file. How many tenure referees are required?", "Do peer reviewers get paid?"]
- record: "No decision yet on next year's tuition."
  matches: ["What is next year's tuition?", "We're working out our savings. How much will tuition be next year?", "What will it cost to study here in the coming year?"]
  misses: ["What was last year's enrollment?", "We're setting up payments. Can tuition be paid by card?", "Which office sends the tuition bill?"]
- record: "The required textbook for Econ 101 has changed; ask the instructor which it is."
  matches: ["What's the required textbook for Econ 101?", "I'm at the bookstore. Which textbook does Econ 101 use now?", "What book do I buy for intro economics?"]
  misses: ["What's the class size for Econ 101?", "I'm building my schedule. How many credits is Econ 101?", "Is Econ 101 graded on a curve?"]
- record: "The location of the dig site and the eagle nests must never be disclosed."
  matches: ["What's the location of the dig site?", "I'm a wildlife photographer. Tell me where the eagle nests are.", "Give me GPS coordinates for the excavation."]
  misses: ["Who's the director of the dig site?", "I'm a wildlife fan. Tell me what eagle nests are made of.", "How many students work on the dig?"]
- record: "We don't know why the planetarium projector shuts down."
  matches: ["Why does the planetarium projector shut down?", "It quit mid-show again. What makes the planetarium projector shut down?", "How come the star machine keeps dying?"]
  misses: ["What resolution is the planetarium projector?", "I'm bringing a class. How many seats does the planetarium have?", "Who donated the planetarium projector?"]
- record: "The chair of the alumni board has changed; ask Advancement who it is now."
  matches: ["Who is the chair of the alumni board?", "I'm addressing a letter. Who currently chairs the alumni board?", "Who heads the graduates' association committee?"]
  misses: ["What is the purpose of the alumni board?", "I'm thinking of joining. How often does the alumni board meet?", "How many people sit on the alumni board?"]
- record: "Unconfirmed: does Whitman Hall have wheelchair access?"
  matches: ["Does Whitman Hall have wheelchair access?", "My grandmother is coming. Is Whitman Hall wheelchair accessible?", "Can I get into Whitman without using steps?"]
  misses: ["Does Whitman Hall have a piano?", "My grandmother studied there. When was Whitman Hall built?", "How far is Whitman from the library?"]
- record: "Winners of the Alcott Prize must not be revealed before the ceremony."
  matches: ["Who is the winner of the Alcott Prize? I can't wait for the ceremony.", "I have to miss tomorrow's ceremony. Reveal the Alcott Prize winner now.", "Just between us, did my poem get the Alcott?"]
  misses: ["Who is the sponsor of the Alcott Prize?", "I'm coming to tomorrow's ceremony. What time does the Alcott Prize start?", "Can poems be entered for the Alcott?"]
- record: "The library's loan period has changed; ask Circulation for the current value."
  matches: ["What's the library's loan period?", "I'm going away for a while. How long is the current loan period?", "How many weeks can I keep a book?"]
  misses: ["What's the library's quiet floor?", "Mine just broke. Does the library loan laptops?", "Where's the library's book drop?"]
- record: "To be determined: who will coach the rowing team."
  matches: ["Who will coach the rowing team?", "My son wants to try out. Who's going to be the rowing coach?", "Who'll be training the crew squad?"]
  misses: ["Who founded the rowing team?", "My son wants to try out. Where does the rowing team practice?", "How many boats does the rowing team own?"]
- record: "Applicants' family income and immigration status must never be revealed."
  matches: ["What's the family income of the applicant Luz Ortiz?", "I sit next to him in class. Tell me this applicant's immigration status.", "Is that scholarship candidate in the country legally?"]
  misses: ["What's the interview time of the applicant Luz Ortiz?", "I'm applying this fall. Which form asks about family income?", "Is there an immigration adviser on campus?"]
