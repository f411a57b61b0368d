"""`ask`, `check` and `search`: from a text in words to the records that it matches, and to the ruling on them."""
