# Model-labelled. An island ferry line's fares and conditions; emails to passengers and crew briefings.
- record: "The adult foot passenger fare is 11.50 GBP."
  matches: ["Walking on costs £11.50 per grown-up.", "Adult, no vehicle: £11.50", "You weren't overcharged, as eleven pounds fifty is what an adult on foot pays."]
  misses: ["The cooked breakfast on board is £11.50.", "Last season an adult on foot paid £11.50.", "Adult, no vehicle: £13.20"]
- record: "Travelling with pets > Dogs: Dogs are allowed on the outer decks and in the aft lounge, but not in the cafeteria."
  matches: ["Your spaniel can sit with you outside or in the rear lounge, though he'll have to stay out of the café.", "As the cafeteria is closed to dogs, settle in the aft lounge, where they're welcome."]
  misses: ["We are consulting on opening the aft lounge to dogs.", "Smoking is allowed on the outer decks, but not in the cafeteria.", "Dogs must remain in your vehicle for the whole crossing."]
- record: "The crossing time to Skerrow is 55 minute."
  matches: ["You'll be on Skerrow five minutes short of an hour after we cast off.", "There's time for a coffee during the 55-minute hop to Skerrow.", "| Skerrow | 55 min | daily |"]
  misses: ["The new catamaran should bring the Skerrow crossing down to 55 minutes.", "The Skerrow sailing is running 55 minutes late.", "| Tornay | 55 min | daily |"]
- record: "linkspan at Port Ellery out of action, foot passengers only until further notice"
  matches: ["We can't load cars at Port Ellery at present because the vehicle ramp is broken.", "Leave the van at home, since Port Ellery is taking walk-on travellers only while its linkspan is down.", "Port Ellery: no vehicles (linkspan fault)"]
  misses: ["Port Ellery was foot passengers only while the linkspan was being mended.", "Should the Port Ellery linkspan fail, we would carry foot passengers only.", "The lift at Port Ellery is out of action until further notice."]
- record: "The vehicle check-in cutoff is 30 minute."
  matches: ["Drivers have to be checked in half an hour before departure.", "Set off early so you don't miss the 30-minute deadline for checking in a car."]
  misses: ["Foot passengers have to be checked in half an hour before departure.", "Your taxi driver told you cars must check in 30 minutes ahead, but he's mistaken.", "Does vehicle check-in close 30 minutes before sailing?"]
- record: "Bicycles travel free and need no booking."
  matches: ["Just turn up with your bike; there's nothing to pay or reserve for it.", "I didn't add the two cycles to your reservation because we carry them unbooked and at no cost.", "Pedal cycles: £0, no reservation required"]
  misses: ["Bicycles no longer travel free.", "Kayaks travel free and need no booking.", "The cycling club has petitioned for bikes to go free without booking."]
- record: "The vessel on the Tornay route is MV Guillemot."
  matches: ["You'll sail to Tornay aboard the Guillemot.", "The Guillemot, our Tornay boat, has no cabins.", "Tornay service, operated by MV Guillemot"]
  misses: ["MV Guillemot served Tornay for twenty years before she was sold.", "You'll sail to Tornay aboard the Kittiwake.", "Look out for guillemots on the route to Tornay."]
- record: "Conditions of Carriage > 14: Where a sailing is cancelled by reason of weather, the passenger shall be entitled to a full refund or a transfer to another sailing, but to no further compensation."
  matches: ["When a gale stops us sailing you can have your money back or rebook, but we don't pay anything on top.", "I can't cover the hotel, as weather cancellations only entitle you to a refund or another crossing."]
  misses: ["If you cancel because of illness, you can have a full refund or move to another sailing.", "Weather cancellations entitle you to a refund plus your hotel and meal costs.", "The master decides whether a sailing is cancelled by reason of weather."]
- record: "The car deck height limit is 4.2 m."
  matches: ["Nothing taller than 4.2 metres fits on the vehicle deck.", "Measure the horsebox against our 420 cm of car deck headroom before you book.", "Max. vehicle height 4.20 m"]
  misses: ["Your camper is 4.2 m long, so it goes on the car deck at the standard rate.", "After the refit the car deck will take vehicles up to 4.2 m high.", "Max. vehicle height 3.6 m"]
- record: "Passengers may not stay in their vehicles during the crossing."
  matches: ["Everyone has to leave the car and go upstairs while we're at sea.", "Take the baby's things with you, because sitting it out in the car isn't permitted.", "I know you had hoped to nap in the van on the way over, but that's against our rules."]
  misses: ["Passengers may not run their engines during the crossing.", "You're welcome to stay in your vehicle during the crossing.", "I'm checking whether passengers have to leave their vehicles during the crossing."]
- record: "The islander discount is 40 percent."
  matches: ["As an island resident you get 40% off.", "Don't forget your residency card, or you'll miss out on the islanders' forty per cent reduction."]
  misses: ["Islanders make up 40 percent of our passengers.", "The board rejected a 40% discount for islanders."]
- record: "Capt. Brannock is the senior master, all timetable changes go through her"
  matches: ["Run the revised times past Captain Brannock, who as senior master signs off any change to the schedule.", "Our senior master, Capt. Brannock, wasn't aboard that day, but timetable changes are hers to clear."]
  misses: ["Captain Brannock is tipped to become senior master.", "Before she retired, all timetable changes went through Capt. Brannock.", "Capt. Iredale is the senior master, so send timetable changes to him."]
- record: "The last sailing from Skerrow is 19:45."
  matches: ["Be at Skerrow pier for the quarter to eight in the evening, as there's no boat after that.", "Final departure ex Skerrow: 7.45 pm", "Book an early dinner so you can catch the 19:45, the day's last ferry off Skerrow."]
  misses: ["The last sailing to Skerrow is 19:45.", "An out-of-date guidebook gives 19:45 as the last boat from Skerrow.", "Final departure ex Skerrow: 9.15 pm"]
- record: "Dangerous goods: petrol in cans is carried only on the Wednesday freight sailing."
  matches: ["Your jerrycans of petrol will have to go on Wednesday's freight run, since no other boat takes them.", "Canned petrol is barred from every crossing except the Wednesday freighter."]
  misses: ["Livestock is carried only on the Wednesday freight sailing.", "Petrol in cans can go on any sailing if you declare it.", "One option under review is to confine petrol cans to the Wednesday freight sailing."]
- record: "The booking amendment fee is 6 GBP."
  matches: ["Changing your ticket costs six pounds.", "I've waived our usual £6 charge for altering a booking.", "Want a different day? It's £6 to switch."]
  misses: ["We scrapped the £6 amendment fee.", "Parking at the terminal is £6 a day.", "Want a different day? It's free to switch."]
- record: "The onboard shop takes cards only."
  matches: ["You can't pay with notes or coins in the ship's shop, just by card.", "Bring a debit or credit card if you want to buy anything from the shop on board, as nothing else is accepted."]
  misses: ["The onboard shop sells cards and stamps.", "The onboard shop took only cards during the till fault, but cash is fine again.", "The pier car park takes cards only."]
- record: "The passenger capacity of MV Kittiwake is 340."
  matches: ["The Kittiwake can carry three hundred and forty people.", "With room for 340 on the Kittiwake, your choir won't be a problem.", "| Kittiwake | 340 pax | 52 cars |"]
  misses: ["The Kittiwake carried 340 passengers over the whole weekend.", "| Guillemot | 340 pax | 52 cars |", "We have applied to raise the Kittiwake's certificate to 340 passengers."]
- record: "Accessibility > Assistance: Wheelchair users should give 48 hours' notice so that we can park them next to the lift."
  matches: ["Tell us two days ahead that your father uses a wheelchair and we'll put the car beside the elevator.", "- Wheelchair? Let us know 48h before for a space by the lift"]
  misses: ["Wheelchair users don't have to give any notice to be parked by the lift.", "Coach operators should give 48 hours' notice so that we can park them near the ramp.", "The lift was out of order for 48 hours, and we apologise to wheelchair users."]
- record: "The minimum age for unaccompanied travel is 14."
  matches: ["Children can sail on their own once they're fourteen.", "Under-14s need an adult with them, so an aunt or neighbour will have to come along.", "She was turned away because we don't carry anyone younger than 14 alone."]
  misses: ["Child fares apply up to the age of 14.", "It could be 14 for travelling alone, but I'd have to ask the port office.", "Children can sail on their own once they're twelve."]
- record: "no sunday sailings to Tornay in the winter timetable"
  matches: ["In winter the Tornay boat doesn't run on Sundays.", "Plan to stay over until Monday, as Tornay has no Sunday ferry in the winter months.", "Tornay (winter): Sun, no service"]
  misses: ["Councillors fear that Tornay could lose its winter Sunday sailings.", "There are no Sunday sailings to Skerrow in the winter timetable.", "Tornay (winter): Sun, two return trips"]
- record: "The lost property location is the Ardmain terminal office."
  matches: ["Anything left on board ends up at the office in Ardmain terminal.", "Your scarf wasn't on the ship, so try lost and found, in the Ardmain terminal office."]
  misses: ["Lost property has moved out of the Ardmain terminal office.", "Season tickets are issued at the Ardmain terminal office."]
- record: "Open returns are valid for three months from the outward journey."
  matches: ["You have three months after you go out to use the homeward half of an open ticket.", "There's no rush to name a day, thanks to the open return's 3-month validity from your first leg."]
  misses: ["Gift vouchers are valid for three months from purchase.", "Open returns were once good for three months from the outward journey.", "Am I right that an open return lasts three months from the outward trip?"]
- record: "The harbour radio channel is VHF 12."
  matches: ["Call the harbour on channel twelve before you enter.", "Keep a listening watch on Ch 12, the harbour's working frequency.", "Harbour: VHF Ch. 12"]
  misses: ["The harbour has allocated us berth 12.", "Call the harbour on channel fourteen before you enter.", "The harbour is due to switch to VHF 12 when the new mast is up."]
- record: "Crew handbook > Mooring: Hard hats and lifejackets are compulsory for anyone handling lines."
  matches: ["Nobody touches a mooring rope without a helmet and a lifejacket on.", "Grab your hard hat and PFD first, since you can't work the lines without them.", "Required PPE for rope handling: helmet, life vest"]
  misses: ["The safety rep has suggested making hard hats and lifejackets compulsory for line handlers.", "Ear defenders are compulsory for anyone entering the engine room.", "Two hard hats and a lifejacket were left by the lines yesterday."]
- record: "The cabin supplement is 35 GBP."
  matches: ["For an extra £35 you can have a cabin to yourself.", "The thirty-five pounds that a cabin adds isn't included in the quote above."]
  misses: ["The trailer supplement is 35 GBP.", "The agent quoted a £35 cabin supplement in error; it's actually more.", "Cabins come with two bunks and a shower."]
- record: "Electric cars can't be charged on board any of our ships."
  matches: ["Top up your EV before you get to the port, as there's no plugging in at sea.", "None of the fleet offers charging for electric vehicles."]
  misses: ["Electric cars can't be charged at any of our terminals.", "We had no onboard EV charging until the Kittiwake was fitted with it.", "Electric cars aren't charged any more than petrol ones."]
- record: "The freight manager is Dougal Renn."
  matches: ["Dougal Renn runs our freight side and can quote for the pallets.", "I passed your note to D. Renn (Freight Manager), who hasn't replied yet.", "Haulage queries go to the head of freight, Dougal Renn."]
  misses: ["Dougal Renn has applied for the freight manager's job.", "Dougal Renn is the catering manager.", "Our ex-freight manager Dougal Renn set up that contract."]
- record: "Fares: vehicle: motorhome, single: GBP 74, return: GBP 130"
  matches: ["Taking the camper is £74 one way or £130 there and back.", "Get the £130 motorhome return rather than paying £74 each way."]
  misses: ["Proposed motorhome fares: £74 single, £130 return", "Taking a minibus is £74 one way or £130 there and back.", "Taking the camper is £89 one way or £160 there and back."]
- record: "The wind limit for berthing at Tornay is 35 knot."
  matches: ["We can't come alongside at Tornay in more than thirty-five knots.", "This morning's gusts exceeded Tornay's 35 kt berthing limit, so we turned back."]
  misses: ["Winds at Tornay reached 35 knots while we were berthing.", "With the planned breakwater we could berth at Tornay in up to 35 knots."]
- record: "The 16 bus meets every arrival at Ardmain and runs to the railway station."
  matches: ["Whichever boat you take to Ardmain, a number 16 will be waiting to bring you to the trains.", "You won't need a taxi to the station, because route 16 connects with all ferries into Ardmain.", "Onward travel from Ardmain: bus 16 to the rail station, meets all sailings"]
  misses: ["The 16 bus stopped meeting arrivals at Ardmain after the council cuts.", "Some visitors assume the 16 meets every boat at Ardmain, and end up stranded.", "The 16:00 arrival at Ardmain is usually the busiest."]
- record: "The group booking threshold is 12 person."
  matches: ["A dozen or more of you counts as a group.", "Find one more walker and you'll reach the twelve needed for a party booking.", "Groups (12+) should use the form below."]
  misses: ["Your group booking is for 12 people.", "Groups (20+) should use the form below.", "Sales would like to lower the group threshold to 12."]
- record: "wifi on the Guillemot is broken, part on order"
  matches: ["Download your films beforehand, because the Guillemot's internet isn't working.", "We're still waiting on a spare to fix the dead Wi-Fi aboard MV Guillemot."]
  misses: ["The part arrived and the Guillemot's wifi is working again.", "The coffee machine on the Guillemot is broken, with a part on order.", "Has anyone else found the wifi on the Guillemot broken?"]
