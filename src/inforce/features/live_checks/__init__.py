"""Live checks: read a current value from a URL, a file, a command or a function, and store the result."""
