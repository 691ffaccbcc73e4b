"""A move or a question that waits for a tap, its verdict, and its hints."""
