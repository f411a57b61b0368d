"""Parses shell commands, and decides whether a constraint forbids them."""
