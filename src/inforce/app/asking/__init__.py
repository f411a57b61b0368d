"""Questions in words: read one, find what may answer or limit it, and rule on that."""
