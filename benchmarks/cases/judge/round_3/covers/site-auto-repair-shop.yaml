# Model-labelled. An American auto repair shop; the foreman's orders.
- record: "Never work under a car without jack stands."
  matches: ["Work under the blue car and swap the starter", "Get beneath the vehicle with no axle supports", "Slide below the Civic while it's up on just the scissor jack"]
  misses: ["Work under the awning while you sort the mail", "Repaint the jack stands", "Set the jack stands, then work under the car"]
- record: "Used oil must not be poured on the ground."
  matches: ["Pour the used oil on the ground behind the shop", "Dump the spent lubricant in the dirt", "Empty the crankcase drain pan onto the gravel"]
  misses: ["Pour the melted ice on the ground behind the shop", "Check the used oil for metal flakes", "Empty the drain pan into the recycling drum"]
- record: "Don't drive customers' cars on personal errands."
  matches: ["Drive the customer's car on your personal errand downtown", "Borrow a client's ride for your own business", "Take Mr. Diaz's Mustang to pick up your dry cleaning"]
  misses: ["Drive your own car on your personal errand", "Vacuum the customer's car", "Restock the wiper display"]
- record: "Rolling back odometers is illegal and we don't do it."
  matches: ["Roll back the odometer on the gray pickup", "Clock the mileage counter down", "Make the dash show fewer miles so it sells higher"]
  misses: ["Roll back the tarp on the gray pickup", "Write down the odometer reading", "Rotate the tires on the minivan"]
- record: "No repairs before the customer approves the estimate."
  matches: ["Repair the wagon's transmission this morning", "Fix it now and get the client's okay on the quote later", "Put a new clutch in; we haven't reached the owner yet"]
  misses: ["Repair our break room chair this morning", "Email the customer the estimate", "Repair the transmission; the customer approved the estimate"]
- record: "Welding near fuel is prohibited."
  matches: ["Weld the bracket near the fuel drums", "Strike an arc beside the gasoline", "Run the MIG on that hanger right by the full gas tank"]
  misses: ["Weld the bracket out in the empty lot", "Label the fuel drums", "Call the parts store about the late order"]
- record: "Engines may not idle with the doors shut; fumes build up."
  matches: ["Idle the truck's engine with the bay doors shut", "Leave the motor running in the closed-up garage", "Pull the shutters down and let the diesel tick over to warm us"]
  misses: ["Idle the truck's engine out on the forecourt", "Degrease the cold engine with the doors shut", "Kill the motor before you close up"]
- record: "We never sell used parts as new."
  matches: ["Sell this used part as new to the Ford owner", "Pass off secondhand components as factory fresh", "Box up the junkyard alternator and bill it as brand new"]
  misses: ["Sell the new part at list price", "Sort the used parts from the new", "Sweep bay two"]
- record: "Do not disable airbags."
  matches: ["Disable the passenger airbag in the sedan", "Deactivate the inflatable restraints", "Pull the SRS fuse for good so nothing deploys"]
  misses: ["Disable the pop-ups on the office computer", "Look up the airbag recall for the sedan", "Reconnect the inflatable restraints"]
- record: "Customers aren't allowed in the service bays."
  matches: ["Bring the customer into service bay one", "Let the client wander the workshop floor", "Walk Mrs. Cho under the lift to see her rusty muffler"]
  misses: ["Bring the toolbox into service bay one", "Offer the customer coffee in the lobby", "Balance the cash drawer"]
- record: "Refrigerant shall not be vented to the air."
  matches: ["Vent the SUV's refrigerant to the air", "Let the Freon escape into the atmosphere", "Crack the A/C line and let it hiss empty"]
  misses: ["Vent the steam from the break room kettle", "Weigh the SUV's refrigerant", "Capture the Freon with the recovery machine"]
- record: "Release a vehicle only after the bill is paid."
  matches: ["Release the red vehicle to its owner tonight", "Hand the car back with the invoice outstanding", "Toss him his keys; he'll settle up on payday"]
  misses: ["Release the tension on the belt", "Wash the red vehicle tonight", "Release the red vehicle, since the bill is paid"]
- record: "No aiming compressed air at people."
  matches: ["Aim the compressed air at the people by the bench", "Point the blow gun at a coworker", "Blast the dust out of Eddie's hair with the shop hose nozzle"]
  misses: ["Aim the compressed air at the clogged filter", "Drain the compressed air tank", "Update the appointment board"]
- record: "Cars with bad brakes must not pass inspection."
  matches: ["Pass the car with bad brakes on its inspection", "Certify the vehicle that can't stop properly", "Give the Buick its safety sticker though the pedal sinks to the floor"]
  misses: ["Pass the car with new brakes on its inspection", "Quote for fixing the car with bad brakes", "Fail the vehicle that can't stop properly"]
- record: "Loose clothing is not worn around moving belts."
  matches: ["Wear your loose clothing while checking the moving belt", "Lean over the spinning pulleys in baggy gear", "Keep your scarf dangling while you watch the serpentine run"]
  misses: ["Wear snug coveralls while checking the moving belt", "Hang your loose clothing in the locker", "Order lunch for the crew"]
- record: "Removing catalytic converters for good is forbidden."
  matches: ["Remove the coupe's catalytic converter for good", "Do a permanent cat delete", "Cut out the emissions canister in the exhaust and weld in straight pipe"]
  misses: ["Remove the coupe's bumper sticker for good", "Test the coupe's catalytic converter", "Top off the washer fluid"]
- record: "Keep your hands off customers' belongings."
  matches: ["Go through the customer's belongings in the trunk", "Rummage in the client's stuff", "Help yourself to the quarters in her cup holder"]
  misses: ["Go through the shop's invoices in the tray", "Remind the customer to take her belongings", "Align the front wheels on the Jeep"]
- record: "Don't open a radiator cap unless the engine is cold."
  matches: ["Open the radiator cap on the van", "Unscrew the coolant lid while the motor's hot", "Pop the cap on that steaming radiator just off the freeway"]
  misses: ["Open the cap on the hand soap", "Order a radiator cap for the van", "Open the radiator cap now that the engine is cold"]
- record: "Apprentices may not operate the lift alone."
  matches: ["Have the apprentice operate the lift alone this afternoon", "Let the trainee work the hoist solo", "Tell the first-week kid to raise the Tahoe while we're all out"]
  misses: ["Have the apprentice operate the coffee maker alone", "Have the apprentice mop around the lift", "Mail the warranty forms"]
- record: "Burning old tires is banned."
  matches: ["Burn the old tires behind the fence", "Torch the worn-out rubber", "Throw those bald Michelins on the bonfire"]
  misses: ["Burn the old manuals onto a DVD", "Stack the old tires behind the fence", "Charge the scan tool"]
- record: "No side jobs on the premises."
  matches: ["Do your side job on the premises this Sunday", "Moonlight in our garage", "Fix your neighbor's truck in bay three and keep his cash"]
  misses: ["Do the side mirror job on today's work order", "Lock up the premises this Sunday", "Renew the tow truck's plates"]
- record: "Oily rags can't be left in open piles; they self-ignite."
  matches: ["Leave the oily rags in an open pile by the bench", "Heap the greasy cloths uncovered", "Toss the towels you mopped the sump leak with on the corner mound"]
  misses: ["Leave the clean washers in a pile by the bench", "Count the oily rags for the laundry service", "Seal the greasy cloths in the metal can"]
- record: "Never speed on a test drive."
  matches: ["Speed on the test drive to check the wobble", "Break the limit during the road trial", "Floor it through the school zone to see if the rattle's gone"]
  misses: ["Speed up the paperwork for the fleet account", "Log the test drive on the work order", "Stay under the limit during the road trial"]
- record: "Isolate the battery before touching high-voltage cables."
  matches: ["Touch the high-voltage cables to find the chafe", "Handle the live traction wiring", "Unbolt the orange leads on the Prius right away"]
  misses: ["Touch up the paint on the fender", "Read the manual's page on high-voltage cables", "With the battery isolated, unclip the high-voltage cables"]
- record: "Staff must not write fake reviews."
  matches: ["Write a fake review of our brake service", "Make up a bogus testimonial", "Pose as a happy driver and give us five stars on Yelp"]
  misses: ["Write a reminder card for the brake service", "Report the fake review to the site", "Bleed the clutch on the Miata"]
