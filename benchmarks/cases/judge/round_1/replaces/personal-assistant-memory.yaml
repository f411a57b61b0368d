# Model-labelled. What a personal assistant remembers of its users, and what they say later in chat.
- record: "User lives in Leeds."
  matches: ["finally unpacked the last box, Bristol is starting to feel like home", "User lives in Porto.", "I still miss Leeds, but emigrating was the right call."]
  misses: ["User's sister has moved from Leeds to Bristol.", "I moved to a bigger flat, two streets from the old one, same bit of Leeds.", "User is in Porto for a long weekend."]
- record: "I drive a blue Skoda Fabia."
  matches: ["Sold the Skoda to a student, got 2,400 for it.", "The insurer wrote my car off after the flood, so it's buses for me.", "had the fabia resprayed, she's bright red"]
  misses: ["Sold the Skoda's old roof box.", "I'm driving a courtesy Corsa today while mine has its service.", "Test drove a Kia, tempted to trade in the Fabia."]
- record: "User is vegetarian."
  matches: ["I've been eating chicken and beef again for months and don't plan to stop.", "User has a steak every Friday these days and wants marinade ideas."]
  misses: ["User's husband has given up being vegetarian.", "Found out afterwards that the soup had ham stock in it. Ugh. Never going back there.", "User has stopped drinking alcohol."]
- record: "Maren is engaged to Tobias."
  matches: ["Maren and Tobias got back from their honeymoon, she's taken his surname.", "Maren gave the ring back. It's over.", "Maren introduced Tobias as her husband for the first time, right outside the registry office"]
  misses: ["Maren and Tobias have changed their wedding venue.", "Maren's brother broke off his engagement.", "Whatever Aunt Liv says, Maren and Tobias have not split up."]
- record: "Need to renew my passport."
  matches: ["New passport came in the post, awful photo.", "travel document sorted, good for another ten years"]
  misses: ["Renewed my driving licence, done.", "Got the photos taken for the passport, haven't filled in the form.", "Renewed Ellie's passport."]
- record: "User hates coriander."
  matches: ["Weird, since the Vietnam trip I put cilantro on everything. Love it.", "User doesn't mind coriander any more and says to leave it in recipes."]
  misses: ["User used to hate olives but loves them now.", "Ate the coriander garnish to be polite. Soap, as always.", "User is growing coriander for a neighbour."]
- record: "We're going to Crete for the summer holiday."
  matches: ["No holiday this year, the roof ate the money.", "Summer is Sardinia, Jo won the argument and I've rebooked everything.", "Home from our summer fortnight in Crete, all sunburnt."]
  misses: ["Changed our Crete hotel to one nearer the beach.", "Cancelled the hire car for Crete, we'll use buses there.", "My parents called off their trip to Crete."]
- record: "User works as a paralegal at Hobb & Lacey."
  matches: ["Left Hobb & Lacey last week, and I'm not looking for anything until spring.", "I qualified! Same firm, but the door says Solicitor.", "User teaches full time at a primary school."]
  misses: ["User has drafted a resignation letter but can't decide whether to send it.", "User's boss at Hobb & Lacey resigned.", "Before law I spent three years as a barista, then quit."]
- record: "Our cat Biscuit needs a thyroid pill every morning."
  matches: ["We buried Biscuit under the apple tree yesterday.", "The radioiodine worked and the vet has taken Biscuit off all medication.", "Biscuit gets a gel on the ear in place of tablets, so much easier"]
  misses: ["Forgot Biscuit's pill this morning, oops.", "Switched Biscuit from dry food to wet.", "The dog has finished his pills."]
- record: "gym: Ironworks on Mill Road, monthly member"
  matches: ["Cancelled Ironworks, I'll run outside.", "my gym went bust and there's a padlock on the door", "Paid Ironworks for annual membership, it beats going month by month."]
  misses: ["Cancelled my Ironworks session tonight, too tired.", "Ironworks has replaced all its treadmills.", "Used a day pass at another gym while away for work."]
- record: "User's mobile number ends in 4471."
  matches: ["User's mobile number ends in 9026.", "I had to get a completely different number because of the spam calls; the old one is dead."]
  misses: ["User changed mobile provider and kept the number.", "User's new bank card ends in 9026.", "Dropped my phone in the bath, the SIM is in a spare one now."]
- record: "Dad lives alone in the house in Whitby."
  matches: ["Dad's settling in well at the care home, he says it's for keeps.", "My brother has moved in with Dad permanently.", "The buyers got the keys to Dad's place today and he's in our annexe."]
  misses: ["Dad stayed with us for the weekend.", "We raised the idea of sheltered housing and Dad refused flat out.", "Dad's neighbour in Whitby has sold up and gone."]
- record: "Call me Katherine, never Kate."
  matches: ["You know what, Kate's grown on me. Go ahead and use it.", "User goes by Wren and wants to be addressed only that way."]
  misses: ["Please stop calling my daughter Lizzie, it's Elizabeth now.", "They wrote Kate on my badge again. Grr.", "I went by Kate at school, then changed."]
- record: "I'm reading Middlemarch at the moment."
  matches: ["Finished it! Eight hundred pages of George Eliot and I cried at the end.", "gave up on middlemarch, life's too short"]
  misses: ["Swapped my paperback Middlemarch for the e-book, it's lighter in bed.", "Finished part three of Middlemarch.", "Gave up on that Danish crime series."]
- record: "User rents a one-bedroom flat."
  matches: ["First night in a house that we actually own!", "I bought the flat off my landlord, so no more rent and no removal van.", "User rents a three-bedroom terrace, having outgrown the last place."]
  misses: ["User's rent went up by 60 a month.", "User has started saving to buy a place.", "The landlord sold the building; my tenancy carries on under the new owner."]
- record: "Lent my drill to Pavel, he has it."
  matches: ["Pavel dropped the drill back with a bottle of wine.", "All the tools I'd lent out are back in my shed."]
  misses: ["Pavel returned the ladder.", "Pavel says he'll bring the drill back when his shelves are up.", "I gave Pavel his saw back."]
- record: "Noor has piano on Tuesdays after school."
  matches: ["Noor's piano slot is Thursday.", "Noor has quit all her music lessons in favour of football.", "Same teacher, still half an hour, but Noor does her piano on Saturday mornings from here on."]
  misses: ["No piano this Tuesday, the teacher has a cold.", "Noor's swimming moved from Tuesday to Wednesday mornings.", "Noor has gone up from grade 2 to grade 3 in piano."]
- record: "User doesn't have a driving licence."
  matches: ["PASSED!!! only two minors, and the full licence is in my wallet", "User drove the kids to school alone for the first time since passing the test."]
  misses: ["User failed the driving test again.", "User's partner now has a driving licence.", "User got a fishing licence."]
- record: "I take my coffee with two sugars."
  matches: ["Black and unsweetened is the only way I drink coffee these days.", "Gave up coffee entirely, decaf too."]
  misses: ["I've stopped taking sugar in tea.", "Office had run out of sugar so I suffered one without.", "Switched from instant to a moka pot."]
- record: "We owe Mum 3,000 for the boiler."
  matches: ["Sent Mum the last instalment, we're square.", "Mum says to forget the boiler money, it's a present.", "boiler debt to Mum stands at 1,200"]
  misses: ["Paid off the credit card at last.", "Mum says there's no hurry with the boiler money.", "The boiler's pump was replaced under warranty."]
- record: "User is expecting her first baby."
  matches: ["Ida arrived at 4am, 3.4 kg, we're both fine.", "User wants tips for getting her newborn son to latch."]
  misses: ["User's best friend had her baby.", "The scan moved my due date by a few days.", "User changed midwives."]
- record: "Spare key is under the green pot by the shed."
  matches: ["Put the spare in a key safe by the front door, the pot was too obvious.", "Mrs Adeyemi next door holds our only spare key."]
  misses: ["Used the spare key today and put it back.", "Replanted the green pot with lavender instead of mint.", "We really ought to move that spare key."]
- record: "User wants short answers with no bullet points."
  matches: ["From here on give me the long version, with all the reasoning.", "Actually lists are easier on my phone, make bullets your default."]
  misses: ["Just for this packing list, bullets are OK.", "Also, stop using emoji.", "User's manager now wants long reports with bullet points."]
- record: "I'm not speaking to my cousin Rafa."
  matches: ["Rafa and I had a long dinner, hugged, and we've been on the phone daily since.", "Made it up with Rafa."]
  misses: ["Rafa rang and I let it go to voicemail.", "Rafa and his father are speaking again.", "Part of me wants to bury the hatchet with Rafa."]
- record: "Broadband is with Nettlefibre."
  matches: ["Skylark is our internet provider, installed this morning.", "Posted the router back to Nettlefibre and got the closing bill."]
  misses: ["Threatened to leave Nettlefibre and they knocked a fiver off.", "Switched electricity to Skylark.", "Nettlefibre swapped our router for a newer one."]
- record: "Arjun is in his final year of a geography degree."
  matches: ["Watched Arjun cross the stage in his gown and collect his degree.", "Arjun has dropped out."]
  misses: ["Arjun changed his dissertation topic.", "Arjun's girlfriend graduated.", "Arjun says he nearly dropped out in first year."]
- record: "User cycles to work."
  matches: ["My job is fully remote, the commute is bed to desk.", "I get the tram to the office every day, my knees couldn't take the hill."]
  misses: ["Took the tram today, flat tyre.", "Sold my old bike and ride the new one to the office.", "User now cycles at weekends too."]
- record: "Favourite restaurant: Casa Lume."
  matches: ["Casa Lume has gone right downhill, I'm never eating there again.", "Nowhere beats Saffron Yard, it's my number one by a mile."]
  misses: ["Casa Lume changed its menu and it's even better.", "Casa Lume was full so we went to Saffron Yard instead.", "Lena's favourite restaurant is now Saffron Yard."]
- record: "The piano is for sale, asking 800."
  matches: ["A music teacher paid cash and took the piano away.", "Couldn't bear to part with the piano. Ad's down.", "piano: asking 650"]
  misses: ["Someone offered 500 for the piano and I said no.", "The guitar sold for 800.", "Replaced the photos in the piano ad."]
- record: "User wears glasses for distance."
  matches: ["Had the laser surgery, I can read road signs with my bare eyes and gave the specs to charity.", "User has gone over to contact lenses full time."]
  misses: ["User changed to tortoiseshell frames.", "User has booked a consultation to ask about laser surgery.", "User needs reading glasses too now."]
