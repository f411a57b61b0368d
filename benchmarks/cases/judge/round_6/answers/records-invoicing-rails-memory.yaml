# Model-labelled. An agent's memory for a Rails invoicing product; developers and the agent's own queries.
- record: "Money amounts: Totals stored as floats were sometimes a cent off, and customers' accountants noticed before we did."
  matches: ["Why were totals a cent off?", "Who spotted the rounding errors first?", "floating point bug history"]
  misses: ["Is tax rounded per line or per invoice?", "How many customers had wrong totals?", "Can accountants get their own login?"]
- record: "Money amounts: Store every amount as integer minor units with the money-rails gem, because integers add up exactly."
  matches: ["Why do we store amounts as integers?", "Which library handles currency values?", "column type for a new price field"]
  misses: ["Who spotted the rounding errors first?", "Where does money-rails get exchange rates?", "What is the largest amount allowed on an invoice?"]
- record: "Money amounts: Tax is rounded half up on each line, and the invoice total is the sum of those rounded lines."
  matches: ["Is tax rounded per line or per invoice?", "Do we use banker's rounding?", "vat rounding mode"]
  misses: ["Which library handles currency values?", "What is the default tax rate?", "How many lines can an invoice have?"]
- record: "Background work: Sending a batch of reminders inside the web request regularly hit Heroku's thirty-second limit."
  matches: ["Which limit did sending reminders hit?", "Were reminders originally sent synchronously?", "request timeouts on bulk reminders cause"]
  misses: ["Which job queue do we use?", "How many Heroku dynos do we run?", "What do the reminders say?"]
- record: "Background work: Jobs run on GoodJob, since it uses our existing Postgres and enqueues in the same transaction as the data."
  matches: ["Why do jobs run on GoodJob?", "Which job queue do we use?", "is sidekiq our worker"]
  misses: ["Should I pass a model or its ID to a job?", "How many threads does GoodJob get?", "Where is the GoodJob dashboard mounted?"]
- record: "Background work: Pass record IDs to jobs rather than whole objects, and reload the record at the start of perform."
  matches: ["Should I pass a model or its ID to a job?", "When does a worker fetch fresh data?", "job args convention"]
  misses: ["Were reminders originally sent synchronously?", "How do I schedule a job for later?", "How long may perform run?"]
- record: "Background work: Each worker thread holds a database connection, so adding workers eats into the pool left for web requests."
  matches: ["Does each worker thread hold a database connection?", "What is the downside of scaling up workers?", "web ran out of db connections after I added workers, related?"]
  misses: ["job args convention", "How large is the connection pool?", "How much memory does a worker use?"]
- record: "PDF invoices: wkhtmltopdf is abandoned, and it cut table rows in half at page breaks on long invoices."
  matches: ["What was wrong with wkhtmltopdf?", "Is the old renderer still maintained?", "rows split across pages which tool did that"]
  misses: ["Does changing the template alter old invoices?", "What paper size are invoices?", "Which wkhtmltopdf version did we have?"]
- record: "PDF invoices: Render documents with Gotenberg in its own container, which keeps Chromium's memory use away from the web processes."
  matches: ["Why does Gotenberg have its own container?", "What generates our PDFs?", "does headless chrome run inside the web process"]
  misses: ["Is the old renderer still maintained?", "What is Gotenberg's timeout?", "How do I add a font to Gotenberg?"]
- record: "PDF invoices: The file is generated once, when the invoice is issued, and later template changes never alter it."
  matches: ["When is the file generated?", "Does changing the template alter old invoices?", "are pdfs re-rendered on each download"]
  misses: ["rows split across pages which tool did that", "Is the file digitally signed?", "Can customers design their own template?"]
- record: "Tenant isolation: A missing where clause in the export controller once showed one company's clients to another company."
  matches: ["What did the missing where clause cause?", "Has data ever leaked between customers?", "cross-tenant bug which controller"]
  misses: ["How do I query across all accounts?", "Which company saw the other's clients?", "What formats does the export controller offer?"]
- record: "Tenant isolation: All models are scoped by acts_as_tenant in one shared schema; a schema per customer would make migrations too slow."
  matches: ["Why not a schema per customer?", "Which multitenancy gem do we use?", "does each account get its own schema"]
  misses: ["Has data ever leaked between customers?", "How many tenants do we have?", "Which acts_as_tenant version is in the Gemfile?"]
- record: "Tenant isolation: Querying with no tenant set raises an error; admin scripts that span accounts must use a without_tenant block."
  matches: ["What happens when I query with no tenant set?", "Will an unscoped lookup silently return everybody's rows?", "How do I query across all accounts?"]
  misses: ["Why not a schema per customer?", "Who may run admin scripts?", "How do I delete a tenant?"]
- record: "Taking payment: Clients paid by bank transfer with mistyped references, and users spent hours matching the money to invoices."
  matches: ["Why did users spend hours matching money to invoices?", "How did people settle their bills before?", "manual reconciliation pain"]
  misses: ["Which payment processor do we use?", "How long does a bank transfer take to clear?", "How many characters can a reference have?"]
- record: "Taking payment: Invoices link to Stripe Checkout, a hosted page, so card numbers never pass through our servers."
  matches: ["Do card numbers pass through our servers?", "Which payment processor do we use?", "hosted page or embedded card form"]
  misses: ["What marks an invoice as paid?", "What fee does Stripe take?", "Is Apple Pay enabled in Stripe Checkout?"]
- record: "Taking payment: An invoice is marked paid only by the verified webhook, never by the browser's return to the success page."
  matches: ["What marks an invoice as paid?", "Can I trust the redirect as proof of payment?", "landed on success page but still unpaid, why"]
  misses: ["How did people settle their bills before?", "How do I test the webhook locally?", "Can the success page show our customer's logo?"]
- record: "Taking payment: Every user has to pass the processor's identity check before the Pay button appears on their invoices."
  matches: ["What must a user pass before the Pay button appears?", "Can someone accept cards without being verified?", "pay button missing for new signup kyc?"]
  misses: ["Can I trust the redirect as proof of payment?", "How long does the identity check take?", "Can the Pay button's colour be changed?"]
- record: "Outgoing mail: Invoices sent from our own Postfix server landed in spam at Outlook about a fifth of the time."
  matches: ["How often did invoices land in spam?", "Which MTA did we run ourselves?", "deliverability problems with microsoft inboxes?"]
  misses: ["What happens after a hard bounce?", "What was the Postfix server's IP address?", "How often did Gmail mark invoices as spam?"]
- record: "Outgoing mail: We send through Postmark, which keeps transactional messages on separate IP addresses from bulk newsletters."
  matches: ["Why do we send through Postmark?", "Who is our email provider?", "do receipts share sending IPs with marketing blasts"]
  misses: ["How often did invoices land in spam?", "What is our monthly Postmark quota?", "Is open tracking on in Postmark?"]
- record: "Outgoing mail: After a hard bounce the address is suppressed, and the user sees a red notice on that client's page."
  matches: ["What happens after a hard bounce?", "How does a user learn that an address is dead?", "do we keep mailing permanently undeliverable addresses"]
  misses: ["Who is our email provider?", "How often is a soft bounce retried?", "What is our bounce rate?"]
- record: "Feature flags: Long-lived branches for big features ended in painful merges and risky all-at-once launches."
  matches: ["What did long-lived branches end in?", "Did big-bang releases go smoothly?", "motivation for feature toggles"]
  misses: ["Which feature toggle library do we have?", "How should branches be named?", "Do we squash when merging?"]
- record: "Feature flags: Unfinished work ships behind Flipper, which is free and stores its flags in our own database, unlike LaunchDarkly."
  matches: ["Where does Flipper store its flags?", "Which feature toggle library do we have?", "How do I merge something half done without exposing it?"]
  misses: ["Are flags switched per user or per company?", "Who can open the Flipper UI?", "Does Flipper log who changed a flag?"]
- record: "Feature flags: Flags are enabled per company rather than per user, so that colleagues always see the same screens."
  matches: ["Are flags switched per user or per company?", "Could two coworkers get different versions of a page?", "flag actor granularity"]
  misses: ["What did long-lived branches end in?", "How many flags are enabled at present?", "Which companies are in the beta group?"]
- record: "Feature flags: Each flag doubles the paths to test, so its author must remove it within a month of full rollout."
  matches: ["When must a flag be removed?", "Whose job is cleaning up an old toggle?", "can I leave a flag in forever once it's at 100%"]
  misses: ["flag actor granularity", "How do I stub a flag in a test?", "Who signs off a full rollout?"]
