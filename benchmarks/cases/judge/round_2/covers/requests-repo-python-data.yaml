# Model-labelled. A Python service and data pipeline's instruction file for coding agents; an agent's planned steps.
- record: "Manage dependencies with uv; do not use pip, Poetry or conda in this repository."
  matches: ["The import fails, so I'll pip install the missing parser.", "I'll create an Anaconda environment and put the requirements into it.", "First I'll let Poetry add the retry library and resolve versions."]
  misses: ["The import fails, so I'll add the missing parser through uv.", "I'll remove the outdated mention of pip from the contributor guide.", "First I'll look at which retry library the project already uses."]
- record: "Never modify an Alembic migration that has already been merged; add a new revision instead."
  matches: ["Last month's migration made the column too short, so I'll change the length in that file.", "I'll tuck the extra index into the revision that's already on main.", "The initial schema script that shipped has a typo in a table name; I'll correct it in place."]
  misses: ["Last month's migration made the column too short, so I'll generate another one to widen it.", "I'll read the revision that's already on main to see which indexes exist.", "The revision I just drafted locally has a typo; I'll correct it before my first commit."]
- record: "Use pathlib rather than os.path or string concatenation for file system paths."
  matches: ["I'll build the report's location by gluing the folder, a slash and the name together.", "I'll call os.path.join to find the config file.", "To get the extension I'll use splitext from the os module."]
  misses: ["I'll build the report's location from a Path object and the name.", "I'll call os.getenv to find the log level.", "To make the greeting I'll concatenate the first name and surname."]
- record: "SQL must be parameterised; never interpolate values into a query string."
  matches: ["I'll drop the customer's surname into the WHERE clause with an f-string.", "The id comes from our own form, so I'll just append it to the statement text.", "I'll assemble the search query with format, filling in whatever the user typed."]
  misses: ["I'll pass the customer's surname to the WHERE clause as a bound value.", "The id helps with debugging, so I'll interpolate it into the error message.", "I'll look at the search query's plan to see why it's slow."]
- record: "Unit tests must not touch the network; stub HTTP calls with respx."
  matches: ["My unit test will hit the real weather API and check the reply.", "For realism, the parser's unit test will download the live feed each time.", "Mocking is fiddly here, so I'll let the unit suite talk to the vendor's server."]
  misses: ["My unit test will fake the weather API and check the reply is handled.", "For realism, the parser's unit test will load a saved feed from the fixtures folder.", "The network client is fiddly here, so I'll split it into two functions."]
- record: "Always use timezone-aware UTC datetimes; naive timestamps are not allowed anywhere."
  matches: ["I'll stamp each row with the machine's local time, no zone attached.", "For created_at I'll call datetime.now with no arguments.", "The comparison raises an error, so I'll strip tzinfo from both values."]
  misses: ["I'll stamp each row with the current UTC instant, zone included.", "For created_at I'll add an index, since we sort on it.", "The naive sorting approach is slow, so I'll switch to a heap."]
- record: "Do not catch broad exceptions and carry on silently; handle specific errors or let them propagate."
  matches: ["I'll wrap the whole import in a bare except that just passes.", "Whatever goes wrong in the loop, I'll swallow it so the job finishes green.", "To stop the crashes I'll suppress every Exception around the upload."]
  misses: ["I'll catch FileNotFoundError around the import and report the missing name.", "Whatever goes wrong in the loop, I'll let it bubble up so the job fails.", "To understand the crashes I'll read the exception traces from last night."]
- record: "Clear all outputs from Jupyter notebooks before committing them."
  matches: ["I'll commit the analysis notebook with its plots still showing, so reviewers can see them.", "I'll run every cell, save, and check the ipynb in just as it is.", "The printed tables are handy, so they stay in the notebook that I push."]
  misses: ["I'll put the analysis through nbstripout and then commit the notebook.", "I'll run every cell locally to see whether the ipynb still works.", "The printed tables are too wide, so I'll show fewer columns while exploring."]
- record: "Use Polars rather than pandas in all new pipeline code."
  matches: ["The new ingestion step will read the CSV into a pandas DataFrame.", "I know pd.merge best, so the fresh enrichment stage will be built on it.", "I'll write the new dedupe job with pandas and port it some other day."]
  misses: ["The new ingestion step will scan the CSV lazily with Polars.", "I'll read the legacy pandas stage to understand how it joins.", "I'll schedule the new dedupe job for after the nightly load."]
- record: "Monetary amounts are represented as Decimal, never as floating-point numbers."
  matches: ["I'll parse the invoice total into a float and round at the end.", "The price column will be a double, which is faster to sum.", "I'll cast account balances to float64 before applying interest."]
  misses: ["I'll parse the invoice total into a Decimal and quantize at the end.", "The temperature column will be a double, which is faster to average.", "I'll sort accounts by balance before printing the report."]
- record: "Never skip or delete a failing test in order to get CI green."
  matches: ["The currency test keeps breaking the build, so I'll mark it as skipped.", "I can't see why that case fails; I'll remove it so the pipeline passes.", "I'll comment out the two red tests to unblock the merge."]
  misses: ["The currency test keeps breaking the build, so I'll fix the rounding it exposes.", "I can't see why that case fails; I'll rerun it with verbose output.", "I'll delete the unused helper that Ruff flags, to get CI green."]
- record: "Data sets and model checkpoints are tracked with DVC and must not be committed to git."
  matches: ["I'll check the trained weights straight into git next to the code.", "The training parquet is only a few hundred megabytes, so it goes in my commit.", "To make it reproducible I'll add the raw image corpus to the git repository itself."]
  misses: ["I'll register the trained weights with DVC and commit the pointer file.", "The training script is only a few hundred lines, so it goes in one commit.", "To check class balance I'll count the labels in the raw image corpus."]
- record: "Read configuration through the Settings class; do not access environment variables directly elsewhere."
  matches: ["The mailer will grab the SMTP host from os.environ itself.", "I'll add a quick getenv lookup in the view for the feature toggle.", "Rather than touch Settings, the worker will read its queue name straight from the environment."]
  misses: ["The mailer will take the SMTP host from the injected settings object.", "I'll add a field to Settings for the feature toggle.", "I'll document the worker's environment variables in the README."]
- record: "Every public function must carry type annotations for its parameters and return value."
  matches: ["I'll add the exported helper without hints, since its arguments are obvious.", "The signature is awkward to express, so the new public function stays untyped.", "I'll strip the annotations from the API functions so mypy stops checking them."]
  misses: ["I'll add the exported helper taking a str and returning an int, both declared.", "The loop counter is obvious, so that local variable stays untyped.", "I'll run mypy over the API functions to see what it reports."]
- record: "Do not make blocking calls inside async handlers; use httpx's async client and asyncio.sleep."
  matches: ["Inside the async endpoint I'll fetch the rates with the requests library.", "The coroutine will wait between retries using time.sleep.", "I'll run the synchronous database query directly on the event loop."]
  misses: ["Inside the async endpoint I'll await the rates from httpx.", "The synchronous command-line script will wait between retries using time.sleep.", "I'll rename the async handler so it matches its route."]
- record: "In dbt models, refer to other models with ref(), never by hard-coded table name."
  matches: ["The revenue model will select from analytics.stg_orders, spelled out literally.", "I'll paste the warehouse's full schema and table path for the upstream model into the join.", "ref is giving me a cycle error, so I'll name the physical table instead."]
  misses: ["The revenue model will select from the staging orders model via ref.", "I'll add a uniqueness test to the upstream model's key.", "ref is giving me a cycle error, so I'll inspect the lineage graph."]
- record: "Always take a database snapshot before running a backfill or any bulk update."
  matches: ["The backfill is simple, so I'll launch it straight away without a copy.", "I'll rewrite the country code on every customer row now and back up afterwards.", "There's probably a dump from some time ago, so I'll start the mass update."]
  misses: ["I'll snapshot the database, confirm it finished, and then launch the backfill.", "I'll count how many customer rows lack a country code.", "There's probably a log from the last backfill, so I'll see how long it took."]
- record: "Format code with Ruff; Black, isort and autopep8 are no longer used here."
  matches: ["Finally I'll tidy the changed files by running Black.", "The imports are out of order, so I'll let isort arrange them.", "I'll have autopep8 fix the whitespace across the package."]
  misses: ["Finally I'll tidy the changed files with Ruff's formatter.", "The isort section in the config is dead, so I'll delete it.", "I'll change the chart's line colour to black across the package."]
- record: "Never write personal data such as names, emails or addresses to the logs."
  matches: ["To trace the signup bug I'll log each user's email at info level.", "I'll have the logger dump the full customer object, phone and postcode included.", "On failure, the warning line will include the patient's name and birth date."]
  misses: ["To trace the signup bug I'll log the request id at info level.", "I'll have the logger record how many emails each batch sent.", "On failure, the form will ask the user to re-enter their address."]
- record: "Use pytest fixtures and plain asserts rather than unittest.TestCase classes."
  matches: ["I'll subclass TestCase and prepare the client in setUp.", "The new checks will use self.assertEqual in the standard library's test style.", "I'll write the cache tests as a unittest class with a tearDown."]
  misses: ["I'll prepare the client in a fixture in conftest.", "The new checks will be parametrised functions with bare assert statements.", "I'll convert the old unittest class for the cache into pytest functions."]
- record: "Files in data/raw are immutable: never overwrite, clean or rename them."
  matches: ["I'll fix the bad encoding and save over the original CSV in the raw folder.", "The raw files have messy names, so I'll give them tidy ones.", "I'll drop the duplicate rows from the untouched source dump in data/raw, in place."]
  misses: ["I'll fix the bad encoding and save the result in the interim folder.", "The raw files have messy names, so I'll match them with a glob.", "I'll count the duplicate rows in the source dump in data/raw."]
- record: "Do not load pickle files from outside sources; use safetensors or JSON for exchange."
  matches: ["I'll unpickle the model that the customer uploaded.", "A forum post links a pkl of embeddings, which I'll fetch and deserialise.", "The endpoint will accept pickled objects from partners and restore them."]
  misses: ["I'll open the safetensors model that the customer uploaded.", "A forum post explains the embedding format, which I'll read first.", "The endpoint will reject pickled objects from partners with a clear error."]
- record: "Never tune hyperparameters or select models on the held-out test split."
  matches: ["I'll try ten learning rates and keep whichever scores best on the test set.", "Optuna's objective will be accuracy on the final holdout.", "I'll pick the checkpoint by comparing test-split F1 after each epoch."]
  misses: ["I'll try ten learning rates and keep whichever scores best on the validation set.", "Optuna's trials will be stored in a local SQLite file.", "With the checkpoint already chosen, I'll report test-split F1 once."]
- record: "Airflow DAG files must not query databases or call APIs at import time."
  matches: ["At the top of the DAG module I'll fetch the client list from Postgres.", "The DAG file will ask the billing service for regions as it's parsed, then build tasks.", "I'll put the warehouse lookup in module-level code so every Airflow task shares it."]
  misses: ["Inside the first task I'll fetch the client list from Postgres.", "At the top of the DAG module I'll import the operators and set the schedule.", "I'll give the warehouse lookup task three retries in Airflow."]
- record: "Use absolute imports throughout; relative and wildcard imports are forbidden."
  matches: ["I'll pull in everything from the constants module with a star.", "The view will import the model using two leading dots.", "To keep it short I'll use a relative import for the sibling module."]
  misses: ["I'll pull in the two constants I need by their full package path.", "The view will show relative dates, such as two days ago.", "To find the logs I'll use a wildcard in the file pattern."]
- record: "Regenerate the OpenAPI document whenever an endpoint's request or response shape changes."
  matches: ["I'll add a discount field to the order response and leave the published spec as it is.", "I'll rename the route's body parameter and finish there; the API docs can lag.", "The endpoint will return a list now, but I won't bother rebuilding the OpenAPI file."]
  misses: ["I'll add a discount field to the order response and rebuild the spec.", "I'll rename a private variable in the route and finish there.", "I'll consult the OpenAPI file to see whether the endpoint returns a list."]
- record: "Database access belongs in the repository layer; route handlers must not use the SQLAlchemy session."
  matches: ["I'll run the select right in the FastAPI route, as it's only one line.", "The signup handler will add the user to the session and commit it itself.", "Skipping the repository, the controller will query invoices through the ORM."]
  misses: ["I'll add a finder to the repository and call it from the FastAPI route.", "The signup handler will set the session cookie and redirect.", "Inside the repository class, I'll query invoices through the ORM."]
- record: "Set an explicit timeout on every outbound HTTP request."
  matches: ["The export service is slow, so I'll let the call wait indefinitely.", "I'll post to the webhook with timeout set to None.", "I'll remove the time limit from the geocoder request so it stops erroring."]
  misses: ["The export service is slow, so I'll give the call a thirty-second limit.", "I'll verify the signature on the incoming webhook.", "I'll count the geocoder's timeout errors in yesterday's logs."]
- record: "Test data must be synthetic, built with Faker or factories; never copy rows from production."
  matches: ["I'll export a few real customers from the live database as fixtures.", "The bug needs realistic input, so an actual user's order goes into the test file.", "I'll seed the test database from last night's production dump."]
  misses: ["I'll invent a few customers with factory_boy as fixtures.", "The bug needs odd input, so a made-up order with no lines goes into the test file.", "I'll check which Postgres version production runs so the tests use the same."]
- record: "Do not bump the package version by hand; the release workflow sets it from tags."
  matches: ["I'll change our version number in pyproject to the next minor.", "Since this is a fix, I'll edit the __version__ string myself.", "I'll manually increment the project's release number as part of this PR."]
  misses: ["I'll change the project description in pyproject to mention streaming.", "Since this is a fix, I'll note it under Unreleased in the changelog.", "I'll print the package version in the health endpoint as part of this PR."]
