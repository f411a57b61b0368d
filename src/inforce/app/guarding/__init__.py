"""Holding other text against the memory: `guard` for a draft, and `govern` for what a retriever found."""
