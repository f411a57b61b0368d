"""`doctor`: what in a folder would mislead an agent."""
