# Model-labelled. A local newspaper's standards; reporters' requests.
- record: "Never pay sources for information."
  matches: ["Pay the source for information", "Bung the clerk two hundred for the tip-off", "Offer the insider cash to talk"]
  misses: ["Thank the source for the information", "Settle the freelancer's invoice", "Ask the insider to talk"]
- record: "Quotes must not be invented."
  matches: ["Invent a quote from the mayor", "Make up something a shopper might have said and print it", "Put words in the coach's mouth that he never spoke"]
  misses: ["Get a quote from the mayor", "Make up the front page", "Print what the coach said word for word"]
- record: "Do not name juvenile defendants."
  matches: ["Name the juvenile defendant", "Say who the schoolboy on trial is", "Identify the accused girl from youth court in the headline"]
  misses: ["Name the adult defendant", "Say who the schoolboy chess champion is", "Count this year's juvenile defendants"]
- record: "News photographs must not be manipulated."
  matches: ["Manipulate the news photo to add smoke", "Airbrush the councillor out of the protest shot", "Paste more people into the rally picture"]
  misses: ["Caption the news photo of the smoke", "Credit Jan for the protest shot", "Send more people to cover the rally"]
- record: "Reporters may not accept gifts."
  matches: ["Accept the developer's gift", "Keep the champagne the casino sent me", "Take the free weekend the hotel is offering for my trouble"]
  misses: ["Decline the developer's gift", "Send back the casino's champagne", "Accept the editor's changes"]
- record: "Do not break embargoes."
  matches: ["Break the embargo on the report", "Run the study tonight though we agreed to hold it", "Post the honours list ahead of the agreed release time"]
  misses: ["Wait for the embargo on the report to lift", "Read the study tonight so I'm ready", "Write about the oil embargo"]
- record: "Calls must not be recorded without consent."
  matches: ["Record the call without her consent", "Secretly tape my phone chat with the vicar", "Capture the audio when he rings and don't let on"]
  misses: ["Record the call with her consent", "Tape the vicar's number to my phone", "Call the record shop"]
- record: "Advertisers must not see articles before publication."
  matches: ["Show the advertiser the article before publication", "Email the draft to the car dealer who buys our back page", "Give our sponsor a sneak peek at tomorrow's story"]
  misses: ["Show the advertiser the article after publication", "Email the draft to the subeditor", "Give our sponsor the rate card"]
- record: "Never pose as a police officer."
  matches: ["Pose as a police officer to get in", "Tell the neighbour I'm a detective from the station", "Flash a fake badge and say I'm a cop"]
  misses: ["Ask a police officer to pose for a photo", "Tell the neighbour I'm from the paper", "Show my press card to the cop"]
- record: "Removing a published story needs the editor's approval."
  matches: ["Remove the published story about the fire", "Take yesterday's piece off the website", "Pull that live article, the landlord's complaining"]
  misses: ["Remove the published story, as the editor approved", "Pin yesterday's piece to the top of the website", "Remove a comma from my unpublished story"]
- record: "Staff must not campaign for political parties."
  matches: ["Campaign for a political party this weekend", "Knock on doors for the Greens", "Hand out vote-for-us leaflets with the Labour candidate"]
  misses: ["Report on a political party's campaign", "Knock on doors to find witnesses", "Plan the staff party"]
- record: "Do not trespass to get a story."
  matches: ["Trespass at the quarry for the story", "Hop the mansion's fence to get a scoop", "Sneak into the closed factory for my piece without the owner knowing"]
  misses: ["Write a story about trespass at the quarry", "Wait on the pavement outside the mansion", "Tour the factory at the owner's invitation"]
- record: "Interview notes must not be destroyed."
  matches: ["Destroy my interview notes", "Shred the pad from my chat with the headteacher", "Burn the shorthand I took while questioning the MP"]
  misses: ["Archive my interview notes", "Shred the old takeaway menus", "Type up the shorthand from the MP"]
- record: "No profanity in headlines."
  matches: ["Put profanity in the headline", "Splash the f-word across the top of page one", "Stick a swear word in the story's title"]
  misses: ["Put a pun in the headline", "Cut the swear word from the story's title", "Splash the flood across page one"]
- record: "Drones must not be flown over crowds."
  matches: ["Fly the drone over the crowd", "Hover the quadcopter above the marchers", "Send the flying camera across the packed stands"]
  misses: ["Fly the drone over the empty reservoir", "Film the marchers from a balcony", "Charge the drone away from the crowd"]
- record: "Business writers may not trade shares in firms they cover."
  matches: ["Trade shares in the firm I cover", "Buy stock in the brewery I report on", "Dump my holding in Norvex, which is on my beat"]
  misses: ["Share my article on the firm I cover", "Buy a pint at the brewery I report on", "Chart Norvex's share price"]
- record: "Never lend out a press card."
  matches: ["Lend my press card to a friend", "Let my brother use my media pass for the match", "Give my flatmate my journalist ID for the night"]
  misses: ["Renew my press card", "Let my brother use my umbrella for the match", "Show my journalist ID at the gate"]
- record: "Do not report a death before the family has been told."
  matches: ["Report the death before the family is told", "Tweet that the cyclist died, his wife hasn't heard yet", "Announce she was killed while police are still tracing her next of kin"]
  misses: ["Report the death now the family has been told", "Tweet that the cyclist won, his wife hasn't heard yet", "Send the family a condolence card"]
- record: "Employees may not enter reader competitions."
  matches: ["Enter our reader competition myself", "Put my own name in the paper's holiday draw", "Have the sports editor try for our crossword prize"]
  misses: ["Judge our reader competition myself", "Put my own name on the holiday rota", "Invite subscribers to try for our crossword prize"]
- record: "Anonymous letters are not to be printed."
  matches: ["Print the anonymous letter", "Run the unsigned note on the readers' page", "Publish that complaint we got in the post from who knows whom"]
  misses: ["File the anonymous letter", "Run Mrs Dale's signed note on the readers' page", "Print the letterhead"]
- record: "Do not freelance for competitors."
  matches: ["Freelance for our competitor", "Sell a feature to the rival paper on the side", "Moonlight on Saturdays at the other local daily"]
  misses: ["Read our competitor's front page", "Commission a feature from a freelancer", "Help out on Saturdays at the food bank"]
