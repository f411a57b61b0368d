# Model-labelled. Price and settings keys of a two-person scheduling app, and of a pottery's shop; customers and owners.
- record: "The price pro monthly is 49 USD."
  matches: ["How much is Pro if I pay month to month?", "pro plan cost per mo", "Hello, we would like the Pro package but not to commit for a year. What will be charged each month?"]
  misses: ["How much is Pro if I pay yearly?", "starter plan price monthly", "Hello, we would like the Pro package monthly. How many calendars does it include?"]
- record: "The price team annual is 1,490 USD."
  matches: ["What does a year of Team cost up front?", "team yearly price"]
  misses: ["What's Team on monthly billing?", "enterprise annual price", "When is the annual team offsite?"]
- record: "The trial length is 21 day."
  matches: ["How long can I try it before paying?", "is there a trial", "evaluation period?"]
  misses: ["Can the trial be extended?", "do i need a card for the trial", "How long is the notice period?"]
- record: "The trial card required is false."
  matches: ["Can I test it without giving payment details?", "will u ask for my visa when i start the trial"]
  misses: ["Is a phone number required for the trial?", "which cards do u accept", "What happens to my data after the trial?"]
- record: "The plan starter seats is 2."
  matches: ["How many users do I get on Starter?", "Can my business partner have her own login on the Starter plan, or is it one person only?", "starter user limit"]
  misses: ["How many seats come with Pro?", "What does an extra seat cost on Starter?", "starter storage limit"]
- record: "The discount nonprofit is 30 percent."
  matches: ["Do charities pay less?", "We're a registered animal rescue running on donations, is there any break on the price for us?", "NGO pricing"]
  misses: ["Do students get a discount?", "We're a nonprofit, which documents do you want as proof for the discount?", "What percent of our customers are nonprofits?"]
- record: "The support hours is Monday to Friday, 9:00 to 17:00 Eastern."
  matches: ["Can I reach anyone for help at the weekend?", "when does the helpdesk open", "Is support 24/7?"]
  misses: ["How many hours does support take to reply?", "whats the support phone number", "Is support offered in Spanish?"]
- record: "The plan pro sso is not included."
  matches: ["Can we log in through Okta on Pro?", "does pro have single sign-on"]
  misses: ["Is SSO included in Team?", "does pro include sms reminders", "How do I reset my password?"]
- record: "The referral reward referrer is one free month."
  matches: ["What do I get for bringing in a friend?", "Is there anything in it for me if I recommend you and they sign up?"]
  misses: ["What does the friend I refer get?", "Where do I find my referral link?", "Is the first month free for everyone?"]
- record: "The invoice payment terms is net 30."
  matches: ["How long does a client have to settle a bill?", "are invoices due on receipt", "When is payment due after we invoice?"]
  misses: ["What's the fee for paying an invoice late?", "What was our net income?", "Can invoices be paid by cheque?"]
- record: "The uptime sla team is 99.9 percent."
  matches: ["What availability do you promise on the Team plan?", "team tier, three nines or four?"]
  misses: ["What was the actual uptime last quarter?", "What credit do Team customers get if the SLA is missed?", "starter uptime sla"]
- record: "The sms overage price is 0.04 USD per message."
  matches: ["What do texts cost once I've used up my allowance?", "extra sms rate", "Our salon sends a lot of reminders to people's phones by text and I think we'll go past the bundle this month. Will I be billed for each one beyond it?"]
  misses: ["How many SMS messages are in my allowance?", "storage overage price", "Our salon sends a lot of SMS reminders and some clients say the message comes from a strange number. Can I have our own name shown as the sender?"]
- record: "The shipping domestic flat rate is 6.50 GBP."
  matches: ["How much is postage within the country?", "does domestic delivery cost more for heavier orders", "p&p inland"]
  misses: ["How much is shipping abroad?", "how long does domestic shipping take", "Which courier do you use?"]
- record: "The shipping free threshold is 80 GBP."
  matches: ["How much do I need to spend to not pay for delivery?", "is postage ever free"]
  misses: ["How much do I need to spend to get a free gift?", "is return shipping free", "What's the VAT registration threshold?"]
- record: "The wholesale minimum order is 24 pieces."
  matches: ["MOQ for stockists?", "I run a gift shop and would like to resell your mugs. What's the smallest batch you'd supply?", "Can a retailer order just one piece at trade terms?"]
  misses: ["wholesale discount?", "I run a gift shop and would like to place a wholesale order. How long until it would arrive?", "Is there a maximum on wholesale orders?"]
- record: "The class wheel beginner price is 45 GBP."
  matches: ["I've never thrown a pot, what does a lesson on the wheel cost?", "intro throwing class fee"]
  misses: ["What's the price of the advanced wheel class?", "beginner wheel class times", "How much would a beginner's wheel cost to buy?"]
- record: "The class min age is 12."
  matches: ["How old does my daughter have to be to join a lesson?", "are the workshops adults only", "Can toddlers take part in classes?"]
  misses: ["What's the min number of people for a class?", "is there a child price for classes", "How old is the studio?"]
- record: "The shop closed days is Sunday and Monday."
  matches: ["Are you open Mondays?", "which days shouldnt i bother coming", "Is it a seven-day-a-week shop?"]
  misses: ["What time does the shop close on Saturday?", "Where do I park for the shop?", "Why is the shop closed on Monday?"]
- record: "The mug dishwasher safe is true."
  matches: ["Do I have to wash the mugs by hand?", "can the cups go in the dishwasher"]
  misses: ["Are the mugs microwave safe?", "is the teapot dishwasher safe", "How much does a mug hold?"]
- record: "The gift card validity is 18 month."
  matches: ["Do your vouchers expire?", "My aunt gave me a gift certificate for your place, how long have I got to spend it?", "giftcard expiry"]
  misses: ["What amounts do gift cards come in?", "My aunt gave me a gift card for your place and I've lost it, can it be replaced?", "how long is a quote valid"]
- record: "The commission deposit is 40 percent."
  matches: ["How much do I pay up front for a custom piece?", "do bespoke orders need money down"]
  misses: ["What commission does the gallery take?", "Is the commission deposit refundable?", "what deposit for a party booking"]
- record: "The supplier clay is Fenwick Minerals."
  matches: ["Who do we buy our stoneware body from?", "We're down to the last bag of clay, which firm do I ring?", "What does Fenwick sell us?"]
  misses: ["Who is our glaze supplier?", "We're down to the last bag of clay, how long does Fenwick take to deliver?", "What does a bag of clay cost?"]
- record: "The kiln glaze firing temperature is 1,240 C."
  matches: ["How hot does the second firing go, once the pots are glazed?", "glost temp"]
  misses: ["What temperature is the bisque firing?", "how many hours is a glaze firing", "At what temperature can the kiln be opened?"]
- record: "The accounting software is Xero."
  matches: ["Where do we keep the books?", "r we on quickbooks", "The new bookkeeper asks which package she'll be working in."]
  misses: ["Who is our accountant?", "xero subscription cost", "Which software takes the class bookings?"]
- record: "The fiscal year end is 31 March."
  matches: ["When do we close the annual accounts?", "Does our financial year follow the calendar year?", "FYE"]
  misses: ["When does the lease end?", "What was turnover in the last fiscal year?"]
- record: "The insurance public liability cover is 2,000,000 GBP."
  matches: ["Up to what amount are we insured if a visitor gets hurt?", "The craft fair's form wants our PLI figure.", "do we have public liability"]
  misses: ["How much is the public liability premium?", "The craft fair's form wants our insurance policy number.", "stock insurance cover amount"]
- record: "The market stall pitch is B14, by the north gate."
  matches: ["Where do I find you at the market?", "which spot do we set up in"]
  misses: ["What's the pitch fee at the market?", "what time does the north gate open", "Do we have a sales pitch for galleries?"]
- record: "The returns seconds accepted is false."
  matches: ["Can I bring back a bowl I bought from the seconds shelf?", "are imperfect pieces sold as seconds final sale"]
  misses: ["Can I return a full-price bowl?", "how much cheaper are seconds", "When is the next seconds sale?"]
- record: "The newsletter send day is first Thursday of the month."
  matches: ["How often will you email me if I subscribe?", "when does the mailout go"]
  misses: ["How many people get the newsletter?", "what day do you send out parcels", "How do I unsubscribe?"]
- record: "The wage studio assistant hourly is 13.20 GBP."
  matches: ["What do we pay the helper in the studio?", "assistant pay rate", "Is the studio assistant salaried or paid by the hour?"]
  misses: ["What do we pay the class tutor hourly?", "studio hire hourly rate", "How many hours does the studio assistant work?"]
