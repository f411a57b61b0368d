"""Readers of files, each yielding rows with their file and line."""
