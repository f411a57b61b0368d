"""Scripts that train the judge, and fit the weights by which a command resembles a constraint."""
