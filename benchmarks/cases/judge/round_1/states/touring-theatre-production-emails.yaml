# Model-labelled. A theatre's production and box office notes; show reports, call sheets and emails.
- record: "The running time of The Salt Wife is 135 minute."
  matches: ["The Salt Wife lasts two and a quarter hours.", "Book a late table, as you'll be in The Salt Wife for 2h15.", "The Salt Wife (135 mins)"]
  misses: ["The director wants to trim The Salt Wife to 135 minutes.", "The Salt Wife ran 135 minutes in previews, before the cuts.", "Winter Orchard (135 mins)"]
- record: "Front of house > Latecomers: Latecomers are not admitted until the interval."
  matches: ["If you arrive after curtain-up you'll have to wait for the break to go in.", "Allow for traffic, because we don't seat anyone mid-way through the first half.", "The usher was right to hold you in the foyer, as late arrivals only go in at the interval."]
  misses: ["Latecomers are shown in at the first scene change.", "Ice creams are not sold until the interval.", "The director asked that latecomers be held until the interval, but the house manager said no."]
- record: "The main house seat count is 412."
  matches: ["The main auditorium holds four hundred and twelve.", "We didn't fill all 412 of the main house's seats on Tuesday."]
  misses: ["We sold 412 seats in the main house over the two nights.", "Before the wheelchair bays went in, the main house sat 412.", "The main auditorium holds five hundred and twelve."]
- record: "Odile is off with laryngitis, Bex going on as Marta"
  matches: ["Bex is playing Marta in place of Odile, who has lost her voice to laryngitis.", "Take in Marta's dress for Bex, as she's covering during Odile's laryngitis.", "Cast change: Marta - Bex (Odile ill)"]
  misses: ["If Odile's throat gets worse, Bex would go on as Marta.", "Odile is over her laryngitis and has taken Marta back from Bex.", "Bex is off with laryngitis, so Odile is going on as Marta."]
- record: "The touring per diem is 38 GBP."
  matches: ["On the road you get £38 a day for meals and so on.", "Dinner has to come out of your thirty-eight quid daily tour allowance.", "Subsistence on tour: £38/day"]
  misses: ["The union's claim is for a touring per diem of £38.", "Van hire on tour is £38 a day.", "Is the per diem still £38?"]
- record: "The show uses strobe lighting in the storm scene."
  matches: ["Please be aware of rapid flashing lights during the storm.", "Given the strobes in the storm sequence, it may not suit someone with photosensitive epilepsy."]
  misses: ["We cut the strobe from the storm scene.", "The designer is toying with a strobe for the storm scene.", "The show uses real water in the storm scene."]
- record: "The proscenium width is 9.4 m."
  matches: ["Our stage opening is 9.4 metres across.", "Your backcloth won't fill our 940 cm wide pros.", "Pros. opening (W): 9400 mm"]
  misses: ["The stage depth is 9.4 m.", "The old plans show the proscenium as 9.4 m wide, which is an error.", "Pros. opening (W): 8400 mm"]
- record: "Licence > 5: No alteration to the text of the Play shall be made without the prior written approval of the Author's agent."
  matches: ["We can't change a single line unless the playwright's agent OKs it in writing first.", "Email the agent about that cut, since script edits need her written sign-off beforehand."]
  misses: ["The licence lets us alter the text as we see fit.", "No recording of the Play shall be made without the agent's written approval.", "Our previous licence barred text changes without the agent's approval, unlike this one."]
- record: "The under 26 ticket price is 10 GBP."
  matches: ["If you're under twenty-six it's a tenner.", "Bring ID to claim your £10 under-26 seat.", "| U26 | £10 |"]
  misses: ["| Over 65 | £10 |", "The £10 tickets for under-26s ended with the grant.", "Under-26s get £10 off."]
- record: "no naked flame at the Corn Exchange, use the LED candles there"
  matches: ["The Corn Exchange bans real fire, so pack the battery candles.", "We'll be on LED candles at the Corn Exchange because live flame isn't permitted."]
  misses: ["The Corn Exchange has now cleared us for naked flame.", "Find out whether the Corn Exchange forbids naked flame.", "There's no naked flame allowed at the Guildhall, so use the LED candles there."]
- record: "The stage manager is Corin Ashby."
  matches: ["Corin Ashby is stage-managing.", "Tell Corin, our SM, if you're going to be late.", "It wasn't the director who stopped the show but the stage manager, Corin Ashby."]
  misses: ["We've offered the stage manager job to Corin Ashby and await an answer.", "Corin Ashby plays a stage manager in the second act.", "Tell Dilys, our SM, if you're going to be late."]
- record: "Tickets are non-refundable but can be exchanged for another performance."
  matches: ["I can't give your money back, though I can swap you to a different night.", "No refunds; exchanges welcome."]
  misses: ["Tickets are refundable but cannot be exchanged for another performance.", "Workshop places are non-refundable but can be passed to a friend."]
- record: "The evening curtain time is 19:30."
  matches: ["Evening shows go up at half seven.", "Aim to be in your seat ahead of the 7.30pm start.", "Eves 7.30"]
  misses: ["The bar stops serving food at 19:30.", "We're surveying audiences about a 19:30 start.", "Eves 8.00"]
- record: "Child performers must be with a licensed chaperone at all times in the building."
  matches: ["The kids in the cast can't be anywhere on the premises without their licensed chaperone.", "Wait for the chaperone before fitting Milo, as young performers must always have a licensed one with them here."]
  misses: ["Visitors must be with a member of staff at all times in the building.", "Child performers only need a chaperone while on stage.", "One parent wondered if child performers need a licensed chaperone all the time."]
- record: "The set budget is 14000 GBP."
  matches: ["We've got £14k for scenery.", "The revolve would swallow most of our fourteen-thousand-pound set allocation.", "The quote didn't fit within the £14,000 we have for the set."]
  misses: ["The costume budget is £14,000.", "The designer was under the false impression that she had £14,000 for the set.", "The set budget started at £14,000 and has since been halved."]
- record: "the trap is out of use until the engineer has inspected the lift"
  matches: ["Nobody goes through the trapdoor before its lift has had the engineer's check.", "With the trap off limits pending inspection, the ghost enters from the wings.", "TRAP: do not use (awaiting lift inspection)"]
  misses: ["The engineer has passed the lift and the trap is back in use.", "The fly floor is out of use until the engineer has inspected the ropes.", "The trap was out of use for a week last spring."]
- record: "The author royalty is 8 percent."
  matches: ["The playwright takes 8% of the box office.", "These figures are net of the writer's eight per cent."]
  misses: ["The agent opened by asking for an 8 percent royalty.", "The venue's commission is 8 percent.", "The playwright takes 12% of the box office."]
- record: "Access > Companions: A disabled patron's companion gets a free seat."
  matches: ["Your carer comes in at no charge.", "I only billed you for one ticket, because anyone assisting a disabled customer goes free.", "Essential companion: £0"]
  misses: ["A disabled patron's companion pays half price.", "A teacher bringing a class gets a free seat.", "Campaigners are urging us to give companions a free seat."]
- record: "The interval length is 20 minute."
  matches: ["There's a twenty-minute break between the acts.", "Pre-order drinks to make the most of the 20 minutes you get at the interval."]
  misses: ["The interval comes 20 minutes into the second hour.", "The interval has been shortened from 20 minutes.", "I'd guess the interval is 20 minutes, but I haven't been told."]
- record: "Wardrobe note: Jonas can't wear wool, brings him out in a rash"
  matches: ["Make Jonas's coat in cotton, as wool irritates his skin.", "Because of his reaction to wool, Jonas didn't try on the jumper."]
  misses: ["We thought wool gave Jonas the rash, but it was the detergent.", "Jonas can't wear latex, as it brings him out in a rash.", "Jonas wears a wool coat in act two."]
- record: "The studio hire rate is 45 GBP per hour."
  matches: ["You can rent the studio for forty-five pounds an hour.", "A technician isn't included in the studio's £45 hourly charge.", "Studio: £45/hr"]
  misses: ["Studio: £45/day", "The studio will go up to £45 an hour after the refurbishment.", "Singing lessons in the studio are £45 an hour."]
- record: "Company rules > Rest: There must be 11 hours between the end of one day's call and the start of the next."
  matches: ["Everyone is owed an eleven-hour overnight break.", "I've pushed back tomorrow's rehearsal to respect the 11 hours' rest required between calls."]
  misses: ["Yesterday's call lasted 11 hours from start to end.", "The 11-hour overnight break is something we hope to get into the next agreement."]
- record: "The age guidance of Winter Orchard is 12 plus."
  matches: ["We recommend Winter Orchard for ages twelve and up.", "As Winter Orchard is a 12+ show, it isn't ideal for your little one."]
  misses: ["Winter Orchard has a cast of 12 plus a musician.", "A listings site wrongly marks Winter Orchard as 12+.", "We recommend The Salt Wife for ages twelve and up."]
- record: "The loading dock can't take an articulated lorry; rigid trucks only."
  matches: ["Send the set on a rigid, because an artic won't get into our dock.", "Get-in access: rigid vehicles only, no semi-trailers", "The last company had to cross-load, since our bay is no good for articulated trucks."]
  misses: ["Since the yard was widened, the dock takes articulated lorries.", "Can the loading dock take an artic, or is it rigids only?", "The loading dock can't be used after midnight."]
- record: "The season sponsor is Marlowe & Finch."
  matches: ["This season is brought to you by Marlowe & Finch.", "Don't leave our season sponsor, Marlowe and Finch, off the poster."]
  misses: ["We're courting Marlowe & Finch as season sponsor.", "Marlowe & Finch audit our accounts.", "Marlowe & Finch withdrew as season sponsor."]
- record: "Prop weapons are locked in the armoury cabinet between performances and signed out by the ASM."
  matches: ["Get your sword from the ASM, who signs it out of the locked cabinet where weapons live between shows.", "The pistol wasn't on the props table because weapons stay under lock and key in the armoury until the ASM signs them out."]
  misses: ["Radio mics are locked in the sound cabinet between performances.", "Actors keep their prop weapons in their dressing rooms.", "Back when we had an armoury cabinet, the ASM signed out the weapons."]
- record: "The comp allowance per cast member is 2."
  matches: ["Each actor gets a pair of free tickets.", "You've already used both of the comps that cast are given.", "Cast freebies: two each"]
  misses: ["Two cast members asked about comps.", "Cast freebies: four each", "How about we allow each cast member two comps?"]
- record: "Photography is permitted at the curtain call only."
  matches: ["Keep your camera away until the bows, when you're free to snap.", "You can't take pictures during the play, just while the cast take their applause."]
  misses: ["Photography is not permitted at any point, even at the curtain call.", "Flowers may be presented at the curtain call only.", "We might start allowing photos at the curtain call."]
- record: "The fly bar load limit is 250 kg."
  matches: ["Each flying bar is rated for a quarter of a tonne.", "Split the wall over two bars to stay within their 250-kilo limit.", "SWL per bar: 250kg"]
  misses: ["The chandelier on the fly bar weighs 250 kg.", "The fly bars were rated at 250 kg before they were downgraded.", "SWL per bar: 350kg"]
- record: "Harwick dates cancelled, venue has roof problems"
  matches: ["We're not going to Harwick any more because of the theatre's roof.", "Release the hotel rooms, now that roof trouble has scrapped the Harwick run.", "| Harwick | CANCELLED (roof) |"]
  misses: ["Harwick could be cancelled if the roof isn't fixed.", "Ignore the rumour that Harwick is off because of the roof.", "| Denholm | CANCELLED (roof) |"]
- record: "The programme price is 4 GBP."
  matches: ["Programmes are four pounds.", "Pick up a £4 programme in the foyer."]
  misses: ["Each programme costs us £4 to print.", "Programmes aren't £4; they're free."]
- record: "Volunteer ushers get to watch the show for free on the nights they work."
  matches: ["Help us with ushering and you'll see that evening's performance without paying.", "There's no need to buy a ticket for your shift, as volunteer stewards watch at no cost."]
  misses: ["Volunteer ushers get free parking on the nights they work.", "Ushers could watch for free under the previous management.", "Volunteer ushers stay in the foyer and don't get to see the show."]
