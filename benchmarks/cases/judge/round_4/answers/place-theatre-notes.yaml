# Model-labelled. A touring theatre's stage management notes.
- record: "Lucian Abara directs the spring play."
  matches: ["Who directs the spring play?", "Who is the director of the spring production?", "Who tells the actors what to do in the spring show?"]
  misses: ["Who wrote the spring play?", "Who is the producer of the spring production?", "Who has the biggest part in the spring show?"]
- record: "Costumes are dry-cleaned at Pell's on Mill Street."
  matches: ["Where are the costumes dry-cleaned?", "Where is the wardrobe laundered?", "Where do the actors' dirty outfits go?"]
  misses: ["Where are the costumes sewn?", "Where is the wardrobe hired from?", "Where do the actors put their outfits on?"]
- record: "The house opens at 6.45 pm."
  matches: ["When does the house open?", "What time is the audience admitted to the auditorium?", "From when can we go in and sit down?"]
  misses: ["When does the box office open?", "What time is the auditorium locked?", "When do the actors have to be in?"]
- record: "The revolve weighs 900 kilos."
  matches: ["How much does the revolve weigh?", "What is the mass of the stage turntable?", "How heavy is the spinning bit of floor?"]
  misses: ["How much can the revolve carry?", "What is the diameter of the stage turntable?", "How heavy is the big hanging light?"]
- record: "Petra understudies the role of the Duchess."
  matches: ["Who understudies the Duchess?", "Who is the cover for the Duchess?", "Who goes on if our Duchess is ill?"]
  misses: ["Who normally plays the Duchess?", "Who is the cover for the Bishop?", "Who helps our Duchess get dressed?"]
- record: "We paid 4,200 dollars for the performance rights."
  matches: ["What did we pay for the performance rights?", "How much was the licence to stage the play?", "What did it cost to be allowed to put it on?"]
  misses: ["What did we pay for the filming rights?", "How much was the hall rental for the play?", "What did we make from putting it on?"]
- record: "The prop pistol is locked in the stage manager's safe."
  matches: ["Where is the prop pistol locked up?", "Where is the replica firearm secured?", "Where do we keep the fake gun?"]
  misses: ["Where was the prop pistol made?", "Where are the stage swords secured?", "Where does he stand when he fires the fake gun?"]
- record: "The tour ends in Aberdeen."
  matches: ["Where does the tour end?", "Which city hosts the final touring date?", "What's our last stop on the road?"]
  misses: ["Where does the tour begin?", "Which city hosts the longest run?", "Where do we practise before going on the road?"]
- record: "Rehearsals began on 9 January."
  matches: ["When did rehearsals begin?", "What was the date of the first rehearsal?", "Since when has the cast been practising?"]
  misses: ["When did auditions begin?", "What is the date of the dress rehearsal?", "When does the cast stop practising?"]
- record: "Each actor gets two free tickets."
  matches: ["How many free tickets does each actor get?", "What is the comp allocation per performer?", "I'm in the show, how many can I get in for nothing?"]
  misses: ["How many free tickets does each usher get?", "What is the costume count per performer?", "I'm in the show, how many nights off do I get?"]
- record: "Yusuf painted the forest backdrop."
  matches: ["Who painted the forest backdrop?", "Which scenic artist did the woodland cloth?", "Whose brushwork is that big picture of trees?"]
  misses: ["Who hung the forest backdrop?", "Which scenic artist did the palace cloth?", "Who ripped that big picture of trees?"]
- record: "The safety curtain is tested every Monday."
  matches: ["When is the safety curtain tested?", "On which day is the fire curtain checked?", "What day do we make sure the fire screen comes down?"]
  misses: ["When was the safety curtain fitted?", "On which day are the fire extinguishers checked?", "What day do we mop the stage?"]
- record: "The matinee was cancelled because the lead lost her voice."
  matches: ["Why was the matinee cancelled?", "What caused the afternoon performance to be scrapped?", "How come the daytime show was called off?"]
  misses: ["Why was the gala cancelled?", "What caused the afternoon performance to sell badly?", "How come the daytime show is cheaper?"]
- record: "The stage is eleven metres wide."
  matches: ["How wide is the stage?", "What is the breadth of the playing area?", "How far is it from one side of the stage to the other?"]
  misses: ["How deep is the stage?", "What is the height of the playing area?", "How far is it from the stage to the front row?"]
- record: "Programmes sell for four pounds."
  matches: ["What do programmes sell for?", "What is the retail price of a playbill?", "How much for the little booklet about the show?"]
  misses: ["What do programmes cost to print?", "What is the price of a playbill advert?", "How much for a poster of the show?"]
- record: "The set is loaded in through the Cable Lane dock."
  matches: ["Where is the set loaded in?", "Which entrance is used for scenery deliveries?", "Which way do we carry the big pieces inside?"]
  misses: ["Where is the set built?", "Which entrance is used by wheelchair patrons?", "Where do the big pieces go after the run?"]
- record: "Noor translated the script from Hungarian."
  matches: ["Who translated the script?", "Who is the translator of the text?", "Who turned the Hungarian into our language?"]
  misses: ["Who proofread the script?", "Who is the original author of the text?", "Who teaches the cast the Hungarian accent?"]
- record: "Child actors may work three hours a day at most."
  matches: ["How many hours a day may child actors work?", "What is the daily limit for juvenile performers?", "How long can we keep the kids at it each day?"]
  misses: ["How many hours a day must child actors study?", "What is the daily limit for adult performers?", "How long a lunch do the kids get?"]
- record: "The smoke machine is on loan from the Corn Exchange."
  matches: ["Who is the smoke machine on loan from?", "Which venue lent us the fogger?", "Whose is the thing that makes the mist?"]
  misses: ["Who is the smoke machine operated by?", "Which venue lent us the piano?", "Who broke the thing that makes the mist?"]
- record: "The orchestra has fourteen players."
  matches: ["How many players does the orchestra have?", "How many musicians make up the ensemble?", "How big is the band?"]
  misses: ["How many rehearsals does the orchestra have?", "How many singers make up the chorus?", "How many songs does the band do?"]
- record: "The play is set in Lisbon."
  matches: ["Where is the play set?", "What is the drama's locale?", "Where is the story meant to be happening?"]
  misses: ["Where was the play written?", "Where did the drama premiere?", "Where is the writer from?"]
- record: "Wages are paid on Fridays."
  matches: ["When are wages paid?", "Which day are salaries disbursed?", "When does my money come in?"]
  misses: ["When are wages reviewed?", "Which day are timesheets due?", "When does my contract run out?"]
- record: "The wigs are made of yak hair."
  matches: ["What are the wigs made of?", "Which fibre is used in the hairpieces?", "Is that human hair they wear on their heads?"]
  misses: ["What are the wigs washed with?", "Which fibre is used in the cloaks?", "What do they stick the false hair on with?"]
- record: "The cast stays at the Anchor Inn in Hull."
  matches: ["Where does the cast stay in Hull?", "What are the performers' Hull lodgings?", "Where are the actors sleeping when we get to Hull?"]
  misses: ["Where does the cast perform in Hull?", "What are the performers' York lodgings?", "Where do we leave the truck when we get to Hull?"]
