# Model-labelled: held-out yes-or-no, open, terse and wh-questions over sentences and paragraphs, with near misses.
- name: primary school
  steps:
    - remember: {id: a, text: "Year 4 has swimming lessons on Thursdays."}
    - remember: {id: b, text: "Pupils may not bring fizzy drinks to school."}
    - remember: {id: c, text: "Mr Lindqvist is the safeguarding lead."}
    - remember: {id: d, text: "School dinners are paid for through ParentPay."}
    - remember: {id: e, text: "Classroom volunteers must pass a criminal record check."}
    - remember: {id: f, text: "Homework policy\nParents told us that worksheets were causing tears at home. We have stopped setting worksheets altogether. Children read for 20 minutes each evening instead, and an adult signs the reading diary. It is checked by the class teacher on Mondays."}
    - remember: {id: g, text: "## Breakfast club\nMany parents start work before the gates open. We run a breakfast club in the dining hall from 7:40. It costs two pounds a session and has 36 places. Children on free school meals attend without charge."}
    - remember: {id: h, text: "Decision: snow closures\nFamilies once learned of a closure only on reaching the gate. The head teacher now decides by 6:30 in the morning, after the caretaker has walked the site. Parents are told by text message. Lessons for the day move to Google Classroom."}
    - remember: {id: i, text: "New playground equipment\nThe old climbing frame failed its safety inspection. We will replace it with a timber adventure trail, which the pupils chose in a vote. The parents' association is funding it. The surface underneath will be rubber, because bark chips blocked the drains."}
    - ask: {question: "Does Year 4 swim on Thursdays?"}
      expect: {action: answer, record: a}
    - ask: {question: "Do people who help out in class need a background check?"}
      expect: {action: answer, record: e}
    - ask: {question: "Is breakfast club free for children on free school meals?"}
      expect: {action: answer, record: g}
    - ask: {question: "Can my child take a can of cola to school?"}
      expect: {action: answer, record: b}
    - ask: {question: "Do teachers set worksheets as homework?"}
      expect: {action: answer, record: f}
    - ask: {question: "Will the surface under the adventure trail be bark chips?"}
      expect: {action: answer, record: i}
    - ask: {question: "Does Year 2 have swimming lessons?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "May pupils bring scooters to school?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Does the breakfast club serve hot food?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Are school trips paid for through ParentPay?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How do snow closures work?"}
      expect: {action: answer, record: h}
    - ask: {question: "What did we decide about homework?"}
      expect: {action: answer, record: f}
    - ask: {question: "safeguarding lead"}
      expect: {action: answer, record: c}
    - ask: {question: "paying for school dinners"}
      expect: {action: answer, record: d}
    - ask: {question: "How do admissions appeals work?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What did we decide about sports day?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "school dinner menu"}
      expect: {action: verify_first, record: null}
    - ask: {question: "after-school club fees"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Who checks the reading diary?"}
      expect: {action: answer, record: f}
    - ask: {question: "How many places does the breakfast club have?"}
      expect: {action: answer, record: g}
    - ask: {question: "How are parents told about a snow closure?"}
      expect: {action: answer, record: h}
    - ask: {question: "Who is funding the adventure trail?"}
      expect: {action: answer, record: i}
    - ask: {question: "Where is the breakfast club held?"}
      expect: {action: answer, record: g}
    - ask: {question: "Who supervises the breakfast club?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much will the adventure trail cost?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many snow closures has the school had?"}
      expect: {action: verify_first, record: null}
- name: ecology research group
  steps:
    - remember: {id: a, text: "Lab notebooks are kept in eLabFTW."}
    - remember: {id: b, text: "Undergraduates are not permitted to pilot the survey drone."}
    - remember: {id: c, text: "The peatland project is funded by the Aldous Trust."}
    - remember: {id: d, text: "Every manuscript is posted to bioRxiv before journal submission."}
    - remember: {id: e, text: "The pH meter is calibrated each morning."}
    - remember: {id: f, text: "Soil core protocol\nCores taken by different people could not be compared. Each plot now gets five cores, taken to a depth of 30 centimetres. They are dried at 60 degrees for three days. We then sieve them through a 2 millimetre mesh to remove roots."}
    - remember: {id: g, text: "## Authorship\nA dispute over credit delayed one paper by half a year. Author order is now agreed in writing before analysis starts. Obtaining funding does not by itself earn authorship. Disagreements go to Professor Nakamura, because she is outside the group."}
    - remember: {id: h, text: "Fieldwork safety\nA student was once stranded on the bog with no phone signal. Nobody goes into the field alone. Each team carries a satellite messenger and checks in by 17:00. If it misses the check-in by an hour, Callum Reid calls mountain rescue."}
    - remember: {id: i, text: "Decision: archiving data\nTwo old data sets were lost with a failed hard drive. Finished data sets are deposited in Zenodo under a CC BY licence. We picked it because it issues DOIs for free. Locations of rare orchids are blurred to ten kilometres first."}
    - ask: {question: "Do we put out a preprint before sending a paper to a journal?"}
      expect: {action: answer, record: d}
    - ask: {question: "Is the pH meter calibrated daily?"}
      expect: {action: answer, record: e}
    - ask: {question: "Are soil cores sieved?"}
      expect: {action: answer, record: f}
    - ask: {question: "Can an undergraduate fly the survey drone?"}
      expect: {action: answer, record: b}
    - ask: {question: "May I do fieldwork on my own?"}
      expect: {action: answer, record: h}
    - ask: {question: "Is obtaining the funding enough to be an author?"}
      expect: {action: answer, record: g}
    - ask: {question: "Is the balance calibrated each morning?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Does the survey drone have a thermal camera?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Does the Aldous Trust require an annual report?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Are soil cores tested for heavy metals?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How does authorship work in the group?"}
      expect: {action: answer, record: g}
    - ask: {question: "What did we decide about archiving data?"}
      expect: {action: answer, record: i}
    - ask: {question: "peatland project funder"}
      expect: {action: answer, record: c}
    - ask: {question: "lab notebook software"}
      expect: {action: answer, record: a}
    - ask: {question: "How does ordering reagents work?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What did we decide about conference travel?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "peatland project end date"}
      expect: {action: verify_first, record: null}
    - ask: {question: "water sampling protocol"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How deep are the soil cores taken?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who calls mountain rescue after a missed check-in?"}
      expect: {action: answer, record: h}
    - ask: {question: "Why did we pick Zenodo?"}
      expect: {action: answer, record: i}
    - ask: {question: "Who handles disagreements about authorship?"}
      expect: {action: answer, record: g}
    - ask: {question: "Under which licence are data sets deposited?"}
      expect: {action: answer, record: i}
    - ask: {question: "What diameter are the soil cores?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which model of satellite messenger do teams carry?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Which species of rare orchid have we found?"}
      expect: {action: verify_first, record: null}
- name: community theatre
  steps:
    - remember: {id: a, text: "The main auditorium seats 280 people."}
    - remember: {id: b, text: "Naked flames are forbidden on stage."}
    - remember: {id: c, text: "Costumes are stored in the loft above the workshop."}
    - remember: {id: d, text: "Ushers watch the performance for free."}
    - remember: {id: e, text: "Odile Fournier designs the lighting for the pantomime."}
    - remember: {id: f, text: "Auditions\nNewcomers felt that parts were promised in advance. Auditions are now open to everyone, members or not. Each actor prepares a two-minute monologue for a panel of three. Results are sent by email within five days."}
    - remember: {id: g, text: "## Ticket returns\nThe box office was losing hours to arguments about refunds. We do not give cash refunds on returned tickets. A ticket handed back at least 48 hours before the show is exchanged for a voucher. It stays valid for one year."}
    - remember: {id: h, text: "Decision: relaxed performances\nFamilies with autistic children asked for a gentler show. Every production now has one relaxed performance, on its second Saturday. The house lights stay half up and strobe effects are removed. The green room serves as a quiet space."}
    - remember: {id: i, text: "Hiring out the studio\nThe studio stood empty on most weekdays. Outside groups can hire it for 18 pounds an hour. They must be out by 22:00, because the neighbours complained about noise. Keys are collected from Arthur Penhale."}
    - ask: {question: "Do ushers get to see the show without paying?"}
      expect: {action: answer, record: d}
    - ask: {question: "Is Odile Fournier the pantomime's lighting designer?"}
      expect: {action: answer, record: e}
    - ask: {question: "Can non-members audition?"}
      expect: {action: answer, record: f}
    - ask: {question: "Can we light a real candle on stage?"}
      expect: {action: answer, record: b}
    - ask: {question: "Do returned tickets get a cash refund?"}
      expect: {action: answer, record: g}
    - ask: {question: "Are strobe effects used in relaxed performances?"}
      expect: {action: answer, record: h}
    - ask: {question: "Does the main auditorium have a hearing loop?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Are live animals allowed on stage?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Does the studio have a piano?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Do ushers have to wear black?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How do auditions work?"}
      expect: {action: answer, record: f}
    - ask: {question: "What did we decide about relaxed performances?"}
      expect: {action: answer, record: h}
    - ask: {question: "costume storage"}
      expect: {action: answer, record: c}
    - ask: {question: "main auditorium capacity"}
      expect: {action: answer, record: a}
    - ask: {question: "How do season subscriptions work?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What did we decide about the interval bar?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "pantomime sound designer"}
      expect: {action: verify_first, record: null}
    - ask: {question: "costume budget"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How long does a ticket voucher stay valid?"}
      expect: {action: answer, record: g}
    - ask: {question: "Why must outside groups leave the studio by 22:00?"}
      expect: {action: answer, record: i}
    - ask: {question: "Which room serves as the quiet space?"}
      expect: {action: answer, record: h}
    - ask: {question: "How long should the audition monologue be?"}
      expect: {action: answer, record: f}
    - ask: {question: "Who hands out the keys to the studio?"}
      expect: {action: answer, record: i}
    - ask: {question: "Who chairs the audition panel?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How many people does the studio hold?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What does a ticket to a relaxed performance cost?"}
      expect: {action: verify_first, record: null}
- name: building site
  steps:
    - remember: {id: a, text: "Ready-mixed concrete is supplied by Tarnbrook Aggregates."}
    - remember: {id: b, text: "No work is allowed on site on Sundays."}
    - remember: {id: c, text: "The first-aid kit hangs in the canteen cabin."}
    - remember: {id: d, text: "Scaffolding is inspected every seven days."}
    - remember: {id: e, text: "All visitors must wear a hard hat."}
    - remember: {id: f, text: "Tower crane operation\nA swinging load narrowly missed the hoarding in a gust. Lifting now stops when the wind exceeds 50 km/h. It is measured by an anemometer on the jib. Only Declan Moss can authorise a restart."}
    - remember: {id: g, text: "Decision: roof covering\nThe drawings originally showed concrete tiles. We are using natural slate instead, because the site lies in a conservation area. It comes from a quarry in Galicia. The change adds 31,000 pounds to the contract."}
    - remember: {id: h, text: "## Variations\nThe client kept asking tradespeople for extras in passing. Verbal instructions are not accepted as variations. Each one must be written on a change form and priced by the quantity surveyor within four days. Work on it begins once the client has signed."}
    - remember: {id: i, text: "Site waste\nMixed skips were costing us a fortune in landfill tax. Waste is now sorted into timber, metal and plasterboard skips. Greenhaul empties them on Wednesdays. Broken bricks are crushed and reused under the driveway."}
    - ask: {question: "Do guests on site need a safety helmet?"}
      expect: {action: answer, record: e}
    - ask: {question: "Is the scaffolding checked weekly?"}
      expect: {action: answer, record: d}
    - ask: {question: "Are broken bricks reused?"}
      expect: {action: answer, record: i}
    - ask: {question: "Can the crew work on site on a Sunday?"}
      expect: {action: answer, record: b}
    - ask: {question: "Will the roof be covered in concrete tiles?"}
      expect: {action: answer, record: g}
    - ask: {question: "Does a verbal instruction count as a variation?"}
      expect: {action: answer, record: h}
    - ask: {question: "Does Tarnbrook Aggregates supply our sand?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Are the ladders inspected every seven days?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Is the tower crane rented?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "Will the roof have solar panels?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How do variations work?"}
      expect: {action: answer, record: h}
    - ask: {question: "What did we decide about the roof covering?"}
      expect: {action: answer, record: g}
    - ask: {question: "concrete supplier"}
      expect: {action: answer, record: a}
    - ask: {question: "first-aid kit location"}
      expect: {action: answer, record: c}
    - ask: {question: "How does snagging work?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "What did we decide about the windows?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "fire extinguisher location"}
      expect: {action: verify_first, record: null}
    - ask: {question: "scaffolding hire cost"}
      expect: {action: verify_first, record: null}
    - ask: {question: "At what wind speed does lifting stop?"}
      expect: {action: answer, record: f}
    - ask: {question: "Where does the slate come from?"}
      expect: {action: answer, record: g}
    - ask: {question: "Who prices a variation?"}
      expect: {action: answer, record: h}
    - ask: {question: "When are the skips emptied?"}
      expect: {action: answer, record: i}
    - ask: {question: "Who can authorise restarting the crane?"}
      expect: {action: answer, record: f}
    - ask: {question: "What is the heaviest load the tower crane can lift?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How thick are the roof slates?"}
      expect: {action: verify_first, record: null}
    - ask: {question: "How much does Greenhaul charge per skip?"}
      expect: {action: verify_first, record: null}
