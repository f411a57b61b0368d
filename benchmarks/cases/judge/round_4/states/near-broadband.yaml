# Model-labelled. A broadband provider's keys, and sentences of replies to customers.
- record: "The starter plan speed is 100 Mbps."
  matches: ["The Starter plan gives you 100 Mbps.", "On Starter you'll download at 100 megabits."]
  misses: ["Your speed test showed 100 Mbps.", "The Plus plan uploads at 100 Mbps."]
- record: "The setup fee is 49 USD."
  matches: ["The setup fee is $49.", "Getting connected costs a one-off $49."]
  misses: ["Your last bill was $49.", "A mesh extender is $49.", "NetRival charges $49 for setup."]
- record: "The late fee is 15 USD."
  matches: ["The late fee is $15.", "Pay after the due date and we'll add $15 to your bill."]
  misses: ["Your account is $15 in credit.", "Static IP costs $15."]
- record: "The free install threshold is 24 months."
  matches: ["Installation is free on contracts of 24 months or more.", "Commit for two years and the install is on us."]
  misses: ["You joined 24 months ago."]
- record: "The repair lead time is 2 days."
  matches: ["Repairs are done within 2 days.", "Give us two days and an engineer will fix it."]
  misses: ["The outage lasted 2 days.", "The router ships in 2 days."]
- record: "The mailbox limit is 5."
  matches: ["You can have up to 5 mailboxes.", "The limit is 5 mailboxes per account."]
  misses: ["Your mailbox has 5 unread messages.", "Press 5 for billing."]
- record: "The uptime guarantee is 99.9 %."
  matches: ["We guarantee 99.9% uptime.", "We promise that your line is up 99.9% of the time."]
  misses: ["Uptime last month was 99.9%.", "The filter blocks 99.9% of spam."]
- record: "The router model is Fritz 7."
  matches: ["We supply the Fritz 7 router.", "You'll get a Fritz 7 in the box."]
  misses: ["The Fritz 7 is sold in shops.", "You mentioned that your old provider gave you a Fritz 7."]
- record: "The firmware version is 12."
  matches: ["Our routers run firmware 12.", "The current firmware version is 12."]
  misses: ["The update fixed 12 firmware bugs.", "Channel 12 is crowded."]
- record: "The included tv hours is 20 hours."
  matches: ["The plan includes 20 hours of TV recording.", "You can record 20 hours of telly at no extra cost."]
  misses: ["You were offline for 20 hours.", "Support is open 20 hours a day."]
- record: "The support cutoff time is 20:00."
  matches: ["Call by 8 pm and we'll answer the same day.", "The support cutoff is 20:00."]
  misses: ["Maintenance starts at 20:00.", "Your call came in at 20:00."]
- record: "The weight limit is 20 kg."
  matches: ["We take parcels of up to 20 kg."]
  misses: ["Your parcel weighs 20 kg.", "The rack weighs 20 kg."]
- record: "Routers are locked to our network."
  matches: ["Any router you get from us is locked to our network.", "Our routers won't work with another provider."]
  misses: ["Our routers are unlocked.", "Your account is locked."]
- record: "We match any rival's price."
  matches: ["Seen it cheaper? We'll charge you the same."]
  misses: ["Price matching is only a proposal.", "We don't match prices.", "Rivals match our speed."]
- record: "Engineers visit on Saturdays."
  matches: ["Our engineers visit on Saturdays too.", "We can send someone round on a Saturday."]
  misses: ["Engineers don't work Saturdays.", "The shop opens on Saturdays."]
- record: "Customers may use their own router."
  matches: ["You may use your own router.", "Go ahead and plug in your own kit instead of ours."]
  misses: ["You must use our router.", "Your own router seems to be faulty."]
- record: "Telnet is disabled on all routers."
  matches: ["You can't telnet into our routers."]
  misses: ["Your telnet attempt failed because of a typo.", "SSH is disabled on all routers."]
- record: "Customers must phone us to cancel."
  matches: ["To cancel, you'll have to phone us.", "Give us a ring if you want to leave."]
  misses: ["You can cancel online.", "Phone us to report a fault."]
