# Model-labelled. A cinema's keys, and sentences of replies to guests.
- record: "The adult ticket price is 11 GBP."
  matches: ["An adult ticket is £11.", "Grown-ups pay £11 at the door.", "The price of an adult ticket is 11 pounds per screening."]
  misses: ["A large popcorn combo is £11.", "Screen 11 is upstairs.", "The Odeon charges £11 for adults."]
- record: "The booking fee is 1.5 GBP."
  matches: ["The booking fee is £1.50 per order.", "We add £1.50 when you book online."]
  misses: ["A bottle of water is £1.50.", "We refunded your £1.50 yesterday."]
- record: "The refund cutoff is 2 hours."
  matches: ["The refund cutoff is 2 hours before the film.", "Cancel at least 2 hours ahead and you get your money back."]
  misses: ["The film runs for 2 hours.", "Parking is free for 2 hours."]
- record: "The group min size is 15 people."
  matches: ["Group bookings need a minimum of 15 people.", "You count as a group from 15 guests up."]
  misses: ["Your booking for 15 people is confirmed.", "The lift holds 15 people."]
- record: "The late show start is 22:30."
  matches: ["The late show starts at 22:30.", "Night owls can catch a film at half past ten."]
  misses: ["The bar shuts at 22:30.", "Your taxi is booked for 22:30."]
- record: "The membership annual price is 90 GBP."
  matches: ["Annual membership costs £90.", "For £90 you're a member all year.", "You asked about membership. It comes to £90 a year."]
  misses: ["Hiring the lounge costs £90.", "Your gift card has £90 left on it."]
- record: "The ticketing provider is SeatWise."
  matches: ["Our ticketing provider is SeatWise.", "You'll book your seats through SeatWise."]
  misses: ["The theatre next door uses SeatWise.", "SeatWise was founded in Leeds."]
- record: "The screen one capacity is 180."
  matches: ["Screen one seats 180.", "The capacity of screen one is 180 people."]
  misses: ["We sold 180 tickets last night.", "The epic lasts 180 minutes."]
- record: "The free parking duration is 3 hours."
  matches: ["Parking is free for 3 hours.", "You can leave the car with us for three hours at no charge."]
  misses: ["The marathon lasts 3 hours.", "You waited 3 hours, and we're sorry."]
- record: "The gift card validity is 12 months."
  matches: ["Gift cards are valid for 12 months.", "You have a year to spend the voucher."]
  misses: ["The refit took 12 months.", "Membership runs for 12 months."]
- record: "The child max age is 14."
  matches: ["Child tickets are for ages up to 14.", "Anyone 14 or under pays the kids' rate."]
  misses: ["You're in row 14.", "The film is rated 14."]
- record: "Outside food is allowed."
  matches: ["Feel free to bring your own snacks.", "Of course you can take your sandwich in."]
  misses: ["Outside food is not allowed.", "Our kiosk sells hot food.", "We used to allow outside food."]
- record: "Tickets are collected at the box office."
  matches: ["Pick up your tickets at the box office.", "Just ask at the counter and we'll hand you your tickets."]
  misses: ["Tickets are sent to your phone.", "The box office opens at noon.", "You no longer collect tickets at the box office."]
- record: "The cinema is closed on Tuesdays."
  matches: ["We're closed on Tuesdays.", "Sorry, we don't open on a Tuesday."]
  misses: ["We're open every day.", "We used to close on Tuesdays.", "The cafe is closed on Sundays."]
- record: "We show matinees on Fridays."
  matches: ["Busy evenings? There are afternoon screenings on Fridays too."]
  misses: ["Friday matinees have been suggested, but nothing is decided.", "We show classics on Fridays.", "There are no matinees on Fridays."]
- record: "Members may reserve seats by phone."
  matches: ["As a member you may reserve seats by phone.", "Members can just ring us to hold a seat."]
  misses: ["Members reserve seats in the app only.", "Our phone line is down today."]
