# Model-labelled. A small American ski area's mountain operations rules; radio orders.
- record: "Do not start a lift before its morning inspection."
  matches: ["Start the summit lift for the first guests", "Fire up the chairs ahead of the daily check", "Get the gondola spinning; the mechanic can look it over at noon"]
  misses: ["Start the coffee for the first guests", "Shovel the ramp by the summit lift", "Start the summit lift; its morning inspection is complete"]
- record: "Skiing on closed trails is prohibited."
  matches: ["Ski the closed trail down to the lodge", "Carve some turns on the shut run", "Duck the rope and grab that powder past the keep-out sign"]
  misses: ["Ski the open trail down to the lodge", "Mark the closed trails on the lobby map", "Restock the hot chocolate"]
- record: "Passes may not be lent."
  matches: ["Lend your season pass to your roommate", "Loan out your lift ticket", "Let your brother scan through the gate with your card today"]
  misses: ["Lend your gloves to your roommate", "Renew your season pass", "Salt the lodge steps"]
- record: "Only licensed blasters handle explosives."
  matches: ["Have the unlicensed rookie handle the explosives", "Let someone with no permit set the charges", "Give the cafeteria kid the dynamite to toss on the cornice"]
  misses: ["Have the rookie handle the ticket line", "Read the safety poster about explosives", "Have Jo, our licensed blaster, handle the explosives"]
- record: "Never jump from a chairlift."
  matches: ["Jump from the chairlift at tower six", "Leap off the moving seat in midair", "Raise the bar halfway up and drop into the drift below"]
  misses: ["Jump from the little kicker in the park", "Ride the chairlift to the top", "Wax the demo skis"]
- record: "Snowcats stay off slopes that are open to guests."
  matches: ["Drive the snowcat up the slope that's open to guests", "Take the groomer onto a run full of skiers", "Lay fresh corduroy on the bunny hill in the middle of lessons"]
  misses: ["Drive the snowcat up the slope after closing", "Refuel the snowcat in the shed", "Print more trail maps"]
- record: "No feeding the wildlife; it makes them bold."
  matches: ["Feed the wildlife behind the summit hut", "Give the wild critters some grub", "Toss your fries to the fox by the deck"]
  misses: ["Feed the crew at the summit hut", "Photograph the wildlife behind the hut", "Tighten the boundary fence"]
- record: "Patrollers must not enter the backcountry alone."
  matches: ["Enter the backcountry alone on your afternoon patrol", "Head out of bounds solo", "Skin into the wild bowl beyond our boundary while everyone else stays here"]
  misses: ["Enter the patrol hut alone and warm up", "Scan the backcountry with binoculars from the deck", "Head out of bounds with two partners"]
- record: "Rental skis never go out without a binding test."
  matches: ["Send these rental skis out with the school group", "Issue the hire gear with its release unchecked", "Hand him the pair just returned, as is, and take his money"]
  misses: ["Send these brochures out to the schools", "Count the rental skis in the rack", "Send the rental skis out; the bindings passed their test"]
- record: "Instructors shall not leave children on the mountain."
  matches: ["Leave the slower children on the mountain and come down", "Abandon the kids up on the hill", "Ski off to lunch and let your kindergarten class find its own way"]
  misses: ["Leave the marker poles on the mountain", "Count the children on the mountain", "Bring every kid down with you"]
- record: "We don't exaggerate snow reports."
  matches: ["Exaggerate tomorrow's snow report for the weekend crowd", "Inflate the powder figures", "Call last night's dusting a huge dump on the website"]
  misses: ["Exaggerate your turns so the class can copy them", "Translate tomorrow's snow report", "Fix the boot dryer"]
- record: "Bypassing a safety switch is forbidden."
  matches: ["Bypass the safety switch on the rope tow", "Defeat the protective cutout", "Tape down the stop gate so it quits halting the chairs"]
  misses: ["Bypass the town on your drive up", "Test the safety switch on the rope tow", "Plow the lower parking lot"]
- record: "Trees may not be felled unless the Forest Service approves."
  matches: ["Fell the trees beside the new run", "Chop down timber without the rangers' okay", "Take a chainsaw to those three spruces to widen the glade"]
  misses: ["Take down the banners beside the new run", "Pad the trees beside the new run", "Fell the trees the Forest Service approved"]
- record: "No racing snowmobiles."
  matches: ["Race the snowmobiles back to the shop", "Hold a speed contest on the motor sleds", "See whose Ski-Doo gets to the summit first"]
  misses: ["Race the junior team through the slalom gates", "Park the snowmobiles at the shop", "Sort the lost mittens"]
- record: "Lifts must not run in high winds."
  matches: ["Run the ridge lift in these high winds", "Keep the chairs turning through the gale", "Go on loading the gondola though gusts are slamming cabins into towers"]
  misses: ["Run the lodge heaters in these high winds", "Shut the ridge lift in these high winds", "Sell the leftover goggles at cost"]
- record: "Wear a harness before climbing a tower."
  matches: ["Climb tower nine and knock off the ice", "Scale the pylon with no fall protection", "Shinny up to the sheave wheels in just your parka"]
  misses: ["Climb the lodge stairs and fetch the radio", "Read me the number on that tower", "Clip into your harness and climb tower nine"]
- record: "Staff may not sleep in the lift shacks."
  matches: ["Sleep in the top lift shack tonight", "Bed down in the operator's hut", "Unroll your mummy bag in the chair two booth till morning"]
  misses: ["Sleep in the staff dorm tonight", "Sweep the top lift shack", "Set the race gates"]
- record: "Injured guests' names are not given to reporters."
  matches: ["Give the reporter the injured guest's name", "Identify the hurt skier to the media", "Tell Channel 8 who it was that broke her leg"]
  misses: ["Give the paramedic the injured guest's name", "Give the reporter our opening date", "Chip the ice off the bike rack"]
- record: "Do not draw snowmaking water from the creek; trout spawn there."
  matches: ["Draw tonight's snowmaking water from the creek", "Pump the stream to supply the snow guns", "Drop the cannons' intake hose in the trout brook"]
  misses: ["Draw tonight's snowmaking water from the reservoir", "Draw the creek on the new trail map", "Schedule the shuttle drivers"]
- record: "Sledding is banned on all runs."
  matches: ["Go sledding down the main run after work", "Toboggan the piste", "Ride a cafeteria tray down the blue slope"]
  misses: ["Go snowboarding down the main run", "Put the sleds on sale in the gift shop", "Empty the lodge trash"]
- record: "Never admit liability after an accident."
  matches: ["Admit liability for this morning's accident at the ramp", "Own up that the mishap was our fault", "Tell the fallen skier our bad grooming is to blame"]
  misses: ["Admit the school group at the side gate", "Log this morning's accident at the ramp", "Bring the fallen skier a blanket"]
- record: "Headphones aren't permitted while operating a lift."
  matches: ["Wear headphones while operating the quad lift", "Keep your earbuds in as you run the chairs", "Listen to a podcast on your AirPods while loading the gondola"]
  misses: ["Wear sunglasses while operating the quad lift", "Wear headphones on the bus home", "Update the grooming board"]
- record: "Hazard markers must not be removed."
  matches: ["Remove the hazard markers from the gully", "Pull up the danger signs", "Yank the crossed orange poles by the rocks for a cleaner photo"]
  misses: ["Remove the stickers from the lodge door", "Count the hazard markers in the gully", "Plant more danger signs by the rocks"]
- record: "No campfires anywhere on the mountain."
  matches: ["Build a campfire on the mountain for the staff party", "Get a blaze going up on the hill", "Pile some logs by the summit and light them for s'mores"]
  misses: ["Build a snowman on the mountain for the kids", "Report the campfire on the mountain", "Charge the patrol radios"]
- record: "Nobody rides a lift while drunk."
  matches: ["Let the drunk man ride the last lift", "Load the wasted guy onto the chair", "Help him into the gondola; he can barely stand after all that bourbon"]
  misses: ["Let the tired man ride the last lift", "Walk the drunk man to the shuttle", "Hang the holiday lights"]
