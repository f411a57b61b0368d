"""Reads folders of Markdown: parses files into lines, splits the lines into chunks, and makes an entry of each.

Start at `folder`, then `file`.
"""
