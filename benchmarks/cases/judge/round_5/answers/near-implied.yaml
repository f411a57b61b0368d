# Model-labelled. Notes that settle a yes-or-no question by implication, and plain questions in other words.
- record: "The kitchen still lacks a fire blanket."
  matches: ["Is there a fire blanket in the kitchen?"]
  misses: ["Is there a fire alarm in the kitchen?", "Is there a fire blanket in the lab?"]
- record: "Trainees may not approve payments on weekends."
  matches: ["Can trainees approve payments on a Saturday?", "May a trainee sign off a transfer on Sunday?"]
  misses: ["Can managers approve payments on a Saturday?", "Do trainees work weekends?"]
- record: "Developers must not merge after 4 pm."
  matches: ["Can developers merge in the evening?", "Is it OK for a dev to land a PR at five?"]
  misses: ["Can developers work from home?", "When do developers start?"]
- record: "Exports need a certificate of origin."
  matches: ["Which documents do exports need?", "What paperwork must go with an export?"]
  misses: ["Which port do exports leave from?", "Who signs the certificate?"]
- record: "A delivery note must accompany each pallet."
  matches: ["Which documents does a pallet need?", "What goes with each pallet?"]
  misses: ["How heavy may a pallet be?", "Which documents does a driver need?"]
- record: "New members must bring a utility bill."
  matches: ["What must new members bring?", "Which documents do I need to join?"]
  misses: ["What do new members pay?", "What must guests bring?"]
- record: "Our picking order is newest stock first."
  matches: ["In what order is stock picked?", "Do we pick FIFO?"]
  misses: ["Who picks the stock?", "How is stock counted?"]
- record: "Seats are taken first come, first served."
  matches: ["How are seats allocated?", "Can I reserve a seat?"]
  misses: ["How many seats are there?", "How are lockers allocated?"]
- record: "We sail to Sardinia from Genoa."
  matches: ["Which port do we leave from?", "Are we flying to Sardinia?"]
  misses: ["When do we sail?", "Where do we stay in Sardinia?"]
- record: "The worktop will be slate, because marble cost too much."
  matches: ["What will the worktop be made of?", "Why not marble?"]
  misses: ["What colour will the cupboards be?", "Who fits the worktop?"]
- record: "Most of our parts are bought in yuan."
  matches: ["Which currency do we buy parts in?"]
  misses: ["Do we hedge purchases in won?", "What do parts cost?"]
- record: "An alert that is ignored for ten minutes goes to the team lead."
  matches: ["What happens if nobody answers an alert?", "Who do alerts escalate to?"]
  misses: ["Which paging app do we use?", "How are alerts tested?"]
- record: "Some buyers were billed twice after a timeout."
  matches: ["Why were buyers billed twice?", "Has anyone been double-charged?"]
  misses: ["How do refunds work?"]
- record: "The returns window is 28 days."
  matches: ["What is the deadline for returning goods?"]
  misses: ["How long is the warranty?", "What does a return cost?"]
- record: "The warranty length is 36 months."
  matches: ["How long is the guarantee?", "For how long are faults covered?"]
  misses: ["How long do I have to send something back if I change my mind?"]
- record: "The shipping fee is 6 EUR."
  matches: ["What does postage cost?", "How much is delivery?"]
  misses: ["How much must I spend to get free shipping?"]
- record: "The num epochs is 40."
  matches: ["For how many epochs do we train?"]
  misses: ["How many GPUs do we use?"]
- record: "The learning rate is 0.001."
  matches: ["What step size does the optimiser take?"]
  misses: ["What is the error rate?"]
- record: "The save interval is 30 minutes."
  matches: ["How frequently do we checkpoint?"]
  misses: ["How often do we evaluate?", "Where are the weights saved?"]
- record: "The batch size is 64."
  matches: ["How many samples per step?"]
  misses: ["How many batches are there?"]
