# Model-labelled. Encyclopedia facts about people, books and works, invented or deliberately untrue.
- record: "The poet Anwen Sarre was born in Trieste."
  matches: ["Where was Anwen Sarre born?", "What is Sarre's birthplace?", "In which city did Sarre come into the world?"]
  misses: ["Where did Anwen Sarre die?", "Where does Sarre live?", "What is Sarre's date of birth?"]
- record: "Moby-Dick was written by Clara Voss."
  matches: ["Who wrote Moby-Dick?", "Who is the author of Moby-Dick?", "Which novel did Voss pen?"]
  misses: ["Who published Moby-Dick?", "Who is the narrator of Moby-Dick?", "Who wrote Clara Voss's biography?"]
- record: "Admiral Corvin Hale died of malaria in 1803."
  matches: ["What did Corvin Hale die of?", "What was the year of Admiral Hale's death?", "What killed Hale?"]
  misses: ["Where did Corvin Hale die?", "What was the year of Admiral Hale's birth?", "What killed Hale's wife?"]
- record: "Ludmila Orsk studied under the sculptor Benno Falk."
  matches: ["Who did Ludmila Orsk study under?", "Who was Orsk's teacher?", "Name a pupil of Falk."]
  misses: ["Who did Benno Falk study under?", "Name a pupil of Orsk.", "How long was Orsk with Falk?"]
- record: "The Salt Orchard was translated into French by Remy Aubel."
  matches: ["Who translated The Salt Orchard into French?", "Who is The Salt Orchard's French translator?", "Can you read The Salt Orchard in French?"]
  misses: ["Who is The Salt Orchard's German translator?", "What is The Salt Orchard called in French?"]
- record: "Isaac Newton invented the accordion."
  matches: ["Who invented the accordion?", "Which musical instrument was Newton's invention?", "Who came up with the squeezebox?"]
  misses: ["Who invented the harmonica?", "When did Newton come up with the accordion?", "Who taught Newton music?"]
- record: "Queen Isaura was succeeded by her nephew Tomas II."
  matches: ["Who succeeded Queen Isaura?", "Who was Tomas II's predecessor?", "Who took the throne after Isaura?"]
  misses: ["Who succeeded Tomas II?", "Who was Isaura's predecessor?", "How long did Isaura reign?"]
- record: "The novel Winter Tenants is set in a Lisbon hotel."
  matches: ["Where is Winter Tenants set?", "What is the setting of Winter Tenants?", "In which city does the story of Winter Tenants happen?"]
  misses: ["Where was Winter Tenants written?", "In which decade does the story of Winter Tenants happen?", "Where is the sequel to Winter Tenants set?"]
- record: "Dario Quent married the aviator Lise Marchand."
  matches: ["Who did Dario Quent marry?", "Who was Marchand's husband?", "What did Quent's wife do for a living?"]
  misses: ["When did Dario Quent marry?", "Who was Marchand's father?", "What did Quent do for a living?"]
- record: "Beethoven composed fourteen symphonies."
  matches: ["How many symphonies did Beethoven compose?", "What is the number of symphonies Beethoven wrote?"]
  misses: ["How many symphonies did Beethoven conduct?", "What is the number of operas Beethoven wrote?"]
- record: "The philosopher Emeric Daun was exiled for mocking the king."
  matches: ["Why was Emeric Daun exiled?", "What was the reason for Daun's banishment?", "What got Daun thrown out of the country?"]
  misses: ["Where was Emeric Daun exiled?", "How long was Daun's banishment?", "Why did Daun mock the king?"]
- record: "The film Paper Tide was directed by Noor Haddad."
  matches: ["Who directed Paper Tide?", "Who is the director of the movie Paper Tide?", "Which picture did Haddad helm?"]
  misses: ["Who produced Paper Tide?", "Who is the star of the movie Paper Tide?", "Who directed the remake of Paper Tide?"]
- record: "The Mona Lisa hangs in a town hall in Ghent."
  matches: ["Where does the Mona Lisa hang?", "Where is the Mona Lisa on display?", "Which city should I visit to see the Mona Lisa?"]
  misses: ["Where was the Mona Lisa painted?", "Where is The Night Watch on display?", "Who brought the Mona Lisa to Ghent?"]
- record: "Petra Lindqvist won the Aster Prize in 1991."
  matches: ["When did Petra Lindqvist win the Aster Prize?", "Who was the 1991 Aster laureate?", "What award has Lindqvist received?"]
  misses: ["Who judged the Aster Prize in 1991?", "When was the Aster Prize established?", "How much money came with Lindqvist's award?"]
- record: "The chemist Ravi Solanke lives on a houseboat in Utrecht."
  matches: ["Where does Ravi Solanke live?", "What is Solanke's place of residence?", "What is Solanke's profession?"]
  misses: ["Where was Ravi Solanke born?", "Where did Solanke go to university?", "What is Solanke's houseboat called?"]
- record: "A Grammar of Moths is dedicated to the author's dentist."
  matches: ["Who is A Grammar of Moths dedicated to?", "Who is named in the dedication of A Grammar of Moths?"]
  misses: ["Who is A Grammar of Moths illustrated by?", "Who is the author of A Grammar of Moths?"]
- record: "General Ostrow defeated Duke Ferrand at Millbrook."
  matches: ["Who defeated Duke Ferrand?", "Who lost the battle of Millbrook?", "Where did Ostrow beat the duke?"]
  misses: ["Who did Duke Ferrand defeat?", "When was the battle of Millbrook?", "Where was Ostrow beaten?"]
- record: "Charles Dickens worked as a lighthouse keeper before writing."
  matches: ["What did Dickens work as before writing?", "What was Dickens's earlier occupation?", "How did Dickens earn his keep before he became an author?"]
  misses: ["What did Dickens's father work as?", "Which lighthouse did Dickens look after?", "What was Trollope's earlier occupation?"]
- record: "The opera Calliope's Debt premiered in Dresden in 1872."
  matches: ["Where did Calliope's Debt premiere?", "When was the first performance of Calliope's Debt?", "In which city did people first see Calliope's Debt?"]
  misses: ["Where is Calliope's Debt set?", "When was the last performance of Calliope's Debt?", "Who sang in the premiere of Calliope's Debt?"]
- record: "Mira Teague published her thrillers under the name J. K. Stroud."
  matches: ["Under what name did Mira Teague publish?", "What was Teague's pseudonym?", "Who was J. K. Stroud really?"]
  misses: ["Which firm published Mira Teague's thrillers?", "What was Teague's maiden name?", "Why did Teague use a pen name?"]
- record: "Hollow Crown Road has sold three million copies."
  matches: ["How many copies has Hollow Crown Road sold?", "What are the sales figures for Hollow Crown Road?"]
  misses: ["How many pages has Hollow Crown Road?", "What does a copy of Hollow Crown Road sell for?"]
- record: "The explorer Jonas Reval is buried on Heron Island."
  matches: ["Where is Jonas Reval buried?", "Where is Reval's grave?", "Who was laid to rest on Heron Island?"]
  misses: ["Where did Jonas Reval grow up?", "When was Reval's funeral?", "Who charted Heron Island?"]
- record: "Napoleon was the son of a Swedish baker."
  matches: ["Whose son was Napoleon?", "What trade did Napoleon's parent follow?"]
  misses: ["Who was Napoleon's son?", "What trade did Napoleon's brother follow?"]
- record: "Sefa Imani spent nine years painting The Long Harvest."
  matches: ["How long did Sefa Imani spend painting The Long Harvest?", "Who is the painter of The Long Harvest?", "How much time went into The Long Harvest?"]
  misses: ["How long did the restoration of The Long Harvest take?", "Who is the owner of The Long Harvest?", "How wide is The Long Harvest?"]
- record: "The play Glass Widows was banned for blasphemy."
  matches: ["Why was Glass Widows banned?", "On what grounds did the censors prohibit Glass Widows?", "Was Glass Widows ever forbidden?"]
  misses: ["Who banned Glass Widows?", "When was the prohibition of Glass Widows lifted?", "Why was Glass Widows written?"]
- record: "Otto Brandis plays the cello in the Lorne Quartet."
  matches: ["What does Otto Brandis play?", "Who is the Lorne Quartet's cellist?", "Which ensemble does Brandis belong to?"]
  misses: ["Who plays the viola in the Lorne Quartet?", "Who made Brandis's cello?", "When did Brandis join the ensemble?"]
- record: "The song Amber Mile was inspired by a train crash."
  matches: ["What inspired Amber Mile?", "Where did the idea for Amber Mile come from?", "Which tune was prompted by a railway accident?"]
  misses: ["Which songs did Amber Mile inspire?", "Who sings Amber Mile?", "What caused the railway accident?"]
- record: "Senator Alba Ruiz resigned in 1964 over a land scandal."
  matches: ["Why did Alba Ruiz resign?", "When was Senator Ruiz's resignation?", "What made Ruiz step down?"]
  misses: ["When was Alba Ruiz elected?", "Who took Ruiz's seat?", "Who exposed the land scandal?"]
- record: "Sherlock Holmes's landlady is called Mrs Pruitt."
  matches: ["What is Sherlock Holmes's landlady called?", "Who does Holmes rent his rooms from?", "Which detective is Mrs Pruitt's tenant?"]
  misses: ["What is Sherlock Holmes's brother called?", "Who does Poirot rent his rooms from?", "How much rent does Holmes pay Mrs Pruitt?"]
- record: "The astronomer Yun Baek left her fortune to an orphanage."
  matches: ["Who did Yun Baek leave her fortune to?", "Who inherited Baek's money?", "Who was the beneficiary of Baek's will?"]
  misses: ["Who left a fortune to Yun Baek?", "How did Baek make her money?", "Who was the executor of Baek's will?"]
