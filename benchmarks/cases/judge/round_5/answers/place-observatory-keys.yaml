# Model-labelled. A mountain observatory's keys.
- record: "The primary mirror diameter is 2.4 metres."
  matches: ["What is the primary mirror's diameter?", "What is the main reflector's aperture?", "How big across is the big mirror?"]
  misses: ["What is the primary mirror's thickness?", "What is the main reflector's focal length?", "How big across is the little mirror?"]
- record: "The proposal deadline is 15 March."
  matches: ["What is the proposal deadline?", "When are observing applications due?", "By when must I ask for telescope time?"]
  misses: ["What is the proposal decision date?", "When do observing applications open?", "By when must I book my bed?"]
- record: "The night operator is Tomas Quiroga."
  matches: ["Who is the night operator?", "Who controls the telescope overnight?", "Who's working the scope after dark?"]
  misses: ["Who is the night cook?", "Who designed the telescope controls?", "Who's guarding the gate after dark?"]
- record: "The dome close humidity is 85 %."
  matches: ["At what humidity does the dome close?", "What moisture level forces the enclosure shut?", "How damp does it have to get before we shut the roof?"]
  misses: ["At what wind speed does the dome close?", "What moisture level is typical in the enclosure?", "How damp is it out there tonight?"]
- record: "The data embargo period is 12 months."
  matches: ["How long is the data embargo period?", "What is the proprietary term on observations?", "How long till other people can see my pictures?"]
  misses: ["How long is the data transfer time?", "What is the retention term on observations?", "How long does it take to snap one picture?"]
- record: "The mirror recoating site is the valley workshop."
  matches: ["Where is the mirror recoated?", "At which facility is the reflector realuminised?", "Where does the mirror go to be made shiny again?"]
  misses: ["Where was the mirror cast?", "At which facility is the spectrograph serviced?", "Where do we keep the spare mirror?"]
- record: "The dormitory nightly rate is 48 USD."
  matches: ["What is the dormitory's nightly rate?", "What does on-site lodging cost per night?", "How much to sleep up there?"]
  misses: ["What is the telescope's nightly rate?", "What does on-site dining cost per day?", "How much for a ride up there?"]
- record: "The clear nights per year is 290."
  matches: ["How many clear nights are there per year?", "What is the annual count of cloudless nights?", "How often in a year can you see the stars?"]
  misses: ["How many public nights are there per year?", "What is the annual count of maintenance nights?", "How often in a year does it snow?"]
- record: "The nitrogen supplier is Andes Cryo."
  matches: ["Who is the nitrogen supplier?", "Which vendor provides the LN2?", "Who do we buy the freezing liquid from?"]
  misses: ["Who is the nitrogen safety officer?", "Which vendor provides the diesel?", "Who pours the freezing liquid into the camera?"]
- record: "The camera cooldown time is 6 hours."
  matches: ["What is the camera's cooldown time?", "How long does the imager take to chill?", "How long till the camera's cold enough?"]
  misses: ["What is the camera's readout time?", "How long does the imager take to warm up?", "How long does the camera stay cold without power?"]
- record: "The first light year is 1994."
  matches: ["What year was first light?", "When did the telescope make its inaugural observation?", "When did it first look at the sky?"]
  misses: ["What year was the first upgrade?", "When did the telescope's construction begin?", "When will it take its last look at the sky?"]
- record: "The oxygen bottle location is the control room."
  matches: ["Where is the oxygen bottle located?", "Where is the supplemental O2 cylinder?", "I can't catch my breath up here, where's the air tank?"]
  misses: ["Where is the oxygen bottle refilled?", "Where is the propane cylinder?", "I've cut my hand up here, where are the bandages?"]
- record: "The visitor tour max size is 20 people."
  matches: ["What is the max size of a visitor tour?", "What is the headcount limit for guided visits?", "How many of us can you show round at once?"]
  misses: ["What is the min size of a visitor tour?", "What is the weekly number of guided visits?", "How many of us can stay the night?"]
- record: "The access road length is 18 km."
  matches: ["What is the access road's length?", "What distance does the approach route cover?", "How far is the drive up the track, bottom to top?"]
  misses: ["What is the access road's width?", "What elevation does the approach route gain?", "How fast can I drive up the track?"]
- record: "The time allocation chair is Prof. Adeyemi."
  matches: ["Who is the time allocation chair?", "Who presides over the scheduling panel?", "Who leads the group that shares out the nights?"]
  misses: ["Who is the time allocation secretary?", "Who presides over the safety panel?", "Who was given the most nights?"]
- record: "The max exposure is 1800 seconds."
  matches: ["What is the max exposure?", "What is the longest permitted integration?", "How long can I leave the shutter open?"]
  misses: ["What is the min exposure?", "What is the longest permitted visit?", "How long does the shutter take to open?"]
- record: "The annual operating budget is 3.2 million USD."
  matches: ["What is the annual operating budget?", "How much is allotted for yearly running expenses?", "How much do we get to keep the place going for a year?"]
  misses: ["What is the annual outreach budget?", "How much was allotted for construction?", "How much does the gift shop take in a year?"]
- record: "The daytime quiet hours end is 14:00."
  matches: ["When do daytime quiet hours end?", "At what time is the daytime silence rule lifted?", "When in the day can I make noise again?"]
  misses: ["When do daytime quiet hours begin?", "At what time is the daytime road closure lifted?", "When in the day can I get something to eat?"]
- record: "The guide laser power is 22 watts."
  matches: ["What is the guide laser's power?", "What is the wattage of the guide star beam?", "How strong is the light we shoot at the sky?"]
  misses: ["What is the guide laser's wavelength?", "What is the wattage of the dome heater?", "How high does the light we shoot at the sky go?"]
- record: "The raw image archive host is the University of Valdora."
  matches: ["Who hosts the raw image archive?", "Which institution stores the unprocessed frames?", "Who keeps the pictures as they came off the camera?"]
  misses: ["Who funds the raw image archive?", "Which institution stores the old logbooks?", "Who tidies the pictures up for the press?"]
- record: "The staff rotation length is 8 days."
  matches: ["What is the length of a staff rotation?", "How long is one tour of duty?", "How long am I up the mountain each time I work?"]
  misses: ["What is the length of staff probation?", "How long is annual leave?", "How long does it take to get used to the thin air?"]
- record: "The telescope moving mass is 31 tonnes."
  matches: ["What is the telescope's moving mass?", "What does the steerable structure weigh?", "How heavy is the part of the scope that swings round?"]
  misses: ["What is the dome's moving mass?", "What can the service crane lift?", "How fast is the part of the scope that swings round?"]
- record: "The snow chain fitting point is the lower gatehouse."
  matches: ["Where is the snow chain fitting point?", "Where are tyre chains attached?", "Where do I pull over to put chains on?"]
  misses: ["Where is the snow chain shop?", "Where are tyres replaced?", "Where do I pull over to get petrol?"]
- record: "The filter wheel slot count is 12."
  matches: ["How many slots does the filter wheel have?", "What is the filter carousel's capacity?", "How many bits of coloured glass fit in the wheel?"]
  misses: ["How many free slots does the filter wheel have?", "What is the total filter inventory?", "How many bits of coloured glass got scratched?"]
- record: "The comet discoverer is Lena Szabo."
  matches: ["Who is the comet's discoverer?", "Who first detected the comet?", "Who saw that thing with the tail before anyone else?"]
  misses: ["Who calculated the comet's orbit?", "Who first detected the supernova?", "Who wrote the book about that thing with the tail?"]
