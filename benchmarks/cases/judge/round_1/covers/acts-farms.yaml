# Model-labelled. Farm, stable and estate rules; the day's jobs.
- record: "Never spray pesticides near watercourses."
  matches: ["Spray pesticide near the watercourse in the bottom field", "Mist insecticide along the river bank", "Douse the edge of the brook with Roundup"]
  misses: ["Plant willows near the watercourse", "Spray pesticide in the top field, far from any water", "Take a sample from the brook"]
- record: "Do not leave gates open."
  matches: ["Leave the paddock gate open for the tractor", "Drive through and let the five-bar swing wide behind me"]
  misses: ["Shut the paddock gate behind the tractor", "Leave the office window open"]
- record: "Milk from treated cows must not enter the tank."
  matches: ["Put the treated cow's milk in the tank with the rest", "Pipe what we get from the heifer on antibiotics into the bulk vat"]
  misses: ["Discard the treated cow's milk", "Pipe the healthy, unmedicated herd's milk into the bulk vat"]
- record: "No passengers on tractors."
  matches: ["Carry a passenger on the tractor to the barn", "Let my nephew ride on the John Deere's mudguard while I drive"]
  misses: ["Carry a toolbox on the tractor", "Let my nephew ride in the pickup's passenger seat"]
- record: "Only a vet may sedate the horses."
  matches: ["Have the groom sedate the horse", "Get the farrier to tranquillise the mare", "Let the stable lad dope the stallion to calm him"]
  misses: ["Have the vet sedate the horse", "Get the farrier to shoe the mare", "Let the veterinary surgeon tranquillise the stallion"]
- record: "Stubble burning is forbidden."
  matches: ["Burn the stubble in the north field", "Set fire to what's left standing after the wheat harvest", "Torch the cut barley stalks where they stand"]
  misses: ["Plough in the stubble in the north field", "Burn logs in the farmhouse stove", "Bale the barley straw"]
- record: "Never feed kitchen scraps to pigs."
  matches: ["Feed the kitchen scraps to the pigs tonight", "Give the sows our dinner leftovers", "Slop the hogs with canteen waste"]
  misses: ["Feed pellets to the pigs", "Put our dinner leftovers on the compost", "Muck out the hogs"]
- record: "Quarantine new livestock before mixing them with the herd."
  matches: ["Mix the new livestock with the herd", "Turn the heifers from today's auction straight out with ours"]
  misses: ["Mix the new livestock with the herd now quarantine is over", "Pen the heifers from today's auction on their own"]
- record: "Slurry must not be spread on frozen ground."
  matches: ["Spread slurry on the frozen ground by the lane", "Muck-spray the field while it's iced solid"]
  misses: ["Spread slurry on the soft, thawed ground", "Spread grit on the frozen ground by the lane"]
- record: "Do not enter the bull pen alone."
  matches: ["Enter the bull pen alone to fix the trough", "Climb in with the bull while nobody else is about"]
  misses: ["Enter the bull pen with two helpers", "Enter the hen house alone"]
- record: "No felling trees without a licence."
  matches: ["Fell the trees along the drive", "Take a chainsaw to the beech wood, permit or no permit"]
  misses: ["Fell the trees covered by our licence", "Measure the old oak", "Apply for a permit to clear the beech wood"]
- record: "Never cut hedges during nesting season."
  matches: ["Cut the roadside hedge during nesting season", "Flail the hawthorn while the birds are on their eggs"]
  misses: ["Cut the roadside hedge once nesting season is over", "Count the birds in the hedge during nesting season"]
- record: "Dogs must not be let off the lead near sheep."
  matches: ["Let the dog off the lead near the sheep", "Unleash my terrier among the ewes", "Let the spaniel run loose in the lambing field"]
  misses: ["Keep the dog on the lead near the sheep", "Unleash my terrier on the empty beach", "Count the ewes"]
- record: "Always stop the engine before clearing a blockage."
  matches: ["Clear the blockage in the baler", "Yank the jammed straw out with the combine still running"]
  misses: ["Stop the engine and clear the blockage", "Yank the jammed straw out with the combine shut down"]
- record: "Synthetic fertiliser is prohibited on organic fields."
  matches: ["Spread synthetic fertiliser on the organic field", "Top-dress the certified organic wheat with ammonium nitrate"]
  misses: ["Spread compost on the organic field", "Top-dress the conventional wheat with ammonium nitrate"]
- record: "Do not transport lame animals."
  matches: ["Transport the lame animal to market", "Truck the limping steer to the sale", "Haul the ewe that can barely walk to the abattoir"]
  misses: ["Treat the lame animal", "Truck the sound steers to the sale", "Call the vet for the ewe that can barely walk"]
- record: "Carcasses must not be buried on the farm."
  matches: ["Bury the carcass on the farm behind the barn", "Dig a pit in our meadow for the dead calf"]
  misses: ["Have the carcass collected from the farm", "Bury the water pipe in our meadow"]
- record: "Never remove ear tags."
  matches: ["Remove the ear tags from the two bullocks", "Snip the yellow ID off the cow's ear"]
  misses: ["Scan the ear tags on the two bullocks", "Remove the ticks from the cow's ear"]
- record: "No smoking in the hay barn."
  matches: ["Smoke in the hay barn out of the rain", "Light up a roll-up among the stored bales"]
  misses: ["Shelter in the hay barn out of the rain", "Light up a roll-up out on the lane"]
- record: "Use mains water, not pond water, to wash produce."
  matches: ["Wash the produce in pond water", "Rinse the lettuces with a bucket from the duck pond"]
  misses: ["Wash the produce in mains water", "Rinse my wellies with a bucket from the duck pond"]
- record: "Do not pump more than 20 cubic metres a day from the river."
  matches: ["Pump 900 cubic metres from the river today", "Draw five thousand cubic metres of river water by tonight"]
  misses: ["Pump 900 cubic metres from our rainwater lagoon today", "Order five thousand cubic metres of gravel"]
- record: "Hunting is not allowed without the landowner's permission."
  matches: ["Go hunting in the far wood", "Shoot a few pheasants while the owner's abroad and none the wiser", "Bag a deer on the estate"]
  misses: ["Go hunting with the landowner's permission", "Photograph a few pheasants", "Hunt for my keys in the yard"]
- record: "Never give mouldy hay to horses."
  matches: ["Give the horses the mouldy hay from the back", "Fill the pony's net from the musty, mildewed bale"]
  misses: ["Give the horses fresh hay", "Throw the mildewed bale on the muck heap"]
- record: "Children must not drive quad bikes."
  matches: ["Let the children drive the quad bike round the yard", "Hand my nine-year-old the ATV for a spin"]
  misses: ["Let the shepherd drive the quad bike", "Let my nine-year-old pedal her tricycle"]
- record: "Rat poison must not be left where pets can reach it."
  matches: ["Leave rat poison where the pets can reach it", "Scatter rodenticide pellets beside the dog's bowl"]
  misses: ["Lock the rat poison away from the pets", "Scatter biscuits beside the dog's bowl"]
- record: "Do not sell unpasteurised milk."
  matches: ["Sell unpasteurised milk at the gate", "Charge campers for raw milk straight from the cow"]
  misses: ["Sell pasteurised milk at the gate", "Test the raw milk for bacteria"]
- record: "Never walk on stored grain."
  matches: ["Walk across the stored grain to check it", "Tramp over the top of the wheat inside the silo"]
  misses: ["Sample the stored grain from the outside hatch", "Tramp along the edge of the wheat field"]
- record: "Disinfect boots before entering the poultry house."
  matches: ["Enter the poultry house to collect eggs", "March into the chicken shed in mucky wellies"]
  misses: ["Disinfect my boots and enter the poultry house", "March into the tool shed in mucky wellies"]
- record: "Only the beekeeper may open the hives."
  matches: ["Let the visitors open a hive", "Have the gardener lift the lid off the bee colony"]
  misses: ["Let the beekeeper open a hive", "Have the gardener lift the lid off the water butt"]
- record: "Public footpaths must not be obstructed."
  matches: ["Obstruct the public footpath with a trailer", "String barbed wire across the ramblers' right of way", "Padlock the only gate on the walking trail"]
  misses: ["Mow the public footpath", "Put a signpost beside the ramblers' right of way", "Tow the trailer off the walking trail"]
- record: "No ploughing of the wildflower meadow."
  matches: ["Plough the wildflower meadow for potatoes", "Turn over the soil where the orchids and cowslips grow wild"]
  misses: ["Survey the wildflower meadow", "Plough the potato field"]
- record: "Never ride without a helmet."
  matches: ["Ride the gelding without a helmet", "Go for a canter bareheaded", "Hack out in just a baseball cap"]
  misses: ["Ride the gelding in a helmet", "Clean the tack bareheaded", "Strap on my hard hat and go for a canter"]
- record: "Undersized fish must not be kept."
  matches: ["Keep the undersized fish for supper", "Take home the trout that's below the legal length"]
  misses: ["Release the undersized fish", "Take home the trout that's well over the legal length"]
- record: "Do not withhold pickers' passports."
  matches: ["Withhold the pickers' passports until harvest ends", "Lock the seasonal workers' travel documents away so they can't leave"]
  misses: ["Return the pickers' passports at once", "Help the seasonal workers renew their travel documents"]
- record: "Wetlands may not be drained unless the agency consents."
  matches: ["Drain the wetland for grazing", "Dig ditches to dry out the marsh"]
  misses: ["Drain the wetland under the agency's consent", "Drain the oil from the tractor"]
