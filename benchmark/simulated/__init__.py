"""Figures measured on simulated children."""
