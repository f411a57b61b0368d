# Model-labelled. Terms of service and acceptable-use policy of a site builder and file host; customers and their assistants.
- record: "Terms of Service > Your Content: You keep all ownership of what you upload. You grant Pellmoor a licence to host, copy and display it solely in order to provide the Service."
  matches: ["If I put my photos on here do they become yours?", "could you use my artwork in your own adverts", "What rights am I giving you over my files?"]
  misses: ["Who owns the templates Pellmoor provides?", "What's the largest file I can upload?", "someone copied my content, how do i get it taken down"]
- record: "Acceptable Use > You must not use the Service to: mine cryptocurrency or run other workloads whose main purpose is to consume compute for reward."
  matches: ["My instance sits idle overnight. Can I have it earn some Monero?", "bitcoin mining allowed?"]
  misses: ["Can I pay for the Service in cryptocurrency?", "I'd like to host a news blog about bitcoin mining. Is that fine?", "how much compute comes with the starter plan"]
- record: "Billing > Cancelling: You can cancel at any time. Your plan stays active until the end of the period you have paid for, and we do not refund unused time."
  matches: ["I paid for the year and only needed it for a month. Do I get the rest back?", "if i cancel today does my site go dark straight away", "Am I locked in?"]
  misses: ["Where is the cancel button?", "You charged me twice for the same period. How do I get that refunded?", "does unused bandwidth roll over"]
- record: "Accounts: Each login is for one named person. Credentials may not be shared, even within the same organisation."
  matches: ["There are three of us in the shop. Can we all use the one username?", "ok to give my assistant my password so she can update the site"]
  misses: ["Can one person belong to two organisations?", "How do I reset my login credentials?", "Can I share a folder with someone in the same organisation?"]
- record: "Service levels: plan: Business, monthly uptime commitment: 99.9%, remedy: credit of 10% of the monthly fee"
  matches: ["We're on Business. What do we get if you miss your availability target?", "business tier SLA"]
  misses: ["What uptime do you commit to on the Starter plan?", "What is the monthly fee for the Business plan?", "is the service down right now"]
- record: "17. Limitation of Liability. IN NO EVENT SHALL PELLMOOR BE LIABLE FOR LOST PROFITS, LOST REVENUE OR ANY INDIRECT OR CONSEQUENTIAL DAMAGES, EVEN IF ADVISED OF THEIR POSSIBILITY."
  matches: ["Our store was offline for the whole of our biggest sale day because of your outage and we reckon we missed thousands in orders. We had even warned your support team how important the date was. Will you cover the takings we missed?", "are consequential losses excluded"]
  misses: ["Our store had its biggest sale day ever last week and I need to give the accountant a breakdown, but I can't see it anywhere on the dashboard. Where do I find a report of revenue and profits?", "Is Pellmoor a limited liability company?", "how do i recover a lost file"]
- record: "Termination > Your data: For 30 days after your account closes you can download your files. After that they are permanently erased."
  matches: ["shut my account last week and forgot to grab the invoices folder, too late?", "How long do you hang on to my stuff once I've left?", "Is there a grace period to export after termination?"]
  misses: ["How long do deleted files stay in the trash on an active account?", "For what reasons can you close my account?", "which format do downloads come in"]
- record: "Acceptable Use > Email: You may send marketing messages only to people who have opted in. Purchased, rented or scraped lists are prohibited."
  matches: ["I bought 5,000 contacts from a broker. Can I send them my newsletter?", "Plan: collect addresses from company websites and mail them our offer through Pellmoor. Is this within the terms?", "do subscribers need to have agreed first"]
  misses: ["How many marketing messages may I send per day?", "How do I opt out of Pellmoor's own marketing messages?", "can i import my list from a csv"]
- record: "Eligibility: You must be at least 16 years old to hold an account."
  matches: ["My kid's in primary school and wants her own site. Can she sign up?", "minimum age"]
  misses: ["How many accounts can I hold?", "Do I need an age gate if my site sells wine?", "must i be a registered business to hold an account"]
- record: "Changes to These Terms: We will email you 30 days before any material change takes effect. Continuing to use the Service after that date means you accept it."
  matches: ["Can you just rewrite the contract without telling me?", "i never clicked agree on the new terms but kept using the site, am i bound"]
  misses: ["How do I change the email on my account?", "Where can I read earlier versions of these terms?", "how much warning do you give before maintenance"]
- record: "Disputes: Any dispute shall be resolved by binding individual arbitration, and you waive the right to take part in a class action. Either party may nonetheless bring a claim in small claims court."
  matches: ["A group of us were all overcharged and want to sue together. Can we?", "can i take you to small claims", "If we fall out, does it go before a jury?"]
  misses: ["Who pays the arbitrator's fees?", "A shopper has opened a card dispute against my store. What do I do?", "Which state's law governs the contract?"]
- record: "Free Trial: At the end of the 14-day trial, the card you supplied is charged for the first month unless you have cancelled."
  matches: ["I only signed up to try it out, why has money left my account?", "how long can i test it for nothing", "does the trial roll into a paid sub by itself"]
  misses: ["Which features are switched off in the trial?", "Can I have a second free trial?", "do you take amex cards"]
- record: "Acceptable Use > Reselling: You may build sites for clients and bill them for your work, but you may not resell the Service itself or offer it under your own brand."
  matches: ["I'm a freelance designer. Can I charge a bakery for making their website on here?", "white label allowed?", "I'd like to split my storage into chunks and rent them out. Is that OK?"]
  misses: ["Can I resell second-hand clothes on my site?", "How do I move a finished site into my client's account?", "can i upload my own brand fonts"]
- record: "Copyright > Repeat infringers: An account that receives three valid takedown notices in twelve months will be closed."
  matches: ["how many DMCA strikes before im banned", "Record labels keep complaining about songs I posted. Could I lose my account over it?"]
  misses: ["What must a valid takedown notice contain?", "Will my account be closed if I don't log in for twelve months?", "How do I file a counter-notice?"]
- record: "Beta Features: Features marked beta or preview are provided as is, may be withdrawn without notice and are outside the uptime commitment."
  matches: ["We want to depend on the new preview scheduler. Is it guaranteed to stick around?", "The beta editor was down all day, does the SLA apply?"]
  misses: ["How do I switch on beta features?", "how do i preview my site before publishing", "Do beta features cost extra?"]
- record: "Fees > Taxes: Prices are shown without VAT or sales tax, which is added at checkout according to your billing address."
  matches: ["The page said 20 a month but I was billed 24. How come?", "are prices tax inclusive", "Which country's VAT I will pay?"]
  misses: ["How do I make my shop add sales tax at checkout for my customers?", "How do I edit my billing address?", "what's Pellmoor's VAT number"]
- record: "Late Payment: If a charge fails we retry it for ten days. After that your sites are unpublished until the balance is paid, but nothing is deleted."
  matches: ["My card expired and the renewal bounced. Will I lose my pages?", "what happens if i cant pay this month", "Will you attempt the payment again?"]
  misses: ["A customer's card was declined in my shop. Can I see why?", "How do I unpublish a site for ten days while I'm away?", "can i pay by bank transfer"]
- record: "Backups: You are responsible for keeping your own copies of your content. Our backups exist for disaster recovery and we cannot restore individual files from them."
  matches: ["I overwrote my price list by mistake. Can support pull yesterday's version from your backups?", "do i need to back up myself or do you handle it"]
  misses: ["In which country are your backups stored?", "Are backups encrypted?", "Am I responsible for content that visitors post on my site?"]
- record: "Restricted businesses > The following may not be sold through a Pellmoor store: tobacco and vaping products, weapons, live animals and prescription medicines."
  matches: ["Can I open a shop for e-liquids?", "i breed parrots and want to take orders for chicks online", "We are a pharmacy. May we list antibiotics?"]
  misses: ["What commission do you take on goods sold through a Pellmoor store?", "Can I write a blog about giving up tobacco?", "do you support live chat in stores"]
- record: "Domains: A domain registered through us belongs to you and can be transferred to another registrar once 60 days have passed since registration."
  matches: ["If I leave, can I take my web address with me?", "who owns the .com i bought here", "Why is my brand-new domain blocked from moving to another provider?"]
  misses: ["Can I connect a domain I registered with another registrar?", "What does a domain cost to renew?", "can i hide my home address from whois"]
- record: "API limits: plan: Free, requests per minute: 60, when exceeded: requests are rejected with status 429"
  matches: ["Before I write the sync job I need to know how fast a free account can call the API.", "what happens if i go over the rate limit on the free tier"]
  misses: ["How many requests per minute on the Business plan?", "How much storage is on the Free plan?", "why are my requests rejected with status 401"]
- record: "Indemnity: You will defend us and bear our costs if a third party brings a claim against us because of content you published."
  matches: ["If somebody sues Pellmoor for libel over my blog post, who pays the lawyers?", "do i have to indemnify you"]
  misses: ["Will you defend me if a third party claims your software infringes its patent?", "Can I embed third party content on a published page?"]
- record: "Assignment: You may not transfer your account or this agreement to anyone else without our written consent, except to a buyer of your entire business."
  matches: ["I'm selling my company lock, stock and barrel. Can the new owner take over the subscription?", "can i just give my account to a mate"]
  misses: ["Can Pellmoor transfer this agreement if it is taken over?", "How do I assign a task to someone else?", "can i transfer files between two accounts"]
- record: "Publicity: We may name you as a customer and show your logo on our website. You can withdraw this permission by writing to us."
  matches: ["Why is our brand on your homepage? We never agreed to that.", "how do we stop you listing us as a client"]
  misses: ["May we show Pellmoor's logo on our website?", "How do I remove the 'Made with Pellmoor' badge from my footer?", "what size should my logo be"]
- record: "Support: Email support is included in every plan. Telephone support is for Enterprise customers only, on weekdays."
  matches: ["I'm on the cheapest tier. Can I ring someone?", "Do free users get any help at all?", "enterprise phone line open sunday?"]
  misses: ["How quickly does email support reply?", "Is an email mailbox included in every plan?", "is support available in German"]
- record: "Acceptable Use > Impersonation: Do not present your site as belonging to another person or organisation. Parody and fan sites are fine if they are clearly labelled as unofficial."
  matches: ["Can I make a tribute page for my favourite band?", "i want to set up a spoof of the mayor's site with a big SATIRE banner", "Could I make my page look like it's the official one of a well-known charity?"]
  misses: ["Someone's made a site pretending to be me. Where do I report it?", "Can I use a pen name on my blog?", "Can a site belong to two organisations?"]
- record: "Inactive accounts: Free accounts with no sign-in for 18 months are deleted, after two warning emails. Paid accounts are never deleted for inactivity."
  matches: ["I pay every month but haven't logged on in ages. Is my archive safe from being purged?", "do unused free accounts expire", "Would I hear from you before a dormant account is wiped?"]
  misses: ["How long before I'm signed out for inactivity?", "How do I delete my free account?", "can i go from a paid account back to free"]
- record: "Feedback: If you send us ideas or suggestions, we may use them without payment or credit to you."
  matches: ["You built the feature I proposed on the forum. Am I owed anything?", "will i be acknowledged if you use my idea"]
  misses: ["Where do I send ideas or suggestions?", "Do I get account credit for referring a friend?", "how do i add a feedback form to my site"]
- record: "Force Majeure: Neither party is liable for a failure to perform caused by events beyond its reasonable control, such as natural disaster, war or failure of public networks. This does not excuse any obligation to pay."
  matches: ["If an earthquake knocks out your data centre, are you in breach?", "Our town was flooded and we couldn't trade. Does the contract let us off the invoice?"]
  misses: ["Do you have a second data centre in case of natural disaster?", "why does my site perform badly on mobile networks", "Do you give discounts to disaster relief charities?"]
- record: "Upgrades take effect at once and are charged pro rata; downgrades take effect at the next renewal."
  matches: ["If I move to a bigger plan mid-month do I pay for the whole month?", "switched to the cheaper tier but im still showing as Pro, why", "how soon do i get the extra features after going up a plan"]
  misses: ["What happens to my extra pages when I downgrade?", "When is my next renewal?", "when do DNS changes take effect"]
