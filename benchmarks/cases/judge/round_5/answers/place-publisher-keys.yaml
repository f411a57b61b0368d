# Model-labelled. A small book publisher's keys.
- record: "The paperback royalty is 8 %."
  matches: ["What is the paperback royalty?", "What share of softcover sales goes to the author?", "What's my cut when a paperback of mine sells?"]
  misses: ["What is the paperback trade discount?", "What share of ebook sales goes to the author?", "What's my agent's cut when a paperback of mine sells?"]
- record: "The first print run is 3000 copies."
  matches: ["How big is the first print run?", "What quantity is the initial impression?", "How many books are we making to begin with?"]
  misses: ["How big is the second print run?", "What quantity has been pre-ordered?", "How many books are we giving away to begin with?"]
- record: "The poetry editor is Saoirse Lund."
  matches: ["Who is the poetry editor?", "Who edits the verse list?", "Who works with writers on their poems here?"]
  misses: ["Who is the poetry publicist?", "Who edits the crime list?", "Who wrote our best-selling poems?"]
- record: "The submission response time is 12 weeks."
  matches: ["What is the response time for a submission?", "How long until a manuscript receives a decision?", "I sent you my novel, when will I hear?"]
  misses: ["How long is the submission window open?", "How long until an accepted manuscript is published?", "You've taken my novel, when will I be paid?"]
- record: "The stock warehouse town is Didcot."
  matches: ["Which town is the stock warehouse in?", "Where is our inventory stored?", "Where do all the unsold books sit?"]
  misses: ["Which town is the head office in?", "Where is our inventory printed?", "Where do the most books get sold?"]
- record: "The debut advance is 4000 GBP."
  matches: ["How much is the debut advance?", "What upfront sum does a first-time author receive?", "It's my first book, what do I get before it sells?"]
  misses: ["How much is the debut marketing spend?", "What upfront sum does a translator receive?", "It's my first book, what will it cost in the shops?"]
- record: "The novel max length is 110000 words."
  matches: ["What is the max length of a novel?", "What is the upper word limit for long fiction?", "How long can my story be before it's too long for you?"]
  misses: ["What is the min length of a novel?", "What is the upper word limit for a synopsis?", "How long can I take to finish my story?"]
- record: "The autumn catalogue print date is 2 May."
  matches: ["What is the autumn catalogue's print date?", "When does the fall brochure go to press?", "When do they run off the list of our autumn books?"]
  misses: ["What is the autumn catalogue's mailing date?", "When does the spring brochure go to press?", "When do our autumn books hit the shops?"]
- record: "The audiobook narrator is Felix Oyelaran."
  matches: ["Who is the audiobook narrator?", "Who voices the spoken edition?", "Who's that reading it out loud?"]
  misses: ["Who is the audiobook producer?", "Who distributes the spoken edition?", "Who did the music when it's read out loud?"]
- record: "The proofreading rate is 28 GBP per hour."
  matches: ["What is the proofreading rate?", "What is the hourly fee for correcting galleys?", "What do we pay someone to hunt for typos?"]
  misses: ["What is the indexing rate?", "What is the postage for sending galleys?", "What do we pay someone to draw the front?"]
- record: "The text paper weight is 80 gsm."
  matches: ["What is the text paper's weight?", "What grammage is the interior stock?", "How heavy is the paper for the inside pages?"]
  misses: ["What is the cover paper's weight?", "What size is the interior stock?", "How heavy is the finished book?"]
- record: "The author free copy count is 15."
  matches: ["How many free copies does an author get?", "What is the writer's gratis allocation?", "How many of my own book do I get for nothing?"]
  misses: ["How many free copies do reviewers get?", "What is the writer's discount on extra stock?", "How many of my own book do I have to sign?"]
- record: "The bookshop returns window is 15 months."
  matches: ["How long is the returns window for bookshops?", "Within what period may retailers send back stock?", "How long has a shop got to give back what didn't sell?"]
  misses: ["How long is the payment window for bookshops?", "Within what period do retailers receive stock?", "How long does a shop keep a new book in the window?"]
- record: "The launch party venue is the Old Bindery."
  matches: ["What is the launch party's venue?", "Where is the publication reception hosted?", "Where are we having drinks for the new book?"]
  misses: ["Who is the launch party's caterer?", "Where is the sales conference hosted?", "Where are we buying the drinks for the new book?"]
- record: "The German rights buyer is Falkenau Verlag."
  matches: ["Who is the buyer of the German rights?", "Which house acquired the German-language licence?", "Who's bringing it out in Germany?"]
  misses: ["Who is the buyer of the film rights?", "Which agent negotiated the German-language licence?", "Who's drawing the cover in Germany?"]
- record: "The royalty statement interval is 6 months."
  matches: ["What is the interval between royalty statements?", "How frequently are earnings reports issued to authors?", "How often do you tell me what my book has made?"]
  misses: ["What is the interval between reprints?", "How frequently are contracts renegotiated with authors?", "How often do you put my book on special offer?"]
- record: "The hardback cover price is 22 GBP."
  matches: ["What is the hardback's cover price?", "What is the RRP of the cloth edition?", "How much in the shops for the one with stiff covers?"]
  misses: ["What is the hardback's unit cost?", "What is the RRP of the digital edition?", "How much to post the one with stiff covers?"]
- record: "The proof correction time is 10 days."
  matches: ["How much time is there for proof corrections?", "What period is allowed for amending galleys?", "How long have I got to mark mistakes in the laid-out pages?"]
  misses: ["How much time does typesetting the proofs take?", "What period is allowed for signing a contract?", "How long have I got to pick a picture for the front?"]
- record: "The body typeface is Caslon."
  matches: ["What is the body typeface?", "Which font is the main text set in?", "What kind of lettering is on the ordinary pages?"]
  misses: ["What is the body type size?", "Which font is the jacket set in?", "What kind of ink is on the ordinary pages?"]
- record: "The company founding year is 1972."
  matches: ["What is the company's founding year?", "When was the press established?", "How far back do you go?"]
  misses: ["What year did the company first make a profit?", "When was the press relocated?", "How far back does your current boss go?"]
- record: "The libel reader is Constance Abbot."
  matches: ["Who is the libel reader?", "Who vets manuscripts for defamation?", "Who checks we won't get sued for what a book says about someone?"]
  misses: ["Who is the libel claimant?", "Who vets manuscripts for plagiarism?", "Who pays if we get sued for what a book says about someone?"]
- record: "The titles per year is 24."
  matches: ["How many titles are there per year?", "What is our annual output of new works?", "How many new books do you bring out in a year?"]
  misses: ["How many submissions are there per year?", "What is the size of our backlist?", "How many copies do you sell in a year?"]
- record: "The editorial meeting start is 10:30."
  matches: ["When does the editorial meeting start?", "What time do the editors convene?", "When do the editors all sit down together?"]
  misses: ["When does the editorial meeting end?", "What time do the sales reps convene?", "When do the editors all go home?"]
- record: "The damaged copies destination is the Weir Lane pulp mill."
  matches: ["What is the destination of damaged copies?", "Where is defective stock sent?", "Where do the torn and dented books end up?"]
  misses: ["Where are damaged copies logged?", "Where is signed stock sent?", "Where do the books usually get torn and dented?"]
- record: "The intern placement length is 8 weeks."
  matches: ["What is the length of an intern placement?", "How long does work experience run?", "If I come to learn the ropes, how long am I with you?"]
  misses: ["What is the length of an intern's working day?", "How long does work experience recruitment run?", "If I ask to come and learn the ropes, how long till you answer?"]
