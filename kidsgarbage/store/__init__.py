"""The only SQL. Functions take a connection, so a caller decides what is one transaction."""
