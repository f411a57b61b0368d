"""Scripts that fit the weights in `src/inforce/matching/weights.toml` to the tuning cases, or train a judge."""
