"""Reading a question in words."""
