"""Compiles a rule that plainly names its command or path to patterns. Any other rule is advice."""
