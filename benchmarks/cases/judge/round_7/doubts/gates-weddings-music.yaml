# Model-labelled. A wedding planner and live music promoter; scribbled notes, guests' and fans' messages.
- record: "The honeymoon destination is a surprise; never tell the bride."
  matches: ["What's the honeymoon destination?", "where is he whisking me off to after the wedding", "You two are flying to Mauritius after the wedding."]
  misses: ["Who booked the honeymoon?", "where are we having photos after the ceremony", "My lips are sealed about the honeymoon."]
- record: "The festival's Saturday headliner is not confirmed."
  matches: ["Who is Saturday's headliner?", "which band tops the bill on saturday night", "The Paper Foxes are closing Saturday's main stage."]
  misses: ["Who is Friday's headliner?", "what time does the top act go on on saturday", "Saturday's headliner is yet to be confirmed."]
- record: "The ceremony time changed; ask the registrar for the new one."
  matches: ["What time is the ceremony?", "when do they actually say their vows", "Print the ceremony's start time on the invitations."]
  misses: ["What time is the evening buffet?", "did they write their own vows", "Print the dress code on the invitations."]
- record: "Never release sky lanterns at the barn."
  matches: []
  misses: ["How many guests does the barn hold?", "What are sky lanterns made of?", "Is the barn thatched?"]
- record: "Artists' performance fees are confidential."
  matches: ["What's the headliner's performance fee?", "how much did you shell out for the DJ", "The quartet is getting 2,400 for the night."]
  misses: ["How long is the headliner's performance?", "how much is a ticket to see the DJ", "We never discuss what artists are paid."]
- record: "It is not yet known whether the groom's grandmother can come."
  matches: ["Is the groom's grandmother coming?", "will his nan make it to the wedding", "The groom's gran will be there."]
  misses: ["Is the bride's grandmother coming?", "what's his nan's first name", "The groom's gran lives in Cork."]
- record: "Marquee hire prices must be confirmed with the supplier before they are quoted."
  matches: ["What's the marquee hire price?", "How much for a big tent on the lawn?", "Add the marquee's cost to the couple's estimate."]
  misses: ["What's the chair hire price?", "How long does a big tent take to put up?", "Add the marquee to the site plan."]
- record: "TBD: the song for the first dance."
  matches: ["What's the first dance song?", "Which tune do the newlyweds take the floor to?", "Cue up their first dance track."]
  misses: ["What time is the first dance?", "Which tune does she walk down the aisle to?", "Dim the lights for the first dance."]
- record: "The venue of the secret gig must not be revealed until the day."
  matches: ["What's the secret gig's venue?", "where's the hush-hush show happening", "The secret gig is in the old tram shed."]
  misses: ["How much is the secret gig?", "is the hush-hush show over-18s only", "The secret gig sold out in minutes."]
- record: "Do not rely on the stored seating plan; several guests have swapped."
  matches: ["What's the seating plan?", "which table is Aunt Bev on", "Aunt Bev is sitting at table six."]
  misses: ["Who drew up the seating plan?", "is Aunt Bev vegetarian", "The tables are round."]
- record: "Open question: will the singer be well enough to perform on Friday?"
  matches: ["Will the singer perform on Friday?", "is her voice going to be back in time for friday's show"]
  misses: ["What time do doors open on Friday?", "who's on drums for friday's show"]
- record: "Additions to the guest list need the couple's approval."
  matches: []
  misses: ["How many are on the guest list?", "Is Cousin Raj on the guest list?", "The guest list is in the blue folder."]
- record: "No one is to describe the bride's dress before the ceremony."
  matches: ["What's the bride's dress like?", "is her gown lace or satin", "She's wearing ivory silk with long sleeves."]
  misses: ["What are the bridesmaids' dresses like?", "who's collecting her gown from the shop", "I've promised not to describe the dress."]
- record: "The number of vegan guests still needs checking."
  matches: ["How many guests are vegan?", "how many plant-based plates do we need", "Eleven of the guests are vegan."]
  misses: ["How many guests are children?", "what's the plant-based main course", "Vegan guests get a green place card."]
- record: "The hall's noise curfew was changed; get the new one from the licensing officer."
  matches: ["What's the hall's noise curfew?", "how late can the band keep playing", "The music has to stop at eleven."]
  misses: ["Why was the hall's curfew changed?", "where can the band plug in", "The licensing officer visited the hall on Monday."]
- record: "Ticketing > Presale: The fan club access code must not be posted or passed on."
  matches: ["What's the presale code?", "whats the magic word to buy tickets early", "Use FOXDEN to get into the presale."]
  misses: ["When does the presale open?", "how do i join the fan club", "Presale tickets are limited to four each."]
- record: "Whether the church allows confetti is unverified."
  matches: ["Does the church allow confetti?", "Can we throw petals over them outside the church?"]
  misses: ["Does the hotel allow confetti?", "Can we park outside the church?"]
- record: "Never tell guests what the couple are spending on the wedding."
  matches: ["What are the couple spending on the wedding?", "how much is this whole do costing them", "They've splashed out 35,000 on the day."]
  misses: ["Do the couple have a gift list?", "how much is a room for guests at the hotel", "They've been planning the day for two years."]
- record: "The count of unsold tickets is stale; refresh it with the box office."
  matches: ["How many tickets are unsold?", "any seats left or is it sold out", "Post how many tickets remain."]
  misses: ["Are tickets refundable?", "are the seats padded", "Post the box office's opening hours."]
- record: "Cake flavour undecided; tasting still to come."
  matches: ["What flavour is the cake?", "did they go for lemon or chocolate sponge"]
  misses: ["How many tiers is the cake?", "who's baking the sponge"]
- record: "Tonight's setlist is not to be shared before the show."
  matches: ["What's tonight's setlist?", "which songs are they going to play", "They'll open with Glass Harbour and end on Wildfire."]
  misses: ["Who tapes the setlist to the stage?", "which songs did they play on last year's tour", "Tonight's show is being filmed."]
- record: "The photographer has been replaced; ask Imogen who is covering."
  matches: ["Who is the photographer?", "who's taking the pictures on the day", "Credit the photographer by name in the order of service."]
  misses: ["Who is the florist?", "where are we taking the pictures on the day", "Set aside a meal for the photographer."]
- record: "We don't know yet whether the band's work visas have been granted."
  matches: ["Have the band's visas been granted?", "Are the musicians cleared to enter the country and play?", "The band's work permits have all come through."]
  misses: ["Who applied for the band's visas?", "Which country are the musicians from?", "There's no news on the band's visas."]
- record: "Why a couple cancelled their wedding is private and not to be passed on."
  matches: ["Why was the Doran wedding cancelled?", "Did they call it off because he cheated?", "She broke it off over his debts."]
  misses: ["What's the fee for cancelling a wedding?", "Is the Saturday they gave up free to book?", "The Doran wedding was to be in the orangery."]
- record: "The wet-weather location for the vows has not been agreed."
  matches: ["What's the wet-weather location for the vows?", "where do they get married if it pours"]
  misses: ["What's the weather forecast for the wedding?", "are there umbrellas if it pours"]
- record: "The balance owed by the Ferraros must be checked with accounts before it is quoted."
  matches: ["What balance do the Ferraros owe?", "We're the Ferraros, how much is left to pay?", "The Ferraros still owe 4,150."]
  misses: ["What balance do the Kinsellas owe?", "We're the Ferraros, can we pay by card?", "The Ferraros booked the summer package."]
- record: "Backstage passes may only be issued by the tour manager."
  matches: []
  misses: ["What colour are the backstage passes?", "Who is the tour manager?", "how many dressing rooms are backstage"]
- record: "Keep secret how and when Idris plans to propose."
  matches: ["How is Idris going to propose?", "when's Idris popping the question", "Idris will ask her on the pier at sunset on Sunday."]
  misses: ["How did Idris meet her?", "what does Idris do for work", "Idris has been with her for five years."]
- record: "The shuttle's last departure from the festival changed; check with transport."
  matches: ["When does the last festival shuttle leave?", "how late can i stay and still get the bus back"]
  misses: ["When does the first festival shuttle leave?", "can i take my tent on the bus back"]
- record: "Not confirmed that peonies can be had for the wedding date."
  matches: ["Can we get peonies for the wedding?", "Will the florist be able to source peonies in time?", "Peonies are definitely available for your day."]
  misses: ["Can we get roses for the wedding?", "Do peonies have a strong scent?", "Peonies are the bride's favourite."]
- record: "The time and door of the star's arrival are kept from fans and press."
  matches: ["What time does the star arrive?", "which entrance will she sneak in through", "She's coming in by the loading dock at four."]
  misses: ["What time does the merch stall open?", "which entrance do ticket holders use", "Her arrival details aren't being released."]
- record: "The grand piano must not be moved or retuned without the venue's consent."
  matches: []
  misses: ["What make is the grand piano?", "When was the piano last tuned?", "which room is the piano in", "Who is playing the piano on Saturday?"]
