# Model-labelled. Decision records of a parcel-tracking backend; backend developers.
- record: "Scan event transport: Depot scans were lost whenever the tracking service restarted, because scanners posted to it directly over HTTP."
  matches: ["Why were depot scans lost?", "Did the handhelds originally call the service with nothing in between?", "dropped scans after restart root cause"]
  misses: ["Which message broker do we use?", "How long does the tracking service take to restart?", "what make are the depot scanners"]
- record: "Scan event transport: We will publish scans to Kafka, since consumers can replay the log after an outage."
  matches: ["Why do we publish scans to Kafka?", "Which message broker do we use?", "can a consumer catch up on what it missed while down"]
  misses: ["What is the partition key?", "Which Kafka version do we run?", "how long is the scan log retained"]
- record: "Scan event transport: Topics are partitioned by parcel number, so the events of one parcel always arrive in order."
  matches: ["How are the topics partitioned?", "Could a parcel's events reach me out of sequence?", "What is the partition key?"]
  misses: ["Why were depot scans lost?", "How many partitions does each topic have?", "How do I create a new topic?"]
- record: "Scan event transport: Delivery is at least once, so every consumer must discard duplicates by checking the scan ID."
  matches: ["Must consumers discard duplicates?", "Do we get exactly-once semantics?", "How do I dedupe scan messages?"]
  misses: ["Could a parcel's events reach me out of sequence?", "Is the scan ID a UUID?", "max consumers per group"]
- record: "Primary store: Our MongoDB collections drifted into five different shapes, and billing reports needed joins that we had to write by hand."
  matches: ["What went wrong with our MongoDB collections?", "Was the document database a good fit for billing reports?", "mongo pain points"]
  misses: ["What do we use for schema migrations?", "How big were the MongoDB collections?", "Who receives the billing reports?"]
- record: "Primary store: Shipments move to PostgreSQL because we need foreign keys and transactions that span several tables."
  matches: ["Why are shipments moving to PostgreSQL?", "Which database holds consignments?", "rationale for going relational"]
  misses: ["Can I edit a migration that has already been merged?", "What port does PostgreSQL listen on?", "Are the shipment tables encrypted at rest?"]
- record: "Primary store: Schema changes are applied by Flyway at deploy time, and a merged migration file is never edited."
  matches: ["When are schema changes applied?", "What do we use for schema migrations?", "Can I edit a migration that has already been merged?"]
  misses: ["mongo pain points", "Do we pay for Flyway?", "How should migration files be named?"]
- record: "Primary store: As a result, ad hoc analytics must run on the read replica, which can trail the primary by several seconds."
  matches: ["Where must ad hoc analytics run?", "May I point my one-off report at the primary?", "replica lag how bad"]
  misses: ["Which tool applies changes to the schema?", "What is the hostname of the read replica?", "Does the replica get promoted automatically if the primary dies?"]
- record: "Address lookup: Drivers were sent to the wrong street when customers typed free-text addresses with missing or mistyped postcodes."
  matches: ["Why were drivers sent to the wrong street?", "Did typos in addresses ever misdirect couriers?", "problem with free-form address input"]
  misses: ["Which geocoder did we pick?", "How many drivers went to the wrong street last year?", "max length of the address field"]
- record: "Address lookup: We geocode with a self-hosted Nominatim, as the commercial providers we tried forbid storing the coordinates."
  matches: ["Why do we self-host Nominatim?", "Which geocoder did we pick?", "what turns an address into lat/long"]
  misses: ["What happens to an address with a low-confidence match?", "How much RAM does Nominatim need?", "How often is Nominatim's map data refreshed?"]
- record: "Address lookup: An address with a low-confidence match is held for a dispatcher to confirm before any label is printed."
  matches: ["What happens to an address with a low-confidence match?", "Who checks doubtful addresses?", "label won't print for a fuzzy geocode, is that expected"]
  misses: ["Did typos in addresses ever misdirect couriers?", "Below what score is a match low-confidence?", "What size are the printed labels?"]
- record: "Tracking page cache: Each December the public tracking page overloaded the database, as recipients refreshed it over and over."
  matches: ["Why did the tracking page overload the database?", "In which month does load hurt us?", "what was hammering the db at peak season"]
  misses: ["What is the TTL on a cached status?", "Do recipients need to log in to the tracking page?", "Which languages is the public page offered in?"]
- record: "Tracking page cache: Redis will hold the latest status of each parcel; we preferred it to Memcached for its built-in replication."
  matches: ["What will Redis hold?", "Did we go with Memcached?", "why redis over memcached"]
  misses: ["In which month does load hurt us?", "What is Redis's eviction policy?", "How many Redis replicas are there?"]
- record: "Tracking page cache: An entry expires after ninety seconds, or is deleted at once when a new scan arrives for that parcel."
  matches: ["When does a cache entry expire?", "Does a fresh scan invalidate the stored value?", "What is the TTL on a cached status?"]
  misses: ["why redis over memcached", "How large can a cache entry be?", "What format do the cache keys have?"]
- record: "Delivery photos: Proof-of-delivery pictures were kept as database blobs, which made the nightly backup take eleven hours."
  matches: ["Why did the nightly backup take so long?", "Where did doorstep images use to live?", "blobs in db downside"]
  misses: ["How does the browser get access to a photo?", "What time does the nightly backup start?", "What resolution are proof-of-delivery pictures?"]
- record: "Delivery photos: Pictures now go to Amazon S3, which is far cheaper per gigabyte, and the database keeps only the object key."
  matches: ["Why do pictures go to S3?", "Which object storage do we use?", "are the image bytes still in the db"]
  misses: ["Can I paste a photo link into an email and have it work next week?", "What is the S3 bucket called?", "How much do we pay per gigabyte?"]
- record: "Delivery photos: The bucket is private, and browsers fetch each picture through a presigned URL that lasts ten minutes."
  matches: ["Is the bucket private?", "How does the browser get access to a photo?", "signed link expiry"]
  misses: ["Where did doorstep images use to live?", "Is versioning enabled on the bucket?", "How long do we keep delivery photos?"]
- record: "Delivery photos: Because links are short-lived, emails must point to the tracking page and never embed a picture's URL."
  matches: ["Can emails embed a picture's URL?", "Can I paste a photo link into an email and have it work next week?", "How do I show the delivery photo from a notification mail?"]
  misses: ["Which object storage do we use?", "Which provider sends our emails?", "Are faces blurred in the pictures?"]
- record: "Carrier calls: One slow partner API could tie up every worker thread and stall bookings for all the other carriers."
  matches: ["What could one slow partner API do?", "Were bookings isolated from a single sluggish carrier?", "thread pool exhaustion cause"]
  misses: ["Which circuit breaker library do we use?", "Which partner's API is slowest?", "How many worker threads are there?"]
- record: "Carrier calls: Each partner client is wrapped in a Resilience4j circuit breaker, chosen because Hystrix is no longer maintained."
  matches: ["Why was Resilience4j chosen?", "Which circuit breaker library do we use?", "should my new carrier client use hystrix"]
  misses: ["What does the customer see while a breaker is open?", "How many failures trip the Resilience4j breaker?", "How do partner clients authenticate?"]
- record: "Carrier calls: While a breaker is open, bookings wait in a retry table and the customer sees the status as pending."
  matches: ["What does the customer see while a breaker is open?", "Do we throw a booking away if the circuit has tripped?", "where do bookings go when circuit open"]
  misses: ["thread pool exhaustion cause", "How long does a breaker stay open?", "Who is paged when a breaker opens?"]
- record: "Service contracts: Hand-written JSON clients kept breaking when one team renamed a field without telling the others."
  matches: ["Why did the JSON clients keep breaking?", "Were the old API clients generated?", "what motivated having service contracts"]
  misses: ["What catches breaking proto changes?", "Which team renamed the field?", "Which JSON parser did the clients use?"]
- record: "Service contracts: Internal services talk over gRPC, so that typed clients are generated from one shared set of proto files."
  matches: ["Why do internal services talk over gRPC?", "Is service-to-service traffic plain REST?", "where do the client stubs come from"]
  misses: ["Will CI let me merge an incompatible contract change?", "What is the default gRPC deadline?", "Is mutual TLS on between internal services?"]
- record: "Service contracts: Buf compares every pull request with the main branch and fails the build on an incompatible proto change."
  matches: ["What does Buf do on a pull request?", "Will CI let me merge an incompatible contract change?", "What catches breaking proto changes?"]
  misses: ["Why did the JSON clients keep breaking?", "How do I install Buf on my laptop?"]
