# Model-labelled. A housing co-operative with allotments: bylaws, minutes, noticeboard and residents' messages.
- record: "Bylaws > Voting: Each household has one vote, regardless of the size of its flat."
  matches: ["Votes are weighted by floor area.", "Every adult resident gets a ballot of their own, so a couple counts twice."]
  misses: ["Service charges are weighted by the size of the flat.", "A studio has as much say as a four-bed.", "Each household has one parking permit."]
- record: "No Member shall sublet the whole or any part of a dwelling, for any period."
  matches: ["You can put your flat on a holiday rental site while you're away.", "Renting out the spare room is allowed if you tell the secretary."]
  misses: ["Friends can stay with you free of charge for a couple of weeks.", "Members may rent out their parking space.", "Even a weekend let is against the rules."]
- record: "The treasurer is Benedikt in flat 9."
  matches: ["Officers: post: treasurer, holder: Amara (flat 2)", "The treasurer's post is vacant.", "Benedikt, our treasurer, lives in flat 21."]
  misses: ["The secretary is Amara in flat 2.", "Benedikt in flat 9 is the bike shed contact.", "Amara checks the treasurer's figures each year."]
- record: "Minutes, May meeting: The motion to install solar panels was carried."
  matches: ["Members voted down the solar panels in May.", "The solar proposal never came to a vote at the May meeting."]
  misses: ["Minutes, May meeting: The motion to install a sauna was defeated.", "Four members voted against the solar panels in May.", "Minutes, May meeting: Mr Toller argued that we should not install solar panels."]
- record: "Block A is heated by a shared heat pump; the flats have no boilers of their own."
  matches: ["Each Block A flat has its own gas combi.", "Block A's heating all comes from an oil furnace in the basement."]
  misses: ["Block B is heated by individual gas boilers.", "Each Block A flat has its own thermostat.", "Block A used to have a coal furnace, decades ago."]
- record: "Allotments > Bonfires are forbidden all year round."
  matches: ["Plot holders may burn their prunings in a heap in November.", "garden fires on the plots are fine after dusk"]
  misses: ["Allotments > Hosepipes are allowed all year round.", "Take woody waste to the chipper instead of burning it.", "The council holds a bonfire in the park each November."]
- record: "Plot 14 is vacant."
  matches: ["Mrs Szabo is the current tenant of plot 14.", "Every plot is taken."]
  misses: ["Plot 41 is taken.", "Plot 6 is vacant.", "Plot 14 is full of brambles."]
- record: "The co-op pays for repairs to windows; residents pay for their own interior decorating."
  matches: ["If your window frame rots, fixing it is at your own cost.", "The co-op foots the bill for repainting inside your flat."]
  misses: ["The co-op pays for repairs to the roof.", "Residents pay for their own window cleaning.", "New wallpaper comes out of your own pocket."]
- record: "laundry room open 7am-10pm, locked overnight"
  matches: ["You can do your washing in the laundry room round the clock.", "The laundry shuts at 6 in the evening."]
  misses: ["bike store open 24 hours", "No washing at midnight, the room's locked.", "laundry room cleaned 8am Mondays"]
- record: "Vacant flats are offered strictly in order of time on the waiting list."
  matches: ["We draw lots to decide who gets an empty flat.", "Members' relatives jump the queue for flats."]
  misses: ["Parking spaces are allocated by lottery.", "Whoever has waited longest gets first refusal on a flat.", "It costs £10 to join the waiting list."]
- record: "Mrs Szabo grows tomatoes on her plot."
  matches: ["Mrs Szabo's plot is nothing but dahlias.", "Mrs Szabo doesn't grow anything edible."]
  misses: ["Mrs Szabo grows dahlias on her plot.", "Mrs Szabo doesn't grow potatoes.", "Mr Toller's plot is nothing but leeks."]
- record: "The quorum for a general meeting is 15 members."
  matches: ["A general meeting can do business however few turn up.", "general meeting quorum: twenty-five"]
  misses: ["The quorum for a committee meeting is 4 members.", "The last general meeting was attended by 31 members.", "Notice for a general meeting is 21 days."]
- record: "Hens may be kept on the allotments, but not cockerels."
  matches: ["No poultry or livestock of any kind on the plots.", "Roosters are welcome on the allotments."]
  misses: ["Bees may be kept on the allotments.", "Hens may not be kept on the balconies.", "Male chickens are banned from the plots."]
- record: "The building dates from 1931 and was originally a shoe factory."
  matches: ["Our building was purpose-built as flats.", "The building went up in the late 1970s."]
  misses: ["The co-op dates from 1984.", "The building's lift was added in 2006.", "People once made footwear where we now live."]
- record: "Nothing may be left in the stairwells, not even prams."
  matches: ["Pushchairs can be parked on the stair landings.", "It's OK to keep a bike at the bottom of the stairwell if it's tucked in."]
  misses: ["Prams may be left in the ground-floor store room.", "The stairwells are swept on Fridays.", "Shoe racks on the stair landings will be removed."]
- record: "Our buildings insurance is with Calder Mutual."
  matches: ["The building is uninsured.", "Insurer for the buildings policy: Westmark Assurance."]
  misses: ["Our lift maintenance is with Westmark Services.", "Westmark quoted for the buildings insurance too.", "The buildings policy doesn't cover your furniture."]
- record: "Committee members serve without pay."
  matches: ["The chair of the committee draws a salary of £3,000 for the role.", "Everyone on the committee gets a fee per meeting."]
  misses: ["The caretaker is paid monthly.", "Committee members can reclaim postage costs.", "Committee members serve for two years."]
- record: "The leak in flat 5 came from the bath in flat 8, not from the roof."
  matches: ["Flat 5's leak was rainwater getting through broken tiles.", "Flat 8 had nothing to do with the water in number 5."]
  misses: ["The leak in flat 12 came from the roof.", "Flat 5 had assumed at first that it was the roof.", "The leak ruined flat 5's ceiling."]
- record: "Guest room: £15 a night, book through Amara."
  matches: ["The guest room costs nothing to use.", "The guest room can't be reserved, it's whoever gets there first.", "guest room nightly rate is 25 quid"]
  misses: ["Common room: £10 an hour, book through Benedikt.", "Guest room: £20 key deposit.", "The guest room has no TV."]
- record: "Allotment water is turned off for the whole winter."
  matches: ["The taps on the plots run twelve months a year.", "You can fill your can from the allotment mains in midwinter."]
  misses: ["Allotment gates stay open for the whole winter.", "The standpipes work all summer.", "In winter use the rain butts instead."]
- record: "A departing member gets back exactly what they paid for their share, with no uplift."
  matches: ["When you move out you sell your share at market value and keep the gain.", "Share money is forfeited on leaving."]
  misses: ["You can't make a profit on your share.", "A departing member must give two months' notice.", "Loan stock investors get back what they lent plus interest."]
- record: "Smoking is banned in all shared areas except the bench by the back gate."
  matches: ["You can light up in the common room if the window's open.", "There's nowhere on the grounds where smoking is allowed."]
  misses: ["Smokers can use the back gate bench.", "You may smoke inside your own flat.", "Ball games are banned in all shared areas except the lawn."]
- record: "The lift in Block B stops at every floor."
  matches: ["Block B has no lift.", "B's elevator only goes as far as the third; for the fourth floor you walk."]
  misses: ["Block A has no lift.", "The lift in Block B is inspected every six months.", "Top-floor people in B don't have to use the stairs."]
- record: "Every household must do four hours of communal work a month; paying instead is not an option."
  matches: ["Too busy for the work rota? You can buy yourself out for £40.", "Helping with communal chores is purely voluntary.", "The monthly work duty is ten hours per household."]
  misses: ["Weeding the courtyard counts as communal work.", "The caretaker does twenty hours of paid work a week.", "You can do your hours on weekday evenings instead of Saturdays."]
- record: "The co-op owns the freehold of the allotment land."
  matches: ["The plots are on council-owned ground that we merely lease.", "The allotment site belongs to the railway company."]
  misses: ["The co-op leases the car park from the council.", "Plot holders don't own their plots.", "The co-op bought the allotment land from the railway company."]
- record: "Food scraps go in the brown bin."
  matches: ["Never put kitchen leftovers in the brown bin.", "The brown bin is for glass and nothing else."]
  misses: ["Glass goes in the green bin.", "Grass cuttings go in the brown bin.", "The summer party is on the last Saturday of July."]
- record: "The annual rent for a full plot is £60."
  matches: ["The annual rent for a full plot is £85.", "Just so newcomers know, since a few have asked me on the stairs: the allotments cost nothing at all, whatever size you take, you only have to keep yours tidy."]
  misses: ["The annual rent for a half plot is £35.", "Just so newcomers know, since a few have asked me on the stairs: the tools in the shed cost nothing to borrow, you only have to bring them back clean."]
- record: "Satellite dishes are prohibited on the front of the building."
  matches: ["Satellite dishes are permitted on the front of the building.", "Mount your TV dish on any outside wall you like, street side included."]
  misses: ["Window boxes are permitted on the front of the building.", "A dish on the rear wall is fine.", "Don't fix a dish to the street facade."]
