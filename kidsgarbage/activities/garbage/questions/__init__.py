"""The questions. To add one, write its class in a file here, and its lines."""

from importlib import import_module
from inspect import getmembers, isabstract, isclass
from pkgutil import iter_modules

from .question import Question

_FOUND = {
    kind
    for module in iter_modules(__path__)
    for _, kind in getmembers(import_module(f"{__name__}.{module.name}"), isclass)
    if issubclass(kind, Question) and not isabstract(kind)
}
QUESTIONS: dict[str, Question] = {
    kind.id: kind() for kind in sorted(_FOUND, key=lambda q: (not q.classic, q.from_level, q.id))
}
