# Model-labelled. A family's notes on caring for their elderly father.
- record: "Dr Farrow prescribed Dad's water tablets."
  matches: ["Who prescribed Dad's water tablets?", "Which physician ordered Father's diuretic?", "Who put Dad on the pills that make him wee?"]
  misses: ["Who collects Dad's water tablets?", "Which physician ordered Father's statin?", "Who reminds Dad about the pills that make him wee?"]
- record: "The morning carer arrives at 7.45."
  matches: ["When does the morning carer arrive?", "What time does the early home aide's visit begin?", "When does the lady who gets him up turn up?"]
  misses: ["When does the morning carer leave?", "What time does the evening home aide's visit begin?", "When does the lady who does his feet turn up?"]
- record: "His hearing aid batteries are in the bedside drawer."
  matches: ["Where are his hearing aid batteries?", "Where are the cells for his hearing device stored?", "His ear thing's gone dead, where are the spares?"]
  misses: ["Where was his hearing aid fitted?", "Where are the cells for his hearing device sold?", "His ear thing's snapped, where do I send it?"]
- record: "The stairlift cost 2,900 pounds to install."
  matches: ["What did the stairlift cost to install?", "What was the fitting charge for the stair chair?", "How much was it to put in the seat that takes him upstairs?"]
  misses: ["What does the stairlift cost to service?", "What is the resale value of the stair chair?", "How much was it to put in the shower he can sit in?"]
- record: "Dad had his hip replaced in 2019."
  matches: ["When did Dad have his hip replaced?", "In what year was Father's hip arthroplasty?", "When did he get his new hip?"]
  misses: ["When did Dad's hip start hurting?", "In what year was Father's cataract surgery?", "When did he last get his hip looked at?"]
- record: "Miriam holds power of attorney."
  matches: ["Who holds power of attorney?", "Who is his legally appointed proxy?", "Who's allowed to sign things for Dad?"]
  misses: ["Who witnessed the power of attorney?", "Who is his appointed social worker?", "Who does the shopping for Dad?"]
- record: "He goes to the day centre at Linden House."
  matches: ["Where does he go to the day centre?", "Which venue provides his daytime care?", "Where's that club he spends the day at?"]
  misses: ["Where does he catch the bus to the day centre?", "Which venue provides his overnight respite?", "Where's that church he goes to?"]
- record: "He should drink a litre and a half a day."
  matches: ["How much should he drink a day?", "What is his daily fluid target?", "How much water and tea do we need to get into him?"]
  misses: ["How much did he drink today?", "What is his daily salt limit?", "How much water goes in his steam inhaler?"]
- record: "The leg dressing is changed every three days."
  matches: ["How often is the leg dressing changed?", "How frequently is the leg wound rebandaged?", "How often does he get a clean patch on his leg?"]
  misses: ["How often are leg dressings delivered?", "How frequently is the leg wound photographed?", "How often does he get clean sheets?"]
- record: "The fall alarm rings Stuart first."
  matches: ["Who does the fall alarm ring first?", "Who is the primary contact for the fall pendant?", "If he takes a tumble and presses the button, who gets the call?"]
  misses: ["Who does the fall alarm ring second?", "Who is the supplier of the fall pendant?", "When he took that tumble, who found him?"]
- record: "He stopped driving because of his eyesight."
  matches: ["Why did he stop driving?", "What led him to give up motoring?", "How come Dad doesn't take the car out any more?"]
  misses: ["Why did he stop gardening?", "What led to his loss of vision?", "How come Dad won't sell the car?"]
- record: "His pension is 214 pounds a week."
  matches: ["How much is his pension?", "What is his weekly retirement income?", "What does he get each week now he's stopped work?"]
  misses: ["How much is his rent?", "What is his weekly care bill?", "What did he get each week before he stopped work?"]
- record: "He naps for about an hour after lunch."
  matches: ["How long does he nap after lunch?", "What is the duration of his afternoon sleep?", "How long does he drop off for once he's eaten at midday?"]
  misses: ["How long does he take over lunch?", "What is the duration of his night's sleep?", "How long does he walk for once he's eaten at midday?"]
- record: "Dad was born in Trieste."
  matches: ["Where was Dad born?", "What is Father's birthplace?", "Where did he come into the world?"]
  misses: ["Where was Dad married?", "What is Mother's birthplace?", "Where does he want to be buried?"]
- record: "The wheelchair is borrowed from the Red Kite charity."
  matches: ["Who is the wheelchair borrowed from?", "Which organisation loaned the wheelchair?", "Whose is that chair we push him about in?"]
  misses: ["Who is the wheelchair made by?", "Which organisation loaned the hoist?", "Who mends that chair we push him about in?"]
- record: "He weighed 68 kilos at the last check."
  matches: ["What did he weigh at the last check?", "What is his most recent recorded body mass?", "What did the scales say last time?"]
  misses: ["What should he weigh by the next check?", "What is his most recent recorded pulse?", "What did the scales say when he was young?"]
- record: "Hot meals are delivered on Tuesdays and Fridays."
  matches: ["When are hot meals delivered?", "On which days does the meal service call?", "What days does someone bring his dinner round?"]
  misses: ["When are hot meals ordered?", "On which days does the laundry service call?", "What days does someone take his bins out?"]
- record: "He is allergic to penicillin."
  matches: ["What is he allergic to?", "Which antibiotic causes him an adverse reaction?", "Is there any medicine he mustn't be given?"]
  misses: ["What is he vaccinated against?", "Which antibiotic is he currently prescribed?", "What happens to him when he has penicillin?"]
- record: "He takes the sleeping pill at ten."
  matches: ["When does he take the sleeping pill?", "At what hour is his sedative administered?", "When do I give him the one that helps him drop off?"]
  misses: ["When does the sleeping pill wear off?", "At what hour is his insulin administered?", "When did he start on the one that helps him drop off?"]
- record: "There are four steps up to the front door."
  matches: ["How many steps are there up to the front door?", "What is the stair count at the main entrance?", "How many does he have to climb to get in the front?"]
  misses: ["How many locks are there on the front door?", "What is the stair count at the rear entrance?", "How many does he have to climb to get to bed?"]
- record: "Cousin Ada cuts his hair."
  matches: ["Who cuts his hair?", "Who acts as his barber?", "Who gives him a trim when he's shaggy?"]
  misses: ["Who washes his hair?", "Who acts as his chiropodist?", "Who gives the hedge a trim?"]
- record: "He was in hospital for eleven nights."
  matches: ["How many nights was he in hospital?", "What was the length of his admission?", "How long did they keep him in?"]
  misses: ["How many times has he been in hospital?", "What was the length of his operation?", "How long did the ambulance take?"]
- record: "The key safe is fixed behind the water butt."
  matches: ["Where is the key safe fixed?", "Where is the lockbox mounted?", "Where's the little box with the door key in?"]
  misses: ["Where is the key safe's code written?", "Where is the fuse box mounted?", "Where's the little box with his pills in?"]
- record: "The thermostat stays at 21 degrees."
  matches: ["What does the thermostat stay at?", "What is the central heating's setpoint?", "How warm do we keep his house?"]
  misses: ["What does the hot tap run at?", "What is the central heating's monthly cost?", "How warm do we run his bath?"]
- record: "The council pays for the evening visits."
  matches: ["Who pays for the evening visits?", "Which body funds the bedtime care calls?", "Whose money covers someone coming at night?"]
  misses: ["Who does the evening visits?", "Which body funds the lunchtime care calls?", "Whose idea was someone coming at night?"]
