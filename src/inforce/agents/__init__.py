"""Where agents work: thin layers over the public methods of `Memory`. Most need an extra."""
