# Model-labelled. A coding agent's memory files in a Python back end; the agent and its user ask.
- record: "Dependencies: Add and lock everything with uv, never pip or Poetry. Why: two lockfiles drifted apart and broke a release."
  matches: ["Can I just pip install it?", "why did we stop using poetry"]
  misses: ["Which uv version is required?", "How often do we upgrade dependencies?", "Which release was broken by the lockfiles?"]
- record: "Code style: Ruff runs on every commit with a line length of 100; do not add Black or Flake8 alongside it."
  matches: ["max characters per line?", "Should I set up Black for this repo?"]
  misses: ["Which Ruff rules are disabled?", "Why is the line length 100?", "Single or double quotes?"]
- record: "Testing habits: Repository tests hit a real Postgres started by Testcontainers. Why: mocked sessions once hid a broken migration."
  matches: ["Should I mock the database in repository tests?", "Why do the tests need a real DB?", "What spins up Postgres for the suite?"]
  misses: ["Which Postgres version do the tests use?", "What coverage do we require?", "Should I mock the payment API in tests?"]
- record: "Testing habits: Freeze the clock with time-machine in any test that depends on the date, and never call sleep to wait."
  matches: ["How do I fake the current time in a test?", "Is time.sleep ok in tests?", "which lib for testing date logic"]
  misses: ["Why not freezegun?", "How long does the test suite take?", "How do I run a single test?"]
- record: "Types: Pyright in strict mode must pass on src; the tests folder and one-off scripts are exempt from annotations."
  matches: ["Which type checker do we run?", "Do tests need type hints?", "is strict mode on for src"]
  misses: ["How do I silence a Pyright false positive?", "Where do one-off scripts go?", "Why did we pick Pyright?"]
- record: "Commits: Subjects follow Conventional Commits, in the imperative, with the ticket number in the footer. Why: the changelog is generated from them."
  matches: ["How should I word a commit message?", "Where does the Jira ID go in a commit?", "Do I write the changelog by hand?"]
  misses: ["Do commits have to be signed?", "How should I name my branch?", "Which tool generates the changelog?"]
- record: "Working with the user: Prefers a short plan before any change that touches more than one module, and no recap afterwards."
  matches: ["Should I outline my approach before a big refactor?", "Does the user want a summary at the end?", "when is a plan expected"]
  misses: ["What time zone is the user in?", "Why does the user dislike recaps?", "Which module should I change first?"]
- record: "Schema changes: Generate revisions with Alembic and never edit one that has been merged; write a new revision on top instead."
  matches: ["What's our migration tool?", "I spotted a typo in a migration that's already on main, can I fix it in place?", "How do I correct a merged revision?"]
  misses: ["Do migrations run automatically on deploy?", "Who reviews schema changes?", "How do I resolve multiple Alembic heads?"]
- record: "Logging: Use structlog with key-value pairs, no print calls and no f-strings in the message. Why: interpolated messages cannot be grouped."
  matches: ["Which logger should I import?", "why no f-strings in logs", "Can I leave a print() in?"]
  misses: ["How long are logs retained?", "What log level runs in production?", "Are f-strings OK in exception messages?"]
- record: "Outbound calls: Always go through the shared httpx client, which sets a five-second timeout and propagates the trace header."
  matches: ["Which HTTP library do we use?", "How long before a request to a third party gives up?", "Can I create my own client for one call?"]
  misses: ["Does the shared client retry?", "What is the trace header called?", "What's the timeout for database queries?"]
- record: "Dates and times: Store everything as timezone-aware UTC and convert only in the serializer. Why: naive values double-billed customers when the clocks went back."
  matches: ["What timezone are timestamps saved in?", "Have we had a DST bug?", "Where should conversion to local time happen?"]
  misses: ["How many customers were double-billed?", "Which date library do we use?", "What time does billing run?"]
- record: "Slow work: Anything that takes more than a couple of seconds goes to Celery; pass IDs to tasks, not model instances."
  matches: ["Which task queue do we use?", "Can I hand an ORM object to a task?", "Where should a long PDF export run?"]
  misses: ["Which broker does Celery use?", "How many Celery workers are there?", "Why is the app slow?"]
- record: "Configuration: Read settings only through the pydantic-settings class in core/config.py; do not touch os.environ anywhere else in the code."
  matches: ["How do I read an env var?", "Where are the settings defined?", "is os.environ fine inside a view"]
  misses: ["Which settings are required in production?", "Where do production secrets come from?", "Are we on Pydantic 2?"]
- record: "Generated code: Leave everything under clients/gen alone. Why: it is rebuilt from the protobuf files on each build and edits vanish."
  matches: ["Why did my change in clients/gen disappear?", "Can I patch the generated stubs by hand?", "What is clients/gen built from?"]
  misses: ["Where are the protobuf files?", "Which protoc version builds the clients?", "Is AI-generated code allowed in PRs?"]
- record: "Pull requests: Open them as drafts, keep to one concern each, and squash on merge so that main stays linear."
  matches: ["Squash or merge commit?", "Can I bundle an unrelated fix into my PR?", "should a new PR start as draft"]
  misses: ["How many approvals does a PR need?", "Who can merge to main?", "Is there a pull request template?"]
- record: "Errors: Services raise subclasses of DomainError, and only the router layer turns them into HTTP status codes."
  matches: ["Can I raise HTTPException from a service?", "Which base class should my exception extend?", "Where do errors get mapped to responses?"]
  misses: ["Which status code do we return for validation failures?", "Where is DomainError defined?", "Are error messages translated?"]
- record: "Known traps: test_invoice_rollup fails now and then when run in parallel, because it shares a temp directory with the export tests."
  matches: ["Are there any flaky tests?", "Why does test_invoice_rollup sometimes go red?", "What do the rollup and export tests have in common?"]
  misses: ["Who is fixing test_invoice_rollup?", "How do I run the tests in parallel?", "How is the invoice rollup calculated?"]
- record: "Documentation: Public functions get Google-style docstrings; the site is built from them by MkDocs and needs no manual API pages."
  matches: ["Which docstring format?", "What's our docs generator?", "Do I have to write a reference page for my new function?"]
  misses: ["Where is the docs site hosted?", "Which MkDocs theme do we use?", "Why not Sphinx?"]
- record: "Imports: Absolute only, at the top of the file. The one exception is torch, imported inside functions. Why: it slows startup badly."
  matches: ["Are relative imports allowed?", "Why is torch loaded lazily?", "where do import statements go"]
  misses: ["What do we use torch for?", "How are imports sorted?", "How do I import customers from a CSV?"]
- record: "Test data: Build objects with factory_boy rather than JSON fixtures, and never copy rows from production, even anonymised ones."
  matches: ["How do I create a sample user in a test?", "Can I use a scrubbed prod dump as test data?", "fixtures or factories"]
  misses: ["Where are the factories kept?", "Who has read access to production?", "Why don't we use JSON fixtures?"]
- record: "Queries: Load relationships explicitly with selectinload; lazy loading is set to raise. Why: the orders page once fired 900 queries."
  matches: ["How do we avoid N+1?", "Why does accessing a relationship throw?", "is lazy loading enabled"]
  misses: ["How large is the connection pool?", "Can I write raw SQL queries?", "Who built the orders page?"]
- record: "Local setup: The FastAPI dev server listens on 8010, because the user's machine has another project on the default port."
  matches: ["What port is the API on locally?", "Why not 8000?", "Which web framework is this?"]
  misses: ["What port does the local database use?", "What is the user's other project?", "Does the dev server hot reload?"]
- record: "Naming: Tables are plural snake_case, booleans start with is_ or has_, and timestamp columns always end in _at."
  matches: ["Should the table be called invoice or invoices?", "How do I name a true/false column?", "suffix for datetime fields"]
  misses: ["How should indexes be named?", "Why are table names plural?", "Can boolean columns be null?"]
- record: "Git manners: Commit locally as you go, but never push or open a pull request until the user explicitly asks."
  matches: ["Can I push when I'm finished?", "Do I need permission to commit?", "Should I raise a PR on my own initiative?"]
  misses: ["Which remote do we push to?", "Should I rebase or merge when main moves?", "What name goes in the commit author field?"]
- record: "Caching: Hot lookups go in Memcached for ten minutes, and keys must start with the tenant ID. Why: one customer saw another's prices."
  matches: ["What's the cache TTL?", "Why prefix keys with the tenant?", "Which cache store do we have?"]
  misses: ["How do I flush Memcached?", "What is our cache hit rate?", "How is a tenant ID assigned?"]
- record: "Pipelines: Checks run on Buildkite for every push; the slow contract tests run only in the nightly build."
  matches: ["Which CI do we use?", "Why didn't the contract tests run on my push?", "when do contract tests run"]
  misses: ["How do I rerun a Buildkite job?", "How many Buildkite agents do we have?", "Which tool are the contract tests written in?"]
- record: "Retries: Wrap calls to the carrier API in tenacity with exponential backoff and jitter, giving up after four attempts."
  matches: ["How many times do we try the carrier before failing?", "Which retry library?", "Is the delay between attempts fixed?"]
  misses: ["What is the carrier API's rate limit?", "Which carrier do we ship with?", "How many login attempts does a user get?"]
- record: "Runtime: Stay on Python 3.11 for now. Why: the PDF renderer has no wheels for anything newer."
  matches: ["Which Python version?", "What's blocking the interpreter upgrade?", "Can I bump us to the latest Python?"]
  misses: ["Which PDF renderer do we use?", "How do I install Python 3.11?"]
- record: "Comments: Explain why, not what; delete dead code rather than commenting it out, and give every TODO an issue link."
  matches: ["Can I leave the old implementation commented out?", "What does a TODO need?", "what belongs in a code comment"]
  misses: ["How many TODOs are open?", "Which tool finds dead code?", "How quickly should I answer review comments?"]
- record: "Back office: Internal screens are Jinja templates with htmx; the user does not want a JavaScript build step in this repository."
  matches: ["Which templating engine do we use?", "Can I add webpack?", "What are the admin pages built with?"]
  misses: ["Who can log in to the back office?", "Is htmx vendored or loaded from a CDN?", "Why doesn't the user want a build step?"]
