"""Setting up the programs in which agents run, through their own files."""
