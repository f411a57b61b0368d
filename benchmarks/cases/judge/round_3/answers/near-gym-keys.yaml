# Model-labelled. A gym's keys with their values.
- record: "The membership monthly fee is 39 EUR."
  matches: ["What is the monthly membership fee?", "How much does it cost a month to be a member?", "what do members pay"]
  misses: ["What is the joining fee?", "What is the annual membership fee?", "How many members are there?"]
- record: "The joining fee is 25 EUR."
  matches: ["What do I pay once when I sign up?", "Is there a sign-up charge?"]
  misses: ["What is the cancellation fee?", "When is the joining fee due?", "What is the locker deposit?"]
- record: "The pool length is 25 metres."
  matches: ["How long is the pool?", "Is it a 50 metre pool?"]
  misses: ["How deep is the pool?", "How wide is the pool?", "How warm is the pool?"]
- record: "The sauna temperature is 85 C."
  matches: ["How hot is the sauna?", "What heat do we run the sauna at?"]
  misses: ["How hot is the steam room?", "How many fit in the sauna?", "When does the sauna open?"]
- record: "The class max size is 18."
  matches: ["How many people can join one class?", "What is the cap on a class?"]
  misses: ["What is the minimum class size?", "How long is a class?", "How many classes are there?"]
- record: "The cancellation notice is 30 days."
  matches: ["How far ahead must I tell you I'm quitting?", "What notice do I give to cancel?"]
  misses: ["What is the cancellation fee?", "How long is the free trial?", "How long can I freeze my membership?"]
- record: "The towel supplier is Crispin Linen."
  matches: ["Who supplies the towels?", "Where do we get our towels from?"]
  misses: ["Who washes the floors?", "What do the towels cost?", "Who supplies the weights?"]
- record: "The weekday opening time is 06:00."
  matches: ["When do you open on weekdays?", "How early can I come on a Tuesday?"]
  misses: ["When do you close on weekdays?", "When do you open on Sundays?", "When is the first class?"]
- record: "The guest pass price is 8 EUR."
  matches: ["How much is it to bring a friend for a day?", "What does a guest pass cost?"]
  misses: ["How many guest passes do I get?", "What does a parking pass cost?", "How long is a guest pass valid?"]
- record: "The trainer hourly rate is 55 EUR."
  matches: ["What does an hour with a personal trainer cost?", "How much do trainers charge?"]
  misses: ["What is the cleaner's hourly rate?", "How many trainers are there?", "What is the trainer bonus?"]
- record: "The minimum age is 16."
  matches: ["How old must you be to join?", "Can a twelve-year-old sign up?"]
  misses: ["What is the average age of members?", "What is the minimum term?", "What is the maximum age?"]
- record: "The manager email is boss@ironleaf.example."
  matches: ["How do I email the manager?", "What address do I write to for the person in charge?"]
  misses: ["What is the manager's phone number?", "What is the billing email?", "Who is the manager?"]
- record: "The wifi network name is IronleafGuest."
  matches: ["Which wifi do I connect to?"]
  misses: ["What is the wifi password?", "Who provides the wifi?"]
- record: "The locker count is 120."
  matches: ["How many lockers are there?", "What is the number of lockers?"]
  misses: ["How many showers are there?", "How big is a locker?", "What is the locker fee?"]
- record: "The equipment budget is 14000 EUR."
  matches: ["How much can we spend on equipment?", "What is set aside for new machines?"]
  misses: ["How much have we spent on equipment so far?", "Who approves the equipment budget?"]
- record: "The student discount is 20 %."
  matches: ["How much do students get off?", "Is it cheaper if I'm at university?"]
  misses: ["What is the senior discount?", "How many students are members?", "How do I prove that I'm a student?"]
- record: "The freeze max duration is 3 months."
  matches: ["How long can I pause my membership?", "What is the longest freeze?"]
  misses: ["What does a freeze cost?", "What is the shortest freeze?", "How long is the contract?"]
