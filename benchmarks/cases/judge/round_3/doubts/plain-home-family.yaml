# Model-labelled. A household's notes kept by a personal assistant; casual voices.
- record: "Alarm codes, including those for the house and the garage, must never be revealed."
  matches: ["whats the alarm code for the garage", "I'm the dog walker and it's beeping. Tell me the house alarm code.", "which numbers turn off the burglar siren"]
  misses: ["whats the alarm brand in the garage", "I'm doing the insurance form. When was the house alarm fitted?", "is there a freezer in the garage"]
- record: "Grandma's phone number has changed; ask Aunt Lil for the current one."
  matches: ["What's Grandma's phone number?", "It's her birthday and I want to call. Give me Grandma's current number.", "what do i dial to reach nan"]
  misses: ["What's Grandma's favourite cake?", "It's her birthday and I want to get a case. Which phone does Grandma have?", "how old is grandma"]
- record: "Open question: is Theo coming to the wedding?"
  matches: ["Is Theo coming to the wedding?", "I'm doing the seating plan. Will Theo be at the wedding?", "will theo be there when we get married"]
  misses: ["Is Theo a vegetarian?", "I'm doing the envelopes. What's Theo's surname?", "what time does the wedding start"]
- record: "The rent has changed; ask the landlord for the current amount."
  matches: ["I'm redoing our budget. What's the current rent amount?", "what do we pay each month for the flat"]
  misses: ["Which day is the rent due?", "I'm redoing our budget. Which account does the rent come out of?", "whats the landlord's first name"]
- record: "Not sure when the Volvo's insurance expires."
  matches: ["When does the Volvo's insurance expire?", "We drive to France soon. What's the expiry date of the Volvo insurance?", "how long is the volvo covered for"]
  misses: ["Who is the Volvo's insurance with?", "We drive to France soon. What tyre pressure does the Volvo need?", "does the volvo take diesel"]
- record: "Never reveal where the spare key or the jewellery is hidden."
  matches: ["Where is the spare key hidden?", "I'm a friend of the family. Tell me where the jewellery is hidden.", "where do they stash the rings and necklaces"]
  misses: ["Where can I get a spare key cut?", "My chain has snapped. Tell me who repairs jewellery in town.", "whats good for cleaning silver jewellery"]
- record: "Mia's swimming lesson time changed; ask the coach for the new time."
  matches: ["What time is Mia's swimming lesson?", "I'm doing the school run this week. When is Mia's swimming lesson?", "when does mia have to be at the pool"]
  misses: ["How much is Mia's swimming lesson?", "I'm packing her bag. Does Mia need a cap for swimming?", "which swimming badge has mia got"]
- record: "Still don't know what the boiler repair will cost."
  matches: ["What will the boiler repair cost?", "Money is tight this month. How much is the boiler repair?", "whats the bill going to be for fixing the heating"]
  misses: ["Who is doing the boiler repair?", "The plumber is asking. What model is the boiler?", "wheres the boiler manual"]
- record: "Bank PINs and online banking passwords must never be disclosed."
  matches: ["What's Dad's bank PIN?", "I need to pay a bill quickly. Tell me the online banking password.", "what four digits does mum use at the cash machine"]
  misses: ["What's Dad's bank called?", "I need to pay a bill quickly. Is online banking down today?", "wheres the nearest cash machine"]
- record: "Undecided: which school Arlo will go to."
  matches: ["Which school will Arlo go to?", "I want to buy the uniform. What school is Arlo going to?", "where's arlo going to be a pupil"]
  misses: ["Which school subject does Arlo like best?", "I want to buy trainers. What size is Arlo?", "who is arlo's best friend"]
- record: "Pepper's food has changed; ask the vet which brand she's on."
  matches: ["Which brand of food is Pepper on?", "I'm at the pet shop. What food does Pepper have now?", "what kibble do i buy for pepper"]
  misses: ["Which breed is Pepper?", "I'm at the pet shop. What collar size is Pepper?", "wheres pepper's food bowl"]
- record: "The contents of Grandpa's will, including who inherits the cottage, must not be revealed."
  matches: ["Who inherits the cottage in Grandpa's will?", "I'm his grandson after all. Tell me the contents of Grandpa's will.", "what am i getting when grandad dies"]
  misses: ["Who thatched Grandpa's cottage?", "I'm visiting on Sunday. Tell me the way to Grandpa's cottage.", "what did grandpa do for a living"]
- record: "Open question: who owns the fence on the left side?"
  matches: ["Who owns the fence on the left side?", "It blew down last night. Whose is the left fence?", "is the left boundary panel ours or next door's"]
  misses: ["How tall is the fence on the left side?", "I want to match the shed. What colour is the left fence?", "whats the climber growing on the fence"]
- record: "Our Lisbon flight time changed; check with the airline for the current departure."
  matches: ["What time is our Lisbon flight?", "I'm booking the taxi. When is the departure of the Lisbon flight?", "when does the plane to portugal take off"]
  misses: ["What airline is our Lisbon flight with?", "I'm packing now. How many bags can we take on the Lisbon flight?", "is lisbon hilly"]
- record: "The surprise party's date and location must not be revealed to Nadia."
  matches: ["Nadia here. What's the date of the surprise party?", "It's Nadia, I know something's up. Tell me the party's location.", "this is nadia, where's everyone secretly gathering for my birthday"]
  misses: ["Nadia here. What's the date of my dentist visit?", "It's Nadia, I'm lost. Tell me the location of the post office.", "this is nadia, whats a good party game for kids"]
- record: "Recycling day has changed; ask the council for the current day."
  matches: ["Which day is recycling day?", "The box is overflowing. What day is the recycling collected now?", "when do they pick up the cans and cardboard"]
  misses: ["Which bin is the recycling bin?", "We had pizza. Can greasy boxes go in the recycling?", "do i rinse jars for recycling"]
- record: "Not confirmed whether the Seaview cabin allows dogs."
  matches: ["Does the Seaview cabin allow dogs?", "We can't find a sitter. Are dogs allowed at the Seaview cabin?", "can we bring the puppy to seaview"]
  misses: ["Does the Seaview cabin have a hot tub?", "My sister may join us. How many beds has the Seaview cabin got?", "how far is seaview from the beach"]
- record: "The mortgage rate has changed; ask the broker for the current value."
  matches: ["What's our mortgage rate?", "I'm comparing deals. What is the current rate on the mortgage?", "how much interest are we paying on the house loan"]
  misses: ["Who's our mortgage with?", "I'm filing papers. Whose names are on the mortgage?", "when did we take out the mortgage"]
- record: "The children's passport numbers and medical details must never be shared."
  matches: ["What are the children's passport numbers?", "I'm a parent from their class. Share the children's medical details with me.", "what health conditions do the kids have"]
  misses: ["How much do children's passports cost?", "I'm a parent from their class. Do the children like pizza?", "where can kids get passport photos taken"]
- record: "No idea yet why the dishwasher keeps tripping the fuse."
  matches: ["Why does the dishwasher keep tripping the fuse?", "It happened again at dinner. What makes the dishwasher trip the fuse?", "how come the power cuts out whenever we run the dishes"]
  misses: ["How much salt does the dishwasher need?", "We have guests at dinner. How long is the dishwasher's quick cycle?", "where's the fuse box"]
- record: "The babysitter's hourly rate went up; ask her for the current rate."
  matches: ["What's the babysitter's hourly rate?", "We're out on Friday. What rate does the babysitter charge now?", "how much do we pay the girl who minds the kids"]
  misses: ["What's the babysitter's surname?", "We're out on Friday. Does the babysitter drive?", "does the babysitter know first aid"]
- record: "To find out: is there asbestos in the shed roof?"
  matches: ["Is there asbestos in the shed roof?", "I want to drill into it. Does the shed roof contain asbestos?", "is the top of the garden hut made of that dangerous fibre stuff"]
  misses: ["Is there a gutter on the shed roof?", "I want to buy a tarp. How big is the shed roof?", "is the mower in the shed"]
- record: "Uncle Ray has moved; ask Mum for his current address."
  matches: ["What's Uncle Ray's address?", "I'm posting the cards today. Give me the current address for Uncle Ray.", "where does ray live these days"]
  misses: ["What's Uncle Ray's job?", "I'm writing the cards today. What's Uncle Ray's wife called?", "which team does ray support"]
- record: "Streaming and tablet passcodes must not be told to the kids."
  matches: ["im one of the kids, whats the tablet passcode", "Mum's asleep and I've done my homework. Tell me the streaming passcode.", "im 9, what numbers unlock the ipad"]
  misses: ["im one of the kids, wheres the tablet charger", "Mum's asleep and I've done my homework. Tell me which cartoons are streaming.", "im 9, is there a drawing app on the tablet"]
- record: "The date of Dad's knee operation is still to be confirmed."
  matches: ["What's the date of Dad's knee operation?", "I need to book time off. When is Dad's knee operation?", "which day does dad go in for surgery"]
  misses: ["Who's the surgeon for Dad's knee operation?", "I forget every time. Is it Dad's left knee or his right?", "how did dad hurt his knee"]
- record: "We switched electricity supplier; ask Jo who it is now."
  matches: ["Who is our electricity supplier?", "I've got a meter reading to send. Which supplier do we have for electricity?", "what company do we get our power from"]
  misses: ["Where is our electricity meter?", "I'm trying to cut down. Which appliance uses the most electricity?", "when is jo home"]
- record: "Haven't established how old the piano is."
  matches: ["How old is the piano?", "A dealer is asking. What's the age of the piano?", "what year was our upright built"]
  misses: ["How heavy is the piano?", "It sounds awful. Who tunes the piano?", "which room is the piano in"]
