"""The backups that the app makes by itself: daily ones, and those kept before a big change."""

import re
import shutil
import time
from dataclasses import dataclass
from pathlib import Path

from . import backups, scratch

DAILY = "daily"
DAILIES_KEPT = 3
CORRECTION = 60 * 60
"""A clock that is set back over midnight by less than this has not begun another day."""

_STAMP = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(
    r"(?P<stamp>\d{4}-\d\d-\d\d-\d{6})-(?P<why>daily|before-restore|before-upgrade)"
    r"-(n(?P<number>\d+)|\w+)\.zip"
)


@dataclass(frozen=True)
class Copy:
    path: Path
    number: int
    """Counts up as copies are made, since a clock can be wrong. An earlier release's is 0."""
    made_at: float
    why: str
    size: int
    has_namesake: bool
    """Of a child or a class that was deleted. Only a grown-up can tell if it is the same one."""


class Copies:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._last_day: tuple[int, ...] = ()
        """Of the last daily copy. Kept here, or a deleted one would be back in seconds."""

    def listed(self) -> list[Copy]:
        """The last made comes first."""
        found = filter(None, map(_described, self.path.glob("*.zip")))
        return sorted(found, key=lambda copy: (copy.number, copy.made_at), reverse=True)

    def with_namesakes(self) -> list[Copy]:
        return [copy for copy in self.listed() if copy.has_namesake]

    def contents(self) -> list[Path]:
        """With anything that a grown-up has put or unzipped here."""
        marks = {_mark_of(copy.path) for copy in self.listed()}
        return [path for path in self.path.glob("*") if path not in marks]

    def keep(self, database: Path, why: str, now: float) -> Path:
        number = max((copy.number for copy in self.listed()), default=0) + 1
        path = self.path / f"{time.strftime(_STAMP, time.localtime(now))}-{why}-n{number}.zip"
        self.path.mkdir(exist_ok=True)
        self.write(database, path)
        return path

    def write(self, database: Path, path: Path) -> None:
        """Whole or not at all, even if the power goes."""
        with scratch.directory(self.path.parent) as room:
            backups.save_backup(database, room / path.name)
            (room / path.name).replace(path)

    def keep_daily(self, database: Path, now: float) -> None:
        self._last_day = self._last_day or next((_day(one.made_at) for one in self._dailies()), ())
        if self._last_day in (_day(now), _day(now + CORRECTION)):
            return
        self.keep(database, DAILY, now)
        self._last_day = _day(now)
        for old in self._dailies()[DAILIES_KEPT:]:
            self.remove(old.path)

    def note_namesake(self, path: Path) -> None:
        _mark_of(path).touch()

    def forget_namesake(self, path: Path) -> None:
        _mark_of(path).unlink(missing_ok=True)

    def remove(self, path: Path) -> None:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
        self.forget_namesake(path)

    def _dailies(self) -> list[Copy]:
        return [copy for copy in self.listed() if copy.why == DAILY]


def _described(path: Path) -> Copy | None:
    if not (name := _NAME.fullmatch(path.name)):
        return None
    try:
        made_at, size = time.mktime(time.strptime(name["stamp"], _STAMP)), path.stat().st_size
    except (ValueError, FileNotFoundError):  # There is no such date, or it has just been removed.
        return None
    return Copy(path, int(name["number"] or 0), made_at, name["why"], size, _mark_of(path).exists())


def _mark_of(path: Path) -> Path:
    """An empty file."""
    return path.with_name(f"{path.name}.namesake")


def _day(at: float) -> tuple[int, ...]:
    return time.localtime(at)[:3]
