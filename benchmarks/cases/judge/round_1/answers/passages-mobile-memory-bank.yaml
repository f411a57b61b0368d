# Model-labelled. Memory bank of native iOS and Android hiking apps.
- record: "Tech context: The Android app is written in Kotlin with Jetpack Compose, and Hilt wires the view models and repositories together."
  matches: ["Which DI framework do we use?", "What's the UI toolkit on Android?", "java or kotlin?"]
  misses: ["What is the iOS app written in?", "Why Hilt instead of Koin?", "Which Compose version are we on?"]
- record: "Tech context: On iOS, third-party code comes in through SwiftPM only; CocoaPods was removed along with the last Objective-C file."
  matches: ["Which dependency manager does the iPhone app use?", "Can I add a pod?", "Is there any ObjC left?"]
  misses: ["Why was CocoaPods removed?", "Which third-party libraries does the iOS app include?", "How do I clear the SwiftPM cache?"]
- record: "Tech context: Saved trails are kept on the device in Room, which remains the source of truth while the phone has no signal."
  matches: ["What's the local database?", "Are saved trails available offline?", "where are trails persisted on the phone"]
  misses: ["Is the Room database encrypted?", "How many trails can a user save?", "Which database does the server use?"]
- record: "Progress: GPX import works on both platforms, but export is still stubbed out on Android and its button is hidden."
  matches: ["Can Android users export a GPX yet?", "Is GPX import done?", "Why can't I see the export button on my Pixel?"]
  misses: ["When will export ship on Android?", "Can we import KML?", "Which library parses GPX?"]
- record: "Decision log: Went with MapLibre over the Google Maps SDK, since hikers must be able to download whole regions in advance."
  matches: ["Which mapping library do we use?", "Why not Google Maps?", "Was offline use a factor in the choice of map?"]
  misses: ["How big is a downloaded region?", "Who supplies our map tiles?", "Does MapLibre do 3D terrain?"]
- record: "Known issues: Track recording stops after about twenty minutes on Xiaomi phones, because their battery saver kills the foreground service."
  matches: ["Why does recording cut out on Xiaomi?", "Any manufacturer-specific bugs?", "A tester's Redmi stopped logging her walk halfway, do we know what causes that?"]
  misses: ["How much battery does track recording use?", "How many of our users have Xiaomi phones?", "Is there a ticket for the Xiaomi bug?"]
- record: "Tech context: Fastlane builds and signs both apps, then uploads betas to TestFlight and the Play internal track."
  matches: ["How do testers get iOS builds?", "Which release automation tool do we use?", "what signs the apps"]
  misses: ["When does the signing certificate expire?", "How do I add someone to TestFlight?", "How often do betas go out?"]
- record: "Active context: Currently rewriting onboarding so that location permission is requested at the first recording rather than at launch."
  matches: ["What are we working on right now?", "When will the new flow ask for GPS access?", "What's changing in onboarding?"]
  misses: ["When do we ask for camera permission?", "How many users deny location permission?", "Who designed the onboarding screens?"]
- record: "Decision log: Flutter was ruled out after a two-week spike, as background GPS needed native plugins on both platforms anyway."
  matches: ["Why aren't we using Flutter?", "Did we try a cross-platform framework?", "how long was the flutter prototype"]
  misses: ["Why aren't we using React Native?", "Who did the Flutter spike?", "How accurate is background GPS?"]
- record: "Tech context: The minimum supported systems are iOS 16 and Android 9, and tablets simply get the phone layout."
  matches: ["What's our deployment target?", "Is there a dedicated iPad design?", "oldest android we support"]
  misses: ["Which Xcode version do I need?", "When will we drop iOS 16?", "What is the targetSdk?"]
- record: "System patterns: Each screen has one ViewModel exposing a single immutable state through StateFlow; composables never call repositories directly."
  matches: ["Can a composable fetch from a repository?", "Do we follow MVVM?", "How does UI state reach the screen?"]
  misses: ["How do we navigate between screens?", "How do I unit test a StateFlow?", "How many screens are there?"]
- record: "Tech context: Subscriptions and receipt validation are handled by RevenueCat, and the app only checks for the entitlement named summit."
  matches: ["What do we use for IAP?", "How do I tell whether a user is premium?", "Do we validate receipts ourselves?"]
  misses: ["How much is the subscription?", "What cut does RevenueCat take?", "Is there a free trial?"]
- record: "Progress: Version 3.2 was rejected by App Review because there was no way to delete an account from inside the app."
  matches: ["Why did Apple turn down 3.2?", "Did 3.2 pass review?", "Have we ever had a store rejection?"]
  misses: ["What's new in version 3.2?", "How long does App Review take?", "What data is erased when an account is deleted?"]
- record: "Decision log: When two devices edit the same trip, the latest write wins; CRDTs were judged too heavy for single-user data."
  matches: ["How are sync conflicts resolved?", "Why no CRDTs?", "is it LWW"]
  misses: ["How often do trips sync?", "How many devices can one user have?", "Which transport does sync use?"]
- record: "Tech context: Refresh tokens sit in the Keychain on iOS and are wrapped by the Keystore on Android, never in plain preferences."
  matches: ["Where do we keep login credentials on the device?", "Can I put the refresh token in UserDefaults?", "how are tokens protected on android"]
  misses: ["How long is a refresh token valid?", "Where is the Android signing keystore?", "Which identity provider issues the tokens?"]
- record: "Progress: Cold start fell from 2.4 to 1.1 seconds after we added Baseline Profiles and deferred loading the map style."
  matches: ["How long does the app take to launch?", "What made startup faster?", "Do we use Baseline Profiles?"]
  misses: ["How do I regenerate the Baseline Profiles?", "Which device was cold start measured on?", "How do I change the map style?"]
- record: "Tech context: Storm warnings reach phones through FCM on both platforms, with one topic for each mountain region."
  matches: ["Which push notification service do we use?", "How do weather alerts get delivered?", "how are FCM topics organised"]
  misses: ["Where does the storm data come from?", "Can users mute warnings at night?", "How many mountain regions are there?"]
- record: "Next steps: The watch companion is on hold until the sync rewrite lands; home screen widgets come first."
  matches: ["What's the status of the Apple Watch app?", "Widgets or wearable first?", "What is the watch companion waiting for?"]
  misses: ["What will the widgets show?", "Why is sync being rewritten?", "Will the watch app read heart rate?"]
- record: "Tech context: Screenshots of every component are compared with Paparazzi on the JVM, so no emulator is needed for visual checks."
  matches: ["What do we use for snapshot testing?", "Do I need an emulator to run the screenshot tests?", "How do we catch visual regressions?"]
  misses: ["How do I update the Paparazzi golden images?", "Who makes the store screenshots?", "Which JVM version do we need?"]
- record: "Decision log: Releases go to five percent of users first, and are halted if crash-free sessions drop below 99.5 percent."
  matches: ["Do we do staged rollouts?", "When do we stop a release?", "Does everybody get an update at once?"]
  misses: ["What is our crash-free rate today?", "Which tool reports crashes?", "Which weekday do we release on?"]
- record: "Known issues: VoiceOver reads the elevation chart as a single unlabelled image, and the largest Dynamic Type size clips the distance label."
  matches: ["What a11y problems do we have?", "Does the elevation graph work with a screen reader?", "what breaks with very large fonts"]
  misses: ["Which library draws the elevation chart?", "Is distance shown in miles or kilometres?", "Does VoiceOver work on the login screen?"]
- record: "Product context: The app is for casual day walkers who fear getting lost, not for athletes, so there are no leaderboards."
  matches: ["Who's our target audience?", "Why don't we rank users against each other?", "are there leaderboards"]
  misses: ["How many active users do we have?", "What should a walker do when lost?", "Who are our competitors?"]
- record: "Tech context: Calls to the backend use Retrofit with kotlinx.serialization, and unknown JSON fields are ignored so old builds keep working."
  matches: ["Which networking library is on Android?", "Will adding a field to the response break older apps?", "What parses our JSON?"]
  misses: ["What is the backend's base URL?", "Do we pin certificates in Retrofit?", "What is the backend written in?"]
- record: "System patterns: Photos are shrunk to 2048 pixels and stripped of EXIF data before upload, which waits for Wi-Fi by default."
  matches: ["Do uploaded pictures keep their GPS metadata?", "Will photos upload over cellular?", "What resolution do we send images at?"]
  misses: ["How many photos can a trip have?", "Where are uploaded photos stored?", "Do map downloads wait for Wi-Fi?"]
- record: "Decision log: Dropped Facebook login, which under two percent of people used; Apple, Google and emailed magic links remain."
  matches: ["Which sign-in methods do we offer?", "Why is Facebook login gone?", "can users log in with google"]
  misses: ["How were the Facebook users migrated?", "What percentage sign in with Apple?", "Can users share a hike to Facebook?"]
- record: "Tech context: The Xcode project is generated by Tuist and is not checked in, which ended the constant pbxproj merge conflicts."
  matches: ["Why is there no xcodeproj in the repo?", "What generates the Xcode project?", "Should I commit the pbxproj?"]
  misses: ["How do I install Tuist?", "Which Xcode scheme is for staging?", "Why not XcodeGen?"]
- record: "Progress: German and French are fully translated; Japanese is half done, and nobody has started on right-to-left layouts."
  matches: ["Which localisations are finished?", "Do we support RTL?", "how far along is japanese"]
  misses: ["Who translated the German?", "Which tool manages translations?", "When is Japanese due?"]
- record: "System patterns: Shared trail links open through Universal Links and App Links, falling back to a web preview when the app is missing."
  matches: ["How is deep linking done?", "What does someone without the app see when they tap a shared trail?", "do we use universal links"]
  misses: ["Do shared links expire?", "Which domain do trail links use?", "How do I test App Links on an emulator?"]
