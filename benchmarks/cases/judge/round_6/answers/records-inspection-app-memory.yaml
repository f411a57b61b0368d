# Model-labelled. A coding agent's memory for a mobile app used by bridge inspectors; hurried mobile developers.
- record: "Cross-platform choice: With separate Swift and Kotlin apps, every feature reached Android about two months after iPhone."
  matches: ["How long after iPhone did features reach Android?", "Did the two native apps get features at the same time?", "languages of the legacy apps"]
  misses: ["What framework is the app written in now?", "What is the minimum Android version?", "How many inspectors use an iPhone?"]
- record: "Cross-platform choice: The team rewrote the app in Flutter, mainly because its canvas draws crack sketches identically on both platforms."
  matches: ["Why did the team rewrite the app in Flutter?", "What framework is the app written in now?", "is this a react native project"]
  misses: ["Which part is still native code?", "Which Flutter channel are we on?", "How long did the rewrite take?"]
- record: "Cross-platform choice: The Bluetooth link to the laser distance meter remains native code, reached through a platform channel."
  matches: ["Which part is still native code?", "Is the rangefinder integration pure Dart?", "How do I call the laser meter from the shared code?"]
  misses: ["Did the two native apps get features at the same time?", "What is the range of the laser distance meter?", "How do I pair the meter over Bluetooth?"]
- record: "Offline work: Inspectors often have no signal under a bridge, and half-finished forms vanished when a save request failed."
  matches: ["Why did half-finished forms vanish?", "Can we count on connectivity at inspection sites?", "data loss in the field cause"]
  misses: ["Which on-device database do we use?", "What is the timeout for a save request?", "How many fields does a form have?"]
- record: "Offline work: Every edit is written first to SQLite through Drift, picked for its queries that are checked at compile time."
  matches: ["Why was Drift picked?", "Which on-device database do we use?", "do edits hit the server first or local storage"]
  misses: ["Who wins if two people change the same field?", "Is the SQLite file encrypted?", "How do I write a Drift migration?"]
- record: "Offline work: When two people change the same field, sync keeps the lead inspector's value and attaches the other as a comment."
  matches: ["Who wins if two people change the same field?", "Is the losing edit thrown away?", "sync conflict resolution strategy"]
  misses: ["Can we count on connectivity at inspection sites?", "How often does sync run?", "Who appoints the lead inspector?"]
- record: "Offline work: Uninstalling the app destroys any unsynced reports, so support must never suggest a reinstall as a first fix."
  matches: ["What happens to unsynced reports if the app is uninstalled?", "Should the helpdesk start by telling users to delete and download it again?", "is reinstall safe with pending uploads"]
  misses: ["sync conflict resolution strategy", "How many unsynced reports can the app hold?", "What are support's opening hours?"]
- record: "State handling: Passing callbacks down six widget levels made the defect form almost impossible to test in isolation."
  matches: ["Why was the defect form hard to test?", "How deep were handlers being threaded through the tree?", "did we have a prop drilling problem"]
  misses: ["Which state management library is used?", "What is the defect form's test coverage?", "Who designed the defect form?"]
- record: "State handling: Use Riverpod for shared state; Marta rejected Bloc as too much boilerplate for a team of three."
  matches: ["Why did Marta reject Bloc?", "Which state management library is used?", "ok to add a bloc for shared state?"]
  misses: ["How do I fake a repository in a widget test?", "riverpod version", "Do we use Riverpod's code generator?"]
- record: "State handling: In widget tests, swap in fake repositories by overriding their providers in a ProviderScope around the widget."
  matches: ["Where do providers get overridden in widget tests?", "What is the way to inject test doubles?", "How do I fake a repository in a widget test?"]
  misses: ["Why was the defect form hard to test?", "How long do the widget tests take?", "How do I update golden images for a widget?"]
- record: "Maps: The previous map component could not download regions ahead of time, leaving crews with a blank grid in remote valleys."
  matches: ["Why did crews get a blank grid?", "Did the old map support prefetching?", "what was missing from the earlier map widget"]
  misses: ["How much space does a county take on the phone?", "Which valleys do crews visit most?", "What did the previous map component cost?"]
- record: "Maps: We render with MapLibre because it supports offline tile packs and charges no fee per user."
  matches: ["Why do we render with MapLibre?", "Which mapping SDK is in the app?", "per seat cost for the map lib?"]
  misses: ["Will tiles download over mobile data?", "Does MapLibre show satellite imagery in our app?", "How do I add a marker in MapLibre?"]
- record: "Maps: Tile packs are cut by county, weigh around 300 MB each, and download only over Wi-Fi."
  matches: ["How are tile packs cut?", "Will tiles download over mobile data?", "How much space does a county take on the phone?"]
  misses: ["Which mapping SDK is in the app?", "How often are tile packs updated?", "max zoom level in a tile pack"]
- record: "Releasing: Store uploads used to be done by hand from Owen's laptop, so nothing shipped while he was on holiday."
  matches: ["Whose laptop were store uploads done from?", "Why did releases stop during Owen's vacation?", "was publishing manual originally"]
  misses: ["Where are the signing certificates?", "When is Owen next on holiday?", "How long does store review take?"]
- record: "Releasing: Fastlane now builds and uploads both apps from Codemagic, so that any team member can ship by pushing a tag."
  matches: ["What does Fastlane do for us?", "Which CI service makes the store builds?", "How do I cut a release?"]
  misses: ["Does everyone get an update at once?", "How many Codemagic build minutes do we get?", "Does Fastlane take the store screenshots?"]
- record: "Releasing: Signing certificates sit encrypted in a separate private repository called mobile-certs, managed by fastlane match."
  matches: ["Where are the signing certificates?", "Are the certs committed alongside the app source?", "code signing repo name"]
  misses: ["How do I cut a release?", "When do the signing certificates expire?", "Who has access to mobile-certs?"]
- record: "Releasing: Updates roll out to a tenth of users first, which means that two app versions are always calling the API."
  matches: ["How many users get an update first?", "Does everyone get an update at once?", "can the backend assume a single client version"]
  misses: ["was publishing manual originally", "How long does the first stage of a rollout last?", "What is the current app version?"]
- record: "Crash reports: We only heard about crashes when an inspector phoned, usually days later and with no steps to reproduce."
  matches: ["How did we use to hear about crashes?", "Did users' calls come with reproduction steps?", "how long before we knew the app had died, before tooling"]
  misses: ["Which error tracker do we use?", "What number do inspectors phone?", "Which screen crashes most?"]
- record: "Crash reports: Sentry was selected over Crashlytics because our customer requires diagnostic data to be stored in the EU."
  matches: ["Why was Sentry selected?", "Which error tracker do we use?", "data residency requirement for diagnostics"]
  misses: ["Do crash events include the user's location?", "What is our Sentry DSN?", "How long does Sentry store events?"]
- record: "Crash reports: GPS coordinates and inspector names are stripped on the device before any event is sent."
  matches: ["What is stripped before an event is sent?", "Do crash events include the user's location?", "pii scrubbing client side or server side"]
  misses: ["data residency requirement for diagnostics", "How accurate are the GPS coordinates?", "What share of events is sampled?"]
- record: "Signing in: Crews shared one password per van, so the audit trail could not show who had approved a report."
  matches: ["Why couldn't the audit trail show who approved a report?", "Did each person have their own credentials before?", "problem with shared logins"]
  misses: ["Which identity provider do we use?", "How long is the audit trail kept?", "How many people ride in a van?"]
- record: "Signing in: Inspectors log in through Microsoft Entra ID, since the highways agency already gives each of them an account there."
  matches: ["Why do inspectors log in through Entra ID?", "Which identity provider do we use?", "do we need to create accounts for inspectors"]
  misses: ["Where are refresh tokens stored?", "What is the Entra tenant ID?", "Does Entra ask inspectors for a second factor?"]
- record: "Signing in: Refresh tokens are kept in the Keychain on iOS and in Keystore-backed storage on Android, never in shared preferences."
  matches: ["Where are refresh tokens stored?", "Can I put the refresh token in shared prefs?", "ios secure credential storage"]
  misses: ["Did each person have their own credentials before?", "How long is a refresh token valid?", "How do I revoke a refresh token?"]
- record: "Signing in: A first login needs a connection, so new phones have to be set up at the depot before going out."
  matches: ["Does the first login need a connection?", "Where should a new handset be prepared?", "brand new device, no signal, can I authenticate"]
  misses: ["ios secure credential storage", "Who pays for new phones?", "How many failed logins lock an account?"]
