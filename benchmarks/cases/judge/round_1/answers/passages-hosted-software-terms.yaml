# Model-labelled. Terms, privacy notice and service levels of an online design and file service; customers ask.
- record: "Terms of Service > Subscription > Renewal: Each Subscription renews automatically for a further term of equal length unless cancelled before the current term expires."
  matches: ["auto renewal", "Will I be charged again if I do nothing?", "My yearly plan is ending, does it roll into another full year?"]
  misses: ["Will you remind me before it renews?", "renewal discount", "Where is the cancel button?"]
- record: "Terms of Service > Content > Ownership: The Customer retains all right and title in materials uploaded, and grants the Provider only such licence as is needed to host them."
  matches: ["Do my photos become yours once I upload them?", "content ownership", "Do I keep the copyright?"]
  misses: ["upload limit", "How do I transfer ownership of my workspace?", "Where is my content hosted?"]
- record: "Privacy Notice > Use of data > Machine learning: Customer Content shall not be used to train any model, whether the Provider's own or that of a third party."
  matches: ["AI training", "Are my drawings being fed to an AI to teach it?", "Can your partners train on my files?"]
  misses: ["Which AI features do you offer?", "training courses", "Who owns the images your AI generates?"]
- record: "Privacy Notice > Storage > Location: Personal data is held in data centres in Frankfurt and Paris and is not transferred outside the European Economic Area."
  matches: ["data residency", "Does my information ever go to the US?", "Which countries are your servers in?"]
  misses: ["storage quota", "Do you track my location?", "Which company runs the data centres?"]
- record: "Terms of Service > Termination > Retrieval: Customer Content remains available for export for thirty days after termination, whereupon it shall be irretrievably erased."
  matches: ["I closed my account, how long have I got to download my stuff?", "data after cancellation", "Can you bring back my files a year after I leave?"]
  misses: ["export formats", "How long do items stay in the trash?", "Is there a termination fee?"]
- record: "Service Levels > Availability > Commitment: The Provider shall make the Service available for 99.9 percent of each month, excluding maintenance announced in advance."
  matches: ["uptime guarantee", "Does planned work count as downtime?"]
  misses: ["Is the site down right now?", "What was your actual uptime last month?", "What do I get if you miss the target?"]
- record: "Service Levels > Remedies > Credits: The Customer's sole remedy for unavailability is a credit against future fees, which must be claimed within thirty days."
  matches: ["You were down all Tuesday, can I have cash back?", "outage compensation", "Are service credits applied automatically?"]
  misses: ["uptime guarantee", "credit card", "What percentage of my fee is the credit?"]
- record: "Terms of Service > Accounts > Eligibility: The Service is offered only to persons aged sixteen or over, and accounts found to belong to younger persons will be closed."
  matches: ["minimum age", "Can my primary school kid sign up?", "How old do I have to be?"]
  misses: ["student pricing", "How do you verify age?", "How do I close my account?"]
- record: "Terms of Service > Accounts > Named users: Each seat is for one individual, and credentials shall not be shared, although a seat may be reassigned when its holder leaves."
  matches: ["Can my assistant and I use the same login?", "account sharing", "Someone quit, can their replacement have the licence?"]
  misses: ["price per seat", "On how many devices can I sign in?", "How do I change my username?"]
- record: "Terms of Service > Fees > Taxes: Prices are stated exclusive of value added tax and similar levies, which shall be added to the invoice where applicable."
  matches: ["Why is my bill higher than the advertised price?", "Is sales tax included?"]
  misses: ["What's your VAT number?", "download invoice", "Is the subscription tax deductible for me?"]
- record: "Terms of Service > Fees > Changes: The Provider may revise its prices on sixty days' notice, with effect only from the Customer's next renewal."
  matches: ["price increase", "Can you charge me more halfway through my term?", "How far ahead will I hear about new prices?"]
  misses: ["price list", "How much did prices rise last year?", "change payment method"]
- record: "Terms of Service > Fees > Non-payment: Where an invoice remains unpaid for fifteen days, the account shall be placed in read-only mode until the balance is settled."
  matches: ["My card bounced weeks ago and now I can't edit anything, why?", "overdue invoice", "Can I still view my work if I fall behind on paying?"]
  misses: ["Can I pay by bank transfer?", "How do I give someone read-only access?", "How many times do you retry my card?"]
- record: "Terms of Service > Trials > Conversion: No payment details are required for the fourteen-day trial, at the end of which the account reverts to the free plan."
  matches: ["free trial", "Do I need a credit card to try it?", "Will I get billed when the trial runs out?"]
  misses: ["Can I extend my trial?", "What's included in the free plan?", "file conversion"]
- record: "Acceptable Use > Prohibited conduct > Automated access: The Customer shall not harvest data from the Service by robot or crawler, other than through the published interface."
  matches: ["scraping", "Can I write a bot to pull every template off your site?", "Is automated access OK if I go through the API?"]
  misses: ["API rate limits", "Can Google index my public page?", "automatic backups"]
- record: "Acceptable Use > Prohibited conduct > Resale: The Customer shall not sublicense the Service or offer it to third parties under the Customer's own brand."
  matches: ["white label", "Can my agency put our logo on your app and sell it on?", "reselling"]
  misses: ["Can I sell the posters I design?", "brand kit", "affiliate commission"]
- record: "Terms of Service > Library > Commercial use: Stock images and fonts may be used in the Customer's advertising and merchandise without attribution, but not within a trade mark."
  matches: ["Can I put one of your stock pictures in my registered logo?", "commercial use", "Do I have to credit the photographer?"]
  misses: ["Can I upload my own fonts?", "How many stock images are there?", "advertise with you"]
- record: "Terms of Service > Liability > Cap: The Provider's aggregate liability shall not exceed the fees paid in the twelve months preceding the event giving rise to the claim."
  matches: ["What's the most I could get if I sued you?", "limitation of liability", "Are damages capped?"]
  misses: ["Do you carry liability insurance?", "spending cap", "How long do I have to bring a claim?"]
- record: "Terms of Service > Disputes > Governing law: This Agreement is governed by the laws of Ireland, whose courts shall have exclusive jurisdiction."
  matches: ["jurisdiction", "Where would I have to take you to court?", "Does Californian law apply to our contract?"]
  misses: ["dispute a charge", "What's your registered address in Ireland?", "Who pays the legal costs?"]
- record: "Privacy Notice > Security > Incidents: The Provider shall inform the Customer of any unauthorised access to personal data within forty-eight hours of becoming aware of it."
  matches: ["breach notification", "If you get hacked, will you tell me?", "How fast would we hear about a leak?"]
  misses: ["Have you ever been breached?", "encryption", "How do I report a vulnerability?"]
- record: "Privacy Notice > Disclosure > Authorities: Data is released to public authorities only under a binding legal order, of which the Customer will be told unless the law forbids it."
  matches: ["Would you hand my files to the police?", "government requests", "Will I know if you get a subpoena about me?"]
  misses: ["How many orders did you receive last year?", "public sector pricing", "Do you sell my data to advertisers?"]
- record: "Privacy Notice > Your rights > Access: You may obtain a copy of the personal data held about you, without charge, by writing to the Data Protection Officer."
  matches: ["DSAR", "How can I see everything you've got on me?", "Is there a fee for a copy of my data?"]
  misses: ["can't access account", "What's the Data Protection Officer's name?", "How do I get my data corrected?"]
- record: "Privacy Notice > Suppliers > Changes: The Provider shall give thirty days' notice of any new sub-processor, during which the Customer may object and terminate without penalty."
  matches: ["new subprocessors", "What can I do if I don't like a vendor you're adding?", "Will you warn us before another company handles our data?"]
  misses: ["Who are your current sub-processors?", "become a supplier", "Do you audit your suppliers?"]
- record: "Service Levels > Support > Hours: Assistance is provided by email and chat from nine to six on business days; no telephone support is offered."
  matches: ["support hours", "Can I ring someone?", "Is anybody there to help on a Sunday?"]
  misses: ["How quickly will you reply?", "Do you offer support in Spanish?", "supported browsers"]
- record: "Terms of Service > Plans > Downgrades: A move to a lower plan takes effect at the end of the billing period, and no credit is given for the remainder."
  matches: ["If I switch to the cheaper tier today, when does it kick in?", "Do I get the difference back when I drop a level?"]
  misses: ["upgrade", "Which features do I lose on the lower plan?", "compare plans"]
- record: "Terms of Service > Accounts > Dormancy: A free account that has not been signed into for two years may be deleted, following two warnings by email."
  matches: ["inactive account", "I haven't logged in for ages on the free tier, could you wipe it?", "Do you warn people before removing unused accounts?"]
  misses: ["Can I pause my paid subscription?", "How do I delete my account myself?", "email not arriving"]
- record: "Terms of Service > Publicity > Customer name: The Provider may display the Customer's name and logo in its marketing unless the Customer opts out in writing."
  matches: ["Why is our logo on your home page?", "publicity rights", "How do we stop you naming us as a client?"]
  misses: ["Can we use your logo on our site?", "unsubscribe newsletter", "logo maker"]
- record: "Terms of Service > Previews > No warranty: Features marked as beta are supplied as is, fall outside the Service Levels and may be withdrawn at any time."
  matches: ["beta features", "Could the experimental tool I rely on just vanish?", "Does the SLA cover early-access stuff?"]
  misses: ["How do I join the beta?", "print preview", "When does the video editor leave beta?"]
- record: "Acceptable Use > Infringement > Notices: A rights holder may request removal of infringing material by sending its address and proof of ownership to the Provider's designated agent."
  matches: ["Someone has posted my artwork as theirs, how do I get it taken down?", "copyright takedown", "What do I need to include in an infringement report?"]
  misses: ["My design was removed unfairly, how do I contest it?", "How long does a removal take?", "notice period"]
- record: "Terms of Service > Organisations > Administrators: Where an account is provided by an employer, its administrators may view, export and delete all content in it, including private drafts."
  matches: ["Can my boss see my unshared designs?", "admin rights", "Could our IT people remove my files?"]
  misses: ["How do I become an administrator?", "How many admins can we have?", "Can your own staff read my drafts?"]
- record: "Terms of Service > General > Events beyond control: Neither party is liable for failure to perform caused by war, natural disaster, epidemic or general failure of telecommunications."
  matches: ["force majeure", "Are you on the hook if an earthquake takes you offline?", "act of god"]
  misses: ["disaster recovery plan", "Are you liable if your own engineer deletes my files?", "upcoming events"]
- record: "Terms of Service > Plans > Charities: Registered non-profit organisations receive half off any annual plan upon furnishing evidence of their status."
  matches: ["nonprofit discount", "We're a registered animal rescue charity, do we pay less?", "Do we have to prove we're a charity?"]
  misses: ["teacher discount", "Do you donate to charity?", "How much is the annual plan?"]
- record: "Acceptable Use > Restricted data > Health records: The Service is not designed for protected health information, and the Customer shall not upload patient records to it."
  matches: ["Can my clinic keep case notes in here?", "PHI", "Is it OK to store a patient's X-rays?"]
  misses: ["service health", "Do you have templates for dental leaflets?", "restrict sharing"]
