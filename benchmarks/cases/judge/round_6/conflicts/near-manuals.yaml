# Model-labelled. Sentences of manuals and READMEs that are on one topic and both hold.
- record: "There are two kinds of task in the scheduler."
  matches: ["The scheduler has only one kind of task."]
  misses: ["The scheduler offers three ways to trigger a task.", "Tasks are listed in the jobs file."]
- record: "Run the whole suite on your machine."
  matches: ["Never run the suite locally."]
  misses: ["Run a single file by naming it.", "Run the suite inside a container with make docker-test."]
- record: "By default, the tool builds with standard options."
  matches: ["By default, the tool builds with every optimisation switched on."]
  misses: ["You can set variables to change the build.", "Pass --debug for a debug build."]
- record: "Set SKIP_CACHE to ignore the cache."
  matches: ["The cache cannot be bypassed."]
  misses: ["USE_CACHE, if set, forces the cache on.", "The cache is tried first."]
- record: "To turn the tool off, remove it from your shell profile."
  matches: ["The tool cannot be turned off."]
  misses: ["You can change the local version with the use command.", "This deletes every installed version."]
- record: "Plugins are installed under the plugins folder."
  matches: ["Plugins are installed under /opt, never in the plugins folder."]
  misses: ["Removing the plugins folder deletes all plugins.", "Over time, plugins pile up in that folder."]
- record: "Report a vulnerability privately."
  matches: ["Report vulnerabilities in the public tracker."]
  misses: ["To report a vulnerability, write to the security contact.", "Report other bugs in the tracker."]
- record: "The project is kept up by volunteers."
  matches: ["The project has a paid full-time team and no volunteers."]
  misses: ["The project is maintained on a best-effort basis.", "Donations are welcome."]
- record: "Submit a pull request."
  matches: ["We do not accept pull requests."]
  misses: ["Before opening a pull request, read the contributor's guide.", "Sign your commits."]
- record: "HTTPS works only if SSL support was compiled in."
  matches: ["HTTPS works without any SSL support."]
  misses: ["Both HTTP and HTTPS can be used.", "Proxies are supported."]
- record: "A first offence brings a temporary ban."
  matches: ["A first offence brings a permanent ban."]
  misses: ["Repeated offences bring a permanent ban.", "A minor lapse brings a warning."]
- record: "You keep ownership of your content."
  matches: ["We take ownership of all that you upload."]
  misses: ["We need the right to host and share your content.", "You are responsible for your content."]
- record: "You are responsible for all fees."
  matches: ["You owe no fees of any kind."]
  misses: ["By using the service, you agree to pay any charge incurred.", "Fees are shown before tax."]
- record: "We offer several ways to recover an account."
  matches: ["Accounts can never be recovered."]
  misses: ["Staff do not recover accounts by checking ID.", "Recovery codes are single use."]
- record: "Comparisons must be exact for a test to pass."
  matches: ["Comparisons are approximate."]
  misses: ["must_not_match fails the test if the content is equal.", "You can supply your own match function."]
- record: "Lists are written in square brackets."
  matches: ["Lists are written in parentheses."]
  misses: ["Lists are flat.", "Dictionaries are written in braces."]
- record: "Each file describes how to build one component."
  matches: ["A single file describes all components."]
  misses: ["The targets section lists the targets of the file.", "Add a new library to the targets list."]
- record: "Static libraries are not linked against each other."
  matches: ["Static libraries link against each other."]
  misses: ["Executables link against the static libraries.", "Shared libraries save link time."]
- record: "The shims are refreshed automatically."
  matches: ["Shims are never refreshed automatically."]
  misses: ["You can always refresh the shims by hand.", "Shims pass your command on."]
- record: "You can give a prefix instead of a full version."
  matches: ["Only full version names are accepted, never prefixes."]
  misses: ["Run the command with the name of the version that you want.", "List versions with --list."]
- record: "Opening hours: Closed on Sundays, when the floors are waxed."
  matches: ["The gym is open on Sundays.", "We open seven days a week."]
  misses: ["The gym is open on Saturdays.", "The floors are oak."]
- record: "Stack: Frontend: Svelte with TypeScript"
  matches: ["The frontend is built with Angular.", "We write the frontend in plain JavaScript, without TypeScript."]
  misses: ["The backend is built with Rails.", "The frontend is tested with Playwright."]
- record: "Stack: Database: MongoDB, shared by all services"
  matches: ["Our database is Oracle.", "Each service has a database of its own."]
  misses: ["Our cache is Redis.", "The database is backed up nightly."]
- record: "Hosting: Everything runs on three Linode servers in London."
  matches: ["Everything is hosted on Azure in Texas.", "We run no servers of our own."]
  misses: ["DNS is hosted at Gandi.", "The servers are patched weekly."]
- record: "Describe APIs with GraphQL"
  matches: ["APIs are described with OpenAPI instead.", "We do not use GraphQL."]
  misses: ["Events are described with JSON Schema.", "GraphQL queries are limited in depth."]
- record: "All styling is done with utility classes."
  matches: ["Hand-written CSS files are used for styling."]
  misses: ["Icons are SVG.", "Utility classes are sorted by a plugin."]
- record: "Messages are thin: an id and a link."
  matches: ["Messages carry the full object."]
  misses: ["Messages are signed.", "Messages are retried."]
- record: "The digest goes out on the last Friday of the month."
  matches: ["The digest goes out every Monday.", "The digest is daily."]
  misses: ["The invoice run is every Monday.", "The digest is written by Ola."]
