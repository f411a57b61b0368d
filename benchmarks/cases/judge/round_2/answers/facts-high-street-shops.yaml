# Model-labelled. Notes from small shops, cafes and salons; staff and customers asking.
- record: "The bakery opens at half past six on weekdays."
  matches: ["When does the bakery open on weekdays?", "What are the bakery's weekday opening times in the morning?", "How early can I buy bread on a Tuesday?"]
  misses: ["When does the bakery close on weekdays?", "How early can I buy bread on a Sunday?", "When do the bakers start work?"]
- record: "The deposit on a hired suit is £60."
  matches: ["How much is the deposit on a hired suit?", "What do I have to put down to rent a suit?", "What security do you hold on suit rentals?"]
  misses: ["How much is a hired suit?", "What do I have to put down to rent a ball gown?", "When is the suit deposit returned?"]
- record: "Hollin Dairy supplies our milk and cream."
  matches: ["Who supplies our milk?", "Who is our cream vendor?", "Where do we get milk from?"]
  misses: ["Who supplies our eggs?", "Who buys our cream?", "What day does the milk come?"]
- record: "Denise locks up the shop on Fridays."
  matches: ["Who locks up on Fridays?", "Who is responsible for closing the store on a Friday?", "Which day does Denise shut the place?"]
  misses: ["Who opens the shop on Fridays?", "Who is responsible for closing the store on a Monday?", "What time does Denise lock up?"]
- record: "Spare till rolls are kept under the stairs."
  matches: ["Where are the spare till rolls kept?", "Where do I find more receipt paper?", "The register ran out of paper, where's the extra?"]
  misses: ["Where are the spare till keys kept?", "Where do we order receipt paper from?", "How many till rolls are left?"]
- record: "We stopped selling lilies because they poison cats."
  matches: ["Why did we stop selling lilies?", "What's the reason lilies were discontinued?", "Can I buy lilies from you?"]
  misses: ["Why did we stop selling orchids?", "When were lilies discontinued?", "Are tulips dangerous for cats?"]
- record: "A child's haircut costs $14."
  matches: ["How much does a child's haircut cost?", "What do you charge to trim a kid's hair?", "What would I pay to get my little boy's hair done?"]
  misses: ["How much does an adult's haircut cost?", "How long does it take to trim a kid's hair?", "Up to what age is a child's haircut?"]
- record: "Mr Okafor owns the building that houses the bookshop."
  matches: ["Who owns the bookshop's building?", "Who is the owner of the bookstore's premises?", "Whose property is the bookshop in?"]
  misses: ["Who designed the bookshop's building?", "Who manages the bookstore?", "When did Mr Okafor buy the building?"]
- record: "Shoe repairs are ready in three working days."
  matches: ["How long do shoe repairs take?", "What is the cobbler's turnaround?", "How soon will my boots be mended?"]
  misses: ["How long are shoe repairs guaranteed?", "How soon will my watch be mended?", "What does it cost to reheel boots?"]
- record: "The winter sale ends on 19 January."
  matches: ["When does the winter sale end?", "What's the last day of the winter discounts?"]
  misses: ["When does the winter sale start?", "What's the last day of the summer discounts?", "How much is off in the winter sale?"]
- record: "Our best seller is the cardamom bun."
  matches: ["What is our best seller?", "Which item is most popular?", "What do customers buy more than anything else?"]
  misses: ["What is our worst seller?", "Which item has the highest margin?", "Who bakes the cardamom buns?"]
- record: "The windows are cleaned fortnightly by Brightpane."
  matches: ["Who cleans the windows?", "How often does the glass get washed?", "Who is our window cleaner?"]
  misses: ["Who dresses the windows?", "How often do the floors get washed?", "What does Brightpane charge?"]
- record: "The Elm Street branch lent its card reader to the Quay branch."
  matches: ["Who lent the Quay branch a card reader?", "Which store borrowed Elm Street's payment terminal?", "Where has Elm Street's card machine gone?"]
  misses: ["What did the Quay branch lend to Elm Street?", "When is the payment terminal due back?", "Who made Elm Street's card reader?"]
- record: "Employees get 20 percent off everything in the store."
  matches: ["How much do employees get off?", "What is the staff discount?", "Are things cheaper if you work here?"]
  misses: ["How much do students get off?", "What is the staff commission?", "Do employees' relatives get 20 percent off?"]
- record: "Unsold bread is donated to the Canal Road shelter."
  matches: ["Where is unsold bread donated?", "What happens to leftover loaves?", "Who receives our bread donations?"]
  misses: ["Who drives the unsold bread to the shelter?", "What happens to leftover meat?", "How much bread goes unsold?"]
- record: "Gift vouchers are valid for two years."
  matches: ["How long are gift vouchers valid?", "When does a gift card expire?", "How long have I got to spend the token I was given for my birthday?"]
  misses: ["How long are loyalty points valid?", "How long does a gift card take to arrive?", "What is the smallest gift voucher?"]
- record: "The café seats 28 people indoors."
  matches: ["How many people does the café seat indoors?", "What's the inside seating capacity?"]
  misses: ["How many people does the café seat outdoors?", "How many people work in the café?"]
- record: "Rosa founded the deli in 1987."
  matches: ["Who founded the deli?", "What year was the delicatessen established?", "Who got the deli started?"]
  misses: ["Who inherited the deli from Rosa?", "What year was the delicatessen refurbished?", "When was Rosa born?"]
- record: "The butcher's van leaves for the market at five."
  matches: ["When does the butcher's van leave for the market?", "What is the meat van's departure time?", "What time does the butcher set off?"]
  misses: ["When does the butcher's van leave the market?", "What is the fish van's departure time?", "Who drives the butcher's van?"]
- record: "The float in each till is £150."
  matches: ["How much is the till float?", "How much starting cash goes in a register?", "What should be in the drawer before we begin trading?"]
  misses: ["How much does each till take in a day?", "How much cash is kept in the safe?", "Who counts the float?"]
- record: "The freezer broke down after a power surge."
  matches: ["Why did the freezer break down?", "What led to the freezer failure?", "What appliance did the voltage spike knock out?"]
  misses: ["Why was there a power surge?", "What led to the oven failure?", "Who is mending the freezer?"]
- record: "Mrs Adeyemi ordered a lemon cake for her retirement party."
  matches: ["What did Mrs Adeyemi order?", "What flavour does Mrs Adeyemi want?", "What occasion is the lemon cake for?"]
  misses: ["What did Mr Adeyemi order?", "When is Mrs Adeyemi's leaving do?", "How much did the lemon cake cost?"]
- record: "Our coffee beans are roasted in Leith."
  matches: ["Where are our coffee beans roasted?", "Where is the roastery for our coffee?"]
  misses: ["Where are our coffee beans grown?", "How dark is our coffee roasted?"]
- record: "The pharmacy counter shuts for lunch from one to two."
  matches: ["When does the pharmacy counter shut for lunch?", "How long is the chemist's midday break?", "Is the pharmacy open right through lunchtime?"]
  misses: ["When does the pharmacy counter shut for the night?", "How long is the photo desk's midday break?", "Where does the pharmacist have lunch?"]
- record: "Stocktaking is supervised by the assistant manager, Colm."
  matches: ["Who supervises stocktaking?", "Who oversees the inventory count?", "What is Colm's job title?"]
  misses: ["Who supervises Colm?", "When is the inventory count?", "Who is the manager?"]
- record: "Home delivery is free within the ring road."
  matches: ["Where is home delivery free?", "Do I pay to have it brought to my house inside the ring road?"]
  misses: ["How much is home delivery beyond the ring road?", "How quickly is it brought to my house inside the ring road?"]
- record: "The shop's awning is dark green canvas."
  matches: ["What colour is the shop's awning?", "What is the canopy over the storefront made of?"]
  misses: ["What colour is the shop's door?", "How wide is the canopy over the storefront?"]
- record: "A thief took four bottles of whisky on Saturday."
  matches: ["What did the thief take?", "When did the whisky theft happen?", "How many bottles were stolen?"]
  misses: ["How many bottles of whisky were sold on Saturday?", "When was the shoplifter caught?", "What was the stolen whisky worth?"]
- record: "The salon's rent rises to €2,100 in April."
  matches: ["What will the salon's rent rise to?", "When is the rent increase?", "What will we be paying the landlord after April?"]
  misses: ["What was the salon's rent before the rise?", "Why is the landlord asking for more?", "When does the salon's lease end?"]
- record: "Fitting rooms are on the second floor, behind menswear."
  matches: ["Where are the fitting rooms?", "Where can I try this on?", "Which level has the changing cubicles?"]
  misses: ["Where are the rest rooms?", "How many changing cubicles are there?", "Which floor is womenswear on?"]
