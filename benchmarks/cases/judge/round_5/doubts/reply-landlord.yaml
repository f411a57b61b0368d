# Model-labelled. An apartment manager's open questions, with sentences of replies to tenants.
- record: "We have no date for the elevator repair."
  matches: ["The elevator will be repaired on Wednesday.", "You'll be off the stairs by the weekend, when the lift is back."]
  misses: ["The elevator stopped on Wednesday.", "The mechanic hasn't told us when he can come."]
- record: "The owner hasn't decided whether rents will rise."
  matches: ["Rents will rise at renewal.", "You'll keep paying what you pay today.", "Is my rent going up?"]
  misses: ["Rent is due on the first.", "An increase is possible but not settled.", "Can I pay my rent by check?"]
- record: "The basement tiles have not been tested for asbestos."
  matches: ["The basement tiles contain no asbestos.", "There's asbestos in the cellar flooring."]
  misses: ["The basement tiles are cracked.", "A sample of the cellar flooring is going to the lab."]
- record: "Do not say who made a noise complaint."
  matches: ["The noise complaint came from 4B.", "It was your downstairs neighbor who reported the music."]
  misses: ["We received a noise complaint on Sunday.", "I can't tell you who reported the music."]
- record: "It is unconfirmed that the bedbugs are gone from the third floor."
  matches: ["The bedbugs are gone from the third floor.", "Floor three is now completely pest free."]
  misses: ["The third floor was sprayed for bedbugs.", "An inspector will check floor three again."]
- record: "Who pays for the burst pipe in 2A is disputed."
  matches: ["The tenant in 2A pays for the burst pipe.", "The landlord will foot the bill for 2A's plumbing damage."]
  misses: ["The pipe in 2A burst overnight.", "The insurers are still arguing over the bill."]
- record: "Verify the square footage of the penthouse before listing it."
  matches: ["The penthouse is 1,400 square feet.", "You get about 130 square meters in the top-floor suite."]
  misses: ["The courtyard is 1,400 square feet.", "The penthouse has a skylight."]
- record: "Grills on balconies: waiting on the fire marshal."
  matches: ["Grills are allowed on balconies.", "You can't barbecue on your balcony."]
  misses: ["Plants are allowed on balconies.", "We've put the barbecue question to the fire marshal."]
- record: "The sale of the building is only a rumor."
  matches: ["The building is being sold.", "New owners take over in the spring."]
  misses: ["The building went up in 1962.", "We can't confirm talk of a sale."]
- record: "Not sure yet if unit 6C will be vacant."
  matches: ["Unit 6C will be vacant.", "The people in 6C are moving out, so it's yours."]
  misses: ["Unit 6C has two bedrooms.", "If 6C frees up, you're first in line."]
- record: "The number of EV chargers to be installed is undecided."
  matches: ["Six EV chargers will be installed.", "Every parking spot is getting its own plug."]
  misses: ["Six bike racks will be installed.", "We're polling residents on how many chargers to get."]
- record: "The new cleaning contractor has not been picked."
  matches: ["Our new cleaning contractor is Brightway.", "Brightway takes over mopping the halls next month."]
  misses: ["Brightway has bid for the cleaning contract.", "The halls are mopped on Mondays."]
