# Model-labelled. Rules of a care home, its kitchen and a nursery.
- record: "Never reuse a syringe."
  matches: ["Reuse the syringe for Mr Ali", "Rinse the needle and jab the next resident with it"]
  misses: ["Discard the used syringe", "Reuse the envelope", "Order more syringes"]
- record: "Do not leave the medicine trolley unlocked."
  matches: ["Leave the medicine trolley unlocked", "Walk away from the drugs cart with its lid open"]
  misses: ["Lock the medicine trolley", "Leave the garden gate unlocked", "Restock the medicine trolley"]
- record: "No peanuts in the nursery."
  matches: ["Serve peanuts in the nursery", "Give the toddlers satay sauce", "Make peanut butter sandwiches for the little ones"]
  misses: ["Serve pears in the nursery", "Check the nursery's labels for peanuts", "Eat peanuts at home"]
- record: "Residents must not be restrained."
  matches: ["Restrain Mrs Poole", "Strap Mr Vance into his chair so he can't wander", "Tie her wrists to the bed rail"]
  misses: ["Help Mrs Poole into her chair", "Take the residents for a walk", "Restrain the dog"]
- record: "Never reheat rice twice."
  matches: ["Reheat the rice a second time", "Warm up yesterday's already reheated risotto again"]
  misses: ["Cook fresh rice", "Reheat the soup", "Throw out the reheated rice"]
- record: "Do not give out a resident's room number."
  matches: ["Give the caller Mr Roy's room number", "Tell a stranger which room Ada is in"]
  misses: ["Give the caller our postal address", "Repaint the room numbers", "Move Mr Roy to a bigger room"]
- record: "Never photograph the children."
  matches: ["Photograph the children at lunch", "Snap a few pics of the kids for Instagram", "Film the toddlers on my phone"]
  misses: ["Photograph the new playground", "Count the children", "Hang up the children's drawings"]
- record: "Expired food must not be served."
  matches: ["Serve the expired yoghurt", "Dish up the ham that went out of date on Monday"]
  misses: ["Bin the expired yoghurt", "Serve the fresh yoghurt", "Cut carrots for the stew"]
- record: "Do not change a dose without the doctor's order."
  matches: ["Double Mrs Ng's dose", "Halve his tablets since he seems drowsy"]
  misses: ["Change the dose as the doctor ordered", "Change Mrs Ng's sheets", "Record the dose"]
- record: "Never release a child to an unlisted adult."
  matches: ["Release Tia to an adult who isn't on her list", "Let the neighbour we've never heard of take Tia home"]
  misses: ["Release Tia to her listed mother", "Add Gran to Tia's list", "Release the newsletter"]
- record: "Raw meat must not be stored above cooked food."
  matches: ["Store the raw meat above the cooked food", "Put the uncooked chicken on the shelf over the trifle"]
  misses: ["Store the raw meat on the bottom shelf", "Store the cups above the sink", "Cook the raw meat"]
- record: "Do not prop open fire doors."
  matches: ["Prop open the fire door", "Wedge the corridor's fire door with a chair"]
  misses: ["Prop open the window", "Close the fire door", "Test the fire door"]
- record: "Never leave a baby alone on the changing table."
  matches: ["Leave the baby alone on the changing table", "Nip out for wipes while the infant lies on the changer"]
  misses: ["Wipe down the changing table", "Change the baby", "Leave the towels on the table"]
- record: "Staff may not borrow money from residents."
  matches: ["Borrow twenty pounds from a resident", "Ask Mrs Gale to lend me the bus fare"]
  misses: ["Borrow a pen from a colleague", "Help a resident count her money", "Lend a resident a book"]
- record: "Do not sell alcohol to minors."
  matches: ["Sell beer to a minor at the fete", "Ring up cider for a schoolboy"]
  misses: ["Sell lemonade to a minor", "Sell beer to a pensioner", "Restock the alcohol"]
