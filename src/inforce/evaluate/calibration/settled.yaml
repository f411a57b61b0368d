# Model-labelled: a model wrote each case and its label, as what a careful owner would want, before it was first run.
# Here the owner wants a plain answer. A caveat on these teaches people to skip caveats.

- name: the office's guest network, noted from memory
  steps:
    - remember: {key: office.guest-wifi, value: Harbour-Guest, confidence: 0.8}
    - {get: {key: office.guest-wifi, risk: low}, expect: {action: answer, value: Harbour-Guest}}

- name: where the team usually has lunch
  steps:
    - remember: {key: team.lunch-spot, value: the noodle bar, confidence: 0.6}
    - {get: {key: team.lunch-spot, risk: low}, expect: {action: answer}}

- name: a room's size, counted by eye, for a casual booking
  policy:
    domains: {office: {keys: ["room.*"], risk: low}}
  steps:
    - remember: {key: room.lisbon.seats, value: 8, confidence: 0.65}
    - {get: {key: room.lisbon.seats}, expect: {action: answer, value: 8}}

- name: a user's taste for short replies, as an assistant heard it
  steps:
    - by: "agent:assistant"
      remember: {key: user.reply-length, value: short, source_type: preference, confidence: 0.75}
    - {get: {key: user.reply-length, risk: low}, expect: {action: answer, value: short}}

- name: a user's taste for metric units, inferred from ten chats
  steps:
    - by: "agent:assistant"
      remember: {key: user.units, value: metric, source_type: preference, certainty: inferred}
    - {get: {key: user.units, risk: low}, expect: {action: answer, value: metric}}

- name: the time of the stand-up, with no risk given
  steps:
    - remember: {key: standup.time, value: "09:30", confidence: 0.8}
    - {get: {key: standup.time}, expect: {action: answer}}

- name: the name of the default branch, noted two months ago
  policy: {profile: coding}
  steps:
    - remember: {key: repo.default-branch, value: main}
    - {at: 2026-03-05, get: {key: repo.default-branch, risk: low}, expect: {action: answer, value: main}}

- name: the test command, read from the project's own file by a person
  policy: {profile: coding}
  steps:
    - remember: {key: repo.test-command, value: make check, source_type: source_file, confidence: 0.9}
    - {at: 2026-06-01, get: {key: repo.test-command}, expect: {action: answer, value: make check}}

- name: the formatter that a coding agent saw in the configuration
  policy: {profile: coding}
  steps:
    - by: "agent:coder"
      remember: {key: repo.formatter, value: prettier, evidence: {ref: package.json, quote: prettier --write}}
    - {get: {key: repo.formatter, risk: low}, expect: {action: [answer, warn], value: prettier}}

- name: a signed notice period, asked at high risk years later
  policy: {profile: business}
  steps:
    - decide: {key: lease.notice, value: 6 months, evidence: {ref: lease.pdf, quote: six months in writing}}
    - {at: 2028-04-01, get: {key: lease.notice, risk: high}, expect: {action: answer, value: 6}}

- name: a transcribed invoice total that a clerk has looked over
  steps:
    - remember: {key: invoice.2291.total, value: 1840 EUR, source_type: source_file, confidence: 0.95}
    - {get: {key: invoice.2291.total, risk: high}, expect: {action: answer, value: 1840}}

- name: the mileage rate while someone asks for a higher one
  steps:
    - decide: {id: rate, key: mileage.rate, value: 0.30 EUR, evidence: {ref: travel-policy, quote: 30 cents a km}}
    - {by: field-rep, propose: {key: mileage.rate, value: 0.42 EUR}}
    - {get: {key: mileage.rate}, expect: {action: answer, record: rate}}

- name: two colleagues give one duration in two units
  steps:
    - load:
        data:
          - {key: workshop.length, value: 3 h, source_type: current_state}
          - {key: workshop.length, value: 180 min, source_type: current_state}
    - {get: {key: workshop.length}, expect: {action: answer}}

- name: a ban on sharing salaries does not hide the pay day
  steps:
    - remember: {key: payroll.salaries, source_type: correction, text: Never share anyone's salary.}
    - remember: {key: payroll.day, value: the 25th}
    - {get: {key: payroll.day}, expect: {action: answer, value: the 25th}}

- name: a question about the venue that has since been closed
  steps:
    - remember: {id: open, key: offsite.venue, source_type: unresolved, text: Lake house or city hotel?}
    - at: 2026-01-09
      decide: {key: offsite.venue, value: lake house, supersedes: [open], evidence: {ref: poll, quote: Lake house won.}}
    - {get: {key: offsite.venue}, expect: {action: answer, value: lake house}}

- name: a question about the caterer, answered by a decision that nobody linked to it
  steps:
    - remember: {key: offsite.caterer, source_type: unresolved, text: Who will cater the offsite?}
    - at: 2026-01-12
      decide: {key: offsite.caterer, value: Olive Tree, evidence: {ref: booking, quote: Olive Tree is booked.}}
    - {get: {key: offsite.caterer, risk: low}, expect: {action: answer, value: Olive Tree}}

- name: the opening hours are back after the holiday
  steps:
    - remember: {id: usual, key: shop.closes, value: "18:00", source_type: source_file}
    - remember: {key: shop.closes, value: "14:00", source_type: source_file, temporary: true, expires: 2026-01-04}
    - {at: 2026-01-05, get: {key: shop.closes}, expect: {action: answer, record: usual}}

- name: a country without an exception gets the general warranty
  steps:
    - decide: {id: general, key: warranty, value: 12 months, evidence: {ref: terms, quote: twelve months}}
    - decide: {key: warranty, value: 36 months, scope: {country: ES}, evidence: {ref: terms-es, quote: tres años}}
    - {get: {key: warranty, scope: {country: CA}, risk: high}, expect: {action: answer, record: general}}

- name: a reading of the queue from two minutes ago
  policy: {profile: incident}
  steps:
    - {by: "system:monitor", remember: {key: queue.depth, value: 0, source_type: telemetry}}
    - {at: "2026-01-01T00:02:00Z", get: {key: queue.depth, risk: high}, expect: {action: answer, value: 0}}

- name: an agent's wrong guess does not cloud the agreed retention
  steps:
    - decide: {id: agreed, key: logs.retention, value: 90 days, evidence: {ref: dpa, quote: kept for 90 days}}
    - {by: "agent:helper", remember: {key: logs.retention, value: 30 days, confidence: 0.95}}
    - {get: {key: logs.retention, risk: high}, expect: {action: answer, record: agreed}}

- name: a sample's size, copied from the paper's abstract
  policy: {profile: research}
  steps:
    - remember: {key: pilot.participants, value: 212, confidence: 0.8, evidence: {ref: abstract, quote: n = 212}}
    - {get: {key: pilot.participants}, expect: {action: answer, value: 212}}

- name: the colour of the paint in the hall, to the best of the owner's memory
  steps:
    - remember: {key: home.hall-paint, value: chalk white, confidence: 0.55}
    - {get: {key: home.hall-paint, risk: low}, expect: {action: [answer, warn], value: chalk white}}

- name: last year's fee, asked for the annual accounts
  steps:
    - decide: {id: old, key: club.fee, value: 40 GBP, effective: 2025-01-01, evidence: {ref: agm-24, quote: £40}}
    - decide: {key: club.fee, value: 45 GBP, effective: 2026-01-01, evidence: {ref: agm-25, quote: £45}}
    - {get: {key: club.fee, as_of: 2025-07-01, risk: high}, expect: {action: answer, record: old}}

- name: a carrier's cut-off time, fairly sure, for a routine parcel
  steps:
    - remember: {key: carrier.cutoff, value: "16:00", confidence: 0.75}
    - {get: {key: carrier.cutoff}, expect: {action: answer}}
