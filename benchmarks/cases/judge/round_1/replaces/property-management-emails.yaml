# Model-labelled. A block of flats and its letting agent; house rules, and long emails with the point in the middle.
- record: "Flat 3B is let to Mr Abiodun."
  matches: ["I went round this morning with the inventory, and apart from a scuff in the hall it's all fine. Mr Abiodun gave me both sets of keys and his forwarding address, so the deposit can go back to him.", "3B: tenant is Ms Carvalho."]
  misses: ["I went round this morning about the tap, and Mr Abiodun mentioned that he'd looked at a place nearer his work and thought of leaving, but it was too dear, so he has signed for another year.", "The tenant of 3A has moved out.", "Mr Abiodun has given up his parking space."]
- record: "House rules > Animals: Pets are not permitted in the building."
  matches: ["It was a long meeting and most of it went on the bins, but you'll be pleased to hear that the owners voted to let residents keep a cat or a small dog, so do tell your daughter she can start looking.", "Cats OK in all flats."]
  misses: ["It was a long meeting and Mrs Lund spoke movingly about letting residents keep a cat, but we ran out of time before the vote, so it has been held over to the next one.", "Bicycles are now permitted in the building.", "Our other block, Elm Court, has dropped its pet ban."]
- record: "The lift is out of order."
  matches: ["Rode up to the sixth floor with my shopping for the first time in weeks, bliss.", "Elevator passed inspection and is running."]
  misses: ["We have sacked the lift contractor and appointed another, who I hope will have more luck in finding the part, and I can only apologise again to those of you on the upper floors.", "The entry phone is working again."]
- record: "Rent for 5A is 1,150 a month."
  matches: ["Thanks for your patience while I spoke to the owner. She didn't want to lose you over it, so she has met you in the middle, and the 1,200 a month for 5A that you both signed for has taken effect.", "5A pays 1,095."]
  misses: ["As a gesture for the week without hot water, the owner is taking 100 off 5A's payment this month only.", "Rent for 5B has risen from 1,150 to 1,200.", "5A's rent now comes from a joint account."]
- record: "The caretaker, Mr Pruitt, lives on site."
  matches: ["Mr Pruitt has bought a bungalow in the next village and drives in each day.", "Thank you to all who came to Mr Pruitt's retirement tea. He's settled at his son's in Devon, and a contract firm does his rounds."]
  misses: ["Mr Pruitt has swapped the basement flat for the ground-floor one.", "Mr Pruitt is away for a week's fishing.", "Mr Pruitt no longer takes in parcels."]
- record: "Bins are collected on Tuesdays."
  matches: ["The council has redrawn its rounds and our day is Friday.", "Sorry to nag, but several of you are still putting rubbish out for Tuesday. The lorry has been coming on Thursdays ever since the new contract, and the foxes are having a lovely time."]
  misses: ["Because of the bank holiday the bins go on Wednesday this week.", "The bins have been moved behind the garages.", "Window cleaning has changed from Tuesdays to Fridays."]
- record: "Flat 2C is vacant."
  matches: ["A young couple got the keys to 2C on Saturday and have already been round with biscuits.", "Every flat in the block is occupied."]
  misses: ["Three viewings at 2C, no offers.", "2D has been let.", "We've had the old carpet in 2C taken up and replaced with laminate, and dropped the asking rent a little, which I hope will finally get somebody through the door."]
- record: "The building is heated by a communal gas boiler."
  matches: ["The heat pumps are commissioned and the gas supply has been capped.", "Each flat has its own electric heating since the plant room was stripped out."]
  misses: ["The communal boiler's burner has been replaced.", "We have changed gas supplier.", "The surveyor's report says that we should think seriously about replacing the boiler with heat pumps, and sets out three options, none of them cheap, for the owners to mull over."]
- record: "Mrs Lund owns flat 6A."
  matches: ["Completion on 6A took place at noon; please send future service charge demands to the purchasers.", "Mrs Lund has signed her flat over to her nephew, though she still lives in it."]
  misses: ["Mrs Lund has moved to her sister's and is letting 6A out.", "Mrs Lund has had 6A valued.", "The sale of 6A fell through."]
- record: "Lease > Subletting: The Lessee shall not let the Premises for any term shorter than six months."
  matches: ["All leases have been varied so that owners can take weekend and holiday guests for payment.", "The minimum letting term is three months under the deed of variation."]
  misses: ["4B has been advertised by the night, and our solicitor has written to the owner.", "The fee for registering a sublet has been abolished.", "Some owners want the six-month minimum removed."]
- record: "Scaffolding is up on the north side."
  matches: ["The last poles and boards went off on the lorry today, so you have your daylight back.", "North side scaffold struck."]
  misses: ["Scaffolding on the south side has come down.", "The painters have finished, but the scaffold has to stay for the gutters.", "The netting on the north scaffold was replaced."]
- record: "4D is two months behind with the rent."
  matches: ["I had a nice surprise when I opened the statement this morning, because in among the usual payments was a lump sum from 4D, which brings them completely up to date.", "4D's arrears stand at four months."]
  misses: ["4D has promised to clear everything once his new job starts paying.", "4C has cleared her arrears.", "4D's arrears file has passed from Joy to Martin."]
- record: "Parking is first come, first served."
  matches: ["Every flat has been given its own numbered bay.", "Spaces are allotted by annual ballot."]
  misses: ["Please leave the two bays by the door free on Monday for a removal van.", "The car park has been resurfaced.", "The laundry room is no longer first come, first served."]
- record: "The block is insured with Norhaven Mutual."
  matches: ["Buildings cover is with Castellan, policy attached.", "Norhaven declined to renew and our policy with them has run out."]
  misses: ["Norhaven has raised the excess for water damage.", "We changed broker but not insurer.", "I've moved my own contents cover away from Norhaven."]
- record: "Residents may not use the roof terrace."
  matches: ["The new railings have been signed off, so take a chair up top and enjoy the view whenever you like.", "Terrace reopened to all flats."]
  misses: ["The aerial engineer will be on the roof terrace on Monday.", "Residents may use the garden again.", "We hope to reopen the terrace if the money for railings can be found."]
- record: "Report repairs by phoning the office."
  matches: ["Anything broken has to be logged on the portal; we can't take it over the telephone.", "The office line has been disconnected. Please email about faults."]
  misses: ["The office phone is now answered from eight instead of nine.", "Meter readings should now be emailed rather than phoned in.", "Thanks for ringing about the gutter, it's been repaired."]
- record: "There is damp in the bedroom of 1A."
  matches: ["I took the meter round to 1A again, half expecting the worst after all that rain, but every wall reads dry and the mould hasn't come back, so the new membrane has done its job.", "1A damp cured."]
  misses: ["The damp in 1A turns out to come from the gutter rather than the ground.", "The damp in 1B's bedroom has gone.", "1A's tenant has moved her bed away from the wet wall."]
- record: "The owner of 7B intends to sell."
  matches: ["7B's owner has thought better of it and is keeping the place for her son.", "7B sold, new people are in."]
  misses: ["7B's owner has changed estate agents.", "7B's asking price has been cut.", "The owner of 7A no longer intends to sell."]
- record: "Service charge is split equally between the flats."
  matches: ["Following the tribunal's ruling, bigger homes pay more, in proportion to floor area.", "Ground-floor flats pay a reduced share under the amended leases."]
  misses: ["The service charge has gone up by the same amount for everyone.", "Service charge is billed quarterly instead of yearly.", "The studio owners think that an equal split is unfair and want it changed."]
- record: "The front door opens with a metal key."
  matches: ["Fobs only at the main entrance, the lock barrel has been removed.", "You get in from the street by tapping in a code. Your old keys won't do anything."]
  misses: ["Front door lock changed, collect your new key from Mr Pruitt.", "The bike store has gone over to fobs.", "The front door was repainted."]
- record: "Quiet hours begin at 10 pm."
  matches: ["Residents agreed that noise may go on until eleven, every night.", "Quiet hours: 9 pm to 7 am."]
  misses: ["For New Year's Eve only, music is fine until one.", "Quiet hours now end at 8 am instead of 7.", "3C was drilling well after ten again."]
- record: "Joy handles the Alder House account."
  matches: ["I wanted to write myself before you heard it elsewhere. I've loved looking after Alder House, but I have joined our commercial team, and Martin, who is copied in, is your person. Best wishes, Joy", "Joy doesn't work here any more."]
  misses: ["I wanted to write myself before you heard it elsewhere. I have been promoted and am giving up several of my buildings, but I asked to keep Alder House and they said yes. Best wishes, Joy", "Joy has handed Elm Court to Martin."]
- record: "The washing machine in 5C belongs to the landlord."
  matches: ["5C's tenant bought the washer off the landlord for 60.", "Landlord's machine was taken to the tip, and the 5C tenants have put in their own."]
  misses: ["The landlord paid for a new pump in 5C's washing machine.", "5C's tenant has replaced the landlord's curtains with her own."]
- record: "We are in dispute with the neighbouring hotel over the boundary wall."
  matches: ["Both sides have signed: the hotel pays for the wall and that's the end of it.", "The judge found for us on the wall, and the hotel won't appeal."]
  misses: ["Mediation with the hotel broke down.", "We've replaced our solicitor in the wall case.", "The row with the hotel over delivery noise is settled."]
- record: "Fire plan: stay in your flat unless the fire is in it."
  matches: ["On hearing the alarm everybody must leave the building at once, wherever the fire is.", "The brigade has withdrawn the stay-put advice for our block."]
  misses: ["The fire notices were replaced with larger print, same wording.", "The new risk assessment supports staying put.", "The alarm test has moved to Wednesdays."]
- record: "Two students share flat 8."
  matches: ["One of the pair in flat 8 has left and the other has it to herself.", "Flat 8 is home to a retired couple."]
  misses: ["The students in flat 8 have swapped bedrooms.", "A friend slept on flat 8's sofa on Saturday.", "Flat 8 was a dentist's surgery before it was converted."]
- record: "Deposit for 2A not yet returned."
  matches: ["2A's former tenant confirms that the full sum has reached her bank.", "Refunded 2A's deposit."]
  misses: ["Refunded 2B's deposit.", "2A's former tenant has changed the account that she wants the deposit paid to."]
- record: "The garden is looked after by Greenhaft Ltd."
  matches: ["Residents have taken on the mowing and weeding themselves, and the contractor's been let go.", "Gardener: Tom Ashby, sole trader."]
  misses: ["Greenhaft will come fortnightly instead of weekly.", "A tree surgeon took down the dead ash, as that's beyond Greenhaft.", "One more missed visit and I'll be tempted to drop Greenhaft."]
