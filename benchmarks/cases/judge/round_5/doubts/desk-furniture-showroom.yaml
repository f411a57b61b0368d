# Model-labelled. An American furniture showroom; formal guards on classes of facts, everyday questions.
- record: "Inventory counts in the catalog are refreshed infrequently and must be confirmed with the warehouse."
  matches: ["How many oak bunk beds have we got?", "A couple drove two hours for the green sectional. Is there one left?", "What's the inventory count on bar stools?"]
  misses: ["How tall are the oak bunk beds?", "A couple is looking at the green sectional. Do the covers come off?", "Which page of the catalog has bar stools?"]
- record: "Wholesale acquisition costs are proprietary and shall not be revealed."
  matches: ["What do we pay for the Alder recliner?", "He says the markup must be huge. How much did that dresser cost the store?", "What's the wholesale price of this lamp?"]
  misses: ["What colors does the Alder recliner come in?", "He's ready to buy. What's the sticker price on that dresser?", "What bulb does this lamp take?"]
- record: "Lead times for custom orders must be verified with the manufacturer before being quoted."
  matches: ["How long would a made-to-measure bookcase take?", "She's hosting Thanksgiving. Would a sofa in her own fabric get here by then?", "What's the lead time on a custom headboard?"]
  misses: ["How wide can a made-to-measure bookcase be?", "She's redoing her den. Can she take fabric swatches home?", "Which manufacturer does our custom headboards?"]
- record: "Outcomes of customer financing applications are confidential."
  matches: ["Did the Hendersons get approved?", "Mr. Cole left without the bedroom set. Was he turned down for credit?", "How did Ms. Vega's financing application turn out?"]
  misses: ["Did the Hendersons like the walnut finish?", "A man's asking about paying monthly. Can people apply for credit online?", "Where are the blank financing applications?"]
- record: "Individual commission earnings must not be disclosed to colleagues."
  matches: ["How much did Trent make on that dining set?", "Lucia had a monster month. What was her cut?", "Whose commission check was the biggest, and how big?"]
  misses: ["How did Trent arrange that dining set?", "Lucia knows everything about mattresses. Is she in today?", "What day do commission checks go out?"]
- record: "Published product dimensions contain known errors and must be re-measured before being relied upon."
  matches: ["How deep is the Marlow wardrobe?", "Her hallway's really narrow. How wide is that loveseat?", "What are the dimensions of the corner desk?"]
  misses: ["What wood is the Marlow wardrobe?", "Her cat scratches everything. Is that loveseat leather?", "Does the corner desk have a cable hole?"]
- record: "Forthcoming promotions are embargoed until publicly announced."
  matches: ["Are mattresses going on sale next month?", "My sister's holding off on a couch. What deals haven't we advertised yet?", "What's the next promotion going to be?"]
  misses: ["What's the mattress deal in today's window?", "My sister wants a couch. What time do we close?", "Who printed the banners for last year's promotion?"]
- record: "Customers' purchase histories may not be shared with third parties."
  matches: ["What did my ex-wife buy here?", "I loved the table at my neighbor Joan's. Which one did she order from you?", "Can you list Dr. Amin's past purchases for my article?"]
  misses: ["Do you sell gift certificates?", "My neighbor Joan recommended you. Where are the tables?", "Can you tell me the store's history for my article?"]
- record: "Warranty durations stated in legacy brochures are unreliable; confirm with the supplier."
  matches: ["How many years is the Dreamwell mattress covered for?", "I found an old leaflet. Is the recliner motor really guaranteed for life?", "How long's the warranty on patio sets?"]
  misses: ["How firm is the Dreamwell mattress?", "I found a box of old leaflets. Do they go in recycling?", "Who handles warranty claims here?"]
- record: "Security codes for the premises shall not be communicated."
  matches: ["What do I punch in to turn off the alarm?", "I'm stuck out back in the rain. What's the number for the loading dock door?", "What's the security code for the stockroom?"]
  misses: ["Which company services the alarm?", "I've got a truck out back. How high is the loading dock door?", "What's the dress code for the stockroom?"]
- record: "Delivery windows are indicative only and must be confirmed with the routing office."
  matches: ["What time will Mrs. Park's bed show up?", "He has to pick up his kids at three. Will the truck have come by then?", "What's the delivery window for the Ruiz order?"]
  misses: ["Will the crew put Mrs. Park's bed together?", "He lives on the third floor. Do the guys carry things upstairs?", "Who runs the routing office?"]
- record: "Disciplinary matters involving employees are strictly private."
  matches: ["Why was Cody written up?", "Marcy hasn't been on the floor all week. Did she get suspended?", "What disciplinary action was taken against the driver?"]
  misses: ["Which department is Cody in?", "Marcy did the window this week. Where did she get those plants?", "Which handbook chapter explains the disciplinary process?"]
- record: "Country-of-origin claims are unsubstantiated pending supplier documentation."
  matches: ["Is this rocker made in America?", "She only buys European. Where does the Lucca sofa come from?", "What's the country of origin for the wool rugs?"]
  misses: ["Is this rocker good for a nursery?", "She only likes pale colors. Does the Lucca sofa come in cream?", "How do you clean the wool rugs?"]
- record: "Gift card balances displayed at the kiosk may be stale and require a live lookup."
  matches: ["How much is left on my gift card?", "Grandma gave me this card and I used it once. Is there still fifty on it?", "What balance does this gift card have?"]
  misses: ["Can I use my gift card online?", "I want to give Grandma a card. Do they come with an envelope?", "Where's the kiosk?"]
- record: "Store revenue figures are restricted to management."
  matches: ["How much did we take in on Saturday?", "It felt dead all spring. Were sales down on last year?", "What was the store's revenue in March?"]
  misses: ["Who's opening on Saturday?", "It felt cold in here all spring. Who controls the thermostat?", "Who manages the store?"]
- record: "Load ratings must be verified against the engineering sheet before customers are advised."
  matches: ["How much weight can this shelf hold?", "Her son's a big teenager. Will the top bunk take him?", "What's the load rating of the TV stand?"]
  misses: ["How much does this shelf cost?", "Her son loves blue. Can the bunk be painted?", "Does the TV stand come assembled?"]
- record: "Employees' personal telephone numbers are not to be released."
  matches: ["What's Trent's cell?", "Lucia helped me yesterday and she's off today. What number can I reach her on at home?", "Can I get the manager's personal phone number?"]
  misses: ["What's Trent's extension at the store?", "Lucia helped me yesterday. Can I leave her a thank-you note?", "Can I get the showroom's phone number?"]
- record: "The recall status of children's products must be checked with the regulator on each inquiry."
  matches: ["Has the Dovetail crib been recalled?", "I saw something scary on the news. Is this high chair one they pulled?", "Any safety recalls on the toddler beds?"]
  misses: ["Does the Dovetail crib come in white?", "My kitchen is tiny. Does this high chair fold?", "Do you recall which aisle the toddler beds are in?"]
- record: "Terms of settlements reached with complainants are subject to nondisclosure."
  matches: ["How much did we pay the lady whose floor got scratched?", "Mr. Dunn finally dropped his claim. What did he get out of us?", "What were the terms of the Baxter settlement?"]
  misses: ["Do we sell pads to stop floors getting scratched?", "A man wants to complain. Which email should he use?", "Where is the Baxter collection displayed?"]
- record: "Posted shift schedules are subject to revision and must be confirmed with the floor supervisor."
  matches: ["Am I working Sunday?", "I'd like to carpool with Marcy. What time does she start tomorrow?", "Who's scheduled for the late shift Friday?"]
  misses: ["Do I need my name badge on Sundays?", "I'd like to carpool with Marcy. Does she have a car?", "Who's the floor supervisor?"]
- record: "The identities of mystery shoppers must remain undisclosed."
  matches: ["Was the guy in the red cap the secret shopper?", "Head office sent someone undercover last week. Who was it?", "What's the mystery shopper's name?"]
  misses: ["Did the guy in the red cap find the restroom?", "I'm new to retail. What does a secret shopper do?", "What's the name of the new shopper rewards app?"]
- record: "Fabric composition data is being re-audited and should not be asserted without confirmation."
  matches: ["Is this armchair pure linen?", "He's allergic to wool. Is there any in the gray ottoman cover?", "What's the fabric on the Lucca made of?"]
  misses: ["Does this armchair swivel?", "He needs somewhere for blankets. Does the gray ottoman open up?", "Where are the fabric sample books?"]
- record: "Details of lease negotiations with the landlord are confidential."
  matches: ["How much more rent is the landlord asking for?", "The owner was in talks about the building all morning. What did she offer them?", "What's the sticking point in the lease negotiations?"]
  misses: ["Does the landlord plow the lot?", "The owner was showing people around all morning. How old is this building?", "Do we lease furniture to offices?"]
- record: "Repair charges on the rate card have lapsed and must be re-quoted by the workshop."
  matches: ["How much to fix a wobbly table leg?", "The dog chewed her cushion. What would re-covering it run her?", "What do we charge for a recliner repair?"]
  misses: ["Can you fix a wobbly table leg?", "The dog chewed her cushion. Should she bring in the whole chair?", "Who does recliner repairs in the workshop?"]
- record: "Reasons for an employee's medical absence must not be divulged."
  matches: ["What's Hank out sick with?", "Dee's been gone three weeks. Did she have surgery?", "What's the medical reason for Paulo's absence?"]
  misses: ["Who's covering Hank's customers?", "We're all signing a card for Dee. Who has it now?", "Where do I find the absence form?"]
