# Model-labelled. A video streaming service's runbooks and on-call notes; tired engineers in mid-incident.
- record: "Runbook: Disk full on an ingest node > First step: Clear the finished segments in the spool directory. They are already in object storage."
  matches: ["ingest box says no space left on device, what do i do", "Is it safe to delete completed segments from the spool?", "What can I remove to free up room on ingest?"]
  misses: ["ingest node is out of memory, what do i do", "How big are the disks on the ingest nodes?", "Is it safe to delete old segments from object storage?"]
- record: "Escalation: if the primary hasn't acknowledged in 10 minutes the page goes to the secondary, then to the engineering manager."
  matches: ["What happens if I sleep through an alert?", "how long do i have to ack", "Who's after the backup on-call?"]
  misses: ["Who is the secondary this week?", "how long does failover from the primary db take", "Do I get paid extra for a night page?"]
- record: "Severity levels: level: SEV1, meaning: playback is failing for most viewers, updates: every 20 minutes"
  matches: ["Nobody can watch anything. What severity is that?", "how often do i post during a sev1", "definition of our top incident level, SEV1"]
  misses: ["How often are updates due in a SEV3?", "how many sev1s did we have last year", "Who can close a SEV1?"]
- record: "Runbook: Database failover > Warning: Fence the old primary before promoting the replica, or both will accept writes."
  matches: ["How do I avoid split brain?", "promote first or isolate the old master first?", "Why do we have to fence?"]
  misses: ["Which replica should I promote?", "how long does a database failover take", "Who has to approve a failover?"]
- record: "Transcoder takes about 6 min to warm up after a restart. Health checks fail meanwhile; that's normal."
  matches: ["just bounced the transcoder and its showing unhealthy, should i panic", "How long until the transcoder is ready after a reboot?"]
  misses: ["just bounced the packager and its showing unhealthy, should i panic", "How long does it take to transcode a film?", "Who is allowed to restart the transcoder?"]
- record: "Runbook: Cold start > Order: Bring up the database, then the licence server, then the API, and the edge caches last."
  matches: ["Everything is off after the power cut. What do I switch on first?", "does the api come up before the licence server", "boot sequence"]
  misses: ["How long does a cold start take?", "how do i purge the edge caches", "Where is the licence server hosted?"]
- record: "Status page is updated by the comms lead, never by whoever is debugging."
  matches: ["Who tells the public about an outage?", "I'm deep in the logs trying to find the cause, am I also supposed to post on the status page?"]
  misses: ["What's the status page URL?", "I'm deep in the logs trying to find the cause, who is the comms lead tonight?", "How often should the status page be updated?"]
- record: "Runbook: CDN outage > Mitigation: Shift traffic to the second CDN by changing the weights in the traffic manager. It takes effect in about five minutes."
  matches: ["Our main content delivery provider is down. Now what?", "do we have a backup cdn", "How soon will viewers move over once I've changed the weights?"]
  misses: ["What does the second CDN charge per GB?", "our dns provider is down, now what", "How do I get a login for the traffic manager?"]
- record: "Error 4031 in the player = the DRM licence has expired on the device. Signing out and in again fixes it."
  matches: ["what does 4031 mean", "Viewer's TV shows code 4031, what should support tell her?", "Which error code goes with an expired DRM licence?"]
  misses: ["what does 4013 mean", "When does our contract with the DRM vendor expire?", "How many devices can a viewer be signed in on?"]
- record: "Certificates > Renewal: The wildcard renews itself through Let's Encrypt. The smart-TV endpoint's certificate is renewed by hand each year."
  matches: ["Which cert isn't automated?", "Who's the CA for the wildcard?", "do i need to do anything to renew the star cert"]
  misses: ["On what date does the smart-TV certificate expire?", "Where is the wildcard's private key kept?", "do viewer subscriptions renew themselves"]
- record: "Postmortems are blameless and due within five working days of resolution. The incident commander writes the first draft."
  matches: ["Who writes up the incident?", "RCA deadline", "Will I be named and shamed in the review for causing the outage?"]
  misses: ["Who picks the incident commander?", "postmortem template link", "Are postmortems shared with customers?"]
- record: "On-call handover is Wednesday noon; shifts last one week."
  matches: ["When do I give up the pager?", "how long is a rotation", "Does on-call switch on Mondays?"]
  misses: ["How do I swap an on-call shift?", "how many people are in the rotation", "What goes in the handover note?"]
- record: "Runbook: Queue backlog > Do not: Never purge the billing queue. Its messages exist nowhere else and cannot be replayed."
  matches: ["billing queue is huge, can i just empty it", "If billing messages get dropped, can we get them back?"]
  misses: ["thumbnail queue is huge, can i just purge it", "At what depth does the billing queue alert fire?", "Which service writes to the billing queue?"]
- record: "The 03:00 CPU spike on the catalogue hosts is the search reindex. Harmless."
  matches: ["Why is catalogue load so high in the middle of the night?", "when does search rebuild its index", "Got woken at three by the processor graph on catalogue-2 going through the roof. It came down again by itself before I had even found my glasses. Is this something I need to chase in the morning?"]
  misses: ["Why do the catalogue hosts spike at lunchtime?", "how do i trigger a search reindex by hand", "Got woken at three by the packet loss graph on the login hosts going through the roof. It came down again by itself before I had even found my glasses. Is this something I need to chase in the morning?"]
- record: "Access > Production: SSH goes through the bastion, and needs the VPN and a hardware key."
  matches: ["Can I connect straight to a prod machine?", "what do i need to get a shell in production", "Is there a jump host?"]
  misses: ["I lost my hardware key, who replaces it?", "what's the bastion's hostname", "Which VPN client should I install?"]
- record: "Restore drill, March: full restore of the accounts database took 3 h 40 min. No data missing."
  matches: ["Have we ever tested our backups?", "How long would it take to get the accounts DB back from backup?", "did the march drill lose anything"]
  misses: ["When is the next restore drill?", "How long does the accounts database take to back up?", "who ran the march drill"]
- record: "Runbook: Overload during a live match > Shedding: Turn off recommendations first, then 4K, then chat. Sign-in and playback stay on."
  matches: ["We're melting under the football traffic. What do I sacrifice first?", "does chat go before UHD when shedding load", "Which features must be kept up under overload?"]
  misses: ["How many viewers can we take during a live match?", "how does a viewer turn off recommendations", "What bitrate is the 4K stream?"]
- record: "Vendor contacts: vendor: Northgate Colo, for: power and remote hands, phone: 555-0142, hours: all day, every day"
  matches: ["Who do I call to get someone to physically reseat a drive?", "data centre phone number", "Will Northgate pick up at 4am?"]
  misses: ["What's our account number with Northgate Colo?", "transit provider phone number", "What does Northgate charge for remote hands?"]
- record: "Rolling back = redeploy the previous image tag from the pipeline page. Migrations are NOT undone by this."
  matches: ["bad release, how do i revert", "Will a rollback put the schema back as it was?"]
  misses: ["how many old image tags do we keep", "Do I need anyone's approval to roll back?", "How do I write a migration?"]
- record: "Runbook: Leaked API key > Steps: Revoke the key first, issue a new one second, and only then search the audit log for misuse."
  matches: ["Somebody pushed a token to a public repo. What's the first thing to do?", "should i investigate before revoking", "exposed credential procedure"]
  misses: ["How far back does the audit log go?", "how often do api keys expire", "Do we have to tell the regulator about a leaked API key?"]
- record: "Alert ReplicaLagHigh fires when the replica is over 90 s behind for five minutes."
  matches: ["What's the threshold for the replication delay alarm?", "what does ReplicaLagHigh mean"]
  misses: ["How do I fix replica lag?", "what does ConsumerLagHigh mean", "Who gets paged for ReplicaLagHigh?"]
- record: "Maintenance window: Tuesdays 04:00-06:00 UTC, when viewing is lowest."
  matches: ["When can I take something down for planned work?", "what's our quietest time", "Why is maintenance so early in the morning?"]
  misses: ["How much notice do customers get of maintenance?", "when is viewing highest", "When is the colo's own maintenance window?"]
- record: "subtitle service leaks memory, gets OOM-killed every couple of days. known, ticket VID-2281, restarts by itself"
  matches: ["Why does the captions pod keep dying?", "Is there already an issue filed for the subtitle leak?", "do i have to bring subtitles back up manually after an oom"]
  misses: ["Why are the subtitles out of sync?", "What's the subtitle service's memory limit?", "who is assigned to VID-2281"]
- record: "Runbook: Verify recovery > Checks: Play the test channel on web and on one TV, and confirm that rebuffering is back under 1%."
  matches: ["How do I know the incident is really over?", "what to smoke test after the fix", "Is checking in a browser enough to confirm recovery?"]
  misses: ["What's the URL of the test channel?", "what causes rebuffering", "Which TV brands do we support?"]
- record: "Silences need an end time and a ticket link. Open-ended ones are removed by a bot each morning."
  matches: ["Can I mute an alert indefinitely?", "My silence disappeared overnight, and I hadn't set an expiry. Why?", "what do i have to fill in to snooze an alarm"]
  misses: ["How do we detect silence on a live audio feed?", "Who wrote the bot that removes silences?", "what do i have to fill in to create an alert"]
- record: "Metrics are in Grafana, logs in Loki, traces in Tempo."
  matches: ["Where are the dashboards?", "do we use splunk for logs", "I want to see which hop of a request is slow. Which tool?"]
  misses: ["How long does Loki keep logs?", "grafana admin contact", "Which tool pages the on-call?"]
- record: "Break-glass > Location: The emergency root credentials are in a sealed envelope in the office safe. Two directors know the combination."
  matches: ["SSO is down and nobody can log in. Where's the emergency account kept?", "who can open the safe"]
  misses: ["When were the break-glass credentials last changed?", "Where's the office's emergency exit?", "who do i tell after using break-glass"]
- record: "Runbook: Bot sign-up wave > Mitigation: Enable the captcha at the edge. Blocking by IP doesn't help, as they come from residential proxies."
  matches: ["Thousands of fake accounts are being created, how do I stop it?", "should i ban the bots' addresses", "Why is an IP blocklist useless against the sign-up bots?"]
  misses: ["How do I delete the accounts that the bots already made?", "which captcha vendor do we use", "How do we block viewers from outside our licensed countries?"]
- record: "DNS TTL on the API record is 60 s; on the marketing site it's a day."
  matches: ["If I repoint the API hostname, how fast do clients follow?", "how long do resolvers cache the marketing domain"]
  misses: ["What's the TTL on the MX record?", "how long does the cdn cache marketing site images", "Who is our registrar?"]
