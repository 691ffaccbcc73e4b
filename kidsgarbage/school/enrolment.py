"""Where the children of a class list go, and which of them are new."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from ..learning.learner import Learner
from ..roster import name_key
from ..store import children, classes
from ..store.children import Child
from ..store.classes import NO_CLASS, SchoolClass
from ..store.database import Connection
from .matching import Likeness, fingerprint, matches


@dataclass(frozen=True)
class Plan:
    class_name: str
    existing: SchoolClass | None
    """None if the class is to be made."""
    matched: dict[int, Likeness]
    namesakes: dict[int, SchoolClass]
    """The other class in which a row's name is found."""
    not_listed: list[Child]

    @property
    def without_a_class(self) -> dict[int, Child]:
        """The matched children who have never had a class, though this list is for one."""
        return {
            row: child
            for row, (child, _) in self.matched.items()
            if self.class_name and child.class_id == NO_CLASS and not child.earlier_class_id
        }


@dataclass(frozen=True)
class Joiner:
    uid: str
    name: str
    listed_as: str


def uid_for(form_key: str, *whose: object) -> str:
    """The same each time that one form is sent, so that a second click adds nobody."""
    return sha256(repr((form_key, *whose)).encode()).hexdigest()


def class_named(db: Connection, name: str) -> SchoolClass | None:
    """A class that is put away leaves its name free for next year's."""
    key = name_key(name)
    return next((one for one in classes.current(db) if name_key(one.name) == key), None)


def likely_class(db: Connection, names: Mapping[int, str]) -> SchoolClass | None:
    """For a list that names none: the class that it updates, or else the only one."""
    offered = {one.id: one for one in classes.with_children(db)}
    fits = Counter({one: len(matches(names, children.in_class(db, one))) for one in offered})
    return next((offered[one] for one, n in fits.most_common(1) if n or len(offered) == 1), None)


def plan(db: Connection, names: Mapping[int, str], doubted: Mapping[int, str], name: str) -> Plan:
    """`doubted` are the rows that don't look like children of the class."""
    existing, current = class_named(db, name), {one.id: one for one in classes.current(db)}
    here, everyone = existing.id if existing else 0, children.every(db)
    members = [child for child in everyone if child.class_id == here]
    others = [child for child in everyone if child.class_id != here]
    nearby = [one for one in others if one.class_id == NO_CLASS or one.earlier_class_id == here]
    matched: dict[int, Likeness] = {}
    for rows, known in ((names, members), (names, nearby), (doubted, members)):
        taken = {match.child.id for match in matched.values()}
        unmatched = {row: rows[row] for row in rows if row not in matched}
        matched |= matches(unmatched, [child for child in known if child.id not in taken])
    found = {match.child.id for match in matched.values()}
    elsewhere = {
        name_key(child.name): current[child.class_id]
        for child in others
        if child.class_id in current and child.id not in found
    }
    return Plan(
        existing.name if existing else name,
        existing,
        matched,
        {row: elsewhere[key] for row in names if (key := name_key(names[row])) in elsewhere},
        [child for child in members if child.id not in found],
    )


def enrol(
    db: Connection,
    where: Plan,
    joiners: Sequence[Joiner],
    moving: Sequence[Child],
    level: int,
    language: str,
) -> None:
    """The level and the language are for what is new: the joiners, and a class that is made."""
    if not joiners and not moving:
        return
    class_id = where.existing.id if where.existing else classes.add(db, where.class_name, language)
    children.move(db, moving, class_id)
    for joiner in joiners:
        added = children.add(db, class_id, [joiner.name], Learner(level), [joiner.uid], language)
        for child_id in added:
            if joiner.listed_as != joiner.name and (child := children.get(db, child_id)):
                children.update(db, renamed(replace(child, name=joiner.listed_as), joiner.name))


def renamed(child: Child, name: str) -> Child:
    earlier = (child.earlier_names | {fingerprint(child.name)}) - {fingerprint(name)}
    return replace(child, name=name, earlier_names=earlier)
