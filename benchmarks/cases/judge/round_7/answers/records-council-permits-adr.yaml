# Model-labelled. Decision records of a city's Django service for building permits; civic developers and product staff.
- record: "Permit workflow: Applications got stuck for weeks because their status was spread over nine boolean columns that could contradict each other."
  matches: ["Why did applications get stuck?", "How was a case's stage represented before?", "boolean soup problem"]
  misses: ["Which workflow engine do we use?", "How many applications are stuck today?", "How do applicants check their status?"]
- record: "Permit workflow: Each application runs as a Temporal workflow, since reviews last months and timers have to survive restarts."
  matches: ["Why does each application run in Temporal?", "Which workflow engine do we use?", "does a redeploy lose pending timers"]
  misses: ["What happens if an applicant never replies?", "What is our Temporal namespace?", "How long does Temporal keep closed histories?"]
- record: "Permit workflow: If an applicant ignores a request for information for sixty days, the application is closed automatically as withdrawn."
  matches: ["What happens if an applicant never replies?", "How long do people have to answer our questions?", "case flipped to withdrawn by itself why"]
  misses: ["How was a case's stage represented before?", "Is the fee returned when an application is withdrawn?", "Who may send a request for information?"]
- record: "Permit workflow: Workflow code must be deterministic, so network calls and random numbers belong in activities instead."
  matches: ["Must workflow code be deterministic?", "Where do I put an HTTP request?", "can i roll a random uuid inside the workflow function"]
  misses: ["How long do people have to answer our questions?", "What is the default timeout for activities?", "How many times are activities retried?"]
- record: "Interactive forms: The React front end was written by a contractor who has left, and nobody on staff could maintain it."
  matches: ["Who wrote the React front end?", "Did we have in-house skills to look after the SPA?", "why drop react"]
  misses: ["Do the forms work with JavaScript off?", "What was the contractor paid?", "Which React version was it?"]
- record: "Interactive forms: Pages are rendered by Django templates with htmx, so the whole team can work in Python."
  matches: ["Why do we use Django templates with htmx?", "Is the UI server-rendered?", "frontend stack"]
  misses: ["Who wrote the React front end?", "Is htmx loaded from a CDN?", "When is the next Django upgrade?"]
- record: "Interactive forms: Every form must also submit correctly with JavaScript turned off, as it is on the public library's computers."
  matches: ["Do the forms work with JavaScript off?", "Are scripts enabled on the library PCs?", "is progressive enhancement required"]
  misses: ["frontend stack", "Which browser do the library's computers have?", "Can a form be saved and finished later?"]
- record: "Uploaded drawings: A planning officer's computer was infected by a macro hidden in an applicant's Word attachment."
  matches: ["How was the officer's computer infected?", "Has malware ever come in through a submission?", "incident that led to scanning uploads"]
  misses: ["Which antivirus do we use?", "Was the applicant prosecuted?", "How long was the computer out of service?"]
- record: "Uploaded drawings: ClamAV scans each file before staff can open it; we chose it because documents never leave our network."
  matches: ["Why did we choose ClamAV?", "Which antivirus do we use?", "are uploads sent to a third party for scanning"]
  misses: ["Can I upload a DWG file?", "How often are ClamAV's signatures updated?", "How long does a scan take?"]
- record: "Uploaded drawings: Only PDF and PNG files are accepted, up to a limit of 50 MB for each file."
  matches: ["Which file types are accepted?", "Can I upload a DWG file?", "max attachment size"]
  misses: ["Has malware ever come in through a submission?", "How many files can one application have?", "What scale must the drawings be at?"]
- record: "Uploaded drawings: Architects now have to export their CAD work before applying, which has increased calls to the help desk."
  matches: ["What do architects have to do before applying?", "Did the format restriction add to support load?", "why more helpdesk calls lately"]
  misses: ["max attachment size", "What is the help desk's phone number?", "Which CAD program do most architects use?"]
- record: "Zoning checks: Clerks compared each site with paper maps by eye and sometimes overlooked a conservation area."
  matches: ["How did clerks check a site?", "Were protected districts ever missed?", "manual zoning lookup errors"]
  misses: ["Which spatial database do we use?", "How many conservation areas are there?", "Where are the paper maps kept?"]
- record: "Zoning checks: Parcel and zone boundaries are stored in PostGIS, so that a single query finds every overlap."
  matches: ["Why are boundaries stored in PostGIS?", "Which spatial database do we use?", "where do the lot polygons live"]
  misses: ["What SRID are the geometries in?", "Who supplies the parcel boundaries?", "How long does the PostGIS query take?"]
- record: "Zoning checks: All geometry is held in EPSG 27700 and is converted to latitude and longitude only for display."
  matches: ["When is geometry converted to latitude and longitude?", "What SRID are the geometries in?", "do we store wgs84"]
  misses: ["Were protected districts ever missed?", "Which base map is used for display?", "How often is the geometry refreshed?"]
- record: "Staff sign-in: Former employees kept working accounts for months, because the service had its own separate list of passwords."
  matches: ["Why did former employees keep working accounts?", "Was access removed promptly when people left?", "offboarding gap"]
  misses: ["How do I make someone an approver?", "How many former employees had accounts?", "How were the passwords hashed?"]
- record: "Staff sign-in: Keycloak now brokers logins against the city's Active Directory, so disabling someone there locks them out here too."
  matches: ["What does Keycloak do for us?", "Which SSO server do we run?", "if IT disables an AD account can they still get in"]
  misses: ["Was access removed promptly when people left?", "What is the Keycloak realm called?", "How long does a Keycloak session last?"]
- record: "Staff sign-in: Roles come from directory groups, and membership of Planning-Seniors grants the right to approve permits."
  matches: ["Where do roles come from?", "How do I make someone an approver?", "what does planning-seniors give you"]
  misses: ["Which SSO server do we run?", "How many people are in Planning-Seniors?", "Which group grants the right to waive fees?"]
- record: "Accessibility testing: A blind resident complained that the fee calculator's fields had no labels and could not be used with a screen reader."
  matches: ["What did the blind resident complain about?", "Did the cost estimator work with assistive technology?", "a11y complaint history"]
  misses: ["Which WCAG level do we target?", "Which screen reader did the resident use?", "How does the fee calculator work out the fee?"]
- record: "Accessibility testing: Pa11y checks every page against WCAG 2.2 AA in the pipeline, because manual audits come only once a year."
  matches: ["Why does Pa11y run in the pipeline?", "Which WCAG level do we target?", "automated a11y checker"]
  misses: ["What did the blind resident complain about?", "Who carries out the manual audits?", "How do I make Pa11y ignore a rule?"]
- record: "Accessibility testing: Automated checks miss many faults, so each new form is also tried by hand with NVDA and a keyboard."
  matches: ["How is a new form tried by hand?", "Which screen reader do we test with?", "is a green a11y check enough for a new form"]
  misses: ["Did the cost estimator work with assistive technology?", "Which browser should NVDA be paired with?", "How long does the manual check of a form take?"]
- record: "Server setup: The two virtual machines had been configured by hand, and rebuilding one after a disk failure took four days."
  matches: ["How long did rebuilding a machine take?", "Were the hosts reproducible originally?", "how many VMs do we have"]
  misses: ["Which configuration management tool do we use?", "How large are the disks?", "Which hypervisor runs the virtual machines?"]
- record: "Server setup: Ansible playbooks describe both machines; we preferred it to Puppet because it needs no agent on the servers."
  matches: ["Why did we prefer Ansible to Puppet?", "Which configuration management tool do we use?", "is provisioning agentless"]
  misses: ["When are the servers patched?", "Where is the Ansible inventory?", "How long do the playbooks take to run?"]
- record: "Server setup: Security patches are installed on Sunday nights, one machine at a time, so the service stays available."
  matches: ["When are the servers patched?", "Is there downtime during OS updates?", "maintenance window"]
  misses: ["Were the hosts reproducible originally?", "Who approves security patches?", "What is the service's availability target?"]
- record: "Server setup: Any package installed by hand is removed by the next nightly run, unless it is added to the playbook."
  matches: ["What happens to a package installed by hand?", "How do I make a tool stay on the server?", "htop disappeared overnight from the box"]
  misses: ["is provisioning agentless", "Which mirror are packages installed from?", "Who is emailed if the nightly run fails?"]
