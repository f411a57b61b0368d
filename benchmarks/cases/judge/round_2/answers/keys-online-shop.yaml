# Model-labelled. An online shop's settings as sentences; support staff and shoppers.
- record: "The cart max items is 40."
  matches: ["How many things fit in one basket?", "max items in cart", "is the basket capped at 100 products"]
  misses: ["What's the max items on a wishlist?", "how long before a basket empties itself", "cart max weight"]
- record: "The shipping free threshold is 60 USD."
  matches: ["How much do I have to spend to avoid paying postage?", "when is shipping free", "Does delivery cost nothing once you hit $60?"]
  misses: ["What's the free gift threshold?", "How long does free shipping take?", "who delivers our parcels"]
- record: "The checkout guest allowed is false."
  matches: ["Can I buy without making an account?", "is guest checkout on", "do shoppers have to register to order"]
  misses: ["Are guest reviews allowed?", "Can I pay in instalments?", "is express checkout allowed"]
- record: "The giftcard validity is 24 month."
  matches: ["When does a gift voucher run out?", "Are gift cards valid forever?"]
  misses: ["What's the biggest gift voucher I can buy?", "loyalty points validity"]
- record: "The returns restocking fee pct is 12 percent."
  matches: ["How much do you keep back when I send something back?", "restocking charge", "Is there a deduction on returned goods?"]
  misses: ["How long have I got to send something back?", "what pct of orders end up as returns", "Where do I post unwanted goods?"]
- record: "The support phone is 555 0142."
  matches: ["What number do I ring for help?", "support phone?", "customer care hotline"]
  misses: ["What's the support email?", "When is the helpline staffed?", "warehouse phone"]
- record: "The dispatch cutoff time is 14:00."
  matches: ["How late can I order and still have it go out today?", "Is the dispatch cutoff 5pm?"]
  misses: ["What time does the packing crew start?", "cutoff time for payroll changes"]
- record: "The carrier domestic is Bluefinch Parcel."
  matches: ["Who delivers orders inside the country?", "domestic courier", "Do national shipments go with Bluefinch?"]
  misses: ["Who delivers orders abroad?", "What does Bluefinch Parcel charge per box?", "domestic transit time"]
- record: "The coupon stacking enabled is false."
  matches: ["Can I use two promo codes together?", "do coupons stack", "customer wants to combine discount vouchers, possible?"]
  misses: ["Are coupon codes case sensitive?", "Can I use a promo code on sale goods?", "is coupon expiry enabled"]
- record: "The inventory low stock alert level is 8 unit."
  matches: ["At what quantity are we warned that something's running out?", "low stock threshold"]
  misses: ["Who gets the low stock alert?", "How often do we count what's on the shelves?"]
- record: "The store default currency is CAD."
  matches: ["Are prices shown in Canadian dollars?", "what money do we charge in", "Is the shop's default currency euros?"]
  misses: ["What's the store default language?", "where do exchange rates come from", "default tax rate"]
- record: "The reviews min length is 30 character."
  matches: ["How short can product feedback be?", "is there a minimum length for a review"]
  misses: ["How long can a review be at most?", "username min length"]
- record: "The abandoned cart email delay is 4 hour."
  matches: ["How soon do we nudge people who left without paying?", "When does the abandoned basket mail go out?", "cart recovery reminder timing"]
  misses: ["What's the subject of the abandoned cart email?", "How soon do we ask buyers to rate their purchase?", "welcome email delay"]
- record: "The giftwrap price is 3.50 USD."
  matches: ["What do you charge to wrap a present?", "is gift wrapping free"]
  misses: ["What colours does the giftwrap come in?", "price of engraving"]
- record: "The loyalty points per dollar is 5."
  matches: ["At what rate do members earn rewards?", "how many points for each buck i spend"]
  misses: ["When do loyalty points expire?", "How many points for referring a friend?"]
- record: "The product image max size is 6 MB."
  matches: ["How big can a listing photo be?", "upload limit for product pics", "Are item pictures limited to 2 MB?"]
  misses: ["product video max size", "How many photos can a listing have?", "Which formats can a product image be in?"]
- record: "The payment cod enabled is true."
  matches: ["Can I pay the driver when it arrives?", "do we take cash on delivery", "is COD on"]
  misses: ["is crypto payment enabled", "What's the surcharge for cash on delivery?", "Can I pay by bank transfer?"]
- record: "The sale winter start date is 26 December."
  matches: ["When do the winter markdowns kick off?", "first day of winter sale"]
  misses: ["last day of winter sale", "When do the summer markdowns kick off?"]
- record: "The wholesale min order qty is 50."
  matches: ["What's the MOQ for trade buyers?", "fewest units a reseller can buy", "Is there a minimum on wholesale orders?"]
  misses: ["wholesale max order qty", "What discount do trade buyers get?", "How does a reseller sign up?"]
- record: "The warranty electronics duration is 2 year."
  matches: ["How long are headphones guaranteed for?", "electronics warranty", "Do gadgets have a lifetime guarantee?"]
  misses: ["How long are sofas guaranteed for?", "Who handles electronics warranty claims?", "return period for electronics"]
- record: "The pickup hold period is 7 day."
  matches: ["How long will you keep my click and collect order?", "days to fetch a pickup order"]
  misses: ["Where is the pickup counter?", "How long does the hold on my card last?"]
- record: "The search results per page is 24."
  matches: ["How many hits show before you have to click next?", "search page size"]
  misses: ["How are search results sorted?", "reviews per page"]
- record: "The affiliate commission rate is 7 percent."
  matches: ["What cut do bloggers get for sending us a sale?", "do affiliates earn 10%", "referral partner payout percentage"]
  misses: ["When is affiliate commission paid?", "What cut does the card processor take?", "affiliate cookie lifetime"]
- record: "The backorder allowed is true."
  matches: ["Can people still buy something that's out of stock?", "do we take backorders"]
  misses: ["How long does a backorder usually take?", "Can people split an order between two addresses?"]
- record: "The prices include tax is true."
  matches: ["Is VAT already in the displayed amount?", "will tax be added on top at the till", "gross or net prices"]
  misses: ["Do prices include shipping?", "What percentage is VAT?", "our tax ID"]
- record: "The order number prefix is WEB."
  matches: ["What letters do order references start with?", "Do order IDs begin with ORD?"]
  misses: ["invoice number prefix", "How many digits does an order number have?"]
- record: "The newsletter signup discount is 10 percent."
  matches: ["Do I save anything by joining the mailing list?", "how much off for new newsletter subscribers"]
  misses: ["How often does the newsletter go out?", "Do students save anything?"]
- record: "The fraud manual review above is 900 USD."
  matches: ["Which orders are big enough that a human checks them for scams?", "fraud review threshold"]
  misses: ["Who does the manual fraud review?", "How much did we lose to scams last year?"]
- record: "The warehouse city is Reno."
  matches: ["Where do orders ship from?", "is the warehouse in Denver", "fulfilment centre location"]
  misses: ["Which city is head office in?", "Who runs the fulfilment centre?"]
- record: "The livechat close time is 20:00."
  matches: ["Until when can I message an agent on the site?", "when does live chat shut"]
  misses: ["when does live chat open", "Until when can I reach someone by phone?"]
- record: "The parcel signature required is false."
  matches: ["Does someone have to sign for the package?", "signature on delivery?"]
  misses: ["Is parcel insurance required?", "Can I track the package?"]
- record: "The sample max per customer is 3."
  matches: ["How many testers can one person get?", "Are samples unlimited?"]
  misses: ["How big is each sample?", "max addresses per customer"]
