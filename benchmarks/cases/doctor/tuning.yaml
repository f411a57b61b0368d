# Model-labelled: for folders in cases/folders/tuning, sentences that each contradict one of the folder's own.
bank-shop:
  - The storefront is built with Next.js.
  - Our database is MySQL.
  - Transactional email is sent through SendGrid.
  - Everything is hosted on AWS in Ireland.
  - The database is dumped once a week.
  - A merge to main deploys straight to production.
  - Each new harvest of a tea gets a product page of its own.
notes-studio:
  - The studio is open on Mondays.
  - The beginners' course costs 260 pounds.
  - Membership is 60 pounds a month.
  - The newsletter goes out every Friday.
  - The house clay is a red earthenware.
  - Towels are provided for all students.
adr-data:
  - Events are described with Protobuf.
  - Models are saved to the registry as pickles.
  - Our warehouse is Snowflake.
  - Stored procedures are allowed for transformations.
memory-api:
  - Webhook payloads carry a full snapshot of the resource.
  - A failed webhook delivery is never retried.
  - Use American spelling in docs and messages.
