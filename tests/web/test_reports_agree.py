"""One judgement and one piece of advice, whichever page is read."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kidsgarbage.simulation import children as kinds
from kidsgarbage.simulation.demo import CLASS, DAY, fill_with_a_class, play_session, take_check
from tests.support.checking import grown, steps
from tests.support.site import START, Site

KINDS = [*(member.kind for member in CLASS), kinds.SimulatedChild(kinds.copies)]
STANDING = ".headline p:not(.hint):not([data-today]):not([data-lesson]):not([data-pip-next])"
visits = st.tuples(st.sampled_from([play_session, take_check]), st.sampled_from(KINDS))


def numbers_on(page):
    return {cell["data-number"]: cell["data-status"] for cell in page.all("[data-number]")}


def check_agreement(teacher, child):
    own, summary = teacher.read(f"/grownups/children/{child}"), teacher.latest_summary(child)
    for other in (summary, teacher.get(f"/grownups/children/{child}?period=today")):
        assert (steps(other), grown(other)) == (steps(own), grown(own))
        assert numbers_on(other) == numbers_on(own)
        assert other.all(STANDING) == own.all(STANDING)

    letter = teacher.get(f"/grownups/children/{child}/letter")
    shown = [row for row in own.all("[data-strand]") if row["data-step"] in ("3", "5", "10")]
    shown *= "like guessing" not in own.text(".headline")
    assert [(can["data-can"], bool(can.select("b"))) for can in letter.all("[data-can]")] == [
        (f"{row['data-strand']}-{row['data-step']}", row.has_attr("data-grew")) for row in shown
    ]
    assert letter.text("[data-try-next]") == own.text("[data-try-next]")

    rows = teacher.spreadsheet("/grownups/statuses.csv?period=week")
    strands = [row for row in rows if row["kind"] == "strand"]
    assert " ".join(row["step"] for row in strands if row["upto"] == "10") == steps(own)
    assert {row["number_or_skill"] for row in strands if row["grew"] == "1"} == set(grown(own))
    assert {r["number_or_skill"]: r["status"] for r in rows if r["kind"] == "number"} == numbers_on(
        own
    )
    assert {row["try_next"] for row in rows} == {own.text("[data-try-next]")}

    progress = teacher.get("/grownups/classes/1/progress")
    assert (steps(progress), grown(progress)) == (steps(own), grown(own))
    assert progress.text("[data-focus]") == own.text("[data-focus]")
    if not teacher.get("/grownups/classes").one(f"[data-group] [data-child='{child}']"):
        assert "Is working on" not in own.text(".headline")
    return own, summary


def check_figures(teacher, page, random):
    links = [link for link in page.all("a.figure") if link.get_text().split()[0].isdigit()]
    for link in random.sample(links, min(len(links), 12)):
        *right, asked = link.get_text().split(" of ")
        behind = teacher.get(link["href"])
        assert f"· {asked} tr" in behind.text("h1"), link
        if right and not behind.one("a[href*='start=']"):
            flawless = "[data-try=right]" + ":not([data-slipped])" * ("ids=" in link["href"])
            assert len(behind.all(flawless)) == int(right[0]), link


@pytest.mark.slow
@settings(max_examples=15)
@given(st.lists(visits, min_size=1, max_size=5), st.integers(0, 7), st.integers(), st.booleans())
def test_every_page_and_export_agrees_and_each_figure_leads_to_its_tries(
    history, level, seed, long_ago
):
    with TemporaryDirectory() as folder:
        site, random = Site(Path(folder)), Random(seed)
        with closing(site.folder):
            teacher = site.visitor()
            child = teacher.add_child("Ada", level=level)
            with site.folder.play.write() as db:
                for days, (sit, kind) in enumerate(history, -len(history) - 30 * long_ago):
                    sit(db, child, replace(kind, random=random), START + days * DAY)
            for page in check_agreement(teacher, child):
                check_figures(teacher, page, random)


@pytest.mark.slow
def test_the_demo_has_four_groups_a_child_who_learns_and_one_who_does_not_change(site, teacher):
    with site.folder.play.write() as db:
        fill_with_a_class(db, START)
    overview = teacher.read("/grownups/classes")
    groups = [
        "".join(name.get_text()[-1] for name in group.select("[data-child] bdi"))
        for group in overview.all("[data-group]")
    ]
    assert groups == ["DHI", "CF", "BGJ", "AE"]
    assert overview.text("[data-not-seen]").endswith("Simulated K")
    assert "Mixes up 6 and 9" in overview.text("[data-child='2']")
    knows_all, learns = (teacher.get(f"/grownups/children/{child}") for child in (1, 5))
    assert (steps(knows_all), grown(knows_all)) == ("10 10 10 10 10", [])
    assert len(grown(learns)) >= 3
    assert len(learns.all("[data-check]")) == 3
    assert "Moved by you" in overview.text("[data-child='3']")
    assert len(teacher.get("/grownups/children/4").all("[data-note]")) == 2
