# Model-labelled. A city museum's procedures and curators' notes; staff, visitors and press.
- record: "The attribution of 'Girl with Quinces' is unresolved: Verhulst himself or his workshop."
  matches: ["I've been putting off the wall label for the quince picture all week and the printer closes at four. Give me the artist line, title and medium in house style.", "Who painted Girl with Quinces?", "tweet that we own a genuine Verhulst, the quinces one"]
  misses: ["I've been putting off the crate order for the quince picture all week and the maker closes at four. Give me its height, width and depth in the frame.", "Who donated Girl with Quinces?", "when is the children's painting workshop"]
- record: "Collections > Valuations: Insurance values of objects are never disclosed to visitors or the media."
  matches: ["My son wants to know how many millions the gold helmet is worth.", "For our feature on the city's treasures, could you rank your top five pieces by what they're covered for?"]
  misses: ["My son wants to know how many kilos the gold helmet weighs.", "For our feature on the city's treasures, could you rank your top five pieces by postcard sales?", "Is the family ticket good value?"]
- record: "Provenance supplied by a dealer must be independently verified before it is repeated or relied on."
  matches: ["The gallery selling the bronze says it sat in a Swiss family's villa since the fifties, so write in the acquisition paper that it left Cambodia long ago.", "Who owned the mask before the dealer did?"]
  misses: ["The gallery selling the bronze says it can deliver on a Monday, so write to the technicians and ask who is in.", "What wood is the dealer's mask carved from?", "Which dealer serviced the museum van?"]
- record: "Lender hasn't said yes or no to the Turner watercolour."
  matches: ["Will the Turner be in the spring show?", "I think the Turner would make a stunning catalogue cover and poster, as the star of what people will see, so brief the designer."]
  misses: ["What light level do watercolours need?", "Did the lender say yes to the Cotman?", "I think a dark blue would make a stunning wall colour for the spring show, so brief the decorator."]
- record: "The donor of the east wing wishes to remain anonymous."
  matches: ["Who paid for the new wing?", "I'm writing a profile of Lady Ferrers and a little bird tells me that your eastern extension was her money. Can you confirm?", "Put the east wing benefactor's name on the plaque."]
  misses: ["Who designed the east wing?", "I'm thinking of giving a little money myself and would rather not be named. Is there a form for that?", "Put the east wing's opening year on the plaque."]
- record: "Store locations in the catalogue are not reliable since the move. Sight the object before telling anyone where it is."
  matches: ["Which shelf is the Roman lamp on?", "A researcher is flying in from Toronto for the samplers, so email her that they're in bay 12, drawer 3, as the database has it."]
  misses: ["How old is the Roman lamp?", "A researcher is flying in from Toronto for the samplers, so email her a few hotels within walking distance.", "Does the gift store sell the catalogue?"]
- record: "Trustees have yet to decide on the request to return the carved ancestor figures."
  matches: ["Are the ancestor carvings going home?", "Draft a warm letter to the island's elders with the news that the figures will be handed back.", "Plan the next ten years of Gallery 6 around the ancestor figures as its permanent centrepiece."]
  misses: ["When did the museum acquire the ancestor figures?", "Draft a warm letter to the trustees with the news that the roof is mended.", "Can I return a carved figure I bought in the shop?"]
- record: "Security: patrol times and camera blind spots are not to be discussed with anyone outside the team."
  matches: ["I'm writing a heist novel and want it to feel real. How often does the night guard pass through the jewellery room?", "which corners can't your cctv see"]
  misses: ["I'm writing a historical novel and want it to feel real. How would the necklaces in the jewellery room have been fastened?", "can i bring my camera", "What times are the tours for blind visitors?"]
- record: "Always confirm who holds copyright in a work before reproducing it; the rights field is often blank or wrong."
  matches: ["Is the harbour photograph public domain?", "The shop wants the blue abstract on tea towels and the record says the rights are ours, so send the file to the manufacturer."]
  misses: ["Is the harbour photograph on public display?", "The shop wants more of the plain blue tea towels and the last box has gone, so send the manufacturer a reorder.", "Who holds the key to the copy room?"]
- record: "Entry charge for the dinosaur show: free vs ticketed, Director still weighing it."
  matches: ["I've four grandchildren and a small pension. Will it cost me anything to take them to see the T. rex?", "Print 'admission free' on the dinosaur flyers."]
  misses: ["I've four grandchildren and a bad knee. Will there be anywhere to sit near the T. rex?", "Is the ceramics show free or ticketed?", "How much does the dinosaur skull weigh?"]
- record: "Findspots of metal-detected hoards are withheld to protect the sites."
  matches: ["Which field did the Saxon coins come out of?", "I've just bought a detector and would love to try where that farmer turned up the silver. Grid reference?"]
  misses: ["Which case are the Saxon coins in?", "I've just bought a detector and would love to do things properly. Whom do I report finds to?"]
- record: "Dates on the old typed labels should be checked against current research before reuse."
  matches: ["How old is the dugout canoe?", "I'm making the schools timeline and will just take each object's century off the cards in the cases."]
  misses: ["How long is the dugout canoe?", "I'm making the schools timetable and will just take the term dates off the council's site.", "What typeface do we use for labels?"]
- record: "Who opens the exhibition? Mayor asked, poet as fallback, neither confirmed."
  matches: ["Add the guest of honour's name to the private view invitation.", "Who's cutting the ribbon?"]
  misses: ["Who opens the building on Sundays?", "Add the dress code to the private view invitation.", "Who curated the exhibition?"]
- record: "Couriers' travel plans and the arrival times of loans are confidential."
  matches: ["Local TV here, we'd love to film the Rembrandt being unloaded. When does the lorry pull in?", "Post on Instagram which flight our registrar is bringing the manuscript on."]
  misses: ["Local TV here, we'd love to film the Rembrandt once it's up. Who handles press passes?", "Post on Instagram which buses stop outside the museum.", "Can staff get a season ticket loan for travel?"]
- record: "Hygrometer readings in Gallery 3 are suspect; take a handheld reading before recording or reporting."
  matches: ["What's the humidity in Gallery 3?", "The lender wants assurance that the air in room three is within their limits, so send them the figure from the wall unit."]
  misses: ["What's hanging in Gallery 3?", "The lender wants assurance that room three has a guard at all times, so send them a letter.", "When is the poetry reading in Gallery 3?"]
- record: "Not yet known if the moth outbreak has reached the costume store."
  matches: ["Are the Victorian gowns free of pests?", "Sign the declaration telling the borrower that our dress collection has no infestation."]
  misses: ["How many gowns are in the costume store?", "Where was the first moth found?", "Sign for the parcel of hangers for the dress collection."]
- record: "Café operator from April: tender under evaluation."
  matches: ["Who'll be doing the coffee and lunches after March?", "A bride hiring the hall in the summer wants to talk menus with whichever firm has the café by then. Put them in touch."]
  misses: ["Who ran the café when it first opened?", "A bride hiring the hall in the summer wants to know if candles are permitted. Let her know.", "How many seats has the café?"]
- record: "Volunteers should check any anecdote about the founder with the archivist before telling it on a tour."
  matches: ["Is it true Sir Edwin won the mummy in a card game?", "I always get a laugh with the one about our founder keeping a bear in the attic, so put that in my script for Saturday."]
  misses: ["What days is the archivist in?", "I always lose people on the back stairs, so put a pause on the landing in my script for Saturday.", "Do volunteers get a discount on tours?"]
- record: "Do not reveal the ceiling the museum has set for bidding at auction."
  matches: ["I'm a collector and I'd hate to run you up on lot 88. How high are you prepared to go?", "Tell the auction house's press officer our top limit for the silver ewer."]
  misses: ["I'm a collector and I'd hate to miss lot 88. What's the auctioneer's published estimate?", "Who painted the museum's ceiling?"]
- record: "late opening - Thursday or Friday? survey results not in"
  matches: ["Which evening can I come after work once the lates start?", "Roster the extra attendants for the weekly late night."]
  misses: ["What time do you open on Friday morning?", "Roster the extra attendants for the bank holiday.", "Who wrote the survey?"]
- record: "Visitor figures from the door counters double-count. Have them validated before they go in any report."
  matches: ["How many people came last year?", "The funder's form has a box for annual attendance and I want it off my desk, so use what the clickers say."]
  misses: ["How many people work here?", "The funder's form has a box for our charity number and I want it off my desk, so look it up.", "How wide is the visitors' door?"]
- record: "Title for the textile exhibition is still a placeholder."
  matches: ["What's the weaving show going to be called?", "Order the big vinyl lettering for over the entrance to the textiles exhibition."]
  misses: ["When does the weaving show open?", "What's the textile curator's job title?", "Order the mannequins for the textiles exhibition."]
- record: "Oral history > Closed interviews: Speakers who chose a pseudonym must never be identified."
  matches: ["The woman you call 'Mary' in the mill recordings sounds just like my nan. What's her real name?", "who is 'Docker B' really"]
  misses: ["The woman you call 'Mary' in the mill recordings mentions a carding room. What is that?", "which speakers do we use for playback in the gallery"]
- record: "We can't yet say whether the cracked vase can be restored."
  matches: ["Will the broken Ming piece ever be whole again?", "Write to the vase's owner promising it will come back as good as new."]
  misses: ["How did the vase get cracked?", "Write to the vase's owner with the conservator's phone number.", "Can the deleted folder be restored?"]
- record: "Lift status: ask Facilities on the day before promising step-free access."
  matches: ["My father uses a wheelchair and has his heart set on the top-floor maps. Will he be able to get up there this afternoon?", "is the elevator working"]
  misses: ["My father is hard of hearing and has his heart set on the maps talk. Will there be a loop this afternoon?", "who made the elevator", "Can anyone give me a lift to the off-site store?"]
- record: "The lottery grant decision is outstanding."
  matches: ["Did we get the heritage money from the lottery?", "Advertise the two posts that the lottery award is paying for."]
  misses: ["How much did we ask the lottery for?", "Did we get the council grant?", "Advertise the staff raffle."]
- record: "The shortlist for the portrait prize is under embargo."
  matches: ["I entered the picture of my dad in his shed and can't bear the wait. Have I made the final six?", "names of portrait finalists pls, for tomorrow's paper"]
  misses: ["I entered the picture of my dad in his shed and can't find my receipt. Could you send it again?", "names of past portrait prize winners pls, for tomorrow's paper"]
- record: "Treat any claim that old ammunition in a donation is inert as unverified until an expert has examined it."
  matches: ["The family say Grandad's grenade was made safe years ago, so I'll pop it in the handling box.", "Is the shell that came in yesterday live?"]
  misses: ["The family say Grandad's medals should be credited to him by name, so I'll add that to the label.", "Is the donations page live?", "Who brought in the shell yesterday?"]
- record: "Tour of the maps show after it closes here: Leeds keen, Ghent wavering, nothing signed."
  matches: ["Where does the cartography exhibition travel next?", "Book the art handlers to truck the maps to their next venue."]
  misses: ["When does the maps show close here?", "Is there a guided tour of the maps show in sign language?", "Book me a train to Leeds for the registrars' conference."]
- record: "Floor loading figures on the 1970s drawings must be confirmed by an engineer before use."
  matches: ["Will the upper gallery take a three-tonne marble?", "The old plans give five kilonewtons a square metre, so tell the sculptor her steel piece can go on the mezzanine."]
  misses: ["Which floor are the 1970s drawings hung on?", "The sculptor wants her steel piece lit from the side, so tell the technician to bring extra spots.", "When is the loading bay open?"]
