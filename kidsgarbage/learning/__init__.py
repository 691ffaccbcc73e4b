"""A child's tries, the one belief that rests on them, and the level and focus that follow."""
