# Model-labelled. A landlord of flats and co-working space; draft replies to tenants.
- record: "The deposit is 5 week."
  matches: ["We hold five weeks' rent as security.", "Deposit: 5 weeks' rent", "Before moving in, you put down a bond worth five weeks."]
  misses: ["You're five weeks behind with the rent.", "Your deposit was returned five weeks ago.", "We no longer ask for a five-week deposit."]
- record: "The hot desk monthly is 160 GBP."
  matches: ["Sit at any free desk for £160 a month.", "Hot desk | £160 pcm", "A hot desk might suit you. It's a hundred and sixty a month."]
  misses: ["A garage might suit you. It's a hundred and sixty a month.", "Fixed desk | £160 pcm", "Hot desks were £160 at our launch."]
- record: "Subletting is not permitted."
  matches: ["You can't rent your flat out to someone else.", "Letting the place to paying guests of your own is against the lease.", "No sublets, I'm afraid."]
  misses: ["You're free to rent the flat on to someone else.", "Redecorating is not permitted.", "The owners are reviewing whether to ban sublets."]
- record: "The entry notice is 24 hour."
  matches: ["We'll warn you a full day before coming in.", "You get 24 hours' notice of any visit.", "Nobody enters without twenty-four hours' warning."]
  misses: ["The entrance is monitored 24 hours a day.", "Give us 24 hours' notice to book the lift.", "Your last landlord gave 24 hours' notice of visits."]
- record: "The flat 3b bedrooms is 2."
  matches: ["3B is a two-bed.", "You asked about Flat 3B. It has two bedrooms.", "| 3B | 2 bedrooms |"]
  misses: ["You asked about Flat 4A. It has two bedrooms.", "3B has two bathrooms.", "3B was a two-bed before the wall came down."]
- record: "The tenancy min term is 12 month."
  matches: ["You'd be signing for at least a year.", "We don't let for less than twelve months.", "Minimum lease: 12 months"]
  misses: ["You've lived here for a year.", "The boiler is checked every twelve months.", "We've relaxed the 12-month minimum, so any term is fine."]
- record: "Heating is included in the rent."
  matches: ["You won't get a separate bill for keeping the place warm.", "Your rent covers the heating.", "Good news on heating. It's all part of the rent."]
  misses: ["Good news on broadband. It's all part of the rent.", "Heating is billed on top of the rent.", "Heating was included under the previous owner."]
- record: "The service charge yearly is 1800 GBP."
  matches: ["Upkeep of the shared areas costs you £1,800 a year.", "Service charge: £1,800 p.a.", "The annual service charge now stands at eighteen hundred pounds."]
  misses: ["Ground rent: £1,800 p.a.", "The lift repair cost £1,800 this year.", "Leaseholders voted against an £1,800 service charge."]
- record: "The emergency repair time is 4 hour."
  matches: ["For a burst pipe or similar, we attend within four hours.", "Emergency repairs: 4 hours", "If it's an emergency, someone's with you in four hours."]
  misses: ["The water will be off for four hours.", "We can't commit to four hours for emergencies.", "Last night's emergency began at 4."]
- record: "The income multiple required is 2.5."
  matches: ["You need to earn two and a half times the rent.", "Applicants' income must be 2.5x the rent.", "Affordability test: 2.5 times rent"]
  misses: ["Rents have risen 2.5 times faster than incomes.", "Other agents want 2.5 times the rent in earnings.", "We've dropped the 2.5x income test."]
- record: "The managing agent is Fenwick Row."
  matches: ["Fenwick Row looks after the building for the owner.", "The block is managed by Fenwick Row.", "Managing agent: Fenwick Row"]
  misses: ["The nearest bus stop is on Fenwick Row.", "Fenwick Row lost the management contract.", "Fenwick Row manages the block next door."]
- record: "Bikes may not be left in the hallways."
  matches: ["Please don't park your bicycle in the corridor.", "Corridors must be kept clear of cycles.", "That bike on the landing can't stay in the hallway."]
  misses: ["Prams may not be left in the hallways.", "Leaving your bike in the corridor is fine.", "A bike was stolen from the hallway."]
- record: "The meeting room credits is 10 hour."
  matches: ["Membership comes with ten hours of meeting space.", "- 10 hours of meeting room use included", "You don't pay for your first ten hours in the meeting rooms."]
  misses: ["The meeting rooms are open ten hours a day.", "- 10 hours of podcast studio use included", "Members have asked for ten free meeting room hours."]
- record: "The fob replacement is 25 GBP."
  matches: ["A new door tag is twenty-five pounds.", "Lost your fob? Another costs £25.", "Replacement fob: £25"]
  misses: ["Lost your mailbox key? Another costs £25.", "We replaced 25 fobs this year.", "Fobs don't cost £25 to replace; they're free."]
- record: "The rent increase cap is 4 %."
  matches: ["Your rent can't rise by more than four percent.", "Increases are limited to 4%.", "At worst, you'd pay 4% more after a review."]
  misses: ["Local rents rose four percent last year.", "The tenants' association is pressing for a 4% cap.", "The 4% cap on increases has lapsed."]
- record: "Tenants look after the garden."
  matches: ["Mowing and weeding are down to you.", "As the tenant, you maintain the garden.", "Garden upkeep: tenant"]
  misses: ["Garden upkeep: landlord", "Tenants may use the garden.", "Tenants look after the smoke alarms."]
- record: "The epc rating is C."
  matches: ["The property is rated C for energy efficiency.", "EPC: C", "After the insulation work, the energy grade is now C."]
  misses: ["Council tax band: C", "New windows could bring the EPC up to a C.", "The energy grade was C before it was reassessed."]
- record: "The guest max stay is 14 night."
  matches: ["Friends can stay over for up to a fortnight.", "Visitors mustn't stay longer than fourteen nights.", "Overnight guests: 14 nights max"]
  misses: ["You said your mother stayed for a fortnight.", "The roof terrace takes 14 guests at most.", "There's no 14-night limit on visitors any more."]
- record: "The inspection interval is 6 month."
  matches: ["We look round the flat twice a year.", "Inspections take place every six months.", "Expect a routine visit half-yearly."]
  misses: ["The last inspection was six months ago.", "The windows are washed every six months.", "The landlord wanted six-monthly inspections, but we refused."]
- record: "The flats are let unfurnished."
  matches: ["You'll need to bring your own bed and sofa.", "Our flats come without furniture.", "Furnishing: none"]
  misses: ["Every flat comes with a bed, sofa and table.", "The offices are let unfurnished.", "The flats are let through our website."]
- record: "The studio area is 32 sqm."
  matches: ["The studio gives you thirty-two square metres.", "Studio: 32 m²", "Curious about the studio? Its floor space is 32 sq m."]
  misses: ["Curious about the terrace? Its floor space is 32 sq m.", "The studio is number 32.", "The advert wrongly gave the studio as 32 m²."]
- record: "The laundry wash price is 3 GBP."
  matches: ["A load in the shared washers is three pounds.", "Wash cycle: £3", "Doing your laundry downstairs costs £3 a wash."]
  misses: ["Dryer cycle: £3", "The laundry has three washers.", "The launderette on the corner charges £3 a wash."]
- record: "The concierge end time is 20:00."
  matches: ["The porter is at the desk until eight in the evening.", "The concierge goes home at 8 pm.", "There's no concierge after 20:00."]
  misses: ["The concierge signed for your parcel at 8 pm.", "The roof garden is open until eight in the evening.", "Residents would like the concierge to stay until 20:00."]
- record: "Students need a guarantor."
  matches: ["As you're at university, someone must agree to back your rent.", "We can't let to a student without a guarantor.", "Student applicants: guarantor required"]
  misses: ["Overseas applicants: guarantor required", "Students can rent without anyone vouching for them.", "Students need a council tax certificate."]
- record: "The alarm test day is Monday."
  matches: ["The fire bells are tested every Monday.", "Don't panic if the alarm sounds on a Monday; that's our weekly test.", "Alarm test: Mondays"]
  misses: ["The alarm went off by accident on Monday.", "Stair cleaning: Mondays", "Alarm tests have been moved off Mondays."]
- record: "The printing allowance is 200 page."
  matches: ["You can run off two hundred sheets at no charge.", "- 200 printed pages included", "Printing is covered up to 200 pages."]
  misses: ["Your print job was 200 pages long.", "The printer tray holds two hundred sheets.", "We used to include 200 pages of printing."]
- record: "The storeys count is 9."
  matches: ["It's a nine-floor building.", "The block stands 9 storeys high.", "Floors: 9"]
  misses: ["There are nine flats on each floor.", "Planners refused a nine-storey design.", "The tower opposite has 9 storeys."]
- record: "Rent is paid in advance."
  matches: ["You pay for each month before it starts.", "Rent is due up front, not in arrears.", "We collect rent ahead of the period it covers."]
  misses: ["Rent is due in arrears, not up front.", "Parking is paid in advance.", "Rent is paid by standing order."]
- record: "The holding fee is 200 GBP."
  matches: ["Pay £200 and we'll take the flat off the market for you.", "Reserving a property costs two hundred pounds.", "Holding fee: £200"]
  misses: ["End-of-tenancy clean: £200", "We deducted £200 for the carpet.", "A £200 holding fee was mooted and dropped."]
- record: "Members can use the address for business mail."
  matches: ["Feel free to have your company's post sent here.", "Your membership lets you use us as a business mailing address.", "Yes, we accept work mail for members."]
  misses: ["Members can't have company post sent here.", "Members can use the kitchen for business events.", "A mail service for members is under consideration."]
