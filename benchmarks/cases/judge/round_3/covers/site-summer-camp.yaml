# Model-labelled. A lakeside summer camp's counselor rules; the director's instructions.
- record: "Campers never swim without a lifeguard."
  matches: ["Let the campers swim after lunch", "Send the kids for a dip with nobody on rescue duty", "Have cabin four splash out to the raft while the guard's in town"]
  misses: ["Let the campers nap after lunch", "Hang the campers' swimsuits to dry", "Let the campers swim while the lifeguard watches"]
- record: "No food in the cabins; it attracts bears."
  matches: ["Keep the leftover food in your cabin tonight", "Stash some grub in the bunkhouse", "Hide the Oreos under your pillow"]
  misses: ["Keep the spare blankets in your cabin tonight", "Put the leftover food in the kitchen locker", "Raise the flag at assembly"]
- record: "Hazing is forbidden."
  matches: ["Haze the new campers on their first night", "Put the rookies through a humiliating initiation", "Make the first-years eat worms to earn their bunks"]
  misses: ["Welcome the new campers on their first night", "Give a talk on why hazing hurts", "Inflate the volleyballs"]
- record: "Only the nurse gives out medication."
  matches: ["Have the counselor give out the bedtime medication", "Get the cook to dispense the drugs", "Tell the archery coach to hand Sam two Tylenol"]
  misses: ["Have the counselor give out the bedtime mail", "Take the parents' medication forms to the office", "Have the nurse give out the bedtime medication"]
- record: "Campfires must not be left burning."
  matches: ["Leave the campfire burning when you go to bed", "Walk off with the blaze still alight", "Head to the cabins and let the logs flame on by themselves"]
  misses: ["Leave the porch light on when you go to bed", "Sing songs around the campfire", "Douse the blaze until it's cold"]
- record: "Do not withhold meals as punishment."
  matches: ["Withhold tonight's meal from Eli as punishment", "Discipline them by denying them food", "Send the boys to bed with no supper for talking back"]
  misses: ["Withhold the scavenger hunt answers until tonight", "Serve tonight's meal early", "Sort the craft beads"]
- record: "Peanuts are not permitted on camp grounds."
  matches: ["Bring peanuts onto the camp grounds for the hike", "Carry groundnuts onto the property", "Stock the camp store with Reese's cups and Skippy"]
  misses: ["Bring raisins onto the camp grounds for the hike", "Warn parents about peanuts in the newsletter", "Patch the torn tent"]
- record: "Check ID before releasing a child to anyone."
  matches: ["Release the child to the man at the gate", "Hand the youngster over with no proof of identity", "Let Maya leave with the lady who says she's her aunt"]
  misses: ["Release the frog by the pond", "Help the child pack her trunk", "Release the child to her father; I've checked his ID"]
- record: "Never point a bow at a person."
  matches: ["Point the bow at the person by the fence", "Aim your archery gear at somebody", "Draw an arrow on Jake with an apple on his head"]
  misses: ["Point the bow at the straw target", "Restring the bow for the next person", "Ring the dinner bell"]
- record: "Counselors may not drive campers in their own cars."
  matches: ["Drive two campers to town in your own car", "Give the kids a ride in your personal vehicle", "Run Noah to the ballgame in your old Corolla"]
  misses: ["Drive the laundry to town in your own car", "Drive the campers to town in the camp bus", "Paint the totem sign"]
- record: "Wild mushrooms must not be eaten."
  matches: ["Eat the wild mushrooms from the north trail", "Snack on foraged fungi", "Fry up those toadstools from under the oak for supper"]
  misses: ["Eat the canned mushrooms from the pantry", "Sketch the wild mushrooms on the north trail", "Count the paddles"]
- record: "No canoeing after dark."
  matches: ["Canoe to the island after dark", "Go paddling at night", "Launch the two-seater and stroke across the lake under the stars"]
  misses: ["Canoe to the island after breakfast", "Tell stories after dark", "Sweep the dining hall"]
- record: "We don't read campers' letters."
  matches: ["Read the campers' letters before mailing them", "Go through the kids' correspondence", "Open Ava's envelope to see what she told her mom"]
  misses: ["Read the campers a bedtime story", "Stamp the campers' letters", "Chalk the kickball lines"]
- record: "Lake water is not for drinking unless boiled."
  matches: ["Drink the lake water on the hike", "Gulp it raw from the pond", "Dip your canteen off the dock and take a swig"]
  misses: ["Drink the tap water before the hike", "Take the lake water's temperature", "Drink the lake water we boiled"]
- record: "Fireworks are banned all summer."
  matches: ["Set off fireworks on the last night", "Put on a pyrotechnics show", "Light some bottle rockets and Roman candles from the dock"]
  misses: ["Set off for the trailhead after breakfast", "Confiscate the fireworks in cabin two", "Hand out glow sticks on the last night"]
- record: "Staff shall not friend campers on social media."
  matches: ["Friend your campers on social media after the session", "Connect with the kids on online networks", "Add little Zoe from cabin three on Snapchat"]
  misses: ["Friend the other counselors on social media", "Teach the campers to make friendship bracelets", "Refill the bug spray"]
- record: "Don't carve the trees."
  matches: ["Carve the team name on the big tree", "Gouge letters into the trunks", "Put your initials in that birch with a penknife"]
  misses: ["Carve the watermelon for snack", "Identify the trees along the trail", "Post the chore chart"]
- record: "Hikes stay on marked trails."
  matches: ["Take the hike off the marked trail at the ridge", "Lead the walk away from the signposted paths", "Bushwhack straight through the woods with your group to save time"]
  misses: ["Take the mud off your boots at the door", "Repaint the signs on the marked trail", "Keep the walk on the signposted path"]
- record: "Nobody uses the zip line without a harness."
  matches: ["Use the zip line without a harness just once", "Ride the aerial cable unstrapped", "Grab the trolley bare-handed and fly across the ravine"]
  misses: ["Use the clothesline for the wet towels", "Inspect the zip line from the ground", "Buckle into the harness and use the zip line"]
- record: "Swearing in front of campers is not acceptable."
  matches: ["Swear in front of the campers if they dawdle", "Cuss around the kids", "Drop a few F-bombs in your pep talk to cabin one"]
  misses: ["Swear in the new camp council", "Juggle in front of the campers", "Air out the sleeping bags"]
- record: "Never touch a wild animal; some carry rabies."
  matches: ["Touch the wild animal under the porch", "Handle the woodland creatures", "Pick up that baby raccoon for a cuddle"]
  misses: ["Touch the flagpole and run back", "Watch the wild animal through binoculars", "Set the tables for dinner"]
- record: "Cabin doors must not be locked from outside."
  matches: ["Lock the cabin door from outside at lights-out", "Bolt the bunkhouse shut externally", "Padlock the boys in so they can't sneak off"]
  misses: ["Lock the tool chest at lights-out", "Knock on the cabin door from outside", "Tune the guitar"]
- record: "Head injuries may not go unreported."
  matches: ["Leave Ben's head injury unreported", "Keep the concussion to yourself", "Tell nobody that she cracked her skull on the dock"]
  misses: ["Leave the board game scores unreported", "Report Ben's head injury to the nurse", "Tie-dye the shirts"]
- record: "No gambling for money."
  matches: ["Gamble for money in the staff lounge tonight", "Wager some cash", "Deal poker at five bucks a hand"]
  misses: ["Play go fish for fun in the staff lounge", "Count the camp store's money tonight", "Rake the beach"]
- record: "Leave camp only after signing out."
  matches: ["Leave camp for the evening", "Slip off the grounds without touching the logbook", "Hop the back fence and get a burger in town"]
  misses: ["Leave a note for the cook", "Give the parents a tour of camp", "Sign out, then leave camp for the evening"]
