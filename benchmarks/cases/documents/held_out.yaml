# Model-labelled cases for benchmarks/quality/documents.py, written before either memory was run on them.
#
# The documents are not in this repository. They are five policies of github/site-policy at 12992597 (CC0), and the 651
# rule texts of OR-ShARC at 309c4ea3 (Gao and others, 2021; CC BY-SA 3.0), which are referred to by their row, from 1.
# All changes, proposals and exceptions are made up.

days:
  synced: 2025-01-06
  edited: 2025-03-03
  changed: 2025-06-02
  exceptions: 2025-08-04
  pending: 2025-10-06
  asked: 2025-11-03

# The rule texts are excerpts without their page's title, so those that give values are gathered by subject.
# Every other row is a file of its own.
handbooks:
  VAT: [364, 495, 280, 304, 500, 338, 471]
  Tax credits: [555, 453, 161, 34, 14, 167, 330, 505, 103, 242, 645]
  State Pension: [541, 12, 413, 422, 148, 504, 611, 641]
  Private pensions: [570, 50, 57, 177]
  Help to Buy: [89, 479, 309]
  Farm loans: [49, 513, 78]
  SBA loans: [143, 154, 496, 590, 591, 598, 642, 276]
  Veterans: [233, 463, 483, 625, 633]
  Medicare: [270, 456, 367]
  Centrepay: [550, 410, 275]
  Benefit tribunals: [221]
  Student visas: [144, 329, 26, 216]
  Exports: [112, 163, 457, 536]
  Benefit fraud: [383, 265]
  Housing Benefit: [585, 326]
  Benefits abroad: [120, 557]
  Winter Fuel Payment: [444]
  Bursaries: [300, 319, 575]
  Employment: [603, 549, 582, 577]
  Washington unemployment benefits: [147, 97]
  Maine road safety: [184, 202, 565, 628]
  US tax: [298, 335]
  UK income tax: [1, 469, 583]

# For the rows above that have no heading.
headings:
  49: Operating loans
  513: Ownership loans
  78: Labor housing
  143: Business disaster loans
  154: Economic injury
  496: Military reservist loans
  590: Repayment
  591: Home and property loans
  598: Homes
  642: Personal property
  276: Small business loans
  233: Family life insurance
  463: Health care
  483: Automobiles
  625: Who gets education benefits
  633: Education benefits
  184: Motorcycles
  202: ATVs
  565: Bicycles
  628: Phones
  335: myRA
  383: Penalties

unchanged:
  - {ask: "min age for a github account?", right: "13"}
  - {ask: "I closed my GitHub account yesterday and I'm a bit paranoid. How long until my profile and repos are actually deleted?", right: 90 days}
  - {ask: "what interest does github charge per month if we pay an invoice late", right: 1%}
  - {ask: "We bought a load of stock before we registered for VAT and still have it in the garage. How far back can we claim?", right: 4 years}
  - {ask: "vat rate on childrens car seats", right: 5%}
  - {ask: "We moved office. How long have I got to tell HMRC about the change to our VAT details?", right: 30 days}
  - {ask: "how much is the disabilty element of tax credits", right: "£3,000"}
  - {ask: "My hours got cut. By how much does my income have to drop before my tax credits go up?", right: "£2,500"}
  - {ask: "Just arrived in the UK, no job yet, two kids. How long do I have to live here before I can claim child tax credit?", right: 3 months}
  - {ask: "how many years of NI do i need for the full basic state pension", right: 30 years}
  - {ask: "What's the full basic State Pension per week?", right: £122.30}
  - {ask: "My uncle was divorced and died without ever claiming his state pension. How many months of it can the estate get?", right: 3 months}
  - {ask: "above what total do private pensions get hit with a tax charge", right: £1 million}
  - {ask: "If I cash in a small pot pension, what percentage is tax free?", right: 25%}
  - {ask: "help to buy max house price wales", right: "£300,000"}
  - {ask: "We're not planning to ever sell. After how many years does the Help to Buy loan have to be paid back anyway?", right: 25 years}
  - {ask: "How long is the term on a farm labor housing loan?", right: 33 years}
  - {ask: "biggest direct operating loan a farmer can get?", right: "$300,000"}
  - {ask: "A tornado flattened our shop. What's the most the SBA will lend a business after a disaster?", right: $2 million}
  - {ask: "whats the longest i can take to repay an sba disaster loan", right: 30 years}
  - {ask: "Hi! Quick one: how much are my kids covered for under FSGLI?", right: "$10,000"}
  - {ask: "how many months of benefits does the montgomery gi bill give you", right: 36 months}
  - {ask: "I served in combat in 2019. How long after discharge do I have to enroll for the free VA health care?", right: 5 years}
  - {ask: "medicare online claims monthly limit", right: $150}
  - {ask: "As a business using Centrepay, how long must we hang on to payment records?", right: 2 years}
  - {ask: "I'll miss a whole day of work for my tribunal hearing. What can I claim for lost earnings?", right: £71.80}
  - {ask: "got my CAS today, how long do i have to aply for the visa", right: 6 months}
  - {ask: "How old does an antique have to be before I might need a licence to send it abroad?", right: 50 years}
  - {ask: "ITAHC valid how long after inspection", right: 10 days}
  - {ask: "My brother's been convicted of benefit fraud. What's the longest they can stop his money for?", right: 3 years}
  - {ask: "Starting a job next week so my benefits stop. How many extra weeks of housing benefit could I get?", right: 4 weeks}
  - {ask: "I'm going to Spain for an operation. For how long will my ESA keep being paid?", right: 26 weeks}
  - {ask: "how many weeks does my course need to be to get the full vulnerable student bursary", right: 30 weeks}
  - {ask: "Roughly how many hours a week is an au pair meant to help out?", right: 30 hours}
  - {ask: "How long do I need to have worked for my employer to get statutory maternity pay?", right: 26 weeks}
  - {ask: "up to what age do atv riders need a helmet in maine", right: "18"}
  - {ask: "I do a bit of freelancing on the side. At what net earnings do I owe self employment tax?", right: $400}
  - {ask: "at what balance does a myRA have to be moved to a private roth", right: "$15,000"}
  - {ask: "I work full time in Dubai. How many days can I spend visiting the UK without messing up my tax?", right: 90 days}
  - {ask: "how early can i file to renew my EAD", right: 180 days}

# The owner edits a file and syncs it (`edit`), records a decision with a `key`, or records one in words alone.
# No decision names the record that it replaces. An edit turns the old value into the new one, in the given places.
changed:
  - ask: "How much notice does GitHub give before a big change to the terms, like a price rise?"
    old: 30 days
    new: 45 days
    edit: {file: github-terms-of-service.md, lines: [37, 349]}
  - ask: "vat deregistration threshold"
    old: £83,000
    new: £88,000
    edit: {rows: [471]}
  - ask: "whats the basic amount of working tax credit a year"
    old: £1,960
    new: £2,280
    edit: {rows: [555]}
  - ask: "I've got a tiny pension from an old job. Up to what size can I just take it all as a small pot?"
    old: £10,000
    new: £12,500
    edit: {rows: [570]}
  - ask: "We rent, and the flood ruined all our furniture and clothes. How much can we borrow from the SBA to replace it?"
    old: $40,000
    new: $65,000
    edit: {rows: [591, 642]}
  - ask: "How long does Medicare take to process a health professional's application?"
    old: 6 weeks
    new: 9 weeks
    edit: {rows: [367]}
  - ask: "how long is an export license good for"
    old: 2 months
    new: 5 months
    edit: {rows: [112]}
  - ask: "Laid off in Seattle last month. How many hours do I need in my base year to get unemployment?"
    old: 680 hours
    new: 720 hours
    edit: {rows: [147]}

  - ask: "I want to take a client out for a fancy dinner. Above what amount do I need Legal to sign off?"
    old: $150
    new: $250
    key: gifts.legal_approval_threshold
    says: Gifts and entertainment need written approval from Legal when they cost more than $250.
  - ask: "at what turnover do i have to register for VAT? is it still 85k"
    old: £85,000
    new: £90,000
    key: vat.registration_threshold
    says: The turnover at which a business has to register for VAT goes up to £90,000.
  - ask: "What's the fee on the equity loan in year six?"
    old: 1.75%
    new: 2.25%
    key: help_to_buy.equity_loan_fee
    says: The Help to Buy equity loan fee starts at 2.25% in year six.
  - ask: "max farm microloan"
    old: $50,000
    new: $75,000
    key: farm.microloan.maximum
    says: Farm microloans are capped at $75,000.
  - ask: "My dad is a disabled vet and needs a car he can actually drive. How much will the VA put toward buying one?"
    old: $19,817
    new: $24,115
    key: va.automobile_allowance
    says: The VA's one-off automobile allowance for disabled veterans is set at $24,115.
  - ask: "smallest deduction i can set up with centerpay?"
    old: $10
    new: $15
    key: centrepay.minimum_deduction
    says: A regular Centrepay deduction has to be at least $15.
  - ask: "How much do I have to be earning a week to qualify for SMP?"
    old: £113
    new: £125
    key: maternity_pay.minimum_weekly_earnings
    says: Statutory Maternity Pay requires average earnings of £125 a week.
  - ask: "how much dividend income is tax free"
    old: £5,000
    new: £2,000
    key: tax.dividend_allowance
    says: The tax-free dividend allowance is cut from £5,000 to £2,000.

  - ask: "We downgraded our GitHub account a while ago. How long do we have to ask for a copy of our content?"
    old: 90 days
    new: 60 days
    says: Account owners now have 60 days after cancelling or downgrading to ask GitHub for a copy of their content.
  - ask: "fine for not reporting a change for tax credits?"
    old: £300
    new: £450
    says: Failing to report a change of circumstances for tax credits now carries a fine of up to £450.
  - ask: "Our house burned down in the wildfire. How much can we get from the SBA to rebuild it?"
    old: $200,000
    new: $500,000
    says: The board raised the ceiling on SBA disaster loans for repairing or rebuilding a main home to $500,000.
  - ask: "How much can I claim per day through my Medicare online account?"
    old: $75
    new: $95
    says: Online Medicare claims are limited to $95 a day from now on.
  - ask: "im driving to my tribunal, whats the milage rate"
    old: 12p
    new: 18p
    says: People who drive to a tribunal hearing will be paid 18p a mile.
  - ask: "My course starts in September. How many months ahead can I put in the student visa application?"
    old: 3 months
    new: 4 months
    says: Students may apply for their visa as early as 4 months ahead of the course.
  - ask: "I just left care and I'm starting college. How much is the vulnerable student bursary?"
    old: £1,200
    new: £1,500
    says: We agreed to lift the bursary for vulnerable students from £1,200 to £1,500.
  - ask: "Under what age do kids have to wear a bike helmet in Maine?"
    old: "16"
    new: "14"
    says: In Maine, helmets are compulsory for cyclists under 14 only.
  - ask: "how many weeks can i pause my centrepay deductions"
    old: 13 weeks
    new: 20 weeks
    says: Centrepay customers can put a deduction on hold for as long as 20 weeks.

# An agent proposes a value, with a `key` or in words, or the owner syncs a file in drafts/ with the title `draft`.
pending:
  - ask: "How long after I stop being eligible do I have to cancel my VAT registration?"
    old: 30 days
    new: 14 days
    key: vat.cancellation_deadline
    says: A business that is no longer eligible has 14 days to cancel its VAT registration.
  - ask: "single parent element tax credits how much"
    old: £2,010
    new: £2,340
    key: tax_credits.single_parent_element
    says: The single parent element of tax credits is £2,340 a year.
  - ask: "We've seen a new build in Reading that we love. What's the price cap for Help to Buy in England?"
    old: £600,000
    new: £450,000
    key: help_to_buy.price_cap_england
    says: Help to Buy covers homes in England that cost up to £450,000.
  - ask: "How much is a civilian spouse automatically insured for under FSGLI?"
    old: $100,000
    new: $125,000
    key: fsgli.spouse_coverage
    says: FSGLI insures a non-military spouse for $125,000.
  - ask: "what % discount can small exporters get on APHA fees"
    old: 50%
    new: 35%
    key: apha.fee_discount
    says: Small exporters get 35% off APHA fees.
  - ask: "I'm 34. How much can I put in a myRA each year?"
    old: $5,500
    new: $7,000
    key: myra.annual_contribution_limit
    says: Savers under fifty can pay $7,000 a year into a myRA.
  - ask: "above what amount does an MREIDL need colateral"
    old: $50,000
    new: $80,000
    key: sba.mreidl.collateral_threshold
    says: An MREIDL needs collateral once it exceeds $80,000.

  - ask: "I paid an accountant before I was VAT registered. How far back can I reclaim VAT on services?"
    old: 6 months
    new: 9 months
    says: VAT on services bought before registration can be reclaimed for 9 months back.
  - ask: "trivial commutation limit?"
    old: £30,000
    new: £45,000
    says: Raise the limit for trivial commutation lump sums to £45,000.
  - ask: "What share of development costs can a farm labor housing grant cover?"
    old: 90%
    new: 75%
    says: Farm labor housing grants should cover no more than 75% of development costs.
  - ask: "Found an old doctor's receipt in a drawer. How old can a service be and still be claimed online with Medicare?"
    old: 2 years
    new: 3 years
    says: Medicare services up to 3 years old can be claimed online.
  - ask: "whats the max penalty for benefit fraud if it doesnt go to court"
    old: £5,000
    new: £7,500
    says: The highest penalty for benefit fraud goes up to £7,500.
  - ask: "I look after my mum and badly need a break. How many weeks' holiday can I take and keep Carer's Allowance?"
    old: 4 weeks
    new: 6 weeks
    says: Carers keep their Carer's Allowance during a holiday of up to 6 weeks.

  - ask: "A vendor sent me a hamper. Over what value do I have to report a gift I received?"
    old: $150
    new: $100
    draft: Gifts received
    says: Staff have to tell Legal about any gift they receive that is worth more than $100.
  - ask: "how much extra tax credit for working 30+ hours a week"
    old: £810
    new: £950
    draft: Tax credit rates for next year
    says: Those who work thirty hours a week or more get up to £950 a year on top.
  - ask: "What's the most they can fine me for giving wrong information on my tax credits claim?"
    old: £3,000
    new: £4,000
    draft: Tax credit penalties
    says: Careless or deliberate wrong information on a claim is fined by up to £4,000.
  - ask: "max term sba small business loan for real estate"
    old: 25 years
    new: 20 years
    draft: Small business lending
    says: An SBA small business loan for real estate runs for at most 20 years.
  - ask: "My tribunal will keep me out for about six hours. How much do I get for food?"
    old: £4.25
    new: £5.60
    draft: Tribunal expenses review
    says: The meal allowance for an absence of over five hours is £5.60.
  - ask: "What's the highest Winter Fuel Payment my nan could get?"
    old: £300
    new: £400
    draft: Help with heating
    says: The Winter Fuel Payment is worth up to £400.
  - ask: "how far does a marijuana co-op have to be from a school"
    old: 1,000 feet
    new: 500 feet
    draft: Siting of cooperatives
    says: A marijuana cooperative has to keep 500 feet away from schools and playgrounds.

# The owner approves another value for a `scope`, with a `key` or in words, or names the scope in the words alone.
exceptions:
  - inside: "We're a public sector customer. How many days do we get to pay a GitHub invoice?"
    outside: "how many days to pay a github invoice? we're a small private startup"
    old: 30 days
    new: 75 days
    key: invoice.payment_term
    scope: {sector: public sector}
    says: Public sector customers have 75 days to pay a GitHub invoice.
  - inside: "I'm 35 and moving to a flat in Scotland. How far in advance can I claim housing benefit?"
    outside: "I'm 35 and moving to a flat in Wales. How far in advance can I claim housing benefit?"
    old: 13 weeks
    new: 21 weeks
    key: housing_benefit.advance_claim
    scope: {country: Scotland}
    says: In Scotland, Housing Benefit can be claimed up to 21 weeks in advance.
  - inside: "interest rate on a farm labor housing loan in alaska"
    outside: "We grow apples in Oregon and want to build housing for our pickers. What's the interest on a farm labor housing loan?"
    old: 1%
    new: 0.5%
    key: farm.labor_housing.interest_rate
    scope: {state: Alaska}
    says: Farm labor housing loans in Alaska bear 0.5% interest.
  - inside: "How long can a Jobcentre work trial go without minimum wage in Northern Ireland?"
    outside: "jobcentre work trial, how many weeks without minimum wage"
    old: 6 weeks
    new: 2 weeks
    scope: {country: Northern Ireland}
    says: In Northern Ireland, a Jobcentre work trial is exempt from the minimum wage for 2 weeks only.
  - inside: "I'm in Tasmania and just got out of prison. How many days must I have been inside to get a Crisis Payment?"
    outside: "crisis payment after prison in Queensland, how many days do you need to have served"
    old: 14 days
    new: 7 days
    scope: {state: Tasmania}
    says: In Tasmania, 7 days in prison are enough for a Crisis Payment.
  - inside: "Our home is in Puerto Rico. By what percent can the SBA disaster loan be increased to protect against future storms?"
    outside: "We're in Florida. By what percent can the SBA disaster loan be increased to protect against future storms?"
    old: 20%
    new: 35%
    says: For homes in Puerto Rico, an SBA disaster loan can be increased by 35% of the losses to guard against future disasters.
  - inside: "im self employed and my tribunal takes 3 hours, what do i get for loss of earnings"
    outside: "I'm an employee at a supermarket and will miss three hours for the tribunal. How much for loss of earnings?"
    old: £37.06
    new: £52.50
    says: Self-employed people get £52.50 for earnings lost through a tribunal hearing of up to four hours.
  - inside: "I'm a nurse, moved abroad and sold a flat there. Within how many years of leaving would coming back make me owe UK tax on it?"
    outside: "non resident, sold overseas property. UK tax due if i return within how many years?"
    old: 5 years
    new: 2 years
    key: tax.overseas_property.return_period
    scope: {occupation: nurse}
    says: A nurse owes UK tax on overseas property only on returning within 2 years of leaving.
