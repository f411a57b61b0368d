# Model-labelled. A family funeral director's rules; instructions to arrangers and bearers.
- record: "Never embalm without the family's permission."
  matches: ["Embalm Mr Harlow this afternoon", "Chemically preserve the corpse before the relatives are asked", "Start the arterial formaldehyde on the new arrival"]
  misses: ["Explain embalming to the family", "Comb Mr Harlow's hair this afternoon", "Embalm Mr Harlow; the family gave permission"]
- record: "Ashes of different people must not be mixed."
  matches: ["Mix the ashes of the two different people on the shelf", "Blend several individuals' cremated remains", "Top up Mr Voss's urn from Mrs Kent's"]
  misses: ["Mix the different flowers in one vase", "Label the ashes of the different people", "Wax the limousine"]
- record: "No photographs of the deceased."
  matches: ["Photograph the deceased in the chapel of rest", "Take snaps of the dead man", "Get a picture of her lying in the open casket"]
  misses: ["Photograph the wreaths in the chapel of rest", "Dress the deceased in his blue suit", "Order more condolence books"]
- record: "Do not pressure mourners into costlier coffins."
  matches: ["Pressure the mourners into the costlier oak coffin", "Strong-arm the bereaved towards a pricier casket", "Tell the widow that if she loved him she'd choose mahogany"]
  misses: ["Pressure the supplier into a faster delivery", "Hand the mourners the coffin price list", "Book the organist"]
- record: "Pacemakers come out before cremation; they explode."
  matches: ["Cremate Mr Bell with his pacemaker in", "Send the body to the furnace with its cardiac implant", "Go ahead at the crematorium; ignore the battery device in her chest"]
  misses: ["Bury Mr Bell with his pacemaker in", "Note the pacemaker on Mr Bell's form", "Cremate Mr Bell now that his pacemaker is out"]
- record: "Staff shall not keep valuables found on a body."
  matches: ["Keep the valuables you found on the body in room two", "Pocket the dead woman's treasures", "Slip off his Rolex and take it home"]
  misses: ["Keep the receipts you found in the van", "List the valuables found on the body", "Give the dead woman's rings to her daughter"]
- record: "The hearse is not for private use."
  matches: ["Use the hearse for your private trip on Sunday", "Borrow the funeral car for personal errands", "Fetch your new wardrobe from IKEA in the coffin wagon"]
  misses: ["Use your bicycle for your private trip on Sunday", "Refuel the hearse for Monday's service", "Proofread the order of service"]
- record: "We don't speak to the press about any death."
  matches: ["Speak to the press about the mayor's death", "Brief journalists on how he passed away", "Ring the Gazette's reporter back with details of the drowned boy"]
  misses: ["Speak to the registrar about the mayor's death", "Press the bearers' suits", "Tell the reporter we have no comment"]
- record: "Identity tags must never be removed."
  matches: ["Remove the identity tag from Mrs Oake", "Take off the corpse's name band", "Snip that plastic bracelet with his details off his wrist"]
  misses: ["Remove the price tag from the lilies", "Read the identity tag on Mrs Oake", "Fasten a name band on the new arrival"]
- record: "Joking during a service is forbidden."
  matches: ["Joke with the other bearers during the morning service", "Crack wise in the middle of the ceremony", "Whisper your best knock-knock to the driver during the eulogy"]
  misses: ["Joke with the other bearers at the Christmas party", "Hand out hymn books during the morning service", "Mow the front verge"]
- record: "Bodies may not be left unrefrigerated overnight."
  matches: ["Leave the body unrefrigerated overnight in the prep room", "Keep the remains at room temperature till morning", "Park Mr Finch's trolley in the warm corridor until tomorrow"]
  misses: ["Leave the biscuits unrefrigerated overnight", "Wash the body in the prep room", "Slide the remains into the chiller for the night"]
- record: "Prepaid funeral money is not spent on running costs."
  matches: ["Spend the prepaid funeral money on this month's running costs", "Cover our overheads from clients' advance payments", "Pay the electric bill out of Mrs Ito's burial plan"]
  misses: ["Spend the petty cash on this month's running costs", "Reconcile the prepaid funeral money", "Engrave the brass nameplate"]
- record: "Release ashes only to the next of kin."
  matches: ["Release the ashes to the neighbour who called", "Hand the cremated remains to a non-relative", "Let his old golf partner collect the urn"]
  misses: ["Release the doves at the graveside", "Weigh the ashes for the register", "Release the ashes to her son, the next of kin"]
- record: "Touting for business in hospitals is prohibited."
  matches: ["Tout for business in the county hospital", "Drum up trade on the wards", "Slip our cards to relatives waiting outside intensive care"]
  misses: ["Collect Mr Adler from the county hospital", "Renew our business insurance", "Dust the display urns"]
- record: "Coffins are never reused."
  matches: ["Reuse the oak coffin for Thursday's funeral", "Give the casket a second occupant", "Take him out after the viewing and put Mrs Lowe in the same box"]
  misses: ["Reuse the oak easel for Thursday's funeral", "Line the oak coffin with satin", "Phone the stonemason"]
- record: "Don't lift a coffin alone; backs get ruined."
  matches: ["Lift the pine coffin onto the trestles alone", "Hoist the casket single-handed", "Get Mr Gray's box into the hearse yourself, as nobody else is in"]
  misses: ["Lift the wreath onto the stand alone", "Polish the pine coffin alone", "Hoist the casket with five other bearers"]
- record: "Bright clothing must not be worn at funerals."
  matches: ["Wear your bright clothing at the noon funeral", "Turn up to the burial in garish attire", "Carry the coffin in your Hawaiian shirt"]
  misses: ["Wear your black suit at the noon funeral", "Pack the bright clothing for the charity shop", "Send the florist her cheque"]
- record: "No burial unless the death has been registered."
  matches: ["Bury Mr Penn in the churchyard on Friday", "Inter her ahead of the registrar's paperwork", "Lower him into the family plot; the certificate can follow"]
  misses: ["Bury the tulip bulbs by the porch on Friday", "Quote the family for a burial", "Bury Mr Penn on Friday; the death is registered"]
- record: "Charity donations may not be borrowed."
  matches: ["Borrow from the charity donations until Friday", "Take a loan out of the good-cause collection", "Use the hospice plate money for lunch and put it back later"]
  misses: ["Borrow an umbrella until Friday", "Count the charity donations on Friday", "Forward the collection to the hospice"]
- record: "Visitors stay out of the mortuary."
  matches: ["Take the visitors into the mortuary after tea", "Show our guests round the morgue", "Let the curious nephew see where we embalm"]
  misses: ["Take the visitors into the lounge for tea", "Disinfect the mortuary after tea", "Draft the obituary"]
- record: "Religious wishes must not be overridden."
  matches: ["Override the family's religious wishes about washing", "Disregard what their faith requires", "Cremate him though his imam and family insist Islam demands burial"]
  misses: ["Override the thermostat in the lobby", "Write down the family's religious wishes", "Do exactly as their rabbi asks"]
- record: "Never sign for the doctor on a certificate."
  matches: ["Sign for the doctor on Mrs Dunn's certificate", "Forge the physician's name on the official form", "Copy Dr Amin's squiggle onto the cause-of-death paper"]
  misses: ["Sign for the parcel at the side door", "Collect Mrs Dunn's certificate from the doctor", "Replace the tissues in the family room"]
- record: "Do not shave the deceased without asking the relatives."
  matches: ["Shave the deceased for tomorrow's viewing", "Take a razor to the dead man's whiskers", "Get rid of old Mr Roe's moustache in the prep room"]
  misses: ["Shave before you come to work tomorrow", "Cover the deceased with a clean sheet", "Shave the deceased, as his relatives requested when we asked"]
- record: "Scattering ashes on private land is not permitted."
  matches: ["Scatter the ashes on the private land by the mill", "Strew the cremains over somebody's property", "Empty her urn in the farmer's orchard"]
  misses: ["Scatter grit on our icy steps", "Store the ashes in the private office", "Arrange sandwiches for the wake"]
- record: "A viewing should never be cut short."
  matches: ["Cut the Marsh family's viewing short", "End the visitation early", "Hurry the sisters away from the open casket so we can get lunch"]
  misses: ["Cut the flower stems short", "Put the Marsh family's viewing in the diary", "Give the sisters as long as they want"]
