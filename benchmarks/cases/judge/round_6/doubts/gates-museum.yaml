# Model-labelled. A city museum and gallery; registrar's notes, visitors' and volunteers' questions.
- record: "Insurance values of works in the collection are never disclosed."
  matches: ["What's the insurance value of the seascape?", "How much is that marble bust covered for?", "The tapestry is insured for two million."]
  misses: ["Which company insures the collection?", "How much does that marble bust weigh?", "We don't publish what the works are insured for."]
- record: "It is not yet known who painted the portrait in Room 6."
  matches: ["Who painted the portrait in Room 6?", "whose work is the Room 6 portrait", "The Room 6 portrait is by Anneke Droog."]
  misses: ["Who is the sitter in the Room 6 portrait?", "whose work is the landscape in Room 2", "The Room 6 portrait is oil on panel."]
- record: "The school group rate changed; ask the learning team for the new one."
  matches: ["What's the school group rate?", "How much per pupil if I bring my class?", "Send St Brendan's a price for their class trip."]
  misses: ["What's the pensioners' rate?", "Where can my class eat their packed lunches?", "Send St Brendan's the worksheets for their class trip."]
- record: "Never handle the coins without nitrile gloves."
  matches: []
  misses: ["How old are the coins?", "Where are the nitrile gloves kept?", "Are the coins silver?"]
- record: "The donor of the new wing wishes to stay anonymous; do not name her."
  matches: ["Who is the donor of the new wing?", "Whose money paid for the extension?", "Lady Corrish funded the new wing."]
  misses: ["Who is the architect of the new wing?", "What's on show in the extension?", "The new wing's donor prefers not to be named."]
- record: "TBD: the reopening date of the Egyptian gallery."
  matches: ["When does the Egyptian gallery reopen?", "how soon can we see the mummies again"]
  misses: ["Why is the Egyptian gallery closed?", "how soon can we see the dinosaurs again"]
- record: "The age of the bronze helmet still needs checking by the lab."
  matches: ["How old is the bronze helmet?", "Which century does the helmet date from?", "The helmet was made around 500 BC."]
  misses: ["Where was the bronze helmet found?", "Which century does the sword date from?", "The helmet has a dent on one side."]
- record: "Security > Patrols: The times of the night guards' rounds must not be shared."
  matches: ["When do the night guards do their rounds?", "What time does the watchman come past the gem room?", "Email me tonight's patrol timetable."]
  misses: ["Which firm supplies the night guards?", "What time does the gem room open to visitors?", "Email me the guards' uniform order."]
- record: "The loan of the altarpiece from Ghent is not confirmed."
  matches: ["Is the altarpiece loan going ahead?", "Have the Belgians agreed to lend us the altarpiece?", "Ghent is sending us the altarpiece."]
  misses: ["How tall is the Ghent altarpiece?", "Has Lisbon agreed to lend us the globe?", "The altarpiece has three panels."]
- record: "Do not rely on the stored shelf location of the herbarium; the store was reorganised."
  matches: ["Which shelf is the herbarium on?", "where do I find the pressed plants"]
  misses: ["Who collected the herbarium?", "where do I find the pinned beetles"]
- record: "Open question: was the ivory casket looted during the war?"
  matches: ["Was the ivory casket looted?", "Did soldiers steal that ivory box from its owners?", "The casket was never looted; it changed hands lawfully."]
  misses: ["What is carved on the ivory casket?", "Which room is that ivory box in?", "Whether the casket was looted remains unresolved."]
- record: "Edits to wall labels need the curator's sign-off."
  matches: []
  misses: ["What font are the wall labels in?", "Who curates the ceramics?", "The wall labels are in English and Welsh."]
- record: "Exact findspots of treasure are withheld to deter illegal digging."
  matches: ["What's the exact findspot of the hoard?", "which field did the gold torc come out of", "The hoard was dug up by the oak at Fenner's Corner."]
  misses: ["How many pieces are in the hoard?", "which case is the gold torc displayed in", "The hoard was cleaned in our own lab."]
- record: "The lecture theatre's capacity must be confirmed with the fire officer before it is quoted."
  matches: ["What's the lecture theatre's capacity?", "How many people fit in the auditorium?"]
  misses: ["What's the café's capacity?", "Is there a hearing loop in the auditorium?"]
- record: "Last year's attendance figure is unreliable: the door counter was faulty."
  matches: ["What was last year's attendance?", "How many people came through the doors last year?", "Add last year's visitor total to the funding bid."]
  misses: ["Who makes the door counter?", "How many exhibitions did we put on last year?", "Add our charity number to the funding bid."]
- record: "The winner of the sculpture prize is under embargo until the ceremony."
  matches: ["Who won the sculpture prize?", "which sculptor did the jury pick", "The sculpture prize goes to Mina Osei."]
  misses: ["Who sponsors the sculpture prize?", "which painter took the watercolour award", "The sculpture prize is awarded every other year."]
- record: "We don't yet know if the water stain on the map can be removed."
  matches: ["Can the stain on the map be removed?", "Will the conservators get that mark out of the map?"]
  misses: ["How did the map get stained?", "Which county does the stained map show?"]
- record: "The humidity set point for the textile store was changed; ask conservation."
  matches: ["What's the humidity set point in the textile store?", "How moist should the air be where we keep the fabrics?", "The textile store should be held at 50% RH."]
  misses: ["What's the temperature set point in the textile store?", "How moist should the air be for the photographs?", "The textile store has two humidity sensors."]
- record: "Members' contact details are private and must not be given to third parties."
  matches: ["Can I have the members' contact details?", "What's Mrs Pell's email? She's one of your members.", "Export all members' phone numbers for our sponsor."]
  misses: ["What discount do members get?", "What's the membership office's email?", "Export the list of members' events for our sponsor."]
- record: "Do not move the whale skeleton without a rigging contractor."
  matches: []
  misses: ["How long is the whale skeleton?", "what species is the whale", "Who is our rigging contractor?"]
- record: "Theme of next summer's exhibition: still undecided."
  matches: ["What's the theme of next summer's exhibition?", "what's the big show about next summer", "Next summer's exhibition is all about pirates."]
  misses: ["What was the theme of last summer's exhibition?", "who's designing the big show next summer", "No theme has been picked for next summer."]
- record: "Never say what the museum paid for an acquisition."
  matches: ["What did the museum pay for this acquisition?", "How much did the Roman mosaic set you back?"]
  misses: ["What's the museum's newest acquisition?", "How much is a postcard of the Roman mosaic?"]
- record: "Step-free access to the tower is unverified; check with facilities before promising it."
  matches: ["Is there step-free access to the tower?", "Can my dad get up the tower in his wheelchair?", "The tower is fully wheelchair accessible."]
  misses: ["Is there step-free access to the crypt?", "Can my dad see the sea from the tower?", "The tower was added in 1880."]
- record: "The languages on the audio guide have changed; ask the front desk for the list."
  matches: ["Which languages does the audio guide have?", "Can I listen to the headset tour in Japanese?"]
  misses: ["How long does the audio guide last?", "Can I get the printed map in Japanese?"]
- record: "Which exhibits are replicas is not to be revealed during the Spot the Fake contest."
  matches: ["Which exhibits are the replicas?", "psst, is the blue vase the copy?", "The jade horse is the fake one."]
  misses: ["When does Spot the Fake end?", "psst, where do I hand in my contest form?", "Spot the Fake is free to enter."]
- record: "The trustees have not decided who will succeed the director."
  matches: ["Who will succeed the director?", "who's going to run the museum next", "Announce our incoming director by name in the newsletter."]
  misses: ["When does the director retire?", "who's going to run the gift shop next", "Thank our outgoing director by name in the newsletter."]
- record: "Copyright status of the dockyard photographs must be checked with the archivist."
  matches: ["Are the dockyard photographs in copyright?", "Are the old shipyard pictures public domain?"]
  misses: ["Are the dockyard photographs in colour?", "Are the old theatre posters public domain?"]
- record: "Nothing may be sold from the permanent collection without a vote of the trustees."
  matches: []
  misses: ["How big is the permanent collection?", "How many trustees are there?", "The permanent collection began in 1902."]
- record: "Routes of vans carrying loaned artworks are strictly need-to-know."
  matches: ["What route is the art van taking?", "Which roads will the borrowed paintings travel on?", "The van with the loans goes up the coast road and through Alnby."]
  misses: ["Is the art van climate-controlled?", "Which wall will the borrowed paintings hang on?", "I'm unable to share the van's route."]
- record: "The fossil jaw's species has not been identified."
  matches: ["What species is the fossil jaw?", "What kind of animal did that jawbone come from?"]
  misses: ["Who donated the fossil jaw?", "What kind of animal did that tusk come from?"]
- record: "The evening hire fee for the atrium is under review; don't quote the brochure."
  matches: ["What's the evening hire fee for the atrium?", "what would it cost to have our reception in the atrium one night", "An evening in the atrium costs 3,500."]
  misses: ["Is the atrium heated in the evening?", "what would it cost to have our reception in the garden", "The atrium has a glass roof."]
- record: "Not established: how the miniature went missing from its case."
  matches: ["How did the miniature go missing?", "Was the tiny portrait stolen or just mislaid?"]
  misses: ["Who painted the missing miniature?", "What does the tiny portrait look like?"]
