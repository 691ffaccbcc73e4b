"""Play mixed with all that can happen around it. Every request decodes its game from the store."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from kidsgarbage.activities.garbage.screen.table import screen_of
from kidsgarbage.learning.levels import LEVELS
from kidsgarbage.pieces.taps import Button
from kidsgarbage.store import activities
from tests.support.contract import check_table
from tests.support.site import Site
from tests.support.staging import tap

pytestmark = pytest.mark.slow

MOST_TAPS_TO_A_LIT_ANSWER = 4

whom = st.integers(0, 2)
levels = st.sampled_from(list(LEVELS))
house_rules = st.fixed_dictionaries(
    {
        "format": st.sampled_from(["round", "countdown"]),
        "spots": st.sampled_from(["auto", "2", "6"]),
        "kings": st.sampled_from(["wild", "flip"]),
        "jacks": st.sampled_from(["garbage", "wild"]),
        "ending": st.sampled_from(["last-turn", "reveal"]),
        "dealer": st.sampled_from(["last", "draw"]),
        "questions": st.just("lots"),
    }
)


GAMES = "SELECT id FROM activities WHERE kind = 'game'"


class AnythingHappens(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch = TemporaryDirectory()
        self.site = Site(Path(self.scratch.name))
        self.tablet, self.teacher = self.site.visitor(), self.site.visitor()

    def teardown(self):
        self.site.folder.close()
        self.scratch.cleanup()

    @initialize(starting=st.tuples(levels, levels, levels), seed=st.integers(0, 999))
    def enrol(self, starting, seed):
        self.site.services.seeds.seed(seed)
        self.children = [self.teacher.add_child("Ada", level=level) for level in starting]
        self.tablet.pick(self.children[0])

    @precondition(lambda self: self.tablet.page.table)
    @rule(random=st.randoms(use_true_random=True), taps=st.integers(5, 40))
    def play(self, random, taps):
        for _ in range(taps):
            if (page := self.tablet.page).table:
                offered = [button["value"] for button in page.all("button[name=tap]")]
                self.tablet.tap(random.choice(page.right if random.random() < 0.8 else offered))
                self.nobody_can_be_stuck()

    @rule(child=whom, alone=st.booleans(), goes_home=st.booleans())
    def pick(self, child, alone, goes_home):
        if goes_home and self.tablet.page.table:
            self.tablet.go_home()
        self.tablet.get("/")
        choice = {"alone": "yes"} if alone else {}
        assert self.tablet.submit("#pick", child=self.children[child], **choice).table

    @rule(seated=st.lists(whom, min_size=1, unique=True), rules=house_rules, pip=st.booleans())
    def new_game(self, seated, rules, pip):
        seats = [*(self.children[n] for n in seated), "gentle" if pip else "guest"]
        if not self.tablet.new_game(*seats, **rules).table:
            assert self.tablet.submit("#new-game", confirm="yes").table

    @rule(child=whom, rules=house_rules)
    def save_a_usual_game(self, child, rules):
        self.teacher.new_game(self.children[child], "fair", usual="yes", **rules)

    @rule(child=whom, level=levels)
    def change_level(self, child, level):
        self.teacher.edit_child(self.children[child], level=level)

    @rule(child=whom)
    def set_a_check(self, child):
        self.teacher.read(f"/grownups/children/{self.children[child]}")
        self.teacher.submit("#check")

    @rule(child=whom, to=whom)
    def move_the_latest_session(self, child, to):
        if self.teacher.summaries(self.children[child]):
            self.teacher.latest_summary(self.children[child])
            assert self.teacher.submit("form[action$=move]", to=self.children[to]).status == 200

    @rule(child=whom)
    def delete(self, child):
        self.teacher.delete_child(self.children[child])
        self.children[child] = self.teacher.add_child("Ben")

    @rule(minutes=st.sampled_from([0, 30]))
    def restart(self, minutes):
        self.site.clock.now += minutes * 60
        self.site.restart(self.tablet, self.teacher)

    @invariant()
    def nobody_can_be_stuck(self):
        page = self.tablet.page
        assert page.status == 200
        if page.table:
            check_table(page, seats=len(page.all("[data-seat]")))
        with self.site.folder.play.read() as db:
            tables = [activities.reload(db, id).state for (id,) in db.execute(GAMES)]
        for table in tables:
            screen = screen_of(table)
            assert screen.say
            for wrong in {*screen.taps, Button.STRAY} - {*screen.right} if table.awaited else ():
                lit = screen_of(tap(table, *[wrong] * MOST_TAPS_TO_A_LIT_ANSWER)).lit
                assert set() < set(lit) <= set(screen.right), wrong


TestAnythingHappens = AnythingHappens.TestCase
TestAnythingHappens.settings = settings(max_examples=12, stateful_step_count=25)
