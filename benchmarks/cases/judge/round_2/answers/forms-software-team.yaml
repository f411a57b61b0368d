# Model-labelled. A software team's short notes; developers' and agents' questions and searches.
- record: "We don't support Internet Explorer."
  matches: ["Does the app have to work in IE11?", "internet exporer", "do we care about Microsoft's old browser"]
  misses: ["Do we support Safari?", "Does the app work without internet?", "file explorer"]
- record: "Migrations: Schema changes are forward-only. To undo one, write a new migration."
  matches: ["How do I roll back a column I added?", "Do we write down migrations?", "revert migration"]
  misses: ["How do I roll back a frontend release?", "Who reviews schema changes?", "migration naming"]
- record: "We chose Postgres over MongoDB because reporting needs joins."
  matches: ["Why did we go relational?", "Are we on Mongo?", "database choice"]
  misses: ["Why did we choose React?", "Which Postgres version?", "reporting deadline"]
- record: "No copyleft dependencies may go into the shipped product."
  matches: ["Can I bundle a GPL library in the release?", "What's our policy on copyleft?", "agpl packages"]
  misses: ["How often do we update dependencies?", "Can I add a library that's still in beta?", "product shipping date"]
- record: "Flaky tests are quarantined the same day and get a ticket."
  matches: ["What do we do with a spec that fails at random?", "flakey tests", "Should intermittent test failures be ticketed?"]
  misses: ["What do we do with slow tests?", "test fixtures", "Are support tickets answered the same day?"]
- record: "Staging data: Staging holds synthetic records only. It is wiped each Sunday."
  matches: ["Are there real customers in staging?", "Why did my staging account vanish over the weekend?", "staging reset"]
  misses: ["What's the staging URL?", "Is the demo environment wiped too?", "staging access"]
- record: "The public API offers REST and webhooks."
  matches: ["Can integrators get pushed events?", "is there a rest api"]
  misses: ["Is there a Python SDK?", "public api pricing"]
- record: "All money is stored as integer cents, never as floats."
  matches: ["Can I use a double for the invoice total?", "How do we represent prices?", "currency column type"]
  misses: ["How are dates stored?", "Which currencies do we accept?", "float layout css"]
- record: "Stand-up is written, in the team channel; there's no call."
  matches: ["Do I need to dial in for the daily?", "How does standup work?", "async standup"]
  misses: ["Is the retro a call?", "Who's admin of the team channel?", "sprint length"]
- record: "Feature flags must be removed within a month of full rollout."
  matches: ["Can I leave a toggle in for good once everyone has it?", "flag cleanup"]
  misses: ["Which service hosts our feature flags?", "Who decides on full rollout?"]
- record: "If the payment provider is down, orders are queued and charged later."
  matches: ["What happens when the card gateway has an outage?", "Do we lose sales if payments are offline?"]
  misses: ["What happens if the email provider is down?", "payment provider fees"]
- record: "Postmortems are blameless. They name systems and decisions, not people."
  matches: ["Should I say who caused the outage in the write-up?", "Tell me about our postmortem culture.", "blameless"]
  misses: ["When is a postmortem due?", "How do we name systems?", "outage status page"]
- record: "Personal data must never appear in logs."
  matches: ["Can I print the user's email in a debug line?", "pii logging", "Is it OK to log home addresses?"]
  misses: ["Can I log query durations?", "How does a user export personal data?", "log viewer"]
- record: "The mobile app works offline and syncs when the connection returns."
  matches: ["Can I use it on my phone with no signal?", "ofline mode"]
  misses: ["Does the desktop app work offline?", "mobile app dark mode"]
- record: "Deleting: Deleted projects sit in the bin for 30 days and can be restored by an owner."
  matches: ["I removed a project by accident, is it gone for good?", "undelete project", "Who can bring back a trashed project?"]
  misses: ["Can a deleted comment be restored?", "rename project", "How do I change a project's owner?"]
- record: "We indent with tabs in every language."
  matches: ["Do we use spaces in the TypeScript files?", "indentation"]
  misses: ["Single or double quotes?", "browser tabs"]
- record: "Authors merge their own pull requests once approved."
  matches: ["Who presses the button after review?", "Can I land my own PR?"]
  misses: ["How big may a pull request be?", "Who picks the reviewer?"]
- record: "Search lags a few minutes behind edits because the index is rebuilt in batches."
  matches: ["Why can't I find the page I just saved?", "Is search real time?", "search delay"]
  misses: ["Does search handle typos?", "Why can't I edit this page?", "batch export"]
- record: "Hotfixes branch from the latest release tag and are cherry-picked back afterwards."
  matches: ["How do I get an urgent patch out?", "Do hotfixes start from main?", "hotfix proces"]
  misses: ["How are release tags numbered?", "Where do feature branches start from?", "release notes"]
- record: "Contractors get read-only access to the repositories."
  matches: ["Can a freelancer push code?", "contractor repo permissions"]
  misses: ["Can interns push to the repositories?", "Do contractors get a laptop?"]
- record: "The generated client is never edited by hand. Change the spec and regenerate."
  matches: ["Am I allowed to tweak the autogenerated SDK directly?", "How do I add a field to the generated client?"]
  misses: ["Which tool generates the docs?", "Can I edit the changelog by hand?"]
- record: "Every interactive control has to be usable by keyboard alone."
  matches: ["Is a mouse-only dropdown acceptable?", "keyboard accessibility"]
  misses: ["What colour contrast do we need?", "Can I expense a keyboard?"]
- record: "Old API versions keep working for a year after their successor ships."
  matches: ["Does v1 stop the day v2 comes out?", "deprecation policy", "How long do clients have to move to a new API version?"]
  misses: ["What's new in API v2?", "How long do API tokens keep working?", "ship date v3"]
- record: "The interface is translated into French and Japanese by an outside agency."
  matches: ["Do we localise in-house?", "Can users in Tokyo get it in their own language?", "french ui"]
  misses: ["Is support offered in French?", "What does the agency charge?", "japanese tax rules"]
- record: "Hack days: The first Friday of the month is yours for any project you like."
  matches: ["Do we get time for side experiments?", "when's hackday"]
  misses: ["What do we do if we get hacked?", "Can we deploy on a Friday?"]
- record: "Unit tests may not touch the network."
  matches: ["Can my unit test call the real weather API?", "http in unit tests"]
  misses: ["May end-to-end tests touch the network?", "unit test runner"]
- record: "When two people edit the same field, the last save wins."
  matches: ["How are write conflicts resolved?", "could a colleague overwrite my change"]
  misses: ["How many people can share a workspace?", "Is there an autosave?"]
- record: "We estimate in T-shirt sizes, not story points."
  matches: ["How do we size tickets?", "do we use story points", "estimaton"]
  misses: ["Where can I get a company T-shirt?", "How do we prioritise tickets?", "user story template"]
- record: "Uploads are virus-scanned before anyone can download them."
  matches: ["Do we check attachments for malware?", "antivirus uploads"]
  misses: ["Are uploads compressed?", "laptop antivirus"]
- record: "The free plan has no audit log. It comes with Business and above."
  matches: ["Can non-paying customers see who changed what?", "which tier has audit trail"]
  misses: ["Does the free plan have custom domains?", "Business plan price"]
- record: "Architecture decisions are written up in the docs/decisions folder."
  matches: ["Where are the ADRs?", "design decision records"]
  misses: ["Who has the last word on architecture?", "Where are the runbooks?"]
- record: "Night pages earn you the next morning off."
  matches: ["An alert woke me at 3am, can I sleep in?", "on-call rest time"]
  misses: ["How do I swap an on-call shift?", "night mode pages"]
