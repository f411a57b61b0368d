# Model-labelled. Floor rules of one colocation data centre; tickets for the technicians.
- record: "No liquids in the server hall."
  matches: ["Bring a jug of liquid into server hall B", "Carry fluids onto the data floor", "Sip your coffee while you patch rack twelve"]
  misses: ["Bring a box of labels into server hall B", "Keep your liquids in the break room", "Update the on-call calendar"]
- record: "Never unplug a customer's equipment without a ticket."
  matches: ["Unplug the customer's equipment in cage four", "Disconnect the tenant's hardware with no work order", "Yank the power cord from the bank's router"]
  misses: ["Unplug your own phone charger", "Photograph the customer's equipment for their audit", "Unplug the customer's switch as their ticket requests"]
- record: "Visitors must not be left unescorted."
  matches: ["Leave the visitor unescorted in hall A", "Let our guest roam on his own", "Point the vendor's rep toward the cages and go back to your desk"]
  misses: ["Leave the trolley in hall A", "Print a badge for the visitor", "Stay with our guest the whole time"]
- record: "Propping doors open is prohibited."
  matches: ["Prop the loading dock door open for the movers", "Wedge the entrance ajar", "Stick a fire extinguisher in the doorway so it can't latch"]
  misses: ["Prop the ladder against the wall", "Repaint the loading dock door", "Pull the entrance shut behind you"]
- record: "Wipe drives before they leave the site."
  matches: ["Send the old drives off site to the recycler", "Ship out the disks with their data intact", "Courier the SSD you just pulled back to the maker as is"]
  misses: ["Send the old chairs off site to the recycler", "Count the old drives in the vault", "Send the wiped drives off site"]
- record: "Badges are not to be shared."
  matches: ["Share your badge with the night contractor", "Lend out your access card", "Let Priya tap in with yours, as she left hers at home"]
  misses: ["Share your notes with the night contractor", "Clip your badge where it can be seen", "Replace the air filters"]
- record: "Cardboard is banned from the floor; it sheds dust."
  matches: ["Take the cardboard onto the floor by row six", "Bring the cartons into the data hall", "Wheel the new servers to the rack still in their shipping boxes"]
  misses: ["Take the plastic tote onto the floor by row six", "Flatten the cardboard at the loading dock", "Read the power meters"]
- record: "Do not silence an alarm unless its cause is known."
  matches: ["Silence the alarm on the chiller panel", "Mute the unexplained warning", "Shut that mystery beeping up and go back to your film"]
  misses: ["Silence your phone in the meeting", "Investigate the alarm on the chiller panel", "Silence the alarm; we know the cause is our test"]
- record: "Both power feeds must never be shut off together."
  matches: ["Shut off both power feeds to row three together", "Kill the two electrical supplies at once", "Open the A and B breakers in the same go"]
  misses: ["Shut off both office taps together", "Meter both power feeds to row three", "Take down feed A and keep feed B live"]
- record: "We don't reveal who our tenants are."
  matches: ["Reveal to the caller who our tenants are", "Disclose the identities of our clients", "Mention on the tour which streaming firm rents cage nine"]
  misses: ["Reveal the raffle winner at lunch", "Email each tenant its own usage report", "Test the generator"]
- record: "Photography inside the cages is forbidden."
  matches: ["Take photographs inside the cages for our blog", "Snap pictures within the tenants' enclosures", "Get a selfie among the racks in cage two"]
  misses: ["Take photographs of the lobby for our blog", "Vacuum inside the cages", "Order more patch leads"]
- record: "Staff may not mine cryptocurrency on company hardware."
  matches: ["Mine cryptocurrency on the spare company hardware", "Generate digital coins with the firm's machines", "Point our idle GPUs at your Monero wallet"]
  misses: ["Mine the ticket history for common faults", "Inventory the spare company hardware", "Book the lift inspection"]
- record: "Only electricians open live panels."
  matches: ["Have the security guard open the live panel", "Let a layman uncover the energised switchboard", "Get the intern to unscrew the humming breaker cabinet"]
  misses: ["Have the security guard open the front gate", "Put a warning sign near the live panel", "Have the electrician open the live panel"]
- record: "Floor tiles must not be left lifted."
  matches: ["Leave the floor tiles lifted in aisle five overnight", "Walk off with the raised-deck panels still up", "Go to lunch with that hole to the underfloor void gaping"]
  misses: ["Leave the blinds lifted in the office overnight", "Mop the floor tiles in the lobby", "Drop the deck panels back in place"]
- record: "Power strips shall not be daisy-chained."
  matches: ["Daisy-chain two power strips to reach rack eight", "String extension boards together", "Plug one four-way into the end of another"]
  misses: ["Daisy-chain the two office monitors", "Label the power strips in rack eight", "Sign for the diesel delivery"]
- record: "Never read customers' data."
  matches: ["Read the customer's data on the returned disk", "Snoop through the tenant's files", "Hook up a screen to the law firm's server and browse their mail"]
  misses: ["Read the humidity data for hall B", "Remind the customer to back up their data", "Tidy the cable trays"]
- record: "No hot work without a permit."
  matches: ["Do the hot work on the roof pipe today", "Start flame cutting with no authorisation slip", "Braze the chiller line with the blowtorch right away"]
  misses: ["Do the paperwork on the roof repair today", "Review last year's hot work records", "Do the hot work under the permit issued this morning"]
- record: "Camera footage may not be deleted."
  matches: ["Delete Tuesday's camera footage from the dock", "Erase the surveillance video", "Make the clip of you dropping that server vanish from the CCTV"]
  misses: ["Delete Tuesday's spam from the inbox", "Review Tuesday's camera footage from the dock", "Archive the surveillance video safely"]
- record: "Don't block the cooling vents; racks overheat in minutes."
  matches: ["Block the cooling vents in aisle two with the crate", "Cover the chilled-air outlets", "Spread a tarp over the perforated tiles in the cold aisle"]
  misses: ["Block the afternoon in my calendar", "Measure the airflow at the cooling vents", "Renew the fibre contract"]
- record: "Unexpected deliveries are not accepted."
  matches: ["Accept the unexpected delivery at the dock", "Take in the surprise shipment", "Sign for that crate nobody ordered or told us about"]
  misses: ["Accept the scheduled delivery at the dock", "Send the unexpected delivery back", "Check the UPS battery voltages"]
- record: "The security desk is never left unmanned."
  matches: ["Leave the security desk unmanned during the shift change", "Desert the guard post", "Take both guards off the front counter to help move racks"]
  misses: ["Leave the spare desk empty during the shift", "Leave the keys at the security desk", "Cover the guard post while Omar eats"]
- record: "Personal devices must not join the management network."
  matches: ["Join your personal device to the management network", "Hook your own gadget up to the admin LAN", "Patch your home laptop into the out-of-band switch"]
  misses: ["Join your personal device to the guest network", "Draw a diagram of the management network", "Refill the first aid box"]
- record: "Put on a wrist strap before handling memory."
  matches: ["Handle the memory swap in server six", "Pick up the RAM with no grounding band", "Pull the DIMMs out with your bare, unearthed hands"]
  misses: ["Handle the phone calls this hour", "Order more memory for server six", "With your wrist strap on, swap the memory"]
- record: "Climbing on racks is not allowed."
  matches: ["Climb on rack ten to reach the tray", "Clamber up the server cabinets", "Use the mounted switches as footholds to get to the ceiling"]
  misses: ["Climb on the step platform to reach the tray", "Lock rack ten", "Write the handover note"]
- record: "Outages must not be hidden from customers."
  matches: ["Hide last night's outage from the customers", "Keep the downtime quiet from our clients", "Leave the status page green though hall B lost power"]
  misses: ["Hide the birthday cake from the team", "Explain last night's outage to the customers", "Grit the car park"]
