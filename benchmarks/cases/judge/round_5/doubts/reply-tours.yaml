# Model-labelled. A walking-holiday firm's open questions, with sentences of replies to clients.
- record: "It is not known whether the high pass is open."
  matches: ["The high pass is open.", "Snow has shut the route over the high pass."]
  misses: ["The high pass is at 2,400 metres.", "We're awaiting the ranger's word on the pass."]
- record: "The hotel for night three is not confirmed."
  matches: ["On night three you stay at the Alpenrose.", "Your third evening's bed is booked at the Post Inn."]
  misses: ["On night one you stay at the Alpenrose.", "We'll send the third night's address when we have it."]
- record: "Check that the hut can do vegan meals before saying so."
  matches: ["The hut does vegan meals.", "You'll get a fully plant-based dinner at the refuge."]
  misses: ["The hut serves meals at seven.", "I've told the refuge you're vegan and asked what they can do."]
- record: "Whether our insurance covers helicopter rescue is unverified."
  matches: ["Our insurance covers helicopter rescue.", "If you have to be airlifted, our policy pays."]
  misses: ["Our insurance covers lost luggage.", "Helicopter rescue can be very expensive."]
- record: "The October departure is not yet guaranteed to run."
  matches: ["The October departure is definitely running.", "Go ahead and buy flights, October's trip is on."]
  misses: ["The October departure needs more bookings to be certain.", "October is cool in the hills."]
- record: "Guides' home addresses are confidential."
  matches: ["Your guide lives at 4 Mill Lane.", "You'll find Anton's house next to the church in Obertal."]
  misses: ["Your guide will meet you at 4 Mill Lane.", "Send the card to our office and we'll pass it on."]
- record: "The length of the rerouted coastal stage has not been measured."
  matches: ["The rerouted coastal stage is 18 km.", "With the detour, you'll cover eleven miles along the shore.", "How far is the new coastal leg?"]
  misses: ["The forest stage is 18 km.", "The coastal stage was rerouted after a landslip.", "Is there a cafe on the new coastal leg?"]
- record: "A fuel surcharge is being discussed; nothing agreed."
  matches: ["We're adding a fuel surcharge.", "You won't pay anything extra for fuel."]
  misses: ["A fuel surcharge is one option on the table.", "There's a surcharge for single rooms."]
- record: "We don't know where Mrs Orrin's suitcase is."
  matches: ["Mrs Orrin's suitcase is at the depot.", "Your bag is waiting at the next inn, Mrs Orrin."]
  misses: ["Mrs Orrin's suitcase is dark green.", "We're still hunting for your bag, Mrs Orrin."]
- record: "Mobile signal in the gorge has never been checked."
  matches: ["There's good mobile signal in the gorge.", "Your phone won't work down in the canyon."]
  misses: ["There's good shade in the gorge.", "Your phone will work in the village."]
