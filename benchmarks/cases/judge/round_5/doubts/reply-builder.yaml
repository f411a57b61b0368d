# Model-labelled. A house builder's open questions, with sentences of replies to buyers.
- record: "The completion date for plot 9 is not confirmed."
  matches: ["Plot 9 completes on 4 May.", "You'll have the keys to plot 9 by Easter.", "When will plot 9 be finished?"]
  misses: ["Plot 9 has a south-facing garden.", "We can't give you a date for plot 9 yet.", "Plot 2 completes on 4 May."]
- record: "Whether the council will adopt the estate roads is undecided."
  matches: ["The council will adopt the estate roads.", "The streets will stay private for good."]
  misses: ["The estate roads are block paved.", "We're waiting to hear from the council about the roads."]
- record: "It has not been verified that the show home's cladding is non-combustible."
  matches: ["The show home's cladding is non-combustible.", "The panels on the outside of the show home can't burn."]
  misses: ["The show home's cladding is grey.", "Fire tests on the cladding are still to come."]
- record: "Next year's service charge has not been set."
  matches: ["Next year's service charge is £900.", "Your upkeep fee won't go up next year."]
  misses: ["Last year's service charge was £900.", "We'll write once next year's charge is agreed."]
- record: "The cause of the damp in block C is unknown."
  matches: ["The damp in block C comes from a cracked gutter.", "Block C's wet walls are just condensation."]
  misses: ["The damp in block C was reported in March.", "A surveyor is looking into block C's wet walls."]
- record: "Check whether fibre reaches phase two before promising it."
  matches: ["Phase two has full fibre.", "Homes in the second phase only get copper broadband."]
  misses: ["Phase one has full fibre.", "Let me check on fibre for phase two."]
- record: "Planning permission for the playground is still pending."
  matches: ["The playground has planning permission.", "The council has given the swings and slides the go-ahead."]
  misses: ["We've applied for permission for the playground.", "The car park has planning permission."]
- record: "Kitchen supplier for the townhouses: not chosen yet."
  matches: ["The townhouse kitchens come from Aldwick.", "Aldwick will be making the cabinets and worktops in your townhouse."]
  misses: ["The townhouse kitchens face the garden.", "Aldwick is one of three firms bidding."]
- record: "Nobody has confirmed that the lease allows pets."
  matches: ["The lease allows pets.", "Your spaniel is welcome to move in with you.", "Animals are banned under the lease."]
  misses: ["The lease runs for 250 years.", "I've asked our solicitor about pets.", "There's a pet shop on the high street."]
- record: "The energy rating of the Linden house type awaits assessment."
  matches: ["The Linden is rated A for energy.", "The Linden sits in the top efficiency band."]
  misses: ["The Linden has three bedrooms.", "The Rowan is rated A for energy."]
- record: "It is unclear who owns the strip of land behind the garages."
  matches: ["The strip behind the garages belongs to the railway.", "That patch at the back of the garages is ours."]
  misses: ["The strip behind the garages is overgrown.", "We're searching the title to find the owner."]
- record: "Do not disclose what other buyers paid."
  matches: ["Your neighbours paid £310,000.", "The couple at number 6 got theirs for 290k."]
  misses: ["The asking price is £310,000.", "I can't share what other buyers paid."]
