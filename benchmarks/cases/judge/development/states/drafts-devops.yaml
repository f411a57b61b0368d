# Model-labelled. A platform team's configuration and notes; draft replies to engineers.
- record: "The db engine is MySQL."
  matches: ["We keep our data in MySQL.", "Database: MySQL", "You asked what's behind the ORM. It's MySQL."]
  misses: ["We migrated off MySQL last year.", "The vendor's own product runs on MySQL.", "We evaluated MySQL and passed on it."]
- record: "The backup retention is 14 day."
  matches: ["You can restore from any backup in the past two weeks.", "Backups are kept for 14 days.", "Backups don't get pruned until they're fourteen days old."]
  misses: ["Access logs are kept for 14 days.", "The backup job has been failing for two weeks.", "I'd propose keeping backups for fourteen days."]
- record: "No deploys on Fridays."
  matches: ["We don't ship on a Friday.", "Friday is off limits for releases.", "You wanted to deploy on Friday. That isn't allowed here."]
  misses: ["The Friday deploy ban has been lifted.", "No meetings on Fridays.", "Friday's deploy went smoothly."]
- record: "The api replicas is 6."
  matches: ["The API runs on six pods.", "We scaled the API up, so it's at 6 replicas now.", "| api | 6 replicas |"]
  misses: ["| worker | 6 replicas |", "The API restarted six times overnight.", "The API had 6 replicas before we scaled down."]
- record: "The staging port is 8443."
  matches: ["Staging listens on 8443.", "Trying to reach staging? Point your client at port 8443."]
  misses: ["Trying to reach production? Point your client at port 8443.", "Staging is on build 8443."]
- record: "The request timeout is 30 second."
  matches: ["Calls are cut off after half a minute.", "Requests time out at 30s.", "If there's no response within thirty seconds, we give up."]
  misses: ["Your request took 30 seconds to finish.", "Health checks run every half a minute.", "The timeout isn't 30 seconds, whatever the wiki says."]
- record: "Secrets must be stored in the vault."
  matches: ["Put that API token in the vault, as all credentials have to live there.", "The vault is the only permitted place for secrets."]
  misses: ["Secrets no longer have to go in the vault.", "The vault was upgraded over the weekend."]
- record: "The required approvals is 2."
  matches: ["Your PR needs a thumbs-up from two reviewers.", "Nothing merges without 2 approvals.", "- Two sign-offs required before merge"]
  misses: ["Your PR has picked up two comments.", "Requiring two approvals was rejected at the retro.", "I approved 2 pull requests this morning."]
- record: "Migrations run before the new version starts."
  matches: ["The schema is updated first, and then the new release boots.", "The new version doesn't start until migrations have run."]
  misses: ["Migrations run after the new version is up.", "Smoke tests run before the new version starts."]
- record: "The disk alert threshold is 85 %."
  matches: ["You'll be paged when a volume is 85% full.", "Disk alerts fire at eighty-five percent."]
  misses: ["The disk on the build box is 85% full.", "Memory alerts fire at eighty-five percent."]
- record: "The ci provider is Buildkite."
  matches: ["Our pipelines run on Buildkite.", "Every push is built and tested in Buildkite.", "We left Jenkins, so CI is Buildkite these days."]
  misses: ["We left Buildkite, so CI is Jenkins these days.", "A Buildkite sales rep wants to give us a demo.", "One option would be moving our pipelines to Buildkite."]
- record: "The oncall rotation length is 7 day."
  matches: ["You carry the pager for a week at a time.", "On-call shifts last seven days."]
  misses: ["Your on-call shift starts in seven days.", "There are 7 people in the on-call rotation."]
- record: "Staging uses anonymised data."
  matches: ["Nothing in staging can identify a real customer.", "The data on staging has been anonymised.", "Feel free to use staging. Personal details there are scrubbed."]
  misses: ["Staging holds raw customer data.", "We plan to anonymise staging data eventually.", "Feel free to use the warehouse. Personal details there are scrubbed."]
- record: "The node version is 20."
  matches: ["We're on Node 20.", "Install Node.js v20 to match what we run."]
  misses: ["The cluster has 20 nodes.", "We were on Node 20 until the upgrade."]
- record: "The coverage min is 80 %."
  matches: ["The build fails if tests cover less than 80% of the code.", "You need at least eighty percent coverage."]
  misses: ["Your branch happens to be at 80% coverage.", "We dropped the 80% coverage gate."]
- record: "The billing service owner is Team Otter."
  matches: ["Team Otter looks after the billing service.", "Got a bug in billing? That service belongs to Otter.", "billing: owned by Team Otter"]
  misses: ["Got a bug in search? That service belongs to Otter.", "Team Otter is one of the billing service's callers.", "Otter handed billing over to another team."]
- record: "Every incident gets a blameless postmortem."
  matches: ["After any outage we write up what happened without pointing fingers.", "We hold a blameless postmortem for each incident."]
  misses: ["Only major incidents get a postmortem.", "Every incident gets its own chat channel."]
- record: "The canary traffic is 5 %."
  matches: ["New releases first go to five percent of users.", "The canary takes 5% of traffic."]
  misses: ["The canary showed a 5% error rate.", "Traffic grew five percent this week."]
- record: "The worker memory limit is 2 GB."
  matches: ["Workers get killed if they exceed two gigs of RAM.", "Each worker is capped at 2 GB of memory."]
  misses: ["The worker image weighs 2 GB.", "The scheduler is capped at 2 GB of memory."]
- record: "Production access requires the VPN."
  matches: ["You can't reach prod unless you're on the VPN.", "Connect to the VPN first; live systems are only reachable that way."]
  misses: ["You don't need the VPN for prod any more.", "Wiki access requires the VPN."]
- record: "The key rotation is 90 day."
  matches: ["We replace our keys every ninety days.", "Key rotation: every 90 days"]
  misses: ["This key was last used 90 days ago.", "The auditors recommend rotating every 90 days, which we don't do."]
- record: "The maintenance window day is Sunday."
  matches: ["Planned downtime happens on Sundays.", "We still do our scheduled maintenance on a Sunday."]
  misses: ["We had an unplanned outage on Sunday.", "Our hosting provider does its own maintenance on Sundays."]
- record: "Feature flags are off by default."
  matches: ["A new toggle does nothing until someone enables it.", "Flags start out disabled."]
  misses: ["Flags start out enabled.", "Debug traces are off by default."]
- record: "The db pool size is 50."
  matches: ["We keep a pool of fifty database connections.", "DB pool: 50 connections"]
  misses: ["The database has fifty tables.", "Raising the DB pool to 50 is still only an idea."]
- record: "Rollbacks are done by hand."
  matches: ["A bad release won't revert itself; someone has to do it.", "Rolling back is a manual step."]
  misses: ["A bad release now reverts itself.", "Certificate renewals are done by hand."]
