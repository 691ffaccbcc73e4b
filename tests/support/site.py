"""The app on a temporary folder, with a clock that the test can move."""

from dataclasses import replace
from random import Random
from zipfile import ZipFile

from jinja2 import MemcachedBytecodeCache
from werkzeug.security import generate_password_hash

from kidsgarbage.school.games import open_table
from kidsgarbage.school.sittings import Tablet
from kidsgarbage.store import access, children
from kidsgarbage.store.classes import NO_CLASS
from kidsgarbage.store.folder import DataFolder
from kidsgarbage.web.app import create_app
from kidsgarbage.web.server.reach import Reach
from kidsgarbage.web.services import Services
from tests.support.visitor import AppVisitor

PIN = "246810"
START = 1_790_000_000.0  # Monday 21 September 2026, 14:13 UTC


class Clock:
    """Moves on a little each time it is read, as a real one does."""

    def __init__(self):
        self.now = START

    def __call__(self):
        self.now += 0.01
        return self.now


class CompiledTemplates(dict):
    """Shared by all sites, since compiling takes longer than most tests do."""

    def set(self, key, value):
        self[key] = value


COMPILED = MemcachedBytecodeCache(CompiledTemplates(), ignore_memcache_errors=False)


class Site:
    def __init__(self, path, **options):
        self.folder, self.clock = DataFolder(path), Clock()
        options = {
            "reach": Reach(8310, secure_port=8320),
            "seeds": Random(1),
            "clock": self.clock,
        } | options
        self.services = Services(self.folder, **options)
        self.app = _test_app(self.services)
        with self.folder.access.write() as db:
            quick_hash = generate_password_hash(PIN, "pbkdf2:sha256:1")
            db.execute("REPLACE INTO secrets VALUES ('pin', ?)", (quick_hash,))

    def restart(self, *visitors):
        """As a new process would find the folder. The visitors keep their cookies and pages."""
        self.folder.close()
        self.folder = DataFolder(self.folder.path)
        self.services = replace(self.services, folder=self.folder)
        self.app = _test_app(self.services)
        for visitor in visitors:
            visitor.client.application = self.app

    def secret(self, name):
        with self.folder.access.read() as db:
            return access.secret(db, name)

    @property
    def link(self):
        return f"/pair/{self.secret('link')}"

    def visitor(self, address="127.0.0.1"):
        visitor = AppVisitor(self.app, address)
        visitor.pin = PIN
        visitor.get(self.link)
        return visitor

    def stage(self, table):
        """Store a table with newly added children at it, and give its address."""
        with self.folder.play.write() as db:
            players = list(table.players)
            for seat in table.children:
                name, learner = f"Child {seat}", table.learners[seat]
                (child_id,) = children.add(
                    db, NO_CLASS, [name], learner, (), players[seat].language
                )
                players[seat] = children.get(db, child_id).player
            tablet = Tablet(None, None, self.clock(), self.services.seeds)
            game = open_table(db, replace(table, players=tuple(players)), tablet)
        return f"/play/{game.id}"

    def set_language(self, language):
        """Of the home, and of every class and child."""
        with self.folder.play.write() as db:
            for table in ("classes", "children"):
                db.execute(f"UPDATE {table} SET language = ?", (language,))

    def copies(self, why):
        return [copy.path for copy in self.folder.copies.listed() if copy.why == why]

    def rows(self, sql, *values):
        with self.folder.play.read() as db:
            return [tuple(row) for row in db.execute(sql, values)]

    def dump(self):
        """All that is stored about children and play, to show that nothing changed."""
        with self.folder.play.read() as db:
            return list(db.iterdump())

    def files_holding(self, text):
        files = (path for path in self.folder.path.rglob("*") if path.is_file())
        return [path.name for path in files if text.encode() in _unzipped(path)]


def _test_app(services):
    app = create_app(services)
    app.testing, app.jinja_env.bytecode_cache = True, COMPILED
    return app


def _unzipped(path):
    if path.suffix != ".zip":
        return path.read_bytes()
    with ZipFile(path) as archive:
        return b"".join(map(archive.read, archive.namelist()))
