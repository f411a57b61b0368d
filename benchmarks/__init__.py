"""Scripts that time the product, measure its quality and train its judge. README.md lists them."""
