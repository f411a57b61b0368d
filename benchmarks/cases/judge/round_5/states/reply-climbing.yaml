# Model-labelled. A climbing gym's keys and chat remarks; casual replies to visitors.
- record: "The day pass price is 22 CAD."
  matches: ["A day pass is $22.", "22 bucks and you can climb till close.", "Dropping in without a membership costs twenty-two dollars."]
  misses: ["A chalk bag is $22.", "we double charged you 22 bucks, sorry!", "Crux North charges $22 to drop in."]
- record: "The wall height is 14 m."
  matches: ["Our wall is 14 m high.", "It's fourteen metres from the floor to the top anchors.", "You'll be 14 metres up when you finish a route here."]
  misses: ["Our lobby is 14 m long.", "The cliff at the quarry is fourteen metres.", "your rope is only 14 m, which is too short"]
- record: "The route reset interval is 6 weeks."
  matches: ["Routes are reset every 6 weeks.", "We move all the holds around on a six-week cycle.", "you get fresh climbs every six weeks"]
  misses: ["Ropes are inspected every 6 weeks.", "The beginner course lasts six weeks.", "your old gym changed its climbs every six weeks"]
- record: "The unsupervised min age is 16."
  matches: ["The minimum age to climb unsupervised is 16.", "Once you're sixteen you can come without an adult.", "Kids under 16 need a grown-up watching."]
  misses: ["The minimum age to work here is 16.", "Happy sixteenth to your daughter!", "The pool next door lets kids in alone from 16."]
- record: "The auto belay max weight is 140 kg."
  matches: ["The auto belays take a max weight of 140 kg.", "Anyone up to 140 kilos can use the self-lowering devices.", "over 140 kg? then the automatic lines aren't safe for you"]
  misses: ["The squat rack takes a max weight of 140 kg.", "congrats on your 140 kilo deadlift", "Each crash mat weighs 140 kg."]
- record: "The membership freeze max is 3 months."
  matches: ["Memberships can be frozen for 3 months max.", "Injured? We'll pause your dues for up to three months.", "three months is the longest we can put you on hold"]
  misses: ["Your membership began 3 months ago.", "Your physio said to rest up to three months.", "Lockers can be rented for 3 months max."]
- record: "The party max guests is 12."
  matches: ["Parties have a max of 12 guests.", "You can invite up to a dozen kids for a birthday.", "we cap celebrations at twelve climbers"]
  misses: ["Yoga classes have a max of 12.", "Your RSVP list shows a dozen kids.", "the trampoline park caps birthdays at twelve"]
- record: "fyi loose chalk is banned, liquid only"
  matches: ["Loose chalk is banned, so use liquid.", "Leave the powder at home and bring the squeezy stuff.", "we only allow chalk that comes wet from a bottle"]
  misses: ["Loose chalk is fine here.", "A few members want the powder banned.", "Liquid chalk dries in seconds."]
- record: "Everyone signs a waiver before their first climb."
  matches: ["You sign a waiver before your first climb.", "Newcomers fill in a liability release before getting on the wall.", "can't let you start until you've put your name to the risk form"]
  misses: ["No waiver is needed for a first climb.", "We had a liability release at one time.", "Everyone gets a tour before their first climb."]
- record: "Shoe rental is included for members."
  matches: ["Members get shoe rental included.", "Join up and you borrow footwear for free.", "on a membership you pay nothing for our loaner shoes"]
  misses: ["Members pay for shoe rental.", "Free loaners for members is an idea we're kicking around.", "Shoe rental is at the front desk."]
- record: "Monday evenings are women only."
  matches: ["Monday evenings are for women only.", "Sorry guys, no men on Monday nights.", "after work on Mondays the gym is just for ladies"]
  misses: ["Monday evenings are open to everyone.", "Ladies had Monday nights to themselves until last year.", "Monday evenings are our busiest."]
- record: "There are no showers."
  matches: ["We don't have showers.", "You'll have to rinse off at home.", "nowhere here to wash down after a session, sorry"]
  misses: ["The showers are past the lockers.", "There was nowhere to rinse off before the extension.", "There are no towels."]
