"""The questions. To add one, write its class in a file here, and its lines."""

from importlib import import_module
from pkgutil import iter_modules

from .question import Question

for module in iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")

_FOUND = (kind() for kind in Question.__subclasses__())
QUESTIONS: dict[str, Question] = {
    question.id: question
    for question in sorted(_FOUND, key=lambda q: (not q.classic, q.from_level, q.id))
}
