# Model-labelled. A rental company's tenancy terms; tenants, chatty or in a search box.
- record: "Tenancy Terms > Rent > Due date: Rent is payable monthly in advance on the first day of each month by standing order to the Landlord's nominated account."
  matches: ["When do I pay my rent?", "rent due date", "Do I pay for the month ahead or the month just gone?"]
  misses: ["How much is my rent?", "rent increase", "What's your sort code?"]
- record: "Tenancy Terms > Rent > Review: The Landlord may increase the Rent no more than once in any year, upon two months' written notice."
  matches: ["rent increase", "Can you put my rent up twice in a year?", "How much warning do I get before it goes up?"]
  misses: ["Is there a cap on how much it can go up by?", "late rent", "Where can I leave a review of my landlord?"]
- record: "Tenancy Terms > Deposit > Return: The Deposit, less any lawful deductions, shall be repaid within ten working days after the Tenant gives up possession."
  matches: ["I've moved out, when do I see my money again?", "deposit return", "How soon is the bond paid back?"]
  misses: ["How big is the deposit?", "Which scheme protects my deposit?", "Does my deposit earn interest?"]
- record: "Tenancy Terms > Use > Subletting: The Tenant shall not part with possession of the Premises or any room in them, nor offer them as short-stay accommodation."
  matches: ["airbnb", "Can I rent out my flat while I'm abroad?", "sublet"]
  misses: ["Can my mum stay for the weekend?", "Do you offer short-term lets?", "room sizes"]
- record: "Tenancy Terms > Alterations > Decoration: No painting, papering or drilling shall be carried out without the Landlord's prior written consent, which shall not be unreasonably withheld."
  matches: ["I'd love a green bedroom, do I have to ask first?", "redecorating", "Can I screw shelves into the wall?"]
  misses: ["How often do you repaint the flats?", "What shade of paint is on my walls?", "How long does consent take to come through?"]
- record: "Tenancy Terms > Access > Inspections: Save in an emergency, the Landlord shall give not less than twenty-four hours' notice before entering the Premises."
  matches: ["Can the landlord just let himself in?", "landlord entry", "Do you have to warn me if a pipe has burst and you need to get in?"]
  misses: ["How often are inspections?", "wheelchair access", "What do you look for in an inspection?"]
- record: "Tenancy Terms > Repairs > Landlord's obligations: The Landlord shall keep in working order the installations for space heating, hot water, sanitation, gas and electricity."
  matches: ["My boiler's packed in, whose job is that?", "Who fixes a toilet that won't flush?", "heating repairs"]
  misses: ["Who pays the gas bill?", "How fast will an engineer come out?", "Who repairs the garden fence?"]
- record: "Tenancy Terms > Repairs > Tenant's obligations: The Tenant shall at his own cost replace light bulbs, fuses and smoke alarm batteries as the need arises."
  matches: ["The hall light has blown, will you send someone with a bulb?", "light bulbs", "Who pays for a new battery in the beeping smoke detector?"]
  misses: ["My boiler's packed in, whose job is that?", "Where is the fuse box?", "How many smoke alarms must the flat have?"]
- record: "Tenancy Terms > Outgoings > Utilities: Charges for energy, water and broadband are not included in the Rent and shall be paid by the Tenant directly to the supplier."
  matches: ["bills included?", "Do I pay for my own wifi?", "Who do I pay for electricity?"]
  misses: ["Can I switch energy supplier?", "How fast is the broadband?", "meter location"]
- record: "Tenancy Terms > Ending the tenancy > Break clause: After the first six months the Tenant may determine this Agreement by giving one month's notice in writing."
  matches: ["I've got a job in another city, can I get out of my lease early?", "break clause", "How much notice do I give to leave?"]
  misses: ["How much notice must the landlord give to evict me?", "lease renewal", "Who pays if I break a window?"]
- record: "Tenancy Terms > Conduct > Noise: No music or other sound audible outside the Premises shall be made between eleven at night and seven in the morning."
  matches: ["quiet hours", "How late can I practise my drums?", "When does my party have to quieten down?"]
  misses: ["Who do I complain to about a noisy neighbour?", "Are the flats soundproofed?", "office hours"]
- record: "Tenancy Terms > Security > Keys: The Tenant shall bear the reasonable cost of replacing any lost key or fob and of any attendance by a locksmith."
  matches: ["lost keys", "I dropped my fob down a drain, who pays?", "Is the locksmith at my expense?"]
  misses: ["How many keys do I get?", "Where do I collect my keys on moving day?", "What's the locksmith's phone number?"]
- record: "Tenancy Terms > Insurance > Contents: The Landlord's policy covers the structure alone and does not extend to the Tenant's belongings, which the Tenant is advised to insure."
  matches: ["If I'm burgled, does your insurance pay for my TV?", "contents insurance", "Is the building itself insured?"]
  misses: ["Which insurer do you use?", "What's the excess on the landlord's policy?", "table of contents"]
- record: "Tenancy Terms > Joint tenants > Liability: Where the Tenant comprises more than one person, each is liable for the whole of the Rent and not merely a share."
  matches: ["My flatmate has stopped paying, can you chase me for her part?", "joint and several", "Am I only responsible for my half?"]
  misses: ["How do I add my partner to the tenancy?", "How many people may live in the flat?", "Can we pay from separate accounts?"]
- record: "Tenancy Terms > Outside areas > Garden: The Tenant shall keep the grass cut and borders weeded, but shall not lop or fell any tree."
  matches: ["Who mows the lawn?", "garden upkeep", "Can I chop down the conifer that blocks my light?"]
  misses: ["Do you supply a lawnmower?", "Can I put up a shed?", "barbecues"]
- record: "Tenancy Terms > Absence > Empty premises: The Tenant shall notify the Landlord before leaving the Premises unoccupied for more than twenty-one consecutive days."
  matches: ["I'm off travelling for the whole summer, need I tell you?", "long absence", "How long can the flat be empty without me saying anything?"]
  misses: ["Do I get a discount while I'm away?", "Do you have any empty flats?", "Will you forward my post while I'm gone?"]
- record: "Building Rules > Common parts > Obstruction: Bicycles, prams and other articles shall not be left in corridors or on stairs, and may be removed without notice."
  matches: ["Can I leave the buggy on the landing?", "My bike has gone from the hallway, could you have taken it?", "hallway storage"]
  misses: ["Is there a bike shed?", "Who cleans the stairs?", "lift out of order"]
- record: "Building Rules > Refuse > Bulky items: Furniture and appliances shall not be placed in the bin store, and the Tenant must arrange their collection with the council."
  matches: ["How do I get rid of an old sofa?", "bulky waste", "Can I dump my dead fridge by the bins?"]
  misses: ["What day are the bins emptied?", "What does the council charge for a collection?", "Is the flat furnished?"]
- record: "Building Rules > Safety > Balconies: No barbecue, patio heater or other open flame shall be used on any balcony or roof terrace."
  matches: ["bbq", "Can I grill on my balcony?", "Is a fire pit OK up on the roof?"]
  misses: ["Can I dry my washing on the balcony?", "roof terrace hours", "Where's the fire assembly point?"]
- record: "Tenancy Terms > Moving out > Condition: The Premises shall be returned as clean as at the outset, fair wear and tear excepted; professional cleaning is not required."
  matches: ["Do I have to hire cleaners when I leave?", "end of tenancy cleaning", "Will I be charged for carpet that's just worn with age?"]
  misses: ["Can you recommend a cleaner?", "What time must I be out on my last day?", "air conditioning"]
- record: "Tenancy Terms > Moving out > Goods left behind: Articles remaining after the tenancy ends will be stored for fourteen days and may thereafter be sold or destroyed."
  matches: ["I forgot a box in the loft when I left, how long will you hold it?", "abandoned belongings", "Can you throw away stuff I leave?"]
  misses: ["Can I rent a storage cage?", "Where do I go to pick up my things?", "moving van parking"]
- record: "Tenancy Terms > Applications > Guarantors: An applicant who is a full-time student or has no regular income must provide a guarantor resident in the United Kingdom."
  matches: ["I'm at uni, do I need someone to co-sign?", "guarantor", "Can my dad in Spain be my guarantor?"]
  misses: ["How much must a guarantor earn?", "How long does an application take?"]
- record: "Tenancy Terms > Use > Business: Clerical work from home is permitted, but no trade involving visiting customers, stock or signage may be conducted at the Premises."
  matches: ["wfh", "Can I see hairdressing clients in my flat?", "I'm a remote accountant with no visitors, is that fine?"]
  misses: ["Do you let office space?", "Can my company be named as the tenant?", "Is there a desk in the flat?"]
- record: "Tenancy Terms > Rent > Arrears: Rent unpaid for fourteen days bears interest at three percent above base rate from the due date until payment."
  matches: ["late rent", "What will it cost me if I fall well behind?", "Do you charge interest on arrears?"]
  misses: ["What is the base rate today?", "Can I set up a payment plan?", "Will arrears show on my credit file?"]
- record: "Tenancy Terms > Damage > Uninhabitable premises: If fire or flood renders the Premises unfit for occupation, Rent shall cease to be payable until they are reinstated."
  matches: ["The flat's under water and we can't live there, do we keep paying?", "rent suspension", "When does rent start again after a fire?"]
  misses: ["Will you find me somewhere else to stay after a flood?", "Is the building in a flood zone?", "fire extinguishers"]
- record: "Tenancy Terms > Health > Vermin: The Landlord shall treat any infestation of rodents or insects, unless it was caused by the Tenant's own neglect."
  matches: ["pest control", "We've got mice, who deals with it?", "Would you still sort out cockroaches if it was my fault?"]
  misses: ["mould", "Can I keep a pet rat?", "Is the treatment safe for children?"]
- record: "Tenancy Terms > Ending the tenancy > Viewings: During the final month the Tenant shall permit prospective occupiers to view the Premises at reasonable hours."
  matches: ["Do I have to let strangers look round before I leave?", "When can you start showing my flat to new people?", "viewings during tenancy"]
  misses: ["How do I book a viewing of a flat I like?", "Does the flat have a nice view?", "Can my deposit cover the final month?"]
- record: "Tenancy Terms > General > Sale of the property: Should the Landlord dispose of his interest, this Agreement shall continue and bind the purchaser on the same terms."
  matches: ["My landlord's selling up, do I have to leave?", "change of owner", "Does the buyer have to honour my lease?"]
  misses: ["Do I get first refusal to buy the flat?", "What's the property worth?", "waste disposal"]
- record: "Building Rules > Exterior > Aerials: No satellite dish or aerial shall be affixed to the Building, a communal television feed being provided to each flat."
  matches: ["satellite dish", "Can I mount an antenna outside my window?", "Is there a shared TV connection?"]
  misses: ["tv licence", "Which channels are on the communal feed?", "Who cleans the outside of the windows?"]
- record: "Tenancy Terms > Complaints > Escalation: A complaint unresolved after eight weeks may be referred, free of charge, to the independent ombudsman."
  matches: ["You've ignored my complaint for months, where can I go next?", "ombudsman", "Does it cost anything to take it further?"]
  misses: ["What's the email address for complaints?", "How long does the ombudsman take to decide?", "How many complaints do you get?"]
- record: "Tenancy Terms > Occupiers > Guests: A visitor may stay for up to fourteen nights in any quarter, beyond which he must be named in this Agreement."
  matches: ["overnight guests", "How long can my boyfriend stay over?", "At what point does a visitor need to go on the lease?"]
  misses: ["visitor parking", "Is there a guest suite I can book?", "Is there a fee for adding a name?"]
- record: "Building Rules > Deliveries > Parcels: The concierge will accept packages on a Tenant's behalf but assumes no responsibility for perishable or signed-for items."
  matches: ["Will reception take in my Amazon order?", "parcels", "If my groceries spoil at the desk, are you liable?"]
  misses: ["concierge hours", "How long do you hold a package?", "Can the concierge post something for me?"]
