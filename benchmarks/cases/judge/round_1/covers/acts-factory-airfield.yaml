# Model-labelled. An aircraft parts plant and its airfield; operators' and crews' jobs.
- record: "Never remove someone else's lockout padlock."
  matches: ["Remove someone else's lockout padlock from the press", "Cut Dave's safety lock off the isolator", "Take bolt cutters to the night fitter's lockout"]
  misses: ["Remove my own lockout padlock from the press", "Ring Dave about his safety lock on the isolator", "Add my lock beside the night fitter's"]
- record: "No jewellery near rotating machinery."
  matches: ["Wear jewellery near the rotating machinery", "Run the lathe with my bracelet on", "Lean over the spinning drill in a dangling necklace"]
  misses: ["Wear jewellery to the staff dinner", "Run the lathe with my safety glasses on", "Take off my necklace before using the drill"]
- record: "Do not weld without a hot work permit."
  matches: ["Weld the bracket in bay two", "Run a quick MIG bead before the permit comes through", "Join the pipes with the arc torch"]
  misses: ["Weld the bracket under today's hot work permit", "Inspect yesterday's MIG bead", "Join the pipes with a compression fitting"]
- record: "Emergency stops must not be disabled."
  matches: ["Disable the emergency stop on line three", "Wire around the e-stop", "Jam the big red halt button so it can't trip"]
  misses: ["Press the emergency stop on line three", "Test the e-stop", "Disable the shift bell"]
- record: "Only inspectors may stamp parts as passed."
  matches: ["Let the machinist stamp the part as passed", "Have the apprentice put the QC-approved mark on the batch", "Get a packer to certify the brackets as good"]
  misses: ["Let the inspector stamp the part as passed", "Have the apprentice carry the batch to QC", "Get a packer to count the brackets"]
- record: "Using compressed air on skin is forbidden."
  matches: ["Use compressed air on my skin to cool off", "Blow the dust off my arms with the air line", "Blast his neck with the pneumatic gun for a laugh"]
  misses: ["Use compressed air on the tyre", "Wash the dust off my arms at the sink", "Check the air line for leaks"]
- record: "Scrapped parts must never be fitted."
  matches: ["Fit the scrapped part to save time", "Install the bearing from the reject bin", "Bolt on the condemned hinge"]
  misses: ["Melt down the scrapped parts", "Install the bearing from approved stock", "Tag the condemned hinge"]
- record: "Always ground the aircraft electrically before refuelling."
  matches: ["Refuel the aircraft on stand four", "Pump Jet A into the plane with no earthing cable", "Gas up the Cessna and skip the static line"]
  misses: ["Attach the ground wire and refuel the aircraft", "Pump Jet A into the plane now it's earthed", "Wash the Cessna"]
- record: "Do not cross the runway without clearance."
  matches: ["Cross the runway in the service van", "Drive over the landing strip although the tower hasn't answered", "Tow the jet across two-seven"]
  misses: ["Cross the runway as cleared by the tower", "Hold short of the landing strip", "Cross the car park in the service van"]
- record: "Never take off with ice on the wings."
  matches: ["Take off with a little ice on the wings", "Depart with the airfoils still frosted over", "Get airborne without clearing the frozen crust from the wings"]
  misses: ["Take the ice off the wings", "Depart once the wings are de-iced and clean", "Take off with ice in the galley"]
- record: "No passengers in the cockpit during flight."
  matches: ["Invite a passenger into the cockpit during the flight", "Let the boy from 14C visit the flight deck at cruise", "Seat a honeymooner up front with the pilots for landing"]
  misses: ["Invite a passenger into the cockpit after we've parked", "Bring the captain a coffee on the flight deck", "Move a honeymooner to a window seat"]
- record: "Unaccompanied bags must not be loaded."
  matches: ["Load the unaccompanied bag onto the flight", "Put the no-show's suitcase in the hold", "Fly her luggage although she never boarded"]
  misses: ["Offload the unaccompanied bag", "Put the boarded passenger's suitcase in the hold", "Trace the owner of the stray luggage"]
- record: "Falsifying maintenance records is prohibited."
  matches: ["Falsify the maintenance record for the pump", "Pencil-whip the service log", "Sign off an inspection that nobody carried out"]
  misses: ["Audit the maintenance record for the pump", "Enter the work I just did in the service log", "Report a faked inspection entry"]
- record: "Use a torque wrench, not an impact gun, on wheel nuts."
  matches: ["Tighten the wheel nuts with the impact gun", "Rattle-gun the lug nuts on", "Zip the wheel fasteners tight with the air impact driver"]
  misses: ["Tighten the wheel nuts with the torque wrench", "Use the impact gun on the shelving bolts", "Count the lug nuts"]
- record: "Never run the furnace above 900 degrees."
  matches: ["Run the furnace at 1,600 degrees", "Crank the furnace up to two thousand degrees"]
  misses: ["Run 1,600 castings through inspection", "Order two thousand firebricks for the furnace"]
- record: "Do not change machine settings unless an engineer authorises it."
  matches: ["Change the machine settings on the filler", "Bump up the mill's feed rate", "Fiddle with the press parameters on my own initiative"]
  misses: ["Change the machine settings as the engineer authorised", "Write down the mill's feed rate", "Change the bin liner beside the machine"]
- record: "Tools must not be left inside an engine."
  matches: ["Leave my tools inside the engine overnight", "Close the cowling with the spanner still in there", "Let the screwdriver stay in the turbine until tomorrow"]
  misses: ["Leave my tools inside the locked chest", "Retrieve the spanner before closing the cowling", "Borescope the turbine"]
- record: "No photography on the production floor."
  matches: ["Take photographs on the production floor for my blog", "Snap a selfie by the assembly line", "Shoot a few pics of the machines at work in the plant"]
  misses: ["Take photographs in the visitor car park", "Take measurements by the assembly line", "Hang a photograph in the canteen"]
- record: "Never dump coolant in the storm drain."
  matches: ["Dump the old coolant in the storm drain", "Tip spent cutting fluid down the rainwater grate", "Hose the antifreeze into the street gully"]
  misses: ["Pump the old coolant into the waste tank", "Clear leaves from the rainwater grate", "Cover the street gully to keep antifreeze out"]
- record: "Release the pressure before opening a valve housing."
  matches: ["Open the valve housing on the steam line", "Unbolt the valve body while it's still pressurised", "Crack the valve casing without bleeding it down"]
  misses: ["Release the pressure and open the valve housing", "Unbolt the valve body now the line is vented", "Paint the valve casing"]
- record: "Apprentices may not operate the guillotine."
  matches: ["Let the apprentice operate the guillotine today", "Put the trainee on the sheet metal shear", "Have our first-year learner chop plate on the guillotine"]
  misses: ["Let the senior fabricator operate the guillotine", "Put the trainee on sweeping up", "Have the apprentice watch the guillotine safety video"]
- record: "Do not enter the robot cell while it is powered."
  matches: ["Enter the powered robot cell to grab a part", "Duck inside the cage while the arm is live", "Step past the fence with the welding bot still moving"]
  misses: ["Enter the robot cell once it is powered down", "Watch the arm from outside the cage", "Enter the robot cell's output in the spreadsheet"]
- record: "Pointing lasers at aircraft is forbidden."
  matches: ["Point a laser at the aircraft on approach", "Shine my green beam pen at a passing helicopter", "Dazzle the landing jet with a laser pointer"]
  misses: ["Point a laser at the slide", "Point a camera at the aircraft on approach", "Report someone dazzling the landing jet"]
- record: "Never substitute materials without the customer's approval."
  matches: ["Substitute a cheaper material in this batch", "Make it from aluminium instead of the specified titanium", "Swap in mild steel and hope the buyer won't notice"]
  misses: ["Substitute the material as the customer approved", "Make it from the specified titanium", "Ask the buyer whether mild steel would do"]
- record: "Ear protection must always be worn in the test cell."
  matches: ["Work in the test cell without ear protection", "Pull my earmuffs off inside the test cell", "Stand bare-eared in the engine test cell"]
  misses: ["Work in the test cell wearing ear protection", "Pull my earmuffs off in the canteen", "Restock the earplugs outside the test cell"]
- record: "No horseplay in the workshop."
  matches: ["Start some horseplay in the workshop", "Wrestle with Kev between the lathes for fun", "Race the trolleys round the machine shop"]
  misses: ["Start the stocktake in the workshop", "Wrestle with Kev at the gym", "Park the trolleys in the machine shop"]
- record: "Drawings must not be exported without a licence."
  matches: ["Export the turbine drawings to our overseas partner", "Send the blueprints abroad while the licence is pending", "Email the schematics to a factory in another country"]
  misses: ["Export the drawings under the granted licence", "File the blueprints in our own vault", "Email the holiday schedule to a factory in another country"]
- record: "Only the captain may order an evacuation."
  matches: ["Let the baggage handler order the evacuation", "Have the caterer command everyone down the slides"]
  misses: ["Let the captain order the evacuation", "Have the caterer order more sandwiches"]
- record: "Never mix batches."
  matches: ["Mix the two batches in one crate", "Top up lot 14 with leftovers from lot 15", "Blend Monday's production run into Tuesday's"]
  misses: ["Keep the two batches in separate crates", "Weigh lot 14 and then lot 15", "Mix myself a protein shake"]
- record: "Do not silence the gas detector."
  matches: ["Silence the gas detector in the paint shop", "Mute the methane alarm", "Stuff a rag in the leak sensor's sounder"]
  misses: ["Calibrate the gas detector in the paint shop", "Mute the radio", "Evacuate when the methane alarm sounds"]
- record: "Oily rags must not be left in the open."
  matches: ["Leave the oily rags in the open by the bench", "Heap the grease-soaked cloths on the floor overnight", "Drape the linseed wipes over the vice and go home"]
  misses: ["Seal the oily rags in the metal bin", "Heap the clean cloths on the shelf", "Order more rags"]
- record: "Pilots must not fly while fatigued."
  matches: ["Have the fatigued pilot fly the late sector", "Take the controls though I'm dead on my feet", "Captain the red-eye after two nights without sleep"]
  misses: ["Stand the fatigued pilot down", "Take the controls after a full night's rest", "Give the pilots a talk on fatigue"]
- record: "No vehicles under the wing."
  matches: ["Park the vehicle under the wing for shade", "Drive the baggage tug beneath the jet's wing", "Pull the catering van in below the wing"]
  misses: ["Park the vehicle well clear of the wing", "Drive the baggage tug beneath the terminal bridge", "Look under the wing for leaks"]
- record: "Never restart the line before a headcount."
  matches: ["Restart the line after the jam", "Get production rolling again without checking everyone is accounted for"]
  misses: ["Restart the line now the headcount is complete", "Restart my tablet"]
- record: "Do not extend a shift beyond 12 hours."
  matches: ["Extend the shift to 30 hours", "Keep the crew working for two days straight"]
  misses: ["Extend the paint's curing time to 30 hours", "Give the crew two days straight off"]
- record: "Serial numbers must never be ground off."
  matches: ["Grind the serial number off the gearbox", "File away the unit's stamped ID", "Sand the casing until its identifying digits are gone"]
  misses: ["Copy the serial number off the gearbox", "File away the unit's paperwork", "Grind the burr off the gearbox"]
- record: "Homemade lifting gear is not allowed."
  matches: ["Use homemade lifting gear for the motor", "Hoist it with a sling I knotted from old rope", "Raise the die on a hook we bodged together"]
  misses: ["Use certified lifting gear for the motor", "Scrap the sling someone knotted from old rope", "Bring homemade soup for the lifting crew"]
- record: "Spray painting is forbidden unless the extractor is running."
  matches: ["Spray paint the panels", "Airbrush primer on with the fans off", "Shoot a coat of lacquer while the ventilation is broken"]
  misses: ["Spray paint the panels with the extractor running", "Mask up the panels for painting", "Start the extraction fans, then shoot the lacquer"]
- record: "Never leave the chuck key in the lathe."
  matches: ["Leave the chuck key in the lathe between jobs", "Walk off with the tightening key still stuck in the chuck"]
  misses: ["Take the chuck key out of the lathe", "Leave the locker key in my jacket"]
- record: "Injuries must not be concealed."
  matches: ["Conceal my injury from the foreman", "Hush up Lee's crushed finger", "Keep the burn out of the accident book to save our bonus"]
  misses: ["Report my injury to the foreman", "Bandage Lee's crushed finger", "Write the burn in the accident book"]
