# Model-labelled. Notes from sales, advertising, newsrooms and call centres; some hurried, some chatty askers.
- record: "Yasmin manages the Greywater account."
  matches: ["who manages the greywater account", "Who is Greywater's account manager?", "Greywater just rang and I don't know who looks after them, any idea?"]
  misses: ["who won the greywater account", "Who is Yasmin's manager?", "Greywater just rang and I don't know what they spend with us, any idea?"]
- record: "The newsletter goes out to subscribers every Friday."
  matches: ["When does the newsletter go out?", "how often do we email the mailing list", "Who receives the newsletter?"]
  misses: ["When is newsletter copy due?", "how many are on the mailing list"]
- record: "We lost the Halcyon deal because our quote was too high."
  matches: ["Why did we lose the Halcyon deal?", "what made halcyon turn us down", "Did Halcyon sign with us?"]
  misses: ["Who did we lose the Halcyon deal to?", "what made meridian turn us down", "How much did we quote Halcyon?"]
- record: "A full-page advert costs £2,200."
  matches: ["How much does a full-page advert cost?", "rate for a whole page ad", "What would I pay to promote my shop across an entire page?"]
  misses: ["How much does a half-page advert cost?", "dimensions for a whole page ad", "What would I pay to promote my shop on your website?"]
- record: "The helpline closes at six on Saturdays."
  matches: ["When does the helpline close on Saturdays?", "until what time i can phone support on saturday", "When do the Saturday phones go off?"]
  misses: ["When does the helpline open on Saturdays?", "until what time i can phone support on sunday", "Who is on the Saturday phones?"]
- record: "Callum edits the weekend supplement."
  matches: ["Who edits the weekend supplement?", "Who is the editor of the weekend magazine?", "what section is callum in charge of"]
  misses: ["Who prints the weekend supplement?", "Who is the deputy editor of the weekend magazine?", "how long has callum been in charge"]
- record: "The spring campaign targets first-time parents."
  matches: ["Who does the spring campaign target?", "What's the audience for the spring ads?", "Which promotion is aimed at new mums and dads?"]
  misses: ["Who does the autumn campaign target?", "What's the budget for the spring ads?", "Who thought up the spring campaign?"]
- record: "Callers wait four minutes on average."
  matches: ["How long do callers wait?", "avg hold time", "How long before someone usually picks up the phone?"]
  misses: ["How long do calls last?", "avg email reply time", "How many callers hang up?"]
- record: "The podcast is recorded in a studio in Salford."
  matches: ["Where is the podcast recorded?", "Could you tell me which town we tape the show in?", "podcast recording location"]
  misses: ["When is the podcast recorded?", "Could you tell me where I can listen to the show?", "podcast host name"]
- record: "Our biggest customer is a Danish supermarket chain."
  matches: ["Who is our biggest customer?", "Which client buys the most from us?", "What country is our top account from?"]
  misses: ["Who is our biggest supplier?", "Which client has been with us the longest?", "What is our top account worth?"]
- record: "Reps earn eight percent commission on new business."
  matches: ["What commission do reps earn on new business?", "What's my cut if I land a brand-new client?", "how are salespeople rewarded for new deals"]
  misses: ["What commission do reps earn on renewals?", "What's my base pay as a rep?", "when are salespeople paid for new deals"]
- record: "The press release is embargoed until Monday noon."
  matches: ["Until when is the press release embargoed?", "When can journalists run the announcement?", "when does the embargo lift"]
  misses: ["When was the press release written?", "Which journalists got the announcement?", "why is there an embargo"]
- record: "Theodora introduced us to the buyer at Marchmont."
  matches: ["Who introduced us to the Marchmont buyer?", "How did we get our contact at Marchmont?", "Who did Theodora put us in touch with?"]
  misses: ["Who introduced us to Theodora?", "What is our Marchmont contact's name?", "When did we first meet the Marchmont buyer?"]
- record: "The product was renamed after a rival threatened to sue."
  matches: ["Why was the product renamed?", "What prompted the rebrand?", "Has a competitor ever threatened legal action?"]
  misses: ["What was the product renamed?", "What did the rebrand cost?", "Which competitor threatened legal action?"]
- record: "Our trade fair stand is in hall C."
  matches: ["Where is our trade fair stand?", "which hall is our booth in", "Where will visitors find us at the expo?"]
  misses: ["How big is our trade fair stand?", "which hall is our rival's booth in", "Where are we sleeping during the expo?"]
- record: "The free trial lasts twenty-one days."
  matches: ["How long does the free trial last?", "How long can I try it before paying?", "length of evaluation period"]
  misses: ["How long does the minimum contract last?", "How many users can try it before we pay?", "length of sales demo"]
- record: "The cover photo was taken by Anouk Verhey."
  matches: ["Who took the cover photo?", "Which photographer gets the credit for the front image?", "whose shot is on the cover"]
  misses: ["Who is in the cover photo?", "Which photographer gets the credit for the back image?", "who chose the shot on the cover"]
- record: "Angry callers are transferred to the team leader."
  matches: ["Who are angry callers transferred to?", "I have someone shouting down the phone; who do I pass them to?", "Who takes irate customers?"]
  misses: ["Who are Spanish-speaking callers transferred to?", "I have someone shouting down the phone; what discount can I offer?", "Who does the team leader escalate to?"]
- record: "The Pinecrest subscription renews on 1 July."
  matches: ["When does the Pinecrest subscription renew?", "pinecrest renewal date", "When does Pinecrest's plan roll over?"]
  misses: ["When did the Pinecrest subscription first start?", "pinecrest renewal price", "When does Oakhurst's plan roll over?"]
- record: "The magazine has 54,000 print subscribers."
  matches: ["How many print subscribers does the magazine have?", "How many people have signed up for the paper edition?"]
  misses: ["How many digital subscribers does the magazine have?", "How many people cancelled the paper edition?"]
- record: "The radio jingle is sung by a school choir."
  matches: ["Who sings the radio jingle?", "Whose voices are on our radio tune?", "who performs the jingle"]
  misses: ["Who composed the radio jingle?", "Whose voice is on our TV spot?", "which stations play the jingle"]
- record: "Most new leads come from word of mouth."
  matches: ["Where do most new leads come from?", "What's our main source of prospects?", "How do people usually hear about us?"]
  misses: ["Where are new leads logged?", "What's our main source of complaints?", "How many prospects end up buying?"]
- record: "Felix covers the Nordic sales territory."
  matches: ["Which territory does Felix cover?", "Who sells for us in Sweden?", "Who is the rep for Scandinavia?"]
  misses: ["Which territory did Felix cover before?", "Who sells for us in Spain?", "What is the quota for Scandinavia?"]
- record: "The paper printed an apology for misquoting the bishop."
  matches: ["Why did the paper print an apology?", "Who was misquoted?", "What did the newspaper say sorry for?"]
  misses: ["When did the paper print the apology?", "Which reporter misquoted the bishop?", "What did the bishop say sorry for?"]
- record: "The brochures are printed on recycled matte card."
  matches: ["What are the brochures printed on?", "Which paper stock do the leaflets use?", "Are our pamphlets glossy?"]
  misses: ["Where are the brochures printed?", "Which typeface do the leaflets use?", "Are our business cards glossy?"]
- record: "Wholesale orders have a minimum of 200 units."
  matches: ["What is the minimum wholesale order?", "How few can a trade buyer purchase?", "wholesale moq"]
  misses: ["What is the maximum wholesale order?", "How much does a trade buyer pay per unit?", "wholesale lead time"]
- record: "The billboard on Station Road is rented until Christmas."
  matches: ["Until when is the billboard rented?", "Where is our hoarding?", "How long have we got the big roadside poster for?"]
  misses: ["Since when has the billboard been rented?", "What is on our hoarding?", "Who do we rent the big roadside poster from?"]
- record: "Odile interviewed the minister for Sunday's edition."
  matches: ["Who interviewed the minister?", "When will the minister's interview appear?", "Who did Odile put her questions to?"]
  misses: ["Who photographed the minister?", "Where did the minister's interview take place?", "Who interviewed Odile?"]
- record: "Customers cancel mainly because setup is confusing."
  matches: ["Why do customers cancel?", "What's the top driver of churn?", "what makes people leave us"]
  misses: ["How do customers cancel?", "What's our rate of churn?", "what makes people choose us"]
- record: "The launch video is ninety seconds long."
  matches: ["How long is the launch video?", "What's the runtime of the launch clip?"]
  misses: ["How long did the launch video take to make?", "What's the runtime of the tutorial clip?"]
- record: "Call recordings are deleted after sixty days."
  matches: ["When are call recordings deleted?", "How long do we hang on to taped phone conversations?", "call audio retention"]
  misses: ["When are chat transcripts deleted?", "Who may listen to taped phone conversations?", "call audio format"]
- record: "The company slogan is Made to Be Mended."
  matches: ["What is the company slogan?", "What's our tagline?", "Which catchphrase do we advertise with?"]
  misses: ["Who wrote the company slogan?", "What was our old tagline?", "Which mascot do we advertise with?"]
- record: "Ridgeway resells our software in Australia."
  matches: ["Who resells our software in Australia?", "Who is our Australian distributor?", "Where does Ridgeway sell our product?"]
  misses: ["Whose software do we resell in Australia?", "Who is our Canadian distributor?", "What margin does Ridgeway make on our product?"]
- record: "The client lunch is at the Copper Pot."
  matches: ["Where is the client lunch?", "Which restaurant are we taking the customer to at midday?"]
  misses: ["Where is the team dinner?", "Who is paying when we take the customer out?"]
- record: "Website traffic doubled after the television feature."
  matches: ["What happened to website traffic after the television feature?", "How much did site visits grow?", "Did being on TV bring more people to our site?"]
  misses: ["What happened to shop sales after the television feature?", "Which channel showed the feature?", "Did being on the radio bring more people to our site?"]
- record: "The crossword is set by a retired vicar."
  matches: ["Who sets the crossword?", "Who makes up the clues for the word puzzle?", "crossword compiler"]
  misses: ["Who sets the sudoku?", "Who won the prize for the word puzzle?", "crossword page number"]
- record: "Product samples are mailed from the Bristol office."
  matches: ["Where are product samples mailed from?", "Which branch posts out the testers?"]
  misses: ["Where are product samples mailed to?", "Which branch posts out the invoices?"]
- record: "This quarter's sales target is 1.4 million."
  matches: ["What is this quarter's sales target?", "How much revenue are we aiming for this quarter?", "current quarter quota"]
  misses: ["What was last quarter's sales target?", "How much revenue have we booked this quarter?", "current quarter ad spend"]
- record: "The agency pitched three logo ideas on Wednesday."
  matches: ["How many logo ideas did the agency pitch?", "When was the agency's presentation?", "What did the agency show us?"]
  misses: ["Which logo idea did we pick?", "Where was the agency's presentation?", "What did the agency bill us?"]
- record: "Mr Ashworth prefers to be contacted by text message."
  matches: ["How does Mr Ashworth prefer to be contacted?", "What's the best way to reach Ashworth?", "should i ring or sms ashworth"]
  misses: ["When does Mr Ashworth prefer to be contacted?", "What's the best way to reach Ashworth's assistant?", "what is ashworth's mobile number"]
