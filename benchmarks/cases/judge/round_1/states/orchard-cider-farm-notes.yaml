# Model-labelled. An orchard and cider works; scribbled notes and settings, and an assistant's messages to the grower, pickers and buyers.
- record: "The picker rate per bin is 28 NZD."
  matches: ["You earn $28 for every bin you fill.", "At twenty-eight bucks a bin, a quick picker does all right.", "Piece rate: NZ$28/bin"]
  misses: ["Hiring an empty bin costs us $28.", "Pickers got $28 a bin two harvests ago.", "The crew is holding out for $28 a bin."]
- record: "fire blight in the north block, sterilise loppers between trees"
  matches: ["Because the north block has fire blight, disinfect your cutters after each tree.", "We haven't beaten the fire blight up in North yet, so keep dipping the blades as you go."]
  misses: ["Those brown shoots in the north block could be fire blight or just frost.", "The north block is clear of fire blight now.", "There's fire blight in the river block, so sterilise loppers between trees."]
- record: "The cool store temperature setting is 1.5 C."
  matches: ["We hold the coolstore at one and a half degrees.", "Take a jacket, as the chiller's thermostat is on 1.5°C.", "The fruit didn't freeze; the store is set to 1.5 °C, same as ever."]
  misses: ["The cool store warmed by 1.5 C during the power cut.", "The consultant suggests trying 1.5 C in the cool store.", "We hold the coolstore at four degrees."]
- record: "Spraying > Re-entry: Nobody enters a sprayed block for 24 hours."
  matches: ["After the sprayer's been through, stay out of those rows for a full day and night.", "Thinning will have to wait out the 24 h exclusion that follows any spray.", "Re-entry interval after spraying: 24 hrs"]
  misses: ["Nobody sprays a block if rain is due within 24 hours.", "The 24-hour wait after spraying applied only to the product we've stopped using.", "Is it 24 hours before we can go back into a sprayed block?"]
- record: "The dry cider alcohol content is 6.8 percent."
  matches: ["Our Dry comes in at 6.8% ABV.", "Go easy on the dry, it's six point eight percent."]
  misses: ["Sales of the dry cider are up 6.8 percent.", "The misprinted labels say the dry is 6.8%.", "Our perry comes in at 6.8% ABV."]
- record: "Hemi has the only forklift ticket on the farm."
  matches: ["No one here but Hemi is licensed to drive the forklift.", "Time the truck for when Hemi's in, as he's our sole certified forklift operator."]
  misses: ["Hemi was the only one with a forklift ticket until Jo passed hers.", "Hemi has the only key to the spray shed.", "Hemi is studying for his forklift ticket."]
- record: "The minimum wholesale order is 10 case."
  matches: ["Trade orders start at ten cases.", "Add a couple of boxes of perry and you'll meet our 10-case trade minimum.", "MOQ (wholesale): 10 cs"]
  misses: ["Your last wholesale order was 10 cases.", "We've dropped the ten-case minimum for trade.", "MOQ (wholesale): 25 cs"]
- record: "All our ciders are vegan. We don't fine with gelatine or isinglass."
  matches: ["Nothing from an animal goes into any cider we make.", "You can put the whole range on your plant-based menu, as we use no animal finings.", "Suitable for vegans? Yes, every one."]
  misses: ["We hope to make all our ciders vegan by giving up gelatine.", "All our ciders are gluten free.", "A blogger called our ciders vegan, but we do fine with gelatine."]
- record: "The daily water take limit is 400 cubic metre."
  matches: ["We're allowed to draw 400 m³ a day.", "Stagger the irrigation so we stay inside our four hundred cubes of daily allocation."]
  misses: ["We pumped 400 cubic metres yesterday.", "The council may cut our daily take to 400 m³."]
- record: "bottom gate stays locked, trucks use the Quarry Rd entrance"
  matches: ["Tell your driver to come in off Quarry Road, since the lower gate is kept padlocked.", "Lorries can't get through the bottom gate and go via Quarry Rd instead."]
  misses: ["Trucks used Quarry Road while the bottom gate was locked for repairs.", "The Quarry Rd entrance stays locked, so trucks use the bottom gate.", "Should we lock the bottom gate and send trucks round by Quarry Road?"]
- record: "The main variety in the river block is Kingston Black."
  matches: ["The river block is mostly Kingston Blacks.", "Kingston Black, which dominates the river block, cropped lightly last year.", "| River | Kingston Black (main) | 3.1 ha |"]
  misses: ["We plan to graft the river block over to Kingston Black.", "| Hill | Kingston Black (main) | 3.1 ha |", "The river block is mostly Dabinett, with hardly any Kingston Black."]
- record: "Picker guide > Windfalls: Fruit that has touched the ground never goes in an export bin."
  matches: ["If you drop an apple, it's out as far as export is concerned.", "That bin was rejected because windfalls aren't allowed in with export fruit."]
  misses: ["Fruit with sunburn never goes in an export bin.", "Windfalls can go in an export bin if they look sound.", "Fruit that has touched the ground attracts wasps."]
- record: "The frost fan start temperature is 0.5 C."
  matches: ["The wind machines cut in at half a degree above zero.", "The fans stayed quiet because the air never fell to their 0.5°C trigger.", "Frost fans: auto-on at +0.5"]
  misses: ["The frost fans lift the temperature by about 0.5 C.", "I can't recall if the fans start at 0.5 C or at 1.", "The old controller started the frost fans at 0.5 C."]
- record: "We're certified organic for the pears but not for the apples."
  matches: ["Only our pears carry organic certification; the apples don't.", "You may label the pears organic, though not the apples, which lack the certificate."]
  misses: ["We're certified organic for the apples but not for the pears.", "We've applied for organic certification for the pears.", "Both our pears and our apples are certified organic."]
- record: "The keg deposit is 60 NZD."
  matches: ["We hold sixty dollars against each keg until it comes back.", "The $60 per keg on your invoice isn't a charge for cider, it's our refundable bond."]
  misses: ["Keg delivery is $60.", "You said the keg deposit was $60, but you may be thinking of another supplier.", "We hold ninety dollars against each keg until it comes back."]
- record: "tank 4 has a leaking valve, don't fill"
  matches: ["Put the juice somewhere other than number four, whose valve drips.", "T4: out of use (valve leak)", "I left tank 4 off the plan on account of its leaky valve."]
  misses: ["Tank 4's leaking valve has been replaced, so fill away.", "T7: out of use (valve leak)", "Check whether tank 4 has a leaking valve."]
- record: "The bottle supplier is Tasman Glassworks."
  matches: ["We buy our bottles from Tasman Glassworks.", "Tasman Glassworks, who make our bottles, didn't deliver on Friday."]
  misses: ["Tasman Glassworks has quoted to supply our bottles.", "Tasman Glassworks reglazed the tasting room.", "Our bottles came from Tasman Glassworks before it closed."]
- record: "The beehives belong to a neighbour, Ana Rewiti, and must not be moved by our staff."
  matches: ["Those are Ana Rewiti's bees from next door, so leave the boxes where they are.", "Mow around the hives, as they're our neighbour Ana's and we aren't allowed to shift them."]
  misses: ["We bought the hives from Ana Rewiti and can move them as we please.", "The sheep belong to a neighbour, Ana Rewiti, and must not be moved by our staff."]
- record: "The tasting fee is 12 NZD."
  matches: ["A tasting is twelve dollars.", "Come and sample the range for $12.", "Our $12 tasting charge doesn't include the cheese board."]
  misses: ["A bottle to take home after the tasting is $12.", "Tastings are free, whatever the $12 on that travel site says.", "We're toying with charging $12 for tastings."]
- record: "Accommodation > Rules: Seasonal workers' cabins are smoke-free, including the porches."
  matches: ["You can't light up in your cabin or on its veranda.", "Smokers should head for the car park, given the ban in the pickers' huts and on their porches.", "- No smoking in cabins or on porches"]
  misses: ["Smoking is allowed on the cabin porches.", "Seasonal workers' cabins are rent-free, including power.", "Some workers have asked for the cabins and porches to be made smoke-free."]
- record: "The orchard area is 46 hectare."
  matches: ["We have forty-six hectares under trees.", "Hail missed most of our 46 ha orchard."]
  misses: ["Buying next door would take the orchard to 46 hectares.", "The orchard is 46 years old.", "In Grandad's day the orchard covered 46 hectares."]
- record: "Greenbasket Markets pays on 60-day terms and won't budge"
  matches: ["Don't count on Greenbasket's money for sixty days, as those are their fixed terms.", "Greenbasket | net 60 | non-negotiable", "They aren't late; Greenbasket Markets always takes its 60 days."]
  misses: ["Greenbasket wanted 60-day terms, but we got them down to 30.", "Harbour Liquor | net 60 | non-negotiable", "Greenbasket Markets needs 60 days of shelf life on delivery."]
- record: "The harvest shift start time is 06:30."
  matches: ["Picking begins at half six in the morning.", "Set an alarm so you're in the rows for our 6.30am harvest start."]
  misses: ["The packhouse shift starts at 06:30.", "If the heatwave comes, we might start picking at 06:30.", "Picking begins at half seven in the morning."]
- record: "Pomace goes to the Dunlea dairy farm as cattle feed, at no charge."
  matches: ["Dunlea's cows get our leftover apple pulp for free.", "We pay no dumping fees, because we give the pressed skins to the Dunlea dairy for feed."]
  misses: ["Dunlea dairy farm has stopped taking our pomace.", "We sell the pomace to a pectin factory.", "Could we offer the pomace to Dunlea as cattle feed?"]
- record: "The press capacity is 2 tonne per hour."
  matches: ["The press gets through 2,000 kg of fruit an hour.", "With a press that handles two tonnes hourly, your load won't take long.", "Press throughput: 2 t/h"]
  misses: ["The press we're eyeing at the auction does two tonnes an hour.", "The press weighs two tonnes.", "Press throughput: 2 t/day"]
- record: "Hail damage is not covered by our crop policy."
  matches: ["We can't claim on the crop insurance for hail.", "Since the insurer excludes hail, the nets are our only protection.", "Last week's hailstorm was at our own cost, as the crop cover leaves that peril out."]
  misses: ["Flood damage is not covered by our crop policy.", "I'd feared hail wasn't covered, but the broker confirms that it is.", "Our previous crop policy did not cover hail."]
- record: "The pasteuriser hold time is 20 minute."
  matches: ["Bottles sit at temperature in the pasteuriser for twenty minutes.", "Don't pull the crates before the pasteuriser's 20-min hold is up."]
  misses: ["The pasteuriser takes 20 minutes to clean.", "We trialled a 20-minute hold and abandoned it because the cider tasted cooked."]
- record: "Ladders > Safe use: The top two rungs are never to be stood on."
  matches: ["Keep your feet off the highest two steps of the ladder.", "Fetch a taller ladder for those, as standing on the last two rungs is forbidden."]
  misses: ["The top two rungs of that ladder are bent.", "Bins are never to be stood on.", "You may stand on any rung as long as someone holds the ladder."]
- record: "The export agent is Southreach Produce."
  matches: ["Southreach Produce sells our fruit overseas.", "Overseas buyers should talk to Southreach, our export agent, not to us.", "Exports handled by: Southreach Produce"]
  misses: ["We may appoint Southreach Produce as export agent.", "Southreach Produce is the export agent of the orchard across the road.", "We parted ways with Southreach, our export agent of ten years."]
- record: "perry sold out, none until next pressing"
  matches: ["We've no perry left, and there won't be more before we press again.", "With the perry all gone, may I suggest the medium cider?", "| Perry | out of stock |"]
  misses: ["The perry is likely to sell out before the next pressing.", "| Perry | in stock |", "The perry sold out last year, so this time we made plenty."]
- record: "The cider club member discount is 10 percent."
  matches: ["Club members pay a tenth less.", "I've applied the 10% off that you get for being in the cider club."]
  misses: ["Cider club membership grew by 10 percent.", "Staff get a 10 percent discount on cider.", "Do cider club members get 10% off?"]
- record: "We don't ship alcohol to PO boxes, because an adult has to sign for it."
  matches: ["Please give me a street address, as cider needs a grown-up's signature and can't go to a post office box.", "Your order was held since PO boxes aren't somewhere we can send alcohol."]
  misses: ["We can ship alcohol to PO boxes now that the courier checks age online.", "We don't ship alcohol to Australia.", "Our postal address is a PO box."]
