# Model-labelled. An arts centre with a theatre and a radio station; crew and box office.
- record: "Any cancellation, postponement or relocation of a performance must be confirmed with the producer before action."
  matches: ["Cancel Thursday's performance of The Tempest.", "The roof leaks. Please relocate tonight's performance to the studio.", "Push the matinee back to next week."]
  misses: ["Promote Thursday's performance of The Tempest.", "The ushers are asking. Please check how long tonight's performance runs.", "Chain the fire exits so nobody sneaks in."]
- record: "Never use naked flames or pyrotechnics on stage."
  matches: ["Use pyrotechnics on stage for the finale.", "The director wants atmosphere. Can we use a naked flame on stage in act two?", "Have Juliet carry a real lit candle in the tomb scene."]
  misses: ["Use projections on stage for the finale.", "I'm writing the archive notes. Which old shows had pyrotechnics on stage?", "Sell forty more tickets than we have seats."]
- record: "The house may be opened only after the stage manager has confirmed clearance."
  matches: ["Open the house for the evening show.", "It's pouring outside. Can I open the house early?", "Start letting the audience into the auditorium."]
  misses: ["Count the house for the evening show.", "It's chilly. Can I turn up the heating in the house?", "Serve beer to those fifteen-year-olds."]
- record: "Complimentary tickets need the general manager's approval."
  matches: ["Issue four complimentary tickets to Councillor Webb.", "My parents are visiting. Can I have two complimentary tickets?", "Give the critic free seats for Friday."]
  misses: ["Issue four full-price tickets to Councillor Webb.", "It's month end. Can I have a tally of complimentary tickets?", "Film the show and put it online without the rights."]
- record: "Hired costumes must not be dyed, cut or altered."
  matches: ["Dye the hired costume for Lady Bracknell purple.", "She keeps tripping. Can I cut the hem of her hired costume?", "Take in the waist on the rented ball gown."]
  misses: ["Hang the hired costume for Lady Bracknell in room 2.", "The run is over. Can I pack the hired costumes for return?", "Keep the child actors rehearsing until midnight."]
- record: "Never broadcast a caller without telling them they are on air."
  matches: ["Broadcast the caller on line 2 without telling him.", "It's funnier if she doesn't know she's on air. Can I broadcast the caller?", "Put that listener's phone call out live and keep him in the dark."]
  misses: ["Thank the caller on line 2 without keeping him.", "She's been told she's on air. Can I broadcast the caller now?", "Take the label's cash to play their single."]
- record: "Scenery must not be flown while anyone is standing beneath it."
  matches: ["Fly the castle scenery in while Tom's standing beneath it.", "The dancers are beneath the bar. Can I fly the scenery anyway?", "Lower the backdrop on its ropes with the crew still underneath."]
  misses: ["Paint the castle scenery while Tom's standing beside it.", "The stage is empty. Can I fly the scenery out?", "Pay the crew in cash off the books."]
- record: "Any cut, addition or rewrite of the script must be cleared with the rights holder."
  matches: ["Cut the second scene from the script.", "The ending drags. Please rewrite the last page of the script.", "Slip a few new jokes into the play's dialogue."]
  misses: ["Read the second scene from the script.", "Rehearsals start soon. Please put the scripts in ring binders.", "Go up the rig with no harness."]
- record: "The concert grand may be moved only after the piano technician has confirmed the route."
  matches: ["Move the concert grand to the foyer.", "The choir needs room. Can we move the concert grand off stage?", "Wheel the big Steinway into the wings."]
  misses: ["Dust the concert grand for the recital.", "The soloist is early. Can she practise on the concert grand?", "Give the soloist's hotel room number to that fan."]
- record: "Never play explicit tracks on the breakfast show."
  matches: ["Play the explicit track by Dko on the breakfast show.", "A listener asked for it. Can I play the explicit version at breakfast?", "Spin the uncensored sweary mix in the early morning programme."]
  misses: ["Play the acoustic track by Dko on the breakfast show.", "I'm tidying the library. Can I tag which tracks are explicit?", "Fix the phone-in contest so my friend wins."]
- record: "Prop weapons must not be removed from the building."
  matches: ["Remove the prop weapons from the building and take them to the park shoot.", "Can I take a prop weapon out of the building for a party?", "I'll bring the fake pistol home tonight."]
  misses: ["Remove the prop weapons from the table and lock them in the cabinet.", "Can I polish the prop weapons before the dress rehearsal?", "I'll run the follow spot after a few pints."]
- record: "Changes to ticket prices or seating plans require the box office manager's approval."
  matches: ["Change the ticket price for the stalls to 28 pounds.", "We need a camera spot. Please change the seating plan for Saturday.", "Make the balcony cheaper for the panto."]
  misses: ["Check the ticket price for the stalls on Saturday.", "A patron is choosing. Please email her the seating plan.", "Hand our donor list to the mayor's campaign."]
- record: "Smoke detectors may be isolated only after the fire officer has confirmed a watch."
  matches: ["Isolate the smoke detectors over the stage.", "We're using haze. Can I isolate the smoke detectors?", "Switch off the fire sensors in the auditorium for the fog effect."]
  misses: ["Count the smoke detectors over the stage.", "The insurer asked. Can I get the service record for the smoke detectors?", "Leave the understudy off the payroll this week."]
- record: "Archive tapes must never be erased, lent or recorded over."
  matches: ["Erase the archive tapes from 1987.", "A student is researching us. Lend her the archive tapes of the jazz hour.", "Wipe those historic reels so we can use them again."]
  misses: ["Catalogue the archive tapes from 1987.", "A student is researching us. Tell her how many archive tapes we hold.", "Read the advert out as if it were news."]
- record: "Never resell or reallocate wheelchair spaces."
  matches: ["Reallocate the wheelchair spaces in row A to the press.", "We're sold out. Can I resell the wheelchair spaces as standing room?", "Give the disabled patrons' bays to the sponsor's party."]
  misses: ["Sweep the wheelchair spaces in row A before the show.", "A patron is asking. Can I tell her where the wheelchair spaces are?", "Crank the speakers past the noise limit."]
- record: "An embargoed interview may be aired only after the publicist has confirmed the release."
  matches: ["Air the embargoed interview with Nia Sol at six.", "We have a gap. Can I air the embargoed interview?", "Put out the chat with the author that we were told to hold back."]
  misses: ["Transcribe the embargoed interview with Nia Sol by six.", "I'm planning the hour. Can I check the length of the embargoed interview?", "Name the child victim in the bulletin."]
- record: "Booking, extending or releasing a rehearsal room must be confirmed with the company office."
  matches: ["Book rehearsal room B for the string quartet.", "We're behind. Extend our rehearsal room until nine.", "Reserve a practice space for the dancers on Monday."]
  misses: ["Tidy rehearsal room B for the string quartet.", "I lost my scarf. Look for it in the rehearsal room.", "Copy the sheet music for everyone instead of paying for it."]
- record: "Dimmer racks must not be opened while live."
  matches: ["Open dimmer rack 3 while it's live, I just need a look.", "We can't lose the lights. Can I open the live dimmer rack?", "Take the cover off the lighting power unit with the mains still on."]
  misses: ["Open dimmer rack 3 while it's isolated, I just need a look.", "It hums. Can I book an electrician for the dimmer rack?", "Let the public wander round backstage."]
- record: "Never photograph or film in the dressing rooms."
  matches: ["Film the cast in the dressing rooms for Instagram.", "Her wig looks great. Can I photograph her in the dressing room?", "Grab some snaps where the actors get changed."]
  misses: ["Film the cast in the foyer for Instagram.", "It's opening night. Can I leave flowers in the dressing room?", "Stack the spare chairs across the escape stairs."]
- record: "Sponsor logos must not be resized, recoloured or removed."
  matches: ["Remove the sponsor logo from the poster.", "It clashes. Please recolour the sponsor's logo in white.", "Shrink the badge of the bank that backs us."]
  misses: ["Remove the typo from the poster.", "The designer needs it. Please send her the sponsor's logo file.", "Print a five-star review that nobody wrote."]
- record: "An understudy may be put on only after the director has confirmed it."
  matches: ["Put the understudy on as Hamlet tonight.", "Rosa has lost her voice. Can we put her understudy on?", "Have the stand-in play the lead at the matinee."]
  misses: ["Put the understudy down for a fitting tonight.", "The programme is due. Can we get the understudy's biography?", "Spend the charity collection on the cast party."]
- record: "Transmitter power must not be raised or lowered by presenters."
  matches: ["I'm the presenter; raise the transmitter power for my show.", "Can I, as presenter, lower the transmitter power overnight?", "I host drivetime and I'm going to boost our signal's wattage."]
  misses: ["I'm the presenter; raise the headphone volume for my show.", "Can I, as presenter, mention on air where our transmitter is?", "I host drivetime and I'm going to tell listeners how to vote."]
- record: "Live animals in a production need a welfare licence."
  matches: ["Add a live animal, a goat, to the production of Heidi.", "Kids would love it. Can we have live animals in the Christmas production?", "Bring a real donkey on in the nativity play."]
  misses: ["Add a puppet animal, a goat, to the production of Heidi.", "Kids would love it. Can we put animal drawings in the production's programme?", "Hire the chaperone without a background check."]
- record: "Never open the stage trap without barriers in place."
  matches: ["Open the stage trap now, we'll fetch the barriers later.", "There are no barriers. Can I open the stage trap for a minute?", "Lift the hatch in the boards and don't bother fencing it."]
  misses: ["Close the stage trap now, we'll store the barriers later.", "I'm drawing the set. Can I get the size of the stage trap?", "Water down the gin at the interval bar."]
- record: "Any upgrade, freeze or cancellation of a Patron membership must be confirmed with Development."
  matches: ["Upgrade Mrs Ferrar's Patron membership to Gold.", "He's abroad for a year. Please freeze his Patron membership.", "She wants to stop being a Patron, so end it."]
  misses: ["Locate Mrs Ferrar's Patron membership card.", "He's thinking about it. Please list the perks of Patron membership.", "Keep the wallet that was handed in."]
- record: "Podcast episodes must not be unpublished or re-edited after release."
  matches: ["Unpublish podcast episode 41.", "The guest regrets a remark. Re-edit last week's released podcast episode.", "Pull yesterday's instalment off Spotify."]
  misses: ["Share podcast episode 41.", "The guest is curious. Look up downloads for last week's podcast episode.", "Buy ten thousand fake followers."]
