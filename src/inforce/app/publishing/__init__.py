"""Publishing what is in force as files, and auditing them."""
