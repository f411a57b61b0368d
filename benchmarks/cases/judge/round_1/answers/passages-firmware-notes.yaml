# Model-labelled. Embedded firmware for a soil sensor and its gateway: memory bank, agent notes and README.
- record: "Tech context: The sensor node runs Zephyr on an nRF52840, with the application split into three threads and one work queue."
  matches: ["Which RTOS do we use?", "What MCU is on the node?", "how many threads"]
  misses: ["Which Zephyr release are we on?", "What are the thread priorities?", "What does the gateway run?"]
- record: "Memory rules: No heap allocation after start-up; use static pools instead. Why: fragmentation crashed field units after about six weeks."
  matches: ["Can I call malloc in the main loop?", "Why is dynamic memory banned?", "Where should a runtime buffer come from?"]
  misses: ["How much RAM is free?", "How many field units crashed?", "How big is the main stack?"]
- record: "Interrupts: Handlers only set a flag or post to a queue, with no logging, floating point or bus traffic inside them."
  matches: ["Can I printk from an ISR?", "What may an interrupt handler do?", "Is it ok to read I2C in the IRQ callback?"]
  misses: ["What's the worst-case interrupt latency?", "Which pins can raise interrupts?", "Does the chip have a floating point unit?"]
- record: "Updating in the field: MCUboot keeps two image slots and reverts to the old one unless the new firmware confirms itself after booting."
  matches: ["Which bootloader do we use?", "Will a bad OTA brick the device?", "Do we have A/B updates?"]
  misses: ["How large is each image slot?", "Who holds the firmware signing key?", "How long does an update take to download?"]
- record: "Decision log: Readings travel over LoRaWAN, because most farms have no cellular coverage and Wi-Fi cannot reach the far fields."
  matches: ["Which radio protocol carries the data?", "Why not use a SIM card?", "why not wifi"]
  misses: ["Which spreading factor do we use?", "How often are readings sent?", "Why not Zigbee?"]
- record: "Serial console: Connect to header J4 at 115200 baud, using a 3.3 volt adapter; a 5 volt one will damage the board."
  matches: ["What's the UART speed?", "Can I use my 5V FTDI cable?", "where do I plug in for the console"]
  misses: ["Which pin of J4 is TX?", "What commands does the console accept?", "Where is the board's serial number?"]
- record: "Flashing: Program boards over SWD with a J-Link; production units have readout protection enabled and must be fully erased first."
  matches: ["Which debug probe do I need?", "Why can't I read back a production unit?", "JTAG or SWD?"]
  misses: ["Where can I borrow a J-Link?", "Why is the LED flashing?", "How much flash does the board have?"]
- record: "Progress: Sleep current is down to four microamps, after we found a pull-up on the moisture probe that was left powered."
  matches: ["How much does it draw when idle?", "What was draining the battery in sleep?", "Did we fix the standby power problem?"]
  misses: ["How much does it draw while transmitting?", "Which battery do we use?", "Who makes the moisture probe?"]
- record: "Watchdog: It bites after eight seconds and is fed only by the supervisor thread, once every other thread has checked in."
  matches: ["What's the WDT timeout?", "Can I kick the dog from my own task?", "What happens if one thread hangs?"]
  misses: ["Does the watchdog pause under the debugger?", "How many watchdog resets have we seen in the field?", "What priority is the supervisor thread?"]
- record: "Tech context: Calibration values and unsent readings are stored with littlefs on the external NOR chip, which survives power loss mid-write."
  matches: ["Which filesystem is on the device?", "Where is calibration kept?", "Will pulling the battery during a write corrupt storage?"]
  misses: ["How do I calibrate a sensor?", "What's the capacity of the NOR chip?", "What block size is littlefs set to?"]
- record: "Decision log: Rust was considered for the new driver layer, but the vendor's radio stack and our certification tools support only C."
  matches: ["Why aren't we writing this in Rust?", "Which language does the radio stack support?", "Did anyone look at Rust?"]
  misses: ["Which C standard do we compile with?", "Which certifications do we hold?", "Who is writing the new driver layer?"]
- record: "Testing: Pure logic is tested on the host with Unity and CMock; anything touching a peripheral runs on the bench rig overnight."
  matches: ["Which unit test framework do we use?", "Do we have HIL tests?", "Can I test the parser without a board?"]
  misses: ["Which game engine do we use?", "Where is the bench rig?", "What's our test coverage?"]
- record: "Known issues: On revision B boards the I2C clock and data lines are swapped, so those boards need the bit-banged driver."
  matches: ["What's wrong with rev B?", "Are SDA and SCL reversed on any hardware?", "Why is there a software I2C driver?"]
  misses: ["How do I tell which revision I have?", "What speed does the I2C bus run at?", "How many revision B boards were made?"]
- record: "Tech context: The gateway image is built with Yocto and mounts its root filesystem read-only; only the data partition is writable."
  matches: ["How is the gateway's Linux built?", "Why can't I edit files in /etc on the gateway?", "where can my daemon write"]
  misses: ["How long does a Yocto build take?", "Which kernel does the gateway run?", "What's the gateway's root password?"]
- record: "Payloads: Messages are encoded as CBOR with integer keys. Why: JSON would not fit in the 51 bytes allowed at the slowest data rate."
  matches: ["What's the wire format?", "Why not JSON?", "max payload at the lowest data rate"]
  misses: ["Which CBOR library do we link?", "Are payloads encrypted?", "Which key stands for temperature?"]
- record: "Status light: Slow green means joined, fast amber means searching for a network, and solid red means the self-test has failed."
  matches: ["What does a red LED mean?", "It's blinking orange quickly, what's it doing?", "How can I tell the node is connected?"]
  misses: ["What does the self-test check?", "Can the light be turned off?", "Which GPIO drives the status light?"]
- record: "Factory reset: Hold the magnet against the marked side for ten seconds; network keys are wiped, while calibration is kept."
  matches: ["How do I restore a node to defaults?", "Will I need to recalibrate after a reset?", "what's the magnet for"]
  misses: ["Where do I get a replacement magnet?", "Which factory builds the nodes?", "How are network keys generated?"]
- record: "Coding standard: We follow MISRA C, checked by Cppcheck, and each deviation needs a comment naming the rule and the reason."
  matches: ["Which static analyser do we run?", "What do I do if I have to break a MISRA rule?", "which coding guidelines apply"]
  misses: ["Which edition of MISRA?", "How many deviations do we have?", "Which code formatter do we run?"]
- record: "Arithmetic: Temperatures are passed around as signed hundredths of a degree Celsius in an int16, never as floats."
  matches: ["What unit is temperature in?", "Do we use fixed point?", "Which type should hold a temperature reading?"]
  misses: ["How accurate is the temperature sensor?", "What's the operating temperature range?", "What unit is moisture in?"]
- record: "Decision log: Each device's private key is generated inside an ATECC608 on the production line and never leaves that chip."
  matches: ["Which secure element do we use?", "Can firmware read out the device key?", "When are keys provisioned?"]
  misses: ["What does the ATECC608 add to the BOM cost?", "Which curve do the keys use?", "How do we revoke a stolen device?"]
- record: "Progress: The first emissions test failed on a harmonic from the buck converter; a ferrite bead has been added for the retest."
  matches: ["Did we pass EMC first time?", "What caused the emissions failure?", "Why is there a ferrite on the board?"]
  misses: ["When is the retest?", "Which lab did the emissions test?", "How efficient is the buck converter?"]
- record: "Hardware files: Schematics and board layouts are drawn in KiCad and live in the hw folder, next to the exported Gerbers."
  matches: ["Which EDA tool do we use?", "Where's the circuit diagram?", "What do I need to open the PCB design?"]
  misses: ["How many layers does the PCB have?", "Who fabricates the boards?", "Why did we not use Altium?"]
- record: "Timekeeping: The node has no battery-backed clock, so it asks the network for the time after every reboot and once a day."
  matches: ["Is there an RTC with a coin cell?", "How does the device know what time it is?", "how often is the clock synced"]
  misses: ["How much does the clock drift?", "How long does a reboot take?", "What's the CPU clock speed?"]
- record: "Gateway uplink: The gateway forwards readings to Mosquitto at QoS 1, and buffers up to a week of them when the link is down."
  matches: ["Which MQTT broker do we use?", "Do we lose data in a short internet outage?", "what QoS level"]
  misses: ["What's the topic structure?", "Which port is Mosquitto on?", "How many nodes can one gateway serve?"]
- record: "Crash reports: On a hard fault the registers and stack are saved to retained RAM, then uploaded to Memfault after the next join."
  matches: ["How do we get core dumps from the field?", "What is captured when the firmware crashes?", "when is a crash report sent"]
  misses: ["What is the most common hard fault?", "Who has a Memfault seat?", "How long does Memfault keep reports?"]
- record: "Pin assignments: Describe them in the board's devicetree overlay, never as numbers in C. Why: three board revisions share one codebase."
  matches: ["Where do I define a GPIO?", "Can I hardcode a pin number?", "How many board revisions do we support?"]
  misses: ["Which pins are still free?", "What's the Bluetooth pairing PIN?", "What changed between the board revisions?"]
- record: "Low battery: Below 2.4 volts the node sends one last warning and stops writing to flash, to avoid corruption during a brownout."
  matches: ["What happens as the cell runs flat?", "What's the low-voltage threshold?", "Why would a node stop saving readings when nearly empty?"]
  misses: ["How long does the battery last?", "Is the battery rechargeable?", "How do I change the battery?"]
- record: "Building: The project is configured with CMake and compiled by the Arm GNU toolchain, with warnings treated as errors."
  matches: ["What's the build system?", "Which compiler do I need?", "is -Werror on"]
  misses: ["Which optimisation level do we use?", "Does it build on Windows?", "What's the minimum CMake version?"]
- record: "Active context: We are replacing the humidity sensor, which its maker has discontinued, with the SHT40; the driver is written but untested."
  matches: ["Why are we changing the humidity part?", "Is the SHT40 driver ready to ship?", "Has any component gone EOL?"]
  misses: ["What's the SHT40's I2C address?", "How many of the old sensors are in stock?", "Who wrote the driver?"]
- record: "Installer setup: Bluetooth advertises for only two minutes after power-on, during which the phone app can set the farm and field names."
  matches: ["Why can't my phone see a node that's been on all day?", "How long is the BLE window?", "How does an installer name the field?"]
  misses: ["What's the Bluetooth range?", "Is the phone app on iOS?", "How deep should the installer bury the probe?"]
- record: "Irrigation valves: The gateway talks Modbus RTU over RS-485 to the valve controllers, and closes every valve if polling fails three times."
  matches: ["Which fieldbus controls the valves?", "What's the fail-safe if comms drop?", "Is it Modbus TCP?"]
  misses: ["Which register opens a valve?", "How long can the RS-485 cable be?", "How often are the valves polled?"]
- record: "Sampling: Each moisture reading is the median of nine conversions. Why: pump motors nearby put spikes on the analogue line."
  matches: ["How do we filter ADC noise?", "Why take nine samples?", "mean or median?"]
  misses: ["What's the ADC resolution?", "How often is moisture measured?", "Which pumps do farms use?"]
- record: "Vendor code: Do not modify anything in the HAL directory; keep fixes as patch files so that SDK upgrades stay simple."
  matches: ["I found a bug in the chipmaker's driver, how should I fix it?", "Can I edit the HAL directly?", "why do we keep patch files"]
  misses: ["When is the next SDK upgrade?", "What licence is the HAL under?", "How many patches do we carry?"]
