BEGIN;

ALTER TABLE classes ADD limit_is_daily INTEGER NOT NULL DEFAULT 0;
ALTER TABLE classes ADD allows_partners INTEGER NOT NULL DEFAULT 1;

ALTER TABLE activities ADD by_partners INTEGER NOT NULL DEFAULT 0;

-- A child's own limit for the day.
ALTER TABLE children ADD daily_rounds INTEGER;
ALTER TABLE children ADD daily_minutes INTEGER;

-- A session can span midnight. Null for a round from before this format.
ALTER TABLE rounds ADD ended_at REAL;

PRAGMA user_version = 10;
COMMIT;
