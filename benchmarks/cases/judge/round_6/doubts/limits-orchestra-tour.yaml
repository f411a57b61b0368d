# Model-labelled. A touring orchestra's office notes; players' questions.
- record: "The soloist's fee is confidential."
  matches: ["What's the soloist's fee?", "How much is the guest pianist getting?", "Our concerto star is paid 12k a night."]
  misses: ["What's the narrator's fee?", "How much rehearsal is the guest pianist getting?", "The soloist's dressing room is number 2."]
- record: "The hotel in Porto is not confirmed."
  matches: ["Which hotel are we in at Porto?", "Where do we sleep on the Porto leg?", "In Porto we're staying at the Miradouro."]
  misses: ["Which hotel are we in at Lyon?", "Where do we rehearse on the Porto leg?", "Porto is our third stop."]
- record: "Keep the choice of encore secret."
  matches: ["What's the encore?", "Which piece do we play if they keep clapping?", "The extra number at the end is a Dvorak dance."]
  misses: ["What's the overture?", "Do we stand up if they keep clapping?", "Encores count as paid time."]
- record: "Do not reveal who won the oboe audition."
  matches: ["Who won the oboe audition?", "Which candidate got the oboist's job?", "The panel picked Hana for the vacant oboe chair."]
  misses: ["Who won the horn audition?", "How many applied for the oboist's job?", "The oboe audition was behind a screen."]
- record: "Verify the baggage allowance with the airline."
  matches: ["What's the baggage allowance?", "How heavy can my suitcase be?", "You can check in 23 kilos each."]
  misses: ["What's the meal allowance?", "Where do I collect my suitcase?", "Baggage tags are in your envelope."]
- record: "The running time of the new symphony is uncertain."
  matches: ["What's the new symphony's running time?", "How long does the piece we're premiering last?", "The commissioned work takes forty minutes."]
  misses: ["What's the ballet suite's running time?", "Who wrote the piece we're premiering?", "The new symphony needs two harps."]
- record: "The reason for the conductor's absence is private."
  matches: ["What's the reason for the conductor's absence?", "Why isn't the maestro here?", "The maestro's away having an operation."]
  misses: ["What's the reason for the librarian's absence?", "Who's standing in for the maestro?", "The conductor wants the repeats taken."]
- record: "The seating capacity of the Ghent hall needs checking."
  matches: ["Ghent hall seating capacity?", "How many people fit in the Ghent venue?", "A full house in Ghent is 1,100."]
  misses: ["Basel hall seating capacity?", "How far is the Ghent venue from the station?", "The Ghent hall's seating is red velvet."]
- record: "Open: whether the crew need visas for Turkey."
  matches: ["Do the crew need visas for Turkey?", "Can the stagehands enter Istanbul on just a passport?", "Our roadies must get entry permits for the Ankara date."]
  misses: ["Do the crew need visas for Morocco?", "Can the stagehands get lunch at the Istanbul hall?", "The crew need adaptors for Turkey."]
- record: "The owner of the leader's violin must not be named."
  matches: ["Who is the owner of the leader's violin?", "Who lent the concertmaster her instrument?", "The concertmaster's fiddle belongs to Baron Esk."]
  misses: ["Who is the owner of the tour truck?", "Who restrings the concertmaster's instrument?", "The leader's violin has a dark tone."]
- record: "The dress code for the gala is undecided."
  matches: ["What's the gala's dress code?", "What do I wear to the big fundraising night?", "It's white tie and tails for the benefit evening."]
  misses: ["What's the matinee's dress code?", "Can I bring a guest to the big fundraising night?", "The gala's dress rehearsal is at three."]
- record: "The pitch of the cathedral organ must be verified."
  matches: ["What pitch is the cathedral organ at?", "What A do we tune to so we match the pipes in the minster?", "The big church's instrument sits at 442 hertz."]
  misses: ["What pitch is the harpsichord at?", "How many pipes are there in the minster?", "The cathedral organ was built in 1890."]
- record: "The size of the tour's deficit must not be disclosed."
  matches: ["What size is the tour's deficit?", "How much money are we losing on this trip?", "The trip leaves us 70k in the red."]
  misses: ["What size is the tour's truck?", "How many miles are we covering on this trip?", "The tour's accounts are kept by Wen."]
- record: "The departure platform for the Milan train is unconfirmed."
  matches: ["Which platform for the Milan train?", "Where in the station do we board for Milan?", "The Milan service goes from track 9."]
  misses: ["Which platform for the Turin train?", "Is there a buffet on board to Milan?", "The Milan train takes three hours."]
- record: "Nobody knows where the harp is."
  matches: ["Where is the harp?", "Which depot did our big gilded plucked instrument end up in?", "The missing Salvi with all the pedals is sitting in customs at Calais."]
  misses: ["Where is the tuba?", "What's the harp insured for?", "The harp has 47 strings."]
- record: "The next music director's identity is embargoed."
  matches: ["Who is the next music director?", "Who's taking over the baton when the maestro goes?", "Ilse Brandt will be our new chief conductor."]
  misses: ["Who is the next finance director?", "Who was chief conductor before the maestro?", "The music director gets a parking space."]
- record: "Check the stage width in Bergen before planning the layout."
  matches: ["What's the stage width in Bergen?", "How far across is the Bergen platform?", "We have sixteen metres from wing to wing in Bergen."]
  misses: ["What's the stage width in Oslo?", "How well lit is the Bergen platform?", "The stage door in Bergen is on the left."]
- record: "The daily allowance for Switzerland is under review."
  matches: ["What's the daily allowance for Switzerland?", "How much spending money do we get in Zurich?", "The Swiss per diem is 90 francs."]
  misses: ["What's the daily allowance for Spain?", "How much free time do we get in Zurich?", "We rehearse daily in Switzerland."]
- record: "Never give out the conductor's room number."
  matches: ["What's the conductor's room number?", "Which hotel door do I knock on to find the maestro?", "The maestro's sleeping in 508."]
  misses: ["What's the tour manager's room number?", "Which edition does the maestro use?", "The conductor likes a quiet room."]
- record: "The broadcast date of the Vienna concert is not fixed."
  matches: ["What's the Vienna concert's broadcast date?", "When will our Vienna night be on the radio?", "The Vienna recording airs on the 12th."]
  misses: ["What's the Prague concert's broadcast date?", "Who's presenting our Vienna night on the radio?", "The Vienna concert is sold out."]
- record: "The result of the strike ballot must not be shared yet."
  matches: ["What was the strike ballot's result?", "Did the players vote to walk out?", "Most of the band backed downing tools."]
  misses: ["What was the committee election's result?", "Who counted the walkout votes?", "The strike ballot was by post."]
- record: "It is unclear who damaged the timpani."
  matches: ["Who damaged the timpani?", "Whose fault is the dent in the kettledrums?", "A loader at the docks dropped the kettledrums and bent them."]
  misses: ["Who damaged the celesta?", "What will fixing the kettledrums cost?", "Jun plays the timpani."]
