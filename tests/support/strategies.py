"""Settings drawn at random."""

from hypothesis import strategies as st

from kidsgarbage.activities.garbage.seating import Setup
from kidsgarbage.game.rules import Rules

seeds = st.integers(0, 2**32)
rules = st.builds(
    Rules,
    format=st.sampled_from(["round", "countdown"]),
    spots=st.just("auto") | st.integers(1, 10),
    last_card=st.sampled_from(["ace", "ace-or-wild"]),
    ending=st.sampled_from(["last-turn", "reveal", "together"]),
    kings=st.sampled_from(["wild", "garbage", "flip"]),
    jacks=st.sampled_from(["garbage", "wild"]),
    jokers=st.sampled_from(["out", "wild"]),
    deck=st.sampled_from(["auto", "full", "short", "numbers"]),
    dealer=st.sampled_from(["last", "draw", 0]),
    timer=st.sampled_from(["off", "on"]),
)
kinds = st.sampled_from(["child", "guest", "grown-up", "gentle", "fair"])
seatings = st.just(["child", "gentle"]) | st.lists(kinds, min_size=1, max_size=8)
setups = st.builds(Setup, seatings.map(tuple), rules, st.sampled_from(["some", "lots"]))
