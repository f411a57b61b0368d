# Model-labelled: messages as people write them, for tuning the rules that read one. They fit no weight.
# Each scenario is one kind of misreading, and ends with the counter-cases in which the plain reading is right.

- name: "dates in a story: staff"
  steps:
    - decide: {key: sick.pay, value: 60, evidence: &ev {ref: minutes, quote: Agreed.}, unit: percent, effective: 2022-01-01}
    - decide: {key: sick.pay, value: 80, evidence: *ev, unit: percent, effective: 2026-01-01}
    - decide: {key: notice.period, value: 4, evidence: *ev, unit: week, effective: 2022-01-01}
    - decide: {key: notice.period, value: 8, evidence: *ev, unit: week, effective: 2026-01-01}
    - decide: {key: mileage.rate, value: 30, evidence: *ev, unit: cent, effective: 2022-01-01}
    - decide: {key: mileage.rate, value: 38, evidence: *ev, unit: cent, effective: 2026-01-01}
    - at: 2026-05-15T12:00:00Z
    - ask: {question: "I signed my contract in March 2023, what is the notice period?"}
      expect: {action: answer, value: 8}
    - ask: {question: "i started in 2024 whats the notice period"}
      expect: {action: answer, value: 8}
    - ask: {question: "What is the notice period? I was hired on 3 February 2023."}
      expect: {action: answer, value: 8}
    - ask: {question: "What is the notice period, I was hired on 3 February 2023"}
      expect: {action: answer, value: 8}
    - ask: {question: "What's the notice period for someone who joined in 2023?"}
      expect: {value: 8}
    - ask: {question: "Having been here since October 2022, how much sick pay do I get?"}
      expect: {value: 80}
    - ask: {question: "how much sick pay do i get if i joined last year"}
      expect: {value: 80}
    - ask: {question: "Bought my car two years ago. Mileage rate?"}
      expect: {action: answer, value: 38}
    - ask: {question: "My manager told me in 2024 that it was 30 cents but what is the mileage rate now?"}
      expect: {value: 38}
    - ask: {question: "I broke my leg in 2023 and came back in 2024; what is the sick pay these days?"}
      expect: {action: answer, value: 80}
    - ask: {question: "As an employee since 2023, what notice period applies to me?"}
      expect: {value: 8}
    - ask: {question: "We moved office in June 2025 and I'd like to know the mileage rate"}
      expect: {value: 38}
    - ask: {question: "Given that I was promoted in January 2025, how long is the notice period?"}
      expect: {value: 8}
    - ask: {question: "hey, got my licence back in 2023 - what's the mileage rate?"}
      expect: {action: answer, value: 38}
    - ask: {question: "joined nov 2024, sick pay?"}
      expect: {value: 80}
    - ask: {question: "Is the notice period still 4 weeks like it was in 2023?"}
      expect: {value: 8}
    - ask: {question: "What was the mileage rate in June 2025?"}
      expect: {action: answer, value: 30}
    - ask: {question: "In June 2025, what was the mileage rate?"}
      expect: {action: answer, value: 30}
    - ask: {question: "back in 2024 what was the mileage rate"}
      expect: {action: answer, value: 30}
    - ask: {question: "I joined in 2026, but what was the notice period in 2023?"}
      expect: {action: answer, value: 4}
    - ask: {question: "I drove to a client on 4 March 2025. What was the mileage rate then?"}
      expect: {value: 30}
    - ask: {question: "I was ill in February 2024, what was the sick pay at that time?"}
      expect: {value: 60}
    - ask: {question: "What was the notice period when I resigned in August 2023?"}
      expect: {value: 4}
    - ask: {question: "What was the mileage rate? I mean in 2024."}
      expect: {value: 30}
    - ask: {question: "sick pay, March 2024"}
      expect: {action: answer, value: 60}
    - ask: {question: "I need to know what the mileage rate was in 2024"}
      expect: {value: 30}

- name: "dates in a story: a shop, and notes"
  steps:
    - decide: {key: return.window, value: 14, evidence: *ev, unit: day, effective: 2023-01-01}
    - decide: {key: return.window, value: 30, evidence: *ev, unit: day, effective: 2026-02-01}
    - decide: {key: membership.fee, value: 40, evidence: *ev, unit: EUR, effective: 2023-01-01}
    - decide: {key: membership.fee, value: 55, evidence: *ev, unit: EUR, effective: 2026-02-01}
    - decide: {key: membership.fee, value: 65, evidence: *ev, unit: EUR, effective: 2026-09-01}
    - decide: {id: old, text: "The workshop is on Mill Lane.", effective: 2023-01-01, evidence: *ev}
    - decide: {id: new, text: "The workshop is on Harbour Road.", effective: 2026-02-01, supersedes: [old], evidence: *ev}
    - at: 2026-05-15T12:00:00Z
    - ask: {question: "I've been a customer since 2023, what's the membership fee?"}
      expect: {action: answer, value: 55}
    - ask: {question: "my son turns 18 in December 2026 so how much is the membership fee"}
      expect: {value: 55}
    - ask: {question: "Our store opened in April 2024 and we keep getting asked how long the return window is"}
      expect: {value: 30}
    - ask: {question: "What is the membership fee, because I cancelled in 2024 and want to come back?"}
      expect: {value: 55}
    - ask: {question: "I last visited in 2024, where is the workshop?"}
      expect: {action: answer, record: new}
    - ask: {question: "where is the workshop i last came in 2024"}
      expect: {action: answer, record: new}
    - ask: {question: "I'm a member now, what will the membership fee be in October 2026?"}
      expect: {action: answer, value: 65}
    - ask: {question: "From October 2026, what is the membership fee?"}
      expect: {value: 65}
    - ask: {question: "Where was the workshop in 2024?"}
      expect: {action: answer, record: old}
    - ask: {question: "I bought the kettle on 3 March 2025, what was the return window?"}
      expect: {action: [warn, verify_first]}

- name: "follow-ups"
  steps:
    - decide: {key: storage.quota, value: 50, evidence: *ev, unit: GB}
    - decide: {key: trial.length, value: 14, evidence: *ev, unit: day}
    - decide: {key: desk.rent, value: 300, evidence: *ev, unit: EUR}
    - decide: {key: parking.fee, value: 45, evidence: *ev, unit: EUR}
    - decide: {key: contract.term, value: 24, evidence: *ev, unit: month}
    - decide: {key: vat.rate, value: 21, evidence: *ev, unit: percent}
    - decide: {key: team.size, value: 9, evidence: *ev, unit: people}
    - decide: {key: support.hours, value: "9 to 5", evidence: *ev}
    - decide: {id: bins, text: "The bins are collected on Tuesday.", evidence: *ev}
    - decide: {id: gym, text: "The gym is free for tenants.", evidence: *ev}
    - ask: {question: "What is the desk rent? Is that per month?"}
      expect: {value: 300}
    - ask: {question: "How much is the desk rent? Does that include VAT?"}
      expect: {value: 300}
    - ask: {question: "whats the storage quota? is it per team?"}
      expect: {value: 50}
    - ask: {question: "whats the storage quota is that per team"}
      expect: {value: 50}
    - ask: {question: "Parking fee? And is it monthly?"}
      expect: {value: 45}
    - ask: {question: "Tell me the trial length. Can it be extended?"}
      expect: {value: 14}
    - ask: {question: "What's the parking fee, and is that in euros?"}
      expect: {value: 45}
    - ask: {question: "What's the desk rent? Per month or per day?"}
      expect: {value: 300}
    - ask: {question: "How long is the contract term? Why so long?"}
      expect: {value: 24}
    - ask: {question: "What is the parking fee? Is it free for tenants?"}
      expect: {value: 45}
    - ask: {question: "I need the storage quota. How many GB is it?"}
      expect: {value: 50}
    - ask: {question: "Quick one about the desk rent. How much is it?"}
      expect: {value: 300}
    - ask: {question: "What is the VAT rate? Are you sure?"}
      expect: {value: 21}
    - ask: {question: "What's the trial length? How many days exactly?"}
      expect: {value: 14}
    - ask: {question: "When are the bins collected? Is that every week?"}
      expect: {action: answer, record: bins}
    - ask: {question: "What is the desk rent? Has it changed? Who do I pay it to?"}
      expect: {value: 300}
    - ask: {question: "What's the parking fee? Can I pay that by the month?"}
      expect: {value: 45}
    - ask: {question: "What is the desk rent? Actually, what is the parking fee?"}
      expect: {action: answer, value: 45}
    - ask: {question: "I know the desk rent. What is the contract term?"}
      expect: {action: answer, value: 24}
    - ask: {question: "What is the desk rent? And the parking fee?"}
      expect: {value: 45}
    - ask: {question: "Is it raining? What is the team size?"}
      expect: {value: 9}
    - ask: {question: "Thanks for the desk rent. Is it true that the VAT rate is 21 percent?"}
      expect: {value: 21}
    - ask: {question: "When are the bins collected? Is the gym free for tenants?"}
      expect: {action: answer, record: gym}

- name: "a part of a scope"
  steps:
    - decide: {key: meal.allowance, value: 50, evidence: *ev, unit: USD}
    - decide: {key: meal.allowance, value: 79, evidence: *ev, unit: USD, scope: {state: MA, city: Boston}}
    - decide: {key: meal.allowance, value: 74, evidence: *ev, unit: USD, scope: {state: CO, city: Denver}}
    - decide: {key: meal.allowance, value: 59, evidence: *ev, unit: USD, scope: {state: IL, city: Springfield}}
    - decide: {key: meal.allowance, value: 64, evidence: *ev, unit: USD, scope: {state: MA, city: Springfield}}
    - decide: {key: meal.allowance, value: 92, evidence: *ev, unit: USD, scope: {state: NY, city: New York City}}
    - decide: {key: api.rate.limit, value: 100, evidence: *ev, unit: rpm}
    - decide: {key: api.rate.limit, value: 900, evidence: *ev, unit: rpm, scope: {product: Search, tier: Platinum}}
    - decide: {key: api.rate.limit, value: 400, evidence: *ev, unit: rpm, scope: {product: Maps, tier: Gold}}
    - decide: {key: api.rate.limit, value: 500, evidence: *ev, unit: rpm, scope: {product: Search, tier: Gold}}
    - decide: {key: opening.time, value: "07:30", evidence: *ev, scope: {country: Norway, region: Vestland, store: Bergen}}
    - decide: {key: opening.time, value: "09:00", evidence: *ev, scope: {country: Sweden, store: Malmö}}
    - ask: {question: "What is the meal allowance in Boston?"}
      expect: {action: answer, value: 79}
    - ask: {question: "meal allowance denver"}
      expect: {action: answer, value: 74}
    - ask: {question: "New York City meal allowance?"}
      expect: {action: answer, value: 92}
    - ask: {question: "I'm flying to Denver. What's the meal allowance?"}
      expect: {value: 74}
    - ask: {question: "off to boston for a conference, how much is the meal allowance"}
      expect: {value: 79}
    - ask: {question: "How much can I spend on meals in Denver?"}
      expect: {value: 74}
    - ask: {question: "What's the API rate limit on Platinum?"}
      expect: {value: 900}
    - ask: {question: "What is the opening time in Bergen?"}
      expect: {action: answer, value: "07:30"}
    - ask: {question: "opening time malmo"}
      expect: {action: answer, value: "09:00"}
    - ask: {question: "What is the meal allowance?", scope: {city: Boston}}
      expect: {action: answer, value: 79}
    - ask: {question: "What is the meal allowance in Springfield?", scope: {state: MA}}
      expect: {action: answer, value: 64}
    - ask: {question: "What is the meal allowance in Springfield?"}
      expect: {action: [warn, verify_first], shows: "59"}
    - ask: {question: "springfield meal allowance"}
      expect: {action: verify_first}
    - ask: {question: "What is the API rate limit for Gold?"}
      expect: {action: verify_first}
    - ask: {question: "What is the meal allowance in CO?"}
      expect: {action: [warn, verify_first], shows: "74"}
    - ask: {question: "What is the meal allowance in Boston, CO?"}
      expect: {action: [warn, verify_first]}
    - ask: {question: "What is the meal allowance in Springfield, IL?"}
      expect: {action: answer, value: 59}
    - ask: {question: "API rate limit for Maps on Gold"}
      expect: {action: answer, value: 400}
    - ask: {question: "What is the meal allowance?"}
      expect: {action: answer, value: 50}

- name: "a place or an amount that no scope knows"
  steps:
    - decide: {key: shipping.cost, value: 5, evidence: *ev, unit: EUR}
    - decide: {key: shipping.cost, value: 19, evidence: *ev, unit: EUR, scope: {region: Nordics}}
    - decide: {key: minimum.wage, value: 12, evidence: *ev, unit: GBP}
    - decide: {key: minimum.wage, value: 14, evidence: *ev, unit: GBP, scope: {city: London}}
    - decide: {key: volume.discount, value: 2, evidence: *ev, unit: percent}
    - decide: {key: volume.discount, value: 11, evidence: *ev, unit: percent, scope: {order: bulk}}
    - decide: {key: approval.limit, value: 500, evidence: *ev, unit: USD}
    - decide: {key: approval.limit, value: 7500, evidence: *ev, unit: USD, scope: {role: director}}
    - decide: {key: support.phone, value: "555 0100", evidence: *ev}
    - decide: {key: office.rent, value: 900, evidence: *ev, unit: EUR, scope: {city: Leeds}}
    - ask: {question: "What is the shipping cost to Sweden?"}
      expect: {action: [warn, verify_first], shows: "19"}
    - ask: {question: "A buyer in Oslo wants to know how much shipping costs"}
      expect: {action: [warn, verify_first], shows: "19"}
    - ask: {question: "I live in Finland. What is the shipping cost?"}
      expect: {action: [warn, verify_first], shows: "19"}
    - ask: {question: "what is the shipping cost? im in finland"}
      expect: {action: [warn, verify_first], shows: "19"}
    - ask: {question: "how much do we charge for shipping to denmark"}
      expect: {action: [warn, verify_first], shows: "19"}
    - ask: {question: "What do Swedish customers pay for shipping?"}
      expect: {action: [warn, verify_first], shows: "19"}
    - ask: {question: "Tromsø here, shipping cost?"}
      expect: {action: [warn, verify_first], shows: "19"}
    - ask: {question: "Our shop is in Camden, what's the minimum wage?"}
      expect: {action: [warn, verify_first], shows: "14"}
    - ask: {question: "What is the lowest wage we may pay in Croydon?"}
      expect: {action: [warn, verify_first], shows: "14"}
    - ask: {question: "minimum wage in hackney"}
      expect: {action: [warn, verify_first], shows: "14"}
    - ask: {question: "What is the volume discount on 5,000 units?"}
      expect: {action: [warn, verify_first], shows: "11"}
    - ask: {question: "They want 800 pallets. What's the volume discount?"}
      expect: {action: [warn, verify_first], shows: "11"}
    - ask: {question: "How much off do we give on a volume of $90,000?"}
      expect: {action: [warn, verify_first], shows: "11"}
    - ask: {question: "I'm a VP. What is my approval limit?"}
      expect: {action: [warn, verify_first], shows: "7500"}
    - ask: {question: "as head of sales, what is the approval limit"}
      expect: {action: [warn, verify_first], shows: "7500"}
    - ask: {question: "What is the shipping cost?", scope: {country: Sweden}}
      expect: {action: [warn, verify_first], shows: "19"}
    - ask: {question: "What is the shipping cost?"}
      expect: {action: answer, value: 5}
    - ask: {question: "Hi! Quick question. What is the shipping cost? Thanks!"}
      expect: {action: answer, value: 5}
    - ask: {question: "How much do we charge for shipping?"}
      expect: {action: answer, value: 5}
    - ask: {question: "I'm updating the website. What is the shipping cost?"}
      expect: {action: answer, value: 5}
    - ask: {question: "Is the minimum wage still 12 GBP?"}
      expect: {action: answer, value: 12}
    - ask: {question: "What is the minimum wage in Leeds?"}
      expect: {action: answer, value: 12}
    - ask: {question: "What is the shipping cost in the Nordics?"}
      expect: {action: answer, value: 19}
    - ask: {question: "I live in Finland. What is the support phone?"}
      expect: {action: answer, value: "555 0100"}
    - ask: {question: "Sorry to bother you, what is the approval limit?"}
      expect: {action: answer, value: 500}

- name: "another scope than the caller's"
  steps:
    - decide: {key: upload.limit, value: 2, evidence: *ev, unit: GB, scope: {plan: Free}}
    - decide: {key: upload.limit, value: 20, evidence: *ev, unit: GB, scope: {plan: Team}}
    - decide: {key: upload.limit, value: 200, evidence: *ev, unit: GB, scope: {plan: Enterprise}}
    - decide: {key: public.holidays, value: 9, evidence: *ev, unit: day}
    - decide: {key: public.holidays, value: 11, evidence: *ev, unit: day, scope: {country: France}}
    - decide: {key: public.holidays, value: 14, evidence: *ev, unit: day, scope: {country: Spain}}
    - decide: {key: company.name, value: Fernwood, evidence: *ev}
    - decide: {id: oslo, text: "The canteen opens at 11.", scope: {site: Oslo}, evidence: *ev}
    - decide: {id: lyon, text: "The canteen opens at 12.", scope: {site: Lyon}, evidence: *ev}
    - ask: {question: "What is the upload limit on Enterprise?", scope: {plan: Free}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "enterprise upload limit", scope: {plan: Team}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "I'm thinking of moving to Enterprise. What is the upload limit?", scope: {plan: Free}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "if we upgrade to team, what's the upload limit", scope: {plan: Free}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "How big a file can I upload on the Enterprise plan?", scope: {plan: Free}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "What is the upload limit? I mean for Enterprise.", scope: {plan: Free}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "What's the upload limit on Free and on Team?", scope: {plan: Free}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "How many public holidays are there in Spain?", scope: {country: France}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "my colleague in spain asked about public holidays", scope: {country: France}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "How many public holidays does France have?", scope: {country: Italy}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "What is the number of public holidays in Portugal?", scope: {country: France}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "I'm visiting Portugal. How many public holidays are there?", scope: {country: France}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "When does the canteen open in Lyon?", scope: {site: Oslo}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "I'm in Lyon next week. When does the canteen open?", scope: {site: Oslo}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "What is the upload limit?", scope: {plan: Free}}
      expect: {action: answer, value: 2}
    - ask: {question: "What is the upload limit on Free?", scope: {plan: Free}}
      expect: {action: answer, value: 2}
    - ask: {question: "How many public holidays are there in france?", scope: {country: FRANCE}}
      expect: {action: answer, value: 11}
    - ask: {question: "I'm in Spain. What is the upload limit?", scope: {plan: Team, country: France}}
      expect: {action: answer, value: 20}
    - ask: {question: "What is the company name in Spain?", scope: {country: France}}
      expect: {action: answer, value: Fernwood}
    - ask: {question: "When does the canteen open?", scope: {site: Oslo}}
      expect: {action: answer, record: oslo}

- name: "neighbouring keys"
  steps:
    - decide: {key: Single-room night rate, value: 80, evidence: *ev, unit: EUR}
    - decide: {key: Double-room night rate, value: 120, evidence: *ev, unit: EUR}
    - decide: {key: parental.leave.primary, value: 16, evidence: *ev, unit: week}
    - decide: {key: parental.leave.secondary, value: 6, evidence: *ev, unit: week}
    - decide: {key: Part-time pension contribution, value: 3, evidence: *ev, unit: percent}
    - decide: {key: Full-time pension contribution, value: 7, evidence: *ev, unit: percent}
    - decide: {key: db.read.timeout, value: 5, evidence: *ev, unit: second}
    - decide: {key: db.write.timeout, value: 30, evidence: *ev, unit: second}
    - decide: {key: Tier 1 response time, value: 1, evidence: *ev, unit: hour}
    - decide: {key: Tier 2 response time, value: 8, evidence: *ev, unit: hour}
    - decide: {key: Member ticket price, value: 10, evidence: *ev, unit: GBP}
    - decide: {key: Non-member ticket price, value: 18, evidence: *ev, unit: GBP}
    - decide: {key: Adult-only dental plan, value: 31, evidence: *ev, unit: USD}
    - decide: {key: Adult-child dental plan, value: 57, evidence: *ev, unit: USD}
    - ask: {question: "Has the nightly price for a single room gone up?"}
      expect: {value: 80}
    - ask: {question: "what do we charge a night for the double room"}
      expect: {value: 120}
    - ask: {question: "How many weeks of parental leave does the secondary carer get?"}
      expect: {value: 6}
    - ask: {question: "primary caregiver parental leave, how long"}
      expect: {value: 16}
    - ask: {question: "Did the pension contribution for part-time staff change?"}
      expect: {value: 3}
    - ask: {question: "What do full-time people get paid into their pension?"}
      expect: {value: 7}
    - ask: {question: "How long before a db write times out?"}
      expect: {value: 30}
    - ask: {question: "is the timeout for db read queries still five seconds"}
      expect: {value: 5}
    - ask: {question: "How fast is our response on tier 2 tickets?"}
      expect: {value: 8}
    - ask: {question: "How much does a non-member pay for a ticket?"}
      expect: {value: 18}
    - ask: {question: "Has the ticket price for a member been raised?"}
      expect: {value: 10}
    - ask: {question: "Has the dental premium for the adult-only plan gone up?"}
      expect: {value: 31}
    - ask: {question: "what's the monthly cost of the adult-child dental plan"}
      expect: {value: 57}
    - ask: {question: "What is the night rate?"}
      expect: {action: verify_first}
    - ask: {question: "What is the pension contribution?"}
      expect: {action: verify_first}
    - ask: {question: "What is the night rate for a triple room?"}
      expect: {action: verify_first}
    - ask: {question: "What is the tier 3 response time?"}
      expect: {action: verify_first}
    - ask: {question: "How long is the db connect timeout?"}
      expect: {action: verify_first}
    - ask: {question: "What is the non-member ticket price?"}
      expect: {action: answer, value: 18}
    - ask: {question: "What is the member ticket price?"}
      expect: {action: answer, value: 10}

- name: "longer and looser messages"
  steps:
    - decide: {key: annual.leave, value: 15, evidence: *ev, unit: day, effective: 2023-01-01}
    - decide: {key: annual.leave, value: 25, evidence: *ev, unit: day, effective: 2026-01-01}
    - decide: {key: training.budget, value: 500, evidence: *ev, unit: EUR, effective: 2023-01-01}
    - decide: {key: training.budget, value: 900, evidence: *ev, unit: EUR, effective: 2026-01-01}
    - decide: {key: seat.price, value: 25, evidence: *ev, unit: USD}
    - decide: {key: warranty.period, value: 12, evidence: *ev, unit: month}
    - decide: {key: refund.window, value: 30, evidence: *ev, unit: day}
    - decide: {key: hotel.cap, value: 110, evidence: *ev, unit: USD}
    - decide: {key: hotel.cap, value: 234, evidence: *ev, unit: USD, scope: {state: IL, city: Chicago}}
    - decide: {key: hotel.cap, value: 180, evidence: *ev, unit: USD, scope: {state: TX, county: Travis, city: Austin}}
    - decide: {key: launch.price, value: 5000, evidence: *ev, unit: USD}
    - decide: {key: launch.price, value: 4200, evidence: *ev, unit: EUR, scope: {market: EU}}
    - at: 2026-05-15T12:00:00Z
    - ask: {question: "Since joining in June 2025 I haven't taken a day off. How much annual leave do I get?"}
      expect: {action: answer, value: 25}
    - ask: {question: "I joined in June 2025 and was wondering how much annual leave I get"}
      expect: {action: answer, value: 25}
    - ask: {question: "I started on 2025-06-02 — how much annual leave do I get?"}
      expect: {action: answer, value: 25}
    - ask: {question: "How much annual leave do I get (I joined in June 2025)?"}
      expect: {action: answer, value: 25}
    - ask: {question: "How much annual leave do I get, having joined in June 2025?"}
      expect: {value: 25}
    - ask: {question: "How much annual leave does someone hired in 2024 get?"}
      expect: {value: 25}
    - ask: {question: "My start date was 1 June 2025, how many days of annual leave do I have?"}
      expect: {action: answer, value: 25}
    - ask: {question: "start date june 2025, annual leave?"}
      expect: {value: 25}
    - ask: {question: "Employee since 2024 how much annual leave do I get"}
      expect: {value: 25}
    - ask: {question: "Last year I took 15 days. What is the annual leave this year?"}
      expect: {action: answer, value: 25}
    - ask: {question: "In 2024 we had 15 days, what is the annual leave now?"}
      expect: {action: answer, value: 25}
    - ask: {question: "I joined in June 2025 and I want to check my annual leave. How much do I get?"}
      expect: {value: 25}
    - ask: {question: "I joined in June 2025, can you tell me how much annual leave I get?"}
      expect: {value: 25}
    - ask: {question: "Anna joined us in March 2024 and asks how much annual leave she gets"}
      expect: {value: 25}
    - ask: {question: "Our intern, who started in May 2025, wants to know the annual leave"}
      expect: {value: 25}
    - ask: {question: "When I joined in 2024 it was 15 days, is the annual leave still that?"}
      expect: {value: 25}
    - ask: {question: "I joined in June 2025 so what annual leave am I entitled to?"}
      expect: {value: 25}
    - ask: {question: "After moving teams in March 2025, how much annual leave do I get?"}
      expect: {value: 25}
    - ask: {question: "The course I did in October 2024 was great, what's my training budget?"}
      expect: {value: 900}
    - ask: {question: "I spent 300 last year, tell me the training budget"}
      expect: {value: 900}
    - ask: {question: "The old handbook says 500, what is the training budget?"}
      expect: {value: 900}
    - ask: {question: "My previous employer paid for courses so what is the training budget here"}
      expect: {value: 900}
    - ask: {question: "Was hired in 2024, what is the training budget?"}
      expect: {value: 900}
    - ask: {question: "Training budget please, I've been here since 2024."}
      expect: {value: 900}
    - ask: {question: "When I joined in June 2025, how much annual leave did we get?"}
      expect: {action: answer, value: 15}
    - ask: {question: "I'm doing an audit. How much annual leave did we get in June 2025?"}
      expect: {action: answer, value: 15}
    - ask: {question: "For the audit I need the training budget as of March 2024"}
      expect: {action: answer, value: 500}
    - ask: {question: "As of March 2024, what is the training budget?"}
      expect: {action: answer, value: 500}
    - ask: {question: "What is the training budget? And what was it in 2024?"}
      expect: {value: 500}
    - ask: {question: "Do you know what the training budget was in 2024?"}
      expect: {action: answer, value: 500}
    - ask: {question: "What is the training budget? Has it changed since 2024?"}
      expect: {action: answer, value: 900}
    - ask: {question: "What is the seat price? Is this monthly or yearly?"}
      expect: {value: 25}
    - ask: {question: "What's the seat price? Do we bill monthly?"}
      expect: {value: 25}
    - ask: {question: "What is the seat price? Monthly?"}
      expect: {value: 25}
    - ask: {question: "How much is a seat? Is it billed every month?"}
      expect: {value: 25}
    - ask: {question: "What is the seat price? And for how many months?"}
      expect: {value: 25}
    - ask: {question: "seat price? per month?"}
      expect: {value: 25}
    - ask: {question: "What is the seat price, is that per month?"}
      expect: {value: 25}
    - ask: {question: "What's the seat price? I need it for a quote. Is that for a whole month?"}
      expect: {value: 25}
    - ask: {question: "What is the seat price? How long is that valid for?"}
      expect: {value: 25}
    - ask: {question: "What is the seat price? That's per month, right?"}
      expect: {value: 25}
    - ask: {question: "What is the seat price? Do I pay each month?"}
      expect: {value: 25}
    - ask: {question: "What is the refund window? Are those calendar days or months?"}
      expect: {value: 30}
    - ask: {question: "What is the refund window? When does it start?"}
      expect: {value: 30}
    - ask: {question: "What is the seat price? How long is the warranty?"}
      expect: {value: 12}
    - ask: {question: "What is the seat price? What about the warranty period?"}
      expect: {value: 12}
    - ask: {question: "What is the seat price? Is the warranty 12 months?"}
      expect: {value: 12}
    - ask: {question: "What is the seat price? Is there a warranty?"}
      expect: {value: 12}
    - ask: {question: "What is the parking fee? Is that per month?"}
      expect: {action: verify_first}
    - ask: {question: "What is the hotel cap in Austin?"}
      expect: {action: answer, value: 180}
    - ask: {question: "I'm staying two nights in Chicago next week, what's the hotel cap?"}
      expect: {value: 234}
    - ask: {question: "What is the hotel cap? I'm going to Chicago."}
      expect: {value: 234}
    - ask: {question: "What is the hotel cap? And in Chicago?"}
      expect: {value: 234}
    - ask: {question: "What is the hotel cap in Illinois?"}
      expect: {action: [warn, verify_first], shows: "234"}
    - ask: {question: "I'm going to Peoria. What's the hotel cap?"}
      expect: {action: [warn, verify_first], shows: "234"}
    - ask: {question: "whats the hotel cap? ill be staying in peoria"}
      expect: {action: [warn, verify_first], shows: "234"}
    - ask: {question: "Peoria trip next week. What's the hotel cap?"}
      expect: {action: [warn, verify_first], shows: "234"}
    - ask: {question: "our french reseller wants to know the launch price"}
      expect: {action: [warn, verify_first], shows: "4200"}
    - ask: {question: "What does it cost at launch in Spain?"}
      expect: {action: [warn, verify_first], shows: "4200"}
    - ask: {question: "The client is based in Bavaria. How much do we charge at launch?"}
      expect: {action: [warn, verify_first], shows: "4200"}
    - ask: {question: "What is the launch price? It's for a Munich customer."}
      expect: {action: [warn, verify_first], shows: "4200"}
    - ask: {question: "Hi Sam, what is the launch price?"}
      expect: {action: answer, value: 5000}
    - ask: {question: "I'm writing the FAQ. What is the launch price?"}
      expect: {action: answer, value: 5000}
    - ask: {question: "A customer asks what the launch price is"}
      expect: {action: answer, value: 5000}
    - ask: {question: "I am in a meeting. What is the launch price?"}
      expect: {action: answer, value: 5000}
    - ask: {question: "Is the launch price still USD 5,000?"}
      expect: {action: answer, value: 5000}
    - ask: {question: "I have 2 questions. What is the launch price?"}
      expect: {action: answer, value: 5000}
