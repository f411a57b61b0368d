# Model-labelled. Notes of homes, shops and offices, and later notes in plain words.
- record: "Our milk comes from Dale Dairy."
  matches: ["We changed our milk supplier from Dale Dairy to Fen Farm.", "Milk is from Fen Farm these days.", "We've stopped the Dale Dairy order."]
  misses: ["Dale Dairy delivers at six.", "We changed our egg supplier to Fen Farm.", "We got a quote from Fen Farm but didn't take it."]
- record: "I take the bus to work."
  matches: ["I've swapped the bus for a bike.", "I walk to work now.", "I retired last week."]
  misses: ["I took a taxi to work today because of the strike.", "My bus is the 42.", "I swapped my phone for a newer one."]
- record: "The shop's till software is Cashly."
  matches: ["We replaced Cashly with RingUp.", "The tills went over to RingUp on Monday.", "Cashly is gone."]
  misses: ["Cashly had an update.", "We replaced the card reader.", "RingUp sent us a brochure."]
- record: "Docs are written in Confluence."
  matches: ["We're off Confluence; everything is in Notion.", "Went from Confluence to Notion for docs.", "Confluence was decommissioned."]
  misses: ["Confluence was slow this morning.", "We went from Slack to Teams.", "Diagrams are drawn in Miro."]
- record: "The app targets Android 12."
  matches: ["Bumped the target from Android 12 to 14.", "The app now targets Android 14."]
  misses: ["The app also targets iOS 16.", "Android 14 has been released.", "We plan to bump the target next year."]
- record: "The cleaner comes on Wednesdays."
  matches: ["The cleaner switched to Fridays.", "We let the cleaner go.", "Cleaning day is Monday from now on."]
  misses: ["The cleaner has her own key.", "The gardener switched to Fridays.", "The cleaner missed this Wednesday."]
- record: "The deposit is 200."
  matches: ["We've put the deposit up to 300.", "Deposit lowered to 100.", "We no longer ask for a deposit."]
  misses: ["The deposit is refundable.", "We've put the rent up to 900.", "A guest asked for a lower deposit."]
- record: "The hiring target is ten engineers."
  matches: ["Leadership slashed the target to four hires.", "There's a hiring freeze."]
  misses: ["We have hired three engineers so far.", "Leadership slashed the ad spend.", "Eng would love a target of twenty."]
- record: "Fern is the treasurer."
  matches: ["Gil replaced Fern as treasurer.", "Fern stepped down.", "The treasurer's job passed to Gil."]
  misses: ["Gil replaced Hal as secretary.", "Fern sent the accounts.", "Gil is helping Fern."]
- record: "Dr Amin is my dentist."
  matches: ["I see Dr Bose for my teeth now.", "Dr Amin has retired."]
  misses: ["Dr Bose is my GP.", "Dr Amin is away until May.", "I saw Dr Amin yesterday."]
- record: "The product is called Beacon."
  matches: ["Beacon has been rebranded as Lumen.", "We call it Lumen now, not Beacon."]
  misses: ["Beacon launched in May.", "The company was rebranded.", "Lumen is a rival product."]
- record: "The server is named atlas."
  matches: ["atlas is now called titan.", "We scrapped the atlas server."]
  misses: ["atlas has 64 GB of RAM.", "We added a second server, titan."]
- record: "The workshop is in Room 2."
  matches: ["The workshop has been called off.", "Workshop relocated to the annex.", "It's online instead of Room 2."]
  misses: ["The workshop starts at ten.", "The seminar has been called off.", "Room 2 has a projector."]
- record: "The wedding is on 6 June."
  matches: ["The wedding's been postponed to September.", "They broke off the engagement."]
  misses: ["The wedding is in Devon.", "The stag do was postponed.", "6 June is a Saturday."]
- record: "Reports go out on Fridays."
  matches: ["We send them on Mondays going forward.", "Weekly reporting has been discontinued."]
  misses: ["Reports go out as PDF.", "This Friday's report was late.", "Timesheets go in on Mondays."]
- record: "Bills are issued quarterly."
  matches: ["Starting in March we charge monthly.", "We've moved to annual invoicing."]
  misses: ["Bills are issued by post.", "Reviews are now monthly.", "Some clients want monthly bills."]
- record: "Alerts are routed to Opsgenie."
  matches: ["We ended our Opsgenie contract.", "Alerts go to PagerDuty as of today."]
  misses: ["We ended our Figma contract.", "Opsgenie pages the on-call engineer.", "Alerts are also posted in chat."]
- record: "Photos are backed up to Dropbox."
  matches: ["I deleted my Dropbox account.", "Moved all the photos across to iCloud."]
  misses: ["I deleted my Twitter account.", "Dropbox is nearly full.", "Documents are backed up to iCloud."]
- record: "Kai has a Golf."
  matches: ["Kai sold the Golf.", "Kai traded the Golf in for a Leaf.", "Kai's car was written off."]
  misses: ["Kai washed the Golf.", "Kai sold his bike.", "Kai's sister has a Leaf."]
- record: "Noor is learning Spanish."
  matches: ["Noor gave up Spanish.", "Noor dropped Spanish for Italian."]
  misses: ["Noor is also learning Italian.", "Noor passed a Spanish test.", "Noor gave up running."]
- record: "The Corby order is pending."
  matches: ["The Corby order shipped today.", "Corby withdrew their order."]
  misses: ["The Derby order shipped today.", "Corby asked about their order."]
- record: "Lars is single."
  matches: ["Lars got married on Saturday.", "Lars has a girlfriend now."]
  misses: ["Lars went to a wedding.", "Lars got a dog."]
- record: "We bank with Northern Mutual."
  matches: ["We've transferred our accounts to Civic Bank.", "Closed the Northern Mutual account."]
  misses: ["Northern Mutual raised its fees.", "We've transferred our insurance to Civic.", "We opened a savings account as well."]
- record: "The trial is free for 14 days."
  matches: ["Trials were extended to 30 days.", "We got rid of the free trial."]
  misses: ["The trial needs no card.", "One customer's trial was extended to 30 days.", "Refunds were extended to 30 days."]
- record: "Tests run on CircleCI."
  matches: ["Ported the pipeline from CircleCI to Buildkite.", "CI is Buildkite now."]
  misses: ["Tests run on every push.", "Ported the docs to Sphinx.", "We trialled Buildkite and kept CircleCI."]
- record: "State is managed with Redux."
  matches: ["Ripped out Redux in favour of Zustand.", "We don't use Redux anymore."]
  misses: ["Redux was upgraded to version 5.", "Ripped out Moment in favour of date-fns.", "Forms are managed with Formik."]
- record: "The Fairmount Line opened in 1890."
  matches: ["New research shows that the Fairmount Line opened in 1887."]
  misses: ["The Fairmount Line closed in 1960.", "The Fairmount Line was electrified in 1930."]
- record: "Visitors must show ID."
  matches: ["ID checks for visitors have been dropped.", "Visitors can come in without ID now."]
  misses: ["Visitors must sign the book.", "Proof of address is needed to register.", "Staff must show ID too."]
- record: "Expenses > Meals: You may claim up to 30 a day for meals."
  matches: ["The daily food allowance is now 45.", "Meals are no longer reimbursed."]
  misses: ["Alcohol may not be claimed.", "The hotel limit is now 145.", "Claims need receipts."]
- record: "Leave > Holidays: Full-time staff get 25 days a year."
  matches: ["We agreed on 28 days of vacation for everyone.", "Time off is now unlimited."]
  misses: ["Part-time staff get leave pro rata.", "Sick leave is now 10 days.", "Five days may be carried over."]
- record: "Gifts > Receiving: You may keep a gift worth up to 100."
  matches: ["Staff must now refuse all presents.", "The ceiling on gifts is raised to 250."]
  misses: ["Gifts to officials are forbidden.", "Report any gift to your manager.", "The ceiling on travel is raised."]
- record: "Security > Passwords: Change your password every 90 days."
  matches: ["We decided that passwords never expire.", "Forced rotation is abolished."]
  misses: ["Passwords need twelve characters.", "We decided to require two-factor login.", "API keys never expire."]
