"""The parsers of English that every part shares. They read words alone, and ask no model."""
