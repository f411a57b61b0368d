"""`guard` and `govern`: check a draft, or the results of another retriever, against what is in force."""
