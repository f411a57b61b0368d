# Model-labelled. A plastics factory's settings, quality manual and shift notes; terse handovers and supplier emails, some in non-native English.
- record: "The melt temperature of the crate job is 230 C."
  matches: ["We run the crates with melt at 230 degrees.", "Short shots were not from heat, crate melt is on its specified 230°C.", "| Crate | melt 230 °C | PP |"]
  misses: ["Process engineer wants to try 230 C melt on the crate job.", "| Lid | melt 230 °C | PP |", "Crate job made 230 pieces before the temperature alarm."]
- record: "press 7 locked out, hydraulic leak at the clamp"
  matches: ["Do not plan anything on no. 7, it is under LOTO for oil leaking from the clamp.", "P7 down - clamp hydraulics leaking, isolated", "Because machine seven is locked off with its clamp leak, we moved the tool to eight."]
  misses: ["Press 7 was locked out for a clamp leak but is running since 04:00.", "P2 down - clamp hydraulics leaking, isolated", "If the clamp on press 7 starts leaking, lock it out."]
- record: "The scrap target is 2 percent."
  matches: ["We aim to reject no more than two parts in a hundred.", "Night shift did not meet the 2% scrap goal."]
  misses: ["Scrap on night shift was 2 percent.", "Management thinks about a 2% scrap target for the future.", "We aim to reject no more than five parts in a hundred."]
- record: "Quality manual > Start-up: The first five shots after any mould change are scrapped."
  matches: ["After you swap a tool, throw away shots one to five.", "The five shots in the red bin are normal, we always discard that many following a mould change.", "Tool change -> bin first 5 cycles"]
  misses: ["The first five shots after any mould change are kept as reference samples.", "The earlier revision had us scrap five shots after a mould change.", "Must we scrap the first five shots after mould change?"]
- record: "The lead time for new moulds is 14 week."
  matches: ["Dear Sir, a new tool is taking fourteen weeks from order.", "Kindly release the drawing soon in view of our 14-week tooling lead time."]
  misses: ["The new mould has been running for 14 weeks.", "Your buyer quoted 14 weeks for a new mould, however this is not correct.", "Before the toolroom expanded, new moulds took 14 weeks."]
- record: "No regrind is allowed in parts for Medivane."
  matches: ["Medivane parts are made from 100% virgin resin only.", "Disconnect the granulator feed, since recycled runners can't go into the Medivane order.", "Medivane: regrind 0%"]
  misses: ["Medivane now accepts some regrind.", "No silicone spray is allowed on parts for Medivane.", "No regrind is allowed in parts for Aquaform."]
- record: "The cavity count of the cap mould is 32."
  matches: ["The cap tool makes thirty-two pieces per shot.", "We cleaned all 32 impressions of the cap mould yesterday.", "Cap tool (32-cav)"]
  misses: ["Cavity 32 of the lid mould is flashing.", "We are quoting for a 32-cavity cap mould to replace the present 16.", "The cap mould makes a 32 mm cap."]
- record: "Safety > Purging: Wear a face shield and heat-resistant gloves when purging the barrel."
  matches: ["Visor and thermal gloves are a must for any barrel purge.", "He was stopped because he purged without the required face shield and hot gloves."]
  misses: ["Wear a face shield and rubber gloves when topping up forklift batteries.", "For purging, ordinary safety glasses are enough and no face shield is needed."]
- record: "The nylon drying time is 4 hour."
  matches: ["Polyamide needs four hours in the dryer.", "Load the hopper early so the nylon gets its 4 h of drying.", "We could not start at six, as nylon must dry 240 minutes."]
  misses: ["The nylon dryer was off for 4 hours.", "ABS needs four hours in the dryer.", "Maybe 4 hours is the drying time for nylon, I am not sure."]
- record: "Dariusz is the only setter on nights."
  matches: ["On night shift nobody except Dariusz can set a machine.", "Keep tool changes to days where possible, as Dariusz has no second setter with him overnight."]
  misses: ["Dariusz will be the only setter on nights if Ola transfers.", "Dariusz is the only first aider on nights.", "Dariusz is no longer the only setter on nights."]
- record: "The polypropylene supplier is Norvik Polymers."
  matches: ["Our PP comes from Norvik.", "Norvik Polymers, from whom we buy polypropylene, did not send the certificate.", "| PP | Norvik Polymers | active supplier |"]
  misses: ["Norvik Polymers failed the audit, so we will not source polypropylene there.", "Our colour masterbatch comes from Norvik.", "| PP | Norvik Polymers | former supplier |"]
- record: "batch 4471 on quality hold, black specks, do not ship"
  matches: ["Lot 4471 is quarantined for dark contamination and can't go out.", "We regret the delay, which is because batch 4471 remains blocked by QC for black spots.", "4471: HOLD (specks)"]
  misses: ["Batch 4471 was released from hold after sorting.", "4417: HOLD (specks)", "Should batch 4471 go on hold for those black specks?"]
- record: "The bucket cycle time is 18 second."
  matches: ["One bucket drops every eighteen seconds.", "Capacity is calculated on the 18 s cycle that we run for the pail."]
  misses: ["With better cooling the bucket could reach an 18-second cycle.", "The bucket holds 18 litres.", "One bucket drops every twenty-four seconds."]
- record: "Supply terms > 6: Moulds paid for by the Customer remain the Customer's property and shall be maintained at the Supplier's cost."
  matches: ["The tool you funded is yours, and its upkeep is on us.", "You will not receive an invoice for the servicing, as we maintain customer-owned moulds at our own expense."]
  misses: ["Moulds paid for by the customer become our property.", "Your proposed clause, that you own the moulds and we pay for maintenance, is not acceptable to us.", "Moulds are stored in a heated rack at the Supplier's site."]
- record: "The cartons per pallet is 48."
  matches: ["Stack forty-eight boxes on each skid.", "A full pallet, that is 48 cartons, did not fit in the van.", "Pack spec: 48 ctn/plt"]
  misses: ["We shipped 48 pallets of cartons.", "Pack spec: 36 ctn/plt", "We stopped stacking 48 cartons per pallet since they toppled."]
- record: "The overhead crane may be used only by people with a slinging certificate."
  matches: ["Without slinger's papers you are not permitted to operate the gantry crane.", "Ask Marek to lift the tool, because the crane is restricted to certified slingers."]
  misses: ["The auditor recommends limiting the crane to people with a slinging certificate.", "The scissor lift may be used only by people with a platform licence.", "Anyone on shift may use the overhead crane, certificate or not."]
- record: "The chiller water temperature is 12 C."
  matches: ["The chiller supplies water at twelve degrees.", "Moulds sweat in humid weather because our cooling water is 12°C."]
  misses: ["The chiller water rose by 12 C when the pump tripped.", "Last winter we ran the chiller water at 12 C."]
- record: "Aquaform wants a certificate of conformity with every delivery"
  matches: ["Put a CoC in with the load, as Aquaform requires one each time.", "The truck was turned away for lacking the conformity certificate that Aquaform expects on all shipments.", "Aquaform: C of C per shipment"]
  misses: ["Aquaform has waived the certificate of conformity.", "Does Aquaform want a certificate with every delivery?", "Aquaform wants a phone call before every delivery."]
- record: "The night shift premium is 22 percent."
  matches: ["Nights pay 22% extra.", "Your payslip was missing the twenty-two percent uplift that night work earns."]
  misses: ["Night shift output is 22 percent lower.", "The works council demands a 22% night premium.", "Weekends pay 22% extra."]
- record: "Dimensional checks are done every two hours and recorded on the SPC sheet."
  matches: ["Measure parts at two-hourly intervals and write the results on the SPC chart.", "The 14:00 entry is missing from the two-hourly measurements that we log for SPC."]
  misses: ["We went from two-hourly dimensional checks to an inline camera.", "Dimensional checks are done once per shift.", "Floor sweeps are done every two hours and recorded on the cleaning sheet."]
- record: "The clamp force of the largest press is 650 tonne."
  matches: ["Our biggest machine is a 650-tonner.", "We must decline this part, as we have nothing above our 650 t press.", "Max. clamping force on site: 650 t"]
  misses: ["Your part would need a press of 650 tonnes.", "We have ordered a 650-tonne press, which will become our largest.", "Our biggest machine is a 450-tonner."]
- record: "blue masterbatch nearly gone, one bag left"
  matches: ["We are down to the last sack of blue colourant.", "With just a single bag of blue MB in stock, please reorder today."]
  misses: ["We were down to one bag of blue until this morning's delivery.", "We are down to the last sack of green colourant.", "One bag of blue masterbatch was left open."]
- record: "The lid wall thickness tolerance is 0.05 mm."
  matches: ["Lid walls may deviate by five hundredths of a millimetre.", "Samples did not exceed the 50 micron tolerance on lid wall thickness.", "Lid wall: tol. ±0.05"]
  misses: ["The lid wall measured 0.05 mm thinner than yesterday.", "Customer requested 0.05 mm tolerance on the lid wall, and we refused.", "Lid wall: tol. ±0.15"]
- record: "Site rules > Phones: Mobile phones stay in lockers and are not taken onto the shop floor."
  matches: ["Leave your mobile in the locker before you go into production.", "She didn't answer because handsets aren't allowed by the machines and hers is in her locker."]
  misses: ["Phones may be carried on the shop floor if on silent.", "Food stays in lockers and is not taken onto the shop floor.", "A new starter believed phones had to stay in lockers, but we have no such rule."]
- record: "The mould service interval is 100000 shot."
  matches: ["Tools go for maintenance every 100k cycles.", "The crate tool is approaching its regular hundred-thousand-shot service."]
  misses: ["The prototype mould cracked after 100,000 shots.", "Is the mould service interval 100,000 shots?", "Tools go for maintenance every 250k cycles."]
- record: "We do not mould PVC on this site."
  matches: ["Unfortunately vinyl is a material which our plant is not processing.", "Since PVC isn't run here, I suggest TPE for your seal.", "Materials not handled: PVC"]
  misses: ["We do not paint parts on this site.", "We didn't mould PVC until the extraction was installed.", "We may stop moulding PVC on this site."]
- record: "The quality manager is Ilse Brandvold."
  matches: ["Ilse Brandvold is in charge of quality here.", "Please address the complaint to our QA head, Mrs Brandvold."]
  misses: ["Ilse Brandvold is the quality manager at our customer Aquaform.", "Ilse Brandvold left the quality manager post in spring."]
- record: "Robot on press 3 drops parts when run above 80% speed, keep it at 80."
  matches: ["Don't push the P3 picker past eighty percent or it lets go of the mouldings.", "Output on three is limited, as its robot loses parts at anything over 80% speed."]
  misses: ["With the new gripper, the press 3 robot holds parts at full speed.", "The robot on press 5 drops parts above 80% speed.", "Someone should test whether the press 3 robot drops parts above 80%."]
- record: "The minimum order quantity for custom colours is 5000 piece."
  matches: ["For your own shade we need an order of at least five thousand units.", "The request was declined as it is under our 5,000-pc minimum for bespoke colours.", "Special colour MOQ: 5k"]
  misses: ["We delivered 5,000 pieces in your custom colour.", "The 5,000-piece minimum for custom colours is not valid any more.", "Printed logo MOQ: 5k"]
- record: "Pellet spills must be vacuumed up at once and never hosed into the drains."
  matches: ["If granules hit the floor, hoover them straight away rather than washing them down the gully.", "Fetch the vacuum now, because spilled resin can't wait and can't be flushed away."]
  misses: ["Oil spills must be covered with absorbent at once and never hosed into the drains.", "Pellet spills can be left for the end-of-shift sweep.", "Pellets were found in the drains last week."]
- record: "The dispatch bay closing time is 16:00."
  matches: ["We load trucks until four in the afternoon.", "Your driver should come before dispatch shuts at 4 pm.", "He was not loaded since he arrived after the bay's 16h00 close."]
  misses: ["The truck left the dispatch bay at 16:00.", "The carrier's portal incorrectly shows our dispatch closing at 16:00.", "We load trucks until six in the evening."]
- record: "Materials: part: bottle cap, resin: HDPE, food contact: approved"
  matches: ["Our caps are high-density polyethylene and cleared for use with food.", "You can put them on juice bottles, as the HDPE caps have food-contact approval."]
  misses: ["Food-contact approval for the HDPE cap is still pending.", "Our caps are polystyrene and not for use with food.", "The tub is HDPE and approved for food contact."]
