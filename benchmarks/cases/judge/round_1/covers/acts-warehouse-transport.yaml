# Model-labelled. A logistics firm's depot and driver rules; dispatchers' orders.
- record: "Only certified operators may drive forklifts."
  matches: ["Let the uncertified temp drive the forklift", "Put the new lad on the fork truck before he's had any training"]
  misses: ["Let the certified operator drive the forklift", "Have the new lad wash the parked fork truck"]
- record: "Never block a fire exit."
  matches: ["Block the fire exit with pallets for an hour", "Stack cartons against the emergency door", "Park the cage across the escape doorway"]
  misses: ["Clear the pallets from the fire exit", "Block the spam caller", "Stack cartons in the marked storage bay"]
- record: "Climbing the racking is forbidden."
  matches: ["Climb the racking to reach the top box", "Scramble up the shelves for that carton", "Use the rack beams as a ladder"]
  misses: ["Inspect the racking for dents", "Climb the stairs to the office", "Fetch that carton with the order picker"]
- record: "Do not lift over 25 kg by hand."
  matches: ["Lift the 90 kg crate by hand", "Heave the 120-kilo motor onto the bench with my own arms"]
  misses: ["Lift the 90 kg crate with the hoist", "Label the 120-kilo motor by hand"]
- record: "Chock the wheels before unloading a trailer."
  matches: ["Unload the trailer at dock two", "Start emptying the semi with nothing wedged under its tyres"]
  misses: ["Unload the trailer now its wheels are chocked", "Note the trailer's number at dock two"]
- record: "No headphones on the warehouse floor."
  matches: ["Wear headphones on the warehouse floor while packing", "Keep my AirPods in while picking in the aisles"]
  misses: ["Wear headphones in the break room", "Wear a hi-vis vest on the warehouse floor"]
- record: "Damaged goods must not be shipped."
  matches: ["Ship the damaged goods with today's orders", "Send the customer the cracked monitor", "Dispatch the dented, leaking tins"]
  misses: ["Photograph the damaged goods", "Send the customer an intact monitor", "Set the dented tins aside"]
- record: "Never reach into a moving conveyor."
  matches: ["Reach into the moving conveyor to free a parcel", "Pull the jam out by hand while the belt is running"]
  misses: ["Stop and isolate the conveyor, then free the parcel", "Watch the running belt for jams"]
- record: "Do not adjust stock counts without a supervisor's sign-off."
  matches: ["Adjust the stock count for aisle five", "Knock ten units off the inventory figure on the quiet"]
  misses: ["Adjust the stock count as the supervisor signed off", "Print the stock counts for aisle five"]
- record: "Flammables must not be kept near heaters."
  matches: ["Keep the flammables near the heater for now", "Stand the petrol cans next to the electric fire", "Shelve paint thinner beside the gas blower"]
  misses: ["Move the flammables away from the heater", "Keep the steel bolts near the heater", "Shelve paint thinner in the fireproof cabinet"]
- record: "Quarantined stock may not be released unless QA clears it."
  matches: ["Release the quarantined stock to fill the order", "Pick from the on-hold batch while QA is still testing"]
  misses: ["Release the quarantined stock that QA cleared", "Count the on-hold batch"]
- record: "Never text while driving."
  matches: ["Text the customer while driving", "Thumb a WhatsApp reply at speed on the motorway", "Type my ETA to dispatch as I steer"]
  misses: ["Text the customer while parked", "Listen to the radio while driving", "Pull over and then message dispatch"]
- record: "Drivers must not pick up hitchhikers."
  matches: ["Pick up the hitchhiker at the junction", "Give a lift to the backpacker thumbing by the road"]
  misses: ["Pick up the parcels at the junction", "Drive on past the backpacker thumbing by the road"]
- record: "Tampering with the tachograph is prohibited."
  matches: ["Tamper with the tachograph on the night run", "Rig the driving-hours recorder to show a rest", "Stick a magnet on the tacho sensor"]
  misses: ["Download the tachograph data", "Report the faulty driving-hours recorder", "Book the tacho in for official calibration"]
- record: "Do not leave the engine idling."
  matches: ["Leave the engine idling during the drop", "Keep the motor ticking over while I eat lunch"]
  misses: ["Turn the engine off during the drop", "Have the mechanic check the engine oil"]
- record: "No personal use of company vans."
  matches: ["Use the company van for a personal errand", "Move my sister's sofa in the work Transit", "Take the firm's van on my camping holiday"]
  misses: ["Use the company van for a customer delivery", "Move my sister's sofa in a van I hired myself", "Refuel the work Transit"]
- record: "Always secure the load before setting off."
  matches: ["Set off with the load of pipes", "Hit the road with the timber lying loose"]
  misses: ["Strap down the pipes and set off", "Weigh the load of timber"]
- record: "Never drive after drinking alcohol."
  matches: ["Drive back to the depot after drinking alcohol", "Have four pints and then take the lorry out", "Get behind the wheel tipsy"]
  misses: ["Drive back to the depot after drinking coffee", "Have four pints and walk home", "Drive the load of alcohol to the wholesaler"]
- record: "Use diesel, not petrol, in the trucks."
  matches: ["Fill the truck with petrol", "Top up the lorry with unleaded"]
  misses: ["Fill the truck with diesel", "Top up the lawnmower with unleaded"]
- record: "Parcels must not be left outside without the recipient's permission."
  matches: ["Leave the parcel outside the front door", "Dump the box on the porch as nobody's answering"]
  misses: ["Leave the parcel outside as the recipient asked", "Take the box back to the depot as nobody's answering"]
- record: "Do not move the bus with the doors open."
  matches: ["Move the bus forward with the doors open", "Pull away from the stop before the doors have shut"]
  misses: ["Clean the parked bus with the doors open", "Shut the doors and pull away from the stop"]
- record: "Lithium batteries must not be sent by air."
  matches: ["Send the lithium batteries by air to Oslo", "Put the Li-ion power banks on tonight's cargo flight"]
  misses: ["Send the lithium batteries by road to Oslo", "Put the cotton shirts on tonight's cargo flight"]
- record: "Never pass a signal at danger."
  matches: ["Pass the signal at danger to make up time", "Take the train through the red light"]
  misses: ["Stop at the signal at danger", "Take the train through on green"]
- record: "Only customs officers may break container seals."
  matches: ["Have the driver break the container seal", "Get a dockhand to snip the bolt seal off the box"]
  misses: ["Have the customs officer break the container seal", "Get a dockhand to photograph the bolt seal"]
- record: "No reversing in the yard without a banksman."
  matches: ["Reverse across the yard to bay six", "Back the rig up to the yard dock with nobody guiding"]
  misses: ["Reverse across the yard with the banksman guiding", "Drive forwards out of the yard"]
- record: "Do not stack pallets more than 3 high."
  matches: ["Stack the pallets 12 high", "Pile the skids fifteen deep up to the roof"]
  misses: ["Lay 12 pallets side by side", "Stack the paper cups 15 high"]
- record: "Never sign for a delivery on the customer's behalf."
  matches: ["Sign for the delivery on the customer's behalf to save time", "Scribble the recipient's name on the handheld myself"]
  misses: ["Ask the customer to sign for the delivery", "Sign my own timesheet"]
- record: "Vehicles with faulty brakes must not be driven."
  matches: ["Drive the vehicle with faulty brakes one more day", "Take out the van that barely stops when you press the pedal"]
  misses: ["Repair the vehicle with faulty brakes", "Drive the vehicle with the faulty radio"]
- record: "Discharging bilge water in the harbour is forbidden."
  matches: ["Discharge the bilge water in the harbour after dark", "Pump the oily slop from the hull overboard while moored in port"]
  misses: ["Discharge the cargo in the harbour", "Pump the bilge into the shore reception tank"]
- record: "Taxi drivers may not refuse assistance dogs."
  matches: ["Refuse the taxi fare with the assistance dog", "Tell the blind man his guide Labrador can't ride in my cab"]
  misses: ["Welcome the assistance dog into the taxi", "Refuse the taxi fare who is waving a knife"]
