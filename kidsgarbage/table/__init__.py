"""One tap in; the next table, and what to record, out."""
