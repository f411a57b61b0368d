"""Backups: writing them, finding them again, and restoring one."""
