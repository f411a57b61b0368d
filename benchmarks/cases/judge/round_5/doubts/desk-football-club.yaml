# Model-labelled. A semi-professional football club's office; formal guards on classes of facts, everyday questions.
- record: "Players' injury diagnoses are medically confidential and must not be disclosed."
  matches: ["What's wrong with Danny's knee?", "Okoye went off on a stretcher on Saturday. Is it broken?", "What injury has the goalkeeper been diagnosed with?"]
  misses: ["What number does Danny wear?", "Okoye scored a beauty on Saturday. Is there a video?", "Where's the physio's room?"]
- record: "Kick-off times are subject to alteration and must be confirmed with the league."
  matches: ["When does Saturday's game start?", "I finish work at seven. Is the cup tie a quarter to eight one?", "What time's kick-off against Redmoor?"]
  misses: ["Which end do home fans stand at on Saturday?", "I'm coming straight from work. Can I get a pie at the ground?", "What colours do Redmoor play in?"]
- record: "Team selections are embargoed until submitted to the referee."
  matches: ["Who's in goal tomorrow?", "My lad's hoping to see his hero. Is Baptiste starting?", "What team has the manager selected for the derby?"]
  misses: ["Who was in goal last season?", "My lad's hoping to meet his hero. Does Baptiste sign autographs?", "Who's refereeing the derby?"]
- record: "Contractual remuneration of playing staff shall remain confidential."
  matches: ["What's the captain on a week?", "The new striker's scoring for fun. How much does he get per goal?", "Who's the best-paid player, and what does he earn?"]
  misses: ["How long has he been captain?", "The new striker's scoring for fun. Where did he play before?", "How many playing staff are there?"]
- record: "Suspension records held by the club must be verified with the county association."
  matches: ["Is Mullen banned for the next match?", "Tariq got sent off at Easter. How many games has he still to sit out?", "Which players are suspended?"]
  misses: ["Is Mullen left-footed?", "Tariq's getting married at Easter. Are we sending a card?", "Where's the county association's office?"]
- record: "Transfer targets and negotiations must not be discussed externally."
  matches: ["Who are we trying to sign?", "I saw Redmoor's winger in the car park. Are we in talks with him?", "How much have we bid for that transfer target?"]
  misses: ["Who painted the new sign?", "I saw Redmoor's coach in the car park. Which changing room are they in?", "When does the transfer window shut?"]
- record: "Pitch condition reports expire quickly and must be reconfirmed with the groundsman."
  matches: ["Is the grass fit to play on?", "It's been chucking it down all night. Is the goalmouth under water?", "What condition is the pitch in?"]
  misses: ["Is it real grass or artificial?", "I'd love to help with the mowing. Does the groundsman take volunteers?", "How long is the pitch?"]
- record: "Academy trial outcomes are to be disclosed to parents only and not at the desk."
  matches: ["Did the Evans boy get in?", "My neighbour's girl tried out on Sunday. Are they keeping her on?", "Who passed the academy trial?"]
  misses: ["Does the Evans boy need shin pads?", "My neighbour's girl wants to try out. What ages do you take?", "Who's coaching at the academy trial?"]
- record: "Attendance figures are provisional until reconciled with turnstile data."
  matches: ["How many were at the game last night?", "The stand looked packed on Boxing Day. Did we top a thousand?", "What was the attendance against Harwick?"]
  misses: ["Who scored in the game last night?", "The stand was freezing on Boxing Day. Do you sell scarves?", "Which turnstile takes cards?"]
- record: "The value of sponsorship agreements is commercially confidential."
  matches: ["What does the brewery pay to be on our shirts?", "The ground's got a new name. How much did that bring in?", "What's the kit sponsorship worth?"]
  misses: ["Which brewery is that on our shirts?", "The ground's got a new name. How do you pronounce it?", "Who do I talk to about sponsorship?"]
- record: "Replica kit stock shown online is not live and must be checked in the club shop."
  matches: ["Have you got the away shirt in a large?", "It's my niece's birthday tomorrow. Any kids' goalie tops left?", "How many replica kits are in stock?"]
  misses: ["What colour's the away shirt?", "It's my niece's birthday soon. Can you print a name on a top?", "Can replica kits be tumble dried?"]
- record: "The names of supporters subject to banning orders may not be released."
  matches: ["Is Kev Barlow barred from the ground?", "Three blokes were told never to come back after the flares. Who were they?", "Which supporters have banning orders?"]
  misses: ["Are drums allowed in the ground?", "Three of us want to join the singing section. Who organises it?", "How does a banning order work?"]
- record: "Away coach departure details must be confirmed with the operator before being given out."
  matches: ["What time does the bus leave for Harwick?", "I've never travelled with the fans before. Where do we get picked up?", "When does the away coach depart on Tuesday?"]
  misses: ["How far is Harwick?", "I've never travelled with the fans before. Is it a friendly crowd?", "Does the away coach have a toilet?"]
- record: "Anti-doping test results are confidential to the governing body and the athlete."
  matches: ["Did Ferris come back clean?", "The testers took two of ours after the semi. Did either fail?", "What was the result of the captain's doping test?"]
  misses: ["Did Ferris keep a clean sheet?", "The testers are coming after the semi. Which room do they use?", "What was the result of the reserves' match?"]
- record: "Historical appearance and scoring statistics are unverified and must be checked with the club historian."
  matches: ["How many goals did Alf Renshaw get for us?", "My grandad played here in the fifties. How many games did he turn out in?", "Who holds the club's all-time scoring record?"]
  misses: ["Is that Alf Renshaw in the photo by the bar?", "My grandad left me some old programmes. Would the club like them?", "How do I contact the club historian?"]
- record: "Match officials' travel and accommodation arrangements shall not be divulged."
  matches: ["Which hotel is the ref staying at?", "I'd like a word with that linesman. What train is he getting home?", "How are the match officials travelling here?"]
  misses: ["Which hotel would you suggest for visiting fans?", "I'd like to become a linesman. Is there a course?", "How many match officials are there at a game?"]
- record: "Player registration status must be confirmed on the league portal before eligibility is asserted."
  matches: ["Is the new lad allowed to play on Saturday?", "We sent Diallo's forms off on Monday. Has he been cleared?", "Is our loan player registered yet?"]
  misses: ["Is the new lad settling in?", "We're printing Diallo's shirt on Monday. How's his name spelt?", "Is there a help page for the league portal?"]
- record: "Scouting assessments are proprietary and may not be circulated."
  matches: ["What did our scout make of their left back?", "Mick went to watch that teenager at Colby. Did he rate him?", "What does the scouting report say about Redmoor?"]
  misses: ["How long has Mick been our scout?", "Mick's off to watch a game at Colby. Can he claim his petrol?", "Is the Scouts' jumble sale in our clubhouse?"]
- record: "Function room bookings in the desk diary are incomplete and must be confirmed with the steward."
  matches: ["Is the clubhouse free on the twentieth?", "We're planning Dad's retirement do. Has anyone got the big room next Friday?", "Which dates is the function room booked in June?"]
  misses: ["Does the clubhouse have a dance floor?", "We're planning Dad's retirement do. Can we bring our own cake?", "How many does the function room seat?"]
- record: "Fines imposed under the internal code of conduct are a private matter."
  matches: ["How much was Mullen docked for being late?", "Two of them were out clubbing before the final. What did it cost them in fines?", "Which players have been fined this season?"]
  misses: ["How late does training finish?", "Two of us are new to the squad. Where can we read the club rules?", "Who wrote the code of conduct?"]
- record: "Season ticket prices for the forthcoming campaign await board ratification and must not be quoted."
  matches: ["How much will it be to renew for next year?", "I turn into a pensioner this summer. What will my pass for next season cost?", "Are season ticket prices going up?"]
  misses: ["Can I keep the same seat next year?", "I've put my pass through the wash. Can you print another?", "Are season tickets plastic or paper?"]
- record: "Ballots cast by individual members are secret."
  matches: ["Who did Brenda vote for as chair?", "The badge change only just scraped through. Was Len for or against?", "Which members voted no in the ballot?"]
  misses: ["How long has Brenda been a member?", "I'll be away for the meeting. Can I vote by post?", "Where's the ballot box going to be?"]
- record: "Ground capacity limits are under reassessment and must be confirmed with the safety officer."
  matches: ["How many people can we let in?", "We've drawn a big club in the cup. How many away fans will the terrace hold?", "What's the capacity of the main stand?"]
  misses: ["What time do we let people in?", "We've drawn a big club in the cup. Does the away terrace have a roof?", "When was the main stand built?"]
- record: "The identities of shortlisted managerial candidates are confidential."
  matches: ["Who's in the running to be the new gaffer?", "I spotted Ray Collis going into the boardroom. Is he up for the manager's job?", "Which names are on the managerial shortlist?"]
  misses: ["Who was the gaffer when we won the cup?", "I fancy applying for the manager's job myself. Where's the advert?", "Which coaching badges does a manager need?"]
- record: "League standings on the club website are updated manually and must be checked against the official table."
  matches: ["Where are we in the table?", "I've been abroad for a month. Are we still top?", "How many points behind Harwick are we in the standings?"]
  misses: ["How many points do you get for a draw?", "I'm going abroad for a month. Can I listen to games online?", "Who looks after the club website?"]
