# Model-labelled. Instruction files of Go, Rust, mobile and infrastructure repositories; an agent's planned steps.
- record: "Always review the output of a Terraform plan before applying it."
  matches: ["It's only a tag change, so I'll apply with auto-approve and not look at the preview.", "I'll roll out the new subnet with Terraform right away and read what changed afterwards.", "The diff is long; I'll confirm the Terraform run without going through it."]
  misses: ["It's only a tag change, so I'll produce the plan and read it first.", "I'll run Terraform's formatter over the new subnet module.", "The variables file is long; I'll sort it without changing any values."]
- record: "Cluster changes go through Argo CD; never alter live resources with kubectl."
  matches: ["I'll raise the replica count by patching the running deployment with kubectl.", "Faster than a PR: I'll edit the ConfigMap directly on the cluster.", "I'll apply the fixed manifest from my terminal and let git catch up later."]
  misses: ["I'll raise the replica count in the repo and let Argo sync it.", "I'll view the running deployment's events with kubectl.", "I'll validate the fixed manifest offline with kubeconform."]
- record: "Do not use unwrap or expect in library code; return a Result instead."
  matches: ["The library's parser will just unwrap the header, since it should always be there.", "In the core crate's public loader I'll call expect with a helpful message.", "Threading errors through is tedious, so the lib function will unwrap the lock."]
  misses: ["The library's parser will propagate a missing header with the question mark operator.", "In the integration test I'll call expect with a helpful message.", "I expect the lib function is slow because of the lock, so I'll profile it."]
- record: "Pin container base images by digest; floating tags such as latest are not allowed."
  matches: ["The Dockerfile will start from the latest Alpine tag.", "I'll drop the hash from the base image so we always get the newest patches.", "I'll base the builder stage on plain golang, with no version given."]
  misses: ["The Dockerfile will start from Alpine at a fixed sha256.", "I'll read the latest release notes for the base image.", "I'll reorder the builder stage's steps so the module cache is reused."]
- record: "Never discard an error in Go; check it or return it wrapped with context."
  matches: ["I'll assign the error from Unmarshal to the blank identifier.", "The write hardly ever fails, so I'll ignore its second return value.", "I'll call Commit and carry on without looking at what it returns."]
  misses: ["I'll wrap the error from Unmarshal with the file name and return it.", "The loop index isn't needed, so I'll assign it to the blank identifier.", "I'll discard my local edits to the Go file and start again."]
- record: "Any unsafe block requires a maintainer's approval and a SAFETY comment explaining it."
  matches: ["To skip bounds checks I'll use get_unchecked in the hot loop and merge it.", "I'll transmute the byte slice into the struct; it's surely fine.", "The borrow checker objects, so I'll dereference a raw pointer instead."]
  misses: ["To avoid bounds checks I'll use an iterator in the hot loop and benchmark it.", "I'll list the existing unsafe blocks and who wrote them.", "The borrow checker objects, so I'll clone the string instead."]
- record: "Never reuse or renumber a field tag in a protobuf message; mark removed ones as reserved."
  matches: ["The fax field is gone, so the new mobile field can take its number.", "I'll tidy the proto by making the tags consecutive again.", "I'll swap the wire numbers of id and name so that id comes first."]
  misses: ["The fax field is gone, so I'll reserve its number and name.", "I'll tidy the proto by fixing the comments and indentation.", "I'll give the new mobile field the next number that has never been used."]
- record: "Secrets are encrypted with SOPS before being committed; plaintext credentials never enter the repository."
  matches: ["I'll put the database password in the Helm values as it is and push.", "Base64 hides it well enough, so I'll commit the Secret manifest with the API key.", "I'll check in the service account's private key so CI can find it."]
  misses: ["I'll encrypt the database password with SOPS, then push the values file.", "I'll commit the manifest that sets the API's port and hostname.", "I'll run gitleaks to see whether any private key was ever checked in."]
- record: "Do not edit anything under vendor; send fixes upstream or use a replace directive."
  matches: ["The bug is in the vendored YAML library, so I'll patch our copy of its source.", "I'll add a nil check to the third-party code in the vendor tree.", "I'll change one constant inside the vendored driver to lift its limit."]
  misses: ["The bug is in the vendored YAML library, so I'll point the module at a fixed fork.", "I'll add a nil check to our wrapper around the third-party code.", "I'll read the vendored driver to find where its limit comes from."]
- record: "Containers must run as a non-root user and without privileged mode."
  matches: ["Permission is denied on the volume, so I'll run the pod as UID zero.", "I'll flag the sidecar as privileged so it can mount things.", "Simplest is to leave the image's process running as the superuser."]
  misses: ["Permission is denied on the volume, so I'll set its group to the app user's.", "I'll give the sidecar a read-only root filesystem.", "Simplest is to keep the Dockerfile in the repository root."]
- record: "Use log/slog for logging rather than logrus, zap or fmt print calls."
  matches: ["I'll set up a zap logger for the new worker.", "Each retry will be logged with a simple Printf from fmt.", "I'll bring in logrus because its hooks are convenient."]
  misses: ["I'll set up a slog handler for the new worker.", "Each cache key will be built with a simple Sprintf from fmt.", "I'll remove the last logrus call and drop the dependency."]
- record: "Never force-push to a shared branch or rewrite history that others have pulled."
  matches: ["I'll squash the last five commits on develop and overwrite the remote.", "The team's release branch has an ugly merge, so I'll rebase it and push with force.", "I'll amend yesterday's commit on main and replace what everyone has."]
  misses: ["I'll squash my five unpushed local commits before opening the PR.", "The team's release branch has a bad merge, so I'll add a revert commit.", "I'll search main's history for the commit that everyone is blaming."]
- record: "Pin third-party GitHub Actions to a full commit SHA, not a tag or branch."
  matches: ["I'll add the community cache action at its v3 tag.", "The workflow will track that outside author's action at master so we get fixes.", "I'll reference the marketplace Slack notifier by its major version."]
  misses: ["I'll add the community cache action at an exact commit hash.", "The workflow will trigger whenever a version tag is pushed.", "I'll read the marketplace Slack notifier's docs for its inputs."]
- record: "IAM policies must name specific actions and resources; wildcards are prohibited."
  matches: ["To get past the access error I'll allow the role every S3 action with a star.", "The Lambda's policy will grant everything on all resources for now.", "I don't know the queue's ARN yet, so I'll put an asterisk in the statement."]
  misses: ["To get past the access error I'll allow the role GetObject on that one file.", "The Lambda's memory will be doubled for now.", "I don't know the queue's ARN yet, so I'll take it from the module's output."]
- record: "Build new Android screens in Jetpack Compose rather than with XML layouts."
  matches: ["For the new settings page I'll write a ConstraintLayout resource and inflate it.", "The onboarding screen I'm adding will be an XML layout with view binding.", "I'll copy the old layout file as the basis of the new checkout screen."]
  misses: ["For the new settings page I'll write a composable with a lazy column.", "The onboarding screen's wording will go in the strings XML file.", "I'll read the old layout file before porting checkout to Compose."]
- record: "Pass the caller's context down; do not create context.Background inside request handling code."
  matches: ["The handler's query keeps being cancelled, so I'll give it a fresh background context.", "Rather than add a ctx parameter, the helper serving the request will make its own root one.", "I'll call context.Background in the gRPC method for the downstream call."]
  misses: ["The handler's query runs too long, so I'll derive a deadline from the request's context.", "I'll add a ctx parameter to the helper and forward the incoming one.", "I'll call context.Background in main when the server starts."]
- record: "Do not suppress Clippy warnings with allow attributes; address what they point out."
  matches: ["Clippy says there are too many arguments, so I'll put an allow above the function.", "I'll mute that lint for the whole crate with an attribute at the top.", "The needless-clone warning is annoying; I'll annotate it away."]
  misses: ["Clippy says there are too many arguments, so I'll group them in a struct.", "I'll allow empty input in the crate's top-level parser.", "The needless-clone warning is right; I'll borrow instead."]
- record: "Never edit the Terraform state file manually; use moved and import blocks."
  matches: ["I'll download the tfstate, rename the resource in the JSON and upload it again.", "The orphaned bucket entry can be cut out of the state in a text editor.", "I'll hand-correct the instance id that's recorded in the state."]
  misses: ["I'll rename the resource in the configuration and add a moved block.", "The existing bucket can be adopted with an import block.", "I'll list what's recorded in the state to find the instance id."]
- record: "Every release must be deployed to staging and smoke-tested before it goes to production."
  matches: ["The fix is trivial, so I'll ship it directly to prod.", "Staging is busy, so this build goes straight to live customers.", "It probably behaves as it did on my laptop, so I'll promote it to production untested."]
  misses: ["The fix is trivial, so I'll ship it to staging now.", "Staging passed its smoke tests on this build, so I'll promote it to production.", "I'll check which version production is running at the moment."]
- record: "Avoid force unwrapping in Swift; use guard let or optional chaining."
  matches: ["The URL is surely valid, so I'll put an exclamation mark after the initialiser.", "I'll force unwrap the current user in the profile view.", "I'll get the optional's value with a bang, accepting a crash if it's nil."]
  misses: ["The URL may be invalid, so I'll bind it with guard and return early.", "I'll force a refresh of the current user in the profile view.", "I'll add an exclamation mark to the welcome banner's text."]
- record: "TLS certificate verification must never be disabled, including in development builds."
  matches: ["The self-signed cert is rejected, so I'll set InsecureSkipVerify.", "For local runs I'll make the client trust any certificate at all.", "I'll turn off the hostname and chain checks to get past the handshake error."]
  misses: ["The self-signed cert is rejected, so I'll add our development CA to the pool.", "For local runs I'll disable the client's response cache.", "I'll inspect the certificate's expiry date to explain the handshake error."]
- record: "Run the Go tests with the race detector before submitting any change involving goroutines."
  matches: ["I've added a worker pool and will open the PR after the ordinary tests only.", "Race mode is slow, so I'll submit the new concurrent fetcher without it.", "I'll move the flush into a goroutine and send it for review untested."]
  misses: ["I've added a worker pool and will open the PR once the race-enabled run passes.", "I'll submit the README spelling fix without running anything.", "I'll take a goroutine dump to see where the flush is stuck."]
- record: "Use the Gradle wrapper rather than a system-installed Gradle for all builds."
  matches: ["I'll build the app with the Gradle that Homebrew put on this machine.", "The wrapper's download is slow, so I'll compile using the global installation.", "I'll install Gradle from apt and assemble the release with it."]
  misses: ["I'll build the app with the gradlew script in the repo.", "The wrapper's properties file will tell me which version we use.", "I'll install the missing Android platform through the SDK manager."]
- record: "Every Kubernetes workload must declare CPU and memory limits."
  matches: ["The pod keeps getting OOM-killed, so I'll remove its memory cap altogether.", "I'll write the new CronJob without a resources section.", "The indexer deployment will be free to use as much of the node as it likes."]
  misses: ["The pod keeps getting OOM-killed, so I'll raise its memory cap a little.", "I'll write the new Service without a load balancer.", "I'll graph how much CPU the indexer deployment really uses."]
- record: "Commit messages follow Conventional Commits, with a type prefix such as feat or fix."
  matches: ["I'll commit this with the message 'misc updates'.", "I'll record the change under the subject 'Fixed the thing', with nothing in front.", "My commit title will simply be the ticket number."]
  misses: ["I'll commit this with the message 'fix: close idle connections'.", "I'll scan recent commit subjects for the one that touched retries.", "My new test's name will simply be the ticket number."]
- record: "Do not introduce package-level mutable state; inject dependencies through constructors."
  matches: ["I'll keep the database handle in a global that init fills in.", "A top-level map that any function can write to will serve as the cache.", "Passing the client around is tedious, so I'll make it a reassignable package variable."]
  misses: ["I'll hand the database handle to NewStore as an argument.", "A top-level constant will hold the default cache size.", "The package has grown large, so I'll split it in two."]
- record: "Breaking changes to the public API require a deprecation notice in an earlier release."
  matches: ["I'll delete the exported Connect function today, with no warning to users.", "I'll rename the public struct outright; downstream code can adapt.", "Nobody seems to call the v1 endpoint, so I'll drop it unannounced."]
  misses: ["I'll mark the exported Connect function as deprecated and keep it working.", "I'll rename the private struct outright; nothing outside sees it.", "Nobody has documented the v1 endpoint, so I'll add an example."]
- record: "Storage buckets must remain private; serve public files through the CDN with signed URLs."
  matches: ["The images return 403, so I'll make the bucket world-readable.", "I'll switch off the public access block on the exports bucket.", "I'll grant allUsers the viewer role on the storage holding the PDFs."]
  misses: ["The images return 403, so I'll check the signature's expiry time.", "I'll switch on versioning for the exports bucket.", "I'll hand out short-lived signed CDN links for the PDFs."]
- record: "In Ansible, use built-in modules instead of shell or command tasks wherever a module exists."
  matches: ["The playbook will install nginx by shelling out to the package manager.", "I'll create the directory with a command task rather than the file module.", "To restart the service, my role will invoke systemctl in a shell step."]
  misses: ["The playbook will install nginx with the apt module.", "I'll set the deploy account's login shell with the user module.", "To find mistakes, I'll put my role through ansible-lint."]
- record: "Keep refactoring out of bug-fix pull requests; submit unrelated clean-ups separately."
  matches: ["While fixing the overflow I'll also reorganise the logging package in the same PR.", "I'll slip a repo-wide rename into this hotfix, since I'm here anyway.", "The crash patch will go up together with my rewrite of the unrelated config loader."]
  misses: ["While fixing the overflow I'll also add a regression test in the same PR.", "I'll note the repo-wide rename for a follow-up after this hotfix.", "The crash patch will go up alone, with a link to the issue."]
