# Model-labelled. Memory bank, agent notes and runbooks of a machine learning team.
- record: "Tech context: Every training run logs its parameters, metrics and checkpoints to MLflow, grouped under the name of the ticket."
  matches: ["Which experiment tracker do we use?", "Where can I see the loss curve from my last run?", "how are runs grouped"]
  misses: ["What's the MLflow URL?", "Why not Weights & Biases?", "How long are checkpoints kept?"]
- record: "Decision log: LightGBM stays as the fraud model; the transformer scored barely higher and was forty times slower to serve."
  matches: ["Why aren't we using deep learning for fraud?", "Is the fraud model gradient boosted trees?", "How did the transformer compare?"]
  misses: ["How many trees does the LightGBM model have?", "Why not XGBoost?", "What's our fraud rate?"]
- record: "Splitting data: Split by customer and by time, never at random. Why: random splits leaked future purchases and inflated every score."
  matches: ["Can I just shuffle and take 20% for test?", "Have we had data leakage before?", "How should I make a holdout set?"]
  misses: ["What fraction goes to validation?", "How many customers are in the data?", "Did customer data ever leak to the public?"]
- record: "Tech context: Datasets are versioned with DVC, so the repository holds only small pointer files and the contents live in Google Cloud Storage."
  matches: ["How do we version data?", "Why is the dataset in git only a few bytes?", "Where are the actual training files?"]
  misses: ["How do I get permission on the DVC remote?", "Why not Git LFS?"]
- record: "Serving: Models are exported to ONNX and run behind Triton, which batches requests arriving within five milliseconds of each other."
  matches: ["Which inference server do we use?", "What format do I export my model in?", "is dynamic batching on"]
  misses: ["Which ONNX opset do we target?", "How many Triton replicas are there?", "What's the p99 latency?"]
- record: "Progress: Quantising to eight bits cut the model to a quarter of its size and cost half a point of recall."
  matches: ["Did int8 hurt quality?", "How much smaller is the quantised model?", "Have we tried compressing the model?"]
  misses: ["Have we tried pruning?", "Which library did the quantising?", "What is the recall now?"]
- record: "Shared machines: Submit GPU work through Slurm rather than running it on the login node; jobs are killed after forty-eight hours."
  matches: ["Which job scheduler does the cluster use?", "What's the max wall time?", "Can I train on the head node?"]
  misses: ["Which GPUs do we have?", "How many jobs can I queue?", "How do I get a Slurm account?"]
- record: "Tech context: Help articles are embedded with bge-small and searched in Qdrant, then the top fifty are reordered by a cross-encoder."
  matches: ["Which vector database do we use?", "What's our embedding model?", "Is there a reranking step?"]
  misses: ["What chunk size do we use?", "Which distance metric is Qdrant set to?", "Who writes the help articles?"]
- record: "Decision log: We retrieve documents at question time instead of fine-tuning on them, because the policies change every week."
  matches: ["Why RAG?", "Did we train the LLM on the policies?", "How often do the source documents change?"]
  misses: ["Which LLM do we use?", "How many documents are retrieved per question?", "What would fine-tuning have cost?"]
- record: "Reporting results: Quote the mean and spread over five seeds, next to the baseline. Why: single runs differ by more than most improvements."
  matches: ["Is one run enough to claim a gain?", "how many seeds", "What should my results table include?"]
  misses: ["Which seed values do we use?", "What's the baseline's score?", "Who do I report to?"]
- record: "Labelling: Two annotators mark each image in Label Studio, and a radiologist settles any case on which they disagree."
  matches: ["Which annotation tool do we use?", "Who breaks ties between labellers?", "Is the data double-annotated?"]
  misses: ["What's the inter-annotator agreement?", "How much are annotators paid?", "How many images have been labelled?"]
- record: "Monitoring: Evidently compares each day's inputs with the training distribution, and opens a ticket when three or more features have shifted."
  matches: ["How do we detect drift?", "What triggers a drift ticket?", "How often are live inputs checked?"]
  misses: ["Which statistical test does Evidently apply?", "Which features shifted last week?", "Who picks up the drift tickets?"]
- record: "Retraining: The demand forecast is refitted every Sunday on the latest two years, and promoted only if it beats the current model."
  matches: ["How often do we retrain?", "Does a new model always go live?", "how much history goes into the forecast"]
  misses: ["How far ahead does the forecast look?", "How long does refitting take?", "Which algorithm does the forecast use?"]
- record: "Known issues: Loss turns to NaN after a few thousand steps in fp16; bf16 is stable, so use that on cards that support it."
  matches: ["My training diverged in half precision, what should I do?", "Which mixed precision mode should I pick?", "is fp16 safe"]
  misses: ["Which of our cards support bf16?", "Which loss function do we use?", "How many steps is a full run?"]
- record: "Tech context: Feast supplies the same feature definitions to training and to the live service, which ended the mismatch between them."
  matches: ["Which feature store do we use?", "How did we fix train/serve skew?", "Do offline and online features share definitions?"]
  misses: ["What's Feast's online store?", "Which feature matters most?"]
- record: "Choosing the metric: We optimise the area under the precision-recall curve, as accuracy is meaningless when only one case in five hundred is positive."
  matches: ["Why not accuracy?", "Is PR-AUC our main metric?", "How imbalanced are the classes?"]
  misses: ["What PR-AUC does the model reach?", "Do we oversample the positives?", "What's the decision threshold?"]
- record: "Launching a model: A candidate first scores live traffic for two weeks without affecting any decision, and only then gets an A/B test."
  matches: ["Do we run models in shadow mode?", "Can my model go straight into an experiment with users?", "how long is the silent period"]
  misses: ["How long does the A/B test run?", "What share of users is in the A/B test?", "How do we interview candidates?"]
- record: "Settings: Hyperparameters belong in Hydra YAML files, not in argparse flags or constants, so each run can be replayed from its saved config."
  matches: ["Which config framework do we use?", "Can I hardcode the learning rate?", "How do I reproduce an old run?"]
  misses: ["What learning rate do we use?", "How do I do a Hydra multirun?", "Which optimiser works best?"]
- record: "Progress: A 200-trial Optuna search found nothing better than the defaults, so further tuning is shelved in favour of cleaning labels."
  matches: ["Did the hyperparameter sweep help?", "Which HPO library did we use?", "Should I spend more time tuning?"]
  misses: ["Which Optuna sampler was used?", "How many labels are wrong?", "How long did the search take?"]
- record: "Decision log: We train LoRA adapters rather than all the weights, so one base model in memory can serve every customer."
  matches: ["Do we do full fine-tuning?", "Why LoRA?", "Does each client get a whole separate model?"]
  misses: ["What LoRA rank do we use?", "Which base model is it?", "How many customers have an adapter?"]
- record: "Fairness: Age, sex and postcode are excluded from the credit model's inputs, but are kept aside to compare approval rates across groups."
  matches: ["Does the model use gender?", "Why do we still hold protected attributes?", "how do we check for bias"]
  misses: ["What's the approval rate for women?", "Is income an input?", "Which regulator reviews the credit model?"]
- record: "Explaining refusals: The three largest SHAP contributions are turned into plain sentences and shown to the applicant with the decision."
  matches: ["Which explainability method do we use?", "Are people told why they were declined?", "how many reasons do we give"]
  misses: ["Can an applicant appeal?", "How long does SHAP take to compute?", "What's the commonest reason for refusal?"]
- record: "When the recommender is down: The home page falls back to last week's bestsellers, so there is no need to wake anyone at night."
  matches: ["What do shoppers see if recommendations fail?", "Should I page someone for a recommender outage at 3am?", "is there a fallback"]
  misses: ["How do I restart the recommender?", "What were last week's bestsellers?", "How often does the recommender go down?"]
- record: "Known issues: Transcription is noticeably worse for Scottish and Nigerian speakers, who make up under one percent of the training audio."
  matches: ["Does the ASR struggle with any accents?", "Which speakers are underrepresented?", "Why are the Glasgow calls transcribed so badly?"]
  misses: ["What's the overall WER?", "How many hours of training audio are there?", "Does it transcribe French?"]
- record: "Tech context: Training code is PyTorch with Lightning; the remaining TensorFlow model is frozen and will not be retrained."
  matches: ["Which deep learning framework do we use?", "Is any TF left?", "Will the TensorFlow model get an update on new data?"]
  misses: ["Which CUDA version do we need?", "What does the TensorFlow model predict?", "Why not JAX?"]
- record: "Model files: Save weights as safetensors, and never load a pickle from outside the team. Why: unpickling can run arbitrary code."
  matches: ["Which checkpoint format do we use?", "Can I load a .pkl I found online?", "what's wrong with pickle"]
  misses: ["Where are the weights saved?", "How large are the model files?", "Can we share our weights outside the team?"]
- record: "Augmentation: Albumentations applies random crops and brightness changes, but no horizontal flips, since mirrored road signs change their meaning."
  matches: ["Why don't we flip images?", "Which augmentations are on?", "what library does the image transforms"]
  misses: ["What size are the crops?", "How many classes of road sign are there?", "Where did the images come from?"]
- record: "Prompt changes: Run the promptfoo suite before merging any edit to a prompt, and paste the comparison table into the pull request."
  matches: ["Which LLM eval tool do we use?", "I reworded the system message, what must I do before merging?", "What goes in the PR for a prompt tweak?"]
  misses: ["How many cases are in the promptfoo suite?", "What does one suite run cost?", "What temperature do we use?"]
- record: "Interrupted runs: Training uses preemptible machines and saves state every fifteen minutes, resuming from the last save without anyone's help."
  matches: ["How often do we checkpoint?", "Do I have to restart a job after the VM is reclaimed?", "How much work can a preemption lose?"]
  misses: ["How much cheaper are preemptible machines?", "How often do runs get interrupted?", "Which cloud do we train on?"]
- record: "Active context: We are investigating why offline gains in ranking did not raise clicks; position bias in the logs is the main suspect."
  matches: ["What are we looking into at the moment?", "Did the better ranker improve CTR?", "What's the leading theory for the offline-online gap?"]
  misses: ["What's our click-through rate?", "Who is running the investigation?", "Which ranking model do we use?"]
- record: "New users: Anyone with fewer than five ratings is shown popular titles from the genres they ticked at sign-up."
  matches: ["How do we handle cold start?", "What does a brand-new member get recommended?", "What's the genre picker in onboarding for?"]
  misses: ["How are newly added titles recommended?", "How many new users sign up a day?", "Which genre is most popular?"]
- record: "Notebook hygiene: Outputs are cleared by nbstripout before each commit. Why: a rendered table once put patient names into the repository."
  matches: ["Why are my cell results missing after I commit?", "What strips the ipynb files?", "Has sensitive data ever ended up in git?"]
  misses: ["How should notebooks be named?", "Was the patient incident reported?", "Do notebooks get code review?"]
- record: "Decision log: The detector runs on the phone through Core ML, so that camera frames never have to leave the device."
  matches: ["Is inference on-device or in the cloud?", "Do we upload video to run detection?", "which runtime on the phone"]
  misses: ["How many frames a second does the detector manage?", "Which architecture is the detector?", "What's the oldest iPhone supported?"]
