# Model-labelled. Design records of an open-source backup command-line tool; contributors and packagers.
- record: "Implementation language: Half of the bug reports against the Python version were about installing it on old NAS boxes."
  matches: ["What were half the bug reports about?", "Was the original easy to set up on network storage devices?", "what was the first version written in"]
  misses: ["Is cgo allowed?", "Which NAS brand had the most bug reports?", "Does the Python version still get security fixes?"]
- record: "Implementation language: The tool is rewritten in Go, because it cross-compiles to one static binary for every platform we support."
  matches: ["Why was the tool rewritten in Go?", "Which language is the current codebase?", "do we ship a single executable"]
  misses: ["What were half the bug reports about?", "What is the minimum Go version?", "How big is the binary?"]
- record: "Implementation language: Builds run with cgo disabled, so a dependency that wraps a C library will not be accepted."
  matches: ["Is cgo allowed?", "Can I add a package that binds to native C code?", "PR rejected for pulling in a C wrapper, why"]
  misses: ["what was the first version written in", "Which licences are accepted for a dependency?", "How long do builds take?"]
- record: "Deduplication: With fixed-size blocks, inserting one byte at the start of a file caused the whole file to be uploaded again."
  matches: ["What was the problem with fixed-size blocks?", "Did a tiny prepend use to trigger a full re-upload?", "boundary shift issue"]
  misses: ["Which hash identifies a chunk?", "How large were the fixed-size blocks?", "How many files are uploaded in parallel?"]
- record: "Deduplication: Files are split with FastCDC, whose boundaries follow the content, so an edit changes only the nearby chunks."
  matches: ["Why are files split with FastCDC?", "Which chunking algorithm do we use?", "is chunking content-defined"]
  misses: ["Which hash identifies a chunk?", "Who wrote our FastCDC implementation?", "What throughput does FastCDC reach?"]
- record: "Deduplication: Chunks average one mebibyte and are identified by the BLAKE3 hash of their plain contents."
  matches: ["Which hash identifies a chunk?", "How big is a typical piece?", "are chunk ids sha256"]
  misses: ["What was the problem with fixed-size blocks?", "What is the maximum chunk size?", "Which BLAKE3 library do we import?"]
- record: "Deduplication: Since snapshots share chunks, deleting a snapshot frees no space until the prune command has been run."
  matches: ["Does deleting a snapshot free space?", "How do I reclaim storage?", "removed old backups but repo is the same size"]
  misses: ["Which chunking algorithm do we use?", "How long does prune take?", "Can prune run during a backup?"]
- record: "Encryption: Users store backups on rented servers that they do not trust, and wrapping the tool in GnuPG proved error-prone."
  matches: ["How did wrapping the tool in GnuPG go?", "Is the storage host assumed to be trustworthy?", "why do we need built-in crypto"]
  misses: ["Which cipher do we use?", "Which rented servers do we recommend?", "What GnuPG key size did people use?"]
- record: "Encryption: Data is sealed on the client with XChaCha20-Poly1305, which stays fast on processors that lack AES instructions."
  matches: ["Why XChaCha20-Poly1305?", "Which cipher do we use?", "client side or server side encryption"]
  misses: ["How is the key derived from the passphrase?", "Has the encryption been audited?", "How do I rotate the encryption key?"]
- record: "Encryption: The key is derived from the user's passphrase with Argon2id, using a random salt for each repository."
  matches: ["How is the key derived from the passphrase?", "Do two repos with the same password share a salt?", "which kdf"]
  misses: ["How did wrapping the tool in GnuPG go?", "What memory cost is Argon2id set to?", "minimum passphrase length"]
- record: "Encryption: There is no recovery mechanism, and a forgotten passphrase makes the backups unreadable for ever, even to the maintainers."
  matches: ["Is there a recovery mechanism for a forgotten passphrase?", "Can the developers unlock my archive for me?", "lost password what now"]
  misses: ["which kdf", "How do I change a passphrase that I still know?", "Who are the maintainers?"]
- record: "Compression: Profiling showed that gzip, rather than the network, was the bottleneck on any link faster than home broadband."
  matches: ["What did profiling show?", "Was bandwidth the limiting factor on fast connections?", "old compressor"]
  misses: ["Are JPEGs compressed again?", "Which profiler did we use?", "How do I throttle network use?"]
- record: "Compression: Zstandard at level three becomes the default, giving similar sizes at about five times the speed."
  matches: ["Which Zstandard level is the default?", "What codec do we shrink data with?", "how much faster is zstd"]
  misses: ["What did profiling show?", "How much memory does Zstandard need?", "Do we train a Zstandard dictionary?"]
- record: "Compression: Files that are already compressed, such as JPEG, MP4 and ZIP, are recognised by extension and stored as they are."
  matches: ["Are JPEGs compressed again?", "Do we sniff magic bytes or go by the file name?", "how are mp4 videos stored"]
  misses: ["how much faster is zstd", "How do I exclude ZIP files from a backup?", "What is the largest file we can store?"]
- record: "Storage back ends: Maintaining our own client for each cloud provider took more time than all other features together."
  matches: ["What took more time than all other features?", "Did we once write our own cloud integrations?", "biggest maintenance burden historically"]
  misses: ["Which back ends are built in?", "Which cloud provider is cheapest?", "Who maintained the cloud clients?"]
- record: "Storage back ends: Only local disk and SFTP stay built in; everything else goes through rclone, which already supports dozens of providers."
  matches: ["Which back ends are built in?", "Is there a native Dropbox driver?", "How do I back up to Google Drive?"]
  misses: ["What took more time than all other features?", "Which rclone version is required?", "What is the SFTP connection timeout?"]
- record: "Storage back ends: Bugs specific to one cloud provider are now closed here and should be reported to the rclone project."
  matches: ["Where should provider-specific bugs be reported?", "Will you fix a glitch that only happens on OneDrive?", "why was my backblaze-only issue closed"]
  misses: ["Did we once write our own cloud integrations?", "How quickly does the rclone project fix bugs?", "Do we donate to the rclone project?"]
- record: "Configuration format: In YAML, a folder named no was read as a boolean, and indentation slips silently dropped exclude rules."
  matches: ["What happened to a folder named no?", "Did whitespace mistakes produce an error in the old config?", "yaml footguns we hit"]
  misses: ["Do flags override the config file?", "Do exclude rules support regular expressions?", "Which YAML parser did we use?"]
- record: "Configuration format: Settings are written in TOML, since it allows comments and never guesses the type of a value."
  matches: ["Why are settings written in TOML?", "What syntax is the config file in?", "can i put comments in the config"]
  misses: ["What happened to a folder named no?", "Where on disk is the TOML file?", "Can one TOML file include another?"]
- record: "Configuration format: Command-line flags take precedence over environment variables, which in turn take precedence over the file."
  matches: ["Do flags override the config file?", "Which wins when an option is set in several places?", "my toml value is ignored when the env var is set"]
  misses: ["What syntax is the config file in?", "What prefix do the environment variables have?", "Which flag turns on verbose output?"]
- record: "Publishing releases: Binaries were built by hand, and one release went out with the Windows archive missing."
  matches: ["Which archive was missing from a release?", "Was packaging automated from the start?", "manual release mishap"]
  misses: ["How can I verify a download?", "Which Windows versions are supported?", "How often do releases go out?"]
- record: "Publishing releases: GoReleaser runs in GitHub Actions on each version tag, so that no maintainer's machine is involved."
  matches: ["When does GoReleaser run?", "Which CI builds the official binaries?", "How do I ship a new version?"]
  misses: ["Which archive was missing from a release?", "Does GoReleaser publish a Docker image?", "Which runner size do we use in GitHub Actions?"]
- record: "Publishing releases: The checksum file is signed with Cosign, and users can check that signature to verify a download."
  matches: ["How can I verify a download?", "Which tool signs the artefacts?", "are the checksums signed"]
  misses: ["Which CI builds the official binaries?", "How many downloads does a release get?", "How do I install Cosign?"]
- record: "Publishing releases: Published tags are never moved, so a broken release is fixed by issuing a new patch version."
  matches: ["How is a broken release fixed?", "Can I re-point an existing version at another commit?", "shipped a bad build, retag or bump?"]
  misses: ["are the checksums signed", "How long is each minor version supported?", "Who writes the release notes?"]
