# Model-labelled. A restaurant's notes; cooks and servers asking quickly.
- record: "Fish is delivered on Mondays and Thursdays."
  matches: ["when is fish delivered", "Is fish delivered on Thursdays?", "what days does the seafood arrive"]
  misses: ["when is meat delivered", "who supplies our seafood", "What wine goes with the fish?"]
- record: "We took the duck off the menu because it wasn't selling."
  matches: ["Why did we take the duck off the menu?", "is duck still on the menu", "Why was the duck dropped?"]
  misses: ["Why did we take the lamb off the menu?", "What did we charge for the duck?", "who prints the menu"]
- record: "Tips are split equally between kitchen and floor."
  matches: ["How are tips split?", "Does the kitchen get tips?", "How are gratuities shared?"]
  misses: ["How are tips taxed?", "What day are gratuities paid out?", "Who mops the kitchen?"]
- record: "The soup is thickened with potato, not flour."
  matches: ["What is the soup thickened with?", "is the soup thickened with flour", "What gives the soup its body?"]
  misses: ["What is the gravy thickened with?", "how long does the soup keep", "Where do we store the flour?"]
- record: "Luis is in charge of the wine list."
  matches: ["Who is in charge of the wine list?", "What is Luis in charge of?", "Who manages the wine selection?"]
  misses: ["Who is in charge of the cocktail list?", "Which bottle on the list is the cheapest?", "Is Luis working Sunday?"]
- record: "The fryer oil is changed every three days."
  matches: ["How often is the fryer oil changed?", "fryer oil change", "How frequently do we replace the frying oil?"]
  misses: ["How often is the fryer filter changed?", "Who takes away the used frying oil?", "Which oil goes in the dressing?"]
- record: "The terrace seats twenty-four guests."
  matches: ["What's the capacity of the patio?"]
  misses: ["How many guests does the bar seat?", "Is the patio heated?", "Can guests bring a cake?"]
- record: "Raw chicken is cut on the red board."
  matches: ["Which board is raw chicken cut on?", "What is the red board for?", "Where do I chop uncooked poultry?"]
  misses: ["Which board is raw fish cut on?", "How long can uncooked poultry sit out?", "Who updates the specials board?"]
- record: "We are closing for two weeks in January to refit the kitchen."
  matches: ["Why are we closing in January?", "When is the kitchen refit?", "How long are we shut for the renovation?"]
  misses: ["Why are we closing in August?", "Are staff paid during the renovation?", "Where is the kitchen first aid box?"]
- record: "The brownies contain hazelnuts and egg."
  matches: ["Do the brownies contain hazelnuts?", "What do the brownies contain?", "Are the brownies nut-free?"]
  misses: ["Do the cookies contain hazelnuts?", "How long are the brownies baked?", "Who sells us hazelnuts?"]
- record: "Last orders for food are at 9:30."
  matches: ["When are last orders for food?", "food last orders", "How late can people order a meal?"]
  misses: ["When are last orders for drinks?", "What time do we start serving meals?", "Where does food waste go?"]
- record: "We are tackling no-shows by taking a deposit."
  matches: ["What are we doing about no-shows?", "Why are we taking a deposit?", "How are we handling diners who don't turn up?"]
  misses: ["What are we doing about complaints?", "How many diners failed to turn up last month?", "Did the landlord return our deposit?"]
- record: "The sourdough comes from Millbrook Bakery."
  matches: ["Where does the sourdough come from?", "What comes from Millbrook Bakery?", "Who supplies the sourdough?"]
  misses: ["Where does the butter come from?", "What do we pay per loaf?", "How thick do we slice sourdough for toast?"]
- record: "Steaks rest for five minutes before serving."
  matches: ["How long do steaks rest?", "Do steaks rest before serving?", "How long should a steak sit before it goes out?"]
  misses: ["How long do steaks marinate?", "Which cut of beef do we use?", "Where are the serving spoons?"]
- record: "The coffee machine is leased, not owned."
  matches: ["Is the coffee machine leased?", "Do we own the coffee machine?", "Do we rent the espresso machine?"]
  misses: ["Is the ice machine leased?", "How do I clean the espresso machine?", "Is coffee free for staff?"]
- record: "Servers wear black aprons and white shirts."
  matches: ["What do servers wear?", "What colour aprons do servers wear?", "What's the waiters' uniform?"]
  misses: ["What do chefs wear?", "Who launders the waiters' uniforms?", "How many tables do servers get each?"]
- record: "The walk-in fridge is kept at three degrees."
  matches: ["What temperature is the walk-in fridge kept at?", "walk-in fridge temperature", "How cold is the walk-in cooler?"]
  misses: ["What temperature is the walk-in freezer kept at?", "Who repairs the walk-in cooler?", "What goes in the bar fridge?"]
- record: "Leftover bread is donated to the night shelter."
  matches: ["What do we do with leftover bread?", "Is leftover bread donated?", "Who gets the unsold bread?"]
  misses: ["What do we do with leftover rice?", "How much bread goes unsold each day?", "Who locks up at night?"]
- record: "Corkage is twelve dollars a bottle."
  matches: ["How much is corkage?", "Is corkage free?", "What's the fee for bringing your own wine?"]
  misses: ["How much is delivery?", "Who can waive the corkage fee?", "Where does an empty bottle go?"]
- record: "Table six wobbles and needs a new leg."
  matches: ["Which table wobbles?", "What does table six need?", "Which table is unsteady?"]
  misses: ["Which chair wobbles?", "Who has reserved number six tonight?", "How long do we roast a leg of lamb?"]
- record: "The knives are sharpened by Hana every Friday."
  matches: ["Who sharpens the knives?", "When are the knives sharpened?", "Who hones the blades?"]
  misses: ["Who orders the knives?", "Which whetstone is used on the blades?", "Is Hana trained in first aid?"]
- record: "We no longer accept cheques."
  matches: ["Do we accept cheques?", "cheques accepted?", "Can a customer pay by check?"]
  misses: ["Do we accept vouchers?", "Who decided to stop taking checks?", "Where did the old cheques get filed?"]
- record: "The health inspector gave us five stars."
  matches: ["How many stars did the health inspector give us?", "What did the health inspector give us?", "What's our hygiene rating?"]
  misses: ["How many stars did the food critic give us?", "When is the next hygiene visit?", "Do staff get health insurance?"]
- record: "Pizza dough proves overnight in the cellar."
  matches: ["Where does the pizza dough prove?", "Does the pizza dough prove overnight?", "Where do we leave the pizza dough to rise?"]
  misses: ["Where does the brioche dough prove?", "How much yeast goes in the pizza base?", "Who has the cellar key?"]
- record: "Staff meal is at four, before evening service."
  matches: ["When is staff meal?", "Is staff meal before service?", "What time does the team eat?"]
  misses: ["When is staff training?", "Who cooks for the team?", "Is there a service charge?"]
- record: "We switched to paper straws in May."
  matches: ["When did we switch to paper straws?", "What straws do we use?", "Have we changed to paper straws?"]
  misses: ["When did we switch to paper bags?", "What does a box of straws cost?", "Where is the till paper?"]
- record: "The children's menu is for under-twelves only."
  matches: ["Who is the children's menu for?", "Is the children's menu for adults too?", "What's the age limit on the kids' menu?"]
  misses: ["Who is the tasting menu for?", "Which desserts can kids choose?", "Do we have high chairs for children?"]
- record: "Bookings are taken by phone only."
  matches: ["How are bookings taken?", "Are bookings taken online?", "How does someone make a reservation?"]
  misses: ["How are payments taken?", "How far ahead can people reserve?", "Who pays the phone bill?"]
- record: "The grease trap is under the pot sink."
  matches: ["Where is the grease trap?", "What's under the pot sink?", "Where do I find the fat trap?"]
  misses: ["Where is the mouse trap?", "How often is the fat trap emptied?", "Is the hand sink blocked?"]
- record: "Sunday's special is roast pork with apple sauce."
  matches: ["What is Sunday's special?", "When is roast pork the special?", "What's the dish of the day on Sunday?"]
  misses: ["What is Monday's special?", "How many portions of the roast should we prep?", "What time do we open on Sunday?"]
