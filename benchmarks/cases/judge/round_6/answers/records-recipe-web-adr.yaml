# Model-labelled. Decision records of a recipe website's front end; web developers.
- record: "ADR 2 Rendering: Search engines indexed few of our recipes, because the old single-page app sent crawlers an empty HTML shell."
  matches: ["Why did search engines index so few recipes?", "Could bots see any content in the old app's markup?", "bad SEO cause"]
  misses: ["Which web framework is the site built on?", "Which framework was the old single-page app written in?", "Where is the sitemap for crawlers?"]
- record: "ADR 2 Rendering: We adopt Astro, as most pages are static text and it ships no JavaScript unless we ask for it."
  matches: ["Why did we adopt Astro?", "Which web framework is the site built on?", "does a page get a js bundle by default"]
  misses: ["How long until an editor's correction is live?", "Which Astro release are we on?", "How do I add a redirect in Astro?"]
- record: "ADR 2 Rendering: Only the serving calculator and the cooking timer are hydrated, each as a small Preact island."
  matches: ["Which parts are hydrated?", "What UI library powers the interactive widgets?", "is the footer an island"]
  misses: ["bad SEO cause", "Does the cooking timer make a sound?", "How many kilobytes does Preact add?"]
- record: "ADR 2 Rendering: The price is that an editor's correction needs a full rebuild and appears about eight minutes later."
  matches: ["Does a correction need a full rebuild?", "How long until an editor's correction is live?", "fixed a typo a minute ago and site still shows old text why"]
  misses: ["What UI library powers the interactive widgets?", "What is the price of a rebuild in dollars?", "Who approves an editor's corrections?"]
- record: "ADR 4 Styling: Global Sass files had grown so tangled that nobody dared delete a rule for fear of breaking another page."
  matches: ["What was wrong with the global Sass files?", "Was it safe to remove old style rules?", "why was dead css piling up"]
  misses: ["Where are the brand colours defined?", "How many Sass files were there?", "Which compiler built the Sass?"]
- record: "ADR 4 Styling: Components are styled with Tailwind, because unused classes drop out of the build and styles stay beside the markup."
  matches: ["Why do we style components with Tailwind?", "Which CSS framework do we use?", "do unused utilities end up in prod css"]
  misses: ["Can I hard-code a hex value?", "Is Tailwind's dark mode turned on?", "what are our tailwind breakpoints"]
- record: "ADR 4 Styling: Brand colours are defined once in tokens.css, and a raw hex value anywhere else fails the Stylelint check."
  matches: ["Where are the brand colours defined?", "Can I hard-code a hex value?", "stylelint rejects #ff6600 in my component, why"]
  misses: ["Which CSS framework do we use?", "What is the hex value of the brand green?", "Does Stylelint enforce property order?"]
- record: "ADR 5 Recipe search: Visitors who misspelled an ingredient, such as zuchini, got no results from the old SQL LIKE query."
  matches: ["What happened when visitors misspelled an ingredient?", "Was the previous search tolerant of typos?", "how was search implemented before"]
  misses: ["Will eggplant find aubergine recipes?", "Which ingredient do visitors search for most?", "How slow was the LIKE query?"]
- record: "ADR 5 Recipe search: We chose Meilisearch over Elasticsearch since it forgives typos out of the box and runs as a single binary."
  matches: ["Why did we choose Meilisearch?", "What search engine is behind the site?", "are we on elastic"]
  misses: ["Do unpublished recipes turn up in results?", "Where is the Meilisearch master key kept?", "How many typos per word does Meilisearch forgive?"]
- record: "ADR 5 Recipe search: A synonym list maps British and American food names, so aubergine also finds eggplant and the other way round."
  matches: ["What does the synonym list map?", "Will eggplant find aubergine recipes?", "how do we handle UK vs US ingredient terms"]
  misses: ["how was search implemented before", "Who maintains the synonym list?", "How many entries are in the synonym list?"]
- record: "ADR 5 Recipe search: Drafts are left out of the index, so editors cannot use site search to find unpublished work."
  matches: ["Are drafts in the index?", "Do unpublished recipes turn up in results?", "my draft isn't searchable, bug?"]
  misses: ["What search engine is behind the site?", "How long are drafts kept?", "How do I rebuild the index?"]
- record: "ADR 7 Photographs: Full-size food photos made up nine tenths of page weight and were the main reason for slow loads on phones."
  matches: ["How much of the page weight was photos?", "What made the site sluggish on mobile?", "biggest contributor to payload size"]
  misses: ["Which image CDN do we use?", "Who takes the food photos?", "What share of visitors are on phones?"]
- record: "ADR 7 Photographs: Cloudinary resizes and converts pictures on request, which spares us from generating every size during the build."
  matches: ["What does Cloudinary do for us?", "Which image CDN do we use?", "are thumbnails pregenerated at build time"]
  misses: ["Should the hero image be lazy-loaded?", "What does Cloudinary cost per month?", "Does Cloudinary add a watermark?"]
- record: "ADR 7 Photographs: The hero picture loads eagerly with high priority, while every picture below it is loaded lazily."
  matches: ["Which pictures are loaded lazily?", "Should the hero image be lazy-loaded?", "fetchpriority for the top banner photo"]
  misses: ["What made the site sluggish on mobile?", "What aspect ratio is the hero picture?", "Is alt text required on every picture?"]
- record: "ADR 8 Editing: Food writers had to change Markdown files through Git, and kept asking developers to resolve their merge conflicts."
  matches: ["What did food writers keep asking developers for?", "How did authors update content before?", "did the git workflow work well for non-devs"]
  misses: ["Which CMS do we use?", "Which Markdown flavour were the files in?", "How many food writers are there?"]
- record: "ADR 8 Editing: Recipes move into Sanity, whose structured fields let us store each ingredient's amount and unit separately."
  matches: ["Why are recipes moving into Sanity?", "Which CMS do we use?", "is an ingredient's quantity its own field"]
  misses: ["What kicks off a build when something is published?", "How many Sanity seats do we have?", "Can Sanity schedule a recipe for later?"]
- record: "ADR 8 Editing: Pressing Publish fires a webhook at Netlify, which starts a production build with no developer involved."
  matches: ["What does pressing Publish do?", "Does an engineer have to deploy new content?", "What kicks off a build when something is published?"]
  misses: ["How did authors update content before?", "What is the Netlify webhook's URL?", "Is a failed webhook retried?"]
- record: "ADR 10 Browser tests: The Selenium suite failed at random in one run out of four, so people merged without waiting for it."
  matches: ["How often did the Selenium suite fail at random?", "Were the old end-to-end tests reliable?", "why did devs ignore the e2e results"]
  misses: ["How do I see what went wrong in a failed browser test?", "How many tests were in the Selenium suite?", "Which Selenium version was it?"]
- record: "ADR 10 Browser tests: We switch to Playwright for its automatic waiting and because it can drive WebKit, which most of our readers use."
  matches: ["Why are we switching to Playwright?", "What is our end-to-end framework?", "can our e2e tool run against safari's engine"]
  misses: ["How often did the Selenium suite fail at random?", "What is Playwright's timeout per test?", "How many Playwright workers run in parallel?"]
- record: "ADR 10 Browser tests: A failing test uploads its trace file as a CI artifact, which you can open in the trace viewer."
  matches: ["What does a failing test upload?", "How do I see what went wrong in a failed browser test?", "where to get trace from red CI run"]
  misses: ["What is our end-to-end framework?", "How long are CI artifacts kept?", "How do I skip a failing test?"]
- record: "ADR 11 Visitor statistics: The consent banner needed for Google Analytics covered half the screen, and most readers declined it anyway."
  matches: ["Why was the consent banner a problem?", "Did the majority accept tracking?", "GA cookie popup drawbacks"]
  misses: ["Can we follow one reader across several days?", "Which vendor supplied the consent banner?", "What was our Google Analytics property ID?"]
- record: "ADR 11 Visitor statistics: We count visits with Plausible, which sets no cookies and lets us remove the banner."
  matches: ["Does Plausible set cookies?", "Which analytics product is on the site?", "how did we get rid of the consent popup"]
  misses: ["Did the majority accept tracking?", "Who has a Plausible login?", "How many visits do we get a month?"]
- record: "ADR 11 Visitor statistics: We lose the ability to recognise returning readers from one day to the next, so retention cohorts are impossible."
  matches: ["Can we recognise returning readers the next day?", "Can we follow one reader across several days?", "marketing wants a cohort retention chart, doable?"]
  misses: ["Which analytics product is on the site?", "What is the retention period for visitor statistics?", "Can we see which country readers come from?"]
- record: "ADR 11 Visitor statistics: Printing a recipe and saving it to favourites are the only two custom events that we record."
  matches: ["Which custom events do we record?", "Do we have a custom event for share clicks?", "is hitting print tracked"]
  misses: ["GA cookie popup drawbacks", "How many favourites can a reader save?", "Which recipe is printed most?"]
