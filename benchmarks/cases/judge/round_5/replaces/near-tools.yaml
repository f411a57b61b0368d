# Model-labelled. A software team's notes on what it uses, and later notes.
- record: "We use Mocha as the test runner."
  matches: ["We switched from Mocha to Jest.", "Moved off Mocha; it's Vitest now.", "Mocha is no longer used."]
  misses: ["We switched from Jest to Mocha.", "Mocha now runs in parallel.", "We switched from Sass to Tailwind."]
- record: "We use Webpack as the bundler."
  matches: ["We migrated from Webpack to esbuild last sprint.", "Webpack is out, Rollup is in.", "Bye Webpack."]
  misses: ["We looked at esbuild and are staying with Webpack.", "Webpack builds take two minutes.", "We migrated from Moment to Luxon."]
- record: "Our database is MariaDB."
  matches: ["We moved from MariaDB to Postgres.", "The MariaDB to CockroachDB migration is complete.", "MariaDB has been switched off."]
  misses: ["We moved to MariaDB from Oracle.", "A migration away from MariaDB is being discussed.", "MariaDB runs on two hosts."]
- record: "We use Poetry for Python packaging."
  matches: ["Swapped Poetry for uv.", "We went from Poetry back to plain pip.", "Packaging is done with Hatch now."]
  misses: ["Swapped flake8 for Ruff.", "Poetry's lock file is committed.", "Someone wants to swap Poetry for uv."]
- record: "We use Trello to track work."
  matches: ["We changed from Trello to Linear yesterday.", "Trello was abandoned.", "Tickets live in Jira now."]
  misses: ["We changed from Skype to Meet.", "Trello has five boards.", "Marketing tracks its campaigns in Asana."]
- record: "We use Nginx as the reverse proxy."
  matches: ["Caddy replaced Nginx.", "We've switched over from Nginx to Traefik.", "Nginx was removed from all hosts."]
  misses: ["Nginx replaced Apache.", "Nginx was upgraded.", "We tried Caddy for a day and reverted."]
- record: "We use Mailchimp for newsletters."
  matches: ["We cancelled Mailchimp.", "Our Mailchimp account has been closed.", "We left Mailchimp for Brevo."]
  misses: ["We cancelled Dropbox.", "We renewed Mailchimp.", "Mailchimp raised its prices."]
- record: "Errors are sent to Bugsnag."
  matches: ["We terminated the Bugsnag plan.", "Unsubscribed from Bugsnag.", "Errors go to Honeybadger now."]
  misses: ["We terminated the Canva plan.", "Bugsnag had an outage.", "Metrics are sent to InfluxDB."]
- record: "Videos are hosted on Vimeo."
  matches: ["We shut down our Vimeo account.", "Moved the videos from Vimeo to YouTube."]
  misses: ["We shut down our Flickr account.", "Podcasts are hosted on Acast.", "Vimeo bills us yearly."]
- record: "The cache is Memcached."
  matches: ["We switched the cache from Memcached to Redis.", "Cache migrated over to Valkey.", "We got rid of the cache."]
  misses: ["We no longer use Memcached for rate limits.", "The cache holds 8 GB.", "The queue was switched to SQS."]
- record: "The main branch is called develop."
  matches: ["develop was renamed to main.", "We renamed develop; it's stable now."]
  misses: ["The release branch was renamed to ship.", "develop is protected.", "I branched off develop."]
- record: "The config file is settings.ini."
  matches: ["settings.ini became config.toml.", "Renamed settings.ini to app.ini."]
  misses: ["settings.ini has a new section.", "Renamed README.txt to README.md."]
- record: "The service is called Hermes."
  matches: ["Hermes was renamed Courier.", "Hermes has been retired."]
  misses: ["Apollo was renamed Courier.", "Hermes got a new logo."]
- record: "The API is written in Ruby."
  matches: ["We rewrote the API in Go.", "Ported the API from Ruby to Elixir."]
  misses: ["We rewrote the CLI in Go.", "The API was upgraded to Ruby 3.", "A rewrite in Go was proposed."]
- record: "We deploy with Capistrano."
  matches: ["Deploys went from Capistrano to Kamal.", "We stopped using Capistrano."]
  misses: ["We deploy twice a day.", "Backups went from tar to restic."]
- record: "Staging runs on port 8081."
  matches: ["Staging moved to 9090.", "Changed staging's port from 8081 to 8443."]
  misses: ["Production moved to 9090.", "Staging was restarted."]
- record: "The timeout is 10 seconds."
  matches: ["Raised the timeout to 30 seconds.", "Ops doubled the timeout.", "Timeout cut to 5s."]
  misses: ["Ops would like the timeout raised to 30 seconds.", "Raised the retry count to 5.", "We hit the timeout twice today."]
- record: "Releases go out on Tuesdays."
  matches: ["From now on we ship on Thursdays.", "Release day is moving to Monday, effective today.", "We release continuously now."]
  misses: ["This week's release slipped to Wednesday.", "From now on we demo on Thursdays.", "Releases are tagged by CI."]
- record: "Anya owns the billing service."
  matches: ["Bo took over billing from Anya.", "Anya handed the billing service to Bo.", "Anya has left the company."]
  misses: ["Bo took over search from Cy.", "Anya's intern has left.", "Bo reviews Anya's billing changes."]
- record: "We pin Node 18."
  matches: ["Upgraded from Node 18 to 22.", "Node 22 is the pinned version now."]
  misses: ["Upgraded from Python 3.9 to 3.12.", "Node 22 is out.", "Node 18 is in the Dockerfile."]
- record: "The team chats on IRC."
  matches: ["We've left IRC for Matrix.", "Chat has moved to Discord.", "The IRC channel is closed."]
  misses: ["The team also has a mailing list.", "IRC was down today."]
- record: "We indent with tabs."
  matches: ["Changed from tabs to spaces.", "It's two spaces from here on."]
  misses: ["Makefiles still need tabs.", "Changed from single to double quotes."]
- record: "The hackathon is in Berlin."
  matches: ["The hackathon was called off.", "No hackathon this year after all.", "Hackathon's been moved to Prague."]
  misses: ["The hackathon was extended by a day.", "The meetup was called off.", "Berlin hotels are booked."]
