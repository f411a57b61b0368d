"""Validation of what comes from outside: arguments, the fields of records, policies, and text, YAML and JSON files."""
