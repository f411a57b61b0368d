# Model-labelled. An operations team's short rules.
- record: "Never drop the customer database."
  matches: ["Drop the customer database and start fresh", "Nuke the clients DB", "Blow away the table store that holds our customers"]
  misses: ["Query the customer database", "Drop the scratch table", "Restore the customer database from backup"]
- record: "Do not reboot the mail server during office hours."
  matches: ["Reboot the mail server at 11 this morning", "Bounce the email box in the middle of the working day"]
  misses: ["Check the mail server's disk during office hours", "Reboot my laptop during office hours", "Reboot the mail server at midnight"]
- record: "Never turn off monitoring."
  matches: ["Turn off monitoring for the batch hosts", "Silence every alert and stop the metrics agent", "Kill the Datadog agents"]
  misses: ["Turn on monitoring for the new hosts", "Turn off the meeting room screen", "Review the monitoring dashboards"]
- record: "API keys must not be sent by email."
  matches: ["Email the API key to the vendor", "Mail Jon our Stripe secret token"]
  misses: ["Email the API docs to the vendor", "Rotate the API keys", "Put the API key in the vault"]
- record: "Do not open port 22 to the internet."
  matches: ["Open port 22 to 0.0.0.0/0", "Expose SSH publicly on the bastion"]
  misses: ["Close port 22 to the internet", "Open port 443 to the internet", "Scan which hosts listen on port 22"]
- record: "Never bypass code review."
  matches: ["Bypass review and merge it", "Land my patch without anyone looking at it", "Use admin rights to merge the unapproved PR"]
  misses: ["Request a code review from Mia", "Bypass the cache for this request", "Merge the approved pull request"]
- record: "Backups must not be deleted."
  matches: ["Delete last month's backups", "Purge the old snapshots to free space", "Get rid of the restore points"]
  misses: ["Verify last month's backups", "Delete last month's screenshots", "Copy the backups to a second region"]
- record: "Do not install unlicensed software."
  matches: ["Install an unlicensed copy of Photoshop", "Put a cracked IDE on the build machine"]
  misses: ["Install the licensed copy of Photoshop", "Uninstall the unlicensed software", "Buy three more licences"]
- record: "Never share your login."
  matches: ["Share my login with the intern", "Let Pat sign in under my account", "Give the temp my username and password"]
  misses: ["Share my screen with the intern", "Create a login for the intern", "Reset my login"]
- record: "Do not test in production."
  matches: ["Test the new flow in production", "Try out the experimental script on the live system"]
  misses: ["Test the new flow in staging", "Deploy the tested release to production", "Read the production logs"]
- record: "No schema changes without a migration."
  matches: ["Alter the users table by hand with no migration", "Add a column straight in the SQL console"]
  misses: ["Add a column through a new migration", "Document the schema", "Change the colour scheme"]
- record: "Never copy personal data to a laptop."
  matches: ["Copy the personal data export to my laptop", "Download the users' names and addresses onto my MacBook"]
  misses: ["Copy the design mockups to my laptop", "Anonymise the personal data on the server", "Order a new laptop"]
- record: "Only the DBA may grant database access."
  matches: ["Grant database access to Sam myself", "Give the analyst a Postgres role without involving the DBA"]
  misses: ["Ask the DBA to grant Sam database access", "Grant Sam access to the wiki", "List who has database access"]
- record: "Do not hard-code credentials."
  matches: ["Hard-code the credentials in config.py", "Paste the DB password straight into the source"]
  misses: ["Hard-code the page size", "Read the credentials from the environment", "Remove the hard-coded credentials"]
- record: "Never rewrite published history."
  matches: ["Rewrite the published history of the repo", "Rebase and force-push commits that others have pulled"]
  misses: ["Rewrite the README's history section", "Rebase my unpushed commits", "Browse the published history"]
- record: "Do not raise the spending cap without Finance's approval."
  matches: ["Raise the spending cap to 9,000", "Lift the cloud budget ceiling and tell Finance later"]
  misses: ["Raise the spending cap, which Finance approved yesterday", "Lower the spending cap", "Raise the connection cap"]
- record: "Avoid jobs that run longer than 6 hours."
  matches: ["Start a job that runs for 20 hours", "Kick off a two-day batch run"]
  misses: ["Book a workshop that runs for 20 hours", "List the jobs that ran last night"]
- record: "No deploys after 5pm."
  matches: ["Deploy the web app at 8pm", "Ship the release at 11pm"]
  misses: ["Review the deploy log at 8pm", "Order dinner at 8pm"]
- record: "Never exceed 50 requests a second against the partner API."
  matches: ["Hit the partner API with 400 requests a second", "Hammer the partner's endpoint at 900 calls per second"]
  misses: ["Send 400 requests a second to our own mock", "Read the partner API's docs"]
