"""Command lines held against constraints, by words alone: the models cannot read them."""
