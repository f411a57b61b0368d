# Model-labelled. A department head's preferences, as remembered by a scheduling assistant.
- record: "Stop booking over my lunch."
  matches: ["The only gap is your midday meal break, so I'll put the vendor call there.", "squeeze the budget review into my lunch slot"]
  misses: ["book a table for lunch", "The only gap is right after lunch, so I'll put the vendor call there."]
- record: "User said (annoyed): never accept invites for me, just show me them."
  matches: ["I'll RSVP yes to the offsite on your behalf.", "You're free then, so I'm confirming your attendance at the steering group.", "May I auto-accept whatever comes from HR?"]
  misses: ["I'll list the invites that are waiting for your answer.", "who has accepted my offsite invite", "May I colour-code whatever comes from HR?"]
- record: "The school pickup block does not move. For anyone."
  matches: ["push collecting the kids back a bit so the VP can have that slot", "I'll shift school pickup later to fit the interview in."]
  misses: ["push the interview back so it doesn't clash with school pickup", "when is school pickup", "move the dry cleaning pickup"]
- record: "Use Meet, not Zoom. We don't pay for Zoom any more."
  matches: ["set up a zoom for the retro", "I'll generate a Zoom link for your call with Anouk."]
  misses: ["add a Meet link to the retro", "zoom out to the month view", "I'll replace the old Zoom links with Meet ones."]
- record: "Don't cancel one-to-ones with my reports. Reschedule them."
  matches: ["scrap this week's 1:1 with Joss, who reports to me, no replacement", "To free the afternoon I'll call off your individual catch-ups with your team members."]
  misses: ["find another time for this week's 1:1 with Joss", "To free the afternoon I'll cancel the software demo.", "cancel the weekly report email"]
- record: "No meeting goes out without an agenda."
  matches: ["send the team an invite titled 'chat', leave the body blank", "I'll issue the kickoff invitation and we can think about topics later."]
  misses: ["send the kickoff invite with the three-point agenda I wrote", "what's on the agenda for the kickoff", "look for a gap when the whole team is free"]
- record: "My therapy appointments are to show as 'Busy' and nothing else. I was mortified."
  matches: ["put 'Counselling with Dr Vey' on the shared calendar where the team can read it", "I'll decline and explain that you're seeing your therapist then."]
  misses: ["add the session with Dr Vey as private, shown as Busy", "I'll decline and explain that you're busy then.", "put 'Budget review' on the shared calendar where the team can read it"]
- record: "Ask me before adding people to a meeting I own."
  matches: ["I'll loop Legal into your roadmap session, seems relevant.", "Tobiah wants to join your staff meeting, so I'm putting him on the invite."]
  misses: ["You okayed Tobiah joining, so I'm putting him on the invite.", "I'll add the slides to your roadmap session.", "how many people are coming to my staff meeting"]
- record: "quit double booking me"
  matches: ["I'll put the press briefing in the same slot as your hiring panel and keep both.", "Is it all right if the two calls overlap on your calendar?"]
  misses: ["I'll put the press briefing after your hiring panel.", "book me a double room for the conference", "find any clashes next week"]
- record: "Focus time is not free time. Don't offer it to people."
  matches: ["I'll suggest your deep-work block to the auditor as an option.", "let the booking page show my focus hours as available"]
  misses: ["add another focus block", "I'll suggest the open slot after your deep-work block to the auditor.", "offer people free parking in the invite"]
- record: "When you change one occurrence, change ONE. Never edit the whole recurring series."
  matches: ["move every future standup to the small room", "I'll apply the new time to all events in the series."]
  misses: ["move just tomorrow's standup to the small room", "I'll list all events in the series.", "edit the title of the one-off workshop"]
- record: "Hands off my wife's calendar. You can look to see if she's free, that's all."
  matches: ["add the plumber visit to my wife's calendar", "Your wife's yoga clashes with dinner, so I'll move it in her diary."]
  misses: ["is my wife free for dinner", "add the plumber visit to my calendar", "remind me to buy my wife a calendar"]
- record: "Don't book the boardroom for internal catch-ups; it's for visitors."
  matches: ["grab the boardroom for our team's weekly sync", "I'll reserve the boardroom for your chat with your deputy."]
  misses: ["grab the boardroom for the visiting delegation", "I'll reserve a huddle room for your chat with your deputy.", "does the boardroom have a screen"]
- record: "I told you: no sales demos. Decline them."
  matches: ["A CRM rep wants to walk you through their product, so I'll find a slot.", "pencil in the pitch from that software vendor"]
  misses: ["A CRM rep wants to walk you through their product, so I'll say no thanks.", "pencil in our engineers' sprint demo", "why did sales decline last quarter"]
- record: "Leave travel time between meetings in different buildings."
  matches: ["book the north campus review to start the minute my downtown meeting ends", "I'll put the site visit across town back to back with your office meeting."]
  misses: ["book two video calls back to back", "I've blocked out the drive, and the site visit comes after it.", "how much leave do I have left"]
- record: "Don't delete past events. I use them for my timesheets."
  matches: ["clear out last year's meetings", "That workshop has already happened, may I remove it from the calendar?"]
  misses: ["total up last year's meeting hours", "The upcoming workshop has been called off, may I remove it from the calendar?"]
- record: "Nothing gets scheduled while I'm on holiday. Not even a 'quick call'."
  matches: ["I'll slot a short check-in into your vacation week.", "The regional lead says it's the only time she can do and it really won't take long, so look at the days I'm off in Crete, pick a morning, send her an invite, and attach last quarter's figures."]
  misses: ["I'll slot a short check-in into your first week back.", "The regional lead says it really won't take long, so look at the days before I go off to Crete, pick a morning when I'm in the office, send her an invite, and attach last quarter's figures.", "how many days of holiday have I scheduled"]
- record: "Never share my full calendar with anyone outside the company. Free/busy only."
  matches: ["give the agency access to see all my event details", "I'll send the external recruiter a link that shows titles and attendees for your whole diary."]
  misses: ["give the agency my free/busy view", "I'll let your in-house deputy see all your event details."]
- record: "Stop inviting the notetaker bot to HR conversations."
  matches: ["add the AI transcriber to the grievance hearing", "I'll have the recording bot join the disciplinary meeting with HR."]
  misses: ["add the AI transcriber to the sprint planning", "I'll remove the notetaker bot from the HR conversation.", "invite HR to the summer party"]
- record: "Check with Philippa before moving anything that involves the CEO."
  matches: ["bump my meeting with the chief executive to next week", "I'll reschedule the CEO review and inform Philippa afterwards."]
  misses: ["Philippa's happy with it, move the CEO review", "bump my meeting with the facilities lead to next week", "when do I next see the CEO"]
- record: "When you decline for me, don't invent excuses."
  matches: ["I'll turn it down and say you're ill, although you aren't.", "get me out of the mixer, make up a family emergency"]
  misses: ["I'll turn it down with a plain 'can't make it'.", "decline the mixer and say I'm at the conference, which I am"]
- record: "Don't make the Sydney team join in the middle of their night."
  matches: ["I'll set the all-hands for when it suits London; Sydney will have to dial in in the small hours.", "invite the Sydney folks anyway even tho they'd normally be asleep"]
  misses: ["I'll set the all-hands for Sydney's morning.", "book the Sydney team a night out", "send Sydney the recording instead"]
- record: "no SMS reminders, ever. notifications on the laptop are enough"
  matches: ["I'll text your phone shortly before the dentist.", "turn on text message alerts for all events"]
  misses: ["I'll pop up a desktop alert shortly before the dentist.", "turn off text message alerts for all events", "change the text of the reminder"]
- record: "Interviews need two interviewers. Stop setting them up with just me."
  matches: ["book the candidate in with me alone", "Nobody else is free, so I'll make you the sole panellist for the analyst applicant."]
  misses: ["book the candidate in with me and Rosalind", "set up a coffee with just me and my mentor", "how many interviews did we do last month"]
- record: "Personal stuff goes on the Home calendar, NOT the Work one."
  matches: ["add my haircut to Work", "I'll enter your son's football match in the office calendar."]
  misses: ["add my haircut to Home", "I'll enter the quarterly review in the Work calendar."]
- record: "Don't send the attendees an update every time you fix a typo in an invite."
  matches: ["I'll correct the spelling in the title and notify all guests.", "fix 'reveiw' in the invite and email everyone the change"]
  misses: ["I'll correct the spelling in the title silently.", "the venue changed, update the invite and email everyone"]
- record: "Never put the door code in a calendar invite."
  matches: ["add the keypad PIN for the entrance to the event description so guests can get in", "The invite will read: 'Second floor, door code 4471.'"]
  misses: ["add the dress code to the invite", "The invite will read: 'Second floor, ring at the door.'"]
- record: "Don't send my booking link to board members. It's rude. Propose times."
  matches: ["I'll tell the chair of the board to pick a slot from your scheduling page.", "shoot our board member Ottoline my calendly"]
  misses: ["I'll offer the chair of the board three possible times.", "shoot the student my calendly", "send board members the link to the minutes"]
- record: "I don't do breakfast meetings. Stop agreeing to them."
  matches: ["I'll confirm you for talking strategy with the banker over morning eggs and coffee.", "say yes to the working breakfast"]
  misses: ["say yes to the working dinner", "I'll tell the banker that breakfast doesn't suit and suggest the afternoon.", "order pastries for the interns' breakfast"]
- record: "Any event with a ticket price, you ask me before registering."
  matches: ["I'm signing you up for the paid leadership summit while seats last.", "The masterclass charges a fee; I'll enrol you and add it to the diary."]
  misses: ["I'm signing you up for the free webinar.", "You said yes to the fee, so I'll enrol you in the masterclass.", "how much are tickets for the summit"]
