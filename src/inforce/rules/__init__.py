"""The rules of the memory, as pure functions: which record is in force, and who may write or read what."""
