# Model-labelled. A data platform's repository: runbooks, table docs, config keys as sentences, and agent instruction files.
- record: "The warehouse production max connections is 200."
  matches: ["Prod warehouse caps out at 500 simultaneous connections.", "There's no ceiling on connections to the live warehouse."]
  misses: ["The warehouse staging max connections is 40.", "The warehouse production min connections is 10.", "We usually see about 60 connections on the prod warehouse."]
- record: "Tables > fct_orders: One row per order."
  matches: ["The grain of fct_orders is the line item, so an order with three products appears three times.", "fct_orders holds daily totals per shop, not individual orders."]
  misses: ["Tables > fct_order_lines: One row per line item.", "No order appears twice in fct_orders.", "Tables > fct_orders: Partitioned by order date."]
- record: "AGENTS.md > Generated code: Never edit files under gen/ by hand. Change the schema and regenerate."
  matches: ["Small manual tweaks in gen/ are fine.", "To fix a type in gen/models.py, open the file and patch it directly.", "You may hand-edit any file in this repository, generated or not."]
  misses: ["Files under src/ are edited by hand.", "Files under gen/ are committed to the repository.", "It's fine to read gen/ to see what the types look like."]
- record: "All our pipelines are scheduled by Airflow."
  matches: ["The clickstream pipeline is triggered from a plain crontab, outside any orchestrator.", "Dagster is our one scheduler for pipelines.", "we dont use airflow"]
  misses: ["All our pipelines are monitored in Grafana.", "Design notes > Why not Dagster: it schedules pipelines well, but nobody here knows it.", "Years ago the pipelines were scheduled by cron."]
- record: "Raw events are kept for 90 days and then deleted."
  matches: ["We never throw away raw events.", "Retention: dataset: raw events, kept for: 13 months", "unprocessed event data gets purged after a week"]
  misses: ["Aggregated events are kept for five years.", "Raw events are kept in Parquet.", "We don't hold raw events indefinitely."]
- record: "Columns > customers.email: nullable, not unique."
  matches: ["Every row in customers is guaranteed to have an email.", "A constraint stops two customers from sharing an email address.", "email is the primary key of customers"]
  misses: ["Columns > customers.id: not nullable, unique.", "Columns > staff.email: required and unique.", "Some customers have no address in the email column."]
- record: "Runbook > Backfills: The orders loader is idempotent, so it is safe to rerun for the same day."
  matches: ["Running the orders loader twice for one date doubles the rows.", "Never rerun the orders load for a day that's already in, it corrupts the table."]
  misses: ["Running the refunds loader twice for one date doubles the rows.", "A second run of the orders loader doesn't create duplicates.", "Runbook > Backfills: Tell the analytics channel before you start a large one."]
- record: "Analysts have read-only access to the production schema."
  matches: ["Analysts can update and drop tables in the production schema.", "The analyst role can't even see production data, in any schema."]
  misses: ["Analysts have write access to the scratch schema.", "Data engineers have write access to the production schema.", "Analysts can't insert into production tables."]
- record: "The ingest retry backoff is exponential."
  matches: ["Ingest waits a constant five seconds between all its attempts.", "Ingest never retries."]
  misses: ["The export retry backoff is linear.", "Each ingest retry waits twice as long as the last.", "The ingest retry jitter is true."]
- record: "Metrics > Active user: someone who has placed an order in the last 30 days. Logging in does not count."
  matches: ["Anyone who signs in is counted as an active user, whether or not they buy.", "The active user metric looks back over 7 days."]
  misses: ["Metrics > Engaged user: someone who has logged in during the last 7 days.", "A person who merely browses isn't an active user.", "Active users are reported by country."]
- record: "The staging warehouse contains only synthetic data."
  matches: ["Staging's warehouse is refreshed each night with a copy of real customer records.", "careful, the names and addresses in the staging warehouse belong to actual people"]
  misses: ["The production warehouse contains real customer data.", "The staging warehouse is rebuilt each night.", "Nothing in the staging warehouse comes from actual customers."]
- record: "Python dependencies in this repo are managed with uv; don't use Poetry."
  matches: ["Add new Python packages to this repo through Poetry.", "This repo's Python dependency manager is pipenv."]
  misses: ["JavaScript dependencies in this repo are managed with pnpm.", "The old reporting repo uses Poetry.", "Commit uv.lock whenever dependencies change."]
- record: "The exporter can write CSV and Parquet."
  matches: ["Parquet output is something the exporter can't do.", "The exporter produces JSON Lines and nothing else."]
  misses: ["The exporter can write JSON Lines.", "The importer reads only CSV.", "The exporter can't write Excel workbooks."]
- record: "Alerts > Freshness alerts for the finance mart page the on-call engineer at any hour."
  matches: ["Nobody gets woken for stale finance mart data; it just opens a ticket for the morning.", "There is no freshness alerting on the finance mart."]
  misses: ["Alerts > Freshness alerts for the marketing mart go to a chat channel and page no one.", "Finance mart freshness alerts are also posted in chat.", "On-call rotates each Wednesday."]
- record: "Secrets are fetched from Vault at run time and must never be committed, even encrypted."
  matches: ["Check the encrypted credentials file into the repo alongside the DAG.", "Passwords may go in version control as long as they're sealed with SOPS."]
  misses: ["Non-secret settings are committed in settings.yaml.", "Commit the Vault path of a secret, not its value.", "Options we dropped: committing secrets encrypted with SOPS."]
- record: "The clicks topic has 12 partitions."
  matches: ["Topics: name: clicks, partitions: 48", "clicks is a single-partition topic"]
  misses: ["Topics: name: searches, partitions: 48", "The clicks topic has 3 replicas.", "A dozen partitions make up the clicks topic."]
- record: "Revenue figures in the mart exclude VAT."
  matches: ["The mart's revenue numbers are gross, with value-added tax still in them.", "Mart revenue includes all taxes."]
  misses: ["Revenue figures in the mart include shipping fees.", "Prices in the product feed include VAT.", "Mart revenue is net of value-added tax."]
- record: "dim_product keeps history: a change closes the old row and opens a new one."
  matches: ["dim_product is overwritten in place, so you can't see what a product used to be called.", "There's exactly one row per product in dim_product no matter how often it changes."]
  misses: ["dim_store keeps no history: a change overwrites the row.", "Filter dim_product on is_current to get one row per product.", "dim_product is a type 2 slowly changing dimension."]
- record: "Merging to main deploys the models to production automatically, with no manual step."
  matches: ["Models don't reach prod until someone presses the release button after the merge.", "Model deploys to production happen only on a weekly train, regardless of when you merge."]
  misses: ["Merging to main doesn't apply Terraform changes; those need a manual step.", "Opening a pull request deploys the models to a preview schema.", "Merging to main also rebuilds the docs site."]
- record: "The CRM is the source of truth for account names; the warehouse only mirrors them."
  matches: ["Account names are mastered in the warehouse and pushed out to the CRM.", "Where the billing system and the CRM disagree on an account's name, billing is authoritative."]
  misses: ["The billing system is the source of truth for account balances.", "To correct an account name, edit it in the CRM instead of the warehouse.", "Account names sync every 15 minutes."]
- record: "Naming > Staging models are prefixed stg_."
  matches: ["Staging model names must begin with src_.", "We put no prefix on any model; the folder tells you the layer."]
  misses: ["Naming > Intermediate models are prefixed int_.", "stg_payments is an example of a staging model.", "Naming > Staging models use plural nouns."]
- record: "The query cache enabled is false in production."
  matches: ["Prod serves repeated queries out of its query cache.", "Query caching is on in every environment."]
  misses: ["The query cache enabled is true in development.", "The query log enabled is true in production.", "Production doesn't cache queries."]
- record: "Postmortem 14 > Root cause: The outage was caused by an expired TLS certificate on the broker. Disk space was not a factor."
  matches: ["Incident 14 happened because the broker's disk filled up.", "All certs were valid throughout the outage in postmortem 14.", "We never established why the outage in postmortem 14 happened."]
  misses: ["Postmortem 15 > Root cause: The outage was caused by a full disk on the broker.", "Postmortem 14 > Timeline: At first we suspected disk space.", "Postmortem 14 > Impact: No events were lost."]
- record: "Malformed rows are sent to a quarantine table and the load carries on."
  matches: ["One bad row aborts the entire load.", "Rows that don't parse are silently dropped and not saved anywhere."]
  misses: ["If the source file is missing, the load aborts.", "Quarantined rows are reviewed on Mondays.", "A bad row doesn't stop the load."]
- record: "Notebooks may not be run as production jobs, apart from the quarterly forecast notebook."
  matches: ["Any notebook can be scheduled in prod if its author wants.", "The ban on notebooks in production has no exceptions."]
  misses: ["The quarterly forecast notebook runs as a production job.", "Notebooks may be run against the dev warehouse.", "Rewrite your churn notebook as a module before it goes to prod."]
- record: "Yusuf is the sole maintainer of the lineage crawler."
  matches: ["lineage crawler maintainers: Dagny, Pilar", "Yusuf and Mei look after the lineage crawler together."]
  misses: ["Yusuf is the sole maintainer of the cost dashboard.", "Dagny wrote the first version of the lineage crawler.", "Pilar uses the lineage crawler daily."]
- record: "Weeks in all reports start on Monday."
  matches: ["The sales report's week runs Sunday through Saturday.", "The reports first day of week is sunday."]
  misses: ["Sunday is the last day of a reporting week.", "Weekly reports are emailed on Tuesday.", "The fiscal year starts in February."]
- record: "The nightly snapshot is written to the lake-archive bucket and nowhere else."
  matches: ["The nightly snapshot is written to the lake-cold bucket.", "We also keep a second copy of each nightly snapshot on the office NAS, written by the same job, in case the cloud account is ever locked."]
  misses: ["The weekly export is written to the lake-cold bucket.", "We also test a restore from the nightly snapshot once a month, into a throwaway database, so that we know it works before we need it.", "There's just one destination for the nightly snapshot."]
- record: "Pull requests in this repo are always squash-merged."
  matches: ["Pull requests in this repo are always rebase-merged.", "Pull requests in this repo are never squash-merged.", "Every commit on your branch is preserved individually on main."]
  misses: ["Each PR becomes a single commit.", "Pull requests in the infra repo are always rebase-merged.", "Feel free to rebase your branch while it's in review."]
