# Model-labelled. A farm with a veg-box scheme and livery stables; customers, horse owners and seasonal hands.
- record: "We use no synthetic pesticides on any crop."
  matches: ["Are your carrots sprayed with man-made chemicals?", "pestisides", "Do you put synthetic insecticide on the apples?", "What's your policy on chemical sprays?"]
  misses: ["Are your carrots washed?", "crop rotation", "Do you use synthetic fertiliser?", "What's your policy on antibiotics?"]
- record: "Holidays: Skip a box by telling us before Sunday night. You aren't charged for skipped weeks."
  matches: ["We're away next week, can we pause the veg?", "Do I still pay if I miss a week on purpose?", "skip delivery", "How does skipping work?"]
  misses: ["Do you have holiday cottages?", "Can I get a bigger box next week?", "delivery area", "How does paying by card work?"]
- record: "Please don't feed the horses; some are on strict diets."
  matches: ["Can my daughter give the pony an apple?", "Why no treats for the horses?", "feeding horses", "am i allowed to hand a mare sugar lumps"]
  misses: ["Can my daughter stroke the pony?", "Can we feed the ducks?", "horse names", "Does the cafe cater for strict diets?"]
- record: "Everyone who rides must wear a helmet, whatever their experience."
  matches: ["I've competed for years, can I go without a hard hat?", "riding hat rule", "Is head protection optional on horseback?"]
  misses: ["Must riders wear a body protector?", "helmet hire price", "Do I need experience to ride?"]
- record: "If you're out, the driver leaves the box in a shady spot."
  matches: ["Do I need to be home for the delivery?", "What happens when nobody answers the door?", "not in for delivery", "where will my veg be left"]
  misses: ["What time does the driver come?", "What happens when something's missing from the box?", "shade loving plants", "Can I change my address?"]
- record: "Our milk is sold raw, straight from the tank."
  matches: ["Is the milk pasteurised?", "unpasturized milk", "Do you heat-treat what comes from the cows?"]
  misses: ["Is the apple juice pasteurised?", "milk price", "What breed are the cows?"]
- record: "Pickers are paid by the tray, topped up to minimum wage on slow days."
  matches: ["Is harvesting piece rate?", "What if I don't pick enough to earn much?", "picker pay", "Do fruit pickers get a flat salary?"]
  misses: ["How are tractor drivers paid?", "What day do pickers get their money?", "picker accommodation", "How heavy is a tray?"]
- record: "New horses: Every arrival spends two weeks in the isolation paddock."
  matches: ["Can my gelding join the herd on day one?", "quarantine", "What happens when I first move my horse in?", "how long are newcomers kept apart"]
  misses: ["Can my gelding have a bigger stable?", "paddock size", "What happens when I move my horse out?", "How long is the wait for a space?"]
- record: "Leave every gate as you found it."
  matches: ["Should I shut a gate that was already open?", "gate etiquette", "I opened the field entrance to pass, do I close it?"]
  misses: ["Who mends broken gates?", "gate padlock supplier", "I found a glove in the field, where do I leave it?"]
- record: "The hens are indoors for now because of bird flu."
  matches: ["Why can't I see any chickens outside?", "Are the hens ranging at the moment?", "avian influenza"]
  misses: ["Why are the pigs indoors?", "How many eggs do the hens lay?", "flu jab for staff"]
- record: "Full livery includes mucking out, feed and turnout. Shoeing is billed separately."
  matches: ["Is the farrier part of the package?", "Do I clean the stable myself on full livery?", "full livery whats included", "Tell me about full board for horses."]
  misses: ["What does part livery include?", "How often does the farrier come?", "full livery price", "Tell me about riding lessons."]
- record: "No passengers on any farm machinery."
  matches: ["Can my son ride along in the tractor?", "lift on the combine", "Am I allowed to carry a mate on the telehandler?"]
  misses: ["What licence do I need for the tractor?", "machinery servicing", "Can I take passengers in my own car to town?"]
- record: "You can swap up to three items you dislike in each box."
  matches: ["I hate beetroot, can I have something else?", "substitutions", "Are box contents fixed?", "how many things can i change"]
  misses: ["Can I swap my delivery day?", "beetroot recipes", "How many items are in each box?", "Can I order three boxes?"]
- record: "Lambing: Pregnant visitors should stay out of the sheep sheds. Ewes can carry infections that cause miscarriage."
  matches: ["I'm expecting, can I cuddle the newborn lambs in the shed?", "Why the pregnancy warning?", "pregnant sheep shed risk"]
  misses: ["When does lambing start?", "How long is a ewe pregnant?", "sheep shearing demo"]
- record: "We take back our cardboard boxes and reuse them."
  matches: ["What do I do with last week's empty carton?", "return packaging", "Do you want the boxes back?"]
  misses: ["Do you take back glass jars?", "box dimensions", "Can I give back a bruised pear?"]
- record: "In an emergency we call the vet first and the owner second, at the owner's expense."
  matches: ["What if my horse gets colic and you can't reach me?", "Who pays for an urgent vet visit?", "vet emergency procedure", "Will you wait for my OK before ringing the vet?"]
  misses: ["Which vet do you use?", "Who books routine teeth checks?", "emergency exit", "What if I fall off and need an ambulance?"]
- record: "Pick-your-own fruit is weighed and paid for at the hut on the way out."
  matches: ["How does PYO work?", "Do I pay before I go into the strawberry rows?", "where to pay for picked berries"]
  misses: ["When are the strawberries ripe?", "Can I bring my dog into the rows?", "pumpkin carving"]
- record: "Smoking and vaping are banned in all barns."
  matches: ["Can I use my e-cig in the hay store?", "cigarette in barn", "Am I allowed to light a pipe in the cattle barn?"]
  misses: ["Can I use my phone in the hay store?", "smoked bacon", "Can we hire a barn for a dance?"]
- record: "The arena is free for liveries to use, but closed during lessons."
  matches: ["Can I school my horse while a class is on?", "Do boarders pay for the manège?", "arena use"]
  misses: ["Is the horse walker free for liveries?", "What's the arena surface?", "lesson prices"]
- record: "Boxes are smaller in April and May, when winter stores run out before new crops are ready."
  matches: ["Why is there so little veg in spring?", "hungry gap", "Is the amount the same all year?"]
  misses: ["Why was my box late?", "winter store hours", "Is the price the same all year?"]
- record: "We sell honey from our own hives."
  matches: ["Do you keep bees?", "local hunny", "Is your honey bought in?"]
  misses: ["Do you sell jam?", "beekeeping course", "How much is a jar of honey?"]
- record: "Heat: Above 30 degrees, field work stops at noon. You're still paid for the full day."
  matches: ["What happens in a heatwave?", "Do we lose wages when sent in for hot weather?", "too hot to pick", "Do we work afternoons when it's scorching?"]
  misses: ["What happens in heavy rain?", "Are the caravans heated?", "sunscreen", "Do we work Sundays?"]
- record: "Stallions are not accepted at the yard."
  matches: ["Can I board an uncastrated male horse?", "stalion livery", "Do you take entires?"]
  misses: ["Can I board a donkey?", "yard address", "Do you take mares in foal?"]
- record: "Boots are dipped in disinfectant before entering the pig unit."
  matches: ["Do I need to clean my wellies to see the pigs?", "footbath", "What's the biosecurity step at the piggery?"]
  misses: ["Can I borrow wellies?", "pig feed", "Which disinfectant brand do we order?"]
- record: "Members who volunteer a morning a month get their box half price."
  matches: ["Can I work in exchange for cheaper veg?", "volunteer discount", "Is there any perk for helping out?"]
  misses: ["Do pensioners get their box half price?", "volunteer insurance", "Can children help out?"]
- record: "Manure is free to anyone who bags it themselves."
  matches: ["Can I have some muck for my roses?", "Do you charge for dung?", "free manure"]
  misses: ["Is straw free?", "Can I have some cuttings of your roses?", "tote bags"]
- record: "Tack: Saddles are stored at the owner's risk. Our insurance doesn't cover them."
  matches: ["Will you pay if my saddle is stolen?", "tack insurance", "Do I need my own cover for riding gear kept there?"]
  misses: ["Does your insurance cover riders' injuries?", "saddle fitting", "When is the tack room locked?"]
- record: "The cattle eat only grass and hay, never grain."
  matches: ["Is your beef corn-finished?", "grass fed", "What do the cows live on?"]
  misses: ["Do the pigs get grain?", "hay for sale", "How long is the beef hung?"]
- record: "The public footpath stays open during harvest."
  matches: ["Can I still walk through while you're combining?", "right of way harvest", "Do you close the trail when crops are cut?"]
  misses: ["Does the shop stay open during harvest?", "harvest festival", "Can I cycle on the footpath?"]
- record: "Only staff with a spraying certificate may enter the chemical store."
  matches: ["I have no ticket for spraying, can I fetch weedkiller from the store?", "chemical store access", "Who can go in the agrochemical shed?"]
  misses: ["How do I get a spraying certificate?", "chemical store inventory", "Who can go in the cold store?"]
- record: "Spoiled produce: Send us a photo and we'll credit your account. No need to return it."
  matches: ["My tomatoes arrived mouldy, what can I do?", "Do I have to send rotten fruit back?", "bad veg credit", "Will I be compensated for slimy lettuce?"]
  misses: ["How do I keep tomatoes fresh?", "Can I send a box as a gift?", "credit card update", "May I use your photos on my blog?"]
- record: "School visits run on weekdays and need one adult for every six children."
  matches: ["Can our class come on a Saturday?", "How many teachers should we bring?", "school trip ratio"]
  misses: ["What does a school visit cost?", "Can a care home group come?", "riding school ages"]
- record: "Hedges aren't cut between March and August, to protect nesting birds."
  matches: ["Why is the hedgerow so overgrown in summer?", "Can I trim the hedge in June?", "hedge cutting season"]
  misses: ["When is the meadow cut?", "Which birds nest here?", "hedgehog rescue"]
- record: "Seasonal workers live rent-free in the caravans but pay for their own electricity."
  matches: ["Is housing provided for summer hands?", "Are utilities like power included in the caravan?", "worker accomodation cost"]
  misses: ["Are meals provided for summer hands?", "Can tourists rent a caravan?", "electric fence"]
- record: "Riders over 95 kg can't be taken on our treks."
  matches: ["Is there a weight limit for pony trekking?", "heavy rider", "Could I be too big for a trail ride?"]
  misses: ["Is there an age limit for pony trekking?", "trek length", "How much does a horse weigh?"]
- record: "Milk from cows on antibiotics is poured away."
  matches: ["Could medicine from a treated cow end up in my pint?", "What happens to a medicated cow's milk?", "antibiotics milk"]
  misses: ["Who prescribes the cows' antibiotics?", "What happens to the male calves?", "oat milk"]
- record: "The honesty stall at the lane end is unstaffed. Put coins in the tin or scan the code."
  matches: ["How do I pay at the roadside stand?", "Is anyone serving at the stall?", "honesty box payment"]
  misses: ["When is the roadside stand restocked?", "Do you have a stall at the town market?", "discount code"]
- record: "Horses are wormed only when a dung test shows they need it."
  matches: ["Do you dose for parasites on a fixed schedule?", "How does worming work here?", "deworming"]
  misses: ["Do horses need flu jabs here?", "What does a dung test cost?", "compost worms"]
- record: "Metal detecting is not allowed anywhere on our land."
  matches: ["Can I sweep your stubble fields for old coins?", "detectorists", "Would you let me bring a metal detector?"]
  misses: ["Can I sketch in your fields?", "scrap metal", "Is any of your land for sale?"]
- record: "Christmas turkeys must be ordered ahead and collected; we don't deliver them."
  matches: ["Can the festive bird come with my veg box?", "Can I just turn up and buy a turkey?", "xmas turkey pickup"]
  misses: ["Do you deliver Christmas trees?", "How long should I roast a turkey?", "turkey price per kilo"]
