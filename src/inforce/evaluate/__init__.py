"""Scenario files: reading them, running them and counting the results."""
