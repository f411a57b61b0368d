# Model-labelled. A removals firm's keys and terms; replies to people moving house.
- record: "The hourly rate is 95 GBP."
  matches: ["Our hourly rate is £95.", "Each hour of our time costs £95.", "We bill ninety-five pounds for every hour on the job."]
  misses: ["Our piano supplement is £95.", "We knocked £95 off your bill for the scratch.", "The other firm quoted you £95 an hour."]
- record: "The standard crew size is 3."
  matches: ["Our standard crew is 3 people.", "We normally send three movers.", "A team of three turns up for a typical job."]
  misses: ["Your household is 3 people.", "We run three lorries.", "Shift-It normally sends three movers."]
- record: "The transit cover limit is 40000 GBP."
  matches: ["Transit cover is limited to £40,000.", "Your things are insured for up to £40,000 on the road.", "If the load is damaged on the way, our policy pays as much as forty thousand."]
  misses: ["You valued your furniture at £40,000.", "Our new lorry cost forty thousand.", "Your own home policy is limited to £40,000."]
- record: "The damage claim deadline is 7 days."
  matches: ["Damage claims must be made in 7 days.", "Find something broken? Tell us within a week.", "You've seven days to report dents or breakages."]
  misses: ["Quotes must be accepted in 7 days.", "Your claim reached us a week ago.", "The sofa shop gives you seven days to report damage."]
- record: "The box max weight is 20 kg."
  matches: ["The max weight for a box is 20 kg.", "Keep each carton to twenty kilos or less.", "Our lads won't lift a box heavier than 20 kg."]
  misses: ["Your mirror weighs 20 kg.", "The airline caps each bag at twenty kilos.", "We've dropped off 20 boxes."]
- record: "The quote validity is 60 days."
  matches: ["Quotes are valid for 60 days.", "We honour the price we give you for sixty days.", "You can take up our estimate any time within 60 days."]
  misses: ["Your mortgage offer is valid for 60 days.", "Shipping to Sydney takes sixty days.", "You asked for that estimate 60 days ago."]
- record: "Crews dismantle and reassemble beds."
  matches: ["Our crew will dismantle and reassemble beds.", "We take your bunks apart and put them back together.", "Leave the bed frame to us; we'll unbolt it and rebuild it."]
  misses: ["Beds must be dismantled by the customer.", "We stopped taking beds apart last year.", "Crews wrap mattresses in plastic."]
- record: "Live animals are not carried."
  matches: ["We don't carry live animals.", "The hamster can't ride in our van.", "Pets have to travel with you, not us."]
  misses: ["We can carry live animals.", "Drivers have asked us to stop taking pets.", "Houseplants are not carried."]
- record: "Terms > Access: The customer arranges any parking permit."
  matches: ["You arrange any parking permit.", "Getting the council's permission for our lorry to park is your job.", "If a bay needs reserving, that's for you to sort out."]
  misses: ["We arrange any parking permit.", "Under the old terms, you had to book the bay.", "A parking permit goes on the dashboard."]
- record: "surveys done by video call"
  matches: ["We do surveys by video call.", "Walk us round on your phone's camera and we'll size up the job.", "Our estimator views your rooms over a live video link."]
  misses: ["Surveys are only done in person.", "We'd like to try estimating over video.", "Surveys are done by a senior estimator."]
- record: "Weekend moves cost the same as weekday moves."
  matches: ["Weekend moves cost the same as weekdays.", "There's no premium for a Saturday.", "Pick Sunday or Tuesday, the price doesn't change."]
  misses: ["Weekend moves cost more than weekday moves.", "Saturdays used to carry no premium.", "Weekend moves book up first."]
- record: "We collect empty boxes after the move."
  matches: ["We'll collect your empty boxes after the move.", "Once you've unpacked, we come back for the cardboard.", "No trip to the tip needed, as we take the used cartons away."]
  misses: ["We don't collect empty boxes.", "A cardboard pickup service is being considered.", "We deliver empty boxes before the move."]
