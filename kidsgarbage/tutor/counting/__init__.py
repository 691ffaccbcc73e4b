"""The card is the thing to count: its faces, how they are laid out, and what Pip says of them."""
