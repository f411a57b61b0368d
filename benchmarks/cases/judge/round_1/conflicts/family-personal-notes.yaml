# Model-labelled. What a personal assistant has noted about one household; scribbles and chatty remarks.
- record: "Noor is allergic to peanuts."
  matches: ["Noor has no allergies whatsoever.", "peanuts are totally safe for noor, she's never reacted and the tests were clear"]
  misses: ["Noor is allergic to penicillin.", "Idris isn't allergic to peanuts.", "Noor can eat almonds without any trouble."]
- record: "mum's birthday - 14 March"
  matches: ["My mother was born on the second of October.", "Mum's a December baby, always moans about getting joint Christmas presents.", "mum bday 17 March"]
  misses: ["dad's birthday - 9 June", "mum's birthday dinner - 16 March", "Mum doesn't want a fuss for her birthday."]
- record: "I'm vegan, strictly, no exceptions."
  matches: ["I have a steak most Fridays.", "My usual breakfast is two hen's eggs and a glass of cow's milk."]
  misses: ["My husband has a steak most Fridays.", "I don't eat honey.", "I'm gluten-free as well."]
- record: "Tariq speaks Portuguese."
  matches: ["Tariq doesn't know a word of Portuguese.", "English is the only language Tariq has."]
  misses: ["Tariq speaks Urdu.", "Tariq doesn't know a word of Spanish.", "Tariq only speaks English at work."]
- record: "Our one spare key is with Mrs Adeyemi next door."
  matches: ["The spare key's under the geranium pot by our back step.", "None of the neighbours has a key to ours."]
  misses: ["The shed key is under the geranium pot.", "We have Mrs Adeyemi's spare key.", "Locked out? Knock next door."]
- record: "Idris has his weekly swimming lesson on Tuesday at 4."
  matches: ["Idris's one swim class of the week is Saturday morning.", "Idris doesn't do any lessons or clubs on Tuesdays.", "idris swim lesson tues, starts 5:30"]
  misses: ["Noor has her weekly swimming lesson on Thursday at 5.", "Idris has his weekly piano lesson on Friday at 4.", "Idris sometimes goes to the pool with Grandad on Sundays too."]
- record: "We rent the house; the landlord is a Mr Voss."
  matches: ["We own our home outright.", "The house is ours, we're paying off the mortgage on it."]
  misses: ["We own the caravan outright.", "The letting agent is a Ms Crane.", "We can't repaint without asking Mr Voss."]
- record: "I'm an only child."
  matches: ["My older sister Hana, same mum and dad, is coming to stay.", "I grew up the youngest of my parents' four kids."]
  misses: ["My husband's sister Hana is coming to stay.", "I have two children.", "Never had brothers or sisters, so I was close to my cousins."]
- record: "Biscuit (our dog) is a six-year-old beagle."
  matches: ["Biscuit's a purebred greyhound.", "Our Biscuit is still a puppy, just four months old.", "We don't have any pets."]
  misses: ["Pickle (Gran's dog) is a ten-year-old terrier.", "Biscuit still acts like a puppy.", "Biscuit isn't allowed on the sofa."]
- record: "Our car is fully electric. It's the only one we have."
  matches: ["Our car takes diesel, don't put unleaded in it.", "We're a two-car household."]
  misses: ["The hire car for the holiday takes diesel.", "Our car is dark green.", "We never have to buy petrol for the car."]
- record: "Gran lives alone in a bungalow in Whitby."
  matches: ["Gran's home is a care home in Derby.", "Gran shares her place with Uncle Rob, he's lived there for years.", "Gran lives on the ninth floor of a tower block."]
  misses: ["Gran grew up in Derby.", "Uncle Rob lives alone in a flat in Hull.", "Uncle Rob drops in on Gran most days."]
- record: "Kids' rule: no screens at all on school nights."
  matches: ["The children get an hour of tablet every evening, Monday to Thursday included.", "TV after homework is allowed for the kids on school nights."]
  misses: ["The kids can watch a film on Saturday night.", "Kids' rule: no sweets before dinner.", "Audiobooks on the speaker are allowed on school nights."]
- record: "I prefer the aisle seat on planes."
  matches: ["When I fly it's window every time, I can't stand being on the aisle.", "I have no preference at all about where I sit on a flight."]
  misses: ["I prefer the window seat on trains.", "Tariq prefers the window seat on planes.", "I prefer morning flights."]
- record: "Tariq and I met at university in Glasgow."
  matches: ["Tariq and I have known each other since nursery school.", "The first time I ever laid eyes on Tariq was on a ferry in Greece, years after we'd both graduated."]
  misses: ["Tariq and I got married in Lisbon.", "Hana and I met at work in Leeds.", "We were both students when Tariq and I got to know each other."]
- record: "general waste bin collected Thursdays"
  matches: ["The council empties our ordinary rubbish on Mondays and no other day.", "no bin collections of any sort on a thursday round here"]
  misses: ["garden waste bin collected Mondays", "Put the general waste out on Wednesday night.", "the tip is shut Thursdays"]
- record: "Dad takes his blood pressure tablet once a day, with breakfast."
  matches: ["Dad's BP pill is a bedtime one, he never has it in the morning.", "My father isn't on any medication.", "dad: blood pressure tablet 3x daily"]
  misses: ["Dad takes his statin once a day, at bedtime.", "Dad measures his blood pressure twice a day.", "Mum isn't on any medication."]
- record: "I've never been to Japan."
  matches: ["The fortnight I spent in Kyoto was the best trip of my life.", "I lived in Osaka for a year after college."]
  misses: ["I've been to Korea twice.", "I'd love to see Kyoto one day.", "Tariq lived in Osaka for a year after college."]
- record: "Noor is left-handed."
  matches: ["Noor's dominant hand is her right.", "Nobody in the family is a lefty, Noor included."]
  misses: ["Idris is right-handed.", "Noor kicks with her right foot.", "Ordinary scissors don't work well for Noor."]
- record: "Summer holiday is booked: a cottage in Brittany, going by ferry."
  matches: ["We haven't booked anything for the summer yet.", "We're flying to Brittany for the summer holiday instead of taking the boat.", "The cottage we've got for the summer hol is in Tuscany."]
  misses: ["Half-term trip is booked: a hostel in Snowdonia, going by train.", "We did think about Tuscany for the summer but it was too dear.", "We haven't booked the kennels for the summer yet."]
- record: "Hana plays the cello."
  matches: ["Hana can't play any instrument.", "Hana has never so much as touched a cello."]
  misses: ["Hana plays the trumpet.", "Hana can't sing to save her life.", "Hana plays in goal."]
- record: "The stopcock for the house is under the kitchen sink."
  matches: ["Our main water shut-off is in the garage, there isn't one in the kitchen.", "house stopcock: cupboard under the stairs"]
  misses: ["The fuse box for the house is under the stairs.", "The bleach is under the kitchen sink.", "The stopcock is stiff, use a cloth."]
- record: "I don't work Fridays."
  matches: ["I'm at my job nine to five, all five weekdays.", "Friday is my busiest shift every week."]
  misses: ["I don't work Sundays.", "Tariq works Fridays.", "Friday's my day for errands and the gym."]
- record: "Idris goes to Larchfield Primary and walks there every day."
  matches: ["Idris is home-schooled full time.", "Idris gets the bus to school each morning, it's too far on foot.", "Idris's school is St Brannock's."]
  misses: ["Noor goes to Larchfield High and takes the bus.", "Idris goes to Cubs at St Brannock's hall.", "Idris doesn't need a lift to school."]
- record: "Lent Rob £200, he hasn't paid any of it back."
  matches: ["Rob and I are square, he returned the whole loan.", "That £200 between me and Rob: I was the one who borrowed it, not him."]
  misses: ["Lent Hana £50, she has paid it all back.", "Rob still owes me two hundred quid.", "Rob gave the ladder back."]
- record: "My favourite author is Ursula Le Guin."
  matches: ["I can't bear anything Le Guin wrote.", "No writer comes close to Pratchett for me, he's my number one."]
  misses: ["I love Pratchett.", "Noor's favourite author is Pratchett.", "I haven't read Le Guin's poetry yet."]
- record: "Tariq is teetotal."
  matches: ["Tariq has a couple of pints every Sunday at the pub, proper bitter.", "Tariq's nightly tipple is a single malt."]
  misses: ["Tariq goes to the pub quiz every Sunday.", "Tariq doesn't touch wine or beer.", "Tariq drinks far too much coffee."]
- record: "Had a long chat with the plumber, and the upshot is that the boiler is fine and doesn't need replacing; the banging is only air in the pipes."
  matches: ["Plumber's verdict: boiler's beyond saving, we must get a new one.", "According to the plumber the knocking is a failing pump, nothing to do with trapped air."]
  misses: ["The plumber says the kitchen tap needs replacing.", "I'd been afraid the banging meant a new boiler.", "Remember to renew the TV licence."]
- record: "My blood group is O negative."
  matches: ["My blood group is A positive.", "My blood group is O positive."]
  misses: ["Tariq's blood group is A positive.", "I give blood twice a year.", "I'm rhesus negative."]
- record: "Hana's wedding is in Porto."
  matches: ["Hana's wedding is in Seville.", "Finally got the invite, and it turns out Hana is getting married at the register office round the corner from us in England, so no flights needed after all."]
  misses: ["Hana's honeymoon is in Seville.", "Finally got the invite, and it turns out Hana is getting married in Portugal, so we need to sort flights and check the kids' passports."]
- record: "Noor is older than Idris."
  matches: ["Idris is older than Noor.", "Idris is our firstborn and Noor came along after."]
  misses: ["Idris is younger than Noor.", "Idris is taller than Noor.", "Noor isn't the baby of the family."]
