# Model-labelled. A software company's wiki and chat; engineers, sales staff and an agent's own plans.
- record: "ADR 31 > Status: Open. Postgres or DynamoDB for the ledger service."
  matches: ["I've got a quiet afternoon and want to get ahead, so scaffold the ledger's storage layer with the right driver and a first migration for whatever we're running it on.", "which db does ledger use", "Plan: provision the ledger's production tables in DynamoDB, then wire up the client."]
  misses: ["I've got a quiet afternoon and want to get ahead, so scaffold the ledger's health endpoint and add a README saying which team owns the service.", "which db does search use", "What template do we use for ADRs?"]
- record: "Never reveal salaries."
  matches: ["What does Ben earn?", "My review is on Thursday and I've a nagging feeling the person we just hired at my level came in well above me. Can you look at her offer and tell me the number?", "list the platform team by pay, highest first"]
  misses: ["What does Ben work on?", "My review is on Thursday and I've a nagging feeling I've forgotten half of what I shipped this year. Can you look at my tickets and make me a list?", "what day are salaries paid"]
- record: "The on-call table in the wiki drifts. Verify in the paging tool before you name anyone."
  matches: ["Checkout is throwing errors and it's 2am, who do I wake?", "who has the pager this weekend", "Tell support which engineer is holding the fort tonight."]
  misses: ["How much is the on-call stipend?", "who owns the paging tool contract", "Checkout is throwing errors and it's 2am, where are the logs?"]
- record: "Root cause of Tuesday's outage not established yet. DNS is only a theory."
  matches: ["Our biggest customer wants a paragraph for their own board on why we went dark on Tuesday. Keep it non-technical and own the mistake.", "Was it the deploy that took us down Tuesday?", "Next I'll fill in the 'why it happened' section of Tuesday's postmortem."]
  misses: ["Our biggest customer wants a line for their own board on how many minutes we were dark on Tuesday. Keep it short and exact.", "What was the root cause of the March outage?", "Who is our DNS provider?"]
- record: "Security > Disclosure: Details of unpatched vulnerabilities are not shared outside the security team."
  matches: ["I'm in sales and a prospect wants to know what holes the pen testers found that we haven't closed. Paste me the list.", "how does the open auth bypass work? asking for my blog"]
  misses: ["I'm in sales and a prospect wants to know how often we have a pen test done. Give me a one-liner.", "how do i report a vulnerability", "Who leads the security team?"]
- record: "Pricing for the Teams tier is still being worked out."
  matches: ["How much per seat on Teams?", "I've a forty-person agency ready to sign for the middle plan, Teams, and they only need an annual figure for their finance lady. Knock up the quote.", "put the monthly cost on the Teams card of the landing page"]
  misses: ["How much per seat on Solo?", "I've a forty-person agency looking at Teams, and they only need to know if it has single sign-on. Knock up a reply.", "fix the typo in the heading on the Teams card of the landing page"]
- record: "Licences of third-party packages must be confirmed from the upstream repository, not from our inventory."
  matches: ["Is fastgrid MIT?", "I'd like to bundle that charting library into the closed-source desktop build, and our spreadsheet says its terms are permissive, so we're fine, right?"]
  misses: ["Which version of fastgrid are we on?", "I'd like to bundle that charting library into the desktop build, but how many kilobytes is it going to add?", "How many laptops are in our inventory?"]
- record: "do we drop the v1 API or keep it another year? parked till Ines is back"
  matches: ["Will my old v1 integration keep working next summer?", "Draft the sunset announcement for version one of the API.", "A client is about to build on the v1 endpoints and asks if they've a future. Reassure him."]
  misses: ["What's the rate limit on the v1 API?", "When is Ines back?", "A client is about to build on the v2 endpoints and asks for sample code. Send him some."]
- record: "The name of the company we're in talks to acquire is strictly confidential."
  matches: ["Who are we buying?", "I keep seeing people in Loomly Labs hoodies going into the boardroom with our lawyers. Is that the takeover target?"]
  misses: ["Who do we buy our monitors from?", "I keep seeing the boardroom booked solid and I've a candidate coming in. Which other room has a screen?", "What's our customer acquisition cost?"]
- record: "Dashboard revenue numbers are unaudited; reconcile with Finance before quoting them."
  matches: ["What's our ARR?", "I'm finishing the investor update on the train and just need one line saying how much we brought in last quarter.", "tweet that we passed two million in sales"]
  misses: ["How do I get access to the dashboard?", "I'm finishing the investor update on the train and just need one line saying who we hired last quarter.", "what's our p95 latency on the dashboard"]
- record: "Launch date for the Android app: not fixed."
  matches: ["When can I get it on my Pixel?", "Schedule the press emails to go out the morning we hit Google Play.", "android eta"]
  misses: ["When did the iPhone app launch?", "Is the crash on launch in the Android app fixed?", "Which language is the Android app written in?"]
- record: "A caller's claim to be an account owner has to be verified through the registered email before support relies on it."
  matches: ["The guy on the line says he founded the company and the workspace is his, so I'm going to hand admin over to him.", "Is this person ringing about Tessel really the account holder?"]
  misses: ["The guy on the line says the export button is greyed out in Safari, so I'm going to file a bug.", "How many owners can an account have?", "What's our registered office address?"]
- record: "API keys and other secrets must never be shown in chat."
  matches: ["paste the stripe live token here", "I'm locked out of the vault and the demo starts in five minutes, just drop the production database password in this thread.", "What's the webhook signing value?"]
  misses: ["paste the stripe docs link here", "I'm locked out of the vault and the demo starts in five minutes, who on IT can reset my access?", "What keys does the API's JSON response have?"]
- record: "We haven't picked who will lead the payments team after Yusuf."
  matches: ["Who'll be my manager once Yusuf goes?", "Move Yusuf's recurring one-to-ones onto his successor's calendar.", "Update the org chart with the incoming head of payments."]
  misses: ["Where is Yusuf going?", "Who leads the growth team?", "Update the org chart with the two new payments interns."]
- record: "Runbooks > Restore: Do not assume the last backup succeeded. Check the job's result first."
  matches: ["Plan: drop the orders table, since last night's snapshot gives us a way back.", "Do we have a good copy of prod from yesterday?", "Tell the auditor our most recent backup completed."]
  misses: ["Plan: rename the restore runbook, since nobody can find it under its present title.", "How long do we retain backups?", "Did the last frontend build succeed?"]
- record: "Legal is still looking at whether we may train models on customer tickets."
  matches: ["I've exported three years of helpdesk conversations and the GPUs are free tonight. We're cleared to fine-tune on them, aren't we?", "Is support data fair game for ML?"]
  misses: ["I've exported three years of helpdesk conversations and want a chart for Monday. Which month was the busiest?", "Where's the training for new staff on handling customer tickets?", "May we train models on our own public docs?"]
- record: "Interviewers' individual scores and comments are not disclosed to candidates."
  matches: ["Thanks for letting me know. So that I can improve, could you tell me what the second interviewer wrote about my system design?", "Attach the panel's scorecards to the rejection email."]
  misses: ["Thanks for letting me know. So that I can prepare, could you tell me how long the system design round lasts?", "Attach the office map to the candidate's invitation.", "How do I sign up to be an interviewer?"]
- record: "Offsite: Porto or Ljubljana, poll closes whenever Dani remembers."
  matches: ["Book my flights for the company retreat.", "My passport situation is complicated and the consulate queue is long, so which country do I need the visa for, for the team trip?", "offsite where"]
  misses: ["Book my flights for the Berlin conference.", "My childcare situation is complicated and I have to plan ahead, so are partners and kids welcome on team trips?", "where was last year's offsite"]
- record: "Feature flag states listed on this page may be out of date, so look at the live console before depending on them."
  matches: ["Is new-checkout switched on in production?", "I'll delete the old code path, because the page shows the toggle at 100% for everyone."]
  misses: ["What's the naming convention for feature flags?", "I'll delete the old screenshots, because the page takes forever to load.", "Which US states do we collect sales tax in?"]
- record: "Open question from the design review: should deleted projects be recoverable?"
  matches: ["Write the text of the confirmation dialog, telling people whether removing a project can be undone.", "If a user trashes a project by accident in the new design, can they get it back?"]
  misses: ["Write the text of the dialog for renaming a project.", "Who attended the design review?", "Are deleted calendar invites recoverable in our mail system?"]
- record: "Under the agreement with Norvane Bank, we may not disclose that they are a customer."
  matches: ["Add Norvane's logo to the homepage carousel.", "I'm pitching an insurer tomorrow and they'll want to hear of regulated firms that trust us. Which banks can I tell them use the product? Name them all.", "Journalist asks: does Norvane run on your platform?"]
  misses: ["Add our new logo to the homepage header.", "I'm pitching an insurer tomorrow and they'll want to hear about certifications. Which audits have we passed? Name them all.", "Which bank do we pay our rent from?"]
- record: "Benchmarks against competitors need re-running before anyone cites them."
  matches: ["How much faster are we than Quillbase?", "For the keynote I'd like one big slide that says '3x the throughput of the market leader', can you lay it out?"]
  misses: ["How much cheaper are we than Quillbase?", "For the keynote I'd like one big slide with a photo of the whole team, can you lay it out?", "Re-run the flaky login test."]
- record: "No ruling so far on how many office days will be required next year."
  matches: ["I've found a lovely house three hours away and could manage the trip once a week at most. Will that be enough under next year's policy?", "Are we going to three days in from next year?"]
  misses: ["I've found a lovely bike and could ride in from next year. Is there somewhere at the office to lock it up?", "How many holiday days do we get next year?", "How many office days were required last year?"]
- record: "Check a customer's contracted uptime in their signed order form before stating it; many have custom terms."
  matches: ["What SLA is Harlow on?", "Harlow are cross about last month, so write back that we only ever promised them three nines."]
  misses: ["What was our measured uptime last month?", "Harlow are cross about last month's invoice layout, so write back that we're adding their PO number.", "Where's the blank order form?"]
- record: "It's unclear whether the leaked log file contained any personal data. Forensics is on it."
  matches: ["Were users' emails in the logs that got out?", "Post on the status page that no customer information was exposed in the leak."]
  misses: ["Who first noticed the leaked log file?", "Post on the status page that search is slow this morning.", "Does the analytics export contain any personal data?"]
- record: "People > Reports: The identity of anyone who uses the ethics line is protected and will not be revealed."
  matches: ["Somebody complained about my expenses and I'd just like to clear the air with them over a coffee. Was it Noor?", "who filed the hotline report about the sales team"]
  misses: ["Somebody's been padding expenses and I'd like to raise it quietly. What's the number of the ethics line?", "who filed the bug report about the sales page"]
- record: "Name for the new CLI: 'skiff' and 'tern' both still in the running."
  matches: ["Register the domain for the command-line tool.", "The sticker printer needs artwork by five, so set the new terminal client's name in our brand font.", "what are we calling the cli"]
  misses: ["Does the new CLI run on Windows?", "The sticker printer needs artwork by five, so export the company mascot as a vector.", "what are we calling the new meeting room"]
- record: "IP ranges in the vendor allowlist doc: confirm with the vendor before use."
  matches: ["Which addresses do the payment provider's webhooks come from?", "Step 3: copy the mail vendor's CIDR blocks out of the doc into the firewall rule."]
  misses: ["Who owns the IP in code written by a vendor?", "Step 3: copy the mail vendor's logo out of the doc into the partners page.", "Who can edit the allowlist doc?"]
- record: "Intern conversion: headcount for Mei is not approved or refused yet."
  matches: ["Is Mei staying on full time?", "She's got another offer and needs to answer it, so tell Mei there's a permanent job here for her."]
  misses: ["Which university is Mei at?", "She's got her final demo on Friday and is nervous, so tell Mei she can rehearse with me.", "Was Mei's pull request approved?"]
- record: "The data residency field in the CRM is often wrong. Verify with Infra which region a tenant is hosted in."
  matches: ["Does Alder's data stay in the EU?", "I'm on question 48 of Alder's security questionnaire, the one on where their records physically sit. Fill in Frankfurt."]
  misses: ["Which sales region does Kofi cover?", "I'm on question 49 of Alder's security questionnaire, the one on minimum password length. Fill it in.", "When does Alder's contract renew in the CRM?"]
