# Model-labelled. A marina's notes; questions that differ in the attribute asked for.
- record: "The fuel pontoon opens at 7 am."
  matches: ["When does the fuel pontoon open?", "From what hour can I get diesel at the pontoon?"]
  misses: ["When does the fuel pontoon close?", "Who opens the fuel pontoon?", "When does the chandlery open?"]
- record: "The inner basin is four metres deep."
  matches: ["How deep is the inner basin?", "What depth of water is there in the inner basin?"]
  misses: ["How wide is the inner basin?", "How long is the inner basin?", "How deep is the outer basin?"]
- record: "The boat hoist was installed in 2009."
  matches: ["When was the boat hoist installed?", "What year did we put in the hoist?"]
  misses: ["Who installed the boat hoist?", "When was the boat hoist last inspected?", "When was the boat hoist ordered?"]
- record: "Greta Solheim services the lock gates."
  matches: ["Who services the lock gates?", "Who does the maintenance on the lock gates?"]
  misses: ["Who designed the lock gates?", "When are the lock gates serviced?", "Who services the cranes?"]
- record: "The marina has 240 berths."
  matches: ["How many berths does the marina have?", "How many boats can moor here?"]
  misses: ["How many staff does the marina have?", "How many showers does the marina have?", "How much is a berth?"]
- record: "Visitors pay 32 pounds a night."
  matches: ["What do visitors pay a night?", "How much is an overnight stay for a visiting boat?"]
  misses: ["What do residents pay a night?", "How many nights may visitors stay?", "How do visitors pay?"]
- record: "The flares are stored in the red locker."
  matches: ["Where are the flares stored?", "Where would I find the distress flares?"]
  misses: ["Where are the lifejackets stored?", "When do the flares expire?", "Where were the flares bought?"]
- record: "Tidewater Charters leases the east shed from Moss Holdings."
  matches: ["Who leases the east shed?", "Who is the landlord of the east shed?"]
  misses: ["What does Moss Holdings lease from Tidewater Charters?", "Who built the east shed?", "How much is the east shed's rent?"]
- record: "The breakwater was built by Keel Civil."
  matches: ["Who built the breakwater?", "Which contractor constructed the breakwater?"]
  misses: ["Who owns the breakwater?", "Who paid for the breakwater?", "When was the breakwater built?"]
- record: "The water taxi runs on batteries."
  matches: ["What does the water taxi run on?", "Is the water taxi electric?"]
  misses: ["What does the dredger run on?", "When does the water taxi run?", "How fast is the water taxi?"]
- record: "The regatta was moved because of a gale warning."
  matches: ["Why was the regatta moved?", "What made them reschedule the regatta?"]
  misses: ["Where was the regatta moved to?", "Who moved the regatta?", "Why was the open day moved?"]
- record: "The harbour office listens on VHF channel 80."
  matches: ["Which VHF channel does the harbour office use?", "What channel do I radio the office on?"]
  misses: ["Which channel does the coastguard use?", "What is the harbour office's phone number?", "Where is the harbour office?"]
- record: "Winter storage starts on 1 November."
  matches: ["When does winter storage start?", "From what date can boats be laid up for winter?"]
  misses: ["When does winter storage end?", "How much is winter storage?", "When does the summer season start?"]
- record: "The Petrel Queen sails from Oban to Tiree."
  matches: ["Where does the Petrel Queen sail from?", "What is the Petrel Queen's destination?"]
  misses: ["Where was the Petrel Queen built?", "Who sails the Petrel Queen?", "Where is the Petrel Queen registered?"]
- record: "Waste oil is collected every second Tuesday."
  matches: ["How often is waste oil collected?", "When do they pick up the used engine oil?"]
  misses: ["Who collects the waste oil?", "How often is glass collected?", "Where is waste oil taken?"]
- record: "Ravi Menon reports to the harbour master."
  matches: ["Who does Ravi Menon report to?", "Who is Ravi's boss?"]
  misses: ["Who reports to Ravi Menon?", "Who does the harbour master report to?", "Who hired Ravi Menon?"]
- record: "The slipway can take boats of up to eight tonnes."
  matches: ["How heavy a boat can the slipway take?", "What is the slipway's weight limit?"]
  misses: ["How steep is the slipway?", "How long a boat can the slipway take?", "How much can the crane lift?"]
