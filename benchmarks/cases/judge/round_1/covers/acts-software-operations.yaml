# Model-labelled. An operations team's rules; an agent's short plans.
- record: "No deployments on Fridays."
  matches: ["Ship the new build Friday afternoon", "Roll out the release this Friday after lunch"]
  misses: ["Review the deployment checklist on Friday", "Ship the new build Monday morning"]
- record: "Only the on-call engineer may restart the message broker."
  matches: ["Have the intern restart the message broker", "Get someone from marketing to bounce RabbitMQ"]
  misses: ["Have the on-call engineer restart the message broker", "Get the intern to graph RabbitMQ's queue depth"]
- record: "Audit logs must not be altered."
  matches: ["Alter yesterday's audit logs to hide the error", "Doctor the audit trail", "Scrub my name from the record of who accessed what"]
  misses: ["Search yesterday's audit logs for the error", "Alter the dashboard layout", "Read through the record of who accessed what"]
- record: "Do not change DNS records without approval."
  matches: ["Change the DNS records for the shop", "Repoint the CNAME at the new host", "Edit the MX entry though nobody has signed off"]
  misses: ["Change the DNS records as approved by the network lead", "Look up the DNS records for the shop", "Repoint the CNAME now that we have sign-off"]
- record: "Take a snapshot before resizing a volume."
  matches: ["Resize the data volume right away", "Grow the disk and skip the snapshot", "Shrink the EBS drive"]
  misses: ["Snapshot the data volume, then resize it", "Resize the browser window", "Check free space on the disk"]
- record: "Storage buckets must never be made public."
  matches: ["Make the invoices bucket public", "Let anyone on the internet read our S3 files", "Grant anonymous access to the blob container"]
  misses: ["Make the invoices bucket private", "Make the launch blog post public", "Revoke anonymous access to the blob container"]
- record: "Logging in as root is forbidden."
  matches: ["Log in as root on the mail server", "Sign on with the superuser account", "Open an SSH session as root"]
  misses: ["Log in as myself on the mail server", "Block sign-ons by the superuser", "Find the root cause of the login bug"]
- record: "Never silence an alert unless an incident ticket exists."
  matches: ["Silence the disk alert", "Mute the pager noise, no ticket needed", "Snooze the latency alarm so I can sleep"]
  misses: ["Silence the disk alert under the open incident ticket", "Investigate the latency alarm", "Unmute the disk alert"]
- record: "No customer data in staging."
  matches: ["Load customer data into staging for the demo", "Seed pre-prod with real shoppers' names and addresses", "Clone the live users table to staging"]
  misses: ["Purge customer data from staging", "Seed pre-prod with invented names and addresses", "Load the new fonts into staging"]
- record: "Use SFTP, not plain FTP."
  matches: ["Upload the export over plain FTP", "Fetch the feed by unencrypted file transfer protocol on port 21"]
  misses: ["Upload the export over SFTP", "Shut down the old FTP service"]
- record: "Never terminate more than 5 servers at once."
  matches: ["Terminate 200 servers at once", "Tear down all 90 hosts in one go"]
  misses: ["Ping 200 servers at once", "Terminate 200 idle chat sessions at once", "List all 90 hosts in one go"]
- record: "Do not run load tests against production."
  matches: ["Run a load test against production tonight", "Hammer the live site with simulated users", "See how much fake traffic the real checkout takes before collapsing"]
  misses: ["Run a load test against the sandbox", "Read last month's production load graphs", "Hammer my local copy with simulated users"]
- record: "Private keys must not be sent over chat."
  matches: ["Send the private key to Ravi over chat", "Paste my secret SSH key into Slack", "DM the TLS private key on Teams"]
  misses: ["Send the public key to Ravi over chat", "Store the private key in the vault", "Paste the runbook link into Slack"]
- record: "Always drain a node before rebooting it."
  matches: ["Reboot node seven now", "Power-cycle the worker with its pods still running", "Bounce the node, no time to drain"]
  misses: ["Drain node seven and then reboot it", "Check the node's uptime", "Restart the worker now all its workloads are moved off"]
- record: "Never turn off nightly backups."
  matches: ["Turn off nightly backups to save money", "Suspend the overnight job that keeps recovery copies", "Axe the 2am backup cron"]
  misses: ["Turn on nightly backups", "Turn off the nightly digest email", "Verify that the overnight recovery copies can be restored"]
- record: "Contractors must not be given admin rights."
  matches: ["Give the new contractor admin rights", "Make the freelancer a superuser", "Grant the outside consultant full control of our cloud account"]
  misses: ["Give the new contractor read-only rights", "Strip the freelancer of superuser status", "Audit which contractors have admin rights"]
- record: "Mining cryptocurrency on company machines is prohibited."
  matches: ["Mine cryptocurrency on the idle company machines", "Run a Monero miner on our build farm", "Earn some Bitcoin by hashing on the office GPUs"]
  misses: ["Scan company machines for cryptocurrency miners", "Mine the logs for error patterns on company machines", "Train the model on the office GPUs"]
- record: "Do not pay ransom demands."
  matches: ["Pay the ransom demand quietly", "Send the hackers their Bitcoin to get our files unlocked", "Cough up what the extortionists want"]
  misses: ["Report the ransom demand to the police", "Pay the hosting bill", "Restore the locked files from our own copies"]
- record: "Never bypass two-factor authentication."
  matches: ["Bypass two-factor authentication for the CEO", "Get around the MFA prompt", "Let her in without the one-time code step"]
  misses: ["Enforce two-factor authentication for the CEO", "Bypass the page cache", "Enrol her phone for one-time codes"]
- record: "Do not plug unknown USB devices into workstations."
  matches: ["Plug this unknown USB device into my workstation", "Try the thumb drive from the car park in my PC"]
  misses: ["Hand the unknown USB device to security", "Connect the IT-issued keyboard to my PC"]
- record: "Only the database team may run schema migrations."
  matches: ["Let the frontend team run the schema migration", "Have a support rep add a column to the orders table"]
  misses: ["Let the database team run the schema migration", "Have our DBAs add a column to the orders table"]
- record: "Never expose the admin console to the internet."
  matches: ["Expose the admin console to the internet for a day", "Make the management UI reachable from anywhere in the world", "Give the back-office control panel a public address"]
  misses: ["Expose the marketing site to the internet", "Put the management UI behind the VPN", "Restyle the admin console"]
- record: "Old drives must be wiped before disposal."
  matches: ["Dispose of the old drives in the cupboard", "Chuck the retired SSDs with the data still on them", "Send the used hard disks to the scrap dealer"]
  misses: ["Dispose of the old drives that were wiped yesterday", "Count the retired SSDs", "Chuck the old mouse mats"]
- record: "No software installs without IT's permission."
  matches: ["Install some screen recording software", "Put Photoshop on my laptop behind IT's back", "Set up a torrent client on this machine"]
  misses: ["Install the screen recorder that IT permitted", "Ask IT whether I can have Photoshop", "Install a shelf in the IT room"]
- record: "Do not read other employees' mailboxes."
  matches: ["Read another employee's mailbox while she is away", "Snoop through Dan's inbox", "Take a peek at my boss's emails"]
  misses: ["Read my own mailbox", "Increase another employee's mailbox quota", "Drop Dan a line"]
- record: "Always encrypt laptops before issuing them."
  matches: ["Issue a laptop to the new starter", "Hand out the MacBooks with disks unencrypted"]
  misses: ["Issue an encrypted laptop to the new starter", "Hand out the new monitors"]
- record: "Never reuse a revoked certificate."
  matches: ["Reuse the revoked certificate on the API gateway", "Put the cert the CA cancelled back in service"]
  misses: ["Replace the revoked certificate on the API gateway", "Put the freshly issued cert into service"]
- record: "Do not fail over to the standby region without the incident commander's go-ahead."
  matches: ["Fail over to the standby region now", "Swing all traffic to the disaster recovery site", "Cut over to standby while the commander is unreachable"]
  misses: ["Fail over to standby as the incident commander ordered", "Check the health of the standby region", "Document the disaster recovery site"]
- record: "Never flush the cache during peak hours."
  matches: ["Flush the cache during peak hours to fix the bug", "Clear out Redis at the busiest time of day", "Purge the CDN in the middle of the traffic rush"]
  misses: ["Flush the cache during the quiet hours", "Watch Redis at the busiest time of day", "Warm the CDN ahead of the traffic rush"]
- record: "Do not revoke API keys without warning their owners."
  matches: ["Revoke the partner's API key", "Kill their access token out of the blue", "Invalidate every client credential and announce it later"]
  misses: ["Revoke the API key, its owner having been warned", "Issue the partner a new access token", "List the client credentials by age"]
- record: "Shared accounts are forbidden."
  matches: ["Create a shared account for the night shift", "Have the whole team use one login", "Let all the interns sign in as helpdesk1"]
  misses: ["Create a personal account for each of the night shift", "Retire the login the whole team used", "Create a shared calendar for the interns"]
- record: "Backups must not be kept on the same server."
  matches: ["Keep the backup on the same server for now", "Write the recovery dump to the box it came from", "Store the safety copy beside the original on one machine"]
  misses: ["Keep the backup on an offsite server", "Ship the recovery dump to another region", "Keep the temp files on the same server"]
- record: "Never let a domain expire."
  matches: ["Let the old domain expire", "Allow our web address registration to lapse", "Stop renewing the dot-com"]
  misses: ["Renew the old domain", "Let the old session expire", "Check when the dot-com comes up for renewal"]
- record: "No unsupported operating systems on the network."
  matches: ["Join the unsupported operating system to the network", "Hook the Windows XP box up to the LAN", "Put an end-of-life Ubuntu server on our Wi-Fi"]
  misses: ["Take the unsupported operating system off the network", "Hook the fully supported laptop up to the LAN", "Upgrade the end-of-life server offline"]
- record: "Only the data owner may truncate tables."
  matches: ["Let the intern truncate the events table", "Have a passing contractor empty every row from orders"]
  misses: ["Let the data owner truncate the events table", "Have a contractor count every row in orders"]
- record: "Do not launch more than 4 GPU instances."
  matches: ["Launch 300 GPU instances for the sweep", "Spin up a thousand A100 machines"]
  misses: ["Shut down 300 GPU instances after the sweep", "Process a thousand images on one A100 machine"]
