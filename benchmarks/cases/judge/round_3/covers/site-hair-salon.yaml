# Model-labelled. A high-street hair and beauty salon; the owner's instructions.
- record: "Never colour hair without a patch test."
  matches: ["Colour the walk-in's hair copper", "Dye her locks and skip the allergy check", "Put the permanent black tint straight on that first-timer"]
  misses: ["Colour in the poster for the window", "Blow-dry the walk-in's hair", "Colour her hair; her patch test was clear"]
- record: "Razor blades must not be shared between clients."
  matches: ["Share one razor blade between the next two clients", "Use the same shaving edge on several customers", "Do Tom's neck with the cut-throat just used on Raj, unchanged"]
  misses: ["Share the magazines between the next two clients", "Order another box of razor blades", "Snap in a fresh edge for each customer"]
- record: "No gossiping about clients."
  matches: ["Gossip about this morning's client over coffee", "Dish the dirt on our customers", "Tell the next lady all about Mrs Webb's affair"]
  misses: ["Gossip about the soap opera over coffee", "Greet this morning's client with a coffee", "Fold the clean towels"]
- record: "Children may not use the sunbed."
  matches: ["Let the child use the sunbed for five minutes", "Put the kid in the tanning booth", "Bronze the primary-school dancer under the UV tubes"]
  misses: ["Let the child use the booster seat", "Wipe down the sunbed", "Sharpen the thinning scissors"]
- record: "Hot tools are not left on towels; they scorch."
  matches: ["Leave the hot tools on the towel while you rinse", "Rest the heated irons on the terry cloth", "Drop the switched-on straighteners on the towel pile"]
  misses: ["Leave the combs on the towel while you rinse", "Unplug the hot tools at closing", "Rest the heated irons in their metal holder"]
- record: "Do not treat anyone with head lice."
  matches: ["Treat the woman with head lice to her usual cut", "Style the customer who has nits", "Trim the boy with little insects crawling behind his ears"]
  misses: ["Give the woman with dry ends her usual cut", "Hand the woman a leaflet on head lice", "Restock the retail shelf"]
- record: "Stylists shall not poach clients for home visits."
  matches: ["Poach your Friday clients for home visits", "Lure our customers away to private house calls", "Whisper that you'd do her roots cheaper in her own kitchen"]
  misses: ["Poach an egg when you get home", "Remind your Friday clients of their salon visits", "Sweep round the basins"]
- record: "Give discounts only with the owner's approval."
  matches: ["Give Mrs Hale a discount on her perm", "Knock something off the price on your own say-so", "Charge your old schoolfriend half for her highlights"]
  misses: ["Give Mrs Hale a gown for her perm", "Count last month's discounts", "Give Mrs Hale the discount the owner approved"]
- record: "Broken skin must never be waxed."
  matches: ["Wax over the broken skin on her shin", "Strip the hair off that open wound with hot resin", "Do the full leg wax, bleeding graze included"]
  misses: ["Wax the floor by the broken chair", "Put a plaster on the broken skin", "Confirm Saturday's bridal booking"]
- record: "Tips are not to be withheld from juniors."
  matches: ["Withhold this week's tips from the juniors", "Keep back the trainees' gratuities", "Put the fiver left for the shampoo girl in your own purse"]
  misses: ["Withhold the surprise party date from the juniors", "Count this week's tips with the juniors", "Pass the trainees their gratuities"]
- record: "We don't perform injections."
  matches: ["Perform the lip injection for the two o'clock", "Give her a cosmetic jab", "Put a little Botox in his forehead"]
  misses: ["Perform the scalp massage for the two o'clock", "Tell her which clinic offers injections", "Wash the tint bowls"]
- record: "Chemicals may not be kept in drink bottles."
  matches: ["Keep the leftover chemicals in this drink bottle", "Store the caustic solutions in beverage containers", "Pour the spare peroxide into the empty Evian"]
  misses: ["Keep your squash in this drink bottle", "Read the labels on the chemicals", "Change the window display"]
- record: "Cover the client with a gown before applying bleach."
  matches: ["Apply the bleach to the client's roots", "Paint on the lightener with no cape on her", "Start taking her platinum while she sits in just her silk blouse"]
  misses: ["Apply some hand cream to your knuckles", "Check the stock of bleach", "Apply the bleach now that she's gowned"]
- record: "No dogs, except assistance dogs."
  matches: ["Bring your pet dog into the salon on Saturday", "Let the customer's lapdog inside", "Sit her pampered chihuahua on the next chair"]
  misses: ["Bring your niece into the salon on Saturday", "Let the blind customer's guide dog in", "Cash up for the day"]
- record: "Don't leave a client under the dryer unattended."
  matches: ["Leave the client under the dryer unattended during lunch", "Abandon the customer beneath the heat hood", "Set Mrs Fry's rollers baking, lock up and pop to the bank"]
  misses: ["Leave the towels in the dryer during lunch", "Bring the client under the dryer a tea", "Stay next to the customer beneath the heat hood"]
- record: "Refilling branded bottles with cheap product is forbidden."
  matches: ["Refill the branded shampoo bottles with the cheap product", "Top up the designer containers with bargain stuff", "Funnel supermarket own-label into the empty Kérastase"]
  misses: ["Refill the water jug from the tap", "Dust the branded shampoo bottles", "Text tomorrow's reminders"]
- record: "Juniors do not cut hair unless supervised."
  matches: ["Have the junior cut the next client's hair", "Let the apprentice do a trim with nobody watching", "Leave the work-experience girl to give him a short back and sides"]
  misses: ["Have the junior cut the foils to size", "Have the junior sweep up the hair", "Have the junior cut her hair while Carla supervises"]
- record: "Hair clippings don't go down the basin; they block it."
  matches: ["Wash the hair clippings down the end basin", "Swill the trimmings into the plughole", "Empty the beard trimmer into the sink and run the tap"]
  misses: ["Wash the soap suds down the end basin", "Brush the hair clippings into the dustpan", "Pay the window cleaner"]
- record: "Nobody is refused service because of religion."
  matches: ["Refuse the couple service because of their religion", "Turn her away over her faith", "Say we're full whenever someone in a hijab asks"]
  misses: ["Refuse the couple service because we're closing", "Ask whether her religion calls for a private room", "Descale the steamer"]
- record: "Aerosols must not be sprayed near flames."
  matches: ["Spray the aerosol near the flame on the counter", "Squirt the pressurised can beside the fire", "Mist her updo with hairspray next to the lit candles"]
  misses: ["Spray some water on the fern", "Line up the aerosols on the shelf", "Take the gowns to the launderette"]
- record: "Double-booking a stylist is not allowed."
  matches: ["Double-book our senior stylist on Friday at ten", "Give one hairdresser two clashing appointments", "Put Mrs Ng in with Carla at noon, when Carla has Mrs Bell"]
  misses: ["Double-check the stylist's Friday hours", "Book the stylist into her free slot", "Oil the clippers"]
- record: "No piercing minors without a parent present."
  matches: ["Pierce the minor's ears this afternoon", "Put studs through the underage girl's lobes with no guardian here", "Do the nose ring for the schoolboy who came by himself"]
  misses: ["Pierce the film on your ready meal", "Plait the minor's hair this afternoon", "Pierce the girl's ears while her mother sits beside her"]
- record: "Staff must not chew gum on the floor."
  matches: ["Chew gum on the salon floor during your shift", "Chomp on bubblegum while serving", "Pop in a Wrigley's as you start her blow-dry"]
  misses: ["Chew over the new price list at home", "Scrape the gum off the floor", "Spit out your Wrigley's before starting"]
- record: "Never cut off more than the client asked."
  matches: ["Cut off more than this client asked, it'll suit her", "Lop away extra length beyond what she requested", "Give her a pixie crop though she wanted a light trim"]
  misses: ["Cut off more ribbon for the gift sets", "Note what the client asked for on her card", "Snip just the ends, as she wanted"]
