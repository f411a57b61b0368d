# Model-labelled. Sports clubs, choirs, allotments and societies; committee notes and rule books.
- record: "Choir rehearses at St Anne's hall."
  matches: ["Rehearsals have moved to the library.", "St Anne's hall has been demolished.", "The choir disbanded."]
  misses: ["Rehearsing in the library for one week while the hall is painted.", "The drama group has moved to the library.", "Choir now rehearses half an hour earlier."]
- record: "Winston is club treasurer."
  matches: ["AGM elected Farah treasurer.", "Winston handed over the books and left the committee."]
  misses: ["AGM elected Farah secretary.", "Winston says he might stand down one day."]
- record: "Annual subs are £60."
  matches: ["Membership costs £75 a year.", "Members voted to do away with fees."]
  misses: ["The motion to raise subs to £75 was defeated.", "Guest fees are now £8."]
- record: "Club rules > Membership: New members must be proposed by an existing member."
  matches: ["Anyone can join by filling in the web form now; no sponsor needed.", "The proposer requirement was repealed."]
  misses: ["New members must now attend an induction too.", "The joining fee was repealed."]
- record: "The first team plays in Division Two."
  matches: ["First team promoted to Division One!", "Our firsts got relegated."]
  misses: ["The reserves got relegated.", "First team narrowly avoided the drop."]
- record: "Our home kit is green."
  matches: ["We play in maroon at home from this season.", "Retired the green shirts."]
  misses: ["Our away kit is white now.", "Wore bibs on Saturday because of a colour clash."]
- record: "Court 3 is unplayable."
  matches: ["Court 3 resurfaced and open for bookings.", "All courts are back in action."]
  misses: ["Court 1 resurfaced and open for bookings.", "Raising money to resurface court 3."]
- record: "Edie is on the waiting list for an allotment."
  matches: ["Edie has been given plot 14.", "Edie took her name off the list."]
  misses: ["Edie has moved up to second on the list.", "Frank has been given plot 14."]
- record: "The club owns a minibus."
  matches: ["Minibus sold.", "The club's bus went to the scrapyard."]
  misses: ["Minibus serviced.", "The club's trailer went to the scrapyard."]
- record: "Book group meets on the first Tuesday."
  matches: ["Book group is on last Thursdays from now on.", "We've wound up the reading circle."]
  misses: ["Book group has stopped doing wine.", "Would Thursdays suit the reading circle better?"]
- record: "Constitution > Meetings: The quorum is fifteen members."
  matches: ["Amendment carried: ten people present is enough to do business.", "Quorum is twenty."]
  misses: ["Amendment to lower the quorum was withdrawn.", "Amendment carried: meetings need ten days' notice."]
- record: "Jas holds the club 5k record."
  matches: ["Mo broke the club 5k record on Sunday.", "Jas's 5k mark has finally been beaten by a newcomer."]
  misses: ["Mo broke the club 10k record on Sunday.", "Jas beat her own 5k record."]
- record: "Harlow Motors sponsors us."
  matches: ["Harlow Motors pulled their funding.", "We're without any sponsor now."]
  misses: ["The bakery sponsors us now too.", "Harlow Motors increased their funding."]
- record: "Our goalkeeper is injured."
  matches: ["Keeper's fully fit again.", "Our goalie has recovered and played the whole match."]
  misses: ["Our striker is fully fit again.", "Our goalie has started rehab."]
- record: "Announcements go in the WhatsApp group."
  matches: ["We've left WhatsApp for Signal.", "Club news is by email only from now on."]
  misses: ["Announcements get pinned on the noticeboard as well.", "We've left Facebook for WhatsApp."]
- record: "Need a volunteer to run the raffle."
  matches: ["Pat has agreed to run the raffle.", "Raffle scrapped."]
  misses: ["Pat has agreed to run the barbecue.", "Pat said no to running the raffle."]
- record: "Sailing handbook > Juniors: Under-16s may only sail with an instructor."
  matches: ["Committee decided qualified juniors can go out unsupervised.", "Under-16s no longer need an instructor."]
  misses: ["Under-16s no longer need to bring their own wetsuit.", "A parent asked us to let teenagers go out alone."]
- record: "Coach Reyes trains the under-12s."
  matches: ["Reyes was sacked.", "Reyes swapped the under-12s for the senior squad."]
  misses: ["Reyes took on the under-14s in addition.", "Reyes missed one session with flu."]
- record: "The society is men only."
  matches: ["Admitted our first women members.", "The society is open to all genders."]
  misses: ["The vote on admitting women was postponed.", "The society now admits non-graduates."]
- record: "The clubhouse roof leaks."
  matches: ["Roofers finished; bone dry even in the storm.", "Clubhouse leak repaired."]
  misses: ["Put another bucket under the drip.", "Leaking tap in the clubhouse repaired."]
- record: "This year's play is The Tempest."
  matches: ["We're doing Twelfth Night instead.", "This year's production has been called off."]
  misses: ["We've recast Prospero.", "Next year's play will be Twelfth Night."]
- record: "Ruben is suspended from the club."
  matches: ["Ruben has been reinstated.", "Ruben won his appeal and the ban is quashed."]
  misses: ["Ruben lodged an appeal.", "Ruben lost his appeal."]
- record: "Angling rules > Catch: All fish must be returned to the water."
  matches: ["Members may now take two trout home per visit.", "Catch-and-release has been dropped."]
  misses: ["Barbed hooks are now banned as well.", "The night fishing rule has been dropped."]
- record: "Anika is a brown belt."
  matches: ["Anika earned her black belt.", "Anika passed her grading and moved up a colour."]
  misses: ["Anika is preparing for her black belt.", "Anika's brother moved up a colour."]
- record: "The trophy is at Len's house."
  matches: ["Len brought the cup back; it's in the clubhouse cabinet.", "The trophy was stolen from Len's."]
  misses: ["Len brought the corner flags back.", "Len polished the cup."]
- record: "We're still in the county cup."
  matches: ["Knocked out of the county cup.", "Lost the semi on penalties, cup run over."]
  misses: ["Lost our league game on Saturday.", "Through to the next round of the cup."]
- record: "Entries for the photo contest are open."
  matches: ["Photo contest entries have closed.", "Winners of the photography competition announced."]
  misses: ["Photo contest deadline extended.", "Poetry contest entries have closed."]
- record: "The Sunday ride starts from the bandstand."
  matches: ["New regular meeting point for Sundays: the station.", "Sunday rides discontinued."]
  misses: ["New regular meeting point for Wednesdays: the station.", "The Sunday ride now finishes at the pub."]
