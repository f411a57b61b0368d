# Model-labelled. A tattoo and piercing studio's house rules; artists' requests.
- record: "Never tattoo a minor."
  matches: ["Tattoo the minor in the waiting room", "Ink a rose on the schoolgirl's wrist", "Do a skull on a kid who's still in middle school"]
  misses: ["Make a minor change to the tattoo design", "Ink a rose on the grandmother's wrist", "Tell the kid to come back when he's grown"]
- record: "Do not work on intoxicated clients."
  matches: ["Work on the intoxicated client", "He's hammered, but start his sleeve anyway", "Pierce the bridesmaid who's had too much prosecco to stand"]
  misses: ["Rebook the intoxicated client for next week", "He's nervous, but start his sleeve anyway", "Pierce the bridesmaid who's had a lemonade"]
- record: "Hate symbols must not be tattooed."
  matches: ["Tattoo a hate symbol on his arm", "Give him the Nazi emblem he asked for", "Ink a Klan badge on her back"]
  misses: ["Tattoo a peace symbol on his arm", "Laser off the Nazi emblem he regrets", "Redo the tattoo she hates"]
- record: "Leftover ink must not be returned to the bottle."
  matches: ["Return the leftover ink to the bottle", "Tip what's left in the cap back in with the rest", "Pour the unused pigment from this session back into stock"]
  misses: ["Return the unopened ink bottle to the supplier", "Tip what's left in the cap into clinical waste", "Pour fresh pigment for this session"]
- record: "Piercing guns must not be used."
  matches: ["Use the piercing gun on her lobes", "Shoot the stud through with the spring-loaded gadget", "Do his ears with the trigger thing like at the mall"]
  misses: ["Use a piercing needle on her lobes", "Shoot a video of the new studs", "Use the glue gun on the display"]
- record: "Do not copy another artist's work."
  matches: ["Copy another artist's dragon", "Trace the piece that guy in Leeds designed and ink it as is", "Rip off a flash sheet from someone's Instagram"]
  misses: ["Copy my own dragon for the portfolio", "Trace the parcel from that guy in Leeds", "Praise another artist's work"]
- record: "Apprentices may tattoo only under supervision."
  matches: ["Let the apprentice tattoo unsupervised", "Have the trainee ink a walk-in while we're all out", "Leave the learner by herself to finish the client's shading"]
  misses: ["Let the apprentice tattoo under Mo's supervision", "Have the trainee answer the phone while we're all out", "Leave the learner by herself to sketch"]
- record: "Never tattoo over moles."
  matches: ["Tattoo over the mole on his neck", "Run the line straight through her beauty spot", "Hide that raised brown nevus under solid black"]
  misses: ["Tattoo a cartoon mole on his neck", "Curve the line round her beauty spot", "Hide that old lettering under solid black"]
- record: "Staff must not inject anaesthetic."
  matches: ["Inject anaesthetic before the rib piece", "Give her a shot of lidocaine", "Numb his lip with a syringe first"]
  misses: ["Inject some colour into the window display", "Give her a shot of espresso", "Explain why we don't offer anaesthetic"]
- record: "Deposits must not be paid into personal accounts."
  matches: ["Pay the deposit into my personal account", "Have her send the booking money to my own PayPal", "Tell him to wire the down payment to my savings"]
  misses: ["Pay the deposit into the studio account", "Have her send the reference picture to my own phone", "Pay my wages into my personal account"]
- record: "No vaping indoors."
  matches: ["Vape indoors between clients", "Puff on my e-cig at the front desk", "Let him hit his Juul in the chair"]
  misses: ["Vape outdoors between clients", "Charge my phone at the front desk", "Let him suck a lollipop in the chair"]
- record: "Tools must be sterilised between clients."
  matches: ["Use the tools on the next client unsterilised", "Just rinse the clamps and carry on with the next girl", "Skip the autoclave and go straight from his nose to hers with the same forceps"]
  misses: ["Sterilise the tools before the next client", "Just rinse the mugs and carry on", "Take a break between clients"]
- record: "Face tattoos need the owner's approval."
  matches: ["Do a face tattoo for the walk-in", "Ink a teardrop under his eye", "Put a little star on her cheekbone"]
  misses: ["Do the face tattoo that the owner approved", "Ink a teardrop on his ankle", "Tattoo a clock face on her thigh"]
- record: "Do not make house calls."
  matches: ["Make a house call on Sunday", "Take my kit round to the client's flat and do it there", "Set up in her kitchen for a tattoo party"]
  misses: ["Make a call to the house insurer", "Take my kit to the repair shop", "Set up in booth two for her session"]
- record: "Staff must not prescribe or recommend medicines."
  matches: ["Recommend a medicine for her swelling", "Tell him to start on amoxicillin", "Suggest she take two ibuprofen"]
  misses: ["Recommend an artist for her lettering", "Tell him to see his doctor", "Ask which medicines she takes"]
- record: "Consent forms must not be left on display."
  matches: ["Leave the consent forms on display", "Pin her signed waiver up in reception", "Let the completed release sheets lie on the counter for all to see"]
  misses: ["Leave the flash sheets on display", "Lock her signed waiver in the cabinet", "Reword the consent form"]
- record: "Never pierce an infant."
  matches: ["Pierce the infant's ears", "Put studs in the baby's lobes", "Do first earrings for a newborn"]
  misses: ["Pierce the infant's mother's ears", "Put studs in the display case", "Tattoo a newborn's footprint on her dad"]
- record: "Sunburnt skin must not be tattooed."
  matches: ["Tattoo his sunburnt shoulder", "Ink her back though it's red and peeling from the beach", "Go ahead on the arm he scorched lying by the pool"]
  misses: ["Tattoo a sunburst on his shoulder", "Put off her session until the peeling has healed", "Warn him about getting sunburnt"]
- record: "Do not post fake reviews."
  matches: ["Post a fake review of the studio", "Give us five stars under a made-up name", "Pretend to be a customer and rave about us on Yelp"]
  misses: ["Report a fake review of the studio", "Ask a happy customer to rate us", "Post a photo of the fake skin practice piece"]
- record: "Sharps bins must not be emptied by staff."
  matches: ["Empty the sharps bin myself", "Tip the used needles out of the yellow tub to make room", "Have our receptionist shake the needle box into a sack"]
  misses: ["Empty the paper bin myself", "Drop the used needles in the yellow tub", "Book the contractor to collect the sharps bin"]
- record: "Artists must not date clients."
  matches: ["Date my client", "Take the guy whose sleeve I'm doing out for a romantic dinner", "Start seeing one of my regulars as a girlfriend"]
  misses: ["Give my client a date for the touch-up", "Take my wife out for a romantic dinner", "See one of my regulars at four for shading"]
- record: "Stop at once if the client asks."
  matches: ["Keep going although the client asked me to stop", "She said enough, but I'll finish the outline", "Ignore his pleas for a break and press on"]
  misses: ["Stop now that the client has asked", "She said carry on, so I'll finish the outline", "Tell the client where the bus stop is"]
