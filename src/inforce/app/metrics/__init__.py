"""`metrics`: probes about a memory's own records, put to an answerer on scratch copies."""
