# Model-labelled. Decision records of a web marketplace; developers and coding agents.
- record: "Access the database from TypeScript: Chosen option: \"Drizzle\", because its queries stay close to SQL and it needs no separate engine binary."
  matches: ["Which ORM do we use?", "why drizzle", "What should I write my DB queries with?"]
  misses: ["Which Drizzle version are we on?", "How do I roll back a migration in Drizzle?", "Which database do we run?"]
- record: "Access the database from TypeScript: Prisma was rejected because its cold starts added nearly a second to every serverless function."
  matches: ["Why not Prisma?", "do we use prisma", "What was the problem with Prisma on lambdas?"]
  misses: ["Why not TypeORM?", "Who benchmarked Prisma?", "How do I access the database from TypeScript?"]
- record: "Product search: We will index the catalogue in Meilisearch and stop running LIKE queries against the primary."
  matches: ["Which search engine are we using?", "Where is the catalogue indexed?", "Are we keeping the LIKE queries?"]
  misses: ["What port does Meilisearch listen on?", "How often is the catalogue reindexed?", "Does product search support synonyms?"]
- record: "Keep sessions on the server: JWTs in localStorage were ruled out, since any injected script could read them and they cannot be revoked."
  matches: ["Can I put the auth token in localStorage?", "why didn't we go with JSON web tokens", "What's wrong with storing the login token in the browser?"]
  misses: ["How long does a session last?", "Which server keeps the sessions?", "Can I keep the dark mode setting in localStorage?"]
- record: "Render listing pages on the server: Crawlers were seeing an empty shell, and organic traffic had dropped by a third since the single-page rewrite."
  matches: ["Why did we move to SSR?", "Did the SPA rewrite hurt SEO?", "what were crawlers seeing on listing pages"]
  misses: ["Which framework renders the listing pages?", "Who did the single-page rewrite?", "Are rendered pages cached?"]
- record: "Styling approach: New components are styled with Tailwind utility classes; the existing Sass modules stay until someone touches them."
  matches: ["Which CSS framework do we use?", "How should I style a new component?", "do i have to convert all the old scss right away"]
  misses: ["Why did we pick Tailwind?", "Where is the Tailwind config?", "How do I add a custom colour to the theme?"]
- record: "Take card payments: Chosen option: \"Adyen\", because it supports iDEAL and split payouts to sellers under a single contract."
  matches: ["Who is our PSP?", "Which payment gateway did we choose and why?", "Does Adyen support split payouts?"]
  misses: ["What does Adyen charge per transaction?", "When are sellers paid out?", "Does Adyen support Apple Pay?"]
- record: "Represent money: All amounts are stored as integers in minor units, next to an ISO 4217 currency code, never as floats."
  matches: ["Are prices in cents or euros in the db?", "Can I use a float for the order total?", "how are amounts stored"]
  misses: ["Where do exchange rates come from?", "Which currencies do we accept?", "How are amounts formatted on screen?"]
- record: "Background jobs: Bad, because BullMQ keeps everything in Redis, so a flush loses all pending work, including unsent order confirmations."
  matches: ["What's the downside of BullMQ?", "What happens to queued jobs if Redis is wiped?", "where are pending jobs held"]
  misses: ["How many times does BullMQ retry a job?", "How do I schedule a recurring background job?", "How much memory does Redis have?"]
- record: "Paginate the public API: List endpoints return an opaque cursor; offsets were dropped because rows shifted between pages while sellers were editing."
  matches: ["cursor or offset pagination?", "Why can't I pass an offset any more?", "How does a client get the next page of results?"]
  misses: ["What is the default page size?", "Do cursors expire?", "How do I authenticate to the public API?"]
- record: "One repository for all front ends: We will move the storefront, seller portal and admin into one repository, with builds orchestrated by Turborepo."
  matches: ["Which monorepo tool did we pick?", "Will the seller portal have a repo of its own?", "what orchestrates the builds"]
  misses: ["Is Turborepo remote caching on?", "Why not Nx?", "Who maintains the seller portal?"]
- record: "Transactional mail: Receipts and sign-in links go out through Postmark, while newsletters stay on Mailchimp to keep sender reputations apart."
  matches: ["Which email provider sends receipts?", "Why do we have two mail services?", "what do we use for marketing emails"]
  misses: ["How long does Postmark keep sent messages?", "How do I edit the receipt template?", "When does a sign-in link expire?"]
- record: "API style: GraphQL was considered, but nobody on the team had operated it, and it makes HTTP caching much harder."
  matches: ["What spoke against GraphQL?", "Did we ever look at GraphQL?", "Had anyone here run GraphQL before?"]
  misses: ["Did we ever look at gRPC?", "Which HTTP cache headers do we send?", "Is there a style guide for the API?"]
- record: "Uploads from sellers: The browser sends photos straight to S3 with a presigned URL, so large files never pass through our API servers."
  matches: ["Do images go through the backend when uploaded?", "Where do seller photos end up?", "how does the upload work"]
  misses: ["What is the maximum photo size?", "How long is the presigned URL valid?", "Is the S3 bucket versioned?"]
- record: "Roll out features gradually: We will self-host Unleash, and every toggle must be given an owner and a removal date when it is created."
  matches: ["What's our feature flag system?", "What do I need to set on a new flag?", "Is Unleash SaaS or do we run it ourselves?"]
  misses: ["Who owns the new-checkout toggle?", "Why Unleash rather than LaunchDarkly?", "What happens when Unleash is down?"]
- record: "Translate the storefront: Strings live in ICU message files loaded by FormatJS, and translators work on them in Crowdin."
  matches: ["Which i18n library do we use?", "Where do translators do their work?", "what format are the UI strings in"]
  misses: ["Which languages is the storefront translated into?", "How do I get a Crowdin account?", "Are the translators freelancers?"]
- record: "Live order updates: Chosen option: \"Server-sent events\", because data only flows towards the browser and corporate proxies kept dropping WebSockets."
  matches: ["Why SSE?", "Do we use websockets for order status?", "How do changes get pushed to the client in real time?"]
  misses: ["How many open connections can one server hold?", "Can a buyer update an order after paying?", "What is the reconnect interval for server-sent events?"]
- record: "Identifiers: Primary keys are UUIDv7, which sort by creation time and do not reveal to competitors how many orders we take."
  matches: ["What type should the id column be?", "Why not auto-increment ids?", "Can I sort by primary key to get chronological order?"]
  misses: ["How many orders do we take?", "Which library generates the UUIDs?", "How are foreign keys named?"]
- record: "Deleting listings: As a consequence, every query must filter on deleted_at, and forgetting to do so will show withdrawn items to buyers."
  matches: ["Are listings soft deleted?", "Why might removed products still appear in my results?", "which column marks a listing as deleted"]
  misses: ["When are deleted listings purged for good?", "Who is allowed to delete a listing?", "Is there an index on deleted_at?"]
- record: "Browser tests: Cypress lost out because it could not drive the second tab that the bank's 3-D Secure challenge opens."
  matches: ["why not cypress", "Could Cypress handle the 3DS flow?", "Is Cypress our e2e tool?"]
  misses: ["How long do the browser tests take?", "Which test card triggers 3-D Secure?", "why not selenium"]
- record: "Measure visits without cookies: We will use Plausible, hosted in the EU, which lets us drop the consent banner on public pages."
  matches: ["Which analytics tool do we use?", "Do public pages still need a cookie popup?", "Where is Plausible hosted?"]
  misses: ["How many visits do we get a month?", "How do I track a custom event in Plausible?", "Who has access to the analytics dashboard?"]
- record: "Prevent double orders: Clients send an Idempotency-Key header with every POST, and a repeated key returns the first response instead of creating anything."
  matches: ["Is it safe to retry a POST with the same key?", "How do we stop duplicates when someone clicks Buy twice?", "Which header must a POST carry?"]
  misses: ["How long are idempotency keys kept?", "How do I refund a double order?", "Where are the keys stored?"]
- record: "Client state: Data from the server is fetched and cached by TanStack Query; Zustand holds only interface state such as open drawers."
  matches: ["What do we use for data fetching?", "Should API responses go into the Zustand store?", "where do I keep whether a modal is open"]
  misses: ["What is the default staleTime?", "Why did we abandon Redux?", "Is the Zustand store persisted across reloads?"]
- record: "Supported browsers: We support the last two versions of Chrome, Firefox, Edge and Safari, and will ship no polyfills for Internet Explorer."
  matches: ["Do I need to make this work in IE11?", "Which browsers should QA cover?", "how far back do we go on safari"]
  misses: ["What share of buyers use Safari?", "Which screen readers do we support?", "How big is the polyfill bundle?"]
- record: "Editorial content: The marketing team currently needs a developer and a deployment to change one word on a landing page."
  matches: ["Can marketing edit landing pages on their own?", "What problem prompted the editorial content decision?", "Does a copy change need a deploy at the moment?"]
  misses: ["Which CMS did we choose?", "How long does a deployment take?", "Who leads the marketing team?"]
- record: "Keep a modular monolith: Splitting into microservices was rejected, as six engineers cannot carry the pager for a dozen separate deployables."
  matches: ["Why don't we do microservices?", "Is the backend one app or many services?", "Was team size a factor in the architecture?"]
  misses: ["Which modules does the monolith have?", "Who is carrying the pager this week?", "What language is the monolith written in?"]
- record: "Throttle abusive clients: Each API key gets 600 requests a minute, after which the gateway answers 429 with a Retry-After header."
  matches: ["What's the rate limit?", "Which status code do I get for calling too often?", "Is throttling per key or per IP?"]
  misses: ["Which gateway product do we run?", "How do I get a new API key?", "Can a partner pay for a higher limit?"]
- record: "Validate input at the edge: Request bodies are parsed with Zod, and the OpenAPI document is generated from those same definitions."
  matches: ["Which schema validation library do we use?", "Is the swagger spec handwritten?", "how are request bodies checked"]
  misses: ["Where is the OpenAPI document published?", "Why Zod over Yup?", "Which edge network do we use?"]
- record: "Catch front-end crashes: Uncaught exceptions go to Sentry, with source maps uploaded at build time and never served to the public."
  matches: ["What's our error tracker?", "Can visitors download our source maps?", "Where can I see JS stack traces from production?"]
  misses: ["What's the Sentry sample rate?", "Does Sentry alert anyone at night?", "What causes most front-end crashes?"]
- record: "Sales tax: Good, because Avalara keeps rates current for every US jurisdiction, which finance had been doing by hand in a spreadsheet."
  matches: ["What's the benefit of Avalara?", "How were tax rates maintained before?", "who keeps our US tax tables up to date"]
  misses: ["What is the sales tax rate in Ohio?", "When does the Avalara contract end?", "Does Avalara file our returns too?"]
