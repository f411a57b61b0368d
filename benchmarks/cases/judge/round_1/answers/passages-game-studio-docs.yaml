# Model-labelled. A game studio's decision records, memory bank and agent notes.
- record: "Pick the foundation: Chosen option: \"Godot\", because there are no royalties and we can patch the renderer ourselves."
  matches: ["Which game engine are we on?", "Why Godot?", "Do we owe the engine maker a cut of sales?"]
  misses: ["Which Godot version?", "What have we patched in the renderer?", "Does Godot export to Switch?"]
- record: "Pick the foundation: Unreal was turned down because its editor would not run acceptably on the laptops that half the team uses."
  matches: ["why not UE5", "Are we building this in Unreal?", "Did our hardware affect the engine choice?"]
  misses: ["Why not Unity?", "Which laptops does the team use?", "Which engine did we end up with?"]
- record: "Large assets: Art and audio sources are kept in Perforce with exclusive checkout, since two people cannot merge the same binary file."
  matches: ["Which version control do artists use?", "Why is this texture locked by someone else?", "Can two of us edit one model at once?"]
  misses: ["What's the Perforce server address?", "How do I force-unlock a file?", "How big is the depot?"]
- record: "Tech context: Music and effects are authored in FMOD, and gameplay code triggers named events rather than playing files directly."
  matches: ["What's our audio middleware?", "How do I play a sound from code?", "Should I load the wav myself?"]
  misses: ["Which FMOD licence tier do we have?", "Who composed the music?", "What sample rate should effects be?"]
- record: "Multiplayer model: The server decides all hits and movement, while clients predict locally and are corrected when they disagree."
  matches: ["Is the netcode server-authoritative?", "Do we have client-side prediction?", "Who determines whether a shot landed?"]
  misses: ["What's the tick rate?", "How many players fit in a match?", "Where are the servers hosted?"]
- record: "Multiplayer model: Peer-to-peer was rejected since it exposes players' addresses and lets the host cheat freely."
  matches: ["Why no P2P?", "Can a player host the match?", "What were the security worries about peer hosting?"]
  misses: ["Which anti-cheat do we use?", "How are cheaters punished?", "Is there split-screen multiplayer?"]
- record: "Performance budget: The game must hold sixty frames a second on Steam Deck, with no more than four milliseconds spent in scripts."
  matches: ["What's our target FPS?", "How much frame time does gameplay code get?", "Which hardware do we measure against?"]
  misses: ["What frame rate do we get today?", "What's the memory budget?", "What's the project's budget?"]
- record: "Saving: Progress is written at each campfire to a temporary file, then renamed, so a crash never leaves a half-written save."
  matches: ["When does the game autosave?", "How do we prevent save corruption?", "are saves atomic"]
  misses: ["Where is the save folder on Windows?", "How many save slots are there?", "Do saves sync to the cloud?"]
- record: "Conversations: Writers script branching scenes in Ink, and every line carries an ID that is used for voice-over and translation."
  matches: ["Which dialogue tool do we use?", "What are the line IDs for?", "what do narrative designers write in"]
  misses: ["Which languages get voice-over?", "How many lines are in the script?", "How do I declare a variable in Ink?"]
- record: "Progress: The forest and mine biomes are playable from start to finish; the harbour is still grey boxes with no enemies."
  matches: ["Which levels are finished enough to play?", "Does the harbour have final art?", "what's still in blockout"]
  misses: ["Who is building the harbour?", "Which enemies live in the mine?", "How long does the forest take to beat?"]
- record: "Decision log: Crafting is cut from the launch scope, as playtesters ignored it and its menus would have taken two months."
  matches: ["Will the game ship with crafting?", "Why did we drop crafting?", "What did testers make of the crafting system?"]
  misses: ["When is launch?", "How many playtesters did we have?", "Is fishing in the launch scope?"]
- record: "Scripting habits: Gameplay is written in statically typed GDScript; drop to C++ only when the profiler proves that it is needed."
  matches: ["Which language do I write gameplay in?", "When is native code acceptable?", "Do I need type annotations?"]
  misses: ["Which profiler do we use?", "Why not C#?", "How do I compile the C++ extension?"]
- record: "Projectiles: Take bullets and sparks from a pool instead of spawning them. Why: creating hundreds at once caused hitches in boss fights."
  matches: ["Should I instantiate a new node per shot?", "What made the boss battles stutter?", "do we use object pooling"]
  misses: ["How big is the bullet pool?", "How much damage does a bullet do?", "How many boss fights are there?"]
- record: "Enemy behaviour: We use behaviour trees built in LimboAI, as the old state machines had become unreadable beyond ten states."
  matches: ["How is NPC AI implemented?", "Why did we move off FSMs?", "Which plugin is for behaviour trees?"]
  misses: ["How do enemies find paths?", "How many enemy types are there?", "Who maintains LimboAI?"]
- record: "Art pipeline: Model in Blender at one unit to the metre, and export as glTF with all transforms applied."
  matches: ["Which 3D package do we use?", "What file format should meshes be in?", "what scale do I work at"]
  misses: ["What's the polygon limit for a character?", "What size should textures be?", "Why not FBX?"]
- record: "How we earn: The game is sold once at a fixed price, with paid expansions later and no loot boxes or premium currency."
  matches: ["What's the monetisation model?", "Is it free-to-play?", "Will there be DLC?"]
  misses: ["What will the game cost?", "How many copies must we sell to break even?", "What's in the first expansion?"]
- record: "Dungeon generation: All randomness comes from the run's seed, so that a bug report containing the seed reproduces the same layout."
  matches: ["Is procgen deterministic?", "How can I recreate the map a player got stuck in?", "Can I use an unseeded RNG for rooms?"]
  misses: ["Which algorithm lays out the rooms?", "How many floors does a dungeon have?", "Where do players send bug reports?"]
- record: "Controls: Read named actions, never raw keys or buttons. Why: players can remap everything, on keyboard and gamepad alike."
  matches: ["Can I check for the spacebar directly?", "Is rebinding supported?", "Does the game work with a controller?"]
  misses: ["What's the default key for dodge?", "Is there gamepad rumble?", "What's the stick dead zone?"]
- record: "Known issues: The player can fall through moving platforms when dashing, because the collision check runs before the platform has moved."
  matches: ["Why do I clip through lifts when I dash?", "Any known physics bugs?", "Do we know the root cause of the platform fall-through?"]
  misses: ["What's the dash cooldown?", "Which platforms are we releasing on?", "Who is assigned to the collision bug?"]
- record: "Nightly builds: TeamCity packages the game at two each morning and uploads it to the password-protected qa branch on Steam."
  matches: ["Which CI server do we use?", "Where can testers get the latest build?", "when is the nightly made"]
  misses: ["What's the password for the qa branch?", "How long does packaging take?", "How many nightly builds are kept?"]
- record: "Balancing: Weapon and enemy numbers live in CSV tables that designers edit, and are reloaded without restarting the game."
  matches: ["Where do I tweak sword damage?", "Do stats hot reload?", "Does a designer need a programmer to change enemy health?"]
  misses: ["How much damage does the sword do?", "Which weapon is overpowered?", "Which load balancer do we use?"]
- record: "Finding opponents: Players are paired by Glicko-2 rating, and the allowed gap widens for every ten seconds spent waiting."
  matches: ["How does matchmaking work?", "Which MMR system do we use?", "Why did I get a far stronger rival after a long queue?"]
  misses: ["What rating does a new player start at?", "What's the average wait?", "Do ratings reset each season?"]
- record: "Online services: Accounts, friends and leaderboards run on Nakama, which we host ourselves to avoid per-player fees."
  matches: ["What's our game backend?", "Why self-host?", "What powers the high score tables?"]
  misses: ["Which database sits behind Nakama?", "How many friends can a player add?", "What do we pay for hosting?"]
- record: "Accessibility: No information may be conveyed by colour alone, and screen shake and flashes each have their own off switch."
  matches: ["Can I mark poison with only a green tint?", "Can players disable camera shake?", "What do we do for colour-blind players?"]
  misses: ["Are subtitles on by default?", "Is there an easy mode?", "Which colour palette do we use?"]
- record: "Lighting: Static scenes use baked lightmaps; real-time global illumination looked better, but halved the frame rate on handhelds."
  matches: ["Why don't we use dynamic GI?", "Is the lighting precomputed?", "How costly was real-time GI on portable devices?"]
  misses: ["How long does a bake take?", "What's the lightmap resolution?", "Which anti-aliasing do we use?"]
- record: "Mods: Players can add items and maps as data packs, but cannot run their own scripts, which we are unable to sandbox."
  matches: ["Is the game moddable?", "Why can't modders write code?", "can the community make custom levels"]
  misses: ["Will mods be on Steam Workshop?", "Do mods disable achievements?", "Can modders sell their packs?"]
- record: "Debug tools: Press F3 in a development build for the console, which offers god mode, teleporting and item spawning."
  matches: ["How do I open the cheat menu?", "Is there a way to be invincible while testing?", "what does F3 do"]
  misses: ["What does F5 do?", "What's the syntax of the teleport command?", "When is the console port coming?"]
- record: "Active context: Everything this month serves the festival demo, which ends at the first boss and must not carry saves into the full game."
  matches: ["What's the current priority?", "How far does the demo go?", "Will demo progress transfer?"]
  misses: ["Which festival is the demo for?", "What's the first boss called?", "How large is the demo download?"]
- record: "Scene wiring: Children emit signals and parents call methods; never reach upward with get_parent. Why: scenes must run on their own."
  matches: ["How should a child node notify its owner?", "Is get_parent allowed?", "Why the rule about signalling up?"]
  misses: ["How should signals be named?", "Which autoloads do we have?", "Are there parental controls?"]
- record: "Character motion: Portraits and 2D cut-scenes are rigged in Spine, which replaced the hand-drawn sprite sheets that filled video memory."
  matches: ["Which skeletal animation tool do we use?", "Why did we abandon sprite sheets?", "Are the portraits still frame by frame?"]
  misses: ["How many Spine licences do we own?", "Can cut-scenes be skipped?", "Who draws the portraits?"]
- record: "Playtest data: Deaths and quits are logged with a position, only for players who opt in, and are drawn as heat maps."
  matches: ["What telemetry do we gather?", "Is tracking on by default?", "How can I see where people die most?"]
  misses: ["Where do people die most?", "How many players opt in?", "How long is playtest data retained?"]
- record: "Decision log: No macOS version at launch, because notarisation and a second graphics backend would cost more than the expected sales."
  matches: ["Will it be out on Mac on day one?", "Why are we skipping Apple computers?", "Was a macOS port judged profitable?"]
  misses: ["Will there be a Linux version?", "What are our expected sales overall?", "What are the minimum PC specs?"]
- record: "Jump feel: A jump still counts for a tenth of a second after leaving a ledge, and early presses are buffered until landing."
  matches: ["Do we have coyote time?", "What happens if I hit jump just before touching the ground?", "how long is the ledge grace period"]
  misses: ["How high can the player jump?", "Is there a double jump?", "Can the player grab ledges?"]
