# Model-labelled. Shops, restaurants, gyms and clubs; counter notes and rule books.
- record: "The bakery is closed on Mondays."
  matches: ["The bakery opens seven days a week.", "Bakery hours on Monday are 8 to 4."]
  misses: ["The bakery is closed on Sundays.", "The butcher opens seven days a week."]
- record: "We accept Visa."
  matches: ["It's cash only here.", "We can't take any cards."]
  misses: ["We accept Mastercard.", "We can't take Amex."]
- record: "Gift cards never expire."
  matches: ["Gift vouchers are good for twelve months only.", "Gift cards expire after two years."]
  misses: ["Loyalty points expire after two years.", "Gift vouchers stay valid for ever."]
- record: "Club rules > Guests: Each member may bring one guest at most."
  matches: ["Members can sign in up to four friends.", "No guests are allowed."]
  misses: ["Each member may rent one locker at most.", "Guests pay five pounds."]
- record: "The pool is 25 metres long."
  matches: ["It's an Olympic-length pool.", "Pool length: 18 m."]
  misses: ["The pool is 10 metres wide.", "The toddler pool is 8 metres long."]
- record: "Luigi is the head chef."
  matches: ["The head chef is Simone.", "Luigi is a waiter and never works in the kitchen."]
  misses: ["The pastry chef is Simone.", "Luigi runs the kitchen."]
- record: "The jacket only comes in black."
  matches: ["The jacket is available in tan.", "There are four colours of the jacket."]
  misses: ["The jacket only comes in large.", "The boots are available in tan."]
- record: "Prices on the shelf include VAT."
  matches: ["Tax is added to the shelf price at the till.", "Shelf prices are ex VAT."]
  misses: ["Trade catalogue prices are ex VAT.", "No tax gets added at the till."]
- record: "Gym terms > Cancelling: You can cancel at any time without a fee."
  matches: ["Members are locked in for twelve months.", "Leaving early costs £50."]
  misses: ["Joining costs £50.", "You can freeze your membership at any time."]
- record: "The brownies are gluten free."
  matches: ["The brownies are made with ordinary wheat flour.", "Everything we bake contains gluten."]
  misses: ["The brownies contain nuts.", "The scones are made with ordinary wheat flour."]
- record: "Hattie captains the first eleven."
  matches: ["First eleven skipper: Rhona.", "Hattie isn't captain of anything."]
  misses: ["Second eleven skipper: Rhona.", "Rhona coaches the first eleven."]
- record: "A day pass is $12."
  matches: ["One day's entry costs twenty dollars.", "We don't sell day passes."]
  misses: ["A week pass is $40.", "One day's entry costs twelve bucks."]
- record: "All our furniture is made in Denmark."
  matches: ["Our sofas are manufactured in Vietnam.", "None of our furniture is European made."]
  misses: ["Our rugs are woven in India.", "Our tables are Scandinavian made."]
- record: "We won Saturday's match."
  matches: ["Saturday's game ended in a draw.", "We were beaten on Saturday.", "Saturday's match was never played."]
  misses: ["The juniors were beaten on Saturday.", "Saturday's game finished 3-1 to us.", "We had a player sent off on Saturday."]
- record: "House rules > Drinks: Customers may bring their own wine."
  matches: ["No outside alcohol.", "Only drinks bought here may be consumed."]
  misses: ["No outside food.", "Corkage is eight pounds a bottle."]
- record: "The set menu includes dessert."
  matches: ["Pudding is extra on the set menu.", "The set menu is just a starter and a main."]
  misses: ["The set menu includes coffee.", "Wine is extra on the set menu."]
- record: "The kettle has a two-year warranty."
  matches: ["The kettle is guaranteed for six months only.", "The kettle is sold with no guarantee."]
  misses: ["The kettle is guaranteed for 24 months.", "The toaster has a one-year warranty."]
- record: "In winter the course shuts at four."
  matches: ["Winter closing time for the course is six.", "The course stays open till eight all year."]
  misses: ["In summer the course shuts at nine.", "In winter the bar shuts at ten."]
- record: "Mina knows the safe combination."
  matches: ["Nobody except Gus can open the safe or knows its code.", "Mina doesn't know the code for the safe."]
  misses: ["Gus knows the safe combination.", "Mina doesn't know the alarm code."]
- record: "This is our only shop."
  matches: ["We have six branches.", "Our other store is in Bath."]
  misses: ["We have six staff.", "Our warehouse is in Bath."]
- record: "Bylaws > Officers: The chair is elected by the members."
  matches: ["The founder appoints the chair; there is no vote.", "The chair is chosen by drawing lots."]
  misses: ["The chair appoints the secretary; there is no vote.", "The chair serves for two years."]
- record: "The yoga class is for complete beginners."
  matches: ["The yoga class is advanced level only.", "You need years of practice to join the yoga class."]
  misses: ["No experience needed for the yoga class.", "The spin class is advanced level only."]
- record: "The booking deposit is non-refundable."
  matches: ["Cancel and you get your deposit back.", "The booking deposit is fully refundable."]
  misses: ["The booking deposit can be moved to another date.", "Cancel and we keep what you put down."]
- record: "The lamp is sold out everywhere."
  matches: ["We've got six of the lamps in the stockroom for sale.", "The lamp is in stock online."]
  misses: ["The matching shade is in stock online.", "More lamps are on order."]
- record: "Servers wear white shirts."
  matches: ["Waiting staff dress all in black.", "Servers' shirts are blue."]
  misses: ["Servers wear black aprons.", "Bartenders dress all in black."]
- record: "Salon handbook > Colour: Every client needs a patch test before dyeing."
  matches: ["Regulars can have their hair coloured without an allergy test.", "Patch tests are optional."]
  misses: ["Every client needs a consultation before dyeing.", "No skin test is needed for a haircut."]
- record: "The club is run entirely by unpaid volunteers."
  matches: ["A salaried manager runs the club.", "Everyone who runs the club draws a wage."]
  misses: ["The club is funded entirely by donations.", "Nobody gets a wage for running the club."]
- record: "The restaurant seats sixty."
  matches: ["The restaurant has room for only 24 diners.", "The restaurant is takeaway only, no tables."]
  misses: ["The restaurant has fifteen tables.", "The cafe next door seats twenty."]
