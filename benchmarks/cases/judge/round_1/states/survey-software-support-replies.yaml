# Model-labelled. A survey software firm's plans and support notes; an assistant's replies to customers, with tables and bullets.
- record: "The team price is 48 USD."
  matches: ["Team will set you back forty-eight dollars.", "| Team | $48 | shared folders, custom themes |", "If the $48 you pay for Team isn't worth it to you, I can move you down a tier."]
  misses: ["Team was $48 until we reworked the plans.", "The extra storage pack is 48 USD.", "| Team | $58 | shared folders, custom themes |"]
- record: "The trial length is 21 day."
  matches: ["You get three weeks to try everything before paying.", "We didn't take your card details because the 21-day trial doesn't need them."]
  misses: ["We're testing whether a 21-day trial would convert better.", "Your invoice is due 21 days after the trial ends.", "You get a week to try everything before paying."]
- record: "Exports > Formats: Results can be downloaded as SPSS files on every plan."
  matches: ["No need to upgrade for SPSS, as all tiers have that download.", "- SPSS export: all plans", "Whichever subscription you pick, your statistician can pull the answers out in SPSS format."]
  misses: ["SPSS downloads for every plan are on the roadmap.", "- SPSS export: Enterprise only", "Contact lists can be uploaded as CSV files on every plan."]
- record: "The free plan response limit is 250."
  matches: ["Your survey stopped collecting because it hit the 250 answers that free accounts are allowed.", "Expecting more than 250 respondents? Then you'll outgrow the free tier's cap.", "Free: up to two hundred and fifty submissions"]
  misses: ["A review site wrongly lists our free plan at 250 responses.", "Free accounts can send 250 invitation emails.", "Is the free plan's response limit 250?", "Your survey stopped collecting because it reached the closing date you set."]
- record: "customer data lives in Frankfurt, nothing replicated outside EU"
  matches: ["Your answers never leave the European Union; they sit on servers in Frankfurt.", "As we host your data in Frankfurt with no copies beyond the EU, the transfer annex doesn't apply to you."]
  misses: ["Once the migration is done, customer data will live in Frankfurt, but for now it is in Virginia.", "Our sales office is in Frankfurt and doesn't serve customers outside the EU."]
- record: "The support email is help@quillpoll.example."
  matches: ["Drop a line to help@quillpoll.example and someone on the support desk will pick it up.", "Still stuck? Write to help@quillpoll.example.", "Sorry nobody answered on social media; the way to reach support is help at quillpoll dot example."]
  misses: ["help@quillpoll.example has been retired and mail to it bounces.", "Still stuck? Write to care@quillpoll.example.", "I don't know if help@quillpoll.example is still the support address."]
- record: "Deleted surveys stay in the bin for 60 days and can be restored by their owner."
  matches: ["Don't panic: you have sixty days to fish a survey of yours back out of the trash.", "You deleted it yesterday, so it's well inside the 60 days during which owners can undo that.", "Owners can recover a removed questionnaire for 60 days."]
  misses: ["You asked for a 60-day bin for deleted surveys, and the product team turned it down.", "Deleted surveys are gone at once and cannot be restored.", "Deactivated users stay in the directory for 60 days and can be restored by an admin."]
- record: "The annual discount is 15 percent."
  matches: ["Pay for the year up front and you knock 15% off.", "I'd switch to yearly billing to pick up the fifteen percent saving."]
  misses: ["Charities get a discount of 15 percent.", "Finance has floated 15% off for annual billing.", "Pay for the year up front and you knock 25% off."]
- record: "Single sign-on is only available on the Enterprise plan."
  matches: ["You won't find SSO on any tier below Enterprise.", "To let staff log in through your identity provider you'd have to be on Enterprise.", "| SSO | Free: no | Team: no | Enterprise: yes |"]
  misses: ["SSO is no longer limited to Enterprise.", "Audit logs are only available on the Enterprise plan.", "| SSO | Free: no | Team: yes | Enterprise: yes |"]
- record: "The api rate limit is 120 request per minute."
  matches: ["Throttle your script so that it stays under our ceiling of 120 calls a minute.", "Those 429s weren't an outage, you just ran into the 120 req/min cap.", "API: 120 rpm max"]
  misses: ["The retired v1 API allowed 120 requests per minute.", "Your script sent 120 requests per minute last night.", "API: 120 requests per hour max"]
- record: "Known issue: the ranking question doesn't render in Safari on iPad. Workaround is a dropdown grid."
  matches: ["Ranking items fail to show for iPad users on Safari, so swap in a grid of dropdowns for the time being.", "It's nothing you did wrong; we have an open bug where Safari on the iPad can't display ranking questions."]
  misses: ["The bug that hid ranking questions in Safari on iPad has been fixed.", "The slider question doesn't render in Firefox on Android.", "Could you check whether the ranking question renders in Safari on your iPad?"]
- record: "The account manager of Halden Foods is Mirela Oakes."
  matches: ["I've copied in Mirela Oakes, who looks after the Halden Foods account.", "Halden Foods | AM: Mirela Oakes | renewal pending", "For Halden's contract questions go to their account manager, Mirela, rather than to billing."]
  misses: ["Mirela Oakes handed Halden Foods over to a colleague when she moved to marketing.", "The account manager of Birchway Foods is Mirela Oakes.", "Mirela Oakes might be a good fit to manage Halden Foods."]
- record: "Billing > Seats: Viewers are free. Only people who create or edit surveys count as paid seats."
  matches: ["Invite as many read-only colleagues as you like, they don't add to the bill.", "You're charged for editors and authors alone, so the managers who just look at charts cost nothing."]
  misses: ["Viewers count as paid seats, just like editors.", "Viewers are free to leave comments on any survey."]
- record: "The max upload size is 25 MB."
  matches: ["Compress the video first, since we don't accept files over 25 megabytes.", "Uploads top out at 25MB.", "The PDF was refused because of the 25 MB ceiling on uploaded files."]
  misses: ["The file you uploaded is 25 MB.", "We'll be lifting the upload cap to 25 MB in a coming release.", "Uploads top out at 25GB."]
- record: "We don't offer phone support; chat and email only."
  matches: ["There's no number to ring, I'm afraid, but we can help by chat or email.", "Since all our support is in writing, I can't call you back.", "Support channels: live chat and email (no telephone)"]
  misses: ["In our early days we had no phone support, only chat and email.", "We don't offer support in Japanese; English and German only.", "Support channels: live chat, email and telephone"]
- record: "The default survey language is British English."
  matches: ["Unless you change it, a new survey starts out in UK English.", "That's why the button says 'Customise': surveys default to en-GB."]
  misses: ["New surveys default to US English, not British.", "Our help articles are written in British English.", "Should British English be the default for surveys?"]
- record: "Anonymous mode cannot be switched off once a survey has received its first response."
  matches: ["After one person has answered, anonymity is locked on for good.", "Decide before you launch, because there's no undoing anonymous mode once replies come in.", "The anonymity toggle is greyed out, as it always is when an anonymous survey already has answers."]
  misses: ["Your colleague thought anonymous mode locks after the first response, but you can turn it off at any time.", "The currency of a payment field cannot be changed once a survey has received its first response.", "Anonymous mode hides the IP address of each response."]
- record: "The uptime commitment is 99.9 percent."
  matches: ["We guarantee three nines of availability.", "Last month's blip did not breach our 99.9% SLA.", "Availability promised: 99.9%"]
  misses: ["Measured uptime last month was 99.9 percent.", "Their lawyers are pushing for a 99.9% uptime commitment, which we haven't agreed to.", "We guarantee four nines of availability."]
- record: "Priya said in standup the Slack integration is in closed beta, invite only"
  matches: ["You can only get the Slack connector by invitation while it's in private beta.", "I've asked for an invite for you, as the Slack app is still in its closed beta."]
  misses: ["The Slack integration has left closed beta and anyone can install it.", "The Teams integration is in closed beta, invite only.", "I can't tell whether the Slack integration is still invite only."]
- record: "The sms credit price is 0.04 EUR."
  matches: ["Each text message credit costs four euro cents.", "At €0.04 a credit, SMS isn't going to dent your budget."]
  misses: ["Our competitor charges €0.04 per SMS credit.", "SMS credits cost €0.04 back when we launched them."]
- record: "Terms > 9.2: The Customer retains all right, title and interest in the responses collected through the Service, and the Provider shall not use them to train machine learning models."
  matches: ["The answers you gather belong to you, and we don't train AI on them.", "Because your response data stays your property and is off limits for model training, there's no opt-out to sign.", "- You own collected responses; no ML training on them"]
  misses: ["The Provider retains all right, title and interest in the survey templates.", "A draft of the next terms would bar us from training models on responses, though nothing does so today.", "Do we keep ownership of the responses, and will you train models on them?"]
- record: "The minimum password length is 14."
  matches: ["Pick a password of at least fourteen characters.", "The form rejected it for falling short of the 14 characters we require in a password.", "Passwords: 14+ chars"]
  misses: ["Usernames can be up to 14 characters long.", "Security recommended a 14-character minimum for passwords, but it was voted down.", "Pick a password of at least ten characters."]
- record: "Downgrades take effect at the end of the current billing period."
  matches: ["If you move to a cheaper plan you keep your present features until the paid cycle runs out.", "You won't drop to the lower tier today; that happens when this billing period closes."]
  misses: ["Upgrades take effect at the start of the next billing period.", "Downgrades used to wait for the end of the billing period, whereas now they're instant.", "You can request a downgrade from the billing page."]
- record: "The payment processor is Ledgerline."
  matches: ["Card payments go through Ledgerline, so we never see your number.", "Ledgerline, which handles our payments, declined the charge on Tuesday.", "| Subprocessor | Ledgerline | payment handling |"]
  misses: ["We are evaluating Ledgerline as a payment processor.", "Ledgerline is one of our largest customers.", "Our former processor, Ledgerline, may still show on old statements."]
- record: "Custom domains need a CNAME record; A records aren't supported."
  matches: ["Point your own domain at us with a CNAME, because an A record won't work.", "Delete the A entry and add a CNAME instead, which is the only kind we support for branded links."]
  misses: ["Custom domains work with either a CNAME or an A record.", "Custom sender addresses need a TXT record for verification."]
- record: "The webhook retry count is 5."
  matches: ["If your endpoint is down we try again five times before giving up.", "Make the handler idempotent, given that a failed webhook is re-sent up to 5 times.", "All five retries that a webhook gets had been used up by midnight."]
  misses: ["You have 5 webhooks configured.", "I think webhooks may be retried five times, but I haven't confirmed it.", "A failed card payment is retried five times."]
- record: "Students with a university email address get the Team plan free for a year."
  matches: ["Sign up as a student with your campus address and twelve months of Team are on us.", "You needn't pay for your thesis survey: a uni email gets students a year of Team at no charge."]
  misses: ["The free year of Team for students has been discontinued.", "Journalists with a press card get the Team plan free for a year.", "Wouldn't it be nice if students got a year of Team free?"]
- record: "The status of the legacy editor is deprecated."
  matches: ["I wouldn't start anything new in the old editor, as it's deprecated.", "The now-deprecated legacy editor opened your draft without trouble.", "Legacy editor (deprecated)"]
  misses: ["The legacy editor may be deprecated at some point.", "The legacy reporting API is deprecated.", "Despite the forum rumour that it's deprecated, the legacy editor is fully supported."]
- record: "Only workspace owners can see invoices."
  matches: ["Invoices are hidden from everybody but the owner of the workspace.", "As an admin you have no access to the bills, so ask the owner, the one role that does.", "Who can view invoices? Just the workspace owner."]
  misses: ["Only workspace owners can delete the workspace.", "Who can view invoices? Any member.", "Until the roles update, only owners could see invoices."]
- record: "The chat support opening time is 07:00 CET."
  matches: ["Live chat comes online at seven in the morning, Central European Time.", "Nobody replied because you wrote before chat opens at 7am CET."]
  misses: ["Maintenance begins at 07:00 CET.", "Live chat comes online at nine in the morning, Central European Time.", "If we hire two more agents, chat could open at 07:00 CET."]
- record: "Ormsby Council wants all replies in plain text, their mail filter strips HTML"
  matches: ["I'm sending this unformatted, as Ormsby Council prefers, since your filter removes HTML.", "- Ormsby Council: plain-text emails only (HTML gets stripped)"]
  misses: ["Ormsby Council replaced its mail filter and is happy with HTML now.", "Ormsby College wants all replies in plain text.", "Ormsby Council wants all replies within one working day."]
- record: "The latest mobile app version is 6.3."
  matches: ["Please update the phone app to 6.3, our newest release.", "You're on v6.3, and there's nothing more recent for mobile.", "Mobile app, current build: 6.3"]
  misses: ["Version 6.3 of the mobile app is due out soon.", "The latest desktop app version is 6.3.", "See section 6.3 of the latest mobile app guide."]
