"""What a child sees and touches: taps, animals, places, and drawings of things."""
