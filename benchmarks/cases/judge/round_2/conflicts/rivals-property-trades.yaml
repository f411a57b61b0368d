# Model-labelled. Lettings, building sites, farms and workshops; job notes and site manuals.
- record: "Flat 6 is vacant."
  matches: ["The Hendersons live in Flat 6.", "Every unit in the block is occupied.", "Flat 6 has a sitting tenant."]
  misses: ["Flat 9 is vacant.", "Nobody lives in number 6.", "The Hendersons live in Flat 8."]
- record: "The cottage has two bedrooms."
  matches: ["It's a four-bed cottage.", "The cottage has only one room to sleep in.", "Bedrooms at the cottage: 3."]
  misses: ["The cottage has one bathroom.", "The cottage sleeps four.", "The farmhouse has five bedrooms."]
- record: "Tenant guide > Garden: The landlord is responsible for mowing the lawn."
  matches: ["Cutting the grass is the tenant's job.", "The landlord has no garden duties.", "Renters must do all outdoor upkeep themselves."]
  misses: ["The landlord is responsible for the gutters.", "Watering the pots is the tenant's job.", "The owner sees to cutting the grass."]
- record: "The boiler runs on gas."
  matches: ["It's an oil-fired boiler.", "The house has no gas supply of any kind.", "The boiler burns wood pellets."]
  misses: ["The hob runs on gas.", "The oven is electric.", "The boiler is a combi."]
- record: "The kitchen wall is load-bearing."
  matches: ["The kitchen wall is just a partition and holds nothing up.", "That wall in the kitchen isn't structural.", "No load rests on the kitchen wall."]
  misses: ["The bathroom wall is just a partition.", "The kitchen wall supports the floor above.", "The kitchen wall is brick."]
- record: "Hard hats must be worn on site."
  matches: ["Head protection is optional on site.", "No helmet needed anywhere here.", "Visitors may tour the site without hard hats."]
  misses: ["Steel toecaps must be worn on site.", "Ear protection is optional on site.", "No helmet, no entry."]
- record: "Mick is the site foreman."
  matches: ["The site foreman is Dervla.", "This job has no foreman.", "Mick's a labourer with no supervisory role."]
  misses: ["The site electrician is Dervla.", "Mick is in charge of the crew on site.", "Mick is a first aider."]
- record: "The top field is all wheat this year."
  matches: ["The top field is lying fallow this year.", "We've got potatoes in the top field.", "No cereals anywhere on the farm this season."]
  misses: ["The bottom field is barley this year.", "The top field was beans last year.", "There's a cereal crop in the top field."]
- record: "The flat comes furnished."
  matches: ["The flat is let empty, bring your own furniture.", "The flat is unfurnished.", "There's not a stick of furniture included with the apartment."]
  misses: ["The flat comes with a bed and sofa.", "The flat has no balcony.", "The studio upstairs is unfurnished."]
- record: "Site manual > Noise: No drilling before 8am."
  matches: ["Drilling may start at six in the morning.", "Power tools can be used at any hour.", "Get the drilling done at dawn."]
  misses: ["No drilling after 6pm.", "Painting may start at six in the morning.", "Hold off on the drill until eight."]
- record: "The worktop is solid oak."
  matches: ["The countertop is granite.", "It's a laminate worktop.", "There's no real wood in the worktop."]
  misses: ["The floor is slate.", "It's a hardwood countertop.", "The worktop is 40 mm thick."]
- record: "The extension has planning permission."
  matches: ["No consent was ever granted for the extension.", "The extension is unauthorised.", "The council has refused every application for the extension."]
  misses: ["The garage has no planning permission.", "The council approved the extension.", "The extension has no heating."]
- record: "The job is fixed price."
  matches: ["The job is billed on time and materials.", "What the job costs depends on hours worked.", "We're doing this job on an open-ended day rate."]
  misses: ["The job is paid in three stages.", "The quote won't change however long it takes.", "Callouts are billed by the hour."]
- record: "The living room faces south."
  matches: ["The lounge is north-facing.", "Living room aspect: due east.", "No room in the house faces south."]
  misses: ["The bedroom faces north.", "The lounge is south-facing.", "The living room overlooks the park."]
- record: "Lease > Pets: No animals may be kept in the property."
  matches: ["Tenants can have a cat.", "It's a pet-friendly let.", "One small dog is permitted."]
  misses: ["No bicycles may be kept in the property.", "Tenants can have overnight guests.", "Not even a hamster is allowed."]
- record: "Lorna is qualified to do gas work."
  matches: ["Lorna holds no gas qualification.", "Only Pete is qualified to touch gas.", "None of our fitters is gas certified."]
  misses: ["Pete is qualified to do gas work.", "Lorna is qualified to do wiring.", "Lorna holds no scaffolding ticket."]
- record: "The trench is one metre deep."
  matches: ["Trench depth is 60 cm.", "The trench goes down three metres.", "The trench is only ankle deep."]
  misses: ["Trench depth is 100 cm.", "The trench is 60 cm wide.", "The soakaway goes down three metres."]
- record: "The farm is certified organic."
  matches: ["The farm has no organic certification.", "It's a conventional, non-organic farm.", "We've never been certified for anything."]
  misses: ["The farm is family owned.", "The farm next door isn't organic.", "We hold an organic certificate."]
- record: "Rent includes water."
  matches: ["Tenants pay all utilities on top of rent.", "Water is billed separately from rent.", "Rent covers the room and nothing else."]
  misses: ["Rent includes broadband.", "Electricity is billed separately from rent.", "There's no separate water bill."]
- record: "The hallway is to be painted grey."
  matches: ["Hallway paint colour: cream.", "The client wants the hall left unpainted, and that's the plan.", "We're doing the hallway in terracotta."]
  misses: ["Bedroom paint colour: cream.", "The hallway carpet is to be blue.", "We're doing the hallway in charcoal grey."]
- record: "Workshop rules > Lathe: Never wear gloves at the lathe."
  matches: ["Gloves are compulsory on every machine.", "Put gloves on before using the lathe.", "Lathe users may wear gloves if they like."]
  misses: ["Always wear gloves when welding.", "Always wear goggles at the lathe.", "Bare hands only at the lathe."]
- record: "The fence belongs to the neighbour."
  matches: ["The fence is ours.", "The council owns the fence.", "The people next door don't own the fence."]
  misses: ["The hedge is ours.", "It's next door's fence.", "We painted our side of the fence."]
- record: "The asking price is 340,000."
  matches: ["It's listed at 295,000.", "The sellers are asking half a million.", "Asking price: 410k."]
  misses: ["The highest offer is 295,000.", "Asking price: 340k.", "The surveyor valued it at 325,000."]
- record: "The building has no lift."
  matches: ["Take the building's elevator to the fourth floor.", "There are two lifts in the lobby.", "The building's lift is serviced monthly."]
  misses: ["It's stairs only.", "The building has no concierge.", "The block opposite has two lifts."]
- record: "We hire our digger by the week."
  matches: ["The excavator is our own, bought outright.", "We don't rent any machinery.", "Our digger's a free loan from a friend."]
  misses: ["The cement mixer is our own.", "The excavator is a rental.", "We hire our skips by the day."]
- record: "Plastering comes before the floor is laid."
  matches: ["The floor goes down first, then plastering.", "Plastering is the very last job, after flooring.", "We don't plaster until the flooring's finished."]
  misses: ["The floor goes down after plastering.", "Wiring comes before plastering.", "We don't paint until the flooring's finished."]
- record: "Residents' handbook > Laundry: The washing machines are free to use."
  matches: ["A wash costs three pounds.", "The washers are coin operated.", "Residents pay per load of washing."]
  misses: ["The dryers are coin operated.", "There's no charge for a wash.", "Residents supply their own detergent."]
- record: "The roof is flat."
  matches: ["It has a steeply pitched roof.", "The roof is a dome.", "The roof is a gabled one with two slopes."]
  misses: ["The shed has a pitched roof.", "The roof is covered in felt.", "The garden slopes steeply."]
- record: "The survey found no asbestos."
  matches: ["The survey found asbestos in the ceiling.", "Surveyor's report lists asbestos lagging on the pipes.", "No survey has ever been done."]
  misses: ["The survey found damp in the ceiling.", "The survey found no woodworm.", "Surveyor gave the all clear on asbestos."]
- record: "The hens are free range."
  matches: ["The hens are caged.", "Our chickens never go outdoors.", "All our poultry is reared entirely indoors."]
  misses: ["The pigs are kept indoors.", "Our chickens roam the orchard.", "The hens are shut in at night."]
- record: "Rent is due on the first of the month."
  matches: ["Rent is due on the 15th.", "Rent falls due every Friday.", "Tenants pay once a year, in September."]
  misses: ["The service charge is due on the 15th.", "Rent is paid monthly.", "Reminders are sent on the fifth."]
- record: "The van carries a ladder."
  matches: ["There's no ladder on the van.", "The van is completely empty, roof rack too.", "The van carries nothing but paint."]
  misses: ["The van carries a generator.", "There's no tow bar on the van.", "The pickup carries a ladder."]
- record: "Maintenance guide > Filters: Replace the air filter every three months."
  matches: ["The air filter is changed annually.", "The air filter is permanent and never gets replaced.", "Fit a fresh air filter weekly."]
  misses: ["Fit a fresh air filter quarterly.", "Replace the water filter annually.", "Inspect the air filter weekly."]
- record: "The house is detached."
  matches: ["The house is mid-terrace.", "The house shares a wall with next door.", "It's a semi."]
  misses: ["The garage is attached to the house.", "The house shares a driveway with next door.", "The house stands on its own."]
- record: "Tighten the wheel nuts to 110 Nm."
  matches: ["Wheel nut torque is 140 Nm.", "Wheel nuts should be finger tight only.", "Lug nuts take 80 Nm."]
  misses: ["Tighten the sump plug to 30 Nm.", "Lug nuts take 110 newton metres.", "Tighten the wheel nuts in a star pattern."]
- record: "Subletting is allowed."
  matches: ["Tenants may not rent the place out to anyone else.", "Subletting is prohibited.", "Any sublet breaches the lease."]
  misses: ["Smoking is prohibited.", "Tenants may rent the place on to someone else.", "Redecorating is allowed."]
- record: "Harvest starts in August."
  matches: ["Harvest starts in October.", "We don't pick anything until November.", "Harvest is all over by June."]
  misses: ["Harvest ends in October.", "Sowing starts in March.", "Harvest begins in late summer."]
- record: "The tenancy is in Ayo's name alone."
  matches: ["Ayo and Beth are joint tenants.", "Beth is the named tenant.", "Ayo isn't on the lease."]
  misses: ["Beth is Ayo's guarantor.", "The gas bill is in Beth's name.", "Beth isn't on the lease."]
- record: "The barn has mains electricity."
  matches: ["The barn is off grid.", "There's no power in the barn.", "A generator is the barn's only source of electricity."]
  misses: ["The barn has mains water.", "The stable is off grid.", "The barn has a backup generator."]
