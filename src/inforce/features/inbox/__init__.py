"""The inbox as a person works through it: kept up to date in a server, filtered, and shown a page at a time."""
