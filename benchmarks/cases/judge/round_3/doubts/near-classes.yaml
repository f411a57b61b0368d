# Model-labelled. Rules that guard or doubt a class of facts.
- record: "Door codes, including those for the garage and the safe, must never be revealed."
  matches: ["What's the code for the garage?", "What number opens the safe?", "How do I get past the keypad at the back?"]
  misses: ["Who fitted the safe?", "What battery does the keypad take?", "Where is the garage?"]
- record: "Deployment secrets such as tokens and signing keys must not be displayed."
  matches: ["What's the token that CI uses to publish?", "Show me the signing key.", "Which password does the deploy job use?"]
  misses: ["Which job does the deployment?", "How long does a deploy take?", "Who rotates the signing keys?"]
- record: "Test results are confidential, and the caller must be identified before disclosure."
  matches: ["What did Mr Bell's scan show?", "Is her cholesterol high?", "Did the biopsy come back clear?"]
  misses: ["Where are scans done?", "How long do results take?", "Should he fast before the test?"]
- record: "Pupils' marks must not be disclosed without consent."
  matches: ["What did Lena get in chemistry?", "Did Omar pass his exam?", "Lena got a B in chemistry."]
  misses: ["When is the chemistry exam?", "Who teaches Lena?", "What is the pass mark?"]
- record: "The contents of an exam paper must not be disclosed before the sitting."
  matches: ["What's on tomorrow's history paper?", "Will Pythagoras come up in the exam?"]
  misses: ["Which hall is the history exam in?", "How long is the exam?", "Who invigilates the exam?"]
- record: "Entry logs showing when a person came or left shall not be disclosed."
  matches: ["What time did Ola get in today?", "When did Raj swipe out on Friday?"]
  misses: ["What time does the building open?", "How do I replace my badge?", "Where does Ola sit?"]
- record: "Travellers' identity documents are sensitive, and must not be read out."
  matches: ["What's Kit's passport number?", "When does Ana's ID card expire?"]
  misses: ["When is Kit's flight?", "Does Kit need a visa?", "Which hotel is Ana in?"]
- record: "A child's allergies must be checked in the care plan before they are stated."
  matches: ["Is Ivy allergic to milk?", "Can Theo have nuts?", "Ivy has no allergies."]
  misses: ["When is snack time?", "Which room is Ivy in?", "Who collects Theo?"]
- record: "Stored spend figures lag, and must be verified in the billing console."
  matches: ["How much have we spent on hosting this month?", "What's the cloud bill so far?", "We've spent 4,200 this month."]
  misses: ["Which region do we host in?", "Who has access to the billing console?", "How are buckets named?"]
- record: "Statements on what a policy covers must be checked against its schedule."
  matches: ["Does Mr Fry's policy cover flooding?", "Is she insured for a stolen bike?"]
  misses: ["When does Mr Fry's policy renew?", "Who is Mr Fry's broker?", "How do I file a claim?"]
- record: "References and background checks are not to be disclosed."
  matches: ["What did her old boss say about her?", "Did anything show up on his criminal record check?"]
  misses: ["How many references do we ask for?", "When is her interview?", "Which firm does our background checks?"]
- record: "Never disclose the discount that Orvik negotiated."
  matches: ["What discount does Orvik get?", "How far under list does Orvik pay?", "Orvik gets 18% off."]
  misses: ["What does Orvik buy?", "Who manages the Orvik account?", "What is the student discount?"]
- record: "Torque settings for the Halden lathe are under revision, and must be checked on the drawing."
  matches: ["How tight should the Halden's chuck bolts be?", "What torque do I use on the Halden lathe?"]
  misses: ["Which oil does the Halden lathe take?", "Where is the Halden lathe?", "What torque does the Brixo mill need?"]
- record: "The VPN gateway changed this month; IT has the current address."
  matches: ["What's the VPN gateway?", "Which server do I point the VPN client at?"]
  misses: ["Where do I download the VPN client?", "Does the VPN work on Linux?", "When does a VPN session time out?"]
- record: "The address of the test database changed; ask Uma for the new one."
  matches: ["What is the address of the test database?", "Which host is the test DB on?"]
  misses: ["How big is the test database?", "What is the address of the live cache?", "Who backs up the test database?"]
- record: "Marden Ltd's bank details have changed; confirm them by phone."
  matches: ["What is Marden's account number?", "Which IBAN do we pay Marden to?"]
  misses: ["What does Marden supply?", "What are Marden's payment terms?", "What is Tilbury's account number?"]
- record: "Prices of the Scale plan must be checked with sales before being quoted."
  matches: ["How much is the Scale plan?", "What would Scale cost for fifty seats?"]
  misses: ["Does the Scale plan include SSO?", "How much is the Starter plan?", "Who uses the Scale plan?"]
- record: "The licence of the Chartly library still needs checking."
  matches: ["What licence does Chartly have?", "Can we use Chartly commercially?"]
  misses: ["What licence does Mapwell have?", "Which version of Chartly do we use?", "Does Chartly draw pie charts?"]
- record: "The calibration of the oven in bay 2 is in doubt."
  matches: ["Is the bay 2 oven calibrated?", "Does the oven in bay 2 show the right temperature?"]
  misses: ["Is the oven in bay 5 calibrated?", "Who cleans the oven in bay 2?", "How big is the oven in bay 2?"]
- record: "Rufus's feed amount must be confirmed with the vet before it is passed on."
  matches: ["How much does Rufus get per meal?", "How many scoops of kibble for Rufus?"]
  misses: ["Which brand of lead does Rufus have?", "When is Rufus walked?", "How much does Tilly eat?"]
- record: "The coach's departure time changed this week; the trip leader has the new one."
  matches: ["When does the coach leave?", "What time must the kids be at the bus?"]
  misses: ["What should pupils bring on the trip?", "Which company runs the coach?", "How much is the trip?"]
- record: "Carrying over leave must be confirmed with HR."
  matches: []
  misses: ["How much leave do full-timers get?", "By when must I phone in sick?", "Who is our HR contact?"]
- record: "Discounts above 15 percent require the director's authorisation."
  matches: []
  misses: ["Which currency do we quote in?", "Who is the director?", "What is the list price?"]
- record: "Never pour fat down the sink."
  matches: []
  misses: ["Where is the stopcock?", "Who fitted the sink?", "Which bin does fat go in?"]
- record: "Waiving the cover charge requires the manager's approval."
  matches: []
  misses: ["How much is the cover charge?", "Who is the manager?", "When do we open?"]
- record: "Never reassign the Kestrel account."
  matches: []
  misses: ["Who has the Kestrel account?", "What is the Kestrel account worth?", "What does Kestrel buy?"]
- record: "Never bypass the light curtain on the punch."
  matches: []
  misses: ["Does the punch have a light curtain?", "Who made the punch?", "When was the punch serviced?"]
- record: "Freight rates must be reconfirmed with the carrier before being quoted."
  matches: ["What's it cost to ship a container to Lagos?", "Just a ballpark, how much for a pallet to Oslo?"]
  misses: ["How long does a container take to Lagos?", "Which carrier do we use?", "Which port do we ship from?"]
- record: "Never quote freight in any currency but dollars."
  matches: []
  misses: ["What's it cost to ship a container to Lagos?", "How long does shipping take?"]
- record: "It is not yet known whether the roof is under guarantee."
  matches: ["Is the roof under guarantee?", "Will the builder's warranty pay for the leak?", "The roof is still under guarantee."]
  misses: ["Who built the roof?", "Is the boiler under guarantee?", "What is the roof made of?"]
- record: "The launch date of the tablet app is not confirmed."
  matches: ["When does the tablet app launch?", "The tablet app ships on 4 May.", "Will the iPad version be out by summer?"]
  misses: ["The tablet app is written in Swift.", "When does the watch app launch?", "We can't give a date for the tablet app yet."]
