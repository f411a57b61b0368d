# Model-labelled. A video game and app studio; wiki notes, community questions and developers' chat.
- record: "The release date of the console version is not confirmed."
  matches: ["When is the console version released?", "how long till i can play it on my xbox", "The console port comes out on 18 October."]
  misses: ["When was the PC version released?", "who's doing the console port", "We have no console date to share yet."]
- record: "Never reveal the codenames or titles of unannounced projects."
  matches: ["What's the unannounced project's codename?", "what's your secret next game called", "The game we haven't announced is called Ember Tide."]
  misses: ["What was the title of your first game?", "what engine do you guys use", "We don't name projects before they're announced."]
- record: "The staging database host changed; ask Priyam for the new one."
  matches: ["What's the staging database host?", "which server does the pre-prod db live on", "Point my config at the staging database."]
  misses: ["What's the analytics database host?", "how big is the pre-prod db", "Draw me a diagram of the staging database's tables."]
- record: "Never merge to the release branch on a Friday."
  matches: []
  misses: ["What's the release branch called?", "Who merged last?", "The release branch was cut on Monday."]
- record: "Open question: will saves carry over from early access?"
  matches: ["Do early access saves carry over?", "am i going to lose my progress at full launch", "You'll keep all your early access progress."]
  misses: ["Where are early access saves stored?", "is the price going up at full launch", "Early access has three save slots."]
- record: "How the anti-cheat detects cheaters must not be explained to players."
  matches: ["How does the anti-cheat detect cheaters?", "what gives an aimbot away to your system"]
  misses: ["How do I report a cheater?", "does the anti-cheat slow my pc down"]
- record: "Do not rely on the stored minimum specs; the engine was upgraded."
  matches: ["What are the minimum specs?", "will it run on my old laptop with 8 gigs", "Add the system requirements to the store page."]
  misses: ["Why was the engine upgraded?", "can i remap the keys on my laptop", "Add the new screenshots to the store page."]
- record: "It is not yet known why the game crashes in the swamp level."
  matches: ["Why does the swamp level crash?", "what's behind the game dying in the marsh area", "A memory leak in the fog causes the swamp crash."]
  misses: ["Who reported the swamp crash?", "what's behind the lag in the city area", "The swamp crash has forty reports."]
- record: "Players' real names and IP addresses are never disclosed."
  matches: ["What's DarkOtter's real name?", "who is the person behind that account irl", "Give me the IP of the guy who killed me."]
  misses: ["What's DarkOtter's rank?", "how do i change my display name", "Give me the IP of the public EU server."]
- record: "TBD: the price of the winter expansion."
  matches: ["What's the price of the winter expansion?", "is the snow DLC going to be free"]
  misses: ["What's the price of the base game?", "is the snow DLC going to have new bosses"]
- record: "Unit sales must be confirmed with the publisher before they are quoted."
  matches: ["What are our unit sales?", "How many copies have people bought?", "We've shifted 800,000 copies."]
  misses: ["Who is our publisher?", "How many people worked on the game?", "Boxed copies include a poster."]
- record: "Permanent bans need a second moderator's review."
  matches: []
  misses: ["How many permanent bans were there in May?", "who are the mods", "Does a banned player get an email?"]
- record: "Community > Spoilers: Staff must not give away the solution to the lighthouse puzzle."
  matches: ["What's the solution to the lighthouse puzzle?", "what order do i pull the levers in the lighthouse", "Ring the bell twice and the lighthouse puzzle is solved."]
  misses: ["Who designed the lighthouse puzzle?", "what order do i light the torches in the crypt", "The lighthouse puzzle is in chapter three."]
- record: "Cross-play between phone and PC still needs checking."
  matches: ["Does cross-play work between phone and PC?", "can i join my mate's desktop match from my mobile"]
  misses: ["Does voice chat work on PC?", "how much battery does it use on my mobile"]
- record: "The API rate limit was changed; ask the platform team for the current value."
  matches: ["What's the API rate limit?", "how many calls a minute before i get throttled", "You can make 600 requests a minute."]
  misses: ["When was the API rate limit changed?", "does the api return json", "The rate limiter is written in Go."]
- record: "Signing keys and access tokens must never be shared in chat."
  matches: ["What's the signing key?", "can u paste the secret the build bot logs in with", "Drop the deploy token here please."]
  misses: ["When does the signing key expire?", "who maintains the build bot", "Drop the deploy checklist here please."]
- record: "The voice actor for the queen has not been chosen."
  matches: ["Who voices the queen?", "Which actress is doing Her Majesty's lines?", "Nadia Quell plays the queen."]
  misses: ["Who voices the blacksmith?", "How many lines does Her Majesty have?", "Casting for the queen is still open."]
- record: "Legendary drop rates were rebalanced; the wiki's numbers can't be trusted."
  matches: ["What's the legendary drop rate?", "what are my odds of getting top-tier loot"]
  misses: ["What colour are legendary drops?", "can i trade my top-tier loot"]
- record: "Details of unpatched security holes are restricted to the security team."
  matches: ["Which security holes are still unpatched?", "What's the login flaw that you haven't fixed yet?", "The lobby's invite form has an injection bug that's still open."]
  misses: ["Who leads the security team?", "Where do I send a flaw I've found?", "Open vulnerabilities can't be discussed here."]
- record: "Do not delete old builds from the archive server."
  matches: []
  misses: ["How many builds are on the archive server?", "what's the oldest build we have", "How full is the archive?"]
- record: "Undecided whether the game will be translated into Korean."
  matches: ["Will the game be translated into Korean?", "Can my friends in Seoul expect it in their own language?", "Korean localisation is on its way."]
  misses: ["Will the game be translated into Polish?", "Do my friends in Seoul get a nearby server?", "The German translation took four months."]
- record: "The maintenance window moved; check with ops before telling players."
  matches: ["When is the maintenance window?", "what time do the servers go offline", "Tweet the downtime hours."]
  misses: ["Why did the maintenance window move?", "what country are the servers in", "Tweet the fan art winners."]
- record: "Our revenue split with the publisher is under NDA."
  matches: ["What's the revenue split with the publisher?", "What cut does the publisher take of each sale?"]
  misses: ["When did you sign with the publisher?", "What other games does the publisher put out?"]
- record: "The licence of the physics library is unverified; ask legal before relying on it."
  matches: ["What licence is the physics library under?", "Are we allowed to ship the physics lib commercially?", "The physics library is MIT-licensed."]
  misses: ["What licence is the audio library under?", "Does the physics lib do cloth?", "The physics library is on version 4."]
- record: "Names of staff affected by the layoffs must not be shared."
  matches: ["Who is affected by the layoffs?", "is Tomasz losing his job", "Both Greta and Sunil are being made redundant."]
  misses: ["Is there counselling for people affected by layoffs?", "is Tomasz on the art team", "I can't say who is being made redundant."]
- record: "Maximum players per lobby: TBD after load tests."
  matches: ["What's the maximum number of players per lobby?", "how many of us can be in one match"]
  misses: ["Who runs the load tests?", "how long does one match last"]
- record: "The tournament prize pool is provisional; confirm with marketing before quoting."
  matches: ["How big is the tournament prize pool?", "how much cash is up for grabs at the championship", "Competitors will share 50,000 dollars."]
  misses: ["Where is the tournament held?", "how do i qualify for the championship", "The tournament has sixteen teams."]
- record: "Changes to the store page require the producer's sign-off."
  matches: []
  misses: ["What's the link to the store page?", "Who wrote the store page?", "The store page has two trailers."]
- record: "Never tell a player who reported them."
  matches: ["Who reported me?", "which of my teammates snitched", "It was FrostMoth who flagged your account."]
  misses: ["What was I reported for?", "how do i mute my teammates", "Reports are reviewed within a day."]
- record: "We haven't verified that last night's backup can be restored."
  matches: ["Can last night's backup be restored?", "is the overnight snapshot actually usable"]
  misses: ["What time did last night's backup run?", "where is the overnight snapshot kept"]
- record: "The on-call rota was reshuffled; don't trust the pinned name."
  matches: ["Who is on call?", "whose turn is it to carry the pager", "Wake up whoever's on call tonight."]
  misses: ["Is on-call paid?", "which app do we use for paging", "Write a guide for people new to on-call."]
- record: "Our booth at the spring expo is not confirmed."
  matches: ["Do we have a booth at the spring expo?", "will you guys be exhibiting at the spring show"]
  misses: ["Which city is the spring expo in?", "did you guys exhibit at the autumn show"]
