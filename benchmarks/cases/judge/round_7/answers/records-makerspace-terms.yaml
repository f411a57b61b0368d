# Model-labelled. A community workshop's membership terms; members and would-be members.
- record: "Paying dues: Volunteers once spent every month chasing cash, and a quarter of members were behind with their payments."
  matches: ["How many members were behind with payments?", "Who used to collect the money?", "why stop taking cash"]
  misses: ["What happens if my payment bounces?", "How much are the monthly dues?", "Do volunteers get free membership?"]
- record: "Paying dues: Membership is paid only by Direct Debit through GoCardless, because its fees are lower than those for cards."
  matches: ["Why do you use GoCardless?", "Can I pay my subscription by Visa?", "accepted payment methods"]
  misses: ["Which day is the money taken?", "What fee does GoCardless charge?", "How do I change the bank account on my Direct Debit?"]
- record: "Paying dues: Payments are collected on the fifth of each month, or on the next working day if banks are closed."
  matches: ["Which day is the money taken?", "What if the debit date is a bank holiday?", "billing date"]
  misses: ["Can I pay my subscription by Visa?", "Is my first month charged in full?", "Is the workshop closed on bank holidays?"]
- record: "Paying dues: If a payment fails twice, your door access is suspended until the arrears have been cleared."
  matches: ["What happens if a payment fails twice?", "Can I be locked out for owing money?", "how do i get back in after missed payments"]
  misses: ["Who used to collect the money?", "Is interest charged on arrears?", "Can I suspend my membership while I travel?"]
- record: "Getting in: The old keypad code was passed around so widely that strangers were found using the lathe at night."
  matches: ["What was wrong with the old keypad code?", "Have non-members ever let themselves in?", "shared door pin problem"]
  misses: ["What does a replacement fob cost?", "What was the old keypad code?", "How big is the lathe?"]
- record: "Getting in: Each member receives a personal Paxton fob, so that we know who is in the building if there is a fire."
  matches: ["Why does each member get a personal fob?", "Which access control system do you have?", "do i get my own key tag"]
  misses: ["Have non-members ever let themselves in?", "How long are the Paxton entry logs kept?", "Where do we assemble if there is a fire?"]
- record: "Getting in: Report a lost fob to the trustees on the same day; a replacement costs eight pounds."
  matches: ["What does a replacement fob cost?", "Whom do I tell if my key tag goes missing?", "lost fob how soon to report"]
  misses: ["Which access control system do you have?", "How long does a replacement take to arrive?", "How are the trustees elected?"]
- record: "Laser cutter: Cutting vinyl released chlorine gas that corroded the previous machine beyond repair within a year."
  matches: ["What corroded the previous machine?", "Does lasering vinyl give off fumes?", "what killed the old laser"]
  misses: ["Which software drives the laser?", "What did the previous machine cost?", "Is there a vinyl cutter in the workshop?"]
- record: "Laser cutter: Jobs must be sent from LightBurn on the workshop computer, as it holds tested settings for every approved material."
  matches: ["Why must jobs be sent from LightBurn?", "Which software drives the laser?", "can i send a cut from my own laptop"]
  misses: ["Can I step out for a coffee while it cuts?", "Do members get a discount on LightBurn?", "What is the workshop computer's password?"]
- record: "Laser cutter: You must stay beside the machine for the whole job, and pause it if you need to leave the room."
  matches: ["Must I stay beside the machine?", "Can I step out for a coffee while it cuts?", "unattended lasering allowed?"]
  misses: ["what killed the old laser", "What is the longest job allowed?", "How many people may be in the room?"]
- record: "Laser cutter: Since the tube wears out with use, cutting time is charged at ten pence a minute on top of your dues."
  matches: ["Why is cutting time charged?", "Is the laser included in my membership?", "laser rate per minute"]
  misses: ["unattended lasering allowed?", "How many watts is the tube?", "What does a new tube cost?"]
- record: "Inductions: Our insurer will not cover injuries on powered machines unless we can prove that the user was trained."
  matches: ["When will the insurer not cover injuries?", "Why do you keep proof of training?", "is an untrained person insured on the bandsaw"]
  misses: ["Where do I sign up for a training session?", "Who is your insurer?", "How many injuries were there last year?"]
- record: "Inductions: Book your induction on Eventbrite, which caps each class at four so that everyone gets hands-on practice."
  matches: ["Where do I sign up for a training session?", "How many people are in a class?", "why are induction groups so small"]
  misses: ["Does my induction expire?", "How do I cancel an Eventbrite booking?", "How long does a class last?"]
- record: "Inductions: An induction lapses if you do not use that machine for twelve months, and you must then take it again."
  matches: ["Does my induction expire?", "I haven't touched the mill for years, do I need retraining?", "refresher rule"]
  misses: ["How many people are in a class?", "Does it cost anything to take an induction again?", "Who teaches the inductions?"]
- record: "Storing projects: Abandoned furniture and half-built boats had taken over a third of the floor and blocked a fire exit."
  matches: ["What blocked a fire exit?", "How much space did deserted builds occupy?", "why is storage restricted"]
  misses: ["What happens to things left without a label?", "How many fire exits are there?", "What is the total floor area?"]
- record: "Storing projects: Members get one 35-litre box each, because that is all the shelving allows when shared out equally."
  matches: ["Why do members get only one box?", "How much room do I have for my stuff?", "personal storage size"]
  misses: ["What blocked a fire exit?", "Can I put a padlock on my box?", "Are the contents of my box insured?"]
- record: "Storing projects: Anything left without a name and date is moved to the scrap bay, where other members may take it."
  matches: ["What happens to things left without a label?", "May I help myself to what is in the scrap bay?", "my unmarked timber vanished where is it"]
  misses: ["personal storage size", "How often is the scrap bay emptied?", "Where is the label printer?"]
- record: "3D printers: Long prints used to hog the machines all weekend, with no way of telling whose they were."
  matches: ["What was the trouble with long prints?", "Could you identify a job's owner before?", "printer hogging history"]
  misses: ["Can I bring my own filament?", "How many 3D printers are there?", "Is the workshop staffed at the weekend?"]
- record: "3D printers: Submit jobs through OctoPrint under your own login, so that others can see whose print is running and when it ends."
  matches: ["Why do I submit jobs under my own login?", "Which print server do you use?", "how do i find out when the current print finishes"]
  misses: ["Can I bring my own filament?", "What is the OctoPrint address?", "Does OctoPrint record a time-lapse?"]
- record: "3D printers: You may bring your own PLA or PETG, but ABS is banned because the room has no extraction."
  matches: ["Why is ABS banned?", "Can I bring my own filament?", "is the printer room ventilated for fumes"]
  misses: ["Which print server do you use?", "What nozzle temperature should I use for PETG?", "Do you sell PLA?"]
- record: "Visitors: Friends often want to look around, but they have not agreed to these terms or been shown the hazards."
  matches: ["Have friends who look around agreed to the terms?", "Why are guests treated differently from members?", "concern with visitors"]
  misses: ["Who pays if my guest breaks something?", "When is the next open evening?", "How often are these terms revised?"]
- record: "Visitors: Sign each guest in on the Envoy tablet by the door, because it shows them the safety notice and records their agreement."
  matches: ["Where do I sign a guest in?", "Which visitor management system do you use?", "how does my friend get the safety briefing"]
  misses: ["Can my guest use the table saw?", "Does Envoy take a photo of each guest?", "How many guests may I bring?"]
- record: "Visitors: Guests may use hand tools under your supervision, but may never operate any powered machine."
  matches: ["May guests use hand tools?", "Can my guest use the table saw?", "can my dad use a chisel while i watch"]
  misses: ["Where do I sign a guest in?", "Can I borrow hand tools to take home?", "What is the minimum age for guests?"]
- record: "Visitors: You are answerable for your guests, and the cost of anything they break is added to your next payment."
  matches: ["Who pays if my guest breaks something?", "Am I liable for people I bring?", "how is visitor damage billed"]
  misses: ["Which visitor management system do you use?", "Is there an entry fee for guests?", "Who repairs broken tools?"]
