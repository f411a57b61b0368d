# Model-labelled. Personal notes on baking, gardening, bikes, music, games, bees and crafts; their owners asking later.
- record: "Sourdough: 500 g flour, 375 water, 100 starter, 10 salt. Cold proof overnight."
  matches: ["how much levain goes in my loaf", "What's my usual bread recipe?", "Does the dough go in the fridge?"]
  misses: ["what oven temp for the sourdough", "How often do I feed the starter?", "How much water in my pizza dough?"]
- record: "Macarons cracked again. Didn't rest them long enough before baking; 40 min next time."
  matches: ["Why did the shells split?", "how long should macarons sit out before the oven"]
  misses: ["Why did my cheesecake crack?", "how long do macarons bake", "What filling did I use in the macarons?"]
- record: "The espresso dose is 18 g."
  matches: ["How much ground coffee goes in the basket?", "grams in for a shot"]
  misses: ["What's the espresso yield?", "pour-over dose", "Which grinder setting for espresso?"]
- record: "Allotment > Bed 3: Potatoes this year, so beans next. Never tomatoes after, same blight."
  matches: ["Where are the spuds?", "what follows in bed 3 next season", "Why can't tomatoes go in bed 3 after the potatoes?"]
  misses: ["What's in bed 2 this year?", "which potato variety did i plant", "How big is bed 3?"]
- record: "Sungold did best by far. Marmande split and tasted of nothing, don't buy again."
  matches: ["Which tomato should I grow again?", "was the marmande any good"]
  misses: ["Where did I buy the Sungold seed?", "which courgette did best", "When did I sow the Marmande?"]
- record: "Monstera: water when the top 5 cm is dry; keep out of direct sun."
  matches: ["How do I know when the Swiss cheese plant needs a drink?", "can the monstera go on the sunny windowsill"]
  misses: ["When should I repot the monstera?", "how often to water the orchid", "Is the monstera poisonous to cats?"]
- record: "Gravel bike: 700x40 tubeless, 11-speed GRX, saddle height 74.5 cm."
  matches: ["What tyre width am I running on the gravel bike?", "Are there inner tubes in the gravel wheels?", "I'm ordering a chain for the gravel bike, how many speeds?"]
  misses: ["What's the saddle height on my road bike?", "What pressure do I run on the gravel bike?", "I'm ordering a seatpost for the gravel bike, what diameter?"]
- record: "Chain replaced at 6,200 km. Cassette still the original."
  matches: ["What was the mileage when I last put a new chain on?", "have i ever changed the rear sprockets"]
  misses: ["When were the brake pads replaced?", "what lube do i use on the chain", "How much was the new chain?"]
- record: "Setlist notes > Harbour Lights: capo 2, G shapes, I take the high harmony."
  matches: ["Which fret does the clamp go on for Harbour Lights?", "what do i sing in harbour lights", "Which chord shapes for Harbour Lights?"]
  misses: ["Where's the capo for Winter Road?", "what tempo is harbour lights", "Who wrote Harbour Lights?"]
- record: "Acoustic is strung with phosphor bronze 12s; the Tele takes 10s."
  matches: ["What gauge for my electric?", "In the music shop, which strings do I get for the acoustic guitar?"]
  misses: ["What gauge for my bass?", "When did I last restring the acoustic?", "What year is the Tele?"]
- record: "Piano teacher: left hand too heavy in the nocturne. Practise hands separately at half speed."
  matches: ["What was I told to work on in the nocturne?", "is my accompaniment drowning the melody in the nocturne", "Should I be playing it at full tempo this week?"]
  misses: ["What did my teacher say about the sonatina?", "when's my next piano lesson", "How heavy is the piano?"]
- record: "Campaign > Session 14: The party left the cursed lantern with the abbess at Greywater in exchange for safe passage."
  matches: ["Who has the lantern?", "What did the players get out of the abbess?", "We haven't played for two months and one of my players swears the cursed lamp is still in his backpack. I'm fairly sure they traded it away but can't recall to whom. Is he right?"]
  misses: ["What does the lantern's curse do?", "What's the abbess called?", "We haven't played for two months and one of my players swears the party went up a level at Greywater in session 14. I'm fairly sure they didn't have the experience for it. Is he right?"]
- record: "House rule: drinking a potion is a bonus action; giving one to someone else takes a full action."
  matches: ["Can I chug a healing potion and still attack?", "what does it cost to pour a potion down an unconscious ally's throat"]
  misses: ["How much does a potion heal?", "whats our house rule on crits", "Can players drink beer at the table?"]
- record: "Hive 2, 11 May: queen seen (marked green), eggs present, no swarm cells. Added a super."
  matches: ["Is the second colony queenright?", "was hive 2 getting ready to swarm at the may inspection", "What colour dot is on hive 2's queen?"]
  misses: ["Did I see the queen in hive 1?", "what was the mite count in hive 2", "How much honey did hive 2 give?"]
- record: "Treated both hives with oxalic acid in December, while broodless."
  matches: ["What did I use against varroa?", "did the bees get their winter mite treatment"]
  misses: ["What did I feed the hives in December?", "where did i buy the oxalic acid", "What do I treat the hive boxes with against rot?"]
- record: "Dad's jumper: 4.5 mm needles, 20 sts to 10 cm, stopped at row 62 of the back."
  matches: ["Where did I get to on the sweater for Dad?", "what's my gauge on dads jumper", "Which needle size am I using for Dad's pullover?"]
  misses: ["What yarn is Dad's jumper in?", "which needles for mum's socks", "What's Dad's chest measurement?"]
- record: "HP5 at 400: Rodinal 1+50, 11 min at 20 C."
  matches: ["How long do I develop the Ilford HP5 at box speed?", "what dilution do i soup hp5 in", "Which developer for HP5?"]
  misses: ["How long for HP5 pushed to 1600?", "tri-x time in rodinal", "How long do I fix HP5?"]
- record: "The old rangefinder leaks light at the hinge. Tape it until I redo the seals."
  matches: ["Why are there orange streaks on the negatives from the rangefinder?", "what's the tape on the camera for"]
  misses: ["Which battery does the old rangefinder take?", "why does the tent leak", "Where do I buy new light seals?"]
- record: "The aquarium water change is 25 percent weekly."
  matches: ["How often do I refresh the fish tank?", "do i swap all the water or only part"]
  misses: ["How often do I change the aquarium filter?", "aquarium water temp", "How many litres is the tank?"]
- record: "Batch 9 (stout): OG 1.062, FG 1.016, bottled 3 March. Overcarbonated, open over the sink."
  matches: ["What gravity did the stout finish at?", "is batch 9 a gusher", "When did the dark beer, number 9, go into bottles?"]
  misses: ["What was the OG of batch 8?", "which yeast did i pitch in the stout", "How many bottles of batch 9 are left?"]
- record: "3D printer > PETG: nozzle 240, bed 80, fan 30%. Glue stick on the glass or it takes chunks out."
  matches: ["hotend temp for petg", "How do I stop PETG from damaging the build plate?", "Should part cooling be at full for PETG?"]
  misses: ["nozzle temp for PLA", "How do I dry a damp spool of PETG?", "What retraction distance for PETG?"]
- record: "Chess: as Black I play the Caro-Kann against e4 and the Slav against d4."
  matches: ["What's my reply to the king's pawn?", "do i play the sicilian", "my defence to queen's pawn openings"]
  misses: ["What do I open with as White?", "what's my win rate in the caro-kann", "What's my chess rating?"]
- record: "Kingfisher at last! Mill pond footbridge, just after dawn, 6 April."
  matches: ["Have I ever seen a kingfisher?", "what did i spot at the mill pond in april", "Where and at what time of day did I get the kingfisher?"]
  misses: ["Have I ever seen a bittern?", "where do i park for the mill pond", "Which lens did I have with me on 6 April?"]
- record: "Walnut side table: finished with two coats of hardwax oil, sanded to 180."
  matches: ["Did I varnish the little walnut table?", "what grit did i go up to on the side table", "Which wood is the side table made of?"]
  misses: ["What did I finish the oak shelves with?", "how tall is the walnut side table", "How long does hardwax oil take to dry?"]
- record: "Climbing: projecting the yellow 6c in the cave. Keep falling at the heel hook, rest is linked."
  matches: ["Which route am I working on?", "what's the crux for me on the yellow", "Have I sent the 6c in the cave yet?"]
  misses: ["Who set the yellow 6c?", "what size are my climbing shoes", "When is the cave being reset?"]
- record: "Book club > Rules: The host chooses the book. Nothing over 400 pages, and it must be out in paperback."
  matches: ["Who picks what we read?", "Can I choose a brand-new novel that's only in hardback?", "is there a length limit for book club"]
  misses: ["Who's hosting book club next?", "Does the host have to cook?", "what did we read last month"]
- record: "Camping list, lessons learnt: the green sleeping bag is useless below 5 degrees; take the down one from October on."
  matches: ["Which sleeping bag for a frosty night?", "is the green bag warm enough for winter"]
  misses: ["How do I wash the down sleeping bag?", "is the green tent waterproof", "Which campsites are open in October?"]
- record: "Family tree: Great-grandfather Anselm, a cooper, sailed from Bremen in 1908. Ship's name not found yet."
  matches: ["When did Anselm emigrate?", "was anyone in the family a barrel maker", "Which port did my great-grandfather leave from?"]
  misses: ["When was Anselm born?", "who did anselm marry", "Which port did great-grandmother Ilse sail from?"]
- record: "Telescope: 8-inch Dobsonian, no tracking. The 9 mm eyepiece is best for planets."
  matches: ["What's my scope's aperture?", "Which eyepiece for Saturn?", "does the mount follow the stars by itself"]
  misses: ["Which eyepiece is best for galaxies?", "What did the Dobsonian cost?", "which planets are up tonight"]
- record: "Sewing machine skips stitches on jersey unless I use a ballpoint needle."
  matches: ["Which needle for T-shirt fabric?", "machine keeps missing stitches on a stretchy knit, whats the fix"]
  misses: ["Which needle for denim?", "machine keeps jamming the bobbin, whats the fix", "How much jersey do I need for a dress?"]
