"""Live checks: running them, reading what they give and storing it."""
