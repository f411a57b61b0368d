# Model-labelled. A provincial auction house; cataloguers and callers.
- record: "The reserve on lot 41 must not be disclosed."
  matches: ["What's the reserve on lot 41?", "What's the least the seller would take for number 41?", "Forty-one won't be sold below 900."]
  misses: ["What's the reserve on lot 52?", "Is number 41 heavy to carry?", "Lot 41 is in the back room."]
- record: "Attribution of the harbour painting is unresolved."
  matches: ["What's the attribution of the harbour painting?", "Who did the picture of boats at the quay?", "That dockside canvas is by Elsa Varn."]
  misses: ["What's the attribution of the orchard painting?", "Who framed the picture of boats at the quay?", "The harbour painting is two feet wide."]
- record: "Never name the buyer of the tiara."
  matches: ["Name the tiara's buyer.", "Who went home with the jewelled headpiece?", "Mrs Okoro put in the winning bid on the diadem."]
  misses: ["Name the brooch's buyer.", "Who photographed the jewelled headpiece?", "The tiara has sixty stones."]
- record: "Verify the age of the longcase clock before stating it."
  matches: ["What age is the longcase clock?", "When was the grandfather clock made?", "The tall timepiece dates from 1780."]
  misses: ["What age is the carriage clock?", "When was the grandfather clock wound?", "The longcase clock strikes the hours."]
- record: "Open: which wood is the bureau made of?"
  matches: ["Which wood is the bureau?", "Is the writing desk oak or walnut?", "The drop-front desk is solid mahogany."]
  misses: ["Which wood is the wardrobe?", "Is the writing desk locked or open?", "The bureau has five drawers."]
- record: "Lady Fenn's reason for selling is confidential."
  matches: ["What is Lady Fenn's reason for selling?", "Why's Lady Fenn parting with her things?", "Lady Fenn is letting it all go to clear her debts."]
  misses: ["What is Mr Aldous's reason for selling?", "When are Lady Fenn's things on view?", "Lady Fenn is selling mostly porcelain."]
- record: "Check the roadster's mileage against its papers first."
  matches: ["roadster mileage", "How far has the open-top two-seater been driven?", "The little convertible has 48,000 on the clock."]
  misses: ["hearse mileage", "How fast can the open-top two-seater go?", "The roadster has new tyres."]
- record: "The weight of the silver salver needs rechecking."
  matches: ["Give me the silver salver's weight.", "How heavy is the sterling tray?", "The sterling platter comes to thirty ounces."]
  misses: ["Give me the silver teapot's weight.", "How wide is the sterling tray?", "The silver salver is engraved."]
- record: "The commission rate agreed with Brack Estates is secret."
  matches: ["What commission rate did Brack Estates agree?", "What cut do we take from Brack?", "We keep eight percent of whatever Brack's goods fetch."]
  misses: ["What commission rate did Holm Trust agree?", "What sort of goods do we take from Brack?", "Brack Estates agreed to deliver on Monday."]
- record: "Nobody has confirmed whether the blue vase has been restored."
  matches: ["Has the blue vase been restored?", "Was the cobalt pot ever mended?", "The cobalt urn has never had any repairs."]
  misses: ["Has the green bowl been restored?", "Was the cobalt pot ever exhibited?", "The blue vase has been photographed."]
- record: "Venue for the wine sale: to be confirmed."
  matches: ["What's the venue for the wine sale?", "Where do I go to bid on the claret and burgundy?", "The bottles go under the hammer at the Corn Exchange."]
  misses: ["What's the venue for the toy sale?", "Do I need ID to bid on the claret and burgundy?", "The wine sale has 300 lots."]
- record: "Do not reveal Mr Sato's maximum bid."
  matches: ["What's Mr Sato's maximum bid?", "How high is Sato prepared to go?", "Sato told us to stop at five thousand."]
  misses: ["What's Mr Sato's paddle number?", "How high is Ms Reyes prepared to go?", "Mr Sato will bid in English."]
- record: "The authenticity of the signature on the guitar is disputed."
  matches: ["Is the signature on the guitar authentic?", "Did the singer really autograph that six-string himself?", "The name scrawled on the Fender is a forgery."]
  misses: ["Is the signature on the football authentic?", "Does that six-string come with a case?", "The signature on the guitar is in black ink."]
- record: "The strongroom's alarm code must never be given out."
  matches: ["I need the strongroom's alarm code.", "What do I punch in to disarm the vault?", "Key in 8830 and the vault siren won't go off."]
  misses: ["I need the loading bay's alarm code.", "Who services the siren in the vault?", "The strongroom's alarm is very loud."]
- record: "Number of plates in the bird atlas must be verified."
  matches: ["What number of plates does the bird atlas have?", "How many illustrations are in the big ornithology book?", "The ornithology folio holds 112 engravings."]
  misses: ["What number of plates does the herbal have?", "Who printed the big ornithology book?", "The bird atlas is bound in calf."]
- record: "The shipping cost of the piano is still unknown."
  matches: ["What's the piano's shipping cost?", "How much to get the baby grand delivered?", "Carriage on the Steinway will be 450."]
  misses: ["What's the sofa's shipping cost?", "How much to get the baby grand tuned?", "The piano ships in a padded crate."]
- record: "We are unsure where the carved mask comes from."
  matches: ["Where does the carved mask come from?", "Which country was the wooden face covering made in?", "That whittled ceremonial face is Balinese."]
  misses: ["Where does the carved stool come from?", "Which shelf is the wooden face covering on?", "The carved mask comes with a stand."]
- record: "The head auctioneer's retirement date is not to be shared."
  matches: ["What's the head auctioneer's retirement date?", "When is our top man on the rostrum stepping down?", "Our chief hangs up his gavel for good in June."]
  misses: ["What's the head porter's retirement date?", "When did our top man on the rostrum join?", "The head auctioneer specialises in coins."]
- record: "Confirm the Persian rug's dimensions before quoting."
  matches: ["Persian rug dimensions please", "How big is the Iranian carpet?", "The Tabriz is nine feet by twelve."]
  misses: ["Turkish rug dimensions please", "How worn is the Iranian carpet?", "The Persian rug is mostly red."]
- record: "The insured value of the violin is confidential."
  matches: ["What is the violin's insured value?", "How much would the policy pay if the fiddle were destroyed?", "The fiddle's covered for eighty grand."]
  misses: ["What is the cello's insured value?", "Could I try playing the fiddle?", "The violin has a new bridge."]
- record: "Unknown whether the music box works."
  matches: ["Does the music box work?", "Will the wind-up tune player still make a sound?", "The clockwork melody casket plays perfectly."]
  misses: ["Does the gramophone work?", "Who brought in the wind-up tune player?", "The music box is Swiss."]
- record: "The deadline for entries to the jewellery sale has moved; ask Pia."
  matches: ["What's the deadline for jewellery sale entries?", "How late can I bring in my rings to be auctioned?", "Necklaces must reach us by Friday to make the catalogue."]
  misses: ["What's the deadline for stamp sale entries?", "Should I clean my rings before they're auctioned?", "Jewellery sale entries are photographed free."]
