"""Scripts that measure how often the product is right, and how well its tests guard it."""
