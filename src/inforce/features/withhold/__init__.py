"""Keeps blocked values out of everything that is returned to an agent."""
