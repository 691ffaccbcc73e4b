"""Every activity and topic, by its id. An activity has a template of that name in `play/`."""

from typing import Any

from .activity import Activity
from .check.activity import CHECK
from .check.puzzles import PUZZLES
from .garbage.activity import GAME
from .garbage.skills import SKILLS
from .topic import Topic

ACTIVITIES: dict[str, Activity[Any]] = {GAME.id: GAME, CHECK.id: CHECK}
TOPICS: dict[str, Topic] = {**SKILLS, **PUZZLES}
SCORED = {skill.id: skill for skill in SKILLS.values() if skill.title and skill.scored}
