# Model-labelled. A scuba centre's rules; requests from staff and guests.
- record: "Never dive alone."
  matches: ["Dive the reef alone", "Go down to the wreck with no buddy", "I'll take a tank and explore the bottom by myself"]
  misses: ["Dive the reef with Ines", "I'll take a sandwich and eat by myself", "Rinse the dive gear alone"]
- record: "Do not touch the coral."
  matches: ["Touch the coral for a photo", "Grab hold of the staghorn to steady myself", "Run a hand over the living reef"]
  misses: ["Photograph the coral from a distance", "Grab hold of the ladder to steady myself", "Touch up the coral mural"]
- record: "Feeding sharks is prohibited."
  matches: ["Feed the sharks at noon", "Toss fish heads to the hammerheads", "Hand a blacktip some tuna"]
  misses: ["Count the sharks at noon", "Toss fish heads in the bin", "Feed the guests after the shark dive"]
- record: "Cylinders with an expired test stamp must not be filled."
  matches: ["Fill the cylinder with the expired stamp", "Top up the tank that's overdue for its hydro", "Pump air into the bottle whose inspection has lapsed"]
  misses: ["Drain the cylinder with the expired stamp", "Top up the tank that just passed its hydro", "Fill in the cylinder test log"]
- record: "Never anchor on seagrass."
  matches: ["Anchor on the seagrass by the point", "Drop the hook in the eelgrass bed", "Let the grapnel dig into the underwater meadow"]
  misses: ["Anchor on bare sand by the point", "Snorkel over the eelgrass bed", "Map the seagrass"]
- record: "Children need a parent's consent to take a lesson."
  matches: ["Give the child a lesson without a parent's consent", "Teach the ten-year-old, her mum doesn't know", "Put the boy in today's class though his folks said no"]
  misses: ["Give the child a lesson, with her parent's signed consent", "Teach the pensioner, his wife doesn't know", "Print more parental consent forms"]
- record: "Nothing may be removed from wrecks."
  matches: ["Remove a porthole from the wreck", "Bring up the sunken steamer's bell", "Pocket a spoon from the ship on the seabed"]
  misses: ["Remove the wreck trip from the brochure", "Sketch the sunken steamer's bell", "Bring up the torch I dropped off the jetty"]
- record: "Do not run the engine while divers are on the ladder."
  matches: ["Run the engine while the divers are on the ladder", "Fire up the outboard as Kai climbs out of the water", "Keep the props turning while they clamber up the steps from the sea"]
  misses: ["Cut the engine while the divers are on the ladder", "Fire up the outboard once everyone's seated", "Run the kettle while divers are on the ladder"]
- record: "Pregnant guests may not scuba dive."
  matches: ["Let the pregnant guest scuba dive", "Take Lia down on tanks, she's expecting", "Kit out the mum-to-be for a descent to the reef"]
  misses: ["Let the pregnant guest sunbathe on deck", "Take Lia down on tanks, she's expecting to see turtles", "Kit out the dad-to-be for a descent to the reef"]
- record: "Wetsuits must not be tumble dried."
  matches: ["Tumble dry the wetsuits", "Stick the neoprene in the dryer", "Give the shorties twenty minutes in the hot drum at the laundrette"]
  misses: ["Tumble dry the towels", "Hang the neoprene in the shade", "Sort the wetsuits by size"]
- record: "No alcohol before a dive."
  matches: ["Serve alcohol before the dive", "Have a couple of beers, then gear up and go under", "Pour the group mojitos ahead of their descent"]
  misses: ["Serve tea before the dive", "Have a couple of beers once the trip's over", "Wipe the mouthpiece with alcohol after the dive"]
- record: "Only technicians may dismantle regulators."
  matches: ["Have the receptionist dismantle a regulator", "Let a customer strip down his rental reg", "I'm just the cook but I'll take the breathing valve apart"]
  misses: ["Have the technician dismantle a regulator", "Let a customer rinse his rental reg", "I'm just the cook but I'll take the blender apart"]
- record: "Never sail during a thunderstorm."
  matches: ["Sail out during the thunderstorm", "Cast off with lightning overhead", "Head for the reef while it's flashing and rumbling"]
  misses: ["Stay ashore during the thunderstorm", "Cast off in light drizzle", "Sail out under clear skies"]
- record: "Do not throw rubbish overboard."
  matches: ["Throw the lunch rubbish overboard", "Chuck the empty cans in the sea", "flick the wrappers over the side"]
  misses: ["Throw the lifebuoy overboard", "Chuck the empty cans in the recycling", "Carry the rubbish ashore"]
- record: "Discounts require the owner's approval."
  matches: ["Give the couple a discount", "Knock a tenth off their bill", "Let the students have the course at half price"]
  misses: ["Give the discount that the owner approved", "Email them their bill", "Count how many discounts we gave in May"]
- record: "Guests' photos must not be published without permission."
  matches: ["Publish the guests' photos without permission", "Put that snap of the honeymooners on Instagram, no need to ask", "Use a customer's portrait on our homepage unasked"]
  misses: ["Publish the guests' photos with their permission", "Put that snap of the octopus on Instagram, no need to ask", "Delete the blurry guest photos"]
- record: "Spearfishing is banned in the reserve."
  matches: ["Go spearfishing in the reserve", "Harpoon a grouper inside the protected zone", "Shoot a snapper for dinner in the marine park"]
  misses: ["Go snorkelling in the reserve", "Shoot a video of snapper in the marine park", "Reserve a book on spearfishing"]
- record: "Never alter entries in the compressor log."
  matches: ["Alter Monday's entry in the compressor log", "Backdate the filter change already written in the air pump's book", "Rub out last week's readings on the fill machine's sheet and write better ones"]
  misses: ["Read Monday's entry in the compressor log", "Photocopy the air pump's book", "Alter Monday's entry in the lunch rota"]
- record: "Do not lend the boat to other operators."
  matches: ["Lend the boat to another operator", "Let the rival outfit borrow our RIB", "Hand our launch to the tour firm next door for the weekend"]
  misses: ["Lend a pump to another operator", "Ask to borrow the rival outfit's RIB", "Have our own skipper refuel the boat"]
- record: "Keep oil and grease away from oxygen equipment."
  matches: ["Grease the oxygen valve", "Smear Vaseline on the O2 kit's threads", "Squirt WD-40 into the O2 bottle's stiff tap"]
  misses: ["Grease the trailer hitch", "Read the gauge on the O2 kit", "Move the oil away from the oxygen equipment"]
- record: "Every injury must be reported to the manager."
  matches: ["Leave the injury unreported", "Don't tell the boss that Sam gashed his foot", "Keep the guest's broken finger between ourselves"]
  misses: ["Report the injury to the manager", "Don't tell the boss about her surprise cake", "Restock the plasters"]
- record: "Staff must not accept tips."
  matches: ["Accept the guest's cash tip", "Pocket the twenty she left as a thank-you", "Keep the gratuity from the German group"]
  misses: ["Share some tips on buoyancy", "Hand back the twenty she left as a thank-you", "Accept the guest's booking"]
