"""Converters from Word, PDF, HTML, reStructuredText and plain text to Markdown. Start at `formats`."""
