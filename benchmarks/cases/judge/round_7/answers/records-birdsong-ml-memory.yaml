# Model-labelled. An agent's memory for a birdsong classifier; ML engineers and ecologists.
- record: "Experiment tracking: Results were pasted into a shared spreadsheet, and nobody could reproduce the best run from last spring."
  matches: ["Where were results pasted?", "Were we able to repeat our top score?", "how did we record runs before a tracker"]
  misses: ["What gets logged with each run?", "How accurate was the best run last spring?", "Who owns the shared spreadsheet?"]
- record: "Experiment tracking: We log to a self-hosted MLflow, because the grant does not allow paying for subscriptions."
  matches: ["Why is MLflow self-hosted?", "Which experiment tracker do we use?", "can grant money cover a w&b subscription"]
  misses: ["Can I launch training with uncommitted changes?", "What is the MLflow server's address?", "When does the grant end?"]
- record: "Experiment tracking: Each run records its commit, seed and config, and the launcher refuses to start from a dirty working tree."
  matches: ["What gets logged with each run?", "Can I launch training with uncommitted changes?", "is the random seed saved"]
  misses: ["Which experiment tracker do we use?", "What is the default seed?", "How do I delete a run?"]
- record: "Dataset versions: Volunteers kept adding recordings to the training folder, so scores from different weeks could not be compared."
  matches: ["Why couldn't scores from different weeks be compared?", "Was the training set frozen back then?", "who kept changing the data under us"]
  misses: ["Where does the audio actually live?", "How many recordings are in the training folder?", "Which microphones do volunteers use?"]
- record: "Dataset versions: DVC pins the exact recordings to each commit; Git LFS was ruled out because the corpus is four terabytes."
  matches: ["Why was Git LFS ruled out?", "What do we use for data versioning?", "corpus size"]
  misses: ["Was the training set frozen back then?", "How do I clear the DVC cache?", "Under what licence is the corpus released?"]
- record: "Dataset versions: The audio itself sits in the university's MinIO store, which can be reached only over the campus VPN."
  matches: ["Where does the audio actually live?", "Do I need a VPN to fetch the recordings?", "data pull can't connect from home wifi, why"]
  misses: ["What do we use for data versioning?", "What is our MinIO quota?", "Which client does the campus VPN need?"]
- record: "Dataset versions: Old versions are never overwritten, so fixing a clip's audio adds a copy and storage only ever grows."
  matches: ["Are old versions overwritten?", "Why does our disk usage never go down?", "if i repair a wav is the original still there"]
  misses: ["Do I need a VPN to fetch the recordings?", "Who pays for storage?", "How long is each clip?"]
- record: "Evaluation split: With a random split the model scored 97 percent by memorising each site's background noise instead of the birds."
  matches: ["What did the model memorise with a random split?", "Was the 97% figure trustworthy?", "leakage from shuffled split"]
  misses: ["What is our headline metric?", "Which site has the most background noise?", "What seed did the random split use?"]
- record: "Evaluation split: We hold out whole recording sites using scikit-learn's GroupKFold, since real users will record in places we have never heard."
  matches: ["Why do we hold out whole sites?", "Which cross-validation scheme do we use?", "can one location be in both train and val"]
  misses: ["Was the 97% figure trustworthy?", "How many folds does GroupKFold use?", "How many recording sites are there?"]
- record: "Evaluation split: The headline metric is macro-averaged F1, so a rare warbler counts as much as the common blackbird."
  matches: ["What is our headline metric?", "Do frequent species weigh more in the score?", "micro or macro avg"]
  misses: ["Which cross-validation scheme do we use?", "What is our current F1?", "How many blackbird clips do we have?"]
- record: "Labelling: Annotators marked calls in Audacity and emailed text files, spelling the same species in many different ways."
  matches: ["What did annotators mark calls in?", "Were the bird names consistent in the early labels?", "how were annotations handed in originally"]
  misses: ["Who settles it when two annotators disagree?", "How much are annotators paid?", "How do I remove hiss in Audacity?"]
- record: "Labelling: Annotation moved to Label Studio, where species are picked from a fixed list and cannot be typed freely."
  matches: ["Can species be typed freely?", "Which annotation tool do we use?", "how do we prevent misspelt class names"]
  misses: ["How many people label each clip?", "How do I get a Label Studio account?", "How many species are on the list?"]
- record: "Labelling: Two people label every clip independently, and Dr Okafor settles any case on which they disagree."
  matches: ["Who settles it when two annotators disagree?", "How many people label each clip?", "is there double annotation"]
  misses: ["Were the bird names consistent in the early labels?", "How often do the two labellers disagree?", "What is Dr Okafor's email address?"]
- record: "Field inference: The full PyTorch install did not fit on the Raspberry Pi recorders and drained their batteries in two days."
  matches: ["What was wrong with PyTorch on the recorders?", "What hardware do the field units use?", "battery life with torch on device"]
  misses: ["Which inference runtime do we deploy?", "How many recorders are in the field?", "Which PyTorch version do we train with?"]
- record: "Field inference: Models are exported for ONNX Runtime, which is a small download and ran three times faster on ARM."
  matches: ["Why do we export for ONNX Runtime?", "Which inference runtime do we deploy?", "speedup on arm"]
  misses: ["Are the weights quantised?", "Which ONNX opset do we target?", "How many threads does ONNX Runtime use?"]
- record: "Field inference: Weights are quantised to eight bits, calibrated on five hundred clips from the dawn chorus."
  matches: ["Are the weights quantised?", "What numeric precision is the deployed model?", "int8 calibration set"]
  misses: ["What hardware do the field units use?", "How large is the weights file?", "How long does calibration take?"]
- record: "Field inference: Only detections are uploaded and the audio is discarded, so we cannot listen back to check a surprising result."
  matches: ["Is the audio uploaded?", "Can I hear the sound behind an odd detection?", "what do the field units send home"]
  misses: ["int8 calibration set", "How often are detections uploaded?", "What confidence does a detection need?"]
- record: "Sharing GPUs: People claimed cards by posting in chat, and overlapping jobs killed each other by running out of memory."
  matches: ["How did people claim cards?", "Why did trainings use to crash one another?", "OOM collisions background"]
  misses: ["What is the wall time limit?", "How much memory does each card have?", "Which chat app does the lab use?"]
- record: "Sharing GPUs: All training is submitted through Slurm, so that each job has a card to itself and the queue is fair."
  matches: ["Why is training submitted through Slurm?", "Which job scheduler do we use?", "will anyone else be on my gpu"]
  misses: ["How did people claim cards?", "What is the Slurm partition called?", "How do I cancel a Slurm job?"]
- record: "Sharing GPUs: Jobs are stopped after twenty-four hours, so long runs must write checkpoints and resume from them."
  matches: ["When are jobs stopped?", "What is the wall time limit?", "How do I do a training run that takes days?"]
  misses: ["Which job scheduler do we use?", "How long are checkpoints kept?", "How many jobs can I queue at once?"]
- record: "Python setup: Conda took a quarter of an hour to solve the environment and gave each student slightly different versions."
  matches: ["How long did Conda take to solve the environment?", "Did everybody end up with identical packages before?", "why we left conda"]
  misses: ["Which package manager do we use now?", "What was the Conda environment called?", "How many students are on the project?"]
- record: "Python setup: Dependencies are managed with uv, because its lockfile gives identical installs on laptops and on the cluster."
  matches: ["Why do we manage dependencies with uv?", "Which package manager do we use now?", "is this a poetry project"]
  misses: ["Do I have to install ffmpeg myself?", "Which Python version does uv install for us?", "How often is the lockfile refreshed?"]
- record: "Python setup: System libraries are no longer provided, so ffmpeg and libsndfile must be installed separately by each person."
  matches: ["Do I have to install ffmpeg myself?", "Which non-Python prerequisites are there?", "libsndfile not found on fresh env, why"]
  misses: ["Did everybody end up with identical packages before?", "What is the minimum ffmpeg version?", "What sample rate does ffmpeg convert clips to?"]
- record: "Python setup: Notebook outputs are removed by nbstripout at commit time, to keep spectrogram images out of the history."
  matches: ["What does nbstripout remove?", "Are plots in Jupyter files checked in?", "my cell outputs vanished after commit"]
  misses: ["is this a poetry project", "Which folder do notebooks go in?", "What window size do the spectrograms use?"]
