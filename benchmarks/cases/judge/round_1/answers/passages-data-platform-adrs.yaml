# Model-labelled. Decision records of a data platform; analysts and data engineers.
- record: "Schedule the pipelines: Chosen option: \"Dagster\", because it models tables as assets and can be run on a laptop without containers."
  matches: ["Which orchestrator do we use?", "What made us pick Dagster?", "Can pipelines be run locally without Docker?"]
  misses: ["Who administers Dagster?", "What time do the pipelines run?", "How do I add a sensor in Dagster?", "Are we on Dagster's paid plan?"]
- record: "Schedule the pipelines: Airflow was set aside because upgrading it had cost us a full sprint on each of the last two occasions."
  matches: ["Why not Airflow?", "Were Airflow upgrades painful?", "did we stick with airflow"]
  misses: ["What schedules the pipelines now?", "Which Airflow version did we last run?", "How long is a sprint?"]
- record: "Central analytics store: We will load all sources into Snowflake, with separate compute for loading, modelling and dashboards so they cannot starve each other."
  matches: ["What's our data warehouse?", "Can a heavy load job slow the dashboards down?", "Why is compute split three ways?", "which DWH"]
  misses: ["How many Snowflake credits do we burn a month?", "Which region is Snowflake in?", "Why not BigQuery?"]
- record: "Transform after loading: Raw data lands untouched and all business logic lives in dbt models, so history can be rebuilt when a definition changes."
  matches: ["ETL or ELT?", "Where should I put the logic for a new metric?", "Do we clean data before it lands?"]
  misses: ["Do we use dbt Core or Cloud?", "How long does a full rebuild take?", "How are dbt models named?"]
- record: "Replicate the orders database: Debezium will tail the write-ahead log, replacing the nightly dump that missed rows deleted during the day."
  matches: ["Which CDC tool do we use?", "What was wrong with the nightly dump?", "How do changes in orders get captured?"]
  misses: ["What's the replication lag?", "How do I restart the Debezium connector?", "How large is the orders database?"]
- record: "Tables in the lake: Chosen option: \"Apache Iceberg\", since both Trino and Spark can write to it and columns can be renamed without rewriting files."
  matches: ["Which table format did we choose?", "Does renaming a column mean a full rewrite?", "Can Trino write to the lake tables?"]
  misses: ["Which Iceberg catalog do we use?", "How often are snapshots expired?", "What was wrong with Hudi?"]
- record: "Dashboards for the business: We will offer Metabase to all staff, accepting weaker modelling in return for questions that need no SQL."
  matches: ["What's our BI tool?", "Do I have to know SQL to build a chart?", "What trade-off came with Metabase?"]
  misses: ["What's the Metabase URL?", "How often do dashboards refresh?", "Can I embed a Metabase chart in our product?"]
- record: "Protect personal data: Email addresses and phone numbers are hashed at ingestion, and only the privacy role can read the original values."
  matches: ["How do we handle PII?", "Who can see real customer emails?", "Why does the phone column look like gibberish?"]
  misses: ["Which hash algorithm is used for emails?", "How do I apply for the privacy role?", "How long do we keep personal data?"]
- record: "Event contracts: Producers publish Avro with backward compatibility enforced by the registry, so a change that would break consumers is refused."
  matches: ["Which serialisation format do events use?", "What stops me shipping a breaking schema change?", "what compatibility mode is set"]
  misses: ["Where does the registry run?", "Why not Protobuf?", "How many events do producers publish a day?"]
- record: "Track customer history: Each change of address or plan adds a new row with valid_from and valid_to, rather than overwriting the old one."
  matches: ["Is the customer dimension SCD type 2?", "Can I see which plan someone was on last spring?", "what are valid_from and valid_to for"]
  misses: ["How many customers changed plan?", "Is valid_to null on the current row?", "How does a customer change their address?"]
- record: "Stay with batch: Flink was rejected for now, because no consumer needs figures fresher than an hour and nobody here knows the JVM."
  matches: ["Why don't we do stream processing?", "Does anyone need real-time numbers?", "are we adopting flink"]
  misses: ["What would Flink have cost?", "What batch size do we use?", "Did we evaluate Materialize?"]
- record: "Pull from SaaS tools: Bad, because Fivetran bills by active rows, and one Salesforce resync could double the monthly invoice."
  matches: ["What's the drawback of Fivetran?", "How does Fivetran charge us?", "Could a full CRM reload get expensive?"]
  misses: ["How much is the Fivetran invoice in dollars?", "How often does Salesforce sync?", "Which Salesforce objects do we pull?"]
- record: "Check data before publishing: Soda runs after every load, and a failed check leaves yesterday's table in place instead of exposing bad rows."
  matches: ["Which data quality tool do we use?", "What do users see when validation fails?", "when do the checks run"]
  misses: ["How do I write a Soda check?", "Who gets alerted when a check fails?", "Are we allowed to publish our data externally?"]
- record: "Partition the events table: We partition by the day an event was received, because phone clocks make the reported time unreliable."
  matches: ["What's the partition key on events?", "Why not use the client timestamp for partitions?", "Can I trust the time the device reports?"]
  misses: ["How many rows are in the events table?", "How is the orders table partitioned?", "When are old partitions dropped?"]
- record: "Define an active user: Anyone who completes at least one lesson in a calendar month counts; merely opening the app does not."
  matches: ["How is MAU defined?", "Does just launching the app make someone active?", "who counts as an active user"]
  misses: ["What was MAU last month?", "How is churn defined?", "Who signed off the active user definition?"]
- record: "Find and trace datasets: We will run DataHub, so that people can see who owns a table and what lies downstream of it."
  matches: ["Do we have a data catalog?", "Where can I look up lineage?", "How do I find out what breaks if I drop a table?"]
  misses: ["Who owns the payments table?", "How often does DataHub ingest metadata?", "Does DataHub use single sign-on?"]
- record: "Late arrivals: Incremental models reprocess the last three days on every run; anything older needs a manual backfill."
  matches: ["What's the lookback window?", "Will an event that turns up very late be picked up automatically?", "When is a backfill necessary?"]
  misses: ["Why three days?", "Who is allowed to start a backfill?", "What share of events arrive late?"]
- record: "Send scores back to sales: Hightouch copies lead scores from the warehouse into HubSpot every morning, replacing the emailed spreadsheet."
  matches: ["Which reverse ETL tool do we use?", "How do lead scores get into the CRM?", "How often are the scores in HubSpot updated?"]
  misses: ["How is a lead score calculated?", "Who has a Hightouch login?", "What is a good lead score?"]
- record: "Dataframes in jobs: New jobs use Polars, since pandas ran out of memory on the clickstream and Spark was overkill for one machine."
  matches: ["Which dataframe library should I use?", "Why not pandas?", "Why didn't we go for Spark here?"]
  misses: ["How much memory does the job machine have?", "Should I use the lazy API in Polars?", "Where does the clickstream come from?"]
- record: "Layer the warehouse: Bronze holds raw copies, silver holds cleaned entities and gold holds marts; dashboards may read only from gold."
  matches: ["Can my report query silver?", "Do we follow the medallion architecture?", "which layer has the unprocessed data"]
  misses: ["Who can write to gold?", "How long is bronze data kept?", "Which marts exist?"]
- record: "Age out raw files: Objects move to Glacier after ninety days, and getting them back then takes up to twelve hours."
  matches: ["When does raw data go to cold storage?", "How long does an archive restore take?", "Can I read archived files instantly?"]
  misses: ["When are raw files deleted for good?", "What does a Glacier retrieval cost?", "What format are the raw files?"]
- record: "Erasure requests: Each person's fields are encrypted with their own key, and destroying that key makes every copy unreadable, backups included."
  matches: ["How do we implement the right to be forgotten?", "Do we use crypto-shredding?", "Does erasure reach the backups?"]
  misses: ["How quickly must we act on an erasure request?", "Where are the per-person keys stored?", "How many erasure requests do we get?"]
- record: "Customer-facing charts: Queries against the warehouse take eight seconds or more, and customers abandon the usage page before it loads."
  matches: ["What's the problem with the usage page?", "How slow are the in-product charts?", "Is the warehouse fast enough for customer dashboards?"]
  misses: ["Which charting library do we use?", "Which database will serve the charts instead?", "What does the usage page show?"]
- record: "Customer-facing charts: We will serve them from ClickHouse, fed with pre-aggregated hourly rollups rather than individual events."
  matches: ["Which OLAP database backs the charts?", "What granularity is the chart data?", "Are raw events in ClickHouse?"]
  misses: ["How slow are the in-product charts?", "How many ClickHouse shards do we run?", "Why not Druid?"]
- record: "Keep SQL consistent: SQLFluff checks every model in the pipeline, enforcing lower-case keywords and trailing commas."
  matches: ["Is there a SQL linter?", "SELECT or select?", "leading or trailing commas"]
  misses: ["How do I run SQLFluff in my editor?", "Should I prefer CTEs to subqueries?", "Which isolation level do we use?"]
- record: "Notebooks: They are fine for exploration, but may not be scheduled, because hidden cell state made two finance reports impossible to reproduce."
  matches: ["Can I put my Jupyter notebook on a cron?", "Why are notebooks banned from production?", "ok to use a notebook for ad hoc analysis?"]
  misses: ["Where are notebooks hosted?", "When are the finance reports due?", "Which kernel should I select?"]
- record: "Report revenue in one currency: Sales are converted to euros at the European Central Bank rate for the day of the order."
  matches: ["Where do our FX rates come from?", "What currency is revenue shown in?", "Do we convert at order date or month end?"]
  misses: ["Does revenue include VAT?", "What was last quarter's revenue?", "Which rate applies to supplier invoices?"]
- record: "Duplicate events: Delivery is at least once, so every consumer must drop repeats by event_id before counting anything."
  matches: ["Do we have exactly-once delivery?", "Which field do I dedupe on?", "Could I get the same message twice?"]
  misses: ["Are events delivered in order?", "How is event_id generated?", "What percentage of events are duplicates?"]
- record: "Runaway queries: Analyst statements are cancelled after fifteen minutes, following a cross join that ran for an entire weekend."
  matches: ["What's the query timeout for analysts?", "Why did my long SQL get killed?", "What led to the time limit?"]
  misses: ["Who wrote the cross join?", "Can I get the limit raised?", "How many queries can run at once?"]
- record: "Ownership of datasets: A data mesh was discussed and dropped; the central team keeps all models until product teams have their own analysts."
  matches: ["Are we doing data mesh?", "Who is responsible for the models?", "When might domain teams take over their data?"]
  misses: ["How large is the central team?", "Are product teams hiring analysts?", "Which service mesh do we use?"]
- record: "Files from suppliers: Suppliers drop UTF-8 CSV files on our SFTP server; Excel workbooks are refused because they mangle leading zeros."
  matches: ["Can a vendor send us xlsx?", "How do suppliers deliver their data?", "which encoding do we expect"]
  misses: ["What's the SFTP hostname?", "How often do suppliers send files?", "Is there a file size limit?"]
- record: "Collect behaviour in the product: Chosen option: \"Snowplow\", because the raw clicks stay in our own cloud account, which legal insisted on."
  matches: ["What do we use for event tracking?", "Does clickstream data go to a third party's servers?", "What was legal's requirement?"]
  misses: ["Do ad blockers affect Snowplow?", "Which events do we track on the home page?", "How much does Snowplow cost to run?"]
- record: "Development data: Each engineer gets a zero-copy clone of production schemas, dropped automatically after a week without use."
  matches: ["What data do I develop against?", "I came back from a long holiday and my dev schema is gone, why?", "Do engineers share one dev copy?"]
  misses: ["Are the clones masked?", "How do I refresh my clone?", "Do analysts have a training budget?"]
- record: "Model the marts: We follow Kimball, with narrow fact tables and shared dimensions; Data Vault was thought too ceremonious for four sources."
  matches: ["Do we use star schemas?", "Why not Data Vault?", "Which modelling methodology do we follow?"]
  misses: ["What are the four sources?", "What is the grain of the sales fact?", "Do we keep secrets in Vault?"]
