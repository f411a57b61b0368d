# Model-labelled. Decision records of a grocery chain's data platform; analysts and data engineers.
- record: "Choosing a warehouse: Month-end queries on the shared MySQL server ran for hours and slowed down the tills in every shop."
  matches: ["What slowed down the tills?", "Did reporting ever affect checkout?", "where did month end queries run before"]
  misses: ["Which cloud data warehouse did we pick?", "Which MySQL version was the shared server on?", "How many tills does a shop have?"]
- record: "Choosing a warehouse: We picked Snowflake because each department can have its own compute without copying the data."
  matches: ["Why did we pick Snowflake?", "Which cloud data warehouse did we pick?", "does finance have to share compute with marketing"]
  misses: ["How long before idle compute shuts off?", "Which region is Snowflake hosted in?", "How do I request a Snowflake role?"]
- record: "Choosing a warehouse: Compute suspends itself after two idle minutes and resumes when the next query comes in."
  matches: ["When does compute suspend itself?", "Do I have to wake the cluster by hand?", "How long before idle compute shuts off?"]
  misses: ["Did reporting ever affect checkout?", "After how many minutes is a running query cancelled?", "What size is the default compute?"]
- record: "Choosing a warehouse: Spending now depends on usage, so every query must carry a tag naming the department to be charged."
  matches: ["Why must every query carry a tag?", "Is the bill a flat fee?", "how does chargeback work"]
  misses: ["Do I have to wake the cluster by hand?", "Which department spends the most?", "What is the monthly spending cap?"]
- record: "Scheduling pipelines: Cron started each job at a fixed time, even when the job that fed it had not finished."
  matches: ["What was the trouble with cron?", "Did the old scheduler wait for upstream work?", "jobs ran on incomplete input, why"]
  misses: ["What is our orchestrator?", "Which server held the crontab?", "How many cron jobs were there?"]
- record: "Scheduling pipelines: Dagster will run all pipelines; unlike our Airflow trial, it let analysts test an asset on a laptop in seconds."
  matches: ["Why Dagster and not Airflow?", "What is our orchestrator?", "should I write an airflow dag for my new pipeline"]
  misses: ["How many retries does a failed step get?", "What is the URL of the Dagster UI?", "How do I backfill an asset in Dagster?"]
- record: "Scheduling pipelines: A failed step is retried twice, after which a message goes to the data-alerts channel in Slack."
  matches: ["How many retries does a failed step get?", "Where are we notified when a job gives up?", "does the first failure ping slack"]
  misses: ["What was the trouble with cron?", "How long is the pause between retries?", "Who is in the data-alerts channel?"]
- record: "Transformations: Three teams each had their own SQL for net sales, and the board was shown three different figures."
  matches: ["Why was the board shown different figures?", "Was there a single definition of net sales?", "revenue numbers didn't reconcile, background"]
  misses: ["What are the modelling layers?", "What were net sales last quarter?", "How often does the board meet?"]
- record: "Transformations: Business logic is written as dbt models, so each definition is reviewed, tested and kept in version control."
  matches: ["Why is business logic written in dbt?", "Which tool do we transform data with?", "where should a metric definition go"]
  misses: ["Can a dashboard read from staging?", "Are we on dbt Cloud or dbt Core?", "How long does a full dbt run take?"]
- record: "Transformations: Models sit in three layers named staging, intermediate and marts, and dashboards may read only from marts."
  matches: ["What are the modelling layers?", "Can a dashboard read from staging?", "which layer do I point BI at"]
  misses: ["Was there a single definition of net sales?", "Are marts built as tables or views?", "How many models are in staging?"]
- record: "Transformations: Analysts can no longer create tables by hand in production, and even a small fix takes a pull request."
  matches: ["Can analysts create tables by hand in production?", "Does a one-line change need a PR?", "How do I get a tiny fix into prod?"]
  misses: ["What are the modelling layers?", "Who reviews analysts' pull requests?", "How many tables are in production?"]
- record: "Loading stock data: Nightly full exports missed deleted rows and left stock levels up to a day out of date."
  matches: ["What did the nightly exports miss?", "How stale could inventory figures get?", "did the batch dump pick up deletes"]
  misses: ["Which CDC tool do we use?", "What file format were the nightly exports in?", "How many rows does the stock table have?"]
- record: "Loading stock data: Debezium streams changes from the binary log, because that adds no query load to the source database."
  matches: ["Why does Debezium read the binary log?", "Which CDC tool do we use?", "do we poll the source tables for changes"]
  misses: ["How are removed rows represented?", "How long is the binary log retained?", "How do I restart the Debezium connector?"]
- record: "Loading stock data: A row removed at the source stays in the raw table with its is_deleted column set to true."
  matches: ["What happens to a row removed at the source?", "How are removed rows represented?", "soft or hard deletes in raw"]
  misses: ["How stale could inventory figures get?", "Who may query the raw table?", "Is the raw table clustered by date?"]
- record: "Dashboards: Shop managers received their figures as emailed spreadsheets, which they could not open on the handheld terminals."
  matches: ["How did shop managers receive their figures?", "Did the old reports work on handhelds?", "what was wrong with mailing excel files"]
  misses: ["Which BI tool do we have?", "Who emailed the spreadsheets?", "What operating system do the handheld terminals run?"]
- record: "Dashboards: We host Metabase ourselves, as Tableau licences for four hundred shop managers were beyond the budget."
  matches: ["Why don't we use Tableau?", "Which BI tool do we have?", "metabase saas or self hosted"]
  misses: ["Can a manager see another branch's numbers?", "Who upgrades Metabase?", "How much is a Tableau licence?"]
- record: "Dashboards: Row-level permissions limit each manager to their own shop, while regional directors see every shop in their region."
  matches: ["What do regional directors see?", "Can a manager see another branch's numbers?", "RLS rules for store staff"]
  misses: ["Did the old reports work on handhelds?", "How many regions are there?", "Can a manager export a dashboard to PDF?"]
- record: "Loyalty card privacy: An audit found shoppers' email addresses in plain text in twelve tables that any analyst could read."
  matches: ["What did the audit find?", "Were customer emails ever exposed internally?", "how many tables had unmasked pii"]
  misses: ["How are emails pseudonymised?", "Which firm carried out the audit?", "How many shoppers hold a loyalty card?"]
- record: "Loyalty card privacy: Emails are replaced on ingestion by a keyed SHA-256 hash, which hides them yet still allows joins between tables."
  matches: ["Why are emails replaced by a hash?", "How are emails pseudonymised?", "can I still join on the masked email"]
  misses: ["How does marketing contact a segment?", "How often is the hash key rotated?", "Are phone numbers hashed on ingestion too?"]
- record: "Loyalty card privacy: Marketing can no longer pull mailing lists itself and must hand a segment's hashes to the CRM team for sending."
  matches: ["Can marketing pull mailing lists itself?", "How does marketing contact a segment?", "got a list of hashed shoppers, who sends the campaign"]
  misses: ["What did the audit find?", "How long does the CRM team take to send a mailing?", "What is the smallest segment allowed?"]
- record: "Supplier file checks: A supplier once sent prices in pence instead of pounds, and the margin report was wrong for a week."
  matches: ["Why was the margin report wrong for a week?", "Has a vendor ever mixed up currency units?", "incident behind validating supplier feeds"]
  misses: ["What happens to a file that fails validation?", "Which supplier sent prices in pence?", "What is our target margin?"]
- record: "Supplier file checks: Incoming files are validated with Soda, whose YAML checks are simple enough for buyers to write themselves."
  matches: ["Why do we validate files with Soda?", "Which data quality tool do we use?", "do you need to be an engineer to add a check"]
  misses: ["Has a vendor ever mixed up currency units?", "How many Soda checks are there?", "What is the size limit for incoming files?"]
- record: "Supplier file checks: A file that fails any check is moved whole to the quarantine folder, and none of its rows are loaded."
  matches: ["What happens to a file that fails validation?", "Do the good rows of a bad file get imported?", "where do I find rejected feeds"]
  misses: ["Which data quality tool do we use?", "When is the quarantine folder emptied?", "Is the supplier told when a file fails?"]
- record: "Supplier file checks: Until a corrected file arrives, reports keep using that supplier's last good prices and show a yellow warning."
  matches: ["Which prices do reports use until a corrected file arrives?", "Do reports go blank when a vendor's feed is rejected?", "yellow warning on report meaning"]
  misses: ["do you need to be an engineer to add a check", "How soon must a supplier send a corrected file?", "Who chases the supplier for a correction?"]
