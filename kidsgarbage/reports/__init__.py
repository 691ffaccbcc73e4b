"""What the tries show, as data. `wording/` puts it into sentences."""
