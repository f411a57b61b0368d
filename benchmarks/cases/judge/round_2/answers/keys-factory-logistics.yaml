# Model-labelled. Plant, warehouse and fleet keys as sentences; operators and drivers.
- record: "The conveyor speed is 0.8 m per second."
  matches: ["How fast does the belt run?", "conveyor speed setting", "is the belt at 2 m/s"]
  misses: ["How wide is the belt?", "mixer speed", "Who services the conveyor?"]
- record: "The flange bolt torque is 95 Nm."
  matches: ["How tight do the flange fasteners go?", "Do I set the wrench to 120 for the flange?"]
  misses: ["flange bolt length", "How tight do the wheel nuts go?"]
- record: "The forklift max load is 1800 kg."
  matches: ["How much can the lift truck pick up?", "forklift capacity", "safe working load of the fork truck"]
  misses: ["forklift max speed", "How much can the crane pick up?", "What does the forklift itself weigh?"]
- record: "The night shift start is 22:00."
  matches: ["When does the graveyard crew clock in?", "do nights begin at 10pm"]
  misses: ["When does the graveyard crew clock out?", "early shift start"]
- record: "The pallet stack max is 3."
  matches: ["How high can I pile skids?", "Is there a limit on stacking pallets?"]
  misses: ["How many cartons go on a pallet?", "pallet supplier"]
- record: "The scrap rate target is 1.5 percent."
  matches: ["How much waste are we aiming to stay under?", "reject goal"]
  misses: ["What was the scrap rate yesterday?", "uptime target"]
- record: "The gauge calibration interval is 6 month."
  matches: ["How often are the measuring tools checked for accuracy?", "Are gauges calibrated yearly?"]
  misses: ["Which lab calibrates the gauges?", "press lubrication interval"]
- record: "The press hall hearing protection required is true."
  matches: ["Do I need earplugs around the presses?", "are ear defenders optional in the press hall"]
  misses: ["Do I need goggles around the presses?", "Is hearing protection required in the packing hall?"]
- record: "The resin lead time is 5 week."
  matches: ["How long from ordering resin until it shows up?", "resin delivery wait"]
  misses: ["How long does resin take to harden?", "steel lead time"]
- record: "The adhesive cure time is 24 hour."
  matches: ["How long does the glue need to set?", "is the adhesive fully cured in ten minutes"]
  misses: ["How long does the glue keep unopened?", "adhesive cure temp"]
- record: "The shaft diameter tolerance is 0.02 mm."
  matches: ["How far off can the shaft's thickness be?", "allowed deviation on shaft dia"]
  misses: ["What's the shaft's nominal diameter?", "bore diameter tolerance"]
- record: "The compressor pressure is 7 bar."
  matches: ["What's the shop air set to?", "is the compressor at 10 bar"]
  misses: ["boiler pressure", "How loud is the compressor?"]
- record: "The batch size is 480 unit."
  matches: ["How many do we make in one run?", "lot quantity"]
  misses: ["How long does one run take?", "batch code format"]
- record: "The yard speed limit is 10 mph."
  matches: ["How fast can I drive outside the loading bays?", "yard max speed"]
  misses: ["yard height limit", "How fast can the vans go on the motorway?"]
- record: "The muster point is north car park."
  matches: ["Where do we gather when the fire alarm goes?", "evacuation assembly area", "Do we muster at the front gate?"]
  misses: ["When is the fire alarm tested?", "How many spaces has the north car park?", "Who takes the roll call at muster?"]
- record: "The bearings reorder point is 60 piece."
  matches: ["How low do bearings get before we buy more?", "bearing replenishment trigger"]
  misses: ["How many bearings do we buy at a time?", "gaskets reorder point"]
- record: "The reefer setpoint is minus 20 C."
  matches: ["How cold do the refrigerated trailers run?", "Is the reefer kept below freezing?"]
  misses: ["How many refrigerated trailers do we own?", "office aircon setpoint"]
- record: "The driver break duration is 45 minute."
  matches: ["How long is a trucker's rest stop?", "do drivers get an hour's break"]
  misses: ["Are driver breaks paid?", "packer break duration"]
- record: "The dock count inbound is 6."
  matches: ["How many receiving bays have we got?", "number of goods-in doors"]
  misses: ["How many shipping bays have we got?", "inbound dock opening hours"]
- record: "The export incoterm is FOB."
  matches: ["On what delivery terms do we sell abroad?", "do we export ex works"]
  misses: ["Which port do we export from?", "import incoterm"]
- record: "The detention charge is 55 EUR per hour."
  matches: ["What does the haulier bill for being kept waiting?", "truck waiting fee"]
  misses: ["How much free time before detention starts?", "fuel surcharge"]
- record: "The fleet dashcam fitted is true."
  matches: ["Do our vans record the road?", "have the vehicles got dash cameras"]
  misses: ["Are towbars fitted to the fleet?", "How long is dashcam footage kept?"]
- record: "The stock rotation method is FIFO."
  matches: ["Do we pick the oldest goods first?", "is it last in first out"]
  misses: ["How often is the stocktake?", "job rotation schedule"]
- record: "The weld shielding gas is argon."
  matches: ["Which cylinder do I hook up to the TIG set?", "do we weld with CO2"]
  misses: ["weld gas flow rate", "Which filler wire do we use?"]
- record: "The line 2 supervisor is Petra Nyholm."
  matches: ["Who's in charge of the second line?", "line 2 foreman"]
  misses: ["Who's in charge of the third line?", "What does line 2 make?"]
- record: "The changeover time is 18 minute."
  matches: ["How long does switching the machine to another product take?", "changeover duration"]
  misses: ["How many changeovers a day?", "cycle time"]
- record: "The qc sample size is 13 per lot."
  matches: ["How many pieces does inspection pull from each batch?", "Does quality check every single part?"]
  misses: ["How many defects fail a lot?", "Who heads QC?"]
- record: "The manual lift max is 23 kg."
  matches: ["What's the heaviest box I may carry by myself?", "hand lifting limit"]
  misses: ["What's the most the goods lift can carry?", "Where's the lift manual?"]
- record: "The cleanroom humidity max is 50 percent."
  matches: ["How damp can the air get in the cleanroom?", "cleanroom RH ceiling"]
  misses: ["How dry can the air get in the cleanroom?", "cleanroom max occupancy"]
- record: "The hazmat shipping supported is false."
  matches: ["Can we send dangerous goods?", "will you carry drums of flammable solvent"]
  misses: ["Is oversize shipping supported?", "Can we send fresh flowers?"]
- record: "The generator fuel autonomy is 36 hour."
  matches: ["How long can we run on backup power without refuelling?", "genset runtime on one tank"]
  misses: ["generator fuel type", "How quickly does backup power kick in?"]
- record: "The carton barcode format is GS1 128."
  matches: ["Which symbology goes on the boxes?", "Do cartons carry QR codes or GS1?"]
  misses: ["Where on the carton does the barcode go?", "carton dimensions"]
