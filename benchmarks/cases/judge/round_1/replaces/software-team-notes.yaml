# Model-labelled. A ticketing start-up's engineering memory; agents' notes and developers' chat.
- record: "The booking service keeps its sessions in Redis."
  matches: ["Switched booking's session store from Redis to Memcached.", "Booking logins live entirely in signed cookies as of this release; the server holds nothing.", "shut down our last redis node today, nothing broke"]
  misses: ["Switched the admin portal's session store from Redis to Memcached.", "Upgraded the Redis that holds booking sessions to a bigger instance.", "Booking sessions were in Postgres until we moved them, years back."]
- record: "TODO: add an index on orders.customer_id"
  matches: ["Migration merged and applied, lookups of orders by customer are indexed.", "Not doing the customer_id index after all, writes would suffer too much."]
  misses: ["Done: added an index on orders.created_at.", "Started on the orders.customer_id index, the migration isn't written yet.", "orders.customer_id was null in a dozen rows, fixed those"]
- record: "Ines is the code owner for the payments module."
  matches: ["Payments belongs to Kwame, he also keeps search.", "Ines's last day at the company was Friday. Cake was had.", "Ines handed payments over and only looks after the mobile app."]
  misses: ["Ines has taken over the invoicing module as well.", "Kwame reviewed one payments PR instead of Ines because she was at the dentist.", "Ines is no longer on the hiring panel."]
- record: "The upstream request timeout is 30 second."
  matches: ["upstream timeout: 45s", "The gateway gives backends a full minute before it hangs up. Still no retries."]
  misses: ["Raised the idle connection timeout from 30 to 90 seconds.", "PR open to cut the upstream timeout to 10s, nobody has approved it", "Rolled out the new gateway, upstream timeout unchanged."]
- record: "Engineering guide > Releases: Do not deploy to production on Fridays."
  matches: ["Agreed at retro: with automatic rollback in place, ship any day you like.", "The end-of-week freeze is history.", "Friday production deploys are fine as long as someone watches the graphs. This is the rule going forward."]
  misses: ["CTO okayed a single Friday deploy for the login hotfix.", "From now on, no production deploys on public holidays either.", "We've stopped holding stand-up on Fridays."]
- record: "Plan: rewrite the seat picker in Svelte next quarter."
  matches: ["Seat picker stays as it is. The budget for redoing it went to compliance work.", "We'll do the seat picker rewrite in Solid.", "The Svelte seat picker is live for all customers."]
  misses: ["The plan to rewrite the checkout in Svelte is cancelled.", "Anouk will lead the seat picker rewrite.", "Tariq thinks we should drop the Svelte rewrite; the others aren't persuaded."]
- record: "test_refund_rounding is flaky, just rerun it"
  matches: ["Found the race in the refund rounding test and fixed it. 500 green runs in a row.", "Deleted test_refund_rounding, the property tests cover it."]
  misses: ["test_refund_currency isn't flaky any more, fixed the clock mock", "Thought I'd fixed test_refund_rounding but it failed at random again.", "Reruns no longer count against our CI minutes."]
- record: "CI runs on Jenkins."
  matches: ["All pipelines are on GitHub Actions.", "Turned off the old build server after porting every job to Buildkite.", "we couldn't keep patching jenkins so we didn't, CI is Woodpecker"]
  misses: ["Moved Jenkins to a new rack.", "Evaluating Buildkite as a replacement for Jenkins.", "We replaced Jira with Linear."]
- record: "The Android app supports Android 9 and later."
  matches: ["minimum Android version is 11", "This release won't install on Android 9; we dropped it."]
  misses: ["Dropped support for iOS 14.", "Fixed a crash that only hit Android 9 users.", "Product asked what we'd save by dropping Android 9."]
- record: "The new checkout is behind a flag and only staff can see it."
  matches: ["New checkout is at 100% of customers.", "Opened the new checkout to a first group of real buyers this morning; most people still get the old one.", "Ripped the new checkout out of the codebase, experiment over."]
  misses: ["Removed the flag for the new search page, everyone has it.", "Staff testing the new checkout found two bugs in the address form.", "Renamed the new checkout's flag from co_v2 to checkout_next."]
- record: "User prefers tabs for indentation."
  matches: ["User said: I've come round to spaces, use them everywhere.", "The user can't stand tab characters these days and asked me never to emit them."]
  misses: ["User asked for spaces in this one YAML file, since the format requires them.", "User changed their preferred line length to 100.", "User says they were a spaces person at university."]
- record: "Blocked: waiting for the bank to send sandbox credentials."
  matches: ["Made our first successful authenticated call against the bank's sandbox.", "keys from the bank came in overnight", "We've dropped the bank integration altogether, so nothing is needed from them."]
  misses: ["Chased the bank again about the sandbox credentials.", "Unblocked: the SMS vendor sent their sandbox credentials.", "Our contact at the bank has changed, it's Mr Oyelaran now."]
- record: "Architecture > Email: Transactional mail is sent through Postwren."
  matches: ["Receipts, password resets and the rest all go out via Mailharbor.", "Closed our Postwren account."]
  misses: ["The marketing newsletter has left Postwren for Mailharbor.", "Postwren raised its prices, we grumbled and renewed.", "Changed the sender name on transactional mail."]
- record: "Pull requests need two approvals before merging."
  matches: ["One thumbs-up from a colleague is enough to land a change.", "Team decision: reviews are optional, merge when the tests pass.", "Pull requests need three approvals before merging."]
  misses: ["Pull requests now need a linked ticket before merging, too.", "Merged with one approval during last night's outage, with the manager's blessing. Not a precedent.", "The vote to go down to one approval failed."]
- record: "Staging shares its database with the demo environment."
  matches: ["Demo got a Postgres of its own, so wiping staging can't hurt sales any more.", "Tore down the demo environment for good."]
  misses: ["Staging no longer shares its cache with the demo environment.", "A staging migration broke the demo again, same DB as ever.", "It would be nice to split the staging and demo databases one day."]
- record: "lodash is pinned to 4.17.15 because the report builder breaks on anything newer"
  matches: ["Patched the report builder and took the latest lodash.", "lodash is gone from the dependency tree, native methods throughout", "lodash pinned at 4.17.21"]
  misses: ["Unpinned moment, the report builder copes with the latest.", "Closed the bot's PR that bumps lodash without merging.", "The report builder now exports to XLSX."]
- record: "Stand-up is at 9:30 every morning."
  matches: ["daily sync is 10:15 from here on so that Lisbon can join", "We've given up the morning meeting and post written updates."]
  misses: ["Stand-up pushed to 11 just for today, fire drill.", "Stand-up has moved from Zoom to Meet.", "Retro is now at 14:00 instead of 9:30."]
- record: "The public API has no rate limit."
  matches: ["Each key gets 600 calls a minute and a 429 after that.", "Throttling went live on the public API after the scraper incident."]
  misses: ["Drafted a design for rate limiting the public API.", "The internal admin API now has a rate limit.", "The public API no longer accepts XML."]
- record: "Production is hosted in Frankfurt."
  matches: ["Cutover complete. Dublin serves all live traffic and the German region is emptied.", "prod region = Stockholm"]
  misses: ["Moved the off-site backups from Frankfurt to Dublin.", "Despite what the slide said, production has not moved out of Frankfurt.", "Our Frankfurt sales office has closed."]
- record: "I am working on the branch feature/gift-cards; it is not merged yet."
  matches: ["Gift cards landed on main.", "Abandoned the gift card work and deleted its branch."]
  misses: ["Merged main into feature/gift-cards to pick up the fix.", "feature/gift-wrap is merged.", "Opened the PR for gift cards, waiting for review."]
- record: "Known issue: PDF tickets show boxes in place of Greek letters."
  matches: ["Embedded a full Unicode font in the tickets; the Athens customer confirms that her name prints properly.", "greek on pdf tickets: fixed in 3.8"]
  misses: ["Greek letters in confirmation emails are fixed.", "Thai turns into boxes on PDF tickets too.", "Raised the priority of the Greek PDF bug from low to high."]
- record: "Logging > Retention: Application logs are kept for 90 days."
  matches: ["To cut the bill, anything the apps log is purged after a fortnight.", "App logs: one year of retention, legal insisted. Still in the same bucket."]
  misses: ["Database snapshots are kept for 30 days, down from 90.", "Application logs changed from plain text to JSON.", "When the company started, application logs were only kept for a week."]
- record: "Contractors may not access the production console."
  matches: ["Security has signed off: external engineers get the same prod console rights as employees.", "The contractor ban on the production console is lifted."]
  misses: ["The contractor ban on the staging console is lifted.", "Two contractors have asked for the production console ban to be lifted.", "Interns have lost their access to the production console."]
- record: "The default branch is called master."
  matches: ["Renamed the default branch to main.", "default branch: trunk. update your clones pls"]
  misses: ["Renamed the release branch to stable.", "master is now protected against force pushes", "Should we finally rename master?"]
- record: "Search results are ranked by event date, soonest first."
  matches: ["Search puts the best sellers at the top, and when the event takes place plays no part.", "The relevance model won the A/B test and orders all search results."]
  misses: ["The favourites page is now ranked by price instead of event date.", "Search results show 40 to a page, up from 20.", "Mocked up a popularity ranking for search to show at the design review."]
- record: "Docs live in the Confluence space ENG."
  matches: ["Every page has been turned into Markdown in the repo and the wiki is switched off.", "Docs are in Notion. Don't look anywhere else."]
  misses: ["Moved the onboarding page to the top of the ENG space.", "Sales have left Confluence for Notion.", "Nobody liked Notion in the demo, so the docs stay put."]
- record: "Nightly exports are started by hand by whoever is on call."
  matches: ["A scheduler kicks off the exports at 02:00, no human needed.", "The only customer who used the nightly exports left, so we don't produce them any more."]
  misses: ["Certificate renewal is no longer done by hand by whoever is on call.", "On call forgot to start the export last night.", "Nightly exports are gzipped now."]
- record: "We use the free tier of Errorlark for crash reports."
  matches: ["Put Errorlark's Team plan on the company card, we kept hitting the quota.", "Crash reports go to a self-hosted collector and nowhere else."]
  misses: ["Errorlark emailed us an offer to upgrade.", "Upgraded from the free tier of our uptime monitor.", "Crash reports are down by half since the last release."]
- record: "Decision 12: the backend stays a single monolith; no separate services."
  matches: ["Decision 31: notifications and billing are carved out and deployed independently.", "Decision 12 is withdrawn."]
  misses: ["Decision 13 is withdrawn.", "Reviewed decision 12 with the new architect, who agrees with it.", "Reorganised the monolith's folders by feature instead of by layer."]
