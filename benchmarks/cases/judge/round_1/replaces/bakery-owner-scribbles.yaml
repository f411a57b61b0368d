# Model-labelled. A bakery and cafe; the owner's scribbles and staff messages.
- record: "flour from Aldermill"
  matches: ["All our flour comes from Stonebeck, better price.", "aldermill have ceased trading!! need a new miller", "Told Aldermill we won't be ordering again."]
  misses: ["Aldermill van broke down so grabbed 2 sacks at the cash & carry to get through today", "butter now from Stonebeck Dairy instead of Hollins", "Aldermill have a new rep, Gwen"]
- record: "We're closed on Mondays."
  matches: ["Open seven days a week!", "Our one day off is Wednesday.", "mondays 8 til 2 every week, Sami opens up"]
  misses: ["Opening this one Monday for the street fair.", "The butcher next door has started opening Mondays.", "Would Monday opening pay? Ask the accountant."]
- record: "Price list: item: large sourdough, price: 4.80"
  matches: ["big sourdough 5.20, labels reprinted", "A large sourdough is a fiver, still cheaper than the deli's."]
  misses: ["small sourdough up from 2.90 to 3.10", "Put most prices up but left the large sourdough alone.", "Found a menu from our first year, large sourdough was 3.00!"]
- record: "Cash only at the market stall."
  matches: ["Stall has a reader, people love tapping their phones.", "We've given up our pitch at the market.", "No coins or notes at the stall any more, card only."]
  misses: ["The shop till now takes Amex.", "Lost three sales at the stall because we can't take cards.", "Stall float changed from 50 to 80."]
- record: "Dorota does the early bake."
  matches: ["Dorota has retired, we gave her a rolling pin with her name on.", "Earlies are Sami's for good, Dorota only does afternoons."]
  misses: ["Sami covering the early bake tomorrow, Dorota's at a funeral.", "Early bake starts at 4 instead of 4.30.", "Dorota no longer does the ordering."]
- record: "Deck oven's bottom element is broken, top deck only."
  matches: ["Engineer's been, both decks heating.", "old oven went for scrap, the new one is in and perfect"]
  misses: ["Replacement element ordered, no delivery date.", "The prover's element is fixed.", "Engineer came, wrong part, went away again."]
- record: "Hotel Marisol owes us for invoice 2207."
  matches: ["Marisol have cleared their whole account.", "2207 paid", "Issued a credit note for all of 2207, since the rolls never reached the hotel."]
  misses: ["Hotel Marisol paid invoice 2198.", "Marisol promise that 2207 is in the next payment run.", "Resent 2207 with the corrected address."]
- record: "Planning a second shop on Harbour Street."
  matches: ["One shop is enough. Told the agent we're out.", "Cut the ribbon at Harbour St today, queue round the corner!"]
  misses: ["Changed architects for the Harbour Street shop.", "Lay awake wondering whether to pull out of Harbour Street.", "The florist has dropped her plan for a second shop."]
- record: "Staff notes > Leftovers: Staff may take home unsold bread at closing."
  matches: ["Whatever's left at the end of the day goes to the shelter, every last roll. Nothing leaves with the team.", "The take-home bread perk has ended."]
  misses: ["Staff can now take unsold pastries too.", "No leftovers tonight, we sold out by two.", "Free staff coffee has ended."]
- record: "We don't make anything gluten free."
  matches: ["Our coeliac-safe brownies, baked in the new sealed room, are on the counter daily.", "GF loaf launched, sold 30 on day one"]
  misses: ["Another customer asked us to start doing gluten free.", "We've started making vegan croissants.", "We did try a gluten free line years ago and stopped."]
- record: "Bookkeeper is Mr Faulds."
  matches: ["I do the books myself, saves 200 a month.", "Priya at Tallyhouse has collected all our ledgers from Faulds and taken over."]
  misses: ["Mr Faulds has moved to an office above the chemist.", "Mr Faulds's assistant has left.", "Changed solicitor to Ms Brandt."]
- record: "Wedding cakes need a 50% deposit."
  matches: ["Couples pay the whole amount when they book their cake.", "wedding cake deposit 25%", "We don't ask for money up front on any order, weddings included."]
  misses: ["Waived the deposit for my niece's wedding cake, family only!", "Birthday cakes no longer need a deposit.", "Wedding cake deposits can now be paid online."]
- record: "The van is leased."
  matches: ["Made the final buyout payment, the van is ours outright.", "Handed the van back, deliveries go by cargo bike."]
  misses: ["Extended the van lease.", "Bought the coffee machine outright at the end of its lease.", "Van has new signwriting."]
- record: "Hiring: Saturday counter person wanted."
  matches: ["Leonie has accepted the Saturday job, take the card out of the window.", "Can't afford extra weekend help after all, I'll do it myself."]
  misses: ["Interviewed two for Saturdays, neither right.", "Driver vacancy filled.", "Changed the Saturday ad to say no experience needed."]
- record: "No dogs inside the cafe."
  matches: ["Four-legged customers welcome at every table, water bowl by the till.", "scrapped the dog ban"]
  misses: ["Let a soaked spaniel in during the storm, just that once.", "Dogs are now allowed on the terrace.", "Replaced the faded no-dogs sign."]
- record: "Loyalty card: tenth coffee is free."
  matches: ["Stamp cards are finished and we aren't honouring old ones.", "Loyalty card: every seventh coffee is on us."]
  misses: ["Loyalty cards reprinted in green instead of brown.", "The free loyalty coffee can be any size now.", "Sami reckons we should scrap the loyalty card."]
- record: "I own the business 50/50 with Henrik."
  matches: ["Bought Henrik out. All mine, gulp.", "Signed the papers: Henrik, Dorota and I each hold a third.", "We've both sold up to the Crumb & Co chain."]
  misses: ["Henrik has stopped working shifts but keeps his half.", "Henrik sold his boat.", "Turned down an offer for my half."]
- record: "School order: 200 rolls every Thursday."
  matches: ["We lost the school contract to a wholesaler.", "school wants 260 each thurs, standing order amended"]
  misses: ["No school rolls this Thursday, they're on a trip.", "Nursing home order cut from 200 rolls to 150.", "School wants its Thursday rolls left at the side gate from now on."]
- record: "Food hygiene rating is 4."
  matches: ["Inspector gave us the full five!", "Down to a 3 after the inspection. Gutted."]
  misses: ["Reinspected, 4 again.", "Our online review score went from 4 to 4.6.", "Applied for a re-rating, hoping for a 5."]
- record: "Cinnamon buns are made with margarine."
  matches: ["Only real butter in everything we bake, there's no marg in the building.", "Cinnamon buns discontinued."]
  misses: ["Cinnamon buns get pearl sugar instead of icing now.", "Changed margarine brand for the buns.", "Pie crust switched from margarine to lard."]
- record: "Takeaway cups are stored in the cellar."
  matches: ["Cellar's too damp so I emptied it. All packaging is in the loft.", "cups live under the stairs"]
  misses: ["Moved the Christmas tins out of the cellar.", "Brought a sleeve of cups up from the cellar for the morning.", "Takeaway cups are compostable now."]
- record: "Waiting to hear from the council about pavement tables."
  matches: ["Permit granted for four tables out front!", "Council said no to outside seating, the path's too narrow."]
  misses: ["Council approved the new shop sign.", "Rang the council about the tables, it's with a different officer now and no decision.", "Picked out some nice pavement tables in case."]
- record: "We deliver free within the town."
  matches: ["Every drop costs the customer 3.50, however near.", "Collection only from here on."]
  misses: ["Out-of-town delivery has gone up to 6.00.", "Town deliveries go out at 7 rather than 8.", "Not true that we've started charging for town delivery, please tell anyone who asks."]
- record: "The shop trades as Pettigrew's Bakery."
  matches: ["Rebrand done, we are The Proving Room.", "Answer the phone as 'Rise & Rye' please, that's our name over the door and on the bags."]
  misses: ["New logo for Pettigrew's, wheat sheaf is gone.", "It was called Mason's before Gran renamed it.", "Renamed the breakfast bap the Big Pettigrew."]
- record: "Sami is not allowed to use the dough divider until he's been trained."
  matches: ["Sami did his divider training and is signed off to run it alone.", "Everyone on the team, Sami too, is cleared for all the machines."]
  misses: ["Sami is signed off on the slicer.", "Sami's divider training has been postponed.", "Leonie may use the dough divider now."]
- record: "Rent is 1,450 a month."
  matches: ["Landlord's review came through, we're paying 1,600.", "Completed on the freehold. No landlord ever again."]
  misses: ["Landlord is asking for 1,600, I'm contesting it and paying the same meanwhile.", "Rent goes by standing order instead of cheque now.", "Lock-up rent rose to 145 a month."]
- record: "Best seller is the almond croissant."
  matches: ["Cardamom knots have outsold everything else all year.", "We took almond croissants off the menu permanently when the kitchen went nut free."]
  misses: ["Almond croissants top of the sales report again.", "Best-selling drink is now the flat white.", "Almond croissants are a bit bigger since we changed the cutter."]
- record: "Orders are written in the red book by the phone."
  matches: ["All orders go in the tablet, I've thrown out the paper.", "Don't use the red book any more, orders go on the whiteboard."]
  misses: ["Fridge temperatures go in the tablet now, not on paper.", "Please write a phone number with each order in the red book.", "Seen an app that could replace the red book."]
- record: "We are not VAT registered."
  matches: ["Our VAT number came, it has to go on every invoice.", "Filed our first quarterly VAT return."]
  misses: ["Faulds warns we may have to register for VAT if this growth keeps up.", "The egg man has become VAT registered.", "We are now registered with the tourist board."]
