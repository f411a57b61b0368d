# Model-labelled: 7 memories of keyed records for tuning, each with 12 questions in other words than the key and 10 near misses, in that order.

- name: an online shop
  steps:
    - remember: {id: a, key: delivery.fee, value: 4.5, unit: EUR}
    - remember: {id: b, key: delivery.carrier, value: "Parcelo"}
    - remember: {id: c, key: returns.window, value: 30, unit: days}
    - remember: {id: d, key: free_shipping.threshold, value: 60, unit: EUR}
    - remember: {id: e, key: support.email, value: "help@fernshop.example"}
    - remember: {id: f, key: payment.provider, value: "Mollie"}
    - remember: {id: g, key: warehouse.city, value: "Utrecht"}
    - remember: {id: h, key: gift_wrap.price, value: 2.75, unit: EUR}
    - remember: {id: i, key: cart.max_items, value: 40}
    - remember: {id: j, key: warranty.length, value: 24, unit: months}
    - ask: {question: "How much do we charge for delivery?"}
      expect: {action: answer, record: a}
    - ask: {question: "what does standard postage cost?"}
      expect: {action: answer, record: a}
    - ask: {question: "Which courier brings our parcels to customers?"}
      expect: {action: answer, record: b}
    - ask: {question: "How long do customers have to send something back?"}
      expect: {action: answer, record: c}
    - ask: {question: "How much must someone spend to get shipping for nothing?"}
      expect: {action: answer, record: d}
    - ask: {question: "What address should customers write to for help?"}
      expect: {action: answer, record: e}
    - ask: {question: "Who processes our card payments?"}
      expect: {action: answer, record: f}
    - ask: {question: "Where is our stock stored?"}
      expect: {action: answer, record: g}
    - ask: {question: "What does it cost to have a present wrapped?"}
      expect: {action: answer, record: h}
    - ask: {question: "How many products fit in one basket?"}
      expect: {action: answer, record: i}
    - ask: {question: "How long are our goods guaranteed?"}
      expect: {action: answer, record: j}
    - ask: {question: "what's the warranty period?"}
      expect: {action: answer, record: j}
    - ask: {question: "How long does delivery take?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the fee for returns?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the support phone number?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the sales email address?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How big is the warehouse?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which city is the head office in?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the price of a gift card?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many items can a wishlist hold?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "what commission does the payment provider take?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who handles warranty repairs?"}
      expect: {action: verify_first, record: null}

- name: a backend service
  steps:
    - remember: {id: a, key: database engine, value: "PostgreSQL"}
    - remember: {id: b, key: database pool size, value: 25}
    - remember: {id: c, key: request timeout, value: 30, unit: seconds}
    - remember: {id: d, key: cache ttl, value: 10, unit: minutes}
    - remember: {id: e, key: log level, value: "warning"}
    - remember: {id: f, key: deploy region, value: "eu-west-1"}
    - remember: {id: g, key: max retries, value: 4}
    - remember: {id: h, key: on-call engineer, value: "Sana Qureshi"}
    - remember: {id: i, key: default branch, value: "trunk"}
    - remember: {id: j, key: backup retention, value: 35, unit: days}
    - ask: {question: "Which DB do we run?"}
      expect: {action: answer, record: a}
    - ask: {question: "What kind of database is behind the service?"}
      expect: {action: answer, record: a}
    - ask: {question: "How many connections are in the DB pool?"}
      expect: {action: answer, record: b}
    - ask: {question: "How long before a request times out?"}
      expect: {action: answer, record: c}
    - ask: {question: "How soon do cached entries expire?"}
      expect: {action: answer, record: d}
    - ask: {question: "how verbose is our logging?"}
      expect: {action: answer, record: e}
    - ask: {question: "Where is the service deployed?"}
      expect: {action: answer, record: f}
    - ask: {question: "How many times is a failed call tried again?"}
      expect: {action: answer, record: g}
    - ask: {question: "Who gets paged when something breaks?"}
      expect: {action: answer, record: h}
    - ask: {question: "What is the repo's main branch called?"}
      expect: {action: answer, record: i}
    - ask: {question: "How long do we keep backups?"}
      expect: {action: answer, record: j}
    - ask: {question: "how old does a backup get before it is deleted?"}
      expect: {action: answer, record: j}
    - ask: {question: "Which version of the database engine do we run?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the thread pool size?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the session timeout?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How large is the cache?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long do we keep logs?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which region are backups stored in?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long is the delay between retries?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the release engineer?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "what is the default locale?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the maximum request size?"}
      expect: {action: verify_first, record: null}

- name: a fitness studio
  steps:
    - remember: {id: a, key: membership.monthly_price, value: 39, unit: GBP}
    - remember: {id: b, key: membership.cancellation_notice, value: 14, unit: days}
    - remember: {id: c, key: joining_fee, value: 25, unit: GBP}
    - remember: {id: d, key: yoga.instructor, value: "Lotte Haas"}
    - remember: {id: e, key: yoga.class_length, value: 75, unit: minutes}
    - remember: {id: f, key: spin.capacity, value: 22}
    - remember: {id: g, key: opening_time, value: "06:30"}
    - remember: {id: h, key: minimum_age, value: 16}
    - remember: {id: i, key: towel.rental_price, value: 1.5, unit: GBP}
    - remember: {id: j, key: cleaning.contractor, value: "Sparkle Crew"}
    - ask: {question: "How much do members pay per month?"}
      expect: {action: answer, record: a}
    - ask: {question: "How far ahead must I say that I am ending my membership?"}
      expect: {action: answer, record: b}
    - ask: {question: "What is the one-off charge for signing up?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who teaches yoga?"}
      expect: {action: answer, record: d}
    - ask: {question: "who leads the yoga sessions?"}
      expect: {action: answer, record: d}
    - ask: {question: "How long does a yoga session last?"}
      expect: {action: answer, record: e}
    - ask: {question: "How many people fit in a spin class?"}
      expect: {action: answer, record: f}
    - ask: {question: "When do the doors open?"}
      expect: {action: answer, record: g}
    - ask: {question: "How old do you have to be to train here?"}
      expect: {action: answer, record: h}
    - ask: {question: "What does it cost to hire a towel?"}
      expect: {action: answer, record: i}
    - ask: {question: "Which company cleans the studio?"}
      expect: {action: answer, record: j}
    - ask: {question: "who are our cleaners?"}
      expect: {action: answer, record: j}
    - ask: {question: "What is the price of a guest pass?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the spin instructor?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long is a spin class?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the capacity of the yoga class?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the closing time?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much is locker rental?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the pilates instructor?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much do we pay the cleaning contractor?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "how many members do we have?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the average age of our members?"}
      expect: {action: verify_first, record: null}

- name: a developer conference
  steps:
    - remember: {id: a, key: venue.name, value: "Harbourside Hall"}
    - remember: {id: b, key: venue.capacity, value: 850}
    - remember: {id: c, key: start_date, value: "2031-09-16"}
    - remember: {id: d, key: ticket.student_price, value: 90, unit: USD}
    - remember: {id: e, key: ticket.regular_price, value: 340, unit: USD}
    - remember: {id: f, key: keynote.speaker, value: "Adaeze Obi"}
    - remember: {id: g, key: talk.duration, value: 25, unit: minutes}
    - remember: {id: h, key: catering.budget, value: 28000, unit: USD}
    - remember: {id: i, key: wifi.network_name, value: "devsummit-guest"}
    - remember: {id: j, key: sponsor.gold, value: "Quillsoft"}
    - ask: {question: "Where is the conference being held?"}
      expect: {action: answer, record: a}
    - ask: {question: "How many attendees can the venue fit?"}
      expect: {action: answer, record: b}
    - ask: {question: "When does the conference begin?"}
      expect: {action: answer, record: c}
    - ask: {question: "How much do students pay to attend?"}
      expect: {action: answer, record: d}
    - ask: {question: "What does standard admission cost?"}
      expect: {action: answer, record: e}
    - ask: {question: "Who is giving the keynote?"}
      expect: {action: answer, record: f}
    - ask: {question: "How long does each speaker get for a talk?"}
      expect: {action: answer, record: g}
    - ask: {question: "what's the length of a presentation slot?"}
      expect: {action: answer, record: g}
    - ask: {question: "How much can we spend on food and drink?"}
      expect: {action: answer, record: h}
    - ask: {question: "what's the ssid?"}
      expect: {action: answer, record: i}
    - ask: {question: "Which wireless network should attendees join?"}
      expect: {action: answer, record: i}
    - ask: {question: "Which company is backing us at gold level?"}
      expect: {action: answer, record: j}
    - ask: {question: "What is the end date?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does the venue cost to hire?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the price of a VIP ticket?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many student tickets have been sold?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the keynote about?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the duration of a workshop?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the marketing budget?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is doing the catering?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "who is the silver sponsor?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How fast is the wifi?"}
      expect: {action: verify_first, record: null}

- name: a rented flat
  steps:
    - remember: {id: a, key: rent, value: 1180, unit: EUR}
    - remember: {id: b, key: deposit, value: 2360, unit: EUR}
    - remember: {id: c, key: landlord name, value: "Bruno Keller"}
    - remember: {id: d, key: lease end, value: "2032-04-30"}
    - remember: {id: e, key: bedroom count, value: 3}
    - remember: {id: f, key: heating type, value: "heat pump"}
    - remember: {id: g, key: parking space number, value: 27}
    - remember: {id: h, key: internet provider, value: "Fibrenet"}
    - remember: {id: i, key: pet policy, value: "cats only"}
    - remember: {id: j, key: notice period, value: 3, unit: months}
    - ask: {question: "How much do we pay the landlord to live here?"}
      expect: {action: answer, record: a}
    - ask: {question: "How much did we put down as security?"}
      expect: {action: answer, record: b}
    - ask: {question: "Who do we rent the flat from?"}
      expect: {action: answer, record: c}
    - ask: {question: "what's the landlord called?"}
      expect: {action: answer, record: c}
    - ask: {question: "When does the tenancy expire?"}
      expect: {action: answer, record: d}
    - ask: {question: "How many bedrooms are there?"}
      expect: {action: answer, record: e}
    - ask: {question: "How is the apartment kept warm?"}
      expect: {action: answer, record: f}
    - ask: {question: "Which bay do we leave the car in?"}
      expect: {action: answer, record: g}
    - ask: {question: "who's our isp?"}
      expect: {action: answer, record: h}
    - ask: {question: "Which company supplies our broadband?"}
      expect: {action: answer, record: h}
    - ask: {question: "Which animals are allowed?"}
      expect: {action: answer, record: i}
    - ask: {question: "How much warning must we give before moving out?"}
      expect: {action: answer, record: j}
    - ask: {question: "What is the landlord's phone number?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When did the lease start?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many bathrooms are there?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does heating cost?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the fee for the parking space?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the electricity provider?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the internet speed?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the smoking policy?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "which bank holds the deposit?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the caretaker's name?"}
      expect: {action: verify_first, record: null}

- name: a subscription software company
  steps:
    - remember: {id: a, key: plans.starter.price, value: 12, unit: USD}
    - remember: {id: b, key: plans.pro.price, value: 49, unit: USD}
    - remember: {id: c, key: plans.starter.seat_limit, value: 5}
    - remember: {id: d, key: trial.length, value: 21, unit: days}
    - remember: {id: e, key: support.first_response_time, value: 4, unit: hours}
    - remember: {id: f, key: company.ceo, value: "Mirela Stanc"}
    - remember: {id: g, key: company.headcount, value: 64}
    - remember: {id: h, key: company.headquarters, value: "Tallinn"}
    - remember: {id: i, key: invoice.payment_terms, value: 30, unit: days}
    - remember: {id: j, key: crm.vendor, value: "HubSpot"}
    - ask: {question: "How much is the Starter tier?"}
      expect: {action: answer, record: a}
    - ask: {question: "What do Pro subscribers pay?"}
      expect: {action: answer, record: b}
    - ask: {question: "how much do we charge for pro?"}
      expect: {action: answer, record: b}
    - ask: {question: "How many users can a Starter account have?"}
      expect: {action: answer, record: c}
    - ask: {question: "How long can people try the product before paying?"}
      expect: {action: answer, record: d}
    - ask: {question: "How quickly does the helpdesk first reply?"}
      expect: {action: answer, record: e}
    - ask: {question: "Who is the chief executive?"}
      expect: {action: answer, record: f}
    - ask: {question: "How many people work here?"}
      expect: {action: answer, record: g}
    - ask: {question: "what's our number of employees?"}
      expect: {action: answer, record: g}
    - ask: {question: "Where is our HQ?"}
      expect: {action: answer, record: h}
    - ask: {question: "How long do customers have to settle a bill?"}
      expect: {action: answer, record: i}
    - ask: {question: "Whose software do we use to manage customer relationships?"}
      expect: {action: answer, record: j}
    - ask: {question: "What is the price of the Enterprise plan?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the seat limit on the Pro plan?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the storage limit on the Starter plan?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many trials convert to paid plans?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the support resolution time?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the company's CFO?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the company's revenue?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the invoice late fee?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "who is our payroll vendor?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does the CRM cost?"}
      expect: {action: verify_first, record: null}

- name: a model training run
  steps:
    - remember: {id: a, key: learning_rate, value: 0.0003}
    - remember: {id: b, key: batch_size, value: 128}
    - remember: {id: c, key: optimizer, value: "AdamW"}
    - remember: {id: d, key: num_epochs, value: 15}
    - remember: {id: e, key: gpu.type, value: "A100"}
    - remember: {id: f, key: gpu.count, value: 8}
    - remember: {id: g, key: dataset.train.rows, value: 2400000}
    - remember: {id: h, key: checkpoint.interval, value: 45, unit: minutes}
    - remember: {id: i, key: compute.budget, value: 9000, unit: USD}
    - remember: {id: j, key: experiment.owner, value: "Teo Marchetti"}
    - ask: {question: "what lr are we using?"}
      expect: {action: answer, record: a}
    - ask: {question: "How many examples go into each batch?"}
      expect: {action: answer, record: b}
    - ask: {question: "Which optimisation algorithm do we train with?"}
      expect: {action: answer, record: c}
    - ask: {question: "How many passes do we make over the data?"}
      expect: {action: answer, record: d}
    - ask: {question: "Which model of graphics card do we train on?"}
      expect: {action: answer, record: e}
    - ask: {question: "How many GPUs does the run use?"}
      expect: {action: answer, record: f}
    - ask: {question: "How big is the training set?"}
      expect: {action: answer, record: g}
    - ask: {question: "How often are the weights saved?"}
      expect: {action: answer, record: h}
    - ask: {question: "what's the time between checkpoints?"}
      expect: {action: answer, record: h}
    - ask: {question: "How much can we spend on compute?"}
      expect: {action: answer, record: i}
    - ask: {question: "Who is responsible for this experiment?"}
      expect: {action: answer, record: j}
    - ask: {question: "Whose experiment is this?"}
      expect: {action: answer, record: j}
    - ask: {question: "What is the dropout rate?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the vocabulary size?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many warmup steps are there?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many CPUs does the run use?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many rows are in the test dataset?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where are checkpoints stored?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the evaluation interval?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the labelling budget?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "who owns the dataset?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long does one epoch take?"}
      expect: {action: verify_first, record: null}
