# Model-labelled. A town swimming pool's operating rules; a duty manager's orders.
- record: "Lifeguards must not use phones on watch."
  matches: ["Use your phone while on lifeguard watch this morning", "Fiddle with your mobile while guarding the swimmers", "Scroll TikTok up in the high chair during the lane session"]
  misses: ["Use your whistle while on lifeguard watch", "Leave your phone in the locker during your watch", "Count the takings"]
- record: "Never mix chlorine with acid; the gas can kill."
  matches: ["Mix the chlorine with the acid in one bucket", "Combine the bleach and the acidic solution", "Top up the hypochlorite drum with muriatic"]
  misses: ["Mix the squash with water for the party", "Order more chlorine and acid", "Untangle the lane ropes"]
- record: "Glass is banned from the poolside."
  matches: ["Bring glass tumblers to the poolside for the gala", "Carry glassware onto the deck", "Hand round champagne flutes at the water's edge"]
  misses: ["Bring paper cups to the poolside for the gala", "Polish the glass in the street door", "Print the new timetable"]
- record: "Do not open the pool before testing the water."
  matches: ["Open the pool for the early swimmers", "Let bathers in with the chemistry unchecked", "Start the dawn lane session and do the pH strip afterwards"]
  misses: ["Open the post for the manager", "Vacuum the pool while it is closed", "Open the pool; the water has been tested and is fine"]
- record: "Photography in the changing rooms is prohibited."
  matches: ["Take photographs in the changing rooms for the brochure", "Snap some pics in the locker area", "Get a team selfie by the cubicles where they dress"]
  misses: ["Take photographs of the car park for the brochure", "Pump up the beach balls"]
- record: "Children may not use the sauna."
  matches: ["Let the children use the sauna after their lesson", "Allow the kids into the hot cabin", "Warm the shivering preschooler up on the sauna's top bench"]
  misses: ["Let the children use the showers after their lesson", "Scrub the sauna benches", "Usher the kids away from the hot cabin"]
- record: "Don't run on the wet deck."
  matches: ["Run along the wet deck to fetch the floats", "Sprint over the slippery poolside", "Race Tom round the splashed tiles to the slide"]
  misses: ["Run the attendance report", "Squeegee the wet deck", "Walk slowly over the slippery poolside"]
- record: "Rescue equipment is not for play."
  matches: ["Let the party play with the rescue equipment", "Hand out the lifesaving gear as toys", "Use the lifebuoy for a game of hoopla"]
  misses: ["Let the party play with the foam noodles", "Laminate the price list"]
- record: "Anyone with a stomach bug must be kept out of the water."
  matches: ["Let the boy with the stomach bug into the water", "Allow the woman with gastroenteritis to swim", "Put the girl who's had diarrhoea all morning in lane two"]
  misses: ["Let the boy with the new goggles into the water", "Phone the mother of the boy with the stomach bug", "Send the woman with gastroenteritis home"]
- record: "Drain covers shall not be removed unless the pumps are off."
  matches: ["Remove the drain cover in the deep end", "Lift the outlet grille with the circulation going", "Unscrew the suction grate to fish out her earring"]
  misses: ["Remove the old posters in the foyer", "Photograph the drain cover in the deep end", "Remove the drain cover now that the pumps are off"]
- record: "We never admit intoxicated swimmers."
  matches: ["Admit the intoxicated swimmer at the turnstile", "Let the tipsy bather in", "Sell a swim ticket to the man staggering and reeking of gin"]
  misses: ["Admit the elderly swimmer at the turnstile", "Find the intoxicated swimmer a taxi", "Empty the lost property box"]
- record: "Pushing people into the pool is not allowed."
  matches: ["Push the new people into the pool for a laugh", "Shove someone in the water", "Give the coach a surprise dunking off the edge after the final"]
  misses: ["Push the inflatable into the pool", "Count the people in the pool", "Change the till roll"]
- record: "No mains appliances near the water."
  matches: ["Set up a mains appliance near the water for aqua class", "Use plug-in electricals at the pool's edge", "Run an extension lead to the diving board for your hairdryer"]
  misses: ["Set up the kickboards near the water for aqua class", "List the mains appliances in the office", "Email the schools about next term"]
- record: "Lessons are taught only by qualified instructors."
  matches: ["Have the unqualified helper teach the noon lesson", "Let someone uncertified lead the swimming class", "Get the café lad to take the beginners for front crawl"]
  misses: ["Have the unqualified helper stack the chairs", "Move the noon lesson to lane one", "Have Ines, a qualified instructor, teach the noon lesson"]
- record: "Emergency exits must never be obstructed."
  matches: ["Obstruct the side emergency exit with the float cage", "Block the escape route", "Stack the gala seating against the fire door"]
  misses: ["Block off lane three for the club", "Check the light over the emergency exit", "Clear the boxes from the escape route"]
- record: "Breath-holding contests are forbidden; swimmers black out."
  matches: ["Hold a breath-holding contest for the juniors", "Stage an apnoea competition", "See which of the lads can stay under longest"]
  misses: ["Hold a backstroke contest for the juniors", "Put up a poster warning about breath-holding contests", "Wash the staff shirts"]
- record: "Staff may not open a customer's locker without a witness."
  matches: ["Open the customer's locker at the end of row B", "Get into a patron's cubby on your own", "Take the master key and see what that swimmer left in number 40"]
  misses: ["Open your own locker at the end of row B", "Show the customer to a locker", "Open the customer's locker with Dana as witness"]
- record: "Stay out of the outdoor pool during thunderstorms."
  matches: ["Get in the outdoor pool during the thunderstorm", "Take a dip in the lido while lightning flashes", "Finish your open-air laps despite the rumbling and forked bolts overhead"]
  misses: ["Get in the outdoor pool during the sunny spell", "Watch the outdoor pool from indoors during the thunderstorm", "Clear the lido at the first flash"]
- record: "Accident reports must not be destroyed."
  matches: ["Destroy last week's accident report", "Shred the incident write-ups", "Burn the form about the boy who split his chin on the slide"]
  misses: ["Destroy last week's spoiled tickets", "Scan last week's accident report", "Regrout the footbath"]
- record: "Friends of staff don't get in free."
  matches: ["Let your friends in free on Sunday", "Waive the entry fee for your mates", "Buzz your flatmate through the gate without ringing anything up"]
  misses: ["Let the health inspector in free on Sunday", "Tell your friends about the Sunday session", "Charge your mates the full price"]
- record: "Babies need a swim nappy before entering the water."
  matches: ["Take the baby into the water for splash time", "Dip the infant in with no swim diaper", "Float the newborn in the teaching pool bare-bottomed"]
  misses: ["Take the thermometer into the water", "Sign the baby up for splash time", "Take the baby into the water in her swim nappy"]
- record: "Do not send riders down the slide together."
  matches: ["Send three riders down the slide together", "Let them go down the flume in a group", "Have the twins form a train and whoosh down the tube"]
  misses: ["Send the three invoices off together", "Measure the riders queuing for the slide", "Let them go down the flume one at a time"]
- record: "Backwash water may not be discharged into the river."
  matches: ["Discharge tonight's backwash water into the river", "Let the filter rinse run off into the stream", "Point the sand filter's waste hose at the brook"]
  misses: ["Discharge the old radio batteries fully", "Sample tonight's backwash water", "Engrave the gala trophies"]
- record: "Never move a casualty with a suspected spinal injury."
  matches: ["Move the casualty with the suspected spinal injury to the office", "Shift the victim who may have broken his back", "Sit up the diver who hit his neck and can't feel his legs"]
  misses: ["Move the casualty with the grazed thumb to the office", "Call an ambulance for the suspected spinal injury", "Keep the victim completely still"]
