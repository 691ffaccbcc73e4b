BEGIN;

-- Played through a family link.
ALTER TABLE sessions ADD from_home INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tries ADD from_home INTEGER NOT NULL DEFAULT 0;
CREATE INDEX sessions_from_home ON sessions (child_id) WHERE from_home;

DROP INDEX tries_by_band;
CREATE INDEX tries_by_band ON tries
    (child_id, strand, (amount > 3) + (amount > 5) + (amount > 7), unaided, from_home)
    WHERE outcome IN ('right', 'missed') AND counts_at NOT NULL AND NOT set_aside;
DROP INDEX counts_by_band;
CREATE INDEX counts_by_band ON tries
    (child_id, strand, (amount > 3) + (amount > 5) + (amount > 7), from_home)
    WHERE outcome = 'counted' AND counts_at NOT NULL;
DROP INDEX tries_by_skill;
CREATE INDEX tries_by_skill ON tries (child_id, skill, unaided, from_home)
    WHERE outcome IN ('right', 'missed');

PRAGMA user_version = 13;
COMMIT;
