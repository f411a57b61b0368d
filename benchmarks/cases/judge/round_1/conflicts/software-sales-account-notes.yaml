# Model-labelled. A booking-software vendor's price pages, contract terms and account notes; sales and support chat.
- record: "Plans > Starter: Support is by email only."
  matches: ["Starter customers can ring our helpline whenever they're stuck.", "Live chat support comes with every tier, Starter too."]
  misses: ["Plans > Business: Support is by phone and email.", "There's no phone support on Starter.", "Plans > Starter: Invoices are sent by email only."]
- record: "Brightwater Spas is on the Enterprise plan."
  matches: ["Brightwater's subscription is the basic Starter one.", "Brightwater Spas is just a prospect, they've never been a customer."]
  misses: ["Brightmoor Gyms is on the Starter plan.", "Brightwater Spas asked what the Business plan would cost.", "Brightwater Spas is on annual billing."]
- record: "The account manager for Oxlip Salons is Renata."
  matches: ["Accounts: customer: Oxlip Salons, account manager: Cormac", "nobody on our side is assigned to oxlip"]
  misses: ["The support engineer for Oxlip Salons is Cormac.", "The account manager for Tansy Clinics is Renata.", "Renata isn't the one who originally signed Oxlip."]
- record: "The free trial lasts 14 days and needs no credit card."
  matches: ["You have to enter card details to start trying the product.", "Our free trial runs for a full month.", "We don't offer trials."]
  misses: ["The money-back guarantee lasts 30 days.", "You need a credit card to upgrade after the trial.", "Try it for two weeks without paying."]
- record: "This Agreement is governed by the laws of Ireland."
  matches: ["Governing law of the Agreement: State of New York.", "Irish law has no application to this Agreement."]
  misses: ["The separate reseller contract is governed by the laws of Singapore.", "Notices under this Agreement go to our London office.", "The customer's first draft had proposed New York law."]
- record: "Reps can't give any discount without the sales director's approval."
  matches: ["Account execs may knock 10% off on their own say-so.", "No sign-off needed for small price cuts, just close the deal."]
  misses: ["Reps can extend a trial without the sales director's approval.", "With the director's OK, reps have gone as far as 25% off.", "Discounts must also be noted in the CRM."]
- record: "We integrate with Google Calendar."
  matches: ["There's no Google Calendar integration.", "Outlook is the sole calendar we connect to."]
  misses: ["We integrate with Outlook.", "We don't integrate with Google Sheets.", "The Google Calendar sync runs every five minutes."]
- record: "Tansy Clinics pays by bank transfer, annually in advance."
  matches: ["We charge Tansy's Visa each month for their subscription.", "Tansy is billed in arrears at the end of each quarter."]
  misses: ["Oxlip Salons pays by card, monthly in arrears.", "Tansy's patients pay by card.", "Tansy doesn't get monthly subscription invoices."]
- record: "All EU customers' data is hosted in Amsterdam and never leaves the EU."
  matches: ["Backups of our French and German clients' data are held in Ohio.", "Every customer, wherever based, is hosted in our single US data centre."]
  misses: ["All Australian customers' data is hosted in Sydney.", "We have a sales office in Boston.", "A Spanish client's bookings sit on servers in the Netherlands."]
- record: "Subscriptions renew automatically unless cancelled."
  matches: ["Your plan simply lapses at the end of the term if you do nothing.", "We never renew a subscription without a freshly signed order."]
  misses: ["Trials don't convert automatically.", "A cancelled subscription doesn't renew.", "We send a reminder 30 days before renewal."]
- record: "Call w/ Fennel Yoga: Dara makes the final buying decision, nobody above her."
  matches: ["At Fennel Yoga, Dara can only recommend; the owner Luc has the last word on the purchase.", "Dara has no say in what Fennel buys."]
  misses: ["Call w/ Fennel Yoga: Luc will run the technical evaluation.", "At Sorrel Pilates, Luc makes the final buying decision.", "Dara hasn't made up her mind yet."]
- record: "Pricing: plan: Business, price: EUR 49 per location per month"
  matches: ["Business costs 79 euros monthly for each location.", "Business is one flat fee however many locations you have."]
  misses: ["Pricing: plan: Starter, price: EUR 19 per location per month", "Business has a one-off setup fee of EUR 99.", "Business isn't priced per user."]
- record: "Single sign-on is available on Enterprise and no other plan."
  matches: ["SSO is included in Business.", "None of our tiers has single sign-on."]
  misses: ["Two-factor login is available on every plan.", "Starter users can't use SSO.", "Audit logs are available on Enterprise and no other plan."]
- record: "We lost the Juniper Barbers deal, and price was the only reason."
  matches: ["Juniper Barbers signed with us, deal won!", "Juniper were happy with the cost; they walked because we lack a kiosk mode."]
  misses: ["We lost the Aspen Barbers deal over the missing kiosk mode.", "Juniper Barbers liked the demo.", "Juniper found us too expensive."]
- record: "Support agents must never ask a customer for their password."
  matches: ["To reproduce a bug, agents can get the user to send over their login and password.", "Step 2 for support: have the caller read out their password."]
  misses: ["Support agents may ask a customer for their account number.", "The app asks for the password again before an export.", "Agents can send a password reset link instead."]
- record: "The uptime commitment for Enterprise is 99.9%."
  matches: ["Enterprise SLA: 99.5% availability.", "We promise no particular availability to any customer."]
  misses: ["Measured uptime for Enterprise last quarter was 99.97%.", "Starter has no uptime commitment.", "Planned maintenance doesn't count against the Enterprise SLA."]
- record: "Oxlip Salons has a branch in Cork."
  matches: ["Oxlip has no premises anywhere in Ireland.", "Oxlip's one and only salon is in Galway."]
  misses: ["Oxlip Salons has a branch in Galway.", "Oxlip has no branch in Belfast.", "Oxlip's head office is in Dublin."]
- record: "Fees are non-refundable, except where we terminate for our own convenience."
  matches: ["Cancel whenever you like and we'll pay back the unused months.", "Even if we end the contract for our own convenience, the customer gets nothing back."]
  misses: ["If we choose to end the contract for convenience, prepaid fees are returned.", "Salons can refund their own clients' deposits through the app.", "Customers who leave early don't get their money back."]
- record: "Brightwater asked us not to use their name or logo in any marketing."
  matches: ["Brightwater are happy for us to put their logo on our homepage.", "Brightwater has never placed any limit on publicity."]
  misses: ["Tansy are happy for us to put their logo on our homepage.", "Brightwater's logo appears on their own booking page.", "Leave Brightwater off the customer slide."]
- record: "Commission is paid when the customer's money arrives, not at signature."
  matches: ["Reps get their cut as soon as the contract is inked, paid invoice or not.", "Our salespeople are on salary alone, with no commission."]
  misses: ["Quota credit is given at signature, not when the money arrives.", "Commission is 8% of first-year value.", "If the client never pays, the rep sees no commission."]
- record: "After an account closes we keep its data for 60 days, then erase it."
  matches: ["Closing your account wipes everything immediately.", "Ex-customers' data stays with us permanently."]
  misses: ["After a support ticket closes it can be reopened for 14 days.", "While an account is open we keep its booking history without limit.", "A recently closed account can still be restored."]
- record: "The Sorrel Pilates demo is on Thursday at 11, on site."
  matches: ["Sorrel's demo is a video call, nobody's travelling.", "sorrel pilates demo = monday 3pm", "We've got no demo lined up with Sorrel."]
  misses: ["The Fennel Yoga demo is on Monday at 3, by video.", "The prep call for the Sorrel demo is on Wednesday at 9.", "Renata can't make the Sorrel demo."]
- record: "Text reminders cost extra on every plan."
  matches: ["SMS reminders are bundled free with Enterprise.", "We never charge for reminders of any kind."]
  misses: ["Email reminders are free on every plan.", "Even Enterprise customers pay for SMS reminders.", "Text reminders go out 24 hours ahead."]
- record: "In Spain we sell only through our reseller, Almendra Sistemas."
  matches: ["Customers in Madrid buy straight from our own sales team.", "We have no channel partners anywhere."]
  misses: ["In Portugal we sell only direct.", "In Spain we provide support ourselves.", "Pass any Barcelona lead to Almendra."]
- record: "Mr Achterberg at Tansy wants to be contacted by email and never by phone."
  matches: ["Achterberg (Tansy) likes a call best, just ring his mobile.", "Tansy's Mr Achterberg has asked us not to email him."]
  misses: ["Ms Quill at Tansy wants to be contacted by phone.", "Mr Achterberg wants the finance team copied in.", "Don't ring Achterberg."]
- record: "Offline mode isn't built and isn't on the roadmap."
  matches: ["Offline mode is planned for the next release.", "The app has an offline mode that works with no connection."]
  misses: ["Dark mode is planned for the next release.", "Three customers have asked for offline mode.", "A competitor's app has an offline mode."]
- record: "The Customer retains ownership of all Customer Data, and the Supplier shall not use it to train machine learning models."
  matches: ["We're entitled to feed clients' booking records into training our AI.", "Anything a customer uploads becomes the Supplier's property."]
  misses: ["The Supplier retains ownership of the Software.", "The Supplier may use Customer Data to provide the Service.", "Our forecasting model is trained on synthetic bookings."]
- record: "Oxlip's contract ends on 30 September."
  matches: ["Oxlip's contract ends on 31 March.", "Oxlip's agreement is open-ended, with no expiry."]
  misses: ["Tansy's contract ends on 31 March.", "Oxlip's contract began on 1 October.", "Renewal call with Oxlip is on 15 August."]
- record: "Notes from the quarterly review with Brightwater: they're happy with the calendar, grumbled about slow reports, and confirmed that all eleven of their spas are live on our system. Their finance lead wants invoices in sterling, which we already do."
  matches: ["Three of Brightwater's spas haven't gone live yet.", "Brightwater's invoices are in dollars.", "Brightwater had no complaints at all in the quarterly review."]
  misses: ["Brightwater isn't satisfied with report speed.", "Tansy's invoices are in euros.", "Brightwater is thinking about opening a twelfth spa."]
