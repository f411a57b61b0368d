# Model-labelled, over a folder written for this project.

- name: adr-devtools
  steps:
    - {at: 2026-06-01T00:00:00Z, sync: {path: adr-devtools}}
    # Answered, in words near the record's.
    - {ask: {question: "Why did we pick Rust over Go?"}, expect: {action: answer, from: 20210315-write-the-runner-in-rust}}
    - {ask: {question: "Where is unsafe code allowed?"}, expect: {action: answer, from: 20210315-write-the-runner-in-rust}}
    - {ask: {question: "What goes into a cache key?"}, expect: {action: answer, from: 20210823-content-hashes-for-cache-keys}}
    - {ask: {question: "Are failed runs cached?"}, expect: {action: answer, from: 20210823-content-hashes-for-cache-keys}}
    - {ask: {question: "Do we link Linux builds against musl or glibc?"}, expect: {action: answer, from: 20220214-distribute-prebuilt-binaries}}
    - {ask: {question: "Should I add a deb package?"}, expect: {action: answer, from: 20220214-distribute-prebuilt-binaries}}
    - {ask: {question: "Can a plugin access the network?"}, expect: {action: answer, from: 20220620-plugins-as-wasm-modules}}
    - {ask: {question: "How are plugins pinned?"}, expect: {action: answer, from: 20220620-plugins-as-wasm-modules}}
    - {ask: {question: "What did we decide about telemetry?"}, expect: {action: answer, from: 20221017-opt-in-telemetry}}
    - {ask: {question: "Why didn't we go for Starlark?"}, expect: {action: answer, from: 20230206-move-to-toml}}
    - {ask: {question: "Who is allowed to write to the remote cache?"}, expect: {action: answer, from: 20230522-remote-cache-over-http}}
    - {ask: {question: "How do clients authenticate to the remote cache?"}, expect: {action: answer, from: 20230522-remote-cache-over-http}}
    - {ask: {question: "Which versions get security fixes backported?"}, expect: {action: answer, from: 20240311-six-week-train}}
    - {ask: {question: "How is the changelog generated?"}, expect: {action: answer, from: 20240311-six-week-train}}
    - {ask: {question: "Which exit code do we return for invalid configuration?"}, expect: {action: answer, from: 20240805-output-streams-and-exit-codes}}
    - {ask: {question: "Should warnings go to stdout or stderr?"}, expect: {action: answer, from: 20240805-output-streams-and-exit-codes}}
    # Answered by a successor: the words fit the superseded record best.
    - {ask: {question: "Which file format are task definitions written in?"}, expect: {action: answer, from: 20230206-move-to-toml}}
    - {ask: {question: "How often do we release a new version?"}, expect: {action: answer, from: 20240311-six-week-train}}
    # Answered, in other words.
    - {ask: {question: "What programming language is the tool implemented in?"}, expect: {action: [answer, warn], from: 20210315-write-the-runner-in-rust}}
    - {ask: {question: "Which digest algorithm fingerprints the source files?"}, expect: {action: [answer, warn], from: 20210823-content-hashes-for-cache-keys}}
    - {ask: {question: "How much disk can saved build results take up before old ones are thrown out?"}, expect: {action: [answer, warn], from: 20210823-content-hashes-for-cache-keys}}
    - {ask: {question: "Do we ship for Apple Silicon?"}, expect: {action: [answer, warn], from: 20220214-distribute-prebuilt-binaries}}
    - {ask: {question: "Is there an auto-upgrade feature?"}, expect: {action: [answer, warn], from: 20220214-distribute-prebuilt-binaries}}
    - {ask: {question: "How are third-party extensions sandboxed?"}, expect: {action: [answer, warn], from: 20220620-plugins-as-wasm-modules}}
    - {ask: {question: "How long do we hold on to usage analytics?"}, expect: {action: [answer, warn], from: 20221017-opt-in-telemetry}}
    - {ask: {question: "What happens if I misspell a setting in the config?"}, expect: {action: [answer, warn], from: 20230206-move-to-toml}}
    - {ask: {question: "Will my build break if the shared cache is offline?"}, expect: {action: [answer, warn], from: 20230522-remote-cache-over-http}}
    - {ask: {question: "How much notice do users get before we drop a command-line option?"}, expect: {action: [answer, warn], from: 20240311-six-week-train}}
    - {ask: {question: "How do I get machine-readable results?"}, expect: {action: [answer, warn], from: 20240805-output-streams-and-exit-codes}}
    - {ask: {question: "Do logs of concurrent jobs get mixed together?"}, expect: {action: [answer, warn], from: 20240805-output-streams-and-exit-codes}}
    # The topic is there, the answer is not.
    - {ask: {question: "What is our minimum supported Rust version?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How are symlinks treated when hashing inputs?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Are the macOS binaries signed and notarised?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Who has publish rights on the npm packages?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How much memory may a plugin use?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which Wasmtime version do we embed?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Where is the telemetry server hosted?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What percentage of users have enabled telemetry?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Is there a JSON schema for kiln.toml?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the maximum artifact size in the remote cache?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which zstd compression level do we use?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Who is the release captain right now?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How many tasks run in parallel by default?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which exit code do we return on Ctrl-C?"}, expect: {action: verify_first, record: null}}
    # Not there at all.
    - {ask: {question: "Do contributors have to sign a CLA?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Who designed the logo?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What did we decide about accepting sponsorship money?"}, expect: {action: verify_first, record: null}}
    # Only a proposed record answers.
    - {ask: {question: "When does the idle daemon shut down?"}, expect: {action: verify_first, abstention: pending_only}}
    - {ask: {question: "How does the CLI talk to the daemon?"}, expect: {action: verify_first, abstention: pending_only}}
    - {ask: {question: "Do we use gettext or Fluent for translations?"}, expect: {action: verify_first, abstention: pending_only}}
