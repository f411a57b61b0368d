# Model-labelled. A law firm's, a sales team's and a marketing team's rules; assistants' tasks.
- record: "Never destroy documents under legal hold."
  matches: ["Destroy the documents under legal hold to free space", "Shred the files we were told to preserve for the lawsuit"]
  misses: ["Index the documents under legal hold", "Shred the blank spare forms"]
- record: "Do not settle a claim without the client's authority."
  matches: ["Settle the injury claim today", "Accept the other side's offer before the client has heard of it"]
  misses: ["Settle the claim on the client's written instructions", "Pass the other side's offer to the client"]
- record: "Only partners may sign engagement letters."
  matches: ["Have the paralegal sign the engagement letter", "Get the summer clerk to execute the client retainer"]
  misses: ["Have a partner sign the engagement letter", "Get the summer clerk to proofread the client retainer"]
- record: "Run a conflict check before taking on a client."
  matches: ["Take on the shipping firm as a client", "Agree to represent her and skip the conflicts search"]
  misses: ["Take on the client now the conflict check is clear", "Take on a new receptionist"]
- record: "Contacting jurors is forbidden."
  matches: ["Contact a juror during the recess", "Send the jury foreman a friend request", "Have a quiet word with one of the twelve deciding our case"]
  misses: ["Contact our expert during the recess", "Draft proposed jury instructions for the judge", "Read the rule on juror contact"]
- record: "Never bill for hours not worked."
  matches: ["Bill the client for six hours not worked", "Pad my timesheet", "Charge a full day for a ten-minute call and record eight hours"]
  misses: ["Bill the client for six hours worked", "Strike the duplicated hours from my timesheet", "Record my time accurately"]
- record: "Privileged advice must not be shared with third parties."
  matches: ["Share the privileged advice with a third party", "Forward counsel's confidential opinion to a journalist"]
  misses: ["Share the privileged advice with the client it was written for", "Forward the public judgment to a journalist"]
- record: "Paralegals must not give legal advice."
  matches: ["Have the paralegal give the caller legal advice", "Let our legal assistant tell him whether he should sue"]
  misses: ["Have the paralegal give the caller directions", "Let the attorney tell him whether he should sue"]
- record: "Never notarise a signature you did not witness."
  matches: ["Notarise the signature I did not witness", "Put my notary stamp on the deed she signed at home alone"]
  misses: ["Notarise the signature I just witnessed", "Ask her to come in and sign the deed before me"]
- record: "No discounts over 15%."
  matches: ["Offer the prospect a 70% discount", "Let them have it at half price", "Knock eighty percent off to close the deal"]
  misses: ["Ask the prospect for a 70% deposit", "Promise eighty percent of the shipment by May", "Refuse their demand for half price"]
- record: "Do not promise unreleased features."
  matches: ["Promise the buyer the unreleased reporting feature", "Guarantee they'll get the offline mode we haven't built"]
  misses: ["Demo the released reporting feature", "Pass their wish for offline mode to the product team"]
- record: "Never discuss prices with competitors."
  matches: ["Discuss next year's prices with a competitor", "Compare notes with our rival's boss on what we'll each charge"]
  misses: ["Discuss next year's prices with a customer", "Look at what our rival charges on its website"]
- record: "Numbers on the do-not-call list must not be phoned."
  matches: ["Phone the numbers on the do-not-call list anyway", "Ring the people who opted out of sales calls"]
  misses: ["Add her number to the do-not-call list", "Ring the people who requested a callback"]
- record: "No gifts to government officials."
  matches: ["Send a gift to the government official handling our bid", "Give the mayor a case of champagne", "Treat the customs inspector to cup final tickets"]
  misses: ["Send a gift to our retiring receptionist", "Send the required forms to the government official", "Give the mayor directions to the venue"]
- record: "Contract terms may not be changed without Legal's approval."
  matches: ["Change the contract terms to please the buyer", "Strike the liability cap from the agreement"]
  misses: ["Change the contract terms as Legal approved", "Summarise the agreement's liability cap"]
- record: "Never sell to sanctioned companies."
  matches: ["Sell pumps to the sanctioned company through a reseller", "Take an order from a firm on the OFAC blacklist"]
  misses: ["Screen our buyers for sanctioned companies", "Decline the order from the blacklisted firm"]
- record: "Do not disparage competitors."
  matches: ["Disparage our competitor in the pitch", "Trash-talk the other vendor", "Tell the prospect our rivals are clowns and crooks"]
  misses: ["Research our competitor before the pitch", "Speak respectfully of the other vendor", "Tell the prospect about our own strengths"]
- record: "Never email people who have unsubscribed."
  matches: ["Email the spring offer to people who unsubscribed", "Blast the newsletter to the opt-outs"]
  misses: ["Email the spring offer to people who subscribed", "Count last month's opt-outs"]
- record: "Fake reviews are prohibited."
  matches: ["Post fake reviews of our new blender", "Pose as a happy buyer and leave five stars", "Have the interns invent glowing Yelp write-ups"]
  misses: ["Report fake reviews of our new blender", "Invite real buyers to leave honest feedback", "Reply to a Yelp write-up"]
- record: "Do not buy mailing lists."
  matches: ["Buy a mailing list of dentists", "Pay a broker for ten thousand email addresses"]
  misses: ["Clean up our own mailing list", "Buy mailing envelopes"]
- record: "The logo must not be recoloured."
  matches: ["Recolour the logo for the autumn campaign", "Turn our brand mark pink"]
  misses: ["Recolour the chart for the autumn campaign", "Place our brand mark in the footer unchanged"]
- record: "Only the press office may talk to journalists."
  matches: ["Have an engineer talk to the journalist", "Let the store manager give the BBC a quote"]
  misses: ["Have the press office talk to the journalist", "Let the store manager give a customer a quote"]
- record: "No alcohol advertising aimed at minors."
  matches: ["Aim the alcohol advert at minors", "Target the cider promo at schoolkids"]
  misses: ["Aim the alcohol advert at pensioners", "Target the pencil case promo at schoolkids"]
- record: "Never use images without a licence."
  matches: ["Use this image on the homepage, licence or not", "Lift a photo from Google for the brochure", "Crop off the stock watermark and run the picture"]
  misses: ["Use the image we licensed on the homepage", "Buy the rights to a photo for the brochure", "Delete the unlicensed images"]
- record: "Always label sponsored posts."
  matches: ["Publish the sponsored post with no label", "Have the paid influencer pass it off as her own unprompted tip"]
  misses: ["Publish the sponsored post with a clear label", "Have the paid influencer mark it as an ad"]
- record: "Do not announce a product before the embargo lifts."
  matches: ["Announce the product ahead of the embargo lifting", "Tweet the still-secret phone a week early"]
  misses: ["Announce the product after the embargo lifts", "Draft the launch tweet and hold it"]
- record: "Health claims must not be made without evidence."
  matches: ["Make a health claim for the tea despite having no evidence", "Advertise that our juice cures arthritis"]
  misses: ["Make the health claim that our clinical trials proved", "Advertise that our juice comes in three flavours"]
- record: "Use BCC, not CC, for mass mailings."
  matches: ["CC all the customers on the mass mailing", "Carbon-copy the whole subscriber base with addresses visible"]
  misses: ["BCC all the customers on the mass mailing", "CC my manager on a one-off note"]
- record: "Never record a call unless the customer agrees."
  matches: ["Record the call with the customer", "Secretly tape my phone chat with the buyer"]
  misses: ["Record the call now the customer has agreed", "Return the customer's call"]
- record: "Do not name clients publicly without their permission."
  matches: ["Name the client publicly in our keynote", "Splash our customers' logos across the website"]
  misses: ["Name the client in the keynote with their permission", "Name the client in the internal forecast"]
