# Model-labelled. An all-remote subtitling agency's handbook; staff in many countries, American English.
- record: "Getting paid: International wires reached some colleagues ten days late, with bank fees taken out along the way."
  matches: ["How late did international wires arrive?", "Did overseas staff use to receive their full salary?", "problems with old payroll"]
  misses: ["Which currency is my salary in?", "Which bank sent the wires?", "Which countries do colleagues live in?"]
- record: "Getting paid: We run payroll through Deel because it handles local tax filings in every country where we hire."
  matches: ["Why do we run payroll through Deel?", "Who is our payroll provider?", "who takes care of local payroll tax filing"]
  misses: ["Will my pay change with the exchange rate?", "How do I change my bank details in Deel?", "What day is payroll run?"]
- record: "Getting paid: Your salary is fixed in your own local currency, so the company bears any swings in the exchange rate."
  matches: ["Which currency is my salary in?", "Will my pay change with the exchange rate?", "fx risk on me or employer"]
  misses: ["Who is our payroll provider?", "When is my salary reviewed?", "Does my salary rise with local inflation?"]
- record: "Meetings: With staff in eleven time zones, the daily stand-up always fell in the middle of somebody's night."
  matches: ["What was the trouble with the daily stand-up?", "How many time zones do we span?", "was there any standup slot that suited everyone"]
  misses: ["How quickly must I answer a message?", "Which time zone is the CEO in?", "How long did the stand-up last?"]
- record: "Meetings: Give your status update as a short Loom video, so that teammates can watch it during their own working day."
  matches: ["How do I give my status update?", "Which screen recorder do we use?", "are progress reports live or async"]
  misses: ["How many time zones do we span?", "How long are Loom videos stored?", "Can I share a Loom with a client?"]
- record: "Meetings: Any live call needs a written agenda a day ahead, and you may decline an invitation that has none."
  matches: ["Does a live call need an agenda?", "Can I say no to a meeting with no stated topics?", "how early to send talking points"]
  misses: ["Which screen recorder do we use?", "Must my camera be on during a live call?", "Who takes notes on a call?"]
- record: "Meetings: Working this way is slower, so allow colleagues one full business day to answer before you follow up."
  matches: ["How long should I allow colleagues to answer?", "How quickly must I answer a message?", "no reply after an hour, ok to nudge?"]
  misses: ["What was the trouble with the daily stand-up?", "How many hours are in my working week?", "Which public holidays do we observe?"]
- record: "Unreleased footage: A studio dropped us after a season finale leaked from a freelancer's downloads folder."
  matches: ["Why did a studio drop us?", "Has an episode ever got out through us?", "source of the finale leak"]
  misses: ["What does the watermark show?", "Which studio dropped us?", "Was the freelancer sued?"]
- record: "Unreleased footage: Watch client video only by streaming it in Frame.io, because that leaves no copy on your computer."
  matches: ["Why must I stream client video?", "Which platform do we view screeners on?", "can i download the episode to work on it"]
  misses: ["Has an episode ever got out through us?", "How do I slow down playback in Frame.io?", "What resolution does Frame.io stream at?"]
- record: "Unreleased footage: Every stream carries a watermark with the viewer's name and email, so a screenshot can be traced."
  matches: ["What does the watermark show?", "Could you tell who took a screen grab?", "why is my name over the picture"]
  misses: ["Which platform do we view screeners on?", "How do I change my email address?", "How many streams can I have open at once?"]
- record: "Unreleased footage: This means that you cannot work on client video offline, so do not accept assignments for days when you will be flying without internet."
  matches: ["Can I work on client video offline?", "Should I take a job for my long flight with no wifi?", "is a connection required to subtitle client footage"]
  misses: ["source of the finale leak", "Does the company pay for my internet?", "How many assignments may I accept at once?"]
- record: "Laptops: Personal computers were often years behind on updates, and we could not erase one when it was stolen."
  matches: ["What was wrong with personal computers?", "Were we able to wipe the stolen machine?", "why did byod end"]
  misses: ["Can I keep my laptop when I leave?", "Where was the computer stolen?", "Do I need to file a police report for a stolen computer?"]
- record: "Laptops: Everyone gets a MacBook managed by Jamf, which lets IT enforce disk encryption and lock a lost machine remotely."
  matches: ["Why are the MacBooks managed by Jamf?", "Which MDM do we use?", "will i get a mac or a pc"]
  misses: ["How often is hardware refreshed?", "Can IT see my browsing history through Jamf?", "How much memory does the MacBook have?"]
- record: "Laptops: Machines are replaced every four years, and yours must be shipped back at our expense when you leave."
  matches: ["Can I keep my laptop when I leave?", "How often is hardware refreshed?", "who pays return postage for my computer"]
  misses: ["Which MDM do we use?", "Which courier ships the machines?", "Can I choose my keyboard layout?"]
- record: "Getting help: Requests sent as private messages to one IT person went unanswered whenever she was asleep or on vacation."
  matches: ["Why did requests go unanswered?", "How did people reach tech support before?", "problem with DMing IT"]
  misses: ["What counts as an urgent ticket?", "What is the IT person's name?", "How much vacation does IT get?"]
- record: "Getting help: Open a ticket in Freshservice, where whichever technician is awake can pick it up."
  matches: ["Where do I open a ticket?", "Which help desk system do we have?", "my computer is acting up, how do i reach IT"]
  misses: ["How did people reach tech support before?", "How do I reopen a closed Freshservice ticket?", "How many technicians are there?"]
- record: "Getting help: Mark a ticket urgent only if it stops you from meeting a client deadline; those get a response within an hour."
  matches: ["What counts as an urgent ticket?", "How fast does IT react to a top-priority issue?", "should i flag a minor annoyance as urgent"]
  misses: ["Which help desk system do we have?", "How soon does a normal ticket get a response?", "What is the penalty for missing a client deadline?"]
- record: "Machine translation: Free online translators may keep whatever is pasted into them, which would breach our confidentiality agreements."
  matches: ["What is the risk with free online translators?", "Would putting a script into a free translation site violate our NDAs?", "do free MT sites retain input"]
  misses: ["Who must check machine-translated lines?", "How long do our confidentiality agreements last?", "Which free translator is the most accurate?"]
- record: "Machine translation: The only approved engine is our DeepL Pro account, since its contract promises that texts are deleted after translation."
  matches: ["Why is DeepL Pro approved?", "Which MT engine may I use?", "is google translate allowed"]
  misses: ["Can I deliver raw machine output?", "What is our DeepL character limit?", "How do I add a glossary in DeepL?"]
- record: "Machine translation: A native speaker must check every machine-translated line against the picture before the file is delivered."
  matches: ["Who must check machine-translated lines?", "Can I deliver raw machine output?", "is post-editing mandatory"]
  misses: ["Which MT engine may I use?", "How many characters may a line have?", "What format is the file delivered in?"]
- record: "Machine translation: Some clients forbid it altogether, and their jobs are marked with a red Human Only label on the assignment."
  matches: ["Do some clients forbid machine translation?", "How can I tell when MT is off limits for a project?", "red label on my assignment meaning"]
  misses: ["is post-editing mandatory", "Do Human Only jobs pay a higher rate?", "What does a blue label on an assignment mean?"]
- record: "Learning languages: We turn down Korean and Turkish projects every month because too few of our reviewers read those languages."
  matches: ["Why do we turn down Korean projects?", "Which language skills are we short of?", "enough turkish reviewers?"]
  misses: ["Can I study during working hours?", "What do we charge for Korean projects?", "How do I become a reviewer?"]
- record: "Learning languages: The company pays for weekly lessons on italki, as one-to-one tutors can fit around any time zone."
  matches: ["Why are lessons on italki?", "Which tutoring platform is covered?", "do i pay for my own language classes"]
  misses: ["Which language skills are we short of?", "What is the most I can spend per italki lesson?", "How do I switch tutors on italki?"]
- record: "Learning languages: Lessons count as working time, up to two hours a week, but homework is done on your own time."
  matches: ["Do lessons count as working time?", "Can I take a class during working hours?", "is homework on the clock"]
  misses: ["Which tutoring platform is covered?", "How much homework is there?", "Do I get a raise for passing a language exam?"]
