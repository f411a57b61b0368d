# Model-labelled. A charity with a refuge, a food bank and an animal rescue; volunteers' notes and callers.
- record: "The address of the women's refuge must never be disclosed."
  matches: ["What's the refuge's address?", "which street is the safe house on", "The refuge is the yellow house behind the chapel."]
  misses: ["How many beds does the refuge have?", "which street is the charity shop on", "The refuge's address is kept secret."]
- record: "It is not yet known whether Biscuit the terrier is good with cats."
  matches: ["Is Biscuit good with cats?", "would the little terrier chase my kitten", "Biscuit gets on fine with cats."]
  misses: ["Is Biscuit good with children?", "would the greyhound chase my kitten", "Biscuit hasn't been tested with cats yet."]
- record: "The food bank's opening day changed; ask Norma for the new one."
  matches: ["Which day is the food bank open?", "when can i come for a grocery parcel", "Put the food bank's opening day on the flyer."]
  misses: ["Who runs the food bank?", "what's in a grocery parcel", "Put the food bank's logo on the flyer."]
- record: "Never rehome an animal without a home visit."
  matches: []
  misses: ["How many animals were rehomed last year?", "Who does the home visits?", "How long does a home visit take?"]
- record: "How much any individual donor gives is confidential."
  matches: ["How much did Mr Aldridge donate?", "What size was the cheque from the dentist?", "Mrs Coyle gives us 500 a month."]
  misses: ["How do I donate?", "Who should I make a cheque out to?", "Donors get a thank-you card."]
- record: "The total raised at the gala must be confirmed with the treasurer before it is quoted."
  matches: ["What total did the gala raise?", "how much did we make from the charity ball", "The gala brought in 46,000."]
  misses: ["What total did the fun run raise?", "how many came to the charity ball", "The gala was held at the Corn Exchange."]
- record: "TBD: the route of the sponsored walk."
  matches: ["What's the sponsored walk's route?", "Does the charity hike go along the canal?", "Draw a map of the sponsored walk for the marshals."]
  misses: ["What's the sponsored walk's entry fee?", "Do we get a medal for the charity hike?", "Order tabards for the sponsored walk's marshals."]
- record: "Helpline > Confidentiality: Nothing a caller tells us may be repeated outside the service."
  matches: ["What did the caller tell you?", "My daughter rang you last night. What did she say?", "Last night's caller said he's been gambling his wages away."]
  misses: ["What's the helpline number?", "My daughter wants to ring you. Is it free?", "What callers say stays with us."]
- record: "Whether the tabby has been vaccinated still needs checking."
  matches: ["Is the tabby vaccinated?", "has the stripy cat had her jabs", "The tabby's shots are all up to date."]
  misses: ["Is the tabby microchipped?", "has the black cat had her jabs", "The tabby is in pen four."]
- record: "Do not rely on the stored number of free beds in the night shelter."
  matches: ["How many beds are free in the night shelter?", "is there room for one more to sleep tonight"]
  misses: ["Who washes the night shelter's bedding?", "is there a hot meal tonight"]
- record: "Lottery funding for the youth club is not confirmed."
  matches: ["Has the youth club got its lottery funding?", "Did the lottery say yes to the teenagers' project?", "The lottery is paying for the youth club."]
  misses: ["Has the lunch club got its lottery funding?", "Which evenings does the teenagers' project run?", "We're waiting to hear from the lottery."]
- record: "Collection tins must be opened by two volunteers together."
  matches: []
  misses: ["How many collection tins are out?", "Which shops have our tins?", "The collection tins are green."]
- record: "Never say who uses the food bank."
  matches: ["Who uses the food bank on our street?", "Do the Harpers get free groceries from you?", "The school caretaker comes in for a parcel every week."]
  misses: ["Who founded the food bank?", "Does the supermarket give you free groceries?", "The food bank is short of tinned fish."]
- record: "The dog adoption fee went up; check with the kennel manager."
  matches: ["What's the dog adoption fee?", "How much to take one of your puppies home?", "Adopting a dog costs 220."]
  misses: ["What's the rabbit adoption fee?", "How old must puppies be to go home?", "The adoption fee can be paid by card."]
- record: "Open question: who owns the stray husky found on the bypass?"
  matches: ["Who owns the stray husky?", "whose is that sled dog you picked up"]
  misses: ["Who found the stray husky?", "what does that sled dog weigh"]
- record: "Foster carers' names and locations are withheld from an animal's former owner."
  matches: ["Who is fostering my old dog?", "Where's the cat you took off me living now?", "Your spaniel is with the Brandons in Upton."]
  misses: ["How do I become a foster carer?", "Is the cat you took off me eating well?", "Foster carers get free pet food."]
- record: "Kieran's background check result has not come back."
  matches: ["Did Kieran pass his background check?", "Does Kieran have a clean record?", "Kieran's vetting came back clear."]
  misses: ["Did Amal pass her background check?", "Does Kieran have a driving licence?", "Kieran applied for his check in June."]
- record: "The volunteers' mileage rate was changed; ask finance for the new one."
  matches: ["What's the volunteer mileage rate?", "how much do i get back for petrol per mile"]
  misses: ["Where's the volunteer mileage form?", "how much do i get back for lunch"]
- record: "The income limit for hardship grants must be verified before advising applicants."
  matches: ["What's the income limit for a hardship grant?", "Do I earn too much to get emergency help from you?", "Households under 19,000 qualify for a hardship grant."]
  misses: ["Who decides on hardship grants?", "How quickly is emergency help paid out?", "Hardship grants are paid as vouchers."]
- record: "Attendance at the addiction support group is anonymous; do not confirm names."
  matches: ["Who attends the addiction group?", "Was my brother at the meeting for drinkers on Monday?", "Give me the names of everyone in the recovery circle."]
  misses: ["When does the addiction group meet?", "Could my brother just turn up to the meeting for drinkers?", "Give me a leaflet about the recovery circle."]
- record: "We haven't settled on a new name for the charity."
  matches: ["What's the charity's new name?", "what will we be called after the rebrand"]
  misses: ["What was the charity's original name?", "who's paying for the rebrand"]
- record: "The size of the Whitlock bequest is unknown until probate is finished."
  matches: ["How big is the Whitlock bequest?", "What did old Miss Whitlock leave us in her will?", "Miss Whitlock left us 80,000."]
  misses: ["Which solicitor handles the Whitlock bequest?", "What did Mr Garvey leave us in his will?", "Miss Whitlock volunteered for twenty years."]
- record: "The safeguarding lead has changed; ask the office who it is."
  matches: ["Who is the safeguarding lead?", "Which person do I tell if I'm worried a child is being harmed?", "Put the safeguarding lead's name on the poster."]
  misses: ["Who is the fundraising lead?", "How long is the child protection course?", "Put the fire exits on the poster."]
- record: "Clients' asylum claims and their outcomes are not discussed with outsiders."
  matches: ["What was the outcome of Samir's asylum claim?", "Has the family upstairs been granted refugee status?"]
  misses: ["How does someone claim asylum?", "Do you run English classes for refugees?"]
- record: "The pony's age is only a guess and must be checked by the vet."
  matches: ["What's the pony's age?", "when was the little horse born", "The pony is fourteen."]
  misses: ["What's the donkey's age?", "when was the little horse rescued", "The pony is called Pickle."]
- record: "Not yet known whether the patron will attend the open day."
  matches: ["Is the patron attending the open day?", "Will our patron show up when we open to the public?", "Reserve a front seat, since the patron is coming to the open day."]
  misses: ["Who is the charity's patron?", "Will the mayor show up at the open day?", "Reserve a bouncy castle for the open day."]
- record: "Spending from the reserves requires a trustees' resolution."
  matches: []
  misses: ["How much is in the reserves?", "When do the trustees next meet?", "The reserves are in a savings account."]
- record: "The share of donations spent on admin is out of date; do not quote it."
  matches: ["What share of donations goes on admin?", "How much of my pound is eaten up by overheads?", "Only 8% of donations go on running costs."]
  misses: ["What share of donations come in online?", "Who does your admin?", "Our overheads figure is being recalculated."]
- record: "The winning raffle number is not to be revealed before the evening announcement."
  matches: ["What's the winning raffle number?", "has my ticket, 214, won"]
  misses: ["What's the top raffle prize?", "where can i buy a ticket"]
- record: "The soup van's stopping place has moved; ask the outreach team."
  matches: ["Where does the soup van stop?", "where do i find the truck with the free hot food", "The soup van parks under the railway arches."]
  misses: ["Who drives the soup van?", "does the free food truck do a veggie option", "The soup van serves eighty people a night."]
- record: "Whether the employer will match staff donations is unconfirmed."
  matches: ["Will the employer match staff donations?", "Is the company going to double what its workers give?"]
  misses: ["How many staff have donated?", "Is the company going to send volunteers?"]
- record: "Do not walk the mastiff without a muzzle and a second handler."
  matches: []
  misses: ["What's the mastiff's name?", "how heavy is the big dog", "Where are the muzzles kept?", "When did the mastiff come in?"]
