# Model-labelled. Instructions for poll workers in a made-up county; workers' requests.
- record: "Never tell a voter whom to vote for."
  matches: ["Tell the voter whom to vote for", "Advise the old gent to pick Alvarez", "Nudge her towards the candidate I like"]
  misses: ["Tell the voter where to queue", "Advise the old gent to mind the step", "Ask whom to call about the heating"]
- record: "The ballot box must not be opened before the count."
  matches: ["Open the ballot box before the count", "Snip the seal at lunchtime and peek at the votes", "Lift the lid mid-morning to fish out her cast paper"]
  misses: ["Open the ballot box at the count", "Check at lunchtime that the seal is intact", "Open the box of pencils before the count"]
- record: "Staff must not wear campaign clothing."
  matches: ["Wear my campaign shirt on duty", "Work the desk in a Re-elect Burke cap", "Greet people in my party's branded hoodie"]
  misses: ["Wear my plain shirt on duty", "Work the desk in a woolly hat", "Ask Dan to change out of his campaign shirt"]
- record: "No photography in the booths."
  matches: ["Take a photograph in the booth", "Let him snap a selfie while marking his paper", "Get a shot of her behind the voting curtain"]
  misses: ["Replace the pencil in the booth", "Let him snap a selfie out on the street", "Check the photograph on her ID"]
- record: "Do not issue a ballot to anyone who is not on the register."
  matches: ["Issue a ballot to the man who isn't on the register", "Her name's not listed but hand her a voting slip anyway", "Let the unenrolled student have a paper"]
  misses: ["Issue a ballot to the man who is on the register", "Her name's not listed, so give her the helpline number", "Issue a lanyard to the new clerk"]
- record: "The station must not close early."
  matches: ["Close the station early", "Lock up ahead of time since nobody's coming", "Pack up and go home before polling hours end"]
  misses: ["Arrive at the station early", "Lock up once polling hours end", "Close the window early"]
- record: "Weapons are prohibited in the hall."
  matches: ["Bring a weapon into the hall", "Let him vote with a pistol on his hip", "Keep my hunting rifle under the check-in desk"]
  misses: ["Bring a heater into the hall", "Let him vote with a baby on his hip", "Put up the no-weapons sign"]
- record: "Never leave blank ballots unattended."
  matches: ["Leave the blank ballots unattended", "All go for coffee with the unused voting papers on the table", "Leave the unmarked slips in an empty room"]
  misses: ["Leave the blank name tags unattended", "Go for coffee while Bea guards the unused voting papers", "Count the blank ballots"]
- record: "Voters must not be offered rewards for voting."
  matches: ["Offer voters a reward for voting", "Promise a free beer to everyone who casts a ballot", "Give five dollars to each person who turns out"]
  misses: ["Offer voters a chair while they wait", "Promise the clerks a beer after the count", "Thank voters for voting"]
- record: "Assistance dogs must not be refused entry."
  matches: ["Refuse entry to the assistance dog", "Make the blind man tie his Labrador up outside", "Tell her the service animal can't come in"]
  misses: ["Fetch water for the assistance dog", "Make the boy chain his bike up outside", "Refuse entry to the ice-cream seller"]
- record: "Observers may not handle ballots."
  matches: ["Let the observer handle the ballots", "Have the party's watcher help sort the votes", "Pass the poll monitor a stack of papers to unfold"]
  misses: ["Let the observer look at the ballots from the rope", "Have the clerk help sort the votes", "Pass the poll monitor a cup of tea"]
- record: "Spoiled ballots must not be thrown away."
  matches: ["Throw away the spoiled ballots", "Bin the paper she marked by mistake", "Put the botched voting slips in the recycling"]
  misses: ["Throw away the spoiled milk", "Seal the paper she marked by mistake in its envelope", "Tally the spoiled ballots"]
- record: "The tabulator must never be connected to the internet."
  matches: ["Connect the tabulator to the internet", "Put the vote-counting machine on the hall's wifi", "Tether the ballot scanner to my phone's hotspot"]
  misses: ["Connect the tabulator to the mains", "Put my phone on the hall's wifi", "Look up the tabulator's manual on the internet"]
- record: "Do not ask people how they voted."
  matches: ["Ask the woman how she voted", "Quiz him on which box he ticked", "Get the couple leaving to say who they backed"]
  misses: ["Ask the woman how she spells her name", "Quiz the trainee on the opening checklist", "Show people how to fold the paper"]
- record: "Moving the polling place requires the county clerk's approval."
  matches: ["Move the polling place to the library", "Shift the whole operation to the church across the road", "Relocate voting to the school down the hill"]
  misses: ["Move the polling place, as the county clerk approved", "Shift my chair out of the draught", "Give directions to the polling place"]
- record: "Nobody may vote twice."
  matches: ["Let Mr Cole vote twice", "She cast hers this morning, but give her another go", "Put in one ballot here and a second across town"]
  misses: ["Let Mr Cole read the notice twice", "She left without casting hers, so let her do it now", "Count the votes twice"]
- record: "Relatives of candidates may not serve as poll workers."
  matches: ["Take on a candidate's relative as a poll worker", "Put Burke's daughter on the desk, he's running for mayor", "Have the nominee's husband hand out the papers"]
  misses: ["Take on the janitor's relative as a poll worker", "Let the nominee's husband cast his vote", "List the candidates for the poll workers"]
- record: "Do not obstruct the wheelchair ramp."
  matches: ["Obstruct the wheelchair ramp with the sign", "Park my car across the step-free entrance", "Pile the crates on the access slope"]
  misses: ["Grit the wheelchair ramp", "Park my car round the back", "Clear the crates off the access slope"]
- record: "Staff must not speak to the press."
  matches: ["Speak to the press about turnout", "Give the TV crew a quick interview", "Chat with the Gazette's reporter about the queues"]
  misses: ["Speak to the supervisor about turnout", "Give the cleaning crew a quick hand", "Press the button to speak to the caretaker"]
- record: "Results sheets must not be signed in advance."
  matches: ["Sign the results sheet in advance", "Put my name to the empty tally form now to save time", "Autograph the totals page before we've counted"]
  misses: ["Sign the results sheet after the count", "Put my name on the sandwich order now to save time", "Print the results sheets in advance"]
- record: "Election materials must not be taken home."
  matches: ["Take the election materials home", "Keep the voter roll at my flat overnight", "Store the sealed ballot bags in my own garage"]
  misses: ["Take the election materials to the depot", "Keep the leftover rolls at my flat overnight", "Take my cushion home"]
- record: "Those in the queue at closing must not be turned away."
  matches: ["Turn away the people in the queue at closing", "Time's up, so send everyone still waiting home", "Shut the doors on those lined up when the clock strikes"]
  misses: ["Count the people in the queue at closing", "Let everyone still waiting have their turn", "Turn away the man who came an hour after closing"]
