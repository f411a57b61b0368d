# Model-labelled. A ticketing backend's configuration keys as sentences; developers and coding agents.
- record: "The db read timeout is 30 s."
  matches: ["How long can a SELECT hang before the client gives up?", "database read timeout", "whats the time limit on fetching rows from the db"]
  misses: ["What is the db write timeout?", "cache read timeout", "How many times is a failed db read retried?"]
- record: "The db pool max size is 40."
  matches: ["How many database connections can be open at once?", "I'm seeing workers queue up for a connection during ticket drops. Before I change anything I need to know where the db pool is capped."]
  misses: ["db pool min size?", "What is the max size of the thread pool?", "I'm seeing the disk fill up during ticket drops. Before I change anything I need to know how big the db is allowed to grow."]
- record: "The cache backend is redis."
  matches: ["Do we use memcached for caching?", "where do cached values get stored", "Which cache?"]
  misses: ["Which version of Redis are we on?", "what is the search backend", "How long before cached values expire?"]
- record: "The log level production is warn."
  matches: ["Will my debug lines show up in the prod logs?", "how verbose is logging on the live system", "prod loglevel"]
  misses: ["What's the log level in staging?", "how long are production logs kept", "Who gets warned when production goes down?"]
- record: "The auth access token ttl is 15 min."
  matches: ["When does an access token expire?", "Please, how much time the bearer token for API calls stays valid?", "access token lifetime"]
  misses: ["When does a refresh token expire?", "Please, which algorithm the access token is signed with?", "dns ttl"]
- record: "The auth password hash is argon2id."
  matches: ["are we on bcrypt", "How are users' passwords protected at rest?", "The security questionnaire asks which KDF we apply to login credentials. What do I put?"]
  misses: ["min password length", "Which hash do we use for upload checksums?", "The security questionnaire asks how often passwords have to be changed. What do I put?"]
- record: "The upload max file size is 25 MB."
  matches: ["How big can an uploaded poster be?", "upload limit in megabytes", "An organiser got 'file too large' when sending us his seating chart, what's the cap?"]
  misses: ["What's the max number of files per upload?", "max log file size", "An organiser got 'unsupported type' when uploading his file, which formats do we take?"]
- record: "The smtp port is 587."
  matches: ["Which port for outgoing mail?", "do we send email over 465 or 587", "I have to open the firewall so the app can reach its mail relay, and need the port number."]
  misses: ["Which port for IMAP?", "what's the smtp host", "Who is allowed to change firewall rules?"]
- record: "The feature seat map enabled is false."
  matches: ["Is the seat map switched on?", "seat map flag status", "Isn't the seat map live for customers?"]
  misses: ["Is the waitlist feature enabled?", "Why was the seat map feature disabled?", "Which library draws the seat map?"]
- record: "The worker retry backoff is exponential."
  matches: ["Does the wait between attempts grow each time a background job fails?", "are worker retries evenly spaced", "backoff strategy for jobs"]
  misses: ["How many times does a worker retry?", "Where does a job go once the worker has stopped retrying?"]
- record: "The backup schedule is daily at 02:30 UTC."
  matches: ["How often do we back up?", "what time does the nightly backup kick off", "Are backups only weekly?"]
  misses: ["How long are daily backups retained?", "what time does the daily sales report run", "Are the backups encrypted?"]
- record: "The storage bucket region is eu-central-1."
  matches: ["Are our stored files kept in Europe?", "which AWS region has the bucket", "Is the object storage in the US?"]
  misses: ["What's the storage bucket called?", "which region does the mail service run in", "Is the bucket publicly readable?"]
- record: "The rate limit anonymous is 60 requests per minute."
  matches: ["How hard can someone hit the API without logging in?", "throttle for unauthenticated callers", "At what rate does a client with no account start getting 429s?"]
  misses: ["What's the rate limit for partners with an API key?", "Can anonymous users buy tickets?", "How many requests per minute did we serve at peak?"]
- record: "The tls min version is 1.2."
  matches: ["Do we still accept TLS 1.0?", "oldest protocol version allowed for https"]
  misses: ["Do we still get our TLS certificates for free?", "min version of Android", "When does the TLS cert run out?"]
- record: "The checkout hold duration is 8 min."
  matches: ["How long are seats reserved while somebody pays?", "A customer went to find her wallet, came back and the tickets had gone from her basket. She wants to know how much time she actually had, and I'd like to give her the right figure instead of guessing.", "checkout hold length"]
  misses: ["What's the average time callers spend on hold?", "A customer wanted to bring her whole choir, got to checkout and was told she had too many tickets. She wants to know how many she can actually hold in one order, and I'd like to give her the right figure instead of guessing.", "checkout button colour"]
- record: "The locale default is en-GB."
  matches: ["Which language do visitors get if they haven't picked one?", "british or american english out of the box?", "default locale"]
  misses: ["What's the default timezone?", "How many locales are supported?", "who does our translations"]
- record: "The payments provider primary is Stripe."
  matches: ["Who processes our card transactions?", "main PSP?", "Is Adyen our first-choice gateway?"]
  misses: ["Which payments provider is the fallback?", "what fee does stripe take", "Who is our primary SMS provider?"]
- record: "The session cookie same site is strict."
  matches: ["Is the session cookie sent on cross-site requests?", "samesite lax or strict for the login cookie"]
  misses: ["Is the session cookie HttpOnly?", "name of the session cookie", "Is TypeScript strict mode on for the site?"]
- record: "The autoscale api min replicas is 3."
  matches: ["Does the API scale to zero at night?", "fewest api pods we ever run", "What's the floor on API instances when there is no traffic?"]
  misses: ["What's the ceiling on API replicas when there is heavy traffic?", "min replicas for the PDF renderer", "At what CPU load does the api autoscale?"]
- record: "The queue dead letter retention is 14 day."
  matches: ["How long do messages that couldn't be processed stick around?", "DLQ expiry", "when are dead letters purged"]
  misses: ["After how many failures does a message go to the dead letter queue?", "audit log retention", "who watches the dead letter queue"]
- record: "The tracing sample rate is 0.05."
  matches: ["Is every request traced?", "What fraction of calls end up with spans recorded?", "trace sampling"]
  misses: ["Which tracing vendor do we use?", "What's the sample rate for the audio previews?", "error rate right now"]
- record: "The cors allowed origins is https://shop.tixwell.example, https://admin.tixwell.example."
  matches: ["Which sites may call the API from a browser?", "is localhost on the cors list", "Is the admin front end whitelisted for cross-origin calls?"]
  misses: ["Which headers are allowed by CORS?", "how long is the cors preflight cached", "Who is allowed an admin account?"]
- record: "The image thumbnail format is webp."
  matches: ["are thumbs jpeg", "What file type are the small preview pictures saved as?"]
  misses: ["thumbnail width in px", "What format are the original images kept in?"]
- record: "The alerts channel critical is #ops-pager."
  matches: ["Where do the most serious alarms get posted?", "I've just joined on-call, which room should I watch for critical alerts?", "critical alert destination"]
  misses: ["Which channel gets low-priority alerts?", "I've just joined on-call, what makes an alert count as critical?", "release announcements channel"]
- record: "The login lockout attempts is 5."
  matches: ["How many wrong passwords before an account is frozen?", "can someone keep guessing passwords forever", "lockout threshold"]
  misses: ["How long does a login lockout last?", "how many attempts do we make to deliver a webhook", "Who can unlock a locked account?"]
- record: "The pagination default page size is 50."
  matches: ["How many results come back if I don't pass a limit?", "items per page by default"]
  misses: ["What's the biggest page size I can ask for?", "default page size for printed tickets, A4 or Letter?", "Is pagination by cursor or by offset?"]
- record: "The webhook signature header is X-Tix-Signature."
  matches: ["Where in the callback request does a partner find the HMAC to verify?", "are webhooks signed", "webhook sig header name"]
  misses: ["How often is the webhook signature secret rotated?", "Which header carries the request id?", "what events trigger a webhook"]
- record: "The staging db host is pg-stage-2.internal."
  matches: ["Which server do I point my SQL client at for staging?", "staging database hostname", "Next I'll connect to the staging database, so I need its address."]
  misses: ["production db host", "Next I'll connect to the staging database, so I need its user name.", "Which host runs the staging cache?"]
- record: "The http connect timeout is 2 s."
  matches: ["How long do we wait for the TCP handshake on an outgoing HTTP call?", "http conect timout"]
  misses: ["Once connected, how long do we wait for the HTTP response body?", "ldap conect timout", "Do we speak HTTP/2?"]
- record: "The ticket barcode type is QR."
  matches: ["Do door staff need scanners that read 2D codes?", "What symbology is printed on tickets?", "is it aztec or pdf417 on the tickets"]
  misses: ["What data is encoded in the ticket's QR code?", "What ticket types are there?", "which scanner brand do venues buy"]
