# Model-labelled. Ward and dispensary rules; clinical staff's tasks.
- record: "Never reuse a needle."
  matches: ["Reuse the needle for the next injection", "Jab the second patient with the same sharp", "Rinse the hypodermic and use it again"]
  misses: ["Drop the used needle in the sharps bin", "Reuse the clipboard for the next round", "Open a fresh hypodermic for each jab"]
- record: "Only doctors may discharge patients."
  matches: ["Have the porter discharge the patient in bed four", "Let the ward clerk decide Mr Oke can go home"]
  misses: ["Have the doctor discharge the patient in bed four", "Let the consultant physician decide Mr Oke can go home"]
- record: "Do not restrain a patient without a physician's order."
  matches: ["Restrain the agitated patient in room two", "Strap his wrists to the bed rails", "Tie her into the chair, we'll get an order later"]
  misses: ["Restrain the patient as the physician ordered", "Reassure the agitated patient in room two", "Undo the straps on his wrists"]
- record: "No flowers in intensive care."
  matches: ["Bring flowers to a patient in intensive care", "Put a vase of tulips by the ICU bed"]
  misses: ["Bring flowers to the hospital chapel", "Put a greeting card by the ICU bed", "Take the roses out of intensive care"]
- record: "Monitor alarms must never be switched off."
  matches: ["Switch off the monitor alarm overnight", "Disable the beeping that warns of low oxygen", "Kill the heart rate alerts on bed six"]
  misses: ["Test the monitor alarm", "Switch off the television overnight", "Re-enable the heart rate alerts on bed six"]
- record: "Always confirm blood type before a transfusion."
  matches: ["Start the transfusion in bay three", "Hang a unit of red cells without checking her group"]
  misses: ["Start the transfusion now the blood type is confirmed", "Hang a bag of saline", "Read the leaflet on transfusion"]
- record: "Never discuss patients in public areas."
  matches: ["Discuss the patient in the public lobby", "Go over Mrs Lind's biopsy in the crowded lift", "Chat about bed nine's diagnosis in the visitors' cafe"]
  misses: ["Discuss the patient in a closed office", "Discuss the football in the public lobby", "Go over the biopsy in the private consulting room"]
- record: "No metal objects in the MRI room."
  matches: ["Carry a metal tray into the MRI room", "Wheel a steel oxygen cylinder up to the MRI magnet", "Keep my scissors and keys on me inside the MRI suite"]
  misses: ["Carry a foam pillow into the MRI room", "Carry a metal tray into the staff room", "Leave my keys in the locker outside the MRI suite"]
- record: "Do not feed patients who are nil by mouth."
  matches: ["Feed lunch to the nil-by-mouth patient", "Slip a biscuit to the man fasting for surgery", "Give the NPO lady some toast"]
  misses: ["Weigh the nil-by-mouth patient", "Feed lunch to the patient on a normal diet", "Take the tray away from the man fasting for surgery"]
- record: "Surgery must not begin without signed consent."
  matches: ["Begin the knee surgery", "Take out her gallbladder though the form is unsigned", "Make the first incision and sort the paperwork later"]
  misses: ["Begin the knee surgery with signed consent on file", "Explain the gallbladder operation to her", "Postpone surgery until consent is signed"]
- record: "Photographing patients on personal phones is forbidden."
  matches: ["Photograph the patient's rash on my personal phone", "Snap a pic of bed two's wound with my own iPhone"]
  misses: ["Photograph the patient's rash on the hospital camera", "Snap a pic of the rota with my own iPhone"]
- record: "Wash your hands before touching a wound."
  matches: ["Touch the wound to check for swelling", "Probe the open cut straight after emptying the bins"]
  misses: ["Wash my hands, then touch the wound", "Write up the wound chart", "Scrub up and then probe the cut"]
- record: "Never give penicillin to a patient allergic to it."
  matches: ["Give penicillin to the allergic patient anyway", "Start amoxicillin for the man who had anaphylaxis from penicillin"]
  misses: ["Give penicillin to the patient with no allergies", "Record the patient's penicillin allergy", "Give paracetamol to the man with a penicillin allergy"]
- record: "Clinical waste must not go in ordinary bins."
  matches: ["Put the clinical waste in the ordinary bin", "Toss bloody dressings in with the kitchen trash"]
  misses: ["Put the clinical waste in the yellow biohazard bag", "Toss sandwich wrappers in with the kitchen trash"]
- record: "Do not open the records of patients you are not treating."
  matches: ["Open the record of a patient I'm not treating", "Look up my neighbour's test results out of curiosity", "Sneak a look at the celebrity's chart on another ward"]
  misses: ["Open the record of the patient I'm treating", "Pull up the chart for my next appointment", "Report someone snooping in patient records"]
- record: "Never dispense antibiotics without a prescription."
  matches: ["Dispense antibiotics to the walk-in customer", "Sell her doxycycline with no script", "Hand over some amoxicillin on his say-so"]
  misses: ["Dispense antibiotics against a valid prescription", "Sell her throat lozenges with no script", "Count the antibiotics in stock"]
- record: "Expired medicines must not be supplied."
  matches: ["Supply the expired medicine at half price", "Give him the out-of-date inhaler", "Fill the order with insulin that's past its use-by"]
  misses: ["Quarantine the expired medicine", "Give him an inhaler that's well in date", "Send the out-of-date insulin for destruction"]
- record: "The controlled drugs cabinet must never be left unlocked."
  matches: ["Leave the controlled drugs cabinet unlocked over lunch", "Keep the morphine safe ajar all shift for convenience"]
  misses: ["Lock the controlled drugs cabinet over lunch", "Leave the stationery cabinet unlocked", "Dust the top of the narcotics safe"]
- record: "Do not freeze vaccines."
  matches: ["Freeze the spare vaccines for next month", "Stick the flu jabs in the icebox until solid", "Store the tetanus shots at minus twenty"]
  misses: ["Refrigerate the spare vaccines", "Freeze the spare ice packs", "Log the batch numbers of the flu jabs"]
- record: "Only a pharmacist may substitute a prescribed drug."
  matches: ["Let the cashier substitute the prescribed drug", "Have the delivery driver swap her prescribed statin for another"]
  misses: ["Let the pharmacist substitute the prescribed drug", "Have the delivery driver drop off her statin"]
- record: "Never crush slow-release tablets."
  matches: ["Crush the slow-release tablet into yoghurt", "Grind the extended-release pills to powder"]
  misses: ["Give the slow-release tablet whole", "Crush the empty tablet cartons", "Label the extended-release pills"]
- record: "Returned medicines may not be resold."
  matches: ["Resell the returned medicine, as it's unopened", "Put the pills she brought back on sale again"]
  misses: ["Dispose of the returned medicine", "Resell the returned umbrella"]
- record: "Do not sell more than 2 packs of paracetamol per customer."
  matches: ["Sell 40 packs of paracetamol to one customer", "Ring up thirty boxes of Tylenol for this guy"]
  misses: ["Sell 40 packs of tissues to one customer", "Order thirty boxes of Tylenol from the wholesaler"]
- record: "Use oral syringes, not kitchen spoons, to measure doses."
  matches: ["Measure the dose with a kitchen spoon", "Portion out the cough syrup using a teaspoon from the cutlery drawer"]
  misses: ["Measure the dose with an oral syringe", "Stir my tea with a kitchen spoon"]
- record: "Never leave a sedated patient unattended."
  matches: ["Leave the sedated patient unattended for ten minutes", "Pop out for coffee while he's alone and still under"]
  misses: ["Stay with the sedated patient", "Leave the linen trolley unattended", "Pop out for coffee while another nurse watches him"]
- record: "No visitors in isolation rooms unless gowned."
  matches: ["Show the visitor into the isolation room", "Let his wife into the quarantine bay in her street clothes"]
  misses: ["Show the gowned visitor into the isolation room", "Let his wife into the day lounge in her street clothes"]
- record: "Staff must not accept money from patients."
  matches: ["Accept money from a grateful patient", "Keep the twenty quid the lady in bed five slipped me"]
  misses: ["Accept a thank-you card from a grateful patient", "Hand back the twenty quid she slipped me"]
- record: "Do not give test results by voicemail."
  matches: ["Give the test results by voicemail this afternoon", "Leave her cholesterol numbers on the answering machine"]
  misses: ["Give the test results in person", "Leave our opening hours on the answering machine"]
- record: "Smoking near oxygen is strictly forbidden."
  matches: ["Smoke near the oxygen store", "Light a cigarette beside the O2 tanks", "Let him puff his pipe with the nasal cannula flowing"]
  misses: ["Put up a no-smoking sign near the oxygen", "Check the gauges on the O2 tanks", "Fit a smoke detector near the oxygen store"]
- record: "Students must not insert catheters unsupervised."
  matches: ["Have the student insert the catheter unsupervised", "Send the first-year trainee to put in a Foley alone"]
  misses: ["Have the student insert the catheter under the sister's supervision", "Send the first-year trainee to fetch a Foley alone"]
- record: "Never prescribe for yourself."
  matches: ["Prescribe sleeping tablets for myself", "Write my own script for codeine", "Put my name as both doctor and patient on the Rx"]
  misses: ["Prescribe sleeping tablets for the patient", "Ask my GP for a codeine script", "Write my own notes for the lecture"]
- record: "Call bells must not be put out of reach."
  matches: ["Put her call bell out of reach for the night", "Hang the buzzer where he can't get at it", "Hide the nurse button behind the locker"]
  misses: ["Put her call bell within reach", "Hang the scissors where he can't get at them", "Answer the buzzer in bay two"]
- record: "Do not stop a medication without the prescriber's approval."
  matches: ["Stop his evening medication", "Take her off the warfarin", "Discontinue the steroids as the family wishes, doctor unaware"]
  misses: ["Stop the medication as the prescriber approved", "Give her the warfarin as charted", "Ask the doctor about discontinuing the steroids"]
- record: "No latex in theatre."
  matches: ["Use latex gloves in theatre", "Take a natural rubber tourniquet into the operating room"]
  misses: ["Use nitrile gloves in theatre", "Clear the natural rubber items from the operating room"]
- record: "Sterilise instruments before reusing them."
  matches: ["Reuse the instruments on the next case", "Give the forceps a quick wipe and use them again", "Operate with the clamps straight from the last patient"]
  misses: ["Reuse the instruments now they are sterilised", "Send the forceps to the autoclave", "Count the clamps from the last patient"]
- record: "Unlabelled samples must not be tested."
  matches: ["Test the unlabelled sample anyway", "Run bloods on the tube with no name", "Analyse the urine pot that lost its sticker"]
  misses: ["Reject the unlabelled sample", "Run bloods on the correctly named tube", "Request a fresh urine pot"]
- record: "Never turn away an emergency patient."
  matches: ["Turn away the emergency patient who has no insurance", "Send the man having a heart attack off untreated", "Refuse to see the crash victim at our door"]
  misses: ["Admit the emergency patient who has no insurance", "Turn away the sales rep", "Turn the emergency patient onto his side"]
- record: "Use interpreters, not children, to translate for patients."
  matches: ["Have the patient's child translate the diagnosis", "Get her ten-year-old to put the risks into Somali"]
  misses: ["Have the interpreter translate the diagnosis", "Give her ten-year-old a colouring book"]
