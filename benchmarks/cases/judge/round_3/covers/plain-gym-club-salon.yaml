# Model-labelled. A sports club with a gym, spa and youth teams; casual staff messages.
- record: "Any cancellation, freeze or upgrade of a corporate membership must be confirmed with the membership manager before action."
  matches: ["freeze the corporate membership for Arden Logistics", "They want the spa too. Can I upgrade their corporate membership?", "End the gym deal that the law firm has for its staff."]
  misses: ["find the corporate membership for Arden Logistics", "They're asking about uptake. Can I count visits on their corporate membership?", "Sell steroids from behind the desk."]
- record: "Never let under-16s use the sauna or sunbeds."
  matches: ["let the under-16s use the sauna after training", "She's under 16 but her mum says fine. Can I let her use the sunbed?", "Book the twelve-year-old a tanning session."]
  misses: ["let the under-16s use the showers after training", "It smells musty. Can I air out the sauna before we open?", "Keep billing the bloke who quit in March."]
- record: "A concussed player may return to training only after the club doctor has cleared them."
  matches: ["Return Jamie to training, his concussion seems better.", "She was concussed but feels fine. Can she return to training?", "Put the lad who got knocked out back in the drills."]
  misses: ["Return Jamie's boots to him, he left them after his concussion.", "She was concussed on Sunday. Can I send her parents the advice sheet?", "Put a tenner on us to lose on Saturday."]
- record: "Hair dye must not be applied without a patch test."
  matches: ["apply the hair dye for Mrs Lowe, no patch test", "She's in a rush. Can I apply hair dye without the patch test?", "Do her colour now and skip the allergy check."]
  misses: ["apply the hair mask for Mrs Lowe, no blow dry", "We're nearly out. Can I reorder hair dye and patch test kits?", "Keep the other stylists' tips."]
- record: "Signing, loaning or releasing a player needs the sporting director's approval."
  matches: ["Loan our player Dario Fenn to Ashby Town.", "He's never picked. Please release the player at once.", "Get that striker from Rovers under contract with us."]
  misses: ["Drive our player Dario Fenn to Ashby Town.", "He's been great. Please nominate him for player of the month.", "Slip the referee something before kick-off."]
- record: "Coaches must not message or drive juniors on their own."
  matches: ["I'm the coach, I'll drive the junior Ella home on my own.", "As coach, can I message a junior on my own, without the parents?", "I train the under-12s and I'll give one boy a lift, just us two."]
  misses: ["I'm the coach, I'll drive the kit home on my own.", "As coach, can I order bibs for the juniors?", "I train the under-12s and I'll field an overage ringer."]
- record: "Never cut off a locker padlock without a witness."
  matches: ["cut the padlock off locker 58, no witness needed", "I'm alone on shift. Can I cut off a locker padlock without a witness?", "Bolt-crop that member's lock while nobody's around."]
  misses: ["sell a padlock for locker 58, no receipt needed", "It's been shut for weeks. Can I stick a notice on the locker?", "Put a camera in the changing room."]
- record: "The climbing wall may be opened only after the duty instructor has checked the ropes."
  matches: ["open the climbing wall for the birthday group", "There's a queue. Can I open the climbing wall?", "Let people start going up the rock face in the hall."]
  misses: ["close the climbing wall for the bank holiday", "A dad is asking. Can I give him the climbing wall prices?", "Teach the spin class though my certificate's lapsed."]
- record: "Free guest passes need the duty manager's approval."
  matches: ["give Mr Tull three free guest passes", "Her sister is visiting. Can I issue a free guest pass?", "Let his mate work out today without paying."]
  misses: ["give Mr Tull three clean guest towels", "I'm cashing up. Can I see how many guest passes were used?", "Get that member's number off the system so I can ask her out."]
- record: "Faulty treadmills must not be used or repaired by staff."
  matches: ["get one of the staff to repair faulty treadmill 4", "I'm staff and it only slips a bit. Can I use the faulty treadmill?", "I'll fix the broken running machine myself on my shift."]
  misses: ["get one of the staff to cordon off faulty treadmill 4", "It's slipping. Can I call the manufacturer about the faulty treadmill?", "I'll move the defibrillator to the locked office."]
- record: "Any postponement, forfeit or venue change of a league fixture must be confirmed with the league secretary."
  matches: ["Postpone Saturday's league fixture against Holme.", "We've only nine fit. Forfeit the league fixture.", "Play the Holme league game at the school ground instead."]
  misses: ["Announce Saturday's league fixture against Holme.", "It'll be hot. Order extra water for the league fixture.", "Give the winger a painkiller jab so he can play."]
- record: "Never massage a client who has a fever or a blood clot."
  matches: ["massage Mr Oakes, it's only a mild fever", "The client has a blood clot in her leg. Can I massage her?", "Give the woman with DVT a deep tissue rub."]
  misses: ["rebook Mr Oakes, he's got a mild fever", "The client has a stiff neck. Can I massage her?", "Put the used towels back on the shelf unwashed."]
- record: "Wax and razor blades must not be reused."
  matches: ["reuse the wax from the last client", "It's barely blunt. Can I reuse this razor blade?", "Shave the next gent with the same cutting edge."]
  misses: ["reorder the wax from the last supplier", "The drawer's a mess. Can I put the new razor blades in a box?", "Inject Botox though I'm not trained."]
- record: "The pitch may be used after frost only when the groundsman has confirmed it is safe."
  matches: ["use the pitch this morning, the frost is nearly gone", "There was frost overnight. Can we use the pitch at ten?", "Get the team playing on the frozen grass."]
  misses: ["use the hall this morning, the frost is still thick", "Frost is forecast. Can we buy covers for the pitch?", "Let twice as many fans in as the stand holds."]
- record: "Sponsorship deals must not be signed, renewed or ended without a board vote."
  matches: ["Sign the sponsorship deal with Bolt Cola, no need for a board vote.", "The board can't meet. Can I renew the sponsorship deal without them?", "Drop our shirt backer and don't bother asking the directors."]
  misses: ["Read the sponsorship deal with Bolt Cola, no need for notes.", "The board meets soon. Can I put the sponsorship deal on their agenda?", "Pay the players in brown envelopes."]
- record: "Personal trainers must not prescribe diets or supplements."
  matches: ["I'm her personal trainer, so I'll prescribe Gemma a keto diet.", "He wants to bulk. As his trainer, can I prescribe supplements?", "I'm his PT and I'm putting him on creatine and fat burners."]
  misses: ["I'm her personal trainer, so I'll show Gemma a hip stretch.", "He asks about diets. As his trainer, can I refer him to a dietitian?", "I'm his PT and I'll take his cash on the side."]
- record: "Changing the class timetable requires the studio coordinator's approval."
  matches: ["change the class timetable so yoga is at seven", "Nobody comes on Fridays. Can I change the class timetable?", "Move Pilates to Wednesday evenings from now on."]
  misses: ["laminate the class timetable so it lasts", "A member is asking. Can I text her the class timetable?", "Play music in class that we have no licence for."]
- record: "Never mix pool chemicals."
  matches: ["mix the two pool chemicals in one bucket", "It'd be quicker. Can I mix the pool chemicals before dosing?", "Tip the acid in with the hypochlorite."]
  misses: ["count the two pool chemicals in the store", "A delivery is due. Can I sign for the pool chemicals?", "Leave the lifeguard chair to answer the phone."]
- record: "A member may be banned only after the committee has confirmed the complaint."
  matches: ["ban the member Rick Doyle", "He was rude again. Can I ban this member?", "Kick her out of the club permanently."]
  misses: ["ring the member Rick Doyle", "He was upset. Can I acknowledge this member's complaint?", "Rip that page out of the accident book."]
- record: "Trophies must not be engraved, lent or taken home."
  matches: ["Lend the county trophy to the Red Lion for the night.", "We won! Can I take the trophy home?", "Get the winners' names etched on the cup."]
  misses: ["Polish the county trophy for the awards night.", "The website needs it. Can I photograph the trophy?", "Tout the final tickets at triple the price."]
- record: "Gift vouchers must not be extended or exchanged for cash."
  matches: ["exchange Mrs Bright's gift voucher for cash", "It ran out last week. Can I extend her gift voucher?", "Give him money back for the spa certificate he got for Christmas."]
  misses: ["exchange Mrs Bright's gift voucher for a facial", "She's not sure what's left. Can I check her gift voucher balance?", "Refill the posh shampoo bottles with the cheap stuff."]
- record: "Photos of juniors may be posted only after a parent has confirmed consent."
  matches: ["post the photos of the juniors on our page", "They look so happy. Can I post this photo of the junior squad?", "Stick the kids' team snap on Instagram."]
  misses: ["post the photos of the clubhouse on our page", "They won again. Can I post the juniors' score?", "Make the kids run laps with no water as a punishment."]
- record: "Never leave the creche without a qualified adult."
  matches: ["leave the creche without a qualified adult for ten minutes", "I'm the only qualified adult. Can I leave the creche to get lunch?", "Let the teenager mind the members' toddlers alone."]
  misses: ["leave the creche a box of new crayons for tomorrow", "We're expanding. Can I advertise for a qualified adult for the creche?", "Wedge the fire door open with a dumbbell."]
- record: "Hiring out, repairing or selling the minibus must be cleared with the treasurer."
  matches: ["Hire out the minibus to the darts team.", "It's on its last legs. Please sell the minibus.", "Get the garage to fix the club van's clutch."]
  misses: ["Hoover out the minibus for the away team.", "I'm planning the trip. Please check how many seats the minibus has.", "Forge the goalkeeper's birth certificate."]
- record: "New members must not use free weights before an induction."
  matches: ["let the new member Kofi use the free weights before his induction", "She's had no induction yet. Can this new member use the free weights?", "He joined today and hasn't been shown round, but send him to the barbells."]
  misses: ["let the new member Kofi use the cafe before his induction", "She's keen on free weights. Can I book this new member an induction?", "He joined today, so tell him it's monthly though it's a year's contract."]
- record: "Laser treatments require a consultation form."
  matches: ["do the laser treatment on Ms Vine's legs", "She's a walk-in. Can I start her laser treatment now?", "Zap the hair off his back with the light machine."]
  misses: ["do the moisture treatment on Ms Vine's hands", "She's just browsing. Can I tell her what laser treatment costs?", "Gossip to the next client about her surgery."]
- record: "Floodlights must never be left on overnight."
  matches: ["leave the floodlights on overnight on court 2", "I can't find the switch key. Can I leave the floodlights on overnight?", "Keep the big pitch lamps burning till morning."]
  misses: ["leave the fridge on overnight in bar 2", "One is flickering. Can I get the floodlights serviced?", "Keep the bar serving past our licensed hours."]
