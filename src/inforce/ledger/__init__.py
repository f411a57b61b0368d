"""The append-only log, and the tables that are projected from it."""
