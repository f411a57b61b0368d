# Model-labelled. A personal assistant agent's memory notes on its users; the agent's own look-ups and the users' questions.
- record: "User is vegan."
  matches: ["Any dietary restrictions?", "Should I suggest the cheese board for her?", "does the user eat meat"]
  misses: ["Is the user's partner vegan?", "How long has the user been vegan?", "favourite restaurant"]
- record: "Prefers short answers, no preamble, no emoji."
  matches: ["How should I word my replies to this person?", "Would a smiley go down well?", "does he like long detailed explanations"]
  misses: ["Which language does he want answers in?", "Does he prefer short meetings?", "What name should I call him by?"]
- record: "User lives in Porto, moved there from Leeds."
  matches: ["Which country is the user based in?", "where did i live before", "I need a city for the local weather forecast."]
  misses: ["Why did the user leave Leeds?", "what's my street address in porto", "Where do the user's parents live?"]
- record: "Works night shifts as a paramedic; asleep roughly 08:00-15:00, don't ping then."
  matches: ["What does she do for a living?", "Is late morning a good time to send a reminder?", "when does the user sleep"]
  misses: ["Which ambulance station does she work from?", "What extra does she earn for night shifts?", "when does her husband sleep"]
- record: "Editor: Neovim. Shell: fish. On Fedora."
  matches: ["What OS is the user running?", "Should my install instructions be for apt or dnf?", "does he code in vscode"]
  misses: ["Which terminal emulator does he use?", "Does the user like fish or shellfish?", "Who is the editor of his book?"]
- record: "Always books an aisle seat; gets claustrophobic by the window."
  matches: ["Where on the plane should I put her?", "Why doesn't she want the seat with the view?", "seat preference"]
  misses: ["Does she book economy or business?", "Which airline does she always book?", "hotel room preference"]
- record: "User has a greyhound called Biscuit."
  matches: ["Any pets?", "whats my dogs name", "What breed is Biscuit?"]
  misses: ["How old is Biscuit?", "whats my sisters dog called", "What's the user's favourite biscuit?"]
- record: "Red-green colour blind. Asked that charts use blue and orange."
  matches: ["Which palette for his graphs?", "I'm planning to mark failures in red and passes in green. Will he be able to tell them apart?", "any accessibility needs"]
  misses: ["Does he prefer bar charts or line charts?", "I'm planning to send the charts as a PDF. Is that the format he asked for?", "what colour is his car"]
- record: "Memory > Background: Ten years of Java, but only started on Rust last month."
  matches: ["Can I assume she understands lifetimes and the borrow checker well?", "Which language does she know best?", "rust experience level"]
  misses: ["Why did she start on Rust?", "How much SQL does she know?", "which java version does her team use"]
- record: "Goes by Sam, they/them."
  matches: ["What pronouns should I use?", "How do I address the user?"]
  misses: ["What's Sam's surname?", "How does Sam go to work?"]
- record: "Training for a first half marathon in the autumn; target is under two hours."
  matches: ["What's my fitness goal?", "Has he run a half before?", "what finish time am i aiming for"]
  misses: ["What's my best 10k time?", "Which shoes does he wear for half marathon training?", "what did the race entry cost"]
- record: "Doesn't drive. Gets around by bike and train."
  matches: ["Should I add a hire car to her itinerary?", "how does the user usually travel", "Will she need a parking space?"]
  misses: ["Why doesn't she drive?", "what make is the users bike", "Does she have a railcard?"]
- record: "User's manager is Delphine; their 1:1 is Tuesdays at 10."
  matches: ["Who do I report to?", "when's my weekly catch-up with the boss", "Who is Delphine?"]
  misses: ["Who is Delphine's manager?", "when's my 1:1 with Marcus", "What did we discuss in the last 1:1?"]
- record: "Allergic to penicillin (hives as a child)."
  matches: ["Any drug allergies?", "I'm at the dentist filling in the form and it asks whether I have ever reacted badly to an antibiotic. I know I told you about this once but I can never remember which one it was.", "what reaction did i have to penicillin"]
  misses: ["Is my child allergic to penicillin?", "I'm at the dentist filling in the form and it asks which medicines I am taking at the moment, with doses. I know I told you about this once but I can never remember the names.", "what's my blood group"]
- record: "Wants metric units and 24-hour times."
  matches: ["Miles or kilometres?", "Should I write 3 pm or 15:00?", "give the recipe in cups or grams?"]
  misses: ["Dollars or euros?", "What time zone is he in?", "which metrics does he want in the report"]
- record: "Stopped drinking in 2021; asked me never to suggest bars or wine pairings."
  matches: ["Would a bottle of whisky be a good present for him?", "is the user teetotal", "Can I put a pub crawl in the weekend plan?"]
  misses: ["What made him stop drinking?", "does the user smoke", "Which cuisine should I suggest for dinner?"]
- record: "Wedding anniversary 9 June. Wife (Noor) loves peonies, hates surprises."
  matches: ["Which flowers should I order for Noor?", "Is he married?", "would my wife enjoy a secret party", "When did we tie the knot, day and month?"]
  misses: ["When is Noor's birthday?", "Where was the wedding?", "which flowers does my mother love"]
- record: "Learning Japanese, about N4, does flashcards on the commute."
  matches: ["Which foreign language is she studying?", "how good is my japanese", "When does she fit in vocabulary practice?"]
  misses: ["How long is her commute?", "which flashcard app do i use", "Has she been to Japan?"]
- record: "User corrected me: the company is spelled 'Quillon', two Ls, and is never shortened."
  matches: ["Quilon or Quillon?", "Can I abbreviate the firm's name in the deck?"]
  misses: ["What does Quillon sell?", "Where does the name Quillon come from?", "Can I shorten the deck?"]
- record: "Keeps Friday afternoons free of meetings for writing."
  matches: ["Can I book a call for Friday after lunch?", "When does she write?", "any protected focus time in the calendar"]
  misses: ["What is she writing?", "Is she free on Monday afternoon?", "who writes up the meetings"]
- record: "Reading taste: likes Le Guin and Becky Chambers, gave up on military SF."
  matches: ["Which authors does he enjoy?", "is the user into science fiction", "Would a novel about space marines be a good pick?"]
  misses: ["Does he read on paper or on a Kindle?", "was the user in the military", "What music does he like?"]
- record: "Budget for the new laptop: 1,200 EUR at most. Weight matters more than speed."
  matches: ["How much is she willing to spend on a computer?", "Should I rank the notebooks by portability or by performance?"]
  misses: ["What's her budget for the new phone?", "How much does her current laptop weigh?", "When does she need the new laptop by?"]
- record: "Asked me to show a draft before sending any email on his behalf."
  matches: ["Can I just fire off the reply to his landlord?", "does outgoing mail need his ok first"]
  misses: ["How does he sign off his emails?", "Do I need to ask before accepting calendar invites on his behalf?", "which email provider is he with"]
- record: "Two kids: Ivo (7) and Mathilde (11)."
  matches: ["Is the user a parent?", "How old is the youngest?", "names of my children"]
  misses: ["Which school does Ivo go to?", "When is Mathilde's birthday?", "how many siblings does the user have"]
- record: "Tasks live in Todoist, notes in Obsidian. Tried Notion and found it too slow."
  matches: ["Which to-do app?", "Where should I save this write-up so it's with her other notes?", "why did i quit notion"]
  misses: ["Which calendar app?", "What tasks are due today in Todoist?", "how does she sync obsidian"]
- record: "Bad left knee; no running or jumping. Swimming is fine."
  matches: ["Can I put burpees and box jumps in his workout?", "any injuries", "What cardio is OK for me?"]
  misses: ["How did he hurt his left knee?", "which pool does he swim at", "Who is my physio?"]
- record: "Coffee order: oat flat white, no sugar."
  matches: ["What do I get her from the cafe?", "which milk does she take", "does she sweeten her coffee"]
  misses: ["How does she take her tea?", "how many coffees does she have a day", "What's her usual lunch order?"]
- record: "Memory > Travel: Holds Canadian and Irish passports."
  matches: ["What's the user's nationality?", "Is he an EU citizen?", "dual citizen?"]
  misses: ["When does his Irish passport expire?", "Where does he keep the passports?", "Has he travelled to Peru?"]
- record: "Freelance illustrator; main client is a children's publisher, Tadpole House, who pay late."
  matches: ["Is she self-employed?", "Who gives her most of her work?", "does tadpole settle invoices on time"]
  misses: ["What's her day rate?", "Who is her contact at Tadpole House?", "does she have children"]
- record: "When stuck on maths homework he wants hints, not the solution."
  matches: ["He's pasted a quadratic from school that he can't do. Should I just give him x?", "how to help with maths exercises"]
  misses: ["When is his maths homework due?", "Which maths topics does he get stuck on?", "what year of school is he in"]
- record: "Left-handed."
  matches: ["Which hand does the user write with?", "I'm picking a vertical mouse for her. Which hand should it be shaped for?"]
  misses: ["What glove size is the user?", "Has the user left the company?"]
