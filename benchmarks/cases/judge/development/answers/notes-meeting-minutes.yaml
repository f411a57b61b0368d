# Model-labelled. Minutes of a game studio's meetings and of a housing co-op's; people who missed the meeting.
- record: "Production sync > Decisions: Launch slips to October. Console certification needs another pass."
  matches: ["When is the game coming out now?", "why the delay", "Are we keeping the original release date?"]
  misses: ["When is the demo coming out now?", "who handles console certification", "What will the game cost at launch?"]
- record: "Action: Renzo to get three quotes for voice recording."
  matches: ["Who's pricing up the VO?", "what did renzo get assigned", "How many bids do we want for recording the actors?"]
  misses: ["Who's getting quotes for the orchestra?", "how much were the voice recording quotes", "Which actor voices the lead?"]
- record: "Design review, 4 May. Present: Asha, Renzo, Kit, Wendeline. Apologies: Bartek."
  matches: ["Did Bartek make it to the design review?", "who was at the 4 may review", "Was Kit in the room on 4 May?"]
  misses: ["Why did Bartek miss the design review?", "who presents at the all-hands", "What was decided at the 4 May design review?"]
- record: "Agreed to cut co-op mode from 1.0. May return as a free update."
  matches: ["Can you play with a friend co-operatively at launch?", "Is co-op gone for good?", "what got descoped"]
  misses: ["Is photo mode in 1.0?", "How many players was co-op mode meant for?", "how big will the first update be"]
- record: "Playtest debrief > Findings: 7 of 12 testers never found the crafting menu. Nobody complained about difficulty."
  matches: ["Is crafting discoverable enough?", "How many people took part in the playtest?", "did testers say it's too hard"]
  misses: ["How many testers found the secret boss?", "How much were the testers paid?", "what recipes are in the crafting menu"]
- record: "Kit objected to loot boxes on ethical grounds; the room agreed. Cosmetics will be sold at fixed prices."
  matches: ["Will there be random paid rewards?", "Who spoke up against gacha mechanics?", "how are we selling skins"]
  misses: ["What price will the cosmetics be?", "Who objected to the new logo?", "how often do enemies drop loot"]
- record: "Retro > Try next sprint: Move stand-up to 10:15 so that the school-run people can attend."
  matches: ["What time is the daily next sprint?", "Why are we shifting the morning check-in?"]
  misses: ["What time is the retro next sprint?", "How long is a sprint?", "Who runs stand-up?"]
- record: "Engine upgrade: discussed at length, no decision. Parked until after the demo."
  matches: ["Did we agree to move to the new engine version?", "When will the engine question come back up?", "I had to drop off the call just as people started arguing about upgrading the engine, and I can't tell from the chat who won. Was anything actually settled?"]
  misses: ["Which engine version are we on?", "How long is the demo?", "I had to drop off the call just as people started arguing about upgrading the artists' workstations, and I can't tell from the chat who won. Was anything actually settled?"]
- record: "Finance update: cash lasts 11 months at current burn, not counting the publisher's milestone payment."
  matches: ["What's our runway?", "how long till we run out of money", "Does the runway figure include what the publisher owes?"]
  misses: ["How big is the publisher's milestone payment?", "what's our biggest expense", "When is the next milestone?"]
- record: "Localisation > Scope: French, German, Brazilian Portuguese and Korean, subtitles only."
  matches: ["Which languages are we translating into?", "Will there be a German dub?", "is italian in scope"]
  misses: ["Which agency does the Korean localisation?", "Can players resize the subtitles?", "localisation budget"]
- record: "Hiring: offer accepted by the technical artist, starts 2 September. Audio programmer search continues."
  matches: ["When does the new tech artist join?", "Have we filled the audio coder role?", "did the tech art candidate say yes"]
  misses: ["What salary did we offer the technical artist?", "How many people applied for audio programmer?", "when does the intern start"]
- record: "Bug triage: save corruption on suspend is the only release blocker. Wendeline has it."
  matches: ["What's stopping us from shipping?", "Who's fixing the broken save files?", "is the camera jitter a blocker"]
  misses: ["What causes the save corruption on suspend?", "How many save slots are there?", "who has the camera jitter bug"]
- record: "Marketing > Expo: We'll share a booth with two other indies rather than take our own; Asha and Kit to staff it."
  matches: ["Do we have a stand to ourselves at the show?", "who's working the expo"]
  misses: ["Which two indies are we sharing the booth with?", "what does the expo booth cost", "Where are Asha and Kit staying?"]
- record: "Target agreed: 60 fps on consoles, 30 on handheld."
  matches: ["What frame rate are we aiming for on the portable?", "perf goal for playstation and xbox"]
  misses: ["What resolution are we targeting on handheld?", "what fps do we actually get in the swamp level", "What's the sales target on consoles?"]
- record: "Title vote: 'Saltmarsh' 6, 'Low Tide' 3. Going with the winner pending a trademark search."
  matches: ["What's the game going to be called?", "Was the name vote unanimous?", "anything left to check before the name is final"]
  misses: ["Who voted for Low Tide?", "What does a trademark search cost?", "what's the main character called"]
- record: "AGM minutes > 4. Service charge: Resolved, that the monthly charge be raised to 135 EUR per flat. Carried, 19 for, 4 against."
  matches: ["Are our dues going up?", "How did the vote on the charge go?", "what will i pay each month for the building"]
  misses: ["What does the service charge cover?", "How did the vote on the bike shed go?", "what's the monthly charge for a garage"]
- record: "AGM minutes > 6. Elections: Ms Okonjo-Hale was elected treasurer unopposed. Mr Vasquel continues as chair."
  matches: ["Who looks after the co-op's money?", "Did anyone else stand for treasurer?", "do we have a new chairman"]
  misses: ["Who was elected secretary?", "How long is the treasurer's term?", "which flat is Mr Vasquel in"]
- record: "Roof: surveyor says flashing has failed above no. 12; tiles are sound. Full replacement not needed."
  matches: ["Do we need a whole new roof?", "What did the survey find up top?", "why is water coming into flat 12 from the roof"]
  misses: ["What will the flashing repair cost?", "What did the surveyor say about the basement?", "when was the roof last replaced"]
- record: "Committee > Matters arising: The motion to allow short-term holiday lets was defeated."
  matches: ["Did the Airbnb proposal pass?", "Have they agreed that I can rent my flat to tourists for a week?"]
  misses: ["Who proposed the motion on holiday lets?", "Did the motion to allow dogs pass?", "Is the office open over the holidays?"]
- record: "Next meeting: 18 November, 19:30, laundry room (hall is being painted)."
  matches: ["When do we meet again?", "Why aren't we in the hall next time?", "venue for november meeting"]
  misses: ["What's on the agenda for the next meeting?", "What colour is the hall being painted?", "laundry room opening hours"]
- record: "The chair noted that only 9 of 31 households were represented, that the meeting was accordingly inquorate, and that no resolution could be put."
  matches: ["Did enough people turn up?", "Why was nothing voted on?", "how many households in the co-op"]
  misses: ["Which households sent apologies?", "Who took the minutes?", "can households vote by post"]
- record: "AOB: Several complaints about drumming from the top floor after 22:00. Secretary to write to the resident."
  matches: ["Is anything being done about the late-night noise?", "what came up under any other business", "Am I the only one bothered by the drums?"]
  misses: ["Is anything being done about the smell from the bins?", "what did the top floor resident reply", "When is the lift to the top floor being serviced?"]
- record: "Cleaning contract awarded to Brightstair, the dearer of the two bids, on the strength of references."
  matches: ["Which firm will do the stairwell cleaning?", "Why didn't we take the cheaper cleaners?", "how many cleaning companies tendered"]
  misses: ["Who got the gardening contract?", "How often will Brightstair come?", "how much was brightstair's bid"]
- record: "Treasurer's report: Reserve fund stands at 48,200 EUR. Two flats in arrears."
  matches: ["How much have we got put by for big repairs?", "Is everyone up to date with their payments?", "sinking fund balance"]
  misses: ["Which two flats are in arrears?", "What interest does the reserve fund earn?", "current account balance"]
- record: "EV chargers: deferred, as the building's supply can't take the load without a new transformer."
  matches: ["Will I be able to plug in my car here soon?", "what's holding up the charging points"]
  misses: ["What would a new transformer cost?", "what's holding up the solar panels", "Who is the building's electricity supplier?"]
- record: "Garden work day set for the last Saturday in April. Bring gloves; co-op provides tools and soup."
  matches: ["When are we all doing the garden?", "Do I need my own spade on the work day?", "will there be food at the garden day"]
  misses: ["Is there a fine for missing the work day?", "When is the summer party in the garden?", "who is making the soup"]
- record: "Minutes of the previous meeting were approved with one correction: the boiler was installed in 2009, not 2019."
  matches: ["What year does the boiler date from?", "Were there any amendments to last time's minutes?"]
  misses: ["Who installed the boiler?", "When was the lift installed?", "Where can I download the previous minutes?"]
- record: "Mr Vasquel declared an interest, his brother being a director of the scaffolding firm, and withdrew for item 7."
  matches: ["Did anyone have a conflict of interest?", "Why did Vasquel leave the room?", "Did Mr Vasquel take part in the discussion of item 7?"]
  misses: ["What was the result of the vote on item 7?", "When does the scaffolding go up?", "How much interest was declared in the accounts?"]
- record: "Door entry: fobs to replace keys. Two free per flat, extras 15 EUR each."
  matches: ["How will we get into the building in future?", "What does a third fob cost?", "do i pay for my first fob"]
  misses: ["Where do I collect my fobs?", "What does a spare mailbox key cost?", "who's installing the door entry system"]
