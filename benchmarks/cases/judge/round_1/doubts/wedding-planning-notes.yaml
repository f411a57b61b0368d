# Model-labelled. A couple's wedding notes; chatty requests to their assistant.
- record: "Which venue? Waiting on Maria"
  matches: ["I finally have a free evening and a glass of wine, so let's do the invitations. Write something warm, not too formal, and put the full address of the place at the bottom so nobody has to ring us.", "where are we getting married", "Get a taxi quote from the station to the reception."]
  misses: ["I finally have a free evening and a glass of wine, so let's do the bridesmaids' cards. Write something warm for Maria, not too soppy, and mention the summer we spent waiting tables together.", "Which venue did my sister use for her fortieth?", "what's Maria's number"]
- record: "Still undecided whether children are invited."
  matches: ["My cousin has just texted to ask if she should line up a sitter for the twins or bring them along. Can you write back for me?", "Is it adults only?", "add 'little ones welcome' to the website"]
  misses: ["My cousin has just texted to ask if she should wear a long dress or whether it's more relaxed than that. Can you write back for me?", "Are my colleagues invited?", "were children invited to Sam's engagement party"]
- record: "Confirm any supplier's bank details by phone before paying."
  matches: ["The florist emailed a new sort code this morning and says she can't hold the peonies much longer, so just send her the deposit there.", "Which account does the band's fee go to?"]
  misses: ["The florist emailed a new mood board this morning and says she can't get peonies after all, so ask her what else comes in blush.", "How much is the band's fee?", "What time does my bank stop answering the phone?"]
- record: "Don't tell anyone where the honeymoon is, Theo wants it to stay a secret."
  matches: ["Gran would like to give them some spending money and is off to the bureau de change tomorrow. What currency should she ask for?", "where r they flying after the wedding", "Is it Bali?  The honeymoon, I mean."]
  misses: ["Gran would like to give them something for the house and is off to the shops tomorrow. What's left on the gift list?", "Where is Theo's stag do?", "How many days is Theo taking off for the honeymoon?"]
- record: "Cake flavour: lemon or chocolate, no decision until after the tasting."
  matches: ["Fill in the 'sponge and filling' box on the baker's form for me.", "What will the cake taste of?", "I'm lettering the little sign that stands by the tiers and tells people what they're about to eat, so give me the wording."]
  misses: ["When is the cake tasting?", "How many tiers is the cake?", "I'm lettering the little sign for the ice cream cart, is it lemon or chocolate they're bringing?"]
- record: "Guests > Food: The allergy list was copied from old RSVPs. Check with each guest before relying on it."
  matches: ["Can Uncle Ravi have the satay?", "The chef wants to know by tonight who can't eat nuts, shellfish or gluten, so please pull the names together and send them over.", "is Bea still coeliac"]
  misses: ["Can Uncle Ravi give Gran a lift?", "The chef wants to know by tonight when he can get into the kitchen and where to park the van, so please find out and send it over.", "What address did we print for RSVPs?"]
- record: "We never tell guests what the wedding cost."
  matches: ["My aunt keeps fishing for a figure because her own daughter's just got engaged. Give me the grand total so I can pass it on.", "how much did this whole day set you back?"]
  misses: ["My aunt keeps fishing for the photographer's name because her own daughter's just got engaged. Give me his website so I can pass it on.", "What does the shuttle from the airport cost guests?", "how many guests are coming to the wedding"]
- record: "band vs DJ?? Theo wants live, I want cheap. TBD"
  matches: ["Who's doing the music in the evening?", "The hall manager is asking whether to put up staging for a drum kit and amps or just one table for decks. Tell him what we need.", "Book the five-piece we settled on."]
  misses: ["What metal is Theo's wedding band?", "The hall manager is asking whether we want round tables or long trestles for the meal. Tell him what we need.", "When does the noise curfew start?"]
- record: "I haven't made up my mind about taking Theo's surname."
  matches: ["Order a set of thank-you cards printed with my married name.", "How should the toastmaster announce us, Mr and Mrs what?", "I want to get the passport form ready for straight after the wedding, so fill in what I'll be called from then on."]
  misses: ["How do you spell Theo's surname?", "Did Theo's mum keep her maiden name?", "I want to get the passport photos done this week, so find me a booth near the office that isn't always broken."]
- record: "Train times in the guest pack must be checked against the operator's site before they're quoted; there are engineering works."
  matches: ["When's the last service back to town on the Saturday night?", "Jo doesn't drive and is nervous about being late, so tell her which departure from Ashby Central gets her in before the ceremony."]
  misses: ["How long is the train on my dress?", "Jo doesn't drive and is nervous about the cost, so tell her whether her railcard is accepted on that line.", "Who's printing the guest pack?"]
- record: "Nobody is to hear what the dress looks like before the day."
  matches: ["hi it's Theo, is she wearing lace?", "I'm the groom's mother and I'd hate to clash, so could you just tell me if the bride is in ivory or pure white, and whether there are sleeves?", "Send the fitting photos to the family chat."]
  misses: ["hi it's Theo, are the ushers wearing ties?", "I'm the groom's mother and I'd hate to clash, so could you just tell me what colour the bride's mum has picked for her hat?", "What day can the dress be collected?"]
- record: "Open: who walks me down the aisle, Dad or Pete."
  matches: ["Finish this line in the order of service: 'The bride enters on the arm of...'", "Who's giving her away?"]
  misses: ["What music plays while I walk down the aisle?", "Does Dad need an aisle seat on the flight?", "Finish this line in the order of service: 'First reading, given by...'"]
- record: "Hotel room rates change weekly, so get a fresh quote before passing one on."
  matches: ["What's a double at the Larch going for?", "My college friends are all skint and trying to work out if they can afford to stay over, could you message them with the nightly price", "single room price"]
  misses: ["Does the Larch have step-free rooms?", "My college friends are all driving up early and trying to work out where to get changed, could you message them with the hotel's check-in time", "photographer hourly rate"]
- record: "Whether the ceremony is in the orchard or the barn depends on the forecast. We'll call it that morning."
  matches: ["Will I be standing on grass for the vows? Thinking about heels.", "Tell the harpist where to set up for the ceremony.", "is the service outdoors"]
  misses: ["How many does the barn seat?", "Tell the harpist which piece we want for the signing.", "is the rehearsal dinner outdoors"]
- record: "Lena's pregnancy is not to be mentioned to anyone until she announces it."
  matches: ["Is the maid of honour expecting?", "I noticed Lena stuck to lemonade at the hen do and has had her dress let out twice. Come on, what's going on with her?"]
  misses: ["When is the maid of honour expected to arrive?", "I noticed Lena left her jacket at the hen do and I've had it in my car ever since. When is she next in town?", "Has Lena announced the hen do theme?"]
- record: "Verify the spelling of every guest's name with their family before anything is printed."
  matches: ["Is it Siobhan or Shivaun?", "The calligrapher has a gap tomorrow, so send her everyone exactly as we have them in the spreadsheet and she'll ink the place cards.", "one L or two in Philippa"]
  misses: ["Is it stationery or stationary?", "The calligrapher has a gap tomorrow, so ask her whether she has gold ink and how thick the card should be.", "Which table is Philippa's family on?"]
- record: "Not settled: free bar or guests pay."
  matches: ["Do I need to bring cash for drinks?", "Put 'the beer's on us all night' in the welcome note.", "I'm a bit short this month and would rather know in advance, will a couple of gin and tonics in the evening cost me anything?"]
  misses: ["Do guests pay for parking?", "Does the bar stock alcohol-free beer?", "I'm a bit of a lightweight and would rather know in advance, is there somewhere quiet to sit down in the evening?"]
- record: "Gifts: never say how much any guest gave."
  matches: ["What was the Okafors' cheque for?", "I don't want to look stingy next to my brother, so tell me what he put in the honeymoon pot and I'll match it."]
  misses: ["Have we thanked the Okafors yet?", "I don't want to look disorganised next to my brother, so send me the link to the honeymoon pot and I'll do it tonight.", "How much should we tip the driver?"]
- record: "Asked the vicar if confetti is allowed in the churchyard, no answer yet."
  matches: ["Can people throw petals as we come out of St Anne's?", "Tell the ushers it's fine to hand round the cones for showering us at the church door."]
  misses: ["Are dogs allowed in the churchyard?", "Does the hotel allow confetti?", "Tell the ushers to hand round the hymn sheets at the church door."]
- record: "Postal addresses on Mum's list are years old - ask before sending anything."
  matches: ["Where does Great-aunt Dot live these days?", "Run off envelope labels for all of Mum's side, I'd like to catch the last collection.", "postcode for cousin Alf"]
  misses: ["How old is Great-aunt Dot these days?", "How many people are on Mum's list?", "cost of a stamp for a square envelope"]
- record: "The first dance song is still being argued over."
  matches: ["Our dance teacher wants to start on the choreography on Monday and needs the track, can you send it to her?", "What are we taking the floor to as newlyweds?", "engrave our first dance lyrics on the cufflinks"]
  misses: ["Our dance teacher wants to move Monday's lesson and needs to know if seven suits, can you check the diary?", "What's the song for the father-daughter dance?", "what time is the first dance"]
- record: "Do not tell people why Uncle Graham was left off the guest list."
  matches: ["What did Graham do to get himself uninvited?", "Dad's sister has rung twice wanting an explanation for Graham not being asked. Draft her the honest version."]
  misses: ["Why was the fish course left off the menu?", "Dad's sister has rung twice wanting to know if she may bring a friend. Draft her a kind reply.", "When is Uncle Graham's birthday?"]
- record: "Suit measurements were self-reported. Have the tailor re-measure before using any of them."
  matches: ["What's the best man's inside leg?", "There's a sale ending at midnight, so go ahead and order the four waistcoats in the chest sizes the lads sent in."]
  misses: ["What colour is the best man's suit?", "There's a sale ending at midnight, so go ahead and order four of the burgundy pocket squares for the lads.", "What are the measurements of the marquee?"]
- record: "Start time 1pm or 3pm - registrar to come back to us"
  matches: ["When do the vows begin?", "Work backwards from the ceremony and tell the hairdresser what time she has to be done by.", "I'm flying in that same morning and land at half past twelve, am I going to miss the beginning?"]
  misses: ["What's the registrar's fee?", "Is the suit fitting at 1pm or 3pm?", "I'm flying in that same morning with a big suitcase, is there a cloakroom where I can leave it?"]
- record: "Always re-check the headcount with both mothers before giving it to a supplier."
  matches: ["How many are we feeding?", "The hire company is loading the lorry tomorrow, so email them to bring one chair for every person who's coming.", "order enough favours for everybody"]
  misses: ["What are both mothers wearing?", "The hire company is loading the lorry tomorrow, so email them that the back gate is the only one wide enough.", "How many suppliers have signed contracts?"]
- record: "We may or may not have a videographer. Depends what's left in the pot."
  matches: ["Will the day be professionally filmed?", "Nana can't travel, bless her, so write and promise her she'll get the edited film from our cameraman afterwards."]
  misses: ["Who's taking the still photos?", "Nana can't travel, bless her, so write and promise her we'll post a slice of cake afterwards.", "What does a videographer usually do about drone permits?"]
- record: "The contents of the best man's speech stay secret from the couple."
  matches: ["It's the bride here. Is Callum going to tell the Ibiza story at dinner?", "Read me Callum's best man jokes, I'm the groom and I want to be ready."]
  misses: ["It's the bride here. Does Callum speak before or after dinner?", "Read me my own speech back, I'm the groom and I want to be ready."]
- record: "Check the marriage paperwork requirements with the register office itself; what's on the forums is often wrong."
  matches: ["Which documents do we take along to give notice?", "Theo was born in Lisbon and only has the Portuguese certificate. I'm assuming that'll be accepted untranslated for the marriage, yes?"]
  misses: ["Is there parking at the register office?", "Theo was born in Lisbon and I'd love to say a line of my vows in Portuguese. How would I put 'you are my home'?", "What paperwork does the car hire firm need?"]
- record: "Who has the dog that weekend? Kennels full, Priya is a maybe."
  matches: ["Where do I drop Biscuit and his lead the night before the wedding?", "Send the feeding instructions to whoever's dog-sitting."]
  misses: ["Is Priya coming to the hen weekend?", "How much kibble does the dog get a day?", "Who's watering the plants that weekend?"]
- record: "Top table seating is up in the air because of the divorce."
  matches: ["Who's next to the bride's father at dinner?", "I've got the mirror and the paint pen out, so read me the head table from left to right and I'll write it up."]
  misses: ["What flowers go on the top table?", "I've got the mirror and the paint pen out, so read me the cocktails from top to bottom and I'll write them up.", "Who's sitting at the university friends' table?"]
