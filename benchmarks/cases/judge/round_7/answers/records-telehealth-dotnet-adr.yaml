# Model-labelled. Decision records of a physiotherapy video-appointment system; enterprise developers, formal.
- record: "ADR-001 Application structure: Five developers were maintaining fourteen microservices, and most changes required several coordinated deployments."
  matches: ["How many microservices were the developers maintaining?", "Could services usually be released independently?", "distributed monolith symptoms we had"]
  misses: ["What enforces module boundaries?", "Which microservice was the largest?", "How long did a deployment take?"]
- record: "ADR-001 Application structure: We shall consolidate into one modular ASP.NET Core application, as a small team gains nothing from separate deployments."
  matches: ["Why are we consolidating into one application?", "Which backend framework do we use?", "monolith or microservices going forward"]
  misses: ["What enforces module boundaries?", "Which .NET version do we target?", "When will the consolidation be finished?"]
- record: "ADR-001 Application structure: Modules may reference only each other's Contracts projects, a rule that NetArchTest verifies in every build."
  matches: ["Which projects may modules reference?", "What enforces module boundaries?", "can billing call scheduling's internal classes directly"]
  misses: ["Could services usually be released independently?", "How many modules are there?", "How do I suppress a NetArchTest rule?"]
- record: "ADR-001 Application structure: A memory leak in any one module can now bring down the whole system, and we accept this risk."
  matches: ["Can a memory leak in one module bring down the system?", "What risk did we sign up for by merging the services?", "blast radius of a leaky module"]
  misses: ["Which backend framework do we use?", "How much memory does the system have?", "Which profiler do we use to find a memory leak?"]
- record: "ADR-002 Video calls: Many elderly patients missed their appointments because they could not install the Zoom client."
  matches: ["Why did elderly patients miss appointments?", "Which conferencing product did we use before?", "no-shows due to app install?"]
  misses: ["Are consultations recorded?", "Is there a fee for a missed appointment?", "What did Zoom cost us?"]
- record: "ADR-002 Video calls: Consultations will run in the browser on LiveKit, so patients need only tap a link."
  matches: ["Why will consultations run on LiveKit?", "Which WebRTC platform do we use?", "does the patient have to download anything"]
  misses: ["What happens on a poor connection?", "How many people can join a LiveKit room?", "When does the link expire?"]
- record: "ADR-002 Video calls: When bandwidth drops, the call falls back to audio only and restores the picture once the connection recovers."
  matches: ["What happens on a poor connection?", "Does the image come back by itself?", "camera feed vanished but sound continued, why"]
  misses: ["Which WebRTC platform do we use?", "Below what bandwidth does the call fall back?", "Which audio codec do calls use?"]
- record: "ADR-002 Video calls: Sessions are never recorded, so the therapist's written notes are the only account of a consultation."
  matches: ["Are consultations recorded?", "What evidence exists of what was said in a session?", "can a patient get a replay"]
  misses: ["Why did elderly patients miss appointments?", "How soon must the therapist write up the notes?", "How long does a session last?"]
- record: "ADR-004 Appointment times: After the clocks changed in March, weekly appointments stored in UTC all appeared one hour late."
  matches: ["Why did weekly appointments appear an hour late?", "Has daylight saving ever caused a defect?", "dst bug recurring bookings"]
  misses: ["Which date and time library do we use?", "How many appointments were affected in March?", "How far ahead can weekly appointments be booked?"]
- record: "ADR-004 Appointment times: We use Noda Time and store a local time with its zone, because patients think in wall-clock time."
  matches: ["Why do we store a local time with its zone?", "Which date and time library do we use?", "are bookings persisted as utc"]
  misses: ["How do I freeze time in a unit test?", "How is Noda Time's zone database updated?", "Do patients see a 12-hour or 24-hour clock?"]
- record: "ADR-004 Appointment times: Code obtains the present moment from an injected IClock, which tests replace with FakeClock; DateTime.Now is banned."
  matches: ["Is DateTime.Now permitted?", "Where should my class get the current time from?", "How do I freeze time in a unit test?"]
  misses: ["Has daylight saving ever caused a defect?", "Which NTP server do our machines use?", "Is DateTime.Parse banned?"]
- record: "ADR-006 Reminders: Messages were lost when the process crashed between saving a booking and notifying the patient."
  matches: ["When were messages lost?", "Could a booking be saved without the patient being told?", "dual write problem we had"]
  misses: ["Which service bus do we use?", "Why did the process crash?", "How many hours before a booking is the reminder sent?"]
- record: "ADR-006 Reminders: Events go to RabbitMQ through the MassTransit outbox, so the booking and its message are committed together."
  matches: ["Why do we use the MassTransit outbox?", "Which service bus do we use?", "is publishing atomic with the db write"]
  misses: ["Where do poison messages go?", "How many nodes does RabbitMQ have?", "How often is the outbox polled?"]
- record: "ADR-006 Reminders: A message that fails five times is moved to the error queue, which the support engineer reviews daily."
  matches: ["What happens to a message that fails five times?", "Where do poison messages go?", "who watches the DLQ"]
  misses: ["When were messages lost?", "How do I replay a message from the error queue?", "How long are messages kept in the error queue?"]
- record: "ADR-007 Access history: The regulator asked who had viewed one patient's file, and we were able to show only who had edited it."
  matches: ["What did the regulator ask?", "Were reads logged at the time of the inquiry?", "gap in our old audit trail"]
  misses: ["How long must access history be kept?", "Did the regulator fine us?", "Whose file did the regulator ask about?"]
- record: "ADR-007 Access history: Every read and write is appended to a SQL Server ledger table, since that makes later tampering detectable."
  matches: ["Why do we use a ledger table?", "Where is the audit log stored?", "would we notice if a dba altered the audit rows"]
  misses: ["What did the regulator ask?", "Which SQL Server edition do we have?", "How large is the ledger table?"]
- record: "ADR-007 Access history: Entries are retained for eight years and may be queried only by the data protection officer."
  matches: ["How long must access history be kept?", "Can a developer look through the audit entries?", "who has read rights on the access log"]
  misses: ["Where is the audit log stored?", "Who is the data protection officer at present?", "How long are invoices retained?"]
- record: "ADR-009 Integration tests: Tests passed against the in-memory provider yet failed in production, because it ignores foreign key constraints."
  matches: ["Why did tests pass and production fail?", "Does the in-memory provider enforce referential integrity?", "false greens cause"]
  misses: ["Do I need Docker to run the tests?", "What is our test coverage target?", "How are foreign key constraints named?"]
- record: "ADR-009 Integration tests: Testcontainers starts a real database for each test run, so that queries behave exactly as they do in production."
  matches: ["Why do we use Testcontainers?", "Is the database mocked in integration tests?", "what spins up the test db"]
  misses: ["How is data reset between tests?", "What is the Testcontainers startup timeout?", "Which image tag does Testcontainers pull?"]
- record: "ADR-009 Integration tests: Respawn empties all tables between tests, except for the lookup tables of exercises and body regions."
  matches: ["How is data reset between tests?", "Does the exercise list survive the cleanup?", "rows from my previous test are gone, what deleted them"]
  misses: ["Why did tests pass and production fail?", "How many exercises are in the lookup table?", "How long does Respawn take?"]
- record: "ADR-009 Integration tests: Developers must have Docker running locally, and the suite now takes six minutes instead of one."
  matches: ["Do I need Docker to run the tests?", "How much slower did the suite become?", "local prerequisites for integration tests"]
  misses: ["Does the exercise list survive the cleanup?", "Does the company pay for Docker Desktop?", "How do I run a single test from the suite?"]
- record: "ADR-011 Hospital referrals: Referrals arrived by fax and were retyped by receptionists, who sometimes confused the left and right limb."
  matches: ["How did referrals use to arrive?", "What mistakes did manual entry introduce?", "who keyed in the faxes"]
  misses: ["Which interoperability standard do we support?", "What is the fax number?", "How many referrals arrive each week?"]
- record: "ADR-011 Hospital referrals: We accept FHIR R4 through the Firely SDK, because both partner hospitals can already export that format."
  matches: ["Why do we accept FHIR R4?", "Which interoperability standard do we support?", "fhir parsing library"]
  misses: ["What mistakes did manual entry introduce?", "What is the URL of the FHIR endpoint?", "What are the two partner hospitals called?"]
- record: "ADR-011 Hospital referrals: A referral without a date of birth is rejected with status 422, and no patient record is created."
  matches: ["What happens to a referral without a date of birth?", "Is the birth date optional?", "status code when dob missing"]
  misses: ["fhir parsing library", "Is a referral without a phone number rejected?", "How long is a referral valid?"]
