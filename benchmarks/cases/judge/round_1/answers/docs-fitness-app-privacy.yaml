# Model-labelled. The privacy policy and community rules of a running and health app; wary members and a few formal enquirers.
- record: "Privacy Policy > Sharing: We do not sell or rent your personal information, and we never give health data to insurers or employers."
  matches: ["Could my boss find out from you how badly I sleep?", "do you make money by flogging my details to brokers", "I'm applying for life cover. Will you be passing the underwriter my heart rate history?"]
  misses: ["Do you give health data to the police?", "Can my employer pay for my subscription?", "can i sell my old tracker to someone else"]
- record: "What we collect > Location: We record GPS position only while you have an activity running. We do not track you in the background at other times."
  matches: ["Does the app know where I am when I'm just out shopping and not recording?", "when is gps collected", "am i being followed 24/7"]
  misses: ["Why is my GPS position so inaccurate while running?", "How long do you keep location data?", "does the app use the microphone in the background"]
- record: "Retention: data: support conversations, kept for: two years after the ticket is closed"
  matches: ["How long do you hold on to my chats with the help desk?", "Kindly state the storage period for correspondence with customer service."]
  misses: ["How long are payment records kept?", "Can I reopen a support ticket after it is closed?", "who can read my support conversations"]
- record: "Your Rights > Access: You can download a copy of everything we hold about you from Settings > Data. There is no charge."
  matches: ["I want to see what you've got on me", "Is there a fee for a subject access request?", "moving to another app, how do i get my history out"]
  misses: ["How do I have everything you hold about me erased?", "Is there a charge to download the app?", "Can I get a copy of my late husband's data?"]
- record: "Deleting your account: Your profile disappears immediately and your data is erased from our backups within 90 days. Comments you left on other people's activities remain, shown as from a former member."
  matches: ["If I quit for good, will the things I wrote under my friends' runs go too?", "how long till im completely gone from your servers", "Will people still be able to find my page right after I delete?"]
  misses: ["Does deleting my account stop the subscription payments?", "How do I delete a comment someone left on my activity?", "can i reuse my email to sign up again later"]
- record: "Payments: Card details go directly to our payment processor. We see only the last four digits and the expiry date."
  matches: ["do you store my full credit card number", "Can your staff read my security code?"]
  misses: ["How do I update the expiry date on my card?", "What is the name of your payment processor?", "can i pay with paypal"]
- record: "Cookies > Your choices: Analytics and advertising cookies are off until you accept them. Strictly necessary cookies cannot be turned off."
  matches: ["If I ignore the banner, do the ad trackers get set anyway?", "can i refuse every single cookie"]
  misses: ["How long do advertising cookies last?", "Which analytics company do you use?", "can push notifications be turned off"]
- record: "International transfers: Data of members in Europe is stored in Ireland, but may be viewed by our support staff in Canada and the Philippines."
  matches: ["I live in Munich. Where are my records physically kept?", "Please confirm whether any personnel outside the EU have access to European users' information."]
  misses: ["Where is the data of members in Australia stored?", "Will the app work when I travel to Canada?", "what hours do support staff work"]
- record: "Legal requests: We disclose information to law enforcement only under a warrant or court order, and we tell you first unless the law forbids it."
  matches: ["If a detective just phones and asks for my routes, do you hand them over?", "would i know if the cops got my data"]
  misses: ["How many requests from law enforcement did you get last year?", "Is my watch still under warranty?", "Should I tell the police if another member threatens me?"]
- record: "Visibility > Defaults: New activities are visible to your followers only. The first and last 200 metres of each route are hidden from everyone but you."
  matches: ["I always set off from my front door. Will the map show exactly where I start?", "are my runs public if i dont change anything"]
  misses: ["Who can see my list of followers?", "Is my weight visible by default?", "why does the app measure my route 200 metres short"]
- record: "Marketing: Every promotional email has an unsubscribe link. You will still receive receipts and security alerts after unsubscribing."
  matches: ["how do i stop the offers flooding my inbox", "I opted out, so why did I get a message about a new login?"]
  misses: ["How do I unsubscribe from Premium?", "Can I get a receipt in my company's name?", "how do i stop promotional texts"]
- record: "Security incidents: If a breach puts your information at risk, we will notify you by email within 72 hours of becoming aware of it."
  matches: ["Would you tell me if you got hacked?", "data leak notification timeframe"]
  misses: ["Have you ever had a breach?", "Would I be compensated if my information leaked?", "Will you notify me if I breach the community rules?"]
- record: "Research: With your separate consent, we share de-identified sleep and heart data with universities. You may withdraw at any time, though data already used in a published study cannot be recalled."
  matches: ["I ticked the science box when I joined and have changed my mind. Can I back out?", "do academics get my pulse readings without me agreeing", "Will the researchers be given my name?"]
  misses: ["Which universities do you share data with?", "Am I paid for taking part in a study?", "is there a discount for university students"]
- record: "Contacts: If you use Find Friends, we compare a scrambled form of your address book with our members and discard it straight afterwards. We never message your contacts."
  matches: ["Will you spam everyone in my phone with invitations?", "do you keep my friends' numbers after the sync"]
  misses: ["How do I stop other members finding me by my number?", "How can I message a friend in the app?", "what's your contact address"]
- record: "Business transfers: If Stridewell is bought or merges with another company, your information may pass to the new owner, who will be bound by this policy."
  matches: ["what happens to my data if you get acquired", "Suppose some tech giant takes you over. Could they ignore the promises made here?"]
  misses: ["Who owns Stridewell?", "Can I merge two accounts?", "I bought a used watch. How do I register as the new owner?"]
- record: "Third-party apps: Once you connect another app, its own privacy policy governs the data it receives. Disconnecting stops further sharing but does not delete what it already has."
  matches: ["I unlinked the calorie counter. Is my old info wiped from their side?", "Whose rules apply to my workouts after they sync to my coach's software?"]
  misses: ["Which apps can I connect?", "my watch keeps disconnecting from the app", "Do third-party apps pay you for access?"]
- record: "Children: We do not knowingly collect data from anyone under 13. If you believe a child has an account, write to privacy@stridewell.example and we will remove it."
  matches: ["Just found out my little boy, who's in second grade, made himself a profile. How do I get it taken down?", "is the app meant for young kids"]
  misses: ["Can I post photos of my children on my activity?", "How many people can be on a family plan?", "I believe someone has got into my account, who do I write to?"]
- record: "Cycle tracking: Period and pregnancy entries are stored only on your phone. They are never uploaded, so we cannot recover them if the phone is lost."
  matches: ["Is my menstrual log on your servers?", "My mobile was stolen. Can you get my ovulation and period history back for me?"]
  misses: ["Are my cycling routes stored only on my phone?", "How accurate are the period predictions?", "can i recover my step history if my phone is lost"]
- record: "Purposes: purpose: fraud prevention, data used: IP address and device identifiers, legal basis: legitimate interests"
  matches: ["On what lawful ground do you process data to detect scams?", "why do you need my IP"]
  misses: ["What is the legal basis for marketing emails?", "How do I report fraud on my card?", "How many devices can I use at once?"]
- record: "Community Rules > Leaderboards: Activities recorded in a vehicle or on an electric bike must not be entered on running or cycling leaderboards."
  matches: ["I left the recording on while driving home and now I'm top of the hill segment. Can I keep the spot?", "do ebike rides count for the cycling rankings"]
  misses: ["Do treadmill runs count on leaderboards?", "How do I hide my name from leaderboards?", "how often do the rankings refresh"]
- record: "Community Rules > Do not post: advertisements, referral codes or links to things you sell."
  matches: ["I'm a personal trainer. Can I plug my paid programme in the club feed?", "ok to drop my discount code for protein powder in comments"]
  misses: ["How do I get rid of the advertisements in the free version?", "Can I post a link to a news story about the marathon?", "where do i enter a referral code at signup"]
- record: "Blocking: A member you block is not told. They can no longer see your profile, follow you or message you."
  matches: ["Will my ex get a notification if I block him?", "This guy keeps sending me creepy DMs. Is there a way to make it stop?"]
  misses: ["Is a member told when I report them?", "How many people can I follow?", "my account's been blocked by you, how do i appeal"]
- record: "Automated decisions: Your readiness score is calculated by software, with no human involvement. It is not used to set prices or to decide what you are offered."
  matches: ["Does an actual coach look at my numbers to come up with the readiness figure?", "will a poor readiness score make my subscription dearer"]
  misses: ["What counts as a good readiness score?", "Are account bans decided by software?", "how do i improve my readiness"]
- record: "Staff access: Our employees can open your activity data only when you have asked for help with it, and each access is logged."
  matches: ["My neighbour works for you. Could she look through my runs out of curiosity?", "is there an audit trail when your people view my workouts"]
  misses: ["Are your employees background checked?", "How do I log an activity by hand?", "can club admins see my email"]
- record: "Photos: We strip location and camera details from pictures when you upload them. We do not use facial recognition."
  matches: ["Can someone pull the coordinates out of the EXIF on my selfie?", "do you scan faces to identify who's in my pics"]
  misses: ["Can I unlock the app with facial recognition on my phone?", "How many pictures can I upload per activity?", "Who owns the photos I upload?"]
- record: "Correcting your data: You can edit your name, height and weight yourself. To change your date of birth, contact support with proof of identity."
  matches: ["I typed the wrong year when I signed up and it thinks I'm ninety. How do I fix it?", "do i need to send ID to update my surname"]
  misses: ["Why do you need my date of birth?", "Can I edit the distance of a run myself?", "how to show weight in stones"]
- record: "Workplace challenges: The organiser sees your name and your total steps for the challenge period, and nothing else."
  matches: ["If I join the office step contest, can HR, who run it, see my heart rate?", "is taking part in the company challenge anonymous to whoever set it up"]
  misses: ["How do I become the organiser of a workplace challenge?", "Does swimming convert to steps in a challenge?", "What do other members of my running club see?"]
- record: "We do not respond to Do Not Track signals, but we do honour Global Privacy Control."
  matches: ["is GPC respected", "My browser sends a DNT header. Does that make any difference on your site?"]
  misses: ["Why does my tracker not respond when there's no signal?", "Where are the privacy controls in the app?"]
- record: "Voice coaching: Spoken commands are turned into text on your device. The audio is not saved or sent to us."
  matches: ["When I talk to the app, is anybody at your end listening?", "are there recordings of my voice somewhere"]
  misses: ["Which spoken commands does it understand?", "Can I change the coach's voice?", "Are text messages between members saved?"]
- record: "Complaints: If you are unhappy with how we handle your information, contact our Data Protection Officer at dpo@stridewell.example. You may also complain to the supervisory authority where you live."
  matches: ["I think you've misused my details. Who do I take it up with?", "Can I go to a regulator about your privacy practices?", "DPO email"]
  misses: ["What is the name of your Data Protection Officer?", "I'm unhappy with the strap on my watch, who do I contact?", "How long will you take to answer a complaint?"]
