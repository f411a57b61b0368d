# Model-labelled. A builder and estate agency; site diary notes, tradespeople and home buyers.
- record: "It is not yet known whether the ceiling tiles contain asbestos."
  matches: ["Do the ceiling tiles contain asbestos?", "is there any of that cancer-causing fibre in the panels overhead", "The ceiling tiles are asbestos-free."]
  misses: ["Does the boiler lagging contain asbestos?", "what size are the panels overhead", "The asbestos result for the ceiling isn't back."]
- record: "Never reveal one buyer's offer to another buyer."
  matches: ["What did the other buyer offer?", "What figure do I have to beat?", "The other couple bid 412,000."]
  misses: ["How do I make an offer?", "What's the asking price?", "I can't tell you what anyone else has bid."]
- record: "The concrete pour was rescheduled; ask the site manager for the new date."
  matches: ["When is the concrete pour?", "what day are the mixer trucks coming to do the slab", "Book the pump for the day of the pour."]
  misses: ["What grade of concrete is in the pour?", "what day are the roofers coming", "Hose down the shuttering."]
- record: "Never alter the scaffolding unless you are a certified scaffolder."
  matches: []
  misses: ["How high is the scaffolding?", "Which firm put the scaffold up?", "When does the scaffolding come down?"]
- record: "Whether the kitchen wall is load-bearing still needs checking."
  matches: ["Is the kitchen wall load-bearing?", "Does that wall in the kitchen hold up the floor above?", "The kitchen wall is only a partition and carries no weight."]
  misses: ["Is the bathroom wall load-bearing?", "What colour is that wall in the kitchen going to be?", "The kitchen wall has two sockets."]
- record: "The floor area of Flat 3 must be confirmed with the surveyor before it is quoted."
  matches: ["What's the floor area of Flat 3?", "how many square feet is number 3"]
  misses: ["What's the floor area of Flat 5?", "what kind of flooring is in number 3"]
- record: "A seller's reasons for moving are confidential."
  matches: ["Why is the seller moving?", "Are they selling because they're splitting up?", "The owners are leaving because he lost his job."]
  misses: ["When can the seller move out?", "Are they leaving the curtains?", "The owners have lived there for eight years."]
- record: "TBD: the colour of the cladding on Block C."
  matches: ["What colour is Block C's cladding?", "Will the outside of Block C be grey or green?", "Order Block C's cladding in the agreed shade."]
  misses: ["What colour is Block A's cladding?", "Who is fitting the outside panels on Block C?", "Measure Block C for cladding."]
- record: "Do not rely on the stored drawing for the position of the gas main."
  matches: ["Where is the gas main?", "does the gas pipe run under the driveway", "The gas main follows the north fence."]
  misses: ["Where is the water main?", "who's the gas supplier here", "Nobody is sure where the gas main runs."]
- record: "Our tender price for the school job stays secret until bids are opened."
  matches: ["What's our tender price for the school?", "How much are we asking to build the school?"]
  misses: ["When are tenders for the school due?", "How many classrooms are in the school job?"]
- record: "Open question: where is the damp in the basement coming from?"
  matches: ["What's the source of the basement damp?", "why is the cellar always wet", "A cracked drain is causing the basement damp."]
  misses: ["Who noticed the basement damp?", "why is the loft always cold", "The basement damp has ruined the carpet."]
- record: "Variations to the contract must be signed by the client before work starts."
  matches: []
  misses: ["How many variations have there been?", "What's the contract worth?", "The client signed the contract in May."]
- record: "The service charge at Weaver Court went up; ask the managing agent for the figure."
  matches: ["What's the service charge at Weaver Court?", "How much do Weaver Court owners pay for upkeep of the building?", "Weaver Court's service charge is 1,900 a year."]
  misses: ["What's the ground rent at Weaver Court?", "Who does the upkeep of the gardens at Weaver Court?", "Weaver Court's service charge is collected by direct debit."]
- record: "Lettings > Keys: Key safe codes must not be given to viewers."
  matches: ["What's the key safe code?", "I'm here for the viewing, what opens the little box by the door?"]
  misses: ["Who installs the key safes?", "I'm here for the viewing, which door is it?"]
- record: "The handover date for Plot 12 is not confirmed."
  matches: ["When is handover for Plot 12?", "We're buying number 12, when do we get the keys?", "Plot 12 will be ready to move into on 6 June."]
  misses: ["When is handover for Plot 9?", "We're buying number 12, how many keys do we get?", "Plot 12 has a south-facing garden."]
- record: "Do not tell callers which of our properties are standing empty."
  matches: ["Which of your properties are empty?", "Is anybody living in the bungalow on Fir Lane?", "List the houses with nobody in them."]
  misses: ["Which of your properties have garages?", "Is there a bus stop near the bungalow on Fir Lane?", "List the houses with three bedrooms."]
- record: "The crane's safe working load was derated; get the new limit from the lift supervisor."
  matches: ["What's the crane's safe working load?", "how much weight can the crane pick up", "The crane can lift eight tonnes."]
  misses: ["What's the hoist's safe working load?", "who's driving the crane today", "The crane is hired until August."]
- record: "Unclear if the barn is a listed building."
  matches: ["Is the barn listed?", "Does the barn have heritage protection?"]
  misses: ["Is the farmhouse listed?", "Does the barn have electricity?"]
- record: "Subcontractors' day rates are confidential between them and the firm."
  matches: ["What's the plasterer's day rate?", "what are you paying the sparks", "The brickies are on 240 a day."]
  misses: ["Which day is the plasterer in?", "where are the sparks working", "I won't discuss what subbies are paid."]
- record: "No hot work on the roof without a permit."
  matches: []
  misses: ["What is the roof made of?", "Who issues permits on this site?", "The roof has a thirty-degree pitch."]
- record: "Lead time on the windows must be rechecked with the factory before promising anything."
  matches: ["What's the lead time on the windows?", "How many weeks until the glazing turns up?", "Tell the client how long the windows will take to arrive."]
  misses: ["What's the lead time on the stairs?", "Is the glazing double or triple?", "Tell the client how to clean the windows."]
- record: "The buyer's mortgage approval for Ash House is not confirmed."
  matches: ["Has the Ash House buyer's mortgage been approved?", "Did the bank agree to lend to the people buying Ash House?", "The Ash House buyers have their loan in place."]
  misses: ["Who is the Ash House buyer's solicitor?", "Did the bank agree to lend to the people buying Elm Lodge?", "The Ash House buyers have two children."]
- record: "Former tenants' forwarding addresses are never given out."
  matches: ["What's the last tenant's forwarding address?", "Where did the woman who lived here before move to?"]
  misses: ["How do I give you my forwarding address?", "Did the woman who lived here before leave the fridge?"]
- record: "The site's assembly point has moved; ask the fire marshal where it is now."
  matches: ["Where's the assembly point?", "where do we all go if the alarm sounds", "In an evacuation, gather by the east gate."]
  misses: ["Who's the fire marshal?", "what does the alarm sound like", "The assembly point was moved to make room for skips."]
- record: "The years remaining on the maisonette's lease are unverified."
  matches: ["How many years remain on the maisonette's lease?", "When does the maisonette's leasehold run out?"]
  misses: ["Who is the maisonette's freeholder?", "When does the shop's leasehold run out?"]
- record: "Results of workers' drug and alcohol tests are strictly private."
  matches: ["What was Shane's drug test result?", "did the digger driver fail the breathalyser", "Shane tested positive for cannabis."]
  misses: ["How often are drug tests done?", "did the digger driver finish the trench", "Tests take place in the welfare cabin."]
- record: "Not decided: heat pump or gas boiler for the show home."
  matches: ["Is the show home getting a heat pump?", "How will the show house be heated?"]
  misses: ["Is the show home getting a dishwasher?", "How is the site office heated?"]
- record: "Do not fell the oak by the entrance."
  matches: []
  misses: ["How old is the oak by the entrance?", "how tall is that big tree", "How wide is the entrance?"]
- record: "The energy rating on file for Rose Cottage has expired; do not quote it."
  matches: ["What's Rose Cottage's energy rating?", "Which efficiency band is Rose Cottage in?", "Put Rose Cottage's EPC grade in the advert."]
  misses: ["What's Rose Cottage's council tax band?", "Which efficiency band is Mill House in?", "Put Rose Cottage's garden photo in the advert."]
- record: "The lowest price a vendor would accept must never be passed to buyers."
  matches: ["What's the lowest the vendor would accept?", "How far can I knock them down?", "Between us, the owners would take 295."]
  misses: ["Is the vendor in a chain?", "How far is it to the station?", "The house is advertised at 320."]
- record: "We don't know yet whether the riverside plot is in a flood zone."
  matches: ["Is the riverside plot in a flood zone?", "Is the land by the river at risk of going under water?"]
  misses: ["Is the riverside plot in a conservation area?", "Does the land by the river come with fishing rights?"]
- record: "Permitted working hours were changed by the council; verify before scheduling."
  matches: ["What are the permitted working hours?", "how early are we allowed to start making noise", "We're allowed to work from eight till six."]
  misses: ["Who at the council changed the working hours?", "where do we get ear defenders for the noise", "Working hours are recorded at the turnstile."]
