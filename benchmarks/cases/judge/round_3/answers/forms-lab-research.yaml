# Model-labelled. A research institute's notes; students and technicians asking and searching.
- record: "No food or drink may be consumed in the wet labs."
  matches: ["Can I sip my coffee at the wet lab bench?", "eating in lab", "Am I allowed a sandwich while my gel runs?", "snaks wet lab"]
  misses: ["Can I have coffee in the seminar room?", "phones in lab", "Am I allowed headphones while my gel runs?", "wet lab floor plan"]
- record: "Sharps: Needles and blades go in the yellow tubs. Never recap a needle."
  matches: ["Where do I throw a used scalpel?", "Should I put the cover back on a syringe tip?", "sharps disposal", "What are the yellow tubs for?"]
  misses: ["Where do I throw used gloves?", "Where are new needles kept?", "solvent disposal", "What are the blue tubs for?"]
- record: "The confocal can only be booked by people who have been trained on it."
  matches: ["I've never used the confocal, can I reserve a slot?", "Who may use the confocal microscope?", "confocal training required"]
  misses: ["Who may use the mass spec?", "What does the confocal cost per hour?", "confocal objectives"]
- record: "Any study with human participants needs ethics approval before recruitment."
  matches: ["Do I need sign-off to survey some undergrads?", "Can I start finding volunteers while the committee is deciding?", "irb needed for interviews", "What's our policy on human subjects?"]
  misses: ["Do I need approval to work with zebrafish?", "How much do we pay volunteers?", "ethics committee members", "What's our policy on staff recruitment?"]
- record: "We post every paper as a preprint on submission."
  matches: ["Do we share manuscripts before peer review?", "preprint policy", "Should I wait for acceptance before putting it online?"]
  misses: ["Do we share our code?", "printing paper", "Which journal should I submit to?"]
- record: "Authorship: Getting the funding doesn't make someone an author. They must contribute to the work itself."
  matches: ["Does the grant holder automatically go on the paper?", "How do we decide who's credited as an author?", "honorary authorship", "is paying for the study enough for a byline"]
  misses: ["Who goes first in the author list?", "How do I get funding?", "author fees", "Must we thank the funder in the paper?"]
- record: "If the minus-80 alarm sounds, move the samples to the spare freezer in the basement."
  matches: ["The ultra-low is beeping, what do I do?", "freezer failure", "Is there a backup freezer?", "where do samples go if the -80 dies"]
  misses: ["The incubator is beeping, what do I do?", "freezer defrost rota", "Is there a spare centrifuge?", "how should samples be labelled"]
- record: "Lab notebooks belong to the institute and stay here when you leave."
  matches: ["Can I take my lab book to my next job?", "Who owns my experiment notes?", "notebook ownership"]
  misses: ["Can I keep my email address when I leave?", "Where do I get a new notebook?", "annual leave"]
- record: "Liquid nitrogen travels in the lift unaccompanied, because a leak could suffocate a passenger."
  matches: ["Can I ride the elevator with the dewar?", "Why must nitrogen go up on its own?", "ln2 lift", "how do i get liquid nitrogen between floors"]
  misses: ["Can I ride the elevator with a trolley of glassware?", "When is nitrogen delivered?", "lift out of order", "Which gloves for liquid nitrogen?"]
- record: "The institute pays open-access charges for first authors."
  matches: ["Who covers the APC on my first-author paper?", "open acess funding", "I'm lead author, do I pay the journal myself to make it free to read?"]
  misses: ["Does the institute pay for poster printing?", "after hours access", "I'm lead author, can I get an editor to polish my English?"]
- record: "Cluster jobs: Anything running on the login node is killed. Use the scheduler."
  matches: ["Can I do my analysis on the head node?", "Why did my script die on the login machine?", "how to run jobs on cluster", "login node compute"]
  misses: ["How many GPUs does the cluster have?", "Why can't I log in?", "cluster storage quota", "postdoc jobs"]
- record: "Scratch storage is not backed up."
  matches: ["Can IT recover a file I deleted from scratch?", "scratch backups", "Is scratch a safe home for my only copy?"]
  misses: ["Are home directories backed up?", "scratch size", "Can I build it from scratch?"]
- record: "Undergraduates must be supervised whenever they are in the lab."
  matches: ["Can my bachelor's student work alone on Saturday?", "undergrad lone working", "Does someone need to be with a second-year BSc doing benchwork?"]
  misses: ["Can a postdoc work alone on Saturday?", "undergrad stipend", "How do I change my thesis supervisor?"]
- record: "Open-toed footwear is not permitted past the airlock."
  matches: ["Are sandals OK beyond the airlock?", "flip flops", "Do I need closed shoes inside?", "What's the rule on footwear?"]
  misses: ["Are shorts OK beyond the airlock?", "airlock code", "Do I need a hairnet inside?", "Can the airlock be left open?"]
- record: "Orders: Requests go in the shared sheet and are placed on Wednesdays. Don't use your own card."
  matches: ["How do I buy reagents?", "Can I pay for antibodies myself and claim it back?", "ordering day", "when will my request for pipette tips be sent off"]
  misses: ["Where are reagents stored?", "Which company has the best antibodies?", "lab meeting day", "Can I lend my access card?"]
- record: "We stopped using ethidium bromide because it's a mutagen."
  matches: ["Why was EtBr dropped?", "Do we still stain with ethidium?", "ethidum bromide"]
  misses: ["Why was the old imager dropped?", "Do we still use phenol?", "mutagenesis protocol"]
- record: "New cell lines are quarantined until they test negative for mycoplasma."
  matches: ["Can I put cells from a collaborator straight in the main incubator?", "myco testing", "What happens when a new line arrives?"]
  misses: ["Are new mice quarantined?", "cell counting", "What does the mycoplasma kit cost?"]
- record: "Chemical in the eye: Rinse at the eyewash for 15 minutes, then see a doctor."
  matches: ["Acid splashed in my eye, what do I do?", "How long should I flush my eyes?", "eye splash", "Is rinsing enough or do I need medical care?"]
  misses: ["Acid spilled on the floor, what do I do?", "How often is the eyewash tested?", "eye test voucher", "Where are the goggles?"]
- record: "PhD students may teach, but are never obliged to."
  matches: ["Is TA work compulsory for doctoral candidates?", "Can I run tutorials during my doctorate?", "phd teaching duty"]
  misses: ["Are postdocs obliged to teach?", "What does teaching pay?", "phd length"]
- record: "Talk to the technology transfer office before disclosing any invention."
  matches: ["Can I present my patentable idea at a conference right away?", "I think I've invented something, who do I see?", "invention disclosure", "tech transfer when to contact"]
  misses: ["What share of royalties do inventors get?", "My laptop's broken, who do I see?", "file transfer", "Can I transfer to another office?"]
- record: "Raw data is kept for ten years after publication."
  matches: ["Can I delete the original measurements once the paper's out?", "How long do we hold on to instrument files?"]
  misses: ["How long are tissue samples kept?", "data format", "How long does publication take?"]
- record: "The workshop can 3D-print parts for you."
  matches: ["Can someone make me a custom plastic holder?", "3d printing", "Is additive manufacturing available in-house?"]
  misses: ["Can the workshop blow glass?", "thesis printing", "When's the next writing workshop?"]
- record: "Centrifuges: Always balance the rotor with a tube of equal weight opposite."
  matches: ["Can I spin a single tube on its own?", "How do I load the centrifuge?", "counterweight rotor"]
  misses: ["How fast can the rotor go?", "How do I calibrate the balance?", "centrifuge repair"]
- record: "Lab coats are laundered on site and must not be taken home."
  matches: ["Do I wash my own white coat?", "labcoat cleaning", "Can I put my lab coat in my machine at the flat?"]
  misses: ["Do I wash my own glassware?", "lab coat sizes", "Can I take my laptop home?"]
- record: "Pregnant staff are moved off work with radioactive materials, with no loss of pay."
  matches: ["I'm expecting, do I carry on with isotopes?", "pregnancy radiation", "Will my salary drop if I'm reassigned for the baby's safety?", "What happens to hot lab duties in pregnancy?"]
  misses: ["I'm expecting, how much leave do I get?", "radiation badge", "Is there extra pay for isotope work?", "How are radioactive materials moved between sites?"]
- record: "Journal club is optional and meets over lunch on Thursdays."
  matches: ["Do I have to attend the paper discussion?", "when's jornal club", "Is journal club on Mondays?"]
  misses: ["Do I have to attend the safety briefing?", "journal subscriptions", "Who picks the journal club paper?"]
- record: "Fieldwork: Leave your route with the office and check in every evening. If we hear nothing, we call rescue."
  matches: ["What happens if I forget to phone in from the field?", "Tell me about safety on field trips.", "field check-in", "Does anyone need my itinerary when I go sampling?"]
  misses: ["Can I borrow the van for sampling?", "Tell me about fieldwork grants.", "hotel check-in", "Is the office open in the evening?"]
- record: "Grant money can't be spent on alcohol."
  matches: ["Can I charge the wine at dinner to my award?", "beer on grant", "Is prosecco an eligible project cost?"]
  misses: ["Can I charge a monitor to my award?", "grant deadline", "Is alcohol allowed at the summer party?"]
- record: "Samples leaving the institute need a material transfer agreement."
  matches: ["Can I just post a plasmid to a friend at another university?", "mta", "What paperwork is there for sending tissue to collaborators?"]
  misses: ["Which courier takes dry ice?", "sample size", "What paperwork is there for staff leaving the institute?"]
- record: "The autoclave must not be used for anything containing bleach."
  matches: ["Can I steam-sterilise waste with hypochlorite in it?", "autoclave bleach", "Is it OK to autoclave flasks still full of bleach?"]
  misses: ["Can I autoclave pipette tips?", "bleach dilution", "How long is an autoclave cycle?"]
- record: "Press: Pass journalists' enquiries to the communications team rather than answering yourself."
  matches: ["A reporter emailed about my study, what should I do?", "media requests", "Can I give a newspaper a quote directly?"]
  misses: ["A student emailed about a placement, what should I do?", "culture media recipes", "How big is the communications team?"]
- record: "Analysts are blinded to treatment group so that expectations can't bias the scoring."
  matches: ["Why are the sample labels coded?", "Does the person scoring know which got the drug?", "blinding"]
  misses: ["How are treatment groups randomised?", "Which software do analysts use?", "window blinds"]
- record: "Visiting scholars get a desk and library access, but no salary."
  matches: ["Are guest researchers paid?", "What do visiting academics get?", "visiting scholar workspace", "can a visiting fellow use the library"]
  misses: ["Do visiting scholars get help with visas?", "What do emeritus professors get?", "library hours", "standing desk request"]
- record: "All volatile solvents are handled inside a fume hood."
  matches: ["Can I pour chloroform on the open bench?", "where to work with ether", "fume cupboard when needed"]
  misses: ["Can I weigh agar on the open bench?", "where to buy ether", "fume hood inspection date"]
- record: "Near misses are reported on the same form as accidents. Nobody is disciplined for reporting."
  matches: ["Do I log it if no one got hurt?", "Will I get in trouble for owning up to a close call?", "near miss form"]
  misses: ["How many accidents were there last year?", "Will I get in trouble for missing a deadline?", "travel form"]
- record: "The stats clinic gives free advice on study design."
  matches: ["Who can help me plan my experiment's sample size?", "Does the statistician charge?", "statistics help"]
  misses: ["Who can help me with a sore back?", "Is the stats software free?", "poster design"]
- record: "Chatbots may be used to polish wording but not to review other people's manuscripts."
  matches: ["Can I have an LLM fix my grammar?", "Am I allowed to referee a paper with AI?", "ai writing policy"]
  misses: ["Can chatbots be used to write analysis code?", "How many manuscripts should I review a year?", "plagiarism checker"]
- record: "Gas cylinders are chained upright at all times."
  matches: ["Can I lay the CO2 bottle on the floor?", "cylinder storage", "Do compressed gas tanks need securing?"]
  misses: ["Who swaps the empty CO2 bottle?", "measuring cylinder", "What do I do if I smell gas?"]
- record: "Conference travel: Each student gets one funded trip a year, provided they present."
  matches: ["Will you pay if I only attend and give no talk or poster?", "How does conference funding work for students?", "student confrence money"]
  misses: ["How many funded trips do technicians get?", "Which conference should I go to?", "travel vaccinations"]
- record: "The greenhouse is locked at weekends; security will let you in."
  matches: ["How do I get to my plants on a Sunday?", "glasshouse weekend access", "Is the greenhouse left open on Saturdays?"]
  misses: ["Who waters my plants when I'm on holiday?", "greenhouse temperature", "Is the library locked at weekends?"]
