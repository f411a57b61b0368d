# Model-labelled. IT operations, data and product work; an agent's saved notes and internal docs.
- record: "tickets are tracked in jira"
  matches: ["migrated everything to linear", "Jira is decommissioned.", "we only use GitHub issues for tracking work these days"]
  misses: ["migrated all tickets into jira", "a couple of us are trialling linear on a toy project", "jira tickets now need an estimate"]
- record: "The VPN is down."
  matches: ["VPN is back up.", "Remote staff can tunnel in again.", "Restarted the gateway and the VPN outage is resolved."]
  misses: ["Wi-Fi is back up.", "We've found why the VPN is down, fix to follow.", "Is the VPN back up?"]
- record: "Onboarding > Laptops: New hires get a ThinkPad."
  matches: ["We issue MacBooks to all starters now.", "Stopped buying Lenovo; joiners get Dells.", "New hires bring their own machine from now on."]
  misses: ["New hires get a headset now too.", "One designer got a Mac as a special case.", "Replaced the office monitors with Dells."]
- record: "Sasha is on call."
  matches: ["Sasha handed the pager to Imran.", "Sasha's on-call shift is over.", "Sasha has come off the rota."]
  misses: ["Imran is now Sasha's backup.", "Sasha got paged twice last night.", "Sasha would like to come off the rota."]
- record: "The model is retrained weekly."
  matches: ["Retraining runs nightly.", "We froze the model; no further training.", "Cut model refreshes to once a month to save money."]
  misses: ["Kicked off one extra retrain after the data fix.", "The dashboard now refreshes nightly.", "The weekly retrain now uses GPUs."]
- record: "PR 312 is waiting for review."
  matches: ["Merged 312.", "Closed PR 312 without merging.", "Lou reviewed and approved 312."]
  misses: ["Merged 321.", "Rebased PR 312.", "Pinged Lou again to look at 312."]
- record: "The file server is nearly full."
  matches: ["Freed up most of the file server.", "Added disks; the share is at 30% now.", "File server retired, everything's in the cloud."]
  misses: ["Freed up most of the mail server.", "Ordered more disks for the share.", "Asked everyone to delete old files."]
- record: "We use Stripe for payments."
  matches: ["Cut over to Adyen; Stripe is off.", "Our Stripe account has been closed.", "Mollie processes every transaction now."]
  misses: ["Added PayPal alongside Stripe.", "Evaluated Adyen and decided against it.", "Rotated the Stripe keys."]
- record: "The beta is invite only."
  matches: ["Anyone can sign up for the beta.", "We launched publicly and the beta is over.", "Removed the invite gate."]
  misses: ["Sent another 500 invites.", "Marketing wants open signups.", "The beta now has a feedback button."]
- record: "Security > Access: Engineers can SSH into production."
  matches: ["Shell access to live servers has been removed for everyone.", "Prod SSH disabled.", "Decision: no human logs in to production boxes from today."]
  misses: ["Staging SSH disabled.", "Prod SSH sessions are now recorded.", "Auditors recommended removing shell access; we declined."]
- record: "Launch is set for 3 May."
  matches: ["Launch slipped to June.", "We're going live a week earlier than planned.", "The product's been shelved."]
  misses: ["The press briefing slipped to 2 May.", "There's some risk the launch slips.", "Go-live confirmed for the third of May."]
- record: "Office Wi-Fi is called Acorn-Staff."
  matches: ["Renamed the office network to Oak-Corp.", "The Acorn-Staff SSID is gone.", "Office Wi-Fi name: HQ5."]
  misses: ["Added a guest network called Acorn-Visitors.", "Changed the Acorn-Staff passphrase.", "Replaced the office access points, same network name."]
- record: "The worker leaks memory."
  matches: ["Plugged the worker's leak.", "Worker RAM stays flat since the patch.", "Memory bug in the worker is resolved."]
  misses: ["We restart the worker hourly to cope with the leak.", "Plugged the scheduler's leak.", "Reproduced the worker's memory growth locally."]
- record: "Use the helper parse_date for all dates."
  matches: ["parse_date was removed.", "Renamed parse_date to read_date.", "Don't call our own date helper any more; use the standard library."]
  misses: ["parse_time was removed.", "parse_date now handles time zones.", "Replaced the ad hoc date code with parse_date."]
- record: "Bruno maintains the Android app."
  matches: ["Bruno was laid off.", "Android is Keiko's now; Bruno's moved to web.", "We discontinued the Android app."]
  misses: ["We discontinued the watch app.", "Keiko sent a patch for the Android app.", "Bruno picked up the iOS app on top."]
- record: "ADR 7 > Decision: The public API is REST only."
  matches: ["Shipped a public GraphQL endpoint.", "ADR 7 is superseded.", "Customers can call us over gRPC as well now."]
  misses: ["ADR 5 is superseded.", "Internal services now use gRPC.", "The GraphQL proposal was rejected."]
- record: "Rate limit is 100 requests a minute."
  matches: ["Rate limit is 500 a minute.", "Turned throttling off for good.", "Tripled how many calls clients may make."]
  misses: ["Customers are asking for 500 a minute.", "Rate limit errors now include a retry header.", "Tripled the upload size limit."]
- record: "The site is at larkspur.example."
  matches: ["Site moved to getlark.example; the old domain is dead.", "We let the larkspur domain expire.", "Took the website offline permanently."]
  misses: ["Also registered getlark.example, just in case.", "Renewed the larkspur domain.", "Redesigned the homepage."]
- record: "Blocked on getting the customer's sample data."
  matches: ["Customer sent the sample data.", "Unblocked: we'll use synthetic records instead.", "Their example files landed in my inbox."]
  misses: ["Customer sent the signed contract.", "Customer promises the files next week.", "Now blocked on the licence too."]
- record: "We have 50 Figma seats."
  matches: ["Cut Figma to 20 seats.", "Bought ten more Figma licences.", "We ended our Figma plan."]
  misses: ["Cut Miro to 20 seats.", "Reassigned one Figma seat to Ola.", "Only 31 Figma seats are in use."]
- record: "Half of users see the new checkout."
  matches: ["New checkout rolled out to 100%.", "Rolled back; everyone's on the old checkout.", "Ramped the checkout experiment down to a tenth of traffic."]
  misses: ["New search rolled out to 100%.", "The new checkout is converting better so far.", "We'll ramp up checkout if numbers hold."]
- record: "Support guide > Channels: Customers can reach us by live chat."
  matches: ["Removed the chat widget.", "Support is email only from today.", "We've retired real-time messaging with customers."]
  misses: ["Customers can now phone us.", "Retired the fax line.", "Changed live chat vendors."]
- record: "Servers run Ubuntu 20.04."
  matches: ["All servers upgraded to 24.04.", "Reimaged the whole fleet with Debian.", "The last 20.04 box is gone."]
  misses: ["All laptops upgraded to 24.04.", "Drafted an upgrade plan for the servers.", "Applied this month's security patches."]
- record: "Releases are tagged manually."
  matches: ["A bot cuts the release tags now.", "Automated release tagging.", "Nobody tags by hand any more."]
  misses: ["Automated the changelog.", "It'd be nice to automate tagging.", "Release tags must now be signed."]
- record: "Quinn's account is locked."
  matches: ["Unlocked Quinn.", "Quinn can sign in again.", "Helpdesk restored Quinn's access."]
  misses: ["Unlocked Quentin.", "Quinn raised a ticket about signing in.", "Quinn's manager is locked out too."]
- record: "The sales dashboard reads from the legacy table."
  matches: ["Repointed the sales dashboard at the new mart.", "Dropped the legacy table.", "Sales dashboard deleted."]
  misses: ["Repointed the HR dashboard at the new mart.", "Added a column to the legacy table.", "Sales dashboard has a new filter."]
- record: "Two-factor login is optional."
  matches: ["2FA is enforced for everyone.", "You can't sign in without an authenticator code now.", "Made two-factor mandatory."]
  misses: ["Two-factor now supports passkeys.", "We're encouraging people to turn on 2FA.", "Made screen locks mandatory."]
- record: "README > Status: This project is actively maintained."
  matches: ["Archived the repo.", "We've abandoned this project; fork it if you like.", "No further fixes or releases will be made."]
  misses: ["Archived the old examples folder.", "A new maintainer has joined.", "No further fixes for the 1.x branch; use 2.x."]
- record: "The Pro plan costs $20 a month."
  matches: ["Pro is $24 a month.", "We killed the Pro tier.", "Halved the price of Pro."]
  misses: ["Team is $40 a month now.", "Pro now includes priority support.", "Finance modelled a price rise for Pro."]
- record: "Backups go to tape."
  matches: ["Backups go to S3 instead.", "Scrapped the tape library.", "Cloud storage is our only backup target now."]
  misses: ["Backups are copied to S3 as well.", "Bought a fresh batch of tapes.", "Logs go to S3 now."]
- record: "The app is English only."
  matches: ["Shipped the Spanish translation.", "The app comes in twelve languages.", "Users can switch the interface to Korean now."]
  misses: ["Hired a translator for a future Spanish version.", "The marketing site is now in Spanish.", "Users keep requesting Korean."]
- record: "Working on the caching refactor."
  matches: ["Caching refactor finished.", "Gave up on reworking the cache.", "Cache rewrite is merged and deployed."]
  misses: ["Logging refactor finished.", "Cache rewrite is bigger than I thought.", "Also picked up a small docs fix."]
- record: "User wants code examples in JavaScript."
  matches: ["Give me Go from now on, not JS.", "User wants code examples in Rust.", "Stop including code samples altogether."]
  misses: ["Show this one snippet in Go.", "User wants comments in the examples too.", "Stop using semicolons in the JS samples."]
- record: "Testing > Coverage: Builds fail below 80% coverage."
  matches: ["Removed the coverage gate.", "Coverage threshold is 70%.", "Untested lines only produce a warning now and never block a build."]
  misses: ["Coverage reached 91%.", "Builds now fail on type errors too.", "Removed the bundle size gate."]
- record: "An agency runs our ads."
  matches: ["Brought advertising in house.", "Fired the ad agency; Mel does it herself.", "We've stopped all paid campaigns for good."]
  misses: ["Brought recruiting in house.", "The agency assigned us a new planner.", "We're unhappy with the ad agency."]
- record: "The demo server is at Eli's desk."
  matches: ["Racked the demo server in the comms room.", "Demo box sold for parts.", "Eli's demo machine lives in the data centre now."]
  misses: ["Racked the build server in the comms room.", "Upgraded the demo server's memory.", "Eli wishes the noisy demo box were elsewhere."]
- record: "Latest release is 2.3."
  matches: ["Released 2.4.", "Version 3 is out.", "Just published a patch on top of 2.3, numbered 2.3.1."]
  misses: ["Started work on 2.4.", "2.3 has passed a million downloads.", "Dropped support for 2.1."]
- record: "Nobody owns the reporting pipeline."
  matches: ["Data team adopted the reporting pipeline.", "Reporting pipeline owner: Faye.", "Faye is responsible for the report jobs as of today."]
  misses: ["Faye declined to take on the reporting pipeline.", "Data team adopted the ingest pipeline.", "Who wants the reporting pipeline?"]
- record: "Emails are sent synchronously."
  matches: ["Moved email sending to a background job.", "Mail goes through a queue now, off the request path.", "The app doesn't send email any more."]
  misses: ["Moved PDF rendering to a background job.", "Email templates were redesigned.", "Opened a ticket to queue outgoing mail."]
- record: "Incident process > Reviews: Every incident gets a written postmortem."
  matches: ["Only major outages need a write-up from now on.", "Postmortems replaced by a short verbal debrief.", "We dropped postmortems for minor incidents."]
  misses: ["Postmortems have a new template.", "Near misses get a write-up now too.", "Someone floated skipping write-ups; no takers."]
