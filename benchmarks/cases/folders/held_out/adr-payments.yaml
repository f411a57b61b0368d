# Model-labelled, over a folder written for this project.

- name: adr-payments
  steps:
    - {at: 2026-06-01T00:00:00Z, sync: {path: adr-payments}}
    # Answered, in words near the record's.
    - {ask: {question: "How do we store amounts?"}, expect: {action: answer, from: 0002-store-amounts-in-minor-units}}
    - {ask: {question: "How are percentage fees rounded?"}, expect: {action: answer, from: 0002-store-amounts-in-minor-units}}
    - {ask: {question: "How do I correct a wrong ledger entry?"}, expect: {action: answer, from: 0003-double-entry-ledger}}
    - {ask: {question: "Why didn't we use QLDB for the ledger?"}, expect: {action: answer, from: 0003-double-entry-ledger}}
    - {ask: {question: "How long do we keep idempotency keys?"}, expect: {action: answer, from: 0005-idempotency-keys}}
    - {ask: {question: "Are idempotency keys in Redis or in a table?"}, expect: {action: answer, from: 0005-idempotency-keys}}
    - {ask: {question: "Can support take card details over the phone?"}, expect: {action: answer, from: 0006-keep-card-data-out-of-our-systems}}
    - {ask: {question: "What did we decide about storing card numbers?"}, expect: {action: answer, from: 0006-keep-card-data-out-of-our-systems}}
    - {ask: {question: "How are webhooks signed?"}, expect: {action: answer, from: 0008-webhook-delivery}}
    - {ask: {question: "Do webhooks arrive in order?"}, expect: {action: answer, from: 0008-webhook-delivery}}
    - {ask: {question: "Should I call the Kafka producer directly from my service?"}, expect: {action: answer, from: 0010-outbox-and-kafka}}
    - {ask: {question: "Who investigates reconciliation breaks?"}, expect: {action: answer, from: 0011-settlement-reconciliation}}
    - {ask: {question: "Where are the raw settlement reports archived?"}, expect: {action: answer, from: 0011-settlement-reconciliation}}
    - {ask: {question: "How big is the reserve we hold back from new merchants?"}, expect: {action: answer, from: 0012-rolling-payout-schedule}}
    - {ask: {question: "How many engineers have to approve a decision record?"}, expect: {action: answer, from: 0001-keep-a-log-of-design-decisions}}
    - {ask: {question: "What are Kafka topics partitioned by?"}, expect: {action: answer, from: 0010-outbox-and-kafka}}
    # Answered by a successor: the words fit the superseded record best.
    - {ask: {question: "Which message broker do services publish payment events to?"}, expect: {action: answer, from: 0010-outbox-and-kafka}}
    - {ask: {question: "What is the minimum payout amount?"}, expect: {action: answer, from: 0012-rolling-payout-schedule}}
    # Answered, in other words.
    - {ask: {question: "Which database holds our books?"}, expect: {action: [answer, warn], from: 0003-double-entry-ledger}}
    - {ask: {question: "Who gets the leftover cent when a sum is shared between several parties?"}, expect: {action: [answer, warn], from: 0002-store-amounts-in-minor-units}}
    - {ask: {question: "What stops a customer from being billed two times when the client retries?"}, expect: {action: [answer, warn], from: 0005-idempotency-keys}}
    - {ask: {question: "Which payment processor are we with?"}, expect: {action: [answer, warn], from: 0006-keep-card-data-out-of-our-systems}}
    - {ask: {question: "When do we give up on a callback URL that keeps erroring?"}, expect: {action: [answer, warn], from: 0008-webhook-delivery}}
    - {ask: {question: "Which serialisation format do our events use?"}, expect: {action: [answer, warn], from: 0010-outbox-and-kafka}}
    - {ask: {question: "Is our streaming platform self-hosted or managed?"}, expect: {action: [answer, warn], from: 0010-outbox-and-kafka}}
    - {ask: {question: "How do we check that our books agree with what the processor actually paid us?"}, expect: {action: [answer, warn], from: 0011-settlement-reconciliation}}
    - {ask: {question: "How soon after a sale does a seller see the cash?"}, expect: {action: [answer, warn], from: 0012-rolling-payout-schedule}}
    - {ask: {question: "Who signs off on very large disbursements?"}, expect: {action: [answer, warn], from: 0012-rolling-payout-schedule}}
    - {ask: {question: "Should I edit an old ADR when it no longer holds?"}, expect: {action: [answer, warn], from: 0001-keep-a-log-of-design-decisions}}
    - {ask: {question: "How can a shop verify that a notification really came from us?"}, expect: {action: [answer, warn], from: 0008-webhook-delivery}}
    # The topic is there, the answer is not.
    - {ask: {question: "Which PostgreSQL version does the ledger run on?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How often is the ledger backed up?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the maximum length of an idempotency key?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "When does our contract with Adyen end?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the request timeout for a webhook delivery?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which IP addresses are webhooks sent from?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How many brokers does the Kafka cluster have?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "At what replication lag does the Debezium alert fire?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Where are the SFTP credentials for the settlement report kept?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which bank do we use for payouts?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What fee does a merchant pay for a chargeback?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the rate limit of the public API?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Who did our last PCI DSS penetration test?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How does a merchant change the bank account their payouts go to?"}, expect: {action: verify_first, record: null}}
    # Not there at all.
    - {ask: {question: "Which feature flag service do we use?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Should I write the Android app in Kotlin or Flutter?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What did we decide about dark mode?"}, expect: {action: verify_first, record: null}}
    # Only a proposed record answers.
    - {ask: {question: "At what fraud score do we decline a charge?"}, expect: {action: verify_first, abstention: pending_only}}
    - {ask: {question: "How do we version the public API?"}, expect: {action: verify_first, abstention: pending_only}}
    - {ask: {question: "How long does an old API version stay supported?"}, expect: {action: verify_first, abstention: pending_only}}
