"""Seeded games, tap by tap, as the page shows them.

After a change that is meant, run with KIDSGARBAGE_RECORD=1 and read the difference.
"""

import os
from pathlib import Path
from random import Random

import pytest

RECORDED = Path(__file__).with_name("playthroughs")
TAPS = 160
RIGHT = 0.8

# Each game's seats, where a number is a child at that level, and its settings.
GAMES = {
    "newcomer": ([2, "gentle"], {}),
    "blank-spots": ([4, "fair"], {"questions": "lots", "dealer": "draw"}),
    "friends": ([3, 1, "gentle"], {"kings": "flip", "spots": "4", "format": "countdown"}),
    "reveal": ([5, "gentle"], {"spots": "5", "deck": "short", "ending": "reveal"}),
}


def playthrough(visitor, seats, settings, seed=0):
    seated = [visitor.add_child("Ada", level=s) if isinstance(s, int) else s for s in seats]
    page, random = visitor.new_game(*seated, **settings), Random(seed)
    for _ in range(TAPS):
        table = page.table
        offered = sorted({button["value"] for button in page.all("button[name=tap]")})
        tap = random.choice(page.right if random.random() < RIGHT else offered)
        lit = f" [{table['data-lit']}]" if table["data-lit"] else ""
        scene = f"{table['data-turn']} {table.get('data-ask', page.wait)}"
        yield f"{scene:12} {page.text('[data-caption]')}{lit} -> {tap}"
        page = visitor.tap(tap)
    for row in visitor.spreadsheet():
        yield " ".join(row[key] for key in ("skill", "number", "outcome", "evidence", "taps"))


@pytest.mark.parametrize("game", GAMES)
def test_a_seeded_game_goes_as_it_was_recorded(visitor, game):
    played, path = list(playthrough(visitor, *GAMES[game])), RECORDED / f"{game}.txt"
    if os.environ.get("KIDSGARBAGE_RECORD"):
        path.write_text("\n".join(played) + "\n", "utf-8")
    assert played == path.read_text("utf-8").splitlines()
