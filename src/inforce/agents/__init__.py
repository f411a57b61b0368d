"""Integrations with agents and their frameworks: thin layers over the public methods of `Memory`.

Most need an extra.
"""
