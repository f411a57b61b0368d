"""Readers of input files: tables, Markdown and other documents. Each yields rows with their file and line."""
