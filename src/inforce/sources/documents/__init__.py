"""Word, PDF, HTML, reStructuredText and plain text, each turned into Markdown. Start at `formats`."""
