# Model-labelled. A product team's short decisions; developers and agents asking plainly.
- record: "We use PostgreSQL for the orders database."
  matches: ["What do we use for the orders database?", "Do we use MySQL for the orders database?", "Which DB engine holds the orders?"]
  misses: ["What do we use for the analytics database?", "How large has the orders DB grown?", "Who designed the orders page?"]
- record: "Authentication is done with signed tokens."
  matches: ["How is authentication done?", "Do we use tokens for authentication?", "How does login work?"]
  misses: ["How is billing done?", "Who wrote the login code?", "Where are the design tokens defined?"]
- record: "We are fixing the flaky tests by freezing the clock."
  matches: ["What are we doing about the flaky tests?", "Why are we freezing the clock?", "How are we dealing with the unreliable tests?"]
  misses: ["What are we doing about the slow tests?", "How many of the tests are unreliable?", "Which folder holds the browser tests?"]
- record: "Priya owns the search service."
  matches: ["Who owns the search service?", "What does Priya own?", "Who is responsible for search?"]
  misses: ["Who owns the email service?", "What language is search written in?", "When is Priya on holiday?"]
- record: "Releases go out every second Wednesday."
  matches: ["When do releases go out?", "Do releases go out daily?", "How often do we ship?"]
  misses: ["Who signs off before we ship?", "Which room is booked on Wednesday?"]
- record: "We dropped support for Internet Explorer."
  matches: ["Do we support Internet Explorer?", "internet explorer support", "Is IE still a supported browser?"]
  misses: ["Why did we drop Internet Explorer?", "How many visitors were on IE?", "What are the support desk's hours?"]
- record: "Logs are kept for ninety days."
  matches: ["How long are logs kept?", "Are logs kept forever?", "What is the log retention period?"]
  misses: ["What format is the logging in?", "Who can read the logs from payments?"]
- record: "The dark mode feature is postponed until autumn."
  matches: ["What are we doing about dark mode?", "Is dark mode postponed?", "Has the dark theme been delayed?"]
  misses: ["Is offline mode postponed?", "Who is designing the dark theme?", "Where is the autumn offsite?"]
- record: "Images are resized by a background worker."
  matches: ["How are images resized?", "What resizes the images?", "What scales the pictures?"]
  misses: ["How are images moderated?", "What dimensions do the pictures end up with?", "How much memory does the mail worker use?"]
- record: "The outage was caused by an expired certificate."
  matches: ["What caused the outage?", "outage cause", "Why did we have the downtime?"]
  misses: ["What caused the slowdown?", "How long did the downtime last?", "Which vendor issues our signing certificate?"]
- record: "All timestamps are saved in UTC."
  matches: ["What time zone are timestamps saved in?", "Are timestamps saved in local time?", "Which zone do we store times in?"]
  misses: ["What time zone are meetings held in?", "Do stored times include milliseconds?", "Why is the timestamps column indexed?"]
- record: "Staging runs in the Frankfurt region."
  matches: ["Where does staging run?", "Where is the staging environment hosted?"]
  misses: ["Where does production run?", "How often is the staging environment reset?", "Who is going to the Frankfurt conference?"]
- record: "We chose Svelte because the bundles are smaller."
  matches: ["Why did we choose Svelte?", "Did we choose Svelte?", "What was the reason for picking Svelte?"]
  misses: ["When did we choose Svelte?", "Which Svelte release are we on?", "Where are the bundles uploaded?"]
- record: "Failed webhooks are retried five times."
  matches: ["How many times are failed webhooks retried?", "What happens to failed webhooks?", "Do we resend webhooks that error?"]
  misses: ["How many times are failed payments retried?", "How long do we wait between webhook attempts?"]
- record: "The API is paginated with cursors."
  matches: ["How is the API paginated?", "api pagination", "How does paging work in the API?"]
  misses: ["How is the API versioned?", "What's the largest page a client can fetch?", "api rate limit"]
- record: "Standup is at 9:45 in the kitchen."
  matches: ["Where is standup?", "What time is the daily scrum?"]
  misses: ["When is retro?", "Who leads the daily scrum?", "Who cleans the kitchen?"]
- record: "Feature flags live in a YAML file in the repo."
  matches: ["Where do feature flags live?", "Are feature flags in the repo?", "Where are feature toggles defined?"]
  misses: ["Where do feature requests live?", "When do we remove old toggles?", "Is the repo public?"]
- record: "Tomas is rewriting the CSV importer."
  matches: ["Who is rewriting the CSV importer?", "What is happening with the CSV importer?", "Who is redoing the CSV import?"]
  misses: ["Who is rewriting the CSV exporter?", "When will the new CSV import be ready?", "Which laptop does Tomas have?"]
- record: "We indent with four spaces, never tabs."
  matches: ["How do we indent?", "Do we indent with tabs?", "What's our indentation style?"]
  misses: ["Why do we indent with spaces?", "What is the maximum line length?", "How many tabs does the settings screen have?"]
- record: "Errors are reported to the alerts channel."
  matches: ["Where are errors reported?", "Which channel are errors reported to?", "Where do exceptions get posted?"]
  misses: ["Where are sales reported?", "How many exceptions do we see a day?", "Who created the design channel?"]
- record: "The cache is cleared on every deploy."
  matches: ["When is the cache cleared?", "Does a deploy clear the cache?", "When does the cache get flushed?"]
  misses: ["When is the queue cleared?", "How big can the cache get?", "How long does a deploy take?"]
- record: "The free plan allows three projects."
  matches: ["How many projects does the free plan allow?", "free plan project limit", "What's the cap on projects in the free tier?"]
  misses: ["How many users does the free plan allow?", "Does the free tier show adverts?", "How are projects archived?"]
- record: "We will not build a browser extension."
  matches: ["Will we build a browser extension?", "What did we decide about the browser extension?", "Are we making a browser add-on?"]
  misses: ["Will we build a browser game?", "Which customers asked for an add-on?", "Which browser do the tests run in?"]
- record: "Translations are handled by an agency in Lisbon."
  matches: ["Who handles translations?", "How are translations handled?", "Is localisation outsourced?"]
  misses: ["Who handles recruitment?", "Which languages do we localise into?", "How big is the Lisbon office?"]
- record: "The main branch is called trunk."
  matches: ["What is the main branch called?", "Is the main branch called master?", "What's the name of the default branch?"]
  misses: ["What is the release branch called?", "Is the default branch protected?", "When do we delete a stale branch?"]
- record: "Prices are stored as integers in cents."
  matches: ["How are prices stored?", "Are prices stored as floats?", "What data type do we save prices as?"]
  misses: ["How are addresses stored?", "Who is allowed to edit a price?", "Are prices going up next year?"]
- record: "The memory leak was fixed by closing idle sockets."
  matches: ["How was the memory leak fixed?", "Is the memory leak fixed?", "What solved the memory leak?"]
  misses: ["How was the memory leak found?", "Which customers did the leak affect?", "How much memory do the build machines have?"]
