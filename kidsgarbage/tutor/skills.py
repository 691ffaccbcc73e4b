"""Every skill by its id: the child's own moves, and the questions."""

from .check.puzzles import PUZZLES
from .plays import PLAYS
from .questions import QUESTIONS
from .skill import Skill, Topic

SKILLS: dict[str, Skill] = {**PLAYS, **QUESTIONS}
TOPICS: dict[str, Topic] = {**SKILLS, **PUZZLES}
"""With the puzzles of a check, which have no hints."""
SCORED = {skill.id: skill for skill in SKILLS.values() if skill.title and skill.scored}
NUMBER_SKILLS = tuple(skill.id for skill in SKILLS.values() if skill.tests_number)
