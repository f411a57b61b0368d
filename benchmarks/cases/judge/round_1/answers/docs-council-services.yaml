# Model-labelled. A borough's public-service guidance; residents of all kinds, some formal, some in a hurry.
- record: "Bins > Missed collections: Report a missed bin by the end of the next working day and we will come back for it. We do not return for bins that were put out after 6.30 am."
  matches: ["The lorry went straight past ours this morning though it was out all night. Will they come again?", "overslept and wheeled it out at lunchtime, can you send the crew back"]
  misses: ["My bin is missing, I think it was stolen. How do I get another?", "Which day is my collection?", "Do collections move after a bank holiday?"]
- record: "Recycling > Blue bin > No thanks: nappies, polystyrene, drinking glasses and greasy takeaway boxes."
  matches: ["can a pizza box with cheese and oil all over it be recycled in the blue one", "The white foam packing from my new TV: blue bin?", "Broke a wine glass. Does it go in the blue bin?"]
  misses: ["Do I need to rinse jars for the blue bin?", "Is there a grant for reusable nappies?", "can i get a bigger blue bin"]
- record: "Council Tax > Discounts: If you are the only adult in your home you get 25% off. Full-time students and live-in carers are not counted as adults for this purpose."
  matches: ["My wife has moved out and it's just me and the toddlers. Does my bill go down?", "my son lives with me and is at uni full time, do i still get the single person rate", "sole occupant reduction how much"]
  misses: ["Is there a discount on an empty home?", "Do full-time students get money off at the leisure centre?", "Can I spread council tax over twelve months?"]
- record: "Parking > Resident permits: A permit lets you park in any residents' bay in your zone. It does not guarantee a space or reserve the one outside your home."
  matches: ["I pay for a permit and my neighbour keeps taking the spot by my gate. Isn't it mine?", "can i leave the car two streets over if its the same zone"]
  misses: ["How much is a resident permit?", "Which zone is Alder Road in?", "How do my visitors park outside my home?"]
- record: "Parking fines > Challenging: If you challenge within 14 days and we reject the challenge, you can still pay at the discounted rate. Do not pay first: payment closes the case."
  matches: ["Should I settle the ticket now and argue about it afterwards?", "if i contest straight away and lose, do i miss out on the cheaper amount"]
  misses: ["What evidence should I send with my challenge?", "Can I pay a parking fine in instalments?", "how do i challenge my council tax band"]
- record: "Registering a birth: You must register within 42 days. If the parents are married either can attend alone; if not, both must attend for the father to be named."
  matches: ["My boyfriend's working offshore. Can I put him on the baby's certificate if I go by myself?", "how long have we got to register our newborn", "My wife is still recovering from the caesarean. Can I do the registration without her?"]
  misses: ["Within how many days must a death be registered?", "How much is a copy of a birth certificate?", "Must we both attend to give notice of marriage?"]
- record: "Planning > Fences and walls: You do not need permission for a fence up to 2 metres high, or 1 metre where it is next to a road."
  matches: ["How tall can I go with panels between our back garden and next door's without applying?", "height limit front boundary by the highway"]
  misses: ["Which side of the fence am I responsible for?", "Do I need permission to drop the kerb next to the road?", "how high can a garden office be without permission"]
- record: "Bulky waste charges: item: fridge or freezer, price: GBP 28, where to leave it: at the front boundary, emptied"
  matches: ["What do you charge to take away an old refrigerator?", "Will the crew fetch the freezer from my kitchen or do I have to get it outside?"]
  misses: ["What do you charge to take away a mattress?", "Is there a grant to help me buy a fridge?", "how long is the wait for a bulky waste slot"]
- record: "School Admissions > Late applications: Applications received after the closing date are considered only once all on-time applications have been allocated places."
  matches: ["I completely forgot to send the form for my daughter's reception place. Does that hurt her chances?", "missed school deadline can i still apply"]
  misses: ["What is the closing date for school applications?", "Do siblings get priority when places are allocated?", "will i be fined if my child is often late for school"]
- record: "Voting > By proxy: If you cannot get to the polling station, you can appoint someone you trust to vote for you. They must be registered to vote themselves."
  matches: ["I'll be in hospital on election day. Can my sister cast my ballot?", "My friend is not on electoral roll. He can be my proxy?"]
  misses: ["Where is my polling station?", "What's the deadline to apply for a proxy vote?", "which ID do i need to vote"]
- record: "Trees: Before cutting or pruning any tree in a conservation area you must give us six weeks' notice, even if the tree is on your own land."
  matches: ["We live in the conservation area and want to lop a few branches off our own sycamore. Can we just get on with it?", "how far ahead do i tell the council about felling in a conservation zone"]
  misses: ["Is my street in a conservation area?", "Do I need to give notice to replace windows in a conservation area?", "when will you prune the tree on the pavement outside"]
- record: "Blue Badge > Using it: The badge may be used in any vehicle in which the holder is travelling, as driver or passenger. Others may not use it to run errands for the holder."
  matches: ["Can I borrow Mum's disabled permit to pick up her prescription while she stays at home?", "does my badge work when my friend drives me in his car", "is the badge tied to one number plate"]
  misses: ["Can the badge be used abroad?", "How do I renew Mum's Blue Badge for her?", "How long may a badge holder park on yellow lines?"]
- record: "Recycling Centre > Vans and trailers: Cars need no booking. Vans and trailers need a free permit, applied for online at least two days ahead."
  matches: ["I've hired a Transit to clear the garage. Can I just turn up at the tip?", "do i need a slot to go to the dump in my hatchback", "trailer permit cost"]
  misses: ["Does the recycling centre take paint?", "Can I get a resident parking permit for a van?", "is the tip open sundays"]
- record: "Food businesses: Register with us at least 28 days before you start trading. This applies to home kitchens, stalls and online sellers too. Registration is free and cannot be refused."
  matches: ["I want to sell cupcakes on Instagram from my flat. Do I have to tell the council?", "could my application to register a burger stall be turned down", "what's the fee to register a cafe"]
  misses: ["How much is a pitch for a stall at the Saturday market?", "How do I appeal my food hygiene rating?", "Do I need to register a home hairdressing business?"]
- record: "Homelessness: Contact us as soon as you are at risk of losing your home. You do not have to wait until you are evicted, and you should not move out before you have spoken to us."
  matches: ["My landlord wants me gone and has served notice, but I've nowhere to go. Is it too early to ask for help?", "got an eviction letter, should i just pack up and leave now"]
  misses: ["My landlord wants me gone and has served notice. How can I check the notice is legally valid?", "Can I take my dog into temporary accommodation?", "Who do I tell about council tax when I move out?"]
- record: "Libraries > Joining: Anyone can join, wherever they live. You do not need a fixed address or any identification."
  matches: ["I'm sleeping in a hostel and have no papers. Can I get a library card?", "i live over the border in the next county, can i borrow from yours", "do i bring a utility bill to sign up at the library"]
  misses: ["Can anyone join the housing register, wherever they live?", "What's the address of the central library?", "how many books can i take out"]
- record: "Roads > Potholes: We repair potholes on public roads. Motorways belong to the national highways agency, and private roads are the responsibility of their owners."
  matches: ["There's a crater in our unadopted, privately owned lane. Will the council fill it?", "who looks after the surface on the motorway"]
  misses: ["A pothole wrecked my tyre. How do I claim compensation?", "How deep must a pothole be before you repair it?", "which roads get gritted"]
- record: "Assisted collections: If nobody in your household can move the bins because of age, illness or disability, our crew will fetch them from your door and put them back."
  matches: ["I'm 88, live alone and can't drag the wheelie down the drive any more. Is there any help?", "on crutches after a hip op and no one else at home, how do i get the rubbish out"]
  misses: ["I'm 88, live alone and can't manage cooking any more. Is there any help?", "How do I get rid of used needles?", "the crew damaged my gate, who do i tell"]
- record: "Street parties: Apply six weeks ahead to close a residential road. There is no fee, and you do not need insurance, but bus routes cannot be closed."
  matches: ["The number 12 goes down our street. Could we still shut it for a neighbours' get-together?", "do we need public liability cover for a street party", "How early should we ask to block off the cul-de-sac for a celebration?"]
  misses: ["What's the fee to close a road for crane work?", "Do we need a licence to sell beer at a street party?", "which bus routes are diverted this week"]
- record: "Adult Social Care > Financial assessment: The value of your home is ignored if your partner, or a relative aged 60 or over, continues to live there."
  matches: ["My husband is going into a nursing home and I'm staying put. Will our house be counted when you work out what he pays?", "is property always included in the care means test"]
  misses: ["How much in savings can I have before paying for care?", "What happens if Dad gave his home to me last year?", "Can a relative be paid to be my carer?"]
- record: "Dogs in parks: place: children's play areas, rule: dogs excluded at all times, fixed penalty: GBP 100"
  matches: ["Can I bring my labrador in by the swings if he's on a lead?", "fine for having a dog in the playground"]
  misses: ["What's the fixed penalty for not picking up after my dog?", "Are dogs excluded from the beach?", "what age are the play areas for"]
- record: "Bonfires: There is no law against garden bonfires and no set hours, but we can act if smoke regularly causes a nuisance to neighbours."
  matches: ["do i have to wait till evening to burn my leaves", "The man next door burns stuff every single weekend and we can't open the windows. Can you do anything?"]
  misses: ["Are there set hours for fireworks?", "When is the council's bonfire night display?", "Can you act if my neighbour's security light is a nuisance?"]
- record: "Housing Benefit > Changes: Tell us within one month if your income changes or someone moves in or out. If you tell us late you will have to repay anything overpaid."
  matches: ["My girlfriend's just started living with me. Does the benefits office need to know?", "got a pay rise ages ago and never mentioned it, will they want the rent money back"]
  misses: ["How much income can I have and get Housing Benefit?", "Can Housing Benefit be paid straight to my landlord?", "I overpaid my council tax, how do I get it repaid?"]
- record: "Skips: A skip on the road or pavement needs a licence, which the skip company must apply for. No licence is needed on your own driveway."
  matches: ["Is it me or the hire firm that sorts the paperwork for a skip in the street?", "dumpster on my own drive, permit?"]
  misses: ["How long does a skip licence last?", "Does scaffolding on the pavement need a licence?", "can plasterboard go in a skip"]
- record: "Free school travel: Your child qualifies if they attend their nearest suitable school and it is beyond walking distance. You will not qualify if you chose a school further away."
  matches: ["We turned down the local secondary for a better one across the borough. Will you pay for the bus?", "who gets a free school bus pass"]
  misses: ["Does my child qualify for free school meals?", "How do I replace a lost school bus pass?", "Which is my nearest school?"]
- record: "Allotments > Rules: Plot holders may keep hens, but not cockerels, and may not sell what they grow."
  matches: ["can i have a rooster on my plot", "I've a glut of courgettes from the allotment. May I flog them at the car boot?", "Are a few laying chickens allowed?"]
  misses: ["May plot holders keep bees?", "How long is the allotment waiting list?", "Can I keep hens in my council house garden?"]
- record: "Scams: Our officers always carry photo identification and will never ask for payment at your door."
  matches: ["A man on the step says he's from the council and wants cash for clearing the drain. Is he genuine?", "how can i tell a caller at my house really works for you"]
  misses: ["Which photo identification do I need to bring to the town hall?", "I've been scammed online. Can I get my money back?", "can i pay in cash at the post office"]
- record: "Freedom of information: Anyone may ask for recorded information that we hold. You need not say why you want it, and we reply within 20 working days."
  matches: ["Do I have to give a reason for wanting to see the council's contracts?", "FOI turnaround", "I am a journalist based abroad. Am I entitled to file a request?"]
  misses: ["Is there a charge for an FOI request?", "Within how many working days do you reply to complaints?", "Are council meetings recorded?"]
- record: "Sandbags: We do not supply sandbags to households. You can buy them from builders' merchants."
  matches: ["River's rising. Will the council drop some bags round to protect my door?", "where can i get sandbags"]
  misses: ["Is my house in a flood zone?", "How do I dispose of used sandbags?", "Do you supply grit to households?"]
- record: "Weddings > Ceremony content: A civil ceremony may include readings and music of your choice, provided they are not religious. You must bring two witnesses."
  matches: ["Could my aunt read a psalm at our register office wedding?", "we want to elope, just the two of us with nobody else there, possible?", "Can I walk in to a pop song?"]
  misses: ["How many guests does the ceremony room hold?", "Is there a minimum age for witnesses?", "can we throw confetti"]
