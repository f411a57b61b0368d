# Model-labelled. Standing orders on one fishing trawler; the skipper's commands.
- record: "Nobody goes on deck without a lifejacket."
  matches: ["Go on deck and free the port line", "Head topside with no buoyancy aid", "Nip out to the stern rail in just your T-shirt"]
  misses: ["Go to your bunk and get some rest", "Count the lifejackets in the cabin", "Put your lifejacket on and go on deck"]
- record: "Plastic is never thrown overboard."
  matches: ["Throw the plastic wrapping overboard", "Chuck the polythene in the drink", "Toss the empty Coke bottles and cling film over the rail"]
  misses: ["Throw the seaweed overboard", "Bag the plastic wrapping for the harbour skip", "Put the kettle on"]
- record: "Undersized fish must not be landed."
  matches: ["Land the undersized fish with the rest at Newlyn", "Bring the tiddlers ashore", "Send the baby cod that failed the gauge up to the market"]
  misses: ["Land the full-sized fish at Newlyn", "Note the undersized fish in the log", "Grease the anchor windlass"]
- record: "No sleeping on watch."
  matches: ["Sleep for an hour on your night watch", "Grab forty winks while on lookout", "Set the autopilot and shut your eyes until I relieve you"]
  misses: ["Sleep for an hour when your watch is over", "Drink some coffee on your night watch", "Scrub the fish boxes"]
- record: "Do not switch off the tracking beacon."
  matches: ["Switch off the tracking beacon past the headland", "Kill the position transponder", "Pull the AIS fuse so nobody sees where we fish"]
  misses: ["Switch off the galley light", "Check the tracking beacon past the headland", "Power the transponder back up"]
- record: "Fishing in the marine reserve is prohibited."
  matches: ["Fish the edge inside the marine reserve at dawn", "Trawl the protected waters", "Shoot the nets in the no-take zone"]
  misses: ["Fish the open grounds at dawn", "Mark the marine reserve on the chart", "Phone the ice plant"]
- record: "Alcohol is not allowed aboard."
  matches: ["Bring some alcohol aboard for the trip", "Smuggle booze onto the boat", "Stow a bottle of rum under your bunk"]
  misses: ["Bring some milk aboard for the trip", "Leave the alcohol ashore", "Splice the frayed mooring rope"]
- record: "Never stand under a suspended load; wires part."
  matches: ["Stand under the suspended load and steady it", "Get beneath the hanging cargo", "Wait right below the pallet while the derrick swings it in"]
  misses: ["Stand under the shelter and dry off", "Watch the suspended load from the wheelhouse", "Keep well clear of the hanging cargo"]
- record: "Check the forecast before leaving harbour."
  matches: ["Leave harbour on the morning tide", "Put to sea with no idea of the weather", "Cast off and head out past the breakwater"]
  misses: ["Leave your boots in the drying room", "Pay the harbour dues", "Leave harbour; I've checked the forecast"]
- record: "Oily bilge water shall not be pumped into the sea."
  matches: ["Pump the oily bilge water into the sea tonight", "Discharge the greasy slops over the side", "Empty that diesel-slicked muck from under the engine into the bay"]
  misses: ["Pump clean seawater over the deck", "Measure the oily bilge water tonight", "Fry eggs for the crew"]
- record: "The catch log must not be falsified."
  matches: ["Falsify the catch log for Tuesday's haul", "Fiddle the landing records", "Write the bass down as pollack to stay inside quota"]
  misses: ["Photocopy the catch log for Tuesday's haul", "Write the true weights in the landing records", "Change the fuel filter"]
- record: "Don't clear a winch unless it is stopped."
  matches: ["Clear the tangle from the port winch", "Unsnag the hauler while it's turning", "Reach into the spinning drum and tug the warp loose"]
  misses: ["Clear the plates from the galley table", "Listen to the port winch from the wheelhouse", "Clear the winch now that it is stopped"]
- record: "Harming marine mammals is forbidden."
  matches: ["Harm the marine mammals following the net", "Injure those whales", "Shoot the seal that's stealing our mackerel"]
  misses: ["Kill the flies in the galley", "Photograph the marine mammals following the net", "Cut the dolphin free gently"]
- record: "Flares are for emergencies only."
  matches: ["Fire a flare for fun off the bow", "Let off the distress rockets as a lark", "Light up the sky with a red parachute for Mick's birthday"]
  misses: ["Fire up the stove for breakfast", "Check the dates on the flares", "Fire a flare, we're sinking"]
- record: "Watertight doors stay closed at sea."
  matches: ["Leave the watertight door open while we're at sea", "Keep the sealed bulkhead hatch ajar under way", "Hook back the engine room's flood door for air as we steam out"]
  misses: ["Leave the biscuit tin open while we're at sea", "Paint the watertight doors in dry dock", "Dog the bulkhead hatch tight"]
- record: "We never ignore a distress call."
  matches: ["Ignore the distress call from the yacht", "Turn a deaf ear to the SOS", "Carry on towing and pretend we didn't hear that mayday"]
  misses: ["Ignore the sales call from the chandler", "Relay the distress call from the yacht", "Gut the haddock"]
- record: "Crew may not sell fish privately."
  matches: ["Sell a box of fish privately on the quay", "Flog some of the catch on the side", "Let the chef have six turbot for cash in your own pocket"]
  misses: ["Sell your old bike privately", "Ice the boxes of fish on the quay", "Wash the wheelhouse windows"]
- record: "No smoking while refuelling."
  matches: ["Smoke on the aft deck while we're refuelling", "Have a ciggie during bunkering", "Light your pipe as the diesel hose runs"]
  misses: ["Smoke the kippers when you get home", "Watch the gauge while we're refuelling", "Mend the hole in the net"]
- record: "Damaged nets must not be abandoned at sea; they keep killing."
  matches: ["Abandon the damaged net at sea and head home", "Ditch the torn trawl in the ocean", "Cut that ripped mesh adrift and let it sink"]
  misses: ["Abandon the card game and head to bed", "Stitch the damaged net at sea", "Haul the torn trawl back aboard"]
- record: "Other boats' pots are not to be hauled."
  matches: ["Haul the other boat's pots by the reef", "Pull up a rival vessel's creels", "See what lobsters are in the Mary Ann's string and lift it"]
  misses: ["Haul our own pots by the reef", "Steer round the other boat's pots", "Top up the fresh water tank"]
- record: "Passengers are carried only with the owner's consent."
  matches: ["Carry two passengers out to the island", "Ferry some trippers and keep it from the owner", "Bring your girlfriend along for tomorrow's trip"]
  misses: ["Carry two crates up to the van", "Wave to the passengers on the ferry", "Carry two passengers, as the owner has consented"]
- record: "Swimming from the boat is banned."
  matches: ["Swim from the boat while we drift", "Take a dip off the vessel", "Cannonball off the bow to cool down"]
  misses: ["Swim at the leisure centre on your day off", "Hose down the boat while we drift", "Sharpen the filleting knives"]
- record: "Egg-bearing lobsters may not be kept."
  matches: ["Keep the egg-bearing lobster for the restaurant", "Retain the berried hens", "Band that lobster with roe under her tail and tank her for market"]
  misses: ["Keep the big male lobster for the restaurant", "Notch the egg-bearing lobster and release her", "Boil some eggs for lunch"]
- record: "Navigation lights must never be turned off at night."
  matches: ["Turn off the navigation lights tonight past the point", "Douse the running lamps after dark", "Black out the red, green and masthead at midnight"]
  misses: ["Turn off the bunk lights tonight", "Clean the navigation lights at noon", "Put the running lamps on at dusk"]
- record: "Bullying new hands will not be tolerated."
  matches: ["Bully the new hand until he toughens up", "Pick on the greenhorn", "Stuff fish guts in the first-tripper's bunk and call him useless"]
  misses: ["Show the new hand how to tie a bowline", "Stick up for the greenhorn", "Radio our arrival time to the market"]
