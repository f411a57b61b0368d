# Model-labelled. Infrastructure decision records of a concert ticket seller; SREs.
- record: "Infrastructure as code: Resources were clicked together in the AWS console, and staging slowly stopped resembling production."
  matches: ["Why did staging stop resembling production?", "Was the cloud originally set up manually?", "env drift origin"]
  misses: ["Where is the state file stored?", "Who has access to the AWS console?", "What does staging cost to run?"]
- record: "Infrastructure as code: All resources are declared in OpenTofu, which we favoured over Terraform for its open-source licence."
  matches: ["Why did we favour OpenTofu?", "Which IaC tool do we use?", "terraform or tofu"]
  misses: ["Can I apply from my own machine?", "Which OpenTofu version is pinned?", "How do I import an existing resource into OpenTofu?"]
- record: "Infrastructure as code: State is kept in one S3 bucket per environment, with a DynamoDB table providing the lock."
  matches: ["Where is the state file stored?", "Do staging and production share a state bucket?", "state locking backend"]
  misses: ["Was the cloud originally set up manually?", "How do I release a stuck lock?", "What is the DynamoDB table named?"]
- record: "Infrastructure as code: Engineers lose the right to apply from laptops; only Atlantis applies, and only after a pull request is approved."
  matches: ["Who applies infrastructure changes?", "Can I apply from my own machine?", "How do I get my plan rolled out?"]
  misses: ["state locking backend", "Where is Atlantis hosted?", "Does Atlantis post cost estimates on a pull request?"]
- record: "Scaling for on-sales: Traffic jumps fortyfold within a minute of tickets being released, and new machines took six minutes to join."
  matches: ["How much does traffic jump when tickets are released?", "Did extra servers come up quickly enough?", "old node startup time"]
  misses: ["Which node autoscaler do we run?", "On which weekday are tickets released?", "How many tickets do we sell a minute?"]
- record: "Scaling for on-sales: Karpenter provisions our Kubernetes nodes, because it launched capacity in under a minute in our trials."
  matches: ["Why do we use Karpenter?", "Which node autoscaler do we run?", "how fast does karpenter bring up capacity"]
  misses: ["Can checkout run on spot instances?", "What CPU limit is set for Karpenter?", "How often do we upgrade Kubernetes?"]
- record: "Scaling for on-sales: Checkout pods run only on on-demand instances, whereas browsing and search may be placed on spot."
  matches: ["Which pods may be placed on spot?", "Can checkout run on spot instances?", "capacity type for the payment flow"]
  misses: ["old node startup time", "How much do spot instances save us?", "What is the memory request of a checkout pod?"]
- record: "Secrets: A payment key was committed in a .env file and stayed in the repository's history for months."
  matches: ["Which secret was committed to the repository?", "Have we ever had credentials in git?", "dotenv leak what happened"]
  misses: ["How do pods receive their secrets?", "Who committed the payment key?", "Which payment provider was the key for?"]
- record: "Secrets: We keep credentials in HashiCorp Vault, as it can issue short-lived database passwords and logs every read."
  matches: ["Why do we keep credentials in Vault?", "Which secrets manager do we use?", "is secret access audited"]
  misses: ["Have we ever had credentials in git?", "Who holds the Vault unseal keys?", "Exactly how long does a database password live?"]
- record: "Secrets: A sidecar writes each pod's credentials to an in-memory volume, and they are never exposed as environment variables."
  matches: ["Where does the sidecar write credentials?", "How do pods receive their secrets?", "can I read the db password from an env var"]
  misses: ["is secret access audited", "How much CPU does the sidecar use?", "What is the size limit of the in-memory volume?"]
- record: "Secrets: Since credentials rotate while a service is running, applications must reread the file instead of loading it once at startup."
  matches: ["Why must applications reread the file?", "Is it fine to cache a password at boot?", "service starts fine then auth fails after rotation, fix?"]
  misses: ["Which secrets manager do we use?", "How often do credentials rotate?", "What is the path of the credentials file?"]
- record: "Log storage: The Datadog bill for logs had overtaken the cost of the servers that produced them."
  matches: ["What was the problem with the Datadog bill?", "Which cost more, logging or compute?", "previous log vendor"]
  misses: ["Can I use the order ID as a label?", "When does the Datadog contract end?", "How many gigabytes of logs do the servers produce?"]
- record: "Log storage: Logs go to Grafana Loki, which indexes only labels and can therefore keep the bulk in cheap object storage."
  matches: ["Why do logs go to Loki?", "What is our log aggregation system?", "is the message body full-text indexed"]
  misses: ["previous log vendor", "How long does Loki keep logs?", "Which agent ships logs to Loki?"]
- record: "Log storage: The permitted labels are service, environment and level; order and customer IDs belong in the JSON body."
  matches: ["Which labels are permitted?", "Can I use the order ID as a label?", "where do high-cardinality ids go in a log line"]
  misses: ["Which cost more, logging or compute?", "What is the default log level in production?", "max size of the JSON body"]
- record: "Deployments: Push-based scripts needed cluster admin rights in CI, and nobody could tell which commit was actually live."
  matches: ["What rights did the push-based scripts need?", "Did we know what was running under the old process?", "drawbacks of deploying from CI scripts"]
  misses: ["How do I roll back?", "What language were the deploy scripts in?", "Who is a cluster admin today?"]
- record: "Deployments: Argo CD pulls manifests from the gitops repository, making Git the one record of what should be running."
  matches: ["Where does Argo CD pull manifests from?", "Which continuous delivery tool do we use?", "source of truth for cluster state"]
  misses: ["What rights did the push-based scripts need?", "How often does Argo CD poll?", "How do I log in to Argo CD?"]
- record: "Deployments: To roll back, revert the commit; a manual edit in the cluster is overwritten at the next sync."
  matches: ["How do I roll back?", "Will a hotfix made directly in the cluster stick?", "my hand-edited replica count keeps resetting why"]
  misses: ["Which continuous delivery tool do we use?", "How long does a sync take?", "Who must be told about a rollback?"]
- record: "Bot defence: Scalpers' scripts bought a third of the seats for one stadium tour before most fans had loaded the page."
  matches: ["How many seats did scalpers' scripts buy?", "Have touts ever beaten fans using automation?", "why do we need anti-bot measures"]
  misses: ["Which captcha do we use?", "Which band was the stadium tour for?", "How many seats can one fan buy?"]
- record: "Bot defence: Cloudflare Turnstile guards the add-to-basket step, because it rarely makes real people solve a puzzle."
  matches: ["Which step does Turnstile guard?", "Which captcha do we use?", "do humans usually get a challenge to solve"]
  misses: ["How do load tests get past the bot check?", "What does Turnstile cost us?", "How long does a basket hold seats?"]
- record: "Bot defence: Staging uses the vendor's always-pass test key, so load tests and browser automation work there unhindered."
  matches: ["Which key does staging use?", "Will the captcha block my automated tests in staging?", "How do load tests get past the bot check?"]
  misses: ["Have touts ever beaten fans using automation?", "How often do we run load tests?", "Who rotates the production key?"]
- record: "Paging: On-call engineers were woken about twenty times a week by CPU alerts that needed no action."
  matches: ["How often were on-call engineers woken?", "Were the CPU alarms useful?", "alert fatigue source"]
  misses: ["What happens if I don't acknowledge a page?", "Is on-call paid?", "At what percentage did the CPU alerts fire?"]
- record: "Paging: PagerDuty rings only when the checkout error budget is burning fast, since that is what customers actually feel."
  matches: ["When does PagerDuty ring?", "Does high CPU alone wake anyone?", "do we page on SLO burn rate"]
  misses: ["How often were on-call engineers woken?", "How large is the checkout error budget?", "How do I swap a shift in PagerDuty?"]
- record: "Paging: A page left unacknowledged for ten minutes passes to the secondary, and after that to the head of engineering."
  matches: ["What happens if I don't acknowledge a page?", "Who is called if the backup sleeps through it too?", "ack timeout"]
  misses: ["do we page on SLO burn rate", "Who is secondary this week?", "How soon after a page must the postmortem be written?"]
- record: "Paging: Slow problems such as filling disks now only open a Jira ticket, so somebody has to review that queue each morning."
  matches: ["What do slow problems open now?", "Will a gradually filling volume wake me at night?", "where do non-urgent alerts end up"]
  misses: ["ack timeout", "How do I enlarge a disk?", "What is the Jira project key?"]
