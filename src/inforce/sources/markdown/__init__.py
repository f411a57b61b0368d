"""Folders of Markdown: their files as lines, the lines as pieces, and each piece as an entry."""
