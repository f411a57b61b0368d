# Model-labelled. Notes from clubs, theatres, bands and galleries; members asking.
- record: "Renata coaches the under-12 girls."
  matches: ["Who coaches the under-12 girls?", "Who is the trainer of the U12 girls' side?", "Which squad does Renata take?"]
  misses: ["Who coaches the under-12 boys?", "Who is the captain of the U12 girls' side?", "Who coached Renata?"]
- record: "Millbank beat Eastfield 3-1 in the cup final."
  matches: ["Who beat Eastfield?", "What was the score in the cup final?", "Who lifted the cup?"]
  misses: ["Who did Eastfield beat?", "What was the score in the semi-final?", "Who scored for Millbank?"]
- record: "The matinee begins at half past two."
  matches: ["When does the matinee begin?", "What time is curtain-up for the afternoon show?", "matinee start time"]
  misses: ["When does the matinee end?", "What time is curtain-up for the evening show?", "matinee ticket price"]
- record: "The gallery takes 35 percent commission on sales."
  matches: ["How much commission does the gallery take?", "What is the gallery's cut?", "If my painting sells, what share does the dealer keep?"]
  misses: ["How much commission does the auction house take?", "What is the gallery's hanging fee?", "If my painting sells, when do I get paid?"]
- record: "Tariq missed the season with a torn hamstring."
  matches: ["Why did Tariq miss the season?", "What is Tariq's injury?", "What kept Tariq from playing?"]
  misses: ["How did Tariq tear his hamstring?", "Who took Tariq's place?", "What kept Tom from playing?"]
- record: "The choir rehearses in the Methodist hall."
  matches: ["Where does the choir rehearse?", "What's the venue for choir practice?", "Where do the singers meet to practise?"]
  misses: ["Where does the choir perform?", "What's the night for choir practice?", "Where does the brass band rehearse?"]
- record: "Adult membership of the rowing club is £240 a year."
  matches: ["How much is adult membership?", "What are the annual dues for a grown-up rower?", "I'm 40; what would it cost me to join the rowing club?"]
  misses: ["How much is junior membership?", "What is the annual fee for storing a boat?", "How many adults belong to the rowing club?"]
- record: "Fenella designed the costumes for The Tempest."
  matches: ["Who designed the costumes for The Tempest?", "Who was costume designer on The Tempest?", "Who dreamed up what the Tempest cast wear?"]
  misses: ["Who designed the lighting for The Tempest?", "Who was costume designer on Macbeth?", "Who launders the costumes for The Tempest?"]
- record: "The marathon starts at the town hall."
  matches: ["Where does the marathon start?", "Where is the starting line?", "Where do the runners set off from?"]
  misses: ["Where does the marathon finish?", "Where does the fun run start?", "When do the runners set off?"]
- record: "The bronze horse is on loan from a Milan collector."
  matches: ["Who is the bronze horse on loan from?", "Who lent us the horse statue?", "Is the bronze horse ours?"]
  misses: ["Who sculpted the bronze horse?", "Who lent us the marble bust?", "When does the horse statue go back?"]
- record: "Our home kit is green with white sleeves."
  matches: ["What colour is our home kit?", "What do we wear when we play at our own ground?"]
  misses: ["What colour is our away kit?", "Who makes the jerseys we wear at our own ground?"]
- record: "The album was recorded in nine days."
  matches: ["How long did the album take to record?", "How many days did the recording sessions last?", "How quickly did the band lay down the LP?"]
  misses: ["How long did the album take to mix?", "What is the album's running time?", "Where did the band lay down the LP?"]
- record: "Hartley's Garage sponsors the cricket team."
  matches: ["Who sponsors the cricket team?", "Which business backs our cricketers?", "Who is the cricket sponsor?"]
  misses: ["Who manages the cricket team?", "Which business backs our footballers?", "How much is the cricket sponsorship?"]
- record: "Owen is the understudy for Hamlet."
  matches: ["Who is the understudy for Hamlet?", "Who goes on if our Hamlet is sick?", "Which part is Owen covering?"]
  misses: ["Who is the understudy for Ophelia?", "Who is our first-choice Hamlet?", "Who directs Hamlet?"]
- record: "The pool is two metres deep at the far end."
  matches: ["How deep is the pool at the far end?", "What is the water depth at the far end?"]
  misses: ["How deep is the pool at the near end?", "How wide is the pool at the far end?"]
- record: "The photography exhibition runs until 9 November."
  matches: ["Until when does the photography exhibition run?", "What's the closing date of the photo show?", "When is my last chance to see the photographs?"]
  misses: ["Since when has the photography exhibition been running?", "What's the closing date of the ceramics show?", "Who took the photographs?"]
- record: "Ines holds the club record for the high jump."
  matches: ["Who holds the club high jump record?", "Which member has jumped the highest ever?", "In which event is Ines the record holder?"]
  misses: ["Who holds the club long jump record?", "What height is the club record?", "Who had the high jump record before Ines?"]
- record: "The drummer quit the band over money."
  matches: ["Why did the drummer quit?", "What was behind the drummer's departure?", "Which member walked out of the group?"]
  misses: ["Why did the drummer join?", "What was the date of the drummer's departure?", "Who is the group's new drummer?"]
- record: "The piano is tuned before every recital by Mr Ito."
  matches: ["Who tunes the piano?", "How often does the piano get a tuning?", "Who is our piano tuner?"]
  misses: ["Who plays the piano at recitals?", "How often does the organ get a tuning?", "What does Mr Ito charge?"]
- record: "Rovers sold their goalkeeper to Athletic for two million."
  matches: ["Who did Rovers sell their goalkeeper to?", "What was the keeper's transfer fee?", "Where did Athletic get their new goalie from?"]
  misses: ["Who did Rovers buy their goalkeeper from?", "What is the keeper's salary?", "Who did Athletic sell to Rovers?"]
- record: "The interval lasts twenty minutes."
  matches: ["How long does the interval last?", "What's the length of the intermission?", "How much time is there for a drink between the halves?"]
  misses: ["How long does the first act last?", "What time is the intermission?", "Where can I get a drink between the halves?"]
- record: "Climbing ropes are stored in the loft above the bar."
  matches: ["Where are the climbing ropes stored?", "Where do I fetch a rope from?", "What's up in the attic over the bar?"]
  misses: ["Where are the climbing helmets stored?", "How often are the ropes replaced?", "Who runs the bar?"]
- record: "The mural was commissioned by the harbour board."
  matches: ["Who commissioned the mural?", "Who was the client for the wall painting?", "Who ordered the mural?"]
  misses: ["Who painted the mural?", "What does the wall painting show?", "Who vandalised the mural?"]
- record: "The referee sent Dempsey off for spitting."
  matches: ["Why was Dempsey sent off?", "Who got a red card?", "What offence did Dempsey commit?"]
  misses: ["When was Dempsey sent off?", "Who got a yellow card?", "Who did Dempsey spit at?"]
- record: "About 1,200 people attended the jazz festival."
  matches: ["How many people attended the jazz festival?", "What was the turnout at the jazz festival?", "How big a crowd came for the jazz?"]
  misses: ["How many people performed at the jazz festival?", "What was the turnout at the folk festival?", "What were the takings for the jazz?"]
- record: "The beginners' yoga class is taught by Saskia on Tuesdays."
  matches: ["Who teaches beginners' yoga?", "I've never done yoga; which day should I come?", "Who is the instructor for yoga novices?"]
  misses: ["Who teaches advanced yoga?", "I've never done yoga; what should I bring?", "Who is the instructor for pilates novices?"]
- record: "The documentary was shot in the Faroe Islands."
  matches: ["Where was the documentary shot?", "What was the documentary's filming location?"]
  misses: ["Where was the documentary edited?", "Where was the documentary first screened?"]
- record: "The winner of the short story contest receives $500."
  matches: ["What does the short story winner receive?", "How much is first prize in the story competition?"]
  misses: ["What does the short story runner-up receive?", "How much is it to enter the story competition?"]
- record: "Bram's doubles partner is his cousin Wouter."
  matches: ["Who is Bram's doubles partner?", "Who does Wouter pair up with on court?", "How are Bram and Wouter related?"]
  misses: ["Who is Bram's next opponent?", "Who used to pair up with Bram before Wouter?", "Who is Wouter's coach?"]
- record: "The tapestry faded because it hung in direct sunlight."
  matches: ["Why did the tapestry fade?", "What made the wall hanging lose its colour?"]
  misses: ["Why did the tapestry tear?", "Who is restoring the wall hanging's colour?"]
