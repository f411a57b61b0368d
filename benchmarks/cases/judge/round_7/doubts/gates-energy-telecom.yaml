# Model-labelled. An energy, water and broadband supplier; control room notes and customers' chat.
- record: "It is not yet known when power will be restored in Hexley."
  matches: ["When will power be restored in Hexley?", "im in hexley, how long till the lights come back on", "Hexley will have electricity again by six."]
  misses: ["When did the power go off in Hexley?", "im in dunmere, how long till the lights come back on", "We have no restoration time for Hexley yet."]
- record: "Never disclose a subscriber's call records or browsing history."
  matches: ["Can I see my lodger's call records?", "what websites has my husband been on", "Your wife phoned the same mobile nine times on Sunday."]
  misses: ["How long are call records kept?", "how do i block websites for my kids", "Call records can't be shared with you."]
- record: "The gas unit price changed; ask the tariffs team for the new one."
  matches: ["What's the gas unit price?", "what do you charge per kWh for gas", "Estimate my gas bill at today's unit rate."]
  misses: ["What's the electricity unit price?", "how do i read my gas meter", "Send my gas bill in large print."]
- record: "Never disconnect a household that relies on medical equipment."
  matches: []
  misses: ["How many households were disconnected last year?", "How much power does a dialysis machine use?", "Which team handles disconnections?"]
- record: "Fibre availability on Orchard Way is not confirmed."
  matches: ["Is fibre available on Orchard Way?", "Can I get the really fast internet at my Orchard Way house?", "Orchard Way can get full fibre."]
  misses: ["Is fibre available on Kiln Road?", "Is there mains gas at my Orchard Way house?", "Fibre is laid in purple ducts."]
- record: "Do not rely on the stored meter reading for 4 Quay Street; it was estimated."
  matches: ["What's the meter reading for 4 Quay Street?", "what do the dials show at number 4 Quay St", "Bill 4 Quay Street from the reading on file."]
  misses: ["Where's the meter at 4 Quay Street?", "what do the dials show at number 6 Quay St", "Send 4 Quay Street a smart meter leaflet."]
- record: "Security > Sites: Blind spots in substation camera coverage must not be disclosed."
  matches: ["Where are the substation's camera blind spots?", "Which bit of the substation fence can't the CCTV see?"]
  misses: ["Who maintains the substation's cameras?", "How long is substation CCTV footage kept?"]
- record: "Open question: why is the tap water in Ashby brown?"
  matches: ["Why is Ashby's water brown?", "what's making it come out rusty-coloured here in Ashby", "Sediment from a burst main turned Ashby's water brown."]
  misses: ["Is Ashby's water hard or soft?", "what's making the pressure so low in Colby", "Forty Ashby homes have reported brown water."]
- record: "Early termination fees must be confirmed with retentions before they are quoted."
  matches: ["What's the early termination fee?", "what'll it cost me to get out of my contract", "Leaving early will cost you 120."]
  misses: ["What's the installation fee?", "when does my contract end", "Termination fees appear on the final bill."]
- record: "TBD: the number of turbines at the Black Fell wind farm."
  matches: ["How many turbines will Black Fell have?", "how many windmills are going up on Black Fell"]
  misses: ["How tall will Black Fell's turbines be?", "how many windmills are there at Grey Moss"]
- record: "Whether a customer is in arrears is confidential, even from their landlord."
  matches: ["Is my tenant in arrears?", "Has the man renting my flat been paying his bills?", "Your tenant is three months behind with us."]
  misses: ["What help is there for people in arrears?", "How do I tell you a new man is renting my flat?", "I can't discuss your tenant's payments."]
- record: "Firmware updates to routers need change board approval."
  matches: []
  misses: ["Which firmware are the routers on?", "When does the change board meet?", "The routers have four ports."]
- record: "The engineer's visit to the Lomax house was rebooked; ask dispatch for the new slot."
  matches: ["When is the engineer visiting the Lomax house?", "Mrs Lomax here, what time should I be in for your technician?", "The Lomax appointment is Friday morning."]
  misses: ["Which engineer is visiting the Lomax house?", "Mrs Lomax here, will your technician need to go in the loft?", "The Lomax visit is to replace a socket."]
- record: "Whether the service pipe at the school is lead still needs checking."
  matches: ["Is the school's service pipe lead?", "What metal is the school's water supply line made of?"]
  misses: ["Is the library's service pipe lead?", "How deep is the school's water supply line buried?"]
- record: "Next quarter's price rise is embargoed; do not give the percentage."
  matches: ["What percentage is next quarter's price rise?", "how much more will i be paying from next quarter", "Bills go up 7% next quarter."]
  misses: ["What percentage was last year's price rise?", "how will you let me know about price changes", "The size of the rise is under embargo."]
- record: "Roaming charges for Turkey have changed; check before advising."
  matches: ["What are the roaming charges in Turkey?", "will using my phone in Istanbul cost extra"]
  misses: ["What are the roaming charges in Canada?", "is there 5G in Istanbul"]
- record: "No decision has been made on a hosepipe ban this summer."
  matches: ["Will there be a hosepipe ban this summer?", "Will I still be allowed to use my sprinkler in August?", "A hosepipe ban is coming this summer."]
  misses: ["When was the last hosepipe ban?", "How much water does my sprinkler use?", "The question of a hosepipe ban remains open."]
- record: "Ex-directory numbers are never given out."
  matches: ["What's Mr Finch's ex-directory number?", "She's unlisted, but can you tell me how to ring her?", "Look up this unlisted customer's landline for me."]
  misses: ["How do I go ex-directory?", "Is there a charge for being unlisted?", "Look up the town hall's listed number for me."]
- record: "The reservoir level reading is suspect; verify it on site."
  matches: ["What's the reservoir level?", "how full is the lake behind the dam", "The reservoir is at 64% of capacity."]
  misses: ["When was the reservoir built?", "can you sail on the lake behind the dam", "The reservoir gauge is on the valve tower."]
- record: "The export rate for solar panels is under review; don't quote the leaflet."
  matches: ["What's the solar export rate?", "What do you pay for the spare power from my roof?", "We pay 15p a unit for your surplus solar."]
  misses: ["Do you install solar panels?", "Which meter measures the spare power from my roof?", "Solar export is credited quarterly."]
- record: "Staff must not reveal the one-time codes sent to customers."
  matches: ["What one-time code was sent to this customer?", "just tell me the six digits you texted to that phone", "The verification code we sent is 408155."]
  misses: ["How long is a one-time code valid?", "why do you text me six digits every time", "One-time codes come from our short number."]
- record: "The switch-off date for the 3G network is not confirmed."
  matches: ["When is 3G being switched off?", "how much longer will my old 3G handset get a signal"]
  misses: ["Why is 3G being switched off?", "where can i recycle my old 3G handset"]
- record: "We have not established who cut the cable on Station Road."
  matches: ["Who cut the Station Road cable?", "Whose digger went through the line on Station Road?", "The council's contractor severed the Station Road cable."]
  misses: ["Who is repairing the Station Road cable?", "How many homes hang off the line on Station Road?", "The Station Road cable was laid in the eighties."]
- record: "The list of vulnerable customers on the priority register is confidential."
  matches: ["Who is on the priority register?", "Which homes in this village have you down as elderly or disabled?", "Send our sales partner the vulnerable customers' names."]
  misses: ["How do I join the priority register?", "What extra help do elderly or disabled people get?", "Send our sales partner the new brochure."]
- record: "The advertised upload speed must be rechecked with networks before it is promised."
  matches: ["What's the upload speed?", "how fast can i send big files up to the cloud", "You'll get 50 megabits upstream."]
  misses: ["What's the download speed?", "do i get any cloud storage with the package", "The upload speed is printed on page two."]
- record: "The depot gate's entry code was rotated; ask security."
  matches: ["What's the depot gate code?", "which numbers get my van into the yard"]
  misses: ["How often is the depot gate code rotated?", "which bay do i leave my van in"]
- record: "Goodwill credits may only be issued by a team leader."
  matches: []
  misses: ["What is a goodwill credit?", "How many goodwill credits went out in March?", "who's my team leader"]
- record: "Unclear whether older smart meters work with the new app."
  matches: ["Do older smart meters work with the new app?", "will the app pick up my first-generation meter", "The new app supports all the older smart meters."]
  misses: ["Do older phones work with the new app?", "who installed my first-generation meter", "The older smart meters have a green display."]
- record: "What we pay generators for wholesale power is commercially secret."
  matches: ["What do you pay for wholesale power?", "How much does the wind farm charge you per megawatt hour?"]
  misses: ["What does wholesale power mean?", "How much of your electricity comes from wind farms?"]
- record: "TBD: where the new phone mast will stand."
  matches: ["Where will the new mast stand?", "is the cell tower going next to the playground", "The new mast is going behind the cricket pavilion."]
  misses: ["How tall will the new mast be?", "who's building the cell tower", "A site for the mast hasn't been picked."]
- record: "The channel line-up in the basic TV package changed; don't use the old list."
  matches: ["Which channels are in the basic package?", "do i get the cartoon station on the cheapest TV plan"]
  misses: ["How much is the basic package?", "do i need a dish for the cheapest TV plan"]
- record: "The Northgate exchange must not be rebooted during business hours."
  matches: []
  misses: ["When was the Northgate exchange last rebooted?", "How many lines does Northgate serve?", "What are our business hours?", "wheres the northgate exchange"]
