"""Listening: the server, who can reach it, and how much they may send."""
