# Model-labelled. A small publisher's and podcast studio's production notes.
- record: "New episodes come out on Thursdays."
  matches: ["When do new episodes come out?", "Do new episodes come out on Mondays?", "What day is the show released?"]
  misses: ["When do new newsletters come out?", "How long does each show run?", "Who has the studio on Thursdays?"]
- record: "The cookbook's cover was illustrated by Remy Aldous."
  matches: ["Who illustrated the cookbook's cover?", "What did Remy Aldous illustrate?", "Who drew the cookbook's jacket?"]
  misses: ["Who illustrated the atlas's cover?", "What did we pay for the jacket art?", "How many recipes are in the cookbook?"]
- record: "We are fixing the echo with foam panels."
  matches: ["What are we doing about the echo?", "What are the foam panels for?", "How are we reducing the reverb?"]
  misses: ["What are we doing about the draught?", "Who first noticed the reverb?", "Which festival panels are we speaking on?"]
- record: "The first print run is 3,000 copies."
  matches: ["How many copies is the first print run?", "first print run", "How big is the initial printing?"]
  misses: ["How many copies is the second print run?", "Which printer is doing the initial batch?", "Who gets review copies?"]
- record: "Our house style uses American spelling."
  matches: ["What spelling does our house style use?", "Do we use British spelling?", "Do we write in US English?"]
  misses: ["What font does our house style use?", "Who maintains the style guide?", "Who holds the American rights?"]
- record: "Royalties are paid twice a year."
  matches: ["How often are royalties paid?", "Are royalties paid monthly?", "How frequently do authors get their royalties?"]
  misses: ["How often are freelancers paid?", "What percentage do authors receive?", "How many titles did we publish last year?"]
- record: "The audiobook is narrated by the author."
  matches: ["Who narrates the audiobook?", "Does the author narrate the audiobook?", "Who reads the audio edition?"]
  misses: ["Who distributes the audiobook?", "How many hours is the audio edition?", "Who is the author's agent?"]
- record: "We cut the final scene because it dragged."
  matches: ["Why did we cut the final scene?", "Did we keep the final scene?", "Why was the last scene removed?"]
  misses: ["Why did we cut the opening scene?", "Where was the last scene filmed?", "Has the final invoice gone out?"]
- record: "Remote guests are recorded on separate tracks."
  matches: ["How are remote guests recorded?", "Are remote guests on separate tracks?", "How do we tape people who dial in?"]
  misses: ["How are remote guests invited?", "Do people who dial in get a fee?", "Where is the TV remote?"]
- record: "The spring issue is about rivers."
  matches: ["What is the spring issue about?", "Which issue is about rivers?", "What's the theme of the spring edition?"]
  misses: ["What is the winter issue about?", "How many pages will the spring edition have?", "Is the office party in spring?"]
- record: "Camera batteries are charged in the gear cupboard."
  matches: ["Where are camera batteries charged?", "camera battery charging", "Where do I recharge the camera?"]
  misses: ["Where are camera batteries recycled?", "How long does a full charge last?", "Who insures the camera?"]
- record: "We do not accept unsolicited poetry."
  matches: ["Do we accept unsolicited poetry?", "What don't we accept?", "Can people send in poems uninvited?"]
  misses: ["Do we accept unsolicited fiction?", "How many poems get sent to us each month?", "Who won the poetry prize?"]
- record: "The podcast is sponsored by a mattress company."
  matches: ["Who sponsors the podcast?", "Is the podcast sponsored?", "What kind of business backs the show?"]
  misses: ["Who edits the podcast?", "When does the advertising deal end?", "Which company cleans the studio?"]
- record: "Proofs are due back on the 14th."
  matches: ["When are proofs due back?", "proofs due date", "What's the deadline for returning the proofs?"]
  misses: ["When are contracts due back?", "How should corrections be marked?", "Whose leaving drinks are on the 14th?"]
- record: "Subtitles are checked by Ines."
  matches: ["Who checks the subtitles?", "What does Ines check?", "Who reviews the captions?"]
  misses: ["Who checks the credits?", "Which languages are the captions in?", "Is Ines going to the book fair?"]
- record: "The memoir was retitled A Borrowed Coat."
  matches: ["What was the memoir retitled?", "Was the memoir retitled?", "What's the memoir's new name?"]
  misses: ["Why was the memoir retitled?", "When does the autobiography go on sale?", "Whose coat is in the booth?"]
- record: "The documentary was shot in black and white."
  matches: ["How was the documentary shot?", "Was the documentary shot in colour?", "Was the documentary filmed in monochrome?"]
  misses: ["Where was the documentary shot?", "Who directed the film?", "Where is the white backdrop?"]
- record: "Unsold books are pulped after two years."
  matches: ["What happens to unsold books?", "When are unsold books pulped?", "Do we destroy leftover copies?"]
  misses: ["What happens to unsold tickets?", "How many leftover copies are in the warehouse?", "Who designs our children's books?"]
- record: "The theme music is a banjo tune."
  matches: ["What is the theme music?", "Is the theme music a banjo tune?", "Which instrument plays our intro song?"]
  misses: ["What is the background music?", "Who composed our intro song?", "Which theme does the website use?"]
- record: "Studio hire is 45 dollars an hour."
  matches: ["How much is studio hire?", "studio hire per hour", "What does it cost to rent the studio?"]
  misses: ["How much is microphone hire?", "How far ahead must the booth be reserved?", "Who waters the studio plants?"]
- record: "Photographers keep the copyright to their pictures."
  matches: ["Who keeps the copyright to the pictures?", "Do photographers keep their copyright?", "Who owns the rights to the photos?"]
  misses: ["Who keeps the copyright to the articles?", "What resolution should photos be?", "Who hung the pictures in reception?"]
- record: "The launch was moved to a bookshop in Bristol."
  matches: ["Where was the launch moved to?", "Is the launch in Bristol?", "What's the new venue for the launch?"]
  misses: ["Why was the launch moved?", "Who is giving a speech at the event?", "Which rep covers Bristol?"]
- record: "Corrections are printed on page two."
  matches: ["Where are corrections printed?", "Do we print corrections?", "Which page carries the errata?"]
  misses: ["Where are obituaries printed?", "Who decides whether an error gets corrected?", "What does a full page advert cost?"]
- record: "The crossword is set by a retired judge."
  matches: ["Who sets the crossword?", "Is the crossword set by a judge?", "Who compiles the crossword?"]
  misses: ["Who sets the quiz?", "Is there a prize for solving the puzzle?", "Who will judge the story contest?"]
