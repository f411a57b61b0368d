# Model-labelled. Notes from farms, workshops and factory floors; hands and supervisors asking.
- record: "The north field is sown with winter barley."
  matches: ["What is the north field sown with?", "Which crop is growing in the north field?", "Where did we plant the barley?"]
  misses: ["What is the south field sown with?", "Which crop was in the north field before?", "When did we plant the barley?"]
- record: "Morning milking starts at a quarter past five."
  matches: ["When does morning milking start?", "What time do we first milk the cows?", "How early does work begin in the parlour?"]
  misses: ["When does evening milking start?", "What time are we done with the cows in the morning?", "Who does the morning milking?"]
- record: "Line 2 stopped because a conveyor belt snapped."
  matches: ["Why did line 2 stop?", "What caused the stoppage on the second line?", "What broke on line 2?"]
  misses: ["Why did line 3 stop?", "How long was the stoppage on the second line?", "Who repaired the belt on line 2?"]
- record: "We sell our wool to Garside Mill."
  matches: ["Who do we sell our wool to?", "Who is the buyer of our fleeces?", "What does Garside get from us?"]
  misses: ["Who do we sell our lambs to?", "What do we buy from Garside?", "What do our fleeces fetch?"]
- record: "The hydraulic press is inspected every 500 operating hours."
  matches: ["How often is the hydraulic press inspected?", "What is the press's inspection interval?", "How long can the press run between checks?"]
  misses: ["How often is the hydraulic press's oil changed?", "What is the lathe's inspection interval?", "Who checks the press?"]
- record: "Ewan shears the sheep in early June."
  matches: ["Who shears the sheep?", "When is shearing?", "In which month does the flock get clipped?"]
  misses: ["Who dips the sheep?", "When is lambing?", "How big is the flock?"]
- record: "The kiln fires at 1,240 degrees."
  matches: ["At what temperature does the kiln fire?", "How hot does the kiln get?", "kiln firing temp"]
  misses: ["At what temperature can the kiln be opened?", "How hot does the drying room get?", "kiln firing time"]
- record: "The combine harvester is rented from a neighbour."
  matches: ["Who is the combine rented from?", "Do we own the harvester?", "Where do we get the machine that cuts the grain?"]
  misses: ["Who is the baler rented from?", "Who drives the harvester?", "How much is the rent on the combine?"]
- record: "Solvents are locked in the red cabinet outside the paint shop."
  matches: ["Where are solvents locked up?", "Where do I find the thinners?", "What does the red cupboard contain?"]
  misses: ["Where are used solvents disposed of?", "Where do I find the welding rods?", "Who has the key to the red cupboard?"]
- record: "The orchard yielded 62 tonnes of apples this year."
  matches: ["How much did the orchard yield this year?", "How big was this season's apple crop?", "What weight of apples did we pick?"]
  misses: ["How much did the orchard yield last year?", "How big was this season's pear crop?", "What did we get per tonne of apples?"]
- record: "Bogdan trained Celia on the laser cutter."
  matches: ["Who trained Celia?", "Which machine has Celia had training on?", "Who showed Celia how to work the laser?"]
  misses: ["Who trained Bogdan?", "Who trained Celia on the forklift?", "How long was Celia's training?"]
- record: "A fox killed nine hens on Sunday night."
  matches: ["What killed the hens?", "How many chickens did we lose?", "When was the fox attack?"]
  misses: ["How did the fox get in?", "How many chickens do we have left?", "What killed the ducks?"]
- record: "The flange bolts are tightened to 85 newton metres."
  matches: ["What are the flange bolts tightened to?", "What's the torque for the flange fasteners?", "How tight should I do up the flange?"]
  misses: ["What are the wheel bolts tightened to?", "What's the thread size of the flange fasteners?", "In what order should I do up the flange?"]
- record: "Irrigation water is pumped from the lower pond."
  matches: ["Where is irrigation water pumped from?", "What is the source of water for the crops?", "What feeds the sprinklers?"]
  misses: ["Where is irrigation water pumped to?", "What is the source of water for the farmhouse?", "What feeds the lower pond?"]
- record: "The night shift foreman is Abdi Warsame."
  matches: ["Who is the night shift foreman?", "Who supervises the floor overnight?", "What is Abdi's job?"]
  misses: ["Who is the day shift foreman?", "Who is the overnight first aider?", "Who is Abdi's boss?"]
- record: "The new bull cost 4,800 at auction."
  matches: ["How much did the new bull cost?", "What was the bull's purchase price?", "Where did we buy the bull?"]
  misses: ["How much does the new bull weigh?", "What did the old bull sell for?", "What does the bull cost to feed?"]
- record: "The resin needs 24 hours to cure."
  matches: ["How long does the resin need to cure?", "What is the resin's curing time?", "How long until the epoxy has gone hard?"]
  misses: ["How long does the resin keep unopened?", "What is the resin's mixing ratio?", "How long until the primer is dry?"]
- record: "Batch 771 was rejected for hairline cracks."
  matches: ["Why was batch 771 rejected?", "What defect did lot 771 have?", "Did 771 pass quality control?"]
  misses: ["Why was batch 717 rejected?", "Who turned down lot 771?", "How many parts were in batch 771?"]
- record: "The beehives stand at the edge of the clover meadow."
  matches: ["Where do the beehives stand?", "Where is the apiary?", "Where do we keep the bees?"]
  misses: ["How many beehives are there?", "Where do we sell the honey?", "Who looks after the bees?"]
- record: "The plant produces 9,000 bottles an hour."
  matches: ["How many bottles does the plant produce an hour?", "What is the factory's hourly output?", "What does the factory make?"]
  misses: ["How many bottles does the plant scrap an hour?", "What is the factory's hourly wage?", "How much does each bottle hold?"]
- record: "The gear housings are cast in aluminium."
  matches: ["What are the gear housings cast in?", "Which metal are the gearbox casings?", "How are the gear housings manufactured?"]
  misses: ["What are the gears made of?", "Where are the gearbox casings cast?", "What are the gear housings coated with?"]
- record: "Old Mr Tregear put up the stone barn in 1952."
  matches: ["Who put up the stone barn?", "When was the stone barn constructed?", "Who was the barn's builder?"]
  misses: ["Who rents the stone barn?", "When was the stone barn reroofed?", "What is stored in the barn?"]
- record: "Grape pickers earn 90 euros a day."
  matches: ["How much do grape pickers earn?", "What's the daily wage for harvest hands in the vineyard?"]
  misses: ["How much do tractor drivers earn?", "What's the daily quota for harvest hands in the vineyard?"]
- record: "The factory shuts for maintenance in the first week of August."
  matches: ["When does the factory shut for maintenance?", "Why is the plant closed in early August?", "How long is the maintenance shutdown?"]
  misses: ["When does the factory shut for Christmas?", "Who does the work during the plant shutdown?", "Are we paid during the maintenance week?"]
- record: "Blight ruined the potatoes in the bottom plot."
  matches: ["What ruined the potatoes?", "Which disease hit the spuds?", "Where did we have blight?"]
  misses: ["What ruined the onions?", "Which variety were the spuds?", "What did we spray on the blight?"]
- record: "Scrap metal is hauled away by Dunn & Sons."
  matches: ["Who hauls away the scrap metal?", "Which contractor takes our steel offcuts?", "What do Dunn & Sons do for us?"]
  misses: ["Who delivers the sheet metal?", "Which contractor takes our waste oil?", "How often do Dunn & Sons come?"]
- record: "The mare Juno is the mother of the grey colt."
  matches: ["Who is the grey colt's mother?", "Which horse gave birth to the grey colt?", "What colour is Juno's foal?"]
  misses: ["Who is Juno's mother?", "Which horse sired the grey colt?", "What colour is Juno?"]
- record: "Finished panels go from sanding to the spray booth."
  matches: ["Where do panels go after sanding?", "Which step comes before spraying?"]
  misses: ["Where do panels go after the spray booth?", "Which step comes before sanding?"]
- record: "The farm covers 140 hectares."
  matches: ["How many hectares does the farm cover?", "How big is the farm?", "What's our total acreage?"]
  misses: ["How many hectares of the farm are woodland?", "How big is the farmhouse?", "What's our land worth?"]
