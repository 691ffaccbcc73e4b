"""Counting practice through the card game Garbage."""
