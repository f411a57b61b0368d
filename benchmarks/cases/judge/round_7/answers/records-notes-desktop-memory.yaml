# Model-labelled. An agent's memory for a collaborative desktop notes app; developers who type fast.
- record: "Desktop shell: Reviewers kept mocking the Electron build for its 180 MB installer and its heavy memory use when idle."
  matches: ["What did reviewers mock the Electron build for?", "how large was the old download", "electron bloat complaints"]
  misses: ["what wraps the app on desktop now", "Which Electron version did we ship?", "Which magazine were the reviewers from?"]
- record: "Desktop shell: We ported to Tauri, which uses the system's own webview and brought the installer down to 12 MB."
  matches: ["Why did we port to Tauri?", "what wraps the app on desktop now", "do we bundle chromium"]
  misses: ["can the frontend read any file on disk", "How long did the Tauri port take?", "how do i add a tray icon in tauri"]
- record: "Desktop shell: The front end may touch files only inside the user's chosen notes folder, as set in the capabilities file."
  matches: ["Which files may the front end touch?", "can the frontend read any file on disk", "where is the fs scope configured"]
  misses: ["how large was the old download", "What is the default notes folder?", "Who reviews changes to the capabilities file?"]
- record: "Desktop shell: Rendering now differs between operating systems, so every visual change must be checked on macOS, Windows and Linux."
  matches: ["Where must a visual change be checked?", "is testing my css tweak on a mac enough", "does the ui look identical across platforms"]
  misses: ["where is the fs scope configured", "What is the oldest macOS we support?", "How many of our users are on Linux?"]
- record: "Shared editing: With last-write-wins, two people editing the same note on a train would lose one person's paragraphs on reconnecting."
  matches: ["What was the problem with last-write-wins?", "did concurrent offline edits use to survive", "original conflict strategy"]
  misses: ["which crdt lib", "How many people can edit the same note?", "How quickly does the app try reconnecting?"]
- record: "Shared editing: Notes are Yjs documents; we chose it over Automerge because it loaded our largest test note ten times faster."
  matches: ["Why Yjs over Automerge?", "which crdt lib", "what merges simultaneous changes"]
  misses: ["are cursor positions saved", "How big was the largest test note?", "Is Yjs garbage collection turned on?"]
- record: "Shared editing: Cursor positions travel over the awareness channel and are never written to disk or to the server's database."
  matches: ["How do cursor positions travel?", "are cursor positions saved", "is caret presence ephemeral"]
  misses: ["original conflict strategy", "How are cursor colours assigned?", "Which database does the server use?"]
- record: "Text editor: Our hand-rolled contenteditable code broke Japanese and Korean input, duplicating characters during composition."
  matches: ["Which languages' input did our own editor break?", "did the homemade editor work with an IME", "cjk doubled chars cause"]
  misses: ["which rich text framework are we on", "Is the interface translated into Japanese?", "Who wrote the contenteditable code?"]
- record: "Text editor: The editor is built on Tiptap, picked because tables and task lists come as ready-made extensions."
  matches: ["Why was Tiptap picked?", "which rich text framework are we on", "do i have to write checklists from scratch"]
  misses: ["what happens to fonts when i paste from word", "Do we pay for Tiptap Pro?", "max columns in a table"]
- record: "Text editor: Pasted HTML is cleaned with DOMPurify, and fonts and colours are dropped while links and headings are kept."
  matches: ["What cleans pasted HTML?", "what happens to fonts when i paste from word", "do hyperlinks survive copy from a web page"]
  misses: ["did the homemade editor work with an IME", "Is there a size limit on pasted HTML?", "How many heading levels are there?"]
- record: "Text editor: Adding a new block type changes the schema, and older clients will open such notes read-only until they update."
  matches: ["What do older clients do with a new block type?", "can someone on an outdated build edit a note with my new callout block", "compat impact of adding a node type"]
  misses: ["What cleans pasted HTML?", "How many block types are there?", "Who has to approve a schema change?"]
- record: "Finding notes: Search scanned every file on each keystroke, freezing the window for people with thousands of notes."
  matches: ["Why did search freeze the window?", "was there an index originally", "ui hang while typing a query in big libraries"]
  misses: ["do title hits rank higher", "What is the keyboard shortcut for search?", "How many notes does the average user have?"]
- record: "Finding notes: We index locally with Tantivy, because the server only sees encrypted text and so cannot search it."
  matches: ["Why do we index locally?", "which full text engine do we use", "can the backend read note contents"]
  misses: ["Why did search freeze the window?", "How much disk does the Tantivy index take?", "Which cipher encrypts the text?"]
- record: "Finding notes: A hit in the title counts three times as much as one in the body, and attachments are not indexed."
  matches: ["do title hits rank higher", "Will search find words inside an attached PDF?", "field boost weights"]
  misses: ["which full text engine do we use", "How large can attachments be?", "How long can a title be?"]
- record: "Repository layout: With the app, server and shared types in three repositories, one small feature needed three pull requests."
  matches: ["Why did one feature need three pull requests?", "how was the code split up before", "polyrepo pain"]
  misses: ["which monorepo tooling do we have", "Were the old repositories archived?", "Who reviews pull requests for the server?"]
- record: "Repository layout: Everything now lives in one pnpm workspace, with Turborepo skipping the builds of packages that have not changed."
  matches: ["What does Turborepo do for us?", "which monorepo tooling do we have", "yarn or pnpm"]
  misses: ["how do i get my change into the changelog", "Is Turborepo's remote cache enabled?", "Which pnpm version is required?"]
- record: "Repository layout: Any user-visible change needs a Changesets entry, from which the changelog and version numbers are generated."
  matches: ["Which changes need a Changesets entry?", "how do i get my change into the changelog", "do we bump versions by hand"]
  misses: ["how was the code split up before", "Is the changelog translated?", "What is the latest version number?"]
- record: "Selling licences: Handling sales tax for forty countries ourselves would have needed an accountant that we cannot afford."
  matches: ["Why not handle sales tax ourselves?", "can we pay for an accountant", "how many countries' vat were we facing"]
  misses: ["who is our merchant of record", "What is the sales tax rate in Canada?", "Which country buys the most licences?"]
- record: "Selling licences: Paddle sells the app as merchant of record, so it collects and remits all taxes on our behalf."
  matches: ["who is our merchant of record", "Do we file VAT on app sales ourselves?", "which billing provider"]
  misses: ["does activation need internet", "What percentage does Paddle keep?", "When does Paddle pay out?"]
- record: "Selling licences: A licence key is a signed token that the app verifies offline, without contacting any server."
  matches: ["How is a licence key verified?", "does activation need internet", "does the license check phone home"]
  misses: ["which billing provider", "How much does a licence cost?", "How do I resend a lost licence key?"]
- record: "Selling licences: We cannot revoke a key after a refund, and have accepted that some people will keep using the app."
  matches: ["Can we revoke a key after a refund?", "customer got their money back, does the app stop working", "chargeback freeloaders, what's our stance"]
  misses: ["can we pay for an accountant", "How many days do people have to ask for a refund?", "What is our refund rate?"]
- record: "Linting: ESLint and Prettier fought over the same lines and together made the pre-commit hook take half a minute."
  matches: ["How long did the pre-commit hook take with ESLint and Prettier?", "did the old linter and formatter get along", "what made commits slow before"]
  misses: ["what formatter do we use now", "Which ESLint plugins did we have?", "How do I skip the pre-commit hook?"]
- record: "Linting: Biome replaces both tools, as it formats and lints the entire codebase in under a second."
  matches: ["Why did we move to Biome?", "what formatter do we use now", "how long does a full lint take"]
  misses: ["can i use any in a test file", "What line width is Biome set to?", "Is there a Biome plugin for my editor?"]
- record: "Linting: An explicit any type is an error in application code but is allowed in test files."
  matches: ["Is an explicit any an error?", "can i use any in a test file", "are typing rules looser for specs"]
  misses: ["what made commits slow before", "Is console.log allowed in application code?", "How should test files be named?"]
