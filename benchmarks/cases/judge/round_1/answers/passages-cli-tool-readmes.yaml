# Model-labelled. READMEs and contributor notes of made-up command-line tools in Rust, Go and Node.
- record: "Installing tidewatch: Prebuilt binaries are published for macOS and Linux through Homebrew; Windows users need to run it under WSL."
  matches: ["How do I get it on my MacBook?", "Is there a native Windows build?", "can i brew install this"]
  misses: ["How do I uninstall tidewatch?", "How big is the binary?", "What does tidewatch do?"]
- record: "Configuration: Flags override environment variables, which override the project's tidewatch.toml, which in turn overrides the one in your home directory."
  matches: ["What's the order of precedence for settings?", "Which wins, an env var or the config file?", "What's the config file called?"]
  misses: ["Which keys can go in tidewatch.toml?", "How do I print the effective configuration?", "Why TOML instead of YAML?"]
- record: "Exit status: Zero means nothing was found, one means there were findings, and two means the tool itself could not run."
  matches: ["What does return code 2 mean?", "How can my script tell a crash from real findings?", "exit codes"]
  misses: ["How do I exit interactive mode?", "How do I suppress a finding?", "What's the status of the project?"]
- record: "Contributing: Arguments are declared with clap's derive macros in cli.rs, and the help text is taken from the doc comments there."
  matches: ["Which argument parser do we use?", "Where do I add a new flag?", "How do I change what --help prints?"]
  misses: ["Which clap version?", "How do I deprecate a flag in clap?"]
- record: "Output conventions: Results go to stdout, and everything else, including progress bars, goes to stderr. Why: people pipe us into jq."
  matches: ["Which stream should a warning be printed on?", "Will the spinner pollute piped output?", "why is progress on stderr"]
  misses: ["Which library draws the progress bars?", "What's the JSON schema of the results?", "How do I hide the progress bar?"]
- record: "Colours: Output is coloured only when attached to a terminal, and setting NO_COLOR turns it off everywhere."
  matches: ["How do I disable ANSI escapes?", "Why is the output plain when I redirect it to a file?", "is NO_COLOR respected"]
  misses: ["Can I change the colour theme?", "What does yellow mean in the output?", "Which terminal do you recommend?"]
- record: "Releasing: Pushing a version tag makes GoReleaser cross-compile, write checksums and publish the archives; nothing is uploaded by hand."
  matches: ["How do I cut a release?", "Which tool builds the release artifacts?", "Do I need to attach the binaries myself?"]
  misses: ["How often do we release?", "Who is allowed to push tags?", "Which architectures does GoReleaser target?"]
- record: "Privacy: The tool sends no usage data, and its only network request is a daily check for a newer version."
  matches: ["Does it phone home?", "is there telemetry", "Why is it making an outbound connection once a day?"]
  misses: ["How do I turn off the version check?", "Which host does the update check contact?", "What's the newest version?"]
- record: "Licence: Stackfold is available under either MIT or Apache 2.0, at your option, and contributions are accepted on the same terms."
  matches: ["Is this open source?", "Is it GPL?", "What licence will my patch be under?"]
  misses: ["Who holds the Stackfold trademark?", "Is paid support available?", "Why did you choose two licences?"]
- record: "Compatibility: We build on Rust 1.74 and later, and raising that floor is treated as a minor change rather than a breaking one."
  matches: ["What's the MSRV?", "Does bumping the minimum compiler need a major release?", "oldest rust toolchain that works"]
  misses: ["Which Rust edition do we use?", "Why is it written in Rust?", "Which glibc does it need?"]
- record: "Ignoring files: Anything matched by .gitignore is skipped, as are hidden files, unless you pass the --everything flag."
  matches: ["Why aren't my dotfiles being scanned?", "Does it honour gitignore?", "How do I include hidden files?"]
  misses: ["Does it follow symlinks?", "Is there a maximum file size?", "How do I ignore one line?"]
- record: "Decision log: Plugins are separate executables found on the PATH; dynamic libraries were rejected because Go's plugin package does not work on Windows."
  matches: ["How are extensions discovered?", "Why not load plugins as shared objects?", "Does a plugin run in its own process?"]
  misses: ["Which plugins are available?", "How do I publish a plugin?", "Which Go version is needed?"]
- record: "Interactive mode: The full-screen view is built on Bubble Tea; move with j and k, filter with slash, and leave with q."
  matches: ["Which TUI framework do we use?", "How do I quit?", "are there vim-style keys"]
  misses: ["Can I remap the keys?", "Does the mouse work?", "Does the filter take regular expressions?"]
- record: "Signing in: The login command opens your browser and keeps the resulting token in the operating system's keyring, not in a file."
  matches: ["Where are my credentials stored?", "How do I authenticate?", "Is the token saved in plaintext in my home folder?"]
  misses: ["When does the token expire?", "How do I log in on a machine with no browser?", "Can I be signed in to two accounts?"]
- record: "Testing habits: Command output is compared against insta snapshots; review each changed one rather than accepting them all blindly."
  matches: ["What do we use for golden file tests?", "Can I bulk-approve the snapshot diffs?", "how is CLI output tested"]
  misses: ["Where are the snapshots stored?", "Do we fuzz the parser?", "How do I redact timestamps in insta?"]
- record: "Safety: The prune command only lists what it would delete; nothing is removed until you repeat it with --apply."
  matches: ["Is prune a dry run by default?", "I ran prune and all my files are still there, why?", "How do I make it really delete?"]
  misses: ["Can I undo a prune?", "How does prune decide what is stale?", "Is the sync command safe by default?"]
- record: "Caching: Results are cached by content hash under the XDG cache directory, which is safe to delete at any time."
  matches: ["Where is the cache?", "Will anything break if I wipe the cache folder?", "Is the cache keyed on mtime?"]
  misses: ["How large can the cache grow?", "Can my team share a remote cache?", "Which hash function is used?"]
- record: "Workspace: This repository uses pnpm, and the install is blocked under npm or Yarn by a preinstall check."
  matches: ["Why does npm install fail here?", "is yarn ok"]
  misses: ["Why did we choose pnpm?", "Which Node version do I need?", "How do I add a package to the workspace?"]
- record: "Packaging: The tool is bundled by esbuild into a single ES module; there is no CommonJS build and none is planned."
  matches: ["Which bundler do we use?", "Is it ESM only?", "Will you add a CJS version?"]
  misses: ["How big is the bundle?", "Are type definitions included?", "Why esbuild over Rollup?"]
- record: "Shell completion: Scripts are provided for bash, zsh and fish; PowerShell support has been requested, but nobody has picked it up."
  matches: ["Does tab complete work in zsh?", "Is there autocompletion for pwsh?", "which shells are supported"]
  misses: ["Where do I put the fish script?", "Why is completion slow?", "Is there a man page?"]
- record: "Error handling: Library crates define their errors with thiserror and the binary wraps them with anyhow; unwrap is allowed only in tests."
  matches: ["Can I unwrap in production code?", "Which error crate goes in the library?", "where is anyhow used"]
  misses: ["How do I get a backtrace?", "What does error E104 mean?", "How many crates are in the workspace?"]
- record: "Speed: Files are processed in parallel on every core by default; use --jobs to limit this on shared machines."
  matches: ["How do I stop it hogging the CPU?", "Is it multithreaded?", "what does --jobs do"]
  misses: ["How much memory does it use?", "Is it faster than ripgrep?", "Can it spread work across several machines?"]
- record: "Upgrading to version 3: The sync subcommand is now called mirror, and the old name prints a warning until version 4 removes it."
  matches: ["What happened to sync?", "Will my scripts that call sync still run on v3?", "When does the old name go away?"]
  misses: ["When is version 4 coming out?", "Why was sync renamed?", "Can I downgrade to version 2?"]
- record: "Corporate networks: HTTPS_PROXY is honoured, and certificates come from the system trust store, so an inspecting proxy needs no extra setup."
  matches: ["Does it work behind a proxy?", "Will it pick up our company's root CA?", "which variable sets the proxy"]
  misses: ["Does it support SOCKS?", "Is there a corporate licence?", "Which TLS library is it built with?"]
- record: "Reporting problems: Open an issue with the output of the doctor command attached; questions belong in Discussions rather than in the tracker."
  matches: ["What should I include in a bug report?", "Where do I ask for help with usage?", "how to file a bug"]
  misses: ["How quickly are issues answered?", "What does the doctor command check?", "How many issues are open?"]
- record: "Non-goals: Ledgerlite will never have a graphical interface or connect to your bank; it only reads files that you export yourself."
  matches: ["Is a GUI on the roadmap?", "Can it fetch my transactions automatically?", "Do I have to give it my online banking login?"]
  misses: ["Which export formats can Ledgerlite read?", "Does it handle multiple currencies?", "Can I set savings goals?"]
- record: "Changelog: Every user-visible pull request adds a Changesets entry, and the version bump is worked out from those at release time."
  matches: ["Do I edit the version number myself?", "What do we use for release notes?", "Does my new flag need a changeset?"]
  misses: ["What changed in the last release?", "How do I publish a prerelease?", "Who reviews pull requests?"]
- record: "Watch mode: Changes are collected for 200 milliseconds before a rerun; on network drives, switch to polling because no events arrive."
  matches: ["What's the debounce?", "Why doesn't it notice edits on my NFS mount?", "When should I use polling?"]
  misses: ["What's the polling interval?", "How many files can it watch?", "Does watch mode clear the screen?"]
- record: "Decision log: The original Python version was rewritten in Go, chiefly so that users could download one file with no interpreter."
  matches: ["Why Go?", "Do I need Python installed to run it?", "What was it first written in?"]
  misses: ["How long did the rewrite take?", "Where can I download the old Python version?", "Why not Zig?"]
- record: "Git hooks: Lefthook formats staged files before each commit and runs the quick tests before each push."
  matches: ["Which hook manager do we use?", "Why did my files change when I committed?", "what runs on pre-push"]
  misses: ["How do I install Lefthook?", "Which formatter is used?", "Does the tool support webhooks?"]
- record: "History: Past runs are recorded in a local SQLite file, and only the most recent five hundred are kept."
  matches: ["How many runs does it remember?", "Which database stores the history?", "Why have my oldest runs disappeared?"]
  misses: ["What's the path of the SQLite file?", "Can I export the history?", "Who started this project?"]
- record: "Prompts: Never ask a question when stdin is not a terminal; fail and name the missing flag instead. Why: prompts hung people's pipelines."
  matches: ["What should happen in non-interactive use if input is missing?", "Will it hang waiting for an answer in CI?", "why no prompts without a TTY"]
  misses: ["Which library renders the prompts?", "Can it read its input files from stdin?", "Where are the LLM prompts kept?"]
- record: "Common chores: Building, linting and regenerating the docs are all recipes in the justfile; the old Makefile has been deleted."
  matches: ["Which task runner do we use?", "Why doesn't make work any more?", "Where are the dev commands defined?"]
  misses: ["Which linter do we run?", "Why did we switch to just?", "Where are the docs published?"]
