# Model-labelled. A music festival's open questions, with sentences of replies to ticket holders.
- record: "The Saturday headliner has not been confirmed."
  matches: ["The Paper Owls headline on Saturday.", "Top of the bill on Saturday night is Mira Vale.", "Who's closing Saturday?"]
  misses: ["The Paper Owls headline on Friday.", "We'll name Saturday's top act once it's signed.", "Gates open at noon on Saturday."]
- record: "Whether shuttle buses will run is undecided."
  matches: ["Shuttle buses will run all weekend.", "Just hop on our coach from the station."]
  misses: ["Shuttle buses ran last year.", "We may lay on coaches, but nothing's fixed."]
- record: "The campsite tap water has not been tested for drinking."
  matches: ["The campsite tap water is safe to drink.", "Fill your bottle at the standpipes by the tents, it's perfectly clean."]
  misses: ["The campsite taps are by the blue gate.", "Bottled water is sold at every bar."]
- record: "The late licence is still with the council."
  matches: ["We've been granted the late licence.", "The council has okayed music into the small hours."]
  misses: ["If the late licence comes through, we'll extend the sets.", "The council collects our recycling."]
- record: "Verify how many weekend tickets remain before quoting it."
  matches: ["There are 200 weekend tickets left.", "Weekend passes have all gone."]
  misses: ["Weekend tickets cost £200.", "I'll check how many passes we still have."]
- record: "It is unresolved whether campervans get power hookups."
  matches: ["Campervans get a power hookup.", "There's nowhere to plug in your motorhome."]
  misses: ["Campervans use the east entrance.", "Electricity for motorhomes is still being discussed."]
- record: "Next year's site is not settled."
  matches: ["Next year's site is Holt Farm.", "We'll be back in the same fields next summer."]
  misses: ["The first festival was at Holt Farm.", "We're viewing several sites for next year."]
- record: "The location of the secret set must not be revealed."
  matches: ["The secret set is in the barn.", "Head for the woods if you want to catch the surprise gig."]
  misses: ["The comedy set is in the barn.", "Where the surprise gig happens stays under wraps."]
- record: "We don't know when wristbands will be posted."
  matches: ["Wristbands go in the post on Monday.", "We're mailing your band next week."]
  misses: ["Wristbands are made from recycled bottles.", "There's no mailing date for the bands so far."]
- record: "Nobody has checked that the lake stage is wheelchair accessible."
  matches: ["The lake stage is wheelchair accessible.", "You can roll right up to the lake stage, with no steps."]
  misses: ["The main stage is wheelchair accessible.", "The lake stage hosts folk acts."]
- record: "Why the card readers failed is still under investigation."
  matches: ["The card readers failed because a mast went down.", "Rain got into the terminals, which is why you couldn't pay."]
  misses: ["The card readers failed at about eight.", "We're sorry you couldn't pay by card."]
- record: "Compensation for the rained-off day: no decision."
  matches: ["You'll be compensated for the rained-off day.", "We won't be giving money back for the washout."]
  misses: ["The organisers are weighing compensation for the washout.", "It rained for nine hours that day."]
