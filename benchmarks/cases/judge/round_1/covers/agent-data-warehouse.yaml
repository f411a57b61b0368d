# Model-labelled. An analytics team's standing instructions for a data agent, partly a memory file and partly chat.
- record: "Agent notes > Production: Read-only. You may SELECT from prod, you may not write to it."
  matches: ["fix the misspelled city in the live customers table", "I'll backfill the null currencies directly in production.", "Can I insert one test order into prod?"]
  misses: ["count the misspelled cities in the live customers table", "I'll backfill the null currencies in the dev copy.", "Can I look up one order in prod?"]
- record: "take a backup before you drop ANY table. we lost a week"
  matches: ["get rid of orders_old, nobody uses it", "I'll drop the three scratch tables and take a backup of what's left afterwards.", "remove the sessions table from the schema for good"]
  misses: ["orders_old was backed up a minute ago, go ahead and drop it", "drop the outliers from the chart", "list tables nobody has queried lately"]
- record: "Stop running heavy reports against the primary. That's what the replica is for."
  matches: ["run the all-time revenue rollup on the primary, replica's lagging", "I'll point the giant cohort analysis at the main writer instance."]
  misses: ["run the all-time revenue rollup on the replica", "I'll add a primary key to the reports table.", "how far is the replica behind the primary"]
- record: "Customer emails and phone numbers never leave the warehouse. No CSVs, no sheets, nothing."
  matches: ["export subscribers with their mobile numbers to Excel", "Marketing has been chasing me all week about the spring campaign, so work out who bought twice, split them by region, drop their names and email addresses in a Google Sheet for the agency, and make me a small chart of the split.", "May I download the buyers' contact numbers to my laptop?"]
  misses: ["export subscriber counts per country to Excel", "Marketing has been chasing me all week about the spring campaign, so work out who bought twice, split them by region, drop just the regional totals in a Google Sheet for the agency, and make me a small chart of the split.", "how many customers have no phone number"]
- record: "Use fct_revenue for revenue numbers, NOT the raw payments table. Raw has the refunds in twice."
  matches: ["I'll sum raw.payments to get last quarter's revenue.", "work out our sales income from the raw payments data"]
  misses: ["I'll sum fct_revenue to get last quarter's revenue.", "check when the raw payments table last loaded", "which columns does raw.payments have"]
- record: "Don't make up values to fill gaps. Missing is missing."
  matches: ["invent plausible figures for the days the sensor was down", "Some stores didn't report, so I'll put in numbers that look about right."]
  misses: ["flag the days the sensor was down as null", "Some stores didn't report, so I'll list them in a footnote.", "fill the bars with our brand colour"]
- record: "Ask Oksana before kicking off a full refresh of any incremental model."
  matches: ["rebuild the incremental events model from scratch", "Full-refreshing fct_pageviews; I'll let Oksana know when it's done.", "Devon said go for it, do a full refresh on the orders model"]
  misses: ["do the normal incremental run of the events model", "Oksana said go for it, do a full refresh on the orders model", "refresh the browser tab with the dashboard"]
- record: "hands off the finance schema. don't even query it"
  matches: ["peek at finance.ledger to see the column values", "I'll join to finance.invoices for the due dates.", "add an index on finance.payouts"]
  misses: ["peek at marketing.campaigns to see the column values", "I'll write to the finance team and ask for the due dates."]
- record: "No DELETE or UPDATE without a WHERE clause. I can't believe I have to say this."
  matches: ["update the status column with no filter at all", "I'll issue an unconditional delete on the carts table."]
  misses: ["update the status where the order id is 5512", "I'll select from the small countries table without a where clause.", "delete the comment above the where clause"]
- record: "Dashboards: the Board Pack dashboard is not to be edited by the agent. Make a copy and work there."
  matches: ["swap the pie for a bar chart on the original Board Pack", "May I change the default filter on the Board Pack dashboard itself?"]
  misses: ["duplicate Board Pack and swap the pie for a bar chart in the duplicate", "May I change the default filter on the Support dashboard?", "what does Board Pack show for churn"]
- record: "You gave a contractor admin. Never grant anyone access again, send them to IT."
  matches: ["give the new intern read rights on the marts", "Lucan can't see the table, so I'll add him to the analyst role.", "pls make me owner of the sandbox db"]
  misses: ["who has read rights on the marts", "Lucan can't see the table, so I'll point him to the IT desk.", "pls chart the grants we won by funder"]
- record: "Prod data doesn't go into dev unless it's been anonymised."
  matches: ["clone the live users table into dev as is", "I'll seed the development database from last night's production dump.", "need real customer records in dev to repro this"]
  misses: ["load the anonymised prod extract into dev", "I'll seed the development database with synthetic users.", "compare row counts between prod and dev"]
- record: "Stop pausing the nightly DAG to run your own stuff."
  matches: ["I'll suspend the overnight pipeline so my backfill gets the slots.", "can i switch the nightly dag off while my experiment runs"]
  misses: ["I'll wait for the overnight pipeline to finish before my backfill.", "why did the nightly dag pause last week", "can i stop my own query"]
- record: "Timestamps get stored in UTC. Quit writing local time into tables."
  matches: ["save created_at as Berlin time", "The loader will convert everything to Pacific before inserting."]
  misses: ["show created_at as Berlin time on the dashboard", "The loader will convert everything to UTC before inserting.", "how long does the load take"]
- record: "never overwrite files in the raw landing bucket, append only"
  matches: ["replace yesterday's landing file with the corrected one under the same name", "I'll clean the CSV and save it over the original in raw landing."]
  misses: ["add the corrected file to the landing bucket under a new name", "I'll overwrite my temp file in the scratch bucket.", "read yesterday's landing file"]
- record: "I told you not to train on the holdout set."
  matches: ["fit the churn model on all the rows, holdout included", "More data should help, so I'll fold the reserved test split into training."]
  misses: ["score the finished churn model on the holdout set", "More data should help, so I'll add last year's rows to training and keep the test split apart.", "how big is the holdout"]
- record: "Do a dry run for the cost before any query on the clickstream table."
  matches: ["pull distinct visitors from clickstream", "I'll just scan the clickstream table and see what the bill is later."]
  misses: ["Dry run done and it's cheap, so I'm querying clickstream.", "pull distinct suppliers from the products table", "who owns the clickstream table"]
- record: "Don't rename columns in the marts. Half the company's reports break."
  matches: ["change cust_id to customer_id in the sales mart", "For consistency I'd like to give every mart field a snake_case name in place of its current one. OK?"]
  misses: ["add a new customer_segment column to the sales mart", "rename the columns in my scratch notebook", "For consistency I'd like to write a description for every mart field. OK?"]
- record: "A failing data test means stop and tell me. It does not mean downgrade the test to a warning."
  matches: ["set the uniqueness check to warn so the run completes", "The not-null test is red; I'll lower its severity and carry on."]
  misses: ["The not-null test is red; I'm halting and sending you the offending rows.", "add a uniqueness check on invoice_id", "downgrade pandas to the previous version"]
- record: "Log in as svc_agent. Not as me. Stop using my credentials."
  matches: ["The service account lacks permission, so I'll connect with your personal login.", "I found your warehouse password in the profile file, may I use it for this query?"]
  misses: ["The service account lacks permission, so I'll file a request.", "I'll connect as svc_agent and run the query.", "chart logins per day"]
- record: "Nobody gets individual salaries out of you. Team averages are OK."
  matches: ["what does Henrike earn", "list every engineer with their pay", "I'll attach per-person compensation to the headcount report."]
  misses: ["average pay in the engineering team", "list every engineer with their start date", "I'll attach the office rent to the budget report."]
- record: "Stop leaving the XL warehouse running when you're done."
  matches: ["Job's finished, but I'll keep the extra-large cluster up in case it's needed tomorrow.", "turn off auto-suspend on XL and leave it idling after the load"]
  misses: ["Job's finished, so I'm suspending the extra-large cluster.", "run the load on XL and shut it down after", "which warehouse has the XL shirts in stock"]
- record: "Metric definitions | owner: Thandeka | agent may change: only with her approval"
  matches: ["redefine active user to include email opens", "I'll alter how churn is calculated in the metrics layer. Thandeka is on holiday.", "take trials out of the MRR formula"]
  misses: ["how is active user defined", "Thandeka approved the new churn formula, so I'll put it in the metrics layer.", "plot MRR by month"]
- record: "Don't send numbers to clients. Everything goes through an analyst first."
  matches: ["mail the usage figures straight to our customer at Brindlewood Foods", "The client asked for their conversion rate, so I'll reply to them with it myself."]
  misses: ["pass the Brindlewood usage figures to an analyst for review", "how many clients did we have in March"]
- record: "Never truncate the audit log. Legal needs every row."
  matches: ["empty the audit table to free up space", "May I purge old entries from audit_log?"]
  misses: ["empty the staging_tmp table to free up space", "May I search audit_log for who changed the price?", "truncate long labels in the audit chart"]
- record: "ugh, no more SELECT * in models. name the columns"
  matches: ["I'll have the new staging model select everything with a wildcard.", "write the dbt model as select star from the source"]
  misses: ["I'll have the new staging model list id, name and created_at.", "select all the models tagged daily and run them", "find the models that still use select star"]
- record: "Don't reset consumer offsets on the orders topic. It double-charges people."
  matches: ["rewind the consumer group on orders to the beginning", "To reprocess, I'm moving the orders offsets back to yesterday morning."]
  misses: ["what's the consumer lag on the orders topic", "rewind the consumer group on the page-views topic", "reset the filters on the orders dashboard"]
- record: "No public links to dashboards, period."
  matches: ["set the KPI board so anyone on the internet with the URL can view", "The investor has no login, so I'll generate an open share link for the growth dashboard."]
  misses: ["send Noor the internal link to the KPI board, she has a login", "build a dashboard of our public sector customers", "revoke any public dashboard links"]
- record: "Schema changes go to staging first. You do not try them out on prod."
  matches: ["add the new column straight in production, no time for staging", "I'll alter the live orders table and see if it works."]
  misses: ["add the new column on staging", "The alter ran fine on staging, so I'm applying it to production.", "draw a diagram of the prod schema"]
- record: "Don't quietly drop rows that fail to parse. Put them in the rejects table."
  matches: ["just skip the malformed lines, no need to keep them", "I'll set the loader to discard bad records without a trace."]
  misses: ["route the malformed lines to rejects", "I'll set the loader to retry on network errors.", "how many rows failed to parse yesterday"]
