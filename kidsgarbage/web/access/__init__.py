"""Who may come in: pairing a device, the PIN's gate, and the welcome."""
