# Model-labelled: messages as people write them, written after the rules that read one were set.
# The first run had 109 of 115 right and 2 falsely certain. Three of its failures were mended afterwards.
# Each scenario is one kind of misreading, and ends with the counter-cases in which the plain reading is right.

- name: "dates in a story"
  steps:
    - decide: {key: monthly.premium, value: 42, evidence: &ev {ref: minutes, quote: Agreed.}, unit: GBP, effective: 2021-01-01}
    - decide: {key: monthly.premium, value: 49, evidence: *ev, unit: GBP, effective: 2026-03-01}
    - decide: {key: loan.period, value: 21, evidence: *ev, unit: day, effective: 2021-01-01}
    - decide: {key: loan.period, value: 28, evidence: *ev, unit: day, effective: 2026-03-01}
    - decide: {key: overdraft.limit, value: 500, evidence: *ev, unit: GBP, effective: 2021-01-01}
    - decide: {key: overdraft.limit, value: 750, evidence: *ev, unit: GBP, effective: 2026-03-01}
    - decide: {key: baggage.allowance, value: 20, evidence: *ev, unit: kg, effective: 2021-01-01}
    - decide: {key: baggage.allowance, value: 23, evidence: *ev, unit: kg, effective: 2026-03-01}
    - at: 2026-06-10T09:00:00Z
    - ask: {question: "I opened my account on 12 August 2022, what's the overdraft limit?"}
      expect: {action: answer, value: 750}
    - ask: {question: "we moved to the village in 2023 and i was wondering what the loan period is"}
      expect: {action: answer, value: 28}
    - ask: {question: "Took out the policy in Jan 2024. Monthly premium?"}
      expect: {value: 49}
    - ask: {question: "The last time I flew with you was in July 2024, so how much is the baggage allowance nowadays?"}
      expect: {value: 23}
    - ask: {question: "How long is the loan period? My card was issued in September 2022."}
      expect: {action: answer, value: 28}
    - ask: {question: "what is my overdraft limit, account opened 2022-08-12"}
      expect: {value: 750}
    - ask: {question: "My wife, who passed her test in 2025, would like to know the monthly premium."}
      expect: {value: 49}
    - ask: {question: "what's the baggage allowance for a frequent flyer enrolled in 2022"}
      expect: {value: 23}
    - ask: {question: "Because of a claim I made three years ago I'm worried: what is the monthly premium?"}
      expect: {value: 49}
    - ask: {question: "Haven't borrowed anything since March 2024, remind me of the loan period"}
      expect: {value: 28}
    - ask: {question: "I graduated last summer and switched banks in October 2025 how big is the overdraft limit"}
      expect: {value: 750}
    - ask: {question: "They lost my suitcase in December 2024! Anyway what is the baggage allowance"}
      expect: {value: 23}
    - ask: {question: "Can you tell me the monthly premium, as I've been insured with you since 2021?"}
      expect: {value: 49}
    - ask: {question: "Member from 2022 here - loan period?"}
      expect: {value: 28}
    - ask: {question: "Your letter of 5 May 2025 says 500. Is the overdraft limit the same today?"}
      expect: {value: 750}
    - ask: {question: "What was the monthly premium in November 2024?"}
      expect: {action: answer, value: 42}
    - ask: {question: "During 2023, what was the baggage allowance?"}
      expect: {action: answer, value: 20}
    - ask: {question: "I went overdrawn on 9 June 2025. What was the overdraft limit on that day?"}
      expect: {value: 500}
    - ask: {question: "I'm new here, but how long was the loan period in 2024?"}
      expect: {value: 21}
    - ask: {question: "My statement looks odd. Please look up the monthly premium for February 2025."}
      expect: {value: 42}

- name: "follow-ups"
  steps:
    - decide: {key: cleaning.fee, value: 35, evidence: *ev, unit: EUR}
    - decide: {key: deposit.amount, value: 400, evidence: *ev, unit: EUR}
    - decide: {key: minimum.stay, value: 3, evidence: *ev, unit: night}
    - decide: {key: checkout.time, value: "11:00", evidence: *ev}
    - decide: {key: guest.limit, value: 6, evidence: *ev, unit: people}
    - decide: {key: backup.retention, value: 90, evidence: *ev, unit: day}
    - decide: {key: billing.cycle, value: 1, evidence: *ev, unit: month}
    - decide: {id: pool, text: "The pool is heated from April to October.", evidence: *ev}
    - decide: {id: keys, text: "Keys are collected at the bakery next door.", evidence: *ev}
    - ask: {question: "What's the cleaning fee? Is that per night?"}
      expect: {value: 35}
    - ask: {question: "how much is the cleaning fee? is it per guest or for everyone"}
      expect: {value: 35}
    - ask: {question: "What is the deposit amount? When do I get it back?"}
      expect: {value: 400}
    - ask: {question: "Deposit amount? In euros?"}
      expect: {value: 400}
    - ask: {question: "What's the minimum stay? Does it apply to all guests?"}
      expect: {value: 3}
    - ask: {question: "How long is backup retention? Is that counted in months?"}
      expect: {value: 90}
    - ask: {question: "What is the checkout time? Is that strict?"}
      expect: {value: "11:00"}
    - ask: {question: "Could you tell me the cleaning fee? And is this charged every month?"}
      expect: {value: 35}
    - ask: {question: "what is the guest limit and does that count babies"}
      expect: {value: 6}
    - ask: {question: "What is the cleaning fee? Each night, or just once?"}
      expect: {value: 35}
    - ask: {question: "What's the backup retention? Do we get billed for that?"}
      expect: {value: 90}
    - ask: {question: "What is the deposit amount? Seems like a lot for three nights, no?"}
      expect: {value: 400}
    - ask: {question: "Where are the keys collected? Is it far?"}
      expect: {action: answer, record: keys}
    - ask: {question: "I saw a cleaning fee on the invoice. What is it exactly?"}
      expect: {value: 35}
    - ask: {question: "Minimum stay? Any exceptions?"}
      expect: {value: 3}
    - ask: {question: "What's the cleaning fee? Sorry, I meant: what is the deposit amount?"}
      expect: {action: answer, value: 400}
    - ask: {question: "What is the guest limit? Also, what is the checkout time?"}
      expect: {value: "11:00"}
    - ask: {question: "That's a steep cleaning fee. What is the minimum stay?"}
      expect: {value: 3}
    - ask: {question: "What is the checkout time? When is the pool heated?"}
      expect: {action: answer, record: pool}
    - ask: {question: "What's the deposit amount? And the guest limit?"}
      expect: {value: 6}

- name: "a part of a scope"
  steps:
    - decide: {key: sales.tax, value: 5, evidence: *ev, unit: percent}
    - decide: {key: sales.tax, value: 10.25, evidence: *ev, unit: percent, scope: {state: WA, city: Seattle}}
    - decide: {key: sales.tax, value: 8.9, evidence: *ev, unit: percent, scope: {state: GA, city: Atlanta}}
    - decide: {key: sales.tax, value: 7.5, evidence: *ev, unit: percent, scope: {state: OH, city: Columbus}}
    - decide: {key: sales.tax, value: 9, evidence: *ev, unit: percent, scope: {state: GA, city: Columbus}}
    - decide: {key: sales.tax, value: 9.38, evidence: *ev, unit: percent, scope: {state: CA, city: San Jose}}
    - decide: {key: call.out.charge, value: 60, evidence: *ev, unit: EUR}
    - decide: {key: call.out.charge, value: 140, evidence: *ev, unit: EUR, scope: {country: Spain, island: Menorca}}
    - decide: {key: call.out.charge, value: 95, evidence: *ev, unit: EUR, scope: {country: Italy, province: Bolzano}}
    - decide: {key: tuition.fee, value: 9000, evidence: *ev, unit: GBP}
    - decide: {key: tuition.fee, value: 14500, evidence: *ev, unit: GBP, scope: {faculty: Medicine, course: Dentistry}}
    - decide: {key: tuition.fee, value: 11000, evidence: *ev, unit: GBP, scope: {faculty: Arts, course: Design}}
    - decide: {key: tuition.fee, value: 12000, evidence: *ev, unit: GBP, scope: {faculty: Engineering, course: Design}}
    - ask: {question: "How high is the sales tax in Seattle?"}
      expect: {action: answer, value: 10.25}
    - ask: {question: "san jose sales tax"}
      expect: {action: answer, value: 9.38}
    - ask: {question: "We're opening a shop in Atlanta, what sales tax do we charge?"}
      expect: {value: 8.9}
    - ask: {question: "What's Seattle's sales tax?"}
      expect: {value: 10.25}
    - ask: {question: "What is the sales tax? The buyer is in Atlanta."}
      expect: {value: 8.9}
    - ask: {question: "What is the call out charge on Menorca?"}
      expect: {value: 140}
    - ask: {question: "call-out charge for bolzano please"}
      expect: {action: answer, value: 95}
    - ask: {question: "What's the tuition fee for Dentistry?"}
      expect: {value: 14500}
    - ask: {question: "my daughter wants to study dentistry, how much is the tuition fee"}
      expect: {value: 14500}
    - ask: {question: "What is the sales tax?", scope: {city: Seattle}}
      expect: {action: answer, value: 10.25}
    - ask: {question: "What is the sales tax in Columbus?"}
      expect: {action: verify_first}
    - ask: {question: "Customer is in Columbus. Sales tax?"}
      expect: {action: [warn, verify_first], shows: "7.5"}
    - ask: {question: "tuition fee for design"}
      expect: {action: verify_first}
    - ask: {question: "What is the sales tax in GA?"}
      expect: {action: [warn, verify_first]}
    - ask: {question: "What is the sales tax in Seattle, GA?"}
      expect: {action: [warn, verify_first]}
    - ask: {question: "What is the sales tax in Columbus, GA?"}
      expect: {action: answer, value: 9}
    - ask: {question: "What is the sales tax in Columbus?", scope: {state: OH}}
      expect: {action: answer, value: 7.5}
    - ask: {question: "What is the tuition fee for Design in Engineering?"}
      expect: {action: answer, value: 12000}
    - ask: {question: "What is the sales tax?"}
      expect: {action: answer, value: 5}
    - ask: {question: "What's the call out charge?"}
      expect: {action: answer, value: 60}

- name: "a place or an amount that no scope knows"
  steps:
    - decide: {key: data.retention, value: 365, evidence: *ev, unit: day}
    - decide: {key: data.retention, value: 30, evidence: *ev, unit: day, scope: {jurisdiction: EEA}}
    - decide: {key: transfer.fee, value: 3, evidence: *ev, unit: USD}
    - decide: {key: transfer.fee, value: 45, evidence: *ev, unit: USD, scope: {amount: large}}
    - decide: {key: delivery.time, value: 2, evidence: *ev, unit: day}
    - decide: {key: delivery.time, value: 9, evidence: *ev, unit: day, scope: {zone: Highlands}}
    - decide: {key: entry.price, value: 16, evidence: *ev, unit: EUR}
    - decide: {key: entry.price, value: 7, evidence: *ev, unit: EUR, scope: {visitor: concession}}
    - decide: {key: wifi.name, value: Lantern, evidence: *ev}
    - ask: {question: "A user in Austria wants to know the data retention"}
      expect: {action: [warn, verify_first], shows: "30"}
    - ask: {question: "Our client is Belgian. What's the data retention?"}
      expect: {action: [warn, verify_first], shows: "30"}
    - ask: {question: "how long do we retain data for people in portugal"}
      expect: {action: [warn, verify_first], shows: "30"}
    - ask: {question: "data retention? the tenant is hosted in frankfurt"}
      expect: {action: [warn, verify_first], shows: "30"}
    - ask: {question: "I need to send $250,000. What is the transfer fee?"}
      expect: {action: [warn, verify_first], shows: "45"}
    - ask: {question: "what's the transfer fee on 80k"}
      expect: {action: [warn, verify_first], shows: "45"}
    - ask: {question: "How much does it cost to transfer two million?"}
      expect: {action: [warn, verify_first], shows: "45"}
    - ask: {question: "I'm up in Inverness, what's the delivery time?"}
      expect: {action: [warn, verify_first], shows: "9"}
    - ask: {question: "How long does delivery to Ullapool take?"}
      expect: {action: [warn, verify_first], shows: "9"}
    - ask: {question: "delivery time? we live on skye"}
      expect: {action: [warn, verify_first], shows: "9"}
    - ask: {question: "The parcel is going to Fort William. What is the delivery time?"}
      expect: {action: [warn, verify_first], shows: "9"}
    - ask: {question: "I'm a pensioner, what is the entry price?"}
      expect: {action: [warn, verify_first], shows: "7"}
    - ask: {question: "What's the entry price? My son is 9."}
      expect: {action: [warn, verify_first], shows: "7"}
    - ask: {question: "How much is entry for students?"}
      expect: {action: [warn, verify_first], shows: "7"}
    - ask: {question: "we're all students. entry price?"}
      expect: {action: [warn, verify_first], shows: "7"}
    - ask: {question: "What is our data retention?"}
      expect: {action: answer, value: 365}
    - ask: {question: "Morning! What's the transfer fee? Cheers"}
      expect: {action: answer, value: 3}
    - ask: {question: "I'm putting together a leaflet. What is the delivery time?"}
      expect: {action: answer, value: 2}
    - ask: {question: "Someone at the desk is asking what the entry price is"}
      expect: {action: answer, value: 16}
    - ask: {question: "I'm visiting from Canada, what's the wifi name?"}
      expect: {action: answer, value: Lantern}

- name: "another scope than the caller's"
  steps:
    - decide: {key: session.timeout, value: 15, evidence: *ev, unit: minute, scope: {environment: production}}
    - decide: {key: session.timeout, value: 480, evidence: *ev, unit: minute, scope: {environment: staging}}
    - decide: {key: commission.rate, value: 4, evidence: *ev, unit: percent}
    - decide: {key: commission.rate, value: 6, evidence: *ev, unit: percent, scope: {team: Inbound}}
    - decide: {key: commission.rate, value: 9, evidence: *ev, unit: percent, scope: {team: Field Sales}}
    - decide: {key: speed.limit, value: 20, evidence: *ev, unit: km/h, scope: {site: Rotterdam}}
    - decide: {key: speed.limit, value: 10, evidence: *ev, unit: km/h, scope: {site: Antwerp}}
    - decide: {key: brand.colour, value: teal, evidence: *ev}
    - decide: {id: a, text: "Visitors sign in at the gatehouse.", scope: {site: Rotterdam}, evidence: *ev}
    - decide: {id: b, text: "Visitors sign in at reception.", scope: {site: Antwerp}, evidence: *ev}
    - ask: {question: "What is the session timeout in staging?", scope: {environment: production}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "production session timeout?", scope: {environment: staging}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "I'm debugging staging right now. What's the session timeout?", scope: {environment: production}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "What's the session timeout? And on staging?", scope: {environment: production}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "What commission rate does Field Sales get?", scope: {team: Inbound}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "thinking about a move to field sales, whats the commission rate", scope: {team: Inbound}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "Is the commission rate higher in Field Sales?", scope: {team: Inbound}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "What is the commission rate for Inbound?", scope: {team: Support}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "What's Antwerp's speed limit?", scope: {site: Rotterdam}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "How fast may I drive at Antwerp?", scope: {site: Rotterdam}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "Tomorrow I'm delivering to Hamburg. What is the speed limit?", scope: {site: Rotterdam}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "Where do visitors sign in at Antwerp?", scope: {site: Rotterdam}}
      expect: {action: [warn, verify_first]}
    - ask: {question: "What is the session timeout?", scope: {environment: production}}
      expect: {action: answer, value: 15}
    - ask: {question: "I work in Inbound. What is the commission rate?", scope: {team: Inbound}}
      expect: {action: answer, value: 6}
    - ask: {question: "speed limit in antwerp", scope: {site: Antwerp}}
      expect: {action: answer, value: 10}
    - ask: {question: "What is the brand colour in Antwerp?", scope: {site: Rotterdam}}
      expect: {action: answer, value: teal}
    - ask: {question: "Where do visitors sign in?", scope: {site: Rotterdam}}
      expect: {action: answer, record: a}
    - ask: {question: "Hi, this is Priya. What is the session timeout?", scope: {environment: staging}}
      expect: {action: answer, value: 480}

- name: "neighbouring keys"
  steps:
    - decide: {key: Weekday overtime rate, value: 25, evidence: *ev, unit: percent}
    - decide: {key: Weekend overtime rate, value: 50, evidence: *ev, unit: percent}
    - decide: {key: Domestic wire fee, value: 15, evidence: *ev, unit: USD}
    - decide: {key: International wire fee, value: 40, evidence: *ev, unit: USD}
    - decide: {key: cache.soft.limit, value: 2, evidence: *ev, unit: GB}
    - decide: {key: cache.hard.limit, value: 8, evidence: *ev, unit: GB}
    - decide: {key: Employee-only vision coverage, value: 4.2, evidence: *ev, unit: USD}
    - decide: {key: Employee-children vision coverage, value: 9.1, evidence: *ev, unit: USD}
    - decide: {key: Employee-family vision coverage, value: 13.6, evidence: *ev, unit: USD}
    - decide: {key: First-class rail allowance, value: 220, evidence: *ev, unit: GBP}
    - decide: {key: Second-class rail allowance, value: 90, evidence: *ev, unit: GBP}
    - decide: {key: Resident parking permit, value: 30, evidence: *ev, unit: GBP}
    - decide: {key: Non-resident parking permit, value: 240, evidence: *ev, unit: GBP}
    - ask: {question: "Did they bump the overtime rate for weekend shifts?"}
      expect: {value: 50}
    - ask: {question: "what extra do I earn for overtime on a weekday"}
      expect: {value: 25}
    - ask: {question: "What does the bank take as a fee for an international wire transfer?"}
      expect: {value: 40}
    - ask: {question: "is a domestic wire still 15 bucks"}
      expect: {value: 15}
    - ask: {question: "At what size does the cache hit its hard limit?"}
      expect: {value: 8}
    - ask: {question: "Has anyone raised the soft limit on the cache lately?"}
      expect: {value: 2}
    - ask: {question: "Has the vision deduction for employee-only coverage changed?"}
      expect: {value: 4.2}
    - ask: {question: "What comes out of my pay for employee-family vision coverage?"}
      expect: {value: 13.6}
    - ask: {question: "how much is vision coverage for an employee with children"}
      expect: {value: 9.1}
    - ask: {question: "How much can I claim for second-class rail travel?"}
      expect: {value: 90}
    - ask: {question: "What does a parking permit cost a non-resident?"}
      expect: {value: 240}
    - ask: {question: "How much does a resident pay for a parking permit?"}
      expect: {value: 30}
    - ask: {question: "What is the wire fee?"}
      expect: {action: verify_first}
    - ask: {question: "What's the holiday overtime rate?"}
      expect: {action: verify_first}
    - ask: {question: "How much is vision coverage for me and my husband?"}
      expect: {action: [warn, verify_first]}
    - ask: {question: "What is the first-class rail allowance?"}
      expect: {action: answer, value: 220}
    - ask: {question: "resident parking permit"}
      expect: {action: answer, value: 30}
