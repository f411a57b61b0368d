# Model-labelled. Sentences of project documents that clash, or only look alike.
- record: "We host everything on Azure."
  matches: ["Our hosting provider is DigitalOcean.", "Everything runs on our own hardware."]
  misses: ["Our DNS provider is Cloudflare.", "We host in two Azure regions.", "Email is hosted by Google."]
- record: "Each environment has its own network."
  matches: ["All environments share a single network."]
  misses: ["Each environment has three subnets.", "Each team has its own account."]
- record: "We use a managed Kafka instead of running our own."
  matches: ["We run our own Kafka brokers.", "Kafka is self-hosted."]
  misses: ["We use a managed Postgres.", "Kafka topics have six partitions."]
- record: "TLS ends at the load balancer."
  matches: ["TLS ends on each app server, never at the load balancer."]
  misses: ["Certificates are renewed automatically.", "The load balancer checks health every ten seconds."]
- record: "Prefer named exports, and avoid default ones."
  matches: ["Always use default exports."]
  misses: ["Prefer const to let.", "Avoid circular imports.", "Use named exports."]
- record: "Search is built on Typesense."
  matches: ["Search is built on Algolia.", "We use Postgres full-text for search."]
  misses: ["Analytics is built on ClickHouse.", "Search supports typos."]
- record: "All packages live in one monorepo."
  matches: ["Each package has its own repository."]
  misses: ["Packages are versioned together.", "The docs live in the monorepo too."]
- record: "Clean up in a finally block, not in teardown hooks."
  matches: ["Use teardown hooks for cleanup."]
  misses: ["Use setup hooks for fixtures.", "Clean up temporary files."]
- record: "Wrap related writes in a transaction."
  matches: ["Never use transactions for related writes."]
  misses: ["Wrap external calls in a timeout.", "Reads need no transaction."]
- record: "Old config keys are still supported."
  matches: ["Old config keys no longer work."]
  misses: ["New config keys are validated.", "Old log files are deleted."]
- record: "install: This command installs a package."
  matches: ["install: This command removes a package."]
  misses: ["uninstall: This command removes a package.", "update: This command updates all packages."]
- record: "The --force flag defaults to false."
  matches: ["--force is on by default."]
  misses: ["The --save flag defaults to true.", "The --force flag skips prompts."]
- record: "read(): Returns a Buffer."
  matches: ["read(): Returns nothing."]
  misses: ["write(): Returns a boolean.", "close(): Returns nothing."]
- record: "The client library is licensed under MIT."
  matches: ["The client library is GPL-licensed."]
  misses: ["The server is licensed under Apache 2.0.", "The fonts have their own licence."]
- record: "On Linux, install it with apt."
  matches: ["On Linux there is no apt package."]
  misses: ["On macOS, install it with Homebrew.", "On Windows, use the installer."]
- record: "The frontend needs Node 20."
  matches: ["The frontend requires Node 16."]
  misses: ["The scripts need Python 3.11.", "The docs site needs Node 18."]
- record: "Run the unit tests with make test."
  matches: ["Never run the unit tests through make."]
  misses: ["Run the integration tests with make e2e.", "Run the linter with make lint."]
- record: "If the file exists, it is overwritten."
  matches: ["An existing file is never overwritten."]
  misses: ["If the file does not exist, it is created.", "If the folder exists, it is kept."]
- record: "Version 2 adds streaming."
  matches: ["Version 2 has no streaming."]
  misses: ["Version 1 has no streaming.", "Version 3 removes callbacks."]
- record: "Paid plans can be cancelled at any time."
  matches: ["Paid plans cannot be cancelled before the term ends."]
  misses: ["Free plans have no support.", "Paid plans are billed in advance.", "We may cancel accounts for abuse."]
- record: "You own the content that you upload."
  matches: ["Uploaded content becomes our property."]
  misses: ["We own the website and its design.", "You grant us a licence to display your content."]
- record: "Squash commits when merging."
  matches: ["Keep every commit when merging, and never squash."]
  misses: ["Rebase before merging.", "Sign your commits."]
- record: "The API is versioned in the URL."
  matches: ["The API version goes in a header, not in the URL."]
  misses: ["The API is documented in OpenAPI.", "The SDK is versioned with semver."]
