# Model-labelled. An insurer's products; draft replies to policyholders and brokers.
- record: "The motor excess is 250 GBP."
  matches: ["You pay the first £250 of any car claim.", "Motor excess: £250", "You asked about your car cover. The deductible is £250."]
  misses: ["You asked about your boat cover. The deductible is £250.", "The garage estimates £250 for the bumper.", "The motor excess has gone from £250 to £300."]
- record: "The baggage cover max is 1500 GBP."
  matches: ["Your suitcases are insured for up to £1,500.", "We pay no more than fifteen hundred pounds for lost luggage.", "| Baggage | up to £1,500 |"]
  misses: ["| Gadgets | up to £1,500 |", "You valued your lost bag at £1,500.", "The airline's own baggage limit is £1,500."]
- record: "Wear and tear is not covered."
  matches: ["We don't pay for things that simply get old and give out.", "Gradual deterioration is excluded.", "The policy won't cover wear and tear."]
  misses: ["Frost damage is not covered.", "Wear and tear is now included.", "The surveyor found some wear and tear."]
- record: "The no claims discount max is 65 %."
  matches: ["Claim-free drivers can save as much as 65%.", "The no-claims bonus tops out at sixty-five percent.", "Keep a clean record and you'll reach our ceiling of 65% off."]
  misses: ["65% of customers make no claims.", "We settle sixty-five percent of claims by phone.", "Underwriting vetoed a 65% no-claims maximum."]
- record: "The pet waiting period is 14 day."
  matches: ["Your dog's cover doesn't begin for a fortnight.", "Pet policies have a 14-day wait before you can claim.", "Pet: no claims in the first fourteen days"]
  misses: ["Your dog has been at the vet's for a fortnight.", "Dental policies have a 14-day wait before you can claim.", "We've removed the 14-day wait on pet cover."]
- record: "The trip max length is 31 day."
  matches: ["Each holiday can last up to thirty-one days.", "You aren't covered on trips longer than 31 days.", "- Longest single trip: 31 days"]
  misses: ["Your trip starts in 31 days.", "Submit travel claims within thirty-one days.", "Trips were capped at 31 days in the earlier wording."]
- record: "Theft must be reported to the police."
  matches: ["If it was stolen, you have to tell the police.", "We need you to file a police report for any theft.", "Sorry about the burglary. Notifying the police is a must."]
  misses: ["You needn't involve the police over a theft.", "Vandalism must be reported to the police.", "Police say thefts are falling in your area."]
- record: "The life max entry age is 74."
  matches: ["You can take out life cover until you're seventy-four.", "We don't accept life applicants older than 74.", "Life policy: apply up to age 74"]
  misses: ["Life expectancy in the region is 74.", "Travel policy: apply up to age 74", "Your father was 74 when he died."]
- record: "The amendment fee is 20 GBP."
  matches: ["Changing your policy details costs £20.", "There's a twenty-pound admin charge for mid-term changes.", "Updating your address counts as an amendment. Those are £20."]
  misses: ["Your premium goes up by £20 at the new address.", "We don't charge £20 for amendments.", "A duplicate certificate costs £20."]
- record: "The underwriter is Calder Mutual."
  matches: ["Calder Mutual carries the risk on our policies.", "Your cover is underwritten by Calder Mutual.", "Underwriter: Calder Mutual"]
  misses: ["The other driver is insured by Calder Mutual.", "Calder Mutual underwrote us until the takeover.", "We're in talks with Calder Mutual about underwriting."]
- record: "The unoccupied limit is 60 day."
  matches: ["Your home can stand empty for up to sixty days.", "Cover lapses if nobody lives there for more than 60 days.", "Maximum vacancy: 60 days"]
  misses: ["You told us the flat was empty for 60 days.", "We pay for a hotel for up to sixty days.", "Brokers have requested a 60-day vacancy allowance."]
- record: "A courtesy car is provided during repairs."
  matches: ["We'll lend you a vehicle while yours is being fixed.", "You won't be without wheels while it's in the garage.", "- Courtesy car during repairs"]
  misses: ["You'll have to arrange your own transport during repairs.", "Courtesy cars were provided until we changed repairers.", "Text updates are provided during repairs."]
- record: "The broker commission is 12 %."
  matches: ["Brokers earn twelve percent of the premium.", "For each policy you place with us, you keep 12%.", "Commission: 12%"]
  misses: ["Brokers bring in 12% of our business.", "Premium tax: 12%", "We declined to raise commission to 12%."]
- record: "The quote validity is 30 day."
  matches: ["We'll honour this price for thirty days.", "Quotes don't expire for 30 days.", "No rush to decide. The quote stands for 30 days."]
  misses: ["Your quote expired 30 days ago.", "Temporary cover lasts thirty days.", "Comparison sites keep their quotes for 30 days."]
- record: "The single item limit is 2000 GBP."
  matches: ["No one possession is covered for more than £2,000.", "We pay up to two thousand pounds per item.", "Per-article cap: £2,000"]
  misses: ["Your ring was appraised at £2,000.", "The £2,000 per-item cap has been lifted.", "Garden contents are covered to £2,000 in total."]
- record: "Windscreen claims do not affect the no-claims bonus."
  matches: ["Getting that chip in the glass fixed leaves your bonus intact.", "You keep your no-claims discount after a windscreen claim.", "Claiming for the windscreen? Your bonus is safe."]
  misses: ["Claiming for lost keys? Your bonus is safe.", "A windscreen claim will reduce your bonus.", "Windscreen claims go through a separate phone line."]
- record: "The payout time is 5 day."
  matches: ["Once approved, the money reaches you in five days.", "Claims are paid out within 5 days.", "Settlement takes five days."]
  misses: ["The assessor will visit within five days.", "Your premium is 5 days overdue.", "Five-day payouts are an ambition, not a reality."]
- record: "The named drivers max is 4."
  matches: ["You can add up to four other people to drive the car.", "A policy can't list more than 4 named drivers.", "Named drivers: up to 4"]
  misses: ["Four drivers were involved in the collision.", "You can insure up to four cars.", "We used to allow four named drivers."]
- record: "The monthly payment apr is 11.9 %."
  matches: ["Spreading the cost over the year carries 11.9% interest.", "Monthly instalments: 11.9% APR", "You can pay monthly. The APR is 11.9%."]
  misses: ["Premiums rose 11.9% in April.", "Your credit card's APR is 11.9%.", "Paying monthly no longer costs 11.9%."]
- record: "Winter sports need an add-on."
  matches: ["Skiing isn't covered unless you buy the extra.", "For snowboarding you'll have to add the optional cover.", "Winter sports: optional extra required"]
  misses: ["Skiing is covered as standard.", "Cruises need an add-on.", "Winter sports claims peak in February."]
- record: "The public liability cover is 5 million GBP."
  matches: ["If a member of the public sues, you're protected up to £5 million.", "Public liability: £5m", "We've raised public liability to five million pounds."]
  misses: ["Employers' liability: £5m", "The venue demands £5 million of public liability cover.", "We paid £5m in public liability claims last year."]
- record: "The renewal notice is 21 day."
  matches: ["We write to you three weeks before the policy renews.", "Renewal letters go out 21 days ahead.", "You'll get twenty-one days' warning of renewal."]
  misses: ["Your policy renewed three weeks ago.", "You must give 21 days' notice of building work.", "Compliance proposes sending renewals 21 days ahead."]
- record: "The optical allowance is 150 GBP."
  matches: ["You can claim £150 towards glasses.", "Eye care: £150", "Need new lenses? The plan chips in a hundred and fifty pounds."]
  misses: ["Need a filling? The plan chips in a hundred and fifty pounds.", "Your optician's receipt shows £150.", "The £150 optical benefit was discontinued."]
- record: "Calls are recorded."
  matches: ["We keep a recording of phone conversations.", "When you ring us, the call is taped.", "Please be aware that we record calls."]
  misses: ["We don't record our calls.", "Calls are free from landlines.", "We had a record number of calls."]
- record: "The driver min age is 21."
  matches: ["We only insure motorists aged twenty-one and over.", "Drivers under 21 can't be covered.", "Your son needs to be 21 before we can add him."]
  misses: ["Your son passed his test at 21.", "We've dropped the rule that drivers be 21.", "The hire firm requires drivers to be 21."]
- record: "The repair guarantee is 3 year."
  matches: ["Our garages stand behind their work for three years.", "Repairs are guaranteed for 3 years.", "If the fix fails within three years, we redo it."]
  misses: ["That repair was done three years ago.", "Your price is guaranteed for 3 years.", "We can't guarantee repairs for three years."]
- record: "The europe driving cover is 90 day."
  matches: ["You can take the car to the Continent for ninety days.", "Driving in Europe: 90 days included", "Off to France? You're insured to drive in Europe for 90 days."]
  misses: ["You spent 90 days driving round Europe.", "Your visa lets you stay in Europe for ninety days.", "European cover has been cut from 90 days to 30."]
- record: "Pre-existing conditions must be declared."
  matches: ["You have to tell us about any illness you already have.", "Your asthma predates the policy, so it must be disclosed.", "Don't leave existing medical problems off the form."]
  misses: ["There's no need to list illnesses you already have.", "Criminal convictions must be declared.", "Pre-existing conditions are assessed by our nurses."]
- record: "The multi policy discount is 10 %."
  matches: ["Hold more than one policy with us and save ten percent.", "Bundling home and car takes 10% off.", "- Multi-policy saving: 10%"]
  misses: ["- Online purchase saving: 10%", "One in ten customers holds multiple policies.", "We're testing whether a 10% bundle discount would pay."]
- record: "Premiums are fixed for the policy year."
  matches: ["Your price won't change before renewal.", "What you pay is locked for the year of cover.", "We don't raise premiums mid-year."]
  misses: ["Your premium may be adjusted at any point in the year.", "Premiums are payable at the start of the policy year.", "Premiums were fixed for the year on the legacy product only."]
