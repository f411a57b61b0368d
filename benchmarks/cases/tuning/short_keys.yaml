# Model-labelled: short keyed values, with questions in everyday words and near misses that no key answers.
- name: "wedding"
  steps:
    - remember: {id: a, key: venue.deposit, value: 400, unit: EUR}
    - remember: {id: b, key: catering.cost, value: 5200, unit: EUR}
    - remember: {id: c, key: ceremony.date, value: "2027-06-12"}
    - remember: {id: d, key: photographer.name, value: "Livia Stenmark"}
    - remember: {id: e, key: guest.count, value: 85, unit: people}
    - remember: {id: f, key: reception.location, value: "Alderwick Barn"}
    - remember: {id: g, key: band.fee, value: 1300, unit: EUR}
    - ask: {question: "How much do we pay up front to hold the venue?"}
      expect: {action: answer, record: a}
    - ask: {question: "When do we have the ceremony?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who do we have as our photographer?"}
      expect: {action: answer, record: d}
    - ask: {question: "Where do we hold the reception?"}
      expect: {action: answer, record: f}
    - ask: {question: "What is the catering price?"}
      expect: {action: answer, record: b}
    - ask: {question: "What is the guest total?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the band charge?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the venue down payment?"}
      expect: {action: answer, record: a}
    - ask: {question: "What is the venue cancellation fee?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the catering deposit?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the band travel allowance?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the photographer fee?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the rehearsal date?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the ceremony location?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the florist name?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the waiter count?"}
      expect: {action: verify_first, record: null}
- name: "flat rental"
  steps:
    - remember: {id: a, key: flat.rent, value: 950, unit: GBP}
    - remember: {id: b, key: lease.end.date, value: "2027-08-31"}
    - remember: {id: c, key: landlord.name, value: "Horace Pellworth"}
    - remember: {id: d, key: parking.fee, value: 60, unit: GBP}
    - remember: {id: e, key: notice.period, value: 2, unit: months}
    - remember: {id: f, key: boiler.service.date, value: "2026-11-04"}
    - remember: {id: g, key: spare.key.location, value: "Tolliver's Bakery"}
    - ask: {question: "How much do we pay to live in the flat?"}
      expect: {action: answer, record: a}
    - ask: {question: "When does our lease run out?"}
      expect: {action: answer, record: b}
    - ask: {question: "Where do we keep the spare key?"}
      expect: {action: answer, record: g}
    - ask: {question: "When do we get the boiler serviced?"}
      expect: {action: answer, record: f}
    - ask: {question: "What is the parking charge?"}
      expect: {action: answer, record: d}
    - ask: {question: "What is the lease expiry date?"}
      expect: {action: answer, record: b}
    - ask: {question: "What is the notice length?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the spare key hiding place?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the flat deposit?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the lease start date?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the parking fine?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the boiler installation date?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the garage rent?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the cleaning fee?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the plumber name?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the fuse box location?"}
      expect: {action: verify_first, record: null}
- name: "bakery"
  steps:
    - remember: {id: a, key: flour.supplier, value: "Wrenfield Mills"}
    - remember: {id: b, key: oven.temperature, value: 230, unit: C}
    - remember: {id: c, key: sourdough.price, value: 6, unit: EUR}
    - remember: {id: d, key: dough.proofing.time, value: 14, unit: hours}
    - remember: {id: e, key: inspection.date, value: "2027-02-09"}
    - remember: {id: f, key: delivery.fee, value: 4, unit: EUR}
    - remember: {id: g, key: market.stall.location, value: "Candlewick Square"}
    - ask: {question: "Who do we buy our flour from?"}
      expect: {action: answer, record: a}
    - ask: {question: "How much do we charge for a sourdough?"}
      expect: {action: answer, record: c}
    - ask: {question: "When do we have the inspection?"}
      expect: {action: answer, record: e}
    - ask: {question: "Where do we set up our market stall?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the flour vendor?"}
      expect: {action: answer, record: a}
    - ask: {question: "What is the oven heat setting?"}
      expect: {action: answer, record: b}
    - ask: {question: "What is the dough rising time?"}
      expect: {action: answer, record: d}
    - ask: {question: "What is the delivery charge?"}
      expect: {action: answer, record: f}
    - ask: {question: "What is the sourdough profit margin?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the dough mixing time?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the delivery minimum order?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the oven manufacturer?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the butter supplier?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the fridge temperature?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the baguette price?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the market stall rent?"}
      expect: {action: verify_first, record: null}
- name: "conference"
  steps:
    - remember: {id: a, key: keynote.speaker, value: "Zofia Brannigan"}
    - remember: {id: b, key: ticket.price, value: 320, unit: USD}
    - remember: {id: c, key: abstract.deadline, value: "2027-03-15"}
    - remember: {id: d, key: hall.capacity, value: 600, unit: people}
    - remember: {id: e, key: dinner.venue, value: "The Gilded Heron"}
    - remember: {id: f, key: travel.budget, value: 18000, unit: USD}
    - remember: {id: g, key: workshop.duration, value: 90, unit: minutes}
    - ask: {question: "Who do we have giving the keynote?"}
      expect: {action: answer, record: a}
    - ask: {question: "How much do we charge for a ticket?"}
      expect: {action: answer, record: b}
    - ask: {question: "When do we stop accepting abstracts?"}
      expect: {action: answer, record: c}
    - ask: {question: "Where do we go for the dinner?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the abstract due date?"}
      expect: {action: answer, record: c}
    - ask: {question: "What is the workshop length?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the dinner location?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the ticket cost?"}
      expect: {action: answer, record: b}
    - ask: {question: "What is the ticket refund fee?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the abstract notification date?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the dinner budget?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the travel spend so far?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the workshop speaker?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the keynote duration?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the registration deadline?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the lunch venue?"}
      expect: {action: verify_first, record: null}
- name: "football club"
  steps:
    - remember: {id: a, key: head.coach, value: "Bram Ostrowick"}
    - remember: {id: b, key: membership.fee, value: 140, unit: GBP}
    - remember: {id: c, key: season.start.date, value: "2027-09-04"}
    - remember: {id: d, key: training.ground, value: "Millbrack Park"}
    - remember: {id: e, key: kit.sponsor, value: "Farrowdale Dairy"}
    - remember: {id: f, key: squad.size, value: 23, unit: players}
    - remember: {id: g, key: referee.pay, value: 45, unit: GBP}
    - ask: {question: "How much do we charge for membership?"}
      expect: {action: answer, record: b}
    - ask: {question: "When do we kick off the season?"}
      expect: {action: answer, record: c}
    - ask: {question: "Where do we go for training?"}
      expect: {action: answer, record: d}
    - ask: {question: "How much do we give the referee for a match?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the membership price?"}
      expect: {action: answer, record: b}
    - ask: {question: "What is the training venue?"}
      expect: {action: answer, record: d}
    - ask: {question: "What is the squad headcount?"}
      expect: {action: answer, record: f}
    - ask: {question: "What is the season opening day?"}
      expect: {action: answer, record: c}
    - ask: {question: "What is the season end date?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the membership discount?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the kit manufacturer?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the referee mileage allowance?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the coach pay?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the stadium sponsor?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the tournament fee?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the committee size?"}
      expect: {action: verify_first, record: null}
- name: "company van"
  steps:
    - remember: {id: a, key: insurance.premium, value: 780, unit: EUR}
    - remember: {id: b, key: van.purchase.date, value: "2023-05-19"}
    - remember: {id: c, key: tyre.pressure, value: 3.2, unit: bar}
    - remember: {id: d, key: repair.garage, value: "Hobb and Kerrigan Motors"}
    - remember: {id: e, key: tank.capacity, value: 70, unit: litres}
    - remember: {id: f, key: permit.expiry, value: "2027-01-31"}
    - remember: {id: g, key: weekend.driver, value: "Ines Calloran"}
    - ask: {question: "How much do we pay for insurance?"}
      expect: {action: answer, record: a}
    - ask: {question: "When did we buy the van?"}
      expect: {action: answer, record: b}
    - ask: {question: "Where do we go for repairs?"}
      expect: {action: answer, record: d}
    - ask: {question: "Who do we have behind the wheel at the weekend?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the insurance cost?"}
      expect: {action: answer, record: a}
    - ask: {question: "What is the tank size?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the permit end date?"}
      expect: {action: answer, record: f}
    - ask: {question: "What is the repair shop?"}
      expect: {action: answer, record: d}
    - ask: {question: "What is the insurance excess?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the van inspection date?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the permit issue date?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the tank reserve level?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the oil pressure?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the warranty expiry?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the trailer purchase date?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the battery capacity?"}
      expect: {action: verify_first, record: null}
- name: "farm"
  steps:
    - remember: {id: a, key: barley.harvest.date, value: "2027-08-06"}
    - remember: {id: b, key: feed.supplier, value: "Thackery Grain"}
    - remember: {id: c, key: herd.size, value: 112, unit: cows}
    - remember: {id: d, key: tractor.price, value: 64000, unit: EUR}
    - remember: {id: e, key: orchard.area, value: 7, unit: hectares}
    - remember: {id: f, key: seed.storage.location, value: "Nettlecombe Shed"}
    - remember: {id: g, key: shearer.wage, value: 190, unit: EUR}
    - ask: {question: "When do we bring in the barley?"}
      expect: {action: answer, record: a}
    - ask: {question: "Who do we get our feed from?"}
      expect: {action: answer, record: b}
    - ask: {question: "How much did we pay for the tractor?"}
      expect: {action: answer, record: d}
    - ask: {question: "Where do we keep the seed?"}
      expect: {action: answer, record: f}
    - ask: {question: "What is the herd headcount?"}
      expect: {action: answer, record: c}
    - ask: {question: "What is the orchard size?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the shearer pay?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the feed provider?"}
      expect: {action: answer, record: b}
    - ask: {question: "What is the barley sowing date?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the tractor repair bill?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the shearer bonus?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the feed haulier?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the wheat harvest date?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the pasture area?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the diesel supplier?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the plough price?"}
      expect: {action: verify_first, record: null}
- name: "school trip"
  steps:
    - remember: {id: a, key: coach.hire.cost, value: 860, unit: GBP}
    - remember: {id: b, key: departure.date, value: "2027-05-10"}
    - remember: {id: c, key: trip.leader, value: "Marguerite Oyelaran"}
    - remember: {id: d, key: hostel.name, value: "Brackenfold House"}
    - remember: {id: e, key: consent.deadline, value: "2027-04-16"}
    - remember: {id: f, key: pocket.money.limit, value: 25, unit: GBP}
    - remember: {id: g, key: meeting.point, value: "Saddler's Gate"}
    - ask: {question: "How much do we pay for the coach?"}
      expect: {action: answer, record: a}
    - ask: {question: "When do we depart?"}
      expect: {action: answer, record: b}
    - ask: {question: "Who do we have in charge of the trip?"}
      expect: {action: answer, record: c}
    - ask: {question: "Where do we meet?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the coach rental price?"}
      expect: {action: answer, record: a}
    - ask: {question: "What is the consent due date?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the pocket money cap?"}
      expect: {action: answer, record: f}
    - ask: {question: "What is the meeting place?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the coach cleaning surcharge?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the trip first aider?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the hostel cost?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the departure airport?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the return date?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the payment deadline?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the bike hire cost?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the museum name?"}
      expect: {action: verify_first, record: null}
- name: "kitchen renovation"
  steps:
    - remember: {id: a, key: worktop.cost, value: 2100, unit: EUR}
    - remember: {id: b, key: plumbing.contractor, value: "Davorin Leith"}
    - remember: {id: c, key: demolition.date, value: "2027-03-02"}
    - remember: {id: d, key: ceiling.height, value: 2.6, unit: metres}
    - remember: {id: e, key: tile.shop, value: "Marrow Lane Ceramics"}
    - remember: {id: f, key: electrician.hourly.rate, value: 55, unit: EUR}
    - remember: {id: g, key: cabinet.delivery.date, value: "2027-03-22"}
    - ask: {question: "How much do we pay the electrician per hour?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who do we use for the plumbing?"}
      expect: {action: answer, record: b}
    - ask: {question: "Where do we buy the tiles?"}
      expect: {action: answer, record: e}
    - ask: {question: "When do we receive the cabinets?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the worktop price?"}
      expect: {action: answer, record: a}
    - ask: {question: "What is the cabinet arrival date?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the tile store?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the demolition day?"}
      expect: {action: answer, record: c}
    - ask: {question: "What is the worktop discount?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the electrician call-out fee?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the cabinet order date?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the ceiling width?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the worktop height?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the roofing contractor?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the painter hourly rate?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the fridge delivery date?"}
      expect: {action: verify_first, record: null}
- name: "podcast"
  steps:
    - remember: {id: a, key: episode.length, value: 42, unit: minutes}
    - remember: {id: b, key: studio.rent, value: 300, unit: USD}
    - remember: {id: c, key: launch.date, value: "2027-01-18"}
    - remember: {id: d, key: audio.editor, value: "Kasimir Wendt"}
    - remember: {id: e, key: advert.price, value: 250, unit: USD}
    - remember: {id: f, key: recording.location, value: "Foxglove Rooms"}
    - remember: {id: g, key: guest.fee, value: 100, unit: USD}
    - ask: {question: "How much do we pay to use the studio?"}
      expect: {action: answer, record: b}
    - ask: {question: "When do we launch?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who do we have cutting the audio?"}
      expect: {action: answer, record: d}
    - ask: {question: "Where do we do our recording?"}
      expect: {action: answer, record: f}
    - ask: {question: "What is the episode duration?"}
      expect: {action: answer, record: a}
    - ask: {question: "What is the advert cost?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the guest honorarium?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the recording venue?"}
      expect: {action: answer, record: f}
    - ask: {question: "What is the studio deposit?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the advert agency commission?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the guest travel allowance?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the episode editing time?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the advert length?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the newsletter editor?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the finale date?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the hosting fee?"}
      expect: {action: verify_first, record: null}
