"""Every skill by its id: the child's own moves, and the questions."""

from .questions import QUESTIONS
from .tasks.plays import PLAYS
from .tasks.skill import Skill

SKILLS: dict[str, Skill] = {**PLAYS, **QUESTIONS}
