# Model-labelled. Decision records of a greenhouse sensor's firmware and backend; embedded engineers, some non-native.
- record: "0003 Radio link: Wi-Fi did not reach the far end of the glasshouses, where wet foliage absorbs most of the signal."
  matches: ["Why didn't Wi-Fi reach the far end?", "Do damp plants affect reception?", "wifi coverage problem reason"]
  misses: ["How often does a node transmit?", "What is the Wi-Fi network's name?", "How long are the glasshouses?"]
- record: "0003 Radio link: Sensors will use LoRaWAN, because one gateway covers a whole site and the radio draws very little current."
  matches: ["Why will sensors use LoRaWAN?", "Which wireless protocol do the nodes speak?", "how many gateways we need for one farm"]
  misses: ["Can we send camera images over the link?", "Which LoRaWAN frequency band do we use?", "What does a gateway cost?"]
- record: "0003 Radio link: Each node transmits every ten minutes, with a random offset so that neighbours do not collide."
  matches: ["How often does a node transmit?", "How do we keep devices from talking over one another?", "uplink jitter purpose"]
  misses: ["Which wireless protocol do the nodes speak?", "At what power does a node transmit?", "Are the transmissions acknowledged?"]
- record: "0003 Radio link: Messages are limited to 51 bytes, which rules out sending camera images or text logs over the air."
  matches: ["What is the size limit on messages?", "Can we send camera images over the link?", "max payload"]
  misses: ["uplink jitter purpose", "Are messages encrypted over the air?", "How many messages are lost per day?"]
- record: "0005 Operating system: The bare-metal main loop missed sensor readings whenever a flash erase blocked it."
  matches: ["When did the main loop miss readings?", "Did the first firmware have an RTOS?", "superloop dropped samples why"]
  misses: ["Is malloc allowed?", "How many erase cycles can the flash take?", "Who wrote the main loop?"]
- record: "0005 Operating system: We build on Zephyr rather than FreeRTOS, as it already includes drivers for all of our sensors."
  matches: ["Why Zephyr rather than FreeRTOS?", "Which RTOS is on the device?", "must we write sensor drivers ourself"]
  misses: ["When did the main loop miss readings?", "Are we on a long-term support release of Zephyr?", "How do I turn on the Zephyr shell?"]
- record: "0005 Operating system: The heap is disabled, so all buffers and thread stacks must be allocated statically at compile time."
  matches: ["How must buffers be allocated?", "Is malloc allowed?", "dynamic memory policy"]
  misses: ["Which RTOS is on the device?", "How big is each thread stack?", "How long does compiling take?"]
- record: "0006 Firmware updates: A bad release left sixty units unable to boot, and each had to be posted back to us."
  matches: ["How many units did the bad release leave unable to boot?", "Could the dead devices be repaired on site?", "have we ever bricked anything"]
  misses: ["Which bootloader do we use?", "Who paid the postage for the units?", "Which version was the bad release?"]
- record: "0006 Firmware updates: MCUboot keeps two image slots, so a unit whose new firmware fails its self-test goes back to the old one."
  matches: ["Why does MCUboot keep two slots?", "Which bootloader do we use?", "is there auto rollback on a failed upgrade"]
  misses: ["Which algorithm signs the images?", "How long does the self-test take?", "How do I turn on MCUboot's debug output?"]
- record: "0006 Firmware updates: Images are signed with Ed25519, and the private key never leaves a YubiHSM in the office safe."
  matches: ["Which algorithm signs the images?", "Can I copy the signing key to my laptop?", "where is release private key"]
  misses: ["have we ever bricked anything", "Who knows the combination of the office safe?", "Are images compressed?"]
- record: "0006 Firmware updates: Reserving the second slot halves usable flash, leaving 440 KB for the application."
  matches: ["How much flash is left for the application?", "What do we give up by having two slots?", "max binary size"]
  misses: ["where is release private key", "How much RAM is left for the application?", "Who makes the flash chip?"]
- record: "0008 Power: Growers complained that alkaline cells leaked in the humid heat and needed changing every season."
  matches: ["What did growers complain about?", "Did the original batteries cope with greenhouse conditions?", "alkaline replacement interval"]
  misses: ["What is the sleep current budget?", "Which brand were the alkaline cells?", "How humid does it get in a glasshouse?"]
- record: "0008 Power: We fit one lithium thionyl chloride cell, which should last five years; solar was dropped because leaves shade the panel."
  matches: ["Why was solar dropped?", "What battery chemistry do we use?", "expected battery life"]
  misses: ["What did growers complain about?", "Who supplies the lithium cell?", "How should a used lithium cell be disposed of?"]
- record: "0008 Power: Sleep current must stay below eight microamps, and a Joulescope on the test rig checks this for every merge."
  matches: ["What is the sleep current budget?", "Which instrument measures consumption?", "would CI notice an idle power regression"]
  misses: ["What battery chemistry do we use?", "What is the peak current while transmitting?", "When was the Joulescope last calibrated?"]
- record: "0009 Storing readings: Drawing a year's humidity chart took forty seconds, since it scanned every raw row in an ordinary table."
  matches: ["Why did the humidity chart take so long?", "How slow was the annual graph?", "full table scan symptom"]
  misses: ["Which time-series database do we use?", "Which library draws the humidity chart?", "How accurate is the humidity sensor?"]
- record: "0009 Storing readings: We chose TimescaleDB over InfluxDB so that readings can be joined to customer tables in plain SQL."
  matches: ["Why did we choose TimescaleDB?", "Which time-series database do we use?", "do i need to learn influx queries"]
  misses: ["How long are raw readings kept?", "What chunk interval does TimescaleDB use?", "Is TimescaleDB managed or self-hosted?"]
- record: "0009 Storing readings: Raw readings are dropped after ninety days, while hourly averages are kept for good."
  matches: ["How long are raw readings kept?", "Do the hourly rollups ever expire?", "downsampling and retention policy"]
  misses: ["Why did we choose TimescaleDB?", "How much disk do raw readings take?", "How do I export hourly averages to CSV?"]
- record: "0011 Calibration: Soil probes from the same batch disagreed by up to twelve percent when placed in the same pot."
  matches: ["By how much did the soil probes disagree?", "Are probes of one lot consistent with each other?", "unit to unit variance moisture sensor"]
  misses: ["Where are the calibration coefficients stored?", "How many probes come in a batch?", "How deep should a soil probe be placed?"]
- record: "0011 Calibration: Each probe is calibrated at the factory in dry air and in water, because growers will not do it themselves."
  matches: ["Why are probes calibrated at the factory?", "Does the customer have to calibrate?", "two point cal references"]
  misses: ["By how much did the soil probes disagree?", "How long does calibrating one probe take?"]
- record: "0011 Calibration: The coefficients are stored in an EEPROM inside the probe, so probes can be swapped freely between nodes."
  matches: ["Where are the calibration coefficients stored?", "Can I move a probe to another unit?", "does cal data travel with the probe"]
  misses: ["two point cal references", "What is the EEPROM's I2C address?", "How many probes can one node take?"]
- record: "0012 Frost alarms: A grower lost a crop of seedlings overnight because our warning email sat unread until morning."
  matches: ["Why did a grower lose seedlings?", "How were cold warnings sent originally?", "was email good enough for night alerts"]
  misses: ["At what temperature does the alarm fire?", "Did we compensate the grower for the crop?", "What kind of seedlings were they?"]
- record: "0012 Frost alarms: Alarms are delivered as voice calls through Twilio, since a ringing phone wakes people and a text does not."
  matches: ["Why are alarms delivered as voice calls?", "Which telephony provider do we use?", "frost alert is sms or call"]
  misses: ["Can one bad sample trigger an alarm?", "What does Twilio charge per call?", "Which number do the calls come from?"]
- record: "0012 Frost alarms: An alarm fires when two consecutive readings fall below three degrees Celsius, so one faulty sample is ignored."
  matches: ["At what temperature does the alarm fire?", "Can one bad sample trigger an alarm?", "frost debounce logic"]
  misses: ["Which telephony provider do we use?", "At what temperature does the overheating alarm fire?", "How do I silence an alarm?"]
- record: "0012 Frost alarms: We now hold growers' phone numbers, which count as personal data and must be erased when an account closes."
  matches: ["Do phone numbers count as personal data?", "What becomes of a customer's number after they leave us?", "privacy impact of frost calls"]
  misses: ["frost debounce logic", "How many phone numbers can an account have?", "How does a grower close an account?"]
