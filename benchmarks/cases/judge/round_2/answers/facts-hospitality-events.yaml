# Model-labelled. Notes from hotels, restaurants, weddings and charities; staff and guests asking.
- record: "The kitchen takes last orders at 9:45."
  matches: ["How late can we ask for food?", "What's the latest I can order dinner?"]
  misses: ["When does the bar take last orders?", "How early can we ask for food?", "When do the chefs go home?"]
- record: "The wedding venue requires a £1,000 deposit."
  matches: ["How much deposit does the wedding venue require?", "What's the down payment on the place we're marrying?", "Do we pay anything up front for the venue?"]
  misses: ["How much does the wedding venue cost in total?", "What's the down payment for the photographer?", "Is the venue's deposit refundable?"]
- record: "Chef Amadou created the tasting menu."
  matches: ["Who created the tasting menu?", "Who devised the degustation?", "Whose idea were the dishes on the tasting menu?"]
  misses: ["Who printed the tasting menu?", "Who devised the wine list?", "How many dishes are on the tasting menu?"]
- record: "Room 214 is out of use because the shower leaks."
  matches: ["Why is room 214 out of use?", "What's the problem with 214?", "Can I put a guest in 214?"]
  misses: ["Why is room 241 out of use?", "When will 214 be fixed?", "Who last stayed in 214?"]
- record: "The bride's brother is giving the first speech."
  matches: ["Who is giving the first speech?", "Who opens the toasts?", "Which of the bride's relatives speaks first?"]
  misses: ["Who is giving the last speech?", "Who is giving the bride away?", "What is the groom's brother doing?"]
- record: "The satay sauce contains peanuts."
  matches: ["What does the satay sauce contain?", "Is the satay safe for someone with a peanut allergy?", "Which allergen is in the satay dip?"]
  misses: ["What does the plum sauce contain?", "How spicy is the satay dip?", "Who supplies our peanuts?"]
- record: "Tips are shared equally among the waiting staff."
  matches: ["How are tips shared?", "Who gets the gratuities?", "Do servers pool what customers leave them?"]
  misses: ["When are tips paid out?", "How are shifts shared among the waiting staff?", "How much do customers usually leave?"]
- record: "Bed linen is laundered off site by Snowdrop Services."
  matches: ["Who launders the bed linen?", "Which company washes our sheets?", "Is the bedding cleaned in-house?"]
  misses: ["Who changes the bed linen?", "Which company washes our carpets?", "How often is the bedding collected?"]
- record: "We have invited 130 guests to the gala."
  matches: ["How many guests have we invited to the gala?", "How many people are on the gala invitation list?"]
  misses: ["How many guests have accepted for the gala?", "How many people are serving at the gala?"]
- record: "The food bank opens to the public on Saturday mornings."
  matches: ["When does the food bank open?", "Which day can people pick up free groceries?"]
  misses: ["When did the food bank first start?", "Who qualifies for free groceries?"]
- record: "An anonymous widow donated the minibus to the hospice."
  matches: ["Who donated the minibus?", "How did the hospice come by its minibus?", "What was the widow's gift?"]
  misses: ["Who drives the minibus?", "What did the hospice give the widow?", "How many does the minibus seat?"]
- record: "Breakfast is served in the conservatory."
  matches: ["Where do guests eat in the morning?", "Which room do I go to for my eggs and coffee when I get up?"]
  misses: ["Where is dinner served?", "What do guests eat in the morning?", "When is breakfast served?"]
- record: "The keynote speaker flies in from Toronto on Tuesday."
  matches: ["When does the keynote speaker fly in?", "Where is the headline presenter travelling from?", "What day is the keynote's arrival?"]
  misses: ["When does the keynote speaker fly home?", "Where is the headline presenter staying?"]
- record: "The marquee takes four hours to put up."
  matches: ["How long does the marquee take to put up?", "What's the setup time for the big tent?"]
  misses: ["How long does the marquee take to take down?", "How many people does it take to erect the big tent?"]
- record: "Mr Castellano always asks for a room facing the sea."
  matches: ["What room does Mr Castellano ask for?", "What is Castellano's room preference?", "Which regular likes an ocean view?"]
  misses: ["What table does Mr Castellano ask for?", "What is Castellano's room number?", "How much extra is an ocean view?"]
- record: "The charity's treasurer is a retired pilot named Gwen."
  matches: ["Who is the charity's treasurer?", "Who looks after the charity's money?", "What did Gwen use to do for a living?"]
  misses: ["Who is the charity's secretary?", "Who was treasurer before Gwen?", "When did Gwen stop flying?"]
- record: "Our oysters come from a bay in Galway."
  matches: ["What is the origin of the oysters?", "Are the oysters Irish?"]
  misses: ["Where do our scallops come from?", "What is the price of the oysters?", "Are the oysters served raw?"]
- record: "The fireworks were cancelled because of the drought."
  matches: ["Why were the fireworks cancelled?", "What put a stop to the pyrotechnics?", "Will there be fireworks?"]
  misses: ["Why was the parade cancelled?", "Who was to supply the pyrotechnics?", "How long has the drought lasted?"]
- record: "Children under five stay at the inn for free."
  matches: ["Who stays at the inn for free?", "What do you charge for a toddler overnight?"]
  misses: ["Who eats at the inn for free?", "What do you charge for a dog overnight?"]
- record: "Volunteers sign in with Barbara at the side entrance."
  matches: ["Where do volunteers sign in?", "Who do helpers report to on arrival?", "I'm lending a hand today; which door do I use?"]
  misses: ["Where do exhibitors sign in?", "Who does Barbara report to?", "I'm lending a hand today; what time should I come?"]
- record: "The brisket is smoked over hickory for fourteen hours."
  matches: ["How long is the brisket smoked?", "What wood do we use for the beef?", "What is the brisket's cooking time?"]
  misses: ["How long is the brisket rested?", "What wood do we use for the salmon?", "What is the brisket rubbed with?"]
- record: "The hotel was converted from a cotton mill."
  matches: ["What was the hotel converted from?", "What did this building use to be?", "What became of the cotton mill?"]
  misses: ["When was the hotel converted?", "Who did the conversion?", "Why did the cotton mill close?"]
- record: "The band will stop playing at midnight."
  matches: ["When will the band stop playing?", "What time does the live music finish?", "How late do the musicians go on?"]
  misses: ["When will the band start playing?", "What time does the bar finish serving?", "How much do the musicians get?"]
- record: "A guest complained about noise from the lift."
  matches: ["What did the guest complain about?", "Has the elevator bothered anyone?", "What was the subject of the guest's complaint?"]
  misses: ["Who did the guest complain to?", "Why is the elevator noisy?", "What compensation did the guest get?"]
- record: "The raffle's top prize is a weekend in Bruges."
  matches: ["What is the raffle's top prize?", "What's the best thing you can win in the draw?"]
  misses: ["What is the raffle's second prize?", "Who won the draw?"]
- record: "The sommelier answers to the restaurant manager."
  matches: ["Who does the sommelier answer to?", "Who is the wine waiter's boss?"]
  misses: ["Who answers to the sommelier?", "Who is the restaurant manager's boss?"]
- record: "The bouquets are white roses and eucalyptus."
  matches: ["What is in the bouquets?", "Which flowers will the bridal party carry?", "What colour are the roses?"]
  misses: ["What is in the table centrepieces?", "Which florist is making the bouquets?", "How many roses are there?"]
- record: "The spa is on the lower ground floor."
  matches: ["Which floor is the spa on?", "Where do I go for the wellness centre?"]
  misses: ["Which floor is the gym on?", "When can I use the wellness centre?", "spa prices"]
- record: "Lindiwe reserved table nine for her anniversary."
  matches: ["Who reserved table nine?", "What's the occasion for Lindiwe's booking?", "Where is Lindiwe sitting?"]
  misses: ["Who is serving table nine?", "What time is Lindiwe's booking?", "How many are in Lindiwe's party?"]
