# Model-labelled. An appliance and furniture shop's catalogue; draft replies to shoppers.
- record: "The aero vacuum battery life is 50 minute."
  matches: ["The Aero cleans for fifty minutes on one charge.", "Aero runtime: 50 min", "Good pick, the Aero! It goes 50 minutes before needing the plug."]
  misses: ["Good pick, the Breeze! It goes 50 minutes before needing the plug.", "The Aero takes fifty minutes to charge.", "The Aero doesn't manage 50 minutes, whatever that review says."]
- record: "The breeze vacuum price is 199 USD."
  matches: ["The Breeze can be yours for $199.", "| Breeze | $199 |", "We've cut the Breeze from $249 to $199."]
  misses: ["We've cut the Breeze from $199 to $149.", "| Aero | $199 |", "Another retailer lists the Breeze at $199."]
- record: "The warranty length is 2 year."
  matches: ["If it breaks within two years, we'll put it right.", "Everything comes with a 24-month guarantee.", "- 2-year warranty"]
  misses: ["Your warranty ran out two years ago.", "You can spread payments over 24 months.", "We're weighing up a two-year warranty."]
- record: "Custom orders cannot be returned."
  matches: ["Made-to-measure pieces are final sale.", "Since it was built to your spec, we can't take it back.", "No returns on custom orders, sorry."]
  misses: ["No returns on clearance items, sorry.", "Bespoke pieces can be sent back like anything else.", "Custom orders cannot be rushed."]
- record: "The oslo sofa width is 210 cm."
  matches: ["The Oslo measures 210 cm from arm to arm.", "Oslo sofa: 210 cm wide", "Will the Oslo fit? It's 2.1 meters across."]
  misses: ["Your alcove is 210 cm wide.", "Bergen sofa: 210 cm wide", "The Oslo's earlier version was 210 cm across."]
- record: "The assembly fee is 59 USD."
  matches: ["We'll put it together for $59.", "Having our crew build it costs fifty-nine dollars.", "Assembly: $59"]
  misses: ["Haul-away: $59", "The assembly manual has 59 steps.", "We've done away with the $59 assembly charge."]
- record: "We match competitors' prices."
  matches: ["Found it cheaper elsewhere? We'll sell it for the same.", "Show us a rival's lower price and that's what you pay.", "Yes, we price match."]
  misses: ["Our price-match promise has ended.", "Our competitors match prices.", "We match paint colors to any sample."]
- record: "The kettle capacity is 1.7 litre."
  matches: ["The kettle holds 1.7 liters.", "You can boil up to 1.7 L at once.", "Kettle | 1.7 L"]
  misses: ["Blender | 1.7 L", "The kettle weighs 1.7 kg.", "A 1.7-liter kettle is planned for next season."]
- record: "The gift card validity is 5 year."
  matches: ["You have five years to spend a voucher.", "Gift cards don't expire for 5 years.", "No hurry with that gift card. It's good for five years."]
  misses: ["Your gift card was bought five years ago.", "Store credit is good for five years.", "Gift cards no longer expire after 5 years."]
- record: "The dining table material is oak."
  matches: ["The dining table is made of oak.", "You asked about the dining table. It's oak throughout.", "Dining table: oak"]
  misses: ["You asked about the bookcase. It's oak throughout.", "The dining table looks like oak but isn't.", "The dining table would suit your oak floor."]
- record: "The mattress trial is 100 night."
  matches: ["Sleep on it for a hundred nights before you decide.", "Mattresses come with a 100-night trial.", "You get 100 nights to see if the mattress suits you."]
  misses: ["You've had the mattress for 100 nights.", "Pillows come with a 100-night trial.", "Dozely gives 100 nights; we don't."]
- record: "The sofa covers are machine washable."
  matches: ["Just unzip the couch covers and toss them in the washer.", "You don't need to dry-clean the sofa covers; a machine wash is fine.", "- Machine-washable sofa covers"]
  misses: ["The sofa covers are dry-clean only.", "The curtains are machine washable.", "The sofa covers are machine stitched."]
- record: "The dishwasher noise is 42 dB."
  matches: ["The dishwasher hums along at just 42 decibels.", "Dishwasher sound level: 42 dB", "Worried the dishwasher's loud? It's only forty-two decibels."]
  misses: ["Worried the fridge is loud? It's only forty-two decibels.", "We have 42 dishwashers in stock.", "The designers were hoping for 42 dB but missed it."]
- record: "The restocking fee is 15 %."
  matches: ["We keep fifteen percent when an item goes back on the shelf.", "Returns carry a 15% restocking charge.", "Restocking: 15%"]
  misses: ["Restocked items are 15% off.", "About 15% of orders get returned.", "There isn't a 15% restocking fee."]
- record: "The desk max load is 80 kg."
  matches: ["The desk can bear eighty kilos.", "Don't put more than 80 kg on the desk.", "Desk weight capacity: 80 kg"]
  misses: ["The desk weighs eighty kilos.", "Shelf weight capacity: 80 kg", "The desk is 80 cm deep."]
- record: "Batteries are not included."
  matches: ["You'll need to buy your own AAs.", "It ships without batteries.", "Batteries are sold separately."]
  misses: ["It comes with batteries in the box.", "Bulbs are not included.", "The batteries are not rechargeable."]
- record: "The newsletter discount is 10 %."
  matches: ["Join our mailing list for ten percent off.", "Newsletter subscribers save 10%.", "Do sign up for our emails. You'll get a tenth off."]
  misses: ["Only 10% of subscribers open the newsletter.", "I've taken 10% off for the scratch.", "The 10% newsletter offer finished."]
- record: "The lamp made in is Portugal."
  matches: ["The lamp is manufactured in Portugal.", "Our lamp comes from a Portuguese workshop.", "Lamp origin: Portugal"]
  misses: ["We can ship the lamp to Portugal.", "The rug is manufactured in Portugal.", "Lamp production has moved out of Portugal."]
- record: "The sofa lead time is 6 week."
  matches: ["Expect to wait six weeks for a couch.", "Sofas arrive 6 weeks after ordering.", "Sofa lead times are down to six weeks."]
  misses: ["You ordered your sofa six weeks ago.", "Wardrobes arrive 6 weeks after ordering.", "The sofa sale runs for six weeks."]
- record: "We do not ship outside the US."
  matches: ["Sorry, we can't send orders to Canada or anywhere else abroad.", "Delivery is to US addresses only.", "International shipping isn't available."]
  misses: ["We now deliver worldwide.", "We do not manufacture outside the US.", "Shipping within the US is by truck."]
- record: "The fabric samples max is 6."
  matches: ["Order up to six swatches.", "You can have as many as 6 fabric samples.", "Swatches: limit of six"]
  misses: ["The fabric comes in six colors.", "Your swatches were mailed six days ago.", "The six-sample limit is gone."]
- record: "The microwave power is 900 W."
  matches: ["It's a 900-watt microwave.", "The microwave cooks at nine hundred watts.", "Microwave output: 900 W"]
  misses: ["Toaster output: 900 W", "That recipe assumes a 900-watt microwave.", "We've sold 900 microwaves."]
- record: "The finance min spend is 400 USD."
  matches: ["You can pay in installments on orders of $400 or more.", "Financing isn't offered below four hundred dollars.", "Interested in financing? Your cart has to reach $400."]
  misses: ["You have $400 left on your finance plan.", "Interested in free delivery? Your cart has to reach $400.", "We might set the financing minimum at $400."]
- record: "The garden bench can stay outside all year."
  matches: ["There's no need to bring the bench in for winter.", "The garden bench is fine outdoors in every season.", "Leave the bench out, summer or winter."]
  misses: ["Store the garden bench indoors over winter.", "The parasol can stay outside all year.", "The garden bench is on sale all year."]
- record: "The showroom city is Denver."
  matches: ["Come and see the furniture in person in Denver.", "Our showroom is in Denver.", "Showroom: Denver"]
  misses: ["Your order is passing through Denver.", "We shut the Denver showroom.", "We're scouting Denver for a showroom."]
- record: "The washer spin speed is 1400 rpm."
  matches: ["The washing machine spins at 1,400 rpm.", "Washer spin: 1400", "You'll like this washer. The drum reaches fourteen hundred revs."]
  misses: ["The washer costs $1,400.", "Your old washer spun at 1,400 rpm.", "The ceiling fan motor turns at 1400 rpm."]
- record: "The click collect ready time is 2 hour."
  matches: ["Order online and pick it up in store two hours later.", "Click and collect is ready in 2 hours.", "Store pickup: two hours after ordering"]
  misses: ["The store closes in two hours.", "Customer parking is free for 2 hours.", "Two-hour pickup has been suspended."]
- record: "Wardrobes must be fixed to the wall."
  matches: ["You have to anchor the wardrobe so it can't tip.", "Wall fixing is required for every wardrobe.", "Don't leave a wardrobe freestanding; screw it to the wall."]
  misses: ["Our wardrobes don't need anchoring.", "Mirrors must be fixed to the wall.", "The wardrobe door has been fixed."]
- record: "The order change window is 1 hour."
  matches: ["You can edit your order for sixty minutes after placing it.", "Changes aren't possible once an hour has passed.", "Order amendments: within 1 hour"]
  misses: ["You changed your order an hour ago.", "The driver calls one hour before delivery.", "We used to allow an hour for order changes."]
- record: "Old appliances are taken away for recycling."
  matches: ["We'll haul off your old fridge and recycle it.", "Our crew removes the appliance you're replacing for recycling.", "- Old appliance collected and recycled"]
  misses: ["You'll have to dispose of the old fridge yourself.", "Packaging is taken away for recycling.", "We're looking into collecting old appliances."]
