# Model-labelled. A warehouse and delivery firm's staff handbook; pickers, drivers and supervisors on their phones.
- record: "Absence > Reporting: Phone your shift manager yourself at least an hour before you are due in. Texts and messages passed on by colleagues are not accepted."
  matches: ["woke up throwing up, can i just whatsapp my boss", "Can my mate on the same line tell them I won't be in?", "Who do I ring when I'm ill?"]
  misses: ["Do I get paid for the first day off sick?", "whats my shift managers phone number", "Can I send texts during my shift?"]
- record: "Pay > Overtime: Overtime is voluntary and is paid at time and a half, but only if a manager approved it beforehand."
  matches: ["My supervisor wants me to stay on two more hours tonight. Can I say no?", "i stayed late off my own bat to finish a load, will i get the higher rate", "OT rate"]
  misses: ["Does overtime count towards my pension?", "Do I get time off for voluntary work?", "what's the night shift premium"]
- record: "Holidays > Carrying over: Up to five unused days may be carried into the next leave year. Any others are lost; we do not pay in lieu except when you leave."
  matches: ["I've barely had a day off this year. Can I cash in what's left and keep working?", "does annual leave roll over", "im quitting, do i get money for holiday i didnt take"]
  misses: ["When does the leave year start?", "Can I borrow days from next year's holiday?", "Can I take five days of unpaid leave?"]
- record: "Protective equipment > We provide free of charge: safety boots, gloves and a high-visibility vest, replaced when worn out."
  matches: ["Do I need to buy steel toecaps before my first day?", "my hi vis is in shreds, will i be charged for another"]
  misses: ["Do I have to wear safety boots in the canteen?", "Do you pay for prescription glasses?", "must i give the boots back when i leave"]
- record: "Drivers > Fines: Speeding, parking and bus lane penalties are the driver's own responsibility, even when incurred on a delivery."
  matches: ["Got a ticket while I was carrying a sofa up to a customer. Will the firm pay?", "flashed by a camera in the work van, who coughs up"]
  misses: ["Who pays for tolls on a delivery?", "Will I be sacked if I get points for speeding?", "is there staff parking at the depot"]
- record: "Drivers > Passengers: Only employees on duty may travel in company vehicles."
  matches: ["Can I drop my kid at school in the van on the way to my first stop?", "ok to pick up a hitchhiker", "My wife fancies riding along on the Scotland run. Allowed?"]
  misses: ["Can I take the company vehicle home overnight?", "Do employees get help with travel to work?", "can i smoke in the cab"]
- record: "Breaks: shift length: 8 hours, rest: one 30-minute break, paid: no"
  matches: ["how long is lunch on an eight hour day", "I do 8-hour shifts. Am I on the clock while I eat?"]
  misses: ["What breaks do I get on a 12-hour shift?", "How many hours' rest must I have between shifts?", "where can i heat up food on my break"]
- record: "Probation: The first three months are probationary. During this time either side may end the employment with one week's notice."
  matches: ["Started a fortnight ago and it's not for me. How much notice do I owe?", "how long is the trial period for new starters"]
  misses: ["How much notice do I give after five years' service?", "Can I book holiday in the first three months?", "Can probation be extended?"]
- record: "Security > Searches: We may search bags, lockers and vehicles on site. You may ask for a witness and for a searcher of your own sex. Refusal is a disciplinary matter."
  matches: ["The guard wants to look in my rucksack on the way out. Is he allowed?", "I'm a woman and don't want a man going through my things. Can I insist?", "what if i say no to them opening my car boot"]
  misses: ["How do I get a locker?", "My bag was stolen on site. Will the company pay?", "Can I bring a witness to a disciplinary meeting?"]
- record: "Gross misconduct > Examples include: clocking in or out for another person."
  matches: ["My mate's running late and asked me to swipe his card for him. How serious is that?", "buddy punching"]
  misses: ["I forgot to clock out, how do I fix my hours?", "Do I get notice pay if I'm dismissed for gross misconduct?", "can i swap a shift with another person"]
- record: "Family > Emergencies: You may take reasonable unpaid time off to deal with an unexpected problem involving someone who depends on you."
  matches: ["School just rang, my son's split his head open. Can I go?", "childminder cancelled this morning, will i be paid if i stay home", "My elderly dad, who I look after, has had a fall. Am I allowed to leave to sort things out?"]
  misses: ["My boiler has burst. Can I have time off to wait for the plumber?", "How long is paternity leave?", "how do i update my emergency contact"]
- record: "Forklifts: Only staff who hold our in-house authorisation may operate a lift truck. A certificate from a previous employer is not enough."
  matches: ["I drove a reach truck for ten years at my last place and have the ticket. Can I jump on one here?", "no ones around, can i shift the forklift a few feet without being signed off"]
  misses: ["Is there extra pay for operating a lift truck?", "Do you need a reference from my previous employer?", "what's the forklift speed limit"]
- record: "Health and Safety > Reporting: Record every injury and near miss in the incident book before the end of your shift, however minor."
  matches: ["A pallet came down right next to me but nobody was hurt. Need I write it up?", "just a little nick from a box cutter, worth logging?", "Can the accident form wait till tomorrow?"]
  misses: ["Who is the first aider on nights?", "Do I get full pay while off with a work injury?", "where is the incident book kept"]
- record: "Pay > Payday: Wages are paid every other Friday into a bank account in your own name."
  matches: ["Can my money go to my girlfriend's account? I don't have one yet.", "weekly or monthly pay?", "Could I have it in cash?"]
  misses: ["Where do I find my payslip?", "Can I get an advance on my wages?", "Do we work on bank holidays?"]
- record: "Pay > Mistakes: If we overpay you, we will recover the money from later wages, after agreeing a schedule with you."
  matches: ["There's 300 extra in my pay that shouldn't be there. Do I get to keep it?", "payroll gave me too much, will they grab it all back without talking to me"]
  misses: ["I've been underpaid. How soon will I get the money?", "Can you dock my wages for stock I broke?", "who agrees changes to my shift schedule"]
- record: "Medication: Tell your manager if you are taking anything, prescribed or not, that may make you drowsy. You do not have to say what it is for."
  matches: ["My hay fever tablets knock me out a bit. Does work need to know?", "do i have to reveal my diagnosis when i report my sleepy meds"]
  misses: ["Can I keep my insulin in the staff fridge?", "Is there random drug testing?", "Do I get time off to collect a prescription?"]
- record: "Warehouse floor: Headphones and earbuds are not allowed, because you must be able to hear vehicles and alarms. Hearing aids are of course permitted."
  matches: ["can i listen to podcasts with one airpod in while picking", "I'm partly deaf. Can I keep my device in on the floor?", "why the ban on earphones"]
  misses: ["Can drivers use a hands-free headset on the road?", "Does the company pay for hearing tests?", "when are the alarms tested"]
- record: "Damaged stock: Goods marked for disposal remain company property and may not be taken home."
  matches: ["There's a dented box of cereal going in the skip anyway. Can I have it?", "is it ok to keep write-offs"]
  misses: ["How do I mark goods as damaged on the scanner?", "Is there a staff discount on normal stock?", "Can I take my uniform home to wash?"]
- record: "Rotas: Rotas are published two weeks ahead. If we cancel a shift with less than 48 hours' notice, you are paid for it in full."
  matches: ["Turned up and was sent straight home as there's no work. Do I still get my money?", "how far in advance will i know my hours"]
  misses: ["How much notice must I give to drop a shift?", "Can I ask never to be put on Sundays?", "who draws up the rota"]
- record: "Grievances: Raise the matter with your line manager first. If it concerns your line manager, go to the site HR adviser instead."
  matches: ["It's my own boss who's treating me unfairly, so who do I complain to?", "first step for a complaint about work"]
  misses: ["How long does a grievance take?", "Who is the site HR adviser at Dunmere?", "A customer wants to complain. Where do I send them?"]
- record: "Warnings: stage: first written warning, stays on file for: six months, issued by: shift manager"
  matches: ["I've been written up for the first time. When does it drop off my record?", "Does a shift manager have the authority to give a first written warning?"]
  misses: ["How long does a final written warning stay on file?", "How do I appeal a first written warning?", "does a warning stop my bonus"]
- record: "Severe weather: If the site is open and you cannot get in, you may use holiday or take the day unpaid. If we close the site, you are paid as normal."
  matches: ["Snowed in and the buses are off, but the depot's running. Do I lose a day's wages?", "they shut the warehouse for the storm, do we still get paid"]
  misses: ["How will I be told that the site is closed?", "How hot does it have to get before we can stop work?", "Is the site open on public holidays?"]
- record: "Referrals: You receive GBP 300 when someone you recommended completes probation. Former employees and agency staff already on site do not count."
  matches: ["If I get my cousin a job here is there anything in it for me?", "my friend used to work here and is coming back on my suggestion, do i get the bonus", "when is the refer a friend money due"]
  misses: ["Can agency staff apply for permanent jobs?", "Do you give references for former employees?", "How do I get a referral to occupational health?"]
- record: "Drivers > Vehicle tracking: Vans report their position and speed at all times. The cab camera saves footage only when it detects harsh braking or a collision."
  matches: ["Can the office see where I've parked up for lunch?", "is the dashcam storing video of me all day long"]
  misses: ["How long is saved camera footage kept?", "What should I do after a collision?", "How does a customer track a parcel?"]
- record: "Other work: You may have a second job if you tell us the hours, so that we can check your rest periods. You may not work for another parcel carrier."
  matches: ["I've been offered weekend bar shifts. Is that a problem?", "can i do evenings for a rival courier firm", "why does HR want to know about my side gig"]
  misses: ["Can I join another parcel carrier after I've left?", "Can I apply for a job at a second depot?", "what tax code goes on a second job"]
- record: "Lifting: Do not lift anything marked with an orange label on your own. Get a colleague or use a trolley."
  matches: ["What's the orange sticker on this box telling me?", "I'm strong, can I carry the orange-tagged ones solo?"]
  misses: ["What does a purple label mean?", "Where do I report a broken trolley?", "how often is manual handling training"]
- record: "Training costs: If we pay for your lorry licence and you resign within two years, you repay a share of the fees. Nothing is repayable if you are made redundant."
  matches: ["The firm put me through my HGV last spring and I've now had a better offer. Will I owe anything?", "laid off, do i have to pay back the class 1 course"]
  misses: ["How do I apply to have my lorry licence paid for?", "How much redundancy pay would I get after two years?", "Am I paid for the hours I spend in training?"]
- record: "Pregnancy: Once you tell us you are pregnant we will assess your job and move you to lighter duties if needed, with no loss of pay."
  matches: ["I'm expecting and can't keep heaving boxes. Will I earn less if they put me on something easier?", "is there a risk assessment for mums to be"]
  misses: ["By which week must I tell you I'm pregnant?", "Can I have lighter duties for a bad back with no loss of pay?", "how much is maternity pay"]
- record: "Jury service: Give your manager a copy of the summons. We top up the court's allowance to your basic pay for up to ten days."
  matches: ["Been called to sit on a trial. Will I be out of pocket?", "what paperwork does work need for jury duty"]
  misses: ["I've had a summons as a defendant over a driving matter. Must I tell my manager?", "Do you top up pay for army reserve training?", "How much is the court's allowance per day?"]
- record: "Drivers > Unsafe deliveries: If you feel threatened at an address, by a person or an animal, leave and mark the parcel undeliverable. It will not count against your targets."
  matches: ["There's a huge dog loose in the yard snarling at me. Do I have to go in?", "Bloke at number 40 started screaming and squaring up to me so I got back in the van and drove off with his box still on board. I'm worried now, as I'm already near the bottom of the table. Will it hurt my numbers?"]
  misses: ["Nobody's home. Can I leave the parcel with a neighbour?", "I got stuck behind a crash on the ring road for nearly two hours today and brought thirty parcels back to the depot. I'm worried now, as I'm already near the bottom of the table. Will it count against my targets?", "what's the daily drop target"]
