"""Format 1 to 5. It imports nothing of the app, so that it means the same in every release."""

import json
import sqlite3
from hashlib import sha256
from typing import Any

Json = dict[str, Any]

TABLES = """
BEGIN;

CREATE TABLE new_games (
    id INTEGER PRIMARY KEY,  -- Random, so that not even a restored backup reuses one.
    state TEXT NOT NULL,
    device_id INTEGER,  -- Only for a game with no child.
    class_id INTEGER NOT NULL DEFAULT 1 REFERENCES classes ON DELETE SET DEFAULT,
    started_at REAL NOT NULL,
    sat_at REAL,  -- Null once the players have left.
    tapped_at REAL NOT NULL
);
INSERT INTO new_games
    SELECT id, state, device_id, class_id, started_at, sat_at, tapped_at FROM games;

-- A child can have a game of their own while a shared countdown waits.
CREATE TABLE seats (
    child_id INTEGER NOT NULL REFERENCES children ON DELETE CASCADE,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    outdated INTEGER NOT NULL DEFAULT 0,  -- The child has since been given a new usual game.
    PRIMARY KEY (game_id, child_id)
) WITHOUT ROWID;
CREATE INDEX seats_by_child ON seats (child_id);
INSERT INTO seats (child_id, game_id) SELECT id, game_id FROM children WHERE game_id IS NOT NULL;

CREATE TABLE new_children (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes,
    name TEXT NOT NULL,
    animal TEXT NOT NULL,
    colour TEXT NOT NULL,
    learner TEXT NOT NULL,
    usual_game TEXT
);
-- The id of a deleted child stays used.
INSERT INTO sqlite_sequence SELECT 'new_children', seq FROM sqlite_sequence WHERE name = 'children';
INSERT INTO new_children
    SELECT id, class_id, name, animal, colour, learner, usual_game FROM children;

ALTER TABLE classes ADD offers_choice INTEGER NOT NULL DEFAULT 1;
ALTER TABLE rounds ADD prize INTEGER;
ALTER TABLE tries ADD drawing TEXT NOT NULL DEFAULT '';
ALTER TABLE tries ADD touches TEXT NOT NULL DEFAULT '';

-- With no list of skills in them, a new question needs no new index.
DROP INDEX tries_by_number;
DROP INDEX evidence_by_number;
CREATE INDEX tries_by_number ON tries (child_id, number, at);
CREATE INDEX evidence_by_number ON tries (child_id, number, at)
    WHERE unaided AND outcome IN ('right', 'missed');
"""

LATER_COLUMNS = """
-- A check that a child has yet to finish. Once finished, it is only its tries.
CREATE TABLE checks (
    id INTEGER PRIMARY KEY,  -- Random, as a game's is, and its tries' game_id.
    child_id INTEGER NOT NULL UNIQUE REFERENCES children ON DELETE CASCADE,
    state TEXT,  -- Null until it is begun.
    is_done INTEGER NOT NULL DEFAULT 0,  -- Its last scene is on show.
    session_id INTEGER REFERENCES sessions ON DELETE SET NULL,  -- Null once the child has left.
    tapped_at REAL NOT NULL DEFAULT 0
);
ALTER TABLE sessions ADD check_prize INTEGER;

CREATE TABLE comments (
    child_id INTEGER PRIMARY KEY REFERENCES children ON DELETE CASCADE,
    text TEXT NOT NULL
);

ALTER TABLE tries ADD strand TEXT;
ALTER TABLE tries ADD amount INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tries ADD by_numeral INTEGER NOT NULL DEFAULT 0;
-- Null while a check's strand is unfinished.
ALTER TABLE tries ADD counts_at REAL;

UPDATE tries SET counts_at = at, amount = coalesce(number, 0), strand = CASE
    WHEN skill = 'place' AND face = 'sum' THEN 'adding'
    WHEN skill = 'place' AND face = 'groups' THEN CASE touches WHEN '' THEN 'adding' END
    WHEN skill = 'place' AND face NOT IN ('frame', 'numeral') THEN 'counting'
    WHEN skill = 'place' THEN CASE WHEN named THEN 'order' ELSE 'numerals' END
    WHEN skill IN ('give', 'how-many') THEN 'counting'
    WHEN skill = 'find' THEN 'numerals'
    WHEN skill IN ('row', 'need', 'next', 'help-pip') THEN 'order'
    WHEN skill IN ('winning', 'bigger') THEN 'comparing'
    WHEN skill = 'make-ten' THEN 'adding'
END;
UPDATE tries SET amount = 10 WHERE skill = 'make-ten';
UPDATE tries SET amount = largest_answer(answers) WHERE skill = 'need';
UPDATE tries SET amount = close_lead(boards) WHERE skill = 'winning';
UPDATE tries SET amount = max(number, json_extract(drawing, '$.parts[0]')) WHERE face = 'sum';
UPDATE tries SET by_numeral = 1 WHERE strand = 'counting' AND skill != 'give';

CREATE INDEX clues ON tries
    (child_id, strand, (amount > 3) + (amount > 5) + (amount > 7), by_numeral, counts_at)
    WHERE unaided AND outcome IN ('right', 'missed') AND strand IS NOT NULL;
CREATE INDEX tries_in_checks ON tries (child_id, strand, counts_at) WHERE skill GLOB 'check-*';

-- A row's id can be another child's in another copy, and a uid can't. New ones are random. Those
-- given here are not, so that a copy from before gets the same ones when its turn comes.
ALTER TABLE children ADD uid TEXT NOT NULL DEFAULT '';
ALTER TABLE classes ADD uid TEXT NOT NULL DEFAULT '';
UPDATE children SET uid = old_uid('children', id, name);
UPDATE classes SET uid = old_uid('classes', id, name);
CREATE UNIQUE INDEX children_by_uid ON children (uid);

-- Fingerprints, by which a class list still finds a child who has been renamed.
ALTER TABLE children ADD earlier_names TEXT NOT NULL DEFAULT '';
-- The newest session at the time when a grown-up last set the level.
ALTER TABLE children ADD level_set_after INTEGER NOT NULL DEFAULT 0;
ALTER TABLE children ADD earlier_class_id INTEGER;
ALTER TABLE classes ADD hides_guest INTEGER NOT NULL DEFAULT 0;
ALTER TABLE classes ADD put_away_at REAL;

ALTER TABLE sessions ADD game_id INTEGER;
UPDATE sessions SET game_id = (
    SELECT game_id FROM tries WHERE session_id = sessions.id ORDER BY id DESC LIMIT 1);

-- The kind of game that a timed round's seconds are compared within.
ALTER TABLE rounds ADD timed_game TEXT;
UPDATE rounds SET timed_game = (
    SELECT key FROM sessions JOIN children ON children.id = child_id,
        json_each(learner, '$.best_seconds')
    WHERE sessions.id = session_id AND abs(value - seconds) < 0.001
) WHERE seconds IS NOT NULL;

-- What has been deleted here, and is still to be erased from the copies.
CREATE TABLE erasures (trace TEXT PRIMARY KEY) WITHOUT ROWID;

-- It changes with every restore, after which an id on an open page may be somebody else's.
CREATE TABLE edition (token TEXT NOT NULL);
INSERT INTO edition VALUES (lower(hex(randomblob(6))));

ALTER TABLE children ADD language TEXT NOT NULL DEFAULT 'en';
-- Of the picker's greeting, and of guests.
ALTER TABLE classes ADD language TEXT NOT NULL DEFAULT 'en';
-- That it was asked in.
ALTER TABLE tries ADD language TEXT NOT NULL DEFAULT 'en';
"""


def migrate(db: sqlite3.Connection) -> None:
    db.executescript(TABLES)
    for game_id, state, passing in db.execute("SELECT id, state, passing FROM games").fetchall():
        table = _table(json.loads(state), json.loads(passing))
        db.execute("UPDATE new_games SET state = ? WHERE id = ?", (json.dumps(table), game_id))
    query = """SELECT id, learner, (SELECT count(*) FROM sessions WHERE child_id = children.id)
               FROM children"""
    for child_id, learner, sessions in db.execute(query).fetchall():
        converted = json.dumps(_learner(json.loads(learner)) | {"sessions": sessions})
        db.execute("UPDATE new_children SET learner = ? WHERE id = ?", (converted, child_id))
    for table_name in ("games", "children"):
        db.execute(f"DROP TABLE {table_name}")
        db.execute(f"ALTER TABLE new_{table_name} RENAME TO {table_name}")
    db.create_function("largest_answer", 1, _largest_answer)
    db.create_function("close_lead", 1, _close_lead)
    db.create_function("old_uid", 3, _old_uid)
    for statement in LATER_COLUMNS.split(";\n"):  # As a script, it would commit what came before.
        db.execute(statement)
    db.execute("PRAGMA user_version = 5")
    db.commit()


def _table(state: Json, passing: Json) -> Json:
    now, pace, about_hand = state["match"]["round"], passing["pace"], passing["about_hand"]
    assumed = {"event": "TurnBegan", "seat": now["turn"]}
    if now["hand"] is not None:
        assumed |= {"event": "Drew", "card": now["hand"], "from_garbage": False}
    del state["placements"]
    pace["heard"] = pace.pop("sitting")
    for asked in pace["round"]:
        asked["skill"] = asked.pop("kind")
    for event in passing["events"]:
        if event["event"] == "Placed":
            event["board"] = event["seat"]
    last_move = {
        "events": passing["events"] or [assumed],
        "interludes": passing["shown"],
        "about_hand": about_hand and _task(about_hand),
    }
    return state | {
        "scene": _scene(passing["scene"]),
        "last_move": last_move,
        "pace": pace,
        "learners": {seat: _learner(guest) for seat, guest in state["learners"].items()},
    }


def _scene(old: Json) -> Json:
    """The task is kept, with its taps and hints. Pip words it anew."""
    task = old["task"] and _task(old["task"])
    match old["wait"]:
        case "draw" | "place":
            return {"scene": "AwaitMove", "task": task, "lead": [], "lesson": None}
        case "answer":
            return {"scene": "AwaitAnswer", "task": task, "lead": [], "says_how": True}
        case "round-over":
            return {"scene": "RoundOver"}
    if task:
        return {"scene": "Praise", "task": task}
    if old["moves_on"]:
        return {"scene": "BotStep", "lead": []}
    kept = {key: old[key] for key in ("layout", "focus", "mood", "dealer_draw")}
    return {"scene": "Watch", "say": [{"key": "carry-on"}], **kept}


def _task(task: Json) -> Json:
    task["skill"] = task.pop("kind")
    task["mistake"] = task["mistake"] or None
    task["touches"] = [[] for _ in task["taps"]]
    if task["number"] and task["skill"] in ("place", "discard"):
        task["drawing"] = _drawing(task["support"]["face"], task["number"])
    if task["skill"] == "discard" and task["number"]:
        spots = len(task["choices"]) - 1
        task |= {"skill": "spare", "full_spot": min(task["number"], spots)}
    if task["skill"] == "tie" and not task["taps"]:
        task["answers"] = ["answer:yes"]
    return task


def _drawing(face: str, number: int) -> Json:
    dots = [[26 + 24 * (n % 3), 14 + 24 * (n // 3), "dot"] for n in range(number)]
    return {"face": face, "things": dots, "size": 22} if face == "dots" else {"face": face}


def _learner(learner: Json) -> Json:
    """Best times were kept by the settings. A best of nothing was the timer's fault."""
    del learner["good_rounds_owed"]
    bests: dict[str, float] = {}
    for settings, seconds in learner["best_seconds"].items():
        game = _game_dealt(settings, learner["level"])
        if seconds:
            bests[game] = min(seconds, bests.get(game, seconds))
    return learner | {"best_seconds": bests}


def _game_dealt(settings: str, level: int) -> str:
    game, spots, size, deck, kings, jacks, jokers, last_card = settings.split()
    first_size = int(spots) if spots != "auto" else int(size) if game == "round" else None
    at_level_one = first_size == 5 if spots == "auto" and first_size else level == 1
    full = deck == "full" or (deck == "auto" and not at_level_one)
    numbers = 10 if full else first_size or (5 if at_level_one else 10)
    pictures, extra = (0 if deck == "numbers" else 3), (2 if jokers == "wild" else 0)
    wilds = extra + (4 * [kings, jacks].count("wild") if pictures else 0)
    if (game, size, last_card) == ("countdown", "1", "ace"):
        wilds = 0
    cards = 4 * (numbers + pictures) + extra
    return f"{size} spots, numbers to {numbers}, {cards} cards, {wilds} wild"


def _largest_answer(answers: str) -> int:
    return max(int(answer.removeprefix("answer:")) for answer in answers.split())


def _close_lead(boards: str) -> int:
    """A wide one is as easy as the smallest numbers."""
    showing = (sum(card != "?" for card in board.split()) for board in boards.split("|"))
    *_, second, most = sorted(showing)
    return most if most - second <= 2 else 1


def _old_uid(table: str, row_id: int, name: str) -> str:
    return "old-" + sha256(f"{table} {row_id} {name}".encode()).hexdigest()
