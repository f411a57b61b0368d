"""Draws the results of the verbs for a terminal, with Rich."""
