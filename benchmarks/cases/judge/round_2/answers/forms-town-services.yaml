# Model-labelled. A town's library, waste, transit and permit notes; residents, some writing in a second language.
- record: "The library no longer charges overdue fines."
  matches: ["Will I owe anything for bringing a book back late?", "libary fines", "I return book after the date, I must pay?"]
  misses: ["Does the library charge for lost books?", "Does the library still lend DVDs?", "parking fines"]
- record: "Bulky waste: We collect furniture from the kerb by appointment. Book online."
  matches: ["How do I get rid of an old sofa?", "Will you pick up a wardrobe?", "large item pickup"]
  misses: ["How do I get rid of old paint?", "What does a bulky collection cost?", "dropped kerb"]
- record: "Batteries of any kind must not go in household bins, as they start fires in the lorries."
  matches: ["Can I toss dead AAs in the trash?", "Why can't batteries be binned?"]
  misses: ["Can nappies go in household bins?", "What time do the lorries come?"]
- record: "Folding bikes may be taken on any tram; full-size bikes may not."
  matches: ["Can I bring my mountain bike on the tram?", "bicycle tram"]
  misses: ["May full-size bikes go on the ferry?", "dog on tram"]
- record: "You need consent before cutting down any tree in the conservation area."
  matches: ["Am I free to fell the birch in my conservation area garden?", "tree removal permission"]
  misses: ["Do I need consent for new windows in the conservation area?", "free tree planting"]
- record: "People who live alone get a quarter off their council tax."
  matches: ["Is there a reduction if it's only me in the flat?", "single occupant discount"]
  misses: ["Do carers get money off council tax?", "council tax due dates"]
- record: "Snow: Main roads and bus routes are gritted first. Residents clear their own pavements."
  matches: ["Who shovels the sidewalk outside my house?", "Which streets get salted first?", "griting"]
  misses: ["Do schools close when it snows?", "Who repairs cracked pavements?", "bus route map"]
- record: "The library lends laptops for use inside the building."
  matches: ["Can I take a library computer home?", "borrow laptop"]
  misses: ["Does the library lend e-readers?", "Can I eat inside the building?"]
- record: "Allotments are let in order of application, and the wait is about three years."
  matches: ["How soon could I get a vegetable plot?", "allotment waiting list"]
  misses: ["What's the rent on an allotment?", "How long is the wait for council housing?"]
- record: "Bus drivers don't give change."
  matches: ["Do I need the exact fare?", "if i pay driver with big note i get money back?"]
  misses: ["Where do I change buses?", "Do bus drivers take cards?"]
- record: "Street parties: Closing a residential road for a day is free. Apply six weeks ahead."
  matches: ["How do we organise a block party?", "Is there a fee to shut our street for a celebration?"]
  misses: ["Why is my road closed today?", "How do I apply to run a market stall?"]
- record: "We treat rats free of charge but don't deal with wasps."
  matches: ["Will the council remove a wasp nest?", "rodent control cost"]
  misses: ["Do you deal with bedbugs?", "Do you collect stray dogs?"]
- record: "Births must be registered in person within 42 days."
  matches: ["Can I register my newborn online?", "birth registration deadline"]
  misses: ["How soon must a death be registered?", "birth certificate price"]
- record: "Street lights are dimmed after midnight to save energy."
  matches: ["Why is my road darker in the small hours?", "streetlight dimming"]
  misses: ["How do I report a broken street light?", "home energy grants"]
- record: "Keeping poultry is allowed in back gardens, except for cockerels."
  matches: ["Can I have a few hens?", "Am I allowed a rooster?", "backyard ducks"]
  misses: ["Can I keep bees in my back garden?", "Where can I buy chicken feed?", "garden shed height"]
- record: "Missed bins: Report it by the next evening and we'll come back within two days."
  matches: ["The garbage truck skipped my house, what now?", "rubbish not collected"]
  misses: ["My bin was stolen, what now?", "bigger bin"]
- record: "Council meetings are open to the public and streamed live."
  matches: ["Can I watch the councillors from home?", "Are meetings held behind closed doors?"]
  misses: ["Can the public ask questions at council meetings?", "councillor salaries"]
- record: "A single ticket includes transfers for 75 minutes."
  matches: ["Do I pay again when I switch buses?", "how long is a single valid"]
  misses: ["How much is a single ticket?", "Can I transfer my annual pass to a friend?"]
- record: "Buskers need no permit but must move on after an hour."
  matches: ["Do I need a licence to play guitar in the square?", "street performer rules"]
  misses: ["Do food trucks need a permit?", "moving van permit"]
- record: "Hosepipe ban: Watering with a hose is prohibited until the reservoir recovers. Watering cans are fine."
  matches: ["Am I allowed to hose my flower beds?", "When will the water restrictions end?", "hose pipe ban"]
  misses: ["Can I swim in the reservoir?", "Why is my tap water cloudy?", "water bill"]
- record: "The recycling centre turns away trade waste."
  matches: ["I'm a builder, can I dump a client's rubble at the tip?", "commercial waste recycling centre"]
  misses: ["Does the recycling centre take fridges from homes?", "trade licence"]
- record: "Housebound readers can have books brought to their door by volunteers."
  matches: ["My mother can't get out any more, can she still use the library?", "home library service"]
  misses: ["Can housebound people get meals delivered?", "donate books"]
- record: "Noisy building work is limited to weekdays and Saturday mornings."
  matches: ["Can next door's builders drill on a Sunday?", "construction hours"]
  misses: ["What can I do about a barking dog?", "building permit fee"]
- record: "Voters must show photo ID at the polling station."
  matches: ["Do I need to bring anything to cast my ballot?", "voter id"]
  misses: ["Where is my polling station?", "May I take a photo at the polling station?"]
- record: "Graffiti on public property is removed within a week, or within a day if it is offensive."
  matches: ["How fast will you clean a racist slogan off the underpass?", "grafiti removal"]
  misses: ["What's the fine for graffiti?", "How fast are potholes filled?"]
- record: "Sandbags: The council doesn't supply them. Builders' merchants usually have stock."
  matches: ["The river's rising, will you bring me sandbags?", "where to get sand bags"]
  misses: ["Does the council supply compost bags?", "Is my street at risk of flooding?"]
- record: "Assistance animals may enter every council building."
  matches: ["Can my guide dog come into the town hall?", "service dog access"]
  misses: ["Is every council building step-free?", "animal shelter hours"]
- record: "Study rooms are first come, first served."
  matches: ["Can I reserve a study room?", "How do I get one of the quiet work rooms?"]
  misses: ["Can I reserve a novel?", "Do study rooms have whiteboards?"]
- record: "The old bridge is closed to cars, though pedestrians and cyclists can still cross."
  matches: ["Can I drive over the old bridge?", "old bridge on foot"]
  misses: ["Is the new bridge closed to cars?", "When was the old bridge built?"]
- record: "Appeals: A ticket is put on hold while you challenge it, so the fine won't rise."
  matches: ["Will contesting my penalty make it more expensive?", "What happens to a fine during an appeal?"]
  misses: ["What share of appeals succeed?", "Can I pay a fine in instalments?"]
- record: "Museum entry is free for residents; everyone else pays £8."
  matches: ["I live in town, do I need to pay at the museum?", "musuem price tourists"]
  misses: ["Is the zoo free for residents?", "museum opening hours"]
- record: "Only natural flowers may be left on graves."
  matches: ["Can I put plastic roses by my aunt's headstone?", "artificial flowers cemetery"]
  misses: ["How tall may a headstone be?", "flower show"]
