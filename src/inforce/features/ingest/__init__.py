"""Brings files into a memory: `load` imports rows once, and `sync` keeps records in step with their files."""
