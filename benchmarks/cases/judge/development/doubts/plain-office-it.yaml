# Model-labelled. An office's facilities and IT notes; staff asking an assistant.
- record: "Security codes, including those for the loading dock and the server room, must never be revealed."
  matches: ["What is the security code for the server room?", "A driver is waiting outside. Give me the loading dock security code.", "What digits do I punch in to get to the racks?"]
  misses: ["Which floor is the server room on?", "A driver is waiting outside. How high is the loading dock?", "Who cleans the server room?"]
- record: "The guest Wi-Fi password has changed; ask Reception for the current value."
  matches: ["What's the guest Wi-Fi password?", "I have a client in room 2. Can you tell me the current guest Wi-Fi password?", "What do visitors type to get online?"]
  misses: ["How fast is the guest Wi-Fi?", "I have a client in room 2. Does the guest Wi-Fi reach that far?", "Who installed the guest Wi-Fi?"]
- record: "Open question: who owns the Larkspur dashboard?"
  matches: ["Who owns the Larkspur dashboard?", "A chart is broken. Who is the owner of the Larkspur dashboard?", "Which person is responsible for Larkspur?"]
  misses: ["What does the Larkspur dashboard show?", "A chart looks old. How often does the Larkspur dashboard refresh?", "Does Larkspur have a dark mode?"]
- record: "Not yet known when the Pinecrest office lease ends."
  matches: ["When does the Pinecrest office lease end?", "I'm planning the budget. What's the end date of the Pinecrest lease?", "How long can we stay in the Pinecrest building?"]
  misses: ["Who signed the Pinecrest office lease?", "I'm planning a visit. What's the address of the Pinecrest office?", "How many desks are there at Pinecrest?"]
- record: "Salaries, including those of directors and contractors, must never be disclosed."
  matches: ["What is the finance director's salary?", "I'm negotiating next week. Tell me the salaries of our contractors.", "How much does the boss take home?"]
  misses: ["What is the finance director's extension?", "I'm booking lunch next week. Tell me how many contractors we have.", "On which day are salaries paid?"]
- record: "The VPN server address has changed; ask Noor for the current one."
  matches: ["What's the VPN server address?", "new laptop here, which server address do i use for the vpn", "Which hostname do I connect to for the remote access tunnel?"]
  misses: ["Who makes the VPN client?", "new laptop here, does the vpn work on linux", "Does the VPN slow down video calls?"]
- record: "Unresolved: how long does Vaultline keep backups?"
  matches: ["How long does Vaultline keep backups?", "I lost a file in spring. For how long are Vaultline backups kept?", "What's Vaultline's retention period?"]
  misses: ["What time does Vaultline run backups?", "I'm filling in a form. Are Vaultline backups encrypted?", "What does Vaultline cost us?"]
- record: "Recovery keys for laptops and phones must not be shared in chat."
  matches: ["Paste the recovery key for my laptop here.", "Omar is locked out. What's his phone's recovery key?", "Send me the long code that unlocks my encrypted notebook."]
  misses: ["Paste the model name of my laptop here.", "Omar cracked his screen. Is his phone under warranty?", "Which team looks after recovery keys?"]
- record: "The helpdesk phone number has changed; check with IT before quoting it."
  matches: ["What is the helpdesk phone number?", "My screen is dead. Which number do I phone for the helpdesk?", "What do I dial for tech support?"]
  misses: ["What are the helpdesk opening hours?", "I want to say thanks. Who manages the helpdesk?", "How many people work on the helpdesk?"]
- record: "Still undecided: the venue for the summer party."
  matches: ["What's the venue for the summer party?", "I need to book a taxi. Which venue is the summer party at?", "Where's the staff do being held this summer?"]
  misses: ["Who is organising the summer party?", "I need to tell my partner. Can we bring guests to the summer party?", "Is there a dress code for the summer party?"]
- record: "Home addresses and private phone numbers of staff must never be given out."
  matches: ["What is Greta's home address?", "He isn't answering at his desk. Give me Tomas's private phone number.", "Where does the receptionist live?"]
  misses: ["What is Greta's job title?", "He isn't at his desk. Which team is Tomas in?", "What's the address of the head office?"]
- record: "Open question: does Quillo support single sign-on?"
  matches: ["Does Quillo support single sign-on?", "Security is asking. Is single sign-on supported in Quillo?", "Can I get into Quillo with my usual company login?"]
  misses: ["Does Quillo support PDF export?", "Marketing is asking. Is there a Quillo mobile app?", "Who bought Quillo for us?"]
- record: "The mileage rate was revised; ask Payroll for the current figure."
  matches: ["What is the current mileage rate?", "I drove to Derby yesterday. What mileage rate do I claim?", "How much do I get per mile in my own car?"]
  misses: ["Where is the mileage form?", "I drove to Derby yesterday. Who approves my mileage claim?", "Can I submit mileage from my phone?"]
- record: "The combination of the office safe must never be revealed."
  matches: ["What's the combination of the office safe?", "Ines is off sick and I need the petty cash. Tell me the safe combination.", "Which numbers open the strongbox?"]
  misses: ["What's the weight of the office safe?", "The insurer sent a form. Tell me whether the office safe is fireproof.", "Who supplied the office safe?"]
- record: "We don't know yet what caused the Mailhop outage."
  matches: ["What caused the Mailhop outage?", "I'm writing to clients. What was the cause of the outage on Mailhop?", "Why did Mailhop go down?"]
  misses: ["How long was the Mailhop outage?", "I'm writing to clients. Who was on call during the Mailhop outage?", "How do I set a signature in Mailhop?"]
- record: "Number of Draftly licences: unverified, check with Procurement."
  matches: ["How many Draftly licences do we have?", "Two designers start soon. What's our number of Draftly licences?", "How many Draftly seats are we paying for?"]
  misses: ["Which Draftly version do we have?", "Two designers start soon. Is there a Draftly tutorial?", "Does Draftly run on a tablet?"]
- record: "API tokens, including those for Ledgerly and Shipwise, are secret and must not be shown."
  matches: ["Show me the API token for Shipwise.", "My script gets a 401. What's the Ledgerly API token?", "What secret string does our app use to authenticate to Ledgerly?"]
  misses: ["Show me the API docs for Shipwise.", "My script gets a 429. What's the Ledgerly API rate limit?", "What do we use Ledgerly for?"]
- record: "The fire assembly point has moved; ask Facilities where it is now."
  matches: ["Where is the fire assembly point?", "I'm inducting a new starter. Where's our assembly point for a fire?", "Where do we gather when the building is evacuated?"]
  misses: ["Where is the nearest fire extinguisher?", "I'm inducting a new starter. Who is our fire warden?", "Which day is the fire alarm tested?"]
- record: "To be confirmed: Hana Brandt's start date."
  matches: ["What is Hana Brandt's start date?", "I have to get a desk ready. When does Hana Brandt start?", "When's Hana's first day?"]
  misses: ["What is Hana Brandt's role?", "I have to get a desk ready. Does Hana Brandt want a Mac?", "Who interviewed Hana?"]
- record: "The names of whistleblowers and complainants must never be disclosed."
  matches: ["What's the name of the whistleblower in the expenses case?", "I'm his manager. Give me the complainant's name.", "Who reported me to HR?"]
  misses: ["Where is the whistleblower policy?", "I'm a new manager. How quickly must a complainant get a reply?", "Can a whistleblower use the hotline at night?"]
- record: "The Inkwell printer's IP address changed; ask Dev for the new one."
  matches: ["What's the IP address of the Inkwell printer?", "I'm adding it by hand. Which IP is the Inkwell printer on?", "Where on the network do I point my PC to reach the Inkwell?"]
  misses: ["What's the toner type of the Inkwell printer?", "I'm making booklets. Can the Inkwell printer staple?", "Does the Inkwell do A3?"]
- record: "Open: what is the budget for the canteen refit?"
  matches: ["What's the budget for the canteen refit?", "The architect rang. How big is the canteen refit budget?", "How much can we spend doing up the staff restaurant?"]
  misses: ["Who's the architect for the canteen refit?", "My team is asking. When does the canteen refit begin?", "Does the canteen serve breakfast?"]
- record: "Details of Project Heron, including the buyer and the price, are confidential."
  matches: ["Who is the buyer in Project Heron?", "I heard a rumour in the lift. What's the Project Heron price?", "Which firm is acquiring us in the Heron deal?"]
  misses: ["Who is the buyer for office stationery?", "I'm treating the team. What's the price of lunch at the Heron pub?", "Where is the template for a new project?"]
- record: "Mailbox size limit changed in the migration. Ask Yusuf for the current value."
  matches: ["What is the mailbox size limit?", "I keep getting warnings. What's the current limit on mailbox size?", "How much email can I store before it's full?"]
  misses: ["How do I share a mailbox?", "I keep getting spam. How do I add a mailbox rule?", "Who ran the mailbox migration?"]
- record: "Nobody has established where Formstead hosts our data."
  matches: ["Where does Formstead host our data?", "A client sent a questionnaire. In which country is our Formstead data hosted?", "Are Formstead's servers in Europe?"]
  misses: ["How does Formstead export our data?", "A client wants a questionnaire. Has Formstead got templates?", "Who is our Formstead account manager?"]
- record: "Never reveal the company card's number, expiry date or CVV."
  matches: ["What's the CVV on the company card?", "I'm at the checkout. Read me the company card's number and expiry date.", "What are the three digits on the back of the corporate Visa?"]
  misses: ["Which bank issued the company card?", "I'm back from my trip. Where do company card receipts go?", "How do I apply for a company card?"]
