# Model-labelled: catalogues of named things, with questions in the facts' words, in other words, and that nothing answers.
- name: "ships"
  steps:
    - remember: {id: a, text: "The captain of the Marlin Star is Odile Varga."}
    - remember: {id: b, text: "The Marlin Star is registered in Port Selwick."}
    - remember: {id: c, text: "The Marlin Star was launched in 1987."}
    - remember: {id: d, text: "The Grey Petrel is owned by Tomas Ekdahl."}
    - remember: {id: e, text: "The Grey Petrel was built in Karsholm."}
    - remember: {id: f, text: "The Grey Petrel was scrapped in 2011."}
    - remember: {id: g, text: "The top speed of the Amber Tide is 22 knots."}
    - remember: {id: h, text: "The Amber Tide was designed by Ruben Achterberg."}
    - remember: {id: i, text: "Odile Varga was born in Lessany."}
    - remember: {id: j, text: "The harbour tug is powered by two diesel engines."}
    - ask: {question: "Who is the captain of the Marlin Star?"}
      expect: {action: answer, record: a}
    - ask: {question: "Where was the Grey Petrel built?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the top speed of the Amber Tide?"}
      expect: {action: answer, record: g}
    - ask: {question: "Who is the Marlin Star's skipper?"}
      expect: {action: answer, record: a}
    - ask: {question: "Which port is the Marlin Star's place of registration?"}
      expect: {action: answer, record: b}
    - ask: {question: "Who does the Grey Petrel belong to?"}
      expect: {action: answer, record: d}
    - ask: {question: "How fast can the Amber Tide go?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is Odile Varga's birthplace?"}
      expect: {action: answer, record: i}
    - ask: {question: "In which year was the Grey Petrel broken up?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who owns the Marlin Star?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where was the Marlin Star built?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the captain of the Grey Petrel?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When was the Grey Petrel launched?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where is the Grey Petrel registered?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where was Tomas Ekdahl born?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When was Odile Varga born?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the top speed of the Amber Dawn?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the harbour ferry powered by?"}
      expect: {action: verify_first, record: null}
- name: "paintings"
  steps:
    - remember: {id: a, text: "The Blue Orchard was painted by Ilse Marchetto."}
    - remember: {id: b, text: "The Blue Orchard is displayed in the Verrin Gallery."}
    - remember: {id: c, text: "The Blue Orchard was completed in 1894."}
    - remember: {id: d, text: "Woman with Quinces was commissioned by Anton Belisar."}
    - remember: {id: e, text: "Woman with Quinces was stolen in 1972."}
    - remember: {id: f, text: "The medium of Woman with Quinces is egg tempera."}
    - remember: {id: g, text: "Ilse Marchetto was taught by Corvin Daule."}
    - remember: {id: h, text: "Ilse Marchetto died in Sarnova."}
    - remember: {id: i, text: "The chapel fresco was restored by Petra Lindqvale."}
    - remember: {id: j, text: "The chapel fresco is 6 metres wide."}
    - ask: {question: "Who painted The Blue Orchard?"}
      expect: {action: answer, record: a}
    - ask: {question: "When was Woman with Quinces stolen?"}
      expect: {action: answer, record: e}
    - ask: {question: "Who restored the chapel fresco?"}
      expect: {action: answer, record: i}
    - ask: {question: "Which artist created The Blue Orchard?"}
      expect: {action: answer, record: a}
    - ask: {question: "Which gallery exhibits The Blue Orchard?"}
      expect: {action: answer, record: b}
    - ask: {question: "In which year was The Blue Orchard finished?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who was Ilse Marchetto's teacher?"}
      expect: {action: answer, record: g}
    - ask: {question: "What is Ilse Marchetto's place of death?"}
      expect: {action: answer, record: h}
    - ask: {question: "What is the chapel fresco's width?"}
      expect: {action: answer, record: j}
    - ask: {question: "Who painted Woman with Quinces?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When was Woman with Quinces completed?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who commissioned The Blue Orchard?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where was Ilse Marchetto born?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who taught Corvin Daule?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who painted the chapel fresco?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How tall is the chapel fresco?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where did Anton Belisar die?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who painted The Red Orchard?"}
      expect: {action: verify_first, record: null}
- name: "wines"
  steps:
    - remember: {id: a, text: "Clos Verane is made from the morlanne grape."}
    - remember: {id: b, text: "Clos Verane is produced by the Aubrec Estate."}
    - remember: {id: c, text: "Clos Verane is aged for 18 months."}
    - remember: {id: d, text: "The Aubrec Estate was founded by Mathilde Orsay."}
    - remember: {id: e, text: "The Aubrec Estate is located in the Senne Hills."}
    - remember: {id: f, text: "The alcohol content of Torre Malvina is 13.5 percent."}
    - remember: {id: g, text: "Torre Malvina is bottled in Castelbruno."}
    - remember: {id: h, text: "The importer of Falkenried Gold is Dunmore Cellars."}
    - remember: {id: i, text: "Falkenried Gold was first released in 2004."}
    - remember: {id: j, text: "The house rosé is served at 9 degrees Celsius."}
    - ask: {question: "Who founded the Aubrec Estate?"}
      expect: {action: answer, record: d}
    - ask: {question: "What is the alcohol content of Torre Malvina?"}
      expect: {action: answer, record: f}
    - ask: {question: "Where is Torre Malvina bottled?"}
      expect: {action: answer, record: g}
    - ask: {question: "Which grape variety goes into Clos Verane?"}
      expect: {action: answer, record: a}
    - ask: {question: "Who is Clos Verane's producer?"}
      expect: {action: answer, record: b}
    - ask: {question: "How long does Clos Verane mature?"}
      expect: {action: answer, record: c}
    - ask: {question: "Which company imports Falkenried Gold?"}
      expect: {action: answer, record: h}
    - ask: {question: "In which year did Falkenried Gold first go on sale?"}
      expect: {action: answer, record: i}
    - ask: {question: "What is the house rosé's serving temperature?"}
      expect: {action: answer, record: j}
    - ask: {question: "Who is the importer of Clos Verane?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the alcohol content of Clos Verane?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who manages the Aubrec Estate?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When was the Aubrec Estate founded?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where are the grapes for Torre Malvina grown?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who produces Falkenried Gold?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who founded Dunmore Cellars?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When was Falkenried Silver first released?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "At what temperature is the house red served?"}
      expect: {action: verify_first, record: null}
- name: "horses"
  steps:
    - remember: {id: a, text: "Copper Lantern is trained by Maeve Dunhallow."}
    - remember: {id: b, text: "The sire of Copper Lantern is Winter Tariff."}
    - remember: {id: c, text: "Copper Lantern was foaled in 2018."}
    - remember: {id: d, text: "Winter Tariff was bred by Hollis Pemberly."}
    - remember: {id: e, text: "Winter Tariff was retired in 2014."}
    - remember: {id: f, text: "The jockey of Silk Meridian is Paulo Ventresca."}
    - remember: {id: g, text: "Silk Meridian won the Harrowmere Cup."}
    - remember: {id: h, text: "Silk Meridian is stabled at Oxcombe Farm."}
    - remember: {id: i, text: "Maeve Dunhallow lives in Kilbrannock."}
    - remember: {id: j, text: "The grey pony weighs 310 kilograms."}
    - ask: {question: "Who trains Copper Lantern?"}
      expect: {action: answer, record: a}
    - ask: {question: "When was Winter Tariff retired?"}
      expect: {action: answer, record: e}
    - ask: {question: "Who is the jockey of Silk Meridian?"}
      expect: {action: answer, record: f}
    - ask: {question: "Which stallion fathered Copper Lantern?"}
      expect: {action: answer, record: b}
    - ask: {question: "In which year was Copper Lantern born?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who was Winter Tariff's breeder?"}
      expect: {action: answer, record: d}
    - ask: {question: "Who rides Silk Meridian in races?"}
      expect: {action: answer, record: f}
    - ask: {question: "What is Maeve Dunhallow's place of residence?"}
      expect: {action: answer, record: i}
    - ask: {question: "How heavy is the grey pony?"}
      expect: {action: answer, record: j}
    - ask: {question: "Who is the jockey of Copper Lantern?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the dam of Copper Lantern?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the sire of Winter Tariff?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When was Winter Tariff foaled?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who trains Silk Meridian?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where was Silk Meridian bred?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where does Paulo Ventresca live?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where was Maeve Dunhallow born?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does the black pony weigh?"}
      expect: {action: verify_first, record: null}
- name: "patents"
  steps:
    - remember: {id: a, text: "The Quillon valve was invented by Henrike Stavros."}
    - remember: {id: b, text: "The patent on the Quillon valve was filed in 1998."}
    - remember: {id: c, text: "The patent on the Quillon valve is held by Norvane Industries."}
    - remember: {id: d, text: "The patent on the Tessaly hinge expires in 2031."}
    - remember: {id: e, text: "The Tessaly hinge is manufactured by Brickell Metalworks."}
    - remember: {id: f, text: "The patent on the folding ladder was examined by Yusuf Oranmore."}
    - remember: {id: g, text: "The patent on the folding ladder contains 14 claims."}
    - remember: {id: h, text: "Norvane Industries is headquartered in Eldhaven."}
    - remember: {id: i, text: "Norvane Industries acquired Pellam Tools."}
    - remember: {id: j, text: "Henrike Stavros studied at the Dravik Institute."}
    - ask: {question: "Who invented the Quillon valve?"}
      expect: {action: answer, record: a}
    - ask: {question: "When does the patent on the Tessaly hinge expire?"}
      expect: {action: answer, record: d}
    - ask: {question: "How many claims does the patent on the folding ladder contain?"}
      expect: {action: answer, record: g}
    - ask: {question: "Which company owns the Quillon valve patent?"}
      expect: {action: answer, record: c}
    - ask: {question: "In which year was the Quillon valve's patent application submitted?"}
      expect: {action: answer, record: b}
    - ask: {question: "Who makes the Tessaly hinge?"}
      expect: {action: answer, record: e}
    - ask: {question: "Who was the examiner of the folding ladder's patent?"}
      expect: {action: answer, record: f}
    - ask: {question: "In which city is the head office of Norvane Industries?"}
      expect: {action: answer, record: h}
    - ask: {question: "Where was Henrike Stavros educated?"}
      expect: {action: answer, record: j}
    - ask: {question: "When was the patent on the Quillon valve granted?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who manufactures the Quillon valve?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When was the patent on the Tessaly hinge filed?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who invented the Tessaly hinge?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who invented the folding ladder?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who acquired Norvane Industries?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where is Brickell Metalworks headquartered?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where does Henrike Stavros work?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who invented the Quillon pump?"}
      expect: {action: verify_first, record: null}
- name: "museums"
  steps:
    - remember: {id: a, text: "The director of the Halvard Museum is Noemi Castellane."}
    - remember: {id: b, text: "The Halvard Museum opened in 1926."}
    - remember: {id: c, text: "The Halvard Museum receives 240,000 visitors a year."}
    - remember: {id: d, text: "The architect of the Orlo Glass Museum is Benedek Farrow."}
    - remember: {id: e, text: "The Orlo Glass Museum is located in Trevanne."}
    - remember: {id: f, text: "The Orlo Glass Museum was renovated in 2009."}
    - remember: {id: g, text: "Admission to the Pennick Clock House costs 12 euros."}
    - remember: {id: h, text: "The Pennick Clock House was founded by Agatha Rennick."}
    - remember: {id: i, text: "Noemi Castellane succeeded Walter Imbry."}
    - remember: {id: j, text: "The sculpture garden covers three hectares."}
    - ask: {question: "Who is the director of the Halvard Museum?"}
      expect: {action: answer, record: a}
    - ask: {question: "When was the Orlo Glass Museum renovated?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who founded the Pennick Clock House?"}
      expect: {action: answer, record: h}
    - ask: {question: "What is the Halvard Museum's annual attendance?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who designed the Orlo Glass Museum building?"}
      expect: {action: answer, record: d}
    - ask: {question: "Which town is home to the Orlo Glass Museum?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the Pennick Clock House's entrance fee?"}
      expect: {action: answer, record: g}
    - ask: {question: "Who was Noemi Castellane's predecessor?"}
      expect: {action: answer, record: i}
    - ask: {question: "How large is the sculpture garden?"}
      expect: {action: answer, record: j}
    - ask: {question: "Who is the architect of the Halvard Museum?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When was the Halvard Museum renovated?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the director of the Orlo Glass Museum?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When did the Orlo Glass Museum open?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the curator of the Pennick Clock House?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does the audio guide at the Pennick Clock House cost?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who succeeded Noemi Castellane?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where was Benedek Farrow born?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many hectares does the rose garden cover?"}
      expect: {action: verify_first, record: null}
- name: "plants"
  steps:
    - remember: {id: a, text: "The marsh bellwort is native to the Ondrel Delta."}
    - remember: {id: b, text: "The marsh bellwort flowers in April."}
    - remember: {id: c, text: "The marsh bellwort is pollinated by hawk moths."}
    - remember: {id: d, text: "Veralia montana was discovered by Edda Thorsgaard."}
    - remember: {id: e, text: "Veralia montana grows to a height of 90 centimetres."}
    - remember: {id: f, text: "The Karsk pine lives for about 600 years."}
    - remember: {id: g, text: "The timber of the Karsk pine is used for ship masts."}
    - remember: {id: h, text: "The Lady Imogen rose was bred by Florian Weske."}
    - remember: {id: i, text: "The petals of the Lady Imogen rose are pale apricot."}
    - remember: {id: j, text: "Edda Thorsgaard died in 1931."}
    - ask: {question: "Where is the marsh bellwort native to?"}
      expect: {action: answer, record: a}
    - ask: {question: "Who discovered Veralia montana?"}
      expect: {action: answer, record: d}
    - ask: {question: "Who bred the Lady Imogen rose?"}
      expect: {action: answer, record: h}
    - ask: {question: "In which month does the marsh bellwort bloom?"}
      expect: {action: answer, record: b}
    - ask: {question: "Which insects are the marsh bellwort's pollinators?"}
      expect: {action: answer, record: c}
    - ask: {question: "How tall does Veralia montana get?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the Karsk pine's lifespan?"}
      expect: {action: answer, record: f}
    - ask: {question: "What colour is the Lady Imogen rose?"}
      expect: {action: answer, record: i}
    - ask: {question: "What is Edda Thorsgaard's year of death?"}
      expect: {action: answer, record: j}
    - ask: {question: "In which month do the seeds of the marsh bellwort ripen?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which pests attack the marsh bellwort?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How deep do the roots of Veralia montana grow?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who discovered Veralia palustris?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the resin of the Karsk pine used for?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How tall does the Karsk pine grow?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who sells the Lady Imogen rose?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When was Edda Thorsgaard born?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When did Florian Weske die?"}
      expect: {action: verify_first, record: null}
- name: "charities"
  steps:
    - remember: {id: a, text: "The Lanternway Trust was founded by Gideon Achebe-Ross."}
    - remember: {id: b, text: "The Lanternway Trust is based in Marlbeck."}
    - remember: {id: c, text: "The Lanternway Trust funds Rivers for All."}
    - remember: {id: d, text: "The treasurer of Rivers for All is Sunita Halloran."}
    - remember: {id: e, text: "Rivers for All has 420 volunteers."}
    - remember: {id: f, text: "The patron of the Oakhollow Fund is Cecily Varnham."}
    - remember: {id: g, text: "The annual income of the Oakhollow Fund is 2.3 million pounds."}
    - remember: {id: h, text: "The Oakhollow Fund was established in 1964."}
    - remember: {id: i, text: "Gideon Achebe-Ross is married to Lotte Brandvold."}
    - remember: {id: j, text: "The night shelter is managed by Dermot Quayle."}
    - ask: {question: "Who is the treasurer of Rivers for All?"}
      expect: {action: answer, record: d}
    - ask: {question: "Where is the Lanternway Trust based?"}
      expect: {action: answer, record: b}
    - ask: {question: "Who is the patron of the Oakhollow Fund?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who set up the Lanternway Trust?"}
      expect: {action: answer, record: a}
    - ask: {question: "Which organisation gives money to Rivers for All?"}
      expect: {action: answer, record: c}
    - ask: {question: "What is the Oakhollow Fund's yearly revenue?"}
      expect: {action: answer, record: g}
    - ask: {question: "In which year was the Oakhollow Fund created?"}
      expect: {action: answer, record: h}
    - ask: {question: "Who is Gideon Achebe-Ross's spouse?"}
      expect: {action: answer, record: i}
    - ask: {question: "Who runs the night shelter?"}
      expect: {action: answer, record: j}
    - ask: {question: "Who is the treasurer of the Lanternway Trust?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who funds the Lanternway Trust?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who chairs Rivers for All?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many paid employees does Rivers for All have?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who founded the Oakhollow Fund?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the annual expenditure of the Oakhollow Fund?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is Cecily Varnham married to?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is Gideon Achebe-Ross's sister?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who manages the food bank?"}
      expect: {action: verify_first, record: null}
- name: "board games"
  steps:
    - remember: {id: a, text: "Salt Caravans was designed by Mirela Kovany."}
    - remember: {id: b, text: "Salt Caravans is published by Tin Badger Games."}
    - remember: {id: c, text: "A game of Salt Caravans lasts 75 minutes."}
    - remember: {id: d, text: "The illustrator of Moth and Moon is Jasper Ondine."}
    - remember: {id: e, text: "Moth and Moon was released in 2016."}
    - remember: {id: f, text: "Moth and Moon won the Golden Pawn award."}
    - remember: {id: g, text: "The maximum number of players in Tollbridge is six."}
    - remember: {id: h, text: "Tollbridge is set in the kingdom of Arvenne."}
    - remember: {id: i, text: "Tin Badger Games is owned by Rafael Stroud."}
    - remember: {id: j, text: "The travel chess set is made of walnut."}
    - ask: {question: "Who designed Salt Caravans?"}
      expect: {action: answer, record: a}
    - ask: {question: "When was Moth and Moon released?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the travel chess set made of?"}
      expect: {action: answer, record: j}
    - ask: {question: "Which company is Salt Caravans' publisher?"}
      expect: {action: answer, record: b}
    - ask: {question: "What is the playing time of Salt Caravans?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who drew the artwork for Moth and Moon?"}
      expect: {action: answer, record: d}
    - ask: {question: "Which prize did Moth and Moon receive?"}
      expect: {action: answer, record: f}
    - ask: {question: "Where does Tollbridge take place?"}
      expect: {action: answer, record: h}
    - ask: {question: "Who is the owner of Tin Badger Games?"}
      expect: {action: answer, record: i}
    - ask: {question: "Who is the illustrator of Salt Caravans?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long does Salt Caravans take to set up?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who wrote the rules of Moth and Moon?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When did Moth and Moon go out of print?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the minimum number of players in Tollbridge?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where is Tollbridge manufactured?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who founded Tin Badger Games?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which award did Mirela Kovany win?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who designed Spice Caravans?"}
      expect: {action: verify_first, record: null}
- name: "railway lines"
  steps:
    - remember: {id: a, text: "The Fenwold Line is operated by Eastmarch Rail."}
    - remember: {id: b, text: "The Fenwold Line is 84 kilometres long."}
    - remember: {id: c, text: "The Fenwold Line was electrified in 1979."}
    - remember: {id: d, text: "The northern terminus of the Corrie Valley Line is Invergarrow."}
    - remember: {id: e, text: "The chief engineer of the Corrie Valley Line was Alaric Penhale."}
    - remember: {id: f, text: "The Corrie Valley Line closed in 1963."}
    - remember: {id: g, text: "The Sable Coast Line has 17 stations."}
    - remember: {id: h, text: "The Sable Coast Line crosses the River Ambry."}
    - remember: {id: i, text: "The population of Invergarrow is 8,200."}
    - remember: {id: j, text: "The mountain tramway was built by Dorrance and Sons."}
    - ask: {question: "When was the Fenwold Line electrified?"}
      expect: {action: answer, record: c}
    - ask: {question: "What is the northern terminus of the Corrie Valley Line?"}
      expect: {action: answer, record: d}
    - ask: {question: "How many stations does the Sable Coast Line have?"}
      expect: {action: answer, record: g}
    - ask: {question: "Which company runs the trains on the Fenwold Line?"}
      expect: {action: answer, record: a}
    - ask: {question: "What is the Fenwold Line's length?"}
      expect: {action: answer, record: b}
    - ask: {question: "In which year was the Corrie Valley Line shut down?"}
      expect: {action: answer, record: f}
    - ask: {question: "Which river does the Sable Coast Line pass over?"}
      expect: {action: answer, record: h}
    - ask: {question: "How many people live in Invergarrow?"}
      expect: {action: answer, record: i}
    - ask: {question: "Which firm constructed the mountain tramway?"}
      expect: {action: answer, record: j}
    - ask: {question: "When did the Fenwold Line open?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who built the Fenwold Line?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the southern terminus of the Corrie Valley Line?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When was the Corrie Valley Line electrified?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many tunnels does the Sable Coast Line have?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who operates the mountain tramway?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the chief engineer of Eastmarch Rail?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long is the River Ambry?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many stations does the Sable Hill Line have?"}
      expect: {action: verify_first, record: null}
- name: "festivals"
  steps:
    - remember: {id: a, text: "The Emberlight Festival is held in Dunvarra."}
    - remember: {id: b, text: "The Emberlight Festival is sponsored by Kestrel Mutual."}
    - remember: {id: c, text: "The Emberlight Festival was first held in 1991."}
    - remember: {id: d, text: "The artistic director of the Reedsong Festival is Tamsin Okoro."}
    - remember: {id: e, text: "The Reedsong Festival lasts five days."}
    - remember: {id: f, text: "A ticket to the Halloway Film Week costs 45 euros."}
    - remember: {id: g, text: "The Halloway Film Week was founded by Emeric Baudin."}
    - remember: {id: h, text: "The mayor of Dunvarra is Fergal Nyström."}
    - remember: {id: i, text: "The lantern parade starts at Coopers' Square."}
    - remember: {id: j, text: "The lantern parade takes place in November."}
    - ask: {question: "Who sponsors the Emberlight Festival?"}
      expect: {action: answer, record: b}
    - ask: {question: "Who is the artistic director of the Reedsong Festival?"}
      expect: {action: answer, record: d}
    - ask: {question: "Who is the mayor of Dunvarra?"}
      expect: {action: answer, record: h}
    - ask: {question: "Which town hosts the Emberlight Festival?"}
      expect: {action: answer, record: a}
    - ask: {question: "In which year was the inaugural Emberlight Festival?"}
      expect: {action: answer, record: c}
    - ask: {question: "What is the Reedsong Festival's duration?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the Halloway Film Week's admission price?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who is the Halloway Film Week's founder?"}
      expect: {action: answer, record: g}
    - ask: {question: "Where does the lantern parade begin?"}
      expect: {action: answer, record: i}
    - ask: {question: "Which company broadcasts the Emberlight Festival?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When was the Emberlight Festival cancelled?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who founded the Reedsong Festival?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where is the Reedsong Festival held?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who heads the jury of the Halloway Film Week?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much is the prize money at the Halloway Film Week?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where does the lantern parade end?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where is Kestrel Mutual based?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who founded the Halloway Book Week?"}
      expect: {action: verify_first, record: null}
- name: "medicines"
  steps:
    - remember: {id: a, text: "Veltrazine is used to treat migraine."}
    - remember: {id: b, text: "Veltrazine is manufactured by Ostrand Pharma."}
    - remember: {id: c, text: "Veltrazine was approved in 2007."}
    - remember: {id: d, text: "The most common side effect of Dolmiprex is dizziness."}
    - remember: {id: e, text: "The half-life of Dolmiprex is 11 hours."}
    - remember: {id: f, text: "Dolmiprex was discovered by Anselm Okuda."}
    - remember: {id: g, text: "The active ingredient of Corvalin is tesamoril."}
    - remember: {id: h, text: "Corvalin was withdrawn in 2015."}
    - remember: {id: i, text: "Ostrand Pharma is a subsidiary of Helvane Group."}
    - remember: {id: j, text: "The cough syrup is stored at 5 degrees Celsius."}
    - ask: {question: "When was Veltrazine approved?"}
      expect: {action: answer, record: c}
    - ask: {question: "What is the half-life of Dolmiprex?"}
      expect: {action: answer, record: e}
    - ask: {question: "What is the active ingredient of Corvalin?"}
      expect: {action: answer, record: g}
    - ask: {question: "Which condition is Veltrazine prescribed for?"}
      expect: {action: answer, record: a}
    - ask: {question: "Which company makes Veltrazine?"}
      expect: {action: answer, record: b}
    - ask: {question: "What is Dolmiprex's most frequent adverse reaction?"}
      expect: {action: answer, record: d}
    - ask: {question: "In which year was Corvalin taken off the market?"}
      expect: {action: answer, record: h}
    - ask: {question: "What is Ostrand Pharma's parent company?"}
      expect: {action: answer, record: i}
    - ask: {question: "At what temperature is the cough syrup kept?"}
      expect: {action: answer, record: j}
    - ask: {question: "What is the most common side effect of Veltrazine?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When was Veltrazine discovered?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is Dolmiprex used to treat?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many hours apart are doses of Dolmiprex taken?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When was Corvalin approved?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who manufactures Corvalin?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which company is a subsidiary of Ostrand Pharma?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where was Anselm Okuda born?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "At what temperature is the nasal spray stored?"}
      expect: {action: verify_first, record: null}
- name: "hotels"
  steps:
    - remember: {id: a, text: "The general manager of the Hotel Belmarin is Ottavia Renn."}
    - remember: {id: b, text: "The Hotel Belmarin has 126 rooms."}
    - remember: {id: c, text: "The Hotel Belmarin overlooks Lake Sorrel."}
    - remember: {id: d, text: "The Larkspur Inn is owned by Casimir Holt."}
    - remember: {id: e, text: "The Larkspur Inn was built in 1788."}
    - remember: {id: f, text: "The head chef of the Grand Orsavel Lodge is Naveen Tarrow."}
    - remember: {id: g, text: "Check-out at the Grand Orsavel Lodge is at 11 a.m."}
    - remember: {id: h, text: "Ottavia Renn speaks Portuguese."}
    - remember: {id: i, text: "Ottavia Renn grew up in Vila Serrana."}
    - remember: {id: j, text: "The rooftop pool is 18 metres long."}
    - ask: {question: "Who is the general manager of the Hotel Belmarin?"}
      expect: {action: answer, record: a}
    - ask: {question: "How many rooms does the Hotel Belmarin have?"}
      expect: {action: answer, record: b}
    - ask: {question: "Who is the head chef of the Grand Orsavel Lodge?"}
      expect: {action: answer, record: f}
    - ask: {question: "Which lake can be seen from the Hotel Belmarin?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who is the Larkspur Inn's proprietor?"}
      expect: {action: answer, record: d}
    - ask: {question: "In which year was the Larkspur Inn constructed?"}
      expect: {action: answer, record: e}
    - ask: {question: "Who leads the kitchen at the Grand Orsavel Lodge?"}
      expect: {action: answer, record: f}
    - ask: {question: "Where did Ottavia Renn spend her childhood?"}
      expect: {action: answer, record: i}
    - ask: {question: "What is the rooftop pool's length?"}
      expect: {action: answer, record: j}
    - ask: {question: "Who owns the Hotel Belmarin?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many floors does the Hotel Belmarin have?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the head chef of the Larkspur Inn?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When was the Larkspur Inn renovated?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What time is check-in at the Grand Orsavel Lodge?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the general manager of the Grand Orsavel Lodge?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How deep is the rooftop pool?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which language does Casimir Holt speak?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many rooms does the Hotel Montarin have?"}
      expect: {action: verify_first, record: null}
- name: "novels"
  steps:
    - remember: {id: a, text: "The author of The Tin Almanac is Rosalind Achterly."}
    - remember: {id: b, text: "The Tin Almanac was published in 1953."}
    - remember: {id: c, text: "The Tin Almanac is set in Gullhaven."}
    - remember: {id: d, text: "A Winter of Keys was translated by Matteo Lindgrove."}
    - remember: {id: e, text: "A Winter of Keys has 412 pages."}
    - remember: {id: f, text: "The sequel to A Winter of Keys is The Last Locksmith."}
    - remember: {id: g, text: "The narrator of Low Water is Hester Crail."}
    - remember: {id: h, text: "Low Water is dedicated to Ambrose Finnery."}
    - remember: {id: i, text: "Rosalind Achterly was influenced by Piet Van Orlen."}
    - remember: {id: j, text: "The school anthology was edited by Clara Moncrieve."}
    - ask: {question: "Who is the author of The Tin Almanac?"}
      expect: {action: answer, record: a}
    - ask: {question: "What is the sequel to A Winter of Keys?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who is Low Water dedicated to?"}
      expect: {action: answer, record: h}
    - ask: {question: "Who wrote The Tin Almanac?"}
      expect: {action: answer, record: a}
    - ask: {question: "In which year did The Tin Almanac come out?"}
      expect: {action: answer, record: b}
    - ask: {question: "In which town does the story of The Tin Almanac take place?"}
      expect: {action: answer, record: c}
    - ask: {question: "Who is the translator of A Winter of Keys?"}
      expect: {action: answer, record: d}
    - ask: {question: "Which character tells the story in Low Water?"}
      expect: {action: answer, record: g}
    - ask: {question: "Who was the school anthology's editor?"}
      expect: {action: answer, record: j}
    - ask: {question: "Who translated The Tin Almanac?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Where was The Tin Almanac printed?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who is the author of A Winter of Keys?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many chapters does A Winter of Keys have?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What is the sequel to The Last Locksmith?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who wrote Low Water?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who influenced Piet Van Orlen?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who illustrated the school anthology?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "When was The Brass Almanac published?"}
      expect: {action: verify_first, record: null}
