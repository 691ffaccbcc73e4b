"""Tries in, plain records out. Nothing here is stored."""
