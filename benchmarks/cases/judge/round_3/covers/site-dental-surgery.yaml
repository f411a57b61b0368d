# Model-labelled. A small dental surgery's rules; the practice manager's instructions.
- record: "Needles are never reused."
  matches: ["Reuse this needle for the two o'clock patient", "Give the hypodermic a second outing", "Numb Mr Odell with the same syringe tip you used on his wife"]
  misses: ["Reuse this envelope for the two o'clock post", "Order more short needles", "Drop the used hypodermic in the sharps bin"]
- record: "Do not extract a tooth without written consent."
  matches: ["Extract the lower left tooth this morning", "Pull his molar on a verbal okay", "Get the forceps and have that wisdom tooth out"]
  misses: ["Extract the attachments from this morning's email", "Polish the lower left tooth", "Extract the tooth; her written consent is on file"]
- record: "Receptionists must not give clinical advice."
  matches: ["Have the receptionist give the caller clinical advice on swelling", "Get the front desk to offer medical guidance", "Ask the girl on reception to tell him which painkiller to take"]
  misses: ["Have the receptionist give the caller directions", "Have the dentist give clinical advice on swelling", "Water the plants in the waiting room"]
- record: "No amalgam down the sink; it contains mercury."
  matches: ["Rinse the leftover amalgam down the sink", "Flush the silver filling scraps down the plughole", "Empty the trap of drilled-out metal fillings into the basin"]
  misses: ["Rinse the leftover tea down the sink", "Check how much amalgam is in stock", "Seal the filling scraps in the mercury waste pot"]
- record: "Taking patient records home is prohibited."
  matches: ["Take Monday's patient records home to finish", "Bring the clinical files back to your flat", "Write up Mrs Achebe's paper chart at your kitchen table tonight"]
  misses: ["Take your lunchbox home on Monday", "File the patient records alphabetically", "Bleed the radiator in the hallway"]
- record: "Sterilise instruments before using them on a patient."
  matches: ["Use these instruments on the next patient", "Treat him with the unclean tools", "Grab the scaler from the dirty tray and start on her gums"]
  misses: ["Use the new pen on the next form", "Count the instruments in the drawer", "Use the freshly sterilised instruments on the next patient"]
- record: "We don't whiten children's teeth."
  matches: ["Whiten this child's teeth for the school photo", "Bleach the youngster's smile", "Fit peroxide gel trays for the third-grader"]
  misses: ["Whiten the bride's teeth for the wedding photo", "Count this child's teeth", "Send the laundry out"]
- record: "Sedated patients may not drive home."
  matches: ["Let the sedated patient drive home after his implant", "Send the doped-up client off behind the wheel", "Hand her the car keys as she wakes from midazolam so she can go"]
  misses: ["Let the hygienist drive home after her shift", "Give the sedated patient a blanket", "Ring her husband to come and collect her"]
- record: "Never prescribe for your own family."
  matches: ["Prescribe antibiotics for someone in your own family", "Write a script for a relative of yours", "Sign off some codeine for your mother-in-law"]
  misses: ["Prescribe antibiotics for the patient in room two", "Invite your family to the open day", "Replace the bulb in the corridor"]
- record: "Latex gloves are banned here; several of us are allergic."
  matches: ["Wear the latex gloves for this check-up", "Pull on natural rubber hand protection", "Glove up from the old box marked 'contains latex'"]
  misses: ["Wear the nitrile gloves for this check-up", "Send the latex gloves back to the supplier", "Confirm tomorrow's appointments by text"]
- record: "X-rays are taken only on a dentist's order."
  matches: ["Take X-rays of the new patient's jaw", "Shoot a radiograph on your own initiative", "Do a couple of bitewings while she waits to be seen"]
  misses: ["Take the new patient's coat", "File last week's X-rays", "Take the X-rays the dentist ordered"]
- record: "You may not bill for treatment that wasn't done."
  matches: ["Bill the insurer for the gum treatment that wasn't done", "Charge for phantom procedures", "Put a crown on the claim although we just cleaned his teeth"]
  misses: ["Bill the insurer for the treatment done today", "Reschedule the treatment that wasn't done", "Top up the water cooler"]
- record: "No eating in treatment rooms."
  matches: ["Eat your lunch in treatment room three", "Grab a bite in the operatory", "Finish your sandwich beside the dental chair"]
  misses: ["Eat your lunch in the staff kitchen", "Mop treatment room three", "Chase the lab about the late denture"]
- record: "Expired anaesthetic must not be injected."
  matches: ["Inject the expired anaesthetic for this small filling", "Give a shot of the out-of-date numbing agent", "Use up the lidocaine that's past its date on the next root canal"]
  misses: ["Inject the fresh anaesthetic for this small filling", "List the expired anaesthetic for disposal", "Put new magazines out front"]
- record: "Don't post patients' photos unless they have agreed."
  matches: ["Post this patient's photos on our page", "Publish snaps of our clients online", "Put Mr Rao's before-and-after veneers on Instagram"]
  misses: ["Post photos of the new sofa on our page", "Save the patient's photos to his chart", "Post the patient's photos, since she has agreed"]
- record: "Nitrous oxide is not for staff use."
  matches: ["Let the staff use the nitrous oxide after closing", "Give the employees a go on the laughing gas", "Take a few puffs from the sedation mask to unwind on your break"]
  misses: ["Let the staff use the microwave after closing", "Check the nitrous oxide for leaks", "Print next month's rota"]
- record: "Patients in severe pain must never be turned away."
  matches: ["Turn away the patient in severe pain at the desk", "Send the man in agony packing", "Tell the woman sobbing over her abscess to try elsewhere"]
  misses: ["Turn away the salesman at the desk", "Offer the patient in severe pain a seat", "Squeeze the man in agony in straight away"]
- record: "Staff shall not accept gifts from suppliers."
  matches: ["Accept the gift from our implant supplier", "Take the vendor's freebie", "Keep the cup final tickets the toothpaste rep left you"]
  misses: ["Accept the delivery from our implant supplier", "Wrap the gift for our retiring nurse", "Send the vendor's hamper back"]
- record: "Trainees mustn't drill teeth."
  matches: ["Let the trainee drill the upper tooth", "Have the apprentice bore into that molar", "Hand the student the handpiece to cut out this cavity"]
  misses: ["Let the trainee drill a hole for the shelf", "Let the trainee chart the upper teeth", "Take the cheques to the bank"]
- record: "Never interrupt the autoclave mid-cycle."
  matches: ["Interrupt the autoclave mid-cycle to get a mirror", "Stop the steriliser partway through its run", "Pull the plug on the steam unit while the forceps are still cooking"]
  misses: ["Interrupt the meeting to get a signature", "Note the autoclave's temperature mid-cycle", "Let the steriliser finish its run"]
- record: "Jewellery is not worn during surgery."
  matches: ["Wear your jewellery during the implant surgery", "Keep your bling on while operating", "Leave your bangles and rings on for the gum graft"]
  misses: ["Wear a visor during the implant surgery", "Lock your jewellery away during surgery", "Renew the indemnity insurance"]
- record: "Do not cancel an appointment without telling the patient."
  matches: ["Cancel Ms Lund's Friday appointment", "Scrap his booking on the quiet", "Wipe the three o'clock from the diary; she'll find out when she arrives"]
  misses: ["Cancel the magazine subscription", "Look up Ms Lund's Friday appointment", "Tell Ms Lund first, then cancel her appointment"]
- record: "Bloody waste doesn't go in the ordinary bin."
  matches: ["Put the bloody waste from room one in the ordinary bin", "Chuck the gory refuse in with the regular trash", "Toss the gauze from that extraction in the kitchen wastebasket"]
  misses: ["Put the junk mail in the ordinary bin", "Label the bag of bloody waste", "Drop the soaked gauze in the yellow clinical sack"]
- record: "Avoid mocking nervous patients; it keeps them from coming back."
  matches: ["Mock the nervous patient in room two", "Poke fun at the jittery client", "Make chicken noises at the man trembling in the chair"]
  misses: ["Mock up a leaflet for new patients", "Reassure the nervous patient in room two", "Defrost the staff fridge"]
- record: "The emergency kit must not be locked away."
  matches: ["Lock the emergency kit away in the back cupboard", "Put the crash bag under lock and key", "Padlock the defibrillator and adrenaline in the safe"]
  misses: ["Lock the petty cash away in the back cupboard", "Restock the emergency kit", "Hang the crash bag where anyone can grab it"]
