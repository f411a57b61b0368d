"""Results as JSON and on a terminal."""
