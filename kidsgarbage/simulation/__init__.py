"""Simulated children, and the demo's class of them."""
