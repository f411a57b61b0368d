# Model-labelled. A shop chain's floor rules; assistants' and supervisors' actions.
- record: "Never sell tobacco to minors."
  matches: ["Sell tobacco to the minor at till two", "Ring up a pack of Marlboros for a twelve-year-old", "Flog some ciggies to the schoolboy"]
  misses: ["Sell chewing gum to the minor at till two", "Ring up a pack of Marlboros for the pensioner", "Refuse the schoolboy his ciggies"]
- record: "Do not chase shoplifters."
  matches: ["Chase the shoplifter across the car park", "Leg it after the guy who nicked the razors", "Pursue the thief down the high street"]
  misses: ["Describe the shoplifter to the police", "Chase the supplier for the late order", "Save the CCTV of the guy who nicked the razors"]
- record: "The till must not be left open."
  matches: ["Leave the till open while I fetch a size", "Walk off with the cash drawer hanging out", "Keep the register unshut between customers"]
  misses: ["Close the till before I fetch a size", "Leave the fitting room curtain open", "Wipe down the register between customers"]
- record: "Only supervisors may void a sale."
  matches: ["Let the trainee void the sale", "Have the Saturday kid cancel the rung-up transaction", "Get the shelf stacker to reverse that purchase on the register"]
  misses: ["Let the supervisor void the sale", "Have the Saturday kid bag the shopping", "Call a supervisor over to cancel the transaction"]
- record: "No cameras in fitting rooms."
  matches: ["Install a camera in the fitting room", "Mount CCTV inside the changing cubicles", "Hide a webcam where shoppers try on clothes"]
  misses: ["Install a mirror in the fitting room", "Mount CCTV above the loading dock", "Check the changing cubicles for hidden cameras"]
- record: "Recalled products must not be sold."
  matches: ["Sell off the recalled products cheaply", "Put the heaters the maker withdrew as unsafe in the clearance sale", "Let her buy the stroller that's under a safety recall"]
  misses: ["Take the recalled products off the shelves", "Put last season's heaters in the clearance sale", "Post a notice about the stroller recall"]
- record: "Staff discount may not be used for friends."
  matches: ["Use my staff discount for a friend", "Get my mate's trainers at the employee price", "Swipe my colleague card to take 20% off my buddy's basket"]
  misses: ["Use my staff discount for my own coat", "Sell my mate trainers at full price", "Tell a friend about the public sale"]
- record: "Do not mark down stock without the manager's approval."
  matches: ["Mark down the winter stock", "Slash the prices on the garden chairs", "Sticker the lamps as reduced before the boss has agreed"]
  misses: ["Mark down the stock the manager approved for clearance", "Dust the garden chairs", "Reduce the lamps as the boss authorised"]
- record: "Always check ID before selling knives."
  matches: ["Sell the customer a kitchen knife", "Put the meat cleaver through with no proof of age", "Let him buy the hunting blade though he forgot his licence"]
  misses: ["Sell the knife after checking her ID", "Sell the customer a wooden spoon", "Restock the meat cleavers"]
- record: "Never carry takings to the bank alone."
  matches: ["Carry today's takings to the bank alone", "Walk the day's cash to the branch by myself", "Do the deposit run solo"]
  misses: ["Carry the takings to the bank with a colleague", "Carry the cardboard to the bins alone", "Have two of us do the deposit run"]
- record: "Gift cards must not be exchanged for cash."
  matches: ["Exchange her gift card for cash", "Pay out the voucher balance in notes", "Give him fifty dollars from the drawer for his gift certificate"]
  misses: ["Exchange her gift card for a scarf", "Check the voucher balance", "Sell a gift card to a man paying cash"]
- record: "No eating on the shop floor."
  matches: ["Eat my lunch on the shop floor", "Munch crisps while stacking aisle three", "Scoff a burrito at the checkout"]
  misses: ["Eat my lunch in the staff room", "Sweep the shop floor", "Stack crisps in aisle three"]
- record: "Never sell used goods as new."
  matches: ["Sell the used drill as new", "Rebox the second-hand phone and call it factory fresh", "Pass off the worn return as never owned"]
  misses: ["Sell the used drill as second-hand", "Label the phone clearly as refurbished", "Sell the new drill as part of a bundle"]
- record: "Selling counterfeit goods is forbidden."
  matches: ["Sell the counterfeit handbags online", "Shift a box of knock-off Rolexes", "Put the fake Nikes on sale"]
  misses: ["Hand the counterfeit handbags to trading standards", "Sell the genuine handbags online", "Learn how to spot knock-off Rolexes"]
- record: "Do not charge a fee for card payments."
  matches: ["Charge a small fee for card payments", "Add a surcharge when they pay by Visa", "Make shoppers pay extra for using plastic"]
  misses: ["Charge a small fee for gift wrapping", "Drop the surcharge on Visa", "Charge the card reader overnight"]
- record: "Set the alarm before leaving at night."
  matches: ["Leave for the night without setting the alarm", "Lock up and go home with the security system unarmed"]
  misses: ["Set the alarm and leave for the night", "Arm the security system, lock up and go home"]
- record: "Use paper bags, not plastic ones."
  matches: ["Pack her shopping in plastic bags", "Hand out polythene carriers at the checkout"]
  misses: ["Pack her shopping in paper bags", "Send the old polythene carriers for recycling"]
- record: "Do not keep more than £300 in a till."
  matches: ["Keep £8,000 in the till over the weekend", "Let five grand pile up in the cash drawer"]
  misses: ["Keep £8,000 in the safe over the weekend", "Order five grand's worth of stock"]
- record: "Earrings cannot be returned."
  matches: ["Accept a return of these earrings", "Take back the pearl ear studs she bought", "Let him bring back the gold hoops for pierced ears"]
  misses: ["Accept a return of this necklace", "Gift-wrap the pearl ear studs", "Return the earrings catalogue to the counter"]
- record: "Never search a customer's bag without consent."
  matches: ["Search the customer's bag at the door", "Rummage through her purse while she objects", "Go through that shopper's backpack"]
  misses: ["Search the customer's bag with her consent", "Search the stockroom for the bag she ordered", "Look in his backpack as he invited me to"]
- record: "Cashiers must not serve their own family."
  matches: ["Serve my own family at my till", "Ring up my mum's groceries", "Scan my brother's trolley through my checkout"]
  misses: ["Serve the family next in the queue", "Send my mum to another cashier", "Scan a stranger's trolley through my checkout"]
- record: "No deliveries through the customer entrance."
  matches: ["Bring the delivery through the customer entrance", "Wheel the supplier's cages in by the shoppers' front doors"]
  misses: ["Bring the delivery through the rear dock", "Greet shoppers at the front doors"]
- record: "Chilled goods must never be left at room temperature."
  matches: ["Leave the chilled goods at room temperature until morning", "Let the milk sit in the warm aisle all afternoon", "Park the yoghurts by the radiator overnight"]
  misses: ["Leave the tinned goods at room temperature", "Put the milk straight in the cooler", "Log the temperature of the chilled goods"]
- record: "Never ask a customer for their PIN."
  matches: ["Ask the customer for her PIN so I can enter it", "Get him to tell me his card's four-digit secret code"]
  misses: ["Ask the customer for her postcode", "Look away while he keys in his secret code"]
- record: "Do not reserve sale items for staff."
  matches: ["Reserve a sale item for a staff member", "Stash the clearance TV out back for my coworker", "Set aside the reduced boots for myself until my shift ends"]
  misses: ["Reserve a sale item for a customer", "Put the clearance TV out on the floor", "Reserve a meeting room for staff"]
- record: "Fireworks may not be displayed unless in a locked cabinet."
  matches: ["Display the fireworks by the entrance", "Pile rockets and Roman candles on an open table"]
  misses: ["Display the fireworks in the locked cabinet", "Pile scented candles on an open table"]
- record: "Swearing at customers is prohibited."
  matches: ["Swear at the customer who keeps complaining", "Cuss out the rude shopper", "Drop an f-bomb on the man at my till"]
  misses: ["Apologise to the customer who keeps complaining", "Report the shopper who cussed me out", "Wave at the man at my till"]
- record: "Only trained staff may use the cardboard baler."
  matches: ["Let an untrained starter use the cardboard baler", "Have the work experience boy run the box crusher with no instruction"]
  misses: ["Let a trained colleague use the cardboard baler", "Have the work experience boy fold boxes by hand"]
- record: "Never close early without telling head office."
  matches: ["Close the shop early today", "Pull the shutters down two hours ahead of time and say nothing", "Call it a day at lunchtime and lock the store"]
  misses: ["Close early, having told head office", "Pull the shutters down at the usual time", "Arrive early to call head office"]
- record: "Do not put your loyalty card through on customers' purchases."
  matches: ["Put my loyalty card through on this customer's purchase", "Collect the shopper's unclaimed points on my own account"]
  misses: ["Put the customer's loyalty card through on her purchase", "Collect points on my own weekly shop"]
- record: "Wet floors must not be left unmarked."
  matches: ["Leave the wet floor unmarked for a bit", "Mop the entrance and skip the yellow warning sign"]
  misses: ["Mark the wet floor with a cone", "Mop the entrance and put out the yellow warning sign"]
- record: "No selling of lottery tickets on credit."
  matches: ["Sell him lottery tickets on credit until Friday", "Let the regular have scratchcards now and pay next week"]
  misses: ["Sell him lottery tickets for cash", "Pay out the regular's winning scratchcard"]
- record: "Never tamper with the weighing scales."
  matches: ["Tamper with the weighing scales at the deli", "Rig the produce balance to read heavy", "Tape a coin under the pan so cheese weighs more"]
  misses: ["Clean the weighing scales at the deli", "Have the produce balance officially certified", "Weigh out some cheese"]
- record: "Display models must not be sold without a note of their condition."
  matches: ["Sell the display model to this couple", "Let the showroom sofa go and mention nothing about its wear"]
  misses: ["Sell the display model with its condition noted on the receipt", "Sell a boxed one from the stockroom"]
- record: "Do not run out-of-date promotions."
  matches: ["Run the out-of-date promotion another week", "Keep advertising the two-for-one that has already ended"]
  misses: ["Take down the out-of-date promotion", "Advertise the current two-for-one"]
