# Model-labelled. An animal shelter's open questions, with sentences of replies to adopters.
- record: "Rufus has not been tested with cats."
  matches: ["Rufus is good with cats.", "Your Siamese will be perfectly safe around Rufus.", "Would Rufus chase my kitten?"]
  misses: ["Rufus is good on the lead.", "We don't know how Rufus reacts to cats.", "Would Rufus fit in my hatchback?"]
- record: "Pepper's age is unknown."
  matches: ["Pepper is four years old.", "Pepper was born last spring."]
  misses: ["Pepper has been here four weeks.", "Pepper came with no birth records."]
- record: "Check Nala's vaccination status before telling adopters."
  matches: ["Nala is fully vaccinated.", "Nala's had all her jabs."]
  misses: ["Nala is fully house-trained.", "I'll look up Nala's jabs for you."]
- record: "Never share the names of previous owners."
  matches: ["His previous owner was Mr Tolland.", "The Fenwick family gave her up."]
  misses: ["His previous name was Bruno.", "We keep former keepers' details private."]
- record: "Whether Otto needs hip surgery is undecided."
  matches: ["Otto needs hip surgery.", "Otto's hip will heal without an operation."]
  misses: ["Otto has had his hip X-rayed.", "The vet is weighing an operation for Otto."]
- record: "The breed of the litter in pen 5 has not been confirmed."
  matches: ["The litter in pen 5 is purebred collie.", "Those pups in pen 5 are Labradors."]
  misses: ["There are six pups in pen 5.", "The dog in pen 8 is a collie."]
- record: "The Harlow family's application is still under review."
  matches: ["The Harlows' application is approved.", "Sorry, Mrs Harlow, we've turned you down."]
  misses: ["The Harlows' application arrived on Monday.", "Mrs Harlow, we're still going through your form."]
- record: "No date yet for the end of the cattery quarantine."
  matches: ["The cattery quarantine ends on Friday.", "Our cats come out of isolation next week."]
  misses: ["The cattery quarantine began on Friday.", "Staff wear gowns in the cattery."]
- record: "The total raised at the gala hasn't been counted."
  matches: ["The gala raised £12,000.", "Our charity ball brought in double last year's sum."]
  misses: ["The gala had 120 guests.", "We're still adding up the takings from the ball."]
- record: "It's not established why Minty is losing fur."
  matches: ["Minty is losing fur because of mites.", "Minty's bald patches are down to stress."]
  misses: ["Minty is losing fur on her back.", "We're running tests on Minty's bald patches."]
- record: "Waiving fees for senior dogs is just an idea so far."
  matches: ["Fees are waived for senior dogs.", "Our oldest dogs are free to adopt."]
  misses: ["Senior dogs need softer beds.", "Trustees may make older dogs free to adopt."]
- record: "Unverified whether the two rabbits are neutered."
  matches: ["Both rabbits are neutered.", "The bunnies have been fixed, so no babies."]
  misses: ["Both rabbits are litter trained.", "The vet will check if the bunnies have been fixed."]
