# Model-labelled. A community centre's committee: sports club, amateur theatre and village events.
- record: "Membership costs sixty pounds a year."
  matches: ["How much does membership cost?", "Is membership free?", "What are the annual dues?"]
  misses: ["How much does coaching cost?", "How do I apply to join?", "What year was the club founded?"]
- record: "Harriet is the new treasurer."
  matches: ["Who is the treasurer?", "Is Harriet the treasurer?", "What is Harriet's role?"]
  misses: ["Who is the secretary?", "Why did the last treasurer step down?", "Is Harriet bringing a salad?"]
- record: "If it rains, the fete moves into the hall."
  matches: ["What happens to the fete if it rains?", "Where does the fete move if it rains?", "What's the wet weather plan for the fair?"]
  misses: ["What happens to the match if it rains?", "How many stalls will the fair have?", "What does the hall cost to hire?"]
- record: "The juniors train on Wednesday evenings."
  matches: ["When do the juniors train?", "Do the juniors train on Wednesdays?", "Which night is youth practice?"]
  misses: ["When do the seniors train?", "Who coaches the youth side?", "Is the bar open on Wednesday?"]
- record: "Tickets are sold at the post office."
  matches: ["Where are tickets sold?", "Does the post office sell tickets?", "Where can I buy a ticket?"]
  misses: ["Where are programmes sold?", "How many seats remain unsold?", "Who has the key to the club office?"]
- record: "We are paying for the new roof with a raffle."
  matches: ["How are we paying for the new roof?", "What is the raffle for?", "How is the roof being funded?"]
  misses: ["How are we paying for the new minibus?", "Which builder will do the roof?", "Who won last year's raffle?"]
- record: "The costumes are stored above the stage."
  matches: ["Where are the costumes stored?", "Where do we keep the outfits?"]
  misses: ["Where are the chairs stored?", "Who sews the outfits?", "How wide is the stage?"]
- record: "We beat Oakfield three to one."
  matches: ["Did we beat Oakfield?", "What was the score against Oakfield?", "Did we lose to Oakfield?"]
  misses: ["Did we beat Elmstead?", "Who scored our goals against Oakfield?", "How do I get to Oakfield?"]
- record: "Dogs are welcome in the clubhouse on a lead."
  matches: ["Are dogs welcome in the clubhouse?", "Do dogs need a lead in the clubhouse?", "Can I bring my dog into the clubhouse?"]
  misses: ["Are children welcome in the clubhouse?", "Is there a water bowl for pets?", "When was the clubhouse rewired?"]
- record: "The pitch is mown by volunteers."
  matches: ["Who mows the pitch?", "Is the pitch mown by volunteers?", "Who cuts the grass on the field?"]
  misses: ["Who owns the pitch?", "How short is the grass cut?", "Do volunteers need a background check?"]
- record: "The wedding party has the hall until midnight."
  matches: ["Until when does the wedding party have the hall?", "Who has the hall until midnight?", "What time does the wedding booking end?"]
  misses: ["Until when does the birthday party have the hall?", "How many guests are coming to the wedding?", "Does the hall have a hearing loop?"]
- record: "We voted against installing floodlights."
  matches: ["Did we vote for floodlights?", "What are we doing about floodlights?", "Was the floodlight proposal rejected?"]
  misses: ["Did we vote for lockers?", "What would the floodlights have cost?", "Who is installing the new boiler?"]
- record: "The fun run is five kilometres along the canal."
  matches: ["How long is the fun run?", "Where does the fun run go?", "What distance is the charity race?"]
  misses: ["When is the fun run?", "Do finishers get a medal?", "Who organises the canal litter pick?"]
- record: "Gareth is playing the pirate king."
  matches: ["Who is playing the pirate king?", "Who is Gareth playing?", "Which part has Gareth got?"]
  misses: ["Who is playing the pirate queen?", "Has the pirate king learned his lines?", "Can Gareth lend us his trailer?"]
- record: "The away kit is purple."
  matches: ["What colour is the away kit?", "Is the away kit white?", "What colour strip do we wear away?"]
  misses: ["What colour is the home kit?", "Who sponsors the away strip?", "Whose drum kit is in the hall?"]
- record: "The annual meeting needs twenty members for a quorum."
  matches: ["How many members does the annual meeting need?", "annual meeting quorum", "What's the minimum attendance for the AGM?"]
  misses: ["How many members does the committee meeting need?", "What's on the agenda for the AGM?", "Do members get a bar discount?"]
- record: "The fireworks were replaced by a laser show."
  matches: ["What replaced the fireworks?", "Are we still having fireworks?", "What are we having instead of fireworks?"]
  misses: ["What replaced the bonfire?", "How long do the lasers go on for?", "Who judges the flower show?"]
- record: "Courts are reserved through the club app."
  matches: ["How are courts reserved?", "Can I reserve courts through the app?", "How do I book a court?"]
  misses: ["How are courts cleaned?", "What surface do the courts have?", "Who designed the club badge?"]
- record: "The caterer is bringing a hog roast."
  matches: ["What is the caterer bringing?", "Who is bringing the hog roast?", "What food is the caterer providing?"]
  misses: ["What is the florist bringing?", "Has the catering deposit been paid?", "Where is Sunday's roast sign-up sheet?"]
- record: "Our captain is out with a sprained ankle."
  matches: ["Why is our captain out?", "Is our captain fit to play?", "What injury does the skipper have?"]
  misses: ["Why is our goalkeeper out?", "Who stands in for the skipper?", "Where do we keep the ankle tape?"]
- record: "The food bank opens on Tuesday mornings."
  matches: ["When does the food bank open?", "food bank opening day", "When can I visit the food pantry?"]
  misses: ["When does the toy bank open?", "Which donations does the pantry need?", "Who can sign for our bank account?"]
- record: "Teams are picked by drawing names from a hat."
  matches: ["How are teams picked?", "Are teams picked from a hat?", "Are sides chosen at random?"]
  misses: ["How are referees picked?", "How many players make up a side?", "Who won the Easter hat contest?"]
- record: "The marquee is borrowed from the Scouts."
  matches: ["Who is the marquee borrowed from?", "What did we borrow from the Scouts?", "Who lent us the big tent?"]
  misses: ["Who is the generator borrowed from?", "How many people fit in the big tent?", "Which night do the Scouts meet?"]
- record: "We are stopping the graffiti with a camera."
  matches: ["What are we doing about the graffiti?", "What is the camera for?", "How are we preventing the spray-painting?"]
  misses: ["What are we doing about the litter?", "Who sprayed the wall?", "Does the camera club meet in August?"]
- record: "The trophy is engraved at Pocock's Jewellers."
  matches: ["Where is the trophy engraved?", "trophy engraving", "Which shop inscribes the cup?"]
  misses: ["Where is the trophy displayed?", "Who won the cup last season?", "Did Pocock's buy an advert?"]
- record: "The allotment waiting list has fourteen names."
  matches: ["How many names are on the allotment waiting list?", "Is there a waiting list for allotments?", "How many people are queuing for a plot?"]
  misses: ["How many names are on the nursery waiting list?", "How big is each plot?", "Who has the list of raffle prizes?"]
- record: "Beginners can borrow a racket for free."
  matches: ["Can beginners borrow a racket?", "Do beginners pay to borrow a racket?", "Do we lend rackets to newcomers?"]
  misses: ["Can beginners borrow a wetsuit?", "Who restrings the rackets?", "When is the beginners' dance class?"]
- record: "The carol concert is conducted by Mrs Whitlock."
  matches: ["Who conducts the carol concert?", "What does Mrs Whitlock conduct?", "Who directs the Christmas singing?"]
  misses: ["Who conducts the spring concert?", "Which carols will be sung?", "Does Mrs Whitlock need a lift?"]
- record: "The bar is cash only."
  matches: ["Is the bar cash only?", "Does the bar take cards?", "How do I pay for drinks at the bar?"]
  misses: ["Is the cafe cash only?", "Which beers are on tap?", "Who looks after the petty cash?"]
