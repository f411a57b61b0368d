"""The `doctor` command, which finds contradictions and stale entries in files without storing anything."""
