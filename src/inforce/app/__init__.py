"""The uses of a memory: each joins intake, the core and the ledger."""
