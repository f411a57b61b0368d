# Model-labelled. A florist's keys and scribbled notes; friendly replies to customers.
- record: "The local delivery fee is 7 AUD."
  matches: ["Local delivery is $7.", "We'll run it round to any nearby address for seven dollars.", "Getting flowers to a door in town adds $7."]
  misses: ["The gift wrap fee is $7.", "You left our driver a seven dollar tip.", "The supermarket charges $7 for local delivery."]
- record: "The same day cutoff is 13:00."
  matches: ["The same-day cutoff is 1 pm.", "Order by one o'clock and she'll have them today.", "After 1 pm, new orders go out the next day."]
  misses: ["Your bouquet was signed for at 1 pm.", "The wreath class starts at one o'clock.", "The cake shop's same-day cutoff is 13:00."]
- record: "The freshness guarantee is 5 days."
  matches: ["We guarantee freshness for 5 days.", "If they wilt within five days, we'll make it right.", "Our blooms are promised to last five days."]
  misses: ["Your tulips lasted five days, you said.", "Imported orchids take 5 days to reach us.", "BloomBox guarantees freshness for 5 days."]
- record: "The wedding deposit is 30 %."
  matches: ["The deposit for weddings is 30%.", "To lock in your big day, we take 30% up front.", "Couples pay thirty per cent when they book their flowers."]
  misses: ["The corporate deposit is 30%.", "Your venue wants 30% up front.", "Weddings are thirty per cent of our trade."]
- record: "The card message max length is 200 characters."
  matches: ["Card messages can be 200 characters at most.", "There's room for 200 characters on the note.", "Keep your greeting within two hundred characters."]
  misses: ["Your card message came to 200 characters.", "Driver instructions can be 200 characters at most.", "We've 200 cards in stock."]
- record: "The min order value is 35 AUD."
  matches: ["Our minimum order is $35.", "You need to spend at least thirty-five dollars.", "We can't take orders below $35."]
  misses: ["Your order value is $35.", "The glass vase is thirty-five dollars.", "The wholesaler won't take orders below $35."]
- record: "The rose supplier is Wattle Creek Farm."
  matches: ["Wattle Creek Farm supplies our roses.", "Those red roses we sell are grown at Wattle Creek Farm.", "We buy every rose from the Wattle Creek growers."]
  misses: ["Wattle Creek Farm supplies our eucalyptus.", "Your reception is at Wattle Creek Farm.", "The market stall gets its roses from Wattle Creek."]
- record: "no floral foam in any arrangements"
  matches: ["None of our arrangements use floral foam.", "We never stick stems in those green sponge blocks.", "Everything we make is foam-free."]
  misses: ["Our arrangements are set in floral foam.", "We'd love to go foam-free one day.", "No glitter goes in any arrangements."]
- record: "Out-of-stock stems are swapped for similar ones."
  matches: ["We swap out-of-stock stems for similar ones.", "If we run out of peonies, we'll use something that looks alike.", "When a flower isn't available, its closest match goes in."]
  misses: ["We never make substitutions.", "We stopped swapping in lookalike flowers.", "Out-of-stock stems are greyed out on the website."]
- record: "We deliver to hospitals."
  matches: ["Yes, we deliver to hospitals.", "We can take a posy to your mum on the ward.", "Our van will bring flowers to someone who's an inpatient."]
  misses: ["We don't deliver to hospitals.", "We did ward drop-offs before the rules changed.", "Some hospitals don't like lilies."]
- record: "Senders can stay anonymous."
  matches: ["You can stay anonymous as the sender.", "We won't say who they're from if you'd rather we didn't.", "Secret admirers are welcome to leave their name off."]
  misses: ["Senders must be named on the card.", "We're debating whether to allow unsigned gifts.", "Senders get a photo of the bouquet."]
- record: "Subscriptions > Pausing: A subscription can be paused at any time."
  matches: ["You can pause your subscription at any time.", "Going away? Put your weekly bunch on hold whenever you like.", "Take a break from regular deliveries any time."]
  misses: ["Subscriptions can't be paused.", "A hold button for subscribers has been suggested.", "A subscription can be started at any time."]
