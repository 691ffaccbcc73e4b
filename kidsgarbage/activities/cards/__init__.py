"""Cards to count: choosing how a number looks, and what Pip says about it."""
