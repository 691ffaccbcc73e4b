-- A stored scene has fields that format 5 would take for damage. Each has a default, so no row changes.
PRAGMA user_version = 6;
