# Model-labelled. Infrastructure settings as sentences; engineers and coding agents.
- record: "The db pool size is 20."
  matches: ["How many connections do we keep open to the database?", "is the db pool 50", "sql connection cap per app"]
  misses: ["How big is the db on disk?", "thread pool size", "How long do we wait for a database connection?"]
- record: "The sso enabled is true."
  matches: ["Can people log in through their company identity provider?", "do we have single sign-on", "is sso switched off"]
  misses: ["Is mfa enabled?", "Which vendor provides our single sign-on?", "sso certificate expiry"]
- record: "The backup schedule is nightly."
  matches: ["How often do we snapshot the data?", "are backups weekly", "Is a safety copy taken every night?"]
  misses: ["Where do the snapshots go?", "reindex schedule"]
- record: "The log retention is 45 day."
  matches: ["How far back can I search the logs?", "when are old log lines purged"]
  misses: ["metrics retention", "How verbose is logging?"]
- record: "The log level prod is warn."
  matches: ["How verbose is logging on the live system?", "is prod logging at debug"]
  misses: ["what's the log level in staging", "Where do the live system's logs end up?"]
- record: "The autoscale min replicas is 3."
  matches: ["What's the fewest pods we ever run?", "does it scale to zero", "replica floor"]
  misses: ["What's the most pods we ever run?", "autoscale max replicas", "What CPU load triggers scaling?"]
- record: "The http client retry count is 4."
  matches: ["How many more goes does a failed outbound call get?", "do we retry http requests"]
  misses: ["How long is the pause between http retries?", "http client timeout"]
- record: "The cache ttl is 300 second."
  matches: ["How long until a cached entry goes stale?", "cache expiry", "Do cached values live for a whole day?"]
  misses: ["dns ttl", "How much memory can the cache use?", "What's our hit ratio?"]
- record: "The api rate limit is 600 request per minute."
  matches: ["How fast can I call before getting throttled?", "when do clients get 429s", "Is the API rate limited?"]
  misses: ["What's the API payload limit?", "How fast does the API respond?", "email sending rate limit"]
- record: "The primary region is Frankfurt."
  matches: ["Where are we mainly hosted?", "Is our main data centre in Germany?", "primary region?"]
  misses: ["Where do we fail over to?", "primary domain", "What does Frankfurt cost us a month?"]
- record: "The session idle timeout is 25 minute."
  matches: ["How long can I be away before I'm signed out?", "inactivity logout", "Do idle sessions expire?"]
  misses: ["How many sessions can one user have?", "db idle timeout", "How long does a reset link work?"]
- record: "The deploy strategy is blue green."
  matches: ["How do we roll out new releases?", "are deploys rolling updates or blue/green"]
  misses: ["Who may deploy?", "branching strategy"]
- record: "The repo default branch is trunk."
  matches: ["Is it main or master here?", "what do PRs target by default", "default branch name"]
  misses: ["Is the default branch protected?", "repo default licence", "Where's the code hosted?"]
- record: "The pr required approvals is 2."
  matches: ["How many reviewers must sign off before I merge?", "Can I merge with no review?", "approvals needed on a pull request"]
  misses: ["How many approvals does a purchase need?", "which pr checks are required", "Do we squash when merging?"]
- record: "The worker memory limit is 2 GiB."
  matches: ["How much RAM can a background job runner use?", "at what point does a worker get OOM killed"]
  misses: ["worker cpu limit", "How much RAM can the web frontend use?"]
- record: "The healthcheck path is /livez."
  matches: ["Which URL tells me the service is up?", "liveness probe endpoint", "is the health check at /status"]
  misses: ["healthcheck interval", "Which URL exposes metrics?", "How many failed probes cause a restart?"]
- record: "The oncall rotation length is 1 week."
  matches: ["How long do I carry the pager?", "Does on-call change hands weekly?"]
  misses: ["Who has the pager?", "key rotation length"]
- record: "The login lockout attempts is 6."
  matches: ["How many wrong passwords before I'm blocked?", "failed sign-in limit"]
  misses: ["How long does a login lockout last?", "Who can unblock my account?"]
- record: "The storage encryption at rest is true."
  matches: ["Is data on disk encrypted?", "are stored files kept in plaintext"]
  misses: ["Is traffic encrypted in transit?", "Who holds the storage encryption keys?"]
- record: "The ci job timeout is 50 minute."
  matches: ["When does a hanging build get killed?", "longest a pipeline job may run"]
  misses: ["How many ci jobs run in parallel?", "cron job timeout"]
- record: "The trace sample rate is 5 percent."
  matches: ["What share of requests get traced?", "Do we record spans for every single call?"]
  misses: ["Where can I view traces?", "audio sample rate"]
- record: "The queue broker is RabbitMQ."
  matches: ["What do we use for messaging between services?", "is our broker Kafka"]
  misses: ["Which RabbitMQ version are we on?", "how deep can the queue get"]
- record: "The maintenance window start is Sunday 02:00."
  matches: ["When does planned downtime begin?", "does maintenance start on Saturday"]
  misses: ["When does planned downtime finish?", "Who announces the maintenance window?"]
- record: "The disk alert threshold is 85 percent."
  matches: ["How full does a volume get before we're paged?", "disk space alarm level"]
  misses: ["cpu alert threshold", "How full is the disk right now?"]
- record: "The ssh root login is false."
  matches: ["Can I shell in as the superuser?", "is root allowed over ssh"]
  misses: ["Is ssh agent forwarding allowed?", "Which port do I shell in on?"]
- record: "The coverage min is 80 percent."
  matches: ["How much of the code must be exercised by tests?", "coverage gate", "Do we demand 100% coverage?"]
  misses: ["Which tool measures coverage?", "How long do the tests take?", "min uptime percent"]
- record: "The dr rto is 4 hour."
  matches: ["How quickly must we be back up after a disaster?", "recovery time objective"]
  misses: ["How much data can we afford to lose in a disaster?", "when was the last dr drill"]
- record: "The billing service owner is Team Heron."
  matches: ["Who looks after the invoicing backend?", "does Heron own billing", "who do i ping about a billing service bug"]
  misses: ["Who's the search service owner?", "What language is the billing service in?", "who leads Team Heron"]
- record: "The server timezone is UTC."
  matches: ["Are the machines' clocks on local Chicago time?", "what tz do the hosts use"]
  misses: ["Which NTP source do the hosts use?", "server locale"]
- record: "The webhook signing algo is HMAC SHA256."
  matches: ["How are callback payloads authenticated?", "Are webhooks signed?"]
  misses: ["password hashing algo", "How often is the webhook signing secret changed?"]
