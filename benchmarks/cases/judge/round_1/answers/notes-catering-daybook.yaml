# Model-labelled. A small caterer's scribbles on clients, suppliers and the van; the owner and helpers, some writing in a second language.
- record: "Halloran wedding: 110 guests, 14 veggie, 2 coeliac. Buffet."
  matches: ["headcount for the hallorans", "Please, is anybody at Halloran wedding who cannot eat the gluten?", "Is the Halloran do a plated meal?"]
  misses: ["headcount for the Mistry wedding", "Please, at what hour the buffet opens at Halloran wedding?", "Have the Hallorans paid?"]
- record: "Fish man delivers Tues and Fri. Order by 3 the day before."
  matches: ["which days does seafood come in", "What's the cut-off if I want salmon on Friday?"]
  misses: ["which days does the butcher deliver", "What's the fish man's minimum order?"]
- record: "Van is diesel. Fuel card in the glovebox."
  matches: ["I am at the petrol station, which pump I must use?", "how do i pay for filling up the van"]
  misses: ["I am at the petrol station, what is PIN of the fuel card?", "how high is the van"]
- record: "Corvane Ltd won't pay without a PO number on the invoice."
  matches: ["Anything special about billing Corvane?", "does corvane need a purchase order", "I sent Corvane our usual bill for the board lunch, with only the date and the total on it, and their accounts people have bounced it straight back without a word of explanation. What have I left off?"]
  misses: ["What's the PO number for Corvane's board lunch?", "does the council need a PO number on the invoice", "I sent Corvane our usual bill for the board lunch, with the PO number on it as they like, and now their office manager has rung to ask for the same menu again next month. What did we serve them?"]
- record: "The canape price per head is 14 GBP."
  matches: ["What do we charge each guest for finger food?", "canapes pp"]
  misses: ["What's the barbecue price per head?", "how many canapes per head"]
- record: "The staff ratio seated dinner is one server to 12 guests."
  matches: ["How many diners does each waiter look after at a sit-down meal?", "staffing rule of thumb for plated dinners"]
  misses: ["What's the staff ratio for a drinks reception?", "how many guests to a table at a seated dinner"]
- record: "St Brannock's hall: no oven, one 13 A socket, stairs only. Bring hot boxes."
  matches: ["Can we cook on site at St Brannock's?", "is there a lift at brannocks", "What extra kit should I load for St Brannock's?"]
  misses: ["Is there an oven at the rowing club?", "who has the key to st brannocks hall", "How many hot boxes do we own?"]
- record: "Marisol can't do Sundays. Has her own car."
  matches: ["Shall I put Marisol down for the Sunday christening?", "does marisol need a lift to jobs"]
  misses: ["Can Teo do Sundays?", "why cant marisol do sundays"]
- record: "Hygiene inspection: 5 stars. Only remark was the cracked tile by the hand basin."
  matches: ["What's our food safety rating?", "Did the health inspector pick up on anything?"]
  misses: ["When is the next hygiene inspection?", "How many stars do we have on Google?"]
- record: "Stopped using Pemberly Linen, stained cloths twice. Now with Whitefold."
  matches: ["Who do we hire tablecloths from now?", "why did we drop pemberly", "Are we still with Pemberly?"]
  misses: ["Who do we hire glasses from now?", "what does whitefold charge per cloth", "Do we still owe Pemberly anything?"]
- record: "Brownies: one full tray cuts into 48. Freeze well."
  matches: ["brownie yield", "Can I make the brownies weeks ahead and keep them in the freezer?"]
  misses: ["flapjack portions per tray", "How long does a full tray of brownies bake?"]
- record: "Final numbers due from the client 10 days before. After that they can go up but not down."
  matches: ["When must we confirm how many are coming?", "We already gave you our final count and the deadline has passed, but four people dropped out. Can we reduce it?"]
  misses: ["When is the final payment due from the client?", "We already gave you our final numbers, but now we'd like lamb instead of beef. Can we change the menu?"]
- record: "Walk-in fridge rattles when the fan ices up. Engineer: Bogdan, 555-0177."
  matches: ["Who fixes the cold room?", "Why the big fridge is making this noise?"]
  misses: ["Who fixes the dishwasher?", "Which temperature the walk-in fridge must have?"]
- record: "No alcohol licence. Clients can bring their own and we'll pour it, no corkage."
  matches: ["Can you sell us wine?", "is BYOB ok", "If we supply the champagne, do you charge per bottle to open it?"]
  misses: ["Can you supply soft drinks?", "what does an alcohol licence cost", "Can clients bring their own cake?"]
- record: "Most enquiries come from venue referrals. Instagram ads brought nothing, stopped."
  matches: ["Where do our leads come from?", "did paid social work for us"]
  misses: ["How much did we spend on Instagram ads?", "which venue refers the most"]
- record: "Tips are pooled and split by hours worked; owners take none."
  matches: ["A guest handed me a twenty, is it mine to keep?", "does the boss get a cut of gratuities"]
  misses: ["Are tips paid out in cash or with wages?", "where do i log my hours worked"]
- record: "Quiet months: January, February. December is a third of the year's takings."
  matches: ["When's our slow season?", "How much does the Christmas month matter to revenue?"]
  misses: ["What were the year's takings?", "Which day of the week is quietest?"]
- record: "Mrs Quenneville, 80th lunch: wants the lemon tart, NOT the chocolate. Daughter is paying."
  matches: ["Which pudding for the Quenneville birthday?", "who gets the bill for the 80th"]
  misses: ["Which starter for the Quenneville lunch?", "what's mrs quenneville's daughter called"]
- record: "The delivery radius is 25 mile."
  matches: ["How far out will you travel with an order?", "delivery area"]
  misses: ["What's the delivery charge per mile?", "earliest delivery time"]
- record: "VAT returns quarterly, Hamish files them. Get receipts to him by the 10th."
  matches: ["Who does our VAT?", "how often do we report sales tax", "When does Hamish need the paperwork?"]
  misses: ["What's our VAT number?", "who runs the payroll", "What does Hamish charge a quarter?"]
- record: "Uniform: black shirt, black trousers, closed shoes. We supply aprons."
  matches: ["First shift tomorrow, what do I wear?", "are sandals ok", "Must I buy apron by myself?"]
  misses: ["First shift tomorrow, where do I change into my uniform?", "who washes the aprons", "Who supplies our black bin bags?"]
- record: "Tastings free for weddings, 30 GBP for anything else."
  matches: ["We're getting married, do we pay to sample the menu?", "cost to try the food before a company party"]
  misses: ["How many people can we bring to a wedding tasting?", "which days are tastings held"]
- record: "Unit lease has a break clause in year 3, six months' notice in writing."
  matches: ["Can we get out of the kitchen premises early?", "How much warning does the landlord need if we use the break?"]
  misses: ["What's the rent on the unit in year 3?", "How much notice must staff give in writing?"]
- record: "Card reader is SumUp; it needs phone signal, so take the cash float to farm venues."
  matches: ["Which payment terminal do we use?", "will contactless work with no reception"]
  misses: ["How much is in the cash float?", "what fee does sumup take"]
- record: "Leftovers go to the night shelter on Cable Street unless the client asks to keep them."
  matches: ["What happens to uneaten food?", "We'd like to take home whatever isn't finished. May we?"]
  misses: ["How long do leftovers keep?", "We'd like to drop some blankets at the night shelter on Cable Street. When is it open?"]
