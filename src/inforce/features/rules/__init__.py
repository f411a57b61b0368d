"""Lists the rules as enforced or as advice, and takes proposals of patterns for them."""
