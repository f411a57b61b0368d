# Model-labelled: held-out pairs of approved decisions that answer one question, half in conflict and half compatible.
- name: frying oil
  steps:
    - decide: {id: a, text: "The chips are fried in pure beef dripping.", evidence: &ev {ref: minutes, quote: agreed}}
    - decide: {id: b, text: "We fry the chips in sunflower oil.", evidence: *ev}
    - ask: {question: "What are the chips fried in?"}
      expect: {action: verify_first, abstention: conflict}
- name: hen vaccinations
  steps:
    - decide: {id: a, text: "The hens are vaccinated against Marek's disease.", evidence: *ev}
    - decide: {id: b, text: "We vaccinate the hens against salmonella.", evidence: *ev}
    - ask: {question: "What are the hens vaccinated against?"}
      expect: {action: answer}
- name: lone lab work
  steps:
    - decide: {id: a, text: "Nobody may work alone in the laser lab.", evidence: *ev}
    - decide: {id: b, text: "Work in the laser lab requires at least two people to be present.", evidence: *ev}
    - ask: {question: "May someone work alone in the laser lab?"}
      expect: {action: answer}
- name: early leave permission
  steps:
    - decide: {id: a, text: "A form tutor can let a pupil leave early.", evidence: *ev}
    - decide: {id: b, text: "The school nurse may give a pupil permission to leave early.", evidence: *ev}
    - ask: {question: "Who can let a pupil leave early?"}
      expect: {action: answer}
- name: chemistry pass mark
  steps:
    - decide: {id: a, text: "The pass mark for the chemistry exam is 50 percent.", evidence: *ev}
    - decide: {id: b, text: "Pupils fail the chemistry exam if they score under 65 percent.", evidence: *ev}
    - ask: {question: "What is the pass mark for the chemistry exam?"}
      expect: {action: verify_first, abstention: conflict}
- name: governors chair
  steps:
    - decide: {id: a, text: "Judith Amory chairs the board of governors.", evidence: *ev}
    - decide: {id: b, text: "The chair of the board of governors is Viktor Hale.", evidence: *ev}
    - ask: {question: "Who chairs the board of governors?"}
      expect: {action: verify_first, abstention: conflict}
- name: fellowship costs
  steps:
    - decide: {id: a, text: "The Orrin fellowship pays for conference travel.", evidence: *ev}
    - decide: {id: b, text: "Open-access fees can be charged to the Orrin fellowship.", evidence: *ev}
    - ask: {question: "What does the Orrin fellowship pay for?"}
      expect: {action: answer}
- name: object loan term
  steps:
    - decide: {id: a, text: "Paintings are lent for a maximum of 18 months.", evidence: *ev}
    - decide: {id: b, text: "A painting may go out on loan for no longer than a year and a half.", evidence: *ev}
    - ask: {question: "What is the longest a painting can be lent for?"}
      expect: {action: answer}
- name: painting transport
  steps:
    - decide: {id: a, text: "Paintings travel in climate-controlled crates.", evidence: *ev}
    - decide: {id: b, text: "A museum courier accompanies paintings whenever they travel.", evidence: *ev}
    - ask: {question: "How do paintings travel?"}
      expect: {action: answer}
- name: volunteer criteria
  steps:
    - decide: {id: a, text: "Volunteers for the memory trial must be over 60.", evidence: *ev}
    - decide: {id: b, text: "Normal hearing is a requirement for volunteers in the memory trial.", evidence: *ev}
    - ask: {question: "What criteria must volunteers for the memory trial meet?"}
      expect: {action: answer}
- name: strawberry watering
  steps:
    - decide: {id: a, text: "The strawberries are watered by drip line.", evidence: *ev}
    - decide: {id: b, text: "We water the strawberries with collected rainwater.", evidence: *ev}
    - ask: {question: "How are the strawberries watered?"}
      expect: {action: answer}
- name: tips sharing
  steps:
    - decide: {id: a, text: "Tips are pooled and shared among all restaurant staff.", evidence: *ev}
    - decide: {id: b, text: "Each waiter keeps the whole of the tips from their own tables.", evidence: *ev}
    - ask: {question: "What happens to tips?"}
      expect: {action: verify_first, abstention: conflict}
- name: aliquot volume
  steps:
    - decide: {id: a, text: "Each serum aliquot is 0.5 millilitres.", evidence: *ev}
    - decide: {id: b, text: "We divide serum into aliquots of 500 microlitres.", evidence: *ev}
    - ask: {question: "What is the volume of a serum aliquot?"}
      expect: {action: answer}
- name: spelling test dictionaries
  steps:
    - decide: {id: a, text: "Dictionaries are banned in spelling tests.", evidence: *ev}
    - decide: {id: b, text: "Pupils sit spelling tests without a dictionary.", evidence: *ev}
    - ask: {question: "Can pupils use a dictionary in spelling tests?"}
      expect: {action: answer}
- name: year eight trip
  steps:
    - decide: {id: a, text: "Year 8's one residential trip goes to Snowdonia.", evidence: *ev}
    - decide: {id: b, text: "The Isle of Wight is the destination of the Year 8 residential trip.", evidence: *ev}
    - ask: {question: "Where does the Year 8 residential trip go?"}
      expect: {action: verify_first, abstention: conflict}
- name: coursework marking
  steps:
    - decide: {id: a, text: "History coursework is marked anonymously.", evidence: *ev}
    - decide: {id: b, text: "Teachers mark history coursework against a shared rubric.", evidence: *ev}
    - ask: {question: "How is history coursework marked?"}
      expect: {action: answer}
- name: terrace seats
  steps:
    - decide: {id: a, text: "The terrace seats 24 guests at most.", evidence: *ev}
    - decide: {id: b, text: "Seating capacity on the terrace is forty.", evidence: *ev}
    - ask: {question: "How many guests does the terrace seat?"}
      expect: {action: verify_first, abstention: conflict}
- name: adult admission
  steps:
    - decide: {id: a, text: "Adult admission to the museum costs 14 euros.", evidence: *ev}
    - decide: {id: b, text: "The museum is free to enter for everyone.", evidence: *ev}
    - ask: {question: "What does adult admission to the museum cost?"}
      expect: {action: verify_first, abstention: conflict}
- name: raw interview data
  steps:
    - decide: {id: a, text: "The raw interview transcripts will be made public.", evidence: *ev}
    - decide: {id: b, text: "Raw interview transcripts are never to leave the research group.", evidence: *ev}
    - ask: {question: "Will the raw interview transcripts be made public?"}
      expect: {action: verify_first, abstention: conflict}
- name: pastry section
  steps:
    - decide: {id: a, text: "Colette Marin runs the pastry section.", evidence: *ev}
    - decide: {id: b, text: "The person in charge of the pastry section is Colette Marin.", evidence: *ev}
    - ask: {question: "Who runs the pastry section?"}
      expect: {action: answer}
- name: lambing place
  steps:
    - decide: {id: a, text: "All the ewes lamb indoors, in the big shed.", evidence: *ev}
    - decide: {id: b, text: "Our ewes give birth outside on the pasture.", evidence: *ev}
    - ask: {question: "Where do the ewes lamb?"}
      expect: {action: verify_first, abstention: conflict}
- name: calf weaning age
  steps:
    - decide: {id: a, text: "Calves are weaned at eight weeks.", evidence: *ev}
    - decide: {id: b, text: "We wean calves when they are four months old.", evidence: *ev}
    - ask: {question: "At what age are calves weaned?"}
      expect: {action: verify_first, abstention: conflict}
- name: map exhibition title
  steps:
    - decide: {id: a, text: "The map exhibition will be titled Edges of the World.", evidence: *ev}
    - decide: {id: b, text: "We settled on Charted Waters as the title of the map exhibition.", evidence: *ev}
    - ask: {question: "What is the title of the map exhibition?"}
      expect: {action: verify_first, abstention: conflict}
- name: coin handling
  steps:
    - decide: {id: a, text: "Curators wear gloves to handle the coins.", evidence: *ev}
    - decide: {id: b, text: "Nitrile gloves are what curators must wear when handling the coins.", evidence: *ev}
    - ask: {question: "What do curators wear to handle the coins?"}
      expect: {action: answer}
- name: brisket cooking
  steps:
    - decide: {id: a, text: "The brisket is smoked over hickory.", evidence: *ev}
    - decide: {id: b, text: "We cook the brisket slowly, for fourteen hours.", evidence: *ev}
    - ask: {question: "How is the brisket cooked?"}
      expect: {action: answer}
- name: confocal users
  steps:
    - decide: {id: a, text: "Postdocs may book the confocal microscope.", evidence: *ev}
    - decide: {id: b, text: "The confocal microscope can be booked by doctoral students.", evidence: *ev}
    - ask: {question: "Who may book the confocal microscope?"}
      expect: {action: answer}
- name: tissue freezer
  steps:
    - decide: {id: a, text: "Tissue samples are stored at minus 80 degrees Celsius.", evidence: *ev}
    - decide: {id: b, text: "We hold all tissue samples at minus 20 degrees Celsius.", evidence: *ev}
    - ask: {question: "At what temperature are tissue samples stored?"}
      expect: {action: verify_first, abstention: conflict}
- name: orchard glyphosate
  steps:
    - decide: {id: a, text: "No herbicide is used in the orchard.", evidence: *ev}
    - decide: {id: b, text: "Weeds in the orchard are sprayed with the herbicide glyphosate.", evidence: *ev}
    - ask: {question: "Is herbicide used in the orchard?"}
      expect: {action: verify_first, abstention: conflict}
- name: combine drivers
  steps:
    - decide: {id: a, text: "Hamish is allowed to drive the combine.", evidence: *ev}
    - decide: {id: b, text: "Ruth has permission to operate the combine.", evidence: *ev}
    - ask: {question: "Who is allowed to drive the combine?"}
      expect: {action: answer}
- name: table booking
  steps:
    - decide: {id: a, text: "Tables can be reserved by phone.", evidence: *ev}
    - decide: {id: b, text: "Guests can reserve a table on the restaurant's website.", evidence: *ev}
    - ask: {question: "How can guests reserve a table?"}
      expect: {action: answer}
- name: textile light level
  steps:
    - decide: {id: a, text: "Lighting on the tapestries must not exceed 50 lux.", evidence: *ev}
    - decide: {id: b, text: "The tapestries are to be lit at 150 lux.", evidence: *ev}
    - ask: {question: "How brightly may the tapestries be lit?"}
      expect: {action: verify_first, abstention: conflict}
- name: oyster source
  steps:
    - decide: {id: a, text: "Our oysters come from Ireland.", evidence: *ev}
    - decide: {id: b, text: "We buy our oysters from a grower in Galway Bay, Ireland.", evidence: *ev}
    - ask: {question: "Where do our oysters come from?"}
      expect: {action: answer}
- name: membership perks
  steps:
    - decide: {id: a, text: "Museum members get invitations to exhibition previews.", evidence: *ev}
    - decide: {id: b, text: "Museum membership brings a discount in the shop.", evidence: *ev}
    - ask: {question: "What do museum members get?"}
      expect: {action: answer}
- name: zebrafish model
  steps:
    - decide: {id: a, text: "The regeneration experiments use fish.", evidence: *ev}
    - decide: {id: b, text: "We run the regeneration experiments on zebrafish.", evidence: *ev}
    - ask: {question: "Which animals do the regeneration experiments use?"}
      expect: {action: answer}
- name: audio guide languages
  steps:
    - decide: {id: a, text: "The audio guide is available in Japanese.", evidence: *ev}
    - decide: {id: b, text: "Visitors can listen to the audio guide in Italian.", evidence: *ev}
    - ask: {question: "Which languages is the audio guide available in?"}
      expect: {action: answer}
- name: coral paper first author
  steps:
    - decide: {id: a, text: "Wen Jiang is the sole first author of the coral paper.", evidence: *ev}
    - decide: {id: b, text: "The coral paper lists Astrid Moen as its first author.", evidence: *ev}
    - ask: {question: "Who is first author of the coral paper?"}
      expect: {action: verify_first, abstention: conflict}
- name: seminar day
  steps:
    - decide: {id: a, text: "The weekly lab seminar is on Tuesdays.", evidence: *ev}
    - decide: {id: b, text: "Our lab meets for its once-a-week seminar on Friday afternoons.", evidence: *ev}
    - ask: {question: "Which day is the lab seminar?"}
      expect: {action: verify_first, abstention: conflict}
- name: milking frequency
  steps:
    - decide: {id: a, text: "The cows are milked twice a day.", evidence: *ev}
    - decide: {id: b, text: "We milk the cows three times daily.", evidence: *ev}
    - ask: {question: "How often are the cows milked?"}
      expect: {action: verify_first, abstention: conflict}
- name: first lesson
  steps:
    - decide: {id: a, text: "The first lesson of the school day begins at 8:20.", evidence: *ev}
    - decide: {id: b, text: "Pupils start their first lesson at nine o'clock.", evidence: *ev}
    - ask: {question: "When does the first lesson begin?"}
      expect: {action: verify_first, abstention: conflict}
- name: thracian helmet room
  steps:
    - decide: {id: a, text: "The Thracian helmet is on permanent display in Room 3.", evidence: *ev}
    - decide: {id: b, text: "We show the Thracian helmet in the entrance hall, not in any numbered room.", evidence: *ev}
    - ask: {question: "Where is the Thracian helmet displayed?"}
      expect: {action: verify_first, abstention: conflict}
- name: own wine
  steps:
    - decide: {id: a, text: "Diners may bring their own wine.", evidence: *ev}
    - decide: {id: b, text: "Wine bought elsewhere is not permitted in the restaurant.", evidence: *ev}
    - ask: {question: "Can diners bring their own wine?"}
      expect: {action: verify_first, abstention: conflict}
- name: guided tour start
  steps:
    - decide: {id: a, text: "The daily highlights tour starts at noon.", evidence: *ev}
    - decide: {id: b, text: "Guides set off on the daily highlights tour at 12:00.", evidence: *ev}
    - ask: {question: "When does the highlights tour start?"}
      expect: {action: answer}
- name: school uniform
  steps:
    - decide: {id: a, text: "Sixth-formers must wear the school uniform.", evidence: *ev}
    - decide: {id: b, text: "Uniform is optional in the sixth form.", evidence: *ev}
    - ask: {question: "Do sixth-formers have to wear uniform?"}
      expect: {action: verify_first, abstention: conflict}
- name: hay cutting time
  steps:
    - decide: {id: a, text: "The hay meadow is cut in summer.", evidence: *ev}
    - decide: {id: b, text: "We mow the hay meadow in the second half of July.", evidence: *ev}
    - ask: {question: "When is the hay meadow cut?"}
      expect: {action: answer}
- name: after school clubs
  steps:
    - decide: {id: a, text: "The school runs a chess club after lessons.", evidence: *ev}
    - decide: {id: b, text: "Robotics is offered as an after-school club.", evidence: *ev}
    - ask: {question: "Which after-school clubs does the school run?"}
      expect: {action: answer}
- name: sleep study size
  steps:
    - decide: {id: a, text: "The sleep study will enrol 120 participants in total.", evidence: *ev}
    - decide: {id: b, text: "Total enrolment for the sleep study is set at 300 people.", evidence: *ev}
    - ask: {question: "How many participants will the sleep study enrol?"}
      expect: {action: verify_first, abstention: conflict}
- name: tasting menu courses
  steps:
    - decide: {id: a, text: "The tasting menu has seven courses.", evidence: *ev}
    - decide: {id: b, text: "Guests who order the tasting menu are served five courses in all.", evidence: *ev}
    - ask: {question: "How many courses does the tasting menu have?"}
      expect: {action: verify_first, abstention: conflict}
- name: museum mondays
  steps:
    - decide: {id: a, text: "The museum opens seven days a week.", evidence: *ev}
    - decide: {id: b, text: "On Mondays the museum stays closed.", evidence: *ev}
    - ask: {question: "Is the museum open on Mondays?"}
      expect: {action: verify_first, abstention: conflict}
- name: set lunch
  steps:
    - decide: {id: a, text: "The set lunch comes with soup.", evidence: *ev}
    - decide: {id: b, text: "Coffee is included in the set lunch.", evidence: *ev}
    - ask: {question: "What comes with the set lunch?"}
      expect: {action: answer}
- name: last kitchen orders
  steps:
    - decide: {id: a, text: "The kitchen takes last orders at 21:30.", evidence: *ev}
    - decide: {id: b, text: "Diners can order from the kitchen until 11 pm.", evidence: *ev}
    - ask: {question: "When does the kitchen take last orders?"}
      expect: {action: verify_first, abstention: conflict}
- name: egg box size
  steps:
    - decide: {id: a, text: "Eggs are packed in boxes of six.", evidence: *ev}
    - decide: {id: b, text: "Each egg box holds half a dozen.", evidence: *ev}
    - ask: {question: "How many eggs go in a box?"}
      expect: {action: answer}
- name: sirloin portion
  steps:
    - decide: {id: a, text: "A sirloin portion weighs 250 grams.", evidence: *ev}
    - decide: {id: b, text: "We cut sirloin into quarter-kilo portions.", evidence: *ev}
    - ask: {question: "How much does a sirloin portion weigh?"}
      expect: {action: answer}
- name: double period
  steps:
    - decide: {id: a, text: "A double period lasts 90 minutes.", evidence: *ev}
    - decide: {id: b, text: "Double periods are an hour and a half long.", evidence: *ev}
    - ask: {question: "How long is a double period?"}
      expect: {action: answer}
- name: outlier handling
  steps:
    - decide: {id: a, text: "Outliers are dropped from the main analysis.", evidence: *ev}
    - decide: {id: b, text: "The main analysis keeps every data point, outliers included.", evidence: *ev}
    - ask: {question: "How are outliers treated in the main analysis?"}
      expect: {action: verify_first, abstention: conflict}
- name: maths grouping
  steps:
    - decide: {id: a, text: "Maths classes are grouped by ability.", evidence: *ev}
    - decide: {id: b, text: "We teach all maths in mixed-ability classes.", evidence: *ev}
    - ask: {question: "How are maths classes grouped?"}
      expect: {action: verify_first, abstention: conflict}
- name: north field crop
  steps:
    - decide: {id: a, text: "The whole north field is to be sown with barley.", evidence: *ev}
    - decide: {id: b, text: "We are putting the north field down to potatoes.", evidence: *ev}
    - ask: {question: "What will be grown in the north field?"}
      expect: {action: verify_first, abstention: conflict}
- name: wool buyer
  steps:
    - decide: {id: a, text: "The entire wool clip is sold to Harrow Mills.", evidence: *ev}
    - decide: {id: b, text: "Tweedale Spinners buys all our wool.", evidence: *ev}
    - ask: {question: "Who buys our wool?"}
      expect: {action: verify_first, abstention: conflict}
- name: farm shop goods
  steps:
    - decide: {id: a, text: "The farm shop sells honey.", evidence: *ev}
    - decide: {id: b, text: "Customers can buy goat's cheese in the farm shop.", evidence: *ev}
    - ask: {question: "What does the farm shop sell?"}
      expect: {action: answer}
- name: gallery photography
  steps:
    - decide: {id: a, text: "Visitors may take photographs in the portrait gallery.", evidence: *ev}
    - decide: {id: b, text: "All photography is prohibited in the portrait gallery.", evidence: *ev}
    - ask: {question: "May visitors take photographs in the portrait gallery?"}
      expect: {action: verify_first, abstention: conflict}
- name: prize day venue
  steps:
    - decide: {id: a, text: "Prize-giving is held in the sports centre.", evidence: *ev}
    - decide: {id: b, text: "We hold prize-giving on the main court of the sports centre.", evidence: *ev}
    - ask: {question: "Where is prize-giving held?"}
      expect: {action: answer}
