"""Where the children of a class list go, which of them are new, and what they are called."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import chain, count

from ..languages import N_
from ..learning.learner import Learner
from ..roster import RosterError, clean_name, name_key
from ..roster.sheet import Entry
from ..roster.vocabulary import language_in
from ..store import children, classes
from ..store.children import Child
from ..store.classes import NO_CLASS, SchoolClass
from ..store.database import Connection
from .matching import Certainty, Listed, fingerprint, matches, numbers_hold

LETTERS = (1, 2, 3)
"""How many of a surname's are tried, to tell namesakes apart."""
SAME_CHILD_TWICE = N_("Two rows can’t be the same child. Change one of them.")
REFUSED = N_("Nothing was added, because of “%(name)s”. %(why)s")


@dataclass
class Line:
    """A row of the list, with the teacher's answers. `plan` fills in the rest."""

    entry: Entry
    listed: Listed
    uid: str
    class_name: str
    edit: str | None = None
    tick: bool | None = None
    chosen: Child | None = None

    class_id: int | None = None
    match: Child | None = None
    certainty: Certainty = "sure"
    namesake: Child | None = None
    offered_name: str = ""
    is_double: bool = False

    @property
    def looks_new(self) -> bool:
        return not self.match and not self.entry.doubt

    @property
    def is_added(self) -> bool:
        return not self.chosen and (self.looks_new if self.tick is None else self.tick)

    @property
    def child(self) -> Child | None:
        return None if self.is_added else self.match

    @property
    def moves(self) -> bool:
        """Unasked, only a child who has never had a class does."""
        if not (child := self.child) or child.class_id == self.class_id:
            return False
        return bool(self.chosen) or (child.class_id == NO_CLASS and not child.earlier_class_id)

    @property
    def is_settled(self) -> bool:
        """On who it is. What a row says is not kept for a child who was only guessed at."""
        is_a_guess = self.certainty == "toss-up" or (self.entry.doubt and not self.chosen)
        return self.is_added or bool(self.child and not is_a_guess)

    @property
    def family_language(self) -> str:
        """Empty where the list changes nothing."""
        return language_in(self.entry.home_language)

    @property
    def name(self) -> str:
        return self.offered_name if self.edit is None else self.edit


def uid_for(form_key: str, *whose: object) -> str:
    """The same each time that one form is sent, so that a second click adds nobody."""
    return sha256(repr((form_key, *whose)).encode()).hexdigest()


def class_named(db: Connection, name: str) -> SchoolClass | None:
    """A class that is put away leaves its name free for next year's."""
    key = name_key(name)
    return next((one for one in classes.current(db) if name_key(one.name) == key), None)


def likely_class(db: Connection, lines: Sequence[Line], may_be_another: bool) -> str:
    """For a list that names none: the only class there is, or the one that most of it is in."""
    offered = classes.with_children(db)
    if len(offered) == 1 and not (may_be_another or children.put_away(db)):
        return offered[0].name
    rows = {at: line.listed for at, line in enumerate(lines) if not line.entry.doubt}
    fits: Counter[str] = Counter()
    for name, known in ((one.name, children.in_class(db, one.id)) for one in offered):
        fits[name] = len(matches(rows, known, numbers_hold(rows.values(), known)))
    return next((name for name, found in fits.most_common(1) if 2 * found > len(rows)), "")


def plan(db: Connection, lines: Sequence[Line]) -> None:
    everyone, put_away = children.every(db), children.put_away(db)
    by_class: dict[str, list[Line]] = defaultdict(list)
    for line in lines:
        by_class[name_key(line.class_name)].append(line)
        line.match = line.chosen

    def among(known: list[Child], some: list[Line]) -> list[tuple[Line, Child, Certainty]]:
        taken = {line.match.id for line in lines if line.match}
        rows = {at: line.listed for at, line in enumerate(some) if not line.match}
        whole = [line.listed for line in by_class[name_key(some[0].class_name)]] if rows else []
        found = matches(rows, [c for c in known if c.id not in taken], numbers_hold(whole, known))
        return [(some[at], *match) for at, match in found.items()]

    for class_name, its_lines in by_class.items():
        here = existing.id if (existing := class_named(db, class_name)) else 0
        listed = [line for line in its_lines if not line.entry.doubt]
        left = [line for line in its_lines if line.entry.doubt == "not-enrolled"]
        members = [child for child in everyone if child.class_id == here]
        nearby = [c for c in everyone if c.class_id == NO_CLASS or c.earlier_class_id == here]
        # In another class, a number alone or a name alone may be anyone's.
        in_full = {line.listed.identity for line in listed if all(line.listed.identity)}
        afar = [c for c in everyone if c.identity in in_full and c.id not in put_away]
        for known, some in (
            (members, listed),
            (nearby, listed),
            (afar, listed),
            (members, its_lines),
        ):
            leavers = {child.id: line for line, child, _ in among(known, left)}
            for line, child, certainty in among(known, some):
                is_open = _may_be_anothers(line, child, leavers.get(child.id, line))
                line.match, line.certainty = child, "toss-up" if is_open else certainty
        for line, child, certainty in among(everyone, listed):
            line.namesake = child if certainty == "sure" else None
        _place_and_name(its_lines, here, members)


def _may_be_anothers(line: Line, child: Child, leaver: Line) -> bool:
    """Where a name is all that fits, a leaver's may fit too, or an unclear row be an adult's."""
    own = line.listed.identity
    # A child who has come back may have a row for each stay.
    has_rival = leaver is not line and not (any(own) and leaver.listed.identity == own)
    is_by_name = not set(own) & set(child.identity) - {""}
    return is_by_name and (has_rival or (line.entry.is_unclear and any(own)))


def _place_and_name(lines: list[Line], class_id: int, members: list[Child]) -> None:
    names = {child.id: child.name for child in members}
    taken = set(map(name_key, names.values()))
    entries = {line.entry for line in lines if line.is_added or line.child}
    sharing = Counter((n, name_key(entry.shortened(n))) for entry in entries for n in LETTERS)
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))

    def distinct(entry: Entry) -> str:
        """Those who share a short name get more of their surnames, or else a number."""
        longer = (name for n in LETTERS if sharing[n, name_key(name := entry.shortened(n))] == 1)
        numbered = (f"{entry.name} {n}".removesuffix(" 1") for n in numbers[entry.name])
        return next(name for name in chain(longer, numbered) if name_key(name) not in taken)

    for line in lines:
        line.class_id, line.offered_name = class_id, (line.child or line.entry).name
        if line.is_added and any(line.listed.identity):
            line.offered_name = distinct(line.entry)
            taken.add(name_key(line.offered_name))
        if line.child and (line.moves or line.child.id in names):
            names[line.child.id] = line.name
    counts = Counter(map(name_key, [*names.values(), *(x.name for x in lines if x.is_added)]))
    for line in lines:
        is_changed = line.is_added or line.moves or bool(line.child and line.edit)
        line.is_double = is_changed and counts[name_key(line.name)] > 1


def fault_in(lines: Sequence[Line]) -> str:
    chosen = Counter(line.chosen.id for line in lines if line.chosen)
    for line in (line for line in lines if line.is_added or line.child):
        if line.chosen and chosen[line.chosen.id] > 1:
            return N_(REFUSED, name=line.entry.name, why=SAME_CHILD_TWICE)
        try:
            clean_name(line.name)
        except RosterError as why:
            return N_(REFUSED, name=line.entry.name, why=why)
    return ""


def enrol(db: Connection, lines: Sequence[Line], level: int, language: str) -> None:
    """The level and the language are for what is new: children, and a class that is made."""
    ids = {line.uid: line.child.id for line in lines if line.child}
    joining: dict[int, list[Line]] = defaultdict(list)
    for line in (line for line in lines if line.is_added or line.moves):
        existing = class_named(db, name := line.class_name)
        joining[existing.id if existing else classes.add(db, name, language)].append(line)
    for class_id, some in joining.items():
        children.move(db, [line.child for line in some if line.child], class_id)
        new = {line.uid: line.entry.name for line in some if line.is_added}
        added = children.add(db, class_id, [*new.values()], Learner(level), [*new], language)
        ids |= zip(new, added, strict=True)
    for line in lines:
        child = children.get(db, ids.get(line.uid))
        if child and (line.chosen or line.name != child.name):
            child = renamed(renamed(child, line.entry.name), line.name)  # The next list finds them.
            children.update(db, child)
        if line.chosen:
            children.disown(db, line.listed.identity, line.chosen.class_id)
        if child and line.is_settled:  # A wrong guess would be taken as certain from then on.
            children.identify(db, child.id, line.listed.identity)
            if line.family_language:
                children.update(db, replace(child, family_language=line.family_language))


def renamed(child: Child, name: str) -> Child:
    earlier = (child.earlier_names | {fingerprint(child.name)}) - {fingerprint(name)}
    return replace(child, name=name, earlier_names=earlier)
