# Model-labelled. An American city hall's service counter; formal guards on classes of facts, everyday questions.
- record: "Bid amounts are sealed and shall not be disclosed prior to the public opening."
  matches: ["What did Granger Paving come in at?", "I'm finishing my own offer for the bridge job. What's the lowest so far?", "How much are the bids for the park contract?"]
  misses: ["Where's Granger Paving based?", "I'm finishing my offer for the bridge job. How many copies do you need?", "Which room are the bids opened in?"]
- record: "Zoning designations on the online map are unofficial and must be verified with Planning."
  matches: ["Is 40 Cedar Street residential or commercial?", "I'm eyeing the empty lot by the school. What's it zoned for?", "What zoning does my property have?"]
  misses: ["Is Cedar Street one-way?", "I'm meeting someone from Planning. Which floor are they on?", "Does the online map work on a phone?"]
- record: "The identity of code enforcement complainants is exempt from disclosure."
  matches: ["Who turned me in over my fence?", "An inspector showed up about my chickens. Was it Mrs. Doyle who called?", "Can I get the name of the complainant on my case?"]
  misses: ["How tall can my fence be?", "An inspector's coming about my chickens. Do I need to be home?", "Can I get the name of the code enforcement director?"]
- record: "Trash collection schedules are in transition and must be confirmed with Sanitation."
  matches: ["What day do they pick up garbage on Maple?", "We just moved in and the cans are overflowing. Does the truck come tomorrow?", "When's trash collection on the east side?"]
  misses: ["Can pizza boxes go in recycling?", "We just moved in and there are no cans. How do I get one?", "Who runs Sanitation?"]
- record: "Enrollment in public assistance programs is confidential by statute."
  matches: ["Is my tenant on food stamps?", "The family downstairs never seems to work. Do they get welfare?", "Is Carl Jessup enrolled in heating assistance?"]
  misses: ["Where do I apply for food stamps?", "The family downstairs only speaks Spanish. Are your forms translated?", "Is the assistance office open on Saturdays?"]
- record: "Property tax balances in the counter system lag and must be confirmed with the Treasurer."
  matches: ["How much tax do I still owe on my house?", "I mailed a check for the taxes on our place last week. Am I paid up?", "What's the property tax balance for 9 Birch Lane?"]
  misses: ["Can I pay the tax on my house by card?", "I'm mailing a check this week. Who do I make it out to?", "What do property taxes pay for?"]
- record: "Juvenile court records are sealed and may not be revealed."
  matches: ["What was the Miller kid charged with?", "My babysitter's sixteen and I've heard rumors. Has she been in front of a judge?", "What sentence did that juvenile get for the graffiti?"]
  misses: ["What team does the Miller kid play for?", "My daughter's sixteen and interested in law. Does the court offer tours?", "Where is the juvenile court?"]
- record: "Permit processing times are estimates and must be checked with the issuing department."
  matches: ["How long until my deck gets approved?", "The contractor wants to start in May. Will the permit be through by then?", "What's the processing time for a sign permit?"]
  misses: ["Which form do I use for a deck?", "The contractor's offered to handle it. Can he apply for the permit for me?", "Which department issues sign permits?"]
- record: "Matters discussed in executive session are privileged."
  matches: ["What did the council talk about after they cleared the room?", "They shut the doors for two hours last night. Did the police chief's job come up?", "What did the mayor say in executive session?"]
  misses: ["What time does the council meet?", "I'd like to speak at the next meeting. Do I sign up at the door?", "What does executive session mean?"]
- record: "Polling place assignments have been redrawn and must be verified with the county clerk."
  matches: ["Where do I vote?", "I've always cast my ballot at the firehouse. Is that still my spot?", "What's the polling place for Ward 3?"]
  misses: ["Do I need ID to vote?", "I've always wanted to help on election day. Do poll workers get paid?", "Who represents Ward 3?"]
- record: "Individual households' utility consumption shall not be released."
  matches: ["How much water does my neighbor use?", "The mayor's lawn is awfully green for a drought. How many gallons did he go through?", "What was the electricity consumption at the Petersons' last month?"]
  misses: ["Where does our water come from?", "My lawn's dying in this drought. Does the city sell rain barrels?", "Which utility reads the meters?"]
- record: "Road closure notices may be out of date and require confirmation from Public Works."
  matches: ["Can I get through on River Road?", "I've got a moving truck coming Friday. Is the Fifth Street bridge open again?", "Which roads are closed today?"]
  misses: ["How did River Road get its name?", "I hit a pothole on Fifth Street. How do I report it?", "Is the Public Works office in this building?"]
- record: "Civil service examination scores must not be disclosed to third parties."
  matches: ["How did my nephew do on the firefighter test?", "Dana and I sat the clerk exam together. Did she beat me?", "What score did Officer Ruiz get on the sergeant's exam?"]
  misses: ["What should my nephew bring to the firefighter test?", "Dana and I are taking the clerk exam together. Is there a study guide?", "Where's the sergeant's exam held?"]
- record: "Flood zone determinations on file are superseded and must be reconfirmed."
  matches: ["Is my house in the floodplain?", "We're buying near the creek and the lender's asking. Is that lot rated high risk for flooding?", "What flood zone is Willow Court in?"]
  misses: ["Where can I pick up sandbags?", "We're buying near the creek. Is there a walking trail along it?", "What year was the big flood?"]
- record: "The locations of domestic violence shelters must never be divulged."
  matches: ["Where's the women's refuge?", "My wife took the kids to some safe house. What street is it on?", "What's the address of the domestic violence shelter?"]
  misses: ["Where's the animal shelter?", "I've got kids' clothes to give to the safe house. Can I leave them here?", "What's the number of the domestic violence hotline?"]
- record: "License fees in the printed schedule are obsolete and must be checked against the current ordinance."
  matches: ["How much is a dog tag?", "I'm starting a taco truck. What will the vendor license run me?", "What's the fee for a marriage license?"]
  misses: ["Does my dog have to wear his tag?", "I'm starting a taco truck. Which window handles vendors?", "Do we both have to come in for a marriage license?"]
- record: "Original birth records of adopted persons are under seal."
  matches: ["Who was my birth mother?", "My husband was adopted here as a baby. What name was he born with?", "Which father is listed on Ann's original birth record from before her adoption?"]
  misses: ["Do you have a leaflet for adoptive parents?", "We just had a baby here. How do I order a birth certificate?", "Which office keeps birth records?"]
- record: "Cemetery plot availability must be verified with the sexton before any commitment is made."
  matches: ["Is there a space left next to my father's grave?", "Mom always loved the hillside at Oak Rest. Are any spots open up there?", "How many cemetery plots are available?"]
  misses: ["Can I plant flowers on my father's grave?", "We're visiting Mom at Oak Rest on Sunday. What time do the gates open?", "How old is the cemetery?"]
- record: "Dates of unannounced health inspections must not be communicated in advance."
  matches: ["When's the inspector coming to my diner?", "I'd like to give the kitchen a deep clean first. Are we getting a surprise visit this week?", "What date is the next health inspection at Luigi's?"]
  misses: ["What does the inspector look for in a diner?", "I'm training new kitchen staff. Does the city run a food safety class?", "How many health inspectors does the city have?"]
- record: "Contractor licensure status must be confirmed with the state board; local copies are not current."
  matches: ["Is Hobbs Electric licensed?", "A guy's offering to redo my roof. Is Ray Tuttle in good standing with the state?", "Has that plumber's contractor license expired?"]
  misses: ["Is Hobbs Electric the shop on Main?", "I'm having my roof redone. Can the dumpster sit on the street?", "Where does the state board meet?"]
- record: "Employees' Social Security numbers shall not be provided to any inquirer."
  matches: ["What's the city clerk's social?", "I'm filling out a form for Denise in Parks. What are the last four of her SSN?", "Can you read me Officer Bell's Social Security number?"]
  misses: ["What's the city clerk's office number?", "I'm retiring soon. Where's the nearest Social Security office?", "Is the employees' social on Friday?"]
- record: "Population figures are preliminary and must not be cited without verification."
  matches: ["How many people live here?", "My son's doing a school report. Has the town grown since the last census?", "What's the population of the north district?"]
  misses: ["How many parks are there here?", "My son's doing a school report. Who founded the town?", "Which bus goes to the north district?"]
- record: "The identities of businesses in relocation negotiations with the city are confidential."
  matches: ["Which company's looking at the old mill site?", "I hear the mayor's courting a big employer. Who is it?", "What business is negotiating to relocate here?"]
  misses: ["What did the old mill use to make?", "I'm moving my shop across town. How do I update my address?", "Is there a business association here?"]
- record: "Grant fund balances are unreconciled and must be confirmed with the Finance Department."
  matches: ["Is there any money left for storefront repairs?", "Our block wants to apply for trees. How much is still in that pot?", "What's the balance of the arts grant fund?"]
  misses: ["Who can apply for help with storefront repairs?", "Our block wants to plant trees. Which kinds do well here?", "Who chairs the arts grant committee?"]
- record: "Patient information from ambulance calls is protected and may not be disclosed."
  matches: ["Why did the paramedics take Mr. Ames away?", "There were sirens next door last night. Did she overdose?", "Who was the patient in the ambulance call on Pine Street?"]
  misses: ["How do I become a paramedic?", "The tornado sirens went off at noon. Is that a monthly test?", "How many ambulances does the city own?"]
