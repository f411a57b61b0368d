# Model-labelled, over a folder written for this project.

- name: memory-cli
  steps:
    - {at: 2026-06-01T00:00:00Z, sync: {path: memory-cli}}
    # Answered, in words near the record's.
    - {ask: {question: "How do I add a dependency?"}, expect: {action: [answer, warn], from: feedback_uv}}
    - {ask: {question: "What do I do about a merge conflict in uv.lock?"}, expect: {action: [answer, warn], from: feedback_uv}}
    - {ask: {question: "Should I rebase or merge to update my branch?"}, expect: {action: [answer, warn], from: feedback_commits}}
    - {ask: {question: "Who pushes the commits?"}, expect: {action: [answer, warn], from: feedback_commits}}
    - {ask: {question: "Can I mock the filesystem in tests?"}, expect: {action: [answer, warn], from: feedback_real_files_in_tests}}
    - {ask: {question: "How big can a checked-in binary fixture be?"}, expect: {action: [answer, warn], from: feedback_real_files_in_tests}}
    - {ask: {question: "What happens on a rename when the target name is already taken?"}, expect: {action: [answer, warn], from: feedback_destructive_commands}}
    - {ask: {question: "Why is numpy imported inside functions?"}, expect: {action: [answer, warn], from: feedback_lazy_imports}}
    - {ask: {question: "Which exception should I raise for a problem the user can fix?"}, expect: {action: [answer, warn], from: feedback_error_handling}}
    - {ask: {question: "Why is WAL mode off?"}, expect: {action: [answer, warn], from: project_catalog}}
    - {ask: {question: "Where is the catalog file stored?"}, expect: {action: [answer, warn], from: project_catalog}}
    - {ask: {question: "What did we decide about converting capture dates to UTC?"}, expect: {action: [answer, warn], from: project_capture_dates}}
    - {ask: {question: "Which copy is kept in a group of duplicates?"}, expect: {action: [answer, warn], from: project_duplicates}}
    - {ask: {question: "How do we handle long paths on Windows?"}, expect: {action: [answer, warn], from: project_windows_paths}}
    - {ask: {question: "Where does the version number come from?"}, expect: {action: [answer, warn], from: reference_releasing}}
    - {ask: {question: "Where are the RAW samples?"}, expect: {action: [answer, warn], from: reference_where_things_live}}
    - {ask: {question: "Which shell does the user use?"}, expect: {action: [answer, warn], from: user_background}}
    - {ask: {question: "British or American spelling in the docs?"}, expect: {action: [answer, warn], from: user_reply_style}}
    # Answered, in other words.
    - {ask: {question: "Which package manager does this project use?"}, expect: {action: [answer, warn], from: feedback_uv}}
    - {ask: {question: "Do we follow Conventional Commits?"}, expect: {action: [answer, warn], from: feedback_commits}}
    - {ask: {question: "How do I fake the current time in a unit test?"}, expect: {action: [answer, warn], from: feedback_real_files_in_tests}}
    - {ask: {question: "Are removed pictures gone for good or can they be recovered?"}, expect: {action: [answer, warn], from: feedback_destructive_commands}}
    - {ask: {question: "How fast does the CLI have to launch?"}, expect: {action: [answer, warn], from: feedback_lazy_imports}}
    - {ask: {question: "Does one damaged image abort the whole run?"}, expect: {action: [answer, warn], from: feedback_error_handling}}
    - {ask: {question: "Do we use an ORM?"}, expect: {action: [answer, warn], from: project_catalog}}
    - {ask: {question: "Where do pictures end up when we can't tell when they were shot?"}, expect: {action: [answer, warn], from: project_capture_dates}}
    - {ask: {question: "Which perceptual hash spots lookalike images?"}, expect: {action: [answer, warn], from: project_duplicates}}
    - {ask: {question: "How do we cope with antivirus software holding a file open?"}, expect: {action: [answer, warn], from: project_windows_paths}}
    - {ask: {question: "Which static site generator builds the documentation?"}, expect: {action: [answer, warn], from: reference_where_things_live}}
    - {ask: {question: "How verbose should my summaries be?"}, expect: {action: [answer, warn], from: user_reply_style}}
    # The topic is there, the answer is not.
    - {ask: {question: "Which uv version does CI use?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Do commits have to be GPG-signed?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What naming scheme do branches follow?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How long does the full test suite take?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How long is the undo journal kept?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How do I install tab completion?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How often is the catalog vacuumed?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which tables does the catalog have?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What is the oldest exiftool version we support?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How long does duplicate detection take on a large library?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Which Windows versions do we support?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "When is the next release due?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How many gigabytes is the RAW sample set?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What line length is Ruff set to?"}, expect: {action: verify_first, record: null}}
    # Not there at all.
    - {ask: {question: "Which licence is the project under?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Do we do face recognition?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "How do users sign in to Dropbox?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Is there an official Docker image?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "What did we decide about a paid tier?"}, expect: {action: verify_first, record: null}}
    - {ask: {question: "Who moderates the Discord server?"}, expect: {action: verify_first, record: null}}
