"""The backups that the app makes by itself: daily ones, and those kept before a big change."""

import re
import secrets
import shutil
import time
from dataclasses import dataclass
from pathlib import Path

from . import backups

DAILY = "daily"
DAILIES_KEPT = 3

_STAMP = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d-\d{6})-(daily|before-restore|before-upgrade)-\w+\.zip")


@dataclass(frozen=True)
class Copy:
    path: Path
    made_at: float
    why: str
    size: int


class Copies:
    def __init__(self, path: Path) -> None:
        self.path = path

    def listed(self) -> list[Copy]:
        """Newest first."""
        named = ((path, _NAME.fullmatch(path.name)) for path in self.path.glob("*.zip"))
        found = [
            Copy(path, time.mktime(time.strptime(name[1], _STAMP)), name[2], path.stat().st_size)
            for path, name in named
            if name
        ]
        return sorted(found, key=lambda copy: -copy.made_at)

    def keep(self, database: Path, why: str, now: float) -> Path:
        name = f"{time.strftime(_STAMP, time.localtime(now))}-{why}-{secrets.token_hex(2)}.zip"
        self.path.mkdir(exist_ok=True)
        self.write(database, self.path / name)
        return self.path / name

    def write(self, database: Path, path: Path) -> None:
        """Whole or not at all, even if the power goes."""
        unfinished = path.with_suffix(".part")
        unfinished.unlink(missing_ok=True)
        backups.save_backup(database, unfinished)
        unfinished.replace(path)

    def keep_daily(self, database: Path, now: float) -> None:
        days = [time.localtime(copy.made_at)[:3] for copy in self._dailies(now)]
        if time.localtime(now)[:3] in days:
            return
        for left_by_a_crash in self.path.glob(f"*-{DAILY}-*.part"):
            left_by_a_crash.unlink()
        self.keep(database, DAILY, now)
        for old in self._dailies(now)[DAILIES_KEPT:]:
            old.path.unlink()

    def remove(self, path: Path) -> None:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()

    def _dailies(self, now: float) -> list[Copy]:
        """Nearest first, so that those dated by a wrong clock don't stay for ever."""
        dailies = (copy for copy in self.listed() if copy.why == DAILY)
        return sorted(dailies, key=lambda copy: abs(now - copy.made_at))
