# Model-labelled. An animal shelter and its veterinary clinic; keys with their values.
- record: "The dog adoption fee is 180 USD."
  matches: ["What is the dog adoption fee?", "What is the charge for rehoming a canine with us?", "How much to take a pup home for good?"]
  misses: ["What is the dog surrender fee?", "What is the charge for adopting a feline?", "How much to get my lost pup back?"]
- record: "The stray hold period is 5 days."
  matches: ["How long is the stray hold period?", "How long are found animals retained for their owners?", "How long have I got to claim my runaway dog?"]
  misses: ["How long is the adoption trial period?", "How long do foster placements last?", "How long have I got to pay my dog's bill?"]
- record: "The foster coordinator is Bea Lindqvist."
  matches: ["Who is the foster coordinator?", "Who organizes temporary placements?", "Who do I talk to about taking a cat in for a few weeks?"]
  misses: ["Who is the foster program's founder?", "Who organizes the fundraisers?", "Who do I talk to about a job at the front desk?"]
- record: "The surgery drop off time is 07:30."
  matches: ["What is the drop-off time for surgery?", "When are surgical patients admitted?", "When do I bring her in for her operation?"]
  misses: ["What is the pick-up time after surgery?", "When are surgical patients fed?", "When will you phone me about her operation?"]
- record: "The vaccine storage location is the pharmacy fridge."
  matches: ["Where are vaccines stored?", "Where is the immunization stock held?", "Where do we keep the shots?"]
  misses: ["Where are vaccines injected?", "Where is expired immunization stock sent?", "Where do we order the shots from?"]
- record: "The kennel capacity is 46 dogs."
  matches: ["What is the kennel capacity?", "How many dogs can be accommodated?", "How many pups before we're full?"]
  misses: ["What is the kennel occupancy today?", "How many cats can be accommodated?", "How many pups found homes?"]
- record: "The neuter minimum weight is 2 pounds."
  matches: ["What is the minimum weight for neutering?", "What body mass is required before sterilization?", "How heavy must a kitten be to get fixed?"]
  misses: ["What is the minimum age for neutering?", "What body mass is required to donate blood?", "How heavy is a kitten when it's born?"]
- record: "The cremation provider is Quiet Meadow."
  matches: ["Who is the cremation provider?", "Which company incinerates deceased pets?", "Who turns a pet into ashes for us?"]
  misses: ["Who is the laundry provider?", "Which company engraves the urns?", "Who decides when a pet is put to sleep?"]
- record: "The dog walk duration is 25 minutes."
  matches: ["What is the duration of a dog walk?", "How long is each exercise outing?", "How long do I take him out for?"]
  misses: ["What is the distance of a dog walk?", "How long is each grooming session?", "How long after eating can he go out?"]
- record: "The deworming interval is 3 months."
  matches: ["What is the deworming interval?", "How frequently is worm treatment administered?", "How often does she need her worm pill?"]
  misses: ["What is the booster interval?", "How soon does worm treatment take effect?", "How often does she need her nails cut?"]
- record: "The after hours referral clinic is Eastgate Animal ER."
  matches: ["Which clinic do we refer to after hours?", "Where are overnight emergencies directed?", "My cat's sick at 2 am, where do I go?"]
  misses: ["Which clinic do we refer to for dental work?", "Where are blood samples directed?", "I'm off on vacation, where can my cat stay?"]
- record: "The microchip implant price is 30 USD."
  matches: ["What is the price of a microchip implant?", "What do we charge to insert an ID transponder?", "How much to get my dog chipped?"]
  misses: ["What is the price of a microchip scanner?", "What do we charge to update chip details?", "How much to get my dog's teeth cleaned?"]
- record: "The reptile room humidity is 60 %."
  matches: ["What is the humidity in the reptile room?", "What moisture level is maintained for reptiles?", "How damp is the air where the lizards live?"]
  misses: ["What is the temperature in the reptile room?", "What moisture level is maintained for birds?", "How bright is it where the lizards live?"]
- record: "The xray machine purchase year is 2018."
  matches: ["What year was the x-ray machine purchased?", "When was the radiography unit acquired?", "When did we get the thing that takes bone pictures?"]
  misses: ["What year was the x-ray machine last repaired?", "When was the ultrasound unit acquired?", "When does the x-ray's guarantee run out?"]
- record: "The controlled drugs key holder is Dr. Amadi."
  matches: ["Who holds the controlled drugs key?", "Who can unlock the narcotics cabinet?", "Who can let me into the strong painkillers?"]
  misses: ["Who audits the controlled drugs log?", "Who supplies the narcotics?", "Who can let me into the garage?"]
- record: "The volunteer monthly commitment is 8 hours."
  matches: ["What is a volunteer's monthly commitment?", "How many hours a month are unpaid helpers expected to serve?", "How much of my time do you want if I help out?"]
  misses: ["What is a volunteer's training length?", "How many hours a month do paid nurses work?", "How long till I hear back if I ask to help out?"]
- record: "The puppy daily meal count is 4."
  matches: ["How many meals a day does a puppy get?", "What is the feeding frequency for young dogs?", "How often do the little pups eat?"]
  misses: ["How many walks a day does a puppy get?", "What is the feeding frequency for senior dogs?", "How much goes in a little pup's bowl?"]
- record: "The donation drop location is the side porch."
  matches: ["Where do donations get dropped?", "Where should contributed goods be deposited?", "I've got old blankets to give you, where do I leave them?"]
  misses: ["Where do donations get sorted?", "Where should soiled bedding be deposited?", "I've got a hurt bird for you, where do I bring it?"]
- record: "The missed appointment charge is 40 USD."
  matches: ["What is the charge for a missed appointment?", "How much is the no-show penalty?", "What do I owe if I forget to turn up?"]
  misses: ["What is the charge for a weekend appointment?", "How much is the bounced check penalty?", "What do I owe if the vet comes to my house?"]
- record: "The building landlord is Harlow Estates."
  matches: ["Who is the building's landlord?", "Who is the lessor of the premises?", "Who do we rent this place from?"]
  misses: ["Who is the building's architect?", "Who is the insurer of the premises?", "Who rented this place before us?"]
- record: "The pre anesthesia fasting time is 10 hours."
  matches: ["How long is the fast before anesthesia?", "For what period is food withheld ahead of sedation?", "How long must he go hungry before you put him under?"]
  misses: ["How long is the recovery after anesthesia?", "For what period is exercise restricted after sedation?", "How long will he be out once you put him under?"]
- record: "The isolation ward collar color is orange."
  matches: ["What color are isolation ward collars?", "Which shade of neckband marks quarantined animals?", "What color do the contagious ones wear round their necks?"]
  misses: ["What color are isolation ward gowns?", "Which shade of neckband marks reserved animals?", "What color do the biters wear round their necks?"]
- record: "The fence height is 8 feet."
  matches: ["What is the height of the fence?", "How tall is the perimeter barrier?", "How high would a dog have to jump to get out?"]
  misses: ["What is the length of the fence?", "How wide is the perimeter gate?", "How deep would a dog have to dig to get out?"]
- record: "The annual food spend is 27000 USD."
  matches: ["What is the annual food spend?", "What is our yearly expenditure on feed?", "How much does a year of filling the bowls cost?"]
  misses: ["What is the annual medicine spend?", "What is our yearly income from selling feed?", "How much food gets eaten in a year, in pounds?"]
- record: "The lab results turnaround is 48 hours."
  matches: ["What is the turnaround for lab results?", "How quickly are test findings returned?", "How long till I hear about her blood work?"]
  misses: ["How long are lab results archived?", "How quickly are prescriptions refilled?", "How long does it take to draw her blood?"]
