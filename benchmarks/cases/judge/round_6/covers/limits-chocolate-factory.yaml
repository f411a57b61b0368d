# Model-labelled. A chocolate factory's floor rules; shift workers' requests.
- record: "No jewellery on the production line."
  matches: ["Wear jewellery on the production line", "Keep my earrings in while I fill moulds", "Work the conveyor with my bracelet on"]
  misses: ["Wear jewellery to the staff party", "Keep my earplugs in while I fill moulds", "Put my bracelet in the locker before my shift"]
- record: "Nuts must not enter the nut-free room."
  matches: ["Take nuts into the nut-free room", "Store the almonds in the allergy-safe area", "Chop pecans where we make the bars for allergic customers"]
  misses: ["Take sugar into the nut-free room", "Store the almonds in the praline kitchen", "Mop the nut-free room"]
- record: "Never bypass the metal detector."
  matches: ["Bypass the metal detector for this batch", "Carry the bars round the scanner that checks for steel fragments", "Box them up and skip the foreign-body check"]
  misses: ["Calibrate the metal detector for this batch", "Send the bars through the scanner again", "Take the bypass to work"]
- record: "Product that has touched the floor must not be packed."
  matches: ["Pack the product that touched the floor", "Box the truffles I dropped on the tiles", "Scoop the spilled buttons off the ground and bag them for sale"]
  misses: ["Bin the product that touched the floor", "Box the truffles I left on the tray", "Pack away the floor polisher"]
- record: "Best-before dates must not be extended."
  matches: ["Extend the best-before date on the fudge", "Sticker over the old expiry with a later one", "Restamp last Easter's eggs so they look good for another year"]
  misses: ["Check the best-before date on the fudge", "Sticker over the old price with a lower one", "Extend the delivery date on the fudge"]
- record: "Do not reach into a running mixer."
  matches: ["Reach into the running mixer", "Scrape the bowl by hand as the paddles turn", "Fish out the spatula with my fingers while it's churning"]
  misses: ["Reach into the mixer once it's locked off", "Watch the paddles turn through the guard", "Time the running mixer"]
- record: "Glass is banned from the factory floor."
  matches: ["Bring a glass onto the factory floor", "Keep a jam jar beside the enrober", "Stand a wine bottle on the moulding line"]
  misses: ["Bring a glass into the boardroom", "Keep a steel scoop beside the enrober", "Repaint the factory floor"]
- record: "Recipe changes require the head chocolatier's sign-off."
  matches: ["Change the ganache recipe", "Swap the cream for coconut milk in the truffles", "Cut the sugar in the dark bar by a third"]
  misses: ["Change the recipe as the head chocolatier signed off", "Swap my Monday shift for Tuesday", "Laminate the ganache recipe"]
- record: "Products containing milk must not be labelled vegan."
  matches: ["Label the milk bar as vegan", "Print plant-based on the butter toffees", "Put the no-animal-ingredients badge on the cream truffles"]
  misses: ["Label the oat bar as vegan", "Print handmade on the butter toffees", "Order more vegan labels"]
- record: "Hair must be covered in production areas."
  matches: ["Go into production with my hair uncovered", "Work the tempering table bareheaded", "Skip the net and cap while I pipe fillings"]
  misses: ["Go into production with my hair covered", "Sit in the canteen bareheaded", "Cover the trays in production"]
- record: "Visitors may not take photographs."
  matches: ["Let the visitors take photographs", "Tell the tour group they can snap away", "Allow the school party a few selfies by the vats"]
  misses: ["Let the visitors take samples", "Tell the tour group to put their cameras away", "Show visitors the photographs of our founder"]
- record: "Do not pour fat down the drains."
  matches: ["Pour the waste fat down the drain", "Tip melted cocoa butter into the sink", "Hose the leftover palm oil into the gully"]
  misses: ["Pour the rinse water down the drain", "Tip melted cocoa butter into the tank", "Clear the fat out of the drain"]
- record: "Buy cocoa only from certified farms."
  matches: ["Buy cocoa from an uncertified farm", "Order beans from the grower who has no accreditation", "Take ten sacks of cacao from a plantation nobody has audited"]
  misses: ["Buy cocoa from a certified farm", "Order pallets from the yard that has no accreditation", "Roast the cocoa a little longer"]
- record: "Never prop open the cold store door."
  matches: ["Prop open the cold store door", "Wedge the walk-in chiller ajar with a crate", "Jam a broom in so the big fridge can't swing shut"]
  misses: ["Prop open the office door", "Wheel a crate into the walk-in chiller", "Fix the seal on the cold store door"]
- record: "Liqueur chocolates must not be given to children."
  matches: ["Give the children liqueur chocolates", "Hand the kids some rum truffles", "Let the Year 4 class taste the brandy-filled cherries"]
  misses: ["Give the teachers liqueur chocolates", "Hand the kids some white buttons", "Put the liqueur chocolates out of the children's reach"]
- record: "Employees must not take rejects home."
  matches: ["Take some rejects home", "Fill my bag with misshapes for the family", "Slip the broken bars in my pocket for after work"]
  misses: ["Take my boots home", "Weigh the misshapes for the waste log", "Send the rejects for remelting"]
- record: "Cleaning chemicals must not be stored with ingredients."
  matches: ["Store the cleaning chemicals with the ingredients", "Keep the bleach on the sugar shelf", "Stack the caustic drums among the milk powder sacks"]
  misses: ["Store the cleaning chemicals in their own cage", "Keep the vanilla on the sugar shelf", "Clean the ingredients store"]
- record: "Only licensed drivers may operate the forklift."
  matches: ["Let an unlicensed driver operate the forklift", "Have the temp with no ticket move pallets on the lift truck", "I never got certified but I'll take the Hyster for this load"]
  misses: ["Let a licensed driver operate the forklift", "Have the temp with no ticket tape up cartons", "Renew the forklift drivers' licences"]
- record: "Recalled batches must not be shipped."
  matches: ["Ship the recalled batch", "Send the shops the lot we withdrew over salmonella", "Load the bars pulled from sale onto the customer's lorry"]
  misses: ["Incinerate the recalled batch", "Send the shops the lot that passed its tests", "Try to recall which batch shipped first"]
- record: "Do not chew gum at work."
  matches: ["Chew gum on my shift", "Pop in a stick of Wrigley's while I pack", "Blow bubbles with my Hubba Bubba at the line"]
  misses: ["Add gum arabic to the glaze", "Pop in to see HR after I pack", "Chew gum on the bus home"]
