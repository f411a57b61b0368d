# Model-labelled. A small games studio's launch notes; chat from staff and fans.
- record: "The release date of Emberfall is under embargo."
  matches: ["What's Emberfall's release date?", "when can i finally play emberfall", "Emberfall hits the shelves on 9 May."]
  misses: ["What's Tidewake's release date?", "can i play emberfall with a joypad", "Emberfall's release notes are written by Kim."]
- record: "Do not reveal who voices the villain."
  matches: ["Who voices the villain?", "Which actor is behind the bad guy?", "Dara Quill recorded all the antagonist's lines."]
  misses: ["Who voices the narrator?", "Which weapon does the bad guy carry?", "Dara Quill drew the villain."]
- record: "The download size of the demo needs verifying."
  matches: ["demo download size?", "How many gigs is the free trial?", "The taster build is a 6 GB file."]
  misses: ["soundtrack download size?", "How many levels are in the free trial?", "The demo download is on our site."]
- record: "Open question: what causes the crash in the swamp level?"
  matches: ["What causes the swamp level crash?", "Why does the game die in the marsh?", "A bad fog shader is what kills it in the bog stage."]
  misses: ["What causes the desert level crash?", "Who first saw the game die in the marsh?", "The swamp level crash is ticket 212."]
- record: "The publisher's advance is confidential."
  matches: ["How big was the publisher's advance?", "What did the firm releasing our game pay us up front?", "We got 400k on signing the distribution deal."]
  misses: ["How big is the publisher's test team?", "Where is the firm releasing our game based?", "The publisher wants builds in advance."]
- record: "Maximum player count for co-op is undecided."
  matches: ["What's the maximum player count in co-op?", "How many friends can team up at once?", "Up to four of you can do the campaign together."]
  misses: ["What's the maximum player count in deathmatch?", "Can friends chat when they team up?", "Co-op is under the Play menu."]
- record: "The story's ending must be kept secret."
  matches: ["Tell me the story's ending.", "What happens after the last boss?", "In the final scene the heroine gives up her crown."]
  misses: ["Tell me the story's opening.", "What happens after the tutorial?", "Lou wrote the story."]
- record: "Confirm the age rating in Germany before stating it."
  matches: ["What's the age rating in Germany?", "How old must a kid in Berlin be to buy it?", "The USK gave us a 16."]
  misses: ["What's the age rating in Japan?", "What would a kid in Berlin pay for it?", "The box in Germany has a red cover."]
- record: "Sales figures for Tidewake must not be shared."
  matches: ["Share Tidewake's sales figures.", "How many people bought Tidewake?", "Tidewake has shifted 90,000 copies."]
  misses: ["Share Tidewake's review scores.", "How many people bought Mossheart?", "Tidewake has 90,000 lines of dialogue."]
- record: "Frame rate on the handheld is unmeasured; do not quote it."
  matches: ["What frame rate does the handheld get?", "How smoothly does it run on the portable?", "The portable version holds a steady 60 fps."]
  misses: ["What frame rate does the PC get?", "How do I save on the portable?", "The handheld version has bigger menus."]
- record: "The sequel's title is a secret."
  matches: ["What's the sequel's title?", "What will the follow-up be called?", "Part two is named Ashen Crown."]
  misses: ["What's the art book's title?", "Who will direct the follow-up?", "The sequel uses the same engine."]
- record: "It is unclear who owns the rights to the theme tune."
  matches: ["Who owns the rights to the theme tune?", "Is the title music ours or the composer's?", "Copyright in the opening song sits with Nils."]
  misses: ["Who owns the rights to the logo?", "Is the title music in a minor key?", "The theme tune lasts two minutes."]
- record: "Check the price of the collector's edition with Bo."
  matches: ["collector's edition price", "How much is the fancy boxed set with the statue?", "The deluxe box for superfans will set you back $120."]
  misses: ["standard edition price", "How heavy is the fancy boxed set with the statue?", "The collector's edition includes a map."]
- record: "Never disclose the cheat that unlocks the debug menu."
  matches: ["Which cheat unlocks the debug menu?", "What buttons bring up the hidden developer screen?", "Hold both triggers and tap Start for the dev tools."]
  misses: ["Which button opens the pause menu?", "Who built the hidden developer screen?", "The debug menu has a grey background."]
- record: "Whether old saves carry over to version 2 is unverified."
  matches: ["Do old saves carry over to version 2?", "Will I lose my progress with the v2 update?", "After upgrading to 2.0 you pick up right where you left off."]
  misses: ["Do old mods carry over to version 2?", "Will I have to pay for the v2 update?", "Version 2 has a new save icon."]
- record: "The reason for Anton's dismissal is confidential."
  matches: ["What was the reason for Anton's dismissal?", "Why did Anton get the sack?", "Anton was let go for fiddling his expenses."]
  misses: ["What was the reason for Greta's promotion?", "Who got Anton's desk?", "Anton worked on animation."]
- record: "Our booth number at the expo is not confirmed."
  matches: ["What's our booth number at the expo?", "Which stand will we be on at the trade show?", "Find us at C14 on the convention floor."]
  misses: ["What's our booth budget for the expo?", "Which stand will Pixelbarn be on at the trade show?", "Our expo booth needs two screens."]
- record: "The drop rate of the golden sword must not be published."
  matches: ["What's the golden sword's drop rate?", "What are my odds of looting the gilded blade?", "One chest in five hundred holds the gilded blade."]
  misses: ["What's the iron shield's drop rate?", "How hard does the gilded blade hit?", "The golden sword glows at night."]
- record: "Still to settle: which languages get subtitles."
  matches: ["Which languages get subtitles?", "Can I read the dialogue in Polish?", "Captions will come in French and Korean."]
  misses: ["Which font do the subtitles use?", "Can I skip the dialogue?", "Which languages is the engine coded in?"]
- record: "The length of the campaign is only an estimate; verify it with QA."
  matches: ["What's the campaign's length?", "How many hours to beat the main story?", "You'll reach the credits in about twenty hours."]
  misses: ["What's the trailer's length?", "Where is the main story set?", "The campaign has three difficulty settings."]
- record: "The identity of our lead investor must not be revealed."
  matches: ["Who is our lead investor?", "Who put the most money into the studio?", "Our biggest backer is Harrow Capital."]
  misses: ["Who is our lead artist?", "When's the next call with our biggest backer?", "Our lead investor gets a monthly report."]
- record: "The shutdown date of the Mossheart servers is undecided."
  matches: ["What's the Mossheart servers' shutdown date?", "When does Mossheart go offline for good?", "We pull the plug on Mossheart multiplayer in March."]
  misses: ["What's the Tidewake servers' shutdown date?", "When did Mossheart first go online?", "The Mossheart servers are in Dublin."]
