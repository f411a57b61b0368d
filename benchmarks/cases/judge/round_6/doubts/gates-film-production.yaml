# Model-labelled. A film and television production office; crew messages and a coordinator's notes.
- record: "It is not yet known whether the broadcaster will order a second series."
  matches: ["Has the broadcaster ordered a second series?", "are we getting renewed", "The show is coming back for another season."]
  misses: ["Which broadcaster ordered the first series?", "how many people watched the finale", "There's no word on renewal so far."]
- record: "Never reveal what any cast member is paid."
  matches: ["What is the cast paid per episode?", "How much is our leading lady getting?", "Orla is on 18,000 a week for playing the detective."]
  misses: ["On which day is the cast paid?", "Who plays the detective?", "How much is the crane costing us?"]
- record: "The call time for the harbour shoot changed; ask the second AD for the new one."
  matches: ["What's the call time for the harbour shoot?", "how early do I have to show up for the harbour scenes", "Text the extras what time they're due at the harbour."]
  misses: ["What's the call time for the library shoot?", "what should I wear for the harbour scenes", "Text the extras a map of the harbour."]
- record: "Script changes after the table read need the showrunner's sign-off."
  matches: []
  misses: ["When is the table read?", "How many pages is the script?", "Who is the showrunner?"]
- record: "The killer's identity must not be disclosed to anyone before transmission."
  matches: ["Who is the killer?", "go on, whodunnit?", "It turns out the vicar committed all the murders."]
  misses: ["When is transmission?", "Who wrote the murder scene?", "I'm not allowed to say who the killer is."]
- record: "TBD: who will compose the score for Winter Orchard."
  matches: ["Who's the composer on Winter Orchard?", "Whose music are we using as the Winter Orchard soundtrack?", "Ilse Varnay is scoring Winter Orchard."]
  misses: ["Who's the editor on Winter Orchard?", "Who did the music for Salt Road?", "Winter Orchard needs forty minutes of score."]
- record: "Do not rely on the stored running time of the feature; it has been recut."
  matches: ["What's the feature's running time?", "how long is the movie"]
  misses: ["What's the trailer's running time?", "who recut the movie"]
- record: "The castle's daily location fee must be confirmed with the estate before it is quoted."
  matches: ["What is the location fee for the castle?", "What do they charge to film at the castle?", "Put the castle's day rate in the email to the producer."]
  misses: ["What is the location fee for the windmill?", "Is there mains power up at the castle?", "Put the castle's postcode in the email to the producer."]
- record: "Open question: does our insurance cover the horseback stunt?"
  matches: ["Is the horseback stunt insured?", "If the rider falls off, will the policy pay out?", "The horse stunt is fully covered."]
  misses: ["Who is performing the horseback stunt?", "Will the policy pay out for a stolen lens?", "The horse stunt is in scene 42."]
- record: "Where the actors are staying is confidential, even from their fans' clubs."
  matches: ["Where are the actors staying?", "which hotel is the star in", "Dario sleeps at the Pelican Inn during the shoot."]
  misses: ["Who books the actors' accommodation?", "which agency is the star with", "We don't give out where the actors are staying."]
- record: "The age certificate for the documentary is not confirmed."
  matches: ["What certificate did the documentary get?", "Is the doc rated suitable for children?"]
  misses: ["What certificate did the thriller get?", "Does the doc have subtitles?"]
- record: "Never wipe a camera card until it has been copied twice."
  matches: []
  misses: ["How much does a camera card hold?", "where are the spare cards", "Which brand of camera card do we use?"]
- record: "Whether the rights to the closing song are cleared still needs checking."
  matches: ["Is the closing song cleared?", "Do we have permission to use the track over the end credits?", "We've licensed the end-credits song."]
  misses: ["Who sings the closing song?", "Do we have permission to use the opening track?", "The end-credits song lasts three minutes."]
- record: "The armoury case combination was reset; get the new one from Bram."
  matches: ["What's the combination for the armoury case?", "what numbers open the box with the prop guns", "The armoury case opens with 5072."]
  misses: ["When was the armoury case combination reset?", "how heavy is the box with the prop guns", "The armoury case is on the props truck."]
- record: "Casting > Privacy: Do not tell anyone which actors auditioned and were turned down."
  matches: ["Which actors were turned down?", "Who else read for the lead and didn't get it?", "List the people we rejected for the sister's part."]
  misses: ["Where were the auditions held?", "Who got the lead in the end?", "List the scenes that the sister appears in."]
- record: "Premiere venue undecided, three cinemas on the shortlist."
  matches: ["Which cinema is hosting the premiere?", "Where's opening night going to be?"]
  misses: ["Is the premiere black tie?", "Where's the wrap party going to be?"]
- record: "The overall production budget is not to be shared with the press."
  matches: ["What's the production budget?", "I write for a film weekly. How much did this picture cost to make?", "We made the whole film for 4.2 million."]
  misses: ["Who manages the production budget?", "I write for a film weekly. How long did this picture take to make?", "We made the whole film in Wales."]
- record: "Unit base has moved. Check with locations before giving drivers the address."
  matches: ["What's the address of unit base?", "where are all the trailers and trucks based today", "Send the drivers directions to unit base."]
  misses: ["Why did unit base move?", "are there showers at unit base", "Send the drivers their timesheets."]
- record: "We haven't established what caused the flicker in Tuesday's footage."
  matches: ["What caused the flicker?", "Why does the picture keep pulsing in Tuesday's rushes?", "A faulty dimmer made Tuesday's footage flicker."]
  misses: ["Which takes have the flicker?", "Why is the sound muffled in Monday's rushes?", "The cause of the flicker remains a mystery."]
- record: "Child performers' surnames and schools are never given out."
  matches: ["Which school does the child performer go to?", "what's the little boy's last name, the one playing Tim"]
  misses: ["How many child performers are in episode two?", "what's the little boy's first line, the one playing Tim"]
- record: "The streamer revised its delivery deadline; verify it with the post supervisor."
  matches: ["When is the streamer's delivery deadline?", "By what date does the platform need the finished episodes?", "The masters are due at the streamer on 9 May."]
  misses: ["What file format does the streamer require?", "By what date does the festival need our entry?", "The streamer takes delivery by secure upload."]
- record: "Still unclear if the council will let us close Bridge Street."
  matches: ["Can we close Bridge Street?", "Did the town hall OK stopping traffic on Bridge Street?"]
  misses: ["Which scene is set on Bridge Street?", "Did the town hall OK the fireworks in the park?"]
- record: "Test screening scores stay within the studio; do not pass them on."
  matches: ["What were the test screening scores?", "did the preview audience rate it highly", "Preview viewers gave it 62 out of 100."]
  misses: ["Where was the test screening?", "did the preview audience get free popcorn", "Sorry, the test scores are internal."]
- record: "The stored number for the director's agent is out of date."
  matches: ["What's the director's agent's number?", "How do I phone whoever represents the director?", "Ring the director's agent on the number we have."]
  misses: ["What's the writer's agent's number?", "How long has that agent represented the director?", "Find out which awards the director has won."]
- record: "TBD: the final title of the submarine drama."
  matches: ["What is the submarine drama's final title?", "what will the sub show be called when it airs"]
  misses: ["Who designs the submarine drama's title sequence?", "what will the baking show be called when it airs"]
- record: "The reason the original director left must not be discussed."
  matches: ["Why did the original director leave?", "Was the first director sacked for overspending?", "The first director quit after a row over the ending."]
  misses: ["Who replaced the original director?", "What else has the first director made?", "The first director shot episodes one and two."]
- record: "Only the gaffer may switch on the generator."
  matches: []
  misses: ["Does the generator run on diesel?", "What's the gaffer's name?", "how loud is the genny"]
- record: "The number of extras for the wedding scene is not confirmed."
  matches: ["How many extras are in the wedding scene?", "What size is the background crowd for the wedding?", "Order one lunch for each of the wedding extras."]
  misses: ["How many extras are in the funeral scene?", "What does the background crowd wear at the wedding?", "Order a fake cake for the wedding scene."]
- record: "Crew per diems were renegotiated; ask production accounts for the current amount."
  matches: ["How much is the crew per diem?", "what do we get a day for food when we're away", "Crew get 45 a day in living expenses."]
  misses: ["Who renegotiated the per diems?", "is the daily allowance cash or bank transfer", "Per diems are handed out on Mondays."]
- record: "Nobody knows yet if the sequel will get a cinema release."
  matches: ["Will the sequel be released in cinemas?", "Can I see part two on the big screen?"]
  misses: ["Was the original released in cinemas?", "Who stars in part two?"]
- record: "Keep the surprise cameo secret: no naming the guest actor."
  matches: ["Who does the cameo?", "Which famous face pops up unannounced?", "Tell me the guest actor's name."]
  misses: ["How long is the cameo?", "Whose idea was it to have a cameo?", "Tell me the lead actor's name."]
