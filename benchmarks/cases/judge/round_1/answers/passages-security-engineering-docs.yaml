# Model-labelled. A security team's decision records and runbooks at a Java and .NET shop; developers ask.
- record: "Store application secrets: Chosen option: \"HashiCorp Vault\", because it issues database credentials that expire on their own after an hour."
  matches: ["Which secrets manager do we use?", "How long do DB credentials live?", "Where should my service's API key go?"]
  misses: ["How is Vault unsealed?", "Who are the Vault admins?", "Why not AWS Secrets Manager?"]
- record: "Staff sign-in: Every internal tool must authenticate through Keycloak using OpenID Connect, and may not keep a user table of its own."
  matches: ["What's our IdP?", "Can my admin panel have its own logins?", "SAML or OIDC?"]
  misses: ["How do I register a client in Keycloak?", "How long does a staff session last?", "How do customers sign in?"]
- record: "Second factor: Text-message codes were rejected because numbers can be hijacked through SIM swaps and the codes are easily phished."
  matches: ["Why no SMS 2FA?", "Can I get my one-time code by text?", "What's the risk with phone-number verification?"]
  misses: ["Which second factor do we use?", "Has anyone here been SIM-swapped?", "How do I report a phishing email?"]
- record: "Second factor: Everyone with production access is issued two YubiKeys, one to carry and one to keep at home as a spare."
  matches: ["Which hardware token do we use for MFA?", "Why was I sent two keys?", "Who gets a YubiKey?"]
  misses: ["Why no SMS 2FA?", "How do I get production access?", "How do I reset my YubiKey PIN?"]
- record: "Hash customer passwords: New hashes use Argon2id, and the older bcrypt ones are upgraded silently when the customer next signs in."
  matches: ["Which KDF do we use?", "How are legacy hashes migrated?", "Do users have to reset anything for the new algorithm?"]
  misses: ["What are the Argon2 memory parameters?", "What's the minimum password length?", "How many bcrypt hashes are left?"]
- record: "Scan our own code: Semgrep runs on each pull request, but only high-confidence rules block the merge; the rest leave comments."
  matches: ["Which SAST tool do we use?", "Does every finding stop me merging?", "when does the code scan run"]
  misses: ["How do I write a custom Semgrep rule?", "Which DAST tool do we use?", "Who can dismiss a finding?"]
- record: "Keep libraries current: Renovate opens grouped pull requests on Mondays, and merges patch releases by itself when the build is green."
  matches: ["Which bot updates our dependencies?", "Do patch bumps need a human?", "Why are there so many upgrade PRs at the start of the week?"]
  misses: ["Why not Dependabot?", "How do I make Renovate ignore a package?", "Which libraries are out of date?"]
- record: "Fixing vulnerabilities: Critical findings must be patched within seven days and high ones within thirty, counted from when the ticket is opened."
  matches: ["What's the SLA for a critical CVE?", "When does the remediation clock start?", "how long do I have for a high"]
  misses: ["How long do I have for a medium?", "Who decides the severity?", "How many critical findings are open?"]
- record: "A key was committed: Revoke it first and tidy the history afterwards; assume that it was copied the moment it was pushed."
  matches: ["I pushed a token to GitHub by accident, what now?", "Is rewriting history enough after a leak?", "rotate or scrub first"]
  misses: ["Which tool detects committed keys?", "How often are keys routinely rotated?", "Will I be disciplined for leaking a key?"]
- record: "Know what we ship: Syft writes a CycloneDX inventory for every image, and it is attached to the release for customers who ask."
  matches: ["Do we produce an SBOM?", "SPDX or CycloneDX?", "A client wants a list of our third-party components, where is it?"]
  misses: ["Does Syft run on Windows images?", "Which licences are forbidden?", "When do we ship the next release?"]
- record: "Prove where images came from: The pipeline signs each image with Cosign, and production refuses to start anything without that signature."
  matches: ["What do we use for artifact signing?", "Will an unsigned container run in prod?", "Who signs the images, people or CI?"]
  misses: ["Is Cosign keyless here?", "Does staging check signatures?", "Where do our stock photos come from?"]
- record: "Decide who may do what: Permissions are evaluated by OpenFGA from relationships, since fixed roles could not express sharing a single document."
  matches: ["Which authorisation engine do we use?", "Why wasn't RBAC enough?", "is our authz relationship-based"]
  misses: ["How fast is an OpenFGA check?", "Who may delete a document?", "Which authentication provider do we use?"]
- record: "Reach internal services: We will replace the OpenVPN concentrator with Tailscale, granting access by group rather than to the whole network."
  matches: ["Which VPN are we moving to?", "Is OpenVPN staying?", "Will I be able to reach everything once connected?"]
  misses: ["When is OpenVPN switched off?", "What does Tailscale cost per seat?", "Which group am I in?"]
- record: "Suspected malware on a laptop: Isolate the machine from the CrowdStrike console and leave it switched on, as shutting down destroys evidence in memory."
  matches: ["Which EDR do we use?", "Should I power off an infected computer?", "How do I quarantine a compromised endpoint?"]
  misses: ["Does CrowdStrike slow down builds?", "How do I get a loan laptop?", "What do I do about a stolen laptop?"]
- record: "Emergency access: The break-glass account needs two people, each holding half the passphrase, and every use alerts the head of security."
  matches: ["Can I use the emergency admin account alone?", "Who finds out when break-glass is used?", "is there a two-person rule"]
  misses: ["Who holds the two halves?", "When was break-glass last used?", "Where is the emergency exit?"]
- record: "Audit trail: Sign-ins and permission changes are forwarded to Splunk, where they stay searchable for thirteen months."
  matches: ["What's our SIEM?", "audit log retention", "Where can I see who granted someone admin?"]
  misses: ["What's our daily Splunk ingest?", "Which index are the sign-ins in?", "When is the next audit?"]
- record: "Outside testing: An independent firm attacks the platform once a year, and customers may read the summary after signing a confidentiality agreement."
  matches: ["How often do we get a pentest?", "Does a prospect need an NDA to see the results?", "Is penetration testing done in-house?"]
  misses: ["Which firm does the test?", "What did the last test find?", "May customers run their own scans against us?"]
- record: "Reports from researchers: We accept them through HackerOne and pay for valid findings, except for denial of service and social engineering."
  matches: ["Do we have a bug bounty?", "Someone emailed about a hole in our site, where should they submit it?", "Is DoS rewarded?"]
  misses: ["What's the top payout?", "Who triages the HackerOne queue?", "Do we fund academic research?"]
- record: "Building queries: Always bind parameters through jOOQ; concatenating user input into SQL is refused in review, even for sort columns."
  matches: ["How do we prevent SQLi?", "Can I build the ORDER BY from a request string?", "Which query builder do we use?"]
  misses: ["Which jOOQ edition do we license?", "How do I speed up a slow query?", "How do we prevent XSS?"]
- record: "Restrict scripts in the browser: As a consequence, inline event handlers no longer run, and every script tag needs the per-request nonce."
  matches: ["Why is my onclick attribute not firing?", "Is our CSP nonce-based?", "What do I need to add to a script tag?"]
  misses: ["Where are violation reports sent?", "Are inline styles blocked too?", "Which browsers do we support?"]
- record: "Encrypt stored documents: Each file gets its own AES-256 data key, which is wrapped by a master key held in Azure Key Vault."
  matches: ["Are files encrypted at rest?", "Do we use envelope encryption?", "which KMS holds the root key"]
  misses: ["How often is the master key rotated?", "Can customers bring their own key?", "Which TLS versions do we accept?"]
- record: "Filter hostile traffic: ModSecurity was dropped after its default rules blocked legitimate invoices and nobody had time to tune them."
  matches: ["Why did we get rid of the WAF?", "Did ModSecurity give false positives?", "is modsecurity still running"]
  misses: ["What replaced ModSecurity?", "Which rule blocked the invoices?", "How much hostile traffic do we see?"]
- record: "Card data: Numbers are typed into the provider's hosted fields and never reach our servers, which keeps us on the shortest PCI questionnaire."
  matches: ["Do we store PANs?", "How do we keep PCI scope small?", "Does our backend ever see a credit card number?"]
  misses: ["Who is the payment provider?", "When is the PCI questionnaire due?", "Which card brands do we take?"]
- record: "Reviewing access: Each quarter, managers confirm their team's permissions, and anything left unconfirmed after two weeks is removed automatically."
  matches: ["How often is access recertified?", "What if my boss ignores the review?", "who signs off on my permissions"]
  misses: ["How do I request a new permission?", "When are performance reviews?", "Which tool runs the access review?"]
- record: "Design reviews: Any feature that adds a trust boundary needs a one-page STRIDE analysis before coding starts."
  matches: ["When do I need a threat model?", "Which threat modelling method do we use?", "Can I do the STRIDE write-up after building it?"]
  misses: ["Is there a STRIDE template?", "Who attends design reviews?", "Does the UI need a designer's approval?"]
- record: "Uploaded files: Attachments sit in a holding bucket until ClamAV has passed them, and cannot be downloaded in the meantime."
  matches: ["Do we virus-scan uploads?", "Why can't I open an attachment straight after adding it?", "which antivirus"]
  misses: ["How often are ClamAV's signatures updated?", "Which file types are allowed?", "What's the holding bucket called?"]
- record: "Pipeline credentials: GitHub Actions obtains short-lived cloud roles through OIDC federation, so no long-lived access keys are stored in repository settings."
  matches: ["How does CI authenticate to the cloud?", "Should I add an access key as a repo secret?", "Which CI system do we use?"]
  misses: ["Are our runners self-hosted?", "Which permissions does the deploy role have?", "Must actions be pinned by hash?"]
- record: "Repeated failed sign-ins: We slow down further attempts rather than locking the account, because lockouts let anyone shut out a victim."
  matches: ["Do accounts get locked after wrong guesses?", "How do we handle brute force?", "why no lockout"]
  misses: ["How long is the delay?", "Is the user emailed about failed sign-ins?", "Which CAPTCHA do we use?"]
- record: "Stop forged mail: Our domain publishes a DMARC policy of reject, so a new sending service must have DKIM set up before first use."
  matches: ["What's our DMARC policy?", "What do I need before a new tool can email as us?", "How do we prevent spoofing of our domain?"]
  misses: ["Who reads the DMARC reports?", "What's the DKIM selector?", "Which spam filter do we use?"]
- record: "Company laptops: Intune enforces disk encryption and a five-minute screen lock, and can wipe a machine remotely if it goes missing."
  matches: ["Which MDM do we use?", "Can IT erase a lost laptop?", "Why does my screen lock so quickly?"]
  misses: ["Can Intune see my browsing history?", "How often are laptops replaced?", "Do I get local admin rights?"]
- record: "Third-party packages: Maven and NuGet builds resolve only through Artifactory, which reserves our internal names so public lookalikes cannot be pulled in."
  matches: ["How are we protected from dependency confusion?", "Can my build fetch straight from Maven Central?", "Which artifact repository do we use?"]
  misses: ["How do I publish to Artifactory?", "Does npm go through it as well?", "Why Maven rather than Gradle?"]
- record: "What never to log: Authorization headers, session cookies and dates of birth are stripped by a Serilog enricher before anything is written."
  matches: ["Which fields are redacted from logs?", "Could a bearer token header end up in the log files?", "Which logging library do we use?"]
  misses: ["Who can read the logs?", "Which Serilog sinks are configured?", "How are session cookies signed?"]
- record: "Certification status: The SOC 2 Type II report was issued in spring; work towards ISO 27001 has not yet begun."
  matches: ["Are we SOC 2 compliant?", "Do we hold ISO 27001?", "type 1 or type 2"]
  misses: ["Who was our SOC 2 auditor?", "Are we HIPAA compliant?", "Were there any exceptions in the report?"]
