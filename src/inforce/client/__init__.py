"""The client of an inforce server, which a `Memory` uses when it is opened at a URL."""
