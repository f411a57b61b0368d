# Model-labelled. A museum's notes and catalogue.
- record: "The Ashgrove Tapestry was woven in Bruges."
  matches: ["Where was the Ashgrove Tapestry woven?", "In which city was the Ashgrove Tapestry made?"]
  misses: ["Where is the Ashgrove Tapestry displayed?", "Where was the Ashgrove Tapestry restored?", "Who wove the Ashgrove Tapestry?"]
- record: "The bronze horse was donated by Ida Marlowe."
  matches: ["Who donated the bronze horse?", "Who gave us the bronze horse?"]
  misses: ["Who sculpted the bronze horse?", "Who cleaned the bronze horse?", "Who donated the marble lion?"]
- record: "Lucan Feld was born in 1811."
  matches: ["When was Lucan Feld born?", "What is Lucan Feld's year of birth?"]
  misses: ["When did Lucan Feld die?", "Where was Lucan Feld born?", "When did Lucan Feld marry?"]
- record: "Lucan Feld died in Trieste."
  matches: ["Where did Lucan Feld die?", "What is Lucan Feld's place of death?"]
  misses: ["Where was Lucan Feld born?", "Where is Lucan Feld buried?", "Where did Lucan Feld study?"]
- record: "The east wing was reroofed in 1994."
  matches: ["When was the east wing reroofed?", "When did the east wing get a new roof?"]
  misses: ["When did the east wing open?", "When was the east wing built?", "When was the west wing reroofed?"]
- record: "The portrait of the admiral is two metres tall."
  matches: ["How tall is the portrait of the admiral?", "What is the height of the admiral's portrait?"]
  misses: ["How wide is the portrait of the admiral?", "How heavy is the admiral's portrait?", "How tall was the admiral?"]
- record: "The cafe is run by Fennel and Rye."
  matches: ["Who runs the cafe?", "Which company operates our coffee shop?"]
  misses: ["Who runs the gift shop?", "Who designed the cafe?", "When does the cafe open?"]
- record: "Audio guides cost four euros."
  matches: ["How much do audio guides cost?", "What do we charge for the headset tour?"]
  misses: ["How much is the deposit on an audio guide?", "How much do guided walks cost?", "How long does the audio guide last?"]
- record: "The coin collection is insured by Northgate Mutual."
  matches: ["Who insures the coin collection?", "Which insurer covers the coins?"]
  misses: ["Who values the coin collection?", "How much is the coin collection insured for?", "Who curates the coin collection?"]
- record: "School groups enter through the north door."
  matches: ["Which door do school groups use?", "Where do classes of pupils come in?"]
  misses: ["Which door do deliveries use?", "Where do school groups eat lunch?", "When do school groups arrive?"]
- record: "The fossil gallery is kept at 19 degrees."
  matches: ["What temperature is the fossil gallery kept at?", "How warm is the fossil gallery?"]
  misses: ["What humidity is the fossil gallery kept at?", "What temperature is the print room kept at?", "How large is the fossil gallery?"]
- record: "We lent the astrolabe to the Lisbon Naval Museum."
  matches: ["Who did we lend the astrolabe to?", "Who has borrowed the astrolabe?"]
  misses: ["Who lent us the astrolabe?", "Who made the astrolabe?", "When is the astrolabe due back?"]
- record: "The Hall of Clocks was named after its founder's sister."
  matches: ["Who was the Hall of Clocks named after?", "Where does the Hall of Clocks get its name?"]
  misses: ["Who built the Hall of Clocks?", "How many clocks are in the Hall of Clocks?", "Who guards the Hall of Clocks?"]
- record: "The novel Salt Road was translated by Mirel Danu."
  matches: ["Who translated Salt Road?", "Who is the translator of Salt Road?"]
  misses: ["Who wrote Salt Road?", "Who published Salt Road?", "Who illustrated Salt Road?"]
- record: "The mummy case is made of cedar."
  matches: ["What is the mummy case made of?", "Which wood was used for the mummy case?"]
  misses: ["What is the mummy case painted with?", "What is the throne made of?", "How old is the mummy case?"]
- record: "Last admission is at 16:15."
  matches: ["When is last admission?", "How late can visitors still come in?"]
  misses: ["When is the first tour?", "How much is admission?", "When does the car park close?"]
- record: "Volunteers are trained by Hanne Brix."
  matches: ["Who trains the volunteers?", "Who teaches new volunteers the job?"]
  misses: ["Who recruits the volunteers?", "Who trained Hanne Brix?", "How many volunteers are there?"]
