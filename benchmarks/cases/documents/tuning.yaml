# Model-written documents (in tuning/) and model-labelled cases, by which `recall` may be tuned for
# benchmarks/quality/documents.py. The rule texts only surround them.

days: {synced: 2025-01-06, edited: 2025-03-03, changed: 2025-06-02, exceptions: 2025-08-04, pending: 2025-10-06, asked: 2025-11-03}
handbooks: {}
headings: {}

unchanged:
  - {ask: "crashing at a mate's place on a work trip, can I claim anything?", right: £35}
  - {ask: how much can i spend on lunch when travelling, right: £12}
  - {ask: "How far in advance do flights need booking?", right: 21 days}
  - {ask: how many holiday days can I carry over, right: 4 days}
  - {ask: "How long do I get full pay if I'm off sick?", right: 13 weeks}
  - {ask: "what's the longest a sabbatical can be", right: 5 months}
  - {ask: how long can I keep a library film, right: 5 days}
  - {ask: "lost my library card, what's a new one cost", right: £2.50}
  - {ask: "How much do I need to order to get free delivery?", right: $65}
  - {ask: what interest do you charge on late invoices, right: 6%}
  - {ask: "how much is the grant for loft insulation?", right: £900}
  - {ask: how long do I have to appeal the energy grant decision, right: 20 days}

changed:
  - {ask: "what's the most I can spend on a hotel per night?", old: £140, new: £165, key: hotel.nightly_cap, says: The hotel cap rises to £165 a night.}
  - {ask: how many days holiday do we get, old: 26 days, new: 29 days, key: holiday.allowance, says: Annual holiday goes up to 29 days.}
  - {ask: "what's the fine per day for a late library book?", old: 15p, new: 25p, key: library.overdue_charge, says: The daily charge for overdue books will be 25p.}
  - {ask: how long do i have to send something back for a refund, old: 35 days, new: 21 days, key: returns.window, says: Customers now have 21 days to return goods.}
  - {ask: "How much can I get towards a heat pump?", old: "£5,500", new: "£7,200", key: grant.heat_pump, says: "The heat pump grant is raised to £7,200."}
  - {ask: what do I get per mile if I drive my own car, old: 42p, new: 48p, key: mileage.rate, says: Mileage is paid at 48p from June.}
  - {ask: "what's the dinner allowance on a trip?", old: £28, new: £32, says: "Staff on an overnight trip can now claim up to £32 for dinner."}
  - {ask: when do i need a sick note, old: 6 days, new: 9 days, says: "A doctor's note is needed only after 9 days of absence."}
  - {ask: "How much is it to hire the library meeting room?", old: £16, new: £19, says: Room hire at the library goes up to £19 an hour.}
  - {ask: "how long's the warranty?", old: 2 years, new: 5 years, says: The board extended the product warranty to 5 years.}
  - {ask: "whats the income limit for the energy grant", old: "£34,000", new: "£38,000", says: "Households earning under £38,000 now qualify for home energy grants."}
  - {ask: "When are trade invoices due?", old: 50 days, new: 40 days, says: Payment terms for trade accounts are cut to 40 days.}

pending:
  - {ask: how long have I got to put in an expense claim, old: 45 days, new: 90 days, key: expenses.claim_deadline, says: Let people claim expenses for up to 90 days.}
  - {ask: "how much paternity leave do partners get?", old: 3 weeks, new: 6 weeks, key: leave.partner, says: Partners should get 6 weeks of paid leave.}
  - {ask: what does library membership cost if I live outside the borough, old: £18, new: £26, key: library.membership_fee, says: Raise the membership fee for non-residents to £26.}
  - {ask: "how much is standard delivery?", old: $8, new: $11, says: Standard delivery costs $11.}
  - {ask: "How long until I hear back about my energy grant application?", old: 7 weeks, new: 2 weeks, says: Grant applicants get a decision within 2 weeks.}
  - {ask: how many days off do I get when a parent dies, old: 11 days, new: 15 days, says: Paid bereavement leave is 15 days.}
  - {ask: "when does a gift card run out?", old: 30 months, new: 18 months, draft: Gift cards, says: A gift card expires 18 months after it was last used.}
  - {ask: how long can i borrow a book for, old: 24 days, new: 16 days, draft: Loan periods, says: Books are lent for 16 days.}

exceptions:
  - {inside: "I'm in the Sales team, how long must a flight be for premium economy?", outside: "how long does a flight have to be before I can go premium economy?", old: 7 hours, new: 4 hours, key: flights.premium_economy_after, scope: {team: Sales}, says: Sales may fly premium economy on flights over 4 hours.}
  - {inside: "what credit limit does a new trade account start with in Canada?", outside: "what's the starting credit limit on a trade account in Texas?", old: "$4,000", new: "$2,500", key: trade.credit_limit, scope: {country: Canada}, says: "New Canadian trade accounts start at $2,500."}
  - {inside: "how many years before I can take a sabbatical? I work in Leeds", outside: "how many years of service for a sabbatical? I'm in Bristol", old: 8 years, new: 6 years, scope: {office: Leeds}, says: Staff can apply for a sabbatical after 6 years of service.}
  - {inside: "I'm a student, how long can I use the library computers each day?", outside: "I'm retired, how long can I go on a library computer each day?", old: 3 hours, new: 7 hours, says: Students can use a library computer for 7 hours a day.}
