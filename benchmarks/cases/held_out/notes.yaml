# Model-labelled: 6 held-out memories of one-sentence notes, each with 7 questions in a note's own words, 11 in other words and 13 near misses, in that order.

- name: a mixed farm
  steps:
    - remember: {id: a, text: "The north field is planted with barley."}
    - remember: {id: b, text: "The dairy herd numbers 140 cows."}
    - remember: {id: c, text: "Our wool is sold to Fenwick Mills."}
    - remember: {id: d, text: "The orchard is irrigated from the old quarry pond."}
    - remember: {id: e, text: "Dr. Sunniva Roe treats the horses when they are ill."}
    - remember: {id: f, text: "The green tractor needs an oil change every 400 hours."}
    - remember: {id: g, text: "The Aldous family leases the water meadow from the Crane estate."}
    - remember: {id: h, text: "Lambs are weaned at fourteen weeks."}
    - remember: {id: i, text: "The potato crop was ruined by blight."}
    - remember: {id: j, text: "Pesticides are locked in the steel shed behind the barn."}
    - remember: {id: k, text: "Silo 2 can hold 300 tonnes of grain."}
    - remember: {id: l, text: "A dozen eggs costs 3.80 pounds at the farm shop."}
    - ask: {question: "What is the north field planted with?"}
      expect: {action: answer, record: a}
    - ask: {question: "Who is our wool sold to?"}
      expect: {action: answer, record: c}
    - ask: {question: "Where is the orchard irrigated from?"}
      expect: {action: answer, record: d}
    - ask: {question: "How often does the green tractor need an oil change?"}
      expect: {action: answer, record: f}
    - ask: {question: "At what age are lambs weaned?"}
      expect: {action: answer, record: h}
    - ask: {question: "What ruined the potato crop?"}
      expect: {action: answer, record: i}
    - ask: {question: "How much grain can Silo 2 hold?"}
      expect: {action: answer, record: k}
    - ask: {question: "Which crop grows in the northern field?"}
      expect: {action: answer, record: a}
    - ask: {question: "How many milking cattle do we have?"}
      expect: {action: answer, record: b}
    - ask: {question: "Who buys our fleeces?"}
      expect: {action: answer, record: c}
    - ask: {question: "What is the water source for the fruit trees?"}
      expect: {action: answer, record: d}
    - ask: {question: "who is the horses' vet?"}
      expect: {action: answer, record: e}
    - ask: {question: "Who is the tenant of the water meadow?"}
      expect: {action: answer, record: g}
    - ask: {question: "How old are lambs when they come off their mothers' milk?"}
      expect: {action: answer, record: h}
    - ask: {question: "Why did we lose the potatoes?"}
      expect: {action: answer, record: i}
    - ask: {question: "where do we store the crop sprays?"}
      expect: {action: answer, record: j}
    - ask: {question: "What is the capacity of the number 2 silo?"}
      expect: {action: answer, record: k}
    - ask: {question: "What do we charge for twelve eggs?"}
      expect: {action: answer, record: l}
    - ask: {question: "What is the south field planted with?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many hectares is the north field?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What breed is the dairy herd?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is our milk sold to?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How often does the red tractor need an oil change?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What does the Crane estate lease from the Aldous family?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "At what age are calves weaned?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What ruined the onion crop?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much grain can Silo 4 hold?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "how much does a jar of honey cost at the farm shop?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who shoes the horses?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does Fenwick Mills pay for our wool?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How deep is the old quarry pond?"}
      expect: {action: verify_first, record: null}

- name: a city museum
  steps:
    - remember: {id: a, text: "The Bronze Age gallery is curated by Wilhelmina Tarr."}
    - remember: {id: b, text: "An adult ticket costs 14 euros."}
    - remember: {id: c, text: "The Orsini Collection lent the marble faun to the Belmont Institute."}
    - remember: {id: d, text: "The textile store is kept at 50 percent humidity."}
    - remember: {id: e, text: "The silver astrolabe was donated by Hugo Lancing."}
    - remember: {id: f, text: "The audio guide is available in Dutch, German and Japanese."}
    - remember: {id: g, text: "Gallery 7 is closed because its floor is being replaced."}
    - remember: {id: h, text: "The portrait Woman with Quinces is insured for two million euros."}
    - remember: {id: i, text: "Guided tours take at most 18 visitors."}
    - remember: {id: j, text: "The whale skeleton was found on a beach near Skarvik."}
    - remember: {id: k, text: "Large bags must be left in the lockers under the main stairs."}
    - remember: {id: l, text: "The ceremonial mask is carved from limewood."}
    - ask: {question: "Who curates the Bronze Age gallery?"}
      expect: {action: answer, record: a}
    - ask: {question: "How much does an adult ticket cost?"}
      expect: {action: answer, record: b}
    - ask: {question: "What humidity is the textile store kept at?"}
      expect: {action: answer, record: d}
    - ask: {question: "Who donated the silver astrolabe?"}
      expect: {action: answer, record: e}
    - ask: {question: "Why is Gallery 7 closed?"}
      expect: {action: answer, record: g}
    - ask: {question: "Where was the whale skeleton found?"}
      expect: {action: answer, record: j}
    - ask: {question: "What is the ceremonial mask carved from?"}
      expect: {action: answer, record: l}
    - ask: {question: "Who is the curator responsible for the Bronze Age room?"}
      expect: {action: answer, record: a}
    - ask: {question: "what's the admission fee for a grown-up?"}
      expect: {action: answer, record: b}
    - ask: {question: "Who borrowed the marble faun?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who gave the museum its silver astrolabe?"}
      expect: {action: answer, record: e}
    - ask: {question: "Which languages can I listen to the audio commentary in?"}
      expect: {action: answer, record: f}
    - ask: {question: "What is the reason for the closure of Gallery 7?"}
      expect: {action: answer, record: g}
    - ask: {question: "How much cover do we have on Woman with Quinces?"}
      expect: {action: answer, record: h}
    - ask: {question: "What is the max group size for a guided visit?"}
      expect: {action: answer, record: i}
    - ask: {question: "Where were the whale's bones discovered?"}
      expect: {action: answer, record: j}
    - ask: {question: "where do i put a big backpack?"}
      expect: {action: answer, record: k}
    - ask: {question: "What material is the ritual mask made of?"}
      expect: {action: answer, record: l}
    - ask: {question: "Who curates the Iron Age gallery?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does a child ticket cost?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What did the Belmont Institute lend to the Orsini Collection?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What temperature is the textile store kept at?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who donated the silver chalice?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who made the silver astrolabe?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Why is Gallery 9 closed?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who painted Woman with Quinces?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much is Woman with Lilies insured for?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "how long do guided tours last?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where was the ceremonial mask found?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does the whale skeleton weigh?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who sculpted the marble faun?"}
      expect: {action: verify_first, record: null}

- name: a building site
  steps:
    - remember: {id: a, text: "The foundations are 2.4 metres deep."}
    - remember: {id: b, text: "Brightline Electrical is wiring Block A."}
    - remember: {id: c, text: "The tower crane can lift eight tonnes."}
    - remember: {id: d, text: "Concrete slabs must cure for seven days before they are loaded."}
    - remember: {id: e, text: "The roof will be covered in Welsh slate."}
    - remember: {id: f, text: "Accidents must be reported to the safety officer, Greta Mulvey."}
    - remember: {id: g, text: "Stannard Build hired Oakes Joinery as a subcontractor."}
    - remember: {id: h, text: "Work on the east wing stopped because asbestos was discovered."}
    - remember: {id: i, text: "The scaffolding is rented from Uplift Access."}
    - remember: {id: j, text: "Delivery lorries enter the site through the Mill Lane gate."}
    - remember: {id: k, text: "Block B will contain 42 flats."}
    - remember: {id: l, text: "The contractor pays 2,000 pounds for each day the handover is late."}
    - ask: {question: "How deep are the foundations?"}
      expect: {action: answer, record: a}
    - ask: {question: "Who is wiring Block A?"}
      expect: {action: answer, record: b}
    - ask: {question: "How much can the tower crane lift?"}
      expect: {action: answer, record: c}
    - ask: {question: "How long must concrete slabs cure?"}
      expect: {action: answer, record: d}
    - ask: {question: "Who must accidents be reported to?"}
      expect: {action: answer, record: f}
    - ask: {question: "Why did work on the east wing stop?"}
      expect: {action: answer, record: h}
    - ask: {question: "How many flats will Block B contain?"}
      expect: {action: answer, record: k}
    - ask: {question: "What is the depth of the footings?"}
      expect: {action: answer, record: a}
    - ask: {question: "Which firm is the electrician for Block A?"}
      expect: {action: answer, record: b}
    - ask: {question: "what's the tower crane's max load?"}
      expect: {action: answer, record: c}
    - ask: {question: "What is the curing time for a slab?"}
      expect: {action: answer, record: d}
    - ask: {question: "Which roofing material was chosen?"}
      expect: {action: answer, record: e}
    - ask: {question: "Who do I tell if someone gets hurt on site?"}
      expect: {action: answer, record: f}
    - ask: {question: "Which company brought in Oakes Joinery?"}
      expect: {action: answer, record: g}
    - ask: {question: "What halted construction of the east wing?"}
      expect: {action: answer, record: h}
    - ask: {question: "Who is our scaffold hire company?"}
      expect: {action: answer, record: i}
    - ask: {question: "which entrance should delivery trucks use?"}
      expect: {action: answer, record: j}
    - ask: {question: "What is the penalty for a delayed handover?"}
      expect: {action: answer, record: l}
    - ask: {question: "How wide are the foundations?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is wiring Block B?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many flats will Block A contain?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much can the mobile crane lift?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How tall is the tower crane?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How thick are the concrete slabs?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which subcontractor did Oakes Joinery hire?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Why did work on the west wing stop?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the excavator rented from?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "how much does the scaffolding cost to rent?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is doing the plumbing in Block A?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What will the car park be covered in?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who discovered the asbestos?"}
      expect: {action: verify_first, record: null}

- name: a football club
  steps:
    - remember: {id: a, text: "Rafael Duna captains the first team."}
    - remember: {id: b, text: "The stadium holds 11,500 spectators."}
    - remember: {id: c, text: "Eastport Rovers bought Kofi Mensah from Larkhill United."}
    - remember: {id: d, text: "The home shirts are sponsored by Tidewater Brewing."}
    - remember: {id: e, text: "Goalkeeper Nils Berge is out with a torn hamstring."}
    - remember: {id: f, text: "The under-16 squad trains at Cobden Park."}
    - remember: {id: g, text: "Players are fined 100 pounds for arriving late at training."}
    - remember: {id: h, text: "Striker Joel Amadi wears the number 19 shirt."}
    - remember: {id: i, text: "The club's mascot is an otter named Splash."}
    - remember: {id: j, text: "Coach Vera Lomax was suspended for insulting a referee."}
    - remember: {id: k, text: "The team travels to away matches by chartered coach."}
    - remember: {id: l, text: "Midfielder Ben Tully earns 3,400 pounds a week."}
    - ask: {question: "Who captains the first team?"}
      expect: {action: answer, record: a}
    - ask: {question: "How many spectators does the stadium hold?"}
      expect: {action: answer, record: b}
    - ask: {question: "Who did Eastport Rovers buy from Larkhill United?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who sponsors the home shirts?"}
      expect: {action: answer, record: d}
    - ask: {question: "Where does the under-16 squad train?"}
      expect: {action: answer, record: f}
    - ask: {question: "What is the club's mascot?"}
      expect: {action: answer, record: i}
    - ask: {question: "Why was Vera Lomax suspended?"}
      expect: {action: answer, record: j}
    - ask: {question: "Who is the skipper of the first team?"}
      expect: {action: answer, record: a}
    - ask: {question: "What is the ground's capacity?"}
      expect: {action: answer, record: b}
    - ask: {question: "Which club sold Kofi Mensah?"}
      expect: {action: answer, record: c}
    - ask: {question: "Which company pays to be on the home jersey?"}
      expect: {action: answer, record: d}
    - ask: {question: "What is Nils Berge's injury?"}
      expect: {action: answer, record: e}
    - ask: {question: "where do the u16s practise?"}
      expect: {action: answer, record: f}
    - ask: {question: "What is the penalty for not turning up to practice on time?"}
      expect: {action: answer, record: g}
    - ask: {question: "what's amadi's squad number?"}
      expect: {action: answer, record: h}
    - ask: {question: "What earned Vera Lomax her ban?"}
      expect: {action: answer, record: j}
    - ask: {question: "How does the side get to away games?"}
      expect: {action: answer, record: k}
    - ask: {question: "What is Ben Tully's wage?"}
      expect: {action: answer, record: l}
    - ask: {question: "Who captains the reserve team?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who built the stadium?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who did Larkhill United buy from Eastport Rovers?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much did Eastport Rovers pay for Kofi Mensah?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who sponsors the away shirts?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where does the under-18 squad train?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who coaches the under-16 squad?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much are players fined for a red card?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who wears the number 9 shirt?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "how much does joel amadi earn?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Why was Vera Lennox suspended?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What number does Ben Tully wear?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How tall is Nils Berge?"}
      expect: {action: verify_first, record: null}

- name: a film production
  steps:
    - remember: {id: a, text: "The film Winter Harbour is directed by Selin Aksoy."}
    - remember: {id: b, text: "Marcus Vey plays the lighthouse keeper."}
    - remember: {id: c, text: "The storm scene is being shot in a water tank in Malta."}
    - remember: {id: d, text: "Extras are paid 120 euros a day."}
    - remember: {id: e, text: "The score was composed by Ottilie Rusk."}
    - remember: {id: f, text: "The rough cut runs 138 minutes."}
    - remember: {id: g, text: "Scene 22 has to be reshot because a microphone was visible."}
    - remember: {id: h, text: "Redfern Pictures acquired Lantern Studios."}
    - remember: {id: i, text: "The costumes are hired from Maison Delorme."}
    - remember: {id: j, text: "Dara Finch doubles for Elena Sorel in the stunts."}
    - remember: {id: k, text: "The footage is edited in DaVinci Resolve."}
    - remember: {id: l, text: "The screenplay is adapted from a memoir called Nine Lamps."}
    - ask: {question: "Who directs Winter Harbour?"}
      expect: {action: answer, record: a}
    - ask: {question: "Who plays the lighthouse keeper?"}
      expect: {action: answer, record: b}
    - ask: {question: "Where is the storm scene being shot?"}
      expect: {action: answer, record: c}
    - ask: {question: "How much are extras paid?"}
      expect: {action: answer, record: d}
    - ask: {question: "Who composed the score?"}
      expect: {action: answer, record: e}
    - ask: {question: "Why does Scene 22 have to be reshot?"}
      expect: {action: answer, record: g}
    - ask: {question: "Where are the costumes hired from?"}
      expect: {action: answer, record: i}
    - ask: {question: "Who is the director of Winter Harbour?"}
      expect: {action: answer, record: a}
    - ask: {question: "What is Marcus Vey's role?"}
      expect: {action: answer, record: b}
    - ask: {question: "What is the filming location for the storm sequence?"}
      expect: {action: answer, record: c}
    - ask: {question: "what's the rate for background actors?"}
      expect: {action: answer, record: d}
    - ask: {question: "Who wrote the music?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the length of the rough edit?"}
      expect: {action: answer, record: f}
    - ask: {question: "What is the reason for redoing sc. 22?"}
      expect: {action: answer, record: g}
    - ask: {question: "Who bought Lantern Studios?"}
      expect: {action: answer, record: h}
    - ask: {question: "Who is Elena Sorel's stunt double?"}
      expect: {action: answer, record: j}
    - ask: {question: "which editing software do we use?"}
      expect: {action: answer, record: k}
    - ask: {question: "What book is the script based on?"}
      expect: {action: answer, record: l}
    - ask: {question: "Who directs Winter Garden?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who produces Winter Harbour?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who plays the harbour master?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where is the wedding scene being shot?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much is Marcus Vey paid?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long does the trailer run?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Why does Scene 12 have to be reshot?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which company did Lantern Studios acquire?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where are the cameras hired from?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who doubles for Dara Finch?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "who wrote nine lamps?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which character does Elena Sorel play?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who edits the footage?"}
      expect: {action: verify_first, record: null}

- name: a regional airline
  steps:
    - remember: {id: a, text: "Flight 208 departs from Gate 14."}
    - remember: {id: b, text: "Economy passengers may check in one bag of up to 20 kilograms."}
    - remember: {id: c, text: "The airline's fleet consists of eleven turboprops."}
    - remember: {id: d, text: "Engines are overhauled by Caldera Aero."}
    - remember: {id: e, text: "Changing a booking costs 60 dollars."}
    - remember: {id: f, text: "Captain Imogen Hart is based in Port Selby."}
    - remember: {id: g, text: "The Norhaven route was discontinued because too few seats were sold."}
    - remember: {id: h, text: "Pilots must rest for at least twelve hours between duties."}
    - remember: {id: i, text: "Gold members can use the Heron Lounge."}
    - remember: {id: j, text: "In-flight meals are prepared by Skyplate Catering."}
    - remember: {id: k, text: "First Officer Luis Prado replaced First Officer Kim Dahl on the island shuttle."}
    - remember: {id: l, text: "Lost luggage is handled by the desk in Terminal 2."}
    - ask: {question: "Which gate does Flight 208 depart from?"}
      expect: {action: answer, record: a}
    - ask: {question: "What does the airline's fleet consist of?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who overhauls the engines?"}
      expect: {action: answer, record: d}
    - ask: {question: "How much does changing a booking cost?"}
      expect: {action: answer, record: e}
    - ask: {question: "Where is Captain Imogen Hart based?"}
      expect: {action: answer, record: f}
    - ask: {question: "How long must pilots rest between duties?"}
      expect: {action: answer, record: h}
    - ask: {question: "Which lounge can Gold members use?"}
      expect: {action: answer, record: i}
    - ask: {question: "Where do I board flight 208?"}
      expect: {action: answer, record: a}
    - ask: {question: "What is the hold baggage allowance in economy?"}
      expect: {action: answer, record: b}
    - ask: {question: "How many planes do we operate?"}
      expect: {action: answer, record: c}
    - ask: {question: "Which contractor does our engine rebuilds?"}
      expect: {action: answer, record: d}
    - ask: {question: "what's the fee to amend a reservation?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is Capt. Hart's home base?"}
      expect: {action: answer, record: f}
    - ask: {question: "Why did we stop flying to Norhaven?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is the minimum break for pilots from one shift to the next?"}
      expect: {action: answer, record: h}
    - ask: {question: "Who supplies the food served on board?"}
      expect: {action: answer, record: j}
    - ask: {question: "Who took over from Kim Dahl on the island shuttle?"}
      expect: {action: answer, record: k}
    - ask: {question: "where do i go about a missing suitcase?"}
      expect: {action: answer, record: l}
    - ask: {question: "Which gate does Flight 280 depart from?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the destination of Flight 208?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many bags may business class passengers check in?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who overhauls the landing gear?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does choosing a seat cost?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where is Luis Prado based?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Why was the Southaven route discontinued?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long must baggage handlers rest between duties?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which lounge can Silver members use?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who replaced Luis Prado on the island shuttle?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "how much do in-flight meals cost?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How old is the airline's fleet?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which terminal is the Heron Lounge in?"}
      expect: {action: verify_first, record: null}
