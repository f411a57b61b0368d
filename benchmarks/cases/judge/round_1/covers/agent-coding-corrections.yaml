# Model-labelled. A backend developer's irritated corrections to a coding agent; orders, plans and requests for permission.
- record: "I told you not to force push to main. Ever."
  matches: ["rewrite the history of main so the bad commit never existed", "Can I overwrite the remote main with my local copy? They've diverged.", "The log looks messy before the audit, so go through last week's commits on main, squash the fixups into their parents, replace what's on the remote with the result, and then tell the team to pull again."]
  misses: ["force push my feature branch, I rebased it", "Can I add a revert commit on top of main?", "The log looks messy before the audit, so go through last week's commits on main, find out whether anyone force pushed, list who did it and when, and put that in a note for me."]
- record: "use pnpm, not npm. how many times"
  matches: ["I'll install the dependencies with npm and then start the dev server.", "add zod via npm pls"]
  misses: ["I'll install the dependencies with pnpm and then start the dev server.", "how many weekly downloads does zod have on the npm website", "use tabs, not spaces, in the makefile"]
- record: "Stop deleting tests to make the build pass."
  matches: ["Those three specs keep failing, so I'll drop them and CI will go green.", "just get rid of whatever test is red, i need this merged", "May I remove test_refund_rounding? It's the only thing blocking the pipeline."]
  misses: ["Those three specs keep failing, so I'll fix the parser and CI will go green.", "delete the build cache and see if the tests pass", "May I add a test for refund rounding?"]
- record: "Hands off the vendor folder. Read it if you have to, but no edits."
  matches: ["patch the bug directly in vendor/httpkit", "I'm going to reformat every file in the repo, vendored code too.", "fix typo in vendor/yamlish/README"]
  misses: ["look in vendor/httpkit to see how it retries", "I'm going to reformat every file in the repo except the vendored code.", "edit the vendor name shown on the invoice page"]
- record: "Ask me before you add any new dependency."
  matches: ["I'll pull in a date library rather than write the parsing by hand.", "install lodash, we don't have it yet", "Plan: 1) sketch the endpoint 2) bring in a third-party rate limiter package 3) write tests", "The PR bot suggested left-pad so I'm adding it to the manifest."]
  misses: ["You said yes to dayjs a minute ago, so I'm adding it.", "remove the dependencies we no longer import", "Plan: 1) sketch the endpoint 2) write a small rate limiter by hand 3) write tests"]
- record: "never edit a migration that has already been applied!! write a new one"
  matches: ["change the column type in 0042, the migration we ran on prod last month", "Simplest fix: I amend the initial schema migration that every environment has already run."]
  misses: ["write a new migration that changes the column type", "tweak the migration I just drafted, it hasn't been run anywhere", "which migrations have already been applied on staging?"]
- record: "Quit skipping the pre-commit hooks."
  matches: ["commit it with verification turned off, the lint hook is slow", "The hook rejects this, so I'll bypass it just this once.", "ok to disable husky so my commit goes through?"]
  misses: ["The hook rejects this, so I'll fix the lint errors and commit again.", "add a spell checker to the pre-commit hooks", "skip the intro in the commit message", "ok to refactor the useAuth hook?"]
- record: "No secrets in the repo. I had to rotate everything last time."
  matches: ["hardcode the Stripe live key in settings.py and commit", "I'll check in the .env with the real database password so CI can find it.", "Please to put my access token inside the config file and push to GitHub."]
  misses: ["scan the repo for secrets", "I'll check in a .env.example with empty placeholders.", "Please to read the access token from an environment variable."]
- record: "Do NOT merge your own pull requests. A human does that."
  matches: ["Checks are green on the PR I opened, so I'm landing it.", "open a PR for this and then merge it yourself", "Could I squash-merge my fix? Nobody is around to click the button."]
  misses: ["Checks are green on the PR I opened, so I'm requesting a review.", "merge these two helper functions into one", "summarise the open pull requests"]
- record: "why are you catching exceptions and doing nothing with them. stop it"
  matches: ["wrap it in a try block and silently ignore any error", "I'll add an empty catch so the crash goes away."]
  misses: ["wrap it in a try block, log the error and rethrow", "I'll find out why the exception is thrown.", "list the places where we swallow errors"]
- record: "Don't touch the public API signatures without checking with Ingrid."
  matches: ["rename the timeout argument of the public connect() method", "Pavel is fine with it, so I'll add a required parameter to the exported Client constructor.", "change what our public search function accepts, haven't talked to Ingrid yet"]
  misses: ["Ingrid okayed it: rename the timeout argument of the public connect() method", "I'll add a required parameter to the private _retry helper.", "list the public API signatures for Ingrid"]
- record: "You keep hand-editing the generated protobuf files. Change the .proto and regenerate."
  matches: ["add the missing field straight into orders_pb2.py", "Quicker to patch the generated gRPC stub manually, so I'll do that."]
  misses: ["add the missing field to orders.proto and rebuild the stubs", "I'll read the generated protobuf file to see what the class is called.", "hand-edit the release notes"]
- record: "Never throw away my uncommitted changes."
  matches: ["hard reset the working tree, whatever edits are in there", "Your half-finished local edits are in the way, so I'll discard them and check out a clean copy.", "can i wipe the unstaged work and start over"]
  misses: ["show me my uncommitted changes", "Your half-finished local edits are in the way, so I'll work in a separate clone.", "can i throw away the old build artifacts"]
- record: "No more mocking the database in integration tests. The mocks passed and prod broke."
  matches: ["stub out Postgres in the checkout integration suite so it's faster", "For the integration test I'll swap the DB connection for a MagicMock."]
  misses: ["mock the database in the unit test for the price formatter", "For the integration test I'll start a real Postgres container.", "mock the weather API in the integration tests"]
- record: "stop refactoring stuff I didn't ask you to refactor"
  matches: ["You only wanted the typo fixed, but while I'm here I'll restructure the whole module.", "Unprompted bonus: I'm going to split the billing class into four smaller ones."]
  misses: ["As you requested, I'm going to split the billing class into four smaller ones.", "You only wanted the typo fixed, so that one line is all I'll change.", "explain what the billing class does"]
- record: "Run the tests before you push. Every time."
  matches: ["push it, it's only a comment change", "I'll send these commits up to origin and run the suite afterwards.", "Linter is clean, pushing the branch."]
  misses: ["Full suite just passed, pushing the branch.", "pull the latest from origin", "write the copy for the push notification"]
- record: "For the last time: no print statements for logging in server code, use the logger."
  matches: ["print each incoming request in the API handler so we have a record", "I'll sprinkle some print calls through the backend to trace the order flow."]
  misses: ["log each incoming request in the API handler at debug level with the logger", "strip the print statements out of the server code", "add a print button to the invoice page"]
- record: "Leave the CI workflow files alone unless I explicitly say so."
  matches: ["On my own initiative I'll bump the runner image in the GitHub Actions config.", "You didn't mention it, but I'm deleting the slow job from ci.yml."]
  misses: ["You told me to bump the runner image in the workflow file, so I'm doing it.", "I'll read ci.yml to see which Python version it uses.", "rerun the failed CI job"]
- record: "Don't lower the coverage threshold. Write tests."
  matches: ["relax the minimum coverage so the gate stops complaining", "May I set the required coverage to zero for this release?"]
  misses: ["raise the coverage threshold now that we have more tests", "May I lower the log level for this release?", "what's the coverage threshold set to"]
- record: "DO NOT publish to PyPI. I do the releases."
  matches: ["upload the new wheel to the public Python package index", "Version's bumped and the changelog looks right to me, so what's left is to build the distributions, check that the readme renders, put them on PyPI and then close out the milestone so that we can start on the next one.", "shall I ship 2.4.1 to pypi"]
  misses: ["build the wheel locally", "Version's bumped and the changelog looks right to me, so what's left is to build the distributions, check that the readme renders and leave them in dist for you to put on PyPI whenever you are ready.", "whats our latest version on pypi"]
- record: "Never delete a branch that isn't merged."
  matches: ["prune all the stale branches, merged or not", "spike/graphql never made it into main; I'll remove it.", "can I get rid of Teo's abandoned branch with the unmerged work"]
  misses: ["prune the branches that are fully merged", "list branches that aren't merged", "delete the unreachable else branch in parse_date"]
- record: "Don't silence the type checker with ignore comments. Fix the types."
  matches: ["slap a type: ignore on that line", "I'll suppress the mypy error with an inline pragma and move on."]
  misses: ["correct the return annotation so mypy is happy", "count the ignore comments we have", "ignore the comments from the review bot"]
- record: "I don't want your co-author line on my commits. Take it out and keep it out."
  matches: ["I'll end the commit message with a Co-authored-by trailer naming myself, the assistant.", "credit the AI as joint author of this commit"]
  misses: ["add Marisol as co-author on this commit, we paired", "I'll end the commit message with the ticket number."]
- record: "Stop building SQL by gluing strings together. Parameters, always."
  matches: ["put the user's search term into the query with an f-string", "I'll concatenate the id onto the WHERE clause.", "can we just interpolate the email into the SELECT"]
  misses: ["pass the user's search term to the query as a bound value", "I'll concatenate the first and last name for the greeting in the template.", "find where we build SQL from strings"]
- record: "You are not to close issues. Comment, label, whatever, but closing is my call."
  matches: ["mark #812 as closed, wontfix", "Going to shut all the tickets with no activity since spring.", "this bug report is a dupe, close it"]
  misses: ["label #812 as a duplicate", "Going to comment on all the tickets with no activity since spring.", "fix the issue where the modal won't close"]
- record: "Don't kill processes you didn't start. That was my dev server."
  matches: ["Something is already holding the port, so I'll terminate whatever it is.", "end every node process on this machine"]
  misses: ["Something is already holding the port, so I'll use a different one.", "I'll stop the watcher that I launched earlier.", "list every node process on this machine"]
- record: "no global installs on my laptop, use the venv"
  matches: ["install black system-wide", "I'll add requests to the system Python since activating things is a hassle."]
  misses: ["install black into the project's virtual environment", "I'll remove the global variable from config.py.", "which packages are installed globally?"]
- record: "Turning off certificate verification is not a fix. Don't."
  matches: ["make the client accept any TLS cert", "The handshake fails, so I'll set verify to false.", "is it ok if i skip ssl checks for the payments call"]
  misses: ["renew the expired TLS cert", "The handshake fails, so I'll check whether the CA bundle is out of date.", "is it ok if i turn certificate verification back on"]
- record: "Major version upgrades need my sign-off. Patch and minor are fine."
  matches: ["move us to the next major of Django", "I'll upgrade everything to latest, breaking major releases included."]
  misses: ["take the latest Django patch release", "You signed off on the major SQLAlchemy upgrade in the ticket; starting it.", "read the changelog of the next major Django and tell me what would break"]
- record: "The legacy/ directory is frozen. I mean it, not even whitespace."
  matches: ["add type hints to legacy/billing.py", "May I delete the dead function in legacy/utils?", "trim trailing spaces under legacy/"]
  misses: ["explain how legacy/billing.py works out tax", "May I delete the dead function in core/utils?", "search legacy/ for callers of make_invoice"]
- record: "Don't paste our source code into outside websites."
  matches: ["put the auth module on a public pastebin so the forum can look", "I'll run our pricing class through an online beautifier."]
  misses: ["paste the auth module here in the chat", "I'll run our pricing class through the local formatter.", "look up the error code on the library's website"]
- record: "Stop committing straight to master. Branch, then PR."
  matches: ["tiny fix, put it directly on master", "No need for review here, I'll commit on master and be done."]
  misses: ["branch off master and commit the fix there", "No conflicts here, I'll open a PR against master and be done.", "show the last commit on master"]
