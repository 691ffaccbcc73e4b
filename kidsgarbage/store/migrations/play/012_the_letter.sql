BEGIN;

-- Empty for the child's own.
ALTER TABLE children ADD family_language TEXT NOT NULL DEFAULT '';

-- Null for a comment from before this format.
ALTER TABLE comments ADD saved_at REAL;

PRAGMA user_version = 12;
COMMIT;
