# Model-labelled. A community radio station's keys.
- record: "The breakfast show host is Marlon Devereux."
  matches: ["Who is the breakfast show host?", "Who presents the morning programme?", "Whose voice is on when I'm eating my cereal?"]
  misses: ["Who is the breakfast show producer?", "Who presents the evening programme?", "Who picks the songs in the morning?"]
- record: "The transmitter site is Beacon Hill."
  matches: ["Where is the transmitter site?", "Where is the broadcast mast located?", "Where does our signal get beamed out from?"]
  misses: ["Where was the transmitter made?", "Where is the broadcast studio located?", "Where does our signal get patchy?"]
- record: "The advert slot length is 30 seconds."
  matches: ["What is the length of an advert slot?", "What is the duration of one commercial?", "How long do I get to plug my shop on air?"]
  misses: ["What is the gap between advert slots?", "What is the duration of one jingle?", "How long till my shop's ad gets on air?"]
- record: "The weekly listener count is 41000."
  matches: ["What is the weekly listener count?", "How large is our audience per week?", "How many people tune in over seven days?"]
  misses: ["What is the weekly caller count?", "How large is our mailing list?", "How many people chip in money each week?"]
- record: "The live call delay is 7 seconds."
  matches: ["What is the delay on live calls?", "How long is the phone-in profanity buffer?", "How long have I got to bleep a caller who swears?"]
  misses: ["What is the time limit on live calls?", "How long is the phone-in queue?", "How long is a caller who swears banned for?"]
- record: "The music royalty payee is Songright Collective."
  matches: ["Who is the music royalty payee?", "Which society receives our music licence payments?", "Who gets our money for playing songs?"]
  misses: ["Who calculates our music royalties in house?", "Which agency receives our news feed payments?", "Who gives us money for playing ads?"]
- record: "The studio hire rate is 22 GBP per hour."
  matches: ["What is the studio hire rate?", "What is the hourly charge to rent the recording room?", "How much to use your booth for my podcast?"]
  misses: ["What is the studio hire deposit?", "What is the hourly charge for a sound engineer?", "How much did your booth cost to put in?"]
- record: "The first broadcast date is 4 May 1998."
  matches: ["What was the date of the first broadcast?", "When was the inaugural transmission?", "When did we first go on air?"]
  misses: ["What was the date of the first fundraiser?", "When was the latest outage?", "When did we first put up a website?"]
- record: "The podcast upload deadline is 17:00."
  matches: ["What is the podcast upload deadline?", "What is the cutoff for submitting episodes?", "How late can I send my podcast in?"]
  misses: ["What is the podcast release time?", "What is the cutoff for submitting expenses?", "How early can I start taping my podcast?"]
- record: "The generator runtime is 9 hours."
  matches: ["What is the generator's runtime?", "What is the endurance of the standby power unit?", "How long will the generator keep us going in a blackout?"]
  misses: ["What is the generator's start-up time?", "What is the service interval of the standby power unit?", "How long did the last blackout go on?"]
- record: "The complaints handler is Sunita Rao."
  matches: ["Who is the complaints handler?", "Who deals with listener grievances?", "Something on air upset me, who do I tell?"]
  misses: ["Who made the latest complaint?", "Who deals with listener competitions?", "Who gets moaned about the most?"]
- record: "The signal range is 35 km."
  matches: ["What is the signal range?", "What is our coverage radius?", "How far away can people still hear us?"]
  misses: ["What is the signal frequency?", "What is our antenna height?", "How far away is the mast from the office?"]
- record: "The quiz top prize is 500 GBP."
  matches: ["What is the quiz's top prize?", "How large is the trivia contest jackpot?", "What's the most I can win answering your questions?"]
  misses: ["What is the quiz's entry fee?", "How large is the trivia contest's runner-up award?", "What's the most I can win in your raffle?"]
- record: "The vinyl archive location is the basement."
  matches: ["Where is the vinyl archive located?", "Where is the LP collection housed?", "Where do we keep the old records?"]
  misses: ["Where did the vinyl archive come from?", "Where is the CD collection housed?", "Where do we get scratched records fixed?"]
- record: "The local music quota is 25 %."
  matches: ["What is the local music quota?", "What proportion of tracks must be by regional artists?", "How much of what we play has to be bands from round here?"]
  misses: ["What is the local news quota?", "What proportion of listeners like regional artists?", "How much do bands from round here get paid?"]
- record: "The news bulletin interval is 60 minutes."
  matches: ["What is the interval between news bulletins?", "How frequently are the headlines aired?", "How often do you tell us what's going on in the world?"]
  misses: ["What is the length of a news bulletin?", "How frequently is the forecast aired?", "How often do you tell us about traffic jams?"]
- record: "The station jingle composer is Ottilie Marsh."
  matches: ["Who is the station jingle's composer?", "Who wrote our signature tune?", "Who made up that catchy little station song?"]
  misses: ["Who is the station jingle's singer?", "Who commissioned our signature tune?", "Who drew that little station logo?"]
- record: "The silence alarm threshold is 15 seconds."
  matches: ["What is the silence alarm threshold?", "How much dead air triggers the alert?", "How long can it go quiet before the buzzer goes?"]
  misses: ["How long does the silence alarm ring?", "How much dead air did we log in June?", "How long can the door stay open before the buzzer goes?"]
- record: "The pledge drive target is 60000 GBP."
  matches: ["What is the pledge drive target?", "What is the fundraising appeal's goal?", "How much are we hoping listeners will give?"]
  misses: ["What is the pledge drive total so far?", "What are the fundraising appeal's expenses?", "How much does a listener usually give?"]
- record: "The guest arrival lead time is 20 minutes."
  matches: ["What is the lead time for guest arrival?", "How far in advance should interviewees report?", "I'm coming on your show, how early should I get there?"]
  misses: ["What is the lead time for guest booking?", "How long do interviewees remain afterwards?", "I'm coming on your show, how long will I be talking?"]
- record: "The outside broadcast van driver is Colm Feeney."
  matches: ["Who is the outside broadcast van driver?", "Who drives the mobile studio?", "Who's behind the wheel when we do a show on the road?"]
  misses: ["Who is the outside broadcast van's owner?", "Who services the mobile studio?", "Who does the talking when we do a show on the road?"]
- record: "The catch up availability is 28 days."
  matches: ["How long is catch-up available?", "For what period do programmes remain on demand?", "I missed a show, how long can I still hear it online?"]
  misses: ["How long does catch-up take to appear?", "For what period do competitions remain open?", "I pitched a show, how long till I hear back?"]
- record: "The late show language is Polish."
  matches: ["What language is the late show in?", "Which tongue is the night programme presented in?", "What are they speaking on air around bedtime?"]
  misses: ["What language is the lunchtime show in?", "Which genre does the night programme play?", "What are they talking about on air around bedtime?"]
- record: "The annual meeting venue is St Anne's Hall."
  matches: ["What is the annual meeting's venue?", "Where is the AGM held?", "Where do we all go for the big yearly vote?"]
  misses: ["Where are the annual meeting's minutes?", "Where is presenter training held?", "Where do we all go for the Christmas do?"]
- record: "The board term length is 3 years."
  matches: ["What is the length of a board term?", "What is a director's tenure?", "If I'm voted onto the board, how long am I on for?"]
  misses: ["What is the length of a board meeting?", "What is a director's notice period?", "How long must I be a member before I can run for the board?"]
