# Model-labelled. Decision records of a payments backend, against other records, wiki lines and engineers' remarks.
- record: "ADR 4: Ledger storage > Decision: The ledger is stored in PostgreSQL."
  matches: ["All our double-entry books live in DynamoDB tables, there is no relational store behind them.", "Architecture > Ledger: The ledger's database is MySQL 8.", "nothing in this company runs on postgres"]
  misses: ["ADR 4: Ledger storage > Considered options: Store the ledger in DynamoDB.", "ADR 9: Session storage > Decision: Sessions are stored in Redis.", "We don't keep the ledger in a document store, it's relational."]
- record: "ADR 6: Money > Decision: Amounts are held as integers in minor units. Floating point is never used for money."
  matches: ["Prices and balances are doubles throughout, rounded on display.", "Feel free to use a float for the fee amount."]
  misses: ["ADR 6: Money > Context: The prototype held amounts as floats, and we lost cents in reconciliation.", "Fraud scores are held as floating point numbers.", "For example, EUR 12.50 is stored as 1250."]
- record: "ADR 11 > Status: Accepted"
  matches: ["ADR 11 was turned down and never adopted.", "ADR 11 > Status: Rejected", "the eleventh ADR is still just a proposal, nobody has signed off"]
  misses: ["ADR 12 > Status: Rejected", "ADR 11 > Deciders: Ines, Kwabena", "Nobody objected to ADR 11, so it went through."]
- record: "Services talk to the settlement engine only through the message queue; it exposes no synchronous API."
  matches: ["Checkout calls the settlement engine's REST endpoint and blocks until it answers.", "Settlement also has a gRPC interface for callers who need an immediate reply."]
  misses: ["Services talk to the risk engine only through its synchronous API.", "Rejected alternative: a REST API on the settlement engine. It would couple checkout's uptime to settlement's.", "The settlement engine also writes an audit line for each message it consumes."]
- record: "ADR 15: Identifiers > Decision outcome: Chosen option: UUIDv7 for payment IDs, because they sort by time."
  matches: ["A payment's ID is an auto-incrementing bigint.", "We went with Snowflake IDs for payments instead of any kind of UUID.", "Payment identifiers are fully random and carry no ordering at all."]
  misses: ["ADR 15: Identifiers > Pros and cons > Auto-increment: Good, because payment IDs are short. Bad, because they leak our volume.", "Invoice numbers are sequential integers instead of UUIDs.", "Payment IDs are 128 bits long."]
- record: "The refunds service is owned by Team Heron."
  matches: ["Ownership: service: refunds, owning team: Kestrel", "refunds is an orphan, no team has it", "Heron has nothing to do with the service that gives customers their money back."]
  misses: ["The disputes service is owned by Team Kestrel.", "Team Heron also owns the payouts service.", "Team Kestrel calls the refunds service but doesn't maintain it."]
- record: "Idempotency keys expire after 24 hours."
  matches: ["We remember an idempotency key forever, so a replay is safe at any time.", "The idempotency key ttl is 7 day."]
  misses: ["Password reset links expire after 2 hours.", "An idempotency key lasts a day, no longer.", "Idempotency keys may be up to 64 characters."]
- record: "ADR 19: Card data > Decision: Full card numbers must never be written to our own storage or logs. We keep the processor's token and the last four digits."
  matches: ["It's fine to dump the whole PAN into the debug log while you chase a bug.", "Teams may save the complete card number in our orders table provided it's encrypted.", "We retain no part of the card number, not even the final digits."]
  misses: ["Bank account numbers are stored in full, encrypted at rest.", "It's fine to show the last four digits on a receipt.", "ADR 19: Card data > Context: Running our own vault would let us store full card numbers, at the price of a much wider audit."]
- record: "Webhooks are delivered at least once, so a merchant may see duplicates."
  matches: ["Merchants are guaranteed never to get the same webhook twice.", "Webhook delivery is fire and forget: one attempt, at most once."]
  misses: ["Merchants should deduplicate on the event ID.", "Webhooks are not delivered in order.", "SMS receipts are sent at most once."]
- record: "The gateway accepts Visa and Mastercard."
  matches: ["Mastercard isn't a network the gateway can take.", "gateway is Visa only"]
  misses: ["The gateway accepts American Express.", "The gateway doesn't accept Diners Club.", "The kiosk terminal is Visa only."]
- record: "ADR 2: Repository layout > Decision: All backend services live in a single monorepo."
  matches: ["Each backend service has a Git repository of its own.", "The payouts backend service is kept in a separate repo from the other services.", "We decided against a monorepo for the backend and we don't have one."]
  misses: ["The iOS app lives in its own repository.", "ADR 2: Repository layout > Context: Back when each service had its own repository, a shared change took eleven pull requests.", "Each backend service has a directory of its own."]
- record: "Timestamps in the database are in UTC, except statement cut-offs, which are stored in the merchant's local time."
  matches: ["The created_at column in the database holds Berlin wall-clock time.", "Statement cut-offs are stored in UTC like everything else."]
  misses: ["Statement cut-offs are not stored in UTC.", "The dashboard displays timestamps in the viewer's local time.", "Database timestamps have microsecond precision."]
- record: "Public API versions go in the URL path (/v2/charges)."
  matches: ["Public API URLs carry no version; clients pick one with a request header.", "Our public API is unversioned."]
  misses: ["Option B, not chosen: put the public API version in an Accept header.", "Internal RPC schemas are unversioned.", "To list payouts on the second version, request /v2/payouts."]
- record: "ADR 23 > Consequences: Ledger entries are append-only. A mistake is corrected by posting a reversing entry, never by editing."
  matches: ["If a posting has the wrong amount, support just overwrites the row in the ledger.", "Admins are allowed to delete bad ledger entries.", "Ledger lines stay editable until month end."]
  misses: ["Merchant profiles are edited in place.", "Once written, a ledger line can't be changed.", "Admins are allowed to post a reversing entry without a second approver."]
- record: "Production runs the reconciliation job once a day, at 02:00 UTC."
  matches: ["prod recon kicks off every hour on the hour", "The daily reconciliation in production starts at 05:30 UTC.", "Live reconciliation has no schedule; somebody has to start it by hand each time."]
  misses: ["Staging runs the reconciliation job once a day, at 06:00 UTC.", "Production runs the export job every hour.", "prod recon takes about 40 min"]
- record: "We chose optimistic locking for wallet balances: a version column, and a retry on mismatch. No row locks are taken."
  matches: ["Every wallet balance update first grabs an exclusive lock on the row and holds it until commit.", "Wallet balances have no concurrency control, the last writer simply wins."]
  misses: ["We weighed pessimistic row locks for wallet balances and dropped the idea after the load test.", "We chose pessimistic locking for payout batches.", "A wallet update that loses the race is retried up to three times."]
- record: "Exchange rates come from one provider, Quillfx."
  matches: ["We average three vendors' feeds to get each FX rate.", "Our currency conversion data is supplied by Ratebarn."]
  misses: ["Sanctions lists come from one provider, Ratebarn.", "Exchange rates are refreshed every ten minutes.", "Ratebarn quoted us less for exchange rates but we didn't sign."]
- record: "ADR 27: Feature flags > Decision: Build a small flag service in house rather than buy one."
  matches: ["The outcome on feature toggles was to pay for a hosted vendor and write nothing ourselves.", "ADR 27 decides that we buy a flag service rather than build one."]
  misses: ["ADR 28: Error tracking > Decision: Buy a hosted service rather than build one.", "ADR 27: Feature flags > Alternatives: A hosted vendor would give us a UI on day one.", "Flags should be removed within two releases."]
- record: "The fraud check fails open: if the scorer is unreachable, the payment goes ahead."
  matches: ["When the fraud scorer is down we decline everything.", "No payment is ever authorised without a fraud score.", "A scorer outage parks all payments in a queue until it's back."]
  misses: ["The sanctions check fails closed: if the screener is unreachable, the payment is stopped.", "If the scorer returns a high score, the payment does not go ahead.", "A scorer outage doesn't block customers from paying."]
- record: "Schema migrations are forward-only; we don't write down migrations."
  matches: ["Every migration must ship with a script that undoes it.", "Contributing > Database: A schema change without a matching down step will not be merged."]
  misses: ["To undo a schema change, add a new migration that reverses it.", "Application deploys can be rolled back in one click.", "Every migration must ship with a test."]
- record: "The payouts worker is written in Go."
  matches: ["payouts worker = pure Kotlin", "There isn't a line of Go in the payouts worker."]
  misses: ["The billing worker is written in Kotlin.", "The load tests for the payouts worker are written in Python.", "The payouts worker is a compiled binary with no runtime to install."]
- record: "ADR 31: Tenancy > Decision: All merchants share one schema, and rows are separated by a merchant_id column with row-level security."
  matches: ["Each merchant gets a dedicated database.", "We isolate customers by giving every merchant a schema of its own, so no table holds rows from two of them."]
  misses: ["ADR 31: Tenancy > Considered options: One database per merchant.", "Each merchant gets a dedicated API key.", "A query without a merchant context returns no rows."]
- record: "Sandbox API keys start with sbx_."
  matches: ["The prefix on every test-environment API key is demo_.", "You can't tell a sandbox key by looking at it, they have no prefix."]
  misses: ["Live API keys start with prd_.", "Sandbox API keys never expire.", "Sandbox webhook secrets start with whk_."]
- record: "Changes to the fee calculator need two approving reviews."
  matches: ["One thumbs-up is enough to merge anything, fee calculator included.", "You can push fee calculator changes without review."]
  misses: ["Changes to the docs need one approving review.", "Changes to the fee calculator also need a changelog entry.", "A single approval won't get a fee calculator change merged."]
- record: "The checkout service depends on the pricing library."
  matches: ["Checkout doesn't use the pricing lib, directly or indirectly.", "Nothing depends on the pricing library, it's dead code."]
  misses: ["The checkout service depends on the tax library.", "The pricing library doesn't depend on the checkout service.", "The invoicing service depends on the pricing library."]
- record: "ADR 35: Events > Decision: Events on the bus are encoded as Protobuf."
  matches: ["Everything we publish to the bus is plain JSON text.", "The event bus encoding is Avro.", "Bus messages are human-readable, no binary formats."]
  misses: ["Webhook bodies are encoded as JSON.", "ADR 35: Events > Context: Avro is the usual choice for an event bus and two of us have used it before.", "Events on the bus are compressed with zstd."]
- record: "Our primary region is Frankfurt, with a cold standby in Dublin."
  matches: ["Dublin is the primary and Frankfurt the standby.", "We run active-active, both regions take live traffic all the time.", "There's no second region to fail over to."]
  misses: ["Dublin serves no traffic in normal operation.", "Our head office is in Lisbon.", "The card processor's primary region is Virginia."]
- record: "ADR 40: Hosting > Context and decision: We looked at Kubernetes, at serverless functions and at plain virtual machines. Kubernetes is what most candidates know, but with four engineers we can't staff a cluster. The API therefore runs on plain virtual machines behind a load balancer."
  matches: ["The API runs on Kubernetes behind a load balancer.", "For anyone new: there are no servers to log in to, because the whole API is a set of serverless functions that the cloud provider starts on demand.", "ADR 40 never considered serverless functions."]
  misses: ["The API does not run on Kubernetes.", "For anyone new: the API machines are rebuilt from an image on each deploy, so don't leave anything on their disks that you want to keep.", "The card processor's API runs on Kubernetes."]
- record: "The default currency for new merchants is EUR."
  matches: ["The default currency for new merchants is GBP.", "There is no default currency for new merchants."]
  misses: ["New merchants can switch to GBP in settings.", "Anyone who signs up starts out in euros.", "The default language for new merchants is English."]
- record: "Partial refunds are allowed on captured payments."
  matches: ["Partial refunds are not allowed on captured payments.", "Once the money is captured it's all or nothing, you can only give back the full amount."]
  misses: ["Partial refunds are not allowed on uncaptured payments.", "Once the money is captured you can give back some of it or all of it."]
