# Model-labelled. A software team's notes and repository documents.
- record: "We run CI on Jenkins."
  matches: ["Moved CI from Jenkins to GitHub Actions.", "All our builds run on Buildkite.", "Jenkins was shut down for good this morning."]
  misses: ["We might move CI from Jenkins to GitHub Actions.", "Our build pipelines now run on Jenkins.", "Moved the docs from Confluence to Notion."]
- record: "Priya owns the billing service."
  matches: ["Priya handed the billing service to Tom.", "Priya has left the company.", "billing belongs to Marek from here on"]
  misses: ["Priya now owns the search service too.", "Priya handed the email service to Tom.", "Marek fixed a rounding bug in billing."]
- record: "The login test is flaky."
  matches: ["Fixed the race in the login test; it passes reliably.", "Deleted the sign-in test altogether.", "The login test is stable."]
  misses: ["The checkout test is no longer flaky.", "Sign-in test failed at random again.", "Ana is going to try fixing the login test."]
- record: "TODO: rotate the staging certificates."
  matches: ["Staging certificates rotated.", "Ben put fresh certs on staging, ticket closed."]
  misses: ["Production certificates rotated.", "Ben hasn't got round to the staging certs yet."]
- record: "Contributing > Reviews: Every pull request needs two approvals."
  matches: ["Agreed at retro: one reviewer's sign-off is enough to merge.", "Pull requests now need three approvals.", "We scrapped mandatory code review."]
  misses: ["Pull requests now need a changelog entry as well.", "Leo suggested a single sign-off, but the team said no.", "Merged last night's hotfix with one approval as a one-off."]
- record: "The API listens on port 8080."
  matches: ["API port changed to 9000.", "The API is served on 3001."]
  misses: ["Metrics port changed to 9000.", "Moved the API from port 3000 to 8080."]
- record: "The export feature is behind a flag."
  matches: ["Removed the export flag; everyone has it.", "Export shipped to all users and the toggle is gone."]
  misses: ["Removed the import flag; everyone has it.", "We hope to ungate export next quarter."]
- record: "README > Setup: Dependencies are managed with Poetry."
  matches: ["Switched the repo over to uv.", "Dropped Poetry, back to plain pip.", "PDM handles our packages from this commit on."]
  misses: ["Upgraded Poetry to the latest release.", "Kai is experimenting with uv on a branch.", "Switched the linter over to Ruff."]
- record: "We support Internet Explorer 11."
  matches: ["IE11 support dropped.", "From this release the app works only in Chrome and Firefox."]
  misses: ["We now support Safari.", "Opera support dropped."]
- record: "Main is frozen for the release."
  matches: ["Freeze lifted.", "Release is out, merge away everyone.", "Main is open again."]
  misses: ["Freeze extended, please hold your merges.", "Is main open again?", "The docs branch is frozen now too."]
- record: "Logs are kept for 30 days."
  matches: ["Log retention is 90 days.", "We cut how long logs stick around to a week."]
  misses: ["Backups are now kept for 90 days.", "Log retention raised from 7 days to 30."]
- record: "Waiting on security to approve the OAuth design."
  matches: ["Security signed off on the OAuth design.", "Infosec rejected our OAuth proposal.", "OAuth project cancelled, review request withdrawn."]
  misses: ["Security signed off on the upload design.", "Nudged infosec about OAuth, no reply.", "Product approved the OAuth design."]
- record: "The mobile app is written in React Native."
  matches: ["Finished rewriting the mobile app in Flutter.", "Our phone apps are pure Swift and Kotlin these days."]
  misses: ["The Flutter rewrite of the mobile app was cancelled.", "Finished rewriting the admin site in Svelte."]
- record: "Runbook > Deploys: Nobody deploys on Fridays."
  matches: ["Decision: shipping is fine on any weekday.", "The Friday deploy ban is over."]
  misses: ["Nobody deploys on public holidays now either.", "CTO allowed one emergency release this Friday; the rule stands."]
- record: "Errors are reported to Sentry."
  matches: ["Cancelled Sentry and removed its SDK.", "Exception tracking has moved to Rollbar.", "Replaced Sentry with Bugsnag."]
  misses: ["Errors are also reported to Slack.", "Replaced Bugsnag with Sentry.", "Cancelled our Figma subscription."]
- record: "The nightly backup job works fine."
  matches: ["The nightly backup job is broken.", "Overnight dumps have been coming out empty since the upgrade."]
  misses: ["The nightly report job is broken.", "Overnight dumps are now compressed as well."]
- record: "Default branch is master."
  matches: ["Renamed master to main.", "Default branch: trunk."]
  misses: ["Renamed the develop branch to next.", "Force pushes to master are no longer allowed."]
- record: "Yusuf is our intern."
  matches: ["Yusuf's internship ended.", "Yusuf started as a permanent engineer today.", "Said goodbye to Yusuf, he's back at university for good."]
  misses: ["Clara joined as a second intern.", "Yusuf moved to the window desk.", "Yusuf would love a permanent job here."]
- record: "Style guide > Formatting: Indent with tabs."
  matches: ["The team voted for four spaces and reformatted everything.", "No more tabs, indent with spaces."]
  misses: ["The vote to use spaces failed.", "Maximum line length is now 100."]
- record: "The v1 endpoint is still live."
  matches: ["Retired the v1 endpoint.", "Calls to v1 return 410 Gone.", "Only v3 is being served now."]
  misses: ["The v2 endpoint is live now.", "We'd like to retire v1 eventually.", "v1 got a tighter rate limit."]
- record: "Search is slow because an index is missing."
  matches: ["Added the index and search is fast.", "Turns out the search lag was DNS, nothing to do with indexes."]
  misses: ["Added an index to speed up invoices; search unchanged.", "The index that search lacks is on created_at."]
- record: "Sprints last two weeks."
  matches: ["Sprints last three weeks.", "We gave up iterations and went kanban."]
  misses: ["Sprints now start on Wednesdays.", "We've settled on fortnightly iterations."]
- record: "Nadia has admin rights on the cluster."
  matches: ["Revoked Nadia's cluster admin.", "Nadia was downgraded to read-only everywhere."]
  misses: ["Oscar now has admin rights on the cluster.", "Revoked Nadia's access to the design tool."]
- record: "numpy is pinned to 1.24."
  matches: ["Unpinned numpy.", "Bumped numpy to 2.1.", "The project doesn't depend on numpy any more."]
  misses: ["Unpinned pandas.", "Tried numpy 2.1, tests broke, kept the pin.", "scipy is pinned to 1.11."]
- record: "Operations > Alerts: Out-of-hours pages go to the platform team."
  matches: ["Each squad takes its own night calls from now on; platform is off the hook.", "Out-of-hours paging was handed over to the SRE group."]
  misses: ["Daytime alerts were handed over to the SRE group.", "Platform asked whether someone else could take night calls."]
