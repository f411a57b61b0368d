"""Reads tool calls, and matches them against patterns. It parses no English, and loads quickly for the hook."""
