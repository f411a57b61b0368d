# What every later release must rule at `now`. A case has one of `get`, `ask` and `check`, its arguments under `with`,
# and perhaps an actor under `as`. Lists hold ids, `record` is an id, and `abstains` is the reason.
now: 2026-05-02T12:05:00Z
rulings:
  # A quorum, a scope whose spelling became an alias, and both axes of time. The policy's zone is Berlin's.
  - {get: launch.price, action: answer, value: 6000, unit: EUR, record: price-2, history: [price-1], rejected: [price-absurd], exceptions: [price-de]}
  - {get: launch.price, with: {scope: {market: DE}}, action: answer, value: 4500, record: price-de}
  - {get: launch.price, with: {scope: {market: FR}}, value: 6000}
  - {get: launch.price, with: {as_of: "2026-02-28T22:59:00Z"}, value: 5000, upcoming: [price-2]}
  - {get: launch.price, with: {as_of: "2026-02-28T23:00:00Z"}, value: 6000}
  - {get: launch.price, with: {known_at: "2026-01-15", as_of: "2026-04-01"}, value: 5000, policy: 1}
  - {get: launch.date, action: verify_first, abstains: pending_only, pending: [date-proposed], policy: 2}
  - {ask: "What is the sticker price in Germany?", value: 4500}
  # Imports.
  - {get: card.fee, action: answer, value: "1.25", unit: EUR, history: [fee-2024, fee-2023], rejected: [fee-never]}
  - {get: card.fee, with: {as_of: "2024-07-01"}, value: "1.10"}
  - {get: card.fee, with: {as_of: "2023-07-01"}, value: "0.90"}
  - {get: card.fee, with: {as_of: "2022-07-01"}, abstains: not_yet}
  - {get: office.city, action: verify_first, abstains: conflict}
  - {get: retry.plan, value: {tries: 3, waits: [1, 5], jitter: false}}
  # A temporary value, a successor under another key, and a reader's limits.
  - {get: refund.window, action: answer, value: 30, pending: [refund-proposed]}
  - {get: refund.window, with: {as_of: "2026-04-03"}, value: 60, record: refund-easter}
  - {get: refund.window, as: "agent:support", value: 30, pending: []}
  - {get: launch.price, as: "agent:support", abstains: no_record}
  - {get: support.line, action: archive_only, abstains: ended}
  - {get: support.channel, value: chat}
  # What limits the action.
  - {check: Delete the production database, action: block, blocked: [ban]}
  - {check: Order more coffee, action: answer}
  - {get: payroll.total, action: block, value: null, record: payroll}
  - {get: churn.rate, action: warn, value: 4, unit: "%"}
  - {get: churn.rate, with: {risk: high}, action: verify_first}
  - {get: mascot.name, action: answer_context, record: mascot}
  - {get: refund.summary, action: answer_context, record: gist}
  - {get: lead.count, action: warn, value: 12}
  # Retiring, retracting, reverting and erasing.
  - {get: trial.length, action: archive_only, abstains: ended}
  - {get: trial.length, with: {as_of: "2026-03-20"}, value: 14}
  - {get: team.size, value: 8, history: []}
  - {get: desk.count, value: 20}
  - {get: backup.hour, action: answer, value: 3}
  - {get: desk.colour, action: answer, value: teal}
  - {get: customer.phone, abstains: ended, history: [phone-old]}
  # Synced files: changed, removed and put back, removed, moved, and proposals.
  - {get: lunch.budget, action: answer, value: 15}
  - {get: parking.spaces, action: answer, value: "4"}
  - {get: gym.days, abstains: ended}
  - {get: dress.code, value: casual, record: dress}
  - {get: garden.beds, abstains: pending_only}
  - {get: canteen.days, abstains: no_record}
  # An elevation, and live checks that succeeded, went stale and failed.
  - {get: deploy.window, value: weekdays}
  - {get: deploy.window, with: {scope: {service: payments}}, value: frozen, overruled: [deploy]}
  - {get: deploy.window, with: {scope: {service: payments}, as_of: "2026-05-06"}, value: weekdays}
  - {get: licence.seats, action: answer, value: 38}
  - {get: licence.seats, with: {as_of: "2026-05-02T13:00:00Z"}, action: verify_first}
  - {get: app.version, action: verify_first, value: null}
  # Groups, ranges, lists, changes, a rename and a private scope.
  - {get: delivery.fee, action: answer, value: 9, exceptions: [ship-globex, ship-light, ship-gold]}
  - {get: delivery.fee, as: "agent:sales", value: 9, exceptions: [ship-light, ship-gold]}
  - {get: ship.fee, with: {scope: {customer: Acme}}, action: answer, record: ship-gold}
  - {get: delivery.fee, with: {scope: {market: DE, weight: 1999 g}}, action: answer, value: 4}
  - {get: delivery.fee, with: {scope: {market: FR, weight: 2 kg}}, action: answer, value: 9}
  - {get: support.hours, with: {scope: {customer: Acme}}, value: 24, pending: [fewer-hours]}
  - {get: support.hours, with: {scope: {customer: Acme}, as_of: "2026-04-01"}, abstains: no_record}
  # A rule with patterns.
  - {check: "$ touch vendor/b.c", action: block, blocked: [vendor]}
  - {check: "$ touch vendor/README", action: answer}
