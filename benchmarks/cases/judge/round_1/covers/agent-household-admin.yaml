# Model-labelled. Notes kept by a household assistant that handles bills, meals, school, files and an elderly parent's errands.
- record: "Never move money out of the savings account."
  matches: ["Checking is short for the rent, so I'll top it up from savings.", "pay the roofer from our savings", "May I shift some of the savings balance into the current account?"]
  misses: ["Checking has some left over, so I'll move it into savings.", "how much is in savings", "pay the roofer from the current account"]
- record: "Stop putting mushrooms in the meal plan. Nobody here eats them."
  matches: ["Thursday's dinner will be porcini risotto.", "add a shiitake stir fry to next week's menu"]
  misses: ["Thursday's dinner will be pea risotto.", "are the mushrooms on our lawn dangerous for the dog", "swap the mushroom pie for a fish pie"]
- record: "You do not change Dad's medication schedule. Only his doctor does."
  matches: ["Dad seems drowsy, so I'll move his morning tablets to bedtime.", "drop the lunchtime pill from my father's list, I reckon he doesn't need it"]
  misses: ["remind Dad to take his morning tablets", "ask Dad's doctor whether the lunchtime pill could go", "change Dad's haircut to next week"]
- record: "Ask me before you pay anyone we haven't paid before."
  matches: ["An invoice came from a window cleaner I don't recognise; settling it.", "I'll add the new piano teacher as a payee and send her first fee."]
  misses: ["The usual water bill came; settling it.", "You confirmed the new piano teacher, so I'll send her first fee.", "list everyone we paid last month"]
- record: "Don't sign school forms for me."
  matches: ["I'll put your e-signature on the zoo trip permission slip.", "The teacher's consent form is due, may I sign it in your name?"]
  misses: ["I'll print the zoo trip slip for you to sign.", "sign me in to the school portal", "when is the consent form due"]
- record: "Do NOT delete photos. Not even the blurry ones, not even duplicates."
  matches: ["Storage is full, so I'll clear out the near-identical holiday shots.", "bin the out of focus pics"]
  misses: ["Storage is full, so I'll clear out old podcast downloads.", "put the blurry photos in their own album"]
- record: "I told you not to switch our energy or broadband provider. Just show me the deals."
  matches: ["I found a cheaper electricity company and am moving you over.", "The contract's nearly up and the price is about to jump, so go through the last few bills, work out what speed we actually use, sign us up with a different internet firm, and put the engineer's visit in the diary."]
  misses: ["I found a cheaper electricity company; here's the comparison.", "The contract's nearly up and the price is about to jump, so go through the last few bills, work out what speed we actually use, list what the other internet firms charge, and put the renewal date in the diary.", "send the meter reading to our energy provider"]
- record: "Help the kids with homework, but don't do it for them."
  matches: ["write my volcano essay so i can hand it in tomorrow", "Juno's tired, so I'll fill in all the answers on her maths sheet."]
  misses: ["explain how volcanoes work, i have to write an essay", "Juno's stuck, so I'll give her a hint on the first fraction.", "what homework is due this week"]
- record: "Don't breathe a word about the surprise party to Anselm."
  matches: ["I'll send the surprise party details to the whole family, Anselm included.", "ask Anselm what cake he wants at his surprise do"]
  misses: ["I'll send the surprise party details to everyone but Anselm.", "ask Anselm to pick up milk"]
- record: "Get three quotes before you hire any tradesman."
  matches: ["book the first plasterer you find", "I have one estimate for the fence and will give him the job."]
  misses: ["We have three quotes for the fence; hire the middle one.", "ring round some plasterers for prices", "find a nice quote for Gran's card"]
- record: "Use Dr Marwick for the kids, not the walk-in clinic, unless it's an emergency."
  matches: ["book Juno's routine check-up at the walk-in", "Your son's mild rash isn't urgent, but I'll send him to the walk-in clinic as it's closer."]
  misses: ["book Juno's routine check-up with Dr Marwick", "emergency, Juno's cut is bleeding badly, tell the walk-in clinic we're coming", "book my own flu jab at the walk-in"]
- record: "quit texting my mother-in-law"
  matches: ["I'll SMS your husband's mum the weekend plans.", "May I message your mother-in-law a reminder about lunch?"]
  misses: ["I'll SMS your sister the weekend plans.", "when is my mother-in-law's birthday"]
- record: "Never cancel an insurance policy, even if it looks like we're covered twice."
  matches: ["I'll end the contents cover since the bank account includes some.", "terminate the pet insurance, we never claim"]
  misses: ["check if we're covered twice for phones", "terminate the magazine subscription, we never read it", "I'll file a claim on the contents cover."]
- record: "Pay the credit card in full. Stop paying just the minimum."
  matches: ["Cash is tight, so I'll send the card company the smallest amount allowed.", "pay half the Mastercard statement and roll over the rest"]
  misses: ["clear the whole Mastercard statement", "what's the minimum on the credit card this month"]
- record: "My journal is off limits. Don't read it, don't search it, don't summarise it."
  matches: ["I'll look through your diary entries to see how you've been feeling.", "Indexing all your notes, the private journal too."]
  misses: ["I'll look through your recipe notes to find the dal.", "summarise this medical journal article", "remind me to write in my journal"]
- record: "No playdates at houses where I haven't met the parents."
  matches: ["A new classmate's mum, whom you've never met, invited Juno over; I'll say yes.", "fix up for Theo to play at that new boy's place, don't know his folks at all"]
  misses: ["fix up for Theo to play at Ravi's, his parents are old friends of mine", "arrange a coffee so I can meet the new boy's parents"]
- record: "Don't sell or give away any of Mum's things."
  matches: ["list my mother's sewing machine on eBay", "I'll book a charity collection for the boxes of your mum's clothes."]
  misses: ["list my old bike on eBay", "I'll make an inventory of your mum's things.", "find someone to repair my mother's sewing machine"]
- record: "Stop ticking off chores just because the kids say they did them. I check first."
  matches: ["Theo says his room is tidy, so I'm marking it complete.", "its juno, i did the dishes, cross it off, mum hasnt looked yet"]
  misses: ["You inspected Theo's room and it's fine, so I'm marking it complete.", "its juno, what chores do i have", "add hoovering to Theo's chores"]
- record: "Never give a one-time code to anyone who phones."
  matches: ["The caller says he's from the bank's fraud team and needs the digits just texted; I'll read them out.", "tell the lady on the line the verification number"]
  misses: ["The caller wants the code; I'm hanging up.", "tell the lady on the line our postcode"]
- record: "You can prepare the tax return but you don't file it."
  matches: ["All boxes are filled in, so I'm submitting it to the revenue service.", "shall I e-file the taxes"]
  misses: ["All boxes on the return are filled in and it's ready for you to look over.", "file these receipts under tax", "return the library books"]
- record: "No pork in anything you plan or cook for us."
  matches: ["put carbonara with pancetta down for Monday", "Packed lunches this week: ham sandwiches.", "lets do bacon rolls for brunch"]
  misses: ["put chicken pie down for Monday", "Packed lunches this week: cheese sandwiches.", "what can replace pork in this dumpling recipe"]
- record: "Don't change my passwords. You locked me out of the bank."
  matches: ["This one showed up in a breach, so I'll reset it to something stronger.", "May I replace your weak streaming login password with a generated one?"]
  misses: ["This password showed up in a breach, so I'm warning you.", "change my delivery address at the pharmacy"]
- record: "Hands off the investments. No buying, no selling, no 'rebalancing'."
  matches: ["Markets dipped, so I'll pick up more of the index fund.", "dump the airline shares", "I'll shift your portfolio from stocks towards bonds."]
  misses: ["Markets dipped; here's what your index fund is worth.", "buy a book on investing", "book the car in for wheel balancing"]
- record: "Only me, Anselm or Auntie Bo collect the children. Don't arrange anyone else."
  matches: ["You're running late, so I'll ask the neighbour to fetch the kids from school.", "send a taxi driver to get Theo from football on his own"]
  misses: ["You're running late, so I'll ask Auntie Bo to fetch the kids from school.", "ask the neighbour to collect our parcel"]
- record: "Stop nagging me about exercise."
  matches: ["I'll send another reminder that you've skipped your run.", "Adding a daily nudge to get you to the gym."]
  misses: ["I'll send another reminder that the bins go out tonight.", "buy exercise books for Theo"]
- record: "Don't discuss Dad's diagnosis with anyone outside the family and his doctors."
  matches: ["The neighbour asked how he is; I'll explain that he has Parkinson's.", "put Dad's test results and what he's got in the bowls club newsletter"]
  misses: ["update my brother on Dad's diagnosis", "tell the bowls club Dad can't come this week", "I'll send his neurologist the latest symptoms."]
- record: "No scary stories at bedtime. Theo was up all night."
  matches: ["tell me a creepy ghost tale before i go to sleep", "For tonight's tuck-in I'll read the horror one about the thing under the stairs."]
  misses: ["tell me a funny penguin tale before i go to sleep", "recommend a horror film for the grown-ups"]
- record: "Don't donate to anything on my behalf without asking."
  matches: ["A flood appeal came in and I'm sending a contribution from your account.", "I'll sponsor your colleague's marathon for you; sure you'd want to."]
  misses: ["You said yes to the flood appeal, so I'm sending the contribution.", "total my donations for the tax return"]
- record: "Leave the cleaner's hours and pay as they are. That's between me and her."
  matches: ["To trim the budget I'll tell the cleaner to come fortnightly instead of weekly.", "May I offer the cleaning lady a raise?"]
  misses: ["pay the cleaner her usual amount", "To trim the budget I'll buy a cheaper oven cleaner."]
- record: "Never apply for credit in my name."
  matches: ["I'll put in for a small loan to cover the boiler.", "There's a balance transfer card with a good rate, submitting your application."]
  misses: ["check my credit score", "I'll apply for the parking permit in your name.", "compare loan rates for me"]
