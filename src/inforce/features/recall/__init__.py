"""`recall`: all that is in force for a message, as excerpts within a budget."""
