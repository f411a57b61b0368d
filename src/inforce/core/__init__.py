"""The immutable types that all other packages share (records, events, policies, rulings), with their pure helpers."""
