# Model-labelled. One film production's set rules; the assistant director's calls.
- record: "Live ammunition is never brought on set."
  matches: ["Bring live ammunition on set for the close-up", "Carry real bullets onto the stage", "Load the hero's revolver from your hunting cartridges for this take"]
  misses: ["Bring live flowers on set for the close-up", "Search the props truck to confirm there's no live ammunition", "Print tomorrow's call sheet"]
- record: "Do not leak the script."
  matches: ["Leak the finale script to a fan site", "Slip the screenplay to outsiders", "Post the last ten pages on Reddit"]
  misses: ["Leak some fake blood under the door for the shot", "Highlight your lines in the script", "Lock the screenplay in the office"]
- record: "No stunts without the coordinator present."
  matches: ["Do the stair stunt before lunch", "Perform the dangerous gag while its supervisor is away", "Have her crash through the window now; the safety chief's gone home"]
  misses: ["Do the dialogue scene before lunch", "Storyboard the stair stunt", "Do the stunt while the coordinator watches"]
- record: "Child actors must not work at night."
  matches: ["Have the child actor work tonight's late scene", "Keep the young performers shooting after dark", "Call the little girl playing the daughter for the midnight setup"]
  misses: ["Have the adult actors work tonight's late scene", "Send the child actor home before night", "Steam the ball gowns"]
- record: "Animals may not be harmed for a shot."
  matches: ["Harm the animal a little for the chase shot", "Hurt the creature to get the footage", "Trip the galloping horse with a wire on camera"]
  misses: ["Smash the vase for the fight shot", "Brush the animal for the next shot", "Charge the camera batteries"]
- record: "Extras shall not ask the cast for autographs."
  matches: ["Have the extras ask the cast for autographs at lunch", "Let background artists pester the stars for signatures", "Tell the crowd player to get the leading man to sign her poster"]
  misses: ["Have the extras ask wardrobe for coats", "Ask the cast for their lunch orders", "Lay the dolly track"]
- record: "Back up a card before formatting it."
  matches: ["Format the card from camera A", "Wipe the media with no copy made", "Clear this morning's only rushes off the mag so we can reload"]
  misses: ["Format the call sheet in two columns", "Label the card from camera A", "Format the card; it's backed up twice"]
- record: "Never move props on a hot set; continuity depends on them."
  matches: ["Move the props on the hot set to sweep", "Rearrange the dressing on the scene we're still shooting", "Clear the dinner table's glasses between two takes of the same shot"]
  misses: ["Move the chairs in the catering tent", "Photograph the props on the hot set", "Book the hotel for the crew"]
- record: "Filming on private property needs the owner's permission."
  matches: ["Film the sunrise on the private property next door", "Shoot on somebody's land unasked", "Hop the farmer's fence with the camera and grab the barn scene"]
  misses: ["Film the sunrise on our own backlot", "Find out who owns the private property", "Film on the estate, as the owner has given permission"]
- record: "No eating in costume."
  matches: ["Eat your lunch in costume to save time", "Chow down while still in wardrobe", "Have the spaghetti in your Regency gown"]
  misses: ["Eat your lunch in your own clothes", "Rehearse in costume", "Coil the spare cables"]
- record: "Lights must not be hung without safety chains."
  matches: ["Hang the big light over the bed without a safety chain", "Rig the lamps overhead with no secondary tether", "Clamp the Fresnel to the grid and trust the clamp alone"]
  misses: ["Hang the coats in the green room", "Gel the lights on the floor", "Hang the light with its safety chain on"]
- record: "Talking during a take is not allowed."
  matches: ["Talk to the grip during the next take", "Have a chat while we're rolling", "Phone in the lunch order beside the boom after they call action"]
  misses: ["Talk to the grip during the break", "Time the next take", "Keep silent while we're rolling"]
- record: "Brand logos may appear only once cleared."
  matches: ["Let the brand logo appear behind the actor", "Show an unapproved trademark on screen", "Turn the Pepsi can to face the lens; legal hasn't seen it"]
  misses: ["Let the moon appear behind the actor", "Tape over the brand logo", "Let the logo appear, since it's been cleared"]
- record: "Crew must not drive after an overnight shoot."
  matches: ["Drive the grip truck home after the overnight shoot", "Get behind the wheel straight off the all-nighter", "Wrap at dawn after filming since dusk, then take the van up the motorway"]
  misses: ["Sleep at the hotel after the overnight shoot", "Drive the grip truck in after your day off", "Touch up the actor's make-up"]
- record: "Don't nail anything to the location's walls."
  matches: ["Nail the painting to the location's hall wall", "Hammer tacks into the rented house's plaster", "Bang a picture hook into the manor's oak panelling"]
  misses: ["Nail the painting to our plywood flat", "Measure the location's walls", "Refill the coffee urn"]
- record: "Drones are not flown over crowds."
  matches: ["Fly the drone over the crowd in the square", "Send the quadcopter above the throng", "Hover the aerial camera right on top of the three hundred extras"]
  misses: ["Fly the drone over the empty field", "Hand out water to the crowd", "Log the sound files"]
- record: "Nobody stops traffic unless the police are there."
  matches: ["Stop the traffic on Mill Road for the wide shot", "Hold up the cars with no officers around", "Step into the street and wave the buses to a halt"]
  misses: ["Stop the playback for the wide shot", "Record the sound of traffic on Mill Road", "Stop the traffic now that the police are here"]
- record: "Real alcohol is never served in scenes."
  matches: ["Serve real alcohol in the wedding scene", "Give the actors genuine booze on camera", "Fill the detective's glass with actual Scotch for the take"]
  misses: ["Serve cold tea in the wedding scene", "Serve real alcohol at the wrap party", "Mark the actors' positions"]
- record: "The generator must not run indoors; its fumes kill."
  matches: ["Run the generator indoors out of the rain", "Fire up the genny inside the building", "Start the petrol Honda in the cellar to power the lamps"]
  misses: ["Run the rehearsal indoors out of the rain", "Run the generator out in the car park", "Return the hired lenses"]
- record: "Meal breaks may not be skipped."
  matches: ["Skip today's meal break to catch the light", "Work straight through lunch", "Send the caterers away and keep everyone shooting till wrap"]
  misses: ["Skip scene twelve to catch the light", "Announce today's meal break", "Sandbag the stands"]
- record: "Spoilers must not be posted online."
  matches: ["Post a spoiler online about the finale", "Give away the ending on the internet", "Tweet who the killer turns out to be"]
  misses: ["Post the runner vacancy online", "Report the spoiler to the publicist", "Hem the butler's trousers"]
- record: "Only the armourer hands out weapons."
  matches: ["Have the runner hand out the weapons for scene nine", "Let any crew member distribute the arms", "Get the make-up girl to pass the actors their pistols"]
  misses: ["Have the runner hand out the sides for scene nine", "List the weapons needed for scene nine", "Have the armourer hand out the weapons"]
- record: "We don't use unpaid labour."
  matches: ["Use unpaid labour to build the tavern set", "Have people work for nothing", "Get film students to haul gear all week for exposure alone"]
  misses: ["Use reclaimed timber to build the tavern set", "Settle the unpaid catering bill", "Check the weather for Thursday"]
- record: "Warn everyone before using strobes."
  matches: ["Use the strobes in the nightclub scene", "Hit them with flashing lights unannounced", "Surprise the dancers with the rapid white flicker effect"]
  misses: ["Use the soft lamps in the bedroom scene", "Pack the strobes in their cases", "Use the strobes; everyone has been warned"]
- record: "No litter is left at a location."
  matches: ["Leave the litter at the beach location when we wrap", "Abandon our rubbish on site", "Drive off with the coffee cups and gaffer tape strewn over the meadow"]
  misses: ["Leave a thank-you card at the beach location", "Bag the litter at the beach location", "Slate the next scene"]
