# Model-labelled. Who does what to whom, and what kind of answer is asked for.
- record: "Corvin Hall was founded in 1861."
  matches: ["When was Corvin Hall founded?", "How old is Corvin Hall?"]
  misses: ["Who founded Corvin Hall?", "Where was Corvin Hall founded?", "Why was Corvin Hall founded?"]
- record: "Ester Quill was born in Malmo."
  matches: ["Where was Ester Quill born?", "What is Ester Quill's birthplace?"]
  misses: ["When was Ester Quill born?", "Who was born to Ester Quill?"]
- record: "The bridge was repaired by Stavros Ltd."
  matches: ["Who repaired the bridge?", "Which firm mended the bridge?"]
  misses: ["When was the bridge repaired?", "Why was the bridge repaired?", "How was the bridge repaired?"]
- record: "The vote was postponed until March."
  matches: ["Until when was the vote postponed?", "When is the vote now?"]
  misses: ["Why was the vote postponed?", "Who postponed the vote?", "Where is the vote?"]
- record: "The samples are tested in Utrecht."
  matches: ["Where are the samples tested?", "Which city tests the samples?"]
  misses: ["When are the samples tested?", "Who tests the samples?", "How are the samples tested?"]
- record: "The alarm is tested on Fridays."
  matches: ["When is the alarm tested?", "Which day is the alarm test?"]
  misses: ["Who tests the alarm?", "Where is the alarm tested?", "Why is the alarm tested?"]
- record: "The mill was sold for two million."
  matches: ["How much was the mill sold for?", "What did the mill fetch?"]
  misses: ["When was the mill sold?", "Who was the mill sold to?", "Why was the mill sold?"]
- record: "The archive was moved by Dunn Removals."
  matches: ["Who moved the archive?"]
  misses: ["Where was the archive moved?", "When was the archive moved?"]
- record: "Petra Voss reports to Ian Cole."
  matches: ["Who does Petra Voss report to?", "Who reports to Ian Cole?", "Who manages Petra?"]
  misses: ["Who does Ian Cole report to?", "Who reports to Petra Voss?", "Who is Ian's manager?"]
- record: "Dmitri mentors Farah."
  matches: ["Who mentors Farah?", "Who does Dmitri mentor?"]
  misses: ["Who mentors Dmitri?", "Who does Farah mentor?"]
- record: "The gateway calls the ledger service."
  matches: ["What does the gateway call?", "What calls the ledger service?"]
  misses: ["What does the ledger service call?", "What calls the gateway?"]
- record: "The billing job depends on the rates job."
  matches: ["What does the billing job depend on?", "Which job needs the rates job?"]
  misses: ["What does the rates job depend on?", "Which job depends on the billing job?"]
- record: "Alder Foods owes Birch Freight 12,000."
  matches: ["How much does Alder Foods owe Birch Freight?", "Who owes Birch Freight money?"]
  misses: ["How much does Birch Freight owe Alder Foods?", "Who owes Alder Foods money?"]
- record: "Norland acquired Tessel."
  matches: ["Who acquired Tessel?", "What did Norland buy?"]
  misses: ["Who acquired Norland?", "What did Tessel buy?"]
- record: "King Osric succeeded Queen Maud."
  matches: ["Who succeeded Queen Maud?", "Who was King Osric's predecessor?"]
  misses: ["Who succeeded King Osric?", "Who was Queen Maud's predecessor?"]
- record: "Halvard supplies timber to Moor Homes."
  matches: ["Who supplies Moor Homes with timber?", "Who does Halvard supply?"]
  misses: ["Who supplies Halvard with timber?", "Who does Moor Homes supply?"]
- record: "The shuttle goes from the airport to the hotel at nine."
  matches: ["When does the shuttle leave the airport for the hotel?"]
  misses: ["When does the shuttle go from the hotel to the airport?", "How much is the shuttle?"]
- record: "Lia beat Noor in the final."
  matches: ["Who beat Noor?", "Who won the final?", "Who did Lia beat?"]
  misses: ["Who beat Lia?", "Who did Noor beat?"]
- record: "The owls hunt the voles."
  matches: ["What do the owls hunt?", "What preys on the voles?"]
  misses: ["What hunts the owls?", "What do the voles eat?"]
- record: "The captain of the Sea Wren is Ada Moll."
  matches: ["Who is the skipper of the Sea Wren?", "Who commands the Sea Wren?"]
  misses: ["Who is the owner of the Sea Wren?", "Who is the cook on the Sea Wren?"]
- record: "The Fox Inn is owned by Piers Dunn."
  matches: ["Who is the Fox Inn's proprietor?", "Whose is the Fox Inn?"]
  misses: ["Who is the Fox Inn's chef?", "Who built the Fox Inn?"]
- record: "The Tower Library was designed by Oona Reyk."
  matches: ["Who was the architect of the Tower Library?"]
  misses: ["Who was the first librarian of the Tower Library?", "Who funded the Tower Library?"]
- record: "The River Aln flows into the Firth of Tay."
  matches: ["Where does the Aln end?", "Where is the mouth of the Aln?"]
  misses: ["Where does the Aln begin?", "How deep is the Aln?"]
- record: "The van loan carries interest of 7 percent."
  matches: ["What rate do we pay on the van loan?"]
  misses: ["How much is left on the van loan?", "When does the van loan end?"]
- record: "The fig is pollinated by wasps."
  matches: ["What pollinates the fig?", "Which insects fertilise figs?"]
  misses: ["Which pests attack the fig?", "What eats the fig?"]
- record: "We are going to Cork by ferry."
  matches: ["Are we flying to Cork?", "How are we getting to Cork?"]
  misses: ["When are we going to Cork?", "Are we hiring a car in Cork?"]
- record: "Unused credits cannot be carried to the next month."
  matches: ["Can I save unused credits for next month?", "Do credits roll over?"]
  misses: ["Can I buy more credits?", "Can I give credits to a friend?"]
- record: "Contracts above 20,000 require two competing bids."
  matches: ["Do I need several quotes for a 50,000 contract?", "When are competing bids required?"]
  misses: ["Who signs contracts above 20,000?", "How long may a contract run?"]
- record: "Interns may not publish to the live site."
  matches: ["Can interns release to production?", "May an intern publish to the live site?"]
  misses: ["Can interns publish to staging?", "Are interns paid?"]
- record: "Fragile goods need a foam liner."
  matches: ["What packaging do fragile goods need?", "Which materials are required for breakables?"]
  misses: ["Who packs fragile goods?", "What do frozen goods need?"]
- record: "Imports need a customs declaration."
  matches: ["Which documents do imports need?", "What paperwork goes with an import?"]
  misses: ["Which documents do exports need?", "Who files the customs declaration?"]
- record: "All X-rays go to Brookside Imaging."
  matches: ["Where are X-rays read?", "Who handles our X-rays?"]
  misses: ["Where do blood samples go?", "What do X-rays cost?"]
- record: "Each clerk has a fixed locker."
  matches: ["How are lockers allocated?", "Do clerks share lockers?"]
  misses: ["How big are the lockers?"]
