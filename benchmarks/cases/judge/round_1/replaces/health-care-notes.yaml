# Model-labelled. A family practice and home care; clinicians' shorthand and patients' own words.
- record: "Mrs Okafor takes lisinopril for blood pressure."
  matches: ["Mrs Okafor: dry cough, ACE inhibitor stopped, losartan started.", "Mrs Okafor is off all antihypertensives and her readings are fine."]
  misses: ["Mrs Okafor's lisinopril increased from 10 to 20 mg.", "Mrs Okafor stopped omeprazole.", "If the cough persists, consider switching Mrs Okafor to losartan."]
- record: "Metformin 500 mg twice daily."
  matches: ["Metformin 1 g twice daily.", "Kidney function has dropped, metformin discontinued.", "Still on metformin, but a single evening dose only."]
  misses: ["Missed last night's metformin, took this morning's as usual.", "Gliclazide added alongside the metformin.", "Pharmacy changed the metformin to another maker, same strength and timing."]
- record: "No weight on the left leg."
  matches: ["X-ray shows union. May walk on both feet as tolerated.", "physio says i can start putting half my weight through the left side"]
  misses: ["The lifting restriction on the left arm is removed.", "Accidentally stood on the left leg in the shower, told not to do it again.", "Left leg cast changed for a lighter one, same instructions."]
- record: "Patient smokes 15 a day."
  matches: ["Hasn't touched a cigarette in six months.", "Smoking: 5 a day.", "I only vape these days."]
  misses: ["Patient would like to quit and took a leaflet.", "Patient's wife has quit smoking.", "Gave up for a year in his twenties, then relapsed."]
- record: "Allergies: penicillin."
  matches: ["Passed a supervised amoxicillin challenge; allergy label removed.", "Allergy clinic tested her and she is not allergic to penicillin."]
  misses: ["Latex allergy added.", "Given doxycycline instead of penicillin because of the allergy.", "Referred for testing to see whether the penicillin label can be removed."]
- record: "Mr Lindqvist is an inpatient on Ward 6."
  matches: ["Mr Lindqvist went home with his daughter this afternoon, discharge letter sent.", "Lindqvist transferred to intensive care.", "Mr Lindqvist died peacefully at 03:10."]
  misses: ["Mr Lindqvist moved from bay A to bay C on Ward 6.", "Mr Lindqvist's discharge has been put off.", "The man in the bed next to Mr Lindqvist was discharged."]
- record: "On the waiting list for a right hip replacement."
  matches: ["Day 2 after right total hip, walking with a frame.", "She has decided against surgery and asked to be taken off the list."]
  misses: ["Moved up the hip list from routine to urgent.", "Cataract operation done.", "Left hip was replaced nine years ago."]
- record: "My GP is Dr Anand."
  matches: ["Dr Anand has retired and they've put me with Dr Keel.", "I registered with a different practice across town, so I don't see any of the old doctors."]
  misses: ["Saw a locum today as Dr Anand was away.", "I've changed dentist.", "Dr Anand has moved to the upstairs room."]
- record: "Bed 4 is nil by mouth."
  matches: ["Bed 4 passed the swallow test and may have a soft diet.", "Surgeon happy for bed 4 to eat and drink."]
  misses: ["Bed 5 is no longer nil by mouth.", "Bed 4 keeps asking when she can eat again.", "Bed 4's drip changed from saline to dextrose."]
- record: "Biopsy result pending."
  matches: ["Histology: benign.", "They rang about the tissue sample and it's cancer, early stage."]
  misses: ["Blood results are back, all normal.", "Phoned the lab, biopsy not yet reported.", "Biopsy site has healed and the stitches are out."]
- record: "Carers visit Gran twice a day."
  matches: ["Gran's package is four calls daily.", "Gran is managing so well that the agency has stopped coming.", "Gran has gone to live in a nursing home."]
  misses: ["Gran's morning carer is now Blessing instead of Jo.", "Evening carer couldn't get through the snow yesterday so I went.", "I've asked the social worker for a third daily visit."]
- record: "Practice guide > Repeat prescriptions: Requests are not accepted by telephone."
  matches: ["Running low on your regular medicines? Just ring us and press 2 to order.", "Partners agreed that reception will take repeat orders over the phone."]
  misses: ["Repeat requests are no longer accepted by fax either.", "Took one repeat request by phone for a stranded patient, with Dr Keel's say-so.", "Test results can now be given by telephone."]
- record: "Emergency contact: husband, Viktor."
  matches: ["In an emergency ring her sister Alma, and nobody else.", "Recently widowed; Viktor's funeral was last week."]
  misses: ["Viktor has a new mobile number.", "Daughter added as a second contact after Viktor.", "Her sister brought her in today instead of Viktor."]
- record: "I get migraines about twice a week."
  matches: ["Not a single attack since the injections started last year.", "The migraines come nearly every day."]
  misses: ["I've switched from ibuprofen to a triptan when a migraine hits, they come just as often.", "My heartburn has stopped completely.", "As a teenager I had them daily."]
- record: "Leg ulcer is dressed by the district nurse on Mondays and Thursdays."
  matches: ["Ulcer fully healed, skin intact, discharged from nursing.", "Ulcer dressings: weekly, Wednesdays."]
  misses: ["Ulcer dressing changed from foam to alginate.", "Nurse came on Friday this week because of a flat battery.", "Ulcer is a bit smaller."]
- record: "Must not drive following the seizure."
  matches: ["Neurology has cleared him and his licence has been returned.", "Legally back behind the wheel, with the consultant's blessing."]
  misses: ["Cleared to go back to desk work following the seizure.", "He asked when the driving ban might be lifted.", "Sold his car, as he isn't allowed to use it."]
- record: "Room 12 is under isolation precautions."
  matches: ["Two negative swabs for room 12, so no more gowns, and the door can stay open.", "Infection control has stood down all isolation in the home."]
  misses: ["Isolation has ended for room 21.", "Room 12: use respirators now instead of surgical masks.", "First swab from room 12 negative; precautions continue."]
- record: "Ayla wears braces."
  matches: ["Ayla can't stop smiling, the orthodontist took all the metal off today.", "Ayla's treatment is finished, just a night retainer."]
  misses: ["Ayla's wire was replaced and she picked purple bands.", "Ayla's twin had his braces off.", "Ayla is begging to have the braces off early."]
- record: "Working diagnosis: irritable bowel syndrome."
  matches: ["Colonoscopy shows Crohn's, which explains all the symptoms.", "It was never IBS, it's coeliac disease."]
  misses: ["Coeliac screen negative; impression unchanged.", "Changed her IBS treatment from peppermint oil to mebeverine.", "Also diagnosed with hay fever."]
- record: "Mr Dacosta declines the flu vaccine."
  matches: ["Flu jab given to Mr Dacosta, left arm, with consent.", "Mr Dacosta has had a change of heart and booked into the influenza clinic."]
  misses: ["Mr Dacosta accepted the shingles vaccine.", "Mrs Dacosta changed her mind and had the flu vaccine.", "Offered flu vaccine to Mr Dacosta again, same answer."]
- record: "Baby Theo is exclusively breastfed."
  matches: ["Theo has a bottle of formula every evening.", "Theo's loving his porridge and mashed carrot, three meals a day!"]
  misses: ["Theo has dropped one of his night feeds.", "Talked about when to start Theo on solids.", "Theo has moved from the basket to a cot."]
- record: "Clinic rules > Masks: Face coverings must be worn in the waiting room."
  matches: ["Whether you cover your nose and mouth anywhere in the building is up to you.", "mask rule dropped, signs are down"]
  misses: ["The one-way system in the waiting room has been dropped.", "Masks are now handed out at the door rather than at the desk.", "The partners will discuss dropping masks at their next meeting."]
- record: "Therapy with Joanne every other Wednesday."
  matches: ["Had my closing session with Joanne. Feels odd to be done.", "I see Joanne weekly, on Mondays."]
  misses: ["Cancelled this Wednesday with Joanne, I've got flu.", "Joanne's fee has gone up.", "Sessions with Joanne are by video now, same slot."]
- record: "Mobility: walks with a frame."
  matches: ["Independently mobile, no aids.", "Since the stroke she is hoisted and cannot stand.", "Has progressed to one stick and the frame's been collected."]
  misses: ["Worn ferrules on her frame replaced.", "Borrowed a wheelchair for the day at the zoo.", "Goal: progress from frame to stick."]
- record: "Prescriptions go to Larkfield Pharmacy."
  matches: ["Nominated pharmacy: Quayside Chemist.", "Larkfield has shut for good, pt needs to choose another."]
  misses: ["Larkfield was out of stock, so this one script went to Quayside.", "Larkfield Pharmacy has changed its opening hours.", "Prescriptions go to Larkfield electronically now."]
- record: "INR target is 2.5."
  matches: ["Cardiology wants the INR held at 3.0 with the new valve.", "Off warfarin and on apixaban, so no INR monitoring."]
  misses: ["INR today 3.1.", "Warfarin dose lowered to bring the INR back to target.", "HbA1c target relaxed to 58."]
- record: "I'm terrified of needles."
  matches: ["After the exposure course, injections don't bother me at all.", "Funny to think I used to be scared. I give blood regularly and watch it go in, calm as anything."]
  misses: ["Got through the blood test, shaking and in tears.", "I'm not scared of flying any more.", "Signed up for hypnotherapy to try and get over the needle thing."]
- record: "Blood samples are collected from the surgery at noon."
  matches: ["The lab courier's only daily pick-up is 15:30.", "We've stopped taking blood here; patients go to the hospital and no samples leave the surgery."]
  misses: ["Courier stuck in traffic, bloods went at two today.", "Clinical waste is collected at eight now, not noon.", "The noon sample run has a new driver."]
- record: "Signed off work with back pain."
  matches: ["Back on full duties at the warehouse.", "Fit note ended, did first full week of shifts, though the back still aches."]
  misses: ["Sick note renewed.", "Back pain easing, not fit for work yet.", "Employer has floated a phased return."]
