BEGIN;

CREATE TABLE lessons (
    id INTEGER PRIMARY KEY,
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    kind TEXT NOT NULL,
    number INTEGER NOT NULL,
    other INTEGER NOT NULL,
    step INTEGER NOT NULL,
    after_try INTEGER NOT NULL
);
CREATE INDEX lessons_by_session ON lessons (session_id);

-- A waiting move's one sentence about the rules is its tip. No user's text is in a state.
UPDATE activities SET state = replace(state, '"lesson":', '"tip":') WHERE instr(state, '"lesson":');

PRAGMA user_version = 8;
COMMIT;
