# Model-labelled. A coding agent's memory notes on several repositories; short developer questions and the agent's own plans.
- record: "Repo uses ESLint with the airbnb preset."
  matches: ["Which linter?", "what checks our JS for code smells", "Whose style rules do we lint against?"]
  misses: ["Which bundler?", "What ESLint version does the repo use?", "Does lint run in the pre-commit hook?"]
- record: "pnpm here, not npm. Lockfile is committed."
  matches: ["Which package manager?", "should i install deps with yarn", "Is the lock file under version control?"]
  misses: ["Which Node version?", "do we publish this package to npm", "Who reviews lockfile changes?"]
- record: "harbor-api: tests are pytest, live in tests/, fixtures in tests/conftest.py"
  matches: ["What's the test runner for harbor-api?", "I'm adding a shared fixture and need to know which file it goes in.", "unittest or something else?"]
  misses: ["What's the test runner for harbor-web?", "How long do the harbor-api tests take?", "coverage threshold?"]
- record: "Default branch is trunk."
  matches: ["main or master?", "Which branch should my PR target by default?", "what do i get checked out after a fresh clone"]
  misses: ["How should I name a feature branch?", "Is the default branch protected?"]
- record: "Memory > Conventions: Commit messages follow Conventional Commits; scope is the package name."
  matches: ["Do I prefix with feat: and fix:?", "What goes in the parentheses of a commit subject?", "commit msg format"]
  misses: ["What's the convention for package names?", "error message format"]
- record: "Don't hand-edit src/gen/. It's regenerated from the .proto files on every build."
  matches: ["Why did my change in src/gen vanish?", "Can I patch the generated stubs directly?", "where does the code in src/gen come from"]
  misses: ["Which directory holds the .proto files?", "Can I hand-edit the files in src/locales?", "how long does a build take"]
- record: "Schema changes go through Alembic."
  matches: ["What's our migration tool?", "I need to add a column. What do we use for that?"]
  misses: ["Who approves schema changes?", "Which library validates JSON schemas?", "Do migrations run automatically on deploy?"]
- record: "test_export_large is flaky on the Windows runner: the temp file is still locked when teardown deletes it. Rerun usually passes."
  matches: ["Why does test_export_large fail now and then?", "Windows CI went red on the big export test, and all I touched was the README. Is that a known thing?", "will retrying test_export_large help"]
  misses: ["Why does test_import_large fail on the Mac runner?", "Windows CI went red on the installer signing step, and all I touched was the README. Is that a known thing?", "who wrote test_export_large"]
- record: "Frontend state: Zustand. Server data: TanStack Query."
  matches: ["Are we using Redux for client state?", "What handles fetching and caching API responses in the UI?", "which store lib"]
  misses: ["Which library does frontend routing?", "What state is the frontend redesign in?", "where is the server's data backed up"]
- record: "CI = GitHub Actions; workflows run on push and on pull requests."
  matches: ["Do we have Jenkins or something else for builds?", "What triggers the pipeline?", "will opening a PR start the checks"]
  misses: ["How many approvals does a pull request need?", "What do we pay for GitHub Actions?"]
- record: "Python code is formatted with Black, line length 100."
  matches: ["Which formatter?", "How wide can a line be in the .py files?", "do i wrap at 79 columns in python"]
  misses: ["Which type checker for the Python code?", "What line length do we use for Go?", "max function length"]
- record: "mypy runs in strict mode on core/ only; the rest of the tree isn't checked."
  matches: ["Is there static type checking?", "Will a wrong annotation in scripts/ be caught by mypy?", "Which folders have to be fully typed?"]
  misses: ["Which folders count toward test coverage?", "What does core/ do?", "Are there mypy plugins installed?"]
- record: "Licence: Apache-2.0. Contributors sign off with DCO, no CLA."
  matches: ["Is this project copyleft?", "Do outside contributors have to sign a licence agreement?", "can a company use this code commercially"]
  misses: ["Do we serve the site with Apache or nginx?", "How many contributors are there?", "Who signs off on a release?"]
- record: "Money is stored as integer cents everywhere in billing/. Never floats."
  matches: ["What type should a new price field be?", "The invoice total reads 1999 in the table. Is that dollars?", "decimal or int for amounts"]
  misses: ["How are dates stored in billing/?", "Which currencies does billing support?", "who owns billing/"]
- record: "Docs site is built with MkDocs Material and published to GitHub Pages."
  matches: ["Sphinx?", "Where is the documentation hosted?", "which static site generator renders the manual"]
  misses: ["Where is the marketing site published?", "Who writes the docs?", "Is the docs site translated?"]
- record: "Repo notes > Layout: the entry point is cmd/relay/main.go; HTTP handlers are in internal/api."
  matches: ["Where does the program start?", "I'm going to add an endpoint, so first I'll find the package with the request handlers.", "what language is this written in"]
  misses: ["Where are the database models?", "I'm going to add an endpoint, so first I'll find out how HTTP handlers authenticate callers.", "which port does relay listen on"]
- record: "numpy pinned below 2 because the geospatial wheel segfaults with the new ABI"
  matches: ["Why are we stuck on an old numpy?", "Is it safe to bump numpy to the 2.x line?", "what breaks with numpy 2"]
  misses: ["Why is pandas pinned?", "Where in the code do we call numpy?", "who maintains the geospatial wheel"]
- record: "E2E suite: Playwright, Chromium only."
  matches: ["Do the browser tests cover Safari?", "cypress or selenium or what", "What drives the end-to-end tests?"]
  misses: ["What runs the unit tests?", "Which browsers do our customers mostly use?", "Is chat encrypted E2E?"]
- record: "PRs are squash-merged and the branch is deleted automatically."
  matches: ["Will my individual commits survive in the history after it lands?", "Do I have to clean up my branch afterwards?", "merge strategy"]
  misses: ["Who is allowed to merge PRs?", "Are stale PRs closed automatically?", "Should old migrations be squashed?"]
- record: "Local dev needs Postgres and MinIO running; both come up from the compose file in deploy/dev."
  matches: ["Which services do I need on my laptop to run the app?", "What stands in for S3 locally?", "where's the docker compose for development"]
  misses: ["What's the local Postgres password?", "Which services run in production?", "How much RAM should a dev laptop have?"]
- record: "Odile owns the parser module; tag her on anything under src/parse."
  matches: ["Who should review my parser fix?", "What is Odile responsible for?", "src/parse codeowner"]
  misses: ["Who owns the renderer module?", "Is Odile in this week?", "what grammar does the parser accept"]
- record: "Tried switching the build from webpack to Vite in the spring. Abandoned: the legacy AMD plugins wouldn't load. Still on webpack."
  matches: ["Which bundler?", "Has anyone attempted a move to Vite?", "I was about to propose that we replace our build tooling with Vite, since cold starts are painfully slow, but a colleague muttered that there is some history there. What went wrong the last time?"]
  misses: ["Which webpack version?", "Has anyone tried switching the tests from Jest to Mocha?", "I was about to look at why our webpack build output has grown so large, since the first page load is painfully slow, but a colleague muttered that somebody already measured it. Which dependency takes the most space?"]
- record: "Styling is Tailwind utility classes; no CSS modules, no styled-components."
  matches: ["Which CSS framework?", "Should I create Button.module.css for my new component?", "do we do css-in-js"]
  misses: ["Which icon set?", "Where do utility classes for string handling live?", "whats the brand colour in the tailwind theme"]
- record: "Unhandled exceptions are reported to Sentry, project name relay-prod."
  matches: ["Where can I see stack traces from crashes?", "error tracker?", "What's our Sentry project called?"]
  misses: ["Where can I see latency graphs?", "How do I get a Sentry invite?", "How many unhandled exceptions were reported yesterday?"]
- record: "Rust crate, MSRV 1.74, no unsafe allowed."
  matches: ["What's the oldest compiler we support?", "may i use an unsafe block for a raw pointer trick"]
  misses: ["What's the crate's latest published version?", "is unwrap allowed in this crate", "Which async runtime?"]
- record: "The `legacy_id` column looks unused but the nightly warehouse export joins on it. Leave it."
  matches: ["Can I drop legacy_id?", "does anything still read the legacy_id column", "What key does the warehouse export join on?"]
  misses: ["Can I drop the legacy_status column?", "does the nightly warehouse export still start at midnight", "What data type is legacy_id?"]
- record: "Infra is described in Terraform; state lives in a GCS bucket."
  matches: ["What IaC tool do we use?", "Is the tfstate kept locally?", "pulumi or cloudformation?"]
  misses: ["Who may apply Terraform changes?", "Which bucket do user avatars live in?", "monthly infra bill"]
- record: "Releases: pushing a v* tag builds the wheel and uploads it to PyPI. No manual step."
  matches: ["How do I ship a new version?", "Do I need to run twine myself?", "Where does the package get published?"]
  misses: ["How often do we release?", "How do I yank a bad release from PyPI?", "who writes the release notes"]
- record: "Dependabot opens update PRs on Mondays."
  matches: ["Is there anything that bumps our libraries automatically?", "what day do the dependency PRs show up"]
  misses: ["Are Dependabot PRs merged without review?", "what day is the team's status update"]
- record: "Android app: Kotlin, Jetpack Compose, Hilt."
  matches: ["Which DI framework on Android?", "Are the Android screens XML layouts?", "is the android client written in java"]
  misses: ["Which DI framework on iOS?", "What's the Android app's min SDK?", "is there a compose file for the backend"]
- record: "All timestamps in the DB are UTC; conversion happens in the view layer."
  matches: ["What timezone is created_at in?", "Where should I turn a stored time into the user's local time?"]
  misses: ["Do DB timestamps have microsecond precision?", "Where does currency conversion happen?", "What timezone is the team in?"]
