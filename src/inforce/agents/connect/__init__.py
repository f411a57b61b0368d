"""`inforce connect` and `disconnect`: add the memory to the settings files of a client, and take it out again."""
