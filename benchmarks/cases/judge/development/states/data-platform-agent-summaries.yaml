# Model-labelled. A data engineering team's config and decisions; a coding agent's summaries, review comments and plans.
- record: "The production database engine is PostgreSQL 15."
  matches: ["Since prod is on Postgres 15, we can use MERGE here.", "I didn't touch the driver, which already supports the PG15 we run in production.", "| prod | postgres | 15 |"]
  misses: ["The staging database engine is PostgreSQL 15.", "After the upgrade, prod will be on Postgres 15.", "| prod | postgres | 13 |"]
- record: "Decision: all timestamps are stored in UTC and converted only in the dashboard layer."
  matches: ["The tables hold UTC throughout, so leave localisation to the dashboards.", "I removed the timezone cast from the model, because we keep everything in UTC until it's displayed."]
  misses: ["RFC (open): store all timestamps in UTC and convert in the dashboard layer.", "All amounts are stored in euros and converted only in the dashboard layer.", "I had assumed timestamps were stored in UTC, but they turn out to be local."]
- record: "The nightly load start time is 02:30."
  matches: ["The overnight load kicks off at half past two.", "Get your change merged before the nightly load fires at 2:30 am.", "Yesterday's 02:30 load, on its usual nightly schedule, finished without errors."]
  misses: ["The nightly load failed at 02:30.", "We moved the nightly load away from 02:30 to avoid the backups.", "How about starting the nightly load at 02:30?"]
- record: "orders_v2 is the source of truth for revenue, don't use the finance_summary view"
  matches: ["I took revenue from orders_v2, the authoritative table, and stayed away from finance_summary.", "Revenue figures should come out of orders_v2 rather than finance_summary.", "- Canonical revenue source: orders_v2"]
  misses: ["orders_v2 is the source of truth for delivery addresses.", "orders_v2 isn't the source of truth for revenue yet.", "Revenue figures should come out of finance_summary rather than orders_v2."]
- record: "The raw event retention is 90 day."
  matches: ["Raw events are purged once they're ninety days old.", "I can't backfill last year, given that we only keep 90 days of unprocessed events."]
  misses: ["The dashboard shows a 90-day user retention curve built from raw events.", "Legal asked for raw events to be dropped after 90 days, and we declined.", "Audit logs are purged once they're ninety days old."]
- record: "Contributing > Reviews: A schema migration needs approval from two maintainers."
  matches: ["This PR alters a table, so one maintainer's thumbs-up won't do; it takes two.", "Still waiting on the second of the two maintainer sign-offs that migrations require.", "Schema changes: 2 maintainer approvals"]
  misses: ["Two maintainers happened to comment on this schema migration.", "We dropped the two-approval rule for migrations.", "A new dependency needs approval from two maintainers."]
- record: "The default branch is trunk."
  matches: ["I opened the PR against trunk, the repo's default.", "There's no main here; a fresh clone puts you on trunk."]
  misses: ["The default branch was renamed from trunk to main.", "I'm not certain the default branch is trunk.", "The vendor's SDK repo uses trunk as its default branch, unlike ours."]
- record: "test_dedupe_window is flaky, fails about one run in ten, not related to anyone's changes"
  matches: ["The red build is just test_dedupe_window, which fails intermittently whatever you commit.", "Re-run it if test_dedupe_window trips, as that one's unreliable.", "I did not try to fix the flaky test_dedupe_window in this PR."]
  misses: ["test_dedupe_window has been rock solid since we froze the clock.", "test_merge_window is flaky and fails about one run in ten.", "test_dedupe_window fails every time because of your change."]
- record: "The ingest batch size is 5000."
  matches: ["Ingestion works through rows five thousand at a time.", "Memory stayed flat with the 5k batches that ingest uses.", "ingest.batch_size: 5,000 (current)"]
  misses: ["Ingest rejected 5000 rows in the last batch.", "Raising the ingest batch size to 5000 might help.", "Ingestion works through rows five hundred at a time."]
- record: "The Lantern team owns the customer identity pipeline."
  matches: ["Ask Lantern, since customer identity is their pipeline.", "I haven't edited the identity pipeline, which belongs to team Lantern.", "| customer identity | owner: Lantern |"]
  misses: ["Lantern built the customer identity pipeline and later gave it to Harbor.", "The Lantern team reads from the customer identity pipeline.", "Who owns the customer identity pipeline, Lantern or Harbor?"]
- record: "The query timeout is 300 second."
  matches: ["Any query is killed after five minutes.", "Split the join up so that each piece finishes inside the 300s limit on queries."]
  misses: ["The query took 300 seconds.", "The wiki says queries time out at 300 seconds, which is wrong.", "The cache entry for a query lives for 300 seconds."]
- record: "Staging holds only synthetic data; nothing is ever copied there from production."
  matches: ["You won't find that customer in staging, because everything in it is made up.", "With staging being purely generated records, there's no privacy risk in the demo."]
  misses: ["Our goal is for staging to hold only synthetic data one day.", "Staging is refreshed from a production snapshot every week."]
- record: "The orchestrator is Dagster."
  matches: ["I added the job to Dagster, where all our pipelines are scheduled.", "We no longer use cron; Dagster orchestrates everything.", "Orchestration: Dagster"]
  misses: ["We looked at Dagster for orchestration and went with Airflow.", "Dagster is a popular open-source orchestrator.", "If we were on Dagster, this would be a single asset."]
- record: "Runbook > Backfills: Backfills run on the low-priority queue, never on the interactive one."
  matches: ["I'll submit the historical reload to low-priority, as is the rule for backfills.", "Analysts won't be slowed down, because backfills are kept off the interactive queue and go on the low-priority one."]
  misses: ["Model training runs on the low-priority queue, never on the interactive one.", "Under the old runbook, backfills went on the low-priority queue.", "Backfills can use whichever queue is idle."]
- record: "The metrics service port is 9402."
  matches: ["Point the scraper at :9402, where the metrics service listens.", "The firewall wasn't letting through 9402, the metrics service's port.", "metrics svc -> tcp/9402"]
  misses: ["The metrics service bug is ticket 9402.", "The metrics service doesn't listen on 9402 any more.", "metrics svc -> tcp/9420"]
- record: "Ines prefers small PRs, one logical change each, no drive-by refactors"
  matches: ["I split this into three because Ines likes each pull request to do just one thing.", "Keep the tidy-up out of it, as Ines wants compact, single-purpose PRs."]
  misses: ["Does Ines prefer small PRs or one big one?", "Tomas prefers small PRs with one logical change each.", "Ines merged a small PR with one refactor this morning."]
- record: "The warehouse monthly budget is 8000 USD."
  matches: ["We have $8k a month to spend on the warehouse.", "Last month's bill didn't come near our eight-thousand-dollar monthly warehouse allowance.", "| Warehouse | budget/mo | $8,000 |"]
  misses: ["The warehouse cost us 8000 USD last month.", "I've requested a monthly warehouse budget of $8,000.", "| Monitoring | budget/mo | $8,000 |"]
- record: "Email addresses are hashed before they reach the analytics schema."
  matches: ["Analytics only ever sees a digest of each email, not the address itself.", "Join on the hash, since emails are already hashed by the time they land in analytics.", "You can't build a mailing list from the analytics schema, as the addresses arrive hashed."]
  misses: ["TODO: hash email addresses before they reach the analytics schema.", "Phone numbers are hashed before they reach the analytics schema.", "The auditor was told emails are hashed ahead of analytics, yet I found them in clear text."]
- record: "The minimum python version is 3.11."
  matches: ["You need Python 3.11 or newer.", "I used tomllib, which is safe because we don't support anything below 3.11."]
  misses: ["My sandbox has Python 3.11 installed.", "The next major release will require Python 3.11.", "You need Python 3.9 or newer."]
- record: "No deploys on Fridays after noon."
  matches: ["Friday afternoons are off limits for releases.", "I'll hold this until Monday, given the ban on shipping after 12:00 on a Friday."]
  misses: ["The Friday afternoon deploy ban has been lifted.", "No meetings on Fridays after noon.", "There happened to be no deploys last Friday afternoon."]
- record: "The clickstream topic partition count is 24."
  matches: ["Clickstream is split across two dozen partitions.", "More than 24 consumers would sit idle, that being how many partitions the clickstream topic has.", "clickstream: 24 partitions, RF 3"]
  misses: ["Partition 24 of the clickstream topic is lagging.", "The payments topic has 24 partitions.", "Clickstream had 24 partitions prior to the resharding."]
- record: "The supplier feed arrives as a semicolon-separated file in Latin-1."
  matches: ["I set the reader to ISO-8859-1 with ';' as the delimiter, which is how the supplier sends its feed.", "The accents broke because the supplier's semicolon-delimited feed is Latin-1, not UTF-8."]
  misses: ["The supplier feed is comma-separated UTF-8.", "My guess is that the supplier feed is Latin-1 with semicolons, though I haven't seen a sample.", "The bank statement arrives as a semicolon-separated file in Latin-1."]
- record: "The on-call engineer is Yusuf Adair."
  matches: ["Yusuf Adair has the pager.", "If it breaks again, wake Yusuf, who's on call.", "I didn't restart it myself but escalated to the current on-call, Y. Adair."]
  misses: ["Yusuf Adair was on call during the March outage.", "Yusuf Adair is on a call with an engineer.", "Yusuf offered to take on-call if nobody else can."]
- record: "Style guide > Naming: Table names are plural and in snake_case."
  matches: ["I renamed CustomerOrder to customer_orders to follow our plural, snake-case convention for tables.", "We name tables in the plural, lower case with underscores."]
  misses: ["Column names are singular and in snake_case.", "The team never agreed on plural snake_case table names."]
- record: "The state of the new attribution flag is off."
  matches: ["Nobody sees the new attribution logic, as its flag is disabled.", "new_attribution = false (live value)", "It's safe to merge while the new attribution toggle remains switched off, as it is today."]
  misses: ["If errors climb, we'll turn the new attribution flag off.", "new_attribution = true (live value)", "The numbers from the new attribution flag are off by a few percent."]
- record: "We keep the monolithic loader. Splitting it into services was considered and rejected in the architecture review."
  matches: ["The loader stays in one piece, since the architecture review said no to breaking it up.", "I won't propose loader microservices, as that idea has already been turned down in favour of the monolith."]
  misses: ["The architecture review approved splitting the loader into services.", "The review has yet to decide whether we keep the monolithic loader.", "We keep the monolithic scheduler; splitting it was rejected."]
- record: "The coverage threshold is 85 percent."
  matches: ["CI fails anything with under 85% of lines tested.", "I added two tests to get us back over the required eighty-five percent coverage."]
  misses: ["Coverage on this branch is 85 percent.", "An 85% coverage gate was discussed at the retro but not adopted.", "The disk alert threshold is 85 percent."]
- record: "Contractors get read-only access to the warehouse."
  matches: ["As a contractor you can query the warehouse but not change it.", "Her insert was denied because warehouse accounts for contractors can only read.", "| Contractor | warehouse | read |"]
  misses: ["| Contractor | warehouse | read, write |", "Interns get read-only access to the warehouse.", "Contractors had read-only warehouse access until security revoked it altogether."]
- record: "The backup region is eu-north-1."
  matches: ["Our backups are kept in eu-north-1.", "Restore from eu-north-1, where the backup copies live, rather than from the primary."]
  misses: ["The primary region is eu-north-1.", "eu-north-1 would be a cheaper place for the backups.", "Our backups are kept in eu-west-3."]
- record: "blocked: churn model retrain is waiting on labels from the CRM team"
  matches: ["We can't retrain the churn model until CRM sends over its labels.", "- Churn retrain: stalled, CRM labels outstanding", "I worked on the docs instead, with the churn retraining still held up by CRM's missing labels."]
  misses: ["The churn retrain was waiting on CRM's labels, which came in this morning.", "- Churn retrain: stalled, no GPU quota", "The CRM team is waiting on scores from the churn model."]
- record: "The freshness target of the sales dashboard is 15 minute."
  matches: ["The sales dashboard is meant to be no more than a quarter of an hour behind.", "An hourly job can't meet the 15-min freshness goal we have for the sales board."]
  misses: ["The sales dashboard was down for 15 minutes.", "Is 15 minutes the freshness target for the sales dashboard?"]
- record: "Secrets are read from the vault at start-up, so a rotated key needs a restart."
  matches: ["Bounce the worker after rotating, because it only fetches secrets when it boots.", "The new key wasn't picked up since vault values are loaded just once, on launch."]
  misses: ["Secrets are hot-reloaded from the vault, so a rotated key needs no restart.", "Before the sidecar, secrets were read at start-up and each rotation meant a restart.", "Log levels are read at start-up, so a change needs a restart."]
