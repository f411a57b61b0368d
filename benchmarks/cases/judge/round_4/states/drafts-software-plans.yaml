# Model-labelled. A project-management product's plans; an assistant's draft replies to prospects.
- record: "The price pro is 24 USD."
  matches: ["Pro: $24 per month", "Thanks for asking about Pro! It comes to $24 a month.", "Moving up to Pro will set you back twenty-four dollars."]
  misses: ["Starter: $24 per month", "Thanks for asking about the backup add-on! It comes to $24 a month.", "Pro used to cost $24."]
- record: "The team max seats is 10."
  matches: ["The Team plan has a maximum of 10 seats.", "You can bring up to ten people on Team.", "Team won't let you go beyond 10 users."]
  misses: ["Your team is currently using 10 seats.", "Team comes with up to ten boards.", "Team is no longer capped at 10 users."]
- record: "The discount annual is 15 %."
  matches: ["Pay for the year up front and you save 15%.", "Our annual discount is now 15%, up from 10%.", "Have you considered yearly billing? It knocks fifteen percent off."]
  misses: ["Charities save 15% on any plan.", "We're considering a 15% annual discount.", "About 15% of our customers pay yearly."]
- record: "The trial length is 30 day."
  matches: ["You can try everything free for thirty days.", "- 30-day trial, no card needed", "There's nothing to pay during the 30 days you spend evaluating it."]
  misses: ["You can get your money back for thirty days after buying.", "Your trial ended 30 days ago.", "Unlike us, Taskorama offers a 30-day trial."]
- record: "Support is offered by phone and email."
  matches: ["Just give our team a ring or drop us an email.", "You can reach support by email or by phone.", "Stuck? Call or email and someone will help."]
  misses: ["We've retired phone support, so it's email only.", "Login codes are sent by phone and email.", "Our support team is based in Lisbon."]
- record: "The storage starter is 5 GB."
  matches: ["| Starter | 5 GB of storage |", "Starter gives you five gigs for your files.", "You're on Starter. That includes 5 GB of space."]
  misses: ["| Free | 5 GB of storage |", "You've used 5 GB of space so far.", "We decided against giving Starter 5 GB."]
- record: "The upload max size is 250 MB."
  matches: ["Files can't be larger than 250 MB each.", "Attach anything you like, up to 250 megabytes.", "The upload limit is still 250 MB."]
  misses: ["The desktop installer is a 250 MB download.", "The video you uploaded was 250 MB.", "The old 250 MB ceiling on uploads is gone."]
- record: "Single sign-on is only available on Enterprise."
  matches: ["You'd need Enterprise to get SSO.", "No plan other than Enterprise has single sign-on.", "You asked about SSO. That's reserved for Enterprise customers."]
  misses: ["Single sign-on is available on every plan.", "You asked about audit logs. They're reserved for Enterprise customers.", "Single sign-on takes a few minutes to configure."]
- record: "The trash retention is 60 day."
  matches: ["Deleted items can be restored for sixty days.", "Don't worry, things sit in the bin for 60 days before vanishing.", "Trash is kept for 60 days."]
  misses: ["Invitation links stay valid for sixty days.", "That board was moved to the trash 60 days ago.", "Don't count on the trash keeping things 60 days; it doesn't."]
- record: "Guests can comment but cannot edit."
  matches: ["As a guest, your client can leave comments without changing anything.", "Guest access: commenting yes, editing no"]
  misses: ["Guests can both comment and edit.", "Suspended members can comment but cannot edit."]
- record: "The uptime sla is 99.9 %."
  matches: ["We guarantee 99.9% availability.", "Our contract commits us to being online 99.9 percent of the time.", "Uptime SLA: 99.9%"]
  misses: ["We measured 99.9% uptime last March.", "Our filter catches 99.9% of spam.", "We can't commit to 99.9% uptime."]
- record: "The data region is Frankfurt."
  matches: ["Everything you store with us lives on servers in Frankfurt.", "Wondering where your data is hosted? In Frankfurt.", "Since the migration, customer data has been held in Frankfurt."]
  misses: ["Our sales office is in Frankfurt.", "Wondering where our conference is hosted? In Frankfurt.", "Before the migration, customer data was held in Frankfurt."]
- record: "The mobile app works offline."
  matches: ["You don't need a signal to use the phone app.", "Our mobile app now works offline too.", "On a plane with no internet, the app on your phone keeps going."]
  misses: ["You need a connection to use the phone app.", "Offline mode for mobile is on the roadmap.", "The desktop app works offline."]
- record: "The extra seat price is 6 EUR."
  matches: ["Each additional colleague adds €6.", "Need one more licence? That's six euros.", "- Extra seat: €6"]
  misses: ["Each additional workspace adds €6.", "We've credited €6 to your account.", "An extra seat was €6 on the old price list."]
- record: "The export format is CSV."
  matches: ["You'll get your data out as a CSV.", "Exports come as comma-separated files."]
  misses: ["Imports have to be CSV files.", "We dropped CSV as the export format."]
- record: "Subscriptions renew automatically."
  matches: ["Your plan rolls over by itself at the end of each term.", "You needn't do anything to renew.", "Renewal is automatic."]
  misses: ["You'll have to renew by hand each term.", "The app updates automatically.", "Subscriptions can be paid by card."]
- record: "The free max projects is 3."
  matches: ["Without paying, you can run up to three projects.", "Let me explain the Free plan. It stops at 3 projects.", "Free: 3 projects at most"]
  misses: ["Let me explain the Solo plan. It stops at 3 projects.", "I've restored 3 projects for you, free of charge.", "Free accounts can have up to three integrations."]
- record: "The session timeout is 20 minute."
  matches: ["You're signed out after twenty idle minutes.", "Sessions time out after 20 minutes.", "Walk away for 20 minutes and you'll need to log back in."]
  misses: ["Our onboarding session lasts 20 minutes.", "The reset link times out after 20 minutes.", "A customer suggested signing people out after twenty idle minutes."]
- record: "We do not offer an on-premises version."
  matches: ["I'm afraid you can't host it on your own servers.", "The product is cloud-only.", "There is no on-premises edition."]
  misses: ["You can now host it on your own servers.", "We do not offer a Linux desktop version.", "Several banks have asked about an on-premises version."]
- record: "The min ios version is 16."
  matches: ["Your iPhone needs iOS 16 or later.", "The app won't install on anything older than iOS 16."]
  misses: ["Your report shows that you're running iOS 16.", "Next year we may require iOS 16 or later."]
- record: "The onboarding fee is 499 USD."
  matches: ["Getting you set up carries a one-off $499 charge.", "Onboarding | $499", "We do still charge $499 for onboarding."]
  misses: ["Your outstanding balance is $499.", "We scrapped the $499 onboarding fee.", "Our main rival charges $499 to get you set up."]
- record: "Only workspace owners can delete a workspace."
  matches: ["Nobody but the owner is able to remove a workspace.", "To delete the workspace, you have to be its owner."]
  misses: ["Any admin is able to remove a workspace.", "Only workspace owners can rename a workspace."]
- record: "The referral credit is 50 USD."
  matches: ["Bring a friend and we'll put $50 on your account.", "Each referral earns fifty dollars in credit.", "We do reward recommendations. Each is worth $50."]
  misses: ["We've put $50 on your account to apologise for the outage.", "Finance turned down a $50 referral credit.", "You have referred 50 people so far."]
- record: "The default theme is dark."
  matches: ["Out of the box, the app opens in dark mode.", "Unless you change it, you'll see the dark theme."]
  misses: ["You've switched your own theme to dark.", "Dark is available, though it isn't the default."]
- record: "Downgrades take effect at the end of the billing period."
  matches: ["If you move to a cheaper plan, nothing changes until this cycle ends.", "A downgrade starts when the billing period closes."]
  misses: ["Moving to a cheaper plan takes effect straight away.", "Invoices are emailed at the end of the billing period."]
- record: "The webhook retries is 5."
  matches: ["If your endpoint fails, we try again five times.", "Failed webhooks get 5 retries."]
  misses: ["You have five webhooks configured.", "If your card fails, we try again five times."]
- record: "Customer content is never used to train models."
  matches: ["Our AI doesn't learn from anything you write.", "We never train models on your content."]
  misses: ["Customer content is never sold to advertisers.", "Your content may now be used to train our models."]
- record: "The business min seats is 25."
  matches: ["Business starts at twenty-five users.", "Interested in Business? You'd have to buy at least 25 licences.", "Business: 25-seat minimum"]
  misses: ["Business allows at most 25 seats.", "Interested in Campus? You'd have to buy at least 25 licences.", "Business costs $25 a seat."]
- record: "The billing currency is EUR."
  matches: ["All our invoices are in euros.", "Wherever you're based, we charge in EUR."]
  misses: ["You can track project budgets in euros.", "We stopped invoicing in euros last spring."]
