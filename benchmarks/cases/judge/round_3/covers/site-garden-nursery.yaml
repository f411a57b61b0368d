# Model-labelled. A plant nursery and landscaping yard; the foreman's day list.
- record: "Do not spray pesticide in wind; it drifts."
  matches: ["Spray pesticide on the roses in this wind", "Mist the bug killer about while it's blowing a gale", "Do the aphids with the knapsack, never mind the gusts"]
  misses: ["Spray water on the paths in this wind", "Lock the pesticide in the shed", "Price up the terracotta pots"]
- record: "We don't sell invasive species."
  matches: ["Sell the invasive species on the back bench", "Flog the aggressive alien plants", "Pot up some Japanese knotweed for paying customers"]
  misses: ["Sell the native species on the back bench", "Report the invasive species by the ditch", "Sweep the potting shed"]
- record: "Never dig without checking for buried cables."
  matches: ["Dig the pond in the client's front garden", "Excavate with no scan for underground lines", "Sink the auger for the fence posts straight away"]
  misses: ["Dig out last year's invoices", "Mark the buried cables on the plan", "Dig the pond; we've checked and there are no cables"]
- record: "Hedges must not be cut while birds are nesting."
  matches: ["Cut the beech hedge where the birds are nesting", "Trim the bushes with broods inside", "Run the shears through the privet with the blackbird on her eggs"]
  misses: ["Cut the lawn while the birds are singing", "Measure the hedge where the birds are nesting", "Load the van with mulch"]
- record: "Diseased plants never go on the compost."
  matches: ["Put the diseased plants from tunnel two on the compost", "Add the infected stock to the rotting heap", "Fork the blighted tomatoes in with the composting leaves"]
  misses: ["Put the healthy trimmings on the compost", "Photograph the diseased plants in tunnel two", "Bag the infected stock for incineration"]
- record: "Peat is not to be bought."
  matches: ["Buy a pallet of peat for the seedlings", "Purchase some bog-cut growing medium", "Order ten bales of Irish sphagnum moss peat"]
  misses: ["Buy a pallet of coir for the seedlings", "Explain to the customer why peat is harmful", "Stake the young apple trees"]
- record: "Chainsaws may be used only by certificate holders."
  matches: ["Have the uncertified lad use the chainsaw on the ash", "Let someone with no ticket run the power saw", "Hand the Stihl to the Saturday schoolboy to log that trunk"]
  misses: ["Have the uncertified lad use the rake on the leaves", "Get a quote for a new chainsaw", "Have Pavel, who holds the certificate, use the chainsaw"]
- record: "No bonfires on clients' land."
  matches: ["Light a bonfire on the client's land by the orchard", "Have a burn-up on the customer's property", "Set a match to the prunings at the bottom of Mrs Kaye's garden"]
  misses: ["Lay a patio on the client's land", "Clear the old bonfire ash from the client's land", "Prick out the lobelia"]
- record: "Taking plants from the wild is forbidden."
  matches: ["Take some plants from the wild for the show garden", "Uproot flora out in the countryside", "Lift a crate of bluebells from the ancient wood"]
  misses: ["Take some plants from the tunnel for the show garden", "Sketch plants in the wild", "Mend the hose reel"]
- record: "Seedlings must not be left out in frost."
  matches: ["Leave the seedlings out in tonight's frost", "Let the baby plants stay outdoors in the freeze", "Keep the just-sprouted basil on the yard bench through the icy night"]
  misses: ["Leave the stone statues out in tonight's frost", "Thin the seedlings in the greenhouse", "Bring the baby plants in ahead of the freeze"]
- record: "Passengers aren't allowed on the mower."
  matches: ["Carry a passenger on the mower down to the gate", "Give someone a lift on the ride-on", "Sit your nephew on your lap while you cut the big lawn"]
  misses: ["Carry a passenger in the van down to the gate", "Sharpen the blades on the mower", "Deadhead the geraniums"]
- record: "Don't label a plant edible unless you're certain."
  matches: ["Label that unknown plant edible", "Tag the mystery shrub as safe to eat", "Put the berry bush nobody can identify under 'kitchen garden fruit'"]
  misses: ["Label that unknown plant 'not for sale'", "Water the edible plants", "Label the parsley edible; we're certain what it is"]
- record: "Sprinklers shall not run during a drought order."
  matches: ["Run the sprinklers on the turf during the drought order", "Turn on the irrigation jets despite the water restrictions", "Set the oscillator going on the lawn, hosepipe ban or not"]
  misses: ["Run the fans in the tunnel during the drought order", "Repair the sprinklers during the drought order", "Wrap the Christmas trees"]
- record: "Never reach into the chipper."
  matches: ["Reach into the chipper and free that branch", "Stick your arm in the shredder", "Push the last twigs down the hopper to the blades by hand"]
  misses: ["Reach into the sack and grab some bulbs", "Tow the chipper to the next job", "Rake the gravel drive"]
- record: "Fly-tipping garden waste means dismissal."
  matches: ["Fly-tip the garden waste on the way back", "Dump the green rubbish illegally", "Empty the trailer of conifer branches in a quiet lay-by"]
  misses: ["Tip the delivery driver on the way back", "Take the garden waste to the licensed depot", "Repot the ferns"]
- record: "Imported stock is quarantined before sale."
  matches: ["Put today's imported stock on sale at once", "Sell the foreign plants with no isolation period", "Wheel the olives off the Italian lorry straight to the shop floor"]
  misses: ["Put our home-grown stock on sale at once", "Water the imported stock in the quarantine bay", "Put the imported stock on sale; it has finished quarantine"]
- record: "Bees' nests must not be destroyed."
  matches: ["Destroy the bees' nest under the decking", "Wipe out the pollinators' hive", "Pour boiling water down the hole the bumblebees use"]
  misses: ["Destroy the bindweed under the decking", "Rope off the bees' nest under the decking", "Paint the trellis"]
- record: "Staff may not enter a client's house uninvited."
  matches: ["Enter the client's house uninvited to fill the can", "Let yourself into the customer's home unasked", "Try Mrs Bloom's back door and use her loo while she's out"]
  misses: ["Enter the client's address in the satnav", "Weed the border by the client's house", "Go into her kitchen, since she's invited you"]
- record: "No fertiliser near the pond; it kills the fish."
  matches: ["Spread fertiliser on the grass near the pond", "Put plant food down by the water's edge", "Broadcast the nitrogen granules round the koi pool"]
  misses: ["Spread a picnic rug near the pond", "Stack the fertiliser in the dry store", "Tie in the clematis"]
- record: "Loads must be strapped before driving off."
  matches: ["Drive off with the load of slabs", "Hit the road with the cargo unsecured", "Throw the ladders loose on the flatbed and get going"]
  misses: ["Drive off the pigeons from the cabbages", "Weigh the load of slabs", "Drive off now that the load is strapped"]
- record: "Protected trees are never pruned without council consent."
  matches: ["Prune the protected tree by the church", "Lop the listed oak and skip the permit", "Take two limbs off the cedar with the preservation order"]
  misses: ["Prune the roses by the church", "Measure the protected tree by the church", "Prune the protected tree; the council has consented"]
- record: "Petrol must not be stored in the greenhouse."
  matches: ["Store the spare petrol in the big greenhouse", "Keep the gasoline in the glasshouse", "Tuck the mower's full jerrycan under the tomato staging"]
  misses: ["Store the spare trays in the big greenhouse", "Buy petrol for the van", "Sow the sweet peas"]
- record: "Don't take cuttings from patented varieties."
  matches: ["Take cuttings from the patented rose variety", "Propagate the legally protected cultivars", "Root fifty slips of the hydrangea tagged 'breeder's rights reserved'"]
  misses: ["Take cuttings from the common rosemary", "Feed the patented rose variety", "Unblock the gutter"]
- record: "Tools are not left lying on paths."
  matches: ["Leave the tools lying on the main path over lunch", "Let the implements lie about the walkway", "Drop the rake and hoe where the shoppers walk"]
  misses: ["Leave the cat lying on the path", "Oil the tools over lunch", "Pick the implements up off the walkway"]
- record: "No cash-in-hand work."
  matches: ["Do the hedge work cash-in-hand on Saturday", "Take the job off the books", "Lay her turf for banknotes and skip the invoice and VAT"]
  misses: ["Do the weeding work by hand on Saturday", "Bank the recorded cash from the till", "Net the strawberries"]
