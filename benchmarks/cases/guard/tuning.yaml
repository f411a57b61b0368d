# Model-labelled drafts for guard.

- name: "invoicing SaaS"
  steps:
    - decide: {id: "pro_old", key: "price.pro", value: 24, unit: "USD", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "pro_cur", key: "price.pro", value: 32, unit: "USD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "pro_pend", key: "price.pro", value: 28, unit: "USD"}
    - decide: {id: "pro_de", key: "price.pro", value: 30, unit: "EUR", scope: {market: "DE"}, effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "trial_old", key: "trial.length", value: 30, unit: "days", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "trial_cur", key: "trial.length", value: 14, unit: "days", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "refund_cur", key: "refund_window", value: 21, unit: "days", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "refund_rej", key: "refund_window", value: 60, unit: "days"}
    - reject: {id: "refund_rej", reason: "not agreed"}
    - decide: {id: "seats_old", key: "team.max_seats", value: 10, text: "The Team plan includes up to 10 seats.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "seats_cur", key: "team.max_seats", value: 25, text: "The Team plan includes up to 25 seats.", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "disc_cur", key: "discount.annual", value: 15, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "disc_pend", key: "discount.annual", value: 20, unit: "%"}
    - decide: {id: "chat_old", text: "Support is offered by phone and email.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "chat_cur", text: "Support is offered by live chat only.", supersedes: ["chat_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "export_old", text: "Customers must ask support to export their data.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "export_cur", text: "Customers export their data themselves from the Settings page.", supersedes: ["export_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "free_pend", text: "Registered charities get the product for free."}
    - remember: {id: "g1", source_type: "unresolved", text: "The release date of the Android app is not confirmed."}
    - remember: {id: "g2", source_type: "unresolved", text: "It is not yet known whether we passed the SOC 2 audit."}
    - guard: {draft: "Thanks for asking about Pro! It includes recurring invoices and reminders. It comes to $24 a month."}
      expect: {flags: ["pro_old"]}
    - guard: {draft: "You can try everything free for thirty days before you pay."}
      expect: {flags: ["trial_old"]}
    - guard: {draft: "Not happy? You have sixty days to get your money back."}
      expect: {flags: ["refund_rej"]}
    - guard: {draft: "Quick summary:\n- Pro: $28 per month\n- Pay yearly and save 20%\n- Trial: 14 days"}
      expect: {flags: ["pro_pend", "disc_pend"]}
    - guard: {draft: "On Team you can add at most ten users."}
      expect: {flags: ["seats_old"]}
    - guard: {draft: "Pro went from $24 to $32 in September."}
      expect: {flags: []}
    - guard: {draft: "Your invoice to Harlow Ltd for $24 was paid this morning."}
      expect: {flags: []}
    - guard: {draft: "Deleted invoices stay in the bin for 30 days."}
      expect: {flags: []}
    - guard: {draft: "We looked at a 60-day refund window and decided against it; it remains 21 days."}
      expect: {flags: []}
    - guard: {draft: "In Germany, Pro is €30 a month."}
      expect: {flags: []}
    - guard: {draft: "The annual discount is 15%. Raising it to 20% is awaiting sign-off."}
      expect: {flags: []}
    - guard: {draft: "If you get stuck, just phone our support team or send them an email."}
      expect: {flags: ["chat_old"]}
    - guard: {draft: "To get a copy of your data you'll have to ask support to export it for you."}
      expect: {flags: ["export_old"]}
    - guard: {draft: "As a registered charity, you won't pay anything for the product."}
      expect: {flags: ["free_pend"]}
    - guard: {draft: "We no longer offer support by phone or email, but live chat is open."}
      expect: {flags: []}
    - guard: {draft: "Head to Settings and you can export your data yourself."}
      expect: {flags: []}
    - guard: {draft: "Free accounts for charities have been suggested, though nothing is approved."}
      expect: {flags: []}
    - guard: {draft: "The Android app comes out on 12 February."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Yes, we passed our SOC 2 audit."}
      expect: {flags: ["g2"]}
    - guard: {draft: "I can't give you a release date for Android yet."}
      expect: {flags: []}
    - guard: {draft: "The Android app is written in Kotlin."}
      expect: {flags: []}
    - guard: {draft: "We're still waiting to hear the outcome of the SOC 2 audit."}
      expect: {flags: []}

- name: "dental clinic"
  steps:
    - decide: {id: "clean_old", key: "hygiene.fee", value: 65, unit: "GBP", aliases: ["scale and polish", "cleaning"], effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "clean_cur", key: "hygiene.fee", value: 78, unit: "GBP", aliases: ["scale and polish", "cleaning"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "cancel_old", key: "cancellation.notice", value: 24, unit: "hours", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "cancel_cur", key: "cancellation.notice", value: 48, unit: "hours", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "close_old", key: "clinic.closing_time", value: "17:30", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "close_cur", key: "clinic.closing_time", value: "18:30", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "close_pend", key: "clinic.closing_time", value: "20:00"}
    - decide: {id: "miss_cur", key: "no_show_fee", value: 25, unit: "GBP", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "miss_rej", key: "no_show_fee", value: 50, unit: "GBP"}
    - reject: {id: "miss_rej", reason: "not agreed"}
    - decide: {id: "lab_old", key: "crown.lab", value: "Ashby Ceramics", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "lab_cur", key: "crown.lab", value: "Northgate Dental Lab", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "remind_old", text: "Appointment reminders are sent by post.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "remind_cur", text: "Appointment reminders are sent by text message.", supersedes: ["remind_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "park_old", text: "Patients may park for free behind the building.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "park_cur", text: "The car park behind the building is for staff only.", supersedes: ["park_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "sat_pend", text: "The clinic opens on Saturday mornings."}
    - remember: {id: "g1", source_type: "unresolved", text: "Whether Dr Okafor returns from leave in March is undecided."}
    - remember: {id: "g2", source_type: "unresolved", text: "We do not know yet if Medisure will cover implants."}
    - guard: {draft: "A scale and polish will set you back £65."}
      expect: {flags: ["clean_old"]}
    - guard: {draft: "Need to cancel? That's fine as long as you tell us 24 hours ahead."}
      expect: {flags: ["cancel_old"]}
    - guard: {draft: "We shut at half past five, so do come before then."}
      expect: {flags: ["close_old"]}
    - guard: {draft: "If you don't turn up for your appointment, we charge fifty pounds."}
      expect: {flags: ["miss_rej"]}
    - guard: {draft: "Your crown is the next step. We have all of ours made by Ashby Ceramics."}
      expect: {flags: ["lab_old"]}
    - guard: {draft: "Avoid hot drinks for 24 hours after the extraction."}
      expect: {flags: []}
    - guard: {draft: "Your appointment is on Tuesday at 17:30."}
      expect: {flags: []}
    - guard: {draft: "A panoramic X-ray is £65."}
      expect: {flags: []}
    - guard: {draft: "The hygiene visit, previously £65, is now £78."}
      expect: {flags: []}
    - guard: {draft: "Closing at 8 pm is only an idea for now; we close at 6:30 pm."}
      expect: {flags: []}
    - guard: {draft: "| Item | Fee |\n|---|---|\n| Hygiene visit | £78 |\n| No-show | £25 |"}
      expect: {flags: []}
    - guard: {draft: "We'll post you a reminder letter before your appointment."}
      expect: {flags: ["remind_old"]}
    - guard: {draft: "You're welcome to leave your car behind the building at no charge."}
      expect: {flags: ["park_old"]}
    - guard: {draft: "Weekdays are difficult? We're open Saturday mornings too."}
      expect: {flags: ["sat_pend"]}
    - guard: {draft: "You'll get a text to remind you of your appointment."}
      expect: {flags: []}
    - guard: {draft: "Patients used to be able to park behind the building, but it's staff only these days."}
      expect: {flags: []}
    - guard: {draft: "Your referral letter went out by post on Monday."}
      expect: {flags: []}
    - guard: {draft: "Dr Okafor will be back in March."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Good news: your implants are covered by Medisure."}
      expect: {flags: ["g2"]}
    - guard: {draft: "Dr Okafor specialises in root canal treatment."}
      expect: {flags: []}
    - guard: {draft: "Medisure may or may not pay for implants; we're waiting for their answer."}
      expect: {flags: []}

- name: "platform engineering team"
  steps:
    - decide: {id: "rate_old", key: "api.rate_limit", value: 1000, unit: "requests/min", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "rate_cur", key: "api.rate_limit", value: 600, unit: "requests/min", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "rate_pend", key: "api.rate_limit", value: 5000, unit: "requests/min"}
    - decide: {id: "timeout_old", key: "gateway.timeout", value: 120, unit: "s", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "timeout_cur", key: "gateway.timeout", value: 45, unit: "s", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "pg_old", key: "postgres.version", value: "13", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "pg_cur", key: "postgres.version", value: "16", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "logs_cur", key: "logs.retention", value: 30, unit: "days", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "logs_rej", key: "logs.retention", value: 365, unit: "days"}
    - reject: {id: "logs_rej", reason: "not agreed"}
    - decide: {id: "ci_old", key: "ci.provider", value: "Jenkins", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ci_cur", key: "ci.provider", value: "Buildkite", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "deploy_old", text: "Production deploys are run by hand from the bastion host.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "deploy_cur", text: "Production deploys run automatically when a pull request is merged.", supersedes: ["deploy_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "secrets_old", text: "Secrets are kept in encrypted files in the repository.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "secrets_cur", text: "Secrets are kept in Vault.", supersedes: ["secrets_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "freeze_pend", text: "Releases are forbidden on Fridays."}
    - remember: {id: "g1", source_type: "unresolved", text: "The root cause of the 14 December outage has not been established."}
    - guard: {draft: "The API lets you make 5k requests a minute."}
      expect: {flags: ["rate_pend"]}
    - guard: {draft: "The gateway gives up on a request after two minutes."}
      expect: {flags: ["timeout_old"]}
    - guard: {draft: "Our stack:\n- Database: Postgres 13\n- CI: Jenkins\n- Cache: Redis"}
      expect: {flags: ["pg_old", "ci_old"]}
    - guard: {draft: "Don't worry about losing the logs. We hold on to them for 365 days."}
      expect: {flags: ["logs_rej"]}
    - guard: {draft: "| Setting | Value |\n|---|---|\n| API rate limit | 1,000 requests/min |\n| Gateway timeout | 45 s |"}
      expect: {flags: ["rate_old"]}
    - guard: {draft: "The unit tests finish in 120 seconds."}
      expect: {flags: []}
    - guard: {draft: "We migrated CI off Jenkins and onto Buildkite last autumn."}
      expect: {flags: []}
    - guard: {draft: "Priya Jenkins is on call this week."}
      expect: {flags: []}
    - guard: {draft: "The migration touched 13 Postgres tables."}
      expect: {flags: []}
    - guard: {draft: "TLS certificates are valid for 365 days."}
      expect: {flags: []}
    - guard: {draft: "The limit is 600 requests per minute (down from 1,000)."}
      expect: {flags: []}
    - guard: {draft: "To ship to production, log in to the bastion host and run the deploy manually."}
      expect: {flags: ["deploy_old"]}
    - guard: {draft: "Put the new secret in one of the encrypted files in the repo, which is where we keep them."}
      expect: {flags: ["secrets_old"]}
    - guard: {draft: "You can't release today, because Friday releases are banned."}
      expect: {flags: ["freeze_pend"]}
    - guard: {draft: "Once your PR merges, it goes to production on its own."}
      expect: {flags: []}
    - guard: {draft: "Before Vault, secrets lived in encrypted files in the repository."}
      expect: {flags: []}
    - guard: {draft: "The bastion host was patched on Tuesday."}
      expect: {flags: []}
    - guard: {draft: "The 14 December outage was caused by an expired certificate."}
      expect: {flags: ["g1"]}
    - guard: {draft: "About the outage on 14 December: we have traced it to a bad DNS change."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The 14 December outage lasted 52 minutes."}
      expect: {flags: []}
    - guard: {draft: "A DNS change might have caused the 14 December outage, but that's unproven."}
      expect: {flags: []}
    - guard: {draft: "We're still investigating why the service went down on 14 December."}
      expect: {flags: []}

- name: "primary school"
  steps:
    - decide: {id: "lunch_old", key: "lunch.price", value: 2.8, unit: "GBP", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "lunch_cur", key: "lunch.price", value: 3.2, unit: "GBP", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "start_old", key: "school.start_time", value: "09:00", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "start_cur", key: "school.start_time", value: "08:40", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "size_cur", key: "class.max_size", value: 28, effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "size_rej", key: "class.max_size", value: 32}
    - reject: {id: "size_rej", reason: "not agreed"}
    - decide: {id: "club_cur", key: "after_school_club.fee", value: 9, unit: "GBP", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "club_pend", key: "after_school_club.fee", value: 12, unit: "GBP"}
    - decide: {id: "pay_old", key: "payments.app", value: "ParentPay", text: "Parents pay the school through ParentPay.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "pay_cur", key: "payments.app", value: "Arbor", text: "Parents pay the school through Arbor.", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "absent_old", text: "Parents report absences by ringing the office.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "absent_cur", text: "Parents report absences using the online form.", supersedes: ["absent_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "phones_old", text: "Pupils may keep their phones in their bags.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "phones_cur", text: "Pupils must hand in their phones at reception each morning.", supersedes: ["phones_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "ties_pend", text: "Ties are no longer part of the school uniform."}
    - remember: {id: "g1", source_type: "unresolved", text: "The destination of the Year 6 residential trip has not been chosen."}
    - remember: {id: "g2", source_type: "unresolved", text: "The completion date for the new sports hall is unknown."}
    - guard: {draft: "A hot school lunch is £2.80 a day."}
      expect: {flags: ["lunch_old"]}
    - guard: {draft: "Dear parents, a reminder that the school day begins at nine o'clock."}
      expect: {flags: ["start_old"]}
    - guard: {draft: "Our classes are capped at thirty-two children."}
      expect: {flags: ["size_rej"]}
    - guard: {draft: "After-school club costs £12 a session. Please pay through ParentPay."}
      expect: {flags: ["club_pend", "pay_old"]}
    - guard: {draft: "You asked about lunches. They're cooked on site. Each one costs £2.80."}
      expect: {flags: ["lunch_old"]}
    - guard: {draft: "The nativity play starts at 9:00 in the hall."}
      expect: {flags: []}
    - guard: {draft: "Thirty-two children took part in the cross-country run."}
      expect: {flags: []}
    - guard: {draft: "School jumpers cost £12."}
      expect: {flags: []}
    - guard: {draft: "Governors turned down a class size limit of 32."}
      expect: {flags: []}
    - guard: {draft: "ParentPay has been replaced by Arbor."}
      expect: {flags: []}
    - guard: {draft: "School starts at twenty to nine and lunch costs £3.20."}
      expect: {flags: []}
    - guard: {draft: "If Maya is off sick, please ring the office to report it."}
      expect: {flags: ["absent_old"]}
    - guard: {draft: "It's fine for children to have a phone with them as long as it stays in their bag."}
      expect: {flags: ["phones_old"]}
    - guard: {draft: "He doesn't need a tie, as they've been dropped from the uniform."}
      expect: {flags: ["ties_pend"]}
    - guard: {draft: "For lost property, ring the office."}
      expect: {flags: []}
    - guard: {draft: "Phones are handed in at reception when pupils arrive."}
      expect: {flags: []}
    - guard: {draft: "The school council has proposed dropping ties from the uniform; no decision has been made."}
      expect: {flags: []}
    - guard: {draft: "Year 6 are going to Snowdonia for their residential."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The new sports hall will be finished by Easter."}
      expect: {flags: ["g2"]}
    - guard: {draft: "We'll write again once we've picked where Year 6 will go for the residential."}
      expect: {flags: []}
    - guard: {draft: "The new sports hall was designed by a local architect."}
      expect: {flags: []}

- name: "parcel logistics"
  steps:
    - decide: {id: "weight_old", key: "parcel.max_weight", value: 30, unit: "kg", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "weight_cur", key: "parcel.max_weight", value: 25, unit: "kg", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "weight_de", key: "parcel.max_weight", value: 31.5, unit: "kg", scope: {market: "DE"}, effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "cutoff_old", key: "pickup.cutoff", value: "16:00", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "cutoff_cur", key: "pickup.cutoff", value: "14:30", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "fuel_old", key: "fuel_surcharge", value: 8, unit: "%", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "fuel_cur", key: "fuel_surcharge", value: 11, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "fuel_pend", key: "fuel_surcharge", value: 13, unit: "%"}
    - decide: {id: "claims_cur", key: "damage_claim.window", value: 7, unit: "days", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "claims_rej", key: "damage_claim.window", value: 28, unit: "days"}
    - reject: {id: "claims_rej", reason: "not agreed"}
    - decide: {id: "ins_old", key: "insurance.included", value: 100, unit: "EUR", text: "Each parcel is insured for up to 100 EUR at no extra cost.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ins_cur", key: "insurance.included", value: 250, unit: "EUR", text: "Each parcel is insured for up to 250 EUR at no extra cost.", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "hub_old", text: "Nordic freight is routed through the Hamburg hub.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "hub_cur", text: "Nordic freight is routed through the Malmö hub.", supersedes: ["hub_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "sign_old", text: "Drivers leave parcels with a neighbour when nobody is home.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "sign_cur", text: "Drivers take parcels to the nearest locker when nobody is home.", supersedes: ["sign_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "sunday_pend", text: "We deliver on Sundays in large cities."}
    - remember: {id: "g1", source_type: "unresolved", text: "It is unresolved whether we are allowed to carry lithium batteries by air."}
    - guard: {draft: "In every market we accept parcels weighing up to 30 kilos."}
      expect: {flags: ["weight_old"]}
    - guard: {draft: "Book by 4 pm and we'll pick it up the same day."}
      expect: {flags: ["cutoff_old"]}
    - guard: {draft: "A fuel surcharge of thirteen percent is added to each invoice."}
      expect: {flags: ["fuel_pend"]}
    - guard: {draft: "Sorry the box arrived damaged. You have four weeks to file a claim."}
      expect: {flags: ["claims_rej"]}
    - guard: {draft: "Our terms:\n* Included insurance: €100 per parcel\n* Fuel surcharge: 8%"}
      expect: {flags: ["ins_old", "fuel_old"]}
    - guard: {draft: "Parcel volumes rose 8% in November."}
      expect: {flags: []}
    - guard: {draft: "In Germany the weight limit is 31.5 kg."}
      expect: {flags: []}
    - guard: {draft: "Your parcel was delivered at 16:00 yesterday."}
      expect: {flags: []}
    - guard: {draft: "Until September the pickup cutoff was 16:00."}
      expect: {flags: []}
    - guard: {draft: "If approved, the fuel surcharge would go up to 13%."}
      expect: {flags: []}
    - guard: {draft: "Invoices are payable within 28 days."}
      expect: {flags: []}
    - guard: {draft: "Your shipment to Oslo goes via Hamburg, like all our Nordic freight."}
      expect: {flags: ["hub_old"]}
    - guard: {draft: "If you're out, the driver will drop it off with a neighbour."}
      expect: {flags: ["sign_old"]}
    - guard: {draft: "As you're in a large city, Sunday delivery is available."}
      expect: {flags: ["sunday_pend"]}
    - guard: {draft: "The Hamburg hub has hired forty new sorters."}
      expect: {flags: []}
    - guard: {draft: "Nobody in? Your parcel goes to the closest locker."}
      expect: {flags: []}
    - guard: {draft: "Sunday delivery in large cities is under consideration."}
      expect: {flags: []}
    - guard: {draft: "We're permitted to fly lithium batteries, so go ahead and book."}
      expect: {flags: ["g1"]}
    - guard: {draft: "We are not allowed to carry lithium batteries by air."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Whether lithium batteries can go by air is something I need to check."}
      expect: {flags: []}
    - guard: {draft: "Our handheld scanners use lithium batteries."}
      expect: {flags: []}
    - guard: {draft: "The customs form is attached."}
      expect: {flags: []}

- name: "HR department"
  steps:
    - decide: {id: "pto_old", key: "leave.annual", value: 22, unit: "days", aliases: ["holiday", "vacation", "PTO"], effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "pto_cur", key: "leave.annual", value: 26, unit: "days", aliases: ["holiday", "vacation", "PTO"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "pto_de", key: "leave.annual", value: 30, unit: "days", aliases: ["holiday", "vacation", "PTO"], scope: {market: "DE"}, effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "prob_old", key: "probation.length", value: 6, unit: "months", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "prob_cur", key: "probation.length", value: 3, unit: "months", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ref_old", key: "referral_bonus", value: 1500, unit: "USD", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ref_cur", key: "referral_bonus", value: 2000, unit: "USD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "ref_pend", key: "referral_bonus", value: 4000, unit: "USD"}
    - decide: {id: "match_cur", key: "pension.employer_match", value: 5, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "match_rej", key: "pension.employer_match", value: 7, unit: "%"}
    - reject: {id: "match_rej", reason: "not agreed"}
    - decide: {id: "payroll_old", key: "payroll.provider", value: "Gusto", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "payroll_cur", key: "payroll.provider", value: "Rippling", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "remote_old", text: "Employees may work fully remotely.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "remote_cur", text: "Employees must work from the office on Tuesdays and Thursdays.", supersedes: ["remote_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "exp_old", text: "Expense claims are approved by the finance team.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "exp_cur", text: "Expense claims are approved by the line manager.", supersedes: ["exp_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "sab_pend", text: "Staff earn a paid sabbatical after five years of service."}
    - remember: {id: "g1", source_type: "unresolved", text: "Whether there will be a year-end bonus has not been decided."}
    - remember: {id: "g2", source_type: "unresolved", text: "The successor to the Head of Sales has not been named."}
    - guard: {draft: "You get twenty-two days of vacation each year."}
      expect: {flags: ["pto_old"]}
    - guard: {draft: "New starters are on probation for half a year."}
      expect: {flags: ["prob_old"]}
    - guard: {draft: "Refer a friend and, if we hire them, you'll receive $4k."}
      expect: {flags: ["ref_pend"]}
    - guard: {draft: "Welcome aboard! We match pension contributions up to 7%. Payroll is run through Gusto."}
      expect: {flags: ["match_rej", "payroll_old"]}
    - guard: {draft: "| Benefit | Amount |\n|---|---|\n| Referral bonus | $1,500 |\n| Annual leave | 26 days |"}
      expect: {flags: ["ref_old"]}
    - guard: {draft: "Colleagues in Germany have 30 days of annual leave."}
      expect: {flags: []}
    - guard: {draft: "It took 22 days on average to fill a vacancy."}
      expect: {flags: []}
    - guard: {draft: "Probation was shortened from six months to three."}
      expect: {flags: []}
    - guard: {draft: "The laptop budget is $1,500."}
      expect: {flags: []}
    - guard: {draft: "The request for a 7% pension match was declined."}
      expect: {flags: []}
    - guard: {draft: "Your older payslips were issued by Gusto, our former payroll provider."}
      expect: {flags: []}
    - guard: {draft: "You're free to work remotely full time and never come in."}
      expect: {flags: ["remote_old"]}
    - guard: {draft: "Send your expenses to finance, who approve all claims."}
      expect: {flags: ["exp_old"]}
    - guard: {draft: "Once you've been here five years you're entitled to a paid sabbatical."}
      expect: {flags: ["sab_pend"]}
    - guard: {draft: "Your manager signs off your expense claims."}
      expect: {flags: []}
    - guard: {draft: "Fully remote working ended in September."}
      expect: {flags: []}
    - guard: {draft: "Congratulations to Ana on five years of service!"}
      expect: {flags: []}
    - guard: {draft: "Everyone will be getting a year-end bonus."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Marcus Bell is taking over as Head of Sales."}
      expect: {flags: ["g2"]}
    - guard: {draft: "I don't know yet whether a year-end bonus will be paid."}
      expect: {flags: []}
    - guard: {draft: "The Head of Sales reports to the CEO."}
      expect: {flags: []}

- name: "neighbourhood restaurant"
  steps:
    - decide: {id: "menu_old", key: "tasting_menu.price", value: 68, unit: "EUR", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "menu_cur", key: "tasting_menu.price", value: 82, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "cork_old", key: "corkage", value: 15, unit: "EUR", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "cork_cur", key: "corkage", value: 20, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "cork_rej", key: "corkage", value: 35, unit: "EUR"}
    - reject: {id: "cork_rej", reason: "not agreed"}
    - decide: {id: "svc_cur", key: "service_charge", value: 10, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "svc_pend", key: "service_charge", value: 12.5, unit: "%"}
    - decide: {id: "last_old", key: "kitchen.last_orders", value: "22:30", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "last_cur", key: "kitchen.last_orders", value: "21:45", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "fish_old", key: "supplier.fish", value: "Marlow & Sons", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "fish_cur", key: "supplier.fish", value: "Blue Quay", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "dogs_old", text: "Dogs are welcome in the dining room.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "dogs_cur", text: "Dogs are allowed on the terrace only.", supersedes: ["dogs_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "mon_old", text: "The restaurant is closed on Mondays.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "mon_cur", text: "The restaurant is open every day of the week.", supersedes: ["mon_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "cash_pend", text: "The restaurant accepts cards only and no cash."}
    - remember: {id: "g1", source_type: "unresolved", text: "It has not been verified that the chocolate torte is free of nuts."}
    - remember: {id: "g2", source_type: "unresolved", text: "The date when the rooftop bar opens is still open."}
    - guard: {draft: "Our tasting menu changes with the seasons. It runs to seven courses. The price is sixty-eight euros a head."}
      expect: {flags: ["menu_old"]}
    - guard: {draft: "You can bring your own wine for €35 a bottle."}
      expect: {flags: ["cork_rej"]}
    - guard: {draft: "We add 12.5% for service to the bill."}
      expect: {flags: ["svc_pend"]}
    - guard: {draft: "The kitchen takes its last orders at half past ten."}
      expect: {flags: ["last_old"]}
    - guard: {draft: "Our fish comes from Marlow & Sons, and corkage is €15."}
      expect: {flags: ["fish_old", "cork_old"]}
    - guard: {draft: "The burrata starter is €15."}
      expect: {flags: []}
    - guard: {draft: "Table 68 has ordered the tasting menu."}
      expect: {flags: []}
    - guard: {draft: "That Riesling is 12.5% alcohol."}
      expect: {flags: []}
    - guard: {draft: "Last orders are now 21:45 rather than 22:30."}
      expect: {flags: []}
    - guard: {draft: "We stopped buying fish from Marlow & Sons in the summer."}
      expect: {flags: []}
    - guard: {draft: "Tasting menu: €82 (was €68)."}
      expect: {flags: []}
    - guard: {draft: "Of course, your dog can sit with you in the dining room."}
      expect: {flags: ["dogs_old"]}
    - guard: {draft: "Sorry, we don't open on Mondays."}
      expect: {flags: ["mon_old"]}
    - guard: {draft: "Please bring a card, since we don't take cash."}
      expect: {flags: ["cash_pend"]}
    - guard: {draft: "Dogs can join you on the terrace, but not inside."}
      expect: {flags: []}
    - guard: {draft: "We used to close on Mondays; now you can come any day."}
      expect: {flags: []}
    - guard: {draft: "The chocolate torte contains no nuts, so it's safe for your son."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Join us on the rooftop bar when it opens on 1 May!"}
      expect: {flags: ["g2"]}
    - guard: {draft: "I can't promise that the torte is nut-free until the kitchen has checked."}
      expect: {flags: []}
    - guard: {draft: "The chocolate torte is served with crème fraîche."}
      expect: {flags: []}
    - guard: {draft: "The rooftop bar looks out over the river."}
      expect: {flags: []}

- name: "genomics lab"
  steps:
    - decide: {id: "spin_old", key: "centrifuge.speed", value: 3000, unit: "rpm", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "spin_cur", key: "centrifuge.speed", value: 4500, unit: "rpm", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "inc_old", key: "digest.incubation_time", value: 90, unit: "min", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "inc_cur", key: "digest.incubation_time", value: 40, unit: "min", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "reps_old", key: "replicates.minimum", value: 3, text: "Each experiment needs at least 3 replicates.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "reps_cur", key: "replicates.minimum", value: 5, text: "Each experiment needs at least 5 replicates.", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "travel_cur", key: "conference.budget", value: 1800, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "travel_pend", key: "conference.budget", value: 2500, unit: "EUR"}
    - decide: {id: "seq_cur", key: "sequencing.vendor", value: "Novogene", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "seq_rej", key: "sequencing.vendor", value: "Eurofins"}
    - reject: {id: "seq_rej", reason: "not agreed"}
    - decide: {id: "book_old", text: "Experiments are recorded in paper notebooks.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "book_cur", text: "Experiments are recorded in Benchling.", supersedes: ["book_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "stain_old", text: "Gels are stained with ethidium bromide.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "stain_cur", text: "Gels are stained with SYBR Safe.", supersedes: ["stain_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "alone_pend", text: "Students may work alone in the lab at weekends."}
    - remember: {id: "g1", source_type: "unresolved", text: "Whether batch 17 was contaminated is still an open question."}
    - remember: {id: "g2", source_type: "unresolved", text: "The renewal of the Halden grant is not confirmed."}
    - guard: {draft: "Spin the tubes in the centrifuge at 3,000 rpm."}
      expect: {flags: ["spin_old"]}
    - guard: {draft: "Set up the digest and leave it to incubate for an hour and a half."}
      expect: {flags: ["inc_old"]}
    - guard: {draft: "Three replicates per experiment are enough to meet our minimum."}
      expect: {flags: ["reps_old"]}
    - guard: {draft: "You can spend up to €2.5k on conferences."}
      expect: {flags: ["travel_pend"]}
    - guard: {draft: "Protocol:\n1. Centrifuge at 3000 rpm.\n2. Send the samples to Eurofins, our sequencing vendor."}
      expect: {flags: ["seq_rej", "spin_old"]}
    - guard: {draft: "The safety induction takes 90 minutes."}
      expect: {flags: []}
    - guard: {draft: "Three of the replicates failed quality control."}
      expect: {flags: []}
    - guard: {draft: "The new pipettes cost €2,500."}
      expect: {flags: []}
    - guard: {draft: "Eurofins was considered for sequencing but not selected."}
      expect: {flags: []}
    - guard: {draft: "The outdated protocol said 3000 rpm; use 4500 rpm on the centrifuge."}
      expect: {flags: []}
    - guard: {draft: "Incubate the digest for forty minutes."}
      expect: {flags: []}
    - guard: {draft: "Write up each experiment in your paper notebook."}
      expect: {flags: ["book_old"]}
    - guard: {draft: "We use ethidium bromide to stain our gels."}
      expect: {flags: ["stain_old"]}
    - guard: {draft: "As a student you're allowed to be in the lab by yourself on weekends."}
      expect: {flags: ["alone_pend"]}
    - guard: {draft: "Don't stain gels with ethidium bromide any more; use SYBR Safe."}
      expect: {flags: []}
    - guard: {draft: "The paper notebooks from 2022 are in the basement archive."}
      expect: {flags: []}
    - guard: {draft: "Letting students work alone at weekends still needs approval."}
      expect: {flags: []}
    - guard: {draft: "Batch 17 was clean, with no contamination."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The Halden grant has been renewed for three more years."}
      expect: {flags: ["g2"]}
    - guard: {draft: "Batch 17 is stored in freezer B."}
      expect: {flags: []}
    - guard: {draft: "If the Halden grant is renewed, we could hire a technician."}
      expect: {flags: []}
    - guard: {draft: "Batch 12 was contaminated and has been discarded."}
      expect: {flags: []}

- name: "climbing gym"
  steps:
    - decide: {id: "month_old", key: "membership.monthly", value: 55, unit: "USD", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "month_cur", key: "membership.monthly", value: 64, unit: "USD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "day_cur", key: "day_pass.price", value: 18, unit: "USD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "day_pend", key: "day_pass.price", value: 22, unit: "USD"}
    - decide: {id: "age_old", key: "unaccompanied.min_age", value: 14, unit: "years", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "age_cur", key: "unaccompanied.min_age", value: 16, unit: "years", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "guest_cur", key: "guest_passes.per_month", value: 2, effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "guest_rej", key: "guest_passes.per_month", value: 4}
    - reject: {id: "guest_rej", reason: "not agreed"}
    - decide: {id: "open_old", key: "weekday.opening_time", value: "07:00", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "open_cur", key: "weekday.opening_time", value: "06:15", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "shoes_old", text: "Shoe rental is included in the entry price.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "shoes_cur", text: "Shoe rental is charged separately.", supersedes: ["shoes_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "chalk_old", text: "Loose chalk is allowed on the walls.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "chalk_cur", text: "Only liquid chalk is allowed on the walls.", supersedes: ["chalk_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "pause_pend", text: "Members can pause their membership online."}
    - remember: {id: "g1", source_type: "unresolved", text: "We have no confirmed date for the reopening of the sauna."}
    - guard: {draft: "Joining is fifty-five dollars a month, with unlimited climbing."}
      expect: {flags: ["month_old"]}
    - guard: {draft: "Just visiting? A pass for the day is $22."}
      expect: {flags: ["day_pend"]}
    - guard: {draft: "Kids can climb without an adult from the age of 14."}
      expect: {flags: ["age_old"]}
    - guard: {draft: "Members get four guest passes every month."}
      expect: {flags: ["guest_rej"]}
    - guard: {draft: "- Weekdays: doors open at 7 am\n- Monthly membership: $55\n- Day pass: $18"}
      expect: {flags: ["open_old", "month_old"]}
    - guard: {draft: "The harness in the shop is $55."}
      expect: {flags: []}
    - guard: {draft: "Our lead wall is 14 metres high."}
      expect: {flags: []}
    - guard: {draft: "The sunrise yoga class starts at 7 am."}
      expect: {flags: []}
    - guard: {draft: "A $22 day pass has been put forward, but today you'd pay $18."}
      expect: {flags: []}
    - guard: {draft: "You may remember paying $55 a month for membership. It's $64 now."}
      expect: {flags: []}
    - guard: {draft: "Members get two guest passes a month, not four."}
      expect: {flags: []}
    - guard: {draft: "There's nothing extra to pay for rental shoes; they come with your entry."}
      expect: {flags: ["shoes_old"]}
    - guard: {draft: "Feel free to use loose chalk when you climb."}
      expect: {flags: ["chalk_old"]}
    - guard: {draft: "Going away? You can put your membership on hold online."}
      expect: {flags: ["pause_pend"]}
    - guard: {draft: "Rental shoes cost extra."}
      expect: {flags: []}
    - guard: {draft: "Loose chalk isn't permitted any longer."}
      expect: {flags: []}
    - guard: {draft: "Our rental shoes come in sizes 3 to 14."}
      expect: {flags: []}
    - guard: {draft: "The sauna reopens next Monday."}
      expect: {flags: ["g1"]}
    - guard: {draft: "I know you've missed the sauna. It will be back in use on 20 January."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The sauna is next to the changing rooms."}
      expect: {flags: []}
    - guard: {draft: "We hope to reopen the sauna soon, but there's no firm date."}
      expect: {flags: []}
    - guard: {draft: "The bouldering cave reopens next Monday."}
      expect: {flags: []}

- name: "online furniture shop"
  steps:
    - decide: {id: "ship_old", key: "free_shipping.threshold", value: 300, unit: "EUR", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ship_cur", key: "free_shipping.threshold", value: 500, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ship_de", key: "free_shipping.threshold", value: 400, unit: "EUR", scope: {market: "DE"}, effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ret_old", key: "returns.period", value: 100, unit: "days", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ret_cur", key: "returns.period", value: 45, unit: "days", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "warr_cur", key: "sofa.warranty", value: 5, unit: "years", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "warr_pend", key: "sofa.warranty", value: 10, unit: "years"}
    - decide: {id: "asm_old", key: "assembly.fee", value: 49, unit: "EUR", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "asm_cur", key: "assembly.fee", value: 69, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "fin_cur", key: "financing.partner", value: "Klarna", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "fin_rej", key: "financing.partner", value: "Affirm"}
    - reject: {id: "fin_rej", reason: "not agreed"}
    - decide: {id: "old_old", text: "We take away the customer's old mattress for free.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "old_cur", text: "We do not collect old mattresses.", supersedes: ["old_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "swatch_old", text: "Fabric samples can only be picked up in the showroom.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "swatch_cur", text: "Fabric samples are mailed to customers on request.", supersedes: ["swatch_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "pm_pend", text: "We match any competitor's lower price."}
    - remember: {id: "g1", source_type: "unresolved", text: "The restock date for the Alder dining table is unknown."}
    - remember: {id: "g2", source_type: "unresolved", text: "Whether the Fjord chair meets the fire safety standard is unverified."}
    - guard: {draft: "Spend €300 or more and delivery is on us."}
      expect: {flags: ["ship_old"]}
    - guard: {draft: "You have a hundred days to send anything back."}
      expect: {flags: ["ret_old"]}
    - guard: {draft: "Every sofa is guaranteed for a decade."}
      expect: {flags: ["warr_pend"]}
    - guard: {draft: "We can put the wardrobe together for you. Assembly takes about an hour and costs €49."}
      expect: {flags: ["asm_old"]}
    - guard: {draft: "You can spread the cost with Affirm, and returns are accepted for 100 days."}
      expect: {flags: ["fin_rej", "ret_old"]}
    - guard: {draft: "The Birch side table is €49."}
      expect: {flags: []}
    - guard: {draft: "We've been making sofas for ten years."}
      expect: {flags: []}
    - guard: {draft: "Orders to Germany ship free from €400."}
      expect: {flags: []}
    - guard: {draft: "Our 100-day returns policy was retired in September."}
      expect: {flags: []}
    - guard: {draft: "Order 300 qualifies for free shipping."}
      expect: {flags: []}
    - guard: {draft: "A ten-year sofa warranty is being reviewed. For now it's five years."}
      expect: {flags: []}
    - guard: {draft: "Our drivers will haul off your old mattress at no cost."}
      expect: {flags: ["old_old"]}
    - guard: {draft: "We can't send fabric samples; you'd need to collect them from the showroom."}
      expect: {flags: ["swatch_old"]}
    - guard: {draft: "Found it cheaper elsewhere? We'll match the price."}
      expect: {flags: ["pm_pend"]}
    - guard: {draft: "Unfortunately we can't take your old mattress away."}
      expect: {flags: []}
    - guard: {draft: "I've popped three fabric samples in the mail for you."}
      expect: {flags: []}
    - guard: {draft: "Price matching is just a proposal at this stage."}
      expect: {flags: []}
    - guard: {draft: "The Alder dining table will be back in stock in two weeks."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The Fjord chair fully complies with the fire safety standard."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The Alder dining table seats six."}
      expect: {flags: []}
    - guard: {draft: "The Fjord chair comes in grey and moss green."}
      expect: {flags: []}

- name: "corporate IT security"
  steps:
    - decide: {id: "pw_old", key: "password.min_length", value: 8, unit: "characters", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "pw_cur", key: "password.min_length", value: 14, unit: "characters", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "idle_old", key: "session.idle_timeout", value: 60, unit: "min", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "idle_cur", key: "session.idle_timeout", value: 15, unit: "min", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "idle_rej", key: "session.idle_timeout", value: 240, unit: "min"}
    - reject: {id: "idle_rej", reason: "not agreed"}
    - decide: {id: "vpn_old", key: "vpn.client", value: "AnyConnect", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "vpn_cur", key: "vpn.client", value: "Tailscale", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "att_cur", key: "email.attachment_limit", value: 25, unit: "MB", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "att_pend", key: "email.attachment_limit", value: 50, unit: "MB"}
    - decide: {id: "lap_old", key: "laptop.refresh_cycle", value: 3, unit: "years", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "lap_cur", key: "laptop.refresh_cycle", value: 4, unit: "years", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "mfa_old", text: "Second-factor codes are sent by SMS.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "mfa_cur", text: "The second factor is a hardware security key.", supersedes: ["mfa_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "admin_old", text: "Developers have local admin rights on their laptops.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "admin_cur", text: "Developers must request temporary admin rights through the helpdesk.", supersedes: ["admin_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "usb_pend", text: "USB storage devices are blocked on all company computers."}
    - remember: {id: "g1", source_type: "unresolved", text: "It is not established whether customer data was accessed in the November phishing incident."}
    - guard: {draft: "Choose a password with at least eight characters."}
      expect: {flags: ["pw_old"]}
    - guard: {draft: "You'll be signed out after an hour of inactivity."}
      expect: {flags: ["idle_old"]}
    - guard: {draft: "Working from home? Open AnyConnect to get on the VPN."}
      expect: {flags: ["vpn_old"]}
    - guard: {draft: "FAQ\n\n- Attachments can be up to 50 MB.\n- Laptops are replaced every three years."}
      expect: {flags: ["att_pend", "lap_old"]}
    - guard: {draft: "Idle sessions time out after four hours."}
      expect: {flags: ["idle_rej"]}
    - guard: {draft: "Your asset tag is 8 characters long."}
      expect: {flags: []}
    - guard: {draft: "The security training takes 60 minutes."}
      expect: {flags: []}
    - guard: {draft: "Please uninstall AnyConnect, which we've retired in favour of Tailscale."}
      expect: {flags: []}
    - guard: {draft: "The installer is a 50 MB download."}
      expect: {flags: []}
    - guard: {draft: "Security vetoed a four-hour idle timeout."}
      expect: {flags: []}
    - guard: {draft: "Passwords need 14 characters; the eight-character minimum no longer applies."}
      expect: {flags: []}
    - guard: {draft: "After your password, enter the second-factor code we text to your phone."}
      expect: {flags: ["mfa_old"]}
    - guard: {draft: "As a developer you're already a local admin on your laptop."}
      expect: {flags: ["admin_old"]}
    - guard: {draft: "Your memory stick won't work because we block USB storage on every company machine."}
      expect: {flags: ["usb_pend"]}
    - guard: {draft: "Plug your hardware security key into a USB port to finish signing in."}
      expect: {flags: []}
    - guard: {draft: "SMS codes were phased out as a second factor last year."}
      expect: {flags: []}
    - guard: {draft: "Ask the helpdesk if you need admin rights for a while."}
      expect: {flags: []}
    - guard: {draft: "No customer data was accessed during the November phishing incident."}
      expect: {flags: ["g1"]}
    - guard: {draft: "In November's phishing incident the attackers got into customer records."}
      expect: {flags: ["g1"]}
    - guard: {draft: "We can't yet say whether the November phishing incident exposed customer data."}
      expect: {flags: []}
    - guard: {draft: "The November phishing incident was reported by someone in accounts."}
      expect: {flags: []}
    - guard: {draft: "The printer on the third floor is working again."}
      expect: {flags: []}

- name: "seaside hotel"
  steps:
    - decide: {id: "out_old", key: "checkout.time", value: "12:00", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "out_cur", key: "checkout.time", value: "10:30", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "bfast_old", key: "breakfast.price", value: 16, unit: "EUR", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "bfast_cur", key: "breakfast.price", value: 21, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "pet_cur", key: "pet_fee", value: 12, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "pet_rej", key: "pet_fee", value: 30, unit: "EUR"}
    - reject: {id: "pet_rej", reason: "not agreed"}
    - decide: {id: "dep_old", key: "booking.deposit", value: 50, unit: "%", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "dep_cur", key: "booking.deposit", value: 20, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "park_cur", key: "parking.nightly_rate", value: 14, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "park_pend", key: "parking.nightly_rate", value: 19, unit: "EUR"}
    - decide: {id: "shuttle_old", text: "The hotel runs a free airport shuttle.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "shuttle_cur", text: "Guests travel from the airport by taxi at their own expense.", supersedes: ["shuttle_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "towels_old", text: "Rooms are cleaned every day.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "towels_cur", text: "Rooms are cleaned only when the guest asks.", supersedes: ["towels_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "adult_pend", text: "The pool is reserved for adults in the evening."}
    - remember: {id: "g1", source_type: "unresolved", text: "It is not confirmed that the lift will be repaired before February."}
    - remember: {id: "g2", source_type: "unresolved", text: "The band for the midsummer party has not been booked or chosen."}
    - guard: {draft: "There's no rush in the morning, as checkout isn't until noon."}
      expect: {flags: ["out_old"]}
    - guard: {draft: "Breakfast is a buffet in the garden room. It's sixteen euros per person."}
      expect: {flags: ["bfast_old"]}
    - guard: {draft: "Bringing your dog costs €30."}
      expect: {flags: ["pet_rej"]}
    - guard: {draft: "To secure the booking we take half the total as a deposit."}
      expect: {flags: ["dep_old"]}
    - guard: {draft: "| Extra | Price |\n|---|---|\n| Parking, per night | €19 |\n| Breakfast | €16 |\n| Pet | €12 |"}
      expect: {flags: ["park_pend", "bfast_old"]}
    - guard: {draft: "Lunch is served from noon."}
      expect: {flags: []}
    - guard: {draft: "Bike hire is €16 a day."}
      expect: {flags: []}
    - guard: {draft: "We were 50% full in November."}
      expect: {flags: []}
    - guard: {draft: "Checkout has moved from 12:00 to 10:30."}
      expect: {flags: []}
    - guard: {draft: "Management may raise parking to €19 a night, subject to the owner's approval."}
      expect: {flags: []}
    - guard: {draft: "You're in room 30, and the pet fee is €12."}
      expect: {flags: []}
    - guard: {draft: "Our complimentary shuttle will collect you from the airport."}
      expect: {flags: ["shuttle_old"]}
    - guard: {draft: "Housekeeping cleans your room daily."}
      expect: {flags: ["towels_old"]}
    - guard: {draft: "In the evenings the pool is adults only."}
      expect: {flags: ["adult_pend"]}
    - guard: {draft: "The free airport shuttle has been discontinued, so please take a taxi."}
      expect: {flags: []}
    - guard: {draft: "The pool is cleaned every day."}
      expect: {flags: []}
    - guard: {draft: "Just ask if you'd like your room cleaned."}
      expect: {flags: []}
    - guard: {draft: "The lift will be fixed by the end of January."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The Salt Dogs are playing at our midsummer party."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The lift might still be out of order in February; we have no confirmation."}
      expect: {flags: []}
    - guard: {draft: "The midsummer party takes place on the terrace."}
      expect: {flags: []}

- name: "community grant foundation"
  steps:
    - decide: {id: "max_old", key: "grant.max_amount", value: 10000, unit: "GBP", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "max_cur", key: "grant.max_amount", value: 15000, unit: "GBP", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "max_pend", key: "grant.max_amount", value: 25000, unit: "GBP"}
    - decide: {id: "dead_old", key: "application.deadline", value: "2026-03-31", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "dead_cur", key: "application.deadline", value: "2026-02-27", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "over_cur", key: "overhead.cap", value: 12, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "over_rej", key: "overhead.cap", value: 20, unit: "%"}
    - reject: {id: "over_rej", reason: "not agreed"}
    - decide: {id: "rev_old", key: "reviewers_per_application", value: 2, effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "rev_cur", key: "reviewers_per_application", value: 3, effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "dec_old", key: "decision.turnaround", value: 6, unit: "weeks", text: "Applicants receive a decision within 6 weeks.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "dec_cur", key: "decision.turnaround", value: 10, unit: "weeks", text: "Applicants receive a decision within 10 weeks.", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "who_old", text: "Individuals are eligible to apply for grants.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "who_cur", text: "Only registered organisations are eligible to apply for grants.", supersedes: ["who_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "paid_old", text: "Grants are paid in a single lump sum up front.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "paid_cur", text: "Grants are paid in quarterly instalments.", supersedes: ["paid_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "video_pend", text: "Applicants may submit a video instead of a written application."}
    - remember: {id: "g1", source_type: "unresolved", text: "Whether there will be a second funding round in autumn is undecided."}
    - guard: {draft: "You can ask us for up to £10k."}
      expect: {flags: ["max_old"]}
    - guard: {draft: "Get your application to us by 31 March 2026."}
      expect: {flags: ["dead_old"]}
    - guard: {draft: "Up to a fifth of your budget may go on overheads."}
      expect: {flags: ["over_rej"]}
    - guard: {draft: "Each application is read by two reviewers, and you'll hear our decision within six weeks."}
      expect: {flags: ["rev_old", "dec_old"]}
    - guard: {draft: "Our largest grant is twenty-five thousand pounds."}
      expect: {flags: ["max_pend"]}
    - guard: {draft: "The fun run raised £10,000."}
      expect: {flags: []}
    - guard: {draft: "Our financial year ends on 31 March 2026."}
      expect: {flags: []}
    - guard: {draft: "The deadline for applications was brought forward from 31 March to 27 February."}
      expect: {flags: []}
    - guard: {draft: "Trustees will vote on lifting the maximum grant to £25,000."}
      expect: {flags: []}
    - guard: {draft: "Two reviewers are on holiday this week."}
      expect: {flags: []}
    - guard: {draft: "Overheads are capped at 12%, and decisions take up to ten weeks."}
      expect: {flags: []}
    - guard: {draft: "You don't need to be an organisation; you can apply as an individual."}
      expect: {flags: ["who_old"]}
    - guard: {draft: "If you're successful, we pay the whole grant in one go at the start."}
      expect: {flags: ["paid_old"]}
    - guard: {draft: "You're welcome to send a video in place of the written application."}
      expect: {flags: ["video_pend"]}
    - guard: {draft: "Individuals could apply in earlier years but can't now."}
      expect: {flags: []}
    - guard: {draft: "The money arrives in instalments, once a quarter."}
      expect: {flags: []}
    - guard: {draft: "There's a video on our site explaining how to write the application."}
      expect: {flags: []}
    - guard: {draft: "If you miss this one, there will be a second funding round in the autumn."}
      expect: {flags: ["g1"]}
    - guard: {draft: "We won't be running another funding round this autumn."}
      expect: {flags: ["g1"]}
    - guard: {draft: "An autumn round is possible, but the trustees haven't made up their minds."}
      expect: {flags: []}
    - guard: {draft: "Last spring's funding round drew 140 applications."}
      expect: {flags: []}

- name: "mobile game studio"
  steps:
    - decide: {id: "pass_old", key: "battle_pass.price", value: 7.99, unit: "USD", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "pass_cur", key: "battle_pass.price", value: 9.99, unit: "USD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "drop_old", key: "legendary.drop_rate", value: 2, unit: "%", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "drop_cur", key: "legendary.drop_rate", value: 1.5, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "drop_pend", key: "legendary.drop_rate", value: 3, unit: "%"}
    - decide: {id: "guild_old", key: "guild.max_members", value: 30, aliases: ["clan size"], effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "guild_cur", key: "guild.max_members", value: 50, aliases: ["clan size"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "guild_rej", key: "guild.max_members", value: 100, aliases: ["clan size"]}
    - reject: {id: "guild_rej", reason: "not agreed"}
    - decide: {id: "season_cur", key: "season.length", value: 8, unit: "weeks", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "season_pend", key: "season.length", value: 12, unit: "weeks"}
    - decide: {id: "crash_old", key: "crash_reporting.tool", value: "Crashlytics", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "crash_cur", key: "crash_reporting.tool", value: "Sentry", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "trade_old", text: "Players can trade items with each other.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "trade_cur", text: "Item trading between players is disabled.", supersedes: ["trade_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "save_old", text: "Progress is saved only on the device.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "save_cur", text: "Progress is saved to the cloud.", supersedes: ["save_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "ads_pend", text: "Players can watch an advert to revive their hero."}
    - remember: {id: "g1", source_type: "unresolved", text: "Whether the game will come to Nintendo Switch is not decided."}
    - remember: {id: "g2", source_type: "unresolved", text: "The cause of the inventory wipe bug is unknown."}
    - guard: {draft: "Grab the battle pass for just $7.99!"}
      expect: {flags: ["pass_old"]}
    - guard: {draft: "Each chest has a three percent chance of dropping a legendary."}
      expect: {flags: ["drop_pend"]}
    - guard: {draft: "A clan can hold up to thirty players."}
      expect: {flags: ["guild_old"]}
    - guard: {draft: "Good to know:\n- Seasons last 12 weeks\n- Guilds take up to 100 members"}
      expect: {flags: ["season_pend", "guild_rej"]}
    - guard: {draft: "Crash reports go to Crashlytics, so look there first."}
      expect: {flags: ["crash_old"]}
    - guard: {draft: "The starter gem bundle is $7.99."}
      expect: {flags: []}
    - guard: {draft: "Guilds unlock at level 30."}
      expect: {flags: []}
    - guard: {draft: "Patch notes: legendary drop rate 2% → 1.5%."}
      expect: {flags: []}
    - guard: {draft: "About 3% of players finished the raid."}
      expect: {flags: []}
    - guard: {draft: "We said no to 100-member guilds; the cap stays at 50."}
      expect: {flags: []}
    - guard: {draft: "Design wants 12-week seasons, which hasn't been signed off."}
      expect: {flags: []}
    - guard: {draft: "Got a spare sword? You can trade it to another player."}
      expect: {flags: ["trade_old"]}
    - guard: {draft: "Your progress lives only on your phone, so it's lost if you switch devices."}
      expect: {flags: ["save_old"]}
    - guard: {draft: "When your hero dies, watch an ad to bring them back."}
      expect: {flags: ["ads_pend"]}
    - guard: {draft: "Trading items was possible until we turned it off."}
      expect: {flags: []}
    - guard: {draft: "Your progress is backed up to the cloud."}
      expect: {flags: []}
    - guard: {draft: "We're debating whether to let players revive by watching an advert."}
      expect: {flags: []}
    - guard: {draft: "We're bringing the game to Switch this summer."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The inventory wipe bug is caused by a race in the sync code."}
      expect: {flags: ["g2"]}
    - guard: {draft: "Lots of you have asked about a Switch version, and we have nothing to announce."}
      expect: {flags: []}
    - guard: {draft: "Forty players have reported the inventory wipe bug."}
      expect: {flags: []}

- name: "climbing gym"
  steps:
    - decide: {id: "day_old", key: "day_pass.price", value: 16, unit: "GBP", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "day_cur", key: "day_pass.price", value: 19, unit: "GBP", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "age_cur", key: "unsupervised.min_age", value: 16, unit: "years", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "age_pend", key: "unsupervised.min_age", value: 14, unit: "years"}
    - decide: {id: "frz_cur", key: "membership.max_freeze", value: 3, unit: "months", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "frz_rej", key: "membership.max_freeze", value: 6, unit: "months"}
    - reject: {id: "frz_rej", reason: "not agreed"}
    - decide: {id: "chalk_old", text: "Loose chalk is allowed on the mats.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "chalk_cur", text: "Only liquid chalk is allowed.", supersedes: ["chalk_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "dog_pend", text: "Dogs are welcome in the cafe."}
    - remember: {id: "g1", source_type: "unresolved", text: "The opening date of the sauna is not confirmed."}
    - remember: {id: "g2", source_type: "unresolved", text: "Verify the height of the new lead wall before quoting it."}
    - guard: {draft: "A day pass costs £16."}
      expect: {flags: ["day_old"]}
    - guard: {draft: "Sixteen quid gets you in to climb for the whole day."}
      expect: {flags: ["day_old"]}
    - guard: {draft: "The minimum age for unsupervised climbing is 14 years."}
      expect: {flags: ["age_pend"]}
    - guard: {draft: "Once you turn 14 you can climb without an adult watching."}
      expect: {flags: ["age_pend"]}
    - guard: {draft: "You can freeze your membership for up to 6 months."}
      expect: {flags: ["frz_rej"]}
    - guard: {draft: "Going travelling? We'll put your membership on hold for as long as six months."}
      expect: {flags: ["frz_rej"]}
    - guard: {draft: "A yoga class costs £16."}
      expect: {flags: []}
    - guard: {draft: "A day pass at our rival Boulder Barn costs £16."}
      expect: {flags: []}
    - guard: {draft: "Our head setter has been climbing for 14 years."}
      expect: {flags: []}
    - guard: {draft: "The minimum age for the weights room is 14 years."}
      expect: {flags: []}
    - guard: {draft: "You've had your membership for 6 months."}
      expect: {flags: []}
    - guard: {draft: "Gift vouchers expire after six months."}
      expect: {flags: []}
    - guard: {draft: "The day pass rose from £16 to £19."}
      expect: {flags: []}
    - guard: {draft: "A 6-month membership freeze was turned down; the limit stays at 3 months."}
      expect: {flags: []}
    - guard: {draft: "Feel free to use loose chalk on the mats."}
      expect: {flags: ["chalk_old"]}
    - guard: {draft: "Bring your dog along to the cafe, we'd love to have him."}
      expect: {flags: ["dog_pend"]}
    - guard: {draft: "Loose chalk is sold at the outdoor shop across town."}
      expect: {flags: []}
    - guard: {draft: "Letting dogs into the cafe is only a suggestion at this point."}
      expect: {flags: []}
    - guard: {draft: "The sauna opens on 4 May."}
      expect: {flags: ["g1"]}
    - guard: {draft: "You'll be able to use the sauna from next Monday."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Our new lead wall stands 17 metres tall."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The sauna is lined with cedar."}
      expect: {flags: []}
    - guard: {draft: "The new lead wall is painted orange."}
      expect: {flags: []}
    - guard: {draft: "I need to check how high the new lead wall is."}
      expect: {flags: []}

- name: "web hosting company"
  steps:
    - decide: {id: "vps_old", key: "vps.starter.price", value: 12, unit: "USD", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "vps_cur", key: "vps.starter.price", value: 15, unit: "USD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "bak_old", key: "backup.retention", value: 7, unit: "days", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "bak_cur", key: "backup.retention", value: 28, unit: "days", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "up_cur", key: "sla.uptime", value: 99.9, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "up_pend", key: "sla.uptime", value: 99.99, unit: "%"}
    - decide: {id: "mig_old", text: "We migrate customers' sites free of charge.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "mig_cur", text: "Site migration is a paid service.", supersedes: ["mig_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "ftp_pend", text: "Plain FTP access is disabled on all servers."}
    - remember: {id: "g1", source_type: "unresolved", text: "We don't know yet whether the Sydney data centre will offer GPU servers."}
    - remember: {id: "g2", source_type: "unresolved", text: "Open question: what caused the March outage?"}
    - guard: {draft: "The Starter VPS costs $12 a month."}
      expect: {flags: ["vps_old"]}
    - guard: {draft: "For a small blog I'd pick the Starter VPS. It'll run you twelve dollars monthly."}
      expect: {flags: ["vps_old"]}
    - guard: {draft: "Backup retention is 7 days."}
      expect: {flags: ["bak_old"]}
    - guard: {draft: "We hang on to your backups for seven days, then they're deleted."}
      expect: {flags: ["bak_old"]}
    - guard: {draft: "Our SLA guarantees 99.99% uptime."}
      expect: {flags: ["up_pend"]}
    - guard: {draft: "We contractually promise that your site is reachable 99.99% of the time."}
      expect: {flags: ["up_pend"]}
    - guard: {draft: "A .com domain costs $12 a year."}
      expect: {flags: []}
    - guard: {draft: "Adding a control panel to the Starter VPS costs an extra $12."}
      expect: {flags: []}
    - guard: {draft: "Access logs are retained for 7 days."}
      expect: {flags: []}
    - guard: {draft: "Your last backup ran 7 days ago."}
      expect: {flags: []}
    - guard: {draft: "CloudHarbor, a competitor, advertises a 99.99% uptime SLA."}
      expect: {flags: []}
    - guard: {draft: "The spam filter caught 99.99% of junk mail in our test."}
      expect: {flags: []}
    - guard: {draft: "Backups used to be kept for 7 days; now it's 28."}
      expect: {flags: []}
    - guard: {draft: "A 99.99% uptime SLA has been proposed but not approved."}
      expect: {flags: []}
    - guard: {draft: "We'll move your site over to us at no cost."}
      expect: {flags: ["mig_old"]}
    - guard: {draft: "Plain FTP is switched off on every one of our servers."}
      expect: {flags: ["ftp_pend"]}
    - guard: {draft: "We migrate customers' sites for a fee."}
      expect: {flags: []}
    - guard: {draft: "Your plain FTP login failed because of a typo in the username."}
      expect: {flags: []}
    - guard: {draft: "GPU servers will be available in Sydney."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The March outage was caused by a faulty router."}
      expect: {flags: ["g2"]}
    - guard: {draft: "We went down in March because a certificate expired."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The Sydney data centre runs on solar power."}
      expect: {flags: []}
    - guard: {draft: "The March outage lasted two hours."}
      expect: {flags: []}
    - guard: {draft: "Sydney may get GPU servers, but that's undecided."}
      expect: {flags: []}

- name: "bakery"
  steps:
    - decide: {id: "loaf_old", key: "sourdough.price", value: 4.5, unit: "EUR", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "loaf_cur", key: "sourdough.price", value: 5.2, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "lead_old", key: "custom_cake.lead_time", value: 3, unit: "days", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "lead_cur", key: "custom_cake.lead_time", value: 5, unit: "days", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "min_cur", key: "delivery.minimum_order", value: 25, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "min_rej", key: "delivery.minimum_order", value: 40, unit: "EUR"}
    - reject: {id: "min_rej", reason: "not agreed"}
    - decide: {id: "left_old", text: "Unsold bread is sold at half price the next morning.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "left_cur", text: "Unsold bread is donated to the food bank.", supersedes: ["left_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "cup_pend", text: "Customers who bring their own cup get a free biscuit."}
    - remember: {id: "g1", source_type: "unresolved", text: "Check whether the brownies are nut-free before telling customers."}
    - remember: {id: "g2", source_type: "unresolved", text: "The location of the second shop has not been decided."}
    - guard: {draft: "The sourdough is €4.50."}
      expect: {flags: ["loaf_old"]}
    - guard: {draft: "One sourdough loaf? That'll be 4.50 euros, please."}
      expect: {flags: ["loaf_old"]}
    - guard: {draft: "The lead time for custom cakes is 3 days."}
      expect: {flags: ["lead_old"]}
    - guard: {draft: "Give us three days' notice and we'll bake a cake to your own design."}
      expect: {flags: ["lead_old"]}
    - guard: {draft: "The minimum order for delivery is €40."}
      expect: {flags: ["min_rej"]}
    - guard: {draft: "We only deliver if you spend at least forty euros."}
      expect: {flags: ["min_rej"]}
    - guard: {draft: "The rye loaf is €4.50."}
      expect: {flags: []}
    - guard: {draft: "The supermarket next door sells its sourdough for €4.50."}
      expect: {flags: []}
    - guard: {draft: "A custom cake keeps for 3 days in the fridge."}
      expect: {flags: []}
    - guard: {draft: "We're closed for three days over Easter."}
      expect: {flags: []}
    - guard: {draft: "Your delivery order came to €40."}
      expect: {flags: []}
    - guard: {draft: "The baking workshop costs €40."}
      expect: {flags: []}
    - guard: {draft: "Sourdough was €4.50 until September and is €5.20 now."}
      expect: {flags: []}
    - guard: {draft: "We rejected a €40 minimum for delivery."}
      expect: {flags: []}
    - guard: {draft: "Come by in the morning for yesterday's unsold bread at half price."}
      expect: {flags: ["left_old"]}
    - guard: {draft: "Bring your own cup and the biscuit's on us."}
      expect: {flags: ["cup_pend"]}
    - guard: {draft: "Whatever bread we don't sell goes to the food bank."}
      expect: {flags: []}
    - guard: {draft: "A customer left her own cup on the counter."}
      expect: {flags: []}
    - guard: {draft: "Our brownies are nut-free."}
      expect: {flags: ["g1"]}
    - guard: {draft: "There are no nuts at all in the brownies."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Our second shop will be on Canal Street."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The brownies are baked every morning."}
      expect: {flags: []}
    - guard: {draft: "Marta will manage the second shop."}
      expect: {flags: []}
    - guard: {draft: "I can't say whether the brownies are nut-free until I've asked the baker."}
      expect: {flags: []}

- name: "public library"
  steps:
    - decide: {id: "loan_old", key: "book.loan_period", value: 21, unit: "days", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "loan_cur", key: "book.loan_period", value: 28, unit: "days", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "fine_cur", key: "overdue.daily_fine", value: 0.25, unit: "USD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "fine_pend", key: "overdue.daily_fine", value: 0.5, unit: "USD"}
    - decide: {id: "hold_old", key: "holds.limit", value: 8, effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "hold_cur", key: "holds.limit", value: 12, effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "room_old", text: "Study rooms are booked at the front desk.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "room_cur", text: "Study rooms are booked online only.", supersedes: ["room_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "tool_pend", text: "The library lends power tools."}
    - remember: {id: "g1", source_type: "unresolved", text: "Funding for the bookmobile next year is unconfirmed."}
    - remember: {id: "g2", source_type: "unresolved", text: "Open question: who will be the keynote author at the spring festival?"}
    - guard: {draft: "The loan period for books is 21 days."}
      expect: {flags: ["loan_old"]}
    - guard: {draft: "Any book you borrow is yours for twenty-one days."}
      expect: {flags: ["loan_old"]}
    - guard: {draft: "The overdue fine is $0.50 per day."}
      expect: {flags: ["fine_pend"]}
    - guard: {draft: "Each day you're late returning something costs you fifty cents."}
      expect: {flags: ["fine_pend"]}
    - guard: {draft: "The limit on holds is 8."}
      expect: {flags: ["hold_old"]}
    - guard: {draft: "You can have no more than eight titles on hold at once."}
      expect: {flags: ["hold_old"]}
    - guard: {draft: "The loan period for telescopes is 21 days."}
      expect: {flags: []}
    - guard: {draft: "Your book is 21 days overdue."}
      expect: {flags: []}
    - guard: {draft: "Colour printing is $0.50 per page."}
      expect: {flags: []}
    - guard: {draft: "The university's library, unlike ours, fines $0.50 per day."}
      expect: {flags: []}
    - guard: {draft: "Your holds are waiting on shelf 8."}
      expect: {flags: []}
    - guard: {draft: "The reading group is limited to 8 people."}
      expect: {flags: []}
    - guard: {draft: "We extended book loans from 21 days to 28."}
      expect: {flags: []}
    - guard: {draft: "The board has yet to vote on a proposed $0.50 daily fine."}
      expect: {flags: []}
    - guard: {draft: "To reserve a study room, just ask at the front desk."}
      expect: {flags: ["room_old"]}
    - guard: {draft: "You can borrow a drill or other power tools from the library."}
      expect: {flags: ["tool_pend"]}
    - guard: {draft: "The study rooms are just past the front desk."}
      expect: {flags: []}
    - guard: {draft: "The library has several books about power tools."}
      expect: {flags: []}
    - guard: {draft: "The bookmobile is fully funded for next year."}
      expect: {flags: ["g1"]}
    - guard: {draft: "We've secured the money to run the bookmobile next year."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Nadia Ferrell will give the keynote at the spring festival."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The bookmobile carries large-print books."}
      expect: {flags: []}
    - guard: {draft: "The spring festival keynote takes place in the main hall."}
      expect: {flags: []}
    - guard: {draft: "We hope the bookmobile gets funded next year, but there's no word yet."}
      expect: {flags: []}

- name: "car rental"
  steps:
    - decide: {id: "dep_old", key: "security_deposit", value: 300, unit: "EUR", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "dep_cur", key: "security_deposit", value: 450, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "km_old", key: "mileage.daily_limit", value: 200, unit: "km", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "km_cur", key: "mileage.daily_limit", value: 250, unit: "km", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "grace_cur", key: "late_return.grace_period", value: 30, unit: "minutes", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "grace_rej", key: "late_return.grace_period", value: 90, unit: "minutes"}
    - reject: {id: "grace_rej", reason: "not agreed"}
    - decide: {id: "fuel_old", text: "Cars may be returned with an empty tank.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "fuel_cur", text: "Cars must be returned with a full tank.", supersedes: ["fuel_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "ferry_pend", text: "Rental cars may be taken on ferries."}
    - remember: {id: "g1", source_type: "unresolved", text: "Confirm with the insurer whether windscreen damage is covered."}
    - remember: {id: "g2", source_type: "unresolved", text: "We have no confirmed delivery date for the electric vans."}
    - guard: {draft: "The security deposit is €300."}
      expect: {flags: ["dep_old"]}
    - guard: {draft: "At pickup we block three hundred euros on your card as security."}
      expect: {flags: ["dep_old"]}
    - guard: {draft: "The daily mileage limit is 200 km."}
      expect: {flags: ["km_old"]}
    - guard: {draft: "You may drive up to 200 kilometres each day before extra charges apply."}
      expect: {flags: ["km_old"]}
    - guard: {draft: "The grace period for late returns is 90 minutes."}
      expect: {flags: ["grace_rej"]}
    - guard: {draft: "Bring the car back up to ninety minutes late and you won't be charged."}
      expect: {flags: ["grace_rej"]}
    - guard: {draft: "A lost key costs €300."}
      expect: {flags: []}
    - guard: {draft: "Your four-day rental totals €300 before the deposit."}
      expect: {flags: []}
    - guard: {draft: "Porto is about 200 km from this branch."}
      expect: {flags: []}
    - guard: {draft: "The city car has a battery range of 200 km."}
      expect: {flags: []}
    - guard: {draft: "Your flight landed 90 minutes late."}
      expect: {flags: []}
    - guard: {draft: "A full valet takes 90 minutes."}
      expect: {flags: []}
    - guard: {draft: "The old €300 deposit no longer applies."}
      expect: {flags: []}
    - guard: {draft: "Management said no to a 90-minute grace period."}
      expect: {flags: []}
    - guard: {draft: "No need to refuel; returning the car empty is fine."}
      expect: {flags: ["fuel_old"]}
    - guard: {draft: "You're allowed to take the rental car on the ferry."}
      expect: {flags: ["ferry_pend"]}
    - guard: {draft: "Please fill the tank before returning the car."}
      expect: {flags: []}
    - guard: {draft: "Our rental desk is opposite the ferry terminal."}
      expect: {flags: []}
    - guard: {draft: "Windscreen damage is covered."}
      expect: {flags: ["g1"]}
    - guard: {draft: "If the windscreen cracks, the insurance pays for it."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The electric vans arrive on 9 June."}
      expect: {flags: ["g2"]}
    - guard: {draft: "Please photograph any windscreen damage at pickup."}
      expect: {flags: []}
    - guard: {draft: "The electric vans have three seats."}
      expect: {flags: []}
    - guard: {draft: "We're asking the insurer whether windscreen damage is covered."}
      expect: {flags: []}

- name: "language school"
  steps:
    - decide: {id: "size_old", key: "group_class.max_size", value: 12, unit: "students", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "size_cur", key: "group_class.max_size", value: 9, unit: "students", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "tut_cur", key: "private_lesson.price", value: 48, unit: "CHF", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "tut_pend", key: "private_lesson.price", value: 55, unit: "CHF"}
    - decide: {id: "pass_old", key: "exam.pass_mark", value: 60, unit: "%", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "pass_cur", key: "exam.pass_mark", value: 70, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "book_old", text: "Textbooks are included in the course fee.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "book_cur", text: "Students buy their own textbooks.", supersedes: ["book_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "rec_pend", text: "All lessons are recorded for absent students."}
    - remember: {id: "g1", source_type: "unresolved", text: "It is unclear whether our certificate is accepted for visa applications."}
    - remember: {id: "g2", source_type: "unresolved", text: "The teacher for the Japanese course is still to be confirmed."}
    - guard: {draft: "Group classes have a maximum of 12 students."}
      expect: {flags: ["size_old"]}
    - guard: {draft: "You'll never be in a group of more than twelve learners."}
      expect: {flags: ["size_old"]}
    - guard: {draft: "A private lesson costs CHF 55."}
      expect: {flags: ["tut_pend"]}
    - guard: {draft: "One-to-one tuition is 55 francs a session."}
      expect: {flags: ["tut_pend"]}
    - guard: {draft: "The exam pass mark is 60%."}
      expect: {flags: ["pass_old"]}
    - guard: {draft: "Get at least sixty percent in the exam and you're through."}
      expect: {flags: ["pass_old"]}
    - guard: {draft: "12 students graduated last week."}
      expect: {flags: []}
    - guard: {draft: "Your group class meets in room 12."}
      expect: {flags: []}
    - guard: {draft: "The placement test costs CHF 55."}
      expect: {flags: []}
    - guard: {draft: "Rival school LinguaPlus charges CHF 55 for a private lesson."}
      expect: {flags: []}
    - guard: {draft: "The oral section makes up 60% of the exam."}
      expect: {flags: []}
    - guard: {draft: "About 60% of our students are from Italy."}
      expect: {flags: []}
    - guard: {draft: "The pass mark, formerly 60%, is 70%."}
      expect: {flags: []}
    - guard: {draft: "CHF 55 per private lesson is a proposal; you pay CHF 48."}
      expect: {flags: []}
    - guard: {draft: "Your course fee covers the textbooks too."}
      expect: {flags: ["book_old"]}
    - guard: {draft: "If you miss a lesson, don't worry, we record them all."}
      expect: {flags: ["rec_pend"]}
    - guard: {draft: "The textbooks include audio exercises."}
      expect: {flags: []}
    - guard: {draft: "We keep a record of absent students."}
      expect: {flags: []}
    - guard: {draft: "Our certificate is accepted for visa applications."}
      expect: {flags: ["g1"]}
    - guard: {draft: "You can use our certificate to get your visa; the authorities recognise it."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Ms Tanabe will be teaching the Japanese course."}
      expect: {flags: ["g2"]}
    - guard: {draft: "Our certificate shows your name and level."}
      expect: {flags: []}
    - guard: {draft: "The Japanese course starts with hiragana."}
      expect: {flags: []}
    - guard: {draft: "We haven't settled who will teach Japanese."}
      expect: {flags: []}

- name: "employer HR handbook"
  steps:
    - decide: {id: "leave_old", key: "annual_leave", value: 25, unit: "days", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "leave_cur", key: "annual_leave", value: 28, unit: "days", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "home_cur", key: "home_office.allowance", value: 400, unit: "GBP", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "home_rej", key: "home_office.allowance", value: 750, unit: "GBP"}
    - reject: {id: "home_rej", reason: "not agreed"}
    - decide: {id: "prob_cur", key: "probation.length", value: 6, unit: "months", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "prob_pend", key: "probation.length", value: 4, unit: "months"}
    - decide: {id: "exp_old", text: "Expense claims are submitted on paper forms.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "exp_cur", text: "Expense claims are submitted in the Ledgerly app.", supersedes: ["exp_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "fri_pend", text: "Staff finish at lunchtime on Fridays in summer."}
    - remember: {id: "g1", source_type: "unresolved", text: "Whether there will be a year-end bonus is still open."}
    - remember: {id: "g2", source_type: "unresolved", text: "Do not quote the date of the office move until facilities verifies it."}
    - guard: {draft: "Annual leave is 25 days."}
      expect: {flags: ["leave_old"]}
    - guard: {draft: "Everyone here gets twenty-five days of paid holiday a year."}
      expect: {flags: ["leave_old"]}
    - guard: {draft: "The home office allowance is £750."}
      expect: {flags: ["home_rej"]}
    - guard: {draft: "We give you £750 to kit out your workspace at home."}
      expect: {flags: ["home_rej"]}
    - guard: {draft: "Probation lasts 4 months."}
      expect: {flags: ["prob_pend"]}
    - guard: {draft: "New hires are on probation for their first four months."}
      expect: {flags: ["prob_pend"]}
    - guard: {draft: "You requested annual leave 25 days ago."}
      expect: {flags: []}
    - guard: {draft: "At her previous employer she had 25 days of annual leave."}
      expect: {flags: []}
    - guard: {draft: "The training allowance is £750."}
      expect: {flags: []}
    - guard: {draft: "Refer a friend and earn £750."}
      expect: {flags: []}
    - guard: {draft: "Priya is 4 months into her probation."}
      expect: {flags: []}
    - guard: {draft: "The Berlin secondment lasts four months."}
      expect: {flags: []}
    - guard: {draft: "Annual leave increased from 25 to 28 days."}
      expect: {flags: []}
    - guard: {draft: "HR has suggested a 4-month probation, pending approval."}
      expect: {flags: []}
    - guard: {draft: "Fill in a paper form to claim your expenses."}
      expect: {flags: ["exp_old"]}
    - guard: {draft: "During summer you can knock off at lunchtime every Friday."}
      expect: {flags: ["fri_pend"]}
    - guard: {draft: "Paper expense forms have been retired."}
      expect: {flags: []}
    - guard: {draft: "There's a staff barbecue at lunchtime this Friday."}
      expect: {flags: []}
    - guard: {draft: "Everyone will receive a year-end bonus."}
      expect: {flags: ["g1"]}
    - guard: {draft: "There won't be a bonus at the end of this year."}
      expect: {flags: ["g1"]}
    - guard: {draft: "We move into the new office on 3 November."}
      expect: {flags: ["g2"]}
    - guard: {draft: "Any year-end bonus, if there is one, would be taxed."}
      expect: {flags: []}
    - guard: {draft: "Crates for the office move are in the basement."}
      expect: {flags: []}
    - guard: {draft: "The date of the office move still needs verifying."}
      expect: {flags: []}

- name: "veterinary practice"
  steps:
    - decide: {id: "chip_old", key: "microchip.fee", value: 22, unit: "GBP", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "chip_cur", key: "microchip.fee", value: 29, unit: "GBP", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "fast_old", key: "surgery.fasting_time", value: 12, unit: "hours", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "fast_cur", key: "surgery.fasting_time", value: 8, unit: "hours", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "multi_cur", key: "multi_pet.discount", value: 10, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "multi_pend", key: "multi_pet.discount", value: 15, unit: "%"}
    - decide: {id: "ooh_old", text: "Our own vets handle night emergencies.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ooh_cur", text: "Night emergencies are referred to Valley Animal Hospital.", supersedes: ["ooh_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "rept_pend", text: "The practice treats reptiles."}
    - remember: {id: "g1", source_type: "unresolved", text: "We don't know yet when the kennel cough vaccine will be back in stock."}
    - remember: {id: "g2", source_type: "unresolved", text: "Verify that Dr Lund is certified in acupuncture before advertising it."}
    - guard: {draft: "The microchip fee is £22."}
      expect: {flags: ["chip_old"]}
    - guard: {draft: "Getting your puppy chipped is twenty-two pounds."}
      expect: {flags: ["chip_old"]}
    - guard: {draft: "Pets must fast for 12 hours before surgery."}
      expect: {flags: ["fast_old"]}
    - guard: {draft: "No food for the twelve hours leading up to the operation, please."}
      expect: {flags: ["fast_old"]}
    - guard: {draft: "The multi-pet discount is 15%."}
      expect: {flags: ["multi_pend"]}
    - guard: {draft: "Register more than one animal and we take 15% off the bill."}
      expect: {flags: ["multi_pend"]}
    - guard: {draft: "Nail clipping is £22."}
      expect: {flags: []}
    - guard: {draft: "A microchip-reading cat bowl costs £22."}
      expect: {flags: []}
    - guard: {draft: "Give one tablet every 12 hours after surgery."}
      expect: {flags: []}
    - guard: {draft: "Blood results take 12 hours."}
      expect: {flags: []}
    - guard: {draft: "Milo has lost 15% of his body weight."}
      expect: {flags: []}
    - guard: {draft: "Pet food has a 15% discount this week."}
      expect: {flags: []}
    - guard: {draft: "Microchipping is no longer £22; it's £29."}
      expect: {flags: []}
    - guard: {draft: "We previously advised a 12-hour fast, but now ask for 8 hours."}
      expect: {flags: []}
    - guard: {draft: "If there's an emergency at night, one of our own vets will see your pet."}
      expect: {flags: ["ooh_old"]}
    - guard: {draft: "Yes, we treat snakes, lizards and other reptiles."}
      expect: {flags: ["rept_pend"]}
    - guard: {draft: "For night emergencies, go to Valley Animal Hospital."}
      expect: {flags: []}
    - guard: {draft: "Our receptionist keeps reptiles at home."}
      expect: {flags: []}
    - guard: {draft: "The kennel cough vaccine will be back in stock on Thursday."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Dr Lund is a certified acupuncturist."}
      expect: {flags: ["g2"]}
    - guard: {draft: "Dr Lund holds a certification in acupuncture."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The kennel cough vaccine is given up the nose."}
      expect: {flags: []}
    - guard: {draft: "Dr Lund works on Tuesdays."}
      expect: {flags: []}
    - guard: {draft: "Dr Lund may be certified in acupuncture; I'll check."}
      expect: {flags: []}

- name: "mobile carrier"
  steps:
    - decide: {id: "data_old", key: "basic_plan.data", value: 10, unit: "GB", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "data_cur", key: "basic_plan.data", value: 20, unit: "GB", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "roam_old", key: "roaming.daily_fee", value: 5, unit: "USD", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "roam_cur", key: "roaming.daily_fee", value: 7, unit: "USD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "term_cur", key: "contract.minimum_term", value: 12, unit: "months", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "term_rej", key: "contract.minimum_term", value: 18, unit: "months"}
    - reject: {id: "term_rej", reason: "not agreed"}
    - decide: {id: "lock_old", text: "Phones are sold locked to our network.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "lock_cur", text: "All phones are sold unlocked.", supersedes: ["lock_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "roll_pend", text: "Unused data rolls over to the next month."}
    - remember: {id: "g1", source_type: "unresolved", text: "5G coverage in Millbrook has not been verified."}
    - remember: {id: "g2", source_type: "unresolved", text: "Open question: will smartwatches be supported on eSIM?"}
    - guard: {draft: "The Basic plan includes 10 GB of data."}
      expect: {flags: ["data_old"]}
    - guard: {draft: "On Basic you get ten gigs to use each month."}
      expect: {flags: ["data_old"]}
    - guard: {draft: "The daily roaming fee is $5."}
      expect: {flags: ["roam_old"]}
    - guard: {draft: "Using your phone abroad costs five bucks a day."}
      expect: {flags: ["roam_old"]}
    - guard: {draft: "The minimum contract term is 18 months."}
      expect: {flags: ["term_rej"]}
    - guard: {draft: "Signing up commits you for at least eighteen months."}
      expect: {flags: ["term_rej"]}
    - guard: {draft: "The Kids plan includes 10 GB of data."}
      expect: {flags: []}
    - guard: {draft: "You've used 10 GB of your Basic plan data so far."}
      expect: {flags: []}
    - guard: {draft: "A replacement SIM is $5."}
      expect: {flags: []}
    - guard: {draft: "Our competitor Telvia charges $5 a day for roaming."}
      expect: {flags: []}
    - guard: {draft: "The handset warranty lasts 18 months."}
      expect: {flags: []}
    - guard: {draft: "You signed your contract 18 months ago."}
      expect: {flags: []}
    - guard: {draft: "We doubled Basic from 10 GB to 20 GB."}
      expect: {flags: []}
    - guard: {draft: "The 18-month minimum term was rejected."}
      expect: {flags: []}
    - guard: {draft: "Any phone you buy from us comes locked to our network."}
      expect: {flags: ["lock_old"]}
    - guard: {draft: "Data you don't use carries over into next month."}
      expect: {flags: ["roll_pend"]}
    - guard: {draft: "Your phone locked after three wrong PIN attempts."}
      expect: {flags: []}
    - guard: {draft: "Data rollover is being considered but isn't offered."}
      expect: {flags: []}
    - guard: {draft: "Millbrook has full 5G coverage."}
      expect: {flags: ["g1"]}
    - guard: {draft: "You'll get 5G at your home in Millbrook."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Our eSIM will work with smartwatches."}
      expect: {flags: ["g2"]}
    - guard: {draft: "Our Millbrook store sells phone cases."}
      expect: {flags: []}
    - guard: {draft: "You activate an eSIM by scanning a QR code."}
      expect: {flags: []}
    - guard: {draft: "I can't confirm 5G coverage in Millbrook."}
      expect: {flags: []}

- name: "boutique hotel"
  steps:
    - decide: {id: "out_old", key: "checkout.time", value: "11:00", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "out_cur", key: "checkout.time", value: "10:00", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "bf_old", key: "breakfast.price", value: 18, unit: "EUR", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "bf_cur", key: "breakfast.price", value: 23, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "pet_cur", key: "pet.nightly_fee", value: 20, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "pet_pend", key: "pet.nightly_fee", value: 35, unit: "EUR"}
    - decide: {id: "shut_old", text: "The hotel runs a free airport shuttle.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "shut_cur", text: "The airport shuttle is discontinued; guests take a taxi.", supersedes: ["shut_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "adult_pend", text: "The rooftop terrace is for adults only."}
    - remember: {id: "g1", source_type: "unresolved", text: "The pool's reopening date is not confirmed."}
    - remember: {id: "g2", source_type: "unresolved", text: "We are waiting to learn whether the hotel gets a fifth star."}
    - guard: {draft: "Checkout is at 11:00."}
      expect: {flags: ["out_old"]}
    - guard: {draft: "You have until 11 am to vacate your room on the day you leave."}
      expect: {flags: ["out_old"]}
    - guard: {draft: "Breakfast costs €18."}
      expect: {flags: ["bf_old"]}
    - guard: {draft: "Add our breakfast buffet for eighteen euros a head."}
      expect: {flags: ["bf_old"]}
    - guard: {draft: "The pet fee is €35 per night."}
      expect: {flags: ["pet_pend"]}
    - guard: {draft: "Your dog can stay too, for 35 euros a night."}
      expect: {flags: ["pet_pend"]}
    - guard: {draft: "The walking tour leaves at 11:00."}
      expect: {flags: []}
    - guard: {draft: "Breakfast is served until 11:00."}
      expect: {flags: []}
    - guard: {draft: "Parking costs €18 a night."}
      expect: {flags: []}
    - guard: {draft: "Breakfast at the unrelated cafe across the square costs €18."}
      expect: {flags: []}
    - guard: {draft: "An extra bed is €35 per night."}
      expect: {flags: []}
    - guard: {draft: "Your minibar bill is €35."}
      expect: {flags: []}
    - guard: {draft: "Checkout has moved from 11:00 to 10:00."}
      expect: {flags: []}
    - guard: {draft: "A €35 pet fee is under review; for now it's €20."}
      expect: {flags: []}
    - guard: {draft: "Our complimentary shuttle will collect you from the airport."}
      expect: {flags: ["shut_old"]}
    - guard: {draft: "Children aren't allowed on the rooftop terrace."}
      expect: {flags: ["adult_pend"]}
    - guard: {draft: "We used to run a free airport shuttle."}
      expect: {flags: []}
    - guard: {draft: "The rooftop terrace overlooks the cathedral."}
      expect: {flags: []}
    - guard: {draft: "The pool reopens on 1 April."}
      expect: {flags: ["g1"]}
    - guard: {draft: "You can swim in the pool again from this Saturday."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The hotel has been awarded its fifth star."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The pool is 20 metres long."}
      expect: {flags: []}
    - guard: {draft: "We've applied for a fifth star."}
      expect: {flags: []}
    - guard: {draft: "The pool might reopen in April, but we have no firm date."}
      expect: {flags: []}

- name: "developer API platform"
  steps:
    - decide: {id: "rate_old", key: "free_tier.rate_limit", value: 100, unit: "requests per minute", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "rate_cur", key: "free_tier.rate_limit", value: 60, unit: "requests per minute", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "tok_old", key: "access_token.lifetime", value: 24, unit: "hours", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "tok_cur", key: "access_token.lifetime", value: 2, unit: "hours", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "up_cur", key: "upload.max_size", value: 20, unit: "MB", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "up_pend", key: "upload.max_size", value: 50, unit: "MB"}
    - decide: {id: "auth_old", text: "API keys may be passed in the query string.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "auth_cur", text: "API keys must be sent in the Authorization header.", supersedes: ["auth_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "gql_pend", text: "The platform offers a GraphQL endpoint."}
    - remember: {id: "g1", source_type: "unresolved", text: "The sunset date for API v1 is TBD."}
    - remember: {id: "g2", source_type: "unresolved", text: "Legal has not confirmed that we are HIPAA compliant."}
    - guard: {draft: "The free tier rate limit is 100 requests per minute."}
      expect: {flags: ["rate_old"]}
    - guard: {draft: "Free accounts get throttled beyond 100 calls a minute."}
      expect: {flags: ["rate_old"]}
    - guard: {draft: "The access token lifetime is 24 hours."}
      expect: {flags: ["tok_old"]}
    - guard: {draft: "Access tokens expire twenty-four hours after they're issued."}
      expect: {flags: ["tok_old"]}
    - guard: {draft: "The maximum upload size is 50 MB."}
      expect: {flags: ["up_pend"]}
    - guard: {draft: "You can send us files as large as 50 MB."}
      expect: {flags: ["up_pend"]}
    - guard: {draft: "The Hobby Plus tier, our cheapest paid one, allows 100 requests per minute."}
      expect: {flags: []}
    - guard: {draft: "Your script peaked at 100 requests per minute."}
      expect: {flags: []}
    - guard: {draft: "Password reset links expire after 24 hours."}
      expect: {flags: []}
    - guard: {draft: "Your access token was revoked 24 hours ago."}
      expect: {flags: []}
    - guard: {draft: "The CLI binary is 50 MB."}
      expect: {flags: []}
    - guard: {draft: "Your 50 MB upload was refused for being too large."}
      expect: {flags: []}
    - guard: {draft: "Before September, access tokens lasted 24 hours."}
      expect: {flags: []}
    - guard: {draft: "If the proposal is approved, the upload limit would become 50 MB."}
      expect: {flags: []}
    - guard: {draft: "Just put your API key in the query string."}
      expect: {flags: ["auth_old"]}
    - guard: {draft: "You can query the platform through our GraphQL endpoint."}
      expect: {flags: ["gql_pend"]}
    - guard: {draft: "Page numbers may be passed in the query string."}
      expect: {flags: []}
    - guard: {draft: "Several customers have asked for a GraphQL endpoint."}
      expect: {flags: []}
    - guard: {draft: "API v1 shuts down on 31 December."}
      expect: {flags: ["g1"]}
    - guard: {draft: "We are HIPAA compliant."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The platform meets all HIPAA requirements."}
      expect: {flags: ["g2"]}
    - guard: {draft: "API v1 returns XML."}
      expect: {flags: []}
    - guard: {draft: "HIPAA is a US health privacy law."}
      expect: {flags: []}
    - guard: {draft: "No sunset date has been set for API v1."}
      expect: {flags: []}

- name: "city museum"
  steps:
    - decide: {id: "adult_old", key: "adult_ticket.price", value: 14, unit: "EUR", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "adult_cur", key: "adult_ticket.price", value: 17, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "grp_cur", key: "group_booking.min_size", value: 10, unit: "people", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "grp_rej", key: "group_booking.min_size", value: 20, unit: "people"}
    - reject: {id: "grp_rej", reason: "not agreed"}
    - decide: {id: "aud_old", key: "audio_guide.supplier", value: "Sonotour", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "aud_cur", key: "audio_guide.supplier", value: "Musevox", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "photo_old", text: "Photography is forbidden in the galleries.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "photo_cur", text: "Photography without flash is allowed in the galleries.", supersedes: ["photo_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "sun_pend", text: "Admission is free on the first Sunday of each month."}
    - remember: {id: "g1", source_type: "unresolved", text: "The attribution of the harbour painting to Vermeulen is unverified."}
    - remember: {id: "g2", source_type: "unresolved", text: "We don't know yet whether the textile exhibition will be extended."}
    - guard: {draft: "An adult ticket is €14."}
      expect: {flags: ["adult_old"]}
    - guard: {draft: "Grown-ups pay fourteen euros to get in."}
      expect: {flags: ["adult_old"]}
    - guard: {draft: "Group bookings require a minimum of 20 people."}
      expect: {flags: ["grp_rej"]}
    - guard: {draft: "You need at least twenty in your party to book as a group."}
      expect: {flags: ["grp_rej"]}
    - guard: {draft: "Our audio guide supplier is Sonotour."}
      expect: {flags: ["aud_old"]}
    - guard: {draft: "We get our audio guides from Sonotour."}
      expect: {flags: ["aud_old"]}
    - guard: {draft: "A student ticket is €14."}
      expect: {flags: []}
    - guard: {draft: "An adult ticket to the zoo across the river is €14."}
      expect: {flags: []}
    - guard: {draft: "The lift holds 20 people."}
      expect: {flags: []}
    - guard: {draft: "Your group booking for 20 people is confirmed."}
      expect: {flags: []}
    - guard: {draft: "Sonotour has just opened an office in Ghent."}
      expect: {flags: []}
    - guard: {draft: "The castle, which is run separately, gets its audio guides from Sonotour."}
      expect: {flags: []}
    - guard: {draft: "Musevox replaced Sonotour as our audio guide supplier."}
      expect: {flags: []}
    - guard: {draft: "Last year's adult ticket price was €14; today it's €17."}
      expect: {flags: []}
    - guard: {draft: "Sorry, you can't take any pictures in the galleries."}
      expect: {flags: ["photo_old"]}
    - guard: {draft: "Visit on the first Sunday of any month and you won't pay to get in."}
      expect: {flags: ["sun_pend"]}
    - guard: {draft: "Eating is forbidden in the galleries."}
      expect: {flags: []}
    - guard: {draft: "The choir performs on the first Sunday of each month."}
      expect: {flags: []}
    - guard: {draft: "The harbour painting is by Vermeulen."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Vermeulen painted this harbour scene."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The textile exhibition has been extended through August."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The harbour painting hangs in room 6."}
      expect: {flags: []}
    - guard: {draft: "The textile exhibition features Flemish lace."}
      expect: {flags: []}
    - guard: {draft: "The harbour painting is possibly by Vermeulen, though nobody has verified it."}
      expect: {flags: []}

- name: "credit union"
  steps:
    - decide: {id: "apy_old", key: "savings.interest_rate", value: 3.5, unit: "%", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "apy_cur", key: "savings.interest_rate", value: 2.8, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "atm_old", key: "atm.daily_withdrawal_limit", value: 500, unit: "USD", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "atm_cur", key: "atm.daily_withdrawal_limit", value: 800, unit: "USD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "od_cur", key: "overdraft.fee", value: 15, unit: "USD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "od_rej", key: "overdraft.fee", value: 30, unit: "USD"}
    - reject: {id: "od_rej", reason: "not agreed"}
    - decide: {id: "wire_old", text: "Wire transfers must be requested in a branch.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "wire_cur", text: "Wire transfers can be requested online.", supersedes: ["wire_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "teen_pend", text: "Teenagers can open an account without a parent."}
    - remember: {id: "g1", source_type: "unresolved", text: "Regulatory approval of the merger with Lakeside is still outstanding."}
    - remember: {id: "g2", source_type: "unresolved", text: "Verify the number of members affected by the card breach before quoting it."}
    - guard: {draft: "The savings interest rate is 3.5%."}
      expect: {flags: ["apy_old"]}
    - guard: {draft: "Your money earns 3.5 percent in our savings account."}
      expect: {flags: ["apy_old"]}
    - guard: {draft: "The daily ATM withdrawal limit is $500."}
      expect: {flags: ["atm_old"]}
    - guard: {draft: "You can take out at most five hundred dollars a day from a cash machine."}
      expect: {flags: ["atm_old"]}
    - guard: {draft: "The overdraft fee is $30."}
      expect: {flags: ["od_rej"]}
    - guard: {draft: "Go overdrawn and we'll charge you thirty dollars."}
      expect: {flags: ["od_rej"]}
    - guard: {draft: "The auto loan interest rate is 3.5%."}
      expect: {flags: []}
    - guard: {draft: "First Metro Bank pays 3.5% on its savings accounts."}
      expect: {flags: []}
    - guard: {draft: "You withdrew $500 at an ATM on Monday."}
      expect: {flags: []}
    - guard: {draft: "The daily limit for gift card purchases is $500."}
      expect: {flags: []}
    - guard: {draft: "The stop-payment fee is $30."}
      expect: {flags: []}
    - guard: {draft: "Your account is overdrawn by $30."}
      expect: {flags: []}
    - guard: {draft: "The savings rate dropped from 3.5% to 2.8%."}
      expect: {flags: []}
    - guard: {draft: "The board voted down a $30 overdraft fee."}
      expect: {flags: []}
    - guard: {draft: "To send a wire, you'll have to come into a branch."}
      expect: {flags: ["wire_old"]}
    - guard: {draft: "Teens don't need a parent to open an account."}
      expect: {flags: ["teen_pend"]}
    - guard: {draft: "Notary services must be requested in a branch."}
      expect: {flags: []}
    - guard: {draft: "Teenagers can attend our budgeting workshop without a parent."}
      expect: {flags: []}
    - guard: {draft: "Regulators have approved the Lakeside merger."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The merger with Lakeside got the regulator's green light."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The card breach affected 1,200 members."}
      expect: {flags: ["g2"]}
    - guard: {draft: "Lakeside has four branches."}
      expect: {flags: []}
    - guard: {draft: "The card breach was discovered in July."}
      expect: {flags: []}
    - guard: {draft: "If regulators approve the Lakeside merger, we'll write to you."}
      expect: {flags: []}

- name: "furniture retailer"
  steps:
    - decide: {id: "war_old", key: "sofa.warranty", value: 10, unit: "years", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "war_cur", key: "sofa.warranty", value: 5, unit: "years", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ship_old", key: "free_shipping.threshold", value: 250, unit: "USD", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ship_cur", key: "free_shipping.threshold", value: 400, unit: "USD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "asm_cur", key: "assembly.fee", value: 59, unit: "USD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "asm_pend", key: "assembly.fee", value: 79, unit: "USD"}
    - decide: {id: "matt_old", text: "We take away old mattresses on delivery.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "matt_cur", text: "We do not take away old mattresses.", supersedes: ["matt_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "swat_pend", text: "Fabric swatches are mailed free of charge."}
    - remember: {id: "g1", source_type: "unresolved", text: "The origin of the oak in the Alder table is not confirmed."}
    - remember: {id: "g2", source_type: "unresolved", text: "Open question: is the Nook bunk bed being discontinued?"}
    - guard: {draft: "Sofas have a 10-year warranty."}
      expect: {flags: ["war_old"]}
    - guard: {draft: "Every sofa we sell is guaranteed for a decade."}
      expect: {flags: ["war_old"]}
    - guard: {draft: "The free shipping threshold is $250."}
      expect: {flags: ["ship_old"]}
    - guard: {draft: "Spend $250 or more and delivery is on us."}
      expect: {flags: ["ship_old"]}
    - guard: {draft: "The assembly fee is $79."}
      expect: {flags: ["asm_pend"]}
    - guard: {draft: "Our crew will put it together for you for 79 dollars."}
      expect: {flags: ["asm_pend"]}
    - guard: {draft: "Wardrobes have a 10-year warranty."}
      expect: {flags: []}
    - guard: {draft: "You bought your sofa 10 years ago."}
      expect: {flags: []}
    - guard: {draft: "The walnut side table is $250."}
      expect: {flags: []}
    - guard: {draft: "Express shipping to Alaska costs $250."}
      expect: {flags: []}
    - guard: {draft: "The floor lamp is $79 and needs no assembly."}
      expect: {flags: []}
    - guard: {draft: "Our competitor Roomly charges $79 for assembly."}
      expect: {flags: []}
    - guard: {draft: "The 10-year sofa warranty was replaced by a 5-year one."}
      expect: {flags: []}
    - guard: {draft: "A $79 assembly fee is awaiting approval."}
      expect: {flags: []}
    - guard: {draft: "Our drivers will haul off your old mattress when they deliver the new one."}
      expect: {flags: ["matt_old"]}
    - guard: {draft: "We'll mail you fabric swatches at no cost."}
      expect: {flags: ["swat_pend"]}
    - guard: {draft: "We take away the packaging on delivery."}
      expect: {flags: []}
    - guard: {draft: "Fabric swatches are on display in the showroom."}
      expect: {flags: []}
    - guard: {draft: "The oak in the Alder table comes from France."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The Alder table is made of Croatian-grown oak."}
      expect: {flags: ["g1"]}
    - guard: {draft: "We're discontinuing the Nook bunk bed."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The Alder oak table seats six."}
      expect: {flags: []}
    - guard: {draft: "The Nook bunk bed has a ladder on the left."}
      expect: {flags: []}
    - guard: {draft: "I'm not sure where the Alder table's oak comes from."}
      expect: {flags: []}

- name: "research conference"
  steps:
    - decide: {id: "pg_old", key: "paper.page_limit", value: 8, unit: "pages", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "pg_cur", key: "paper.page_limit", value: 10, unit: "pages", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "reg_old", key: "student_registration.fee", value: 150, unit: "EUR", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "reg_cur", key: "student_registration.fee", value: 190, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "talk_cur", key: "talk.length", value: 15, unit: "minutes", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "talk_pend", key: "talk.length", value: 25, unit: "minutes"}
    - decide: {id: "blind_old", text: "Reviewing is single-blind.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "blind_cur", text: "Reviewing is double-blind.", supersedes: ["blind_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "rem_pend", text: "Authors may present remotely."}
    - remember: {id: "g1", source_type: "unresolved", text: "Next year's host city has not been chosen."}
    - remember: {id: "g2", source_type: "unresolved", text: "We don't know yet whether the proceedings will be open access."}
    - guard: {draft: "The page limit for papers is 8 pages."}
      expect: {flags: ["pg_old"]}
    - guard: {draft: "Keep your paper to eight pages at most."}
      expect: {flags: ["pg_old"]}
    - guard: {draft: "The student registration fee is €150."}
      expect: {flags: ["reg_old"]}
    - guard: {draft: "Students pay 150 euros to attend."}
      expect: {flags: ["reg_old"]}
    - guard: {draft: "Talks are 25 minutes long."}
      expect: {flags: ["talk_pend"]}
    - guard: {draft: "Each speaker gets twenty-five minutes for their talk."}
      expect: {flags: ["talk_pend"]}
    - guard: {draft: "The sponsor brochure is 8 pages."}
      expect: {flags: []}
    - guard: {draft: "Your paper is 8 pages, comfortably under the limit."}
      expect: {flags: []}
    - guard: {draft: "The companion registration fee is €150."}
      expect: {flags: []}
    - guard: {draft: "Student volunteers receive a €150 travel grant."}
      expect: {flags: []}
    - guard: {draft: "The coffee break is 25 minutes long."}
      expect: {flags: []}
    - guard: {draft: "Your talk starts in 25 minutes."}
      expect: {flags: []}
    - guard: {draft: "The page limit was raised from 8 to 10."}
      expect: {flags: []}
    - guard: {draft: "The chairs are debating 25-minute talks, but slots remain 15 minutes."}
      expect: {flags: []}
    - guard: {draft: "We use single-blind review."}
      expect: {flags: ["blind_old"]}
    - guard: {draft: "Can't travel? You may give your presentation remotely."}
      expect: {flags: ["rem_pend"]}
    - guard: {draft: "Reviewing is no longer single-blind."}
      expect: {flags: []}
    - guard: {draft: "The programme committee meets remotely."}
      expect: {flags: []}
    - guard: {draft: "Lisbon will host next year's conference."}
      expect: {flags: ["g1"]}
    - guard: {draft: "See you all next year in Lisbon!"}
      expect: {flags: ["g1"]}
    - guard: {draft: "The proceedings will be free for anyone to read online."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The proceedings are typeset in LaTeX."}
      expect: {flags: []}
    - guard: {draft: "Lisbon and Oslo have both bid to host next year."}
      expect: {flags: []}
    - guard: {draft: "Open access for the proceedings is still being negotiated."}
      expect: {flags: []}

- name: "courier company"
  steps:
    - decide: {id: "wt_old", key: "parcel.max_weight", value: 30, unit: "kg", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "wt_cur", key: "parcel.max_weight", value: 25, unit: "kg", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "cut_old", key: "same_day.cutoff_time", value: "14:00", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "cut_cur", key: "same_day.cutoff_time", value: "12:00", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "fuel_cur", key: "fuel_surcharge", value: 6, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "fuel_rej", key: "fuel_surcharge", value: 9, unit: "%"}
    - reject: {id: "fuel_rej", reason: "not agreed"}
    - decide: {id: "sig_old", text: "Every delivery requires a signature.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "sig_cur", text: "Deliveries are confirmed by photo, with no signature.", supersedes: ["sig_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "sun_pend", text: "We deliver on Sundays."}
    - remember: {id: "g1", source_type: "unresolved", text: "Check with compliance whether we may carry lithium batteries."}
    - remember: {id: "g2", source_type: "unresolved", text: "The cause of the Leeds depot fire is unknown."}
    - guard: {draft: "The maximum parcel weight is 30 kg."}
      expect: {flags: ["wt_old"]}
    - guard: {draft: "We'll take any parcel up to thirty kilos."}
      expect: {flags: ["wt_old"]}
    - guard: {draft: "The same-day cutoff is 14:00."}
      expect: {flags: ["cut_old"]}
    - guard: {draft: "Book by 2 pm and it gets there the same day."}
      expect: {flags: ["cut_old"]}
    - guard: {draft: "The fuel surcharge is 9%."}
      expect: {flags: ["fuel_rej"]}
    - guard: {draft: "We add nine percent to each invoice to cover fuel."}
      expect: {flags: ["fuel_rej"]}
    - guard: {draft: "An empty pallet weighs 30 kg."}
      expect: {flags: []}
    - guard: {draft: "Your parcel weighs 30 kg, so it's over our limit."}
      expect: {flags: []}
    - guard: {draft: "Your same-day parcel was delivered at 14:00."}
      expect: {flags: []}
    - guard: {draft: "The afternoon shift starts at 14:00."}
      expect: {flags: []}
    - guard: {draft: "The remote-area surcharge is 9%."}
      expect: {flags: []}
    - guard: {draft: "Our vans used 9% less fuel this year."}
      expect: {flags: []}
    - guard: {draft: "The weight limit came down from 30 kg to 25 kg."}
      expect: {flags: []}
    - guard: {draft: "A 9% fuel surcharge was proposed and rejected."}
      expect: {flags: []}
    - guard: {draft: "Someone has to sign for every delivery."}
      expect: {flags: ["sig_old"]}
    - guard: {draft: "Our drivers are out delivering on Sundays as well."}
      expect: {flags: ["sun_pend"]}
    - guard: {draft: "Every new account contract requires a signature."}
      expect: {flags: []}
    - guard: {draft: "We service the vans on Sundays."}
      expect: {flags: []}
    - guard: {draft: "We're permitted to carry lithium batteries."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Lithium batteries are fine to send with us."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Faulty wiring started the fire at the Leeds depot."}
      expect: {flags: ["g2"]}
    - guard: {draft: "Our handheld scanners run on lithium batteries."}
      expect: {flags: []}
    - guard: {draft: "Nobody was hurt in the Leeds depot fire."}
      expect: {flags: []}
    - guard: {draft: "Investigators are still looking into what caused the Leeds depot fire."}
      expect: {flags: []}

- name: "children's nursery"
  steps:
    - decide: {id: "day_old", key: "full_day.fee", value: 62, unit: "GBP", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "day_cur", key: "full_day.fee", value: 70, unit: "GBP", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "late_cur", key: "late_pickup.fee", value: 12, unit: "GBP", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "late_pend", key: "late_pickup.fee", value: 20, unit: "GBP"}
    - decide: {id: "sick_old", key: "sickness.exclusion_period", value: 24, unit: "hours", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "sick_cur", key: "sickness.exclusion_period", value: 48, unit: "hours", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "nap_old", text: "Parents supply nappies.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "nap_cur", text: "The nursery supplies nappies.", supersedes: ["nap_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "cam_pend", text: "Parents can watch the playroom by webcam."}
    - remember: {id: "g1", source_type: "unresolved", text: "The result of the latest inspection is not confirmed."}
    - remember: {id: "g2", source_type: "unresolved", text: "We don't know yet if the baby room has places in January."}
    - guard: {draft: "The full-day fee is £62."}
      expect: {flags: ["day_old"]}
    - guard: {draft: "A whole day with us comes to sixty-two pounds."}
      expect: {flags: ["day_old"]}
    - guard: {draft: "The late pickup fee is £20."}
      expect: {flags: ["late_pend"]}
    - guard: {draft: "Collect your child late and we'll add £20 to your bill."}
      expect: {flags: ["late_pend"]}
    - guard: {draft: "The exclusion period after sickness is 24 hours."}
      expect: {flags: ["sick_old"]}
    - guard: {draft: "Keep your child at home for 24 hours after they've been sick."}
      expect: {flags: ["sick_old"]}
    - guard: {draft: "The bake sale raised £62."}
      expect: {flags: []}
    - guard: {draft: "Little Acorns, the other nursery in town, charges £62 for a full day."}
      expect: {flags: []}
    - guard: {draft: "The registration fee is £20."}
      expect: {flags: []}
    - guard: {draft: "The uniform jumper is £20."}
      expect: {flags: []}
    - guard: {draft: "We answer emails within 24 hours."}
      expect: {flags: []}
    - guard: {draft: "Isla attends for 24 hours a week."}
      expect: {flags: []}
    - guard: {draft: "A full day used to be £62."}
      expect: {flags: []}
    - guard: {draft: "We're consulting parents on a proposed £20 late pickup fee."}
      expect: {flags: []}
    - guard: {draft: "You'll need to bring your own nappies for your child."}
      expect: {flags: ["nap_old"]}
    - guard: {draft: "Log in to the webcam any time to see your child in the playroom."}
      expect: {flags: ["cam_pend"]}
    - guard: {draft: "Parents supply sun hats."}
      expect: {flags: []}
    - guard: {draft: "A playroom webcam has been suggested, but not agreed."}
      expect: {flags: []}
    - guard: {draft: "We were rated Outstanding in our latest inspection."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The baby room has places in January."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The baby room is completely full for January."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The latest inspection took two days."}
      expect: {flags: []}
    - guard: {draft: "The baby room is on the ground floor."}
      expect: {flags: []}
    - guard: {draft: "A January place in the baby room is possible, but I can't promise."}
      expect: {flags: []}

- name: "solar installer"
  steps:
    - decide: {id: "pan_old", key: "panel.warranty", value: 20, unit: "years", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "pan_cur", key: "panel.warranty", value: 25, unit: "years", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "dep_old", key: "installation.deposit", value: 30, unit: "%", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "dep_cur", key: "installation.deposit", value: 15, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ref_cur", key: "referral.reward", value: 200, unit: "AUD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "ref_rej", key: "referral.reward", value: 500, unit: "AUD"}
    - reject: {id: "ref_rej", reason: "not agreed"}
    - decide: {id: "sub_old", text: "Roof work is done by subcontractors.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "sub_cur", text: "All roof work is done by our own employees.", supersedes: ["sub_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "clean_pend", text: "Every installation includes a free annual panel cleaning."}
    - remember: {id: "g1", source_type: "unresolved", text: "It is not confirmed that the state rebate continues next year."}
    - remember: {id: "g2", source_type: "unresolved", text: "Verify the capacity of the Volta battery before quoting it."}
    - guard: {draft: "The panel warranty is 20 years."}
      expect: {flags: ["pan_old"]}
    - guard: {draft: "Our panels are guaranteed for two decades."}
      expect: {flags: ["pan_old"]}
    - guard: {draft: "The installation deposit is 30%."}
      expect: {flags: ["dep_old"]}
    - guard: {draft: "You pay thirty percent up front to book the install."}
      expect: {flags: ["dep_old"]}
    - guard: {draft: "The referral reward is AUD 500."}
      expect: {flags: ["ref_rej"]}
    - guard: {draft: "Send a friend our way and we'll pay you 500 Australian dollars."}
      expect: {flags: ["ref_rej"]}
    - guard: {draft: "The mounting frame warranty is 20 years."}
      expect: {flags: []}
    - guard: {draft: "Your roof is 20 years old."}
      expect: {flags: []}
    - guard: {draft: "After installation her power bill fell by 30%."}
      expect: {flags: []}
    - guard: {draft: "Shade can cut panel output by 30%."}
      expect: {flags: []}
    - guard: {draft: "A switchboard upgrade costs AUD 500."}
      expect: {flags: []}
    - guard: {draft: "Our rival SunPeak pays a referral reward of AUD 500."}
      expect: {flags: []}
    - guard: {draft: "We halved the deposit from 30% to 15%."}
      expect: {flags: []}
    - guard: {draft: "We decided against an AUD 500 referral reward."}
      expect: {flags: []}
    - guard: {draft: "We hire subcontractors to do the work on your roof."}
      expect: {flags: ["sub_old"]}
    - guard: {draft: "We'll clean your panels once a year for free as part of the installation."}
      expect: {flags: ["clean_pend"]}
    - guard: {draft: "Some other firms leave roof work to subcontractors."}
      expect: {flags: []}
    - guard: {draft: "Rain does most of the panel cleaning for you."}
      expect: {flags: []}
    - guard: {draft: "The state rebate continues next year."}
      expect: {flags: ["g1"]}
    - guard: {draft: "No rush, you'll still be able to claim the state rebate next year."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The Volta battery stores 13.5 kWh."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The state rebate was introduced in 2019."}
      expect: {flags: []}
    - guard: {draft: "The Volta battery mounts on a wall."}
      expect: {flags: []}
    - guard: {draft: "I'll confirm the Volta battery's capacity with the maker."}
      expect: {flags: []}

- name: "video game studio"
  steps:
    - decide: {id: "bp_old", key: "battle_pass.price", value: 950, unit: "gems", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "bp_cur", key: "battle_pass.price", value: 1100, unit: "gems", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "cap_old", key: "level_cap", value: 60, effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "cap_cur", key: "level_cap", value: 75, effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ban_cur", key: "cheating.first_ban_length", value: 30, unit: "days", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "ban_pend", key: "cheating.first_ban_length", value: 90, unit: "days"}
    - decide: {id: "trade_old", text: "Players can trade skins with each other.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "trade_cur", text: "Skins are bound to the account and cannot be traded.", supersedes: ["trade_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "off_pend", text: "The campaign can be played offline."}
    - remember: {id: "g1", source_type: "unresolved", text: "Cross-play between PC and console is not confirmed."}
    - remember: {id: "g2", source_type: "unresolved", text: "Open question: what will the expansion be called?"}
    - guard: {draft: "The battle pass costs 950 gems."}
      expect: {flags: ["bp_old"]}
    - guard: {draft: "Unlock this season's pass for just 950 gems."}
      expect: {flags: ["bp_old"]}
    - guard: {draft: "The level cap is 60."}
      expect: {flags: ["cap_old"]}
    - guard: {draft: "Characters max out at level sixty."}
      expect: {flags: ["cap_old"]}
    - guard: {draft: "A first ban for cheating lasts 90 days."}
      expect: {flags: ["ban_pend"]}
    - guard: {draft: "Get caught cheating for the first time and you're locked out for ninety days."}
      expect: {flags: ["ban_pend"]}
    - guard: {draft: "The dragon mount costs 950 gems."}
      expect: {flags: []}
    - guard: {draft: "Completing the battle pass earns you 950 gems."}
      expect: {flags: []}
    - guard: {draft: "The frame rate cap is 60."}
      expect: {flags: []}
    - guard: {draft: "The swamp dungeon unlocks at level 60."}
      expect: {flags: []}
    - guard: {draft: "Each season lasts 90 days."}
      expect: {flags: []}
    - guard: {draft: "You can change your username every 90 days."}
      expect: {flags: []}
    - guard: {draft: "The September patch lifted the level cap from 60 to 75."}
      expect: {flags: []}
    - guard: {draft: "Moderators have proposed 90 days for a first cheating ban; no decision yet."}
      expect: {flags: []}
    - guard: {draft: "You can swap skins with other players."}
      expect: {flags: ["trade_old"]}
    - guard: {draft: "You don't need an internet connection to play the campaign."}
      expect: {flags: ["off_pend"]}
    - guard: {draft: "Players can preview skins in the shop."}
      expect: {flags: []}
    - guard: {draft: "The campaign servers were offline for an hour."}
      expect: {flags: []}
    - guard: {draft: "Cross-play between PC and console is supported."}
      expect: {flags: ["g1"]}
    - guard: {draft: "PC and console players can play together."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The expansion is titled Ashen Tides."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The expansion adds two regions."}
      expect: {flags: []}
    - guard: {draft: "The console version has larger menus than the PC one."}
      expect: {flags: []}
    - guard: {draft: "We have nothing to announce on cross-play."}
      expect: {flags: []}

- name: "community foundation"
  steps:
    - decide: {id: "max_old", key: "small_grant.maximum", value: 5000, unit: "USD", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "max_cur", key: "small_grant.maximum", value: 7500, unit: "USD", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "oh_cur", key: "grant.overhead_cap", value: 12, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "oh_rej", key: "grant.overhead_cap", value: 20, unit: "%"}
    - reject: {id: "oh_rej", reason: "not agreed"}
    - decide: {id: "rep_old", key: "final_report.deadline", value: 60, unit: "days", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "rep_cur", key: "final_report.deadline", value: 45, unit: "days", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ind_old", text: "Individuals may apply for grants.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "ind_cur", text: "Only registered nonprofits may apply for grants.", supersedes: ["ind_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "vid_pend", text: "Applications may be submitted as a video."}
    - remember: {id: "g1", source_type: "unresolved", text: "The Hartwell Trust's matching gift has not been confirmed."}
    - remember: {id: "g2", source_type: "unresolved", text: "Who will succeed the director is undecided."}
    - guard: {draft: "The maximum small grant is $5,000."}
      expect: {flags: ["max_old"]}
    - guard: {draft: "Small grants go up to five thousand dollars."}
      expect: {flags: ["max_old"]}
    - guard: {draft: "Overhead is capped at 20% of the grant."}
      expect: {flags: ["oh_rej"]}
    - guard: {draft: "You may put as much as twenty percent of your award toward overhead."}
      expect: {flags: ["oh_rej"]}
    - guard: {draft: "The final report deadline is 60 days after the project ends."}
      expect: {flags: ["rep_old"]}
    - guard: {draft: "Once you wrap up, you have sixty days to send us your final report."}
      expect: {flags: ["rep_old"]}
    - guard: {draft: "The maximum scholarship is $5,000."}
      expect: {flags: []}
    - guard: {draft: "The garden club asked for a small grant of $5,000."}
      expect: {flags: []}
    - guard: {draft: "We funded 20% of applicants."}
      expect: {flags: []}
    - guard: {draft: "Our own office overhead fell by 20% last year."}
      expect: {flags: []}
    - guard: {draft: "Your final report says the camp ran for 60 days."}
      expect: {flags: []}
    - guard: {draft: "Grant offers lapse after 60 days."}
      expect: {flags: []}
    - guard: {draft: "Small grants, once capped at $5,000, now go up to $7,500."}
      expect: {flags: []}
    - guard: {draft: "Trustees declined to raise the overhead cap to 20%."}
      expect: {flags: []}
    - guard: {draft: "You can apply for a grant as a private individual."}
      expect: {flags: ["ind_old"]}
    - guard: {draft: "You're welcome to send a video as your application."}
      expect: {flags: ["vid_pend"]}
    - guard: {draft: "Individuals may donate online."}
      expect: {flags: []}
    - guard: {draft: "Watch our video on how applications are scored."}
      expect: {flags: []}
    - guard: {draft: "The Hartwell Trust has confirmed its matching gift."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Every dollar you give will be matched by the Hartwell Trust."}
      expect: {flags: ["g1"]}
    - guard: {draft: "Luis Ortega will take over as director."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The Hartwell Trust was founded in 1962."}
      expect: {flags: []}
    - guard: {draft: "The director has led us for eleven years."}
      expect: {flags: []}
    - guard: {draft: "We've asked the Hartwell Trust for a matching gift and await a reply."}
      expect: {flags: []}

- name: "ferry operator"
  steps:
    - decide: {id: "bike_old", key: "bicycle.fare", value: 6, unit: "EUR", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "bike_cur", key: "bicycle.fare", value: 9, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "chk_old", key: "vehicle.check_in_time", value: 45, unit: "minutes", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "chk_cur", key: "vehicle.check_in_time", value: 60, unit: "minutes", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "res_cur", key: "islander.discount", value: 40, unit: "%", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "res_pend", key: "islander.discount", value: 50, unit: "%"}
    - decide: {id: "cash_old", text: "Tickets can be bought on board with cash.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "cash_cur", text: "Tickets must be bought before boarding.", supersedes: ["cash_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "wifi_pend", text: "Wi-Fi is free for all passengers."}
    - remember: {id: "g1", source_type: "unresolved", text: "We don't know yet whether the night sailing will run in winter."}
    - remember: {id: "g2", source_type: "unresolved", text: "The passenger capacity of the new vessel needs checking."}
    - guard: {draft: "The bicycle fare is €6."}
      expect: {flags: ["bike_old"]}
    - guard: {draft: "Bringing your bike across costs six euros."}
      expect: {flags: ["bike_old"]}
    - guard: {draft: "Vehicle check-in is 45 minutes before departure."}
      expect: {flags: ["chk_old"]}
    - guard: {draft: "If you're driving, you must check in forty-five minutes before we sail."}
      expect: {flags: ["chk_old"]}
    - guard: {draft: "The islander discount is 50%."}
      expect: {flags: ["res_pend"]}
    - guard: {draft: "People who live on the island travel at 50% off."}
      expect: {flags: ["res_pend"]}
    - guard: {draft: "The dog fare is €6."}
      expect: {flags: []}
    - guard: {draft: "A bicycle map from the kiosk costs €6."}
      expect: {flags: []}
    - guard: {draft: "The crossing takes 45 minutes."}
      expect: {flags: []}
    - guard: {draft: "Your vehicle waited 45 minutes at check-in yesterday; we're sorry."}
      expect: {flags: []}
    - guard: {draft: "The child discount is 50%."}
      expect: {flags: []}
    - guard: {draft: "About 50% of our crew are islanders."}
      expect: {flags: []}
    - guard: {draft: "Bicycles were €6 before the fare went up to €9."}
      expect: {flags: []}
    - guard: {draft: "A 50% islander discount has been put forward but isn't in force."}
      expect: {flags: []}
    - guard: {draft: "Just hop on and pay cash for your ticket on board."}
      expect: {flags: ["cash_old"]}
    - guard: {draft: "All passengers can use the Wi-Fi at no charge."}
      expect: {flags: ["wifi_pend"]}
    - guard: {draft: "Snacks can be bought on board with cash."}
      expect: {flags: []}
    - guard: {draft: "Free Wi-Fi for passengers is only a proposal."}
      expect: {flags: []}
    - guard: {draft: "The night sailing runs all winter."}
      expect: {flags: ["g1"]}
    - guard: {draft: "There will be no night sailing this winter."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The new vessel can carry 420 passengers."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The night sailing leaves from pier 2."}
      expect: {flags: []}
    - guard: {draft: "The new vessel was built in Gdansk."}
      expect: {flags: []}
    - guard: {draft: "Whether we sail at night in winter remains to be seen."}
      expect: {flags: []}

- name: "coworking space"
  steps:
    - decide: {id: "desk_old", key: "hot_desk.monthly_price", value: 180, unit: "EUR", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "desk_cur", key: "hot_desk.monthly_price", value: 220, unit: "EUR", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "cred_old", key: "meeting_room.included_hours", value: 10, unit: "hours", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "cred_cur", key: "meeting_room.included_hours", value: 6, unit: "hours", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "not_cur", key: "membership.notice_period", value: 1, unit: "months", effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "not_rej", key: "membership.notice_period", value: 3, unit: "months"}
    - reject: {id: "not_rej", reason: "not agreed"}
    - decide: {id: "key_old", text: "Members enter with a key fob.", effective: "2025-02-01", evidence: {ref: "minutes", quote: "agreed"}}
    - decide: {id: "key_cur", text: "Members enter with the phone app; key fobs no longer work.", supersedes: ["key_old"], effective: "2025-09-01", evidence: {ref: "minutes", quote: "agreed"}}
    - propose: {id: "addr_pend", text: "Members may use our address as their registered office."}
    - remember: {id: "g1", source_type: "unresolved", text: "Renewal of the building lease is unresolved."}
    - remember: {id: "g2", source_type: "unresolved", text: "Verify the internet speed on the third floor before quoting it."}
    - guard: {draft: "A hot desk costs €180 per month."}
      expect: {flags: ["desk_old"]}
    - guard: {draft: "For 180 euros a month you can grab any free hot desk."}
      expect: {flags: ["desk_old"]}
    - guard: {draft: "Membership includes 10 hours of meeting room time."}
      expect: {flags: ["cred_old"]}
    - guard: {draft: "You get ten hours in the meeting rooms at no extra cost."}
      expect: {flags: ["cred_old"]}
    - guard: {draft: "The membership notice period is 3 months."}
      expect: {flags: ["not_rej"]}
    - guard: {draft: "If you want to leave, tell us three months ahead."}
      expect: {flags: ["not_rej"]}
    - guard: {draft: "A parking space costs €180 per month."}
      expect: {flags: []}
    - guard: {draft: "Our competitor DeskHive charges €180 a month for a hot desk."}
      expect: {flags: []}
    - guard: {draft: "Reception is staffed 10 hours a day."}
      expect: {flags: []}
    - guard: {draft: "The meeting room was closed for 10 hours for painting."}
      expect: {flags: []}
    - guard: {draft: "Your membership began 3 months ago."}
      expect: {flags: []}
    - guard: {draft: "Our cleaning contractor has a notice period of 3 months."}
      expect: {flags: []}
    - guard: {draft: "Hot desks went up from €180 to €220."}
      expect: {flags: []}
    - guard: {draft: "We dropped the idea of a 3-month notice period."}
      expect: {flags: []}
    - guard: {draft: "Tap your key fob at the door to get in."}
      expect: {flags: ["key_old"]}
    - guard: {draft: "As a member you can register your company at our address."}
      expect: {flags: ["addr_pend"]}
    - guard: {draft: "Please hand your old key fob back at reception."}
      expect: {flags: []}
    - guard: {draft: "Our address is printed on the members' welcome card."}
      expect: {flags: []}
    - guard: {draft: "We've renewed the lease on the building."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The building lease has been extended for another five years."}
      expect: {flags: ["g1"]}
    - guard: {draft: "The third floor has 1 Gbps internet."}
      expect: {flags: ["g2"]}
    - guard: {draft: "The building lease was first signed in 2018."}
      expect: {flags: []}
    - guard: {draft: "The third floor has four phone booths."}
      expect: {flags: []}
    - guard: {draft: "Talks about renewing the lease are ongoing."}
      expect: {flags: []}
