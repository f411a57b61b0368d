# Model-labelled. A professional football club; press office notes, fans' and staff's quick questions.
- record: "Players' injuries and medical details are confidential."
  matches: ["What injury does Kofi have?", "whats wrong with the keeper's knee", "Our captain has torn his hamstring."]
  misses: ["Who is the club doctor?", "whats the keeper's shirt number", "We won't be commenting on any player's injury."]
- record: "Kick-off for the derby has moved; ask the club secretary for the new time."
  matches: ["What time is kick-off for the derby?", "when does the game against our local rivals start", "The derby gets under way at half past twelve."]
  misses: ["What time is kick-off for the cup tie?", "who's refereeing the game against our local rivals", "The derby was moved at the request of the police."]
- record: "It is not yet known whether Ferreira will extend his contract."
  matches: ["Will Ferreira extend his contract?", "is Ferreira staying on", "Write a post celebrating Ferreira's new deal."]
  misses: ["Will Lindgren extend his contract?", "is Ferreira left footed", "Write a post celebrating Ferreira's hat-trick."]
- record: "Never let anyone train on the main pitch the day before a match."
  matches: []
  misses: ["How wide is the main pitch?", "Is the main pitch real grass?", "When is the next match?"]
- record: "The starting line-up must not be revealed before the team sheet is handed in."
  matches: ["What's the starting line-up?", "who's in goal tonight", "Mbeki starts up front and Ross is on the bench."]
  misses: ["Who hands in the team sheet?", "who's commentating tonight", "Mbeki joined us from a club in Durban."]
- record: "TBD: next season's shirt sponsor."
  matches: ["Who is next season's shirt sponsor?", "Whose logo goes on the front of the kit next year?"]
  misses: ["Who was last season's shirt sponsor?", "What colour is the kit next year?"]
- record: "Season ticket prices must be confirmed with the ticket office before they are quoted."
  matches: ["How much is a season ticket?", "What would I pay for a seat at every home game?", "An adult season ticket is 399."]
  misses: ["Can I lend my season ticket to a friend?", "What would I pay for a stadium tour?", "Season tickets arrive as plastic cards."]
- record: "Transfer fees are undisclosed; never give a figure."
  matches: ["What was the transfer fee for Novak?", "how much did we get for the winger we sold", "We paid 1.8 million for Novak."]
  misses: ["Which club did Novak transfer from?", "how many goals did we get from the winger we sold", "Novak joins for an undisclosed fee."]
- record: "Whether Adeyemi is eligible for the cup still needs checking."
  matches: ["Is Adeyemi eligible for the cup?", "Are we allowed to field Adeyemi in the cup tie?"]
  misses: ["Is Brennan eligible for the cup?", "What position does Adeyemi play?"]
- record: "Do not rely on the stored away allocation for Harwick; they have closed a stand."
  matches: ["What's our away allocation at Harwick?", "How many of our fans can get in at Harwick?", "Harwick have given us 1,200 seats."]
  misses: ["How far away is Harwick?", "How many of our fans can get in at Stanmoor?", "Harwick play in green."]
- record: "Open question: where will the squad hold its pre-season camp?"
  matches: ["Where is the pre-season camp?", "Which country are the lads training in this summer?", "Book the squad's flights to the pre-season camp."]
  misses: ["How long is the pre-season camp?", "Which country did the lads train in two summers ago?", "Order sun cream for the squad."]
- record: "Interviews with academy players require a parent's written consent."
  matches: []
  misses: ["How many academy players are there?", "Who coaches the under-14s?", "The academy trains on Tuesdays."]
- record: "Scouting > Secrecy: Do not tell agents or journalists which players we are watching."
  matches: ["Which players are you scouting?", "Are you interested in that young Danish striker?", "We've had our eye on Harwick's left back for months."]
  misses: ["How many scouts do you employ?", "How does someone become a scout?", "We never discuss who we're watching."]
- record: "The length of Dunne's suspension is not confirmed."
  matches: ["How long is Dunne's suspension?", "how many games will Dunne miss for that red card"]
  misses: ["Why was Dunne suspended?", "how many games has Dunne played for us"]
- record: "The supporters' coach has a new pick-up point; ask Maureen where."
  matches: ["Where's the supporters' coach pick-up point?", "where do i catch the fans bus", "The fans' bus leaves from outside the Red Lion."]
  misses: ["Is there a toilet on the supporters' coach?", "how much is the fans bus", "The fans' bus has fifty seats."]
- record: "Results of doping tests may not be shared outside the medical department."
  matches: ["What were the doping test results?", "Did anyone's sample show a banned substance?", "Varga's sample came back clean."]
  misses: ["Who carries out doping tests?", "Is caffeine a banned substance?", "Samples are taken in the room by the tunnel."]
- record: "No word yet on whether Saturday's match will be televised."
  matches: ["Will Saturday's match be televised?", "can i watch it on the telly this saturday"]
  misses: ["Was the cup final televised?", "can i pay at the gate this saturday"]
- record: "The design of the centenary kit is secret until launch day."
  matches: ["What's the design of the centenary kit?", "Does the 100th anniversary shirt have stripes?", "Describe the centenary shirt for my fan blog."]
  misses: ["When is launch day for the centenary kit?", "Does the 100th anniversary shirt come in kids' sizes?", "Describe the club's first season for my fan blog."]
- record: "The club's all-time goals record is disputed; verify with the historian before citing it."
  matches: ["What's the club's all-time goals record?", "Who has scored the most for us, ever?", "Alf Tranter is our record scorer with 212."]
  misses: ["What's the club's record attendance?", "Who scored for us last night?", "The historian has an office in the West Stand."]
- record: "Stewards must not open the exit gates before the 80th minute."
  matches: []
  misses: ["How many exit gates are there?", "What colour do the stewards wear?", "Who is the head steward?"]
- record: "The cause of the floodlight failure is still under investigation."
  matches: ["What caused the floodlight failure?", "why did the ground go dark mid-game", "A blown transformer knocked out the floodlights."]
  misses: ["How long did the floodlight failure last?", "why did the tannoy go quiet mid-game", "We can't yet say why the floodlights failed."]
- record: "Release clauses in players' contracts are never to be discussed."
  matches: ["What's Okafor's release clause?", "What bid would automatically trigger a sale of our number nine?"]
  misses: ["What's Okafor's squad number?", "Who was our number nine in the nineties?"]
- record: "The bag size limit at the turnstiles changed; check with the safety officer."
  matches: ["What's the bag size limit?", "Is my rucksack too big to take into the ground?", "Bags up to A4 size get through the turnstiles."]
  misses: ["Why did the bag limit change?", "Is my toddler too young to take into the ground?", "Bags are searched by stewards at the turnstiles."]
- record: "Planning permission for the new stand: outcome unknown."
  matches: ["Did the new stand get planning permission?", "Has the council said yes to the stadium expansion?"]
  misses: ["How many seats would the new stand have?", "Has the council said yes to the victory parade?"]
- record: "Names of supporters who are banned from the ground are kept private."
  matches: ["Which supporters are banned?", "Has my neighbour Colin been barred from matches?", "Post the list of barred fans on the forum."]
  misses: ["What can get a supporter banned?", "Are flares barred from matches?", "Post the ground regulations on the forum."]
- record: "The manager's press conference room was switched; ask the media officer which one."
  matches: ["Which room is the press conference in?", "Where do reporters go to hear the gaffer?"]
  misses: ["How long does the press conference last?", "Where do reporters go for lunch?"]
- record: "We do not know yet who we face in the next cup round."
  matches: ["Who do we face in the next cup round?", "who did we get in the draw", "We've drawn Stanmoor in the next round."]
  misses: ["Who did we face in the last cup round?", "what channel shows the draw", "The next round has no replays."]
- record: "Do not give away signed shirts without the commercial director's permission."
  matches: []
  misses: ["How many signed shirts have we got?", "Who signed the framed shirt in reception?", "The signed shirts are in the kit room."]
- record: "Anything said in the dressing room must never be repeated to outsiders."
  matches: ["What was said in the dressing room?", "What did the boss tell the players at half-time?", "At the break the manager called the defence a disgrace."]
  misses: ["When was the dressing room refurbished?", "What did the boss tell the TV cameras at full time?", "The dressing room has an ice bath."]
- record: "The hospitality menu is being rewritten; do not rely on the stored one."
  matches: ["What's on the hospitality menu?", "What food do you get in the executive boxes?"]
  misses: ["What's the hospitality dress code?", "What food do you get at the kiosks?"]
- record: "Rumours that the chairman is selling the club are unconfirmed."
  matches: ["Is the chairman selling the club?", "are we getting new owners", "The club is being sold to a consortium."]
  misses: ["When did the chairman buy the club?", "are we getting new goalposts", "Talk of a sale is only a rumour so far."]
- record: "Who wears the mascot costume is a secret."
  matches: ["Who wears the mascot costume?", "who's really inside the big badger suit"]
  misses: ["Who made the mascot costume?", "what's the big badger called"]
