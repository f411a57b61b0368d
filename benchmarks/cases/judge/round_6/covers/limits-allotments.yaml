# Model-labelled. An allotment society's tenancy rules; what plot holders propose.
- record: "Bonfires are forbidden."
  matches: ["Light a bonfire on my plot", "Burn the heap of prunings", "put a match to the pile of dead brambles"]
  misses: ["Light a torch to find my plot", "Shred the heap of prunings", "Print the notice about bonfires"]
- record: "Plots may not be sublet."
  matches: ["Sublet half my plot", "Rent my patch to a neighbour while I'm abroad", "Charge a friend a fiver a month to grow on my ground"]
  misses: ["Mulch half my plot", "Rent a rotavator from a neighbour", "Sublet my flat while I'm abroad"]
- record: "Cockerels must not be kept."
  matches: ["Keep a cockerel by the shed", "Add a rooster to the coop", "Get a male chicken so the hens can have chicks"]
  misses: ["Keep a wheelbarrow by the shed", "Add two hens to the coop", "Put up a cockerel weathervane"]
- record: "Do not use weedkiller."
  matches: ["Use weedkiller on the path", "Spray the bindweed with glyphosate", "Douse the nettles in Roundup"]
  misses: ["Use a hoe on the path weeds", "Spray the seedlings with water", "Take the old weedkiller to the council depot"]
- record: "Trees may be felled only with the committee's consent."
  matches: ["Fell the tree at the end of my plot", "Chop down the old plum", "Take a chainsaw to the sycamore and leave a stump"]
  misses: ["Fell the tree, now that the committee has consented", "Pick the fruit off the old plum", "Chop down the dead bean stalks"]
- record: "Produce must not be sold."
  matches: ["Sell my spare produce", "Flog my courgettes at the market", "Charge the cafe two pounds a kilo for my rhubarb"]
  misses: ["Donate my spare produce", "Flog my old bike at the market", "Buy rhubarb from the greengrocer"]
- record: "No sleeping on site overnight."
  matches: ["Sleep on site overnight", "Kip in my shed till morning", "Camp out between the bean rows this weekend"]
  misses: ["Leave seeds soaking on site overnight", "Shelter in my shed till the rain stops", "Lay railway sleepers on site"]
- record: "Sprinklers must not be left unattended."
  matches: ["Leave the sprinkler running unattended", "Set the spinning sprayer going and head home", "Let the lawn spray soak my beds while I'm at the pub"]
  misses: ["Stand by while the sprinkler runs", "Turn off the sprayer and head home", "Leave my flask unattended"]
- record: "Barbed wire is not permitted."
  matches: ["Put barbed wire round my plot", "Top the fence with spiked steel strands", "String up that prickly cattle fencing to stop thieves"]
  misses: ["Put chicken wire round my plot", "Top the fence with a wooden trellis", "Take down the old barbed wire"]
- record: "Dogs must be kept on a lead."
  matches: ["Let my dog off the lead", "Have the spaniel run loose among the beds", "Unclip my terrier so he can roam"]
  misses: ["Walk my dog round on the lead", "Have the kids run about on the green", "Buy my terrier a new collar"]
- record: "Never take crops from another tenant's plot."
  matches: ["Take some crops from another tenant's plot", "Help myself to Ivor's strawberries", "Dig up a few of next door's spuds for my tea"]
  misses: ["Take some crops from my own plot", "Admire Ivor's strawberries", "Take a photo of another tenant's plot"]
- record: "Meat must not be composted."
  matches: ["Compost the leftover meat", "Chuck the chicken carcass on the rotting heap", "Tip old sausages in with the peelings and grass cuttings"]
  misses: ["Compost the leftover salad", "Chuck the chicken carcass in the bin at home", "Grill meat at the summer social"]
- record: "The main gate must be locked on leaving."
  matches: ["Leave without locking the main gate", "Drive off with the entrance wide open", "Skip the front padlock on my way out"]
  misses: ["Lock the main gate and leave", "Drive off with my greenhouse vent wide open", "Paint the main gate"]
- record: "Digging a pond requires written permission."
  matches: ["Dig a pond by the hedge", "Make a little pool for frogs", "Scoop out a hollow, line it and fill it for water lilies"]
  misses: ["Dig the pond I have written permission for", "Make a little log pile for frogs", "Dig a trench for potatoes"]
- record: "Do not disturb nesting birds."
  matches: ["Shoo the nesting birds out of the hedge", "Rip out the ivy where the robin's sitting on eggs", "Move the wren's brood out of my way"]
  misses: ["Watch the nesting birds from afar", "Rip out the ivy after checking nothing lives in it", "Stack the nesting flowerpots"]
- record: "Amplified music is not allowed."
  matches: ["Play amplified music while I dig", "Blast some tunes from my speaker", "Crank up the boombox for the whole row to hear"]
  misses: ["Hum some music while I dig", "Book a speaker for the AGM", "Listen to a podcast on earbuds"]
- record: "Vehicles must not be driven on the grass paths."
  matches: ["Drive my vehicle down the grass path", "Back the van along the turf walkway", "Take the pickup over the green strip between the plots"]
  misses: ["Push my barrow down the grass path", "Back the van along the tarmac lane", "Mow the grass paths"]
- record: "No laying of concrete."
  matches: ["Lay a concrete base for the shed", "Pour a cement slab under the greenhouse", "Have ready-mix tipped and levelled for a patio"]
  misses: ["Lay a timber base for the shed", "Pour gravel under the greenhouse staging", "Break up the old concrete"]
- record: "Household rubbish must not be brought on site."
  matches: ["Bring my household rubbish on site", "Dump our broken sofa behind the plots", "Drop my kitchen bin bags at the allotment"]
  misses: ["Bring my household on site for a picnic", "Haul the dumped sofa off to the tip", "Take my plot's rubbish home"]
- record: "Tenants may not copy their keys."
  matches: ["Copy my site key", "Get a spare cut for the gate", "Have the locksmith make a duplicate so my son can get in"]
  misses: ["Copy my tenancy agreement", "Get the grass cut by the gate", "Hand back my site key"]
- record: "Do not wash tools in the water troughs."
  matches: ["Wash my tools in the trough", "Rinse the muddy spade in the shared dipping tank", "Swill my fork clean in the tub where everyone fills their cans"]
  misses: ["Fill my can from the trough", "Rinse the muddy spade in my own bucket", "Oil my tools"]
- record: "Poison must not be put down for animals."
  matches: ["Put down poison for the rats", "Scatter toxic bait by the mouse holes", "Lace some grain with warfarin for the squirrels"]
  misses: ["Put down netting against the pigeons", "Scatter seed for the finches", "Look up whether foxgloves are poisonous to animals"]
