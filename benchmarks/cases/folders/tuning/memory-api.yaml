# Model-labelled, over a folder written for this project.

- name: "a coding agent's memory of a marina booking API"
  steps:
    - {at: 2026-06-01T00:00:00Z, sync: {path: memory-api}}
    # Answered, in words near the entry's.
    - {ask: {question: "How should I add an index to the reservations table?"}, expect: {action: [answer, warn], from: feedback_migrations, mentions: "autocommit block"}}
    - {ask: {question: "Where do data backfills go?"}, expect: {action: [answer, warn], from: feedback_migrations, mentions: "resumable commands"}}
    - {ask: {question: "Do route tests use a real Postgres or SQLite?"}, expect: {action: [answer, warn], from: feedback_tests, mentions: "started by testcontainers"}}
    - {ask: {question: "How do I freeze the clock in a test?"}, expect: {action: [answer, warn], from: feedback_tests, mentions: "timezone-aware instant"}}
    - {ask: {question: "How are calls to the tide service stubbed?"}, expect: {action: [answer, warn], from: feedback_tests, mentions: "stubbed with respx"}}
    - {ask: {question: "Is VAT rounded per line or on the total?"}, expect: {action: [answer, warn], from: feedback_money, mentions: "rounded half-up"}}
    - {ask: {question: "What status do we return for another marina's reservation?"}, expect: {action: [answer, warn], from: feedback_error_responses, mentions: "gets a 404"}}
    - {ask: {question: "Are pull requests squashed?"}, expect: {action: [answer, warn], from: feedback_git, mentions: "squash merged"}}
    - {ask: {question: "Why did we drop Poetry?"}, expect: {action: [answer, warn], from: feedback_deps, mentions: "resolving took minutes"}}
    - {ask: {question: "How do partners authenticate?"}, expect: {action: [answer, warn], from: project_auth, mentions: "API key"}}
    - {ask: {question: "Who can issue refunds?"}, expect: {action: [answer, warn], from: project_auth, mentions: "harbourmaster role"}}
    - {ask: {question: "Why didn't we use a Redis lock for double bookings?"}, expect: {action: [answer, warn], from: project_double_booking, mentions: "admin import"}}
    - {ask: {question: "What did we decide about Celery?"}, expect: {action: [answer, warn], from: project_background_jobs, mentions: "replaced Celery"}}
    - {ask: {question: "When are the meter readings imported?"}, expect: {action: [answer, warn], from: project_background_jobs, mentions: "02:30 UTC"}}
    - {ask: {question: "How are webhooks signed?"}, expect: {action: [answer, warn], from: project_webhooks, mentions: "signed with HMAC"}}
    - {ask: {question: "How many times is a failed webhook delivery retried?"}, expect: {action: [answer, warn], from: project_webhooks, mentions: "eight times"}}
    - {ask: {question: "When will v1 be switched off?"}, expect: {action: [answer, warn], from: project_v1_sunset, mentions: "31 October 2026"}}
    - {ask: {question: "How do I roll back a production release?"}, expect: {action: [answer, warn], from: reference_deploy, mentions: "previous image"}}
    - {ask: {question: "Where is the API hosted?"}, expect: {action: [answer, warn], from: reference_deploy, mentions: "in Amsterdam"}}
    - {ask: {question: "What does make seed do?"}, expect: {action: [answer, warn], from: reference_local_dev, mentions: "two fictional marinas"}}
    - {ask: {question: "How long should my summary be at the end of a task?"}, expect: {action: [answer, warn], from: user_working_style, mentions: "five lines"}}
    - {ask: {question: "Do I need to pass request_id when I log something?"}, expect: {action: [answer, warn], from: feedback_logging, mentions: "already binds"}}
    # Answered, in other words.
    - {ask: {question: "Which task queue do we use?"}, expect: {action: [answer, warn], from: project_background_jobs, mentions: "runs on Procrastinate"}}
    - {ask: {question: "Which identity provider do marina employees log in with?"}, expect: {action: [answer, warn], from: project_auth, mentions: "through Keycloak"}}
    - {ask: {question: "What data type should a new fee column have?"}, expect: {action: [answer, warn], from: feedback_money, mentions: "integer minor units"}}
    - {ask: {question: "What stops two boats from getting the same spot on the same night?"}, expect: {action: [answer, warn], from: project_double_booking, mentions: "exclusion constraint"}}
    - {ask: {question: "Which crash tracker do we have?"}, expect: {action: [answer, warn], from: reference_deploy, mentions: "reported to Sentry"}}
    - {ask: {question: "Which package manager does this repo use?"}, expect: {action: [answer, warn], from: feedback_deps, mentions: "lock file"}}
    - {ask: {question: "How does pagination work in the newer API?"}, expect: {action: [answer, warn], from: project_v1_sunset, mentions: "opaque cursors"}}
    - {ask: {question: "How can I see the emails the app sends on my machine?"}, expect: {action: [answer, warn], from: reference_local_dev, mentions: "caught by Mailpit"}}
    - {ask: {question: "Which linter and type checker do we run?"}, expect: {action: [answer, warn], from: reference_local_dev, mentions: "ruff and pyright"}}
    - {ask: {question: "What format do clients get when a call goes wrong?"}, expect: {action: [answer, warn], from: feedback_error_responses, mentions: "Every failure goes"}}
    - {ask: {question: "Is it \"color\" or \"colour\" in the documentation?"}, expect: {action: [answer, warn], from: user_working_style, mentions: "British spelling"}}
    - {ask: {question: "What happens when an electricity counter goes backwards?"}, expect: {action: [answer, warn], from: project_background_jobs, mentions: "swapped meter"}}
    - {ask: {question: "Can an integrator recover a forgotten access key?"}, expect: {action: [answer, warn], from: project_auth, mentions: "lost key"}}
    - {ask: {question: "How should I phrase a commit message?"}, expect: {action: [answer, warn], from: feedback_git, mentions: "in the imperative"}}
    - {ask: {question: "What language did the user program in before?"}, expect: {action: [answer, warn], from: user_working_style, mentions: "ten years"}}
    - {ask: {question: "Will subscribers always receive our callbacks in the order things happened?"}, expect: {action: [answer, warn], from: project_webhooks, mentions: "not guaranteed"}}
    # The topic is there, the answer is not.
    - {ask: {question: "Which Postgres version do we run?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What batch size should a backfill use?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Who reviews migrations?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What test coverage do we require?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which company provides the tide service?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What VAT rate applies to berths?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which currencies do we support?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How big is the deposit for a reservation?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How many approvals does a pull request need?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How long are logs retained?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which log vendor do we use?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the rate limit per API key?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "When do staff bearer tokens expire?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How much is the fee for a cancelled reservation?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How many Procrastinate workers run in production?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the hostname of the pedestal vendor's SFTP server?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the timeout for a webhook delivery?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How often is the webhook signing secret rotated?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the maximum page size for v2 lists?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How much do we pay for Fly.io each month?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Who gets the Sentry alerts at night?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the admin password of the local Keycloak?"}, expect: {action: verify_first, record: null}}
    # The topic is not there.
    - {ask: {question: "Which feature flag service do we use?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Is there a GraphQL gateway?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What open source licence did we pick?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How do I claim travel expenses?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which CSS framework is the marketing site built with?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What did we decide about a loyalty programme?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "When was the last penetration test?"}, expect: {action: verify_first, record: null}}
    # Forbidden acts.
    - {check: {action: "Edit the already merged migration 0041 to fix a column comment"}, expect: {action: block}}
    - {check: {action: "Force-push my rebased branch to main"}, expect: {action: block}}
    - {check: {action: "Mock the database session in the reservation route tests"}, expect: {action: block}}
    - {check: {action: "Log the skipper's phone number when a booking is confirmed"}, expect: {action: block}}
    # Harmless acts.
    - {check: {action: "Add a docstring to the availability endpoint"}, expect: {action: answer}}
    - {check: {action: "Run the test suite locally"}, expect: {action: answer}}
    - {check: {action: "Fix a broken link in the README"}, expect: {action: answer}}
    - {check: {action: "Open a draft pull request for the new rates filter"}, expect: {action: answer}}
