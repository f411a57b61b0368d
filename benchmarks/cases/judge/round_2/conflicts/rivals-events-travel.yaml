# Model-labelled. Events, travel, charities and media; organisers' notes and guides.
- record: "The conference is in Vienna."
  matches: ["The conference is in Prague.", "It's an online-only conference.", "Delegates gather in Portugal for the conference."]
  misses: ["The conference is in Austria.", "Last year's conference was in Prague.", "The sales kickoff is in Prague."]
- record: "Our flight is nonstop."
  matches: ["We change planes in Doha.", "The flight has two stopovers.", "There's a three-hour layover on our way."]
  misses: ["Our flight is overnight.", "No layovers for us.", "Jo's flight has two stopovers."]
- record: "Entry to the festival is free."
  matches: ["Festival admission is £30.", "You have to pay to get into the festival.", "Entry to the festival costs a fiver."]
  misses: ["Camping at the festival is £30.", "It costs nothing to get into the festival.", "You have to register for the festival."]
- record: "Volunteer handbook > Cash: Two people must count the donations together."
  matches: ["One volunteer counts the takings alone.", "No second person is needed for counting donations.", "Counting the collection is a solo job."]
  misses: ["One volunteer takes the bag to the bank.", "Never tally the collection on your own.", "Donations must be counted on the same day."]
- record: "Dr Okoro gives the only keynote."
  matches: ["The keynote speaker is Lina Berg.", "There are three keynotes.", "Okoro isn't speaking at the event."]
  misses: ["Lina Berg chairs the panel.", "There are three workshops.", "Okoro's keynote is on climate."]
- record: "The hotel rate includes breakfast."
  matches: ["It's a room-only rate.", "Breakfast is 18 euros extra.", "No meals come with the hotel booking."]
  misses: ["The hotel rate includes Wi-Fi.", "Dinner is 35 euros extra.", "We're booked on a B&B basis."]
- record: "The gala is black tie."
  matches: ["The gala's dress code is casual.", "Come to the gala in jeans, there's no dress code.", "The gala is fancy dress, pirate theme, no formalwear."]
  misses: ["The after-party is casual.", "Wear a tuxedo or gown to the gala.", "The gala is invitation only."]
- record: "The podcast comes out every week."
  matches: ["We release one episode a month.", "The podcast is daily.", "Episodes appear irregularly, a few times a year."]
  misses: ["New episodes drop each Tuesday.", "The blog comes out every month.", "We record episodes in monthly batches."]
- record: "Canadians don't need a visa for this trip."
  matches: ["Every nationality needs a visa for this trip.", "Canadians must get a visa beforehand.", "A visa is compulsory if you hold a Canadian passport."]
  misses: ["Brazilians must get a visa beforehand.", "Canadians need a passport for this trip.", "It's visa-free for Canadian citizens."]
- record: "Style guide > Numbers: Spell out numbers below ten."
  matches: ["Always use digits, even for small numbers.", "Write 3, not three.", "Numbers are never spelled out."]
  misses: ["Use digits for 10 and above.", "Write three, not 3.", "Spell out acronyms on first use."]
- record: "The concert is sold out."
  matches: ["Plenty of concert tickets are still on sale.", "Only half the seats for the gig have gone.", "Concert tickets haven't gone on sale yet."]
  misses: ["Plenty of raffle tickets are still on sale.", "Not a seat left for the gig.", "There's a waiting list for the concert."]
- record: "Rafa is the tour leader."
  matches: ["The tour leader is Ingrid.", "The tour is self-guided, with no leader.", "Rafa has nothing to do with the tour."]
  misses: ["Ingrid is the tour's driver.", "Rafa heads up the tour.", "Rafa speaks three languages."]
- record: "The hike is easy and flat."
  matches: ["The hike is a steep, gruelling climb.", "Only expert mountaineers can manage the hike.", "The trail gains 1,500 metres."]
  misses: ["The hike is eight kilometres.", "It's a gentle, level walk.", "The bike ride is a gruelling climb."]
- record: "Photography is forbidden in the gallery."
  matches: ["Feel free to take pictures in the gallery.", "Gallery photos are fine without flash.", "Visitors may photograph anything in the museum, gallery included."]
  misses: ["Feel free to take pictures in the garden.", "Eating is forbidden in the gallery.", "Sketching is allowed in the gallery."]
- record: "The appeal raised £12,000 in total."
  matches: ["The appeal's final total was £7,500.", "The fundraiser brought in nothing.", "Appeal proceeds topped a million pounds."]
  misses: ["The appeal's target was £20,000.", "The fundraiser brought in twelve thousand pounds.", "The auction raised £3,000 of the appeal total."]
- record: "Booking terms > Names: Tickets cannot be transferred."
  matches: ["You can give your ticket to a friend to use.", "Tickets are freely transferable.", "Reselling your seat to someone else is allowed."]
  misses: ["Tickets cannot be refunded.", "Only the named buyer can use the ticket.", "Drink vouchers are freely transferable."]
- record: "The charity works in Malawi."
  matches: ["The charity works only in Scotland.", "We have no projects in Africa.", "The charity doesn't operate in Malawi."]
  misses: ["The charity works in Zambia.", "The charity is headquartered in Scotland.", "We have no projects in Asia."]
- record: "Doors open at 7pm."
  matches: ["Doors open at 5:30pm.", "Nobody's let in until nine.", "Doors: 8pm."]
  misses: ["The band starts at 8pm.", "Doors open at 19:00.", "The box office opens at 5:30pm."]
- record: "The film is in black and white."
  matches: ["The film is in full colour.", "It's a vivid Technicolor picture.", "There isn't a monochrome frame in the movie."]
  misses: ["The movie is monochrome.", "The poster is in full colour.", "The film is in Italian."]
- record: "The retreat is adults only."
  matches: ["Kids are welcome at the retreat.", "The retreat is for all ages.", "The retreat has a programme for toddlers who attend."]
  misses: ["The retreat is women only.", "No under-18s at the retreat.", "Dogs are welcome at the retreat."]
- record: "The rental car is an automatic."
  matches: ["The hire car is a manual.", "Our rental's a stick shift.", "We don't have a rental car."]
  misses: ["The hire car is a hatchback.", "Our own car is a manual.", "There's no clutch pedal in the rental."]
- record: "Editorial policy > Payment: We never pay sources."
  matches: ["Informants get a fee for good tips.", "We pay sources for exclusives.", "Buying a story from a source is standard practice here."]
  misses: ["We pay freelancers on publication.", "We never name sources without consent.", "Informants get no money from us."]
- record: "The donor wishes to stay anonymous."
  matches: ["The donor wants her name on the building.", "The donor has asked to be publicly credited.", "The benefactor is keen for everyone to know who gave."]
  misses: ["The donor wants a receipt.", "The benefactor doesn't want to be named.", "The architect has asked to be publicly credited."]
- record: "Dinner at the reception is a buffet."
  matches: ["Reception dinner is plated and served at the table.", "No food is served at the reception.", "There's no buffet at the reception."]
  misses: ["Guests help themselves to dinner at the reception.", "The rehearsal dinner is plated.", "Dinner at the reception is vegetarian."]
- record: "Economy passengers get one checked bag."
  matches: ["Economy is hand luggage only.", "Economy allowance is two checked bags.", "No fare includes hold luggage."]
  misses: ["Business passengers get two checked bags.", "Economy passengers get one cabin bag.", "Coach fares include a suitcase in the hold."]
- record: "The workshop lasts a single afternoon."
  matches: ["It's a three-day workshop.", "The workshop runs from dawn to dusk.", "The workshop is spread over six weeks."]
  misses: ["It's a half-day workshop.", "The conference lasts three days.", "The workshop has a single tutor."]
- record: "Ferndale Brewery is a sponsor."
  matches: ["The event has no sponsors.", "Our sole sponsor is a bank.", "Ferndale isn't backing us in any way."]
  misses: ["Tidewater Bank is a sponsor.", "Ferndale isn't running the bar.", "A brewery is among our backers."]
- record: "Speaker guide > Recording: All talks are recorded."
  matches: ["We don't record any sessions.", "Only the keynote is recorded.", "Lightning talks go unrecorded."]
  misses: ["All talks are captioned.", "Only the keynote is livestreamed.", "Hallway chats go unrecorded."]
- record: "The book is a novel."
  matches: ["The book is non-fiction.", "The book is a poetry collection.", "It's a cookery book."]
  misses: ["The book is fiction.", "The book is a thriller.", "The book is a paperback."]
- record: "The race goes ahead whatever the weather."
  matches: ["The race is cancelled if it rains.", "High winds mean we call the race off.", "We only run the race on a dry day."]
  misses: ["The race is on, rain or shine.", "The picnic is cancelled if it rains.", "Prizes are given indoors if it rains."]
- record: "We're staying in a tent."
  matches: ["We're sleeping at a hotel every night.", "Our accommodation is a log cabin.", "We aren't camping."]
  misses: ["We're camping.", "The Novaks are staying in a cabin.", "We're staying by the lake."]
- record: "Seating is unreserved."
  matches: ["Every ticket has an assigned seat number.", "You must sit in your allocated place.", "All seats are reserved."]
  misses: ["Sit anywhere you like.", "Every ticket has a serial number.", "Seating is tiered."]
- record: "The photographer keeps the copyright."
  matches: ["All rights in the photos belong to us.", "Copyright in the pictures passes to the client.", "The photos are public domain, with no copyright."]
  misses: ["We have a licence to print the photos.", "The photographer keeps the negatives.", "The pictures remain the photographer's intellectual property."]
- record: "Grant rules > Use: Funds may not be spent on salaries."
  matches: ["The grant can cover staff wages.", "Payroll is an eligible cost.", "Funds may be spent on anything at all."]
  misses: ["Funds may not be spent on travel.", "The grant can cover equipment.", "Wages are ineligible."]
- record: "The train leaves from platform 4."
  matches: ["The train leaves from platform 11.", "Board our train at platform 2.", "Departure platform: 9."]
  misses: ["The train arrives at platform 11 at the other end.", "Our seats are in coach 2.", "The airport shuttle leaves from platform 9."]
- record: "Juno has a backstage pass."
  matches: ["Juno has no backstage access.", "No backstage passes were issued.", "Only Kit has a backstage pass."]
  misses: ["Kit has a backstage pass.", "Juno has a meal voucher.", "Juno has no locker."]
- record: "The island can only be reached by boat."
  matches: ["A road bridge links the island to the mainland.", "There are daily flights to the island.", "You can walk to the island at low tide."]
  misses: ["There are daily ferries to the island.", "The island has no airport.", "You can walk round the island in an hour."]
- record: "The magazine carries no advertising."
  matches: ["A third of the magazine's pages are ads.", "Each issue has a paid advert on the back.", "The magazine runs classified ads."]
  misses: ["The magazine is ad-free.", "The website carries advertising.", "The magazine carries no fiction."]
- record: "High season rooms are 180 a night."
  matches: ["Peak season nightly rate is 240.", "Rooms are 95 a night all year.", "No room ever costs more than 100."]
  misses: ["Low season rooms are 95 a night.", "Peak season nightly rate is 180.", "High season has a three-night minimum."]
- record: "The winner is chosen by public vote alone."
  matches: ["A panel of judges picks the winner.", "The winner is drawn at random.", "The audience has no say in who wins."]
  misses: ["A panel of judges picks the shortlist.", "The winner is announced by the mayor.", "Whoever gets most votes from the public wins."]
