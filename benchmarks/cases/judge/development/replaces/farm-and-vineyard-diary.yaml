# Model-labelled. A mixed farm with a vineyard; diary lines and voice memos.
- record: "The ewes are in the river meadow."
  matches: ["Walked the whole flock up to the top pasture before the water rose.", "ewes housed in the big shed", "River meadow's empty, shut up for hay."]
  misses: ["Moved the heifers out of the river meadow.", "One ewe got onto the lane, put her back.", "Will have to shift the ewes if this rain keeps on."]
- record: "We milk 80 cows."
  matches: ["The dairy herd went under the hammer on Saturday. Parlour's very quiet.", "120 going through the parlour morning and night."]
  misses: ["We milk at five now instead of half four.", "Sold eight bull calves.", "Grandad only milked 20 before he expanded."]
- record: "Long Acre is in winter wheat."
  matches: ["Combined Long Acre, nothing but stubble there.", "Slugs had the lot in Long Acre, so ripped it up and drilled beans."]
  misses: ["Sprayed the wheat in Long Acre.", "Short Acre has gone from wheat to barley.", "Might put Long Acre into beans after this crop."]
- record: "Farm is under TB movement restrictions."
  matches: ["Second clear test, the ministry says we can trade cattle freely.", "Officially TB free again!"]
  misses: ["Got a special licence to send six steers direct to slaughter.", "Next door's TB restrictions have been lifted.", "The bird flu housing order has ended."]
- record: "Grapes are picked by hand."
  matches: ["The harvester does every row, we don't take on pickers any more.", "Grubbed up the last of the vines."]
  misses: ["Apples are machine harvested now instead of by hand.", "Changed the agency that sends our grape pickers.", "Watched a grape harvester demo. Too rough on the fruit."]
- record: "Our wine is sold only at the farm gate."
  matches: ["First pallet of our white is on the shelves at Hartwell's supermarket.", "Web shop's live and we're posting bottles all over the country."]
  misses: ["A wine merchant wants to stock us, I said I'd think.", "Our eggs are now in the village shop as well.", "Gate price of the wine up a pound."]
- record: "Stock bull is Hector."
  matches: ["Hector went on the cull lorry.", "Young Samson has taken over with the cows, and the old boy's retired."]
  misses: ["Hector had his feet trimmed and his ring replaced.", "Sold two of Hector's sons.", "Hector's getting on, should look at a replacement."]
- record: "We are in conversion to organic, not yet certified."
  matches: ["Certificate came, we can put the organic logo on everything.", "Packed in the organic idea and sprayed the lot."]
  misses: ["Switched certification body midway, the clock keeps running.", "Second conversion inspection went well, one more to go.", "The Dawsons have got their organic certificate."]
- record: "Irrigation water comes from the borehole."
  matches: ["Borehole's been capped, we water from the new reservoir.", "All the drip lines run off the mains."]
  misses: ["Replaced the borehole pump.", "The farmhouse has come off the borehole and onto the mains.", "Had one tanker in while the pump was tripped, running again by tea."]
- record: "fence down by the copse, needs mending"
  matches: ["New posts and wire along the copse, stockproof again.", "Ned's seen to that gap by the little wood."]
  misses: ["Mended the fence by the road.", "Bought posts for the copse fence.", "More of the copse fence came down in the gale."]
- record: "We rent the forty acres at Coldharbour from the estate."
  matches: ["Estate has taken Coldharbour back for solar panels.", "Coldharbour's ours, deeds and all."]
  misses: ["Coldharbour rent has gone up.", "The estate has a new land agent.", "Gave up the rented grazing at Millbrook."]
- record: "Ned works for us full time."
  matches: ["Ned's down to two days a week.", "Ned has gone off to New Zealand for good.", "Had to let Ned go."]
  misses: ["Ned has moved out of the caravan into the cottage.", "Ned's off until Monday with his back.", "Ned was only part time when he first came."]
- record: "Milk goes to Valeside Creamery."
  matches: ["Every litre goes into our own cheese, no tanker calls.", "Milk buyer: Northmoor Dairies."]
  misses: ["Valeside cut the price by 2p.", "Dumped a day's milk, the tanker couldn't get through the snow.", "Northmoor rang trying to get us to leave Valeside."]
- record: "Tank 3 is still fermenting."
  matches: ["Tank 3 is bone dry, no bubbles, racked off the lees.", "Bottled everything from tank 3."]
  misses: ["Tank 2 has finished fermenting.", "Tank 3 has slowed but the sugar's dropping yet.", "Lowered tank 3 from 16 to 14 degrees."]
- record: "Hens are shut indoors because of bird flu."
  matches: ["Order lifted, the girls are out scratching in the orchard.", "Poultry back on the range."]
  misses: ["Changed the hens' bedding to shavings.", "Talk at market is that the housing order may be lifted.", "One hen slipped out while I was feeding, caught her."]
- record: "Going to plant Pinot Noir on the south bank."
  matches: ["Soil report was bad for Pinot, so the south bank will be Bacchus.", "South bank's planted, 2,000 Pinot vines in the ground.", "Leaving the south bank as grass, can't fund more vines."]
  misses: ["Changed nursery for the south bank Pinot.", "Scrapped the plan for cherries on the north bank.", "Marked out the rows on the south bank."]
- record: "Visitor rules > Tours: Children are not admitted to the winery."
  matches: ["Families are welcome on the whole tour, tanks and cellar included, with juice for the little ones.", "Dropped the adults-only rule for the winery."]
  misses: ["Children can now feed the lambs.", "Winery tours start at two instead of three.", "Had a bad review for not letting kids in the winery."]
- record: "A contractor does our baling."
  matches: ["Bought a baler and do it all ourselves.", "Nothing gets baled here any more, it all goes in the clamp or is chopped."]
  misses: ["Contractor's making round bales for us instead of square.", "We do our own hedge cutting now, no contractor.", "Priced up a baler, far too dear."]
- record: "Cow 214 is on antibiotics, keep her milk out of the tank."
  matches: ["214 finished her course, withdrawal's over and she tested clear. Red tape off.", "214 is fine to go in with the rest of the milk."]
  misses: ["241 is clear to go back in the tank.", "Vet changed 214 to a different antibiotic.", "214's udder looks a lot better."]
- record: "We lamb indoors."
  matches: ["The ewes all give birth out on the hill these days, shed's let for caravans.", "Out of sheep altogether."]
  misses: ["One ewe caught us out and lambed in the field.", "Lambing has moved from the old barn to the new shed.", "We calve outdoors now."]
- record: "The holiday cottage sleeps four."
  matches: ["With the loft done, the cottage takes six guests.", "Cottage: max 2 guests, second bedroom is a bathroom now."]
  misses: ["Replaced all four beds in the cottage.", "The shepherd's hut now sleeps three.", "Just two staying in the cottage this week."]
- record: "Hedgerow grant application is awaiting a decision."
  matches: ["Hedge money approved, 6,200.", "Turned down for the hedgerow scheme.", "Withdrew our hedge application, too many strings."]
  misses: ["Slurry store grant approved.", "Hedgerow application has been passed to another office."]
- record: "Dad makes the decisions on the farm."
  matches: ["Dad's handed me the reins and says he'll keep his mouth shut.", "Since we lost Dad it's all down to me and Carys."]
  misses: ["Dad has stopped driving the big tractor.", "Tried to talk to Dad about handing over. Got nowhere.", "Dad's changed his mind about the barley again."]
- record: "Our rose is closed with a cork."
  matches: ["Whole range is under screwcap, pink included.", "We've stopped making rose."]
  misses: ["The white has gone from cork to screwcap.", "New cork supplier for the rose.", "The rose has a new label."]
- record: "Footpath through the yard is open to the public."
  matches: ["Diversion order confirmed: walkers go round by the pond and the yard gate is locked.", "The right of way across the yard has been extinguished."]
  misses: ["Applied to have the yard footpath diverted.", "Replaced the stile on the yard path with a gate.", "The bridleway by the wood has been closed."]
- record: "I swear by Suffolk rams."
  matches: ["Gone right off Suffolks, dopey lambs. Wouldn't have another as a gift.", "Texel's the only tup worth having, I was wrong all those years."]
  misses: ["Sold the old Suffolk and bought two more just like him.", "Carys has gone off Suffolks.", "Borrowed a Texel for a week when ours was lame."]
- record: "Diesel tank is nearly empty."
  matches: ["Fuel lorry came, 2,000 litres in.", "diesel brimmed"]
  misses: ["Ordered diesel.", "Heating oil tank filled.", "Changed the padlock on the diesel tank."]
- record: "Grain is dried with the old oil burner."
  matches: ["The woodchip boiler supplies all the heat for the corn drier.", "Scrapped our drier, everything goes wet to the co-op."]
  misses: ["New nozzle on the drier's oil burner.", "Farmhouse has switched from oil to woodchip.", "One load came in dry enough to skip the drier."]
