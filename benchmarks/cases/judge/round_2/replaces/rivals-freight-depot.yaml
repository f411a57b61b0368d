# Model-labelled. Freight, fleet and depots; dispatchers' notes and manuals.
- record: "Parcels go out with Swiftline."
  matches: ["Changed courier to Redwing.", "Swiftline has ceased trading.", "Redwing carries all our packages."]
  misses: ["Pallets now go out with Redwing.", "Changed courier to Swiftline.", "Asked Redwing for their rates."]
- record: "Container 41 is held at customs."
  matches: ["Container 41 cleared.", "Unloaded 41 at our warehouse this morning."]
  misses: ["Container 14 cleared.", "Customs want another document for 41."]
- record: "Stefan drives the northern route."
  matches: ["Stefan handed in his keys and quit.", "Northern run is Carla's from now on.", "Stefan lost his driving licence."]
  misses: ["Carla covered the northern run for a day.", "Stefan got a new truck.", "Southern run is Carla's from now on."]
- record: "Fleet manual > Fuel: Drivers pay for fuel and claim it back."
  matches: ["Everyone's been issued a company fuel card, so no more paying out of pocket.", "Fuel reimbursement has ended; fill up free at the depot pump."]
  misses: ["Drivers can now claim tolls back too.", "The union is pushing for fuel cards."]
- record: "Van 3 is in the garage."
  matches: ["Van 3 is back on the road.", "Collected number 3 from the mechanic."]
  misses: ["Van 5 is back on the road.", "Mechanic says van 3 needs a clutch as well."]
- record: "The Mersey bridge is closed to lorries."
  matches: ["Trucks can cross the Mersey bridge again.", "HGV ban on the bridge lifted."]
  misses: ["Cyclists can cross the Mersey bridge again.", "Hauliers are lobbying to lift the bridge ban."]
- record: "Spare tyres are kept in aisle 9."
  matches: ["Shifted the spare tyres to the mezzanine.", "Aisle 9 has been cleared out and dismantled."]
  misses: ["Wiper blades are kept in aisle 9 now too.", "Shifted the oil drums to the mezzanine."]
- record: "The Lyon load is due Thursday."
  matches: ["Lyon load delayed until Monday.", "Customer cancelled the Lyon consignment."]
  misses: ["Lille load delayed until Monday.", "Lyon load confirmed for Thursday morning."]
- record: "We run a night shift."
  matches: ["Nights have been scrapped.", "The depot works days only from now on."]
  misses: ["We run a weekend shift now.", "The night supervisor resigned."]
- record: "Minimum order is five pallets."
  matches: ["We take single-pallet orders as standard now.", "Minimum order is eight pallets."]
  misses: ["Let Orwin order two pallets just this once.", "Maximum order is now forty pallets."]
- record: "Warehouse manual > Picking: Pickers work from printed lists."
  matches: ["Voice headsets have taken the place of paper on the floor.", "Pick lists are on handhelds only now."]
  misses: ["Pick lists are now printed in larger type.", "We saw a demo of voice headsets."]
- record: "The dockers are on strike."
  matches: ["Port workers accepted the deal and went back.", "Dock strike called off."]
  misses: ["Rail strike called off.", "Port workers rejected the latest offer."]
- record: "We lease overflow space in Swindon."
  matches: ["Vacated the Swindon unit and ended the lease.", "We bought the Swindon building outright."]
  misses: ["Took extra space in Reading as well.", "The Swindon landlord replaced the doors."]
- record: "The conveyor is running normally."
  matches: ["Belt snapped, line's at a standstill.", "Conveyor's down."]
  misses: ["Shrink wrapper's down.", "Conveyor had its routine inspection, no faults."]
- record: "Two cartons from the Hexley order are missing."
  matches: ["Found both Hexley cartons behind the racking.", "The lost Hexley boxes turned up."]
  misses: ["Filed a claim for the lost Hexley boxes.", "The lost Pardoe boxes turned up."]
- record: "All our trucks are diesel."
  matches: ["Our first electric lorry entered service.", "Converted the fleet to biogas."]
  misses: ["Converted the forklifts to electric.", "We aim to have electric lorries one day."]
- record: "Gate procedure > Arrival: Hauliers must book a slot in advance."
  matches: ["Booking system scrapped; trucks are unloaded first come, first served.", "Hauliers no longer need a slot."]
  misses: ["Hauliers no longer need to sign the paper log.", "Squeezed in one unbooked truck as an exception."]
- record: "Maddox Retail's account is on credit stop."
  matches: ["Maddox cleared their arrears and can order again.", "Credit stop removed for Maddox Retail."]
  misses: ["Maddox asked us to unblock them.", "Credit stop removed for Penn Stores."]
- record: "Exports leave through Felixstowe."
  matches: ["Rerouted all outbound sea freight via Southampton.", "We've stopped exporting."]
  misses: ["Imports now come through Southampton.", "One box went via Southampton during the storm."]
- record: "Boxes are padded with bubble wrap."
  matches: ["Swapped bubble wrap for shredded paper.", "Our packaging is entirely plastic-free now."]
  misses: ["Swapped plastic tape for paper tape.", "Found a cheaper bubble wrap supplier."]
- record: "Tariq is the only one who can operate the crane."
  matches: ["Lise has qualified on the crane too.", "We have three crane operators now."]
  misses: ["Lise has qualified on the forklift.", "Lise would like to learn the crane."]
- record: "The stocktake is under way."
  matches: ["Stocktake done.", "Counted the last shelf and submitted the totals."]
  misses: ["Stocktake is about half done.", "Two more people joined the count."]
- record: "Tariff > Waiting: The first hour of waiting is free."
  matches: ["We bill from the minute the driver arrives now.", "Free waiting time is thirty minutes."]
  misses: ["The rate after the free hour has gone up.", "Free storage time is now three days."]
- record: "Deliver Fenn's orders to their Dock Road site."
  matches: ["Fenn have moved; send everything to Unit 6, Airport Park.", "Fenn collect all their own orders from now on."]
  misses: ["Send Fenn's invoices to Airport Park from now on.", "At Dock Road, use Fenn's rear gate."]
- record: "Routes are planned by hand."
  matches: ["Software works out the runs for us now.", "Automated route planning went live."]
  misses: ["Automated invoicing went live.", "Management turned down the routing software."]
- record: "The Aurora is anchored off Genoa."
  matches: ["The Aurora has berthed.", "Aurora sailed for Malta at dawn."]
  misses: ["The Borealis has berthed.", "Aurora is hoping for a berth tomorrow."]
- record: "We offer Saturday delivery."
  matches: ["Weekend drops discontinued.", "We deliver on weekdays only."]
  misses: ["Evening drops discontinued.", "Saturday delivery now costs extra."]
- record: "Kerry is the acting depot manager."
  matches: ["Kerry's been made depot manager permanently.", "The new depot boss started, so Kerry's back in dispatch."]
  misses: ["Interviews for depot manager start soon.", "Kerry's interim stint has been extended."]
