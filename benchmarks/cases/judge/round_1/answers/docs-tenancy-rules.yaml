# Model-labelled. A housing association's tenancy agreement and tenants' guide; renters describing their situation.
- record: "Tenancy Agreement > Access: Except in an emergency, the Landlord shall give at least 24 hours' written notice before entering the Premises."
  matches: ["my landlord wants to pop round unannounced to look at the place, can he", "I came home and the owner was standing in my kitchen. Nothing was wrong, she was just passing. Shouldn't I have been told first?", "notice before inspection visit"]
  misses: ["how much written notice must the landlord give before raising the rent", "My landlord wants a key to the padlock I put on the shed. Do I have to hand one over?", "What's the landlord's 24 hour emergency number?"]
- record: "Your Home > Alterations: You may paint internal walls without asking us, but you must return them to a neutral colour before you leave."
  matches: ["My daughter is begging for a purple bedroom. Do I need permission?", "moving out soon, lounge is still dark green from when i did it up, does that need redoing"]
  misses: ["Can I paint the outside of my front door without asking?", "can i knock through an internal wall", "Will you give me vouchers towards decorating?"]
- record: "Repairs > Who does what: The tenant is responsible for: replacing light bulbs, fuses and smoke alarm batteries."
  matches: ["the thing on the ceiling keeps chirping low battery, is that my job or yours", "Who pays for a blown bulb?", "Will you send somebody to change a fuse for me?"]
  misses: ["How many smoke alarms should a two-storey house have?", "the lift is stuck again, who do i ring", "Is the tenant responsible for replacing a cracked window?"]
- record: "Repair priorities: fault: total loss of heating or hot water, category: emergency, we attend within: 24 hours"
  matches: ["Boiler's dead and every radiator is stone cold. How soon will someone come?", "only cold coming out of all the taps and shower, does that count as urgent"]
  misses: ["How soon do you attend for a dripping hot water tap?", "Do I get money off my rent for the days with no heating?", "is heating included in the service charge"]
- record: "Deposit > Deductions: No deduction will be made for fair wear and tear, meaning the deterioration that comes from ordinary use over time."
  matches: ["My landlord wants to keep part of my money because the hall carpet has gone flat after six years of walking on it. Is that allowed?", "charged for sun faded curtains??", "What does wear and tear mean?"]
  misses: ["How long does it take to get my deposit back if there are no deductions?", "My landlord wants the deposit in cash. Is that normal?", "which scheme holds the deposit"]
- record: "14.2 The Tenant shall not sublet or part with possession of the whole or any part of the Premises, including by way of short-stay holiday platforms."
  matches: ["I'm abroad all summer, could I put the flat on Airbnb?", "can i rent out the box room to a student", "A colleague would take over my place and pay me while I'm seconded elsewhere, and my name would stay on the contract. OK?"]
  misses: ["Do I have to tell you if I go on a long holiday and leave the premises empty?", "Can the landlord sell the premises while I'm still the tenant?", "how does the landlord get a possession order"]
- record: "Living Here > Pets: Cats and small caged animals need no consent. Dogs need our written consent, which we will not give for flats above the second floor."
  matches: ["do i have to ask before getting a hamster", "We're on the top floor of the tower and would love a spaniel.  Any chance?", "My son brings kitten to home. I must make application?"]
  misses: ["Is there extra rent to pay for a cat?", "Next door's dog barks all night, who do I complain to?", "Do I need written consent for a satellite dish on a second floor flat?"]
- record: "Rent > Paying: Rent is due in advance on the first day of each month, by standing order or direct debit."
  matches: ["when's rent day", "Am I paying for the month ahead or the month just gone?", "What payment methods do you take for the rent?"]
  misses: ["How much is the rent each month?", "what's the charge if my direct debit bounces", "On which day is council tax due?"]
- record: "Rent > Increases: We review the rent once a year, in April, and will write to you at least one month before any change."
  matches: ["How often can you put it up, the rent I mean?", "Will I get any warning before I have to start paying more for the flat?"]
  misses: ["Is there a cap on how much the rent can go up by?", "How do I challenge an increase I think is unfair?", "do you check the gas once a year"]
- record: "Ending Your Tenancy > Joint tenants: A valid notice from any one joint tenant ends the tenancy for all of them."
  matches: ["My ex and I are both on the lease and he's just handed in notice without telling me. Does that affect me as well?", "do all three of us have to sign to end it"]
  misses: ["How do I add my wife as a joint tenant?", "My housemate stopped paying her share. Can you chase me for it?", "how many weeks notice do joint tenants have to give"]
- record: "Communal Areas > Fire safety: Nothing may be kept on landings, stairs or in corridors. Items found there will be removed without warning."
  matches: ["ok to leave the buggy in the shared hallway outside my door?", "My bike has vanished from the stairwell. Could the caretaker have taken it?", "Can I have a shoe rack and a plant on the landing if they don't block anyone"]
  misses: ["Who cleans the stairs and corridors?", "Can I keep a bike on my own balcony?", "where's the fire assembly point"]
- record: "Keys: If you lose your keys or lock yourself out, we can arrange a locksmith, but the full cost will be recharged to you."
  matches: ["door slammed behind me while i was taking the bins out, can you help me get back in", "Dropped my keys in the canal. Who foots the bill?"]
  misses: ["How many sets of keys do I get at move-in?", "Where do I drop the keys off on my last day?", "The lock has seized up from old age. Will I be recharged for the locksmith?"]
- record: "Insurance: We insure the building. Our policy does not cover your furniture, clothes or other belongings, whatever the cause of the damage."
  matches: ["A pipe burst upstairs and ruined my sofa and TV. Can I claim on the association's insurance?", "do i need my own contents cover", "Must I take out a policy on the bricks and mortar?"]
  misses: ["Which company insures the building?", "does the flat come with furniture", "Will you put me up in a hotel if the building is damaged by fire?"]
- record: "Gardens > Your duties: You must: keep grass cut and hedges below two metres."
  matches: ["Whose job is mowing the lawn?", "how tall can i let the privet get"]
  misses: ["How high may a garden shed be?", "The back fence blew down. Who must fix it?", "Can I have a bonfire to get rid of hedge cuttings?"]
- record: "Neighbours > Noise: Between 11 pm and 7 am, no music, television or appliance should be audible outside your home."
  matches: ["I work lates. Can I run the washing machine at night if downstairs can hear it?", "quiet hours", "What time does the party have to be turned down?"]
  misses: ["How do I report a neighbour's loud music?", "What hours is the housing office open?", "Do I need my own television licence?"]
- record: "Tenancy Agreement > Tenant's obligations: You are responsible for the behaviour of everyone who lives in or visits your home, including in shared areas."
  matches: ["My brother came over for dinner and swore at a neighbour in the lift on his way out. I wasn't even there. Now I've had a warning letter. Can I really be held to account for that?", "am i to blame if my teenager causes trouble in the block"]
  misses: ["How many nights can a visitor stay in my home?", "My brother came over for dinner and got a ticket in the residents' car park. He'd only been there an hour and there's no sign that I can see. Where are guests meant to park?", "who is responsible for lighting in shared areas"]
- record: "Fees: item: replacement entry fob, charge: GBP 18, collect from: Harbour Street office"
  matches: ["lost the plastic tag that opens the main door, how much for a new one", "Where do I pick up my new fob?"]
  misses: ["How much is a replacement parking permit?", "Is the Harbour Street office open Saturdays?", "how long until the lost fob is deactivated"]
- record: "Succession: When a tenant dies, the tenancy passes to a spouse or partner who was living in the home at the time. It can pass in this way only once."
  matches: ["My husband has passed away and the house was only in his name. We lived here together thirty years. Can I stay?", "can a tenancy be inherited twice"]
  misses: ["Who clears the home when a tenant dies?", "We're divorcing. Which spouse keeps the tenancy?", "Are a dead tenant's arrears taken from the estate?"]
- record: "Utilities: You may choose your own gas and electricity supplier. You may not have a prepayment meter fitted without our agreement."
  matches: ["My landlord wants me to stay with his energy company. Do I have to?", "can i go onto pay as you go top-up electric without telling anyone", "found a cheaper power firm, free to switch?"]
  misses: ["Where is my gas meter?", "Can I choose my own broadband supplier?", "Who is the electricity supplier at the moment?"]
- record: "Viewings: During the last 28 days of the term the Tenant shall permit prospective tenants to view the Premises at reasonable hours by appointment."
  matches: ["I'm leaving at the end of the contract and the agent wants to show people round before I've gone. Must I let them?", "can the next lot just turn up to look round or do they have to book"]
  misses: ["Can the agent put photos of my belongings online?", "Do I have to pay rent for the last 28 days of the term?", "What references do prospective tenants need?"]
- record: "Pests: We deal with rats and cockroaches free of charge. Wasps, ants and fleas are for you to treat at your own expense."
  matches: ["There's a nest under the eaves and the kids keep getting stung by wasps. Will you sort it?", "roaches in kitchen who pays", "Would I be billed if you came out for a rat?"]
  misses: ["who pays for bed bug treatment", "How quickly will someone come out for rats?", "Is the poison you use safe for my cat?"]
- record: "Moving Out > Before you hand back the keys you must: remove all furniture and rubbish, including from the loft and shed."
  matches: ["Can I leave my old wardrobe for the next people?", "theres a few bags of junk in the attic, do they have to go too when i leave"]
  misses: ["Do I need to have the carpets professionally cleaned before I hand back the keys?", "Am I allowed to board out the loft?", "which day is rubbish collected"]
- record: "Working from home: Desk-based work needs no permission. Any business that brings customers, stock or machinery to the property needs our approval first."
  matches: ["I'd like to do nails for paying clients in my front room. Do I need to ask?", "I'm a remote bookkeeper, just me and a laptop. Problem?", "can i keep boxes of goods for my online shop in the spare bedroom"]
  misses: ["Do you rent out shop units to small businesses?", "How long does approval for a home business take?", "i've lost my job, can i get help with rent"]
- record: "Mutual Exchange: You can swap homes with another social tenant provided neither of you owes rent."
  matches: ["I'm a bit behind with payments. Can I still trade houses with a lady in Leeds?", "is home swapping a thing here"]
  misses: ["Who pays the removal costs when we swap homes?", "How can I find out how much rent I owe?", "Can I buy my home from you?"]
- record: "Guarantor: The Guarantor's liability extends to unpaid rent and to damage, and continues through any renewal of the tenancy."
  matches: ["I signed for my son's flat. If he wrecks the kitchen could they come after me?", "she's staying on for a second year, am i off the hook as guarantor now"]
  misses: ["How much does a guarantor have to earn?", "can my guarantor live overseas", "Is there a fee for renewal of the tenancy?"]
- record: "Safety > Gas: We service your boiler every year at no cost to you. If you miss three appointments we will apply to court for entry and charge you our legal costs."
  matches: ["What happens if I'm never in when the gas engineer calls?", "is the annual boiler check free", "how often is the boiler looked at"]
  misses: ["I can smell gas, what do I do?", "How often do you test the wiring?", "How old does a boiler have to be before you replace it?"]
- record: "Balconies: No barbecues or patio heaters."
  matches: ["can i grill some burgers on a disposable bbq out on my balcony", "Is an outdoor gas heater OK on the balcony in winter?"]
  misses: ["Are barbecues allowed in the communal garden?", "can i hang washing out on my balcony"]
- record: "Adaptations: If you or someone you live with is disabled, we will fit grab rails, lever taps and similar minor aids on request. Larger works such as stairlifts or wet rooms need an occupational therapist's assessment."
  matches: ["Mum lives with us and can't manage the stairs since her stroke. What do we need to get a chair lift put in?", "My arthritis is so bad I can't twist the taps. Can you do anything?", "need OT report for a handrail by the toilet?"]
  misses: ["How long is the waiting list for a wet room?", "Who services the stairlift once it's in?", "How do I apply for a disabled parking badge?"]
- record: "Arrears: The Tenant shall not withhold rent on account of any outstanding repair or other dispute."
  matches: ["The roof's been leaking for months and nobody comes. Can I stop paying until they fix it?", "rent strike over mould, allowed under my contract?"]
  misses: ["The roof's been leaking for months and nobody comes. Which ombudsman can I go to?", "Is interest added to outstanding rent?", "how to track an outstanding repair"]
- record: "Inventory: Tell us of any mistake in the inventory within seven days of moving in. After that it is taken as accurate."
  matches: ["The check-in report says the worktop is perfect but there's a burn on it. How long have I got to say so?", "what if i never reply about the list of contents and condition"]
  misses: ["Who pays for the inventory clerk?", "Can I change my mind and cancel within seven days of moving in?", "do i need to be there for the check-out inspection"]
