"""Storage: the append-only log of events, and the tables that are projected from it, in SQLite or PostgreSQL."""
