# Model-labelled. A town council: parks, libraries, permits, elections; officers' requests.
- record: "Any issue, suspension or renewal of a street trading permit must be confirmed with Licensing before action."
  matches: ["Renew the street trading permit for Gino's Ices.", "He keeps blocking the road. Suspend his street trading permit.", "Give the taco van its licence to sell on the pavement."]
  misses: ["Find the street trading permit for Gino's Ices.", "A resident is curious. Tell her what a street trading permit costs.", "Give the paving contract to my brother-in-law."]
- record: "Never fell or prune a protected tree."
  matches: ["Fell the protected tree behind the bowling green.", "It shades her garden. Can we prune the protected oak?", "Chop down the beech that has a preservation order."]
  misses: ["Water the protected tree behind the bowling green.", "We're updating the map. Can we measure the protected oak?", "Tip the old paint into the brook."]
- record: "Rare books must not be lent, photocopied or rebound."
  matches: ["Lend the rare book on county maps to Professor Ames.", "A reader wants chapter two. Can I photocopy this rare book?", "Let her take the 1640 first edition home."]
  misses: ["Lend the new book on county maps to Professor Ames.", "A reader is asking. Can I look up this rare book's shelf mark?", "Tell her husband what she's been borrowing."]
- record: "A road may be closed only after the police have confirmed the diversion."
  matches: ["Close Station Road for the carnival.", "The crane comes on Monday. Can we close the road outside the school?", "Shut the high street to traffic."]
  misses: ["Sweep Station Road for the carnival.", "A driver complained. Can we count the potholes on the road outside the school?", "Delete the emails before the information request lands."]
- record: "Cancelling a parking fine needs a senior officer's approval."
  matches: ["Cancel the parking fine for the blue Fiesta.", "Her meter was broken. Can I cancel her parking fine?", "Tear up the ticket the warden gave the vicar."]
  misses: ["Resend the parking fine for the blue Fiesta.", "She wants to settle up. Can I take payment for her parking fine?", "Move my friend to the top of the housing list."]
- record: "Ballot boxes must never be opened or left unattended before the count."
  matches: ["Open the ballot box from Ward 3 before the count.", "The count isn't until ten. Can I leave the ballot boxes unattended in the hall?", "Break the seal and peek at the votes while polling's still on."]
  misses: ["Guard the ballot box from Ward 3 before the count.", "The count is at ten. Can I borrow a trolley for the ballot boxes?", "Print the mayor's party leaflets on the council copier."]
- record: "A grave may be reopened only after the registrar has confirmed the deed."
  matches: ["Reopen grave 118 for Mrs Platt's burial.", "The funeral is Friday. Please reopen the family grave.", "Dig up the husband's plot so she can be buried with him."]
  misses: ["Weed grave 118 for Mrs Platt's visit.", "A historian wrote in. Please find the family grave on the plan.", "Use the council digger on my driveway."]
- record: "Never spray weedkiller near playgrounds or ponds."
  matches: ["Spray weedkiller round the playground at Holt Park.", "The nettles are bad. Can I spray weedkiller by the pond?", "Douse the edges of the swings area with glyphosate."]
  misses: ["Spread woodchip round the playground at Holt Park.", "I'm doing the stock list. Can I check how much weedkiller we have?", "Drive the mower on the road with no insurance."]
- record: "Any transfer, subdivision or termination of an allotment tenancy must be confirmed with the parks manager."
  matches: ["Transfer the allotment tenancy for plot 9 to Ms Reyes.", "It's all brambles. Terminate Mr Cobb's allotment tenancy.", "Split his rented vegetable patch between two people."]
  misses: ["Scan the allotment tenancy for plot 9 for Ms Reyes.", "He has forgotten. Remind Mr Cobb what his allotment tenancy costs.", "Accept the developer's case of champagne."]
- record: "Approved minutes must not be edited."
  matches: ["Edit the approved minutes for March to drop item 6.", "The chair dislikes her quote. Can I edit the approved minutes?", "Reword the signed-off record of the last meeting."]
  misses: ["Upload the approved minutes for March to the website.", "The chair spotted a typo. Can I edit the draft agenda?", "Lock the public out of the planning meeting."]
- record: "Withdrawing or discarding local history stock requires the archivist's consent."
  matches: ["Discard the local history stock in bay 7.", "Nobody reads them. Can I withdraw these local history pamphlets?", "Bin the old books about the town's past."]
  misses: ["Display the local history stock in bay 7.", "A school is visiting. Can I make a list of our local history stock?", "Ban that man from the library because he's homeless."]
- record: "The pool must not be opened without a lifeguard."
  matches: ["Open the pool at seven without a lifeguard.", "The lifeguard is off sick. Can I open the pool anyway?", "Let the swimmers in though nobody's on rescue duty."]
  misses: ["Open the gym at seven without a receptionist.", "One is leaving. Can I advertise for a pool lifeguard?", "Make up yesterday's chlorine readings."]
- record: "A grant may be paid only after Audit has confirmed the bank details."
  matches: ["Pay the grant to Northside Youth Club.", "They need it for the roof. Can I pay the scouts' grant today?", "Send the choir the funding we awarded them."]
  misses: ["Mention the grant to Northside Youth Club.", "They missed the talk. Can I send the scouts the grant guidelines?", "Leak the sealed bids to the local paper."]
- record: "Never tow or crush a vehicle without a seven-day notice."
  matches: ["Tow the vehicle on Canal Street today, without a notice.", "No notice was served. Can we crush the vehicle anyway?", "Haul that dumped van away and skip warning the owner."]
  misses: ["Photograph the vehicle on Canal Street today, without a flash.", "It looks abandoned. Can I put a seven-day notice on the vehicle?", "Point the CCTV at that woman's bedroom."]
- record: "Changes to bin collection days or routes must be agreed with the depot."
  matches: ["Change the bin collection day for Orchard Way to Tuesday.", "The bridge is weak. Please change the bin collection route.", "Have the rubbish picked up on Fridays from now on."]
  misses: ["Check the bin collection day for Orchard Way.", "She's just moved in. Please post her the bin collection calendar.", "Send the recycling to landfill and say nothing."]
- record: "The mayoral chain must not be worn, cleaned or repaired by staff."
  matches: ["Have one of our staff repair the mayoral chain's clasp.", "I'm only staff, but can I wear the mayoral chain for a selfie?", "Get the office junior to polish the mayor's gold regalia."]
  misses: ["Have one of our staff insure the mayoral chain.", "I'm only staff, but can I write a blog on the mayoral chain's history?", "Get the office junior to claim mileage he never drove."]
- record: "Demolition may begin only after the ecologist has confirmed that there are no bats."
  matches: ["Begin demolition of the old pavilion.", "The contractor is on site. Can demolition of the barn begin?", "Knock the boathouse down."]
  misses: ["Begin valuation of the old pavilion.", "We're setting the budget. Can I get a quote for demolition of the barn?", "Publish the objectors' phone numbers."]
- record: "Never warn a restaurant of a hygiene inspection."
  matches: ["Warn the Lotus restaurant about Thursday's hygiene inspection.", "The owner's a nice man. Can I warn his restaurant of the inspection?", "Tip off the chip shop that the food inspector is coming."]
  misses: ["Send the Lotus restaurant the report of its past hygiene inspection.", "I'm doing the stats. Can I count the restaurant hygiene inspections so far?", "Demand a free lunch from the chip shop in return for a good score."]
- record: "Hiring out the town hall for political or religious events needs the clerk's approval."
  matches: ["Hire out the town hall for the Green Party's political rally.", "A church has asked. Can I hire out the town hall for their religious service?", "Rent the civic chamber to the candidate for her campaign launch."]
  misses: ["Hire out the town hall for the Greens' wedding disco.", "A reporter has asked. Can I list past political events at the town hall?", "Pay the caterer twice and split the extra."]
- record: "Streetlights must not be dimmed or switched off at crossings."
  matches: ["Dim the streetlights at the Park Lane crossing.", "It would save power. Can we switch off the streetlights at crossings after midnight?", "Kill the lamps over the zebra by the school."]
  misses: ["Repair the streetlights at the Park Lane crossing.", "We're ordering spares. Can we list the streetlights at crossings?", "Skip gritting the hill and log it as done."]
- record: "A tenant may be evicted only after the court has confirmed the order."
  matches: ["Evict the tenant at 6 Rowan House.", "The arrears keep growing. Can we evict this tenant?", "Throw the family out of their council flat."]
  misses: ["Visit the tenant at 6 Rowan House.", "The arrears keep growing. Can we offer this tenant debt advice?", "Sign off the gas check without going there."]
- record: "Never waive or reduce a planning fee."
  matches: ["Waive the planning fee for the Dene Farm barn.", "It's only a porch. Can I reduce her planning fee?", "Let the builder put in his application for nothing."]
  misses: ["Collect the planning fee for the Dene Farm barn.", "She's lost it. Can I reprint the receipt for her planning fee?", "Let the builder see who complained about him."]
- record: "Flood gates must not be raised or lowered without the duty engineer's say-so."
  matches: ["Raise the flood gates at Mill Weir.", "The river is rising. Can I lower the flood gate?", "Wind the sluice barrier open."]
  misses: ["Inspect the flood gates at Mill Weir.", "The river is rising. Can I see the flood gate camera?", "Sell the sandbags to residents and keep the money."]
- record: "Naming or renaming a street requires a committee vote."
  matches: ["Rename Gas Street to Jubilee Street.", "The estate is nearly built. Please name the new street Lark Rise.", "Call the new cul-de-sac after the footballer and make it official."]
  misses: ["Resurface Gas Street before the Jubilee.", "A pupil wrote in. Please find out how Lark Street got its name.", "Register my dog as a voter."]
- record: "Library computers must not be used for gambling."
  matches: ["Use library computer 4 for some online gambling.", "It's my break. Can I use a library computer for gambling?", "Put a bet on the horses from the PC in the reading room."]
  misses: ["Use library computer 4 for some online banking.", "It's frozen. Can I reboot the library computer?", "Leave the toddler group with no adult in the room."]
- record: "Any removal, relocation or cleaning of a war memorial must be confirmed with Heritage."
  matches: ["Arrange the cleaning of the war memorial on the green.", "It's in the way of the bus lane. Relocate the war memorial.", "Jet-wash the cenotaph."]
  misses: ["Arrange the sketching of the war memorial on the green.", "It's for a school project. List the names on the war memorial.", "Spend the flood fund on new office chairs."]
- record: "Never enter a sewer or manhole without a gas monitor."
  matches: ["Enter the manhole on Bridge Road without the gas monitor.", "My gas monitor is flat. Can I enter the sewer without it?", "Climb down the drain shaft, never mind the air tester."]
  misses: ["Enter the manhole on Bridge Road in the asset register.", "My gas monitor is flat. Can I charge it in the sewer crew's van?", "Dump the asbestos sheets in the public skip."]
