"""Lays a person's own memory under a project's. The project wins where they differ."""
