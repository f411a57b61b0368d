# Model-labelled. A camera hire shop's terms; film-makers and photographers.
- record: "Proof of identity: We have lost several cinema cameras to people who hired them using forged driving licences."
  matches: ["How did you lose cinema cameras?", "Have fraudsters ever used fake ID with you?", "why so strict about id"]
  misses: ["Can my assistant pick up the order?", "What were the lost cinema cameras worth?", "Did the police recover the cameras?"]
- record: "Proof of identity: New customers are verified through Onfido, because it compares a live selfie with the photograph on the document."
  matches: ["Why do you use Onfido?", "Which ID verification service do you use?", "first time renting, do i need to take a selfie"]
  misses: ["Have fraudsters ever used fake ID with you?", "How long does Onfido keep my selfie?", "How long does the Onfido check take?"]
- record: "Proof of identity: Only the verified account holder may collect equipment, and must show the same document at the counter."
  matches: ["Who may collect equipment?", "Can my assistant pick up the order?", "what to bring to pickup"]
  misses: ["Which ID verification service do you use?", "When does the counter open?", "Can someone else return the equipment for me?"]
- record: "Reservations: Bookings taken by telephone were written in a diary, and the same lens was sometimes promised to two productions."
  matches: ["Where were telephone bookings written?", "Did gear ever get double-booked?", "trouble with the paper diary"]
  misses: ["How long is a quote held?", "What is your telephone number?", "Which lens is most popular?"]
- record: "Reservations: All orders are now placed in our Booqable online shop, since it shows live availability for every item."
  matches: ["Where do I place an order?", "Which rental software do you run?", "how can i see if a lens is free on my dates"]
  misses: ["Will I be charged if I call off the shoot the night before?", "How do I reset my Booqable password?", "Is there a minimum order value?"]
- record: "Reservations: An unpaid quote holds the equipment for forty-eight hours, after which it is released to other customers."
  matches: ["How long is a quote held?", "Can I pencil in kit without paying yet?", "what happens when my hold runs out"]
  misses: ["Did gear ever get double-booked?", "Does a quote include VAT?", "How many quotes can I have open?"]
- record: "Reservations: Because reserved items cannot be offered to others, cancelling in the last day before collection costs one day's hire."
  matches: ["What does cancelling in the last day cost?", "Will I be charged if I call off the shoot the night before?", "why is there a late cancellation fee"]
  misses: ["Where do I place an order?", "How much is one day's hire of a tripod?", "What do I get if you cancel on me?"]
- record: "Damage cover: A single dropped lens can cost more to repair than a student film's entire budget."
  matches: ["How much can a dropped lens cost to repair?", "Could one accident be dearer than a whole student production?", "are lens repairs cheap"]
  misses: ["What is the excess?", "Do students get a discount?", "Who repairs your lenses?"]
- record: "Damage cover: We add a twelve percent waiver to every hire, so that accidental damage does not leave you with the full bill."
  matches: ["Why do you add a waiver?", "How much does accident protection cost?", "12% line on my invoice what is it"]
  misses: ["Am I covered if it's stolen from my car?", "Does the waiver apply abroad?", "Who underwrites the waiver?"]
- record: "Damage cover: You pay the first 250 pounds of each claim, however many items were damaged in the same incident."
  matches: ["How much of each claim do I pay?", "What is the excess?", "deductible per item or per accident"]
  misses: ["How much does accident protection cost?", "How long does a claim take to settle?", "Which form do I use to make a claim?"]
- record: "Damage cover: Salt water damage and theft from an unattended vehicle are excluded, and you would owe the full replacement value."
  matches: ["Is salt water damage excluded?", "Am I covered if it's stolen from my car?", "camera fell in the sea, what do i owe"]
  misses: ["Do I pay one excess or several when multiple items break at once?", "Where is each item's replacement value listed?", "Do you hire out underwater housings?"]
- record: "Delivery: Ordinary parcel services left cases on doorsteps, and some arrived after the shoot had already begun."
  matches: ["What went wrong with ordinary parcel services?", "Has gear ever turned up too late for filming?", "why not regular post"]
  misses: ["Which courier do you use?", "How heavy are the cases?", "Can I hire an empty case?"]
- record: "Delivery: We ship by DHL Express, which offers delivery before noon and always takes a signature."
  matches: ["Why do you ship by DHL Express?", "Which courier do you use?", "does someone have to sign for it"]
  misses: ["Do I pay for the days in transit?", "How much does DHL Express delivery cost?", "Where do I find my DHL tracking number?"]
- record: "Delivery: Days in transit are free; your hire begins on the day after arrival and ends when you hand the case to the driver."
  matches: ["Do I pay for the days in transit?", "When does the rental clock start on a shipped order?", "does the hire stop at courier pickup"]
  misses: ["Has gear ever turned up too late for filming?", "How many days will transit take?", "Does the driver bring a return label?"]
- record: "Memory cards: A customer once found a stranger's wedding footage on a card that we had sent out."
  matches: ["What did a customer find on a card?", "Has anyone's video ever reached another renter?", "leftover footage incident"]
  misses: ["Can you recover clips I forgot to copy?", "Do you offer wedding packages?", "How many cards come with a camera?"]
- record: "Memory cards: We securely erase every card on the day it comes back, because a quick format leaves files recoverable."
  matches: ["When do you erase the cards?", "Could the next renter undelete my clips?", "why not just quick format"]
  misses: ["What did a customer find on a card?", "What capacity are the cards?", "What is the charge for a lost card?"]
- record: "Memory cards: Copy your footage before returning anything, as we keep no backups and cannot recover it afterwards."
  matches: ["Do you keep backups of my footage?", "Can you recover clips I forgot to copy?", "should i offload before drop off"]
  misses: ["leftover footage incident", "Is a card reader included?", "How long does it take to copy a full card?"]
- record: "Drones: The law makes the operator responsible for each flight, and our own registration does not extend to customers."
  matches: ["Who is responsible for each flight?", "Can I fly under your registration?", "drone legal liability me or the shop"]
  misses: ["Do you look at where I flew?", "What is your registration number?", "How high does the law let me fly?"]
- record: "Drones: We hire out DJI aircraft only to holders of a valid Flyer ID, since our insurer insists on it."
  matches: ["Why do I need a Flyer ID?", "Which brand of quadcopter do you stock?", "can i rent a drone with no pilot credentials"]
  misses: ["Do you look at where I flew?", "How do I apply for a Flyer ID?", "How long does a DJI battery last?"]
- record: "Drones: Flight logs are downloaded on return, and we examine them only if the aircraft is damaged or the police ask."
  matches: ["When do you examine flight logs?", "Do you look at where I flew?", "is telemetry pulled off the drone afterwards"]
  misses: ["Which brand of quadcopter do you stock?", "How long are flight logs kept?", "What file format are the flight logs in?"]
- record: "Late returns: Most equipment goes out again on the same afternoon, so one late return can ruin another crew's day."
  matches: ["Why do late returns matter?", "How soon is gear rented to the next person?", "turnaround between hires"]
  misses: ["How do I keep the kit for longer?", "How many returns are late?", "Is equipment cleaned before it goes out again?"]
- record: "Late returns: Equipment is due back by ten in the morning, to give our technicians time to test it."
  matches: ["When is equipment due back?", "Why is the drop-off deadline so early?", "is an afternoon return on time"]
  misses: ["What is the overdue fee?", "Which tests do the technicians run?", "Is there parking for returns?"]
- record: "Late returns: To extend a hire, message us on WhatsApp before it ends; we will agree if nobody else has booked the items."
  matches: ["How do I extend a hire?", "How do I keep the kit for longer?", "shoot overran, is an extra day guaranteed"]
  misses: ["Why is the drop-off deadline so early?", "What is your WhatsApp number?", "Do I get money back if I end a hire early?"]
- record: "Late returns: Each day overdue without our agreement is charged at double the daily rate, taken from the card on file."
  matches: ["How is each day overdue charged?", "What is the overdue fee?", "how do you collect the late penalty"]
  misses: ["How soon is gear rented to the next person?", "After how many days overdue do you call the police?", "How do I change the card on file?"]
