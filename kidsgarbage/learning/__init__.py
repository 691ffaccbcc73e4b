"""Tries, what they show of a child, and the level that follows."""
