"""Scripts that time the product, measure its quality and fit its weights. README.md lists them."""
