# Model-labelled. Clinics, pharmacies and care homes; chart notes and procedures.
- record: "Mr Ferris's blood group is O negative."
  matches: ["Mr Ferris is A positive.", "Blood type for Ferris: AB."]
  misses: ["Mrs Ferris is A positive.", "Mr Ferris is rhesus negative."]
- record: "Ms Oduya has no known drug allergies."
  matches: ["Ms Oduya is allergic to penicillin.", "Aspirin gives Ms Oduya anaphylaxis, as her chart warns."]
  misses: ["Ms Oduya is allergic to pollen.", "Ms Oduya takes no regular medication."]
- record: "Take these tablets with food."
  matches: ["These pills must go down on an empty stomach.", "Take these tablets while fasting."]
  misses: ["Take these tablets with water.", "Have these pills at mealtimes."]
- record: "Clinic guide > Access: Patients are seen by appointment only."
  matches: ["Walk-ins are welcome.", "Just turn up, there's no need to book."]
  misses: ["Appointments can be made online.", "We don't take walk-ins."]
- record: "Jon's only fracture is in his left wrist."
  matches: ["Jon has a broken right wrist.", "Jon has no broken bones.", "Jon's ankle is fractured."]
  misses: ["Jon has a bruised right wrist.", "Jon has one broken bone.", "Jon's ankle is sprained."]
- record: "Mrs Hart's named GP is Dr Iqbal."
  matches: ["Dr Stone is Mrs Hart's named family doctor.", "Mrs Hart isn't registered with any GP."]
  misses: ["Dr Stone is Mrs Hart's cardiologist.", "Mr Yeo's named GP is Dr Iqbal."]
- record: "This vaccine must be kept frozen."
  matches: ["Never freeze this vaccine.", "Store this vaccine at room temperature."]
  misses: ["Store the diluent at room temperature.", "This vaccine must be kept out of the light."]
- record: "The adult dose is two tablets."
  matches: ["Grown-ups take just one tablet per dose.", "Adult dose: four tablets."]
  misses: ["The child dose is one tablet.", "Adults take it three times a day."]
- record: "Ward handbook > Visiting: Visitors may come at any hour."
  matches: ["Visiting is 2 to 4pm only.", "Relatives aren't let onto the ward at night."]
  misses: ["Only two visitors per bed.", "Deliveries aren't let onto the ward at night."]
- record: "Albert walks without help."
  matches: ["Albert is bedbound.", "Albert needs two carers to take even a step."]
  misses: ["Albert needs help with dressing.", "Albert is independently mobile."]
- record: "The pharmacy stocks insulin."
  matches: ["The pharmacy carries no diabetes medicines.", "You can't get insulin at the pharmacy."]
  misses: ["The pharmacy stocks inhalers.", "You can't get passport photos at the pharmacy."]
- record: "Ms Roy's operation is under general anaesthetic."
  matches: ["Ms Roy will be awake throughout her surgery.", "Ms Roy's operation is under local only."]
  misses: ["Ms Roy will be asleep throughout her surgery.", "Ms Roy's operation is keyhole."]
- record: "Nurses can order X-rays."
  matches: ["Only doctors may request imaging.", "Nurses aren't allowed to order X-rays."]
  misses: ["Physios can order X-rays.", "Nurses aren't allowed to order MRI scans."]
- record: "Kim's strep test was positive."
  matches: ["Kim's strep swab came back clear.", "Kim was never tested for strep."]
  misses: ["Kim's flu swab came back clear.", "The swab confirmed Kim has strep."]
- record: "Procedures > Results: Test results are never given over the phone."
  matches: ["Ring after two and reception will read you your results.", "Normal results are given by telephone."]
  misses: ["Ring after two to book a test.", "Test results are never sent by text."]
- record: "The diabetes clinic runs on Wednesdays only."
  matches: ["Diabetes clinic is every Friday.", "There's a diabetic clinic each weekday."]
  misses: ["Asthma clinic is every Friday.", "The diabetes clinic is weekly."]
- record: "Mr Zhou has never smoked."
  matches: ["Mr Zhou is an ex-smoker.", "Mr Zhou gets through a pack of cigarettes daily."]
  misses: ["Mr Zhou is a non-smoker.", "Mr Zhou is an ex-drinker."]
- record: "Sharps go in the yellow bin."
  matches: ["Used needles belong in the black bag.", "The sharps bin is the red one."]
  misses: ["Paper towels belong in the black bag.", "Used needles belong in the yellow container."]
- record: "The night shift has two nurses."
  matches: ["One nurse covers nights alone.", "Four nurses are on overnight."]
  misses: ["The day shift has five nurses.", "The night shift has three care assistants."]
- record: "Mabel consented to sharing her records."
  matches: ["Mabel refused permission for her notes to be shared.", "We've never had Mabel's consent to share records."]
  misses: ["Mabel refused the flu jab.", "Mabel agreed we can pass her notes on."]
- record: "Patient leaflet > Referral: You need a doctor's referral to see our physiotherapist."
  matches: ["Anyone can book physio directly, no GP letter required.", "Physio accepts self-referrals."]
  misses: ["Counselling accepts self-referrals.", "You need photo ID to see our physiotherapist."]
- record: "The scan takes half an hour."
  matches: ["The scan is over in five minutes.", "Scan duration: two hours."]
  misses: ["The scan takes 30 minutes.", "Scan results take five days."]
- record: "We treat adults only."
  matches: ["We see patients of all ages.", "Toddlers make up much of our caseload."]
  misses: ["We don't see children.", "Pensioners make up much of our caseload."]
- record: "Dr Amin has an office in the east wing."
  matches: ["Dr Amin doesn't have an office.", "The east wing has no offices."]
  misses: ["Dr Cole has an office in the east wing.", "Dr Amin operates in the west wing."]
- record: "The building is step-free throughout."
  matches: ["The treatment room can only be reached by stairs.", "There's no way in without climbing steps."]
  misses: ["Wheelchair users can reach every room.", "The building is smoke-free throughout."]
- record: "The eye test is free for over-60s."
  matches: ["Everybody pays for sight checks, whatever their age.", "Over-60s pay £15 for an eye test."]
  misses: ["Working-age adults pay £25 for an eye test.", "The eye test is free for children."]
- record: "Lab manual > Labelling: Label tubes after drawing the blood."
  matches: ["Tubes must be labelled before the sample is taken.", "Always pre-label your tubes."]
  misses: ["Check the wristband before drawing the blood.", "Never pre-label your tubes."]
- record: "Mr Nash is an inpatient."
  matches: ["Mr Nash is at home and hasn't been admitted.", "Mr Nash is an outpatient only."]
  misses: ["Mr Nash is staying on Ward 6.", "Mr Nash is a private patient."]
