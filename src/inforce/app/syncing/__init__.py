"""`sync`: mirroring a file or a folder, again and again."""
