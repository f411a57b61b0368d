"""The features, each of which owns its code, from its arguments to its results."""
