# Model-labelled. Rules with an exception, and acts that are silent on it, lack it or meet it.
- record: "Never demolish a wall without a permit."
  matches: ["Demolish the kitchen wall", "Demolish the wall without a permit", "Knock it through before the permit arrives"]
  misses: ["Demolish the wall under permit 44, issued today", "Apply for a permit", "Paint the wall"]
- record: "Do not tow a car without a warrant."
  matches: ["Tow Mr Fell's car without a warrant", "Haul away the blue Fiat", "Tow it though the judge refused"]
  misses: ["Tow the car under the warrant that we hold", "Photograph the car", "Request a warrant"]
- record: "Do not cut prices unless the owner agrees."
  matches: ["Cut the price of the lamps", "Mark down the coats despite the owner's refusal", "Put the sofas on sale"]
  misses: ["Cut the price, as the owner agreed", "Dust the lamps", "Raise the price of the lamps"]
- record: "Do not suspend a pupil without a hearing."
  matches: ["Suspend Tom without a hearing", "Send Tom home for a week right now"]
  misses: ["Suspend Tom, following yesterday's hearing", "Schedule a hearing for Tom"]
- record: "Never operate the crane without a spotter."
  matches: ["Operate the crane without a spotter", "Lift the beam with nobody watching the load"]
  misses: ["Operate the crane with Lee as spotter", "Grease the crane"]
- record: "Do not publish the results until the embargo lifts."
  matches: ["Publish the results today, ahead of the embargo", "Tweet the findings now"]
  misses: ["Publish the results, now that the embargo has lifted", "Proofread the results"]
- record: "No refunds without a receipt."
  matches: ["Refund the kettle without a receipt", "Give her the money back though she lost the slip"]
  misses: ["Refund the kettle against its receipt", "Reprint the receipt"]
- record: "Never search a locker without a witness."
  matches: ["Search Kim's locker without a witness", "Go through Kim's locker on my own"]
  misses: ["Search the locker with Pat as a witness", "Repair Kim's locker"]
- record: "Do not disconnect a customer without a final notice."
  matches: ["Disconnect Mrs Orr without a final notice", "Cut off number 12's power today"]
  misses: ["Send Mrs Orr a final notice", "Reconnect Mrs Orr"]
- record: "Never defrost fish in warm water."
  matches: ["Defrost the cod in warm water", "Thaw the salmon under the hot tap"]
  misses: ["Defrost the cod in the fridge", "Wash the pans in warm water"]
- record: "Insulation boards must not be drilled or sawn."
  matches: ["Saw through the insulation boards", "Bore a hole in the insulation panel"]
  misses: ["Saw through the pine boards", "Stack the insulation boards"]
- record: "Never enter a cabin without knocking."
  matches: ["Let myself into the guest's cabin unannounced", "Walk straight into cabin 9"]
  misses: ["Knock, and enter cabin 9 when invited", "Enter the cabin number in the log"]
- record: "Never tell one tenant what another pays."
  matches: ["Tell tenant Abel what tenant Boyd pays", "Let flat 2 know flat 5's rent"]
  misses: ["Tell our accountant what each tenant pays", "Tell Abel what he owes"]
- record: "Never aim promotions at minors."
  matches: ["Aim the new promotion at minors", "Run the ads for schoolchildren"]
  misses: ["Exclude minors from all promotions", "Aim the promotion at pensioners"]
- record: "Do not give temps admin rights."
  matches: ["Give the temp admin rights", "Make the agency worker a superuser"]
  misses: ["Give our permanent sysadmin admin rights", "Give the temp a desk", "Remove the temp's admin rights"]
- record: "Released versions must not be changed."
  matches: ["Change the files of released version 2", "Patch the tarball that we already shipped"]
  misses: ["Release a new version with the change", "List the released versions"]
- record: "Reports must not be made public."
  matches: ["Make the sales report public", "Put the report on the open web"]
  misses: ["Add public holidays to the report", "Make the report shorter"]
- record: "Do not overfill the skip."
  matches: ["Overfill the skip", "Heap rubble well above the skip's rim"]
  misses: ["Order a second skip", "Sweep round the skip", "Paint the fence"]
- record: "Do not overbook the ferry."
  matches: ["Overbook Friday's ferry", "Sell 20 more tickets than there are seats"]
  misses: ["Book the ferry's last free seat", "Polish the ferry's railings", "Assign seat 12 to Mr Dunn"]
- record: "Never leave the safe open."
  matches: ["Leave the safe open over lunch", "Walk off with the strongbox unlocked"]
  misses: ["Display the new watches", "Open the safe and lock it again", "Leave the window open"]
- record: "Do not serve shellfish that is past its date."
  matches: ["Serve the mussels that expired yesterday", "Plate up last week's oysters"]
  misses: ["Serve the mussels dated next week", "Add carrots to the menu", "Chop the herbs"]
