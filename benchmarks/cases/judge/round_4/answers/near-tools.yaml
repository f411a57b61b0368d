# Model-labelled. Passages that name a tool, and questions for its kind.
- record: "Background jobs: Jobs run on Sidekiq."
  matches: ["Which job queue do we use?", "What runs our background tasks?"]
  misses: ["Which CI service do we use?", "How many jobs run a day?"]
- record: "Schedule workflows: Chosen option: \"Prefect\", because it is simple to run."
  matches: ["Which workflow orchestrator do we use?", "Why Prefect?"]
  misses: ["Which CI service do we use?", "Which secrets manager do we use?", "Do we use Prefect Cloud?"]
- record: "Builds: Every push is built by GitHub Actions."
  matches: ["Which CI service do we use?", "What runs our pipeline on push?"]
  misses: ["Which cloud provider do we use?", "Which issue tracker do we use?", "How long does a build take?"]
- record: "Secrets are kept in HashiCorp Vault."
  matches: ["Which secrets manager do we use?", "Where do credentials live?"]
  misses: ["Which password hash do we use?", "Which CDN do we use?", "Is Vault backed up?"]
- record: "Events: Services publish to NATS."
  matches: ["Which message broker do we use?", "How do services send events?"]
  misses: ["Which serialization format do we use?", "Which email provider do we use?", "Where is NATS hosted?"]
- record: "Encode messages with Protobuf: Messages are no longer human-readable."
  matches: ["Which serialization format do we use?", "Can people read the raw messages?"]
  misses: ["Which message broker do we use?", "What is the maximum message size?", "How long are messages kept?"]
- record: "Static assets are served through Fastly."
  matches: ["Which CDN do we use?", "What serves static files?"]
  misses: ["Which DNS provider do we use?", "Which bundler do we use?", "What does Fastly cost?"]
- record: "In development, outgoing mail is caught by MailHog."
  matches: ["Where does mail go in development?", "Will my laptop send real emails?"]
  misses: ["Which email provider do we use in production?", "Which SMS provider do we use?", "Which port does MailHog use?"]
- record: "Code is formatted by Black and checked by Pylint."
  matches: ["Which Python formatter do we use?"]
  misses: ["Which test runner do we use?", "Which type checker do we use?", "What is the line length?"]
- record: "Notebooks: Analysts write notebooks in Jupyter, which saves JSON files."
  matches: ["What do analysts write notebooks in?", "Which notebook tool do we use?"]
  misses: ["Which Python formatter do we use?", "Which BI tool do we use?", "Which Python version do we use?"]
- record: "Track experiments in Weights & Biases: Every run logs its metrics."
  matches: ["Which experiment tracker do we use?", "Where do training metrics go?"]
  misses: ["Which gradient boosting library do we use?", "Is Weights & Biases backed up?", "Does it require a login?"]
- record: "Data checks: Considered Options: Soda, hand-written SQL"
  matches: ["Which options were considered for data checks?"]
  misses: ["Which experiment tracker do we use?", "Which CDC tool do we use?", "How do I mute a check?"]
- record: "The API is a Django app behind Gunicorn."
  matches: ["Which web framework do we use?", "Which app server do we run?"]
  misses: ["Which frontend framework do we use?", "Which Django version do we run?", "Which load balancer do we use?"]
- record: "Exceptions are reported to Rollbar."
  matches: ["Which error tracker do we have?", "Where do crashes show up?"]
  misses: ["Which metrics dashboard do we use?", "Who gets paged?"]
- record: "Latency graphs are on the Grafana board."
  matches: ["Which metrics dashboard do we use?", "Where can I see latency?"]
  misses: ["Which log store do we use?", "What is our latency target?", "Who maintains Grafana?"]
- record: "Outbound calls are stubbed with WireMock."
  matches: ["Which HTTP mocking library do we use?", "How do tests fake external APIs?"]
  misses: ["Which HTTP client do we use?", "What is the timeout on outbound calls?"]
- record: "Integration tests run against a real MySQL in Docker."
  matches: ["Do tests use a real database?", "Which database do the tests run on?"]
  misses: ["Which HTTP mocking library do we use?", "How do I run tests in parallel?", "How is the production database backed up?"]
- record: "Flags are toggled in LaunchDarkly."
  matches: ["Where do I switch a feature on?"]
  misses: ["Which analytics tool do we use?", "How many flags are there?", "Who pays for LaunchDarkly?"]
- record: "Staff sign in through Okta, and the app receives a token."
  matches: ["Which identity provider do we use?", "How do staff log in?"]
  misses: ["Does Okta require two-factor?", "When do tokens expire?"]
- record: "Infrastructure is described in Pulumi."
  matches: ["Which IaC tool do we use?", "How do we provision cloud resources?"]
  misses: ["Which cloud provider do we use?", "Which container runtime do we use?", "Where is the Pulumi state stored?"]
- record: "The site is hosted on Render in Oregon."
  matches: ["Where is the site hosted?", "Which hosting platform do we use?"]
  misses: ["Why did we choose Render?", "Why is the site called that?", "Where is the registry hosted?"]
- record: "Queries go through Prisma."
  matches: ["Which ORM do we use?", "How does the app talk to the database?"]
  misses: ["Which migration naming do we use?", "Is Prisma slow?"]
- record: "Full-text search is served by Meilisearch."
  matches: ["Which search engine do we use?", "What powers search?"]
  misses: ["Which cache do we use?", "How often is the index rebuilt?", "Which NoSQL database do we use?"]
- record: "Card payments go through Adyen."
  matches: ["Who processes cards?"]
  misses: ["Which invoicing tool do we use?", "What fee does Adyen take?", "What did we decide about partial refunds?"]
- record: "The frontend is bundled with Vite."
  matches: ["Which bundler do we use?", "What builds the JavaScript?"]
  misses: ["Which frontend framework do we use?", "What is the bundle size limit?"]
- record: "End-to-end tests are written in Cypress."
  matches: ["Which browser testing tool do we use?", "What are the e2e tests written in?"]
  misses: ["Which unit test runner do we use?", "Which load testing tool do we use?", "How long do the e2e tests take?"]
- record: "Row changes are streamed by Debezium."
  matches: ["Which CDC tool do we use?", "How do database changes get replicated?"]
  misses: ["Which BI tool do we use?", "Where are the docs published?", "How many brokers do we have?"]
- record: "History of a dimension is kept with snapshots."
  matches: ["How do we handle slowly changing dimensions?", "How is dimension history kept?"]
  misses: ["Which CDC tool do we use?", "How often are snapshots taken?", "Which backup tool do we use?"]
- record: "Model files are saved in the ml-artifacts bucket."
  matches: ["Where are model files saved?", "Which bucket holds the models?"]
  misses: ["Where is the signing key stored?", "Where is the schema registry hosted?", "Who labels the images?"]
- record: "Webhook bodies are signed with HMAC."
  matches: ["Can a partner verify a webhook?"]
  misses: ["How often is the signing secret rotated?", "Is there a size limit on bodies?", "What is the webhook timeout?"]
- record: "A failed job is retried five times, and then parked."
  matches: ["How many times is a failed job retried?", "What happens when a job keeps failing?"]
  misses: ["What is the timeout of a job?", "Which task queue do we use?", "Who is told about parked jobs?"]
- record: "Production is released by pushing a version tag."
  matches: ["How do I ship to production?", "What triggers a release?"]
  misses: ["How do I roll back?", "How do I bump a dependency?", "Who may push tags?"]
- record: "Never edit a merged migration; add a new one on top."
  matches: ["Can I edit a merged migration?", "How do I fix a mistake in an old migration?"]
  misses: ["How do I bump a library to a newer version?", "How do I resolve two migration heads?", "How do I ship to production?"]
- record: "Forecast metrics: We do not use RMSE, which overweights outliers."
  matches: ["Why don't we use RMSE?", "Do we use RMSE?"]
  misses: ["Why don't we use Prophet?", "Does the forecast use weather data?", "Do we need GPUs?"]
- record: "Style: SQL keywords are written in upper case."
  matches: ["How are SQL keywords written?", "Should SELECT be lower case?"]
  misses: ["Why do we write SQL keywords in upper case?", "Which SQL formatter do we use?", "How are tables named?"]
- record: "Topics: Topics are named team.entity.version."
  matches: ["How should I name a new topic?", "What is the naming scheme for topics?"]
  misses: ["What is the retention on topics?", "How should I name a branch?", "Who may create topics?"]
- record: "Privacy: Access to the sensitive dataset is granted by the privacy lead, and lapses after a month."
  matches: ["Who grants access to the sensitive dataset?", "How long does access last?"]
  misses: ["Who do I tell about a breach?", "What is the retention period on logs?", "How do we mask emails?"]
- record: "Imports: Vendors upload their catalogues as CSV to our FTP server."
  matches: ["How do vendors send us their catalogues?", "What format are vendor catalogues in?"]
  misses: ["What happens when a catalogue is late?", "What is the FTP hostname?", "How big may a catalogue be?"]
- record: "Large tables must be partitioned by day."
  matches: ["Do large tables need partitioning?", "What did we decide about partitioning?"]
  misses: ["What did we decide about clustering keys?", "What is our monthly warehouse bill?", "How far back can we restore a table?"]
- record: "Lists use opaque cursors instead of page numbers."
  matches: ["How does pagination work?", "Can I ask for page 3?"]
  misses: ["What is the maximum page size?", "How does sorting work?", "How does filtering work?"]
