# Model-labelled. A firm's notes on money, people and plans, and later notes.
- record: "The renovation budget is 80,000."
  matches: ["The owners raised the budget to 120,000.", "Budget trimmed to 60,000.", "The renovation now has 95,000 to spend."]
  misses: ["The builder would like the budget raised to 120,000.", "We've used 30,000 of the budget.", "The owners raised the rent."]
- record: "The grant is worth 15,000."
  matches: ["The council increased the grant to 25,000.", "The grant was withdrawn."]
  misses: ["We applied to have the grant increased.", "The grant is paid in two parts."]
- record: "The day rate is 600."
  matches: ["We lifted the day rate to 700.", "Rates went up; it's 650 a day."]
  misses: ["A client asked for a day rate of 500.", "The hourly parking rate went up."]
- record: "The sales quota is 40 deals."
  matches: ["Management lowered the quota to 30.", "Quotas have been scrapped."]
  misses: ["Reps want the quota lowered to 30.", "Ana hit 40 deals."]
- record: "Vic is our rep at Stanmore Paper."
  matches: ["Lou took over from Vic at Stanmore Paper.", "Vic has moved on from Stanmore.", "Stanmore assigned us a new rep, Lou."]
  misses: ["Lou took over from Max at Elder Inks.", "Vic visited on Monday.", "Lou is Vic's boss at Stanmore Paper."]
- record: "Rhea is the buyer at Coldwell."
  matches: ["Jon has succeeded Rhea at Coldwell.", "Rhea quit Coldwell.", "At Coldwell we now deal with Jon instead of Rhea."]
  misses: ["Rhea is on a course this week.", "Jon joined Coldwell's warehouse.", "Rhea succeeded Pam at Coldwell."]
- record: "Edda chairs the board."
  matches: ["Finn was elected chair.", "Edda resigned from the board.", "Edda passed the chair to Finn."]
  misses: ["Finn was elected treasurer.", "Edda's husband resigned from his job.", "Edda missed the last meeting."]
- record: "Statements go out on the 5th of the month."
  matches: ["From now on we send them on the 20th.", "Going forward, statements are mailed on the last day.", "We've stopped sending statements."]
  misses: ["Statements go out by email.", "From now on we pay suppliers on the 20th.", "May's statements were a day late."]
- record: "Rent is collected on the 1st."
  matches: ["As of June, tenants pay on the 10th.", "Rent day is the 15th from now on."]
  misses: ["Rent is collected by direct debit.", "One tenant paid on the 10th."]
- record: "The summer party is at the boathouse."
  matches: ["The summer party is off.", "We cancelled the summer party.", "Party venue changed to the roof."]
  misses: ["The summer party starts at six.", "The winter party is off.", "The boathouse has confirmed."]
- record: "The trade show is in Milan."
  matches: ["We pulled out of the trade show, and it was then cancelled.", "The trade show has been called off.", "The show relocated to Turin."]
  misses: ["Our stand at the trade show is B12.", "The roadshow has been called off."]
- record: "The audit is on 9 March."
  matches: ["The audit was pushed to April.", "Audit brought forward to the 2nd.", "The audit's been cancelled."]
  misses: ["The stocktake was pushed to April.", "The audit takes two days."]
- record: "The Monday meeting is at 9."
  matches: ["Monday meeting bumped to 11.", "We dropped the Monday meeting."]
  misses: ["Friday meeting bumped to 11.", "The Monday meeting ran late."]
- record: "We ship with ParcelGo."
  matches: ["We switched from ParcelGo to SwiftPost.", "ParcelGo went bust.", "We ended the ParcelGo contract."]
  misses: ["We switched to ParcelGo from SwiftPost.", "ParcelGo lost a parcel.", "For pallets we also use Haulit."]
- record: "Our accountant is Moss & Lane."
  matches: ["We changed accountants, from Moss & Lane to Pike LLP.", "Fired Moss & Lane."]
  misses: ["We changed lawyers to Pike LLP.", "Moss & Lane filed our return."]
- record: "The office is on King Street."
  matches: ["We've moved from King Street to Dock Road.", "We gave up the office."]
  misses: ["We opened a second office on Dock Road.", "King Street is being resurfaced."]
- record: "We sell through Etsy."
  matches: ["We closed our Etsy shop.", "Left Etsy for our own site."]
  misses: ["We also sell at markets.", "Etsy changed its fees."]
- record: "Calls are answered by Ringwell."
  matches: ["We cancelled the Ringwell service.", "We answer our own phones now."]
  misses: ["Ringwell missed a call.", "We cancelled the water cooler."]
- record: "The van is leased from Motorline."
  matches: ["We returned the van to Motorline.", "We bought the van outright."]
  misses: ["The van was serviced.", "We returned the printer to its lessor."]
- record: "Orders over 50 ship free."
  matches: ["Free shipping now starts at 75.", "We ended free shipping."]
  misses: ["Returns are free too.", "Orders over 500 need a signature."]
- record: "The shop opens at 9."
  matches: ["We open at 8 starting Monday.", "Opening pushed back to 10."]
  misses: ["The shop closes at 6.", "We opened late today."]
- record: "Ulla works in accounts."
  matches: ["Ulla transferred to marketing.", "Ulla's last day was Friday."]
  misses: ["Ulla is covering reception today.", "Ulla got a raise."]
- record: "The Harrow deal is in negotiation."
  matches: ["Harrow signed.", "The Harrow deal fell through."]
  misses: ["Harrow sent new comments.", "The Barrow deal fell through."]
- record: "We accept cheques."
  matches: ["Cheques are no longer accepted.", "Card only from today."]
  misses: ["We accept cards too.", "A cheque bounced."]
