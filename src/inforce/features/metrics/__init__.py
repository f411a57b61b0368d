"""`metrics`: measures how well the memory, or a user's own assistant, answers about the user's own records."""
