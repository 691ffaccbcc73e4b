"""A table as the page draws it."""
