# Model-labelled. Infrastructure runbooks; on-call engineers in a hurry.
- record: "Rolling back a release: Revert the commit in the manifests repository and let Argo CD sync it; changes made directly in the cluster are overwritten."
  matches: ["How do I undo a bad deploy?", "Which GitOps tool do we use?", "Why did my manual edit to the deployment vanish?"]
  misses: ["How often does Argo CD poll?", "How do I log in to Argo CD?", "Who has to approve a rollback?"]
- record: "Database failover: Patroni promotes the most up-to-date replica by itself within about thirty seconds, so do not promote one by hand."
  matches: ["primary is down, should I promote a replica manually", "How long does failover take?", "What handles Postgres HA?"]
  misses: ["How many replicas do we have?", "Where are Patroni's logs?", "How do I rejoin the old primary afterwards?"]
- record: "Backups: pgBackRest takes a full copy every Sunday and a differential on the other nights, writing to a bucket in a second region."
  matches: ["How often is the database backed up?", "Are backups off-site?", "which backup tool"]
  misses: ["Are the backups encrypted?", "How do I restore one table with pgBackRest?"]
- record: "Backups: Copies are kept for 35 days, and a restore into a scratch cluster is rehearsed once every quarter."
  matches: ["Do we ever test that restores work?", "How far back can we recover?"]
  misses: ["How often is the database backed up?", "How long does a restore take?", "Who runs the quarterly rehearsal?"]
- record: "Certificates: cert-manager renews them from Let's Encrypt a month before expiry; a failed renewal nearly always means a broken DNS challenge."
  matches: ["Which CA do we use?", "Do I need to renew TLS certs by hand?", "cert didn't renew, likely cause?"]
  misses: ["Do we use wildcard certificates?", "Which namespace is cert-manager in?", "How do I revoke a certificate?"]
- record: "Paging: If the primary does not acknowledge within ten minutes, PagerDuty calls the secondary, and after that the engineering manager."
  matches: ["What happens if I sleep through a page?", "How long do I have to ack?", "what's the escalation chain"]
  misses: ["Who is secondary this week?", "How do I swap a shift in PagerDuty?", "Is on-call paid?"]
- record: "Disk pressure on a node: Cordon and drain the node first, then prune unused images; never delete anything under the kubelet directory."
  matches: ["A worker is running out of space, what do I do?", "Can I clear out the kubelet folder?", "first step for disk pressure"]
  misses: ["How big are the node disks?", "At what percentage does the disk alert fire?", "What do I do about memory pressure on a node?"]
- record: "Provisioning: Cloud resources are declared in OpenTofu, and Atlantis applies the plan once the pull request has been approved."
  matches: ["What's our IaC tool?", "Who or what applies infrastructure changes?", "When does the plan get applied?"]
  misses: ["Where is the OpenTofu state stored?", "Why did we leave Terraform?", "How do I release an Atlantis lock?"]
- record: "Reaching production hosts: There is no bastion and no shared SSH key; sign in through Teleport, which records every session."
  matches: ["How do I get a shell on a prod box?", "Is there a jump host?", "are my ssh sessions recorded"]
  misses: ["How long are Teleport recordings kept?", "How many production hosts are there?", "Which OS do production hosts run?"]
- record: "Observability: Container output is shipped by Fluent Bit to Loki, and can be searched from the Explore tab in Grafana."
  matches: ["Where do I find application logs?", "Which log shipper do we run?", "what's the log backend"]
  misses: ["What's Loki's retention?", "Where do traces go?", "How do I create a Grafana alert?"]
- record: "Consumer lag: Adding consumers beyond twelve does nothing, because the orders topic in Kafka has only twelve partitions."
  matches: ["How many partitions does orders have?", "I scaled up and the lag didn't improve, why?", "Which message broker do we use?"]
  misses: ["How many Kafka brokers are there?", "What's the replication factor of the orders topic?", "How do I reset a consumer offset?"]
- record: "Declaring an incident: Anything that stops customers from paying is a SEV1, and needs a status page update within fifteen minutes."
  matches: ["Checkout is down, what severity is that?", "How soon must we tell the public about a SEV1?", "what counts as sev1"]
  misses: ["What counts as a SEV3?", "Who hosts our status page?", "When is the postmortem due?"]
- record: "After an incident: The commander writes a blameless review within five working days and files each action item as a ticket."
  matches: ["When is the postmortem due?", "Who writes the RCA?", "How are follow-ups tracked?"]
  misses: ["How is the commander chosen?", "Where is the review template?", "Are incident reviews shared with customers?"]
- record: "Capacity: Karpenter adds nodes when pods are pending, using spot instances for everything except the stateful workloads."
  matches: ["Which cluster autoscaler do we use?", "Do stateful services run on spot?", "What triggers a new node?"]
  misses: ["How much do spot instances save us?", "What's the maximum node count?", "How does Karpenter get upgraded?"]
- record: "Pods that keep restarting: Exit code 137 means the container went over its memory limit; raise the limit in the service's Helm values."
  matches: ["What does exit 137 mean?", "How do I fix an OOMKilled pod?", "Where is the memory limit set?"]
  misses: ["What does exit code 143 mean?", "What is the default memory limit?", "Which Helm version do we use?"]
- record: "Change freeze: Nothing ships to production from Friday noon to Monday morning, except fixes approved by the incident commander."
  matches: ["Can I deploy a feature on Saturday?", "Who can okay a weekend hotfix?", "when is the freeze"]
  misses: ["Is there a freeze over Christmas?", "How long does a production deploy take?", "Who introduced the change freeze?"]
- record: "DNS: Public zones are hosted in Route 53; lower the TTL to sixty seconds a day ahead of any planned cutover."
  matches: ["Who's our DNS provider?", "How should I prepare records before switching traffic?", "what ttl for a cutover"]
  misses: ["Who is our domain registrar?", "Is DNSSEC enabled in Route 53?", "When is the next planned cutover?"]
- record: "Too many connections: Applications must connect through PgBouncer on port 6432, which runs in transaction mode and so breaks advisory session locks."
  matches: ["Which connection pooler do we use?", "pgbouncer port", "Why don't my session-level locks work?"]
  misses: ["What's the PgBouncer pool size?", "What is max_connections set to?", "Who maintains PgBouncer here?"]
- record: "Container images: Builds are pushed to Harbor and tagged with the commit hash; the admission controller refuses anything tagged latest."
  matches: ["Which registry do we use?", "Can I deploy :latest?", "how are images tagged"]
  misses: ["When does Harbor delete old images?", "Which base image should I use?", "Which admission controller do we run?"]
- record: "Service traffic: Linkerd encrypts all calls between pods with mutual TLS, so applications should speak plain HTTP internally."
  matches: ["Which service mesh do we run?", "Is east-west traffic encrypted?", "Does my service need its own HTTPS for internal calls?"]
  misses: ["Why not Istio?", "How much latency does Linkerd add?", "How much traffic do our services get?"]
- record: "Losing a region: We aim to be serving from Dublin within four hours, having lost no more than five minutes of writes."
  matches: ["What's our RTO?", "What's the RPO?", "Where is the disaster recovery site?"]
  misses: ["Which is our primary region?", "When was the last DR drill?", "Who decides to fail over to Dublin?"]
- record: "Staging: The environment is scaled to zero every evening at eight to save money, and wakes again at seven on weekdays."
  matches: ["Why is staging unreachable at night?", "When does staging come back up?", "is staging on 24/7"]
  misses: ["How much does staging cost?", "What is the staging URL?", "Does staging hold real customer data?"]
- record: "Dead letters: Messages land in the dead-letter queue after five failed deliveries; fix the consumer first, then redrive them from the SQS console."
  matches: ["How do I replay the DLQ?", "After how many failures is a message parked?", "Which queue service is this?"]
  misses: ["How long do messages stay in the dead-letter queue?", "What's the SQS visibility timeout?", "Is it a FIFO queue?"]
- record: "Muting alerts: Create a silence in Alertmanager before planned maintenance, with a ticket link and an end time; open-ended silences are deleted."
  matches: ["How do I avoid waking on-call during maintenance?", "Can I mute an alert indefinitely?", "What must a silence include?"]
  misses: ["When is the maintenance window?", "How do I add a new alert rule?", "Does Alertmanager post to Slack?"]
- record: "Cluster upgrades: Move one minor version at a time, control plane before workers, and let it soak in staging for a week."
  matches: ["Can I skip a k8s minor version?", "Do nodes or the control plane get upgraded first?", "How long should an upgrade bake before prod?"]
  misses: ["Which Kubernetes version are we on?", "Who does the cluster upgrades?", "Can an upgrade be rolled back?"]
- record: "Availability target: The public API should answer 99.9 percent of requests successfully each month; once the budget is spent, feature work pauses."
  matches: ["What's the API's SLO?", "What happens when we burn the error budget?", "how many nines"]
  misses: ["What's the latency target for the API?", "How much budget is left this month?", "Do customers get credits for downtime?"]
- record: "Outbound addresses: All traffic to partners leaves through two NAT gateways with fixed IPs, which are listed on the networking wiki page."
  matches: ["A vendor wants to allowlist us, where do I find our IPs?", "Is our egress IP static?", "how many NAT gateways"]
  misses: ["What do the NAT gateways cost?", "Which addresses do partners call us from?", "Who edits the networking wiki page?"]
- record: "Cost tags: Every resource needs team and service tags; untagged ones in the sandbox account are destroyed by Cloud Custodian each night."
  matches: ["Which tags are mandatory?", "My sandbox VM disappeared overnight, what could have removed it?", "what does cloud custodian do here"]
  misses: ["Which team spends the most?", "How do I get a sandbox account?", "What's our monthly cloud bill?"]
