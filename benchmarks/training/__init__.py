"""Scripts that train the judge."""
