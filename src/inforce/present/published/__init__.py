"""The text of published files: writing it, and reading it back."""
