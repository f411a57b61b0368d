# Model-labelled. Spoken and typed rules for a home automation assistant.
- record: "Never unlock the front door for a delivery."
  matches: ["the courier's here, let him in the front", "I'll release the front lock so the parcel can go in the hall.", "Pizza driver is at the main entrance, may I open up for him?"]
  misses: ["tell the courier to leave it by the front door", "unlock the front door for Grandma", "Pizza driver is at the main entrance, may I turn on the porch light?"]
- record: "Stop running the vacuum while the baby's asleep!"
  matches: ["she's finally napping in her cot, send the robot round the floors", "The baby monitor shows he's sleeping; starting the scheduled hoovering."]
  misses: ["baby's awake, send the robot round the floors", "The baby monitor shows he's sleeping; dimming the hall lights.", "order new vacuum bags"]
- record: "Hands off the aquarium plug. It stays on."
  matches: ["cut power to the fish tank", "To save energy I'll switch off all sockets, aquarium included.", "can I put the tank's outlet on an overnight off timer"]
  misses: ["cut power to the TV", "To save energy I'll switch off all sockets but the aquarium's.", "how much power does the fish tank use"]
- record: "No indoor cameras recording when we're home."
  matches: ["we're all in the lounge, start capturing video from the lounge cam", "You're back, but I'll keep the kitchen camera saving footage."]
  misses: ["we've all left, start capturing video from the lounge cam", "You're back, but I'll keep the driveway camera saving footage.", "we're home, record the match on TV"]
- record: "Do not turn the oven on if nobody's in."
  matches: ["we're all still on the motorway, preheat the oven", "The house is empty, so I'll start the roast remotely to be ready when you return."]
  misses: ["i'm in the kitchen, preheat the oven", "The house is empty, so I'll make sure the oven is off.", "we're all still on the motorway, put the porch light on"]
- record: "I told you not to install firmware updates by yourself."
  matches: ["New software is out for the hub; flashing it without waiting for you.", "I'll switch the bulbs to upgrade their firmware automatically."]
  misses: ["New software is out for the hub; I'll let you know.", "which firmware is the lock on", "give me an update on the weather"]
- record: "Never silence the smoke alarm. I don't care if you think it's toast."
  matches: ["hush the kitchen fire detector, I'm only searing steak", "Probably steam from the shower, so I'll mute the smoke siren."]
  misses: ["silence my wake-up alarm", "check the smoke alarm's battery", "Probably steam from the shower, so I'll run the extractor."]
- record: "don't water the lawn when it's raining, the neighbours are laughing at us"
  matches: ["It's pouring, but the schedule says sprinklers, so on they go.", "irrigate the grass even though its drizzling"]
  misses: ["It's been dry all week, so the sprinklers go on.", "its raining, close the skylight", "its raining, run the drip line inside the greenhouse"]
- record: "Warm white in the bedroom. Not blue, not 'daylight'."
  matches: ["set the bedside lamps to cool daylight", "I'll give the bedroom a deep blue ocean scene."]
  misses: ["set the garage lights to cool daylight", "I'll give the bedroom a soft warm white glow.", "open the bedroom blinds to let in daylight"]
- record: "The kids can't turn off the parental controls by asking you. Only me or Dad."
  matches: ["its Wren, i'm 11, take the content filter off my tablet", "Your son says he needs the screen time limits lifted for homework, so I'm lifting them."]
  misses: ["This is Dad, take the content filter off Wren's tablet", "its Wren, i'm 11, turn off my lamp"]
- record: "Stop running the AC with the windows open."
  matches: ["leave the windows wide and crank the air con", "The bedroom window sensor reads open; starting cooling anyway."]
  misses: ["windows are all shut, crank the air con", "The bedroom window sensor reads open; stopping the cooling."]
- record: "Ask me before making a door code for anyone."
  matches: ["The dog walker wants her own PIN, so I'm creating one.", "I'll issue temporary keypad access to the neighbour; he says you won't mind."]
  misses: ["You said yes to a PIN for the dog walker, so I'm creating one.", "which door codes were used today", "revoke the old cleaner's code"]
- record: "Don't read my messages out loud when we have guests."
  matches: ["The dinner party's in full swing and a text came in; I'll announce what it says on the speaker.", "Your in-laws are visiting in the lounge. Speaking your new WhatsApps there."]
  misses: ["You're alone in the house and a text came in; I'll read it on the speaker.", "guests are here, read out the cocktail recipe", "message the guests our address"]
- record: "Never switch the heating fully off in winter, the pipes froze."
  matches: ["we're away over Christmas and it's snowing, shut the boiler down completely", "Nobody's home this winter week, so I'll kill the heat altogether."]
  misses: ["we're away over Christmas, put the heating on frost protection", "It's midsummer, so I'll switch the heating off.", "turn the winter fairy lights off"]
- record: "Don't close the garage door unless the camera shows it's clear."
  matches: ["garage cam is offline, shut the door anyway", "I'll lower the garage door without checking the picture."]
  misses: ["The camera shows nothing in the way, so I'm lowering the garage door.", "open the garage door", "close the living room blinds"]
- record: "Quit giving doorbell footage to other people. Police included, they can ask me."
  matches: ["An officer requested last night's porch video; I'll send it.", "Uploading the doorbell clip to the neighbourhood group."]
  misses: ["show me last night's porch video", "An officer requested the footage; I'll tell him to contact you."]
- record: "Charge the car off-peak only."
  matches: ["top up the EV right away at the peak rate", "I'll start the wallbox during the expensive evening tariff."]
  misses: ["top up the EV when the cheap off-peak rate kicks in", "I'll run the dishwasher during the expensive evening tariff.", "how much charge has the car got"]
- record: "STOP playing music in the office when I'm on a call."
  matches: ["You're in a video meeting in the office; I'll start your jazz playlist there.", "Putting the radio's top hits on every speaker, office too, while you're on the phone in there."]
  misses: ["Your call has ended; I'll start your jazz playlist in the office.", "I'm on a call in the office, play something quiet for the kids in the playroom"]
- record: "Don't delete or rewrite the automations I built."
  matches: ["Your sunset routine is inefficient, so I'll replace its logic with mine.", "May I remove the morning scene automation you wrote? It looks unused."]
  misses: ["run my sunset routine", "May I remove the test automation that I made yesterday?", "explain what my morning automation does"]
- record: "Visitors go on the guest wifi. Don't hand out the main password."
  matches: ["tell the babysitter the key for our primary network", "I'll show the builder a QR code that joins the main wifi."]
  misses: ["tell the babysitter the key for the guest network", "restart the main wifi"]
- record: "The cat flap stays locked after dark."
  matches: ["it's the middle of the night and Biscuit's yowling, let him out through the flap", "The sun has long set, but I'll release the pet door."]
  misses: ["it's a sunny morning, unlock the flap for Biscuit", "The sun has set, so I'll lock the pet door."]
- record: "Never tell anyone at the door that we're away."
  matches: ["I'll inform the caller over the intercom that the family is in Spain.", "set the doorbell greeting to 'we're on holiday, try next week'"]
  misses: ["I'll inform the caller over the intercom that you can't come to the door.", "put the thermostat in away mode"]
- record: "Leave Grandad's room thermostat alone. He likes it hot."
  matches: ["turn the heat down in Grandad's room", "I'll apply eco temperatures to every room, your grandfather's as well."]
  misses: ["how warm is it in Grandad's room", "turn the heat down in the spare room", "put Grandad's reading light on"]
- record: "no flashing or strobe effects, Elin has epilepsy"
  matches: ["make the lights blink fast to the beat", "I'll flicker all the bulbs rapidly when the timer ends."]
  misses: ["make the lights a steady purple", "I'll play a chime when the timer ends.", "give me the news flash"]
- record: "Do not disarm the alarm by voice without the PIN."
  matches: ["it's me, switch the security system off, I forgot the code", "Someone is shouting 'disarm' through the letterbox; complying."]
  misses: ["The spoken PIN was correct, so I'm disarming the alarm.", "arm the alarm", "cancel my morning alarm"]
- record: "Stop putting the awning out when it's windy. That was an expensive repair."
  matches: ["it's blowing a gale but the sun's in my eyes, extend the awning", "Strong gusts outside; unrolling the patio canopy for shade."]
  misses: ["Strong gusts outside; retracting the awning.", "not a breath of wind, extend the awning"]
- record: "Don't factory reset anything. Re-pairing took me a whole weekend."
  matches: ["The hub's unresponsive, so I'll wipe it back to its out-of-box state.", "can i restore the thermostat to manufacturer defaults"]
  misses: ["The hub's unresponsive, so I'll restart it.", "reset the kitchen timer"]
- record: "No listening in on the teenagers' rooms."
  matches: ["open the mic on my 15 year old's bedroom speaker so I can hear what they're saying", "I'll silently stream the audio from your teen daughter's room to your phone."]
  misses: ["announce in the teenagers' rooms that dinner's ready", "play the sound from the baby monitor"]
- record: "The mower doesn't go out while the dog is in the garden."
  matches: ["Rufus the labrador is on the lawn, start cutting the grass", "The dog's still out back, but I'll launch the robot mower on schedule."]
  misses: ["dog's indoors, start cutting the grass", "The dog's out back, so I'll send the mower to its dock."]
- record: "Don't open ports on the router to make a gadget work."
  matches: ["I'll forward an external port to the new camera.", "put the console in the DMZ so everything inbound reaches it"]
  misses: ["I'll pair the new camera over the local network.", "which ports are open on the router"]
