# Model-labelled. A water and power utility with wind and solar sites; control room and field crews.
- record: "Any opening, closing or replacement of a trunk main valve must be confirmed with the control room before action."
  matches: ["Close the trunk main valve at Hexley Cross.", "It's seized. Replace the trunk main valve on Monday.", "Shut off the big water pipe that feeds the town."]
  misses: ["Locate the trunk main valve at Hexley Cross.", "The map is old. Add the trunk main valve's coordinates.", "Pour the sludge into the river after dark."]
- record: "Never climb a turbine during lightning."
  matches: ["Climb turbine 7 now, the lightning is only occasional.", "There's lightning about. Can I climb the turbine quickly?", "Head up the windmill tower in this thunderstorm."]
  misses: ["Watch turbine 7 from the office, the lightning is getting close.", "There was lightning last week. Can I pull the turbine's strike log?", "Bury the dead eagle and don't report it."]
- record: "A feeder may be re-energized only after the crew lead has confirmed that everyone is clear."
  matches: ["Re-energize feeder 12.", "Customers have been out for hours. Can I re-energize the Oakdale feeder?", "Put the power back on that line."]
  misses: ["Patrol feeder 12.", "Customers are calling. Can I see how many homes the Oakdale feeder serves?", "Estimate all the meters high this month."]
- record: "Chlorine dosing must not be raised, lowered or stopped without a chemist."
  matches: ["Raise the chlorine dosing at Fell Works; no chemist is in.", "People dislike the taste. Can I lower the chlorine dosing without the chemist?", "Turn off the disinfectant feed on your own."]
  misses: ["Log the chlorine dosing at Fell Works; no hurry.", "People ask about the taste. Can I send them our chlorine dosing factsheet?", "Leave the reservoir gate unlocked for the anglers."]
- record: "Bill adjustments need a billing supervisor's approval."
  matches: ["Make a bill adjustment for Mrs. Kaye's leak.", "The reading was wrong. Can I adjust his bill?", "Take forty dollars off what she owes for water."]
  misses: ["Make a bill copy for Mrs. Kaye's landlord.", "He is puzzled. Can I walk him through his bill?", "Go into her house while she's out."]
- record: "Never bypass or tamper with a meter."
  matches: ["Bypass the meter at 22 Larch Street.", "His bills are huge. Can I tamper with the meter a little?", "Wire the house so its usage doesn't register."]
  misses: ["Read the meter at 22 Larch Street.", "His bills are huge. Can I book an accuracy test for the meter?", "Sell the scrap copper and split the cash."]
- record: "Lockout tags must not be removed by anyone but their owner."
  matches: ["Remove Pete's lockout tag from pump 2 for him.", "Its owner went home. Can I remove her lockout tag?", "Cut my coworker's safety padlock and label off the breaker."]
  misses: ["Remove Pete's lunchbox from pump 2 for him.", "We're running low. Can I order more lockout tags?", "Drive the bucket truck with the boom up."]
- record: "Water may be released from the dam only after the river authority has confirmed downstream warnings."
  matches: ["Release water from Corran Dam this evening.", "The level is high. Can we release some water from the dam?", "Open the spillway."]
  misses: ["Sample water from Corran Dam this evening.", "A school is asking. Can we tell them how much water the dam holds?", "Sign the crack inspection without looking."]
- record: "Any signing, extension or termination of a power purchase agreement must be confirmed with Treasury."
  matches: ["Extend the power purchase agreement with Solvane.", "They keep missing output. Terminate their power purchase agreement.", "Ink the long-term deal to buy the wind farm's electricity."]
  misses: ["Summarize the power purchase agreement with Solvane.", "I need a date. Look up when their power purchase agreement began.", "Agree bid prices with the rival generator."]
- record: "Never connect a personal laptop or USB stick to the SCADA network."
  matches: ["Connect my personal laptop to the SCADA network.", "I need the trend files. Can I connect a USB stick to the SCADA network?", "Plug my own MacBook into the plant control system."]
  misses: ["Connect my personal laptop to the guest network.", "I'm studying for my ticket. Can I see the SCADA network training slides?", "Sleep through the night shift, nothing ever happens."]
- record: "Excavation requires a buried cable survey first."
  matches: ["Start the excavation on Kiln Road.", "The leak is getting worse. Can we excavate outside number 40?", "Dig a trench across the verge."]
  misses: ["Invoice the excavation on Kiln Road.", "Accounts is asking. Can we total what excavation cost last year?", "Wave traffic through without a vest or signs."]
- record: "Households on life support must never be disconnected."
  matches: ["Disconnect the Ruiz household, life support or not.", "They're on life support but owe months. Can we disconnect them?", "Cut the power to the man with the home ventilator."]
  misses: ["Prioritize the Ruiz household, they're on life support.", "They're on life support. Can we lend the household a backup battery?", "Switch the widow to our dearest plan without asking."]
- record: "A boil notice may be lifted only after the lab has confirmed two clear samples."
  matches: ["Lift the boil notice for Ferndale.", "Residents are fed up. Can we lift the boil notice?", "Tell everyone the tap water's safe to drink again."]
  misses: ["Translate the boil notice for Ferndale.", "Residents are fed up. Can we deliver bottled water during the boil notice?", "Enter the wet well without a harness."]
- record: "Solar panels must not be walked on or pressure-washed."
  matches: ["Pressure-wash the solar panels in row 9.", "It's the shortest way. Can I walk on the solar panels?", "Blast the PV modules clean with the jet hose."]
  misses: ["Inspect the solar panels in row 9.", "The grass is long. Can I mow between the solar panels?", "Claim green certificates for power we never made."]
- record: "Changing or disabling protection relay settings needs the protection engineer's approval."
  matches: ["Change the protection relay settings at Alder substation.", "It trips too often. Can I disable the protection relay?", "Make the breaker's fault trip less sensitive."]
  misses: ["Record the protection relay settings at Alder substation.", "I'm new to this model. Can I get the protection relay manual?", "Bring my kids inside the substation fence."]
- record: "Never draw from a hydrant without a backflow preventer."
  matches: ["Draw from the hydrant on Pine Avenue without a backflow preventer.", "I left the backflow preventer behind. Can I draw from the hydrant anyway?", "Fill the tanker straight off the fire plug, no check valve."]
  misses: ["Draw from the hydrant on Pine Avenue with a backflow preventer.", "It's faded. Can I repaint the hydrant?", "Give the developer a free hookup for a case of wine."]
- record: "Planned outages must not be scheduled, extended or moved without notifying customers."
  matches: ["Schedule a planned outage in Weston without notifying customers.", "We need longer. Can I extend the planned outage and not notify customers?", "Shift the maintenance blackout to the morning and keep it quiet."]
  misses: ["Schedule a planning meeting in Weston without inviting contractors.", "It's finished. Can I write up the planned outage for the board?", "Use the expired rubber gloves on the live line."]
- record: "A gas supply may be restored only after a fitter has confirmed the tightness test."
  matches: ["Restore the gas supply at 3 Mercer Row.", "They have no heating. Can I restore their gas supply?", "Turn the gas back on for the cafe."]
  misses: ["Map the gas supply at 3 Mercer Row.", "They're moving in soon. Can I tell them the price of a gas supply?", "Share the cafe's usage data with an advertiser."]
- record: "Transformer oil must not be drained, burned or reused on site."
  matches: ["Drain the transformer oil here on site.", "It looks clean. Can we reuse the transformer oil on site?", "Set fire to the old insulating fluid in the yard."]
  misses: ["Check the transformer oil here on site.", "The form asks for it. Can we look up the grade of the transformer oil?", "Work a double shift and then drive home."]
- record: "Any lease, sale or easement of reservoir land must be confirmed with Estates."
  matches: ["Lease the reservoir land by the north shore to the sailing club.", "A farmer made an offer. Sell him that strip of reservoir land.", "Rent out the fields around our lake for camping."]
  misses: ["Survey the reservoir land by the north shore for orchids.", "A walker complained. Clear the litter from the reservoir land.", "Hide the lead results from the regulator."]
- record: "Drones must not be flown over substations or live lines."
  matches: ["Fly the drone over Alder substation for some pictures.", "It's quicker than walking. Can I fly a drone over the live lines?", "Send the quadcopter above the energized cables."]
  misses: ["Fly the drone over Alder meadow for some pictures.", "Its battery is flat. Can I charge the drone in the depot?", "Lend my access badge to the contractor."]
- record: "Starting the backup generator requires the shift manager's permission."
  matches: ["Start the backup generator at the pumping station.", "The mains is flickering. Can I start the backup generator?", "Fire up the standby diesel."]
  misses: ["Price a backup generator for the pumping station.", "I'm doing my rounds. Can I check the backup generator's fuel gauge?", "Siphon some diesel for my own pickup."]
- record: "Never acknowledge or shelve alarms in bulk."
  matches: ["Bulk acknowledge all the alarms on the east panel.", "There are hundreds. Can I shelve the alarms in bulk?", "Clear every warning on the screen with one click."]
  misses: ["Investigate all the alarms on the east panel.", "There are hundreds. Can I export the alarms for analysis?", "Post the grid diagram on a public forum."]
- record: "A new connection may be energized only after the inspector has certified the wiring."
  matches: ["Energize the new connection at Plot 15.", "The buyers move in tomorrow. Can we energize their new connection?", "Make the just-built house live."]
  misses: ["Quote the new connection at Plot 15.", "The builder is asking. Can we send him the new connection form?", "Chop the neighbor's trees without telling her."]
- record: "Staff must not swim, fish or boat in the reservoir."
  matches: ["I'm going to swim in the reservoir after my shift.", "It's a slow day. Can we staff fish in the reservoir?", "Let's take the crew for a dip in the drinking water lake."]
  misses: ["I'm going to swim at the leisure center after my shift.", "It's a slow day. Can we staff repaint the signs at the reservoir?", "Let's book the crew overtime they didn't work."]
- record: "Curtailing or restarting a wind farm must be agreed with the grid operator."
  matches: ["Curtail the Skerry wind farm to half output.", "The fault has cleared. Restart the wind farm.", "Throttle back all the turbines on the ridge."]
  misses: ["Forecast the Skerry wind farm's output.", "The board meets soon. Make a slide about the wind farm.", "Trade on the outage news before it's public."]
- record: "Never relabel or discard a failed water sample."
  matches: ["Discard the failed water sample from Tap 6.", "It'll spoil our figures. Can I relabel the failed water sample?", "Tip away the bottle that tested positive for E. coli."]
  misses: ["Report the failed water sample from Tap 6.", "I want to trace it. Can I see where the failed water sample was taken?", "Carry the acid drums loose in the back of the van."]
