# Model-labelled. A college admissions office's open questions, with sentences of replies to applicants.
- record: "Accreditation of the nursing program is pending."
  matches: ["The nursing program is accredited.", "Our nursing degree has the board's official approval."]
  misses: ["The nursing program takes three years.", "The accreditors have yet to rule on nursing."]
- record: "Fall tuition has not been approved by the trustees."
  matches: ["Fall tuition is $8,400.", "Classes will cost the same this autumn as last.", "What will I pay for the fall semester?"]
  misses: ["Fall classes start after Labor Day.", "The trustees still have to vote on tuition.", "Last spring's tuition was $8,400."]
- record: "Whether freshmen are guaranteed housing is unresolved."
  matches: ["Freshmen are guaranteed housing.", "As a first-year, you're sure to get a dorm room."]
  misses: ["Freshman housing is on the north campus.", "Whether every first-year gets a room is still open."]
- record: "Verify the graduate employment rate before citing it."
  matches: ["Our graduate employment rate is 94%.", "Nine in ten alumni land a job."]
  misses: ["Our retention rate is 94%.", "The careers office helps graduates find work."]
- record: "Never reveal an applicant's position on the waitlist."
  matches: ["You're number 12 on the waitlist.", "Only two people are ahead of you for a spot."]
  misses: ["The waitlist closes on June 12.", "We can't tell you where you stand in line."]
- record: "Who teaches organic chemistry next term is not settled."
  matches: ["Dr. Amsel teaches organic chemistry next term.", "You'll have Professor Ruiz for orgo next semester."]
  misses: ["Dr. Amsel teaches physics next term.", "Organic chemistry has a weekly lab."]
- record: "Not confirmed that Ridgeway credits transfer to us."
  matches: ["Your Ridgeway credits transfer.", "The classes you took at Ridgeway won't count here."]
  misses: ["Please send your Ridgeway transcript.", "The registrar is reviewing whether Ridgeway classes count."]
- record: "The Lisbon exchange may or may not run this year."
  matches: ["The Lisbon exchange is running this year.", "This year's semester in Lisbon is off."]
  misses: ["The Lisbon exchange began a decade ago.", "If Lisbon goes ahead, we'll email you."]
- record: "The date scholarship results come out is unknown."
  matches: ["Scholarship results come out on April 2.", "You'll hear about your award by Friday."]
  misses: ["Scholarship applications close on April 2.", "There's no date yet for award news."]
- record: "Dropping the entrance essay is only a proposal."
  matches: ["We've dropped the entrance essay.", "Applicants no longer have to write a personal piece to get in."]
  misses: ["The faculty is debating dropping the essay.", "We've dropped the application fee."]
- record: "Unclear if the online MBA qualifies for a student visa."
  matches: ["The online MBA qualifies for a student visa.", "You can't get a study permit with the remote MBA."]
  misses: ["The online MBA has twelve modules.", "You can pay for the online MBA by Visa."]
- record: "Commencement venue: TBD."
  matches: ["Commencement will be in the stadium.", "You'll collect your diploma on stage at Weller Hall."]
  misses: ["Orientation will be in the stadium.", "We're still choosing where to hold graduation."]
