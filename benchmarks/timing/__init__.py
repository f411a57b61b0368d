"""Scripts that measure how fast the product is."""
