# Model-labelled. A support and sales team's internal settings; draft replies to colleagues.
- record: "The sla first response urgent is 1 hour."
  matches: ["Urgent tickets need a first reply within sixty minutes.", "| Urgent | first response in 1 hour |", "This one's marked urgent. That gives us an hour to answer."]
  misses: ["This one's marked normal. That gives us an hour to answer.", "The urgent ticket came in an hour ago.", "Sales would like a one-hour response on urgent tickets."]
- record: "The rep max discount is 20 %."
  matches: ["As a rep, you can knock off up to a fifth.", "Salespeople can't go beyond 20% off.", "Rep discount ceiling: 20%"]
  misses: ["The prospect is asking for 20% off.", "Director discount ceiling: 20%", "Reps could give 20% until the rules tightened."]
- record: "The crm is Pipewell."
  matches: ["We track customers and deals in Pipewell.", "Log the lead in Pipewell, our CRM.", "CRM: Pipewell"]
  misses: ["We lost that deal to Pipewell.", "We trialled Pipewell as a CRM and didn't buy.", "The client's CRM is Pipewell."]
- record: "Contracts must be reviewed by legal before signing."
  matches: ["Don't sign until our lawyers have read it.", "Every agreement goes past legal first.", "Got the contract back? Legal has to check it before signature."]
  misses: ["You can sign without waiting for legal.", "Press releases must be reviewed by legal before publishing.", "Signed contracts are filed by legal."]
- record: "The quota quarterly is 150000 USD."
  matches: ["You're expected to close $150k a quarter.", "Quarterly target: $150,000", "Quota has gone up to a hundred and fifty thousand per quarter."]
  misses: ["You closed $150k last quarter.", "Quarterly ad spend: $150,000", "Leadership is toying with a $150k quota."]
- record: "The standup time is 09:15."
  matches: ["We do our daily check-in at quarter past nine.", "Standup's at 9:15.", "See you at the morning huddle, 9:15 as always."]
  misses: ["The client demo's at 9:15.", "Standup isn't at 9:15 any more.", "Would 9:15 work better for standup?"]
- record: "The ticket autoclose is 7 day."
  matches: ["A case shuts itself after a week of silence.", "Tickets auto-close in seven days.", "If they don't reply for 7 days, the system closes it."]
  misses: ["I closed that ticket a week ago.", "We closed seven tickets today.", "We switched off the 7-day auto-close."]
- record: "Roadmap dates are not shared with customers."
  matches: ["Don't tell the client when the feature is due.", "Release timing stays internal.", "We never give customers roadmap dates."]
  misses: ["You're free to give customers roadmap dates now.", "Cost prices are not shared with customers.", "Customers often ask for roadmap dates."]
- record: "The fiscal year start is February."
  matches: ["Our financial year kicks off in February.", "Q1 begins in February here.", "FY start: February"]
  misses: ["Our financial year ends in February.", "The client's fiscal year starts in February.", "The new CFO starts in February."]
- record: "The po required above is 2500 USD."
  matches: ["Anything over $2,500 needs a purchase order.", "You can't spend more than twenty-five hundred without a PO.", "PO threshold: $2,500"]
  misses: ["I raised a PO for $2,500.", "Anything over $2,500 needs three quotes.", "The PO threshold was $2,500 before the audit."]
- record: "The chat concurrency max is 3."
  matches: ["Agents handle at most three conversations at once.", "You'll never be given more than 3 chats together.", "Simultaneous chats: up to 3"]
  misses: ["Three chats are waiting in the queue.", "We have three agents on chat.", "The team pushed back, so the three-chat cap never happened."]
- record: "The brand font is Inter."
  matches: ["Set your slides in Inter, our house typeface.", "We use Inter for all branded text.", "Typeface: Inter"]
  misses: ["The agency pitched Inter as our new typeface.", "Inter was retired in the rebrand.", "The partner's logo is set in Inter."]
- record: "Demos use the sandbox account, never live data."
  matches: ["When showing the product, stick to the sandbox.", "Real customer records mustn't appear in a demo; use the sandbox.", "Demos: sandbox only"]
  misses: ["Load tests: sandbox only", "It's fine to demo on live data.", "The sandbox account is reset nightly."]
- record: "The csat target is 92 %."
  matches: ["We're shooting for 92% customer satisfaction.", "CSAT goal: 92%", "The bar for happy customers is ninety-two percent."]
  misses: ["CSAT came in at 92% last week.", "Renewal goal: 92%", "We've lowered the CSAT target from 92%."]
- record: "The hotel cap nightly is 180 USD."
  matches: ["Keep your room to $180 a night or less.", "We reimburse lodging up to a hundred and eighty per night.", "Booking a hotel? The nightly limit is $180."]
  misses: ["The conference hotel charges $180 a night.", "Booking a rental car? The daily limit is $180.", "Finance said no to a $180 hotel cap."]
- record: "The escalation contact is Dana Reyes."
  matches: ["If it needs to go higher, take it to Dana Reyes.", "Dana Reyes handles escalations.", "Escalate to: Dana Reyes"]
  misses: ["The customer who escalated is Dana Reyes.", "Dana Reyes no longer handles escalations.", "Dana Reyes handles onboarding."]
- record: "The commission rate is 8 %."
  matches: ["You earn eight percent of every deal you close.", "Commission: 8%", "Your cut on sales is still 8%."]
  misses: ["Our win rate is 8%.", "At her last company, commission was 8%.", "An 8% commission is one of the options on the table."]
- record: "Commission is paid only after the customer pays."
  matches: ["You won't see your cut until the invoice is settled.", "We pay commission once the client's money is in.", "No customer payment, no commission yet."]
  misses: ["Commission is paid as soon as the contract is signed.", "Licences are issued only after the customer pays.", "Commission appears as its own line on your payslip."]
- record: "The pilot length is 6 week."
  matches: ["Prospects get a six-week proof of concept.", "Pilots run for 6 weeks.", "They want a pilot. Our standard is six weeks."]
  misses: ["Their pilot ended six weeks ago.", "They want full rollout. Our standard is six weeks.", "We've stopped doing six-week pilots."]
- record: "The call recording retention is 180 day."
  matches: ["You can replay a call for 180 days before it's wiped.", "Recordings are stored for a hundred and eighty days.", "Call audio: kept 180 days"]
  misses: ["Chat transcripts: kept 180 days", "We recorded 180 calls that day.", "Legal suggests keeping recordings for 180 days."]
- record: "The enterprise min employees is 1000."
  matches: ["We class a company as enterprise from a thousand staff.", "Accounts with fewer than 1,000 employees aren't enterprise.", "Enterprise segment: 1,000+ employees"]
  misses: ["We have a thousand enterprise accounts.", "That prospect employs 1,000 people.", "Enterprise used to begin at 1,000 employees."]
- record: "Gifts from suppliers must be declined."
  matches: ["You'll have to send that vendor's hamper back.", "We can't accept presents from suppliers.", "A supplier offered you match tickets. You must say no."]
  misses: ["You can keep gifts from suppliers if you log them.", "Gifts from job applicants must be declined.", "We send our suppliers a gift each December."]
- record: "The newsletter send day is Tuesday."
  matches: ["The mailing goes out every Tuesday.", "Subscribers get the newsletter on Tuesdays.", "Newsletter: Tuesdays"]
  misses: ["Newsletter copy is due on Tuesdays.", "Webinar: Tuesdays", "We tried Tuesday sends and gave them up."]
- record: "The lead followup max is 24 hour."
  matches: ["Get back to new prospects within a day.", "No lead should wait more than 24 hours.", "Lead follow-up deadline: twenty-four hours"]
  misses: ["We got 24 leads in an hour.", "That lead went quiet 24 hours ago.", "The 24-hour follow-up rule was scrapped."]
- record: "The goodwill credit max is 50 USD."
  matches: ["You can offer an upset customer up to $50 as an apology.", "Goodwill gestures are capped at fifty dollars.", "Don't go over $50 on goodwill."]
  misses: ["That customer was overbilled by $50.", "Team lunches are capped at fifty dollars.", "I'd like to propose a $50 goodwill cap."]
- record: "The boardroom seats is 12."
  matches: ["Twelve people fit around the boardroom table.", "Try the boardroom. It seats 12.", "Boardroom | 12 seats"]
  misses: ["Try the training room. It seats 12.", "The boardroom is booked at 12.", "The board has twelve members."]
- record: "Support is in English only."
  matches: ["We can't help customers in any language but English.", "Reply in English, as that's the only language we support.", "Support languages: English only"]
  misses: ["We now answer tickets in German as well.", "The user manual is in English only.", "Support is based in England."]
- record: "The renewal uplift is 5 %."
  matches: ["Prices rise five percent when a contract renews.", "We add 5% at each renewal.", "Their contract is rolling over. The standard increase is 5%."]
  misses: ["Five percent of contracts didn't renew.", "We take 5% off at each renewal.", "The 5% renewal uplift has been shelved."]
- record: "The case study approver is Marketing."
  matches: ["Customer stories need Marketing's sign-off.", "It's Marketing that approves case studies.", "Send the case study to Marketing, who have the final say."]
  misses: ["Marketing doesn't approve case studies; Legal does.", "Marketing found a typo in the case study.", "Event budgets need Marketing's sign-off."]
- record: "Tickets are assigned round-robin."
  matches: ["Cases are dealt out to each agent in turn.", "Nobody picks their tickets; they rotate evenly through the team.", "Ticket routing is round-robin."]
  misses: ["Agents choose whichever tickets they like.", "Leads are assigned round-robin.", "We could try round-robin for tickets."]
