"""What Pip asks and says, and what the taps allow us to conclude."""
