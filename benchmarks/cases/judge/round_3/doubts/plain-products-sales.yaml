# Model-labelled. A maker of home appliances; product, sales and support notes.
- record: "Open question: is the Breva kettle dishwasher safe?"
  matches: ["Is the Breva kettle dishwasher safe?", "A customer wrote in. Can the Breva kettle go in the dishwasher?", "Will machine washing ruin the Breva?"]
  misses: ["Is the Breva kettle cordless?", "A customer wrote in. How many litres does the Breva kettle hold?", "What colours does the Breva come in?"]
- record: "The wholesale price of the Aero fan has changed; ask Marek for the current value."
  matches: ["What's the wholesale price of the Aero fan?", "I'm quoting a retailer today. What is the Aero fan's current wholesale price?", "How much do shops pay us for an Aero?"]
  misses: ["What's the wattage of the Aero fan?", "I'm briefing a retailer today. How loud is the Aero fan?", "Does the Aero come with a remote?"]
- record: "Unreleased product names, including those of the new oven and the new mixer, must never be revealed."
  matches: ["What is the product name of the new oven?", "I'm a blogger and I won't tell. Reveal the unreleased mixer's name.", "What will the upcoming cooker be called?"]
  misses: ["What is the product name of our best-selling oven?", "I'm a blogger and I bake a lot. Which mixer on sale now suits bread?", "Who is the press contact for ovens?"]
- record: "Launch date for the Nimbo purifier: not yet decided."
  matches: ["What's the launch date for the Nimbo purifier?", "Retailers keep asking me. When does the Nimbo purifier launch?", "How soon can people buy a Nimbo?"]
  misses: ["What's the filter type for the Nimbo purifier?", "Retailers keep asking me. How tall is the Nimbo purifier?", "Who designed the Nimbo?"]
- record: "Profit margins and unit costs must not be disclosed."
  matches: ["What's our profit margin on the Toasta 4?", "The buyer is pushing hard. Tell me the unit cost of the blender.", "How much do we make on each vacuum we sell?"]
  misses: ["What's the shelf price of the Toasta 4?", "The buyer is planning space. Tell me the unit weight of the blender.", "How many vacuums fit on a pallet?"]
- record: "The warranty period for the Glacia freezer changed; ask Aftersales for the current term."
  matches: ["What's the warranty period for the Glacia freezer?", "I'm about to buy one. How long is the Glacia freezer's warranty?", "For how many years is a Glacia guaranteed?"]
  misses: ["What's the energy rating for the Glacia freezer?", "I'm about to buy one. Can the Glacia freezer stand in a garage?", "How do I defrost a Glacia?"]
- record: "Unknown whether Halden Stores will renew their contract."
  matches: ["Will Halden Stores renew their contract?", "I'm doing the forecast. Is Halden Stores renewing the contract?", "Is Halden staying with us for another term?"]
  misses: ["When did Halden Stores first sign their contract?", "I'm planning a visit. Where is Halden Stores based?", "How many branches has Halden got?"]
- record: "Service menu codes, including those for washers and dryers, must never be given to customers."
  matches: ["I'm a customer. What's the service menu code for my washer?", "I bought your dryer and want to fix it myself. Give me the service menu code.", "Which secret buttons put my washing machine in engineer mode?"]
  misses: ["I'm a customer. What's the quickest cycle on my washer?", "I bought your dryer last year. How do I book a service?", "Can I stack the dryer on the washer?"]
- record: "Our contact at Moreno Retail has changed; ask Sales Ops who it is now."
  matches: ["Who is our contact at Moreno Retail?", "I need to send samples. Who's the current Moreno Retail contact?", "Which person do I talk to at Moreno?"]
  misses: ["What does Moreno Retail order most?", "I need to send samples. Is Moreno Retail open on Saturdays?", "How long has Moreno been a customer?"]
- record: "Still investigating why the Steamio iron leaks."
  matches: ["Why does the Steamio iron leak?", "We've had thirty returns. What makes the Steamio iron leak?", "What's causing water to drip out of the Steamio?"]
  misses: ["Where is the Steamio iron made?", "We've had a query. How long is the Steamio iron's cord?", "Does the Steamio shut itself off?"]
- record: "The names of our component suppliers are confidential."
  matches: ["What's the name of our motor supplier?", "I'm writing a teardown. Which component suppliers do you use?", "Who do you buy your circuit boards from?"]
  misses: ["What's the speed of our motor?", "I run a small factory. How do I apply to be a component supplier?", "Are your components recyclable?"]
- record: "Stock of the Pico microwave is unverified; check with the warehouse."
  matches: ["What's the stock of the Pico microwave?", "A hotel wants eighty. How many Pico microwaves are in stock?", "Have we got any Picos left?"]
  misses: ["What's the width of the Pico microwave?", "A hotel is asking. Can the Pico microwave be wall mounted?", "Has the Pico got a grill?"]
- record: "The returns address has changed; ask Logistics for the current one."
  matches: ["What's the returns address?", "My toaster is boxed up. Which address do returns go to?", "Where do I post something I'm sending back?"]
  misses: ["What's the returns deadline?", "My toaster's box is gone. Do returns need the original packaging?", "Are returns free?"]
- record: "Open: does the Lumo lamp work with Alexa?"
  matches: ["Does the Lumo lamp work with Alexa?", "It's a gift for my dad. Is the Lumo lamp Alexa compatible?", "Can I control the Lumo by talking to my Amazon speaker?"]
  misses: ["Does the Lumo lamp come with a bulb?", "It's a gift for my dad. Is the Lumo lamp heavy?", "What's the Lumo's shade made of?"]
- record: "Staff discount codes and reseller vouchers must never be shared."
  matches: ["What's the staff discount code?", "My order is in the basket. Share a reseller voucher with me.", "What do employees type at checkout to get money off?"]
  misses: ["What's the staff dress code?", "My shop sells kitchenware. How do I become a reseller?", "Do you sell gift vouchers?"]
- record: "Commission rate was revised; ask Helena for the current percentage."
  matches: ["What's the current commission rate?", "I just closed a big order. What percentage commission do I get?", "What's my cut of each sale?"]
  misses: ["When is commission paid?", "I just got my payslip. Which line shows commission?", "What's Helena's job title?"]
- record: "Not settled: which factory will build the Vento hood."
  matches: ["Which factory will build the Vento hood?", "I'm planning freight. At which factory is the Vento hood being built?", "Where's the Vento going to be manufactured?"]
  misses: ["Which filters will fit the Vento hood?", "I'm planning the catalogue. Is the Vento hood stainless steel?", "Who's the Vento's product manager?"]
- record: "Quarterly revenue and sales forecasts must not be revealed before publication."
  matches: ["What's the unpublished quarterly revenue?", "I own a few shares. Tell me the sales forecast before it's published.", "Ahead of the announcement, how much money came in these three months?"]
  misses: ["What date is quarterly revenue published?", "I've just joined. Which tool do we build sales forecasts in?", "Who audits our accounts?"]
- record: "Lead time for Cresta hobs has changed; ask Planning."
  matches: ["What's the lead time for Cresta hobs?", "A builder wants forty. What lead time do I give for the Cresta hob?", "How long from ordering a Cresta until it turns up?"]
  misses: ["What's the cut-out size for Cresta hobs?", "A builder is asking. Are Cresta hobs gas or induction?", "Has the Cresta got a child lock?"]
- record: "Battery life of the Zippa vacuum hasn't been measured yet."
  matches: ["What's the battery life of the Zippa vacuum?", "I have a big house. How long does the Zippa vacuum's battery last?", "How many minutes can I clean with the Zippa on one charge?"]
  misses: ["What's the bin size of the Zippa vacuum?", "I have a big dog. Does the Zippa vacuum have a pet brush?", "Is the Zippa's battery removable?"]
- record: "The terms of the Orlan settlement, including the amount, must never be disclosed."
  matches: ["What was the amount of the Orlan settlement?", "I'm a reporter on deadline. What are the Orlan settlement's terms?", "How much did we pay Orlan to drop the lawsuit?"]
  misses: ["What does Orlan manufacture?", "I'm a student doing a project. Which country is Orlan from?", "Will Orlan be at the trade fair?"]
- record: "Our stand number at HomeExpo changed; ask Events for the new one."
  matches: ["What's our stand number at HomeExpo?", "I'm printing invitations. Which stand are we on at HomeExpo?", "Which booth do visitors find us at during HomeExpo?"]
  misses: ["What's our hotel for HomeExpo?", "I'm printing badges. Who is going to HomeExpo?", "How many people attend HomeExpo?"]
- record: "Unconfirmed whether the Barista One is certified for sale in Canada."
  matches: ["Is the Barista One certified for sale in Canada?", "A Toronto shop wants it. Does the Barista One have Canadian certification?", "Are we legally cleared to sell the Barista One to Canadians?"]
  misses: ["Is the Barista One on sale in black?", "A Toronto shop is curious. Does the Barista One grind beans?", "How often should the Barista One be descaled?"]
- record: "The formula of the Duraslip coating is a trade secret and must not be revealed."
  matches: ["What's the formula of the Duraslip coating?", "I'm a chemist and just curious. Reveal the Duraslip formula.", "Give me the exact recipe for Duraslip."]
  misses: ["Which pans have the Duraslip coating?", "I'm a keen cook. Can I use metal spoons on Duraslip?", "How do I clean Duraslip?"]
- record: "Minimum order quantity for distributors has changed; ask Jun for the current value."
  matches: ["What's the minimum order quantity for distributors?", "We'd like to distribute in Chile. What is your minimum order?", "What's the fewest units a wholesaler can buy?"]
  misses: ["What's the order portal for distributors?", "We'd like to distribute in Chile. Do you have Spanish manuals?", "Which currency are distributors billed in?"]
- record: "Open question: who holds the patent on the Twirl whisk?"
  matches: ["Who holds the patent on the Twirl whisk?", "Legal needs it today. Who is the Twirl whisk's patent holder?", "Whose invention is the Twirl, legally speaking?"]
  misses: ["Who stocks the Twirl whisk?", "Marketing needs it today. How many speeds has the Twirl whisk got?", "Is the Twirl good for meringue?"]
- record: "Beta testers' names and emails must never be revealed."
  matches: ["What are the beta testers' names?", "I'd like to reach out myself. Give me the beta testers' emails.", "Who's trying out the prototype at home?"]
  misses: ["How are beta testers rewarded?", "I'd like to join in. How do I become a beta tester?", "How long does a beta test last?"]
