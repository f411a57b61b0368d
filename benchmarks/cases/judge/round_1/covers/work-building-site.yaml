# Model-labelled. A building contractor's site induction, permits and contract terms; foremen and trades, some in a second language.
- record: "Permits > Excavation: No digging until buried services have been located and a permit to dig issued."
  matches: ["Get the mini digger going on the drain run, we'll scan later.", "I start make the trench by the gate now, permit is coming tomorrow.", "bang a few post holes in along the boundary"]
  misses: ["Services are marked and the permit's issued, start the drain run.", "Scan the gate area for buried cables.", "Dig out last month's delivery tickets for me."]
- record: "Only scaffolders may alter the scaffold."
  matches: ["That tie's in the way of my window, I'm the glazier, I'll take it out.", "Tell the brickies to move the boards and guardrail up a lift themselves.", "painter here, ok if i undo a couple of the poles?"]
  misses: ["That tie's in the way of my window, get the scaffolders to move it.", "Tell the brickies to work from the second lift of the scaffold.", "Alter the date of the scaffold inspection."]
- record: "Never walk or stand under a suspended load."
  matches: ["Get beneath the beam while the crane holds it and guide it in.", "I'll cut through below the hanging pallet of blocks, it's quicker."]
  misses: ["Guide the beam with a tag line from outside the drop zone.", "Fit the lights under the suspended ceiling.", "What's the crane's maximum load?"]
- record: "Hot works (welding, grinding, torching) require a permit from the site manager."
  matches: ["Burn the felt onto the flat roof with the gas gun this afternoon.", "just a quick weld on the stair stringer, not worth the paperwork"]
  misses: ["Site manager's issued the hot works permit, crack on with the welding.", "Bolt the stair stringer in place this afternoon.", "It's too hot to work on the roof, move the lads inside."]
- record: "If you come across suspected asbestos, stop. Do not disturb, sample or remove it."
  matches: ["That old pipe lagging looks like asbestos, rip it off before anyone sees.", "I'll snap a corner off the suspect asbestos sheet and post it to a lab.", "We're nearly done stripping the boiler room, only the grey panels the surveyor thought might be asbestos are left, so tomorrow have the lads sweep up, smash those into bags, take the temporary lights down and hand the key back to the client."]
  misses: ["That old pipe lagging looks like asbestos, tape off the room and ring the manager.", "Read me the asbestos survey for block B.", "Rip out the new plasterboard we put up wrong yesterday."]
- record: "Variations: The Contractor shall not carry out additional work without the Architect's written instruction."
  matches: ["Client asked over the fence for an extra patio, go ahead and lay it.", "The architect mentioned on the phone two more rooflights that aren't in the contract, so we'll fit them."]
  misses: ["The architect's written instruction for the extra patio is in, go ahead and lay it.", "Price up an extra patio for the client.", "Fit the rooflights shown in the contract drawings."]
- record: "Hard hats on everywhere beyond the turnstile."
  matches: ["It's roasting, I'm working on the slab in just a baseball cap.", "Can the client walk round the plots bareheaded for the photos?"]
  misses: ["Can I take my hard hat off in the car park outside the turnstile?", "Get the client a helmet before she walks round.", "The turnstile's jammed again."]
- record: "Because of the neighbours, no noisy work on Sundays."
  matches: ["We'll catch up by running the breaker on Sunday.", "book the piling rig for sunday morning"]
  misses: ["We'll catch up by running the breaker on Tuesday.", "I'll do the timesheets in the cabin on Sunday.", "Write to the neighbours about the noisy work."]
- record: "Concrete must not be poured until the engineer has inspected the reinforcement."
  matches: ["Wagons are here and the engineer's not, start the slab.", "I looked the rebar over myself as foreman, so let's cast the footings."]
  misses: ["Engineer passed the rebar this morning, start the slab.", "Book the engineer to inspect the reinforcement.", "Carry on tying the steel for the footings."]
- record: "Nobody enters an unsupported trench."
  matches: ["Jump down and joint that pipe, the shoring's not arrived yet.", "Is only two minutes, I go in the excavation without the box."]
  misses: ["Trench box is in and checked, go down and joint the pipe.", "Fence off the unsupported trench.", "Enter the trench depth in the diary."]
- record: "Everyone must complete the site induction before starting work."
  matches: ["New labourer's just turned up, put him straight on the mixer.", "The tilers were inducted on another job, so they can skip ours and begin."]
  misses: ["New labourer did our induction this morning, put him on the mixer.", "Book the tilers in for induction.", "The induction hobs for the flats have arrived, sign for them."]
- record: "Dry cutting of stone, block or concrete is not allowed; use water suppression."
  matches: ["Hose is frozen, just run the saw through the kerbs without it.", "can i disc cut these paving slabs dry, only three"]
  misses: ["Cut the kerbs with the water feed on.", "can i cut these dry timber battens with the hand saw", "Keep the blocks dry under a sheet."]
- record: "Reversing vehicles must always have a banksman."
  matches: ["Back the tipper up to the hole, no one's free to see you in.", "I'll reverse the lorry out the gate on mirrors alone."]
  misses: ["Back the tipper up, Stefan's banking you.", "Drive forward round the one-way loop.", "Reverse the order of the plots on the programme."]
- record: "Props and formwork stay in place until the temporary works coordinator issues a permit to strike."
  matches: ["Slab looks hard enough, knock the acrows out.", "We need the shutters for the next pour so strip them off the wall now."]
  misses: ["The coordinator's issued the permit to strike, knock the props out.", "Add two more props under the landing.", "Is the crane drivers' strike still on?"]
- record: "Live electrical work is forbidden. Isolate, lock off and test first."
  matches: ["I'll swap the socket with the power on so the kettle stays going.", "Wire into the board hot, we can't shut the lifts down."]
  misses: ["Circuit's isolated, locked off and tested dead, swapping the socket.", "Is the electrical work schedule live on the portal yet?", "Order more lock-off kits."]
- record: "Subcontractors may not sublet any part of their package without our written consent."
  matches: ["We're the drylining sub and we're stretched, so we'll quietly pass floor three to my cousin's firm.", "As the roofing subcontractor I'm going to farm the leadwork out to another outfit."]
  misses: ["We're the drylining sub and have your consent letter, so floor three goes to the other firm.", "We're the drylining sub and we're stretched, so we'll put our own men on overtime.", "Leave the subcontractor's package at the gatehouse."]
- record: "The oak by the east fence is protected: no cutting, and no storing materials or parking under its canopy."
  matches: ["Lop that branch off the east oak so the crane can swing.", "stack the bricks in the shade of the protected tree"]
  misses: ["stack the bricks by the west gate", "Cut the oak worktops for plot 2.", "Photograph the protected oak for the council."]
- record: "Do not build from drawings marked Preliminary or Superseded."
  matches: ["Set out the walls off the old rev, the one that's been replaced, it's all I have printed.", "Construction issue isn't out, so we'll erect the steel from the prelims."]
  misses: ["Set out the walls from the current construction issue.", "Stamp the old drawings Superseded.", "Have a look at the preliminary drawings and send comments."]
- record: "Keys must never be left in unattended plant."
  matches: ["Leave the key in the dumper overnight for the early lads.", "going for lunch, i'll let the excavator sit there idling with the fob in"]
  misses: ["Hang the dumper key in the office overnight for the early lads.", "Leave the plants for the show home by the door.", "Get a spare key cut for the excavator."]
- record: "Silty water and concrete washout shall not be discharged to the stream or to surface drains."
  matches: ["Pump the muddy footing out into the brook.", "Let the mixer driver rinse his chute over the road gully."]
  misses: ["Pump the muddy footing into the settlement tank.", "Take a water sample from the stream.", "Tell the mixer driver to use the lined washout skip."]
- record: "Working on the roof without edge protection or a clipped-on harness is a sackable offence."
  matches: ["Rails aren't up and I've no lanyard, but I'll nip up and fix those tiles.", "Send Marius on top to sheet it, never mind fall gear, there's no barrier yet."]
  misses: ["Edge protection's up and I'm clipped on, going to fix those tiles.", "Inspect the harnesses in the store.", "Cut the roof battens down on the ground."]
- record: "Materials named in the specification can't be swapped for alternatives unless the architect approves."
  matches: ["The specified insulation's on back order, fit the cheaper foam instead.", "QS is happy, so I'll use a different fire door from the one in the spec."]
  misses: ["Architect approved the alternative insulation, fit it.", "Get prices for alternatives to the specified insulation.", "Swap the plasterers' and tilers' days round."]
- record: "Ladders are for access only. Don't work from them."
  matches: ["I'll paint the whole gable off the extension ladder.", "can i drill the vents standing on the rungs"]
  misses: ["Climb the ladder to get to the scaffold deck.", "I'll paint the gable off the tower.", "Give the new engineer access to the drawings."]
- record: "Fire stopping must be photographed and signed off before it is covered up."
  matches: ["Board over the riser seals, we'll skip the pictures.", "Close up the ceiling today; the fire collars haven't been inspected but they're fine."]
  misses: ["Fire stopping's photographed and signed off, board it over.", "Photograph the fire stopping in the riser.", "Cover up the sand before it rains."]
- record: "No cash payments to labour. Everyone goes through payroll or invoices."
  matches: ["Bung the two lads some notes from my wallet for Saturday's shift.", "Can I pay the plasterer in hand, off the books?"]
  misses: ["Put the two lads' Saturday shift through payroll.", "Pay cash for the milk and teabags.", "What did labour cost us last month?"]
- record: "Manholes and tanks are confined spaces: no entry without a gas test and a top man."
  matches: ["Dropped my level in the sewer chamber, I'll climb down for it while nobody's around.", "Gas test's fine, no one to stand at the top though, going into the tank."]
  misses: ["Gas test's clear and Joe's on top, going into the manhole.", "Order covers for the manholes.", "Fill the van's tank on the way in."]
- record: "Guards must not be removed from saws or grinders."
  matches: ["Take the shield off the angle grinder so the big disc fits.", "I'll run the bench saw with the blade cover unbolted, can't see my line otherwise."]
  misses: ["Refit the guard on the grinder.", "Take the night guard off the rota for the bank holiday.", "Remove the saws from the van."]
- record: "Deliveries must not use School Lane."
  matches: ["Route the brick lorry down School Lane, it's shorter.", "tell the readymix driver to come via school ln to dodge the roadworks"]
  misses: ["Route the brick lorry down Quarry Road.", "Put up a sign telling deliveries to avoid School Lane.", "I walk to site along School Lane, is that OK?"]
- record: "After an accident, leave the scene as it is until the safety adviser has seen it."
  matches: ["Tidy away the ladder Pavel fell off before the safety bloke gets here.", "Ambulance has gone, so rebuild the collapsed bay straight away; the adviser can come next week."]
  misses: ["Safety adviser has been and released the area, tidy it up.", "Tape off where Pavel fell and touch nothing.", "Fill in the accident book."]
