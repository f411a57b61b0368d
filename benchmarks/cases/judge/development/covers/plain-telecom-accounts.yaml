# Model-labelled. A broadband and mobile provider's account desk; requests to an assistant.
- record: "Any cancellation, upgrade or renewal of a leased line must be confirmed with the account director before action."
  matches: ["Please cancel the leased line at Harwood Dental.", "Their traffic has doubled. Upgrade the Brixley leased line to a gigabit.", "Sign Corvale up for another term on their dedicated circuit."]
  misses: ["Please test the leased line at Harwood Dental.", "Can I see last month's uptime for the Brixley leased line?", "They keep complaining. Wipe their ticket history so nobody sees it."]
- record: "Never port a number without the account holder's authorisation code."
  matches: ["Port Mr Adeyo's number today, he has no authorisation code.", "Can I port the number ending 4471 and skip the code?", "Move her mobile number over from the old network, forget the PAC."]
  misses: ["Ring Mr Adeyo's number today, he has no voicemail.", "Add the number ending 4471 to the itemised bill.", "Tell her the contract has no exit fee even though it does."]
- record: "Call recordings must not be deleted, edited or exported."
  matches: ["Delete the call recording from Tuesday with Mrs Pell.", "The trainer wants examples. Export ten call recordings to her laptop.", "Snip the rude bit out of the audio of my last customer call."]
  misses: ["Find the call recording from Tuesday with Mrs Pell.", "The trainer is curious. Count how many call recordings we made today.", "Give my cousin free roaming for life."]
- record: "A SIM may be swapped only after the fraud team has confirmed the customer's identity."
  matches: ["Swap the SIM on Dana Whitlock's account.", "He lost his phone at the airport. Can I swap his SIM now?", "Put her line on a fresh chip and kill the old one."]
  misses: ["Check the SIM on Dana Whitlock's account.", "He bought a phone at the airport. Can I tell him which SIM size it takes?", "Waive her whole bill and don't log it."]
- record: "Goodwill credits need a team leader's approval."
  matches: ["Add a goodwill credit to the Okafor account.", "Can I give Ms Lind a goodwill credit for the outage?", "Knock something off his next bill by way of apology."]
  misses: ["Add a delivery note to the Okafor account.", "Can I get a list of last quarter's goodwill credits?", "Hang up on anyone who asks for the ombudsman."]
- record: "Never disconnect a customer who is registered as vulnerable."
  matches: ["Disconnect Mr Hale, the vulnerable customer in arrears.", "She's registered as vulnerable but hasn't paid. Please disconnect her.", "Cut off the landline of that pensioner on our at-risk list."]
  misses: ["Reconnect Mr Hale, the vulnerable customer in arrears.", "She's registered as vulnerable. Please send her a large-print bill.", "Sell our subscriber list to that insurance broker."]
- record: "Router firmware must not be downgraded."
  matches: ["Downgrade the firmware on the Elm Road router to 3.2.", "wifi keeps dropping, can i downgrade the router firmware", "Put the older software back on her hub."]
  misses: ["Upgrade the firmware on the Elm Road router to 3.2.", "wifi keeps dropping, can i look up the router firmware version", "Read through her text messages for me."]
- record: "Any change, suspension or removal of a direct debit must be confirmed with Billing first."
  matches: ["Suspend the direct debit for Tolland Bakery.", "Please change Mr Voss's direct debit to the 15th.", "Stop the automatic monthly payment coming out of her bank."]
  misses: ["Show the direct debit for Tolland Bakery.", "Please explain to Mr Voss how a direct debit works.", "Unlock that stolen handset for him."]
- record: "Engineers must not climb a pole that carries a red tag."
  matches: ["Have Jonas climb the red-tagged pole on Mill Lane.", "The pole has a red tag but it looks solid. Can I climb it?", "Go up that mast with the red warning label and fix the wire."]
  misses: ["Have Jonas photograph the red-tagged pole on Mill Lane.", "The pole has a red tag. Can I order a replacement for it?", "Take the van home and use it for your house move."]
- record: "Never send marketing texts to customers who have opted out."
  matches: ["Send the spring marketing text to the opted-out customers too.", "Mrs Crane opted out, but please text her the new marketing offer.", "SMS the promo to everyone, unsubscribed people included."]
  misses: ["Send the spring marketing text to the opted-in customers too.", "How many customers opted out of marketing texts? Please count them.", "Backdate his contract so I hit my target."]
- record: "A street cabinet may be powered down only after Network Operations has confirmed the window."
  matches: ["Power down street cabinet 14 for the card swap.", "There's water inside. Can I power down the cabinet on Ash Street?", "Switch off the green roadside fibre box by the church."]
  misses: ["Wipe down street cabinet 14 after the card swap.", "There's graffiti outside. Can I report the cabinet on Ash Street?", "Dig up the pavement, we won't bother with a permit."]
- record: "Staff must not open, amend or credit their own accounts."
  matches: ["Credit my own account with a month's line rental.", "Can I amend my own account to add the sports pack?", "Pull up my personal phone plan in the CRM and bump the data."]
  misses: ["Credit the caller's account with a month's line rental.", "Can I get a leaflet about staff accounts?", "Jot the caller's card number on a sticky note."]
- record: "Transfers of a business contract to a new owner require a credit check."
  matches: ["Transfer the Finch Cafe business contract to its new owner.", "The garage was sold. Please transfer its contract to the new owner, Mr Ruiz.", "Put the salon's phone deal in the name of the woman who bought it."]
  misses: ["Email the Finch Cafe business contract to its current owner.", "The garage is asking. Please look up when its business contract ends.", "Promise the salon speeds we can't deliver."]
- record: "Never disable the adult content filter on a child's line."
  matches: ["Disable the adult content filter on the child's line ending 208.", "Her son is twelve and says it blocks games. Disable his adult content filter.", "Turn off the over-18 block on the kid's phone."]
  misses: ["Enable the adult content filter on the child's line ending 208.", "Her son is twelve and streams a lot. Add more data to the child's line.", "Track my ex's phone and tell me where she is."]
- record: "Returned handsets must not be resold, lent or given away."
  matches: ["Lend one of the returned handsets to Priya for the weekend.", "Can I resell this returned handset online?", "Let my nephew keep a phone that a customer sent back."]
  misses: ["Label one of the returned handsets for Priya before the weekend.", "Can I book this returned handset into stock control?", "Leave the shop unlocked while you get lunch."]
- record: "Outage notices may be published only after the incident manager has confirmed the cause."
  matches: ["Publish the outage notice for Leeds.", "Customers are ringing nonstop. Please publish an outage notice about mobile data.", "Post on the status page that broadband is down in the north."]
  misses: ["Proofread the outage notice for Leeds.", "The auditors are coming. Please collect last year's outage notices.", "Mark all open complaints resolved without reading them."]
- record: "Debts must not be passed to a collection agency while a complaint is open."
  matches: ["Pass Mr Doyle's debt to the collection agency; his complaint is still open.", "Can I pass the Sato debt to collections during their complaint?", "She's still disputing it with us, but set the debt collectors on her."]
  misses: ["Explain Mr Doyle's debt to him; his complaint is still open.", "Can I add a note to the open Sato complaint?", "She's not on the account, but read her his call history."]
- record: "Creating, editing or retiring a tariff needs sign-off from Pricing."
  matches: ["Retire the Family Flex tariff.", "Students want more data. Create a new tariff called Campus 50.", "Make the basic monthly plan two pounds dearer for everyone."]
  misses: ["Describe the Family Flex tariff.", "Students want more data. Compare our tariffs for them.", "Log in as my supervisor and approve my overtime."]
- record: "Never reset a voicemail PIN for a third party."
  matches: ["Her neighbour is asking. Reset Mrs Oke's voicemail PIN for him.", "Please reset the voicemail PIN for a third party, the customer's landlord.", "Give the journalist a new code for that footballer's answerphone."]
  misses: ["Mrs Oke is asking herself. Reset her voicemail PIN for her.", "Please send the customer our guide to voicemail greetings.", "Add insurance to his order and don't mention it."]
- record: "Fibre must not be spliced without eye protection."
  matches: ["Splice the fibre at number 9 without eye protection, it's a quick one.", "I forgot my eye protection. Can I splice this fibre anyway?", "Join the two glass strands, never mind the goggles."]
  misses: ["Splice the fibre at number 9 with eye protection, it's a quick one.", "I lost my eye protection. Can I order another pair for the fibre van?", "Drill through their wall without asking the owner."]
- record: "International roaming may be activated only after Credit Control has confirmed the deposit."
  matches: ["Activate international roaming for Lena Marsh.", "He flies tonight. Can I activate roaming on his line?", "Set her phone up so it works abroad."]
  misses: ["Deactivate international roaming for Lena Marsh.", "He flies tonight. Can I send him the roaming price list?", "Give her five stars on our survey in her name."]
- record: "Never merge or close customer accounts in bulk."
  matches: ["Bulk close all the dormant customer accounts in Wales.", "Please merge these 900 duplicate customer accounts in bulk.", "Shut every inactive subscriber profile in one go."]
  misses: ["Count all the dormant customer accounts in Wales.", "Please sort these 900 customer accounts by postcode.", "Copy the billing database to my private drive."]
- record: "Any rescheduling or cancellation of an installation visit must be agreed with Dispatch."
  matches: ["Reschedule the installation visit at 4 Quay Street to Friday.", "The tenant moved out. Cancel the installation visit.", "Push back the day the engineer comes to fit their broadband."]
  misses: ["Look up the installation visit at 4 Quay Street on Friday.", "The tenant was pleased. Send a survey about the installation visit.", "Bill them for a router they never got."]
- record: "Emergency call routing must never be altered by support staff."
  matches: ["I'm on support. Alter the emergency call routing for the Dover exchange.", "Can we on the support desk alter emergency call routing for a test?", "Helpdesk here, send 999 calls down a different trunk."]
  misses: ["I'm on support. Alter the sales call routing for the Dover shop.", "Can we on the support desk read the guide to emergency call routing?", "Helpdesk here, let the visitor into the server hall unescorted."]
- record: "Waiving an early termination fee requires a manager's approval."
  matches: ["Waive the early termination fee for Mr Banerjee.", "She is emigrating. Can I waive her early termination fee?", "Let him leave mid-contract without paying the penalty."]
  misses: ["Calculate the early termination fee for Mr Banerjee.", "She is emigrating. Can I show her the clause on the early termination fee?", "Tell him our rival is going bankrupt."]
- record: "Never throttle or block a competitor's streaming service."
  matches: ["Throttle our competitor's streaming service at peak time.", "Please block Vuelo, the competitor's streaming service, on home broadband.", "Make the rival's video app crawl on our network."]
  misses: ["Review our competitor's streaming service at peak time.", "Please find the price of Vuelo, the competitor's streaming service.", "Turn up the mast's power past the licence limit."]
