# Model-labelled. A town council's services; formal draft replies to residents.
- record: "The recycling collection day is Wednesday."
  matches: ["We empty recycling bins on Wednesdays.", "Recycling: Wednesday", "Thank you for asking about recycling. The lorry comes each Wednesday."]
  misses: ["Thank you for asking about garden waste. The lorry comes each Wednesday.", "You reported the broken recycling bin on Wednesday.", "Recycling is no longer collected on Wednesdays."]
- record: "The resident permit price is 110 GBP."
  matches: ["Parking on your own street costs £110 for the permit.", "A resident's permit is one hundred and ten pounds.", "| Resident permit | £110 |"]
  misses: ["| Trader permit | £110 |", "You were fined £110 for not displaying a permit.", "Councillors rejected a £110 resident permit."]
- record: "Barbecues are prohibited in the parks."
  matches: ["You may not grill food in any of our parks.", "The parks have a ban on BBQs.", "Regarding your picnic in the park: no barbecues, I'm afraid."]
  misses: ["Barbecues are prohibited on the beach.", "You are welcome to grill in the park.", "A petition calls for barbecues to be banned in parks."]
- record: "The bulky waste max items is 5."
  matches: ["We'll take away up to five large pieces per visit.", "A bulky collection covers no more than 5 items.", "Sofas, beds and the like: five at most"]
  misses: ["Bulky waste is collected within 5 days.", "Five bulky items were dumped in your lane.", "The five-item limit on bulky waste has ended."]
- record: "The single person discount is 25 %."
  matches: ["If you live alone, your bill falls by a quarter.", "Sole occupants get 25% off.", "You're the only adult at home. That earns a 25% reduction."]
  misses: ["A quarter of residents live alone.", "Your property is empty. That earns a 25% reduction.", "The 25% discount for living alone has been abolished."]
- record: "The planning decision time is 8 week."
  matches: ["We decide planning applications in eight weeks.", "Expect a yes or no on your extension plans within 8 weeks.", "Planning decisions: 8 weeks"]
  misses: ["You submitted your plans eight weeks ago.", "Licensing decisions: 8 weeks", "The roadworks are planned to last 8 weeks."]
- record: "Council meetings are open to the public."
  matches: ["Anyone can come and watch councillors meet.", "You don't need an invitation to sit in on a council meeting.", "Residents and other members of the public may attend our meetings."]
  misses: ["The council meets behind closed doors.", "The council's gardens are open to the public.", "Council meetings are minuted by the clerk."]
- record: "The allotment rent yearly is 48 GBP."
  matches: ["A plot to grow vegetables costs £48 a year.", "Allotments: £48 per annum", "Allotment rent has been frozen at forty-eight pounds."]
  misses: ["There are 48 people waiting for an allotment.", "The neighbouring borough lets allotments at £48 a year.", "Allotment key deposit: £48"]
- record: "The littering fine is 150 GBP."
  matches: ["Dropping rubbish in the street carries a £150 penalty.", "Litterers are fined one hundred and fifty pounds.", "Toss a wrapper on the pavement and it could cost you the £150 fine."]
  misses: ["Graffiti carries a £150 penalty.", "We spent £150 on litter pickers.", "Officers recommend raising the littering fine to £150."]
- record: "The mayor is Tomas Brandreth."
  matches: ["Tomas Brandreth is the town's mayor.", "Mayor Brandreth will open the fete.", "The mayoral chain is currently worn by Tomas Brandreth."]
  misses: ["Tomas Brandreth is standing for mayor.", "Ex-mayor Brandreth will open the fete.", "Tomas Brandreth is the town clerk."]
- record: "The speed limit town centre is 20 mph."
  matches: ["You mustn't drive faster than twenty in the middle of town.", "The town centre is a 20 mph zone.", "Town centre limit: 20 mph, down from 30"]
  misses: ["Traffic averages 20 mph in the town centre.", "We are consulting on 20 mph for the centre.", "The industrial estate is a 20 mph zone."]
- record: "Vans need a permit to enter the tip."
  matches: ["You can't take your Transit to the recycling centre without a permit.", "A permit is required for vans at the tip.", "Coming to the dump by van? Get a permit first."]
  misses: ["Vans may use the tip without any paperwork.", "Coming to the dump with a trailer? Get a permit first.", "Vans need a permit to enter the market square."]
- record: "The birth registration deadline is 42 day."
  matches: ["You have six weeks to register your baby.", "Births must be registered within 42 days.", "Congratulations on the new arrival! Please register her within forty-two days."]
  misses: ["We registered 42 births that day.", "Appeals must be lodged within 42 days.", "Your baby is 42 days old today."]
- record: "The hall hire hourly is 22 GBP."
  matches: ["The community hall is £22 an hour.", "Renting the hall costs twenty-two pounds for each hour.", "- Hall: £22/hr"]
  misses: ["- Tennis court: £22/hr", "The hall was £22 an hour before the refurbishment.", "A £22 cleaning charge was added to your hall booking."]
- record: "The fence max height is 2 m."
  matches: ["Your fence may be up to two metres tall.", "Fences can't exceed 2 m.", "Regarding your new fence: two metres is the ceiling."]
  misses: ["Your neighbour's fence is two metres tall.", "Fences must stand 2 m back from the road.", "Sheds can't exceed 2 m."]
- record: "The libraries do not charge overdue fines."
  matches: ["Bringing a book back late costs you nothing.", "Our libraries are fine-free.", "We no longer penalise late returns with a fee."]
  misses: ["Late books incur a daily charge.", "The libraries do not charge for Wi-Fi.", "Scrapping overdue fines is under discussion."]
- record: "The pothole repair target is 28 day."
  matches: ["We aim to fill holes in the road within four weeks.", "Pothole target: 28 days", "Thank you for reporting the pothole. Our goal is a fix in 28 days."]
  misses: ["Thank you for reporting the streetlight. Our goal is a fix in 28 days.", "That pothole was first reported 28 days ago.", "We abandoned the 28-day pothole target."]
- record: "The councillors count is 36."
  matches: ["The council has thirty-six elected members.", "There are 36 councillors.", "The chamber is made up of 36 seats, one per councillor."]
  misses: ["Thirty-six residents wrote to their councillor.", "The review suggests cutting to 36 councillors.", "There were 36 councillors before the boundary change."]
- record: "The market day is Saturday."
  matches: ["The stalls are out every Saturday.", "Our market is held on Saturdays.", "Do visit the market. It's on each Saturday."]
  misses: ["Do join the park run. It's on each Saturday.", "Traders have asked to move the market to Saturday.", "There is no market on Saturdays."]
- record: "Glass goes in the green box."
  matches: ["Put your jam jars and wine bottles in the green box.", "The green box is for glass.", "Glass: green box"]
  misses: ["Cardboard: green box", "Please keep glass out of the green box.", "Replacement green boxes can be ordered online."]
- record: "The taxi licence duration is 3 year."
  matches: ["A cab driver's licence is good for three years.", "Taxi licences need renewing every 3 years.", "Your taxi badge will run for the standard three years."]
  misses: ["You need three years' driving experience for a taxi licence.", "A pet shop licence is good for three years.", "Your taxi licence lapsed 3 years ago."]
- record: "The free bus pass age is 66."
  matches: ["Once you turn sixty-six, you ride the buses for nothing.", "The free bus pass starts at 66.", "You aren't eligible for free bus travel until you're 66."]
  misses: ["The number 66 bus passes the town hall.", "Free swimming starts at 66.", "The bus pass age is no longer 66."]
- record: "The rat treatment fee is 65 GBP."
  matches: ["Getting rid of rats costs £65.", "Rats: £65 per treatment", "Sorry to hear about the rats. Our pest officer charges sixty-five pounds."]
  misses: ["Sorry to hear about the wasps. Our pest officer charges sixty-five pounds.", "A private firm quoted you £65 for the rats.", "We treated 65 homes for rats."]
- record: "Protected trees cannot be pruned without consent."
  matches: ["Your oak is protected, so ask us before cutting any branches.", "You need our permission to trim a tree under a preservation order.", "Pruning a protected tree requires consent."]
  misses: ["You may trim protected trees without asking.", "Listed buildings cannot be altered without consent.", "Protected trees are shown on our online map."]
- record: "The tax instalments is 10."
  matches: ["Your council tax is split into ten payments.", "We collect the tax in 10 instalments.", "Instalments per year: 10"]
  misses: ["Your tax instalment is 10 days late.", "Council tax is rising by ten percent.", "We used to split the tax into ten payments."]
- record: "The cemetery gates close is 19:00."
  matches: ["The graveyard is locked at seven in the evening.", "Cemetery gates shut at 7 pm.", "You can visit your mother's grave until 19:00."]
  misses: ["The playground is locked at seven in the evening.", "The vigil at the cemetery starts at 7 pm.", "The cemetery does not close at seven."]
- record: "The community grant max is 5000 GBP."
  matches: ["Local groups can apply for up to £5,000.", "Community grants don't go above five thousand pounds.", "Top community award: £5k"]
  misses: ["Your group has £5,000 in reserves.", "Shopfront grants don't go above five thousand pounds.", "A £5,000 ceiling for community grants is in the draft budget only."]
- record: "Street parties need no fee."
  matches: ["Closing your road for a neighbourhood party costs nothing.", "We don't charge for street parties.", "Street party applications are free."]
  misses: ["Street parties now attract a fee.", "Street parties need no insurance.", "Busking applications are free."]
- record: "The foi response limit is 20 day."
  matches: ["We must answer freedom of information requests in twenty days.", "FOI replies: within 20 days", "You've made an information request. We have 20 days to respond."]
  misses: ["Your FOI request turned up 20 documents.", "You have 20 days to respond to the parking notice.", "We answered your FOI request 20 days ago."]
- record: "Only main roads are gritted."
  matches: ["We don't salt side streets, just the major routes.", "Gritting is limited to main roads.", "Your cul-de-sac isn't a main road, so the gritter won't come."]
  misses: ["Every street in the borough is gritted.", "Only main roads are lit overnight.", "The gritters are stored off the main road."]
