# Model-labelled. Notes on family, home and personal tastes.
- record: "Nora's birthday is in March."
  matches: ["Nora's birthday is in October.", "Nora was born on Christmas Day."]
  misses: ["Nora's wedding anniversary is in October.", "Nora was born on 12 March."]
- record: "User speaks French."
  matches: ["User doesn't know a word of French.", "English is the user's only language."]
  misses: ["User speaks Polish.", "English is the user's first language."]
- record: "Our front door is red."
  matches: ["Our front door is green.", "Look for the yellow front door, that's us."]
  misses: ["Our back door is green.", "We've got a scarlet front door."]
- record: "Omar never drinks alcohol."
  matches: ["Omar has a beer most evenings.", "Omar drinks alcohol at weekends.", "Red wine with dinner is Omar's habit."]
  misses: ["Omar is teetotal.", "Omar never drinks coffee.", "Omar keeps wine in for guests."]
- record: "Babysitter guide > Bedtime: On school nights Ivy goes to bed at seven."
  matches: ["Ivy's school-night bedtime is half past eight.", "Ivy stays up until nine every night of the week."]
  misses: ["On Saturdays Ivy goes to bed at nine.", "On school nights Max goes to bed at eight."]
- record: "Rent is £900 a month."
  matches: ["Monthly rent: £1,150.", "We live here rent free."]
  misses: ["The deposit is £1,150.", "The landlord gets nine hundred pounds monthly."]
- record: "Tess is allergic to peanuts."
  matches: ["Tess has no allergies.", "Tess can safely eat any nut, peanuts included."]
  misses: ["Tess is allergic to shellfish.", "Tess can safely eat eggs."]
- record: "My favourite film is Alien."
  matches: ["Casablanca is my number one movie.", "I can't stand Alien.", "Never seen Alien."]
  misses: ["I really like Casablanca.", "My favourite book is Dune.", "No movie beats Alien for me."]
- record: "We live in a bungalow."
  matches: ["Our home is a tenth-floor apartment.", "We live in a three-storey townhouse."]
  misses: ["Our house is all on one level.", "My parents live in a three-storey townhouse."]
- record: "The thermostat is set to 20 in winter."
  matches: ["Winter thermostat setting is 17.", "We keep the heating at 23 through the cold months."]
  misses: ["The thermostat is set to 16 in summer.", "We keep the heating at 20 through the cold months."]
- record: "Jonas is left-handed."
  matches: ["Jonas is right-handed.", "Jonas's dominant hand is his right."]
  misses: ["Jonas is a southpaw.", "Jonas kicks with his right foot."]
- record: "Guest notes > Pets: The cat must stay indoors."
  matches: ["Let the cat roam the garden whenever she likes.", "The cat is put outside every night.", "The cat is allowed out."]
  misses: ["Let the dog roam the garden whenever he likes.", "Don't let the cat out.", "The cat must stay off the worktops."]
- record: "Aunt Bea has a key to our house."
  matches: ["Nobody but us has a house key.", "Aunt Bea has no key to our place."]
  misses: ["The neighbour has a key to our house.", "Aunt Bea has no key to our garage."]
- record: "I always cycle to work."
  matches: ["I commute by train.", "I can't ride a bike.", "Every morning I drive to the office."]
  misses: ["I commute by bike.", "I always drive to the supermarket.", "Getting to the office takes me 25 minutes."]
- record: "The wedding ceremony is in Seville."
  matches: ["They're tying the knot in Edinburgh.", "The wedding ceremony is in Italy."]
  misses: ["They're tying the knot in Spain.", "The honeymoon is in Italy."]
- record: "Carl is single."
  matches: ["Carl's wife is called June.", "Carl has a steady boyfriend."]
  misses: ["Carl's ex-wife is called June.", "Carl isn't seeing anyone."]
- record: "The baby weighed 3 kg at birth."
  matches: ["Birth weight was 4.2 kg.", "The baby came into the world at just 2 kg."]
  misses: ["Birth weight was 3,000 grams.", "The baby weighed 5 kg at her check-up."]
- record: "Recipes > Gran's stew: This dish is vegan."
  matches: ["Gran's stew is made with lamb.", "You finish Gran's stew with butter and double cream."]
  misses: ["Gran's stew is made with lentils.", "Gran's pie is made with lamb."]
- record: "Prefers dark mode in every app."
  matches: ["Likes a white background best in her editor.", "Hates dark themes."]
  misses: ["Prefers large fonts in every app.", "Hates light themes."]
- record: "The mortgage is paid off."
  matches: ["Twelve years of payments left on the mortgage.", "We still owe the bank for the house."]
  misses: ["We still owe the bank for the car.", "No home loan left to pay."]
- record: "Mei plays the cello."
  matches: ["Mei doesn't play any instrument.", "The flute is the only thing Mei can play."]
  misses: ["Mei plays the flute.", "Mei doesn't play any sport."]
- record: "Our car is fully electric."
  matches: ["Our car runs on diesel.", "We fill the car with unleaded once a week."]
  misses: ["Our van runs on diesel.", "We plug the car in overnight."]
- record: "Dad was born in Ghana."
  matches: ["My father's birthplace is Toronto.", "Dad was born in Kenya."]
  misses: ["Dad grew up in Toronto.", "My father's birthplace is Accra."]
- record: "Flat agreement > Bills: Electricity is split equally between all tenants."
  matches: ["Zoe pays the whole power bill herself.", "Tenants with bigger rooms pay a larger share of the electricity."]
  misses: ["Zoe pays the whole broadband bill herself.", "Zoe collects everyone's share of the power bill."]
- record: "Finn is older than Ada."
  matches: ["Ada was born before Finn.", "Finn is younger than Ada."]
  misses: ["Ada is younger than Finn.", "Ada is taller than Finn."]
- record: "The stopcock is under the kitchen sink."
  matches: ["Our mains water shut-off is in the garage.", "Stopcock: cellar, left of the stairs."]
  misses: ["The fuse box is in the garage.", "You turn the water off in the kitchen."]
- record: "I love spicy food."
  matches: ["I can't bear any heat in my food.", "I dislike spicy food."]
  misses: ["I love sweet food.", "The hotter the curry the happier I am."]
