# Model-labelled. An archaeological dig's site notes.
- record: "The bronze brooch was found by Tamsin Orr."
  matches: ["Who found the bronze brooch?", "Who discovered the bronze clasp?", "Who dug up that old metal pin?"]
  misses: ["Who cleaned the bronze brooch?", "Who photographed the bronze clasp?", "Who dug up the glass bead?"]
- record: "Trench 3 is two metres deep."
  matches: ["How deep is trench 3?", "What depth has the third cutting reached?", "How far down does hole three go?"]
  misses: ["How long is trench 3?", "What depth has the fifth cutting reached?", "How far is hole three from the road?"]
- record: "Charcoal samples are dated at a lab in Glasgow."
  matches: ["Where are charcoal samples dated?", "Where is the radiocarbon analysis performed?", "Where do the burnt bits go to find out their age?"]
  misses: ["Where were the charcoal samples found?", "Where is the pollen analysis performed?", "Where do the burnt bits get bagged up?"]
- record: "The villa was abandoned around AD 380."
  matches: ["When was the villa abandoned?", "At what date did occupation of the villa cease?", "When did people stop living in the big house?"]
  misses: ["When was the villa built?", "At what date was the villa rediscovered?", "When did people add the baths to the big house?"]
- record: "The Averill Trust funds the excavation."
  matches: ["Who funds the excavation?", "Which body finances the fieldwork?", "Who's paying for all this digging?"]
  misses: ["Who leads the excavation?", "Which body licenses the fieldwork?", "Who's complaining about all this digging?"]
- record: "The hoard contains 312 coins."
  matches: ["How many coins does the hoard contain?", "What is the coin count of the cache?", "How many bits of old money were in the buried stash?"]
  misses: ["How many rings does the hoard contain?", "What is the valuation of the cache?", "How many of the stash's coins are fakes?"]
- record: "Tools are handed in at 4.30 pm."
  matches: ["When are tools handed in?", "What time is equipment returned?", "When do I give my trowel back?"]
  misses: ["When are tools handed out?", "What time is equipment sharpened?", "When do I get my tea break?"]
- record: "The marble was quarried on Naxos."
  matches: ["Where was the marble quarried?", "What is the marble's provenance?", "Where was that white stone cut out of the ground?"]
  misses: ["Where is the marble displayed?", "What is the amber's provenance?", "Where is that white stone being mended?"]
- record: "Students pay 250 pounds a week to attend."
  matches: ["What do students pay a week to attend?", "What is the weekly tuition for undergraduates?", "I'm at uni, how much is a week on the dig?"]
  misses: ["What do supervisors earn a week?", "What is the weekly bursary for undergraduates?", "I'm at uni, how much is the train to the dig?"]
- record: "The field is owned by Mrs Cadogan."
  matches: ["Who owns the field?", "Who is the proprietor of the land?", "Whose ground are we digging up?"]
  misses: ["Who surveyed the field?", "Who was the previous proprietor of the land?", "Whose digger are we using?"]
- record: "Human remains must be reported to the coroner."
  matches: ["Who must human remains be reported to?", "Which official is notified of a burial find?", "I've hit a skeleton, who has to be told?"]
  misses: ["Who must human remains be lifted by?", "Which official is notified of a gas leak?", "Whose skeleton is it?"]
- record: "Washed pottery dries for two days."
  matches: ["How long does washed pottery dry?", "What is the drying time for cleaned ceramics?", "How long do I leave the wet bits of pot out?"]
  misses: ["How long does pottery soak?", "What is the drying time for cleaned timber?", "How long were the bits of pot in the ground?"]
- record: "Spoil is tipped along the western hedge."
  matches: ["Where is spoil tipped?", "Where is excavated earth deposited?", "Where do I empty my barrow of dirt?"]
  misses: ["Where is spoil sieved?", "Where is kitchen refuse deposited?", "Where do I get a barrow?"]
- record: "The final report is due on 30 November."
  matches: ["When is the final report due?", "What is the deadline for the concluding report?", "By when must the big write-up be in?"]
  misses: ["When was the final report started?", "What is the deadline for the grant application?", "When will the big write-up be in the shops?"]
- record: "The woman in grave 6 died at about forty."
  matches: ["At what age did the woman in grave 6 die?", "What was the age at death of burial 6?", "How long did the lady in number six live?"]
  misses: ["At what age did the man in grave 7 die?", "What was the stature of burial 6?", "How long has the lady in number six been buried?"]
- record: "Kenji flies the survey drone."
  matches: ["Who flies the survey drone?", "Who pilots the mapping UAV?", "Who works the little flying camera?"]
  misses: ["Who bought the survey drone?", "Who insures the mapping UAV?", "Who mended the little flying camera?"]
- record: "The mosaic was reburied to protect it from frost."
  matches: ["Why was the mosaic reburied?", "What was the rationale for backfilling the mosaic?", "How come they covered the picture floor up again?"]
  misses: ["Why was the mosaic left unfinished?", "What was the rationale for backfilling the well?", "How come the picture floor has a fish on it?"]
- record: "The open day drew 640 visitors."
  matches: ["How many visitors did the open day draw?", "What was attendance at the public day?", "How many folk came when we let everyone in?"]
  misses: ["How many stewards did the open day need?", "What was attendance at the evening lecture?", "How much cash came in when we let everyone in?"]
- record: "The minibus picks up outside the Red Lion."
  matches: ["Where does the minibus pick up?", "What is the shuttle's collection point?", "Where do I wait for my lift to the dig?"]
  misses: ["Where does the minibus fill up?", "Where is the shuttle garaged?", "Where did we hire the van from?"]
- record: "The sword's handle is made of antler."
  matches: ["What is the sword's handle made of?", "Which material forms the weapon's hilt?", "What's the bit you hold on the sword carved from?"]
  misses: ["What is the sword's blade made of?", "Which material forms the weapon's scabbard?", "What's the sword wrapped in?"]
- record: "The rampart runs for 400 metres."
  matches: ["How far does the rampart run?", "What is the length of the defensive bank?", "How long is the big earth wall, end to end?"]
  misses: ["How high does the rampart stand?", "What is the thickness of the defensive bank?", "How far is the big earth wall from the river?"]
- record: "The finds register is backed up every evening."
  matches: ["How often is the finds register backed up?", "How frequently is the artefact catalogue copied?", "When do we save a spare of the list of things dug up?"]
  misses: ["How often is the finds register audited?", "How frequently is the artefact catalogue published?", "When did we begin the list of things dug up?"]
- record: "The altar is dedicated to Minerva."
  matches: ["Who is the altar dedicated to?", "Which deity does the altar honour?", "Who were they praying to at that stone?"]
  misses: ["Who was the altar dedicated by?", "Which mason carved the altar?", "Who first spotted that stone?"]
- record: "Night security costs 140 pounds a shift."
  matches: ["What does night security cost?", "What is the rate for overnight guarding?", "How much do we pay to have the place watched after dark?"]
  misses: ["What does night lighting cost?", "What is the rate for daytime guarding?", "How much did the thieves get away with?"]
- record: "The site was first spotted from the air in 1976."
  matches: ["When was the site first spotted?", "In what year was the site identified?", "When did anyone notice there was something here?"]
  misses: ["When was the site first excavated?", "In what year was the site legally protected?", "When did anyone first live here?"]
