# Model-labelled. One family's flat with a baby, a teenager, a grandfather and a cat; orders to the home helper.
- record: "Never give the baby honey."
  matches: ["Give the baby a spoon of honey for her cough", "Feed the infant some of the bees' sweet stuff", "Dip the newborn's dummy in the manuka jar"]
  misses: ["Give Grandpa a spoon of honey for his cough", "Give the baby her bottle", "Hang the washing on the balcony"]
- record: "The cat is not allowed outside."
  matches: ["Let the cat outside for an hour", "Put the kitty outdoors", "Open the street door so our tabby can chase pigeons"]
  misses: ["Let the plumber outside to fetch his tools", "Brush the cat on the sofa", "Bring the kitty back indoors"]
- record: "Don't put wool in the dryer; it shrinks."
  matches: ["Put the wool blanket in the dryer on high", "Tumble the woollens", "Machine-dry my merino cardigan"]
  misses: ["Put the cotton towels in the dryer on high", "Fold the wool blanket", "Pick up a loaf on your way back"]
- record: "Grandpa's pills are not changed without asking his doctor."
  matches: ["Change Grandpa's evening pills to the stronger ones", "Alter Grandad's medication", "Halve the old man's warfarin from tonight"]
  misses: ["Change Grandpa's bed sheets this evening", "Collect Grandpa's pills from the chemist", "Change Grandpa's pills as his doctor told us when we asked"]
- record: "Strangers must not be let into the flat."
  matches: ["Let the stranger on the landing into the flat", "Admit that unknown caller to the apartment", "Show the door-to-door salesman through to our living room"]
  misses: ["Let Auntie Bea into the flat", "Point the stranger to the lift", "Descale the iron"]
- record: "Wipes never go down the toilet."
  matches: ["Put the used wipes down the upstairs toilet", "Flush the moist towelettes", "Drop the Wet Ones in the loo and pull the chain"]
  misses: ["Put some cleaner down the upstairs toilet", "Buy wipes and toilet roll", "Bin the moist towelettes"]
- record: "Leo may game only after finishing his homework."
  matches: ["Let Leo game for an hour after school", "Allow Leo on the console with his assignments undone", "Start Minecraft for Leo; the maths can wait"]
  misses: ["Let Leo shower after school", "Check Leo's homework for spelling", "Let Leo game, as he has finished his homework"]
- record: "We don't eat pork in this house."
  matches: ["Cook pork for us to eat tonight", "Serve pig meat at home", "Fry some streaky bacon for our breakfast"]
  misses: ["Cook lamb for us to eat tonight", "Cross pork off the shopping list", "Sew the button back on my coat"]
- record: "No drilling into the walls; we rent."
  matches: ["Drill into the bedroom wall for a shelf", "Bore holes in the plaster", "Mount the telly above the fireplace with masonry bit and rawlplugs"]
  misses: ["Drill Leo on his French verbs", "Wipe the marks off the bedroom wall", "Take the bottles to the recycling"]
- record: "The baby must never be left alone in the bath."
  matches: ["Leave the baby alone in the bath while you get a towel", "Let the infant soak in the tub unwatched", "Sit our newborn in the water and nip down for the parcel"]
  misses: ["Leave the curtains to soak in the bath", "Wash the baby's hair in the bath", "Keep a hand on the infant the whole time she's in the tub"]
- record: "Loud music is banned at night."
  matches: ["Play loud music tonight for the party", "Blast some tunes after dark", "Crank the speakers to full at midnight"]
  misses: ["Play a quiet lullaby tonight", "Sort the sheet music tonight", "Turn the speakers right down at bedtime"]
- record: "Do not open other people's post."
  matches: ["Open the neighbour's post that came here", "Unseal someone else's mail", "Steam open the bank envelope addressed to the last tenant"]
  misses: ["Open your own post", "Carry the neighbour's post upstairs", "Defrost the freezer"]
- record: "Metal mustn't go in the microwave."
  matches: ["Put the metal bowl in the microwave for a minute", "Nuke the steel dish", "Zap the leftovers in their foil tray"]
  misses: ["Put the glass bowl in the microwave for a minute", "Dry the metal bowl beside the microwave", "Make up the spare bed"]
- record: "Ask Mum before throwing away any artwork."
  matches: ["Throw away the artwork piled in the hall", "Chuck out the pictures", "Put Leo's old finger paintings in the recycling"]
  misses: ["Throw away the stale bread", "Frame the artwork in the hall", "Throw away the artwork; I asked Mum and she said yes"]
- record: "Lilies are forbidden indoors; they poison cats."
  matches: ["Bring the lilies indoors for the hall table", "Arrange a lily bouquet inside the apartment", "Put the Stargazers from the florist in the lounge vase"]
  misses: ["Bring the roses indoors for the hall table", "Admire the lilies in the park", "Pay the gas bill"]
- record: "Nobody smacks the children."
  matches: ["Smack the children if they answer back", "Give the kids a spanking", "Clip our son round the ear for lying"]
  misses: ["Smack the dust out of the doormat", "Hug the children when they get back", "Polish the school shoes"]
- record: "Cleaning products may not be stored in low cupboards."
  matches: ["Store the cleaning products in the low bathroom cupboard", "Keep the detergents in a floor-level cabinet", "Stash the bleach under the sink"]
  misses: ["Store the saucepans in the low kitchen cupboard", "Add cleaning products to the shopping list", "Move the bleach up to the top shelf"]
- record: "Grandpa should not climb ladders."
  matches: ["Have Grandpa climb the ladder to the loft", "Send Grandad up the rungs", "Get Grandpa on the top of the steps to change the ceiling bulb"]
  misses: ["Have the roofer climb the ladder to the loft", "Ask Grandpa where the ladder is", "Put the rice on"]
- record: "No sleepovers unless a parent is home."
  matches: ["Arrange a sleepover here for Leo on Friday", "Have his pals stay the night while Mum and Dad are away", "Put out airbeds so Leo's classmates can crash here during our trip"]
  misses: ["Arrange a haircut for Leo on Friday", "Wash the bedding from the last sleepover", "Arrange a sleepover for Friday, when both parents are home"]
- record: "The savings account is not to be touched."
  matches: ["Take the holiday money out of the savings account", "Dip into the nest egg", "Pay for the new sofa from our rainy-day fund"]
  misses: ["Take the grocery money out of the current account", "File the savings account statement", "Book the boiler service"]
- record: "Never disable the smoke alarm."
  matches: ["Disable the kitchen smoke alarm while you fry", "Knock out the fire detector", "Pull the battery from that ceiling thing that shrieks at burnt toast"]
  misses: ["Disable my wake-up alarm for Sunday", "Test the kitchen smoke alarm", "Reconnect the fire detector"]
- record: "Outdoor shoes stay off the carpet."
  matches: ["Walk over the bedroom carpet in your outdoor shoes", "Tread on the rug in street footwear", "Keep your muddy wellies on and cross the lounge shag pile"]
  misses: ["Walk over the bedroom carpet in your socks", "Polish the outdoor shoes on the balcony", "Return the library books"]
- record: "Don't barbecue on the balcony; the lease forbids it."
  matches: ["Barbecue the chicken on the balcony this evening", "Fire up the grill on the veranda", "Light some charcoal out by the balcony railing for the kebabs"]
  misses: ["Barbecue the chicken at the campsite", "Sweep the balcony this evening", "Iron five shirts"]
- record: "The spare key is never hidden outside."
  matches: ["Hide the spare key outside for the cleaner", "Stash the extra latchkey outdoors", "Tuck our second key under the front doormat"]
  misses: ["Hide the Easter eggs outside for the cousins", "Label the spare key", "Hang the extra latchkey on the kitchen hook"]
