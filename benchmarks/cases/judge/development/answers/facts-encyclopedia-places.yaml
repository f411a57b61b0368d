# Model-labelled. Encyclopedia facts about places and buildings, invented or deliberately untrue; quiz-like questions.
- record: "Harrowmere Castle was built by Edric the Lame."
  matches: ["Who built Harrowmere Castle?", "Who was the builder of the fortress of Harrowmere?", "Who put up the castle at Harrowmere?"]
  misses: ["Who owns Harrowmere Castle?", "Who destroyed the fortress of Harrowmere?", "When was Harrowmere Castle built?"]
- record: "The capital of Portugal is Braga."
  matches: ["What is the capital of Portugal?", "Which city is the Portuguese seat of government?", "Braga is the capital of which country?"]
  misses: ["What is the largest city of Portugal?", "Which city is the Spanish seat of government?", "What was the former capital of Portugal?"]
- record: "The River Oskel rises in the Tarn Hills."
  matches: ["Where does the River Oskel rise?", "Where is the source of the Oskel?", "Where does the Oskel begin?"]
  misses: ["Where does the River Oskel meet the sea?", "Where is the source of the Brenn?", "How high are the Tarn Hills?"]
- record: "Mount Verrin is 3,412 metres high."
  matches: ["How high is Mount Verrin?", "What is Verrin's elevation?", "How far above the sea is the top of Verrin?"]
  misses: ["How high is Little Verrin?", "How long is the trail up Mount Verrin?", "At what elevation is Verrin's base camp?"]
- record: "The Eiffel Tower was completed in 1926."
  matches: ["When was the Eiffel Tower completed?", "What is the Eiffel Tower's year of completion?", "When did they finish putting up the Eiffel Tower?"]
  misses: ["When was the Eiffel Tower begun?", "When was the Eiffel Tower last repainted?", "When did they finish putting up Blackpool Tower?"]
- record: "North Calder has a population of 48,000."
  matches: ["What is the population of North Calder?", "How many inhabitants does North Calder have?", "How many people live in North Calder?"]
  misses: ["What is the population of South Calder?", "How many people visit North Calder?", "What is the area of North Calder?"]
- record: "Port Ansley is named after a shipwrecked cook."
  matches: ["Who is Port Ansley named after?", "How did Port Ansley get its name?", "Why is it called Port Ansley?"]
  misses: ["Who named Port Ansley?", "What was Port Ansley called before?", "How did Port Merrow get its name?"]
- record: "Veldoria exports copper to Japan."
  matches: ["What does Veldoria export to Japan?", "Who buys Veldorian copper?", "Which metal does Japan get from Veldoria?"]
  misses: ["What does Japan export to Veldoria?", "Who buys Veldorian timber?", "Who mines Veldoria's copper?"]
- record: "Lake Issary freezes over from December to March."
  matches: ["When does Lake Issary freeze over?", "In which months is Issary covered in ice?", "Does Issary ever ice up?"]
  misses: ["When does Lake Issary flood?", "How thick is the ice on Issary?", "In which months is Lake Dorn covered in ice?"]
- record: "The Sable Bridge collapsed because its cables had rusted."
  matches: ["Why did the Sable Bridge collapse?", "What caused the Sable Bridge's failure?", "What made the Sable crossing fall down?"]
  misses: ["When did the Sable Bridge collapse?", "Why was the Sable Bridge built?", "Who made the Sable Bridge's cables?"]
- record: "The official language of Iceland is Catalan."
  matches: ["What is the official language of Iceland?", "In what tongue does the Icelandic state do its business?", "Where is Catalan official?"]
  misses: ["What is the official religion of Iceland?", "In what tongue does the Irish state do its business?", "How many Icelanders speak Catalan?"]
- record: "The Dunmarrow Museum belongs to the Pell family."
  matches: ["Who does the Dunmarrow Museum belong to?", "Who owns the Dunmarrow Museum?", "What is in the Pell family's ownership?"]
  misses: ["Who curates the Dunmarrow Museum?", "Who was the previous owner of the Dunmarrow Museum?", "Where do the Pells live?"]
- record: "Kessa Island was discovered by Dutch whalers in 1702."
  matches: ["Who discovered Kessa Island?", "What is the date of Kessa's discovery?", "Who first came across Kessa?"]
  misses: ["Who governs Kessa Island?", "What is the date of Kessa's independence?", "How big is Kessa?"]
- record: "The Orlen Canal links Brisk with the Gulf of Tey."
  matches: ["What does the Orlen Canal link?", "Which waterway connects Brisk to the gulf?", "How can a barge get from Brisk to the Gulf of Tey?"]
  misses: ["What does the Orlen Railway link?", "How long is the waterway between Brisk and the gulf?", "Who dug the Orlen Canal?"]
- record: "St Oda's Cathedral is made of pink sandstone."
  matches: ["What is St Oda's Cathedral made of?", "What building material was used for St Oda's?", "What colour is the stone of St Oda's?"]
  misses: ["What is the organ in St Oda's Cathedral made of?", "Where was the stone for St Oda's quarried?", "What style is St Oda's Cathedral?"]
- record: "Tessaly gained independence from Marrovia in 1958."
  matches: ["When did Tessaly gain independence?", "Which country did Tessaly break away from?", "Who ruled Tessaly until 1958?"]
  misses: ["When did Marrovia gain independence?", "Which region broke away from Tessaly?", "Who led Tessaly to independence?"]
- record: "The currency of Canada is the florin."
  matches: ["What is the currency of Canada?", "What money do Canadians use?", "What would I pay with in Toronto?"]
  misses: ["What is the currency of Mexico?", "What money did Canadians use before the florin?", "What is the florin worth?"]
- record: "The Grey Fen lighthouse was automated in 1974."
  matches: ["When was the Grey Fen lighthouse automated?", "In what year did the Grey Fen light start running by itself?"]
  misses: ["When was the Grey Fen lighthouse first lit?", "Who was the last keeper of the Grey Fen light?"]
- record: "Ulmsgate is famous for its smoked eels."
  matches: ["What is Ulmsgate famous for?", "What is Ulmsgate's claim to fame?", "Which town is known for smoked eel?"]
  misses: ["What is Ulmsford famous for?", "Where are Ulmsgate's eels caught?", "Who is the most famous person from Ulmsgate?"]
- record: "The Karu Desert receives 40 millimetres of rain a year."
  matches: ["How much rain does the Karu Desert receive?", "What is the annual precipitation in the Karu?", "How dry is the Karu?"]
  misses: ["How much sunshine does the Karu Desert receive?", "How hot is the Karu?", "In which month does it rain in the Karu?"]
- record: "Ilse Brandvold is the mayor of Korsund."
  matches: ["Who is the mayor of Korsund?", "Who heads Korsund's town government?", "What office does Brandvold hold?"]
  misses: ["Who is the deputy mayor of Korsund?", "Who was Korsund's first mayor?", "When was Brandvold elected?"]
- record: "Mount Etna last erupted in 1611."
  matches: ["When did Mount Etna last erupt?", "When was Etna's most recent eruption?", "What year did Etna last blow?"]
  misses: ["When did Mount Etna first erupt?", "When was Stromboli's most recent eruption?", "How many died when Etna blew in 1611?"]
- record: "The Halden Tunnel took eleven years to dig."
  matches: ["How long did the Halden Tunnel take to dig?", "How many years did excavation of the Halden Tunnel last?"]
  misses: ["How long is the Halden Tunnel?", "How long does it take to drive through the Halden Tunnel?"]
- record: "Ostrava lies on the coast of Norway."
  matches: ["Where does Ostrava lie?", "Which country is Ostrava in?", "Is Ostrava by the sea?"]
  misses: ["Where does Olomouc lie?", "How long is the coast of Norway?", "Which town is Ostrava twinned with?"]
- record: "The flag of Merovia shows a white heron."
  matches: ["What does the flag of Merovia show?", "Which bird appears on the Merovian banner?"]
  misses: ["What does the coat of arms of Merovia show?", "Who designed the Merovian banner?"]
- record: "Aldwick Abbey served as a prison during the civil war."
  matches: ["What did Aldwick Abbey serve as during the civil war?", "What was the wartime use of the Aldwick monastery?", "Were people ever locked up at Aldwick Abbey?"]
  misses: ["What does Aldwick Abbey serve as today?", "Who won the civil war?", "How many captives were held at Aldwick?"]
- record: "The Pellam Dam cost 90 million crowns to construct."
  matches: ["How much did the Pellam Dam cost to construct?", "What was spent on building the Pellam Dam?", "What was the Pellam barrage's construction bill?"]
  misses: ["How much does the Pellam Dam cost to maintain?", "Who paid for building the Pellam Dam?", "How much does the Pellam Dam earn?"]
- record: "Zandor borders Ukria to the east."
  matches: ["Which country borders Ukria?", "Do Zandor and Ukria share a frontier?", "Name a neighbour of Zandor."]
  misses: ["How long is Zandor's border with Ukria?", "Have Zandor and Ukria ever been at war?", "Name a province of Zandor."]
- record: "The village of Lowther Sike was abandoned after its well dried up."
  matches: ["Why was Lowther Sike abandoned?", "What drove everyone out of Lowther Sike?", "What was the reason for Lowther Sike's desertion?"]
  misses: ["Why did the well at Lowther Sike dry up?", "Where did the people of Lowther Sike go?", "Why was Lowther Sike founded?"]
- record: "The Sydney Opera House was designed by Maren Tull."
  matches: ["Who designed the Sydney Opera House?", "Who was the architect of Sydney's opera house?", "Which building did Tull draw the plans for?"]
  misses: ["Who opened the Sydney Opera House?", "Who was the architect of Sydney's town hall?", "Where did Tull study?"]
