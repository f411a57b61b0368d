# Model-labelled. Short decisions that clash, or only seem to.
- record: "Anders is the duty manager for June."
  matches: ["Beatrix is the duty manager for June.", "June's duty manager is Caspar."]
  misses: ["Beatrix is the duty manager for July.", "Anders manages duty in June.", "Anders is the fire warden for June."]
- record: "Stock is valued at cost."
  matches: ["Stock is valued at market price.", "We value inventory by what it would sell for."]
  misses: ["Stock is valued every quarter.", "We value inventory at what we paid.", "Land is valued at market price."]
- record: "The top field gets wheat this year."
  matches: ["The top field gets beans this year.", "We leave the top field fallow this year."]
  misses: ["The bottom field gets beans this year.", "The top field gets winter wheat this year.", "The top field gets lime this year."]
- record: "Headings are set in Futura."
  matches: ["Headings are set in Helvetica.", "Our heading typeface is Gill Sans."]
  misses: ["Captions are set in Helvetica.", "Headings are set in bold.", "Futura is our heading font."]
- record: "Pupils must wear a tie."
  matches: ["Ties are optional for pupils.", "The school has no dress code at all."]
  misses: ["Pupils must wear a blazer.", "Ties are compulsory for pupils.", "Teachers need not wear a tie."]
- record: "The art grade depends only on the portfolio."
  matches: ["A written exam counts for half of the art grade.", "The art grade depends only on the exam."]
  misses: ["The music grade depends only on the recital.", "The portfolio is due in May.", "There is no exam in art."]
- record: "Every clerk has an assigned desk."
  matches: ["Clerks sit wherever is free each morning.", "Desks are not assigned to clerks."]
  misses: ["Every clerk has an assigned locker.", "Each clerk keeps their own desk.", "Visitors use any free desk."]
- record: "Shelves may be at most 2.4 metres high."
  matches: ["Shelves may be up to 4 metres high.", "The height limit for shelving is 150 cm."]
  misses: ["The height limit for shelves is 240 cm.", "Shelves may be at most 1 metre deep.", "Fences may be at most 3 metres high."]
- record: "Archives are stored in Canada."
  matches: ["Archives are stored in Japan.", "We keep the archives in a Dublin data centre."]
  misses: ["We keep the archives in a Toronto data centre.", "Archives are stored encrypted.", "Logs are stored in Japan."]
- record: "Study leave lasts three weeks."
  matches: ["Study leave lasts five weeks.", "Staff get ten days off to study."]
  misses: ["Staff get 21 days of study leave.", "Study leave is paid.", "Sick leave lasts five weeks."]
- record: "Ivo is allowed to drive the minibus."
  matches: ["Ivo must not drive the minibus.", "Only Greta may drive the minibus."]
  misses: ["Greta may drive the minibus.", "Ivo is allowed to drive the van.", "Ivo holds a minibus permit."]
- record: "The late shift starts at 20:00."
  matches: ["The late shift starts at 21:30.", "Late shift begins at six in the evening."]
  misses: ["The late shift begins at eight in the evening.", "The late shift ends at 04:00.", "The early shift starts at 06:00."]
- record: "Bins are emptied when they are half full."
  matches: ["Bins are only emptied once they are completely full.", "Wait until a bin is three-quarters full before emptying it."]
  misses: ["Bins are emptied by the porter.", "Empty a bin once it reaches the halfway mark.", "Tanks are emptied when full."]
- record: "The surgery is by appointment only."
  matches: ["Walk-ins are seen at the surgery.", "No booking is needed at the surgery."]
  misses: ["Patients must book to be seen at the surgery.", "The pharmacy takes walk-ins.", "Appointments last ten minutes."]
- record: "Uncle Rob has a key to the shed."
  matches: ["Uncle Rob has no key to the shed.", "Nobody but Mum has a shed key."]
  misses: ["Our neighbour has a key to the shed.", "Uncle Rob has a key to the garage.", "The shed key is brass."]
- record: "The bonus is paid in April."
  matches: ["The bonus is paid in December.", "We pay no bonus."]
  misses: ["The bonus is paid by transfer.", "The bonus goes out in spring.", "The dividend is paid in December."]
- record: "We are keeping the old piano."
  matches: ["We are selling the old piano.", "The old piano goes to the charity shop."]
  misses: ["We are tuning the old piano.", "We are selling the old sofa.", "The old piano stays."]
- record: "The client owns the source code."
  matches: ["The source code remains our property.", "We own the source code."]
  misses: ["The client owns the domain name.", "All rights in the code go to the customer.", "We own our internal tools."]
- record: "Vans are written off in equal yearly amounts."
  matches: ["Vans are depreciated by the reducing-balance method."]
  misses: ["Vans are depreciated on a straight-line basis.", "Vans are written off over five years.", "Laptops are expensed at once."]
- record: "The oldest stock is picked first."
  matches: ["Pickers take the newest stock first.", "We pick last in, first out."]
  misses: ["We pick first in, first out.", "Stock is picked by hand.", "The oldest invoices are paid first."]
- record: "The Plus tier includes chat support."
  matches: ["The Plus tier has no support of any kind.", "Chat support is only for the Max tier."]
  misses: ["The Plus tier includes backups.", "The Max tier includes phone support.", "Plus customers can chat with support."]
- record: "The gala is held in Ghent."
  matches: ["The gala is held in Porto.", "We will host the gala in Krakow."]
  misses: ["The gala is held in May.", "The gala is held in Belgium.", "The workshop is held in Porto."]
- record: "Our accountant is Vale & Co."
  matches: ["Our accountant is Birch Partners.", "We do our books without any accountant."]
  misses: ["Our lawyer is Birch Partners.", "Vale & Co do our accounts.", "Our accountant visits monthly."]
- record: "Sessions last 45 minutes."
  matches: ["Sessions last two hours.", "A session is half an hour long."]
  misses: ["A session is three quarters of an hour.", "Breaks last 15 minutes.", "Sessions cost 45 euros."]
