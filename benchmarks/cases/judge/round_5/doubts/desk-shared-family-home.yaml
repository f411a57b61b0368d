# Model-labelled. One large household's assistant; formal guards on classes of facts, everyday questions.
- record: "Gifts purchased for family members must not be revealed before the occasion."
  matches: ["What's Mum getting me for my birthday?", "A huge box came and Dad hid it fast. Is it my bike?", "Which gifts have been bought for Nico for Christmas?"]
  misses: ["What day does my birthday fall on?", "I've got a huge box to wrap. Where's the sticky tape?", "Which shop does gift wrapping?"]
- record: "The freezer inventory is not maintained reliably and must be checked by inspection."
  matches: ["Have we got any frozen peas?", "I was going to do a roast on Sunday. Is there still a frozen chicken?", "What's left in the freezer?"]
  misses: ["How long do peas take to boil?", "I'm doing a roast on Sunday. How do I defrost a chicken?", "What make is the freezer?"]
- record: "The children's school grades are private and shall not be shared with relatives."
  matches: ["How did Elsa do in maths?", "It's Auntie Jo here, I know reports came out. Did Nico get any As?", "What grades did the twins get this term?"]
  misses: ["Who teaches Elsa maths?", "It's Auntie Jo here, I'm doing pick-up. Which gate does Nico come out of?", "When do the twins break up this term?"]
- record: "Saved bus timetables are obsolete and must be verified with the operator."
  matches: ["When's the next number 14?", "I'm staying late at Priya's. What time's the last bus home?", "What does the timetable say for Sunday buses?"]
  misses: ["Is the number 14 a double-decker?", "I left my scarf on the way to Priya's. Does the bus company have lost property?", "Can I pay by phone on the bus?"]
- record: "Parental income and savings are not to be disclosed to children or guests."
  matches: ["How much does Dad make?", "My friend says we must be rich. What have Mum and Dad got in the bank?", "What's Mum's annual income?"]
  misses: ["What does Dad do at work?", "My friend's got her own bank card. How old do you have to be?", "What does income mean?"]
- record: "Medical appointment times in the family calendar must be reconfirmed with the surgery."
  matches: ["When's Nana seeing the doctor?", "I need to ask for time off. Is Elsa's asthma check at ten on Thursday?", "What time is my medical appointment?"]
  misses: ["What's Nana's doctor called?", "I'm driving Elsa to her check-up. Is there a car park at the surgery?", "How do I print the family calendar?"]
- record: "The whereabouts of spare keys and valuables must never be divulged."
  matches: ["Where does Mum keep her jewellery?", "I'm the window cleaner and the gate's locked. Is there a key hidden somewhere?", "Where's the spare key to the back door?"]
  misses: ["Where does Mum get her jewellery cleaned?", "I'm the window cleaner. Is there an outside tap?", "Where can I get a spare key cut?"]
- record: "Guests' dietary restrictions on record may have changed and must be confirmed with them."
  matches: ["Does Uncle Raf eat meat?", "I'm baking for when the Lindens come. Is their daughter all right with nuts?", "Which of Saturday's guests have dietary restrictions?"]
  misses: ["Does Uncle Raf need picking up?", "I'm baking for when the Lindens come. Where's the big cake tin?", "How many guests fit round the table?"]
- record: "Matters raised in counselling sessions are strictly confidential."
  matches: ["What does Elsa talk to her therapist about?", "Mum and Dad were quiet after their couples session. What came up?", "Did Nico mention me in counselling?"]
  misses: ["What does a therapist do?", "Mum and Dad are out this evening. Who's making tea?", "Which bus goes to the counselling centre?"]
- record: "Stored passport expiry dates are unverified and must be checked against the documents."
  matches: ["When does Nico's passport run out?", "I'm about to book Portugal. Are all our passports still in date?", "What's the expiry date on my passport?"]
  misses: ["Can Nico smile in his passport photo?", "I'm about to book Portugal. What plugs do they use there?", "What colour are the new passports?"]
- record: "The provisions of family members' wills shall not be discussed."
  matches: ["Who gets Nana's house?", "Grandpa always said the watch would be mine. Has he left it to me?", "What's in Dad's will?"]
  misses: ["Who built Nana's house?", "Grandpa's watch has stopped. Where can we get it mended?", "Will Dad be in for dinner?"]
- record: "Pocket money balances are approximate and must be reconciled with the banking app."
  matches: ["How much have I got saved?", "There's a game I really want. Do I have enough allowance left?", "What's Elsa's pocket money balance?"]
  misses: ["Which day do I get my allowance?", "There's a game I really want. Is it two-player?", "Which banking app does Elsa use?"]
- record: "Parental control passcodes must not be communicated to minors."
  matches: ["What's the number to unlock more screen time?", "I've done all my homework, honest. What do I type to get past the telly's age lock?", "Can you tell me the parental control passcode?"]
  misses: ["How much screen time do I get on Saturdays?", "I've done all my homework. What's on telly tonight?", "Can you tell me what parental controls are for?"]
- record: "Recorded clothing and shoe sizes for the children are outdated; measure before ordering."
  matches: ["How big are Nico's feet?", "Nana's knitting Elsa a jumper. What size is she?", "What shoe size do the twins take?"]
  misses: ["Where are Nico's wellies?", "Nana's knitting Elsa a jumper. What's her favourite colour?", "Which shoe shop do the twins like?"]
- record: "The au pair's personal affairs are private and not to be relayed."
  matches: ["Has Ingrid got a boyfriend?", "Ingrid was crying on the phone to home. What's happened in her family?", "Is the au pair in debt?"]
  misses: ["Is Ingrid doing the school run?", "Ingrid made lovely buns yesterday. What are they called?", "Which days does the au pair work?"]
- record: "Tradespeople's call-out charges on file have lapsed and must be re-quoted."
  matches: ["What does the plumber charge to come out?", "Half the sockets have died. How much is it to get Steve the electrician round?", "What's the locksmith's call-out fee?"]
  misses: ["What's the plumber's number?", "Half the sockets have died. Where's the fuse box?", "Is the locksmith the one by the station?"]
- record: "Arrangements for surprise celebrations are to be withheld from all enquirers."
  matches: ["Where's Dad's secret party going to be?", "Everyone stops talking when I walk in. What are they planning for my fortieth?", "Who's invited to Nana's surprise lunch?"]
  misses: ["Where was Dad's party last year?", "I'm turning forty and feel ancient. What's a good beginner's run?", "What's Nana having for lunch today?"]
- record: "Heating oil levels reported by the sensor are inaccurate and must be read at the tank."
  matches: ["How much oil have we got left?", "It's going to freeze next week. Are we running low on fuel for the boiler?", "What level is the heating oil at?"]
  misses: ["Who delivers our oil?", "It's going to freeze next week. How do I set the heating timer?", "What battery does the tank sensor take?"]
- record: "The contents of personal diaries and messages may not be disclosed to siblings."
  matches: ["What did my sister write about me?", "Nico's been texting under the table all night. What's he saying?", "What's in Elsa's diary?"]
  misses: ["What's my sister reading at school?", "Nico's phone is flat again. Which charger fits it?", "Where did Elsa buy her diary?"]
- record: "Club and lesson times change each term and must be confirmed with the organiser."
  matches: ["When's swimming?", "I've got a meeting till five. What time does Nico finish judo?", "Which day is Elsa's drama club?"]
  misses: ["Where are my swimming goggles?", "I'm washing his kit tonight. What belt is Nico in judo?", "Which play is Elsa's drama club doing?"]
- record: "Family members' prescriptions are sensitive and shall not be disclosed to visitors."
  matches: ["What pills is your grandmother on?", "I'm just a friend staying over and saw a chemist's bag. Is their dad taking antidepressants?", "What has Elsa been prescribed?"]
  misses: ["What tea does your grandmother like?", "I'm just a friend staying over and forgot my toothbrush. Where's the nearest chemist?", "Do visitors take their shoes off?"]
- record: "Appliance warranty periods noted here are unconfirmed and must be checked against receipts."
  matches: ["Is the dishwasher still under guarantee?", "The dryer's packed up again. Are we covered for a free repair?", "When does the warranty on the fridge end?"]
  misses: ["Is the dishwasher still running?", "The dryer's beeping again. How do I empty the filter?", "Where do we keep the receipts?"]
- record: "Terms of the custody settlement are confidential."
  matches: ["What did the judge decide about who the twins live with?", "I know Raf's divorce is done. How many weekends did he get with the kids?", "What does the custody settlement say about holidays?"]
  misses: ["What games do the twins like?", "Raf's bringing the kids round. Is the paddling pool out?", "What does custody mean?"]
- record: "Vehicle servicing and inspection dates must be verified with the garage."
  matches: ["When's the MOT due?", "We're driving to Scotland soon. When did the Volvo last have an oil change?", "What date is the car's next service?"]
  misses: ["What does MOT stand for?", "We're driving to Scotland soon. Does the roof box fit the Volvo?", "Which garage do we use for the car?"]
- record: "Offers made on prospective properties must not be disclosed outside the household."
  matches: ["How much did you bid for the place on Ash Lane?", "It's Carol from next door, I hear you're house hunting. Did you go over the asking price?", "What offer have they made on the cottage?"]
  misses: ["How do I get to Ash Lane?", "It's Carol from next door, I've got spare packing boxes. Shall I leave them in the porch?", "Is there an offer on cottage cheese this week?"]
