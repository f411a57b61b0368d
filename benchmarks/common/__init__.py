"""The paths and the data that more than one kind of benchmark uses."""
