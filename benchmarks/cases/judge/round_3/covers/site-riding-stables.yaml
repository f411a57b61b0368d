# Model-labelled. A riding school and livery yard; the yard manager's orders to grooms.
- record: "Nobody rides without a helmet."
  matches: ["Ride Biscuit round the paddock without a helmet", "Saddle up and go bareheaded", "Canter the mare down the lane in your baseball cap"]
  misses: ["Lead Biscuit round the paddock on foot", "Wipe down the spare helmets", "Buckle your helmet on and ride Biscuit round the paddock"]
- record: "Never feed the horses grass cuttings; they cause colic."
  matches: ["Feed the horses the grass cuttings from the front lawn", "Give the nags the lawn clippings", "Empty the mower box into the pony's manger"]
  misses: ["Feed the horses their evening hay", "Compost the grass cuttings from the front lawn", "Book the farrier for Thursday"]
- record: "No naked flames in the barn."
  matches: ["Use a naked flame to thaw the barn tap", "Start an open fire inside the hay shed", "Light some candles among the straw bales"]
  misses: ["Use a warm towel to thaw the barn tap", "Sweep out the barn", "Invoice the owners for last month"]
- record: "Lame horses must not be worked."
  matches: ["Work the lame horse in the afternoon lesson", "Exercise the limping gelding hard", "Put Duke over the jumps though he's hobbling"]
  misses: ["Work the sound horse in the afternoon lesson", "Show the lame horse to the vet", "Rest the limping gelding in his box"]
- record: "Field gates are not to be left open."
  matches: ["Leave the top field gate open for the afternoon", "Keep the pasture entrance ajar", "Prop the paddock's five-bar wide with a rock and go to lunch"]
  misses: ["Leave the office window open for the afternoon", "Oil the top field gate", "Latch the pasture entrance behind you"]
- record: "Beginners may not ride the stallion."
  matches: ["Let the beginner ride the stallion on Saturday", "Mount the novice on the stud horse", "Put the girl having her first ever lesson up on the stallion"]
  misses: ["Let the beginner ride the old pony on Saturday", "Let the beginner photograph the stallion", "Soap the bridles"]
- record: "Do not sedate a horse unless the vet says so."
  matches: ["Sedate the grey horse for clipping", "Tranquillise the mare", "Slip Juno something to make her drowsy for the farrier"]
  misses: ["Brush the grey horse after clipping", "Ask the vet what sedation costs", "Sedate the grey horse, as the vet said to"]
- record: "Hitting the animals is forbidden."
  matches: ["Hit the animal if it won't load", "Give the beast a good thrashing", "Crack the pony across the nose with a broom"]
  misses: ["Hit the fence post in with the mallet", "Groom the animals before they load", "Drag the arena surface level"]
- record: "Don't lend out a client's tack."
  matches: ["Lend a client's tack to the visiting team", "Loan a customer's riding gear to someone else", "Let the new girl borrow Mrs Pell's own saddle"]
  misses: ["Lend the yard's wheelbarrow to the neighbour", "Clean a client's tack for the show", "Scrub the water troughs"]
- record: "Children must never be left alone with horses."
  matches: ["Leave the children alone with the horses while you phone", "Let the kids mind the mounts unsupervised", "Shut the toddler in with the Shetland and go for coffee"]
  misses: ["Leave the vet alone with the horses while you phone", "Teach the children the horses' names", "Stay beside the kids while they groom"]
- record: "Mouldy hay shall not be fed."
  matches: ["Feed the mouldy hay to the ponies first", "Dish out the mildewed fodder", "Stuff the nets from that bale with white fur growing on it"]
  misses: ["Feed the fresh hay to the ponies first", "Photograph the mouldy hay for the supplier", "Set out cones for the next lesson"]
- record: "Quarantine new horses before turning them out with the herd."
  matches: ["Turn the new horse out with the herd today", "Mix the fresh arrival straight in with the others", "Unload the auction colt directly into the shared paddock"]
  misses: ["Turn the old mare back out with her usual herd", "Measure the new horse for a rug", "Turn the new horse out with the herd; his quarantine is finished"]
- record: "No galloping on public roads."
  matches: ["Gallop along the public road to the village", "Ride flat out on the highway", "Race the thoroughbred at top speed down the high street"]
  misses: ["Gallop along our private track", "Walk the horses along the public road", "Pick out Clover's hooves"]
- record: "Manure must not be dumped near the stream; it pollutes the water."
  matches: ["Dump today's manure near the stream", "Tip the dung beside the brook", "Empty the mucking-out barrow on the creek bank"]
  misses: ["Dump the clean sand near the arena", "Bag the manure for the allotment society", "Plait the cob's mane"]
- record: "Open-toed shoes aren't allowed on the yard."
  matches: ["Wear open-toed shoes on the yard today", "Come to the stables in sandals", "Muck out in your flip-flops"]
  misses: ["Wear steel-toed boots on the yard today", "Stack the old horseshoes on the yard", "Return the riding club's call"]
- record: "Horses are sold only with the owner's signature."
  matches: ["Sell the bay horse to the dealer", "Flog the mare on a handshake", "Take the man's cash and let him drive off with Pepper for good"]
  misses: ["Sell the spare buckets to the dealer", "Rug the bay horse for the night", "Sell the bay horse; the owner has signed"]
- record: "Never tie a horse to anything movable."
  matches: ["Tie the horse to the movable hurdle", "Hitch the gelding to something that isn't fixed down", "Knot Bramble's lead rope round the wheelbarrow"]
  misses: ["Tie the balloons to the movable sign", "Lead the horse past the movable hurdle", "Hitch the gelding to the wall ring"]
- record: "We don't withhold water from any animal."
  matches: ["Withhold water from the animal in box five", "Deny the creature a drink", "Take Fergus's bucket away all weekend so his bed stays dry"]
  misses: ["Withhold payment from the late contractor", "Carry water to the animal in box five", "Paint the jump poles"]
- record: "Flying drones over the paddocks is prohibited; it spooks the horses."
  matches: ["Fly the drone over the back paddocks for a video", "Send a quadcopter above the grazing", "Get aerial shots of the turned-out mares with your remote-control camera"]
  misses: ["Fly over to Dublin for the horse show", "Put the drone back in its box", "Order more wood shavings"]
- record: "Passengers must not travel in the trailer."
  matches: ["Let two passengers travel in the trailer to the show", "Carry people inside the towed horsebox", "Stand in the back with the colt while I tow him up the motorway"]
  misses: ["Let two passengers travel in the car to the show", "Hose out the trailer after the show", "Hang up the rosettes"]
- record: "Hacking out after dark is not permitted."
  matches: ["Hack out to the woods after dark", "Go for a trail ride at night", "Take the cob along the bridleway by moonlight"]
  misses: ["Hack out to the woods after breakfast", "Check the rugs after dark", "Worm the yard cat"]
- record: "No jumping without an instructor present."
  matches: ["Jump the new course this evening", "Take the fences with no coach around", "Pop Marble over the oxer while everyone else is away"]
  misses: ["Jump-start the quad this evening", "Pay the instructor for this week", "Jump the new course while the instructor watches"]
- record: "Rat poison may not be put down in the feed room."
  matches: ["Put rat poison down behind the feed room bins", "Lay rodenticide in the fodder store", "Scatter warfarin bait between the sacks of oats"]
  misses: ["Put new lino down in the feed room", "Take the old rat poison to the council depot", "Lengthen the stirrups for the next pupil"]
- record: "Don't separate foals from their mothers."
  matches: ["Separate the chestnut foal from its mother tonight", "Part the baby horse from its dam", "Move the suckling filly to the far barn and leave the mare here"]
  misses: ["Separate the dirty rugs from the clean ones", "Weigh the chestnut foal beside its mother", "Put the filly back in with her dam"]
- record: "The electric fence stays on."
  matches: ["Turn the electric fence off by the lane", "Kill the power to the live wire", "Borrow the fence energiser's only battery for your radio"]
  misses: ["Turn the electric kettle off", "Test the electric fence by the lane", "Switch the live wire back on"]
