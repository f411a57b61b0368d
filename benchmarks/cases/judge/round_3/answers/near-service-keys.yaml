# Model-labelled. A web service's settings.
- record: "The request timeout is 30 seconds."
  matches: ["How long before a request gives up?", "When do calls time out?"]
  misses: ["How many requests are allowed?", "How long does a request usually take?"]
- record: "The cache ttl is 15 minutes."
  matches: ["How long do cached items live?", "When does a cache entry expire?"]
  misses: ["How large is the cache?", "What is the DNS ttl?", "Which cache do we use?"]
- record: "The log level is warning."
  matches: ["How verbose is the logging?", "Are we logging at debug?"]
  misses: ["Where do logs go?", "How long are logs kept?", "What is the log format?"]
- record: "The retry max attempts is 5."
  matches: ["How many times do we try again?", "When do we stop retrying?"]
  misses: ["How long do we wait between retries?", "What is the max page size?", "How many login attempts are allowed?"]
- record: "The smtp host is mail.corvid.example."
  matches: ["Which server sends our email?", "What is the outgoing mail server?"]
  misses: ["What is the smtp port?", "What is the database host?", "What is the smtp password?"]
- record: "The backup frequency is hourly."
  matches: ["How often do we back up?", "Are backups taken daily?"]
  misses: ["Where are backups stored?", "How often do we deploy?"]
- record: "The default locale is en-GB."
  matches: ["Which language do users get by default?", "What locale do we fall back on?"]
  misses: ["What is the default time zone?", "What is the default currency?", "How many locales do we support?"]
- record: "The max tokens is 4096."
  matches: ["How long can the model's reply be?", "What is the token limit?"]
  misses: ["What is the temperature?", "What does a token cost?", "How long is an access token valid?"]
- record: "The num workers is 12."
  matches: ["How many worker processes run?", "What's the worker count?"]
  misses: ["How many replicas run?", "How much memory does a worker get?", "How many users are there?"]
- record: "The dropout is 0.1."
  matches: ["What dropout rate do we train with?", "Are we using dropout?"]
  misses: ["What is the weight decay?", "What is the momentum?", "How many users drop out?"]
- record: "The warmup steps is 500."
  matches: ["How long is the warm-up?", "For how many steps does the LR ramp up?"]
  misses: ["How many training steps are there?", "What is the peak LR?", "How many eval steps are there?"]
- record: "The cloud region is eu-west-1."
  matches: ["Where are our servers hosted?", "Which region do we deploy to?"]
  misses: ["What is the backup region?", "What is our cloud bill?", "Who is our cloud account manager?"]
- record: "The oncall primary is Dana Whit."
  matches: ["Who gets paged first?", "Who is on call?"]
  misses: ["Who is the secondary on call?", "How long is an on-call shift?", "Who is the product owner?"]
- record: "The api rate limit is 100 per minute."
  matches: ["How many calls can I make before being throttled?", "What is the API quota?"]
  misses: ["What is the API version?", "What is the API's error rate?", "What is the upload limit?"]
- record: "The tls cert expiry is 2027-04-02."
  matches: ["When does the certificate run out?", "By when must we renew the SSL cert?"]
  misses: ["Who issued the certificate?", "When does the domain expire?", "When was the certificate issued?"]
- record: "The signup enabled is false."
  matches: ["Can new users register?", "Is sign-up switched on?"]
  misses: ["Is SSO enabled?", "How many signups did we get?", "Why is signup off?"]
