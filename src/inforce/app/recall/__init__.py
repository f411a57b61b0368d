"""`recall`: all that bears on a message, as it is in force. Relevance decides what is shown, and authority the rest."""
