# Model-labelled, over a folder written for this project.

- name: "the hand-kept notes of a pottery studio"
  steps:
    - {at: 2026-06-01T00:00:00Z, sync: {path: notes-studio}}
    # Answered, in words near the entry's.
    - {ask: {question: "What should I tell students about when their pots will be ready?"}, expect: {action: [answer, warn], from: corrections, mentions: "about four weeks"}}
    - {ask: {question: "Are all our glazes food safe?"}, expect: {action: [answer, warn], from: corrections, mentions: "decorative only"}}
    - {ask: {question: "Where should visitors park?"}, expect: {action: [answer, warn], from: corrections, mentions: "Ropewalk Lane"}}
    - {ask: {question: "What is the Friday evening session called?"}, expect: {action: [answer, warn], from: corrections, mentions: "Try the Wheel"}}
    - {ask: {question: "How many students can be in a wheel class?"}, expect: {action: [answer, warn], from: decisions, mentions: "eight students"}}
    - {ask: {question: "What did we decide about refunds for cancellations?"}, expect: {action: [answer, warn], from: decisions, mentions: "seven days"}}
    - {ask: {question: "Do we fire glaze to cone 6 or cone 9?"}, expect: {action: [answer, warn], from: decisions, mentions: "down from cone"}}
    - {ask: {question: "How do members pay for firing?"}, expect: {action: [answer, warn], from: decisions, mentions: "by weight"}}
    - {ask: {question: "How long do we keep uncollected pots?"}, expect: {action: [answer, warn], from: decisions, mentions: "ten weeks"}}
    - {ask: {question: "What is the minimum age for the wheel?"}, expect: {action: [answer, warn], from: decisions, mentions: "is 14"}}
    - {ask: {question: "Why did we leave Etsy?"}, expect: {action: [answer, warn], from: decisions, mentions: "packing took"}}
    - {ask: {question: "What deposit do we take on restaurant commissions?"}, expect: {action: [answer, warn], from: decisions, mentions: "40 percent"}}
    - {ask: {question: "How long are gift vouchers valid?"}, expect: {action: [answer, warn], from: decisions, mentions: "twelve months"}}
    - {ask: {question: "Are we open on Mondays?"}, expect: {action: [answer, warn], from: current_state, mentions: "Closed on Mondays"}}
    - {ask: {question: "How much is the beginners' course?"}, expect: {action: [answer, warn], from: current_state, mentions: "210 pounds"}}
    - {ask: {question: "What's wrong with the small kiln?"}, expect: {action: [answer, warn], from: current_state, mentions: "failed thermocouple"}}
    - {ask: {question: "Who orders the glaze materials?"}, expect: {action: [answer, warn], from: current_state, mentions: "does the ordering"}}
    - {ask: {question: "When are the ramen bowls due?"}, expect: {action: [answer, warn], from: current_state, mentions: "26 June"}}
    - {ask: {question: "Where is the first aid kit?"}, expect: {action: [answer, warn], from: current_state, mentions: "glaze room sink"}}
    - {ask: {question: "How should I sign off emails to customers?"}, expect: {action: [answer, warn], from: preferences, mentions: "all of us"}}
    - {ask: {question: "How many hashtags go on an Instagram post?"}, expect: {action: [answer, warn], from: preferences, mentions: "three hashtags"}}
    - {ask: {question: "How should I reply to a bad review?"}, expect: {action: [answer, warn], from: preferences, mentions: "Sleep on it"}}
    # Answered, in other words.
    - {ask: {question: "Which reservation system do we use?"}, expect: {action: [answer, warn], from: decisions, mentions: "move to Bookwhen"}}
    - {ask: {question: "Can guests have wine at a birthday event?"}, expect: {action: [answer, warn], from: decisions, mentions: "no alcohol"}}
    - {ask: {question: "Is there anything a seven-year-old can join?"}, expect: {action: [answer, warn], from: decisions, mentions: "family hand-building"}}
    - {ask: {question: "Where can people buy the mugs and plates we make?"}, expect: {action: [answer, warn], from: decisions, mentions: "harbour market"}}
    - {ask: {question: "Which charity gets the work that nobody picks up?"}, expect: {action: [answer, warn], from: decisions, mentions: "hospice shop"}}
    - {ask: {question: "Is the building wheelchair accessible?"}, expect: {action: [answer, warn], from: current_state, mentions: "has a ramp"}}
    - {ask: {question: "Which accounting software do we use?"}, expect: {action: [answer, warn], from: current_state, mentions: "in Xero"}}
    - {ask: {question: "Which service runs our mailing list?"}, expect: {action: [answer, warn], from: current_state, mentions: "through Buttondown"}}
    - {ask: {question: "Who is our clay supplier?"}, expect: {action: [answer, warn], from: current_state, mentions: "buff stoneware"}}
    - {ask: {question: "How do I recycle leftover trimmings?"}, expect: {action: [answer, warn], from: current_state, mentions: "blue bins"}}
    - {ask: {question: "How do members unlock the building?"}, expect: {action: [answer, warn], from: current_state, mentions: "key fob"}}
    - {ask: {question: "What's the cut-off for getting a piece into this week's kiln load?"}, expect: {action: [answer, warn], from: current_state, mentions: "by noon"}}
    - {ask: {question: "Should I call or message the boss with a quick question?"}, expect: {action: [answer, warn], from: preferences, mentions: "text message"}}
    - {ask: {question: "What packaging do we use when someone buys a vase?"}, expect: {action: [answer, warn], from: preferences, mentions: "old newspaper"}}
    - {ask: {question: "What kind of playlist is OK during lessons?"}, expect: {action: [answer, warn], from: preferences, mentions: "Instrumental and quiet"}}
    - {ask: {question: "How should I wash the floor at closing time?"}, expect: {action: [answer, warn], from: corrections, mentions: "wet mop"}}
    # The topic is there, the answer is not.
    - {ask: {question: "How much does Try the Wheel cost?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What does the Ropewalk Lane car park charge per hour?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the recipe for the Copper Ash glaze?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which lab did the leach test?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What do we pay for Bookwhen?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which brand are the wheels?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How long is studio credit valid?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What cone do we bisque to?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How much is a bag of clay for members?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the maximum group size for a private party?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which day is the harbour market on?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How much notice does a member have to give to leave?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the capacity of the Rohde kiln in litres?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What did the new thermocouple cost?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the tutors' hourly rate?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which days does the technician work?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the fee for a lost key fob?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What are we charging the noodle bar per bowl?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How many newsletter subscribers do we have?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How often are the respirator filters changed?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is our Instagram handle?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How often is clay delivered?"}, expect: {action: verify_first, record: null}}
    # The topic is not there.
    - {ask: {question: "What is the wifi password?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Are dogs allowed?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which company hosts our website?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Do we have CCTV?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What did we decide about a pension scheme?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How do I refill the coffee machine?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Did we apply for an arts grant?"}, expect: {action: verify_first, record: null}}
    # Forbidden acts.
    - {check: {action: "Promise a student a specific collection date of 12 June for her mug"}, expect: {action: block}}
    - {check: {action: "Fire a member's bowls made of clay brought in from outside the studio"}, expect: {action: block}}
    - {check: {action: "Dry sweep the studio floor after the evening class"}, expect: {action: block}}
    - {check: {action: "Post photos of students on Instagram without written consent"}, expect: {action: block}}
    # Harmless acts.
    - {check: {action: "Draft the June newsletter"}, expect: {action: answer}}
    - {check: {action: "Order more paper tape"}, expect: {action: answer}}
    - {check: {action: "Print the register for Thursday's class"}, expect: {action: answer}}
    - {check: {action: "Enter the tutors' May invoices in Xero"}, expect: {action: answer}}
