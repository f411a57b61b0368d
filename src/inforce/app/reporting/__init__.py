"""Reports of wrong rulings, and the scenarios that reproduce them."""
