# Model-labelled. Sentences of a parcel carrier's architecture decision records, under their titles; engineers old and new.
- record: "ADR 3: Use PostgreSQL for shipment data > Decision: Shipments, stops and scans will be stored in a single PostgreSQL cluster."
  matches: ["Which database holds the shipments?", "are scans in mongo", "Is parcel data relational or NoSQL?"]
  misses: ["Where are the proof-of-delivery photos stored?", "how often is the postgresql cluster backed up", "Who proposed ADR 3?"]
- record: "ADR 3: Use PostgreSQL for shipment data > Alternatives considered: DynamoDB was rejected because dispatchers need ad hoc joins across depots."
  matches: ["Why not Dynamo?", "Did we look at any key-value store for shipments?", "what was wrong with amazons nosql db for us"]
  misses: ["Why was CockroachDB rejected?", "How many dispatchers are there across the depots?", "what would dynamodb have cost"]
- record: "ADR 7: Events between services > Decision: Services publish domain events to Kafka, keyed by tracking number so that one parcel's events stay in order."
  matches: ["Which message broker?", "What's the partition key?", "Can a consumer rely on seeing the updates for a given parcel in sequence?"]
  misses: ["How long does Kafka keep domain events?", "How is a tracking number generated?", "Which serialisation format do the events use?"]
- record: "ADR 7: Events between services > Consequences: Delivery is at least once, so every consumer must be idempotent."
  matches: ["Could my handler get the same message twice?", "do we have exactly-once semantics", "I'm writing a listener that charges a fee on each event. Must I guard against duplicates?"]
  misses: ["How many delivery attempts does a driver make at least?", "how many consumers are there", "I'm writing a consumer that charges a fee on each event. How should I name its group?"]
- record: "ADR 9: Monorepo > Status: Superseded by ADR 21."
  matches: ["Is the monorepo decision still in force?", "What replaced ADR 9?"]
  misses: ["Why did we choose a monorepo in the first place?", "Is ADR 19 still in force?", "What replaced ADR 21?"]
- record: "ADR 11: Driver app platform > Decision: We will build the driver app in Flutter, with one codebase for Android and iOS."
  matches: ["Is the couriers' phone app native?", "Do I need to learn Dart to work on the driver app?", "does the driver app run on iphones"]
  misses: ["What is the customer app built in?", "Which phones do we issue to drivers?", "how is the driver app distributed"]
- record: "ADR 12: Offline scanning > Context: Drivers lose signal in basements and on rural rounds, sometimes for an hour, and scans made in that time were being lost."
  matches: ["What problem made us add an offline mode?", "Where do couriers tend to have no reception?", "why were scans going missing"]
  misses: ["How are conflicts resolved when offline scans sync?", "Which mobile network are the drivers on?", "how many parcels were lost last year"]
- record: "ADR 12: Offline scanning > Decision: Scans are written to SQLite on the handset first and uploaded when a connection returns."
  matches: ["What happens if a driver scans a parcel with no signal?", "on-device storage engine", "Does a scan go straight to the server?"]
  misses: ["Is the SQLite file on the handset encrypted?", "What happens if a barcode is too damaged to scan?", "handset battery life"]
- record: "ADR 14: Public API style > Decision: Partners get REST with JSON, described in OpenAPI. gRPC is for calls between our own services only."
  matches: ["Can a merchant integrate over gRPC?", "What protocol do internal services use to call each other?", "is there a swagger spec for the external api"]
  misses: ["How do partners authenticate to the REST API?", "What's the deadline on gRPC calls between our services?", "is the public api free to use"]
- record: "ADR 15: API versioning > Decision: The major version goes in the URL path, not in a header."
  matches: ["Is it /v2/labels or an Accept header?", "How does a client say which API version it wants?"]
  misses: ["How long is an old major version supported?", "Does the API key go in the URL or in a header?", "What's the current major version?"]
- record: "ADR 16: Identifiers > Decision: New tables use UUIDv7 primary keys, which sort by creation time and can be minted without a round trip."
  matches: ["Should my new table have an auto-increment id?", "why v7 uuids", "Can I order rows by id to get them chronologically in a new table?"]
  misses: ["Should new tables have singular or plural names?", "When will the old tables be moved to UUIDv7?", "who holds the primary keys to the depot"]
- record: "ADR 18: Staff sign-in > Decision: All internal tools delegate login to Keycloak over OIDC; none keeps its own passwords."
  matches: ["What's our identity provider for employees?", "I'm knocking together a little admin page for the depot managers and was going to give it a users table with hashed passwords, as that's the quickest thing. Is that how we do it here, or is there something central?", "saml or openid connect"]
  misses: ["How do parcel recipients log in to the tracking site?", "I'm knocking together a little admin page for the depot managers and they keep complaining that the other internal tools sign them out halfway through a shift. How long does a Keycloak session last here, and can it be extended?", "keycloak version"]
- record: "ADR 20: Hosting > Consequences: Running on ECS Fargate spares us operating Kubernetes, at the price of being tied to AWS."
  matches: ["Which cloud are we on?", "Do we have a k8s cluster to look after?", "downside of fargate for us"]
  misses: ["What's the price of our Fargate usage per month?", "Which AWS region are we running in?", "Who operates the depot Wi-Fi?"]
- record: "ADR 22: Route optimisation > Decision: We buy rather than build, licensing the Wayfold solver for three years."
  matches: ["Did we write our own routing engine?", "Whose software plans the rounds?", "how long is the wayfold contract"]
  misses: ["Did we buy or build the address validator?", "How long does the solver take to optimise a route?", "how much is the wayfold licence"]
- record: "ADR 23: Deleting customer records > Decision: Rows are removed outright. We do not use a deleted_at flag, since erasure requests must leave nothing behind."
  matches: ["Do we soft delete customers?", "Why is there no deleted_at on the customer table?", "if someone invokes their right to be forgotten is the row really gone"]
  misses: ["How quickly must an erasure request be answered?", "Who is permitted to delete customer records?", "how are duplicate customer records merged"]
- record: "ADR 24: Feature flags > Deciders: Imre Salko, Thandi Brook, the platform guild."
  matches: ["Who made the call on feature toggles?", "Was Thandi involved in ADR 24?"]
  misses: ["Which feature flag service was decided on?", "Who decided ADR 25?", "Who is in the platform guild?"]
- record: "ADR 26: Tenancy > Decision: Merchants share one schema. Every row carries merchant_id and row-level security enforces the separation."
  matches: ["Does each shop get its own database?", "What stops one tenant from reading another's data?", "multi-tenancy model"]
  misses: ["How many merchants do we have?", "What's the performance cost of row-level security?", "When does the tenancy on the warehouse end?"]
- record: "ADR 27: Tracking page rendering > Decision: The page is rendered on the server, because many recipients open it from a text message on old, slow phones."
  matches: ["Is the tracking page an SPA?", "Why SSR for parcel tracking?", "do ppl get to the tracking page from an sms link"]
  misses: ["Is the merchant dashboard rendered on the server?", "Which provider sends recipients the text message?", "how often does the tracking page refresh"]
- record: "ADR 29: Secrets > Decision: Credentials are kept in Vault and injected at start-up. They never appear in images or in the repository."
  matches: ["Where should the new carrier API key live?", "can i bake the db password into the dockerfile", "How does a service get its secrets?"]
  misses: ["How often are credentials in Vault rotated?", "Which repository do we push images to?", "why is start-up so slow"]
- record: "ADR 30: Deployments > Decision: A new version first takes 5% of traffic and is rolled back automatically if its error rate rises."
  matches: ["Do we do canary releases?", "Does a human have to revert a release that starts throwing 500s?", "what share of users sees a fresh deploy first"]
  misses: ["Are deployments allowed on Fridays?", "How is a database migration rolled back?", "what's our error rate this month"]
- record: "ADR 31: Reporting > Context: Month-end finance queries on the primary have twice slowed label printing to a halt."
  matches: ["What prompted the reporting ADR?", "Have analytics workloads ever hurt production?", "why did labels stop printing at month end"]
  misses: ["Which BI tool does finance use for reporting?", "What model are the label printers?", "when are month-end figures due"]
- record: "ADR 31: Reporting > Consequences: Dashboards may lag the live system by up to fifteen minutes."
  matches: ["Are the reports real-time?", "How stale can the numbers on a dashboard be?", "A parcel was delivered a moment ago and the dashboard doesn't count it yet. Expected?"]
  misses: ["How long may a dashboard take to load?", "Who can create dashboards?", "The live system was down for fifteen minutes. Is there a postmortem?"]
- record: "ADR 33: Backend languages > Decision: New services are written in Go. Existing Java services are maintained but not rewritten."
  matches: ["Can I start my new microservice in Rust?", "Are we going to port the JVM stuff?", "language for greenfield backend work"]
  misses: ["Which Go web framework do new services use?", "How many Java services exist?", "language for the web front end"]
- record: "ADR 34: Address search > Revisit when: We will reconsider a dedicated search engine if p95 lookup latency exceeds 300 ms."
  matches: ["What would make us think again about Elasticsearch or the like for addresses?", "trigger for reopening adr 34"]
  misses: ["What is p95 address lookup latency today?", "Where do we buy our address data?", "trigger for reopening adr 43"]
- record: "ADR 1: Record architecture decisions > Decision: Accepted records are immutable. To change course, write a new one that links to the old."
  matches: ["May I edit an ADR after it has been approved?", "We've changed our minds on an earlier design decision. How do I document that?", "how to supersede an adr"]
  misses: ["Who has to accept an ADR?", "Are accepted scan records immutable in the database?", "adr template location"]
- record: "ADR 36: Booking across services > Decision: A booking is a saga with compensating steps; two-phase commit is ruled out."
  matches: ["How do we keep things consistent when a booking spans several services?", "Do we use distributed XA transactions for bookings?", "what undoes the earlier steps if a booking fails halfway"]
  misses: ["What compensation does a customer get for a missed booking?", "Is two-factor login needed to make a booking?", "how far ahead can you book a pickup"]
- record: "ADR 38: Labels > Decision: Labels are generated as ZPL for thermal printers, with PDF as a fallback for office printers."
  matches: ["What do we send to a Zebra?", "Can a small seller with just an inkjet print our labels?", "label output formats"]
  misses: ["What size are the labels?", "Which library generates the PDF?", "invoice output formats"]
- record: "ADR 40: Live van positions > Alternatives considered: WebSockets were dropped in favour of server-sent events, as the data flows one way only and some depot proxies block upgrades."
  matches: ["Why SSE?", "How does the map get van locations pushed to it?", "Is there a reason we don't use websockets for the vans?"]
  misses: ["How often does a van report its position?", "Which vendor makes the depot proxies?", "Is there a reason we don't use Google's map tiles for the vans?"]
- record: "ADR 41: Rewrite of the rating engine > Status: Proposed, awaiting review by the pricing team."
  matches: ["Has the rating engine rewrite been approved?", "Who are we waiting on for ADR 41?"]
  misses: ["Why does the rating engine need a rewrite?", "How long would the rating engine rewrite take?", "Who leads the pricing team?"]
- record: "ADR 42: Logging > Decision: Each line is one JSON object and includes the trace id. Recipients' names and addresses are left out."
  matches: ["Are our logs structured?", "Can I find a customer by searching the logs for her street?", "how do i tie log lines to one request"]
  misses: ["Where are the JSON logs shipped to?", "Are recipients' names printed on the label?", "how long do we keep logs"]
