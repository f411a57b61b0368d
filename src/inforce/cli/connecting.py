"""Commands that put the memory where agents work."""
