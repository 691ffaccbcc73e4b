"""Pictures that move in step with Pip’s words. Each is data, and one script plays them all."""
