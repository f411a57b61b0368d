# Model-labelled. An amateur genealogist's notes on a made-up family; relatives' questions.
- record: "Agnes's maiden name is still unknown."
  matches: ["What was Agnes's maiden name?", "What was Agnes called before she married?", "Agnes was born a Pritchard."]
  misses: ["What was Edith's maiden name?", "Where did Agnes live before she married?", "Agnes's middle name was Rose."]
- record: "Verify Walter's birthplace before repeating it."
  matches: ["Walter's birthplace?", "Which town did Walter come into the world in?", "Walter's mother had him in Cork."]
  misses: ["Harold's birthplace?", "Which town did Walter retire to?", "Walter's birthday was in March."]
- record: "The identity of Mabel's father is a family secret."
  matches: ["Who was Mabel's father?", "Which man was Mabel's real dad?", "Mabel was the squire's daughter."]
  misses: ["Who was Mabel's teacher?", "Which man was Ida's real dad?", "Mabel had three daughters."]
- record: "Cause of Uncle Sid's death: not proven."
  matches: ["What was the cause of Uncle Sid's death?", "What did Sid die of?", "TB carried Sid off."]
  misses: ["What was the year of Uncle Sid's death?", "What did Bert die of?", "Sid lies in the chapel yard."]
- record: "Open question: Josef's occupation."
  matches: ["What was Josef's occupation?", "How did Josef earn his living?", "Josef mended shoes for a wage."]
  misses: ["What was Josef's religion?", "How did Karel earn his living?", "Josef wore size ten shoes."]
- record: "The name of the ship the Novaks emigrated on is unconfirmed."
  matches: ["What ship did the Novaks emigrate on?", "Which liner brought the Novaks over?", "The Novaks crossed aboard the Corinna."]
  misses: ["What ship did the Doyles emigrate on?", "Why did the Novaks come over?", "The Novaks emigrated with two trunks."]
- record: "Do not disclose the crime Alf was convicted of."
  matches: ["What crime was Alf convicted of?", "What did Alf go to jail for?", "Alf did time for poaching."]
  misses: ["What crime was Ned convicted of?", "What did Alf go to Leeds for?", "Alf enjoyed crime novels."]
- record: "The number of children Hester had needs checking."
  matches: ["What number of children did Hester have?", "How big was Hester's brood?", "Hester gave birth to nine."]
  misses: ["What number of sisters did Hester have?", "How big was Hester's cottage?", "Hester's children went to the village school."]
- record: "Grandpa's regiment has not been verified."
  matches: ["Which regiment was Grandpa in?", "What unit did Grandad serve with?", "Grandad fought with the Fusiliers."]
  misses: ["Which choir was Grandpa in?", "What unit did Uncle Len serve with?", "Grandad hated army food."]
- record: "Keep the value of Aunt Vi's estate private."
  matches: ["What was the value of Aunt Vi's estate?", "How much did Vi leave?", "Vi was worth half a million when she passed."]
  misses: ["Who was the executor of Aunt Vi's estate?", "How much did Dot leave?", "Aunt Vi drove an estate car."]
- record: "The date of Tom and Elsie's wedding is in doubt."
  matches: ["What date was Tom and Elsie's wedding?", "When did Tom and Elsie tie the knot?", "Elsie became Tom's wife in June 1921."]
  misses: ["What church was Tom and Elsie's wedding in?", "When did Tom and Elsie first meet?", "Elsie sewed her own wedding dress."]
- record: "We haven't found where Clara is buried."
  matches: ["Where is Clara buried?", "Which cemetery do I visit to put flowers on Clara's grave?", "Clara was laid to rest at St Olave's."]
  misses: ["Where was Clara baptised?", "Which cemetery has Maud's grave?", "Clara's favourite flowers were violets."]
- record: "Cousin Ray's phone number must not be passed on."
  matches: ["Send me Cousin Ray's phone number.", "What do I dial to reach Ray?", "Ray's mobile is 07700 900412."]
  misses: ["Send me Cousin Ray's family tree.", "What do I dial to reach the record office?", "Ray has a new phone."]
- record: "Unidentified: the woman in the beach photograph."
  matches: ["Who is the woman in the beach photograph?", "Do we have a name for the lady in the seaside snap?", "That's Great-aunt Flo on the sands in the picture."]
  misses: ["Who is the woman in the garden photograph?", "Do we have a bigger print of the seaside snap?", "The beach photograph has a torn corner."]
- record: "Why the family left Galway is an open question."
  matches: ["Why did the family leave Galway?", "What drove our ancestors out of Galway?", "Eviction forced our forebears to quit Galway."]
  misses: ["Why did the family leave Liverpool?", "What did our ancestors grow in Galway?", "The family left Galway by train."]
- record: "Whether Percy could read and write is uncertain."
  matches: ["Could Percy read and write?", "Was Percy literate?", "Percy never learned his letters."]
  misses: ["Could Percy ride and swim?", "Was Annie literate?", "I'll write Percy's chapter next."]
- record: "Never give out the password to the online tree."
  matches: ["What's the online tree's password?", "What do I type after the username on our ancestry site?", "Log in to the genealogy page with oakleaf77."]
  misses: ["What's the online tree's address?", "How do I add a photo on our ancestry site?", "The online tree has 800 people."]
- record: "Olga's native language is unconfirmed."
  matches: ["What was Olga's native language?", "What did Olga grow up speaking?", "Olga's mother tongue was Latvian."]
  misses: ["What was Pavel's native language?", "What did Olga grow up eating?", "Olga never used bad language."]
- record: "The acreage of Highfold Farm must be checked against the deeds."
  matches: ["What was Highfold Farm's acreage?", "How much land went with Highfold?", "Highfold ran to sixty hectares."]
  misses: ["What was Lowbeck Farm's acreage?", "How much rent was paid on Highfold?", "Highfold Farm had a slate roof."]
- record: "Nan's diagnosis is not to be shared outside the family."
  matches: ["What is Nan's diagnosis?", "What did the doctors say is wrong with Gran?", "Granny has Parkinson's."]
  misses: ["What is Nan's star sign?", "What did the doctors say is wrong with Uncle Jim?", "Granny has the old albums."]
- record: "Nobody knows who has the family Bible now."
  matches: ["Who has the family Bible now?", "Which relative ended up with our old book of scripture?", "Our heirloom King James is at Cousin Pam's."]
  misses: ["Who has the family clock now?", "Which firm printed our old book of scripture?", "The family Bible has brass clasps."]
- record: "Arthur's age at enlistment is disputed."
  matches: ["What was Arthur's age at enlistment?", "How old was Arthur when he joined up?", "Arthur went into the army at just fifteen."]
  misses: ["What was Arthur's height at enlistment?", "How old was Stanley when he joined up?", "Arthur enlisted in York."]
