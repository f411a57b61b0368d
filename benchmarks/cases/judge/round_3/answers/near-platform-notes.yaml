# Model-labelled. One-line notes of a software team.
- record: "The invoicing API is written in Rust."
  matches: ["What is the invoicing API written in?", "Which language does the invoicing API use?", "Is the invoicing API written in Java?"]
  misses: ["What is the reporting API written in?", "Who wrote the invoicing API?", "Is the mobile app written in Rust?"]
- record: "The image resizer calls the storage gateway over HTTP."
  matches: ["How does the image resizer talk to the storage gateway?", "What does the image resizer call?"]
  misses: ["What does the storage gateway call?", "What is the image resizer written in?", "Who owns the storage gateway?"]
- record: "The preview environment runs in Dublin."
  matches: ["Where does the preview environment run?", "Which region hosts previews?"]
  misses: ["Where does the live environment run?", "Who runs the preview environment?", "When is the preview environment reset?"]
- record: "Audit events are kept for seven years."
  matches: ["How long are audit events kept?", "What is the retention on the audit trail?"]
  misses: ["Where are audit events kept?", "How long are metrics kept?", "Who can read audit events?"]
- record: "Noemi Sato maintains the CLI."
  matches: ["Who maintains the CLI?", "Who looks after the command-line tool?"]
  misses: ["Who maintains the SDK?", "Who first wrote the CLI?", "How is the CLI released?"]
- record: "The metrics exporter listens on port 9102."
  matches: ["Which port does the metrics exporter listen on?", "metrics exporter port"]
  misses: ["Which port does the health check use?", "Which host runs the metrics exporter?", "Who maintains the metrics exporter?"]
- record: "We left Heroku because of the price."
  matches: ["Why did we leave Heroku?", "What was the reason for moving off Heroku?"]
  misses: ["When did we leave Heroku?", "Why did we choose Heroku?", "Why did we leave Netlify?"]
- record: "Hotfixes need one reviewer."
  matches: ["How many reviewers does a hotfix need?", "Does an urgent fix have to be reviewed?"]
  misses: ["How many reviewers does a feature need?", "Who deploys hotfixes?", "How fast must a hotfix be reviewed?"]
- record: "Translations are managed in Crowdin."
  matches: ["Where are translations managed?", "Which localisation tool do we use?", "Do we use Lokalise for translations?"]
  misses: ["Where are designs managed?", "Who does the translations?", "How many languages do we translate into?"]
- record: "The iOS build fails when the keychain is locked."
  matches: ["When does the iOS build fail?", "What breaks the iPhone build?"]
  misses: ["When does the Android build fail?", "How long does the iOS build take?", "Who unlocks the keychain?"]
- record: "Uploads are capped at 25 MB."
  matches: ["What is the upload limit?", "How big a file can users attach?"]
  misses: ["What is the download limit?", "How many uploads can a user make?", "Where are uploads stored?"]
- record: "The nightly export is sent to the finance bucket."
  matches: ["Where is the nightly export sent?", "Where does the overnight export end up?"]
  misses: ["When does the nightly export run?", "What format is the nightly export in?", "Where is the weekly digest sent?"]
- record: "Passwords are hashed with scrypt."
  matches: ["Which algorithm protects stored passwords?", "Are passwords hashed with MD5?"]
  misses: ["How long must passwords be?", "How are tokens signed?", "How often must passwords be changed?"]
- record: "Sprint planning is on Monday mornings."
  matches: ["When is sprint planning?", "Which day do we plan the sprint?", "Is sprint planning on Thursday?"]
  misses: ["When is the sprint review?", "Who leads sprint planning?", "How long is a sprint?"]
- record: "Version 5 dropped support for Internet Explorer."
  matches: ["Which version dropped Internet Explorer?", "Does version 5 work in IE?"]
  misses: ["When was version 5 released?", "Which version dropped Safari?", "What did version 4 drop?"]
- record: "The queue workers scale on message count."
  matches: ["What do the queue workers scale on?", "What triggers more workers?"]
  misses: ["How many queue workers are there?", "What does the web tier scale on?", "Which queue do we use?"]
