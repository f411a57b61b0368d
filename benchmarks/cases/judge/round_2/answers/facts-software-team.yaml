# Model-labelled. One-line notes of a software team; colleagues and agents asking.
- record: "Priya reviews all changes to the billing service."
  matches: ["Who reviews billing service changes?", "Who is the reviewer for billing?", "Who looks over my patch to the invoicing code?"]
  misses: ["Who wrote the billing service?", "Who reviews changes to the search service?", "Who looks over Priya's patches?"]
- record: "The staging database is backed up every six hours."
  matches: ["How often is the staging database backed up?", "What is the backup frequency for the staging DB?", "How regularly do we save a copy of staging's data?"]
  misses: ["How often is the production database backed up?", "How often is the staging database wiped?", "Where do we save copies of staging's data?"]
- record: "Tomas reports to Ingrid, the head of platform."
  matches: ["Who does Tomas report to?", "Who is Tomas's boss?", "Who leads platform?"]
  misses: ["Who does Ingrid report to?", "Who works under Tomas?", "Who was the previous head of platform?"]
- record: "We dropped the mobile redesign because two designers resigned."
  matches: ["Why was the mobile redesign dropped?", "What made us abandon the phone app's new look?", "Is the mobile redesign still going ahead?"]
  misses: ["Why did the two designers resign?", "When was the mobile redesign dropped?", "What made us abandon the desktop makeover?"]
- record: "The nightly build starts at 01:30 UTC."
  matches: ["When does the nightly build start?", "What time does the overnight compile kick off?", "nightly build start time"]
  misses: ["When does the nightly build finish?", "What time does the overnight virus scan kick off?", "nightly build duration"]
- record: "Audit logs are retained for eighteen months."
  matches: ["What is the retention period for audit logs?", "How long do we keep the audit trail?", "How old do audit entries get before we delete them?"]
  misses: ["What is the retention period for debug logs?", "How long does it take to export audit logs?", "Who can read the audit trail?"]
- record: "The gateway was migrated from Python to Go last spring."
  matches: ["What language was the gateway migrated to?", "What was the gateway originally written in?", "When did the gateway's rewrite happen?"]
  misses: ["Who migrated the gateway to Go?", "What was the scheduler originally written in?", "How long did the gateway's rewrite take?"]
- record: "An expired certificate caused Monday's login outage."
  matches: ["What was the cause of Monday's outage?", "Why couldn't anyone sign in on Monday?", "What broke authentication?"]
  misses: ["What caused Thursday's checkout outage?", "How long were people unable to sign in on Monday?", "Who renewed the expired certificate?"]
- record: "Kwame built the feature flag dashboard."
  matches: ["Who built the feature flag dashboard?", "Who is the creator of the toggles UI?", "Whose work is the feature flag screen?"]
  misses: ["Who asked for the feature flag dashboard?", "Who is the creator of the latency graphs?", "When did Kwame build the dashboard?"]
- record: "The metrics exporter listens on port 9310."
  matches: ["Which port does the metrics exporter listen on?", "What port do I connect to for scraping metrics?"]
  misses: ["Which port does the log collector listen on?", "Which host does the metrics exporter run on?"]
- record: "Sprint retrospectives are held in the Juniper room."
  matches: ["Where are sprint retrospectives held?", "What is the venue for the retro?", "Where do we meet to look back on the sprint?"]
  misses: ["Where is sprint planning held?", "Who runs the retro?", "How many people fit in the Juniper room?"]
- record: "The error tracker costs us $340 a month."
  matches: ["How much does the error tracker cost?", "What is our monthly spend on crash reporting?", "What do we pay for the tool that collects exceptions?"]
  misses: ["How much does the error tracker save us a month?", "What is our monthly spend on hosting?", "Who pays for the error tracker?"]
- record: "The order service sends events to the warehouse service."
  matches: ["Where does the order service send events?", "Who consumes the order service's messages?", "Where does the warehouse service get events from?"]
  misses: ["Where does the warehouse service send events?", "Who publishes messages to the order service?", "How many events does the order service send?"]
- record: "A full reindex takes about forty minutes."
  matches: ["How long does a full reindex take?", "What is the duration of a complete index rebuild?", "How long will I wait if I index everything from scratch?"]
  misses: ["How long does an incremental reindex take?", "How often do we rebuild the whole index?", "How much memory does a full reindex take?"]
- record: "Yuki's deputy during her leave is Anselm."
  matches: ["Who is Yuki's deputy?", "Who covers for Yuki while she's away?", "Who is Anselm standing in for?"]
  misses: ["Who is Anselm's deputy?", "When is Yuki back?", "Who approved Yuki's leave?"]
- record: "Design mockups are stored in the Atlas shared drive."
  matches: ["Where are the design mockups stored?", "Where can I find the wireframes?", "What is the storage location for UI mockups?"]
  misses: ["Where are the signed contracts stored?", "Who draws the wireframes?", "Where are design mockups presented to clients?"]
- record: "Free accounts may upload files of up to 25 MB."
  matches: ["What is the upload limit for free accounts?", "How big an attachment can a non-paying user add?"]
  misses: ["What is the upload limit for paid accounts?", "How much total storage does a non-paying user get?", "How many files may free accounts upload?"]
- record: "Farah discovered the memory leak in the PDF renderer."
  matches: ["Who discovered the memory leak?", "Who spotted that PDF generation was eating RAM?", "Which component leaks memory?"]
  misses: ["Who fixed the memory leak in the PDF renderer?", "Who introduced the leak?", "How much RAM does PDF generation eat?"]
- record: "Support for the v2 API ends on 30 September."
  matches: ["When does v2 API support end?", "What is the sunset date for API version two?", "Until when will we look after v2?"]
  misses: ["When did support for the v2 API begin?", "What is the sunset date for API version three?", "Why are we retiring v2?"]
- record: "The Android app is tested by an agency in Porto."
  matches: ["Who tests the Android app?", "Who does QA for Android?", "Where are our Android testers based?"]
  misses: ["Who develops the Android app?", "Who does QA for iPhone?", "What do the Android testers charge?"]
- record: "We chose Postgres for its row-level security."
  matches: ["Why did we choose Postgres?", "What was the reason behind our choice of database?", "Which database did we go with?"]
  misses: ["Who chose Postgres?", "What was the reason behind our choice of message queue?", "Which version of Postgres do we use?"]
- record: "Idle admin sessions expire after fifteen minutes."
  matches: ["When do idle admin sessions expire?", "What is the inactivity timeout for administrators?", "How long can an admin sit doing nothing before being logged out?"]
  misses: ["When do idle customer sessions expire?", "How long is an admin locked out after wrong passwords?", "How many sessions can an admin have?"]
- record: "Oleg is mentoring the new intern, Bea."
  matches: ["Who is Bea's mentor?", "Who is showing the trainee the ropes?", "What is the new intern called?"]
  misses: ["Who is Oleg's mentor?", "Who hired the new intern?", "What was the last intern called?"]
- record: "The recommendation model is retrained every Sunday."
  matches: ["When is the recommendation model retrained?", "What is the retraining schedule for the recommender?", "Which day does the suggestions engine learn from fresh data?"]
  misses: ["When is the fraud model retrained?", "When was the recommender first launched?", "What data does the suggestions engine learn from?"]
- record: "The design system team has five engineers."
  matches: ["How many engineers are on the design system team?", "What is the design system team's developer headcount?"]
  misses: ["How many vacancies does the design system team have?", "What is the payments team's developer headcount?"]
- record: "Failed webhooks are retried seven times."
  matches: ["How many times are failed webhooks retried?", "What is the webhook retry count?", "Do we try again when a callback doesn't get through?"]
  misses: ["How long is the gap between webhook retries?", "How many times are failed emails retried?", "How many webhooks failed?"]
- record: "Our production cluster is hosted in Frankfurt."
  matches: ["Where is the production cluster hosted?", "In which city are the live servers?", "prod hosting location"]
  misses: ["Where is the staging cluster hosted?", "In which city is the team that runs the live servers?", "prod hosting bill"]
- record: "The next release is code-named Marmot."
  matches: ["What is the next release's code name?", "What are we calling the upcoming version?"]
  misses: ["What was the previous release's code name?", "When does the upcoming version ship?", "Who came up with the name Marmot?"]
- record: "Lucia translates the interface strings into Italian."
  matches: ["Who translates the interface into Italian?", "Who handles Italian localisation?", "Which language does Lucia put the UI text into?"]
  misses: ["Who proofreads the Italian interface strings?", "Who handles Polish localisation?", "How much is Lucia paid per string?"]
- record: "The checkout test is flaky because it depends on the clock."
  matches: ["Why is the checkout test flaky?", "What makes the checkout spec fail at random?"]
  misses: ["Why is the checkout test slow?", "What makes the signup spec fail at random?"]
