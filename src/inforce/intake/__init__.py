"""Turns what callers give into the values that the core works on."""
