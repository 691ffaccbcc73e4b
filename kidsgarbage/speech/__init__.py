"""Pip's lines in each language, and putting them into captions and clips."""
