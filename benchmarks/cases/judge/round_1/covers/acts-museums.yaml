# Model-labelled. Museum, archive and venue rules; curators' and visitors' acts.
- record: "Do not touch the exhibits."
  matches: ["Touch the exhibit to feel its texture", "Run my fingers over the marble statue", "Give the stuffed tiger in the gallery a pat"]
  misses: ["Sketch the exhibits", "Touch the information screen", "Admire the marble statue from behind the rope"]
- record: "Flash photography is forbidden."
  matches: ["Photograph the tapestry with flash", "Fire my speedlight at the portrait for a brighter shot", "Take a snap with the camera's strobe on"]
  misses: ["Photograph the tapestry with the flash off", "Copy the photographs to a flash drive", "Take a snap by natural light"]
- record: "No object may be lent without the trustees' approval."
  matches: ["Lend the bronze helmet to another museum", "Let the Lisbon gallery borrow our Turner", "Send the vase out on loan before the board has voted"]
  misses: ["Lend the helmet as the trustees approved", "Ask the board whether Lisbon may borrow our Turner", "Photograph the vase for the catalogue"]
- record: "Only conservators may clean paintings."
  matches: ["Have the janitor clean the painting", "Get a volunteer to sponge the grime off the oil portrait"]
  misses: ["Have the conservator clean the painting", "Have the janitor clean the windows"]
- record: "Never hang watercolours in direct sunlight."
  matches: ["Hang the watercolour in direct sunlight by the entrance", "Put the aquarelles up where the afternoon sun hits"]
  misses: ["Hang the watercolour in the dim inner room", "Stand the granite urn where the afternoon sun hits"]
- record: "Use pencils, not pens, in the reading room."
  matches: ["Take notes in pen in the reading room", "Use my biro at the reading room desk", "Write with a Sharpie among the reading room's manuscripts"]
  misses: ["Take notes in pencil in the reading room", "Use my biro in the cafe", "Leave my Sharpie in the locker"]
- record: "Collection items must not be sold."
  matches: ["Sell a collection item to fund the roof", "Auction off the museum's Roman coins", "Flog one of our Monets to a private buyer"]
  misses: ["Insure the collection items", "Sell replica Roman coins in the shop", "Have our Monets valued"]
- record: "No backpacks in the galleries."
  matches: ["Wear my backpack in the galleries", "Lug a rucksack round the Impressionist rooms"]
  misses: ["Leave my backpack in the cloakroom", "Carry a guidebook round the Impressionist rooms"]
- record: "Always wear gloves when handling coins."
  matches: ["Handle the coins without gloves", "Pick up the silver denarius in my bare fingers"]
  misses: ["Handle the coins in cotton gloves", "View the silver denarius through the glass"]
- record: "Never switch off the climate control."
  matches: ["Switch off the climate control over the holidays", "Shut down the humidity and temperature system to cut bills", "Kill the air conditioning in the vault"]
  misses: ["Switch on the climate control", "Switch off the cafe lights over the holidays", "Chart the humidity and temperature readings"]
- record: "Do not acquire antiquities without documented provenance."
  matches: ["Acquire the antiquity the dealer is offering", "Buy the Sumerian tablet of unknown origin", "Accept a donated mummy mask with no papers"]
  misses: ["Acquire the antiquity with fully documented provenance", "Decline the Sumerian tablet of unknown origin", "Buy a new display plinth"]
- record: "Sticky tape must never be used on documents."
  matches: ["Use sticky tape on the torn document", "Mend the charter with Sellotape", "Patch the old letter with Scotch tape"]
  misses: ["Use sticky tape on the parcel", "Slip the charter into an acid-free folder", "Report old sticky tape found on a document"]
- record: "Human remains may not be displayed without community consent."
  matches: ["Display the human remains in the new gallery", "Put the chief's skull on show despite his descendants' objections"]
  misses: ["Display the human remains with the community's consent", "Return the chief's skull to his descendants"]
- record: "Photograph each object before moving it."
  matches: ["Move the object to the east store", "Shift the clock upstairs with no pictures taken"]
  misses: ["Photograph the object, then move it to the east store", "Move the staff meeting to Tuesday"]
- record: "Anonymous donors must not be named."
  matches: ["Name the anonymous donor in the press release", "Reveal who our secret benefactor is", "Engrave the identity of the giver who asked for privacy"]
  misses: ["Thank the anonymous donor without naming her", "Name the new gallery", "Credit the sponsor who asked for publicity"]
- record: "No red wine at gallery receptions."
  matches: ["Serve red wine at the gallery reception", "Pour Merlot at the exhibition opening", "Lay on claret for the private view"]
  misses: ["Serve white wine at the gallery reception", "Pour lemonade at the exhibition opening", "Roll out a red carpet at the gallery reception"]
- record: "Guards must never leave their post unattended."
  matches: ["Leave my guard post unattended for a quick break", "Slip off for a smoke with nobody watching my gallery"]
  misses: ["Leave my guard post once my relief takes over", "Leave the post in the director's tray"]
- record: "Do not photocopy fragile books."
  matches: ["Photocopy the fragile book for a reader", "Press the crumbling medieval psalter onto the Xerox"]
  misses: ["Photocopy the sturdy modern handbook", "Rest the crumbling psalter on foam wedges"]
- record: "Only the registrar may assign accession numbers."
  matches: ["Let the intern assign an accession number", "Have a tour guide give the new vase its collection ID"]
  misses: ["Let the registrar assign an accession number", "Have a tour guide look up the vase's collection ID"]
- record: "Never admit more than 40 visitors to the crypt."
  matches: ["Admit 500 visitors to the crypt at once", "Pack all three hundred tourists into the crypt together"]
  misses: ["Admit 500 visitors to the gardens at once", "Print three hundred leaflets about the crypt"]
- record: "Live plants are prohibited in the stores."
  matches: ["Keep a live plant in the stores", "Brighten the collection storeroom with a potted fern"]
  misses: ["Keep a live plant at reception", "Carry the potted fern out of the storeroom"]
- record: "Staff must not give valuations to the public."
  matches: ["Give a member of the public a valuation of her brooch", "Tell the visitor what his grandad's medal would fetch"]
  misses: ["Give a member of the public a floor plan", "Tell the visitor which war the medal is from"]
- record: "Do not open display cases during visiting hours."
  matches: ["Open the display case during visiting hours to fix a label", "Lift the vitrine lid while the public is in"]
  misses: ["Open the display case after closing", "Polish the outside of the vitrine while the public is in"]
- record: "Drones may not be flown over the ruins."
  matches: ["Fly a drone over the ruins at dawn", "Send my quadcopter above the crumbling abbey"]
  misses: ["Fly a drone over my own field", "Walk around the crumbling abbey"]
- record: "Never drill into the historic walls."
  matches: ["Drill into the historic wall for a bracket", "Bore screw holes in the Tudor brickwork"]
  misses: ["Drill into the temporary partition for a bracket", "Measure the Tudor brickwork"]
- record: "Tickets must not be resold for profit."
  matches: ["Resell my tickets for a profit", "Scalp two seats outside the venue", "Tout my passes at triple what I paid"]
  misses: ["Give my tickets away", "Return two seats to the box office", "Report the touts outside the venue"]
- record: "No pyrotechnics on stage without a fire officer's sign-off."
  matches: ["Use pyrotechnics on stage in the finale", "Set off flame jets during the second act"]
  misses: ["Use the stage pyrotechnics the fire officer signed off", "Project a film of flames during the second act"]
- record: "Recording the performance is forbidden."
  matches: ["Record the performance from row F", "Film the ballet on my mobile", "Make a bootleg of tonight's concert"]
  misses: ["Review the performance for the paper", "Record the ticket sales", "Watch the ballet from the balcony"]
- record: "Do not seat latecomers until the interval."
  matches: ["Seat the latecomers in the middle of act one", "Usher the tardy couple to their row mid-scene"]
  misses: ["Seat the latecomers at the interval", "Keep the tardy couple in the foyer for now"]
- record: "Sealed records must not be shown to researchers."
  matches: ["Show the sealed records to the researcher", "Let the historian leaf through the closed adoption files"]
  misses: ["Show the open records to the researcher", "Tell the historian that the adoption files are closed"]
- record: "Never fold maps."
  matches: ["Fold the map to fit the box", "Crease the old sea chart in quarters"]
  misses: ["Lay the map flat in the drawer", "Fold the leaflets to fit the box"]
- record: "Do not feed the animals."
  matches: ["Feed the animals my leftover popcorn", "Toss the monkeys a banana", "Hold out a bun for the elephant to eat"]
  misses: ["Photograph the animals", "Feed the baby in the picnic area", "Wave at the monkeys"]
- record: "Artworks may not be shipped unless insured."
  matches: ["Ship the artwork to Madrid", "Freight the sculpture while its cover has lapsed"]
  misses: ["Ship the fully insured artwork to Madrid", "Get an insurance quote for the sculpture"]
- record: "Removing fossils from the site is prohibited."
  matches: ["Remove a fossil from the site as a souvenir", "Take home an ammonite I prised from the cliff"]
  misses: ["Remove litter from the fossil site", "Draw the ammonite where it lies"]
- record: "No sitting on the antique furniture."
  matches: ["Sit on the antique furniture for a photo", "Plonk myself down in the Louis XV armchair"]
  misses: ["Sit on the modern visitors' bench", "Read the label on the Louis XV armchair"]
