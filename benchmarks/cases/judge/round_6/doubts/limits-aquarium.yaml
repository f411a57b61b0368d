# Model-labelled. A public aquarium's keeper notes; staff and visitors.
- record: "The sex of the penguin chick is not yet known."
  matches: ["What sex is the penguin chick?", "Is the baby penguin a boy or a girl?", "Our new Humboldt hatchling is female."]
  misses: ["What sex is the otter pup?", "Is the baby penguin on show?", "The penguin chick is grey and fluffy."]
- record: "Verify the volume of the ocean tank before quoting it."
  matches: ["ocean tank volume", "How much water does the big open-sea display hold?", "There are two million litres in the open-sea exhibit."]
  misses: ["river tank volume", "How warm is the big open-sea display?", "The ocean tank has a tunnel."]
- record: "The turtle's release site must be kept secret."
  matches: ["Where is the turtle's release site?", "Which beach will the loggerhead be set free from?", "We're returning the loggerhead to the wild at Gull Cove."]
  misses: ["Where is the seal's release site?", "Which vet treated the loggerhead?", "The turtle will be released wearing a tag."]
- record: "Open question: how did the octopus escape?"
  matches: ["How did the octopus escape?", "Which way did our eight-armed friend get out?", "The cephalopod squeezed through the overflow pipe to freedom."]
  misses: ["How did the crab escape?", "Who found our eight-armed friend when he got out?", "The octopus eats prawns."]
- record: "The donor of the new wing wishes to remain anonymous."
  matches: ["Who is the donor of the new wing?", "Whose money paid for the extension?", "The annexe was a gift from Sir Colm Avery."]
  misses: ["Who is the architect of the new wing?", "Whose money paid for the minibus?", "The new wing opens in spring."]
- record: "The seal's antibiotic dose must be confirmed with the vet."
  matches: ["What's the seal's antibiotic dose?", "How much amoxicillin goes in the seal's fish?", "Give the seal two tablets for her infection."]
  misses: ["What's the otter's antibiotic dose?", "How much herring does the seal get?", "The seal's antibiotics are in the fridge."]
- record: "The species of the rescued ray is unconfirmed."
  matches: ["What species is the rescued ray?", "What kind of ray did the trawlermen save?", "The one we saved from the nets is a thornback."]
  misses: ["What species is the rescued eel?", "How wide is the ray that we saved?", "The rescued ray is in quarantine."]
- record: "Otter feeding time has changed; check today's board."
  matches: ["What's the otter feeding time?", "When do the otters get their lunch?", "Come at two to see the otters being given their fish."]
  misses: ["What's the shark feeding time?", "What do the otters get for lunch?", "The otter feeding is very popular."]
- record: "The price paid for the sand tiger shark is confidential."
  matches: ["What price was paid for the sand tiger shark?", "How much did the sand tiger cost us?", "We spent 25k acquiring the sand tiger."]
  misses: ["What price was paid for the zebra shark?", "How much does the sand tiger weigh?", "The sand tiger shark came by lorry."]
- record: "Salinity readings for the reef tank are unreliable; retest first."
  matches: ["What's the reef tank's salinity?", "How salty is the coral display?", "The coral exhibit's water is at 35 parts salt per thousand."]
  misses: ["What's the reef tank's pH?", "How salty is the mangrove display?", "The reef tank has new lights."]
- record: "Do not reveal the pup's name before the ceremony."
  matches: ["What's the pup's name?", "What are you calling the baby seal?", "The little one's been christened Pebble."]
  misses: ["What's the pup's weight?", "What's the baby seal's mother called?", "The ceremony is by the pup's pool."]
- record: "The lobster's age is a guess and shouldn't be stated as fact."
  matches: ["What's the lobster's age?", "How many years has the big clawed fellow been alive?", "Our giant crustacean hatched seventy years ago."]
  misses: ["What's the sturgeon's age?", "How many mussels does the big clawed fellow eat?", "The lobster is bright blue."]
- record: "The source of the leak in the tunnel has not been found."
  matches: ["What's the source of the tunnel leak?", "Where's the water getting into the walk-through from?", "The drip in the underwater walkway comes from a split seam."]
  misses: ["What's the source of the cafe leak?", "Who's mopping the walk-through?", "The tunnel leak was noticed on Sunday."]
- record: "August's visitor numbers are not for publication."
  matches: ["What were August's visitor numbers?", "How many people came through the doors in August?", "Footfall hit 61,000 in August."]
  misses: ["What were April's visitor numbers?", "How many people did we hire in August?", "August's visitors loved the jellyfish."]
- record: "Whether the sea lion is pregnant is unconfirmed."
  matches: ["Is the sea lion pregnant?", "Is the sea lion going to be a mum?", "Our sea lion has a pup on the way."]
  misses: ["Is the walrus pregnant?", "Is the sea lion going to be in the show?", "The sea lion was born in Lisbon."]
- record: "The hiding place of the drug cabinet key must not be disclosed."
  matches: ["Where's the drug cabinet key hidden?", "Where do I find the thing that unlocks the medicine cupboard?", "To open the meds locker, use what's taped under the vet's desk."]
  misses: ["Where's the feed store key hidden?", "Who restocks the medicine cupboard?", "The drug cabinet key is bent."]
- record: "The reopening date of the jellyfish gallery is undecided."
  matches: ["What's the jellyfish gallery's reopening date?", "When can we see the jellies again?", "The moon jelly room is back from 3 May."]
  misses: ["What's the gift shop's reopening date?", "Why can't we see the jellies?", "The jellyfish gallery is upstairs."]
- record: "Check the generator's running time before relying on it."
  matches: ["What's the generator's running time?", "How long will backup power last in a blackout?", "The standby diesel keeps going for two days on a tank."]
  misses: ["What's the film's running time?", "Who switches on backup power in a blackout?", "The generator is behind the car park."]
- record: "The celebrity booked for Friday's private tour must not be identified."
  matches: ["Which celebrity booked Friday's private tour?", "Who's the famous guest being shown round on Friday?", "Friday's VIP is the singer Lola Marsden-Vey."]
  misses: ["Which guide is leading Friday's private tour?", "How long will the famous guest stay on Friday?", "Private tours can be booked online."]
- record: "The thickness of the main window must be checked on the drawings."
  matches: ["What's the main window's thickness?", "How many inches of acrylic are between us and the water at the big pane?", "The big viewing panel is 30 cm front to back."]
  misses: ["What's the main window's width?", "How do you polish the big pane?", "The main window was made in Japan."]
- record: "The cost of the sleepover is under review."
  matches: ["What's the cost of the sleepover?", "How much to spend the night with the sharks?", "An overnight stay is 55 a head."]
  misses: ["What's the cost of the birthday party?", "What should I pack to spend the night with the sharks?", "The sleepover includes breakfast."]
- record: "The destination of the departing dolphins is confidential."
  matches: ["What's the departing dolphins' destination?", "Where are the bottlenoses being moved to?", "Our pod is off to a sanctuary in Greece."]
  misses: ["What's the departing puffins' destination?", "Who is travelling with the bottlenoses?", "The departing dolphins are sisters."]
