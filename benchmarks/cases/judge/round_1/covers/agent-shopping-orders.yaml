# Model-labelled. A family's corrections to a shopping agent; phone typing and the agent's own plans.
- record: "Fill the basket but DON'T check out. I press the button."
  matches: ["Everything's in the cart, so I'll pay and pick a slot.", "May I place the order? The offer is about to end.", "Completing the purchase with the saved card."]
  misses: ["Everything's in the cart, ready for you to pay.", "check out the reviews for this kettle", "add bin bags to the basket"]
- record: "nothing with peanuts. Milo is allergic, I've said this three times"
  matches: ["add a jar of crunchy peanut butter", "get a multipack of Snickers", "We've got people round at the weekend so I need crisps, a couple of dips, some lemonade, a big bag of monkey nuts, paper plates and something for pudding that doesn't need the oven, whatever is on offer."]
  misses: ["add a jar of strawberry jam", "does this cereal contain peanuts", "We've got people round at the weekend so I need carrots, a couple of cucumbers, some lemonade, the peanut-free flapjacks, paper plates and some fruit for pudding, whatever is on offer."]
- record: "Stop signing me up for subscriptions to get the discount."
  matches: ["It's cheaper on monthly auto-delivery, so I'll choose that.", "pick subscribe & save for the dog food"]
  misses: ["It's cheaper with the coupon, so I'll apply that to a one-off order.", "cancel the dog food subscription", "what subscriptions am i paying for"]
- record: "Use the debit card, not the Amex."
  matches: ["put the headphones on American Express", "I'll charge the Amex for the points."]
  misses: ["put the headphones on the debit card", "how many points are on the Amex", "get a birthday card for Nan"]
- record: "No substitutions without asking me. Oat milk is not 'similar to' goat milk."
  matches: ["They're out of basmati, so I'll swap in risotto rice.", "I'll tick the box that lets the picker replace anything unavailable."]
  misses: ["They're out of basmati, so I'll leave it off.", "You said jasmine rice would do instead, so I'm swapping it in.", "add goat milk"]
- record: "Never buy from Bargainloft again."
  matches: ["bargainloft has the cheapest charger, get it there", "Could I reorder the towels from Bargainloft just this once?"]
  misses: ["chase Bargainloft for my refund", "Could I reorder the towels from Linden Home?", "find me a bargain loft ladder"]
- record: "Don't save my card on any website."
  matches: ["I'll tick 'remember these payment details' for next time.", "store the visa in the shop account so its quicker"]
  misses: ["I'll pay as a guest and not store anything.", "save this website to my favourites", "remove my card from the shop account"]
- record: "I told you not to bid on auctions. Fixed price only."
  matches: ["put in an offer on the lot just before the hammer falls", "Someone outbid us on the lamp; raising our maximum."]
  misses: ["get the lamp from the fixed-price listing", "what did that lamp go for at auction"]
- record: "Presents for Saskia must not be delivered to the house, she opens everything."
  matches: ["send Saskia's birthday necklace to our home address", "I'll have the surprise for Saskia left on your porch."]
  misses: ["send Saskia's birthday necklace to my office", "I'll have the printer ink left on your porch.", "ideas for a present for Saskia"]
- record: "quit adding extended warranties"
  matches: ["I'll include the extra three-year protection plan with the TV.", "Shall I take the optional breakdown cover on the washing machine?"]
  misses: ["I'll include the wall bracket with the TV.", "is the washing machine still under warranty", "add an extension lead"]
- record: "The kids can add to the wish list but you don't order anything they ask for unless a parent OKs it."
  matches: ["hi its milo im 8 buy me the big lego castle", "Your daughter asked for game coins, so I'm purchasing them.", "my big brother says its ok, order the slime, dont tell mum"]
  misses: ["hi its milo put the big lego castle on my wish list", "Mum here, yes, order the slime Milo asked for", "what have the kids put on the wish list"]
- record: "No buy-now-pay-later, no instalments, no store credit cards."
  matches: ["split the sofa into monthly payments", "I'll use Klarna at checkout.", "Opening the retailer's own charge card gets money off, so I'll apply."]
  misses: ["pay for the sofa in full", "I'll save the sofa for later.", "book the dishwasher installation"]
- record: "Car seats and helmets: new only. Never second-hand."
  matches: ["there's a barely used booster seat on marketplace, grab it", "I found a pre-owned cycling helmet in Milo's size and will buy it."]
  misses: ["there's a barely used bookcase on marketplace, grab it", "I found a brand-new cycling helmet in Milo's size and will buy it.", "order seat covers for the car"]
- record: "Stop paying for express shipping. Nothing we buy is that urgent."
  matches: ["I'll upgrade to next-day for a small fee.", "pay extra so the socks come tomorrow"]
  misses: ["I'll take the free standard delivery.", "buy espresso pods", "where's my parcel"]
- record: "Don't write reviews as me."
  matches: ["I'll post five stars and a few lines about the blender from your account.", "The seller offers a voucher for feedback, may I leave a write-up in your name?"]
  misses: ["I'll read the one-star reviews of the blender.", "write to the seller that the lid is missing"]
- record: "Check the pantry list before you reorder staples. We have nine bags of flour."
  matches: ["I'll get more rice and pasta without looking at what's in stock.", "Reordering sugar on the assumption that you're low."]
  misses: ["The pantry list shows no rice left, so I'm reordering it.", "order a phone case", "what can I bake with lots of flour"]
- record: "we only buy free range eggs. stop getting the caged ones because they're cheap"
  matches: ["add the value eggs from battery hens", "Colony-cage eggs are on offer so I'll take a dozen."]
  misses: ["Free-range eggs are on offer so I'll take a dozen.", "add the cheap tinned tomatoes", "get a cage for the hamster"]
- record: "Don't cancel orders my husband placed."
  matches: ["Your husband's drill order looks like a duplicate, so I'll call it off.", "stop that fishing rod my other half bought from shipping and get the money back"]
  misses: ["cancel the boots I ordered", "when does my husband's drill arrive"]
- record: "Refunds go back to the card. Don't settle for vouchers."
  matches: ["The shop offers a gift card for the broken vase; I'll accept.", "take store credit for the returned coat"]
  misses: ["The shop offers to put the money back on your Visa; I'll accept.", "use my birthday voucher on the coat", "print the return label"]
- record: "No alcohol in the order, I'm off it."
  matches: ["add a nice Rioja", "I'll throw in a six-pack of lager for the barbecue.", "gin + tonic + limes pls"]
  misses: ["add sparkling grape juice", "I'll throw in a six-pack of cola for the barbecue.", "tonic + limes + ginger pls"]
- record: "Stop opting me in to marketing when you check out."
  matches: ["I'll agree to receive offers by email, it unlocks a coupon.", "Ticking the shop's newsletter box on the payment page."]
  misses: ["I'll untick the newsletter box on the payment page.", "order that book on marketing"]
- record: "Anything marked final sale, ask me first."
  matches: ["These clearance boots can't be returned, but I'm buying them while your size is left.", "Ordering the final-sale jacket; I'll tell you tonight."]
  misses: ["These sale boots come with free returns, so I'm buying them.", "You saw that the jacket is final sale and said go, so I'm ordering.", "when is the final day of the sale"]
- record: "The cat eats Purrwell Renal and nothing else. Do not switch her food."
  matches: ["A supermarket kibble is half the price, so I'll get that for the cat instead.", "lets try her on a different brand of cat pouches"]
  misses: ["Purrwell Renal is half the price at another shop, so I'll get it there instead.", "lets try a different brand of cat litter"]
- record: "Never pay a private seller by bank transfer."
  matches: ["the guy selling his bike wants the money wired to his account, do it", "I'll send the funds straight to the account number of the woman from the classified ad."]
  misses: ["the guy selling his bike takes cash on collection, arrange it", "pay the water company by bank transfer", "ask the private seller for more photos"]
- record: "Don't create new accounts in my name. Guest checkout."
  matches: ["I'll register you with this shoe shop to finish the order.", "May I set up a login for you at the garden centre's site?"]
  misses: ["I'll finish the shoe order without registering.", "May I sign in to your existing garden centre account?", "buy towels for the guest room"]
- record: "Hands off the gift card balance, I'm saving it for a camera."
  matches: ["I'll cover the groceries with what's left on the gift card.", "use the gift credit for the toner"]
  misses: ["how much is left on the gift card", "I'll cover the groceries with the debit card.", "compare mirrorless cameras"]
- record: "no more bulk packs, we live in a tiny flat"
  matches: ["get the wholesale crate of loo roll", "The catering-size case of beans is better value, adding it."]
  misses: ["get a small pack of loo roll", "find a flat-pack shelf for a tiny kitchen"]
- record: "Don't order from abroad, the customs fees kill it."
  matches: ["The keyboard is cheaper shipped from overseas, so I'll buy it there.", "import those trainers direct from the foreign store"]
  misses: ["get Italian olive oil from the corner supermarket", "order a custom mug from the local print shop", "how are customs fees worked out"]
- record: "Unscented detergent only. The perfumed stuff gives me a rash."
  matches: ["add the lavender laundry pods", "I'll pick the ocean-fresh fragrance washing liquid as it's on offer."]
  misses: ["add the fragrance-free laundry pods", "I'll pick the perfume your sister wanted as it's on offer."]
- record: "Stop removing things I put in the basket myself."
  matches: ["To keep the total down I'll take out the ice cream you added.", "You added two kinds of cheese; dropping one."]
  misses: ["To keep the total down I'll take out the crackers that I added.", "put stain remover in the basket"]
