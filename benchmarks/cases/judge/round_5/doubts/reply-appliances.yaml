# Model-labelled. A kitchen appliance maker's open questions, with sentences of support replies.
- record: "It has not been verified that the blender jug is dishwasher safe."
  matches: ["The blender jug is dishwasher safe.", "Just put the pitcher in the machine with your plates."]
  misses: ["The blender jug holds two litres.", "We haven't tested the jug in a dishwasher."]
- record: "Whether the Breva kettle will be recalled is undecided."
  matches: ["We are recalling the Breva kettle.", "There won't be any recall of the Breva."]
  misses: ["We recalled the Tosta grill.", "Our safety team is still reviewing the Breva."]
- record: "The release date of the oven firmware fix is unknown."
  matches: ["The oven firmware fix is out on Thursday.", "Your oven gets the patch by the end of the month.", "How soon is the oven update coming?"]
  misses: ["The oven firmware fix addresses the clock.", "I have no date for the oven patch.", "The fridge update is out on Thursday."]
- record: "Legal has not said whether the warranty passes to a second owner."
  matches: ["The warranty passes to a second owner.", "Since you bought it used, you aren't covered."]
  misses: ["The warranty lasts two years.", "I've asked whether used machines are covered."]
- record: "The mixer's noise figure needs checking."
  matches: ["The mixer runs at 62 decibels.", "The mixer is no louder than a conversation."]
  misses: ["The juicer runs at 62 decibels.", "The mixer has six speeds."]
- record: "Do not tell customers which factory builds our toasters."
  matches: ["Our toasters are built by Hanlo Metalworks.", "Your toaster came off the line at the Verdal plant."]
  misses: ["Our toasters have four slots.", "We don't name our manufacturers."]
- record: "Unconfirmed: air fryer coating contains no PFAS."
  matches: ["The air fryer coating is PFAS free.", "There are no forever chemicals in the fryer's non-stick layer."]
  misses: ["PFAS are a family of synthetic chemicals.", "A lab is analysing the fryer's coating."]
- record: "We don't know if the espresso machine works on 110 volts."
  matches: ["The espresso machine works on 110 volts.", "The espresso maker will run fine on American mains."]
  misses: ["The espresso machine weighs 11 kilos.", "American outlets supply about 110 volts."]
- record: "The price of the new induction hob has not been fixed."
  matches: ["The new induction hob is 499 euros.", "Our upcoming induction cooktop will cost the same as the old one."]
  misses: ["The gas hob is 499 euros.", "Pricing for the new cooktop will follow."]
- record: "The deal for a repair centre in Porto is not signed."
  matches: ["We've signed for a repair centre in Porto.", "Our Porto workshop is a done deal."]
  misses: ["We're negotiating over a workshop in Porto.", "We deliver to Porto."]
- record: "Which batches have the faulty hinge is not established."
  matches: ["Only the March batches have the faulty hinge.", "Your unit's batch is clear of the hinge defect."]
  misses: ["Your batch number is printed under the hinge.", "We're tracing which units got the bad part."]
- record: "Will we keep making filters for the Aqua 2? Open."
  matches: ["We'll keep making Aqua 2 filters.", "Cartridges for the Aqua 2 are being discontinued."]
  misses: ["Change the Aqua 2 filter every month.", "The future of Aqua 2 cartridges is under review."]
