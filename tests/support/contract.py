"""What every table must hold, for scripts and outside checks."""

import re

CARDS = {*map(str, range(1, 11)), "J", "Q", "K", "joker"}
TAP = re.compile(
    r"deck|garbage|next|play:[\w-]+|spot:\d+|flip:\d:\d+|answer:(\d+|top|bottom|yes|no|same|seat-\d)"
)


def taps_on(page):
    return [button["value"] for button in page.all("#table button[name=tap]")]


def check_table(page, seats):
    table = page.table
    assert (page.status, table["method"]) == (200, "post")
    assert page.wait in {"draw", "place", "answer", "watch", "round-over"}
    assert int(table["data-turn"]) in range(max(seats, 1))  # A check has no boards.
    assert {table["data-hand"], table["data-garbage"]} <= {*CARDS, ""}
    assert table.has_attr("data-ask") == (page.wait == "answer")
    assert table.has_attr("data-winners") == (page.wait == "round-over")
    assert not table.has_attr("data-busy")
    assert sorted(int(board["data-seat"]) for board in page.all("[data-seat]")) == [*range(seats)]
    for board in page.all("[data-seat]"):
        spots = board.select("[data-spot]")
        assert [int(spot["data-spot"]) for spot in spots] == [*range(1, len(spots) + 1)]
        assert {spot["data-card"] for spot in spots} <= {*CARDS, "down"}
    assert all(map(TAP.fullmatch, taps_on(page)))
    assert set() < set(page.right) <= set(taps_on(page))
    assert set(table["data-lit"].split()) <= set(page.right)
    assert table["data-say"].split()
    assert page.text("[data-caption]")
