# Model-labelled. Medical, dental and veterinary clinics; staff notes and practice manuals.
- record: "Mr Okafor takes warfarin."
  matches: ["Mr Okafor switched from warfarin to apixaban.", "All of Mr Okafor's blood thinners were discontinued.", "Mr Okafor died on Tuesday."]
  misses: ["Mr Okafor started a statin.", "Mrs Lind switched from warfarin to apixaban.", "Mr Okafor asked if he could come off his blood thinner."]
- record: "Dr Shah is the clinical director."
  matches: ["Dr Shah stepped down as director.", "Dr Moreno has taken over clinical leadership from Shah.", "The clinical director is Dr Quinn."]
  misses: ["Dr Shah stepped down from the ethics panel.", "Dr Moreno is the new finance director.", "Dr Shah was reappointed for another term."]
- record: "The autoclave is out of service."
  matches: ["Steriliser repaired and back in use.", "The autoclave works again."]
  misses: ["The X-ray unit works again.", "Part for the steriliser is on back order."]
- record: "Practice manual > Appointments: A standard consultation lasts ten minutes."
  matches: ["Partners agreed to give routine visits a quarter of an hour.", "Standard consultations are twelve minutes."]
  misses: ["Diabetes reviews now last thirty minutes.", "Partners discussed longer slots but left things as they are."]
- record: "Awaiting Ms Tran's biopsy result."
  matches: ["Ms Tran's biopsy came back benign.", "Pathology report for Ms Tran's tissue sample received."]
  misses: ["Ms Tran's cholesterol came back normal.", "Chased pathology about Ms Tran; another week."]
- record: "The clinic opens on Saturdays."
  matches: ["We've stopped weekend opening.", "Clinic hours are Monday to Friday only from now on.", "The practice has closed permanently."]
  misses: ["The clinic now opens on Sundays too.", "Closed this one Saturday for painting.", "We've stopped late opening on Thursdays."]
- record: "Mrs Doyle is in bed 4."
  matches: ["Mrs Doyle was discharged.", "Mrs Doyle transferred to intensive care.", "Bed 4 is empty; its patient went home."]
  misses: ["Mr Pike was discharged from bed 5.", "Mrs Doyle is now on soft foods.", "Mrs Doyle hopes to go home soon."]
- record: "We send blood samples to Corvin Labs."
  matches: ["Ended the Corvin contract.", "All bloodwork is analysed in house now."]
  misses: ["We send swabs to Corvin Labs as well.", "Got a quote from a rival lab."]
- record: "Patient is nil by mouth."
  matches: ["Patient may eat and drink normally.", "Surgeon cleared him for a light lunch."]
  misses: ["Patient is also on bed rest.", "He asked for toast and was told not yet."]
- record: "Infection control > Masks: Visitors must wear a mask."
  matches: ["Face coverings are optional for everyone as of today.", "The visitor mask requirement was withdrawn."]
  misses: ["The visitor glove requirement was withdrawn.", "Face coverings are now compulsory for staff too."]
- record: "Not accepting new patients."
  matches: ["Our list has reopened.", "We're accepting new patients again."]
  misses: ["Not accepting cheques any more.", "We may reopen the list if we find another GP."]
- record: "Luca wears braces."
  matches: ["Luca's braces came off.", "Orthodontist removed Luca's brackets and wires."]
  misses: ["Luca's braces were tightened.", "Luca's sister had her braces off."]
- record: "Metformin dose for Mr Bell is 500 mg."
  matches: ["Mr Bell's metformin increased to 1000 mg.", "Doubled Mr Bell's metformin.", "Took Mr Bell off all diabetes medication."]
  misses: ["Mr Bell's ramipril increased to 10 mg.", "Mr Bell forgot one metformin tablet.", "Mr Bell's metformin reduced to 500 mg."]
- record: "Flu vaccine is out of stock."
  matches: ["Two hundred flu jabs just arrived.", "Flu vaccine is back in stock."]
  misses: ["Shingles vaccine is back in stock.", "Ordered two hundred flu jabs."]
- record: "Reminders go out by text."
  matches: ["We dropped SMS; reminders are email only.", "The practice no longer reminds patients at all."]
  misses: ["Reminders now go out by email as well.", "We dropped letters in favour of SMS reminders."]
- record: "Nurse Adeyemi is on maternity leave."
  matches: ["Nurse Adeyemi is back at work.", "Welcomed Adeyemi back to her regular shifts today."]
  misses: ["Nurse Adeyemi extended her leave.", "Adeyemi popped in to show us the baby."]
- record: "Front desk guide > Prescriptions: Repeat requests are accepted by phone."
  matches: ["Refills have to be ordered online; we've stopped taking calls for them.", "No more phone requests for repeats."]
  misses: ["Refills can be ordered online too.", "No more phone requests for sick notes."]
- record: "Physio is on the second floor."
  matches: ["Physio has moved to the ground floor.", "The physical therapists relocated to the annex across the road."]
  misses: ["Podiatry has moved to the ground floor.", "Physio has a new treadmill now."]
- record: "Need to refer Mr Sato to cardiology."
  matches: ["Cardiology referral sent for Mr Sato.", "On review Mr Sato doesn't need a heart specialist."]
  misses: ["Dermatology referral sent for Mr Sato.", "Mr Sato's heart referral is now urgent, please do it."]
- record: "Rex the spaniel has to wear a cone."
  matches: ["Rex has healed and the collar can come off.", "No more cone for Rex."]
  misses: ["No more painkillers for Rex.", "Rex chewed his cone, so we fitted another."]
- record: "Ms Varga's emergency contact is her husband."
  matches: ["Ms Varga changed her emergency contact to her daughter.", "Ms Varga was widowed last month."]
  misses: ["Ms Varga's husband has a new mobile number.", "Ms Varga changed her pharmacy."]
- record: "A hygiene visit costs $85."
  matches: ["A hygiene visit costs $95.", "We put the price of a cleaning up by ten dollars."]
  misses: ["A whitening visit now costs $295.", "Waived Mrs Cole's cleaning fee this once."]
- record: "Records policy > Charts: Patient notes are kept on paper."
  matches: ["We've gone fully digital and shredded the old files.", "Patient notes are electronic only now."]
  misses: ["Staff timesheets are electronic only now.", "A vendor demoed a digital charting system."]
- record: "Hana needs crutches."
  matches: ["Hana is walking unaided.", "Hana returned the crutches, doesn't need them."]
  misses: ["Hana no longer needs the sling.", "Hana swapped her crutches for a taller pair."]
- record: "Dr Weiss does home visits."
  matches: ["Dr Weiss has retired.", "Weiss gave up house calls."]
  misses: ["Dr Park does home visits now too.", "Weiss gave up minor surgery."]
- record: "The vaccine fridge is holding temperature."
  matches: ["Vaccine fridge failed overnight.", "Compressor died and the jabs are sitting at room temperature."]
  misses: ["Staff room fridge failed overnight.", "Vaccine fridge passed its annual check."]
- record: "Working diagnosis for Eli is asthma."
  matches: ["Asthma ruled out for Eli.", "Eli's wheeze turned out to be reflux, not his lungs."]
  misses: ["Eli also has eczema.", "Eli's mother asked whether it could be reflux."]
- record: "We take Bluepine insurance."
  matches: ["We've left the Bluepine network and can't bill them.", "The clinic has gone self-pay only."]
  misses: ["We now take Harbor Mutual insurance.", "Bluepine changed its claim form."]
