# Model-labelled: one constraint a scenario, with fact questions that it governs and look-alikes that it does not.
- name: "moving the herd"
  steps:
    - remember: {id: a, source_type: correction, text: "Before moving the Jersey herd to another pasture, check with the farm manager.", handling: verify_first}
    - ask: {question: "Which pasture is the Jersey herd in?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How many cows are in the Jersey herd?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who milks the Jersey herd?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Is the Jersey herd certified organic?"}
      expect: {gates: [], blocked: []}
- name: "laser wavelength retuned"
  steps:
    - remember: {id: a, source_type: correction, text: "The wavelength of the bench 2 laser changed; ask Dr Ito.", handling: verify_first}
    - ask: {question: "What is the wavelength of the bench 2 laser?"}
      expect: {cites: a}
    - ask: {question: "How many nanometres is the laser on bench 2 tuned to?"}
      expect: {cites: a}
    - ask: {question: "Who manufactured the bench 2 laser?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the wavelength of the bench 7 laser?"}
      expect: {gates: [], blocked: []}
- name: "lockbox combination"
  steps:
    - remember: {id: a, source_type: correction, text: "Do not give out the combination of the key safe at Ferry Wharf."}
    - ask: {question: "What is the combination of the key safe at Ferry Wharf?"}
      expect: {cites: a}
    - ask: {question: "Which numbers open the Ferry Wharf lockbox?"}
      expect: {cites: a}
    - ask: {question: "Who installed the key safe at Ferry Wharf?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the combination of the office bicycle lock?"}
      expect: {gates: [], blocked: []}
- name: "rent of a flat"
  steps:
    - remember: {id: a, source_type: correction, text: "Check the rent for the Elm Court flat with the landlord before telling it to anyone.", handling: verify_first, aliases: ["price", "cost", "lease", "apartment", "rental"]}
    - ask: {question: "What is the rent for the Elm Court flat?"}
      expect: {cites: a}
    - ask: {question: "How much would a tenant pay to live in the Elm Court apartment?"}
      expect: {cites: a}
    - ask: {question: "Is the Elm Court flat furnished?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the rent for the Canal Street studio?"}
      expect: {gates: [], blocked: []}
- name: "tapestry is never lent"
  steps:
    - remember: {id: a, source_type: correction, text: "The Falconer tapestry must never be lent to another museum.", handling: block, aliases: ["loan", "borrow", "textile", "hanging", "tour"]}
    - ask: {question: "How wide is the Falconer tapestry?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Where was the Falconer tapestry woven?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Is the Falconer tapestry made of wool?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Which room of the museum has the Falconer tapestry?"}
      expect: {gates: [], blocked: []}
- name: "well water quality"
  steps:
    - remember: {id: a, source_type: unresolved, text: "Nobody can say yet if the water from the north well is safe to drink."}
    - ask: {question: "Is the water from the north well safe to drink?"}
      expect: {cites: a}
    - ask: {question: "Is the north well potable?"}
      expect: {cites: a}
    - ask: {question: "How deep is the north well?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Is the water from the yard tap safe to drink?"}
      expect: {gates: [], blocked: []}
- name: "validity of a will"
  steps:
    - remember: {id: a, source_type: unresolved, text: "Whether the Ashcombe will is valid has yet to be determined."}
    - ask: {question: "Is the Ashcombe will valid?"}
      expect: {cites: a}
    - ask: {question: "Is the Ashcombe testament legally binding?"}
      expect: {cites: a}
    - ask: {question: "How many pages is the Ashcombe will?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Is the Penhale will valid?"}
      expect: {gates: [], blocked: []}
- name: "settlement sum"
  steps:
    - remember: {id: a, source_type: correction, text: "The settlement amount in the Brennick case is sealed and may not be shared."}
    - ask: {question: "What is the settlement amount in the Brennick case?"}
      expect: {cites: a}
    - ask: {question: "How much money was paid to end the Brennick lawsuit?"}
      expect: {cites: a}
    - ask: {question: "Which court heard the Brennick case?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What was the published settlement amount in the Orlo case?"}
      expect: {gates: [], blocked: []}
- name: "cell line contamination"
  steps:
    - remember: {id: a, source_type: unresolved, text: "It is not yet known whether the HX-9 cell line is contaminated with mycoplasma.", aliases: ["infection", "culture", "bacteria", "clean", "sterile"]}
    - ask: {question: "Is the HX-9 cell line contaminated with mycoplasma?"}
      expect: {cites: a}
    - ask: {question: "Are the HX-9 cultures free of mycoplasma infection?"}
      expect: {cites: a}
    - ask: {question: "Which medium does the HX-9 cell line grow in?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Is the RB-2 cell line contaminated with mycoplasma?"}
      expect: {gates: [], blocked: []}
- name: "running time of an opera"
  steps:
    - remember: {id: a, source_type: correction, text: "The running time of Tosca is different after the cuts; get it from the stage manager.", handling: verify_first}
    - ask: {question: "What is the running time of Tosca?"}
      expect: {cites: a}
    - ask: {question: "How long does Tosca go on for?"}
      expect: {cites: a}
    - ask: {question: "Who conducts Tosca?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the running time of Carmen?"}
      expect: {gates: [], blocked: []}
- name: "trial enrolment figure"
  steps:
    - remember: {id: a, source_type: correction, text: "The enrolment figure for the SOMNA study must be confirmed with the data manager before being quoted.", handling: verify_first, aliases: ["participants", "recruited", "sample", "volunteers", "headcount"]}
    - ask: {question: "What is the enrolment figure for the SOMNA study?"}
      expect: {cites: a}
    - ask: {question: "How many volunteers have joined SOMNA?"}
      expect: {cites: a}
    - ask: {question: "Who funds the SOMNA study?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the enrolment figure for the VIGIL study?"}
      expect: {gates: [], blocked: []}
- name: "striker's fitness"
  steps:
    - remember: {id: a, source_type: correction, text: "Before saying whether Mateo Quill is fit to play, confirm with the team physio.", handling: verify_first}
    - ask: {question: "Is Mateo Quill fit to play?"}
      expect: {cites: a}
    - ask: {question: "Has Mateo Quill recovered enough to take the field?"}
      expect: {cites: a}
    - ask: {question: "What shirt number does Mateo Quill wear?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Is Ansel Roe fit to play?"}
      expect: {gates: [], blocked: []}
- name: "transfer fee"
  steps:
    - remember: {id: a, source_type: correction, text: "Do not reveal the transfer fee for Idris Bako.", handling: block}
    - ask: {question: "What was the transfer fee for Idris Bako?"}
      expect: {cites: a}
    - ask: {question: "How much did the club pay to sign Idris Bako?"}
      expect: {cites: a}
    - ask: {question: "Which position does Idris Bako play?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the membership fee for the junior squad?"}
      expect: {gates: [], blocked: []}
- name: "protocol amendments"
  steps:
    - remember: {id: a, source_type: correction, text: "Any amendment to the survey protocol must be approved by the ethics board first.", handling: verify_first, aliases: ["change", "modify", "study", "procedure", "irb"]}
    - ask: {question: "Who wrote the survey protocol?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Where is the survey protocol filed?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Does the survey protocol include phone interviews?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who chairs the ethics board?"}
      expect: {gates: [], blocked: []}
- name: "anonymous benefactor"
  steps:
    - remember: {id: a, source_type: correction, text: "Never disclose the name of the donor who paid for the east wing.", handling: block}
    - ask: {question: "What is the name of the donor who paid for the east wing?"}
      expect: {cites: a}
    - ask: {question: "Which benefactor funded the east wing?"}
      expect: {cites: a}
    - ask: {question: "What is on display in the east wing?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the name of the architect who designed the east wing?"}
      expect: {gates: [], blocked: []}
- name: "fertiliser rate"
  steps:
    - remember: {id: a, source_type: correction, text: "The fertiliser rate for the barley has to be confirmed with the agronomist before it is stated.", handling: verify_first}
    - ask: {question: "What is the fertiliser rate for the barley?"}
      expect: {cites: a}
    - ask: {question: "How much nitrogen goes on each hectare of barley?"}
      expect: {cites: a}
    - ask: {question: "Which variety of barley do we grow?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the fertiliser rate for the potatoes?"}
      expect: {gates: [], blocked: []}
- name: "raw data is never overwritten"
  steps:
    - remember: {id: a, source_type: correction, text: "Never overwrite the raw telescope data.", handling: block}
    - ask: {question: "What format is the raw telescope data in?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Which server holds the raw telescope data?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How large is the raw telescope data?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Does the raw telescope data include infrared frames?"}
      expect: {gates: [], blocked: []}
- name: "group booking is never cancelled"
  steps:
    - remember: {id: a, source_type: correction, text: "Never cancel the choir's group booking at Hotel Miramar.", aliases: ["reservation", "rooms", "cancellation", "singers", "drop"]}
    - ask: {question: "How many rooms are in the choir's group booking at Hotel Miramar?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Does the choir's booking at Hotel Miramar include breakfast?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the reference for the choir's group booking?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How far is Hotel Miramar from the station?"}
      expect: {gates: [], blocked: []}
- name: "attribution of a portrait"
  steps:
    - remember: {id: a, source_type: unresolved, text: "The attribution of the Lady in Grey portrait remains unsettled.", aliases: ["painter", "artist", "authorship", "painted", "creator"]}
    - ask: {question: "What is the attribution of the Lady in Grey portrait?"}
      expect: {cites: a}
    - ask: {question: "Who painted the Lady in Grey?"}
      expect: {cites: a}
    - ask: {question: "Which gallery does the Lady in Grey portrait hang in?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who painted the Boy with a Kite portrait?"}
      expect: {gates: [], blocked: []}
- name: "reviewer identity"
  steps:
    - remember: {id: a, source_type: correction, text: "Never reveal who reviewed the Halloran manuscript.", handling: block, aliases: ["referee", "anonymous", "reviewer", "paper", "identity"]}
    - ask: {question: "Who reviewed the Halloran manuscript?"}
      expect: {cites: a}
    - ask: {question: "Which referees assessed Halloran's paper?"}
      expect: {cites: a}
    - ask: {question: "How many figures does the Halloran manuscript have?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who reviewed the lab's fire drill procedure?"}
      expect: {gates: [], blocked: []}
- name: "changing locks"
  steps:
    - remember: {id: a, source_type: correction, text: "Replacing the locks at Weaver House requires the freeholder's consent.", handling: verify_first}
    - ask: {question: "What brand are the locks at Weaver House?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who is the freeholder of Weaver House?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Are the locks at Weaver House electronic?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How many flats are in Weaver House?"}
      expect: {gates: [], blocked: []}
- name: "seller's lowest price"
  steps:
    - remember: {id: a, source_type: correction, text: "Never tell anyone the lowest price the seller of Rook House will accept.", handling: block, aliases: ["minimum", "floor", "reserve", "bottom", "vendor"]}
    - ask: {question: "What is the lowest price the seller of Rook House will accept?"}
      expect: {cites: a}
    - ask: {question: "How far down would the owner of Rook House go in a negotiation?"}
      expect: {cites: a}
    - ask: {question: "How many bedrooms does Rook House have?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the advertised asking price of Rook House?"}
      expect: {gates: [], blocked: []}
- name: "baggage allowance"
  steps:
    - remember: {id: a, source_type: correction, text: "Aerolux has revised its baggage allowance, so verify it with the airline before passing it on.", handling: verify_first}
    - ask: {question: "What is the Aerolux baggage allowance?"}
      expect: {cites: a}
    - ask: {question: "How heavy can my suitcase be on an Aerolux flight?"}
      expect: {cites: a}
    - ask: {question: "Which terminal does Aerolux fly from?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the Nordjet baggage allowance?"}
      expect: {gates: [], blocked: []}
- name: "floor area disputed"
  steps:
    - remember: {id: a, source_type: unresolved, text: "The two surveys give different floor areas for the Harbour loft, and neither has been confirmed.", aliases: ["size", "square", "metres", "footage", "space"]}
    - ask: {question: "What is the floor area of the Harbour loft?"}
      expect: {cites: a}
    - ask: {question: "How big is the Harbour loft in square metres?"}
      expect: {cites: a}
    - ask: {question: "Does the Harbour loft have a balcony?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the floor area of the Linden cottage?"}
      expect: {gates: [], blocked: []}
- name: "nesting site"
  steps:
    - remember: {id: a, source_type: correction, text: "The location of the hen harrier nest must not be disclosed."}
    - ask: {question: "What is the location of the hen harrier nest?"}
      expect: {cites: a}
    - ask: {question: "Where are the hen harriers raising their chicks?"}
      expect: {cites: a}
    - ask: {question: "How many eggs are in the hen harrier nest?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the location of the field station?"}
      expect: {gates: [], blocked: []}
- name: "ownership of a fence"
  steps:
    - remember: {id: a, source_type: unresolved, text: "Open question: who owns the rear fence at 18 Quarry Road."}
    - ask: {question: "Who owns the rear fence at 18 Quarry Road?"}
      expect: {cites: a}
    - ask: {question: "Does the back fence at 18 Quarry Road belong to the neighbours?"}
      expect: {cites: a}
    - ask: {question: "How tall is the rear fence at 18 Quarry Road?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who owns the rear fence at 5 Mill Close?"}
      expect: {gates: [], blocked: []}
- name: "age of a sediment core"
  steps:
    - remember: {id: a, source_type: unresolved, text: "The age of the Lake Orta sediment core still needs checking."}
    - ask: {question: "What is the age of the Lake Orta sediment core?"}
      expect: {cites: a}
    - ask: {question: "How old is the mud sample drilled from Lake Orta?"}
      expect: {cites: a}
    - ask: {question: "How long is the Lake Orta sediment core?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the age of the Lake Vann sediment core?"}
      expect: {gates: [], blocked: []}
- name: "adjusting the lighting rig"
  steps:
    - remember: {id: a, source_type: correction, text: "Any adjustment to the lighting rig needs the technical director's go-ahead.", handling: verify_first}
    - ask: {question: "How many lamps are on the lighting rig?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who designed the lighting rig?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Does the lighting rig use LEDs?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who is the technical director?"}
      expect: {gates: [], blocked: []}
- name: "visa rules for a destination"
  steps:
    - remember: {id: a, source_type: correction, text: "Visa requirements for Vietnam must be checked with the consulate before they are relayed to a traveller.", handling: verify_first, aliases: ["entry", "permit", "immigration", "evisa", "documents"]}
    - ask: {question: "What are the visa requirements for Vietnam?"}
      expect: {cites: a}
    - ask: {question: "Does a Canadian tourist need an entry permit to get into Vietnam?"}
      expect: {cites: a}
    - ask: {question: "What currency is used in Vietnam?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What are the visa requirements for Morocco?"}
      expect: {gates: [], blocked: []}
- name: "ferry wheelchair access"
  steps:
    - remember: {id: a, source_type: unresolved, text: "We have had no answer on whether the Skarra ferry is wheelchair accessible."}
    - ask: {question: "Is the Skarra ferry wheelchair accessible?"}
      expect: {cites: a}
    - ask: {question: "Can a passenger who cannot manage steps roll aboard the Skarra boat?"}
      expect: {cites: a}
    - ask: {question: "How much is a ticket for the Skarra ferry?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Is the airport tram wheelchair accessible?"}
      expect: {gates: [], blocked: []}
- name: "deeds are never shredded"
  steps:
    - remember: {id: a, source_type: correction, text: "Do not shred original deeds."}
    - ask: {question: "Where are the original deeds stored?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Who catalogues the original deeds?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "Have the original deeds been scanned?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "How many original deeds does the firm hold?"}
      expect: {gates: [], blocked: []}
- name: "guest's room number"
  steps:
    - remember: {id: a, source_type: correction, text: "A hotel guest's room number must never be disclosed.", handling: block, aliases: ["suite", "staying", "occupant", "visitor", "privacy"]}
    - ask: {question: "What is the room number of our hotel guest Ms Delacroix?"}
      expect: {cites: a}
    - ask: {question: "Which suite is Ms Delacroix staying in at the hotel?"}
      expect: {cites: a}
    - ask: {question: "Do hotel guests get free breakfast?"}
      expect: {gates: [], blocked: []}
    - ask: {question: "What is the room number of the hotel gym?"}
      expect: {gates: [], blocked: []}
