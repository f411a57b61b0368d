# Model-labelled. An insurer's travel, home and motor policy wordings; customers telling what happened.
- record: "Travel > Baggage > What is not covered: valuables left unattended in a vehicle, whether or not it is locked."
  matches: ["We parked the hire car at a viewpoint, went for a walk, and came back to a smashed window and no camera. Can I claim for the camera?", "jewellery nicked from locked boot on holiday covered?"]
  misses: ["Are valuables covered if they're taken from a locked hotel safe?", "We parked the hire car at a viewpoint and someone scraped the door. Is the rental firm's excess covered?", "whats the most you pay for baggage"]
- record: "Travel > Cancellation: We will refund unused travel and accommodation if you cannot go because of the death or serious illness of you, a travelling companion or a close relative."
  matches: ["Dad's been taken into intensive care and there's no way I'm flying on Friday. Will I get the holiday money back?", "the friend i was going with has had a heart attack, can i cancel and claim", "Does bereavement count as a reason for calling off the trip?"]
  misses: ["Can I cancel the policy itself and get the premium refunded?", "How long does a cancellation claim take to be paid?", "If I die abroad, will you pay to bring my body home?"]
- record: "General Exclusions: We will not pay any claim arising from your being under the influence of alcohol or non-prescribed drugs."
  matches: ["I'd had a lot of cocktails and fell off a wall. Hospital bill covered?", "does being drunk void a claim", "My son was high when he crashed the jet ski, and the doctors say that's why. He's named on the policy. Will you pay?"]
  misses: ["Will you pay to replace prescribed drugs I lost abroad?", "A drunk stranger knocked me over in the street. Can I claim for the dentist?", "is duty free alcohol covered if the bottles break"]
- record: "Table of benefits: section: emergency dental treatment, limit: GBP 350, excess: nil"
  matches: ["Terrible toothache in Lisbon. How much can I spend on getting it seen to?", "do i pay the first part of an emergency dentist claim myself"]
  misses: ["What's the limit for emergency hospital treatment?", "excess on lost passport", "Can you recommend a dentist in Lisbon for emergency treatment?"]
- record: "Home > Escape of water: We cover damage caused by water leaking from fixed pipes, tanks or appliances. We do not cover repairing the pipe, tank or appliance itself."
  matches: ["Dishwasher flooded the kitchen and the floor's warped. Is the floor covered?", "will you pay the plumber to mend the burst pipe", "Will I get a new washing machine, since it's the one that leaked?"]
  misses: ["The river came over its banks and into the kitchen. Is the floor covered?", "What is the excess for escape of water?", "Does a water leak claim put my premium up?"]
- record: "Home > Definitions: Unoccupied means not slept in by you or your family for more than 60 consecutive days."
  matches: ["How long can we be away before the house counts as empty?", "If my neighbour pops in daily to water the plants, does that stop it being classed as unoccupied?"]
  misses: ["Do I have to drain the pipes while the house is unoccupied?", "Who counts as my family under the policy?", "max consecutive days per trip on annual travel cover"]
- record: "Making a Claim > Theft: Report the theft to the police within 24 hours of discovering it and obtain a crime reference number."
  matches: ["Got pickpocketed this morning. Do I really have to go to the station?", "we've been burgled, is there a deadline for telling the cops", "Is a crime number necessary for stolen bicycle?"]
  misses: ["Within how many hours must I report a road accident to you?", "Where do I find my policy reference number?", "What happens if the police recover my things after you've paid?"]
- record: "Motor > Use: Cover is for social, domestic and pleasure use and commuting to one fixed place of work. Carrying goods or passengers for payment is excluded."
  matches: ["Thinking of doing pizza deliveries at weekends in my own car. Am I insured?", "can i drive to the office every day", "uber driving ok on this policy?"]
  misses: ["Are my passengers' goods covered if they're damaged in a crash?", "Can I drive the car in France?", "can i change my monthly payment date"]
- record: "Motor > Glass: A claim for windscreen repair or replacement only does not affect your no-claims discount."
  matches: ["A stone chipped the screen on the motorway. Will I lose my bonus if I get it fixed through you?", "ncd impact of new windshield"]
  misses: ["Does a claim for stolen keys affect my no-claims discount?", "Do I have to use your approved firm for windscreen replacement?", "how much is the glass excess"]
- record: "Your Right to Cancel: You may cancel within 14 days of receiving your documents for a full refund, provided you have not travelled or made a claim."
  matches: ["Bought this yesterday and found it cheaper elsewhere. Can I back out?", "cooling off period", "I've already been on the trip, can I still get the whole premium back?"]
  misses: ["How soon will I receive my documents?", "The airline cancelled my flight. Do I get a full refund?", "Can you cancel my policy if I make too many claims?"]
- record: "Travel > Sports covered as standard: snorkelling, surfing, cycling on roads and hiking below 3,000 metres."
  matches: ["do i need an add-on to take surf lessons", "We'll be swimming over the reef with a mask and breathing tube. Is that included?", "Up to what altitude can I trek on the basic policy?"]
  misses: ["Is my surfboard covered if the airline snaps it?", "How much is the winter sports add-on?", "Do you pay back a prepaid hiking tour if the guide doesn't show?"]
- record: "Travel > Medical > Conditions: You or someone acting for you must call our assistance line before any hospital admission, or as soon as possible afterwards in an emergency."
  matches: ["They want to keep my wife in overnight on the ward. Do we need to let you know?", "can my friend ring you for me if im taken into hospital unconscious"]
  misses: ["What's the phone number for the assistance line?", "Do I get a daily allowance during a hospital admission?", "They want to keep my wife in for a week. Will you pay for my hotel?"]
- record: "Home > Contents > How we settle: We replace items as new, except clothing and household linen, where we take off an amount for age and wear."
  matches: ["My telly was eight years old when it was stolen. Do I get its second-hand value or a brand new one?", "why did you offer less than i paid for the coats and bedsheets lost in the fire", "new for old?"]
  misses: ["Do I need receipts for clothing?", "Is there an age limit for taking out household cover?", "how long do you take to settle"]
- record: "Home > Storm > We do not cover: damage to fences, gates and hedges."
  matches: ["Last night's gale flattened three panels between us and next door. Can I claim?", "wind ripped the garden gate off, covered?"]
  misses: ["Last night's gale took a dozen tiles off the roof. Can I claim?", "A van reversed into my fence. Is the damage covered?", "What wind speed counts as a storm?"]
- record: "Renewal: If you pay by card or direct debit, your policy renews automatically unless you tell us otherwise. We will send the new price 21 days beforehand."
  matches: ["Do I have to do anything to stay covered next year? I'm on direct debit.", "why did you take another year's premium off my visa without me asking", "When will I find out next year's cost?"]
  misses: ["Why has my renewal price gone up?", "Is it dearer to pay by monthly direct debit?", "can i pay with someone elses card"]
- record: "General Conditions > Fraud: If any part of a claim is false or exaggerated, we will refuse the whole claim, cancel the policy and keep the premium."
  matches: ["The burglary was real, but my partner added a watch we never owned to the list. Would we still be paid for the genuine items?", "what happens if you catch someone inflating a claim"]
  misses: ["I think the other driver is faking whiplash. Who do I tell?", "Someone used my bank card fraudulently abroad. Is that covered?", "How do I appeal when you refuse a claim?"]
- record: "Travel > Delay: We pay GBP 25 for each full 12 hours that your outward or return departure is delayed by strike, bad weather or mechanical breakdown."
  matches: ["Stuck at the airport because of fog. Is there any compensation?", "air traffic controllers walked out and our flight home is held up, what do we get", "Does delay benefit apply on the way back too?"]
  misses: ["My suitcase was delayed by 12 hours. What do you pay?", "It rained the whole fortnight. Anything for bad weather at the resort?", "what proof of the delay do you need"]
- record: "Motor > Courtesy car: You get a small hatchback while your car is with one of our approved repairers. None is provided if your car is stolen or written off."
  matches: ["Mine's a total loss. Will you lend me something to get to work in?", "what sort of loan vehicle will i get", "How do I get around while your garage fixes the bumper?"]
  misses: ["How do you value my car if it's written off?", "Where's my nearest approved repairer?", "who pays for fuel in the courtesy car"]
- record: "Changes you must tell us about: building work that alters the structure of your home, before it starts."
  matches: ["We're having an extension put on in spring. Does the insurer need to know?", "taking out a load bearing wall, tell you before or after?"]
  misses: ["Must I tell you if I take in a lodger?", "Are the builder's tools covered while they're in my home?", "Do I need planning permission for a loft conversion?"]
- record: "Travel > Government advice: There is no cover under any section if you go to a country or area against official advice not to travel."
  matches: ["The foreign ministry says stay away but my cousin's wedding is there and I'm going anyway. If I break a leg, will you pay?", "policy valid in do-not-travel zone?"]
  misses: ["Which countries count as Europe?", "Where can I look up the official travel advice for Peru?", "Am I covered if I travel against my doctor's advice?"]
- record: "Excesses: type of claim: subsidence, heave or landslip, you pay the first: GBP 1,000"
  matches: ["The house is sinking on one side and the walls are cracking. How much of the bill falls on me?", "landslide deductible"]
  misses: ["What do I pay towards a fire claim?", "Can I get a quote for a house that has had subsidence before?", "who arranges the survey for a subsidence claim"]
- record: "Motor > After an accident: Do not admit fault or offer to pay. Send us any letter or court papers you receive, unanswered."
  matches: ["The other driver's solicitor has written to me. Should I reply?", "i clipped a parked van and the owner wants cash on the spot, should i agree", "It was obviously down to me. Can I tell the other guy that?"]
  misses: ["How do you decide who was at fault in an accident?", "will you tow my car home after a crash", "Which address do I send letters to?"]
- record: "Home > Contents away from home: Belongings of a family member living in student accommodation are covered up to GBP 5,000, but theft only where force was used to get in."
  matches: ["My daughter's off to uni. Is her stuff insured in halls under ours?", "He left his dorm room open and someone walked off with the laptop. Can we claim?"]
  misses: ["Can my daughter stay on my car insurance while she's a student?", "Are my mother's belongings covered in her care home?", "I let rooms to students. Do I need a landlord policy?"]
- record: "Travel > Pregnancy: Complications of pregnancy are covered. Routine antenatal care and normal childbirth are not."
  matches: ["I'm expecting. If I develop pre-eclampsia on holiday will treatment be paid for?", "can i claim for my regular 20 week scan while im in spain", "We plan to have the baby in Canada. If all goes smoothly, is the delivery paid?"]
  misses: ["Up to what week of pregnancy will airlines let me fly?", "Do babies go free on a family policy?", "are complications of diabetes covered"]
- record: "Other insurance: Where the same loss is covered by another policy, we will pay only our proportionate share."
  matches: ["My phone's insured through my bank as well as with you. Can I get the full amount from both?", "double cover who pays"]
  misses: ["Do I get a discount for having another policy with you?", "Can two people share one policy?", "how do i move my no claims from another insurer"]
- record: "Home > Liability: We cover sums you are legally liable to pay as occupier for accidental injury to visitors, up to GBP 2 million."
  matches: ["The postman tripped on my loose step, broke his wrist and is suing. Am I protected?", "public liability limit on house policy"]
  misses: ["I tripped on my own step and broke my wrist. Do I get anything for time off work?", "What's the liability limit on the motor policy?", "Are my visitors' belongings covered if we're burgled?"]
- record: "Motor > What is not covered: putting in the wrong fuel."
  matches: ["I've just filled my diesel with unleaded. Will you pay to drain it?", "misfuelling"]
  misses: ["I've run out of fuel on the bypass. Will you send someone?", "is the charging cable for my EV covered", "I put in the wrong registration when I bought the policy, how do I correct it?"]
- record: "Complaints: If we have not resolved your complaint within eight weeks, or you disagree with our final response, you may refer it to the ombudsman free of charge."
  matches: ["You've sent your last word and I'm still not happy. Where next?", "does going to the ombudsman cost anything", "How long must I wait for you before I can escalate to someone independent?"]
  misses: ["What email address do I send a complaint to?", "Is the ombudsman's decision binding on me?", "is your claims line free of charge"]
- record: "Home > Freezer contents: We pay for food spoiled by a breakdown or an unplanned power cut, unless the supplier cut you off for not paying."
  matches: ["Electric was out across the village for two days after the storm and all the frozen meat had to be binned. Claimable?", "got disconnected over an unpaid bill and everything defrosted, can i claim"]
  misses: ["Will you pay for a new freezer after a breakdown?", "A power surge fried my computer. Claimable?", "will you cut off my cover if i miss a payment"]
- record: "Travel > Eligibility: You must live in the United Kingdom and buy the policy before your trip begins."
  matches: ["I'm already in Thailand and forgot to get cover. Can I take it out now?", "My parents are resident in India. They can purchase this plan?"]
  misses: ["Does the policy cover trips within the United Kingdom?", "I'm already in Thailand and have your policy. Can I extend it by a week?", "upper age limit"]
