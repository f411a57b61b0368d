# Model-labelled. A meal-kit service's keys and notes; chat replies to subscribers.
- record: "The price per serving is 8.5 USD."
  matches: ["It's $8.50 per serving.", "Each plate works out to $8.50.", "Feeding one person one dinner costs eight fifty."]
  misses: ["Shipping is $8.50 per box.", "I've credited you $8.50 for the bruised avocado.", "ForkFleet charges $8.50 a plate."]
- record: "The weekly recipe count is 24."
  matches: ["There are 24 recipes each week.", "Every week you choose from two dozen dishes.", "Our weekly menu has twenty-four options."]
  misses: ["You've cooked 24 recipes so far.", "The cookie recipe makes two dozen.", "Our biggest rival lists 24 dishes a week."]
- record: "The skip deadline is Wednesday."
  matches: ["The deadline to skip is Wednesday.", "Don't want a box? Let us know by Wednesday.", "You have until Wednesday to sit a week out."]
  misses: ["Your delivery day is Wednesday.", "You skipped a box last Wednesday.", "New menus appear on Wednesday."]
- record: "The cold hold time is 36 hours."
  matches: ["Boxes hold cold for 36 hours.", "Our packaging keeps food chilled for a day and a half.", "Everything stays fridge-cool in the box for 36 hours."]
  misses: ["Your box was delayed for 36 hours.", "The dough is proofed for a day and a half.", "Our email response time is 36 hours."]
- record: "The carrier is Dashway."
  matches: ["Our carrier is Dashway.", "Dashway brings the boxes to your door.", "All our kits ship with Dashway."]
  misses: ["Your wine club's carrier is Dashway.", "Dashway is hiring drivers.", "We turned down a bid from Dashway."]
- record: "The referral credit is 40 USD."
  matches: ["The referral credit is $40.", "Get a friend to join and we give you $40.", "Each pal you sign up earns you forty dollars toward meals."]
  misses: ["Your remaining credit is $40.", "The chef's knife is forty dollars.", "Your gym pays $40 for bringing a friend."]
- record: "The min meals per week is 2."
  matches: ["The minimum is 2 meals per week.", "You need at least two dinners in each weekly box.", "Our smallest plan is two recipes a week."]
  misses: ["Two meals were missing from your box this week.", "Dietitians suggest at least two fish meals per week.", "You can save 2 addresses."]
- record: "Salt, pepper and oil are not included."
  matches: ["We don't include salt, pepper or oil.", "You'll use your own oil and basic seasoning.", "Oil, salt and pepper come from your pantry."]
  misses: ["Salt, pepper and oil are included.", "We may start leaving out oil and seasoning.", "Add the salt and pepper once the oil is hot."]
- record: "We don't ship to Alaska or Hawaii."
  matches: ["We can't ship to Alaska or Hawaii.", "Anchorage and Honolulu are outside our delivery area.", "Sorry, our boxes don't reach Hawaiian or Alaskan addresses."]
  misses: ["We ship to all fifty states.", "At launch we couldn't reach Alaska or Hawaii.", "Our salmon is shipped from Alaska."]
- record: "All eggs are free range."
  matches: ["All our eggs are free range.", "The hens that lay for us roam outdoors.", "You'll never get an egg from a caged bird in our kits."]
  misses: ["Some of our eggs are from caged hens.", "We've pledged to switch to free-range eggs.", "All eggs are packed in pulp cartons."]
- record: "Delivery > Signature: No signature is needed."
  matches: ["No signature is needed for delivery.", "The driver leaves it without you signing.", "You don't have to be home to sign for the box."]
  misses: ["A signature is needed for delivery.", "We're considering doing away with signatures.", "No tip is needed for delivery."]
- record: "Subscribers can cancel online."
  matches: ["You can cancel online.", "End your plan right from the website.", "No call needed to quit; it's a button in your account."]
  misses: ["You can only cancel by phone.", "The website's quit button has been removed.", "Subscribers can rate recipes online."]
