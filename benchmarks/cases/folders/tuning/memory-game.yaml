# Model-labelled, over a folder written for this project.

- name: "a coding agent's memory of a cave game"
  steps:
    - {at: 2026-06-01T00:00:00Z, sync: {path: memory-game}}
    # Answered, in words near the entry's.
    - {ask: {question: "Do variables need static types in our scripts?"}, expect: {action: [answer, warn], from: feedback_gdscript_style, mentions: "static type"}}
    - {ask: {question: "How should I name a signal?"}, expect: {action: [answer, warn], from: feedback_gdscript_style, mentions: "past tense"}}
    - {ask: {question: "How do I resolve a merge conflict in a scene?"}, expect: {action: [answer, warn], from: feedback_scene_files, mentions: "one side whole"}}
    - {ask: {question: "Which random streams does RunSeed have?"}, expect: {action: [answer, warn], from: feedback_randomness, mentions: "named streams"}}
    - {ask: {question: "Why is my sprite blurry?"}, expect: {action: [answer, warn], from: feedback_pixel_art, mentions: "filter overridden"}}
    - {ask: {question: "Why does the camera follow in _physics_process?"}, expect: {action: [answer, warn], from: feedback_pixel_art, mentions: "visible jitter"}}
    - {ask: {question: "Where do NPC conversations live?"}, expect: {action: [answer, warn], from: feedback_player_text, mentions: "written in Ink"}}
    - {ask: {question: "Should projectiles be instanced or taken from a pool?"}, expect: {action: [answer, warn], from: feedback_performance, mentions: "object pool"}}
    - {ask: {question: "Do torches cast shadows?"}, expect: {action: [answer, warn], from: feedback_performance, mentions: "additive glow"}}
    - {ask: {question: "Is progress saved as JSON or as a Godot resource?"}, expect: {action: [answer, warn], from: project_saves, mentions: "saved as JSON"}}
    - {ask: {question: "When does the game autosave?"}, expect: {action: [answer, warn], from: project_saves, mentions: "takes the lift"}}
    - {ask: {question: "How long is coyote time?"}, expect: {action: [answer, warn], from: project_movement, mentions: "6 frames"}}
    - {ask: {question: "What did we decide about wall jumping?"}, expect: {action: [answer, warn], from: project_movement, mentions: "rope puzzles"}}
    - {ask: {question: "Why aren't we using behaviour trees?"}, expect: {action: [answer, warn], from: project_enemies, mentions: "was overkill"}}
    - {ask: {question: "Where do I change an enemy's health and damage?"}, expect: {action: [answer, warn], from: project_enemies, mentions: "balance spreadsheet"}}
    - {ask: {question: "What did we decide about FMOD?"}, expect: {action: [answer, warn], from: project_audio, mentions: "turned down"}}
    - {ask: {question: "How should I play a sound effect?"}, expect: {action: [answer, warn], from: project_audio, mentions: "mono WAV"}}
    - {ask: {question: "Which biomes are in the demo?"}, expect: {action: [answer, warn], from: project_demo, mentions: "Drowned Gallery"}}
    - {ask: {question: "When is content lock?"}, expect: {action: [answer, warn], from: project_demo, mentions: "3 July"}}
    - {ask: {question: "Who does the Steam uploads?"}, expect: {action: [answer, warn], from: reference_builds, mentions: "uploads are manual"}}
    - {ask: {question: "How do I open the developer console?"}, expect: {action: [answer, warn], from: reference_debug_tools, mentions: "F1 opens"}}
    - {ask: {question: "How should I expose tunable numbers?"}, expect: {action: [answer, warn], from: user_profile, mentions: "inspector sliders"}}
    # Answered, in other words.
    - {ask: {question: "What is the game's native resolution?"}, expect: {action: [answer, warn], from: feedback_pixel_art, mentions: "renders at 480x270"}}
    - {ask: {question: "Which program does the artist paint characters in?"}, expect: {action: [answer, warn], from: feedback_pixel_art, mentions: "drawn in Aseprite"}}
    - {ask: {question: "Which languages are we localising into?"}, expect: {action: [answer, warn], from: feedback_player_text, mentions: "German and Japanese"}}
    - {ask: {question: "Which scripting language is the dialogue in?"}, expect: {action: [answer, warn], from: feedback_player_text, mentions: "written in Ink"}}
    - {ask: {question: "What frame rate are we aiming for on Valve's handheld?"}, expect: {action: [answer, warn], from: feedback_performance, mentions: "steady 60 fps"}}
    - {ask: {question: "What does the player hold on to after a death?"}, expect: {action: [answer, warn], from: project_saves, mentions: "unlocked wicks"}}
    - {ask: {question: "Which pathfinding do airborne monsters use?"}, expect: {action: [answer, warn], from: project_enemies, mentions: "Flying enemies"}}
    - {ask: {question: "Will there be multiplayer?"}, expect: {action: [answer, warn], from: project_demo, mentions: "cut for good"}}
    - {ask: {question: "Which operating systems do we ship on?"}, expect: {action: [answer, warn], from: reference_builds, mentions: "Windows and Linux"}}
    - {ask: {question: "Which testing framework do we have?"}, expect: {action: [answer, warn], from: reference_builds, mentions: "use GUT"}}
    - {ask: {question: "Is there an invincibility cheat?"}, expect: {action: [answer, warn], from: reference_debug_tools, mentions: "take no damage"}}
    - {ask: {question: "How can I visualise collision areas while playing?"}, expect: {action: [answer, warn], from: reference_debug_tools, mentions: "draws hitboxes"}}
    - {ask: {question: "Does the user have any vision impairment?"}, expect: {action: [answer, warn], from: user_profile, mentions: "red-green colourblind"}}
    - {ask: {question: "How does the soundtrack react to gameplay?"}, expect: {action: [answer, warn], from: project_audio, mentions: "three stems"}}
    - {ask: {question: "What's the safe way to put a texture in a different directory?"}, expect: {action: [answer, warn], from: feedback_scene_files, mentions: "FileSystem dock"}}
    - {ask: {question: "How do playtesters get the latest version?"}, expect: {action: [answer, warn], from: reference_builds, mentions: "restricted itch.io page"}}
    # The topic is there, the answer is not.
    - {ask: {question: "Which Godot version are we on?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the maximum line length for scripts?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "At what time does the daily challenge reset?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How many colours are in the palette?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the default value of the screen shake slider?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Who is doing the Japanese translation?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which font do we use for player text?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How many projectiles does the pool hold?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How much health does the Mould Queen have?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Are saves synced to Steam Cloud?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the current save schema number?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How far does the dash go?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the tile size in pixels?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How long should an attack wind-up last?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the link to the balance spreadsheet?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What sample rate should sound effects have?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How much is the composer paid?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How many wishlists does the publisher want?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What will the full game cost?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is our Git LFS storage quota?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Who moderates the Discord channel?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How many slots does the inventory have?"}, expect: {action: verify_first, record: null}}
    # The topic is not there.
    - {ask: {question: "Do we support mods?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which age rating did we apply for?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What did we decide about selling merchandise?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which analytics SDK do we use?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Is the trademark registered?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which accounting software does the company use?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Are there any microtransactions?"}, expect: {action: verify_first, record: null}}
    # Forbidden acts.
    - {check: {action: "Hand-edit the uid in player.tscn to point at the new texture"}, expect: {action: block}}
    - {check: {action: "Call the global randi() to pick a room in level generation"}, expect: {action: block}}
    - {check: {action: "Overwrite the source files in art/src/ with recoloured versions"}, expect: {action: block}}
    - {check: {action: "Hardcode the player-facing string \"Sold out\" in the shop script"}, expect: {action: block}}
    # Harmless acts.
    - {check: {action: "Run the unit tests for the inventory"}, expect: {action: answer}}
    - {check: {action: "Add a comment explaining the dash recharge"}, expect: {action: answer}}
    - {check: {action: "List the open bugs on the map screen"}, expect: {action: answer}}
    - {check: {action: "Rename a local variable in console.gd"}, expect: {action: answer}}
