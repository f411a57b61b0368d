"""Mutation testing of `core/` and `rules/`."""
