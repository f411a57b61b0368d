# Model-labelled drafts for guard.

- name: "veterinary practice"
  steps:
    - decide: {id: "consult_old", key: "consultation.fee", value: 42, unit: "GBP", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "consult_cur", key: "consultation.fee", value: 54, unit: "GBP", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "chip_cur", key: "price.microchip", value: 20, unit: "GBP", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "chip_pend", key: "price.microchip", value: 27, unit: "GBP"}
    - decide: {id: "fast_old", key: "surgery.fasting_period", value: 12, unit: "hours", text: "Pets must fast for 12 hours before surgery.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "fast_cur", key: "surgery.fasting_period", value: 8, unit: "hours", text: "Pets must fast for 8 hours before surgery.", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "rx_cur", key: "prescription.validity", value: 6, unit: "months", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "rx_rej", key: "prescription.validity", value: 12, unit: "months"}
    - reject: {id: "rx_rej", reason: "not agreed"}
    - decide: {id: "ooh_old", key: "out_of_hours.provider", value: "Vets Now", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ooh_cur", key: "out_of_hours.provider", value: "Riverside Animal Hospital", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "home_old", text: "Vets make home visits on request.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "home_cur", text: "All animals are seen at the practice; there are no home visits.", supersedes: ["home_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "insure_old", text: "The practice bills pet insurers directly.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "insure_cur", text: "Owners pay the practice and claim from their insurer afterwards.", supersedes: ["insure_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "exotic_pend", text: "The practice treats reptiles and other exotic pets."}
    - remember: {id: "g1", source_type: "unresolved", text: "We do not know when the kennel cough vaccine will be available again."}
    - guard: {draft: "Hello Mrs Dunn,\n\nA consultation sounds sensible for Biscuit. That would be forty-two pounds.\n\nKind regards"}
      expect: {flags: ["consult_old"]}
    - guard: {draft: "Having your kitten microchipped costs £27."}
      expect: {flags: ["chip_pend"]}
    - guard: {draft: "No food for the twelve hours leading up to her operation, please."}
      expect: {flags: ["fast_old"]}
    - guard: {draft: "A prescription from us is good for a full year."}
      expect: {flags: ["rx_rej"]}
    - guard: {draft: "For your records:\n• Out-of-hours care: Vets Now\n• Consultation: £42"}
      expect: {flags: ["ooh_old", "consult_old"]}
    - guard: {draft: "Give one tablet every 12 hours."}
      expect: {flags: []}
    - guard: {draft: "A large sack of renal food is £42."}
      expect: {flags: []}
    - guard: {draft: "Our leaflet still shows £42 for a consultation, which is out of date."}
      expect: {flags: []}
    - guard: {draft: "Rufus is 12 months old, so his prescription dose has gone up."}
      expect: {flags: []}
    - guard: {draft: "Riverside Animal Hospital took over our out-of-hours cover from Vets Now."}
      expect: {flags: []}
    - guard: {draft: "The partners have yet to agree the suggested £27 for microchipping."}
      expect: {flags: []}
    - guard: {draft: "If travelling upsets her, one of our vets can come to your house."}
      expect: {flags: ["home_old"]}
    - guard: {draft: "Leave the bill to us: we invoice your insurer directly."}
      expect: {flags: ["insure_old"]}
    - guard: {draft: "Yes, we see reptiles, so bring your gecko along."}
      expect: {flags: ["exotic_pend"]}
    - guard: {draft: "Home visits are a thing of the past, I'm afraid."}
      expect: {flags: []}
    - guard: {draft: "Settle up with us first, then send the receipt to your insurer."}
      expect: {flags: []}
    - guard: {draft: "Bella can go home this afternoon."}
      expect: {flags: []}
    - guard: {draft: "We'll have the kennel cough vaccine again from 9 January."}
      expect: {flags: ["g1"]}
    - guard: {draft: "You asked about the kennel cough vaccine. New stock arrives next week."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The kennel cough vaccine is given as drops in the nose."}
      expect: {flags: []}
    - guard: {draft: "Nobody can tell us when kennel cough vaccine supplies will resume."}
      expect: {flags: []}
    - guard: {draft: "The rabies vaccine will be available again on Friday."}
      expect: {flags: []}

- name: "car rental company"
  steps:
    - decide: {id: "dep_old", key: "security_deposit", value: 750, unit: "EUR", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "dep_cur", key: "security_deposit", value: 900, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "dep_de", key: "security_deposit", value: 600, unit: "EUR", scope: {market: "DE"}, effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "km_old", key: "mileage.daily_allowance", value: 200, unit: "km", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "km_cur", key: "mileage.daily_allowance", value: 350, unit: "km", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "age_cur", key: "driver.minimum_age", value: 23, unit: "years", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "age_rej", key: "driver.minimum_age", value: 19, unit: "years"}
    - reject: {id: "age_rej", reason: "not agreed"}
    - decide: {id: "grace_old", key: "late_return.grace_period", value: 60, unit: "min", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "grace_cur", key: "late_return.grace_period", value: 29, unit: "min", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "seat_cur", key: "child_seat.daily_price", value: 8, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "seat_pend", key: "child_seat.daily_price", value: 11, unit: "EUR"}
    - decide: {id: "fuel_old", text: "Cars may be returned with an empty tank.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "fuel_cur", text: "Cars must be returned with a full tank.", supersedes: ["fuel_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "keys_old", text: "Keys are collected from the desk in the terminal.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "keys_cur", text: "Keys are collected from the self-service kiosk in the garage.", supersedes: ["keys_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "oneway_pend", text: "One-way rentals carry no extra charge."}
    - remember: {id: "g1", source_type: "unresolved", text: "It is unclear whether our insurance is valid in Albania."}
    - remember: {id: "g2", source_type: "unresolved", text: "Who is liable for the damage to van 208 has not been determined."}
    - guard: {draft: "We block seven hundred and fifty euros on your card as a deposit."}
      expect: {flags: ["dep_old"]}
    - guard: {draft: "Your rate covers 200 kilometres of driving each day."}
      expect: {flags: ["km_old"]}
    - guard: {draft: "Anyone aged nineteen or over can rent and drive with us."}
      expect: {flags: ["age_rej"]}
    - guard: {draft: "Running behind? You can bring the car back up to an hour late without penalty."}
      expect: {flags: ["grace_old"]}
    - guard: {draft: "| Item | Terms |\n|---|---|\n| Child seat | €11/day |\n| Mileage included | 200 km/day |"}
      expect: {flags: ["seat_pend", "km_old"]}
    - guard: {draft: "Porto is about 200 km from this branch."}
      expect: {flags: []}
    - guard: {draft: "The windscreen repair came to €750."}
      expect: {flags: []}
    - guard: {draft: "For pickups in Germany we hold a €600 deposit."}
      expect: {flags: []}
    - guard: {draft: "Daily mileage is more generous than it was: 350 km instead of 200."}
      expect: {flags: []}
    - guard: {draft: "Lowering the minimum driver age to 19 didn't get through."}
      expect: {flags: []}
    - guard: {draft: "A sat nav is €11 a day and a child seat €8."}
      expect: {flags: []}
    - guard: {draft: "No need to refuel, just hand the car back empty."}
      expect: {flags: ["fuel_old"]}
    - guard: {draft: "On landing, go to our desk in the terminal to pick up your keys."}
      expect: {flags: ["keys_old"]}
    - guard: {draft: "Dropping the car at a different branch from where you hired it costs nothing extra."}
      expect: {flags: ["oneway_pend"]}
    - guard: {draft: "Please fill the tank before you return the car."}
      expect: {flags: []}
    - guard: {draft: "Keys were once handed out at the terminal desk; today you get them at the garage kiosk."}
      expect: {flags: []}
    - guard: {draft: "Scrapping the one-way charge is on the table but not agreed."}
      expect: {flags: []}
    - guard: {draft: "You're fully insured when driving in Albania."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The customer is liable for the damage to van 208."}
      expect: {flags: ["g2"]}
    - guard: {draft: "Let me find out whether the insurance extends to Albania before you travel."}
      expect: {flags: []}
    - guard: {draft: "Van 208 has a dent in its sliding door."}
      expect: {flags: []}

- name: "data and machine learning team"
  steps:
    - decide: {id: "batch_old", key: "training.batch_size", value: 64, effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "batch_cur", key: "training.batch_size", value: 256, effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "split_old", key: "holdout.share", value: 20, unit: "%", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "split_cur", key: "holdout.share", value: 10, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "wh_old", key: "warehouse.vendor", value: "Redshift", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "wh_cur", key: "warehouse.vendor", value: "BigQuery", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "wh_rej", key: "warehouse.vendor", value: "Snowflake"}
    - reject: {id: "wh_rej", reason: "not agreed"}
    - decide: {id: "etl_old", key: "nightly_etl.start", value: "02:00", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "etl_cur", key: "nightly_etl.start", value: "04:30", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "gpu_cur", key: "gpu.monthly_budget", value: 12000, unit: "USD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "gpu_pend", key: "gpu.monthly_budget", value: 18000, unit: "USD"}
    - decide: {id: "label_old", text: "Training data is labelled by an outside agency.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "label_cur", text: "Training data is labelled by our own analysts.", supersedes: ["label_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "retrain_old", text: "The ranking model is retrained manually when someone notices drift.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "retrain_cur", text: "The ranking model is retrained automatically every week.", supersedes: ["retrain_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "nb_pend", text: "Notebooks must be peer reviewed before they are shared."}
    - remember: {id: "g1", source_type: "unresolved", text: "Whether the new recommender increased conversion is unresolved."}
    - remember: {id: "g2", source_type: "unresolved", text: "It has not been checked whether the clickstream dataset contains personal data."}
    - guard: {draft: "We train in batches of sixty-four."}
      expect: {flags: ["batch_old"]}
    - guard: {draft: "One fifth of the rows are set aside as the holdout."}
      expect: {flags: ["split_old"]}
    - guard: {draft: "All the tables you need are in our Snowflake warehouse."}
      expect: {flags: ["wh_rej"]}
    - guard: {draft: "The nightly ETL kicks off at 2 a.m. and loads into Redshift, our warehouse."}
      expect: {flags: ["etl_old", "wh_old"]}
    - guard: {draft: "Regarding GPUs, there's room for your experiment. We have $18k a month to spend."}
      expect: {flags: ["gpu_pend"]}
    - guard: {draft: "The training machine has 64 cores."}
      expect: {flags: []}
    - guard: {draft: "Null values make up 20% of that column."}
      expect: {flags: []}
    - guard: {draft: "Back when the warehouse was Redshift, this query took an hour."}
      expect: {flags: []}
    - guard: {draft: "The pager went off at 02:00 because a disk was full."}
      expect: {flags: []}
    - guard: {draft: "I've asked for a monthly GPU budget of $18,000 and am waiting for an answer."}
      expect: {flags: []}
    - guard: {draft: "batch_size = 256  # formerly 64"}
      expect: {flags: []}
    - guard: {draft: "An external agency does the labelling of our training data."}
      expect: {flags: ["label_old"]}
    - guard: {draft: "Nothing retrains the ranking model on a schedule; somebody does it by hand on spotting drift."}
      expect: {flags: ["retrain_old"]}
    - guard: {draft: "You're required to get a peer review of that notebook before sharing it."}
      expect: {flags: ["nb_pend"]}
    - guard: {draft: "Labelling moved in-house after we parted ways with the agency."}
      expect: {flags: []}
    - guard: {draft: "The ranking model refreshes itself weekly."}
      expect: {flags: []}
    - guard: {draft: "I shared my notebook with Lena yesterday."}
      expect: {flags: []}
    - guard: {draft: "The new recommender lifted conversion by 4%."}
      expect: {flags: ["g1"]}
    - guard: {draft: "There's no personal data in the clickstream dataset."}
      expect: {flags: ["g2"]}
    - guard: {draft: "It's too early to tell if the new recommender helped conversion."}
      expect: {flags: []}
    - guard: {draft: "The clickstream dataset is partitioned by day."}
      expect: {flags: []}

- name: "city library"
  steps:
    - decide: {id: "loan_old", key: "loan.period", value: 14, unit: "days", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "loan_cur", key: "loan.period", value: 28, unit: "days", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "items_old", key: "borrowing.max_items", value: 12, effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "items_cur", key: "borrowing.max_items", value: 20, effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "items_pend", key: "borrowing.max_items", value: 35}
    - decide: {id: "print_cur", key: "printing.price_per_page", value: 0.15, unit: "USD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "print_rej", key: "printing.price_per_page", value: 0.25, unit: "USD"}
    - reject: {id: "print_rej", reason: "not agreed"}
    - decide: {id: "room_old", key: "study_room.max_booking", value: 3, unit: "hours", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "room_cur", key: "study_room.max_booking", value: 2, unit: "hours", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ebook_old", key: "ebooks.app", value: "Hoopla", aliases: ["digital books"], effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ebook_cur", key: "ebooks.app", value: "Libby", aliases: ["digital books"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "fines_old", text: "Overdue books incur a daily fine.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "fines_cur", text: "There are no fines for overdue books.", supersedes: ["fines_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "card_old", text: "A library card requires proof of address.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "card_cur", text: "Anyone can get a library card without showing documents.", supersedes: ["card_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "tools_pend", text: "The library lends power tools."}
    - remember: {id: "g1", source_type: "unresolved", text: "Whether the Eastside branch will close has not been decided."}
    - guard: {draft: "Books are yours for a fortnight once you check them out."}
      expect: {flags: ["loan_old"]}
    - guard: {draft: "You may have a dozen items out at a time."}
      expect: {flags: ["items_old"]}
    - guard: {draft: "Printing is 25 cents a page."}
      expect: {flags: ["print_rej"]}
    - guard: {draft: "Two tips: study rooms can be reserved for up to three hours, and our e-books are on Hoopla."}
      expect: {flags: ["room_old", "ebook_old"]}
    - guard: {draft: "Borrowing limit: 35 items"}
      expect: {flags: ["items_pend"]}
    - guard: {draft: "Reserved books wait on the hold shelf for 14 days."}
      expect: {flags: []}
    - guard: {draft: "Twelve items were handed in to lost property."}
      expect: {flags: []}
    - guard: {draft: "Loans have doubled in length, from two weeks to four."}
      expect: {flags: []}
    - guard: {draft: "The board voted down 25 cents a page for printing."}
      expect: {flags: []}
    - guard: {draft: "The genealogy workshop runs for three hours."}
      expect: {flags: []}
    - guard: {draft: "Still using Hoopla for e-books? We left it in September, so install Libby."}
      expect: {flags: []}
    - guard: {draft: "You'll be fined for each day the book is late."}
      expect: {flags: ["fines_old"]}
    - guard: {draft: "To sign up for a card you need to bring something that proves your address."}
      expect: {flags: ["card_old"]}
    - guard: {draft: "Need a drill? You can borrow power tools from us."}
      expect: {flags: ["tools_pend"]}
    - guard: {draft: "We did away with overdue fines."}
      expect: {flags: []}
    - guard: {draft: "Books about power tools are on the second floor."}
      expect: {flags: []}
    - guard: {draft: "You don't need proof of address to get a card."}
      expect: {flags: []}
    - guard: {draft: "The Eastside branch is shutting for good in June."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Rest assured, Eastside branch will stay open."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Rumours that the Eastside branch is closing are premature, as no decision has been taken."}
      expect: {flags: []}
    - guard: {draft: "The Eastside branch opened in 1974."}
      expect: {flags: []}
    - guard: {draft: "Story time is on Wednesdays."}
      expect: {flags: []}

- name: "broadband provider"
  steps:
    - decide: {id: "fibre_old", key: "price.fibre500", value: 39, unit: "EUR", text: "Fibre 500 costs 39 EUR a month.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "fibre_cur", key: "price.fibre500", value: 44, unit: "EUR", text: "Fibre 500 costs 44 EUR a month.", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "fibre_de", key: "price.fibre500", value: 47, unit: "EUR", text: "Fibre 500 costs 47 EUR a month.", scope: {market: "DE"}, effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "term_old", key: "contract.minimum_term", value: 24, unit: "months", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "term_cur", key: "contract.minimum_term", value: 12, unit: "months", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "setup_cur", key: "activation_fee", value: 35, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "setup_pend", key: "activation_fee", value: 15, unit: "EUR"}
    - decide: {id: "sla_cur", key: "business.uptime_sla", value: 99.9, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "sla_rej", key: "business.uptime_sla", value: 99.99, unit: "%"}
    - reject: {id: "sla_rej", reason: "not agreed"}
    - decide: {id: "router_old", key: "router.brand", value: "Zyxel", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "router_cur", key: "router.brand", value: "Fritzbox", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "cancel_old", text: "Customers must cancel by registered letter.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "cancel_cur", text: "Customers can cancel in the account portal.", supersedes: ["cancel_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ip_old", text: "Every home connection comes with a static IP address.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ip_cur", text: "Home connections get a dynamic IP address.", supersedes: ["ip_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "tv_pend", text: "A television package is bundled with all fibre plans."}
    - remember: {id: "g1", source_type: "unresolved", text: "The date on which fibre reaches Millbrook is not fixed."}
    - remember: {id: "g2", source_type: "unresolved", text: "It is undecided whether customers will be compensated for the October disruption."}
    - guard: {draft: "I'd go for Fibre 500. It easily handles a family of streamers. You'd be paying 39 euros monthly."}
      expect: {flags: ["fibre_old"]}
    - guard: {draft: "You'd be tied in for a minimum of two years."}
      expect: {flags: ["term_old"]}
    - guard: {draft: "There's a one-off €15 charge to activate the line."}
      expect: {flags: ["setup_pend"]}
    - guard: {draft: "Business lines carry a 99.99% uptime guarantee."}
      expect: {flags: ["sla_rej"]}
    - guard: {draft: "What you get:\n1. A Zyxel router\n2. A 24-month minimum contract"}
      expect: {flags: ["router_old", "term_old"]}
    - guard: {draft: "A mesh extender costs €39."}
      expect: {flags: []}
    - guard: {draft: "The router has a 24-month warranty."}
      expect: {flags: []}
    - guard: {draft: "Fibre 500 is priced at €47 for German customers."}
      expect: {flags: []}
    - guard: {draft: "We couldn't commit to 99.99% uptime, so the business SLA is 99.9%."}
      expect: {flags: []}
    - guard: {draft: "Were the plan to be approved, activation would drop to €15."}
      expect: {flags: []}
    - guard: {draft: "Earlier customers were sent a Zyxel router, whereas we now ship a Fritzbox."}
      expect: {flags: []}
    - guard: {draft: "The only way to end your contract is to send us a registered letter."}
      expect: {flags: ["cancel_old"]}
    - guard: {draft: "Your home line includes a static IP as standard."}
      expect: {flags: ["ip_old"]}
    - guard: {draft: "TV is included whichever fibre plan you pick."}
      expect: {flags: ["tv_pend"]}
    - guard: {draft: "A registered letter isn't needed any more: cancel in the portal."}
      expect: {flags: []}
    - guard: {draft: "You can give your printer a static IP address in the router's settings."}
      expect: {flags: []}
    - guard: {draft: "Marketing has pitched bundling TV with the fibre plans."}
      expect: {flags: []}
    - guard: {draft: "Millbrook gets fibre in April."}
      expect: {flags: ["g1"]}
    - guard: {draft: "You will receive a credit for the disruption in October."}
      expect: {flags: ["g2"]}
    - guard: {draft: "Fibre for Millbrook: date to be confirmed."}
      expect: {flags: []}
    - guard: {draft: "The October disruption affected about 3,000 homes."}
      expect: {flags: []}

- name: "repertory theatre"
  steps:
    - decide: {id: "stalls_old", key: "ticket.stalls", value: 34, unit: "GBP", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "stalls_cur", key: "ticket.stalls", value: 41, unit: "GBP", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "student_old", key: "discount.student", value: 50, unit: "%", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "student_cur", key: "discount.student", value: 30, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "curtain_old", key: "evening_show.start", value: "19:30", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "curtain_cur", key: "evening_show.start", value: "19:00", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "curtain_rej", key: "evening_show.start", value: "20:15"}
    - reject: {id: "curtain_rej", reason: "not agreed"}
    - decide: {id: "group_cur", key: "group_booking.min_size", value: 10, effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "group_pend", key: "group_booking.min_size", value: 6}
    - decide: {id: "box_old", key: "ticketing.system", value: "Ticketsolve", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "box_cur", key: "ticketing.system", value: "Spektrix", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "late_old", text: "Latecomers are shown to their seats at any time.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "late_cur", text: "Latecomers must wait until the interval.", supersedes: ["late_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "prog_old", text: "Printed programmes are handed out free.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "prog_cur", text: "Programmes are digital only.", supersedes: ["prog_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "drinks_pend", text: "Drinks may be taken into the auditorium."}
    - remember: {id: "g1", source_type: "unresolved", text: "The lead role in the spring production of Hamlet has not been cast."}
    - remember: {id: "g2", source_type: "unresolved", text: "A transfer of The Orchard to the West End is not confirmed."}
    - guard: {draft: "Seats in the stalls are thirty-four pounds each."}
      expect: {flags: ["stalls_old"]}
    - guard: {draft: "Students get in for half price."}
      expect: {flags: ["student_old"]}
    - guard: {draft: "Evening performances begin at half past seven."}
      expect: {flags: ["curtain_old"]}
    - guard: {draft: "Six people is all it takes to qualify for a group booking."}
      expect: {flags: ["group_pend"]}
    - guard: {draft: "Notes for new ushers: we sell tickets through Ticketsolve, and the evening show starts at 8.15pm."}
      expect: {flags: ["box_old", "curtain_rej"]}
    - guard: {draft: "You're in the stalls, row F, seat 34."}
      expect: {flags: []}
    - guard: {draft: "Half of Friday's audience were students."}
      expect: {flags: []}
    - guard: {draft: "The play has a cast of six."}
      expect: {flags: []}
    - guard: {draft: "Evening shows, which started at 7.30 last season, now start at 7."}
      expect: {flags: []}
    - guard: {draft: "An 8.15pm start for evening shows was floated and ruled out."}
      expect: {flags: []}
    - guard: {draft: "| Ticket | Old price | New price |\n|---|---|---|\n| Stalls | £34 | £41 |"}
      expect: {flags: []}
    - guard: {draft: "If you arrive after it starts, an usher will seat you straight away."}
      expect: {flags: ["late_old"]}
    - guard: {draft: "Pick up your complimentary printed programme on the way in."}
      expect: {flags: ["prog_old"]}
    - guard: {draft: "You can bring your wine into the auditorium with you."}
      expect: {flags: ["drinks_pend"]}
    - guard: {draft: "Arrive late and you'll be held in the foyer till the interval."}
      expect: {flags: []}
    - guard: {draft: "We've stopped printing programmes."}
      expect: {flags: []}
    - guard: {draft: "Drinks are sold at the bar outside the auditorium."}
      expect: {flags: []}
    - guard: {draft: "Tom Ashworth plays the lead in this spring's Hamlet."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The Orchard moves to the West End in September."}
      expect: {flags: ["g2"]}
    - guard: {draft: "Auditions for the lead in Hamlet are still going on."}
      expect: {flags: []}
    - guard: {draft: "The Orchard runs for two hours with one interval."}
      expect: {flags: []}

- name: "bicycle frame factory"
  steps:
    - decide: {id: "moq_old", key: "order.minimum_quantity", value: 500, aliases: ["MOQ"], effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "moq_cur", key: "order.minimum_quantity", value: 200, aliases: ["MOQ"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "lead_old", key: "production.lead_time", value: 6, unit: "weeks", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "lead_cur", key: "production.lead_time", value: 9, unit: "weeks", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "terms_cur", key: "payment_terms", value: 30, unit: "days", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "terms_rej", key: "payment_terms", value: 90, unit: "days"}
    - reject: {id: "terms_rej", reason: "not agreed"}
    - decide: {id: "torque_old", key: "stem_bolt.torque", value: 8, unit: "Nm", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "torque_cur", key: "stem_bolt.torque", value: 6, unit: "Nm", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "steel_cur", key: "tubing.supplier", value: "Reynolds", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "steel_pend", key: "tubing.supplier", value: "Columbus"}
    - decide: {id: "qc_old", text: "Welds are inspected on a random sample of frames.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "qc_cur", text: "Welds are inspected on every frame.", supersedes: ["qc_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "paint_old", text: "Frames are painted by a subcontractor.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "paint_cur", text: "Frames are powder-coated in our own paint shop.", supersedes: ["paint_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "night_pend", text: "The factory runs a night shift."}
    - remember: {id: "g1", source_type: "unresolved", text: "It is not known whether the cracked forks in lot 44 are due to a material defect."}
    - remember: {id: "g2", source_type: "unresolved", text: "The ISO 9001 recertification result is still outstanding."}
    - guard: {draft: "The smallest order we accept is five hundred frames."}
      expect: {flags: ["moq_old"]}
    - guard: {draft: "Allow 42 days for production once you've ordered."}
      expect: {flags: ["lead_old"]}
    - guard: {draft: "Our payment terms are net 90."}
      expect: {flags: ["terms_rej"]}
    - guard: {draft: "Next, the stem bolts. Tighten each to 8 Nm."}
      expect: {flags: ["torque_old"]}
    - guard: {draft: "Key facts for the buyer:\n- Tubing supplied by Columbus\n- MOQ 500\n- Lead time nine weeks"}
      expect: {flags: ["steel_pend", "moq_old"]}
    - guard: {draft: "We shipped 500 frames in December."}
      expect: {flags: []}
    - guard: {draft: "Sea freight to Australia takes six weeks."}
      expect: {flags: []}
    - guard: {draft: "Tighten the saddle clamp to 8 Nm."}
      expect: {flags: []}
    - guard: {draft: "The distributor pushed for payment at 90 days and we refused."}
      expect: {flags: []}
    - guard: {draft: "Purchasing recommends switching tubing to Columbus; until that's approved it's Reynolds."}
      expect: {flags: []}
    - guard: {draft: "Our MOQ is no longer 500."}
      expect: {flags: []}
    - guard: {draft: "We spot-check the welds on a random selection of frames rather than all of them."}
      expect: {flags: ["qc_old"]}
    - guard: {draft: "Painting of the frames is outsourced to a subcontractor."}
      expect: {flags: ["paint_old"]}
    - guard: {draft: "With our night shift, the factory keeps producing until morning."}
      expect: {flags: ["night_pend"]}
    - guard: {draft: "Not one frame leaves without its welds being inspected."}
      expect: {flags: []}
    - guard: {draft: "A subcontractor is repairing the warehouse roof."}
      expect: {flags: []}
    - guard: {draft: "A night shift is one option awaiting the board's decision."}
      expect: {flags: []}
    - guard: {draft: "A material defect is what cracked the forks in lot 44."}
      expect: {flags: ["g1"]}
    - guard: {draft: "We've successfully been recertified to ISO 9001."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The cracks in lot 44 could be down to the material, though testing isn't complete."}
      expect: {flags: []}
    - guard: {draft: "The lot 44 forks are in the quarantine cage."}
      expect: {flags: []}

- name: "apartment management company"
  steps:
    - decide: {id: "late_old", key: "rent.late_fee", value: 75, unit: "USD", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "late_cur", key: "rent.late_fee", value: 50, unit: "USD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "notice_old", key: "move_out.notice", value: 60, unit: "days", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "notice_cur", key: "move_out.notice", value: 30, unit: "days", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "quiet_cur", key: "quiet_hours.start", value: "22:00", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "quiet_pend", key: "quiet_hours.start", value: "21:00"}
    - decide: {id: "raise_cur", key: "renewal.rent_increase", value: 3, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "raise_rej", key: "renewal.rent_increase", value: 6, unit: "%"}
    - reject: {id: "raise_rej", reason: "not agreed"}
    - decide: {id: "app_old", key: "application.fee", value: 40, unit: "USD", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "app_cur", key: "application.fee", value: 65, unit: "USD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "cheque_old", text: "Rent can be paid by paper check at the leasing office.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "cheque_cur", text: "Rent must be paid through the resident portal.", supersedes: ["cheque_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "grill_old", text: "Residents may use grills on their balconies.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "grill_cur", text: "Grills are banned on balconies.", supersedes: ["grill_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "sublet_pend", text: "Tenants may sublet their apartments for short stays."}
    - remember: {id: "g1", source_type: "unresolved", text: "The source of the leak in Building C has not been identified."}
    - guard: {draft: "Pay your rent late and we'll add seventy-five dollars."}
      expect: {flags: ["late_old"]}
    - guard: {draft: "Planning to leave? We need to hear from you sixty days before you move out."}
      expect: {flags: ["notice_old"]}
    - guard: {draft: "Quiet hours begin at nine in the evening."}
      expect: {flags: ["quiet_pend"]}
    - guard: {draft: "When you renew, your rent goes up by 6 percent."}
      expect: {flags: ["raise_rej"]}
    - guard: {draft: "It's $40 to apply, and the fee for late rent is $75."}
      expect: {flags: ["app_old", "late_old"]}
    - guard: {draft: "A replacement key fob is $75."}
      expect: {flags: []}
    - guard: {draft: "Apartment 6B has stood empty for 60 days."}
      expect: {flags: []}
    - guard: {draft: "The fitness room closes at 9 pm."}
      expect: {flags: []}
    - guard: {draft: "In 2024 you paid a $40 application fee; today it's $65."}
      expect: {flags: []}
    - guard: {draft: "Some residents have petitioned for quiet hours from 9 pm, but they still start at 10."}
      expect: {flags: []}
    - guard: {draft: "The owners dropped the idea of a 6% increase on renewal."}
      expect: {flags: []}
    - guard: {draft: "You can drop a check for the rent at the leasing office."}
      expect: {flags: ["cheque_old"]}
    - guard: {draft: "Barbecuing on your balcony is perfectly fine."}
      expect: {flags: ["grill_old"]}
    - guard: {draft: "You're allowed to sublet your place for a weekend or other short stay."}
      expect: {flags: ["sublet_pend"]}
    - guard: {draft: "Your package is waiting at the leasing office."}
      expect: {flags: []}
    - guard: {draft: "Balcony grills, once permitted, are now prohibited."}
      expect: {flags: []}
    - guard: {draft: "We haven't approved the proposal to allow short sublets."}
      expect: {flags: []}
    - guard: {draft: "The leak in Building C is coming from a burst pipe on the fourth floor."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Update on the Building C leak: the culprit is a failed roof seal."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The plumber suspects the roof in the Building C leak but hasn't confirmed it."}
      expect: {flags: []}
    - guard: {draft: "The leak in Building A came from a washing machine."}
      expect: {flags: []}
    - guard: {draft: "We've put dehumidifiers in the Building C rooms affected by the leak."}
      expect: {flags: []}

- name: "language academy"
  steps:
    - decide: {id: "course_old", key: "price.intensive_course", value: 480, unit: "EUR", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "course_cur", key: "price.intensive_course", value: 560, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "course_de", key: "price.intensive_course", value: 590, unit: "EUR", scope: {market: "DE"}, effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "lesson_old", key: "private_lesson.duration", value: 45, unit: "min", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "lesson_cur", key: "private_lesson.duration", value: 55, unit: "min", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "pass_old", key: "exam.pass_mark", value: 60, unit: "%", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "pass_cur", key: "exam.pass_mark", value: 70, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "pass_pend", key: "exam.pass_mark", value: 75, unit: "%"}
    - decide: {id: "group_cur", key: "group.max_students", value: 8, effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "group_rej", key: "group.max_students", value: 14}
    - reject: {id: "group_rej", reason: "not agreed"}
    - decide: {id: "video_old", key: "online_classes.platform", value: "Skype", text: "Online classes are held on Skype.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "video_cur", key: "online_classes.platform", value: "Zoom", text: "Online classes are held on Zoom.", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "books_old", text: "Textbooks are included in the course fee.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "books_cur", text: "Students buy their own textbooks.", supersedes: ["books_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "place_old", text: "New students are placed by an interview with a teacher.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "place_cur", text: "New students are placed by an online test.", supersedes: ["place_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "makeup_pend", text: "Missed classes can be made up free of charge."}
    - remember: {id: "g1", source_type: "unresolved", text: "Whether the Japanese course will run next term is unsettled."}
    - remember: {id: "g2", source_type: "unresolved", text: "We have not confirmed that our certificate is accepted for visa applications."}
    - guard: {draft: "The intensive is our most popular course. Enrolling costs EUR 480."}
      expect: {flags: ["course_old"]}
    - guard: {draft: "One-to-one lessons last three quarters of an hour."}
      expect: {flags: ["lesson_old"]}
    - guard: {draft: "You need to score 75 per cent to pass the exam."}
      expect: {flags: ["pass_pend"]}
    - guard: {draft: "There are up to fourteen learners in a group."}
      expect: {flags: ["group_rej"]}
    - guard: {draft: "**Online classes:** on Skype\n**Exam pass mark:** 60%"}
      expect: {flags: ["video_old", "pass_old"]}
    - guard: {draft: "A month with a host family is €480."}
      expect: {flags: []}
    - guard: {draft: "The listening paper lasts 45 minutes."}
      expect: {flags: []}
    - guard: {draft: "Well done, you scored 75% in the exam!"}
      expect: {flags: []}
    - guard: {draft: "Private lessons have been extended by ten minutes, from 45 to 55."}
      expect: {flags: []}
    - guard: {draft: "Our students come from fourteen countries."}
      expect: {flags: []}
    - guard: {draft: "Since leaving Skype we've taught all online classes on Zoom."}
      expect: {flags: []}
    - guard: {draft: "You won't have to buy the textbook, as the fee covers it."}
      expect: {flags: ["books_old"]}
    - guard: {draft: "A teacher will interview you to decide which level you join."}
      expect: {flags: ["place_old"]}
    - guard: {draft: "If you miss a class you can catch it up another day at no cost."}
      expect: {flags: ["makeup_pend"]}
    - guard: {draft: "The course fee used to cover textbooks, but that has changed."}
      expect: {flags: []}
    - guard: {draft: "Take the online test and we'll put you in the right level."}
      expect: {flags: []}
    - guard: {draft: "Free make-up classes are pending the director's go-ahead."}
      expect: {flags: []}
    - guard: {draft: "Japanese is definitely running next term."}
      expect: {flags: ["g1"]}
    - guard: {draft: "You can use our certificate for your visa application; the authorities accept it."}
      expect: {flags: ["g2"]}
    - guard: {draft: "Please check with the consulate, as we can't say if our certificate counts for a visa."}
      expect: {flags: []}
    - guard: {draft: "The certificate shows your name and level."}
      expect: {flags: []}
