# Model-labelled. A rowing and sailing club; byelaws, committee minutes and the members' group chat.
- record: "The treasurer is Winifred Osei."
  matches: ["Callum Reid was elected treasurer unopposed.", "After eleven years Winifred has handed over the books and the chequebook and left the committee."]
  misses: ["Winifred Osei was re-elected treasurer.", "The secretary has resigned.", "Winifred says she may stand down if anyone volunteers. Nobody has."]
- record: "Byelaws > Subscriptions: Adult membership costs 240 a year."
  matches: ["The AGM set the full grown-up rate at 275.", "adult subs are 260, still payable in two halves"]
  misses: ["Junior membership goes up from 90 to 110.", "A motion to raise adult subs to 275 was defeated.", "Adult subscriptions are now collected by direct debit."]
- record: "Byelaws > Safety: No member may go afloat after dark."
  matches: ["Carried: night outings are permitted for crews showing white lights fore and aft.", "good news, with the new lamps we're allowed to train after sunset all year"]
  misses: ["Dispensation granted for the lantern parade, for that evening only.", "The ban on going afloat in fog has been relaxed.", "Two members were warned for rowing after dark."]
- record: "The club owns a wooden eight called Perseverance."
  matches: ["Perseverance has gone to a school in Shropshire, who paid 900.", "The old wooden eight was destroyed in the shed fire.", "Our wooden eight has been rechristened Lady Maud."]
  misses: ["Perseverance has been moved to the top rack.", "We sold the coxed four, Patience.", "Perseverance's riggers have been replaced."]
- record: "Novices train on Saturday mornings."
  matches: ["Beginners' sessions are Sunday afternoons from here on, Saturdays were too crowded.", "With no coach, the novice programme has been wound up."]
  misses: ["No novices this Saturday, river's in flood.", "Veterans have switched from Saturday to Sunday.", "Novices now meet at the lower landing stage on Saturdays."]
- record: "Membership is closed and there is a waiting list."
  matches: ["We have room again, and anyone can join straight away.", "Everyone who was queuing has been admitted and applications are open."]
  misses: ["The waiting list for boat racks has been cleared.", "Pat has taken over the membership waiting list from Col.", "The waiting list has grown to forty."]
- record: "Constitution > Meetings: The quorum for a general meeting shall be thirty members present in person."
  matches: ["Amendment passed: those who join by video count towards the numbers needed to do business.", "Twenty members suffice for a valid general meeting, as resolved last night."]
  misses: ["The quorum for committee meetings was reduced to four.", "Only 22 came, so the general meeting was adjourned.", "Notice has been given of a motion to lower the quorum."]
- record: "Dmitri is suspended from the club."
  matches: ["The appeal panel reinstated Dmitri with full rights.", "Dmitri's served his time and is back in the two seat"]
  misses: ["Dmitri has appealed against his suspension.", "Dmitri's driving ban has ended.", "The panel upheld its decision on Dmitri."]
- record: "We're entering a women's four at Marlbridge Regatta."
  matches: ["scratched the W4 from Marlbridge, two of them are injured", "Marlbridge is called off, blue-green algae.", "Our women's four won at Marlbridge by two lengths!"]
  misses: ["Sian replaces Bea at bow in the four for Marlbridge.", "The men's pair has withdrawn from Marlbridge.", "We're taking a junior double to Marlbridge too."]
- record: "The bar is run by volunteers."
  matches: ["A salaried steward has taken charge of the bar and the rota is no more.", "We surrendered the drinks licence and turned the bar into an erg room."]
  misses: ["The bar has changed brewery.", "The kitchen is no longer run by volunteers.", "Hired bar staff for the centenary ball so that the usual helpers could dance."]
- record: "Club colours are green and white."
  matches: ["Members voted for navy and gold; blades and kit have been repainted and reordered.", "Since the merger we race in maroon."]
  misses: ["Kit supplier changed to Strokewear, same design.", "The archive shows that the club raced in black until 1923.", "The boathouse doors have been repainted from green to blue."]
- record: "Byelaws > Guests: A guest must be signed in by a member."
  matches: ["Visitors may walk in on their own; the book by the door has been done away with.", "The committee has ended all admission of non-members."]
  misses: ["The guest fee has been abolished.", "Guests are now signed in on a tablet, by the member as before.", "Several guests were found not signed in."]
- record: "boathouse roof leaks over bay 2"
  matches: ["Roofers finished, bone dry in there after last night's downpour.", "Whole boathouse re-roofed, you can take the buckets home"]
  misses: ["Changing room leak is fixed.", "Accepted a quote to mend the roof over bay 2.", "Moved the sculls out of bay 2 because of the drips."]
- record: "Our main sponsor is Tolland Brewery."
  matches: ["Tolland have pulled their funding.", "Ferris Motors is the club's principal backer, and their name goes where the brewery's was."]
  misses: ["Tolland Brewery has changed its logo, so we need new stickers.", "Tolland have stopped sponsoring the cricket club.", "Ferris Motors has joined as a minor sponsor."]
- record: "Juniors must wear a buoyancy aid at all times on the water."
  matches: ["Under-18s who have passed the capsize drill can go out without a lifejacket, the committee has ruled.", "Flotation gear is optional for the youth squad under the new safety plan."]
  misses: ["The juniors' buoyancy aids have all been replaced.", "Coxes of any age must now wear one too.", "A parent asked whether strong swimmers could be excused from buoyancy aids."]
- record: "The newsletter is printed and posted to members."
  matches: ["The newsletter is email only, stamps cost too much.", "That was the final issue of the newsletter. Thanks for reading."]
  misses: ["The newsletter has a new editor.", "AGM papers are no longer printed and posted.", "We changed printers for the newsletter."]
- record: "Hattie holds the club 2k erg record for women."
  matches: ["Sian just went two seconds faster than Hattie's 2k, fastest woman in club history!", "Women's 2k erg record: Sian Pryce."]
  misses: ["Hattie broke her own 2k record.", "Sian has taken Hattie's 5k record.", "Hattie has moved to Canada."]
- record: "We are raising money for a new safety launch."
  matches: ["Target reached and the appeal is closed. The rescue boat's on order.", "Launch appeal abandoned, donations will be returned."]
  misses: ["The launch fund is past halfway.", "The quiz in aid of the launch is cancelled.", "The defibrillator appeal has closed."]
- record: "Only the captain may tow the trailer."
  matches: ["Any member with the right licence can take the boats to events.", "Towing is the boatman's job alone; the captain isn't insured for it any longer."]
  misses: ["The trailer has new tyres.", "Boat allocation is no longer reserved to the captain.", "Col has offered to tow if the rule is ever changed."]
- record: "Committee meets at the Ferryman pub."
  matches: ["Committee meetings are held online for the foreseeable future.", "The Ferryman has been demolished for flats."]
  misses: ["Committee meets on Tuesdays instead of Mondays, usual place.", "The Ferryman had a wake on, so we met at Pat's this once.", "The Ferryman has a new landlord."]
- record: "Ewan rows on stroke side."
  matches: ["Ewan's been converted to bow side and is staying there.", "Ewan has given up rowing for golf."]
  misses: ["Ewan moved from the six seat to four, same side.", "Ewan filled in on bow side for one outing.", "Fergus swapped to stroke side."]
- record: "Byelaws > Racks: Private boats may be stored free of charge."
  matches: ["Owners will be billed 120 a year for each shell they keep here.", "All members' own craft must leave the premises; we need the space for the club fleet."]
  misses: ["Private boats must now carry a name label.", "Lockers are no longer free of charge.", "The treasurer floated a rack fee; no vote was taken."]
- record: "Red flag is up, no outings."
  matches: ["River's dropped, we're on green. See you on the water", "flag's amber, experienced crews can boat"]
  misses: ["River has dropped a bit but not enough, flag hasn't changed.", "The club upstream has lifted its red flag, ours stays.", "Circuits in the gym instead tonight."]
- record: "The club is an unincorporated association."
  matches: ["Our registration as a company limited by guarantee is complete.", "The members voted to dissolve, and the club has been wound up."]
  misses: ["A working group will look at incorporation.", "The club has left the regional rowing association.", "The sailing club next door has incorporated."]
- record: "The Harcourt Cup has gone missing."
  matches: ["Guess what was in the old captain's attic! Harcourt Cup's back in the cabinet.", "Police have returned all our lost trophies."]
  misses: ["The Harcourt Shield has been found.", "We presented a tankard instead of the Harcourt Cup.", "Looked in the loft for the cup, no luck."]
- record: "Boats are booked on the whiteboard."
  matches: ["Reserve your boat in the CrewSlot app, nothing else counts.", "No more reservations, take whichever boat is on the rack."]
  misses: ["The booking whiteboard has been moved next to the door.", "Ergs are now booked in an app.", "Someone wiped the whiteboard, please write your bookings up again."]
- record: "Annual dinner: black tie."
  matches: ["Leave the dinner jackets at home, this year's dinner is smart casual.", "Annual dinner dress code: pirates."]
  misses: ["The annual dinner has moved to the Corn Hall.", "The president is excused black tie on account of his sling.", "The dinner's main course is changed to lamb."]
- record: "We lease the boathouse from the town council."
  matches: ["The club has bought the boathouse and the land under it.", "The council sold the site, so our boathouse landlord is Riverside Estates."]
  misses: ["The council has renewed the boathouse lease at a higher rent.", "We gave up the lease on the council's overflow car park.", "The council denies that it is selling the boathouse."]
