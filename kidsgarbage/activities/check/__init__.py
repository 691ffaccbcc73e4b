"""Pip’s check: the puzzles, which comes next, and the level that the answers suit."""
