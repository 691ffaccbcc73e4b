BEGIN;

-- A game or a check, with the sitting at it.
CREATE TABLE activities (
    id INTEGER PRIMARY KEY,  -- Random, so that not even a restored backup reuses one.
    kind TEXT NOT NULL,
    state TEXT NOT NULL,
    device_id INTEGER,  -- Only for a game with no child.
    started_at REAL NOT NULL,
    class_id INTEGER NOT NULL DEFAULT 1 REFERENCES classes ON DELETE SET DEFAULT,
    tablet_id INTEGER,
    sat_at REAL,  -- Null once the players have left.
    tapped_at REAL NOT NULL
);
INSERT INTO activities
    SELECT id, 'game', state, device_id, started_at, class_id, NULL, sat_at, tapped_at FROM games;
INSERT INTO activities
    SELECT checks.id, 'check',
        json_set(state, '$.learners', json('{}'), '$.players',
            json_array(json_object('kind', 'child', 'face', animal, 'child_id', children.id))),
        NULL, tapped_at, class_id, NULL, iif(is_open, started_at, NULL), tapped_at
    FROM checks JOIN children ON children.id = checks.child_id
    LEFT JOIN sessions ON sessions.id = session_id
    WHERE json_valid(CAST(state AS TEXT));

CREATE TABLE new_seats (
    activity_id INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    child_id INTEGER NOT NULL REFERENCES children ON DELETE CASCADE,
    outdated INTEGER NOT NULL DEFAULT 0,  -- The child has since been given a new usual game.
    PRIMARY KEY (activity_id, seat)
) WITHOUT ROWID;
INSERT INTO new_seats
    SELECT activities.id, player.key, children.id, coalesce(outdated, 0)
    FROM activities, json_each(iif(json_valid(CAST(state AS TEXT)), state, '{}'), '$.players') AS player
    JOIN children ON children.id = json_extract(player.value, '$.child_id')
    LEFT JOIN seats ON game_id = activities.id AND child_id = children.id;

CREATE TABLE new_sessions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    child_id INTEGER REFERENCES children ON DELETE SET NULL,  -- Null until it has been swept away.
    level INTEGER NOT NULL,  -- At its start.
    started_at REAL NOT NULL,
    last_tap_at REAL NOT NULL,
    taps INTEGER NOT NULL DEFAULT 0,
    is_open INTEGER NOT NULL DEFAULT 1,
    check_prize INTEGER,
    activity_id INTEGER  -- The last that its child sat at.
);
INSERT INTO sqlite_sequence SELECT 'new_sessions', seq FROM sqlite_sequence WHERE name = 'sessions';
INSERT INTO new_sessions
    SELECT id, child_id, level, started_at, last_tap_at, taps, is_open, check_prize, coalesce(
        (SELECT id FROM checks WHERE session_id = sessions.id AND is_open),
        (SELECT games.id FROM games JOIN seats ON seats.game_id = games.id
         WHERE seats.child_id = sessions.child_id AND sat_at IS NOT NULL AND is_open),
        game_id)
    FROM sessions;

ALTER TABLE tries RENAME game_id TO activity_id;

-- The ids of the checks that the child had finished when a grown-up asked for one. Null if none has.
ALTER TABLE children ADD checks_when_asked TEXT;
UPDATE children SET checks_when_asked = (
    SELECT coalesce((
        SELECT group_concat(DISTINCT activity_id) FROM tries
        WHERE child_id = children.id AND skill GLOB 'check-*' AND activity_id != checks.id), '')
    FROM checks WHERE child_id = children.id AND NOT is_done);
-- A learner that couldn't be read, kept from being saved over.
ALTER TABLE children ADD unread_learner TEXT;
ALTER TABLE children DROP level_set_after;

DROP TABLE IF EXISTS tables_found;
DROP TABLE IF EXISTS lessons;
DROP TABLE checks;
DROP TABLE seats;
DROP TABLE games;
DROP TABLE sessions;
ALTER TABLE new_seats RENAME TO seats;
ALTER TABLE new_sessions RENAME TO sessions;
CREATE INDEX seats_by_child ON seats (child_id);
CREATE INDEX sessions_by_child ON sessions (child_id);
CREATE UNIQUE INDEX open_session ON sessions (child_id) WHERE is_open;

PRAGMA user_version = 6;
COMMIT;
