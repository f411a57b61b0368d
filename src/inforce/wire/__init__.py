"""What a server and its clients agree on: the verbs as routes, and errors as problems."""
