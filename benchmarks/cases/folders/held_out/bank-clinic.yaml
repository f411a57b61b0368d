# Model-labelled, over a folder written for this project.

- name: bank-clinic
  steps:
    - {at: 2026-06-01T00:00:00Z, sync: {path: bank-clinic}}
    # Answered, in words near the record's.
    - {ask: {question: "How long is an initial assessment?"}, expect: {action: [answer, warn, answer_context], from: productContext, mentions: "lasts 45 minutes"}}
    - {ask: {question: "Who can waive a cancellation fee?"}, expect: {action: [answer, warn, answer_context], from: productContext, mentions: "can waive it"}}
    - {ask: {question: "Are video consultations in scope?"}, expect: {action: [answer, warn, answer_context], from: productContext, mentions: "Video consultations"}}
    - {ask: {question: "How do we deploy to production?"}, expect: {action: [answer, warn, answer_context], from: techContext, mentions: "deploy with Kamal"}}
    - {ask: {question: "How long are backups kept?"}, expect: {action: [answer, warn, answer_context], from: techContext, mentions: "35 days"}}
    - {ask: {question: "Should I write tests in RSpec or Minitest?"}, expect: {action: [answer, warn, answer_context], from: techContext, mentions: "Minitest with fixtures"}}
    - {ask: {question: "What do background jobs run on?"}, expect: {action: [answer, warn, answer_context], from: techContext, mentions: "Solid Queue"}}
    - {ask: {question: "How do we prevent double bookings?"}, expect: {action: [answer, warn, answer_context], from: systemPatterns, mentions: "exclusion constraint"}}
    - {ask: {question: "Where should I put business logic?"}, expect: {action: [answer, warn, answer_context], from: systemPatterns, mentions: "plain Ruby classes"}}
    - {ask: {question: "Can receptionists open treatment notes?"}, expect: {action: [answer, warn, answer_context], from: systemPatterns, mentions: "cannot open treatment"}}
    - {ask: {question: "Are free slots cached?"}, expect: {action: [answer, warn, answer_context], from: systemPatterns, mentions: "computed on request"}}
    - {ask: {question: "Which site does the pilot start at?"}, expect: {action: [answer, warn], from: activeContext, mentions: "15 June"}}
    - {ask: {question: "Why does the printed day sheet lose its last row?"}, expect: {action: [answer, warn], from: activeContext, mentions: "sticky footer"}}
    - {ask: {question: "How do patients sign in to the portal?"}, expect: {action: [answer, warn], from: decisionLog, mentions: "magic link"}}
    - {ask: {question: "When is the SMS reminder sent?"}, expect: {action: [answer, warn], from: decisionLog, mentions: "48 hours before"}}
    - {ask: {question: "Can a signed treatment note be edited?"}, expect: {action: [answer, warn], from: decisionLog, mentions: "dated addendum"}}
    - {ask: {question: "What did we decide about deposits for online bookings?"}, expect: {action: [answer, warn], from: decisionLog, mentions: "takes no deposit"}}
    - {ask: {question: "Why did we choose Prawn over Grover?"}, expect: {action: [answer, warn], from: decisionLog, mentions: "needs Chromium"}}
    # Answered, in other words.
    - {ask: {question: "Can a ten-year-old have their own login?"}, expect: {action: [answer, warn, answer_context], from: productContext, mentions: "parent or guardian"}}
    - {ask: {question: "Which accessibility standard are we aiming for?"}, expect: {action: [answer, warn, answer_context], from: productContext, mentions: "WCAG 2.2"}}
    - {ask: {question: "Which web framework is the app built on?"}, expect: {action: [answer, warn, answer_context], from: techContext, mentions: "Ruby on Rails"}}
    - {ask: {question: "Which country are our servers in?"}, expect: {action: [answer, warn, answer_context], from: techContext, mentions: "London data centre"}}
    - {ask: {question: "Who is our SMS provider?"}, expect: {action: [answer, warn, answer_context], from: techContext, mentions: "sender id FERNBROOK"}}
    - {ask: {question: "Can we find out who has looked at someone's medical file?"}, expect: {action: [answer, warn, answer_context], from: systemPatterns, mentions: "table is insert-only"}}
    - {ask: {question: "How do shifts cope with daylight saving?"}, expect: {action: [answer, warn, answer_context], from: systemPatterns, mentions: "wall-clock times"}}
    - {ask: {question: "How long does someone in the queue get to claim an opening?"}, expect: {action: [answer, warn], from: activeContext, mentions: "two hours"}}
    - {ask: {question: "What is holding up billing the insurance companies?"}, expect: {action: [answer, warn], from: activeContext, mentions: "Healthcode sandbox"}}
    - {ask: {question: "Which identity provider do employees authenticate with?"}, expect: {action: [answer, warn], from: decisionLog, mentions: "Entra ID"}}
    - {ask: {question: "How far back does the legacy data migration go?"}, expect: {action: [answer, warn], from: decisionLog, mentions: "January 2023"}}
    - {ask: {question: "Can clinicians see their schedule in their own phone's agenda app?"}, expect: {action: [answer, warn], from: decisionLog, mentions: "iCal feed"}}
    # The topic is there, the answer is not.
    - {ask: {question: "How much does an initial assessment cost?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How many physiotherapists work at Millfield?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What time does the Harbour Road site open?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which company provides our virtual machines?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How long does restoring a backup take?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How much do we pay Twilio per text message?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How many times is a failed background job retried?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Who reviews the audit trail?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How many patients can be on the waiting list?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What questions are on the intake form?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How often is the encryption key for treatment notes rotated?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Can patients opt out of SMS reminders?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Do receipts show VAT?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How far in advance can a patient book online?"}, expect: {action: verify_first, record: null}}
    # Not there at all.
    - {ask: {question: "Is there a Welsh translation?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How do we track stock of bandages and tape?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which A/B testing tool do we use?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What did we decide about a chatbot?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Where can visitors park?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Who is on call overnight?"}, expect: {action: verify_first, record: null}}
