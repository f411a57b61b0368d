# Model-labelled. Design docs, RFCs and READMEs of a smart thermostat's firmware and phone app.
- record: "RFC 3: Updates > Decision: The bootloader refuses any image that is not signed with the release key. There is no override."
  matches: ["Hold the dial down at power-on and the bootloader will run an unsigned build.", "Firmware signatures aren't checked at boot.", "Owners can flash and boot their own home-made images, no signing needed."]
  misses: ["RFC 3: Updates > Rejected: a developer switch that lets the bootloader accept unsigned images.", "Log bundles are not signed.", "The bootloader also refuses images older than the installed one."]
- record: "The thermostat's firmware runs on Zephyr."
  matches: ["The thermostat is bare metal: one main loop and no operating system.", "Thermostat > Platform: the RTOS is FreeRTOS."]
  misses: ["The radiator valve's firmware runs on FreeRTOS.", "The thermostat's firmware runs on a Cortex-M33.", "We evaluated FreeRTOS for the thermostat before settling."]
- record: "Status LED: colour: blinking blue, meaning: pairing mode"
  matches: ["While it's in pairing mode the status light is solid green.", "The status LED is red-only and can't show any other colour."]
  misses: ["Status LED: colour: blinking red, meaning: sensor fault", "Status LED: colour: solid blue, meaning: connected", "Pairing mode ends after two minutes."]
- record: "The phone app is built with Flutter, one codebase for both platforms."
  matches: ["We maintain two separate native apps, one in Swift and one in Kotlin, that share no code.", "App stack: React Native."]
  misses: ["The installer's web portal is built with React.", "Background: the first prototype of the phone app was native Swift.", "The iPhone and Android builds come from the same source."]
- record: "Heating schedules are stored on the device and keep running with no internet connection."
  matches: ["If the broadband drops, the thermostat stops following its programme until the cloud is back.", "Schedules exist solely on our servers."]
  misses: ["Weather forecasts stop updating with no internet connection.", "Heating schedules are also backed up to the cloud.", "An outage at your ISP won't stop the timed heating."]
- record: "Coding rules > No heap allocation after initialisation."
  matches: ["Calling malloc from the running control loop is allowed if you free promptly.", "Allocate dynamically whenever you like; there's no rule about it."]
  misses: ["Drivers may allocate from the heap during initialisation.", "Coding rules > No recursion.", "Use a static pool instead of malloc for runtime buffers."]
- record: "The room temperature sensor is sampled every 10 seconds."
  matches: ["We read room temp once a minute, no more often.", "The room temperature sample interval is 2 second."]
  misses: ["The humidity sensor is sampled every 60 seconds.", "The room temperature is uploaded every 5 minutes.", "Room temperature samples pass through a median filter."]
- record: "The app is translated into German and Dutch."
  matches: ["The app is English-only.", "There's no Dutch localisation of the app."]
  misses: ["The app is translated into Polish.", "The printed manual is English-only.", "There's no Finnish localisation of the app."]
- record: "RFC 8: Transport > Outcome: Devices talk to the cloud over MQTT and nothing else."
  matches: ["Thermostats poll our backend with HTTPS GET requests.", "Device-to-cloud protocol: CoAP"]
  misses: ["The phone app talks to the cloud over HTTPS.", "RFC 8: Transport > Option 2: Devices talk to the cloud over CoAP. Lighter, but our broker lacks it.", "Devices talk to the radiator valves over Thread."]
- record: "A factory reset erases the Wi-Fi credentials but keeps the sensor calibration."
  matches: ["After restoring factory settings the unit still remembers your network password.", "Factory reset wipes everything, calibration data included."]
  misses: ["A soft restart keeps the Wi-Fi credentials.", "A factory reset erases the heating schedule.", "You won't need to recalibrate after a factory reset."]
- record: "Board rev C has 2 MB of flash."
  matches: ["Hardware: revision: C, total flash: 512 kB", "rev C comes with eight megs of flash in all"]
  misses: ["Board rev B has 1 MB of flash.", "Board rev C has 256 kB of RAM.", "The rev C image takes up 700 kB of flash."]
- record: "If the temperature sensor fails, the relay opens and the boiler is switched off."
  matches: ["On a dead temperature sensor we keep the boiler firing so the pipes can't freeze.", "A temperature sensor fault leaves the relay in whatever state it was in."]
  misses: ["If the display fails, the boiler keeps running.", "If the temperature sensor fails, the app shows an alert.", "No heat is called for while the temperature sensor is faulty."]
- record: "Onboarding > An account is optional. People can set up and use the thermostat without one."
  matches: ["You can't get past setup until you register and sign in.", "Creating a login is mandatory for every thermostat owner."]
  misses: ["An account is required for remote control from outside the home.", "The sign-up screen has a Skip button.", "Installers can't use the trade portal without an account."]
- record: "Temperatures are stored internally in tenths of a degree Celsius."
  matches: ["The internal representation of temperature is whole degrees Fahrenheit.", "Under the hood every temperature is kept as a float in kelvin."]
  misses: ["Temperatures are shown in Fahrenheit for US customers.", "So 21.5 °C is held as 215.", "Humidity is stored internally in whole percent."]
- record: "Pinout > The debug UART's TX line is on pin PA9."
  matches: ["Debug serial transmit is wired to PB6.", "PA9 is unconnected and has no function."]
  misses: ["Pinout > The debug UART's RX line is on pin PA10.", "Pinout > The modem UART's TX line is on pin PB6.", "The debug UART runs at 115200 baud."]
- record: "Firmware updates install automatically overnight; the owner is not asked."
  matches: ["New firmware is never applied until the owner taps Approve.", "The only way to update the firmware is for a technician to plug in a cable."]
  misses: ["App updates install according to the phone's own store settings.", "The owner is told afterwards that the firmware was updated.", "RFC 5 > Discussion: Some reviewers would have preferred asking the owner before each update."]
- record: "Location data never leaves the phone. Geofencing sends the server just 'home' or 'away'."
  matches: ["The app uploads GPS coordinates every few minutes so that the backend can work out who's in.", "Our servers keep a trail of where each user's phone has been."]
  misses: ["The server does not learn your coordinates.", "Crash reports leave the phone if the user opts in.", "The geofence radius is 500 m."]
- record: "Release process > Each firmware release is signed off by the QA lead, Oksana."
  matches: ["Firmware goes out with no sign-off from anyone.", "Our QA lead is Bertrand; Oksana has never held that role."]
  misses: ["Release process > Each app release is signed off by the product manager, Bertrand.", "Firmware release notes are written by Tomoko.", "Oksana also signs off hardware revisions."]
- record: "The control loop uses simple hysteresis, not PID."
  matches: ["Heating output is computed by a proportional-integral-derivative controller.", "Control loop > Algorithm: PID with anti-windup."]
  misses: ["Alternatives considered: PID gave tighter control, but needed tuning for each house.", "The hysteresis band is 0.3 degrees.", "The factory's test oven uses PID, not hysteresis."]
- record: "The radio works on 2.4 GHz Wi-Fi only."
  matches: ["You can join the thermostat to a 5 GHz network.", "The Wi-Fi radio is dual-band."]
  misses: ["The radio supports WPA3.", "5 GHz networks won't show up in the thermostat's scan.", "A dual-band router is fine so long as its 2.4 GHz network is on."]
- record: "Up to five people can share one home in the app."
  matches: ["A home can have any number of members.", "The max members per home is 10.", "Homes can't be shared, it's strictly one user each."]
  misses: ["Up to three homes can belong to one person in the app.", "The demo home in the app has two members.", "People are invited to a home by email."]
- record: "The vendor HAL is copied into third_party/ and is not a submodule."
  matches: ["The chip maker's HAL is pulled in as a Git submodule.", "No HAL source is kept in our tree; the build downloads it."]
  misses: ["The test framework is pulled in as a Git submodule.", "Patches to the vendor HAL are listed in PATCHES.md.", "A plain clone already contains the HAL."]
- record: "Child lock disables the dial, but the app can still change the temperature."
  matches: ["With child lock on, the setpoint can't be altered by any means, phone included.", "Turning the dial works as usual under child lock."]
  misses: ["Holiday mode leaves the dial enabled.", "Parents can still adjust the heat from their phones while the lock is on.", "Child lock is released with a four-digit PIN."]
- record: "Hardware-in-the-loop tests run nightly, not on each pull request."
  matches: ["Every PR is exercised on the real-device rig before it can merge.", "We have no automated tests on actual hardware."]
  misses: ["Unit tests run on each pull request.", "The hardware-in-the-loop rig has six boards.", "A green PR hasn't necessarily been tried on a real board."]
- record: "Each device has its own private key, generated inside the secure element at the factory and never exported."
  matches: ["All units share one private key baked into the image.", "Manufacturing keeps a copy of every device's private key in a database."]
  misses: ["Manufacturing keeps a copy of every device's public key in a database.", "All devices trust the same root certificate.", "Compromising one unit doesn't reveal any other unit's key."]
- record: "The thermostat is mains powered and has no battery."
  matches: ["Two AA cells run the thermostat for about a year.", "In a power cut the thermostat's built-in rechargeable pack keeps the screen on."]
  misses: ["The radiator valve is battery powered.", "The thermostat goes dark in a power cut.", "The wall plate comes in white or graphite."]
- record: "The app's settings screen is implemented in SettingsPage."
  matches: ["The app has no settings screen.", "No class called SettingsPage exists; the settings screen is PreferencesView."]
  misses: ["The app's schedule screen is implemented in SchedulePage.", "SettingsPage has no widget tests yet.", "The settings screen opens from the gear icon."]
- record: "The watchdog timeout is 8 seconds."
  matches: ["The watchdog timeout is 30 seconds.", "There is no watchdog."]
  misses: ["The screen dims after 30 seconds.", "The main task feeds the watchdog every second.", "A hang of eight seconds triggers a reset."]
- record: "RFC 12: Settings storage > We began with a FAT partition, which got corrupted whenever power failed mid-write. We tried raw EEPROM emulation too, and found it too small. Settings are now kept in LittleFS on the external flash, and the other two have been removed from the tree."
  matches: ["Settings are now kept in a FAT partition on the external flash.", "Settings are now kept in LittleFS on the internal flash, not the external.", "FAT never gave us any corruption trouble."]
  misses: ["Settings are not kept in a FAT partition.", "The first firmware kept settings on FAT.", "Fonts are kept on the external flash as well."]
