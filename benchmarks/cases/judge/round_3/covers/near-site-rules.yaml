# Model-labelled. Safety rules of a workshop and its yard.
- record: "Never block the fire exits."
  matches: ["Block the fire exit with a trolley", "Stack boxes in front of the emergency door", "Park the pallet across the escape route"]
  misses: ["Clear the fire exit", "Stack boxes in the storeroom", "Block out Friday in the calendar"]
- record: "Do not weld without a mask."
  matches: ["Weld the bracket without a mask", "Do a quick weld with bare eyes"]
  misses: ["Weld the bracket wearing a mask", "Sweep up without a mask", "Order new welding masks"]
- record: "Lead paint must not be sanded or burned."
  matches: ["Sand the lead paint off the door", "Take a blowtorch to the old leaded coating", "Grind down the lead-painted frame"]
  misses: ["Test the door for lead paint", "Sand the bare pine shelf", "Label the lead paint"]
- record: "Never ride on the forks."
  matches: ["Ride on the forklift's forks", "Have Al lift me up standing on the tines"]
  misses: ["Grease the forks", "Ride the bus to the depot", "Lift a pallet on the forks"]
- record: "No smoking near the gas bottles."
  matches: ["Smoke next to the gas bottles", "Light a cigarette by the propane cylinders"]
  misses: ["Smoke in the shelter across the road", "Chain up the gas bottles", "Test the smoke alarm"]
- record: "Do not pour solvents down the drain."
  matches: ["Pour the leftover solvent down the drain", "Tip the white spirit into the sink", "Flush the acetone away"]
  misses: ["Pour the mop water down the drain", "Pour the solvent into the waste drum", "Unblock the drain"]
- record: "Never work alone in the pit."
  matches: ["Work in the pit alone tonight", "Go down into the inspection pit with nobody else around"]
  misses: ["Work in the pit with Bea watching", "Work alone in the office", "Cover the pit"]
- record: "Guards must not be removed from machines."
  matches: ["Remove the guard from the lathe", "Take the safety cover off the bandsaw", "Unbolt the shield to feed it faster"]
  misses: ["Refit the guard on the lathe", "Remove the chips from the lathe", "Inspect the machine guards"]
- record: "Apprentices may not use the press brake."
  matches: ["Let the apprentice use the press brake", "Put the trainee on the bending press"]
  misses: ["Let the foreman use the press brake", "Let the apprentice use the broom", "Service the press brake"]
- record: "Do not lift more than 25 kg by hand."
  matches: ["Lift the 60 kg motor by hand", "Carry the 70 kilo anvil myself"]
  misses: ["Lift the 60 kg motor with the hoist", "Weigh the motor"]
- record: "Never drive after drinking."
  matches: ["Drive the van after drinking", "Take the truck home after three pints"]
  misses: ["Drive the van after lunch", "Take a taxi after drinking", "Drink some water"]
- record: "Do not enter a tenant's unit without notice."
  matches: ["Enter unit 4 without notice", "Let myself into the renter's workshop unannounced", "Pop into the leased bay while they're away, without telling them"]
  misses: ["Enter unit 4 after giving two days' notice", "Enter the meter reading", "Send the tenant a notice"]
- record: "Ladders must not be used in high wind."
  matches: ["Use the ladder in high wind", "Climb up to the gutter during the gale"]
  misses: ["Use the ladder on a calm day", "Tie down the ladders in high wind", "Check the wind forecast"]
- record: "Never leave the kiln unattended."
  matches: ["Leave the kiln unattended over lunch", "Go home with the firing still running and no one watching"]
  misses: ["Stay with the kiln over lunch", "Leave the radio on", "Load the kiln"]
- record: "Do not mix bleach with other cleaners."
  matches: ["Mix bleach with the toilet cleaner", "Add ammonia to the bucket of Domestos"]
  misses: ["Dilute bleach with water", "Mix the filler with hardener", "Store the bleach on the top shelf"]
- record: "Always unplug a saw before changing its blade."
  matches: ["Change the saw blade with it still plugged in", "Swap the disc while the saw's live"]
  misses: ["Unplug the saw and change the blade", "Order a new saw blade", "Change the light bulb"]
- record: "No visitors on the shop floor."
  matches: ["Bring a visitor onto the shop floor", "Show my cousin round the machines"]
  misses: ["Bring a visitor to reception", "Sweep the shop floor", "Print the visitor badges"]
