"""How fast the app is. See docs/measurements.md for the method."""
