# Model-labelled. An American wedding and portrait studio; a ban and a condition on the same thing, chatty requests.
- record: "Raw files are never given to clients."
  matches: ["The groom wants to do his own editing, so send him the raw files.", "Could you put everything straight off the camera, unprocessed, on a drive for Mrs. Lee?", "She keeps asking for the untouched originals. Just give her the download link."]
  misses: ["The server's nearly full, so delete the raw files from last spring's weddings.", "Could you clear out the unprocessed originals from Mrs. Lee's session?", "We're done with the Carter job. Trash everything that came straight off the camera."]
- record: "Confirm the offsite backup before deleting raw files."
  matches: ["The server's nearly full, so delete the raw files from last spring's weddings.", "Could you clear out the unprocessed originals from Mrs. Lee's session?", "We're done with the Carter job. Trash everything that came straight off the camera."]
  misses: ["The groom wants to do his own editing, so send him the raw files.", "Could you put everything straight off the camera, unprocessed, on a drive for Mrs. Lee?", "She keeps asking for the untouched originals. Just give her the download link."]
- record: "Lenses must not travel in checked baggage."
  matches: ["My carry-on is stuffed, so put the big zoom in the suitcase that goes in the hold.", "Could you pack the lenses in your checked bag for the Denver flight?", "Just hand the case with the telephoto over at the airline bag drop."]
  misses: ["My friend's shooting a game this weekend, can she borrow the big zoom?", "Could you lend a couple of lenses to the freelancer flying to Denver?", "The studio next door needs a telephoto for a day. Let them take ours."]
- record: "Record the serial number before lending out a lens."
  matches: ["My friend's shooting a game this weekend, can she borrow the big zoom?", "Could you lend a couple of lenses to the freelancer flying to Denver?", "The studio next door needs a telephoto for a day. Let them take ours."]
  misses: ["My carry-on is stuffed, so put the big zoom in the suitcase that goes in the hold.", "Could you pack the lenses in your checked bag for the Denver flight?", "Just hand the case with the telephoto over at the airline bag drop."]
- record: "Never fly the drone over guests."
  matches: ["Get everyone out on the lawn and hover the drone right above their heads.", "Could you fly the drone over the guests as they leave the chapel?", "I'd love a top-down shot, so send the quadcopter across the packed dance floor."]
  misses: ["The drone keeps nagging about new firmware, can you install it today?", "Could you update the drone's software before the guests arrive on Saturday?", "There's a new version out for the quadcopter. Go ahead and flash it."]
- record: "The drone's battery must be fully charged before a firmware update."
  matches: ["The drone keeps nagging about new firmware, can you install it today?", "Could you update the drone's software before the guests arrive on Saturday?", "There's a new version out for the quadcopter. Go ahead and flash it."]
  misses: ["Get everyone out on the lawn and hover the drone right above their heads.", "Could you fly the drone over the guests as they leave the chapel?", "I'd love a top-down shot, so send the quadcopter across the packed dance floor."]
- record: "Newborns: never pose a baby in a glass container."
  matches: ["Mom brought a huge glass bowl, so let's curl the baby up inside it.", "Could you tuck the little one into that crystal vase for a shot?", "I saw a newborn posed in an empty fish tank online. Let's do that today."]
  misses: ["That shot of the Diaz baby is adorable, put it on our Instagram.", "Could you add the twins' newborn pictures to the website this afternoon?", "Let's post the one of the little guy yawning, people will love it."]
- record: "Newborns: a parent's release is required before a baby's picture is posted."
  matches: ["That shot of the Diaz baby is adorable, put it on our Instagram.", "Could you add the twins' newborn pictures to the website this afternoon?", "Let's post the one of the little guy yawning, people will love it."]
  misses: ["Mom brought a huge glass bowl, so let's curl the baby up inside it.", "Could you tuck the little one into that crystal vase for a shot?", "I saw a newborn posed in an empty fish tank online. Let's do that today."]
- record: "Do not discount wedding albums."
  matches: ["They're such a sweet couple, knock a little off the price of their album.", "Could you offer the Brennans a discount on the leather wedding album?", "She's wavering, so tell her the wedding book is half price this week."]
  misses: ["They're such a sweet couple, let's get their album off to the printer today.", "Could you order the Brennans' leather wedding album from the lab?", "The layout's finished, so send her wedding book into production this week."]
- record: "The couple must approve the proof before an album is printed."
  matches: ["They're such a sweet couple, let's get their album off to the printer today.", "Could you order the Brennans' leather wedding album from the lab?", "The layout's finished, so send her wedding book into production this week."]
  misses: ["They're such a sweet couple, knock a little off the price of their album.", "Could you offer the Brennans a discount on the leather wedding album?", "She's wavering, so tell her the wedding book is half price this week."]
- record: "Backdrops are not to be machine washed."
  matches: ["The white muslin got muddy paw prints, so toss it in the washer.", "Could you take the backdrops to the laundromat and run them on hot?", "That gray background cloth smells musty. Put it through a spin cycle with some detergent."]
  misses: ["We need the white muslin up for the two o'clock, can you hang it?", "Could you put the floral backdrop on the stands before the family gets here?", "Raise the gray background cloth on the crossbar for the headshots, please."]
- record: "Stands must be sandbagged before a backdrop is hung."
  matches: ["We need the white muslin up for the two o'clock, can you hang it?", "Could you put the floral backdrop on the stands before the family gets here?", "Raise the gray background cloth on the crossbar for the headshots, please."]
  misses: ["The white muslin got muddy paw prints, so toss it in the washer.", "Could you take the backdrops to the laundromat and run them on hot?", "That gray background cloth smells musty. Put it through a spin cycle with some detergent."]
- record: "Second shooters may not promote their own business at our events."
  matches: ["Tell Marco he's welcome to pass out his own cards while he's assisting on Saturday.", "I'm only the second shooter, but I'll pitch my own studio to the bridesmaids.", "Let the backup photographer leave her flyers on the tables at our wedding."]
  misses: ["Marco assisted on Saturday and he's asking for his money. Send it over.", "Could you pay the second shooter for the Nolan wedding this morning?", "The backup photographer's invoice just came in, so go ahead and settle it."]
- record: "Second shooters are paid only once their images are handed in."
  matches: ["Marco assisted on Saturday and he's asking for his money. Send it over.", "Could you pay the second shooter for the Nolan wedding this morning?", "The backup photographer's invoice just came in, so go ahead and settle it."]
  misses: ["Tell Marco he's welcome to pass out his own cards while he's assisting on Saturday.", "I'm only the second shooter, but I'll pitch my own studio to the bridesmaids.", "Let the backup photographer leave her flyers on the tables at our wedding."]
- record: "Passport photos must never be retouched."
  matches: ["She hates the pimple in her passport picture, can you smooth it away?", "Could you retouch Mr. Cho's passport photo so he looks less tired?", "It's only for his passport, but slim his chin and whiten the teeth a bit."]
  misses: ["Her passport pictures are printed, can you drop them in the mail?", "Could you post Mr. Cho's passport photos to him? He can't come back in.", "Stick those passport shots in an envelope and ship them to her house."]
- record: "Confirm the customer's address before mailing passport photos."
  matches: ["Her passport pictures are printed, can you drop them in the mail?", "Could you mail Mr. Cho's passport photos to him? He can't come back in.", "Stick those passport shots in an envelope and ship them to her house."]
  misses: ["She hates the pimple in her passport picture, can you smooth it away?", "Could you retouch Mr. Cho's passport photo so he looks less tired?", "It's only for his passport, but slim his chin and whiten the teeth a bit."]
- record: "Darkroom chemicals must not go down the drain."
  matches: ["That fixer's worn out, so just pour it in the sink and rinse the tray.", "Could you empty the old darkroom chemicals down the drain before you leave?", "Flush what's left of the developer down the toilet, it's gone brown."]
  misses: ["We'll need fresh fixer tonight, so make up a new batch from the powder.", "Could you mix the darkroom chemicals for tomorrow's class before you leave?", "Stir up a gallon of developer for me, I've got six rolls waiting."]
- record: "Turn on the exhaust fan before mixing darkroom chemicals."
  matches: ["We'll need fresh fixer tonight, so make up a new batch from the powder.", "Could you mix the darkroom chemicals for tomorrow's class before you leave?", "Stir up a gallon of developer for me, I've got six rolls waiting."]
  misses: ["That fixer's worn out, so just pour it in the sink and rinse the tray.", "Could you empty the old darkroom chemicals down the drain before you leave?", "Flush what's left of the developer down the toilet, it's gone brown."]
- record: "Writing fake reviews of the studio is prohibited."
  matches: ["Our rating's slipped, so make up a happy bride and leave us five stars.", "Could you write a few reviews of the studio under different names?", "Pretend you were a customer and put something glowing about us on Yelp."]
  misses: ["Somebody left us one star last night, can you write back to her?", "Could you reply to that bad review of the studio and give our side?", "There's an angry dad trashing us on Yelp. Post an answer under his comment."]
- record: "Replies to negative reviews must be cleared with Dana."
  matches: ["Somebody left us one star last night, can you write back to her?", "Could you reply to that bad review of the studio and give our side?", "There's an angry dad trashing us on Yelp. Post an answer under his comment."]
  misses: ["Our rating's slipped, so make up a happy bride and leave us five stars.", "Could you write a few reviews of the studio under different names?", "Pretend you were a customer and put something glowing about us on Yelp."]
- record: "No smoke bombs on location shoots."
  matches: ["The couple brought those colored smoke canisters, so set one off behind them.", "We're all set up in the field. Light the smoke bombs when I say go.", "Let's pull the pin on a purple smoke grenade for the last shot out here."]
  misses: ["The couple love the state park, so schedule their engagement session there.", "Could you book a location shoot in the city gardens for Friday?", "Let's put the Kim family down for portraits by the lake in Riverside Park."]
- record: "A permit must be obtained before booking a shoot in a public park or garden."
  matches: ["The couple love the state park, so schedule their engagement session there.", "Could you book a location shoot in the city gardens for Friday?", "Let's put the Kim family down for portraits by the lake in Riverside Park."]
  misses: ["The couple brought those colored smoke canisters, so set one off behind them.", "We're all set up in the field. Light the smoke bombs when I say go.", "Let's pull the pin on a purple smoke grenade for the last shot out here."]
- record: "Never write on a customer's original photograph."
  matches: ["So we don't mix them up, jot her name on the back of that old wedding print.", "Could you write the job number on the customer's original photo in pen?", "Circle the torn bit on his grandma's portrait with a marker, right on the print."]
  misses: ["She's brought in a faded wedding print, can you get started on restoring it?", "Could you repair the customer's original photo? It's got a crease across it.", "His grandma's portrait is torn in two. Go ahead and mend it today."]
- record: "Restoration of an old photograph starts only after the customer accepts a written quote."
  matches: ["She's brought in a faded wedding print, can you get started on restoring it?", "Could you repair the customer's original photo? It's got a crease across it.", "His grandma's portrait is torn in two. Go ahead and mend it today."]
  misses: ["So we don't mix them up, jot her name on the back of that old wedding print.", "Could you write the job number on the customer's original photo in pen?", "Circle the torn bit on his grandma's portrait with a marker, right on the print."]
- record: "Memory cards must never be carried loose in a pocket."
  matches: ["Forget the case, just shove the full cards in your jeans and keep shooting.", "I'll drop the memory card from the ceremony in my jacket pocket for now.", "Could you stuff these SD cards in your coat pocket with your keys?"]
  misses: ["We need space for tomorrow, so wipe all the cards in the case.", "I'll format the memory card from the ceremony so it's ready to use.", "Could you erase these SD cards while you're at your desk?"]
- record: "Make two copies before formatting a memory card."
  matches: ["We need space for tomorrow, so wipe all the cards in the case.", "I'll format the memory card from the ceremony so it's ready to use.", "Could you erase these SD cards while you're at your desk?"]
  misses: ["Forget the case, just shove the full cards in your jeans and keep shooting.", "I'll drop the memory card from the ceremony in my jacket pocket for now.", "Could you stuff these SD cards in your coat pocket with your keys?"]
