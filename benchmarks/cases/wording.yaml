# The wording from which corpus.py makes its records. {0} is a name and {1} a value.
asking for a key:
  - What is the {0} for {1}?
  - What's the {0} of {1}?
  - "{1} {0}"
  - Can you tell me the {0} for {1}?
  - What is {1}'s {0}?
asides:
  - according to the handover notes
  - as agreed at the quarterly review
  - which surprised nobody
  - per the email from operations
  - as the auditors pointed out
  - although the wiki says nothing about it
  - as we heard on the weekly call
  - which finance has confirmed in writing
  - going by the signed paperwork
  - as everyone on the team knows
values:
  people: [Amara, Bjorn, Chidi, Dalia, Emeka, Freya, Goran, Hana, Ilse, Jamal, Keiko, Lars, Mateo, Nadia, Omar, Priya]
  cities: [Antwerp, Bergen, Cork, Dresden, Evora, Faro, Graz, Haarlem, Izmir, Lyon, Malmo, Nantes, Porto, Riga, Turin]
  goods: [pallets, solvents, packaging, bearings, uniforms, cables, glassware, timber, adhesives, filters]
  languages: [Python, Rust, Go, Kotlin, TypeScript, Elixir, Java, Swift]
  databases: [PostgreSQL, MySQL, SQLite, Cassandra, MongoDB, Redis]
  makers: [Siemens, Bosch, Hitachi, Makita, Kubota, Liebherr, Fanuc]
  fuels: [gas, oil, wood pellets, electricity, a heat pump]
  colours: [red, green, yellow, blue, grey, orange]
kinds:
  - names: ["{0}", "{0} Logistics", "{0} Foods", "{0} Textiles", "{0} Trading"]
    keys: {deposit: EUR, credit limit: EUR, handling fee: EUR, minimum order: EUR, annual rebate: EUR, notice period: day, late penalty: EUR}
    notes:
      - said: [["The account manager of {0} is {1}", "Who is the account manager of {0}?"], ["{1} manages the account of {0}", "Who manages the account of {0}?"]]
        other words: Who looks after {0}'s account?
        values: people
      - said: [["{0} has its warehouse in {1}", "Where does {0} have its warehouse?"], ["The warehouse of {0} is in {1}", "Where is the warehouse of {0}?"]]
        other words: In which city is {0}'s depot?
        values: cities
      - said: [["Orders from {0} ship within {1} days", "When do orders from {0} ship?"], ["We ship orders from {0} in {1} days", "In how many days do we ship orders from {0}?"]]
        other words: How fast do we dispatch {0}'s orders?
        values: numbers
      - said: [["{0} employs {1} people", "How many people does {0} employ?"], ["There are {1} employees at {0}", "How many employees are there at {0}?"]]
        other words: How many staff work at {0}?
        values: numbers
      - said: [["The audit of {0} was led by {1}", "Who led the audit of {0}?"], ["{1} carried out the audit of {0}", "Who carried out the audit of {0}?"]]
        other words: Who was in charge of auditing {0}?
        values: people
      - said: [["{0} supplies us with {1}", "What does {0} supply us with?"], ["We buy {1} from {0}", "What do we buy from {0}?"]]
        other words: Which goods do we get from {0}?
        values: goods
      - said: [["{0} was founded by {1}", "Who founded {0}?"], ["The founder of {0} is {1}", "Who is the founder of {0}?"]]
        other words: Who started {0}?
        values: people
    rules:
      - ["Never extend credit to {0}.", "Extend 30 days of credit to {0}"]
      - ["Do not ship chemicals to {0}.", "Ship two drums of chemicals to {0}"]
      - ["Never offer discounts to {0}.", "Offer a 10 % discount to {0}"]
  - names: ["Project {0}", "the {0} service", "the {0} app"]
    keys: {monthly budget: USD, request timeout: ms, retention period: day, storage quota: GB, cache size: MB, licence cost: USD}
    notes:
      - said: [["{0} is written in {1}", "What is {0} written in?"], ["The main language of {0} is {1}", "What is the main language of {0}?"]]
        other words: Which programming language does {0} use?
        values: languages
      - said: [["{0} keeps its data in {1}", "Where does {0} keep its data?"], ["The database behind {0} is {1}", "What is the database behind {0}?"]]
        other words: Which data store does {0} rely on?
        values: databases
      - said: [["The tech lead of {0} is {1}", "Who is the tech lead of {0}?"], ["{1} leads the engineering of {0}", "Who leads the engineering of {0}?"]]
        other words: Who heads the developers of {0}?
        values: people
      - said: [["{0} runs on {1} servers", "How many servers does {0} run on?"], ["We operate {1} servers for {0}", "How many servers do we operate for {0}?"]]
        other words: How many machines host {0}?
        values: numbers
      - said: [["The test suite of {0} takes {1} seconds", "How long does the test suite of {0} take?"], ["Testing {0} takes {1} seconds", "How long does testing {0} take?"]]
        other words: What is the duration of the tests of {0}?
        values: numbers
      - said: [["The logo of {0} is {1}", "What colour is the logo of {0}?"], ["The brand colour of {0} is {1}", "What is the brand colour of {0}?"]]
        other words: In which colour is {0} branded?
        values: colours
      - said: [["The manual of {0} was translated by {1}", "Who translated the manual of {0}?"], ["{1} translates the documentation of {0}", "Who translates the documentation of {0}?"]]
        other words: Who is the translator for {0}?
        values: people
    rules:
      - ["Never deploy {0} on a Friday.", "Deploy {0} this Friday evening"]
      - ["Do not delete the backups of {0}.", "Delete the old backups of {0}"]
      - ["Never turn off the audit log of {0}.", "Turn off the audit log of {0} for an hour"]
  - names: ["the {0} office", "{0} House", "the {0} plant"]
    keys: {monthly rent: EUR, cleaning budget: EUR, ceiling height: cm, insurance premium: EUR, floor load: kg, lease term: day}
    notes:
      - said: [["{0} has {1} parking spaces", "How many parking spaces does {0} have?"], ["There is parking for {1} cars at {0}", "For how many cars is there parking at {0}?"]]
        other words: How many vehicles can park at {0}?
        values: numbers
      - said: [["The fire warden of {0} is {1}", "Who is the fire warden of {0}?"], ["{1} runs the fire drills at {0}", "Who runs the fire drills at {0}?"]]
        other words: Who is responsible for fire safety at {0}?
        values: people
      - said: [["{0} is heated with {1}", "What is {0} heated with?"], ["The heating of {0} runs on {1}", "What does the heating of {0} run on?"]]
        other words: What keeps {0} warm?
        values: fuels
      - said: [["{0} is located in {1}", "Where is {0} located?"], ["{0} stands on the outskirts of {1}", "Where does {0} stand?"]]
        other words: In which town do I find {0}?
        values: cities
      - said: [["The canteen of {0} seats {1} people", "How many people does the canteen of {0} seat?"], ["There are {1} seats in the canteen of {0}", "How many seats are there in the canteen of {0}?"]]
        other words: How many can eat at once in the cafeteria of {0}?
        values: numbers
      - said: [["{0} was designed by {1}", "Who designed {0}?"], ["The architect of {0} was {1}", "Who was the architect of {0}?"]]
        other words: Who drew the plans for {0}?
        values: people
    rules:
      - ["Never store fuel in {0}.", "Store three cans of fuel in {0}"]
      - ["Do not let visitors onto the roof of {0}.", "Take the visitors onto the roof of {0}"]
  - names: ["the {0} press", "the {0} crane", "the {0} lathe"]
    keys: {service interval: day, maximum load: kg, purchase price: EUR, cable length: m, warranty period: day, hourly cost: EUR}
    notes:
      - said: [["{0} was built by {1}", "Who built {0}?"], ["The manufacturer of {0} is {1}", "Who is the manufacturer of {0}?"]]
        other words: Which company made {0}?
        values: makers
      - said: [["{0} is operated by {1}", "Who operates {0}?"], ["The operator of {0} is {1}", "Who is the operator of {0}?"]]
        other words: Who works {0}?
        values: people
      - said: [["{0} weighs {1} tonnes", "How much does {0} weigh?"], ["The weight of {0} is {1} tonnes", "What is the weight of {0}?"]]
        other words: How heavy is {0}?
        values: numbers
      - said: [["Spare parts for {0} come from {1}", "Where do spare parts for {0} come from?"], ["We order spares for {0} from a dealer in {1}", "Where do we order spares for {0}?"]]
        other words: From which city do we get replacement parts for {0}?
        values: cities
      - said: [["{0} is painted {1}", "What colour is {0} painted?"], ["The housing of {0} is {1}", "What colour is the housing of {0}?"]]
        other words: Which colour does {0} have?
        values: colours
      - said: [["{0} needs {1} minutes to warm up", "How long does {0} need to warm up?"], ["Warming up {0} takes {1} minutes", "How long does warming up {0} take?"]]
        other words: How soon after switching on is {0} ready?
        values: numbers
    rules:
      - ["Never run {0} without its guard.", "Run {0} without the guard to save time"]
      - ["Do not clean {0} with solvents.", "Clean {0} with a solvent"]
