"""Parsers of English that every feature shares. They use patterns and word lists, and no model."""
