"""The rules of Garbage. Nothing here knows about children."""
