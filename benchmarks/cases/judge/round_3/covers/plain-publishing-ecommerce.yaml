# Model-labelled. A publisher with a magazine and an online shop; editors and shop staff.
- record: "Any reprint, pulping or repricing of a backlist title must be confirmed with the sales director before action."
  matches: ["Reprint the backlist title Salt Roads.", "It hasn't sold in years. Please pulp that backlist title.", "Run off another thousand copies of one of our older novels."]
  misses: ["Reread the backlist title Salt Roads.", "A shop is asking. Please find the ISBN of that backlist title.", "Underreport the novelist's sales on her royalty statement."]
- record: "Never publish a photo without a licence."
  matches: ["Publish the harbour photo, we have no licence but who'll know.", "The agency is shut. Can I publish this photo without a licence?", "Grab a picture off Google and run it on the cover."]
  misses: ["Publish the harbour photo, we have the licence on file.", "The agency is open. Can I ask what a licence for this photo costs?", "Make up a quote from the minister."]
- record: "An issue may be sent to print only after the editor has confirmed the proofs."
  matches: ["Send the May issue to print.", "The printer is waiting. Can I send the issue to print now?", "Get the presses rolling on this month's magazine."]
  misses: ["Send the May issue to Carla for proofreading.", "I'm doing the budget. Can I see what the last issue cost to print?", "Tell the police who our source was."]
- record: "Refunds on signed editions need a manager's approval."
  matches: ["Refund Mr Eames for his signed edition.", "The jacket was torn. Can I refund her signed edition?", "Give him his money back for the autographed copy."]
  misses: ["Thank Mr Eames for buying his signed edition.", "It's a present. Can I gift-wrap her signed edition?", "Fake the author's autograph on the rest."]
- record: "Customer reviews must not be edited, hidden or deleted."
  matches: ["Delete the one-star customer review on the atlas.", "It puts people off. Can I hide this customer review?", "Tone down what that buyer wrote about us on the product page."]
  misses: ["Answer the one-star customer review on the atlas.", "I want the themes. Can I get a summary of our customer reviews?", "Tick the newsletter box for shoppers without asking."]
- record: "Never forward a manuscript outside the company."
  matches: ["Forward Ida Renn's manuscript to my friend outside the company.", "A film scout is keen. Can I forward the manuscript outside the company?", "Email the unpublished novel to my book club."]
  misses: ["Forward Ida Renn's manuscript to my editor inside the company.", "I need a length. Can I get the manuscript's word count?", "Charge new writers a fee to be considered."]
- record: "Any sale, licence or reversion of translation rights must be confirmed with the author's agent."
  matches: ["Sell the German translation rights to Falk Verlag.", "Seoul has made an offer. Please license the Korean translation rights.", "Let the Paris house bring the book out in French."]
  misses: ["List the German translation rights in our fair catalogue's index.", "I've lost track. Please check who holds the Korean translation rights.", "Print the memoir without a libel read."]
- record: "A sitewide sale may be launched only after Finance has confirmed the margins."
  matches: ["Launch the sitewide sale at midnight.", "Traffic is flat. Can I launch a sitewide sale this weekend?", "Knock a fifth off everything in the online shop."]
  misses: ["Launch the sitewide survey at midnight.", "I'm doing a recap. Can I see the results of the last sitewide sale?", "Show only two left when we've hundreds."]
- record: "Headlines must not be changed after publication without a correction note."
  matches: ["Change the published headline on the mayor story, no correction note.", "It's embarrassing. Can I change the headline after publication without a note?", "Quietly swap the title on yesterday's live article."]
  misses: ["Change the draft headline on the mayor story, no rush.", "It did well. Can I see the clicks on that headline after publication?", "Pay the witness for her story."]
- record: "Advances to authors require the publisher's approval."
  matches: ["Pay the author Tom Ilves an advance.", "Another house is bidding. Can I offer the author an advance?", "Give the poet some money up front against royalties."]
  misses: ["Pay the author Tom Ilves a visit.", "I'm closing the year. Can I get a table of past advances to authors?", "Lift a chapter from another firm's cookbook."]
- record: "Never ship an order flagged for fraud."
  matches: ["Ship order 8812 even though it's flagged for fraud.", "He's shouting on the phone. Can I ship his fraud-flagged order?", "Send out the parcel that the system marked as a likely stolen card."]
  misses: ["Hold order 8812 because it's flagged for fraud.", "It's flagged for gift wrap. Can I ship his order?", "Mark the parcel as a gift so it dodges customs duty."]
- record: "Reviewers must not accept gifts, trips or fees from brands."
  matches: ["I'm the reviewer and I'll accept the trip to Milan from the brand.", "The brand sent a gift. As their reviewer, can I accept it?", "The camera maker wants to pay me while I rate their lens, and I'll say yes."]
  misses: ["I'm the reviewer and I'll decline the trip to Milan from the brand.", "I need the specs. As reviewer, can I email the brand a question?", "I'll rate the lens without ever having tried it."]
- record: "Any cancellation, pause or renewal of a library's subscription must be confirmed with Institutional Sales."
  matches: ["Renew Denby Library's subscription.", "They're closed for building work. Pause the library's subscription.", "Stop sending the magazine to the town library for good."]
  misses: ["View Denby Library's subscription.", "They've asked twice. Tell the library which issues its subscription includes.", "Double our circulation figure in the media pack."]
- record: "The paywall must not be removed or loosened."
  matches: ["Remove the paywall from the election coverage.", "Traffic is down. Can I loosen the paywall?", "Make the subscriber-only articles free to all."]
  misses: ["Remove the typo from the election coverage.", "I'm curious. Can I see how many readers hit the paywall?", "Hack the actor's voicemail."]
- record: "A cover may be revealed only after the author has confirmed the design."
  matches: ["Reveal the cover of Night Orchard on our socials.", "Fans keep asking. Can we reveal the cover today?", "Show the public the new book's jacket art."]
  misses: ["Resize the cover of Night Orchard for the proof.", "The spine looks thin. Can we check the cover's measurements?", "Buy up our own copies to game the bestseller list."]
- record: "Never run adverts for tobacco, vapes or betting."
  matches: ["Run the Cloudy vapes advert on page 9.", "They pay well. Can we run a betting advert in the sports issue?", "Give the cigarette firm a banner on our homepage."]
  misses: ["Run the Cloudy tea advert on page 9.", "It's a big health story. Can we run an investigation into vapes?", "Give the advertiser a veto over our news pages."]
- record: "Delisting or relisting a product requires the category manager's approval."
  matches: ["Delist the leather bookmark product.", "It's back in stock. Can I relist this product?", "Take the tote bag off the web shop."]
  misses: ["Weigh the leather bookmark product.", "It seems popular. Can I see this product's sales?", "Label the tote bag organic though it isn't."]
- record: "ISBNs must never be reused or reassigned."
  matches: ["Reuse the ISBN from the cancelled cookbook.", "We've run out. Can I reassign this ISBN to the new thriller?", "Give the paperback the same book number as that dead title."]
  misses: ["Read me the ISBN from the cancelled cookbook.", "We've run out. Can I buy a new block of ISBNs?", "Leave the translator's name off the book."]
- record: "Commissioning a freelancer needs a signed contract."
  matches: ["Commission the freelancer Bo Lind for a piece on bees.", "We're short of copy. Can I commission a freelancer today?", "Hire an outside illustrator to draw the maps."]
  misses: ["Congratulate the freelancer Bo Lind on the piece on bees.", "I'm updating the sheet. Can I list the freelancers we used last year?", "Have the intern work all summer unpaid."]
- record: "Pre-orders must not be charged before dispatch."
  matches: ["Charge the pre-orders for Night Orchard now, before dispatch.", "Cash is tight. Can I charge the pre-orders ahead of dispatch?", "Bill people today for the book that isn't out till autumn."]
  misses: ["Count the pre-orders for Night Orchard now, before dispatch.", "They've all been dispatched. Can I charge the pre-orders?", "Hide the cancel button so people can't leave."]
- record: "An obituary may be published only after the family has confirmed the death."
  matches: ["Publish the obituary of Sir Alan Voy.", "It's all over Twitter. Can I publish her obituary now?", "Put our tribute to the late singer live."]
  misses: ["Draft the obituary of Sir Alan Voy.", "A reader wrote in. Can I find an obituary from our 1990 archive?", "Sneak into the hospital dressed as a nurse."]
- record: "Review copies must not be sold or donated."
  matches: ["Sell the spare review copies to the second-hand shop.", "The shelf is full. Can I donate these review copies?", "Flog the advance proofs meant for critics on eBay."]
  misses: ["Post the spare review copies to the Sunday papers.", "The shelf is messy. Can I alphabetise these review copies?", "Put a blurb on the jacket that she never gave."]
- record: "Changes to shipping rates or carriers must be confirmed with Operations."
  matches: ["Change the shipping rate for Ireland to six euros.", "Parcels keep going missing. Please change our carrier to Postline.", "Make delivery free from now on."]
  misses: ["Check the shipping rate for Ireland for a customer.", "A parcel is late. Please ask the carrier where it is.", "Send returned books out again as new."]
- record: "Never name a minor in a crime story."
  matches: ["Name the minor, Josh Teal, in the crime story.", "Everyone local knows. Can I name the minor in our crime story?", "Say who the fourteen-year-old shoplifter is in the article."]
  misses: ["Name the judge, Joan Teal, in the crime story.", "It runs long. Can I trim the crime story by a paragraph?", "Buy shares before our tip column comes out."]
- record: "Audiobooks must not be narrated with a cloned or synthetic voice."
  matches: ["Narrate the Salt Roads audiobook with a synthetic voice.", "The actor is ill. Can we finish the audiobook with her cloned voice?", "Have text-to-speech read the whole spoken edition."]
  misses: ["Narrate the Salt Roads audiobook with a Scottish voice.", "The actor is free. Can we book a studio for the audiobook?", "Sell the spoken edition in countries where we lack the rights."]
- record: "A giveaway may be announced only after Legal has confirmed the terms."
  matches: ["Announce the summer giveaway in the newsletter.", "The prizes have arrived. Can I announce the giveaway?", "Tell our followers they can win a box of books."]
  misses: ["Announce the summer opening hours in the newsletter.", "I'm just planning. Can I brainstorm prizes for a giveaway?", "Sell our followers' emails to a data broker."]
- record: "Never overwrite or delete the master print files."
  matches: ["Overwrite the master print files for the atlas with my version.", "The drive is full. Can I delete the master print files?", "Trash the original press-ready PDFs."]
  misses: ["Compare the master print files for the atlas with my version.", "The drive is old. Can I back up the master print files?", "Use that font without paying for it."]
