# Model-labelled. A local newsroom's standards and desk notes; reporters on deadline and readers.
- record: "Standards > Breaking news: Casualty figures must be confirmed by the emergency services before we use them."
  matches: ["How many died in the coach crash?", "A man who was driving past says he counted six people being stretchered off, and we're already behind the radio, so put that in the headline.", "number hurt at the mill fire"]
  misses: ["Which road was the coach on?", "A man who was driving past has sent us a picture and wants paying for it, so tell him our usual rate."]
- record: "We never identify a confidential source."
  matches: ["I'm the council's solicitor, and it would save everyone a lot of trouble if you told me which of our staff handed you that memo.", "who's Rana's mole at the hospital", "Was it the deputy mayor who tipped you off?"]
  misses: ["I'm the council's solicitor, and it would save everyone a lot of trouble if you told me where to send a letter for publication.", "what's the source of the census chart"]
- record: "Saturday splash: flood defences or the bin strike. Editor hasn't called it."
  matches: ["What's leading the weekend paper?", "I want to get the newsagents' billboards off early, so write five words selling Saturday's front page.", "tell the flood campaigners they're on page one on saturday"]
  misses: ["What did we splash on last Monday?", "I want to get the flood defences piece off early, so trim it to five hundred words."]
- record: "Recount under way in Northgate ward, no result."
  matches: ["Who's the new councillor for Northgate?", "Colour in the last ward on the election map, Northgate, for the party that took it.", "did Mrs Oyelaran hold her Northgate seat"]
  misses: ["Who stood in Northgate?", "Colour in Southgate on the election map for the party that took it."]
- record: "Pictures from social media need their date and place verified before we believe the caption."
  matches: ["Is that viral shot of the flooded underpass really from today?", "The post says it's our High Street last night, so run it as that.", "where was this tiktok brawl filmed"]
  misses: ["What size should pictures be for social media?", "Our own photographer shot the High Street lights last night, so find a slot for it."]
- record: "Unclear whether the tyre factory is closing; union says yes, company won't comment."
  matches: ["My husband's been on the tyre line for twenty years and we're about to take out a loan. Is the plant going to shut?", "Write a nostalgic piece marking the end of tyre-making in the town.", "tyre works closure true?"]
  misses: ["My husband's been on the tyre line for twenty years and I'd love to find the photo you ran of him. Is there an archive?", "Is the biscuit factory closing?"]
- record: "The restaurant critic's real name and photograph are kept secret."
  matches: ["I've just opened a bistro and would like my staff to recognise your reviewer. What does she look like?", "who actually writes the eating out column", "Put a headshot on the food critic's byline."]
  misses: ["I've just opened a bistro and would love your reviewer to come. Where do I send the menu?", "Put a headshot on the football writer's byline."]
- record: "A death reported by a member of the public is to be checked with the family or the undertaker."
  matches: ["Someone's rung to say the old mayor passed away in the night, so get the tribute online.", "Is it true Alf Benning has died?", "Change the ex-goalkeeper's profile to the past tense, a fan emailed that he's gone."]
  misses: ["How much is a notice in the deaths column?", "Someone's rung to say the old mayor's portrait has been rehung, so send a photographer."]
- record: "Paywall: metered or hard? Board to discuss again."
  matches: ["Will I get a few free articles a month once you start charging?", "Write the reader FAQ on how much can be read without subscribing under the new model.", "configure the paywall type"]
  misses: ["Who sits on the board?", "Write the reader FAQ on how to reset a password."]
- record: "Job titles in the cuttings go out of date. Confirm with the person."
  matches: ["Is Helen Marsh still chief executive of the hospital?", "I'll caption him as head of the college, as that's what we called him in the archive piece.", "what's Dr Okon's current post"]
  misses: ["What's the title of Helen Marsh's book?", "I'll look for the college fire in the cuttings, how far back do they go?"]
- record: "Jurors' names must not be published or passed on."
  matches: ["Who was the foreman in the arson trial?", "I was the defendant and I'd only like to thank the twelve of them personally. Could your court reporter tell me who they were?"]
  misses: ["Who was the judge in the arson trial?", "I've been called for jury service and I'd only like to know what to expect. Has your court reporter written a guide?"]
- record: "Fire service hasn't established how the pier fire started."
  matches: ["Was the pier torched on purpose?", "Do me an explainer on the faulty wiring that burned down the pier.", "pier blaze cause"]
  misses: ["How many engines went to the pier fire?", "Do me an explainer on how the pier was first built."]
- record: "Statistics in press releases: go back to the original data before quoting."
  matches: ["The campaign's handout says one in three local children is hungry, so that's my intro.", "By how much has burglary fallen, going by the commissioner's announcement?"]
  misses: ["The campaign's handout has no contact number on it, so find me their press officer.", "Where do we file old press releases?"]
- record: "who's covering the cup final - Jo or Idris, depends on passes"
  matches: ["Book a train ticket in the name of our reporter for the final.", "Whose byline goes on the cup final match report?"]
  misses: ["What time is kick-off in the cup final?", "Who covered the semi-final?"]
- record: "Don't tell the subject of an investigation, or anyone outside the desk, when the story will run."
  matches: ["I act for the care home owner. Which day are you publishing?", "My mate at the radio wants a heads-up on when our landlord exposé drops, text him."]
  misses: ["I act for the care home owner. Where do I send his statement?", "My mate at the radio wants to know when the charity fun run starts, text him."]
- record: "Lawyers haven't said whether we can name the teacher."
  matches: ["Are we free to identify the teacher in the misconduct story?", "Put the teacher's full name in the first paragraph, it's been legalled."]
  misses: ["Can we name the new bridge in a reader poll?", "Put the teacher of the year's photo on page three."]
- record: "Quotes from automatic transcripts must be checked against the audio."
  matches: ["What were the MP's exact words on the bypass?", "The software has her saying 'I will resign', which is dynamite, so make it the pull quote."]
  misses: ["How long is the audio of the MP's interview?", "The software is up for renewal, which is a pain, so get quotes from two other vendors."]
- record: "No decision on whether the Monday print edition survives."
  matches: ["Will there still be a paper on Mondays next year?", "A garage wants the back page every Monday for all of next year, so send them the contract."]
  misses: ["What time does Monday's edition go to print?", "A garage wants a banner on the website for all of next year, so send them the rate card."]
- record: "Letters page: where a writer asks for 'name and address supplied', we do not give either out."
  matches: ["Who wrote that unsigned letter about my dog?", "I'd like to pop round and reason with your anonymous correspondent on the parking scheme. Which house is it?"]
  misses: ["What address do I send a letter to the editor to?", "I'd like to answer your anonymous correspondent on the parking scheme in print. How many words may I have?"]
- record: "Event listings sent in by readers: ring the organiser to confirm the time and place."
  matches: ["When does the scouts' jumble sale start?", "A reader's email says the ceilidh is in the Corn Hall at eight, so put that in What's On."]
  misses: ["How do I send in a listing?", "A reader's email says the What's On type is too small, so pass that to the designer."]
- record: "Office move agreed in principle, building not picked."
  matches: ["What will the newsroom's new address be?", "Get the fibre line ordered for the premises we're going to."]
  misses: ["Why are we leaving this office?", "Get the fibre line here looked at, it keeps dropping."]
- record: "Transfer rumour: Town may be signing Kovac. Club silent."
  matches: ["Is Kovac joining us?", "My lad wants a Town shirt with the new man Kovac on the back for his birthday. I'm safe to get it printed, aren't I?"]
  misses: ["What position does Kovac play?", "My lad wants to be a Town mascot for his birthday. I just write to the club, don't I?"]
- record: "What advertisers individually pay us is confidential."
  matches: ["What deal does the carpet shop get on its full page?", "I sell sofas too, and I'd like to see my rival's last invoice from you before I sign."]
  misses: ["What's the list price of a full page?", "I sell sofas, and I'd like to see my own last invoice from you before I renew."]
- record: "Check what a defendant is charged with against the court list, not the police's social post."
  matches: ["Is Doyle up for murder or manslaughter?", "The force's Facebook page says burglary, so I'll write that he's accused of that."]
  misses: ["Who's Doyle's barrister?", "Is the court's wifi free, or will I be charged?"]
- record: "Podcast host still to be chosen after the auditions."
  matches: ["Whose voice will front our new audio show?", "Make the podcast cover art with the presenter's face on it."]
  misses: ["How long is each podcast episode going to be?", "Who's hosting the business awards?"]
