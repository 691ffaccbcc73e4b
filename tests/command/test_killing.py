"""Set KIDSGARBAGE_KILLS=100 for the long run."""

import os
import re
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random

import pytest
import requests

from kidsgarbage.store.folder import PLAY_FILE
from tests.support.command import running
from tests.support.visitor import HttpVisitor

KILLS = int(os.environ.get("KIDSGARBAGE_KILLS", "3"))
ON_THE_PAGE = (r'name="step" value="(\d+)', 'data-right="([^" ]+)', 'data-hand="(.*?)"')


class Tablet:
    """Taps as fast as it can. Like the page, it sends an unanswered tap again."""

    def __init__(self, server, name):
        self.visitor = HttpVisitor(server.link, server.pin)
        self.child = self.visitor.add_child(name)
        self.visitor.pick(self.child)
        # Pip's opening goes on by itself, so it is no tap of the session's.
        page = self.visitor.play_until(lambda page: page.wait != "watch")
        self.address, self.token = page.address, page.one("[name=csrf_token]")["value"]
        self.step, self.tap, self.hand = page.step, page.right[0], ""
        self.answered, self.placed = 0, []

    def send(self, step, tap):
        fields = {"csrf_token": self.token, "step": step, "tap": tap}
        page = self.visitor.post(self.address, fields, headers={"HX-Request": "true"})
        # Parsing the whole page would leave the server idle at most of the kills.
        step, right, hand = (re.search(one, page.body.decode())[1] for one in ON_THE_PAGE)
        return int(step), right, hand

    def tap_once(self):
        step, tap, hand = self.send(self.step, self.tap)
        assert step == self.step + 1
        if self.tap == f"spot:{self.hand}":
            self.placed.append(self.tap)
        self.step, self.tap, self.hand, self.answered = step, tap, hand, self.answered + 1

    def play_until_cut_off(self):
        with suppress(requests.RequestException):
            while True:
                self.tap_once()

    def check_its_place(self):
        """The tap that was under way may or may not have been saved."""
        assert self.send("", "")[0] in (self.step, self.step + 1)
        self.tap_once()


@pytest.mark.slow
def test_no_answered_tap_is_lost_or_doubled_when_the_server_is_killed(folder, server):
    tablets, random = [Tablet(server, name) for name in ("Ada", "Ben", "Cleo")], Random(0)
    server.stop()
    for kills_to_come in reversed(range(KILLS + 1)):
        with (
            ThreadPoolExecutor() as pool,
            running("--port", server.port, "--data-dir", folder) as up,
        ):
            for tablet in tablets:
                tablet.check_its_place()
            if kills_to_come:
                playing = [pool.submit(tablet.play_until_cut_off) for tablet in tablets]
                time.sleep(random.uniform(0.05, 0.6))
                up.process.kill()
                for one in playing:
                    one.result()

    with closing(sqlite3.connect(folder / PLAY_FILE)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        for tablet in tablets:
            counted = db.execute(
                "SELECT sum(taps) FROM sessions WHERE child_id = ?", [tablet.child]
            )
            assert counted.fetchone() == (tablet.answered,)
            placed = db.execute(
                "SELECT taps FROM tries WHERE child_id = ? AND skill = 'place' ORDER BY id",
                [tablet.child],
            )
            assert [taps for (taps,) in placed] == tablet.placed
    print(f"{KILLS} kills, {sum(tablet.answered for tablet in tablets)} answered taps")
