# Model-labelled. A builder's and joinery workshop's job notes; tradespeople typing on phones.
- record: "The concrete pour is booked for Thursday morning."
  matches: ["when is the concrete pour", "Is the concrete pour booked?", "what day is the concrete going in"]
  misses: ["where is the concrete pour", "how many cubic metres did we order", "Who is off on Thursday?"]
- record: "Scaffolding is inspected weekly by Declan."
  matches: ["Who inspects the scaffolding?", "how often is scaffolding inspected", "Who checks the scaffold?"]
  misses: ["Who supplies the scaffolding?", "when does the scaffold come down", "Has Declan got a van?"]
- record: "We are curing the damp with a new membrane."
  matches: ["What are we doing about the damp?", "What is the new membrane for?", "how are we fixing the moisture problem"]
  misses: ["What are we doing about the cracks?", "which rooms have the moisture problem", "When does the new apprentice start?"]
- record: "The client wants brass door handles."
  matches: ["What door handles does the client want?", "does the client want chrome handles", "Which metal did the customer ask for on the handles?"]
  misses: ["What door locks does the client want?", "how many handles do we need to buy", "Has the client paid?"]
- record: "The skip is swapped every Monday."
  matches: ["When is the skip swapped?", "skip swap day", "How often is the dumpster exchanged?"]
  misses: ["When is the toilet swapped?", "can plasterboard go in the dumpster", "Is the electrician in on Monday?"]
- record: "The worktops are finished with Danish oil."
  matches: ["What are the worktops finished with?", "Are the worktops oiled?", "what finish goes on the countertops"]
  misses: ["What are the stairs finished with?", "how thick are the countertops", "What oil does the compressor take?"]
- record: "Hard hats are required everywhere on site."
  matches: ["Are hard hats required on site?", "Where are hard hats required?", "do i need a helmet on site"]
  misses: ["Are ear defenders required on site?", "where can i get a spare helmet", "What's the site postcode?"]
- record: "The windows are delayed by a glass shortage."
  matches: ["Why are the windows delayed?", "are the windows on time", "What's holding up the windows?"]
  misses: ["Why are the bricks delayed?", "are the windows triple glazed", "Who swept up the glass?"]
- record: "The trench is 900 millimetres deep."
  matches: ["How deep is the trench?", "trench depth", "how far down does the trench go"]
  misses: ["How long is the trench?", "who dug the footings", "Where is the trench pump?"]
- record: "Rosa is doing the plastering."
  matches: ["Who is doing the plastering?", "what is Rosa doing", "Who's skimming the walls?"]
  misses: ["Who is doing the tiling?", "how long will the plaster take to dry", "What is Rosa's number?"]
- record: "Power tools are locked in the container overnight."
  matches: ["Where are power tools locked overnight?", "are power tools left out overnight", "Where do the drills and saws go at night?"]
  misses: ["Where are vans locked overnight?", "are the drills and saws insured", "What does the container cost to hire?"]
- record: "We quoted 42,000 for the loft conversion."
  matches: ["How much did we quote for the loft conversion?", "loft conversion quote", "What price did we give for the attic job?"]
  misses: ["How much did we quote for the garage conversion?", "how many weeks will the attic job take", "Who has the loft ladder?"]
- record: "The drawers are joined with dovetails."
  matches: ["How are the drawers joined?", "do the drawers have dovetails", "Which joint is used on the drawers?"]
  misses: ["How are the frames joined?", "what timber are the drawer fronts", "Who taught Sam to cut dovetails?"]
- record: "Planning permission was granted in March."
  matches: ["When was planning permission granted?", "Was planning permission refused?", "have we got planning approval"]
  misses: ["When was planning permission requested?", "did the approval come with conditions", "What did we invoice in March?"]
- record: "No noisy work before eight."
  matches: ["When can noisy work start?", "is noisy work allowed before eight", "What's the earliest we can do loud jobs?"]
  misses: ["When must noisy work stop?", "has anyone complained about the racket", "Who pays for work boots?"]
- record: "The mortar mix is four sand to one cement."
  matches: ["What is the mortar mix?", "how much sand to cement in the mortar", "What ratio do we use for mortar?"]
  misses: ["What is the render mix?", "how long before the mortar goes off", "Who delivers the sand?"]
- record: "The bandsaw is out of use; its guard is cracked."
  matches: ["Why is the bandsaw out of use?", "can i use the bandsaw", "What's wrong with the bandsaw?"]
  misses: ["Why is the lathe out of use?", "what blade width fits the bandsaw", "When does the security guard arrive?"]
- record: "Timber comes from Northgate Sawmill."
  matches: ["Where does the timber come from?", "What comes from Northgate Sawmill?", "who's our lumber supplier"]
  misses: ["Where does the steel come from?", "is the lumber kiln dried", "Which rack is the scrap timber on?"]
- record: "The gas main runs under the driveway."
  matches: ["Where does the gas main run?", "Does anything run under the driveway?", "where's the gas pipe buried"]
  misses: ["Where does the water main run?", "what diameter is the gas pipe", "Who is paving the driveway?"]
- record: "We hired the digger for ten days."
  matches: ["How long did we hire the digger for?", "did we hire the digger", "How many days is the excavator rented?"]
  misses: ["How long did we hire the crane for?", "who is licensed to drive the excavator", "Who scratched the digger?"]
- record: "The kitchen wall is load-bearing and stays."
  matches: ["Is the kitchen wall load-bearing?", "What are we doing about the kitchen wall?", "is the kitchen wall structural"]
  misses: ["Is the bathroom wall load-bearing?", "what colour is that kitchen wall being painted", "When do the kitchen units arrive?"]
- record: "Subcontractors are paid fortnightly by bank transfer."
  matches: ["How are subcontractors paid?", "are subcontractors paid in cash", "How often do subbies get their money?"]
  misses: ["How are apprentices paid?", "do subbies need their own insurance", "Which bank gave us the loan?"]
- record: "Bats were found in the barn, so work has stopped."
  matches: ["Why has work stopped on the barn?", "What was found in the barn?", "why is the barn job halted"]
  misses: ["Why has work stopped on the cottage?", "what species are the bats", "Who drew the plans for the barn?"]
- record: "The extension will have underfloor heating."
  matches: ["What heating will the extension have?", "Will the extension have underfloor heating?", "how will the addition be heated"]
  misses: ["What lighting will the extension have?", "how many square metres is the addition", "Where's the extension lead?"]
- record: "Sawdust is bagged and given to the stables."
  matches: ["What do we do with the sawdust?", "Who is the sawdust given to?", "where does our wood dust end up"]
  misses: ["What do we do with the offcuts?", "which mask stops wood dust", "Did we quote for the doors at the stables?"]
- record: "The site foreman is Ibrahim."
  matches: ["Who is the site foreman?", "Is Ibrahim the foreman?", "who's the supervisor on site"]
  misses: ["Who is the site architect?", "what hours does the supervisor work", "Is Ibrahim's truck fixed?"]
- record: "Our work is guaranteed for six years."
  matches: ["How long is our work guaranteed?", "Is our work guaranteed?", "what's the length of our warranty"]
  misses: ["How long is our quote guaranteed?", "how does a customer claim on the warranty", "Who orders the work gloves?"]
- record: "The bathroom tiles are laid in a herringbone pattern."
  matches: ["How are the bathroom tiles laid?", "bathroom tile pattern", "What layout do the bathroom tiles have?"]
  misses: ["How are the porch tiles laid?", "bathroom grout colour", "Who is plumbing the bathroom?"]
- record: "We chose a heat pump over an oil boiler."
  matches: ["Did we choose a heat pump?", "What did we choose over an oil boiler?", "are we going with the oil furnace"]
  misses: ["Why did we choose a heat pump?", "where will the heat pump be mounted", "Who has the heat gun?"]
