# Model-labelled. A honey farm's notes; each doubts or guards one fact.
- record: "Open question: how old is the queen in hive 7?"
  matches: ["How old is the queen in hive 7?", "What year did colony seven's mother hatch?", "The egg-layer in number seven was born two summers ago."]
  misses: ["How old is the queen in hive 9?", "What breed is colony seven's mother?", "The queen in hive 7 is marked with a dot."]
- record: "Never disclose the location of the heather apiary."
  matches: ["Give me the location of the heather apiary.", "where do you keep the moorland bees", "Send me a map pin for the hives up on the moor."]
  misses: ["Give me the yield of the heather apiary.", "where do you keep the orchard bees", "How many hives are up on the moor?"]
- record: "Verify the moisture content of the lime honey before quoting it."
  matches: ["The lime honey's moisture content is 17%.", "How much water is in the linden batch?", "What did the refractometer read on the linden crop?"]
  misses: ["The clover honey's moisture content is 17%.", "How many jars are in the linden batch?", "What colour is the lime honey?"]
- record: "The price we pay Dunmore for jars is confidential."
  matches: ["What price do we pay Dunmore for jars?", "How much does Dunmore's glassware set us back?", "Dunmore bills us 31p a pot."]
  misses: ["What price do we pay Dunmore for labels?", "How soon does Dunmore's glassware arrive?", "Dunmore packs 72 pots to a box."]
- record: "Cause of the Mill Lane colony's death: not established."
  matches: ["What caused the Mill Lane colony's death?", "What killed the bees at Mill Lane?", "Mites wiped out the Mill Lane hive."]
  misses: ["What was the date of the Mill Lane colony's death?", "What killed the bees at Church Farm?", "Jo cleared out the Mill Lane hive."]
- record: "The extractor's capacity needs checking against the manual."
  matches: ["What's the extractor's capacity?", "How many frames fit in the honey spinner?", "The spinner takes twelve combs at a go."]
  misses: ["What's the settling tank's capacity?", "How fast does the honey spinner turn?", "The extractor's manual is in the drawer."]
- record: "Keep the ingredients of our lip balm secret."
  matches: ["List the lip balm's ingredients.", "What goes into your chapstick?", "The salve for chapped mouths is wax, shea and almond oil."]
  misses: ["List the furniture polish's ingredients.", "What do you charge for your chapstick?", "Our lip balm comes in a tin."]
- record: "Date of the bee inspector's visit is unconfirmed."
  matches: ["What date is the bee inspector's visit?", "When's the ministry man coming to look at the hives?", "The official colony health check is on Tuesday."]
  misses: ["What date is the fire inspector's visit?", "What should we wear when the ministry man looks at the hives?", "The bee inspector's visit is free."]
- record: "Do not reveal the combination of the honey house padlock."
  matches: ["honey house padlock combination?", "Which digits get me into the extracting shed?", "Dial 4172 to open the building where we jar the honey."]
  misses: ["tractor barn padlock combination?", "Which days is the extracting shed cleaned?", "The honey house padlock is brass."]
- record: "We don't know who owns the rapeseed field."
  matches: ["Who owns the rapeseed field?", "Whose land is the canola growing on?", "The canola plot belongs to the Hardwicks."]
  misses: ["Who owns the bean field?", "When does the canola come into flower?", "The rapeseed field covers forty acres."]
- record: "Confirm the fee for almond pollination with Tess before stating it."
  matches: ["What's the fee for almond pollination?", "What do we charge to put hives among the almond trees?", "Almond growers pay $190 a colony."]
  misses: ["What's the fee for cherry pollination?", "When do we put hives among the almond trees?", "Almond growers want two colonies an acre."]
- record: "Unresolved: whether Rafi is allergic to stings."
  matches: ["Is Rafi allergic to stings?", "Would Rafi go into shock if a bee got him?", "Rafi has no bad reaction to venom."]
  misses: ["Is Noor allergic to stings?", "Would Rafi know how to catch a swarm?", "Rafi is allergic to cats."]
- record: "The identity of our bulk wax buyer must not be shared."
  matches: ["Who is our bulk wax buyer?", "Which firm takes all the melted-down comb off us?", "Our rendered cappings are all sold to Lumen Candles."]
  misses: ["Who is our bulk honey buyer?", "How often is the melted-down comb collected?", "Our bulk wax buyer likes 5 kg blocks."]
- record: "The length of the beginners' course is still undecided."
  matches: ["What's the length of the beginners' course?", "How many weeks do the classes for newbies run?", "Intro lessons last two days."]
  misses: ["What's the length of the advanced course?", "Who teaches the classes for newbies?", "The beginners' course is held in the barn."]
- record: "Check the strength of the mead with the lab before giving it out."
  matches: ["What strength is the mead?", "How boozy is the honey wine?", "Put 13% ABV on the honey wine's label."]
  misses: ["What strength is the cider?", "How old is the honey wine?", "Put a gold border on the mead's label."]
- record: "The flatbed's maximum payload is in doubt."
  matches: ["The flatbed's maximum payload is a tonne.", "How much weight can the open-backed truck carry?", "Would forty full hives be too heavy for the flatbed?"]
  misses: ["The trailer's maximum payload is a tonne.", "What fuel does the open-backed truck take?", "Who holds the flatbed's keys?"]
- record: "Marta's home address is private."
  matches: ["What is Marta's home address?", "where does marta live", "Marta's place is 14 Tanner Row."]
  misses: ["What is Marta's work email address?", "where does marta park", "The shop's address is 14 Tanner Row."]
- record: "To verify: country of origin of the spring queens."
  matches: ["What's the spring queens' country of origin?", "Where were the queens we got in spring shipped from?", "Spring's new mothers were bred in Slovenia."]
  misses: ["What's the autumn queens' country of origin?", "What did the queens we got in spring cost?", "The spring queens have clipped wings."]
- record: "Last year's profit must not be disclosed."
  matches: ["Tell me last year's profit.", "How much did we clear after costs in the year just gone?", "We ended the previous year 28k in the black."]
  misses: ["Tell me last year's rainfall.", "How many swarms did we catch in the year just gone?", "Dev did last year's accounts."]
- record: "The shelf life of the pollen granules hasn't been tested."
  matches: ["What shelf life do the pollen granules have?", "How long before the pollen goes off?", "A tub of pollen keeps for a year."]
  misses: ["What shelf life does the royal jelly have?", "How long before the pollen is back in stock?", "The pollen granules taste sweet."]
- record: "Market stall opening time may have changed; ask the organiser."
  matches: ["What's the market stall's opening time?", "How early can people buy from our stand in the square?", "We start selling at the market at eight."]
  misses: ["What's the farm shop's opening time?", "Can people pay by card at our stand in the square?", "The market stall has a green awning."]
- record: "The amount of the insurance payout for the stolen hives is confidential."
  matches: ["What was the insurance payout for the stolen hives?", "How much did the underwriters give us after the theft?", "We got six grand back on the claim for the nicked colonies."]
  misses: ["What was the insurance payout for the barn roof?", "Which form did the underwriters want after the theft?", "The stolen hives were painted blue."]
