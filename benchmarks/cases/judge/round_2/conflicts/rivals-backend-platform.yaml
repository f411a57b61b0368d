# Model-labelled. Backend and data platform notes and repository documents.
- record: "The orders database is Postgres."
  matches: ["The orders database is MySQL.", "We keep orders in Mongo and nowhere else.", "Nothing here runs on Postgres."]
  misses: ["The analytics database is MySQL.", "Orders live in a relational store.", "The orders database is Postgres 16."]
- record: "Helena is the tech lead for payments."
  matches: ["Payments' tech lead is Ravi.", "Helena has no lead role on any team."]
  misses: ["Ravi is the tech lead for identity.", "Ravi is the product manager for payments."]
- record: "Request timeout is 60 seconds."
  matches: ["Request timeout is 15 seconds.", "Requests never time out.", "We give up on a request after ten seconds."]
  misses: ["We give up on a request after one minute.", "Idle session timeout is 15 minutes.", "Requests are retried three times."]
- record: "The SDK supports Python."
  matches: ["The SDK is Java only.", "Python users can't use the SDK."]
  misses: ["The SDK supports Java.", "Ruby users can't use the SDK."]
- record: "Contributing > Merging: Always squash commits when merging."
  matches: ["Never squash on merge.", "Every commit of a branch must land separately on main.", "Pick whichever merge style you like."]
  misses: ["Always delete the branch when merging.", "Each PR lands as a single commit.", "Never merge with failing checks."]
- record: "Staging runs two replicas."
  matches: ["Staging runs five replicas.", "There's just a single instance in staging."]
  misses: ["Production runs five replicas.", "There's more than one instance in staging."]
- record: "Timestamps are stored in UTC."
  matches: ["Timestamps are stored in Pacific time.", "The database holds each time in the user's local zone."]
  misses: ["Timestamps are displayed in local time.", "Timestamps are stored with millisecond precision."]
- record: "Releases go out on Tuesdays only."
  matches: ["Thursday is release day.", "We ship every working day.", "Releases never go out on Tuesdays."]
  misses: ["Release notes are drafted on Mondays.", "We never ship at the weekend.", "Releases go out after lunch."]
- record: "Dmitri can approve schema changes."
  matches: ["Only Fern can approve schema changes.", "Dmitri has no authority to sign off on database migrations."]
  misses: ["Fern can approve schema changes.", "Dmitri has no authority to sign off on spending."]
- record: "The repo is public."
  matches: ["The repo is private.", "Only employees can see the source."]
  misses: ["Only employees can push to the repo.", "Anybody can read the source."]
- record: "Architecture > Messaging: Services talk to each other only through the queue."
  matches: ["Services call one another directly over gRPC.", "We have no message broker or queue of any kind."]
  misses: ["The queue is RabbitMQ.", "Browsers talk to the gateway over HTTPS."]
- record: "The primary button is blue."
  matches: ["Our main call-to-action button is orange.", "Primary button colour: green."]
  misses: ["The delete button is red.", "Primary button colour: navy blue."]
- record: "The library is MIT licensed."
  matches: ["The library's only licence is GPL.", "The library is proprietary, all rights reserved."]
  misses: ["The library is open source.", "The logo is licensed under Creative Commons."]
- record: "CI runs the linter."
  matches: ["CI doesn't run the linter.", "Linting happens only on developers' laptops."]
  misses: ["CI runs the unit tests.", "The linter runs in the pre-commit hook."]
- record: "The warehouse refreshes hourly."
  matches: ["The warehouse refreshes once a night.", "Warehouse data is only reloaded when someone triggers it by hand.", "Weekly load, that's all the warehouse gets."]
  misses: ["Every sixty minutes the warehouse is reloaded.", "The search index refreshes once a night.", "A warehouse refresh takes eight minutes."]
- record: "User IDs are UUIDs."
  matches: ["User IDs are sequential integers.", "Each user's ID is simply their email address."]
  misses: ["Invoice IDs are sequential integers.", "No two users share an identifier."]
- record: "API guide > Authentication: Every endpoint requires a token."
  matches: ["The status endpoint can be called anonymously.", "Tokens are optional on the API.", "No credentials needed to hit /products."]
  misses: ["Every endpoint requires HTTPS.", "Anonymous API calls get rejected.", "Tokens expire after an hour."]
- record: "Max upload size is 25 MB."
  matches: ["Uploads are capped at 100 MB.", "You can upload files of any size."]
  misses: ["Max download size is 100 MB.", "There's a cap on how big an upload can be."]
- record: "Debug logging is off in production."
  matches: ["Prod logs at debug level.", "Debug logging is on in every environment."]
  misses: ["Debug logging is on in development.", "Error logging is on in production."]
- record: "The outage was caused solely by an expired certificate."
  matches: ["A full disk brought the site down in that outage.", "The outage had nothing to do with certificates."]
  misses: ["The outage lasted forty minutes.", "A lapsed TLS cert took us down."]
- record: "All code lives in one monorepo."
  matches: ["Each service has its own repository.", "Frontend and backend are in separate repos."]
  misses: ["Each service has its own directory.", "Frontend and backend share a repository."]
- record: "Wen has a hardware security key."
  matches: ["Nobody on the team, Wen included, has a hardware key.", "Wen doesn't own a security key."]
  misses: ["Idris has a hardware security key.", "Wen doesn't own a work phone."]
- record: "Testing > Network: Unit tests must not touch the network."
  matches: ["It's fine for unit tests to call live APIs.", "Unit tests should fetch their fixtures from the internet."]
  misses: ["End-to-end tests call live APIs.", "Unit tests must not write to the home directory."]
- record: "Deleted accounts can be restored."
  matches: ["Account deletion is irreversible.", "Once an account's removed there is no getting it back."]
  misses: ["Deleted comments can't be restored.", "Support can undo an account removal."]
- record: "The config file is YAML."
  matches: ["The config file is TOML.", "Settings are read from an INI file, the only config we have."]
  misses: ["The lock file is TOML.", "The config file is read once at startup."]
- record: "The free tier includes webhooks."
  matches: ["Webhooks are for paying customers only.", "No webhooks on the free tier."]
  misses: ["The free tier includes CSV export.", "Single sign-on is for paying customers only."]
- record: "Migrations run before the new code starts."
  matches: ["The new code boots first and migrations follow.", "Migrations run after the new code is up."]
  misses: ["Smoke tests run after the new code is up.", "The new version boots once the schema is updated."]
- record: "Docs > Language: All documentation is written in English."
  matches: ["The installation guide exists only in German.", "We write our docs in Japanese."]
  misses: ["Team meetings are held in German.", "Docs use British spelling."]
