# Model-labelled. An optician's keys and notes; replies to patients, some in non-native English.
- record: "The eye test price is 32 EUR."
  matches: ["The price of an eye test is €32.", "For checking your sight we ask 32 euro.", "A vision exam here comes to thirty-two euros."]
  misses: ["The price of an anti-glare coating is €32.", "Your insurer paid you back 32 euro.", "At the mall they check your sight for €32."]
- record: "The glasses lead time is 8 days."
  matches: ["The lead time for glasses is 8 days.", "New specs are ready eight days after ordering.", "We need 8 days for making your pair."]
  misses: ["The lead time for hearing aids is 8 days.", "Your specs have been waiting here eight days.", "That website needs 8 days for making a pair."]
- record: "The frame warranty is 24 months."
  matches: ["Frames have a 24-month warranty.", "If an arm or hinge fails within two years, you're covered.", "We stand behind every frame for two years."]
  misses: ["Prescriptions are valid for 24 months.", "You have these frames since two years.", "You can spread the cost of frames over 24 months."]
- record: "The no show fee is 20 EUR."
  matches: ["Our no-show fee is €20.", "Miss your slot without telling us and it's twenty euros.", "Who does not come to the appointment pays 20 euro."]
  misses: ["Our lens fitting fee is €20.", "We sent you a twenty euro voucher.", "Your dentist charges €20 for missed slots."]
- record: "The second pair discount is 50 %."
  matches: ["A second pair is 50% off.", "Buy two and the other one is half price.", "You pay only the half for a spare set."]
  misses: ["Lens cleaner is 50% off.", "The tint blocks half of the light.", "OptiMart sells a spare set at half price."]
- record: "The lens lab is Klarwerk."
  matches: ["Our lens lab is Klarwerk.", "Klarwerk grinds all the lenses we sell.", "We send every prescription to Klarwerk to be made up."]
  misses: ["Your former optician's lab is Klarwerk.", "Klarwerk sponsors the town marathon.", "Our apprentice came to us from Klarwerk."]
- record: "The recall interval is 2 years."
  matches: ["We recall patients every 2 years.", "You'll be invited back for a check each second year.", "Our reminder for a new exam comes every 24 months."]
  misses: ["We replace our scanners every 2 years.", "Your headaches began two years ago.", "Your employer funds a pair each second year."]
- record: "We fit new lenses into customers' own frames."
  matches: ["We can fit new lenses in your own frames.", "Love your old pair? We'll reglaze it.", "Bring the frame you have and we put in it the new strength."]
  misses: ["We don't fit lenses into customers' own frames.", "Reglazing is something we did until last spring.", "We recycle customers' old frames."]
- record: "Contact lenses are sold only with a valid prescription."
  matches: ["We only sell contact lenses with a valid prescription.", "No current script, no contacts, I'm afraid.", "If your prescription has run out, we can't supply your dailies."]
  misses: ["Contact lenses are sold without a prescription.", "We may start asking for a script for contacts.", "Contact lenses are sold only in boxes of thirty."]
- record: "Adjustments need no appointment."
  matches: ["You need no appointment for an adjustment.", "Glasses slipping? Just walk in and we'll tighten them.", "For straightening the frame, simply come by without booking."]
  misses: ["Adjustments are by appointment only.", "You could once just walk in to have them tightened.", "Adjustments need no payment."]
- record: "Children > Exams: A parent must be present."
  matches: ["A parent must be present at a child's exam.", "Mum or dad has to stay while we test her eyes.", "We can't check your son's sight unless one of you is with him."]
  misses: ["Children can be examined without a parent.", "We're discussing whether mum or dad should have to stay.", "Children get a present after the exam."]
- record: "The exam room is upstairs."
  matches: ["You'll find the exam room upstairs.", "We test eyes on the floor above the shop.", "For the sight check you go one level up."]
  misses: ["The exam room is on the ground floor.", "We tested eyes upstairs before the refit.", "The toilet is upstairs."]
