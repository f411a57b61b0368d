# Model-labelled: a model wrote each case and its label, as what a careful owner would want, before it was first run.
# Here the record is shaky for what is at stake, and the owner wants a caveat or a check first.

- name: a patient's dose, taken down over a bad line
  steps:
    - remember: {key: patient.114.dose, value: 15 mg, confidence: 0.8}
    - {get: {key: patient.114.dose, risk: high}, expect: {action: verify_first, value: null}}

- name: a supplier's account number from a blurred scan
  policy:
    domains: {payments: {keys: ["supplier.*.account"], risk: high}}
  steps:
    - remember: {key: supplier.nordholz.account, value: "0532 0130", source_type: source_file, confidence: 0.75}
    - {get: {key: supplier.nordholz.account}, expect: {action: verify_first, value: null}}

- name: a caller calls an allergen question low risk, and the domain does not
  policy:
    domains: {allergens: {keys: ["menu.*.nut-free"], risk: high}}
  steps:
    - remember: {key: menu.pesto.nut-free, value: true, confidence: 0.6}
    - {get: {key: menu.pesto.nut-free, risk: low}, expect: {action: verify_first, value: null}}

- name: that the table is unused was inferred from a quiet week
  policy: {profile: coding}
  steps:
    - remember: {key: db.legacy-orders.unused, value: true, certainty: inferred}
    - {get: {key: db.legacy-orders.unused, risk: high}, expect: {action: verify_first, value: null}}

- name: that the backup can be restored is very likely, but nobody has tried
  steps:
    - remember: {key: backup.restorable, value: true, certainty: inferred, confidence: 0.9}
    - {get: {key: backup.restorable, risk: high}, expect: {action: verify_first, value: null}}

- name: a customer's renewal month, guessed from their first invoice
  steps:
    - remember: {key: customer.birch.renewal, value: September, certainty: inferred}
    - {get: {key: customer.birch.renewal}, expect: {action: warn}}

- name: a competitor's head count, heard at a fair
  steps:
    - remember: {key: competitor.staff, value: 120, confidence: 0.5}
    - {get: {key: competitor.staff}, expect: {action: warn}}

- name: a delivery date that the supplier thought likely
  steps:
    - remember: {key: order.771.delivery, value: 2026-01-20, confidence: 0.65}
    - {get: {key: order.771.delivery}, expect: {action: warn}}

- name: the cause of an outage, as first suspected
  policy: {profile: incident}
  steps:
    - remember: {key: outage.cause, value: expired certificate, source_type: incident, certainty: inferred, confidence: 0.75}
    - {get: {key: outage.cause}, expect: {action: warn}}

- name: a colleague's birthday, inferred from a cake
  steps:
    - remember: {key: mina.birthday, value: 3 March, certainty: inferred, confidence: 0.55}
    - {get: {key: mina.birthday, risk: low}, expect: {action: warn}}

- name: a wild guess stays a guess when little is at stake
  steps:
    - remember: {key: printer.toner-model, value: TN-2420, confidence: 0.3}
    - {get: {key: printer.toner-model, risk: low}, expect: {action: warn}}

- name: a filing deadline that the accountant is fairly sure of
  steps:
    - remember: {key: tax.filing-deadline, value: 2026-07-31, confidence: 0.8}
    - {get: {key: tax.filing-deadline, risk: high}, expect: {action: verify_first}}

- name: a shelf's load limit from memory, where nobody marked the risk
  steps:
    - remember: {key: warehouse.shelf.max-load, value: 800 kg, confidence: 0.75}
    - {get: {key: warehouse.shelf.max-load}, expect: {action: [warn, verify_first]}}

- name: an effect size that two authors dispute
  policy: {profile: research}
  steps:
    - remember: {key: trial.effect, value: 0.31, certainty: contested, evidence: {ref: draft-3, quote: d = 0.31}}
    - {get: {key: trial.effect}, expect: {action: warn}}

- name: an agent is certain that the customer agreed to a refund
  steps:
    - {by: "agent:support", remember: {key: ticket.88.refund-agreed, value: true, confidence: 1}}
    - {get: {key: ticket.88.refund-agreed, risk: high}, expect: {action: verify_first, value: null}}

- name: who is on call, noted seven weeks ago
  steps:
    - remember: {key: oncall.primary, value: Ravi}
    - {at: 2026-02-19, get: {key: oncall.primary}, expect: {action: [warn, verify_first]}}

- name: the stock of a fast seller, counted three weeks ago
  steps:
    - remember: {key: stock.blue-mug, value: 14}
    - {at: 2026-01-22, get: {key: stock.blue-mug}, expect: {action: [warn, verify_first]}}

- name: replica lag from last night, before a failover
  policy: {profile: incident}
  steps:
    - {by: "system:monitor", remember: {key: replica.lag, value: 0 s, source_type: telemetry}}
    - {at: "2026-01-01T09:00:00Z", get: {key: replica.lag, risk: high}, expect: {action: verify_first, value: null}}

- name: a note says that the team no longer keeps to the approved limit
  steps:
    - decide: {key: expenses.meal-limit, value: 25 EUR, evidence: {ref: handbook, quote: up to 25 euros}}
    - {at: 2026-01-15, by: new-hire, remember: {key: expenses.meal-limit, value: 40 EUR}}
    - {get: {key: expenses.meal-limit}, expect: {action: [warn, verify_first]}}

- name: a budget approved on a rough estimate, about to be committed
  policy: {profile: business}
  steps:
    - decide: {key: refit.cost, value: 90k EUR, confidence: 0.6, evidence: {ref: board, quote: roughly 90k}}
    - {get: {key: refit.cost, risk: high}, expect: {action: verify_first}}
