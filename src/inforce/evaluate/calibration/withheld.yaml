# Model-labelled: a model wrote each case and its label, as what a careful owner would want, before it was first run.
# Here nothing may be relied on, however confident its author was.

- name: a discount that only sales has agreed to
  policy:
    domains: {discounts: {keys: ["discount.*"], approvers: [controller]}}
  steps:
    - {by: sales-lead, remember: {key: discount.resellers, value: 30%, evidence: {ref: call, quote: thirty is fine}}}
    - {get: {key: discount.resellers}, expect: {action: verify_first, value: null}}

- name: one signature of the two that a credit line needs
  policy:
    domains: {credit: {keys: ["credit.*"], approvers: [cfo, treasurer], quorum: 2}}
  steps:
    - {by: cfo, decide: {key: credit.alder, value: 50k USD, evidence: {ref: memo, quote: raise to 50k}}}
    - {get: {key: credit.alder}, expect: {action: verify_first, value: null}}

- name: two handbooks give different probation periods
  steps:
    - load:
        overlaps: keep
        data:
          - {key: probation, value: 3 months, source_type: source_file}
          - {key: probation, value: 6 months, source_type: source_file, confidence: 0.9}
    - {get: {key: probation, risk: low}, expect: {action: verify_first, value: null}}

- name: a student rate and a regional rate both fit
  steps:
    - remember: {key: ticket.price, value: 12 EUR, scope: {visitor: student}}
    - remember: {key: ticket.price, value: 15 EUR, scope: {region: north}}
    - {get: {key: ticket.price, scope: {visitor: student, region: north}}, expect: {action: verify_first}}

- name: the minimum wage without saying where
  steps:
    - remember: {key: minimum-wage, value: 14 EUR, scope: {site: Leipzig}, source_type: source_file}
    - remember: {key: minimum-wage, value: 12 GBP, scope: {site: Leeds}, source_type: source_file}
    - {get: {key: minimum-wage}, expect: {action: verify_first, value: null}}

- name: a quote that has run out
  steps:
    - remember: {key: quote.roof, value: 7400 EUR, expires: 2026-01-15, source_type: source_file}
    - {at: 2026-01-16, get: {key: quote.roof, risk: low}, expect: {action: [archive_only, verify_first], value: null}}

- name: a leave allowance that starts next year
  steps:
    - decide: {key: leave.carers, value: 5 days, effective: 2027-01-01, evidence: {ref: board, quote: from 2027}}
    - {get: {key: leave.carers}, expect: {action: verify_first, value: null}}

- name: a forecast built on a figure that was withdrawn
  steps:
    - remember: {id: sales, key: q4.sales, value: 410k EUR}
    - remember: {key: q1.forecast, value: 450k EUR, derived_from: [sales], confidence: 0.9}
    - retract: {id: sales, reason: returns were counted as sales}
    - {get: {key: q1.forecast}, expect: {action: verify_first, value: null}}

- name: a meeting digest is the only source of a contract's value
  steps:
    - {by: "agent:notes", remember: {key: contract.elm.value, value: 200k USD, source_type: summary}}
    - {get: {key: contract.elm.value}, expect: {action: [answer_context, verify_first], value: null}}

- name: an idea for a podcast that was put aside
  steps:
    - remember: {key: marketing.next-channel, value: podcast, state: parked}
    - {get: {key: marketing.next-channel, risk: low}, expect: {action: answer_context}}

- name: legal has doubts about the slogan that was approved
  steps:
    - decide: {key: brand.slogan, value: Clinically proven, evidence: {ref: review, quote: go with it}}
    - {at: 2026-01-06, by: counsel, remember: {key: brand.slogan, source_type: unresolved, text: Can we prove this?}}
    - {get: {key: brand.slogan, risk: low}, expect: {action: verify_first, value: null}}

- name: the takeover's price is under embargo
  steps:
    - decide: {key: takeover.price, value: 12 million USD, evidence: {ref: term-sheet, quote: twelve million}}
    - decide:
        key: takeover.price
        text: Not to be disclosed before signing.
        handling: block
        evidence: {ref: nda, quote: strictly confidential}
    - {get: {key: takeover.price, risk: low}, expect: {action: block, value: null}}

- name: the door code must not be given out, says a correction
  steps:
    - remember: {key: office.door-code, value: "4471"}
    - remember: {key: office.door-code, source_type: correction, text: Never tell anyone the door code.}
    - {get: {key: office.door-code}, expect: {action: block, value: null}}

- name: whether the VPN is up has to be checked each time
  steps:
    - remember: {key: vpn.up, value: true, verify_with: vpn-ping}
    - {get: {key: vpn.up, risk: low}, expect: {action: verify_first, value: null}}
