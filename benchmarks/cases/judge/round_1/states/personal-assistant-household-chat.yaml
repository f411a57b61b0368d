# Model-labelled. What a personal assistant remembers of one made-up household; casual chat replies, reminders and lists.
- record: "User is vegetarian but eats eggs and dairy."
  matches: ["Since you don't eat meat or fish but eggs and cheese are fine, how about a frittata?", "I skipped the steakhouse, what with you being a lacto-ovo veggie.", "Diet: vegetarian (eggs, dairy OK)"]
  misses: ["You mentioned you might go vegetarian while keeping eggs and dairy.", "Your sister is vegetarian but eats eggs and dairy.", "Back in your vegetarian days you'd have loved this omelette place."]
- record: "The monthly rent is 1340 EUR."
  matches: ["Your landlord gets €1,340 from you each month.", "After the thirteen hundred and forty for rent, there isn't much left for a new sofa.", "| Rent | 1.340 € | monthly |"]
  misses: ["The flat you viewed on Sunday is €1,340 a month.", "Your landlord wants to put the rent up to €1,340.", "| Rent | 1.430 € | monthly |"]
- record: "Lotte has swimming on Wednesdays after school"
  matches: ["It's Wednesday, so Lotte needs her towel and goggles for the pool after class.", "I didn't book the dentist for Wednesday afternoon because that's Lotte's swim lesson."]
  misses: ["Lotte has given up her Wednesday swimming.", "Lotte has piano on Wednesdays after school.", "Would Wednesdays after school work for Lotte to start swimming?"]
- record: "The preferred airline seat is aisle."
  matches: ["I got you 14C, on the aisle as you like it.", "You're not a window person, so I'll keep asking for the aisle.", "Seat pref: aisle"]
  misses: ["Only aisle seats were left on that flight.", "Do you prefer the aisle?", "You used to go for the aisle, but these days it's the window."]
- record: "The spare key is with Mrs Oduya at number 12."
  matches: ["Locked out? Mrs Oduya at no. 12 has your other key.", "The plumber can pick up the spare from your neighbour at twelve, Mrs Oduya."]
  misses: ["Your parcel is with Mrs Oduya at number 12.", "Mrs Oduya gave the spare key back when she moved.", "You could leave a spare key with Mrs Oduya at number 12."]
- record: "The bin collection day is Friday."
  matches: ["Put the rubbish out Thursday night for the Friday pickup.", "The bin lorry comes on Fridays.", "They didn't skip you; refuse day is Friday."]
  misses: ["Bram thinks the bins go on Friday, but he's got it wrong.", "The veg box comes on Fridays.", "The council is going to shift bin day to Friday at some point."]
- record: "hates phone calls before 10, mornings are for writing"
  matches: ["I asked them to ring after ten, since you keep your mornings for writing and can't stand early calls.", "Knowing how you loathe the phone before 10 am, I moved it to the afternoon."]
  misses: ["Your editor hates phone calls before 10.", "You had two phone calls before 10 this morning.", "You said early calls don't bother you now that the book's written."]
- record: "The car is a Skoda Octavia."
  matches: ["Your Octavia is due for a service.", "That roof box will fit the Skoda Octavia you drive.", "Vehicle: Škoda Octavia"]
  misses: ["Your hire car in Porto will be a Skoda Octavia.", "You got a decent price when you sold the Octavia.", "A Skoda Octavia would suit you if you ever buy a car."]
- record: "Bram is allergic to hazelnuts; other nuts are fine."
  matches: ["I swapped the hazelnuts for almonds, as they're the only nut Bram reacts to.", "Skip the praline spread because of Bram's hazelnut allergy."]
  misses: ["The doctor wants to test whether Bram is allergic to hazelnuts.", "Bram is allergic to walnuts; hazelnuts are fine.", "Bram has outgrown his hazelnut allergy."]
- record: "The weekly grocery budget is 150 EUR."
  matches: ["You allow yourselves €150 a week for food shopping.", "Good news: this basket didn't break your hundred-and-fifty-euro weekly limit."]
  misses: ["You spent €150 on groceries this week.", "Shall we set the grocery budget at €150 a week?"]
- record: "Mum lives in Ghent, third floor, no lift"
  matches: ["Pack light for Ghent, as you'll be carrying it up three flights to your mum's.", "Your mother's third-floor walk-up in Ghent isn't great for a heavy delivery.", "Mum: Ghent, 3rd fl., stairs only"]
  misses: ["Your mum left her third-floor flat in Ghent for a bungalow.", "Your aunt lives in Ghent, on the third floor with no lift.", "Your mum is viewing a third-floor flat in Ghent."]
- record: "The dentist is Dr Verlinden."
  matches: ["I've booked your check-up and polish with Dr Verlinden, your usual dentist.", "Dr Verlinden looks after your teeth, so call there about the filling."]
  misses: ["A colleague recommended Dr Verlinden as a dentist.", "Your eye doctor is Dr Verlinden.", "Your old dentist, Dr Verlinden, has forwarded your records."]
- record: "Training for a half marathon, long runs on Sunday mornings."
  matches: ["I kept Sunday morning clear for your long run, with the half coming up.", "As you're building up to 21.1 km with those long Sunday runs, new shoes are a good idea.", "Sun a.m.: long run (half-marathon prep)"]
  misses: ["When you were training for the half, Sunday mornings meant long runs.", "Ever thought of training for a half marathon on Sunday mornings?", "Sun a.m.: long ride (triathlon prep)"]
- record: "The shoe size of Lotte is 33."
  matches: ["Lotte takes a 33.", "I ordered the wellies in thirty-three, Lotte's size.", "The shop didn't have any trainers in Lotte's size 33."]
  misses: ["Lotte has grown out of size 33.", "Lotte's shoes were 33 euros.", "Lotte's probably a 33, but measure her first."]
- record: "House manual > Heating: The boiler needs topping up whenever the gauge drops under 1 bar."
  matches: ["If the needle's below one bar, add water to the boiler.", "The radiators went cold because pressure fell under 1 bar, the point at which your boiler needs a refill."]
  misses: ["The boiler refills itself, so you never need to top it up.", "The old boiler needed topping up whenever it fell under 1 bar.", "The boiler needs servicing once a year."]
- record: "The energy supplier is Voltera."
  matches: ["You get your gas and electricity from Voltera.", "Send the meter reading to Voltera, since they supply you.", "Energy (Voltera): paid by direct debit"]
  misses: ["Switching to Voltera could save you a bit.", "Voltera's final bill came after you switched away.", "Your brother works for the energy supplier Voltera."]
- record: "doesn't drink alcohol, fine with others drinking"
  matches: ["As you're teetotal, I looked for a bar with good mocktails, and your friends can still have wine.", "You don't touch booze yourself, so the wine pairing would be wasted on you."]
  misses: ["You don't drink coffee, though you're fine with others having it.", "The host assumed you don't drink, not knowing how you love a red.", "You're thinking of giving up alcohol."]
- record: "The wedding anniversary is 9 June."
  matches: ["You two celebrate your marriage every year on June 9th.", "Don't take the work trip on the ninth of June, that's your anniversary.", "9 Jun: wedding anniversary"]
  misses: ["Your cousin's wedding is on 9 June.", "Is your anniversary 9 June or 6 September?", "19 Jun: wedding anniversary"]
- record: "The cat, Pixel, is indoor-only and must not be let into the garden."
  matches: ["Tell the sitter to keep the back door shut, as Pixel never goes outside.", "Pixel's a house cat, so the garden is out of bounds for her."]
  misses: ["Pixel was indoor-only as a kitten but roams the garden now.", "Pixel must not be let into the nursery.", "The vet suggested making Pixel an indoor-only cat."]
- record: "The mobile data allowance is 20 GB."
  matches: ["Your phone plan comes with twenty gigs.", "Download the episodes on wifi so they don't eat into your 20GB."]
  misses: ["You have 20 GB of photos on your mobile.", "The offer you turned down had 20 GB of data.", "Your phone plan comes with unlimited data."]
- record: "Still owes Karim 80 euros for the concert tickets."
  matches: ["You haven't paid Karim back his €80 for the gig yet.", "- Repay Karim: €80 (concert)", "Want me to send Karim the eighty you owe him for the tickets?"]
  misses: ["Karim still owes you 80 euros for the concert tickets.", "You owed Karim €80 for the concert and settled up on Monday.", "If Karim gets the concert tickets, you'll owe him €80."]
- record: "The school pickup time is 15:20."
  matches: ["School lets out at twenty past three, so be at the gate then.", "That meeting would clash with the 3:20 pm school run."]
  misses: ["The taxi pickup time is 15:20.", "At her previous school, pickup was at 15:20.", "School lets out at twenty to three, so be at the gate then."]
- record: "Works four days a week, Mondays off."
  matches: ["Monday's your free day, so I put the delivery there.", "With your Tuesday-to-Friday job, every weekend is a long one.", "You don't work Mondays, so no leave was needed."]
  misses: ["You've asked your boss for a four-day week with Mondays off.", "Your cleaner works four days a week and has Mondays off.", "Friday's your day off, so I put the delivery there."]
- record: "The home insurance excess is 250 EUR."
  matches: ["You pay the first €250 of any claim on the house policy.", "With a two-hundred-and-fifty-euro deductible on your home cover, the cracked pane isn't worth claiming."]
  misses: ["The car insurance excess is €250.", "Your home insurance premium went up by €250."]
- record: "Learning Portuguese, about A2, wants corrections when she makes mistakes"
  matches: ["Since you like having your Portuguese slips pointed out, it's 'obrigada' here.", "I picked a podcast for your A2-ish Portuguese and will keep correcting you as you asked."]
  misses: ["You dropped Portuguese after reaching A2.", "You're learning Italian, at about A2.", "Would you like me to correct your Portuguese mistakes?"]
- record: "The thermostat night setting is 16 C."
  matches: ["Overnight your heating drops to sixteen degrees.", "Guests may want a blanket, as you keep the house at 16°C while you sleep.", "Night setpoint: 16°"]
  misses: ["It'll be 16 C outside tonight.", "Try turning the thermostat down to 16 at night instead of leaving it on 19.", "Night setpoint: 18°"]
- record: "Lease > 11: The tenant may not drill into tiled walls."
  matches: ["Go for stick-on hooks in the shower, because your tenancy forbids holes in the tiles.", "Drilling the tiling isn't allowed under your rental contract."]
  misses: ["Nothing in your lease stops you drilling into tiled walls.", "Drilling into tiled walls takes a special bit.", "I haven't seen the lease, so it may or may not ban drilling into tiles."]
- record: "The emergency contact is Saskia Moll."
  matches: ["If anything happens to you, Saskia Moll is the one to call.", "I put Saskia on the form, as she's your emergency contact.", "ICE: Saskia Moll"]
  misses: ["You are Saskia Moll's emergency contact.", "You took Saskia Moll off as your emergency contact.", "ICE: Bram Moll"]
- record: "gets seasick, avoid boats when planning trips"
  matches: ["I routed you through the tunnel, since ferries make you queasy.", "No harbour cruise on this itinerary, given your seasickness."]
  misses: ["Do you get seasick on boats?", "You get carsick, so I avoided coaches.", "You worried you'd get seasick, but it turns out you love boats."]
- record: "The cleaner hourly rate is 19 EUR."
  matches: ["You pay the cleaner nineteen euros an hour.", "Leave cash for three hours at the cleaner's usual €19."]
  misses: ["The cleaner has asked if she could go up to €19 an hour.", "You pay the maths tutor nineteen euros an hour.", "The cleaner is coming on the 19th for an hour."]
- record: "Passport is in the blue folder in the study."
  matches: ["Look in the study's blue folder, that's where your passport is.", "It wasn't lost; you keep your passport in the blue file in your study.", "- Grab passport (study, blue folder)"]
  misses: ["Your passport isn't in the blue folder in the study any more.", "The car papers are in the blue folder in the study.", "Perhaps the passport's in the blue folder, though I have no note of it."]
- record: "The savings goal is 12000 EUR."
  matches: ["You're aiming to put away €12k.", "You're not far off your twelve-thousand-euro target."]
  misses: ["You have €12,000 in savings.", "Your original goal was €12,000, before you doubled it."]
