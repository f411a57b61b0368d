# Model-labelled. A design and marketing agency; account records, settings as sentences, and fast lower-case chat.
- record: "Fennick Outdoor is a client on a monthly retainer."
  matches: ["fennick have taken everything in house, final invoice went today", "fennick is pay per project from here, no standing fee", "we lost fennick :("]
  misses: ["fennick upped their retainer!", "fennick grumbling about maybe going elsewhere", "we lost the pitch for fenwright"]
- record: "The campaign daily budget is 400 USD."
  matches: ["spend is capped at 250 a day", "client said go big so its 1k daily, still search only"]
  misses: ["only spent 310 of the budget yesterday", "changed the campaign's bid cap from 4 to 3 usd", "asked the client to raise the daily budget, no reply"]
- record: "Brand guide > Type: Headlines are set in Garamond."
  matches: ["refresh signed off: one sans serif for everything, titles included", "headline font = Inter"]
  misses: ["body copy changed from garamond to inter", "used a script face on the xmas card headline as a one off", "headlines are now 32pt not 28"]
- record: "Deal with Molnar Dental: stage is negotiation."
  matches: ["molnar signed!!! kickoff next week", "the dentists went with a cheaper shop", "Molnar Dental: closed won."]
  misses: ["molnar came back with more changes to the terms", "molnar deal moved from my name to Jess's", "molnar legal (the law firm, no relation) signed"]
- record: "Client wants all copy in British English."
  matches: ["theyre relaunching for the states and want color, center etc throughout", "Client's instruction: American spelling on everything."]
  misses: ["client wants the copy less formal now", "fixed a few americanisms that slipped in", "one press release for the new york show goes in US spelling, rest as usual"]
- record: "Don't announce the Halcyon partnership, it's confidential."
  matches: ["halcyon's press release is out, post away", "legal says we can shout about halcyon"]
  misses: ["we can announce the kestrel partnership now", "drafted the halcyon post for whenever we get the ok", "halcyon announcement has been pushed back again"]
- record: "The newsletter goes out on Thursday mornings."
  matches: ["sunday evening won the test so thats our send slot", "killed the newsletter, nobody opened it"]
  misses: ["this weeks newsletter slipped to friday, my bad", "moved the newsletter to a different mail tool", "podcast drops tuesdays now instead of thursdays"]
- record: "Rates: role: senior designer, per hour: EUR 110"
  matches: ["senior design time bills at 125", "we dont sell hours any more, fixed prices only and the rate card is binned"]
  misses: ["junior designer rate up from 70 to 80", "did the charity's logo at 60/h as a favour", "rates reviewed, senior designer stays put"]
- record: "Logo concepts are waiting for client sign-off."
  matches: ["they picked the fox one and approved it in writing", "client hated all three logos, back to the drawing board"]
  misses: ["client signed off the brochure", "nudged them about the logos again", "their logo review meeting got moved"]
- record: "Our office is above the bike shop on Canal Street."
  matches: ["first day in the new studio at the old tram depot, miss the smell of tyres tho", "gave up the lease, everyone works from home"]
  misses: ["the bike shop downstairs has a new owner", "working from the cafe today, office is being painted", "viewed a space at the tram depot, too pricey"]
- record: "Remy does our video editing as a freelancer."
  matches: ["remy's on the payroll! employee no. 12", "remy took a staff job at a broadcaster and cant work for us any more"]
  misses: ["remy's day rate went up", "remy switched from premiere to resolve", "offered remy a staff job, he'd rather stay freelance"]
- record: "Studio handbook > Pitches: We never do unpaid creative work to win a client."
  matches: ["partners decided spec concepts are fair game for any big account, free of charge", "the no free pitching rule is dead"]
  misses: ["walked away from a tender that wanted free concepts", "we've stopped doing unpaid internships", "jess thinks we should start pitching for free, partners dont"]
- record: "The site's comments setting is enabled."
  matches: ["too much spam, readers cant post under articles any more", "comments: off, sitewide"]
  misses: ["disabled comments on one post that got nasty", "site comments now need an email address", "the site's share buttons setting is now disabled"]
- record: "Target audience for Pippa's Pantry is young parents."
  matches: ["pippas is repositioning, its all about retirees and theyre done chasing families", "Pippa's Pantry audience: students."]
  misses: ["pippas is moving spend from facebook to tiktok to reach young mums n dads", "surprising number of retirees buy pippas, not that we aim at them", "pippas originally targeted chefs, before our time"]
- record: "Photo shoot is booked at Northlight Studio."
  matches: ["shooting on the beach, ive released the studio", "client's using stock images so no shoot", "shoot wrapped, northlight were great"]
  misses: ["swapped the photographer for the northlight shoot", "northlight moved us from room 1 to room 2", "cancelled the catering for the shoot"]
- record: "Invoices are due in 30 days."
  matches: ["terms are net 14 for everyone", "all clients pay on receipt, no credit period"]
  misses: ["gave molnar an extra week on this one invoice", "invoices come from the new accounting tool now", "quotes are valid for 14 days instead of 30"]
- record: "Jess prefers calls to email."
  matches: ["jess says pls stop ringing her, she wants everything in writing these days", "Jess has come to hate the phone and would much rather get a message."]
  misses: ["jess is on a train so email her this afternoon", "jess has a new number for calls", "omar now prefers email to calls"]
- record: "The tagline is 'Made for mornings'."
  matches: ["new packs all say 'Any time is crunch time', old line is retired", "brand's going without a slogan"]
  misses: ["tagline moved from the top of the pack to the bottom", "brainstormed 20 alternatives to made for mornings, client kept it", "the hashtag changed to #crunchtime"]
- record: "Ads for Verano are paused."
  matches: ["verano's back on, impressions coming in", "switched all verano campaigns live again"]
  misses: ["unpaused the ads for verity", "swapped the images in verano's ads, ready for whenever they restart", "verano asked what it would cost to resume"]
- record: "We share files with clients through Dropbox."
  matches: ["all deliverables go via our own portal", "dropbox subscription cancelled and folders deleted"]
  misses: ["reorganised the client dropbox by year", "sent one giant video on a drive as the upload kept dying", "internal chat moved from slack to teams"]
- record: "The agency is independent and owned by its two founders."
  matches: ["as of today we're part of the Meridian group, they bought 100%", "founders have transferred all their shares to an employee trust"]
  misses: ["meridian made an offer and the founders said no", "one founder's stepping back from client work, keeps her shares", "our biggest rival just got acquired"]
- record: "Contract > Revisions: The fee includes two rounds of amendments."
  matches: ["addendum signed, they can ask for as many tweaks as they like at no extra cost", "only the first set of changes is free under the revised contract"]
  misses: ["threw in a third round this time as goodwill", "second round of amends is done", "contract changed so the fee includes stock photos too"]
- record: "We can't work for other coffee brands while we have the Brasa account."
  matches: ["brasa agreed to strike the exclusivity clause", "brasa and us have parted company, so any roaster is fair game"]
  misses: ["turned down a coffee chain bc of brasa", "brasa confirmed tea brands are fine", "asked brasa to drop the exclusivity, theyre thinking"]
- record: "Omar is an intern."
  matches: ["say hi to our newest junior copywriter, omar, permanent contract and all", "omar's placement ended and hes back at uni"]
  misses: ["omar's internship got extended", "omar is interning with the design team now rather than accounts", "our other intern left"]
- record: "The landing page has a broken sign-up form."
  matches: ["leads are coming through the landing page again, tested it myself", "form on the LP fixed, was a typo in the endpoint"]
  misses: ["fixed the broken video on the landing page", "tried a fix for the signup form, didnt help", "contact page form is working again"]
- record: "Timesheets must be filled in daily."
  matches: ["just log your hours once a week, friday is fine", "no more time tracking. at all. youre welcome"]
  misses: ["timesheets have new project codes", "skip todays timesheet, the tool is down", "expenses are now monthly instead of weekly"]
- record: "The face of the Lumo campaign is a tennis player."
  matches: ["lumo dropped the athlete after the scandal, a cartoon owl fronts it", "Lumo's sole ambassador is a TV chef."]
  misses: ["lumo's tennis player has changed agents", "lumo reshot the tennis ad indoors", "tabloids say lumo dumped their tennis star, lumo says rubbish"]
- record: "I will write the Fennick case study once the results are in."
  matches: ["Fennick case study is written and published.", "Fennick refused permission for a case study, so I have removed it from my list."]
  misses: ["I have finished the Brasa case study.", "Fennick's results are delayed.", "I will use the new template instead of the old one for the Fennick case study."]
