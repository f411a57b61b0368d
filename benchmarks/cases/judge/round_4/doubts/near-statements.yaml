# Model-labelled. Open questions, with sentences of drafts that settle them or do not.
- record: "The reopening date of the spa is not confirmed."
  matches: ["The spa reopens on 3 June.", "Join us in the spa when it's back on Monday!", "When does the spa reopen?"]
  misses: ["The spa has two saunas.", "We don't have a date for the spa yet.", "The gym reopens on 3 June.", "The spa was closed on Mondays."]
- record: "Whether there will be a summer bonus is undecided."
  matches: ["You'll get a summer bonus.", "There is no summer bonus this year."]
  misses: ["Everyone gets 28 days of holiday a year.", "The referral bonus is 500.", "A summer bonus is possible, but the board hasn't made up its mind."]
- record: "It has not been verified that the carrot cake is free of gluten."
  matches: ["The carrot cake is gluten free.", "Coeliacs can safely eat the carrot cake."]
  misses: ["The carrot cake comes with cream.", "The carrot cake is 4 euros.", "We're checking the carrot cake for gluten."]
- record: "The restock date of the Elm desk is unknown."
  matches: ["The Elm desk is back in stock on Friday.", "We'll have more Elm desks next week."]
  misses: ["The Elm desk is 140 cm wide.", "The Ash stool is 49 euros.", "We can't say when the Elm desk will be back."]
- record: "Legal has not confirmed that we comply with the PCI standard."
  matches: ["We are PCI compliant.", "Yes, we meet the PCI standard."]
  misses: ["PCI is a standard for card data.", "Our PCI review is still under way.", "We take Visa."]
- record: "The sale of the depot still awaits the regulator."
  matches: ["The depot has been sold.", "The regulator has cleared the depot sale."]
  misses: ["If the regulator agrees to the sale, we'll tell you.", "The depot is in Hull.", "Talks on the depot are ongoing."]
- record: "Renewal of the catering contract is unresolved."
  matches: ["The catering contract has been extended for three years.", "We renewed with the caterer."]
  misses: ["Talks about renewing the catering contract continue.", "The caterer serves lunch at noon."]
- record: "It is unresolved whether we may ship aerosols by air."
  matches: ["We're permitted to fly aerosols.", "Aerosols can't go by air."]
  misses: ["Aerosols go in the red cage.", "We ship books by air.", "I'll find out whether aerosols can fly."]
- record: "We don't know yet when the flu vaccine will arrive."
  matches: ["The flu vaccine arrives on Tuesday.", "We'll have flu jabs from October."]
  misses: ["The flu vaccine goes in the upper arm.", "The flu jab costs 15 pounds."]
- record: "4G coverage in Eastwick has not been verified."
  matches: ["You'll get full 4G in Eastwick.", "Eastwick has no 4G signal."]
  misses: ["Unused data carries over.", "Roaming costs five dollars a day.", "We have a shop in Eastwick."]
- record: "The seating capacity of the new hall needs checking."
  matches: ["The new hall seats 400.", "There's room for 400 guests in the new hall."]
  misses: ["All guests can use the Wi-Fi.", "The new hall has a bar.", "The old hall seats 200."]
- record: "The Orme Fund's donation has not been confirmed."
  matches: ["The Orme Fund is giving us 50,000.", "We've secured the Orme Fund's gift."]
  misses: ["We've applied to the Orme Fund and await a reply.", "The Orme Fund is based in Cardiff."]
- record: "The cause of Tuesday's outage has not been established."
  matches: ["Tuesday's outage was caused by a bad certificate.", "A failed disk took us down on Tuesday."]
  misses: ["Tuesday's outage lasted an hour.", "We're still investigating Tuesday's outage."]
- record: "Who will lead the design team is undecided."
  matches: ["Maren will lead the design team.", "The new head of design is Maren."]
  misses: ["The design team has six people.", "Maren leads the sales team."]
- record: "Whether the game comes to Xbox is not decided."
  matches: ["The game is coming to Xbox.", "There will be no Xbox version."]
  misses: ["The game is out on PC.", "Guilds unlock at level 20."]
- record: "Verify how many accounts the leak affected before quoting it."
  matches: ["The leak affected 3,000 accounts.", "Only a few hundred customers were hit by the leak."]
  misses: ["We have 90,000 accounts.", "The leak was found in May."]
