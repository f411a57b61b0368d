"""Answers the hooks of coding agents: with context for a conversation, and with a decision on each tool call."""
