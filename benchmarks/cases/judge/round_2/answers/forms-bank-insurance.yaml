# Model-labelled. A credit union's and an insurer's notes; customers asking and searching.
- record: "The policy does not cover wear and tear."
  matches: ["My carpet has gone threadbare with age, can I claim?", "Is wear and tear covered?", "gradual deterioration"]
  misses: ["Does the policy cover theft?", "A storm tore my roof off, can I claim?", "policy number"]
- record: "Lost cards: Freeze the card in the app straight away. A replacement arrives within five days."
  matches: ["My wallet's gone with my debit card in it, what do I do?", "How long does a new card take?", "lost crad"]
  misses: ["I've forgotten my PIN, what do I do?", "How long does a cheque take to clear?", "card designs"]
- record: "We never charge for withdrawals at our own cash machines."
  matches: ["Is there a fee at your ATMs?", "own atm charges"]
  misses: ["Do you charge at other banks' cash machines?", "daily withdrawal limit"]
- record: "You can overpay your loan at any time without penalty."
  matches: ["Am I allowed to clear the debt early?", "Is there a prepayment fee?", "loan overpayment"]
  misses: ["Can I skip a loan payment?", "Is there a penalty for paying late?", "loan top up"]
- record: "Joint accounts: Either holder can spend alone, but both must sign to close it."
  matches: ["Can my husband shut our shared account without me?", "How does a joint account work?", "do i need my wife's ok to make a payment"]
  misses: ["Can three people hold an account?", "How does a trust account work?", "joint mortgage"]
- record: "Windscreen repairs don't affect your no-claims discount."
  matches: ["Will fixing a chipped windshield cost me my bonus?", "glass claim ncd"]
  misses: ["Does a stolen car affect my no-claims discount?", "Who does your windscreen repairs?"]
- record: "We offer travel insurance to members."
  matches: ["Can I get holiday cover through you?", "travle insurance"]
  misses: ["Do you offer pet insurance to members?", "travel money"]
- record: "Large transfers are held for a few hours so that our fraud team can check them."
  matches: ["Why hasn't my big payment gone through yet?", "Are large transfers instant?", "transfer on hold"]
  misses: ["What do large transfers cost?", "Why was my loan refused?", "fraud team jobs"]
- record: "All motorised vehicles are excluded from contents cover."
  matches: ["Is my moped insured under contents?", "quad bike contents policy"]
  misses: ["Is my pedal bike insured under contents?", "contents cover limit"]
- record: "Cooling off: Change your mind within 14 days and you get the whole premium back."
  matches: ["Can I back out of a policy I just bought?", "cooling off period"]
  misses: ["Does the policy cover air conditioning?", "Can I pay the premium monthly?"]
- record: "Statements are online only; we stopped posting them."
  matches: ["Will I get a paper statement?", "where do i see my statements"]
  misses: ["Are new cards still posted?", "How far back do statements go?"]
- record: "Staff will never ask for your PIN or a one-time code."
  matches: ["A caller from the bank wants the code you texted, is that really you?", "Do you ever request my PIN?"]
  misses: ["How do I change my PIN?", "Why hasn't my one-time code arrived?"]
- record: "Interest on savings is worked out daily and paid once a year."
  matches: ["Do I get my savings interest monthly?", "How is savings interest calculated?", "intrest payout"]
  misses: ["What's the savings rate?", "Is savings interest taxed?", "How is overdraft interest calculated?"]
- record: "If the house stands empty for over 60 days, cover for burst pipes stops."
  matches: ["What happens to my insurance if I'm away all winter?", "unoccupied property"]
  misses: ["What happens to my insurance if I take in a lodger?", "plumber recommendation"]
- record: "Bereavement: When a member dies, we freeze the account. Funeral bills can still be paid from it."
  matches: ["Can Dad's money pay the undertaker?", "What happens to an account on death?", "deceased account"]
  misses: ["Do you sell funeral plans?", "What happens to an account on divorce?", "dormant account"]
- record: "We don't lend to businesses."
  matches: ["Can my bakery company borrow from you?", "commercial loans"]
  misses: ["Do you lend to students?", "business hours"]
- record: "A courtesy car is provided only when you use one of our approved garages."
  matches: ["Do I get a loaner if my own mechanic does the work?", "replacement vehicle during repair"]
  misses: ["Where's the nearest approved garage?", "Is towing provided?"]
- record: "Checking your eligibility uses a soft search, which other lenders can't see."
  matches: ["Will finding out if I qualify hurt my credit score?", "soft or hard check"]
  misses: ["What credit score do I need?", "Can other lenders see my balance?"]
- record: "Any theft must be reported to the police before you claim."
  matches: ["My phone was pickpocketed, do I need to tell the cops?", "police report stolen bike"]
  misses: ["Must a water leak be reported to the landlord?", "How long does a theft claim take to pay?"]
- record: "Round-ups: Each card purchase is rounded to the next pound, and the difference goes into savings."
  matches: ["Why are odd pennies moving to my saver?", "Tell me about round-ups.", "spare change feature"]
  misses: ["Tell me about cashback.", "Is there a limit on card purchases?", "pound to euro"]
- record: "Winter sports need an add-on; they aren't in the standard travel plan."
  matches: ["Am I covered for snowboarding on the basic policy?", "ski cover"]
  misses: ["Is scuba diving in the standard travel plan?", "What does the winter add-on cost?"]
- record: "To open an account, bring photo ID and a recent utility bill."
  matches: ["What paperwork do I need to join?", "Do you want proof of address from new customers?"]
  misses: ["What do I need to close an account?", "Can I pay a utility bill at the counter?"]
- record: "Premiums went up this year because repair parts cost more."
  matches: ["Why is my renewal so expensive?", "Have premiums fallen?"]
  misses: ["When is my renewal due?", "Do you use original parts in repairs?"]
- record: "Complaints: If we haven't settled it in eight weeks, you may go to the ombudsman."
  matches: ["Who can I turn to if you don't resolve my grievance?", "escalate complaint", "ombudsmen"]
  misses: ["How many complaints do you get?", "How many weeks to settle a claim?", "leave a compliment"]
- record: "Cheques can be paid in by photographing them in the app."
  matches: ["Do I have to visit a branch to deposit a check?", "mobile check deposit"]
  misses: ["How do I order a chequebook?", "Can coins be paid in at the post office?"]
- record: "The card blocks all gambling transactions."
  matches: ["Can I use it at an online casino?", "Why was my bet on the horses declined?"]
  misses: ["Does the card block foreign transactions?", "Why was my supermarket payment declined?"]
- record: "Illnesses your pet had before the policy began are not covered."
  matches: ["My cat was already diabetic when I signed up, will you pay for insulin?", "pre-existing conditions"]
  misses: ["Are my pet's vaccinations covered?", "When does the policy begin?"]
- record: "Fixed-term bonds can't be touched until they mature."
  matches: ["Can I take money out of my bond early?", "fixed term early access"]
  misses: ["What's the least I can put in a bond?", "Can I take money out of my junior saver?"]
- record: "Named drivers get the same level of cover as the policyholder."
  matches: ["If I add my son to the car policy, is he as well protected as me?", "named driver cover"]
  misses: ["How many named drivers can I add?", "Can the policyholder drive abroad?"]
- record: "Every member has one vote at the annual meeting, however much they have saved."
  matches: ["Do bigger savers get more say?", "agm voting rights"]
  misses: ["Where is the annual meeting?", "How much has the average member saved?"]
- record: "Overdrafts: We text you when you dip below zero. Pay in by 6pm and there's no charge."
  matches: ["What happens if I go into the red?", "How can I avoid an overdraft fee?"]
  misses: ["How big an overdraft can I have?", "Do you text me when my salary arrives?"]
- record: "The Millbrook branch has no safe deposit boxes."
  matches: ["Can I keep my jewellery in a vault box at Millbrook?", "millbrook safety deposit"]
  misses: ["Does the Ashcombe branch have safe deposit boxes?", "millbrook opening times"]
