"""Decides whether two things match, such as a question and a passage, or an action and a rule."""
