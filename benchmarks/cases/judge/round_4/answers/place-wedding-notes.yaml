# Model-labelled. A couple's notes while planning their wedding.
- record: "Aunt Rosalind is baking the cake."
  matches: ["Who is baking the cake?", "Who is preparing the wedding gateau?", "whos making the big sweet thing we cut"]
  misses: ["Who is delivering the cake?", "Who is preparing the canapes?", "whos handing the slices round"]
- record: "The ceremony starts at 2 pm."
  matches: ["When does the ceremony start?", "What time does the service commence?", "when does the getting married part kick off"]
  misses: ["When does the ceremony finish?", "What time does the reception commence?", "when does the dancing kick off"]
- record: "The rings are being engraved at Foss Jewelers."
  matches: ["Where are the rings being engraved?", "Which shop is inscribing the bands?", "where are we getting words put inside the rings"]
  misses: ["Where were the rings bought?", "Which shop is altering the gown?", "where do the rings go the night before"]
- record: "We invited 130 guests."
  matches: ["How many guests did we invite?", "What is the size of the invitation list?", "how many people did we ask to come"]
  misses: ["How many guests have accepted?", "What is the size of the bridal party?", "how many people don't eat meat"]
- record: "The photographer's deposit was 600 dollars."
  matches: ["How much was the photographer's deposit?", "What was the down payment for photography?", "what did we put down to book the picture guy"]
  misses: ["How much is the photographer's balance?", "What was the down payment for catering?", "what should we tip the picture guy"]
- record: "The honeymoon is in Madeira."
  matches: ["Where is the honeymoon?", "What is the newlyweds' vacation destination?", "where are we off to once we're married"]
  misses: ["Where was the honeymoon booked?", "What is the bachelor party destination?", "where will we live once we're married"]
- record: "The band plays for three hours."
  matches: ["How long does the band play?", "What is the duration of the musicians' set?", "how much live music do we get"]
  misses: ["How long does the band take to set up?", "What is the duration of the musicians' break?", "how long is the bar free"]
- record: "Grandpa Emil is walking Nadia down the aisle."
  matches: ["Who is walking Nadia down the aisle?", "Who is escorting Nadia to the altar?", "whos giving nadia away"]
  misses: ["Who is driving Nadia to the church?", "Who is styling Nadia's hair?", "whos marrying nadia"]
- record: "RSVPs are due by April 12."
  matches: ["When are RSVPs due?", "What is the deadline for guests' replies?", "by when do people have to say if they're coming"]
  misses: ["When were the RSVP cards mailed?", "What is the deadline for guests' hotel bookings?", "by when do we have to say thanks for the presents"]
- record: "The bridesmaids' dresses are sage green."
  matches: ["What color are the bridesmaids' dresses?", "What shade are the attendants' gowns?", "are the bride's girls wearing pink"]
  misses: ["What color are the bridesmaids' shoes?", "What shade are the groomsmen's suits?", "what color is the bride's mom wearing"]
- record: "The tent goes up on Thursday."
  matches: ["When does the tent go up?", "Which day is the marquee erected?", "when are they pitching the big canvas thing"]
  misses: ["When does the tent come down?", "Which day is the marquee payment due?", "when are they bringing the chairs"]
- record: "Gifts go on the table by the fireplace."
  matches: ["Where do gifts go?", "Where should presents be placed?", "i brought them a toaster, where do i put it"]
  misses: ["Where is the gift registry?", "Where should coats be placed?", "i got them a toaster, where can i get it wrapped"]
- record: "Dinner costs 74 dollars a head."
  matches: ["What does dinner cost a head?", "What is the per-guest price of the evening meal?", "how much to feed one person that night"]
  misses: ["What does wine cost a head?", "What is the per-guest price of the brunch?", "how much is a room that night"]
- record: "Theo's parents are paying for the flowers."
  matches: ["Who is paying for the flowers?", "Who is covering the florist's bill?", "whose money is going on the bouquets"]
  misses: ["Who is arranging the flowers?", "Who is covering the DJ's bill?", "who takes the bouquets home after"]
- record: "The veil was first worn by Nadia's grandmother."
  matches: ["Who first wore the veil?", "Who was the veil's original wearer?", "who had that veil on before anyone else"]
  misses: ["Who mended the veil?", "Who was the tiara's original wearer?", "who sewed that veil in the first place"]
- record: "We dropped the fireworks because of the horses next door."
  matches: ["Why did we drop the fireworks?", "What was the reason for canceling the pyrotechnics?", "how come no rockets at the end of the night"]
  misses: ["Why did we want fireworks?", "What was the reason for canceling the carriage?", "how come no kids at the party"]
- record: "Each table seats eight."
  matches: ["How many does each table seat?", "What is the number of places per table?", "how many of us sit together at dinner"]
  misses: ["How many tables are there?", "What is the number of bottles per table?", "how many waiters look after us at dinner"]
- record: "The barn is a fifteen-minute drive from the chapel."
  matches: ["How long is the drive from the chapel to the barn?", "What is the travel time by car between church and barn?", "how long in the car to the barn after the chapel"]
  misses: ["How long is the drive from the airport to the barn?", "What is the travel time by car between church and hotel?", "how long do we have the barn for"]
- record: "Nadia and Theo met in Montreal."
  matches: ["Where did Nadia and Theo meet?", "In which city did the couple become acquainted?", "where did those two first run into each other"]
  misses: ["Where did Nadia and Theo get engaged?", "In which city does the couple reside?", "where did those two grow up"]
- record: "Speeches are limited to five minutes each."
  matches: ["How long can each speech be?", "What is the time cap on a toast?", "i'm saying a few words, how long have i got"]
  misses: ["How long is the gap between speeches?", "What is the time cap on the photo session?", "how long does the first dance go on"]
- record: "The last dress fitting is on May 3."
  matches: ["When is the last dress fitting?", "What date is the final gown alteration appointment?", "when do i try the dress on at the shop one last time"]
  misses: ["When was the first dress fitting?", "What date is the final menu tasting?", "when did i order the dress"]
- record: "Priya is looking after the dog on the day."
  matches: ["Who is looking after the dog on the day?", "Who is the pet sitter during the wedding?", "whos got the pup while we get married"]
  misses: ["Who is grooming the dog for the day?", "Who is the babysitter during the wedding?", "who gave us the pup"]
- record: "The first dance is a waltz."
  matches: ["What is the first dance?", "Which style is the couple's opening dance?", "what steps do we do when we first take the floor"]
  misses: ["What is the last dance?", "Which song accompanies the couple's opening dance?", "what do we wear when we first take the floor"]
- record: "The marriage license is valid for sixty days."
  matches: ["How long is the marriage license valid?", "What is the validity period of the permit to wed?", "how long is the paper from city hall good for"]
  misses: ["How long does the marriage license take to get?", "What is the validity period of the caterer's quote?", "how long is the line at city hall"]
- record: "The groom gets ready at the Larch Hotel."
  matches: ["Where does the groom get ready?", "Where is the bridegroom dressing?", "where's the husband-to-be putting his suit on"]
  misses: ["Where does the bride get ready?", "Where is the bridegroom employed?", "where's the husband-to-be renting his suit"]
