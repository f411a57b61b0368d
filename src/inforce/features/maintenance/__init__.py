"""Looking after a memory as a whole: backup and restore, export and import, erase, verify, rebuild and release."""
