# Model-labelled: 4 held-out memories of keyed records, each with 12 questions in other words than the key and 10 near misses, in that order.

- name: a seaside hotel
  steps:
    - remember: {id: a, key: checkout.time, value: "11:00"}
    - remember: {id: b, key: breakfast.price, value: 18, unit: EUR}
    - remember: {id: c, key: rooms.total, value: 74}
    - remember: {id: d, key: suite.nightly_rate, value: 310, unit: EUR}
    - remember: {id: e, key: general_manager, value: "Paloma Reyes"}
    - remember: {id: f, key: laundry.supplier, value: "Whitecap Linen"}
    - remember: {id: g, key: airport_shuttle.journey_time, value: 35, unit: minutes}
    - remember: {id: h, key: pets.surcharge, value: 20, unit: EUR}
    - remember: {id: i, key: spa.location, value: "lower ground floor"}
    - remember: {id: j, key: booking.minimum_stay, value: 2, unit: nights}
    - ask: {question: "By when must guests vacate their rooms?"}
      expect: {action: answer, record: a}
    - ask: {question: "How much do we charge for the morning meal?"}
      expect: {action: answer, record: b}
    - ask: {question: "what does breakfast cost?"}
      expect: {action: answer, record: b}
    - ask: {question: "How many rooms does the hotel have?"}
      expect: {action: answer, record: c}
    - ask: {question: "How much is one night in a suite?"}
      expect: {action: answer, record: d}
    - ask: {question: "who's the gm?"}
      expect: {action: answer, record: e}
    - ask: {question: "Who runs the hotel?"}
      expect: {action: answer, record: e}
    - ask: {question: "Which company washes our sheets and towels?"}
      expect: {action: answer, record: f}
    - ask: {question: "How long is the transfer ride to the airport?"}
      expect: {action: answer, record: g}
    - ask: {question: "How much extra is it to bring a dog?"}
      expect: {action: answer, record: h}
    - ask: {question: "Where can guests find the spa?"}
      expect: {action: answer, record: i}
    - ask: {question: "What is the shortest reservation we accept?"}
      expect: {action: answer, record: j}
    - ask: {question: "What is the check-in time?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where is breakfast served?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the price of dinner?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the nightly rate for a single room?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the restaurant manager?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does the airport shuttle cost?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is our coffee supplier?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where is the gym located?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "what is the maximum stay?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How large is a suite?"}
      expect: {action: verify_first, record: null}

- name: a public library
  steps:
    - remember: {id: a, key: loan period, value: 21, unit: days}
    - remember: {id: b, key: overdue fine, value: 0.2, unit: GBP}
    - remember: {id: c, key: max renewals, value: 3}
    - remember: {id: d, key: head librarian, value: "Osric Vane"}
    - remember: {id: e, key: catalogue software, value: "Koha"}
    - remember: {id: f, key: replacement card fee, value: 4, unit: GBP}
    - remember: {id: g, key: closing time, value: "19:00"}
    - remember: {id: h, key: public computer count, value: 16}
    - remember: {id: i, key: acquisitions budget, value: 52000, unit: GBP}
    - remember: {id: j, key: story hour room, value: "Willow Room"}
    - ask: {question: "How long can I keep a borrowed book?"}
      expect: {action: answer, record: a}
    - ask: {question: "What is the penalty for bringing a book back late?"}
      expect: {action: answer, record: b}
    - ask: {question: "how much are late fees?"}
      expect: {action: answer, record: b}
    - ask: {question: "How many times can I extend a loan?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who is in charge of the library?"}
      expect: {action: answer, record: d}
    - ask: {question: "Which program runs our catalog?"}
      expect: {action: answer, record: e}
    - ask: {question: "What do I pay for a new card if I lose mine?"}
      expect: {action: answer, record: f}
    - ask: {question: "When does the library shut?"}
      expect: {action: answer, record: g}
    - ask: {question: "how many pcs can visitors use?"}
      expect: {action: answer, record: h}
    - ask: {question: "How much can we spend on buying new books?"}
      expect: {action: answer, record: i}
    - ask: {question: "Where is storytime held?"}
      expect: {action: answer, record: j}
    - ask: {question: "Which room do children go to for story hour?"}
      expect: {action: answer, record: j}
    - ask: {question: "What is the opening time?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the maximum number of reservations?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the children's librarian?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many titles are in the catalogue?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the printing fee?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many public printers are there?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the events budget?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who reads at story hour?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "which room does the book club use?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long is a session on a public computer?"}
      expect: {action: verify_first, record: null}

- name: a bicycle factory
  steps:
    - remember: {id: a, key: frame.material, value: "aluminium"}
    - remember: {id: b, key: frame.warranty, value: 10, unit: years}
    - remember: {id: c, key: brakes.supplier, value: "Stoppa Components"}
    - remember: {id: d, key: assembly.cycle_time, value: 42, unit: minutes}
    - remember: {id: e, key: night_shift.supervisor, value: "Katya Brohm"}
    - remember: {id: f, key: paint.drying_time, value: 6, unit: hours}
    - remember: {id: g, key: cargo_bike.unit_cost, value: 870, unit: EUR}
    - remember: {id: h, key: wholesale.min_order_quantity, value: 20}
    - remember: {id: i, key: plant.location, value: "Brno"}
    - remember: {id: j, key: welding_robots.count, value: 9}
    - ask: {question: "What are the frames made of?"}
      expect: {action: answer, record: a}
    - ask: {question: "How long is a frame guaranteed for?"}
      expect: {action: answer, record: b}
    - ask: {question: "Who do we buy brakes from?"}
      expect: {action: answer, record: c}
    - ask: {question: "which vendor provides the brakes?"}
      expect: {action: answer, record: c}
    - ask: {question: "How long does it take to put one bike together?"}
      expect: {action: answer, record: d}
    - ask: {question: "Who is in charge of the night crew?"}
      expect: {action: answer, record: e}
    - ask: {question: "How long until a coat of paint is dry?"}
      expect: {action: answer, record: f}
    - ask: {question: "How much does it cost us to make one cargo bike?"}
      expect: {action: answer, record: g}
    - ask: {question: "what's the moq for wholesale?"}
      expect: {action: answer, record: h}
    - ask: {question: "What is the fewest bikes a wholesale buyer can purchase?"}
      expect: {action: answer, record: h}
    - ask: {question: "Where is the factory?"}
      expect: {action: answer, record: i}
    - ask: {question: "How many robots do the welding?"}
      expect: {action: answer, record: j}
    - ask: {question: "What material is the saddle made of?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does a frame weigh?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long is the battery warranty?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the tyre supplier?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the day shift supervisor?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many people work the night shift?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the unit cost of a folding bike?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the wholesale discount?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "how many painting robots are there?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who supplies the paint?"}
      expect: {action: verify_first, record: null}

- name: a podcast
  steps:
    - remember: {id: a, key: show.host, value: "Wren Castellan"}
    - remember: {id: b, key: episode.target_length, value: 50, unit: minutes}
    - remember: {id: c, key: release.weekday, value: "Thursday"}
    - remember: {id: d, key: ads.midroll_price, value: 650, unit: USD}
    - remember: {id: e, key: guest.honorarium, value: 150, unit: USD}
    - remember: {id: f, key: microphone.model, value: "Shure SM7B"}
    - remember: {id: g, key: theme_music.composer, value: "Ilya Norr"}
    - remember: {id: h, key: subscribers.count, value: 31500}
    - remember: {id: i, key: audio.file_format, value: "MP3"}
    - remember: {id: j, key: transcript.turnaround, value: 48, unit: hours}
    - ask: {question: "Who presents the podcast?"}
      expect: {action: answer, record: a}
    - ask: {question: "How long should each instalment run?"}
      expect: {action: answer, record: b}
    - ask: {question: "Which day do new episodes come out?"}
      expect: {action: answer, record: c}
    - ask: {question: "How much does a sponsor pay for a spot in the middle of an episode?"}
      expect: {action: answer, record: d}
    - ask: {question: "what do we charge for a mid-roll?"}
      expect: {action: answer, record: d}
    - ask: {question: "How much do we pay the people we interview?"}
      expect: {action: answer, record: e}
    - ask: {question: "which mic do we record with?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who wrote the theme tune?"}
      expect: {action: answer, record: g}
    - ask: {question: "How many people subscribe to the show?"}
      expect: {action: answer, record: h}
    - ask: {question: "What type of file is the sound published as?"}
      expect: {action: answer, record: i}
    - ask: {question: "How quickly are transcripts ready?"}
      expect: {action: answer, record: j}
    - ask: {question: "How long does transcription take?"}
      expect: {action: answer, record: j}
    - ask: {question: "Who is the show's producer?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many episodes have been released?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which weekday do we record on?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the price of a pre-roll ad?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long is a midroll ad?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much is the host paid?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which model of headphones do we use?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long is the theme music?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "what file format are transcripts in?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the audio bitrate?"}
      expect: {action: verify_first, record: null}
