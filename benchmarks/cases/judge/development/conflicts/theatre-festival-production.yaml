# Model-labelled. A theatre and its summer festival: production notes, front-of-house rules and crew chat.
- record: "The Salt Orchard runs 95 minutes with no interval."
  matches: ["There's a twenty-minute break halfway through Salt Orchard.", "Salt Orchard running time: three hours"]
  misses: ["Paper Kings runs 150 minutes with one interval.", "Salt Orchard plays straight through.", "The talk after The Salt Orchard runs 30 minutes."]
- record: "Ilse Marchetti is directing Paper Kings."
  matches: ["Paper Kings: sole director Tobias Wren.", "Ilse isn't involved in Paper Kings in any capacity."]
  misses: ["Tobias Wren is lighting Paper Kings.", "Ilse Marchetti is directing the winter musical.", "We had approached Tobias to direct Paper Kings, but he was busy."]
- record: "Front of house > Latecomers are not admitted to the Studio once a performance has begun."
  matches: ["If people turn up after a Studio show starts, slip them in at the back.", "Studio audiences can come and go freely throughout."]
  misses: ["Front of house > Latecomers are admitted to the Main House at a suitable pause.", "Studio latecomers can watch on the foyer screen instead.", "Drinks are not allowed in the Studio."]
- record: "The Main House seats 420."
  matches: ["Main House capacity: 610 seats.", "our main auditorium is tiny, ninety seats all told"]
  misses: ["The Studio seats 90.", "We sold 388 seats in the Main House last night.", "The Main House has 6 wheelchair spaces."]
- record: "No naked flame on any of our stages, ever."
  matches: ["Real candles are OK in the Studio as long as a crew member stands by.", "The juggler is cleared to use burning torches on the Main House stage."]
  misses: ["LED candles are OK on any of our stages.", "Haze is allowed on stage.", "The designer wanted real candles and was told no."]
- record: "Saturday's gala is sold out."
  matches: ["Still plenty of seats on sale for the gala on Saturday.", "We've shifted barely half the gala tickets."]
  misses: ["Sunday's matinee still has plenty of seats.", "No tickets left for the gala.", "There's a waiting list for Saturday's gala."]
- record: "Festival volunteers are unpaid but get a free meal each shift."
  matches: ["Festival volunteers receive £11 an hour.", "We don't feed the volunteers, they bring or buy their own."]
  misses: ["Festival technicians are paid £16 an hour.", "Festival volunteers get a free T-shirt.", "Volunteers can claim their bus fare."]
- record: "If it rains, the park show moves to the Corn Hall."
  matches: ["Wet weather means the park show is cancelled outright; there's no indoor fallback.", "The park performance stays outdoors whatever the weather.", "rain venue for the park show: St Olave's gym"]
  misses: ["If it rains, the street parade is cancelled.", "If it's dry, the park show is on the bandstand lawn.", "The Corn Hall has no dressing rooms."]
- record: "Anouk plays the Duchess in Paper Kings."
  matches: ["Anouk isn't in the Paper Kings cast.", "The Duchess has been cut from our Paper Kings, nobody plays her."]
  misses: ["Anouk doubles as the Messenger in Paper Kings.", "Bea understudies the Duchess in Paper Kings.", "Anouk isn't in the Salt Orchard cast."]
- record: "Tickets can be exchanged but not refunded, unless we cancel the performance."
  matches: ["Changed your mind? Box office will give you your money back.", "Tickets can't be swapped for another date or show."]
  misses: ["When we call off a show, ticket holders get their money back.", "Exchanges cost £2 per ticket.", "Gift vouchers can't be exchanged for cash."]
- record: "The bar is cashless."
  matches: ["You can pay for drinks at the bar with notes and coins.", "bar is cash only, no card machine"]
  misses: ["Programme sellers take cash.", "The bar takes Apple Pay.", "The bar can't accept coins."]
- record: "Get-in for the touring company starts Monday 8 am."
  matches: ["The tour's load-in doesn't begin until Tuesday afternoon.", "touring co get-in kicks off at noon on monday"]
  misses: ["Get-out for the touring company starts Saturday 11 pm.", "The touring company's truck arrives Sunday night.", "House crew are called Monday 7.30 am."]
- record: "The Salt Orchard contains strobe lighting."
  matches: ["There are no flashing lights of any kind in Salt Orchard.", "None of this season's shows, Salt Orchard included, uses a strobe."]
  misses: ["The Salt Orchard contains gunshots.", "Paper Kings contains no strobe lighting.", "The Salt Orchard contains no nudity."]
- record: "Our licence requires all outdoor music to stop at 10.30 pm, every night of the festival."
  matches: ["On closing night we're licensed for bands on the lawn until 1 am.", "There's no curfew on the open-air stage."]
  misses: ["Our licence lets indoor music continue until 1 am.", "The outdoor bar may serve until 11.30 pm.", "Friday's outdoor set is due to finish at 9.45."]
- record: "The costumes for Paper Kings are all hired."
  matches: ["Our wardrobe team is sewing every Paper Kings outfit from scratch.", "We own the Duchess's gown in Paper Kings, it's from our stock."]
  misses: ["The props for Paper Kings are all made in house.", "The costumes for The Salt Orchard are all bought second hand.", "Paper Kings costumes mustn't be dyed, they have to go back."]
- record: "Access > The balcony can be reached only by stairs."
  matches: ["A lift serves every level including the balcony.", "The whole building, top tier and all, is step-free."]
  misses: ["Access > The stalls can be reached by a ramp.", "Wheelchair users should book the stalls instead of the balcony.", "The balcony has a hearing loop."]
- record: "Pellam Brewery sponsors the festival."
  matches: ["The festival has no sponsors.", "Pellam gives the festival no backing of any sort."]
  misses: ["Norcott Bank sponsors the festival.", "Pellam Brewery doesn't sponsor the youth theatre.", "Pellam Brewery sponsors the rugby club."]
- record: "The deputy stage manager calls all the cues; operators never take them on their own."
  matches: ["Sound op goes on their own judgement, nobody calls the sound cues.", "All cues are called by the director from the stalls."]
  misses: ["The assistant stage manager sets all the props.", "Operators wait for the DSM's go.", "The front-of-house manager calls the audience in."]
- record: "Our performance rights for The Salt Orchard don't allow any filming or streaming."
  matches: ["The Salt Orchard licence lets us broadcast one night online.", "We're permitted to video Salt Orchard for the archive."]
  misses: ["Our performance rights for Paper Kings allow one streamed show.", "We're permitted to take still photos of The Salt Orchard.", "The Salt Orchard rights don't allow cuts to the text."]
- record: "Visiting artists stay at the Heron Inn, at the festival's expense."
  matches: ["Guest performers pay for their own accommodation.", "We put all visiting acts up in the university halls rather than a hotel or inn."]
  misses: ["Visiting critics stay at their own expense.", "Visiting artists book their own trains.", "Performers won't get a bill for their room."]
- record: "Press night for Paper Kings is 12 June."
  matches: ["Paper Kings press night: 19 June.", "We aren't holding a press night for Paper Kings."]
  misses: ["First preview for Paper Kings is 9 June.", "Press night for The Salt Orchard is 3 July.", "No comps for cast families on Paper Kings press night."]
- record: "Child performers must be with a licensed chaperone at all times backstage."
  matches: ["The kids in the cast can be left by themselves in the dressing room between scenes.", "Chaperones for child actors are optional."]
  misses: ["Children in the audience must be with an adult.", "Parents collect child performers at the stage door.", "One chaperone may look after up to twelve children."]
- record: "The revolve is turned by hand."
  matches: ["An electric motor drives the turntable on stage; no one pushes it.", "The revolve is fully automated and runs from the desk."]
  misses: ["The trap lift is motorised.", "It takes two crew to crank the revolve.", "We priced up a motor for the revolve but couldn't afford it."]
- record: "Last year's festival made a loss."
  matches: ["We finished last year's festival comfortably in the black.", "Last year's festival broke even to the penny."]
  misses: ["Last year's pantomime made a profit.", "Last year's festival drew record crowds.", "This year's festival is budgeted to make a profit."]
- record: "Seating in the Studio is unreserved."
  matches: ["Every Studio ticket is for a specific numbered seat.", "Pick your exact Studio seat when you book and it's held for you."]
  misses: ["Seating in the Main House is reserved.", "In the Studio, sit wherever you like.", "Seating in the Studio is on three sides."]
- record: "Talked it through at the production meeting and everyone agreed the band will be live and on stage for the whole musical, so no backing tracks and we won't open the pit."
  matches: ["The musical is sung to pre-recorded accompaniment.", "For the musical the players sit down in the orchestra pit, out of sight."]
  misses: ["The dance show uses backing tracks.", "One idea floated at the meeting was to put the band in the pit.", "The foyer carpet needs cleaning."]
- record: "Curtain up for tonight's Main House show is 7.30."
  matches: ["Curtain up for tonight's Main House show is 8.15.", "Main House is dark tonight, nothing on."]
  misses: ["Doors for tonight's Main House show open at 7.", "We go up at half seven in the big auditorium this evening.", "Curtain up for tonight's Studio show is 8.15."]
- record: "Tobias reports directly to the production manager and to no one else."
  matches: ["Tobias reports directly to the artistic director.", "The production manager is Tobias's junior and answers to him."]
  misses: ["The production manager reports directly to the artistic director.", "Two electricians answer to Tobias."]
