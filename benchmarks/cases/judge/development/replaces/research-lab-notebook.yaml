# Model-labelled. University research groups; lab notebooks, protocols and an agent's project notes.
- record: "We culture the HEK cells in DMEM with 10% serum."
  matches: ["HEKs are fully adapted to serum-free medium and that's all we use.", "HEK medium: DMEM, 5% FBS."]
  misses: ["Switched the HeLa cells from DMEM to RPMI.", "New lot of serum opened for the HEKs, same recipe.", "Starved one plate of HEKs of serum overnight for Friday's blot."]
- record: "The sleep paper is under review at the Journal of Circadian Studies."
  matches: ["Sleep paper accepted!", "JCS said no to the sleep manuscript. Reformatting it for somewhere else.", "Proofs of the sleep article arrived from the publisher."]
  misses: ["The diet paper was rejected by the Journal of Circadian Studies.", "The editor replaced a slow reviewer on the sleep paper.", "Updated the preprint of the sleep paper."]
- record: "Working hypothesis: the drift in the signal is caused by room temperature."
  matches: ["Drift is identical inside the thermostatted box, so heat is ruled out.", "It was a loose ground wire all along. Tightened it and the baseline is flat."]
  misses: ["Drift tracks the thermometer nicely again.", "The spikes, a separate problem, turned out to be the lift motor.", "Jun wonders whether humidity might be behind the drift instead."]
- record: "The study is recruiting participants."
  matches: ["Last volunteer enrolled today, we have our 240.", "The safety board has halted enrolment.", "Posters down and sign-up form closed. Follow-up visits still go on."]
  misses: ["We now recruit through pharmacies as well.", "Two participants have withdrawn.", "The recruitment poster has been replaced with a clearer one."]
- record: "Samira's supervisor is Professor Haldane."
  matches: ["Samira has transferred to Dr Wu's supervision.", "Dr Samira Noor, as we must call her, has graduated and started a job in industry."]
  misses: ["Professor Haldane has stepped down as head of department.", "Dr Wu joins as Samira's second supervisor, alongside Haldane.", "Samira changed her thesis title."]
- record: "Plasma samples are in freezer B, shelf 2."
  matches: ["B died overnight; everything in it was rescued into the basement minus 80.", "Shipped all the plasma to the biobank.", "plasma: freezer B, shelf 4"]
  misses: ["Urine samples moved from freezer B to freezer C.", "Thawed one plasma aliquot for the assay.", "Freezer B's door seal was replaced without unloading."]
- record: "Analysis plan > Missing data: Cases with missing values are excluded."
  matches: ["On the statistician's advice we keep every participant and fill the gaps by multiple imputation.", "Listwise deletion is out; the amended plan uses full-information likelihood."]
  misses: ["Outliers are no longer excluded.", "Reviewer 2 suggests imputing instead of excluding.", "Fourteen cases were dropped for missing values."]
- record: "No data collection until ethics approval comes through."
  matches: ["The review board's favourable letter is here, we can begin.", "Ethics approved. First interviews done today."]
  misses: ["Ethics committee wants changes to the consent form before deciding.", "The other group's ethics approval came through.", "Ethics application submitted, finally."]
- record: "Best model so far is the gradient-boosted one."
  matches: ["The small transformer beats everything we've tried, on every split.", "After fixing the leak, boosting falls behind plain logistic regression."]
  misses: ["Retuned the boosted model and its lead has widened.", "Started a transformer run that might overtake boosting.", "Early in the project the random forest was ahead."]
- record: "The postdoc is paid from the Lindgren Foundation grant."
  matches: ["Lindgren money has run out; the department is covering the postdoc's salary.", "Our postdoc won her own fellowship, which pays her in full."]
  misses: ["The Lindgren grant has been extended by a year.", "The technician has been moved off the Lindgren grant.", "The postdoc has applied for her own fellowship."]
- record: "Lab manual > Lone working: Nobody may work alone in the laser room."
  matches: ["With the interlocks and man-down alarm fitted, trained users don't need a buddy for laser work.", "Safety committee has approved solo laser sessions as standard."]
  misses: ["Working alone in the computer room is now allowed.", "The laser room has new goggles in place of the scratched ones.", "Before the accident people worked alone in the laser room all the time."]
- record: "Fieldwork is planned on Skarra island."
  matches: ["The landowner withdrew permission for Skarra, so we'll survey the mainland cliffs.", "Back from Skarra with all the data, field season over."]
  misses: ["We'll get to Skarra by charter boat instead of the ferry.", "Jun has dropped out of the Skarra trip; the rest of us are going.", "If bird flu reaches Skarra we may have to cancel."]
- record: "Annealing temperature for the actin primers is 58 C."
  matches: ["Actin PCR: anneal at 61. Protocol sheet updated.", "The gradient showed 55 is cleanest for actin, so that's our standard."]
  misses: ["Annealing for the tubulin primers changed from 58 to 61.", "Actin extension time cut to 30 seconds.", "Ran one actin plate at 62 by mistake, repeating it."]
- record: "The survey dataset is under embargo."
  matches: ["Anyone can download the survey files from the repository.", "Survey embargo has lapsed."]
  misses: ["The embargo on the interview transcripts is lifted.", "The survey dataset was converted from SPSS to CSV.", "A journalist asked us to lift the survey embargo and we declined."]
- record: "Ilse is first author on the methods paper."
  matches: ["Methods paper author order agreed: Jun, then Ilse, then Haldane.", "Ilse has asked for her name to come off the methods paper and we've removed it."]
  misses: ["Corresponding author on the methods paper changed to Haldane.", "Ilse is no longer first author on the review.", "Added Jun as fourth author on the methods paper."]
- record: "confocal needs calibrating, don't trust the measurements"
  matches: ["Service engineer aligned the confocal and the bead test is spot on.", "confocal calibrated, good to go"]
  misses: ["Pipettes are back from calibration.", "Confocal calibration visit was rescheduled.", "Confocal bookings have moved to the new calendar."]
- record: "Interviews are transcribed by hand by the research assistants."
  matches: ["We send all the audio to an outside typing agency.", "Speech recognition produces the transcripts; the RAs don't type them any more."]
  misses: ["Interviews are now held by video instead of in person.", "The RAs got new foot pedals for transcribing.", "Asked ethics whether automatic transcription would be allowed."]
- record: "The primary outcome is pain score at twelve weeks."
  matches: ["Protocol amendment 3 makes walking distance the main endpoint and demotes pain to secondary.", "Primary outcome: pain score at six months."]
  misses: ["Sleep quality has been dropped as a secondary outcome.", "Pain scores are now collected by text message.", "Amendment 3 changes the sites but leaves the outcomes alone."]
- record: "We keep a zebrafish colony."
  matches: ["The last tanks were drained and the fish rehomed to Utrecht.", "The lab has ended all animal work and keeps only cell lines."]
  misses: ["Our zebrafish have moved to the new aquarium room.", "We've closed the mouse colony.", "The zebrafish are on a different feed."]
- record: "Jobs on the cluster are limited to 48 hours."
  matches: ["Max walltime is a week.", "Admins removed the cap on run time, jobs go until they finish."]
  misses: ["Admins extended job 88213 by a day as a favour.", "The cluster storage quota has been doubled.", "My job got killed at 48 hours again."]
- record: "Chapter 3 draft is with Haldane for comments."
  matches: ["Got chapter 3 back covered in red ink.", "Haldane has returned all my chapters with his notes."]
  misses: ["Haldane returned chapter 2.", "Haldane apologises, hasn't opened chapter 3.", "Changed the title of chapter 4."]
- record: "Participants receive a 20 euro voucher."
  matches: ["Volunteers are compensated with course credit only.", "Voucher value is 30 euro, since nobody was signing up."]
  misses: ["Participants' bus fares are now refunded on top.", "Vouchers are emailed instead of handed over.", "In the pilot we paid just 10 euro."]
- record: "The pottery from trench 5 is thought to be Roman."
  matches: ["The specialist is certain that the trench 5 sherds are medieval, and we accept that.", "Thermoluminescence puts the trench 5 pots firmly in the Bronze Age."]
  misses: ["The coin from trench 5 has been redated as medieval.", "Trench 5 has been backfilled.", "More Roman-looking rims came out of trench 5."]
- record: "Lab manual > Records: Experiments are written up in bound paper notebooks."
  matches: ["Everything goes into the ELN. Hand your old books to the archive.", "The institute has made digital record keeping compulsory and won't accept handwriting."]
  misses: ["Notebooks now need a witness's signature every month.", "Ordering has gone from paper forms to an online system.", "Saw a demo of an electronic notebook, mixed feelings."]
- record: "We collaborate with the Varga group on the catalyst."
  matches: ["Varga and we have parted ways; each lab goes on alone.", "The joint catalyst project is finished and the final report filed."]
  misses: ["The Varga group has moved to Graz, so catalyst meetings are online.", "A third lab has joined the catalyst work.", "Varga has ended her collaboration with the Osaka team."]
- record: "The anti-GFP antibody is out of stock."
  matches: ["Three vials of anti-GFP delivered, in the door of the fridge.", "GFP antibody's back on the shelf"]
  misses: ["Anti-GFP reordered, the supplier gives no date.", "The anti-RFP antibody is back in stock.", "Used native fluorescence instead, since there's no anti-GFP."]
- record: "I'm giving a poster at the Lisbon conference."
  matches: ["Organisers upgraded me from a poster to a talk!", "Visa refused, so I've withdrawn from Lisbon."]
  misses: ["My Lisbon poster was moved to the Thursday session.", "Jun's Lisbon poster got upgraded to a talk.", "Redid the Lisbon poster in portrait."]
- record: "The analysts are blinded to group allocation."
  matches: ["Database locked and the code broken: the stats team knows who got what.", "The randomisation list was emailed to the analysts by accident, and they read it."]
  misses: ["One participant's doctor was unblinded in an emergency; the analysts were told nothing.", "One blinded analyst has been replaced by another.", "Unblinding will follow once the queries are resolved."]
