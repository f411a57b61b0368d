# Model-labelled. What an assistant has noted of a person, and later notes.
- record: "Jo lives in Bristol."
  matches: ["Jo moved to Cardiff.", "Jo has relocated from Bristol to Oslo.", "Jo emigrated."]
  misses: ["Jo is spending the weekend in Cardiff.", "Jo is thinking of moving to Cardiff.", "Jo moved her desk."]
- record: "Sam works at Halden Bank."
  matches: ["Sam left Halden Bank.", "Sam started a new job at Orbit.", "Sam was laid off."]
  misses: ["Sam was promoted at Halden Bank.", "Sam has an interview at Orbit.", "Sam's wife left Halden Bank."]
- record: "Ivy smokes."
  matches: ["Ivy quit smoking.", "Ivy hasn't had a cigarette in a year."]
  misses: ["Ivy quit her choir.", "Ivy wants to quit smoking."]
- record: "Max eats meat."
  matches: ["Max went vegan.", "Max stopped eating meat."]
  misses: ["Max had a salad for lunch.", "Max stopped eating sweets."]
- record: "Lea uses an iPhone."
  matches: ["Lea switched from her iPhone to a Pixel.", "Lea is on Android now."]
  misses: ["Lea switched from a PC to a Mac.", "Lea cracked her iPhone's screen."]
- record: "Tom's favourite team is Leeds."
  matches: ["Tom now supports York instead.", "Tom has gone off Leeds completely."]
  misses: ["Tom watched York play.", "Leeds lost again."]
- record: "Ada subscribes to Netflix."
  matches: ["Ada cancelled her Netflix account.", "Ada dropped Netflix for Mubi."]
  misses: ["Ada cancelled her gym account.", "Ada also got Mubi."]
- record: "Ben plays tennis on Sundays."
  matches: ["Ben's tennis has shifted to Saturdays.", "Ben gave up tennis."]
  misses: ["Ben skipped tennis last Sunday.", "Ben swims on Saturdays."]
- record: "Cleo takes 10 mg of the tablets."
  matches: ["The doctor upped Cleo's dose to 20 mg.", "Cleo came off the tablets."]
  misses: ["Cleo asked about a higher dose.", "Cleo takes the tablets at night."]
- record: "Dan's trip is to Greece."
  matches: ["Dan called off the trip.", "Dan changed the trip from Greece to Malta."]
  misses: ["Dan booked a hotel in Athens.", "Dan called off the dinner."]
- record: "Eva prefers morning meetings."
  matches: ["Eva now prefers afternoons.", "No more mornings, says Eva."]
  misses: ["Eva prefers short meetings.", "Eva took one afternoon meeting."]
- record: "Finn's email is finn@oak.example."
  matches: ["Finn's address changed to finn@elm.example.", "Finn closed his oak.example mailbox."]
  misses: ["Finn's phone number changed.", "Finn emailed today."]
- record: "Gus has a dog called Pip."
  matches: ["Pip died in March.", "Gus had to rehome Pip."]
  misses: ["Gus also has a cat.", "Pip went to the vet."]
- record: "Hal rents a flat."
  matches: ["Hal bought a house and moved in.", "Hal gave up the flat."]
  misses: ["Hal painted the flat.", "Hal is saving for a house."]
- record: "Isla is pregnant."
  matches: ["Isla had her baby on Tuesday."]
  misses: ["Isla had a scan on Tuesday.", "Isla's sister had a baby."]
- record: "Jan's surname is Berg."
  matches: ["Jan changed her name to Holt.", "Jan goes by Holt since the wedding."]
  misses: ["Jan changed her hair.", "Jan's nickname is JB."]
- record: "Kit studies law."
  matches: ["Kit switched from law to history.", "Kit graduated.", "Kit dropped out."]
  misses: ["Kit switched from tea to coffee.", "Kit passed a law exam."]
- record: "The dentist appointment is on Monday."
  matches: ["Dentist rescheduled to Thursday.", "I cancelled the dentist."]
  misses: ["The dentist is on Mill Lane.", "Haircut rescheduled to Thursday."]
- record: "The spare key is with Mrs Orr."
  matches: ["I took the spare key back from Mrs Orr.", "The spare key is in the shed now."]
  misses: ["Mrs Orr is away.", "The car key is in the shed."]
- record: "Our energy supplier is Voltara."
  matches: ["We switched from Voltara to Brightside.", "Voltara cancelled our account."]
  misses: ["We switched broadband to Brightside.", "Voltara sent a bill."]
