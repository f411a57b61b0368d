"""A memory behind a server."""
