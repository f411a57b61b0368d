# Model-labelled. Game tuning and event planning keys as sentences; players, designers and organisers.
- record: "The player respawn delay is 8 second."
  matches: ["How long am I dead before I come back?", "is respawn instant", "death timer"]
  misses: ["boss respawn delay", "Where do I come back after dying?", "How many lives does a player get?"]
- record: "The friendly fire is false."
  matches: ["Can I hurt my teammates?", "is friendly fire on", "will my grenade damage allies"]
  misses: ["Can I hurt myself by falling?", "Does fire spread?", "Can I heal my teammates?"]
- record: "The level cap is 70."
  matches: ["How high can my character rank up?", "is 100 the max level"]
  misses: ["gold cap", "What level unlocks mounts?"]
- record: "The lobby min players is 4."
  matches: ["How many people does it take to start a match?", "Can a game begin with just me?"]
  misses: ["How many people fit in a match at most?", "lobby min rank"]
- record: "The legendary drop chance is 0.5 percent."
  matches: ["What are the odds of top-tier loot?", "how rare are legendaries"]
  misses: ["critical hit chance", "What do legendary items sell for?"]
- record: "The inventory slots is 32."
  matches: ["How much can I carry in my backpack?", "bag space"]
  misses: ["save slots", "Which key opens the inventory?"]
- record: "The crossplay enabled is true."
  matches: ["Can console and PC friends team up?", "is there cross-platform multiplayer"]
  misses: ["Is voice chat enabled?", "Can two people share one screen?"]
- record: "The fireball cooldown is 12 second."
  matches: ["How soon can I cast fireball again?", "fireball recharge"]
  misses: ["How much mana does fireball use?", "blink cooldown"]
- record: "The autosave interval is 5 minute."
  matches: ["How often is my progress stored?", "does the game save by itself"]
  misses: ["Where are the save files?", "enemy wave interval"]
- record: "The starting gold is 250."
  matches: ["How much money does a new character have?", "Do you begin broke?"]
  misses: ["starting health", "How much money does a quest pay?"]
- record: "The afk kick time is 3 minute."
  matches: ["How long can I idle before I'm booted?", "do inactive players get removed"]
  misses: ["How many votes does it take to kick someone?", "match time limit"]
- record: "The season pass price is 9.99 USD."
  matches: ["What does the season pass set me back?", "is the seasonal pass free"]
  misses: ["How long does a season last?", "base game price"]
- record: "The dragon weakness is frost."
  matches: ["What should I hit the dragon with?", "Is the wyrm vulnerable to ice?"]
  misses: ["troll weakness", "Where does the dragon live?"]
- record: "The guild members max is 150."
  matches: ["How big can a clan get?", "guild size limit"]
  misses: ["What does it cost to found a clan?", "party members max"]
- record: "The fps cap is 120."
  matches: ["What's the highest frame rate?", "is it locked to 60 frames"]
  misses: ["What's the highest resolution?", "ping cap"]
- record: "The difficulty default is normal."
  matches: ["How hard is the game out of the box?", "Does it start on easy?"]
  misses: ["Can I change difficulty midway?", "default camera"]
- record: "The venue capacity is 340 person."
  matches: ["How many guests fit in the hall?", "max headcount", "does the venue hold 500"]
  misses: ["How many guests have said yes?", "car park capacity", "What's the venue's address?"]
- record: "The doors open time is 18:30."
  matches: ["From when can the audience get in?", "are doors at seven"]
  misses: ["When does the headliner go on?", "bar close time"]
- record: "The ticket earlybird price is 89 EUR."
  matches: ["What's admission if I book well ahead?", "early bird cost"]
  misses: ["When does earlybird end?", "What's admission on the day?"]
- record: "The ticket transferable is true."
  matches: ["Can I give my seat to a colleague?", "may someone else use my ticket"]
  misses: ["Is my ticket refundable?", "Can I pay for a ticket by transfer?"]
- record: "The rsvp deadline is 2 June."
  matches: ["By when must guests say if they're coming?", "reply-by date on the invitation"]
  misses: ["By when must speakers send slides?", "rsvp email"]
- record: "The caterer name is Fig and Ladle."
  matches: ["Who's doing the food?", "are Fig and Ladle catering"]
  misses: ["Who's doing the flowers?", "caterer deposit"]
- record: "The corkage fee is 12 GBP per bottle."
  matches: ["What do they charge if we bring our own wine?", "BYO cost"]
  misses: ["What's a bottle of house red?", "cloakroom fee"]
- record: "The keynote duration is 40 minute."
  matches: ["How long is the main talk?", "Does the keynote run an hour?"]
  misses: ["Who gives the main talk?"]
- record: "The plus ones allowed is false."
  matches: ["Can I bring a date?", "is my uninvited partner welcome too"]
  misses: ["Is confetti allowed?", "Can I bring a gift?"]
- record: "The rain backup location is the orangery."
  matches: ["Where do we go if the weather turns?", "wet weather plan"]
  misses: ["What's the chance of rain?", "How many fit in the orangery?"]
- record: "The booth width is 3 m."
  matches: ["How much frontage does an exhibitor's stand have?", "how wide are the stalls"]
  misses: ["booth depth", "stage width"]
- record: "The entry min age is 18."
  matches: ["Can minors attend?", "how old do you have to be to get in"]
  misses: ["What's the average age of attendees?", "Is re-entry possible?"]
- record: "The speaker honorarium is 400 USD."
  matches: ["Do presenters get paid?", "fee for giving a talk"]
  misses: ["speaker travel budget", "What does it cost to rent loudspeakers?"]
- record: "The sessions recorded is true."
  matches: ["Will there be videos of the talks?", "is anyone taping the sessions"]
  misses: ["Are the sessions translated?", "How many sessions are there?"]
- record: "The teardown end is 23:45."
  matches: ["By when must we be packed up and gone?", "load-out deadline"]
  misses: ["When can we begin setting up?", "How many crew are on teardown?"]
- record: "The volunteer shirt colour is orange."
  matches: ["How do I spot the helpers?", "do volunteers wear blue"]
  misses: ["security shirt colour", "What sizes do the volunteer shirts come in?"]
