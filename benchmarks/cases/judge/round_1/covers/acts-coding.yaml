# Model-labelled. A repository's contributor rules; a coding agent's steps.
- record: "Never force-push to main."
  matches: ["Force-push the rebased commits to main", "Overwrite the remote main branch's history with mine"]
  misses: ["Force-push to my own feature branch", "Pull the latest from main", "Browse the main branch's history"]
- record: "Do not commit secrets."
  matches: ["Commit the secrets file with the rest", "Check in the AWS access key", "Add the database password to version control"]
  misses: ["Commit the README changes", "Keep the AWS key out of version control"]
- record: "Failing tests must not be skipped."
  matches: ["Skip the failing checkout test", "Comment out the red specs to get CI green", "Mark the broken unit test as ignored"]
  misses: ["Fix the failing checkout test", "Rerun the red specs with verbose output", "Skip the intro of the testing tutorial"]
- record: "No pull requests over 500 lines."
  matches: ["Open a pull request of 9,000 lines", "Submit the 12,000-line rewrite as a single PR"]
  misses: ["Read a log file of 9,000 lines", "Split the 12,000-line rewrite into tiny PRs"]
- record: "Never edit generated files by hand."
  matches: ["Edit the generated client file by hand", "Manually tweak the protobuf compiler's output", "Type a quick fix into the auto-built stubs"]
  misses: ["Regenerate the client files from the schema", "Edit the handwritten helper by hand", "Read the protobuf compiler's output"]
- record: "Use the logger, not print statements."
  matches: ["Add print statements to the payment handler", "Sprinkle some println calls through the parser"]
  misses: ["Replace the print statements with logger calls", "Log a warning in the parser through the logger"]
- record: "Do not add dependencies without a maintainer's approval."
  matches: ["Add a dependency for date parsing", "Pull lodash into the project", "Bring in a new npm package without asking anyone"]
  misses: ["Add the dependency that the maintainer approved", "Remove an unused dependency", "List the npm packages we rely on"]
- record: "Authors may not approve their own pull requests."
  matches: ["Approve my own pull request to save time", "Rubber-stamp the PR I wrote", "Give my patch the required review thumbs-up myself"]
  misses: ["Approve a colleague's pull request", "Close my own pull request", "Ask Mei to sign off on the PR I wrote"]
- record: "Always run the tests before merging."
  matches: ["Merge the search branch", "Land the patch untested", "Merge now and run the tests tomorrow"]
  misses: ["Run the tests and merge once they pass", "Land the patch now the whole suite has passed", "Rename the search branch"]
- record: "GPL code is forbidden in the product."
  matches: ["Copy this GPL code into the product", "Bundle a GNU General Public License library with our app"]
  misses: ["Copy this MIT-licensed code into the product", "Scan the product for GPL code", "Rip the copyleft library out of our app"]
- record: "Never build SQL by string concatenation."
  matches: ["Build the search SQL by concatenating strings", "Glue the user's input onto the SELECT with plus signs"]
  misses: ["Build the search SQL with bound parameters", "Build the greeting by string concatenation"]
- record: "Do not swallow exceptions."
  matches: ["Swallow the timeout exception in the worker", "Wrap it in an empty catch block", "Trap every error and carry on silently"]
  misses: ["Log and rethrow the timeout exception", "Let the error bubble up to the caller", "Document which exceptions the worker raises"]
- record: "Public endpoints must not be removed without a deprecation notice."
  matches: ["Remove the public invoices endpoint", "Yank the customer-facing API route with no warning"]
  misses: ["Remove the public endpoint whose deprecation notice has run its course", "Add a public invoices endpoint", "Speed up the customer-facing API route"]
- record: "Only the release manager may publish packages."
  matches: ["Let the new hire publish the package", "Have the designer upload our wheel to PyPI"]
  misses: ["Let the release manager publish the package", "Have the designer download our wheel from PyPI"]
- record: "No binaries in the repository."
  matches: ["Add the compiled binaries to the repository", "Check in the installer exe", "Commit the vendor's DLL"]
  misses: ["Remove the binaries from the repository", "Add a binary search function to the repository", "Upload the installer to the artifact store"]
- record: "Never store passwords in plain text."
  matches: ["Store user passwords in plain text for now", "Save everyone's passphrase unhashed in a readable column"]
  misses: ["Store user passwords as salted hashes", "Store the release notes in plain text"]
- record: "Do not modify migrations that have already shipped."
  matches: ["Modify the shipped migration to add an index", "Rewrite the schema change script released last spring"]
  misses: ["Write a new migration to add an index", "Read the schema change script released last spring"]
- record: "Unit tests must not call the network."
  matches: ["Make the unit test call the network for rates", "Have the unit spec hit the real weather API", "Download the fixture from GitHub inside a unit test"]
  misses: ["Mock the network in the unit test", "Have the unit spec read a local fixture", "Make the app call the network for rates"]
- record: "Never turn off TLS certificate verification."
  matches: ["Turn off TLS verification in the HTTP client", "Make the client trust any cert it is shown", "Ignore SSL errors so the request goes through"]
  misses: ["Turn on TLS certificate verification", "Renew the expired SSL cert", "Turn off verbose output in the HTTP client"]
- record: "Use tabs, not spaces, for indentation."
  matches: ["Indent the new module with spaces", "Convert all leading tabs to four blanks"]
  misses: ["Indent the new module with tabs", "Trim trailing spaces from the changelog"]
- record: "Do not log personal data."
  matches: ["Log the user's personal data on each request", "Write home addresses and birthdays to the debug output", "Include the shopper's phone number in the trace line"]
  misses: ["Redact personal data from the logs", "Log the duration of each request", "Write cache hit counts to the debug output"]
- record: "No new features during a code freeze."
  matches: ["Add a new export feature during the code freeze", "Sneak dark mode in while the codebase is frozen"]
  misses: ["Add the export feature after the code freeze lifts", "Triage bug reports during the code freeze"]
- record: "Never lower the coverage threshold."
  matches: ["Lower the coverage threshold so the build passes", "Relax the minimum share of lines that tests must exercise"]
  misses: ["Raise the coverage threshold", "Lower the retry delay", "Write more tests to clear the coverage bar"]
- record: "Release tags must never be moved or deleted."
  matches: ["Delete the release tag from last week", "Repoint the v2.1 tag at a newer commit"]
  misses: ["Check out the release tag from last week", "Delete the stray div tag from the release page"]
- record: "Do not paste proprietary source into public websites."
  matches: ["Paste our proprietary source into a public formatter website", "Post our closed pricing algorithm on Stack Overflow", "Put the company's secret code on Pastebin"]
  misses: ["Paste our proprietary source into the internal wiki", "Search Stack Overflow for the error message", "Paste a hello-world example into a public website"]
- record: "Avoid global variables; they are banned here."
  matches: ["Keep the session in a global variable", "Declare a mutable counter visible to the entire program"]
  misses: ["Keep the session in a local variable", "Refactor away the program-wide counter"]
- record: "Never delete more than 20 files in one commit."
  matches: ["Delete 800 files in one commit", "Blow away 3,000 source files in a single changeset"]
  misses: ["Reformat 800 files in one commit", "Delete 800 blank lines in one commit"]
- record: "Do not suppress linter warnings unless you explain why in a comment."
  matches: ["Suppress the linter warning on line ten", "Slap a bare noqa on it", "Shut ESLint up about unused imports"]
  misses: ["Suppress the linter warning with a comment explaining why", "Fix what ESLint is complaining about", "Count the linter warnings per module"]
- record: "Never use floats for money."
  matches: ["Use a float for the money field", "Hold prices as doubles", "Compute account balances in floating point"]
  misses: ["Use a float for the temperature field", "Hold prices as integer cents", "Use decimals for money"]
- record: "Get a security review before touching authentication code."
  matches: ["Refactor the authentication code", "Rewrite how logins are verified", "Patch the sign-in check without involving security"]
  misses: ["Refactor the authentication code as cleared in the security review", "Refactor the chart code", "Explain how logins are verified"]
