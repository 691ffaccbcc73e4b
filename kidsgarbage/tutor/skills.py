"""Every skill by its id: the child's own moves, and the questions."""

from .plays import PLAYS
from .questions import QUESTIONS
from .skill import Skill

SKILLS: dict[str, Skill] = {**PLAYS, **QUESTIONS}
SCORED = {skill.id: skill for skill in SKILLS.values() if skill.title and skill.scored}
NUMBER_SKILLS = tuple(skill.id for skill in SKILLS.values() if skill.tests_number)
