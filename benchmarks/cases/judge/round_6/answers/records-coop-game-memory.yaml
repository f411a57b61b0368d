# Model-labelled. An agent's memory for a small studio's co-op sailing game; game developers, informal.
- record: "Engine: Our home-made C++ engine ate half of all programming time and still had no level editor."
  matches: ["How much programming time did the home-made engine eat?", "Could designers build levels visually in the in-house tech?", "why ditch our custom engine"]
  misses: ["What language is gameplay scripted in?", "Who wrote the home-made engine?", "Which C++ standard did it use?"]
- record: "Engine: We moved to Godot because it takes no royalties and we can patch its source ourselves."
  matches: ["Why did we move to Godot?", "Is the game made in Unity?", "do we owe an engine rev share"]
  misses: ["How will we get onto consoles?", "Which Godot version is the project on?", "Which Godot renderer do we use?"]
- record: "Engine: Gameplay is scripted in GDScript, with only the wave simulation written as a Rust extension for speed."
  matches: ["What language is gameplay scripted in?", "Why is the ocean code native?", "any rust in the codebase?"]
  misses: ["why ditch our custom engine", "How do I compile the Rust extension?", "Is there a style guide for GDScript?"]
- record: "Engine: Console versions will have to be done by an outside porting house, which we must budget for."
  matches: ["Who will do the console versions?", "How will we get onto consoles?", "are we doing the switch port in house"]
  misses: ["Why is the ocean code native?", "How much will the porting house charge?", "When do the console versions come out?"]
- record: "Multiplayer: In the first playtest, a third of crews could not connect because their home routers blocked incoming traffic."
  matches: ["Why couldn't crews connect in the first playtest?", "Did everybody manage to join the earliest test session?", "NAT trouble how many affected"]
  misses: ["Who has authority over the boat's physics?", "When is the next playtest?", "How many players make up a crew?"]
- record: "Multiplayer: Sessions go through Steam Datagram Relay, which gets past routers and saves us renting dedicated servers."
  matches: ["Why do sessions go through Steam Datagram Relay?", "Do we pay for dedicated game servers?", "nat traversal solution"]
  misses: ["What happens if the host quits?", "How much latency does the relay add?", "Is voice chat sent through Steam too?"]
- record: "Multiplayer: The host alone simulates the boat and sends snapshots twenty times a second, which the other players interpolate."
  matches: ["How often does the host send snapshots?", "Who has authority over the boat's physics?", "net tick rate"]
  misses: ["Do we pay for dedicated game servers?", "How many bytes is a snapshot?", "Can the host kick other players?"]
- record: "Multiplayer: There is no host migration, so if the host quits, everyone returns to harbour with the last checkpoint's cargo."
  matches: ["What happens if the host quits?", "Can another player take over the session?", "lobby owner disconnected, what loot do we keep"]
  misses: ["net tick rate", "How often are checkpoints made?", "How much cargo fits on the boat?"]
- record: "Art files: Two artists overwrote each other's ship model, since binary files cannot be merged in Git."
  matches: ["Why did two artists overwrite each other's model?", "Can binaries be merged?", "lost work on the ship mesh what happened"]
  misses: ["Which format do I export models in?", "How many polygons does the ship model have?", "Which two artists were they?"]
- record: "Art files: Assets live in Perforce, whose exclusive checkout stops a second person from editing the same file."
  matches: ["Why do assets live in Perforce?", "Which version control holds the art?", "can two of us have the same texture checked out"]
  misses: ["Which format do I export models in?", "What is the Perforce server address?", "How often is Perforce backed up?"]
- record: "Art files: Export models from Blender as glTF, at one unit per metre, with all transforms applied."
  matches: ["Which format do I export models in?", "Should I hand over an FBX?", "mesh scale convention"]
  misses: ["Which version control holds the art?", "Which Blender add-ons do we use?", "triangle budget per model"]
- record: "Sound: Every change to the storm mix needed a programmer, and our composer waited days to hear the result."
  matches: ["Why did the composer wait days?", "Could the audio person tweak levels unaided before?", "audio iteration bottleneck"]
  misses: ["Which audio middleware do we use?", "Who is our composer?", "How long does a storm last?"]
- record: "Sound: FMOD handles all audio, chosen over Wwise because the composer already knows it from earlier games."
  matches: ["Why was FMOD chosen?", "Which audio middleware do we use?", "do i need wwise for this project"]
  misses: ["What drives the intensity of the music?", "What does the FMOD licence cost?", "How many FMOD voices can play at once?"]
- record: "Sound: The game sets a single parameter, sea_state, from zero to one, and the music grows more intense as it rises."
  matches: ["What range does sea_state have?", "What drives the intensity of the music?", "How do I make the soundtrack more dramatic from code?"]
  misses: ["audio iteration bottleneck", "How many music tracks are there?", "Can players mute the music?"]
- record: "Save games: Power cuts during a write left some testers with empty save files and twenty hours of progress gone."
  matches: ["What left testers with empty save files?", "How much playtime did people lose?", "zero byte save cause"]
  misses: ["Can an older build open a newer save?", "Which folder are save files in?", "How many testers do we have?"]
- record: "Save games: We write to a temporary file and then rename it, so that an interrupted save never damages the previous one."
  matches: ["Why do we write to a temporary file?", "Will a crash while saving ruin my existing progress?", "are saves atomic"]
  misses: ["What format are saves in?", "How often does the game autosave?", "What is the temporary file called?"]
- record: "Save games: Saves are plain JSON with a schema number at the top, and are upgraded step by step when loaded."
  matches: ["What format are saves in?", "Can I read a save in a text editor?", "how are old saves migrated"]
  misses: ["zero byte save cause", "What is the current schema number?", "How many save slots are there?"]
- record: "Save games: Upgrades go one way only, so players who try the beta branch cannot take that save back to stable."
  matches: ["Can players take a beta save back to stable?", "Can an older build open a newer save?", "save downgrade supported?"]
  misses: ["are saves atomic", "How do players join the beta branch?", "Do saves sync to Steam Cloud?"]
- record: "Translation: Dialogue was hard-coded in scenes, and volunteers sent their translations as screenshots on Discord."
  matches: ["How did volunteers send their translations?", "Were strings externalised at first?", "where did dialogue text use to live"]
  misses: ["What shows if a line has no translation?", "What is the Discord invite link?", "Are volunteers named in the credits?"]
- record: "Translation: Text is managed in Weblate as gettext files, letting volunteers work in a browser with no access to the game's source."
  matches: ["Why is text managed in Weblate?", "Which localisation platform do we use?", "do translators need the repo"]
  misses: ["When does a language appear in the menu?", "Who administers Weblate?", "Is machine translation enabled in Weblate?"]
- record: "Translation: A language appears in the menu once it is ninety percent complete, and missing lines fall back to English."
  matches: ["When does a language appear in the menu?", "What shows if a line has no translation?", "fallback locale"]
  misses: ["Which localisation platform do we use?", "How complete is the German translation?", "Does the menu support right-to-left languages?"]
- record: "Frame rate: The harbour scene dropped to 22 frames per second on Steam Deck, with most time spent drawing individual ropes."
  matches: ["What frame rate did the harbour drop to?", "What made the port slow on the handheld?", "deck perf bottleneck"]
  misses: ["Can a player grab a distant rope?", "How long does the Steam Deck's battery last in our game?", "How long does the harbour scene take to load?"]
- record: "Frame rate: Ropes are now drawn through one MultiMesh, because that turns nine hundred draw calls into a single one."
  matches: ["Why are ropes drawn through a MultiMesh?", "Is the rigging instanced?", "draw calls for ropes before and after"]
  misses: ["What frame rate did the harbour drop to?", "Do the ropes cast shadows?", "Are seagulls drawn through a MultiMesh?"]
- record: "Frame rate: The catch is that ropes beyond fifteen metres have no physics, so they cannot be grabbed or cut."
  matches: ["Beyond what distance do ropes have no physics?", "Can a player grab a distant rope?", "far away rigging won't cut, intended?"]
  misses: ["deck perf bottleneck", "Which button cuts a rope?", "How much weight can a rope hold?"]
