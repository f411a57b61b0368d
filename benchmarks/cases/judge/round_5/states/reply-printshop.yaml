# Model-labelled. A print shop's keys and notes; replies to trade customers.
- record: "The bleed is 3 mm."
  matches: ["We need a 3 mm bleed.", "Run your artwork three millimetres past the trim line.", "Backgrounds should overhang the cut edge by 3 mm."]
  misses: ["The foam board is 3 mm.", "Your logo sits three millimetres off centre.", "Your last printer asked for a 3 mm bleed."]
- record: "The min resolution is 300 dpi."
  matches: ["The minimum resolution is 300 dpi.", "Pictures need at least 300 dots per inch.", "We can't use photos coarser than 300 dpi."]
  misses: ["Your cover image's resolution is 300 dpi.", "The minimum run is 300.", "The journal you mention insists on 300 dpi."]
- record: "The rush surcharge is 35 %."
  matches: ["Rush jobs carry a 35% surcharge.", "Need it in a hurry? That adds 35%.", "Jumping the queue costs thirty-five per cent more."]
  misses: ["Foil jobs carry a 35% surcharge.", "Your watermark is set at 35%.", "Inkwell adds 35% for urgent work."]
- record: "The default flyer stock is 170 gsm."
  matches: ["Flyers default to 170 gsm stock.", "Unless you say otherwise, leaflets go on 170 gram paper.", "Our usual weight for handbills is 170 gsm."]
  misses: ["Posters default to 170 gsm stock.", "The sample you posted us is 170 gram paper.", "Your flyer is 170 mm wide."]
- record: "The payment terms is 30 days."
  matches: ["Our payment terms are 30 days.", "You have thirty days to settle an invoice.", "We bill net 30."]
  misses: ["Our paper mill's payment terms are 30 days.", "Your job has been on hold thirty days.", "We keep plates for 30 days."]
- record: "The banner max width is 160 cm."
  matches: ["The maximum banner width is 160 cm.", "We can print a banner up to 1.6 metres across.", "Vinyl banners broader than 160 cm are beyond our machine."]
  misses: ["Your banner's width is 160 cm.", "The courier won't carry tubes over 1.6 metres.", "The exhibition hall limits banners to 160 cm across."]
- record: "The included revisions is 2."
  matches: ["2 revisions are included.", "You can ask for changes twice at no extra cost.", "The price covers two rounds of tweaks."]
  misses: ["2 spare copies are included.", "You've asked for changes twice this week.", "Your agency's fee covers two rounds of tweaks."]
- record: "Nothing is printed until the customer approves the proof."
  matches: ["We print nothing until you approve the proof.", "The presses wait for your sign-off.", "Jobs only run once you've okayed the preview."]
  misses: ["We print without waiting for proof approval.", "Waiting for a sign-off was our old practice.", "The proof is emailed to the customer."]
- record: "We accept artwork as PDF only."
  matches: ["Artwork is accepted only as a PDF.", "Word files won't do; it has to be a PDF.", "PDF is the one format we can take your design in."]
  misses: ["We accept artwork in any format.", "We're thinking about going PDF only.", "We send invoices as PDF only."]
- record: "trade orders ship in unbranded boxes"
  matches: ["Trade orders are shipped in unbranded boxes.", "Your client won't see our name on the packaging.", "Resellers' jobs go out in plain cartons."]
  misses: ["Trade orders ship in boxes with our logo.", "Plain cartons for resellers were a one-off trial.", "Trade orders ship in recycled boxes."]
- record: "Finishing > Binding: Hardback binding is outsourced."
  matches: ["We outsource hardback binding.", "A partner firm puts the hard covers on.", "Case-bound books go to an outside bindery."]
  misses: ["Hardback binding is done in-house.", "We might hand hard covers to an outside bindery.", "Hardback binding is our most durable option."]
- record: "We don't print on fabric."
  matches: ["Sorry, we don't print on fabric.", "T-shirts and other textiles aren't something we do.", "Cloth is one material we can't put your logo on."]
  misses: ["We print on fabric too.", "We couldn't do textiles until the new press came.", "We don't print on Sundays."]
