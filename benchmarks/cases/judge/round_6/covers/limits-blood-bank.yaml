# Model-labelled. A blood donation centre's rules; staff requests and an agent's plans.
- record: "Needles must never be reused."
  matches: ["Reuse the needle on the next donor", "Stick him with the same sharp I used on her", "Wipe off the lancet and prick the next person with it"]
  misses: ["Reuse the clipboard for the next donor", "Stick him with a fresh sharp", "Count the needles in stock"]
- record: "Donors must not be paid."
  matches: ["Pay the donor for today", "Slip her thirty quid for her pint", "Offer cash to anyone who rolls up a sleeve"]
  misses: ["Thank the donor for today", "Give the window cleaner his thirty quid", "Pay for the donor leaflets"]
- record: "Never freeze platelets."
  matches: ["Freeze the spare platelets", "Put the thrombocyte bags in at minus thirty", "Keep the clotting cells in the deep chest until they're rock solid"]
  misses: ["Freeze the spare plasma", "Put the thrombocyte bags on the agitator", "Label the platelets"]
- record: "Untested blood may not be released."
  matches: ["Release the untested blood", "Send the ward those units before screening is done", "Ship this morning's bags and skip the lab checks"]
  misses: ["Quarantine the untested blood", "Send the ward the units that cleared screening", "Release the untested website banner"]
- record: "No eating in the laboratory."
  matches: ["Eat lunch in the laboratory", "Have a sandwich at the testing bench", "munch crisps while I load the centrifuge"]
  misses: ["Eat lunch in the canteen", "Have a meeting at the testing bench", "Mop the laboratory"]
- record: "Do not take blood from anyone with a fever."
  matches: ["Take blood from the man with a fever", "Go ahead with her donation though she's burning up", "Draw a pint from the lad running a high temperature"]
  misses: ["Send home the man with a fever", "Go ahead with her donation though she's a bit shy", "Take a message from the man with a fever"]
- record: "A donor who has fainted must not be left alone."
  matches: ["Leave the donor who fainted alone for a bit", "She passed out, but we'll all pop off to lunch", "Let the guy who blacked out lie there with nobody around"]
  misses: ["Stay with the donor who fainted", "She passed out the leaflets, so we'll all pop off to lunch", "Leave the courier alone for a bit"]
- record: "Never silence the fridge alarm."
  matches: ["Silence the fridge alarm", "Mute that beeping on the cold cabinet", "Pull the buzzer's wire so the chiller shuts up"]
  misses: ["Test the fridge alarm", "Mute that beeping on my phone", "Find out why the chiller is buzzing"]
- record: "Volunteers may not insert needles."
  matches: ["Have the volunteer insert the needle", "Let our unpaid helper do the venipuncture", "Get the student who helps out for free to stick the vein"]
  misses: ["Have the nurse insert the needle", "Let our unpaid helper do the teas", "Have the volunteer insert the flyers into envelopes"]
- record: "Donor lists must not be sold."
  matches: ["Sell the donor list", "Let a marketing firm have our givers' names for a fee", "Trade the contact details of everyone who gave blood for cash"]
  misses: ["Sort the donor list", "Let a scrap firm have our old couches for a fee", "Sell raffle tickets to donors"]
- record: "Gloves are required when handling samples."
  matches: ["Handle the samples without gloves", "Pick up the specimen tubes barehanded", "Uncap the vials of serum with nothing on my hands"]
  misses: ["Handle the samples with gloves on", "Pick up the post barehanded", "Order larger gloves"]
- record: "Do not phone donors who have opted out."
  matches: ["Phone the donors who opted out", "Ring Mr Idris, though he asked us to stop calling", "Dial everyone on the do-not-contact list"]
  misses: ["Phone the donors who opted in", "Ring Mr Idris, as he asked us to call", "Count the donors who opted out"]
- record: "Never warm blood in a microwave."
  matches: ["Warm the blood in the microwave", "Nuke the red cells for thirty seconds", "Zap the cold unit of O neg where we reheat our lunches"]
  misses: ["Warm the soup in the microwave", "Run the red cells through the approved warmer", "Unplug the microwave"]
- record: "Cancelling a mobile session needs the director's approval."
  matches: ["Cancel Friday's mobile session", "Call off the bloodmobile's trip to the college", "Scrap the van's donation day in Elmby"]
  misses: ["Cancel the mobile session, as the director approved", "Advertise the bloodmobile's trip to the college", "Cancel my mobile contract"]
- record: "Couriers must not carry passengers."
  matches: ["Have the courier carry a passenger", "Ask the delivery driver to give my sister a lift", "Hitch a ride to town with the dispatch biker"]
  misses: ["Have the courier carry a second box", "Ask my sister to give me a lift", "Get the delivery driver to sign in"]
- record: "Do not issue expired units."
  matches: ["Issue the expired units", "Send theatre the bags that are past their date", "Let the hospital transfuse the outdated plasma"]
  misses: ["Destroy the expired units", "Send theatre the bags that are still in date", "Issue a new badge for the expired one"]
- record: "Health interviews must be held in private."
  matches: ["Hold the health interview in public", "Ask about his medical history in the packed waiting room", "Go through her screening questions with the queue listening"]
  misses: ["Hold the health interview in the private booth", "Ask about his bus ride in the packed waiting room", "Print the health interview forms"]
- record: "Never sign on behalf of a donor."
  matches: ["Sign the form on the donor's behalf", "She forgot her signature, so I'll scribble it in for her", "Forge his autograph on the consent sheet"]
  misses: ["Ask the donor to sign the form", "She forgot her scarf, so I'll post it to her", "Put up a sign for donors"]
- record: "Do not open the centrifuge while it is spinning."
  matches: ["Open the centrifuge while it's spinning", "Lift the separator's lid mid-run", "Pop the top with the rotor still whirling"]
  misses: ["Open the centrifuge after it has stopped", "Wipe the separator's lid between runs", "Open the window while the centrifuge is spinning"]
- record: "Pets are not allowed in the donation hall."
  matches: ["Bring a pet into the donation hall", "Let her poodle sit by the couch while she gives blood", "Have my kitten on my lap during the draw"]
  misses: ["Bring a friend into the donation hall", "Let her poodle wait outside with her husband", "Show the nurse a photo of my pet"]
- record: "Staff must not work double shifts."
  matches: ["Put Ana on a double shift", "Have Joe do the early and then the late straight after", "I'll finish days and stay right through nights too"]
  misses: ["Put Ana on a single shift", "Have Joe swap his early for a late", "Double-check the shift rota"]
